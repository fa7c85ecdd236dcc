"""Templates. Everything is escaped: a user's text stays text."""

import re
from functools import cache
from math import cos, sin, tau
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from veilleur.views.journal import by_day
from veilleur.views.questions import chances_text
from veilleur.wording.translator import Translator, capital, signed

_SPACE_THAT_HOLDS = re.compile(r" (?=[:;?!%»])|(?<=«) ")


def _polar(turn: float, radius: float) -> str:
    """Return a point of a dial that is centred on 0,0, going clockwise from the top."""
    return f"{radius * sin(turn * tau):.2f} {-radius * cos(turn * tau):.2f}"


@cache
def environment() -> Environment:
    """Return the one environment of all the templates."""
    made = Environment(
        loader=PackageLoader("veilleur.views"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters |= {
        "capital": capital,
        "signed": signed,
        "tight": lambda text: _SPACE_THAT_HOLDS.sub("\u00a0", text),
    }
    made.globals |= {"polar": _polar, "chances_text": chances_text, "by_day": by_day}
    return made


def render(template: str, say: Translator, /, **values: Any) -> str:
    """Return a template's HTML. Every value is escaped."""
    return environment().get_template(template).render(say=say, **values)
