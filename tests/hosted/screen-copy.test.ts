import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { withoutWiped } from "../../server/hosted/screen/screen-copy.ts";
import { schedule } from "../../server/runtime/scheduler.ts";
import { withoutUnseen } from "../../server/terminal/unseen.ts";
import { textOf } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";
import { drawn, filteredCopy, stateOf } from "./terminals.ts";

const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: "max" }).map((chosen) => chosen.join(""));

describe("output that is left out", () => {
  test("what has scrolled away never changes the screen", () => {
    const parts = ["\r\n", "\r\n", "line\r\n", "x".repeat(30), "\r", "\t", "\n", "語"];
    const lines = fc.oneof(
      joined(parts, 200),
      joined([...parts, "\x1b[44m", "\x1b[0m", "\x1b[1m", "\x1b[49m", "\x1b[K"], 200),
    );
    const first = fc.constantFrom("", "\x1b[31m", `${"full\r\n".repeat(9)}\x1b[H`);
    let shortened = 0;
    const property = fc.property(first, lines, (head, whole) => {
      const short = withoutUnseen(whole, { cols: 20, rows: 5 }, 0);
      if (short !== whole) shortened++;
      const inView = (text) => stateOf(drawn(head + text)).normal.slice(-4);
      expect(inView(short)).toEqual(inView(whole));
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
    expect(shortened).toBeGreaterThan(50);
  });

  test("nor does what is painted over", () => {
    const csi = (list) => list.split(" ").map((each) => `\x1b[${each}`);
    const painting = [
      ...csi("H H 1;1H 2H 2;3H 2;3H 5;9H 9;99H ;4H K K J 2J 3J 0m m 1m 44m 31m 49m 38;5;0m"),
      ..."ab é─▀ abcdef \r \r\n".split(" "),
    ];
    const other = [...csi("1K 2A 3C 2;4r 4h 2b"), "x".repeat(20), "\n", "\t", "\b", "e\u0301", "\x0e"];
    const first = fc.constantFrom("", "\x1b[4;31m", "wrapped ".repeat(20));
    const parts = fc.tuple(joined(painting, 60), joined([...painting, ...other], 20));
    let shortened = 0;
    const property = fc.property(first, parts, (head, [frames, tail]) => {
      const whole = `\x1b[H${frames}${tail}`;
      const short = withoutUnseen(whole, { cols: 20, rows: 5 }, 200);
      if (short.length < whole.length) shortened++;
      expect(stateOf(drawn(`${head}${short}end`))).toEqual(stateOf(drawn(`${head}${whole}end`)));
    });
    fc.assert(property, { seed: 5, numRuns: LONG ? 5000 : 120 });
    expect(shortened).toBeGreaterThan(60);
  });

  test("nor does what a reset wipes", () => {
    const parts = ["\x1bc", "\x1bc", "text\r\n", "\x1b[31m", "\x1b[?25l", "\x1b]11;#123\x07", "\x0e"];
    const property = fc.property(joined(parts, 12), (text) => {
      expect(stateOf(drawn(withoutWiped(text)))).toEqual(stateOf(drawn(text)));
    });
    fc.assert(property, { seed: 5, numRuns: 100 });
    expect(withoutWiped("\x1bcframe".repeat(150_000))).toBe("\x1bcframe");
  });

  test("with a scroll region, a flood leaves the line above it", async () => {
    const { write, copy } = filteredCopy();
    for (const piece of ["\x1b[2;4r", "heading\r\n", "line\r\n".repeat(500)]) write(piece);
    expect(textOf(drawn((await copy.snapshot()).text))).toBe("heading\nline\nline");
  });

  test("after a flood the last lines are there, and a sequence that was cut goes on where it stopped", async () => {
    const hosted = filteredCopy();
    for (let piece = 0; piece < 120; piece++)
      hosted.write(times(1000, (line) => `${piece * 1000 + line}\r\n`).join(""));
    hosted.write("\x1b[3");
    const picture = (await hosted.redraw()).join("");
    hosted.sent = "";
    hosted.write("1mred");
    expect(textOf(drawn(picture + hosted.sent), 0).split("\n")).toEqual([
      ...times(204, (line) => String(119_796 + line)),
      "red",
    ]);
  });
});

describe("sharing time", () => {
  /** The most that `count` rose between two turns of a neighbour, until the copy has caught up. */
  async function mostInOneTurn(hosted, count) {
    let [most, last, done] = [0, count(), false];
    const neighbour = () => {
      [most, last] = [Math.max(most, count() - last), count()];
      if (!done) schedule(neighbour);
    };
    schedule(neighbour);
    await hosted.settled();
    done = true;
    neighbour();
    return most;
  }

  test.each(["c\x1b7", "[2J", "#8", "[?1049h\x1b[?1049l", "[999999999S", "[99L", "[9b", "[9 @", "[9'}"])(
    "of a flood of ESC %j, one is parsed in a turn, and the program is paused meanwhile",
    async (sequence) => {
      const hosted = filteredCopy();
      const parse = vi.spyOn(await hosted.settled(), "parse");
      hosted.write(`x\x1b${sequence}`.repeat(2500));
      expect(hosted.copy.lagging).toBe(true);
      expect(await mostInOneTurn(hosted, () => parse.mock.calls.length)).toBe(1);
      expect(parse.mock.calls.length).toBeGreaterThanOrEqual(2500);
      expect(hosted.copy.lagging).toBe(false);
    },
  );

  test("an endless line is parsed a kilobyte in a turn", async () => {
    const hosted = filteredCopy();
    const parse = vi.spyOn(await hosted.settled(), "parse");
    hosted.write("x".repeat(100_000));
    const parsed = () => parse.mock.calls.reduce((sum, [text]) => sum + text.length, 0);
    expect(await mostInOneTurn(hosted, parsed)).toBe(1024);
  });

  test("the largest screen is read a row in a turn, and sent in parts", async () => {
    const hosted = filteredCopy(300, 120);
    hosted.write(times(300 * 120, (cell) => `\x1b[38;5;${cell % 256}mx`).join(""));
    const read = vi.spyOn((await hosted.settled()).core.buffers.normal.lines, "get");
    const parts = hosted.redraw();
    expect(await mostInOneTurn(hosted, () => read.mock.calls.length)).toBe(2);
    expect(Math.max(...(await parts).map((part) => part.length))).toBeLessThan(80_000);
    expect(textOf(drawn((await parts).join(""), 300, 120)).replaceAll("\n", "")).toBe("x".repeat(36_000));
  });

  test("a burst of resizes is done once", async () => {
    const hosted = filteredCopy();
    const resize = vi.spyOn((await hosted.settled()).terminal, "resize");
    for (let cols = 21; cols <= 170; cols++) hosted.copy.resize({ cols, rows: 9 });
    await hosted.settled();
    expect(resize.mock.calls).toEqual([[170, 9]]);
  });

  test("a sequence at which xterm.js throws stops nothing", async () => {
    const { write, copy } = filteredCopy();
    write("\x1b[5;20H\x1b[1J\x1b[Hafter");
    expect(textOf(drawn((await copy.snapshot()).text))).toBe("after");
  });
});

describe("sizes", () => {
  test.each([
    ["\x1b[999999999b", "\x1b[2048b"],
    ["\x1b[999999999;1L", "\x1b[120L"],
    ["\x1b[99999\r9999T", "\r\x1b[120T"],
    ["\x9b999999999Z", "\x1b[300Z"],
    ["\x1b[3M", "\x1b[3M"],
  ])("%j is passed on as %j", (output, passed) => {
    const hosted = filteredCopy();
    hosted.write(output);
    expect(hosted.sent).toBe(passed);
  });

  test.each(["\x1b]0;", "\x1b]8;;", "\x1bP$q", "\x1b_", "\x1b^", "\x1bX", "\x9d0;", "\x1b["])(
    "%j and then megabytes with no end reach no terminal, and what follows them does",
    (opening) => {
      const hosted = filteredCopy();
      hosted.write(`before ${opening}`);
      for (let piece = 0; piece < 32; piece++) hosted.write("1".repeat(65_536));
      hosted.write("\x1b\\after");
      expect(hosted.sent).toBe("before after");
    },
  );

  test("marks cannot pile up in one cell", () => {
    const hosted = filteredCopy();
    for (const piece of ["e", ...times(100, () => "\u0301".repeat(7)), "é"]) hosted.write(piece);
    expect(hosted.sent).toBe(`e${"\u0301".repeat(16)}é`);
  });

  test("of a flood of links the oldest are forgotten", async () => {
    const hosted = filteredCopy();
    for (let link = 1; link <= 5000; link++) hosted.write(`\r\x1b]8;;http://a.test/${link}\x07x`);
    const { links, terminal } = await hosted.settled();
    expect([links.peek(1), links.peek(5000)]).toEqual([undefined, ";http://a.test/5000"]);
    expect(terminal.markers).toEqual([]);
  });
});

describe("queries", () => {
  test.each([
    ["\x1b[6n", "\x1b[1;3R"],
    ["\x9b?6n", "\x1b[?1;3R"],
    ["\x1b[5n", "\x1b[0n"],
    ["\x1b[c", "\x1b[?1;2c"],
    ["\x1b[>c", "\x1b[>0;276;0c"],
    ["\x1b[?7$p", "\x1b[?7;1$y"],
    ["\x1b[4$p", "\x1b[4;2$y"],
    ["\x1b[18t", "\x1b[8;5;20t"],
    ["\x1bP$qr\x1b\\", "\x1bP1$r1;5r\x1b\\"],
    ["\x1b]4;67;?;244;?\x07", "\x1b]4;67;rgb:5f5f/8787/afaf\x1b\\\x1b]4;244;rgb:8080/8080/8080\x1b\\"],
  ])("%j is answered once and sent to no browser, wherever it is cut", async (query, answer) => {
    for (let cut = 0; cut < query.length; cut++) {
      const hosted = filteredCopy();
      hosted.write(`ab${query.slice(0, cut)}`);
      await hosted.redraw();
      hosted.write(`${query.slice(cut)}cd`);
      await hosted.settled();
      expect([hosted.sent, hosted.answers.join("")]).toEqual(["abcd", answer]);
    }
  });

  test("a command that both sets a colour and asks for one does both", async () => {
    const hosted = filteredCopy();
    hosted.write("\x1b]11;#102030\x07\x1b]10;#fff;?\x07");
    await hosted.settled();
    expect(hosted.sent).toBe("\x1b]11;#102030\x07\x1b]10;#fff\x07");
    expect(hosted.answers).toEqual(["\x1b]11;rgb:1010/2020/3030\x1b\\"]);
  });
});
