"""Finds each trait's and action's twin in the French document, which lists them in its own alphabetical order."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import permutations

from monsters.french import figures_of
from monsters.source import Pair, Passage
from veilleur.rulesets.fifth.bestiary.powers import Section

_TOLD_APART = {"Fiery Rays": "Rayons ignés", "Blood Frenzy": "Frénésie sanguinaire"}
"""The names that neither their figures nor their length tell from a neighbour's."""
_FRENCH_IS_LONGER = 1.12

_Group = tuple[list[Passage], list[Passage]]


def french_power_names(pairs: Sequence[Pair]) -> list[dict[Passage, Passage]]:
    """Return, for each monster, the French twin of each of its passages, in the English order.

    Twins have the same figures, names that are found in the same monsters, and texts of about the same length.
    """
    groups = [[_group(pair, section) for section in Section] for pair in pairs]
    bearers: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for number, pair in enumerate(pairs):
        for lang, block in ("en", pair.english), ("fr", pair.french):
            for passage in block.passages():
                bearers[lang, passage.name][number] += 1
    return [{ours: theirs for group in each for ours, theirs in _best_match(group, bearers)} for each in groups]


def _group(pair: Pair, section: Section) -> _Group:
    english, french = (
        [each for each in block.passages() if each.section is section] for block in (pair.english, pair.french)
    )
    if len(english) != len(french):
        raise SystemExit(f"{pair.english.name}: the two documents have not as many entries under {section}")
    return english, french


def _likeness(ours: Passage, theirs: Passage, bearers: Mapping[tuple[str, str], Counter[int]]) -> float:
    if _TOLD_APART.get(ours.name) == theirs.name:
        return 100
    figures = figures_of(ours), figures_of(theirs)
    same_figures = len(figures[0] & figures[1]) - len(figures[0] ^ figures[1])
    monsters = bearers["en", ours.name], bearers["fr", theirs.name]
    same_monsters = (monsters[0] & monsters[1]).total() / (monsters[0] | monsters[1]).total()
    lengths = len(ours.text) * _FRENCH_IS_LONGER, len(theirs.text)
    return same_figures + 2 * same_monsters + min(lengths) / max(lengths)


def _best_match(group: _Group, bearers: Mapping[tuple[str, str], Counter[int]]) -> list[tuple[Passage, Passage]]:
    english, french = group
    likeness = [[_likeness(ours, theirs, bearers) for theirs in french] for ours in english]
    best = max(permutations(range(len(french))), key=lambda order: sum(map(list.__getitem__, likeness, order)))
    return [(ours, french[index]) for ours, index in zip(english, best, strict=True)]
