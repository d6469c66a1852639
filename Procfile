web: node --v8-pool-size=1 --no-memory-reducer --max-semi-space-size=12 --max-old-space-size=384 dist/main.js
