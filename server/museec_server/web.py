"""The HTTP face of the service: the page in page/, and Summarize and Describe as JSON."""

import asyncio
from importlib.resources import files
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

import museec
from museec_server import json_form
from museec_server.frames import Request
from museec_server.listening import is_loopback
from museec_server.service import Service
from museec_server.status import STOPPING, Failure

_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "connect-src 'self'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    # The report's frame inherits this policy and needs these. Its own admits only its style sheet.
    "style-src 'self' 'unsafe-inline'",
    "base-uri about:",
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# A site can point its own name at this machine (DNS rebinding), but it cannot be named localhost.
_OTHER_NAME = Failure("OTHER_SITE", "call this server as localhost or by a loopback address")


class Site:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._calls: set[asyncio.Task[Any]] = set()
        self._draining = False

    def application(self) -> web.Application:
        components = self._service.description.components
        if not any((each.kind, each.name) == ("formatter", "html") for each in components):
            raise museec.SettingError("--http needs the formatter html; load museec:report")
        application = web.Application(client_max_size=self._service.config.max_message_bytes)
        application.on_response_prepare.append(_add_headers)
        application.router.add_post("/v1/summarize", self._summarize)
        application.router.add_get("/v1/describe", self._describe)
        for file in files(__package__).joinpath("page").iterdir():
            if media_type := _MEDIA_TYPES.get(file.name.rpartition(".")[2]):
                path = "/" + file.name.removesuffix("index.html")
                application.router.add_get(path, _constant(file.read_bytes(), media_type))
        return application

    async def drain(self, grace: float) -> None:
        """Refuse new calls, and wait this long for those in flight."""
        self._draining = True
        if self._calls:
            await asyncio.wait(self._calls, timeout=grace)

    async def _describe(self, request: web.Request) -> web.Response:
        outcome = _check_site(request) or json_form.encode(self._service.description)
        self._service.record("http/Describe", outcome)
        return _respond(outcome)

    async def _summarize(self, request: web.Request) -> web.Response:
        task = asyncio.current_task()
        assert task
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)
        body = _check_site(request) or await self._read(request)
        if isinstance(body, Failure):
            self._service.record("http/Summarize", body)
            return _respond(body)
        return _respond(await self._service.summarize(Request(body, True), "http/Summarize"))

    async def _read(self, request: web.Request) -> bytes | Failure:
        if self._draining:
            return STOPPING
        # A browser sends this type to another site only with its consent, which we never give.
        if request.content_type != "application/json":
            return Failure("NOT_JSON", "send the header Content-Type: application/json")
        try:
            return await request.read()
        except web.HTTPRequestEntityTooLarge:
            message = f"the request is over the limit of {request.client_max_size:,} bytes"
            return Failure(museec.TooLargeError.reason, message)


def _check_site(request: web.Request) -> Failure | None:
    """Refuse a call that a browser makes for another site. Other clients send only `Host`."""
    headers = request.headers
    if not is_loopback(headers.get("Host", "")):
        return _OTHER_NAME
    if "Sec-Fetch-Site" in headers:
        ours = headers["Sec-Fetch-Site"] in ("same-origin", "none")
    else:
        ours = headers.get("Origin") in (None, f"http://{headers['Host']}")
    return None if ours else Failure("OTHER_SITE", "pages of other sites may not call this server")


def _constant(body: bytes, media_type: str) -> Handler:
    async def send(request: web.Request) -> web.Response:
        # Another site may link to the page, so only the host is checked.
        if not is_loopback(request.headers.get("Host", "")):
            return _respond(_OTHER_NAME)
        return web.Response(body=body, content_type=media_type, charset="utf-8")

    return send


def _respond(outcome: bytes | Failure) -> web.Response:
    if isinstance(outcome, Failure):
        error = {name: getattr(outcome, name) for name in ("code", "reason", "message", "field")}
        return web.json_response({"error": error}, status=outcome.http_status)
    return web.Response(body=outcome, content_type="application/json", charset="utf-8")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
