"""Before version 4, an item held one action and one limit in its own fields. They are put into today's layout."""

import re

from veilleur.parts.importing.records import Record, text_of, texts_of
from veilleur.rulesets.fifth.importer.foundry.effects import Item

_ATTACKS = ("mwak", "rwak", "msak", "rsak")
_HEALING = ("healing", "temphp")
_HALF = re.compile(r"\bhalf\b|\bmoitié\b", re.I)


def activities_of(item: Item) -> list[Record]:
    """Return what can be done with an item, in any version."""
    if item.has_section("activities") or item.activities:
        return item.activities
    action, parts = item.word("actionType"), _parts(item)
    area = {"type": item.at("target.type"), "size": item.at("target.value"), "units": item.at("target.units")}
    shared = {"activation": {"type": item.at("activation.type")}, "target": {"override": True, "template": area}}
    found: list[Record] = []
    if action in _ATTACKS:
        found.append({"type": "attack", "attack": _attack(item, action), "damage": {"parts": parts}})
        parts = [_part(item.word("formula"), "")] if item.has("formula") else []
    if item.has("save.ability"):
        scaling = item.word("save.scaling")
        basis = {"spell": "spellcasting", "flat": ""}.get(scaling, scaling)
        save = {"ability": item.word("save.ability"), "dc": {"calculation": basis, "formula": item.at("save.dc")}}
        on_save = "half" if _HALF.search(item.word("description.value")) else "none"
        found.append({"type": "save", "save": save, "damage": {"parts": parts, "onSave": on_save}})
    elif parts and not found:
        is_healing = action == "heal" or any(kind in _HEALING for kind in texts_of(parts[0]["types"]))
        found.append({"type": "heal", "healing": parts[0]} if is_healing else {"damage": {"parts": parts}})
    return [{**shared, **each} for each in found or [{}]]


def uses_of(item: Item) -> Record:
    """Return the limit on an item's uses, in any version."""
    if item.number("recharge.value"):
        recovery = [{"period": "recharge", "formula": item.at("recharge.value")}]
        return {"max": 1, "spent": int(item.at("recharge.charged") is False), "recovery": recovery}
    uses = item.at("uses")
    if not isinstance(uses, dict):
        return {}
    if "per" not in uses or isinstance(uses.get("recovery"), list):
        return uses
    formula = text_of(uses.get("recovery"))
    recovery = [{"period": uses["per"], "type": "formula" if formula else "", "formula": formula}]
    return {"max": uses.get("max"), "value": uses.get("value"), "recovery": recovery} if uses["per"] else {}


def _part(formula: str, kind: str) -> dict[str, object]:
    return {"custom": {"enabled": True, "formula": formula}, "types": [kind]}


def _parts(item: Item) -> list[dict[str, object]]:
    saved = item.at("damage.parts")
    pairs = [each for each in saved if isinstance(each, list) and len(each) == 2] if isinstance(saved, list) else []
    parts = [_part(text_of(formula), text_of(kind)) for formula, kind in pairs if text_of(formula)]
    if parts and item.word("scaling.mode") == "cantrip":
        formula = item.word("scaling.formula")
        parts[0]["scaling"] = {"mode": "whole", "formula": formula, "number": 0 if formula else 1}
    return parts


def _attack(item: Item, action: str) -> Record:
    is_melee, is_spell = action.startswith("m"), action.endswith("sak")
    ability = item.word("ability")
    if not ability and item.kind == "natural" and "fin" not in item.words("properties") and not is_spell:
        ability = "str" if is_melee else "dex"
    return {
        "ability": ability,
        "bonus": item.at("attackBonus") or item.at("attack.bonus"),
        "flat": item.at("attack.flat"),
        "type": {"value": "melee" if is_melee else "ranged", "classification": "spell" if is_spell else "weapon"},
    }
