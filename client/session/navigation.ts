// Keeps the address on the session's place, with the lobby one step back from any game.
import type { Place } from "../../server/protocol.ts";
import { config, inArcade, placeAt } from "../browser/page.ts";
import { tabStorage } from "../browser/storage.ts";
import { socket } from "./socket.ts";
import { store } from "./state.ts";

/** A history entry has this state when the lobby is just before it. */
const AFTER_LOBBY = "after lobby";

/** A frame adds no history entries, because Back belongs to the page around it. */
let afterLobby = history.state === AFTER_LOBBY || config.embed === true;

/** `onTravel` is called when Back or Forward has changed the place. */
export function followPlace(onTravel: () => void): void {
  socket.on("place", showPlace);
  if (config.embed) return;
  store.watch("lastSent", putLobbyBehind);
  addEventListener("popstate", () => {
    const { game, invite } = placeAt(location.pathname);
    const { place } = store.state;
    const wentBack = afterLobby && !location.hash;
    afterLobby = history.state === AFTER_LOBBY;
    if (game !== place.game || invite !== place.invite) {
      setPlace({ game, invite });
      onTravel();
    } else if (!game && wentBack && !afterLobby) {
      // Quitting a game leaves the lobby in the history twice, and Back should not stop at both.
      history.back();
    }
  });
}

export function showPlace(place: Place): void {
  if (place.game && !store.state.place.game && !afterLobby) push(place);
  else history.replaceState(history.state, "", urlOf(place));
  setPlace(place);
}

/** Someone who came straight to a game can go back to where they came from, until they begin to play. */
function putLobbyBehind(): void {
  const { place } = store.state;
  if (!place.game || afterLobby) return;
  history.replaceState(null, "", urlOf({}));
  push(place);
}

function push(place: Place): void {
  history.pushState(AFTER_LOBBY, "", urlOf(place));
  afterLobby = true;
}

function setPlace(place: Place): void {
  store.set({ place });
  tabStorage.path.set(location.pathname);
  // A hosted program has a page of its own, which finds this tab's session at its new place.
  if (ownPageOf(place) !== (inArcade ? undefined : ownPageOf(config.target))) location.reload();
}

function ownPageOf({ game }: Place): string | undefined {
  return config.games?.includes(game ?? "") === false ? game : undefined;
}

function urlOf({ game, invite }: Place): string {
  const path = game ? ["/play", game, invite].filter(Boolean).join("/") : (config.lobby ?? "/");
  return config.base + path + location.search;
}
