"""A step, as TOML, JSON or a typed command gives it, becomes an order here, once and for all."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Refused, VeilleurError, Words
from veilleur.base.text import fold, plain_signs
from veilleur.builtin.ailments import EndAilment, GiveOwnAilment
from veilleur.builtin.counters import Count
from veilleur.builtin.dice import RollDice
from veilleur.builtin.editing import Edit
from veilleur.builtin.effects import GiveEffect
from veilleur.builtin.house_rules import Adopt, Use
from veilleur.builtin.kept_actions import state_reader
from veilleur.builtin.party import Remove
from veilleur.builtin.protocol import BuiltinAction, Context
from veilleur.builtin.ready_effects import preset_in_place_of, ready_effect
from veilleur.builtin.series import Series
from veilleur.engine.play import Finished, PlayTable, Policy, RandomSource, finish_order
from veilleur.game.actions import AnyAction, AnyParty, Order, Step, Targets
from veilleur.game.ruleset import AnyAdviser, AnyRules
from veilleur.model.field_marks import Edits
from veilleur.model.params import Param, params_of
from veilleur.model.party import Party
from veilleur.parsing.commands import read_action
from veilleur.parsing.dice_arguments import take_dice_durations, with_dice_and_shares
from veilleur.parsing.forms import Form, StepKeys, can_be_kept, command_word, forms_of, is_command, traits_of
from veilleur.parsing.hit_parts import HitReader, takes_parts
from veilleur.parsing.words import split_command, with_command_joined
from veilleur.values import ValueReader
from veilleur.values.changes import changed_by
from veilleur.values.names import Selection
from veilleur.values.scalars import as_text, has_sign
from veilleur.values.time_codecs import read_time
from veilleur.wording.translator import Translator

RawStep = Mapping[str, object] | str
"""A step as TOML or JSON holds it, or a command as typed."""

PLAYED_BY = "played_by"
PROPOSED_BY = "proposed_by"
"""The keys under which a step names the character whose player has played it, or has proposed it to the GM."""

_NOT_IN_KEPT_STEPS = {"who", "rolls", "dice", "force", "half", "spared"}
_NOT_IN_SERIES = {"rolls", "dice", "force", "modifier", "secret"}
_BUILTIN_IN_SERIES = (Count, GiveEffect, EndAilment)
_BETWEEN_COMMANDS = re.compile(r";(?=\s|$)|\n")


def new_party(
    rules: AnyRules, lang: str, start: object = None, options: object = None, world: object = None
) -> AnyParty:
    """Return an empty party, from the settings of a scenario or of a new campaign."""
    reader = ValueReader(Translator(lang, rules))
    house_rules = rules.options(**_read_section("options", options, rules.options(), params_of(rules.options), reader))
    house_rules = rules.house_rules.settled(house_rules, house_rules)
    rules.house_rules.check(house_rules)
    reader = ValueReader(Translator(lang, rules, house_rules))
    if start is None:
        begins = reader.say.calendar.start
    else:
        begins = read_time(start, reader)
    party: AnyParty = Party(start=begins, options=house_rules, world=rules.world())
    changes = _read_section("world", world, party.world, rules.world_params(), reader)
    if not changes:
        return party
    return replace(party, world=rules.world_rules.edit(party.world, Edits(changes), PlayTable(rules, party)))


def _read_section(
    name: str, raw: object, defaults: Struct, params: Sequence[Param], reader: ValueReader
) -> dict[str, Any]:
    if not isinstance(raw, Mapping | None):
        raise InvalidInput("not_a_section", key=name)
    try:
        changes = reader.fields(params, raw or {}, name, partial=True)
        return {key: changed_by(getattr(defaults, key, None), value) for key, value in changes.items()}
    except InvalidInput as error:
        raise error.within("in_section", section=name) from None


class StepReader:
    """Reads steps and commands for one state of one party."""

    def __init__(self, rules: AnyRules, party: AnyParty, lang: str, *words: Words) -> None:
        """`words` are the catalogues of the front end that is reading, besides the common ones."""
        self.rules = rules
        self.party = party
        self.words = words
        self.say = Translator(lang, rules, party.options, *words)
        self.forms = forms_of(rules)
        self._effects_deep = 0
        self.values = ValueReader(
            self.say,
            party.characters,
            party.presets,
            self._read_preset_step,
            self._read_effect_steps,
            state_reader(rules),
        )

    def for_party(self, party: AnyParty) -> "StepReader":
        """Return a reader like this one for another state of the party."""
        return StepReader(self.rules, party, self.say.lang, *self.words)

    def find_form(self, word: str) -> Form | None:
        """Return the form of the action that a word means, in either language."""
        # Nobody types a series, so a preset may have its name.
        if fold(word) == Series.name and self.values.find_preset(word):
            return None
        if word in self.forms:
            return self.forms[word]
        for name in self.forms:
            if fold(name) == fold(word):
                return self.forms[name]
        for name in self.forms:
            if is_command(word, name, self.say) and self.forms[name].listed:
                return self.forms[name]
        return None

    def find_adviser(self, word: str) -> type[AnyAdviser] | None:
        """Return the adviser that a word means, in either language."""
        return next((each for each in self.rules.advisers if is_command(word, each.name, self.say)), None)

    def with_command_joined(self, words: Sequence[str], more: Iterable[str] = ()) -> list[str]:
        """Return a line's words, with its command as one. `more` names the front end's own commands."""
        listed = [name for name in self.forms if name not in (Series.name, Adopt.name)]
        names = (*listed, *(adviser.name for adviser in self.rules.advisers), *more)
        spellings = {fold(each) for name in names for each in (name, *self.say.spellings(f"action.{name}"))}
        return with_command_joined(words, lambda text: fold(text) in spellings)

    def unknown_action(self, word: str, *more: str) -> InvalidInput:
        """Return the error for a word that is no action. `more` names the front end's own commands."""
        names = [form.name for form in self.forms.values() if form.listed]
        names += [adviser.name for adviser in self.rules.advisers]
        names += more
        choices = [command_word(name, self.say) for name in names]
        also = {
            spelling: choice
            for name, choice in zip(names, choices, strict=True)
            for spelling in (name, *self.say.spellings(f"action.{name}"))
        }
        choices += [preset.name for preset in self.party.presets]
        return InvalidInput("unknown_action", text=word, choices=choices, also=also)

    def read_words(self, words: Sequence[str], targets: Sequence[str] = ()) -> dict[str, object]:
        """Return the step that a command's words make. `targets` are for an action in which nobody is named."""
        if not words:
            raise InvalidInput("empty")
        words = self.with_command_joined(words)
        form, rest = self.find_form(words[0]), words[1:]
        if form is None:
            if not self.values.find_preset(words[0]):
                raise self.unknown_action(words[0])
            form, rest = self.forms[Use.name], words
        with self._naming_who_takes_the_key():
            step = read_action(self.values, form, rest)
        if targets and form.takes_who:
            step.setdefault("who", list(targets))
        return step

    def read(self, raw: RawStep, targets: Sequence[str] = (), *, stop_if_worse: bool = False) -> Step:
        """Return the step, or raise. `targets` are for a typed command in which nobody is named.

        With `stop_if_worse`, any time that the step passes stops for the heroes' sake, unless it says otherwise.
        """
        if isinstance(raw, str):
            raw = self.read_words(split_command(raw), targets)
        authors = {}
        if isinstance(raw, Mapping):
            authors = {key: as_text(raw[key]) for key in (PLAYED_BY, PROPOSED_BY) if key in raw}
            raw = {key: value for key, value in raw.items() if key not in authors}
        with self._naming_who_takes_the_key():
            step = self._read_step(raw, in_effect=False, stop_if_worse=stop_if_worse)
        if PLAYED_BY in authors:
            player = self.values.names.one(authors[PLAYED_BY])
            authors[PLAYED_BY] = player.name
            step = replace(step, order=replace(step.order, player=player.id))
        return replace(step, written=step.written | authors)

    @contextmanager
    def _naming_who_takes_the_key(self) -> Iterator[None]:
        """Add, to the refusal of a key, the game's actions that do take it: the GM may have meant one of those."""
        try:
            yield
        except InvalidInput as error:
            if error.phrase.code == "error.unknown_key":
                key = error.values["text"].lstrip("-")
                forms = [self.forms[action.name] for action in self.rules.actions]
                takers = [form.name for form in forms if self.values.find_param(form.params, key, form.name)]
                if takers:
                    error.within("key_of_others", actions=[command_word(name, self.say) for name in takers])
            raise

    def _read_step(self, raw: object, *, in_effect: bool, stop_if_worse: bool = False) -> Step:
        form, given = self.form_and_arguments(raw)
        if form.action is Use:
            preset = self.values.value(form.params[0], given.pop("preset", ""))
            return self._read_step(json.decode(preset.step) | given, in_effect=in_effect, stop_if_worse=stop_if_worse)
        if form.action is GiveEffect:
            form, given = self._as_own_spell(form, given)
        if stop_if_worse and any(param.name == "stop_if_worse" for param in form.params):
            given.setdefault("stop_if_worse", True)
        traits = traits_of(form.action)
        if in_effect:
            fits = form.action in self.rules.actions or traits.fits_in_effect
            if not fits or given.keys() & _NOT_IN_KEPT_STEPS:
                raise InvalidInput("bad_effect_step")
        elif traits.default_who:
            given.setdefault("who", traits.default_who)
        if form.action is Series:
            return self._read_series(form, given)
        values = self._reader_of(form, given).fields(form.all_params, given, form.name, partial=form.partial)
        named = self.values.characters_in(form.all_params, values)
        stored = [param for param in form.all_params if param.name not in ("rolls", "dice")]
        written = {"action": form.name, **self.values.written_fields(stored, values)}
        keys = StepKeys(
            **{each.attribute: values.pop(each.attribute) for each in form.step_params if each.attribute in values}
        )
        durations = take_dice_durations(form, values)
        action = self._build(form, values, Context(self.rules, self.party, keys.who, in_effect))
        order = with_dice_and_shares(Order(action=action), form, keys, durations, self.values.names)
        if keys.who:
            written["who"], outright = self._targets(action, keys.who)
            named += outright
            # `remove` takes in the dead, so it is for itself to say that a word stands for nobody.
            order = replace(order, who=keys.who.ids, groups=() if isinstance(action, Remove) else keys.who.groups)
        order = replace(
            order, named=tuple(dict.fromkeys(named)), modifier=keys.modifier, force=keys.force, secret=keys.secret
        )
        return Step(order=order, written=written, rolls=keys.rolls, dice=keys.dice)

    def _reader_of(self, form: Form, given: Mapping[str, object]) -> ValueReader:
        """Return what reads a step's values. Presets that come with house rules use the pools that those name."""
        if not (form.action is Adopt and self.say.gauges.present and given.get("options") and given.get("presets")):
            return self.values
        adopted = self.finish(self.read({"action": form.name, "options": given["options"]}))
        return self.for_party(adopted.party).values

    def _as_own_spell(self, form: Form, given: dict[str, object]) -> tuple[Form, dict[str, object]]:
        """Return the GM's preset in the place of a ready-made effect of its name, with the other arguments given."""
        rules, options = self.rules, self.party.options
        ready = ready_effect(rules, options, as_text(given.get("name")), given)
        preset = ready and preset_in_place_of(ready, rules, options, self.party.presets)
        if not preset:
            return form, given
        others = {key: value for key, value in given.items() if key != "name"}
        return self.form_and_arguments(json.decode(preset.step) | others)

    def _read_series(self, form: Form, given: dict[str, object]) -> Step:
        """Return several steps as one. Its rolls, its modifier and its secrecy are those of the whole."""
        raws = given.pop("steps", None)
        if not isinstance(raws, list | tuple) or not 1 <= len(raws) <= limits.LIST_LENGTH:
            raise InvalidInput("bad_series")
        steps = []
        for raw in raws:
            inner, arguments = self.form_and_arguments(raw)
            fits = inner.action in self.rules.actions or issubclass(traits_of(inner.action), _BUILTIN_IN_SERIES)
            if not fits or arguments.keys() & _NOT_IN_SERIES:
                raise InvalidInput("bad_series")
            steps.append(self._read_step(raw, in_effect=False))
        if any(step.order.action.moves_clock for step in steps):
            raise InvalidInput("bad_series")
        values = self.values.fields(form.step_params, given, form.name)
        keys = StepKeys(**values)
        stored = [param for param in form.step_params if param.name not in ("rolls", "dice")]
        written = {"action": form.name, "steps": [step.written for step in steps]}
        action = Series(orders=tuple(step.order for step in steps))
        order = Order(action=action, modifier=keys.modifier, force=keys.force, secret=keys.secret)
        written |= self.values.written_fields(stored, values)
        return Step(order=order, written=written, rolls=keys.rolls, dice=keys.dice)

    def read_effect_step(self, raw: object) -> Step:
        """Return a step that an effect will play on its bearer. It can name nobody, and cannot move the clock."""
        if isinstance(raw, str):
            raw = self.read_words(split_command(raw))
        if self._effects_deep >= limits.EFFECT_NESTING:
            raise InvalidInput("effects_too_deep", most=limits.EFFECT_NESTING)
        self._effects_deep += 1
        try:
            step = self._read_step(raw, in_effect=True)
        finally:
            self._effects_deep -= 1
        if step.order.named or step.order.action.moves_clock:
            raise InvalidInput("bad_effect_step")
        return step

    def _read_effect_steps(self, raw: object) -> Iterator[Step]:
        if isinstance(raw, str):
            raw = [command for command in _BETWEEN_COMMANDS.split(raw) if command.strip()]
        return map(self.read_effect_step, raw if isinstance(raw, list | tuple) else [raw])

    def read_ahead(self, raws: Iterable[RawStep]) -> Iterator[Step | VeilleurError]:
        """Read steps that will be played one after the other, and give the error in the place of a faulty one.

        A step may name what an earlier one makes, so those that change names are played as they are read.
        """
        reader = self
        for raw in raws:
            try:
                step = reader.read(raw)
            except VeilleurError as error:
                yield error
                continue
            yield step
            if isinstance(step.order.action, BuiltinAction) and step.order.action.changes_names:
                with suppress(VeilleurError):  # whoever plays the step will meet its refusal
                    reader = reader.for_party(finish_order(self.rules, reader.party, step.order).party)

    def finish(self, step: Step, random: RandomSource | None = None) -> Finished:
        """Play a step as a scenario does: its `rolls` are all the rolls, and without any the program rolls."""
        policy = Policy.NEVER_ASK if step.rolls is None else Policy.GIVEN_ONLY
        return finish_order(self.rules, self.party, step.order, step.rolls or (), policy, random)

    def form_and_arguments(self, raw: object) -> tuple[Form, dict[str, object]]:
        """Return a step's form, and its other values under their public names."""
        arguments = dict(raw) if isinstance(raw, Mapping) else {}
        word = arguments.pop("action", None)
        if not isinstance(word, str):
            raise InvalidInput("missing", label=self.say.label("action"), key="action")
        form = self.forms[word] if word == Series.name and "steps" in arguments else self.find_form(word)
        if form is None:
            if not self.values.find_preset(word):
                raise self.unknown_action(word)
            form = self.forms[Use.name]
            arguments["preset"] = word
        if form.partial and form.listed:  # the values to set may also come in a table of their own
            for key in ("set", "world", "options"):
                if isinstance(arguments.get(key), Mapping):
                    arguments |= arguments.pop(key)
        given: dict[str, object] = {}
        for key, value in arguments.items():
            param = self.values.param(form.all_params, str(key), form.name)
            name, value = _redirect_signed(form, param, value)
            if name in given:
                raise InvalidInput("given_twice", key=self.values.key(param, form.name))
            given[name] = value
        return form, HitReader(self.values, form).with_parts_apart(given) if takes_parts(form) else given

    def _build(self, form: Form, values: dict[str, Any], context: Context) -> AnyAction:
        assert form.action is not None
        if issubclass(form.action, BuiltinAction):
            action: AnyAction = form.action.build(values, context)
        else:
            action = form.action(**values)
        if isinstance(action, Adopt):  # a preset is typed as a command is, so they cannot share a name
            for definition in action.presets:
                namesake = self.find_form(definition.title)
                # Older house rules may have a preset named as these are. Its button and `use` still play it.
                if namesake and namesake.action not in (Series, RollDice):
                    raise Refused("name_taken", name=definition.title)
        is_for_world = (isinstance(action, Edit) and not action.changes) or traits_of(form.action).without_who
        if action.targets is not Targets.NOBODY and not (self.party.characters or is_for_world or context.in_effect):
            raise Refused("nobody")
        return action

    def _targets(self, action: AnyAction, who: Selection) -> tuple[list[str], list[int]]:
        """Return the names that the journal gives for `who`, and the ids of the dead that it means."""
        for group in who.groups:
            if not group.members:
                raise Refused("nobody_in_group", text=group.word)
        own = action.targets_among(self.party.characters) if isinstance(action, BuiltinAction) else None
        if own is not None:
            return [each.name for each in own], []
        if who.if_dead:
            raise Refused("dead_only_removed")
        present = self.values.names.present(who, even_offstage=action.reaches_offstage)
        return [each.name for each in present], [] if who.groups else [each.id for each in present if each.dead]

    def _read_preset_step(self, raw: object) -> dict[str, object]:
        """Check a preset's step now, so that it works when the table is waiting, and return its written form."""
        if isinstance(raw, str):
            raw = self.read_words(split_command(raw))
        if not isinstance(raw, Mapping) or self.find_form(str(raw.get("action"))) is None:
            raise InvalidInput("bad_preset")
        form, given = self.form_and_arguments(raw)
        if not can_be_kept(form, self.rules) or given.keys() & _NOT_IN_KEPT_STEPS:
            raise InvalidInput("bad_preset")
        values = self.values.fields(form.all_params, given, form.name)
        if self.values.characters_in(form.all_params, values):
            raise InvalidInput("bad_preset")
        if form.action is GiveOwnAilment:  # its keys must hold together
            GiveOwnAilment.build(values, Context(self.rules, self.party, who=None))
        written = self.values.written_fields(form.all_params, values)
        return {"action": form.name, **{key: value for key, value in written.items() if value is not None}}


def _redirect_signed(form: Form, param: Param, value: object) -> tuple[str, object]:
    """Return the argument that a value is for: a typed `+2` is a gain, where the argument would set a score."""
    if form.action is None or param.name not in form.action.signed or not has_sign(value):
        return param.name, value
    text = plain_signs(str(value))
    gain, loss = form.action.signed[param.name]
    if gain == loss:  # one argument takes a change either way
        return gain, text
    return gain if text.startswith("+") else loss, text[1:].strip()
