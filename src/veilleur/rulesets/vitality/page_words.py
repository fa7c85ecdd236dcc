"""The words of the form that adds a character."""

from veilleur import kit

PAGE_WORDS: kit.Words = {
    "help.add.con": (
        "The score, not the modifier. For the undead and constructs, give Charisma instead.",
        "La valeur, pas le modificateur. Pour un mort-vivant ou une créature artificielle, donnez plutôt le Charisme.",
    ),
    "sheet.assumed_for_foe": (
        "Unless you say otherwise, a foe is of level 1 and medium size, with AC 10, saves at +0 and Constitution 10, "
        "so 10 wound points. For one without Constitution, give its Charisma.",
        "Faute d'autre indication, un adversaire est de niveau 1 et de taille moyenne, avec CA 10, sauvegardes à +0 "
        "et Constitution 10, donc 10 points de blessure. S'il n'a pas de Constitution, donnez son Charisme.",
    ),
}
