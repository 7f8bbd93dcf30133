import pytest

from parser_agent import Task
from parser_agent.lookahead.site import Site
from parser_agent.lookahead.tools import Tools


@pytest.fixture
def make_tools(browser, site, tmp_path):
    made = []

    def make(yes=False, **task):
        if made:
            made[-1].close()
        own = Site(Task(site.url, "Do as told.", **task), logins=tmp_path / "logins")
        made.append(Tools(browser, own, tmp_path, yes, None))
        return made[-1]

    yield make
    for tools in made:
        tools.close()


@pytest.fixture
def tools(make_tools):
    return make_tools()
