"""A viewer's page as regions of HTML, so that a change sends only what has moved."""

from markupsafe import Markup
from msgspec import Struct, json
from msgspec.structs import replace

from veilleur.session.advice.risks import RISK_HORIZON
from veilleur.session.controls.forms import FormMaker
from veilleur.session.controls.tray import tray_rows
from veilleur.session.session import Session
from veilleur.session.viewer import Role
from veilleur.views.cards import CardView
from veilleur.views.fight import FightRow
from veilleur.views.html import render
from veilleur.views.journal import EntryView
from veilleur.views.lineup import latest_news, lineup_of
from veilleur.views.odds import RiskMarks
from veilleur.views.screen import View
from veilleur.web.choices import AdviceByQuestion
from veilleur.web.phone import phone_regions
from veilleur.wording.translator import Translator

GAUGE = "gauge"
"""The argument by which an action of the hit bar takes a pool."""
JOURNAL_LINES = 30
MOST_FULL_CARDS = 9
_SCREEN_LINES = 3
_MOST_KEPT_FRAGMENTS = 6_000

Regions = dict[str, str]
"""HTML by the id of the element that it goes into. A card's region is the element itself."""


class Layout(Struct, frozen=True, kw_only=True):
    """Where each character is on the GM's screen, by id."""

    places: list[FightRow]
    in_full: list[int]
    in_rows: list[int]
    offstage: list[int]
    waiting: dict[str, list[str]]
    """The names of the living who are offstage, under their group's name or their own."""

    @property
    def in_fight(self) -> list[int]:
        return [place.id for place in self.places]


def _layout_of(view: View) -> Layout:
    places = view.fight.rows if view.fight else []
    in_fight = {place.id for place in places}
    on_stage = [card for card in view.cards if not card.offstage and card.id not in in_fight]
    in_full = [] if view.fight else [card.id for card in on_stage if not card.foe][:MOST_FULL_CARDS]
    waiting: dict[str, list[str]] = {}
    for card in view.cards:
        if card.offstage and not card.dead:
            waiting.setdefault(card.group or card.name, []).append(card.name)
    return Layout(
        places=places,
        in_full=in_full,
        in_rows=[card.id for card in on_stage if card.id not in in_full],
        offstage=[card.id for card in view.cards if card.offstage],
        waiting=waiting,
    )


class RegionRenderer:
    """Renders one campaign's pages. It keeps each fragment, since an action changes few of them."""

    def __init__(self) -> None:
        self._fragments: dict[tuple[str, str, bytes], Markup] = {}

    def _fragment(self, template: str, say: Translator, **values: object) -> Markup:
        key = template, say.lang, json.encode(values)
        fragment = self._fragments.get(key)
        if fragment is None:
            if len(self._fragments) > _MOST_KEPT_FRAGMENTS:
                self._fragments.clear()
            fragment = self._fragments[key] = Markup(render(template, say, **values))
        return fragment

    def regions(
        self, session: Session, marks: RiskMarks, advice: AdviceByQuestion, *, whole_page: bool = False
    ) -> Regions:
        """Return every region. For a `whole_page` the GM's cards stand within the party, and are no regions."""
        is_gm = session.viewer.is_gm
        with session.reading():
            say, view = session.translator(), session.view(JOURNAL_LINES)
            spans = session.recap() if is_gm and session.rules.recap.is_on_screen else []
        if session.viewer.role is Role.SCREEN:
            return self._screen_regions(view, say)
        # A player who has several rolls to make, as a healer may, gets them one after the other.
        questions = view.questions if is_gm else view.questions[:1]
        question = ""
        if questions:
            question = render(
                "questions.html", say, questions=questions, view=view, gm=is_gm, advice=advice, horizon=RISK_HORIZON
            )
        regions: Regions = {
            "title": self._fragment("title.html", say, title=view.title, game=view.game),
            "clock": self._fragment("clock.html", say, clock=view.clock),
            "question": question,
            "journal": self._journal(view, say),
        }
        if is_gm:
            regions |= self._gm_regions(view, marks, say, whole_page) | self._choices_of_gauge(session, say)
            if spans:
                regions["recap"] = render("recap.html", say, spans=spans, start=view.start)
            else:
                regions["recap"] = ""
        else:
            regions |= self._player_regions(view, say) | phone_regions(session, view, marks, say, self._fragment)
        return {name: str(html) for name, html in regions.items()}

    def _choices_of_gauge(self, session: Session, say: Translator) -> Regions:
        """The rest of the hit bar never changes, but the house rules can rename its pools."""
        if not say.gauges.present:
            return {}
        forms = FormMaker(session).quick()
        fields = {form.name: [each for each in form.fields if each.name == GAUGE] for form in forms}
        return {f"{GAUGE}-of-{name}": self._fragment("hit_gauge.html", say, fields=own) for name, own in fields.items()}

    def _journal(self, view: View, say: Translator) -> Markup:
        def fragment(entry: EntryView, unfinished: bool) -> Markup:
            return self._fragment("entry.html", say, entry=entry, unfinished=unfinished, start=view.start)

        first = [fragment(view.in_progress, True)] if view.in_progress else []
        # A journal with room to spare is whole, even if its first entries had nothing for this viewer.
        is_full = sum(max(1, len(entry.lines)) for entry in view.journal) >= JOURNAL_LINES
        has_older = is_full and (view.journal[-1].omitted or (view.journal[-1].number or 0) > 1)
        older = [self._fragment("older_lines.html", say)] if has_older else []
        return Markup().join([*first, *(fragment(entry, False) for entry in view.journal), *older])

    def _card(self, template: str, card: CardView, view: View, marks: RiskMarks, say: Translator) -> Markup:
        mark = marks.cards.get(card.name) if view.shows_odds else None
        return self._fragment(template, say, card=card, mark=mark, gm=True, odds=view.shows_odds)

    def _player_regions(self, view: View, say: Translator) -> Regions:
        return {
            "others": self._fragment("others.html", say, lineup=lineup_of(view)),
            "turn": self._fragment("turn.html", say, fight=view.fight),
        }

    def _screen_regions(self, view: View, say: Translator) -> Regions:
        regions = {
            "title": self._fragment("title.html", say, title=view.title, game=view.game),
            "clock": self._fragment("clock.html", say, clock=view.clock),
            "turn": self._fragment("screen_turn.html", say, fight=view.fight),
            "others": self._fragment("screen_sides.html", say, lineup=lineup_of(view)),
            "journal": self._fragment("screen_news.html", say, lines=latest_news(view, _SCREEN_LINES)),
            "stocks": self._fragment("screen_stocks.html", say, counters=view.counters),
        }
        return {name: str(html) for name, html in regions.items()}

    def _gm_regions(self, view: View, marks: RiskMarks, say: Translator, whole_page: bool) -> Regions:
        layout = _layout_of(view)
        templates = dict.fromkeys(layout.in_full, "card.html") | dict.fromkeys(layout.in_fight, "fighter.html")
        cards = {card.id: self._card(templates.get(card.id, "row.html"), card, view, marks, say) for card in view.cards}
        is_waiting = view.question is not None
        if view.fight:
            controls = self._fragment(
                "fight.html", say, fight=replace(view.fight, rows=[], order=[]), is_waiting=is_waiting
            )
        else:
            controls = self._fragment("jumps.html", say, jumps=view.jumps, marks=marks.jumps, is_waiting=is_waiting)
        groups = list(
            dict.fromkeys(card.group for card in view.cards if card.group and not (card.dead or card.offstage))
        )
        regions: Regions = {
            "party": self._fragment("party.html", say, layout=layout, cards={}),
            "jumps": controls,
            "scene": self._fragment(
                "scene.html",
                say,
                groups=groups,
                counters=view.counters,
                reminders=view.reminders,
                in_fight=bool(view.fight),
                is_night_stopped=view.is_night_stopped,
                road_left=view.road_left,
            ),
            "coming": self._fragment(
                "coming.html", say, coming=view.coming, world=view.world, in_fight=bool(view.fight)
            ),
            "last": render("last.html", say, view=view),
            "proposals": self._fragment("tray.html", say, rows=tray_rows(view, say), is_waiting=is_waiting),
            "presets": self._fragment("presets.html", say, presets=view.presets),
            "warning": self._fragment("warning.html", say, warning=view.warning, stopped_for=view.stopped_for),
        }
        if whole_page:
            return regions | {"party": render("party.html", say, layout=layout, cards=cards)}
        return regions | {f"card-{card_id}": html for card_id, html in cards.items()}
