import pytest
from gymnasium.utils.env_checker import check_env

from parser_agent import MockBrowserEnv, PlaywrightEnv
from parser_agent.components import MockSuite
from parser_agent.envs.mock.generated import GeneratedSite
from parser_agent.gym import GymEnv

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def test_gymnasium_s_checker_passes_on_the_mock():
    check_env(GymEnv(MockBrowserEnv(), MockSuite()), skip_render_check=True)


@pytest.mark.browser
def test_gymnasium_s_checker_passes_in_the_browser(page_task):
    with GymEnv(PlaywrightEnv(), page_task("<button onclick=\"this.after('Hi')\">Go</button>"), max_actions=2) as env:
        check_env(env, skip_render_check=True)


@pytest.mark.parametrize(("steps", "reward"), [(2, 1.0), (1, 0.0)])
def test_the_reward_is_the_check_at_the_end(steps, reward):
    site = GeneratedSite(0, depth=2)
    env = GymEnv(MockBrowserEnv(), site.task())
    env.reset(seed=0)
    for link in site.solution[:steps]:
        _, earned, terminated, _, info = env.step(link)
        assert (earned, terminated) == (0, False)
    assert env.step(len(info["actions"]) - 1)[1:4] == (reward, True, False)
