FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/refundbot \
    && /opt/refundbot/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'

FROM python:3.13-slim
# A new volume takes its owner and mode from this folder.
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin refundbot \
    && install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /opt/refundbot /opt/refundbot
ENV PATH=/opt/refundbot/bin:$PATH PYTHONUNBUFFERED=1 REFUNDBOT_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
# Not urllib, which would follow an HTTP_PROXY that is meant for the shop's vendors.
HEALTHCHECK --interval=30s --timeout=10s --start-period=90s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["refundbot", "serve", "--host", "0.0.0.0", "--port", "8000"]
