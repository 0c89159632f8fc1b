from tests.browser.conftest import Demo
from tests.browser.desk import press
from tests.cluster.team import Team, sell
from tests.databases import databases
from tests.faults.bank import Bank
from tests.server import PASSWORD


def test_a_customer_on_one_server_sees_a_decision_made_on_the_other(demo, launcher, tmp_path):
    with Bank() as bank, Team(launcher(), tmp_path / "team", databases.empty(), bank) as team:
        one, other = (Demo(demo.browser, team.server("--no-worker")) for _ in range(2))
        one.visitors = other.visitors = demo.visitors
        demo.server.log.touch()
        team.worker()
        sell(one.server, "A123")
        customer, staff = one.customer(), other.staff(password=PASSWORD)

        customer.request("My kettle from order A123 arrived broken")
        staff.sees("Order A123")
        press(staff.card("A123"), "Approve $40.00")

        customer.sees("We have refunded $40.00 to your card")
        customer.photograph("two-servers")
        assert (bank.paid(), team.faults_logged()) == (["40.00"], [])
