"""Cases for the staff's screen, made through the API."""

from datetime import UTC, datetime, timedelta

from tests.support.shop import line, order


def days_ago(days):
    return datetime.now(UTC) - timedelta(days)


def sold(server, order_id, price="40.00", *, name="Kettle", category="home", quantity=1, **fields):
    """Each order has a customer of its own, so that none has a history."""
    usual = {"email": f"{order_id.lower()}@example.com", "placed_at": days_ago(6), "delivered_at": days_ago(3)}
    made = order(line(name, price, quantity, category=category), id=order_id, **usual | fields)
    server.post("/orders", [made.model_dump(mode="json", exclude_defaults=True)]).raise_for_status()


def case_for(server, order_id, *arguments, **fields):
    sold(server, order_id, *arguments, **fields)
    return server.open_case(order_id)


def start(demo):
    server = demo.start().server
    server.token = server.add_staff("meg")
    return server


def press(card, label):
    card.get_by_role("button", name=label).click()


def fill(card, button, submit, **labels):
    press(card, button)
    for label, value in labels.items():
        card.get_by_label(label.replace("_", " ")).fill(value)
    press(card, submit)
