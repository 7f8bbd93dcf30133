"""The role, value and state of one control in parsed HTML. js/describe.js does the same in the browser."""

import re

from bs4 import Tag

from parser_agent.core.observation import PASSWORD_MASK
from parser_agent.envs.page import markup

FORM_FIELDS = ("input", "select", "textarea")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_HINT_WORD = re.compile(r"[A-Z]?[a-z]{3,}")


def attr(tag: Tag, name: str) -> str:
    return str(tag.attrs.get(name) or "")


def squeeze(text: str) -> str:
    return " ".join(text.split())


def input_type(tag: Tag) -> str:
    return (attr(tag, "type").lower() or "text") if tag.name == "input" else ""


def is_editor(tag: Tag) -> bool:
    return tag.attrs.get("contenteditable") in ("", "true", "plaintext-only")


def declared_role(tag: Tag) -> str:
    return next((role for role in attr(tag, "role").lower().split() if role in markup.ARIA_ROLES), "")


def is_hidden(tag: Tag) -> bool:
    return (
        tag.name in markup.SKIPPED_TAGS
        or tag.has_attr("hidden")
        or input_type(tag) == "hidden"
        or (tag.name == "dialog" and not tag.has_attr("open"))
        or bool(_HIDING_STYLE.search(attr(tag, "style")))
    )


def role_of(tag: Tag) -> str:
    if (declared := declared_role(tag)) in markup.WIDGET_ROLES:
        return declared
    if tag.name == "input":
        return markup.INPUT_ROLES.get(input_type(tag), "textbox")
    if tag.name == "a" and tag.has_attr("href"):
        return "link"
    if tag.name == "select" and tag.has_attr("multiple"):
        return "listbox"
    return markup.TAG_ROLES.get(tag.name) or ("textbox" if is_editor(tag) else "")


def submits(tag: Tag) -> bool:
    if tag.name == "button":
        return attr(tag, "type").lower() not in ("button", "reset")
    return input_type(tag) in ("submit", "image")


def is_disabled(tag: Tag) -> bool:
    if tag.name not in (*FORM_FIELDS, "button"):
        return False
    return tag.has_attr("disabled") or any(p.name == "fieldset" and p.has_attr("disabled") for p in tag.parents)


def option_label(option: Tag) -> str:
    return squeeze(attr(option, "label") or option.get_text())


def chosen_options(select: Tag) -> list[Tag]:
    options = select.find_all("option")
    chosen = [option for option in options if option.has_attr("selected")]
    if select.has_attr("multiple"):
        return chosen
    return chosen[-1:] or [option for option in options if not option.has_attr("disabled")][:1]


def options_of(tag: Tag) -> list[str]:
    options = tag.find_all("option") if tag.name == "select" else []
    return [option_label(option) for option in options if not option.has_attr("disabled")]


def value_of(tag: Tag, role: str) -> str:
    kind = input_type(tag)
    if tag.name == "select":
        return ", ".join(option_label(option) for option in chosen_options(tag))
    if tag.name == "textarea":
        return tag.get_text().removeprefix("\n")
    if kind == "password":
        return PASSWORD_MASK * len(attr(tag, "value"))
    if kind:
        return "" if markup.INPUT_ROLES.get(kind) in ("button", "checkbox", "radio") else attr(tag, "value")
    if role in ("textbox", "combobox"):
        return squeeze(tag.get_text())
    return attr(tag, "aria-valuenow")


def states_of(tag: Tag, form: Tag | None) -> list[str]:
    kind = input_type(tag)
    typed = tag.name == "textarea" or (kind and markup.INPUT_ROLES.get(kind) not in ("button", "checkbox", "radio"))
    opens = tag.parent if tag.name == "summary" else None
    flags = {
        "editable": (typed or is_editor(tag)) and not tag.has_attr("readonly"),
        "readonly": typed and tag.has_attr("readonly"),
        "checked": kind in ("checkbox", "radio") and tag.has_attr("checked"),
        "required": tag.has_attr("required"),
        "disabled": is_disabled(tag),
        "submit": form is not None and submits(tag),
        "posts": form is not None and submits(tag) and attr(form, "method").lower() == "post",
        "file": kind == "file",
        "expanded": opens is not None and opens.has_attr("open"),
        "collapsed": attr(tag, "aria-expanded") == "false" or (opens is not None and not opens.has_attr("open")),
    }
    declared = [state for name, state in markup.ARIA_STATES.items() if attr(tag, name) == "true"]
    return [state for state, holds in flags.items() if holds] + declared


def hint_of(tag: Tag, named: bool) -> str:
    sources = [attr(tag, name) for name in markup.HINT_ATTRIBUTES]
    if not named:
        for icon in (tag, *tag.find_all(True, limit=3)):
            sources += [attr(icon, "class"), attr(icon, "src").rpartition("/")[2].partition(".")[0]]
    found = dict.fromkeys(word.lower() for word in _HINT_WORD.findall(" ".join(sources)))
    return " ".join(list(found)[:8])
