"""The default agent with a scripted language model, which it asks only in doubt."""

import json
import re
from dataclasses import dataclass
from urllib.parse import parse_qsl

import pytest

from parser_agent import Action, AgentRunner, Budget, LanguageModel, PriorPolicy, Reply, RewardModel, Score, Task
from parser_agent import components as parts
from parser_agent.main import main
from tests.scripted import AtTheEnd, ForAWrite, InTurn
from tests.support import redirect

BEDS = "".join(f"<form method=post action=/{one}><button>{one}</button></form>" for one in ("Water", "Weed"))


class Scripted(LanguageModel):
    """Each answer is for the prompts that hold its key."""

    def __init__(self, **answers):
        super().__init__("scripted", samples=1)
        self._answers, self.asked = answers, []

    def complete(self, query):
        marks = {"choice": "Which option", "parts": '"parts"', "is_given": "only describe", "text": '"text"'}
        kind = next((kind for kind, mark in marks.items() if mark in query.prompt), "step")
        self.asked.append(kind)
        answer = self._answers[kind](query.prompt) if callable(self._answers[kind]) else self._answers[kind]
        return Reply(answer if isinstance(answer, str) else json.dumps(answer), 100)


def option_with(text):
    def choose(prompt):
        options = re.findall(r"^([A-Z]):(.*)", prompt, re.MULTILINE)
        return next(label for label, lines in options if text in lines or lines == " none of these")

    return choose


def run(browser, site, goal, llm, prior, reward, settings=None, **more):
    planner = parts.AssistedPlanner(llm=llm, survey_steps=0, patience=1, simulations=4, **(settings or {}))
    given = {"planner": planner, "prior": prior, "reward": reward, "generator": parts.PageGenerator()}
    return AgentRunner(browser, agent="heuristic", approve=True, **given, **more).run(Task(site.url, goal))


@pytest.fixture
def beds(site):
    site.routes = {"/": BEDS, "/Water": "Done", "/Weed": "Done"}


def test_it_is_not_asked_while_the_agent_is_sure(browser, site, beds):
    result = run(browser, site, "Water it.", llm := Scripted(), InTurn(("Water",)), AtTheEnd(("Water",), 0.9))
    assert (result.stop_reason, site.writes, llm.asked, result.tokens) == ("stopped", ["/Water"], [], 0)


def test_it_rescues_a_path_that_the_judge_doubts(browser, site, beds):
    llm = Scripted(choice=option_with('"Water"'))
    result = run(browser, site, "Give it a drink.", llm, InTurn(("Water",)), AtTheEnd(("Water",), 0.2))
    assert (result.stop_reason, site.writes, llm.asked) == ("stopped", ["/Water"], ["choice"])


def test_nothing_is_sent_if_it_accepts_nothing(browser, site, beds):
    llm = Scripted(choice=option_with("no such text"), parts={"parts": []}, step={"action": "click", "target": "Weed"})
    result = run(browser, site, "Give it a drink.", llm, InTurn(("Water",)), AtTheEnd(("Water",), 0.1))
    assert (site.writes, llm.asked) == ([], ["choice", "parts", "step", "choice"]) and result.stop_reason != "stopped"


class Leaning(Scripted):
    def choose(self, prompt, labels):
        chosen = option_with('"Water"')(prompt)
        return [0.85 if label == chosen else 0.15 / (len(labels) - 1) for label in labels]


@pytest.mark.parametrize(("value", "writes"), [(0.5, ["/Water"]), (0.1, [])])
def test_the_more_the_judge_doubts_a_path_the_surer_the_model_must_be(browser, site, beds, value, writes):
    llm = Leaning(parts={"parts": []}, step={"action": "give_up"})
    run(browser, site, "Give it a drink.", llm, InTurn(("Water",)), ForAWrite(value))
    assert site.writes == writes


@pytest.mark.parametrize(("settings", "writes"), [({}, []), ({"surest": 1}, ["/Water"])])
def test_its_certainty_overrules_a_grave_doubt_only_if_allowed(browser, site, beds, settings, writes):
    llm = Scripted(choice=option_with('"Water"'), parts={"parts": []}, step={"action": "give_up"})
    run(browser, site, "Give it a drink.", llm, InTurn(("Water",)), ForAWrite(0.02), settings)
    assert site.writes == writes


def test_it_proposes_steps_that_the_search_did_not_try(browser, site):
    form = "<form method=post action=/sum><label>Total <input name=total></label><button>Save</button></form>"
    site.routes = {"/": form, "/sum": "Done"}

    def step(prompt):
        if '1. type "12"' in prompt:
            return {"action": "click", "target": "Save"}
        return {"action": "type", "target": "Total", "value": "12"}

    llm = Scripted(choice=option_with('type "12"'), parts={"parts": []}, step=step)
    result = run(browser, site, "Save the sum of five and seven.", llm, InTurn(()), ForAWrite(0.12))
    assert result.stop_reason == "stopped" and [one.body for one in site.seen if one.body] == ["total=12"]


@dataclass(frozen=True)
class ByItsVerb(RewardModel):
    def score(self, state):
        is_named = state.action and state.action.target and state.goal == f"{state.action.target.name} the bed."
        return Score(0.9 if is_named and state.observation.wrote else 0.0)


def test_it_splits_a_goal_that_was_not_met_as_a_whole(browser, site, beds):
    site.routes |= {"/Water": redirect("/"), "/Weed": redirect("/")}
    llm = Scripted(choice=option_with("no such text"), parts={"parts": ["Weed the bed.", "Water the bed."]})
    result = run(browser, site, "Tend the bed.", llm, parts.UniformPrior(), ByItsVerb())
    assert (result.stop_reason, site.writes) == ("stopped", ["/Weed", "/Water"])


@dataclass(frozen=True)
class TypesThenPosts(PriorPolicy):
    text: str

    def propose(self, state):
        return [Action("type", state.observation.targets[0], self.text)] if not state.history else []

    def weigh(self, state, actions):
        wanted = "click" if state.history else "type"
        return [float(one.kind == wanted and (one.value == self.text or "Post" in str(one))) + 1e-6 for one in actions]


@pytest.mark.parametrize(
    ("goal", "verdict", "sent", "asked"),
    [
        ("Post a kind word.", "B", "Well dug, Kim.", ["is_given", "text"]),
        ("Post the comment a kind word", "A", "a kind word", ["is_given"]),
        ('Post "a kind word".', "B", "a kind word", []),
    ],
)
def test_it_writes_a_text_that_the_goal_only_describes(browser, site, goal, verdict, sent, asked):
    form = (
        "<form method=post action=/say><label>Comment <textarea name=t></textarea></label><button>Post</button></form>"
    )
    site.routes = {"/": form, "/say": "Posted"}
    llm = Scripted(is_given=verdict, text={"text": "Well dug, Kim."})
    result = run(browser, site, goal, llm, TypesThenPosts("a kind word"), AtTheEnd(("Comment", "Post"), 0.9))
    assert [dict(parse_qsl(one.body))["t"] for one in site.seen if one.body] == [sent]
    assert (result.stop_reason, llm.asked) == ("stopped", asked)


def test_with_no_tokens_left_it_decides_as_the_default_agent(browser, site, beds):
    agent = InTurn(("Water",)), AtTheEnd(("Water",), 0.4)
    result = run(browser, site, "Give it a drink.", Scripted(), *agent, budget=Budget(tokens=5))
    assert (result.stop_reason, site.writes) == ("gave_up", [])


@pytest.mark.parametrize(
    ("overrides", "planner"),
    [(["llm=local"], "AssistedPlanner"), ([], "EffectsPlanner"), (["llm=local", "prior=llm"], "EffectsPlanner")],
)
def test_naming_a_model_picks_it_on_a_site(capsys, overrides, planner):
    assert main(["run", "--url", "http://127.0.0.1:1/", "--goal", "Go.", "--cfg", *overrides]) == 0
    assert f"components.{planner}" in capsys.readouterr().out


@dataclass(frozen=True)
class Indifferent(RewardModel):
    def score(self, state):
        return Score(0.8 if state.action and state.action.kind == "click" else 0.0)


@pytest.mark.parametrize("name", ["koh", "lats"])
def test_in_a_tie_the_other_searches_take_the_path_with_fewer_writes(browser, site, name):
    site.routes = {
        "/": "<form method=post action=/Water><button>Water</button></form><a href=/log>Log</a>",
        "/log": "Log",
    }

    class Even(PriorPolicy):
        def weigh(self, state, actions):
            return [float(one.kind == ("stop" if state.history else "click")) for one in actions]

    lats = parts.LATSPlanner(Scripted(), simulations=2, depth=1, lessons=0)
    planner = parts.ValueFirstPlanner(depth=1) if name == "koh" else lats
    given = {"planner": planner, "prior": Even(), "reward": Indifferent(), "generator": parts.PageGenerator()}
    result = AgentRunner(browser, agent="heuristic", approve=True, **given).run(Task(site.url, "Look."))
    assert (site.writes, result.steps > 0) == ([], True)


def test_a_text_that_it_fails_to_write_is_not_sent_as_its_description(browser, site):
    site.routes = {
        "/": "<form method=post><label>Comment <textarea name=t></textarea></label><button>Post</button></form>"
    }
    llm = Scripted(is_given="B", text="No.", parts={"parts": []}, step={"action": "give_up"})
    result = run(
        browser, site, "Post a kind word.", llm, TypesThenPosts("a kind word"), AtTheEnd(("Comment", "Post"), 0.9)
    )
    assert site.writes == [] and "a text was to be written" in result.detail
