// Rooms 10 to 14, from west to east.

const THE_DEBATE = "'Will the honourable fungus give way?' He will not. He is rooted.";
const A_VOTE = "You cast your vote. It is ruled out of order, since you have legs.";
const THE_ARMS = "THIS WAY, THAT WAY and I WOULDN'T. You blink, and now you wouldn't go the other way.";
const OFF_DUTY = "'Off duty,' says the voice. It does not say it again.";

export const MIDDLE = `
The Mushroom Parliament: Six hundred toadstools sit in tiers, debating whether to grow slightly to the left. The motion has been before the house since spring.
  why: The left is damper, but the right is traditional. It is not a thing to be rushed.
  smell: Leaf mould and hot air.
  listen: ${THE_DEBATE}
  yes/no: ${A_VOTE}
  shout: 'Order!' squeaks the Speaker. 'Order!'
  buy: 'That is my line,' squeaks the Speaker. The house comes to order, from which it had not moved.
  insult: There is uproar on both sides of the house. The Speaker asks you to put it in an amendment.
  clap: 'Hear, hear,' say several toadstools, waking up.
  the toadstools/mushrooms/fungus/fungi/members/house/caps: Red caps on one side, brown on the other. The Speaker, a puffball, is close to bursting.
    talk: The member for Rotten Log thanks you for your question, and answers a different one.
    listen: ${THE_DEBATE}
    eat: They disagree with each other. Think what they would do with you.
    take: You cannot pick them. They have to be elected.
    count: Three hundred for, and three hundred against.
    follow: You would need to stand for a seat, and then never stand again.
  the motion/debate/bill/vote: 'That this house do lean a bit.' There are ninety amendments.
    read: 'That this house do lean a bit.' There are ninety amendments.
    solve: ${A_VOTE}
    insult: 'The stranger will wait to be called,' squeaks the Speaker. That may be some years.
  the tiers/benches/seats: Mossy ledges. The back benches have gone to spore.
    sit: That is a safe seat, and somebody is growing in it.
    climb: You would be treading on a minister.
  the speaker/puffball: Round, white, and under great pressure.
    talk: 'Order,' it says, and a little dust comes out.
    touch: That would dissolve Parliament.
  the amendments: Most of them replace 'slightly' with 'somewhat'.

The Upside-Down Kitchen: The stove, the table and the cat are all on the ceiling, and doing nicely. Soup drips upward past your ear. It needs salt.
  why: The builder had the plans the wrong way up, and the cat will not hear of a change.
  smell: Leek and potato, from above.
  listen: Pilp, says the soup. Pilp.
  jump: For a moment the ceiling considers you. Then the floor wins.
  tumble: You stand on your head, and it is a perfectly ordinary kitchen with somebody stuck to the ceiling.
  cook: The stove is on the ceiling, and whatever you put in the pan would stay there.
  the cat/kitty/kitten/tabby: A fat tabby, asleep on the ceiling. It looks at you as if you were the one being silly.
    pet: On tiptoe you can just reach an ear. It purrs, from the other end.
    talk/shout: 'Woem,' says the cat.
    take: It would land on its feet, and they are up there.
    feed: It has the soup delivered.
    wake: It opens one eye, from the bottom.
  the soup/drips/broth/food/leek/potato: Leek and potato. It leaves a puddle on the floor and falls up into the pot.
    eat/drink: You catch a drip on the underside of your tongue. Yes: salt.
    cook: The salt is on the table, and the table is on the ceiling.
    take: It runs up your sleeve.
    smell: Leek and potato, and a distinct absence of salt.
  the salt/salt cellar/shaker: On the table, just out of reach. That is why the soup needs it.
    take: You jump for it and miss. The cat watches, and does not pass it.
    use/put: You cannot reach it, and it would only fall upwards.
  the stove/oven/cooker/iron range/knobs: A black iron range with a pot on it, or under it. The smoke comes down and gets in your socks.
    open: There is an upside-down cake in there. It is the right way up.
    use: The knobs are out of reach, and go the wrong way.
  the table: Laid for one, with a cloth that hangs neatly upwards.
    sit: The blood would go to your head.
    climb: You would have to climb down to it, and you cannot work out how.
  the ceiling: Tiled, and swept every day. It is the floor that has cobwebs.
  the pot/pan/saucepan/puddle: The pot fills as the puddle empties. Nobody has ever had to wash up.
  the floor/cobwebs: Nobody can reach it to dust. You are standing in the light fitting.
  the cake: It has sunk in the middle, or risen.
    eat: It would never stay down.
  the cloth/tablecloth/smoke: Going the wrong way, with great confidence.

The Grand Crossroads: A signpost stands under a chandelier of glow-worms. Its arms say THIS WAY, THAT WAY and I WOULDN'T, and swap when you blink.
  why: It got tired of being taken for granted by people on their way somewhere else.
  smell: A draught from the east and a draught from the west, not mixing.
  listen: Wood creaks whenever your eyes are shut.
  blink: Creak. The arms have all changed places, and are trying to look as if they had not.
  the signpost/sign/post/signs: White paint and an honest face. It has never been right, even by accident.
    read: ${THE_ARMS}
    turn: You turn it round. It is just as helpful.
    follow: You go THIS WAY for a step, blink, and are going THAT WAY. Better trust the map.
    climb: An arm helps you down again.
    talk: It points at itself, then at you, then at I WOULDN'T.
  the arms/this way/that way/wouldn't: ${THE_ARMS}
    follow: It has moved. Better trust the map.
    enter: You set off, blink, and it is pointing somewhere else. Better trust the compass.
  the chandelier/light: Five tiers of glow-worms, holding on to each other's tails.
    shake: It is only worms, all the way up. It would not bear you.
    take: It would come apart, and wriggle.
  the glow-worms/worms/tails: They work in shifts. One at the bottom is flickering, and has been spoken to.
    take: You would leave a hole in the rota.
    talk: They glow a little brighter. Hardly anybody asks after them.
    eat: It would be a light meal, but no.

The Bridge of Mild Peril: A rope bridge sways over a chasm nearly three feet deep. At the bottom lie the bones of a sandwich that did not make it across.
  why: Every dungeon must have a chasm. The rules do not say how deep.
  smell: Rope, and a memory of sardine.
  listen: The wind howls through the chasm, at about knee height.
  jump: You plunge into the chasm. It comes up to your waist. You climb out, a changed person.
  the bridge/rope bridge/planks: One plank is missing, and has been replaced by a sign.
    cross/use: You edge across, not looking down, and edge back for the thrill of it. To go on, pick an exit.
    shake: It swings wildly, by several inches.
    cut: Then people would have to step over.
    jump: The bridge bounces, and you are in the chasm. It comes up to your waist. You climb out, a changed person.
    search: There is no troll under it. There is not the headroom.
  the troll: There was one, but he had to lie down to lurk, and it was bad for his back.
  the chasm/bottom/gap/pit/abyss/floor: You drop a pebble in, and hear it land before you have let go.
    enter: You lower yourself in. Your head and shoulders have never felt so alone. You get out again.
    climb: You make the descent in one step, and the ascent in another.
    jump: You plunge in. It comes up to your waist. You climb out, a changed person.
    search: Only the sandwich, and it is past help.
  the sandwich/crusts/sardine: Sardine, by the look of it. It was so nearly there.
    eat: Have some respect.
    free: You are years too late. You could give it a decent burial.
    take: Let it lie where it fell.
    pray: You say a few words. It was somebody's lunch.
    dig: You cover it with a little grit. It is what it would have wanted.
  the bones: Very small and fine, and picked clean by ants.
    take: Let them lie where they fell.
  the rope: Frayed in the middle, on purpose, with scissors.
    take: It is holding up the peril.
    cut: Then people would have to step over.
  the sign: DANGER OF SLIGHT JOLT.
    read: The sign says: DANGER OF SLIGHT JOLT.
  the pebble/ants: Down there, looking as small as ants. Some of them are.

The Echo's Lodgings: A bare, round room with one armchair. You cough. After a pause, a voice says that it is off duty, and you will have to cough twice yourself.
  why: It has had four hundred years of people shouting HELLO, and is owed some time off.
  smell: Cocoa. Cocoa.
  listen: Somebody is turning the pages of a newspaper, once each.
  cough: You cough, and then cough again more faintly. 'Not bad,' says the voice. 'Bit early.'
  shout: 'I heard you the first time,' says the voice.
  sing: 'I do not do requests,' says the voice, 'or encores.'
  say: ${OFF_DUTY}
  farewell: 'Bye,' says the voice, and then, 'Bother. That one was free.'
  clap: You clap. There is an expectant silence, so you clap again, smaller.
  the echo/voice: There is nothing to see but a dent in the armchair, with its feet up.
    talk: ${OFF_DUTY}
    listen: It has nothing of its own to say, and is enjoying that.
    apologise: 'No need to repeat it,' says the voice.
  the armchair/chair/seat/dent: Well stuffed, to deaden the sound. A newspaper hangs in the air above it.
    sit: 'Do you mind?' says the armchair, from underneath you.
    use: It is taken.
    search: Down the back you find the ends of several words. Erds. Erds.
    take: Somebody is in it.
  the newspaper/paper: The Evening Echo. It is all yesterday's news.
    read: The Evening Echo has all of yesterday's news, again.
    take: 'I haven't finished with that,' says the voice.
  the walls: Smooth and round. It does not like to bring work home, but there it is.
`;
