// A captain's saved round. The match is a shared round, and this only points to it.
import { z } from "zod";
import { battleSchema } from "../fleet/rules.ts";

export const roundSchema = z.object({
  version: z.literal(1),
  /** `QUICK` while they wait for a stranger. */
  invite: z.string(),
  /** The battle against the computer with which they pass that wait. */
  practice: battleSchema.optional(),
});
export type Round = z.infer<typeof roundSchema>;
