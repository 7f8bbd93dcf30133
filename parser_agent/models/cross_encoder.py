"""The cross-encoder: a small pretrained text model, fine-tuned to read a goal beside a path's transcript."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import nn

from parser_agent.models.hub import from_disk_or_hub
from parser_agent.models.judge_reading import Reader, Reading, Tokens

BASE_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
_MOST_TOKENS = 256
_MOST_GOAL_TOKENS = 96


class CrossEncoder(Reader):
    def __init__(self, base: str = BASE_MODEL) -> None:
        super().__init__()

        def load(**where: object) -> Any:
            from transformers import AutoModel, AutoTokenizer, logging

            logging.set_verbosity_error()  # it would list the base model's own head as unused
            # On texts this short, a CPU trains plain attention faster than the fused kind.
            reader = AutoModel.from_pretrained(base, add_pooling_layer=False, attn_implementation="eager", **where)
            return AutoTokenizer.from_pretrained(base, **where), reader

        self.base = base
        self._tokenizer, self.reader = from_disk_or_hub(base, load, "the judge's base model", "use prior=heuristic")
        # The embeddings are half of the weights. Left as they are, they need not be shipped.
        self.reader.embeddings.requires_grad_(False)
        width = self.reader.config.hidden_size
        self.shared = nn.Parameter(torch.zeros(width))
        """Added to each token that stands in both texts, so that matching names need not be learnt one by one."""
        self.line_head, self.token_head = nn.Linear(width, 2), nn.Linear(width, 3)

    def tokenise(self, pairs: Sequence[tuple[str, str]]) -> list[Tokens]:
        plain = {"add_special_tokens": False, "split_special_tokens": True}
        goals = self._tokenizer([goal for goal, _ in pairs], return_offsets_mapping=True, **plain)
        transcripts = self._tokenizer([transcript for _, transcript in pairs], **plain)["input_ids"]
        first, parting, found = self._tokenizer.cls_token_id, self._tokenizer.sep_token_id, []
        for goal, spans, transcript in zip(goals["input_ids"], goals["offset_mapping"], transcripts, strict=True):
            goal = goal[:_MOST_GOAL_TOKENS]
            found.append(
                Tokens([first, *goal, parting, *transcript[len(goal) - _MOST_TOKENS :], parting], spans[: len(goal)])
            )
        return found

    def forward(self, batch: Sequence[Tokens]) -> Reading:
        device = self.shared.device
        ids = nn.utils.rnn.pad_sequence([torch.tensor(one.ids) for one in batch], batch_first=True).to(device)
        places = torch.arange(ids.shape[1], device=device)
        present = places < torch.tensor([[len(one.ids)] for one in batch], device=device)
        second = (places > torch.tensor([[len(one.goal_spans) + 1] for one in batch], device=device)) & present
        across = (second[:, :, None] != second[:, None, :]) & present[:, None, :]
        in_both = ((ids[:, :, None] == ids[:, None, :]) & across).any(2)
        words = self.reader.embeddings.word_embeddings(ids) + in_both[..., None] * self.shared
        hidden = self.reader(
            inputs_embeds=words, attention_mask=present, token_type_ids=second.long()
        ).last_hidden_state
        met, start, end = self.token_head(hidden).float().unbind(2)
        # A value to type lies in the goal. The first token stands for there being none.
        outside = second | ~present
        done, on_track = self.line_head(hidden[:, 0]).float().unbind(1)
        return Reading(done, on_track, met, start.masked_fill(outside, -1e4), end.masked_fill(outside, -1e4))
