# Any image with Node, npm and glibc will do. See docs/deploy-elsewhere.md.
ARG BASE=docker.io/library/node:24-slim

FROM $BASE AS build
WORKDIR /app
COPY . .
RUN npm ci --include=dev && npm prune --omit=dev

FROM $BASE
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json ./
COPY views views
RUN ln -s /app/dist/main.js /usr/local/bin/termcade && install -d -o 1000 -g 1000 /data
ENV PORT=8000 DATABASE_URL=file:/data/termcade.db
USER 1000:1000
EXPOSE 8000
CMD ["node", "--v8-pool-size=1", "--no-memory-reducer", "--max-semi-space-size=12", "--max-old-space-size=384", "dist/main.js"]
