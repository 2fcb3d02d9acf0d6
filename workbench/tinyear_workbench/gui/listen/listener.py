"""Sound from the microphone or from files, through the present model."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tinyear.audio import Samples
from tinyear.errors import TinyEarError
from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.worker import Worker
from tinyear_workbench.project.hearing import Ear, Heard


class Listener(QObject):
    """Files wait for a model that is being built; live sound does not."""

    heard = Signal(object)
    woke = Signal()
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._worker = Worker("listener", self)
        self._ear: Ear | None = None
        self._sensitivity = session.project.settings.sensitivity
        self.live = False
        self.awake = False  # as last told; a model with no wake phrase never sleeps
        self.files: deque[Path] = deque()
        session.model_changed.connect(self._prepare)
        session.settings_changed.connect(self._follow_sensitivity)
        session.opened.connect(self.stop)
        session.microphone.heard.connect(self._feed)
        session.microphone.stopped.connect(self._end)

    @property
    def ready(self) -> bool:
        return self._ear is not None

    @property
    def possible(self) -> bool:
        """Whether there is a model, or one is on its way."""
        return bool(self._session.project.commands) and not self._session.model_problem

    def start(self) -> None:
        self.stop()
        self.live = True
        self._session.microphone.start()

    def stop(self) -> None:
        if self.live:
            self._session.microphone.stop()
        elif self.files and self.ready:
            self._worker.cancel()
        self.files.clear()
        self.changed.emit()

    def hear_files(self, paths: Iterable[Path]) -> None:
        if self.live:
            self.stop()
        idle = not self.files
        self.files.extend(paths)
        if idle:
            self._next_file()
        self.changed.emit()

    def _follow_sensitivity(self) -> None:
        if self._session.project.settings.sensitivity != self._sensitivity:
            self._prepare()

    def _prepare(self) -> None:
        self._worker.cancel()
        self._ear = None
        self._sensitivity = sensitivity = self._session.project.settings.sensitivity
        if made := self._session.model:
            self._worker.submit(
                lambda job: Ear(made.model, sensitivity), self._set_ear, self._session.fail
            )
        elif not self.possible:
            self.stop()
        self.changed.emit()

    def _set_ear(self, ear: Ear) -> None:
        self._ear, self.awake = ear, ear.awake
        self._next_file()
        self.changed.emit()

    def _next_file(self) -> None:
        if (ear := self._ear) and self.files:
            path = self.files[0]
            self._worker.submit(lambda job: ear.hear_file(path), self._file_done, self._fail)

    def _file_done(self, heard: Heard) -> None:
        self.files.popleft()
        self._next_file()
        self._tell([heard])

    def _feed(self, samples: Samples) -> None:
        if self.live and (ear := self._ear):
            self._worker.submit(lambda job: ear.feed(samples), self._tell, self._fail)

    def _end(self) -> None:
        if self.live and (ear := self._ear):
            self._worker.submit(lambda job: ear.end(), self._tell, self._fail)
        self.live = False
        self.changed.emit()

    def _tell(self, utterances: list[Heard]) -> None:
        was_awake, self.awake = self.awake, self._ear is not None and self._ear.awake
        if self.awake and not was_awake:
            self.woke.emit()
        for heard in utterances:
            self.heard.emit(heard)
        if utterances or self.awake != was_awake:
            self.changed.emit()

    def _fail(self, error: TinyEarError) -> None:
        self.stop()
        self._session.fail(error)
