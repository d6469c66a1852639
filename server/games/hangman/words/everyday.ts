// Words that a child of ten knows.
export const EVERYDAY: Record<string, string> = {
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
