"""Help > Check this computer: the self-test, in a process of its own so that it harms no work."""

from PySide6.QtCore import QProcess, QProcessEnvironment, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from desktop_app.assets import own_command
from desktop_app.text.messages import QT_TRANSLATE_NOOP
from desktop_app.ui.style import icon
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.fields import Button, describe
from desktop_app.ui.widgets.layout import STRETCH, Label, column, row
from desktop_app.ui.widgets.text_boxes import TextBox
from desktop_app.ui.words import translate

# By the names that the self-test prints, in its order.
TITLES = {
    "window": QT_TRANSLATE_NOOP("Lab", "The window opens"),
    "resources": QT_TRANSLATE_NOOP("Lab", "The lessons, data, fonts and icons are all there"),
    "chinese": QT_TRANSLATE_NOOP("Lab", "Chinese can be drawn"),
    "models": QT_TRANSLATE_NOOP("Lab", "Each model learns from points"),
    "project": QT_TRANSLATE_NOOP("Lab", "A project is saved and opened again"),
    "tables": QT_TRANSLATE_NOOP("Lab", "Tables are read"),
    "formulas": QT_TRANSLATE_NOOP("Lab", "Formulas are typeset"),
    "slides": QT_TRANSLATE_NOOP("Lab", "Slides are exported"),
    "homework": QT_TRANSLATE_NOOP("Lab", "Homework is handed in and marked"),
    "coding": QT_TRANSLATE_NOOP("Lab", "A coding exercise is checked"),
    "images": QT_TRANSLATE_NOOP("Lab", "PyTorch learns from images"),
}
PASSED, FAILED = "ok", "FAILED"


def show_check(parent: QWidget) -> "Check":
    """Open the check, which starts at once, or bring it to the front."""
    box = next((each for each in parent.findChildren(Check) if each.isVisible()), None)
    box = box or Check(parent)
    box.show()
    box.raise_()
    box.activateWindow()
    return box


class _Step(QLabel):
    """A step's mark, which a screen reader gets in words."""

    def mark(self, name: str, colour: str, words: str) -> None:
        side = round(1.5 * theme().text)
        self.setPixmap(icon(name, colour).pixmap(QSize(side, side), self.devicePixelRatio()))
        self.setAccessibleName(words)


class Check(QDialog):
    """Runs the self-test in another process, and ticks off its steps."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Check this computer"))
        em = theme().text
        self.outcomes: dict[str, bool] = {}
        self._output = b""
        self.marks = {name: _Step() for name in TITLES}
        steps = []
        for name, title in TITLES.items():
            words = Label(translate(title), wrap=True)
            steps.append(row(self.marks[name], words, grow=words))
        self.verdict = Label(role="heading", wrap=True)
        self.details = TextBox(readOnly=True, tabChangesFocus=True)
        describe(self.details, self.tr("Details"), self.tr("What the check reported, in English."))
        self.again = Button(self.tr("Check again"), self.tr("Run the check again."), self._start)
        hint = self.tr("Copy the details, to send to whoever looks after this computer.")
        self.copy = Button(self.tr("Copy details"), hint, self._copy)
        close = Button(self.tr("Close"), self.tr("Stop the check and close this window."))
        close.clicked.connect(self.close)
        buttons = row(self.again, self.copy, STRETCH, close)
        layout = column(self.verdict, *steps, self.details, buttons, grow=self.details)
        layout.setContentsMargins(em, em, em, em)
        self.setLayout(layout)
        self.resize(QSize(46 * em, 33 * em).boundedTo(self.screen().availableSize() * 0.9))

        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        self.process.readyRead.connect(self._read)
        self.process.finished.connect(self._finish)
        self.process.errorOccurred.connect(self._explain)
        self.finished.connect(self._stop)
        if app := QGuiApplication.instance():
            app.aboutToQuit.connect(self._stop)
        self._start()

    def _start(self) -> None:
        self.outcomes, self._output = {}, b""
        self.details.clear()
        self.again.setEnabled(False)
        self.verdict.setText(
            self.tr("Checking, which takes a minute or two. A second window opens and closes.")
        )
        self._show_marks(running=True)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONIOENCODING", "utf-8")
        self.process.setProcessEnvironment(environment)
        program, *arguments = own_command()
        self.process.start(program, [*arguments, "self-test"])

    def _read(self) -> None:
        self._output += bytes(self.process.readAll().data())
        text = self._output.decode(errors="replace")
        self.details.setPlainText(text)
        for line in text.splitlines():
            match line.split():
                case [outcome, name, *_] if outcome in (PASSED, FAILED) and name in TITLES:
                    self.outcomes[name] = outcome == PASSED
        self._show_marks(running=True)

    def _show_marks(self, *, running: bool) -> None:
        current = next((name for name in TITLES if name not in self.outcomes), None)
        for name, step in self.marks.items():
            if self.outcomes.get(name):
                step.mark("check-circle", theme().good, self.tr("Passed"))
            elif name in self.outcomes:
                step.mark("close-circle", theme().bad, self.tr("Failed"))
            elif running and name == current:
                step.mark("dots-horizontal-circle-outline", theme().focus, self.tr("Checking"))
            else:
                step.mark("circle-outline", theme().faint, self.tr("Not checked"))

    def _finish(self, status: int, how: QProcess.ExitStatus) -> None:
        ended_well = status == 0 and how == QProcess.ExitStatus.NormalExit
        self._conclude(passed=ended_well and all(self.outcomes.get(name) for name in TITLES))

    def _explain(self, error: QProcess.ProcessError) -> None:
        self.details.appendPlainText(self.process.errorString())
        if error == QProcess.ProcessError.FailedToStart:  # the one error with no `finished`
            self._conclude(passed=False)

    def _conclude(self, *, passed: bool) -> None:
        self.verdict.setText(
            self.tr("Everything works on this computer.")
            if passed
            else self.tr("The check did not pass. The details say why; installing again may help.")
        )
        self._show_marks(running=False)
        self.again.setEnabled(True)
        self.raise_()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.details.toPlainText())

    def _stop(self) -> None:
        self.process.blockSignals(True)
        self.process.kill()
        self.process.waitForFinished()
