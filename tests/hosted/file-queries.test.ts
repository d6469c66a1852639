import { describe, expect, test } from "vitest";
import { Files, NO_VERSION } from "../../server/hosted/files/queries.ts";
import { ENGINES, useEngine } from "../support/engines.ts";
import { openStore } from "../support/stores.ts";
import { withFileLimits } from "./data-sites.ts";

const SAM = { player: "sam", program: "main" };
const fileOf = (content) => ({ kind: "file", size: content.length, digest: "d", content });

describe.each(ENGINES)("files on %s", (engine) => {
  const newDatabase = useEngine(engine);

  test("every byte comes back, for its own player and program alone", async () => {
    const store = await openStore(await newDatabase());
    const files = new Files(store.connection);
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    await files.change(SAM, NO_VERSION, new Map([["it's; 日記", fileOf(bytes)]]), 256);
    await files.change({ ...SAM, player: "zoe" }, NO_VERSION, new Map(), 44);
    expect(await files.read(SAM, "it's; 日記")).toEqual(fileOf(bytes));
    for (const other of [{ player: "zoe" }, { program: "quiz" }])
      expect((await files.list({ ...SAM, ...other })).entries).toEqual([]);
    expect([await files.bytesOf("main"), await files.bytesOf("quiz")]).toEqual([300, 0]);
    expect([await store.forgotten.isStored("sam"), await store.forgotten.isStored("bob")]).toEqual([
      true,
      false,
    ]);
  });

  test("past the limit on a program's copies the oldest go, and the project's version last of all", async () => {
    withFileLimits({ copyBytes: 3500 });
    const store = await openStore(await newDatabase());
    const files = new Files(store.connection);
    const keep = async (owner, reason, id) => {
      await files.keepCopy(owner, { path: "a", reason, id, version: fileOf(Buffer.from(id)) });
      store.connection.clock.skip(1000);
    };
    await keep({ ...SAM, program: "quiz" }, "conflict", "0");
    await keep(SAM, "project", "1");
    for (const id of ["2", "3", "4", "3", "5"]) await keep(SAM, "conflict", id);
    const names = async (owner) => (await files.listCopies(owner)).map(({ name }) => name);
    expect(await names(SAM)).toEqual(["a.project-1", "a.conflict-3", "a.conflict-5"]);
    expect(await names({ ...SAM, program: "quiz" })).toEqual(["a.conflict-0"]);
  });

  test("of two changes that are based on one version, one is refused whole", async () => {
    const store = await openStore(await newDatabase());
    const files = new Files(store.connection);
    for (const round of [1, 2]) {
      const base = (await files.stateOf(SAM)).version;
      const versions = await Promise.all(
        ["a", "b"].map((name) =>
          files.change(SAM, base, new Map([[name + round, fileOf(Buffer.from("x"))]]), 1),
        ),
      );
      const { version, entries } = await files.list(SAM);
      expect(versions.filter(Boolean)).toMatchObject([{ version }]);
      expect(entries).toHaveLength(round);
    }
  });
});
