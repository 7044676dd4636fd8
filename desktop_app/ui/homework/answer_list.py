"""The student's answers in words, to a lesson's questions and to their own."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_app.course.homework.work import Answer, questions_of
from desktop_app.course.scenes import Words
from desktop_app.state.homework import replace_homework
from desktop_app.state.navigator import Navigator
from desktop_app.state.store import Store
from desktop_app.text.storable import storable
from desktop_app.ui.homework.dialog import ScrolledList, small_button
from desktop_app.ui.language import language
from desktop_app.ui.lessons.wording import caption_html
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.fields import describe
from desktop_app.ui.widgets.layout import Label, column, row
from desktop_app.ui.widgets.text_boxes import TextBox


class AnswerBox(QWidget):
    """One question and the field for its answer."""

    edited = Signal()
    removed = Signal()

    def __init__(self, answer: Answer, *, fixed: bool) -> None:
        """A `fixed` question is the open lesson's, and cannot be removed."""
        super().__init__()
        self._given = answer
        self.question, self.text = QLineEdit(answer.question, self), TextBox(answer.text)
        self.question.setPlaceholderText(self.tr("Question"))
        self.question.setCursorPosition(0)
        describe(self.question, self.tr("Question"), self.tr("The question that you answer."))
        describe(self.text, self.tr("Answer"), self.tr("Your answer, as long as you like."))
        self.text.setObjectName("words")
        self.text.setPlaceholderText(self.tr("Your answer"))
        self.text.setTabChangesFocus(True)
        self.text.setFixedHeight(6 * self.fontMetrics().lineSpacing())
        self.question.textEdited.connect(self.edited)
        self.text.textChanged.connect(self.edited)
        self.remove = small_button("delete-outline", self.tr("Remove"))
        self.remove.clicked.connect(self.removed)
        asked = caption_html(answer.asked.read_in(language()), theme().text)
        caption = Label(asked, wrap=True, rich=True)
        top = row(self.question, caption, self.remove)
        top.setStretchFactor(caption if answer.asked else self.question, 1)
        self.setLayout(column(top, self.text, gap=4))
        (self.question if answer.asked else caption).hide()
        self.remove.setHidden(fixed)

    @property
    def answer(self) -> Answer:
        question = self.question.text() if self.question.isModified() else self._given.question
        return Answer(storable(question), storable(self.text.toPlainText()), self._given.asked)


class AnswerList(ScrolledList):
    """Shows the project's written answers, and sends them to the store as they are typed."""

    removed = Signal()

    def __init__(self, store: Store, navigator: Navigator) -> None:
        super().__init__()
        self._store, self._navigator = store, navigator
        self.questions: list[Words] = []  # the open lesson's
        self._shown: tuple[Answer, ...] | None = None
        self.boxes: list[AnswerBox] = []
        for signal in (store.homework_changed, navigator.changed):
            signal.connect(self._follow)
        self._follow()

    def add_question(self) -> None:
        self._show([*(box.answer for box in self.boxes), Answer()])
        self.boxes[-1].question.setFocus()
        self.scroll_to(self.boxes[-1])

    def _follow(self) -> None:
        homework, navigator = self._store.project.homework, self._navigator
        questions = questions_of(navigator.lesson) if navigator.scene else []
        if (questions, homework.answers) != (self.questions, self._shown):
            self.questions, self._shown = questions, homework.answers
            self._show(homework.form(questions) or [Answer()])

    def _show(self, answers: list[Answer]) -> None:
        self.boxes = [AnswerBox(each, fixed=each.asked in self.questions) for each in answers]
        for box in self.boxes:
            box.edited.connect(self._keep_typing)
            box.removed.connect(self._remove)
        self.show_widgets(self.boxes)

    def _keep_typing(self) -> None:
        self._keep(self.tr("Write an answer"), self.sender())

    def _remove(self) -> None:
        self._show([box.answer for box in self.boxes if box is not self.sender()])
        self._keep(self.tr("Remove an answer"))
        self.removed.emit()

    def _keep(self, title: str, gesture: object = None) -> None:
        answers = (box.answer for box in self.boxes)
        self._shown = tuple(each for each in answers if each.text or each.question)
        homework = replace(self._store.project.homework, answers=self._shown)
        replace_homework(self._store, title, homework, gesture)
