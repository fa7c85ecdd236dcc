"""A foe needs only a name and its points. The game says what is assumed for the rest, and the GM is told."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from veilleur.base.errors import InvalidInput, phrase
from veilleur.engine.table import EngineTable
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import Param, params_of
from veilleur.model.sheets import sheet_traits
from veilleur.values.reader import value_phrase


def required_of_heroes(rules: AnyRules) -> list[Param]:
    """Return the sheet's required fields that a foe can do without."""
    points = sheet_traits(rules.sheet_type()).points
    return [
        param for param in params_of(rules.sheet_type()) if points and param.required and param.attribute not in points
    ]


def optional_for_foes(params: Iterable[Param], rules: AnyRules) -> tuple[Param, ...]:
    """Return a sheet's parameters, of which only those that a foe needs are still required."""
    spared = {param.name for param in required_of_heroes(rules)}
    return tuple(replace(param, required=False) if param.name in spared else param for param in params)


def completed(sheet: Mapping[str, object], table: EngineTable) -> Mapping[str, object]:
    """Return a foe's sheet with what the game assumes, or a hero's as it is. Refuse one that is still too short."""
    rules = table.rules
    params, traits = params_of(rules.sheet_type()), sheet_traits(rules.sheet_type())
    usual = traits.assumed_for_foe(sheet) if sheet["foe"] else {}
    if usual is None:
        raise InvalidInput("foe_needs_points", keys=[each.name for each in params if each.attribute in traits.points])
    assumed = {attribute: value for attribute, value in usual.items() if attribute not in sheet}
    lacking = [param.name for param in required_of_heroes(rules) if param.attribute not in {*sheet, *assumed}]
    if lacking:
        raise InvalidInput("hero_needs", name=sheet["name"], keys=lacking)
    if assumed:
        told = [
            phrase("pair", key=param.name, value=value_phrase(param, assumed[param.attribute]))
            for param in params
            if param.attribute in assumed
        ]
        table.new_line()
        with table.secretly():
            table.tell("assumed_for_foe", name=sheet["name"], assumed=told)
    return {**sheet, **assumed}
