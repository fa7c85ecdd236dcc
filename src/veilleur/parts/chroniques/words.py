"""The notes and the problems of an import from Chroniques Oubliées."""

from veilleur import kit
from veilleur.parts.importing.words import WORDS

IMPORT_WORDS: kit.Words = {
    **WORDS,
    "actor.level_from_nc": (
        "a monster of NC {nc}: a foe of level {level}.",
        "créature de NC {nc} : un adversaire de niveau {level}.",
    ),
    "actor.monster_hit_die": (
        "a monster's hit die means nothing in Foundry: a d8 is taken.",
        "le dé de vie d'une créature ne veut rien dire dans Foundry : un d8 est retenu.",
    ),
    "actor.max_hp_worked_out": (
        "no maximum HP was saved: {value} is taken from the other HP figures.",
        "aucun maximum de PV n'est enregistré : {value} est déduit des autres valeurs de PV.",
    ),
    "actor.hp_capped": (
        "{value} HP is above the maximum, which is taken instead.",
        "{value} PV dépassent le maximum, qui est retenu à la place.",
    ),
    "actor.hp_zero": ("at {value} HP: joins unconscious, at 0.", "à {value} PV : arrive sans connaissance, à 0."),
    "actor.score_disagrees": (
        "{key:@field}: the score of {score} does not match the modifier {modifier:+}, which is taken.",
        "{key:@field} : la valeur {score} ne correspond pas au modificateur {modifier:+}, qui est retenu.",
    ),
    "actor.second_edition": (
        "second edition of COF: AGI is taken for DEX, and VOL is left out.",
        "deuxième édition de COF : l'AGI tient lieu de DEX, et la VOL est laissée de côté.",
    ),
    "actor.no_profile": (
        "with no profile, the hit die is a d8 and the levels give no HP of their own; check both.",
        "sans profil, le dé de vie est un d8 et les niveaux ne donnent pas de PV par eux-mêmes ; vérifiez les deux.",
    ),
    "actor.no_initiative": (
        "no initiative was saved: 10 + 2 × DEX is taken.",
        "aucune initiative n'est enregistrée : 10 + 2 × DEX est retenu.",
    ),
    "actor.damage_reduction": (
        "its damage reduction of {value} is not kept; take it off each blow yourself.",
        "sa RD de {value} n'est pas conservée ; retirez-la vous-même de chaque coup.",
    ),
    "actor.no_metal_armor": (
        "Foundry does not say which armour is metal: 0 is taken.",
        "Foundry ne dit pas quelle armure est métallique : 0 est retenu.",
    ),
    "block.missing": (
        "nothing was found for {keys:@field}; write each after its French label, as in “FOR +1 DEF 14 PV 9 Init 12”.",
        "rien n'a été trouvé pour {keys:@field} ; écrivez chaque valeur après son sigle, comme dans "
        "« FOR +1 DEF 14 PV 9 Init 12 ».",
    ),
    "block.looks_like_score": (
        "“{label} {value}” looks like a score; write its modifier, or “{label} {example}” if it is one.",
        "« {label} {value} » ressemble à une valeur ; écrivez son modificateur, ou « {label} {example} » si c'en "
        "est un.",
    ),
    "block.no_nc": (
        "no NC could be read: a foe of level 0, which bears on the wound threshold.",
        "aucun NC n'a pu être lu : un adversaire de niveau 0, ce qui joue sur le seuil de blessure.",
    ),
    "block.no_characteristic": ("it has no {label}: +0 is taken.", "{label} n'a pas de valeur : +0 est retenu."),
    "block.agility": ("AGI is taken for DEX.", "l'AGI tient lieu de DEX."),
    "block.passed_over": (
        "“{label} {value}”, at line {line}, belongs to no whole block and is passed over.",
        "« {label} {value} », ligne {line}, n'appartient à aucun bloc entier et reste de côté.",
    ),
    "block.aside": ("“{aside}” after {label}", "« {aside} » après {label}"),
    "block.superior": ("the star on {labels:and}", "l'étoile sur {labels:and}"),
    "block.reduction": (
        "{text} (take it off each blow yourself)",
        "{text} (à retirer vous-même de chaque coup)",
    ),
    "block.only_in_block": (
        "in its stat block, but not counted: {what:and}.",
        "dans son bloc, mais sans être compté : {what:and}.",
    ),
    # A block that is written from an actor.
    "written.description": ("Description", "Description"),
    "written.reduction": ("DR {value}", "RD {value}"),
    "written.attack": ("{attack} ({damage} damage)", "{attack}, DM {damage}"),
    "written.with_test": ("{attack}, {test}", "{attack}, {test}"),
    "written.test": ("{ability} test, difficulty {difficulty}", "test {ability} difficulté {difficulty}"),
    "written.test_for_half": (
        "{ability} test, difficulty {difficulty}, for half",
        "test {ability} difficulté {difficulty} pour moitié",
    ),
}
