"""Mending the text that a PDF gives to search and copy.

A Chinese font has one glyph for a radical and for the character that looks like it, and Qt names
a glyph by its lowest code point. So 马 would be copied as a radical, which no search finds.
"""

import re
from functools import cache

from PySide6.QtGui import QFont, QTextLayout

from desktop_app.ui.theme import TEXT_FONT

_GLYPH_NAMES = re.compile(rb"beginbfrange\n[\s<>\[\]0-9A-F]*endbfrange")
_LIST = re.compile(rb"\[[^\]]*\]")
_RADICAL = re.compile(rb"<(2E[89A-F][0-9A-F]|2F[0-9A-D][0-9A-F])>")
_IDEOGRAPHS = range(0x4E00, 0xA000)


def searchable(pdf: bytes) -> bytes:
    """Every replacement keeps its length, so the file's offsets stay right."""

    def in_list(found: re.Match[bytes]) -> bytes:
        return _RADICAL.sub(lambda code: b"<%04X>" % _look_alike(int(code[1], 16)), found[0])

    return _GLYPH_NAMES.sub(lambda names: _LIST.sub(in_list, names[0]), pdf)


@cache
def _look_alike(radical: int) -> int:
    layout = QTextLayout(chr(radical), QFont(TEXT_FONT))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    for run in layout.glyphRuns():
        text = "".join(map(chr, (radical, *_IDEOGRAPHS)))
        own, *others = run.rawFont().glyphIndexesForString(text)
        if own and own in others:
            return _IDEOGRAPHS[others.index(own)]
    return radical
