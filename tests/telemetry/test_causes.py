"""A span gets a failure's message up to its first colon, so no id and nobody else's words may come before it."""

import ast

from tests.support.launching import ROOT

FAILURES = {"Unclear", "Refused", "SourceDown", "NotExecuted", "MaybeExecuted", "Denied", "PolicyUnavailable"}
OURS = {
    *("status", "response.status_code", "error.http_status", "error.strerror", "causes.of_connection(error)"),
    *("charged_in", "currency", "order.currency", "payout.provider", "provider.name", "known", "why", "found.why"),
    *("self.advice", "self._credentials.advice", "', '.join(missing)", "where", "problem[:MAX_DETAIL_LENGTH]"),
}


def before_the_colon(message):
    for part in message.values:
        if isinstance(part, ast.FormattedValue):
            yield ast.unparse(part.value)
        elif ": " in part.value:
            return


def test_a_failure_quotes_nothing_before_its_colon():
    quoted = {
        (file.name, value)
        for file in (ROOT / "workflow").rglob("*.py")
        # Its answers go to an alarm, and to no span.
        if file.name != "shopify_updating.py"
        for call in ast.walk(ast.parse(file.read_text()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in FAILURES
        for message in ast.walk(call)
        if isinstance(message, ast.JoinedStr)
        for value in before_the_colon(message)
    }
    constants = {(file, value) for file, value in quoted if value.split()[0].isupper()}
    assert {(file, value) for file, value in quoted - constants if value not in OURS} == set()
    assert ("http.py", "response.status_code") in quoted
