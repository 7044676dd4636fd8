"""Numbers as opaque pixels."""

import numpy as np
from numpy.typing import NDArray

from desktop_app.data.arrays import Floats
from desktop_app.ui.theme import THEME, cached_per_theme

Pixels = NDArray[np.uint32]
_SHADES = 32


def blend(colours: list[str], strengths: Floats) -> Pixels:
    """(colours, strengths): each colour laid that thickly on the card's."""
    paper, *inks = (np.array([*bytes.fromhex(colour[1:])]) for colour in (THEME.card, *colours))
    rgb = np.rint(paper + strengths[:, None] * (np.array(inks)[:, None] - paper))
    return np.asarray(rgb @ (1 << 16, 1 << 8, 1) + 0xFF000000, dtype=np.uint32)


def heat(values: Floats, strongest: float) -> Pixels:
    """-1 is the first class's colour, 0 the card's, and +1 the second class's."""
    values = np.nan_to_num(values).clip(-1, 1)
    shades = np.rint(np.abs(values) * (_SHADES - 1)).astype(np.intp)
    return np.ascontiguousarray(_heat_palette(strongest)[(values > 0).astype(np.intp), shades])


def grey(levels: NDArray[np.uint8]) -> Pixels:
    """0 is black."""
    return np.ascontiguousarray(levels.astype(np.uint32) * 0x010101 + 0xFF000000)


@cached_per_theme
def _heat_palette(strongest: float) -> Pixels:
    return blend([THEME.class_colour(0), THEME.class_colour(1)], np.linspace(0, strongest, _SHADES))


def tinted(shares: Floats, colour: str) -> Pixels:
    shades = np.rint(np.nan_to_num(shares).clip(0, 1) * (_SHADES - 1)).astype(np.intp)
    return np.ascontiguousarray(blend([colour], np.linspace(0, 0.85, _SHADES))[0][shades])
