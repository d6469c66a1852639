// What pupils send, and a teacher who takes it. Nothing here reaches the network.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { parse } from "smol-toml";
import yazl from "yazl";
import { readSite } from "../../server/site/site-file.ts";
import { runCommand } from "../support/operator.ts";
import { Player } from "../support/player.ts";
import { serveHosted } from "../support/servers.ts";
import { PATH_WITH_PIP, tempDatabase, tempFolder } from "../support/system.ts";

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A file's content may be a pair of its text and yazl's options. */
export function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    const [text, options] = Array.isArray(content) ? content : [content];
    zip.addBuffer(Buffer.from(text), name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** Returns the wheel's file by its name. Its module has `VERSION`. */
export async function wheel(name, version, { requires = [], files = {} } = {}) {
  const about = [`Name: ${name}`, `Version: ${version}`, ...requires.map((each) => `Requires-Dist: ${each}`)];
  const content = await zipOf({
    [`${name}/__init__.py`]: `VERSION = "${version}"\n`,
    ...files,
    ...under(`${name}-${version}.dist-info`, {
      METADATA: `Metadata-Version: 2.1\n${about.join("\n")}\n`,
      WHEEL: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
      RECORD: "",
    }),
  });
  return { [`${name}-${version}-py3-none-any.whl`]: content };
}

export function git(cwd, ...words) {
  const identity = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  const options = { cwd, encoding: "utf8", stdio: "pipe" };
  return execFileSync("git", [...identity.flatMap((each) => ["-c", each]), ...words], options);
}

/** A pupil's repository, with one commit of these files. */
export function repository(name, files) {
  const folder = join(tempFolder(), name);
  const push = (changed) => {
    writeFiles(folder, changed);
    git(folder, "init", "--quiet");
    git(folder, "add", "--all");
    git(folder, "commit", "--quiet", "-m", "Work");
  };
  push(files);
  return { folder, url: `file://${folder}`, push };
}

export const says = (text) => `input("${text}")\n`;

/** A folder with these files. Unless it `isNew` it has a Procfile, so that npm is not needed. */
export function classroom(files = {}, { wheels = [], isNew = false } = {}) {
  const links = tempFolder(Object.assign({}, ...wheels));
  const env = {
    PATH: PATH_WITH_PIP,
    HOME: tempFolder(),
    PIP_NO_INDEX: "1",
    PIP_FIND_LINKS: links,
    DATABASE_URL: tempDatabase(),
  };
  const site = {
    env,
    folder: tempFolder({ ...(!isNew && { Procfile: "web: termcade\n" }), ...files }),
    path: (file) => join(site.folder, file),
    read: (file) => readFileSync(site.path(file), "utf8"),
    write: (changed) => writeFiles(site.folder, changed),
    run: (...args) => runCommand(args, { cwd: site.folder, env }),
    entries: () =>
      Object.fromEntries(parse(site.read("termcade.toml")).program.map((each) => [each.id, each])),
    /** It opens on its lobby, so that no program is started for a picture. */
    async serve() {
      const described = await readSite(site.path("termcade.toml"));
      return serveHosted({ ...described, opensOnGallery: false }, site.folder, env);
    },
    /** What each program asks first, or else what is wrong with it. */
    async firstWords(...ids) {
      const checked = JSON.parse((await site.run("check", "--json", ...ids)).stdout);
      return Object.fromEntries(checked.map(({ id, detail }) => [id, detail]));
    },
  };
  return site;
}

export const visit = (server, game) => new Player(server, { game });
