"""The project's takes, latest first."""

from tinyear.audio import Recording
from tinyear.corpus import Clip
from tinyear_workbench import sound
from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.widgets.basics import Card, button, column, row
from tinyear_workbench.gui.widgets.table import Cell, Rows, Table
from tinyear_workbench.gui.worker import Job, Worker
from tinyear_workbench.project.takes import delete_take, restore_take


class TakeList(Card):
    def __init__(self, session: Session) -> None:
        rows = Rows[Clip](("Take", "Speaker"), lambda c: (Cell(c.text), Cell(c.speaker, "muted")))
        self.table = Table("Takes", rows, (0, 90), "Takes appear here, saved as you make them.")
        self.play = button("Play", self._play)
        self.delete = button("Delete", self._delete)
        self.restore = button("Undelete", lambda: session.change_takes(restore_take))
        buttons = row(self.play, self.delete, self.restore)
        super().__init__(column(self.table, buttons), width=280, margin=6)
        self._session = session
        self.player = Worker("player", self)
        self.table.doubleClicked.connect(self._play)
        session.takes_changed.connect(self._refresh)

    def _refresh(self) -> None:
        takes = self._session.project.takes
        grew = len(takes.kept) > len(self.table.rows.rows)
        self.table.rows.set_rows(takes.kept[::-1])
        if grew or self.table.current() is None:
            self.table.go_to(0)
        self.play.setEnabled(bool(takes.kept))
        self.delete.setEnabled(bool(takes.kept))
        self.restore.setEnabled(bool(takes.deleted))

    def _play(self) -> None:
        if clip := self.table.current():
            self.player.cancel()
            self.player.submit(lambda job: _play(clip, job), lambda _: None, self._session.fail)

    def _delete(self) -> None:
        if clip := self.table.current():
            self._session.change_takes(lambda folder: delete_take(folder, clip))


def _play(clip: Clip, job: Job) -> None:
    with Recording(clip.audio) as recording:
        samples = recording.read(clip.start, clip.end)
    sound.play(samples, job.stop)
