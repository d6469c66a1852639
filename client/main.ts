// Where the page's script begins. A page with no terminal loads it only for an operator's theme.
import { openConsole } from "./console.ts";
import { applyTheme, loadFonts } from "./theme.ts";

applyTheme();
if (document.getElementById("console")) {
  await loadFonts();
  openConsole();
}
