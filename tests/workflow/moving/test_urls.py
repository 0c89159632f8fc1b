import pytest

from workflow.store.postgres import Postgres
from workflow.store.postgres.connections import conninfo
from workflow.store.schema import UnusableDatabase

WITH_A_STRAY_AT = ["zq@x", "zq/x", "z/q?x", "z@q/x", "p@ss/word", "zq/x&k=9", "zq@x&k=9", "zq/x?k=9", "zq@x?k=9"]


@pytest.mark.parametrize(("password", "shown"), [("zq%x", "127.0.0.1/db"), *((each, "…") for each in WITH_A_STRAY_AT)])
def test_a_password_that_needed_encoding_is_refused_before_any_of_it_is_taken_for_the_host(password, shown):
    place = Postgres(f"postgresql://shop:{password}@127.0.0.1/db")
    assert str(place) == f"postgresql://{shown}"
    assert password in place.passwords
    with pytest.raises(UnusableDatabase, match="percent-encoded") as refusal:
        conninfo(place)
    assert "zq" not in str(refusal.value)


@pytest.mark.parametrize(
    "url", ["shop:zq%40x@127.0.0.1/db", "shop:zq?a=x@127.0.0.1/db", "127.0.0.1/db?user=shop@host&password=zq@x"]
)
def test_no_way_of_giving_a_password_shows_it(url):
    place = Postgres(f"postgresql://{url}")
    assert (str(place), "password=zq" in conninfo(place)) == ("postgresql://127.0.0.1/db", True)
