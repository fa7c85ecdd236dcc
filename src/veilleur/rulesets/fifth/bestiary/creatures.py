"""The SRD's monsters as the bestiary takes them: a sheet, its counters, and a block in the GM's language."""

from collections.abc import Iterator, Mapping, Sequence

from veilleur import kit
from veilleur.rulesets.fifth.bestiary import budget
from veilleur.rulesets.fifth.bestiary.lines import distance, lines_of, named, saves_listed, scores_line
from veilleur.rulesets.fifth.bestiary.monsters import Monster, monsters
from veilleur.rulesets.fifth.bestiary.names import NICKNAMES, is_feminine
from veilleur.rulesets.fifth.bestiary.ratings import rating_of
from veilleur.rulesets.fifth.character import Character
from veilleur.rulesets.fifth.sheet import BASE_AC
from veilleur.rulesets.fifth.terms import ABILITIES


class Creatures(kit.Creatures[Character]):
    """The 330 monsters of SRD 5.2.1, and its budget for an encounter."""

    rates_encounters = True

    def names(self) -> Sequence[kit.Translated]:
        return [kit.Translated(*monster.name) for monster in monsters().values()]

    def spellings(self, name: kit.Translated) -> Sequence[str]:
        return name.english, name.french, *NICKNAMES.get(name.english, ())

    def sheet(self, name: kit.Translated, render: kit.Render) -> dict[str, object]:
        monster = monsters()[name.english]
        optional: dict[str, object] = {
            "saves": dict(monster.saves),
            "resist": list(monster.resist),
            "immune": list(monster.immune),
            "vulnerable": list(monster.vulnerable),
            "immune_to": list(monster.immune_to),
            "caveats": [render(kit.phrase(f"monster.caveat.{word}")) for word in monster.caveats],
            "counters": {render(name): f"{most}/{most} {refill}" for name, most, refill in _counters(monster)},
        }
        if render(name) == name.french and is_feminine(name.french):
            optional["gender"] = "feminine"
        if monster.regeneration:
            optional |= {
                "regeneration": monster.regeneration.points,
                "regeneration_stopped_by": list(monster.regeneration.stopped_by),
                "regeneration_needs_hp": monster.regeneration.needs_hp,
            }
        return {
            "max_hp": monster.max_hp,
            "ac": monster.ac,
            **dict(zip(ABILITIES, monster.scores, strict=True)),
            "initiative": monster.initiative,
            "hit_dice": monster.hit_dice,
            "xp": monster.xp,
            "death_saves": False,  # even on the heroes' side, a monster dies at 0
            **{key: value for key, value in optional.items() if value},
            "block": "\n\n".join(map(render, (*_head(monster), *lines_of(monster.powers)))),
        }

    def summary(self, sheet: Mapping[str, object]) -> kit.Phrase:
        xp, figures = sheet.get("xp"), {"hp": sheet.get("max_hp"), "ac": sheet.get("ac", BASE_AC)}
        if isinstance(xp, int):
            return kit.phrase("monster.summary", challenge=rating_of(xp), xp=xp, **figures)
        return kit.phrase("monster.summary_unrated", **figures)

    def difficulty(
        self, foes: Sequence[Mapping[str, object]], allies: Sequence[Mapping[str, object]], party: Sequence[Character]
    ) -> kit.Phrase:
        return budget.difficulty(foes, allies, party)


def _counters(monster: Monster) -> Iterator[tuple[object, int, kit.Refill]]:
    """Yield the name, the maximum and the refill of all that a monster can run out of."""
    if monster.legendary_actions:
        yield kit.phrase("power.section.legendary"), monster.legendary_actions, kit.Refill.TURN_START
    for power in monster.powers:
        if power.recharge:
            yield named(power.name), 1, kit.Refill(f"recharge_{power.recharge}")
        elif power.per_day:
            yield named(power.name), power.per_day, kit.Refill.LONG_REST
        elif power.per_rest:
            yield named(power.name), 1, kit.Refill.SHORT_REST
        yield from ((named(spell.name), spell.per_day, kit.Refill.LONG_REST) for spell in power.spells if spell.per_day)


def _head(monster: Monster) -> Iterator[kit.Phrase]:
    """Yield the lines above the powers. The defences are not among them, since the sheet applies those."""
    page = kit.Translated(*map(str, monster.page))
    yield kit.phrase("monster.title", name=named(monster.name))
    yield kit.phrase("monster.kind", kind=named(monster.kind), challenge=monster.challenge, xp=monster.xp, page=page)
    yield scores_line(dict(zip(ABILITIES, monster.scores, strict=True)))
    senses = [kit.phrase(f"monster.sense.{key}", far=distance(feet)) for key, feet in monster.senses.items()]
    listed = {
        "saves": saves_listed(monster.saves),
        "skills": [
            kit.phrase("monster.bonus", name=kit.phrase(f"monster.skill.{key}"), bonus=bonus)
            for key, bonus in monster.skills.items()
        ],
        "speeds": [kit.phrase(f"monster.speed.{key}", far=distance(feet)) for key, feet in monster.speeds.items()],
        "senses": [*senses, kit.phrase("monster.sense.passive", score=monster.passive_perception)],
    }
    yield from (kit.phrase(f"monster.{line}", listed=each) for line, each in listed.items() if each)
