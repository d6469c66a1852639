// Pastes that are too long for one message.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { DESKTOP, open } from "../support/browser.ts";
import { arcade, hostPython } from "../support/servers.ts";
import { programs } from "../support/system.ts";
import { tinySite } from "../support/tiny-site.ts";

/** Keys, where `|` is Enter. */
const press = (tab, keys) => tab.page.keyboard.type(keys.replaceAll("|", "\n"));

const paste = (tab, text) =>
  tab.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.querySelector(".xterm textarea").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);

describe.skipIf(!programs.chromium)("a long paste", () => {
  async function visit(server, device = DESKTOP) {
    const tab = await open(server.url, device);
    await tab.see("ready");
    return tab;
  }

  /** A program that reads only while `reading`. */
  async function reader(reading) {
    const server = await tinySite(
      () => ({
        async paste(text) {
          server.received += text;
          return reading || new Promise(() => {});
        },
      }),
      "hosted",
    );
    return { server, tab: await visit(server) };
  }

  test("of 1 MB arrives whole, with later keys after it, and one byte more is refused", async () => {
    const { server, tab } = await reader(true);
    const line = '漢🐤 "quoted" \x01 and \\ plain text.\r';
    const lines = line.repeat(LIMITS.pasteBytes / Buffer.byteLength(line));
    const text = lines + "x".repeat(LIMITS.pasteBytes - Buffer.byteLength(lines));
    await paste(tab, `${text}x`);
    await tab.shows("#notice", "too long to paste");
    await paste(tab, text);
    await press(tab, "end|");
    await expect.poll(() => server.received.slice(-4)).toBe("end\r");
    expect(server.received === `${text}end\r`).toBe(true);
  });

  test("that the program does not read is given up at Ctrl-C, which gets through", async () => {
    const { server, tab } = await reader(false);
    await paste(tab, "x".repeat(100_000));
    await press(tab, "queued");
    await tab.page.keyboard.press("Control+c");
    await press(tab, "after");
    await tab.see("after");
    expect(server.received).toMatch(/^x{1,16000}\x03after$/);
  });

  test.skipIf(!programs.python3)("of 1 MB reaches Python whole", async () => {
    // The count goes to a file, because the echo may still be breaking up whatever the program prints.
    const server = await hostPython(`import sys
print("ready")
text = sys.stdin.read()
with open("got", "w") as got: print(len(text), len(set(text.splitlines())), file=got)`);
    const tab = await visit(server);
    await paste(tab, Array.from({ length: 1024 }, (_, n) => `${String(n).padEnd(1023, ".")}\n`).join(""));
    await tab.page.keyboard.press("Control+d");
    await tab.shows("#notice", "The program ended");
    expect(readFileSync(join(server.cwd, "got"), "utf8")).toBe(`${LIMITS.pasteBytes} 1024\n`);
  });

  test.skipIf(!programs.python3)(
    "does not keep Ctrl-C from a Python program that is not reading",
    async () => {
      const tab = await visit(await hostPython('import time\nprint("ready")\ntime.sleep(600)'));
      await paste(tab, "unread line\n".repeat(20_000));
      await tab.see("unread line");
      await tab.page.keyboard.press("Control+c");
      await tab.shows("#notice", "exit code 130");
    },
  );

  test("that a lost connection cuts short says so", async () => {
    const { tab } = await reader(false);
    await paste(tab, "x".repeat(100_000));
    await tab.page.context().setOffline(true);
    await tab.page.context().setOffline(false);
    await tab.see("again");
    await tab.shows("#notice", "the rest of the paste was not sent");
  });

  test("into a game stops at the limit on keystrokes, with a notice", async () => {
    const tab = await open((await arcade()).url);
    await tab.see("Choose a game");
    await paste(tab, "x".repeat(100_000));
    await tab.shows("#notice", "too much typing");
    await tab.see(/xxx$/);
  });
});
