"""The rule: a GET that an action caused is a read only if it looks like one.

Sent:

- Navigation: a place, or a link in a menu: `/settings`, `/orders`, `/orders/7/comments`.
- A record's own name: "Copper kettle" to `/product/7`, or from the list at `/products` to `/products/7/change`.
- A title that its address spells with capitals and spaces: "Leave Policy" to `/wiki/Leave_Policy`.
- Paging, sorting, filtering, searching: `?page=2`, `?sort=date`, a search form.
- Showing a record or opening a form: Edit, View, New, a pencil icon.

Held:

- An address with a token that the page itself was not loaded with: `?_wpnonce=4f2a9c01de`.
- A label or icon that repeats on each row, unless it shows or opens: "Approve", "Freigeben", ▲.
- An unknown word or parameter after a record's id: `/posts/7/publish`, `/item?id=7&a=2`.
- A command, even in a menu: "Mark all as read", "Clear cache".
- Anything else
"""

from parser_agent.envs.reads.address import (
    Address,
    is_an_id,
    names_a_record,
    names_the_action,
    only_reads,
    without_ending,
)
from parser_agent.envs.reads.press import Press
from parser_agent.envs.reads.sense import Sense, listed, sense_of, words_of

_NAMES = (Sense.PLACE, Sense.NOUN)
_VERBS = (Sense.COMMAND, Sense.VERB_OR_NOUN, Sense.OPENS)
_WORDS_OF_A_COMMAND = 3
"""A longer label or segment is taken for a title, whatever its first word."""


def looks_like_a_read(url: str, press: Press, known_tokens: set[str], is_a_page: bool = True) -> bool:
    """`known_tokens` are those that the site's pages load with. `is_a_page` is false for a script's request."""
    asked = _Asked(Address(url), press)
    if asked.is_a_reload:
        return True
    if asked.address.tokens - press.here.tokens - known_tokens:
        return False
    if _fetches_a_file(asked, press):
        return True
    if asked.commands:
        return False
    if press.only_looks or press.searches:
        return True
    if asked.sense is Sense.VIEWS and not asked.is_as_here:
        is_doubtful = press.sense in _VERBS or press.is_an_icon or (press.repeats and press.sense is Sense.UNKNOWN)
        return not asked.others or not is_doubtful or "submit" in press.element.states
    if asked.sense is Sense.OPENS:
        # As "Settings" to /lists/3/update does: a place, and no value to store.
        leads_to_a_form = press.sense is Sense.PLACE and asked.acts_after_the_id and not asked.address.parameters
        if _opens_a_listed_record(asked, press):
            return True
        return not asked.names_a_record or press.sense is Sense.VIEWS or (leads_to_a_form and asked.word != "add")
    if press.sense is Sense.VIEWS and not press.chooses:
        if press.may_move_a_record and asked.acts_after_the_id and asked.sense not in _NAMES:
            return False
        return not (press.is_an_icon and asked.names_a_record and asked.others)
    if press.repeats:
        return _repeated_control_reads(asked, press)
    if press.is_one_of_several_names and not asked.acts_after_the_id and not press.acts_on_a_record:
        return True
    if not is_a_page and press.element.role in ("generic", "link") and _is_a_name(asked, press):
        return True
    if asked.names_a_record:
        return _link_to_a_record_reads(asked, press)
    return _filters(asked, press) if asked.others else _navigates(asked, press)


def is_a_command(url: str, press: Press) -> bool:
    """The weaker test, for pictures and for what a page loads after a write: does the address itself say so?"""
    asked = _Asked(Address(url), press)
    return not asked.is_a_reload and not asked.address.is_a_file and asked.commands


class _Asked:
    """What an address asks for, beyond what the page's own address does."""

    def __init__(self, address: Address, press: Press) -> None:
        self.address, here = address, press.here
        is_above = not address.parameters and address.segments == here.segments[: len(address.segments)]
        self.is_a_reload = is_above or (address.path, address.parameters) == (here.path, here.parameters)
        """It asks for this page or one above it, perhaps sorted, filtered or at another page."""
        varying = press.varying if press.is_a_link else None
        ids = [
            is_an_id(segment) or (str(at), segment) == varying or _is_a_title(segment)
            for at, segment in enumerate(address.segments)
        ]
        self.ends_at_a_name = bool(ids) and _is_the_label_s_slug(address, press)
        if self.ends_at_a_name:
            ids[-1] = True
        words = [(at, without_ending(segment)) for at, segment in enumerate(address.segments) if not ids[at]]
        self._new_words = [word for at, word in words if address.segments[: at + 1] != here.segments[: at + 1]]
        self.word = address.action or (words[-1][1] if words else "home")
        """What it asks for: its action, or else the last word of its path."""
        self.sense = sense_of(self.word)
        fresh = [one for one in address.parameters if one not in here.parameters]
        named = [one for one in address.parameters if names_a_record(*one) or one == varying]
        follows_an_id = bool(words) and any(ids[: words[-1][0]]) and not ids[-1]
        self.acts_after_the_id = follows_an_id or address.action is not None
        """As /posts/3/publish does, and /posts/3 does not."""
        self.is_as_here = address.path == here.path and address.action == here.action
        ends_at_a_record = any(ids) and not (follows_an_id and self.sense is Sense.PLACE)
        self.names_a_record = ends_at_a_record or bool(named) or (any(ids) and not self.is_as_here)
        self.others = [
            (name, value)
            for name, value in fresh
            if (name, value) not in named
            and not (names_the_action(name) or only_reads(name) or value in address.tokens)
            and (ends_at_a_record or named or listed("state_parameters").isdisjoint(words_of(name)))
        ]
        """The parameters that neither name a record, nor page, sort or search."""
        if self.is_as_here and not self.others and set(named) <= set(here.parameters):
            may_act = self.names_a_record and press.sense is Sense.COMMAND
            self.is_a_reload |= not (address.tokens - here.tokens or may_act)

    @property
    def commands(self) -> bool:
        texts = [self.word, *(name for name, _ in self.others)]
        if self.sense is not Sense.VIEWS:
            texts += self._new_words
        return any(sense_of(text) is Sense.COMMAND for text in texts)


def _fetches_a_file(asked: _Asked, press: Press) -> bool:
    """A file manager's commands end in a file's name too."""
    if not asked.address.is_a_file or asked.others or asked.address.action:
        return False
    return not press.repeats or press.sense in (Sense.VIEWS, *_NAMES) or press.label.isupper()


def _opens_a_listed_record(asked: _Asked, press: Press) -> bool:
    """A menu of themes or languages may end in "change" too, but does not stand on the page above its addresses."""
    if asked.address.parameters:
        return False  # one may be the value to store
    is_on_its_list = asked.address.segments[:-2] == press.here.segments and bool(press.here.segments)
    is_a_name = press.is_one_of_several_names and "navigation" not in press.element.states
    return asked.word in listed("editing") and is_on_its_list and is_a_name and not press.acts_on_a_record


def _is_the_label_s_slug(address: Address, press: Press) -> bool:
    """As in /people/sam-okafor, where the word before says what kind of record it is."""
    *above, last = map(without_ending, address.segments)
    if not address.parameters and _spells_a_title(last, press):
        return True
    if not above or address.parameters or sense_of(last) is not Sense.UNKNOWN or press.sense is Sense.COMMAND:
        return False
    return sense_of(above[-1]) in (*_NAMES, Sense.VERB_OR_NOUN) and press.shares_a_word_with(last)


def _spells_a_title(segment: str, press: Press) -> bool:
    """A programmer's route has small letters, or no spaces."""
    is_spelt = segment.replace("_", " ") == press.label and " " in press.label and segment[0].isupper()
    return is_spelt and not press.logs_out and not press.repeats


def _is_a_title(segment: str) -> bool:
    return len(words_of(without_ending(segment))) > _WORDS_OF_A_COMMAND + 1


def _is_a_name(asked: _Asked, press: Press) -> bool:
    """Whether the label may be a record's own name, and not a command that the address repeats."""
    if any(one in press.label for one in asked.address.ids):
        return not press.acts_on_a_record or press.sense is not Sense.COMMAND
    if press.is_an_icon or press.acts_on_a_record or asked.address.ends_in_a_flag:
        return False
    if len(words_of(press.label)) > _WORDS_OF_A_COMMAND:
        return True
    return press.sense is not Sense.COMMAND and not press.shares_a_word_with(asked.word)


def _repeated_control_reads(asked: _Asked, press: Press) -> bool:
    if asked.others or press.sense in _VERBS:
        return False
    if asked.acts_after_the_id:
        return asked.sense is Sense.PLACE and (press.sense in _NAMES or not words_of(press.label))
    is_plain = press.sense in _NAMES or (press.is_an_icon and not press.acts_on_a_record)
    is_a_file = press.label.isupper()
    return asked.sense is Sense.PLACE and not asked.is_as_here and (is_plain or is_a_file)


def _link_to_a_record_reads(asked: _Asked, press: Press) -> bool:
    if asked.acts_after_the_id:
        is_a_tab = "navigation" in press.element.states and press.sense not in _VERBS
        says_so = asked.sense is Sense.PLACE or (press.sense is Sense.PLACE and asked.sense not in _VERBS)
        return says_so or (not asked.others and (is_a_tab or (asked.sense in _NAMES and press.sense not in _VERBS)))
    if asked.is_as_here and press.here.ids and press.here.ids < asked.address.ids:
        return not words_of(press.label) and not press.is_an_icon
    if asked.others:
        has_named_kin = any(value in asked.address.ids for _, (_, value) in press.kin)
        return has_named_kin and _is_a_name(asked, press)
    if asked.ends_at_a_name or (asked.sense in _NAMES and not asked.is_as_here):
        return True
    return press.sense is Sense.PLACE or _is_a_name(asked, press)


def _filters(asked: _Asked, press: Press) -> bool:
    """A link whose label is the value that it sets picks rows by that value. So does a list beside a table."""
    if press.sense in (Sense.COMMAND, Sense.OPENS) or press.is_an_icon:
        return False
    if press.chooses or "submit" in press.element.states:
        return asked.sense is Sense.PLACE and press.action.kind == "select"
    return press.sense in _NAMES or any(
        press.shares_a_word_with(value) or value in press.label for _, value in asked.others
    )


def _navigates(asked: _Asked, press: Press) -> bool:
    if asked.sense is Sense.PLACE and not press.is_an_icon:
        return press.is_a_link or press.sense is not Sense.COMMAND or not press.shares_a_word_with(asked.word)
    if press.sense is Sense.COMMAND:
        return False
    # A bare "Archive" has nothing to act on, unless it stands below the page's own record.
    is_below = bool(press.here.segments) and asked.address.segments[:-1] == press.here.segments
    if press.sense is Sense.VERB_OR_NOUN and len(words_of(press.label)) == 1 and press.is_a_link and not is_below:
        return True
    return asked.sense in _NAMES or press.sense in _NAMES or press.is_in_a_menu or asked.address.is_saved_html
