// The tables that hold the files of hosted programs.
import type { Table } from "../../store/table.ts";

/** The stored files of one hosted program that belong to one player, or to all. */
export interface FolderRow {
  /** Empty for the files that all visitors share. */
  player: string;
  program: string;
  /** A new value at every change, which begins with its writer. A change that was based on another is refused. */
  version: string;
  /** What its files count towards the program's limit. */
  bytes: number;
  saved_at: number;
}

/** One way in which such a folder differs from the project's. */
export interface FileRow {
  player: string;
  program: string;
  /** From the project's folder, with / between its parts. */
  path: string;
  kind: "file" | "executable" | "folder" | "absent";
  size: number;
  /** The content's SHA-256, in hexadecimal. Empty unless it is a file. */
  digest: string;
  /** In base 64. */
  content: string;
}

/** Why a version was set aside. Each phrase completes the words "This copy". */
export const COPY_REASONS = {
  conflict: "lost to a change that was stored first",
  overtaken: "came from another server just as a run wrote over it",
  unfinished: "was being written when its run was cut off",
  replaced: "was stored until the owner replaced it",
  reset: "was stored until the owner reset it",
  project: "was in the project's folder",
};

/** A version of a file that is not the stored one, and that would otherwise be lost. */
export interface CopyRow {
  player: string;
  program: string;
  /** This is the path, the reason and an id, as in `top.json.conflict-1a2b3c`. */
  name: string;
  path: string;
  reason: keyof typeof COPY_REASONS;
  size: number;
  digest: string;
  saved_at: number;
  /** In base 64. */
  content: string;
}

export const FOLDERS: Table<FolderRow> = {
  columns: ["player", "program", "version", "bytes", "saved_at"],
  forget: [{ idIn: "player" }],
};

export const FILES: Table<FileRow> = {
  columns: ["player", "program", "path", "kind", "size", "digest", "content"],
  forget: [{ idIn: "player" }],
};

export const FILE_COPIES: Table<CopyRow> = {
  columns: ["player", "program", "name", "path", "reason", "size", "digest", "saved_at", "content"],
  forget: [{ idIn: "player" }],
};
