"""What a search over whole paths is told of pages."""

from collections.abc import Hashable

from parser_agent.action_space.dropdowns import is_of_an_unseen_option, option_in
from parser_agent.action_space.exact import locate
from parser_agent.core.action import Action
from parser_agent.core.search import Transition
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder import change
from parser_agent.search.paths import Domain, ScoredPath

PagePath = ScoredPath[State, Action]


class _Pages(Domain[State, Action]):
    def path(self, root: State, arrival: Transition[State]) -> PagePath:
        start, end = len(root.history), arrival.state
        return ScoredPath(end.history[start:], tuple(path_to(end)[start:]), arrival.value, arrival.won)

    def locate(self, state: State, action: Action) -> Action | None:
        if is_of_an_unseen_option(action):
            return option_in(state, action)
        return locate(state.observation, action)

    def outcome(self, state: State) -> Hashable:
        return state.derive(change.outcome_of)

    def changes_data(self, state: State) -> bool:
        return change.changes_data(state)

    def identity(self, state: State) -> Hashable:
        return change.identity(state)

    def is_a_stop(self, action: Action) -> bool:
        return action.kind == "stop"

    def depends_on(self, action: Action, before: Action) -> bool:
        return action.kind == "press" and before.kind == "type"


PAGES = _Pages()
