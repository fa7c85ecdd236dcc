"""A 5E compatible block goes from a PDF to the fight, through the page, in French."""

import pytest
from browsing import actions_of, apply, card, from_menu, pause
from playwright.sync_api import expect

BLOCK = """Anguille des tourbes

Monstruosité de taille G, non alignée

CA 14 Pv 68 (8d10 + 24) Vitesse 9 m
MOD JS
For 19 +4 +4
Int 5 −3 −3

Initiative −1 (9)

Dex 8 Sag 7

MOD JS
−1 −1 −2 −2

MOD JS
Con 16 +3 +6 Cha 7 −2 −2

Résistances froid ; perforants et tranchants d’attaques non magiques Immunités foudre ; À terre,
Empoisonné Sens Perception passive 8 Langues aucune FP 5 (1 800 PX ; BM +3)

Traits
Résistance légendaire (2/jour). La tourbe paie
pour elle.
Actions
Morsure. Corps à corps : +7, allonge 3 m. Touché :
13 (2d8 + 4) dégâts perforants plus 3 (1d6) dégâts
de foudre. Sa proie reçoit l’état Agrippé.
Décharge (recharge 5–6). JS Constitution :
DD 14, tout nageur. Échec : 14 (4d6) dégâts de fou-
dre. Réussite : demi-dégâts."""


@pytest.mark.slow
def test_a_pasted_block_is_played_from_its_buttons(table_of):
    campaign, page, _ = table_of("fifth", "ajouter Bo --pv-max 90")
    from_menu(page, "import")
    page.fill("dialog textarea", "Vouivre\nNC 2\nDEF 15 PV 22")
    expect(page.locator("dialog")).to_contain_text("écrit pour un autre jeu")
    page.fill("dialog textarea", BLOCK)
    expect(page.locator("dialog .result")).to_contain_text("d’attaques non magiques")
    apply(page)
    for shown in ("68/68", "d’attaques non magiques", "Résistance légendaire", "Décharge"):
        expect(card(page, "Anguille des tourbes")).to_contain_text(shown)

    campaign.apply({"action": "start_fight", "initiative": {"Anguille": 20, "Bo": 5}})
    attacks = page.locator("#hand .attacks")
    expect(page.locator("#hand h2")).to_have_text("Anguille des tourbes")
    pause(page)
    card(page, "Bo").locator("h3 label").click()
    attacks.get_by_role("button", name="4d6").click()
    expect(card(page, "Anguille des tourbes")).to_contain_text("Décharge 0/1")
    page.keyboard.press("Enter")
    expect(page.locator("#last")).to_contain_text("4d6")
    shock = {"amount": "4d6", "type": "lightning", "save": "con", "dc": 14}
    assert actions_of(campaign)[-1].items() >= {"action": "damage", "who": ["Bo"], **shock}.items()

    pause(page)
    card(page, "Bo").locator("h3 input").check()
    attacks.get_by_role("button", name="Agrippé").click()
    apply(page)
    expect(card(page, "Bo")).to_contain_text("grippé")
