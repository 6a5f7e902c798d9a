"""Running the application under uvicorn."""

import os
import signal
from contextlib import ExitStack
from functools import partial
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


def _worker_app(settings: OperatorSettings, files: dict[str, bytes], workers: int) -> ASGIApp:
    """Its arguments are pickled, so that a worker started later has the rulesets of the rest."""
    return create_app(settings, Library(files), has_siblings=workers > 1)


def serve(settings: OperatorSettings, library: Library, host: str, port: int, workers: int) -> bool:
    """Serve until a signal comes. False means that the service could not start."""
    with ExitStack() as stack:
        if workers > 1:
            # prometheus-client looks for this as each worker imports it.
            folder = stack.enter_context(TemporaryDirectory(prefix="tiercel-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        config = uvicorn.Config(
            partial(_worker_app, settings, library.files, workers),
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
