"""The names of the variant's own fields, values and actions, with what people type for them."""

from veilleur import kit

LABELS: kit.Words = {
    "title": ("Vitality and wounds", "Vitalité et blessures"),
    "about": (
        "A variant of the 3.5 rules: vitality comes back quickly, but a critical hit wounds the body itself.",
        "Une variante des règles 3.5 : la vitalité revient vite, mais un coup critique blesse le corps lui-même.",
    ),
    "credit": (
        "An unofficial aid for a French fan variant of vitality and wound points for the 3.5 rules. Conditions, "
        "poisons, diseases and the other standard rules come from the 3.5 SRD, under the Open Game License 1.0a.",
        "Aide non officielle pour une variante amateur des points de vitalité et de blessures pour les règles 3.5. "
        "Conditions, poisons, maladies et autres règles de base viennent du SRD 3.5, sous Open Game License 1.0a.",
    ),
    # The sheet
    "field.max_vitality": ("Max vitality", "Vitalité max"),
    "alias.field.max_vitality": (
        "maximum vitality|vitality max|max vp|vp max|max hp|hp max|max hit points|total hp|max vitality points",
        "vitalité maximum|vitalité maximale|vitalité totale|max vitalité|pv max|max pv|pv maximum|pv totaux|"
        "points de vitalité max|points de vie max|vit max|pdv max|max pdv|pdv maximum|"
        "pts de vitalité max|pts de vie max",
    ),
    "help.field.max_vitality": (
        "As hit points in the standard rules; 0 for common folk.",
        "Comme les points de vie des règles de base ; 0 pour les gens ordinaires.",
    ),
    "help.field.cha": (
        "It gives wound points to those without Constitution.",
        "Il donne leurs points de blessures aux créatures sans Constitution.",
    ),
    "field.wound_bonus": ("Wound bonus", "Bonus de blessures"),
    "alias.field.wound_bonus": ("wounds bonus|bonus wounds", "bonus blessures|bonus de blessure|bonus pb|bonus aux pb"),
    "help.field.wound_bonus": ("From feats, magic and the like.", "Dû aux dons, à la magie, etc."),
    "help.field.hit_dice": (
        "To work out vitality: d10 (one for each level) or 4d8+11.",
        "Pour calculer la vitalité : d10 (un par niveau) ou 4d8+11.",
    ),
    "help.field.fast_healing": ("The vitality regained each round.", "La vitalité regagnée à chaque round."),
    # The status
    "field.vitality": ("Vitality", "Vitalité"),
    "alias.field.vitality": (
        "vp|hp|hit points|vitality points|current vitality|current hp",
        "pv|pdv|vit|vita|points de vitalité|point de vitalité|points vitalité|pts de vitalité|pts vitalité|"
        "vie|points de vie|point de vie|pts de vie|pts vie|vitalité actuelle|pv actuels|pv restants|"
        "pdv actuels|pdv restants",
    ),
    "field.wounds": ("Wounds", "Blessures"),
    "alias.field.wounds": (
        "wp|wound points|current wounds",
        "pb|pdb|blessure|pts de blessures|pts de blessure|pts blessures|points blessures|"
        "points de blessures|points de blessure|pb actuels|pb restants",
    ),
    "help.field.wounds": (
        "The wound points that are left. −3 takes 3 off, and =−3 sets them below 0.",
        "Les points de blessures qui restent. −3 en retire 3, et =−3 les fixe sous 0.",
    ),
    "field.max_wounds": ("Max wounds", "Blessures max"),
    "alias.field.max_wounds": (
        "wounds max|max wp|wp max|max wound points",
        "pb max|max pb|pdb max|points de blessure max|points de blessures max",
    ),
    "help.field.max_wounds": (
        "It follows from Constitution and size; setting it sets the wound bonus.",
        "Découle de la Constitution et de la taille ; le fixer règle le bonus de blessures.",
    ),
    "field.hours_unconscious": ("Hours unconscious", "Heures d'inconscience"),
    "help.field.hours_unconscious": (
        "Since the fall to 0 wounds; they raise the DC.",
        "Depuis la chute à 0 point de blessures ; elles augmentent le DD.",
    ),
    "value.fit": ("fit", "en forme"),
    "alias.value.fit": ("ok|alive|healthy", "indemne|valide|vivant|vivante"),
    # Rolls
    "value.great_success": ("great success", "réussite éclatante"),
    "alias.value.great_success": ("stable|stabilises|stabilizes", "éclatante|stabilisé|stabilisée"),
    # Actions
    "help.damage": (
        "A blow: vitality first, then wounds.",
        "Un coup : la vitalité d'abord, puis les points de blessures.",
    ),
    "help.heal.amount": (
        "Shared between wounds and vitality: 7, 1d8+3…",
        "Réparti entre blessures et vitalité : 7, 1D8+3…",
    ),
    "help.heal.vitality": ("For vitality alone.", "Pour la vitalité seule."),
    "help.heal.wounds": ("For wound points alone.", "Pour les points de blessures seuls."),
    "help.constitution": (
        "Change Constitution for good; wounds, vitality and Fortitude follow.",
        "Change la Constitution pour de bon ; blessures, vitalité et Vigueur suivent.",
    ),
    "help.knock_out": (
        "Make someone unconscious, with wounds left.",
        "Fait perdre connaissance, sans toucher aux points de blessures.",
    ),
    "help.bolster": (
        "Temporary points, which a hit takes before vitality.",
        "Des points temporaires, qu'un coup retire avant la vitalité.",
    ),
    "help.level_up.gain": (
        "The vitality that the level brings: 7, 1d10+CON…",
        "La vitalité qu'apporte le niveau : 7, 1d10+CON…",
    ),
    # House rules
    "field.critical_spill": ("Critical spill", "Critique débordant"),
    "help.options.critical_spill": (
        "What vitality cannot absorb of a critical's multiplied damage goes to wounds, instead of being dropped.",
        "Ce que la vitalité n'absorbe pas des dégâts multipliés d'un critique passe aux blessures, au lieu d'être "
        "ignoré.",
    ),
    "field.relapse_resets_dc": ("Relapse resets DC", "DD repris à la rechute"),
    "help.options.relapse_resets_dc": (
        "When a stable character is dying again, the hours that raise the DC count from the relapse, not the fall.",
        "Quand un personnage stabilisé redevient mourant, les heures qui augmentent le DD se comptent depuis la "
        "rechute, et non depuis la chute.",
    ),
    "field.exhaustion_hour_apart": ("Exhaustion hour apart", "Heure d'épuisement à part"),
    "help.options.exhaustion_hour_apart": (
        "The hour that lifts exhaustion is not among the eight that lift fatigue: nine in all.",
        "L'heure qui dissipe l'épuisement ne compte pas dans les huit qui dissipent la fatigue : neuf en tout.",
    ),
    "field.heal_order": ("Heal order", "Ordre des soins"),
    "help.options.heal_order": (
        "Which points an amount of magical healing gives back first.",
        "Les points que des soins magiques rendent en premier.",
    ),
    "help.options.foes_die_at_zero": (
        "A foe at 0 wounds is dead, with no roll.",
        "Un adversaire à 0 point de blessures est mort, sans jet.",
    ),
    "value.wounds_first": ("wounds first", "blessures d'abord"),
    "alias.value.wounds_first": ("wounds", "blessures|pb"),
    "value.vitality_first": ("vitality first", "vitalité d'abord"),
    "alias.value.vitality_first": ("vitality", "vitalité|pv"),
    # The card
    "card.next_dc": ("Next DC", "Prochain DD"),
}
