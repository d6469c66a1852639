// The shapes of what a client may send. Nothing reaches a session unparsed.
import { z } from "zod";
import { LIMITS } from "../config/limits.ts";
import { asToken, TOKEN } from "../runtime/tokens.ts";

const { minCols, maxCols, minRows, maxRows } = LIMITS.terminal;

/** A real window may be larger or smaller than the limit, so a size is brought within it. */
function dimension(min: number, max: number): z.ZodType<number> {
  return z
    .int()
    .positive()
    .transform((value) => Math.min(max, Math.max(min, value)));
}

export const sizeSchema = z.object({ cols: dimension(minCols, maxCols), rows: dimension(minRows, maxRows) });
export const preferencesSchema = z.object({ reader: z.boolean(), reducedMotion: z.boolean() });
export const clickSchema = z.object({ question: z.int(), answer: z.string().max(LIMITS.lineLength) });
export const shareSchema = z.object({ on: z.boolean(), key: z.string().regex(TOKEN).optional() });

const text = z
  .string()
  .max(100)
  .nullish()
  .transform((value) => value || undefined);
/** A token that is not one of ours, as from a damaged browser store, counts as none. */
const token = text.transform(asToken);

export const placeSchema = z.object({ game: text, invite: text });

export const handshakeSchema = placeSchema.extend({
  watch: text,
  player: token,
  session: text,
  cols: sizeSchema.shape.cols.default(80),
  rows: sizeSchema.shape.rows.default(24),
  reader: z.boolean().default(false),
  reducedMotion: z.boolean().default(false),
  confirms: z.boolean().default(false),
  clicks: z.boolean().default(false),
});

export type ParsedHandshake = z.infer<typeof handshakeSchema>;
