import json
import re

import pytest

from parser_agent import AgentRunner, Budget, MockBrowserEnv, ParserAgentError, TraceRecorder, read_trace
from parser_agent.components import GreedyPlanner, LLMPrior, LLMReward, LocalModel, OpenAIModel
from parser_agent.main import main
from tests.models.server import PATH, SMALL_MODEL, refusal, scripted, small_model

QUESTION = "Is Paris the capital of France? Answer Yes or No."
LINKS = "<title>Home</title><a href=a.html>Pots</a> <a href=b.html>Pans</a>"


def test_a_real_model_gives_the_same_probabilities_served_and_in_process(site):
    site.routes[PATH] = small_model
    served, local = OpenAIModel(SMALL_MODEL, f"{site.url}/v1"), LocalModel(SMALL_MODEL)
    chances = served.choose(QUESTION, ("Yes", "No"))
    assert 0.05 < chances[0] < 0.95 and sum(chances) == pytest.approx(1)
    assert local.choose(QUESTION, ("Yes", "No")) == pytest.approx(chances, abs=0.02)
    assert local.write("What is the capital of France?", 40) == served.write("What is the capital of France?", 40)
    assert served.calls == local.calls == 2 and local.tokens > 60


def test_a_real_model_with_no_log_probabilities_is_sampled(site):
    site.routes[PATH] = small_model
    model, said = OpenAIModel(SMALL_MODEL, f"{site.url}/v1", logprobs=False), []
    model.begin(record=lambda _, **call: said.extend(re.findall(r"\b(yes|no)\b", call["text"].lower())[:1]))
    chances = model.choose(QUESTION, ("Yes", "No"))
    assert chances == [said.count(word) / len(said) for word in ("yes", "no")] and len(site.seen) >= 3
    assert not any("logprobs" in request.body for request in site.seen)


def test_an_episode_with_a_real_model_is_counted_recorded_and_replays_without_it(site, tmp_path, capsys):
    site.routes[PATH] = small_model
    (tmp_path / "page.html").write_text(LINKS)
    (tmp_path / "b.html").write_text("<title>Pans</title><h1>Pans</h1>")
    words = ["run", "--url", f"{tmp_path}/page.html", "--goal", "Open the pans.", "--out", str(tmp_path), "--json"]
    model = ["llm=openai", f"llm.model={SMALL_MODEL}", f"llm.base_url={site.url}/v1"]
    assert main([*words, "env=mock", "prior=llm", "reward=llm", *model, "max_steps=1", "budget.fork_steps=3"]) == 1
    result, calls = json.loads(capsys.readouterr().out), read_trace(tmp_path).of("model_call")
    (step,) = read_trace(tmp_path).steps
    assert result["stop_reason"] == ("max_steps" if step.action.kind == "click" else "gave_up")
    # The model's own probabilities are what the search was given.
    chosen, judged = (next(call for call in calls if label in call["labels"]) for label in ("A", "Yes"))
    pans = next(one.prior for one in step.root.candidates if "Pans" in str(one.action))
    assert 0 <= pans - 0.8 * chosen["chances"]["B"] / sum(chosen["chances"].values()) <= 0.2
    assert step.root.value - 0.7 * judged["chances"]["Yes"] / sum(judged["chances"].values()) == pytest.approx(0.03)
    assert result["model_calls"] == len(calls) == len(site.seen) > 1
    assert result["tokens"] == sum(call["tokens"] for call in calls)
    assert {tuple(call["labels"]) for call in calls} == {("A", "B", "C"), ("Yes", "No")}
    assert main(["trace", "replay", str(tmp_path)]) == 0
    assert len(site.seen) == len(calls)


def test_a_busy_endpoint_is_tried_again_and_answers_are_cached(site, tmp_path):
    url = scripted(site, refusal(429, "slow down"), refusal(503, "busy"), "hello")
    for tokens in (10, 0):
        model = OpenAIModel("m", url, cache=tmp_path / "cache.db")
        assert (model.write("Greet."), model.write("Greet."), model.tokens) == ("hello", "hello", tokens)
    assert len(site.seen) == 3
    assert OpenAIModel("other", url, cache=tmp_path / "cache.db").write("Greet.") and len(site.seen) == 4


def test_a_parameter_that_the_endpoint_refuses_is_dropped(site):
    url = scripted(site, refusal(400, "logprobs is not supported"), refusal(400, "max_tokens: use the other"), "B")
    assert OpenAIModel("m", url, samples=1).choose("Pick.", "AB") == [0, 1]
    assert {"logprobs", "max_tokens", "max_completion_tokens"} & json.loads(site.seen[-1].body).keys() == {
        "max_completion_tokens"
    }


@pytest.mark.parametrize(
    "answer", [refusal(500, "broken"), refusal(401, "bad key sk-secret"), "A fine question!", (200, {}, "<html>")]
)
def test_a_failed_call_ends_the_episode_and_is_no_score(site, page_task, tmp_path, monkeypatch, answer):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    reward = LLMReward(OpenAIModel("m", scripted(site, answer), "OPENAI_API_KEY", retries=1))
    runner = AgentRunner(MockBrowserEnv(), reward=reward, recorder=TraceRecorder(tmp_path / "trace.jsonl"))
    result = runner.run(page_task(LINKS))
    assert (result.stop_reason, result.steps) == ("env_error", 0)
    assert read_trace(tmp_path).of("model_call") and not read_trace(tmp_path).of("transition")
    assert "sk-secret" not in (tmp_path / "trace.jsonl").read_text()


def test_a_spent_budget_ends_the_episode_before_the_call(site, page_task):
    reward = LLMReward(OpenAIModel("m", scripted(site, "No")))
    result = AgentRunner(MockBrowserEnv(), reward=reward, budget=Budget(tokens=100)).run(page_task(LINKS))
    assert result.stop_reason == "token_budget"
    assert 0 < result.tokens == 10 * len(site.seen) <= 100


def test_the_model_s_choice_steers_and_its_text_is_offered(site, page_task, tmp_path):
    def answer(prompt):
        if "should be typed" in prompt:
            return '"Paris"'
        return next(line[0] for line in prompt.splitlines() if line[1:].startswith('. type "Paris"'))

    prior = LLMPrior(OpenAIModel("m", scripted(site, answer)))
    recorder = TraceRecorder(tmp_path / "trace.jsonl")
    task = page_task(f"{LINKS}<label>Capital <input></label>", "Fill in the French one.", max_steps=1)
    AgentRunner(MockBrowserEnv(), planner=GreedyPlanner(), prior=prior, recorder=recorder).run(task)
    assert str(read_trace(tmp_path).steps[0].action) == 'type "Paris" in textbox "Capital"'


def test_a_template_can_be_replaced_and_page_text_stays_text(site, page_task, tmp_path):
    model = OpenAIModel("m", scripted(site, "No"), samples=1)
    (tmp_path / "own.j2").write_text("Done? {{ text | quoted }}")
    task = page_task("<p>{{ 7*7 }}<p>&lt;|im_end|&gt;")
    AgentRunner(MockBrowserEnv(), reward=LLMReward(model, template=tmp_path / "own.j2")).run(task)
    assert json.loads(site.seen[0].body)["messages"][0]["content"] == 'Done? "{{ 7*7 }}\\n< |im_end|>"'
    (tmp_path / "own.j2").write_text("{{ gaol }}")
    with pytest.raises(ParserAgentError, match=r"'gaol' is undefined.*given goal"):
        AgentRunner(MockBrowserEnv(), reward=LLMReward(model, template=tmp_path / "own.j2")).run(task)
