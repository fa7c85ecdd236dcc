"""Make the manual's pictures in a real Chromium: the demo, and the first evening as its page tells it."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "benchmarks"))
from harness import VEILLEUR, scratch

IMAGES = Path(__file__).parents[1] / "docs/images"
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

GOBLINS = {"en": "add Goblin count 3 con 12 max-vitality 5", "fr": "ajouter Gobelin nombre 3 con 12 vitalité-max 5"}
FIGHT = (
    "ajouter Gobelin --nombre 4 --niveau 1 --pv-max 9 --défense 13 --initiative 13",
    "initiative --dés auto",
    "effet héros Bénédiction 5r --modifie attaque=1",
    "dégâts gobelin 2 6",
    "infliger gobelin 1 saignement d4",
    "tour-suivant --dés auto",
)
BOG_COUGH = {
    "en": {"name": "Bog cough", "delay": "1d3 days", "every": "1 day"},
    "fr": {"name": "Toux des tourbières", "delay": "1d3 jours", "every": "1 jour"},
}
SCHEMES = {"anderia": "dark", "espri": "dark", "reve": "dark", "fifth": "dark", "simple": "light", "vitality": "light"}
MAELLE = {"name": "Maëlle", "level": "5", "max_vitality": "40", "con": "14", "fortitude": "6"}


def first_evening(page: Page, lang: str) -> None:
    """Play the steps of `docs/first-evening.md`, from the home page."""

    def picture(number: int) -> None:
        page.wait_for_timeout(600)
        page.screenshot(path=IMAGES / f"evening-{number}-{lang}.png")

    def type_and_enter(text: str) -> None:
        page.keyboard.type(text)
        page.keyboard.press("Enter")

    page.fill("[data-send=create] [name=title]", {"en": "Thursday", "fr": "Jeudi"}[lang])
    page.check("[name=dice]")
    picture(1)
    page.click("[name=ruleset][value=vitality]")
    page.wait_for_selector("body:not([inert]) .empty-camp")
    page.click("nav [data-form=add]")
    for name, value in MAELLE.items():
        page.fill(f"dialog [data-name={name}] >> nth=0", value)
    picture(2)
    page.click("dialog .primary")
    page.wait_for_selector(".card")
    page.wait_for_timeout(600)
    page.click("#command")
    type_and_enter(GOBLINS[lang])
    expect(page.locator(".row")).to_have_count(3)
    page.click(".card .gauge")
    type_and_enter("12")
    expect(page.locator(".card")).to_contain_text("28/40")
    page.click(".card .gauge")
    page.keyboard.type("42")
    expect(page.locator("#reading")).to_contain_text("%")
    picture(3)
    page.keyboard.press("Enter")
    page.wait_for_selector(".question")
    picture(4)
    type_and_enter("12")
    expect(page.locator(".card button.risk")).to_contain_text("50")
    page.click(".card button.risk")
    page.wait_for_selector("figure")
    picture(5)
    page.keyboard.press("Escape")
    page.click("[data-key=hour] button")
    expect(page.locator("#clock")).to_contain_text("09:00")
    page.wait_for_timeout(600)
    page.click("[data-key=next] button")
    page.wait_for_selector(".question")
    type_and_enter("18")
    expect(page.locator(".card")).to_contain_text("Stab")
    page.click("[data-do=undo]")
    expect(page.locator(".card")).not_to_contain_text("Stab")
    page.wait_for_timeout(600)
    page.click("[data-do=undo]")
    expect(page.locator("#clock")).to_contain_text("08:00")


def own_ailment(page: Page, lang: str) -> None:
    """Fill in the form of the guide's bog cough."""
    page.set_viewport_size({"width": 1280, "height": 1200})
    page.click("#menu summary")
    page.click("nav [data-form=options]")
    page.click("dialog [data-do=own-ailments]")
    page.click("dialog .own-ailments .primary")
    page.select_option("dialog [data-name=save]", "fortitude")
    for name, value in (BOG_COUGH[lang] | {"dc": "14", "con": "1d2", "successes": "2"}).items():
        page.fill(f"dialog [data-name={name}] >> nth=0", value)
    page.check("dialog [data-name=repeats]")
    page.locator("dialog").screenshot(path=IMAGES / f"ailment-{lang}.png")


for language in GOBLINS:
    command = [*VEILLEUR, "--lang", language, "serve", "--no-browser", "--port", "0"]
    with scratch(), subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as table, sync_playwright() as driver:
        try:
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
            page = browser.new_page(viewport={"width": 1280, "height": 680}, locale=language, color_scheme="light")
            page.goto(next(line.strip() for line in table.stdout if line.startswith("http")))
            first_evening(page, language)
            own_ailment(page, language)
        finally:
            table.terminate()

command = [*VEILLEUR, "--lang", "fr", "demo", "--no-browser", "--port", "0"]
with scratch(), subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo, sync_playwright() as playwright:
    try:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="fr")
        page.goto(next(line.strip() for line in demo.stdout if line.startswith("http")))
        address = page.url.rstrip("/")
        tables = {
            c["ruleset"]: f"{address}/c/{c['id']}/"
            for c in page.request.get(f"{address}/api/campaigns").json()["campaigns"]
        }
        for game, scheme in SCHEMES.items():
            page.emulate_media(color_scheme=scheme)
            page.goto(tables[game])
            page.wait_for_selector("button.risk")
            if game == "fifth":
                page.get_by_text("Goule 1", exact=True).first.click()
                page.wait_for_timeout(600)
            page.screenshot(path=IMAGES / f"{game}.png")

        page.fill("#command", 'odds pipeau 12h --if "secourir pipeau 8" --if "attendre 3h ; soigner pipeau 1d8"')
        page.press("#command", "Enter")
        page.wait_for_selector("figure >> nth=2")
        page.locator("[data-part=remedies] .worked-out").screenshot(path=IMAGES / "advice.png")
        page.locator(".curves").screenshot(path=IMAGES / "odds.png")

        links = page.request.post(f"{page.url}api/links", data={"who": "Pipeau"}).json()["links"]
        page.request.post(f"{page.url}api/commands", data={"command": "attendre 1h --dés table"})
        phone = browser.new_page(viewport={"width": 375, "height": 700}, locale="fr", color_scheme="dark")
        phone.goto(next(link["link"] for link in links if link["link"]))
        phone.wait_for_selector("button.risk")
        phone.screenshot(path=IMAGES / "phone.png")

        for typed in FIGHT:
            reply = page.request.post(f"{tables['anderia']}api/commands", data={"command": typed})
            assert reply.ok, reply.text()
        page.goto(tables["anderia"])
        page.wait_for_selector(".fight button.risk >> nth=1")
        page.screenshot(path=IMAGES / "fight.png")
    finally:
        demo.terminate()
