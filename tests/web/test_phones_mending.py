"""Phones of the browser edition, when the network, the broker or the GM's tab goes away and comes back."""

import pytest
from browser_edition import Tab
from browsing import LAPTOP, card
from open_table import OpenTable, eventually, is_playing, says
from playwright.sync_api import expect
from small_internet import connections, wait_until

pytestmark = pytest.mark.slow

# From the table's next reply on, all that it sends on that channel is lost.
LOSE_THE_REPLY = """() => {
  const { channel } = peerConnections.findLast((each) => each.connectionState === "connected");
  const send = channel.send.bind(channel);
  let isLost = false;
  channel.send = (message) => {
    isLost ||= String(message).includes('"reply"');
    if (!isLost) send(message);
  };
}"""


def strike_oneself(page, amount):
    page.fill("#pad form:has([value=damage]) [data-name=amount]", str(amount))
    page.click("#pad [data-do=pad][value=damage]")


def has_landed(page, vitality):
    eventually(page.locator("#pad form:has([value=damage]) [data-name=amount]")).to_have_value("")
    eventually(card(page, "Maëlle")).to_contain_text(vitality)
    is_playing(page)


def test_an_action_that_is_sent_over_a_cut_link_lands_once(open_table, device):
    phone = device("away")
    page = open_table.seat("Maëlle", phone).page
    phone.cut()
    strike_oneself(page, 7)
    eventually(page.locator("#unsent")).to_be_visible()
    assert "damage" not in open_table.actions()
    open_table.apply("damage maelle 1")
    phone.mend()
    has_landed(page, "32/40")
    assert open_table.actions().count("damage") == 2


def test_an_action_whose_reply_is_lost_lands_once(open_table, device):
    page = open_table.seat("Maëlle", device("away")).page
    open_table.apply("damage maelle 1")
    expect(card(page, "Maëlle")).to_contain_text("39/40")  # so the stream has had its reply
    open_table.tab.page.evaluate(LOSE_THE_REPLY)
    made = page.evaluate("peerConnections.length")
    strike_oneself(page, 7)
    expect(card(open_table.gm, "Maëlle")).to_contain_text("32/40")
    has_landed(page, "32/40")
    assert page.evaluate("peerConnections.length") > made, "it was to be sent again, on a new channel"
    assert open_table.actions().count("damage") == 2


def test_play_goes_on_without_the_broker_and_phones_join_when_it_is_back(internet, open_table, device):
    page = open_table.seat("Maëlle", device("home")).page
    with internet.broker_down():
        open_table.shows("no_broker")
        late = device("away").visit(open_table.link("Côme"))
        says(late, "no_broker")
        strike_oneself(page, 7)
        has_landed(page, "33/40")
    open_table.shows("ready")
    is_playing(late)


def test_phones_follow_the_table_to_the_tab_that_takes_it_over(internet, device, small_party):
    first = Tab(device("home").page(LAPTOP), internet.site, "campaigns")
    table = OpenTable(first, small_party)
    table.let_phones_in()
    page = table.seat("Maëlle", device("away")).page
    second = Tab(first.page.context.new_page(), internet.site, table.path)

    # Like a tab that a tablet has put to sleep, it keeps its lock, its channels and its socket to the broker.
    tools = first.page.context.new_cdp_session(first.page)
    tools.send("Debugger.enable")
    tools.send("Debugger.pause")
    strike_oneself(page, 7)
    second.frame.fill("#command", "dégâts maelle 1")
    second.frame.press("#command", "Enter")
    has_landed(page, "32/40")
    tools.send("Debugger.disable")
    wait_until(lambda: connections(first.page) == 0, "the tab that lost the table has kept a phone")

    second.page.close()
    strike_oneself(page, 2)
    has_landed(page, "30/40")
    assert table.actions().count("damage") == 3


def test_a_link_outlives_the_evening(internet, device, small_party, tmp_path):
    laptop, phone = device("home"), device("away")
    with laptop.profile(tmp_path / "profile") as browser:
        table = OpenTable(Tab(browser.new_page(), internet.site, "campaigns"), small_party)
        link = table.link("Maëlle")
        table.let_phones_in()
        table.apply("damage maelle 7")
        table.send("phones/out")

    page = phone.visit(link)
    table.tab = Tab(laptop.profile(tmp_path / "profile").new_page(), internet.site, table.path)
    table.shows("shut")
    says(page, "not_open")
    table.let_phones_in()
    eventually(card(page, "Maëlle")).to_contain_text("33/40")
    assert table.link("Maëlle") == link
