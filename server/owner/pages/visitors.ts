// Who is in each entry now, on all servers. It also counts the visits to games, and their faults.
import { crashOfError } from "../../hosted/runs/crash.ts";
import { newRun } from "../../hosted/runs/history.ts";
import { Presence } from "../../runtime/presence.ts";
import { idOf } from "../../runtime/tokens.ts";
import type { OwnerParts } from "./parts.ts";

export interface Present {
  entry: string;
  /** The number of open tabs. */
  count: number;
  /** These are the ids of the first few players. */
  players: string[];
}

const BEAT_MS = 5000;
const SILENCE_MS = 3 * BEAT_MS;
const PLAYERS_NAMED = 8;

export class Visitors {
  private readonly servers: Presence<Present[]>;

  constructor(private readonly parts: OwnerParts) {
    const { scope, sessions, history, live } = parts;
    this.servers = new Presence(scope, "visitors", {
      own: () => this.here(),
      listen: { silenceMs: SILENCE_MS },
    });
    let hadVisitors = false;
    // A quiet site sends nothing.
    scope.every(BEAT_MS, () => {
      const hasVisitors = sessions.counts.attached > 0;
      if (hasVisitors || hadVisitors) this.servers.announce();
      hadVisitors = hasVisitors;
    });
    // A program's runs are counted where they are started.
    sessions.observe({
      entered(game) {
        if (live.catalogue.game(game)) history.started(game);
      },
      failed(game, player, error) {
        if (live.catalogue.game(game)) history.crashed(newRun(game, player), crashOfError(error));
      },
    });
  }

  /** The key is the entry. */
  now(): Map<string, Present> {
    return merged([...this.here(), ...this.servers.others.flat()]);
  }

  private here(): Present[] {
    const home = this.parts.live.site.home?.spec.id;
    const tabs = this.parts.sessions.visitors.flatMap(({ game: entry = home, player }) =>
      entry ? { entry, count: 1, players: [player] } : [],
    );
    return [...merged(tabs).values()].map((each) => ({ ...each, players: each.players.map(idOf) }));
  }
}

function merged(lists: Present[]): Map<string, Present> {
  const all = new Map<string, Present>();
  for (const { entry, count, players } of lists) {
    const before = all.get(entry) ?? { count: 0, players: [] };
    const named = [...new Set([...before.players, ...players])].slice(0, PLAYERS_NAMED);
    all.set(entry, { entry, count: before.count + count, players: named });
  }
  return all;
}
