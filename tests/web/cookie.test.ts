import { expect, test } from "vitest";
import { newToken } from "../../server/runtime/tokens.ts";
import { arrive } from "../support/player.ts";
import { arcade } from "../support/servers.ts";
import { tinySite, tinySiteWith } from "../support/tiny-site.ts";

const TOKEN = newToken();
const HTTPS = { origin: "https://games.example", "x-forwarded-host": "games.example" };

const post = (url, headers = {}) =>
  fetch(`${url}/player`, { method: "POST", headers: { "termcade-player": TOKEN, ...headers } });
const cookieFrom = async (url, headers) => (await post(url, headers)).headers.get("set-cookie");
const playerWith = async (server, extraHeaders, auth = {}, transport = "websocket") =>
  (await arrive(server, auth, { extraHeaders, transports: [transport] })).tokens.player;

test("the cookie lasts 400 days, hides from scripts and other sites, and stays under BASE_PATH", async () => {
  const response = await post(`${(await tinySiteWith({ BASE_PATH: "/a" })).url}/a`);
  expect(response.headers.get("set-cookie")).toMatch(
    new RegExp(
      `^termcade-player-\\w+=${TOKEN}; Max-Age=34560000; Path=/a/; Expires=[^;]+; HttpOnly; SameSite=Strict$`,
    ),
  );
  expect(response.headers.get("cache-control")).toBe("no-store");
});

test("over https it is Secure, and one that a neighbouring host could have set is not believed", async () => {
  const server = await tinySiteWith({ TRUST_PROXY: "1" });
  const cookie = await cookieFrom(server.url, HTTPS);
  expect(cookie).toMatch(new RegExp(`^__Host-termcade-player=${TOKEN};.* Path=/;.* Secure;`));
  expect(await playerWith(server, { ...HTTPS, cookie: cookie.split(";")[0] })).toBe(TOKEN);
  expect(await playerWith(server, { ...HTTPS, cookie: `termcade-player=${TOKEN}` })).not.toBe(TOKEN);
});

test.each(["websocket", "polling"])(
  "over %s it names the player, unless the handshake does",
  async (transport) => {
    const server = await tinySite();
    const [pair] = (await cookieFrom(server.url)).split(";");
    const other = newToken();
    expect(await playerWith(server, { cookie: `a=b; ${pair}; c` }, {}, transport)).toBe(TOKEN);
    expect(await playerWith(server, { cookie: pair }, { player: other }, transport)).toBe(other);
    expect(await playerWith(server, { cookie: `${pair}%` }, {}, transport)).not.toContain(TOKEN);
  },
);

test("a site on another port of the same host has its own cookie", async () => {
  const [cookie] = (await cookieFrom((await tinySite()).url)).split(";");
  expect(await playerWith(await tinySite(), { cookie })).not.toBe(TOKEN);
});

test("another site can neither set it nor use it, and a bad token sets nothing", async () => {
  const server = await tinySite();
  const refusals = [
    await post(server.url, { origin: "https://other.example" }),
    await post(server.url, { "termcade-player": "x; Domain=example" }),
    await fetch(`${server.url}/player`, { method: "POST", body: TOKEN }),
    await fetch(`${server.url}/socket.io/?EIO=4&transport=polling&j=0`),
  ];
  expect(refusals.map(({ status, headers }) => [status, headers.has("set-cookie")])).toEqual(
    [403, 400, 400, 403].map((status) => [status, false]),
  );
  const preflight = await fetch(`${server.url}/player`, { method: "OPTIONS" });
  expect(preflight.headers.has("access-control-allow-origin")).toBe(false);
});

test("a page is the same with and without the cookie, so a cache may keep it", async () => {
  const { url } = await arcade();
  const [cookie] = (await cookieFrom(url)).split(";");
  const pages = [await fetch(url), await fetch(url, { headers: { cookie } })];
  expect(pages.map(({ headers }) => headers.has("set-cookie"))).toEqual([false, false]);
  expect(await pages[1].text()).toBe(await pages[0].text());
});
