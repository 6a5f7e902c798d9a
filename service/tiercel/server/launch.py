"""Running the application under uvicorn."""

import os
import signal
from contextlib import ExitStack
from dataclasses import dataclass
from tempfile import TemporaryDirectory

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from tiercel.config.settings import OperatorSettings
from tiercel.rulebook.library import Library
from tiercel.server.app import create_app
from tiercel.server.connection import GuardedProtocol
from tiercel.server.logs import LOG_CONFIG

# The work budget allows about 20 seconds, and Kubernetes by default 30.
SHUTDOWN_SECONDS = 25
# Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
_KEEP_ALIVE_SECONDS = 75


@dataclass(frozen=True)
class _AppFactory:
    """Pickled for each worker, so that one started later has the same rulesets as the rest."""

    settings: OperatorSettings
    files: dict[str, bytes]
    has_siblings: bool

    def __call__(self) -> ASGIApp:
        return create_app(self.settings, Library(self.files), self.has_siblings)


def serve(settings: OperatorSettings, library: Library, host: str, port: int, workers: int) -> bool:
    """Serve until a signal comes. False means that the service could not start."""
    with ExitStack() as stack:
        if workers > 1:
            # prometheus-client looks for this as each worker imports it.
            folder = stack.enter_context(TemporaryDirectory(prefix="tiercel-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        config = uvicorn.Config(
            _AppFactory(settings, library.files, workers > 1),
            factory=True,
            host=host,
            port=port,
            workers=workers,
            http=GuardedProtocol,
            ws="none",
            lifespan="on",
            log_config=LOG_CONFIG,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_lame_duck=settings.drain_seconds,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            timeout_worker_healthcheck=30,
        )
        if workers > 1:
            Multiprocess(config, sockets=[config.bind_socket()]).run()
            return True
        server = uvicorn.Server(config)
        # uvicorn raises the signal again once it has stopped, which would make a clean exit fail.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        server.run()
        return server.started
