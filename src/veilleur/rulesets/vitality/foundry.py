"""Actors of the Foundry VTT system D35E are read here."""

from collections.abc import Mapping

from veilleur import kit
from veilleur.rulesets.vitality.character import Size

Actor = Mapping[str, object]

SYSTEM = "D35E"
_SIZES = dict(zip(("fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col"), Size, strict=True))
_PATHS = {
    "level": "attributes.hd.total",
    "max_vitality": "attributes.hp.max",
    "con": "abilities.con.total",
    "cha": "abilities.cha.total",
    "fortitude": "attributes.savingThrows.fort.total",
    "size": "traits.size",
}


def _number(actor: Actor, path: str) -> float | None:
    raw = kit.actor_value(actor, path)
    if isinstance(raw, bool) or not isinstance(raw, int | float | str):
        return None
    try:
        number = float(raw)
    except (ValueError, OverflowError):
        return None
    if abs(number) < 10**9:
        return number
    return None


def _whole(actor: Actor, path: str) -> int | None:
    number = _number(actor, path)
    if number is None or not number.is_integer():
        return None
    return int(number)


def _text(record: object, *keys: str) -> str:
    """Return the text that nested records hold under these keys, or an empty one."""
    for key in keys:
        if not isinstance(record, Mapping):
            return ""
        record = record.get(key)
    return record if isinstance(record, str) else ""


def _is_d35e(actor: Actor) -> bool:
    system = _text(actor, "_stats", "systemId") or _text(actor, "flags", "exportSource", "system")
    if system:
        return system.upper() == SYSTEM
    # Old records do not name their system; saving throws kept by name tell it from the others.
    paths = ("attributes.savingThrows", "abilities")
    return all(isinstance(kit.actor_value(actor, path), Mapping) for path in paths)


def read_actor(actor: Actor) -> kit.ImportedCharacter | None:
    """Return the character that an actor describes, or None if it belongs to another system."""
    if not _is_d35e(actor):
        return None
    notes: list[kit.Phrase] = []
    name = _text(actor, "name").strip()
    values: dict[str, str | int | None] = {
        "name": name or None,
        "level": _level(actor, notes),
        "max_vitality": _max_vitality(actor, notes),
        "con": _whole(actor, _PATHS["con"]),
        "cha": _whole(actor, _PATHS["cha"]),
        "fortitude": _whole(actor, _PATHS["fortitude"]),
        "size": _size(actor, notes),
    }
    # D35E stores the lack of a Constitution as 0. Charisma is needed only then.
    if values["con"] == 0:
        del values["con"]
        notes.append(kit.phrase("import.no_con"))
    elif values["cha"] is None:
        del values["cha"]
    if actor.get("type") == "npc":
        values["foe"] = True

    missing = [key for key, value in values.items() if value is None]
    return kit.ImportedCharacter(
        place=kit.phrase("import.actor", name=name or "?"),
        values={key: value for key, value in values.items() if value is not None},
        problems=tuple(kit.phrase("import.actor_lacks", key=key, path=_PATHS.get(key, key)) for key in missing),
        notes=tuple(notes),
    )


def _level(actor: Actor, notes: list[kit.Phrase]) -> int | None:
    hit_dice = _number(actor, _PATHS["level"])
    if hit_dice is not None and 0 <= hit_dice < 1:
        notes.append(kit.phrase("import.level_assumed"))
        return 1
    return _whole(actor, _PATHS["level"])


def _max_vitality(actor: Actor, notes: list[kit.Phrase]) -> int | None:
    most = _whole(actor, _PATHS["max_vitality"])
    left = _whole(actor, "attributes.hp.value")
    if most:
        if left is not None and left < most:
            notes.append(kit.phrase("import.joins_unhurt", left=left, most=most))
        return most
    # Old records have a maximum of 0, and the figure in the current value.
    if left is None or left <= 0:
        return None
    notes.append(kit.phrase("import.no_maximum", amount=left))
    return left


def _size(actor: Actor, notes: list[kit.Phrase]) -> str | None:
    code = kit.actor_value(actor, _PATHS["size"])
    if code in (None, ""):
        notes.append(kit.phrase("import.size_assumed"))
        return Size.MEDIUM.value
    if isinstance(code, str) and code in _SIZES:
        return _SIZES[code].value
    return None
