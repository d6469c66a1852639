// The tables that hold programs' sheets. Nothing in them says which player wrote a cell, so "forget" erases nothing.
import type { Table } from "../../store/table.ts";

/** A program's spreadsheets and worksheets. */
export interface SheetCatalogRow {
  program: string;
  /** It is random, and new with each commit. */
  revision: string;
  /** These two are JSON, as `Snapshot` describes it. */
  state: string;
  lists: string;
}

/** Some rows of a worksheet that follow each other. A block is never changed, only replaced by one with another id. */
export interface SheetBlockRow {
  program: string;
  id: string;
  /** This is the JSON of a list of `Row`. */
  cells: string;
}

export const SHEET_CATALOGS: Table<SheetCatalogRow> = {
  columns: ["program", "revision", "state", "lists"],
  forget: [],
};

export const SHEET_BLOCKS: Table<SheetBlockRow> = { columns: ["program", "id", "cells"], forget: [] };
