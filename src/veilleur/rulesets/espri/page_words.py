"""The words that only the page shows. Each `page.` entry stands for a sentence that gives a command's syntax."""

from veilleur import kit

_HARMONY = ("The points that each spends, +1 a point.", "Les points que chacun dépense, +1 par point.")

PAGE_WORDS: kit.Words = {
    "sheet.assumed_for_foe": (
        "A foe's points are its Autumn, which resists wounds. Unless you say otherwise, it has that score in the "
        "other seasons too, and its season is Time.",
        "Les points d'un adversaire sont son Automne, qui résiste aux Blessures. Faute d'autre indication, il a ce "
        "score dans les autres Saisons aussi, et sa Saison est le Temps.",
    ),
    "page.help.field.traits": ("Assets and flaws against each type.", "Atouts et Défauts contre chaque type."),
    "page.help.field.afflictions": ("Top box first.", "Case du haut d'abord."),
    "page.help.field.gems": (
        "The gems of each colour, less the seasonal ones on the board.",
        "Les gemmes de chaque couleur, moins celles de Saison posées sur le plateau.",
    ),
    "page.help.field.quadrants": (
        "The Rupture gems in each season's quadrant.",
        "Les gemmes de Rupture du quadrant de chaque Saison.",
    ),
    "page.help.resist.harmony": _HARMONY,
    "page.help.resist.rupture": (
        "Gems spent from the quadrant of the type's season, +2 each.",
        "Gemmes prises au quadrant de la Saison du type, +2 chacune.",
    ),
    "page.help.expose.harmony": _HARMONY,
    "page.help.expose.rupture": (
        "Gems spent from the Summer quadrant, +2 each.",
        "Gemmes prises au quadrant de l'Été, +2 chacune.",
    ),
    "page.event.sequela": (
        "No longer broken, {who} keeps a sequela: name the flaw (“Sequela”, under “Actions…”).",
        "{who} n'est plus Brisé{e} mais garde une séquelle : nommez ce Défaut (« Séquelle », sous « Actions… »).",
    ),
}
