"""The settings, each saved as it changes."""

from contextlib import ExitStack
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLabel, QLineEdit, QSpinBox, QWidget

from edgevox_chess.engine import find_engine
from edgevox_chess.errors import ChessError
from edgevox_chess.nodes import NAME
from edgevox_chess.personas import PERSONAS
from edgevox_chess.settings import MAX_LEVEL, Settings


class SettingsView(QWidget):
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.persona, self.level, self.engine = QComboBox(), QSpinBox(), QLineEdit()
        self.needs_name = QCheckBox(f'Needs "{NAME}"')
        self.needs_name.setToolTip("Speech counts only if it begins or ends with the name.")
        self.careful = QCheckBox("Ask me whenever two legal moves sound alike")
        self.level.setMaximum(MAX_LEVEL)
        for name, persona in PERSONAS.items():
            self.persona.addItem(persona.title, name)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for row, column, title, field in (
            (0, 0, "Opponent", self.persona),
            (0, 2, "Level", self.level),
            (1, 0, "Engine", self.engine),
        ):
            grid.addWidget(QLabel(title), row, column)
            grid.addWidget(field, row, column + 1)
        grid.addWidget(self.needs_name, 1, 2, 1, 2)
        grid.addWidget(self.careful, 2, 0, 1, 4)
        self.careful.toggled.connect(lambda is_on: self._change(careful=is_on))
        self.persona.currentIndexChanged.connect(lambda: self._change(persona=self.persona.currentData()))
        self.level.valueChanged.connect(lambda level: self._change(level=level))
        self.needs_name.toggled.connect(lambda is_on: self._change(needs_name=is_on))
        self.engine.editingFinished.connect(self._change_engine)

    def show_settings(self, settings: Settings) -> None:
        with ExitStack() as stack:
            for field in (self.persona, self.level, self.needs_name, self.careful):
                stack.enter_context(QSignalBlocker(field))
            self.careful.setChecked(settings.careful)
            self.persona.setCurrentIndex(self.persona.findData(settings.persona))
            self.level.setValue(settings.level)
            self.needs_name.setChecked(settings.needs_name)
        if not self.engine.isModified():
            self.engine.setText(settings.engine)

    def _change_engine(self) -> None:
        if self.engine.isModified():
            self.engine.setModified(False)
            self._change(engine=self.engine.text())

    def _change(self, **values: Any) -> None:
        try:
            if "engine" in values:
                find_engine(values["engine"])
            Settings.change(**values)
        except ChessError as error:
            self.refused.emit(error.in_full)
