// Riddles of grade 4, which only a run asks: things that are seldom noticed, and words in deep disguise.

export const FIENDISH = `
4 keystone
~ capstone, arch, voussoir, cornerstone, wedge, stone
I came last, and they lean on me,
two bowing rows that long to fall.
I long to fall as much as they,
and that is why we stand at all.

4 ballast, sandbag, ballast water, ballast stone
~ keel, bilge, counterweight, weight, bilge water, cargo, anchor, stowaway, sand, stone, empty container, dead weight, hull
I cross the world, and no one's waiting.
I go when there's nothing else to ship.
Lying low is all my duty,
and tall ones tumble if I slip.

4 understudy, standby, stand in
~ substitute, double, stunt double, backup, reserve, alternate, actor, prompter, deputy, rival, replacement, swing, second, cover
I know each word you'll say tonight.
I ask, most kindly, how's your throat,
and watch you on the stairs, and hope.

4 fuse, fuse wire
~ circuit breaker, breaker, fuse box, trip switch, light bulb, bulb, filament, weakest link, electricity
They chose me as the weakest here,
and put me where the strong must pass.
My one good deed: to disappear,
and leave you in the dark, alas.

4 remainder, modulus, modulo, residue
~ leftover, rest, change, fraction, decimal, surplus, odd one out, difference, crumb, last slice, last piece, extra, spare, excess, inheritance, residual, remnant, odd one
When all have had their equal share,
I'm why there's still a quarrel there.
I'm always fewer than the heirs.

4 average, mean, arithmetic mean, average person, average man, average human
~ median, statistic, mode, norm, statistics, everyman, normal, population, humanity, per capita, crowd
I've slightly fewer legs than two.
I'm made of all of you, and yet
I may be like not one of you.

4 leap day, february 29, february 29th, 29 february, 29th february, 29th of february, feb 29, feb 29th, 29 feb, 29th feb, leap year
~ february, leap second, birthday
Four scraps, too small to be of use,
are saved, and stitched, and I am made.
I'm pinned on the runt of twelve.
My children are slow to come of age.

4 decoy, decoy duck, wooden duck
~ lure, bait, duck, dummy, rubber duck, scarecrow, statue
I sit so calm that my kin come down,
for where I rest it must be safe.
I'm the only one who's never shot,
and the only one who needs repainting.

4 friction, traction
~ grip, resistance, drag, rubbing, entropy, gravity, air resistance, inertia
I tax each move that's ever made,
and take my cut in warmth. You'd be
flat on your back if I weren't paid,
with every knot undone.

4 loophole
~ technicality, exception, exemption, gap, tax haven, arrow slit, ambiguity, ambiguous wording, typo, space, oversight, omission, comma, small print, fine print, grey area, gray area
No one built me. I was left
between two words, by a careless clerk.
The rich ride coaches through the cleft.

4 rest
~ pause, silence, break, remainder, tacet, peace, rest in peace, rip, bridge
The band all play me. None can hear.
I prop the cue. I'm all the others.
I'm wished on those upon the bier.

4 will, testament, last will, last will and testament
~ inheritance, legacy, bequest, estate, heir, probate, codicil, obituary
I'm dumb as long as my maker speaks,
and then I'm heard with great attention.
My younger brother would strike me dead.
The nephews listen for a mention.

4 ransom, ransom money
~ hostage, ransom note, kidnapping, kidnap, blackmail, bail, ransomware, extortion, reward, bribe
The price of what was not for sale,
I'm paid by those who had it first.
A bill of snipped-out letters, by mail,
demands me, or you'll hear the worst.

4 stencil, template
~ mask, silkscreen, cutout, screen, mould, mold, masking tape, stamp, label, paint, spray paint
I say my piece with what I lack,
and take the stain for all the rest.
Lift me away, and read the crate.

4 mould, mold, jelly mould
~ cast, fungus, mildew, die, form, casting, template, moss
I'm hollow, and my young are not,
and bulge wherever I cave in.
My namesake wears a coat of fur,
and lives on what you have forgot.

4 margin
~ border, edge, gutter, white space, marginalia, blank, footnote, profit, markup, page
The author never sets foot on me,
so here the reader answers back.
The shop lives off me, narrowly.

4 index
~ contents, table of contents, glossary, appendix, index finger, concordance, bibliography, register, catalogue, catalog, pointer, reference
I'm last, and know where all have been.
I put the ape before the queen,
and, like my namesake, only point.

4 noon, midday, high noon, noonday, twelve noon, 12 noon, 12 pm
~ midnight, twelve, twelve oclock, zenith, 12 oclock, clock, palindrome
Two hands meet, as if to pray,
and your dark twin is at his least.
All that came before was climbing.
All that follows leaves the east.

4 wick, candlewick
~ candle, fuse, flame, string, candle flame, wax, match, lamp
I'm thought to be the one consumed,
but I just drink, and pass it up.
My tower dies. I bow, black-plumed.

4 rudder
~ tiller, helm, keel, wheel, steering wheel, fin, propeller, stern, anchor, tail, outboard, oar, wake
I'm last to arrive wherever we go,
and half drowned, yet it's I who chose.
When we lie still, I have no say.

4 coal, anthracite, lignite
~ charcoal, peat, oil, fossil fuel, coke, carbon, diamond, fossil, ore, gas, petroleum
I'm summers that nobody saw,
pressed in a book with leaves of stone.
Men go down in a cage for me,
and let the summers out at home.

4 stock
~ broth, share, inventory, bouillon, butt, soup, gravy, market, stock market, recoil
I simmer. I crash. I'm out the back.
I'm where you come from, good or bad,
and the part of the gun that kicks.

4 score
~ twenty, tally, sheet music, scratch, grudge, music, notation, mark, notch, note
I'm cut, and kept, and settled too.
I tell the fiddlers what to do.
I'm all the nails that grow on you.

4 second, second place
~ minute, moment, silver, runner up, instant, present, duel
I'm gone as soon as I am said.
I hold your coat at dawn, with dread.
I saw one back, and only one, ahead.

4 draught, draft
~ breeze, wind, checker, sketch, air, ale, beer, depth
I creep under doors. I'm drawn at inns.
I'm how much water a ship will need,
and how every finished book begins.

4 crease, fold, fold line, paper fold
~ wrinkle, pleat, origami, dog ear, line, seam
I'm all that paper can remember.
The soldier wants one down each shin.
The batsman's safe when he is in.

4 blind spot
~ optic nerve, optic disc, scotoma, retina, nose, blindness, peripheral vision, fovea
I'm in your view from morn to night,
and you paint me over, unaware.
I'm where the cable leaves the light.
A cyclist may be riding there.

4 hyphen
~ dash, minus, minus sign, en dash, marriage, ampersand, line break
I marry two, and both keep their names.
I stand at the cliff when one is cut,
to say that the rest is down below.

4 space, spacebar, white space, blank, gap between words, word gap
~ gap, pause, hyphen, nothing, nowhere, spacing, margin, silence
I'm commoner than E in books,
and cost no ink. I make "now here"
of somewhere nobody ever looks.

4 grain, wood grain
~ rice, wheat, sand, seed, cereal, speck, corn, barley, straw, hay, particle
I fill the barn, yet of the beach
I am the least. And every plank
would like you, please, to go my way.

4 thaw, thawing, melt, melting, snowmelt
~ spring, sun, warmth, heat, rain, flood, ice, frost, slush, snow, defrost
My brother breaks, and I am blamed,
for I am when the pipes confess.
I give you back the glove you lost,
and leave the whole white world a mess.

4 edge, blade edge, knife edge, cutting edge, knifes edge, sharp edge
~ blade, knife, point, sharpness, razor, sword, axe, pencil, chisel, scythe, whetstone, tip, bevel
The less of me, the more I'm praised.
Hard work is what makes me grow fat,
and then I'm put on a diet of stone.

4 accent, dialect, brogue, twang
~ voice, language, mother tongue, pronunciation, speech, smell, slang, nationality, lilt, drawl
At home, not one of us had me.
You took a train, and stepping down,
asked for the way, and there I was,
telling them all about your town.

4 ancestor, forebear, forefather, ancestry, progenitor
~ grandparent, parent, family tree, generation, great grandparent, lineage, mother, family, gene, descendant, great grandmother, relative, survivor, genealogy, dna, human
We came through plague and war and snow,
and not one died a child. How so?
The further off, the more we grow.

4 weed
~ wildflower, plant, pest, dandelion, volunteer, intruder, poppy, thistle, invasive species
No scholar can describe my leaf.
In barley, I may be a rose.
In roses, barley. I'm a thief
by nothing but the place I chose.

4 stranger
~ acquaintance, foreigner, outsider, newcomer, unknown, guest, visitor, people, friend, unknown person, unknown people
We're nearly everyone alive,
and you have never known one yet.
Sit down with one from three till five,
and there's one fewer, I would bet.

4 mortar, cement, grout, pointing
~ glue, concrete, plaster, brick, lime, gap, wall, joint, filler
I came between them from the start,
when I was soft and they were square.
I've kept them ever since apart,
yet I unite them, folk declare.

4 brake, brake pad, disc brake, handbrake, braking
~ friction, seatbelt, parachute, clutch, tyre, tire, brake disc, airbag
I undo all that the others do,
and all I make is heat and squeals.
Yet I'm why you dare go fast, it's true.

4 forgery, fake, counterfeit, counterfeit money, art forgery, fake painting, forged painting
~ forger, copy, replica, imitation, fraud, lie, reproduction, perfect crime, painting, art, masterpiece, hoax
You've only heard of those that failed.
The best of us are hung, not jailed,
and bring a dead man extra fame.

4 frame, picture frame
~ wall, glass, canvas, border, mount, gilt, label, plaque
I'm in the Louvre, and dressed in gold.
The crowds all queue to face my way,
and none recalls me, I am told.

4 handle, grip, haft
~ hilt, knob, shaft, doorknob, strap, hand, lever, latch, handhold
The axe, the jug, the door, the case
have different work, and each has me:
the part that's made for the human race.

4 thimble
~ finger guard, pincushion, needle, fingernail, thumb, finger, needle guard
One of ten brothers wears my helm,
all dented by a one-eyed friend
who backs at him from the blunter end.

4 navel, belly button, tummy button, umbilicus
~ umbilical cord, cord, placenta, belly, womb, tummy, stomach, belly fluff
I served your meals before your mouth,
and was retired on your first day.
I keep a little wool, down south.

4 hour, daylight saving, daylight saving time, one hour, lost hour, summer time, dst, daylight savings, daylight savings time, hour of sleep, extra hour
~ time, sleep, daylight, clock change, clock, sunlight, clocks going forward, time change, lie in
I'm taken from you as you sleep,
by law, when lambs are on the hill,
and given back, with nothing added,
one night when air is turning chill.

4 perforation, perforated line, perforated edge
~ dotted line, hole, tear line, stamp, serration, dots, pinhole, serrated edge, tear, zip, zipper
A row of nothings, neatly planned,
I show a family where to part,
and each goes off with teeth.

4 negative, photo negative, film negative, photographic negative
~ film, photograph, photo, x ray, slide, camera film, opposite, inverse, photography, picture, image, darkroom, transparency
In my small country, snow is black,
the bride wears soot, and coal is white.
Shine through me, and I'll take it back:
my children all will get it right.

4 lock, canal lock
~ canal, sluice, dry dock, dock, weir, floodgate, boat lift, elevator, lift, airlock, lock gate, lock chamber
A roofless room with a door each end,
I let a long guest in to wait.
He keeps quite still, and will ascend,
and leave upstairs, by the other gate.

4 lightning rod, lightning conductor, conductor
~ spire, steeple, weathervane, weathercock, lightning, earth wire, antenna, aerial, cross, earth, ground, grounding rod
The flock below pray to be spared.
I stand above, and ask for it,
and what I get, I go and bury.

4 path, footpath, trail, desire path, track, desire line, pathway
~ shortcut, road, rut, lane, way, grass, lawn, groove
No one meant me. Each who came
just did as did the one before.
Be gentle, keep off, and I die.
Trample me, and I thrive the more.

4 ditto, ditto mark
~ quotation mark, quote, inverted comma, copy, repeat, same, tick, quotation, echo, speech mark
Two ticks, and not a thought my own:
whatever the one upstairs has said,
that's my opinion.

4 cattle grid, cattle guard, cattle grate, cow grid, texas gate, stock grid
~ grid, grate, gate, ha ha, ditch, stile, fence, cattle gate, drain, grating, bridge
A gate that's never shut, I lie.
The farmer rumbles over me.
His ladies stop, and look, and sigh,
and stay on their side, perfectly free.

4 watermark
~ hologram, banknote, security thread, seal, paper
I'm drawn with neither pen nor paint,
just thick and thin. Lift me to heaven:
a ghost will swear the rest is good.

4 blotter, blotting paper, ink blotter
~ carbon paper, mirror, ink, sponge, ink pad, pounce, tissue, paper, sand
I kissed each letter that he wrote
while it was young, and drank a drop.
A spy with a mirror may take note.

4 summit, peak, mountaintop, top, pinnacle, hilltop
~ mountain, everest, north pole, hill, ridge, top of everest, mount everest, south pole, pole, apex, crest
They spend a fortune, and some toes,
to call on me, and barely stay.
From here, whichever way one goes,
it's all a comedown, you might say.

4 habit, routine
~ addiction, custom, instinct, reflex, muscle memory, ritual, autopilot, second nature, subconscious, tic
You never noticed making me.
Now I drive home while you're elsewhere.
I'm hard to kick, and worn for prayer.

4 vacuum
~ thermos, flask, nothing, void, air, insulation, emptiness, vacuum flask, space, nothingness, gap
I keep your tea hot, up the fell,
by being absent, all around.
Let in one breath, and break my spell.
In me, a bell would make no sound.
`;
