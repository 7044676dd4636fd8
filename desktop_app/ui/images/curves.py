"""The loss and the accuracy of the present run, on its training, validation and test images."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtWidgets import QWidget

from desktop_app.data.arrays import Floats
from desktop_app.state.images.edits import ImageEdits
from desktop_app.state.images.gallery import Gallery
from desktop_app.state.images.player import ImageSnapshot
from desktop_app.state.images.session import ImagesSession
from desktop_app.text.messages import QT_TRANSLATE_NOOP, fill
from desktop_app.text.numbers import percent, rounded
from desktop_app.ui.images.runs_table import WrappedTable, figure_text
from desktop_app.ui.images.view import ImageView
from desktop_app.ui.plane.curve_plot import Curve, CurvePlot
from desktop_app.ui.theme import theme
from desktop_app.ui.widgets.layout import Label, column, row
from desktop_app.ui.widgets.rich_text import plain
from desktop_app.ui.widgets.tables import Grid
from desktop_app.ui.widgets.ticks import round_step
from desktop_app.ui.words import translate
from desktop_app.vision.record import Epoch, Record
from desktop_app.vision.run_table import MEASURES

LOG_ABOVE = 10  # a start from N(0, 1) has a loss near 100, which would flatten the rest
_MOST_EPOCHS_BY_BATCH = 15


def epoch_curve(
    record: Record,
    figure: Callable[[Epoch], float | None],
    colour: str,
    name: str = "",
    *,
    dashed: bool = False,
) -> Curve:
    """One figure over the epochs. It is empty where the run did not record that figure."""
    rows = np.array([(each.epoch, figure(each)) for each in record.epochs], float).reshape(-1, 2)
    rows = rows[np.isfinite(rows[:, 1])]
    return Curve(rows[:, 0], rows[:, 1], colour, name, dashed)


class ImageRunPlots(QWidget):
    """The loss and the accuracy side by side. The perceptron's updates replace its loss."""

    def __init__(self, *, small: bool) -> None:
        """`small` plots leave the naming of the training and test curves to their headings."""
        super().__init__()
        self._small = small
        self.loss = CurvePlot(self.tr("Loss"))
        self.accuracy = CurvePlot(self.tr("Accuracy"), percent)
        self._headings = [Label(rich=True), Label(rich=True)]
        layout = row(gap=4)
        for heading, plot in zip(self._headings, (self.loss, self.accuracy), strict=True):
            heading.setMinimumWidth(1)
            layout.addLayout(column(heading, plot, gap=2, grow=plot), 1)
        self.setLayout(layout)

    def show_run(self, snapshot: ImageSnapshot | None) -> None:
        if snapshot is None:
            for place, title in enumerate((self.tr("Loss"), self.tr("Accuracy"))):
                self._show_heading(place, title, "–")
                (self.loss, self.accuracy)[place].show_curves([], self.tr("epochs"))
            return
        record, tested = snapshot.record, snapshot.tested
        loss, accuracy = _training_figures(snapshot)
        if record.settings.is_perceptron:
            self._show_updates(snapshot)
        else:
            self._show_loss(record, loss, tested.loss if tested else None)
        self._explain_training_figures(are_means=not record.settings.is_perceptron)
        figure = "–" if accuracy is None else percent(accuracy)
        self._show_heading(
            1, self.tr("Accuracy"), figure, percent(tested.accuracy) if tested else ""
        )
        curves = self._curves(record, 2, "validation_accuracy", "test_accuracy")
        best = record.best if record.settings.is_perceptron else None
        flag = (best.epoch, best.validation_accuracy or 0.0, "") if best else None
        self.accuracy.show_curves(curves, self._axis(best), y_range=(0.0, 1.0), flag=flag)

    def _show_loss(self, record: Record, loss: float | None, test_loss: float | None) -> None:
        curves = self._curves(record, 1, "validation_loss", "test_loss")
        highest, best, flag = max(curve.y.max(initial=0) for curve in curves), record.best, None
        is_steep = highest > LOG_ABOVE
        if best:
            lowest = best.validation_loss or 0.0
            flag = best.epoch, math.log10(max(lowest, 1e-6)) if is_steep else lowest, ""
        step = round_step((highest or 1.0) / 10)
        self.loss.setAccessibleName(self.tr("Loss"))
        self.loss.show_curves(
            curves,
            self.tr("epochs (log scale)") if is_steep else self._axis(best),
            y_range=None if self._small else (0.0, step * math.ceil((highest or 1.0) / step)),
            logarithmic=is_steep,
            flag=flag,
        )
        test = "" if test_loss is None else rounded(test_loss, 3)
        self._show_heading(0, self.tr("Loss"), "–" if loss is None else rounded(loss, 3), test)

    def _show_updates(self, snapshot: ImageSnapshot) -> None:
        curve = epoch_curve(snapshot.record, lambda epoch: epoch.updates, theme().ink)
        self.loss.setAccessibleName(self.tr("Updates in each epoch"))
        self.loss.show_curves([curve], self.tr("epochs"), counts=True)
        self._show_heading(0, self.tr("Updates"), f"{snapshot.updates:,}")

    def _curves(self, record: Record, live_column: int, validation: str, test: str) -> list[Curve]:
        names = self.tr("train"), self.tr("validation"), self.tr("test")
        if self._small:
            names = "", "", ""
        rows = _training_rows(record)
        return [
            Curve(rows[:, 0], rows[:, live_column], name=names[0]),
            epoch_curve(record, MEASURES[validation].of, theme().good, names[1]),
            epoch_curve(record, MEASURES[test].of, theme().test, names[2], dashed=True),
        ]

    def _axis(self, best: Epoch | None) -> str:
        """The title of the horizontal axis, which also says what the marked spot is."""
        if best is None:
            return self.tr("epochs")
        return fill(self.tr("epochs (best: {epoch})"), epoch=best.epoch)

    def _explain_training_figures(self, *, are_means: bool) -> None:
        tip = self.tr(
            "After an epoch, the first figure is the mean over all of its training images, "
            "so it can differ from the end of the curve."
        )
        for heading in self._headings:
            heading.setToolTip(tip if are_means else "")

    def _show_heading(self, place: int, title: str, figure: str, test: str = "") -> None:
        text = f"<b>{plain(title)}</b> {plain(figure)}"
        if test:
            style = f"color: {theme().test}; font-size: {theme().small}px"
            words = plain(fill(self.tr("test {value}"), value=test))
            text += f' <span style="{style}">{words}</span>'
        self._headings[place].setText(text)


def _training_rows(record: Record) -> Floats:
    """Rows of epochs, loss and accuracy. In a long run, the batches' would be a band of noise."""
    if len(record.epochs) <= _MOST_EPOCHS_BY_BATCH:
        return record.live
    return np.array([(each.epoch, each.loss, each.train_accuracy) for each in record.epochs])


def _training_figures(snapshot: ImageSnapshot) -> tuple[float | None, float | None]:
    """The loss and the accuracy to print: those of the tested epoch, or of the latest batches."""
    record = snapshot.record
    if record.epochs and not snapshot.images_done:
        epoch = snapshot.as_history().result or record.epochs[-1]
        return epoch.loss, epoch.train_accuracy
    return (record.live[-1, 1], record.live[-1, 2]) if len(record.live) else (None, None)


class EpochsView(ImageView):
    """The present run's curves, large, above each epoch's figures."""

    key = "epochs"
    title = QT_TRANSLATE_NOOP("Lab", "Curves")
    hint = QT_TRANSLATE_NOOP("Lab", "This run's curves, and each epoch's figures.")

    def __init__(self, session: ImagesSession, edits: ImageEdits) -> None:
        super().__init__(session, edits)
        self._shown: object = None
        self.plots, self.table = ImageRunPlots(small=False), WrappedTable(self.tr("Epochs"))
        layout = column(self.plots, self.table, gap=6)
        layout.setStretchFactor(self.plots, 3)
        layout.setStretchFactor(self.table, 2)
        self.set_content(layout)
        if theme().presenting:
            self.table.hide()

    def refresh(self, gallery: Gallery, snapshot: ImageSnapshot) -> None:
        self.plots.show_run(snapshot)
        record, settings = snapshot.record, snapshot.settings
        situation = gallery, len(record.epochs), snapshot.status
        if situation == self._shown:
            return
        self._shown = situation
        measures = [name for name in MEASURES if settings.validation or "validation" not in name]
        titles = [self.tr("Epoch"), *(translate(MEASURES[name].title) for name in measures)]
        titles += [self.tr("Updates")] if settings.is_perceptron else []
        epochs, best, result = record.epochs, record.best, snapshot.as_history().result

        def cell(line: int, place: int) -> str:
            epoch = epochs[line]
            if place == 0:
                words = self.tr("{epoch} (best)") if epoch is best else "{epoch}"
                return fill(words, epoch=epoch.epoch)
            if place <= len(measures):
                return figure_text(measures[place - 1], MEASURES[measures[place - 1]].of(epoch))
            return f"{epoch.updates or 0:,}" if place < len(titles) - 1 else f"{epoch.seconds:.2f}"

        titles.append(self.tr("Seconds"))
        current = result.epoch - 1 if result else None
        self.table.show_grid(Grid(len(epochs), len(titles), cell, titles.__getitem__, str, current))
