import errno
import os
import shutil
from pathlib import Path

import pytest

from bot.errors import UserError
from bot.ops import backups
from bot.settings import Settings


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("stuck", ["the shop's", "the backup's"])
def test_a_restore_that_cannot_move_a_folder_leaves_the_shop_as_it_was(stuck, tmp_path, empty_database, monkeypatch):
    data = tmp_path / "data"
    (data / "wording").mkdir(parents=True)
    shutil.copy(empty_database, data / backups.TABLES)
    (data / "wording" / "en.yaml").write_text("welcome: Old")
    settings = Settings(data_dir=data)
    backups.back_up(settings, tmp_path / "shop.zip")
    (data / "wording" / "en.yaml").write_text("welcome: New")
    before, rename = files_in(data), os.rename

    # As for a folder that root made. Permissions would not stop a test that runs as root.
    def refusing(source, target):
        folder = Path(source).parent
        if Path(source).name == "wording" and folder.name.startswith("data" if stuck == "the shop's" else ".restore"):
            raise PermissionError(errno.EACCES, "Permission denied")
        rename(source, target)

    monkeypatch.setattr(os, "rename", refusing)
    with pytest.raises(UserError, match=r"wording can't be moved \(Permission denied\)\. Nothing was changed"):
        backups.restore(settings, tmp_path / "shop.zip")
    assert files_in(data) == before
