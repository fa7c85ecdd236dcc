"""The form of an action or an adviser, made from its declaration, for a front end that shows fields."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import InvalidInput, VeilleurError
from veilleur.base.pools import EDGES
from veilleur.builtin.editing import Edit
from veilleur.builtin.journeys import Camp
from veilleur.builtin.party import Add
from veilleur.builtin.protocol import BuiltinAction
from veilleur.engine.fights import given_beforehand
from veilleur.engine.planning import SPLIT_ARGUMENT
from veilleur.exchange.party_import import Joining
from veilleur.game.actions import AnyAction, Targets
from veilleur.model.params import Kind, Param, params_of
from veilleur.model.party import Character
from veilleur.parsing.forms import Form, can_be_kept, declared_form, forms_of, traits_of
from veilleur.parsing.settings import Adjustable
from veilleur.session.controls.fields import Field, FieldMaker
from veilleur.session.controls.kept_steps import KeptIn, kept_forms
from veilleur.session.controls.sheets import laid_out, sides_needing
from veilleur.session.controls.suggestions import suggested_flags
from veilleur.session.session import Session

__all__ = ["Form", "FormMaker", "FormView", "forms_of"]

_SECRET = "secret"
_TYPED = ("text", "amount")


class Group(Struct, frozen=True):
    """Some fields that are folded away under a title."""

    title: str
    """The key of its words."""
    fields: list[Field]
    is_open: bool = False


class FormView(Struct, frozen=True, kw_only=True):
    """A whole form."""

    name: str
    is_adviser: bool = False
    only_changes: bool = False
    can_be_kept: bool = False
    """It can be kept as a preset."""
    can_be_compared: bool = False
    takes_who: bool = False
    without_who: str = ""
    """What it is for when nobody is ticked. If this is empty, someone must be."""
    can_be_split: bool = False
    """In the hit bar, several targets share one roll, of which each takes all, half or nothing."""
    targets: list[str] | None = None
    chosen: list[str] = []
    fields: list[Field] = []
    folded: list[Group] = []
    relevant: dict[str, dict[str, list[str]]] = {}
    """By character and by field: the only choices that are worth offering for them."""
    suggested: dict[str, list[str]] = {}
    """By flag, the characters for whom the game suggests it."""


class FormMaker(FieldMaker):
    """Makes the forms of one session, which must be the GM's."""

    def __init__(self, session: Session) -> None:
        with session.explaining():
            session.viewer.require_gm()
        super().__init__(session.reader())
        self.session = session

    def quick(self) -> list[FormView]:
        """Return the short forms of the hit bar."""
        views = []
        for form in self.reader.forms.values():
            if form.action and form.action.quick:
                by_name = {param.name: param for param in form.params}
                fields = self.fields([by_name[name] for name in form.action.quick], form, {})
                can_be_split = form.action.quick[0] == SPLIT_ARGUMENT and any(
                    each.name == "half" for each in form.step_params
                )
                views.append(
                    FormView(name=form.name, takes_who=form.takes_who, can_be_split=can_be_split, fields=fields)
                )
        return views

    def settings(self) -> list[Field]:
        """Return the fields of the campaign's settings."""
        return self.fields(params_of(Adjustable), Form(name="settings"), self.session.configure({}))

    def joining(self, *, for_bestiary: bool) -> list[Field]:
        """Return the fields of what the GM can say of an import."""
        return self.fields(params_of(Joining), Form(name="import"), {"bestiary": for_bestiary})

    def fields_of(self, action: str, written: Mapping[str, object]) -> list[Field]:
        """Return the fields of an action's own arguments, filled in with these values."""
        form = self.reader.forms[action]
        return self.fields(form.params, form, written)

    def kept_step(self, action: str, kept_in: str) -> list[Field]:
        """Return the empty fields of an action that has been chosen for an effect or a preset to keep."""
        with self.session.explaining():
            if kept_in not in tuple(KeptIn):
                raise InvalidInput("bad_request")
            for form in kept_forms(self.reader, KeptIn(kept_in)):
                if form.name == action:
                    return self.step_fields(form, KeptIn(kept_in), {})
            raise InvalidInput("unknown_action", text=action, choices=[])

    def given_initiatives(self) -> dict[int, int]:
        """Return, by character, the initiative that their player has given, which an empty field stands for."""
        return given_beforehand(self.reader.party.scene, self.reader.party.elapsed)

    def comparable(self) -> list[str]:
        """Return the names of the actions that can be a step of a what-if, the game's first."""
        forms = [form for form in self.reader.forms.values() if form.listed and form.name != "use"]
        return [form.name for form in forms if traits_of(form.action).bears_on_health]

    def form(self, name: str, who: Sequence[str], given: Mapping[str, object] | None = None) -> FormView:
        """Return the form of an action for these targets, or that of an adviser. It starts with the `given` values."""
        with self.session.explaining():
            chosen = [self.reader.values.names.one(each) for each in who]
            adviser = self.reader.find_adviser(name)
            if adviser:
                self.roster_start = adviser.roster_start(self.reader.party)
                return self._adviser_form(declared_form(adviser.name, adviser), chosen, given or {})
            form = self.reader.forms.get(name)
            if form is None or form.action is None or not form.listed:
                raise InvalidInput("unknown_action", text=name, choices=[])
            if form.action.for_heroes and not chosen:
                chosen = [each for each in self.living if not each.foe]
            return self._action_form(form, form.action, chosen, self._as_written(form, given or {}))

    def _as_written(self, form: Form, given: Mapping[str, object]) -> dict[str, object]:
        """Return the given values that a field can hold. A text stays as typed, for the GM to finish or to mend."""
        values = self.reader.values
        written: dict[str, object] = {}
        for param in form.all_params:
            raw = given.get(param.name)
            if raw in (None, "") or param.name == "who":
                continue
            if isinstance(raw, str) and self.field(param, form.name, None, form.partial).control in _TYPED:
                written[param.name] = raw
            elif param.kind is not Kind.ROLLS:
                with suppress(VeilleurError):
                    written[param.name] = values.written(param, values.value(param, raw, partial=form.partial))
        return written

    def _adviser_form(self, form: Form, chosen: Sequence[Character], given: Mapping[str, object]) -> FormView:
        values = self.reader.values
        optional = [replace(param, required=False) for param in form.params]
        written = values.written_fields(optional, values.fields(optional, given, form.name))
        if chosen:
            written.setdefault("who", chosen[0].name)
        return FormView(name=form.name, is_adviser=True, fields=self.fields(form.params, form, written))

    def _action_form(
        self, form: Form, action: type[AnyAction], chosen: Sequence[Character], given: Mapping[str, object]
    ) -> FormView:
        rules, party = self.reader.rules, self.reader.party
        params: Sequence[Param] = form.params
        written: Mapping[str, object] = {}
        seldom = [param for param in form.step_params if param.name not in ("who", _SECRET)]
        targets: Sequence[Character] = [
            each
            for each in party.characters
            if (action.reaches_the_dead or not each.dead) and (action.reaches_offstage or not each.offstage)
        ]
        if issubclass(action, Camp):
            night = rules.journeys.night(rules.journeys.night_arguments(), self.say.calendar)
            self.roster_start = night.begins
        can_be_compared = True
        if issubclass(action, BuiltinAction):
            if action is Edit:  # its form shows one character's values
                targets = chosen = chosen[:1]
            params, current = action.form_values(rules, party, chosen)
            written = self.reader.values.written_fields(params, current)
            seldom = seldom if action.has_tests else []
            can_be_compared = action.bears_on_health
        if action.targets is not Targets.NOBODY or traits_of(action).has_tests or action is Add:
            params = [*params, *(param for param in form.step_params if param.name == _SECRET)]
        if action is Add or (action is Edit and chosen):
            first, folded = laid_out(params, rules, is_new=action is Add)
        else:
            ties = [param for param in params if param.hint.comes_last and param.name not in EDGES]
            first = [param for param in params if param not in ties]
            folded = {"web.turns_and_source": ties, "web.more": seldom}
        if action is Add:
            written = {"foe": self._expects_foe()}
        written = {**written, **given}
        fields = self.fields(first, form, written)
        if action is Add:
            needing = sides_needing(rules)
            for param, field in zip(first, fields, strict=True):
                field.required_of = "" if param.required else needing.get(param.attribute, "")
        without_who = traits_of(action).without_who
        return FormView(
            name=form.name,
            only_changes=form.partial,
            can_be_kept=can_be_kept(form, rules) and form.takes_who,
            without_who=self.say(without_who) if without_who else "",
            can_be_compared=can_be_compared,
            takes_who=form.takes_who,
            targets=[each.name for each in targets] if form.takes_who and (targets or action is not Edit) else None,
            chosen=[each.name for each in chosen],
            fields=fields,
            folded=[
                Group(title, self.fields(group, form, written), any(each.name in given for each in group))
                for title, group in folded.items()
                if group
            ],
            relevant=self._relevant(action),
            suggested=suggested_flags(self.reader, form, self.living),
        )

    def _expects_foe(self) -> bool:
        """Tell whether the next to join is likely a foe: people enter their heroes together, and then their foes."""
        party = self.reader.party
        return party.scene.fight is not None or any(each.foe for each in party.characters[-1:])

    def _relevant(self, action: type[AnyAction]) -> dict[str, dict[str, list[str]]]:
        relevant = {}
        for character in self.living:
            words = action.relevant_words(character, self.reader.party.options)
            if words:
                relevant[character.name] = {key: [str(word) for word in each] for key, each in words.items()}
        return relevant
