"""The games: those that come with Veilleur, and any that a package adds to the `veilleur.rulesets` entry points."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from operator import attrgetter

from veilleur.base.errors import InvalidInput, Translated, Words
from veilleur.base.text import fold
from veilleur.game.ruleset import AnyRules, RuleSet
from veilleur.game.variants import Variant

GROUP = "veilleur.rulesets"
_SHORTEST_PART_OF_TITLE = 4

# Reading the entry points takes a quarter of a command's time, so it is done only for a name that is not here.
_NAMES = ("anderia", "d20", "espri", "fifth", "reve", "simple", "vitality")
_BUILT_IN = {name: f"{__name__}.{name}:RULES" for name in _NAMES}


@cache
def _plug_ins() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=GROUP)}


def _target(name: str) -> str | None:
    return _BUILT_IN.get(name) or _plug_ins().get(name)


def ruleset_names() -> list[str]:
    """Return the names of the games that can be played. A plug-in that cannot be loaded must not hide the others."""
    names = set(_BUILT_IN)
    for name in _plug_ins():
        with suppress(InvalidInput):
            load_ruleset(name)
            names.add(name)
    return sorted(names)


def is_installed(name: str) -> bool:
    """Tell whether a game of exactly this name is installed."""
    return _target(name) is not None


def _imported(name: str, target: str) -> AnyRules:
    try:
        module, _, attribute = target.partition(":")
        rules = attrgetter(attribute)(import_module(module))
    except InvalidInput:  # a slip in one of its data files, which says where it is
        raise
    except Exception as error:  # someone else's code can fail in any way
        raise InvalidInput("ruleset_broken", ruleset=name, reason=f"{type(error).__name__}: {error}") from error
    if not isinstance(rules, RuleSet):
        raise InvalidInput("ruleset_broken", ruleset=name, reason=f"{target} is no RuleSet")
    return rules


@cache
def load_ruleset(name: str) -> AnyRules:
    """Return a game by its name or, failing that, by the start of its title in either language."""
    target = _target(name)
    if target:
        return _imported(name, target)
    for known in ruleset_names():
        if _is_called(name, known, load_ruleset(known).words):
            return load_ruleset(known)
    titles_offered = [title_of_game(load_ruleset(known)) for known in ruleset_names()]
    raise InvalidInput("unknown_ruleset", text=name, choices=titles_offered)


def _is_called(text: str, name: str, words: Words) -> bool:
    """Tell whether a text is the start of a name, or of its title in either language."""
    is_long_enough = len(fold(text)) >= _SHORTEST_PART_OF_TITLE
    return is_long_enough and any(fold(title).startswith(fold(text)) for title in (name, *words["title"]))


def variants() -> list[tuple[AnyRules, Variant]]:
    """Return every ready-made variant, with its game."""
    return [(rules, variant) for rules in map(load_ruleset, ruleset_names()) for variant in rules.variants]


def load_game_to_begin(name: str, lang: str) -> tuple[AnyRules, Mapping[str, object]]:
    """Return the game that a new campaign is of, with its house rules if the name is that of a variant."""
    try:
        return load_ruleset(name), {}
    except InvalidInput as error:
        if error.code != "unknown_ruleset":
            raise
        for rules, variant in variants():
            if name == variant.name or _is_called(name, variant.name, variant.words):
                return rules, variant.options[lang]
        titles = [*error.values["choices"], *(Translated(*variant.words["title"]) for _, variant in variants())]
        raise InvalidInput("unknown_ruleset", text=name, choices=titles) from None


def title_of_game(rules: AnyRules) -> Translated:
    """Return a game's title, for a message that is not worded with that game's own catalogue."""
    return Translated(*rules.words["title"])
