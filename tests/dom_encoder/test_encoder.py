import numpy as np
import pytest

from parser_agent import AgentRunner, Encoder, MockBrowserEnv
from parser_agent.action_space.exact import control_named
from parser_agent.components import OracleReward
from parser_agent.dom_encoder.features import COLUMNS

SHOP = """<title>Shop</title><nav><a href=/>Home</a></nav><h1>Shop</h1>
<table><tr><td>Lamp<td>$25<td><button>Add</button><tr><td>Chair<td>$40<td><button>Add</button></table>
<form><h2>Delivery</h2><p>Street</p><input name=street value=Elm required>
<label>Size <select><option>Small<option selected>Large</select></label>
<input type=checkbox id=gift checked><label for=gift>Gift</label><input type=hidden name=csrf value=1>
<button aria-label="Place order"><img src=go.png alt=""></button><button hidden>Old</button></form>"""


def encode(html):
    return Encoder().encode_html(html)


def described(state):
    return [(e.role, e.name, e.value, sorted(e.states), e.context) for e in state.elements]


def test_elements_have_a_role_name_value_state_and_context():
    assert described(encode(SHOP)) == [
        ("link", "Home", "", ["navigation"], ""),
        ("button", "Add", "", [], "Lamp | $25"),
        ("button", "Add", "", [], "Chair | $40"),
        ("textbox", "", "Elm", ["editable", "labelled_nearby", "required"], "Street"),
        ("combobox", "Size", "Large", [], "Delivery"),
        ("checkbox", "Gift", "", ["checked"], "Delivery"),
        ("button", "Place order", "", ["submit"], "Delivery"),
    ]


def test_a_field_in_a_row_is_never_labelled_by_the_row_before():
    def labels(field):
        rows = (
            f"<tr><td>{field}<td><a href=#>{name}</a><td>{owner}" for name, owner in (("Tap", "Sam"), ("Gate", "Ines"))
        )
        page = encode(f"<table><tr><th><th>Ticket<th>Owner{''.join(rows)}</table>")
        return [(e.label, e.context) for e in page.elements if e.tag == "input"]

    assert [label for label, _ in labels("<input type=checkbox>")] == ["Tap", "Gate"]
    assert labels("<input name=hours>") == [("hours", "Tap | Sam"), ("hours", "Gate | Ines")]


def test_a_row_s_name_means_its_link_to_a_click_and_its_box_to_a_check():
    rows = (f"<tr><td><input type=checkbox><td><a href=/{name}>{name}</a>" for name in ("Tap", "Gate"))
    page = encode(f"<table>{''.join(rows)}</table>").observation
    assert [control_named(page, "Gate", None, kind).role for kind in ("click", "check")] == ["link", "checkbox"]


def test_saved_html_and_the_browser_agree(browser, page_task):
    live, saved = Encoder().encode(browser.reset(page_task(SHOP))), encode(SHOP)
    assert described(live) == described(saved)
    assert live.observation.text == saved.observation.text


@pytest.mark.parametrize(
    ("charset", "text"),
    [
        ("shift_jis", "設定を保存"),
        ("gb2312", "保存设置"),
        ("koi8-r", "Сохранить"),
        ("iso-8859-1", "Größe"),
        ("utf-16", "حفظ"),
    ],
)
def test_any_charset_gives_the_same_structure(charset, text):
    html = f"<meta charset={charset}><title>{text}</title><button>{text}</button>"
    assert encode(html.encode(charset)).observation == encode(html).observation
    assert encode(html).elements[0].name == text


@pytest.mark.parametrize(("label", "codec", "text"), [("x-sjis", "cp932", "設定①"), ("windows-874", "cp874", "บันทึก")])
def test_a_charset_is_known_by_the_label_that_browsers_know(label, codec, text):
    assert encode(f"<meta charset={label}><button>{text}</button>".encode(codec)).elements[0].name == text


def test_one_bad_byte_spoils_only_itself():
    assert encode("<meta charset=utf-8><button>Größe ".encode() + b"\xff").elements[0].name == "Größe \ufffd"


def test_an_old_page_that_declares_nothing_is_read_as_a_browser_would():
    assert encode("<button>Größe ändern für 5 €".encode("cp1252")).elements[0].name == "Größe ändern für 5 €"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Token: a8f3k2", "Token: zzqqww"),
        ("Ref 9f8a7b6c5d4e3f21", "Ref 0a1b2c3d4e5f6a7b"),
        ("It is 10:41:07", "It is 10:41:09"),
        ("Posted 2 minutes ago", "Posted just now"),
        ("Rendered in 0.031 s", "Rendered in 0.12 s"),
    ],
)
def test_tokens_and_clocks_are_no_change(first, second):
    assert encode(f"<p>{first}").fingerprint == encode(f"<p>{second}").fingerprint


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Cart (1)", "Cart (2)"),
        ("<input value=10:41>", "<input value=10:42>"),
        ("<input type=checkbox>", "<input type=checkbox checked>"),
        ("Total $10.50", "Total $11.50"),
    ],
)
def test_values_and_counts_are_a_change(first, second):
    assert encode(f"<p>{first}").fingerprint != encode(f"<p>{second}").fingerprint


def test_features_have_a_row_for_each_element():
    features = encode(SHOP).features
    assert features.shape == (7, len(COLUMNS))
    assert features[:, COLUMNS.index("button")].tolist() == [0, 1, 1, 0, 0, 0, 1]


def test_features_are_computed_only_when_asked_for(monkeypatch):
    asked = []
    monkeypatch.setattr("parser_agent.dom_encoder.encoder.features", lambda page: asked.append(page) or np.ones(1))
    env = MockBrowserEnv(depth=2)
    assert AgentRunner(env, agent="heuristic", reward=OracleReward()).run(env.generated_task()).success and not asked
    state = encode(SHOP)
    assert state.features is state.features and len(asked) == 1


def test_deep_nesting_is_cut_and_says_so():
    page = encode("<button>Top</button>" + "<div>" * 2000 + "<button>Deep</button>").observation
    assert [element.name for element in page.elements] == ["Top"]
    assert "nested" in page.cut


def test_embeddings_are_batched_and_cached(encoder):
    state, before = encoder.encode_html(SHOP), encoder.model_calls
    vectors = state.embeddings
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-4)
    assert np.array_equal(vectors, state.embeddings)
    assert (len(vectors), encoder.model_calls - before) == (7, 1)
