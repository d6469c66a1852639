// What can be named in any room that has nothing of its own by that name.
import { type Feature, feature, features } from "../adventure/index.ts";

export const NOTHING_LEFT = "There is nothing left. Any coins went straight into your pocket.";

export const SELF: Feature = {
  ...feature(`
    me/player/character/face/clothes/pyjamas/coat: A coat over pyjamas, and a determined expression. You were the only one in town awake enough to send.
      fight: There is a queue of monsters for that.
      talk: You give yourself a talking-to, and take it well.
      touch: Ow. No, it is not a dream.
      smell: You have been nine days in these pyjamas.
      eat: It has not come to that.
      clean: You lick a hand and flatten your hair.
      take: You pull yourself together.
      rest: Only walking heals you here.
      find: People go abroad for years to do that. Try the map.
  `),
  the: "yourself",
};

export const COINS = feature(`
  the coins/gold/money/purse/cash/loot/treasure: The first monster slain in each room drops some, and the board ranks by them.
    take: You pocket coins the moment that a monster drops them. There are none lying about.
    drop/throw: They have been lost once already.
    use/pay: There is nothing to buy down here. They are for the board, and for jingling.
    find: Monsters have them: the first that you slay in each room.
`);

export const TOWN = feature(`
  the town/little dimming/village/home: Little Dimming is straight overhead, with the blankets pulled up. It is counting on you.
`);

export const WEAPON = feature(`
  the weapon/sword/knife: You came out without one. Your fists do 1 to 6, which is as good as anything down here.
    take: There is none here, and your fists will do.
    use/wear: You have only your fists, and they will do.
    find: There is none worth having. Your fists will do.
`);

export const FISTS = feature(`
  your hands/fists/fingers/thumbs/arms: Cold, but all present. The fists are good for 1 to 6.
    lift: You put your hand up. Nobody calls on you.
    touch: You rub them together, like somebody with a plan.
    count: Ten, in two lots.
`);

/** In "warm my hands on the teapot", it is the teapot that answers. */
export const BODY: Feature[] = [
  FISTS,
  ...features(`
    your feet/legs/toes/shin/knees/shoes: Cold, and a long way from their bed.
      touch: You can still just reach.
      remove: Not on these flagstones.
      break: You stamp, and some feeling comes back.
    your nose: You can see only the end of it, which is red.
      touch/close: You hold your doze. Thad is buch bedder.
      take: Not while you are representing the town.
      blow: It echoes for some time.
      follow: It leads you forwards. It always does.
    your head/hair/ears/eyes/mouth/tongue: Still on, and in want of a comb.
      touch: You scratch your head. A hint might do more.
      use: You try. A hint might do more.
      close: It is very peaceful, but you cannot keep it up.
      open: You are as wide awake as anybody in town.
  `),
];

export const EVERYWHERE: Feature[] = [
  SELF,
  COINS,
  ...features(`
    the floor/ground/flagstones: Old flagstones, worn by the feet of people looking for things.
      sit/sleep: It is cold, and you get up again.
      dig: You are quite far enough down already.
    the food/breakfast/rations/snack/potion/drink/water: You brought none. There is no breakfast without a morning, and only walking heals you.
      eat/drink: You brought none. There is no breakfast without a morning.
      use: You brought none, and only walking heals you.
    the traps: There are none at work. They have all retired, to a home in the south-east.
    the ceiling/roof: Rock, and above that the town, and above that no morning.
    the walls/stone/rock/pebble/corners/bricks: Damp stone. Somebody has chalked I WAS HERE, and under it, I AM STILL HERE.
      push: It is one of those walls that are just a wall.
      climb: There is only ceiling at the top.
      search: You tap all round for secret doors. They are very secret.
      throw: You find a loose bit of stone, and throw it. It is lost at once.
      take: The loose bits are too small to be of use, and the rest is holding up the town.
    the dark/darkness/shadows/gloom: Ordinary dark, with the usual things in it.
    the air/draught/dust: It has been down here a long time, and has let itself go.
    the light/lamp/torch/lantern: You have no lamp. So much lost daylight ends up here that you can manage without.
      burn/use: You have no lamp, and can manage without.
      take: There is no lamp to take, and you can manage without.
  `),
  ...BODY,
  ...features(`
    the weather: Indoors, with dark spells. Up in the town it has been five to dawn all week.
    the reflection/mirror: There is nothing here shiny enough. After nine days, that may be as well.
  `),
  WEAPON,
  TOWN,
  ...features(`
    the morning/sun/sunrise/daylight: There has been none for nine days. It takes a cockerel, a teapot and a jar of dawn.
    the Undermuddle/dungeon/cave: Twenty-five rooms under the town, where everything lost ends up. That now includes you.
    the remains/body/corpse/crumbs/pieces: Fallen monsters are soon lost, like everything else. Any coins go straight into your pocket.
      take/search: ${NOTHING_LEFT}
  `),
];
