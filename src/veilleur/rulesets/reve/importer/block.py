"""The stat block of a Foundry VTT actor: its characteristics, its attacks, its skills and its powers."""

from collections.abc import Iterator

from veilleur import kit
from veilleur.parts.importing.foundry import Document
from veilleur.parts.importing.prose import one_line, paragraphs_of, trait_lines
from veilleur.parts.importing.records import number_of, text_of

_SHOWN = ("taille", "constitution", "force", "agilite", "perception", "vue", "ouie", "volonte", "reve")
_USES = {"competence": "melee", "tir": "tir", "lancer": "lancer"}
"""The fields in which a weapon names a skill, and the characteristic that each is rolled with."""
_ALWAYS_SHOWN = ("esquive", "corpsacorps", "vigilance", "discretion")


def block_of(actor: Document) -> Iterator[kit.Phrase | str]:
    """Yield the lines under the name."""
    scores = [(key, actor.number(f"carac.{key}.value")) for key in _SHOWN]
    if given := [kit.phrase(f"written.{key}", score=score) for key, score in scores if score is not None]:
        yield kit.phrase("written.characteristics", values=given)
    if speed := text_of(actor.at("attributs.vitesse.value")):
        yield kit.phrase("written.speed", speed=speed)
    if skills := list(_skills(actor)):
        yield kit.phrase("written.skills", values=skills)
    if attacks := [*_natural_attacks(actor), *_weapons(actor)]:
        yield kit.phrase("written.attacks")
        yield from attacks
    powers = [each for each in actor.items("competencecreature") if paragraphs_of(each.at("description"))]
    described = [line for each in powers for line in trait_lines(each.name, each.at("description"))]
    if described := described + paragraphs_of(actor.at("description")):
        yield kit.phrase("written.traits")
        yield from described


def _is_attack(skill: Document) -> bool:
    return bool(skill.at("iscombat")) or skill.at("categorie") in ("melee", "tir", "lancer", "naturelle")


def _skills(actor: Document) -> Iterator[str]:
    """Yield a creature's skills, and those of a traveller that are good or that any fight calls for."""
    for skill in actor.items("competencecreature"):
        if not _is_attack(skill):
            yield f"{one_line(skill.name)} {skill.number('carac_value') or 0} / {skill.number('niveau') or 0:+}"
    for skill in actor.items("competence"):
        level = skill.number("niveau") or 0
        if level > 0 or kit.fold(skill.name) in _ALWAYS_SHOWN:
            yield f"{one_line(skill.name)} {level:+}"


def _attack(item: Document, name: kit.Phrase | str, score: int, level: int, damage: int) -> kit.Phrase:
    return kit.phrase(
        "written.harmless_attack" if item.at("mortalite") == "non-mortel" else "written.attack",
        name=name,
        score=score,
        level=f"{level:+}",
        initiative=score // 2 + level,
        damage=f"{damage:+}",
    )


def _natural_attacks(actor: Document) -> Iterator[kit.Phrase]:
    """A creature's own damage bonus is already in that of each attack."""
    for skill in filter(_is_attack, actor.items("competencecreature")):
        score, level, damage = (skill.number(key) or 0 for key in ("carac_value", "niveau", "dommages"))
        yield _attack(skill, one_line(skill.name), score, level, damage)


def _fighting_scores(actor: Document) -> dict[str, int]:
    """Foundry works these out each time that it opens a sheet, so the saved ones can be stale."""
    strength, agility, sight, dexterity = (
        actor.number(f"carac.{key}.value") or 0 for key in ("force", "agilite", "vue", "dexterite")
    )
    shooting = (sight + dexterity) // 2
    return {"melee": (strength + agility) // 2, "tir": shooting, "lancer": (shooting + strength) // 2}


def _weapons(actor: Document) -> Iterator[kit.Phrase]:
    """Yield a line for each way to use each weapon: in one hand or two, shot or thrown."""
    levels = {kit.fold(skill.name): skill.number("niveau") or 0 for skill in actor.items("competence")}
    scores, own = _fighting_scores(actor), actor.number("attributs.plusdom.value") or 0
    for weapon in actor.items("arme"):
        name = one_line(weapon.name)
        one_hand, *two_hands = (number_of(each) or 0 for each in text_of(weapon.at("dommages")).split("/"))
        for field, use in _USES.items():
            skill = text_of(weapon.at(field))
            if not skill:
                continue
            added = {"melee": own, "tir": 0, "lancer": max(0, min(one_hand, own))}[use]
            level = levels.get(kit.fold(skill), 0)
            title = kit.phrase("written.thrown", name=name) if use == "lancer" else name
            yield _attack(weapon, title, scores[use], level, one_hand + added)
            if two_hands and use == "melee":
                level = levels.get(kit.fold(skill.replace("1 main", "2 mains")), level)
                title = kit.phrase("written.two_handed", name=name)
                yield _attack(weapon, title, scores[use], level, two_hands[0] + added)
