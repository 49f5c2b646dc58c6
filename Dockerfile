FROM node:22-bookworm-slim AS node

FROM python:3.12-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY requirements-postgres.txt .
RUN python -m venv /opt/energy-table && /opt/energy-table/bin/pip install --no-cache-dir -r requirements-postgres.txt
COPY . .
RUN /opt/energy-table/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim-bookworm
RUN useradd --system --uid 10001 table && install -d -o table /data
COPY --from=build /opt/energy-table /opt/energy-table
USER table
ENV PATH=/opt/energy-table/bin:$PATH \
    ENERGY_TABLE_HOST=0.0.0.0 \
    ENERGY_TABLE_PORT=8000 \
    ENERGY_TABLE_LOG_LEVEL=info \
    ENERGY_TABLE_DATABASE=sqlite:////data/tables.db
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"ENERGY_TABLE_PORT\"]}/healthz')"]
CMD ["energy-table", "serve"]
