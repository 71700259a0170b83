# Where docker-compose.yml publishes the arcade's port. Compose cannot say "if either is set", so it picks a service of
# this file by name: `port`, then `-domain` if DOMAIN is set, then `-proxy` if TRUST_PROXY is.
services:
  port:
    ports: ["${PUBLISH:-${PORT:-8080}}:${PORT:-8080}"]

  # The arcade now believes forwarded headers, which anyone who reached its port directly could forge.
  port-proxy: &this-machine-only
    ports: ["${PUBLISH:-127.0.0.1:${PORT:-8080}}:${PORT:-8080}"]
  port-domain: *this-machine-only
  port-domain-proxy: *this-machine-only
