// The three things of the quest.
import { type Feature, feature, findNoun } from "../adventure/index.ts";

interface Treasure extends Feature {
  taken: string;
}

export const THINGS = {
  cockerel: {
    ...feature(`
      the Brass Cockerel/rooster/chicken/bird/cock/hen: Life size, with a tin comb and a key under one wing. It has nine days of crowing saved up behind its beak.
        use: It takes a deep breath, and you pinch its beak. It would be wasted down here.
        make: It needs no encouragement. It is all that you can do to stop it.
        turn: It is wound as tight as it will go.
        talk: 'Cock-a,' it begins. Not yet, you tell it.
        listen: It is ticking, and trying not to think about doodle-doo.
        pet: It leans into your hand, with a small clank.
        eat: It is all drumstick and no meat.
        feed: It runs on clockwork and self-importance.
        open: What is in there is for the whole town to hear.
        shout: It fills its chest to show you how it is done. You pinch its beak just in time.
        the beak/throat: Trembling with the effort of keeping quiet.
        the comb/wing/feathers/key: Beautifully made, and rather pleased about it.
    `),
    taken: "It clears its throat, and you hold its beak shut. Not yet.",
  },
  teapot: {
    ...feature(`
      the Everwarm Teapot/tea pot/pot/kettle/crockery: Round and brown, with a chipped spout. It has been just ready to pour since the town was founded.
        use: You warm your hands on it. The first cup belongs to the town.
        drink/pour: The first cup belongs to the town. Besides, you have no cup.
        open/search: You lift the lid. Tea, the colour of a good violin.
        touch: No genie, but your fingers come back to life.
        smell: It smells of getting up.
        talk: It gurgles comfortably.
        warm: You wrap your fingers round it, and they come back to life.
        fill: It is full to the lid with the town's tea, and always has been.
        the tea/cup of tea/cuppa/steam: Hot, strong, and exactly enough for everybody.
          drink/pour/take: The first cup belongs to the town.
          make: It is made. It is always made.
        the chipped spout/chip/teapot lid/lid: It dribbles a little. All the best ones do.
    `),
    taken: "It is just the right heat for cold hands.",
  },
  jar: {
    ...feature(`
      the Jar of Dawn/jam jar: A jam jar, full to the lid with pink and gold light. A very small lark is going round in it.
        open: You ease the lid, and for an instant it is ten to six. You screw it down: there is only enough for one morning.
        use: You hold it up, and the shadows yawn and stretch. The rest is for the town.
        shake: It clouds over, and then turns out nice again.
        drink: You would be up with the lark for the rest of your life.
        listen: Birdsong, and a tiny milk float.
        break: A dawn should break outdoors.
        smell: Dew and toast.
        fill: It is full. Any more and it would be noon.
        the lark/small bird: No bigger than a bee, and up already.
          talk: It is too busy ascending.
          listen: It is practising.
          free: It goes with the dawn. They are a set.
        the pink light/gold light/glow: The kind that makes even a gasworks look hopeful.
        the lid: Gingham, with a label: DAWN. SHAKE WELL. KEEP OUT OF REACH OF OWLS.
          open: Not down here. There is only enough for one morning.
    `),
    taken: "Pink light leaks round the lid, and a very small lark.",
  },
} satisfies Record<string, Treasure>;
export type Thing = keyof typeof THINGS;

export const ALL_THINGS = Object.keys(THINGS) as Thing[];

export function thingNamed(noun: string): Thing | undefined {
  const found = findNoun(noun, Object.values(THINGS));
  // A short word is too near too many others: a sock is not the cock.
  if (found?.fit === "typo" && !/\w{5}/.test(noun)) return undefined;
  return ALL_THINGS.find((thing) => THINGS[thing] === found?.thing);
}
