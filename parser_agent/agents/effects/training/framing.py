"""What people say around a request, and that asks for nothing: where to go, what to find, and why."""

import random
from collections.abc import Sequence

from parser_agent.agents.effects.training.imagined import Screen

_PLAIN = ("",) * 8 + ("Please ", "Can you ", "I need you to ")
_PLACES = (
    "In {}, ",
    "In my {}, ",
    "Under {}, ",
    "Go to {} and ",
    "Open {} and ",
    "On the {} page, ",
    "In the {} area, ",
)
_LOOKUPS = ("Find {} and ", "Open {} and ", "Look up {}, then ", "Go to {} and ", "Select {} and ", "Locate {} and ")
_REMARKS = (
    "{} came up in today's meeting",
    "{} is out of date",
    "{} needs attention",
    "{} was set up wrongly",
    "{} has been dealt with",
    "{} has changed",
    "{} is causing trouble",
    "{} was a mistake",
    "{} cannot wait",
    "{} is fine now",
    "{} got overlooked last week",
    "I have had a look at {}",
    "We have made up our minds about {}",
    "A colleague asked about {}",
    "There is news about {}",
    "Something went wrong with {}",
)
_REASONS = (
    "we agreed on this yesterday",
    "my manager asked for it",
    "plans have changed",
    "it was done by mistake",
    "the customer phoned this morning",
    "we are tidying up before the audit",
    "I am away next week",
    "the team has been complaining",
    "it has been like this for months",
    "our policy is different now",
    "the deadline is on Friday",
    "we are still waiting to hear back",
    "the work is finished",
    "somebody else got there first",
    "we have moved offices",
    "nobody has checked this since spring",
    "there was a mix-up",
    "the old arrangement did not work",
)


def opening(screen: Screen, name: str, texts: Sequence[str], rng: random.Random) -> tuple[str, bool]:
    """Words to go before a request, and whether they hold the row's `name`, which the request then calls "it"."""
    manner = rng.random()
    if name and manner < 0.08:
        return rng.choice(_LOOKUPS).format(name), True
    if name and manner < 0.16:
        return rng.choice(_REMARKS).format(name) + rng.choice((". ", ". ", ", so ", ". Please ")), True
    if 0.16 <= manner < 0.26:
        place = rng.choice(screen.way)
        return rng.choice(_PLACES).format(rng.choice((place, place.lower()))), False
    if 0.26 <= manner < 0.32:
        return _reason(texts, rng) + rng.choice((". ", ", so ")), False
    return rng.choice(_PLAIN), False


def afterthought(texts: Sequence[str], rng: random.Random) -> str:
    """Mostly empty."""
    return rng.choice((" — ", ", because ", ", since ", " - ")) + _reason(texts, rng) if rng.random() < 0.07 else ""


def _reason(texts: Sequence[str], rng: random.Random) -> str:
    """Sentences from elsewhere keep the judge from learning the few stock reasons by heart."""
    sentence = next((text for text in rng.sample(texts, 30) if len(text.split()) >= 5), "")
    reason = sentence.rstrip(".!?") if sentence and rng.random() < 0.5 else rng.choice(_REASONS)
    return reason[0].lower() + reason[1:] if reason[1].islower() else reason
