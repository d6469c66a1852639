// The one time that the suite packs and installs the package: `init` converts the template, and a clone of the
// result is installed with `npm ci`. Tests only read what this makes.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { deploy, run } from "./commands.ts";
import { TEMPLATE } from "./template.ts";

export async function convertAndInstall(folder) {
  const [project, clone] = [join(folder, "project"), join(folder, "clone")];
  for (const [name, content] of Object.entries(TEMPLATE)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), content);
  }
  // With a repository here, init can ask git what the template's .gitignore leaves out.
  await run(project, "git", "init", "--quiet");
  const report = await run(project, process.execPath, resolve("dist/main.js"), "init");
  await deploy(project, clone);
  await run(clone, "npm", "ci");
  return { project, clone, report };
}
