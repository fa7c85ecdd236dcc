"""The notes and the problems of the 3.5 importers."""

from veilleur import kit
from veilleur.parts.importing import words

WORDS: kit.Words = {
    **words.WORDS,
    "import.block_lacks": (
        "“{key:@field}” is missing or cannot be read; paste the whole stat block, or take it out.",
        "« {key:@field} » manque ou est illisible ; collez le profil en entier, ou retirez-le.",
    ),
    "import.line_lacks": (
        "“{key:@field}” cannot be read on line {line}; mend that line, or take the block out.",
        "« {key:@field} » est illisible à la ligne {line} ; corrigez cette ligne, ou retirez ce profil.",
    ),
    "import.columns_differ": (
        "“{key:@field}” has {found:#value|values} for {count:#creature|creatures}; give one for each.",
        "« {key:@field} » a {found:#valeur|valeurs} pour {count:#créature|créatures} ; donnez-en une à chacune.",
    ),
    "import.name_made": (
        "no name was found: it is called “{name}”.",
        "aucun nom n'a été trouvé : la créature s'appelle « {name} ».",
    ),
    "import.names_split": (
        "only spaces part the names: check where they were cut.",
        "seuls des espaces séparent les noms : vérifiez leur découpage.",
    ),
    "import.size_assumed": (
        "no size was found: medium is assumed.",
        "aucune taille n'a été trouvée : la taille moyenne est retenue.",
    ),
    "import.level_assumed": (
        "less than one hit die counts as level 1.",
        "moins d'un dé de vie compte comme un niveau 1.",
    ),
    "import.no_hit_dice": (
        "no hit dice were found: level 1 is assumed, which slows natural healing.",
        "aucun dé de vie n'a été trouvé : le niveau 1 est retenu, ce qui ralentit la guérison naturelle.",
    ),
    "import.first_total": (
        "several totals of hit points are given: the first, {amount}, is taken.",
        "plusieurs totaux de points de vie sont donnés : le premier, {amount}, est retenu.",
    ),
    "import.other_figures": (
        "the hit points on line {line} are taken for another state of this creature, and are not used; if they are "
        "another creature's, paste it apart.",
        "les points de vie de la ligne {line} sont pris pour un autre état de cette créature, et ne sont pas "
        "utilisés ; s'il s'agit d'une autre créature, collez-la à part.",
    ),
    "import.average_assumed": (
        "no hit points were found: the average of the hit dice, {amount}, is taken.",
        "aucun total de points de vie n'a été trouvé : la moyenne des dés de vie, {amount}, est retenue.",
    ),
    "import.no_con": ("Constitution 0 is read as none.", "une Constitution de 0 est lue comme absente."),
    "import.left_to_gm": ("these are left to the GM: {qualities}.", "ceci reste à la charge du MJ : {qualities}."),
    "import.regeneration_assumed": (
        "nothing says what stops its regeneration: fire and acid are assumed.",
        "rien n'indique ce qui arrête sa régénération : le feu et l'acide sont retenus.",
    ),
    "import.regeneration_read": (
        "what stops its regeneration is read from line {line}; all but energy is left to the GM: “{text}”",
        "ce qui arrête sa régénération est lu à la ligne {line} ; hors énergies, c'est au MJ d'y veiller : « {text} »",
    ),
    "import.regeneration_unread": (
        "fire and acid are assumed to stop its regeneration; check that against the paragraph at line {line}.",
        "le feu et l'acide sont censés arrêter sa régénération ; vérifiez-le dans le paragraphe de la ligne {line}.",
    ),
    "import.figures_unread": (
        "these cannot be read, and keep their defaults: {keys:@field}.",
        "ces valeurs sont illisibles, et restent par défaut : {keys:@field}.",
    ),
    "import.qualities_unread": (
        "the special qualities cannot be shared among the columns, and are not read; paste the table with its tabs.",
        "les particularités ne se répartissent pas entre les colonnes, et ne sont pas lues ; collez le tableau avec "
        "ses tabulations.",
    ),
    "import.no_maximum": (
        "no maximum of hit points is stored: the current {amount} is taken.",
        "aucun maximum de points de vie n'est enregistré : la valeur actuelle, {amount}, est retenue.",
    ),
    "import.joins_unhurt": (
        "the actor has {left} of {most} hit points, and joins unhurt.",
        "l'acteur a {left} points de vie sur {most}, et rejoint le groupe indemne.",
    ),
    "import.rows_unparted": (
        "its block keeps every creature's cell on the lines {labels:and}, which could not be told apart.",
        "son bloc garde les cases de toutes les créatures aux lignes {labels:and}, qui n'ont pas pu être séparées.",
    ),
    "actor.items_elsewhere": (
        "its attacks are not in this file; to have them in its block, use Export Data on the actor in Foundry.",
        "ses attaques ne sont pas dans ce fichier ; pour les avoir dans son bloc, exportez l'acteur depuis Foundry.",
    ),
    # A block that is written from an actor.
    "written.pair": ("{first} {second}", "{first} {second}"),
    "written.plus": ("{first} plus {second}", "{first} plus {second}"),
    "written.in_brackets": ("({what})", "({what})"),
    "written.typed": ("{dice} {kind:@value}", "{dice} {kind:@value}"),
    "written.touch": ("touch", "contact"),
    "written.save": ("{save:@field} DC {dc}", "{save:@field} DD {dc}"),
    "written.save_for_half": ("{save:@field} DC {dc} half", "{save:@field} DD {dc} pour moitié"),
    "written.grapple": ("Attack: grapple {bonus}", "Attaque : lutte {bonus}"),
    "written.speed": ("Speed: {values}", "Vitesse : {values}"),
    "written.speed.land": ("{feet} ft. ({metres} m)", "{metres} m ({feet} pieds)"),
    "written.speed.fly": ("fly {feet} ft. ({metres} m)", "vol {metres} m ({feet} pieds)"),
    "written.speed.swim": ("swim {feet} ft. ({metres} m)", "nage {metres} m ({feet} pieds)"),
    "written.speed.climb": ("climb {feet} ft. ({metres} m)", "escalade {metres} m ({feet} pieds)"),
    "written.speed.burrow": ("burrow {feet} ft. ({metres} m)", "creusement {metres} m ({feet} pieds)"),
    "written.senses": ("Senses: {values}", "Sens : {values}"),
    "written.defense": ("Defenses: {values}", "Défenses : {values}"),
    "written.touch_ac": ("touch AC {figure}", "CA de contact {figure}"),
    "written.flat_footed_ac": ("flat-footed {figure}", "pris au dépourvu {figure}"),
    "written.spell_resistance": ("SR {figure}", "RM {figure}"),
    "written.qualities": ("Special qualities: {values}", "Particularités : {values}"),
    "written.feats": ("Feats: {values}", "Dons : {values}"),
    "written.spells": ("Spells: {values}", "Sorts : {values}"),
    "written.skills": ("Skills: {values}", "Compétences : {values}"),
    "written.skill.lis": ("Listen", "Perception auditive"),
    "written.skill.spt": ("Spot", "Détection"),
    "written.skill.hid": ("Hide", "Discrétion"),
    "written.skill.mos": ("Move Silently", "Déplacement silencieux"),
    "written.skill.blf": ("Bluff", "Bluff"),
    "written.skill.clm": ("Climb", "Escalade"),
    "written.skill.coc": ("Concentration", "Concentration"),
    "written.skill.esc": ("Escape Artist", "Évasion"),
    "written.skill.int": ("Intimidate", "Intimidation"),
    "written.skill.jmp": ("Jump", "Saut"),
    "written.skill.sen": ("Sense Motive", "Psychologie"),
    "written.skill.src": ("Search", "Fouille"),
    "written.skill.swm": ("Swim", "Natation"),
    "written.skill.tmb": ("Tumble", "Acrobaties"),
}
