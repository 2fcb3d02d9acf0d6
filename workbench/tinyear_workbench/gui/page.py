"""What every page has in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.widgets.basics import STRETCH, Item, column, label, row


class Page(QWidget):
    """A heading with tools beside it, over the `body` that a subclass fills."""

    name: str  # also its icon's, in lower case
    purpose: str
    wants = Signal(str)  # another page, by name

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def enter(self) -> None:
        """The user has come to this page."""

    def leave(self) -> None:
        """The user is going to another page or project, or closing the window."""

    def lay_out(self, tools: list[Item], *body: Item) -> None:
        """The last item of `body` takes the spare height."""
        heading = column(label(self.name, "title"), label(self.purpose, tone="muted"), spacing=0)
        layout = column(row(heading, STRETCH, *tools), *body, spacing=12)
        layout.setStretch(len(body), 1)
        self.setLayout(layout)
