"""The notes and the problems of this game's imports."""

from veilleur import kit
from veilleur.parts.importing.words import WORDS
from veilleur.rulesets.fifth.importer.export_words import EXPORT_WORDS

IMPORT_WORDS: kit.Words = {
    **WORDS,
    **EXPORT_WORDS,
    "import.caveat": (
        "left to you, and recalled on the card: “{text}”.",
        "à appliquer vous-même, rappelé sur la carte : « {text} ».",
    ),
    "block.missing": (
        "not found: {keys:@field}; paste the whole block, or add a line such as “AC 15” or “HP 22”.",
        "introuvable : {keys:@field} ; collez le bloc entier, ou ajoutez une ligne comme « CA 15 » ou « PV 22 ».",
    ),
    "block.other_game": (
        "“{sign}” shows that it is written for another game; import it into a campaign of that game, or add the "
        "creature by hand.",
        "« {sign} » montre qu'il est écrit pour un autre jeu ; importez-le dans une campagne de ce jeu, ou ajoutez la "
        "créature à la main.",
    ),
    "block.other_game_below": (
        "“{sign}”, further down, is of another game; if that is a second creature, it is not imported.",
        "« {sign} », plus bas, est d'un autre jeu ; si c'est une seconde créature, elle n'est pas importée.",
    ),
    "block.endless_list": (
        "the list that starts with “{text}” has no end; put a line “Traits” or “Actions” after it.",
        "la liste qui commence par « {text} » n'a pas de fin ; mettez une ligne « Traits » ou « Actions » après elle.",
    ),
    "block.only_modifiers": (
        "only modifiers are given: each score is the even one that gives its modifier.",
        "seuls les modificateurs sont indiqués : chaque caractéristique prend la valeur paire qui donne le sien.",
    ),
    "block.no_scores": (
        "no ability scores were found: all six are 10.",
        "aucune valeur de caractéristique n'a été trouvée : les six sont à 10.",
    ),
    "block.scores": (
        "the six ability scores cannot be told from “{text}”; write each as in “Dex 14 (+2)”.",
        "les six caractéristiques sont illisibles dans « {text} » ; écrivez chacune comme dans « Dex 14 (+2) ».",
    ),
    "block.modifier": (
        "{label} {score} gives {modifier:+}, and the block has {printed}; correct one of the two.",
        "{label} {score} donne {modifier:+}, et le bloc indique {printed} ; corrigez l'un des deux.",
    ),
    "block.lost_sign": (
        "the {label} save of “{save}” has lost its sign: -{save} is taken, as for the modifier.",
        "le JS {label} de « {save} » a perdu son signe : -{save} est retenu, comme pour le modificateur.",
    ),
    "block.beyond_dice": (
        "{dice} gives from {least} to {most} hit points, and the block has {total}; correct the total, or delete the "
        "dice.",
        "{dice} donne de {least} à {most} points de vie, et le bloc en indique {total} ; corrigez le total, ou "
        "effacez les dés.",
    ),
    "block.not_average": (
        "{total} hit points are taken, as written; the average of {dice} is {average}.",
        "{total} points de vie sont retenus, comme indiqué ; la moyenne de {dice} est {average}.",
    ),
    "block.initiative": (
        "an initiative of {bonus:+} does not go with the score of {score}; correct it, or delete the score.",
        "une initiative de {bonus:+} ne va pas avec la valeur de {score} ; corrigez-la, ou effacez la valeur.",
    ),
    "block.other_xp": (
        "a rating of {rating} is worth {xp} XP, which is taken rather than {printed}.",
        "un FP de {rating} vaut {xp} PX, retenus plutôt que {printed}.",
    ),
    "block.legendary_assumed": (
        "the number of legendary actions is not given: {most} are taken.",
        "le nombre d'actions légendaires n'est pas indiqué : {most} sont retenues.",
    ),
}
