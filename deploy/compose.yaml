# From the project's root: docker compose -f deploy/compose.yaml up --build
name: tiercel

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  tiercel:
    <<: *confined
    image: tiercel
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports: ["127.0.0.1:8000:8000"]
    environment:
      TIERCEL_REDIS_URL: redis://redis:6379/0
      TIERCEL_RULESETS_DIR: /etc/tiercel/rulesets
      # These take their values from the shell, if it has them.
      TIERCEL_API_KEYS:
      TIERCEL_CORS_ORIGINS:
      TIERCEL_RATE_LIMIT:
    volumes: ["../docs/rulesets:/etc/tiercel/rulesets:ro"]
    # For the metrics, and four uploaded maps.
    tmpfs: ["/tmp:size=272m"]
    networks: [default, cache]
    mem_limit: 1g
    # Requests in flight get 25 seconds.
    stop_grace_period: 30s
    depends_on: [redis]

  redis:
    <<: *confined
    image: redis:7.4-alpine
    user: "999:1000"
    command: [redis-server, --maxmemory, 128mb, --maxmemory-policy, allkeys-lru, --save, ""]
    networks: [cache]
    mem_limit: 256m
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 10s
      timeout: 3s

networks:
  cache:
    internal: true
