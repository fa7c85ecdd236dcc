"""The pictures: three boxes for a character, four quadrants for the world."""

from collections.abc import Iterator

from msgspec.structs import asdict

from veilleur import kit
from veilleur.rulesets.espri.gems import bag_of
from veilleur.rulesets.espri.sheet import BOXES, RUPTURE, SEASON_OF, Box, Hero, Ill, World

COLOURS = {"winter": "blue", "spring": "green", "summer": "gold", "autumn": "red", "time": "white", RUPTURE: "violet"}
_TONE_BY_BOXES = (kit.Tone.GOOD, kit.Tone.WARN, kit.Tone.WARN, kit.Tone.BAD)


def card_of(hero: Hero) -> kit.Card:
    word = kit.phrase(f"value.{hero.state}", gender=hero.gender)
    boxes = kit.Boxes(kit.phrase("card.health"), tuple(map(_picture, hero.boxes)), BOXES)
    if hero.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=(boxes,))
    closed = hero.closed_seasons
    return kit.Card(
        word=word,
        tone=_TONE_BY_BOXES[len(hero.boxes)],
        pictures=(boxes,),
        figures=tuple(_figures(hero)),
        tags=tuple(_tags(hero)),
        cannot=(kit.phrase("card.closed_seasons", seasons=closed),) if closed else (),
    )


def _picture(box: Box) -> kit.Box:
    notes = [kit.phrase("card.remission")] if box.remission else []
    notes += [kit.phrase("text", text=box.cause)] if box.cause else []
    notes += [] if box.contagious else [kit.phrase("card.not_contagious")]
    notes += [kit.phrase("card.secret")] if box.secret else []
    return kit.Box(
        label=kit.phrase(f"value.{box.type}"),
        number=box.intensity,
        note=kit.phrase("text", text=notes) if notes else None,
        tone=kit.Tone.GOOD if box.remission else kit.Tone.BAD,
        colour=SEASON_OF[box.type],
    )


def _figures(hero: Hero) -> Iterator[kit.Figure]:
    tone = _TONE_BY_BOXES[len(hero.boxes)] if hero.boxes else kit.Tone.PLAIN
    yield kit.Figure(kit.phrase("card.penalty"), hero.penalty, tone, signed=bool(hero.penalty))
    yield kit.Figure(kit.phrase("field.season"), kit.phrase(f"value.{hero.season}"))
    yield kit.Figure(kit.phrase("field.harmony"), hero.harmony, kit.Tone.GOOD if hero.harmony else kit.Tone.PLAIN)
    if hero.rupture_points:
        yield kit.Figure(kit.phrase("field.rupture"), hero.rupture_points, kit.Tone.WARN)
    if hero.prayers:
        yield kit.Figure(kit.phrase("field.prayers"), hero.prayers)


def _tags(hero: Hero) -> Iterator[kit.Tag]:
    if hero.healer is not None:
        yield _healer_tag(hero, kit.Mention(hero.healer))
    if hero.isolated:
        yield kit.Tag(kit.phrase("card.isolated", gender=hero.gender), kit.Tone.PLAIN)
    if (unnamed := hero.sequelae - len(hero.flaws)) > 0:
        yield kit.Tag(kit.phrase("card.unnamed_sequelae", count=unnamed))
    for flaw in hero.flaws:
        yield kit.Tag(kit.phrase("text", text=flaw), kit.Tone.PLAIN)


def _healer_tag(hero: Hero, healer: kit.Mention) -> kit.Tag:
    active = {box.type for box in hero.boxes if not box.remission}
    left_to_the_draw = [ill for ill in hero.untreated if ill in active]
    tone = kit.Tone.WARN
    if len(hero.untreated) == len(Ill):
        code = "card.attended_in_vain"
    elif left_to_the_draw:
        code = "card.attended_in_part"
    else:
        code = "card.attended" if hero.standing_total is None else "card.attended_with_total"
        tone = kit.Tone.GOOD
    label = kit.phrase(code, by=healer, total=hero.standing_total, types=left_to_the_draw, gender=hero.gender)
    return kit.Tag(label, tone)


def board_of(world: World) -> kit.Card:
    quadrants = kit.Tokens(kit.phrase("card.quadrants"), RUPTURE, tuple(asdict(world.quadrants).items()))
    bag = dict(bag_of(world))
    figures = (
        kit.Figure(kit.phrase("card.bag"), sum(bag.values())),
        kit.Figure(kit.phrase("card.rupture_in_bag"), bag[RUPTURE]),
    )
    return kit.Card(pictures=(quadrants,), figures=figures)
