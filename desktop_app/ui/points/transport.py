"""Reset, back, train, step, and the speed."""

from PySide6.QtWidgets import QWidget

from desktop_app.text.messages import fill
from desktop_app.training.player import FLAT_OUT
from desktop_app.ui.actions import action
from desktop_app.ui.points.session import Session
from desktop_app.ui.style import icon
from desktop_app.ui.theme import THEME
from desktop_app.ui.widgets.fields import Button, Slider
from desktop_app.ui.widgets.layout import Label, row
from desktop_app.ui.words import translate

SPEEDS = (0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, FLAT_OUT)


class Transport(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.reset = action(
            self,
            self.tr("Reset"),
            self.tr("Go back to the same starting weights."),
            session.reset,
            ["R"],
            "restore",
        )
        self.back = action(
            self,
            self.tr("Back"),
            self.tr("Go one step back."),
            session.back,
            ["Left"],
            "arrow-left",
        )
        self.train = action(
            self, "", self.tr("Train, or pause."), session.toggle_training, ["Space"]
        )
        self.train.setAutoRepeat(False)
        self.train.setIconVisibleInMenu(False)
        self.step = action(
            self,
            self.tr("Step"),
            self.tr("Go one step on."),
            session.step,
            ["Right"],
            "arrow-right",
        )
        self.commands = [self.reset, self.back, self.train, self.step]
        self.buttons = [Button.following(each) for each in self.commands]
        self.buttons[2].setObjectName("primary")
        self.buttons[2].setMinimumWidth(96)
        self.speed = Slider(
            self.tr("Speed"),
            self.tr("From one step every two seconds to flat out."),
            len(SPEEDS) - 1,
        )
        self.speed.slid.connect(self._set_speed)
        self._speed_text = Label()
        self._speed_text.setFixedWidth(108)
        self._caption = Label(self.tr("Speed"), "muted")
        self._caption.setIndent(10)
        self.setLayout(row(*self.buttons, self._caption, self.speed, self._speed_text, gap=6))
        self._playing: bool | None = None
        for signal in (session.snapshot_changed, session.view_changed, session.document_changed):
            signal.connect(self._refresh)
        self._refresh()

    def set_compact(self, compact: bool) -> None:
        self._caption.setHidden(compact)
        self.speed.setFixedWidth(84 if compact else 116)

    def _refresh(self) -> None:
        session, progress = self._session, self._session.progress
        iterative = session.steps
        for each in (self.reset, self.train, self.step):
            each.setEnabled(iterative)
        self.speed.setEnabled(iterative)
        moved = progress is not None and progress.report.clock.ticks > progress.first.ticks
        self.back.setEnabled(iterative and moved)
        if session.playing != self._playing:
            self._playing = session.playing
            self.train.setText(self.tr("Pause") if session.playing else self.tr("Train"))
            self.train.setIcon(icon("pause" if session.playing else "play", THEME.card))
        speed = session.speed
        self.speed.show_value(next(i for i, each in enumerate(SPEEDS) if each >= speed))
        if not iterative:
            self._speed_text.setText(self.tr("fitted at once"))
        elif speed == FLAT_OUT:
            self._speed_text.setText(self.tr("flat out"))
        else:
            self._speed_text.setText(fill(translate(session.step_size.speed), count=float(speed)))

    def _set_speed(self, place: int) -> None:
        self._session.set_view(speed=0 if SPEEDS[place] == FLAT_OUT else SPEEDS[place])
