from tests.support.admin import Admin, chat, through
from tests.support.server import eventually
from tests.support.team import sell


def test_every_server_and_worker_takes_up_a_change(team, bank):
    unset = dict.fromkeys(bank.settings, "") | {"REFUNDBOT_SECRET_KEY": "k" * 32}
    one, other, worker = (team.launch(*how, settings=unset) for how in (*[("serve", "--no-worker")] * 2, ("worker",)))
    for each in (one, other):
        team.staffed(each.ready())
    worker.ready()
    one.add_staff("boss", "admin")
    with Admin(one) as admin:
        admin.signs_in().saves("payouts", through(bank))
        admin.saves("wording?search=only help", {"text.off_topic": "Beyond me"})
    eventually(lambda: "Beyond me" in chat(other, "tell me a joke"))
    sell(other, "P1")
    case = other.open_case("P1")
    eventually(lambda: other.act(case, "approve").is_success)
    other.reaches(case["id"], "refunded")
    assert bank.paid("P1") == ["40.00"]
