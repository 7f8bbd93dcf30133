from argparse import Namespace

import pytest

from tests.support import ROOT

PUBLISHED = ROOT / "benchmarks" / "results" / "learning_curve"


@pytest.fixture
def curve(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    import learning_curve

    return learning_curve


def test_the_published_curve_is_drawn_from_the_same_tasks_at_each_point(curve, tmp_path):
    points = [point for point in curve.points_in(PUBLISHED) if point["episodes"]]
    assert [point["applications"] for point in points] == [4, 10, 24, 59]
    assert len({tuple(sorted(row["task"] for row in point["episodes"])) for point in points}) == 1
    curve.plot(Namespace(out=PUBLISHED, svg=tmp_path / "curve.svg"))
    assert f"% of {len(points[0]['episodes'])} episodes (access: lookahead)" in (tmp_path / "curve.svg").read_text()


def test_a_folder_with_no_reviewer_is_named(curve, tmp_path):
    with pytest.raises(SystemExit, match="no reviewer was trained"):
        curve.points_in(tmp_path)
