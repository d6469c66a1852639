// Rooms 0 to 4, from west to east.

const THROUGH_THE_TELESCOPE =
  "You put your eye to it. The crack leaps into view, vast and lonely. You begin to see the attraction.";
const ON_THE_THRONE =
  "You reign for a few seconds, with your knees against the wall. It is remembered as a golden age.";

export const FAR_NORTH = `
The Buried Observatory: A magnificent telescope points at the ceiling, four feet away. The logbook records ninety years of the same crack, with mounting excitement.
  why: The astronomer was promised a clear view, and did not think to ask what of.
  smell: Brass polish and cold cocoa.
  listen: A very faint tick. The crack may be on the move.
  the telescope/magnificent spyglass/scope: Twelve feet of gleaming brass, with an eyepiece worn smooth by hope.
    use/search: ${THROUGH_THE_TELESCOPE}
    turn: You swing it an inch to the left, and discover more ceiling. It will be named after you.
    take: It was lowered in before the ceiling was, and is not coming out.
  the logbook/log book/log/book/journal/pages/entry: The last entry reads: 'Tuesday. LONGER??' It is underlined three times.
    read: 'Year 1: a crack. Year 40: the crack again. Year 90: I hardly dare write this, but the crack.'
    open: It falls open at the great night in Year 62 when a spider went past.
    write: You add: 'Still there.' Science marches on.
    take: And leave a gap in the record?
    turn: The next page is blank, but for 'Crack?' in faint pencil.
  the astronomer: Gone to lie down. It has been a big week for the crack.
  the crack: About as long as your finger. You have to admit that it has something.
    touch: You are the first to reach it. One small step, on tiptoe.
  the ceiling/sky/stars: Plain grey rock, and the best charted in the world. It has one crack, and no stars.
  the eyepiece/lens/window: A little round window on very little.
    use/search: ${THROUGH_THE_TELESCOPE}

The Gallery of Backs: Portrait after portrait of noble ancestors, all painted from behind. As you pass, you have the feeling of being pointedly ignored.
  why: There was a falling-out, in 1604. Nobody will be the first to turn round.
  smell: Varnish, and old money.
  listen: A frosty silence, in oils.
  cough: One pair of painted shoulders stiffens.
  the portraits/paintings/pictures/canvas/art: Forty gilt frames, each with a nameplate. The napes of the necks seem to follow you round the room.
    turn: You turn one over. The Duchess has seen you coming, and is facing away on that side too.
    search: You peep behind one, hoping for a face. There is a safe, also facing the wall.
    take: It would only ignore you at home.
    write: There is nowhere to put a moustache. They have thought of everything.
    no: You ignore them back. They have had centuries of practice, and win.
    fix: You set one straight. It leans away again.
  the noble ancestors/nobles/duke/duchess/lady maud/family/people: A long line of dukes and duchesses. They all have the family ears.
    talk: You have not been introduced, and they mean to keep it so.
    gesture: You bow to forty backs. Honour is satisfied.
    touch: You tap one on the shoulder. It is a cold one.
  the backs/necks/napes/shoulders/ears/heads: Very straight, very well bred, and a little pink about the ears.
    knock: You tap a shoulder. It is a cold one.
  the nameplates/plaques/plates/labels: THE NINTH DUKE, LEAVING. LADY MAUD, NOT AT HOME.
    read: THE NINTH DUKE, LEAVING. LADY MAUD, NOT AT HOME.
  the gilt frames: Carved with cherubs, who are looking the other way.
  the faces: On the other side, presumably.
  the cherubs: Plump, gilded, and seen from an unfortunate angle.
  the safe: You can see only the back of it. There is no safer kind.
    open: Its door is against the wall.
    break: You would have to get round to the front, and it has none.

The Throne Cupboard: The last king had a great throne and a small budget. It fills the room so exactly that you have to climb over the arm, apologising.
  why: The king ordered the throne first, and the palace out of the change.
  smell: Velvet and mothballs.
  listen: The walls creak, holding their breath in.
  apologise: The throne graciously lets it pass.
  gesture: There is no room to bow. You lower your eyebrows.
  the throne/great throne/chair/seat: Gold leaf on the front, plywood on the back, and a red cushion with a dent in it.
    sit/use: ${ON_THE_THRONE}
    climb: You climb over it again. Sorry. Sorry. Was that your foot?
    push: It has nowhere to go. The room was built round it.
    search: Down the side you find a paper crown, and put it back for the next reign.
    take: Many have tried to take the throne. None could get it through the door.
  the arm/armrest: Carved like a lion, and worn flat by the knees of passers-by.
    climb: Up and over. You beg the lion's pardon.
  the last king/monarch: He is not here. He went out to turn round, and never came back.
    talk: His Majesty is out. You leave a message with the cushion.
  the small budget: Pinned to the wall. It says: THRONE, all of it. PALACE, the rest.
    read: The budget says: THRONE, all of it. PALACE, the rest.
  the red cushion/dent/velvet: The dent is the only likeness of the king that survives.
    search: Under it lies a paper crown, pressed flat.
    sit: ${ON_THE_THRONE}
  the paper crown: Purple tissue, out of a cracker.
    wear: It slips over your eyes. Uneasy lies the head. You put it back.
    take: That is how wars start.
  the lion: It has the look of a lion that has been knelt on.
  the gold leaf/plywood: The gold is one leaf thick. The plywood is doing the work.

The Dragon's Spare Room: A scorched bed the size of a barn, turned down neatly. On the pillow lies one chocolate, and one knight's helmet, licked clean.
  why: The dragon likes to have somebody in, in case it gets peckish in the night.
  smell: Lavender and brimstone.
  listen: Far off, something enormous is humming and laying a table.
  the bed/scorched bed/covers/sheets/blankets/mattress: The sheets are crisp. In places they are very crisp.
    sleep/rest/enter/use: You stretch out on a corner of it. Then you think about the helmet, and get up and smooth the covers.
    sit: You perch on the edge, like a guest, or a snack.
    jump: You get in three good bounces before the soot rises.
    climb: You scale it by the sheets. It is a long way across, with nothing at the other side.
    search: Under the bed is a pair of slippers, each the size of a rowing boat.
    make: It has been made. You could not do those corners.
  the chocolate/sweet/mint/candy: A mint cream, set out with care on a very thin thread.
    eat: There is a thread tied to it, which leads to a dinner gong. You find that you are not hungry.
    take: You think that this is how the knight began.
    smell: Peppermint, and bait.
  the helmet/knight's helmet/helm/visor: Spotless inside and out. The name tape says SIR PRISED.
    wear: It is still damp. You put it back.
    take: It did not do its last owner much good.
    search/open: Empty. Thoroughly empty.
  the barn: There is no barn. If there were, the bed would fill it.
  the pillow: As big as a haystack, and plumped by something with claws.
    search: Under it is a tooth as long as your arm. Somebody is hoping for a fortune.
    fight: You swing it, or it swings you. The pillow wins on points.
    shake: You plump as much of it as you can reach. A singed feather drifts down.
    take: You could as soon carry a haystack.
  the knight/guest: He stayed for dinner.
  the dragon/host: Not at home. By all accounts a thoughtful host, who loves having people.
    fight: The dragon is out, which is the only way that you were going to win.
    talk: You call a small hello, and are glad to get no answer.
  the thin thread/dinner gong/string: The thread runs from the chocolate to the gong. It is a simple system, and has never failed.
    pull/ring: You would be announcing yourself as dinner.
  the slippers: Tartan, with holes for the claws.
  the claws/claw marks: Four neat holes in everything. The dragon does try to be careful.
  the tooth: A milk tooth. You would rather not meet the next one.
  the name tape: Sewn in by his mother.
  the scorch marks/soot/burns: Somebody snores.

The Weather Store: Shelves of bottled drizzle, a sack of second-hand fog, and a small thunderstorm in a cage, running round and round its wheel.
  why: Whenever it turns out nice after all, the weather has to go somewhere.
  smell: Wet pavements, and a bank holiday.
  listen: Squeak, squeak, squeak, rumble.
  the thunderstorm/small storm/thunder/lightning/cloud: About the size of a hamster. It has stuffed its cheeks with hail.
    pet: It nips you with a tiny bolt. Your hair will settle by and by.
    free: It would grow up, and find out where you were having a picnic.
    feed: It lives on warm fronts, and you are chilly on both sides.
    talk: It grumbles at you. You count three, so it is not far off.
    take: You cannot take it by storm. It has thought of that.
  the bottled drizzle/bottles/rain: Each has a label. The oldest says WET WEDNESDAY, A FINE YEAR.
    open: You ease a cork, and it is February down your neck. You push it back in.
    drink: Thin, grey, and with a finish that goes on all afternoon.
    take: The town has plenty of its own.
  the sack/bag/sack of fog/bag of fog: Plump and damp, with FOG, ONE CAREFUL OWNER on the side.
    open: You look in, lose sight of your hands, and tie it up by feel.
    search: There could be anything in there. That is fog for you.
    take: You reach for it, and mist.
  the second-hand fog/mist: You can hardly see it for the fog.
    free: You loosen the string, lose sight of your hands, and tie it up by feel.
    take: You reach for it, and mist.
  the cage/bars: It has a water bottle, and its own little lightning rod.
    open: A card on the latch says NOT INDOORS. You take the point.
  the wheel: It squeaks. Somebody has worked out that it goes round at gale force two.
    switch: You put a finger on it. The storm goes twice round the outside, and you let go.
    turn: You give it a spin. The storm hangs on, delighted.
  the shelves: Arranged from Dull to Changeable. There is a gap at Bright.
    search: Behind the drizzle you find more drizzle, setting in.
  the labels/card: WET WEDNESDAY. SPITTING. CLEARING LATER (DO NOT BELIEVE).
    read: WET WEDNESDAY. SPITTING. CLEARING LATER (DO NOT BELIEVE).
  the weather/forecast: Drizzle on the shelves, fog in patches, and thunder later if it gets out.
  the hail/hailstones/cheeks: Put by for the winter.
  the lightning rod/hatpin: A hatpin, much chewed.
`;
