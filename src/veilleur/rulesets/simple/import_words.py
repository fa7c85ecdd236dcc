"""The notes and the problems of this game's imports."""

from veilleur import kit
from veilleur.parts.chroniques.words import IMPORT_WORDS as CHRONIQUES_WORDS

IMPORT_WORDS: kit.Words = {
    **CHRONIQUES_WORDS,
    "actor.hp_zero": ("at {value} HP: joins at 0.", "à {value} PV : arrive à 0."),
    "actor.no_initiative": (
        "no initiative was saved: 0 is taken.",
        "aucune initiative n'est enregistrée : 0 est retenu.",
    ),
    "actor.no_profile": (
        "with no profile, the levels give no HP of their own; check the maximum.",
        "sans profil, les niveaux ne donnent pas de PV par eux-mêmes ; vérifiez le maximum.",
    ),
    "error.unknown_format": (
        "no character was found; a stat block needs its hit points, as in “HP 12”, and a spreadsheet a row of "
        "headings, with {headings:and}.",
        "aucun personnage n'a été trouvé ; un bloc doit avoir ses points de vie, comme dans « PV 12 », et un tableur "
        "une ligne de titres, avec {headings:and}.",
    ),
    "block.no_points": (
        "no hit points were found; add them under the name, as in “HP 12”.",
        "aucun point de vie n'a été trouvé ; ajoutez-les sous le nom, comme dans « PV 12 ».",
    ),
    "block.average_points": (
        "it gives “{dice}” and no number of hit points: the average, {points}, is taken.",
        "il donne « {dice} » sans nombre de PV : la moyenne, {points}, est retenue.",
    ),
    "block.two_defenses": (
        "of its two armour classes, {taken} is taken, and not {other}.",
        "de ses deux classes d'armure, {taken} est retenue, et non {other}.",
    ),
}
