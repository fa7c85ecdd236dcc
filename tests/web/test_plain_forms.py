"""No form or panel of the page speaks in the syntax of commands, in any game or language."""

import html
import re

import pytest
from inside import session_of

from veilleur import Campaign
from veilleur.model.params import Kind
from veilleur.parsing.forms import declared_form, forms_of
from veilleur.rulesets import load_ruleset
from veilleur.session.controls.fields import FieldMaker
from veilleur.session.controls.kept_steps import KeptIn, kept_forms
from veilleur.web.pages import _PANELS
from veilleur.wording import web
from veilleur.wording.translator import LANGUAGES, ON_PAGE, Translator

HEROES = {
    "anderia": "add Ada level 1 hp 9",
    "espri": "add Ada --season time --winter 1 --spring 1 --summer 1 --autumn 1 --afflictions wound:2",
    "reve": "add Ada --will 10 --vigilance 0 --size 10",
    "d20": "add Ada --max-hp 10",
    "fifth": "add Ada --max-hp 10",
    "simple": "add Ada --max-hp 10",
    "vitality": "add Ada --con 10",
}
SYNTAX = re.compile(r"--\w|\w=\w|[a-zé]:\d|`|\bveilleur (restore|restaurer)|\bcommande?s?\b(?! bar)", re.I)
ONLY_LOOKS_LIKE_SYNTAX = re.compile(r"barre de commande|\.example\.org:\d+")
ONLY_AFTER_A_COMMAND_OR_A_FILE = {
    "error.key_of_others",
    "error.unknown_action",
    "error.not_a_record",
    "error.not_a_map",
    "error.not_by_gauge",
    "error.undecided_flag",
    "error.port_taken",
}


def syntax_in(text):
    return [found[0] for found in SYNTAX.finditer(ONLY_LOOKS_LIKE_SYNTAX.sub("", text))]


def words_of(page):
    """All that is read or heard of a piece of HTML."""
    hints = re.findall(r'(?:placeholder|title|aria-label)="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *hints]))


@pytest.mark.slow
@pytest.mark.parametrize("game", HEROES)
def test_no_form_or_panel_shows_a_command(game, serve, tmp_path):
    path, rules = tmp_path / "forms.veilleur", load_ruleset(game)
    with Campaign.create(game, path) as campaign:
        campaign.apply(HEROES[game])
    gm = serve(path).gm
    table = gm.get("/").headers["location"]
    forms = [form.name for form in forms_of(rules).values() if form.listed] + [each.name for each in rules.advisers]
    # The links of the players' panel are addresses.
    panels = [name for name in (*_PANELS, "odds") if name not in ("step", "players")]
    found = {}
    for lang in LANGUAGES:
        gm.cookies.set("veilleur-lang", lang)
        for address in (*(f"form/{name}" for name in forms), *(f"panel/{name}" for name in panels)):
            reply = gm.get(table + address, params={"who": "Ada"})
            assert reply.status_code in (200, 409), address  # a panel may have no use just now
            found[lang, address] = syntax_in(words_of(reply.text))
        assert ("Fermer" in reply.text) == (lang == "fr")
    assert {place: words for place, words in found.items() if words} == {}


@pytest.mark.parametrize("game", HEROES)
def test_no_hint_or_refusal_names_a_flag(game):
    rules = load_ruleset(game)
    words = Translator("en", rules, None, web.WORDS).words
    shown = [code for code in words if code.startswith(("help.", "error.", "field.", "event.", "sheet."))]
    found = {code for code in shown for text in words[code] if syntax_in(re.sub(r"\{[^}]*\}", "x", text))}
    assert found - ONLY_AFTER_A_COMMAND_OR_A_FILE == {"help.field.counters", "help.field.known"}  # in no form
    usual = Translator("en", rules).words
    assert [code for code in rules.words if code.startswith(ON_PAGE) and code.removeprefix(ON_PAGE) not in usual] == []


def test_the_terminal_still_gives_the_syntax():
    assert "--dc 14" in Translator("en", load_ruleset("vitality"))("error.save_needs_dc")


@pytest.mark.parametrize("game", HEROES)
def test_nothing_that_holds_several_values_is_one_line_to_type(game):
    reader = session_of(Campaign.create(game)).reader()
    maker, rules = FieldMaker(reader), reader.rules
    forms = [form for form in reader.forms.values() if form.listed]
    forms += [declared_form(each.name, each) for each in rules.advisers]
    compound = (Kind.STEP, Kind.STEPS, Kind.LIST, Kind.MAP, Kind.RECORD, Kind.TARGETS)

    def typed(params, owner):
        for param in params:
            inner = param.each if param.item else param
            if param.kind in compound and maker.field(param, owner, None).control == "text":
                yield param.name
            yield from typed(inner.fields if inner.kind is Kind.RECORD else (), param.name)

    assert [name for form in forms for name in typed(form.all_params, form.name)] == []
    for kept_in in KeptIn:
        assert all(maker.step_fields(form, kept_in, {}) for form in kept_forms(reader, kept_in))
