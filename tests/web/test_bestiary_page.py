"""The bestiary's dialog and its backups, as a GM uses them."""

from pathlib import Path

import pytest
from browsing import accessible, apply, card, field, pause
from playwright.sync_api import expect


def test_the_bestiary_undoes_a_change_and_is_restored_from_the_backups_page(new_table):
    server, page = new_table("anderia")
    table = page.url
    api = table.removeprefix(server.address) + "api"
    for points in (30, 5):
        server.gm.post(f"{api}/import?bestiary=true", content=f"name;level;max hp\nOgre;4;{points}\nGarde;1;8\n")
    server.gm.post(f"{api}/bestiary/prepare", json={"name": "Gué", "creatures": {"Garde": 2}, "ally": True})
    page.click("[data-panel=bestiary]")
    page.click("[data-do=discard][value=Ogre]")
    expect(page.locator("dialog [role=status]")).to_have_text("Jeté : Ogre.")
    assert server.gm.post(f"{api}/bestiary/undo", json={"seen": "Ajouté : Rat."}).status_code == 409
    page.dblclick("[data-do=undo-bestiary]", delay=250)
    expect(page.locator("dialog [role=status]")).to_have_text("Préparé : Gué.")
    expect(page.locator("[data-do=summon][value=Ogre]")).to_be_visible()
    (Path(server.home) / "bestiaries/anderia.bestiary").write_bytes(b"")
    page.goto(f"{table}backups")
    page.get_by_role("button", name="Restaurer le bestiaire").click()
    expect(page.locator(".notice")).to_have_text("Le bestiaire est restauré.")
    assert server.gm.get(f"{api}/bestiary").json()["encounters"][0]["allies"] == ["Garde"]


@pytest.mark.both_editions
def test_the_form_that_adds_offers_the_games_monsters_and_still_adds_a_hero_of_such_a_name(table_of):
    _, page, _ = table_of("fifth")
    page.click("header [data-form=add]")
    field(page, "name").fill("Loup")
    expect(field(page, "foe")).to_be_checked()
    field(page, "max_hp").fill("30")
    expect(page.locator("dialog .namesakes")).to_be_hidden()
    apply(page)
    page.click("header [data-form=add]")
    field(page, "name").fill("2 goul")
    expect(page.locator("[data-do=add-creature]")).to_have_count(1)
    accessible(page)
    pause(page)
    page.click("[data-do=add-creature][value=Goule]")
    expect(card(page, "Goule 2")).to_be_visible()
    page.click("header [data-form=add]")
    field(page, "name").fill("cultiste")
    field(page, "name").press("Enter")
    expect(card(page, "Sectateur")).to_be_visible()
    page.click("[data-panel=bestiary]")
    page.fill("dialog [name=search]", "ghast")
    page.fill("dialog [name=encounter]", "Crypte")
    page.click("[data-do=put-in][value=Blême]")
    expect(page.locator(".difficulty")).to_contain_text("450 PX : au-delà de la difficulté élevée. Budget pour 1 héros")
    expect(page.locator("[data-do=discard][value=Blême]")).to_have_count(0)
