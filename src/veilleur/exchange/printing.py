"""A4 health sheets, as one HTML page to print."""

from collections.abc import Sequence

from veilleur.exchange.scenario import assemble, read_scenario
from veilleur.model.params import Kind, params_of
from veilleur.model.party import Character
from veilleur.parsing.steps import StepReader
from veilleur.values import describe_value
from veilleur.values.gauge_codecs import spread, spread_values
from veilleur.views.cards import card_view
from veilleur.views.html import render


def health_sheets(reader: StepReader, characters: Sequence[Character] | None, *, blank: bool) -> str:
    """Return the sheets as HTML. They hold no secret, and a blank one keeps the name and the sheet's figures."""
    rules, party, say = reader.rules, reader.party, reader.say
    if characters is None:
        characters = [character for character in party.characters if not (character.hidden or character.foe)]
    names = {character.id: character.name for character in party.characters if not character.hidden}
    declared = params_of(rules.sheet_type())
    params = spread(declared, say)
    sheets = []
    for character in characters:
        veiled = rules.as_players_know(character)
        card = card_view(
            rules.card(veiled, party.options),
            rules.card(character, party.options),
            say,
            names,
            character.name,
            character.gender,
        )
        written = reader.values.written_fields(params, spread_values(declared, rules.values(veiled, party.options)))
        pictured = {picture["label"] for picture in card.pictures}
        fields = []
        for param in params:
            label = say.label(param, "add")
            is_state = label in pictured or (param.item is not None and param.item.kind is Kind.RECORD)
            fields.append((label, "" if blank and is_state else describe_value(param, written.get(param.name), say)))
        sheets.append({"card": card, "fields": fields, "blank": blank, "nobody": False})
    if not sheets:  # for a character to come: the game's sample party lends the card's shape
        demo = rules.demo()
        sample = assemble(read_scenario(demo, say.lang), say.lang) if demo else None
        shape = rules.card(sample.characters[0], sample.options) if sample else None
        empty = card_view(shape, shape, say, {}) if shape else None
        sheets.append(
            {"card": empty, "fields": [(say.label(p, "add"), "") for p in params], "blank": True, "nobody": True}
        )
    return render("print.html", say, sheets=sheets, when=say.clock(party.now))
