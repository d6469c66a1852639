// Keeps the address on the session's place, with the lobby one step back from any game.
import type { Place } from "../server/protocol.ts";
import { config, watching } from "./page.ts";
import type { PageSocket } from "./socket.ts";
import { forTab } from "./storage.ts";

/** The state of a history entry that has the lobby just before it. */
const AFTER_LOBBY = "after lobby";

export class Navigation {
  place: Place = config.target;
  /** A frame adds no history entries, since Back belongs to the page around it. */
  private afterLobby = history.state === AFTER_LOBBY || config.embed === true;

  /** The tab's title when a game has nothing to say in it. */
  private title = document.title;

  /** `open` is called when Back or Forward leads to another place. */
  constructor(socket: PageSocket, open: (place: Place) => void) {
    if (watching) return;
    socket.on("place", (place) => this.show(place));
    if (config.embed) return;
    socket.on("prompt", ({ title }) => this.showTitle(title));
    socket.on("exit", () => this.showTitle()).on("closed", () => this.showTitle());
    addEventListener("popstate", () => {
      const [, , game, invite] = location.pathname.slice(config.base.length).split("/");
      const wentBack = this.afterLobby && !location.hash;
      this.afterLobby = history.state === AFTER_LOBBY;
      if (game !== this.place.game || invite !== this.place.invite) {
        this.setPlace({ game, invite });
        open(this.place);
      } else if (!game && wentBack && !this.afterLobby) {
        // Quitting a game leaves the lobby in the history twice, and Back should not stop at both.
        history.back();
      }
    });
  }

  show(place: Place): void {
    if (place.game && !this.place.game && !this.afterLobby) this.push(place);
    else history.replaceState(history.state, "", urlOf(place));
    this.setPlace(place);
  }

  /** Someone who came straight to a game can go back to where they came from, until they begin to play. */
  noteTyping(): void {
    if (!this.place.game || this.afterLobby) return;
    history.replaceState(null, "", urlOf({}));
    this.push(this.place);
  }

  private push(place: Place): void {
    history.pushState(AFTER_LOBBY, "", urlOf(place));
    this.afterLobby = true;
  }

  private showTitle(news?: string): void {
    document.title = news ? `${news} · ${this.title}` : this.title;
  }

  private setPlace(place: Place): void {
    if (place.game !== this.place.game) {
      this.title = document.querySelector(".brand")?.textContent ?? "";
      this.showTitle();
    }
    this.place = place;
    forTab.path.set(location.pathname);
    // The page that is loaded finds this tab's session at its new place.
    if (config.ownPages && ownPageOf(place) !== ownPageOf(config.target)) location.reload();
  }
}

function ownPageOf({ game }: Place): string | undefined {
  return config.ownPages?.find((id) => id === game);
}

function urlOf({ game, invite }: Place): string {
  const path = game ? ["/play", game, invite].filter(Boolean).join("/") : "/";
  return config.base + path + location.search;
}
