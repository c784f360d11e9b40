"""Certificates, reread when their files change."""

import ssl
from pathlib import Path
from typing import Any

import grpc

import museec
from museec_server.logs import log


def credentials(
    certificate: Path | None, key: Path | None, client_ca: Path | None
) -> grpc.ServerCredentials | None:
    if not (certificate or key or client_ca):
        return None
    if not (certificate and key):
        raise museec.SettingError("TLS needs both --tls-cert and --tls-key")
    files = _Files(certificate, key, client_ca)
    try:
        initial = files.changed()
    except OSError as error:
        raise museec.SettingError(f"cannot use the TLS files: {error}") from None
    return grpc.dynamic_ssl_server_credentials(initial, files.renewed, client_ca is not None)


class _Files:
    def __init__(self, certificate: Path, key: Path, client_ca: Path | None) -> None:
        self._certificate, self._key, self._client_ca = certificate, key, client_ca
        self._seen: object = None

    def changed(self) -> Any:
        """The files as a configuration, or None if they read as they did last time."""
        pair = self._key.read_bytes(), self._certificate.read_bytes()
        authority = self._client_ca.read_bytes() if self._client_ca else None
        if (pair, authority) == self._seen:
            return None
        self._seen = pair, authority
        # gRPC gives no reason for refusing a file, and Python's ssl does.
        check = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        check.load_cert_chain(self._certificate, self._key, password="")
        if self._client_ca:
            check.load_verify_locations(self._client_ca)
        return grpc.ssl_server_certificate_configuration([pair], authority)

    def renewed(self) -> Any:
        """Called for each new connection. Files that are half replaced leave the old in use."""
        try:
            return self.changed()
        except OSError as error:
            log("tls_reload_failed", detail=str(error))
            return None
