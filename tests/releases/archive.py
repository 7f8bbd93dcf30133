import tarfile

from tests.support import ROOT

RELEASE = ROOT / "tests" / "releases" / "1"
ARCHIVE = RELEASE / "stored.tar.xz"


def traces_in(folder):
    with tarfile.open(ARCHIVE) as archive:
        return [name for name in archive.getnames() if name.startswith(f"episodes/{folder}/")]
