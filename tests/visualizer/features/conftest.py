import pytest


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def made(cli, folder):
    def make(level, suffix, *options):
        path = folder / f"{len(list(folder.iterdir()))}.{suffix}"
        status, _, errors = cli("export", level, "-o", path, *options)
        assert status == 0, errors
        return path

    return make
