"""The words that stat blocks use, in English and in French, whatever their game."""

import re


def any_of(words: str) -> str:
    """Return the pattern for some whole words with commas between them. The longest is tried first."""
    listed = sorted((word.strip() for word in words.split(",")), key=len, reverse=True)
    return rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, listed))})(?![^\W\d]|')"


_HIT_POINTS = "hp, pv, hit points, points de vie, hit dice, dés de vie, dv, hd"
_TESTS = """skills, compétences, saves, saving throws, sauvegardes, jets de sauvegarde, senses, sens, init, initiative,
    perception, fort, réf, vig"""
_ATTACKS = """attack, attacks, full attack, melee, ranged, special attacks, attaque, attaques, attaque à outrance,
    corps à corps, distance, à distance, a distance, dist, attaque spéciale, attaques spéciales"""
_OTHER_LABELS = """
    AC, armor class, speed, challenge, CR, XP, languages, gear, feats, resistances, immunities, vulnerabilities, immune,
    damage resistances, damage immunities, damage vulnerabilities, condition immunities, proficiency bonus, resist,
    defensive abilities, space, reach, base atk, weaknesses, DR, SR, SQ, environment, organization, treasure, aura,
    CA, classe d'armure, vitesse, VD, puissance, facteur de puissance, dangerosité, FP, PX, NC, langues, dons,
    équipement, équipement de combat, équipement divers, résistances, résistance, immunités, immunité, vulnérabilités,
    faiblesses, faiblesse, résistances aux dégâts, immunités aux dégâts, immunités aux états, bonus de maîtrise,
    capacités défensives, espace, allonge, BBA, RD, RM, particularités, environnement, organisation sociale, trésor,
    modificateurs raciaux, pouvoirs magiques, sorts préparés, sorts connus, avant le combat, pendant le combat, moral,
    statistiques de base, organisation, langue, langage, langages, particularité, capacité défensive, équipements,
    equipement, equipement de combat, equipement divers"""

_LABELS = any_of(f"{_HIT_POINTS}, {_TESTS}, {_ATTACKS}, {_OTHER_LABELS}")

LABEL = re.compile(
    rf"(?=[A-ZÀ-Ý]|pv|hp)(?P<label>(?i:{_LABELS}))"
    r"(?! (?:de|du|des|aux?|à|of|en|\w+(?: \([^()]*\))?\.)(?: |$)) (?P<text>.+)"
)
"""A line that starts with a label, with nothing to mark where that ends."""
HEADING = re.compile(
    any_of("""traits, actions, bonus actions, reactions, legendary actions, defense, offense, tactics, statistics,
    ecology, special abilities, combat, actions bonus, réactions, actions légendaires, défense, attaque, attaques,
    tactique, tactiques, caractéristiques, statistiques, écologie, pouvoirs spéciaux, capacités,
    capacités spéciales"""),
    re.I,
)
OUTCOME = re.compile(any_of("Hit, Miss, Failure, Success, Touché, Raté, Échec, Réussite"))
"""These label a part of the attack above, and no line of their own."""
FAILURE = re.compile(r"\b(?:Failure|[Éé]chec) ?:")
SUCCESS = re.compile(r"\b(?:Success|Réussite) ?:(?P<result>[^.]*)")
UNFINISHED = re.compile(
    rf"(?:[,;+]|{any_of('a, an, the, of, or, and, plus, DC, de, du, des, la, le, les, un, une, ou, et, DD, DM')})$"
)
"""No line ends so, unless the edge of a page has cut it."""

HIT_POINTS = re.compile(any_of(_HIT_POINTS), re.I)
TESTS = re.compile(any_of(_TESTS), re.I)
"""The labels of the lines on which each bonus is something to roll."""
NO_TEST = re.compile(any_of("BBA, BAB, PB, BM, RD, DR, DM, dom"), re.I)
ATTACKS = re.compile(any_of(_ATTACKS), re.I)

TO_HIT = any_of("to hit, pour toucher, au toucher, melee, ranged, au corps à corps, corps à corps, à distance")
"""After a bonus, these make it an attack's."""
ATTACK_ROLL = any_of("attack, attack roll, attaque, corps à corps, distance, toucher, melee, ranged")
"""So do these, with a colon, before it."""
DAMAGE = any_of("damage, dmg, dégâts, dégât, degats, dommages, DM")
KINDS_OF_DAMAGE = any_of("""bludgeoning, piercing, slashing, necrotic, radiant, psychic, thunder, poison, contondant,
    contondants, perforant, perforants, tranchant, tranchants, nécrotique, nécrotiques, radiants, psychique, psychiques,
    tonnerre""")
"""They tell that dice are damage, even in a game whose hit bar has no such type."""
NOT_POINTS = any_of("""round, rounds, turn, turns, minute, minutes, hour, hours, day, days, week, weeks, month, months,
    year, years, feet, ft, tour, tours, heure, heures, jour, jours, semaine, semaines, mois, an, ans, années, m, mètres,
    cases, po, gp, level, levels, negative level, negative levels, niveau, niveaux""")
ABILITY = "(?!Force damage)" + any_of("""Str, Dex, Con, Int, Wis, Cha, Strength, Dexterity, Constitution, Intelligence,
    Wisdom, Charisma, For, Sag, Force, Dextérité, Sagesse, Charisme""")
"""Match it with its capital: in French, damage to Force is not damage of force."""
HALF = re.compile(any_of("half, halves, halved, moitié, demi, 1/2, ½") + r"(?! (?:\w+ ){0,3}(?:speed|vitesse))", re.I)
IF_FAILED = re.compile(
    any_of("""failure, failed, or take, or takes, échec, raté, ou subit, ou subir, sous peine, ne pas subir, sans quoi,
    sinon"""),
    re.I,
)
"""Between a save and some damage, or just after that, these say that only a failure takes it."""
ONLY_IF = any_of("if, when, while, against, si, s'il, s'ils, lorsque, quand, contre")
"""After a further part of a hit, these say that it is not always dealt."""
AGAIN = re.compile(any_of("start of each, end of each, every, début de chacun, fin de chacun, toutes les"))
"""Beside some damage, these say that it comes back."""
TAKEN_OFF = re.compile(rf"{any_of('subtracts, soustrait, retranche, regains, récupère')} (?:\d+ \()?$")
"""Before some dice, these say that they are no damage, whatever follows."""
SPELLS = re.compile(any_of("spellcasting, innate spellcasting, incantation, sorts"), re.I)
"""On a line with this label, a condition's name is part of a spell's."""
ACTIONS = re.compile(any_of("actions"), re.I)
DESCRIPTION = re.compile(any_of("traits, special abilities, abilities, combat, capacités"), re.I)
"""Under one of these headings, what comes after a creature's actions only describes it."""
_OR = any_of("or, and, ou, et")
BETWEEN_ATTACKS = re.compile(rf"(?:[,;:)]|\. ) ?(?:{_OR})?|(?:\d|melee|ranged|touch|contact) {_OR}")
"""`Bite and claws` is one attack, and `bite +4 and claws +2` two."""
