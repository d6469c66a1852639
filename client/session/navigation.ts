// Keeps the address on the session's place, with the lobby one step back from any game.
import type { Place } from "../../server/protocol.ts";
import { config, watching } from "../browser/page.ts";
import { tabStorage } from "../browser/storage.ts";
import type { PageSocket } from "./socket.ts";
import type { Store } from "./state.ts";

/** A history entry has this state when the lobby is just before it. */
const AFTER_LOBBY = "after lobby";

export class Navigation {
  /** A frame adds no history entries, because Back belongs to the page around it. */
  private afterLobby = history.state === AFTER_LOBBY || config.embed === true;

  /** `onTravel` is called when Back or Forward has changed the place. */
  constructor(
    socket: PageSocket,
    private readonly store: Store,
    onTravel: () => void,
  ) {
    if (watching) return;
    socket.on("place", (place) => this.show(place));
    if (config.embed) return;
    store.watch("lastSent", () => this.putLobbyBehind());
    addEventListener("popstate", () => {
      const [, , game, invite] = location.pathname.slice(config.base.length).split("/");
      const { place } = store.state;
      const wentBack = this.afterLobby && !location.hash;
      this.afterLobby = history.state === AFTER_LOBBY;
      if (game !== place.game || invite !== place.invite) {
        this.setPlace({ game, invite });
        onTravel();
      } else if (!game && wentBack && !this.afterLobby) {
        // Quitting a game leaves the lobby in the history twice, and Back should not stop at both.
        history.back();
      }
    });
  }

  show(place: Place): void {
    if (place.game && !this.store.state.place.game && !this.afterLobby) this.push(place);
    else history.replaceState(history.state, "", urlOf(place));
    this.setPlace(place);
  }

  /** Someone who came straight to a game can go back to where they came from, until they begin to play. */
  private putLobbyBehind(): void {
    const { place } = this.store.state;
    if (!place.game || this.afterLobby) return;
    history.replaceState(null, "", urlOf({}));
    this.push(place);
  }

  private push(place: Place): void {
    history.pushState(AFTER_LOBBY, "", urlOf(place));
    this.afterLobby = true;
  }

  private setPlace(place: Place): void {
    this.store.set({ place });
    tabStorage.path.set(location.pathname);
    // A hosted program has a page of its own, which finds this tab's session at its new place.
    if (ownPageOf(place) !== ownPageOf(config.target)) location.reload();
  }
}

function ownPageOf({ game }: Place): string | undefined {
  return config.ownPages?.find((id) => id === game);
}

function urlOf({ game, invite }: Place): string {
  const path = game ? ["/play", game, invite].filter(Boolean).join("/") : "/";
  return config.base + path + location.search;
}
