"""The words that only the page shows. Each `page.` entry stands for a sentence that gives a command's syntax."""

from veilleur import kit

PAGE_WORDS: kit.Words = {
    "sheet.assumed_for_foe": (
        "Unless you say otherwise, a foe has Will 10 and Vigilance 0. With life alone, its Size and its Constitution "
        "are taken to equal its life, and its Endurance follows from them.",
        "Faute d'autre indication, un adversaire a Volonté 10 et Vigilance 0. Avec la Vie seule, sa Taille et sa "
        "Constitution sont prises égales à sa Vie, et son Endurance en découle.",
    ),
    "page.help.field.shifts": ("Who keeps watch in each hour.", "Qui veille à chaque heure."),
    "page.help.night.shifts": (
        "Who keeps watch in each hour; the others sleep. Tick a name or more in each column, from the first and with "
        "no gap.",
        "Qui veille à chaque heure ; les autres dorment. Cochez un nom ou plus par colonne, dès la première et sans "
        "trou.",
    ),
    "page.help.plan.shifts": (
        "Optional: your own roster, whose risk is shown beside the advised one. Tick who keeps watch in each hour, "
        "from the first and with no gap.",
        "Facultatif : vos propres tours, dont le risque s'affiche à côté de ceux qui sont conseillés. Cochez qui "
        "veille à chaque heure, dès la première et sans trou.",
    ),
    "page.error.needs_max_life": (
        "the sheet of {who} has no life; edit it to add Max life, Constitution and Armour.",
        "la fiche de {who} n'a pas de points de vie ; modifiez-la pour ajouter Vie max, Constitution et Protection.",
    ),
}
