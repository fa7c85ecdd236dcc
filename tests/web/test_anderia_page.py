"""Anderia's named diseases and pasted stat blocks go through the page, in French."""

from browsing import apply, card, field, from_menu, open_form, pause
from playwright.sync_api import expect

BLOCK = "Vouivre\nNC 2\nFOR +3 DEX +1 CON +2 INT -1 SAG +0 CHA -2\nDEF 15 PV 22 (RD 3) Init 13"


def test_a_pasted_block_catches_a_disease_which_its_tag_then_cures(table_of):
    campaign, page, _ = table_of("anderia", "ajouter Bo --niveau 3 --pv-max 20")
    from_menu(page, "import")
    page.fill("dialog textarea", BLOCK)
    expect(page.locator("dialog .result")).to_contain_text("RD 3")
    apply(page)
    expect(card(page, "Vouivre")).to_contain_text("22/22")

    campaign.apply("infecter Vouivre 1 --maladie gale")
    expect(card(page, "Vouivre")).to_contain_text("Gale")
    pause(page)
    card(page, "Vouivre").locator(".gauge").first.click()
    open_form(page, "infect")
    field(page, "damage").fill("1d6")
    field(page, "disease").fill("lèpre")
    field(page, "grave").check()
    apply(page)
    expect(card(page, "Vouivre")).to_contain_text("Lèpre (grave) 1d6")
    pause(page)
    card(page, "Vouivre").get_by_role("button", name="Gale").click()
    expect(card(page, "Vouivre")).not_to_contain_text("Gale")
    assert campaign.status()["characters"]["Vouivre"]["diseases"] == ["lèpre"]

    pause(page)
    card(page, "Vouivre").locator("[data-form=edit]").click()
    page.locator("dialog details").evaluate_all("parts => parts.forEach((part) => { part.open = true })")
    page.locator("dialog [data-name=named_diseases] [data-name=grave]").uncheck()
    apply(page)
    expect(card(page, "Vouivre")).to_contain_text("Lèpre 1d6")
