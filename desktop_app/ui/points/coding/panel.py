"""The panel in which the student writes, runs and checks their code."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QMenu

from desktop_app.course.coding.exercises import EXERCISES
from desktop_app.course.coding.wording import line_at_fault
from desktop_app.state.coding.session import CodingSession
from desktop_app.state.points.session import PointsSession
from desktop_app.text.messages import QT_TRANSLATE_NOOP, InputError, fill
from desktop_app.ui.actions import action
from desktop_app.ui.points.coding.editor import CodeEditor
from desktop_app.ui.points.coding.marks import replay_overlay
from desktop_app.ui.points.coding.results import ResultBox
from desktop_app.ui.points.overlay import CanvasContent, Overlay
from desktop_app.ui.points.panel import Panel
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.dialogs import ask_what_to_open, ask_where_to_save
from desktop_app.ui.widgets.fields import Button, Combo
from desktop_app.ui.widgets.formula import Formula, typeset
from desktop_app.ui.widgets.layout import Label, column, row
from desktop_app.ui.words import translate


class CodePanel(Panel):
    """The exercise and its formula, the editor, Run and Check, and their result."""

    key = "code"
    title = QT_TRANSLATE_NOOP("Lab", "Your code")
    hint = QT_TRANSLATE_NOOP("Lab", "Write the rule in numpy, and watch your own code learn.")

    def __init__(self, session: PointsSession) -> None:
        super().__init__(session)
        self._coding = coding = CodingSession.of(session)
        self._code, self._name = coding.code, ""
        self._drawn: tuple[object, Overlay] = None, Overlay()
        self.exercises = Combo(self.tr("Exercise"), self.tr("Each exercise keeps its own code."))
        self.exercises.chosen.connect(coding.code.choose)
        self.formula, self.results, self.editor = Formula(), ResultBox(), CodeEditor()
        self.editor.setAccessibleName(translate(self.title))
        self.editor.edited.connect(self._take_edit)
        self.watching = Label(role="muted", wrap=True)
        self.question = self._question()
        top = row(self.exercises, self._file_button(), gap=6, grow=self.exercises)
        # The buttons come last, so that they stay under the pointer as a result comes and goes.
        content = column(
            top, self.formula, self.editor, self.results, self.question, self._buttons(), gap=6
        )
        content.setStretchFactor(self.editor, 4)
        content.setStretchFactor(self.results, 3)
        self.set_content(content)
        self.show_placeholder("")
        self.setFocusProxy(self.editor)
        coding.changed.connect(self._show_state)
        self._show_state()

    def refresh(self) -> None:
        """Nothing here depends on the model's run."""

    def overlay(self, content: CanvasContent) -> Overlay:
        replay, position = self._coding.playback.replay, self._coding.playback.position
        if replay is None:
            return Overlay()
        wanted = replay, position, content.frame.bounds, content.projection
        if wanted != self._drawn[0]:  # the canvas asks again whenever the pointer moves
            self._drawn = wanted, replay_overlay(replay, position, content)
        return self._drawn[1]

    def _buttons(self) -> QFrame:
        coding = self._coding
        self.run = action(
            self,
            self.tr("Run"),
            self.tr("Train with your code on the points of the canvas."),
            coding.run,
            ["Ctrl+Return", "Ctrl+Enter"],
        )
        self.check = action(
            self,
            self.tr("Check"),
            self.tr("Try your code on test cases, and find the first that it gets wrong."),
            coding.check,
            ["Ctrl+Shift+Return", "Ctrl+Shift+Enter"],
        )
        self.stop = action(self, self.tr("Stop"), self.tr("End your code at once."), coding.stop)
        buttons = [Button.following(each) for each in (self.run, self.check, self.stop)]
        buttons[0].setObjectName("primary")
        for button in buttons:
            button.setMinimumWidth(theme().px(64))
        bar = QFrame()
        bar.setLayout(row(*buttons, self.watching, gap=6, grow=self.watching))
        return bar

    def _question(self) -> QFrame:
        words = Label(
            self.tr(
                "This code came in a file, and has not been run on this computer. It can do "
                "whatever you can, such as read or delete your files. Read all of it above. Run it?"
            ),
            wrap=True,
        )
        answer = self._coding.answer
        yes = Button(self.tr("Run it"), self.tr("I have read it."), lambda: answer(True))
        no = Button(self.tr("Cancel"), self.tr("Run nothing."), lambda: answer(False))
        layout = row(words, yes, no, gap=6, grow=words)
        layout.setContentsMargins(8, 6, 8, 6)
        box = QFrame()
        box.setObjectName("note")
        box.setLayout(layout)
        return box

    def _file_button(self) -> Button:
        self.file_menu = menu = QMenu(self)
        menu.addAction(self.tr("Save as a .py file and watch it…"), self._save_and_watch)
        menu.addAction(self.tr("Open a .py file and watch it…"), self._open_and_watch)
        self._unwatch = menu.addAction(self.tr("Stop watching the file"), self._code.stop_watching)
        menu.addSeparator()
        menu.addAction(self.tr("Start the exercise again"), self._code.start_again)
        button = Button(self.tr("File"), self.tr("Write the code in an editor of your own."))
        button.setMenu(menu)
        return button

    def _show_state(self) -> None:
        coding, code = self._coding, self._code
        is_other, self._name = code.name != self._name, code.name
        if is_other:
            titles = [(name, translate(each.title)) for name, each in EXERCISES.items()]
            self.exercises.offer(titles, code.name)
            size = theme().figure + 1
            self.formula.show_lines(*(typeset(each, size=size) for each in code.exercise.formulas))
        source, path, result = code.source, code.watched_path, coding.result
        self.editor.show_source(source, from_top=is_other)
        self.editor.setReadOnly(path is not None)
        watching = self.tr("Watching {name}: edit and save it there.")
        self.watching.setText(fill(watching, name=path.name) if path else "")
        self._unwatch.setEnabled(path is not None)
        is_current = result is not None and result.source == source
        self.results.show_result(None if coding.waiting else result, is_current=is_current)
        self.editor.mark_line(line_at_fault(result.outcome) if result and is_current else None)
        self.question.setVisible(coding.waiting is not None)
        for each in (self.run, self.check):
            each.setDisabled(coding.is_running)
        self.stop.setEnabled(coding.is_running)

    def _take_edit(self, source: str, gesture: object) -> None:
        self._attempt(partial(self._code.set_source, source, gesture))

    def _save_and_watch(self) -> None:
        suggested = Path(f"{self._code.name.replace('-', '_')}.py")
        kind = self.tr("Python code")
        if path := ask_where_to_save(self, self.tr("Save the code"), kind, suggested):
            self._attempt(partial(self._code.save_and_watch, path))

    def _open_and_watch(self) -> None:
        kind = self.tr("Python code")
        if path := ask_what_to_open(self, self.tr("Open code"), f"{kind} (*.py)"):
            self._attempt(partial(self._code.open_and_watch, path))

    def _attempt(self, change: Callable[[], None]) -> None:
        try:
            change()
        except InputError as error:
            self.session.say(error.message)
            self._show_state()
