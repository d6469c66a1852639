web: node --heap-growing-percent=10 --max-semi-space-size=12 --max-old-space-size=384 dist/main.js
