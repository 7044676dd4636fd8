"""Takes the README's screenshots from the real window."""

from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from desktop_app.models.protocol import Unit
from desktop_app.training.presets import with_dataset
from desktop_app.ui.main_window import MainWindow
from desktop_app.ui.style import apply_style


def idle(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_for(window: MainWindow, unit: Unit, count: int) -> None:
    session = window.session
    session.seek(unit, count)
    while not (session.is_current and session.progress.report.clock[unit] == count):
        idle(50)
    idle(3000)  # for the margin, and the finer shading that follows a pause


def main() -> None:
    app, folder = QApplication([]), Path(__file__).parent
    apply_style(app)
    window = MainWindow()
    window.resize(1366, 768)
    window.show()
    session = window.session

    session.set_view(panel="proof")
    wait_for(window, Unit.UPDATE, 20)
    wait_for(window, Unit.UPDATE, 15)
    window.grab().save(str(folder / "perceptron.png"))

    session.edit("", lambda old: with_dataset(old, "ring").with_model("mlp"))
    session.edit("", lambda old: old.with_settings(hidden=(4, 2), lr=0.003))
    wait_for(window, Unit.EPOCH, 120)
    window.grab().save(str(folder / "network.png"))
    window.close()


if __name__ == "__main__":
    main()
