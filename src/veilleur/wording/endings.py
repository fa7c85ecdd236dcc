"""The words of the end of a fight and of the night in camp, with those of their two panels."""

from veilleur.base.errors import Words

WORDS: Words = {
    # The end of a fight
    "field.tidy": ("Tidy up", "Ranger"),
    "help.end_fight.tidy": (
        "The foes who are down leave too, and the conditions and effects of the fight end.",
        "Les adversaires hors de combat partent aussi, et les états et effets du combat prennent fin.",
    ),
    "step.argument.leave": ("leaving: {value}", "départ : {value}"),
    "step.argument.roster": ("on watch: {value}", "de garde : {value}"),
    "step.shift": ("{who} for {hours} h", "{who} {hours} h"),
    "field.leave": ("Leaving", "Partent"),
    "alias.field.leave": ("", "part"),
    "help.end_fight.leave": ("Other foes who leave.", "D'autres adversaires qui s'en vont."),
    "field.stay": ("Staying", "Restent"),
    "alias.field.stay": ("", "reste"),
    "help.end_fight.stay": (
        "Foes who stay, though dead or down.",
        "Des adversaires qui restent, même morts ou hors de combat.",
    ),
    "field.end": ("Ending", "Finir"),
    "help.end_fight.end": (
        "Conditions and effects to end, each with its bearer.",
        "Des états et des effets à finir, chacun avec son porteur.",
    ),
    "error.only_foes_leave": (
        "{who} is not a foe, and only foes leave with a fight; remove a hero by themselves.",
        "{who} n'est pas un adversaire, et seuls ceux-là partent avec le combat ; un héros se retire à part.",
    ),
    "error.leaves_and_stays": (
        "{who} cannot both leave and stay; name them once.",
        "{who} ne peut pas à la fois partir et rester ; ne donnez ce nom qu'une fois.",
    ),
    "error.nothing_to_end": (
        "{who} has no condition or effect to end, so leave “{text}” out. A poison or a bleeding needs care.",
        "{who} n'a ni état ni effet à finir : enlevez « {text} ». Un poison ou un saignement demande des soins.",
    ),
    "error.not_to_end": (
        "“{text}” is none of what can end with the fight for {who}; choose among: {names}.",
        "« {text} » n'est pas de ce qui peut finir avec le combat pour {who} ; choisissez parmi : {names}.",
    ),
    "fight_end.leaving": ("Who leaves", "Qui s'en va"),
    "fight_end.all": ("All", "Tous"),
    "fight_end.ending": ("What ends", "Ce qui prend fin"),
    "fight_end.care": ("Who still needs care", "Qui a encore besoin de soins"),
    "fight_end.nobody": ("Nobody.", "Personne."),
    "fight_end.hint": (
        "What is ticked goes. One undo brings it all back.",
        "Ce qui est coché s'en va. Une seule annulation ramène tout.",
    ),
    "fight_end.urgent": ("To treat first: {names:and}", "À soigner d'abord : {names:and}"),
    "fight_end.remedies": ("End and treat…", "Finir et soigner…"),
    "fight_end.submit": ("End the fight", "Finir le combat"),
    # Camp
    "field.meal": ("Meal", "Repas"),
    "help.field.meal": (
        "Out of the stocks; provided, as at an inn, so that no counter moves; skipped; or without water.",
        "Pris sur les réserves ; offert, comme à l'auberge, sans toucher aux compteurs ; sauté ; ou sans eau.",
    ),
    "value.stocks": ("stocks", "réserves"),
    "value.provided": ("provided", "offert"),
    "value.skipped": ("skipped", "sauté"),
    "value.dry": ("without water", "sans eau"),
    "field.ambush": ("Ambush", "Embuscade"),
    "value.ambush": ("Ambush", "Embuscade"),
    "help.camp.ambush": (
        "The time at which the night stops. The players are not told.",
        "L'heure à laquelle la nuit s'arrête. Les joueurs n'en savent rien.",
    ),
    "event.ambush_set": ("An ambush will come: {now:time}.", "Une embuscade viendra : {now:time}."),
    "event.night_goes_on": ("The night goes on.", "La nuit reprend."),
    "error.ambush_outside": (
        "{now:time} is not within the night; give a time after {first:time} and before {last:time}.",
        "{now:time} n'est pas dans la nuit ; donnez une heure après {first:time} et avant {last:time}.",
    ),
    "error.nobody_to_camp": (
        "No hero is on stage to make camp; add one first.",
        "Aucun héros n'est en scène pour camper ; ajoutez-en un d'abord.",
    ),
    "travel.go_on": ("Travel on", "Reprendre la route"),
    "camp.go_on": ("Go on with the night", "Reprendre la nuit"),
    "camp.submit": ("Spend the night", "Passer la nuit"),
    "camp.hours": ("{first:time} → {last:time}", "{first:time} → {last:time}"),
    "camp.goes_on": (
        "Whoever is up lies down again, and nobody has a second meal.",
        "Qui est debout se recouche, et personne ne reprend de repas.",
    ),
    "camp.remembered": ("Last night's answers are kept.", "Les réponses de la nuit dernière sont reprises."),
    "camp.in_fight": ("A fight is under way: end it first.", "Un combat est en cours : finissez-le d'abord."),
    "camp.meal_stocks": ("From the stocks", "Sur les réserves"),
    "camp.no_stocks": (
        "No stock is counted, so only a provided meal feeds the hungry.",
        "Aucune réserve n'est comptée : seul un repas offert nourrit les affamés.",
    ),
    "camp.meal_provided": ("Provided: an inn, a hunt", "Offert : auberge, chasse"),
    "camp.meal_skipped": ("Skipped: they go hungry", "Sauté : le ventre vide"),
    "camp.meal_dry": ("Without water: they go thirsty", "Sans eau : la gorge sèche"),
    "camp.no_ambush": ("None", "Aucune"),
    "camp.ambush_hint": ("The night stops then. It is a secret.", "La nuit s'arrête alors. C'est un secret."),
    "camp.call_off": ("Call the ambush off", "Renoncer à l'embuscade"),
    "camp.safest": ("Find the safest roster", "Chercher les tours les plus sûrs"),
    "camp.instead": ("Or else:", "Ou bien :"),
    "camp.more": ("Other campers, other stocks", "Autres campeurs, autres réserves"),
}
