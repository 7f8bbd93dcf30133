import pytest

from parser_agent import InputError, Task
from parser_agent.runner.exploring import exploring
from parser_agent.runner.survey import survey
from parser_agent.runner.survey_file import load_survey, save_survey
from tests.support import saved_states, serve_allotment


def surveyed(browser, site, steps):
    serve_allotment(site)
    with exploring(browser, Task(site.url, "Look.")) as forks:
        return survey(forks, forks.root, steps), forks.spent


def test_each_screen_is_found_once_and_nothing_is_written(browser, site, tmp_path):
    site_map, _ = surveyed(browser, site, 100)
    paths = sorted(" > ".join(move.label for move in screen.moves) for screen in site_map.screens)
    assert paths == [
        "",
        "Account",
        "Account > Alerts",
        "Account > Profile",
        "Seeds",
        "Seeds > Discard",
        "Seeds > Runner beans",
    ]
    assert len(saved_states(site)) == 1
    save_survey(site_map, tmp_path / "site.json")
    assert load_survey(tmp_path / "site.json") == site_map


def test_it_keeps_to_its_fork_steps(browser, site):
    site_map, spent = surveyed(browser, site, 3)
    assert (spent, len(site_map.screens)) == (3, 3)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is not a survey"),
        ("[]", "is not a survey"),
        ('{"format": 1, "screens": []}', "is not a survey"),
        ('{"format": 2}', "upgrade parser-agent"),
    ],
)
def test_a_file_that_is_no_survey_is_named(tmp_path, content, message):
    (tmp_path / "site.json").write_text(content)
    with pytest.raises(InputError, match=rf"site\.json.*{message}"):
        load_survey(tmp_path / "site.json")


def test_the_start_page_s_links_come_before_a_deep_menu(browser, site):
    def menu(path):
        return "<nav>" + "".join(f"<a href={path}{letter}>{path}{letter}</a> " for letter in "abcdefghijkl") + "</nav>"

    site.routes = {f"/admin{letter}": menu(f"/admin{letter}") for letter in ("", *"abcdefghijkl")} | {
        "/": "<nav><a href=/admin>Admin</a></nav><a href=/>Home</a> <a href=/new>New ticket</a>",
        "/new": "<input aria-label=Summary>",
    }
    with exploring(browser, Task(site.url, "Look.")) as forks:
        screens = survey(forks, forks.root, 4).screens
    assert ["New ticket"] in [[move.label for move in screen.moves] for screen in screens]


def paths_on(browser, site, routes, steps):
    site.routes = routes
    with exploring(browser, Task(site.url, "Look.")) as forks:
        screens = survey(forks, forks.root, steps).screens
    return [[move.label for move in screen.moves] for screen in screens], forks.spent


def test_a_list_s_items_are_not_all_opened(browser, site):
    names = [f"{colour} {plant}" for colour in ("Red", "White", "Blue", "Pink") for plant in "abcde"]
    links = "".join(f"<p><a href=/plants/{name.replace(' ', '-')}-1>{name}</a>" for name in names)
    pages = {f"/plants/{name.replace(' ', '-')}-1": f"<h1>{name}</h1><input aria-label=Height>" for name in names}
    paths, spent = paths_on(browser, site, pages | {"/": links}, 100)
    assert paths == [[], ["Red a"]]
    assert spent < 6


def test_a_tab_that_was_empty_is_tried_again_with_an_item_selected(browser, site):
    rows = "".join(f"<div class=bed onclick='bed = {at}'>Bed {at} by the gate</div>" for at in (1, 2, 3))
    page = f"""<nav><button onclick="if (window.bed) soil.hidden = false">Soil</button></nav>{rows}
    <p id=soil hidden><input aria-label=Acidity>"""
    assert paths_on(browser, site, {"/": page}, 100)[0] == [[], ["Bed 1 by the gate", "Soil"]]
