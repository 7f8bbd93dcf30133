"""The reader judges each record alone. Most goals mean a simple subset, so its verdicts are weighed together."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from parser_agent.dom_encoder.lists import PARTS, RecordList
from parser_agent.support.words import terms

Subset = frozenset[int]
_SHARES = (0.55, 0.12, 0.13, 0.08)
"""Of the training goals that mean only some records, those of each kind of `_simple_subsets`. The rest are of none."""


def weighed_together(clause: str, records: RecordList, logits: Sequence[float], means_all: float) -> list[float]:
    """For each record, the chance that it is meant. By Bayes' rule, with the reader's logits as the evidence."""
    evidence, means_some = np.array(logits, float), 1 - means_all
    # Any subset at all may be meant, and then the records are independent.
    rows = [np.ones(len(evidence)), 1 / (1 + np.exp(-evidence))]
    of_any = np.log(means_some * (1 - sum(_SHARES))) + (np.logaddexp(0, evidence) - np.log(2)).sum()
    weights = [np.log(means_all) + evidence.sum(), of_any]
    for subsets, share in zip(_simple_subsets(clause, records), _SHARES, strict=True):
        for subset in sorted(subsets, key=sorted):
            rows.append(np.isin(np.arange(len(evidence)), list(subset)))
            weights.append(np.log(means_some * share / len(subsets)) + evidence[list(subset)].sum())
    return list(map(float, np.average(rows, axis=0, weights=np.exp(weights - np.max(weights)))))


def _simple_subsets(clause: str, records: RecordList) -> list[set[Subset]]:
    """Those with a word of the clause; those without; two such conditions; those with or without some value."""
    everything, sought = frozenset(range(len(records.records))), terms(clause)
    by_word: defaultdict[object, set[int]] = defaultdict(set)
    by_value: defaultdict[str, set[int]] = defaultdict(set)
    for at, record in enumerate(records.records):
        for column, cell in enumerate(record):
            for value in cell.split(PARTS):
                by_value[value].add(at)
            for term in terms(cell) & sought:
                by_word[term].add(at)
                by_word[term, column].add(at)
    having = set(map(frozenset, by_word.values())) - {everything}
    lacking = {everything - one for one in having}
    known = having | lacking | {everything, frozenset()}
    joined = {one for first, second in combinations(having | lacking, 2) for one in (first & second, first | second)}
    alike = {frozenset(places) for places in by_value.values() if len(places) > 1}
    return [having, lacking, joined - known, (alike | {everything - one for one in alike}) - known]
