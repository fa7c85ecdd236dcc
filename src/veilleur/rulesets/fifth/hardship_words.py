"""The words of rests, hit dice, hunger, poisons, contagions and hazards."""

from veilleur import kit

_RESTS = {
    "help.rest": (
        "Short: 1 hour, then hit dice. Long: 8 hours, for all HP, hit dice and one level of exhaustion.",
        "Court : 1 heure, puis les dés de vie. Long : 8 heures, qui rendent PV et dés de vie et ôtent un épuisement.",
    ),
    "help.interrupt": (
        "For a spell or a march: a short rest is lost, and a long one takes an hour more. Damage does it by itself.",
        "Pour un sort ou une marche : un repos court est perdu, un long dure 1 h de plus. Les dégâts le font d'office.",
    ),
    "help.wake": (
        "Give a rest up. A long one that has lasted an hour counts as a short one.",
        "Renonce à un repos. Un repos long qui a duré une heure vaut un repos court.",
    ),
    "field.long_rest_in": ("Next long rest in", "Prochain repos long dans"),
    "help.field.long_rest_in": ("0 min allows one now.", "0 min en permet un tout de suite."),
    "event.rest_cut_short": ("{who} does not finish the rest.", "{who} n'achève pas son repos."),
    "event.short_rest_lost": ("It gives {who} nothing.", "{who} n'en tire aucun bénéfice."),
    "event.rest_lengthened": (
        "For {who}, it will take {seconds:duration} more.",
        "Pour {who}, il durera {seconds:duration} de plus.",
    ),
    "event.worth_a_short_rest": (
        "{who} has had the benefit of a short rest.",
        "{who} a déjà les bénéfices d'un repos court.",
    ),
    "event.no_rest_at_zero": (
        "{who} is at 0 HP, and gets nothing from this night.",
        "{who} est à 0 PV, et ne tirera rien de cette nuit.",
    ),
    "event.long_rest_too_soon": (
        "{who} gets nothing from this night: no long rest can begin for another {seconds:duration}.",
        "{who} ne tirera rien de cette nuit : pas de nouveau repos long avant {seconds:duration}.",
    ),
    "error.no_rest_at_zero": (
        "{who} is at 0 HP, and cannot rest; heal them first, or leave them out.",
        "{who} est à 0 PV, et ne peut se reposer ; rendez-lui 1 PV, ou ne nommez que les autres.",
    ),
    "error.long_rest_too_soon": (
        "{who} finished a long rest less than 16 hours ago; wait {seconds:duration}, or take a short one.",
        "{who} a fini un repos long il y a moins de 16 heures ; attendez {seconds:duration}, ou prenez un repos court.",
    ),
    "error.short_rest_interrupted": (
        "a short rest does not outlast an interruption; end it, or leave them at 0.",
        "un repos court ne survit pas à une interruption ; mettez-y fin, ou laissez-les à 0.",
    ),
}

_HIT_DICE = {
    "action.spend_hit_dice": ("Spend hit dice", "Dépenser des dés de vie"),
    "alias.action.spend_hit_dice": ("hit dice|hit die|hd", "dés de vie|dé de vie|dv"),
    "help.spend_hit_dice": (
        "Just after a short rest: each die heals its roll plus CON. It stops at full HP.",
        "Juste après un repos court : chaque dé rend son résultat plus la CON. On s'arrête au maximum de PV.",
    ),
    "field.spend_hit_dice.count": ("How many", "Combien"),
    "help.spend_hit_dice.count": ("The largest go first.", "Les plus grands d'abord."),
    "field.hit_dice_left": ("Hit dice left", "Dés de vie restants"),
    "alias.field.hit_dice_left": ("HD left", "DV restants"),
    "card.hit_dice": ("Hit dice", "DV"),
    "card.spend_hit_die": ("spend a hit die ({die})", "dépenser un dé de vie ({die})"),
    "ask.hit_die": ("Hit die of {who}", "Dé de vie de {who}"),
    "error.hit_dice_need_rest": (
        "{who} has not just finished a short rest; take one, and spend the dice before time passes.",
        "{who} ne sort pas d'un repos court ; prenez-en un, et dépensez les dés avant que le temps passe.",
    ),
    "error.no_hit_dice_at_zero": (
        "{who} is at 0 HP, and can spend no hit die; heal them first.",
        "{who} est à 0 PV, et ne peut dépenser de dé de vie ; rendez-lui d'abord 1 PV.",
    ),
    "error.no_hit_die_left": (
        "{who} has no hit die left; a long rest gives them back.",
        "{who} n'a plus de dé de vie ; un repos long en rendra.",
    ),
    "error.nothing_to_heal": (
        "{who} has no HP to regain; name only those who are hurt.",
        "{who} n'a aucun PV à regagner ; ne nommez que les blessés.",
    ),
    "error.too_many_hit_dice": (
        "more hit dice are left than there are; give {total} at most.",
        "il resterait plus de dés de vie qu'il n'y en a ; donnez-en {total} au plus.",
    ),
}

_HUNGER = {
    "due.thirst": ("exhaustion from thirst", "épuisement dû à la soif"),
    "due.hunger": ("exhaustion from hunger", "épuisement dû à la faim"),
    "event.day_without_water": ("{who} has gone a day without water.", "{who} a passé un jour sans boire."),
    "event.days_without_food": ("{who} has not eaten for {days} days.", "{who} n'a rien mangé depuis {days} jours."),
    "event.too_deprived": (
        "For want of food or water, {who} stays as exhausted.",
        "Faute de boire ou de manger, {who} reste aussi épuisé{e}.",
    ),
}

_ILLS = {
    "action.poison": ("Poison", "Empoisonner"),
    "help.poison": (
        "A dose of poison: a CON save, and then what it does.",
        "Une dose de poison : une sauvegarde de CON, puis ses effets.",
    ),
    "action.infect": ("Infect", "Infecter"),
    "alias.action.infect": ("disease|contagion", "maladie|contaminer"),
    "help.infect": (
        "Expose someone to a contagion, which a CON save averts.",
        "Expose quelqu'un à une contagion, qu'une sauvegarde de CON évite.",
    ),
    "action.hazard": ("Hazard", "Danger"),
    "help.hazard": (
        "Fire, lack of air, cold, heat or a forced march. It goes on until you end it.",
        "Feu, manque d'air, froid, chaleur ou marche forcée. Cela dure jusqu'à ce que vous y mettiez fin.",
    ),
    "action.cure": ("Cure", "Mettre fin à un mal"),
    "alias.action.cure": ("neutralize|neutralise", "guérir maladie|remède|antidote"),
    "help.cure": ("End a poison, a contagion or a hazard.", "Met fin à un poison, une contagion ou un danger."),
    "field.cure.name": ("Ailment", "Mal"),
    "help.cure.name": ("Left out: all of them.", "Par défaut : tous."),
    "field.standard": ("Which", "Lequel"),
    "field.poison.standard": ("Poison", "Poison"),
    "field.infect.standard": ("Contagion", "Contagion"),
    "field.hazard.standard": ("Hazard", "Danger"),
    "field.at_once": ("No respite", "Sans répit"),
    "alias.field.at_once": ("choking", "immédiat"),
    "help.field.at_once": (
        "No breath to hold, nor first minutes in the water.",
        "Ni souffle à retenir, ni premières minutes dans l'eau.",
    ),
    "value.failure_by_5": ("failure by 5 or more", "échec de 5 ou plus"),
    "value.half_on_save": ("half damage on a save", "demi-dégâts si le jet réussit"),
    "value.wakes_with_damage": ("damage wakes them", "les dégâts réveillent"),
    "value.unhealable": ("its damage cannot be healed", "ses dégâts ne guérissent pas"),
    "value.suffocates": ("0 HP, and no healing", "0 PV, et aucun soin"),
    "card.unhealable": ("{amount} HP cannot be healed", "{amount:#PV inguérissable|PV inguérissables}"),
    "ask.fever_eases": ("How much the fever of {who} eases", "Recul de la fièvre de {who}"),
    "event.ailment_lies_dormant": (
        "For {who}, “{name}” will take hold in {seconds:duration}.",
        "Pour {who}, « {name} » fera effet dans {seconds:duration}.",
    ),
    "event.ailment_breaks_out": ("For {who}, “{name}” takes hold.", "Pour {who}, « {name} » fait effet."),
    "event.nothing_to_cure": ("{who} has no such ailment.", "{who} n'a pas de mal de ce genre."),
    "event.healing_withheld": (
        "“{name}” keeps {who} from regaining {amount} HP.",
        "« {name} » empêche {who} de regagner {amount} PV.",
    ),
    "event.too_ill": ("With “{name}”, {who} stays as exhausted.", "Avec « {name} », {who} reste aussi épuisé{e}."),
    "event.no_air_to_stabilise": (
        "Without air, {who} cannot become stable.",
        "Sans air, {who} ne peut être stabilisé{e}.",
    ),
    "event.mad_laughter": ("{who} is seized by mad laughter.", "{who} est pris{e} d'un fou rire."),
    "event.fever_eases": (
        "The fever of {who} eases: its DC is now {dc}.",
        "La fièvre de {who} recule : son DD passe à {dc}.",
    ),
    "event.sight_worsens": ("The sight of {who} worsens: {penalty:+}.", "La vue de {who} baisse : {penalty:+}."),
    "event.sight_lost": ("{who} goes blind.", "{who} perd la vue."),
}

HARDSHIP_WORDS: kit.Words = {**_RESTS, **_HIT_DICE, **_HUNGER, **_ILLS}
