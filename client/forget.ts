// This is the script of /recording, whose button has the player forgotten.
import { element, NO_ANSWER, onClick, post } from "./browser/page.ts";
import { browserStorage } from "./browser/storage.ts";
import "./reading.ts";

onClick("forget", async () => {
  if (!confirm("Erase all that this site has stored about you?")) return;
  const { text }: { text: string } = await post("/recording/forget", browserStorage.player.get())
    .then((answer) => answer.json())
    .catch(() => ({ text: NO_ANSWER }));
  element("notice").textContent = text;
});
