# `docker compose up -d`, then open http://localhost:8080. Settings go in a .env file beside this one.
name: tricade

services:
  arcade:
    build: .
    init: true
    restart: unless-stopped
    # Longer than the server takes to tell the players and write their results.
    stop_grace_period: 30s
    ports:
      - "${PORT:-8080}:8080"
    environment:
      DATABASE_URL: postgres://tricade@localhost/tricade?host=/var/run/postgresql
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - arcade-data:/data
      - postgres-socket:/var/run/postgresql
    depends_on:
      postgres:
        condition: service_healthy

  # It has no network, and so no password to leak or to leave at a default. Only the arcade shares its socket.
  postgres:
    image: postgres:18
    restart: unless-stopped
    network_mode: none
    shm_size: 256mb
    environment:
      POSTGRES_USER: tricade
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres-data:/var/lib/postgresql
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Over TCP, because the socket already answers while a new database is being initialised.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "tricade"]
      interval: 5s
      retries: 20

volumes:
  arcade-data:
  postgres-data:
  postgres-socket:
