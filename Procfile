web: node --v8-pool-size=1 --no-memory-reducer --no-incremental-marking-task --no-allocation-site-pretenuring --heap-growing-percent=10 --max-semi-space-size=12 --max-old-space-size=384 dist/main.js
