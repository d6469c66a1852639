// Rooms 20 to 24, from west to east.

const THE_LABELS = "WELL, IT WAS CHEAP. On the back of each: NO REFUNDS.";
const NO_ARROWS = "There is nothing to shoot. The arrows were extra.";
const THE_QUEUE =
  "You take a place at the end. After a while you notice that you are getting thinner, and get up.";
const A_WISH = "You shut your eyes and wish. There is a clatter, and the heap is one horseshoe higher.";

export const FAR_SOUTH = `
The Root Cellar: The roots of every tree in town come down through the roof here, and hold hands. The oak and the baker's plum have been at it for years.
  why: It is the only place where a tree can get any privacy.
  smell: Earth, and a hint of plum.
  listen: A slow creak. It is a sweet nothing, and will be finished by autumn.
  the roots/trees/hands: Up above they stand apart and pretend to be scenery. One lonely turnip is holding its own hand.
    touch: A small root curls round your finger. It is some time before you like to move.
    pull: They only hold on tighter. Somewhere in town, a hedge gets shorter.
    climb: They go up through solid earth, and you do not.
    cut/free: And break up all those couples?
    talk: They only have eyes for each other. The potatoes especially.
    take: They are all spoken for.
  the oak/oak tree/oak root: Gruff, knotted and four hundred years old. He has carved the plum's initials on himself.
    talk: He creaks that they are just good friends.
  the plum/baker's plum/plum tree/plum root: Slender, and blushing purple to the tips.
    eat/take: The fruit is at the other end.
    talk: She giggles. In town, some plums fall off.
  the baker: Asleep upstairs, like everybody. He has always wondered why his tree leans.
  the roof/ceiling/earth/soil: The underside of Little Dimming. You can see the bottom of the duck pond.
    dig: You would bring the duck pond down.
  the duck pond/ducks: From here it is mostly feet.
  the turnip: It says that it is fine.
    touch: You hold its hand for a bit. It says that it was fine anyway.
    take: It is waiting for somebody.
  the initials: Hers, in a heart. She is a Victoria.

The Armoury of Second Bests: Racks of rubber swords, a chocolate shield, a bow tied in a bow. Each has a label in the quartermaster's hand: WELL, IT WAS CHEAP.
  why: The best went to a dungeon that could pay for it.
  smell: Rubber and cocoa.
  listen: A sword droops, with a small squeak.
  the swords/rubber swords/weapons/blades: They hang their heads. The best of them could rub out a pencil drawing of a goblin.
    take: You draw one. It nods, bounces off your ear, and goes back in the rack. You hit harder without it.
    wear: It droops over your knuckles. You hit harder without it.
    use: Boing. You hit harder without it.
    shake: Wubba wubba wubba.
    sharpen: You get a little heap of rubbings.
  the shield/chocolate shield/chocolate: It bears a lion rampant and a set of tooth marks.
    eat: You nibble the rim. Cooking chocolate. Well, it was cheap.
    take/wear: It starts to melt in the heat of your hand, never mind of battle.
  the bow/longbow/knot: Six feet of good yew, done up like a birthday present. There are no arrows, which is a mercy.
    take/use: It would shoot you in the back of the head.
    fight: ${NO_ARROWS}
    free: It is a double knot, and you have bitten your nails.
  the labels/tags/hand/handwriting: ${THE_LABELS}
    read: ${THE_LABELS}
    take: It comes off at a touch, for the glue was cheap too. You stick it back.
  the racks: Cardboard, painted to look like better cardboard.
    search: At the back is a suit of paper chain mail. You leave it there.
  the quartermaster: He is away at a sale.
  the paper chain mail/armour/armor/suit: The only armour is a suit of paper chain mail, at the back of the racks. Very festive.
    wear/take: It would not stop a harsh word.
  the lion/tooth marks: The lion has lost an ear to somebody's elevenses.
  the arrows: There are none. They were extra.
    fight/use/take: ${NO_ARROWS}

The Doormat: A stone porch with a mat that says GO AWAY in friendly letters. To the south, steps lead up to the town, behind a door with three empty hooks.
  why: The Undermuddle does not care for visitors, but it was nicely brought up.
  smell: Wet coconut matting, and from the north a whiff of umbrella.
  listen: The scratch of a pencil, and far overhead a whole town snoring.
  ring: There is no doorbell. It would only encourage people.
  clean: You wipe your feet. The gargoyle looks up, quite moved.
  the mat/doormat/rug: Bristly and brown. GO AWAY, it says, with a little flower in the O.
    read: GO AWAY. It means it nicely.
    search/push: Under the mat, where the key would be, is a note: NICE TRY.
    take: The room is named after it. There would be paperwork.
    clean/use: You wipe your feet. The gargoyle looks up, quite moved.
    stand: You are standing on it. You feel warmly unwelcome.
  the door/front door/gate/way out/lock: Black oak, with no handle and no keyhole. It has three hooks, and opens for whoever brings all three things.
    knock: 'Nobody's out,' says the gargoyle.
    break: It has seen off better shoulders than yours. It wants the three things.
    close: It could hardly be more so.
    listen: On the other side, a whole town is snoring.
  the hooks/three empty hooks: Over each is a little picture: a cockerel, a teapot and a jar. Come back with all three, and go south.
    pull: The door is not fooled.
    take: They are screwed on from the other side.
    count: Three. It is not a trick.
  the steps/stairs/staircase: You can see them through a chink in the door. They go up to Little Dimming, and there is a milk bottle on the top one.
  the porch/stone porch: Cold, swept, and the last sensible piece of architecture that you will see.
  the letters/friendly letters/writing/flower/daisy/go away: Round and cheerful. The flower is a daisy.
    read: GO AWAY. It means it nicely.
  the doorpost/post: Worn to a shine at the top by three centuries of gargoyle.
    climb: 'Taken,' says the gargoyle.
  the note: NICE TRY. The pencil looks like the gargoyle's.
    take: Leave it for the next person.
  the key/keyhole/handle: There is none. The three things are the only key that this door has.
    take/use/find: There is none. The three things are the only key that this door has.
  the little pictures: A cockerel, a teapot and a jar, drawn by somebody who had them described to him.
  the chink/milk bottle: Through the chink you can see the bottle, with nine days of notes in it.

The Waiting Room: Nine skeletons sit along the wall with numbered tickets. The sign above them says NOW SERVING 2. The one holding 3 looks quietly hopeful.
  why: They are all waiting for number 2, who went in with just a quick question.
  smell: Dust, and very old magazines.
  listen: A finger bone, drumming.
  wait/sit: ${THE_QUEUE}
  cough: Nine skulls turn hopefully, and turn back.
  the skeletons/nine skeletons/bones/skulls/queue/people: They sit on a bench with their knees together. One has been reading the same magazine since it had eyes.
    talk: 'Mustn't grumble,' says one. 'They're very busy.' None of them remembers what it came about.
    fight: They have suffered enough.
    search: You can see from here that they have nothing on them.
    count: Nine: numbers 3 to 11. You would be 12.
    take: It would lose its place.
    follow: ${THE_QUEUE}
    jump/push: Nine skulls turn. Somebody tuts, which is not easy with no tongue. You go to the back.
    joke: They all grin. They were grinning before, but you will take it.
  the tickets/numbered tickets/numbers/ticket machine: They run from 3 to 11, and have gone as soft as cloth.
    take: You would be number 12. You do the sum, and decide against it.
    steal: Nine skulls turn. There are things that one does not do in a queue.
  the sign/display: NOW SERVING 2. A spider has built on the 2, and raised a family, and they have built too.
    read: NOW SERVING 2. In small print: YOUR WAIT IS IMPORTANT TO US.
    turn/fix: You try to move it on to 3. It is painted on.
  the hopeful skeleton/one holding 3/number 3/skeleton 3/ticket 3/third skeleton/3/three: It has its coat on, and its bag on its knee.
    talk: 'Any minute now,' it says.
    shout: It is half out of its seat before it sees that it was only you. You feel dreadful.
    take: It has a grip like a vice, and has earned it.
  the number 2/2/two: Whoever it is went in long ago, with just a quick question.
  the wall: Painted a calming green. It has worked.
  the bench/seats/chairs: Hard, and polished by pelvises.
    sit: ${THE_QUEUE}
  the magazine: It has an article on an exciting new thing called the wheel.
    read: 'Fire: Will It Catch On?' Somebody has done the puzzle.
  the spider/web/cobweb: She came in about something too.
  the coat/bag: All ready to go.

The Bottom of the Well: A coin of grey sky hangs far overhead. Wishes lie about in drifts, mostly for ponies. In the corner, sure enough, is a heap of horseshoes.
  why: Everybody wishes for a pony, and the well is doing them a piece at a time.
  smell: Rain, from a long way up.
  listen: A wish flutters down. It is for a pony.
  wish: ${A_WISH}
  shout: 'Well, well, well,' says the well.
  throw: It is meant to be done from the other end.
  the wishes/drifts: Thin and silvery, like onion skins. They crunch.
    read: 'A pony.' 'A pony.' 'That Gerald would notice me.' 'A pony.'
    take: It is somebody else's, and you have nowhere to keep a pony.
    search: Right at the bottom is one of yours, from when you were six. It is for a pony.
    make: ${A_WISH}
  the sky/grey sky/coin of sky/ceiling: The colour of porridge. It has been just about to get light for nine days.
    take: It is further off than it looks, and not legal tender.
  the horseshoes/heap of horseshoes/shoes/pile/corner: The well does what it can. It is starting at the bottom and working up.
    take: All the luck has run out of them. They were stored upside down.
    throw: Clang. You were not aiming at anything, and you miss.
    wear: Not your size.
    search: Horseshoes all the way down, and one hoof, in progress.
  the well/shaft/walls: Round, mossy and sixty feet deep. There is no bucket and no rope, and it is the only round thing you know with a corner.
    climb: You get up four feet of moss, and come down five. The way out is by the Doormat.
  the ponies/horses: None yet. Give it time.
    enter: There is not enough of one yet.
  the bucket/rope/water: Somebody wished for it, and it went.
  the moss/hoof: Coming along nicely.
`;
