"""The controls of a player's phone. They are made from the game's declarations and from what that player knows."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from veilleur.base.text import fold
from veilleur.builtin.ailment_records import lent_words
from veilleur.builtin.effects import GiveEffect
from veilleur.game.capabilities import Shortcut
from veilleur.model.ailments import AilmentKind
from veilleur.model.params import Kind, Param
from veilleur.model.players import PlayersAct
from veilleur.parsing.forms import Form
from veilleur.parsing.hit_parts import takes_parts
from veilleur.session.controls.casting import CastingList, casting_list
from veilleur.session.controls.fields import Field, FieldMaker
from veilleur.session.rights import arguments_for_players
from veilleur.session.session import Session
from veilleur.session.viewer import Role
from veilleur.values.reader import Choice
from veilleur.views.screen import View
from veilleur.wording.translator import capital

_UNITS = ("round", "minute", "hour", "day")
_DURATION = "for"


class Move(Struct, frozen=True, kw_only=True):
    """One button of the pad."""

    action: str
    is_pencil: bool
    """It can be played at once on their own character."""
    details: list[Field]
    """Its fields that are folded away."""
    takes_letters: bool
    """Its amount can be a hit of several parts, which a keypad cannot type."""


class PadRow(Struct, frozen=True, kw_only=True):
    """What is typed, and the actions that take just that: one amount serves a blow and a heal."""

    fields: list[Field]
    moves: list[Move]


class Pad(Struct, frozen=True, kw_only=True):
    """What a player can do, and to whom."""

    own: list[str]
    others: list[str]
    """Foes first, since most of what is proposed is for them."""
    plays_own: bool
    """What they do to their own characters is played at once."""
    rows: list[PadRow]


class Condition(Struct, frozen=True, kw_only=True):
    """One of the game's conditions."""

    label: str
    step: Mapping[str, object]
    takes_duration: bool
    is_pencil: bool


class Taking(Struct, frozen=True, kw_only=True):
    """The dialog that puts a condition or an effect on."""

    who: list[str]
    is_proposed: bool
    conditions: list[Condition]
    units: list[Choice]
    effect_details: list[Field]
    casting: CastingList


class PadMaker:
    """Makes the controls of one player, who must be allowed to act."""

    def __init__(self, session: Session, view: View) -> None:
        self.view = view
        self.reader = session.request_reader().reader  # its party has no secret, hidden name or preset
        self.fields = FieldMaker(self.reader)
        self.plays_own = view.players_act == PlayersAct.OWN

    def pad(self) -> Pad:
        """Return the pad that stands under their card."""
        in_sight = [card for card in self.view.others if not card.dead]
        return Pad(
            own=[card.name for card in self.view.cards],
            others=[card.name for card in sorted(in_sight, key=lambda card: not card.foe)],
            plays_own=self.plays_own,
            rows=self._rows(),
        )

    def known(self, who: Sequence[str]) -> list[str]:
        """Return these names as the player knows them, or without any their first character's."""
        with self.reader.say.explaining():
            return [self.reader.values.names.one(name).name for name in who] or [self.view.cards[0].name]

    def taking(self, who: Sequence[str]) -> Taking:
        """Return the dialog of conditions and effects for these targets."""
        say, targets = self.reader.say, self.known(who)
        effect = self.reader.forms[GiveEffect.name]
        figures = [
            param for param in self._allowed(effect) if param.name == "modify" or param.name in lent_words(say.game)
        ]
        return Taking(
            who=targets,
            is_proposed=not (self.plays_own and {card.name for card in self.view.cards}.issuperset(targets)),
            conditions=sorted(map(self._condition, self._conditions()), key=lambda each: fold(each.label)),
            units=[(unit, say(f"unit.{unit}", n=2).removeprefix("2").strip()) for unit in _UNITS],
            effect_details=self.fields.fields(figures, effect, {}),
            casting=casting_list(self.reader, targets, [card.name for card in self.view.cards if not card.dead]),
        )

    def _allowed(self, form: Form) -> list[Param]:
        names = arguments_for_players(form, self.reader.rules) or ()
        return [param for param in form.params if param.name in names]

    def _conditions(self) -> list[Shortcut]:
        def is_allowed(step: Mapping[str, object]) -> bool:
            names = arguments_for_players(self.reader.forms[str(step["action"])], self.reader.rules)
            return names is not None and step.keys() <= {"action", *names}

        listed = self.reader.rules.effects.conditions()
        return [each for each in listed if each.kind is AilmentKind.CONDITION and is_allowed(each.step)]

    def _condition(self, shortcut: Shortcut) -> Condition:
        form = self.reader.forms[str(shortcut.step["action"])]
        return Condition(
            label=capital(self.reader.say.render(shortcut.label, gender=None)),
            step=shortcut.step,
            takes_duration=any(param.name == _DURATION for param in self._allowed(form)),
            is_pencil=form.action is not None and form.action.pencil is not None,
        )

    def _rows(self) -> list[PadRow]:
        """Return the game's actions that take a figure, of those that the GM's hit bar has or that a pencil does."""
        rows: dict[tuple[tuple[str, str], ...], PadRow] = {}
        actions = [action for action in self.reader.rules.actions if action.on_pad and (action.quick or action.pencil)]
        for action in sorted(actions, key=lambda action: (not action.first_in_fight, action.pencil is None)):
            form = self.reader.forms[action.name]
            allowed = {param.name: param for param in self._allowed(form)}
            params = [allowed[name] for name in action.quick or action.pencil or () if name in allowed]
            typed = [param for param in params if param is params[0] or param.required or param.kind is Kind.GAUGE]
            if not any(param.kind in (Kind.AMOUNT, Kind.NUMBER) for param in typed):
                continue
            fields = self.fields.fields(typed, form, {})
            for each in fields:  # or a figure typed in haste would go with the first word of a list
                each.must_choose = each.control == "select" and each.required
            details = self.fields.fields([param for param in params if param not in typed], form, {})
            row = rows.setdefault(tuple((each.name, each.label) for each in fields), PadRow(fields=fields, moves=[]))
            is_pencil, takes_letters = action.pencil is not None, takes_parts(form)
            row.moves.append(
                Move(action=action.name, is_pencil=is_pencil, details=details, takes_letters=takes_letters)
            )
        return list(rows.values())


def may_act(session: Session, view: View) -> bool:
    """Tell whether this viewer's page has a player's controls."""
    return session.viewer.role is Role.PLAYER and view.players_act != PlayersAct.NO
