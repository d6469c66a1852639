// What a project is called.
import { basename, resolve } from "node:path";
import { selectOne } from "css-select";
import type { AnyNode, Element } from "domhandler";
import type { Project } from "../project.ts";
import { readManifest } from "./manifest.ts";
import { textOf, type Views } from "./views.ts";

const STOCK_TITLE = "Python Terminal by Code Institute";
const STOCK_PACKAGE_NAME = "terminal";

/** Returns the first of these that the template did not supply: its title, heading, package name or folder name. */
export function readTitle(project: Project, { document }: Views): string {
  const stated = ["title", "h1"]
    .map((tag) => textOf(selectOne<AnyNode, Element>(tag, document)))
    .find((text) => text && text.toLowerCase() !== STOCK_TITLE.toLowerCase());
  if (stated) return stated;
  const { name } = readManifest(project);
  const slug = basename(name && name !== STOCK_PACKAGE_NAME ? name : resolve(project.root));
  const words = slug.split(/[-_\s]+/).filter(Boolean);
  return words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(" ") || "Terminal";
}
