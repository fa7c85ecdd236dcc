"""A prognosis as the figures of an SVG chart and of its table."""

from typing import Any

from veilleur.views.odds import Curve, Prognosis, accuracy_of, curves_to_show
from veilleur.wording.journal import show_value
from veilleur.wording.translator import Translator, capital

WIDTH, HEIGHT = 300, 120
SHADES = 8


def charts_of(prognosis: Prognosis, say: Translator, gender: str | None) -> list[dict[str, Any]]:
    """Return a chart for each curve. A state has the same shade and the same place in every chart of the game."""
    declared = [word for param in say.game.character_params() if param.name == "state" for word in param.words]
    curves = curves_to_show(prognosis)
    found = sorted({state for curve in curves for state in curve.states})
    order = list(dict.fromkeys([*declared, *found]))
    return [_chart(curve, prognosis.seconds, order, say, gender) for curve in curves]


def _is_over_at_once(curve: Curve) -> bool:
    """Tell whether all happens before the second point, so that the slope up to it says nothing of when."""
    return len(curve.risk) > 2 and curve.risk[0] != curve.risk[1] == curve.risk[-1]


def _chart(curve: Curve, seconds: int, order: list[str], say: Translator, gender: str | None) -> dict[str, Any]:
    """Return a chart of the states as stacked bands, with the worst on top."""
    assert say.rules is not None
    accuracy = accuracy_of(curve)
    worst = "dead" if curve.of_death else say.rules.risk.outcome[1]
    order = sorted(order, key=lambda state: state == worst)

    def points(shares: list[float]) -> list[str]:
        return [
            f"{WIDTH * t / (seconds or 1):.1f},{HEIGHT * (1 - y):.1f}" for t, y in zip(curve.times, shares, strict=True)
        ]

    bands, floor = [], [0.0] * len(curve.times)
    for index, state in ((index, state) for index, state in enumerate(order) if state in curve.states):
        ceiling = [below + float(chance) for below, chance in zip(floor, curve.states[state], strict=True)]
        bands.append(
            {
                "label": capital(show_value("state", state, say, gender)),
                "shade": "worst" if state == worst else f"shade-{index % SHADES}",
                "outline": " ".join(points(ceiling) + points(floor)[::-1]),
                "cells": [say.share(chance, accuracy) for chance in curve.states[state]],
            }
        )
        floor = ceiling
    return {
        "curve": curve,
        "bands": bands,
        "method": say.method(accuracy),
        "survival": " ".join(points([1 - float(risk) for risk in curve.risk])),
        "times": [say.duration(time) for time in curve.times],
        "risks": [say.share(risk, accuracy) for risk in curve.risk],
        "is_over_at_once": _is_over_at_once(curve),
        "end": say.duration(seconds),
    }
