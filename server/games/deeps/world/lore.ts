// What everybody knows, and the answers that hold in any room.
import { outline } from "../../adventure/index.ts";
import { pastimesOf } from "./details.ts";

export const JOKE =
  "A dragon, a plumber and a goldfish walk into an inn. The end of it is three floors down.";
export const COMPLIMENTED = "The Deeps go slightly pink. They do not get many compliments.";

/** These answer a command that names nothing in the room. */
export const ANYWHERE = pastimesOf(
  outline(`
  ask/talk/make the riddle/story: ${JOKE}
  examine/search/take/loot/bury the corpse/body/remains/loot: A beaten monster pays up on the spot, and goes off to lie down. It leaves nothing to go through.
  examine/find/read/go the grave/graves: A grave stands where its hero fell. It holds nothing that needs fetching, only a few kind words.
  unknown/cry the bored/boring/dull: Nobody is bored for long near a monster. Type hint to be shown to one.
  unknown/kiss/yes the fun/funny/cool/awesome/brilliant/game: ${COMPLIMENTED}
  examine/search/find/fix the traps/tripwires/danger/ambush: No wires and no pits. Whatever can hurt you down here says so first, or waits to be meddled with.
  burn/use/switch/take/wear/lift the torch/lamp/lantern/candle/light/flashlight/match: You need no light. Every torch that was ever lost is down here somewhere, and was left on.
  make/switch/unknown the party/group/team/guild/clan: Type party link, and send the link to a friend. Or follow a hero who is here, and share their fights.
  take/throw/find the rock/stone/pebble/stick: Nothing of the kind is lying about. Whatever you can pick up is named under the room's description.
  unknown the hungry/thirsty: The shop in town sells buns. Type inventory, in case you have one already.
  unknown the tired/sleepy/hurt/dying: There are beds at the inn, and one snug place on each floor.
  unknown the scared/afraid/frightened: No monster moves until you do, and nothing down here is final. Take your time.
`),
);

/** These answer the verbs that get a hero nowhere in a fight, and cost no round. `%` stands for the monster. */
export const NO_TACTIC = outline(`
  pet/kiss/befriend/feed/clap/gesture/thank: % is in no mood to be made a fuss of.
  apologise/farewell: % does not think that the matter is closed.
  magic/wish/pray: Nothing answers. You have no magic, and % knows it.
  pay/buy/bet: % cannot be bought, but will pay up when it is beaten.
  steal/take/search/loot: You will get nothing out of % until it is beaten.
  trick/pretend: % is not taken in. An opening comes from the right answer to its move.
  dance/tumble/joke/laugh/play: % is not amused.
  cry/wince/think: Take your time: % moves only when you do.
  burn: You have nothing to set light to % with.
`);

/** These answer "how do I" and "where can I", and a command on such a subject that was not understood. */
export const HOW_TO = outline(`
  fight/attack/kill/block/dodge/battle/defend: Walk into a monster, and read what it is about to do. Dodge one big blow, block many quick ones, shout at muttering, and attack when it is open.
  buy/sell/shop/weapon/armour/armor/sword/food/potion: The shop is in town, east of the square. Type buy or sell there.
  heal/rest/sleep/health: Walking heals a little, and food heals more. Type rest at the inn, west of the square, to heal all.
  money/coins/gold/earn: Monsters pay when they are beaten, and so do quests. The shop buys what you can spare.
  level/experience/xp/stronger: Fights, quests and finds give experience. Each level brings health and strength.
  chat/players/playing/online/friend/party/invite/heroes/team: Type people for all that you can do with other heroes, or party link to invite a friend.
  monsters/enemies/enemy/safe: Monsters keep to their own rooms on every floor below the town, and none moves until you do. Type map to see those that you have met.
  deeper/further/farther/dungeon: Each floor has a guardian, who sits on the way down. Type hint for the way.
  commands/controls/instructions/game: Type help for the rules, options for what you can do here, or hint for the next step.
  news/rumours/rumors/gossip: The notice board in the square has the news, and everybody in town has something to tell. Type talk.
  spell/magic/mana/wizard/class/race: There are no spells and no classes. A hero has a weapon, some armour and good timing.
  train/practise/practice/upgrade: The only practice is on monsters, and the only better gear is bought or found.
  bank/deposit/withdraw: There is no bank. Your coins go where you go, and dying costs half of them.
  adventure/begin: You have begun. Type hint for the next step.
  weather/rain/raining: There is no weather this far down, unless you count socks.
  chest/treasure/loot: Nothing of the kind is on show. Type search in each room, for whatever is hidden.
  stairs/staircase/ladder/hole/door/gate/exit/tunnel/passage/corridor: The only ways on from here are the exits, and nothing else needs opening. Type exits to see them.
  move/walk: Type north, east, south, west, up or down, or just the first letter.
  save/quit/stop: Your hero is saved at every step. Type quit to leave.
`);

/** These subjects can be asked about anywhere. */
export const LORE = outline(`
  later/dragon: Later is the dragon who borrowed the End. He lives at the bottom of the third floor.
  end: The End is what things stop with. Nothing in Settling can be finished without it.
  guardian/guardians/boss: Each floor has a guardian, who sits on the way down.
  clog: The Clog guards the way down from the Drain. It is said to be very thick.
  remote/controller: The Remote Controller guards the way down from the Sofa.
  drain: The Drain is the first floor, straight down the Plughole.
  sofa: The Back of the Sofa is the second floor, below the Drain.
  mind: The Back of the Mind is the third floor, below the Sofa.
  settling/town: Settling is the town at the top of the Deeps. It has an inn and a shop, and no monsters.
  deeps: The Deeps are a town and three floors, and you are in them.
  undermuddle: The Undermuddle is the dungeon overhead, where lost things go first.
  opening/openings: The right answer to a monster's move makes an opening. One doubles your next blow, and two treble it.
  experience/xp/levels: Fights, quests and finds give experience. Each level brings health and strength.
  heal/healing/health: Walking heals a little, food heals more, and a rest in a snug place heals all.
  coins/money/rich: Monsters pay when they are beaten, and so do quests. The shop buys what you can spare.
  die/death/dying: A hero who dies wakes at the inn, with half their coins and everything else.
  monster/monsters: Monsters live on every floor below the town. Type map to see the ones that you have met.
  bounty: The notice board in the square names one monster a day, and pays for it.
`);
