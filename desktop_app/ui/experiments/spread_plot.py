"""One column of dots for each value tried: a dot is a run, and the box holds the middle half."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter

from desktop_app.data.arrays import Floats
from desktop_app.models.protocol import Status
from desktop_app.training.experiments import Measure, Trial, Variant
from desktop_app.ui.ink import Ink, faded
from desktop_app.ui.plane.clickable_plot import ClickablePlot
from desktop_app.ui.plane.frame import Frame
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.formula import typeset
from desktop_app.ui.widgets.rich_text import draw_text, plain
from desktop_app.ui.widgets.ticks import compact, multiples, round_step, tick_labels
from desktop_app.ui.words import shown, translate

_GOLDEN = 0.6180339887  # spreads any number of dots evenly across a column
_LOG_RATIO = 30
_LEAST_SHARE_RANGE = 0.04
_DIVERGED_ROW = 40  # pixels from the top


class SpreadPlot(ClickablePlot):
    """Plots an experiment's runs. A click on a dot opens its run."""

    pointed = Signal(object)  # a Trial or None
    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("The runs"))
        self.setMinimumSize(260, 220)
        self.trials: list[Trial] = []
        self.pixels: Floats = np.empty((0, 2))
        self.note = ""  # beside the title, so that an exported picture has it too
        self._variants: Sequence[Variant] = ()
        self._titles = ("", "")
        self._heights: Floats = np.empty(0)  # NaN for a run that diverged
        self._bounds: Floats = np.empty(0)
        self._is_share = self._is_count = self._logarithmic = False
        self._range = (0.0, 1.0)
        self._dots = pg.ScatterPlotItem(pen=None, brush=QColor(faded(theme().focus, 0.5)))
        self._crosses = pg.ScatterPlotItem(
            pen=None, brush=QColor(theme().bad), symbol="x", size=theme().px(9)
        )
        for item in (self._dots, self._crosses):
            self.box.addItem(item, ignoreBounds=True)
        self.hover_changed.connect(self._announce_hovered)
        self.clicked.connect(self._announce_clicked)

    def show_trials(
        self,
        variants: Sequence[Variant],
        trials: Sequence[Trial],
        measure: Measure,
        setting_name: str,
        bounds: Sequence[float | None],
    ) -> None:
        values = np.array(
            [np.nan if t.status is Status.DIVERGED else measure.of(t) for t in trials]
        )
        keep = [
            i for i, t in enumerate(trials) if t.status is Status.DIVERGED or np.isfinite(values[i])
        ]
        self.trials, self._variants = [trials[i] for i in keep], variants
        self._titles, self._is_share = (setting_name, translate(measure.title)), measure.is_share
        self._is_count = measure.is_count
        limits = np.array(bounds, dtype=np.float64)
        known = np.concatenate([values[np.isfinite(values)], limits[np.isfinite(limits)]])
        low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)
        self._logarithmic = not measure.is_share and low > 0 and high > _LOG_RATIO * low
        scale = np.log10 if self._logarithmic else np.asarray
        self._heights, self._bounds = scale(values[keep]), scale(limits)
        if self._logarithmic:
            self._range = float(np.floor(np.log10(low))), float(np.ceil(np.log10(high) + 0.1))
        elif measure.is_share:
            self._range = _range_of_shares(low, high)
        else:
            step = round_step(max(high, 1e-300) / 6)
            top = float(np.ceil(1.03 * high / step) * step) if high > 0 else 1.0
            self._range = 0.0, top
        self.set_hovered(None)
        self.arrange()

    def frame_for(self, area: QRectF) -> Frame:
        top = theme().px(_DIVERGED_ROW + (22 if np.isnan(self._heights).any() else -6))
        columns = max(len(self._variants), 1)
        return Frame(
            (0, columns, *self._range), area.adjusted(theme().px(62), top, -10, -theme().px(52))
        )

    def arrange(self) -> None:
        super().arrange()
        across = [t.variant + 0.5 + 0.6 * ((t.seed * _GOLDEN + 0.5) % 1 - 0.5) for t in self.trials]
        diverged = np.isnan(self._heights)
        self.pixels = self.frame.to_pixels(np.column_stack([across, np.nan_to_num(self._heights)]))
        self.pixels[diverged, 1] = theme().px(_DIVERGED_ROW)
        size = theme().px(8 if len(self.trials) <= 1500 else 5)
        self._dots.setData(*self.pixels[~diverged].T, size=size)
        self._crosses.setData(*self.pixels[diverged].T)

    def item_area(self) -> QRectF:
        return QRectF(self.rect())

    def ticks(self) -> list[tuple[float, str]]:
        """The heights of the grid lines, each with its label."""
        low, high = self._range
        step = round_step((high - low) / 8)
        if self._logarithmic:
            return [(tick, compact(10**tick)) for tick in multiples(max(step, 1.0), low, high)]
        heights = multiples(max(step, 1.0) if self._is_count else step, low, high)
        return [*zip(heights, tick_labels(heights, as_percent=self._is_share), strict=True)]

    def drawBackground(self, painter: QPainter, _: QRectF | QRect) -> None:
        painter.fillRect(self.rect(), QColor(theme().card))
        if not self._variants:
            words = plain(self.tr("Each run will appear here as a dot."))
            draw_text(
                painter,
                self.rect().center().toPointF(),
                words,
                theme().faint,
                pixels=theme().sentence,
            )
            return
        area, low, size = self.frame.area, self._range[0], theme().small + 1
        for tick, text in self.ticks():
            y = round(self.frame.point(0, tick).y())
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), QColor(theme().well))
            draw_text(painter, QPointF(area.left() - 6, y), text, theme().muted, (1, 0.5), size)
        room = int(area.width() / len(self._variants))
        for place, variant in enumerate(self._variants):
            title = self.fontMetrics().elidedText(
                shown(variant.title), Qt.TextElideMode.ElideRight, room + room // 12
            )
            draw_text(
                painter,
                self.frame.point(place + 0.5, low) + QPointF(0, 9),
                plain(title),
                anchor=(0.5, 0),
                pixels=size,
            )
        below = QPointF(area.center().x(), self.height() - 2)
        draw_text(painter, below, plain(self._titles[0]), theme().muted, (0.5, 1), theme().text)
        title = f"<b>{plain(self._titles[1])}</b>"
        if self._logarithmic:
            title += " " + plain(self.tr("(each grid line is a power of ten)"))
        if self.note:
            title += f' <span style="color: {theme().bad}">{plain(self.note)}</span>'
        draw_text(painter, QPointF(0, 0), title, anchor=(0, 0), pixels=theme().text)
        if np.isnan(self._heights).any():
            draw_text(
                painter,
                QPointF(area.left() - 6, theme().px(_DIVERGED_ROW)),
                plain(self.tr("diverged")),
                theme().bad,
                (1, 0.5),
                size,
            )

    def drawForeground(self, painter: QPainter, _: QRectF | QRect) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        columns, point = np.array([trial.variant for trial in self.trials]), self.frame.point
        for place in range(len(self._variants)):
            left, right = place + 0.14, place + 0.86
            own = self._heights[(columns == place) & ~np.isnan(self._heights)]
            if len(own):
                lower, median, upper = np.percentile(own, [25, 50, 75])
                painter.setPen(Ink(theme().muted, 1).pen())
                painter.drawRect(QRectF(point(left, upper), point(right, lower)))
                painter.setPen(Ink(width=2.5).pen())
                painter.drawLine(QLineF(point(left, median), point(right, median)))
            if len(self._bounds) and np.isfinite(bound := self._bounds[place]):
                painter.setPen(Ink(theme().ceiling, 2, "dash").pen())
                painter.drawLine(QLineF(point(left, bound), point(right, bound)))
                name = typeset("(R/γ)^2", theme().ceiling, size=theme().sentence)
                draw_text(painter, point(place + 0.5, bound), name, anchor=(0.5, 1.05))
        if self.hovered is not None:
            painter.setPen(Ink(theme().highlight, 3).pen())
            painter.drawEllipse(QPointF(*self.pixels[self.hovered]), 8, 8)

    def index_at(self, at: QPointF) -> int | None:
        distances = np.hypot(*(self.pixels - at.toTuple()).T)
        return int(distances.argmin()) if (distances <= theme().reach).any() else None

    def _announce_hovered(self) -> None:
        self.pointed.emit(None if self.hovered is None else self.trials[self.hovered])

    def _announce_clicked(self, index: int) -> None:
        self.opened.emit(self.trials[index])


def _range_of_shares(low: float, high: float) -> tuple[float, float]:
    """Round limits just outside the runs, and within 0 and 1."""
    step = round_step(max(high - low, _LEAST_SHARE_RANGE) / 6)
    bottom, top = np.floor(low / step - 0.25) * step, np.ceil(high / step + 0.25) * step
    return max(float(bottom), 0.0), min(float(top), 1.0)
