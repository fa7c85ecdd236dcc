"""The sentences that any game's imports can give. A note or a problem follows its place and a comma."""

from veilleur import kit

WORDS: kit.Words = {
    "actor.place": ("actor “{name}”", "acteur « {name} »"),
    "actor.unreadable": (
        "{key:@field}: nothing usable at {path}; fill it in Foundry and export again.",
        "{key:@field} : rien d'utilisable dans {path} ; renseignez-le dans Foundry et exportez de nouveau.",
    ),
    "actor.default": (
        "{key:@field}: {path} is empty, so {value} is taken.",
        "{key:@field} : {path} est vide, {value} est retenu.",
    ),
    "actor.worked_out": (
        "{key:@field}: the saved {saved} is out of date; {value} is worked out, as Foundry would.",
        "{key:@field} : la valeur enregistrée ({saved}) est périmée ; {value} est recalculé, comme dans Foundry.",
    ),
    "actor.uncounted": (
        "{key:@field}: the bonus of “{source}” ({formula}) is not counted; compare with Foundry, then edit the sheet.",
        "{key:@field} : le bonus de « {source} » ({formula}) n'est pas compté ; comparez avec Foundry, puis modifiez "
        "la fiche.",
    ),
    "actor.temporary_effect": (
        "{key:@field}: the passing effect “{source}” is not counted.",
        "{key:@field} : l'effet passager « {source} » n'est pas compté.",
    ),
    "actor.unknown_gender": (
        "the sex “{text}” is not understood: no gender is set.",
        "le sexe « {text} » n'est pas compris : aucun genre n'est fixé.",
    ),
    "block.place": ("“{name}” at line {line}", "« {name} » à la ligne {line}"),
    "block.column": ("“{name}” at line {line}, column {column}", "« {name} » à la ligne {line}, colonne {column}"),
    "block.nameless_place": ("block at line {line}", "bloc de la ligne {line}"),
    "block.no_name": (
        "no name was found; write it on a line of its own, above the figures.",
        "aucun nom n'a été trouvé ; écrivez-le seul sur une ligne, au-dessus des chiffres.",
    ),
    "block.name_guessed": (
        "the name was chosen among several lines; check it.",
        "le nom a été choisi parmi plusieurs lignes ; vérifiez-le.",
    ),
    "block.unreadable": (
        "“{label} {value}” cannot be read; write one number, as in “{label} {example}”.",
        "« {label} {value} » est illisible ; écrivez un seul nombre, comme dans « {label} {example} ».",
    ),
    "import.not_kept": ("not kept: {what:and}.", "non conservé : {what:and}."),
    "written.attacks": ("Actions", "Actions"),
    "written.traits": ("Special abilities", "Capacités"),
}
