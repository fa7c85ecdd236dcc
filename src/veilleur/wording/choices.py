"""The advice on how much to spend."""

from veilleur.base.errors import Words

WORDS: Words = {
    "spending.estimate": ("≈ {p:%}", "≈ {p:%}"),
    "spending.under": ("< {p:%}", "< {p:%}"),
    "spending.over": ("> {p:%}", "> {p:%}"),
    "spending.between": ("{least}–{most:%}", "{least}–{most:%}"),
    "spending.heading": ("Death within {seconds:duration}", "Mort d'ici {seconds:duration}"),
    "spending.heading_alone": (
        "Death within {seconds:duration}, companions left out",
        "Mort d'ici {seconds:duration}, sans compter les compagnons",
    ),
    "spending.working": ("Working out the risk of each way…", "Calcul du risque de chaque choix…"),
    "spending.what_is_assumed": ("What these risks assume", "Ce que supposent ces risques"),
    "spending.best": ("The best: {way}.", "Le mieux : {way}."),
    "spending.best_found": ("The best found: {way} ({why}).", "Le mieux trouvé : {way} ({why})."),
    "spending.best_because": ("The best: {way} ({why}).", "Le mieux : {way} ({why})."),
    "spending.briefly.lives_longest": ("it gains time", "pour gagner du temps"),
    "spending.lives_longest": (
        "Another way has the same risk in the end, but the marked one puts death off longest, and help may come.",
        "Un autre choix a le même risque au bout du compte, mais le choix marqué retarde le plus la mort, "
        "et des secours peuvent venir.",
    ),
    "spending.briefly.within_margin": ("too close to another to be sure", "trop proche d'un autre pour trancher"),
    "spending.caveat.within_margin": (
        "The marked way has the lowest estimate, but another is so close that the difference may be only luck.",
        "Le choix marqué a l'estimation la plus basse, mais un autre en est si proche que l'écart peut tenir au "
        "hasard.",
    ),
    "spending.marked": ("advised", "conseillé"),
    "spending.first_look": ("At first sight. {verdict}", "À première vue. {verdict}"),
    "spending.none": ("The risks could not be worked out.", "Les risques n'ont pas pu être calculés."),
    "spending.assumes": (
        "Each figure is the risk of death within {seconds:duration}, if the later choices are made at best, nobody "
        "else spends, no new care is given and nothing else happens. Of equal risks, the way "
        "that puts death off longest is advised, and then the cheapest.",
        "Chaque chiffre est le risque de mort d'ici {seconds:duration}, si les choix suivants sont faits au mieux, "
        "que personne d'autre ne dépense, qu'aucun nouveau soin n'est donné et que rien d'autre n'arrive. À risque "
        "égal, est conseillé le choix qui retarde le plus la mort, puis le moins cher.",
    ),
    "spending.bounded": ("The figures are proven to within 0.1 point.", "Les chiffres sont garantis à 0,1 point près."),
    "spending.sampled": (
        "Each way was played {samples} times, so a figure may be off by {points} points.",
        "Chaque choix a été joué {samples} fois : un chiffre peut s'écarter de {points} points.",
    ),
    "spending.briefly.companions": ("companions left out", "sans compter les compagnons"),
    "spending.caveat.companions": (
        "What the companions may pass on is left out, and so is any change in a healer.",
        "Ce que les compagnons peuvent transmettre n'est pas compté, ni ce qui peut arriver à un soigneur.",
    ),
    "spending.briefly.as_known": (
        "from what you know",
        "d'après ce que vous savez",
    ),
    "spending.caveat.as_known": (
        "They rest only on what you know of your character. Later contagion and an attending healer are left out.",
        "Ils ne reposent que sur ce que vous savez de votre personnage. La contagion à venir et un soigneur à son "
        "chevet ne sont pas comptés.",
    ),
    "spending.briefly.sampled": ("estimated with the whole party", "estimé avec tout le groupe"),
    "spending.caveat.sampled": (
        "What the companions pass on is counted, but the later choices do not allow for it: one may do better.",
        "Ce que les compagnons transmettent est compté, mais les choix suivants ne le prévoient pas : on peut "
        "peut-être faire mieux.",
    ),
    "spending.briefly.others_choose": ("if the others spend nothing", "si les autres ne dépensent rien"),
    "spending.caveat.others_choose": (
        "Others have yet to choose, and may need what is shared. Only this character's risk is weighed.",
        "D'autres ont encore à choisir, et peuvent avoir besoin de ce qui est commun. Seul le risque de ce personnage "
        "est pesé.",
    ),
    "spending.briefly.no_helper": ("healer left out", "sans compter le soigneur"),
    "spending.caveat.no_helper": (
        "The healer's total is not known beforehand, so the figures are those without a healer.",
        "Le total du soigneur n'est pas connu d'avance : les chiffres sont ceux sans soigneur.",
    ),
    "spending.briefly.best_totals": ("if all care succeeds", "si tous les soins réussissent"),
    "spending.caveat.best_totals": (
        "A total is not known beforehand, and is taken to give its best result each time. The risk may be higher.",
        "Un total n'est pas connu d'avance : on lui suppose chaque fois son meilleur résultat. Le risque peut être "
        "plus grand.",
    ),
    "spending.briefly.cut_short": ("search cut short", "calcul écourté"),
    "spending.caveat.cut_short": (
        "There were too many cases to follow them all, so another way of spending may do better.",
        "Il y avait trop de cas pour les suivre tous : une autre façon de dépenser fait peut-être mieux.",
    ),
    "spending.briefly.too_close": ("another is as good, or nearly", "un autre le vaut, ou presque"),
    "spending.caveat.too_close": (
        "Another way is within 0.1 point of this one, and could not be told apart from it.",
        "Un autre choix est à moins de 0,1 point de celui-ci, et n'a pas pu en être départagé.",
    ),
    "error.no_choice_open": (
        "no such question on what to spend is open.",
        "aucune question de dépense n'attend de réponse, ou ce n'est plus celle-ci.",
    ),
    "question.pick": ("Your choice", "À vous de choisir"),
    "cli.prompt.pick": ("Number (Enter: the first) ›", "Numéro (Entrée : le premier) ›"),
    "web.nothing_given.pick": ("Choose one.", "Faites votre choix."),
    "error.pick_expected": (
        "that is none of the choices; give one of these numbers: {numbers}.",
        "ce n'est aucun des choix ; donnez l'un de ces numéros : {numbers}.",
    ),
    "spending.at_best": ("Played at best", "Joué au mieux"),
    "spending.at_best_found": ("Played at best (the best found)", "Joué au mieux (le mieux trouvé)"),
    "spending.at_best.assumes": (
        "At each test, {who} spends what leaves the least risk of death within {seconds:duration}. Nobody else spends.",
        "À chaque test, {who} dépense ce qui laisse le moins de risque de mort d'ici {seconds:duration}. Personne "
        "d'autre ne dépense.",
    ),
    "spending.at_best.proven": ("No way of spending does better.", "Aucune façon de dépenser ne fait mieux."),
    "spending.at_best.nearly": (
        "No way of spending does better by more than 0.1 point.",
        "Aucune façon de dépenser ne fait mieux de plus de 0,1 point.",
    ),
}
