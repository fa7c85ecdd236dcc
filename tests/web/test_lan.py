"""Phones over a real interface, between two network namespaces that nothing else can reach."""

import subprocess
import sys
from pathlib import Path

import pytest
from browsing import find_chromium
from namespaces import APART, need_namespaces, without_proxies

pytestmark = pytest.mark.slow

EVENING = Path(__file__).parents[1] / "support/over_a_link.py"


def play(evening, campaign):
    need_namespaces()
    command = [*APART, sys.executable, EVENING, evening, campaign.path, find_chromium()]
    return subprocess.run(command, capture_output=True, text=True, env=without_proxies(), timeout=200)


def test_a_phone_survives_a_cut_link_and_a_new_address(maelle):
    ran = play("with_the_flag", maelle)
    assert ran.stdout == "played to the end\n", ran.stderr


def test_the_gm_lets_a_phone_in_and_shuts_it_out_from_the_page(maelle):
    ran = play("from_the_page", maelle)
    assert ran.stdout == "played to the end\n", ran.stderr
