"""A chat model that transformers runs in this process."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from parser_agent.core.errors import EnvError
from parser_agent.models.hub import with_transformers
from parser_agent.models.language import ChatModel
from parser_agent.models.messages import Answer, Message
from parser_agent.support.extras import require_extra


class LocalModel(ChatModel):
    """A chat model that transformers runs in this process, with the `train` extra.

    It takes no images, and a prompt too long is an error.

    Args:
        model: A name on the Hugging Face hub, or a folder.
        cache: A SQLite file that keeps replies between runs.
    """

    def __init__(self, model: str = "HuggingFaceTB/SmolLM2-1.7B-Instruct", cache: str | Path | None = None) -> None:
        require_extra("train", "llm=local", "torch", "transformers")
        super().__init__(model, cache)

    def respond(self, message: Message) -> Answer:
        import torch

        tokenizer, network = _load(self.model)
        prompt = message.prompt
        for mark in tokenizer.all_special_tokens:
            prompt = prompt.replace(mark, " ")
        if tokenizer.chat_template:
            turn = [{"role": "user", "content": prompt}]
            prompt = tokenizer.apply_chat_template(
                turn, add_generation_prompt=True, tokenize=False, enable_thinking=False
            )
        given = tokenizer(prompt, return_tensors="pt", add_special_tokens=not tokenizer.chat_template)
        given, read = given.to(network.device), given["input_ids"].shape[1]
        if read + message.max_tokens > (room := getattr(network.config, "max_position_embeddings", float("inf"))):
            raise EnvError(f"the prompt has {read} tokens, and {self.model} reads {room}: use a shorter template")
        opening = "<think>" if prompt.rstrip().endswith("<think>") else ""
        with torch.inference_mode(), torch.random.fork_rng():
            if message.labels and not opening:
                likely = network(**given, logits_to_keep=1).logits[0, -1].double().softmax(-1)
                if not tokenizer.decode([int(likely.argmax())]).startswith("<think"):
                    chances = {label: float(likely[_first_tokens(tokenizer, label)].sum()) for label in message.labels}
                    return Answer(max(chances, key=chances.__getitem__), read + 1, chances, written=1)
            torch.manual_seed(message.sample)
            made = network.generate(**given, max_new_tokens=message.max_tokens, do_sample=message.sample > 0)[0, read:]
        is_cut = len(made) == message.max_tokens and int(made[-1]) not in tokenizer.all_special_ids
        text = opening + tokenizer.decode(made, skip_special_tokens=True)
        return Answer(text, read + len(made), is_cut=is_cut, written=len(made))


def _first_tokens(tokenizer: Any, label: str) -> list[int]:
    spellings = {label, f" {label}", *([label.lower()] if len(label) > 1 else [])}
    found = {tokenizer.encode(spelling, add_special_tokens=False)[0] for spelling in spellings}
    return sorted(token for token in found if tokenizer.decode([token]).strip())


@lru_cache(maxsize=1)
def _load(name: str) -> tuple[Any, Any]:
    def load(**where: object) -> tuple[Any, Any]:
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer

        gpu = torch.cuda.is_available()
        network = AutoModelForCausalLM.from_pretrained(name, dtype="auto" if gpu else torch.float32, **where)
        return AutoTokenizer.from_pretrained(name, **where), network.to("cuda" if gpu else "cpu").eval()

    return with_transformers(name, load, "the language model", "correct llm.model")
