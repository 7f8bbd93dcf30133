"""Stages: a write that only leads on, such as signing in or Continue, put into a demonstration's moves.

A fork holds such a write, so no demonstration can go past one. The judge must still tell it from a wrong write.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import leaves
from parser_agent.dom_encoder.summary_text import writes

_GOING_ON = ("Continue", "Continue", "Next", "Next step", "Next »", "Proceed", "Save and continue", "Review")
_ITS_ADDRESSES = ("step", "wizard", "next", "new", "form", "details", "index php", "default aspx")
_SIGNING_IN = ("Sign in", "Log in", "Login", "Log In", "Submit", "Continue")
_SIGN_IN_ADDRESSES = ("login", "accounts login", "session", "users sign in", "auth", "index php")
_ACCOUNT_LABELS = ("Username", "User name", "Login", "Email", "Username or Email Address", "User ID")
_PASSWORD_LABELS = ("Password", "Password:", "Password *", "Your password", "Passphrase")
_ACCOUNTS = ("admin", "kim", "j.okafor", "editor2", "maria@example.org", "ops@example.com", "tomasz", "front-desk")
_PASSWORDS = ("pw1", "pw1", "Tulip-77", "s3cret!", "correct horse", "Zq8vLm2x")
_OPENINGS = (
    'Sign in as {} with the password "{}", then ',
    'Log in as "{}" with password "{}" and ',
    "Log in ({} / {}), and ",
    "My account is {} and my password is {}. Sign in and ",
    "Using the username '{}' and the password '{}', ",
)


Tell = Callable[[str, Sequence[Move]], str]
"""Puts moves into words, for a goal."""


def staged_pairs(goal: str, moves: Sequence[Move], tell: Tell, rng: random.Random) -> Iterator[Pair]:
    """`moves` meet the goal."""
    entering = [at for at, move in enumerate(moves[:-1], 1) if move.value and not writes(move)]
    if len(entering) > 1 and not any(map(writes, moves[entering[0] : -1])):
        yield from _in_two_steps(goal, moves, rng.choice(entering), tell, rng)
    elif rng.random() < 0.3:
        yield from _after_signing_in(goal, moves, tell, rng)


def with_a_held_link(
    end: State, moves_to: Callable[[State], Sequence[Move]], words_of: Callable[[str], str], rng: random.Random
) -> list[Move] | None:
    """A fork holds a link that might write. Most such links only open a form, and so lead on."""
    steps = pairwise(path_to(end)[:-1])
    opened = [state for before, state in steps if state.acted_on and leaves(before.observation, state.acted_on)]
    if not opened:
        return None
    state = rng.choice(opened)
    *earlier, last = moves_to(state)
    return [*earlier, last._replace(results=(f"sent {words_of(state.observation.url)}".strip(),))]


def _in_two_steps(goal: str, moves: Sequence[Move], at: int, tell: Tell, rng: random.Random) -> Iterator[Pair]:
    going_on = Move("", rng.choice(_GOING_ON), results=(f"sent {rng.choice(_ITS_ADDRESSES)}",))
    met = [
        (start, start + len(move.value)) for move in moves[:at] if move.value and (start := goal.find(move.value)) >= 0
    ]
    yield Pair(goal, tell(goal, (*moves[:at], going_on)), False, True, met)
    yield Pair(goal, tell(goal, (*moves[:at], going_on, *moves[at:])), True, True, [(0, len(goal))])


def _after_signing_in(goal: str, moves: Sequence[Move], tell: Tell, rng: random.Random) -> Iterator[Pair]:
    account, password = rng.choice(_ACCOUNTS), rng.choice(_PASSWORDS)
    opening = rng.choice(_OPENINGS).format(account, password)
    whole = f"{opening}{goal[0].lower()}{goal[1:]}"
    naming = Move("type", rng.choice(_ACCOUNT_LABELS), value=account)
    proving = Move("type", rng.choice(_PASSWORD_LABELS), value=password)
    sending = Move("", rng.choice(_SIGNING_IN), results=(f"sent {rng.choice(_SIGN_IN_ADDRESSES)}",))
    yield Pair(whole, tell(whole, (naming, proving, sending)), False, True, [(0, len(opening))])
    yield Pair(whole, tell(whole, (naming, proving, sending, *moves)), True, True, [(0, len(whole))])
    mistaken = rng.choice([(naming,), (proving,), (naming._replace(value=password), proving._replace(value=account))])
    yield Pair(whole, tell(whole, (*mistaken, sending)), False, False)
