// One call's view of a program's sheets, with the changes that it has made and that are not stored yet.
import { randomBytes } from "node:crypto";
import { type Catalog, isTail } from "./catalog.ts";
import { ApiError } from "./errors.ts";
import { SHEET_LIMITS } from "./limits.ts";

/** A block's id is never used again for other rows, so a block that has been read once cannot be out of date. */
export function newId(): string {
  return randomBytes(9).toString("base64url");
}

export class Draft {
  /** The rows of the blocks that this call has made, as JSON, by id. */
  readonly added = new Map<string, string>();
  private written = 0;
  private loaded = 0;

  /** `fetch` gives the rows of stored blocks, as JSON, by id. */
  constructor(
    readonly catalog: Catalog,
    readonly now: number,
    private readonly fetch: (ids: string[]) => Promise<Map<string, string>>,
  ) {}

  /** The rows of each block, as JSON. */
  async load(sources: string[]): Promise<string[]> {
    this.loaded += sources.length;
    if (this.loaded > SHEET_LIMITS.loadedBlocks)
      throw new ApiError("This call reads too much at once. Split it into several.");
    const stored = await this.fetch(sources.filter((source) => !isTail(source) && !this.added.has(source)));
    return sources.map((source) => this.added.get(source) ?? stored.get(source) ?? source);
  }

  /** Returns the id of a new block with these rows. It is stored if the catalog has it in the end. */
  add(text: string): string {
    const id = newId();
    this.written += text.length;
    if (this.written > SHEET_LIMITS.rewrittenCharacters)
      throw new ApiError("This call changes too much at once. Split it into several.");
    this.added.set(id, text);
    return id;
  }
}
