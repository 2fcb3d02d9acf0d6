"""The list of pages, with the project and its model always in view."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame

from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.status import kilobytes
from tinyear_workbench.gui.theme import icon
from tinyear_workbench.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    count,
    label,
    row,
    tooltip,
)

WIDTH = 184


class Sidebar(QFrame):
    chosen = Signal(str)

    def __init__(self, session: Session, pages: Sequence[str]) -> None:
        super().__init__()
        self._session = session
        self.buttons = {
            name: button(f"  {name}", partial(self.chosen.emit, name)) for name in pages
        }
        for name, each in self.buttons.items():
            each.setIcon(icon(name.lower()))
            each.setIconSize(QSize(19, 19))
            each.setCheckable(True)
            each.setAutoExclusive(True)
        logo = label()
        logo.setPixmap(icon("tinyear").pixmap(28))
        brand = row(logo, label("TinyEar", "title"), STRETCH, spacing=10)
        brand.setContentsMargins(8, 6, 0, 18)
        self._project = label(role="heading")
        self._contents = label(role="small", tone="muted", wrap=True)
        self._model = label(role="small", tone="muted", wrap=True)
        facts = column(self._project, self._contents, self._model, spacing=3)
        facts.setContentsMargins(8, 0, 0, 4)
        layout = column(brand, *self.buttons.values(), STRETCH, facts, spacing=4)
        layout.setContentsMargins(10, 14, 10, 14)
        self.setLayout(layout)
        self.setFixedWidth(WIDTH)
        session.model_changed.connect(self._refresh)
        session.takes_changed.connect(self._refresh)
        session.progressed.connect(self._show_progress)

    def _refresh(self) -> None:
        session, project = self._session, self._session.project
        metrics = self._project.fontMetrics()
        name = metrics.elidedText(project.folder.name, Qt.TextElideMode.ElideRight, WIDTH - 44)
        self._project.setText(name)
        self._project.setToolTip(tooltip(str(project.folder)))
        commands, takes = len(project.commands), len(project.takes.kept)
        self._contents.setText(f"{count(commands, 'command')}, {count(takes, 'take')}")
        if session.model:
            self._model.setText(f"Model ready, {kilobytes(session.model.summary['bytes'])}")
        else:
            building = project.commands and not session.model_problem
            self._model.setText("Building the model…" if building else "No model")

    def _show_progress(self, stage: str, done: float) -> None:
        if not self._session.model:
            self._model.setText(f"{stage}… {done:.0%}" if done else f"{stage}…")
