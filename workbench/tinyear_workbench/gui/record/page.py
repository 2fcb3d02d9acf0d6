"""The Record page."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox

from tinyear.audio import Samples
from tinyear.language.commands import Command
from tinyear_workbench.gui.page import Page
from tinyear_workbench.gui.record.recorder import Recorder, State
from tinyear_workbench.gui.record.take_list import TakeList
from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.widgets.basics import (
    STRETCH,
    Card,
    button,
    centred,
    column,
    label,
    restyle,
    row,
)
from tinyear_workbench.gui.widgets.headline import Headline
from tinyear_workbench.gui.widgets.microphone_bar import MicrophoneBar
from tinyear_workbench.gui.widgets.notice import Notice
from tinyear_workbench.gui.widgets.table import Cell, Rows, Table
from tinyear_workbench.gui.widgets.waveform import Waveform
from tinyear_workbench.project.editing import tidy

BUTTON_AND_HINT = {
    State.IDLE: ("Record", "Press Space, say the command, and press Space again."),
    State.RECORDING: ("Stop", "Recording. Press Space when you have said it."),
    State.SAVING: ("Saving…", "Saving the take."),
    State.UNSAVED: ("Save again", "The last take could not be saved. It is held until it is."),
}


class RecordPage(Page):
    name = "Record"
    purpose = "Takes of your voice, and of other people's, make the model better."

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.recorder = Recorder(session, self)
        self._counts: Counter[str] = Counter()  # of the present speaker's takes, by phrase
        self._warned = False
        self.speaker = QComboBox()
        self.speaker.setAccessibleName("Speaker")
        self.speaker.setEditable(True)
        self.speaker.setCompleter(None)  # type: ignore[arg-type]  # "Al" must not become "Alice"
        self.speaker.setFixedWidth(130)
        self.microphone = MicrophoneBar(session.microphone)
        self.notice = Notice()
        self.prompts = Table("Prompts", Rows(("Command", "Takes"), self._prompt_cells), (0, 58))
        self._place = centred(tone="muted")
        self.prompt = Headline()
        self.prompt.setFixedHeight(130)
        self._reading = centred(role="lead", tone="muted")
        self._reading.setMaximumHeight(48)
        self.waveform = Waveform()
        self.record = button("", self.toggle, "primary")
        self.record.setMinimumWidth(130)
        self._back = button("Back", lambda: self._step(-1))
        self._skip = button("Skip", lambda: self._step(1))
        self._hint = centred(role="small", tone="muted")
        self.takes = TakeList(session)
        buttons = row(STRETCH, self._back, self.record, self._skip, STRETCH)
        stage = column(
            self._place,
            STRETCH,
            self.prompt,
            self._reading,
            STRETCH,
            self.waveform,
            buttons,
            self._hint,
            spacing=12,
        )
        prompts = Card(column(self.prompts), width=240, margin=6)
        self.lay_out(
            [label("Speaker", tone="muted"), self.speaker, self.microphone],
            self.notice,
            row(prompts, Card(stage, margin=20), self.takes, spacing=12),
        )

        QShortcut(QKeySequence(Qt.Key.Key_Space), self, self.toggle).setAutoRepeat(False)
        self.speaker.currentTextChanged.connect(self._count_takes)
        self.speaker.activated.connect(self._start_at_a_gap)
        self.prompts.moved.connect(self._refresh)
        self.recorder.changed.connect(self._refresh)
        self.recorder.saved.connect(self._move_on)
        session.opened.connect(self._show_speakers)
        session.commands_changed.connect(self._show_prompts)
        session.review_changed.connect(self._refresh)
        session.takes_changed.connect(self._count_takes)
        session.microphone.changed.connect(self._refresh)
        session.microphone.heard.connect(self._draw)

    def enter(self) -> None:
        self.waveform.clear()
        self._start_at_a_gap()
        self.session.microphone.start()

    def leave(self) -> None:
        self.takes.player.cancel()
        self.session.microphone.stop()

    def may_close(self) -> bool:
        """False the first time that closing would lose a take."""
        if self.recorder.state is not State.UNSAVED or self._warned:
            return True
        self._warned = True
        self.wants.emit(self.name)
        self.session.reported.emit("A take is not saved. Close again to discard it.", "error")
        return False

    def toggle(self) -> None:
        if self.recorder.state is State.RECORDING:
            self.recorder.finish()
        elif self.recorder.state is State.UNSAVED:
            self.recorder.save()
        elif self.session.microphone.live and (command := self.prompts.current()):
            self.takes.player.cancel()
            self.prompts.setFocus()  # or Space would go to the speaker's name
            self.recorder.begin(command.phrase, self.speaker.currentText())

    def _prompt_cells(self, command: Command) -> tuple[Cell, Cell]:
        takes = self._counts[command.phrase]
        return Cell(command.phrase), Cell(str(takes), "accent" if takes else "faint")

    def _show_prompts(self) -> None:
        self.prompts.rows.set_rows(self.session.project.commands)
        if self.prompts.current() is None:
            self.prompts.go_to(0)
        self._refresh()

    def _show_speakers(self) -> None:
        latest_first = (clip.speaker for clip in reversed(self.session.project.takes.kept))
        self.speaker.clear()
        self.speaker.addItems(list(dict.fromkeys(latest_first)) or ["Me"])

    def _count_takes(self) -> None:
        speaker, takes = tidy(self.speaker.currentText()), self.session.project.takes.kept
        self._counts = Counter(clip.text for clip in takes if clip.speaker == speaker)
        self.prompts.viewport().update()

    def _start_at_a_gap(self) -> None:
        if counts := [self._counts[command.phrase] for command in self.prompts.rows.rows]:
            self.prompts.go_to(counts.index(min(counts)))
        self.prompts.setFocus()

    def _move_on(self) -> None:
        self._warned = False
        if self.speaker.findText(speaker := self.speaker.currentText()) < 0:
            self.speaker.addItem(speaker)
        if self.recorder.silent:
            text = "That take is silent. Is the microphone muted, or the wrong one chosen?"
            self.session.reported.emit(text, "warning")
        else:
            self._step(1)

    def _step(self, by: int) -> None:
        if total := len(self.prompts.rows.rows):
            self.prompts.go_to((self.prompts.currentIndex().row() + by) % total)

    def _draw(self, samples: Samples) -> None:
        if self.isVisible():
            self.waveform.append(samples)

    def _refresh(self) -> None:
        microphone, state = self.session.microphone, self.recorder.state
        command = self.prompts.current()
        self._show_prompt(command)
        text, hint = BUTTON_AND_HINT[state]
        ready = state is State.IDLE and microphone.live and command is not None
        self.record.setText(text)
        self.record.setEnabled(ready or state in (State.RECORDING, State.UNSAVED))
        restyle(self.record, "role", "stop" if state is State.RECORDING else "primary")
        self._hint.setText(hint if ready or state is not State.IDLE else "")
        restyle(self._hint, "tone", "muted" if state in (State.IDLE, State.SAVING) else "error")
        for control in (self._back, self._skip):
            control.setEnabled(state is State.IDLE and command is not None)
        for setting in (self.speaker, self.microphone.devices):
            setting.setEnabled(state is not State.RECORDING)
        if command is None:
            text = "There are no commands to record yet."
            self.notice.say(text, "", "Go to Commands", lambda: self.wants.emit("Commands"))
        else:
            self.notice.say(microphone.problem, "error", "Try again", microphone.start)

    def _show_prompt(self, command: Command | None) -> None:
        if self.recorder.state is State.RECORDING and self.prompt.text():
            return  # the prompt is the take's label
        if command is None:
            self.prompt.say("Nothing to say yet", "faint")
            self._place.clear()
            self._reading.clear()
            return
        check = self.session.review.checks.get(command)
        at, total = self.prompts.currentIndex().row() + 1, len(self.prompts.rows.rows)
        self._place.setText(f"Command {at:,} of {total:,}")
        self.prompt.say(command.phrase)
        self._reading.setText(check.readings[0].text if check and check.readings else "")
