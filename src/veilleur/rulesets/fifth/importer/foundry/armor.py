"""An actor's armour class, from what it wears and from the way of counting that its sheet names."""

from msgspec import Struct

from veilleur import kit
from veilleur.parts.importing.records import number_of, records_of, text_of
from veilleur.rulesets.fifth.importer.foundry.actor import Actor
from veilleur.rulesets.fifth.importer.foundry.effects import Item
from veilleur.rulesets.fifth.sheet import BASE_AC
from veilleur.rulesets.fifth.terms import ABILITIES

_ARMOURS = ("light", "medium", "heavy", "natural")


class _Way(Struct, frozen=True):
    """One way to count the base. Since version 6 an actor has several, each for when armour or a shield is worn."""

    formula: str
    armored: object = None
    shielded: object = None


_WORN = "@attributes.ac.armor + @attributes.ac.dex"
_WAYS = {
    "default": _Way(_WORN),
    "armored": _Way(_WORN, armored=True),
    "unarmored": _Way("10 + @abilities.dex.mod", armored=False),
    "natural": _Way("@attributes.ac.flat"),
    "mage": _Way("13 + @abilities.dex.mod", armored=False),
    "draconic": _Way("13 + @abilities.dex.mod", armored=False),
    "unarmoredBarb": _Way("10 + @abilities.dex.mod + @abilities.con.mod", armored=False),
    "unarmoredBard": _Way("10 + @abilities.dex.mod + @abilities.cha.mod", armored=False),
    "unarmoredMonk": _Way("10 + @abilities.dex.mod + @abilities.wis.mod", armored=False, shielded=False),
}


def armor_class(actor: Actor) -> int:
    """Return the armour class that the sheet shows, without cover."""
    way = actor.word("attributes.ac.calc")
    if actor.has("attributes.ac.override") or actor.changes("attributes.ac.override"):
        return actor.figure("ac", "attributes.ac.override")
    if way not in (*_WAYS, "flat", "custom") and actor.has("attributes.ac.value"):  # the oldest sheets have it typed in
        return actor.figure("ac", "attributes.ac.value")
    if not actor.keys_at("attributes.ac") & {"calc", "calcs", "flat"}:
        actor.reader.report_unreadable("ac", "attributes.ac")
    is_typed = way == "flat" or (not way and actor.at("attributes.ac.calcs") is None)
    if (is_typed or way == "natural") and not (actor.has("attributes.ac.flat") or actor.changes("attributes.ac.flat")):
        actor.reader.report_unreadable("ac", "attributes.ac.flat")
    if is_typed:
        return actor.figure("ac", "attributes.ac.flat")
    for change in actor.changes("attributes.ac.value"):  # only some modules apply it
        actor.uncounted("ac", change.source, change.formula)
    armor, shield = _first_worn(actor, _ARMOURS), _first_worn(actor, ("shield",))
    total = _base(actor, way, armor, shield) + actor.bonus("ac", "attributes.ac.bonus")
    total += _protection(actor, shield, 0) if shield else actor.changed("ac", "attributes.ac.shield", 0)
    floors = [actor.whole(change.formula) or 0 for change in actor.changes("attributes.ac.min")]
    return max([total, *floors])


def _first_worn(actor: Actor, kinds: tuple[str, ...]) -> Item | None:
    worn = [item for item in actor.owned_of("equipment") if item.is_equipped and item.kind in kinds]
    if len(worn) > 1:
        actor.reader.note(kit.phrase("actor.several_worn", names=[item.name for item in worn], first=worn[0].name))
    return worn[0] if worn else None


def _protection(actor: Actor, item: Item, default: int) -> int:
    return actor.figure("ac", "armor.value", default, item) + actor.magic_bonus("ac", item, "armor.magicalBonus")


def _allowed(actor: Actor, armor: Item | None, ability: str) -> int:
    """Return as much of a modifier as an armour lets through. Heavy armour lets no penalty through either."""
    if armor and armor.kind == "heavy":
        return 0
    if armor and armor.has("armor.dex"):
        return min(actor.modifier(ability), actor.figure("ac", "armor.dex", 0, armor))
    return actor.modifier(ability)


def _base(actor: Actor, way: str, armor: Item | None, shield: Item | None) -> int:
    known = {f"attributes.ac.clamped.{ability}": _allowed(actor, armor, ability) for ability in ABILITIES}
    worn = _protection(actor, armor, BASE_AC) if armor else actor.changed("ac", "attributes.ac.armor", BASE_AC)
    known |= {
        "attributes.ac.dex": known["attributes.ac.clamped.dex"],
        "attributes.ac.armor": worn,
        "attributes.ac.base": worn,
        "attributes.ac.flat": actor.figure("ac", "attributes.ac.flat"),
    }
    ways = [_way_named(actor, way)] if way else []
    if actor.at("attributes.ac.calcs") is not None:
        ways += [_way_named(actor, name) for name in actor.words("attributes.ac.calcs")]
        ways += [_Way(change.formula) for change in actor.changes("attributes.ac.formulas")]
        for own in records_of(actor.at("attributes.ac.formulas")):
            ways.append(_Way(text_of(own.get("formula")), own.get("armored"), own.get("shielded")))
        ways = [each for each in ways if each.armored in (None, bool(armor)) and each.shielded in (None, bool(shield))]
    bases = []
    for each in ways:
        base = actor.whole(each.formula, known) if each.formula else None
        if base is None:
            actor.uncounted("ac", actor.name, each.formula or "?")
        bases.append(worn + known["attributes.ac.dex"] if base is None else base)
    return max(bases, default=number_of(actor.at("attributes.ac.flat")) or BASE_AC)


def _way_named(actor: Actor, name: str) -> _Way:
    """A way that a module adds is unknown here, and its name is a formula that cannot be worked out."""
    return _Way(actor.word("attributes.ac.formula")) if name == "custom" else _WAYS.get(name, _Way(name))
