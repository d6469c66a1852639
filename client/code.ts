// This is the script of /code, which shows the browser's player code and takes another.
import { copyText, element, NO_ANSWER, onClick, post } from "./browser/page.ts";
import { browserStorage } from "./browser/storage.ts";
import "./reading.ts";

const LEAVING =
  "This device will stop being the player that it is now. Its own code, on this page, is the only way back " +
  "to that player's files. Go on?";

const field = element<HTMLInputElement>("other-code");
const submit = element<HTMLButtonElement>("use-code");

function ownCode(): string {
  return browserStorage.player.get()?.replace(/.{4}(?!$)/g, "$&-") ?? "";
}

function showOwnCode(): void {
  const code = ownCode();
  element("own-code").textContent = code;
  element("has-code").hidden = code === "";
  element("no-code").hidden = code !== "";
}

function notify(text: string): void {
  element("notice").textContent = text;
}

/** Returns what to tell the player. */
async function useCode(typed: string): Promise<string> {
  // Codes have no O, I or L, so those were meant as digits.
  const token = typed.toUpperCase().replace(/[\s-]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
  if (!/^[0-9A-Z]{20}$/.test(token)) return "A code is 20 letters and digits.";
  const answer = await post("/code", browserStorage.player.get(), { "Termcade-Code": token });
  const { error, leavesData }: { error?: string; leavesData?: boolean } = await answer.json();
  if (error) return error;
  if (leavesData && !confirm(LEAVING)) return "Nothing was changed.";
  await post("/player", token);
  browserStorage.forgotten.set(undefined);
  browserStorage.player.set(token);
  field.value = "";
  showOwnCode();
  element("onward").hidden = false;
  return "This device is now that player.";
}

showOwnCode();
addEventListener("storage", showOwnCode);
onClick("copy-code", async () => notify(await copyText(ownCode())));
element("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit.disabled = true;
  notify("");
  void useCode(field.value)
    .catch(() => NO_ANSWER)
    .then((text) => {
      notify(text);
      submit.disabled = false;
    });
});
