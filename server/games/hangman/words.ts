// The words, by category. Each has 5 to 10 letters, five or more of them different, and is fit for any family.

/** A child of ten knows these. */
const EVERYDAY: Record<string, string> = {
  Animals: `alligator antelope badger beaver bison buffalo bulldog camel chameleon cheetah chimpanzee chipmunk
    coyote crocodile dinosaur donkey elephant gazelle gerbil giraffe gorilla greyhound hamster hedgehog horse
    hyena iguana jaguar kangaroo kitten labrador lemur leopard lizard meerkat mongoose monkey mouse orangutan
    panther piglet poodle porcupine python rabbit raccoon reindeer rhinoceros sloth spaniel squirrel stallion
    tadpole tiger tortoise turtle weasel wombat zebra`,
  Birds: `albatross blackbird bluebird budgie buzzard canary chicken cockatoo condor crane duckling falcon
    finch flamingo goldfinch gosling heron kestrel kingfisher magpie mallard ostrich parakeet parrot partridge
    peacock pelican penguin pheasant pigeon puffin quail raven robin rooster seagull skylark sparrow starling
    stork swallow thrush toucan turkey vulture woodpecker`,
  "Creepy-crawlies": `bumblebee butterfly centipede dragonfly earthworm earwig firefly hornet ladybird locust
    maggot millipede mosquito scorpion silkworm snail spider tarantula termite woodlouse`,
  "Sea life": `anchovy barnacle catfish clownfish cockle coral crayfish dolphin flounder goldfish haddock
    halibut herring jellyfish limpet lobster mackerel manatee mussel narwhal octopus oyster piranha plankton
    porpoise prawn pufferfish salmon sardine scallop seahorse seashell seaweed shark shrimp sponge squid
    starfish stingray swordfish walrus whale`,
  "Fruit and nuts": `acorn almond apricot avocado blackberry blueberry cashew cherry chestnut clementine
    coconut cranberry currant gooseberry grape grapefruit hazelnut lemon lychee mandarin mango melon nectarine
    olive orange peach peanut pecan pineapple pistachio prune quince raisin raspberry satsuma strawberry
    sultana tangerine walnut watermelon`,
  Vegetables: `artichoke asparagus aubergine beansprout beetroot broccoli cabbage carrot celery chickpea chive
    courgette cucumber garlic gherkin ginger lentil lettuce marrow mushroom parsley parsnip peppercorn pumpkin
    radish rhubarb shallot spinach sprout squash sweetcorn turnip watercress`,
  "Things to eat": `bacon bagel baguette biscuit bread brownie burger burrito butter cereal cheddar cheesecake
    chocolate cookie cornflakes crisps croissant crumble crumpet cupcake custard doughnut dumpling flapjack
    gravy hamburger honey ketchup lasagne macaroni marmalade mayonnaise meatball muffin mustard noodle oatmeal
    omelette pancake pastry pickle popcorn porridge pretzel pudding ravioli risotto sandwich sausage scone
    sherbet shortbread spaghetti sundae syrup trifle vinegar waffle yoghurt`,
  Drinks: `cappuccino cordial espresso juice lemonade milkshake orangeade smoothie water`,
  "In the kitchen": `blender chopsticks colander corkscrew dishwasher grater microwave napkin plate platter
    recipe saucer spatula strainer tablecloth teacup teaspoon whisk`,
  Countries: `argentina australia austria belgium bolivia brazil bulgaria cambodia chile china colombia
    croatia cyprus denmark ecuador egypt england ethiopia finland france germany hungary iceland indonesia
    ireland italy jamaica jordan kenya madagascar malaysia mexico nepal nigeria norway pakistan poland
    portugal romania russia scotland singapore spain sweden thailand tunisia uganda ukraine venezuela vietnam
    wales zimbabwe`,
  Cities: `amsterdam athens barcelona beijing berlin boston brussels budapest cairo cardiff chicago copenhagen
    dublin edinburgh florence glasgow istanbul lisbon liverpool madrid manchester melbourne moscow mumbai
    paris prague stockholm sydney venice`,
  Music: `accordion anthem bagpipes banjo bassoon bugle carol choir chord chorus clarinet composer concert
    conductor cymbal drummer fiddle flute guitar harmonica harmony karaoke keyboard lullaby mandolin maracas
    melody microphone musical opera orchestra organ piano recorder rhythm saxophone singer symphony tambourine
    tempo triangle trombone trumpet violin whistle xylophone`,
  Sport: `archery athlete athletics badminton baseball basketball bowling boxing canoeing champion climbing
    cricket cycling diving dribble fencing football goalkeeper gymnastics handball hockey hurdles javelin
    jogging karate marathon medal netball penalty racket relay rounders rowing rugby sailing scoreboard
    skating snooker snowboard sprint stadium surfing swimming tackle tennis tournament triathlon trophy umpire
    volleyball wicket wrestling`,
  "Games and toys": `balloon bingo catapult charades checkers crossword dollhouse domino draughts frisbee
    hopscotch jigsaw leapfrog marbles puzzle rattle riddle roundabout sandcastle skittles slide solitaire
    swing trampoline`,
  Jobs: `actor architect artist astronaut author baker banker blacksmith bricklayer builder butcher captain
    caretaker carpenter cashier chemist cleaner dancer dentist designer detective director doctor editor
    engineer explorer farmer fisherman florist gardener inventor jeweller journalist judge lawyer librarian
    lifeguard locksmith magician manager mechanic miner musician nurse optician painter pilot plumber postman
    reporter sailor scientist sculptor shepherd soldier surgeon tailor teacher translator waiter zookeeper`,
  "At home": `armchair balcony basement basket bathroom bathtub bedroom blanket bookcase bookshelf bucket
    candle carpet ceiling cellar chimney cradle cupboard curtain cushion doorbell doormat doorstep drawer
    dustbin duvet fireplace fridge hallway hammock keyhole kitchen ladder lampshade laundry letterbox mattress
    picture pillow porch radiator saucepan shampoo shelf shower staircase table teapot television toaster
    toothbrush towel wallpaper wardrobe window`,
  "Things to wear": `anorak apron blazer blouse bonnet bracelet buckle button cardigan cloak collar costume
    dungarees earmuffs earring glove handbag helmet hoodie jacket jeans jumper kimono leggings mitten necklace
    nightgown overcoat pocket poncho pullover pyjamas raincoat ribbon sandal scarf shirt shoelace shorts skirt
    slipper stocking sunglasses sweater swimsuit tights tracksuit trainers trousers turban tuxedo uniform
    waistcoat wellington wristwatch zipper`,
  "The body": `ankle backbone brain dimple elbow eyebrow eyelash finger forehead freckle heart kidney kneecap
    knuckle lungs mouth muscle nostril shoulder skeleton spine stomach throat thumb toenail tongue waist
    wrist`,
  Weather: `autumn blizzard chilly climate cloud cyclone downpour drizzle drought forecast frost gusty
    hailstone heatwave humid hurricane lightning overcast puddle rainbow raindrop rainfall sandstorm season
    shiver snowdrift snowfall snowflake spring storm summer sunbeam sunrise sunset sunshine tempest thunder
    tornado twilight twister typhoon umbrella whirlwind winter`,
  Space: `alien asteroid astronomy capsule comet crater earth eclipse galaxy gravity horizon jupiter launch
    lunar mercury meteor meteorite moonbeam moonlight nebula neptune orbit planet pluto pulsar quasar rocket
    satellite saturn shuttle solar spacecraft spaceship spacesuit spacewalk stardust starlight supernova
    telescope universe uranus venus`,
  Landscape: `avalanche beach boulder canyon cavern coast coastline desert estuary farmland field fjord forest
    geyser glacier grassland harbour hedgerow hillside iceberg island jungle lagoon marsh meadow moorland
    mountain ocean orchard pasture peninsula plateau prairie quarry rainforest rapids ravine riverbank seaside
    stream summit swamp tundra valley volcano waterfall wilderness woodland`,
  "Getting about": `aeroplane airship ambulance barge bicycle bulldozer canoe caravan carriage chariot dinghy
    forklift glider gondola helicopter hovercraft lifeboat limousine locomotive minibus moped motorbike
    motorway parachute passport railway rickshaw sailboat scooter skateboard sledge sleigh speedboat steamer
    submarine subway suitcase tanker taxicab ticket tractor trailer train tricycle trolley truck tugboat
    unicycle wagon wheelchair yacht`,
  "Trees and flowers": `birch blossom bouquet bracken bramble branch buttercup cactus carnation cedar clover
    conifer daffodil daisy dandelion evergreen foxglove geranium hawthorn hazel heather jasmine lavender
    magnolia maple marigold mistletoe orchid pansy peony petal pinecone pollen poplar primrose redwood sapling
    shamrock snowdrop spruce sunflower sycamore thistle tulip violet`,
  "Fairy tales": `armour beanstalk broomstick castle cauldron cinderella crown dragon drawbridge dungeon dwarf
    emperor enchanted fairy ghost giant gnome goblin godmother griffin jester kingdom knight lantern magic
    mermaid monster palace phoenix pinocchio pirate potion prince princess quest rapunzel sorcerer sword
    throne tower treasure unicorn vampire werewolf wishes witch wizard`,
  "At school": `algebra alphabet backpack biology blackboard calculator chalk chemistry classroom compass
    crayon decimal diary dictionary fraction geography geometry headmaster history holiday homework language
    lecture lesson library lunchbox marker multiply notebook paragraph pencil physics playground project
    question reading satchel science scissors sentence sharpener spelling stapler student subject textbook
    timetable whiteboard`,
  "Around town": `airport aquarium bakery bookshop bridge bungalow cathedral cinema college cottage factory
    fountain gallery hospital hotel lamppost lighthouse market mosque pavement pharmacy restaurant skyscraper
    square station statue temple theatre tunnel`,
  Tools: `chainsaw chisel crowbar hammer handsaw hatchet lawnmower magnet mallet padlock paintbrush pickaxe
    pliers sandpaper shovel spade spanner toolbox torch trowel tweezers wrench`,
  "On the farm": `barley barnyard beehive cattle cowshed farmhouse harvest haystack henhouse horseshoe paddock
    pitchfork plough saddle scarecrow sheepdog stable straw trough wheat windmill`,
  Colours: `amber black bronze brown cream crimson golden indigo ivory maroon mauve purple scarlet silver
    turquoise white yellow`,
  Shapes: `circle crescent cuboid cylinder diamond hexagon oblong octagon pentagon pyramid rectangle
    semicircle sphere spiral`,
  Feelings: `afraid amazed angry anxious bored brave cheerful confused curious delighted excited friendly
    furious gloomy grateful grumpy hopeful hungry jealous joyful lonely nervous peaceful proud puzzled relaxed
    sleepy surprised thirsty worried`,
  Celebrations: `banquet barbecue birthday bonfire candles carnival confetti cracker festival firework garland
    halloween invitation parade party present sparkler streamer tinsel wedding`,
  Gadgets: `battery binoculars camera charger computer headphones internet joystick laptop microscope monitor
    password printer radio remote scanner software speaker stopwatch tablet telephone website`,
  "At the circus": `acrobat audience candyfloss carousel cartwheel clown juggler ringmaster somersault
    spotlight strongman tightrope trapeze`,
};

/** Most adults know these, and seldom use them. */
const UNCOMMON: Record<string, string> = {
  Animals: `aardvark armadillo bobcat caribou chinchilla dingo dormouse gecko gibbon husky impala jackal
    marmoset muskrat ocelot opossum platypus polecat salamander tapir wallaby warthog wildebeest wolverine`,
  Birds: `bullfinch chaffinch cormorant curlew cygnet gannet goshawk grouse jackdaw kookaburra lapwing moorhen
    nuthatch osprey plover sandpiper swift wagtail warbler`,
  "Creepy-crawlies": `aphid chrysalis glowworm horsefly lacewing mantis mayfly midge weevil`,
  "Sea life": `barracuda beluga cuttlefish lamprey marlin mollusc moray plaice sturgeon turbot urchin whelk
    winkle`,
  "Fruit and nuts": `cantaloupe damson elderberry greengage kumquat macadamia mulberry persimmon plantain
    tamarind`,
  "Herbs and spices": `aniseed basil caraway cardamom cinnamon clove coriander cumin juniper liquorice
    marjoram nutmeg oregano paprika rosemary saffron tarragon thyme turmeric vanilla`,
  "Things to eat": `brioche casserole chowder chutney eclair fondue fudge goulash guacamole macaroon marzipan
    meringue muesli nougat praline quiche sorbet souffle strudel tiramisu tortilla`,
  Countries: `albania bahrain belize bhutan botswana estonia guyana honduras kuwait latvia lithuania
    luxembourg malawi mongolia mozambique namibia paraguay rwanda slovakia uruguay zambia`,
  Cities: `bangkok bogota helsinki jakarta kathmandu marrakesh nairobi quebec reykjavik santiago seoul zagreb
    zurich`,
  Music: `baritone concerto crescendo falsetto jukebox maestro metronome octave overture piccolo quartet
    quaver serenade sitar sonata soprano waltz`,
  Jobs: `apprentice botanist chauffeur cobbler columnist diplomat geologist glazier jockey midwife paramedic
    surveyor weaver zoologist`,
  "Things to wear": `balaclava bowler brooch cravat cufflink fedora gauntlet kaftan moccasin pinafore sarong
    sombrero tunic`,
  "The body": `abdomen appendix artery cartilage diaphragm larynx ligament pelvis retina tendon thorax
    vertebra windpipe`,
  Landscape: `canopy chasm crevasse delta mangrove quagmire quicksand ridge stalactite stalagmite thicket
    tributary whirlpool`,
  "Ships and sailing": `anchor bulkhead buoyancy capstan catamaran frigate galleon gangway mainsail porthole
    schooner starboard trawler wharf`,
  "Castles and knights": `battlement chivalry citadel crossbow fortress gargoyle herald joust lance minstrel
    portcullis rampart squire tapestry`,
  "Rocks and gems": `amethyst basalt crystal emerald flint fossil garnet granite graphite limestone obsidian
    pumice quartz sapphire topaz`,
  Science: `bacteria catalyst electron enzyme friction helium hydrogen isotope molecule neutron nitrogen
    oxygen pendulum prism spectrum vaccine velocity voltage`,
  "Myths and legends": `banshee centaur cyclops hercules hydra kraken labyrinth leprechaun medusa minotaur
    odyssey olympus oracle pegasus sphinx`,
  "Art and craft": `ceramic charcoal collage crochet embroidery fresco mosaic mural origami palette portrait
    sketch stencil`,
};

/** These are for those who read dictionaries. */
const RARE: Record<string, string> = {
  Animals: `agouti axolotl bandicoot bushbaby capybara coypu dugong echidna hyrax jerboa kinkajou mandrill
    muntjac numbat okapi pangolin peccary quokka vicuna wapiti`,
  Birds: `avocet bittern cassowary chough dunnock fulmar guillemot lyrebird nightjar ptarmigan quetzal shrike
    waxwing whimbrel wigeon wryneck`,
  "Things to eat": `baklava bulgur focaccia gazpacho gnocchi halloumi jambalaya kedgeree kimchi kohlrabi
    pakora polenta quinoa rutabaga salsify succotash syllabub tzatziki zucchini`,
  Countries: `andorra azerbaijan burundi djibouti eswatini kyrgyzstan lesotho mauritius suriname tajikistan
    tuvalu uzbekistan vanuatu`,
  Music: `arpeggio bouzouki calypso didgeridoo dulcimer euphonium madrigal marimba mazurka nocturne ocarina
    pizzicato rhapsody sackbut scherzo theremin zither`,
  Weather: `chinook cirrus cumulus doldrums graupel isobar mistral nimbus sirocco squall zephyr`,
  Space: `azimuth betelgeuse equinox ganymede nadir parallax perigee perihelion solstice umbra zenith zodiac`,
  Landscape: `bayou caldera drumlin escarpment fumarole isthmus karst moraine polder veldt`,
  "Trees and flowers": `aspidistra calyx eucalyptus forsythia fuchsia ginkgo hyacinth jonquil myrtle phlox
    sequoia wisteria yarrow`,
  Buildings: `aqueduct belfry buttress cloister cupola gazebo mezzanine minaret obelisk pagoda plinth portico
    viaduct ziggurat`,
  "Ships and sailing": `bowsprit coracle coxswain flotsam gunwale halyard jetsam ketch mizzen sextant
    spinnaker trireme`,
  "Myths and legends": `basilisk chimera golem harpy kelpie manticore nymph selkie sylph valkyrie wyvern`,
  Shapes: `ellipse frustum helix heptagon lozenge parabola polyhedron quadrant rhombus torus trapezium
    vertex`,
  "Words about words": `acronym anagram cipher epigram glyph haiku hyperbole jargon limerick mnemonic oxymoron
    palindrome quatrain rhyme synonym syntax`,
  "Fuss and nonsense": `balderdash ballyhoo bamboozle brouhaha codswallop flummox gimmick gizmo hijinks
    hoodwink hullabaloo kerfuffle malarkey mayhem quibble rigmarole ruckus skedaddle whimsy`,
  "Things to wear": `cummerbund doublet epaulette galoshes jerkin jodhpurs kerchief sporran trilby wimple`,
  Science: `amoeba bismuth cobalt fulcrum gyroscope krypton lymph photon quark tungsten vortex xylem zygote`,
};

export interface Secret {
  word: string;
  category: string;
}

export type Grade = "easy" | "tricky" | "hard" | "fiendish";

/** The letters of English words, the commonest first. */
export const BY_FREQUENCY = "EARIOTNSLCUDPMHGBFYWKVXZJQ";
/** An everyday word is easy if guessing the commonest letters shows half of it for this many misses. */
const EASY_MISSES = 2;

/** What a single round is dealt from. */
export const EVERYDAY_WORDS: readonly Secret[] = secretsIn(EVERYDAY);

export const GRADED: Record<Grade, readonly Secret[]> = {
  easy: EVERYDAY_WORDS.filter(isEasy),
  tricky: EVERYDAY_WORDS.filter((secret) => !isEasy(secret)),
  hard: secretsIn(UNCOMMON),
  fiendish: secretsIn(RARE),
};

function secretsIn(byCategory: Record<string, string>): Secret[] {
  return Object.entries(byCategory).flatMap(([category, words]) =>
    words.split(/\s+/).map((word) => ({ word: word.toUpperCase(), category })),
  );
}

function isEasy({ word }: Secret): boolean {
  let [shown, misses] = [0, 0];
  for (const letter of BY_FREQUENCY) {
    const times = word.split(letter).length - 1;
    shown += times;
    if (times === 0) misses++;
    if (shown * 2 >= word.length || misses > EASY_MISSES) break;
  }
  return misses <= EASY_MISSES;
}
