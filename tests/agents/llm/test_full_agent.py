import base64
import io
import json
import re
from dataclasses import replace

import pytest
from PIL import Image

from parser_agent import AgentRunner, Budget, MockBrowserEnv, Task, TraceRecorder, load_tasks, read_trace
from parser_agent import components as parts
from parser_agent.main import main
from tests.models.server import PATH, completion, scripted, spelt
from tests.support import PAGES, ROOT, saved_states, serve_allotment

HARD = PAGES / "hard" / "tasks.yaml"


def reply(action, target=None, value=None, thought=""):
    return json.dumps({"thought": thought, "action": action, "target": target, "value": value})


def id_in(prompt, label):
    return re.search(rf'^\[(\S+)\] \w+ "{label}"', prompt, re.MULTILINE)[1]


def prompts(site):
    return [json.loads(one.body)["messages"][0]["content"] for one in site.seen if one.path == PATH]


def react(env, url, prior=(), llm=(), **more):
    prior = parts.ProposalPrior(parts.OpenAIModel("m", url, **dict(llm)), samples=1, **dict(prior))
    agent = {"planner": parts.GreedyPlanner(), "reward": parts.OwnWordReward(), "generator": parts.ProposalsOnly()}
    return AgentRunner(env, agent="heuristic", prior=prior, **agent, **more)


@pytest.fixture
def stand_in(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    import scripted

    return scripted.ScriptedModel


@pytest.mark.parametrize("task", load_tasks(HARD), ids=lambda task: task.name)
def test_a_scripted_stand_in_solves_each_hard_page_from_the_prompt_alone(browser, stand_in, task):
    prior = parts.ProposalPrior(stand_in(HARD), samples=1)
    agent = {"planner": parts.GreedyPlanner(), "reward": parts.OwnWordReward(), "generator": parts.ProposalsOnly()}
    result = AgentRunner(browser, agent="heuristic", prior=prior, approve=True, **agent).run(task)
    assert (result.success, result.stop_reason, result.steps) == (True, "stopped", len(task.solution))


def test_it_goes_to_an_address_changes_tabs_and_answers_freely(browser, site):
    site.routes = {
        "/": "<title>Home</title>Ask us",
        "/hidden": "<title>Hidden</title><a href=/rates target=_blank>Rates</a>",
    }
    site.routes["/rates"] = "<title>Rates</title>3 and 4"
    url = scripted(
        site,
        reply("goto", value="/hidden", thought="No link leads there."),
        lambda prompt: reply("click", id_in(prompt, "Rates")),
        reply("switch_tab", value=1),
        reply("answer", value="Seven in all"),
    )
    result = react(browser, url).run(Task(site.url, "What is the sum?", {"answer": "Seven", "title": "Hidden"}))
    assert (result.success, result.steps, result.model_calls) == (True, 3, 4)
    assert f"Address: {site.url}/rates" in prompts(site)[2] and 'Tab 2 (this one): "Rates' in prompts(site)[2]
    assert 'Tab 1 (this one): "Hidden' in prompts(site)[3] and "No link leads there." in prompts(site)[3]


@pytest.mark.parametrize("address", ["http://localhost:{port}/", "file:///", "javascript:document.title='x'"])
def test_it_cannot_go_off_the_site_and_is_told_so(browser, site, address):
    site.routes["/"] = "<title>Home</title>Hello"
    url = scripted(site, reply("goto", value=address.format(port=site.server_port)), reply("give_up"))
    result = react(browser, url).run(Task(site.url, "Leave.", {"title": "Home"}))
    assert (result.success, result.stop_reason) == (True, "gave_up")
    assert re.search(r"failed: .*off the site", prompts(site)[1])
    assert not [one for one in site.seen if "localhost" in one.headers["host"]]


def test_a_long_page_comes_in_parts_with_nothing_left_out(site, page_task):
    def page_through(prompt):
        part, last = map(int, re.search(r"part (\d+) of (\d+)", prompt).groups())
        return (
            reply("read", value=part + 1, thought=f"nothing in {part}") if part < last else reply("answer", value="x")
        )

    task = page_task("".join(f"<p>Line number {number}. <a href=#{number}>Link {number}</a>" for number in range(200)))
    react(MockBrowserEnv(), scripted(site, page_through), {"part_size": 2000}).run(task)
    seen = "\n".join(prompts(site))
    assert all(f"Line number {number}." in seen and f'"Link {number}"' in seen for number in range(200))
    assert len(site.seen) > 5 and "nothing in 1" in prompts(site)[-1]


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ("I would click it.", "no JSON object"),
        (reply("smash"), "action: Input should be"),
        (reply("click", "zzzz"), "no control with the id or label 'zzzz'"),
        (reply("select", "Size", "Huge"), 'it has "Small", "Large"'),
        (reply("click", "Note", "Soon"), "a click enters no text"),
    ],
)
def test_an_invalid_reply_gets_one_repair(site, page_task, wrong, told):
    task = page_task("<label>Size <select><option>Small<option>Large</select></label><input aria-label=Note>")
    url = scripted(site, wrong, reply("select", "Size", "large"), wrong)
    result = react(MockBrowserEnv(), url).run(task)
    assert told in prompts(site)[1]
    assert (result.steps, result.stop_reason, result.model_calls) == (1, "stalled", 4)
    assert told in result.detail


@pytest.mark.parametrize(("said", "is_solved"), [(reply("give_up"), True), ("No idea.", False)])
def test_only_a_model_that_chose_to_give_up_solves_an_impossible_task(site, page_task, said, is_solved):
    task = replace(page_task("<button>Save</button>"), impossible=True)
    assert react(MockBrowserEnv(), scripted(site, said)).run(task).success is is_solved


@pytest.mark.parametrize(("start", "answer"), [("Maybe ", "later"), ("", "first"), ("```json\n", "first")])
def test_a_cut_reply_counts_only_if_it_begins_with_its_object(site, page_task, start, answer):
    cut = spelt(start, reply("answer", value="first"), " No, wait", finish="length")
    url = scripted(site, cut, reply("answer", value="later"))
    assert react(MockBrowserEnv(), url).run(page_task("Hello")).answer == answer


def test_a_thought_may_quote_the_end_of_thinking(site, page_task):
    url = scripted(site, reply("answer", value="yes", thought="The page says </think>."))
    assert react(MockBrowserEnv(), url).run(page_task("Hello")).answer == "yes"


def test_a_dialog_is_in_the_first_part_of_a_long_page(browser, site, page_task):
    links = "".join(f"<p><a href=#{number}>Link {number}</a>" for number in range(200))
    task = page_task(f"{links}<dialog id=d><button>Agree</button></dialog><script>d.showModal()</script>")
    react(browser, scripted(site, reply("give_up")), {"part_size": 2000}).run(task)
    assert id_in(prompts(site)[0], "Agree")


def test_a_model_that_takes_images_gets_a_marked_screenshot(browser, site, page_task):
    react(browser, scripted(site, reply("done")), llm={"images": True}).run(page_task("<p><br><button>Go</button>"))
    picture = Image.open(io.BytesIO(base64.b64decode(prompts(site)[0][1]["image_url"]["url"].partition(",")[2])))
    corner = picture.crop((0, 0, 80, 80))
    assert picture.size == (1280, 800) and any(r > 150 and g < 90 for _, (r, g, _) in corner.getcolors(6400))


def test_a_page_s_own_placeholder_is_typed_as_text(browser, site, page_task, monkeypatch):
    monkeypatch.setenv("PIN", "73519")
    url = scripted(site, reply("type", "Note", "{{PIN}}"), reply("done"))
    check = {"js": "note.value === '{' + '{PIN}}'"}
    task = page_task("<label>Note <input id=note></label>", "Copy the note.", check=check, secrets=("PIN",))
    assert react(browser, url).run(task).success


@pytest.mark.parametrize(("weights", "first"), [("votes", "Pots"), ("logprobs", "Pans")])
def test_the_prior_comes_from_votes_or_log_probabilities(site, page_task, tmp_path, weights, first):
    def answer(request):
        label, logprob = ("Pans", -0.1) if json.loads(request.body)["seed"] == 3 else ("Pots", -1.0)
        return completion(reply("click", label), likely=[{"token": "{", "logprob": logprob}])

    site.routes[PATH] = answer
    prior = parts.ProposalPrior(parts.OpenAIModel("m", f"{site.url}/v1"), samples=3, weights=weights)
    runner = AgentRunner(
        MockBrowserEnv(), planner=parts.GreedyPlanner(), prior=prior, recorder=TraceRecorder(tmp_path / "t")
    )
    runner.run(page_task("<a href=#a>Pots</a> <a href=#b>Pans</a>", max_steps=1))
    assert read_trace(tmp_path / "t").steps[0].action.target.name == first


@pytest.fixture
def maze(tmp_path):
    """The path to the goal is three links long, and each page has three that lead nowhere."""
    for depth in range(4):
        links = "".join(f"<a href=dead{depth}{number}.html>Macro {number}</a> " for number in range(3))
        (tmp_path / f"{depth}.html").write_text(
            f"<title>Room {depth}</title>{links}<a href={depth + 1}.html>On {depth}</a>"
        )
    steps = [{"action": "click", "target": f"On {depth}"} for depth in range(3)]
    task = {"name": "maze", "url": "0.html", "goal": "Get through.", "check": {"title": "Room 3"}, "solution": steps}
    (tmp_path / "tasks.json").write_text(json.dumps({"tasks": [task]}))
    return tmp_path / "tasks.json"


@pytest.mark.parametrize("experiment", ["react", "koh", "lats", "rmcts"])
def test_each_experiment_runs_and_replays_with_no_model(stand_in, maze, tmp_path, capsys, experiment):
    model = ["--config-dir", str(ROOT / "benchmarks" / "conf"), "llm=scripted", f"llm.tasks={maze}"]
    model += [] if experiment == "react" else ["llm.accuracy=0.9"]
    words = ["run", "--tasks", str(maze), "--out", str(tmp_path / "run"), "env=mock", f"experiment={experiment}"]
    assert main([*words, *model]) == 0
    trace = read_trace(tmp_path / "run")
    assert trace.result.tokens == sum(call["tokens"] for step in trace.steps for call in step.model_calls) > 0
    assert main(["trace", "replay", str(tmp_path / "run")]) == 0, capsys.readouterr().out


def searching(planner, model, **more):
    agent = {"prior": parts.ProposalPrior(model, samples=1), "reward": parts.VerdictReward(model)}
    return AgentRunner(MockBrowserEnv(), planner=planner, generator=parts.ProposalsOnly(), **agent, **more)


def test_lats_learns_from_a_failed_trajectory(site, page_task, tmp_path):
    def answer(prompt):
        if "judged to fail" in prompt:
            return "Answer from the second room."
        if '"verdict":' in prompt:
            return json.dumps({"verdict": "success" if '"right"' in prompt else "on_track"})
        return reply("answer", value="right" if "second room" in prompt else "wrong")

    def first_two_links(request):
        asked = json.loads(request.body)
        prompt = asked["messages"][0]["content"]
        return completion(
            reply("click", f"Room {asked['seed']}")
            if '"action":' in prompt and "\nnone\n" in prompt
            else answer(prompt)
        )

    site.routes[PATH] = first_two_links
    model = parts.OpenAIModel("m", f"{site.url}/v1")
    agent = {"prior": parts.ProposalPrior(model, samples=2), "reward": parts.VerdictReward(model)}
    runner = AgentRunner(
        MockBrowserEnv(), planner=parts.LATSPlanner(model), recorder=TraceRecorder(tmp_path / "t.jsonl"), **agent
    )
    assert runner.run(page_task("<a href=#1>Room 1</a> <a href=#2>Room 2</a>", check={"answer": "right"})).success
    first, second = read_trace(tmp_path / "t.jsonl").steps
    assert (first.notes[0]["text"], second.followed) == ("Reflection: Answer from the second room.", True)
    assert main(["trace", "replay", str(tmp_path / "t.jsonl")]) == 0


@pytest.mark.slow
def test_r_mcts_passes_a_lesson_to_the_next_task(stand_in, maze, tmp_path):
    model, (task,) = stand_in(maze), load_tasks(maze)
    for run in ("first", "second"):
        planner = parts.ReflectiveMCTSPlanner(model, tmp_path / "lessons.jsonl", rollout_depth=0, simulations=3)
        assert searching(planner, model, recorder=TraceRecorder(tmp_path / run)).run(task).memory
    first, second = (read_trace(tmp_path / run).steps[0].model_calls[0]["prompt"] for run in ("first", "second"))
    assert "A lesson" not in first and "A lesson" in second


def test_a_search_that_runs_out_of_tokens_follows_its_best_path(stand_in, maze):
    whole = searching(parts.ValueFirstPlanner(), stand_in(maze)).run(load_tasks(maze)[0])
    short = searching(parts.ValueFirstPlanner(), stand_in(maze), budget=Budget(tokens=whole.tokens - 200))
    result = short.run(load_tasks(maze)[0])
    assert (result.stop_reason, result.success, result.steps) == ("token_budget", False, 2)


@pytest.mark.parametrize("takes_one", [True, False])
def test_the_model_decides_between_the_finalists(browser, encoder, site, takes_one):
    def choose(prompt):
        paths = re.split(r"\nLine \d+:\n", prompt)[1:]
        right = next(at for at, path in enumerate(paths, 1) if "weeklyDigest" in path and path.count("data:") == 1)
        return json.dumps({"line": right if takes_one else 0})

    serve_allotment(site)
    planner = parts.FinalistsPlanner(llm=parts.OpenAIModel("m", scripted(site, choose)))
    agent = {"prior": parts.EffectsPrior(), "reward": parts.EffectsReward(), "generator": parts.PageGenerator()}
    result = AgentRunner(browser, agent="heuristic", planner=planner, encoder=encoder, approve=True, **agent).run(
        Task(site.url, "Turn off the weekly digest.")
    )
    assert (result.stop_reason, len(prompts(site))) == ("stopped" if takes_one else "gave_up", 1)
    assert saved_states(site)[-1]["alerts"]["weeklyDigest"] is not takes_one
