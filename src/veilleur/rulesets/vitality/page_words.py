"""The words that only the page shows."""

from veilleur import kit

PAGE_WORDS: kit.Words = {
    "sheet.assumed_for_foe": (
        "Unless you say otherwise, a foe is of level 1 and medium size, with AC 10, saves at +0 and Constitution 10, "
        "so 10 wound points. For one without Constitution, give its Charisma.",
        "Faute d'autre indication, un adversaire est de niveau 1 et de taille moyenne, avec CA 10, sauvegardes à +0 "
        "et Constitution 10, donc 10 points de blessure. S'il n'a pas de Constitution, donnez son Charisme.",
    ),
}
