// The lasting data that a program's options ask for.
import { OperatorError } from "../config/operator-error.ts";
import type { HostingParts, Provision } from "./provision.ts";
import { needsStore, type ProgramSpec } from "./spec.ts";

export async function dataProvisions(spec: ProgramSpec, _parts: HostingParts): Promise<Provision[]> {
  if (needsStore(spec)) throw new OperatorError("own-files, keep-files and board are not available yet.");
  return [];
}
