"""A fork that fails or diverges costs the one step that it was taking."""

from dataclasses import replace

from parser_agent import Action, AgentRunner, Decision, EnvError, Fork, MockBrowserEnv, Planner, TraceRecorder
from parser_agent.components import OracleReward
from tests.support import click


class Unreliable(MockBrowserEnv):
    """`spoil` is given each page that its fork comes to."""

    def __init__(self, spoil):
        super().__init__()
        (real,) = super().forks()

        class Spoilt(Fork):
            routes, restore, check = real.routes, real.restore, real.check

            def step(self, action):
                return spoil(real.step(action))

        self.spoilt = [Spoilt()]

    def forks(self):
        return self.spoilt


class Probe(Planner):
    def __init__(self, look):
        self.look = look

    def plan(self, simulator, state, rng):
        self.seen = self.look(simulator, state)
        return Decision(Action("stop"))


def test_a_timeout_does_not_ban_its_action_on_other_pages(page_task, tmp_path):
    (tmp_path / "slow.html").write_text("<title>Slow</title>")
    (tmp_path / "quick.html").write_text("<title>Quick</title>")
    (tmp_path / "other.html").write_text("<a href=quick.html>Next</a>")

    def hang(page):
        if page.title == "Slow":
            raise EnvError("the page did not respond")
        return page

    def look(simulator, state):
        onward = click(state.observation, "Next")
        other = simulator.step(state, click(state.observation, "Other")).state
        return simulator.step(state, onward).lost, simulator.step(other, onward).state.observation.title

    task = page_task("<a href=slow.html>Next</a> <a href=other.html>Other</a>")
    AgentRunner(Unreliable(hang), planner=(probe := Probe(look))).run(task)
    assert probe.seen == (True, "Quick")


def test_a_divergence_while_an_answer_is_judged_is_no_spent_budget(page_task, tmp_path):
    (tmp_path / "news.html").write_text("<title>News</title>")
    visits, events = [], []

    def count(page):
        visits.append(page.title)
        return (
            replace(page, text=f"Visitor {len(visits)}", headings=(f"Visitor {len(visits)}",))
            if page.title == "News"
            else page
        )

    def look(simulator, state):
        news = simulator.step(state, click(state.observation, "News")).state
        simulator.step(state, click(state.observation, "Top"))
        return simulator.step(news, Action("stop", value="7")).lost, simulator.step(state, Action("wait")).lost

    task = page_task("<a href=news.html>News</a> <a href=#top>Top</a>", check={"answer": "7"})
    recorder = TraceRecorder(listener=lambda kind, _: events.append(kind))
    runner = AgentRunner(Unreliable(count), planner=(probe := Probe(look)), reward=OracleReward(), recorder=recorder)
    assert (runner.run(task).divergences, probe.seen) == (1, (True, False))
    assert "search_over" not in events
