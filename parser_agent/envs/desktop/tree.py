"""What an application shows, as the elements and text of an Observation."""

import contextlib

from parser_agent.core.observation import PASSWORD_MASK, Element, Observation
from parser_agent.envs.desktop.bus import Bus, Gone, Ref

_ROLES = {
    **dict.fromkeys(("push button", "button", "toggle button", "combo box"), "button"),
    **dict.fromkeys(("text", "entry", "password text"), "textbox"),
    **dict.fromkeys(("menu", "menu item"), "menuitem"),
    **dict.fromkeys(("list item", "table cell"), "option"),
    "check box": "checkbox",
    "radio button": "radio",
    "check menu item": "menuitemcheckbox",
    "radio menu item": "menuitemradio",
    "spin button": "spinbutton",
    "page tab": "tab",
    "link": "link",
}
# Bit positions of AT-SPI's StateType.
_STATES = {"checked": 4, "editable": 7, "expanded": 10, "focused": 12, "selected": 23}
_MODAL = 16
_MULTI_LINE = 17
_SENSITIVE = 24
_SHOWING = 25
_LABELLED_BY = 2
_MOST_NODES = 3000


class Tree:
    def __init__(self, bus: Bus, application: Ref, url: str) -> None:
        self._bus, self._nodes = bus, 0
        self._elements: list[Element] = []
        self._lines: list[str] = []
        self.refs: list[Ref] = []
        windows = [(ref, bits) for ref in bus.children(application) if (bits := self._bits(ref)) >> _SHOWING & 1]
        modal = next((ref for ref, bits in reversed(windows) if bits >> _MODAL & 1), None)
        titles = {ref: bus.name(ref) for ref, _ in windows}
        for ref, _ in windows:
            given: frozenset[str] = frozenset()
            if modal is not None:
                given = frozenset({"dialog" if ref == modal else "covered"})
            # A main window's title changes as it is edited, and a target must outlast that.
            self._visit(ref, titles[ref] if ref == modal else "", given)
        headings = tuple(filter(None, titles.values()))
        self.observation = Observation(
            url,
            title=titles[modal] if modal else next(iter(headings), ""),
            elements=tuple(self._elements),
            text="\n".join((*headings, *self._lines)),
            headings=headings,
            cut=f"the application shows more than {_MOST_NODES} objects" if self._nodes > _MOST_NODES else None,
            terminated=not windows,
        )

    def _bits(self, ref: Ref) -> int:
        return int(self._bus.call(ref, "Accessible.GetState")[0])

    def _visit(self, ref: Ref, context: str, given: frozenset[str]) -> None:
        self._nodes += 1
        with contextlib.suppress(Gone):
            if self._nodes > _MOST_NODES or not (bits := self._bits(ref)) >> _SHOWING & 1:
                return
            kind = self._bus.call(ref, "Accessible.GetRoleName")
            name = " ".join(self._bus.name(ref).split()) if kind in _ROLES or kind == "label" else ""
            self._lines += [name] if name else []
            if kind in _ROLES and (name or _ROLES[kind] != "option"):
                self._elements.append(self._element(ref, kind, name, bits, context, given))
                self.refs.append(ref)
            if kind not in _ROLES or kind in ("menu", "page tab", "list item"):
                for child in self._bus.children(ref):
                    if self._nodes > _MOST_NODES:
                        return
                    self._visit(child, name if kind == "menu" else context, given)

    def _element(self, ref: Ref, kind: str, name: str, bits: int, context: str, given: frozenset[str]) -> Element:
        states = {state for state, bit in _STATES.items() if bits >> bit & 1} | given
        states |= set() if bits >> _SENSITIVE & 1 else {"disabled"}
        if _ROLES[kind] not in ("textbox", "spinbutton"):
            closed = {"collapsed"} if kind == "menu" and "selected" not in states else set()
            return Element(_ROLES[kind], name, "", frozenset(states - {"editable"} | closed), context)
        value, lines = self._bus.call(ref, "Text.GetText", "ii", 0, -1), bits >> _MULTI_LINE & 1
        relations = dict(self._bus.call(ref, "Accessible.GetRelationSet"))
        name = name or " ".join(self._bus.name(Ref(*label)) for label in relations.get(_LABELLED_BY, ()))
        hidden = kind == "password text"
        return Element(
            _ROLES[kind],
            name,
            PASSWORD_MASK * len(value) if hidden else value,
            frozenset(states),
            context,
            tag="textarea" if lines else "input",
            hint="document editor area" if lines else "",
            attrs={"type": "password"} if hidden else {},
        )
