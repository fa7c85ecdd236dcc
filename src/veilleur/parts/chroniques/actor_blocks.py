"""The stat block of an actor of either edition of COF: its attacks, its capacities and its description."""

import re
from collections.abc import Iterator, Mapping

from veilleur import kit
from veilleur.parts.importing.foundry import ActorReader, Document
from veilleur.parts.importing.prose import one_line, paragraphs_of, trait_lines
from veilleur.parts.importing.records import Record, member, number_of, records_of, text_of

Line = kit.Phrase | str

_TERM = re.compile(r"[+-]?[^+-]+")
_DICE = re.compile(r"[+-]?[0-9]{0,3}d[0-9]{1,3}", re.I)
_EVOLVING_DIE = re.compile(r"d4°", re.I)
_EVOLVED_SIDES = {15: 12, 12: 10, 9: 8, 6: 6}
"""The second edition's `d4°` has so many sides from each of these levels."""
_ACTION_MARKS = ("l", "a", "m", "g")


def block_lines(attacks: list[Line], capacities: list[Line], reduction: int | None, description: object) -> list[Line]:
    """Return the lines under the name."""
    lines: list[Line] = [kit.phrase("written.reduction", value=reduction)] if reduction else []
    if attacks:
        lines += [kit.phrase("written.attacks"), *attacks]
    if capacities:
        lines += [kit.phrase("written.traits"), *capacities]
    if paragraphs := paragraphs_of(description):
        lines += [kit.phrase("written.description"), *paragraphs]
    return lines


def attack_line(name: str, bonus: str, damage: str) -> Line:
    """Return an attack as the books print it: `Morsure +5, DM 1d6+3`."""
    attack = " ".join(filter(None, [one_line(name), f"+{bonus}" if bonus[:1].isdigit() else bonus]))
    return kit.phrase("written.attack", attack=attack, damage=damage) if damage not in ("", "0") else attack


class Formulas:
    """Works out the formulas of one actor's attacks, such as `1d8+@for`."""

    def __init__(self, reader: ActorReader, variables: Mapping[str, int]) -> None:
        self.reader = reader
        self.variables = variables

    def worked_out(self, source: str, *formulas: object) -> str:
        """Return the sum of some formulas as dice and one number. What cannot be read stays as it is, with a note."""
        written = "+".join(filter(None, map(text_of, formulas)))
        if "@" not in written and re.search(r"[^\W\d]{2}", written):  # the GM's own words: `1d6 + poison`
            return written
        text = re.sub(r"@[\w.]+", lambda name: str(self.variables.get(name[0][1:], name[0])), written)
        level = self.variables.get("niv", 0)
        sides = next((sides for least, sides in _EVOLVED_SIDES.items() if level >= least), 4)
        text = _EVOLVING_DIE.sub(f"d{sides}", text).replace(" ", "").replace("+-", "-").replace("--", "+")
        terms = _TERM.findall(text)
        dice = [term if term[0] in "+-" else f"+{term}" for term in terms if _DICE.fullmatch(term)]
        numbers = [number for number in map(number_of, terms) if number is not None]
        if len(dice) + len(numbers) < len(terms):
            self.reader.note_uncounted("block", source, written)
            return written
        total = f"{sum(numbers):+}" if sum(numbers) or (numbers and not dice) else ""
        return ("".join(dice) + total).removeprefix("+")


def first_edition_attacks(actor: Document, formulas: Formulas) -> Iterator[Line]:
    """Yield a monster's attacks, which old records list and recent ones have as items, and a character's weapons."""
    for weapon in records_of(actor.at("weapons")):
        yield attack_line(text_of(weapon.get("name")), text_of(weapon.get("mod")), text_of(weapon.get("dmg")))
    for item in actor.items():
        if item.type == "encounterweapon":
            bonus, damage = ("weapon.mod", "weapon.skillBonus"), ["weapon.dmg", "weapon.dmgBonus"]
        elif item.at("properties.weapon"):
            bonus, damage = ("skill", "skillBonus"), ["dmgBase", "dmgStat", "dmgBonus"]
        else:
            continue
        figures = (
            formulas.worked_out(item.name, *(item.at(path) or None for path in paths)) for paths in (bonus, damage)
        )
        yield attack_line(item.name, next(figures) or "0", next(figures))


def first_edition_capacities(actor: Document) -> Iterator[Line]:
    """Yield each capacity, without the monster's name that a pack adds to it."""
    for item in actor.items("capacity"):
        name = item.name.removesuffix(f" ({actor.name})") + (" (L)" if item.at("limited") else "")
        yield from trait_lines(name, item.at("description"))


def second_edition_attacks(actor: Document, formulas: Formulas) -> Iterator[Line]:
    """Yield what a monster's attacks and a character's weapons roll."""
    for item in actor.items("attack", "equipment"):
        if item.type == "attack" or item.at("subtype") == "weapon":
            yield from _rolls_of(item, formulas)


def second_edition_capacities(actor: Document, formulas: Formulas) -> Iterator[Line]:
    """Yield each capacity that is learnt, and then what it rolls."""
    for item in actor.items("capacity"):
        if item.at("learned") is False:
            continue
        action = text_of(item.at("actionType"))
        name = f"{item.name} ({action.upper()})" if action in _ACTION_MARKS else item.name
        rolls = list(_rolls_of(item, formulas))
        if paragraphs_of(item.at("description")) or not rolls:
            yield from trait_lines(name, item.at("description"))
        yield from rolls


def _rolls_of(item: Document, formulas: Formulas) -> Iterator[Line]:
    for action in records_of(item.at("actions")):
        label = one_line(action.get("label"))
        name = f"{item.name} ({label})" if label and label != item.name else item.name
        for resolver in records_of(action.get("resolvers")):
            yield from _roll_of(name, resolver, formulas)


def _roll_of(name: str, resolver: Record, formulas: Formulas) -> Iterator[Line]:
    kind = resolver.get("type")
    if kind not in ("attack", "auto", "save"):
        return
    damage = formulas.worked_out(name, member(resolver, "dmg.formula"))
    if kind == "attack":
        yield attack_line(name, formulas.worked_out(name, member(resolver, "skill.formula")) or "0", damage)
    elif kind == "auto":
        yield attack_line(name, "", damage)
    else:
        test = kit.phrase(
            "written.test_for_half" if resolver.get("halfDmgOnSave") and damage not in ("", "0") else "written.test",
            ability=text_of(resolver.get("saveAbility")).upper(),
            difficulty=formulas.worked_out(name, resolver.get("saveDifficulty")),
        )
        yield kit.phrase("written.with_test", attack=attack_line(name, "", damage), test=test)
