sick-contact:
  name: Contact with similar illness
  ask: Has anyone around you had a similar illness?
  category: exposure
  frequency: 0.15
  synonyms: [
    sick contacts, ill contacts, unwell contacts, others unwell, family also unwell, sibling unwell, classmates sick,
    outbreak, going around, others similar symptoms, family similar symptoms, friends similar symptoms,
    brother similar symptoms, sister similar symptoms, partner similar symptoms, roommate similar symptoms,
    colleagues similar symptoms, guests also sick, others also sick, others who ate, bug going round,
    passengers are ill, cruise, contact with sick people, contact with similar case, relative similar illness,
    relative same symptoms, relative same illness, relative has a cold, relative has flu, relative is sick,
    relative is ill, children at school sick, similar cases at school, similar cases at daycare,
    similar symptoms at school, family members sick, household similar symptoms, family same symptoms,
    boyfriend similar symptoms, girlfriend similar symptoms, boyfriend had the same, girlfriend had the same,
    exposure to sick people, others same symptoms, children similar symptoms, relative had the same,
    family same complaints, others have the same, other guests ill, other attendees ill, several have the same,
    kids have the same, contact with infected individual, contact with infected person, kids at home are sick,
    similar illness in the family, others at home are ill, class is out sick, classmates out sick, going round school,
    going round nursery, going round work, doing the rounds, half the office off, half the class off,
    whole house has it, everyone at home has it ]
  normal: [nobody else unwell, no one else ill]
  system: [general]

covid-contact:
  name: Contact with COVID-19 or flu
  ask: Have you been near someone with COVID-19 or flu?
  category: exposure
  parent: sick-contact
  frequency: 0.03
  synonyms: [
    COVID contact, exposed to COVID, flu contact, exposed to influenza, tested positive for coronavirus,
    tested positive corona virus, contact with COVID case, contact with corona patient, guest positive for COVID,
    relative tested positive COVID, relative had COVID, coworker tested positive, tested positive last week relative,
    household member tested positive ]
  system: [respiratory]

rash-contact:
  name: Contact with an infectious rash
  ask: Have you been near someone with chickenpox, measles or a similar rash?
  category: exposure
  parent: sick-contact
  frequency: 0.01
  synonyms: [
    chickenpox contact, exposed to chickenpox, measles contact, exposed to measles, exposed to varicella,
    contact with similar rash, similar rash, pox at nursery, pox at school, pox going round ]
  system: [skin]

itch-contact:
  name: Itchy household contact
  ask: Is anyone close to you itching too?
  category: exposure
  parent: sick-contact
  frequency: 0.01
  synonyms: [partner also itchy, family also itchy, others itching, scabies contact]
  system: [skin]

tuberculosis-contact:
  name: Contact with tuberculosis
  ask: Have you been close to someone with tuberculosis?
  category: exposure
  frequency: 0.004
  synonyms: [
    TB contact, TB exposure, exposed to tuberculosis, contact with tuberculosis, relative has TB,
    relative has tuberculosis, father had TB, mother had TB, father had tuberculosis, mother had tuberculosis,
    grandfather had tuberculosis, uncle had tuberculosis, contact with TB patient, relative chronic cough,
    roommate on treatment for TB, relative treated for tuberculosis, cellmate was coughing, uncle treated for TB,
    relative treated for TB, father treated for TB, mother treated for TB, grandfather had TB ]
  system: [respiratory]
  qualifiers: [coughed blood for months]

nursery:
  name: Nursery or day care
  ask: Does the child go to nursery or playgroup?
  category: exposure
  frequency: 0.5
  ages: [0, 6]
  synonyms: [
    nursery, daycare, day care, preschool, kindergarten, creche, playgroup, childcare centre, childminder,
    child care center ]
  system: [general]

unvaccinated:
  name: Incomplete vaccination
  ask: Have any routine vaccinations been missed?
  category: exposure
  frequency: 0.07
  synonyms: [
    unvaccinated, unimmunised, not vaccinated, not immunised, missed vaccinations, no vaccinations, refused vaccines,
    vaccinations not up to date, immunisations not up to date, no MMR, unaware of immunisation, immunisation unknown,
    vaccination status unknown, no childhood shots, never had shots, no jabs, no imms, behind on vaccines,
    behind on shots, anti-vaccine, declined vaccination, no flu shot, no flu jab, no flu vaccine, no tetanus booster,
    no tetanus shot, immunisation records unavailable, immunisation records not available, parents refuse vaccination,
    not sure about vaccines, unsure of vaccination, vaccination history unknown, incomplete vaccination,
    incomplete immunisation, never vaccinated, did not receive vaccines, not received vaccinations,
    partially vaccinated, missed vaccines, vaccination delayed, no immunisations, not take seasonal vaccine,
    not take flu vaccine, vaccination unknown, last vaccine in childhood, not received flu shot, not believe in shots,
    not believe in vaccines, parents refuse shots, missed his shots, parents against vaccines, missed baby jabs,
    missed childhood jabs, behind with jabs ]
  normal: [
    fully vaccinated, fully immunised, vaccinations up to date, immunisations up to date, vaccines up to date, imms UTD,
    vaccinated for age, received all vaccines, complete vaccination, all vaccinations, up to date on shots,
    shots up to date ]
  system: [general]

hospital-stay:
  name: Recent hospital stay
  ask: Have you been in hospital in the last three months?
  category: exposure
  frequency: 0.04
  synonyms: [
    recently hospitalised, recent hospitalisation, recent admission, discharged from hospital, inpatient,
    intensive care stay, ICU stay, admitted to ICU, admitted to hospital, in hospital last week, was hospitalised,
    hospitalised for pneumonia, prolonged hospitalisation, was discharged days ago, discharged last week,
    was in hospital for, lying in the hospital, home from hosp, out of hosp, discharged from hosp ]
  system: [general]

immobility:
  name: Immobility
  ask: Have you been confined to bed or a chair, or in plaster?
  category: exposure
  frequency: 0.025
  synonyms: [
    bedbound, bedridden, bed rest, wheelchair, plaster cast, leg in cast, prolonged immobilisation, confined to bed,
    prolonged bed rest, limited mobility, leg in plaster, walking boot, cast for fracture, largely immobile,
    prolonged immobility, spends day in bed, chairbound, housebound in bed, immobilised in bed, leg immobilised,
    period of immobilisation, recent immobilisation, lying in bed for a week, has been in bed since,
    stayed in bed for weeks, stayed in bed for days, laid up, barely moved from the couch, leg in a brace,
    leg immobilized, out of plaster, laid up in bed, aircast boot, moon boot, orthopaedic boot ]
  system: [cardiovascular]

long-journey:
  name: Recent long journey
  ask: Have you had a journey of over four hours in the last month?
  category: exposure
  frequency: 0.05
  synonyms: [
    long-haul flight, long flight, long car journey, long drive, transatlantic flight, hour flight, long bus ride,
    road trip, overseas flight, international flight, plane trip, long-distance flight, long train ride,
    cross-country drive, drove hours, hour drive, long travel, prolonged travel, long plane journey, hours by plane,
    hour bus journey, hour car ride, long coach journey, long bus trip, long car trip, hour train journey,
    cross-country flight, flew from Australia, trans-Pacific flight, came back from Australia, returned from Australia,
    long-haul truck driver, overnight bus, overnight flight, hours in the car, hours on the bus, hours on a plane,
    just flew in, back from Sydney, back from Australia, back from New Zealand, back from Oz, long coach trip,
    flew back from, flown back from, back from Florida, flight home ]
  system: [cardiovascular]

pressure-change:
  name: Recent flying or diving
  ask: Have you flown or been diving in the last few days?
  category: exposure
  frequency: 0.025
  synonyms: [scuba, diving, diver, recent flight, air travel, plane descent]
  system: [ent]

high-altitude:
  name: High altitude
  ask: Have you just been at high altitude?
  category: exposure
  frequency: 0.001
  synonyms: [
    mountaineering, Kilimanjaro, Everest, Himalayas, Cusco, La Paz, base camp, mountain climbing, ski resort,
    above sea level, Machu Picchu, at altitude, metres altitude, feet altitude, altitude sickness, climbing mountain,
    mountain trek, ascended to metres, mountain summit, rapid ascent, trekking in Nepal, trekking in mountains,
    altitude of metres, mountain at metres, climbed to metres, climbed to feet, mountain resort,
    in the mountains hiking, mountain expedition, mountain climber, flew to altitude, high-altitude town,
    high mountain hike, climbed to meters, Tibet, ascended rapidly, town at meters, trekking at meters,
    hiking at feet elevation, Ladakh, high in the mountains, Aspen, Breckenridge ]
  system: [respiratory]

suspect-food:
  name: Suspect food
  ask: Have you eaten anything that may have been off or undercooked?
  category: exposure
  frequency: 0.04
  synonyms: [
    undercooked, takeaway, barbecue, BBQ, buffet, picnic, street food, reheated rice, raw eggs, raw meat, leftovers,
    ate at restaurant, potato salad, dodgy food, home-canned, food from outside, ate outside, street vendor,
    contaminated food, spoiled food, eating out, ate at wedding, raw chicken, fast food restaurant, restaurant meal,
    home preserved, home bottled, home canned food, canned food bulging, fermented fish, ice cream from vendor,
    unwashed salad, roadside food, food stall, raw sprouts, rare hamburger, rare steak, steak tartare, bottled herself,
    home-bottled, home-preserved vegetables, pink chicken, cookout, potluck, food truck, gas station sushi, egg salad,
    deviled eggs, shawarma, raw cookie dough, street sellers, food left in the sun, food left out overnight,
    pink burger, tailgate party, dodgy kebab, dodgy takeaway, dodgy curry, dodgy prawns, dodgy chicken,
    ate something dodgy ]
  system: [digestive]

seafood:
  name: Recent seafood
  ask: Have you just eaten fish or shellfish?
  category: exposure
  frequency: 0.04
  ages: [1, 120]
  synonyms: [seafood, shellfish, oysters, mussels, prawns, shrimp, sushi, raw fish, tuna, mackerel]
  system: [digestive]

unpasteurised-dairy:
  name: Unpasteurised dairy food
  ask: Have you had unpasteurised milk or cheese?
  category: exposure
  frequency: 0.01
  synonyms: [
    unpasteurised, raw milk, soft cheese, goat's cheese, homemade cheese, village cheese, fresh goat cheese, farm milk,
    unboiled milk, queso fresco, camel milk, deli meats, unpasteurised milk, unpasteurised cheese, brie, camembert,
    pate, cold cuts, raw dairy, milk without boiling, unboiled cheese, fresh milk from farm, drinks milk from his sheep,
    raw goat milk, milk directly from goats, milk directly from cow, milk straight from farm,
    milk straight from the cow, milk fresh from goat, eats raw cheese ]
  system: [digestive]

untreated-water:
  name: Untreated drinking water
  ask: Have you drunk untreated water?
  category: exposure
  frequency: 0.01
  synonyms: [
    untreated water, contaminated water, drank from stream, stream water, unfiltered water, poor sanitation,
    drank from creek, drank from lake, drank from river, well water, bottle from a stream, drank from a stream,
    drank from a river, drank lake water, drinking from a well water, drinks well water, drank tap water abroad,
    water from a well ]
  system: [digestive]

fresh-water:
  name: Fresh water exposure
  ask: Have you been in a lake, river or flood water?
  category: exposure
  frequency: 0.02
  synonyms: [
    freshwater, swam in lake, swimming in lake, swimming in river, swam in river, wild swimming, kayaking, canoeing,
    rafting, flood water, sewage, sewer worker, rice fields, paddy fields, waded in water, Nile, swim in canals,
    bathing in river, Lake Malawi, Lake Victoria, swims in ponds, irrigation canals, swam in pond, triathlon in lake,
    flooded fields, floodwater, sewage worker, drain worker, waterfall swim, fishing in river, paddleboarding,
    waded through river, swam in dam, rowing on river, caught in flood, cleans drains, cleans sewers,
    waded through flood ]
  system: [general]

swimming:
  name: Swimming
  ask: Have you been swimming lately?
  category: exposure
  frequency: 0.12
  synonyms: [swimmer, swam, swimming pool, surfing, communal showers, locker room]
  system: [ent, skin]

hot-tub:
  name: Hot tub or water aerosol
  ask: Have you used a hot tub, or stayed somewhere with air conditioning?
  category: exposure
  frequency: 0.03
  synonyms: [
    hot tub, jacuzzi, whirlpool, spa pool, cooling tower, cruise ship, hotel stay, used jacuzzi, cooling system hotel,
    serviced cooling system, air conditioning system, hotel air conditioning, air conditioning repair ]
  system: [respiratory, skin]

tick-exposure:
  name: Walking in tick country
  ask: Have you been in woods or long grass lately?
  category: exposure
  frequency: 0.06
  synonyms: [
    hiking, hiker, hiked, woodland, wooded area, forest, long grass, tall grass, deer, hunting, forestry, tick exposure,
    New Forest, Connecticut, Cape Cod, New England, in the woods, exposure to ticks, playing in woods, walk in woods,
    tick-infested, outdoor activities woods, camping trip, went camping, camping holiday, after camping, was camping,
    while camping, Rhode Island, Massachusetts, Nantucket, Martha's Vineyard, Long Island, Vermont, New Hampshire,
    upstate New York, Hudson Valley, Wisconsin, Minnesota, Scottish Highlands, park ranger, forester, gamekeeper,
    lumberjack, woodcutter, hillwalking, bushwalking, trekking in forest, scout camp, dog has ticks, trip to Maine,
    vacation in Maine, lives in Maine ]
  system: [skin, general]

gardening:
  name: Gardening or plant contact
  ask: Have you been gardening or handling plants or soil?
  category: exposure
  frequency: 0.15
  ages: [3, 120]
  synonyms: [gardening, gardener, landscaper, florist, rose thorn, poison ivy, poison oak, compost, yard work]
  system: [skin]

animal-contact:
  name: Contact with animals
  ask: Do you have pets or contact with animals?
  category: exposure
  frequency: 0.45
  synonyms: [
    pets, animal exposure, vet, veterinarian, pet shop, zoo, pet reptile, pet turtle, rabbits, guinea pig,
    contact with animals, pets at home, works with animals, exposed to animals, zookeeper, animal shelter,
    animal handler, veterinary nurse, veterinary technician, petting zoo, pet lizard, iguana, pet snake, ferret, horses,
    kennels, animal breeder, handles animals, taxidermist, pet store, hedgehog, fish tank, aquarium, horse stables,
    stable hand ]
  system: [general]

cat-contact:
  name: Contact with cats
  ask: Do you have contact with cats?
  category: exposure
  parent: animal-contact
  frequency: 0.2
  synonyms: [cat, kitten, cat litter, litter box, litter tray, stray cats, feline]
  system: [general]

dog-contact:
  name: Contact with dogs
  ask: Do you have contact with dogs?
  category: exposure
  parent: animal-contact
  frequency: 0.27
  synonyms: [
    puppy, stray dogs, dog walker, dog groomer, sheepdog, pet dog, owns dog, dog owner, contact with dog, dogs at home,
    has a dog ]
  system: [general]

bird-contact:
  name: Contact with birds
  ask: Do you keep or handle birds?
  category: exposure
  parent: animal-contact
  frequency: 0.02
  synonyms: [
    birds, parrot, pigeons, budgie, budgerigar, parakeet, cockatiel, poultry farm, bird droppings, aviary,
    breeds pigeons, pigeon loft, keeps birds, bird breeder, canaries, pet bird, macaw, keeps chickens, chicken coop,
    lovebirds, cockatoo, pigeon fancier, pigeon racing, poultry worker, chicken farm, turkey farm, backyard chickens,
    keeps ducks, feather duvet, feather pillows, bird cage, poultry market, raises chickens, keeps hens, chicken house,
    hen house ]
  system: [respiratory]

farm-contact:
  name: Farm work or livestock
  ask: Do you work on a farm or with livestock?
  category: exposure
  frequency: 0.02
  synonyms: [
    farmer, farm, livestock, cattle, sheep, goats, abattoir, slaughterhouse, butcher, rancher, mouldy hay, shepherd,
    herder, lambing season, delivering lambs, goats giving birth, assisted calving, dairy farm, camels, wool, pigs,
    swine, piggery, farmhand, farmworker, ranch, barn, hay bales, grain silo, dairy worker, meat packer,
    meat processing plant, sheep shearer, tannery, agricultural worker, animal birth products, animal placenta,
    aborted animals, herdsman, cattleman, calving season, birthing animals, Bedouin, animal husbandry,
    animal products of conception, keeps cows, contact with cows, works with cows, herd of cows, lambing,
    delivers calves, animal births, products of conception animals, delivering calves, animals products of conception ]
  system: [general]

rodent-contact:
  name: Contact with rodents or bats
  ask: Have you been near rats, mice or bats?
  category: exposure
  frequency: 0.008
  synonyms: [
    rats, mice, rodents, bat droppings, caves, caving, spelunking, bat caves, rat infested, mouse droppings, rat urine,
    bat exposure, bats in attic, bat in bedroom, bat in room, bat guano, rodent droppings, cleaning cabin mice,
    explored cave, pet rat, hamster, shed full of droppings ]
  system: [general]

sun-exposure:
  name: Heavy sun exposure
  ask: Have you had a lot of sun or used sunbeds?
  category: exposure
  frequency: 0.2
  synonyms: [
    sun exposure, sunbathing, sunbed, tanning bed, works outdoors, outdoor worker, history of sunburns, day at beach,
    lifeguard, sunburns, blistering sunburns, sailor, fisherman, sun tanning, works in sun, years in sun, surfer,
    indoor tanning, outdoor job, lot of time in sun, on the beach, without sunscreen, no sunscreen, golfer in sun,
    in the sun all day, asleep on beach, asleep in the sun, forgot sunscreen, beach yesterday, beach all day,
    tanning salon, roofing work, works outside, outdoor occupation, ski instructor ]
  system: [skin]

low-sunlight:
  name: Little sunlight
  ask: Does your skin get very little sun?
  category: exposure
  frequency: 0.1
  synonyms: [
    little sun exposure, limited sun exposure, rarely goes outside, veiled, stays indoors, indoors mostly, little sun,
    avoids sun, burqa, niqab, hijab, rarely taken outdoors, kept indoors, rarely outdoors, lack of sun exposure,
    minimal sun exposure, no sun exposure, fully covered outside, wears veil, covered clothing, fully covering clothes,
    covers up outdoors, never goes outside, full-body covering, homebound, covers whole body, fully covered outdoors,
    rarely leaves the flat, never in the sun, never sees the sun, hardly goes outside, hardly goes outdoors,
    rarely goes outdoors ]
  system: [endocrine]

heat-exposure:
  name: Heat exposure
  ask: Have you been in great heat?
  category: exposure
  frequency: 0.03
  synonyms: [
    heatwave, hot weather, sauna, humid weather, summer heat, hot sun, extreme heat, scorching, sweltering,
    no air conditioning, hot car, hot afternoon, hot humid, blazing sun, hot environment, working in the heat,
    running in the heat, under the sun for hours, hot summer day, race on hot day, collapsed in heat, overdressed,
    heat wave, without fan, no air conditioning in summer, locked in hot car, very hot flat, hottest day,
    working under the sun, march at noon, noon in July, midday sun, march with full gear, summer practice,
    roofing in summer, summer marathon, outdoors in August, outdoors in July, degree heat, in the heat all day,
    hot warehouse, stifling apartment, stifling heat, August football practice, July football practice,
    practice in the heat, laying asphalt, better in the shade, out on a hot day, hot sunny day, roofing in heat,
    working in the sun all day, out in the sun all day ]
  system: [general]

cold-exposure:
  name: Prolonged cold exposure
  ask: Have you been out in the cold for long, or without heating?
  category: exposure
  frequency: 0.02
  synonyms: [
    freezing temperatures, unheated home, no heating, found in snow, cold water immersion, exposure to cold weather,
    out in the cold, fell into cold water, cold house, found outside in winter, freezing weather, icy water,
    lost in snow, in the snow, blizzard, sub-zero, unheated flat, unheated house, unheated apartment,
    found in winter cold, heating was cut off, fell through ice, slept outside in winter, heater broke, snowbank ]
  system: [general]

new-skin-product:
  name: New soap or cosmetic
  ask: Have you used a new soap, cosmetic or detergent?
  category: exposure
  frequency: 0.05
  synonyms: [
    new soap, new detergent, new washing powder, new cosmetics, new make-up, new cream, new lotion, new shampoo,
    new perfume, new deodorant, hair dye, bubble bath, douching, scented products, coloured her hair, dyed hair ]
  system: [skin]

contact-allergen:
  name: Contact with metal or rubber
  ask: Does the area touch jewellery, rubber or plasters?
  category: exposure
  frequency: 0.05
  synonyms: [nickel, jewellery, new watch, belt buckle, new earrings, latex gloves, rubber gloves, adhesive plaster]
  system: [skin]

wet-work:
  name: Wet work or skin irritants
  ask: Are your hands often wet or in contact with chemicals?
  category: exposure
  frequency: 0.1
  ages: [14, 120]
  synonyms: [
    wet work, frequent hand washing, hairdresser, cleaner, dishwasher, cleaning products, chef, bartender, dish washing,
    kitchen porter, launderer, housekeeper, janitor, hands in water, beautician, nail technician, fishmonger ]
  system: [skin]

allergen-exposure:
  name: Recent allergenic food
  ask: Did it start soon after nuts, egg or a new food?
  category: exposure
  frequency: 0.015
  synonyms: [ate peanuts, peanuts, peanut butter, eating nuts, ate nuts, cashews, sesame, new food, allergen exposure]
  system: [general]

airborne-allergen:
  name: Pollen, dust or mould
  ask: Have you been exposed to pollen, house dust or mould?
  category: exposure
  frequency: 0.15
  synonyms: [pollen, house dust, mould, damp house, ragweed]
  system: [respiratory, ent]

asbestos:
  name: Asbestos exposure
  ask: Have you worked with asbestos?
  category: exposure
  frequency: 0.03
  ages: [30, 120]
  synonyms: [
    asbestos, shipyard, shipbuilder, dockyard, insulation worker, lagger, pipe fitter, boilermaker,
    construction insulation, demolition worker, brake linings, ship building, naval shipyard, worked with insulation,
    insulation, worked on ships, roofing sheets, pipe insulation, shipwright, docker, dock worker, navy boiler room,
    engine room, steamfitter, brake mechanic, insulator, asbestos removal, demolition work, power station worker,
    insulation installer, shipbreaking, wrap pipes, lagged pipes, boilers in ships, pipes in ships, ship repair,
    old roofing, renovating old buildings, demolishing old buildings, cement sheets factory, boiler lagging,
    served in navy, naval veteran ]
  system: [respiratory]

mineral-dust:
  name: Mineral dust at work
  ask: Have you worked in mining, quarrying or stone cutting?
  category: exposure
  frequency: 0.015
  ages: [20, 120]
  synonyms: [
    miner, coal mine, coal dust, silica, sandblasting, quarry, stonemason, foundry, beryllium, stone cutter,
    stone cutting, sandblaster, ceramics factory, cement factory, coal mining, gold mine, worked in mine,
    glass manufacturing, glass factory, pottery worker, stone mason, granite, marble cutting, engineered stone,
    countertop cutter, rock drilling, quarryman, collier, colliery, brickworks, aerospace industry, stone crusher,
    concrete cutting, tunnel worker, mining industry, worked in mining, countertops cutting ]
  system: [respiratory]

occupational-fumes:
  name: Fumes or dust at work
  ask: Do you breathe fumes, flour or wood dust at work?
  category: exposure
  frequency: 0.05
  ages: [16, 120]
  synonyms: [
    baker, flour dust, wood dust, spray painter, isocyanates, chemical fumes, factory fumes, biomass smoke, wood smoke,
    bakery, sawmill, woodworker, cabinet maker, car spraying, paint fumes, welding fumes, soldering, cotton mill,
    cotton dust, grain dust, plastics factory, foam factory, cooks over open fire, cooks with firewood, dusty workplace,
    occupational dust, chlorine gas, ammonia fumes, furniture factory, firefighter, saw mill ]
  system: [respiratory]

industrial-chemicals:
  name: Dyes, rubber or solvents at work
  ask: Have you worked with dyes, rubber or solvents?
  category: exposure
  frequency: 0.02
  ages: [18, 120]
  synonyms: [
    dye factory, aniline, rubber industry, textile factory, benzene, solvents, chemical plant, vinyl chloride,
    exposure to chemicals, chemical exposure at work, dye worker, leather factory, tyre factory, rubber factory,
    petrochemical, oil refinery, printing works, paint factory, dry cleaning worker, textile dyes, chemical factory,
    chemical industry, petrol refinery, shoe factory ]
  system: [urinary, blood]

metalwork:
  name: Welding or grinding
  ask: Have you been welding, grinding or hammering metal?
  category: exposure
  frequency: 0.015
  ages: [14, 120]
  synonyms: [welder, metalworker, machinist, lathe, blacksmith, sheet metal, metal workshop]
  system: [eye]

lead-exposure:
  name: Lead or heavy metal exposure
  ask: Could you have been exposed to lead or other heavy metals?
  category: exposure
  frequency: 0.005
  synonyms: [
    lead paint, peeling paint, paint chips, old house, battery factory, lead pipes, smelter, arsenic, mercury exposure,
    car batteries, battery recycling, battery plant, stripping paint, sanding old paint, renovating old house,
    firing range, shooting range, radiator repair, stained glass, glazed pottery, old building, house built in 1940,
    house built before 1960, old house renovation, house under renovation, old apartment, chipping paint, scrap metal,
    bullet casting, lead smelting, ship paint, surma, kohl ]
  system: [general]

pesticide-exposure:
  name: Pesticide exposure
  ask: Have you handled pesticides?
  category: exposure
  frequency: 0.005
  synonyms: [
    pesticides, insecticide, organophosphate, crop spraying, sheep dip, crop dusting, sprayed field, weedkiller,
    herbicide, spraying crops, malathion, parathion, exterminator ]
  system: [neurological]

carbon-monoxide-source:
  name: Faulty heater or smoke
  ask: Could there be a faulty heater or fumes at home?
  category: exposure
  frequency: 0.008
  synonyms: [
    faulty boiler, gas heater, space heater, kerosene heater, wood stove, faulty furnace, generator indoors,
    exhaust fumes, boiler, furnace, gas fire, old heater, heater, fireplace, coal fire, charcoal grill,
    barbecue indoors, gas stove, blocked chimney, blocked flue, engine running garage, wood burner, propane heater,
    heating system, CO alarm, unventilated, poorly ventilated, petrol generator, diesel generator, portable generator,
    gasoline generator, burning charcoal, burning coal indoors, generator in garage, engine running in garage,
    car running in garage, brazier, coal stove, charcoal indoors, grill indoors, since heating went on,
    since heating came on, since heating switched on, boiler not serviced, sooty boiler ]
  system: [general]

noise-exposure:
  name: Loud noise exposure
  ask: Have you been exposed to loud noise?
  category: exposure
  frequency: 0.1
  ages: [8, 120]
  synonyms: [
    noise exposure, loud music, noisy workplace, concert, gunfire, loud machinery, loud factory, noisy factory,
    no ear protection, rock band, drummer, artillery, airport ground crew, loud headphones, noisy job, works in noise,
    nightclub DJ, noisy machines, cuts marble with machines, loud machines, works in sawmill, plays in a band,
    works on airport runway, firing guns, panel beater ]
  system: [ent]

voice-use:
  name: Heavy voice use
  ask: Do you use your voice a great deal?
  category: exposure
  frequency: 0.07
  ages: [5, 120]
  synonyms: [
    singer, singing, call centre, cheering, school teacher, works as teacher, is a teacher, shouting a lot,
    public speaker, schoolteacher, preacher, auctioneer, choir, vocalist, football coach, telemarketer,
    aerobics instructor, university lecturer, works as lecturer, screamed at concert, shouting at match,
    screams all day at play, loud boy, loud girl ]
  system: [ent]

healthcare-work:
  name: Healthcare work
  ask: Do you work in health or social care?
  category: exposure
  frequency: 0.07
  ages: [17, 75]
  synonyms: [
    healthcare worker, works as nurse, care worker, hospital worker, paramedic, healthcare assistant, is a nurse,
    registered nurse, staff nurse, ICU nurse, nursing student, medical student, phlebotomist, works in hospital,
    junior doctor, works as doctor, nursing assistant, lab technician, dental nurse, works as midwife ]
  system: [general]

needle-exposure:
  name: Needlestick, tattoo or piercing
  ask: Have you had a needlestick injury, tattoo or piercing?
  category: exposure
  frequency: 0.05
  ages: [10, 120]
  synonyms: [needlestick, needle stick, tattoo, body piercing, ear piercing, needle prick]
  system: [general]

manual-work:
  name: Heavy manual work
  ask: Does your work involve heavy lifting?
  category: exposure
  frequency: 0.15
  ages: [16, 120]
  synonyms: [
    manual labour, manual worker, builder, construction worker, warehouse worker, bricklayer, removal man, mechanic,
    a labourer, farm labourer, works in construction, factory worker, labourer, furniture mover, landscaping work,
    scaffolding work, dock labourer, delivery driver, construction site, roadworker, heavy physical job,
    lifts boxes at work, stevedore, hospital porter, works as porter ]
  system: [musculoskeletal]

repetitive-hand-use:
  name: Repetitive hand use
  ask: Do you make repeated hand or wrist movements at work or play?
  category: exposure
  frequency: 0.18
  ages: [10, 120]
  synonyms: [
    typist, keyboard, assembly line, pianist, carpenter, screwdriver, secretary, seamstress, data entry, guitarist,
    violinist, hairstylist, production line, dental hygienist, court reporter, sewing machine, typing all day,
    works as tailor, works as packer ]
  system: [musculoskeletal]

vibrating-tools:
  name: Vibrating tools
  ask: Do you use vibrating tools?
  category: exposure
  frequency: 0.02
  ages: [16, 120]
  synonyms: [jackhammer, pneumatic drill, power tools, chainsaw]
  system: [musculoskeletal]

overhead-activity:
  name: Overhead work or sport
  ask: Do you often work or play with your arms overhead?
  category: exposure
  frequency: 0.07
  ages: [8, 120]
  synonyms: [
    painter, pitcher, baseball, volleyball, throwing sport, cricket bowler, painter and decorator, house painter,
    electrician, javelin, water polo, ceiling fitter, window cleaner, scaffolder, shelf stacker, works as plasterer ]
  system: [musculoskeletal]

kneeling-work:
  name: Frequent kneeling
  ask: Do you kneel a lot?
  category: exposure
  frequency: 0.04
  ages: [14, 120]
  synonyms: [tiler, plumber, roofer, floor layer, housemaid, floor installer]
  system: [musculoskeletal]

prolonged-standing:
  name: Standing work
  ask: Are you on your feet for most of the day?
  category: exposure
  frequency: 0.18
  ages: [16, 120]
  synonyms: [
    stands all day, on feet all day, waitress, waiter, shop assistant, cashier, security guard, standing job,
    stands for long hours, salesperson, barista, retail worker, traffic policeman, barber, flight attendant,
    hairdresser on feet, stands all day at work ]
  system: [musculoskeletal]

prolonged-sitting:
  name: Prolonged sitting or driving
  ask: Do you sit or drive for most of the day?
  category: exposure
  frequency: 0.2
  ages: [16, 120]
  synonyms: [
    lorry driver, truck driver, taxi driver, bus driver, sits all day, trucker, long-haul driver, cab driver,
    sits for long hours, HGV driver ]
  system: [musculoskeletal]

sport:
  name: Regular sport
  ask: Do you play sport or train regularly?
  category: exposure
  frequency: 0.3
  ages: [5, 120]
  synonyms: [athlete, plays sport, sporty, athletic, gym, sportsman]
  system: [musculoskeletal]

running:
  name: Running or jumping sport
  ask: Do you run, dance or play a jumping sport?
  category: exposure
  parent: sport
  frequency: 0.12
  ages: [5, 120]
  synonyms: [
    runner, jogger, jogging, long-distance running, cross-country, basketball, netball, dancer, ballet, gymnast,
    military recruit ]
  system: [musculoskeletal]

contact-sport:
  name: Contact or twisting sport
  ask: Do you play football, rugby or another contact sport?
  category: exposure
  parent: sport
  frequency: 0.08
  ages: [5, 120]
  synonyms: [
    football, footballer, soccer, rugby, hockey, wrestling, wrestler, martial arts, judo, skiing, kickboxing, karate,
    jiu jitsu, taekwondo, lacrosse, snowboarding, boxing match, boxing training, linebacker, quarterback, amateur boxer,
    professional boxer ]
  system: [musculoskeletal]

racket-sport:
  name: Racket sport or golf
  ask: Do you play a racket sport or golf?
  category: exposure
  parent: sport
  frequency: 0.05
  ages: [6, 120]
  synonyms: [tennis, badminton, plays squash, plays golf, golfer, padel, pickleball]
  system: [musculoskeletal]

cycling:
  name: Cycling
  ask: Do you cycle a lot?
  category: exposure
  parent: sport
  frequency: 0.05
  ages: [6, 120]
  synonyms: [cyclist, long bike rides, horse riding]
  system: [musculoskeletal]

weight-training:
  name: Weight training
  ask: Do you lift weights?
  category: exposure
  parent: sport
  frequency: 0.06
  ages: [13, 120]
  synonyms: [weightlifting, weightlifter, bodybuilder, bench press]
  system: [musculoskeletal]

strenuous-exercise:
  name: Recent unaccustomed exercise
  ask: Have you recently exercised much harder than usual?
  category: exposure
  frequency: 0.05
  ages: [6, 120]
  synonyms: [intense training, unaccustomed exercise, overtraining]
  system: [musculoskeletal]

sexually-active:
  name: Sexually active
  ask: Are you sexually active?
  category: exposure
  frequency: 0.65
  ages: [14, 120]
  synonyms: [has sex, sexual partner]
  normal: [virgin, abstinent, celibate]
  system: [reproductive]

unprotected-sex:
  name: Unprotected sex
  ask: Have you had sex without a condom or contraception?
  category: exposure
  parent: sexually-active
  frequency: 0.2
  ages: [14, 120]
  synonyms: [
    unprotected intercourse, UPSI, no condoms, without condom, inconsistent condom use, condom broke, no contraception,
    missed pills, not use condoms, not always use protection, not use protection, without protection,
    rarely uses condoms, condoms sometimes, condoms occasionally, no birth control, withdrawal method, condomless,
    no barrier, condomless sex, not using contraception ]
  normal: [always uses condoms]
  system: [reproductive]

new-sexual-partner:
  name: New or several sexual partners
  ask: Have you had a new sexual partner, or more than one, lately?
  category: exposure
  parent: sexually-active
  frequency: 0.08
  ages: [14, 120]
  synonyms: [
    new partner, new boyfriend, new girlfriend, multiple partners, multiple sexual partners, several partners,
    casual sex, one-night stand, sex worker, high-risk sexual behaviour, new man, casual partner, hookup, prostitute,
    several women, many partners, several sexual partners, new relationship, slept with a stranger, woman he paid,
    paid for sex, met on a dating app ]
  normal: [monogamous]
  system: [reproductive]

sti-contact:
  name: Partner with a sexual infection
  ask: Has a partner had a sexually transmitted infection?
  category: exposure
  parent: sexually-active
  frequency: 0.005
  ages: [14, 120]
  synonyms: [
    STI contact, STD exposure, partner has chlamydia, partner has gonorrhoea, partner has herpes, partner HIV positive ]
  system: [reproductive]

sex-between-men:
  name: Sex between men
  ask: Do you have sex with men?
  category: exposure
  frequency: 0.035
  sex: male
  ages: [14, 120]
  synonyms: [
    MSM, gay man, homosexual, bisexual man, men who have sex with men, receptive anal intercourse, has sex with men,
    male partners man, meets men through an application, sleeps with men he meets, he slept with a man ]
  system: [reproductive]

wild-game:
  name: Handling or eating wild game
  ask: Have you hunted, skinned or eaten wild animals, or eaten undercooked pork?
  category: exposure
  frequency: 0.003
  synonyms: [
    hunter, skinned rabbits, skinning animals, rabbit hunting, wild boar, bear meat, game meat, bushmeat,
    undercooked pork, raw pork, homemade sausage, dead squirrel, dead animals, animal carcass, animal hides,
    prairie dogs, venison, deer hunter, trapper, field dressing, armadillo, boar hunting, feral pigs, walrus meat ]
  system: [general]

fire-smoke:
  name: Smoke from a fire
  ask: Have you been in a fire, or breathed in its smoke?
  category: exposure
  parent: carbon-monoxide-source
  frequency: 0.0005
  synonyms: [
    house fire, smoke inhalation, inhaled smoke from fire, rescued from fire, burning building, smoke-filled room,
    trapped in fire, apartment fire, kitchen fire, factory fire ]
  system: [respiratory]
