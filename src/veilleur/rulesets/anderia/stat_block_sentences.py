"""These are the notes and the problems of an import of pasted stat blocks, in English and in French."""

from veilleur import kit

STAT_BLOCK_SENTENCES: kit.Words = {
    "block.place": ("“{name}”, line {line}", "« {name} », ligne {line}"),
    "block.nameless_place": ("block at line {line}", "bloc de la ligne {line}"),
    "block.no_name": (
        "no name was found; write it on a line of its own, above the figures.",
        "aucun nom n'a été trouvé ; écrivez-le seul sur une ligne, au-dessus des chiffres.",
    ),
    "block.missing": (
        "nothing was found for {keys:@field}; write each after its French label, as in “FOR +1 DEF 14 PV 9 Init 12”.",
        "rien n'a été trouvé pour {keys:@field} ; écrivez chaque valeur après son sigle, comme dans "
        "« FOR +1 DEF 14 PV 9 Init 12 ».",
    ),
    "block.unreadable": (
        "“{label} {value}” cannot be read; write one number, as in “{label} {example}”.",
        "« {label} {value} » est illisible ; écrivez un seul nombre, comme dans « {label} {example} ».",
    ),
    "block.looks_like_score": (
        "“{label} {value}” looks like a score; write its modifier, or “{label} {example}” if it is one.",
        "« {label} {value} » ressemble à une valeur ; écrivez son modificateur, ou « {label} {example} » si c'en "
        "est un.",
    ),
    "block.name_guessed": (
        "The name was chosen among several lines; check it.",
        "Le nom a été choisi parmi plusieurs lignes ; vérifiez-le.",
    ),
    "block.no_nc": (
        "No NC could be read: a foe of level 0, which bears on the wound threshold.",
        "Aucun NC n'a pu être lu : un adversaire de niveau 0, ce qui joue sur le seuil de blessure.",
    ),
    "block.no_characteristic": ("It has no {label}: +0 is taken.", "{label} n'a pas de valeur : +0 est retenu."),
    "block.agility": ("AGI is taken for DEX.", "L'AGI tient lieu de DEX."),
    "block.passed_over": (
        "“{label} {value}”, at line {line}, belongs to no whole block and is passed over.",
        "« {label} {value} », ligne {line}, n'appartient à aucun bloc entier et reste de côté.",
    ),
    "block.not_kept": ("Not kept: {what:and}.", "Non conservé : {what:and}."),
    "block.aside": ("“{aside}” after {label}", "« {aside} » après {label}"),
    "block.superior": ("the star on {labels:and}", "l'étoile sur {labels:and}"),
    "block.reduction": (
        "{text} (take it off each blow yourself)",
        "{text} (à retirer vous-même de chaque coup)",
    ),
    "block.kind": ("type or size", "le type ou la taille"),
    "block.attacks": ("attacks", "les attaques"),
    "block.abilities": ("special abilities", "les capacités"),
}
