// A template is code, and a hosted program may be able to change the package's files. So all are read at the start.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Eta } from "eta";
import { packagePath } from "../config/package-files.ts";

/** `folder` is one of the package's own. */
export function templatesIn(folder: string): Eta {
  const views = packagePath(folder);
  const names = readdirSync(views).filter((name) => name.endsWith(".eta"));
  const texts = new Map(names.map((name) => [name, readFileSync(join(views, name), "utf8")]));
  const eta = new Eta({ views, cache: true });
  eta.readFile = (path) => texts.get(basename(path)) ?? "";
  return eta;
}
