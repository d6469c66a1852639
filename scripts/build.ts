// Builds dist/: the command and the package with its types, and the page's files with their compressed twins.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { minifySync } from "oxc-minify";

/** Brotli's best level takes seconds, so its results are kept here, by the hash of what was compressed. */
const CACHE = "node_modules/.cache/termcade";

const BROWSERS = ["es2022", "safari16"];

function brotli(plain: Buffer): Buffer {
  const cached = `${CACHE}/${createHash("sha256").update(plain).digest("hex")}.br`;
  if (!existsSync(cached)) writeFileSync(cached, brotliCompressSync(plain));
  return readFileSync(cached);
}

rmSync("dist", { recursive: true, force: true });
mkdirSync(CACHE, { recursive: true });

await build({
  entryPoints: {
    main: "server/main.ts",
    "sqlite-thread": "server/store/sqlite-thread.ts",
    "workbook-thread": "server/hosted/sheets/files/workbook-thread.ts",
    api: "server/games/api/index.ts",
    server: "server/site/index.ts",
    testing: "server/testing/index.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  packages: "external",
});
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "scripts/tsconfig.types.json"], {
  stdio: "inherit",
});
for (const folder of ["python", "windows"])
  cpSync(`server/hosted/${folder}`, `dist/${folder}`, { recursive: true });

await build({
  entryPoints: [
    "client/main.ts",
    "client/code.ts",
    "client/forget.ts",
    "client/reading.ts",
    "client/style.css",
    "client/embed.css",
    "client/favicon.svg",
    "client/preview.png",
  ],
  outdir: "dist/public",
  entryNames: "[name]",
  bundle: true,
  minify: true,
  // The libraries' private members get short names. A new version could break under that, so package.json pins them.
  mangleProps: /^_[a-zA-Z]/,
  mangleQuoted: true,
  format: "esm",
  target: BROWSERS,
  loader: { ".svg": "copy", ".png": "copy" },
});
// The owner's pages are built apart, so that asciinema's player keeps all its names.
await build({
  entryPoints: ["client/owner/*"],
  outdir: "dist/public",
  bundle: true,
  minify: true,
  format: "esm",
  target: BROWSERS,
});
// A second minifier takes 5 KB more off the terminal's script, as it is sent.
const SCRIPT = "dist/public/main.js";
const { code, errors } = minifySync(SCRIPT, readFileSync(SCRIPT, "utf8"), {
  module: true,
  compress: { target: BROWSERS },
  codegen: { removeWhitespace: true, legalComments: "inline" },
});
if (errors.length > 0) throw new Error(errors[0]?.message);
writeFileSync(SCRIPT, code);
for (const name of readdirSync("dist/public").filter((each) => /\.(?:js|css)$/.test(each))) {
  const file = `dist/public/${name}`;
  const plain = readFileSync(file);
  writeFileSync(`${file}.br`, brotli(plain));
  writeFileSync(`${file}.gz`, gzipSync(plain, { level: 9 }));
}
