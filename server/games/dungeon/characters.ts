// Those who can be talked to.
import { type Feature, feature, features } from "../adventure/index.ts";
import type { Thing } from "./things.ts";

export interface Character extends Feature {
  room: number;
  seen: string;
  /** What they say before their clue, whatever has been found. */
  says: string;
  /** What they can be asked about. The `look` of each is what they say. */
  topics: Feature[];
  /** What they say about any other subject. */
  shrug: string;
  /** What they say when they are offered something. */
  declines: string;
  /** What they say when they are spoken to with a monster in the room. */
  staysOut: string;
}

const SELF = "himself/herself/itself/you/name/job/life/work";
const ANYONE = "man/person/stranger/somebody/someone/npc";
const MORNING = "morning/town/little dimming/sun/sunrise";
const PLACE = "undermuddle/dungeon/place";
const DANGER = "monsters/fighting/fleeing/danger/goose/goblin";
const SEVEN_LETTERS =
  "'Seven letters: it comes every day, but not lately.' You say MORNING. 'Can't be,' says the gargoyle. 'I've got a Q.'";

const GARGOYLE: Character = {
  ...feature(`
    the gargoyle/statue/doorman/${ANYONE}: Granite, with horns, folded wings and reading glasses. It is chewing a pencil, and the pencil is losing.
      solve: ${SEVEN_LETTERS}
      pet: 'Left a bit,' says the gargoyle. 'There's some lichen.'
      fight: 'I'm made of granite,' it says, not looking up. 'But do go on.'
      insult: 'I was carved to look like this,' it says. 'What's your excuse?'
      take: 'I'm listed,' says the gargoyle.
      thank: 'Don't mention it. Six letters.'
      farewell: 'Mind the goose,' says the gargoyle.
      pay: 'I'm not a wishing well. That's further east.'
      joke: It keeps a stony face, but it would anyway.
      shout: 'Do you mind? I nearly had nine across.'
      the crossword/puzzle/clue/paper/newspaper/answer: One clue is left: 'It comes every day, but not lately (7).' The rest has been filled in by force.
        solve/write/use: ${SEVEN_LETTERS}
        read: One clue is left: 'It comes every day, but not lately (7).'
        take: 'Get your own,' says the gargoyle.
      the pencil: Mostly gravel at one end.
        take: 'I'm eating that,' says the gargoyle.
      the horns/wings/reading glasses/lichen: Weathered, and distinguished in a guttering sort of way.
  `),
  room: 22,
  seen: "A gargoyle sits on the doorpost, doing a crossword.",
  says: "Three hooks, three things, then the door opens. Fight for coins if you want a good place on the board, but a walk is what heals.",
  topics: features(`
    crossword/puzzle/clue: Seven letters: it comes every day, but not lately. It's on the tip of my chisel.
    door/hooks/exit/way out/key/steps: No key. Bring all three things here and go south. It can count, that door.
    answer/guess/sunrise/daytime/weekday: Tried that. It won't go with my Q.
    mat: It used to say WELCOME, but people did.
    gargoyle/${SELF}: Three hundred years on a church, with rain coming out of my mouth. This is a desk job.
    ${MORNING}: Morning? Seven letters... no, I've got a Q. Nine days they've been without one, up there.
    ${PLACE}: Five rooms by five, and everything that anybody ever lost. Keep a map.
    ${DANGER}: Run, and you'll very likely live, and be poor. Fight when you're feeling well.
    coins/gold/money/board/score: The first monster you beat in each room has some. Most coins goes top of the board.
  `),
  shrug: "How many letters? No, then I can't help you.",
  declines: "No pockets. You hang on to it.",
  staysOut: "'I only do the door,' says the gargoyle. 'See to your visitor, and then we'll talk.'",
};

const MOLE: Character = {
  ...feature(`
    the mole/clerk/${ANYONE}: A velvety clerk with spectacles as thick as jam jars. He has never lost anything himself, except the bell.
      solve: 'Kind of you,' says the mole, 'but there is a system.'
      pet: 'Not during office hours,' says the mole.
      fight/insult: 'Lost tempers go in the third row,' says the mole.
      take: 'I am staff,' says the mole, 'not stock.'
      thank: The mole files it under Rare.
      farewell: 'Do check that you have all your belongings,' says the mole.
      pay: 'Somebody will have lost that,' says the mole, and hands it back with a receipt.
      joke: 'We have the end of that one somewhere,' says the mole.
      shout: 'It does say ring,' says the mole.
      the sleeve garters/sleeves: Silver elastic. They keep his cuffs out of the afternoons.
      the lost hours: In three trays: Queueing, Looking For Keys, and Just One More Go.
        take: 'You never get those back,' says the mole.
        clean: 'Kind of you,' says the mole, 'but there is a system.'
      the spectacles/glasses: Somebody else's, but he has grown into them.
      the trays: Just One More Go is filling up as you watch.
  `),
  room: 17,
  seen: "A mole in sleeve garters is sorting the lost hours.",
  says: "Lost something? Everybody has. Poultry is my department.",
  topics: features(`
    bell/notice/ringing: If it is handed in, I shall be the first to know. They will ring.
    lost hours/time: Mostly Sunday afternoons. Nobody ever claims them.
    umbrellas/tempers/marbles/trains of thought/pigeonholes/lost property/office: Kept for a hundred years, and then kept.
    socks: Too many for us. They have their own hall, up north.
    mole/sleeve garters/${SELF}: I came in to ask after a tunnel, and there was nobody at the desk.
    ${MORNING}: Nine mornings reported missing. I have had to start a new page.
    ${PLACE}: Everything lost comes here. It is only a matter of which room.
    ${DANGER}: Unclaimed, all of them. One can see why.
    coins/gold/money: Down the backs of sofas, originally. The monsters get to them first.
  `),
  shrug: "Nothing of that description has been handed in.",
  declines: "If you hand that in, I shall only lose it.",
  staysOut: "'This window is closed,' says the mole, from under the counter, 'until that has gone.'",
};

const NEWT: Character = {
  ...feature(`
    the newt/ferryman/boatman/captain/${ANYONE}: Orange underneath and weather-beaten on top. He has the far-off gaze of one who can see eleven feet.
      pay: 'No charge,' says the newt. 'We've not been anywhere.'
      pet: Damp, but he takes it well.
      fight: 'That's mutiny, that is,' says the newt, mildly.
      insult: It is water off a newt's back.
      take: 'Can't leave the ship,' says the newt.
      thank: 'All part of the service.'
      farewell: 'Mind the gap,' says the newt. There is none.
      joke: 'Heard it,' says the newt. 'From the herring.'
      shout: 'Ahoy yourself,' says the newt.
      the cap/ferryman's cap/hat: Navy blue, with a badge for forty years' punctuality.
        take: 'Without that I'm just a newt.'
      the pole: Bone dry. It is for leaning on.
        take: He would fall over.
      the badge: NEVER LATE, NEVER LEFT.
  `),
  room: 15,
  seen: "A newt in a ferryman's cap leans on his pole.",
  says: "Had a teapot aboard only last week. Lovely passenger.",
  topics: features(`
    fare/price/cost/ticket: No charge. It wouldn't be right, the distance being what it is.
    Norman/fish: Norman? He's the fish. Been meaning to turn round for years.
    ferry/boat/ride/crossing/service/timetable: Never been late, never lost a passenger. Step aboard any time.
    lake/water/jetty: She's calm today. You should see her when somebody drops a bun in.
    newt/ferryman/cap/pole/${SELF}: Forty years afloat, man and tadpole.
    ${MORNING}: Red sky in the morning, they say. I'd settle for any.
    ${PLACE}: I've been from one side of this lake to the other, and seen nothing like it.
    ${DANGER}: I don't carry geese. Not since the incident.
    coins/gold/money: Never needed any. The monsters have it, if you've the stomach.
  `),
  shrug: "Not on my route, that.",
  declines: "Keep your luggage with you at all times.",
  staysOut: "'Nothing I can do until that's ashore and gone,' says the newt, from behind his pole.",
};

const GHOST: Character = {
  ...feature(`
    the ghost/apprentice/ghost of an apprentice/boy/spirit/${ANYONE}: A lad of about fourteen, and has been for two centuries. You can see the wall through his freckles.
      solve: You blow along with him. 'Nearly had it, then,' he says.
      pet: Your hand goes through. 'Thanks anyway,' he says.
      fight: 'Bit late for that,' says the ghost.
      enter: It is like walking through a cold larder. 'You could have gone round,' he says.
      insult: It goes straight through him.
      take: There is nothing to get hold of.
      thank: He blushes, very faintly, all the way through.
      farewell: 'If you see the smith,' he says, 'I've kept it going.'
      pay: It drops through his palm, and you pick it up again. 'Kind thought,' he says.
      joke: He laughs until you can hardly see him.
      shout: The ghost jumps a foot. 'I'm supposed to do that,' he says.
      the freckles: They hang in the air a moment after he moves.
  `),
  room: 9,
  seen: "The ghost of an apprentice is blowing on the cold coals.",
  says: "I saw a light go by, all pink and gold. First I've felt like getting up in two hundred years.",
  topics: features(`
    name: Boy, the smith called me. I think there was more of it once.
    smith/master/note: He said five minutes. I expect he's been held up.
    hammer/nail/anvil: I'd tell it to stop, but I'm only the apprentice.
    coals/fire/forge: He said not to let it go out. I think it's just resting.
    light: Pink and gold, in a jam jar. It made me want breakfast.
    ghost/apprentice/death/dead/died/die/${SELF}: Dead? I did wonder. Nobody's said anything.
    ${MORNING}: I never cared for mornings. Funny what you miss.
    ${PLACE}: I don't get out much. I could, through the wall, but there's the fire.
    ${DANGER}: They go straight through me. You'd want to be more careful.
    coins/gold/money: I get a penny a year. It must be mounting up.
  `),
  shrug: "We hadn't got to that yet. I was only in my first year.",
  declines: "I'd only drop it. I drop everything.",
  staysOut: "'I'd be no use,' says the ghost, from inside the wall. 'Tell me when it's gone.'",
};

export const CHARACTERS: readonly Character[] = [GARGOYLE, MOLE, NEWT, GHOST];

const KNOWERS: Record<Thing, Character> = { cockerel: MOLE, teapot: NEWT, jar: GHOST };

export function characterIn(room: number): Character | undefined {
  return CHARACTERS.find((character) => character.room === room);
}

/** They can tell where it lies. */
export function whoKnows(thing: Thing): Character {
  return KNOWERS[thing];
}
