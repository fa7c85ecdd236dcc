"""This module words, in English and French, all that has to do with life, Endurance, wounds and poisons."""

from veilleur import kit

_SHEET: kit.Words = {
    "field.max_life": ("Max life", "Vie max"),
    "alias.field.max_life": ("life points|maximum life", "points de vie|pv|pv max|vie maximale|vie maximum"),
    "help.field.max_life": (
        "With it, Veilleur tracks life, Endurance, wounds and poisons.",
        "Avec elle, Veilleur suit la vie, l'Endurance, les blessures et les poisons.",
    ),
    "field.constitution": ("Constitution", "Constitution"),
    "alias.field.constitution": ("con", "const"),
    "field.armor": ("Armour", "Protection"),
    "alias.field.armor": ("", "armure|prot"),
    "help.field.armor": ("Taken off each damage roll.", "Retranchée de chaque jet d'encaissement."),
    "field.size": ("Size", "Taille"),
    "help.field.size": (
        "The characteristic. With Constitution, it gives the maxima that are left out.",
        "La caractéristique. Avec la Constitution, elle donne les maximums laissés vides.",
    ),
    "field.life": ("Life", "Vie"),
    "alias.field.life": ("current life", "vie actuelle"),
    "field.current_endurance": ("Endurance left", "Endurance actuelle"),
    "alias.field.current_endurance": ("", "endurance restante"),
    "field.light_wounds": ("Light wounds", "Blessures légères"),
    "alias.field.light_wounds": ("", "légères"),
    "field.serious_wounds": ("Serious wounds", "Blessures graves"),
    "alias.field.serious_wounds": ("", "graves"),
    "field.critical_wounds": ("Critical wounds", "Blessures critiques"),
    "alias.field.critical_wounds": ("", "critiques"),
    "field.bleeding": ("Bleeding", "Saignement"),
    "alias.field.bleeding": ("", "saigne"),
    "field.stunned": ("Stunned", "Sonné"),
    "alias.field.stunned": ("", "sonnée"),
    "field.poisoned": ("Poisoned or ill", "Empoisonné ou malade"),
    "alias.field.poisoned": ("", "empoisonné|empoisonnée|malade"),
    "field.wound_list": ("Each wound", "Détail des blessures"),
    "field.grade": ("Grade", "Gravité"),
    "field.poisons": ("Poisons and diseases", "Poisons et maladies"),
    "field.remedy": ("Remedy", "Remède"),
    "value.unconscious": ("unconscious", "inconscient{e}"),
    "alias.value.unconscious": ("", "évanoui|évanouie"),
    "value.coma": ("in a coma", "dans le coma"),
    "value.light": ("light", "légère"),
    "value.serious": ("serious", "grave"),
    "value.critical": ("critical", "critique"),
}

_ACTIONS: kit.Words = {
    "action.damage": ("Damage", "Encaisser"),
    "alias.action.damage": ("hit|blow", "dégâts|dommages|encaissement|blesser|coup"),
    "help.damage": (
        "Take a blow: 2d10, plus its bonus, less armour. It wakes a sleeper.",
        "Encaisse un coup : 2d10, plus le +dom, moins la protection. Cela réveille un dormeur.",
    ),
    "field.bonus": ("Bonus", "Bonus"),
    "field.damage.bonus": ("Bonus", "+dom"),
    "alias.field.bonus": ("", "dom"),
    "help.damage.bonus": ("The weapon's and the attacker's together.", "Celui de l'arme et celui de l'attaquant."),
    "field.total": ("Total", "Total"),
    "help.damage.total": (
        "Instead of the roll: its result, with the bonus and the armour counted.",
        "À la place du jet : son résultat, +dom et protection compris.",
    ),
    "field.lethal": ("Lethal", "Mortel"),
    "alias.field.lethal": ("", "mortels"),
    "help.field.lethal": ("Fists and cudgels are not.", "Les poings et les gourdins ne le sont pas."),
    "help.damage.armor": ("Left out: that of the sheet.", "Par défaut : celle de la fiche."),
    "proposed.damage.total": ("a blow of {value} to {who:and}", "{value} à l'encaissement pour {who:and}"),
    "proposed.damage.bonus": ("a blow at {count:+} to {who:and}", "un coup à {count:+} sur {who:and}"),
    "proposed.heal.life": (
        "{value} {count:point|points} of life for {who:and}",
        "{value} {count:point|points} de vie à {who:and}",
    ),
    "action.exert": ("Exert", "Essouffler"),
    "alias.action.exert": ("", "effort|épuiser"),
    "help.exert": (
        "Lose Endurance to an effort. Each point ticks a box of fatigue.",
        "Fait perdre de l'Endurance dans un effort. Chaque point coche une case de fatigue.",
    ),
    "action.first_aid": ("First aid", "Premiers soins"),
    "alias.action.first_aid": ("", "panser|chirurgie"),
    "help.first_aid": (
        "Stop the bleeding of the worst wound: at once, or with a roll each round if a Dexterity is given.",
        "Arrête le saignement de la pire blessure : aussitôt, ou par un jet à chaque round si la Dextérité est donnée.",
    ),
    "field.dexterity": ("Dexterity", "Dextérité"),
    "alias.field.dexterity": ("dex", ""),
    "help.field.dexterity": (
        "The surgeon's. Left out, the wound is dressed at once.",
        "Celle du soigneur. Sans elle, la blessure est pansée aussitôt.",
    ),
    "field.surgery": ("Surgery", "Chirurgie"),
    "help.field.surgery": ("The surgeon's level.", "Le niveau du soigneur."),
    "field.every_wound": ("Every wound", "Chaque blessure"),
    "help.field.every_wound": (
        "Go on to the next wound, until none bleeds.",
        "Passe ensuite à la blessure suivante, jusqu'à ce qu'aucune ne saigne.",
    ),
    "action.tend": ("Tend", "Soins complets"),
    "alias.action.tend": ("", "soigner|soins|herbes"),
    "help.tend": (
        "Complete care or herbs: a bonus to each wound's next roll, or with no wound to the next roll for life.",
        "Soins complets ou herbes : un bonus au prochain jet de chaque blessure ou, sans blessure, à celui de la vie.",
    ),
    "action.heal": ("Heal", "Guérir"),
    "alias.action.heal": ("", "guérison|magie"),
    "help.heal": (
        "By magic: take a wound away, give life back, then Endurance.",
        "Par magie : efface une blessure, rend de la vie, puis de l'Endurance.",
    ),
    "help.heal.life": ("The points given back: 3, 1D6…", "Les points rendus : 3, 1D6…"),
    "help.heal.endurance": ("The points given back, up to the ceiling.", "Les points rendus, jusqu'au plafond."),
    "field.wound": ("Wound", "Blessure"),
    "help.field.wound": ("The oldest of this grade goes.", "La plus ancienne de cette gravité disparaît."),
    "action.poison": ("Poison", "Empoisonner"),
    "alias.action.poison": ("disease|infect", "maladie|infecter"),
    "help.poison": (
        "A poison or a disease: a Constitution roll at each period, and life lost on a failure.",
        "Un poison ou une maladie : un jet de Constitution à chaque période, et de la vie perdue en cas d'échec.",
    ),
    "field.malignity": ("Malignity", "Malignité"),
    "help.field.malignity": ("Taken off the roll's adjustment.", "Retranchée de l'ajustement du jet."),
    "field.period": ("Period", "Période"),
    "alias.field.period": ("every", "périodicité"),
    "help.field.period": ("Between two rolls: 6r, 10min, 1h, 1d…", "Entre deux jets : 6r, 10min, 1h, 1j…"),
    "help.poison.life": (
        "What a failure costs, as a number or dice. A total failure costs twice that.",
        "Ce que coûte un échec, en nombre ou en dés. Un échec total coûte le double.",
    ),
    "help.poison.name": (
        "Of two with one name, the more malign stays. A nameless one runs beside any other.",
        "De deux maux du même nom, le plus malin reste. Un mal sans nom s'ajoute aux autres.",
    ),
    "action.remedy": ("Remedy", "Remède"),
    "alias.action.remedy": ("antidote", ""),
    "help.remedy": (
        "The rolls against poisons and diseases take this bonus, and any success ends them.",
        "Les jets contre poisons et maladies reçoivent ce bonus, et toute réussite y met fin.",
    ),
    "help.remedy.name": ("Left out: all of them.", "Par défaut : tous ses maux."),
    "field.number": ("Number", "Numéro"),
    "help.field.number": (
        "In place of a name: 1 for the poison or the disease that was caught first, 2 for the next…",
        "À la place d'un nom : 1 pour le poison ou la maladie le plus ancien, 2 pour le suivant…",
    ),
    "action.cure": ("Cure", "Purger"),
    "help.cure": ("End poisons and diseases at once.", "Met fin sur-le-champ aux poisons et aux maladies."),
    "help.cure.name": ("Left out: all of them.", "Par défaut : tous ses maux."),
    "field.harm.life": ("Life lost", "Vie perdue"),
    "field.harm.endurance": ("Endurance lost", "Endurance perdue"),
    "field.harm.boxes": ("Fatigue boxes", "Cases de fatigue"),
    "help.define_ailment.dc": (
        "With a characteristic, the malignity: it is taken off the roll's adjustment.",
        "Avec une caractéristique, la malignité : elle est retranchée de l'ajustement du jet.",
    ),
}

_ROLLS: kit.Words = {
    "layout.at_most": (
        "d20 ({face}) for {target} or less ({figure:@value} {score}{added})",
        "d20 ({face}) pour {target} ou moins ({figure:@value} {score}{added})",
    ),
    "at_most.added": (", modifier {bonus:+}", ", modificateur {bonus:+}"),
    "value.damage_bonus": ("bonus", "dommages"),
    "value.armor": ("armour", "protection"),
    "value.life": ("life", "vie"),
    "value.endurance": ("Endurance", "Endurance"),
    "value.missing_life": ("missing life", "vie perdue"),
    "value.surgery": ("Surgery", "Chirurgie"),
    "value.wound": ("wound", "blessure"),
    "value.care": ("care", "soins"),
    "value.constitution": ("Constitution", "Constitution"),
    "value.will": ("Will", "Volonté"),
    "value.luck": ("Luck", "Chance"),
    "value.malignity": ("malignity", "malignité"),
    "value.remedy": ("remedy", "remède"),
    "ask.blow_taken": ("Damage roll for {who:and}", "Encaissement de {who:and}"),
    "ask.damage": ("Damage roll for {who:and}", "Encaissement de {who:and}"),  # in older journals
    "ask.endurance_lost": ("Endurance lost by {who:and}", "Endurance perdue par {who:and}"),
    "ask.life_lost": ("Life lost by {who:and}", "Vie perdue par {who:and}"),
    "ask.life_regained": ("Life regained by {who:and}", "Vie rendue à {who:and}"),
    "ask.endurance_regained": ("Endurance regained by {who:and}", "Endurance rendue à {who:and}"),
    "ask.stun": ("Endurance roll for {who:and}", "Jet d'Endurance de {who:and}"),
    "ask.life_roll": ("Life roll for {who:and}", "Jet de vie de {who:and}"),
    "ask.first_aid": ("First aid for {who:and}", "Premiers soins pour {who:and}"),
    "ask.heal_wound": (
        "Healing of a {grade:@value} wound, for {who:and}",
        "Guérison d'une blessure {grade:@value} de {who:and}",
    ),
    "ask.regain_life": ("Recovery of life for {who:and}", "Récupération de vie de {who:and}"),
    "ask.poison": ("{who:and} struggles against “{name}”", "{who:and} lutte contre « {name} »"),
}

_JOURNAL: kit.Words = {
    "event.damage_given": ("{who} takes a blow for a total of {total}.", "{who} encaisse un total de {total}."),
    "event.unharmed": ("{who} is unharmed.", "{who} n'a rien."),
    "event.takes_wound": ("{who} takes a {grade:@value} wound.", "{who} reçoit une blessure {grade:@value}."),
    "event.takes_bleeding_wound": (
        "{who} takes a {grade:@value} wound, which bleeds.",
        "{who} reçoit une blessure {grade:@value}, qui saigne.",
    ),
    "event.no_room_for_wound": (
        "With no box left for a {grade:@value} wound, it is one grade worse.",
        "Faute de case pour une blessure {grade:@value}, elle s'aggrave d'un cran.",
    ),
    "event.second_critical_wound": (
        "{who} takes a second critical wound.",
        "{who} reçoit une seconde blessure critique.",
    ),
    "event.loses_life": ("{who} loses {points} life.", "{who} perd {points:#point|points} de vie."),
    "event.loses_endurance": ("{who} loses {points} Endurance.", "{who} perd {points:#point|points} d'Endurance."),
    "event.no_endurance_to_lose": (
        "With no Endurance left, it costs life.",
        "Faute d'Endurance, c'est la vie qui paie.",
    ),
    "event.faints": ("{who} falls unconscious.", "{who} perd connaissance."),
    "event.falls_into_coma": ("{who} falls into a coma.", "{who} tombe dans le coma."),
    "event.dies": ("{who} dies.", "{who} meurt."),
    "event.not_stunned": ("{who} is not stunned.", "{who} n'est pas sonné{e}."),
    "event.bleeds": ("{who} bleeds.", "{who} saigne."),
    "event.clings_to_life": ("{who} holds on.", "{who} s'accroche."),
    "event.bleeding_slows": (
        "{who} holds on, and the next roll comes {times} times later.",
        "{who} s'accroche, et le prochain jet viendra {times} fois plus tard.",
    ),
    "event.first_aid_begins": (
        "First aid begins on a {grade:@value} wound of {who}: it takes {needed} points, with a roll each round.",
        "Les premiers soins commencent sur une blessure {grade:@value} de {who} : il faut {needed} points, à un jet "
        "par round.",
    ),
    "event.first_aid_goes_on": ("{points:#point|points} out of {needed}.", "{points:#point|points} sur {needed}."),
    "event.wound_dressed": (
        "A {grade:@value} wound of {who} stops bleeding.",
        "Une blessure {grade:@value} de {who} ne saigne plus.",
    ),
    "event.regains_life": ("{who} regains {points} life.", "{who} regagne {points:#point|points} de vie."),
    "event.regains_no_life": ("{who} regains no life.", "{who} ne regagne pas de vie."),
    "event.regains_endurance": (
        "{who} regains {points} Endurance.",
        "{who} regagne {points:#point|points} d'Endurance.",
    ),
    "event.regains_no_endurance": (
        "{who} regains no Endurance: none comes back above the ceiling, while bleeding or in a coma.",
        "{who} ne regagne pas d'Endurance : rien ne revient au-delà du plafond, en saignant ou dans le coma.",
    ),
    "event.leaves_coma": ("{who} is out of the coma.", "{who} sort du coma."),
    "event.comes_round": ("{who} comes round.", "{who} reprend connaissance."),
    "event.wakes_still_tired": (
        "{who} has slept a full hour, and wakes with {boxes:#box|boxes} that missing Endurance keeps ticked.",
        "{who} a dormi une heure entière et s'éveille ; l'Endurance qui lui manque laisse "
        "{boxes:#case cochée|cases cochées}.",
    ),
    "event.wound_gone": ("{who} is rid of a {grade:@value} wound.", "Une blessure {grade:@value} de {who} disparaît."),
    "event.no_such_wound": ("{who} has no {grade:@value} wound.", "{who} n'a pas de blessure {grade:@value}."),
    "event.wound_mends": ("It is now a {grade:@value} wound.", "Ce n'est plus qu'une blessure {grade:@value}."),
    "event.wound_waits_for_room": (
        "With no box left for a {grade:@value} wound, it is tested again tomorrow.",
        "Faute de case pour une blessure {grade:@value}, le jet est remis à demain.",
    ),
    "event.wound_lingers": ("It is tested again tomorrow.", "Le jet est remis à demain."),
    "event.wound_reopens": ("The wound counts as new again.", "La blessure compte de nouveau comme récente."),
    "event.tended": (
        "{who} is tended: {bonus:+} to the next roll of each wound.",
        "{who} est soigné{e} : {bonus:+} au prochain jet de chaque blessure.",
    ),
    "event.tended_for_life": (
        "{who} is tended: {bonus:+} to the next roll to regain life.",
        "{who} est soigné{e} : {bonus:+} au prochain jet pour regagner de la vie.",
    ),
    "event.poisoned": (
        "{who} suffers from “{name}”, of malignity {malignity}. The first roll comes in {seconds:duration}.",
        "{who} souffre de « {name} », de malignité {malignity}. Premier jet dans {seconds:duration}.",
    ),
    "event.poison_outweighed": (
        "{who} suffers from a worse “{name}” already: one of malignity {malignity} adds nothing.",
        "{who} souffre déjà de « {name} », en pire : une malignité de {malignity} n'y ajoute rien.",
    ),
    "event.takes_remedy": ("{who} takes a remedy at {bonus:+}.", "{who} prend un remède à {bonus:+}."),
    "event.cured": ("{who} is given a cure.", "On purge {who}."),
    "due.first_aid": ("first aid roll", "jet de premiers soins"),
    "due.bleeding": ("bleeding", "saignement"),
    "due.life_roll": ("life roll", "jet de vie"),
    "due.endurance_gain": ("a point of Endurance", "un point d'Endurance"),
    "due.wounds_age": ("wounds a day older", "un jour de plus aux blessures"),
    "due.healing_roll": ("healing roll", "jet de guérison"),
}

_CARDS: kit.Words = {
    "picture.wounds": ("Wounds", "Blessures"),
    "picture.light": ("light", "légères"),
    "picture.serious": ("serious", "graves"),
    "picture.critical": ("critical", "critique"),
    "picture.locked": (
        "{boxes:#box|boxes} held by missing Endurance",
        "{boxes:#case bloquée|cases bloquées} par l'Endurance perdue",
    ),
    "figure.ceiling": ("Endurance ceiling", "Plafond d'Endurance"),
    "figure.healing_roll": ("Healing roll", "Jet de guérison"),
    "figure.dawns": ("in {days:#dawn|dawns}", "dans {days:#aube|aubes}"),
    "tag.bleeding": ("bleeding", "saigne"),
    "tag.first_aid": ("first aid {points}/{needed}", "premiers soins {points}/{needed}"),
    "tag.nameless_poison": ("poison of malignity {malignity}", "poison de malignité {malignity}"),
    "tag.poison": ("{name}", "{name}"),
    "tag.treated_poison": ("{name}, remedy {bonus:+}", "{name}, remède {bonus:+}"),
}

_REFUSALS: kit.Words = {
    "error.endurance_needed": (
        "the Endurance is missing; give it, or add the character with Size and Constitution.",
        "il manque l'Endurance ; donnez-la, ou ajoutez le personnage avec sa Taille et sa Constitution.",
    ),
    "error.needs_max_life": (
        "the sheet of {who} has no life; edit it to add Max life (--max-life), Constitution and Armour.",
        "la fiche de {who} n'a pas de points de vie ; modifiez-la pour ajouter Vie max, Constitution et Protection.",
    ),
    "error.is_unconscious": (
        "{who} is unconscious, and can neither sleep nor keep watch; name the others, or wait for some Endurance.",
        "{who} est inconscient{e} et ne peut ni dormir ni veiller ; nommez les autres, ou attendez un point "
        "d'Endurance.",
    ),
    "error.not_bleeding": (
        "{who} has no wound that bleeds; name someone who has, or use Tend.",
        "{who} n'a pas de blessure qui saigne ; nommez quelqu'un qui saigne, ou donnez des Soins complets.",
    ),
    "error.nothing_to_tend": (
        "{who} has no wound and misses no life; name someone who is hurt.",
        "{who} n'a ni blessure ni vie perdue ; nommez un blessé.",
    ),
    "error.nothing_to_heal": (
        "there is nothing to heal; give life, Endurance or the grade of a wound.",
        "il n'y a rien à guérir ; donnez de la vie, de l'Endurance ou la gravité d'une blessure.",
    ),
    "error.not_poisoned": (
        "{who} is neither poisoned nor ill; name someone who is.",
        "{who} n'est ni empoisonné{e} ni malade ; nommez quelqu'un qui l'est.",
    ),
    "error.unknown_poison": (
        "{who} does not suffer from “{text}”; {mend}",
        "{who} ne souffre pas de « {text} » ; {mend}",
    ),
    "error.no_such_poison": (
        "{who} has {count:#poison or disease|poisons or diseases}; give a lower number, or none.",
        "{who} a {count:#poison ou maladie|poisons ou maladies} ; donnez un numéro plus petit, ou aucun.",
    ),
    "error.remedy_is_useless": (
        "what {who} suffers from brings no roll that a remedy could help; use Cure.",
        "le mal de {who} ne donne lieu à aucun jet qu'un remède puisse aider ; utilisez Purger.",
    ),
    "error.too_many_poisons": (
        "{who} has {most} poisons and diseases already; cure one first.",
        "{who} a déjà {most} poisons et maladies ; purgez-en un d'abord.",
    ),
    "error.poison_undescribed": (
        "a poison needs a malignity and a period; use the action Poison.",
        "un poison demande une malignité et une période ; passez par l'action Empoisonner.",
    ),
    "error.poison_twice": (
        "two poisons have the same name; give each its own.",
        "deux poisons ont le même nom ; donnez à chacun le sien.",
    ),
    "error.above_maximum": (
        "{key:@field}: {value} is above the maximum of {most}; lower it, or raise the maximum.",
        "{key:@field} : {value} dépasse le maximum de {most} ; baissez la valeur, ou relevez le maximum.",
    ),
    "error.endurance_in_coma": (
        "in a coma, {who} has no Endurance; set life to 1 or more as well.",
        "dans le coma, {who} n'a pas d'Endurance ; fixez aussi sa vie à 1 ou plus.",
    ),
    "error.state_disagrees": (
        "with {life} life and {endurance} Endurance one is {state:@value}; give the points or the state, not both.",
        "avec {life} de vie et {endurance} d'Endurance, on est {state:@value} ; donnez les points ou l'état, pas les "
        "deux.",
    ),
    "error.general_state_ignores_life": (
        "that general state does not fit a fatigue penalty of {penalty} and {life} missing life; set those or the "
        "hurt instead.",
        "cet état général ne cadre pas avec {penalty} de malus de fatigue et {life} de vie perdue ; fixez plutôt la "
        "fatigue, la vie ou les autres malus.",
    ),
    "error.too_many_wounds": (
        "{key:@field}: there is room for {most} only; take some out, or change their grade.",
        "{key:@field} : il n'y a de place que pour {most} ; retirez-en, ou changez leur gravité.",
    ),
    "error.cannot_bleed": (
        "only a serious or critical wound bleeds; add one, or leave the bleeding out.",
        "seule une blessure grave ou critique saigne ; ajoutez-en une, ou retirez le saignement.",
    ),
}

BODY_WORDS: kit.Words = {**_SHEET, **_ACTIONS, **_ROLLS, **_JOURNAL, **_CARDS, **_REFUSALS}
