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
      DATABASE_URL: postgres://headtable:${POSTGRES_PASSWORD:-headtable}@postgres:5432/headtable
      HEADTABLE_ADMIN_KEY: ${HEADTABLE_ADMIN_KEY:-}
      HEADTABLE_RATE_LIMIT: ${HEADTABLE_RATE_LIMIT:-}
      HEADTABLE_TRUST_PROXY: ${HEADTABLE_TRUST_PROXY:-}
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
