"""Start, serve until a signal, drain."""

import asyncio
import gc
import os
import signal
from contextlib import AsyncExitStack, suppress

import grpc

from museec_server import monitor, rpc, web
from museec_server.config import Config
from museec_server.listening import listen_grpc, listen_http
from museec_server.logs import log
from museec_server.service import Service


async def serve(
    config: Config,
    listen: str,
    credentials: grpc.ServerCredentials | None,
    monitor_address: str | None,
    http_address: str | None,
    grace: float,
) -> None:
    # A signal cancels the step under way: the start, the serving, or, if repeated, the drain.
    main = asyncio.current_task()
    assert main
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, main.cancel)

    service, health, accepting = Service(config), rpc.Health(), False
    pool, server = service.pool, rpc.make_server(service, health)
    page = web.Site(service)
    with suppress(asyncio.CancelledError):
        async with AsyncExitStack() as stack:
            # Addresses come first, so that a taken one fails before any worker starts.
            addresses = {"listen": stack.enter_context(listen_grpc(server, listen, credentials))}
            if monitor_address:
                probes = monitor.application(service.metrics, lambda: accepting and pool.healthy)
                site = listen_http(probes, monitor_address)
                addresses["monitor"] = await stack.enter_async_context(site)
            if http_address:
                site = listen_http(page.application(), http_address)
                addresses["http"] = f"http://{await stack.enter_async_context(site)}"
            pool.on_health = health.report
            stack.push_async_callback(pool.stop)
            stack.push_async_callback(server.stop, None)
            await pool.start()
            await server.start()
            gc.freeze()  # so that the service's collections are quick
            accepting = True
            log("serving", **addresses, tls=bool(credentials), pid=os.getpid())
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()

            accepting = False
            log("draining")
            await health.drain()
            await asyncio.gather(asyncio.shield(server.stop(grace)), page.drain(grace))
    log("stopped")
