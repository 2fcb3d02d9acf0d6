"""Recognizes commands in whole recordings, or live."""

import numpy as np

from tinyear.audio import RATE
from tinyear.errors import TinyEarError
from tinyear.export.model import Model
from tinyear.frontend.endpointer import Endpointer
from tinyear.frontend.features import FeatureStream
from tinyear.frontend.options import FRAME_RATE, SHIFT
from tinyear.frontend.statics import Statics
from tinyear.search.decoding import COMMANDS, WAKE, Decoding, Hypothesis
from tinyear.search.rejection import confidence_of, reason_of
from tinyear.search.result import Result

STEP = 2 * SHIFT  # samples between live decisions, whatever the caller's chunks
BLOCK = 30 * RATE  # samples of a recording at a time
# Seconds of quiet that end an utterance.
AFTER_COMMAND = 0.30
BEFORE_MORE = 0.8  # when a longer command could follow, or none is whole yet
IN_NOISE = 0.5  # as the decoder hears it, when the level alone can't tell
SETTLED = 0.06  # as the decoder hears it, when the level agrees
LONGEST = 20.0  # seconds of one utterance
WINDOW = 5.0  # seconds after a wake phrase in which a command may begin
TAIL = 0.2  # seconds; sound that ends this soon after waking is the wake phrase's own
CHANNEL_TRUST = 0.3


class Recognizer:
    """Takes mono float samples at 16 kHz.

    A result is accepted when its confidence is at least 1 - `sensitivity`. Live, a model with a
    wake phrase takes a command only while `awake`.
    """

    def __init__(self, model: Model, reject: bool = True, sensitivity: float = 0.5) -> None:
        if not 0 <= sensitivity <= 1:
            raise TinyEarError(f"sensitivity runs from 0 to 1, so it can't be {sensitivity}")
        self.model, self.reject, self.sensitivity = model, reject, sensitivity
        self._whole, self._live = Decoding(model), Decoding(model)
        self._waiting: np.ndarray  # samples short of a STEP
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
            if self._endpointer.speaking and not self.awake:
                self._watch_for_wake()
            elif self._endpointer.speaking and self._has_ended():
                results += self._close_utterance()
        return results

    def end(self) -> list[Result]:
        """Closes the stream; the next `feed` starts cold."""
        self._hear(self._waiting, last=True)
        results = self._close_utterance() if self._endpointer.speaking and self.awake else []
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
        self.awake: bool = not self.model.has_wake_phrase
        self._window_closes = 0.0

    def _hear(self, samples: np.ndarray, last: bool = False) -> None:
        """The features lag behind the endpointer by the look-ahead, which keeps the onset."""
        statics, was_speaking = self._statics.feed(samples), self._endpointer.speaking
        self._endpointer.feed(statics)
        features = self._features.feed(statics, last)
        if self._endpointer.speaking:
            if not was_speaking:
                self._live.start(self._now, COMMANDS if self.awake else WAKE)
            (self._live.advance if self.awake else self._live.spot)(features)
        self._frames += len(features.vectors)
        if not self._endpointer.speaking and self._now > self._window_closes:
            self.awake = not self.model.has_wake_phrase

    def _watch_for_wake(self) -> None:
        if self._live.ending().pause:
            if self._live.wake_confidence() >= 1 - self.sensitivity:
                self.awake, self._window_closes = True, self._now + WINDOW
                self._live.start(self._now)
            else:
                self._live.dismiss()
        elif self._endpointer.quiet_seconds >= BEFORE_MORE:
            self._reset_for_next()

    @property
    def _now(self) -> float:
        """The time of the next feature."""
        return self._frames * self._live.period

    @property
    def _last_sound(self) -> float:
        options = self.model.front_end.options
        lag = (options.look_ahead + options.context + options.delay) / FRAME_RATE
        return self._now + lag - self._endpointer.quiet_seconds

    def _has_ended(self) -> bool:
        quiet, (pause, could_go_on) = self._endpointer.quiet_seconds, self._live.ending()
        calm = self._endpointer.calm_seconds
        if could_go_on:
            waited = max(quiet, pause) >= BEFORE_MORE or calm >= BEFORE_MORE + IN_NOISE
            return waited or self._live.seconds >= LONGEST
        return (calm >= AFTER_COMMAND and pause >= SETTLED) or pause >= IN_NOISE

    def _reset_for_next(self) -> None:
        self._endpointer.reset()
        self._features.normalizer.next_utterance(CHANNEL_TRUST)

    def _close_utterance(self) -> list[Result]:
        self._reset_for_next()
        hypothesis = self._live.hypothesis()
        woken = self._window_closes - WINDOW
        if hypothesis.silent or (self.model.has_wake_phrase and self._last_sound < woken + TAIL):
            return []
        result = self._judged(hypothesis, self._live)
        if self.model.has_wake_phrase and (result.text or self._now > self._window_closes):
            self.awake = False
        return [result]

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
            start=min((word.start for word in best.words), default=0.0),
            end=max((word.end for word in best.words), default=0.0),
            peak_gaussians=decoding.peak_gaussians,
        )


def _checked(samples: np.ndarray) -> np.ndarray:
    samples = np.asarray(samples)
    if samples.ndim != 1 or samples.dtype.kind != "f" or not np.abs(samples).max(initial=0) < 1e6:
        raise TinyEarError("samples must be one channel of floating-point numbers, from -1 to 1")
    return samples.astype(np.float32, copy=False)
