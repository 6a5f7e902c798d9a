"""Running the application under uvicorn."""

import logging
import os
import signal
from contextlib import ExitStack
from functools import partial
from multiprocessing import parent_process
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from tiercel.config.settings import OperatorSettings
from tiercel.rulebook.library import Library
from tiercel.server.app import create_app
from tiercel.server.connection.protocol import GuardedProtocol
from tiercel.server.logs import LOG_CONFIG
from tiercel.server.memory import keep_worker_small

_log = logging.getLogger("tiercel.web")


def _worker_app(settings: OperatorSettings, files: dict[str, bytes], workers: int) -> ASGIApp:
    """Its arguments are pickled, so that a worker started later has the rulesets of the rest."""
    keep_worker_small()
    if parent := parent_process():
        Thread(target=_stop_after, args=(parent,), daemon=True).start()
    try:
        return create_app(settings, Library(files), has_siblings=workers > 1)
    except Exception:
        # After any other exit, the parent would start the worker again, for ever.
        _log.exception("A worker could not start.")
        raise SystemExit(STARTUP_FAILURE) from None


def _stop_after(parent: BaseProcess) -> None:
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def serve(settings: OperatorSettings, library: Library, host: str, port: int, workers: int) -> bool:
    """Serve until a signal comes. False means that the service could not start."""
    with ExitStack() as stack:
        if workers > 1:
            # prometheus-client looks for this as each worker imports it.
            folder = stack.enter_context(TemporaryDirectory(prefix="tiercel-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        protocol: Any = partial(GuardedProtocol, client_timeout=settings.client_timeout_seconds)
        config = uvicorn.Config(
            partial(_worker_app, settings, library.files, workers),
            factory=True,
            host=host,
            port=port,
            workers=workers,
            http=protocol,
            ws="none",
            lifespan="on",
            log_config=LOG_CONFIG,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_keep_alive=settings.keep_alive_seconds,
            timeout_lame_duck=settings.drain_seconds,
            timeout_graceful_shutdown=settings.shutdown_seconds,
            timeout_worker_healthcheck=30,
        )
        if workers > 1:
            parent = Multiprocess(config, sockets=[config.bind_socket()])
            parent.run()
            return all(worker.exitcode != STARTUP_FAILURE for worker in parent.processes)
        server = uvicorn.Server(config)
        # uvicorn raises the signal again once it has stopped, which would make a clean exit fail.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        server.run()
        return server.started
