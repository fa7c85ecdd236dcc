"""The notes and the problems of this game's imports."""

from veilleur import kit
from veilleur.parts.importing.words import WORDS

IMPORT_WORDS: kit.Words = {
    **WORDS,
    "actor.no_vigilance": (
        "there is no Vigilance skill with a level; add it in Foundry.",
        "il manque la compétence Vigilance ou son niveau ; ajoutez-la dans Foundry.",
    ),
    "actor.several_vigilances": (
        "several Vigilance skills have different levels; keep one in Foundry.",
        "plusieurs compétences Vigilance ont des niveaux différents ; n'en gardez qu'une dans Foundry.",
    ),
    "actor.defaults": (
        "{key:@field}: nothing is given, so the default is taken.",
        "{key:@field} : rien d'indiqué, la valeur par défaut est prise.",
    ),
    "actor.vehicle": (
        "a vehicle has no fatigue to track; leave it out of the file.",
        "un véhicule n'a pas de fatigue à suivre ; retirez-le du fichier.",
    ),
    "actor.bodiless": (
        "an entity without a body has no Endurance, and no fatigue to track; leave it out of the file.",
        "une entité non incarnée n'a pas d'Endurance, ni de fatigue à suivre ; retirez-la du fichier.",
    ),
    "actor.will_from_dream": (
        "an entity has no Will: its Dream is taken instead.",
        "une entité n'a pas de Volonté : son Rêve en tient lieu.",
    ),
    "actor.vigilance_from_level": (
        "there is no Vigilance skill: the entity's level is taken instead.",
        "pas de compétence Vigilance : le niveau de l'entité en tient lieu.",
    ),
    "actor.vigilance_assumed": (
        "there is no Vigilance skill: level 0 is taken.",
        "pas de compétence Vigilance : le niveau 0 est pris.",
    ),
    "actor.maxima_as_saved": (
        "a characteristic is missing, so the maxima of life and Endurance are taken as saved: check them.",
        "il manque une caractéristique : les maximums de vie et d'Endurance sont ceux du fichier, à vérifier.",
    ),
    "actor.life_derived": (
        "life {life} out of {most}, a maximum worked out as Foundry does (saved in the file: {saved}).",
        "vie {life} sur {most}, maximum calculé comme dans Foundry (dans le fichier : {saved}).",
    ),
    "actor.fatigue_trimmed": (
        "a fatigue of {fatigue} does not fit on the track: {most} is taken, as in Foundry.",
        "une fatigue de {fatigue} dépasse les cases : elle est ramenée à {most}, comme dans Foundry.",
    ),
    "actor.no_life": (
        "no maximum life is given: only fatigue is tracked, until one is added to the sheet.",
        "aucun maximum de vie n'est indiqué : seule la fatigue est suivie, tant que la fiche n'en a pas.",
    ),
    "actor.entity_has_no_life": (
        "an entity has no life and takes no wounds: its protection and any Endurance that it has lost are not kept.",
        "une entité n'a ni vie ni blessures : sa protection et l'Endurance qu'elle a perdue ne sont pas reprises.",
    ),
    "actor.hurt": (
        "hurt {hurt}, from drink ({drink}) and overload ({load}).",
        "autres malus {hurt}, d'après l'éthylisme ({drink}) et le surencombrement ({load}).",
    ),
    "actor.armour": (
        "armour {armor}, counting {names:and}. Where each piece protects, and its wear, are not kept.",
        "protection {armor}, en comptant {names:and}. La localisation et l'usure ne sont pas reprises.",
    ),
    "actor.armour_mean": (
        "{name} protects by {dice}: its mean, {mean}, is taken.",
        "{name} protège de {dice} : la moyenne, {mean}, est prise.",
    ),
    "actor.bad_protection": (
        "the protection of {name} is neither a whole number nor dice; correct it in Foundry.",
        "la protection de {name} n'est ni un nombre entier ni des dés ; corrigez la fiche dans Foundry.",
    ),
    "actor.bleeding": (
        "a new wound has had no first aid: it bleeds as soon as time passes.",
        "une blessure récente n'a pas reçu de premiers soins : elle saigne dès que le temps passe.",
    ),
    "actor.stun": ("being stunned", "l'état sonné"),
    "actor.ills_not_kept": (
        "not kept: {names:and}. Give them with the action Poison.",
        "non repris : {names:and}. Donnez-les par l'action Empoisonner.",
    ),
    "actor.wounds_not_kept": (
        "not kept, being saved as items: {names:and}. Set these wounds with Edit.",
        "non repris, car enregistrés comme objets : {names:and}. Fixez ces blessures par Modifier.",
    ),
    # A block that is written from an actor.
    "written.characteristics": ("Characteristics: {values}", "Caractéristiques : {values}"),
    "written.taille": ("Size {score}", "Taille {score}"),
    "written.constitution": ("Constitution {score}", "Constitution {score}"),
    "written.force": ("Strength {score}", "Force {score}"),
    "written.agilite": ("Agility {score}", "Agilité {score}"),
    "written.perception": ("Perception {score}", "Perception {score}"),
    "written.vue": ("Sight {score}", "Vue {score}"),
    "written.ouie": ("Hearing {score}", "Ouïe {score}"),
    "written.volonte": ("Will {score}", "Volonté {score}"),
    "written.reve": ("Dream {score}", "Rêve {score}"),
    "written.speed": ("Speed: {speed}", "Vitesse : {speed}"),
    "written.skills": ("Skills: {values}", "Compétences : {values}"),
    "written.thrown": ("{name} (thrown)", "{name} (lancer)"),
    "written.two_handed": ("{name} (two hands)", "{name} (deux mains)"),
    "written.attack": (
        "{name}: {score}, level {level}, init {initiative}, damage {damage}",
        "{name} : {score}, niveau {level}, init {initiative}, +dom {damage}",
    ),
    "written.harmless_attack": (
        "{name}: {score}, level {level}, init {initiative}, damage {damage} (non-lethal)",
        "{name} : {score}, niveau {level}, init {initiative}, +dom {damage} (non mortel)",
    ),
}
