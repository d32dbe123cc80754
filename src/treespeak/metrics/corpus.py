"""What a metric is given: one output for each sentence, and the sentence's references."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from treespeak.metrics.ngrams import Overlap, count_overlap
from treespeak.metrics.tokens import Kind, split_mteval, split_words

Task = Literal["sr19", "sr11"]


@dataclass(frozen=True)
class Corpus:
    """Lower-case texts. A missing output is empty; each sentence has a reference or more.

    Attributes:
        reference_sets: How many sets the references come from. Later sets may have gaps.
    """

    outputs: list[str]
    references: list[list[str]]
    kind: Kind
    task: Task
    reference_sets: int = 1

    def texts(self) -> Iterator[tuple[str, list[str]]]:
        """Each output with its references."""
        return zip(self.outputs, self.references, strict=True)

    def words(self) -> Iterator[tuple[list[str], list[list[str]]]]:
        """The words of each output and of its references."""
        for output, references in self.texts():
            yield (
                split_words(output, self.kind),
                [split_words(reference, self.kind) for reference in references],
            )

    @cached_property
    def overlap(self) -> Overlap:
        """The n-gram counts that BLEU and NIST share."""
        split = split_mteval if self.task == "sr11" else list
        return count_overlap(
            [split(each) for each in (ours, *theirs)] for ours, theirs in self.words()
        )
