FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
# Installing also builds. Prisma's tools, which its client lists as optional, would double node_modules.
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/prisma/migrations prisma/migrations
RUN chmod +x dist/cli/main.js \
  && ln -s /app/dist/cli/main.js /usr/local/bin/headtable \
  && install -d -o node -g node /data

USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 HEADTABLE_DATA_DIR=/data HEADTABLE_IN_CONTAINER=true
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["headtable"]
CMD ["serve"]
