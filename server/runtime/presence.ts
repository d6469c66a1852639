// Who else is there, on this server or another. Each party, such as a tab or a server, announces its state on a
// topic, and announces it again from time to time, since a message may be lost. A party is gone when it says so,
// or when it has been silent for too long.
import type { Scope } from "./scope.ts";
import { newToken } from "./tokens.ts";

export interface PresenceOptions<State> {
  /** Gives what this party says of itself. A party that only listens leaves it out. */
  own?: () => State;
  /** A party that only announces leaves this out. */
  listen?: {
    silenceMs: number;
    /** This is called after each announcement of another party, and with no state when that party is gone. */
    onReport?(party: string, state: State | undefined): void;
  };
}

interface Report<State> {
  party: string;
  state?: State;
}

export class Presence<State> {
  readonly id = newToken();
  private readonly heard = new Map<string, { state: State; cancelExpiry(): void }>();

  /** The party leaves when `scope` closes. */
  constructor(
    private readonly scope: Scope,
    private readonly topic: string,
    private readonly options: PresenceOptions<State>,
  ) {
    if (options.listen) scope.subscribe<Report<State>>(`present:${topic}`, (report) => this.hear(report));
    if (!options.own) return;
    scope.subscribe<string>(`who:${topic}`, (asker) => asker === this.id || this.announce());
    scope.onClose(() => this.publish(undefined));
  }

  /** Gives the latest state of each other party that is there. */
  get others(): State[] {
    return Array.from(this.heard.values(), ({ state }) => state);
  }

  get count(): number {
    return this.heard.size;
  }

  has(party: string): boolean {
    return this.heard.has(party);
  }

  /** Call it when the state changes, and several times within the listeners' `silenceMs`. */
  announce(): void {
    if (this.options.own && !this.scope.closed) this.publish(this.options.own());
  }

  /** Announces this party, and asks the others to announce themselves at once. */
  greet(): void {
    this.announce();
    this.scope.runtime.bus.publish(`who:${this.topic}`, this.id);
  }

  private publish(state: State | undefined): void {
    this.scope.runtime.bus.publish(`present:${this.topic}`, {
      party: this.id,
      state,
    } satisfies Report<State>);
  }

  private hear({ party, state }: Report<State>): void {
    const { listen } = this.options;
    if (party === this.id || !listen) return;
    this.heard.get(party)?.cancelExpiry();
    if (state === undefined) this.heard.delete(party);
    else
      this.heard.set(party, {
        state,
        cancelExpiry: this.scope.after(listen.silenceMs, () => this.hear({ party })),
      });
    listen.onReport?.(party, state);
  }
}
