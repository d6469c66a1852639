// Words that most adults know, and seldom use.
export const UNCOMMON: Record<string, string> = {
  Animals: `aardvark armadillo bobcat caribou chinchilla dingo dormouse gecko gibbon husky impala jackal
    marmoset muskrat ocelot opossum platypus polecat salamander tapir wallaby warthog wildebeest wolverine`,
  Birds: `bullfinch chaffinch cormorant curlew cygnet gannet goshawk grouse jackdaw kookaburra lapwing moorhen
    nuthatch osprey plover sandpiper swift wagtail warbler`,
  "Creepy-crawlies": `aphid chrysalis glowworm horsefly lacewing mantis mayfly midge weevil`,
  "Sea life": `barracuda beluga cuttlefish lamprey marlin mollusc moray plaice sturgeon turbot urchin whelk
    winkle`,
  "Fruit and nuts": `cantaloupe damson elderberry greengage kumquat macadamia mulberry persimmon plantain
    tamarind`,
  "Herbs and spices": `aniseed basil caraway cardamom cinnamon clove coriander cumin juniper liquorice
    marjoram nutmeg oregano paprika rosemary saffron tarragon thyme turmeric vanilla`,
  "Things to eat": `brioche casserole chowder chutney eclair fondue fudge goulash guacamole macaroon marzipan
    meringue muesli nougat praline quiche sorbet souffle strudel tiramisu tortilla`,
  Countries: `albania bahrain belize bhutan botswana estonia guyana honduras kuwait latvia lithuania
    luxembourg malawi mongolia mozambique namibia paraguay rwanda slovakia uruguay zambia`,
  Cities: `bangkok bogota helsinki jakarta kathmandu marrakesh nairobi quebec reykjavik santiago seoul zagreb
    zurich`,
  Music: `baritone concerto crescendo falsetto jukebox maestro metronome octave overture piccolo quartet
    quaver serenade sitar sonata soprano waltz`,
  Jobs: `apprentice botanist chauffeur cobbler columnist diplomat geologist glazier jockey midwife paramedic
    surveyor weaver zoologist`,
  "Things to wear": `balaclava bowler brooch cravat cufflink fedora gauntlet kaftan moccasin pinafore sarong
    sombrero tunic`,
  "The body": `abdomen appendix artery cartilage diaphragm larynx ligament pelvis retina tendon thorax
    vertebra windpipe`,
  Landscape: `canopy chasm crevasse delta mangrove quagmire quicksand ridge stalactite stalagmite thicket
    tributary whirlpool`,
  "Ships and sailing": `anchor bulkhead buoyancy capstan catamaran frigate galleon gangway mainsail porthole
    schooner starboard trawler wharf`,
  "Castles and knights": `battlement chivalry citadel crossbow fortress gargoyle herald joust lance minstrel
    portcullis rampart squire tapestry`,
  "Rocks and gems": `amethyst basalt crystal emerald flint fossil garnet granite graphite limestone obsidian
    pumice quartz sapphire topaz`,
  Science: `bacteria catalyst electron enzyme friction helium hydrogen isotope molecule neutron nitrogen
    oxygen pendulum prism spectrum vaccine velocity voltage`,
  "Myths and legends": `banshee centaur cyclops hercules hydra kraken labyrinth leprechaun medusa minotaur
    odyssey olympus oracle pegasus sphinx`,
  "Art and craft": `ceramic charcoal collage crochet embroidery fresco mosaic mural origami palette portrait
    sketch stencil`,
};
