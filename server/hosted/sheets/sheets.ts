// One program's sheets in the database, and the transaction in which each call runs.
//
// A call first runs with no lock, on the catalog as it was at one moment and on blocks, which never change. So a
// long read holds nobody up. Its changes are committed only if the catalog is still the same. That lets a writer
// start from the catalog that this server wrote last, and most appends are then one statement. If another writer
// came between, the call runs once more while it holds the catalog's lock, and then nobody can.
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { sleep } from "../../runtime/clock.ts";
import { Outage } from "../../runtime/outage.ts";
import type { Connection } from "../../store/connection.ts";
import type { Db } from "../../store/tables.ts";
import { checkLimits } from "./catalog.ts";
import { Draft, newId } from "./draft.ts";
import { ApiError } from "./errors.ts";
import { SHEET_LIMITS } from "./limits.ts";
import { lockCatalog, pagesOf, readBlocks, readCatalog, replaceBlocks, replaceCatalog } from "./queries.ts";
import { catalogOf, changeOfBlocks, type Snapshot, snapshotOf } from "./snapshot.ts";

/** What a call does. It may be run more than once, and so must change nothing but its draft. */
type Work<Result> = (draft: Draft) => Result | Promise<Result>;

/** The database went down during a commit and did not come back in time to say whether that was stored. */
export class Unconfirmed extends Outage {}

/** Another writer changed the sheets while a call ran without the lock. */
class Overtaken extends Error {}

/** What the tries of one call share. */
interface Tries<Result> {
  work: Work<Result>;
  writes: boolean;
  /** The blocks that it has read, which a second try need not read again. */
  blocks: Map<string, string>;
  /** The commits that it has begun, with the result that each stands for. */
  commits: Map<string, Result>;
}

const RETRY_MS = 100;
/** A receipt is needed for `unconfirmedMs`. The rest allows for servers whose clocks differ. */
const RECEIPT_MS = 15 * 60_000;

export class Sheets {
  /** This server's writers take turns here, and not in the database, where each would hold a connection. */
  private readonly writers = pLimit(1);
  /** Visitors who read a large worksheet at the same time share one copy of it. */
  private readonly cache = new LRUCache<string, string>({
    maxSize: SHEET_LIMITS.programCharacters,
    sizeCalculation: (text) => text.length,
  });
  /** The name under which this object leaves the receipt of its latest commit. */
  private writer = newId();
  /** The catalog that this object wrote last, which is most often still the stored one. */
  private lastWritten: Snapshot | undefined;

  constructor(
    private readonly connection: Connection,
    readonly program: string,
  ) {}

  /** Runs `work` on the sheets as they were at one moment. Rejects with `Outage` after a short wait. */
  read<Result>(work: Work<Result>): Promise<Result> {
    return this.call({ work, writes: false, blocks: new Map(), commits: new Map() });
  }

  /** Like `read`, and stores all that `work` changed, exactly once, or nothing if it throws. */
  change<Result>(work: Work<Result>): Promise<Result> {
    return this.call({ work, writes: true, blocks: new Map(), commits: new Map() });
  }

  /** Frees the memory of the rows that were read. */
  dropCache(): void {
    this.cache.clear();
    this.lastWritten = undefined;
  }

  private async call<Result>(call: Tries<Result>): Promise<Result> {
    const { clock, scope } = this.connection;
    const began = clock.now();
    for (;;) {
      try {
        return await (call.writes ? this.writers(() => this.tryTwice(call)) : this.tryTwice(call));
      } catch (error) {
        if (!(error instanceof Outage)) throw error;
        const inDoubt = call.commits.size > 0;
        const patience = inDoubt ? SHEET_LIMITS.unconfirmedMs : SHEET_LIMITS.outageMs;
        if (scope.closed || clock.now() - began >= patience) throw inDoubt ? new Unconfirmed() : error;
        await sleep(clock, RETRY_MS);
      }
    }
  }

  /** Tries the call without the lock, and if need be once more with it. */
  private async tryTwice<Result>(call: Tries<Result>): Promise<Result> {
    const { connection, program } = this;
    const presumed = call.writes ? this.lastWritten : undefined;
    try {
      const stored = presumed ?? (await connection.run((db) => readCatalog(db, program)));
      return await this.tryOn(stored, call).catch((error: unknown) => {
        // A refusal may come from a catalog that is out of date.
        if (!(error instanceof Overtaken || (presumed && error instanceof ApiError))) throw error;
        return connection.run((db) =>
          db
            .transaction()
            .execute(async (locked) => this.tryOn(await lockCatalog(locked, program), call, locked)),
        );
      });
    } catch (error) {
      if (call.commits.size > 0) {
        // Only the database knows whether this call was stored, so the next try must look for its receipt there.
        this.lastWritten = undefined;
        // Later commits must not replace that receipt.
        this.writer = newId();
      }
      throw error;
    }
  }

  /** `locked` is the transaction that holds the catalog's lock, if there is one. */
  private async tryOn<Result>(stored: Snapshot, call: Tries<Result>, locked?: Db): Promise<Result> {
    const catalog = catalogOf(stored);
    const receipt = catalog.receipts.find(([, revision]) => call.commits.has(revision));
    if (receipt) return call.commits.get(receipt[1]) as Result;
    const draft = new Draft(catalog, this.connection.clock.now(), (ids) =>
      this.fetch(ids, call.blocks, locked),
    );
    const result = await call.work(draft);
    if (!call.writes) return result;

    checkLimits(catalog);
    const revision = newId();
    const recent = catalog.receipts.filter(
      ([writer, , at]) => writer !== this.writer && at > draft.now - RECEIPT_MS,
    );
    catalog.receipts = [...recent, [this.writer, revision, draft.now]];
    const next = snapshotOf(catalog, revision);
    const change = changeOfBlocks(stored, next);
    const added = (change?.added ?? []).map((id) => ({ id, cells: draft.added.get(id) ?? "[]" }));
    const write = async (db: Db): Promise<void> => {
      // A single statement commits by itself, so the call is in doubt as soon as that is sent.
      if (!change) call.commits.set(revision, result);
      const fields = change ? next : { revision, state: next.state };
      if (!(await replaceCatalog(db, this.program, stored.revision, fields))) {
        call.commits.delete(revision);
        throw new Overtaken();
      }
      if (change) await replaceBlocks(db, this.program, change.removed, added);
      call.commits.set(revision, result);
    };
    if (locked) await write(locked);
    else await this.connection.run((db) => (change ? db.transaction() : db.connection()).execute(write));
    this.lastWritten = next;
    for (const id of change?.removed ?? []) this.cache.delete(id);
    for (const { id, cells } of added) this.cache.set(id, cells);
    return result;
  }

  /** Adds the blocks with these ids to `blocks`, from the cache or else from the database. */
  private async fetch(ids: string[], blocks: Map<string, string>, locked?: Db): Promise<Map<string, string>> {
    const isAtHand = (id: string): boolean => {
      const text = blocks.get(id) ?? this.cache.get(id);
      if (text !== undefined) blocks.set(id, text);
      return text !== undefined;
    };
    // The last rows are read first, because an append is what most often replaces a block.
    for (const page of pagesOf(ids.filter((id) => !isAtHand(id)).reverse())) {
      // Another call may have fetched some of them meanwhile.
      const wanted = page.filter((id) => !isAtHand(id));
      if (wanted.length === 0) continue;
      const found = locked
        ? await readBlocks(locked, this.program, wanted)
        : await this.connection.run((db) => readBlocks(db, this.program, wanted));
      for (const { id, cells } of found) if (!this.cache.has(id)) this.cache.set(id, cells);
      if (!wanted.every(isAtHand)) throw new Overtaken("A block of rows is missing from the database");
    }
    return blocks;
  }
}
