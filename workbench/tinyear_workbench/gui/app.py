"""Starting the window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tinyear_workbench.gui import theme
from tinyear_workbench.gui.window import Window
from tinyear_workbench.project.folder import Project, scratch_folder

# Drawing calls into Python hundreds of times, and each call waits this long for a busy worker.
SWITCH_SECONDS = 0.0001
COLLECTION_THRESHOLDS = (2000, 10, 1000)


def run(project: Path | None) -> int:
    """Show a project, made if its folder is missing or empty; with None, the scratch project.

    Returns the exit status. Raises TinyEarError if the project is damaged.
    """
    opened = Project.open_or_create(project or scratch_folder())
    sys.setswitchinterval(SWITCH_SECONDS)
    app = QApplication(["tinyear"])
    app.setApplicationName("TinyEar")
    theme.follow_system(app)
    window = Window(opened)
    window.show()
    # A full collection stops every thread for 0.2 s, and long command lists would set off many.
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)

    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: QTimer.singleShot(0, window.close))
    pulse = QTimer(window)  # Python sees a signal only while it runs
    pulse.timeout.connect(lambda: None)
    pulse.start(250)
    return app.exec()
