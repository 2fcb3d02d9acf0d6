"""Messages that stay in the page, so that nothing interrupts with a dialog."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QSizePolicy

from tinyear_workbench.gui.widgets.basics import button, label, restyle, row


class Notice(QFrame):
    """A tinted line of text with at most one button. Hidden while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self._label = label(wrap=True)
        self._act: Callable[[], object] = self.clear
        self.button = button("", lambda: self._act())
        layout = row(self._label, self.button, spacing=12)
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)
        self._label.setMinimumHeight(26)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def say(
        self,
        text: str,
        tone: str = "",
        action: str = "",
        act: Callable[[], object] | None = None,
    ) -> None:
        """`action` names the button; without `act` it dismisses the notice."""
        word = text.partition(" ")[0]  # the engine's messages start small, and paths must stay so
        self._label.setText(text[0].upper() + text[1:] if word.isalpha() else text)
        self._act = act or self.clear
        self.button.setText(action)
        self.button.setVisible(bool(action))
        restyle(self, "tone", tone)
        self.setVisible(bool(text))

    def clear(self) -> None:
        self.say("")
