# `docker compose up -d` needs no edit. Settings go in a .env file beside this one: see docs/hosting.md.
name: tricade

x-settings: &settings
  PORT: ${PORT:-8080}
  PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
  TRUST_PROXY: ${TRUST_PROXY:-${DOMAIN:+true}}
  DATABASE_URL: postgres://tricade@localhost/tricade?host=/var/run/postgresql
  REDIS_URL: ${REDIS_URL:-}
  MAX_PARTIES: ${MAX_PARTIES:-}
  METRICS_TOKEN: ${METRICS_TOKEN:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

# Its health check is in the Dockerfile.
x-arcade: &arcade
  <<: *service
  build: .
  init: true
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    database:
      condition: service_healthy
    redis:
      condition: service_healthy
      required: false

x-caddy: &caddy
  <<: *service
  image: caddy:2
  environment:
    DOMAIN: ${DOMAIN:-}
    PORT: ${PORT:-8080}
  ports: ["80:80", "443:443"]

services:
  arcade:
    <<: *arcade
    environment:
      <<: *settings
      PROCESS_NAME: ${REDIS_URL:+arcade}
    ports:
      # Behind a proxy the arcade believes forwarded headers, so then only this machine may reach it directly.
      - "${PUBLISH:-${DOMAIN:+127.0.0.1:}${PORT:-8080}}:${PORT:-8080}"
    volumes:
      - arcade-data:/data
      - database-socket:/var/run/postgresql

  database:
    <<: *service
    image: postgres:18
    # It has no network, and so needs no password: the only way in is the socket that it shares with the arcade.
    network_mode: none
    environment:
      POSTGRES_USER: tricade
      POSTGRES_DB: tricade
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql
      - database-socket:/var/run/postgresql
    healthcheck:
      # While it is still initialising, it already answers on the socket, but not on this address.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tricade]
      interval: 3s
      retries: 40

  caddy:
    <<: *caddy
    profiles: [tls]
    volumes:
      - ./deploy/compose-tls.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  arcade-2:
    <<: *arcade
    profiles: [several]
    environment:
      <<: *settings
      PROCESS_NAME: arcade-2
    volumes:
      - arcade-2-data:/data
      - database-socket:/var/run/postgresql

  redis:
    <<: *service
    profiles: [several]
    image: redis:8
    # The processes put back all that it holds, so it keeps nothing on disk.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s

  balancer:
    <<: *caddy
    profiles: [several]
    volumes:
      - ./deploy/compose-several.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  arcade-data:
  arcade-2-data:
  database:
  database-socket:
  certificates:
