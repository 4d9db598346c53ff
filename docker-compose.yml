# Headtable on a Postgres server. Settings come from the environment or from a file named .env.
services:
  headtable:
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    ports:
      - '${HEADTABLE_PUBLISH:-127.0.0.1:3000}:3000'
    environment:
      DATABASE_URL: postgres://headtable@postgres:5432/headtable
      # Outside the URL, where / # and % would have to be escaped.
      PGPASSWORD: ${POSTGRES_PASSWORD:-headtable}
      HEADTABLE_BACKUP_DIR: /data/backups
      HEADTABLE_ADMIN_KEY: ${HEADTABLE_ADMIN_KEY:-}
      HEADTABLE_RATE_LIMIT: ${HEADTABLE_RATE_LIMIT:-}
      # A proxy on the host arrives from Docker's gateway, not from loopback: use the
      # private ranges that Docker draws on, 172.16.0.0/12,192.168.0.0/16.
      HEADTABLE_TRUST_PROXY: ${HEADTABLE_TRUST_PROXY:-}
      HEADTABLE_PUBLIC_URL: ${HEADTABLE_PUBLIC_URL:-}
      HEADTABLE_SMTP_URL: ${HEADTABLE_SMTP_URL:-}
      HEADTABLE_MAIL_FROM: ${HEADTABLE_MAIL_FROM:-}
      HEADTABLE_MAIL_DAILY_LIMIT: ${HEADTABLE_MAIL_DAILY_LIMIT:-}
      HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: ${HEADTABLE_WEBHOOKS_ALLOW_PRIVATE:-}
    volumes:
      - backups:/data

  # It publishes no port, so only the service above can reach it.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: headtable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-headtable}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database listens only on its socket.
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=headtable']
      interval: 2s
      retries: 30

volumes:
  backups:
  postgres:
