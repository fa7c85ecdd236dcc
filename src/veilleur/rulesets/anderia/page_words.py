"""The words that only the page shows. Each `page.` entry stands for a sentence that gives a command's syntax."""

from veilleur import kit

PAGE_WORDS: kit.Words = {
    "sheet.assumed_for_foe": (
        "Unless you say otherwise, a foe is of level 1, with Defense 10 and every ability at +0.",
        "Faute d'autre indication, un adversaire est de niveau 1, avec Défense 10 et toutes ses caractéristiques à +0.",
    ),
    "page.help.options.life_and_death": (
        "What d20 + CON gives at 0 HP: rows with rising bounds, the last without one. Ours is a stand-in.",
        "Ce que donne d20 + CON à 0 PV : des lignes aux bornes croissantes, la dernière sans borne. La nôtre est une "
        "table de substitution.",
    ),
    "page.error.grave_without_name": (
        "a grave disease needs a name; fill in “Disease”.",
        "une maladie grave demande un nom ; remplissez « Maladie ».",
    ),
}
