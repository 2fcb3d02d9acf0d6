"""The options of a training run."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QSpinBox, QVBoxLayout, QWidget

from tinyear.recipes import RECIPES
from tinyear.training.build import BuildOptions
from tinyear_workbench.gui.widgets.basics import column, label, row
from tinyear_workbench.project.settings import LARGEST_BUDGET

UNITS = {
    "triphone": "Models each sound in the context of its neighbours. The usual choice.",
    "monophone": "One model a sound, whatever surrounds it. For the smallest budgets.",
}
LEAST_BYTES = 1000


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.units = _choice("Units", list(UNITS))
        self.recipe = _choice("Recipe", list(RECIPES))
        self.max_bytes = _budget("Model size", LEAST_BYTES, 10_000, " bytes")
        self.max_gaussians = _budget("Gaussians a frame", 1, 10, "")
        self._units_help = label(role="small", tone="muted", wrap=True)
        self._recipe_help = label(role="small", tone="muted", wrap=True)
        limits = "Hard limits: the whole model file, and the work in every 10 ms of sound."
        budgets = column(
            row(_field(self.max_bytes), _field(self.max_gaussians)),
            label(limits, "small", "muted", wrap=True),
            spacing=5,
        )
        units = _field(self.units, self._units_help)
        self.setLayout(column(budgets, units, _field(self.recipe, self._recipe_help), spacing=16))
        for choice in (self.units, self.recipe):
            choice.currentIndexChanged.connect(self._explain)
        for budget in (self.max_bytes, self.max_gaussians):
            budget.valueChanged.connect(self._explain)
        self._explain()

    def options(self) -> BuildOptions:
        for budget in (self.max_bytes, self.max_gaussians):
            budget.interpretText()
        return BuildOptions(
            max_bytes=self.max_bytes.value(),
            max_gaussians=self.max_gaussians.value(),
            units=self.units.currentData(),
            recipe=self.recipe.currentData(),
        )

    def set_options(self, options: BuildOptions) -> None:
        self.units.setCurrentIndex(self.units.findData(options.units))
        self.recipe.setCurrentIndex(self.recipe.findData(options.recipe))
        self.max_bytes.setValue(options.max_bytes)
        self.max_gaussians.setValue(options.max_gaussians)

    def _explain(self) -> None:
        self._units_help.setText(UNITS[self.units.currentData()])
        self._recipe_help.setText(RECIPES[self.recipe.currentData()].description)
        self.changed.emit()


def _choice(name: str, values: list[str]) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    for value in values:
        made.addItem(value.capitalize(), value)
    return made


def _budget(name: str, least: int, step: int, suffix: str) -> QSpinBox:
    made = QSpinBox()
    made.setAccessibleName(name)
    made.setRange(least, LARGEST_BUDGET)
    made.setSingleStep(step)
    made.setSuffix(suffix)
    made.setGroupSeparatorShown(True)
    made.setKeyboardTracking(False)
    made.setMinimumWidth(120)
    made.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    made.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return made


def _field(control: QWidget, *help: QWidget) -> QVBoxLayout:
    return column(label(control.accessibleName(), "heading"), control, *help, spacing=5)
