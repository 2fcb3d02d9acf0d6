"""Large text for reading from across a desk."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tinyear_workbench.gui.theme import colour

FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
PIXEL_SIZES = (46, 38, 30, 24, 18, 14)


class Headline(QWidget):
    """Takes the largest type in which its text fits, so a long phrase never moves the page."""

    def __init__(self) -> None:
        super().__init__()
        self._text, self._tone = "", "text"
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setFixedHeight(84)

    def text(self) -> str:
        return self._text

    def say(self, text: str, tone: str = "text") -> None:
        self._text, self._tone = text, tone
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        font = self.font()
        font.setWeight(QFont.Weight.DemiBold)
        for size in PIXEL_SIZES if self._tone == "text" else PIXEL_SIZES[2:]:
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(self.rect(), FLAGS, self._text)
            if self.rect().contains(needed):
                break
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(colour(self._tone))
            painter.drawText(self.rect(), FLAGS, self._text)
