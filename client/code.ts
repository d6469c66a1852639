// The script of the page that shows this browser's player code and takes another. Open terminals follow the change.
import { copyText } from "./clipboard.ts";
import { config, element, notify, onClick } from "./page.ts";
import { forGood } from "./storage.ts";
import { applyTheme } from "./theme.ts";

const LEAVING =
  "This device will stop being the player that it is now. Its own code, on this page, is the only way back " +
  "to that player's files. Go on?";

const field = element<HTMLInputElement>("other-code");
const submit = element<HTMLButtonElement>("use-code");

function ownCode(): string {
  return forGood.player.get()?.replace(/.{4}(?!$)/g, "$&-") ?? "";
}

function showOwnCode(): void {
  const code = ownCode();
  element("own-code").textContent = code;
  element("has-code").hidden = code === "";
  element("no-code").hidden = code !== "";
}

function post(path: string, headers: Record<string, string>): Promise<Response> {
  // Under the page's own policy, some browsers would send no Origin.
  return fetch(config.base + path, { method: "POST", headers, referrerPolicy: "same-origin" });
}

/** Returns what to tell the player. */
async function useCode(typed: string): Promise<string> {
  // Codes have no O, I or L, so those were meant as digits.
  const token = typed.toUpperCase().replace(/[\s-]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
  if (!/^[0-9A-Z]{20}$/.test(token)) return "A code is 20 letters and digits.";
  const answer = await post("/code", {
    "Termcade-Code": token,
    "Termcade-Player": forGood.player.get() ?? "",
  });
  const { error, leavesData }: { error?: string; leavesData?: boolean } = await answer.json();
  if (error) return error;
  if (leavesData && !confirm(LEAVING)) return "Nothing was changed.";
  await post("/player", { "Termcade-Player": token });
  forGood.player.set(token);
  field.value = "";
  showOwnCode();
  element("onward").hidden = false;
  return "This device is now that player.";
}

applyTheme();
showOwnCode();
addEventListener("storage", showOwnCode);
onClick("copy-code", () => copyText(ownCode()));
element("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit.disabled = true;
  notify("");
  void useCode(field.value)
    .catch(() => "The server is not answering. Try again in a while.")
    .then((text) => {
      notify(text);
      submit.disabled = false;
    });
});
