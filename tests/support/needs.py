"""What a test needs besides Python. `make test` leaves out each test that has the `needs` mark."""

import pytest

_HOW_TO_GET = {
    "chromium": "apt-get install chromium",
    "dovecot": "apt-get install dovecot-imapd",
    "postgres": "apt-get install postgresql",
    "prometheus": "apt-get install prometheus",
    "stand-ins": "make stand-ins",
}
# A test gets the mark by using one of these.
_BY_FIXTURE = {
    "chromium": "chromium",
    "dovecot": "dovecot",
    "team": "postgres",
    "target": "postgres",
    "prometheus_programs": "prometheus",
    "shopify": "stand-ins",
    "localstripe": "stand-ins",
    "mock": "stand-ins",
    "identity_provider": "stand-ins",
}
_declared = set(_HOW_TO_GET)


def mark(item):
    for fixture in _BY_FIXTURE.keys() & item.fixturenames:
        item.add_marker(pytest.mark.needs(_BY_FIXTURE[fixture]))


def begin(item):
    _declared.clear()
    _declared.update(name for mark in item.iter_markers("needs") for name in mark.args)


def require(name, found):
    """Fails without the mark even where the thing is installed, or `make test` would come to depend on it unseen."""
    assert name in _declared, f'This test lacks @pytest.mark.needs("{name}").'
    if not found:
        pytest.skip(f"This needs {name}: {_HOW_TO_GET[name]}")
