"""A character's card as one viewer gets it: whole, or as anyone can see them."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from veilleur.engine.looks import OWN_NAME, look_of
from veilleur.engine.scheduler import dues_of, moment_of
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.cards import Tone
from veilleur.model.party import Character, Nothing, Party
from veilleur.model.placed_timers import as_rules_see
from veilleur.session.viewer import SCREEN, Viewer, player_of
from veilleur.views.cards import CardView, TagView, ailment_tags, card_view, counter_views, upcoming, word_of
from veilleur.wording.translator import Translator, capital


def card_for(
    viewer: Viewer, character: Character, party: AnyParty, names: Mapping[int, str], say: Translator
) -> CardView:
    """Return a whole card. `names` holds those whom the viewer knows of."""
    if character.dead and viewer.is_gm:
        return _card_of_the_dead(viewer, say.game, character, party.options, say.lang)
    return _drawn_card(viewer, character, party, names, say)


def card_for_all_players(hero: Character, party: AnyParty, say: Translator) -> CardView:
    """Return a hero's whole card as every player may read it, without what only their own player feels."""
    names = SCREEN.names(party)
    card = card_for(player_of(hero.id), say.game.as_others_see(hero), party, names, say)
    return replace(card, name=names.get(hero.id, hero.name), tags=[replace(tag, ended_by=None) for tag in card.tags])


def _drawn_card(
    viewer: Viewer, character: Character, party: AnyParty, names: Mapping[int, str], say: Translator
) -> CardView:
    rules, believed, fight = say.game, viewer.believed(say.game, character), party.scene.fight
    shown = as_rules_see(believed, fight)
    believed_card = rules.card(shown, party.options)
    true_card = believed_card if believed is character else rules.card(character, party.options)
    card = card_view(believed_card, true_card, say, names, character.name, character.gender)
    has_secret = viewer.is_gm and rules.secrets.player_view(character) != character
    if has_secret:
        known = rules.card(as_rules_see(rules.as_players_know(character), fight), party.options)
        card = _with_secrets_marked(card, card_view(known, known, say, names, gender=character.gender))
    dues = [due for due in dues_of(rules, believed, party.options, fight) if viewer.is_gm or not due.secret]
    due = min(dues, key=lambda each: (moment_of(each), each.priority), default=None)
    card = replace(
        card,
        tags=[*card.tags, *ailment_tags(shown, say, names)],
        counters=counter_views(believed.counters),
        dead=character.dead,
        offstage=character.offstage,
        due=upcoming(character, due, party, say, names if viewer.is_gm else {}) if due else None,
    )
    if not viewer.is_gm:
        return card
    return replace(
        card,
        id=character.id,
        foe=character.foe,
        hidden=character.hidden,
        has_secret=has_secret,
        group=character.group or "",
        notes=character.notes or "",
        offers=true_card.offers,
        suggested=true_card.suggested,
    )


def _with_secrets_marked(card: CardView, known: CardView) -> CardView:
    """Return the GM's card with a mark on each tag that the players' card lacks, or shows otherwise."""
    unmatched = [(tag.label, tag.left) for tag in known.tags]
    tags = []
    for tag in card.tags:
        is_known = (tag.label, tag.left) in unmatched
        if is_known:
            unmatched.remove((tag.label, tag.left))
        tags.append(replace(tag, secret=not is_known))
    return replace(card, tags=tags)


@lru_cache(maxsize=4_096)
def _card_of_the_dead(viewer: Viewer, rules: AnyRules, character: Character, options: Struct, lang: str) -> CardView:
    """The dead do not change, and a long campaign has hundreds."""
    party: AnyParty = Party(start=0, options=options, world=Nothing())
    return _drawn_card(viewer, character, party, {}, Translator(lang, rules, options))


def look_for(character: Character, party: AnyParty, name: str, say: Translator) -> CardView:
    """Return what anyone can see of a character, under the name that the viewer knows."""
    return _as_anyone_sees(say.game, character, name, party.options, say.lang)


@lru_cache(maxsize=4_096)
def _as_anyone_sees(rules: AnyRules, character: Character, name: str, options: Struct, lang: str) -> CardView:
    say, look, gender = Translator(lang, rules, options), look_of(rules, character, options), character.gender
    if look.fallen or look.harm is None:
        card = rules.card(rules.as_others_see(character), options)
        word, tone = word_of(card, say, gender), card.tone
    else:
        word, tone = capital(say.word(rules.sight.harm_word(look.share), gender)), _tone_of(look.share)
    signs = [
        sign.removeprefix(OWN_NAME) if sign.startswith(OWN_NAME) else say.word(sign, gender) for sign in look.signs
    ]
    tags = [TagView(label=label, tone=Tone.WARN.value, left="") for label in map(capital, signs) if label != word]
    return CardView(name=name, word=word, tone=tone.value, tags=tags, dead=character.dead, foe=character.foe)


def _tone_of(harm: Fraction) -> Tone:
    """The colour changes only where the default words do, or it would tell more than they."""
    if harm >= Fraction(1, 2):
        return Tone.BAD
    return Tone.WARN if harm else Tone.GOOD
