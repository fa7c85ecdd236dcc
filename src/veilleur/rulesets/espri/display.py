"""This module shows a character and the gems: as a status, as a card, and as the players may see them."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from veilleur import kit
from veilleur.rulesets.espri.character import BOXES, RUPTURE, SEASON_OF, AfflictionType, Box, Hero, World
from veilleur.rulesets.espri.gems import bag_of

# The state is not among them: a player's card names it from the boxes that they know of.
FIGURES = ("penalty", "harmony", "rupture_points", "prayers", "sequelae", "isolated")
COLOURS = {"winter": "blue", "spring": "green", "summer": "gold", "autumn": "red", "time": "white", RUPTURE: "violet"}
_TONE_BY_BOXES = (kit.Tone.GOOD, kit.Tone.WARN, kit.Tone.WARN, kit.Tone.BAD)


def status(hero: Hero) -> dict[str, object]:
    """Return the character's public status, as JSON values."""
    return {
        "state": hero.state.value,
        "penalty": hero.penalty,
        "afflictions": [_box_status(box) for box in hero.boxes],
        "closed_seasons": hero.closed_seasons,
        "harmony": hero.harmony,
        "rupture_points": hero.rupture_points,
        "prayers": hero.prayers,
        "sequelae": hero.sequelae,
        "flaws": list(hero.flaws),
        "isolated": hero.isolated,
    }


def _box_status(box: Box) -> dict[str, object]:
    return {
        "type": box.type,
        "intensity": box.intensity,
        "remission": box.remission,
        "cause": box.cause,
        "tried": box.tried,
    }


def card(hero: Hero) -> kit.Card:
    """Return the character's card. That of the dead keeps its boxes alone."""
    word = kit.phrase(f"value.{hero.state}", gender=hero.gender)
    boxes = kit.Boxes(kit.phrase("card.health"), tuple(map(_picture, hero.boxes)), BOXES)
    if hero.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=(boxes,))
    cannot = []
    if hero.closed_seasons:
        cannot.append(kit.phrase("card.closed_seasons", seasons=hero.closed_seasons))
    return kit.Card(
        word=word,
        tone=_TONE_BY_BOXES[len(hero.boxes)],
        pictures=(boxes,),
        figures=tuple(_figures(hero)),
        tags=tuple(_tags(hero)),
        cannot=tuple(cannot),
    )


def _picture(box: Box) -> kit.Box:
    notes = []
    if box.remission:
        notes.append(kit.phrase("card.remission"))
    if box.cause:
        notes.append(kit.phrase("text", text=box.cause))
    if not box.contagious:
        notes.append(kit.phrase("card.not_contagious"))
    if box.secret:
        notes.append(kit.phrase("card.secret"))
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
    harmony_tone = kit.Tone.GOOD if hero.harmony else kit.Tone.PLAIN
    yield kit.Figure(kit.phrase("field.harmony"), hero.harmony, harmony_tone)
    if hero.rupture_points:
        yield kit.Figure(kit.phrase("field.rupture"), hero.rupture_points, kit.Tone.WARN)
    if hero.prayers:
        yield kit.Figure(kit.phrase("field.prayers"), hero.prayers)


def _tags(hero: Hero) -> Iterator[kit.Tag]:
    if hero.healer is not None:
        yield _healer_tag(hero, kit.Mention(hero.healer))
    if hero.isolated:
        yield kit.Tag(kit.phrase("card.isolated", gender=hero.gender), kit.Tone.PLAIN)
    unnamed = hero.sequelae - len(hero.flaws)
    if unnamed > 0:
        yield kit.Tag(kit.phrase("card.unnamed_sequelae", count=unnamed))
    for flaw in hero.flaws:
        yield kit.Tag(kit.phrase("text", text=flaw), kit.Tone.PLAIN)


def _healer_tag(hero: Hero, healer: kit.Mention) -> kit.Tag:
    active = {box.type for box in hero.boxes if not box.remission}
    left_to_the_draw = [kind for kind in hero.untreated if kind in active]
    tone = kit.Tone.WARN
    if len(hero.untreated) == len(AfflictionType):
        code = "card.attended_in_vain"
    elif left_to_the_draw:
        code = "card.attended_in_part"
    else:
        code = "card.attended" if hero.standing_total is None else "card.attended_with_total"
        tone = kit.Tone.GOOD
    label = kit.phrase(code, by=healer, total=hero.standing_total, types=left_to_the_draw, gender=hero.gender)
    return kit.Tag(label, tone)


def veil(hero: Hero) -> Hero:
    """Return the character as the players believe them to be: without their secret boxes."""
    return replace(hero, boxes=tuple(box for box in hero.boxes if not box.secret))


def reveal(hero: Hero) -> Hero:
    """Return the character with no secret box any more."""
    return replace(hero, boxes=tuple(replace(box, secret=False) for box in hero.boxes))


def world_status(world: World) -> dict[str, object]:
    """Return the public status of the gems, as JSON values."""
    return {"quadrants": asdict(world.quadrants), "gems": asdict(world.gems), "bag": dict(bag_of(world))}


def world_card(world: World) -> kit.Card:
    """Return the card of the four quadrants and the bag."""
    quadrants = kit.Tokens(kit.phrase("card.quadrants"), RUPTURE, tuple(asdict(world.quadrants).items()))
    bag = dict(bag_of(world))
    figures = (
        kit.Figure(kit.phrase("card.bag"), sum(bag.values())),
        kit.Figure(kit.phrase("card.rupture_in_bag"), bag[RUPTURE]),
    )
    return kit.Card(pictures=(quadrants,), figures=figures)
