"""What the GM is asked as a fight ends: who leaves, which conditions and effects go, and who still needs care."""

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.errors import Refused
from veilleur.engine.aftermath import can_be_ended, ended_by_default, is_down, leftovers
from veilleur.game.actions import AnyParty
from veilleur.model.party import Character
from veilleur.model.placed_timers import as_rules_see
from veilleur.session.screens.cards import card_for
from veilleur.session.session import Session
from veilleur.views.card_line import card_parts
from veilleur.views.cards import CardView, time_left, word_of
from veilleur.wording.translator import Translator, capital


class Foe(Struct, frozen=True, kw_only=True):
    """A foe who can leave with the fight."""

    name: str
    word: str
    dead: bool
    is_ticked: bool


class Chip(Struct, frozen=True, kw_only=True):
    """A condition or an effect that can end with the fight."""

    name: str
    label: str
    left: str
    secret: bool
    is_ticked: bool


class Patient(Struct, frozen=True, kw_only=True):
    """A hero whom something will still ail."""

    card: CardView
    ills: list[str]
    is_urgent: bool


class FightEnd(Struct, frozen=True, kw_only=True):
    """The whole panel. What is ticked is what `end_fight` does with `tidy`."""

    foes: list[Foe]
    chips: dict[str, list[Chip]]
    """By the name of their bearer, the heroes first."""
    patients: list[Patient]
    """The most urgent comes first."""


def fight_end(session: Session) -> FightEnd:
    """Return the panel of the fight under way."""
    with session.reading() as now:
        session.viewer.require_gm()
        party, say = now.party, session.translator()
        fight = party.scene.fight
        if fight is None:
            raise Refused("no_fight")
    rules, names = session.rules, session.viewer.names(party)
    chips, patients = {}, []
    for character in sorted((each for each in party.characters if each.is_in_play), key=lambda each: each.foe):
        seen = as_rules_see(character, fight)
        ended, after = ended_by_default(rules, seen, party.options) if character.id in fight.holders else ([], seen)
        chips[character.name] = _chips(seen, {each.name for each in ended}, party, say)
        if not character.foe:
            after_the_fight = replace(party, scene=replace(party.scene, fight=None))
            card = card_for(session.viewer, replace(after, timer_places=()), after_the_fight, names, say)
            patients += _as_patient(card, say)
    foes = [each for each in party.characters if each.foe and (each.dead or not each.offstage)]
    return FightEnd(
        foes=[_foe(each, each.id in fight.holders, party, say) for each in foes],
        chips={name: borne for name, borne in chips.items() if borne},
        patients=sorted(patients, key=lambda each: not each.is_urgent),
    )


def _foe(foe: Character, has_fought: bool, party: AnyParty, say: Translator) -> Foe:
    return Foe(
        name=foe.name,
        word=word_of(say.game.card(foe, party.options), say, foe.gender),
        dead=foe.dead,
        is_ticked=foe.dead or (has_fought and is_down(say.game, foe, party.options)),
    )


def _chips(bearer: Character, ticked: set[str], party: AnyParty, say: Translator) -> list[Chip]:
    return [
        Chip(
            name=each.name,
            label=capital(say.render(each.label, gender=bearer.gender)),
            left="" if each.left is None else time_left(each.left, say),
            secret=each.secret,
            is_ticked=each.name in ticked,
        )
        for each in leftovers(say.game, bearer)
        if each.name in ticked or can_be_ended(each, say.game, bearer, party.options)
    ]


def _as_patient(card: CardView, say: Translator) -> list[Patient]:
    """Return a hero as a patient, or nothing if their card shows no harm."""
    harms = [tag for tag in card.tags if tag.tone in ("warn", "bad") and not tag.is_scar]
    # A track fills with an ordinary day, and calls for no care.
    pictures = [picture for picture in card.pictures if picture["type"] != "track"]
    ills = card_parts(replace(card, tags=harms, pictures=pictures), say, only_ills=True)
    is_urgent = "bad" in (card.tone, *(tag.tone for tag in harms))
    is_word_news = card.tone == "bad" or (card.tone == "warn" and not ills)
    if is_word_news and not any(tag.label.casefold() == card.word.casefold() for tag in harms):
        ills.insert(0, card.word)
    return [Patient(card=card, ills=ills, is_urgent=is_urgent)] if ills else []
