"""Settings for the methods: what each does, and its parameters. Changes apply at once."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QDialog, QDoubleSpinBox, QFormLayout, QListWidget, QStackedWidget, QWidget

from app.window.preferences import Preferences
from app.window.theme import scaled
from app.window.widgets import STRETCH, Button, Label, column, row

if TYPE_CHECKING:
    from core.summarizers.method import Method


class MethodPage(QWidget):
    def __init__(self, method: "Method", preferences: Preferences) -> None:
        from core.summarizers.method import Choice

        super().__init__()
        self._method, self._preferences = method, preferences
        self.fields: dict[str, QComboBox | QDoubleSpinBox] = {}
        form = QFormLayout()
        form.setVerticalSpacing(8)
        for parameter in method.parameters:
            field: QComboBox | QDoubleSpinBox
            if isinstance(parameter, Choice):
                field = QComboBox()
                field.addItems(parameter.options)
                field.currentTextChanged.connect(partial(self._set, parameter.name))
            else:
                field = QDoubleSpinBox(minimum=parameter.lowest, maximum=parameter.highest)
                field.setKeyboardTracking(False)
                field.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
                field.setSingleStep(0.05 if parameter.highest <= 1 else 0.5)
                field.valueChanged.connect(partial(self._set, parameter.name))
            field.setAccessibleName(parameter.label)
            field.setFixedWidth(scaled(130))
            self.fields[parameter.name] = field
            form.addRow(row(Label(parameter.label), field))
        self.use_button = Button("Use this method", partial(preferences.set, method=method.name), "primary")
        self.reset_button = Button("Reset parameters", partial(self._save, {}))
        text = Label(method.label, "heading"), Label(method.description, "muted")
        self.setLayout(column(*text, form, STRETCH, row(self.reset_button, STRETCH, self.use_button), spacing=12))
        self.reset_button.setVisible(bool(method.parameters))
        preferences.changed.connect(self._show)
        self._show()

    @property
    def _chosen(self) -> dict[str, float | str]:
        return self._preferences.now.parameters.get(self._method.name, {})

    def _set(self, name: str, value: float | str) -> None:
        if value != self._method.values(self._chosen)[name]:
            self._save(self._chosen | {name: value})

    def _save(self, values: dict[str, float | str]) -> None:
        self._preferences.set(parameters=self._preferences.now.parameters | {self._method.name: values})

    def _show(self) -> None:
        for name, value in self._method.values(self._chosen).items():
            field = self.fields[name]
            if isinstance(field, QComboBox):
                field.setCurrentText(str(value))
            else:
                field.setValue(float(value))
        in_use = self._preferences.now.method == self._method.name
        self.use_button.setText("In use" if in_use else "Use this method")
        self.use_button.setEnabled(not in_use)
        self.reset_button.setEnabled(bool(self._chosen))


class MethodsDialog(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences, methods: list["Method"]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Methods")
        self.resize(720, 460)
        self.finished.connect(self.deleteLater)
        self.pages = {method.name: MethodPage(method, preferences) for method in methods}
        names, stack = QListWidget(), QStackedWidget()
        names.setAccessibleName("Methods")
        names.setFixedWidth(scaled(200))
        for method in methods:
            names.addItem(method.label)
            stack.addWidget(self.pages[method.name])
        names.currentRowChanged.connect(stack.setCurrentIndex)
        names.setCurrentRow(next((row for row, name in enumerate(self.pages) if name == preferences.now.method), 0))
        self.setLayout(row(names, stack, margins=(14, 18, 22, 18), spacing=20))
