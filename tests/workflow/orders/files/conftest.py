import pytest

from tests.workflow.orders.files.samples import as_csv


@pytest.fixture
def save(tmp_path):
    def save(content, name="orders.csv", encoding="utf-8"):
        text = as_csv(content) if isinstance(content, list) else content
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return tmp_path / name

    return save
