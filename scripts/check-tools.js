// Runs before the build, on Node alone: npm leaves the build's tools out under NODE_ENV=production or --omit=dev.
try {
  import.meta.resolve("tsx");
} catch {
  console.error(
    "Building Termcade needs its development packages. Run: npm ci --include=dev && npm prune --omit=dev",
  );
  process.exit(1);
}
