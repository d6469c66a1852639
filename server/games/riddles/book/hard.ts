// Riddles of grade 3: a thing seen from an odd side, or one word with several meanings.

export const HARD = `
3 scar, cicatrix, scar tissue
~ scab, wound, stitch, bruise, cut, tattoo, suture, mark, stitches, scratch, blemish
A pale seam that no tailor sewed,
I'm the receipt for an old mistake.
Roll up your sleeve: my tale is told.

3 blush, blushing, flush, flushing, red face, red cheeks
~ embarrassment, shame, blood, guilt, shyness, blusher, sunburn, redness, rouge
A sunrise that you did not choose,
I tell the room your private news.
Be told I'm here, and I burn the more.

3 hiccup, hiccough, hiccuping, hiccupping
~ burp, belch, cough, stutter, spasm, stammer, sneeze, twitch
I trip your talk at every turn,
a little jump you didn't jump.
They'll frighten you to see me gone.

3 bruise, contusion, black eye, shiner, bruising, hematoma, haematoma
~ bump, lump, injury, welt, swelling, wound
I'm planted by a table's edge,
and flower next day in plum and blue,
then green, then yellow. Do not press.

3 pearl
~ oyster, nacre, mother of pearl, grit, sand, gem, bead, grain of sand, clam, necklace
I was a nuisance in a bed.
My host, who could not turn me out,
kept tucking me in. Now he is dead,
and I am worn to balls, and gloat.

3 fossil, ammonite, trilobite, dinosaur bone, fossilized bone, fossilised bone
~ skeleton, bone, dinosaur, amber, imprint, shell, statue, petrified wood, rock, stone, relic
I lay down in the mud one day,
and sat so long for my portrait there
that I am gone, and the stone will stay.

3 glacier, ice sheet, icefield
~ ice, iceberg, ice cap, avalanche, ice age
A river that takes a year to stroll
across a field, I carve the dale,
and calve where polar breakers roll.

3 tide, high tide, low tide, ebb and flow
~ sea, ocean, wave, surf, ebb, current, water, moon, beach, sand, shore
Twice a day I make the bed,
and smooth out all the children said.
My mistress pulls from overhead.

3 dew, dewdrop, morning dew
~ frost, condensation, mist, moisture, droplet, water, hoarfrost, rain, raindrop, cobweb, fog
No cloud let me fall, and yet at dawn
I've beaded every thread and blade.
By ten, the jeweller has gone.

3 eclipse, solar eclipse, totality
~ moon, new moon, corona, shadow, transit, sun
The small one steps before the great,
and wears his crown. Birds hush at noon.
The wise have long since known the date.

3 mirage, fata morgana
~ oasis, illusion, optical illusion, hallucination, heat haze, haze
A lake that never wet a lip,
I keep a mile ahead of you,
and give your camel, too, the slip.

3 cuckoo, cowbird, cuckoo chick
~ changeling, parasite, bird, chick, cuckoo clock, brood parasite, starling
My mother left me with the neighbours.
I showed their children to the door,
and grew huge on their loving labours.
I say my name, and nothing more.

3 moth, clothes moth
~ silverfish, butterfly, caterpillar, insect, larva, mothball, flame
My children ate your winter best.
I wear grey dust, and cannot rest
for love of one who'll burn my breast.

3 cork, wine cork, champagne cork, stopper, bung
~ plug, bottle cap, cap, corkscrew, lid, wine, bottle, wine bottle, bark, oak
I was a tree's coat. Now I'm stuck
for years in a neck, down in the dark,
until I'm stabbed, and drawn, with luck.

3 hinge, door hinge
~ door, pivot, joint, gate
Two leaves, one pin, a single trick.
I bear the weight of each hello,
and whine, unless you keep me slick.

3 sieve, colander, strainer, sifter, riddle
~ filter, net, mesh, screen, grate, filter paper, sponge, fishing net
The more my gaps, the more my use.
I jail the great. The small go loose.
Forgetful heads are likened to me.

3 keyhole
~ lock, peephole, spyhole, key, door
A little doorway in a door,
I have one guest, who turns about.
The maid kneels down to learn much more.

3 bookmark, page marker
~ dog ear, ribbon, marker, book
I'm in the thick of every plot,
pressed flat, and never read a jot,
but know how far the reader got.

3 receipt, till receipt, sales slip, proof of purchase
~ bill, invoice, ticket, till roll, warranty, shopping list, check, cheque, statement, tab
A paper tongue stuck out at you,
I list your sins, and add them too.
Keep me, in case you should repent.

3 queue, que, line, line of people, waiting line
~ crowd, traffic jam, waiting list, conga, conga line, procession, snake, traffic, tailback
A beast that's eaten at the head
as fast as it grows at the tail,
I shuffle, sigh, and hate a cheat.

3 password, passcode, passphrase, pin, pin number, pin code
~ code, secret, combination, key, login
You made me up so none could guess,
and did so well, you can't get in.
When I am said, I'm dots, no less.

3 signature, autograph
~ name, initials, handwriting, monogram, sign, seal, stamp, fingerprint, scrawl, squiggle
A scribble nobody can read,
I stand for you on cheque and deed.
Who draws me well, and isn't you,
may go to prison for it, too.

3 alibi
~ excuse, witness, defence, defense, cover story, lie, evidence
I'm where you were, and so you weren't
behind the barn the night it burnt.
The best of me hold water.

3 pawn, chess pawn
~ chess, chess piece, soldier, foot soldier
I plod ahead, and stab askew,
the first to go, and cheap to lose.
But let me walk the whole way through,
and I'll be queen, if I should choose.

3 zero, nought, naught, nil, zilch
~ nothing, none, null, circle, one, digit
Alone, I'm not worth picking up.
Stand me behind my poorest friend,
and he's ten times the man he was.

3 comma
~ apostrophe, semicolon, pause, punctuation, full stop, period, breath
A tadpole resting on the line,
I let you breathe, but never stop,
and part, in lists, the bread and wine.

3 equator
~ latitude, tropic, meridian, horizon, belt, prime meridian, tropics
The longest belt, and never seen,
I've no buckle, and no degree.
Sailors get ducked for crossing me.

3 scaffolding, scaffold
~ ladder, crane, frame, framework, staging, formwork
I climb beside her as she grows,
all poles and planks, and hold her hand.
The day she's fit to see, I go.

3 spring, springtime
~ coil, fountain, well, mattress, pounce, thaw
I follow the frost. I leak from a hill.
I lie coiled under you at night.
I'm what the cat does for the kill.

3 bark
~ barque, woof, trunk, dog, tree
The oak wears me, and makes no sound.
The postman hears me on his round.

3 seal
~ sea lion, stamp, wax, signet, walrus
I keep a king's own letter shut,
I keep the jam from going bad,
and loll on rocks, and clap for fish.

3 crane
~ heron, stork, derrick
On one thin leg I fish the fen.
On one thin leg I lift for men.
You do me, at the back, to see.

3 date
~ fig, palm, day, appointment
I'm sticky, with a heart of stone.
I'm two shy people, left alone.
I head the letter, and the grave.

3 trunk
~ chest, boot, torso, suitcase, elephant, tree, branch, nose
I hold up leaves. I hold old clothes.
I'm five feet long, and someone's nose.

3 palm
~ hand, palm tree, coconut
You carry two, with lines to read.
I wave by the beach, with a hairy seed.

3 scale, weighing scales
~ balance, ladder, octave
The trout wears hundreds. Justice, two.
The singer climbs me, do to do.

3 nail, fingernail
~ tack, screw, claw, pin
You've twenty, and you bite a few.
The joiner has a bagful too.

3 jam
~ jelly, marmalade, preserve, traffic, traffic jam, pickle, gridlock
I'm summer, boiled and put away.
I'm why you're late for work today.
I'm what the band does, just for play.

3 mint
~ peppermint, spearmint, herb, coin
I run wild in the garden bed,
I cool your breath when you have fed,
and make the money, tail and head.

3 toast
~ bread, cheers, speech
Twice cooked, I crackle on your plate.
The best man stands to give me, late.
If you are me, you've met your fate.

3 wrinkle, crows feet, laugh lines, frown lines
~ crease, line, furrow, fold, age, crows foot, face, skin
A furrow that no plough has made,
I'm dug by every laugh and frown.
On shirts I go. On Gran I've stayed.

3 itch, itching, itchiness
~ tickle, scratch, rash, mosquito bite, bite, flea, scab, back, mosquito
I beg for claws, and when they come
I'm bliss, then twice what I was before.
I live just out of reach of your thumb.

3 eyelid, lid
~ blink, eye, eyelash, blinking, wink
A curtain dropped all through the play,
so fast you never miss a thing,
and left down when you end the day.

3 wig, toupee, hairpiece, periwig, peruke
~ hair, hair extension, hat, weave, hairdo
I grew on one, and live on another.
The judge is not himself without me.
A gust of wind can blow my cover.

3 sundial, shadow clock
~ gnomon, clock, shadow, dial
My one dark hand weighs not an ounce.
I work fine days, and never nights,
and no one's wound me, even once.

3 mask, face mask
~ disguise, costume, veil, balaclava, visor, puppet, face, helmet
I've one expression, and no eyes
until you lend me yours. Then I
will lend you someone else to be.

3 ash, cinder
~ ember, soot, charcoal, dust, ash tree, wood, smoke, maple, sycamore
I stand in the wood with keys in hand.
Burn any tree in all the land,
and I am what is left to you.

3 debt, loan, iou, overdraft
~ interest, mortgage, credit, bill, credit card, negative number, negative, deficit, guilt, tax, arrears
I'm less than nothing, yet I weigh.
Neglect me, and I grow each day.
You're only free of me when you pay.

3 sawdust, wood dust, kerf
~ shavings, wood shavings, woodchip, dust, splinter, wood, chips, saw, cut, gap, offcut, sliver
Between two planks that once were one
there was a little. I am it.
I'm on the floor when the job is done.

3 pendulum
~ metronome, swing, clock, bob, grandfather clock, tick, tick tock, escapement
I change my mind each second, hung
in a tall old man, behind his door.
He tells the truth because I've swung.

3 ink, inkwell
~ pen, toner, writing, dye, words, quill, ink bottle, ink pot, letter, text
I'm night in a bottle, deaf and dumb,
but draw me out in a long thin thread
and I'll talk to people yet to come.

3 snore, snoring
~ sleep talking, sleep apnea, sleep apnoea, snort, sleep, breathing, breath, nose, dream
You play me nightly. All the house
knows every note. You swear it's lies:
I stop before you open your eyes.

3 plot
~ allotment, scheme, story, conspiracy, grave, land, garden, patch
I thicken, I hatch, I'm dug for beans.
Lose me, and you make strange scenes.

3 tip
~ gratuity, point, dump, peak, advice, iceberg, top, tongue, end
I'm all you see of the berg. I'm left
beneath the plate. I name the horse.
I'm where the word is, when it's lost.

3 volume
~ tome, book, capacity, loudness, sound, radio, amount
Turn me down, or take me down,
or find how much the bath will hold.

3 temple
~ forehead, church, shrine
You've two, and there you first go grey.
Folk take their shoes off, far away,
to enter one.

3 hide, cowhide
~ skin, pelt, leather, blind, conceal, fur, hide and seek
The cow has worn me all her days.
The man with field glasses sits in me.
You do me while another counts.

3 joker
~ jester, wild card, fool, ace, jack, card, clown
I lodge with four great families,
no kin of theirs, and first turned out.
But let me stay: I'm whom you please.

3 hermit crab
~ crab, snail, shell, squatter, hermit, crustacean, lobster
I wear a dead man's house, and scout
the shore for one a size more stout,
and go bare-tailed while moving out.

3 auction, auction sale
~ bid, bidding, auctioneer, gavel, sale
A fight in which you nod to strike,
and he who's hurt the most has won.
One wooden knock, and it is done.

3 insurance, insurance policy, assurance, life insurance
~ premium, policy, warranty, wager, cover, gamble, mortgage
A yearly bet that your house will burn,
I'm one you hope and pray to lose,
with better sleep your sole return.

3 alphabet, abc, abcs
~ letters, dictionary, letter, language, library, words
I hold the cure for every ill,
the finest joke, the last goodbye,
but in an order that says nil.
You sang me once, when three feet high.

3 splinter, sliver, spelk, skelf
~ thorn, shard, chip, wood
The least part of a fence or floor,
I left with you, and now I'm more
to you than all the forest is.

3 wake, wake up, waking, awaken
~ funeral, vigil, wash, trail, awake
I follow the ship. I follow a death.
You did me today, with a yawning breath.

3 pupil
~ iris, student, eye, eyeball, schoolchild, lens
I'm small at noon, and great at dusk,
a hole that takes the whole world in.
My namesake takes in rather less,
and gazes out, and chews a pen.

3 interest, compound interest
~ debt, loan, dividend, inflation, usury, savings, investment, profit
I'm the child of money left alone,
and soon have children of my own.
A bore can make you lose me.

3 sentence, life sentence
~ term, clause, phrase, verdict, death sentence, punishment, prison
I may be life. I may be long.
I start with a capital, or end with one
if what you did was very wrong.

3 litter
~ rubbish, trash, garbage, stretcher, sedan chair, palanquin, brood, puppies, kittens, waste
I'm six at a birth. I'm borne by four.
I'm what the picnic left on the moor.

3 ellipsis, three dots, dot dot dot
~ dots, full stop, period, pause, etcetera
Alone, I'd put an end to things.
But there are three of me, and so
nothing ever quite

3 heel, achilles heel
~ sole, foot, crust, ankle, achilles, end, list
I end the loaf. I'm barked at dogs.
I'm what a ship does in a blow.
One mother held her son by me,
and that is how they laid him low.

3 apostrophe
~ comma, contraction, quotation mark, punctuation, inverted comma, possessive
I hang where the missing used to be,
and say who owns the property.
The grocer is too fond of me.

3 stalemate
~ draw, deadlock, checkmate, zugzwang, impasse, tie, check, chess, mate
You took my men, and hemmed me in
so well, I cannot stir at all.
You quite forgot to threaten me.
What's this, that robs you of your win?

3 placebo, sugar pill, dummy pill, placebo effect
~ pill, homeopathy, faith, belief, medicine, snake oil
There's nothing in me, and I work
until you learn there's nothing in me.
Half of those on trial get me.

3 horizon, skyline
~ vanishing point, sea level, sunset, equator, sea, ocean, curvature, sky, edge of the world
A seam between two kinds of blue,
three miles away, if you are tall.
I eat a ship from the bottom up,
and the crew feel nothing at all.

3 amber, fossilised resin, fossilized resin
~ resin, sap, fossil, tree sap, copal, amber light, traffic light, yellow, orange, tree resin
A tree once wept, and I'm the tear.
My lodger has not moved a leg
in all this time. You see me here
and there, between a stop and go.

3 pitch
~ tar, tone, field, key
I'm high or low. I'm black as night.
I'm mown and marked. I'm what you do
to plans, and tents upon a site.

3 yeast, leaven, sourdough starter
~ starter, baking powder, baking soda, bacteria, dough, fungus, bread, mould, mold
You wake us with a warm sweet bath,
and let us build, with only breath,
a thousand rooms. Then you burn us all,
and eat the house.

3 vaccine, vaccination, inoculation, immunisation, immunization, jab, flu shot, flu jab, covid shot, booster shot
~ injection, shot, antibody, antigen, booster, virus, antidote, immunity, serum, medicine, white blood cell, immune system
I'm a wanted poster, pinned on you,
or the villain with his teeth all drawn.
Your guards will know him when he comes.
`;
