"""Round numbers for axes."""

import math

from desktop_app.text.numbers import rounded


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, ... (at any power of ten) that is not below `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * size for size in (1, 2, 5, 10) if power * size >= least * (1 - 1e-9))


def multiples(step: float, low: float, high: float) -> list[float]:
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [count * step for count in range(first, last + 1)]


def tick_text(value: float, step: float) -> str:
    """With just the digits that tell it from its neighbours."""
    if value == 0:
        return "0"
    digits = math.floor(math.log10(abs(value)) + 1e-9) - math.floor(math.log10(step) + 1e-9) + 1
    return rounded(value, max(1, min(digits, 15)))


def compact(value: float) -> str:
    """For the narrow axes of small plots: 20k, 1.5M."""
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if max(size, 1e4) <= abs(value) < 1000 * size:
            return rounded(value / size, 3) + suffix
    if value and abs(value) < 1e-3:
        return f"{value:.2g}".replace("e-0", "e-").replace("-", "−")
    return rounded(value, 3)


def brief(value: float, digits: int = 2) -> str:
    """In few characters, for a diagram. From 0.1 to 10,000 it has at least three digits."""
    if not math.isfinite(value) or value == 0 or 0.001 <= abs(value) < 1e4:
        return rounded(value, 3 if abs(value) >= 0.1 else digits)
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return f"{float(mantissa):g}e{int(exponent)}".replace("-", "−")
