// The riddles of release 1.1.0. Its daily challenge is dealt by their places here, so none is added, moved or removed.

export const FIRST = `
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
`;
