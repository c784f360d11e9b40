"""The monitor port: metrics and probes over plain HTTP."""

from collections.abc import Callable

import prometheus_client as prometheus
from aiohttp import web


def application(
    metrics: prometheus.CollectorRegistry, serving: Callable[[], bool]
) -> web.Application:
    async def scrape(_: web.Request) -> web.Response:
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=prometheus.generate_latest(metrics), headers=headers)

    async def health(_: web.Request) -> web.Response:
        if serving():
            return web.Response(text="SERVING\n")
        return web.Response(text="NOT_SERVING\n", status=503)

    async def alive(_: web.Request) -> web.Response:
        return web.Response(text="ALIVE\n")

    monitor = web.Application()
    monitor.add_routes(
        [web.get("/metrics", scrape), web.get("/healthz", health), web.get("/livez", alive)]
    )
    return monitor
