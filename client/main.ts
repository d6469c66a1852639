// This is the script of the terminal's page.
import { keepLinksInFrame, uncovered } from "./browser/frame.ts";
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
keepLinksInFrame();
// The terminal measures each character once, but a browser would load a font only when it is first drawn.
await Promise.allSettled([uncovered(), ...[...document.fonts].map((face) => face.load())]);
openTerminal();
startSession();
startAnnouncer();
// The controls come before the view, because the terminal gets the room that they leave.
startInput();
startView();
startLocalEcho();
