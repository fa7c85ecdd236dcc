"""What an actor can run out of: spell slots, legendary actions, and the uses of its features and of its items."""

import math
from collections.abc import Iterator

from veilleur import kit
from veilleur.parts.importing.prose import one_line
from veilleur.parts.importing.records import Record, member, number_of, records_of, text_of
from veilleur.rulesets.fifth.importer.features import shortened
from veilleur.rulesets.fifth.importer.foundry.actor import Actor, identifier_of, levels_of
from veilleur.rulesets.fifth.importer.foundry.effects import Item
from veilleur.rulesets.fifth.importer.foundry.old_items import uses_of
from veilleur.rulesets.fifth.importer.uses import Use, legendary_actions, slots, use_in_name

_SLOTS_GAINED_AT = {
    1: (1, 1, 2, 3),
    2: (3, 3, 4),
    3: (5, 5, 6),
    4: (7, 8, 9),
    5: (9, 10, 18),
    6: (11, 19),
    7: (13, 20),
    8: (15,),
    9: (17,),
}
"""For each level of spells, the levels at which a full caster gains a slot."""
_PACT_SLOTS_GAINED_AT = (1, 2, 11, 17)
_HIGHEST_PACT_SLOT = 5
_CLASS_LEVELS_PER_CASTER_LEVEL = {"full": 1, "half": 2, "artificer": 2, "third": 3}

_REFILLS = {
    **dict.fromkeys(("turn", "turnStart", "turnEnd", "round"), kit.Refill.TURN_START),
    "sr": kit.Refill.SHORT_REST,
    **dict.fromkeys(("lr", "day", "dawn", "dusk"), kit.Refill.LONG_REST),
}
"""By Foundry's name for a period, the soonest first."""
_LEGENDARY_RESISTANCE = kit.Translated("Legendary Resistance", "Résistance légendaire")


def spell_slots_of(actor: Actor) -> Iterator[Use]:
    """Yield the slots of each level, and a warlock's. Only what is left of them is saved."""
    caster, pact = _caster_levels(actor)
    for level, gained_at in _SLOTS_GAINED_AT.items():
        if most := _most_slots(actor, f"spell{level}", sum(each <= caster for each in gained_at)):
            yield slots(level, most, spent=most - actor.figure("", f"spells.spell{level}.value", most))
    if most := _most_slots(actor, "pact", sum(each <= pact for each in _PACT_SLOTS_GAINED_AT)):
        name = kit.Translated("Pact slots", "Emplacements de pacte")
        if level := min(math.ceil((pact or npc_caster_level(actor)) / 2), _HIGHEST_PACT_SLOT):
            name = kit.Translated(f"{name.english} (level {level})", f"{name.french} (niveau {level})")
        yield Use(name, most, kit.Refill.SHORT_REST, most - actor.figure("", "spells.pact.value", most))


def npc_caster_level(actor: Actor) -> int:
    """Return the level at which a creature with no class casts its spells."""
    return max(0, actor.number("attributes.spell.level") or actor.number("details.spellLevel") or 0)


def _most_slots(actor: Actor, name: str, by_table: int) -> int:
    return max(0, actor.figure("", f"spells.{name}.override", by_table))


def _caster_levels(actor: Actor) -> tuple[int, int]:
    """Return the level that gives slots, and that which gives a pact's."""
    casters, pact = [], 0
    for item in actor.classes:
        subclasses = [
            each for each in actor.owned_of("subclass") if each.word("classIdentifier") == identifier_of(item)
        ]
        kinds = (each.word("spellcasting.progression") or each.word("spellcasting") for each in (*subclasses, item))
        kind = next((each for each in kinds if each not in ("", "none")), "")
        if kind == "pact":
            pact += levels_of(item)
        elif kind in _CLASS_LEVELS_PER_CASTER_LEVEL:
            rounds_up = kind == "artificer" or (kind == "half" and item.word("source.rules") == "2024")
            casters.append((levels_of(item) / _CLASS_LEVELS_PER_CASTER_LEVEL[kind], rounds_up))
    if not (casters or pact or actor.is_hero):
        return npc_caster_level(actor), 0
    # Someone with one such class has its own table, which rounds up once there are spells at all.
    is_alone = len(casters) == 1
    return sum(math.ceil(share) if up or (is_alone and share >= 1) else int(share) for share, up in casters), pact


def resources_of(actor: Actor) -> Iterator[Use]:
    """Yield a monster's legendary actions and resistances, and the three counters of a hero's sheet."""
    for name in ("legact", "legres", "primary", "secondary", "tertiary"):
        resource = actor.at(f"resources.{name}")
        most = actor.figure("", f"resources.{name}.max")
        if most < 1 or not isinstance(resource, dict):
            continue
        if name == "legact":
            yield legendary_actions(most)
        elif name == "legres":
            yield Use(_LEGENDARY_RESISTANCE, most, kit.Refill.LONG_REST, _spent(resource, most))
        elif label := text_of(resource.get("label")):
            refill = next((_REFILLS[period] for period in ("sr", "lr") if resource.get(period)), "")
            yield Use(label, most, refill, _spent(resource, most))


def uses_of_item(actor: Actor, item: Item) -> Iterator[Use]:
    """Yield the counter of an item, and those of its activities, such as a spell that it casts once a day."""
    name = one_line(item.name)
    titled = use_in_name(kit.plain_signs(name))
    limits = [(titled.name if titled else name, uses_of(item))]
    for activity in item.activities:
        if isinstance(uses := activity.get("uses"), dict) and uses.get("max"):
            limits.append((_name_of_activity(actor, item, activity), uses))
    for title, uses in limits:
        if title and (use := _use(actor, item, str(title), uses)):
            yield use


def _name_of_activity(actor: Actor, item: Item, activity: Record) -> str:
    """That of a cast is its spell's, which the actor has a copy of, or which the description links to.

    With neither, a monster's text is left to name it.
    """
    name, uuid = text_of(activity.get("name")), text_of(member(activity, "spell.uuid"))
    if not uuid:
        return f"{item.name} ({name})" if name and len(item.activities) > 1 and name != item.name else item.name
    own_key = f".Item.{item.id}.Activity.{text_of(activity.get('_id'))}"
    copies = (each.name for each in actor.owned if member(each.record, "flags.dnd5e.cachedFor") == own_key)
    label = item.word("description.value").partition(f"[{uuid}]{{")[2].partition("}")[0]
    return next(copies, "") or one_line(label) or name or (item.name if actor.is_hero else "")


def _spent(uses: Record, most: int) -> int:
    left = number_of(uses.get("value"))
    return number_of(uses.get("spent")) or (0 if left is None or "spent" in uses else most - left)


def _use(actor: Actor, item: Item, name: str, uses: Record) -> Use | None:
    formula, recoveries = text_of(uses.get("max")), records_of(uses.get("recovery"))
    comes_back = any(text_of(each.get("period")) in (*_REFILLS, "recharge") for each in recoveries)
    is_counted = comes_back or item.type in ("feat", "spell") or "mgc" in item.words("properties")
    if not formula or not is_counted or (item.type == "consumable" and formula == "1" and not comes_back):
        return None
    most = actor.whole(formula, {"item.level": item.number("level") or 0})
    if most is None:
        actor.uncounted("counters", name, formula)
    if most is None or most < 1:
        return None
    return Use(name, most, _refill(actor, name, recoveries), _spent(uses, most))


def _refill(actor: Actor, name: str, recoveries: list[Record]) -> str:
    """Return what first fills a counter. What gives only some of it back is recalled on the card."""
    periods = []
    for each in recoveries:
        period, formula = text_of(each.get("period")), text_of(each.get("formula"))
        if period == "recharge":
            return _recharge(actor, name, number_of(formula))
        if period in _REFILLS and each.get("type") == "formula":
            amount = shortened(str(actor.amount(formula) or formula), 40)
            when = kit.phrase(f"caveat.period.{_REFILLS[period] if period in ('sr', 'lr') else _moment(period)}")
            actor.features.recall(kit.phrase("caveat.regains", name=shortened(name, 60), amount=amount, when=when))
        elif each.get("type") != "loseAll":
            periods.append(period)
    return next((refill for period, refill in _REFILLS.items() if period in periods), "")


def _moment(period: str) -> str:
    return "turn" if _REFILLS[period] is kit.Refill.TURN_START else "day"


def _recharge(actor: Actor, name: str, lowest: int | None) -> str:
    if lowest is None or lowest > 6:
        actor.features.recall(kit.phrase("caveat.recharge_assumed", name=shortened(name, 60)))
        return kit.Refill.RECHARGE_6
    return kit.Refill(f"recharge_{lowest}") if lowest > 1 else kit.Refill.TURN_START
