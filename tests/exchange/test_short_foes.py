"""In a spreadsheet too, a foe needs only a name and its points."""

import pytest

from veilleur import Campaign, InvalidInput

POINTS = {
    "anderia": "PV max",
    "d20": "PV max",
    "fifth": "PV max",
    "simple": "PV max",
    "vitality": "Vitalité max",
    "espri": "Automne",
    "reve": "Vie max",
}


@pytest.mark.parametrize(("game", "points"), POINTS.items())
def test_a_list_of_foes_needs_two_columns(game, points):
    campaign = Campaign.create(game, lang="fr")
    preview = campaign.import_text(f"Nom;{points}\nLoup;4\n", foe=True)
    assert list(campaign.status()["characters"]) == ["Loup"]
    assert any("Loup" in note for note in preview.notes) == (game != "simple")  # what is assumed, if anything


def test_a_hero_among_them_still_needs_the_other_columns():
    campaign = Campaign.create("anderia", lang="fr")
    with pytest.raises(InvalidInput, match="Aucune colonne ne donne Niveau"):
        campaign.import_text("Nom;PV max;Adversaire\nLoup;9;oui\nAda;20;non\n")
