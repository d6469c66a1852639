import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { newToken } from "../../server/runtime/tokens.ts";
import { hostObedient, storedFiles } from "../hosted/data-sites.ts";
import { open, phone } from "../support/browser.ts";
import { withLimits } from "../support/limits.ts";
import { violationsOn } from "../support/looks.ts";
import { programs } from "../support/system.ts";

const DIARY = `
import os
print("Diary:", open("diary").read() if os.path.exists("diary") else "empty")
line = input("Today? ")
with open("diary", "w") as diary: diary.write(line)
input("Saved")
`;

describe.runIf(programs.chromium)("the player code of a hosted program", () => {
  test("brings a player's files to another device, after asking, and its open tab follows", async () => {
    const server = await hostObedient(["--own-files"], { files: { "run.py": DIARY } });
    const saved = async (tab) => storedFiles(server.store, { tokens: { player: await tab.token() } });
    const laptop = await open(server.url);
    await laptop.see("Today?");
    await laptop.enter("from the laptop");
    await expect.poll(() => saved(laptop)).toEqual({ diary: "from the laptop" });
    await laptop.page.getByRole("link", { name: "Player code" }).click();
    await laptop.shows("#own-code", /^(?:\w{4}-){4}\w{4}$/);
    const code = await laptop.page.textContent("#own-code");
    expect(await violationsOn(laptop)).toEqual([]);

    const mobile = await open(server.url, phone(320, 568));
    await mobile.see("Diary: empty Today?");
    await mobile.send("from the phone");
    await expect.poll(() => saved(mobile)).toEqual({ diary: "from the phone" });
    const page = await mobile.page.context().newPage();
    await page.goto(`${server.url}/code`);
    async function enter(text, notice) {
      await page.getByLabel("A code from another device").fill(text);
      await page.tap("#use-code");
      await expect.poll(() => page.textContent("#notice")).toMatch(notice);
    }
    await enter("日記", "20 letters and digits");
    await enter(newToken(), "No player has that code");
    page.once("dialog", (dialog) => dialog.dismiss());
    await enter(code, "Nothing was changed");
    page.once("dialog", (dialog) => dialog.accept());
    await enter(code.toLowerCase(), "now that player");
    await mobile.see("Diary: from the laptop");
    await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).tap();
    await expect.poll(() => page.textContent(".xterm-rows")).toMatch(/from.the.laptop/);
  });
});

test("tries at a code are limited for a player and for an address, and another site gets none", async () => {
  withLimits({ codeGuesses: { ...LIMITS.codeGuesses, perPlayer: 2, perAddress: 3 } });
  const server = await hostObedient(["--own-files"]);
  const [ada, bob] = [newToken(), newToken()];
  async function guess(player, extra) {
    const headers = { "Termcade-Player": player, "Termcade-Code": newToken(), ...extra };
    return (await fetch(`${server.url}/code`, { method: "POST", headers })).status;
  }
  expect(await guess(ada, { Origin: "https://example.com" })).toBe(403);
  const statuses = [];
  for (const player of [ada, ada, ada, bob, bob]) statuses.push(await guess(player));
  expect(statuses).toEqual([404, 404, 429, 404, 429]);
});

test("a site where no program has own files has no such page", async () => {
  const server = await hostObedient(["--board", "most"]);
  expect((await fetch(`${server.url}/code`)).status).toBe(404);
});
