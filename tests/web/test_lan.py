"""Phones over a real interface, between two network namespaces that nothing else can reach."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from browsing import find_chromium

pytestmark = pytest.mark.slow

EVENING = Path(__file__).parents[1] / "support/over_a_link.py"
APART = ("unshare", "--user", "--map-root-user", "--net")


def play(evening, campaign):
    if not all(map(shutil.which, ("ip", "ss", "unshare", "nsenter"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs iproute2 and util-linux")
    if subprocess.run([*APART, "ip", "link", "add", "type", "veth"], capture_output=True).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this system does not let us make network namespaces")
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    command = [*APART, sys.executable, EVENING, evening, campaign.path, find_chromium()]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=200)


def test_a_phone_survives_a_cut_link_and_a_new_address(maelle):
    ran = play("with_the_flag", maelle)
    assert ran.stdout == "played to the end\n", ran.stderr


def test_the_gm_lets_a_phone_in_and_shuts_it_out_from_the_page(maelle):
    ran = play("from_the_page", maelle)
    assert ran.stdout == "played to the end\n", ran.stderr
