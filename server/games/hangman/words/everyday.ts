// Words that a child of ten knows.
export const EVERYDAY: Record<string, string> = {
  Animals: `alligator antelope bison bulldog chameleon chimpanzee coyote crocodile dinosaur gerbil greyhound
    hyena iguana kitten labrador lemur lizard mongoose mouse orangutan piglet poodle python rhinoceros sloth
    spaniel stallion tadpole turtle`,
  Birds: `bluebird cockatoo crane duckling finch goldfinch gosling mallard parakeet partridge quail rooster
    skylark stork thrush turkey`,
  "Creepy-crawlies": `bumblebee butterfly centipede dragonfly earthworm earwig firefly hornet ladybird locust
    maggot millipede mosquito scorpion silkworm snail spider tarantula termite woodlouse`,
  "Sea life": `catfish clownfish cockle crayfish goldfish piranha porpoise pufferfish seashell seaweed sponge
    swordfish`,
  "Fruit and nuts": `acorn currant gooseberry mandarin melon pecan prune raisin satsuma sultana`,
  Vegetables: `aubergine beansprout courgette gherkin peppercorn`,
  "Things to eat": `bacon baguette burger cereal cheddar cheesecake cookie cornflakes crisps crumpet flapjack
    gravy hamburger ketchup macaroni mayonnaise meatball mustard oatmeal pastry pickle scone sherbet
    shortbread sundae syrup trifle vinegar yoghurt`,
  Drinks: `cappuccino cordial espresso juice lemonade milkshake orangeade smoothie water`,
  "In the kitchen": `blender chopsticks colander corkscrew dishwasher grater microwave napkin plate platter
    recipe saucer spatula strainer tablecloth teacup teaspoon whisk`,
  Countries: `bolivia bulgaria cambodia china cyprus england jordan malaysia nigeria pakistan romania russia
    scotland singapore spain sweden tunisia uganda ukraine venezuela wales zimbabwe`,
  Cities: `amsterdam athens barcelona beijing berlin boston brussels budapest cairo cardiff chicago copenhagen
    dublin edinburgh florence glasgow istanbul lisbon liverpool madrid manchester melbourne moscow mumbai
    paris prague stockholm sydney venice`,
  Music: `anthem bugle carol choir chord drummer karaoke keyboard maracas microphone musical opera organ
    singer tempo triangle`,
  Sport: `athlete canoeing champion dribble jogging medal penalty racket relay rounders scoreboard snooker
    snowboard sprint tackle tennis tournament triathlon trophy umpire wicket wrestling`,
  "Games and toys": `balloon bingo catapult charades checkers crossword dollhouse domino draughts frisbee
    hopscotch jigsaw leapfrog marbles puzzle rattle riddle roundabout sandcastle skittles slide solitaire
    swing trampoline`,
  Jobs: `actor artist author banker blacksmith bricklayer captain caretaker cashier chemist cleaner dancer
    director editor explorer fisherman inventor jeweller locksmith magician manager miner optician postman
    reporter sailor shepherd soldier surgeon translator zookeeper`,
  "At home": `basement basket bathroom bedroom bookshelf bucket cellar cradle doormat doorstep dustbin duvet
    hallway hammock keyhole lampshade laundry letterbox picture porch shampoo shelf television towel
    wallpaper`,
  "Things to wear": `buckle button cloak collar earmuffs handbag hoodie leggings nightgown pocket pullover
    pyjamas ribbon shoelace shorts skirt stocking sunglasses swimsuit tights tracksuit trainers turban
    wellington wristwatch zipper`,
  "The body": `ankle backbone brain dimple elbow eyebrow eyelash finger forehead freckle heart kidney kneecap
    knuckle lungs mouth muscle nostril shoulder skeleton spine stomach throat thumb toenail tongue waist
    wrist`,
  Weather: `autumn chilly climate gusty rainfall sandstorm season snowfall spring summer sunbeam sunrise
    sunset twilight`,
  Space: `alien horizon launch lunar meteorite moonbeam solar spacecraft spacesuit spacewalk stardust uranus`,
  Landscape: `avalanche boulder coastline farmland field grassland hedgerow moorland pasture quarry rainforest
    rapids ravine riverbank seaside summit wilderness woodland`,
  "Getting about": `aeroplane airship dinghy forklift lifeboat moped motorway passport railway sailboat sleigh
    speedboat subway suitcase taxicab ticket trailer trolley tugboat unicycle wheelchair`,
  "Trees and flowers": `bouquet bramble branch carnation conifer evergreen geranium hawthorn hazel pansy petal
    pinecone pollen sapling shamrock`,
  "Fairy tales": `armour broomstick cinderella dungeon emperor enchanted ghost gnome godmother jester
    pinocchio prince rapunzel sword vampire werewolf wishes`,
  "At school": `algebra biology blackboard chemistry decimal diary headmaster holiday language lecture
    multiply paragraph physics satchel sentence sharpener subject whiteboard`,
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
