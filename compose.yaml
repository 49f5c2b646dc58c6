# Energy Table on PostgreSQL, behind Caddy, which obtains the TLS certificate. See docs/hosting.md.
name: energy-table

services:
  table:
    build: .
    restart: unless-stopped
    environment:
      ENERGY_TABLE_DATABASE: postgresql://energy_table@database/energy_table
      PGPASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in .env}
      ENERGY_TABLE_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      ENERGY_TABLE_PASSWORD: ${TABLE_PASSWORD:?Set TABLE_PASSWORD in .env}
      # Its port is not published, so only the proxy reaches it.
      ENERGY_TABLE_TRUSTED_PROXIES: "*"
    volumes:
      - backups:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: energy_table
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username energy_table
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to table:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  backups:
  certificates:
  database:
