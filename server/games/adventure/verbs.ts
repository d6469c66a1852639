// The table of verbs. To add one, add an entry here: both games then understand it and give its answers.
// A verb that changes something also has a handler, under the same key in the game's own verbs.ts.
//
// An entry begins with the phrases that mean the verb. The lines under it give the fields of `Verb`, and
// "after PHRASE/PHRASE" gives the answer that replaces `on` when one of those phrases was typed.
import { listOf, outline } from "./words.ts";

/** How a verb behaves in a sentence. A rule that holds for many verbs asks for a trait. */
const TRAITS = [
  /** The rest of the line is not parsed, but given as `speech`. */
  "speech",
  /** What follows it is not a thing in the room, as in "make tea". */
  "abstract",
  /** It still makes sense when its noun is not here, as in "wait for the bus". */
  "standalone",
  /** When it has no noun, the game must not guess one. */
  "needsNoun",
  /** With a direction it is a move, as in "take the north door". */
  "walks",
  /** It puts words to somebody. */
  "speaks",
  /** It is done to a person, so its "it" means whoever is here. */
  "personal",
  /** With no noun, it is meant for whoever is here. */
  "manners",
  /** To say it is to do it, as in "say sorry". */
  "uttered",
  /** The room answers it, whichever thing it is aimed at. */
  "fillsRoom",
  /** It would part the player from what they carry. */
  "partsWith",
  /** With a noun such as "map" or "pockets", it asks for that report. */
  "consults",
  /** Done to the player's own body, it concerns nobody else. */
  "private",
] as const;
export type VerbTrait = (typeof TRAITS)[number];

export interface Verb {
  /** The phrases that mean it, between commas. */
  words: string;
  traits?: VerbTrait[];
  /** The nouns that ask for it after a verb that `consults`, between commas. */
  called?: string;
  /** The answer when it has no noun. Without one, the player is asked for a noun. */
  alone?: string;
  /** The answer when it does nothing to its noun. `%` stands for the noun, which may be plural. */
  on?: string;
  /** The answer that replaces `on` when the noun is a person. */
  onPerson?: string;
  /** Answers that replace `on` for some of the phrases. */
  onWhenSaid?: Record<string, string>;
}

export const NO_EFFECT = "Nothing comes of it, and % will not hold it against you.";

function isTrait(word: string): word is VerbTrait {
  return TRAITS.some((trait) => trait === word);
}

function verbOf(source: string): Verb {
  const [words = "", ...lines] = source.split("\n");
  const verb: Verb = { words };
  for (const { key, text } of outline(lines.join("\n"))) {
    if (key === "alone" || key === "on" || key === "called") verb[key] = text;
    else if (key === "traits" && listOf(text).every(isTrait)) verb.traits = listOf(text).filter(isTrait);
    else if (key.startsWith("after "))
      for (const phrase of key.replace("after ", "").split("/"))
        verb.onWhenSaid = { ...verb.onWhenSaid, [phrase]: text };
    else throw new Error(`A verb cannot have the line "${key}: ${text}".`);
  }
  return verb;
}

function verbs<Name extends string>(table: Record<Name, string>): Record<Name, Verb> {
  const entries = Object.entries<string>(table).map(([name, source]) => [name, verbOf(source)]);
  return Object.fromEntries(entries);
}

const ABOUT_THE_GAME = verbs({
  look: `look, l, ls, look around, look round, look about, where am i, where are we, where, whereami, location, what is here, whats here, what do i see, what can i see, what is this place, who is here, whos here`,
  examine: `examine, x, ex, exa, exam, inspect, look at, check, check out, study, view, see, watch, observe, describe, admire, investigate, peer, peek, peep, stare, gaze, glance, consider, identify, what is, whats, what are, who is, whos, who are, what about, where does, take a look, have a look
    traits: consults`,
  go: `go, next room, walk, head, travel, step, stroll, wander, march, crawl, sneak, tiptoe, creep, hurry, approach, visit, goto, return to, go back to, head back to, move to, lead me to, guide me to, bring me to, get me to, walk me to
    traits: walks
    alone: Which way? Try north, east, south or west.`,
  exits: `exits, directions, ways, paths, compass, which way, list exits, show exits, where can i go, which way can i go, which ways, what are the exits
    called: exits, directions, compass`,
  map: `map, m, show map, show the map, show me the map, view map, open map, legend, where have i been, how many rooms, how many rooms are there
    called: map`,
  inventory: `inventory, i, inv, invent, items, bag, backpack, pockets, equipment, eq, show inventory, open inventory, what do i have, what have i got, what am i carrying, what am i holding, do i have, have i got
    traits: consults
    called: inventory, items, possessions, rucksack, pockets, bag, backpack, belongings, stuff, equipment, gear`,
  health: `health, hp, diagnose, status, stats, show stats, condition, how am i, am i hurt, am i dead, am i ok, how much health
    called: health, hp, wounds, status, stats`,
  score: `score, points, moves, level, xp, progress, leaderboard, how am i doing, how many coins, how much money, how much gold, how many moves, what is my score, whats my score
    called: score, moves, leaderboard`,
  quest: `quest, quests, goal, goals, objective, objectives, mission, task, tasks, journal, story, why am i here, what is my quest, whats my quest, what is the goal, whats the goal, what am i looking for, what do i need, what do i still need, whats left, what is left, how many things, how do i win, what is the point, whats the point, what is this game about
    called: quest, goal, objective, mission`,
  hint: `hint, hints, clue, clues, tip, tips, advice, stuck, im stuck, i am stuck, im lost, i am lost, idk, i dont know, walkthrough, give me a hint, give me a clue, get hint, need a hint, need help, help me, what now, now what, what next, whats next, what do i do, what should i do, what to do, what do i have to do, do i have to, where do i start, where should i start, what am i meant to do, what am i supposed to do, which way should i go, which way now, should i, fight or flee, odds, what are my odds, what are the odds, where now, where next, where to, where do i go, where should i go, this is hard, this game is hard, too hard, can i win, too weak, too hurt, am too weak, am too hurt
    called: hint, help`,
  help: `help, h, list, commands, verbs, instructions, rules, manual, tutorial, info, about, menu, options, how to play, how do i play, what can i do, what can i type, list commands, show commands, show help
    on: ${NO_EFFECT}`,
  /** The parser gives this for a command that it cannot read. */
  unknown: ``,
  again: `again, g, repeat, do it again, do that again, same again, once more
    on: ${NO_EFFECT}`,
  quit: `quit, q, quit game, exit game, end game, leave game, stop playing, give up, i give up, logout, log out
    alone: To give up and go back to the lobby, type quit by itself.`,
  save: `save, save game, load, load game, restore, pause
    alone: Everything is written down as you go. Close the page, and you will find your place kept.`,
  restart: `restart, reset, new game, start over, start again, play again
    alone: To begin afresh, type quit by itself and come in again.`,
  undo: `undo, oops, rewind
    alone: What is done is done. It has already been filed.`,
  settings: `verbose, brief, superbrief, clear, cls, settings, version, credits
    alone: The management notes your preference, and carries on as before.`,
});

const WITH_THINGS = verbs({
  take: `take, get, claim, reclaim, retrieve, recover, have, grab, pick, pick up, pickup, collect, gather, carry, fetch, pocket, acquire, catch, capture, pluck, harvest, snatch, borrow, loot, scoop, nab, seize, confiscate, bring, choose, select, opt for
    traits: needsNoun, walks, consults, private
    on: You think of carrying % all day, and think again.`,
  drop: `drop, put down, set down, discard, dump, let go, let go of, get rid of, abandon, throw away
    traits: needsNoun, partsWith
    on: You would have to be carrying % first.`,
  put: `put, add, sprinkle, place, insert, set, hang, hang up, attach, lay, stick, hook
    traits: needsNoun, partsWith
    on: You try % this way and that, and leave things as they were.`,
  give: `give, offer, hand, hand over, hand in, donate, show, present, deliver, lend, loan, gift
    traits: personal, consults
    on: Nobody here has any use for %.`,
  use: `use, trigger, set off, test, apply, operate, activate, work, employ, interact, combine, zoom
    traits: needsNoun, walks, consults
    on: You can think of no use for % that would stand up in court.`,
  search: `search, explore, rummage, scan, forage, frisk, sift, look under, look underneath, look beneath, look behind, look in, look inside, look into, look through, gaze through, peer through, peek through, peep through, peep under, peep behind, peep in, peep inside, peek under, peek behind, peek in, peek inside, peer under, check under, check behind, whats in, what is in, whats under, what is under
    traits: needsNoun, consults
    alone: You poke into the corners, and find the corners.
    on: You go over % with care. Nothing is hidden there.`,
  find: `find, locate, seek, look for, search for, where is, wheres, where are, is there, are there, where can i find, where do i find, how do i find, how do i get to, which way is, which way to, show me the way to, directions to, direct me to, point me to, check for
    traits: needsNoun
    alone: What are you looking for?
    on: You need look no further for %.`,
  read: `read, what does, peruse, browse, decipher, translate, skim through, flick through, leaf through
    traits: consults
    alone: There is nothing here to read but the room.
    on: Nobody has written on %. It can only be a matter of time.`,
  open: `open, open up, unscrew, uncork, unwrap, pry, prise, force, part
    traits: walks, consults, private
    on: You go over % for a way in, and find none.`,
  close: `close, shut, slam, seal, lock, cover
    traits: private
    on: You will not get % any more shut than that.`,
  unlock: `unlock, pick lock, pick the lock, lockpick, unbolt
    alone: You have no key, and the wrong sort of hairpin.
    on: You find no keyhole in %.`,
  push: `push, press, shove, nudge, poke, prod, move, shift, slide, roll, click
    traits: needsNoun, walks
    alone: Name a thing to shift, or a way to go.
    on: You give % a shove. No secret passage opens.`,
  pull: `pull, separate, tug, drag, yank, haul
    traits: needsNoun
    on: You tug at %. Somewhere far off, nothing happens.`,
  lift: `lift, lift up, raise, flip, turn over, tip over, overturn
    traits: needsNoun
    on: You get your fingers under %, and your back advises against it.`,
  turn: `turn, spin, bend, rotate, twist, wind, wind up, crank, adjust, aim, focus
    traits: needsNoun
    alone: You turn on the spot. It is all still there.
    on: You fiddle with %, to no effect.`,
  switch: `switch, switch on, switch off, turn on, turn off, start, stop, deactivate
    traits: uttered
    alone: You are well under way, and may stop whenever you like.
    on: There is no switch on %.
    after start: You cannot get % going, try as you may.
    after stop: You hold up a hand to %, like a policeman. It makes no difference.`,
  shake: `shake, rattle, jiggle, wiggle, rock, swing, sway, fluff, fluff up, plump, plump up
    alone: You shake yourself like a wet dog.
    on: You give % a shake. Nothing falls out.`,
  touch: `touch, dip, put hand, put my hand, put finger, feel, reach, hold, handle, squeeze, rub, pinch, scratch, have a feel, grip, grasp, knead
    traits: needsNoun, private
    alone: You feel a draught, and on the whole hopeful.
    on: You lay a hand on %. It is much as you expected.
    after squeeze: You give % a squeeze. Nothing squeaks.`,
  pet: `pet, pat, stroke, tickle, cuddle, hug, embrace, comfort, console, befriend, tame, calm, soothe, good boy, good girl, good dog, there there, be nice, cheer up, reassure, adopt
    traits: personal, private
    alone: You give yourself a small hug. It helps.
    on: You make a fuss of %. It is a long time since anyone did.`,
  befriend: `be friends, be my friend, make friends, are we friends, are you my friend
    alone: You could do with a friend down here. Consider it done.
    on: You and % are now on nodding terms.`,
  photograph: `photograph, selfie, take a selfie, take a photo, take a photograph
    alone: You have no camera, and will just have to remember it.`,
  kiss: `kiss, marry, love, flirt, woo, seduce, propose
    traits: personal
    alone: This is not that kind of story.
    on: You and % have only just met.`,
  smell: `smell, sniff, take a sniff, what is that smell, whats that smell, inhale, breathe, have a sniff, have a smell
    traits: private
    alone: It smells of wet stone and last week.
    on: You sniff at %, and get mostly cellar.`,
  listen: `listen, hear, what is that noise, whats that noise, what is that sound, eavesdrop, have a listen
    traits: standalone, fillsRoom
    alone: Something drips, thinks it over, and drips again.
    on: You put an ear to %, and hear your own ear.`,
  taste: `taste, lick, sample, have a taste, have a lick, suck
    on: You taste %. That is a thing you know now.`,
  eat: `eat, bite, take a bite, have a bite, chew, nibble, swallow, devour, consume, munch, im hungry, i am hungry, gobble
    traits: private
    alone: You have brought nothing to eat. It is hard to pack with no breakfast.
    on: You are not yet hungry enough for %.`,
  drink: `drink, sip, take a sip, take a drink, have a drink, gulp, quaff, slurp, im thirsty, i am thirsty
    alone: You could do with a cup of tea. So could the whole town.
    on: You would have to be a great deal thirstier to drink %.`,
  feed: `feed
    on: You have nothing that would tempt %.`,
  cook: `cook, bake, boil, fry, stir, brew, season, salt, melt, toast, roast, grill, mix
    alone: You have neither a pan nor a plan.
    on: No recipe begins with %.`,
  warm: `warm, warm up, heat, heat up, thaw
    alone: You stamp and flap, and are a little less cold.
    on: You breathe on % and rub. It is a start.`,
  fill: `fill, fill up, refill, top up
    on: You have nothing to fill % with, and no funnel.`,
  pour: `pour, spill, empty, water, splash, tip out, squirt, spray, soak, wet
    on: You would only make a puddle, and somebody would step in it.
    after splash: You splash about with %, and are damper and happier for it.`,
  wear: `wear, put on, try on, don, equip, wield, dress
    on: You would not look your best in %.`,
  remove: `remove, take off, doff, unequip, undress, strip, peel, peel off, pull off, unhook, unpin, detach, unplug
    traits: needsNoun
    alone: It is far too chilly for that.
    on: You leave % be. It seems kinder.`,
  throw: `throw, toss, hurl, chuck, fling, lob, juggle, skim, pelt, flick
    traits: partsWith
    on: If you threw %, you would only have to go and say sorry.`,
  break: `break, break down, smash, destroy, shatter, crush, bash, wreck, tear, rip, snap, crack, squash, stomp, stamp, trample, pop, burst, stomp on, demolish, vandalise, squish
    traits: needsNoun, partsWith
    on: Breakages must be paid for. You spare %.`,
  cut: `cut, chop, slice, saw, carve, snip, prune
    traits: needsNoun
    on: You have nothing sharp enough for %, your wits included.`,
  kick: `kick, boot, trip
    traits: needsNoun, private
    alone: You kick the air. It had it coming.
    on: You draw back a foot at %, and remember how you were brought up.`,
  burn: `burn, light, ignite, kindle, relight, set fire, set fire to
    alone: There is light enough to get lost by.
    on: Your matches are at home, which is lucky for %.`,
  blow: `blow, blow out, puff, extinguish, snuff, put out, fan
    alone: You puff out your cheeks.
    on: You blow on %, and some dust changes places.`,
  clean: `clean, pair, match, fold, wash, wipe, polish, dust, sweep, scrub, tidy, brush, sort, dry, have a wash, rinse, mop, shine, erase, rub out, darn, comb
    traits: private
    alone: You tidy a little. It will never be noticed.
    on: You give % a rub with your sleeve. Now the sleeve needs doing.`,
  fix: `fix, change, alter, disarm, correct, repair, mend, straighten, sew, stitch, glue, tune
    on: Down here, that is how they like %.`,
  oil: `oil, grease, lubricate
    on: You have no oil for %, and elbow grease will not do.`,
  sharpen: `sharpen, hone, whet
    on: You have no whetstone, and will not get % any sharper without.`,
  make: `make, build, craft, create, forge
    traits: abstract
    alone: You were never much good with your hands, and you have no tools.`,
  tie: `tie, tie up, fasten, bind, knot
    on: You have no string to spare for %.`,
  free: `free, let loose, release, set free, let out, untie, unchain, unfasten, rescue, liberate
    on: You offer % a new life elsewhere. There is no rush to accept.`,
  ring: `ring, ring ring, ding, ding ding, ding dong, chime, toll
    traits: standalone, uttered
    alone: You have nothing to ring. You say ding, quietly.
    on: You cannot get a note out of %.`,
  knock: `knock, knock knock, rap, tap, bang
    alone: You knock on the wall. Nobody asks who is there.
    on: You knock on %. Nobody is in.`,
  play: `play, strum, perform
    alone: You are playing, and rather well.
    on: You play with % until you remember that you are on an errand.`,
  write: `write, draw, scribble, sign, paint, sketch, mark, fill in, doodle, graffiti, fill out
    traits: abstract, consults
    alone: Your pencil was lost long ago. It is probably down here somewhere.`,
  count: `count, measure, weigh, how many, how much, how long, how big, how deep, how tall, how far
    traits: consults
    alone: You count to ten, and feel calmer.
    on: You reckon up % twice, and get two answers.`,
  solve: `solve, vote, answer, guess, finish, complete, assist, aid, can i help, may i help, let me help, do you need help, lend a hand
    traits: standalone
    alone: You stand ready, should anybody ask.
    on: You offer to sort out %, but it is all in hand.`,
  buy: `buy, purchase, shop, order, hire, rent, sell, trade, barter, haggle, swap
    traits: partsWith
    alone: Nobody here is open for business.
    on: Nobody will name a price for %.`,
  pay: `pay, bribe, spend
    alone: Nobody has sent you a bill.
    on: Your money is no good with %.`,
  bet: `bet, wager, gamble
    alone: Nobody will give you odds.`,
  steal: `steal, rob, pickpocket, nick, mug
    traits: needsNoun
    alone: You are here to bring things back, not the other thing.
    on: You eye %, and your conscience clears its throat.`,
  wake: `wake, wake up, revive, awaken, rouse, disturb
    alone: You are awake. It is the morning that is not.
    on: You will not get % any more awake than that.`,
  fight: `fight, k, attack, kill, hit, strike, slay, stab, punch, slap, battle, murder, slash, shoot, whack, smack, beat, charge, defeat, wrestle, fight back, headbutt, bonk, thump, clobber, tackle, duel, strangle, thwack, challenge, wring, throttle, choke, bring it on
    traits: needsNoun, personal, private
    alone: There is no monster here. You shadow-box a little.
    on: You have no quarrel with %.`,
});

const WITH_THE_BODY = verbs({
  flee: `flee, flight, run, run away, run off, run for it, retreat, escape, get away, bolt, scram, leg it, back away, back off, sneak away, sneak past, sneak off, walk away, skedaddle
    traits: walks
    alone: Nothing is after you. You jog on the spot.`,
  enter: `enter, go in, go into, go inside, go through, get in, get into, get on, climb in, climb into, step in, step into, board, ride, mount, sail, row
    traits: walks
    alone: You are about as far in as a person can be.
    on: You would not fit in %, nor be welcome.`,
  leave: `leave, exit, get out, get off, go away, go home, depart, disembark, how do i get out, how do i leave, how do i escape
    traits: walks, partsWith
    alone: Which way? Try north, east, south or west.
    on: You leave % in peace.`,
  cross: `cross, go across, go over, walk across, walk over, traverse
    traits: walks
    alone: You cross your fingers.
    on: You go round % instead, and end up where you began.`,
  climb: `climb, scale, clamber, ascend, descend, squeeze past
    traits: walks
    alone: You get a foot off the ground, and bring it back.
    on: You get a little way up %, and the view is no better.`,
  jump: `jump, leap, hop, skip, bounce, vault, fall
    alone: You jump. The floor is waiting when you get back.
    on: You take a run at %, and think better of it.`,
  swim: `swim, dive, wade, paddle, bathe, float, go swimming, take a bath, go for a swim, have a bath, have a swim, have a paddle, take a dip
    alone: You would need more water, and a towel.
    on: You have not brought a towel.`,
  fish: `fish, go fishing
    traits: standalone
    alone: You have no rod, and nothing like the patience.`,
  fly: `fly, flap, levitate, teleport
    alone: You flap. Gravity waits for you to finish.`,
  dig: `dig, dig up, burrow, mine, bury, excavate
    alone: You are quite far enough down already.`,
  sit: `sit, sit down, take a seat, have a seat, perch, kneel, crouch, squat, lean, sit by, sit near, sit beside, sit with, sit next to
    alone: You sit for a moment. The floor is cold, and you get up again.
    on: You were told as a child not to sit on %.
    after sit by/sit near/sit beside/sit with/sit next to: You keep % company for a while. Neither of you feels the need to talk.`,
  stand: `stand, stand up, get up, rise, stretch
    alone: You draw yourself up to your full height. It does not take long.
    on: Standing on % would make you no taller in any way that counts.`,
  sleep: `sleep, nap, doze, snooze, lie, lie down, lay down, go to sleep, go to bed, take a nap, dream, yawn, have a nap, have a sleep, have a lie down
    alone: If you slept now, there would be no morning to wake you.
    on: You have known better beds than %, and there would be no morning to wake you.`,
  rest: `rest, relax, heal, camp, meditate, bandage, take a break, take a rest, get some rest, get some sleep, stay the night, have a rest, catch my breath, make camp, set up camp, pitch a tent, im tired, i am tired, take a breather, recuperate, get better, spend the night
    traits: standalone
    alone: You get your breath back, and nothing else. Down here it is walking that heals.
    on: You get your breath back, and nothing else.`,
  wait: `wait, z, stay, linger, loiter, queue, nothing, do nothing
    traits: standalone, fillsRoom
    alone: Time passes, without saying hello.`,
  hide: `hide, cower, play dead, take cover
    traits: partsWith
    alone: You make yourself small. Nothing was looking.
    on: Too much of you would stick out.`,
  dodge: `dodge, duck, block, parry, defend, sidestep, brace
    alone: Nothing is coming at you, but it is good to keep in practice.`,
  trick: `trick, fool, distract, blind, dazzle, lure, outwit, confuse, bluff, hypnotise, hypnotize
    alone: You have a cunning plan, and nobody to try it on.
    on: You try your best trick on %, and are the only one taken in.`,
  pretend: `pretend, pretend to be, imitate, mimic, impersonate, act like
    traits: standalone
    alone: You put on quite a performance, and very nearly convince yourself.
    on: You do your impression of %. It needs work.`,
  surrender: `surrender, yield, mercy, truce, peace, spare, spare me, beg for mercy, make peace
    traits: abstract, uttered
    alone: You put up your hands. There is nobody to take you prisoner.`,
  tumble: `cartwheel, somersault, handstand, headstand, backflip, do a flip, stand on my head, stand on head, stand on my hands, roll over, exercise, barrel roll, do a barrel roll
    traits: standalone
    alone: For a moment the world is the other way up. It is no improvement.`,
  follow: `follow, chase, track, pursue, join
    traits: walks
    alone: There is nobody to follow. You will have to lead.
    on: You would not get far by following %.`,
  dance: `dance, waltz, twirl, jig, boogie, have a dance, pirouette, floss, dab
    traits: abstract, fillsRoom
    alone: You do a few steps. The dark is too polite to say anything.
    on: You offer % your arm, and end up dancing alone.`,
  sing: `sing, recite, hum, whistle, chant, yodel
    traits: abstract, fillsRoom
    alone: You manage a verse. Somewhere a drip tries to keep time.
    on: You give of your best, on the theme of %. There is no call for an encore.`,
  shout: `shout, shush, shh, purr, pspsps, yell, scream, call, call out, holler, roar, howl, growl, bark, honk, meow, crow, boo, here kitty, here puss, here boy, shhh, hush, woof, miaow, quack, moo, squeak, hiss, cluck
    traits: abstract, fillsRoom
    alone: Your voice goes off down the passages, and is lost like everything else.
    on: You raise your voice at %, and feel worse for it.`,
  cough: `cough, sneeze, ahem, clear throat, clear my throat, burp, hiccup, fart, spit, pee, poop
    traits: standalone, fillsRoom
    alone: You look round. Luckily, nobody is taking notes.`,
  laugh: `laugh, giggle, chuckle, smile, grin, wink, lol, haha, ha, hehe, hahaha
    traits: abstract
    alone: That is the spirit. It is in short supply down here.`,
  cry: `cry, weep, sob, sigh, groan, moan, frown, panic, despair, complain, sulk, shrug, ugh, argh, die, grumble, this is boring, boring, bored, im bored, im scared, im cold, shiver, i am bored, oh dear, oh no, uh oh
    traits: abstract
    alone: You allow yourself a moment. Then you pull your socks up.`,
  coo: `coo, aw, aww, awww, how sweet, how cute, how lovely, how nice, how romantic, so cute, so sweet, thats cute, thats sweet
    traits: standalone
    alone: You go a little soft in the middle. It does you no harm.`,
  wince: `ouch, ow, oww, owie, oof, wince, that hurt, that hurts
    traits: standalone
    alone: There, there. You are being very brave.`,
  gesture: `wave, bow, curtsy, salute, nod, point, beckon, shake hands, high five
    traits: manners
    alone: You do it beautifully. It is a pity that nobody was looking.
    on: You pay % your respects. Manners cost nothing.
    after high five: You hold up a hand to %, and in the end have to finish it yourself.`,
  clap: `clap, applaud, cheer, praise, compliment, encourage, congratulate, yay, hooray, this is fun, good game, well done
    traits: manners, fillsRoom
    alone: A small round of applause, all of it yours.
    on: You give % a hand. It is well deserved.`,
  blink: `blink, squint, close eyes, close my eyes, shut eyes, shut my eyes
    traits: standalone
    alone: For a moment it is even darker.`,
  think: `think, ponder, wonder, remember, recall, imagine, have a think
    traits: abstract
    alone: You think. It is mostly about breakfast.
    on: You give % some thought, and do not get it back.`,
  pray: `pray, worship, bless, mourn, pay respects, pay my respects, pay your respects, grieve
    traits: abstract
    alone: You bow your head. It is a comfort, and saves it from the ceiling.`,
  wish: `wish, make a wish, make wish, hope
    traits: abstract, fillsRoom
    alone: You wish. It would work better near a well.`,
  magic: `xyzzy, plugh, plover, abracadabra, alakazam, open sesame, hocus pocus, cast, spell, magic, summon, cheat, win, sudo
    traits: abstract, uttered
    alone: A hollow voice says that it does not do that any more.`,
  time: `time, date, what time is it, what is the time, whats the time, what day is it
    traits: abstract
    alone: It is just before dawn. It has been for some time.`,
});

const WITH_THE_VOICE = verbs({
  talk: `talk, talk about, t, speak, chat, converse, address, tell, negotiate, reason, persuade, plead, mention, inform, warn, make a speech, have a chat, have a word
    traits: speaks, personal
    alone: You say a few words. Nobody takes them up.
    on: You chat to %, and do most of the work.`,
  ask: `ask, ask about, ask for, tell me, explain, question, query, enquire, inquire, consult, interrogate, request, beg, invite
    traits: standalone, speaks, personal
    alone: There is nobody here to ask.
    on: You get no answer from %.`,
  say: `say, whisper, mutter, reply, exclaim
    traits: speech, speaks
    alone: The words hang about for a bit, and then wander off.`,
  greet: `greet, anyone here, anyone there, anybody here, anybody there, is anyone here, is anyone there, is anybody here, is anybody there, hello, hi, hey, hiya, hullo, howdy, yo, greetings, good morning, good evening, good day, how are you, how do you do, excuse me, introduce
    traits: standalone, speaks, personal
    alone: Hello yourself. It is good to hear a friendly voice.
    on: You wish % good morning, a little ahead of events.`,
  farewell: `goodbye, bye, farewell, good night, goodnight, see you
    traits: manners, uttered
    alone: Not so fast: you are needed. If you must go, type quit.
    on: You take your leave of %. All that remains is to pick a way out.`,
  thank: `thank, thanks, thank you, thx, ty, cheers
    traits: standalone, personal, manners, uttered
    alone: You are very welcome.
    on: You thank %. It is never wasted.`,
  apologise: `apologise, apologize, sorry, pardon, forgive
    traits: manners, uttered
    alone: That is quite all right.
    on: You beg pardon of %, and the matter is dropped.`,
  joke: `joke, tell a joke, tell joke, tell jokes, crack a joke, make a joke, amuse, entertain, tell me a joke
    traits: abstract, manners, uttered
    alone: You tell the one about the two herrings. The ending has been lost.
    on: You try the one about the two herrings on %. It is a hard room.`,
  boast: `boast, brag, celebrate, found, have found, ive found, ive got, got them, got it, i did it, i won, im back, ta da
    traits: abstract
    alone: Well done. Somebody will be proud of you, in the morning.`,
  insult: `insult, taunt, mock, tease, threaten, scare, frighten, intimidate, argue, shoo, swear, curse, damn, shut up, fuck, shit, crap, wtf, stick out tongue, stick out my tongue, stick my tongue out, make a face, pull a face, heckle, interrupt, protest, i object, annoy, leave me alone, get lost
    traits: standalone, manners
    alone: A passing draught pretends not to have heard.
    on: You say something cutting to %, and regret it all the way down the passage.`,
  yes: `yes, y, yeah, yep, sure, ok, okay, agree, fine, cool, nice, great, good, wow
    traits: abstract
    alone: That is settled, then.`,
  no: `no, dont, do not, nope, nah, never, disagree, refuse, never mind, nevermind, cancel, ignore
    traits: abstract
    alone: Just as you like.`,
  question: `what, why, how, who, when, which, is, are, does, did, do you, have you, am i, huh, were, was, has, whose, whys
    traits: abstract, speaks, consults
    alone: A fair question. Things down here are better at being looked at than at explaining themselves.`,
});

export const COMMON_VERBS = { ...ABOUT_THE_GAME, ...WITH_THINGS, ...WITH_THE_BODY, ...WITH_THE_VOICE };

/** A game has one of these only if its own verbs.ts names it. The verb then takes its words from any common verb. */
export const OPTIONAL_VERBS = verbs({
  sell: `sell, flog, pawn, trade in`,
  block: `block, b, parry, defend, guard, shield, brace, protect, deflect, counter, counterattack, cover up
    alone: You put up your guard. Nothing tries it.
    on: You stand guard over % for a while. Nothing tries it.`,
  plunge: `plunge, unblock, unclog
    alone: Nothing here is blocked in that way.
    on: Plunging would not improve %.`,
  choose: `choose, select, opt for
    on: You settle on %. It is nice to have a favourite.`,
  fit: `fit
    on: You try % this way and that, and leave things as they were.`,
  loot: `loot, plunder
    alone: A beaten monster pays up on the spot, and nothing else is lying about.
    on: You would get nothing out of %.`,
  recall: `recall, teleport, portal
    traits: abstract`,
  accept: `accept, take quest, take the quest, start quest, start the quest, get a quest
    traits: abstract
    called: job, work, errand`,
  options: `what can i do here, what is there to do, what can i do now, what else can i do
    called: options, choices, actions`,
  level: `what level am i, what is my level, whats my level
    called: level, experience, xp, exp, character, character sheet, profile, skills, abilities, strength, achievements`,
  more: `more`,
  coins: `coins, money, gold, wealth
    called: coins, money, gold, balance, wallet, purse, cash`,
  chalk: `chalk
    traits: speech`,
  party: `party, p, psay, invite, group, join party, join the party, leave party, leave the party
    traits: speech`,
  unfollow: `unfollow, stop following`,
  ignore: `ignore, mute
    traits: speech`,
  unignore: `unignore, unmute, stop ignoring
    traits: speech`,
  who: `who, who is here, whos here, who is online, whos online, who is playing, whos playing, who is around, where is everyone, where is everybody, how many players, how many people, am i alone, players, online, is anyone here, anyone here
    called: players, heroes`,
  people: `people, social, friends`,
  emote: `emote, emotes, gestures`,
  board: `leaderboard, top, rank, ranking, rankings, scores, high scores, high score, highscores, scoreboard, hall of fame, best players, who is the best, whos the best, who is best, who is winning, whos winning, who is the strongest, who is top, who has the most, who has the highest, am i winning
    called: leaderboard, rankings, high scores, scoreboard, top players`,
  rename: `rename, change name, change my name`,
});

export type VerbName = keyof typeof COMMON_VERBS | keyof typeof OPTIONAL_VERBS;

export function isVerb(key: string): key is VerbName {
  return Object.hasOwn(COMMON_VERBS, key) || Object.hasOwn(OPTIONAL_VERBS, key);
}

/** The verbs in a group are so alike that a thing's answer to one will do for the others. */
export const SIMILAR_VERBS: VerbName[][] = [
  ["search", "lift"],
  ["open", "unlock"],
  ["push", "pull", "turn", "shake"],
  ["eat", "taste"],
  ["drink", "taste"],
  ["talk", "ask", "greet", "say"],
  ["take", "steal", "remove"],
  ["touch", "pet"],
  ["fight", "kick", "break", "cut"],
  ["enter", "cross"],
  ["use", "play", "switch"],
  ["sleep", "rest"],
  ["give", "feed"],
];
