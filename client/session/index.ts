// Feeds the state from the socket, and exports what the visitor can ask of the server.
import { type Handshake, type Preferences, RECORDED_NOTICE } from "../../server/protocol.ts";
import { config, element, touch, watching } from "../browser/page.ts";
import { browserStorage } from "../browser/storage.ts";
import { writeOutput } from "../terminal/output.ts";
import { terminal } from "../terminal/terminal.ts";
import { forgetSession, keepIdentity, tokens } from "./identity.ts";
import { followPlace } from "./navigation.ts";
import { dropStalePastes } from "./sending.ts";
import { followSharing } from "./sharing.ts";
import { connect, emitNow, reconnect, socket } from "./socket.ts";
import { store } from "./state.ts";

export { beforeSending, runProgram, sendClick, sendKeys } from "./sending.ts";
export { toggleSharing } from "./sharing.ts";
export { store };

const RESIZE_MS = 40;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function startSession(): void {
  store.set({ place: config.target, size: config.size, reader: browserStorage.reader.get() === "on" });
  followServer();
  if (watching) return connect(() => config.target);
  keepIdentity();
  followPlace(openPlace);
  followSharing();
  dropStalePastes();
  connect(handshake);
  reportChanges();
}

/** Says whether typing goes through the text field, and not straight into the terminal. */
export function typesByField(): boolean {
  return touch.matches || store.state.reader;
}

export function fetchDownload(name: string, take: (content: string | false) => void): void {
  if (socket.connected) socket.emit("download", name, take);
  else take(false);
}

function followServer(): void {
  socket.on("output", writeOutput);
  socket.on("prompt", (prompt) => store.set({ prompt }));
  socket.on("downloads", (downloads) => store.set({ downloads }));
  socket.on("size", (size) => store.set({ size }));
  socket.on("notice", ({ text }) => {
    // A recorded program's page says so already, unless it is from before the owner began to record.
    if (text !== RECORDED_NOTICE) store.notify(text);
    else if (!element("privacy").textContent) element("privacy").textContent = text;
  });
  socket.on("started", () => store.dispatch({ type: "started" }));
  socket.on("withdrawn", (confirm) => {
    store.dispatch({ type: "withdrawn" });
    confirm?.();
  });
  socket.on("exit", (status, confirm) => {
    store.dispatch({ type: "exited", status });
    confirm?.();
  });
  socket.on("closed", ({ text }) =>
    store.dispatch({ type: "closed", text: watching ? text : `${text} Press Enter to go on here.` }),
  );
}

/** Tells the server when the terminal's size or the visitor's preferences change. */
function reportChanges(): void {
  const sendSize = (): boolean => emitNow("resize", { cols: terminal.cols, rows: terminal.rows });
  const sendPreferences = (): boolean => emitNow("preferences", preferences());
  let resizing = 0;
  terminal.onResize(() => {
    clearTimeout(resizing);
    // Until the page is connected, the handshake carries the size.
    if (socket.connected) resizing = setTimeout(sendSize, RESIZE_MS);
  });
  socket.on("connect", () => void sendSize());
  store.watch("reader", sendPreferences);
  reducedMotion.addEventListener("change", sendPreferences);
}

function preferences(): Preferences {
  return { reader: store.state.reader, reducedMotion: reducedMotion.matches };
}

function handshake(): Handshake {
  const { cols, rows } = terminal;
  // The tokens are read before the place, because a change of player may change the place.
  return { ...tokens(), ...store.state.place, ...preferences(), cols, rows, confirms: true, clicks: true };
}

/** An offline page gives up its session, so that the next one begins at the new place. */
function openPlace(): void {
  if (emitNow("open", store.state.place)) return;
  forgetSession();
  reconnect();
}
