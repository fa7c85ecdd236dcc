"""Other systems' ways, imitated on this one."""

import errno
import locale
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from veilleur import InvalidInput
from veilleur.cli import dispatch
from veilleur.web import listening, network
from veilleur.wording.translator import choose_language

ROOT = Path(__file__).parents[1]


@pytest.fixture
def no_language(monkeypatch):
    for name in ("VEILLEUR_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def test_a_locale_that_python_does_not_know_stops_nothing(no_language, monkeypatch):
    def unknown():
        raise ValueError("unknown locale: en_150")

    monkeypatch.setattr(locale, "getlocale", unknown)
    assert choose_language() == "en"


@pytest.mark.parametrize(
    ("language", "lang", "chosen"), [("de:fr:en", "en_US.UTF-8", "fr"), ("en", "fr_FR", "en"), ("de", "fr_BE", "fr")]
)
def test_language_comes_before_lang(no_language, monkeypatch, language, lang, chosen):
    monkeypatch.setenv("LANGUAGE", language)
    monkeypatch.setenv("LANG", lang)
    assert choose_language() == chosen


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_piped_commands_keep_their_accents_whatever_the_console_says(maelle, encoding):
    command = [sys.executable, "-m", "veilleur", "-c", maelle.path, "shell"]
    typed = "add Héléna --con 10 --max-vitality 5\r\n".encode(encoding)
    subprocess.run(
        command, input=typed, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True, capture_output=True
    )
    assert "Héléna" in maelle.status()["characters"]


def test_windows_way_of_reporting_a_closed_pipe_is_no_fault(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert dispatch._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not dispatch._is_closed_pipe(OSError(errno.ENOSPC, "No space left"))


def test_a_port_that_another_table_has_on_loopback_is_never_shared():
    with socket.create_server(("127.0.0.1", 0)) as first, pytest.raises(InvalidInput) as refusal:
        listening.listen(first.getsockname()[1])
    assert refusal.value.code == "port_taken"


def test_the_links_follow_the_chosen_address_and_a_change_of_address(monkeypatch):
    addresses = ["192.168.1.9", "10.8.0.2"]
    monkeypatch.setattr(network, "lan_addresses", lambda: addresses)
    ours = network.Network(8470, lan=True, chosen="10.8.0.2")
    assert ours.origin() == "http://10.8.0.2:8470"
    addresses[:] = ["192.168.1.23"]
    assert ours.origin() == "http://192.168.1.23:8470"
    assert ours.is_own_host("192.168.1.23:8470") and not ours.is_own_host("192.168.1.9:8470")


@pytest.mark.parametrize("page", ["README.md", "docs/first-evening.md", "docs/first-evening.fr.md"])
def test_the_way_to_install_works_in_windows_own_powershell(page):
    blocks = (ROOT / page).read_text("utf-8").split("```powershell")[1:]
    assert blocks
    for block in blocks:
        commands = block.partition("```")[0]
        assert "&&" not in commands and "activate" not in commands
