"""Rebuild resources/fresh.toml, and score `fresh` on each event with a model that has never seen that event."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from statistics import fmean

import numpy as np

from benchmarks.data import cases, data_folder
from core.evaluation.cases import Case
from core.evaluation.rouge import METRICS, WORD_CUT, rouge
from core.evaluation.statistics import bootstrap, paired_p_value
from core.summarizers import DEFAULT_WORDS, centroid, fresh
from core.summarizers.fresh.concepts import Concepts
from core.summarizers.fresh.model import BIAS, WEIGHTS_FILE, Features, Model, Regression
from core.summarizers.fresh.salience import Evidence, Keys, pair_keys
from core.summarizers.preparation import LONGEST, SHORTEST, Corpus
from core.summarizers.selection import best_first
from core.text.document import Document, Sentence
from core.text.table import tabulate
from core.text.vectors import Vector
from core.text.words import first_words

_SENTENCE_PENALTY, _CONCEPT_PENALTY = 1e-2, 1e-4
_SENTENCES_FOR_CONCEPTS = 60
_WORD_WEIGHTS, _SALIENCE_POWERS = (0.1, 0.2, 0.4), (0.25, 0.5, 0.75)

Sample = tuple[Features, Vector]


@dataclass
class Example:
    case: Case

    def __post_init__(self) -> None:
        self.event = str(self.case.id).split("/")[0]
        self.corpus = Corpus(self.case.read, self.case.new, self.case.topic)
        self.evidence = Evidence(self.corpus)
        tables = [tabulate([Document(0, first_words(text, WORD_CUT))]) for text in self.case.references]
        self._words = [table.terms.astype(np.uint64) for table in tables]
        self._pairs = [pair_keys(table) for table in tables]
        lengths = self.evidence.table.word_counts
        self._usual = np.flatnonzero((lengths >= SHORTEST) & (lengths <= LONGEST))

    def sentence_sample(self) -> Sample:
        """A sentence's target is the share of its word pairs that a reference has."""
        table = self.evidence.table
        hits = np.bincount(table.row_of_word, _share_holding(self.evidence.pairs, self._pairs))
        features = {name: values[self._usual] for name, values in self.evidence.features.items()}
        return features, (hits / table.term_counts)[self._usual]

    def concept_samples(self, sentences: Regression) -> tuple[Sample, Sample]:
        salience = sentences.probabilities(self.evidence.features)
        rows = self._usual[best_first(salience[self._usual])[:_SENTENCES_FOR_CONCEPTS]]
        concepts = Concepts(self.evidence, salience, rows.tolist())
        words, pairs = concepts.words, concepts.pairs
        return (words.features, _share_holding(words.keys, self._words)), (
            pairs.features,
            _share_holding(pairs.keys, self._pairs),
        )

    def recall(self, sentences: list[Sentence]) -> dict[str, float]:
        scores = rouge(" ".join(sentence.text for sentence in sentences), self.case.references)
        return {metric: score.recall for metric, score in scores.items()}

    def recall_of(self, model: Model) -> dict[str, float]:
        return self.recall(fresh.select(self.corpus, DEFAULT_WORDS, model))


def _share_holding(keys: Keys, references: list[Keys]) -> Vector:
    share: Vector = np.mean([np.isin(keys, reference) & (keys > 0) for reference in references], axis=0)
    return share


def fit(samples: Sequence[Sample], sample_weights: Sequence[float], penalty: float) -> Regression:
    """Ridge logistic regression on standardised features, by Newton's method."""
    names = list(samples[0][0])
    x = np.vstack([np.column_stack([features[name] for name in names]) for features, _ in samples]).astype(float)
    y = np.concatenate([targets for _, targets in samples])
    weight = np.repeat(sample_weights, [len(targets) for _, targets in samples])
    weight /= weight.sum()
    mean = weight @ x
    spread = np.sqrt(weight @ (x - mean) ** 2) + 1e-9
    z = np.column_stack([(x - mean) / spread, np.ones(len(x))])
    ridge = np.diag([penalty] * len(names) + [0])
    beta = np.append(np.zeros(len(names)), np.log(weight @ y / (1 - weight @ y)))
    for _ in range(12):
        p = 1 / (1 + np.exp(-z @ beta))
        step = np.linalg.solve((z.T * (weight * p * (1 - p))) @ z + ridge, z.T @ (weight * (y - p)) - ridge @ beta)
        beta += step / max(1, np.abs(step).max())
    slopes = beta[:-1] / spread
    values = [*slopes, beta[-1] - mean @ slopes]
    return Regression({name: round(float(value), 4) for name, value in zip([*names, BIAS], values, strict=True)})


def train(examples: Sequence[Example]) -> Model:
    sizes = Counter(example.event for example in examples)
    weights = [sizes[example.event] ** -0.5 for example in examples]  # so that one long event doesn't decide alone
    sentences = fit([example.sentence_sample() for example in examples], weights, _SENTENCE_PENALTY)
    samples = zip(*(example.concept_samples(sentences) for example in examples), strict=True)
    words, pairs = (fit(kind, weights, _CONCEPT_PENALTY) for kind in samples)
    base = Model(sentences, words, pairs, 0, 0)
    models = [replace(base, word_weight=w, salience_power=p) for w, p in product(_WORD_WEIGHTS, _SALIENCE_POWERS)]
    return max(models, key=lambda model: fmean([example.recall_of(model)["ROUGE-2"] for example in examples], weights))


def save(model: Model) -> None:
    tables = {
        "sentences": model.sentences.weights,
        "words": model.words.weights,
        "pairs": model.pairs.weights,
        "selection": {"word_weight": model.word_weight, "salience_power": model.salience_power},
    }
    lines = ["# The weights of `fresh`. Rebuild them with: uv run python -m benchmarks.train_fresh DATA_FOLDER"]
    for title, values in tables.items():
        lines += ["", f"[{title}]", *(f"{name} = {value}" for name, value in values.items())]
    WEIGHTS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    examples = [Example(case) for case in cases(data_folder(__doc__))]
    events = sorted({example.event for example in examples})
    models = {event: train([example for example in examples if example.event != event]) for event in events}
    held_out = [example.recall_of(models[example.event]) for example in examples]
    baseline = [e.recall(centroid.select(e.corpus, DEFAULT_WORDS, **centroid.METHOD.values({}))) for e in examples]  # type: ignore[arg-type]

    print("event, left out       cases  fresh   centroid  p (ROUGE-2)")
    for event in [*events, "all"]:
        chosen = [number for number, example in enumerate(examples) if event in (example.event, "all")]
        ours, theirs = ([scores[number]["ROUGE-2"] for number in chosen] for scores in (held_out, baseline))
        print(
            f"{event:22}{len(chosen):5}  {fmean(ours):.4f}  {fmean(theirs):.4f}    {paired_p_value(ours, theirs):.3f}"
        )
    for metric in METRICS:
        ours, theirs = ([scores[metric] for scores in results] for results in (held_out, baseline))
        found = bootstrap(ours)
        print(
            f"{metric:10}{found.mean:.4f} [{found.low:.4f}, {found.high:.4f}]  p = {paired_p_value(ours, theirs):.4f}"
        )
    save(train(examples))


if __name__ == "__main__":
    main()
