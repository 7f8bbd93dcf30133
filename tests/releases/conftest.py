import tarfile

import pytest

from tests.releases.archive import ARCHIVE


@pytest.fixture(scope="session")
def stored(tmp_path_factory):
    """The folder of what release 1 wrote."""
    folder = tmp_path_factory.mktemp("release-1")
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(folder, filter="data")
    return folder
