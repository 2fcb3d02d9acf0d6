"""Takes, from the microphone to the disk."""

from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QObject, Signal

from tinyear.audio import RATE, Samples
from tinyear.errors import TinyEarError
from tinyear_workbench.gui.session import Session
from tinyear_workbench.project.takes import add_take

LONGEST_SAMPLES = 30 * RATE  # a forgotten take ends itself
SILENT_PEAK = 1e-3  # -60 dB, where the level meter ends


class State(Enum):
    IDLE = auto()
    RECORDING = auto()
    SAVING = auto()
    UNSAVED = auto()  # the disk refused: the sound is held until `save` succeeds


class Recorder(QObject):
    """A take ends, and is saved, however the microphone stops. Only then can another begin."""

    changed = Signal()
    saved = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.state = State.IDLE
        self._text = self._speaker = ""
        self._samples = np.zeros(0, np.float32)
        session.microphone.heard.connect(self._hear)
        session.microphone.stopped.connect(self.finish)

    @property
    def silent(self) -> bool:
        """Whether the latest take holds nothing that the level meter would show."""
        return bool(len(self._samples) and np.abs(self._samples).max() < SILENT_PEAK)

    def begin(self, text: str, speaker: str) -> None:
        if self.state is State.IDLE:
            self._text, self._speaker, self._samples = text, speaker, np.zeros(0, np.float32)
            self._set(State.RECORDING)

    def finish(self) -> None:
        if self.state is State.RECORDING:
            if len(self._samples):
                self.save()
            else:
                self._set(State.IDLE)

    def save(self) -> None:
        self._set(State.SAVING)
        take = self._samples, self._text, self._speaker
        self._session.change_takes(lambda folder: add_take(folder, *take), self._done, self._fail)

    def _hear(self, samples: Samples) -> None:
        if self.state is State.RECORDING:
            self._samples = np.concatenate([self._samples, samples])
            if len(self._samples) >= LONGEST_SAMPLES:
                self.finish()

    def _done(self) -> None:
        self._set(State.IDLE)
        self.saved.emit()

    def _fail(self, error: TinyEarError) -> None:
        self._set(State.UNSAVED)
        self._session.reported.emit(f"The last take is not saved yet. {error}", "error")

    def _set(self, state: State) -> None:
        self.state = state
        self.changed.emit()
