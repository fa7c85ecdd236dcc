"""The game's questions, the lines of its journal, what falls due, and its refusals."""

from veilleur import kit

_QUESTIONS = {
    "ask.save": ("{ability:@value} save of {who:and}", "Sauvegarde de {ability:@value} de {who:and}"),
    "ask.damage": ("Damage{of_type} to {who:and}", "Dégâts{of_type} pour {who:and}"),
    "ask.damage.of_type": (" ({type:@dealt})", " {type:@dealt}"),
    "dealt.acid": ("acid", "d'acide"),
    "dealt.bludgeoning": ("bludgeoning", "contondants"),
    "dealt.cold": ("cold", "de froid"),
    "dealt.fire": ("fire", "de feu"),
    "dealt.force": ("force", "de force"),
    "dealt.lightning": ("lightning", "de foudre"),
    "dealt.necrotic": ("necrotic", "nécrotiques"),
    "dealt.piercing": ("piercing", "perforants"),
    "dealt.poison": ("poison", "de poison"),
    "dealt.psychic": ("psychic", "psychiques"),
    "dealt.radiant": ("radiant", "radiants"),
    "dealt.slashing": ("slashing", "tranchants"),
    "dealt.thunder": ("thunder", "de tonnerre"),
    "ask.concentration": ("Concentration of {who} on “{name}”", "Concentration de {who} sur « {name} »"),
    "ask.death_save": ("Death save of {who}", "Jet contre la mort de {who}"),
    "ask.waking": ("Hours until {who} wakes", "Heures avant le réveil de {who}"),
    "ask.medicine_by": ("{who}'s Medicine check for {patient}", "Test de Médecine de {who} pour {patient}"),
    "ask.medicine": ("Medicine check for {who}", "Test de Médecine pour {who}"),
    "ask.bolster": ("Temporary HP for {who:and}", "PV temporaires pour {who:and}"),
    "ask.reduce_max": ("Maximum HP lost by {who:and}", "PV max perdus par {who:and}"),
    "due.death_save": ("death save", "jet contre la mort"),
    "due.regeneration": ("regeneration", "régénération"),
    "due.waking": ("wakes with 1 HP", "réveil à 1 PV"),
}

_EVENTS = {
    "event.save_fails_by_itself": (
        "{who} fails the {ability:@value} save, with no roll.",
        "{who} rate d'office sa sauvegarde de {ability:@value}.",
    ),
    "event.avoids_damage": ("{who} avoids all the damage.", "{who} évite tous les dégâts."),
    "event.damage_resisted": ("{who} resists: {amount} becomes {left}.", "{who} résiste : {amount} devient {left}."),
    "event.damage_doubled": (
        "{who} is vulnerable ({type:@value}): {amount} becomes {total}.",
        "{who} est vulnérable ({type:@value}) : {amount} devient {total}.",
    ),
    "event.immune": ("{who} is immune ({type:@value}).", "{who} est immunisé{e} ({type:@value})."),
    "event.temporary_absorbs": (
        "The temporary HP of {who} take {amount}.",
        "Les PV temporaires de {who} en absorbent {amount}.",
    ),
    "event.falls_dying": ("{who} falls, and is dying.", "{who} s'effondre, mourant{e}."),
    "event.falls_regenerating": ("{who} falls, unconscious.", "{who} s'effondre, inconscient{e}."),
    "event.death_saves_stand": (
        "{who} is at {successes:#success|successes} and {failures:#failure|failures}.",
        "{who} en est à {successes:#réussite|réussites} et {failures:#échec|échecs}.",
    ),
    "event.still_dying": ("{who} is still dying.", "{who} est toujours mourant{e}."),
    "event.comes_round": ("{who} is no longer at 0 HP.", "{who} n'est plus à 0 PV."),
    "event.dies_outright": ("{who} is killed outright.", "{who} meurt sur le coup."),
    "event.dies_of_failures": ("A third failure: {who} dies.", "Troisième échec : {who} meurt."),
    "event.dies_drained": ("{who} dies, with a maximum of 0 HP.", "{who} meurt, ses PV max réduits à 0."),
    "event.dies_exhausted": ("{who} dies of exhaustion.", "{who} meurt d'épuisement."),
    "event.dies_unregenerated": ("{who} does not regenerate, and dies.", "{who} ne se régénère pas, et meurt."),
    "event.regenerates": ("{who} regenerates {amount} HP.", "{who} régénère {amount} PV."),
    "event.regeneration_stopped": ("{who} does not regenerate this turn.", "{who} ne se régénère pas à ce tour."),
    "event.healed": ("{who} regains {amount} HP.", "{who} regagne {amount} PV."),
    "event.healed_at_full": (
        "{who} is at full HP already: the healing ({amount}) gives none back.",
        "{who} a déjà tous ses PV : les soins ({amount}) n'en rendent aucun.",
    ),
    "event.healed_to_full": (
        "{who} regains {gained} HP from the healing ({amount}), and is at full HP.",
        "{who} regagne {gained} PV par les soins ({amount}), et atteint son maximum.",
    ),
    "event.bolstered": ("{who} has {amount} temporary HP.", "{who} a {amount:#PV temporaire|PV temporaires}."),
    "event.keeps_temporary": (
        "{who} stays at {amount} temporary HP: they do not add up.",
        "{who} reste à {amount:#PV temporaire|PV temporaires} : ils ne se cumulent pas.",
    ),
    "event.maximum_reduced": (
        "{who} loses {amount} max HP until a long rest.",
        "{who} perd {amount} PV max jusqu'à un repos long.",
    ),
    "event.knocked_out": ("{who} is knocked out.", "{who} est assommé{e}."),
    "event.revived": ("{who} comes back to life, with {hp} HP.", "{who} revient à la vie, avec {hp} PV."),
    "event.exhaustion_level": ("{who} is at exhaustion {level}.", "{who} est au niveau {level} d'épuisement."),
    "event.no_exhaustion": ("{who} has no exhaustion.", "{who} n'a aucun niveau d'épuisement."),
    "event.immune_to": ("{who} is immune ({condition:@value}).", "{who} est immunisé{e} ({condition:@value})."),
    "event.is_stone": ("{who} is stone: “{name}” does nothing.", "{who} est de pierre : « {name} » reste sans effet."),
    "event.afflicted_already": ("{who} is {name} already.", "{who} est déjà {name}."),
    "event.nothing_to_relieve": (
        "For {who}, there is no “{name}” to end by itself.",
        "Pour {who}, il n'y a pas d'état « {name} » à lever à part.",
    ),
}

_REFUSALS = {
    "error.exhaustion_has_no_end": (
        "exhaustion has no end of its own; give it without one, or several levels with “exhaust”.",
        "l'épuisement ne cesse pas de lui-même ; donnez-le sans durée, ou plusieurs niveaux avec « épuiser ».",
    ),
    "error.repeat_needs_save": (
        "there is no save to repeat; give the save and its DC.",
        "il n'y a pas de jet à rejouer ; indiquez la sauvegarde et son DD.",
    ),
    "error.not_dead": ("{who} is not dead; name only the dead.", "{who} n'est pas mort{e} ; ne nommez que les morts."),
    "error.figures_of_the_dead": (
        "nobody lives with 3 failures, exhaustion 6 or a maximum of 0; change that figure too.",
        "nul ne vit avec 3 échecs, 6 niveaux d'épuisement ou un maximum de 0 ; changez aussi cette valeur.",
    ),
    "error.fallen_with_hp": (
        "the dying and the stable have 0 HP; give 0, or another state.",
        "un personnage mourant ou stabilisé est à 0 PV ; donnez 0, ou un autre état.",
    ),
    "error.not_at_zero": (
        "nobody is {state:@value} at 0 HP; give at least 1, or make them dying or stable.",
        "nul n'est {state:@value} à 0 PV ; donnez-en au moins 1, ou choisissez mourant ou stabilisé.",
    ),
    "error.only_at_zero": (
        "death saves and waking are for those at 0 HP; set the HP to 0 too.",
        "les jets contre la mort et le réveil ne valent qu'à 0 PV ; mettez aussi les PV à 0.",
    ),
    "error.regenerates_instead": (
        "{who} regenerates, and at 0 HP is only unconscious; choose that state, or take the regeneration off.",
        "{who} se régénère, et ne fait que perdre connaissance à 0 PV ; choisissez cet état, ou ôtez la régénération.",
    ),
    "error.fallen_do_not_rest": (
        "no rest starts at 0 HP; give at least 1.",
        "aucun repos ne commence à 0 PV ; donnez-en au moins 1.",
    ),
}

_ON_THE_PAGE = {
    "page.error.save_needs_dc": (
        "a save needs its DC; fill in “DC”.",
        "un jet de sauvegarde demande un DD ; remplissez « DD ».",
    ),
    "page.error.dc_needs_save": (
        "a DC is given without its save; choose one, or empty “DC”.",
        "un DD est donné sans son jet ; choisissez la sauvegarde, ou videz « DD ».",
    ),
}
"""Each stands for a sentence that gives a command's syntax."""

SENTENCES: kit.Words = {**_QUESTIONS, **_EVENTS, **_REFUSALS, **_ON_THE_PAGE}
