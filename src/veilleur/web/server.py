"""Starting and stopping the web table."""

import asyncio
import signal
import socket
import sys
import webbrowser
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import uvicorn

from veilleur.web.network import LOOPBACK, Network, listen
from veilleur.web.registry import gm_key
from veilleur.web.routes import application
from veilleur.web.state import WORDS, AppState
from veilleur.wording.translator import Translator

_THREADS_WAITING_FOR_ODDS = 24


class _Server(uvicorn.Server):
    def __init__(self, state: AppState) -> None:
        config = uvicorn.Config(
            application(state),
            log_level="error",
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
            ws="none",
        )
        super().__init__(config)
        self.shared = state

    def run_on(self, listener: socket.socket) -> None:
        # Windows' default loop closes the listening socket at any error in accepting (cpython#93821), so that one
        # phone that drops off the network would shut the table.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.get_loop().set_default_executor(ThreadPoolExecutor(_THREADS_WAITING_FOR_ODDS))
            runner.run(self.serve([listener]))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.shared.runner.close()  # the requests that wait for odds then get their answer at once
        await super().shutdown(sockets)


def serve(
    served: Path | None,
    samples: Sequence[Path],
    lang: str,
    *,
    port: int | None,
    lan: bool,
    address: str | None,
    browser: bool,
    new_key: bool,
    lang_was_chosen: bool,
) -> None:
    """Serve the table until Ctrl+C."""
    say = Translator(lang, None, None, *WORDS)
    with say.explaining(), listen(port, lan=lan) as listener:
        network = Network(listener.getsockname()[1], lan=lan, chosen=address)
        state = AppState(
            served, samples, network, key=gm_key(renew=new_key), lang=lang, lang_was_chosen=lang_was_chosen
        )
        link = f"http://{LOOPBACK}:{network.port}/?key={state.key}"
        print(say("web.serving", link=link))
        if lan:
            addresses = network.addresses()
            print(say("web.lan", addresses=addresses) if addresses else say("web.no_network"))
        print(say("web.how_to_stop"))
        sys.stdout.flush()
        if browser:
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it, too, lets us tidy up
        with closing(state.registry), closing(state.runner), suppress(KeyboardInterrupt):
            _Server(state).run_on(listener)
