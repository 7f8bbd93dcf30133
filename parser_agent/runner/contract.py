"""check_environment: tries an environment against the contract that the runner and the search rely on."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.core.action import Action, Target
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, ParserAgentError
from parser_agent.core.observation import Observation
from parser_agent.core.task import Task
from parser_agent.dom_encoder.change import is_the_same_page
from parser_agent.dom_encoder.difference import Difference
from parser_agent.dom_encoder.encoder import Encoder

_MOST_ACTIONS = 20
Faults = Iterator[str]


def check_environment(make_env: Callable[[], Environment], task: Task, seed: int = 0) -> None:
    """Raises one EnvError that names every broken rule.

    It acts on the live page too, so give it a task on a disposable site, with several controls on its first page.

    - A step before `reset` raises `EnvError`, and closing twice is harmless.
    - `reset` with the same task and seed gives the same page.
    - An action on a missing control sets the observation's `error`, and changes nothing.
    - The first 20 actions that the page offers can be carried out.
    - A restored fork shows the live page, after a live step too.
    - A fork changes neither the live page nor its check, and sends no write unless the task has a rollback.
    - `check` returns `None` for a task with no check.
    """
    with make_env() as env:
        faults = list(_before_reset(env))
        for rule in (_reset_repeats, _refusals, _forks, _no_claim):
            try:
                faults += rule(env, task, seed)
            except EnvError as error:
                faults.append(f"it failed on a page that should work: {error}")
            finally:
                env.finish()
    try:
        env.close()
    except Exception as error:
        faults.append(f"closing it twice raised {error!r}")
    if faults:
        raise EnvError(f"{type(env).__name__} breaks the contract: {'; '.join(dict.fromkeys(faults))}")


def _before_reset(env: Environment) -> Faults:
    try:
        env.step(Action("wait"))
    except ParserAgentError:
        return
    except Exception as error:
        yield f"a step before reset raised {type(error).__name__}, and not EnvError"
    else:
        yield "a step before reset raised no EnvError"


def _reset_repeats(env: Environment, task: Task, seed: int) -> Faults:
    first = env.reset(task, seed)
    for action in _actions(first):
        after = env.step(action)
        if after.error and not env.forks():
            yield f"the page offers {action}, which fails: {after.error}"
        if after.wrote:
            return  # the server may now show another page
        yield from _same(first, env.reset(task, seed), "reset did not bring the first page back")


def _refusals(env: Environment, task: Task, seed: int) -> Faults:
    first = env.reset(task, seed)
    after = env.step(Action("click", Target("button", "a control that no page has")))
    if not after.error:
        yield "an action on a missing control set no `error`"
    yield from _same(first, after, "an action that failed changed the page")


def _forks(env: Environment, task: Task, seed: int) -> Faults:
    live = env.reset(task, seed)
    for fork in env.forks():
        passed, harmless = env.check(), []
        for action in _actions(live):
            yield from _same(live, fork.restore(), "a fork was not restored to the live page")
            after = fork.step(action)
            if after.error:
                yield f"the page offers {action}, which fails: {after.error}"
            if task.rollback is None and any(request.outcome == "sent" for request in after.requests):
                yield "a fork sent a write, and the task has no rollback"
            if not after.wrote and not is_the_same_page(after, live):
                harmless.append(action)
        yield from _same(live, env.step(Action("wait")), "a fork changed the live page")
        if env.check() != passed:
            yield "a fork changed the live page's check"
        if harmless:
            live = env.step(harmless[0])
            yield from _same(live, fork.restore(), "a fork did not follow the live page's step")


def _no_claim(env: Environment, task: Task, seed: int) -> Faults:
    env.reset(replace(task, check=None), seed)
    if env.check() is not None:
        yield "`check` is not None for a task with no check"


def _actions(page: Observation) -> list[Action]:
    return ActionGenerator().generate(Encoder().encode(page))[:-1][:_MOST_ACTIONS]


def _same(expected: Observation, seen: Observation, fault: str) -> Faults:
    if not is_the_same_page(expected, seen):
        yield f"{fault} ({Difference(expected, seen)})"
