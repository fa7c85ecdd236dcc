"""Players who act through the JSON API."""

import pytest
from playwright.sync_api import expect

HIT = {"action": "damage", "who": "Ogre", "amount": 4}


def test_a_player_acts_and_proposes_and_the_gm_settles_it(serve, maelle):
    maelle.add("Chouette", con=10, max_vitality=5, level=1)
    maelle.add("Ogre", con=10, max_vitality=30, foe=True)
    server = serve(maelle.path)
    gm, key = server.gm, server.seat("Maëlle")
    player = server.client(key)
    assert player.post("/api/actions", json=HIT).status_code == 403
    assert gm.patch("/api/settings", json={"players_act": "own"}).json()["players_act"] == "own"

    once = {"Idempotency-Key": "once"}
    first, again = (player.post("/api/actions", json=HIT, headers=once).json() for _ in range(2))
    assert first == again and (first["outcome"]["kind"], len(first["proposals"])) == ("proposed", 1)
    assert player.post("/api/proposals/1/accept").status_code == 403
    for body in ({"step": 3}, {"step": {"amount": "x"}}, {"step": {"amount": 1}, "command": "damage 1"}):
        assert gm.post("/api/proposals/1/accept", json=body).status_code == 400
    for _ in range(2):
        accepted = gm.post("/api/proposals/1/accept", json={"step": {"amount": 3}}, headers=once).json()
        assert accepted["characters"]["Ogre"]["vitality"] == 27
    assert gm.post("/api/proposals/1/accept").status_code == gm.delete("/api/proposals/1").status_code == 409

    hurt_owl = {"command": "damage chouette 1"}
    assert player.post("/api/commands", json=hurt_owl).json()["outcome"]["kind"] == "proposed"
    assert player.delete("/api/proposals/2").json()["outcome"]["kind"] == "declined"
    assert gm.post("/api/links", json={"with": "Maëlle"}).status_code == 400
    links = gm.post("/api/links", json={"who": "Chouette", "with": "Maëlle"}).json()["links"]
    assert [link["key"] for link in links[:2]] == [key, key]
    assert player.post("/api/commands", json=hurt_owl).json()["outcome"]["kind"] == "played"

    assert gm.post("/api/undo").json()["code"] == "player_acted"
    assert gm.post("/api/undo").json()["characters"]["Chouette"]["vitality"] == 5
    gm.post("/api/links", json={"who": "Chouette", "revoke": True})
    assert player.post("/api/commands", json=hurt_owl).json()["outcome"]["kind"] == "proposed"


@pytest.mark.slow
def test_the_undo_key_first_names_a_players_action_and_the_button_does_not(table_of):
    campaign, page, _ = table_of("anderia", "add Lyra niveau 2 pv 22")
    campaign.configure(players_act="own")
    for amount in (3, 2):
        campaign.as_player("Lyra").apply(f"damage {amount}")
    last = page.locator("#last")
    expect(last).to_contain_text("2 · par Lyra")
    page.keyboard.press("Control+z")
    expect(page.get_by_text("Rien n'a été annulé").first).to_be_visible()
    page.keyboard.press("Control+z")
    expect(last).to_contain_text("3 · par Lyra")
    page.locator("[data-do=undo]").click()
    expect(last).to_contain_text("Ajouter")
