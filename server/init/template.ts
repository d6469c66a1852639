// Reads what a project changed in the mock console template, as arguments for `termcade host`.
import { decodeHTML } from "entities/decode";
import { LIMITS } from "../config/limits.ts";
import type { Project } from "./project.ts";

export function hostArguments(project: Project): string[] {
  const controller = withoutComments(project.read("controllers/default.js") ?? "");
  const pages = ["views/layout.html", "views/index.html"]
    .map((file) => withoutComments(project.read(file) ?? ""))
    .join("\n");
  const title = decodeHTML(/<title[^>]*>([^<]*)<\/title>/i.exec(pages)?.[1] ?? "")
    .replace(/\s+/g, " ")
    .trim();
  if (/<link[^>]+icon|background(?:-image)?\s*:[^;]*url\(/i.test(pages)) {
    project.advice.push(
      "Your views have an icon or a background. Add --favicon FILE or --background FILE to the Procfile to keep them.",
    );
  }
  const credsFile = /writeFile(?:Sync)?\(\s*["'`]([^"'`]+)/.exec(controller)?.[1];
  if (credsFile && credsFile !== "creds.json") {
    project.advice.push(
      `Your controller writes ${credsFile}. Termcade writes the config var CREDS to creds.json only.`,
    );
  }
  return [
    ...dimension(project, "cols", 80, controller, pages),
    ...dimension(project, "rows", 24, controller, pages),
    ...(title ? [`--title=${title}`] : []),
    "--",
    ...commandIn(controller),
  ];
}

function withoutComments(source: string): string {
  return source.replace(/<!--[\s\S]*?-->|\/\*[\s\S]*?\*\/|(?<=^|[\s,{;])\/\/.*/gm, "");
}

/** The template states its size twice. Where they differ the page wins, since that is what people saw. */
function dimension(
  project: Project,
  name: "cols" | "rows",
  standard: number,
  controller: string,
  pages: string,
): string[] {
  const pattern = new RegExp(`\\b${name}["']?\\s*:\\s*(\\d+)`);
  const [inController, inPage] = [controller, pages].map((source) =>
    Number(pattern.exec(source)?.[1] ?? standard),
  );
  const wanted = (inPage === standard ? inController : inPage) ?? standard;
  const { minCols, maxCols, minRows, maxRows } = LIMITS.terminal;
  const size =
    name === "cols"
      ? Math.min(maxCols, Math.max(minCols, wanted))
      : Math.min(maxRows, Math.max(minRows, wanted));
  if (size !== inPage || size !== inController) {
    project.advice.push(
      `The controller had ${inController} ${name} and the page ${inPage}. The Procfile has ${size}.`,
    );
  }
  return size === standard ? [] : [`--${name}`, String(size)];
}

function commandIn(controller: string): string[] {
  const call = /spawn\(\s*(["'`][^"'`]+["'`]\s*,\s*\[[^\]]*\])/.exec(controller)?.[1];
  return call
    ? Array.from(call.matchAll(/["'`]([^"'`]*)["'`]/g), (match) => match[1] ?? "")
    : ["python3", "run.py"];
}
