// Words for those who read dictionaries.
export const RARE: Record<string, string> = {
  Animals: `agouti axolotl bandicoot bushbaby capybara coypu dugong echidna hyrax jerboa kinkajou mandrill
    muntjac numbat okapi pangolin peccary quokka vicuna wapiti`,
  Birds: `avocet bittern cassowary chough dunnock fulmar guillemot lyrebird nightjar ptarmigan quetzal shrike
    waxwing whimbrel wigeon wryneck`,
  "Things to eat": `baklava bulgur focaccia gazpacho gnocchi halloumi jambalaya kedgeree kimchi kohlrabi
    pakora polenta quinoa rutabaga salsify succotash syllabub tzatziki zucchini`,
  Countries: `andorra azerbaijan burundi djibouti eswatini kyrgyzstan lesotho mauritius suriname tajikistan
    tuvalu uzbekistan vanuatu`,
  Music: `arpeggio bouzouki calypso didgeridoo dulcimer euphonium madrigal marimba mazurka nocturne ocarina
    pizzicato rhapsody sackbut scherzo theremin zither`,
  Weather: `chinook cirrus cumulus doldrums graupel isobar mistral nimbus sirocco squall zephyr`,
  Space: `azimuth betelgeuse equinox ganymede nadir parallax perigee perihelion solstice umbra zenith zodiac`,
  Landscape: `bayou caldera drumlin escarpment fumarole isthmus karst moraine polder veldt`,
  "Trees and flowers": `aspidistra calyx eucalyptus forsythia fuchsia ginkgo hyacinth jonquil myrtle phlox
    sequoia wisteria yarrow`,
  Buildings: `aqueduct belfry buttress cloister cupola gazebo mezzanine minaret obelisk pagoda plinth portico
    viaduct ziggurat`,
  "Ships and sailing": `bowsprit coracle coxswain flotsam gunwale halyard jetsam ketch mizzen sextant
    spinnaker trireme`,
  "Myths and legends": `basilisk chimera golem harpy kelpie manticore nymph selkie sylph valkyrie wyvern`,
  Shapes: `ellipse frustum helix heptagon lozenge parabola polyhedron quadrant rhombus torus trapezium
    vertex`,
  "Words about words": `acronym anagram cipher epigram glyph haiku hyperbole jargon limerick mnemonic oxymoron
    palindrome quatrain rhyme synonym syntax`,
  "Fuss and nonsense": `balderdash ballyhoo bamboozle brouhaha codswallop flummox gimmick gizmo hijinks
    hoodwink hullabaloo kerfuffle malarkey mayhem quibble rigmarole ruckus skedaddle whimsy`,
  "Things to wear": `cummerbund doublet epaulette galoshes jerkin jodhpurs kerchief sporran trilby wimple`,
  Science: `amoeba bismuth cobalt fulcrum gyroscope krypton lymph photon quark tungsten vortex xylem zygote`,
};
