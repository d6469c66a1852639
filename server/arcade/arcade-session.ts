// A session as the arcade knows it: its player, its place, and what lasts from game to game.

import { Random } from "../games/api/random.ts";
import type { Place } from "../protocol.ts";
import type { ProgramPort, SessionInfo } from "../runtime/program.ts";
import type { Scope } from "../runtime/scope.ts";
import { idOf } from "../runtime/tokens.ts";
import { Player } from "./player.ts";
import type { Services } from "./services.ts";

/** This is thrown when an address may store nothing more for now. The message is for the player. */
export class OverQuota extends Error {}

/** A session remembers so many of a game's deals, which bounds its memory if each item is a new object. */
const MOST_DEALT = 5000;

export class ArcadeSession {
  readonly address: string;
  readonly siteUrl: string;
  player: Player;
  place: Place;
  attached = true;
  /** The open game has opened its shared world. */
  inWorld = false;
  private attachmentWatchers: (() => void)[] = [];
  /** What each game has dealt so far, by game id. */
  private readonly dealt = new Map<string | undefined, unknown[]>();

  constructor(
    info: SessionInfo,
    readonly services: Services,
    readonly port: ProgramPort,
  ) {
    this.address = info.address;
    this.siteUrl = info.siteUrl;
    this.player = this.playerWith(info.player);
    this.place = info.place;
  }

  /** This is the public id of this tab's session, by which a round says who played it last. */
  get id(): string {
    return idOf(this.port.token);
  }

  moveTo(place: Place): void {
    this.place = place;
    this.port.moveTo(place);
  }

  setAttached(attached: boolean): void {
    this.attached = attached;
    for (const watcher of this.attachmentWatchers) watcher();
  }

  /** Calls `watcher` whenever the browser goes or comes back, until `scope` closes. */
  watchAttachment(scope: Scope, watcher: () => unknown): void {
    const guarded = (): void => scope.run(watcher);
    this.attachmentWatchers = [...this.attachmentWatchers, guarded];
    scope.onClose(() => {
      this.attachmentWatchers = this.attachmentWatchers.filter((other) => other !== guarded);
    });
  }

  /** Resolves after the first whole `ms` for which the browser was attached, unless `scope` closes first. */
  countdown(scope: Scope, ms: number): Promise<void> {
    return new Promise((resolve) => {
      let away = false;
      const stop = scope.every(ms, () => {
        if (this.attached && !away) resolve(stop());
        away = !this.attached;
      });
    });
  }

  /** Gives a random item that the open game has not dealt yet. When all are used, the older half comes back. */
  deal<Item>(items: readonly Item[]): Item {
    let dealt = this.dealt.get(this.place.game) ?? [];
    let left = without(items, dealt);
    if (left.length === 0) {
      const listed = new Set<unknown>(items);
      const used = dealt.filter((item) => listed.has(item)) as Item[];
      left = used.slice(0, Math.ceil(used.length / 2));
      dealt = without(dealt, left);
    }
    const item = new Random(this.services.seed()).pick(left);
    this.dealt.set(this.place.game, [...dealt.slice(-MOST_DEALT), item]);
    return item;
  }

  playerWith(token: string): Player {
    return new Player(token, this.services.store, () =>
      this.port.notify("Sorry: something that a game wanted to remember about you could not be saved."),
    );
  }

  become(player: Player): void {
    this.player = player;
    this.port.becomePlayer(player.token);
  }

  /** Call it before storing a new round, invitation or player. */
  spendQuota(): void {
    if (this.services.quotas.newRounds.spend(this.address)) return;
    throw new OverQuota(
      "Your network has begun too many rounds today. Saved ones can still be finished, and there is room for new ones tomorrow.",
    );
  }
}

/** Takes one item away for each time that it is in `taken`, the earliest first. */
function without<Item>(items: readonly Item[], taken: unknown[]): Item[] {
  const owed = new Map<unknown, number>();
  for (const item of taken) owed.set(item, (owed.get(item) ?? 0) + 1);
  return items.filter((item) => {
    const count = owed.get(item) ?? 0;
    if (count > 0) owed.set(item, count - 1);
    return count === 0;
  });
}
