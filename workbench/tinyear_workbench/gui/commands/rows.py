"""The commands as an editable table."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt

from tinyear.language.commands import Command
from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.widgets.table import Cell, Index, Rows
from tinyear_workbench.project.editing import tidy
from tinyear_workbench.project.review import Check

PHRASE, ACTION, READING, NOTE = range(4)
EDIT = Qt.ItemDataRole.EditRole


class CommandRows(Rows[Command]):
    def __init__(self, session: Session) -> None:
        super().__init__(("Phrase", "Action", "Reading", "Note"), self._cells_of)
        self._session = session

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() == NOTE else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != EDIT:
            return super().data(index, role)
        command = self.rows[index.row()]
        return (command.phrase, command.action, command.pronunciation, "")[index.column()]

    def setData(self, index: Index, value: Any, role: int = EDIT) -> bool:
        command, text = self.rows[index.row()], tidy(value)
        if index.column() == ACTION:
            command = replace(command, action=text)
        elif index.column() == READING:
            command = replace(command, pronunciation=text)
        elif text and text != command.phrase:  # the old phrase's reading would be wrong
            command = replace(command, phrase=text, pronunciation="")
        return self.change(index.row(), command)

    def change(self, row: int, command: Command) -> bool:
        return self._session.set_commands([*self.rows[:row], command, *self.rows[row + 1 :]])

    def _cells_of(self, command: Command) -> tuple[Cell, ...]:
        check = self._session.review.checks.get(command)
        action = Cell(command.action) if command.action else Cell("—", "faint")
        if check is None:
            return Cell(command.phrase), action, Cell("…", "faint"), Cell("")
        if check.problem:
            reading = Cell(command.pronunciation or check.problem, "error")
        else:
            tone = "warning" if check.guessed else "accent" if command.pronunciation else "muted"
            reading = Cell(check.readings[0].text, tone)
        return Cell(command.phrase), action, reading, _note(command, check)


def _note(command: Command, check: Check) -> Cell:
    if check.problem:
        return Cell("Left out", "error")
    if check.twin:
        return Cell("Sounds alike", "warning")
    if check.guessed:
        return Cell("Guessed", "warning")
    if command.pronunciation:
        return Cell("Your reading", "accent")
    return Cell(f"{len(check.readings)} readings" if len(check.readings) > 1 else "", "muted")
