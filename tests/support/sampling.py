import pytest


def sampled(examples, every):
    """Parameters of which only a sample runs without `--exhaustive`."""
    return [pytest.param(one, marks=pytest.mark.exhaustive if n % every else ()) for n, one in enumerate(examples)]
