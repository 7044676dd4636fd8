"""Asking for a file's name."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget


def ask_where_to_save(parent: QWidget, title: str, kind: str, suggested: Path) -> Path | None:
    """A name that is typed without a suffix gets the suggested one's."""
    dialog = QFileDialog(parent, title, str(suggested.parent))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suggested.suffix})")
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(suggested.name)
    accepted = dialog.exec()
    dialog.deleteLater()
    return Path(dialog.selectedFiles()[0]) if accepted else None
