"""The list of a game's ready-made effects, and what is asked once one is chosen. The GM and the players share it."""

from collections.abc import Sequence

from msgspec import Struct

from veilleur.base.text import fold
from veilleur.builtin.effects import GiveEffect
from veilleur.builtin.ready_effects import preset_in_place_of
from veilleur.game.ready_effects import ReadyEffect
from veilleur.parsing.steps import StepReader
from veilleur.session.controls.fields import Field, FieldMaker
from veilleur.session.session import Session
from veilleur.wording.translator import Translator


class ReadyView(Struct, frozen=True, kw_only=True):
    """One ready-made effect."""

    label: str
    note: str
    names: list[str]
    """All its names in both languages, folded."""
    asks: list[str]
    """The arguments that are asked before it is played. `by` is the caster."""
    concentration: bool


class CastingList(Struct, frozen=True, kw_only=True):
    """The ready-made effects for some targets."""

    effects: list[ReadyView]
    fields: list[Field]
    casters: list[str]


def casting_list(reader: StepReader, who: Sequence[str], casters: Sequence[str]) -> CastingList:
    """Return the list, without what a preset of the GM's stands in for. The likeliest of the `casters` is first."""
    rules, party = reader.rules, reader.party
    listed = [
        each
        for each in rules.effects.ready_made(party.options)
        if preset_in_place_of(each, rules, party.options, party.presets) is None
    ]
    form, asked = reader.forms[GiveEffect.name], {name for each in listed for name in each.asks}
    return CastingList(
        effects=sorted((_view(each, len(who), reader.say) for each in listed), key=lambda each: fold(each.label)),
        fields=FieldMaker(reader).fields([param for param in form.params if param.name in asked], form, {}),
        casters=list(casters),
    )


def casting_for_gm(session: Session, who: Sequence[str]) -> CastingList:
    """Return the list in which anyone on stage can be the caster: first the one whose turn it is."""
    reader = session.reader()
    fight = reader.party.scene.fight
    acting = fight.acted[-1:] if fight else ()
    in_play = [each for each in reader.party.characters if each.is_in_play]
    in_play.sort(key=lambda each: (each.id not in acting, each.foe))
    return casting_list(reader, who, [each.name for each in in_play])


def _view(ready: ReadyEffect, targets: int, say: Translator) -> ReadyView:
    needs_caster = ready.concentration and not (ready.is_on_caster and targets == 1)
    return ReadyView(
        label=say.word(ready.name),
        note=say.first(f"note.{ready.name}"),
        names=sorted({fold(name) for name in say.spellings(f"value.{ready.name}")}),
        asks=[*ready.asks, "by"] if needs_caster else list(ready.asks),
        concentration=ready.concentration,
    )
