// Saying things, gestures, and choosing a phrase to chalk.
import { type Choice, cyan, grey, type Person } from "../../api/index.ts";
import { type Company, paced, question, type Reply } from "./friends.ts";
import { OPENINGS, type Opening, PHRASES, phraseFor } from "./phrases.ts";

const A_PAGE = 10;
const NEXT_PAGE = /^more ([23])$/i;

/** By the word that is typed: what you do, what others see, and the word before someone's name. */
const GESTURES: Record<string, [you: string, they: string, toward: string]> = {
  wave: ["wave", "waves", "to"],
  bow: ["bow", "bows", "to"],
  cheer: ["cheer", "cheers", "for"],
  clap: ["clap", "claps", "for"],
  smile: ["smile", "smiles", "at"],
  laugh: ["laugh", "laughs", "with"],
  nod: ["nod", "nods", "to"],
  shrug: ["shrug", "shrugs", "at"],
  dance: ["do a small dance", "does a small dance", "for"],
  salute: ["give a smart salute", "gives a smart salute", "to"],
  grin: ["grin", "grins", "at"],
  sigh: ["sigh", "sighs", "with"],
  wink: ["wink", "winks", "at"],
  "high five": ["hold up a high five", "holds up a high five", "for"],
};

export function isGesture(word: string): boolean {
  return Object.hasOwn(GESTURES, word);
}

export function gesture(company: Company, word: string, target: Person | undefined): Reply {
  const [you, they, toward] = GESTURES[word] ?? [];
  const whom = target ? ` ${toward} ${target.name}` : "";
  return toRoom(company, `You ${you}${whom}.`, `${they}${whom}.`);
}

export function offerGestures(): Reply {
  const words = Object.keys(GESTURES);
  return question(
    `You can ${words.join(", ")}.`,
    words.slice(0, A_PAGE).map((word) => ({ label: word, value: word })),
  );
}

export function say(company: Company, phrase: string): Reply {
  const reply = toRoom(company, `You say: "${phrase}"`, `says: "${phrase}"`);
  if (reply.messages && company.actor.others.length === 0) reply.blocks.push(grey("No other hero is here."));
  return reply;
}

function toRoom(company: Company, own: string, seen: string): Reply {
  return paced(company, () => ({
    blocks: [cyan(own)],
    messages: [{ room: company.hero.room, kind: "speech", text: `${company.actor.name} ${seen}` }],
  }));
}

/** Whether it is a whole phrase, or asks to be shown some. */
export function isFromBook(typed: string): boolean {
  const meant = phraseFor(typed);
  if (typeof meant === "object") return meant.text.toLowerCase() === typed.toLowerCase();
  return meant !== undefined || typed === "" || NEXT_PAGE.test(typed);
}

/** The phrase that was meant, or else the reply that helps to choose one. */
export function choosePhrase(company: Company, verb: "say" | "chalk", typed: string): string | Reply {
  const meant = phraseFor(typed);
  if (typeof meant === "string") return meant;
  if (meant) return offerEndings(company, verb, meant);
  const choices: Choice[] = [
    ...PHRASES.map((phrase) => ({ label: phrase, value: `${verb} ${phrase}` })),
    ...OPENINGS.map(({ text }) => ({ label: `${text}…`, value: `${verb} ${text}` })),
  ];
  const page = Number(NEXT_PAGE.exec(typed)?.[1] ?? 1);
  const shown = choices.slice((page - 1) * A_PAGE, page * A_PAGE);
  const next = page * A_PAGE < choices.length ? [{ label: "More", value: `${verb} more ${page + 1}` }] : [];
  const why = typed && page === 1 ? "Heroes keep to the phrase book. Your own words are for a party. " : "";
  const rest = next.map(({ value }) => grey(` (${value})`)).join("");
  return question(`${why}You can ${verb}: ${shown.map(({ label }) => label).join(" / ")}${rest}`, [
    ...shown,
    ...next,
  ]);
}

function offerEndings({ hero }: Company, verb: string, { text, list }: Opening): Reply {
  const near = list.near(hero);
  const words = (near.length > 0 ? near : list.all).slice(0, A_PAGE).map(({ said }) => said);
  return question(
    `${text}… ${words.join(", ")}?`,
    words.map((word) => ({ label: word, value: `${verb} ${text} ${word}` })),
  );
}
