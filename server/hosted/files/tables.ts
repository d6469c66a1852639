// The tables that hold the files of hosted programs.
import type { Table } from "../../store/table.ts";

/** The stored files of one hosted program that belong to one player, or to all. */
export interface FolderRow {
  /** Empty for the files that all visitors share. */
  player: string;
  program: string;
  /** A new random value at every change. A change that was based on another version is refused. */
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

export const FOLDERS: Table<FolderRow> = {
  columns: ["player", "program", "version", "bytes", "saved_at"],
  forget: [{ idIn: "player" }],
};

export const FILES: Table<FileRow> = {
  columns: ["player", "program", "path", "kind", "size", "digest", "content"],
  forget: [{ idIn: "player" }],
};
