// Keys that are typed while a program is not reading.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HOSTED_LIMITS } from "../../server/hosted/limits.ts";
import { programs } from "../support/system.ts";
import { runPython } from "./programs.ts";

/** It types out half of its text, and the rest once the test has typed. */
const TYPEWRITER = `
import getpass, os, time
print("The q", end="")
while not os.path.exists("typed"): time.sleep(0.01)
for letter in "uick brown\\n":
    print(letter, end="")
    time.sleep(0.01)
`;
const SHELL =
  'printf "The q"; until [ -e typed ]; do sleep 0.02; done; echo "uick brown"; printf "Name? "; read name; echo "got $name"';

async function typedInto(rest, keys, options) {
  const run = await runPython(TYPEWRITER + rest, options);
  await run.see(/The q$/);
  for (const each of keys) run.type(each);
  writeFileSync(join(run.folder, "typed"), "");
  return run;
}

describe.skipIf(!programs.python3)("keys that are typed during typewriter text", () => {
  const ASK = 'print("got", input("Name? "))';

  test.each([{}, { plainInput: true }, { warm: "at start" }, { command: ["sh", "-c", SHELL] }])(
    "show at the next prompt, with %j",
    async (options) => {
      const run = await typedInto(ASK, ["Z", "x", "\x7f", "o"], options);
      await run.see(/The quick brown\nName\? Zo$/);
      run.type("e\r");
      expect(await run.ended()).toMatch(/The quick brown\nName\? Zoe\ngot Zoe$/);
    },
  );

  test.each([false, true])(
    "answer one prompt after another, each in its place (plain: %s)",
    async (plainInput) => {
      const run = await typedInto(`for _ in "ab":\n    ${ASK}`, ["Ada\r", "Bob\r"], { plainInput });
      expect(await run.ended()).toBe("The quick brown\nName? Ada\ngot Ada\nName? Bob\ngot Bob");
    },
  );

  test("reach a child of the program, when that reads", async () => {
    const run = await typedInto('os.system("head -n 1 | tr a-z A-Z")', ["Ada\r"]);
    expect(await run.ended()).toBe("The quick brown\nAda\nADA");
  });

  test("include a short paste", async () => {
    const run = await runPython(TYPEWRITER + ASK);
    await run.see(/The q$/);
    expect(await run.program.paste("Ada\r")).toBe(true);
    writeFileSync(join(run.folder, "typed"), "");
    expect(await run.ended()).toBe("The quick brown\nName? Ada\ngot Ada");
  });

  test.each([
    ["with --drop-typeahead", ASK, { dropTypeahead: true }, "Name? new"],
    ["before a password", 'print("got", getpass.getpass("Name? "))', {}, "Name?"],
  ])("are dropped unseen %s", async (_, rest, options, answered) => {
    const run = await typedInto(rest, ["early\r", "Z"], options);
    await run.see(/Name\?$/);
    run.type("new\r");
    expect(await run.ended()).toBe(`The quick brown\n${answered}\ngot new`);
  });

  test("are dropped by Ctrl-C, which acts at once", async () => {
    const run = await runPython(
      `import time\ntry:\n    print("wait\\n", end="")\n    time.sleep(60)\nexcept KeyboardInterrupt: ${ASK}`,
    );
    await run.see("wait");
    for (const keys of ["early\r", "\x03"]) run.type(keys);
    await run.see(/Name\?$/);
    run.type("new\r");
    expect(await run.ended()).toBe("wait\n^CName? new\ngot new");
  });
});

describe.skipIf(!programs.python3)("a program that never waits gets its keys", () => {
  const looping = (look) =>
    `import array, fcntl, os, select, sys, termios, time, tty\n${look}\nprint("go")\nwhile not (key := look()): time.sleep(0.02)\nprint("got", key.strip())`;

  test.each([
    ["select", "def look(): return select.select([sys.stdin], [], [], 0)[0] and input()", "k\r"],
    [
      "a mode that it sets only for a moment",
      `def look():
    mode = termios.tcgetattr(0)
    tty.setcbreak(0, termios.TCSANOW)
    os.set_blocking(0, False)
    key = sys.stdin.buffer.raw.read(1)
    os.set_blocking(0, True)
    termios.tcsetattr(0, termios.TCSANOW, mode)
    return key and key.decode()`,
      "k",
    ],
  ])("at once, if it looks with %s", async (_, look, keys) => {
    const run = await runPython(looping(look));
    await run.see("go");
    const typedAt = run.clock.now();
    run.type(keys);
    expect(await run.ended()).toMatch(/got k$/);
    expect(run.clock.now() - typedAt).toBeLessThan(HOSTED_LIMITS.heldLineMs.python);
  });

  test("in the end, if it looks in a way that cannot be seen", async () => {
    const run = await runPython(
      looping("def look(): return any(fcntl.ioctl(0, termios.FIONREAD, bytes(4))) and input()"),
    );
    await run.see("go");
    run.type("k\r");
    run.clock.skip(HOSTED_LIMITS.heldLineMs.python);
    expect(await run.ended()).toMatch(/got k$/);
  });
});
