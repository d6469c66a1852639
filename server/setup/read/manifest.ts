// Reads the project's package.json.
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import type { Project } from "../project.ts";

const section = z.record(z.string(), z.string()).optional();
const manifestSchema = z.looseObject({
  name: z.string().optional(),
  dependencies: section,
  scripts: section,
});

export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(project: Project): Manifest {
  const text = project.read("package.json") ?? "{}";
  try {
    const parsed: unknown = JSON.parse(text);
    // The user's object is spread first, which keeps the order of its keys.
    return { ...(parsed as object), ...manifestSchema.parse(parsed) };
  } catch (error) {
    const why =
      error instanceof SyntaxError ? error.message.split("\n")[0] : "it is not a package's manifest";
    throw new OperatorError(
      `package.json cannot be read (${why}). Mend it and try again. Nothing was changed.`,
    );
  }
}
