// One run of a server without its web parts: the store, the arcade and its sessions.
import { setImmediate as nextLoop } from "node:timers/promises";
import { arcadeLauncher } from "../arcade/arcade-program.ts";
import { createServices, type Services } from "../arcade/services.ts";
import { Bus } from "../runtime/bus.ts";
import type { Launcher, Program, ProgramPort } from "../runtime/program.ts";
import { hasScheduledWork } from "../runtime/scheduler.ts";
import { Sessions } from "../sessions/sessions.ts";
import { Store } from "../store/store.ts";
import type { Engine } from "../store/tables.ts";

export interface ServerParts extends Pick<Services, "catalogue" | "clock" | "log" | "seed"> {
  engine: Engine;
  /** Stands in for the secret from which a real server derives its daily rounds. */
  dailySeed(label: string): number[];
}

const ROOM_FOR_ALL = { maxSessions: Infinity, maxSessionsPerAddress: Infinity };

export class HeadlessServer {
  readonly sessions: Sessions;
  readonly programs = new WeakMap<ProgramPort, Program>();
  private readonly queries = new Set<Promise<unknown>>();

  private constructor(
    readonly store: Store,
    bus: Bus,
    { catalogue, clock, log, seed, ...parts }: ServerParts,
  ) {
    const services = createServices({ title: undefined, catalogue, store, bus, log, clock, seed });
    services.life.countSessions = () => this.sessions.counts.attached;
    services.dailies.seedFor = async (label) => parts.dailySeed(label);
    const arcade = arcadeLauncher(services);
    const launch: Launcher = (visitor, port) => {
      const program = arcade(visitor, port);
      this.programs.set(port, program);
      return program;
    };
    this.sessions = new Sessions(ROOM_FOR_ALL, { launch, bus, clock, log, forgotten: store.forgotten });
    this.followQueries();
  }

  static async start(parts: ServerParts): Promise<HeadlessServer> {
    const bus = new Bus();
    return new HeadlessServer(
      await Store.on(parts.engine, { bus, clock: parts.clock, log: parts.log }),
      bus,
      parts,
    );
  }

  /** Resolves when nothing more can happen until a key is pressed or the clock is moved. */
  async settle(): Promise<void> {
    do {
      await Promise.allSettled(this.queries);
      await nextLoop();
    } while (this.queries.size > 0 || hasScheduledWork());
  }

  async stop(): Promise<void> {
    await this.sessions.endAll();
    await this.store.close();
  }

  private followQueries(): void {
    const { connection } = this.store;
    const run = connection.run.bind(connection);
    connection.run = (...work) => {
      const query = run(...work);
      const forget = (): boolean => this.queries.delete(query);
      this.queries.add(query);
      query.then(forget, forget);
      return query;
    };
  }
}
