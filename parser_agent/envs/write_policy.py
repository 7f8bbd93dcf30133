"""The one place that decides whether a page may send a write."""

from dataclasses import dataclass

from parser_agent.core.action import EDITS, Action, secret_in


@dataclass
class WritePolicy:
    """An environment tells it the facts, from one load of its page to the next, and asks `sends`."""

    live: bool
    read_only: bool = False
    can_roll_back: bool = False
    """The server's state is saved, and will be put back."""
    paused: bool = False
    """A fork is being rebuilt, or the server is about to be put back."""
    holds_stand_in: bool = False
    has_edited: bool = False
    """The page may hold a change that it has yet to send."""

    def note(self, action: Action) -> None:
        """A fork types a stand-in for a secret, which the site would take for a wrong password."""
        self.has_edited = self.has_edited or action.kind in EDITS
        self.holds_stand_in = self.holds_stand_in or secret_in(action.value) is not None

    @property
    def sends(self) -> bool:
        if self.read_only or self.paused:
            return False
        return self.live or (self.can_roll_back and not self.holds_stand_in)
