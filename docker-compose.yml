# `docker compose up -d` needs no edit. Settings go in a .env file beside this one: see docs/hosting/hosting.md.
name: tricade

x-settings: &settings
  HOST: ""
  DATA_DIR: /data
  PORT: ${PORT:-8080}
  PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
  TRUST_PROXY: ${TRUST_PROXY:-${DOMAIN:+true}}
  DATABASE_URL: postgres://tricade@localhost/tricade?host=/var/run/postgresql
  REDIS_URL: ${REDIS_URL:-}
  MAX_PARTIES: ${MAX_PARTIES:-}
  WEBHOOK_URL: ${WEBHOOK_URL:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  # Compose takes a $ in .env for a variable. So the arcade also gets each secret's raw text, through `env_file` below.
  PASSPHRASE_FROM_COMPOSE: ${PASSPHRASE:-}
  METRICS_TOKEN_FROM_COMPOSE: ${METRICS_TOKEN:-}

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

# Its health check is in the Dockerfile.
x-arcade: &arcade
  <<: *service
  image: ${IMAGE:-}
  build: .
  env_file:
    - { path: .env, format: raw, required: false }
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
  volumes:
    # The whole folder: `git pull` replaces a file with a new one, which a mount of the old file would never show.
    - ./deploy:/etc/caddy:ro
    - certificates:/data

services:
  arcade:
    <<: *arcade
    environment:
      <<: *settings
      PROCESS_NAME: ${REDIS_URL:+arcade}
    extends:
      file: deploy/compose-ports.yml
      service: port${DOMAIN:+-domain}${TRUST_PROXY:+-proxy}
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
    command: [caddy, run, --adapter, caddyfile, --config, /etc/caddy/compose-tls.Caddyfile]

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
    command: [caddy, run, --adapter, caddyfile, --config, /etc/caddy/compose-several.Caddyfile]

networks:
  default:
    # Without it Docker relays each IPv6 visitor from its own address, and they all share that address's limits.
    enable_ipv6: ${IPV6:-true}

volumes:
  arcade-data:
  arcade-2-data:
  database:
  database-socket:
  certificates:
