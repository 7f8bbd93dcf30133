"""A page that keeps its data in the browser writes too."""

import pytest

from parser_agent import AgentRunner, Lookahead, Task

BEDS = """<h1>Beds</h1><ul id=list></ul><script>
let beds = [{id: 1, name: 'Leeks', watered: false}, {id: 2, name: 'Beans', watered: false}];
list.innerHTML = beds.map((bed, at) => `<li>${bed.name} <button onclick="water(beds[${at}])">Water</button>
  <button onclick="dig(beds[${at}])">Remove</button>`).join('');
%s</script>"""
STORES = {
    "localStorage": """const save = () => { localStorage.beds = JSON.stringify(beds); localStorage.savedAt = Date.now(); };
const water = bed => { bed.watered = true; save(); }, dig = bed => { beds = beds.filter(one => one !== bed); save(); };
save();""",
    "IndexedDB": """const opening = indexedDB.open('garden');
opening.onupgradeneeded = () => { const made = opening.result.createObjectStore('beds', {keyPath: 'id'}); beds.forEach(bed => made.add(bed)); };
const store = () => opening.result.transaction('beds', 'readwrite').objectStore('beds');
const water = bed => store().put({...bed, watered: true}), dig = bed => store().delete(bed.id);""",
}


@pytest.mark.parametrize("area", STORES)
def test_a_change_is_an_effect_in_a_fork_and_on_the_live_page(browser, site, area):
    site.routes["/"] = BEDS % STORES[area]
    steps = [
        {"action": "click", "target": label, "row": row} for label, row in (("Water", "Beans"), ("Remove", "Leeks"))
    ]
    with Lookahead(site.url, env=browser) as page:
        trial = page.attempt(*steps)
        for taken in (trial, page.commit(trial)):
            assert [(str(write), *map(str, write.changes)) for write in taken.writes] == [
                (f"{area} beds", 'beds.watered of Beans: "false" to "true"'),
                (f"{area} beds", "beds: removed Leeks"),
            ]
    assert f"saves in {area} beds" in str(trial.plan)


def test_the_default_agent_goes_by_it_where_the_page_shows_nothing(browser, site):
    site.routes["/"] = BEDS % STORES["localStorage"]
    assert AgentRunner(browser).run(Task(site.url, "Remove the Beans bed.")).stop_reason == "stopped"
    assert browser.evaluate("JSON.parse(localStorage.beds).map(bed => bed.name)") == ["Leeks"]


def test_a_copy_of_what_was_fetched_is_no_change(browser, site):
    keep = "fetch('/news').then(r => r.text()).then(text => localStorage.news = text)"
    site.routes = {"/": f'<button onclick="{keep}">Show news</button>', "/news": "Frost tonight"}
    with Lookahead(site.url, env=browser) as page:
        assert page.attempt({"action": "click", "target": "Show news"}).writes == []
