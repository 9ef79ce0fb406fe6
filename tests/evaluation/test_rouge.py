import pytest

from core.evaluation.rouge import rouge, tokens
from core.evaluation.statistics import bootstrap, paired_p_value
from tests.news import EARLIER, LATER

REFERENCES = [
    "A second levee failed, and the governor evacuated the lower town. Hospital patients were moved by helicopter.",
    "Army engineers are closing the breaches; an inquiry into accidental delays to levee repairs is planned.",
]


@pytest.mark.parametrize(
    ("summary", "recalls"),
    [(LATER, [0.78788, 0.41935, 0.4759]), (f"{EARLIER} {EARLIER} {LATER}", [0.24242, 0.0, 0.07831])],
)
def test_recall_is_what_the_perl_script_prints(summary, recalls):
    """The figures are from ROUGE-1.5.5, run as in benchmarks/rouge_check.py. The second summary is cut."""
    assert [score.recall for score in rouge(summary, REFERENCES).values()] == pytest.approx(recalls, abs=1e-5)


def test_matches_are_clipped():
    score = rouge("flood flood flood", ["flood warning", "flood flood alert"])["ROUGE-1"]
    assert (score.recall, score.precision) == (3 / 5, 3 / 6)


def test_tokens():
    assert tokens("Accidental floods; it was the U.S.-led co-op") == "accid flood it was the u s led co op".split()


def test_an_empty_summary_scores_nothing():
    assert rouge("", REFERENCES)["ROUGE-2"].recall == 0


def test_the_interval_is_about_two_standard_errors_wide():
    estimate = bootstrap([0.0, 1.0] * 50)
    assert (estimate.low, estimate.mean, estimate.high) == pytest.approx((0.4, 0.5, 0.6), abs=0.015)


def test_the_paired_test_matches_the_exact_probability():
    assert paired_p_value([2, 3, 4, 5, 6], [1, 2, 3, 4, 5]) == pytest.approx(2 / 2**5, abs=0.01)
    assert paired_p_value([1, 2], [1, 2]) == 1
