// Words in their own right that look like a slip for a verb or a direction: "easy" is no slip for "east". Each has
// a space on either side. tests/games/parser.test.ts writes the list, from SCOWL's word lists:
//
// Copyright 2000-2016 by Kevin Atkinson. Permission to use, copy, modify, distribute and sell these word lists,
// the associated scripts, the output created from the scripts, and its documentation for any purpose is hereby
// granted without fee, provided that the above copyright notice appears in all copies and that both that copyright
// notice and this permission notice appear in supporting documentation. Kevin Atkinson makes no representations
// about the suitability of this array for any purpose. It is provided "as is" without express or implied warranty.

export const PLAIN_WORDS = `
 aback aboard acid acquits acre across activity adapt addressee adept adjunct admiral admirer admirers
 advance advise advised adviser advises afloat against ahead aide alight altar amble amend amid amount amp
 ample antibody apart apologies applause apple applied apt area arid arise arouse arse ascents asleep
 attacker attract aversion avid await awake awaking away awing awoken backspace backtrack baggage bail
 baker bale ban band bandstand bank banters bar barbers bard bared barer baring barn barrage barrens
 barrier bars base bask bat batched batches bath batter batters battery beak bear beard beast bed beet
 being below belt bent bequest berried best beta bid bike bin bins bit black bland blank bleat blend blew
 blight blinder blindly blinked blinker bliss bloc blocs blond blot blown bluffer boar boarder boarding
 boars boas boat boating boats bobbing bogging boiling bolting bombard bombing bond bondage bonding book
 booking boom booming boon boor boost booth booties booting booty border bore boredom bores boringly born
 bossing bottle bounded bout bowl bowling bra bracing bracket braise brake braking brash brat brave
 braving braying breach breached breaches bread breadth breadths breath breather breathers breaths bred
 brewing bribery bribing bride briefer briefly brighten brine broil brow browned browner brownie brows
 brutish buck budge buff builder bun bung bunk buoy burly burnt burro bush bust busy byte calk cam came
 cancers cane cant cap capsule captive captors care carp case caste cat catchy cats cave celebrity
 celibate cell center challenger challengers chamber champ chanced chances channel chanted chap char
 charger charmed charred chart charted charter chaste chasten chaster chatter cheaper checker checkers
 checkup cheery cheeses chequer chequers chest chewier chewy chick chide chiefer chimney chip choosier
 choosy chose chow clack clam clammed clammier clamour clamp clamped clan clapper clash clasp clatter
 clauses clay cleaner cleanly cleanse clearer clearly cleat cleave cleaver climber climbers clip cliques
 clock closely closer closest closet closets closure clove clover clubbed coal coalition coast cob cocaine
 coffer coil coke coldest collector college combats combing command commanded commander commanders
 commando commandos commend commends comments commons commune communes compact compacts company compare
 compares compels compete competed competes compile complacent complaint complaints complement complements
 completely completer completest complex complexes compliant complying compose composes compost composts
 compress compute concise conciser condense conditional condone conduct confers confess confide confided
 confides confine conform conifer conjure connect connote consent conserve consist consort consul consular
 consulate consuls consumer consumers contort convene converge converged converges conversely convert
 converted converter converts conveys conviction convulse coolest coop coops cop correcter correctly
 corrector corrupt cost costume couch counter country county course cove covert coverts covet cow cracker
 crackle crafty cramp cranky crash crass crate crave creaked cream creamed creased creases creative
 creator creature credit credited creditor creditors creepy cremate cremated cremates crepe crest crested
 cretins crew crock crook crop crosser crown crudity crumble cuddly cue cues cull cult curdled curdles
 cure cures curry curt curtest curve cute cyst dad dam dame damp dancer dancers dare dart data daub daze
 deafest deal deck deduce deed defecate defects defence defenced defender defense defensed defiant defined
 deflate deflect deftest delight delivery dent depends deport deports derived derives descent descents
 destiny destroyer detours detract devious devout devouter diagnosis dice diet digestions dike dill dime
 din dine dingy dire directing direction directives directors disband discern discord discords disgrace
 dish dissections distant distinct distort district districts distrust diver dock doe doers doing doles
 domes dominate done dopes dos dose doses dot dote dotes dove doves down dozen drab drank drawl drawn
 dread dreamer dreamt dreamy dresser dressy drew drinker drip drive droll droop dross drown drug drunk
 dryness dual duct due dues duff dumpy dunce dung duress dusk dusty dwell dyes dying eager earn ease
 easterly easy eater eats eave elect emission empathy employee employer enquiries enquiry entertainer eras
 eraser erasers erasure escapade examiner examiners example excise excised excises excites exclude execute
 exist exists expertise explode exploded explodes exploit explorer explorers extinguisher falter fang far
 farce fastener fastest fasting fat fate father fattens fawn faze feast fed fee fees fell fellow fend
 feted feud fiend fiendish fighter filing filly fin fined finer fins fishy fission five flaking flaming
 flaring flat flawing flea fleck fleeing fleet flew flexing flicker flighty flit flock flop flout flowing
 flue fluffy flung fluting fluxing flying foal foals foes foil foliage follower fond font food footage
 forayed forbade forceps fore forgave forger forgers forgery forget forgets forging forgiven forgo forgoes
 forgone forsake fort foul founder foundry fray freed freer freighted freighter frigate frigates fright
 frighted frighting frights frill frisky frock fuel full fund fury gab gable gal gall gals gambler
 gamblers gang garb garbled garbles gasp gauze gave gear geed gent gibe gill gin given glaze glean glee
 glisten gloat gloss glove goad goalies goat god goggle gold gone goo goody goof gorge gout graffito grain
 gratings graze greasier greasy greater greatly greening greeting grenade greyest grille grim gripe groin
 grouse grow grown grub guests gush had hag hags hail hairiest halter halve hams handier handler handlers
 handy hardest hardiest hare harness harpist harry harshest harvester hash hat hats haven hays haze
 haziest headland headstone heady healthy heard heart hearths heath heave heckler hecklers heed heel heir
 held hell her hero hid hilt hind his hits hive hobble hoe holders holed hollies hollower holster home
 honey honorary hood hoop hoops hove huge hull hump hung hunk hunt hunts hypnosis hypnotic hypnotics
 hypnotism hypnotist hypnotists identity imaging imitative imitator impersonal inbuilt incite incited
 incites indents inert inexact infirm informal informer inhaler inhalers inherit inquiries inquiry insect
 insects inspector inspire instigate instructing instruction instructors insular insulate insulin intents
 inter intercept interest interface interject internet interrogator intersect intimate inventor inventors
 inverts investigator investor investors invests invoice item itemise jingled jingles joint joker journey
 juggler jugglers jumpy jungles keel kids kindlier kindly kindred king knack knee kneed knit knocker lack
 lacy lad lady lance land lap last later lazy lead leafy leapt learn least led left lens lent lest liberal
 liberals liberty lice lieu life lighten lighter lightly like lime line liner lingerie lingoes listener
 listing lit liter literate literates live loaf loan lobe lobster locales locating lockets loft loftier
 logo loiterer loll long longer lookout loops lore lost lot lottery loud lover lubricant lubricants luck
 lust lute lyre mace magical maker male malt man mane manually many mar marcher mars marsh math matter
 mean mediate mediated mediates medicate medicated medicates men menthol mercury merry met mew mice mien
 mike million mime mimicry mince mind miner missile missing missive molt moon moor moot mope morn motives
 mourner mover movers movie movies mow much muck muddier murderer murkier musters mustier mutated mutates
 muter nape neat neck needy negotiable negotiator net newt nicer niche niece nimbler nine nodding node
 noising northerly notching noticing noting nude oaths objecting objection objections objectively observer
 observers odd odes officer oily omission one operand operatic operative operator opinions option optional
 optioned orderly ounce outfits overate overrun overture overtures owe pace pack packet packets pact
 paddies pain painter palace pall pander panicky pant par paradox paragon parch parson parsons party past
 patches pate path pathos patient pats paunch peaches peak peal pear peat peck peddle penance pep per
 performer perfume perjure perk pert perusal pervade pest peter phone phonograph phonographs photographer
 photographic photography picket pickets picky piddle pier pike pill pint pints placate plaice plea pleas
 pleased pleated plight plop plotter plough ploughs ploy plucky plug plum plumper plush ply pocketed pod
 poet pointed pointer pointers poker pokey poky pole poll pomp poor pope porch port pose pot potions pouch
 pounded pout powders powdery practise prairie prattle preach precise preened prefect premise presence
 presenter presently president pretence pretender pretense pretext prevent prevents prey price prick pride
 pries priests pro process profess profuse programs project promise promote promptest prone prop proposal
 pros prose protect protects protein proud proudest provoke prowess prudent puck puddle puffy puke pump
 punt purchaser purchasers pure purer purse pursuit pus pushy putt quash questing quick quiet quilt quite
 rack rake ramp rang rant rape rapt rapture rasp rattler rattlers ravel ready realest reap rear rebinds
 receive receiver recipes recital recline recluse recorder recovery recreate rectors red reddest reed
 refined refugee refuges refusal refuted refutes rehearse relapse relegate reliant relieve relived relives
 rely reminds remodel remorse remoter remotes removal repeals repents replay reprieve reprieved reprieves
 reprove repulse rescind rescuer rescuers resent resents residue resolve resolver respect respite restive
 retract retries retrieval retriever retrievers reunite reuse reverse reviled reviles revised revises
 revival revolve revolver rewrite rice rid rider ridge rife rig riles ripe risen riser roach road robe
 rockets rocky rode roles roost rose ruby rude rues ruffles ruin ruing rule ruled rulers rumble rumbles
 rumples rune rung runt ruse rust rustles sack sake sale sallow salter salty salve sampler sand sane sang
 sap sash sat saver sawing scab scalded scalier scalped scalpel scaly scant scar scarce scarcer scarfed
 scarier scarlet scarred scarves scary scatter scorer scorned scoured scourge scrabble scramble scrap
 scratchy scrawl screech sea sear seasonal seat seating sect seem seen seep seer seizure selector selfish
 send sent separately separator session setting settling sewing sewn shackle shadier shaft shafted shaken
 shakier shaky shallow shame sharked sharped sharpener sharper sharpest sharping sharply shave shaver
 shavers shear sheer sheers shell shelter shifty shimmer shin shingle shinier shinned shiny ship shire
 shirt shoaled shoe shone shook short shorten shorter shot shoulder shouted shovel shovels shown showy
 shrine shrines shrivel shuck shunt shutter shutters sick side sight silk sill silt simile simple sin sine
 singe sir sire site size sketchy skew ski skill skimp skin skit skulk slat slave slavish sleek sleeper
 sleepy slew slick slicked slicker slid slight slim sling slip slit slob slobber slop slosh sluice sluiced
 sluices slum slur slush sly small smelly smelt smock snack snail sneaker sneaky sneered sniffle snipe
 snitch snob snooker snooped snort snot snuffer sock sockets soft soil sole solvent some song soot sootier
 sop sorcery sore sorta southerly southerner sow sowing span spar sparer sparest sparked sparkle sparred
 sparse sparser spat spate spatter spay speaker speared sped speller spelt spew spilt spine spire spite
 splice split spoke spore sport spot sprinkler sprinklers spry spun squeaky squeal squeals squinter
 squired squires squirms stack stained stair stake stalk standby star starker starred stars started
 starter startle starts starve starved starves state states statues stature statures statute statutes
 stave steak stealth steel steep sterile stew sticker sticky sting stock stoke stoop store storey storeys
 stormy straddle straggle straggled straggler straggles straight straighter straightest straights straits
 strand strands strange strangely stranger strap stratum stray stretcher stricken strides striker strikers
 stripe striven strives stroller strongly struck struggle stub stud stump sturdy suave sue suing suit
 sulky summing sung surer surge suspender swam swamp swarm swat swaying sweat sweater sweeper swell swift
 swig swipe swiping swish switcher swum swung tackier tacks taint taken taker talc tall tamer tank tanks
 tape tar tastier tasty tattle taut tea teach teas teat tent than theater theatre thee theorem thereby
 therein thereof thereon thigh thin thinker thins thistle threaded threats three threw throats thrown thug
 thus thwarts tick tide tier tile till timer ting tinkled tinkles tipsy tirade tire toaster tome tone tool
 toot torn touchy trace trader traders tramped translator transverse trap traveler tray tread treason
 tremble trestle trickle tricky trimmer trio tripe trips troll trounce truck trucked true tube tuna tuner
 tusk tusks tutoring twister unblock unblocks unequal unicorn unite unities unlucky urn user using utter
 vandalism vandalize vandalized vandalizes vandals vast vend verb verbals versing vie visitor vocation
 volt voter vouch wad wads wafer wage wags waist waiter waiters waive waken wall wallow wan wand wanderer
 war wars wasp watery waver wavy way weary weave wee weer weest weight weights weighty weld welt welters
 went wept westerly wets wharves wheat wheezes whereas whereby wherein whimper whimpers whipped whisked
 whisker whiskers whiskey whittle whittled whittles whoa whom whopper whore whores wide wild will winched
 winches windy wine wined wing wiper wire wiring wist wit witch wive wok woke woodier wool wordier wore
 workshop worm worn worshiper wounded wounder wove wreathe wrecker wrest wrested wrestler wrestlers
 wriggle wringer writ writer writers writhe writhed writhes writing written wrong wrote wrung yak year
 yeast yelp yens yews zoo
`.replaceAll("\n", " ");
