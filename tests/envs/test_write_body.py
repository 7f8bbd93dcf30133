import json

from parser_agent.envs.secrets import Secrets
from parser_agent.envs.write_body import describe_write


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
