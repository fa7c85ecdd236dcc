"""Starting and stopping the web table."""

import asyncio
import signal
import socket
import webbrowser
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from threading import Thread

import uvicorn

from veilleur.processes.runners import BackgroundRunner
from veilleur.web.keys import gm_key
from veilleur.web.listening import PhoneListeners, listen
from veilleur.web.network import LOOPBACK, Network
from veilleur.web.public_url import read_public_url
from veilleur.web.registry import slug_of
from veilleur.web.routes import application
from veilleur.web.running import noted_as_running, one_start_at_a_time, running_port
from veilleur.web.state import AppState
from veilleur.wording import terminal, web
from veilleur.wording.translator import Translator

_THREADS_WAITING_FOR_ODDS = 24


class _Server(uvicorn.Server):
    """Serves the application, and is the `Program` that its pages can act on."""

    def __init__(self, state: AppState, runner: BackgroundRunner, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            application(state),
            log_level="error",
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
            ws="none",
            lifespan="off",
        )
        super().__init__(config)
        self._state = state
        self._runner = runner
        self._on_ready = on_ready
        self._phones = PhoneListeners(state.network, self._new_protocol, self._connections)

    def _new_protocol(self) -> asyncio.Protocol:
        """Return what uvicorn makes for each connection to its own sockets."""
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return make(config=self.config, server_state=self.server_state, app_state=self.lifespan.state)

    def _connections(self) -> list[asyncio.Transport]:
        return [connection.transport for connection in self.server_state.connections]

    async def let_phones_in(self) -> None:
        await self._phones.open()

    async def shut_phones_out(self) -> None:
        await self._phones.close()

    def cut_proxied_requests(self) -> None:
        for connection in self._connections():
            if connection.get_extra_info("peername") in self._state.proxied_peers:
                connection.abort()

    def quit(self) -> None:
        self.should_exit = True

    def run_on(self, listener: socket.socket) -> None:
        # Windows' default loop closes the listening socket at any error in accepting (cpython#93821), so that one
        # phone that drops off the network would shut the table.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.get_loop().set_default_executor(ThreadPoolExecutor(_THREADS_WAITING_FOR_ODDS))
            runner.run(self.serve([listener]))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._state.network.lan:
            await self._phones.open()
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._runner.close()  # the requests that wait for odds then get their answer at once
        self._state.doorkeeper.close()
        await self._phones.stop_listening()
        await super().shutdown(sockets)


def _link(port: int, key: str) -> str:
    return f"http://{LOOPBACK}:{port}/?key={key}"


def _announce(state: AppState, say: Translator, *, browser: bool) -> None:
    link = _link(state.network.port, state.key)
    print(say("web.serving", link=link))
    if state.network.lan:
        addresses = state.network.addresses()
        print(say("web.lan", addresses=addresses) if addresses else say("web.no_network"))
    if state.network.public:
        print(say("web.public", origin=state.network.origin(), target=state.network.proxy_target()))
    print(say("web.how_to_stop"), flush=True)
    if browser:
        Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _link_of_running_table(key: str, campaign: Path | None) -> str | None:
    """Return the GM's link to a table that is running: any, or with a campaign only one that serves it."""
    port = running_port(key, slug_of(campaign) if campaign else None)
    if port is None:
        return None
    if campaign:
        return _link(port, key)
    return _link(port, key) + "&resume"


def serve(
    served: Path | None,
    samples: Sequence[Path],
    lang: str,
    *,
    port: int | None,
    lan: bool,
    address: str | None,
    public_url: str | None,
    browser: bool,
    new_key: bool,
    lang_was_chosen: bool,
    campaign_was_named: bool,
) -> None:
    """Serve the table until the GM quits. If a running table is all that is asked for, open that one and return."""
    say = Translator(lang, None, None, web.WORDS, terminal.WORDS)
    needs_own_server = port is not None or lan or address or public_url or new_key or samples
    with say.explaining(), ExitStack() as stack:
        public = None if public_url is None else read_public_url(public_url)
        with one_start_at_a_time():
            link = None
            if not needs_own_server:
                link = _link_of_running_table(gm_key(), served if campaign_was_named else None)
            if link is None:
                listener = stack.enter_context(listen(port))
                network = Network(listener.getsockname()[1], lan=lan, chosen=address, public=public)
                key = gm_key(renew=new_key)
                stack.enter_context(noted_as_running(network.port))
        if link:
            print(say("web.already_serving", link=link), flush=True)
            if browser:
                webbrowser.open(link)
            return
        runner = BackgroundRunner()
        state = AppState(served, samples, network, runner=runner, key=key, lang=lang, lang_was_chosen=lang_was_chosen)
        server = _Server(state, runner, lambda: _announce(state, say, browser=browser))
        state.program = server
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it, too, lets us tidy up
        with closing(state.registry), closing(runner), suppress(KeyboardInterrupt):
            server.run_on(listener)
