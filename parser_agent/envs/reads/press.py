"""The control that an action pressed, as it stood among the page's others."""

from functools import cached_property

from parser_agent.core.action import Action
from parser_agent.core.observation import TOGGLES, Element, Observation
from parser_agent.envs.reads.address import Address, Parameter, is_an_id
from parser_agent.envs.reads.sense import Sense, listed, logs_out, sense_of, sense_of_label, words_of

_ONLY_LOOK = ("type", "hover", "scroll", "wait", "back", "switch_tab", "highlight", "click_away", "right_click")
_ARROWS = "«»‹›<>←→…"
_OPENERS = ("tab", "treeitem", "row", "option", "combobox")


class Press:
    def __init__(self, page: Observation, action: Action) -> None:
        self.page, self.action = page, action
        self.element = page.element(action.target) or Element("")
        if action.kind == "press" and action.value == "Enter" and self.element.form:
            self.element = next((one for one in self._form if "submit" in one.states), self.element)
        self.here = Address(page.url)

    @property
    def only_looks(self) -> bool:
        """It is no press of a command: typing, scrolling, or opening a tab or a menu."""
        is_a_key = self.action.kind == "press" and "submit" not in self.element.states
        opens = self.element.role in _OPENERS or "collapsed" in self.element.states
        return self.action.kind in _ONLY_LOOK or is_a_key or (opens and self.action.kind != "select")

    @property
    def logs_out(self) -> bool:
        if self.action.kind in _ONLY_LOOK:
            return False
        if self.is_an_icon:
            words = self.element.hint.split()
            return any(logs_out(" ".join(words[at : at + 2])) for at in range(len(words)))
        return logs_out(self.element.label)

    @property
    def is_a_link(self) -> bool:
        return "href" in self.element.attrs

    @property
    def is_an_icon(self) -> bool:
        return bool(self.element.role) and not any(map(str.isalnum, self.label))

    @property
    def searches(self) -> bool:
        return "submit" in self.element.states and any(one.role == "searchbox" for one in self._form)

    @property
    def chooses(self) -> bool:
        return self.action.kind == "select" or self.element.role in TOGGLES

    @cached_property
    def label(self) -> str:
        return _own_words(self.element)

    @cached_property
    def sense(self) -> Sense:
        if not self.is_an_icon:
            return sense_of_label(self.label)
        if self._is_an_arrow:
            return Sense.VIEWS
        senses = set(map(sense_of, self.element.hint.split()))
        return next((sense for sense in (Sense.COMMAND, Sense.VIEWS) if sense in senses), Sense.UNKNOWN)

    @property
    def may_move_a_record(self) -> bool:
        """An arrow, "Next" or "Read" turns a page. On each row, it may as well change that row."""
        first = words_of(self.label)[:1]
        is_two_faced = any(word in listed("viewing_as_a_label") | listed("moving") for word in first)
        return (self._is_an_arrow or is_two_faced) and self.repeats

    @cached_property
    def kin(self) -> list[tuple[Element, Parameter]]:
        """The links whose address differs from this one's in just one part, each with that part of this one's."""
        own = Address(self.element.attrs.get("href", ""))
        found = ((link, own.differs_only_in(address)) for link, address in self._links)
        return [(link, part) for link, part in found if part]

    @cached_property
    def varying(self) -> Parameter | None:
        """Where a link is repeated on each row: the part of its address that names the row."""
        for link, part in self.kin:
            if self._is_alike(link):
                alike = [self._is_alike(other) for other, same in self.kin if same == part]
                if all(alike) or self.acts_on_a_record:
                    return part
        return None

    @cached_property
    def repeats(self) -> bool:
        """Whether its label stands on other rows too, and so is no record's name."""
        if self.is_a_link and self.varying:
            return True
        own = self.element
        others = (one for one in self.page.elements if one.context != own.context and self._is_alike(one))
        if self.is_a_link and "#" not in own.attrs["href"] and own.attrs["href"].startswith("http"):
            return not self.kin and any(one.attrs.get("href") != own.attrs["href"] for one in others)
        return bool(own.role) and any(others)

    @cached_property
    def is_one_of_several_names(self) -> bool:
        """Whether it is one of a list of links to records, each with a label of its own."""
        names = {link.name for link, (_, part) in self.kin if is_an_id(part)}
        return bool(names - {self.element.name}) and not self.is_an_icon and not self.repeats

    @cached_property
    def acts_on_a_record(self) -> bool:
        """Whether the record that it names has an address of another kind: this page's, or an earlier link's."""
        own = Address(self.element.attrs.get("href", ""))
        earlier = [self.here]
        for link, address in self._links:
            if link is self.element:
                break
            if any(map(str.isalnum, link.name)) and link.name in self.element.context:
                earlier.append(address)
        return any(own.ids and own.ids <= other.ids and own.kind != other.kind for other in earlier)

    @cached_property
    def is_in_a_menu(self) -> bool:
        """By the page's own markup, or as one of several links that differ only in their last word."""
        if "navigation" in self.element.states or self.action.kind == "goto":
            return True
        last = {link.attrs["href"] for link, (_, part) in self.kin if not is_an_id(part) and not self._is_alike(link)}
        return len(last) >= 2

    def shares_a_word_with(self, text: str) -> bool:
        stems = {word[:5] for word in words_of(self.label)}
        return any(word[:5] in stems for word in words_of(text))

    @property
    def _is_an_arrow(self) -> bool:
        return bool(self.label) and not self.label.strip(_ARROWS)

    @cached_property
    def _links(self) -> list[tuple[Element, Address]]:
        links = (one for one in self.page.elements if one.attrs.get("href", "").startswith("http"))
        return [(link, Address(link.attrs["href"])) for link in links]

    @cached_property
    def _form(self) -> list[Element]:
        return [one for one in self.page.elements if one.form and one.form == self.element.form]

    def _is_alike(self, other: Element) -> bool:
        if other.role != self.element.role or _own_words(other) != self.label:
            return False
        return bool(self.label) or other.hint == self.element.hint


def _own_words(element: Element) -> str:
    """Its label without the name of its row, as in "Approve Kettle"."""
    label = element.name
    for cell in element.context.split(" | "):
        if len(cell) > 2 and label.endswith(f" {cell}"):
            return label.removesuffix(cell).strip()
    return label
