// Which Python a project gets, and which of its requirements are too old for that one.
import { posix } from "node:path";
import type { Project } from "../project.ts";
import { compareVersions, firstReleaseFor, OLDEST_MINOR } from "./python-releases.ts";

const DEFAULT_MINOR = 12;

interface Pin {
  file: string;
  text: string;
  name: string;
  allows: (release: string) => boolean;
}

export function readPython(project: Project): { version: string; notes: string[] } {
  const stated = [".python-version", "runtime.txt"].map((file) => project.read(file) ?? "").join("\n");
  const [version, major, statedMinor] = /(\d+)\.(\d+)/.exec(stated.replace(/#.*/g, "")) ?? [];
  const isKept = major === "3" && Number(statedMinor) >= OLDEST_MINOR;
  const minor = isKept ? Number(statedMinor) : DEFAULT_MINOR;
  const notes = pinNotes(pinsIn(project, "requirements.txt", new Set()), minor);
  if (version && !isKept)
    notes.unshift(
      `Python ${version} has reached its end of life, so 3.${minor} is set. Try your program with it.`,
    );
  return { version: `3.${minor}`, notes };
}

function pinNotes(pins: Pin[], minor: number): string[] {
  const suits = (pin: Pin, each: number): boolean => pin.allows(firstReleaseFor(pin.name, each) ?? "0");
  const olderMinors = Array.from({ length: minor - OLDEST_MINOR }, (_, step) => minor - 1 - step);
  const older = olderMinors.find((each) => pins.every((pin) => suits(pin, each)));
  const otherWay = older ? `Put 3.${older} in .python-version, or change` : "Change";
  return pins
    .filter((pin) => !suits(pin, minor))
    .map(
      ({ file, text, name }) =>
        `${text} in ${file} predates Python 3.${minor}, and may not install or run on it. ${otherWay} the pin to ${name}==${firstReleaseFor(name, minor)} or later.`,
    );
}

/** Returns the requirements that have an upper bound. */
function pinsIn(project: Project, file: string, seen: Set<string>): Pin[] {
  if (seen.has(file)) return [];
  seen.add(file);
  return (project.read(file) ?? "").split("\n").flatMap((line): Pin[] => {
    const [requirement = "", condition = ""] = line.replace(/#.*|\s--hash.*|\\\s*$/, "").split(";");
    const text = requirement.trim();
    const included = /^(?:-[rc]|--requirement|--constraint)[\s=]*(\S+)/.exec(text)?.[1];
    if (included) return pinsIn(project, posix.join(posix.dirname(file), included), seen);
    const name = /^[\w.-]+/.exec(text)?.[0].toLowerCase().replace(/[_.]/g, "-");
    const [, operator, bound] = /(==|~=|<=|<)\s*v?(\d+(?:\.\d+)*(?:\.\*)?)/.exec(text) ?? [];
    // One that is meant for certain Pythons or for Windows is the author's considered choice.
    if (!name || !operator || !bound || /python|win/i.test(condition)) return [];
    return [{ file, text, name, allows: (release) => reaches(operator, bound, release) }];
  });
}

/** Says whether the bound lets in this release, or a later one. */
function reaches(operator: string, bound: string, release: string): boolean {
  const order = compareVersions(release, operator === "~=" ? bound.replace(/\d+$/, "*") : bound);
  return operator === "<" ? order < 0 : order <= 0;
}
