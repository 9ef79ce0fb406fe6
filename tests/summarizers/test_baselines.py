"""Each baseline against a dense, literal version of its algorithm."""

from datetime import UTC, datetime

import numpy as np
import pytest

from core.summarizers import centroid, corank, domset, mmr, sink_manifold
from core.summarizers.summary import story_so_far, summarize
from core.text.document import Document
from tests.news import EARLIER, LATER
from tests.summarizers import dense
from tests.summarizers.corpora import random_corpus, select

with_a_topic = pytest.mark.parametrize("seed", [0, 1, 2, 4, 5, 6])


@with_a_topic
def test_corank(seed):
    corpus, a, b, q = random_corpus(seed)
    scores = dense.wan(a, b, q, 0.7, constrained=False)
    assert select(corank.METHOD, corpus, 36) == dense.penalised(b, scores, corpus.new.word_counts, 36)


@with_a_topic
def test_sink_manifold(seed):
    corpus, a, b, q = random_corpus(seed)
    w = dense.graph(dense.cosine, [*b, q, *a])
    scale = np.array([degree**-0.5 if degree else 0 for degree in w.sum(axis=1)])
    s, y = scale[:, None] * w * scale, np.eye(len(w))[len(b)]

    def score(j, chosen):
        passes_on = np.diag([node <= len(b) and node not in chosen for node in range(len(w))])
        return np.linalg.solve(np.eye(len(w)) - 0.85 * s @ passes_on, 0.15 * y)[j]

    assert select(sink_manifold.METHOD, corpus, 50) == dense.greedy(corpus.new.word_counts, 50, score)


@with_a_topic
def test_domset(seed):
    corpus, a, b, q = random_corpus(seed)

    def score(j, chosen):
        dominators = [*a, *b[chosen]]
        undominated = [x for x in b if all(dense.cosine(x, other) <= 0.3 for other in dominators)]
        relevance = dense.cosine(b[j], q)
        return sum(dense.cosine(b[j], x) > 0.3 for x in undominated) / (1 - relevance) + 1e-6 * relevance

    assert select(domset.METHOD, corpus, 50) == dense.greedy(corpus.new.word_counts, 50, score)


@with_a_topic
def test_mmr(seed):
    corpus, a, b, q = random_corpus(seed)

    def score(j, chosen):
        return 0.7 * dense.cosine(b[j], q) - 0.3 * max((dense.cosine(b[j], x) for x in [*a, *b[chosen]]), default=0)

    assert select(mmr.METHOD, corpus, 50) == dense.greedy(corpus.new.word_counts, 50, score)


@with_a_topic
def test_centroid_features(seed):
    corpus, _, b, _ = random_corpus(seed)
    counts, article = b / corpus.vectors.idf, corpus.new.document_numbers.tolist()
    values = counts @ b.sum(axis=0)
    positions = [1 - (j - article.index(number)) / article.count(number) for j, number in enumerate(article)]
    overlaps = np.array([counts[j] @ counts[article.index(number)] for j, number in enumerate(article)])
    expected = [values / values.max(), positions, overlaps / overlaps.max()]
    assert np.array(centroid.features(corpus)) == pytest.approx(np.array(expected))


def test_lead_is_the_opening_of_the_most_recent_article():
    new = [
        Document(day, text, published=datetime(2021, 3, day, tzinfo=UTC)) for day, text in ((2, LATER), (1, EARLIER))
    ]
    assert summarize([], new, "", "lead", 30).text == LATER[: LATER.index(" The levee that")]


@pytest.mark.parametrize("topic", ["levee", ""])
def test_the_story_so_far_is_from_a_in_its_own_order(topic):
    sentences = story_so_far([Document(1, EARLIER)], topic, 30)
    assert len(sentences) == 2
    assert [EARLIER[each.start : each.end] for each in sentences] == [each.text for each in sentences]
    assert sentences[0].start < sentences[1].start
