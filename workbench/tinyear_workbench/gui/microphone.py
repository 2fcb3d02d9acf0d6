"""The microphone, as Qt signals."""

from PySide6.QtCore import QObject, Signal

from tinyear.errors import TinyEarError
from tinyear_workbench import sound
from tinyear_workbench.gui.worker import Job, Worker

POLL_SECONDS = 0.03


class MicrophoneFeed(QObject):
    """Opens and drains the device on a thread of its own, since drivers can take seconds."""

    heard = Signal(object)  # 16 kHz samples
    stopped = Signal()  # on request, or because the device was lost
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.devices: list[str] = []
        self.device: str | None = None  # None is the system's default
        self.on = False  # asked to run
        self.live = False  # and the device is open
        self.overflows = 0
        self.problem = ""
        self.worker = Worker("microphone", self)

    def scan(self) -> None:
        """Refresh the list of devices."""
        self.worker.submit(lambda job: sound.input_devices(), self._set_devices, self._fail)

    def choose(self, device: str | None) -> None:
        self.device, self.problem = device, ""
        self.changed.emit()
        if self.on:
            self.start()

    def start(self) -> None:
        self.worker.cancel()
        self.on, self.live, self.overflows, self.problem = True, False, 0, ""
        self.changed.emit()
        self.scan()
        self.worker.submit(self._capture, lambda _: None, self._fail)

    def stop(self) -> None:
        self.worker.cancel()
        was_on, self.on, self.live = self.on, False, False
        if was_on:
            self.stopped.emit()
        self.changed.emit()

    def _capture(self, job: Job) -> None:
        with sound.Microphone(self.device) as microphone:
            job.post(self._set_live, overflows := 0)
            while not job.stop.wait(POLL_SECONDS):
                if len(samples := microphone.read()):
                    job.post(self.heard.emit, samples)
                if microphone.overflows != overflows:
                    job.post(self._set_live, overflows := microphone.overflows)

    def _set_devices(self, devices: list[str]) -> None:
        self.devices = devices
        self.problem = "" if devices else "No microphone found."
        self.changed.emit()

    def _set_live(self, overflows: int) -> None:
        self.live, self.overflows = True, overflows
        self.changed.emit()

    def _fail(self, error: TinyEarError) -> None:
        self.problem = str(error)
        self.stop()
