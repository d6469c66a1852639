// A test's arcade: its clock, its seed and its database, which outlast the servers that it starts on them.
import { createHash } from "node:crypto";
import { boardKey, dayOf } from "../games/api/leaderboard.ts";
import { createLog } from "../runtime/log.ts";
import { newToken } from "../runtime/tokens.ts";
import { describeSite } from "../site/describe.ts";
import { scoreJson } from "../store/score-json.ts";
import { FakeClock } from "./fake-clock.ts";
import { HeadlessServer, type ServerParts } from "./headless-server.ts";
import { HeadlessTab, type TabHome } from "./headless-tab.ts";
import { MemoryEngine } from "./memory-engine.ts";
import type { BoardRow, TabOptions, TestArcadeOptions, TestPlayer } from "./types.ts";

const FIRST_NOON = Date.UTC(2030, 0, 1, 12);

export class HeadlessArcade implements TabHome {
  private readonly tabs: HeadlessTab[] = [];
  /** How many lines of the log have been looked through for a bug. */
  private checked = 0;
  private running: HeadlessServer | undefined;

  private constructor(
    readonly log: string[],
    private readonly parts: ServerParts & { clock: FakeClock; engine: MemoryEngine },
  ) {}

  static async open({ games, seed = 1, now = FIRST_NOON }: TestArcadeOptions): Promise<HeadlessArcade> {
    const site = await describeSite({ games }, process.cwd());
    const log: string[] = [];
    let dealt = 0;
    const arcade = new HeadlessArcade(log, {
      catalogue: site.games,
      clock: new FakeClock(now),
      log: createLog({ write: (line) => void log.push(line) }),
      seed: () => seedFrom(`${seed} ${++dealt}`),
      dailySeed: (label) => seedFrom(`${seed} ${label}`),
      engine: new MemoryEngine(),
    });
    arcade.running = await HeadlessServer.start(arcade.parts);
    return arcade;
  }

  get server(): HeadlessServer {
    if (!this.running) throw new Error("This arcade is closed");
    return this.running;
  }

  async join(options: TabOptions = {}, player = newToken()): Promise<TestPlayer> {
    const { game } = options;
    if (game !== undefined && !this.parts.catalogue.game(game))
      throw unknown("game", game, this.parts.catalogue.everyGame);
    const tab = new HeadlessTab(this, player, options);
    this.tabs.push(tab);
    await tab.reload();
    return tab;
  }

  async advance(ms: number): Promise<void> {
    await this.act(() => this.parts.clock.advance(ms, () => this.server.settle()));
  }

  async restart(): Promise<void> {
    await this.server.stop();
    this.running = await HeadlessServer.start(this.parts);
    for (const tab of this.tabs) if (tab.connected) await tab.reload();
  }

  async board(id: string): Promise<BoardRow[]> {
    const { catalogue, clock } = this.parts;
    const board = catalogue.board(id);
    if (!board) throw unknown("board", id, catalogue.boards);
    const { entries } = await this.server.store.boards.standing(
      boardKey(board, dayOf(clock.now())),
      board.shown,
    );
    return entries.map(scoreJson) as BoardRow[];
  }

  async close(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    if (!running) return;
    await running.stop();
    this.parts.engine.drop();
  }

  async act(work: () => unknown): Promise<void> {
    const { server } = this;
    await work();
    await server.settle();
    for (const tab of this.tabs) if (tab.isBehind) await tab.draw();
    const entries = this.log.slice(this.checked).map((line) => JSON.parse(line));
    this.checked = this.log.length;
    const bug = entries.find(({ level }) => level === "error");
    if (bug) throw Object.assign(new Error(bug.msg), bug.err);
  }
}

function seedFrom(label: string): number[] {
  const digest = createHash("sha256").update(label).digest();
  return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
}

function unknown(kind: string, id: string, known: { id: string }[]): Error {
  return new Error(`There is no ${kind} "${id}". There are: ${known.map((each) => each.id).join(", ")}.`);
}
