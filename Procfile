web: node --v8-pool-size=1 --no-memory-reducer --no-incremental-marking-task --heap-growing-percent=12 --max-semi-space-size=8 --max-old-space-size=384 dist/main.js
