import { describe, expect, onTestFinished, test } from "vitest";
import { startSite } from "../../server/site/index.ts";
import { anyLine, tinyGame } from "../support/games.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { entry, gameModule, pageAt, siteWith } from "../support/sites.ts";
import { programs, tempDatabase, tempFolder } from "../support/system.ts";

async function fromCode(description) {
  const env = { PATH: process.env.PATH, PORT: "0", HOST: "127.0.0.1", DATABASE_URL: tempDatabase() };
  const site = await startSite({ ...description, env, log: { write() {} } });
  onTestFinished(() => site.stop());
  return { url: `http://127.0.0.1:${site.port}` };
}

test("a site is started from code, with a game as an object", async () => {
  const server = await fromCode({
    title: "Mine",
    games: ["hangman", tinyGame("tiny", (io) => io.ask(anyLine("Hello")))],
  });
  const player = await arrive(server);
  expect(player.text).toMatch(/^Mine .*\[1\] Hangman.*\[2\] tiny/);
  expect(await player.say("2")).toMatch(/^ ?Hello >$/);
});

test("a lobby of 100 entries has a screen for each page and a button for each line, and any page finds any entry", async () => {
  const folder = tempFolder();
  const server = await fromCode({
    title: "Year 10",
    games: ["hangman"],
    programs: times(99, (index) => ({
      id: `p${index + 2}`,
      title: index === 70 ? `山田 ${"and a very long title ".repeat(5)}` : `Pupil ${index + 2}`,
      tagline: "a tagline that goes on and on, far beyond the edge of any terminal at all",
      folder,
      command: ["echo", `I am ${index + 2}`],
    })),
  });
  for (const cols of [80, 40]) {
    const player = await arrive(server, { cols });
    const choices = () => player.last("prompt")?.choices.map(({ value }) => Number(value)) ?? [];
    const seen = [];
    for (let page = 1; page <= 12; page++) {
      await player.see(`(${page}/12`);
      await player.until(() => choices()[0] === 9 * page - 8);
      expect([player.terminal.buffer.active.baseY, player.screen.split("\n")[0]]).toEqual([0, "Year 10"]);
      seen.push(...choices().filter(Boolean));
      await player.say("m");
    }
    expect(seen).toEqual(times(100, (index) => index + 1));
    await player.see("(1/12");

    expect(await player.say("山")).toMatch(/^(?!.*Pupil).*\[72\] 山田.*Show all/);
    expect(await player.say("101")).toContain("Type a number from 1 to 100, or a part of a name.");
    player.type("100\r");
    await player.see(/I am 100 I am 100/);
  }
});

describe.skipIf(!programs.python3)("a site's programs", () => {
  const QUIZ =
    'import os\nprint(os.path.basename(os.getcwd()), *os.get_terminal_size(), sorted(k for k in os.environ if "KEY" in k or "URL" in k))\ninput("Ready? ")\nprint("Last words")\nraise SystemExit(3)';
  const site = () =>
    siteWith(
      `title = "Year <10>"\ngames = ["hangman", "./coin.mjs"]\n${entry("quiz", 'title = "Pub Quiz"\nabout = "By <Sam>."\ncols = 60\nenv = ["QUIZ_KEY"]\nstylesheet = "own.css"')}${entry("gone")}${entry("empty")}${entry("odd", 'command = ["no-such-command"]')}`,
      {
        "coin.mjs": gameModule("coin"),
        "quiz/run.py": QUIZ,
        "quiz/own.css": "CSS",
        "empty/notes.txt": "",
        "odd/run.py": "",
      },
      { QUIZ_KEY: "1", OTHER_KEY: "2" },
    );

  test("each has its folder, size and environment, and leads back to the lobby once its last words are read", async () => {
    const player = await arrive(await site());
    player.type("pub quiz\r");
    await player.see("quiz 60 24 ['QUIZ_KEY'] Ready?");
    expect(player.last("place")).toEqual({ game: "quiz" });
    player.type("\r");
    expect((await player.heard("notice")).text).toContain("exit code 3. Press Enter for the lobby");
    const again = await player.reconnect();
    await again.see("Last words");
    expect((await again.heard("prompt")).choices).toEqual([{ label: "Back to the lobby", value: "" }]);
    again.socket.emit("restart");
    await again.see(/^(?!.*Last words).*Ready\?/);
    again.events = [];
    again.type("\r");
    await again.heard("notice");
    again.type("\r");
    await again.see("Choose a game");
    expect(await again.say("coin", "heads")).toContain("Bye from the coin.");
  });

  test("one that is missing or broken is shown as unavailable, and the log says why", async () => {
    const server = await site();
    const player = await arrive(server, { game: "gone" });
    expect(player.text).toMatch(
      /Pub Quiz \[4\] gone \(unavailable\) \[5\] empty \(unavailable\) \[6\] odd \(unavailable\).*gone is unavailable just now/,
    );
    expect(await player.say("odd")).toContain("odd is unavailable just now");
    expect(server.logs.map(({ msg }) => msg).join("\n")).toMatch(
      /there is no folder .*gone.*its folder has no file run\.py.*there is no command no-such-command/s,
    );
  });

  test("each gets its own creds.json", async () => {
    const show = 'import os\nprint("has", os.path.exists("creds.json") and open("creds.json").read())';
    const server = await siteWith(
      `${entry("one", 'env = ["CREDS_ONE"]')}${entry("two", 'env = ["CREDS"]')}${entry("none")}`,
      { "one/run.py": show, "two/run.py": show, "none/run.py": show },
      { CREDS_ONE: "first", CREDS: "second" },
    );
    for (const [game, creds] of Object.entries({ one: "first", two: "second", none: "False" }))
      expect(await (await arrive(server, { game })).see(/has (?:first|second|False)/)).toContain(
        `has ${creds}`,
      );
  });

  test("the lobby's player code works for someone who has only files", async () => {
    const diary = 'open("diary", "a").write("x")\nprint("Visits:", len(open("diary").read()))';
    const server = await siteWith(entry("diary", "own-files = true"), { "diary/run.py": diary });
    const first = await arrive(server, { game: "diary" });
    await first.heard("notice");
    const lobby = await first.newTab();
    await expect
      .poll(() => lobby.say("p").finally(() => lobby.say("")))
      .toContain("Enter this on another device");
    const second = await arrive(server);
    expect(await second.say("p", first.tokens.player)).toContain("now plays as that player");
    second.type("diary\r");
    await second.see("Visits: 2");
  });

  test("each has its page, with its own look, and its entry in /about", async () => {
    const server = await site();
    const [quiz, lobby, about] = await Promise.all(
      ["/play/quiz", "/", "/about"].map((path) => pageAt(server, path)),
    );
    expect(quiz).toMatch(/<title>Pub Quiz<\/title>.*own-stylesheet.*python3 run\.py/s);
    expect(lobby).toMatch(/^(?!.*own-stylesheet).*<title>Year &lt;10&gt;<\/title>/s);
    expect(about).toMatch(
      /href="\/play\/coin".*By &lt;Sam&gt;\..*href="\/play\/quiz".*unavailable just now/s,
    );
    expect((await fetch(`${server.url}/play/riddles`)).status).toBe(404);
  });
});
