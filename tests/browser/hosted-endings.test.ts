// What the page makes of a hosted program's typewriter text, crashes, links and exported files.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { siteOf } from "../hosted/sites.ts";
import { DESKTOP, open, phone } from "../support/browser.ts";
import { stopTime } from "../support/page-clock.ts";
import { arrive } from "../support/player.ts";
import { hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";

/** It crashes at its prompt, when the test makes a file. */
const CRASHES = `
import os, signal
signal.signal(signal.SIGALRM, lambda *_: os.path.exists("now") and (os.remove("now"), signal.alarm(0), 1 / 0))
signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
input(f"Run {os.getpid()}? ")
`;
const SEGFAULT = "import ctypes\ninput('Go? ')\nctypes.string_at(0)";
const OPENS_LINK =
  'import webbrowser\nprint(webbrowser.open(input("To? ") + "?q=a b\\x1b[2J"))\ninput("End")';
const EXPORTS = `
import os
os.makedirs("out", exist_ok=True)
name = input("Name? ")
for path in ("out/résumé.csv", "token.json", ".answer.txt", "save.pickle", "words.txt"):
    with open(path, "w") as file: file.write(f"name\\n{name}\\n")
`;

describe.skipIf(!programs.chromium || !programs.python3)("on a hosted program's page", () => {
  test("keys that are typed during typewriter text show at the next prompt", async () => {
    const server = await hostPython(
      `import os, time\nprint("The q", end="")\nwhile not os.path.exists("now"): time.sleep(.01)\nprint("uick brown")\nprint("got", input("> "))`,
    );
    const tab = await open(server.url);
    await tab.see(/The q$/);
    await tab.page.keyboard.type("Zo");
    const token = await tab.page.evaluate(() => sessionStorage.getItem("termcade:session"));
    await expect.poll(() => server.sessions.find(token).typedAt).toBeDefined();
    writeFileSync(join(server.cwd, "now"), "");
    await tab.see(/The quick brown > Zo$/);
  });

  test.each([
    ["alone", DESKTOP],
    ["on a site", DESKTOP],
    ["alone", phone(390, 700)],
  ])("a traceback outlasts the Enter of the answer that was being typed, %s %#", async (where, device) => {
    const server =
      where === "alone" ? await hostPython(CRASHES) : await siteOf({ quiz: { source: CRASHES } });
    const enters = [];
    const listen = (page) =>
      page.on("websocket", (socket) =>
        socket.on("framesent", ({ payload }) => payload.includes("\\r") && enters.push(payload)),
      );
    const tab = await open(server.folder ? `${server.url}/play/quiz` : server.url, device, listen);
    await tab.see(/Run \d+\?$/);
    const pass = await stopTime(tab);
    if (device.hasTouch) await tab.page.focus("#field");
    await tab.page.keyboard.type("hel");
    writeFileSync(join(server.folder ? join(server.folder, "quiz") : server.cwd, "now"), "");
    await tab.shows("#notice", "exit code 1.");
    await tab.page.keyboard.press("Enter");
    await tab.see("ZeroDivisionError");
    expect(enters).toEqual([]);
    await pass(600);
    await tab.page.keyboard.press("Enter");
    await tab.see(/^(?!.*ZeroDivisionError)(?!$)/);
    expect(enters).toHaveLength(1);
  });

  test("a segmentation fault is called a crash, with its signal", async () => {
    const tab = await open((await hostPython(SEGFAULT)).url);
    await tab.see("Go?");
    await tab.enter("");
    await tab.see("The program crashed: Segmentation fault (SIGSEGV).");
    await tab.shows("#notice", "The program crashed (SIGSEGV). Press Enter or Run Program");
  });

  test("webbrowser.open gives a link to click", async () => {
    const server = await hostPython(OPENS_LINK);
    const tab = await open(server.url);
    await tab.see("To?");
    await tab.enter(`${server.url}/healthz`);
    const address = `${server.url}/healthz?q=a%20b[2J`;
    await tab.see(`Open this link: ${address} True End`);
    const box = await tab.page.locator(".xterm-rows > div", { hasText: "Open this link" }).boundingBox();
    const opened = tab.page.context().waitForEvent("page");
    await tab.page.mouse.move(box.x + box.width * 0.3, box.y + box.height / 2);
    await tab.page.locator(".xterm-cursor-pointer").waitFor();
    await tab.page.mouse.down();
    await tab.page.mouse.up();
    await expect.poll(async () => (await opened).url()).toBe(address);
  });

  test.each([DESKTOP, phone(390, 700)])(
    "a file that was exported under --own-files is a download, for its player alone %#",
    async (device) => {
      const site = await siteOf({ cv: { source: EXPORTS, "own-files": true } });
      writeFileSync(join(site.folder, "cv/words.txt"), "the project's");
      const tab = await open(`${site.url}/play/cv`, device);
      await tab.see("Name?");
      await (device.hasTouch ? tab.send("Zoë") : tab.enter("Zoë"));
      await tab.shows("#downloads", /^Download out\/résumé.csv$/);
      await tab.page.reload();
      const [download] = await Promise.all([
        tab.page.waitForEvent("download"),
        tab.page.click("#downloads button"),
      ]);
      const saved = join(site.folder, "saved");
      await download.saveAs(saved);
      expect([download.suggestedFilename(), readFileSync(saved, "utf8")]).toEqual([
        "résumé.csv",
        "name\nZoë\n",
      ]);

      const same = await arrive(site, { game: "cv", player: await tab.token() });
      const other = await site.visit("cv");
      await Promise.all([same.heard("downloads"), other.see("Name?")]);
      const asked = [
        [same, "token.json"],
        [same, "words.txt"],
        [other, "out/résumé.csv"],
      ];
      for (const [{ socket }, name] of asked) expect(await socket.emitWithAck("download", name)).toBe(false);
      same.socket.emit("open", {});
      await expect.poll(() => same.last("downloads")).toEqual([]);
    },
  );
});

test.skipIf(!programs.python3)("webbrowser.open gives the same link in a warm run", async () => {
  const player = await arrive(await hostPython(OPENS_LINK, ["--warm"]));
  await player.see("To?");
  player.type("https://example.com/\r");
  await player.see(/Open this link: https:\/\/example\.com\/\?q=a%20b\[2J\s+True\s+End/);
});

test.skipIf(!programs.python3)("on a site, a crash sends exit, also to a tab that comes back", async () => {
  const player = await (await siteOf({ quiz: { source: SEGFAULT } })).visit("quiz");
  await player.see("Go?");
  player.type("\r");
  expect(await player.heard("exit")).toEqual({ code: 139, signal: "SIGSEGV" });
  expect((await player.heard("notice")).text).toBe(
    "The program crashed (SIGSEGV). Press Enter for the lobby, or Run Program to start it again.",
  );
  expect(await (await player.reconnect()).heard("exit")).toEqual({ code: 139, signal: "SIGSEGV" });
});
