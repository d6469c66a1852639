// A site with SITE_CODE.
import { get } from "node:http";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { arrive } from "../support/player.ts";
import { times } from "../support/seeds.ts";
import { arcade } from "../support/servers.ts";
import { tinySiteWith } from "../support/tiny-site.ts";

const SITE_CODE = "blue fox & café";
const LINK = new URLSearchParams({ code: SITE_CODE });
const cookieOf = (response) => response.headers.get("set-cookie").split(";")[0];
const ask = (server, path, headers = {}) => fetch(server.url + path, { headers, redirect: "manual" });
const statusOf = async (...request) => (await ask(...request)).status;

test("without the code, a page asks for it and says nothing of the site, and only /healthz answers", async () => {
  const server = await arcade({ SITE_CODE });
  const refused = await ask(server, '/scores?period="><b>');
  expect([refused.status, refused.headers.get("x-robots-tag")]).toEqual([401, "noindex, nofollow"]);
  expect(await refused.text()).toMatch(/^(?!.*(?:Termcade|<b>)).*Enter its code.*name="period"/s);
  expect(await (await ask(server, "/api/scores/hangman?code=red")).json()).toEqual({
    error: "That is not this site's code.",
  });
  expect(await statusOf(server, "/healthz")).toBe(200);
});

test("a public site may be indexed, and ignores a code", async () => {
  const response = await ask(await tinySiteWith({ SITE_CODE: " " }), "/?code=any", { accept: "text/html" });
  expect([response.status, response.headers.get("x-robots-tag")]).toEqual([200, null]);
  expect(await response.text()).not.toContain("noindex");
});

test("a link gives a cookie, which works on every server that has the same code, and on no other", async () => {
  const server = await arcade({ SITE_CODE, BASE_PATH: "/class" });
  const linked = await ask(server, `/class/api/scores/hangman?${LINK}`);
  expect([linked.status, linked.headers.get("set-cookie")]).toEqual([
    200,
    expect.stringMatching(/Path=\/class; .*HttpOnly; SameSite=Lax$/),
  ]);
  const cookie = cookieOf(linked);
  const page = await ask(server, "/class/", { cookie });
  const html = await page.text();
  expect(html).toMatch(/^(?!.*fox).*name="robots" content="noindex/s);
  const asset = await ask(server, /\/class\/assets\/main[\w.]+/.exec(html)[0], { cookie });
  for (const { headers } of [page, asset]) expect(headers.get("cache-control")).toMatch(/^private, /);

  await server.stop();
  for (const [code, status] of [
    [SITE_CODE, 200],
    ["another", 401],
  ]) {
    const later = await tinySiteWith({ SITE_CODE: code, BASE_PATH: "/class", TRUST_PROXY: "1" });
    expect(await statusOf(later, "/class/", { cookie, "x-forwarded-host": new URL(server.url).host })).toBe(
      status,
    );
  }
});

test("over https the cookie is one that a frame may keep", async () => {
  const server = await tinySiteWith({ SITE_CODE, TRUST_PROXY: "1" });
  const { headers } = await ask(server, `/?${LINK}`, { "x-forwarded-proto": "https" });
  expect(headers.get("set-cookie")).toMatch(/HttpOnly; Secure; Partitioned; SameSite=None$/);
});

test("a browser that keeps no cookie keeps the code in its address, and none is led to another site", async () => {
  const server = await arcade({ SITE_CODE });
  const accept = "text/html";
  const offered = (await ask(server, `/scores?period=week&${LINK}`, { accept })).headers.get("location");
  expect(await (await ask(server, offered, { accept })).text()).toContain(`href="/about?${LINK}"`);
  for (const start of ["//other.example", "/\\other.example"]) {
    const options = { host: "127.0.0.1", port: server.port, path: `${start}?${LINK}`, headers: { accept } };
    const response = await new Promise((resolve) => get(options, resolve));
    expect(response.resume().headers.location).toMatch(/^\/other\.example\?/);
  }
});

describe.each(["websocket", "polling"])("over %s", (transport) => {
  test("a socket needs the code or the cookie", async () => {
    const server = await tinySiteWith({ SITE_CODE });
    const connect = (options) => arrive(server, {}, { transports: [transport], ...options });
    const cookie = cookieOf(await ask(server, `/?${LINK}`));
    for (const wrong of [{}, { query: { code: "red" } }, { extraHeaders: { cookie: `${cookie}x` } }])
      await expect(connect(wrong)).rejects.toThrow("error");
    expect(server.sessions.counts.attached).toBe(0);
    for (const right of [{ query: { code: SITE_CODE } }, { extraHeaders: { cookie } }])
      await (await connect(right)).see("ready");
  });
});

test("guessing shuts an address out for a while, but for its browsers that are in already", async () => {
  const { perAddress, windowMs } = LIMITS.siteCodeGuesses;
  const server = await tinySiteWith({ SITE_CODE, TRUST_PROXY: "1" });
  const cookie = cookieOf(await ask(server, `/?${LINK}`));
  // One old link that is tried again and again, and the cookies of an earlier code, use up no guesses.
  await Promise.all(times(perAddress + 1, (index) => ask(server, "/?code=old", { cookie: cookie + index })));
  expect(await statusOf(server, `/?${LINK}`)).toBe(200);
  await Promise.all(times(perAddress, (index) => ask(server, `/?code=${index}`)));
  expect([
    await statusOf(server, `/?${LINK}`),
    await statusOf(server, "/", { cookie }),
    await statusOf(server, `/?${LINK}`, { "x-forwarded-for": "192.0.2.1" }),
  ]).toEqual([429, 200, 200]);
  await server.clock.advance(windowMs + 1);
  expect(await statusOf(server, `/?${LINK}`)).toBe(200);
});
