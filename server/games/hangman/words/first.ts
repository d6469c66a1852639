// The everyday words of the first release, whose daily word is a place in this list. So that a day's word
// outlasts an upgrade from that release, nothing is added, removed or moved here.
export const FIRST: Record<string, string> = {
  Animals: `badger beaver buffalo camel cheetah chipmunk donkey elephant gazelle giraffe gorilla hamster hedgehog
    horse jaguar kangaroo leopard meerkat monkey panther porcupine rabbit raccoon reindeer squirrel tiger
    tortoise weasel wombat zebra`,
  Birds: `albatross blackbird budgie buzzard canary chicken condor falcon flamingo heron kestrel kingfisher
    magpie ostrich parrot peacock pelican penguin pheasant pigeon puffin raven robin seagull sparrow starling
    swallow toucan vulture woodpecker`,
  "Sea life": `anchovy barnacle coral dolphin flounder haddock halibut herring jellyfish limpet lobster mackerel
    manatee mussel narwhal octopus oyster plankton prawn salmon sardine scallop seahorse shark shrimp squid
    starfish stingray walrus whale`,
  "Fruit and nuts": `almond apricot avocado blackberry blueberry cashew cherry chestnut clementine coconut
    cranberry grape grapefruit hazelnut lemon lychee mango nectarine olive orange peach peanut pineapple
    pistachio quince raspberry strawberry tangerine walnut watermelon`,
  Vegetables: `artichoke asparagus beetroot broccoli cabbage carrot celery chickpea cucumber garlic ginger lentil
    lettuce marrow mushroom parsley parsnip pumpkin radish rhubarb shallot spinach sprout squash sweetcorn
    turnip watercress chive`,
  "Things to eat": `bagel biscuit bread brownie burrito butter chocolate croissant crumble cupcake custard
    doughnut dumpling honey lasagne marmalade muffin noodle omelette pancake popcorn porridge pretzel pudding
    ravioli risotto sandwich sausage spaghetti waffle`,
  Countries: `argentina australia austria belgium brazil chile colombia croatia denmark ecuador egypt ethiopia
    finland france germany hungary iceland indonesia ireland italy jamaica kenya madagascar mexico nepal
    norway poland portugal thailand vietnam`,
  Music: `accordion bagpipes banjo bassoon chorus clarinet composer concert conductor cymbal fiddle flute guitar
    harmonica harmony lullaby mandolin melody orchestra piano recorder rhythm saxophone symphony tambourine
    trombone trumpet whistle violin xylophone`,
  Sport: `archery athletics badminton baseball basketball bowling boxing climbing cricket cycling diving fencing
    football goalkeeper gymnastics handball hockey hurdles javelin karate marathon netball rowing rugby
    sailing skating stadium surfing swimming volleyball`,
  Jobs: `architect astronaut baker builder butcher carpenter dentist designer detective doctor engineer farmer
    florist gardener journalist judge lawyer librarian lifeguard mechanic musician nurse painter pilot plumber
    scientist sculptor tailor teacher waiter`,
  "At home": `armchair balcony bathtub blanket bookcase candle carpet ceiling chimney cupboard curtain cushion
    doorbell drawer fireplace fridge kitchen ladder mattress pillow radiator saucepan shower staircase table
    teapot toaster toothbrush wardrobe window`,
  "Things to wear": `anorak apron blazer blouse bonnet bracelet cardigan costume dungarees earring glove helmet
    jacket jeans jumper kimono mitten necklace overcoat poncho raincoat sandal scarf shirt slipper sweater
    trousers tuxedo uniform waistcoat`,
  Weather: `blizzard cloud cyclone downpour drizzle drought forecast frost hailstone heatwave humid hurricane
    lightning shiver overcast puddle rainbow raindrop sunshine snowdrift snowflake storm tempest thunder
    tornado twister typhoon umbrella whirlwind winter`,
  Space: `asteroid astronomy capsule comet crater earth eclipse galaxy gravity jupiter mercury meteor moonlight
    nebula neptune orbit planet pluto pulsar quasar rocket satellite saturn shuttle spaceship starlight
    supernova telescope universe venus`,
  Landscape: `beach canyon cavern coast desert estuary fjord forest geyser glacier harbour hillside iceberg island
    jungle lagoon marsh meadow mountain ocean orchard peninsula plateau prairie stream swamp tundra valley
    volcano waterfall`,
  "Getting about": `ambulance barge bicycle bulldozer canoe caravan carriage chariot tanker glider gondola
    helicopter hovercraft steamer limousine locomotive minibus motorbike parachute rickshaw scooter skateboard
    sledge submarine tractor train tricycle truck wagon yacht`,
  "Trees and flowers": `poplar birch blossom peony buttercup cactus cedar clover daffodil daisy dandelion
    foxglove heather jasmine lavender magnolia maple marigold mistletoe orchid primrose redwood snowdrop
    spruce sunflower sycamore thistle tulip violet bracken`,
  "Fairy tales": `beanstalk castle cauldron crown dragon drawbridge dwarf fairy giant goblin griffin kingdom knight
    lantern magic mermaid monster palace phoenix pirate potion princess quest sorcerer throne tower treasure
    unicorn witch wizard`,
  "At school": `alphabet backpack calculator chalk classroom compass crayon dictionary marker fraction geography
    geometry history homework lesson library lunchbox notebook pencil playground project question reading
    science scissors spelling stapler student textbook timetable`,
};
