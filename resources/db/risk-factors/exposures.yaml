sick-contact:
  name: Contact with similar illness
  ask: Has anyone around you had a similar illness?
  category: exposure
  synonyms: [sick contacts, ill contacts, unwell contacts, others unwell, family also unwell, sibling unwell, classmates sick, outbreak, going around, others similar symptoms, family similar symptoms, friends similar symptoms, brother similar symptoms, sister similar symptoms, partner similar symptoms, roommate similar symptoms, colleagues similar symptoms]
  normal: [nobody else unwell, no one else ill]
  frequency: 0.15
  system: [general]
covid-contact:
  name: Contact with COVID-19 or flu
  ask: Have you been near someone with COVID-19 or flu?
  category: exposure
  parent: sick-contact
  synonyms: [COVID contact, exposed to COVID, flu contact, exposed to influenza]
  frequency: 0.03
  system: [respiratory]
rash-contact:
  name: Contact with an infectious rash
  ask: Have you been near someone with chickenpox, measles or a similar rash?
  category: exposure
  parent: sick-contact
  synonyms: [chickenpox contact, exposed to chickenpox, measles contact, exposed to measles, exposed to varicella]
  frequency: 0.01
  system: [skin]
itch-contact:
  name: Itchy household contact
  ask: Is anyone close to you itching too?
  category: exposure
  parent: sick-contact
  synonyms: [partner also itchy, family also itchy, others itching, scabies contact]
  frequency: 0.01
  system: [skin]
tuberculosis-contact:
  name: Contact with tuberculosis
  ask: Have you been close to someone with tuberculosis?
  category: exposure
  synonyms: [TB contact, TB exposure, exposed to tuberculosis]
  frequency: 0.004
  system: [respiratory]
nursery:
  name: Nursery or day care
  ask: Does the child go to nursery or playgroup?
  category: exposure
  synonyms: [nursery, daycare, day care, preschool, kindergarten, creche, playgroup]
  frequency: 0.5
  ages: [0, 6]
  system: [general]
unvaccinated:
  name: Incomplete vaccination
  ask: Have any routine vaccinations been missed?
  category: exposure
  synonyms: [unvaccinated, unimmunised, not vaccinated, not immunised, missed vaccinations, no vaccinations, refused vaccines, vaccinations not up to date, immunisations not up to date, no MMR]
  normal: [fully vaccinated, fully immunised, vaccinations up to date, immunisations up to date, vaccines up to date, imms UTD]
  frequency: 0.07
  system: [general]
hospital-stay:
  name: Recent hospital stay
  ask: Have you been in hospital in the last three months?
  category: exposure
  synonyms: [recently hospitalised, recent hospitalisation, recent admission, discharged from hospital, inpatient, intensive care stay, ICU stay]
  frequency: 0.04
  system: [general]
immobility:
  name: Immobility
  ask: Have you been confined to bed or a chair, or in plaster?
  category: exposure
  synonyms: [immobile, immobilised, bedbound, bedridden, bed rest, wheelchair, plaster cast, leg in cast]
  frequency: 0.025
  system: [cardiovascular]
long-journey:
  name: Recent long journey
  ask: Have you had a journey of over four hours in the last month?
  category: exposure
  synonyms: [long-haul flight, long flight, long car journey, long drive, transatlantic flight, hour flight, long bus ride, road trip]
  frequency: 0.05
  system: [cardiovascular]
pressure-change:
  name: Recent flying or diving
  ask: Have you flown or been diving in the last few days?
  category: exposure
  synonyms: [scuba, diving, diver, recent flight, air travel, plane descent]
  frequency: 0.025
  system: [ent]
high-altitude:
  name: High altitude
  ask: Have you just been at high altitude?
  category: exposure
  synonyms: [altitude, mountaineering, Kilimanjaro, Everest, Himalayas]
  frequency: 0.001
  system: [respiratory]
suspect-food:
  name: Suspect food
  ask: Have you eaten anything that may have been off or undercooked?
  category: exposure
  synonyms: [undercooked, takeaway, barbecue, BBQ, buffet, picnic, street food, reheated rice, raw eggs, raw meat, leftovers, ate at restaurant, potato salad, dodgy food, home-canned]
  frequency: 0.04
  system: [digestive]
seafood:
  name: Recent seafood
  ask: Have you just eaten fish or shellfish?
  category: exposure
  synonyms: [seafood, shellfish, oysters, mussels, prawns, shrimp, sushi, raw fish, tuna, mackerel]
  frequency: 0.04
  ages: [1, 120]
  system: [digestive]
unpasteurised-dairy:
  name: Unpasteurised dairy food
  ask: Have you had unpasteurised milk or cheese?
  category: exposure
  synonyms: [unpasteurised, raw milk, soft cheese, goat's cheese]
  frequency: 0.01
  system: [digestive]
untreated-water:
  name: Untreated drinking water
  ask: Have you drunk untreated water?
  category: exposure
  synonyms: [untreated water, contaminated water, drank from stream, stream water, unfiltered water, poor sanitation]
  frequency: 0.01
  system: [digestive]
fresh-water:
  name: Fresh water exposure
  ask: Have you been in a lake, river or flood water?
  category: exposure
  synonyms: [freshwater, swam in lake, swimming in lake, swimming in river, swam in river, wild swimming, kayaking, canoeing, rafting, flood water, sewage, sewer worker]
  frequency: 0.02
  system: [general]
swimming:
  name: Swimming
  ask: Have you been swimming lately?
  category: exposure
  synonyms: [swimmer, swam, swimming pool, surfing, communal showers, locker room]
  frequency: 0.12
  system: [ent, skin]
hot-tub:
  name: Hot tub or water aerosol
  ask: Have you used a hot tub, or stayed somewhere with air conditioning?
  category: exposure
  synonyms: [hot tub, jacuzzi, whirlpool, spa pool, air conditioning, cooling tower, cruise ship, hotel stay]
  frequency: 0.03
  system: [respiratory, skin]
tick-exposure:
  name: Walking in tick country
  ask: Have you been in woods or long grass lately?
  category: exposure
  synonyms: [hiking, hiker, hiked, camping, woodland, wooded area, forest, long grass, tall grass, deer, hunting, forestry, tick exposure, New Forest, Connecticut]
  frequency: 0.06
  system: [skin, general]
gardening:
  name: Gardening or plant contact
  ask: Have you been gardening or handling plants or soil?
  category: exposure
  synonyms: [gardening, gardener, landscaper, florist, rose thorn, poison ivy, poison oak, compost, soil, yard work]
  frequency: 0.15
  ages: [3, 120]
  system: [skin]
animal-contact:
  name: Contact with animals
  ask: Do you have pets or contact with animals?
  category: exposure
  synonyms: [pets, animal exposure, vet, veterinarian, pet shop, zoo, pet reptile, pet turtle, rabbits, guinea pig]
  frequency: 0.45
  system: [general]
cat-contact:
  name: Contact with cats
  ask: Do you have contact with cats?
  category: exposure
  parent: animal-contact
  synonyms: [cat, kitten, cat litter]
  frequency: 0.2
  system: [general]
dog-contact:
  name: Contact with dogs
  ask: Do you have contact with dogs?
  category: exposure
  parent: animal-contact
  synonyms: [dog, puppy]
  frequency: 0.27
  system: [general]
bird-contact:
  name: Contact with birds
  ask: Do you keep or handle birds?
  category: exposure
  parent: animal-contact
  synonyms: [birds, parrot, pigeons, budgie, budgerigar, parakeet, cockatiel, poultry farm, bird droppings, aviary]
  frequency: 0.02
  system: [respiratory]
farm-contact:
  name: Farm work or livestock
  ask: Do you work on a farm or with livestock?
  category: exposure
  synonyms: [farmer, farm, livestock, cattle, sheep, goats, lambing, abattoir, slaughterhouse, butcher, rancher, mouldy hay]
  frequency: 0.02
  system: [general]
rodent-contact:
  name: Contact with rodents or bats
  ask: Have you been near rats, mice or bats?
  category: exposure
  synonyms: [rats, mice, rodents, bat droppings, caves, caving, spelunking]
  frequency: 0.008
  system: [general]
sun-exposure:
  name: Heavy sun exposure
  ask: Have you had a lot of sun or used sunbeds?
  category: exposure
  synonyms: [sun exposure, sunbathing, sunbed, tanning bed, works outdoors, outdoor worker, history of sunburns, day at beach, lifeguard, sun-damaged]
  frequency: 0.2
  system: [skin]
low-sunlight:
  name: Little sunlight
  ask: Does your skin get very little sun?
  category: exposure
  synonyms: [little sun exposure, limited sun exposure, rarely goes outside, covers skin, veiled]
  frequency: 0.1
  system: [endocrine]
heat-exposure:
  name: Heat exposure
  ask: Have you been in great heat?
  category: exposure
  synonyms: [heatwave, heat wave, hot day, hot weather, sauna, humid weather]
  frequency: 0.03
  system: [general]
cold-exposure:
  name: Prolonged cold exposure
  ask: Have you been out in the cold for long, or without heating?
  category: exposure
  synonyms: [freezing temperatures, unheated home, no heating, found in snow, cold water immersion]
  frequency: 0.02
  system: [general]
new-skin-product:
  name: New soap or cosmetic
  ask: Have you used a new soap, cosmetic or detergent?
  category: exposure
  synonyms: [new soap, new detergent, new washing powder, new cosmetics, new make-up, new cream, new lotion, new shampoo, new perfume, new deodorant, hair dye, bubble bath, douching, scented products]
  frequency: 0.05
  system: [skin]
contact-allergen:
  name: Contact with metal or rubber
  ask: Does the area touch jewellery, rubber or plasters?
  category: exposure
  synonyms: [nickel, jewellery, new watch, belt buckle, new earrings, latex gloves, rubber gloves, adhesive plaster]
  frequency: 0.05
  system: [skin]
wet-work:
  name: Wet work or skin irritants
  ask: Are your hands often wet or in contact with chemicals?
  category: exposure
  synonyms: [wet work, frequent hand washing, hairdresser, cleaner, dishwasher, cleaning products, chef, bartender]
  frequency: 0.1
  ages: [14, 120]
  system: [skin]
allergen-exposure:
  name: Recent allergenic food
  ask: Did it start soon after nuts, egg or a new food?
  category: exposure
  synonyms: [ate peanuts, peanuts, peanut butter, eating nuts, ate nuts, cashews, sesame, new food, allergen exposure]
  frequency: 0.015
  system: [general]
airborne-allergen:
  name: Pollen, dust or mould
  ask: Have you been exposed to pollen, house dust or mould?
  category: exposure
  synonyms: [pollen, house dust, mould, damp house, cut grass, ragweed]
  frequency: 0.15
  system: [respiratory, ent]
asbestos:
  name: Asbestos exposure
  ask: Have you worked with asbestos?
  category: exposure
  synonyms: [asbestos, shipyard, shipbuilder, dockyard, insulation worker, lagger, pipe fitter, boilermaker]
  frequency: 0.03
  ages: [30, 120]
  system: [respiratory]
mineral-dust:
  name: Mineral dust at work
  ask: Have you worked in mining, quarrying or stone cutting?
  category: exposure
  synonyms: [miner, coal mine, coal dust, silica, sandblasting, quarry, stonemason, foundry, beryllium]
  frequency: 0.015
  ages: [20, 120]
  system: [respiratory]
occupational-fumes:
  name: Fumes or dust at work
  ask: Do you breathe fumes, flour or wood dust at work?
  category: exposure
  synonyms: [baker, flour dust, wood dust, spray painter, isocyanates, chemical fumes, factory fumes, biomass smoke, wood smoke]
  frequency: 0.05
  ages: [16, 120]
  system: [respiratory]
industrial-chemicals:
  name: Dyes, rubber or solvents at work
  ask: Have you worked with dyes, rubber or solvents?
  category: exposure
  synonyms: [dye factory, aniline, rubber industry, textile factory, benzene, solvents, chemical plant, vinyl chloride]
  frequency: 0.02
  ages: [18, 120]
  system: [urinary, blood]
metalwork:
  name: Welding or grinding
  ask: Have you been welding, grinding or hammering metal?
  category: exposure
  synonyms: [welder, welding, angle grinder, grinding metal, hammering metal, metalworker]
  frequency: 0.015
  ages: [14, 120]
  system: [eye]
lead-exposure:
  name: Lead or heavy metal exposure
  ask: Could you have been exposed to lead or other heavy metals?
  category: exposure
  synonyms: [lead paint, peeling paint, paint chips, old house, battery factory, lead pipes, smelter, arsenic, mercury exposure]
  frequency: 0.005
  system: [general]
pesticide-exposure:
  name: Pesticide exposure
  ask: Have you handled pesticides?
  category: exposure
  synonyms: [pesticides, insecticide, organophosphate, crop spraying, sheep dip]
  frequency: 0.005
  system: [neurological]
carbon-monoxide-source:
  name: Faulty heater or smoke
  ask: Could there be a faulty heater or fumes at home?
  category: exposure
  synonyms: [faulty boiler, gas heater, space heater, kerosene heater, wood stove, faulty furnace, generator indoors, exhaust fumes, house fire, smoke inhalation]
  frequency: 0.008
  system: [general]
noise-exposure:
  name: Loud noise exposure
  ask: Have you been exposed to loud noise?
  category: exposure
  synonyms: [noise exposure, loud music, noisy workplace, concert, gunfire, loud machinery]
  frequency: 0.1
  ages: [8, 120]
  system: [ent]
voice-use:
  name: Heavy voice use
  ask: Do you use your voice a great deal?
  category: exposure
  synonyms: [singer, singing, teacher, lecturer, call centre, voice overuse, cheering]
  frequency: 0.07
  ages: [5, 120]
  system: [ent]
healthcare-work:
  name: Healthcare work
  ask: Do you work in health or social care?
  category: exposure
  synonyms: [healthcare worker, works as nurse, care worker, hospital worker, paramedic, healthcare assistant]
  frequency: 0.07
  ages: [17, 75]
  system: [general]
needle-exposure:
  name: Needlestick, tattoo or piercing
  ask: Have you had a needlestick injury, tattoo or piercing?
  category: exposure
  synonyms: [needlestick, needle stick, tattoo, body piercing, ear piercing]
  frequency: 0.05
  ages: [10, 120]
  system: [general]
manual-work:
  name: Heavy manual work
  ask: Does your work involve heavy lifting?
  category: exposure
  synonyms: [manual labour, manual worker, labourer, builder, construction worker, warehouse worker, bricklayer, removal man, mechanic]
  frequency: 0.15
  ages: [16, 120]
  system: [musculoskeletal]
repetitive-hand-use:
  name: Repetitive hand use
  ask: Do you make repeated hand or wrist movements at work or play?
  category: exposure
  synonyms: [repetitive movements, repetitive work, typist, keyboard, assembly line, knitting, pianist, carpenter, screwdriver, secretary, seamstress]
  frequency: 0.18
  ages: [10, 120]
  system: [musculoskeletal]
vibrating-tools:
  name: Vibrating tools
  ask: Do you use vibrating tools?
  category: exposure
  synonyms: [jackhammer, pneumatic drill, power tools, chainsaw]
  frequency: 0.02
  ages: [16, 120]
  system: [musculoskeletal]
overhead-activity:
  name: Overhead work or sport
  ask: Do you often work or play with your arms overhead?
  category: exposure
  synonyms: [overhead work, painter, decorator, plasterer, painting ceiling, pitcher, baseball, volleyball, throwing sport, cricket bowler]
  frequency: 0.07
  ages: [8, 120]
  system: [musculoskeletal]
kneeling-work:
  name: Frequent kneeling
  ask: Do you kneel a lot?
  category: exposure
  synonyms: [carpet fitter, carpet layer, tiler, plumber, roofer, kneels at work]
  frequency: 0.04
  ages: [14, 120]
  system: [musculoskeletal]
prolonged-standing:
  name: Standing work
  ask: Are you on your feet for most of the day?
  category: exposure
  synonyms: [stands all day, on feet all day, waitress, waiter, shop assistant, cashier]
  frequency: 0.18
  ages: [16, 120]
  system: [musculoskeletal]
prolonged-sitting:
  name: Prolonged sitting or driving
  ask: Do you sit or drive for most of the day?
  category: exposure
  synonyms: [lorry driver, truck driver, taxi driver, bus driver, sits all day]
  frequency: 0.2
  ages: [16, 120]
  system: [musculoskeletal]
sport:
  name: Regular sport
  ask: Do you play sport or train regularly?
  category: exposure
  synonyms: [athlete, plays sport, sporty, athletic, gym, sportsman]
  frequency: 0.3
  ages: [5, 120]
  system: [musculoskeletal]
running:
  name: Running or jumping sport
  ask: Do you run, dance or play a jumping sport?
  category: exposure
  parent: sport
  synonyms: [runner, jogger, jogging, marathon, long-distance running, cross-country, basketball, netball, dancer, ballet, gymnast, military recruit]
  frequency: 0.12
  ages: [5, 120]
  system: [musculoskeletal]
contact-sport:
  name: Contact or twisting sport
  ask: Do you play football, rugby or another contact sport?
  category: exposure
  parent: sport
  synonyms: [football, footballer, soccer, rugby, hockey, wrestling, wrestler, boxing, martial arts, judo, skiing]
  frequency: 0.08
  ages: [5, 120]
  system: [musculoskeletal]
racket-sport:
  name: Racket sport or golf
  ask: Do you play a racket sport or golf?
  category: exposure
  parent: sport
  synonyms: [tennis, badminton, plays squash, plays golf, golfer, padel, pickleball]
  frequency: 0.05
  ages: [6, 120]
  system: [musculoskeletal]
cycling:
  name: Cycling
  ask: Do you cycle a lot?
  category: exposure
  parent: sport
  synonyms: [cyclist, long bike rides, horse riding]
  frequency: 0.05
  ages: [6, 120]
  system: [musculoskeletal]
weight-training:
  name: Weight training
  ask: Do you lift weights?
  category: exposure
  parent: sport
  synonyms: [weightlifting, weightlifter, bodybuilder, bench press, CrossFit]
  frequency: 0.06
  ages: [13, 120]
  system: [musculoskeletal]
strenuous-exercise:
  name: Recent unaccustomed exercise
  ask: Have you recently exercised much harder than usual?
  category: exposure
  synonyms: [increased training, increased mileage, intense workout, intense training, unaccustomed exercise, new exercise programme, started running, excessive exercise, overtraining]
  frequency: 0.05
  ages: [6, 120]
  system: [musculoskeletal]
sexually-active:
  name: Sexually active
  ask: Are you sexually active?
  category: exposure
  synonyms: [has sex, sexual partner]
  normal: [virgin, abstinent, celibate]
  frequency: 0.65
  ages: [14, 120]
  system: [reproductive]
unprotected-sex:
  name: Unprotected sex
  ask: Have you had sex without a condom or contraception?
  category: exposure
  parent: sexually-active
  synonyms: [unprotected intercourse, UPSI, no condoms, without condom, inconsistent condom use, condom broke, no contraception, missed pills]
  normal: [always uses condoms]
  frequency: 0.2
  ages: [14, 120]
  system: [reproductive]
new-sexual-partner:
  name: New or several sexual partners
  ask: Have you had a new sexual partner, or more than one, lately?
  category: exposure
  parent: sexually-active
  synonyms: [new partner, new boyfriend, new girlfriend, multiple partners, multiple sexual partners, several partners, casual sex, one-night stand, sex worker, high-risk sexual behaviour]
  normal: [monogamous]
  frequency: 0.08
  ages: [14, 120]
  system: [reproductive]
sti-contact:
  name: Partner with a sexual infection
  ask: Has a partner had a sexually transmitted infection?
  category: exposure
  parent: sexually-active
  synonyms: [STI contact, STD exposure, partner has chlamydia, partner has gonorrhoea, partner has herpes, partner HIV positive]
  frequency: 0.005
  ages: [14, 120]
  system: [reproductive]
sex-between-men:
  name: Sex between men
  ask: Do you have sex with men?
  category: exposure
  synonyms: [MSM, gay man, homosexual, bisexual man, men who have sex with men, receptive anal intercourse]
  frequency: 0.035
  sex: male
  ages: [14, 120]
  system: [reproductive]
