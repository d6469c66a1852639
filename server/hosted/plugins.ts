// The lasting data that a program's options ask for. Each kind is loaded only if some program uses it.
import type { HostingParts, Provision } from "./launch.ts";
import { needsStore, type ProgramSpec } from "./spec.ts";

export async function dataProvisions(spec: ProgramSpec, parts: HostingParts): Promise<Provision[]> {
  const { store } = parts;
  if (!needsStore(spec)) return [];
  if (!store) throw new Error(`The program ${spec.id} needs the store, which is not open`);
  const provisions: Provision[] = [];
  if (spec.ownFiles || spec.keepFiles.length > 0)
    provisions.push(await (await import("./files/plugin.ts")).filesProvision(spec, parts, store));
  if (spec.board) provisions.push((await import("./scores/plugin.ts")).scoresProvision(spec, parts, store));
  return provisions;
}
