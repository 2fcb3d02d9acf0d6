"""Recognizes commands in whole recordings, or live."""

import numpy as np

from tinyear.audio import RATE
from tinyear.errors import TinyEarError
from tinyear.export.model import Model
from tinyear.frontend.endpointer import Endpointer
from tinyear.frontend.features import Features, FeatureStream
from tinyear.frontend.options import SHIFT
from tinyear.frontend.statics import Statics
from tinyear.search.decoding import Decoding, Hypothesis
from tinyear.search.rejection import confidence_of, reason_of
from tinyear.search.result import Result

STEP = 2 * SHIFT  # samples between live decisions, whatever the caller's chunks
BLOCK = 30 * RATE  # samples of a recording at a time
# Seconds of quiet that end an utterance.
AFTER_COMMAND = 0.30
BEFORE_MORE = 0.8  # when a longer command could follow, or none is whole yet
IN_NOISE = 0.5  # as the decoder hears it, when the level alone can't tell
LONGEST = 20.0  # seconds of one utterance
CHANNEL_MEMORY = 3.0  # frames of speech that the last utterance counts for in the next


class Recognizer:
    """Takes mono float samples at 16 kHz.

    A result is accepted when its confidence is at least 1 - `sensitivity`.
    """

    def __init__(self, model: Model, reject: bool = True, sensitivity: float = 0.5) -> None:
        if not 0 <= sensitivity <= 1:
            raise TinyEarError(f"sensitivity runs from 0 to 1, so it can't be {sensitivity}")
        self.model, self.reject, self.sensitivity = model, reject, sensitivity
        self._whole, self._live = Decoding(model), Decoding(model)
        self._start_stream()

    def recognize(self, samples: np.ndarray) -> Result:
        """One recording that holds one command, from a cold start."""
        samples = _checked(samples)
        statics, features = self._front_end()
        self._whole.start()
        for at in range(0, len(samples), BLOCK):
            last = at + BLOCK >= len(samples)
            self._whole.advance(features.feed(statics.feed(samples[at : at + BLOCK]), last))
        return self._judged(self._whole.hypothesis(), self._whole)

    def feed(self, samples: np.ndarray) -> list[Result]:
        """The utterances, accepted or not, that ended within these samples."""
        waiting = np.concatenate([self._waiting, _checked(samples)])
        whole = len(waiting) - len(waiting) % STEP
        self._waiting = waiting[whole:]
        results = []
        for at in range(0, whole, STEP):
            self._hear(waiting[at : at + STEP])
            if self._endpointer.speaking and self._has_ended():
                results.append(self._close_utterance())
        return results

    def end(self) -> list[Result]:
        """Closes the stream; the next `feed` starts cold."""
        self._hear(self._waiting, last=True)
        results = [self._close_utterance()] if self._endpointer.speaking else []
        self._start_stream()
        return results

    def _front_end(self) -> tuple[Statics, FeatureStream]:
        front_end = self.model.front_end
        statics = Statics(pitch=self.model.has_tones, denoise=front_end.options.denoise)
        return statics, FeatureStream(front_end)

    def _start_stream(self) -> None:
        self._statics, self._features = self._front_end()
        self._endpointer = Endpointer()
        self._waiting = np.zeros(0, np.float32)
        self._frames = 0

    def _hear(self, samples: np.ndarray, last: bool = False) -> None:
        """The features lag behind the endpointer by the look-ahead, which keeps the onset."""
        statics, was_speaking = self._statics.feed(samples), self._endpointer.speaking
        self._endpointer.feed(statics)
        features: Features = self._features.feed(statics, last)
        if self._endpointer.speaking:
            if not was_speaking:
                self._live.start(self._frames * self._live.period)
            self._live.advance(features)
        self._frames += len(features.vectors)

    def _has_ended(self) -> bool:
        quiet, (pause, could_go_on) = self._endpointer.quiet_seconds, self._live.ending()
        if could_go_on:
            return max(quiet, pause) >= BEFORE_MORE or self._live.seconds >= LONGEST
        return (quiet >= AFTER_COMMAND and pause >= 0.04) or pause >= IN_NOISE

    def _close_utterance(self) -> Result:
        self._endpointer.reset()
        self._features.normalizer.expect_new_speaker(CHANNEL_MEMORY)
        return self._judged(self._live.hypothesis(), self._live)

    def _judged(self, hypothesis: Hypothesis, decoding: Decoding) -> Result:
        best, reason = hypothesis.candidates[0], hypothesis.fault
        confidence = 0.0 if reason else confidence_of(hypothesis.evidence)
        if not reason and confidence < 1 - self.sensitivity:
            reason = reason_of(hypothesis.evidence)
        accepted = not (reason and self.reject)
        return Result(
            text=best.text if accepted else None,
            action=best.action if accepted else None,
            slots=best.slots if accepted else {},
            confidence=confidence,
            candidates=hypothesis.candidates,
            reason=None if accepted else reason,
            start=best.words[0].start,
            end=best.words[-1].end,
            peak_gaussians=decoding.peak_gaussians,
        )


def _checked(samples: np.ndarray) -> np.ndarray:
    samples = np.asarray(samples)
    if samples.ndim != 1 or samples.dtype.kind != "f" or not np.abs(samples).max(initial=0) < 1e6:
        raise TinyEarError("samples must be one channel of floating-point numbers, from -1 to 1")
    return samples.astype(np.float32, copy=False)
