import type { ZodType } from "zod";
import { orUndefined } from "../config/operator-error.ts";

/** Stored JSON as `schema` reads it, or `undefined` if it is not JSON or has another shape. */
export function readJson<Value>(text: string, schema: ZodType<Value>): Value | undefined {
  const parsed: unknown = orUndefined(() => JSON.parse(text));
  return parsed === undefined ? undefined : schema.safeParse(parsed).data;
}
