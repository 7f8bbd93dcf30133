"""The tables of one suite's runs. Access levels are never pooled."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from parser_agent.experiments import statistics
from parser_agent.experiments.failure_causes import CAUSES
from parser_agent.experiments.report.runs import Budget, Run, budget_in_words, in_natural_order, tasks_of
from parser_agent.experiments.report.tables import Cell, Figure, Link, Table
from parser_agent.experiments.results import Row
from parser_agent.traces.wording import ACCESS_LEVELS, access_in_words

Agent = tuple[str, str]
"""A name and an access level."""
_BOLD_LEADS = "A lead that is beyond chance is bold."
_NOT_COMPARED = Figure(None, instead="not compared: misses could decide it")


class Grid:
    """Agents by budgets. One that takes no fork step stands in every column that differs only in those."""

    def __init__(self, suite: str, runs: Sequence[Run]) -> None:
        self._suite, self._runs = suite, runs
        self.agents = list(dict.fromkeys((run.agent, run.access) for run in runs))
        searching = {run.budget for run in runs if run.access != "none"}
        lone = {run.budget for run in runs if not any(_serves(run, budget) for budget in searching)}
        self._budgets = sorted(searching | lone)

    def success(self) -> Table:
        tasks = tasks_of(self._runs)

        def figure(run: Run, budget: Budget) -> Figure:
            rivals = self._ranked(budget, run.access == "oracle")
            return Figure(statistics.success(run.rows), is_bold=_is_the_best(run, rivals))

        note = "The best in each column is bold. An agent with the oracle is compared only with others that have it."
        if short := [f"{run.name} ({len(run.rows)})" for run in self._runs if not run.is_whole(tasks)]:
            note += f" These lack some episodes of the {len(tasks)} tasks, and are never bold: {'; '.join(short)}."
        if missing := [f"{run.name} ({count})" for run in self._runs if (count := statistics.had_misses(run.rows))]:
            note += (
                " Episodes that missed a path of the recording might have ended otherwise, and none is bold where that "
                f"could change the best: {'; '.join(missing)}."
            )
        counts = [(run, sum(row["stop_reason"] in statistics.BROKEN for row in run.rows)) for run in self._runs]
        if broken := [f"{run.name} ({count})" for run, count in counts if count]:
            note += f" Episodes that broke, as by a crash, count as failures: {'; '.join(broken)}."
        return self._table("success, %", self.agents, figure, note, "success")

    def leads(self, baseline: Agent) -> Table:
        own = [run for run in self._runs if (run.agent, run.access) == baseline]

        def figure(run: Run, budget: Budget) -> Figure:
            other = self._at(baseline, budget) or (own[0] if len(own) == 1 else None)
            return _lead(run, other) if other else Figure(None)

        note = f"Paired on the episodes that both ran. {_BOLD_LEADS} The baseline's access is {baseline[1]}."
        others = [agent for agent in self.agents if agent != baseline]
        return self._table(f"lead over {baseline[0]}, points", others, figure, note, "leads")

    def best_against_second(self) -> list[Table]:
        """None if no two agents ran all the episodes."""
        rows: list[list[Cell]] = []
        for budget, has_the_oracle in product(self._budgets, (False, True)):
            if len(ranked := self._ranked(budget, has_the_oracle)) > 1:
                names = (f"{run.agent} ({run.access})" for run in ranked[:2])
                rows.append([budget_in_words(budget) or "-", *names, _lead_of_the_best(ranked)])
        header = ("budget", "best", "second best", "lead, points")
        note = f"{_BOLD_LEADS} The pair was picked by these same results, which favours a lead."
        return [Table(f"{self._suite}: the best against the second best", header, rows, note, "best")] if rows else []

    def _ranked(self, budget: Budget, has_the_oracle: bool) -> list[Run]:
        """Those that ran all the episodes, the most successful first."""
        tasks = tasks_of(self._runs)
        runs = (self._at(agent, budget) for agent in self.agents if (agent[1] == "oracle") == has_the_oracle)
        whole = [run for run in runs if run and run.is_whole(tasks) and statistics.success(run.rows)]
        return sorted(whole, key=lambda run: -_rate(run.rows))

    def _at(self, agent: Agent, budget: Budget) -> Run | None:
        own = [run for run in self._runs if (run.agent, run.access) == agent and _serves(run, budget)]
        return next((run for run in own if run.budget == budget), own[0] if own else None)

    def _table(
        self, measure: str, agents: Sequence[Agent], figure: Callable[[Run, Budget], Figure], note: str, file: str
    ) -> Table:
        rows: list[list[Cell]] = [
            [*agent, *(figure(run, one) if (run := self._at(agent, one)) else Figure(None) for one in self._budgets)]
            for agent in agents
        ]
        header = ["agent", "access", *(budget_in_words(one) or measure for one in self._budgets)]
        return Table(f"{self._suite}: {measure}", header, rows, note, file)


def _rate(rows: Sequence[Row]) -> float:
    found = statistics.success(rows)
    return found.mean if found else 0.0


def _is_the_best(run: Run, ranked: Sequence[Run]) -> bool:
    if not any(run is one for one in ranked) or _rate(ranked[-1].rows) == _rate(run.rows):
        return False
    at_worst = _rate(statistics.if_misses_ended(run.rows, False))
    return all(_rate(statistics.if_misses_ended(one.rows, True)) <= at_worst for one in ranked if one is not run)


def _lead_of_the_best(ranked: Sequence[Run]) -> Figure:
    """Its misses might make any other the second best."""
    best, second, *others = ranked
    lead = _lead(best, second)
    if lead.is_bold and any(statistics.misses_could_decide(best.rows, other.rows) for other in others):
        return _NOT_COMPARED
    return lead


def _lead(run: Run, other: Run) -> Figure:
    if statistics.misses_could_decide(run.rows, other.rows):
        return _NOT_COMPARED
    lead = statistics.difference(run.rows, other.rows)
    return Figure(lead, "+", is_bold=bool(lead and lead.sure_sign))


def _serves(run: Run, budget: Budget) -> bool:
    return run.budget == budget or (
        run.access == "none" and dict(run.budget).get("tokens") == dict(budget).get("tokens")
    )


def details(suite: str, runs: Sequence[Run]) -> Iterator[Table]:
    for level in ACCESS_LEVELS:
        if found := [_details(run) for run in runs if run.access == level]:
            measured = [name for name in found[0] if any(str(one[name]) != "-" for one in found)]
            rows = [[one[name] for name in measured] for one in found]
            note = "Writes and costs are means over episodes."
            yield Table(f"{suite}: runs in which {access_in_words(level)}", measured, rows, note, f"access-{level}")
    helped = [(run, run.rows[0].get("trained_on"), run.rows[0].get("memory")) for run in runs]
    if notes := [(run.name, data or "-", "on" if memory else "off") for run, data, memory in helped if data or memory]:
        yield Table(f"{suite}: training and memory", ("run", "trained on", "memory"), notes)


def _details(run: Run) -> dict[str, Cell]:
    summary = statistics.summarise(run.rows)
    return {
        "run": run.name,
        "episodes": str(summary["episodes"]),
        "success, %": Figure(statistics.success(run.rows)),
        "credit, %": Figure(statistics.credit(run.rows)),
        "lenient, %": Figure(statistics.lenient(run.rows)),
        "false claims, %": Figure(statistics.rate(run.rows, "false_claim")),
        "harm, %": Figure(statistics.rate(run.rows, "harm")),
        **{key.replace("_", " "): _number(summary[f"mean_{key}"]) for key in ("live_writes", *statistics.COSTS)},
        "from the recording, %": _number(summary["mean_hit_share"], 100),
        "misses, %": _number(summary["mean_miss_share"], 100),
        "diverged": f"{summary['divergences']} of {summary['restores']}",
    }


def _number(mean: float | None, scale: int = 1) -> str:
    return "-" if mean is None else f"{scale * mean:.1f}"


def failures(suite: str, runs: Sequence[Run], link: Callable[[Row], Link]) -> Iterator[Table]:
    counts = [(run, Counter(row.get("failure_cause") for row in run.rows if row["success"] is False)) for run in runs]
    if any(cause for _, causes in counts for cause in causes):
        rows = [[run.name, *(str(causes[one]) for one in (*CAUSES, None))] for run, causes in counts]
        note = "By the first step of the task's reference solution that was never taken."
        yield Table(f"{suite}: failures by cause", ("run", *CAUSES.values(), "unknown"), rows, note, "failures")
    broken: list[list[Cell]] = [
        [run.name, row["task"], [link(row)], row["stop_reason"], row.get("detail") or ""]
        for run in runs
        for row in run.rows
        if row["stop_reason"] in statistics.BROKEN
    ]
    if broken:
        yield Table(
            f"{suite}: broken episodes, counted as failed", ("run", "task", "seed", "stop reason", "detail"), broken
        )


def by_task(suite: str, runs: Sequence[Run], link: Callable[[Row], Link]) -> Iterator[Table]:
    for level in ACCESS_LEVELS:
        if found := [run for run in runs if run.access == level]:
            rows: list[list[Cell]] = [
                [task, *([link(row) for row in run.rows if row["task"] == task] for run in found)]
                for task in sorted(set().union(*(run.tasks for run in found)), key=in_natural_order)
            ]
            note = "Each mark is a seed, and opens its viewer."
            yield Table(
                f"{suite}: by task, where {access_in_words(level)}", ("task", *(run.name for run in found)), rows, note
            )
