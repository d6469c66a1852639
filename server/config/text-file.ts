// Decodes a text file that a user wrote.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { OperatorError } from "./operator-error.ts";

/**
 * Returns the text with `\n` at the end of each line. A byte order mark says which encoding it has, and without one
 * it must be UTF-8. `name` is what the message calls a file that is neither.
 */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    // UTF-16 with no byte order mark passes for UTF-8 that is full of zeros.
    if (!text.includes("\0")) return text.replace(/\r\n?/g, "\n");
  } catch {
    // The decoder's own message does not say what to do.
  }
  throw new OperatorError(
    `${name} is not UTF-8 text. In your editor, choose Save As with the encoding UTF-8.`,
  );
}
