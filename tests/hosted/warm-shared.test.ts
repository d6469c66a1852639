// One warm parent for the programs of a site that share an environment.
import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { textOf } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { PATH, tempFolder } from "../support/system.ts";
import { runPython } from "./programs.ts";
import { dyno, siteOf } from "./sites.ts";
import { CAN_WARM, parents, WITNESS } from "./warm-hosts.ts";

/** Each program is its source, or its keys. It says first how it was started. */
async function warmSite(programs, libraries = {}, env = {}) {
  const files = Object.entries({ witness: WITNESS, ...libraries }).map(([name, code]) => [
    `site-packages/${name}.py`,
    code,
  ]);
  const PYTHONPATH = join(tempFolder(Object.fromEntries(files)), "site-packages");
  const entries = Object.entries(programs).map(([id, given]) => {
    const { source, env = [], ...keys } = typeof given === "string" ? { source: given } : given;
    const whole = `import witness\nprint(witness.start(), end=" ")\n${source}`;
    return [id, { source: whole, warm: true, cols: 200, env: ["PYTHONPATH", ...env], ...keys }];
  });
  const site = await siteOf(Object.fromEntries(entries), { PYTHONPATH, ...env });
  return {
    ...site,
    warnings: () =>
      site.logs.flatMap(({ level, program, msg }) =>
        level === "warn" && program ? `${program}: ${msg}` : [],
      ),
    async shown(id) {
      const player = await site.visit(id);
      await player.until(() => player.last("exit") || player.last("notice"));
      return textOf(player.terminal, 0).split("\n")[2];
    },
  };
}

describe.skipIf(!CAN_WARM)("programs that share an environment", () => {
  test("have one parent, which readies them all at the first visit, and each runs as itself", async () => {
    const source =
      "import os, sys, json\nprint(sys.argv, *[os.path.relpath(each, '..') for each in (__file__, sys.path[0], os.environ['HOME'])])";
    const site = await warmSite({
      ada: source,
      bob: {
        source: "",
        command: ["python3", "app/go.py", "two words"],
        files: { "app/go.py": `import wave, witness\nprint(witness.start(), end=" ")\n${source}` },
      },
    });
    expect(await site.shown("ada")).toBe("warm ['run.py'] ada/run.py ada ada");
    await expect
      .poll(() => site.logs.findLast(({ libraries }) => libraries))
      .toMatchObject({ program: "bob" });
    expect(await site.shown("bob")).toBe("warm ['app/go.py', 'two words'] bob/app/go.py bob/app bob");
    expect([parents().length, site.warnings()]).toEqual([1, []]);
  });

  test("have the libraries that `termcade install` made loaded ahead", async () => {
    const libraries = tempFolder({ "witness.py": WITNESS });
    const run = await runPython("import witness\nprint(witness.start())", { warm: "at start", libraries });
    expect(await run.ended()).toBe("warm");
  });

  test("let in the first visitor of each on a dyno at once, without waiting to measure the others", async () => {
    const ids = times(8, (index) => `p${index}`);
    const site = await warmSite(Object.fromEntries(ids.map((id) => [id, 'input("> ")'])), {}, dyno());
    const crowd = await Promise.all(ids.map(site.visit));
    await Promise.all(crowd.map((player) => player.see("warm >")));
    expect(crowd.filter(({ raw }) => raw.includes("in line"))).toEqual([]);
  });

  test("find nothing of another's code, variables or input in their memory", async () => {
    const search = `import os, re
found = set()
with open("/proc/self/mem", "rb", 0) as memory:
    for line in open("/proc/self/maps").readlines():
        start, end = (int(each, 16) for each in line.split()[0].split("-"))
        if line.split()[1].startswith("rw"):
            memory.seek(start)
            found.update(re.findall(rb"zq-[a-z]{4}-zq", memory.read(end - start)))
print(*sorted(each[3:7].decode() for each in found), os.environ.get("ADA_KEY"))`;
    const site = await warmSite(
      {
        ada: { source: 'word = "zq-code-zq"\nprint(input("> ").upper())', env: ["ADA_KEY"] },
        bob: { source: search, env: ["BOB_KEY"] },
      },
      {},
      { ADA_KEY: "zq-adas-zq", BOB_KEY: "zq-bobs-zq", OWNER_SECRET: "zq-site-zq" },
    );
    const ada = await site.visit("ada");
    await ada.see(">");
    ada.type("zq-keys-zq\r");
    await ada.see("ZQ-KEYS-ZQ");
    expect(await site.shown("bob")).toBe("warm bobs None");
    expect(parents()).toHaveLength(1);
  });

  test("a pupil's own random.py wins, and so does a file that a library looked for", async () => {
    const site = await warmSite(
      {
        ada: "import random, nosy\nprint(random.choice('x'), nosy.settings)",
        bob: { source: "import random\nprint(random.name)", files: { "random.py": "name = 'own'" } },
        cat: { source: "import nosy\nprint(nosy.settings.name)", files: { "settings.py": "name = 'own'" } },
      },
      { nosy: "try: import settings\nexcept ImportError: settings = None" },
      // Another Python may have a .pth file that imports random before any program could.
      { PATH: `/usr/bin:${PATH}` },
    );
    const shown = [
      await site.shown("ada"),
      await site.shown("bob"),
      await site.shown("cat"),
      await site.shown("ada"),
    ];
    expect(shown).toEqual(["warm x None", "plain own", "plain own", "warm x None"]);
  });

  test("one that could tell gets a parent of its own", async () => {
    const site = await warmSite(
      {
        ada: "import mode\nprint(mode.name)",
        bob: { source: "import mode\nprint(mode.name)", env: ["MODE"] },
        cat: 'import os\ndef go():\n    os.environ["MODE"] = "set"\n    import mode\n    print(mode.name)\ngo()',
      },
      { mode: 'import os\nname = os.getenv("MODE")' },
      { MODE: "given" },
    );
    expect([await site.shown("ada"), await site.shown("bob"), await site.shown("cat")]).toEqual([
      "warm None",
      "warm given",
      "warm set",
    ]);
    expect([parents().length, site.warnings()]).toEqual([3, []]);
  });

  test("a library that changes Python, or that crashes, touches only the program that imports it", async () => {
    const libraries = {
      shouter:
        "import builtins\nplain = print\nbuiltins.print = lambda *words, **rest: plain(*[str(each).upper() for each in words], **rest)",
      cheat: "import random\nrandom.randint = lambda low, high: 7",
      setter: 'import os\nos.environ["LEFT"] = "behind"',
      crasher: "import os\nos._exit(3)",
    };
    const probe = 'import os, random\nprint(random.randint(1, 1), os.getenv("LEFT"))';
    const site = await warmSite(
      { ada: `import shouter, cheat, setter\n${probe}`, bob: probe, cat: "import crasher" },
      libraries,
    );
    expect(await site.shown("ada")).toBe("warm 7 BEHIND");
    await expect.poll(site.warnings).toHaveLength(4);
    expect(await site.shown("bob")).toBe("warm 1 None");
    expect(parents()).toHaveLength(1);
  });

  test("a program whose folder has been replaced runs its new version, warm", async () => {
    const site = await warmSite({ ada: "print('old')", bob: "" });
    expect(await site.shown("ada")).toBe("warm old");
    renameSync(join(site.folder, "ada"), join(site.folder, "earlier"));
    mkdirSync(join(site.folder, "ada"));
    writeFileSync(
      join(site.folder, "ada/run.py"),
      "import witness\nprint(witness.start(), open('saved', 'w').write('new'))",
    );
    expect(await site.shown("ada")).toBe("warm 3");
  });

  test("one whose runs could change its Python starts plainly, since a parent reaches further than a run", async () => {
    const site = await siteOf({
      ada: { command: [".venv/bin/python", "run.py"], warm: true, files: { ".venv/bin/python": "" } },
      bob: {},
    });
    expect(site.logs.map(({ msg }) => msg)).toContainEqual(
      expect.stringContaining("its Python is in its own folder"),
    );
  });
});

describe.skipIf(!CAN_WARM)("the order of a set", () => {
  test("varies as in a plain start for a program that picks by it", async () => {
    const site = await warmSite({ ada: "print(''.join(set('abcdefghijklmnop')))" });
    const shown = await Promise.all(times(3, () => site.shown("ada")));
    expect(new Set(shown).size).toBe(3);
    expect(site.warnings()).toEqual([
      expect.stringContaining("picks from a set by its order (run.py, line 3)"),
    ]);
  });

  const PICKS = [
    '{"cat", "dog", "emu"}.pop()',
    'words = set(open("run.py").read().split())\nword = next(iter(words))',
    'WORDS = {"easy": {"cat", "dog"}}\nlevel = "easy"\nword = list(WORDS[level])[0]',
    'def deal(cards): return cards.pop()\ndeal(list({"a", "b"} - {"c"}))',
    'for question in {"a", "b"}: print(end=question)',
    'class Game:\n    def __init__(self, words): self.left = words\n    def word(self): return self.left.pop()\nGame(set("ab"))',
    "seen = set()\nfor each in seen: break",
    "import words\nfirst, *rest = words.ALL",
  ];
  const OTHERS = [
    'import random\nrandom.choice(list({"cat", "dog"}))',
    'letters = set("word"); used = set()\nif "w" in letters: used.add("w"); letters.remove("w")\nprint(end=" ".join(used)[:0])',
    'import random\ndeck = list({"a", "b"}); random.shuffle(deck); deck.pop()',
    'for each in sorted({"a", "b"}): pass\nstack = [1]; stack.pop(); {1, 2}.pop()',
    'if all(each in "ab" for each in set("ab")): pass',
  ];

  test("is found to matter in just those programs that pick by it", () => {
    const sources = [...PICKS, ...OTHERS];
    const files = Object.fromEntries(sources.map((source, index) => [`p${index}.py`, source]));
    const script = `import json, sys
sys.path.insert(0, ${JSON.stringify(resolve("server/hosted/python"))})
from _termcade.warm.survey import survey
def picks(file):
    sys.argv[0] = file
    return bool(survey()["picksByOrder"])
print(json.dumps([picks(file) for file in sys.argv[1:]]))`;
    const options = { cwd: tempFolder({ ...files, "words.py": 'ALL = {"cat", "dog"}' }), env: { PATH } };
    const found = JSON.parse(execFileSync("python3", ["-BSc", script, ...Object.keys(files)], options));
    expect(sources.filter((_, index) => found[index])).toEqual(PICKS);
  });
});
