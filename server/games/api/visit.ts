// One person's stay in the arcade: who they are, and what lasts from game to game.

import type { Place } from "../../protocol.ts";
import type { ProgramPort, Visitor } from "../../runtime/program.ts";
import type { Profile } from "../../store/players.ts";
import type { Services } from "./game.ts";

export class Visit {
  readonly address: string;
  readonly siteUrl: string;
  token: string;
  player: string;
  place: Place;
  /** Whether anything may be stored about this player. A newcomer costs no query. */
  known: boolean;
  profile: Profile = {};
  attached = true;
  onPresence: (() => void) | undefined;
  codeGuesses = 0;
  /** What each game has dealt so far, by game id. */
  readonly dealt: Record<string, unknown[]> = {};
  /** Held back until a round begins: a visitor who never plays stores nothing. */
  private unsaved: Profile = {};

  constructor(
    visitor: Visitor,
    readonly services: Services,
    readonly port: ProgramPort,
  ) {
    this.address = visitor.address;
    this.siteUrl = visitor.siteUrl;
    this.token = visitor.player;
    this.player = services.idOf(visitor.player);
    this.place = visitor.place;
    this.known = visitor.returning;
  }

  moveTo(place: Place): void {
    this.place = place;
    this.port.moveTo(place);
  }

  /** Another tab may have changed it. While the database is down, what we have will do. */
  async refreshProfile(): Promise<void> {
    if (!this.known) return;
    const stored = await this.services.store.players.profile(this.player).catch(() => this.profile);
    this.profile = { ...stored, ...this.unsaved };
  }

  remember(key: string, value: string): void {
    if (this.profile[key] === value) return;
    this.profile[key] = value;
    this.unsaved[key] = value;
  }

  saveProfile(): void {
    this.known = true;
    this.services.store.players.remember(this.player, this.unsaved);
    this.unsaved = {};
  }

  become(token: string, profile: Profile): void {
    this.token = token;
    this.player = this.services.idOf(token);
    this.known = true;
    this.profile = profile;
    this.unsaved = {};
    this.port.becomePlayer(token);
  }
}
