// Local echo in hosted programs, where above all a password must never show.
import { describe, expect, test } from "vitest";
import { ECHO_MARK } from "../../server/protocol.ts";
import { FarPage } from "../support/far-page.ts";
import { seeded, times } from "../support/seeds.ts";
import { programs } from "../support/system.ts";
import { runPython } from "./programs.ts";

async function farPython(source) {
  const run = await runPython(source);
  const page = new FarPage(run.type);
  const { _inputHandler: handler } = run.terminal._core;
  const parse = handler.parse.bind(handler);
  handler.parse = (text) => (page.down.push(text), parse(text));
  return Object.assign(page, {
    /** Lets keys and output through, until the program has shown what is wanted. */
    async see(wanted) {
      page.send();
      await run.see(wanted);
      page.receive();
    },
    run,
  });
}

describe.skipIf(!programs.python3)("in Python", () => {
  const LOGIN = `from getpass import getpass
input("Name: "); input("City: "); getpass(); input("Colour: "); input("Animal: ")`;

  test("input() is guessed from its first key, and getpass never", async () => {
    const page = await farPython(LOGIN);
    await page.see(/Name:$/);
    page.type("bobb\x7f");
    expect(page.row).toBe("Name: bob");
    page.type("\r");
    await page.see(/City:$/);
    page.type("c");
    expect(page.row).toBe("City: c");
    page.type("\rsec");
    expect(page.row).toBe("City: c");
    await page.see(/Password:$/);
    page.type("ret");
    // The terminal itself may have echoed the keys that came before getpass turned its echo off.
    expect([page.row, page.guess]).toEqual([expect.stringMatching(/Password:$/), undefined]);
  });

  test("a prompt that comes while its answer is on the way does not vouch for the password behind it", async () => {
    const page = await farPython(LOGIN);
    await page.see(/Name:$/);
    page.type("bob\r");
    page.send();
    await page.run.see(/City:$/);
    page.type("cork\r");
    page.send();
    // The receipt for the second Enter overtakes the prompt, as when the program is slow.
    page.down.sort((a, b) => (typeof a === "string") - (typeof b === "string"));
    page.receive();
    page.type("secret");
    expect([page.row, page.guess]).toEqual(["City:", undefined]);
  });

  test("after a password one line waits for its echo, and the next is guessed from its first key again", async () => {
    const page = await farPython(LOGIN);
    for (const [prompt, answer] of [
      [/Name:$/, "bob\r"],
      [/City:$/, "cork\r"],
      [/Password:$/, "secret\r"],
      [/Colour:$/, "bl"],
    ]) {
      await page.see(prompt);
      page.type(answer);
    }
    expect(page.row).toBe("Colour:");
    await page.see(/bl$/);
    page.type("ue\r");
    expect(page.row).toBe("Colour: blue");
    await page.see(/Animal:$/);
    page.type("y");
    expect(page.row).toBe("Animal: y");
  });

  test("a line that the terminal itself echoes is guessed once that has been seen", async () => {
    const page = await farPython(`import sys\nprint("Name: ", end="", flush=True); sys.stdin.readline()`);
    await page.see(/Name:$/);
    page.type("bo");
    expect(page.guess).toBeUndefined();
    await page.see(/bo$/);
    page.type("x\x7fb");
    expect(page.row).toBe("Name: bob");
  });

  test.each([
    ["on an empty row", 'print("Wait\\n", end="")'],
    ["behind dots", 'print("Wait...", end="", flush=True)'],
    ["after an input()", 'input(); print("Wait: ", end="", flush=True)'],
  ])("the terminal's echo of a password that is typed ahead %s starts no guessing", async (_, source) => {
    // The server holds no keys back from a program that looks for them, so the terminal echoes them.
    const looking = "while True: select.select([0], [], [], 0); time.sleep(0.02)";
    const page = await farPython(`import select, time\n${source}\n${looking}`);
    page.type("\r");
    await page.see(/Wait/);
    page.type("sec");
    await page.see(/sec$/);
    page.type("ret");
    expect(page.guess).toBeUndefined();
  });
});

/** A program that reads a key at a time, when the test lets it. Each question's `echo` says how it shows a key. */
function slowProgram(questions, marks) {
  const unread = [];
  const page = new FarPage((key) => unread.push(key));
  const mark = (text) => (marks && questions[0].visible ? `\x1b]${ECHO_MARK};${text}\x1b\\` : "");
  const ask = () => page.down.push(`${mark("input;0")}Say: `);
  ask();
  return Object.assign(page, {
    read(count) {
      for (const key of unread.splice(0, count)) {
        page.down.push(key === "\r" ? `${mark("entered")}\r\n` : questions[0].echo(key));
        if (key === "\r" && questions.length > 1) ask(questions.shift());
      }
    },
  });
}

test.each([
  ["that marks its visible lines", true],
  ["that marks nothing", false],
])("however keys and output cross, no guess shows a password to a program %s", (_, marks) => {
  const leaks = [];
  let guessed = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const random = seeded(seed);
    const questions = times(25, () => {
      const visible = random.pick([true, true, false]);
      const mask = random.pick(["", "", "*", "a"]);
      // Passwords begin as other answers do, so that one's echo could pass for the other's.
      const answer = random.pick(["abc", "abcdef", "bead", "", "decade"]) + (visible ? "" : "XYZ");
      return { visible, answer, echo: (key) => (visible ? key : mask) };
    });
    const page = slowProgram([...questions], marks);
    const pace = [0, 0, 1, 2, random.pick([3, 9])];
    for (const { answer, visible } of questions) {
      for (const key of `${answer}\r`) {
        page.type(key);
        for (const step of times(3, () => ["send", "read", "receive"]).flat()) {
          if (page.guess && visible) guessed++;
          if (/[XYZ]/.test(page.guess?.text ?? "")) leaks.push({ seed, screen: page.screen });
          page[step](random.pick(pace));
        }
      }
    }
  }
  expect(leaks).toEqual([]);
  expect(guessed).toBeGreaterThan(100);
});

test("the late echo of an answer does not pass for that of a password which begins like it", () => {
  const page = slowProgram([{ echo: (key) => key }, { echo: () => "" }], false);
  page.type("cork\r");
  page.send();
  page.receive();
  page.type("cork1");
  for (const row of ["Say: c", "Say: co", "Say: cor", "Say: cork"]) {
    page.read(1);
    page.receive();
    expect(page.row).toBe(row);
  }
});

test("nothing is guessed on a full screen", () => {
  const page = new FarPage((key) => page.down.push(key));
  page.down.push("\x1b[?1049hFind: ");
  for (const key of "word") {
    page.receive();
    page.type(key);
    expect(page.guess).toBeUndefined();
    page.send();
  }
});
