import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { BanList, patternOf, readingsOf } from "../../server/store/disguises.ts";
import { times } from "../support/seeds.ts";
import { LONG } from "../support/system.ts";

// A ban, the names that it catches, and those that it leaves alone.
test.each([
  [
    "Troll",
    "troll|TROLL|Tr0ll|7r011|TroII|T r o l l|t-r_o'l.l|Tröll|Ｔｒｏｌｌ|𝐓𝐫𝐨𝐥𝐥|Тrоll|Tr\u200doll|Trooll|Trolllll|Troll 99|2troll|xX_Troll_Xx",
    "Trolley|Trollope|Patrol|Trol|Troy|Stroll|Troll Hunter|Troil",
  ],
  ["Ana", "ANA|4n4|Annna|Ana2", "Anna|Hana|Anais|Diana|Ana Maria|Anax"],
  ["Anna", "A n n a|Annnna", "Ana|Joanna|Hannah"],
  ["Al", "A1|al 2", "Ali|Ai|AI|Alex|Hal"],
  ["Tr0ll", "Troll|tro11", "Trill"],
  ["Sam1", "sam 1|5am1", "Sam|Sami|Sam2|Sam12"],
  ["1488", "14 88", "14880|Iabb"],
  ["Big Troll", "bigtroll|B1G_TR0LL", "Big|Troll"],
  ["Иван", "иван|ИВАН 2", "Иванов|Ivan"],
  ["राम", "रा म", "रमा|रीमा"],
  ["かき", "か き", "がき"],
  ["a.*(b", "AB", "axb"],
])("a ban on %s", (banned, caught, spared) => {
  const bans = new BanList([banned]);
  expect(caught.split("|").filter((name) => bans.banOn(name) !== banned)).toEqual([]);
  expect(spared.split("|").filter((name) => bans.banOn(name) !== undefined)).toEqual([]);
});

test("looking a name up finds what comparing it with every ban would", () => {
  const names = (maxLength) => fc.string({ unit: fc.constantFrom(..."xlIi1o06"), minLength: 1, maxLength });
  const agrees = fc.property(fc.array(names(3), { maxLength: 8 }), names(7), (banned, name) => {
    const matching = banned.filter((ban) => readingsOf(name).some((reading) => patternOf(ban).test(reading)));
    expect(matching.length > 0 ? matching : [undefined]).toContain(new BanList(banned).banOn(name));
  });
  fc.assert(agrees, { seed: 1, numRuns: LONG ? 20_000 : 500 });
});

test("among 5,000 bans a name is compared with only a few", () => {
  const bans = new BanList(times(5000, (index) => `Troll${index}`));
  const compared = vi.spyOn(RegExp.prototype, "test");
  const verdicts = ["Sam", "Troll", "tr0ll 4321"].map((name) => bans.banOn(name));
  const comparisons = compared.mock.calls.length;
  compared.mockRestore();
  expect(verdicts).toEqual([undefined, undefined, "Troll4321"]);
  expect(comparisons).toBeLessThan(100);
});
