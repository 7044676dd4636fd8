"""A4 pages that are filled from the top down, and saved as a PDF."""

import math
from collections.abc import Container, Sequence
from itertools import zip_longest

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextDocument,
    QTextLayout,
    QTextOption,
)

from desktop_app.ui.homework.searchable import searchable
from desktop_app.ui.theme import TEXT_FONT
from desktop_app.ui.widgets.formula import typeset
from desktop_app.ui.widgets.rich_text import plain

# Paper is white whatever the window's theme. Lengths are in 96ths of an inch.
INK, MUTED, RULE, RED = "#111111", "#555555", "#B8B8B8", "#B24500"
LEFT, WIDTH, TOP, BOTTOM = 62.0, 670.0, 56.0, 1050.0
TEXT, SMALL = 13, 11
_PAD, _GUTTER, _ROW = 3.0, 18.0, 20.0
_WRAP = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere


def maths(source: str, size: int = 15) -> str:
    return typeset(source, size=size)


def with_maths(template: str, **formulas: str) -> str:
    """A translated sentence as markup, with a formula in each of its fields."""
    unbroken = {name: maths(each.replace(" ", "\u00a0")) for name, each in formulas.items()}
    return plain(template).format(**unbroken)


def _font(size: int, bold: bool = False) -> QFont:
    font = QFont(TEXT_FONT)
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Inter's alternate hyphens and brackets cannot be copied out, and it would turn -> into →.
    font.setFeature(QFont.Tag("calt"), 0)
    return font


def _block(markup: str, width: float, size: int, colour: str, align: str) -> QTextDocument:
    block, option = QTextDocument(), QTextOption()
    option.setWrapMode(_WRAP)
    option.setUseDesignMetrics(True)
    block.setDefaultTextOption(option)
    block.setDefaultFont(_font(size))
    block.setDocumentMargin(0)
    block.setDefaultStyleSheet("b { font-weight: 600 }")
    block.setHtml(f'<div align="{align}" style="color: {colour}">{markup}</div>')
    block.setTextWidth(width)
    return block


class Paper:
    """`y` is where the next thing goes. `close` must be called, also when giving up."""

    def __init__(self, title: str) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setTitle(title)
        self._writer.setCreator("Perceptron Lab")
        self._writer.setResolution(96)
        self._writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        self._writer.setPageMargins(QMarginsF())
        self.painter = QPainter(self._writer)
        self.y, self.page = TOP, 1
        self.footer = title  # plain text, beside the page's number

    def close(self) -> bytes:
        if self.painter.isActive():
            self._write_footer()
            self.painter.end()
        return searchable(bytes(self._buffer.data().data()))

    def new_page(self) -> None:
        self._write_footer()
        self._writer.newPage()
        self.y, self.page = TOP, self.page + 1

    def need(self, height: float) -> bool:
        """Turn the page if this much is not left on it, and tell whether it was turned."""
        turns = self.y + height > BOTTOM and self.y > TOP
        if turns:
            self.new_page()
        return turns

    def take(self, height: float) -> QRectF:
        self.need(height)
        self.y += height
        return QRectF(LEFT, self.y - height, WIDTH, height)

    def put(
        self, box: QRectF, markup: str, size: int = TEXT, colour: str = INK, align: str = "left"
    ) -> None:
        """In a place of its own, halfway up it."""
        self._draw(_block(markup, box.width(), size, colour, align), box)

    def say(self, markup: str, size: int = TEXT, colour: str = INK, before: float = 0) -> None:
        """A short paragraph, which is kept on one page with the height that it stands `before`."""
        block = _block(markup, WIDTH, size, colour, "left")
        self.need(block.size().height() + before)
        self._draw(block, self.take(block.size().height()))
        self.y += 5

    def heading(self, text: str, before: float = 80) -> None:
        """`before` is the height of what it must not be parted from."""
        self.y += 12
        self.need(30 + before)
        self.write(text, 15, bold=True)

    def write(self, text: str, size: int = TEXT, colour: str = INK, *, bold: bool = False) -> None:
        """Plain text of any length, which runs on over the pages."""
        option = QTextOption()
        option.setWrapMode(_WRAP)
        option.setUseDesignMetrics(True)
        for paragraph in text.splitlines():
            layout = QTextLayout(paragraph, _font(size, bold))
            layout.setTextOption(option)
            layout.setCacheEnabled(True)
            layout.beginLayout()
            while (line := layout.createLine()).isValid():
                line.setLineWidth(WIDTH)
            layout.endLayout()
            for line in map(layout.lineAt, range(layout.lineCount())):
                top = self.take(1.5 * size).top()
                self.painter.setPen(QColor(colour))
                line.draw(self.painter, QPointF(LEFT, top + 1.1 * size - line.ascent()))
        self.y += 4

    def note(self, text: str) -> None:
        self.write(text, SMALL, MUTED)

    def facts(self, facts: Sequence[str]) -> None:
        """Short plain texts, in two columns."""
        half, width = math.ceil(len(facts) / 2), (WIDTH - _GUTTER) / 2
        for pair in zip_longest(facts[:half], facts[half:], fillvalue=""):
            blocks = [_block(plain(each), width, TEXT - 1, INK, "left") for each in pair]
            box = self.take(max(_ROW, *(block.size().height() for block in blocks)))
            for place, block in enumerate(blocks):
                self._draw(block, box.translated(place * (width + _GUTTER), 0))
        self.y += 4

    def rule(self, start: QPointF, end: QPointF, colour: str = RULE, width: float = 0.6) -> None:
        self.painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap))
        self.painter.drawLine(start, end)

    def table(
        self,
        header: Sequence[str],
        rows: Sequence[Sequence[str]],
        widths: Sequence[float],
        *,
        left: float = LEFT,
        height: float = 21,
        size: int = TEXT - 1,
        red: Container[int] = (),
        ruled: bool = False,
    ) -> None:
        """The header is markup, and stands again on each page. The rows are plain text."""

        def laid_out(cells: Sequence[str], colour: str) -> tuple[list[QTextDocument], float]:
            blocks = [
                _block(cell, width - 2 * _PAD, size, colour, "center") if cell else QTextDocument()
                for cell, width in zip(cells, widths, strict=True)
            ]
            tallest = max((b.size().height() for b in blocks if not b.isEmpty()), default=0)
            return blocks, max(height, tallest + _PAD)

        def draw(blocks: list[QTextDocument], tall: float, line: str) -> None:
            x, top, self.y = left, self.y, self.y + tall
            for block, width in zip(blocks, widths, strict=True):
                self._draw(block, QRectF(x + _PAD, top, width, tall))
                if ruled and x > left:
                    self.rule(QPointF(x, top), QPointF(x, self.y))
                x += width
            self.rule(QPointF(left, self.y), QPointF(x, self.y), line)

        head = laid_out(header, MUTED)
        for place, cells in enumerate(rows):
            line = laid_out([*map(plain, cells)], RED if place in red else INK)
            if self.need(line[1] + head[1] * (place == 0)) or place == 0:
                draw(*head, INK)
            draw(*line, RULE)
        self.y += 8

    def folded_table(
        self, header: Sequence[str], rows: Sequence[Sequence[str]], widths: Sequence[float]
    ) -> None:
        """A long and narrow table is cut into parts that stand side by side, to save pages."""
        parts = max(1, min(int((WIDTH + _GUTTER) // (sum(widths) + _GUTTER)), len(rows) // 6))
        while sum(widths) > WIDTH:  # the widest columns wrap first
            widths = [min(width, 0.95 * max(widths)) for width in widths]
        room = (WIDTH + _GUTTER) / parts - _GUTTER
        widths = [width * min(room / sum(widths), 1.6) for width in widths]
        if parts == 1:
            self.table(header, rows, widths, size=SMALL, height=_ROW)
            return
        while rows:
            self.need(8 * _ROW)
            top, bottom = self.y, self.y
            # Room is left for a header of several lines, and the cells here take one each.
            each = min(int((BOTTOM - top) // _ROW) - 4, math.ceil(len(rows) / parts))
            for part in range(parts):
                self.y, left = top, LEFT + part * (room + _GUTTER)
                self.table(header, rows[:each], widths, left=left, size=SMALL, height=_ROW)
                rows, bottom = rows[each:], max(bottom, self.y)
            self.y = bottom

    @staticmethod
    def measure(text: str, size: int) -> float:
        return QFontMetricsF(_font(size)).horizontalAdvance(text)

    def _draw(self, block: QTextDocument, box: QRectF) -> None:
        if not block.isEmpty():
            self.painter.save()
            self.painter.translate(box.left(), box.center().y() - block.size().height() / 2)
            block.drawContents(self.painter)
            self.painter.restore()

    def _write_footer(self) -> None:
        box = QRectF(LEFT, BOTTOM + 14, WIDTH, 20)
        metrics = QFontMetricsF(_font(SMALL))
        words = metrics.elidedText(self.footer, Qt.TextElideMode.ElideRight, WIDTH - 60)
        self.put(box, plain(words), SMALL, MUTED)
        self.put(box, str(self.page), SMALL, MUTED, "right")
