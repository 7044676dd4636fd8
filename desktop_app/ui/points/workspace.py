"""Left: what you set. Centre: the canvas. Right: why it happened."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop_app.ui.actions import action
from desktop_app.ui.points.canvas import Canvas
from desktop_app.ui.points.canvas_bar import CanvasBar
from desktop_app.ui.points.data_card import DataCard
from desktop_app.ui.points.metrics_card import MetricsCard
from desktop_app.ui.points.model_card import ModelCard
from desktop_app.ui.points.painter import Painter
from desktop_app.ui.points.sentence_bar import SentenceBar
from desktop_app.ui.points.session import Session
from desktop_app.ui.points.side_panel import SidePanel
from desktop_app.ui.points.timeline_bar import TimelineBar
from desktop_app.ui.points.transport import Transport
from desktop_app.ui.widgets.fields import Button
from desktop_app.ui.widgets.layout import GAP, STRETCH, Card, Scrolled, column, holding, row

_SETTINGS_WIDTH = 248
_NARROW = 1180  # below this the settings start out folded away


class Workspace(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("workspace")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._narrow: bool | None = None
        self.canvas = Canvas(session)
        self.canvas_bar = CanvasBar(self.canvas)
        self.data_card, self.model_card = DataCard(session), ModelCard(session)
        self.side_panel, self.metrics = SidePanel(session), MetricsCard(session)
        self.transport = Transport(session)
        self.timeline, self.sentence = TimelineBar(session), SentenceBar(session)
        self.painter = Painter(self.canvas, self.side_panel.decor)
        self.side_panel.decor_changed.connect(self.painter.refresh)

        self.show_settings = action(
            self,
            self.tr("Data and model"),
            self.tr("Show or hide the settings on the left."),
            self._fold,
            ["F9"],
            "tune-variant",
        )
        self.show_settings.setCheckable(True)
        self.settings_button = Button.following(self.show_settings)
        # Shortcuts of hidden widgets are dead, and these must outlive the folding.
        self.addAction(self.model_card.new_seed)
        self._settings = Scrolled(
            holding(column(self.data_card, self.model_card, grow=self.model_card))
        )
        self._settings.setFixedWidth(_SETTINGS_WIDTH)

        top_bar = QFrame()
        top_bar.setObjectName("topBar")
        controls = row(self.settings_button, STRETCH, self.transport, STRETCH)
        controls.setContentsMargins(12, 4, 12, 8)
        top_bar.setLayout(controls)
        centre = Card()
        centre.hold(
            column(
                self.canvas_bar, self.canvas, self.timeline, self.sentence, gap=6, grow=self.canvas
            )
        )
        self._right = holding(column(self.side_panel, self.metrics, grow=self.side_panel))
        cards = row(self._settings, centre, self._right, grow=centre)
        cards.setContentsMargins(GAP, GAP, GAP, GAP)
        self.setLayout(column(top_bar, cards, gap=0, grow=cards))

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < _NARROW
        if narrow != self._narrow:
            self._narrow = narrow
            self.show_settings.setChecked(not narrow)
            self._fold()
        self._right.setFixedWidth(max(372, min(round(0.296 * self.width()), 560)))

    def _fold(self) -> None:
        self._settings.setVisible(self.show_settings.isChecked())
