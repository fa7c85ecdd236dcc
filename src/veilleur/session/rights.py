"""What a player may do. It is all listed: an action's `pencil` is played at once, and the rest is for the GM to accept.

A request is read and tried on what the player knows alone, so that no refusal can rest on a secret.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import InvalidInput, NotAllowed, Refused, Words
from veilleur.builtin.counters import Count
from veilleur.builtin.dice import RollDice
from veilleur.builtin.fights import NextTurn, StartFight
from veilleur.builtin.initiative import OwnInitiative
from veilleur.campaign.records import Snapshot
from veilleur.engine.play import Finished, play_order
from veilleur.game.actions import AnyParty, Step, TimedAction
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import Kind, Param
from veilleur.model.party import Character
from veilleur.model.players import PlayersAct
from veilleur.model.scene import Fight, find_counter
from veilleur.parsing.forms import Form, forms_of, traits_of
from veilleur.parsing.steps import RawStep, StepReader
from veilleur.parsing.words import split_command
from veilleur.session.turns import at_turn_shown, turn_shown
from veilleur.session.viewer import Role, Viewer
from veilleur.values.scalars import read_flag
from veilleur.views.cards import CardView

_BEAT_OF_STEPS = ("every", "at")


class Request(Struct, frozen=True, kw_only=True):
    """What a player has asked for, once it is known to be allowed."""

    form: Form
    author: int
    """The one of their characters who does it."""
    as_written: dict[str, object]
    """The step, under the names that they know."""
    step: dict[str, object]
    """The same under the true names."""
    named: tuple[int, ...]
    at_once: bool
    """It needs no word from the GM."""
    rolls: object = None


def arguments_for_players(form: Form, rules: AnyRules) -> tuple[str, ...] | None:
    """Return the arguments that a player may give to an action, or None if the action is the GM's alone.

    They may propose any action of the game that has targets and takes no time. Steps within a step are never theirs.
    """
    action = form.action
    if action is None or issubclass(action, TimedAction):
        return None
    if action.pencil is None and not (action in rules.actions and form.takes_who):
        return None
    own = [each.name for each in form.params if each.kind not in (Kind.STEP, Kind.STEPS, Kind.PRESET)]
    shared = ["who"] if form.takes_who else []
    if traits_of(action).changes_nothing:
        shared.append("rolls")
    return *shared, *(name for name in own if name not in _BEAT_OF_STEPS)


def require_acting_player(viewer: Viewer, now: Snapshot) -> None:
    """Raise unless this is a player whom the GM lets act."""
    if viewer.role is not Role.PLAYER or now.settings.players_act in (None, PlayersAct.NO):
        raise NotAllowed("gm_only")


def with_own_endings(card: CardView, players_act: str, rules: AnyRules) -> CardView:
    """Return a player's own card, on which a tag keeps the step that ends it only if they may ask for that step."""

    def may_ask(step: Mapping[str, object]) -> bool:
        allowed = arguments_for_players(forms_of(rules)[str(step["action"])], rules)
        return players_act != PlayersAct.NO and allowed is not None and step.keys() <= {"action", *allowed}

    tags = [tag if tag.ended_by and may_ask(tag.ended_by) else replace(tag, ended_by=None) for tag in card.tags]
    return replace(card, tags=tags)


def known_party(viewer: Viewer, rules: AnyRules, party: AnyParty) -> AnyParty:
    """Return the party with all whom a player can name, under the names that they know, and with no secret."""
    names = viewer.names(party)
    known = []
    for character in party.characters:
        if character.id in names:
            group = character.group if viewer.holds(character.id) else None
            known.append(replace(viewer.believed(rules, character), name=names[character.id], group=group))
    return replace(viewer.believed_party(rules, party), characters=tuple(known))


class RequestReader:
    """Reads one player's requests, for one state of the campaign."""

    def __init__(self, viewer: Viewer, rules: AnyRules, now: Snapshot, lang: str, *words: Words) -> None:
        require_acting_player(viewer, now)
        self.viewer = viewer
        self.rules = rules
        self.now = now
        self.reader = StepReader(rules, known_party(viewer, rules, now.party), lang, *words)
        self.own = [each for each in self.reader.party.characters if viewer.holds(each.id)]
        shown = at_turn_shown(viewer, now)
        self.turn = turn_shown(shown, viewer.names(shown))
        self.fight: Fight | None = None if self.turn is None else shown.scene.fight
        """The fight as they follow it, if they know of one."""

    def read(self, raw: RawStep, targets: Sequence[str] = ()) -> Request:
        """Return what a step or a typed action asks for, or raise if it is not theirs to ask."""
        form, given = self._allowed(self.typed(split_command(raw), targets) if isinstance(raw, str) else raw)
        if form.action is NextTurn:
            return self._end_of_turn(form)
        step = self.reader.read({"action": form.name, **self._with_targets(form, given)})
        if step.order.action.moves_clock:
            raise NotAllowed("gm_only")
        named = tuple(dict.fromkeys((*(step.order.who or ()), *step.order.named)))
        is_own = all(map(self.viewer.holds, named))
        if form.action in (RollDice, OwnInitiative) and not is_own:
            raise NotAllowed("own_characters_only", names=[each.name for each in self.own])
        if not is_own:
            self._check_alive(step)
        elif form.action is not RollDice:
            self._try_on_what_they_know(form, step)
        by_id = {each.id: each.name for each in self.now.party.characters}
        true_names = {each.name: by_id[each.id] for each in self.reader.party.characters}
        return Request(
            form=form,
            author=self._author(named if is_own else ()),
            as_written=step.written,
            step=_with_names(step.written, form, true_names),
            named=tuple(each for each in named if self._is_in_step(each, step)),
            at_once=form.action is RollDice or (self._keeps_own_sheet() and is_own and self._is_pencil(form, step)),
            rolls=given.get("rolls"),
        )

    def typed(self, words: Sequence[str], targets: Sequence[str] = ()) -> dict[str, object]:
        """Return the step that a command's words make."""
        words = self.reader.with_command_joined(words)
        if words:
            self._check_action(words[0])
        return self.reader.read_words(words, targets)

    def _check_action(self, word: str) -> None:
        """Refuse what is the GM's before its arguments are looked at."""
        form = self.reader.find_form(word)
        if form is None:
            is_gms = self.reader.find_adviser(word) is not None
        else:
            is_gms = form.action is not StartFight and arguments_for_players(form, self.rules) is None
        if is_gms:
            raise NotAllowed("gm_only")

    def _allowed(self, raw: Mapping[str, object]) -> tuple[Form, dict[str, object]]:
        if isinstance(raw, Mapping):
            self._check_action(str(raw.get("action")))
        form, given = self.reader.form_and_arguments(raw)
        given = {key: value for key, value in given.items() if value is not None}
        if form.action is StartFight:
            form, given = self._as_own_initiative(form, given)
        if form.action is RollDice and read_flag(given.pop("secret", False)):
            given["private"] = True  # a secret would be hidden from the roller too
        allowed = arguments_for_players(form, self.rules)
        if allowed is None:
            raise NotAllowed("gm_only")
        for key in given:
            if key not in allowed:
                raise NotAllowed("gm_argument", label=self.reader.say.label(key, form.name))
        return form, given

    def _as_own_initiative(self, form: Form, given: dict[str, object]) -> tuple[Form, dict[str, object]]:
        """Read the GM's way of placing one character as that character's own initiative. It starts no fight."""
        if given.keys() - {"who"} != {"initiative"}:
            raise NotAllowed("gm_only")
        written = self.reader.read({"action": form.name, **given}).written
        if len(written["initiative"]) != 1 or len(written.get("who", ())) > 1:
            raise NotAllowed("gm_only")
        [(name, figure)] = written["initiative"].items()
        return self.reader.forms[OwnInitiative.name], {"who": [name], "initiative": figure}

    def _with_targets(self, form: Form, given: dict[str, object]) -> dict[str, object]:
        """Nobody named means their own character, and never everyone. A counter that the party has is the party's."""
        if "who" in given:
            return given
        meant = self.own
        if form.action is Count:
            title = str(given.get("name"))
            if find_counter(self.reader.party.scene.counters, title):
                return given
            meant = [each for each in self.own if find_counter(each.counters, title)] or self.own
        if len(meant) > 1 and form.action is not RollDice:
            raise InvalidInput("which_character", names=[each.name for each in meant])
        return given | {"who": [meant[0].name]}

    def _end_of_turn(self, form: Form) -> Request:
        if self.turn is None:
            raise Refused("no_fight")
        if not self.viewer.holds(self.turn):
            raise NotAllowed("not_your_turn")
        step: dict[str, object] = {"action": form.name}
        at_once = self._keeps_own_sheet()
        return Request(form=form, author=self.turn, as_written=step, step=step, named=(), at_once=at_once)

    def _check_alive(self, step: Step) -> None:
        for character in self.reader.party.characters:
            if character.dead and character.id in step.order.named and not step.order.action.reaches_the_dead:
                raise Refused("is_dead", who=character.name, gender=character.gender)

    def _try_on_what_they_know(self, form: Form, step: Step) -> None:
        """Raise what the rules would, if their sheet were the whole truth. A guess at a secret then ends nothing."""
        party = self.viewer.believed_party(self.rules, self.now.party)
        if form.action is OwnInitiative:  # the others are not there to be placed among
            party = replace(party, scene=replace(party.scene, fight=None))
        played = play_order(self.rules, party, step.order)
        if isinstance(played, Finished) and played.party == party and not any(e.is_public for e in played.events):
            raise Refused("not_on_sheet", who=step.written.get("who") or [each.name for each in self.own])

    def _is_in_step(self, character_id: int, step: Step) -> bool:
        """A pattern takes in the dead too, whom the written step leaves out."""
        return character_id in step.order.named or self._known(character_id).name in step.written.get("who", ())

    def _known(self, character_id: int) -> Character:
        return self.reader.values.names.by_id[character_id]

    def _keeps_own_sheet(self) -> bool:
        return self.now.settings.players_act is PlayersAct.OWN

    def _is_pencil(self, form: Form, step: Step) -> bool:
        action, who = step.order.action, step.order.who
        if action.pencil is None or not who or step.written.keys() - {"action", "who", *action.pencil}:
            return False
        if form.action is OwnInitiative and any(map(self._is_too_late_to_move, who)):
            return False
        return all(action.is_pencil_work(self._known(each)) for each in who)

    def _is_too_late_to_move(self, character_id: int) -> bool:
        """Once the order has settled, a new place would be a second turn."""
        fight = self.fight
        if fight is None or fight.place_of(character_id) is None:
            return False
        seen = [each for each in fight.acted if each in self.reader.values.names.by_id]
        return fight.round > 1 or (character_id in seen and len(seen) > 1)

    def _author(self, targets: Sequence[int]) -> int:
        if targets:
            return targets[0]
        if self.turn is not None and self.viewer.holds(self.turn):
            return self.turn
        return next((each.id for each in self.own if each.is_in_play), self.own[0].id)


def _with_names(step: Mapping[str, object], form: Form, names: Mapping[str, str]) -> dict[str, object]:
    """Return a written step with other names for its characters."""
    return {**step, **_renamed_fields(step, form.all_params, names)}


def _renamed_fields(
    values: Mapping[str, object], params: Sequence[Param], names: Mapping[str, str]
) -> dict[str, object]:
    return {each.name: _renamed(values[each.name], each, names) for each in params if each.name in values}


def _renamed(value: object, param: Param, names: Mapping[str, str]) -> object:
    match param.kind:
        case Kind.CHARACTER if isinstance(value, str):
            return names[value]
        case Kind.TARGETS if isinstance(value, list):
            return [names[each] for each in value]
        case Kind.MAP if isinstance(value, Mapping):
            return {names[name]: _renamed(each, param.each, names) for name, each in value.items()}
        case Kind.LIST if isinstance(value, list):
            return [_renamed(each, param.each, names) for each in value]
        case Kind.RECORD if isinstance(value, Mapping):
            return {**value, **_renamed_fields(value, param.fields, names)}
    return value
