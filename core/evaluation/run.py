"""Running methods over cases, and the table of their scores."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from core.evaluation.cases import Case
from core.evaluation.rouge import METRICS, WORD_CUT, Score, rouge
from core.evaluation.statistics import Estimate, bootstrap, paired_p_value
from core.summarizers.summary import Summary, summarize
from core.text.analysis import forget_texts, forget_words
from core.text.novelty.claims import claim_of

DECIDING_METRIC = "ROUGE-2"


@dataclass(frozen=True)
class Trial:
    """`scores` is empty when the case has no references."""

    case: Case
    summary: Summary
    seconds: float
    scores: dict[str, Score]


@dataclass(frozen=True)
class Standing:
    """One method's mean recall. `p_value` compares it with the best method, and is None for that one."""

    method: str
    recall: dict[str, Estimate]
    p_value: float | None
    seconds: float


def trials(cases: Sequence[Case], method: str, words: int) -> Iterator[Trial]:
    """Each case is timed from raw text. Only the stems of words carry over from one case to the next."""
    forget_words()
    for case in cases:
        forget_texts()
        claim_of.cache_clear()
        started = time.perf_counter()
        summary = summarize(case.read, case.new, case.topic, method, words)
        seconds = time.perf_counter() - started
        scores = rouge(summary.text, case.references, max(words, WORD_CUT)) if case.references else {}
        yield Trial(case, summary, seconds, scores)


def recalls(results: Sequence[Trial], metric: str = DECIDING_METRIC) -> list[float]:
    return [trial.scores[metric].recall for trial in results if trial.scores]


def standings(results: Mapping[str, Sequence[Trial]]) -> list[Standing]:
    """Best first."""
    ranked = sorted(results, key=lambda method: -sum(recalls(results[method])))
    best = recalls(results[ranked[0]])
    return [
        Standing(
            method,
            {metric: bootstrap(recalls(results[method], metric)) for metric in METRICS if best},
            paired_p_value(best, recalls(results[method])) if best and method != ranked[0] else None,
            fmean(trial.seconds for trial in results[method]),
        )
        for method in ranked
    ]
