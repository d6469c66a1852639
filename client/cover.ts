// An embedded terminal starts nothing, and takes no keys, until its cover is clicked.
import { element } from "./page.ts";
import { forTab } from "./storage.ts";

export async function uncovered(): Promise<void> {
  const cover = document.getElementById("cover");
  if (!cover) return;
  // After a reload, a frame that was in use goes back to its session.
  const inUse = forTab.session.get() && forTab.path.get() === location.pathname;
  if (!inUse) await new Promise((resolve) => cover.addEventListener("click", resolve));
  cover.remove();
  element("console").inert = false;
}
