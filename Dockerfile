FROM python:3.13-slim AS build
RUN pip install --no-cache-dir 'uv>=0.14,<0.15'
WORKDIR /source
COPY . .
# Further extras are flags: --build-arg EXTRAS="--extra files --extra syntax"
ARG EXTRAS="--extra files --extra tokens"
RUN UV_PROJECT_ENVIRONMENT=/opt/museec \
    uv sync --locked --no-default-groups --no-editable --compile-bytecode $EXTRAS

FROM python:3.13-slim
RUN groupadd --gid 10001 museec && useradd --uid 10001 --gid 10001 --create-home museec
COPY --from=build /opt/museec /opt/museec
# A published port cannot reach a container's loopback.
ENV PATH=/opt/museec/bin:$PATH \
    MUSEEC_LISTEN=0.0.0.0:50051 \
    MUSEEC_MONITOR=0.0.0.0:9090
USER 10001:10001
EXPOSE 50051 9090
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.environ['MUSEEC_MONITOR'].split(':')[-1])"]
ENTRYPOINT ["museec"]
CMD ["serve"]
