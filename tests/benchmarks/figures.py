"""One measured figure beside its target, and the timing that most of them share."""

import math
import re
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    detail: str = ""
    at_least: float = -math.inf
    at_most: float = math.inf

    @property
    def holds(self):
        return self.at_least <= self.value <= self.at_most

    @property
    def target(self):
        if self.at_least > -math.inf:
            return f"≥ {self.at_least:g}"
        return f"≤ {self.at_most:g}" if self.at_most < math.inf else ""

    def row(self):
        """A line of the table in docs/performance.md."""
        digits = 0 if abs(self.value) >= 30 else 2
        value = f"{self.value:,.{digits}f}{self.unit}"
        target = self.target if self.holds else f"{self.target}: MISSED"
        return f"| {self.name} | {value} | {target} | {self.detail} |"


def megabytes(field):
    """VmRSS is what is resident now, and VmHWM the most there has been."""
    status = Path("/proc/self/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def milliseconds(seconds):
    return f"{1000 * seconds:,.{0 if seconds >= 0.1 else 1}f} ms"


def quickest(rounds, *jobs):
    """Each job's shortest time. They take turns, so that a busy spell slows them all alike."""
    best = [math.inf] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            began = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - began)
    return best


def speed_up(name, ours, baseline, at_least):
    detail = f"{milliseconds(ours)} against {milliseconds(baseline)}"
    return Figure(name, baseline / ours, "× as fast", detail, at_least=at_least)


def slow_down(name, ours, baseline, at_most=math.inf):
    detail = f"{milliseconds(ours)} against {milliseconds(baseline)}"
    return Figure(name, ours / baseline, "× as long", detail, at_most=at_most)
