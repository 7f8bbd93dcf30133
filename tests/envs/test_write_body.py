import json
from urllib.parse import urlencode

import pytest

from parser_agent.core.effect import lines_of
from parser_agent.envs.secrets import Secrets
from parser_agent.envs.write_baseline import Known
from parser_agent.envs.write_body import baseline_of, describe_write

URL = "http://site.invalid/state"


def described(body, kind="application/json"):
    return describe_write("PUT", "http://site.invalid/state", kind, body.encode(), True, Secrets())


def test_json_is_read_by_path_and_masked_by_name():
    body = {
        "items": [{"title": "Lamp", "done": True}],
        "user": {"apiKey": "k", "newPin": 7, "author": "Kim"},
        "tags": [],
    }
    assert dict(described(json.dumps(body)).fields) == {
        "items.0.title": "Lamp",
        "items.0.done": "true",
        "user.apiKey": "[masked]",
        "user.newPin": "[masked]",
        "user.author": "Kim",
        "tags": "[]",
    }


def test_json_within_a_form_is_masked_too():
    write = described('data={"password":"hunter22"}', "application/x-www-form-urlencoded")
    assert write.fields == (("data.password", "[masked]"),)


def test_a_body_with_no_names_gives_only_its_size():
    assert described("<password>hunter22</password>", "text/xml").fields == (("", "[29 bytes]"),)


def test_a_large_body_is_cut_and_says_so():
    for body in ({"text": "x" * 1_000_000}, list(range(100_000)), ["x" * 400] * 150):
        write = described(json.dumps(body))
        assert write.cut
        assert len(json.dumps(write.fields)) < 20_000


def changed(before, after, method="PUT"):
    found = compared(json.dumps(after), Known(URL, json.dumps(before)), method=method).changes
    return found and list(map(str, found))


def compared(body, *known, method="POST", kind="application/json"):
    baseline = baseline_of(method, URL, kind, body.encode(), known)
    return describe_write(method, URL, kind, body.encode(), True, Secrets(), baseline)


def tracker(*titles):
    users = [{"id": f"u{at}", "name": f"Gardener {at}", "plot": at} for at in range(80)]
    return {"users": users, "issues": [{"id": at, "title": title} for at, title in enumerate(titles)]}


@pytest.mark.parametrize(
    "known",
    [
        Known(URL, json.dumps({"action": "set", "state": tracker("Gate")}), was_sent=True),
        Known("http://site.invalid/load", json.dumps({"stored": tracker("Gate")})),
        Known("http://site.invalid/", f"<script>window.state = {json.dumps(tracker('Gate'))};</script>"),
    ],
    ids=["sent before", "fetched elsewhere", "in the page's script"],
)
def test_a_post_of_the_whole_state_is_told_by_what_is_new(known):
    write = compared(json.dumps({"action": "set", "state": tracker("Gate", "Leaking tap")}), known)
    assert [(one.kind, one.after) for one in write.changes] == [("added", "Leaking tap")]
    assert write.beside == (() if known.was_sent else (("action", "set"),))


def test_a_post_that_creates_a_record_is_no_change_to_the_last_one():
    first, second = (json.dumps({"title": title, "open": True, "plot": 4, "tags": []}) for title in ("Gate", "Tap"))
    assert compared(second, Known(URL, first, was_sent=True)).changes is None


PAGE_TEXT = "\n".join(f"Line {number} of the handbook." for number in range(1, 251))
FORM = f"""<form method=post action=/state><input type=hidden name=id value=7><input name=csrf value=old>
<input type=checkbox name=public checked>
<textarea name=text>\n{PAGE_TEXT}</textarea><button name=do value=save></form>"""


def sent_form(**fields):
    body = urlencode({"id": 7, "csrf": "new", "text": PAGE_TEXT.replace("\n", "\r\n"), "do": "save"} | fields)
    return compared(body, Known("http://site.invalid/edit", FORM), kind="application/x-www-form-urlencoded")


def test_a_form_is_compared_with_what_it_was_loaded_with_and_a_long_text_by_its_lines():
    write = sent_form(text=PAGE_TEXT.replace("186 of the handbook", "186 of the manual").replace("\n", "\r\n"))
    assert [text for _, text in lines_of(write)[1:]] == [
        'public: "on" to ""',
        'text of line 186: "Line 186 of the handbook." to "Line 186 of the manual."',
        "id = 7",
        "do = save",
    ]


def test_a_form_that_is_sent_as_it_was_loaded_shows_its_fields_and_marks_a_cut():
    write = sent_form(public="on")
    assert write.changes is None and write.cut
    assert dict(write.fields)["text"].endswith("more characters)")


LAMP, FERN, RUG = ({"id": at, "name": name, "done": False} for at, name in enumerate(("Lamp", "Fern", "Rug")))


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ([LAMP, FERN], ()),
        ([FERN | {"done": True}], ["items: removed Lamp", 'items.done of Fern: "false" to "true"']),
        ([RUG, LAMP, FERN], ["items: added Rug"]),
        ([FERN, LAMP], ["items: reordered"]),
        ([LAMP, FERN | {"name": "Palm"}], ['items.name of Fern: "Fern" to "Palm"']),
    ],
)
def test_records_are_matched_by_their_ids(after, expected):
    assert changed({"items": [LAMP, FERN]}, {"items": after}) == expected


def test_a_list_with_no_ids_is_aligned_by_content():
    assert changed({"tags": ["a", "b", "c"]}, {"tags": ["b", "c", "d"]}) == ["tags: removed a", "tags: added d"]


def test_a_patch_leaves_what_it_does_not_name():
    assert changed(LAMP, {"done": True}, "PATCH") == ['done: "false" to "true"']


def test_a_body_of_another_shape_is_not_compared():
    assert changed({"data": LAMP}, LAMP) is None


def test_a_change_shows_no_private_value():
    keys = [{"id": 1, "label": "Deploy", "value": "hunter22"}]
    found = changed({"apiKeys": keys, "password": "old-one"}, {"apiKeys": [], "password": "new-one"})
    assert found == ["apiKeys: removed Deploy | [masked]", 'password: "[masked]" to "[masked]"']


def test_many_changes_are_cut():
    assert len(changed({"n": list(range(50_000))}, {"n": list(range(50_000, 100_000))})) == 40


def test_an_added_record_shows_its_fields_but_not_its_secrets():
    added = {"id": 2, "name": "Leeks", "rows": 3, "note": "", "tags": ["winter"], "owner": {"password": "hunter2"}}
    before, after = (json.dumps({"beds": beds}) for beds in ([], [added]))
    (change,) = compared(after, Known(URL, before), method="PUT").changes
    assert change.after == "Leeks"
    assert change.content == "id = 2; name = Leeks; rows = 3; tags.0 = winter; owner.password = [masked]"


@pytest.mark.parametrize("chosen", [3, 2])
def test_a_post_that_repeats_some_fetched_records_shows_them(chosen):
    items = [{"id": at, "name": name} for at, name in enumerate(("Pen", "Ink", "Pad"))]
    write = compared(
        json.dumps({"items": items[:chosen]}), Known("http://site.invalid/cart", json.dumps({"items": items}))
    )
    assert (write.changes, len(write.fields)) == (None, 2 * chosen)


def test_json_within_a_text_is_masked_by_its_own_names():
    before, after = ({"root": json.dumps({"theme": theme, "accessToken": "abc123"})} for theme in ("light", "dark"))
    assert changed(before, after) == ['root.theme: "light" to "dark"']
    form = (
        """<form method=post action=/state><input type=hidden name=config value='{"api_key":"abc123"}'><input name=a>"""
    )
    body = urlencode({"config": '{"api_key":"abc123"}', "a": "b"})
    write = compared(body, Known(URL, form), kind="application/x-www-form-urlencoded")
    assert write.beside == (("config.api_key", "[masked]"),)
