"""The strip in which a note stands."""

from PySide6.QtWidgets import QFrame, QProgressBar

from desktop_app.ui.notes import Notes, Remedy
from desktop_app.ui.widgets.fields import Button
from desktop_app.ui.widgets.layout import Label, empty, row
from desktop_app.ui.words import rich, translate


class NoteBar(QFrame):
    def __init__(self, notes: Notes) -> None:
        super().__init__()
        self.setObjectName("note")
        self._notes = notes
        self._remedies: tuple[Remedy, ...] = ()
        self.label, self.progress = Label(wrap=True, rich=True), QProgressBar()
        self.progress.setAccessibleName(self.tr("Progress"))
        self.progress.setTextVisible(False)
        self.progress.setFixedWidth(200)
        self._buttons = row()
        layout = row(self.label, self.progress, self._buttons, grow=self.label)
        layout.setContentsMargins(14, 6, 8, 6)
        self.setLayout(layout)
        self.hide()
        notes.changed.connect(self.refresh)

    def refresh(self) -> None:
        note = self._notes.current
        self.setVisible(note is not None)
        if note is None:
            return
        self.label.setText(rich(note.message))
        self.progress.setVisible(note.share is not None)
        self.progress.setValue(round(100 * (note.share or 0)))
        if note.remedies != self._remedies:
            self._remedies = note.remedies
            empty(self._buttons)
            for each in note.remedies:
                button = Button(translate(each.title), translate(each.hint))
                button.clicked.connect(self._accept)
                self._buttons.addWidget(button)

    def _accept(self) -> None:
        button = self.sender()
        assert isinstance(button, Button)
        self._remedies[self._buttons.indexOf(button)].run()
