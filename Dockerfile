FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY scripts scripts
RUN node scripts/prepare.mjs install
COPY . .
RUN npm run -s build
# COPY keeps each file's mode, and a clone made under umask 027 has none that the user `node` could read.
RUN chmod -R a+rX dist prisma/migrations package.json LICENSE

FROM node:24-slim AS libraries
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# Prisma's command line is an optional peer of its client, and several times the size of all the rest.
RUN npm ci --omit=dev --omit=optional --ignore-scripts --no-audit

FROM node:24-slim
WORKDIR /app
ENV NODE_ENV=production PORT=8080 DATA_DIR=/data
COPY --from=libraries /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/prisma/migrations prisma/migrations
COPY --from=build /app/package.json /app/LICENSE ./
RUN ln -s /app/dist/server/main.js /usr/local/bin/tricade && install -d -o node -m 700 /data
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["tricade", "serve"]
