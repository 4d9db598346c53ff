# Headtable on a Postgres server, with https if HEADTABLE_DOMAIN is set.
# Settings come from the environment or from a file named .env.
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
      HEADTABLE_BACKUP_DIR: ${HEADTABLE_BACKUP_DIR:-/data/backups}
      # With a domain, these two suit the Caddy below. A proxy in or beside Docker arrives from a private address.
      HEADTABLE_PUBLIC_URL: ${HEADTABLE_PUBLIC_URL:-${HEADTABLE_DOMAIN:+https://${HEADTABLE_DOMAIN}}}
      HEADTABLE_TRUST_PROXY: ${HEADTABLE_TRUST_PROXY:-${HEADTABLE_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
      HEADTABLE_ADMIN_KEY: ${HEADTABLE_ADMIN_KEY:-}
      HEADTABLE_BACKUPS_KEPT: ${HEADTABLE_BACKUPS_KEPT:-}
      HEADTABLE_DATABASE_TIMEOUT_MS: ${HEADTABLE_DATABASE_TIMEOUT_MS:-}
      HEADTABLE_HEARTBEAT_MS: ${HEADTABLE_HEARTBEAT_MS:-}
      HEADTABLE_KEYLESS_RATE_LIMIT: ${HEADTABLE_KEYLESS_RATE_LIMIT:-}
      HEADTABLE_LOG_LEVEL: ${HEADTABLE_LOG_LEVEL:-}
      HEADTABLE_MAIL_DAILY_LIMIT: ${HEADTABLE_MAIL_DAILY_LIMIT:-}
      HEADTABLE_MAIL_FROM: ${HEADTABLE_MAIL_FROM:-}
      HEADTABLE_MAX_FEEDS: ${HEADTABLE_MAX_FEEDS:-}
      HEADTABLE_RATE_LIMIT: ${HEADTABLE_RATE_LIMIT:-}
      HEADTABLE_SIGN_UP: ${HEADTABLE_SIGN_UP:-}
      HEADTABLE_SMTP_URL: ${HEADTABLE_SMTP_URL:-}
      HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: ${HEADTABLE_WEBHOOKS_ALLOW_PRIVATE:-}
    volumes:
      - backups:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    deploy:
      # One with a domain, and none without.
      replicas: 0${HEADTABLE_DOMAIN:+1}
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      HEADTABLE_DOMAIN: ${HEADTABLE_DOMAIN:-}
      HEADTABLE_UPSTREAM: headtable:3000
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # It publishes no port, so only these services can reach it.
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
  certificates:
  postgres:
