// Words in their own right that are one slip from an answer: "boat" is no slip for "coat". Each has a space on
// either side. tests/games/riddles-book.test.ts writes the list, from SCOWL's word lists:
//
// Copyright 2000-2016 by Kevin Atkinson. Permission to use, copy, modify, distribute and sell these word lists,
// the associated scripts, the output created from the scripts, and its documentation for any purpose is hereby
// granted without fee, provided that the above copyright notice appears in all copies and that both that copyright
// notice and this permission notice appear in supporting documentation. Kevin Atkinson makes no representations
// about the suitability of this array for any purpose. It is provided "as is" without express or implied warranty.

export const PLAIN_WORDS = `
 abases ablaze abridge abridges abuses abyss accent accents accept accepts aches achoo acorn acorns action
 actions adder adders adorn adorns afire aflame aft aid aide aides aids ail ails airbrush airbrushes aisle
 aisles alas alibi alibis alms aloud alphabet alphabets amber amp ample amps ancestor ancestors ancestry
 anchor anchors angle angles anion anions anthracite apace apostrophe apostrophes apple apples applies
 apply arachnid arachnids arc arcs ark arks arrow arrows ascent ascents ash ashed ashen ashes ashy ask
 asks asleep asp asps ass asses assurance assurances ate atlas atlases atoll atolls atop auction auctions
 aught aughts autograph autographs average averaged averages awake awaken awakens awakes awaking awing awl
 awls awning awnings awoken baa baas babble babbles back backs bacon bad badder bag bags bah bail bails
 bait baits bake bakes baking balk balks ball ballast ballasts ballet ballets balloon balloons balls balm
 balms ban banana bananas bandage bandaged bandages banes bang bangle bangles bangs bank banker bankers
 banks banned banner banners bans banter banters bar barb barbs bard bards bare bares barf barfs bark
 barking barks barn barns barrow barrows bars bash bashes bask basks bass bast bat batch batches bate
 bates bath baths bats bay bays beacon beacons bead beads beak beaks bean beans bear beard beards bears
 beast beasts beat beats beck becks bed beds bee beef beefs been beep beeping beeps beer beers bees beet
 beets beg begs bell belle belles bells belly bellybutton bellybuttons belt belting belts bent bents besom
 besoms besot besots best bests bet bets bicker bickers bicycle bicycled bicycles bid bide bides bids
 bifocal bifocals big bike biked biker bikers bikes bile bill billow billows bills bin binder binders
 binge binges binnacle binnacles bins bit bitch bitches bitching bite bites bits bitter bitters bivouac
 bivouacs black blacks bladder bladders blade blades blame blames bland blank blanks blare blares blaster
 blasters blaze blazed blazer blazers blazes bleep bleeping bleeps blink blinks block blocks bloom blooms
 blot blots blotted blotter blotters blue blues bluish blush blushed blusher blushers blushes blushing
 board boards boast boaster boasters boasts boat boats bobble bobbles bodes bodkin bodkins bog bogs bola
 bolas bold bole boles boll bolls bolster bolsters bolt bolts bomb bombs bondage bonds bone boned boner
 boners bones bonfire bonfires bong bongs bonus bonuses boo boob boobs book bookmark bookmarks books boom
 booms boon boons boor boors boos boost booster boosters boosts boot booth booths boots booty bop bops
 bores born borrow borrows bosom bosoms both bough boughs bought bound bounds bout bouts bowl bowls boxes
 brace braces bracing brad brads brain brains braise braises braising brake braked brakes braking brash
 brat brats brave braves braving braying bread breads break breaking breaks bred breed breeds bribe bribes
 bride brides bridge bridged bridges bridle bridles brief briefs brier briers brig brigs brim brims brine
 bristle bristled bristles broad broads brogue brogues broke brood broods brook brooks broom brooms
 broomstick broomsticks bruise bruised bruiser bruisers bruises bruising brush brushed brushes brushing
 bubble bubbled bubbles bubbly buck bucks bucksaw bucksaws bug bugs bull bullfrog bullfrogs bulls bumble
 bumblebee bumblebees bumbles bun bung bungs bunk bunks buns bunt bunts bur burble burbles burg burgs
 buries burn burns burnt burp burps burr burrow burrows burrs burs bury buses bush bushes bushing bushings
 bust busting busts but buts butterflied butterfly button buttons bye byes cab cabs cactus cake cakes
 caking calendar calendars calls calm calms cam camber cambers came camel camels cameo cameos camera
 cameras camp campfire campfires camps cams candies candle candled candlelight candles candlestick
 candlesticks cane canes canopied canopy cant cants cap caper capers caps car cars cart carts cascade
 cascaded cascades cash cashes cask casks cat cataract cataracts catch catches cater caters cats caught
 cavity caw caws cease ceases cell cells cement cements cent cents chainsaw chainsaws chant chants char
 charm charms chars chart charts chary chat chats cheddar cheek cheeks cheese cheesed cheeses cheesy chide
 chides chilling chillings chimney chimneys chin chins chippers chock chocks chronometer chronometers
 chute chutes cicatrices cicatrix cider ciders cinder cinders cite cites civvies clack clacks clank clanks
 clappers class classes clement click clicks clipper clippers cloak cloaks clock clocks clod clods clot
 clots cloud clouds cloudy clout clouts clove cloves cluck clucks clue clues coal coals coast coasts coat
 coats coax cob cobs cock cocks cog cogs coif coifs coil coils coin coins cola colander colanders colas
 cold colds colons color colors colour colours cols colt colts coma comas comb combo combos combs come
 comes comma commas compass compassed compasses con conductor conductors cones confidence confidences
 confusion confusions conk conks cons constellation constellations contusion contusions cook cooks cool
 cools coon coons coot coots cop cops coral corals cord cords core cores cork corks corm corms corn corns
 corps corrosion cough coughs could counterfeit counterfeits cowbird cowbirds cowhide cowhides cowl cowls
 crack cracks craft crafts crane craned cranes crank cranks crape crapes crate crates crave craves craze
 crazes creak creaks cream creaming creams crease creased creases create creates creed creeds creek creeks
 creel creels creep creeps crest crests cries crinkle crinkles crock crocks crone crones crook crooks
 cruise cruises cruising crush crushes crust crusting crusts crying cryings cuckoo cuckoos cuddle cuddles
 cue cues cumulus cunt cunts cushion cushions cute cycle cycled cycles dab dabs daft dale dales dam dame
 dames damp damps dams dandelion dandelions dandle dandles dangle dangles dapple dapples dare dares dark
 dash dashes data date dated dates dawn dawning dawns daze dazes deacon deacons deal deals dean deans dear
 dears deb debit debits debs debt debts debut debuts decay decays deck decks decor decors decoy decoys
 decry deed deeds deflection deflections deft deice deices dell dells den dens dent dents dew dewdrop
 dewdrops dewy dialect dialects dice diced dices dicey dick dicker dickers dicks dictionary did diddle
 diddles die died dies diet diets dig digs dike dikes dill dills dim dime dimer dimes dims din dine dines
 dins dint dip dipper dippers dips dire dis ditch ditched ditches ditching ditties ditto dittoed dittos
 ditty dive diver divers dives divvies divvy dock docket dockets docks doe does dog dogs dole doles dolt
 dolts dome domes done dope dopes dork dorks dorm dorms dose doses dot dote dotes doth dots dough doughy
 dour dove doves doze dozed dozen dozens dozes draft drafts drafty drain drainer drainers drains drake
 drakes dram drams draught draughts draughty drawbridge drawbridges dread dreading dreads dream dreaming
 dreams dreamt dreamy drench drenches drew dries drift drifts drill drills drip drips driver drivers
 drolly dromedary drought droughts drub drubs drug drugs drum drums drunk drunks drying due dues dung
 dungs dust dusting dusts dwell dwells dye dyes ear earl earls ears earthwork earthworks earthworm
 earthworms east eat eater eaters eats echo echoed echoes echoing eclipse eclipsed eclipses edge edged
 edger edges edgy eel eels electromagnet electromagnets elevator elevators ell ellipse ellipses ellipsis
 ells ember embers ensign ensigns envelop envelope enveloped envelopes envelops equator equators erase
 erased eraser erasers erases eta etch etches etching etchings ethos euro euros exam exams excavation
 excavations eyeglasses eyelid eyelids face faces fade fades fag fags fail fails fake faked faker fakers
 fakes faking fall falls fame fare fares farrow farrows fat fate fates fats fatties fawn fawning fawns
 faxes faze fazes fear fears feast feasts fee feed feeds feel feels fees feet fell fells felt felting
 felts fence fences fest fests fettle few fey fibre fibres fiction fictions fiddle fiddles fie fife fifes
 fig figs filch filches file files fill fills fin finder finders fine fines fingernail fingernails fink
 finks fins fir fire fired fires firework fireworks firm firms firs fist fists fit fits fitter fitters
 five fiver fives fixes flab flag flags flak flake flaked flakes flaky flambes flame flamed flames flan
 flank flanks flap flaps flare flares flash flashes flashing flat flats flaw flaws flax flay flays flee
 flees flesh fleshes fleshing flies flippers flock flocks floe floes flog flogs flu flub flubs flue flues
 fluke flukes flume flumes flush flushed flusher flushes flushest flushing flute flutes flux fluxes foal
 foals fob fobs foe foes fog fogs fogy fold folds folk folks follow follows fond food foods foot
 footbridge footbridges footpath footpaths footprint footprints foots footstep footsteps footwear fop fops
 for forbear forbears ford fords fore forebear forebears forefather forefathers foregather foregathers
 forename forenames fores forger forgers forgery fork forks form forms fossil fossils fought found founds
 four fours fowl fowls fox frack fracks fraction fractions frail frame framed framer framers frames frat
 frats fraught free frees french fret frets friction fridge fridges fries frill frills fringe fringes fro
 frog frogs from frost frostier frostiest frosts frosty frying fuddle fuddles fulls fume fumed fumes fungi
 fungous fungus fuse fused fuses fuss fusses gab gabs gain gains galls game games gamy gantlet gantlets
 gap gaps gash gashes gasp gasps gate gates gauntlet gauntlets gave gavel gavels gaze gazes gear gears gee
 geed gees gent gents gift gifts gig gigs gill gills gin gins gist glacier glaciers gladder glads glass
 glassed glasses glassy glaze glazes glazier glaziers glitter glitters globe globes gloss glosses glove
 gloved gloves glue glues gnarl gnarls goad goads goal goals gold golds gook gooks goon goons gout grace
 graces grade grades graft grafts grail grain grains grainy grape grapes grapnel grapnels grass grasses
 grate grates grave graved gravel gravels graven graver graves gravest gravies gravy graze grazes grease
 greases grid griddle griddles grids grill grills grim grin grins grip gripe gripes grips grit grits grog
 groin groins groom grooms group groups grout grouts grove groves gush gushes gust gusting gusts guzzle
 guzzles habit habits hacksaw hacksaws haft hafts hail hails hair hairbrush hairbrushes hairpiece
 hairpieces hairs hake hakes hale hales hallow hallows halls halt halts ham hammed hammer hammers hamper
 hampers hams handbag handbags handle handled handler handlers handles hansom hansoms hardback hardbacks
 hardtack hare hares hark harks harrow harrows hart harts hash hashes hat hatch hatches hate hater haters
 hates hath hats have haves haw hawing haws haze hazed hazel hazels hazes hazy heal heals hear heard hears
 hearses heart heartbeat heartbeats hearth hearths hearts hearty heat heats heaven heavens heck hedge
 hedgehog hedgehogs hedges heed heeds heel heels heft hefts hell hence hepper hero heroes hew hews hey
 hiccough hiccoughs hiccup hiccuping hiccups hick hicks hid hide hided hides hie hied hies hike hikes hill
 hills hilltop hilltops hinder hinders hinge hinged hinges hint hints hip hipper hips hire hires hit hitch
 hitches hitching hits hitter hitters hive hives hock hocks hoe hoes hog hogs hokey hold holds hole holed
 holes hollow hollows holster holsters holy home homes homey homeys hone honed hones honey honeybee
 honeybees honeycomb honeycombs honeys hooey hook hooks hoot hoots hop hope hopes hops horizon horizons
 hose hoses hostage hostages hound hounds hour hourglass hourglasses hours hove hovel hovels howl howls
 huddle huddles hue hues huh hung hurtle hurtles hush hushed hushes husk husks hustings hyphen hyphens ice
 icebox iceboxes ices icicle icicles ides idle idles ids ignite ignites ilk ilks ill ills immunisation
 immunisations immunization immunizations inch inches inching index indexed indexes indicts induces
 inferno infernos ink inks inkwell inkwells inky inland inlet inlets inn inns inoculation inoculations ins
 insurance insurances interest interests ion ions ire irk irks island islands isle isles islet islets itch
 itched itches itchiness itching itchy its jab jabs jag jags jail jails jam jamb jambs jams jangle jangles
 jar jars jaw jaws jay jays jeans jell jells jest jests jib jibs jig jigs jigsaw jigsaws jitters job jobs
 jock jocks jog jogs join joins jointing joke joked joker jokers jokes jolt jolts jowl jowls just keel
 keels keeping keg kegs ken kens kerb kerbs kettle kettledrum kettledrums kettles key keyboard keyboards
 keyhole keyholes keys keystone keystones kick kicker kickers kicks kid kids kill kills kin kinder kink
 kinks kipper kippers kit kite kited kites kith kits knit knits knob knobs knot knots know knowing
 knowings knows kook kooks lab labs lacier lack lacks lad ladder ladders lads lag lags laid lake lakes lam
 lame lames lamp lamps lams lander lane lanes lank lap laps larder larders lark larks lash lashes lass
 lasses latch latches late later lath laths lats latter law lawn lawns laws laze lazes leaden leaf leafs
 leak leaks lean leans least leave leaved leaven leavens leaves led ledge ledges lee lees left lefts lent
 lest letter letters lexicon lexicons lib lice lick licks lid lids lie lied lien liens lies life lift
 lifts lightening lighthouse lighthouses lighting lightning lightnings lignite like likes lilt lilts lime
 limes line lined linen linens liner liners lines link links lint lip lips lire lisle list lists lit lite
 liter liters lither litter litters littler live liver livers lives load loads loaf loafs loam loan loans
 loci lock locket lockets locks loco locus lodestone lodestones loft lofts log logs loin loins lone loofah
 look looks loon loons loophole loopholes loot loots lop lops lorn lot lots loud lounge lounges love loves
 lubber lubbers luck lucks lumber lumbers lunar lung lungs lush lushes lust lusting lusts mad madder
 madders mads magnet magneto magnetos magnets mail mails make makes makeup makeups making makings mall
 mallet mallets malls malt malting malts man mangle mangles manner manners mans map maps mar march marches
 margin margins mark marks marlin marlins marrow marrows mars martin martins mas mash mashes mask masks
 mass mast masts mat match matched matches matchstick matchsticks mate mates math mats maw maws may maze
 mazes mead meal meals mean means meant meat meats meet meeting meetings meets meld melding melds melt
 melting melts men met meting mettle mew mews mice mid midday middle middles middy midst midway midways
 mike mikes mil milch mild mile miles milf milfs milk milks mill millet mills mils mime mimes mind minds
 mine mines mini minis mink minks mint mints minty minus minx mirage mirages mire mires mirror mirrors
 miss mist mists misty mite mites mitt mitts moan moans mock mocks mod mods module modules modulus moist
 mold molds moldy mole moles moll molls molt molting molts money mono month months moo mood moods moon
 moons moor moors moos moot moots mop mops morn morns moron morons morrow morrows mortal mortals mortar
 mortars most mote motes moth moths motive motives mould moulds mouldy moult moults mound mounds
 mountaintop mountaintops mouth mouths mozzarella muddle muddles mull mullet mullets mulls muse muses mush
 mushes mushroom mushrooms musk must musts mutton muzzle muzzles myth myths nab nabs nag nags nail nails
 name named names nap nape napes naps nark narrow narrows naught naughts naughty naval nave navel navels
 naves nay nays near nears neat neck necks need needle needled needles needless needs negative negatived
 negatives neon nest nestle nestles nests net nets nettle nettled nettles new news newt newts next nib
 nibs nice nick nicked nickel nickels nicks nightmare nightmares nil nimbus nine nines nip nipper nippers
 nips nit nits nix noel noels non nook nooks noon noonday norm norms not nougat nougats nought noughts
 noun nouns nous novel novels now nuzzle nuzzles oaf oafs oat oath oaths oats octopus octopuses oil oils
 oink oinks old ones onion onions oops ooze oozes ought our ours oust ousting ousts overage overages
 overdraft overdrafts owe owes owing owl owlet owlets owls own owns oxidation pace paces packet packets
 paddle paddles pail pails pain pains paint painting paintings paints pal pale pales pall pallet pallets
 palls palm palms palmy pals pan pans pap paper paperback paperbacks papers paps parachute parachuted
 parachutes parasol parasols park parks passkey passkeys password passwords pat patch patches pate pates
 path pathos paths pathway pathways pats patties paw pawl pawls pawn pawning pawns paws pea peace peaces
 peak peaks peal peals pear pearl pearls pearly pears peas peat peck pecks pecs peddle peddles pee peed
 peek peeks peel peels peeper peepers peeping pees pelt pelting pelts pen pence pencil pencils pendant
 pendants pendulum pendulums penguin penguins pennant pennants penny pens pent peonies peony pepped pepper
 peppercorn peppercorns peppers peppery peppier perforation perforations periwig periwigs perk perks
 peroration perorations peruse peruses pest pests pet pets pew pews phoney phoneys piano pianoforte
 pianofortes pianos pick picker pickers picket pickets picks piddle piddles pie pies pig pigs pike pikes
 pilaster pilasters pill pillow pillows pills pilot pilots pin pinch pinches pine pines ping pings pink
 pinks pinnacle pinnacles pins pint pints pious pip pippin pipping pippins pips pis piss pit pita pitch
 pitched pitcher pitchers pitches pitching pith pits pity placebo placebos plank planks plantain plantains
 planter planters plaster plasters platter platters plod plods plop plops plot plots plotter plotters plow
 plows ploy ploys plumber plumbers plush pock pocked pocket pockets pocks point pointing points poker
 pokers pole poles pond ponds pones pop popcorn pops porcupine porcupines pork portage portages porthole
 portholes postage pot potato potatoes pothole potholes pots pottage pound pounds pour pours prawn prawns
 pries print printing printings prints progenitor progenitors prying psalm psalms puddle puddled puddles
 pun puns pupal pupil pupils push pushes put puts puzzle puzzled puzzler puzzlers puzzles pwn pwns
 pyrotechnic pyrotechnics qua quarter quarters quartet quartets quest queue queued queues quiet quietness
 quiets quietude quietus quietuses quilt quilts quit quite quits rack racket rackets racks raft rafts rail
 rails rain rainbow rainbows rains rake rakes raking ram ramp ramps rams random ransom ransoms rap raps
 rash rashes rat rate rates rats rave ravel ravels raves raw raze razes read reads real reals ream reaming
 reams rear rears receipt receipts redder reed reeds reek reeks reel reelection reelections reels
 reflection reflections refrigerator refrigerators remainder remainders reminder reminders rent rents
 reset resets reside resides residue residues rest resting rests reverberation reverberations revere
 reveres revert reverts rice rices rick rickets ricks rid riddle riddled riddles ride rider riders rides
 ridge ridges rids rifer rift rifts rig rigs rile riles rill rills rime rimes rink rinks riot riots rip
 riper ripper rippers rips ripsaw ripsaws riser risers rite rites riven river riverbed riverbeds rivers
 rivet rivets rivulet rivulets road roads roan roans roast roasts robber robbers robot robots rock rocked
 rocker rockers rocket rockets rocks rogue rogues role roles roll rolls rood roods roof roofs rook rooks
 room rooms roost roosts root rootless roots rot rots rough roughs round rounds rout routine routines
 routing routs rover rovers rubbed rubber rubbers rubbery rubble rubier rudder rudders ruddier ruder rue
 rues rum rums rung rungs runt runts ruse ruses rush rushes rushing rusk rusks rust rusting rustling rusts
 rusty rut ruts rutting sac sack sacks sacs sad sadder sades sag sags saguaro saguaros sail sails sake
 sale sales salt salts salty same sames sandbag sandbags sandbar sandbars sans sap saps sash sashes sass
 sat sate sates saw sawdust sawing saws sax say says scab scabs scad scads scaffold scaffolding scaffolds
 scald scalds scale scaled scales scallion scallions scalp scalps scaly scam scamp scamps scams scan scans
 scar scare scarecrow scarecrows scares scarf scarfs scars scary scat scats scent scents scissor scissors
 scone scones scoot scoots scope scopes score scored scorer scorers scores scoring scorn scorns scow scows
 scream screams scud scuds scullion scullions sea seal seals seam seamiest seams sear sears seas seat
 seats second seconds secrecy secret secrete secretes secrets secs sedge see seed seeds seep seeping seeps
 sees self sell sells selves sent sentence sentenced sentences sentience sepal sepals serf serfs settle
 settles sew sewing sews shad shade shaded shades shadow shadows shadowy shads shady shaft shafts shake
 shakes shale shallot shallots shallow shallows shalt shame shames shape shapes share shares shave shaves
 she shear shears sheep sheers shelf shelling shelves shes shies shilling shillings shine shined shiner
 shiners shines shinier ships shiver shivers shock shocking shocks shod shoe shoes shone shoo shoos shoot
 shoots shop shopper shoppers shops shore shores shoring shot shots shove shoves show showing showings
 showman showmen shows shrilling shush shushes shuteye sick sicker sicks side sides siege sieges sieve
 sieved sieves sift sifted sifter sifters sifts signature signatures silence silenced silencer silencers
 silences silent silents silhouette silhouetted silhouettes sill sills silt silts silver silvers sin sine
 sing singe singes sings sink sinks sins sip sips sire sires siring sister sisters sit sitar sitars site
 sites sits sitter sitters sixpence sixpences skeleton skeletons skips skyline skylines skyrocket
 skyrockets slag slags slake slakes slap slaps slat slats slaver slavers slaw sledgehammer sledgehammers
 sleek sleeking sleeks sleep sleeping sleeps sleepy sleet sleeting sleets slicer slicers slid slider
 sliders slier sling slings slippers slips slitter sliver slivers sloe sloes slot slots slow slowing slows
 slue slues slumber slumbers slummer slush smears smelt smelting smelts smock smocking smocks smoke smoked
 smoker smokers smokes smokestack smokestacks smoky smote snail snails snake snakes snap snaps snare
 snared snares snaring snarl snarls sneaked sneaker sneakers sneakier sneering sneeze sneezed sneezes
 sneezing snider snifter snifters snip snipe snipes snips snits snob snobs snoot snoots snooze snoozed
 snoozes snore snored snorer snorers snores snoring snort snorting snorts snot snots snow snowball
 snowballs snowfall snowfalls snowflake snowflakes snowing snowman snowmen snows snowy soak soaks soap
 soaps soapy soar soars sock socket sockets socking socks soft softer sold sole soles some soon soot sooth
 sooty sop sops sore sores sorrow sorrows sort sorts sot sots sough soughs sought sound sounds soup soups
 sour sourdough sourdoughs sours sow sowing sows space spaced spaces spacey spade spades spake spar spare
 spares sparing spars spate spates spawn spawns speak speaker speakers speaks spears spec species speck
 specks specs spectacle spectacles sped spell spells spelt spews spice spices spider spiders spidery
 spilling spin spins spit spits splinted splinter splinters spoke spokes sponge sponged sponger spongers
 sponges spongy spore spores sporing spot spots sprang sprig sprigs spring springs springtime springy
 sprint sprinter sprinters sprints sprung spud spuds spun spur spurs spyglass spyglasses spying stab stabs
 stack stacking stacks stag stags staid stain stains stair staircase staircases stairs stairway stairways
 stairwell stairwells stale stalemate stalemated stalemates stales stallion stallions stamp stamps
 standard standards standby standbys standing standings star stare stares stark starlight stars start
 starts stater stats stay stays steal steals steam steams steep steeping steeps stem stems stencil
 stencils stent stents step stepladder stepladders steppes steps stew stews stick sticker stickers
 sticking sticks stilling stillness sting stings stir stirs stock stocking stockings stocks stocky stoke
 stokes stoking stomp stomps stop stopped stopper stoppers stops stopwatch stopwatches store stores
 storing stork storks storybook storybooks stovepipe stovepipes stow stowing stows strained strainer
 strainers strange stranger strangers strangler stranglers streak streaks stream streams strep string
 stringer stringers strings stronger stubble stubbly stuck stud studs stumble stumbles stump stumps submit
 submits suck sucks suction suctions suds sue sues suing summertime summit summits sundial sundials sung
 surname surnames swamp swamps swap swaps swatch swatches swears sweep sweeping sweepings sweeps swell
 swells swifter swig swigs swill swilling swills swine swines swing swings swore swung tab tabs tack tacks
 tad tads tail tails take taker takers takes taking takings tam tame tamer tamers tames tamp tamper
 tampers tamps tams tang tangle tangled tangles tangs tanner tanners tap tape taped taper tapers tapes
 tapir tapirs taproom taprooms taproot taproots taps tar tarantula tarantulas tars tarter taser tasers
 task tasks taster tasters tat tats tatter tatters tattle tattles taught tauter tea teak teakettle
 teakettles teaks teal tealight tealights teals team teams tear teardrop teardrops tears teary teas teat
 teats tee teed tees telescope telescoped telescopes tell tells template templates temple temples ten tend
 tends tenet tenets tens tent tenth tenths tents terrain terrains terrapin terrapins test testament
 testaments tests text texts than that thaw thawing thaws thicker thimble thimbles thread threads thunder
 thunderbolt thunderbolts thunderclap thunderclaps thundercloud thunderclouds thunderhead thunderheads
 thunders tic tick ticked ticker tickers ticket tickets ticks tics tide tided tides tidies tidy tie tied
 ties tightening tilde tildes tile tiles till tills time timepiece timepieces times timpani timpanist tin
 tinder tine tines tinge tinges tingle tingles tinker tinkers tins tint tints tip tipper tippers tips
 tipsy tire tires tit tits titter titters toad toads toadstool toadstools toady toast toasts toasty toe
 toed toes tog togs toke tokes told toll tolls tom tomb tombs tome tomes tomorrow tomorrows toms ton
 tonalities tonality tone tones tongue tongued tongues tons too took toot toots top tops tor tore torment
 torments torrent torrents tors tortoise tortoises toss tot totality tote totes tots tough toughs toupee
 toupees tour tours tow tows toy toys trace traces track tracks tract traction tracts trail trailer
 trailers trails train trained trainee trainees trainer trainers trains trait traits transom transoms
 trawl trawls tread treads treat treats treed trench trenched trenches trend trends triad triads trial
 trials tributary trick tricks tries trill trills trip trips trout trouts truck trucks trunk trunks trust
 trusting trusts trying tsar tsars tucker tuckers tuna tunas turn turns turtle turtles tush tushes twang
 twangs tweed tweeds twig twigs twill udder udders ulna umber umbilicus umbrella umbrellas understudied
 understudy union unions urn urns use uses vaccination vaccinations vaccine vaccines vacuum vacuums vamp
 vamps vat vats veal vent vents vest vests viaduct viaducts vice vices vie vies vine vines volcano
 volcanoes vole voles volt volts volume volumes votive wack wacks wade wades wading waft wafts wag wage
 wages waging wags wail wails waistband waistbands wake waked waken wakens wakes waking wale wales waling
 walking wall wallet wallets walls wane wanes wangle wangles waning wanner ware wares warm warms wash
 washes watch watched watcher watchers watches water watercourse watercourses waterfall waterfalls
 watermark watermarks waters waterway waterways wave waves waving waxes waxing weak weal weals wean weans
 wear wears wed wedge wedges weds wee weed weeding weeds weedy weeing week weeks weep weeping weepings
 weeps weer wees weld welds well wells welt welting welts wend wends went west wheel wheelbarrow
 wheelbarrows wheels whiner whiners whisker whiskers whiskeys whispers whole wholes wick wicker wickers
 wicks wide wig wigs wild wildfire wildfires wilds wile wiles will willow willows wills wilt wilts wily
 win windmill windmills wine wines wing wings wink winks wins wire wires wist wit witch witches witching
 wits wiz woke womb wombs word words wore work workbook workbooks works worm worms wormy worn would woulds
 wound wounds wrack wrench wrenches wrest wrests wrinkle wrinkled wrinkles wrinklies wrinkly wristband
 wristbands wristwatch wristwatches yam yammer yammers yams yap yaps yarn yarns yaw yawing yawl yawls yawn
 yawning yawns yaws year years yeas yeast yeasts yeasty yell yells yest yew yews yip yips you your yours
 yous yowl yowls zap zapper zappers zaps zeal zero zeroed zeros zest zests zilch zip zipped zipper zippers
 zippier zips zit zits zones
`.replaceAll("\n", " ");
