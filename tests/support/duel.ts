// Two captains in a duel.
import { arrive } from "./player.ts";
import { PLACING_ORDERS } from "./rounds.ts";

export async function invite(server, auth = {}) {
  const host = await arrive(server, { game: "duel", ...auth });
  await host.say("Ada");
  await host.see("Waiting for a rival");
  return host;
}

export async function accept(host, server = host.server, auth = {}) {
  const guest = await arrive(server, { ...host.last("place"), ...auth });
  await guest.say("Bob");
  await Promise.all([host.see("Captain Bob is here"), guest.see("Captain Ada is here")]);
  return guest;
}

/** Both lay their ships in rows A to E. `eitherTurn` is what both see where chance decides who begins. */
export async function placeFleets(first, second, eitherTurn) {
  for (const captain of [first, second]) captain.type(PLACING_ORDERS.map((order) => `${order}\r`).join(""));
  await Promise.all([first.see(eitherTurn ?? "Your turn"), second.see(eitherTurn ?? "Their turn")]);
}

export async function shoot(captain, cell) {
  await captain.see("Your turn");
  captain.type(`${cell}\r`);
  await captain.see(`You fire at ${cell}:`);
}
