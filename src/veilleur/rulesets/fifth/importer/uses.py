"""What a creature can do only so often: recharges, uses a day, spell slots and legendary actions."""

import re
from collections.abc import Iterator

from msgspec import Struct

from veilleur import kit

USUAL_LEGENDARY_ACTIONS = 3

_RECHARGE = re.compile(
    r"recharges?\s?(?:on |sur )?(?:an? |un )?:?\s?(?P<lowest>[2-6])(?:\s?(?:-|à|to|or|ou)\s?6|\+)?\s?(?:[),;]|$)", re.I
)
_TIMES = r"(?<![0-9])(?P<most>[1-9][0-9]?)\s?(?:x\s?|fois\s)?(?:/\s?|per\s|par\s)"
_A_DAY = re.compile(rf"{_TIMES}(?:day|jour|j\b)", re.I)
_A_REST = re.compile(rf"(?:{_TIMES}|recharg)[^()]{{0,40}}\b(?:rest|repos)\b", re.I)
_SHORT_REST = re.compile(r"short (?:or (?:a )?long )?rest|repos (?:long ou )?court|/\s?(?:rest|repos)\s?\)", re.I)
_SPELLS_A_DAY = re.compile(rf"{_TIMES}(?:day|jour)(?P<each> each| chacune?| chaque)?\s?:\s?", re.I)
_END_OF_SPELLS = re.compile(r"\n|\.(?:\s|$)|\b(?:at will|[àa] volont[ée])\s?:", re.I)
_SLOTS = re.compile(
    r"(?:(?:levels?|niveaux?|niv\.)\s(?:[1-9]\s?[-à]\s?)?(?P<after>[1-9])"
    r"|(?P<before>[1-9])\s?[a-zè]{0,3}[ -](?:level|niveau))"
    r"\s?\((?P<most>[1-9])\s(?:[1-9][a-z]{2}[ -]level\s)?(?:slots?|empl)",
    re.I,
)
_PACT = re.compile(rf"(?:slots|emplacements)[^.]{{0,80}}(?:{_SHORT_REST.pattern})", re.I)
_LONGEST_PREAMBLE = 700
_NUMBERS = {
    "one": 1,
    "une": 1,
    "two": 2,
    "deux": 2,
    "three": 3,
    "trois": 3,
    "four": 4,
    "quatre": 4,
    "five": 5,
    "cinq": 5,
}
_LEGENDARY = re.compile(
    r"(?:legendary action uses|utilisations d['’]actions? l[ée]gendaires?)\s?:?\s?([1-9])"
    r"|(?:legendary actions|actions l[ée]gendaires) \(([1-9])"
    rf"|(?:can take|peut \w+)(?: up to| jusqu['’]à)? ([1-9]|{'|'.join(_NUMBERS)}) "
    r"(?:legendary actions?|actions? l[ée]gendaires?)",
    re.I,
)
_ASIDE = re.compile(r"\s?\([^()]*\)?")


class Use(Struct, frozen=True):
    """A counter, which is full unless some of it is spent."""

    name: str | kit.Translated
    most: int
    refill: str
    """As a sheet writes it: `long_rest`, `short_rest`, `turn_start`, or `recharge_5`. With none, the GM refills it."""
    spent: int = 0


def use_in_name(name: str) -> Use | None:
    """Return the limit that a name has in brackets, as in `Breath (Recharge 5-6)` or `Roar (3/Day)`."""
    title, bracket, limit = name.partition("(")
    title = title.strip()
    if not title or not bracket:
        return None
    if found := _RECHARGE.search(limit):
        return Use(title, 1, f"recharge_{found['lowest']}")
    if found := _A_DAY.search(limit):
        return Use(title, int(found["most"]), "long_rest")
    if found := _A_REST.search(limit):
        return Use(title, int(found["most"] or 1), "short_rest" if _SHORT_REST.search(limit) else "long_rest")
    return None


def spells_a_day(text: str) -> Iterator[Use]:
    """Yield a counter for each spell of the lists such as `2/day each: fly, light`, or one for a list that shares."""
    lists = list(_SPELLS_A_DAY.finditer(text))
    for heading, end in zip(lists, [*(each.start() for each in lists[1:]), len(text)], strict=False):
        listed = _END_OF_SPELLS.split(_ASIDE.sub("", text[heading.end() : end]))[0]
        spells = [spell for each in listed.split(",") if (spell := each.strip(" -•*;"))]
        for spell in spells if heading["each"] or len(spells) < 2 else [", ".join(spells)]:
            yield Use(spell[0].upper() + spell[1:], int(heading["most"]), "long_rest")


def spell_slots(text: str) -> Iterator[Use]:
    """Yield the slots of each level, from lines such as `2nd level (3 slots)`."""
    levels = list(_SLOTS.finditer(text))
    # A warlock's are all of one level, and the sentence before them says when they come back.
    is_pact = len(levels) == 1 and _PACT.search(text, max(0, levels[0].start() - _LONGEST_PREAMBLE), levels[0].start())
    for found in levels:
        level = int(found["after"] or found["before"])
        yield slots(level, int(found["most"]), "short_rest" if is_pact else "long_rest")


def slots(level: int, most: int, refill: str = "long_rest", spent: int = 0) -> Use:
    """Return the counter of one level's spell slots."""
    return Use(kit.Translated(f"Level {level} slots", f"Emplacements de niveau {level}"), most, refill, spent)


def legendary_actions(most: int) -> Use:
    """Return the counter of a creature's legendary actions."""
    return Use(kit.Translated("Legendary Actions", "Actions légendaires"), most, "turn_start")


def legendary_actions_in(text: str) -> int | None:
    """Return how many legendary actions a text grants in a round, outside the lair."""
    found = _LEGENDARY.search(" ".join(text.split()))
    if found is None:
        return None
    number = next(filter(None, found.groups())).lower()
    return _NUMBERS.get(number) or int(number)
