import type { ZodType } from "zod";

/** Stored JSON as `schema` reads it, or `undefined` if it is not JSON or has another shape. */
export function readJson<Value>(text: string, schema: ZodType<Value>): Value | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return undefined;
  }
  return schema.safeParse(parsed).data;
}
