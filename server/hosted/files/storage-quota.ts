// How much more one program may store, for all its players together.
import type { Clock } from "../../runtime/clock.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Files } from "./queries.ts";

/** Adding up every player's files is not free, so what other servers store is noticed this late. */
const RECOUNT_MS = 60_000;

export class StorageQuota {
  private used = 0;
  private countedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly files: Files,
    private readonly program: string,
    private readonly clock: Clock,
  ) {}

  async left(): Promise<number> {
    if (this.clock.now() - this.countedAt > RECOUNT_MS) {
      this.used = await this.files.bytesOf(this.program);
      this.countedAt = this.clock.now();
    }
    return FILE_LIMITS.programBytes - this.used;
  }

  use(bytes: number): void {
    this.used += bytes;
  }
}
