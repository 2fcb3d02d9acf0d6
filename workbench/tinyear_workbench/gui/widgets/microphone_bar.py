"""The choice of microphone, with its level."""

import math

import numpy as np
from PySide6.QtWidgets import QComboBox, QWidget

from tinyear.audio import Samples
from tinyear_workbench.gui.microphone import MicrophoneFeed
from tinyear_workbench.gui.widgets.basics import bar, count, label, restyle, row

RANGE_DB = 60
FALL_PERCENT = 3  # a chunk: slow enough for the eye to catch a peak


class MicrophoneBar(QWidget):
    def __init__(self, feed: MicrophoneFeed) -> None:
        super().__init__()
        self._feed = feed
        self.devices = QComboBox()
        self.devices.setAccessibleName("Microphone")
        self.devices.setFixedWidth(190)
        self.level = bar("Level")
        self.level.setFixedWidth(110)
        self.gaps = label(role="small", tone="warning")
        self.setLayout(row(label("Microphone", tone="muted"), self.devices, self.level, self.gaps))
        self.devices.activated.connect(lambda: feed.choose(self.devices.currentData()))
        feed.changed.connect(self._refresh)
        feed.heard.connect(self._measure)
        self._refresh()

    def _refresh(self) -> None:
        feed = self._feed
        # An unplugged choice stays listed: to show another would be a lie.
        devices = list(dict.fromkeys([None, *feed.devices, feed.device]))
        if devices != [self.devices.itemData(at) for at in range(self.devices.count())]:
            self.devices.clear()
            for device in devices:
                self.devices.addItem(device or "System default", device)
        self.devices.setCurrentIndex(devices.index(feed.device))
        self.gaps.setText(count(feed.overflows, "dropout"))
        self.gaps.setVisible(feed.overflows > 0)
        if not feed.live:
            self.level.setValue(0)

    def _measure(self, samples: Samples) -> None:
        peak = min(max(float(np.abs(samples).max()), 1e-6), 1.0)
        percent = round(100 * (1 + 20 * math.log10(peak) / RANGE_DB))
        self.level.setValue(max(percent, self.level.value() - FALL_PERCENT, 0))
        restyle(self.level, "tone", "error" if self.level.value() > 98 else "")
