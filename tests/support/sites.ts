// Sites made from a termcade.toml.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { readSite } from "../../server/site/site-file.ts";
import { serveHosted } from "./servers.ts";
import { tempFolder } from "./system.ts";

/** An outside game with no imports. */
export const gameModule = (id, changes = "") => `export default {
  id: "${id}", title: "Coin", tagline: "heads or tails", background: [], rules: ["Call it."], farewell: "Bye from the coin.",
  boards: [], schema: { safeParse: (data) => ({ data }) },
  async play(io) { await io.ask({ label: "Heads or tails?", parse: (line) => line }); }, ${changes}
};`;

/** A `[[program]]` in a folder named after it. */
export const entry = (id, more = "") => `[[program]]\nid = "${id}"\nfolder = "${id}"\n${more}\n`;

/** Saves a file of a running site's, and waits until `done` says that the site has taken it in. */
export async function save(server, name, text, done) {
  mkdirSync(dirname(join(server.cwd, name)), { recursive: true });
  writeFileSync(join(server.cwd, name), text);
  if (done) await server.clock.hurry(expect.poll(done).toBeTruthy());
}

export async function pageAt(server, path) {
  return (await fetch(server.url + path)).text();
}

/** Serves a folder that has this termcade.toml and these files, in this process. */
export async function siteWith(toml, files = {}, env = {}) {
  const folder = tempFolder({ "termcade.toml": toml, ...files });
  return serveHosted(await readSite(join(folder, "termcade.toml")), folder, env);
}
