"""Backing up and restoring from the page, for a sound file, a damaged one and one that is gone."""

import sys
from pathlib import Path

import pytest
from browsing import accessible, card, from_menu, pause, slow_double_click
from playwright.sync_api import expect

from veilleur import Campaign

POSIX_ONLY = pytest.mark.skipif(sys.platform == "win32", reason="only POSIX lets an open file be deleted")


def table_address(server):
    (listed,) = server.gm.get("/api/campaigns").json()["campaigns"]
    return f"/c/{listed['id']}"


def journal_length(path):
    with Campaign.open(path) as campaign:
        return campaign.check()


def test_a_gm_backs_up_restores_and_changes_their_mind(table_of, visit):
    campaign, page, server = table_of("vitality", "add Maëlle --con 14 --max-vitality 40", title="<i>Jeudi</i>")
    phone = visit(f"{server.address}/?key={server.seat('Maëlle')}")
    from_menu(page, "settings")
    page.get_by_role("link", name="Sauvegardes").click()
    expect(page.locator("h1")).to_have_text("Sauvegardes · <i>Jeudi</i>")
    page.wait_for_load_state()
    slow_double_click(page, page.locator("[data-do=back-up]"))
    made = page.locator("li", has_text="Faite par vous")
    expect(made).to_have_count(1)

    campaign.apply("damage maelle 3")
    campaign.apply("damage maelle 4")
    made.get_by_role("button").click()
    expect(page.locator("dialog")).to_contain_text("Cela retire 2 actions")
    page.keyboard.press("Enter")  # a stray key must not confirm
    expect(page.locator("dialog")).to_be_hidden()
    assert campaign.check() == 3

    pause(page)
    made.get_by_role("button").click()
    expect(page.locator("dialog")).to_be_visible()
    slow_double_click(page, page.locator("[data-do=restore]"))
    expect(page.locator(".notice")).to_have_text("La sauvegarde est restaurée.")
    expect(card(phone, "Maëlle")).to_contain_text("40/40")

    page.locator("li", has_text="Juste avant une restauration").get_by_role("button").click()
    expect(page.locator("dialog")).to_contain_text("Cela ne retire aucune action")
    page.click("[data-do=restore]")
    expect(card(phone, "Maëlle")).to_contain_text("33/40")
    page.click("[data-do=check]")
    expect(page.locator(".notice")).to_contain_text("3 actions")
    page.get_by_role("link", name="Retour à la table").click()
    expect(card(page, "Maëlle")).to_contain_text("33/40")


def test_a_table_starts_on_a_damaged_campaign_and_offers_its_backups(serve, visit, maelle, cli):
    maelle.apply("damage maelle 7")
    assert cli("backup -c", maelle.path).status == 0
    maelle.close()
    maelle.path.write_bytes(maelle.path.read_bytes()[:5_000])
    server = serve(None, "--lang", "fr", "serve")
    home = server.gm.get("/campaigns").text
    assert "Restaurer une sauvegarde" in home and "veilleur restaurer" not in home

    page = visit(server.link)
    expect(page.locator("main")).to_contain_text("abîmé")
    page.get_by_role("link", name="Restaurer une sauvegarde").click()
    page.locator("li", has_text="Faite par vous").get_by_role("button").click()
    expect(page.locator("dialog")).to_contain_text("ne peut plus dire combien")
    page.click("[data-do=restore]")
    page.get_by_role("link", name="Retour à la table").click()
    expect(card(page, "Maëlle")).to_contain_text("33/40")


@pytest.mark.parametrize(
    "harm", [pytest.param(Path.unlink, marks=POSIX_ONLY), lambda path: path.write_bytes(b"not a campaign" * 999)]
)
def test_a_file_that_is_lost_during_play_is_restored(serve, maelle, harm):
    backup = maelle.backup()
    maelle.close()
    server = serve(maelle.path)
    table = table_address(server)
    harm(maelle.path)
    assert 'href="backups"' in server.gm.get(f"{table}/").text
    assert backup.name in server.gm.get(f"{table}/backups").text
    assert server.gm.post(f"{table}/backups").status_code == 503
    assert server.gm.post(f"{table}/restore", json={"backup": backup.name, "dropped": None}).is_success
    assert list(server.gm.get("/api/status").json()["characters"]) == ["Maëlle"]


def test_a_restore_that_is_not_what_the_gm_agreed_to_changes_nothing(serve, maelle):
    sound, damaged = maelle.backup(), maelle.backup()
    damaged.write_bytes(damaged.read_bytes()[:5_000])
    (sound.parent / "notes.veilleur").write_text("mine")
    maelle.apply("damage maelle 1")
    maelle.apply("damage maelle 2")
    server = serve(maelle.path)
    table = table_address(server)
    assert "Cannot be read" in server.gm.get(f"{table}/backups").text
    for name, dropped, code in (
        (sound.name, 1, "played_since_asked"),
        (damaged.name, 2, "backup_damaged"),
        (str(maelle.path), 0, "backup_gone"),
        (None, 2, "missing"),
    ):
        assert server.gm.post(f"{table}/restore", json={"backup": name, "dropped": dropped}).json()["code"] == code
    assert journal_length(maelle.path) == 3


def test_the_samples_open_from_the_home_page_and_a_deleted_campaign_comes_back(new_table):
    server, page = new_table("vitality")
    table = table_address(server)
    page.click(".brand")
    page.wait_for_load_state()
    page.get_by_text("Archiver ou supprimer").click()
    with page.expect_navigation():
        page.click("[data-verb=delete]")
    assert server.gm.get(f"{table}/backups").status_code == 404
    page.click("#deleted summary")
    with page.expect_navigation():
        page.click("#deleted button")
    assert table_address(server) == table

    with page.expect_navigation():
        page.click("[data-do=samples]")
    server.gm.post("/samples")
    samples = [each for each in server.gm.get("/api/campaigns").json()["campaigns"] if each["sample"]]
    assert len(samples) == 7
    page.click(f"a[href='/c/{samples[0]['id']}/']")
    expect(card(page, samples[0]["characters"][0])).to_be_visible()
    assert 'href="backups"' not in server.gm.get(f"/c/{samples[0]['id']}/panel/settings").text


@pytest.mark.slow
def test_the_pages_of_backups_and_of_quitting_are_accessible(table_of):
    campaign, page, server = table_of("vitality", "add Maëlle --con 14")
    campaign.backup()
    page.goto(f"{page.url}backups")
    accessible(page)
    page.locator("[data-do=choose-backup]").first.click()
    expect(page.locator("dialog")).to_be_visible()
    accessible(page)
    for path in ("campaigns", "quit"):
        page.goto(f"{server.address}/{path}")
        accessible(page)
