"""One sentence for several characters to whom the same thing happens.

No sentence has a plural: the names come first, and the sentence is then said of "each one". So this suits any game.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from veilleur.model.events import Event
from veilleur.wording.translator import Translator, capital

FEWEST_ALIKE = 3
_MOST_NAMES = 10
_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,5})")
_INITIATIVE = "initiative"

Group = Sequence[Event]
"""The events of one line."""


def _series_of(position: int, name: str) -> tuple[str, int | None]:
    """Return what "Goblin 2" has in common with a "Goblin 3" that comes just after it."""
    numbered = _NUMBERED.fullmatch(name)
    return (numbered[1], int(numbered[2]) - position) if numbered else (name, None)


def names_in_short(names: Iterable[str], say: Translator) -> str:
    """Return names as a short list: "Aldric, Brune and Goblin 1 to 5"."""
    parts: list[tuple[str, int]] = []  # each text, and how many it names
    for _, numbered_series in groupby(enumerate(dict.fromkeys(names)), key=lambda pair: _series_of(*pair)):
        series = [name for _, name in numbered_series]
        if len(series) >= FEWEST_ALIKE:
            parts.append((say("alike.series", first=series[0], last=series[-1].rpartition(" ")[2]), len(series)))
        else:
            parts += [(name, 1) for name in series]
    texts = [text for text, _ in parts]
    if len(parts) > _MOST_NAMES:
        others = sum(count for _, count in parts[_MOST_NAMES - 1 :])
        texts[_MOST_NAMES - 1 :] = [say("alike.others", count=others)]
    return say("alike.names", names=texts)


def shared_sentences(groups: Sequence[Group], summary_of: Callable[[Group], str], say: Translator) -> dict[int, str]:
    """Return the sentence that stands for each line which has its like, by that line's position."""
    sentences: dict[int, str] = {}
    for positions in _alike(groups, summary_of, say):
        if len(positions) >= FEWEST_ALIKE:
            sentences |= dict.fromkeys(positions, _sentence([groups[each] for each in positions], summary_of, say))
    return sentences


def _shape(group: Group) -> tuple[object, ...]:
    """Return what alike lines have in common that can be seen without wording them."""
    codes = tuple(event.code for event in group if event.code not in ("roll", "changed"))
    return group[0].at, any(event.secret for event in group), codes


def _alike(groups: Sequence[Group], summary_of: Callable[[Group], str], say: Translator) -> Iterator[list[int]]:
    """Give the positions of the lines in sets, which can each be told at once with nobody's story out of order."""
    shapes = [_shape(group) for group in groups]
    counts = Counter(shapes)
    open_sets: dict[tuple[object, str], list[int]] = {}
    told_at: dict[int, int] = {}  # by character: where their latest line is told
    for position, (group, shape) in enumerate(zip(groups, shapes, strict=True)):
        who = group[0].who
        if group[0].code == "got_worse":  # it only says why the clock is about to stop
            continue
        if not who:  # what happens to the whole party stands between the lines before it and those after
            yield from open_sets.values()
            open_sets = {}
        elif counts[shape] < FEWEST_ALIKE:
            told_at[who] = position
        else:
            key = shape, "" if _is_initiative(group) else _said_of_each(group, None, summary_of, say)
            if key in open_sets and open_sets[key][0] <= told_at.get(who, -1):
                yield open_sets.pop(key)
            open_sets.setdefault(key, []).append(position)
            told_at[who] = open_sets[key][0]
    yield from open_sets.values()


def _is_initiative(group: Group) -> bool:
    return [event.code for event in group if event.code != "roll"] == [_INITIATIVE]


def _said_of_each(group: Group, gender: str | None, summary_of: Callable[[Group], str], say: Translator) -> str:
    each = say("alike.each", gender=gender)
    summary = summary_of([replace(event, name=each, gender=gender) for event in group])
    return summary.replace(f". {each}", f". {capital(each)}")


def _sentence(groups: Sequence[Group], summary_of: Callable[[Group], str], say: Translator) -> str:
    if _is_initiative(groups[0]):
        return _initiatives([group[-1] for group in groups], say)
    names = names_in_short((group[0].name for group in groups), say)
    if all(event.code == "changed" for event in groups[0]):  # such a line has a name, and no sentence
        return names
    gender = "feminine" if all(group[0].gender == "feminine" for group in groups) else None
    return say("alike.line", names=names, told=_said_of_each(groups[0], gender, summary_of, say))


def _initiatives(events: Sequence[Event], say: Translator) -> str:
    """Initiatives are alike whatever their figures, which are listed from the highest."""
    names: dict[int, list[str]] = {}
    for event in events:
        names.setdefault(event.values[_INITIATIVE], []).append(event.name)
    figures = [
        say("alike.initiative", figure=figure, names=names_in_short(names[figure], say))
        for figure in sorted(names, reverse=True)
    ]
    return f"{say('alike.initiatives')} {' · '.join(figures)}."
