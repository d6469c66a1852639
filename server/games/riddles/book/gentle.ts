// Riddles of grades 1 and 2: everyday things, lightly disguised.

export const GENTLE = `
1 candle, taper, tealight, candlestick, candle flame, candle wick, candlelight, birthday candle, votive
~ wick, flame, fire, wax, lamp, oil lamp, lantern, match, torch
I wear my one hair set alight,
and weep warm wax the livelong night.

1 shadow, silhouette, shade
~ darkness, reflection, outline
At noon I crouch beneath your feet,
at dusk I stretch across the street.
Put out the lamp and I retreat.

1 echo, echoing, reverberation, reverb
~ sound, voice, resonance, parrot, reflection, yodel, repetition
I live in cliffs and empty halls
and never speak till someone calls.
Then all I say is what they said.

1 mirror, reflection, glass, looking glass
~ portrait, picture, photo, photograph, painting, camera, window, selfie, webcam
I hang indoors and steal your face,
and lose it when you leave the place.

1 river, stream, brook, creek, riverbed, rivulet, rill, burn, beck, waterway, watercourse, tributary, torrent
~ nile, thames, amazon, water, waterfall, canal, current, riverbank, channel
Two banks I have, but not a dime,
I run downhill, but cannot climb.

1 map, atlas, chart, roadmap, street map, world map, treasure map
~ globe, guidebook, plan, paper
I fold a kingdom, hill and dale,
to fit your pocket, all to scale.

1 clock, watch, timepiece, wristwatch, pocket watch, stopwatch, alarm clock, clock face, grandfather clock, cuckoo clock, chronometer
~ time, timer, clock hands, dial, sundial, metronome, hour
One hand is slow, one hand is quick,
and round my face they chase and click.

1 key, latchkey, door key, house key, skeleton key, passkey, master key
~ lockpick, pick, lock, keyhole, cog, gear, keyring
My metal teeth have never chewed.
I turn, and locks are all subdued.

1 needle, needle and thread, sewing needle, darning needle, bodkin
~ thread, pin, sewing machine, sewing, stitch, embroidery, knitting needle
A slip of steel with just one eye,
through cloth I drag my tail, and tie.

1 onion, shallot, spring onion, scallion
~ garlic, leek, vegetable
Coat under coat under coat I keep.
Undress me with a knife, and weep.

1 snail, escargot, snail shell
~ slug, shell, mollusc, mollusk, gastropod, whelk, winkle, tortoise, turtle, hermit crab
I take my house on every trip,
one foot, two horns, a silver drip.

1 spider, arachnid, tarantula, black widow, orb weaver
~ web, cobweb, spiderweb
Eight knees I bend to weave my hall,
and dine on guests who come to call.

1 bee, honeybee, bumblebee, worker bee, queen bee
~ wasp, hornet, hive, beehive, honey, drone, insect
In stripes I rob the flowers' gold,
and hum it to my waxen hold.

1 owl, barn owl, tawny owl, owlet
~ bird, nightjar, hoot
I turn my head, but not my eyes,
and ask the night who, as it flies.

1 bat, fruit bat, vampire bat, pipistrelle
~ vampire, flying fox, echolocation
All day head down, in leather gowned,
all night I see by throwing sound.

1 frog, toad, bullfrog, frog prince, tree frog
~ tadpole, amphibian, newt, pollywog
I swam with a tail when I was small.
Kiss me: a prince may come to call.

1 moon, luna, full moon, crescent moon
~ moonlight, crescent, month, gravity, tide, moon phase
Two weeks I fatten, two grow thin,
and tug until the tide comes in.

1 star, starlight, constellation, north star
~ planet, firefly, galaxy, milky way, night sky, comet
We prick the night with pins of light.
and drown in dawn, and sink from sight.

1 rainbow
~ spectrum, prism, arc, bow
When sun and shower share the sky,
I bend my seven stripes up high.

1 cloud, raincloud, stormcloud, thundercloud, cumulus, nimbus, cumulonimbus, thunderhead
~ rain, storm, sky, sheep, fog, raindrop
A woolly flock on fields of blue,
I darken, then I drip on you.

1 snow, snowflake, flake, snowfall, snowing
~ frost, snowstorm, blizzard, ice, sleet, hail, ice crystal, winter
I fall all night without a sound,
six-armed, to whiten all the ground.

1 icicle, ice spike
~ ice, stalactite, frost, snow, frozen water
A winter fang on roof or spout,
I grow point down, till sun comes out.

1 fog, mist, haze, sea fog, sea mist, fret, haar, pea souper
~ smog, cloud, foghorn, vapour, vapor, steam, low cloud, murk
A cloud too tired to leave the ground,
I hide the ships. The horns all sound.

1 thunder, thunderclap, thunder roll
~ thunderstorm, storm, lightning, rumble, thunderbolt, sound
My brother flashes, and is gone.
I come late, and grumble on.

1 lightning, bolt, thunderbolt, lightning bolt, lightning strike, lightning flash, lightening
~ thunder, storm, thunderstorm, electricity, flash
A crooked fork no table knows,
I stab the oak. The rumble grows.

1 fire, flame, blaze, bonfire, campfire, wildfire, log fire, inferno
~ fireplace, hearth, stove, furnace, ember, heat, wood stove, termite
I eat the log and leave the ash,
I lick, I roar, I fear a splash.

1 smoke, soot, woodsmoke, fume, chimney smoke
~ ash, steam, smog, spark, cinder, chimney, exhaust, fire
The fire's grey son, I climb the flue
and sting your eyes as I pass through.

1 salt, sea salt, table salt, rock salt, sodium chloride, nacl
~ salt shaker, salt cellar, seasoning, sodium, foam
The sea's white ghost, I come to dine,
in pinches. I am born of brine.

1 honey, honeycomb
~ nectar, syrup, bee, beeswax, pollen, mead
Ten thousand flowers, a summer's hum,
end sweet and sticky on your thumb.

1 bread, loaf, dough, bread dough, sourdough, baguette, bread roll
~ toast, yeast, bun, roll, cake, flour
They punch me down, and yet I rise.
I'm baked, and cut to sandwich size.

1 cheese, cheddar, brie, gouda, stilton, edam, parmesan, camembert, mozzarella, gruyere, emmental
~ curd, butter, yogurt, yoghurt, cream
I once was milk, but I grew old.
Now mice think I'm as good as gold.

1 potato, spud, tater, tattie, mashed potato
~ tuber, yam, sweet potato, mash, turnip, swede
I grow my eyes beneath the clay
and end up mashed on Saturday.

1 apple, pippin, granny smith
~ fruit, pear, gravity, apple tree
A rosy cheek, a core of pips:
I fell for Newton. Lick your lips.

1 mushroom, toadstool, fungus, fungi, shroom, agaric, fly agaric, champignon
~ mould, mold, truffle, spore
One leg, one cap, and gills, not fins:
in damp old woods my life begins.

1 acorn, oak seed, oak nut
~ nut, seed, oak, oak tree, chestnut, hazelnut, conker
I sit in a cup, a squirrel's snack,
with a whole oak folded in my pack.

1 book, novel, storybook, paperback, hardback, tome, picture book
~ story, bedtime story, page, diary, fairy tale, journal
I have a spine, and leaves of white.
I tell you tales in bed at night.

1 pencil, lead pencil, graphite pencil
~ lead, graphite, crayon, pen, pencil lead
A wooden coat, a heart of grey.
Make me sharp and I shrink away.

1 stamp, postage, postage stamp, envelope
~ letter, postcard, postmark, mail, post, parcel, sticker
They lick my back and bruise my face,
then send me off from place to place.

1 umbrella, brolly, parasol, gamp, bumbershoot
~ raincoat, mushroom, sunshade, canopy
I bloom in rain on one thin stem.
My ribs keep drops from hat and hem.

1 glove, gauntlet, winter glove
~ mitten, mitt, sock, hand
Five empty tunnels, one way in.
In frost I am your second skin.

1 shoe, boot, trainer, sneaker, footwear, brogue, plimsoll, running shoe
~ slipper, sandal, sock, lace, shoelace, loafer
My tongue is tied, my sole is worn.
You step in me and my twin each morn.

1 comb, hairbrush, brush, hair comb
~ rake, hair, hair clip
A row of teeth, and yet I'm fed
on only tangles from your head.

1 scissors, scissor, shears, snips, clippers
~ secateurs, stapler, knife, cutter, guillotine
Two rings, two blades, a single pin.
I bite the paper when I grin.

1 ladder, stepladder, rope ladder
~ stairs, staircase, steps, rung, trellis, scaffold, wall bars
Two legs, ten ribs, against a wall.
Climb up my ribs, and do not fall.

1 bridge, footbridge, drawbridge, viaduct, suspension bridge
~ arch, plank, log, dam, stepping stone, crossing, overpass, aqueduct, ferry, gangplank
A foot on either bank I set.
Walk on my back and don't get wet.

1 well, water well, wishing well
~ shaft, mine, mineshaft, borehole, cistern, spring, pit, hole, water tower, oil well
A tower built down instead of up.
Send me a bucket, and fill your cup.

1 anchor, kedge, grapnel
~ mooring, rope, chain, hawser, ballast, sail
Crews throw me out so they can stay,
and haul me in to sail away.

1 lighthouse, beacon, pharos, lightship
~ buoy, searchlight, light, foghorn, watchtower, lamp
One eye I roll the whole night through
to tell the ships: rocks! Not for you!

1 bell, church bell, steeple bell
~ chime, clapper, belfry, bell tower, gong, carillon, church, tower
An iron skirt, an iron tongue,
up in the steeple I am swung.

1 drum, snare, snare drum, bass drum, kettledrum, timpani, tom tom, drum kit
~ tambourine, bongo, gong, percussion, drumstick
My skin is tight, my belly bare.
Beat me with sticks: I do not care.

1 piano, keyboard, pianoforte, grand piano, piano keys
~ organ, harpsichord, accordion, synthesizer, key
My grin is eighty-eight teeth long,
in black and white, and full of song.

1 kite, box kite
~ paper plane, paper airplane, paper aeroplane, glider, origami, balloon, paper bird, windsock
A paper bird upon a string,
I ride the wind, and flap no wing.

1 balloon, party balloon
~ bubble, inflatable, beach ball, airbed
I swell with pride on borrowed breath.
At parties, pins will be my death.

1 bubble, soap bubble
~ foam, suds, lather, froth, balloon
A glassy globe of soap and air:
you poke me once, and I'm not there.

1 pillow, cushion, bolster, feather pillow
~ pillowcase, duvet, mattress, quilt, headrest
All night I hold your heavy head,
a bag of feathers on your bed.

1 dream, nightmare, dreaming
~ sleep, daydream, imagination, vision, fantasy, theatre, theater, rem
A play you see with both eyes shut.
The cock crows, and the end is cut.

2 secret, secrecy, confidence
~ mystery, password, surprise, rumour, rumor, gossip, privacy, whisper, lie, promise, trust, truth, information, confession
With one I'm safe, with two I'm less.
Tell all, and I am nothingness.

1 silence, quiet, hush, quietness, stillness, quietude, silent
~ peace, calm, pause, nothing, tranquillity, tranquility, hearing
They call me golden. Hear me? No.
A pin can drop, and off I go.

1 footprint, footstep, track, print, footmark, bootprint, shoeprint, pawprint, step, tread
~ trail, feet, imprint, trace, path, spoor
You leave us behind in snow and sand,
left, right, left, across the land.

1 heart, heartbeat, ticker
~ pulse, ribcage, lung, cardiac muscle
A drummer in a cage of bone,
I beat for you and you alone.

1 tongue, tounge
~ mouth, teeth, lip, taste bud
A wet red guest behind white gates,
I do the talking, and lick the plates.

1 magnet, lodestone, bar magnet, horseshoe magnet, electromagnet
~ magnetism, compass, magnetic field, pole
I've north and south, no east or west.
I hug the nails and shun the rest.

1 compass, compass needle
~ needle, magnet, north star, lodestone, weathervane, gps
Spin me about by land or foam:
my finger finds the north, and home.

1 dice, die
~ cube, domino
Six faces, and eyes twenty-one.
You throw me, hoping that you've won.

1 volcano, vesuvius, etna
~ eruption, lava, magma, crater, earthquake, geyser
A mountain with a stomach ache,
I spit red rock. The valleys shake.

2 hole, pit, ditch, trench, grave, hollow, excavation, pothole, cavity
~ tunnel, well, burrow, crater, dirt, mine, gap, moat, sinkhole, garden, soil, trough, dent
A spade feeds me by taking away.
Fill me up, and I'm gone that day.

1 name, first name, forename, given name, surname, christian name, last name
~ nickname, identity, title, label, word
Your parents gave me, and I'm yours,
yet others shout me out of doors.

2 sleep, asleep, slumber, nap, sleeping, doze, snooze, shuteye
~ dream, rest, insomnia, night, drowsiness, tiredness, unconsciousness, bedtime, relaxation
Chase me, and I keep away.
Forget me, and I come, and stay
until I'm broken by the day.

2 rust, corrosion, oxidation, iron oxide, rusting, oxidisation, oxidization
~ oxide, tarnish, decay, erosion, oxygen, mould, mold, acid, fire
Red and slow, with rain for tea,
I eat the sword that can't cut me.

1 sponge, loofah, sea sponge
~ cloth, mop, flannel, foam, rag, towel
I'm mostly holes, yet drink my fill.
Give me a squeeze, and out I spill.

2 tomorrow, tommorow, morrow, next day
~ future, morning, dawn, sunrise, yesterday, day, weekend
I'm one night off, and always so.
You wake: I've one more night to go.

1 chimney, flue, smokestack, chimney stack, stovepipe, chimney pot
~ fireplace, stove, smoke, hearth, funnel, pipe
Head on the roof, and foot in the fire,
I puff all winter and never tire.

1 coin, penny, quarter, dime, nickel, cent, sixpence, shilling, pence, euro, pound, coin toss
~ money, change, dollar, token, cash
A head, a tail, and nothing between.
Toss me, and only one is seen.

1 root, tree root, taproot, rootlet
~ rhizome, tuber, mycelium
The tree's own fingers, gripping clay,
we drink, and never see the day.

2 knot, reef knot, granny knot, square knot, tangle, snarl, double knot
~ bow, shoelace, lace, loop, rope, string, noose, hitch, tie, tug of war, hug, marriage, zip, zipper, cable, headphones, earphones, splice
Two ends embrace, and I am there.
The more you pull, the worse you swear.

1 hedgehog, porcupine, echidna, hedgepig
~ armadillo, urchin, pangolin
A pincushion with a snuffling nose,
I roll in a ball to foil my foes.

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
