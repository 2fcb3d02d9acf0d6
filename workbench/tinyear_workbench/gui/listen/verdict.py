"""One result, in large."""

from PySide6.QtWidgets import QFrame

from tinyear.search.result import Candidate
from tinyear_workbench.gui.widgets.basics import (
    STRETCH,
    bar,
    centred,
    column,
    label,
    panel,
    restyle,
    row,
)
from tinyear_workbench.gui.widgets.headline import Headline
from tinyear_workbench.project.hearing import Heard

RUNNERS_UP = 3


class Verdict(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.headline = Headline()
        self.action = label(role="chip")
        self.action.setMaximumWidth(420)
        self.detail = centred(tone="muted")
        self.detail.setMaximumHeight(60)
        self._gauge = bar("Confidence")
        self._gauge.setFixedWidth(180)
        self.confidence = label(role="heading")
        self._sureness = panel(
            row(STRETCH, label("Confidence", tone="muted"), self._gauge, self.confidence, STRETCH)
        )
        self.runners_up = centred(role="small", tone="muted")
        self.runners_up.setMaximumHeight(54)
        chip = row(STRETCH, self.action, STRETCH)
        parts = (self.headline, chip, self.detail, self._sureness, self.runners_up)
        self.setLayout(column(STRETCH, *parts, STRETCH, spacing=12))

    def prompt(self, headline: str, detail: str = "") -> None:
        """Show that there is no result yet."""
        self.headline.say(headline, "muted")
        self._describe(detail)
        for part in (self.action, self._sureness, self.runners_up):
            part.hide()

    def show_heard(self, heard: Heard) -> None:
        result = heard.result
        if heard.error:
            self.prompt("Can't read this file", heard.error)
            return
        accepted = result.text is not None
        self.headline.say(result.text or "Not a command", "text" if accepted else "warning")
        self.action.setText(f"Action: {result.action or result.text}")
        self.action.setVisible(accepted)
        self._describe("" if accepted else f"Rejected: {result.reason}")
        self._gauge.setValue(round(100 * result.confidence))
        restyle(self._gauge, "tone", "" if accepted else "warning")
        self.confidence.setText(f"{result.confidence:.0%}")
        self._sureness.setVisible(bool(result.candidates))
        others = result.candidates[accepted:][:RUNNERS_UP]
        title = "Runners-up" if accepted else "Nearest"
        self.runners_up.setText(f"{title}:  " + "  ·  ".join(map(_ranked, others)))
        self.runners_up.setVisible(bool(others))

    def _describe(self, text: str) -> None:
        self.detail.setText(text)
        self.detail.setVisible(bool(text))


def _ranked(candidate: Candidate) -> str:
    return candidate.text + (f" ({candidate.behind:.1f} behind)" if candidate.behind else "")
