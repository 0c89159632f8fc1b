import pytest

from workflow.store.place import Postgres
from workflow.store.postgres.connections import conninfo
from workflow.store.schema import UnusableDatabase


@pytest.mark.parametrize(
    "password", ["zq@x", "zq/x", "zq%x", "z/q?x", "z@q/x", "zq/x&k=9", "zq@x&k=9", "zq/x?k=9", "zq@x?k=9"]
)
def test_a_password_that_needed_encoding_is_refused_before_any_of_it_is_taken_for_the_host(password):
    place = Postgres(f"postgresql://shop:{password}@127.0.0.1/db")
    assert str(place) in ("postgresql://127.0.0.1/db", "postgresql://…")
    assert password in place.passwords
    with pytest.raises(UnusableDatabase, match="percent-encoded"):
        conninfo(place)


@pytest.mark.parametrize(
    "url", ["shop:zq%40x@127.0.0.1/db", "shop:zq?a=x@127.0.0.1/db", "127.0.0.1/db?user=shop@host&password=zq@x"]
)
def test_no_way_of_giving_a_password_shows_it(url):
    place = Postgres(f"postgresql://{url}")
    assert (str(place), "password=zq" in conninfo(place)) == ("postgresql://127.0.0.1/db", True)
