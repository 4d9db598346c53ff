#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throw-away Postgres server on a free loopback port.
set -euo pipefail

bin=$(pg_config --bindir)
folder=$(mktemp -d)
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close() })')

# Postgres will not run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }
[ "$(id -u)" != 0 ] || chown postgres "$folder"

trap 'as_owner "$bin/pg_ctl" -D "$folder/data" -m immediate stop >/dev/null; rm -rf "$folder"' EXIT
as_owner "$bin/initdb" -D "$folder/data" -U postgres -A trust -E UTF8 --locale=C --no-sync >/dev/null
as_owner "$bin/pg_ctl" -D "$folder/data" -l "$folder/log" -w \
  -o "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -p $port" start >/dev/null

TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
