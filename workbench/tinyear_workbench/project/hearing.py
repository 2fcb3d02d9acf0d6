"""Recognition that keeps each result's sound beside it."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np

from tinyear.audio import RATE, Samples, read_audio
from tinyear.errors import TinyEarError
from tinyear.export.model import Model
from tinyear.recognizer import Recognizer
from tinyear.search.result import Result
from tinyear_workbench.warming import warm

KEPT_SAMPLES = 30 * RATE
MARGIN_SECONDS = 0.3


@dataclass(frozen=True, eq=False)
class Heard:
    source: str  # a file's name, or the time of day
    result: Result
    samples: Samples
    error: str = ""  # why a file could not be read


class Ear:
    """For one thread at a time. Making the first may take many seconds, as kernels compile."""

    def __init__(self, model: Model, sensitivity: float) -> None:
        self._recognizer = Recognizer(model, sensitivity=sensitivity)
        warm(self._recognizer)
        self._recent = np.zeros(0, np.float32)
        self._first = 0  # the place of `_recent` in the stream

    @property
    def awake(self) -> bool:
        """Whether a live command would be taken now. Any thread may ask."""
        return self._recognizer.awake

    def feed(self, samples: Samples) -> list[Heard]:
        stream = np.concatenate([self._recent, samples])
        self._recent = stream[-KEPT_SAMPLES:]
        self._first += len(stream) - len(self._recent)
        return self._with_sound(self._recognizer.feed(samples))

    def end(self) -> list[Heard]:
        heard = self._with_sound(self._recognizer.end())
        self._recent, self._first = self._recent[:0], 0
        return heard

    def hear_file(self, path: Path) -> Heard:
        try:
            samples = read_audio(path)
        except TinyEarError as error:
            return Heard(path.name, Result(None, None), np.zeros(0, np.float32), str(error))
        return Heard(path.name, self._recognizer.recognize(samples), samples[:KEPT_SAMPLES].copy())

    def _with_sound(self, results: list[Result]) -> list[Heard]:
        heard = []
        for result in results:
            times = result.start - MARGIN_SECONDS, result.end + MARGIN_SECONDS
            start, end = (max(round(time * RATE) - self._first, 0) for time in times)
            heard.append(Heard(f"{datetime.now():%X}", result, self._recent[start:end].copy()))
        return heard
