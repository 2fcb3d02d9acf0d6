"""The benchmark's rows: which speech, in which noise, against which vocabulary."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from tinyear.analysis.noise import read_clips_in_noise, read_noise
from tinyear.analysis.scoring import Evaluation, measure
from tinyear.audio import RATE, Samples
from tinyear.corpus import Clip, read_clips, read_manifest
from tinyear.errors import TinyEarError
from tinyear.search.result import Result

SPEECH = Path(__file__).resolve().parents[3] / "shared" / "speech"
SNR = 10.0
BABBLE_TALKERS = 8
BABBLE_SECONDS = 60


@dataclass(frozen=True)
class BenchmarkSet:
    language: str
    corpus: str  # the name of a dev manifest
    target: float  # percent wrong, at most
    counts: Literal["commands", "words", "slots"] = "commands"
    noise: Literal["", "noise", "babble"] = ""

    @property
    def name(self) -> str:
        return "-".join(filter(None, (self.language, self.corpus, self.noise)))

    @property
    def manifest(self) -> Path:
        return SPEECH / self.language / "dev" / f"{self.corpus}.tsv"

    @property
    def vocabulary(self) -> Path:
        grammar = self.manifest.with_suffix(".gram")
        return grammar if grammar.exists() else self.manifest.with_suffix(".txt")

    def utterances(self) -> list[tuple[Clip, Samples]]:
        """Every clip with its samples, noise included; the same on every call."""
        noise = {"": lambda: None, "noise": dev_noise, "babble": babble}[self.noise]()
        return list(_readable(read_clips_in_noise(read_manifest(self.manifest), noise, SNR)))

    def percent_wrong(self, evaluation: Evaluation) -> float:
        rate = {
            "commands": evaluation.command_errors,
            "words": evaluation.word_errors,
            "slots": evaluation.slot_errors,
        }[self.counts]
        return 100 * rate.errors / rate.total


def run(
    recognize: Callable[[Samples], Result], utterances: list[tuple[Clip, Samples]]
) -> Evaluation:
    """Score a recognizer, after one untimed call that loads whatever it loads late."""
    recognize(utterances[0][1])
    return Evaluation(tuple(measure(recognize, clip, samples) for clip, samples in utterances))


@cache
def dev_noise() -> Samples:
    return read_noise(SPEECH / "noise" / "dev" / "noise.tsv")


@cache
def babble() -> Samples:
    """Training speakers reading all at once, equally loud."""
    by_speaker: dict[str, list[Clip]] = {}
    for clip in read_manifest(SPEECH / "en" / "train" / "read.tsv"):
        by_speaker.setdefault(clip.speaker, []).append(clip)
    talkers = []
    for clips in list(by_speaker.values())[:BABBLE_TALKERS]:
        speech = np.concatenate([samples for _, samples in _readable(read_clips(clips[:8]))])
        talkers.append(np.resize(speech / speech.std(), BABBLE_SECONDS * RATE))
    crowd = np.sum(talkers, axis=0)
    return crowd / np.abs(crowd).max()


def _readable(
    utterances: Iterator[tuple[Clip, Samples | TinyEarError]],
) -> Iterator[tuple[Clip, Samples]]:
    for clip, samples in utterances:
        if isinstance(samples, TinyEarError):
            raise samples
        yield clip, samples


def _also_in_noise(clean: BenchmarkSet, target: float) -> list[BenchmarkSet]:
    return [clean, *(replace(clean, noise=kind, target=target) for kind in ("noise", "babble"))]


SETS = {
    each.name: each
    for each in (
        *_also_in_noise(BenchmarkSet("en", "commands", 4), 12),
        *_also_in_noise(BenchmarkSet("en", "phrases", 1.5), 10),
        BenchmarkSet("en", "narrowband", 6),
        BenchmarkSet("en", "digits", 3, "words"),
        *_also_in_noise(BenchmarkSet("en", "orders", 6, "slots"), 25),
        BenchmarkSet("cmn", "commands", 3),
        BenchmarkSet("cmn", "phrases", 14),
        BenchmarkSet("yue", "phrases", 18),
    )
}
