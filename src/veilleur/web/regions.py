"""A viewer's page as regions of HTML, so that a change sends only what moved."""

from typing import Any

from markupsafe import Markup
from msgspec import json

from veilleur.campaign.keeper import Keeper
from veilleur.core.calendar import DAY
from veilleur.views.cards import CardView
from veilleur.views.html import render
from veilleur.views.passages import Passage, Viewer
from veilleur.views.recap import recap
from veilleur.views.viewer import view_for
from veilleur.wording import web
from veilleur.wording.speaker import Speaker

JOURNAL_LINES = 30
MOST_FULL_CARDS = 9
_MOST_KEPT_FRAGMENTS = 3_000

PageMarks = dict[str, dict[str, Any]]
NO_MARKS: PageMarks = {"cards": {}, "jumps": {}}


def speaker_for(keeper: Keeper | None, lang: str) -> Speaker:
    if keeper is None:
        return Speaker(lang, None, None, web.WORDS)
    return Speaker(lang, keeper.rules, keeper.snapshot().party.options, web.WORDS)


class Painter:
    """It keeps each fragment that it has rendered: an action changes few of them."""

    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self._fragments: dict[tuple[str, str, bytes], Markup] = {}

    def _fragment(self, template: str, say: Speaker, **values: Any) -> Markup:
        key = template, say.lang, json.encode(values)
        if key not in self._fragments:
            if len(self._fragments) > _MOST_KEPT_FRAGMENTS:
                self._fragments.clear()
            self._fragments[key] = Markup(render(template, say, **values))
        return self._fragments[key]

    def regions(self, viewer: Viewer, lang: str, marks: PageMarks) -> dict[str, str]:
        return {name: str(html) for name, html in self._regions(viewer, lang, marks).items()}

    def _regions(self, viewer: Viewer, lang: str, marks: PageMarks) -> dict[str, str]:
        store = self.keeper.store
        with store.transaction():
            now, say = store.snapshot(), speaker_for(self.keeper, lang)
            view = view_for(viewer, store, say, JOURNAL_LINES)
            spans = recap(store, now.head, now.party, DAY) if viewer.is_gm and store.rules.recap else []
        shows_odds = viewer.is_gm or now.settings.player_odds

        def card(card: CardView, template: str) -> Markup:
            mark = marks["cards"].get(card.name) if shows_odds and not card.dead else None
            return self._fragment(template, say, card=card, mark=mark, gm=viewer.is_gm, odds=shows_odds)

        def passage(passage: Passage, **more: Any) -> Markup:
            return self._fragment("passage.html", say, passage=passage, **more)

        unfinished = [passage(view.in_progress, unfinished=True)] if view.in_progress else []
        journal = Markup().join([*unfinished, *(passage(each, unfinished=False) for each in view.journal)])
        regions: dict[str, str] = {
            "title": render("title.html", say, view=view),
            "clock": self._fragment("clock.html", say, clock=view.clock),
            "question": render("question.html", say, question=view.question, gm=viewer.is_gm) if view.question else "",
            "journal": journal,
        }
        if not viewer.is_gm:
            own = Markup().join(card(each, "card.html") for each in view.cards)
            return regions | {"party": own, "others": self._fragment("others.html", say, others=view.others)}
        full = [each for each in view.cards if not each.foe][:MOST_FULL_CARDS]
        shown_in_full = {each.name for each in full}
        rows = [card(each, "row.html") for each in view.cards if each.name not in shown_in_full]
        return regions | {
            "jumps": self._fragment("jumps.html", say, jumps=view.jumps, marks=marks["jumps"]),
            "coming": self._fragment("coming.html", say, coming=view.coming[:8], world=view.world),
            "party": render("party.html", say, cards=[card(each, "card.html") for each in full], rows=rows),
            "recap": render("recap.html", say, spans=spans, start=now.party.start) if spans else "",
            "last": render("last.html", say, view=view),
            "presets": render("presets.html", say, presets=now.party.presets),
        }
