# The image's browser as a Playwright server:
#   docker compose -f docker/compose.yml up -d
#   PLAYWRIGHT_SERVER_URL=ws://127.0.0.1:9323/ specgate guard
name: specgate
services:
  browser:
    image: specgate-browser
    build:
      context: ..
      dockerfile: docker/Dockerfile
    platform: linux/amd64
    command: browser-server
    # The browser reaches apps on this machine's loopback, and listens only there.
    network_mode: host
    init: true
    shm_size: 1gb
