"""NIST's baseline for TAC: the leading sentences of the most recent article. It ignores A and q."""

import numpy as np

from core.summarizers.method import Method
from core.summarizers.preparation import Corpus
from core.summarizers.selection import Selection
from core.text.document import Sentence


def select(corpus: Corpus, words: int) -> list[Sentence]:
    new = corpus.new
    selection = Selection(new, words)
    latest = new.document_numbers[selection.open].max()
    for index in np.flatnonzero(new.document_numbers == latest).tolist():
        if selection.open[index]:
            selection.add(index)
        elif selection.indices:
            break
    return selection.sentences


METHOD = Method("lead", "Lead", "Takes the opening sentences of the most recent article (NIST's baseline).", select)
