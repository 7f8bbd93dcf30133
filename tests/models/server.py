"""Chat endpoints on loopback: one that runs SmolLM2, and one that says what a test tells it to."""

import json
import math
from functools import cache

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PATH = "/v1/chat/completions"


@cache
def _small_model():
    from transformers import AutoModelForCausalLM, AutoTokenizer

    return AutoTokenizer.from_pretrained(SMALL_MODEL), AutoModelForCausalLM.from_pretrained(SMALL_MODEL).float()


def completion(text, tokens=10, likely=None):
    logprobs = likely and {"content": [{**likely[0], "top_logprobs": likely}]}
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": tokens - 1, "completion_tokens": 1, "total_tokens": tokens}
    body = {"id": "1", "object": "chat.completion", "choices": [choice | {"logprobs": logprobs}], "usage": usage}
    return 200, {"Content-Type": "application/json"}, json.dumps(body)


def spelt(*tokens, finish="stop"):
    """Each token is its text, or a mapping of the likeliest to their chances, with the chosen one first."""
    rows = [token if isinstance(token, dict) else {token: 1.0} for token in tokens]
    likeliest = [[{"token": text, "logprob": math.log(chance)} for text, chance in row.items()] for row in rows]
    status, headers, body = completion("".join(row[0]["token"] for row in likeliest))
    body = json.loads(body)
    body["choices"][0] |= {
        "finish_reason": finish,
        "logprobs": {"content": [row[0] | {"top_logprobs": row} for row in likeliest]},
    }
    return status, headers, json.dumps(body)


def refusal(status, message):
    headers = {"Content-Type": "application/json", "Retry-After-Ms": "1"}
    return status, headers, json.dumps({"error": {"message": message}})


def small_model(request):
    import torch

    asked, (tokenizer, network) = json.loads(request.body), _small_model()
    given = tokenizer.apply_chat_template(asked["messages"], add_generation_prompt=True, return_tensors="pt")
    torch.manual_seed(asked["seed"])
    made = network.generate(
        **given,
        max_new_tokens=asked["max_tokens"],
        do_sample=asked["temperature"] > 0,
        output_logits=True,
        return_dict_in_generate=True,
    )
    top = made.logits[0][0].log_softmax(-1).topk(asked.get("top_logprobs", 0))
    likely = [{"token": tokenizer.decode([at]), "logprob": float(log)} for log, at in zip(*top, strict=True)]
    text = tokenizer.decode(made.sequences[0, given["input_ids"].shape[1] :], skip_special_tokens=True)
    return completion(text, made.sequences.shape[1], likely)


def scripted(site, *answers):
    """Gives the answers in turn, and the last one from then on. Returns the endpoint's address."""
    waiting = list(answers)

    def answer(request):
        reply = waiting.pop(0) if len(waiting) > 1 else waiting[0]
        reply = reply(json.loads(request.body)["messages"][0]["content"]) if callable(reply) else reply
        return completion(reply) if isinstance(reply, str) else reply

    site.routes[PATH] = answer
    return f"{site.url}/v1"
