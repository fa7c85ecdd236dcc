"""Evenings in a real Chromium, found on PATH or in VEILLEUR_CHROMIUM."""

import re

import pytest
from browsing import (
    LAPTOP,
    PHONE,
    accessible,
    apply,
    card,
    command,
    cut_names,
    field,
    from_menu,
    open_form,
    pause,
    roll,
)
from inside import session_of
from playwright.sync_api import expect

from veilleur import Campaign
from veilleur.rulesets import load_ruleset


@pytest.mark.slow
@pytest.mark.both_editions
def test_an_evening_of_vitality_from_creation_to_the_last_undo(new_table):
    _, page = new_table("vitality")
    page.click("nav [data-form=add]")
    for name, value in {"name": "Maëlle", "level": "5", "max_vitality": "40", "con": "14", "fortitude": "6"}.items():
        field(page, name).fill(value)
    apply(page)
    command(page, "ajouter Gobelin --con 12 --vitalité-max 15 --nombre 3")
    expect(page.locator(".row")).to_have_count(3)
    card(page, "Maëlle").locator(".gauge").first.click()
    page.keyboard.press("Alt+Digit3")
    # On AZERTY the key under "2" types é.
    page.locator("body").dispatch_event("keydown", {"key": "é", "code": "Digit2", "bubbles": True})
    expect(page.locator("#reading")).to_contain_text("Dégâts · Maëlle, Gobelin 2 · 2")
    page.keyboard.press("Enter")
    expect(card(page, "Gobelin 2")).to_contain_text("13/15")
    expect(page.locator("#announcer")).to_contain_text("Maëlle subit 2")
    page.fill("#command", "dégâts mae")
    expect(page.get_by_role("option", name="Maëlle")).to_be_visible()
    page.keyboard.press("Control+z")  # in a text field it is the field's own
    page.fill("#command", "dégâts maelle 52")
    expect(page.locator("#reading")).to_contain_text(re.compile(r"Risque de mort\s: Maëlle\s: 15\s%"))
    command(page, "dégâts maelle 52 --jets 12")
    expect(card(page, "Maëlle").locator("button.risk")).to_contain_text(re.compile(r"50\s%"))
    page.locator("#journal summary").first.click()
    expect(page.locator("#journal details[open]")).to_contain_text("1d20 (12), Vigueur +6 = 18 contre 10")
    page.hover("[data-key=hour] button")
    expect(page.locator("#jump-hour")).to_contain_text(re.compile(r"jet contre la mort.*20\s%", re.S))
    open_form(page, "heal")
    page.check("dialog [value=Maëlle]")
    field(page, "amount").fill("1d8")
    page.click("[data-do=compare]")
    expect(page.locator("figure .headline")).to_have_text([re.compile(r"^50\s%"), re.compile(r"^0\s%")])
    accessible(page)
    page.keyboard.press("Escape")
    page.locator("main").focus()
    page.keyboard.press("Control+z")
    expect(card(page, "Maëlle")).to_contain_text("38/40")
    page.keyboard.press("Control+Shift+Z")
    expect(card(page, "Maëlle")).to_contain_text("Mourant")
    for _ in range(4):
        page.click("[data-do=undo]")
        pause(page)
    expect(page.get_by_text("Le camp est vide.")).to_be_visible()
    page.click(".brand")
    page.get_by_text("Renommer").click()
    page.fill("[data-send=rename] input", "Vendredi")
    page.press("[data-send=rename] input", "Enter")
    expect(page.get_by_role("heading", name="Vendredi")).to_be_visible()
    accessible(page)


@pytest.mark.slow
def test_an_evening_of_espri_with_gems_and_harmony(new_table):
    _, page = new_table("espri", own_dice=True)
    command(page, "ajouter Cérès --saison automne --hiver 2 --printemps 2 --été 1 --automne 3 --genre féminin")
    card(page, "Cérès").locator("[data-form=edit]").click()
    field(page, "harmony").fill("1")
    page.click("dialog [data-do=add-row]")
    field(page, "type").select_option("trauma")
    field(page, "intensity").fill("2")
    apply(page)
    page.click(".world button")
    field(page, "quadrants").locator("[data-name=winter]").fill("2")
    apply(page)
    expect(page.locator(".tokens li").first).to_have_text("Hiver2")
    card(page, "Cérès").click()
    page.fill(".hit [data-name=intensity]", "3")
    page.keyboard.press("Enter")
    page.get_by_role("button", name=re.compile("^Rien")).click()
    page.wait_for_timeout(550)  # a click that came sooner would pass for a double click
    accessible(page)
    for gem in ("Été", "Automne", "Temps"):
        page.locator(".bag").get_by_role("button", name=gem, exact=True).click()
    expect(card(page, "Cérès")).to_contain_text("Meurtrie")
    page.click("[data-key=day] button")
    expect(page.locator("#warning")).to_contain_text("Cérès risque de mourir")
    page.wait_for_timeout(550)
    page.click("[data-key=day] button")
    expect(page.locator(".ways")).to_be_visible()
    accessible(page)
    page.get_by_role("button", name=re.compile("^Harmonie 1, Rupture 2")).click()
    page.get_by_role("button", name="Arrêter l'horloge ici").click()
    expect(page.locator("#clock")).to_contain_text("Jour 2")
    expect(card(page, "Cérès")).to_contain_text("maintenant")


@pytest.mark.slow
@pytest.mark.both_editions
def test_an_evening_of_anderia_with_an_import_house_rules_and_a_preset(new_table):
    _, page = new_table("anderia")
    page.click(".empty-camp [data-panel=import]")
    page.fill("dialog textarea", "Nom;Niveau;PV;CON\nAldric;3;24;14")
    expect(page.locator("dialog .problem")).to_contain_text("Ligne 2, colonne D (CON)")
    page.set_input_files(
        "dialog [type=file]",
        {"name": "g.csv", "mimeType": "text/csv", "buffer": "Nom;Niveau;PV;CON\nCôme;3;24;2".encode("cp1252")},
    )
    expect(page.locator("dialog table")).to_contain_text("Côme")
    apply(page)
    from_menu(page, "options")
    page.locator("dialog .entry [type=number]").first.fill("2")
    expect(page.locator("[data-explains] tr").nth(1)).to_contain_text("2 ou moins")
    apply(page)
    open_form(page, "afflict")
    field(page, "condition").select_option("stunned")
    field(page, "for").fill("2 tours")
    page.get_by_text("Garder comme modèle").click()
    page.fill("dialog [name=preset]", "Massue")
    page.click("[data-do=keep]")
    card(page, "Côme").click()
    page.click("#presets button")
    expect(card(page, "Côme")).to_contain_text("Étourdi 2 tours")
    card(page, "Côme").click()
    page.check(".hit [data-name=temporary]")
    page.fill(".hit form:visible [data-name=amount]", "5")
    page.keyboard.press("Enter")
    expect(card(page, "Côme")).to_contain_text("Dégâts temporaires 5")
    page.click("[data-key=next] button")
    expect(card(page, "Côme")).not_to_contain_text("Étourdi")
    from_menu(page, "export")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "Côme;3;24" in download.value.path().read_text("utf-8")


@pytest.mark.slow
def test_a_night_of_reve_on_the_grid_and_as_planned(new_table):
    _, page = new_table("reve")
    for name in ("Héléna", "Béol"):
        command(page, f"ajouter {name} --volonté 15 --vigilance 0 --endurance 24")
    command(page, "attendre jusqu'à lyre")
    open_form(page, "night")
    page.get_by_label("Héléna, Lyre").check()
    page.get_by_label("Béol, Poisson Acrobate").check()
    expect(page.locator("dialog .reading")).to_contain_text("à chaque heure")
    page.get_by_label("Héléna, Serpent").check()
    apply(page)
    expect(page.locator("#clock b")).to_have_text("Araignée")
    expect(page.locator(".strips [role=img]").first).to_have_attribute(
        "aria-label", re.compile("de garde, Lyre → Poisson")
    )
    open_form(page, "plan")
    page.click("dialog .primary")
    expect(page.locator(".best")).to_be_visible()
    accessible(page)
    page.locator(".best button").click()
    expect(page.locator("#clock b")).to_have_text("Vaisseau")


def test_a_player_rolls_from_a_phone_across_a_restart(serve, visit, maelle):
    maelle.do("damage", amount=54, rolls=[12])
    maelle.configure(dice="table", player_odds=True)
    server = serve(maelle.path, "--lang", "fr", "serve")
    gm = visit(server.link)
    gm.click("[data-panel=players]")
    gm.click("[data-do=link][value=Maëlle]")
    expect(gm.locator(".code svg")).to_be_visible()
    accessible(gm)
    phone = visit(server.address + gm.get_attribute(".seats a", "href"), PHONE)
    gm.keyboard.press("Escape")
    command(gm, "attendre 3h --prudent=non")
    roll(phone, 9)
    accessible(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    phone.fill(".question [name=roll]", "1")
    maelle.configure(title="Renamed")  # a push must not wipe what is being typed
    expect(phone.locator("#title")).to_contain_text("Renamed")
    server.stop(kill=True)
    expect(phone.locator("#alert")).to_contain_text("injoignable")
    server.start()
    expect(phone.locator("#alert")).to_be_empty()
    phone.type(".question [name=roll]", "8")
    expect(phone.locator(".question [name=roll]")).to_have_value("18")
    phone.click(".question .primary")
    expect(card(gm, "Maëlle")).to_contain_text("Stabilisée")
    phone.click("[data-panel=odds]")
    expect(phone.locator("figure")).to_be_visible()
    gm.click("[data-panel=players]")
    gm.click("[data-do=revoke]")
    expect(phone.get_by_text("révoquée")).to_be_visible()
    accessible(phone)


def test_a_character_named_script_stays_text_everywhere(serve, visit, maelle):
    name = "<script>alert(1)</script>\"'><img src=x>"
    maelle.add(name, con=10, max_vitality=9)
    maelle.do("define", name=name, step="damage 1")
    server = serve(maelle.path)
    gm, phone, screen = (
        visit(server.link),
        *(visit(f"{server.address}/?key={server.seat(who)}") for who in (name, None)),
    )
    card(gm, name).click()
    gm.click("#presets button")
    expect(card(phone, name)).to_contain_text("8/9")
    card(gm, name).locator("[data-panel=odds]").click()
    expect(gm.locator("figure")).to_contain_text(name)
    expect(screen.locator("#others")).to_contain_text(name)
    accessible(screen)
    assert [page.locator("body :is(script, img)").count() for page in (gm, phone, screen)] == [0, 0, 0]


@pytest.mark.slow
def test_six_characters_fit_a_laptop_and_every_screen_is_accessible(serve, visit, sample, game, tmp_path):
    with sample(game, tmp_path / "c.veilleur") as campaign:
        heroes = session_of(campaign).service.snapshot().party.characters
        sheet = (
            session_of(campaign)
            .reader()
            .values.written_fields(
                load_ruleset(game).character_params(),
                load_ruleset(game).values(heroes[0], session_of(campaign).service.snapshot().party.options),
            )
        )
        for foe in (hero for hero in heroes if hero.foe):
            campaign.do("remove", foe.name)
        if campaign.status()["world"]["round"]:
            campaign.do("end_fight")
        while (count := len(campaign.status()["characters"])) < 6:
            campaign.add(f"Twin {count}", **sheet)
    server = serve(tmp_path / "c.veilleur", "--lang", "fr", "serve")
    page = visit(server.link)
    expect(page.locator("button.risk").first).to_be_visible()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        accessible(page)
    overflows = "e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1"
    assert [part for part in ("html", "main", ".bar") if page.eval_on_selector(part, overflows)] == []
    page.emulate_media(color_scheme="light")
    dialogs = ["nav [data-form=add]", "[data-form=options]", ".card [data-form=edit]"]
    panel = {"espri": "export", "reve": "settings", "vitality": "journal"}.get(game, "import")
    for button in (*dialogs, "[data-panel=actions]", f"[data-panel={panel}]"):
        if page.locator(f"#menu {button}").count():
            page.click("#menu summary")
        page.locator(button).first.click()
        expect(page.locator("dialog")).to_be_visible()
        accessible(page)
        assert all(each.bounding_box()["width"] > 50 for each in page.locator("dialog [data-kind=value]:visible").all())
        page.keyboard.press("Escape")
    for action in load_ruleset(game).actions:
        assert f'data-action="{action.name}"' in page.request.get(f"{page.url}form/{action.name}").text()
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_fifth_game_has_a_form_a_card_and_odds(serve, visit, tmp_path):
    with Campaign.create("deathsaves", tmp_path / "c.veilleur") as campaign:
        campaign.import_text("Name,HP\nAda,9")
    page = visit(serve(tmp_path / "c.veilleur").link)
    card(page, "Ada").click()
    page.keyboard.press("Digit9")
    page.keyboard.press("Enter")
    expect(card(page, "Ada").locator("button.risk")).to_contain_text(re.compile(r"41\s%"))


@pytest.fixture
def anderia(serve, visit, tmp_path):
    with Campaign.create("anderia", tmp_path / "c.veilleur") as campaign:
        for name in ("Brune", "Côme"):
            campaign.add(name, level=9, max_hp=90)
        yield campaign, visit(serve(campaign.path, "--lang", "fr", "serve").link)


def test_a_crowd_of_targets_leaves_the_bar_in_place_and_each_number_in_sight(anderia):
    campaign, page = anderia
    campaign.add("Squelette du vieux cimetière oublié", level=1, max_hp=9, count=30)
    expect(page.locator(".row")).to_have_count(30)
    page.click("[data-do=tick-side][value=foes]")
    for size in (LAPTOP, {"width": 1024, "height": 600}):
        page.set_viewport_size(size)
        for part in (".hit form:visible .primary", "[data-do=undo]"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    assert cut_names(page) == []


def test_keys_never_do_more_than_was_meant(anderia):
    campaign, page = anderia
    for key in ("Digit4", "Escape", "Digit7"):
        page.keyboard.press(key)
    card(page, "Brune").locator(".gauge").click()
    page.keyboard.press("Enter")
    expect(card(page, "Brune")).to_contain_text("83/90")
    open_form(page, "damage")
    field(page, "amount").fill("5")
    page.get_by_text("Garder comme modèle").click()
    page.fill("dialog [name=preset]", "Piège")
    page.keyboard.press("Enter")
    expect(page.locator("#presets")).to_have_text("Piège")
    page.fill("#command", "annuler 2")
    page.keyboard.press("Enter")
    expect(page.locator("#alert")).to_contain_text("« 2 » est en trop")
    assert campaign.check() == 4


def test_a_form_can_say_no_and_never_undoes_another_screens_work(anderia):
    campaign, page = anderia
    card(page, "Côme").locator(".gauge").click()
    open_form(page, "supplies")
    field(page, "water").select_option("no")
    apply(page)
    expect(card(page, "Côme").locator(".tags")).to_be_visible()
    card(page, "Côme").locator("[data-form=edit]").click()
    page.check("dialog [value=confused]")
    campaign.apply("afflict côme slowed")
    page.click("dialog .primary")
    expect(page.locator("dialog .problem")).to_contain_text("autre écran")
    assert campaign.status()["characters"]["Côme"]["conditions"] == ["slowed"]
