// An owner who has signed in, and uses the pages without a browser.
import { DomUtils, parseDocument } from "htmlparser2";
import { expect } from "vitest";
import { parseCast } from "../../server/hosted/runs/cast.ts";
import { RUN_LIMITS } from "../../server/hosted/runs/limits.ts";
import { withLimits } from "../support/limits.ts";

export const PASSWORD = "correct horse battery";
export const OWNED = { OWNER_PASSWORD: PASSWORD };

export function submit(server, path, fields, headers = {}) {
  const body = new URLSearchParams(fields);
  return fetch(`${server.url}/owner${path}`, { method: "POST", body, headers, redirect: "manual" });
}

export const cookieOf = (response) => response.headers.getSetCookie()[0]?.split(";")[0];
export const wordsOf = (html) => DomUtils.textContent(parseDocument(html)).replace(/\s+/g, " ");

/** A page and a server's stop wait only briefly for runs to be written, which a starved machine could miss. */
export function waitForAllWrites() {
  withLimits({ catchUpMs: 30_000, lastWritesMs: 30_000 }, RUN_LIMITS);
}

export async function signIn(server, cookie) {
  waitForAllWrites();
  cookie ??= cookieOf(await submit(server, "/sign-in", { password: PASSWORD }));
  const get = (path = "") => fetch(`${server.url}/owner${path}`, { headers: { cookie }, redirect: "manual" });
  const html = async (path) => (await get(path)).text();
  const token = /name="token" value="(.*?)"/.exec(await html("/nothing"))[1];
  const post = (path, fields = {}) =>
    submit(server, path, [["token", token], ...new URLSearchParams(fields)], { cookie });
  /** The paths of a program's recorded runs, the newest first. */
  const runs = async (id = "main") => (await html(`/entries/${id}/runs`)).match(/\/runs\/\w+/g) ?? [];
  return {
    cookie,
    token,
    get,
    html,
    post,
    runs,
    read: async (path) => wordsOf(await html(path)),
    /** Makes a change, and returns the words of the page that it leads to. */
    async change(path, fields) {
      const response = await post(path, fields);
      expect(response.status).toBe(303);
      const headers = { cookie: `${cookie}; ${cookieOf(response)}` };
      return wordsOf(await (await fetch(server.url + response.headers.get("location"), { headers })).text());
    },
    async latestCast(id) {
      const text = await html(`${(await runs(id))[0]}/cast`);
      return { text, ...parseCast(text) };
    },
  };
}

/** Waits for each prompt, and answers it. */
export async function play(player, ...steps) {
  for (const [prompt, keys] of steps) {
    await player.see(prompt);
    player.type(keys);
  }
}
