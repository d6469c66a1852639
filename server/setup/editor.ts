// Makes every change to a user's project. It notes each one, and keeps a copy of a file that it replaces.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Project } from "./project.ts";

export const BACKUP_FOLDER = "before-termcade";
const READ_WHILE_EDITING = [
  ".dockerignore",
  ".gitignore",
  "Dockerfile",
  ".python-version",
  "Procfile",
  "requirements.txt",
  "runtime.txt",
];

/** What a command tells the user. */
export interface Report {
  changes: string[];
  notes: string[];
  nextSteps: string[];
  /** The ids of the programs that were added. */
  added?: string[];
  /** Something that was asked for could not be done. */
  failed?: boolean;
}

/** Puts the programs' ids before their notes. A note that several have is given once. */
export function notesByProgram(notes: [id: string, notes: string[]][]): string[] {
  const ids = new Map<string, string[]>();
  for (const [id, list] of notes) for (const note of list) ids.set(note, [...(ids.get(note) ?? []), id]);
  return Array.from(ids, ([note, those]) => `${those.join(", ")}: ${note}`);
}

export class Editor {
  readonly changes: string[] = [];

  constructor(readonly project: Project) {
    // A file that cannot be decoded must stop the command before its first change, and not half way through.
    for (const file of READ_WHILE_EDITING) project.read(file);
  }

  /** Does nothing if the file already has this content. */
  write(file: string, content: string | Buffer, why: string, { backUp = true } = {}): void {
    const existed = this.project.has(file);
    if (existed && this.project.bytes(file).equals(Buffer.from(content))) return;
    const kept = existed && backUp ? ` The old one is ${this.backUp(file)}.` : "";
    mkdirSync(dirname(this.project.path(file)), { recursive: true });
    writeFileSync(this.project.path(file), content);
    this.changes.push(`${existed ? "Changed" : "Created"} ${file}: ${why}.${kept}`);
  }

  moveAside(file: string, why: string): void {
    if (!this.project.has(file)) return;
    this.changes.push(`Moved ${file} to ${this.backUp(file)}: ${why}.`);
    rmSync(this.project.path(file));
  }

  /** Keeps no copy, so it is only for files that Termcade made. */
  remove(file: string, why: string): void {
    rmSync(this.project.path(file));
    this.changes.push(`Removed ${file}: ${why}.`);
  }

  /** Returns the path of the copy. */
  backUp(file: string): string {
    let backup = `${BACKUP_FOLDER}/${file}`;
    for (let copy = 2; this.project.has(backup); copy++) backup = `${BACKUP_FOLDER}/${file}.${copy}`;
    mkdirSync(dirname(this.project.path(backup)), { recursive: true });
    copyFileSync(this.project.path(file), this.project.path(backup));
    return backup;
  }
}
