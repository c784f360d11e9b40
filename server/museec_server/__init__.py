"""The gRPC sidecar.

A call passes through `rpc` (gRPC) or `web` (JSON), `service` (logs and metrics) and `pool` (the
queue), and then, in a process of its own, through `worker` and `convert`.
"""

from typing import Any

from museec import Component, hookimpl, lazy


@hookimpl
def museec_commands() -> list[Component[Any]]:
    return [
        Component("serve", "Run the gRPC server and web page.", lazy(f"{__name__}.command:command"))
    ]
