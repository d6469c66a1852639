// What can be met on any move.
import { type Feature, feature } from "../adventure/index.ts";

export interface Beast extends Feature {
  arrives: string;
  attack: string;
  dies: string;
}

const ANY = "monster/enemy/creature/beast/foe";

export const MONSTERS = {
  goblin: {
    ...feature(`
      the tax goblin/taxman/${ANY}: Small, grey and thorough. It has a form in one hand, and a cudgel for those who leave parts blank.
        talk: 'Name? Occupation? Next of kin?' It lingers on the last.
        pay: It cannot accept payment without form 9b, which it has eaten.
        pet: It notes that down as a benefit in kind.
        question: 'Enquiries must be made in writing,' it says.
        surrender: 'Surrenders are on the second floor,' it says, and takes a fresh grip on the cudgel.
        shout: It waits until you have finished, and asks how you spell that.
        joke: It asks whether you have declared that joke.
        insult: It has been called worse, and has it all on file.
        give: It is not allowed to accept gifts. It is allowed to hit you.
        dance: That would need an entertainment licence.
        magic: It asks to see your permit.
        apologise: There is a late fee for that.
        smell: Ink, and brown envelopes.
        the form/tax/paperwork: DECLARATION OF INTENT TO BE HIT. Tick one box: fight, or flee.
          write: Your pen would have to be approved first, on another form.
          take: That is the office copy.
        the cudgel/club: It has OVERDUE carved on the end, backwards.
          take: You may be about to receive it.
    `),
    arrives: "A tax goblin steps out with a form and a cudgel.",
    attack: "stamps you in triplicate",
    dies: "is written off",
  },
  rat: {
    ...feature(`
      the rat in armour/rat in armor/knight/${ANY}: Knee high, in full plate, with a knitting needle for a lance.
        talk: 'Have at thee!' it squeaks. It does not know any other conversation.
        pet: It is like stroking an angry kettle.
        feed: It has taken a vow against cheese.
        question: 'Have at thee!' it explains.
        give: It has taken a vow against gifts, and above all against cheese.
        surrender: It is so long since anybody yielded that it does not know what comes next. It charges again.
        insult: It throws down a very small gauntlet.
        gesture: It dips its lance to you. The formalities are now over.
        shout: It squeaks back, and its helmet rings like a teaspoon.
        pay: It does this for the honour.
        joke: 'Have at thee!' It has heard that one.
        dance: It takes that for footwork, and is impressed.
        the armour/armor/plate: Made from a sardine tin. You can still read the weight.
          take/open: You would need a tin opener.
        the visor/helmet/whiskers: A tea strainer, with whiskers poking through.
          lift/open: Two furious little eyes. It snaps the visor shut again.
        the lance/knitting needle: A number nine, with a bit of blue wool for a pennant.
          take: It offers you the sharp end.
    `),
    arrives: "A rat in armour lowers its visor and charges.",
    attack: "tilts at your shin",
    dies: "clatters over",
  },
  pudding: {
    ...feature(`
      the feral pudding/dessert/${ANY}: Somebody left it on the side of their plate, and it has never forgiven anyone. It has a thick skin and a mad cherry.
        talk: 'Blup,' it says, with menace.
        eat: It has had the same idea about you.
        pet: Your hand goes in up to the wrist. It is not to be trifled with.
        smell: Vanilla, and rage.
        question: 'Blup,' it says. It is vanilla, and that is all that it will tell you.
        dance: It does the wobble. It is better at it than you.
        feed: It has never been on that end of a spoon, and is suspicious.
        give: It wants only to be finished. One way or the other.
        insult: It has a thick skin.
        shout: It quivers all over, but not with fear.
        surrender: It shows no mercy. It was made with very little sugar.
        apologise: It is too late to say that you were full.
        sit: It is already as sat as a pudding can be.
        the cherry: It is looking at you.
          take/eat: It is the only one that it has, and it is watching you with it.
        the skin/custard: The kind that forms at school.
        the flavour/flavor: Vanilla, and rage.
    `),
    arrives: "A feral pudding wobbles out of the dark, growling.",
    attack: "flops on you",
    dies: "is reduced to crumbs",
  },
  skeleton: {
    ...feature(`
      the cross skeleton/${ANY}: All elbows and grievance. It got out of the wrong side of the grave.
        talk: 'You know what you did,' it says. You do not.
        apologise: 'It's a bit late for that,' it says, and it should know.
        pet: You find its funny bone. It is not working.
        question: 'If you don't know,' it says, 'I'm not going to tell you.'
        joke: It does not find that humerus.
        laugh: It is grinning too, but it cannot help that.
        insult: Nothing gets under its skin.
        shout: It would jump out of its skin, but that is long done.
        dance: It has no body to dance with, and thanks you for bringing it up.
        give: 'It's not about presents,' it says.
        feed: It would go straight through.
        surrender: 'Oh no,' it says. 'You don't get out of it that easily.'
        the bone: A thigh bone, and not one of its own.
          take: It wants to pick it with you, not for you.
        the elbows: Sharpened by years of jumble sales.
    `),
    arrives: "A cross skeleton has a bone to pick with you.",
    attack: "elbows you",
    dies: "goes to pieces",
  },
  wardrobe: {
    ...feature(`
      the wild wardrobe/cupboard/closet/${ANY}: A full-grown walnut bull, seven feet at the cornice. Its coat hangers are rattling.
        talk: It creaks a challenge, and paws the ground with a castor.
        open: That is its mouth.
        enter/hide/find: There is no magic land in there, only the last person who thought so.
        pet: You go against the grain. It bristles.
        question: It keeps its answers on the top shelf, at the back.
        knock: Something inside knocks back, not hopefully.
        feed: It eats coats. You are wearing one.
        give: It wants your coat, with you in it.
        close: It has never shut properly, and is touchy about it.
        surrender: It would only hang you up.
        climb: Nobody has stayed on for more than eight seconds.
        clean: A polish would only make it faster.
        put: It would have your arm in with it.
        the drawers: Dovetailed, and flecked with foam.
          open: That is how people lose fingers.
        the coat hangers/cornice/castor: All the signs of a wardrobe about to charge.
    `),
    arrives: "A wild wardrobe rears up, gnashing its drawers.",
    attack: "slams a door on you",
    dies: "is packed flat",
  },
  goose: {
    ...feature(`
      the cave goose/${ANY}: Pale, from generations underground. Its eyes are two small holes with no mercy at the bottom.
        talk: HONK. The talks have broken down.
        shout: You have said boo to a goose, or as good as. It changes nothing.
        pet: It lets you get quite close, so as to have a better choice of fingers.
        feed: It does not want bread. It wants this.
        question: HONK. It is the answer to most things.
        give: It does not want presents. It wants this.
        surrender: It does not take prisoners. It has nowhere to put them.
        insult: It is water off a goose's back.
        apologise: It does not know what for, and does not forgive you.
        dance: It does a step of its own. You know the one.
        eat: It is not your goose that is cooked.
        cook: It is not its goose that is cooked.
        the goose's eyes/beak: You look away first.
        the neck/feathers/wings: White, sleek, and all muscle.
          take: You could break an arm that way. It knows how.
    `),
    arrives: "A cave goose looks at you. It has already decided.",
    attack: "pecks with real malice",
    dies: "honks its last",
  },
} satisfies Record<string, Beast>;
export type Monster = keyof typeof MONSTERS;
