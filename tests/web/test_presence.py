"""Who is there, as the GM's page shows it in both editions."""

import pytest
from playwright.sync_api import expect


@pytest.mark.both_editions
def test_the_open_panel_follows_who_comes_and_goes_and_keeps_what_is_unfolded_or_chosen(table_of, visit):
    _, gm, server = table_of("simple", "add Maëlle --hp 20", "add Bram --hp 20", "add Hibou --hp 2")
    key, _ = server.seat("Maëlle"), server.seat("Bram")
    gm.click("nav > [data-panel=players]")
    maelle, bram = (gm.locator(f".seats [data-key={name}]") for name in ("Maëlle", "Bram"))
    expect(maelle).to_contain_text("Hors ligne")
    bram.locator("summary").click()
    bram.locator("select").select_option("Hibou")

    phone = visit(f"{server.address}/p/{key}/")
    expect(maelle).to_contain_text("En ligne")
    expect(bram).to_contain_text("Hors ligne")
    phone.close()
    expect(maelle).to_contain_text("Hors ligne")
    expect(bram.locator(".code")).to_be_in_viewport(ratio=0.99)
    expect(bram.locator("select")).to_have_value("Hibou")
    expect(gm.locator("#presence button")).to_be_hidden()  # no phone is let in
