#!/bin/sh
# Regenerate the Python stubs. With --check, lint the proto and fail if the committed stubs differ.
set -eu
cd "$(dirname "$0")/.."
UV=${UV:-uv}

case "$*" in
    "") out=server ;;
    --check) out=$(mktemp -d) && trap 'rm -rf "$out"' EXIT ;;
    *) echo "usage: $0 [--check]" >&2 && exit 2 ;;
esac

# Stubs refuse a runtime older than their generator, so this is the floor in pyproject.toml.
# The mapped include path makes the stubs import each other from museec_server.v1.
"$UV" tool run --quiet --python '>=3.11,<3.14' --from grpcio-tools==1.71.0 \
    --with mypy-protobuf==3.6.0 python -m grpc_tools.protoc \
    -Imuseec_server/v1=protos/museec/v1 --python_out="$out" --grpc_python_out="$out" \
    --mypy_out=quiet:"$out" --mypy_grpc_out=quiet:"$out" protos/museec/v1/summarizer.proto

if [ "$out" != server ]; then
    "$UV" tool run --quiet --from buf-bin==1.75.0 buf lint protos
    diff -ru -x __init__.py -x __pycache__ server/museec_server/v1 "$out/museec_server/v1" || {
        echo "the stubs are out of date; run $0" >&2
        exit 1
    }
fi
