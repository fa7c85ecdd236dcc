"""The words of stat blocks."""

from veilleur.base.errors import Words

WORDS: Words = {
    "field.block": ("Stat block", "Bloc de caractéristiques"),
    "alias.field.block": ("", "bloc|bloc de stats"),
    "help.field.block": (
        "Its attacks and traits, pasted or typed. For the GM alone.",
        "Ses attaques et ses capacités, collées ou tapées. Pour le MJ seul.",
    ),
    "action.block": ("Stat block", "Bloc"),
    "alias.action.block": ("", "profil"),
    "help.block": ("Show a character's stat block.", "Affiche le bloc de caractéristiques d'un personnage."),
    "block.none": (
        "{name} has no stat block. Paste one when you edit the sheet.",
        "{name} n'a pas de bloc. Collez-en un en modifiant sa fiche.",
    ),
    "block.length": ("{count:#line|lines}", "{count:#ligne|lignes}"),
    "event.block_changed": ("The stat block of {who} is changed.", "Le bloc de {who} est modifié."),
    "event.block_removed": ("{who} no longer has a stat block.", "{who} n'a plus de bloc."),
    "import.block_cut": (
        "the stat block is cut at {most} characters; its figures are all read.",
        "le bloc est coupé à {most} caractères ; ses chiffres sont tous lus.",
    ),
}
