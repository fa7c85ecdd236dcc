"""The evening's summary: who fell, the scars, what still ails whom, the stocks, and what falls due next."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from veilleur.campaign.sittings import starts_of_sittings
from veilleur.campaign.store import Store
from veilleur.game.actions import AnyParty
from veilleur.model import scene
from veilleur.model.party import Character
from veilleur.session.screens.cards import card_for, card_for_all_players
from veilleur.session.screens.falls import Fall, falls_in
from veilleur.session.viewer import Viewer
from veilleur.values.names import stem_of
from veilleur.views.card_line import card_parts
from veilleur.views.cards import CardView, TagView, Upcoming, upcoming_reminder
from veilleur.views.markdown import as_chat_text
from veilleur.views.summary import MOST_LINES, Summary, SummaryLine, summary_text
from veilleur.wording.translator import Translator, capital, signed

_MOST_ENTRIES = 2_000
"""No evening has so many. An imported campaign may, since nothing says where its evenings began."""
_MOST_ITEMS_IN_A_LINE = 12
_MOST_DUES = 3


def evening_start(store: Store) -> int:
    """Return the number of the entry that the evening began from.

    A sitting in which the clock has not moved is taken for preparation, so the summary reaches back past it.
    """
    now = store.snapshot()
    played = [start for start in starts_of_sittings(store.database) if store.entry(start).elapsed < now.party.elapsed]
    return max(0, *played, now.head - _MOST_ENTRIES)


def summary_for(viewer: Viewer, store: Store, say: Translator) -> Summary:
    """Return the GM's summary, or for `PLAYERS` the one that all of them may read."""
    now, start = store.snapshot(), evening_start(store)
    before, party = store.party(start), now.party
    evening = _Evening(viewer, before, party, say)
    first = [*evening.fallen(list(falls_in(viewer, store, start + 1, now.head))), *evening.scars()]
    last = [*evening.stocks(), *evening.fight(), *evening.coming()]
    lines = [*first, *evening.health(room=MOST_LINES - 1 - len(first) - len(last)), *last]
    title = say("summary.title", first=before.now, last=party.now)
    text = summary_text(title, lines, say)
    return Summary(title=title, lines=tuple(lines), text=text if viewer.is_gm else as_chat_text(text))


class _Evening:
    """The party as the evening found it and as it leaves it. Each method gives one part of the summary."""

    def __init__(self, viewer: Viewer, before: AnyParty, party: AnyParty, say: Translator) -> None:
        self.viewer = viewer
        self.before = before
        self.party = party
        self.say = say
        names = viewer.names(party)
        self.heroes = [each for each in party.characters if each.id in names and not (each.foe or each.dead)]
        self.cards = {hero.id: self._card(hero, party) for hero in self.heroes}
        self.earlier = {each.id: each for each in before.characters}

    def _card(self, hero: Character, party: AnyParty) -> CardView:
        if self.viewer.is_gm:
            return card_for(self.viewer, hero, party, self.viewer.names(party), self.say)
        return card_for_all_players(hero, party, self.say)

    def _line(self, label: str, items: Sequence[str], between: str = ", ") -> list[SummaryLine]:
        """Return one line that lists the items, or none if there are none."""
        shown = list(items[:_MOST_ITEMS_IN_A_LINE])
        if len(items) > len(shown):
            shown.append(self.say("summary.more", count=len(items) - len(shown)))
        return [SummaryLine(label, between.join(shown))] if shown else []

    def fallen(self, falls: Sequence[Fall]) -> Iterator[SummaryLine]:
        """Name the heroes who died, those who fell and live, and the foes who were brought down."""
        say, alive = self.say, {each.id for each in self.party.characters if not each.dead}
        of_heroes = [fall for fall in falls if not fall.foe]
        dead = {fall.who: fall.name for fall in of_heroes if fall.is_death and fall.who not in alive}
        yield from self._line(say("summary.dead"), list(dead.values()))
        revived = {fall.who: fall.name for fall in of_heroes if fall.is_death and fall.who in alive}
        yield from self._line(say("summary.revived"), list(revived.values()))
        times = Counter(fall.name for fall in of_heroes if not fall.is_death and fall.who not in dead)
        named = [name if count == 1 else say("summary.times", who=name, count=count) for name, count in times.items()]
        yield from self._line(say("summary.fell"), named)
        foes = {fall.who: fall.name for fall in falls if fall.foe}
        kinds = Counter(stem_of(name) or name for name in foes.values())
        named = [kind if count == 1 else f"{kind} × {count}" for kind, count in kinds.items()]
        yield from self._line(say("summary.foes"), named)

    def scars(self) -> list[SummaryLine]:
        """List the scars that the heroes did not have when the evening began."""
        gained = []
        for hero in self.heroes:
            card = self.cards[hero.id]
            old_tags = self._card(self.earlier[hero.id], self.before).tags if hero.id in self.earlier else []
            old = [tag.label for tag in old_tags]
            new = [tag.label for tag in card.tags if tag.is_scar and tag.label not in old]
            if new:
                gained.append(f"{card.name} ({', '.join(new)})")
        return self._line(self.say("summary.scars"), gained)

    def health(self, room: int) -> list[SummaryLine]:
        """Give a line to each hero whom something ails, the worst first, and one line to all the others."""
        ailing, well = [], []
        for card in sorted(self.cards.values(), key=lambda card: (card.tone != "bad", card.tone != "warn")):
            passing = replace(card, tags=[tag for tag in card.tags if _is_passing(tag)])
            ills = card_parts(passing, self.say, only_ills=True)
            if ills or card.tone in ("bad", "warn"):
                word = [] if card.word in [tag.label for tag in card.tags] else [card.word]
                ailing.append(SummaryLine(card.name, " · ".join([*word, *ills])))
            else:
                well.append(card.name)
        unhurt = self._line(self.say("summary.well"), well)
        room -= len(unhurt)
        if len(ailing) > room:
            others = [line.label for line in ailing[room - 1 :]]
            ailing = [*ailing[: room - 1], *self._line(self.say("summary.also_ailing"), others)]
        return [*ailing, *unhurt]

    def stocks(self) -> Iterator[SummaryLine]:
        """Give the party's counters in one line and the heroes' in another, with how each has moved."""
        shared = _moved(self.viewer.counters(self.before), self.viewer.counters(self.party))
        yield from self._line(self.say("summary.stocks"), shared)
        own = []
        for hero in self.heroes:
            counters = _moved(self._counters(self.earlier.get(hero.id)), self._counters(hero))
            if counters:
                own.append(f"{self.cards[hero.id].name} — {', '.join(counters)}")
        yield from self._line(self.say("summary.own_stocks"), own, between=" · ")

    def _counters(self, hero: Character | None) -> tuple[scene.Counter, ...]:
        return self.viewer.believed(self.say.game, hero).counters if hero else ()

    def fight(self) -> Iterator[SummaryLine]:
        """Say so if the evening has stopped in the middle of a fight."""
        fight = self.party.scene.fight
        if fight and (self.viewer.is_gm or not fight.secret):
            yield SummaryLine(self.say("summary.fight"), self.say("summary.round", round=fight.round))

    def coming(self) -> Iterator[SummaryLine]:
        """Give the next few things that fall due: the next one of each hero, and the GM's reminders."""
        dues: list[Upcoming] = [card.due for card in self.cards.values() if card.due]
        if self.viewer.is_gm:
            dues += [upcoming_reminder(each, self.party, self.say) for each in self.party.scene.reminders]
        alike: dict[tuple[str, str], list[str]] = {}
        for due in sorted(dues, key=lambda due: due.seconds):
            alike.setdefault((due.delay, due.what), []).append(due.who)
        for (delay, what), names in list(alike.items())[:_MOST_DUES]:
            who = ", ".join(names)
            yield SummaryLine(capital(delay), f"{what} ({who})" if who else what)


def _moved(before: Sequence[scene.Counter], after: Sequence[scene.Counter]) -> list[str]:
    """Return each counter with its number, and with its change if it was there before."""
    texts = []
    for counter in after:
        old = scene.find_counter(before, counter.name)
        change = f" ({signed(counter.value - old.value)})" if old and old.value != counter.value else ""
        texts.append(f"{counter.name} {counter.shown}{change}")
    return texts


def _is_passing(tag: TagView) -> bool:
    """Tell whether a tag is news: no scar, no offer, and nothing of its bearer's nature, as a resistance is."""
    is_nature = tag.tone == "plain" and not (tag.left or tag.ended_by)
    return not (tag.is_scar or tag.is_offer or is_nature)
