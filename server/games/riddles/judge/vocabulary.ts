// The words that Gollum knows, by the part that they play in an answer.
import { RIDDLES } from "../riddles.ts";
import { formsOf, joined } from "./spelling.ts";

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** What is said around an answer. */
export const CHATTER = setOf(`
  a an the my your our his her their its it is itis thats that this they theyre these those are am im i you youre ur
  we he she some someones somebodys ones be was were would could might must may should has have got gotta ill id
  think thinks guess guessing say reckon believe suppose bet know go going try answer answers sounds seems looks like
  maybe perhaps probably possibly surely obviously clearly definitely certainly just simply really actually either
  how what whats about then so again too please thanks ok okay yes yeah oh ah aha um umm er erm uh hm hmm hmmm lol
  easy sure right final precious gollum smeagol me do does wait now sort kind type something own
`);

/** What follows one of these only says more about what went before: "the moon in the sky". */
export const LINKS = setOf(`
  of in on at with from for to by under over inside into through across around between behind above after during
  that which who when where used made
`);

/** "A pair of scissors" is scissors, but "the wick of a candle" is a wick. */
export const MEASURES = setOf(`
  pair piece bit set kind sort type form bunch lump bar block slice loaf wedge wheel jar pot bottle bag box bowl
  drop pinch flash bolt clap roll rumble peal puff wisp plume cloud pile heap row line sheet ball speck sprig
  flight swarm string head trail bank act sound state lot layer patch
`);

export const DENIALS = setOf(
  "not no isnt aint arent cant cannot never neither nor except anything without dont doesnt wasnt",
);

const DESCRIBERS = setOf(`
  big small little tiny large huge great tall long short thin thick fat round flat sharp blunt deep high low old new
  young hot cold warm cool wet dry dark light bright soft hard loud quiet full half empty fresh ripe raw wild lit
  good bad nice plain simple common normal regular ordinary single one two human analog analogue electric magic
  red orange yellow green blue purple pink brown black white grey gray gold golden silver wooden woollen woolen frozen
  wood wax paper metal iron steel brass stone brick glass plastic leather wool cotton cloth rope clay straw canvas
  rain storm snow sea ocean water river mountain desert beach forest garden field farm tree oak sky night morning
  evening winter summer autumn spring christmas birthday party house home kitchen bath bathroom bed bedroom wall door
  roof table church school shop store street road car ship ships boat boats hand face eye hair skin body mans persons
  baby childs bird birds animal plant tea wine coffee book chess card music musical bank computer swiss solar lunar
  olive legal alternate written spoken secret local foreign regional ancient natural personal physical mechanical
  digital blank number digit construction building fire finger toe picture photo art work pocket toy land spare
  antique modern classic traditional typical standard real actual giant massive enormous mini miniature total partial
  whole sweet sour smooth rough clean clear pure strong weak wide narrow loose tight slow fast quick dead live main
  broken hidden fallen worn lost cheap expensive cute pale dense sudden portable automatic manual electronic metallic
  indoor outdoor domestic household american european african asian french chinese
`);

/** Guesses that no riddle lists, and phrases that are not a kind of their last word. */
const OTHER_THINGS = `
  cat dog cow pig horse mouse rat fox snake fish egg man woman child hat car chair house tree flower grass milk
  earth sun life death love god ring ghost dragon goblin hobbit ball cup spoon fork beam
  blackhole bluebell firefly firecracker seastar seaurchin seabed eardrum oildrum stairwell oakapple bookworm
  goldfish handstamp watermill eyeglass wineglass waterglass facepalm deadline landline redtape greenhouse
  snowboot heartstring blueprint fingerprint handprint railtrack cartrack goldrush rainbowtrout springroll
  computerkeyboard computerkey musicalkey facebook pocketbook bankbook goldenapple firebolt doorbolt
  doorlock spellingbee
`;

const THINGS = new Set(
  [...RIDDLES.flatMap(({ answers, close }) => [...answers, ...close]), ...setOf(OTHER_THINGS)].map(joined),
);

/** Says whether the word names a thing, in any riddle or in none. */
export function isThing(phrase: string): boolean {
  const word = joined(phrase);
  const singulars = [word, word.slice(0, -1), word.slice(0, -2)];
  return singulars.some((singular) => THINGS.has(singular) && formsOf(singular).includes(word));
}

/** Says whether the word tells what a thing is like: "old", "wax", "fluffy", "burning". */
export function isDescriber(word: string): boolean {
  return DESCRIBERS.has(word) || (/^.{3,}(?:[^aeo]y|ed|ing|ful|ous|less|ish)$/.test(word) && !isThing(word));
}
