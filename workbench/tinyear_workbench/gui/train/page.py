"""The Train page."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QSpinBox

from tinyear.errors import BudgetError, TinyEarError
from tinyear_workbench.gui import dialogs
from tinyear_workbench.gui.page import Page
from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.status import model_status
from tinyear_workbench.gui.train.form import OptionsForm
from tinyear_workbench.gui.train.report import Report
from tinyear_workbench.gui.widgets.basics import (
    STRETCH,
    Card,
    bar,
    button,
    column,
    count,
    label,
    row,
)
from tinyear_workbench.gui.widgets.notice import Notice
from tinyear_workbench.gui.worker import Worker
from tinyear_workbench.project.models import ProjectModel, train_model


class TrainPage(Page):
    name = "Train"
    purpose = "Fit a model to your chip, and teach it your takes."

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.worker = Worker("trainer", self)
        self._options = session.project.settings.options  # those last put into the form
        self.form = OptionsForm()
        self.form.set_options(self._options)
        self.outcome = Notice()
        self.stage = label(role="small", tone="muted", wrap=True)
        self.progress = bar("Training")
        self.start = button("", self._train, "primary")
        self.cancel = button("Cancel", self._cancel)
        self.save = button("Save model…", self._save)
        self.status = Notice()
        self.report = Report()
        controls = column(self.form, STRETCH, self.outcome, self.stage, self.progress)
        controls.addLayout(buttons := row(self.start, self.cancel))
        buttons.setStretch(0, 1)
        result = column(label("The present model", "heading"), self.status, self.report, STRETCH)
        result.setSpacing(14)
        result.setStretchFactor(self.report, 1000)
        cards = row(Card(controls, width=350, margin=20), Card(result, margin=20), spacing=12)
        self.lay_out([self.save], cards)

        self.form.changed.connect(self._show_controls)
        self.worker.busy_changed.connect(self._show_controls)
        session.opened.connect(self._reset)
        session.settings_changed.connect(self._follow_settings)
        session.model_changed.connect(self._show_model)
        session.takes_changed.connect(self._show_model)

    def _train(self) -> None:
        project = self.session.project
        plan = replace(self.session.plan, options=self.form.options())
        self.outcome.clear()
        self._show_progress("Starting", 0)
        self.worker.submit(
            lambda job: train_model(project.folder, plan, job.progress),
            self._finish,
            self._fail,
            self._show_progress,
        )

    def _cancel(self) -> None:
        self.worker.cancel()
        self.stage.setText("Stopping…")
        self.outcome.say("Cancelled. The model is as it was.")

    def _finish(self, made: ProjectModel) -> None:
        self.session.adopt(made)
        if self.session.model is made:
            self.outcome.say("The new model is ready.", "", "Listen", self._go("Listen"))

    def _fail(self, error: TinyEarError) -> None:
        if isinstance(error, BudgetError):
            in_bytes = error.budget == "max_bytes"
            budget = self.form.max_bytes if in_bytes else self.form.max_gaussians
            retry = partial(self._retry, budget, error.smallest)
            self.outcome.say(str(error), "error", f"Use {error.smallest:,}", retry)
        else:
            self.outcome.say(str(error), "error")

    def _retry(self, budget: QSpinBox, value: int) -> None:
        budget.setValue(value)
        self._train()

    def _save(self) -> None:
        suggestion = f"{self.session.project.folder.name}.tear"
        made = self.session.model
        if made and (path := dialogs.ask_destination(self, "Save", suggestion, "Model (*.tear)")):
            self.session.disk.submit(
                lambda job: made.model.save(path),
                lambda _: self.session.reported.emit(f"Saved the model as {path}", ""),
                self.session.fail,
            )

    def _reset(self) -> None:
        self.worker.cancel()
        self.outcome.clear()
        self.form.set_options(self.session.project.settings.options)

    def _follow_settings(self) -> None:
        if (options := self.session.project.settings.options) != self._options:
            self._options = options
            self.form.set_options(options)

    def _go(self, page: str) -> partial[None]:
        return partial(self.wants.emit, page)

    def _show_progress(self, stage: str, done: float) -> None:
        self.stage.setText(f"{stage[:1].upper()}{stage[1:]}…")
        self.progress.setValue(round(100 * done))

    def _show_controls(self) -> None:
        project, busy = self.session.project, self.worker.busy
        takes = len(project.takes.kept)
        self.form.setEnabled(not busy)
        self.start.setText(f"Train with {count(takes, 'take')}" if takes else "Build the model")
        self.start.setEnabled(bool(project.commands) and not busy)
        self.cancel.setVisible(busy)
        self.progress.setVisible(busy)
        if not busy:
            pending = self.form.options() != project.settings.options
            self.stage.setText(
                "These settings take effect when you press the button." if pending else ""
            )

    def _show_model(self) -> None:
        made, status = self.session.model, model_status(self.session)
        action = "Go to Commands" if status.page == "Commands" else ""
        self.status.say(status.text, status.tone, action, self._go("Commands"))
        self.report.setVisible(made is not None)
        self.save.setEnabled(made is not None)
        if made:
            self.report.show_model(made)
        elif not self.worker.busy:
            self.outcome.clear()
        self._show_controls()
