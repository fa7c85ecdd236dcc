"""A character's own player feels what a secret does to their body, and what comes of it later. The others do not."""

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.body import Grade
from veilleur.rulesets.reve.character import Character, Table


def _figures(character: Character) -> dict[str, int]:
    """Return the figures that the other players could read off a line of chat."""
    wounds = character.body.wounds if character.body else ()
    return {
        **{f"wounds_{grade}": sum(each.grade is grade for each in wounds) for grade in Grade},
        **{f"bleeding_{grade}": sum(each.grade is grade and each.bleeding for each in wounds) for grade in Grade},
        "fatigue": character.fatigue,
        "missing_life": character.missing_life,
        "missing_endurance": character.missing_endurance,
    }


def figures_as_seen(character: Character) -> dict[str, int]:
    """Return the figures that the other players believe."""
    return kit.figures_as_seen(_figures(character), character.unseen)


def with_unseen_noted(before: Character, after: Character, *, secret: bool) -> Character:
    """Keep what a secret does from the others. They see the body of someone who falls or comes round."""
    if after.unseen is None and not secret:
        return after
    figures = _figures(before), _figures(after)
    plain_to_see = figures[1].keys() - {"fatigue"} if before.unconscious or after.unconscious else set()
    return replace(after, unseen=kit.unseen_after(after.unseen, *figures, secret=secret, plain_to_see=plain_to_see))


def after_bleeding(before: Character, after: Character, table: Table) -> Character:
    """Keep the loss from the others, if they see no wound bleed."""
    if before.unseen is None:
        return after
    seen = figures_as_seen(before)
    is_known = any(seen[f"bleeding_{grade}"] for grade in Grade)
    return after if is_known else _kept_from_others(before, after, table)


def after_wound_roll(index: int, before: Character, after: Character, table: Table) -> Character:
    """Keep what has become of a wound from the others, if they do not know of it. They know the oldest of a grade."""
    if before.unseen is None:
        return after
    wounds = before.current_body.wounds
    grade = wounds[index].grade
    older = sum(wound.grade is grade for wound in wounds[:index])
    is_known = older < figures_as_seen(before)[f"wounds_{grade}"]
    return after if is_known else _kept_from_others(before, after, table)


def after_life_roll(before: Character, after: Character, table: Table) -> Character:
    """Keep what the roll to regain life has done from the others, if they believe that none is missing."""
    if before.unseen is None or figures_as_seen(before)["missing_life"]:
        return after
    return _kept_from_others(before, after, table)


def _kept_from_others(before: Character, after: Character, table: Table) -> Character:
    """These rules are no secret to the character's own player, who rolls for them, so the engine does not note them."""
    return after if table.secret else with_unseen_noted(before, after, secret=True)
