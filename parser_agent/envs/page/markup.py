"""What HTML elements mean. The browser's script is given these same tables."""

INPUT_ROLES = {
    "checkbox": "checkbox",
    "radio": "radio",
    "range": "slider",
    "number": "spinbutton",
    "search": "searchbox",
    **dict.fromkeys(("submit", "button", "reset", "image", "file"), "button"),
}
TAG_ROLES = {"button": "button", "summary": "button", "textarea": "textbox", "select": "combobox"}
WIDGET_ROLES = [
    *("button", "link", "checkbox", "radio", "switch", "tab", "option", "treeitem", "combobox", "textbox"),
    *("searchbox", "slider", "spinbutton", "menuitem", "menuitemcheckbox", "menuitemradio"),
]
ARIA_ROLES = [
    *WIDGET_ROLES,
    *("alert", "alertdialog", "application", "article", "banner", "blockquote", "caption", "cell", "code"),
    *("columnheader", "complementary", "contentinfo", "definition", "deletion", "dialog", "directory"),
    *("document", "emphasis", "feed", "figure", "form", "generic", "grid", "gridcell", "group", "heading", "img"),
    *("insertion", "list", "listbox", "listitem", "log", "main", "mark", "marquee", "math", "menu", "menubar"),
    *("meter", "navigation", "none", "note", "paragraph", "presentation", "progressbar", "radiogroup", "region"),
    *("row", "rowgroup", "rowheader", "scrollbar", "search", "separator", "status", "strong", "subscript"),
    *("superscript", "table", "tablist", "tabpanel", "term", "time", "timer", "toolbar", "tooltip", "tree"),
    *("treegrid",),
]
SKIPPED_TAGS = ["script", "style", "template", "noscript", "head", "title", "desc", "datalist", "link", "meta"]
HEADING_TAGS = ["h1", "h2", "h3", "h4", "h5", "h6", "legend", "caption"]
ITEM_TAGS = ["tr", "li", "article"]
ITEM_ROLES = ["row", "listitem", "article"]
CELL_ROLES = ["cell", "gridcell", "columnheader", "rowheader"]
SECTION_TAGS = ["form", "fieldset", "section", "dialog", "nav", "aside", "details", "table"]
SECTION_ROLES = ["form", "dialog", "alertdialog", "group", "radiogroup", "region", "tabpanel", "navigation", "search"]
KEPT_ATTRIBUTES = [
    *("type", "placeholder", "min", "max", "step", "maxlength", "pattern", "autocomplete", "inputmode"),
    *("data-testid", "aria-valuemin", "aria-valuemax", "aria-haspopup"),
]
TOOLTIP_ATTRIBUTES = [
    *("title", "placeholder", "aria-placeholder", "data-placeholder", "data-tooltip", "data-title", "data-tip"),
    *("data-original-title", "data-bs-title", "data-tippy-content", "data-label"),
]
HINT_ATTRIBUTES = ["id", "name", "class", "data-action", "data-icon", "data-testid"]
ARIA_STATES = {
    "aria-checked": "checked",
    "aria-selected": "selected",
    "aria-pressed": "pressed",
    "aria-expanded": "expanded",
    "aria-disabled": "disabled",
    "aria-readonly": "readonly",
    "aria-required": "required",
    "aria-invalid": "invalid",
}


def tables() -> dict[str, object]:
    return {name: value for name, value in globals().items() if name.isupper()}
