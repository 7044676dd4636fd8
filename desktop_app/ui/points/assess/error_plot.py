"""Training and validation error against a setting. A click chooses one of its values."""

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from desktop_app.data.arrays import Floats
from desktop_app.training.sweep import DEGREE, ROWS, value_title, variable_settings
from desktop_app.training.validation_curve import ValidationCurve
from desktop_app.ui.ink import Ink
from desktop_app.ui.plane.clickable_plot import ClickablePlot
from desktop_app.ui.plane.frame import Frame
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.rich_text import draw_text, plain, text_size
from desktop_app.ui.widgets.ticks import compact, multiples, round_step, tick_labels
from desktop_app.ui.words import translate

# Squared errors that differ by more than this get a logarithmic axis. It shows this many powers of
# ten on each side of the lowest validation error, so that the dip stays plain to see.
_LOG_RATIO, _DECADES = 30, 3


class ErrorPlot(ClickablePlot):
    """Draws a `ValidationCurve`, with a band behind the value that the model has now."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Training and validation error"))
        self.setMinimumSize(200, theme().px(150))
        self.curve: ValidationCurve | None = None
        self.is_picture = False
        self.places: Floats = np.empty(0)  # of the values, along the axis
        self.current: int | None = None
        self._titles: list[str] = []
        self._heights: Floats = np.empty((2, 0))  # training, validation
        self._range, self._is_logarithmic = (0.0, 1.0), False

    def show_curve(self, curve: ValidationCurve | None, current: int | None) -> None:
        if (curve, current) == (self.curve, self.current):
            return
        if curve is not self.curve:
            self.set_hovered(None)
        self.curve, self.current = curve, current
        self.is_picture = curve is not None  # an empty plot is nothing to export or hand in
        if curve:
            values, name = curve.values, curve.sweep.setting
            setting = variable_settings(curve.document)[name]
            self._titles = [
                compact(value) if isinstance(value, float) else value_title(setting, value)
                for value in values
            ]
            self.places = np.array(values if name in (DEGREE, ROWS) else range(len(values)), float)
            self._scale_errors(curve)
        self.arrange()

    def _scale_errors(self, curve: ValidationCurve) -> None:
        errors = np.array([curve.training_errors, curve.validation_errors])
        errors[np.isinf(errors)] = np.nan
        high = float(np.nan_to_num(errors).max())
        best = 0.0 if curve.best is None else curve.validation_errors[curve.best]
        is_regression = curve.document.points.is_regression
        self._is_logarithmic = is_regression and best > 0 and high > _LOG_RATIO * best
        if self._is_logarithmic:
            middle = np.log10(best)
            self._heights = np.log10(np.maximum(errors, 1e-300))
            low = np.floor(max(np.nanmin(self._heights), middle - _DECADES + 1))
            self._range = float(low), float(np.ceil(min(np.log10(high), middle + _DECADES)))
        else:
            step = round_step(max(high, 1e-300 if is_regression else 0.01) / 6)
            top = max(np.ceil(high / step - 1e-9), 1) * step
            self._heights, self._range = errors, (0.0, max(top, high))

    def _ticks(self, height: float) -> list[tuple[float, str]]:
        low, high = self._range
        step = round_step((high - low) / max(2.0, height / theme().px(26)))
        if self._is_logarithmic:
            return [(tick, compact(10**tick)) for tick in multiples(max(step, 1), low, high)]
        heights = multiples(step, low, high)
        are_shares = self.curve is not None and not self.curve.document.points.is_regression
        return [*zip(heights, tick_labels(heights, as_percent=are_shares), strict=True)]

    def frame_for(self, area: QRectF) -> Frame:
        if self.curve is None:
            return Frame((0, 1, 0, 1), area)
        line = theme().small + theme().px(5)
        inner = area.adjusted(0, 2 * line + theme().px(10), -2, -2 * line - theme().px(8))
        widths = [text_size(text).width() for _, text in self._ticks(inner.height())]
        inner.setLeft(max(widths, default=0) + 8)
        margin = np.ptp(self.places) / (len(self.places) - 1) / 2
        return Frame((self.places[0] - margin, self.places[-1] + margin, *self._range), inner)

    def drawBackground(self, painter: QPainter, _: QRectF | QRect) -> None:
        painter.fillRect(self.rect(), QColor(theme().card))
        if self.curve is None:
            words = plain(self.tr("The curve will appear here."))
            draw_text(painter, self.rect().center().toPointF(), words, theme().faint)
            return
        area, point, muted = self.frame.area, self.frame.point, theme().muted
        half = min(theme().px(14), area.width() / len(self.places) / 2)
        for index, colour in ((self.hovered, theme().well), (self.current, theme().highlight_fill)):
            if index is not None:
                left = point(self.places[index], 0).x() - half
                painter.fillRect(QRectF(left, area.top(), 2 * half, area.height()), QColor(colour))
        for tick, text in self._ticks(area.height()):
            y = round(point(0, tick).y())
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), QColor(theme().grid))
            draw_text(painter, QPointF(area.left() - 5, y), text, muted, (1, 0.5))
        taken = -np.inf
        for place, title in zip(self.places, self._titles, strict=True):
            x, width = point(place, 0).x(), text_size(plain(title)).width()
            if x - width / 2 > taken + 4:
                draw_text(painter, QPointF(x, area.bottom() + 6), plain(title), muted, (0.5, 0))
                taken = x + width / 2
        setting = variable_settings(self.curve.document)[self.curve.sweep.setting]
        below = QPointF(area.center().x(), self.height())
        draw_text(painter, below, plain(translate(setting.title)), muted, (0.5, 1))
        self._draw_heading(painter, self.curve)

    def _draw_heading(self, painter: QPainter, curve: ValidationCurve) -> None:
        is_regression = curve.document.points.is_regression
        title = self.tr("Mean squared error") if is_regression else self.tr("Error rate")
        note = self.tr("(logarithmic)") if self._is_logarithmic else ""
        box = draw_text(painter, QPointF(), f"<b>{plain(title)}</b> {plain(note)}", anchor=(0, 0))
        at = QPointF(0, 1.5 * box.height() + 1)
        for name, ink in zip((self.tr("training"), self.tr("validation")), _inks(), strict=True):
            painter.setPen(ink.pen())
            painter.drawLine(at, at + QPointF(theme().px(20), 0))
            label_at = at + QPointF(theme().px(24), 0)
            at.setX(draw_text(painter, label_at, plain(name), ink.colour, (0, 0.5)).right() + 14)

    def drawForeground(self, painter: QPainter, _: QRectF | QRect) -> None:
        if self.curve is None:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        frame, (low, high) = self.frame, self._range
        for heights, ink in zip(self._heights, _inks(), strict=True):
            xy = np.column_stack([self.places, heights.clip(low, high)])
            painter.setPen(ink.pen())
            for piece in np.split(xy, np.flatnonzero(np.isnan(heights))):
                painter.drawPolyline(frame.polygon(piece[~np.isnan(piece[:, 1])]))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink.colour))
            for spot, height in zip(xy, heights, strict=True):
                if not np.isnan(height):
                    _draw_dot(painter, frame.point(*spot), np.sign(height - spot[1]))
        for place in self.places[np.isnan(self._heights[1])]:
            draw_text(
                painter, frame.point(place, high), "<b>×</b>", theme().bad, pixels=theme().title
            )
        if (best := self.curve.best) is not None:
            painter.setPen(Ink(theme().test, 2).pen())
            painter.setBrush(Qt.BrushStyle.NoBrush)
            spot = frame.point(self.places[best], self._heights[1, best])
            painter.drawEllipse(spot, theme().px(7), theme().px(7))

    def index_at(self, at: QPointF) -> int | None:
        if self.curve is None or not self.frame.area.adjusted(0, -8, 0, 24).contains(at):
            return None
        return int(np.abs(self.places - self.frame.to_data(at)[0]).argmin())


def _draw_dot(painter: QPainter, at: QPointF, beyond: float) -> None:
    """A dot, or an arrowhead for a value that lies above (1) or below (-1) the axis's range."""
    size = theme().px(3)
    if beyond:
        corners = (QPointF(-1.7, 0), QPointF(1.7, 0), QPointF(0, -2.6 * beyond))
        painter.drawPolygon([at + corner * size for corner in corners])
    else:
        painter.drawEllipse(at, size, size)


def _inks() -> tuple[Ink, Ink]:
    """For the training error and the validation error."""
    return Ink(theme().ink, 1.8), Ink(theme().test, 1.8, "dash")
