"""On the page, a secret is kept by a box, marked on the GM's card, and revealed by itself."""

import pytest
from browsing import PHONE, accessible, actions_of, apply, card, command, field, from_menu, open_form, pause
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

PARTY = (
    "ajouter Ada --niveau 3 --pv-max 30",
    "compteur Ada Corruption 3 --secret",
    "infliger Ada ralenti --secret",
    "compteur Menace 2 --secret",
    "modifier Ada --notes traîtresse",
)


def test_the_page_lists_the_secrets_and_reveals_one(table_of, visit):
    _, page, server = table_of("anderia", *PARTY)
    phone = visit(f"{server.address}/?key={server.seat('Ada')}", PHONE)
    expect(card(page, "Ada").locator(".tags li:has([href$=secret])")).to_have_count(2)
    command(page, "révéler Ada")
    expect(page.locator("dialog .menu button")).to_have_text(["Corruption", "Ralenti", "Tout révéler"])
    accessible(page)
    page.click("dialog :text('Ralenti')")
    expect(card(phone, "Ada")).to_contain_text("Ralenti")
    pause(page)
    page.click("#scene .veil")
    page.click("dialog :text('Menace')")
    expect(phone.locator("#stocks")).to_contain_text("Menace 2")
    assert "Corruption" not in phone.content()
    expect(card(page, "Ada").locator(".tags li:has([href$=secret])")).to_have_count(1)


def test_a_counter_and_an_effect_can_be_secret_from_their_forms(table_of, visit):
    campaign, page, server = table_of("anderia", *PARTY)
    phone = visit(f"{server.address}/?key={server.seat('Ada')}", PHONE)
    for name, is_ticked in (("Corruption", False), ("Dette", True)):
        open_form(page, "count")
        page.check("dialog [data-targets] [value=Ada]")
        field(page, "name").fill(name)
        field(page, "to").fill("5")
        field(page, "secret").set_checked(is_ticked)
        apply(page)
        pause(page)
    card(page, "Ada").locator("[data-do=give]").click()
    page.fill("dialog [name=search]", "Charme")
    page.check("dialog [name=secret]")
    apply(page)
    command(page, "dégâts Ada 1")
    expect(card(phone, "Ada")).to_contain_text("29/30")
    assert campaign.status()["characters"]["Ada"]["counters"] == {"Corruption": 5, "Dette": 5}
    told = phone.content() + server.gm.get("/api/share").text
    assert [word for word in ("Corruption", "Dette", "Charme") if word in told] == []


def test_the_chronicle_starts_on_the_players(table_of):
    _, page, _ = table_of("anderia", *PARTY, "ajouter Bo --niveau 3 --pv-max 30", "dégâts tous 7")
    from_menu(page, "export")
    with page.expect_download() as download:
        page.get_by_role("button", name="Markdown").click()
    text = download.value.path().read_text("utf-8")
    assert text.count("30 → 23") == 2
    assert [word for word in ("traîtresse", "Corruption", "Menace", "alenti") if word in text] == []


def test_a_blow_of_the_hit_bar_can_be_secret_and_the_next_is_not(table_of, visit):
    campaign, page, server = table_of("vitality", "ajouter Ada --niveau 3 --vitalité-max 30 --con 12")
    phone = visit(f"{server.address}/?key={server.seat('Ada')}", PHONE)
    for amount, is_secret, left in (("7", True, "23/30"), ("2", False, "21/30")):
        card(page, "Ada").locator(".gauge").first.click()
        assert page.locator(".hit").bounding_box()["height"] < 50, "the bar has wrapped"
        if is_secret:
            page.check(".hit form:visible [data-name=secret]")
        page.fill(".hit form:visible [data-name=amount]", amount)
        page.keyboard.press("Enter")
        expect(card(page, "Ada")).to_contain_text(left)
        assert actions_of(campaign)[-1].get("secret", False) is is_secret
        pause(page)
    expect(phone.locator("#journal")).to_contain_text("2")
    assert "7" not in phone.inner_text("#journal")
