// This is the script of the terminal's page.
import { element } from "./browser/page.ts";
import { tabStorage } from "./browser/storage.ts";
import { startLocalEcho } from "./echo/index.ts";
import { startInput } from "./input/index.ts";
import { showKeyBar } from "./input/keys.ts";
import { startAnnouncer } from "./reader/announcer.ts";
import { startSession } from "./session/index.ts";
import { openTerminal } from "./terminal/open.ts";
import { startView } from "./view/index.ts";
import { applyTheme } from "./view/theme.ts";

applyTheme();
showKeyBar();
// The terminal measures each character once, but a browser would load a font only when it is first drawn.
await Promise.allSettled([uncovered(), ...[...document.fonts].map((face) => face.load())]);
openTerminal();
startSession();
startAnnouncer();
// The controls come before the view, because the terminal gets the room that they leave.
startInput();
startView();
startLocalEcho();

/** An embedded terminal starts nothing, and takes no keys, until its cover is clicked. */
async function uncovered(): Promise<void> {
  const cover = document.getElementById("cover");
  if (!cover) return;
  // After a reload, a frame that was in use goes back to its session.
  const inUse = tabStorage.session.get() && tabStorage.path.get() === location.pathname;
  if (!inUse) await new Promise((resolve) => cover.addEventListener("click", resolve));
  cover.remove();
  element("console").inert = false;
}
