# The bot with its Mini App behind HTTPS. Put BOT_TOKEN and DOMAIN in .env, then: docker compose up -d --build
services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      APP_URL: https://${DOMAIN:?put DOMAIN=your.host.name in .env}/
      HTTP_LISTEN: 0.0.0.0:8080
    # Each open app is a file.
    ulimits:
      nofile: 65536
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
    ulimits:
      nofile: 65536
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
