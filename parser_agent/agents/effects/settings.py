"""The tuned numbers of the effects agent's prior and reward."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from parser_agent.action_space.ranking import RankingSettings
from parser_agent.support.settings import Amount, Count, Settings, Share


class Reading(Settings, frozen=True):
    """How much the judge is given to read in one state."""

    near: Count = 40
    """It skims so many of the page's actions, by their relevance."""
    new: Count = 40
    """It also skims so many of those that follow on from the last step."""
    distant: Count = 24
    """It skims so many of the site map's macro-actions."""
    assessed: Count = 5
    """Both of its networks assess so many of the best that it skimmed."""
    assessed_distant: Count = 3
    """The same of the site map's."""
    least_assessed: Share = 0.05
    """An action whose skimmed weight is less is not assessed. A search tries one in a hundred of those."""
    fields: Count = 30
    """It is asked for texts to type into so many fields."""
    quotations: Count = 3
    """So many of the goal's quotations are offered to every field."""
    met: Share = 0.5
    """A word of the goal that is met with this chance is no longer sought."""
    ranking: RankingSettings = RankingSettings()


class Weights(Settings, frozen=True):
    """How the judge's chance and an action's relevance make its weight."""

    unread: Amount = 0.002
    """Every action has this times its relevance, whether or not the judge has read it."""
    least_relevance: Amount = 0.1
    """Is added to the relevance there, so that no weight is 0."""
    unrelated: Share = 0.25
    """Multiplies the judge's chance for an action of no relevance. Its chances are too even to rank by alone."""
    following_on: Share = 0.6
    """The least relevance of what the last step brought, and of what sends an edit."""
    by_words: Annotated[Sequence[Share], Field(description="a list of numbers from 0 to 1")] = (0.25, 0.2, 0.15, 0.1)
    """The least weights of the most relevant actions, in order. The judge has blind spots."""
    unasked_text: Share = 0.15
    """Multiplies the typing of a text that the judge does not pick for that field."""
    asked_text: Amount = 1.5
    """That factor rises by this times the judge's chance for the text, up to 1."""


class Discounts(Settings, frozen=True):
    """What multiplies the weight of an action that the judge takes for a plain click, or cannot see through."""

    guessed: Share = 0.5
    """Its element may be no control."""
    step: Share = 0.92
    """For each step on a macro-action's path."""
    strange_record: Share = 0.45
    """In its place, for a step through a record that shares no word with the goal."""
    typed_before: Share = 0.15
    """The path has typed this text already."""
    detour: Share = 0.25
    """An earlier page of the path offered the control too, and nothing was saved since."""
    passed_link: Share = 0.02
    """The same for a link to another page."""
    unusual: Share = 0.4
    """A double or right click, or a key other than Enter in the field just edited."""
    unlikely: Share = 0.05
    """A scroll, a drag, going back, clearing or clicking a field, or doing again what was just done."""
    recent: Count = 3
    """How many steps count as just done."""
    stray_key: Share = 0.01
    """A key in a field that was not just edited."""


class Doubts(Settings, frozen=True):
    """How the judge's opinion of a path makes its value."""

    unsaved: Share = 0.7
    """The share of its value that a path loses if it saved nothing, on a site that sends its changes."""
    mostly_changes: Amount = 4.0
    """That loss is scaled by this times the chance that the goal wants a change, up to 1. Few goals only look."""
    begun: Share = 0.2
    """The share of an unfinished path's value that does not depend on how much of the goal it has met."""
    met: Share = 0.5
    """A word of the goal below this chance is reported as unmet."""
