// A catalog as it was at one commit. Its lists of stored blocks are kept apart from the rest, because they grow with
// the worksheets and most appends leave them as they are.
import { type Block, type Catalog, isTail } from "./catalog.ts";

export interface Snapshot {
  revision: string;
  /** This is the JSON of the `Catalog`, with only the tail among each worksheet's blocks. */
  state: string;
  /** The other blocks of each worksheet, in the order of the catalog. */
  lists: Block[][];
}

export function snapshotOf(catalog: Catalog, revision: string): Snapshot {
  const lists: Block[][] = [];
  const spreadsheets = catalog.spreadsheets.map((spreadsheet) => ({
    ...spreadsheet,
    worksheets: spreadsheet.worksheets.map((worksheet) => {
      const { blocks } = worksheet;
      const stored = blocks.length - Number(isTail(blocks.at(-1)?.[0] ?? ""));
      lists.push(blocks.slice(0, stored));
      return { ...worksheet, blocks: blocks.slice(stored) };
    }),
  }));
  return { revision, state: JSON.stringify({ ...catalog, spreadsheets }), lists };
}

/** The result can be changed without changing the snapshot. */
export function catalogOf({ state, lists }: Snapshot): Catalog {
  const catalog: Catalog = JSON.parse(state);
  for (const [index, worksheet] of catalog.spreadsheets.flatMap(({ worksheets }) => worksheets).entries())
    worksheet.blocks = (lists[index] ?? []).concat(worksheet.blocks);
  return catalog;
}

/** The ids of the blocks that only `after` has, and that only `before` has. It is undefined if their lists are the same. */
export function changeOfBlocks(
  before: Snapshot,
  after: Snapshot,
): { added: string[]; removed: string[] } | undefined {
  const isSame = (list: Block[], index: number): boolean =>
    list.length === before.lists[index]?.length &&
    list.every((block, at) => block === before.lists[index]?.[at]);
  if (after.lists.length === before.lists.length && after.lists.every(isSame)) return undefined;
  const [old, kept] = [blockIds(before), blockIds(after)];
  return { added: [...kept].filter((id) => !old.has(id)), removed: [...old].filter((id) => !kept.has(id)) };
}

function blockIds({ lists }: Snapshot): Set<string> {
  const ids = new Set<string>();
  for (const list of lists) for (const [id] of list) ids.add(id);
  return ids;
}
