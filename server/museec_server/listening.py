"""Claim addresses, and fail with the cause when one cannot be had."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import filelock
import grpc
from aiohttp import web

import museec


@contextmanager
def listen_grpc(
    server: grpc.aio.Server, address: str, credentials: grpc.ServerCredentials | None
) -> Iterator[str]:
    """Bind HOST:PORT or unix:PATH. Yields the address, with the real port in place of 0."""

    def bind(target: str) -> int:
        try:
            if credentials:
                return server.add_secure_port(target, credentials)
            return server.add_insecure_port(target)
        except RuntimeError:
            raise _refusal(address, "gRPC cannot bind it") from None

    if address.startswith("unix:"):
        path = Path(address.removeprefix("unix:").removeprefix("//")).absolute()
        with _claim_socket(path, address):
            previous = os.umask(0o117)  # the owner and the group may connect
            try:
                bind(f"unix:{path}")
            finally:
                os.umask(previous)
            yield f"unix:{path}"
    else:
        host, port = _split(address)
        _check_free(host, port, address)
        yield _join(host, bind(_join(host, port)))


@asynccontextmanager
async def listen_http(application: web.Application, address: str) -> AsyncIterator[str]:
    """Serve an application on HOST:PORT. Yields the address, with the real port in place of 0."""
    host, port = _split(address)
    runner = web.AppRunner(
        application,
        access_log=None,
        handler_cancellation=True,  # a client that hangs up stops its work
        auto_decompress=False,  # the front end does no heavy work
        shutdown_timeout=1,  # calls have had their grace by then
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise _refusal(address, error.strerror) from None
        yield _join(host, runner.addresses[0][1])
    finally:
        await runner.cleanup()


def is_loopback(address: str) -> bool:
    """Whether HOST or HOST:PORT is this machine by its very spelling, whatever DNS says."""
    host = re.sub(r":\d+$", "", address).strip("[]")
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _split(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not (host and port.isdecimal() and int(port) < 2**16):
        raise _refusal(address, "an address is HOST:PORT, such as 127.0.0.1:50051")
    return host.strip("[]"), int(port)


def _join(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _check_free(host: str, port: int, address: str) -> None:
    """gRPC is content with any one of a host's addresses, even if a server holds the others."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise _refusal(address, "the host is unknown") from None
    for family, _, _, _, target in found:
        try:
            socket.create_server(target, family=family).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE or len(found) == 1:
                raise _refusal(address, os.strerror(error.errno or 0)) from None


@contextmanager
def _claim_socket(path: Path, address: str) -> Iterator[None]:
    """gRPC would take the path from a live server without a word."""
    if not path.parent.is_dir():
        raise _refusal(address, "the folder does not exist")
    if path.exists() and not path.is_socket():
        raise _refusal(address, "the path exists and is not a socket")
    try:
        lock = filelock.FileLock(f"{path}.lock").acquire(blocking=False)
    except filelock.Timeout:
        raise _refusal(address, os.strerror(errno.EADDRINUSE)) from None
    with lock:
        # Other programs take no lock. A socket that nobody answers was left by a crash.
        with socket.socket(socket.AF_UNIX) as probe:
            if path.is_socket() and probe.connect_ex(str(path)) != errno.ECONNREFUSED:
                raise _refusal(address, os.strerror(errno.EADDRINUSE))
        yield


def _refusal(address: str, cause: str | None) -> museec.MuseecError:
    return museec.SettingError(f"cannot listen on {address}: {cause}")
