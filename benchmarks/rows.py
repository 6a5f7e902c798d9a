"""A line of the results."""

from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ours: str
    baseline: str = ""
    result: str = ""
    goal: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "yes", False: "no", None: ""}[self.met]
        return "| " + " | ".join([*self[:-1], verdict]) + " |"


def ratio_row(work, ours, baseline, ratio, goal=None):
    if goal is None:
        return Row(work, ours, baseline, f"{ratio:.3g}×")
    return Row(work, ours, baseline, f"{ratio:.3g}×", f"{goal:g}×", ratio >= goal)


def limit_row(work, value, limit, unit):
    return Row(work, f"{value:.3g} {unit}", goal=f"under {limit:g} {unit}", met=value < limit)
