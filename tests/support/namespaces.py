"""Network namespaces, from which no route leads outside.

They have no name, so two runs never meet. Each lasts as long as its processes, and those end with the tests,
even if the tests are killed.
"""

import os
import shlex
import shutil
import subprocess

import pytest

APART = ("unshare", "--user", "--map-root-user", "--net")
_WITH_THE_TESTS = ("setpriv", "--pdeathsig", "KILL")


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need_namespaces():
    if not all(map(shutil.which, ("ip", "ss", "unshare", "nsenter", "setpriv"))):
        lacking("needs iproute2 and util-linux")
    if subprocess.run([*APART, "ip", "link", "add", "type", "veth"], capture_output=True).returncode:
        lacking("this system does not let us make network namespaces")


def without_proxies():
    return {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}


class Namespace:
    """A machine with only its loopback, until `stack` closes. A cable can join it to the one that it is `beside`."""

    def __init__(self, stack, beside=None):
        self.stack, self.entry = stack, ()
        unshare = (*beside.entry, "unshare", "--net") if beside else APART
        holder = self.start(*unshare, "sh", "-c", "echo ready; exec cat", stdin=subprocess.PIPE)
        assert holder.stdout.readline() == "ready\n"
        self.pid = holder.pid
        self.entry = ("nsenter", f"--target={self.pid}", "--user", "--net", "--preserve-credentials")
        self.ip("link set lo up")

    def run(self, *command):
        return subprocess.run([*self.entry, *command], check=True, stdout=subprocess.PIPE, text=True).stdout

    def ip(self, *lines):
        subprocess.run([*self.entry, "ip", "-batch", "-"], input="\n".join(lines), check=True, text=True)

    def start(self, *command, **options):
        words = [*self.entry, *_WITH_THE_TESTS, *command]
        options = {"stdout": subprocess.PIPE, "text": True, "env": without_proxies(), **options}
        process = self.stack.enter_context(subprocess.Popen(words, **options))
        self.stack.callback(process.kill)
        return process

    def launcher(self, program, path):
        """Write a script at `path` that runs a program here, for Playwright to launch."""
        path.write_text(f'#!/bin/sh\nexec {shlex.join([*self.entry, program])} "$@"\n')
        path.chmod(0o700)
        return path
