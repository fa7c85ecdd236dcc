"""The words of the bestiary's dialog."""

from veilleur.base.errors import Words

WORDS: Words = {
    "web.name_encounter": ("Give the encounter a name first.", "Donnez d'abord un nom à la rencontre."),
    "web.encounter_prepared": ("Encounter being prepared", "Rencontre en préparation"),
    "web.from_bestiary": ("From the bestiary:", "Du bestiaire :"),
    "web.encounters": ("Encounters", "Rencontres"),
    "web.keep_ticked": ("Keep the ticked characters", "Garder les personnages cochés"),
    "web.into_play": ("Into play", "En jeu"),
    "web.into_encounter": ("Into the encounter", "Dans la rencontre"),
    "web.last_change": ("Last change", "Dernier changement"),
    "web.undo_change": ("Undo this change", "Annuler ce changement"),
}
