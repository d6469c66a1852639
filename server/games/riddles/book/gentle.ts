// Riddles of grades 1 and 2: everyday things, lightly disguised.

export const GENTLE = `
1 kettle, teakettle, whistling kettle
~ teapot, pot, boiler, samovar, steam, whistle, urn, coffee pot
I squat on the stove most peaceably,
then scream through my nose for tea.

1 broom, broomstick, besom, brush, sweeping brush
~ mop, duster, sweeper, vacuum, rake, witch
My beard goes whisking round the floor.
By night, they say, with hags I soar.

1 snowman, snowwoman, snow person, frosty
~ snow, snowball, ice sculpture, scarecrow
Born in mittened hands, and stout,
I weep away when the sun comes out,
and leave a carrot lying about.

1 scarecrow, straw man, tattie bogle
~ dummy, mannequin, effigy, guy
In cast-off clothes I work the land,
and all I have to do is stand.
The rooks are laughing on my hand.

1 butterfly, monarch butterfly
~ moth, caterpillar, chrysalis, cocoon, pupa, dragonfly, insect
I went to bed a greedy crawler,
and woke with two stained windows on.
My appetite is rather smaller:
one sip of clover, and I'm gone.

1 tortoise, turtle, terrapin
~ snail, armadillo, shell
Four stumps beneath a cobbled dome,
I duck my head, and I am home.
I won a race once. Ask the hare.

1 soap, soap bar
~ shampoo, detergent, sponge, lather, suds, shower gel
I slip your fist and roam the tub.
You're cleaner, I'm leaner, every rub.

1 bicycle, bike, cycle, pushbike, mountain bike
~ tandem, motorbike, motorcycle, scooter, tricycle, unicycle
A bony horse that eats no hay:
you do the legwork all the way.
I wear a chain, and still I stray.

1 cactus, saguaro, prickly pear
~ succulent, aloe, agave, thorn, thistle, joshua tree
A green man stands with arms held high,
unshaven, where the land is dry.
He hoards a drink. Hug him and cry.

1 penguin, emperor penguin
~ puffin, auk, bird, seal, seabird, ostrich
I dress for dinner, dine on ice,
and fly in water. Air's less nice.

1 popcorn, popped corn
~ corn, kernel, maize, corn kernel, sweetcorn
Hard and gold, I take the heat,
then bang! I'm inside out, and white,
and spilled beneath a cinema seat.

1 tent, bivouac, bivvy
~ tepee, teepee, yurt, marquee, canopy, sleeping bag, camping, caravan, shelter, hammock, gazebo
A house that travels in a sack,
I'm pegged all night by rope and pole.
At dawn you load me on your back.

1 camel, dromedary, bactrian
~ llama, hump, desert
My larder is a hill I wear.
I sneer, and sail a sea of sand,
and drink one day with ten to spare.

1 firework, rocket, skyrocket, pyrotechnics
~ firecracker, sparkler, flare, roman candle, explosion, bomb, cracker
Singe my tail, and up I zoom,
to bloom one second, with a boom.
The dog hides in the other room.

1 swing, swing set, rope swing, tyre swing, tire swing
~ seesaw, pendulum, hammock, trapeze, rocking chair
A seat with chains instead of legs,
I go and come, and never leave.
"Higher! Higher!" my rider begs.

1 banana, plantain
~ banana peel, banana skin, fruit, peel
A yellow smile, I came in a hand.
Strip off my coat and leave it lying,
and see how hard a clown can land.

2 zip, zipper, zip fastener
~ fly, velcro, fastener, button, clasp
A little sledge runs up the track,
and two rails bite, and are as one.
They gape again when it runs back.

2 button
~ buttonhole, toggle, stud, cufflink, fastener
My round face has four eyes, all sewn.
I put my head through a slit all day,
and hold your coat shut, on my own.

2 hourglass, egg timer, sand timer, sandglass, sand clock
~ timer, sand, clock, time, egg
A desert trickles through my waist.
When all is lost, and nothing's left,
upend me, and it's all replaced.

2 eraser, rubber, pencil eraser
~ correction fluid, tippex, whiteout, pencil, delete key, backspace
I live on what you wish unsaid,
and leave pink crumbs where I have fed.

2 glasses, spectacles, specs, eyeglasses, reading glasses, bifocals, spectacle, eyewear
~ sunglasses, goggles, lens, monocle, pince nez, shades, glass, monocular
I ride your nose and hold your ears,
and all the smudgy world comes clear.

2 pocket, trouser pocket, coat pocket
~ pouch, purse, wallet, bag, handbag
A cave of cloth, a hand's retreat,
with fluff, a key, and half a sweet.
And something gold? Oh, thief and cheat!

2 sneeze, sneezing, achoo, atishoo
~ cough, cold, sniffle, allergy, hay fever
A tickle, a gasp, a pause, a gale!
I shut your eyes. I never fail
to get you blessed.

2 yawn, yawning
~ sigh, tiredness, sleepiness, boredom, sleep, stretch
I prise your jaws when tales run long,
then leap next door, and just as strong.
Read this twice: I'll be along.

2 tear, teardrop, crying, weeping
~ cry, sob, sweat, sadness
A drop of sea from a little well,
I take the same short road downhill
for a wedding or a funeral bell.

2 beard, whiskers, stubble, facial hair, bristles
~ moustache, mustache, hair, goatee, sideburns, shave, shaving, lawn, grass
Mown each morning, back by night,
I'm a crop that's sown below the bite.
Spare me, and you're a wizardly sight.

2 skeleton, bones
~ bone, skull, ribcage, spine
I've lived in you since you were small,
and grin, though no one sees at all.
I'll be the last to leave the hall.

2 worm, earthworm, nightcrawler, lugworm
~ grub, maggot, larva, slug, mole, bait, snake, caterpillar
A plough of pink, all neck, no head,
I eat the road and eat the bed.
The early riser wants me dead.

2 nest, birdnest, birds nest
~ eyrie, birdhouse, roost, drey, egg, basket, home
A bowl of sticks, made with no hands,
is full in May of hungry demands,
and in the bare fork empty stands.

2 dandelion, dandelion clock, blowball
~ thistle, weed, flower, seed, daisy, puffball, buttercup, sunflower, pappus
A little sun upon the lawn,
I turn into a moon of fluff.
You puff, and all my hair is gone.

2 windmill, wind turbine, mill
~ turbine, watermill, pinwheel, weathervane
Four sails have I, and keep no crew.
I wave my arms on the hill all day,
and grind my teeth for bread for you.

2 waterfall, cascade, cataract, falls, niagara
~ river, rapids, fountain, stream, weir, water
I'm always jumping off a cliff,
and yet I'm there when you come back,
white-haired, and roaring, never stiff.

2 island, isle, islet, atoll
~ peninsula, reef, continent, rock, iceberg, beach, shore, coast, pier, raft, boat, sandbar, jetty, dock, sandbank, ship, ice floe, stepping stone
Walk any way you like on me:
you'll end with wet feet, presently.

2 puddle, rain puddle, mud puddle, pool of water, pool of rain, pool of rain water
~ pool, pond, water, rain, reflection, mud, mirror, ice, lake, rainwater, pothole
A scrap of sky left in the street,
I'm smashed by little booted feet,
and mend, and vanish in the heat.

2 calendar, wall calendar, advent calendar
~ diary, planner, almanac, year, month
I hang about with days to spare,
and show a new picture, moon by moon.
Each winter, I'm replaced. Unfair!

2 dictionary, lexicon, wordbook
~ thesaurus, glossary, encyclopedia, encyclopaedia, book, index, alphabet
I've every tale you ever heard,
but chopped, and sorted. What I mean
is what they mean, word after word.

2 match, matchstick, safety match, lucifer
~ lighter, matchbox, flint, candle, sparkler, matchbook, bulb, light bulb, splint
We lie in a drawer, in a wooden row.
One is picked, and struck a blow,
and has one bright idea, and so must go.

2 hammer, mallet, claw hammer, sledgehammer
~ gavel, nail, axe, crowbar, tool, hatchet
All head and neck, with a claw behind,
I nod, and thin men sink from sight.
Your thumb has found me less than kind.

2 saw, handsaw, hacksaw, chainsaw, bucksaw, ripsaw
~ axe, blade, file, knife, rasp
I go to and fro with a rasping cough,
and spit out all I'm biting through,
until the end of the plank drops off.

2 belt, waistband
~ sash, girdle, buckle, braces, suspenders, cummerbund, strap, ouroboros, trousers, corset
I bite my tail to hug you tight,
and after a feast I lose a notch.
Without me, you'd be quite a sight.

2 sock, stocking, christmas stocking
~ slipper, shoe, boot, tights, glove
Trodden all day in a leather cell,
I'm widowed in the wash as well.
One night a year, with gifts I swell.

2 fridge, refrigerator, icebox, fridge freezer
~ freezer, cooler, larder, pantry, fridge light, chiller, cool box
I hum, and keep a winter in.
My sun comes up when you come by,
and sets when you have got the milk.

2 lift, elevator
~ escalator, dumbwaiter, cable car, subway, subway car, train, train carriage, carriage, bus, tram, metro, tube, underground, plane, airplane, aeroplane, ferry, airlock
A room where strangers face one way,
and stand, and find no word to say,
and leave by the door where they came in
for somewhere that they haven't been.

2 stairs, stair, staircase, stairway, steps, stairwell, flight of stairs
~ escalator, ladder, banister, lift, elevator, floorboard
My flight has neither wing nor feather,
but has a landing, overhead.
I tell on those who creep to bed.

2 camera, polaroid
~ photograph, photo, photographer, phone, lens, shutter, selfie, picture, snapshot, photography
I ask for cheese, and never eat.
One wink from me, and there you stay,
for ever six, with sandy feet.

2 telescope, spyglass
~ binoculars, lens, periscope, observatory, microscope
Shut one eye, and lend me the other:
I'll fetch you Saturn down a pipe,
and Jupiter, his bigger brother.

2 parachute, chute, canopy
~ paraglider, glider, hang glider, skydiver, ripcord, umbrella, skydiving, airbag, wingsuit
I ride on your back, a folded flower,
and bloom when you have left the floor.
I let you down, and you thank me for it.

2 octopus
~ squid, cuttlefish, kraken, jellyfish, cephalopod
I've ink to spare, and never write,
three hearts, and not a bone in sight,
and arms enough for four to fight.

2 jigsaw, jigsaw puzzle, puzzle
~ mosaic, puzzle piece, jigsaw piece, picture, lego
You buy me broken, and don't complain.
You mend me, sky last, through the rain,
then look, and break me up again.

2 flag, banner, ensign, pennant, standard, colours, colors, white flag
~ bunting, windsock, sail, flagpole, kite
I fly all day, tied by one side,
a bit of cloth for which men died.
In white, I swallow all their pride.

2 pepper, peppercorn, black pepper
~ spice, chilli, chili, pepper mill, pepper grinder, mustard, salt, snuff, cayenne, paprika
Wrinkled, black, and through the mill,
I'm hot when cold. Come sniff my dust,
and try to keep your nostrils still.

2 plaster, bandaid, sticking plaster, bandage, elastoplast
~ dressing, scab, gauze, tape, stitch, cast
I cling to you when you've had a fall,
and hide the place, and hush your bawl.
Our parting hurts the most of all.

2 nettle, stinging nettle
~ thistle, poison ivy, thorn, bramble, weed, poison oak, hogweed
No bee am I, but green and still.
Brush by bare-legged, and feel my skill,
then hunt for dock leaves, as you will.

2 wheelbarrow, barrow
~ cart, handcart, trolley, garden cart
Two legs I have, but only stand.
You lift them, and I run on my nose,
with half the garden, hand in hand.
`;
