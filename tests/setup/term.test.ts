// A teacher's term: an empty folder becomes a site, which is deployed, and then changed while somebody plays.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { deploy, run } from "../support/commands.ts";
import { linkInstalled, offlineNpm } from "../support/package.ts";
import { times } from "../support/seeds.ts";
import { launch, MAIN } from "../support/servers.ts";
import { LONG, programs, tempFolder } from "../support/system.ts";
import { classroom, git, repository, under, visit, wheel, zipOf } from "./submissions.ts";

const python = (id, version) => ({
  "main.py": `import tables\nwhile True: print("${id} v${version} heard", input("${id} v${version}, tables " + tables.VERSION + "? "))`,
  "requirements.txt": `tables==${version === 1 ? 5 : 6}.0`,
});
const LANGUAGES = {
  python,
  plain: (id, version) => ({ "Main.PY": `input("${id} v${version}? ")` }),
  javascript: (id, version) => ({
    "index.js": `console.log("${id} v${version}? "); process.stdin.resume();`,
  }),
  c: (id, version) => ({
    "main.c": `#include <stdio.h>\nint main(void) { puts("${id} v${version}? "); getchar(); }`,
  }),
  java: (id, version) => ({
    "Main.java": `public class Main { public static void main(String[] a) throws Exception { System.out.println("${id} v${version}? "); System.in.read(); } }`,
  }),
};
/** The first five are updated. */
const CLASS = [
  ..."python git, c zip, javascript file, plain clone, plain folder, java file".split(", "),
  ...times(
    LONG ? 19 : 0,
    (index) => `${Object.keys(LANGUAGES)[index % 5]} ${["folder", "zip", "git", "clone"][index % 4]}`,
  ),
].map((pupil) => pupil.split(" "));

test.skipIf(!programs["python3-pip"] || !programs.git || !programs.gcc || !programs["default-jdk-headless"])(
  "mixed submissions become a running site with no edit by hand, and are updated while a visitor plays on",
  async () => {
    const wheels = await Promise.all(["5.0", "6.0"].map((version) => wheel("tables", version)));
    const site = classroom({}, { wheels, isNew: true });
    const repositories = new Map();
    /** Returns what the teacher gives to `add`. */
    async function handIn(index, version) {
      const [id, [language, form]] = [`p${index}`, CLASS[index]];
      const files = LANGUAGES[language](id, version);
      if (form === "git" || form === "clone") {
        if (version > 1) return repositories.get(id).push(files);
        repositories.set(id, repository(id, files));
        if (form === "git") return repositories.get(id).url;
        git(site.folder, "clone", "--quiet", repositories.get(id).url, `pupils/${id}`);
      } else if (form === "folder") site.write(under(`pupils/${id}`, files));
      else {
        const [[name, text]] = Object.entries(files);
        const path = `pupils/${id}.${form === "zip" ? "zip" : name.split(".")[1]}`;
        site.write({ [path]: form === "zip" ? await zipOf(under("quiz-main", files)) : text });
        return path;
      }
      return `pupils/${id}`;
    }
    const given = await Promise.all(CLASS.map((_, index) => handIn(index, 1)));
    const settings = ["PATH", "PIP_NO_INDEX", "PIP_FIND_LINKS"].map((name) => `${name}=${site.env[name]}`);
    const npm = LONG ? [] : [`PATH=${offlineNpm()}`];
    const report = await run(
      site.folder,
      "env",
      ...settings,
      ...npm,
      process.execPath,
      MAIN,
      "add",
      ...given,
    );
    expect(report).toContain(`All ${CLASS.length} programs start.`);
    expect(site.read("Dockerfile")).toMatch(/^ARG PACKAGES="gcc .*default-jdk-headless"$/m);

    const clone = tempFolder();
    await deploy(site.folder, clone);
    expect(readdirSync(clone)).not.toContain(".termcade");
    if (!LONG) await linkInstalled(clone);
    await run(clone, "env", ...settings, "npm", ...(LONG ? ["ci"] : ["run", "postinstall"]));
    const deployed = await launch(["npm", "start"], site.env, clone);
    const home = await (await fetch(deployed.url)).text();
    expect([home.includes("/play/p0"), home.includes("Hangman")]).toEqual([true, false]);
    await Promise.all(CLASS.map((_, index) => visit(deployed, `p${index}`).see(`p${index} v1`)));
    await deployed.kill();

    const server = await site.serve();
    const player = visit(server, "p0");
    await player.see("p0 v1, tables 5.0?");
    await Promise.all(times(5, (index) => handIn(index, 2)));
    expect((await site.run("update")).stdout.match(/^Updated p\d/gm)).toHaveLength(5);
    site.write({ "pupils/late.py": 'input("late v1? ")' });
    await site.run("add", "pupils/late.py");
    const isNew = ({ spec, hosting }) => hosting && (spec.updated || spec.id === "late");
    await expect.poll(() => server.live.programs.filter(isNew)).toHaveLength(6);
    expect((await fetch(`${server.url}/play/late`)).status).toBe(200);
    await Promise.all([
      visit(server, "late").see("late v1"),
      visit(server, "p0").see("p0 v2, tables 6.0?"),
      ...[1, 2, 3, 4].map((index) => visit(server, `p${index}`).see(`p${index} v2`)),
    ]);
    player.type("still here\r");
    await player.see("p0 v1 heard still here");
  },
  LONG ? 600_000 : undefined,
);
