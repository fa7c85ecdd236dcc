"""A GM at the page, whose gestures are counted."""

from collections import Counter

from browsing import card, pause
from playwright.sync_api import expect


class Gm:
    """Counts a click, a key, or a value typed into one field as one gesture."""

    def __init__(self, page):
        self.page, self.gestures, self.part = page, Counter(), ""

    def click(self, target):
        self.gestures[self.part] += 1
        pause(self.page)
        (self.page.locator(target) if isinstance(target, str) else target).click()

    def fill(self, target, text):
        self.gestures[self.part] += 1
        (self.page.locator(target) if isinstance(target, str) else target).fill(text)

    def press(self, *keys):
        for key in keys:
            self.gestures[self.part] += 1
            self.page.keyboard.press(key)

    def confirm(self):
        self.click("dialog .dialog-foot .primary")
        expect(self.page.locator("dialog")).to_be_hidden()

    def tick(self, *names):
        for name in names:
            self.click(card(self.page, name).locator("h3 span").first)

    def hit(self, amount):
        self.fill(".hit form:not([hidden]) [data-name=amount]", amount)
        self.press("Enter")
        expect(self.page.locator("[name=target]:checked")).to_have_count(0)
        expect(self.page.locator("#last .what")).to_contain_text(amount)

    def next_turn(self):
        expect(self.page.locator("dialog")).to_be_hidden()
        before = self.page.inner_text(".turn b")
        self.page.locator("main").focus()
        self.press("t")
        expect(self.page.locator(".turn b")).not_to_have_text(before)

    def on_to(self, round_, name):
        while f"Round {round_}" not in self.page.inner_text(".turn b") or name not in self.page.inner_text(".turn b"):
            self.next_turn()
