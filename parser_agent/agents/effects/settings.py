"""The tuned numbers of the effects agent's prior and reward."""

from parser_agent.action_space.ranking import RankingSettings
from parser_agent.support.settings import Amount, Count, Settings, Share


class Reading(Settings, frozen=True):
    """How much the prior reads in one state."""

    distant: Count = 24
    """So many of the site map's macro-actions are ranked, by their relevance."""
    fields: Count = 30
    """The reviewer is asked for texts to type into so many fields."""
    quotations: Count = 3
    """So many of the goal's quotations are offered to every field."""
    met: Share = 0.5
    """A word of the goal that is met with this chance is no longer sought."""
    ranking: RankingSettings = RankingSettings()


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
