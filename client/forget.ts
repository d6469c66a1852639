// This is the script of /recording, whose button has the player forgotten.
import { element, onClick, post } from "./browser/page.ts";
import { browserStorage } from "./browser/storage.ts";
import "./reading.ts";

onClick("forget", async () => {
  if (!confirm("Erase all that this site has stored about you?")) return;
  const { text }: { text: string } = await post("/recording/forget", {
    "Termcade-Player": browserStorage.player.get() ?? "",
  })
    .then((answer) => answer.json())
    .catch(() => ({ text: "The server is not answering. Try again in a while." }));
  element("notice").textContent = text;
});
