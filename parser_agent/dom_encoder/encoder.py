"""Encoder: from an observation to a state."""

from functools import partial

from parser_agent.core.action import Action
from parser_agent.core.observation import Observation
from parser_agent.core.state import State
from parser_agent.dom_encoder.features import features
from parser_agent.dom_encoder.fingerprint import fingerprint
from parser_agent.models.embedder import DEFAULT_MODEL, Embedder


class Encoder:
    """Makes a state of an observation.

    Args:
        model: The sentence-transformers model behind `State.embed`. It loads only if something asks for a vector.
    """

    model = DEFAULT_MODEL

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        self.model, self._embedder = model, Embedder(model)

    @property
    def model_calls(self) -> int:
        return self._embedder.calls

    def encode(
        self, observation: Observation, goal: str = "", previous: State | None = None, action: Action | None = None
    ) -> State:
        return State(
            observation,
            goal,
            fingerprint(observation),
            partial(features, observation),
            self._embedder,
            previous,
            action,
        )

    def encode_html(self, html: str | bytes, goal: str = "", url: str = "about:blank") -> State:
        """Encodes saved HTML with no browser. Bytes may be in any charset."""
        from parser_agent.envs.page import document, static

        return self.encode(static.StaticPage(document.parse(html), url).observation, goal)
