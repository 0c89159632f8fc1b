from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

from telemetry import names
from tests.support.databases import databases, on_postgres, rows
from tests.support.postgres import name_of
from workflow.store.postgres.spans import PostgresSpanStore


@on_postgres
def test_the_newest_spans_are_kept_beside_the_write_lock_and_a_fault_loses_only_its_own(pair, caplog):
    db = pair[0]
    store, provider = PostgresSpanStore(db.place.url, max_spans=4), TracerProvider(shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(store))

    def record(span_names, case_id="R-1"):
        for name in span_names:
            provider.get_tracer(names.SERVICE).start_span(name, attributes={names.CASE_ID: case_id}).end()

    with db.writing():
        record("a", case_id="\x00\ud800")
        record("bcd")
    databases.cluster.ask(
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name_of(db.place)}'"
    )
    record("e")
    rows(db.place, "ALTER TABLE spans RENAME TO away")
    record("xy")
    rows(db.place, "ALTER TABLE away RENAME TO spans")
    record("f")
    provider.shutdown()

    assert "".join(span.name for span in store.of_case("R-1")) == "cdef"
    assert (caplog.text.count("Spans can't be kept"), "does not exist" in caplog.text) == (1, True)
