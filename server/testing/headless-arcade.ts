// A test's arcade: its clock, its seed and its database, which outlast the servers that it starts on them.
import { createHash } from "node:crypto";
import { setImmediate as nextLoop } from "node:timers/promises";
import { arcadeLauncher } from "../arcade/arcade-program.ts";
import { createServices } from "../arcade/services.ts";
import { boardKey, dayOf } from "../games/api/leaderboard.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { Bus } from "../runtime/bus.ts";
import { createLog } from "../runtime/log.ts";
import { hasScheduledWork } from "../runtime/scheduler.ts";
import { scoreJson } from "../runtime/standing.ts";
import { newToken } from "../runtime/tokens.ts";
import { Sessions } from "../sessions/sessions.ts";
import { describeSite } from "../site/describe.ts";
import { Store } from "../store/store.ts";
import { FakeClock } from "./fake-clock.ts";
import { HeadlessTab, type TabHome } from "./headless-tab.ts";
import { MemoryEngine } from "./memory-engine.ts";
import type { BoardRow, TabOptions, TestArcadeOptions, TestPlayer } from "./types.ts";

const FIRST_NOON = Date.UTC(2030, 0, 1, 12);
const ROOM_FOR_ALL = { maxSessions: Infinity, maxSessionsPerAddress: Infinity };

export class HeadlessArcade implements TabHome {
  readonly log: string[] = [];
  private readonly engine = new MemoryEngine();
  private readonly tabs: HeadlessTab[] = [];
  private readonly queries = new Set<Promise<unknown>>();
  private seedsDealt = 0;
  /** How many lines of the log have been looked through for a bug. */
  private checked = 0;
  private running: TabHome["server"] | undefined;

  private constructor(
    private readonly catalogue: Catalogue,
    private readonly clock: FakeClock,
    private readonly seed: number,
  ) {}

  static async open({ games, seed = 1, now = FIRST_NOON }: TestArcadeOptions): Promise<HeadlessArcade> {
    const site = await describeSite({ games }, process.cwd());
    const arcade = new HeadlessArcade(site.games, new FakeClock(now), seed);
    await arcade.startServer();
    return arcade;
  }

  get server(): TabHome["server"] {
    if (!this.running) throw new Error("This arcade is closed");
    return this.running;
  }

  async join(options: TabOptions = {}, player = newToken()): Promise<TestPlayer> {
    const { game } = options;
    if (game !== undefined && !this.catalogue.game(game))
      throw unknown("game", game, this.catalogue.everyGame);
    const tab = new HeadlessTab(this, player, options);
    this.tabs.push(tab);
    await tab.reload();
    return tab;
  }

  async advance(ms: number): Promise<void> {
    await this.act(() => this.clock.advance(ms, () => this.settle()));
  }

  async restart(): Promise<void> {
    await this.stopServer();
    await this.startServer();
    for (const tab of this.tabs) if (tab.connected) await tab.reload();
  }

  async board(id: string): Promise<BoardRow[]> {
    const { catalogue, clock } = this;
    const board = catalogue.board(id);
    if (!board) throw unknown("board", id, catalogue.boards);
    const { entries } = await this.server.store.boards.standing(
      boardKey(board, dayOf(clock.now())),
      board.shown,
    );
    return entries.map(scoreJson) as BoardRow[];
  }

  async close(): Promise<void> {
    if (!this.running) return;
    await this.stopServer();
    this.engine.drop();
  }

  async act(work: () => unknown): Promise<void> {
    if (!this.running) throw new Error("This arcade is closed");
    await work();
    await this.settle();
    for (const tab of this.tabs) await tab.catchUp();
    const entries = this.log.slice(this.checked).map((line) => JSON.parse(line));
    this.checked = this.log.length;
    const bug = entries.find(({ level }) => level === "error");
    if (bug) throw Object.assign(new Error(bug.msg), bug.err);
  }

  /** Starts a server without its web parts: the store, the arcade and its sessions. */
  private async startServer(): Promise<void> {
    const { catalogue, clock } = this;
    const runtime = { bus: new Bus(), clock, log: createLog({ write: (line) => void this.log.push(line) }) };
    const store = await Store.on(this.engine, runtime);
    const seed = (): number[] => seedFrom(`${this.seed} ${++this.seedsDealt}`);
    const services = createServices({ ...runtime, title: undefined, catalogue, store, seed });
    const launch = arcadeLauncher(services);
    const sessions = new Sessions(ROOM_FOR_ALL, { ...runtime, launch, forgotten: store.forgotten });
    services.life.countSessions = () => sessions.counts.attached;
    // This stands in for the secret from which a real server derives its daily rounds.
    services.dailies.seedFor = async (label) => seedFrom(`${this.seed} ${label}`);
    this.followQueries(store);
    this.running = { store, sessions };
  }

  private async stopServer(): Promise<void> {
    const { store, sessions } = this.server;
    this.running = undefined;
    await sessions.endAll();
    await store.close();
  }

  /** Resolves when nothing more can happen until a key is pressed or the clock is moved. */
  private async settle(): Promise<void> {
    do {
      await Promise.allSettled(this.queries);
      await nextLoop();
    } while (this.queries.size > 0 || hasScheduledWork());
  }

  private followQueries({ connection }: Store): void {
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

function seedFrom(label: string): number[] {
  const digest = createHash("sha256").update(label).digest();
  return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
}

function unknown(kind: string, id: string, known: { id: string }[]): Error {
  return new Error(`There is no ${kind} "${id}". There are: ${known.map((each) => each.id).join(", ")}.`);
}
