// The words for dealing with other players, beside those of the rules.
import { type Command, Parser, type Verb } from "../../adventure/index.ts";
import { VERBS } from "../rules/index.ts";

const SOCIAL_VERBS = {
  chalk: { words: "chalk", speech: true },
  party: { words: "party, p, psay, invite, group", speech: true },
  follow: { words: "follow", speech: true },
  unfollow: { words: "unfollow, stop following" },
  ignore: { words: "ignore, mute", speech: true },
  unignore: { words: "unignore, unmute, stop ignoring", speech: true },
  who: { words: "who, who is here, whos here, who is online, players, online, is anyone here, anyone here" },
  people: { words: "people, social, friends" },
  emote: { words: "emote, emotes, gestures" },
  board: { words: "leaderboard, top, rank, ranking, rankings, scores, high scores" },
  rename: { words: "rename, change name, change my name" },
} satisfies Record<string, Verb>;

export type Request = Command<keyof typeof VERBS | keyof typeof SOCIAL_VERBS>;

export const parser = new Parser({ ...VERBS, ...SOCIAL_VERBS });
