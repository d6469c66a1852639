// How many are playing on all servers. One that shows a lobby asks the others, so a quiet site sends nothing.
import type { Bus } from "../../runtime/bus.ts";
import type { Clock } from "../../runtime/clock.ts";
import { newToken } from "../../runtime/tokens.ts";

const TOPIC = "headcount";
/** A server that has missed two questions is taken to be gone. */
const TRUSTED_MS = 25_000;

interface Report {
  server: string;
  count: number;
  /** The others are to answer with theirs. */
  asks: boolean;
}

export class Headcount {
  /** Counts this server's connected sessions, once it has any. */
  here = (): number => 0;
  private readonly server = newToken();
  private readonly others = new Map<string, { count: number; heardAt: number }>();

  constructor(
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {
    bus.subscribe<Report>(TOPIC, ({ server, count, asks }) => {
      if (server === this.server) return;
      this.others.set(server, { count, heardAt: clock.now() });
      if (asks) this.report(false);
    });
  }

  get total(): number {
    let total = this.here();
    for (const [server, { count, heardAt }] of this.others) {
      if (this.clock.now() - heardAt > TRUSTED_MS) this.others.delete(server);
      else total += count;
    }
    return total;
  }

  report(asks: boolean): void {
    this.bus.publish(TOPIC, { server: this.server, count: this.here(), asks } satisfies Report);
  }
}
