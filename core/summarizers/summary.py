"""The front door: from raw text to a summary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.summarizers import DEFAULT_METHOD, DEFAULT_WORDS
from core.summarizers.hellinger import summary_of_read
from core.summarizers.method import Method, Value
from core.summarizers.preparation import Corpus
from core.summarizers.registry import find_method
from core.text.document import Document, Sentence


@dataclass(frozen=True)
class Summary:
    method: Method
    sentences: tuple[Sentence, ...]

    @property
    def nothing_new(self) -> bool:
        return not self.sentences

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


def summarize(
    read: Sequence[Document],
    new: Sequence[Document],
    topic: str = "",
    method_name: str = DEFAULT_METHOD,
    words: int = DEFAULT_WORDS,
    parameters: Mapping[str, Value] | None = None,
) -> Summary:
    """What `new` adds for someone who has read `read`, in at most `words` words."""
    method = find_method(method_name)
    corpus = Corpus(read, new, topic)
    if not corpus.novelty.has_news():
        return Summary(method, ())
    return Summary(method, tuple(method.select(corpus, words, **method.values(parameters or {}))))


def story_so_far(read: Sequence[Document], topic: str = "", words: int = DEFAULT_WORDS) -> tuple[Sentence, ...]:
    """A summary of set A, in the order in which it was reported."""
    selection = summary_of_read(Corpus(read, (), topic), words)
    return tuple(sentence for _, sentence in sorted(zip(selection.indices, selection.sentences, strict=True)))
