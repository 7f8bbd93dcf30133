"""An episode as a pytest-playwright test that needs nothing of this package.

The test needs only pytest-playwright. It finds elements by test id, role, label or text, and by CSS as a last resort.
If several look the same, such as an Edit button in every row, it finds the row first. Its assertion is the task's
check, so an episode with no check, or one that failed, is refused. So is a check that is a Python function. Uploads and
a check's command are found by a path relative to the test's file, which the environment variable `TASK_FOLDER`
overrides.

Steps that failed are left out. If the episode wrote nothing and its check has no `command`, the export also looks for
needless steps. It opens the site, repeats the episode in a fork with some steps skipped, and drops those if the check
still holds. It has to try, because a step that seems to change nothing may set a script's variable. `--keep-steps`
turns this off. A task with a login or a `js` check needs `--storage-state` or `--tasks` for it. An export never
replaces a file.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

from parser_agent.core.action import SCROLL_UNTIL, Action, as_typed, secret_in
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation
from parser_agent.traces.locators import literal, locator
from parser_agent.traces.reader import Trace
from parser_agent.traces.records import Step

_OPENING = '''"""Exported from a parser-agent trace. It needs only pytest-playwright.

BASE_URL is the site's address. STORAGE_STATE names a login file, if it needs one.
"""

{imports}

{names}


@pytest.fixture
def browser_context_args(browser_context_args, base_url):
    site = os.environ.get("BASE_URL") or base_url{fallback}
    assert site, "set BASE_URL to the site's address"
    login = os.environ.get("STORAGE_STATE") or None
    return {{**browser_context_args, "base_url": site.rstrip("/") + "/", "storage_state": login}}
'''
_HELPERS = {
    "answer_dialogs": '''def answer_dialogs(page: Page, *answers):
    """Answers each confirm or prompt in turn: False cancels, True accepts, and a text is entered."""
    waiting = list(answers)

    def answer(dialog):
        reply = waiting.pop(0) if dialog.type in ("confirm", "prompt") and waiting else True
        dialog.accept(None if reply is True else reply) if reply is not False else dialog.dismiss()

    page.context.on("dialog", answer)
''',
    "scroll_until": """def scroll_until(page: Page, box, text: str):
    for _ in range(60):
        if text.lower() in box.inner_text().lower():
            return
        box.evaluate("box => box.scrollBy(0.9 * box.clientWidth, 0.9 * box.clientHeight)")
        page.wait_for_timeout(200)
""",
    "highlight": """def highlight(page: Page, text: str):
    assert page.evaluate("text => window.find(text, true, false, true)", text)
""",
    "expect_in_some_frame": """def expect_in_some_frame(page: Page, holds):
    for _ in range(100):
        for frame in [frame for tab in page.context.pages for frame in tab.frames]:
            with contextlib.suppress(Error):
                if holds(frame):
                    return
        page.wait_for_timeout(50)
    pytest.fail("the check does not hold")
""",
}
_PICKERS = ("date", "time", "datetime-local", "month", "week", "range", "color", "number")


def require_exportable(trace: Trace) -> None:
    task, result = trace.header.get("task"), trace.result
    if task is None or result is None:
        raise InputError("the trace is cut, so its episode is not known to reach the goal")
    if not task["check"]:
        raise InputError(
            "the task has no check, so its test would assert nothing: run it with --expect-text or --expect-url"
        )
    if task["check"].get("function"):
        raise InputError("the task's check is a Python function of this package, which a plain test cannot call")
    if task["url"].startswith("mock://"):
        raise InputError("a generated site exists only in the mock, so no browser test can open it")
    if not result.success:
        raise InputError("the episode did not reach its goal, so its test would fail")


def source(trace: Trace, steps: Sequence[Step], home: Path) -> str:
    """`steps` are the live steps to keep, and `home` is the folder that the test will lie in."""
    task, first = trace.header["task"], Observation.from_json(trace.of("observation")[0])
    has_server = task["url"].lower().startswith("http")
    start = urlsplit(task["url"] if has_server else first.url)
    body = [f"page.goto({literal('./' + start._replace(scheme='', netloc='').geturl().lstrip('/'))})"]
    if answers := list(_dialog_answers(steps)):
        body.insert(0, f"answer_dialogs(page, {', '.join(answers)})")
    if task["scripts"]:
        body.append(f"page.evaluate({literal(task['scripts']['setup'])})")
    for step in steps:
        body += [] if _in_dialog(step.page) else _step(step)
    last = steps[-1].after if steps else first
    body += ["", *_assertions(task["check"], trace.result.answer if trace.result else None, last)]
    name = re.sub(r"[^a-z0-9]+", "_", (trace.goal if task["name"] == "task" else task["name"]).lower())[:60].strip("_")
    test = "\n    ".join([f"def test_{name or 'goal'}(page: Page):", f'""{literal(trace.goal)}""', *body])
    test = re.sub(r"(?m)^ +$", "", test) + "\n"
    code = "\n\n".join(
        [*(helper for called, helper in _HELPERS.items() if any(line.startswith(f"{called}(") for line in body)), test]
    )
    # Strings from the page must not decide what is imported.
    bare = re.sub(r'"(?:[^"\\\n]|\\.)*"', "", code)
    modules = [
        name for name in ("contextlib", "os", "re", "subprocess") if name == "os" or re.search(rf"\b{name}\.", bare)
    ]
    used = [name for name in ("Error", "Page", "expect") if re.search(rf"\b{name}\b", bare)]
    names = f"import pytest\nfrom playwright.sync_api import {', '.join(used)}"
    if "FOLDER" in bare:
        relative = literal(Path(os.path.relpath(trace.folder, home.resolve())).as_posix())
        names += f'\n\nFOLDER = os.environ.get("TASK_FOLDER", os.path.join(os.path.dirname(__file__), {relative}))'
    fallback = f" or {literal(f'{start.scheme}://{start.netloc}')}" if has_server else ""
    imports = "\n".join(f"import {module}" for module in modules)
    return _OPENING.format(imports=imports, names=names, fallback=fallback) + "\n\n" + code


def _in_dialog(page: Observation) -> bool:
    return bool(page.elements) and all(e.form == "dialog" and not e.tag for e in page.elements)


def _dialog_answers(steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        if step.action and step.action.kind != "type" and _in_dialog(step.page):
            cancels = step.action.value == "Escape" or (step.action.target and step.action.target.name == "Cancel")
            field = step.page.elements[0]
            if cancels:
                yield "False"
            elif field.role == "textbox":
                yield literal(field.value)
            else:
                yield "True"


def _step(step: Step) -> list[str]:
    assert step.action is not None and step.after is not None
    action, opened = step.action, step.after.tabs - step.page.tabs
    if opened < 0:
        leave = "page.close()" if action.kind == "back" else None
        closing = (
            [leave] if leave else ['with page.expect_event("close"):', *(f"    {line}" for line in _act(step, action))]
        )
        return [*closing, "page = page.context.pages[-1]"]
    if opened > 0:
        return [
            "with page.context.expect_page() as tab:",
            *(f"    {line}" for line in _act(step, action)),
            "page = tab.value",
        ]
    return _act(step, action)


def _act(step: Step, action: Action) -> list[str]:
    value, element = literal(as_typed(action.value or "")), step.page.element(action.target)
    if action.target is None or element is None:
        untargeted = {
            "back": "page.go_back()",
            "goto": f"page.goto({literal(_from_the_site_s_root(step, action.value or ''))})",
            "switch_tab": f"page = page.context.pages[{step.after.tab if step.after else 0}]",
            "click_away": "page.mouse.click(1, 1)",
            "press": f"page.keyboard.press({value})",
            "highlight": f"highlight(page, {value})",
        }
        return [untargeted.get(action.kind, "page.wait_for_timeout(5000)")]
    seen = [*step.locators, None, None]
    it = 'page.locator("html")' if element.role == "document" else locator(step.page, action.target, seen[0])
    x, y = action.point or (0, 0)
    match action.kind:
        case "type" if name := secret_in(action.value):
            return [f"{it}.fill(os.environ[{literal(name)}])"]
        case "type" if action.value and element.attrs.get("type") not in _PICKERS and _reacts_to_keys(step):
            return [f"{it}.clear()", f"{it}.press_sequentially({value})"]
        case "type":
            return [f"{it}.fill({value})"]
        case "select":
            return [f"{it}.select_option(label={value})"]
        case "check" if element.tag == "input":
            return [f"{it}.{'check' if action.value == 'on' else 'uncheck'}()"]
        case "press":
            return [f"{it}.press({value})"]
        case "double_click":
            return [f"{it}.dblclick()"]
        case "right_click":
            return [f'{it}.click(button="right")']
        case "hover":
            return [f"{it}.hover()"]
        case "upload":
            path = f"os.path.join(FOLDER, {literal(Path(action.value or '').as_posix())})"
            return [
                "with page.expect_file_chooser() as chooser:",
                f"    {it}.click()",
                f"chooser.value.set_files({path})",
            ]
        case "drag" if action.to:
            return [f"{it}.drag_to({locator(step.page, action.to, seen[1])}, steps=5)"]
        case "drag":
            centre = f'box["x"] + box["width"] / 2 + {x:g}, box["y"] + box["height"] / 2 + {y:g}'
            return [
                f"{it}.hover()",
                f"box = {it}.bounding_box()",
                "page.mouse.down()",
                f"page.mouse.move({centre}, steps=5)",
                "page.mouse.up()",
            ]
        case "scroll" if (action.value or "").startswith(SCROLL_UNTIL):
            return [f"scroll_until(page, {it}, {literal((action.value or '').removeprefix(SCROLL_UNTIL))})"]
        case "scroll" if action.value in ("left", "right"):
            widths = 0.9 if action.value == "right" else -0.9
            return [
                f'{it}.evaluate("box => box.scrollBy({widths} * box.clientWidth, 0)")',
                "page.wait_for_timeout(200)",
            ]
        case "scroll":
            pages = {"down": 0.9, "up": -0.9}.get(action.value or "", 100_000)
            return [
                f'{it}.evaluate("box => box.scrollBy(0, {pages} * box.clientHeight)")',
                "page.wait_for_timeout(200)",
            ]
        case "slide":
            presses = _slider_presses(step, action)
            return [f"for _ in range({abs(presses)}):", f'    {it}.press("Arrow{"Right" if presses > 0 else "Left"}")']
    return [f'{it}.click(position={{"x": {x:g}, "y": {y:g}}})' if action.point else f"{it}.click()"]


def _from_the_site_s_root(step: Step, address: str) -> str:
    whole = urlsplit(urljoin(step.page.url, address))
    is_own = whole.netloc == urlsplit(step.page.url).netloc
    return "./" + whole._replace(scheme="", netloc="").geturl().lstrip("/") if is_own else whole.geturl()


def _reacts_to_keys(step: Step) -> bool:
    """A mask or a list of suggestions may need each key. A plain field is filled at once."""
    assert step.action is not None and step.after is not None
    after = step.after.element(step.action.target)
    return (
        step.after.text != step.page.text
        or after is None
        or (after.value != step.action.value and "•" not in after.value)
    )


def _slider_presses(step: Step, action: Action) -> int:
    element = step.page.element(action.target)
    try:
        return round(
            (float(action.value or 0) - float(element.value if element else ""))
            / float(element.attrs.get("step", 1) if element else 1)
        )
    except ValueError as error:
        raise InputError(
            f"step {step.number} moves a slider that shows no value, which a test cannot repeat"
        ) from error


def _assertions(check: Mapping[str, Any], answer: str | None, last: Observation | None) -> Iterator[str]:
    if check["url"]:
        yield f"expect(page).to_have_url(re.compile({literal(check['url'])}))"
    if check["title"]:
        yield f"expect(page).to_have_title({literal(check['title'])})"
    for text in filter(None, (check["text"], check["answer"] and answer)):
        # The check ignores white space, and finds text in frames too.
        if last and any(text in line for line in last.text.split("\n")) and not any(e.frame for e in last.elements):
            yield f'expect(page.locator("body")).to_contain_text({literal(text)}, use_inner_text=True)'
        else:
            solid = literal("".join(text.replace("|", "").split()))
            yield f'expect_in_some_frame(page, lambda frame: {solid} in "".join(frame.inner_text("body").split()))'
    if check["selector"]:
        yield f"expect_in_some_frame(page, lambda frame: frame.locator({literal('css=' + check['selector'])}).count())"
    if check["js"]:
        script = literal(check["js"])
        yield f"expect_in_some_frame(page, lambda frame: not frame.parent_frame and frame.evaluate({script}))"
    if check["command"]:
        words = ", ".join(map(literal, check["command"]))
        yield 'page.wait_for_load_state("networkidle")'
        yield f'subprocess.run([{words}], cwd=FOLDER, env={{**os.environ, "PARSER_AGENT_URL": page.url}}, check=True)'
