// The pages of the Deeps: its title, its rules and a party's invitation.
import {
  art,
  type Block,
  blue,
  cyan,
  grey,
  heading,
  link,
  logo,
  picture,
  TYPEWRITER,
  type View,
} from "../api/index.ts";

export const STORY =
  "Below the Undermuddle lies the town of Settling, where nothing has been finished for eleven years: not a speech, a sum or a sneeze. A dragon called Later has borrowed the End, and has not got round to giving it back.";

export const RULES = [
  "Fetch the End back from the bottom of the third floor. It takes about an hour, and your hero keeps: quit only leaves.",
  "Move with n, e, s, w, up and down. You can look, examine anything, search, talk, take, use, wear, buy and sell. Type hint for the next step, and quests, map, stats or inventory to take stock.",
  "In a fight, read what the monster is about to do. Then attack, block, dodge, shout, use something or flee. It only moves when you do.",
  "Walking heals a little, and resting heals all. If you die, you wake at the inn with half your coins, and leave a grave.",
  "Other heroes are real people. Try who, say, wave, give, follow and chalk, or people for the list. Attack a monster that one is fighting to share its reward. Nobody can hurt or rob you.",
  "With strangers you keep to a phrase book. Type party link to invite a friend: a party can write in its own words, with p. Type ignore and a name to hear no more of someone.",
  "The leaderboard ranks by experience, which easy fights soon stop giving. Type rename to change your hero's name, once a day at most.",
];

const TOWN = art(
  picture`
 ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
   '   .    |     '    .    '
   _/\_   __|__   _/\_/\    .
  | [] | | (/) | | [] [] |_/\_
  |_/\_|_|_/ \_|_|__/\___|____|
            \ O /
`.map(grey),
  "A small town, far underground, with a plughole in front of it.",
);

export function titleScreen(): Block[] {
  return [logo("Deeps", cyan), "", TOWN, "", TYPEWRITER, blue(STORY)];
}

export function invitation(url: string): View {
  return ({ watcher }) => [
    heading("Your party"),
    "",
    blue(
      "Whoever opens this link can join, and write to you in their own words. Send it only to people you know.",
    ),
    "",
    watcher ? grey("(The link is hidden from watchers.)") : link(url),
    "",
    "To write to the party, type p and your words.",
  ];
}
