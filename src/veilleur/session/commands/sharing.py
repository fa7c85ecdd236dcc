"""The party, or its last action, as plain text for a chat. It holds what the heroes' players know, and no more."""

from veilleur.session.screens.cards import card_for_all_players
from veilleur.session.session import Session
from veilleur.session.viewer import PLAYERS, SCREEN
from veilleur.views.card_line import card_parts
from veilleur.views.cards import CardView
from veilleur.views.markdown import as_chat_text
from veilleur.views.text import counter_texts, print_scene
from veilleur.views.writer import TextWriter
from veilleur.wording.journal import group_events, line_of
from veilleur.wording.translator import Translator


def _one_line(name: str, card: CardView, say: Translator) -> str:
    parts = [card.word, *card_parts(card, say), *counter_texts(card.counters)]
    return say("jump.test", who=name, what=" · ".join(parts))


def party_as_text(session: Session) -> str:
    """Return the time, the fight, each hero in one line, and each foe as anyone sees them."""
    with session.reading() as now:
        view, say, out = session.for_viewer(SCREEN).view(), session.translator(), TextWriter()
        party, names = now.party, SCREEN.names(now.party)
        out.print(f"{view.clock.date}, {view.clock.time}")
        print_scene(view, out, say)
        for hero in party.characters:
            if hero.id in names and not hero.foe:
                out.print(_one_line(names[hero.id], card_for_all_players(hero, party, say), say))
        for card in view.others:
            if card.foe:
                out.print(_one_line(card.name, card, say))
    return as_chat_text("\n".join(out.lines))


def last_action_as_text(session: Session) -> str:
    """Return the lines of the last action that the heroes' players can read on their phones, taken together."""
    with session.reading() as now:
        session.viewer.require_gm()
        events, say = session.service.store.entry(now.head).events, session.translator()
    readable = PLAYERS.events(events, session.rules, now.party)
    lines = [line_of(group, say, now.party.start, for_player=True) for group in group_events(readable)]
    text = "\n".join(" ".join(filter(None, (line.text, " · ".join(line.changes)))) for line in lines)
    return as_chat_text(text or say("share.nothing"))
