// What is made of a run's last output, and what a recorder keeps of typing.
import { describe, expect, test } from "vitest";
import { parseCast } from "../../server/hosted/runs/cast.ts";
import { CrashWatch } from "../../server/hosted/runs/crash.ts";
import { Recorder } from "../../server/hosted/runs/recorder.ts";
import { CLEARED, transcriptOf } from "../../server/hosted/runs/transcript.ts";

function crashOf(output, code = 1, typed = []) {
  const watch = new CrashWatch();
  for (const [keys, shown] of typed) watch.typed(keys, shown);
  watch.printed(output.replaceAll("\n", "\r\n"));
  return watch.crashOf({ code }, "/srv/quiz");
}

describe("a crash", () => {
  const TRACEBACK = `Traceback (most recent call last):
  File "/srv/quiz/run.py", line 9, in <module>
    ask()
  File "/srv/quiz/game/ask.py", line 4, in ask
    json.loads(text)
  File "/usr/lib/python3.11/json/decoder.py", line 355, in raw_decode
    raise JSONDecodeError("Expecting value", s, err.value) from None
json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)`;

  test("in Python is placed at the program's own last line, and has none of what came before", () => {
    expect(crashOf(`Name: Ada\nAge: 1\x1b[31m${TRACEBACK}\x1b[0m\n`)).toEqual({
      name: "json.decoder.JSONDecodeError",
      place: "game/ask.py:4",
      error: "json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)",
      details: TRACEBACK.replaceAll("/srv/quiz/", ""),
    });
  });

  test("that another error led to has both tracebacks", () => {
    const second = 'Traceback (most recent call last):\n  File "run.py", line 11, in <module>\nKeyError: 3';
    const link = "During handling of the above exception, another exception occurred:";
    const { error, place, details } = crashOf(`${TRACEBACK}\n\n${link}\n\n${second}\n`);
    expect([error, place]).toEqual(["KeyError: 3", "run.py:11"]);
    expect(details).toMatch(/^Traceback.*JSONDecodeError.*KeyError: 3$/s);
  });

  test.each([
    [
      "  File \"/srv/quiz/run.py\", line 2\n    if x\n        ^\nSyntaxError: expected ':'\n",
      1,
      "SyntaxError: expected ':'",
      "run.py:2",
    ],
    [
      "/srv/quiz/index.js:3\nx.y();\n  ^\n\nTypeError: x.y is not a function\n    at main (/srv/quiz/index.js:3:3)\n\nNode.js v20.20.0\n",
      1,
      "TypeError: x.y is not a function",
      "index.js:3",
    ],
    [
      'Exception in thread "main" java.util.InputMismatchException\n\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat Main.main(Main.java:7)\n',
      1,
      'Exception in thread "main" java.util.InputMismatchException',
      "Main.java:7",
    ],
    ["Dividing\n", 139, "Segmentation fault (SIGSEGV)", ""],
    ["No such player\n", 3, "Exit code 3", ""],
    [`${TRACEBACK}\n${"It went on.\n".repeat(30)}`, 2, "Exit code 2", ""],
  ])("is named from %j", (output, code, error, place) => {
    expect(crashOf(output, code)).toMatchObject({ error, place });
  });

  test("has last lines without the visitor's answers, and never has what was typed unseen", () => {
    const typed = [
      ["Adz\x7fa\r", true],
      ["7\r", true],
      ["hunter2\r", false],
    ];
    expect(crashOf("Name: Adz\b \ba\nHello Ada, 7 up\nAge: 7\nPassword:\n", 139, typed).details).toBe(
      "Name: …\nHello …, 7 up\nAge: …\nPassword:",
    );
    const traceback =
      "Traceback (most recent call last):\n  File \"run.py\", line 1, in <module>\nKeyError: 'hunter2'\n";
    expect(JSON.stringify(crashOf(traceback, 1, typed))).not.toContain("hunter2");
  });

  test("has a line that was edited as it last stood", () => {
    const output = "Age: 12\x1b[1G\x1b[0JAge: 1\x1b[7G\r\nBye\n";
    expect(crashOf(output, 3, [["12\x7f\r", false]]).details).toBe("Age: …\nBye");
  });

  test("is short, and has no control characters", () => {
    const crash = crashOf(`  File "run.py", line 1\nValueError: \0\x07\ud800${"x".repeat(9000)}\n`);
    expect(crash.error).toMatch(/^ValueError: x{200,300}$/);
    expect(crash.details).toMatch(/^[ -~\n…]{1,400}$/);
  });
});

describe("typing with the echo off", () => {
  /** Each step is some keys, and then what the program prints. */
  function kept(...steps) {
    let text = "";
    const output = { write: (line) => (text += line), hasRoom: () => true };
    const recorder = new Recorder({ version: 2, width: 80, height: 24 }, { now: () => 0 }, output);
    for (const [keys, printed] of steps) {
      recorder.typed(keys, false);
      if (printed) recorder.printed(printed);
    }
    recorder.exited(0);
    const events = parseCast(text).events.slice(0, -1);
    return events.map(([, kind, keys]) => ({ o: "", i: keys, m: "(hidden)" })[kind]).join("");
  }

  test.each([
    ["a password", [["s"], ["e\x7f"], ["cret\r", "\r\nsecond question"]], "(hidden)"],
    [
      "a password shown as stars",
      [
        ["a", "*"],
        ["\x7f", "\b \b"],
        ["b", "*"],
        ["\r", "\r\n"],
      ],
      "(hidden)",
    ],
    ["a password that begins as the next output does", [["Welcome1\r", "Welcome back"]], "(hidden)"],
    [
      "a game's keys",
      [
        ["w", "\x1b[3;4H#"],
        ["\x1b[A", "\x1b[2;4H#"],
      ],
      "(hidden)",
    ],
    [
      "a line that the program shows itself",
      [
        ["ab", "ab"],
        ["\x7f", "\x1b[1G> a"],
        ["\r", "\r\n"],
        ["c\r", "c\r\r\nOK"],
      ],
      "ab\x7f\rc\r",
    ],
    [
      "a shown line after a password",
      [
        ["pw\r", "\r\n"],
        ["x", "x"],
      ],
      "(hidden)x",
    ],
    [
      "a letter that is put into a shown line",
      [
        ["x", "x"],
        ["\x1b[D", "\b"],
        ["y", "\x1b[1@y"],
      ],
      "x\x1b[Dy",
    ],
  ])("of %s", (_, steps, expected) => {
    expect(kept(...steps)).toBe(expected);
  });
});

test("a run as text has every line, with edits made, long lines whole, and each screen that was cleared", async () => {
  const many = Array.from({ length: 3000 }, (_, at) => `line ${at}`);
  const long = "word ".repeat(30).trim();
  const output = [
    `\x1b[1mName:\x1b[0m Adz\b\x1b[Ka\r\n${long}\r\n${many.join("\r\n")}`,
    "\x1b[H\x1b[2J\x1b[3JMenu",
    "\x1b[?1049h\x1b[2;3Hboard\x1b[?1049lBye\r\n",
  ];
  const cast = { header: { width: 40, height: 10 }, events: output.map((text) => [0, "o", text]) };
  expect(await transcriptOf(cast)).toEqual([
    "Name: Ada",
    long,
    ...many,
    CLEARED,
    "Menu",
    CLEARED,
    "  board",
    CLEARED,
    "Bye",
  ]);
});
