"""Small random corpora, with several connected components."""

import random

from core.summarizers.preparation import Corpus
from core.text.document import Document


def random_corpus(seed):
    """Returns the corpus, and its dense A, B and q. Some seeds have no A, some a topic that matches nothing."""
    rng = random.Random(seed)

    def documents(count, island):
        def sentence(prefix, size):
            return " ".join(f"{prefix}{int(size * rng.random() ** 2)}" for _ in range(rng.randint(8, 16))) + "."

        mainland = ["\n\n".join(sentence("w", 70) for _ in range(rng.randint(3, 6))) for _ in range(count)]
        apart = (
            ["\n\n".join([sentence(island, 6), sentence(island, 6), sentence(f"lone{island}", 30)])] if count else []
        )
        return [Document(number, text) for number, text in enumerate(mainland + apart)]

    topic = "absent" if seed % 4 == 3 else "w1 w5 w9"
    corpus = Corpus(documents(0 if seed % 5 == 4 else 3, "x"), documents(3, "y"), topic)
    return corpus, corpus.vectors.read.toarray(), corpus.vectors.new.toarray(), corpus.vectors.query.toarray()[0]


def select(method, corpus, words, **parameters):
    """The positions in B of the sentences that the method picks."""
    sentences = [corpus.new.sentence(index) for index in range(len(corpus.new))]
    return [sentences.index(sentence) for sentence in method.select(corpus, words, **method.values(parameters))]
