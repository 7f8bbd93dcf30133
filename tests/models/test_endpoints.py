"""Endpoints on loopback that answer as the vendors' do."""

import json
import threading
import time

import pytest

from parser_agent import EnvError, Message, OutOfTokens, Query
from parser_agent.components import AnthropicModel, GeminiModel, OpenAIModel
from tests.models.server import PATH, completion, refusal, scripted, spelt

JSON = {"Content-Type": "application/json"}
SCHEMA = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"], "additionalProperties": False}


def sent(site):
    return [json.loads(request.body) for request in site.seen]


def test_a_thinking_model_gets_room_and_is_read_where_it_answers(site):
    thinking = ({"<think>": 0.9, "A": 0.1}, "A", " or", " B")
    url = scripted(site, spelt(*thinking, finish="length"), spelt(*thinking, "</think>", "\n", {"B": 0.8, "A": 0.2}))
    assert OpenAIModel("m", url).choose("Pick.", "AB") == pytest.approx([0.2, 0.8])
    assert [request["max_tokens"] for request in sent(site)] == [8, 4008]


def test_a_model_that_never_stops_thinking_is_an_error(site):
    with pytest.raises(EnvError, match=r"still thinking.*llm\.reasoning_tokens"):
        OpenAIModel("m", scripted(site, spelt("<think>", "Hm", finish="length"))).write("Greet.")


def test_a_cut_reply_does_not_pass_as_whole_even_from_the_cache(site, tmp_path):
    url = scripted(site, spelt("Dear", " Sir", finish="length"))
    for _ in range(2):
        with pytest.raises(EnvError, match="cut at 2 tokens"):
            OpenAIModel("m", url, cache=tmp_path / "cache.db").write("Greet.", 2)
    assert len(site.seen) == 1


@pytest.mark.parametrize("opening", [("I", "'ll", " take"), ("I", "’d", " say"), ("A", " good", " one", " is")])
def test_a_reply_s_first_word_is_not_taken_for_a_label(site, opening):
    model = OpenAIModel("m", scripted(site, spelt(*opening, {" C": 0.75, " B": 0.25}, ".")))
    assert model.choose("Pick.", "ABCDEFGHI") == pytest.approx([0, 0.25, 0.75, 0, 0, 0, 0, 0, 0])


def gemini_s_refusal(message):
    return 400, JSON, json.dumps([{"error": {"code": 400, "message": message}}], indent=2)


@pytest.mark.parametrize(
    ("answer", "afterwards"),
    [
        (gemini_s_refusal('Invalid JSON payload received. Unknown name "seed": Cannot find field.'), {"seed": None}),
        (refusal(403, "You are not allowed to request logprobs from this model"), {"logprobs": None, "seed": 0}),
        (refusal(400, "Invalid value for 'top_logprobs': must be less than or equal to 5"), {"top_logprobs": 5}),
    ],
)
def test_each_vendor_s_refusal_changes_only_what_it_names(site, answer, afterwards):
    assert OpenAIModel("m", scripted(site, answer, "B"), samples=1).choose("Pick.", "AB") == [0, 1]
    assert {key: sent(site)[-1].get(key) for key in afterwards} == afterwards


def test_an_error_s_body_is_in_the_message(site):
    with pytest.raises(EnvError, match="API key not valid"):
        OpenAIModel("m", scripted(site, gemini_s_refusal("API key not valid."))).write("Greet.")


def test_settings_schemas_and_images_reach_the_endpoint(site):
    model = OpenAIModel("m", scripted(site, "{}"), reasoning_effort="low", extra_body={"top_k": 3})
    model.ask(Message("Look.", 9, schema=SCHEMA, image="QUJD"))
    (request,) = sent(site)
    assert (request["reasoning_effort"], request["top_k"]) == ("low", 3)
    assert request["response_format"]["json_schema"]["schema"] == SCHEMA
    assert request["messages"][0]["content"][1]["image_url"]["url"].endswith("base64,QUJD")


@pytest.mark.parametrize("prompt", ["注文を確認してください。" * 5, "a1;" * 40, "Plain words. " * 10])
def test_the_budget_holds_for_any_script_and_for_calls_made_at_once(site, prompt):
    def answer(request):
        asked = json.loads(request.body)
        return completion("hello", len(asked["messages"][0]["content"]) + asked["max_tokens"])

    site.routes[PATH] = answer
    model = OpenAIModel("m", f"{site.url}/v1")
    model.begin(budget=700)
    with pytest.raises(OutOfTokens):
        model.together(lambda number: model.write(f"{number} {prompt}", 20), range(30))
    assert 350 < model.tokens <= 700


def test_calls_run_side_by_side_and_keep_to_the_rate(site):
    together, arrivals = threading.Barrier(3, timeout=20), []

    def answer(request):
        arrivals.append(time.monotonic())
        together.wait()
        return completion("hello")

    site.routes[PATH] = answer
    model, began = OpenAIModel("m", f"{site.url}/v1", concurrency=3, max_rate=200), time.monotonic()
    assert model.together(model.write, ["a", "b", "c"]) == ["hello"] * 3
    assert max(arrivals) - began >= 0.6


def test_a_call_s_cost_is_recorded(site):
    model, calls = OpenAIModel("m", scripted(site, "hello"), input_price=2, output_price=10), []
    model.begin(record=lambda _, **call: calls.append(call))
    model.write("Greet.")
    assert calls[0]["cost"] == pytest.approx((9 * 2 + 10) / 1e6)


def test_a_subclass_s_own_complete_is_still_used(site):
    class Loud(OpenAIModel):
        def complete(self, query):
            return super().complete(Query(query.prompt.upper(), *query[1:]))

    assert Loud("m", scripted(site, lambda prompt: prompt)).write("greet") == "GREET"


@pytest.mark.parametrize(("ending", "is_cut"), [("end_turn", False), ("max_tokens", True)])
def test_anthropic_s_own_api(site, ending, is_cut):
    blocks = [{"type": "thinking", "thinking": "Hm.", "signature": "s"}, {"type": "text", "text": '{"a": "b"}'}]
    body = {"content": blocks, "stop_reason": ending, "usage": {"input_tokens": 7, "output_tokens": 5}}
    site.routes["/v1/messages"] = (200, JSON, json.dumps(body))
    answer = AnthropicModel("m", site.url, reasoning_effort="low").ask(Message("Look.", 9, schema=SCHEMA, image="QUJD"))
    assert (answer.text, answer.tokens, answer.written, answer.is_cut) == ('{"a": "b"}', 12, 5, is_cut)
    request = sent(site)[0]
    assert request["output_config"] == {"effort": "low", "format": {"type": "json_schema", "schema": SCHEMA}}
    assert request["messages"][0]["content"][0]["source"]["data"] == "QUJD"


@pytest.mark.parametrize(("ending", "is_cut"), [("STOP", False), ("MAX_TOKENS", True)])
def test_gemini_s_own_api(site, monkeypatch, ending, is_cut):
    monkeypatch.delenv("GOOGLE_API_KEY", raising=False)
    content = {"role": "model", "parts": [{"text": "Hm.", "thought": True}, {"text": '{"a": "b"}'}]}
    usage = {"promptTokenCount": 7, "totalTokenCount": 12}
    body = {"candidates": [{"content": content, "finishReason": ending}], "usageMetadata": usage}
    site.routes["/v1/models/m:generateContent"] = (200, JSON, json.dumps(body))
    answer = GeminiModel("m", site.url).ask(Message("Look.", 9, schema=SCHEMA, image="QUJD"))
    assert (answer.text, answer.tokens, answer.written, answer.is_cut) == ('{"a": "b"}', 12, 5, is_cut)
    assert sent(site)[0]["generationConfig"]["responseJsonSchema"] == SCHEMA


@pytest.mark.parametrize("kind", [AnthropicModel, GeminiModel])
def test_a_vendor_s_failure_is_one_clear_error(site, kind):
    with pytest.raises(EnvError, match=f"the call to m at {site.url} failed"):
        kind("m", site.url, retries=0).write("Greet.")


def changed(reply, choice=(), message=(), usage=(), **top):
    body = json.loads(reply[2]) | top
    body["choices"][0] |= dict(choice)
    body["choices"][0]["message"] |= dict(message)
    body["usage"] |= dict(usage)
    return 200, JSON, json.dumps(body)


@pytest.mark.parametrize(
    "first",
    [
        changed(spelt("Dear", finish="length"), usage={"completion_tokens_details": {"reasoning_tokens": 19}}),
        changed(spelt("Dear", finish="length"), message={"reasoning_content": "Hm."}),
        changed(spelt("Dear", finish="length"), message={"reasoning": "Hm."}),
        spelt("<think>Hm.</think>", "Dear", finish="length"),
        refusal(400, "Could not finish the message because max_tokens or model output limit was reached."),
        refusal(400, "Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16."),
    ],
)
def test_a_reply_that_thinking_has_crowded_out_gets_more_room(site, first):
    assert OpenAIModel("m", scripted(site, first, "Dear Sir")).write("Greet.", 20) == "Dear Sir"
    assert [request["max_tokens"] for request in sent(site)] == [20, 4020]


def claude_s(ending, *blocks):
    usage = {"input_tokens": 7, "output_tokens": 5}
    return 200, JSON, json.dumps({"content": blocks, "stop_reason": ending, "usage": usage})


def gemini_s(ending, text=None, thoughts=0):
    content = {"content": {"role": "model", "parts": [{"text": text}]}} if text else {}
    usage = {"promptTokenCount": 7, "totalTokenCount": 12, "thoughtsTokenCount": thoughts}
    return 200, JSON, json.dumps({"candidates": [content | {"finishReason": ending}], "usageMetadata": usage})


ADDRESSES = {
    AnthropicModel: "/v1/messages",
    GeminiModel: "/v1/models/m:generateContent",
    OpenAIModel: "/chat/completions",
}
THOUGHT = {"type": "thinking", "thinking": "Hm.", "signature": "s"}


@pytest.mark.parametrize(
    ("kind", "cut", "whole"),
    [
        (
            AnthropicModel,
            claude_s("max_tokens", THOUGHT, {"type": "text", "text": "Dear"}),
            claude_s("end_turn", {"type": "text", "text": "Dear Sir"}),
        ),
        (GeminiModel, gemini_s("MAX_TOKENS", "Dear", thoughts=4), gemini_s("STOP", "Dear Sir")),
    ],
)
def test_the_vendors_thinking_models_get_more_room_too(site, kind, cut, whole):
    replies = iter([cut, whole])
    site.routes[ADDRESSES[kind]] = lambda _: next(replies)
    assert kind("m", site.url).write("Greet.", 5) == "Dear Sir"


@pytest.mark.parametrize(
    ("kind", "reply", "reason"),
    [
        (AnthropicModel, claude_s("refusal"), "refusal"),
        (GeminiModel, gemini_s("SAFETY"), "SAFETY"),
        (GeminiModel, gemini_s("RECITATION", "Dear"), "RECITATION"),
        (OpenAIModel, changed(completion(""), choice={"finish_reason": "content_filter"}), "content_filter"),
        (OpenAIModel, changed(completion(""), message={"refusal": "No."}), "'No.'"),
    ],
)
def test_a_refusal_is_told_as_one_and_not_asked_again(site, kind, reply, reason):
    site.routes[ADDRESSES[kind]] = reply
    with pytest.raises(EnvError, match=f"refused to answer, with the reason {reason}"):
        kind("m", site.url).write("Greet.")
    assert len(site.seen) == 1


def test_first_calls_at_once_share_one_client(site, monkeypatch):
    from google import genai

    made, real = [], genai.Client

    def slow_to_make(**given):
        made.append(given)
        time.sleep(0.2)
        return real(**given)

    monkeypatch.setattr(genai, "Client", slow_to_make)
    site.routes[ADDRESSES[GeminiModel]] = gemini_s("STOP", "hello")
    model = GeminiModel("m", site.url)
    assert model.together(model.write, list("abcd")) == ["hello"] * 4
    assert len(made) == 1


@pytest.mark.parametrize("kind", ADDRESSES)
def test_a_timeout_is_one_clear_error(site, kind):
    is_over = threading.Event()
    site.routes[ADDRESSES[kind]] = lambda _: str(is_over.wait(20))
    with pytest.raises(EnvError, match=r"the call to m at .* failed: .*timed out"):
        kind("m", site.url, timeout=0.2, retries=0).write("Greet.")
    is_over.set()


@pytest.mark.parametrize(
    ("server", "words", "is_cut"),
    [("fp_ollama", 1000, False), ("fp_ollama", 1024, False), ("fp_ollama", 1025, True), ("a proxy", 3000, True)],
)
def test_a_prompt_that_the_server_has_cut_is_an_error(site, server, words, is_cut):
    def answer(prompt):
        tokens = 2 * len(prompt.split())
        usage = {"prompt_tokens": tokens if tokens <= 2048 else 1026}
        return changed(completion("hello"), usage=usage, system_fingerprint=server)

    model = OpenAIModel("m", scripted(site, answer))
    if is_cut:
        with pytest.raises(EnvError, match=r"read only 1026 tokens.*OLLAMA_CONTEXT_LENGTH"):
            model.write("word " * words)
    else:
        assert model.write("word " * words) == "hello"
