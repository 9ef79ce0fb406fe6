"""Each fast form against the dense transcription of its paper."""

import numpy as np
import pytest
from scipy import sparse

from core.summarizers import constrained_corank, hellinger, preparation
from core.summarizers.coranking import CoRankingGraph
from core.summarizers.preparation import Corpus
from core.text.document import Document
from core.text.vectors import SimilarityGraph, dense_row, sqrt_cos_rows
from tests.summarizers import dense
from tests.summarizers.corpora import random_corpus, select

each_seed = pytest.mark.parametrize("seed", range(10))
PAPER = {
    "update_share": 0.5,
    "update_query": 0.15,
    "consistency_share": 0.7,
    "consistency_query": 0.15,
    "damping": 0.85,
}


def test_weights_are_tf_idf_over_the_sentences_of_both_sets():
    corpus = Corpus([Document(1, "Floods, floods and rain.")], [Document(2, "The flooding.")], "rain")
    assert sorted(corpus.vectors.read.data) == pytest.approx([1 + np.log(2), 2])
    assert list(corpus.vectors.new.data) == [1]
    assert list(corpus.vectors.query.data) == pytest.approx([1 + np.log(2)])


@each_seed
@pytest.mark.parametrize(("similarity", "measure"), [("cosine", dense.cosine), ("SqrtCos", dense.sqrt_cos)])
def test_wan_update_scores(seed, similarity, measure):
    corpus, a, b, q = random_corpus(seed)
    scores = constrained_corank.update_scores(CoRankingGraph(corpus, similarity), **PAPER)
    assert scores == pytest.approx(dense.wan(a, b, q, 0.5, constrained=True, measure=measure), abs=1e-5)


@each_seed
def test_wan_summary_with_default_parameters(seed):
    corpus, a, b, q = random_corpus(seed)
    expected = dense.penalised(b, dense.wan(a, b, q, 0.5, constrained=True), corpus.new.word_counts, 50)
    assert select(constrained_corank.METHOD, corpus, 50) == expected


def test_wan_takes_the_most_recent_part_of_a_large_a(monkeypatch):
    corpus, a, b, q = random_corpus(0)
    monkeypatch.setattr(preparation, "MOST_PAIRS", 7 * len(b))
    scores = constrained_corank.update_scores(CoRankingGraph(corpus, "cosine"), **PAPER)
    assert scores == pytest.approx(dense.wan(a[-7:], b, q, 0.5, constrained=True), abs=1e-5)


@each_seed
def test_revised_mmr(seed):
    corpus, _, b, q = random_corpus(seed)
    rows, query = sqrt_cos_rows(corpus.vectors.new), dense_row(sqrt_cos_rows(corpus.vectors.query), 0)
    chosen = hellinger.revised_mmr(corpus.new, rows, query, 70).indices
    assert chosen == dense.revised_mmr(b, q, corpus.new.word_counts, 70)


@each_seed
@pytest.mark.parametrize("generalised", [False, True])
def test_green_function(seed, generalised):
    _, a, b, q = random_corpus(seed)
    nodes = np.vstack([a, b, q])
    labels = (np.random.default_rng(seed).random(len(nodes)) < 0.3).astype(float)
    y = hellinger.propagate(SimilarityGraph(sqrt_cos_rows(sparse.csr_array(nodes))), labels, generalised)
    assert y == pytest.approx(dense.green(dense.graph(dense.sqrt_cos, nodes), generalised) @ labels, abs=1e-6)


@each_seed
def test_wang_summary_with_default_parameters(seed):
    corpus, a, b, q = random_corpus(seed)
    expected = dense.wang(a, b, q, corpus.read.word_counts, corpus.new.word_counts, 50)
    assert select(hellinger.METHOD, corpus, 50) == expected
