"""The names of the game's terms, actions, fields and card parts, in English and in French."""

from pathlib import Path

from veilleur import kit

RECORDS = kit.AilmentFiles(Path(__file__).with_name("ailments.toml"))


def cause_label(cause: str | None) -> kit.Phrase | str | None:
    """Return what names a cause. One of the game's own ailments is named in the reader's language."""
    return kit.phrase("word", word=cause) if cause in RECORDS.names() else cause


LABELS: kit.Words = {
    "title": ("ESPRI", "ESPRI"),
    "about": (
        "The world of Kiwandoto, with no dice: gems drawn from a bag, four seasons, three health boxes.",
        "Le monde de Kiwandoto, sans dés : des gemmes tirées d'un sac, quatre saisons, trois cases de santé.",
    ),
    "credit": (
        "An unofficial aid for ESPRI and its world of Kiwandoto (espri-jdr.jimdo.com), which belong to their authors.",
        "Aide de jeu non officielle pour ESPRI et le monde de Kiwandoto (espri-jdr.jimdo.com), qui appartiennent à "
        "leurs auteurs.",
    ),
    # Gems
    "value.winter": ("Winter", "Hiver"),
    "value.spring": ("Spring", "Printemps"),
    "value.summer": ("Summer", "Été"),
    "value.autumn": ("Autumn", "Automne"),
    "alias.value.autumn": ("fall", ""),
    "value.time": ("Time", "Temps"),
    "value.rupture": ("Rupture", "Rupture"),
    "alias.value.rupture": ("ruptures", "ruptures"),
    "value.harmony": ("Harmony", "Harmonie"),
    # Afflictions
    "value.disease": ("Disease", "Maladie"),
    "alias.value.disease": ("illness|sickness", "malade"),
    "value.poison": ("Poison", "Poison"),
    "alias.value.poison": ("venom", "empoisonnement|venin"),
    "value.trauma": ("Trauma", "Trauma"),
    "alias.value.trauma": ("", "traumatisme"),
    "value.wound": ("Wound", "Blessure"),
    "alias.value.wound": ("injury", "plaie"),
    "against.disease": ("Disease", "à la Maladie"),
    "against.poison": ("Poison", "au Poison"),
    "against.trauma": ("Trauma", "au Trauma"),
    "against.wound": ("a Wound", "à la Blessure"),
    "value.box": ("box", "case"),
    "nth.1": ("first", "première"),
    "nth.2": ("second", "deuxième"),
    "nth.3": ("third", "troisième"),
    # States
    "value.healthy": ("healthy", "sain{e}"),
    "value.shocked": ("shocked", "choqué{e}"),
    "value.bruised": ("bruised", "meurtri{e}"),
    "value.broken": ("broken", "brisé{e}"),
    # Results
    "value.critical_failure": ("critical failure", "échec critique"),
    "alias.value.critical_failure": ("fumble", "ec"),
    "value.bitter_success": ("bitter success", "réussite amère"),
    "alias.value.bitter_success": ("bitter", "amère|ra"),
    "value.critical_success": ("critical success", "réussite critique"),
    "alias.value.critical_success": ("", "rc"),
    # Terms of a score
    "value.penalty": ("penalty", "malus"),
    "value.asset": ("asset", "Atout"),
    "value.flaw": ("flaw", "Défaut"),
    "value.armor": ("armour", "armure"),
    "value.rupture_spent": ("Rupture spent", "Rupture dépensée"),
    "value.winter_drawn": ("Winter drawn", "Hiver tiré"),
    "value.spring_drawn": ("Spring drawn", "Printemps tiré"),
    "value.summer_drawn": ("Summer drawn", "Été tiré"),
    "value.autumn_drawn": ("Autumn drawn", "Automne tiré"),
    "value.time_drawn": ("Time drawn", "Temps tiré"),
    # Talents
    "value.medicine": ("Medicine", "Médecine"),
    "value.pharmacopoeia": ("Pharmacopoeia", "Pharmacopée"),
    "alias.value.pharmacopoeia": ("pharmacopeia|pharmacy", "pharmacie"),
    "value.surgery": ("Surgery", "Chirurgie"),
    "value.butchery": ("Butchery", "Équarrissage"),
    "alias.value.butchery": ("", "équarissage"),
    "value.psychology": ("Psychology", "Psychologie"),
    # Actions
    "action.resist": ("Resist", "Résister"),
    "proposed.resist.intensity": ("{type} {value} against {who:and}", "{type} {value} contre {who:and}"),
    "alias.action.resist": ("resistance|aggression", "résistance|agression"),
    "help.resist": (
        "Test Resistance against a new aggression: one draw for all targets.",
        "Teste la Résistance à une nouvelle agression : un seul tirage pour toutes les cibles.",
    ),
    "action.expose": ("Expose", "Exposer"),
    "alias.action.expose": ("", "réexposer"),
    "help.expose": (
        "Face a character with their Trauma again: a worsening test.",
        "Remet un personnage face à son Trauma : un test d'aggravation.",
    ),
    "action.treat": ("Treat", "Soigner"),
    "alias.action.treat": ("heal", "soins|soin|traiter"),
    "help.treat": (
        "A healer's Appel: one try per affliction, before its first worsening test.",
        "L'Appel d'un soigneur : un seul essai par Affliction, avant son premier test d'aggravation.",
    ),
    "action.attend": ("Attend", "Veiller"),
    "alias.action.attend": ("nurse", "suivre|prendre en charge"),
    "help.attend": (
        "From now on, a healer's Appel replaces each worsening test that they can treat.",
        "Désormais, l'Appel d'un soigneur remplace chaque test d'aggravation qu'il sait traiter.",
    ),
    "action.spell": ("Spell", "Sortilège"),
    "alias.action.spell": ("magic", "sort|magie"),
    "help.spell": (
        "Healing magic: remission, and the intensity drops by the spell's.",
        "Soin magique : rémission, et l'Intensité baisse de celle du Sortilège.",
    ),
    "action.isolate": ("Isolate", "Isoler"),
    "alias.action.isolate": ("quarantine", "quarantaine"),
    "help.isolate": (
        "Keep characters apart: they neither pass on a Disease nor catch one.",
        "Met des personnages à l'écart : ils ne transmettent ni n'attrapent de Maladie.",
    ),
    "action.harmony": ("Harmony", "Harmonie"),
    "help.harmony": (
        "Give Harmony; a negative number takes some.",
        "Donne de l'Harmonie ; un nombre négatif en retire.",
    ),
    "action.rupture": ("Rupture", "Rupture"),
    "alias.action.rupture": ("quadrant", "quadrant"),
    "help.rupture": (
        "Lay Rupture gems in a quadrant; a negative number takes them back.",
        "Pose des gemmes de Rupture dans un quadrant ; un nombre négatif les en retire.",
    ),
    "action.board": ("Board", "Plateau"),
    "alias.action.board": ("gems", "gemmes"),
    "help.board": (
        "Take a season's gems from the bag to the board; a negative number puts them back.",
        "Sort du sac des gemmes d'une Saison pour le plateau ; un nombre négatif les y remet.",
    ),
    "action.sequela": ("Sequela", "Séquelle"),
    "alias.action.sequela": ("flaw", "défaut"),
    "help.sequela": ("Name the flaw that a sequela leaves.", "Nomme le Défaut que laisse une séquelle."),
    "action.spending": ("Spending", "Dépenses"),
    "alias.action.spending": ("spend", "dépenser|dépense"),
    "help.spending": (
        "What Harmony and Rupture buy on a coming test: a new aggression, or else the next worsening.",
        "Ce qu'apportent l'Harmonie et la Rupture au test qui vient : une agression, ou sinon la prochaine "
        "aggravation.",
    ),
    # The sheet and the status
    "field.season": ("Season", "Saison"),
    "alias.field.season": ("tutelary season|tutelary", "saison tutélaire|tutélaire"),
    "help.field.season": (
        "The tutelary season, or Time: its gems count in a draw.",
        "La Saison tutélaire, ou le Temps : ses gemmes comptent dans un tirage.",
    ),
    "field.winter": ("Winter", "Hiver"),
    "field.spring": ("Spring", "Printemps"),
    "field.summer": ("Summer", "Été"),
    "field.autumn": ("Autumn", "Automne"),
    "alias.field.autumn": ("fall", ""),
    "field.time": ("Time", "Temps"),
    "field.rupture": ("Rupture", "Rupture"),
    "field.harmony": ("Harmony", "Harmonie"),
    "alias.field.harmony": ("harmony points", "points d'harmonie"),
    "field.traits": ("Traits", "Atouts"),
    "alias.field.traits": ("assets|assets and flaws", "atout|atouts et défauts"),
    "help.field.traits": (
        "Assets and flaws against each type. As a command: disease=2,poison=-1.",
        "Atouts et Défauts contre chaque type. En commande : maladie=2,poison=-1.",
    ),
    "field.disease": ("Disease", "Maladie"),
    "field.poison": ("Poison", "Poison"),
    "field.trauma": ("Trauma", "Trauma"),
    "field.wound": ("Wound", "Blessure"),
    "field.armor": ("Armour", "Armure"),
    "help.field.armor": ("Counts against a new Wound only.", "Ne compte que contre une nouvelle Blessure."),
    "field.talents": ("Talents", "Talents"),
    "alias.field.talents": ("talent|skills", "compétences"),
    "help.field.talents": (
        "Medicine, pharmacopoeia, surgery, butchery, psychology, or any other.",
        "Médecine, Pharmacopée, Chirurgie, Équarrissage, Psychologie, ou tout autre.",
    ),
    "field.afflictions": ("Afflictions", "Afflictions"),
    "alias.field.afflictions": ("affliction|boxes", "cases|tableau de santé"),
    "help.field.afflictions": (
        "Top box first. As a command: trauma:2,disease:4.",
        "Case du haut d'abord. En commande : trauma:2,maladie:4.",
    ),
    "field.type": ("Type", "Type"),
    "field.intensity": ("Intensity", "Intensité"),
    "field.remission": ("Remission", "Rémission"),
    "field.cause": ("Cause", "Cause"),
    "help.field.cause": (
        "What brought it on: for a Trauma, what wakes it again; for a Disease, its name.",
        "Son origine : pour un Trauma, ce qui le réveille ; pour une Maladie, son nom.",
    ),
    "field.contagious": ("Contagious", "Contagion"),
    "alias.field.contagious": ("", "contagieux|contagieuse"),
    "help.field.contagious": ("Only a Disease spreads.", "Seule une Maladie se transmet."),
    "field.resisted": ("With a test of Resistance", "Avec un test de Résistance"),
    "help.harm.resisted": ("Without it, one box is filled at once.", "Sans lui, une case est remplie d'office."),
    "help.define_ailment.save": (
        "A draw that only says whether the ailment harms. An aggression has its own test, so this is seldom needed.",
        "Un tirage qui dit seulement si le mal agit. Une agression a déjà son test : c'est rarement utile.",
    ),
    "help.define_ailment.dc": ("With a type of affliction, the intensity.", "Avec un type d'Affliction, l'Intensité."),
    "field.tried": ("Treatment tried", "Soin tenté"),
    "help.field.tried": (
        "It has had its one treatment, or its first worsening test.",
        "L'unique soin a été tenté, ou le premier test d'aggravation est passé.",
    ),
    "field.penalty": ("Penalty", "Malus"),
    "field.closed_seasons": ("Seasons at 0", "Saisons à 0"),
    "field.rupture_points": ("Rupture points", "Points de Rupture"),
    "alias.field.rupture_points": ("rupture", "point de rupture"),
    "field.prayers": ("Prayers", "Prières"),
    "alias.field.prayers": ("prayer", "prière|prières de rupture"),
    "field.sequelae": ("Sequelae", "Séquelles"),
    "field.flaws": ("Named sequelae", "Séquelles nommées"),
    "help.field.flaws": ("The flaws that the sequelae have left.", "Les Défauts laissés par les séquelles."),
    "field.isolated": ("Isolated", "Isolement"),
    "alias.field.isolated": ("isolation", "isolé|isolée"),
    # The world and the house rules
    "field.gems": ("Gem stock", "Stock de gemmes"),
    "alias.field.gems": ("stock", "réserve"),
    "help.field.gems": (
        "The gems of each colour, less the seasonal ones on the board: winter=10.",
        "Les gemmes de chaque couleur, moins celles de Saison posées sur le plateau : hiver=10.",
    ),
    "field.quadrants": ("Quadrants", "Quadrants"),
    "help.field.quadrants": (
        "The Rupture gems in each season's quadrant: winter=1.",
        "Les gemmes de Rupture du quadrant de chaque Saison : hiver=1.",
    ),
    "field.bag": ("Bag", "Sac"),
    "help.options.talents": (
        "The talents that treat each type of affliction, besides Medicine.",
        "Les Talents qui soignent chaque type d'Affliction, en plus de la Médecine.",
    ),
    "field.bitter_settles": ("Bitter success settles", "Amère apaise"),
    "help.options.bitter_settles": (
        "On a worsening test, a bitter success also puts the tested affliction into remission.",
        "Au test d'aggravation, une réussite amère met aussi en rémission l'Affliction testée.",
    ),
    "field.stop_for_healers": ("Stop for healers", "Arrêt pour les soins"),
    "help.options.stop_for_healers": (
        "When the program draws, still stop at each worsening test that a healer's Appel could replace.",
        "Quand le programme tire, s'arrête tout de même à chaque test d'aggravation qu'un Appel de soins pourrait "
        "remplacer.",
    ),
    # Arguments
    "help.resist.harmony": ("Points spent, +1 each: Déva=1,Cérès=1.", "Points dépensés, +1 chacun : Déva=1,Cérès=1."),
    "help.resist.rupture": (
        "Gems spent from the quadrant of the type's season, +2 each: Déva=1.",
        "Gemmes prises au quadrant de la Saison du type, +2 chacune : Déva=1.",
    ),
    "help.expose.harmony": ("Points spent, +1 each: Déva=1.", "Points dépensés, +1 chacun : Déva=1."),
    "help.expose.rupture": (
        "Gems spent from the Summer quadrant, +2 each: Déva=1.",
        "Gemmes prises au quadrant de l'Été, +2 chacune : Déva=1.",
    ),
    "field.consult": ("Offer to spend", "Proposer de dépenser"),
    "alias.field.consult": ("", "consulter"),
    "help.field.consult": (
        "Ask each player what they spend, before the draw.",
        "Demande à chaque joueur ce qu'il dépense, avant le tirage.",
    ),
    "field.box": ("Box", "Case"),
    "help.field.box": (
        "From 1 at the top. Left out: the first active one.",
        "À partir de 1, en haut. Par défaut : la première active.",
    ),
    "help.spending.box": ("The box whose worsening test to weigh.", "La case dont on pèse le test d'aggravation."),
    "help.spending.who": ("The character who is tested.", "Le personnage testé."),
    "help.spending.intensity": ("With a type: a new aggression.", "Avec un type : une nouvelle agression."),
    "field.also_box": ("Also box", "Autre case"),
    "help.field.also_box": (
        "The other box that a critical success puts into remission.",
        "L'autre case qu'une réussite critique met en rémission.",
    ),
    "field.by": ("By", "Par"),
    "alias.field.by": ("healer", "soigneur|soigneuse|médecin"),
    "help.field.by": ("The healer.", "Le soigneur."),
    "field.total": ("Final total", "Total final"),
    "help.treat.bare_total": (
        "The Appel's total, to which each patient's assets and flaws are added. With no total, it is asked.",
        "Le total de l'Appel, auquel s'ajoutent les Atouts et Défauts de chaque patient. Sans total, il est demandé.",
    ),
    "help.treat.total": (
        "Instead of the bare total: one that already includes the patient's assets and flaws.",
        "À la place du total brut : un total qui compte déjà les Atouts et Défauts du patient.",
    ),
    "help.attend.bare_total": (
        "A standing total for every Appel, to which the patient's assets and flaws are added. With no total, the clock "
        "stops to ask.",
        "Un total permanent pour tous les Appels, auquel s'ajoutent les Atouts et Défauts du patient. Sans total, "
        "l'horloge s'arrête pour le demander.",
    ),
    "help.attend.total": (
        "Instead of the bare total: a standing total to which nothing is added.",
        "À la place du total brut : un total permanent auquel rien ne s'ajoute.",
    ),
    "field.on": ("On", "Actif"),
    "help.field.on": ("No: end it.", "Non : y met fin."),
    "field.quadrant": ("Quadrant", "Quadrant"),
    "alias.field.quadrant": ("season|to", "saison|vers"),
    "field.from": ("From", "Depuis"),
    "alias.field.from": ("", "de"),
    "help.field.from": ("Another quadrant. Left out: the bag.", "Un autre quadrant. Par défaut : le sac."),
    "field.gem": ("Season", "Saison"),
    "field.flaw": ("Flaw", "Défaut"),
    # Cards
    "card.health": ("Health", "Santé"),
    "card.penalty": ("Seasons and spells", "Saisons et sorts"),
    "card.remission": ("remission", "rémission"),
    "card.not_contagious": ("not contagious", "non contagieuse"),
    "card.secret": ("secret", "secret"),
    "card.closed_seasons": ("no Appel or help: {seasons:@value}", "ni Appel ni Aide : {seasons:@value}"),
    "card.attended": ("attended by {by}", "veillé{e} par {by}"),
    "card.attended_with_total": ("attended by {by} (total {total})", "veillé{e} par {by} (total {total})"),
    "card.attended_with_bare_total": (
        "attended by {by} (bare total {total})",
        "veillé{e} par {by} (total brut {total})",
    ),
    "card.attended_in_vain": ("attended by {by}, with no Appel", "veillé{e} par {by}, sans Appel possible"),
    "card.attended_in_part": (
        "attended by {by}, with no Appel for {types:@value}",
        "veillé{e} par {by}, sans Appel pour {types:@value}",
    ),
    "card.isolated": ("isolated", "isolé{e}"),
    "card.unnamed_sequelae": ("{count:#sequela|sequelae} to name", "{count:#séquelle|séquelles} à nommer"),
    "card.quadrants": ("Rupture in the quadrants", "Rupture dans les quadrants"),
    "card.bag": ("Gems in the bag", "Gemmes dans le sac"),
    "card.rupture_in_bag": ("Rupture among them", "Dont Rupture"),
    "unknown_total": ("the Appel", "de l'Appel"),
}
