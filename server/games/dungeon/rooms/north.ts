// Rooms 5 to 9, from west to east.

const THE_COMPLAINTS = "'Dear Sir, I write once again about the damp, of which I am the cause.'";
const HAMMERING = "Tink. Tink. Tink.";

export const NORTH = `
The Whispering Library: The books here read each other, under their breath. A thin volume of poems has just got to the end of a thriller and needs a moment.
  why: Nobody came to read them, so they made their own arrangements.
  smell: Old paper, and suspense.
  listen: '...and then she opened the door,' breathes an atlas. 'No!' says a dictionary.
  shout/sing: Nine thousand books say SHH.
  say: 'A bit quieter,' breathes the nearest shelf.
  the books/novels/tomes: They lean together on the shelves in twos, with their pages just touching.
    read/open: You open one. It reads you from cover to cover, and says that the middle drags.
    take: It is out on loan to the book next door.
    talk: 'Not now,' whispers one. 'I'm at a good bit.'
    listen: '...and then she opened the door,' breathes an atlas. 'No!' says a dictionary.
    burn: The whispering stops. You say that you were joking.
  the poems/thin volume of poems/poetry/poetry book/verse: It is lying on its back, fanning itself with its own flyleaf.
    read: 'O daffodil, O gentle bloom, O WHO WAS IN THE DINING ROOM?' It will be itself again by and by.
    pet: You pat its spine. It says that it never suspected the vicar.
    talk: 'The vicar,' it whispers. 'All along.'
    take: It is in no state to travel.
  the thriller: It is called The Vicar Did It, and looks pleased with itself. The ending still takes everybody by surprise.
    read: You skip to the last page. Good heavens. The vicar!
    take: There is a waiting list of four hundred cookery books.
  the shelves/bookshelves/bookcases: They go up out of sight, arranged by who is speaking to whom.
    climb: You tread on a biography, and it tells you its whole life.
    search: You try a likely book, in case it is a lever. It slaps your hand.
  the pages/flyleaf/spine/covers: Well thumbed, which is odd when you think about it.
  the vicar/ending: He seemed so nice, and he did the flowers.
  the atlas: It has been everywhere, and still cannot guess endings.
  the dictionary: It knew all the words already, but not in that order.
  the whispers/breath: A dry rustle, smelling of glue.

The Ink Springs: Blue-black water bubbles out of the rock and trickles away in beautiful handwriting. Most of it is complaints about the damp.
  why: All the letters that people meant to write soak down through the rock, and come up here.
  smell: The first day of school.
  listen: A steady scratching trickle, and now and then a full stop.
  the ink/blue-black water/springs/stream/pool/bubbles/trickle: It wells up in blots, pulls itself together, and sets off across the floor in joined-up writing.
    drink: You take a sip. For a while, everything is on the tip of your tongue.
    touch: Your finger is now blue-black, and will be until you are forty.
    swim/enter: You would come out as a long letter to the council.
    write: You write your name with a finger. The spring corrects the spelling.
    take: You have nothing to put it in but your pockets.
    talk: It replies by return of post: 'Your remarks are noted.'
    break: You pop a bubble. It says 'Yours faithfully', and gives you freckles.
    follow: It runs to nine pages, and ends down a crack with a P.S.
  the handwriting/beautiful writing/words/letters: Copperplate, with lovely loops. It is crosser than it looks.
    read: ${THE_COMPLAINTS}
  the complaints: ${THE_COMPLAINTS}
  the rock: Stained like a schoolboy's cuff.
  the damp: It is quite bad. The spring has a point.
  the blots/loops/butterfly: One looks like a butterfly. The rest look like blots.

The Hall of Odd Socks: So this is where they go. They hang from the vault in their thousands, asleep. One of them is yours, and pretends not to know you.
  why: It is hard to be always half of a pair. They come here to find themselves.
  smell: You had been trying not to.
  listen: Thousands of tiny woollen snores.
  shout: A few socks stir, flap once round the hall, and settle.
  the socks/odd socks/stockings/matching pair: They roost by the toe, and no two are alike. Yours is the striped one, third from the left.
    take: Yours shuffles out of reach. It has made a new life here, and you threw the other one away.
    wake: One yawns, showing a hole, and goes back to sleep.
    talk: 'I think you have me confused with some other sock,' says yours.
    wear: They have gone wild, and would not take to a shoe.
    count: It comes to an odd number.
    smell: Some were lost before the wash.
    pet: It crackles, and clings to your sleeve for a moment.
    clean: They have had enough of pairs, and it was the wash that brought them here.
    apologise: Yours says nothing, but its heel softens a little.
    make: None of them wants a career on the stage.
  the striped sock/yours/mine/own sock: Green stripes, and the darn that you did yourself. It is studying the wall.
    take: It shuffles out of reach. It has made a new life here.
    talk: 'I think you have me confused with some other sock,' it says.
    apologise: It says nothing, but its heel softens a little.
  the vault/ceiling/roof: High, arched, and lined with wool to the last inch.
    climb: It is a long way up, and all fluff.
  the darn/hole/toe/heel/stripes/wool: It has been through a lot, and so has your foot.

The Clockwork Orchard: Brass trees tick in rows. On the hour an apple falls, bounces once, and is hauled back up on its chain, looking embarrassed.
  why: An apple once fell here in front of a philosopher, who was looking the other way. They are still rehearsing.
  smell: Apple blossom and machine oil.
  listen: Tick, say the trees. One at the back says tock, and is ignored.
  wait: You wait for the hour. Clonk, boing, rattle. The apple avoids your eye.
  time: By the trees, it is ten past apple.
  the trees/brass trees/rows/branches/trunks: Each has tin leaves, and a key in its trunk. They are wound every spring.
    climb: You get as far as a branch that turns out to be a minute hand, and it puts you down again at half past.
    shake: A shower of very small screws. You stroll away, whistling.
    turn: You give the key a turn. The tree comes into blossom, fruits, and drops its leaves, all in four seconds.
    oil: You have no oil, and they like to creak. It makes them feel like real trees.
  the apple/fruit/enamel/dent: Red enamel, with a dent on one side. It only ever wanted to discover gravity once.
    take: You get it as far as your pocket. The chain reels it back in.
    eat: It goes ting against your teeth.
    talk: It would rather not discuss it.
    pet: You tell it that everybody falls. It brightens a little.
  the chain: The sort that comes with a bath plug.
    pull: Far overhead, something flushes.
    break: The apple would not know what to do with itself.
    climb: It is rated for one apple.
  the key/winder: As big as a spade, and part of the tree.
    turn: The tree comes into blossom, fruits, and drops its leaves, all in four seconds.
    take: It has taken root.
  the tin leaves/blossom: Each is stamped with its number.
  the clockwork/cogs/gears/wheels/screws/clock: Wheels within wheels, with a little moss.

The Cold Forge: The smith has been gone an age, but the hammer still turns up for work. It is making a very long nail, having nobody to tell it to stop.
  why: The smith said to carry on, and nobody has the authority to say anything else.
  smell: Cold iron and old soot.
  listen: ${HAMMERING}
  switch: You tell the hammer to stop. It looks round for the smith, and carries on.
  make: The anvil is booked for the next two hundred years.
  the hammer: It rises and falls over the anvil with nobody holding it. It has never had a day off sick.
    take: It shakes you off. It is working.
    talk/switch: You tell it to stop. It looks round for the smith, sees that you are not he, and carries on.
    use: It does not care to be helped.
    listen: ${HAMMERING}
  the nail/long nail: It goes eleven times round the room. Somewhere there must be a very thick plank.
    take: You cannot find the end.
    count: Ninety yards, and a bit, and a bit.
  the smith/blacksmith: He left a note on the anvil, and his apron on a peg.
  the coals/cold coals/fire/forge/embers/furnace/hearth/ashes: Black, cold, and extremely well dusted.
    blow: You blow along with the ghost. 'Nearly had it, then,' he says.
    burn: They have forgotten how. A morning might remind them.
    take: 'I'm using those,' says the ghost.
    touch: As cold as a doorstep.
  the anvil: Worn as thin as a saddle.
    take: You get it nearly as far as not moving at all.
  the note: BACK IN 5 MINS. CARRY ON.
    read: The smith's note says: BACK IN 5 MINS. CARRY ON.
  the apron/peg: Stiff leather. It has kept the shape of a large lunch.
`;
