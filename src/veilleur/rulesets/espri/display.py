"""This module draws the card of a character, and that of the gems."""

from collections.abc import Iterator

from msgspec.structs import asdict

from veilleur import kit
from veilleur.rulesets.espri.character import (
    BOXES,
    FOUR_SEASONS,
    RUPTURE,
    SEASON_OF,
    AfflictionType,
    Box,
    Character,
    Season,
    World,
)
from veilleur.rulesets.espri.gems import bag_of
from veilleur.rulesets.espri.labels import cause_label

COLOURS = {"winter": "blue", "spring": "green", "summer": "gold", "autumn": "red", "time": "white", RUPTURE: "violet"}
_TONE_BY_BOXES = (kit.Tone.GOOD, kit.Tone.WARN, kit.Tone.WARN, kit.Tone.BAD)


def card(character: Character) -> kit.Card:
    """Return the character's card. That of the dead keeps its boxes alone."""
    word = kit.phrase(f"value.{character.state}", gender=character.gender)
    boxes = kit.Boxes(kit.phrase("card.health"), tuple(map(_picture, character.boxes)), BOXES)
    if character.dead:
        return kit.Card(word=word, tone=kit.Tone.BAD, pictures=(boxes,))
    cannot = []
    if character.closed_seasons:
        cannot.append(kit.phrase("card.closed_seasons", seasons=character.closed_seasons))
    return kit.Card(
        word=word,
        tone=_TONE_BY_BOXES[len(character.boxes)],
        pictures=(boxes,),
        figures=(*(_season(character, season) for season in FOUR_SEASONS), *_figures(character)),
        tags=tuple(_tags(character)),
        cannot=tuple(cannot),
        offers=tuple(_offers(character)),
        # The bar ticks what all its targets suggest, so a hero with no Harmony must not keep the others from spending.
        suggested=("consult",) if character.harmony or not character.foe else (),
    )


def _offers(character: Character) -> Iterator[str]:
    """Yield the care that the character can be given: a box has one treatment, and then only a healer who attends."""
    active = [box for box in character.boxes if not box.remission]
    if any(not box.tried for box in active):
        yield "treat"
    if character.healer is None and any(box.tried for box in active):
        yield "attend"


def _picture(box: Box) -> kit.Box:
    notes = []
    if box.remission:
        notes.append(kit.phrase("card.remission"))
    if box.cause:
        notes.append(kit.phrase("text", text=cause_label(box.cause)))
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


def _season(character: Character, season: Season) -> kit.Figure:
    """Return a season's score. The row of a fight shows only those that an effect has moved."""
    bonus = character.bonus(season)
    tone = kit.Tone.PLAIN
    if bonus:
        tone = kit.Tone.GOOD if bonus > 0 else kit.Tone.WARN
    score = character.season_score(season)
    return kit.Figure(kit.phrase(f"field.{season}"), score, tone, in_fight=bool(bonus), colour=season)


def _figures(character: Character) -> Iterator[kit.Figure]:
    tone = _TONE_BY_BOXES[len(character.boxes)] if character.boxes else kit.Tone.PLAIN
    is_hindered = bool(character.penalty)
    yield kit.Figure(kit.phrase("card.penalty"), character.penalty, tone, signed=is_hindered, in_fight=is_hindered)
    if character.armor:
        yield kit.Figure(kit.phrase("field.armor"), character.armor, in_fight=True)
    yield kit.Figure(kit.phrase("field.season"), kit.phrase(f"value.{character.season}"))
    harmony_tone = kit.Tone.GOOD if character.harmony else kit.Tone.PLAIN
    yield kit.Figure(kit.phrase("field.harmony"), character.harmony, harmony_tone)
    if character.rupture_points:
        yield kit.Figure(kit.phrase("field.rupture"), character.rupture_points, kit.Tone.WARN)
    if character.prayers:
        yield kit.Figure(kit.phrase("field.prayers"), character.prayers)


def _tags(character: Character) -> Iterator[kit.Tag]:
    if character.healer is not None:
        yield _healer_tag(character, kit.Mention(character.healer))
    if character.isolated:
        yield kit.Tag(
            kit.phrase("card.isolated", gender=character.gender),
            kit.Tone.PLAIN,
            ended_by={"action": "isolate", "on": False},
        )
    for flaw in character.flaws:
        yield kit.Tag(kit.phrase("text", text=flaw), kit.Tone.PLAIN, is_scar=True)
    for named in character.named_in_secret:
        text = [named.name, kit.phrase("card.secret")] if named.secret else named.name
        yield kit.Tag(kit.phrase("text", text=text), kit.Tone.PLAIN, is_scar=True)
    unnamed = character.sequelae - len(character.all_flaws)
    if unnamed > 0:
        yield kit.Tag(kit.phrase("card.unnamed_sequelae", count=unnamed), is_scar=True)


def _healer_tag(character: Character, healer: kit.Mention) -> kit.Tag:
    active = {box.type for box in character.boxes if not box.remission}
    left_to_the_draw = [kind for kind in character.untreated if kind in active]
    tone = kit.Tone.WARN
    if len(character.untreated) == len(AfflictionType):
        code = "card.attended_in_vain"
    elif left_to_the_draw:
        code = "card.attended_in_part"
    else:
        code = _wording_of_standing_total(character)
        tone = kit.Tone.GOOD
    label = kit.phrase(code, by=healer, total=character.standing_total, types=left_to_the_draw, gender=character.gender)
    return kit.Tag(label, tone, ended_by={"action": "attend", "on": False})


def _wording_of_standing_total(character: Character) -> str:
    if character.standing_total is None:
        return "card.attended"
    return "card.attended_with_bare_total" if character.standing_total_is_bare else "card.attended_with_total"


def world_card(world: World) -> kit.Card:
    """Return the card of the four quadrants and the bag."""
    quadrants = kit.Tokens(kit.phrase("card.quadrants"), RUPTURE, tuple(asdict(world.quadrants).items()))
    bag = dict(bag_of(world))
    figures = (
        kit.Figure(kit.phrase("card.bag"), sum(bag.values())),
        kit.Figure(kit.phrase("card.rupture_in_bag"), bag[RUPTURE]),
    )
    return kit.Card(pictures=(quadrants,), figures=figures)
