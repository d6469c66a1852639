// Text as people's editors save it: UTF-8 with or without a byte order mark, UTF-16, or Windows's own.
import { isUtf8 } from "node:buffer";

export function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff || (bytes[0] !== 0 && bytes[1] === 0)) return "utf-16le";
  if (bytes[0] === 0xfe || (bytes[0] === 0 && bytes[1] !== 0)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** With plain line ends. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}
