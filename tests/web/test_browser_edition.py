"""What only the browser edition has: its installation, its storage and its tabs."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from browser_edition import Tab, hosting, publish_next_version
from browsing import LAPTOP, accessible, card, command
from playwright.sync_api import expect

from veilleur import Campaign

pytestmark = pytest.mark.slow


@pytest.fixture
def thursday(tmp_path):
    path = tmp_path / "thursday.veilleur"
    with Campaign.create("vitality", path, title="Jeudi", dice="auto") as campaign:
        campaign.add("Maëlle", level=5, max_vitality=40, con=14, fortitude=6)
    return path


def own_table(tab, path):
    table = tab.bring_in(path)
    tab.show(table)
    return table


def test_it_opens_on_a_sample_in_the_browsers_language_and_loads_nothing_from_elsewhere(browser, site):
    with browser.new_context(viewport=LAPTOP, locale="en-GB") as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        tab = Tab(context.new_page(), site)
        expect(tab.frame.locator("h1")).to_contain_text("Sample")
        expect(card(tab.frame, "Aldric").locator("button.risk")).to_contain_text("100", timeout=60_000)
        accessible(tab.frame)
        manifest = context.new_cdp_session(tab.page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site)
        tab.frame.get_by_role("link", name="Start my campaign").click()
        expect(tab.frame.locator("[data-send=create]")).to_be_visible()
        tab.frame.click("[data-do=language]")
        expect(tab.frame.locator("main")).to_contain_text("Des exemples à essayer")
    assert asked and [url for url in asked if not url.startswith(site)] == []


def test_it_works_offline_and_an_update_loses_nothing(browser, built_site, thursday, tmp_path):
    folder = shutil.copytree(built_site, tmp_path / "site")
    with browser.new_context(viewport=LAPTOP, locale="fr") as context:
        with hosting(folder) as site:
            tab = Tab(context.new_page(), site, "campaigns")
            own_table(tab, thursday)
            command(tab.frame, "dégâts maelle 3")
        tab.page.close()
        tab = Tab(context.new_page(), site)
        command(tab.frame, "dégâts maelle 4")
        expect(card(tab.frame, "Maëlle")).to_contain_text("33/40")

        publish_next_version(folder)
        with hosting(folder, port=int(site.split(":")[2].partition("/")[0])):
            tab.page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})")
            with tab.page.expect_navigation(timeout=60_000):
                tab.page.get_by_role("button", name="Mettre à jour").click(timeout=60_000)
            tab.wait()
        expect(card(tab.frame, "Maëlle")).to_contain_text("33/40")
        assert [name.split()[-1] for name in tab.page.evaluate("caches.keys()")] == ["next"]


def test_a_host_that_is_half_updated_gives_a_message_and_no_mixture(browser, built_site, tmp_path):
    folder = shutil.copytree(built_site, tmp_path / "site")
    (folder / "storage.js").write_text("// of another version")
    with hosting(folder) as site, browser.new_context(locale="fr") as context:
        page = context.new_page()
        page.goto(site)
        expect(page.locator("#status")).to_contain_text("n'a pas pu être téléchargé")


def test_a_second_tab_plays_the_same_campaign_and_takes_over(tab, thursday):
    table = own_table(tab, thursday)
    second = Tab(tab.page.context.new_page(), tab.site, table)
    for each in (tab, second, tab, second):
        command(each.frame, "dégâts maelle 1")
    expect(card(tab.frame, "Maëlle")).to_contain_text("36/40")
    tab.page.close()
    second.frame.fill("#command", "dégâts maelle 1")
    second.frame.press("#command", "Enter")
    expect(card(second.frame, "Maëlle")).to_contain_text("35/40", timeout=60_000)


def test_a_tab_in_sight_takes_over_from_one_that_falls_asleep_later(tab, thursday):
    table = own_table(tab, thursday)
    second = Tab(tab.page.context.new_page(), tab.site, table)
    command(second.frame, "dégâts maelle 1")
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Debugger.enable")
    tools.send("Debugger.pause")  # like a tab that a tablet has put to sleep, it keeps its lock
    second.frame.fill("#command", "dégâts maelle 2")
    second.frame.press("#command", "Enter")
    expect(card(second.frame, "Maëlle")).to_contain_text("37/40", timeout=60_000)
    tools.send("Debugger.disable")
    expect(card(tab.frame, "Maëlle")).to_contain_text("37/40", timeout=60_000)


def test_a_database_that_the_system_has_closed_is_opened_again(tab, thursday):
    own_table(tab, thursday)
    (worker,) = (each for each in tab.page.workers if "table_worker" in each.url)
    worker.evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...words) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...words);
      };
    }""")
    command(tab.frame, "dégâts maelle 3")
    tab.page.reload()
    tab.wait()
    expect(card(tab.frame, "Maëlle")).to_contain_text("37/40")


def test_a_tab_whose_folder_is_outdated_cannot_write_over_anothers_work(tab, thursday):
    own_table(tab, thursday)
    # This is what a tab that slept would find on waking: someone else has saved meanwhile.
    tab.page.evaluate("""async () => {
      const { readStored } = await import("./storage.js");
      const { database, saves } = await readStored();
      const transaction = database.transaction("meta", "readwrite");
      transaction.objectStore("meta").put(saves + 1, "saves");
      await new Promise((done) => (transaction.oncomplete = done));
    }""")
    with tab.page.expect_worker(lambda worker: "table_worker" in worker.url):
        tab.frame.fill("#command", "dégâts maelle 1")
        tab.frame.press("#command", "Enter")
    expect(card(tab.frame, "Maëlle")).to_contain_text("39/40", timeout=60_000)


def test_a_full_quota_is_a_plain_message_and_a_copy_can_still_be_taken(browser, site, thursday, tmp_path):
    with browser.new_context(viewport=LAPTOP, locale="fr") as context:
        tab = Tab(context.new_page(), site, "campaigns")
        own_table(tab, thursday)
        tools, origin = context.new_cdp_session(tab.page), "/".join(site.split("/")[:3])
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        tab.page.wait_for_timeout(31_000)  # Chromium remembers for so long how much room there was
        tab.frame.fill("#command", "dégâts maelle 3")
        tab.frame.press("#command", "Enter")
        expect(tab.frame.locator("body")).to_contain_text("n'a plus de place")
        expect(card(tab.frame, "Maëlle")).to_contain_text("40/40")
        tab.frame.click("[data-panel=safety]")
        with tab.page.expect_download() as download:
            tab.frame.get_by_role("link", name="Télécharger une copie").click()
        with Campaign.open(shutil.copy(download.value.path(), tmp_path / "copy.veilleur")) as copy:
            assert (copy.check(), copy.status()["characters"]["Maëlle"]["vitality"]) == (1, 40)
        tab.page.keyboard.press("Escape")
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        command(tab.frame, "dégâts maelle 5")
        expect(card(tab.frame, "Maëlle")).to_contain_text("35/40")


def test_the_gm_is_told_how_safe_it_is_and_is_asked_for_a_copy(tab, thursday, tmp_path):
    own_table(tab, thursday)
    tab.frame.evaluate("localStorage.setItem(`veilleur-uncopied-${document.body.dataset.root}`, 49)")
    command(tab.frame, "dégâts maelle 3")
    expect(tab.frame.locator("#alert")).to_contain_text("n'existe que dans ce navigateur")
    tab.frame.click("[data-panel=safety].primary")
    expect(tab.frame.locator("[data-persisted]:visible")).to_contain_text("peut aussi les effacer")
    with tab.page.expect_download() as download:
        tab.frame.get_by_role("link", name="Télécharger une copie").click()
    expect(tab.frame.locator("[data-uncopied]")).to_have_text("0")
    assert download.value.suggested_filename.endswith(".veilleur")
    with Campaign.open(shutil.copy(download.value.path(), tmp_path / "copy.veilleur")) as copy:
        assert copy.status()["characters"]["Maëlle"]["vitality"] == 37


def test_one_copy_brings_every_campaign_and_the_bestiary_to_another_browser(tab, browser, thursday, tmp_path):
    tab.ask("POST", "api/campaigns", {"title": "Samedi", "ruleset": "espri"})
    table = own_table(tab, thursday)
    tab.ask("POST", f"{table}api/bestiary/keep", {"who": ["Maëlle"]})
    tab.frame.click("[data-panel=safety]")
    with tab.page.expect_download() as download:
        tab.frame.get_by_role("link", name="Télécharger une copie").click()
    copy = shutil.copy(download.value.path(), tmp_path / download.value.suggested_filename)
    with browser.new_context(viewport=LAPTOP, locale="fr") as context:
        other = Tab(context.new_page(), tab.site, "campaigns")
        other.frame.set_input_files("#export-file", copy)
        expect(card(other.frame, "Maëlle")).to_be_visible()
        listed = {each["title"]: each["id"] for each in json.loads(other.ask("GET", "api/campaigns"))["campaigns"]}
        assert listed.keys() == {"Jeudi", "Samedi"}
        assert "Maëlle" in other.ask("GET", f"c/{listed['Jeudi']}/api/export/bestiary").decode()


def test_the_first_visits_sample_can_be_kept_and_a_start_is_not_taken_for_play(browser, site):
    with browser.new_context(viewport=LAPTOP, locale="fr") as context:
        tab = Tab(context.new_page(), site)

        def played():
            return [
                each["modified"]
                for each in json.loads(tab.ask("GET", "api/campaigns"))["campaigns"]
                if not each["sample"]
            ]

        expect(tab.frame.locator("#sample")).to_contain_text("n'est pas conservé")
        command(tab.frame, "noter Zoé arrive.")
        with tab.frame.expect_navigation():
            tab.frame.get_by_role("button", name="Garder cette campagne").click()
        before = played()
        tab.page.wait_for_timeout(1_100)  # the time is given to the second
        tab.page.reload()
        tab.wait()
        expect(tab.frame.locator("#journal")).to_contain_text("Zoé arrive.")
        assert played() == before and len(before) == 1


def test_the_site_has_the_notices_of_all_that_it_holds(built_site):
    texts = {path.name: path.read_text("utf-8") for path in (built_site / "licences").iterdir()}
    assert all(name in texts["NOTICE.txt"] for name in texts.keys() - {"NOTICE.txt"})
    assert "END OF LICENSE" in texts["veilleur-LICENSE-OGL.txt"] and "python-3.14.txt" in texts
    assert "System Reference Document 5.2.1" in texts["veilleur-LICENSE-SRD.txt"]
    # These hold the rights to calamine, zstd, mpdecimal, libffi and expat.
    for holder in ("Johann Tuffe", "Meta Platforms", "Stefan Krah", "Red Hat", "Thai Open Source"):
        assert any(holder in text for text in texts.values()), holder


def test_the_shared_screen_opens_in_a_second_window_and_keeps_the_secrets(tab, thursday):
    own_table(tab, thursday)
    command(tab.frame, "ajouter Assassin --con 12 --secret")
    tab.frame.get_by_role("button", name="Joueurs", exact=True).click()
    expect(tab.frame.locator("dialog")).to_contain_text("rien ne sort de ce navigateur")
    with tab.page.context.expect_page() as opened:
        tab.frame.get_by_role("link", name="Ouvrir l'écran partagé").click()
    screen = opened.value
    tab.frame.click("dialog [data-do=close]")
    command(tab.frame, "attendre 2h")
    expect(screen.locator("#clock")).to_contain_text("10:00")
    assert "Maëlle" in screen.content() and "Assassin" not in screen.content()


def test_every_import_and_export_has_its_libraries(tab, thursday, tmp_path):
    table = tab.bring_in(thursday)
    book = openpyxl.Workbook()
    for row in (["Nom", "Niveau", "Con"], ["Côme", 3, 12]):
        book.active.append(row)
    book.save(tmp_path / "party.xlsx")
    files = [(tmp_path / "party.xlsx").read_bytes()]
    files += [f"Nom;Niveau;Con\rZoé {code};3;12\r".encode(code) for code in ("cp1252", "utf-8", "utf-16")]
    for content in files:
        tab.ask("POST", f"{table}api/import", content)
    names = list(json.loads(tab.ask("GET", f"{table}api/status"))["characters"])
    assert names == ["Maëlle", "Côme", "Zoé cp1252", "Zoé utf-8", "Zoé utf-16"]
    for export in ("campaign", "party?format=csv", "chronicle", "scenario", "sheets"):
        assert "Côme" in tab.ask("GET", f"{table}api/export/{export}").decode()
    tab.ask("POST", f"{table}api/bestiary/keep", {"who": ["Côme"]})
    assert "Côme" in tab.ask("GET", f"{table}api/export/bestiary").decode()
    (tmp_path / "out.xlsx").write_bytes(tab.ask("GET", f"{table}api/export/party?format=xlsx"))
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["A3"].value == "Côme"


def test_an_action_does_not_wait_for_the_odds(tab, thursday):
    table = own_table(tab, thursday)
    command(tab.frame, "modifier maelle state=dying")
    tab.page.evaluate(
        """async (address) => {
          const { askTable } = await import("./client.js");
          const body = JSON.stringify({ who: "Maëlle", for: "30d", samples: 1000000 });
          askTable(address, { method: "POST", body }).then(() => (window.hasOdds = true));
        }""",
        f"table/{table}api/odds",
    )
    command(tab.frame, "noter Pendant ce temps.")
    expect(card(tab.frame, "Maëlle").locator("button.risk")).to_contain_text("%", timeout=60_000)
    assert tab.page.evaluate("window.hasOdds") is None


def test_a_killed_browser_loses_no_confirmed_action(built_site):
    trial = Path(__file__).parents[2] / "scripts/browser_trials.py"
    subprocess.run([sys.executable, trial, built_site, "2"], check=True)
