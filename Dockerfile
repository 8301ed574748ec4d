FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# The image holds what the package holds, and nothing that only the build needs.
RUN npm pack \
 && tar -xzf roshambo-*.tgz \
 && npm prune --omit=dev --ignore-scripts \
 && mv node_modules package/

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package ./
RUN install -d -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli.js"]
