// The page's script begins here. A page with no terminal loads it only for the owner's theme.
import { element, watching } from "./browser/page.ts";
import { tabStorage } from "./browser/storage.ts";
import { echoOnSlowLink } from "./echo/index.ts";
import { startInput } from "./input/index.ts";
import { showKeyBar } from "./input/keys.ts";
import { Announcer } from "./reader/announcer.ts";
import { Session } from "./session/session.ts";
import { openTerminal } from "./terminal/terminal.ts";
import { startView } from "./view/index.ts";
import { applyTheme, loadFonts } from "./view/theme.ts";

applyTheme();
if (document.getElementById("console")) {
  showKeyBar();
  await Promise.all([loadFonts(), uncovered()]);
  const terminal = openTerminal();
  const session = new Session(terminal);
  new Announcer(session, terminal);
  // The controls come before the view, because the terminal gets the room that they leave.
  startInput(session, terminal);
  startView(session, terminal);
  if (!watching) echoOnSlowLink(session, terminal);
  session.connect();
}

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
