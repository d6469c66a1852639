// All of this server's sessions, and the room that there is for more.
import type { Settings } from "../config/settings.ts";
import { GAVE_WAY, tabToGiveWay } from "../runtime/fair-share.ts";
import type { SessionInfo } from "../runtime/program.ts";
import { Session, type SessionHome, type SessionObserver } from "./session.ts";

export class Sessions {
  private readonly byToken = new Map<string, Session>();
  /** The session that has been detached longest comes first. */
  private readonly detached = new Set<Session>();
  /** This counts sessions and watchers, by address. */
  private readonly seats = new Map<string, number>();
  private watchers = 0;
  private readonly home: SessionHome;

  constructor(
    private readonly capacity: Pick<Settings, "maxSessions" | "maxSessionsPerAddress">,
    home: Omit<SessionHome, "onPresence" | "onEnd" | "stopping">,
  ) {
    this.home = {
      ...home,
      onPresence: (session, attached) =>
        attached ? this.detached.delete(session) : this.detached.add(session),
      onEnd: (session) => this.remove(session),
      stopping: new Set(),
    };
    if (home.forgotten)
      home.forgotten.onLearnt = (mark) => {
        for (const session of this.byToken.values()) session.learnOfForgotten(mark);
      };
  }

  get counts(): { attached: number; detached: number; watchers: number } {
    const detached = this.detached.size;
    return { attached: this.byToken.size - detached, detached, watchers: this.watchers };
  }

  /** Lists the sessions that have a browser attached. */
  get visitors(): Session["visitor"][] {
    return [...this.byToken.values()].filter(({ peer }) => peer).map(({ visitor }) => visitor);
  }

  observe(observer: SessionObserver): void {
    this.home.observer = observer;
  }

  find(token: string | undefined): Session | undefined {
    return token === undefined ? undefined : this.byToken.get(token);
  }

  /** Makes room for one more by ending a detached session or a spare tab, or says which limit stands in the way. */
  makeRoom(address: string, player: string | undefined): "address" | "server" | undefined {
    const addressFull = (this.seats.get(address) ?? 0) >= this.capacity.maxSessionsPerAddress;
    if (!addressFull && this.byToken.size + this.watchers < this.capacity.maxSessions) return undefined;
    for (const session of this.detached) {
      if (addressFull && session.address !== address) continue;
      session.end();
      return undefined;
    }
    const rivals = [...this.byToken.values()].filter((each) => !addressFull || each.address === address);
    const spare = tabToGiveWay(rivals, player, this.home.clock.now());
    if (!spare) return addressFull ? "address" : "server";
    spare.end(GAVE_WAY);
    return undefined;
  }

  open(info: SessionInfo): Session {
    const session = new Session(this.home, info);
    this.byToken.set(session.token, session);
    this.count(info.address, 1);
    return session;
  }

  /** A watcher takes a seat too. Returns the function that gives it back. */
  seatWatcher(address: string): () => void {
    this.watchers++;
    this.count(address, 1);
    return () => {
      this.watchers--;
      this.count(address, -1);
    };
  }

  async endAll(): Promise<void> {
    for (const session of this.byToken.values()) session.end();
    await Promise.all(this.home.stopping);
  }

  private remove(session: Session): void {
    this.byToken.delete(session.token);
    this.detached.delete(session);
    this.count(session.address, -1);
  }

  private count(address: string, change: number): void {
    const seats = (this.seats.get(address) ?? 0) + change;
    if (seats > 0) this.seats.set(address, seats);
    else this.seats.delete(address);
  }
}
