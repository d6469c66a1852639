// Unguessable tokens, and the public ids that stand for them.
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 20;

export const TOKEN = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** Gives 100 random bits, in a form that a person can copy by hand: a player's token is also their code. */
export function newToken(): string {
  return String.fromCharCode(...randomBytes(LENGTH).map((byte) => ALPHABET.charCodeAt(byte % 32)));
}

/** Gives the text if it has the form of a token. */
export function asToken(text: string | undefined): string | undefined {
  return text && TOKEN.test(text) ? text : undefined;
}

/** Reads a code as someone typed it. Codes have no O, I or L, so those were meant as digits. */
export function tokenOfCode(code: string): string {
  return code.toUpperCase().replace(/[\s-]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
}

/** The database and watching links hold ids, from which the token cannot be recovered. */
export function idOf(token: string): string {
  return createHash("sha256").update(token).digest().toString("hex", 0, 12);
}

/** A forgotten player is known by this mark in place of their id, which cannot be recovered from it. */
export function markOf(player: string): string {
  return idOf(`forgotten:${player}`);
}

/** Compares a guess with a secret. The time that this takes says nothing of where the two differ. */
export function isSame(given: string, right: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(right));
}
