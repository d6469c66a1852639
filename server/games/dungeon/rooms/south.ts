// Rooms 15 to 19, from west to east.

const THE_CROSSING =
  "You step on at one end and off at the other. 'All change,' says the newt. There is only wall there, so you take the return trip.";
const NO_BELL =
  "There is no bell, so you say 'ding'. 'One moment,' says the mole, who is right in front of you. 'Yes?' Now might be the time to talk.";
const KNOCKING = "You rap on the counter. 'It does say ring,' says the mole.";
const A_WALTZ =
  "A dowager moth takes your finger, and you go twice round the candle. She says that you are very light on your cuffs.";

export const SOUTH = `
The Ferry Landing: Black water laps at a jetty. The lake is eleven feet wide and the ferry is twelve feet long, so the service is very reliable.
  why: The ferry was ordered in feet, and the lake was expected in miles.
  smell: Tar and pondweed.
  listen: Lap, lap. It has not far to come.
  pay: 'No charge,' says the newt. 'We've not been anywhere.'
  throw: You skim a stone. It has landed on the far side before it can bounce.
  fish: 'Not Norman,' says the newt. 'He is the only one we have.'
  the ferry/boat/service/raft: She is called the Already There. Both ends are aground, and a timetable is nailed to her side.
    enter/use/take: ${THE_CROSSING}
    sit: The voyage is over before you have bent your knees.
    push: She is wedged. It is the secret of her success.
  the lake/black water/pond/shore: Dark, still, and mostly under the ferry. One fish lives in it, lengthways.
    swim: You could do a width by falling over, but it is very cold.
    cross: ${THE_CROSSING}
    drink: 'Steady,' says the newt. 'We need that.'
    touch: Icy. Your ripple reaches the far shore and comes straight back.
    jump: You could clear it, but it would hurt the newt's feelings.
  the jetty/pier/dock: Two planks and a lifebelt. Any longer and it would be a bridge.
  the timetable: DEPARTS: yes. ARRIVES: has.
    read: The timetable says DEPARTS: yes. ARRIVES: has.
  the reflection/ripples: Somebody in pyjamas looks up at you, hoping that you know the way.
  the fish/Norman: His name is Norman, and he dreams of turning round.
    take: He is the whole fishing industry. Leave him be.
    talk: Norman says O, and after some thought says it again.
    feed: 'He's had his crumb,' says the newt.
  the lifebelt/planks: Never used. It would not fit in the lake.

The Cheese Crypt: Great wheels lie in state on marble slabs, each with its name and dates. The oldest has been chained down, and you can smell why.
  why: A great cheese is never quite dead. The last time that the oldest got out, they had to move the town.
  smell: It arrives like a door in the face. You can smell it with your elbows.
  listen: A chain clinks, and goes quiet when you turn round.
  pray: You bow your head, which brings it nearer the cheese. You raise it again.
  the cheeses/great wheels/wheels of cheese/rinds/cheddar/brie: They lie with their rinds folded, looking peaceful and slightly sweaty.
    eat: You try a crumb. Your whole life passes before your nose.
    take: Grave robbing is one thing, but you would never get it out of your clothes.
    free: Only the oldest is chained, and the last time that he got out, they had to move the town.
    cut: You would need a wire, and the consent of the family.
    push: It rolls an inch, and something in it sighs.
    smell: Strong, mature, and not at rest.
  the oldest cheese/chained cheese/old cheese/oldest wheel/oldest one/oldest/stilton: Old Stilton the Unready. He is blue in the veins, and you think that he is breathing.
    free: The last time that he got out, they had to move the town.
    eat: It is not certain which of you would be eating which.
    smell: When you can see again, you are facing the other way.
    talk: A bubble rises slowly through the rind. You do not wait for the rest.
    take: He strains towards you. You change your mind.
  the names/dates/inscriptions/epitaphs: HERE LIES BRIE. SHE RAN TO THE END. Every date is a best-before.
    read: HERE LIES BRIE. SHE RAN TO THE END. And next to her: CHEDDAR, GRATELY MISSED.
  the marble slabs/tombs: Cold and white, with a little groove for the knife.
    sleep: You lie in state for a moment. It is cold, and you begin to ripen.
    sit: It is reserved for a Gouda who is not at all well.
  the chains/padlock: Ship's anchor chain. It is going green where it touches.
    open/free: The last time that he got out, they had to move the town.
    break: The cheese is working on that.
    take: It is needed where it is.
  the smell/stink/odour: You can very nearly see it.

The Lost Property Office: Pigeonholes rise into the dark, stuffed with umbrellas, tempers, marbles and trains of thought. A notice says PLEASE RING. The bell is lost.
  why: People will put things down for a moment. The mole did it with the bell.
  smell: Wet umbrella.
  listen: Somewhere high up, a train of thought whistles and is gone.
  ring: ${NO_BELL}
  knock: ${KNOCKING}
  the notice/sign: PLEASE RING. Underneath, smaller: IF FOUND, PLEASE HAND IN BELL, AND RING.
    read: PLEASE RING. Underneath, smaller: IF FOUND, PLEASE HAND IN BELL, AND RING.
    take: Then that would be lost too.
  the bell: There is a clean circle on the counter where it used to be.
    ring/use/push: ${NO_BELL}
    find/search: You ask whether anybody has handed in a bell. The mole says that you will have to ring.
    take: Somebody has beaten you to it.
  the pigeonholes/holes/shelves/lost property: Thousands of them, from Appetites to Zest. One holds a pigeon, who is lost.
    search: You turn up a thread, a plot and somebody's bearings. None of it makes a morning.
    climb: 'Staff only,' says the mole.
  the umbrellas/brolly: All black, and each left on the one day that it rained.
    take: 'Can you describe it?' asks the mole. 'Black,' you say. He sighs.
    open: Indoors? You have trouble enough.
  the tempers: Small, red and hot. The short ones are at the front.
    take: Better keep your own.
    touch: It flares.
  the marbles: A great many belong to one elderly colonel.
    take: You count your own. All there, so far.
    play: You win two, and feel oddly clear about the year 1840. You put them back.
  the trains of thought/thoughts: One is just pulling out. It reminds you of something, which is that. No, it has gone.
    enter: You get on, and a moment later wonder what you came in here for.
    take: You have just missed it.
    follow: It goes into a tunnel.
  the counter/desk/circle: Oak, and worn by the elbows of people describing gloves.
    knock: ${KNOCKING}
  the colonel: He comes in on Thursdays to visit them.
  the gloves: All left hands. Somewhere there must be another office.
  the pigeon: It has a label on its leg, which it has been trying to read.

The Ballroom of Moths: A thousand moths in evening dress waltz around one candle stub. The band is a cricket. Nobody has the heart to mention the time.
  why: The invitation said dancing until dawn, and a moth keeps its word.
  smell: Hot wax, and singed tailcoat.
  listen: One two three, chirp two three.
  dance: ${A_WALTZ}
  gesture: Five hundred moths bow back and five hundred curtsy, without missing a beat.
  time: You open your mouth to mention it, and find that you have not the heart either.
  clap: The cricket bows, and plays the same waltz again.
  sing: The cricket finds your key, after a search.
  the moths/dancers/dowager/guests: They were promised dancing until dawn. It has been nine days, and they are being very brave.
    dance/follow: ${A_WALTZ}
    talk: 'Divine party,' gasps one, going by. 'Is it getting light at all?'
    take: Her card is full.
    count: A thousand. Fzzt. Nine hundred and ninety-nine.
  the candle/candle stub/stub/flame/light/wax: Half an inch of wax, and the toast of the season.
    take: A thousand moths would come with it.
    blow: Two thousand eyes turn to you. You let the breath out through your nose.
    burn: It is lit already. That is the whole attraction.
    touch: Ow. You see what they see in it.
  the cricket/band/musician/orchestra/violin: He is first violin with one leg and second violin with the other.
    talk: He nods, but cannot stop. He is sitting on the tune.
    listen: He knows one waltz, and it knows him.
    play: Not that sort of cricket.
    pay: He is doing it for the exposure.
    clap: He bows, which is also how he plays.
  the evening dress/gowns/clothes/tailcoats: Silk and fine wool, and full of holes. They will nibble between dances.
  the waltz/music/dance/song/tune: It goes round and round, and a little closer each time.
    follow: ${A_WALTZ}
    talk: The cricket nods, takes your request, and plays the same waltz.
    fix: He knows only the one.
  the time: Very, very late.
    talk: You have not the heart either.

The Retired Traps' Home: Old pendulum blades doze in bath chairs. A pit tells you that in its day, adventurers had the manners to fall in.
  why: Adventurers took to looking where they were going, and the bottom fell out of the trade.
  smell: Rust, and boiled cabbage.
  listen: '...up to here in barbarians, I was, and never a word of thanks.'
  the pit/hole: It has silted up with age, and keeps its spikes in a glass of water.
    jump/enter/climb: You step in and say 'aargh'. It is ankle deep these days. The pit is so pleased that it cannot speak.
    talk: 'Forty feet, I was,' says the pit. 'They used to scream all the way down. Now it's all ten-foot poles.'
    listen: It tells you about a paladin. You have a feeling that it will again.
    apologise: 'Well,' says the pit. 'It's not too late.'
  the blades/old pendulum blades/residents/pendulums/traps: Tucked up in blankets. Now and then one twitches, dreaming of a corridor.
    wake: 'Swish,' it mumbles, and drops off again.
    talk: 'Swish,' one mumbles, and drops off again.
    touch: You could not cut butter with it, but you say 'ouch' to be kind.
    push: You give one a little swing. It smiles in its sleep.
    take: It is too old to be moved.
    sharpen: 'Bless you,' it mumbles, 'but the doctor says that I mustn't.'
    oil: 'Ooh,' it says. 'Just there.' It swings a whole inch.
  the bath chairs/wheelchairs/seats: Wicker, and much mended where the residents have nodded off.
    sit: There is a blade in it. Even blunt, that is a poor idea.
    push: You take one for a turn round the pit. It does you both good.
  the spikes/glass of water: It only puts them in for visitors.
  the blankets: Tartan, and in ribbons.
  the adventurers: There is only you, and you are a disappointment.
`;
