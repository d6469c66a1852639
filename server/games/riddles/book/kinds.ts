// Words that name a kind of one riddle's answer, and so may stand before it: "camping tent", "flour mill". Before
// any other answer they could be a second guess. Words that may describe anything are in judge/vocabulary.ts.

const TABLE = `
candle: beeswax tallow dinner pillar
shadow: cast
echo: cave canyon
mirror: vanity hall hallway
map: paper city travel ordnance survey
clock: mantel mantle tower pendulum carriage
key: padlock front
needle: embroidery tailor
onion: spanish
spider: money web
bee: drone
owl: screech eagle hoot
frog: pond
moon: harvest quarter
fog: harbour harbor
thunder: distant
lightning: fork sheet
fire: camp coal open hearth
smoke: bonfire campfire coal
honey: bee clover manuka
bread: wheat rye wholemeal yeast
cheese: cheddar goat cow
potato: russet jacket
apple: newton gala
mushroom: button
book: fiction library
stamp: mail postal letter post
shoe: tennis dress gym sports
comb: toothed tooth
scissors: craft nail
ladder: extension
bridge: arch
anchor: navy
bell: tower cathedral bronze
drum: bongo war
piano: upright concert
kite: diamond
balloon: helium rubber latex air
bubble: air
pillow: down
secret: family
silence: complete absolute utter
magnet: fridge
compass: magnetic pocket navigation
dice: game casino six
volcano: active lava
hole: dirt ground
name: middle family
sleep: rem
sponge: dish
chimney: fireplace factory
coin: pound euro dollar copper penny
knot: shoelace shoe lace string sailor
kettle: stovetop stove copper
broom: witch yard
butterfly: cabbage peacock
tortoise: galapagos desert
soap: toilet
bicycle: pedal
penguin: king
popcorn: movie cinema butter microwave
tent: camping camp dome pup
camel: arabian
firework: bonfire
swing: playground park
zip: jacket coat trouser
button: shirt jacket
hourglass: sand
eraser: rubber
glasses: prescription
pocket: pants jacket jeans shirt bilbo hobbit
beard: chin
worm: soil
nest: robin crow twig
windmill: flour grain corn dutch
island: tropical
calendar: photo desk
match: phosphorus
hammer: carpenter
saw: carpenter tenon
belt: trouser pants waist
sock: odd lost ankle
lift: passenger hotel office
camera: film instant flash phone
telescope: astronomy astronomical space
parachute: skydiving skydiver silk
flag: national country battle surrender
pepper: ground
plaster: adhesive
scar: surgery surgical battle
pearl: oyster
fossil: dinosaur
dew: grass
eclipse: annular sun
mirage: heat
moth: carpet
cork: bottle
hinge: gate
sieve: flour
keyhole: lock
receipt: grocery supermarket shopping cash sales purchase
queue: checkout supermarket bus
password: login email account internet online
alibi: crime criminal airtight
zero: numeral figure
comma: oxford
equator: earth
scaffolding: builder
bark: dog
crane: tower
trunk: elephant
palm: coconut
scale: fish
nail: carpenter
jam: fruit
toast: wedding
wrinkle: forehead facial age
eyelid: upper
wig: judge barrister
mask: halloween costume carnival masquerade theatre theater venetian
debt: money credit financial
pendulum: clock
ink: pen fountain india indian printer
plot: story
temple: hindu buddhist
hide: cow
insurance: property contents
alphabet: latin roman
wake: funeral
interest: savings loan
sentence: jail prison court
stalemate: chess
vaccine: flu covid measles polio virus
keystone: arch bridge
understudy: theatre theater actor stage
fuse: electrical safety
remainder: division maths math
average: statistical mathematical
loophole: tax law contract
ransom: kidnap hostage
stencil: paint letter
mould: cake jello
margin: page profit
index: alphabetical
wick: lamp
coal: mineral
score: music
draught: first
grain: cereal wheat
thaw: ice
ancestor: distant direct family
stranger: complete perfect
brake: bike bicycle
frame: painting gilt
handle: tool
negative: camera
lock: barge
path: dirt grass
watermark: banknote
habit: nun monk
`;

/** By the riddle's real answer. */
export const KINDS: ReadonlyMap<string, readonly string[]> = new Map(
  TABLE.trim()
    .split("\n")
    .map((row) => {
      const [answer = "", words = ""] = row.split(": ");
      return [answer, words.split(" ")];
    }),
);
