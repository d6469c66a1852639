import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { programs } from "../support/system.ts";
import { runPython } from "./programs.ts";

/** A program that the test holds up in the middle of input(). Let go, it runs `next` before it reads on. */
async function heldAtInput(next, options) {
  const run = runPython(
    `import os, signal, time
def hold(*_):
    open("held", "w").close()
    while not os.path.exists("go"): time.sleep(0.01)
    ${next}
signal.signal(signal.SIGUSR1, hold)
open("pid", "w").write(str(os.getpid()))
print("got", repr(input("Name? ")))`,
    options,
  );
  const path = (name) => join(run.folder, name);
  await run.see("Name?");
  process.kill(Number(readFileSync(path("pid"), "utf8")), "SIGUSR1");
  await expect.poll(() => existsSync(path("held"))).toBe(true);
  return Object.assign(run, { letGo: () => writeFileSync(path("go"), "") });
}

describe.skipIf(!programs.python3)("a letter typed at input()", () => {
  test("is shown before the program has read it, and only once", async () => {
    const run = await heldAtInput("pass");
    run.type("A");
    await expect.poll(run.screen).toBe("Name? A");
    for (const key of "da\r") run.type(key);
    run.letGo();
    expect(await run.ended()).toBe("Name? Ada\ngot 'Ada'");
  });

  test.each([
    ["other text", 'print("Hurry!")', "Name? Hurry!\nA\ngot 'A'", 80],
    ["text that begins with that letter", 'print("Alarm")', "Name? Alarm\nA\ngot 'A'", 80],
    ["other text, in the last column", 'print("!")', "Name? !\nA\ngot 'A'", 7],
  ])("gives way when the program first prints %s", async (_, next, screen, cols) => {
    const run = await heldAtInput(next, { cols });
    run.type("A");
    await expect.poll(run.screen).toBe("Name? A");
    run.type("\r");
    run.letGo();
    expect(await run.ended()).toBe(screen);
  });

  test("is taken back if the program ends without it", async () => {
    const run = await heldAtInput("os._exit(0)");
    run.type("A");
    await expect.poll(run.screen).toBe("Name? A");
    run.letGo();
    expect(await run.ended()).toBe("Name?");
  });

  test("is not shown once something else has asked for a password, though input() never ended", async () => {
    const run = await heldAtInput('print("Password:", end="", flush=True); os.read(0, 1); os._exit(0)');
    run.letGo();
    await run.see("Password:");
    const shown = vi.spyOn(run.program.display, "show");
    run.type("s");
    expect(await run.ended()).toBe("Name? Password:");
    expect(shown.mock.calls.flat().join("")).not.toContain("s");
  });
});
