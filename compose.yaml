# The desk behind HTTPS. Put DOMAIN=refunds.shop.example in a file .env beside this one, and run:
#   docker compose up -d --build
#   docker compose logs desk      shows the link that makes the first admin
name: refundbot

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  desk:
    <<: *service
    build: .
    init: true
    cap_drop: [ALL]
    # Time for a call to the payout provider to finish.
    stop_grace_period: 20s
    environment:
      REFUNDBOT_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=refunds.shop.example in .env}
      # Caddy alone, and not its network, which the host and any other container on it share.
      REFUNDBOT_TRUSTED_PROXIES: &caddy 10.83.47.2
    volumes:
      - data:/data
    # Each open chat is a socket.
    ulimits:
      nofile: 16384

  caddy:
    <<: *service
    image: caddy:2.11
    depends_on: [desk]
    environment:
      DOMAIN: ${DOMAIN}
    # IPv4 only. Docker would relay IPv6 from an address of its own, and all those visitors would share one rate limit.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    networks:
      default:
        ipv4_address: *caddy
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 10.83.47.0/24
          gateway: 10.83.47.1
          # Where other containers get their addresses, so that none takes Caddy's.
          ip_range: 10.83.47.128/25

volumes:
  data:
  certificates:
