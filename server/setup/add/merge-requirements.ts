// All of a site's programs run on one Python, so their requirements become one file.
import type { Editor } from "../editor.ts";
import type { Project } from "../project.ts";
import { compareVersions } from "../read/python-releases.ts";
import { canAllBeMet, lineOf, oldestAllowed, type Requirement, readRequirements } from "./requirement.ts";

const FILE = "requirements.txt";

type Need = Requirement & { of: string };

/** Adds what the programs need to the site's file, whose own lines stay as they are. Returns notes for the user. */
export function mergeRequirements(editor: Editor, programs: { id: string; project: Project }[]): string[] {
  const site = editor.project;
  const notes: string[] = [];
  const needs = new Map<string, Need[]>();
  for (const { id, project } of [{ id: FILE, project: site }, ...programs]) {
    const { requirements, unread } = readRequirements(project);
    for (const each of requirements) {
      const key = `${each.name};${each.condition}`;
      needs.set(key, [...(needs.get(key) ?? []), { ...each, of: id }]);
    }
    if (project !== site)
      notes.push(
        ...unread.map(
          (line) =>
            `${id}: its requirement "${line}" is not a package with a version. Copy it to ${FILE} if it is needed.`,
        ),
      );
  }
  const added: string[] = [];
  for (const all of needs.values()) {
    const bounds = [...new Set(all.flatMap((need) => need.bounds))];
    const listed = all.find((need) => need.of === FILE);
    const newest = all.reduce((a, b) =>
      compareVersions(oldestAllowed(b.bounds), oldestAllowed(a.bounds)) > 0 ? b : a,
    );
    const agreed = canAllBeMet(bounds);
    const chosen = listed ?? {
      ...newest,
      extras: [...new Set(all.flatMap((need) => need.extras))],
      bounds: agreed ? bounds : newest.bounds,
    };
    if (!listed) added.push(lineOf(chosen));
    if (!agreed) notes.push(conflictNote(all, chosen));
  }
  const before = site.read(FILE);
  if (before === undefined || added.length > 0) {
    const lines = [before?.trimEnd() ?? "", ...added.sort()].filter(Boolean);
    editor.write(
      FILE,
      lines.map((line) => `${line}\n`).join(""),
      "what the programs need, for Heroku's Python",
      { backUp: false },
    );
  }
  return notes;
}

function conflictNote(all: Need[], chosen: Requirement): string {
  const unmet = all.filter((need) => !canAllBeMet([...need.bounds, ...chosen.bounds]));
  const wishes = unmet.map((need) => `${need.of} asks for ${lineOf(need)}`).join(", ");
  const met = all
    .filter((need) => need.of !== FILE && !unmet.includes(need) && need.bounds.length > 0)
    .map((need) => need.of);
  return `Requirements conflict. ${FILE} has ${lineOf(chosen)}${met.length > 0 ? `, as for ${met.join(", ")}` : ""}, but ${wishes}. Try those programs with it.`;
}
