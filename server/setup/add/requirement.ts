// A line of requirements.txt, and whether several for one package can all be met.
import { posix } from "node:path";
import type { Project } from "../project.ts";
import { compareVersions } from "../read/python-releases.ts";

export interface Requirement {
  /** In lower case, with dashes, as pip compares names. */
  name: string;
  extras: string[];
  /** Such as `>=1.2`. */
  bounds: string[];
  /** What follows a semicolon, or "". */
  condition: string;
}

const BOUND = /^(===?|~=|!=|<=?|>=?)v?(\d[\w.*+!-]*)$/;

/** `unread` has the lines that name no package from the index, such as a URL or an option. */
export function readRequirements(
  project: Project,
  file = "requirements.txt",
  seen = new Set<string>(),
): { requirements: Requirement[]; unread: string[] } {
  const found = { requirements: [] as Requirement[], unread: [] as string[] };
  if (seen.has(file)) return found;
  seen.add(file);
  for (const whole of (project.read(file) ?? "").replace(/\\\n/g, " ").split("\n")) {
    const line = whole.replace(/(?:^|\s)#.*|\s--hash.*/, "").trim();
    const included = /^(?:-r|--requirement)[\s=]*(\S+)/.exec(line)?.[1];
    const requirement = parse(line);
    if (included) {
      const inner = readRequirements(project, posix.join(posix.dirname(file), included), seen);
      found.requirements.push(...inner.requirements);
      found.unread.push(...inner.unread);
    } else if (requirement) found.requirements.push(requirement);
    else if (line) found.unread.push(line);
  }
  return found;
}

function parse(line: string): Requirement | undefined {
  const [, name, extras = "", range = "", condition = ""] =
    /^([a-z\d][\w.-]*)\s*(?:\[([\w\s,.-]*)\])?([^;]*)(?:;(.*))?$/i.exec(line) ?? [];
  const parts = (list: string): string[] =>
    list
      .replace(/[\s()]/g, "")
      .split(",")
      .filter(Boolean);
  const bounds = parts(range);
  if (!name || !bounds.every((bound) => BOUND.test(bound))) return undefined;
  return {
    name: name.toLowerCase().replace(/[_.]+/g, "-"),
    extras: parts(extras),
    bounds,
    condition: condition.trim(),
  };
}

export function lineOf({ name, extras, bounds, condition }: Requirement): string {
  return `${name}${extras.length > 0 ? `[${extras.join()}]` : ""}${bounds.join()}${condition && `; ${condition}`}`;
}

/** The oldest release that the bounds can mean, or "0". */
export function oldestAllowed(bounds: string[]): string {
  const floors = bounds.flatMap((bound) => {
    const [, operator = "", version = ""] = BOUND.exec(bound) ?? [];
    return /^[<!]/.test(operator) ? [] : version.replace(".*", "") + (operator === ">" ? ".0.0.1" : "");
  });
  return floors.sort(compareVersions).at(-1) ?? "0";
}

export function canAllBeMet(bounds: string[]): boolean {
  const oldest = oldestAllowed(bounds);
  const pinned = bounds.some((bound) => /^==[^*]*$/.test(bound));
  return bounds.every((bound) => {
    const [, operator = "", version = ""] = BOUND.exec(bound) ?? [];
    const order = compareVersions(oldest, operator === "~=" ? version.replace(/\w+$/, "*") : version);
    if (operator === "!=") return !pinned || order !== 0;
    if (operator.startsWith("<")) return operator === "<" ? order < 0 : order <= 0;
    return operator.startsWith(">") || order === 0;
  });
}
