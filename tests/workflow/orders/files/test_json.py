import json

import pytest

from tests.support.shop import line, order
from tests.workflow.orders.files.samples import values
from workflow.orders.files.contract import BadFile

GOOD = order(line("Théière", "19.99"))
TEXT = json.dumps(GOOD.model_dump(mode="json"), ensure_ascii=False).replace('"19.99"', "19.99")
PRETTY = GOOD.model_dump_json(indent=2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "count"),
    [(f"[{TEXT},\n{TEXT}]", 2), (f"{TEXT}\r\n\r\n{TEXT}\r\n", 2), (PRETTY, 1), ("[]", 0)],
    ids=["array", "lines", "one object", "none"],
)
def test_every_form_reads_alike_with_exact_amounts(save, text, count, encoding):
    assert values(save(text, "orders.json", encoding)) == [GOOD] * count


def test_orders_are_whole_across_the_readers_chunks(save):
    assert values(save(f"[{','.join([PRETTY] * 800)}]", "orders.txt")) == [GOOD] * 800


REFUSED = {
    "bad field": (f"{TEXT}\n{TEXT.replace('USD', 'ZZZ')}", "orders.json, line 2: currency"),
    "line cut short": (f"{TEXT}\n{TEXT}\n{TEXT[:50]}", "orders.json, line 3: this is not JSON"),
    "array cut short": (f"[{TEXT}", "closing bracket is missing"),
    "not an object": (f"[{TEXT}, 7]", "orders.json, order 2: "),
    "repeated key": ('{"id": 1, "id": 2}', "line 1: 'id' is given twice"),
    "nested without end": ("[" * 100_000, "this is not JSON"),
    "too long": ('{"id": "' + "x" * 5_000_000, "one order is over the limit"),
}


@pytest.mark.parametrize(("text", "problem"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_with_the_place(save, text, problem):
    with pytest.raises(BadFile, match=problem):
        values(save(text, "orders.json"))
