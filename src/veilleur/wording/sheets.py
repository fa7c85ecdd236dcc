"""The words of a sheet that is left short, and the titles under which a form folds a sheet's values away."""

from veilleur.base.errors import Words

WORDS: Words = {
    "event.assumed_for_foe": ("Assumed for {name}: {assumed}.", "Par défaut pour {name} : {assumed}."),
    "error.hero_needs": (
        "the sheet of {name} lacks {keys:@field}. A hero needs that; a foe needs only a name and its points.",
        "il manque à la fiche de {name} : {keys:@field}. Un héros en a besoin ; à un adversaire, un nom et ses points "
        "suffisent.",
    ),
    "error.foe_needs_points": (
        "a foe needs its points; give “{keys:@field}”.",
        "un adversaire a besoin de ses points ; donnez « {keys:@field} ».",
    ),
    "sheet.abilities": ("Abilities", "Caractéristiques"),
    "sheet.protections": ("Protections", "Protections"),
    "sheet.rest": ("The rest of the sheet", "Le reste de la fiche"),
    "sheet.starting_state": ("Starting state", "État de départ"),
    "sheet.state": ("Health in detail", "La santé en détail"),
    "sheet.identity": ("Group, notes and presence", "Groupe, notes et présence"),
}
