// Where the page's script begins. A page with no terminal loads it only for an operator's theme.
import { openConsole } from "./console.ts";
import { uncovered } from "./cover.ts";
import { applyTheme, loadFonts } from "./theme.ts";

applyTheme();
if (document.getElementById("console")) {
  await Promise.all([loadFonts(), uncovered()]);
  openConsole();
}
