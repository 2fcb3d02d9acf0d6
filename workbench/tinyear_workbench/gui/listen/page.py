"""The Listen page."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QSlider

from tinyear.audio import Samples
from tinyear_workbench.gui import dialogs
from tinyear_workbench.gui.listen.listener import Listener
from tinyear_workbench.gui.listen.verdict import Verdict
from tinyear_workbench.gui.page import Page
from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.status import model_status
from tinyear_workbench.gui.widgets.basics import (
    STRETCH,
    Card,
    button,
    column,
    count,
    label,
    restyle,
    row,
    tooltip,
)
from tinyear_workbench.gui.widgets.microphone_bar import MicrophoneBar
from tinyear_workbench.gui.widgets.notice import Notice
from tinyear_workbench.gui.widgets.table import Cell, Rows, Table
from tinyear_workbench.gui.widgets.waveform import Waveform
from tinyear_workbench.project.hearing import Heard

HISTORY = 500
SOUND_FILES = "Sound (*.wav *.flac *.ogg *.opus *.mp3 *.aif *.aiff)"


class ListenPage(Page):
    name = "Listen"
    purpose = "Talk to the model exactly as your device will run it."

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.listener = Listener(session, self)
        self._shown: Heard | None = None
        self.status = Notice()
        self.trouble = Notice()
        self.wakefulness = label(role="chip")
        self.wakefulness.setMaximumWidth(420)
        self.verdict = Verdict()
        self.waveform = Waveform()
        self.start = button("", self.toggle, "primary")
        self.start.setMinimumWidth(140)
        self.open = button("Open files…", self._open_files)
        self.sensitivity = QSlider(Qt.Orientation.Horizontal)
        self.sensitivity.setAccessibleName("Sensitivity")
        self.sensitivity.setToolTip(tooltip("Higher accepts more: commands, and other sounds too."))
        self.sensitivity.setRange(0, 100)
        self.sensitivity.setSingleStep(5)
        self.sensitivity.setTracking(False)
        self.sensitivity.setFixedWidth(120)
        self._level = label("50%")
        self._level.setFixedWidth(38)
        rows = Rows(("Heard", "Sure", "From"), _history_cells)
        self.history = Table("History", rows, (0, 58, 104), "What is heard is listed here.")
        controls = row(self.start, self.open, STRETCH, label("Sensitivity", tone="muted"))
        controls.addLayout(row(self.sensitivity, self._level))
        state = row(STRETCH, self.wakefulness, STRETCH)
        stage = column(state, self.verdict, self.waveform, controls, spacing=16)
        stage.setStretchFactor(self.verdict, 1)
        history = Card(column(self.history), width=350, margin=6)
        self.lay_out(
            [MicrophoneBar(session.microphone)],
            self.status,
            self.trouble,
            row(Card(stage, margin=20), history, spacing=12),
        )
        self.setAcceptDrops(True)

        QShortcut(QKeySequence(Qt.Key.Key_Space), self, self.toggle).setAutoRepeat(False)
        self.sensitivity.valueChanged.connect(lambda value: session.set_sensitivity(value / 100))
        self.sensitivity.sliderMoved.connect(lambda value: self._level.setText(f"{value}%"))
        self.history.moved.connect(self._show_chosen)
        self.history.clicked.connect(self._show_chosen)
        self.listener.heard.connect(self._add)
        self.listener.woke.connect(self._await_command)
        self.listener.changed.connect(self._refresh)
        session.opened.connect(lambda: self.history.rows.set_rows(()))
        session.model_changed.connect(self._forget_result)
        session.settings_changed.connect(self._show_sensitivity)
        session.takes_changed.connect(self._refresh)
        session.microphone.changed.connect(self._refresh)
        session.microphone.heard.connect(self._draw)

    def enter(self) -> None:
        self.session.microphone.scan()
        self.history.setFocus()

    def leave(self) -> None:
        if self.listener.live:
            self.listener.stop()

    def toggle(self) -> None:
        if self.listener.live or self.listener.files:
            self.listener.stop()
        elif self.listener.possible:
            self.listener.start()
            self._forget_result()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self.listener.possible and bool(_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        self.listener.hear_files(_files(event))
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes its file
        event.accept()

    def _open_files(self) -> None:
        if paths := dialogs.ask_files(self, "Recognize sound files", SOUND_FILES):
            self.listener.hear_files(paths)

    def _draw(self, samples: Samples) -> None:
        if self.listener.live:
            self.waveform.append(samples)

    def _add(self, heard: Heard) -> None:
        self.history.rows.set_rows([heard, *self.history.rows.rows][:HISTORY])
        self.history.go_to(0)
        self._show_chosen()

    def _show_chosen(self) -> None:
        self._shown = self.history.current()
        if self._shown and not self.listener.live:
            self.waveform.show_recording(self._shown.samples)
        self._refresh()

    def _await_command(self) -> None:
        self._shown = None
        self._refresh()

    def _forget_result(self) -> None:
        self.waveform.clear()
        self._await_command()

    def _show_sensitivity(self) -> None:
        percent = round(100 * self.session.project.settings.sensitivity)
        with QSignalBlocker(self.sensitivity):
            self.sensitivity.setValue(percent)
        self._level.setText(f"{percent}%")

    def _refresh(self) -> None:
        listener, status = self.listener, model_status(self.session)
        go = partial(self.wants.emit, status.page)
        self.status.say(status.text, status.tone, status.page and f"Go to {status.page}", go)
        problem = self.session.microphone.problem
        self.trouble.say(problem and f"{problem} You can drop sound files here instead.", "warning")
        if listener.files:
            self.start.setText(f"Cancel {count(len(listener.files), 'file')}")
        else:
            self.start.setText("Stop listening" if listener.live else "Start listening")
        restyle(self.start, "role", "stop" if listener.live or listener.files else "primary")
        self.start.setEnabled(listener.possible)
        self.open.setEnabled(listener.possible)
        self._show_wakefulness()
        if self._shown:
            self.verdict.show_heard(self._shown)
        else:
            self.verdict.prompt(*self._invitation())

    def _show_wakefulness(self) -> None:
        listener, phrase = self.listener, self.session.project.settings.wake_phrase
        text = "Awake: say a command" if listener.awake else f"Asleep until you say: {phrase}"
        self.wakefulness.setText(text)
        restyle(self.wakefulness, "tone", "" if listener.awake else "muted")
        self.wakefulness.setVisible(bool(phrase) and listener.live and listener.ready)

    def _invitation(self) -> tuple[str, str]:
        listener = self.listener
        if not listener.possible:
            return "Nothing to listen for yet", ""
        if not listener.live and not listener.files:
            return "Ready when you are", "Press Space to start listening, or drop sound files here."
        if not listener.ready:
            return "Getting ready…", "The first time after installing, this can take a minute."
        if listener.files:
            return "Recognizing…", ""
        if not self.session.microphone.live:
            return "Opening the microphone…", ""
        some = "  ·  ".join(command.phrase for command in self.session.review.readable[:3])
        verb = "Say" if listener.awake else "Say the wake phrase, then"
        return "Listening…", f"{verb} a command, such as:  {some}"


def _files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def _history_cells(heard: Heard) -> tuple[Cell, ...]:
    result, source = heard.result, Cell(heard.source, "muted")
    if heard.error:
        return Cell("Unreadable file", "error"), Cell(""), source
    nearest = f" ({result.candidates[0].text}?)" if result.candidates else ""
    text = Cell(f"Rejected{nearest}", "warning") if result.text is None else Cell(result.text)
    return text, Cell(f"{result.confidence:.0%}", "muted"), source
