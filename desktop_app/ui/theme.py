"""Every colour, size and line width."""

from dataclasses import dataclass

TEXT_FONT = "Inter"
MATH_FONT = "STIX"

# Okabe-Ito first. Class 0 is -1 and class 1 is +1.
_CLASS_COLOURS = (
    "#D55E00",
    "#0072B2",
    "#009E73",
    "#CC79A7",
    "#E69F00",
    "#56B4E9",
    "#6A3D9A",
    "#8C6D31",
    "#444B55",
    "#8FA800",
)
_CLASS_SYMBOLS = ("t1", "o", "s", "d", "t", "p", "star", "+", "x", "h")  # pyqtgraph's names


@dataclass(frozen=True)
class Theme:
    window: str = "#F3F4F6"
    card: str = "#FFFFFF"
    well: str = "#EEF0F3"
    border: str = "#D7DBE1"
    grid: str = "#141C222D"  # with alpha, since it lies over the shading
    axis: str = "#381C222D"
    ink: str = "#1C222D"
    muted: str = "#5B6472"
    faint: str = "#98A0AC"
    focus: str = "#0072B2"
    highlight: str = "#E6AB02"
    highlight_fill: str = "#FFF1C2"
    bad: str = "#B24500"
    good: str = "#007A5A"
    test: str = "#7B4FB3"
    floor: str = "#007A5A"
    length: str = "#7B4FB3"
    ceiling: str = "#976500"

    text: int = 13
    small: int = 11
    sentence: int = 15
    formula: int = 17
    marker: float = 11
    line: float = 2.6
    thin_line: float = 1.5
    reach: float = 9  # how near the pointer must be to take hold of something
    brush: float = 24
    shade: float = 0.12
    deep_shade: float = 0.24

    def class_colour(self, label: int) -> str:
        return _CLASS_COLOURS[label % len(_CLASS_COLOURS)]

    def class_symbol(self, label: int) -> str:
        """Beyond ten classes the colours repeat, each with another shape."""
        return _CLASS_SYMBOLS[(label + label // len(_CLASS_COLOURS)) % len(_CLASS_SYMBOLS)]


THEME = Theme()
