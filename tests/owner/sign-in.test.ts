// Who gets into /owner, and whose requests change anything.
import { describe, expect, test } from "vitest";
import { OWNER_LIMITS } from "../../server/owner/limits.ts";
import { ENGINES, listening, useEngine } from "../support/engines.ts";
import { arcade } from "../support/servers.ts";
import { cookieOf, OWNED, PASSWORD, signIn, submit } from "./owner.ts";

const { guesses, signedInMs } = OWNER_LIMITS;
const guess = async (server, password, address = "192.0.2.1") =>
  (await submit(server, "/sign-in", { password }, { "X-Forwarded-For": address })).status;
const statusWith = async (server, cookie) =>
  (await fetch(`${server.url}/owner/names`, { headers: { cookie } })).status;

test("a sign-in is a private cookie that ends with time or with the password, and cannot be altered", async () => {
  const server = await arcade(OWNED);
  const response = await submit(server, "/sign-in", { password: PASSWORD, next: "/names" });
  expect(response.headers.get("location")).toBe("/owner/names");
  expect(response.headers.get("set-cookie")).toMatch(/; Path=\/owner; HttpOnly; SameSite=Strict$/);
  const cookie = cookieOf(response);
  expect(await statusWith(server, cookie)).toBe(200);
  for (const altered of ["", cookie.replace("=", "=9"), cookie.slice(0, -1), cookie.replace(/\.[^.]*$/, ".")])
    expect(await statusWith(server, altered)).toBe(401);
  const other = await arcade({ OWNER_PASSWORD: "another long password" });
  expect(await statusWith(other, cookie.replace(server.port, other.port))).toBe(401);
  await server.clock.advance(signedInMs + 1);
  expect(await statusWith(server, cookie)).toBe(401);
});

test("it works below a base path, and leads only to the owner's own pages", async () => {
  const root = await arcade({ ...OWNED, BASE_PATH: "/games" });
  const server = { url: `${root.url}/games` };
  for (const next of ["//other.example", "@other.example", "/\\other.example", "/x\r\nSet-Cookie: a=b"]) {
    const response = await submit(server, "/sign-in", { password: PASSWORD, next });
    expect(response.headers.get("location")).toBe("/games/owner");
  }
  const html = await (await signIn(server)).html();
  expect(html.match(/(?:href|src|action)="(?!\/games\/|#)[^"]*/g)).toBeNull();
});

test("a change needs this site's own form, of this sign-in", async () => {
  const server = await arcade(OWNED);
  const [{ cookie, token }, other] = [await signIn(server), await signIn(server)];
  const ban = async (fields, headers) =>
    (await submit(server, "/names/ban", { name: "Troll", ...fields }, headers)).status;
  expect(await ban({ token }, {})).toBe(401);
  expect(await ban({}, { cookie })).toBe(403);
  expect(await ban({ token: other.token }, { cookie })).toBe(403);
  for (const foreign of [
    { Origin: "https://other.example" },
    { Origin: "null" },
    { "Sec-Fetch-Site": "same-site" },
  ]) {
    expect(await ban({ token }, { cookie, ...foreign })).toBe(403);
    expect((await submit(server, "/sign-in", { password: PASSWORD }, foreign)).status).toBe(403);
  }
  expect(await ban({ token, name: "x".repeat(2e6) }, { cookie })).toBe(413);
  expect(await server.store.bans.list()).toEqual([]);
  expect(await ban({ token }, { cookie, Origin: server.url })).toBe(303);
  const { headers } = await other.get();
  expect(headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect(headers.get("cache-control")).toBe("no-store");
});

test("wrong passwords shut out their address for a while, and many shut out everyone but those signed in", async () => {
  const server = await arcade({ ...OWNED, TRUST_PROXY: "1" });
  const { cookie } = await signIn(server);
  const statuses = await Promise.all(Array.from({ length: 15 }, () => guess(server, "wrong")));
  expect(statuses.filter((status) => status === 401)).toHaveLength(guesses.perAddress);
  expect(await guess(server, PASSWORD)).toBe(429);
  expect(await guess(server, PASSWORD, "192.0.2.2")).toBe(303);
  for (let each = guesses.perAddress; each < guesses.inAll; each++)
    await guess(server, "wrong", `192.0.2.${each}`);
  expect(await guess(server, PASSWORD, "192.0.2.2")).toBe(429);
  expect(await statusWith(server, cookie)).toBe(200);
  await server.clock.advance(guesses.windowMs);
  expect(await guess(server, PASSWORD)).toBe(303);
  expect(server.logs.join()).not.toMatch(/horse|192\.0/);
});

describe.runIf(ENGINES.includes("PostgreSQL"))("on two servers", () => {
  const newDatabase = useEngine("PostgreSQL");

  test("a sign-in holds on both, and wrong passwords count on both", async () => {
    const env = { ...OWNED, DATABASE_URL: await newDatabase(), TRUST_PROXY: "1" };
    const [one, two] = [await arcade(env), await arcade(env)];
    await listening(env.DATABASE_URL, 2);
    const { cookie, token } = await signIn(one);
    // Behind one address, both servers have the same port.
    const headers = { cookie: cookie.replace(one.port, two.port) };
    expect((await submit(two, "/names/ban", { token, name: "Troll" }, headers)).status).toBe(303);
    for (let each = 0; each < guesses.perAddress; each++) await guess(one, "wrong");
    await expect.poll(() => guess(two, PASSWORD)).toBe(429);
  });
});
