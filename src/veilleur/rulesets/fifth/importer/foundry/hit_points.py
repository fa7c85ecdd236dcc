"""An actor's hit points and hit dice. A hero's maximum is saved only where someone has typed one over it."""

from veilleur import kit
from veilleur.parts import levels
from veilleur.parts.importing.records import member, number_of, records_of, text_of
from veilleur.rulesets.fifth.character import DEATH_SAVES, FATAL_EXHAUSTION
from veilleur.rulesets.fifth.importer.features import shortened
from veilleur.rulesets.fifth.importer.figures import hit_dice_in
from veilleur.rulesets.fifth.importer.foundry.actor import Actor, advancements, levels_of
from veilleur.rulesets.fifth.importer.foundry.effects import Item, statuses_of
from veilleur.rulesets.fifth.terms import State

_MAX = "attributes.hp.max"
_MOST_LEVELS = 100


def take_hit_points(actor: Actor) -> None:
    """Take the maximum, what is left of it, the hit dice and the exhaustion."""
    reader = actor.reader
    most = _maximum(actor)
    if most < 1:
        is_classless = actor.is_hero and not actor.has(_MAX)
        reader.report(kit.phrase("actor.no_class" if is_classless else "actor.no_hit_points"))
        return
    reader.values["max_hp"] = most
    _take_hit_dice(actor)
    _take_what_is_left(actor, most)


def _maximum(actor: Actor) -> int:
    typed = actor.saved(_MAX)
    if number_of(typed) is None and typed is not None:
        actor.reader.report_unreadable("max_hp", _MAX)
    most = number_of(typed) or 0
    if not actor.is_hero:  # class levels add to a monster's own
        most += sum(_from_class(actor, each) for each in actor.classes if advancements(each, "HitPoints"))
    elif not most and actor.classes:
        most = sum(_from_class(actor, each) for each in actor.classes)
        if most:
            most += actor.level * actor.bonus("max_hp", "attributes.hp.bonuses.level")
            most += actor.bonus("max_hp", "attributes.hp.bonuses.overall")
    return actor.changed("max_hp", _MAX, most)


def _hit_die(item: Item) -> int | None:
    return number_of((item.word("hd.denomination") or item.word("hitDice")).lower().removeprefix("d"))


def _from_class(actor: Actor, item: Item) -> int:
    """Each level gives the die's maximum, its average rounded up or what was rolled, plus Con, and 1 at least."""
    die = _hit_die(item)
    named = {"max": die, "avg": die and die // 2 + 1}
    chosen = next((each.get("value") for each in advancements(item, "HitPoints")), None)
    total, missing = 0, []
    for level in range(1, min(levels_of(item), _MOST_LEVELS) + 1):
        choice = text_of(member(chosen, str(level)))
        if points := named.get(choice) or number_of(choice):
            total += max(1, points + actor.modifier("con"))
        else:
            missing.append(level)
    if missing and actor.is_hero:
        actor.features.recall(kit.phrase("caveat.levels_uncounted", name=shortened(item.name, 50), count=len(missing)))
    return total


def _take_hit_dice(actor: Actor) -> None:
    values = actor.reader.values
    if actor.level:
        values["level"] = actor.level
    sides = [
        die for each in actor.classes if (die := _hit_die(each)) for _ in range(min(levels_of(each), _MOST_LEVELS))
    ]
    own = "" if actor.is_hero else hit_dice_in(actor.word("attributes.hp.formula"))
    if dice := "+".join(filter(None, (own, levels.dice_text(sides)))):
        values["hit_dice"] = dice
    if actor.is_hero and not (sides and len(sides) == actor.level):
        values.pop("hit_dice", None)
        actor.reader.note(kit.phrase("record.no_hit_dice"))
    spent = sum(each.number("hd.spent") or each.number("hitDiceUsed") or 0 for each in actor.classes)
    if actor.is_hero and spent > 0:
        values["hit_dice_left"] = max(0, actor.level - spent)


def _take_what_is_left(actor: Actor, most: int) -> None:
    reader, values = actor.reader, actor.reader.values
    change = actor.figure("max_hp", "attributes.hp.tempmax")
    lost = min(-change, most - 1) if change < 0 else 0
    if lost:
        values["max_hp_lost"] = lost
    elif change > 0:
        actor.features.recall(kit.phrase("caveat.raised_maximum", points=change))
    left = actor.figure("hp", "attributes.hp.value", most)
    if left > most + max(0, change):
        reader.note(kit.phrase("actor.above_maximum", saved=left, most=most))
    if left < most - lost:
        values["hp"] = max(0, left)
    if (temporary := actor.figure("temporary", "attributes.hp.temp")) > 0:
        values["temporary"] = temporary
    if exhaustion := _exhaustion(actor):
        values["exhaustion"] = exhaustion
    if left <= 0 and any("dead" in statuses_of(effect) for effect in actor.effects):
        values["state"] = State.DEAD.value
    elif left <= 0 and actor.is_hero:
        for key, path in (("successes", "attributes.death.success"), ("failures", "attributes.death.failure")):
            if (count := actor.figure(key, path)) > 0:
                values[key] = min(count, DEATH_SAVES)


def _exhaustion(actor: Actor) -> int:
    """Newer versions go by the condition's own level, and older ones by the sheet's."""
    effects = records_of(actor.record.get("effects"))
    of_effects = [
        number_of(member(each, "flags.dnd5e.exhaustionLevel")) for each in effects if not each.get("disabled")
    ]
    level = next(filter(None, of_effects), None) or actor.figure("exhaustion", "attributes.exhaustion")
    return min(max(level, 0), FATAL_EXHAUSTION)
