"""An actor of the Foundry VTT system D35E."""

from collections.abc import Mapping
from typing import Any

from veilleur import kit
from veilleur.rulesets.vitality.hero import Size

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


def _number(actor: Mapping[str, Any], path: str) -> float | None:
    raw = kit.actor_value(actor, path)
    if isinstance(raw, bool) or not isinstance(raw, int | float | str):
        return None
    try:
        number = float(raw)
    except (ValueError, OverflowError):
        return None
    return number if abs(number) < 10**9 else None


def _whole(actor: Mapping[str, Any], path: str) -> int | None:
    number = _number(actor, path)
    return int(number) if number is not None and number.is_integer() else None


def _is_d35e(actor: Mapping[str, Any]) -> bool:
    """Old records do not name their system; saving throws kept by name tell it from the others."""
    stats, flags = actor.get("_stats"), actor.get("flags")
    source = flags.get("exportSource") if isinstance(flags, Mapping) else None
    for record, key in ((stats, "systemId"), (source, "system")):
        if isinstance(record, Mapping) and isinstance(system := record.get(key), str) and system:
            return system.upper() == SYSTEM
    paths = ("attributes.savingThrows", "abilities")
    return all(isinstance(kit.actor_value(actor, path), Mapping) for path in paths)


def read_actor(actor: Mapping[str, Any]) -> kit.Found | None:
    if not _is_d35e(actor):
        return None
    name, size = actor.get("name"), kit.actor_value(actor, _PATHS["size"])
    values: dict[str, Any] = {"name": name.strip() or None if isinstance(name, str) else None}
    values |= {key: _whole(actor, path) for key, path in _PATHS.items()}
    values["size"] = _SIZES[size].value if isinstance(size, str) and size in _SIZES else None
    notes = []

    hit_dice = _number(actor, _PATHS["level"])
    if hit_dice is not None and 0 <= hit_dice < 1:
        values["level"] = 1
        notes.append(kit.phrase("import.level_assumed"))
    most, left = values["max_vitality"], _whole(actor, "attributes.hp.value")
    if not most:
        values["max_vitality"] = left if left and left > 0 else None
        notes += [kit.phrase("import.no_maximum", amount=left)] if values["max_vitality"] else []
    elif left is not None and left < most:
        notes.append(kit.phrase("import.joins_unhurt", left=left, most=most))
    if size in (None, ""):
        values["size"] = Size.MEDIUM.value
        notes.append(kit.phrase("import.size_assumed"))
    has_no_con = values["con"] == 0
    if has_no_con:
        values["con"] = None
        notes.append(kit.phrase("import.no_con"))

    needless = "con" if has_no_con else "cha"
    problems = tuple(
        kit.phrase("import.actor_lacks", key=key, path=_PATHS.get(key, key))
        for key, value in values.items()
        if value is None and key != needless
    )
    if actor.get("type") == "npc":
        values["foe"] = True
    return kit.Found(
        place=kit.phrase("import.actor", name=values["name"] or "?"),
        values={key: value for key, value in values.items() if value is not None},
        problems=problems,
        notes=tuple(notes),
    )
