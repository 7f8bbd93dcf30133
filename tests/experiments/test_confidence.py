from tests.support import ROOT


def episode(value, taken, declined=None):
    def outcome(name):
        return {key: key == name for key in ("success", "false_claim", "harm")}

    return {"value": value, "taken": outcome(taken), "declined": outcome(declined)}


def test_a_higher_confidence_trades_successes_for_fewer_false_claims(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from confidence import rates

    cannot_be_done = episode(0.5, "false_claim", "success")
    episodes = [episode(0.95, "success"), episode(0.7, "success"), episode(0.7, "false_claim"), cannot_be_done]
    found = [rates(episodes, confidence) for confidence in (0.4, 0.67, 0.9)]
    assert [(one["success"], one["false_claim"]) for one in found] == [(50, 50), (75, 25), (50, 0)]
