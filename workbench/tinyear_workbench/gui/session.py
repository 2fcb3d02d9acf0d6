"""The open project, as the pages see it: they ask for changes here, and redraw on its signals."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tinyear.errors import TinyEarError
from tinyear.language.commands import Command
from tinyear_workbench.gui.microphone import MicrophoneFeed
from tinyear_workbench.gui.worker import Worker
from tinyear_workbench.project.folder import Project
from tinyear_workbench.project.models import Plan, ProjectModel, current_model, takes_fingerprint
from tinyear_workbench.project.review import Review, review_commands
from tinyear_workbench.project.settings import Settings
from tinyear_workbench.project.takes import Takes, read_takes

UNDO_STEPS = 100


class Session(QObject):
    """`model` is None or matches the present commands: an edit drops it and builds another."""

    opened = Signal()
    settings_changed = Signal()
    commands_changed = Signal()
    review_changed = Signal()
    takes_changed = Signal()
    model_changed = Signal()
    progressed = Signal(str, float)  # towards the next model
    reported = Signal(str, str)  # a message for the user, and its tone

    def __init__(self, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self.project = project
        self.review = Review()
        self.model: ProjectModel | None = None
        self.model_problem = ""
        self.microphone = MicrophoneFeed(self)
        self.disk = Worker("disk", self)  # never cancelled: it carries the takes
        self._reader = Worker("reader", self)
        self._builder = Worker("builder", self)
        self._undo: deque[tuple[Command, ...]] = deque(maxlen=UNDO_STEPS)
        self._takes_fingerprint = ""

    @property
    def plan(self) -> Plan:
        settings = self.project.settings
        return Plan(
            self.project.commands, settings.languages, settings.options, settings.wake_phrase
        )

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def model_has_takes(self) -> bool:
        """Whether the model was trained on just the takes that the project has now."""
        return self.model is not None and self.model.takes == self._takes_fingerprint

    def open(self, project: Project) -> None:
        self.project, self.review = project, Review()
        self._undo.clear()
        self._announce()
        self._set_takes(project, project.takes)
        self.opened.emit()

    def refresh(self) -> None:
        """Take up what an editor, git or another window did to the folder."""
        try:
            if self.project.refresh():
                self._undo.clear()
                self._announce()
        except TinyEarError as error:
            self.fail(error)
        self.change_takes(read_takes)

    def set_commands(self, commands: Iterable[Command]) -> bool:
        before, after = self.project.commands, tuple(commands)
        if after != before:
            if not self._write(lambda: self.project.set_commands(after)):
                return False
            self._undo.append(before)
            self._announce()
        return True

    def undo(self) -> None:
        if self._undo and self._write(lambda: self.project.set_commands(self._undo[-1])):
            self._undo.pop()
            self._announce()

    def set_languages(self, languages: tuple[str, ...]) -> None:
        if self._set_settings(replace(self.project.settings, languages=languages)):
            self.review = Review()
            self._announce()

    def set_wake_phrase(self, phrase: str) -> None:
        if self._set_settings(replace(self.project.settings, wake_phrase=phrase)):
            self._announce()

    def set_sensitivity(self, sensitivity: float) -> None:
        self._set_settings(replace(self.project.settings, sensitivity=sensitivity))

    def adopt(self, made: ProjectModel) -> None:
        """Keep a training run's options, and its model unless the commands have changed since."""
        self._set_settings(replace(self.project.settings, options=made.plan.options))
        if made.plan == self.plan:
            self._builder.cancel()
            self._set_model(made)
        else:
            self._rebuild()
            self.reported.emit("The commands changed during training. Train again.", "warning")

    def change_takes(
        self,
        change: Callable[[Path], Takes],
        done: Callable[[], object] = lambda: None,
        failed: Callable[[TinyEarError], object] | None = None,
    ) -> None:
        project = self.project

        def finish(takes: Takes) -> None:
            if takes != project.takes:
                self._set_takes(project, takes)
            done()

        self.disk.submit(lambda job: change(project.folder), finish, failed or self.fail)

    def fail(self, error: TinyEarError) -> None:
        self.reported.emit(str(error), "error")

    def _write(self, write: Callable[[], None]) -> bool:
        try:
            write()
        except TinyEarError as error:
            self.fail(error)
            self.refresh()
            return False
        return True

    def _set_settings(self, settings: Settings) -> bool:
        if settings == self.project.settings:
            return False
        written = self._write(lambda: self.project.set_settings(settings))
        self.settings_changed.emit()  # even on failure, to put the controls back
        return written

    def _announce(self) -> None:
        plan = self.plan
        self._builder.cancel()
        self._set_model(None)
        self._reader.cancel()
        self._reader.submit(
            lambda job: review_commands(
                plan.commands, plan.languages, job.progress, plan.wake_phrase
            ),
            self._set_review,
            self._set_problem,
            self.progressed.emit,
        )
        self.settings_changed.emit()
        self.commands_changed.emit()

    def _set_review(self, review: Review) -> None:
        self.review = review
        self.review_changed.emit()
        if self.model is None:
            self._rebuild()

    def _rebuild(self) -> None:
        folder, plan = self.project.folder, self.plan
        self._builder.cancel()
        self._set_model(None)
        if plan.commands:
            self._builder.submit(
                lambda job: current_model(folder, plan, job.progress),
                self._set_model,
                self._set_problem,
                self.progressed.emit,
            )

    def _set_takes(self, project: Project, takes: Takes) -> None:
        project.takes = takes
        if project is self.project:
            self._takes_fingerprint = takes_fingerprint(takes.kept)
            self.takes_changed.emit()

    def _set_model(self, model: ProjectModel | None, problem: str = "") -> None:
        self.model, self.model_problem = model, problem
        self.model_changed.emit()

    def _set_problem(self, error: TinyEarError) -> None:
        self._set_model(None, str(error))
