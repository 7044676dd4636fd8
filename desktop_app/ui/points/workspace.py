"""Left: what you set. Centre: the canvas. Right: why it happened."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_app.models.table import models_for
from desktop_app.ui.actions import action
from desktop_app.ui.points.canvas import Canvas
from desktop_app.ui.points.canvas_bar import CanvasBar
from desktop_app.ui.points.compare.contest import Contest
from desktop_app.ui.points.compare.tiles import Tiles
from desktop_app.ui.points.data_card import DataCard
from desktop_app.ui.points.metrics_card import MetricsCard
from desktop_app.ui.points.model_card import ModelCard
from desktop_app.ui.points.painter import Painter
from desktop_app.ui.points.sentence_bar import SentenceBar
from desktop_app.ui.points.session import Session
from desktop_app.ui.points.side_panel import SidePanel
from desktop_app.ui.points.timeline_bar import TimelineBar
from desktop_app.ui.points.transport import Transport
from desktop_app.ui.style import icon
from desktop_app.ui.widgets.fields import Button
from desktop_app.ui.widgets.layout import GAP, STRETCH, Card, Scrolled, column, holding, row

_SETTINGS_WIDTH = 248
_FIRST_COMPARED = ("perceptron", "lda", "logistic", "gda")
_NARROW = 1180  # below this the settings start out folded away


class PointsWorkspace(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("workspace")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._narrow: bool | None = None
        self._session = session
        self._compared: tuple[str, ...] = _FIRST_COMPARED
        self.canvas = Canvas(session)
        self.tiles = Tiles(session, Contest(session))
        self.canvas_bar = CanvasBar(self.canvas)
        self.data_card, self.model_card = DataCard(session), ModelCard(session)
        self.side_panel, self.metrics = SidePanel(session), MetricsCard(session)
        self.transport = Transport(session)
        self.timeline, self.sentence = TimelineBar(session), SentenceBar(session)
        self.painter = Painter(self.canvas, self.side_panel.decor)
        self.side_panel.decor_changed.connect(self.painter.refresh)

        self.show_settings = action(
            self,
            self.tr("Settings"),
            self.tr("Show or hide the data and model settings on the left."),
            self._fold,
            ["F9"],
            "tune-variant",
        )
        self.show_settings.setCheckable(True)
        self.settings_button = Button.following(self.show_settings)
        self.compare = action(
            self,
            self.tr("Compare"),
            self.tr("Show several models side by side on the same points."),
            self._toggle_comparing,
            ["C"],
            "view-grid-outline",
        )
        self.compare.setCheckable(True)
        # Shortcuts of hidden widgets are dead, and these must outlive the folding.
        self.addAction(self.model_card.new_seed)
        self._settings = Scrolled(
            holding(column(self.data_card, self.model_card, grow=self.model_card))
        )
        self._settings.setFixedWidth(_SETTINGS_WIDTH)

        compare = Button.following(self.compare)
        self.controls = holding(
            row(self.settings_button, STRETCH, self.transport, STRETCH, compare, gap=6)
        )
        self._stage = QStackedWidget()
        self._stage.addWidget(self.canvas)
        self._stage.addWidget(self.tiles)
        centre = Card()
        centre.hold(
            column(
                self.canvas_bar, self._stage, self.timeline, self.sentence, gap=6, grow=self._stage
            )
        )
        self._right = holding(column(self.side_panel, self.metrics, grow=self.side_panel))
        cards = row(self._settings, centre, self._right, grow=centre)
        cards.setContentsMargins(GAP, GAP, GAP, GAP)
        self.setLayout(cards)
        session.view_changed.connect(self._show_stage)
        session.document_changed.connect(self._show_stage)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < _NARROW
        if narrow != self._narrow:
            self._narrow = narrow
            self.show_settings.setChecked(not narrow)
            self._fold()
            self.transport.set_compact(narrow)
            for each, picture in (
                (self.show_settings, "tune-variant"),
                (self.compare, "view-grid-outline"),
            ):
                each.setIcon(QIcon() if narrow else icon(picture))  # the top bar is short of room
        self._right.setFixedWidth(max(392, min(round(0.296 * self.width()), 560)))

    def _toggle_comparing(self) -> None:
        session = self._session
        if session.view.compare:
            self._compared = session.view.compare
        elif session.playing:
            session.toggle_training()
        session.set_view(compare=() if session.view.compare else self._compared)

    def _show_stage(self) -> None:
        session = self._session
        chosen, able = session.view.compare, models_for(session.document.points.is_regression)
        if chosen and not any(key in able for key in chosen):
            session.set_view(compare=(*chosen, *able))
        self.compare.setChecked(bool(chosen))
        self._stage.setCurrentWidget(self.tiles if chosen else self.canvas)
        self.metrics.setHidden(bool(chosen))

    def _fold(self) -> None:
        self._settings.setVisible(self.show_settings.isChecked())
