// Builds dist/: the server's bundle, and the page's files with their compressed twins.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: ["server/main.ts", "server/store/sqlite-thread.ts"],
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  packages: "external",
});
for (const folder of ["python", "windows"])
  cpSync(`server/hosted/${folder}`, `dist/${folder}`, { recursive: true });

await build({
  entryPoints: ["client/main.ts", "client/style.css", "client/favicon.svg", "client/preview.png"],
  outdir: "dist/public",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16"],
  loader: { ".svg": "copy", ".png": "copy" },
});
for (const file of ["dist/public/main.js", "dist/public/style.css"]) {
  const plain = readFileSync(file);
  writeFileSync(`${file}.br`, brotliCompressSync(plain));
  writeFileSync(`${file}.gz`, gzipSync(plain, { level: 9 }));
}
