"""Tables that stay quick at any length: only the rows in view are ever asked for."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tinyear_workbench.gui.theme import colour
from tinyear_workbench.gui.widgets.basics import tooltip

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
DISPLAY, TOOLTIP = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole


class Cell(NamedTuple):
    text: str
    tone: str = "text"


class Rows(QAbstractTableModel, Generic[Row]):
    """A sequence of records, and a function that gives a record's cells."""

    def __init__(self, headers: Sequence[str], cells: Callable[[Row], Sequence[Cell]]) -> None:
        super().__init__()
        self.headers = headers
        self.rows: Sequence[Row] = ()
        self._cells = cells

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Rows come and go at the end, so that the view keeps its place and its open editor."""
        old, new = len(self.rows), len(rows)
        if new > old:
            self.beginInsertRows(ROOT, old, new - 1)
            self.rows = rows
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(ROOT, new, old - 1)
            self.rows = rows
            self.endRemoveRows()
        self.rows = rows
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(new - 1, len(self.headers) - 1))

    def cell(self, index: Index) -> Cell:
        return self._cells(self.rows[index.row()])[index.column()]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        named = role == DISPLAY and orientation == Qt.Orientation.Horizontal
        return self.headers[section] if named else None

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role in (DISPLAY, Qt.ItemDataRole.AccessibleTextRole):
            return self.cell(index).text
        return tooltip(self.cell(index).text) if role == TOOLTIP else None


class CellDelegate(QStyledItemDelegate):
    """Draws a `Cell` with one call into Python, where Qt would make one for each of seven roles.

    Each call waits for the interpreter lock while a worker is busy.
    """

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, Rows)
        option.text, tone = model.cell(index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDisplay
        for role in (QPalette.ColorRole.Text, QPalette.ColorRole.HighlightedText):
            option.palette.setColor(role, colour(tone))


class Table(QTableView, Generic[Row]):
    """`widths` are in pixels, 0 for a share of the rest. `empty` shows while there are no rows."""

    moved = Signal()  # to another row

    def __init__(self, name: str, rows: Rows[Row], widths: Sequence[int], empty: str = "") -> None:
        super().__init__()
        self.rows, self.empty = rows, empty
        rows.setParent(self)
        self.setModel(rows)
        self.setItemDelegate(CellDelegate(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(32)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        # To paint itself a header asks whether whole columns are selected, which visits every row.
        header.setSelectionModel(QItemSelectionModel(rows, header))
        for column, width in enumerate(widths):
            if width:
                header.resizeSection(column, width)
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self.moved)

    def current(self) -> Row | None:
        at = self.currentIndex().row()
        return self.rows.rows[at] if 0 <= at < len(self.rows.rows) else None

    def go_to(self, row: int) -> None:
        # The view's own method would extend the selection while Ctrl is held, as in a paste.
        flag = QItemSelectionModel.SelectionFlag
        index = self.rows.index(row, 0)
        self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)

    def selected_rows(self) -> set[int]:
        spans = self.selectionModel().selection().toList()
        return {row for span in spans for row in range(span.top(), span.bottom() + 1)}

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(16, 0, -16, 0), flags, self.empty)
