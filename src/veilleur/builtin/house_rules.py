"""The built-in actions on a campaign's house rules and presets."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from msgspec import Struct, field, json
from msgspec.structs import asdict, replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Phrase, Refused, phrase
from veilleur.base.text import fold
from veilleur.builtin.protocol import BuiltinAction, Context, changes_told
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.game.actions import AnyParty, Each, EditParty, Targets, Together
from veilleur.game.ruleset import AnyRules
from veilleur.model.cards import Report
from veilleur.model.params import Hint, Kind, Param, params_of
from veilleur.model.party import Character, Preset
from veilleur.values.changes import changed_by


class Definition(Struct, frozen=True, kw_only=True):
    """A preset as it is given."""

    title: Annotated[str, Hint(low=1, high=limits.NAME_LENGTH)] = field(name="name")
    step: Annotated[dict[str, object], Hint(kind=Kind.STEP)]


def _table_told(option: str, report: Report) -> Phrase:
    """Return an option that is a table in the game's own words: the first two columns of its explanation."""
    rows = [phrase("table_row", first=row.cells[0], second=row.cells[1]) for row in report.rows]
    return phrase("table_set", key=option, rows=rows)


def _brought_into_line(characters: tuple[Character, ...], table: EngineTable) -> list[Character]:
    return [table.rules.house_rules.on_changed(character, table) for character in characters]


class Adopt(BuiltinAction, frozen=True, kw_only=True):
    """Takes on house rules, presets or both, as the import of a file of them does."""

    name = "adopt"
    targets = Targets.NOBODY
    partial = True
    listed = False
    has_tests = False
    changes_names = True
    options: Mapping[str, object] = {}
    presets: tuple[Definition, ...] = ()

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        definition = Param(kind=Kind.RECORD, type=Definition)
        return (
            Param(name="options", attribute="options", kind=Kind.RECORD, type=rules.options),
            Param(name="presets", attribute="presets", kind=Kind.LIST, item=definition, default=()),
        )

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        if self.options:
            yield EditParty(self._set_options)
            if table.rules.house_rules.reaches_everyone:
                yield Together(_brought_into_line, table.everyone, reaches_all=True)
            else:
                yield Each(table.rules.house_rules.on_changed, table.everyone)
        if self.presets:
            yield EditParty(self._keep_presets)

    def _set_options(self, party: AnyParty, table: EngineTable) -> AnyParty:
        before = asdict(party.options)
        after = {key: changed_by(before[key], value) for key, value in self.options.items()}
        options = table.rules.house_rules.settled(party.options, replace(party.options, **after))
        after = {key: getattr(options, key) for key in after}
        table.rules.house_rules.check(options)
        moved = {key: value for key, value in after.items() if value != before[key]}
        if not moved and self.presets:
            return party
        told = moved or after
        tables = {name: report for name, report in table.rules.house_rules.explain(options).items() if name in told}
        plain = [param for param in params_of(table.rules.options) if param.name not in tables]
        plain = [param for param in plain if not param.hint.is_unlisted]
        changes = changes_told(plain, before, told) + [_table_told(name, report) for name, report in tables.items()]
        table.tell("options_set", changes=changes or [phrase("word", word="nothing")])
        return replace(party, options=options)

    def _keep_presets(self, party: AnyParty, table: EngineTable) -> AnyParty:
        presets = {fold(preset.name): preset for preset in party.presets}
        for definition in self.presets:
            old = presets.get(fold(definition.title))
            presets[fold(definition.title)] = Preset(definition.title, json.encode(definition.step).decode())
            with table.secretly():
                if old:
                    table.tell("redefined", name=definition.title, old=old.name)
                else:
                    table.tell("defined", name=definition.title)
        if len(presets) > limits.PRESETS:
            raise Refused("too_many", most=limits.PRESETS)
        return replace(party, presets=tuple(presets.values()))


class SetOptions(Adopt, frozen=True, kw_only=True):
    """Changes some house rules."""

    name = "options"
    listed = True

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return params_of(rules.options)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        if not values:
            raise InvalidInput("nothing_to_set")
        return cls(options=values)

    @classmethod
    def form_values(
        cls, rules: AnyRules, party: AnyParty, chosen: Sequence[Character]
    ) -> tuple[Sequence[Param], Mapping[str, object]]:
        return [param for param in cls.params(rules) if not param.hint.is_unlisted], asdict(party.options)


class Define(Adopt, frozen=True, kw_only=True):
    """Keeps an action under a name. The very same name replaces a preset; another spelling of it is refused."""

    name = "define"
    positional: ClassVar[tuple[str, ...]] = ("name", "step")
    partial = False
    listed = True
    bears_on_health = False

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        return params_of(Definition)

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        definition = Definition(**values)
        for preset in context.party.presets:
            if fold(preset.name) == fold(definition.title) and preset.name != definition.title:
                raise Refused("preset_exists", name=preset.name)
        return cls(presets=(definition,))


class Forget(BuiltinAction, frozen=True, kw_only=True):
    """Drops a preset."""

    name = "forget"
    targets = Targets.NOBODY
    positional = ("preset",)
    has_tests = False
    changes_names = True
    bears_on_health = False
    preset: Annotated[Preset, Hint(kind=Kind.PRESET)]

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        return (EditParty(self._forget),)

    def _forget(self, party: AnyParty, table: EngineTable) -> AnyParty:
        with table.secretly():
            table.tell("forgotten", name=self.preset.name)
        return replace(party, presets=tuple(preset for preset in party.presets if preset != self.preset))


class Use(BuiltinAction, frozen=True, kw_only=True):
    """Stands for the step of a preset. The parser puts that step in its place, so it is never played itself."""

    name = "use"
    positional = ("preset",)
    preset: Annotated[Preset, Hint(kind=Kind.PRESET)]


ACTIONS = (SetOptions, Define, Use, Forget, Adopt)
