// A test's player: it does what the page does at the other end of a session.
import type { Choice, Peer, Place, PromptHints, ServerEvents } from "../protocol.ts";
import { RESET, type Viewport } from "../runtime/program.ts";
import { idOf, newToken } from "../runtime/tokens.ts";
import type { Session } from "../sessions/session.ts";
import type { Sessions } from "../sessions/sessions.ts";
import { gameOf } from "../store/rounds.ts";
import type { Store } from "../store/store.ts";
import { sequenceOf } from "../terminal/controls.ts";
import { HeadlessScreen } from "./headless-screen.ts";
import type { TabOptions, TestArcade, TestPlayer } from "./types.ts";

export interface TabHome extends TestArcade {
  readonly server: { store: Store; sessions: Sessions };
  join(options?: TabOptions, player?: string): Promise<TestPlayer>;
  /** Does the work, and waits until every tab shows what came of it. */
  act(work: () => unknown): Promise<void>;
}

export class HeadlessTab extends HeadlessScreen implements TestPlayer, Peer {
  output = "";
  connected = false;
  place: Place;
  private readonly viewport: Viewport;
  private undrawn = "";
  private hints: PromptHints | undefined;
  private tokens: { player: string; session: string | undefined };

  constructor(
    readonly arcade: TabHome,
    player: string,
    options: TabOptions,
  ) {
    const { game, invite, cols = 80, rows = 24, reader = false } = options;
    super({ cols, rows });
    this.viewport = { cols, rows, reader, reducedMotion: true, clicks: true };
    this.place = { game, invite };
    this.tokens = { player, session: storeHistory(arcade.server.store, idOf(player), options) };
  }

  get text(): string {
    return this.screen.replace(/[│\s]+/g, " ");
  }

  get prompt(): string {
    return this.screen.split("\n").at(-1) ?? "";
  }

  get buttons(): Choice[] {
    return this.hints?.choices ?? [];
  }

  get title(): string {
    return this.hints?.title ?? "";
  }

  async say(...lines: (string | number)[]): Promise<string> {
    // As the page's buttons do, it erases the line first, by which a game of single keys knows a whole line.
    for (const line of lines) await this.type(`${this.hints?.live ? "\x15" : ""}${line}\r`);
    return this.text;
  }

  async press(...keys: string[]): Promise<string> {
    for (const key of keys) await this.type(key === "escape" ? "\x1b" : sequenceOf(key));
    return this.text;
  }

  async click(...wanted: (string | number)[]): Promise<string> {
    for (const each of wanted.length > 0 ? wanted.map(String) : [undefined]) {
      const click = { question: this.offer?.question ?? 0, answer: this.answerFor(each) };
      await this.arcade.act(() => this.session.click(click));
    }
    return this.text;
  }

  async type(keystrokes: string): Promise<string> {
    await this.arcade.act(() => this.session.input(keystrokes));
    return this.text;
  }

  async reload(): Promise<string> {
    await this.disconnect();
    const { sessions } = this.arcade.server;
    const { place, viewport } = this;
    const { player, session: earlierSession } = this.tokens;
    const visitor = { player, earlierSession, place, viewport, address: "test", siteUrl: "http://localhost" };
    this.undrawn = RESET;
    this.offer = undefined;
    this.connected = true;
    await this.arcade.act(() =>
      (sessions.find(earlierSession) ?? sessions.open(visitor)).attach(this, viewport),
    );
    return this.text;
  }

  async disconnect(): Promise<void> {
    this.connected = false;
    await this.arcade.act(() => this.arcade.server.sessions.find(this.tokens.session)?.detach(this));
  }

  newTab(options?: TabOptions): Promise<TestPlayer> {
    return this.arcade.join(options, this.tokens.player);
  }

  async round<Round>(game = this.place.game): Promise<Round | undefined> {
    const { rounds } = await this.arcade.server.store.rounds.unfinished(idOf(this.tokens.player));
    const saved = rounds.find((round) => gameOf(round) === game);
    return saved && JSON.parse(saved.state);
  }

  async watched(): Promise<string> {
    const snapshot = await this.session.snapshot();
    const terminal = new HeadlessScreen(this.viewport);
    await terminal.draw(snapshot.text);
    return terminal.screen;
  }

  /** Draws what the session has sent since the last call. */
  async catchUp(): Promise<void> {
    const { undrawn } = this;
    this.undrawn = "";
    if (undrawn) await this.draw(undrawn);
  }

  emit<Event extends keyof ServerEvents>(event: Event, ...payload: Parameters<ServerEvents[Event]>): void {
    (this.listeners[event] as ((...given: typeof payload) => void) | undefined)?.(...payload);
  }

  close(): void {
    this.connected = false;
  }

  private readonly listeners: Partial<ServerEvents> = {
    output: (text, drawn) => {
      this.undrawn += text;
      this.output += text;
      if (drawn) queueMicrotask(drawn);
    },
    session: (tokens) => (this.tokens = tokens),
    place: (place) => (this.place = place),
    prompt: (hints) => (this.hints = hints),
  };

  private get session(): Session {
    const session = this.connected && this.arcade.server.sessions.find(this.tokens.session);
    if (!session) throw new Error("This tab is disconnected, or was idle for too long. Reload it first.");
    return session;
  }

  private answerFor(wanted: string | undefined): string {
    const { clickable } = this;
    if (this.offer?.targets === "anywhere" && (wanted === undefined || this.text.includes(wanted))) return "";
    const found =
      clickable.find(({ answer }) => answer.toLowerCase() === wanted?.toLowerCase()) ??
      clickable.find(({ text }) => wanted && text.includes(wanted));
    if (found) return found.answer;
    const what = wanted === undefined ? "The whole screen" : JSON.stringify(wanted);
    throw new Error(`${what} cannot be clicked here:\n${this.screen}`);
  }
}

/**
 * Stores what a test says that a player has from earlier. It returns the token of the session that left the round,
 * since only that tab gets the round back unasked.
 */
function storeHistory(
  { players, rounds }: Store,
  player: string,
  { game, round, remembered = {} }: TabOptions,
): string | undefined {
  // The store logs what it rejects, and that fails the test.
  const ignore = (): void => {};
  for (const [key, value] of Object.entries(remembered)) players.remember(player, key, value, ignore);
  if (round === undefined) return undefined;
  if (game === undefined) throw new Error("A round needs the id of its game");
  const session = newToken();
  const { name = null, city = null } = remembered;
  const lease = rounds.begin(
    { player, game, id: newToken(), name, city, holder: idOf(session) },
    { onLost: ignore, onRejected: ignore },
  );
  rounds.save(lease, JSON.stringify(round));
  rounds.release(lease);
  return session;
}
