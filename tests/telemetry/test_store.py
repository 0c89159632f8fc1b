import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

from telemetry import names
from telemetry.store import SpanStore, StoreUnreadable


@pytest.fixture
def path(tmp_path):
    return tmp_path / "traces.sqlite"


@pytest.fixture
def record(path):
    provider = TracerProvider(shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(SpanStore(path, max_spans=5)))
    yield lambda name: provider.get_tracer(names.SERVICE).start_span(name, attributes={names.CASE_ID: "R-1"}).end()
    provider.shutdown()


def kept(path):
    return "".join(span.name for span in SpanStore(path).of_case("R-1"))


def test_only_the_newest_spans_are_kept(path, record):
    for name in "abcdefgh":
        record(name)
    assert kept(path) == "defgh"


def test_a_damaged_or_deleted_store_starts_again(path, record):
    path.write_text("not a database " * 100)
    with pytest.raises(StoreUnreadable):
        kept(path)
    record("a")
    assert kept(path) == "a"
    path.unlink()
    assert kept(path) == ""
    record("b")
    assert kept(path) == "b"


def test_a_store_that_cannot_be_written_is_reported_once_and_tried_again(path, record, caplog):
    path.mkdir()
    record("a")
    record("b")
    path.rmdir()
    record("c")
    assert (kept(path), caplog.text.count("Spans can't be kept")) == ("c", 1)
