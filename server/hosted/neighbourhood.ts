// What the hosted programs of one server have in common: the machine, the seats and the line for them.
import { access } from "node:fs/promises";
import { WaitingLine } from "./capacity/admission.ts";
import { Occupancy } from "./capacity/capacity.ts";
import { Machine } from "./capacity/machine.ts";
import type { HostingParts } from "./launch.ts";

export interface Neighbourhood {
  machine: Machine;
  occupancy: Occupancy;
  line: WaitingLine;
}

const known = new WeakMap<HostingParts, Neighbourhood>();

export async function neighbourhoodOf(parts: HostingParts): Promise<Neighbourhood> {
  // Node starts its threads for files when it first needs them, and aborts if it is at the process limit then.
  await access("/");
  let found = known.get(parts);
  if (!found) {
    const machine = new Machine(parts.env);
    const occupancy = new Occupancy(machine);
    found = { machine, occupancy, line: new WaitingLine(occupancy) };
    known.set(parts, found);
  }
  return found;
}
