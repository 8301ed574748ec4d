# The site on http://localhost:3000, and the mail it sends on http://localhost:8025.
name: roshambo

services:
  app:
    build: .
    restart: unless-stopped
    # Long enough for requests to finish and sockets to close.
    stop_grace_period: 20s
    ports:
      - '${PORT:-3000}:3000'
    env_file:
      - path: .env
        required: false
    # These outrank .env.
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      # Only the containers of this file can reach the database.
      DATABASE_URL: postgres://roshambo@postgres/roshambo?sslmode=disable
      # Outside the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:-roshambo}
      REDIS_URL: redis://valkey
      SMTP_URL: ${SMTP_URL:-smtp://mailpit:1025}
      MAIL_FROM: ${MAIL_FROM:-Roshambo <play@example.com>}
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
    depends_on:
      postgres: { condition: service_healthy }
      valkey: { condition: service_healthy }
      mailpit: { condition: service_started }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: roshambo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-roshambo}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server of the first start listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=roshambo]
      interval: 2s
      retries: 30

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    volumes:
      - valkey:/data
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 2s
      retries: 30

  mailpit:
    image: axllent/mailpit:v1.27
    restart: unless-stopped
    ports:
      - '127.0.0.1:8025:8025'
    environment:
      MP_DATABASE: /data/mailpit.db
    volumes:
      - mailpit:/data

volumes:
  postgres:
  valkey:
  mailpit:
