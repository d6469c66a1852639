// What a parent finds out about a program by way of a fork, so that nothing of the program gets into its own memory.
import { z } from "zod";
import type { Reach } from "../confinement/confinement.ts";
import type { Grant } from "../confinement/landlock.ts";
import type { Launch } from "../launch.ts";
import { WARM_LIMITS } from "../limits.ts";
import { Pty } from "../process/pty.ts";
import type { Import, NoFork, Parent, ParentParts } from "./parent.ts";

const word = z.string().regex(/^[^\s\0]+$/);
const surveyShape = z.object({
  /** These are the libraries that the program always imports as it starts. */
  libraries: z.array(z.tuple([word], word)),
  /** These are those of them that the parent has already. */
  present: z.array(z.array(word)),
  /** This has each of the program's source files, with the time of its last change in nanoseconds. */
  changeTimes: z.record(z.string(), z.string()),
  /** It changes something that a library may look at as it is imported, such as a variable or `sys.path`. */
  setsScene: z.boolean(),
  /** This says where it picks from a set by the set's order, if it does. */
  picksByOrder: z.string().nullable(),
});
const trialShape = z.object({ reason: z.string().nullable(), variables: z.array(z.string()) });

export type Survey = z.infer<typeof surveyShape>;
export type Trial = z.infer<typeof trialShape>;

const LONGEST_OUTPUT = 1024 * 1024;

/** The forks are confined as a run of the program is, but they can write only in the parent's temporary folder. */
export class Errands {
  constructor(
    private readonly parent: Parent,
    private readonly launch: Launch,
    private readonly reach: Reach,
    private readonly parts: ParentParts,
  ) {}

  /** Reads the program, and runs nothing of it. */
  async survey(): Promise<Survey | NoFork> {
    const result = await this.run(["survey"]);
    if (typeof result === "string" || "refused" in result) return result;
    const answer = surveyShape.or(z.object({ refused: z.string() })).safeParse(result.answer);
    return answer.data ?? { refused: "its imports could not be read" };
  }

  /** Imports a library in a fork, to see why it must be left to each run, if it must, and which variables it reads. */
  async tryImport(library: Import, shared: boolean): Promise<Trial | NoFork> {
    const result = await this.run(["try", shared ? "shared" : "alone", ...library]);
    if (typeof result === "string" || "refused" in result) return result;
    const trial = trialShape.safeParse(result.answer).data;
    if (!trial) return { reason: "importing it crashed or did not finish", variables: [] };
    return result.printed ? { ...trial, reason: "it prints something" } : trial;
  }

  private async run(errand: string[]): Promise<{ printed: string; answer: unknown } | NoFork> {
    const { launch, parent, parts } = this;
    const grants = this.reach.grants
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
      const forked = await parent.fork(own, pty.path, { ...this.reach, grants }, errand);
      if (typeof forked === "string" || "refused" in forked) return forked;
      const scope = parts.scope.child();
      scope.onClose(() => forked.tree.kill());
      scope.after(WARM_LIMITS.stepMs, () => scope.close());
      // A parent that is stopped waits for no errand.
      await Promise.race([forked.exited, parent.gone]);
      scope.close();
      pty.drain();
      await forked.tree.end();
    } finally {
      pty.close();
    }
    const [printed = "", answer = ""] = output.split("\0");
    return { printed, answer: parseJson(answer) };
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
