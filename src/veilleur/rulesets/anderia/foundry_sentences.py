"""These are the notes and the problems of an import from Foundry VTT, in English and in French."""

from veilleur import kit

FOUNDRY_SENTENCES: kit.Words = {
    "actor.place": ("actor “{name}”", "acteur « {name} »"),
    "actor.unreadable": (
        "{key:@field}: nothing usable at {path}; fill it in Foundry and export again.",
        "{key:@field} : rien d'utilisable dans {path} ; renseignez-le dans Foundry et exportez de nouveau.",
    ),
    "actor.default": (
        "{key:@field}: {path} is empty, so {value} is taken.",
        "{key:@field} : {path} est vide, {value} est retenu.",
    ),
    "actor.level_from_nc": (
        "A monster of NC {nc}: a foe of level {level}.",
        "Créature de NC {nc} : un adversaire de niveau {level}.",
    ),
    "actor.monster_hit_die": (
        "A monster's hit die means nothing in Foundry: a d8 is taken.",
        "Le dé de vie d'une créature ne veut rien dire dans Foundry : un d8 est retenu.",
    ),
    "actor.max_hp_worked_out": (
        "No maximum HP was saved: {value} is taken from the other HP figures.",
        "Aucun maximum de PV n'est enregistré : {value} est déduit des autres valeurs de PV.",
    ),
    "actor.hp_capped": (
        "{value} HP is above the maximum, which is taken instead.",
        "{value} PV dépassent le maximum, qui est retenu à la place.",
    ),
    "actor.hp_zero": ("At {value} HP: joins unconscious, at 0.", "À {value} PV : arrive sans connaissance, à 0."),
    "actor.score_disagrees": (
        "{key:@field}: the score of {score} does not match the modifier {modifier:+}, which is taken.",
        "{key:@field} : la valeur {score} ne correspond pas au modificateur {modifier:+}, qui est retenu.",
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
    "actor.second_edition": (
        "Second edition of COF: AGI is taken for DEX, and VOL is left out.",
        "Deuxième édition de COF : l'AGI tient lieu de DEX, et la VOL est laissée de côté.",
    ),
    "actor.no_profile": (
        "With no profile, the hit die is a d8 and the levels give no HP of their own; check both.",
        "Sans profil, le dé de vie est un d8 et les niveaux ne donnent pas de PV par eux-mêmes ; vérifiez les deux.",
    ),
    "actor.no_initiative": (
        "No initiative was saved: 10 + 2 × DEX is taken.",
        "Aucune initiative n'est enregistrée : 10 + 2 × DEX est retenu.",
    ),
    "actor.damage_reduction": (
        "Its damage reduction of {value} is not kept; take it off each blow yourself.",
        "Sa RD de {value} n'est pas conservée ; retirez-la vous-même de chaque coup.",
    ),
    "actor.no_metal_armor": (
        "Foundry does not say which armour is metal: 0 is taken.",
        "Foundry ne dit pas quelle armure est métallique : 0 est retenu.",
    ),
}
