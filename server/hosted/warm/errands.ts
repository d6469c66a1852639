// What a parent finds out about a program by way of a fork, so that nothing of the program gets into its own memory.
import { z } from "zod";
import { within } from "../../runtime/clock.ts";
import { readJson } from "../../store/json.ts";
import type { Grant } from "../confinement/landlock.ts";
import type { Launch } from "../launch.ts";
import { WARM_LIMITS } from "../limits.ts";
import { Pty } from "../process/pty.ts";
import { type Import, NoFork, type Parent, type ParentParts } from "./parent.ts";

const word = z.string().regex(/^[^\s\0]+$/);
const importShape = z.tuple([word], word);
const surveyShape = z.object({
  /** These are the libraries that the program always imports as it starts. */
  libraries: z.array(importShape),
  /** These are those of them that the parent has already. */
  present: z.array(importShape),
  /** This has each of the program's source files, with the time of its last change in nanoseconds. */
  changeTimes: z.record(z.string(), z.string()),
  /** It changes something that a library may look at as it is imported, such as a variable or `sys.path`. */
  setsScene: z.boolean(),
  /** This says where it picks from a set by the set's order, if it does. */
  picksByOrder: z.string().nullable(),
});
const refusalShape = z.object({ refused: z.string() });
const trialShape = z.object({ reason: z.string().nullable(), variables: z.array(z.string()) });

export type Survey = z.infer<typeof surveyShape>;
type Trial = z.infer<typeof trialShape>;

const LONGEST_OUTPUT = 1024 * 1024;

/**
 * The forks are confined as a run of the program is, but they can write only in the parent's temporary folder. An errand
 * that cannot be run rejects with `NoFork`.
 */
export class Errands {
  constructor(
    private readonly parent: Parent,
    private readonly launch: Launch,
    private readonly grants: Grant[],
    private readonly parts: ParentParts,
  ) {}

  /** Reads the program, and runs nothing of it. */
  async survey(): Promise<Survey> {
    const { answer } = await this.run(["survey"]);
    const survey = readJson(answer, surveyShape);
    if (survey) return survey;
    throw new NoFork("refused", readJson(answer, refusalShape)?.refused ?? "its imports could not be read");
  }

  /** Imports a library in a fork, to see why it must be left to each run, if it must, and which variables it reads. */
  async tryImport(library: Import, shared: boolean): Promise<Trial> {
    const { printed, answer } = await this.run(["try", shared ? "shared" : "alone", ...library]);
    const trial = readJson(answer, trialShape);
    if (!trial) return { reason: "importing it crashed or did not finish", variables: [] };
    return printed ? { ...trial, reason: "it prints something" } : trial;
  }

  private async run(errand: string[]): Promise<{ printed: string; answer: string }> {
    const { launch, parent, parts } = this;
    const grants = this.grants
      .map(
        (grant): Grant =>
          grant.access === "write" && !grant.path.startsWith("/dev/") ? { ...grant, access: "read" } : grant,
      )
      .concat({ path: parent.temporary, access: "write" });
    let output = "";
    const pty = new Pty(
      parent.size,
      parts.clock,
      (text) => (output = (output + text).slice(-LONGEST_OUTPUT)),
    );
    try {
      const own = { ...launch, env: { ...launch.env, TMPDIR: parent.temporary } };
      const forked = await parent.fork(own, pty.path, { grants, sockets: false }, errand);
      // A parent that is stopped waits for no errand.
      await within(WARM_LIMITS.stepMs, Promise.race([forked.exited, parent.gone]), parts.clock);
      forked.tree.kill();
      pty.drain();
      await forked.tree.end();
    } finally {
      pty.close();
    }
    const [printed = "", answer = ""] = output.split("\0");
    return { printed, answer };
  }
}
