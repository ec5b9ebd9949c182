# Whole-body symptoms and signs, lymph nodes, bleeding, endocrine signs, bites and ingestions.
fever:
  name: Fever
  ask: Have you had a fever?
  leak: 0.012
  synonyms: [
    febrile, feverish, pyrexia, pyrexial, high temperature, running a temperature, has a temperature, high temp,
    burning up, feels hot and cold, hot and shivery, febrile illness, hot to touch all over, had a temp, spiking temps,
    skin very hot to touch, rise of temperature, felt warm to mother, subjective fever, fevers, hotness of body,
    body feels hot, body hotness, running a temp, tactile temperature, temperature spikes, child hot to touch,
    body hot to touch, temp on and off, temps on and off, bit of a temp, temp at home, temp overnight, temp since,
    temp not coming down, temp won't come down, roasting hot, boiling hot to touch, like a furnace to touch, temp,
    calpol not bringing it down, been roasting with temps, frozen then boiling, boiling hot, hot and moaning,
    hot and grumpy, hot and grizzly, warm and whingey, hot and clingy, hot and floppy ]
  normal: [apyretic, no B symptoms]
  site: [whole-body]
  pathogeny: [infection, inflammation]
  system: [general]
  groups:
    pattern: What is the pattern of the fever?

raised-temperature:
  name: Raised temperature (measured fever)
  ask: Is the temperature 37.8 °C or more?
  kind: examination
  parent: fever
  share: 0.55
  synonyms: [documented fever, febrile on examination, recorded fever]
  normal: [
    afebrile, apyrexial, normothermic, temperature normal, temp normal, obs normal, observations normal,
    vital signs normal, vitals normal, vital signs within normal limits, vitals stable, obs stable, temp ok, temp fine,
    normal temp, afeb, apyrex ]
  measure: { of: temperature, above: 37.8 }

fever-high:
  name: High fever (39 °C or more)
  ask: Has the temperature reached 39 °C?
  parent: raised-temperature
  share: 0.28
  synonyms: [high fever, high-grade fever, very high temperature, raging fever, skin burning hot, burning hot to touch]
  qualifiers: [high-grade]
  measure: { of: temperature, above: 39 }

hyperpyrexia:
  name: Hyperpyrexia (40.5 °C or more)
  ask: Is the temperature 40.5 °C or more?
  parent: fever-high
  share: 0.03
  redFlag: true
  synonyms: [hyperpyrexia, hyperthermia, hyperthermic]
  measure: { of: temperature, above: 40.5 }

fever-low-grade:
  name: Low-grade fever
  ask: Is the fever only slight?
  parent: fever
  share: 0.3
  group: pattern
  synonyms: [
    mild fever, slight fever, low-grade temperature, slight temperature, subfebrile, low fever, low-grade temperatures,
    low grade temp, mild temp, low grade temperature, feels hot in evenings, feels warm in evenings,
    evening temperature, temperature some evenings ]
  qualifiers: [low-grade]

fever-persistent:
  name: Fever for five days or more
  ask: Has the fever lasted five days or more?
  parent: fever
  share: 0.08
  group: pattern
  synonyms: [
    persistent fever, prolonged fever, unremitting fever, fever of unknown origin, PUO, FUO, stepwise fever,
    fever despite antibiotics, step-ladder fever, fever climbing each day, fever rising daily, fever will not go,
    fever not responding to antipyretics, fever not responding to paracetamol, fever not responding to antibiotics,
    continuous fever, sustained fever, fever rises higher each day, gradually rising fever, fever increasing day by day,
    fever higher every day, temperature climbs higher each day ]
  qualifiers: [
    step-ladder, unresponsive to antipyretics, not responding to antipyretics, not relieved by antipyretics,
    not responding to paracetamol, not responding to acetaminophen, despite antipyretics ]

fever-swinging:
  name: Swinging or cyclical fever
  ask: Does the fever spike and settle in a cycle?
  parent: fever
  share: 0.04
  group: pattern
  synonyms: [
    swinging fever, spiking fever, cyclical fever, undulating fever, tertian fever, quotidian fever, evening fever,
    relapsing fever, periodic fever, fever every other day, Pel-Ebstein, fever rises and falls, fever in waves,
    fever every two days, fever every third day, fever comes in cycles, fever alternate days, bouts of fever,
    paroxysms of fever, evening rise of temperature, evening rise in fever, fever in evenings, fever at night ]
  qualifiers: [
    spikes, cyclical, every 48 hours, every third day, every other day, alternate days, in waves, in cycles, swinging ]

fever-clockwork:
  name: Fever attacks at regular intervals
  ask: Do the fevers return at regular intervals of weeks, with full health between?
  parent: fever
  share: 0.003
  synonyms: [fever like clockwork, fever every month, monthly fevers, fever every few weeks]
  qualifiers: [every four weeks, every month, every few weeks, well in between, like clockwork]

chills:
  name: Chills
  ask: Have you felt shivery?
  leak: 0.008
  synonyms: [
    shivery, shivers, shivering, chilly, chilliness, freezing then boiling, hot and cold spells, goosebumps and cold ]
  site: [whole-body]
  pathogeny: [infection]
  system: [general]

rigors:
  name: Rigors
  ask: Have you had attacks of uncontrollable shivering?
  parent: chills
  share: 0.18
  synonyms: [
    shaking chills, rigoring, uncontrollable shivering, teeth chattering, violent shivering, strong shaking fever,
    shaking with fever, shaking attack followed by high temperature, shaking attack fever, teeth rattling,
    shaking uncontrollably, shakes and sweats, shivers and shakes, shook the bed ]

fatigue:
  name: Fatigue
  ask: Are you more tired than usual?
  leak: 0.06
  synonyms: [
    tired, tiredness, TATT, tired all the time, exhausted, exhaustion, fatigued, lethargy, lethargic, no energy,
    low energy, lack of energy, loss of energy, less energy, worn out, lassitude, fatigability, sluggish, weary,
    asthenia, anergia, knackered, washed out, wiped out, zonked, no stamina, declining stamina, poor stamina,
    reduced stamina, laziness, easy fatigability, tires easily, decreased energy, poor energy, lacks energy,
    fatiguability, feels drained, drained of energy, feels shattered, completely drained, tiredness after little effort,
    lacks stamina, no power to do housework, needs to rest after every task, lack of vitality, runs out of energy,
    no power to work, running on empty, shattered, whacked out, done in all day, no oomph, flagging by afternoon,
    cream crackered, could sleep for England, flags quickly, batteries flat, done in all the time, dog tired,
    feels done in ]
  normal: [energy normal, good energy]
  site: [whole-body]
  pathogeny: [metabolic, infection, functional, neoplasm]
  system: [general]

fatigue-disabling:
  name: Disabling fatigue
  ask: Does the tiredness stop your usual activities?
  parent: fatigue
  share: 0.15
  synonyms: [
    severe fatigue, profound fatigue, extreme tiredness, debilitating fatigue, overwhelming fatigue, prostration,
    bedbound with fatigue, profoundly tired, barely get out of bed, bedridden with tiredness, too tired to work,
    bedbound with exhaustion ]
  qualifiers: [
    debilitating, overwhelming, profound, leave her job, unable to work, interferes with daily activities, gave up work,
    incapacitating, disabling ]

fatigue-post-exertional:
  name: Post-exertional malaise
  ask: Does slight effort leave you much worse for a day or more?
  parent: fatigue
  share: 0.02
  synonyms: [
    PEM, post-exertional fatigue, crashes after activity, exhausted for days after exertion,
    fatigue worse after exertion, boom and bust, bedridden next day, wiped out next day,
    exhausted for days after activity, worse day after exertion, payback after activity, tiredness worse after exertion,
    exhausted after minimal activity, effort makes worse for days, small effort worse for days,
    worse for days after activity, worsens after minimal exertion, post-exertional malaise,
    fatigue worse with physical or mental activity, symptoms worse after exertion for days, walk puts him in bed,
    effort puts her in bed, in bed for days after activity, days to recover after effort, pays for it next day,
    worse the day after exercise, pays for it with days in bed, days in bed after shopping, pays for it for days,
    crashes after doing anything, needs nap after shower, lie down after shower ]
  qualifiers: [crash, payback, worse after exertion, worse after exercise, worse after activity, takes days to recover]

fatigue-unrelieved-by-rest:
  name: Fatigue not relieved by rest
  ask: Are you just as tired after resting?
  parent: fatigue
  share: 0.12
  synonyms: [
    tired despite rest, tired despite sleeping, rest does not help tiredness, tired no matter sleep,
    sleep does not help, rest does not restore ]
  qualifiers: [
    not relieved by rest, despite rest, despite sleep, rest does not fix, rest does not help, no matter how much ]

malaise:
  name: Malaise
  ask: Do you feel generally unwell?
  leak: 0.04
  synonyms: [
    generally unwell, feeling unwell, feels ill, run down, under the weather, off colour, out of sorts, feels rotten,
    systemically unwell, constitutional symptoms, systemic symptoms, general ill feeling, ill feeling, not feeling well,
    general discomfort, feels lousy, feels poorly, been poorly, feels dreadful, feels grotty, not felt well,
    feels rough, feels crummy, feeling blah, been rough, feels like death, came over queer, not feeling right, grotty,
    just feels off ]
  normal: [systemically well, feels well, well in himself, well in herself, otherwise feels fine]
  site: [whole-body]
  pathogeny: [infection, inflammation]
  system: [general]

flu-like-illness:
  name: Flu-like symptoms
  ask: Does it feel like flu?
  parent: malaise
  share: 0.12
  synonyms: [
    flu-like illness, influenza-like illness, flu-like, fluey, flu symptoms, bad flu, hit by truck, hit like a train,
    like hit by a bus, feels hit by a bus, like hit by a truck ]

general-weakness:
  name: General weakness
  ask: Do you feel weak all over?
  leak: 0.02
  synonyms: [
    weakness, feels weak, generalised weakness, weak all over, loss of strength, off legs, debility, body weakness,
    lack of strength, getting weaker, growing weaker, progressively weaker, muscle weakness, muscles feel weak,
    no strength ]
  site: [whole-body]
  pathogeny: [metabolic, infection]
  system: [general]

myalgia:
  name: Muscle aches
  ask: Do your muscles ache?
  leak: 0.02
  synonyms: [
    myalgia, body aches, generalised aches, muscular pain, aches, achy, body pain, generalised body pain,
    muscle soreness, muscles hurt, even hair hurts, aches from head to toe, every bone aches, ache like done a marathon,
    ache like run a marathon ]
  site: [whole-body]
  pathogeny: [infection, inflammation]
  system: [general, musculoskeletal]

myalgia-severe:
  name: Severe muscle pain
  ask: Is the muscle pain severe?
  parent: myalgia
  share: 0.1
  synonyms: [severe myalgia, intense myalgia, severe body aches, breakbone]

muscle-tenderness:
  name: Tender muscles
  ask: Are the muscles tender to press?
  kind: examination
  parent: myalgia
  share: 0.1
  synonyms: [muscle tenderness]

looks-unwell:
  name: Looks unwell
  ask: Does the patient look ill?
  kind: examination
  leak: 0.005
  synonyms: [
    ill-appearing, appears ill, looks ill, unwell-looking, acutely ill, looks sick, appears unwell, very unwell,
    looks awful, looks dreadful, looks ghastly, looks rough, looks poorly, funny colour baby, gone a funny colour,
    never felt so ill ]
  normal: [
    looks well, well-appearing, appears well, well-looking, no acute distress, alert and playful, happy and playing ]
  site: [whole-body]
  pathogeny: [infection]
  system: [general]

looks-toxic:
  name: Looks gravely ill
  ask: Does the patient look toxic or gravely ill?
  parent: looks-unwell
  share: 0.15
  redFlag: true
  synonyms: [
    toxic-appearing, looks toxic, toxic-looking, looks septic, critically ill, moribund, never seen him this ill,
    never seen her this ill ]

weight-loss:
  name: Weight loss
  ask: Have you lost weight without trying?
  leak: 0.008
  synonyms: [
    lost weight, losing weight, wt loss, unintentional weight loss, lost kg, lost pounds, lost lb, lost stone,
    clothes looser, getting thinner, dropped weight, weight falling, weight down, clothes loose, thinner,
    dropped dress size, belt notch, got skinny, getting skinny, decreased weight, weight reduction, weight drop,
    shed kilos, slimmer, pants loose, trousers loose, skirts loose, dresses loose, clothes hang on, tighten belt,
    clothes too big, jeans loose, clothes less tight, face became thin, new holes in belt, sizes smaller, became skinny,
    reduction in weight, belt is looser, dropped dress sizes, dropped two sizes, trousers became loose,
    pants became loose, much thinner than before, stone lighter, weight falling off, dropped a stone, down a dress size,
    gone skinny, weight dropping off, stone off without trying, half a stone off, clothes baggy, trousers hanging off,
    clothes hanging off, trousers falling off, clothes swamping, rings loose, rings falling off, trousers looser,
    skirts looser ]
  normal: [
    weight stable, weight steady, no weight change, weight unchanged, no change in weight,
    no change in weight or appetite, no weight or appetite change, no B symptoms ]
  site: [whole-body]
  pathogeny: [neoplasm, metabolic, infection]
  system: [general]

weight-loss-good-appetite:
  name: Weight loss despite a good appetite
  ask: Are you losing weight although eating well?
  parent: weight-loss
  share: 0.06
  synonyms: [
    weight loss despite eating, weight loss despite increased appetite, lost weight although eats,
    losing weight though eating, weight loss good appetite, weight loss eating well, thinner despite eating ]
  qualifiers: [despite good appetite, despite eating, despite normal appetite]

cachexia:
  name: Cachexia
  ask: Is the patient wasted?
  kind: examination
  parent: weight-loss
  share: 0.1
  redFlag: true
  synonyms: [cachectic, emaciated, temporal wasting, gaunt, skin and bone, wasting away, body wasting, wasting syndrome]
  normal: [well-nourished]

underweight:
  name: Underweight
  ask: Is the patient underweight?
  kind: examination
  leak: 0.008
  synonyms: [low BMI, very thin, appears thin, malnourished, undernourished, low body weight, scrawny, skinny as a rake]
  normal: [well-nourished]
  measure: { of: bmi, below: { 0: 13.5, 10: 14.5, 14: 16.5, 18: 18.5 } }
  site: [whole-body]
  pathogeny: [metabolic]
  system: [general]

weight-gain:
  name: Weight gain
  ask: Have you put on weight?
  leak: 0.015
  synonyms: [
    gained weight, put on weight, putting on weight, wt gain, gained kg, gained pounds, gained lb, weight increased,
    clothes tighter, can't lose weight, wt up, weight creeping up, gained stone, put on stone, piling on weight,
    went up dress sizes, getting fatter, became fat, increase in body weight, clothes became tight, went up two sizes,
    clothes do not fit any more, pants too tight, kg heavier, heavier without eating more, stone heavier,
    piled on the pounds, up a dress size, weight on despite dieting, cannot shift weight ]
  normal: [
    weight stable, weight steady, no weight change, weight unchanged, no change in weight,
    no change in weight or appetite, no weight or appetite change ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [general, endocrine]

central-obesity:
  name: Central obesity
  ask: Is the fat mainly on the trunk?
  kind: examination
  leak: 0.015
  synonyms: [
    truncal obesity, abdominal obesity, centripetal obesity, central adiposity, weight around middle,
    large waist circumference, obesity of trunk, fat around belly, weight around belly, weight around waist,
    large waist, big belly fat, weight gain in abdomen, abdominal fat, weight gain around trunk, weight gain midsection,
    big tum, beer belly, spare tyre, weight all round middle ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [endocrine]

poor-appetite:
  name: Poor appetite
  ask: Have you lost your appetite?
  leak: 0.02
  synonyms: [
    loss of appetite, lost appetite, reduced appetite, no appetite, lack of appetite, low appetite, anorexia, anorexic,
    off food, not eating, eating less, not hungry, reduced oral intake, poor oral intake, refusing food, barely eating,
    food does not interest, appetite is down, appetite suppressed, appetite subsided, appetite gone,
    does not feel like eating, no desire to eat, gone off meat, not want food, aversion to food, decreased food intake,
    refuses to eat, not eating well, appetite loss, no interest in food, early loss of appetite, lost desire to eat,
    aversion to meat, less appetite, leaves half of plate, forces herself to eat, cannot face food, no wish to eat,
    picks at food, eats very little, food does not appeal, decreased PO intake, poor PO intake, poor food intake,
    little appetite, dislikes meat now, off grub, off his grub, off her grub, off solids ]
  normal: [
    eating well, appetite normal, good appetite, eating and drinking normally, eating and drinking well,
    eating normally, no change in appetite, no appetite change, no change in weight or appetite,
    no weight or appetite change, appetite unchanged, appetite preserved ]
  site: [whole-body]
  pathogeny: [infection, neoplasm]
  system: [general, digestive]

increased-appetite:
  name: Increased appetite
  ask: Are you hungrier than usual?
  leak: 0.004
  synonyms: [
    polyphagia, hyperphagia, always hungry, hunger, ravenous, eating more, insatiable appetite, voracious appetite,
    overeats, craves carbohydrates, comfort eating, munchies, hungry, appetite bigger, eating constantly, huge appetite,
    food seeking, never feels full, eating more than usual, starving all the time, always starving, raids fridge,
    constantly snacking, obsessed with food, steals food, hoards food, insatiable hunger, food cravings, eats too much,
    hides food to eat, constantly hungry, overeating, eats double, eats twice as much, eats more than ever,
    eating like a horse ]
  normal: [
    appetite normal, no change in appetite, no appetite change, no change in weight or appetite,
    no weight or appetite change, appetite unchanged ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [endocrine]

thirst:
  name: Thirst
  ask: Are you unusually thirsty?
  leak: 0.005
  synonyms: [
    thirsty, polydipsia, drinking more water, drinking lots of water, drinking litres, increased fluid intake,
    osmotic symptoms, drinking loads, drinks litres of water, gallons of water, craves ice water, craves cold water,
    parched, unquenchable, drinks water constantly, excessive drinking of water, always drinking water,
    water by the bed, carries water bottle, drinks bottles of water, drinking and urinating, drinking fluids constantly,
    bottles of soda daily, cannot quench, asks for water all the time, asks for drinks, always asking for water,
    prefers ice-cold drinks, drinks from taps, drinking water all the time, drinking a lot of fluids, asking for water,
    always refilling bottle, keeps water by the bed, keeps bottle of water by bed, carries water everywhere,
    drinks liters of water, wakes up to drink water, increased water intake, drinks excessive water,
    drinks too much water, drinks more water than usual, wakes to drink water, cannot get enough water,
    drinking more water than usual, drinking more than usual and urinating, drinking and peeing a lot,
    constantly drinking fluids, guzzling water, guzzling drinks, can't get enough to drink, takes water to bed,
    drinking gallons, gasping for a drink, can't stop drinking water, cannot stop drinking water,
    cannot stop drinking juice ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [endocrine]

salt-craving:
  name: Salt craving
  ask: Do you crave salt?
  leak: 0.0004
  synonyms: [
    craves salty food, craving salty, salts everything, extra salt, eats pickles, pickle juice, craves salty snacks,
    craves crisps, salt hunger, licks salt, adds salt on everything, craves pickles, wants salty snacks,
    eats salt from the pot, eats salt neat, eats salt from packet, eating salt by the spoon, salt on everything ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [endocrine]

pica:
  name: Pica
  ask: Do you crave ice or things that are not food?
  leak: 0.0004
  synonyms: [
    craving ice, chewing ice, pagophagia, eating dirt, eating clay, eating paint chips, eats soil, eats chalk,
    eats paper, craves dirt, craves clay, crunching ice, eats starch, chews paint, non-food cravings, eats paint flakes,
    eats paint, eats plaster, puts everything in mouth, eats non-food, eats ice cubes, craves ice cubes,
    eating laundry starch, eats laundry detergent, craving for clay, eats cornstarch, eats ice chips, craves chalk,
    eats raw rice, craves soil, eats laundry starch ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [blood]

sweating:
  name: Sweating
  ask: Are you sweating more than usual?
  leak: 0.012
  synonyms: [
    sweats, sweaty, diaphoresis, diaphoretic, perspiration, perspiring, excessive sweating, profuse sweating,
    moist skin, drenched, pouring with sweat, dripping with sweat, sweats more than usual, increased sweating,
    sweating buckets, wringing wet ]
  site: [whole-body]
  pathogeny: [infection, metabolic]
  system: [general]

clammy:
  name: Cold sweat
  ask: Is the skin cold and clammy?
  parent: sweating
  share: 0.15
  synonyms: [
    clammy, clamminess, cold and sweaty, cool clammy skin, cold sweats, pale cold and sweaty, cold sweaty,
    gown wet with sweat, shirt soaked in cold sweat ]

night-sweats:
  name: Night sweats
  ask: Do you sweat heavily at night?
  parent: sweating
  share: 0.3
  synonyms: [
    nocturnal sweating, wakes sweating, nocturnal diaphoresis, wakes soaked, wakes drenched, perspires during sleep,
    pillow wet from sweat, sweating during sleep, wakes up wet with sweat, wets night clothes with sweat ]

night-sweats-drenching:
  name: Drenching night sweats
  ask: Do the sweats soak the bedclothes?
  parent: night-sweats
  share: 0.2
  synonyms: [
    soaks the sheets, B symptoms, change pyjamas, soaked pajamas, drenching night sweats, soaking night sweats,
    sweat soaks bedclothes, changes pajamas at night, wet sheets with sweat, changes nightclothes, drenching sweats,
    wringing wet at night, drenched at night, wakes wringing wet, has to change pyjamas,
    has to change the sheets at night ]
  qualifiers: [soaking, change sheets, change pyjamas]

absent-sweating:
  name: Hot dry skin without sweat
  ask: Has sweating stopped?
  kind: examination
  leak: 0.0003
  synonyms: [
    anhidrosis, stopped sweating, hot dry skin, unable to sweat, sweats less, reduced sweating, hardly sweats,
    barely sweats, rarely sweats ]
  site: [skin]
  pathogeny: [toxic]
  system: [general]

flushing:
  name: Flushing
  ask: Do you flush?
  leak: 0.008
  synonyms: [
    flushed, facial flushing, flushed face, blushing, flushes, face turns red, face goes red, going red in face,
    face neck turn red, episodes facial redness, skin flush, face burning hot, goes red in face,
    redness and warmth of face, episodes of redness of face and neck, facial redness and warmth, face gets red easily,
    flushes easily, face goes red with wine, face goes bright red, face goes beetroot, cheeks go beetroot,
    red all over face, flushes with hot tea, flushes with hot drinks ]
  site: [whole-body, face]
  pathogeny: [metabolic, vascular]
  system: [general, endocrine]
  qualifiers: [after wine]

hot-flushes:
  name: Hot flushes
  ask: Do you get hot flushes?
  parent: flushing
  share: 0.35
  synonyms: [
    hot flashes, vasomotor symptoms, hot sweats, wave of warmth, sudden heat face, keeps getting hot, hot spells,
    hot and sweaty spells, waves of heat over body, waves of heat face, sudden waves of heat, duvet on duvet off,
    covers on covers off, keeps boiling up, boiling up a day, tropical moments, power surges,
    comes over all hot and red ]

plethora:
  name: Ruddy complexion
  ask: Is the complexion ruddy?
  kind: examination
  leak: 0.001
  synonyms: [
    plethora, plethoric, facial plethora, ruddy, florid complexion, red complexion, ruddy face, ruddy complexion,
    malar flush, mitral facies ]
  site: [face]
  pathogeny: [vascular]
  system: [blood]

heat-intolerance:
  name: Heat intolerance
  ask: Do you feel the heat more than others?
  leak: 0.003
  synonyms: [
    intolerant of heat, always hot, can't tolerate heat, sensitive to heat, prefers cold weather, feels too warm,
    cannot stand heat, hot all the time, cannot bear heat, hates heat, feels hot when others, feels overheated,
    dislikes warm weather, always warm, warm all the time, intolerance to hot weather, cannot tolerate warm,
    feeling hot constantly, heat bothers, increased sensitivity to heat, runs hot, kicks off covers,
    sleeps without covers, windows open in winter, turns down thermostat, feels hot more than others,
    cannot tolerate hot weather, cannot stand hot weather, cannot bear hot weather, heat sensitivity,
    cannot tolerate hot, uncomfortable in warm weather, feels hot all the time, feeling hot always,
    opens windows when others are cold, cannot bear warm rooms, cannot bear warm weather, cannot stand warm rooms,
    keeps the fan on, throws off blankets, wears light clothes in winter, always roasting, always boiling,
    always too hot, sleeps with window open in winter ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [endocrine]
  normal: [no temperature intolerance, no heat or cold intolerance]

cold-intolerance:
  name: Cold intolerance
  ask: Do you feel the cold more than others?
  leak: 0.005
  synonyms: [
    intolerant of cold, can't tolerate cold, can't get warm, cold all the time, wears extra layers, sensitive to cold,
    cannot stand cold, cannot bear cold, always freezing, needs sweater, wears sweater, wears jumper, feels colder,
    turns heating up, extra blankets, always chilly, freezing even in summer, cold even in summer, cold in warm weather,
    cannot keep warm, thermostat high, turns up thermostat, coat indoors, cold more than others, cold when others warm,
    feels cold easily, feeling cold constantly, cannot tolerate cold weather, intolerance to cold weather,
    increased sensitivity to cold, cold sensitivity, dislikes cold weather, cannot bear air conditioner, always cold,
    feels cold lately, feels cold most of the time, often feels cold, feels unusually cold, needs blankets when others,
    freezing all the time, wears sweater in summer, wears coat indoors, wears socks to bed in summer,
    wears coat in summer, always frozen, perished with cold, wears jumpers in summer, cold to the bone, always perished,
    always nithered ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [endocrine]
  normal: [no temperature intolerance, no heat or cold intolerance]

pallor:
  name: Pallor
  ask: Does the patient look pale?
  kind: examination
  leak: 0.008
  synonyms: [
    pale, looks pale, pale skin, ashen, sallow, white as a sheet, washed out look, pasty face, pasty complexion,
    face goes white, paleness, pale looking, pale face, pale lips, turns white, goes white, turned pale,
    lost her colour, lost colour in face, face lost colour, face looks white, peaky, gone grey in face,
    looks washed out, peely wally, grey and sweaty, grey and clammy, looks pasty, pasty faced, pale and pasty,
    face went white, ashen grey, gone pasty, pasty looking, looks grey ]
  normal: [good colour, normal colour, pink and well perfused]
  site: [whole-body]
  pathogeny: [metabolic, vascular]
  system: [general, blood]

conjunctival-pallor:
  name: Conjunctival pallor
  ask: Are the conjunctivae pale?
  parent: pallor
  share: 0.2
  synonyms: [
    pale conjunctivae, pale conjunctiva, pale mucous membranes, mucosal pallor, pale palmar creases, clinically anaemic,
    pale inner eyelids, pale inside eyelids, pale conj ]

mottled-skin:
  name: Mottled skin
  ask: Is the skin mottled?
  kind: examination
  leak: 0.0005
  redFlag: true
  synonyms: [
    mottling, mottled, cold blotchy skin, marbled skin, blotchy and cold, mottled knees, blotchy knees, marbled legs,
    marbled arms ]
  site: [whole-body]
  pathogeny: [infection, vascular]
  system: [general, cardiovascular]

dehydration:
  name: Signs of dehydration
  ask: Are there signs of dehydration?
  kind: examination
  leak: 0.003
  synonyms: [
    dehydrated, dry mucous membranes, dry mucosa, dry tongue, volume depleted, hypovolaemic, cries without tears,
    tacky mucous membranes, tongue parched, dry as a crisp ]
  normal: [well hydrated, moist mucous membranes, hydration normal, euvolaemic, MMM]
  site: [whole-body]
  pathogeny: [metabolic, infection]
  system: [general]

dehydration-marked:
  name: Sunken eyes or reduced skin turgor
  ask: Are the eyes sunken or is skin turgor reduced?
  parent: dehydration
  share: 0.3
  redFlag: true
  synonyms: [
    sunken eyes, reduced skin turgor, poor skin turgor, skin tenting, crying without tears, severely dehydrated ]

poor-fluid-intake:
  name: Poor fluid intake
  ask: Have you been drinking much less than usual?
  leak: 0.004
  synonyms: [
    reduced fluid intake, refusing fluids, refusing to drink, drinking very little, not drinking fluids,
    not drinking enough, not eating or drinking, drunk very little, barely drinking, hardly drinking, poor drinking,
    not drinking much, only sips, won't drink ]
  normal: [
    drinking well, taking fluids, eating and drinking normally, eating and drinking well, drinking ok, drinking fine,
    taking fluids well, E&D ok, E+D well ]
  site: [whole-body]
  pathogeny: [infection]
  system: [general]

recurrent-infections:
  name: Frequent infections
  ask: Do you keep getting infections?
  leak: 0.004
  synonyms: [
    recurrent infections, repeated infections, keeps getting infections, multiple infections, opportunistic infections,
    prone to infections, recurrent thrush, recurrent yeast infections, recurrent boils, one infection after another,
    always getting sick, catches every cold, catches every bug, always ill, frequently ill, gets sick often,
    gets sick easily, many infections, recurrent skin infections, recurrent bacterial infections,
    frequent skin infections, recurrent abscesses, recurrent fungal infections, several infections,
    infections keep returning, one cold after another, cold after cold, never without a cold, keeps catching colds,
    catches colds easily, repeated yeast infections, recurrent vaginal yeast infections, recurrent candida,
    frequent yeast infections, recurrent balanitis, frequent colds, always has colds, recurrent colds, constant colds,
    repeated colds, colds all the time, frequent URTIs, recurrent URTIs, low immunity, weak immunity, immunity weakened,
    recurrent sinus infections, multiple episodes of infection, several episodes of infections,
    recurrent severe infections, repeated courses of antibiotics, infections since birth,
    recurrent ear and chest infections, catches every infection, always on antibiotics, infections again and again,
    two skin infections, several skin infections, one bug after another, thrush again, keeps getting thrush,
    picks up everything going, keeps getting boils ]
  site: [whole-body, blood]
  pathogeny: [infection]
  system: [general, blood]

lymphadenopathy:
  name: Swollen lymph nodes
  ask: Are any lymph nodes enlarged?
  kind: examination
  leak: 0.008
  synonyms: [
    lymphadenopathy, adenopathy, swollen glands, enlarged lymph nodes, enlarged glands, palpable nodes, enlarged nodes,
    glands up, LN, LNs, lymph nodes, swollen nodes, lumps neck armpits, large glands, lymph glands, shotty nodes,
    mobile node, swollen lymph ]
  normal: [nodes normal, nodes not palpable, no nodes]
  site: [whole-body, blood]
  pathogeny: [infection, neoplasm]
  system: [blood, general]
  groups:
    where: Where are the enlarged nodes?
    kind: What do the nodes feel like?

nodes-cervical:
  name: Cervical lymphadenopathy
  ask: Are nodes in the neck enlarged?
  parent: lymphadenopathy
  share: 0.6
  group: where
  synonyms: [
    cervical nodes, cervical adenopathy, neck nodes, neck glands, cervical LN, cervical lymph nodes,
    submandibular nodes, submandibular lymphadenopathy, jugulodigastric nodes, tonsillar nodes,
    swollen neck lymph nodes, swollen neck glands, enlarged neck lymph nodes, swollen neck nodes, enlarged neck glands,
    kernels in neck, small balls under jaw, small balls in neck, pea sized lumps in neck, neck like a rugby player ]
  qualifiers: [cervical, neck, submandibular, anterior cervical, submental]
  site: [neck]

nodes-posterior:
  name: Posterior cervical or occipital nodes
  ask: Are nodes enlarged at the back of the neck or behind the ears?
  parent: nodes-cervical
  share: 0.12
  synonyms: [
    posterior cervical lymphadenopathy, posterior cervical nodes, occipital nodes, suboccipital lymphadenopathy,
    postauricular lymphadenopathy, postauricular nodes, occipital lymphadenopathy, glands behind ears,
    nodes behind ears, lumps behind ears, glands back of neck, nodes back of neck, lumps back of head,
    post cervical LN, post cervical nodes, retroauricular nodes, retroauricular lymphadenopathy ]
  qualifiers: [posterior cervical, occipital, suboccipital, postauricular, posterior auricular, behind ears]

nodes-preauricular:
  name: Preauricular node
  ask: Is there a node in front of the ear?
  parent: lymphadenopathy
  share: 0.02
  group: where
  synonyms: [preauricular lymphadenopathy, preauricular adenopathy, tender node in front of ear]
  qualifiers: [preauricular, front of ear]
  site: [face]

nodes-supraclavicular:
  name: Supraclavicular node
  ask: Is there a node above the collarbone?
  parent: lymphadenopathy
  share: 0.02
  group: where
  redFlag: true
  synonyms: [
    supraclavicular lymphadenopathy, Virchow's node, Troisier's sign, supraclavicular lump, lump above collarbone,
    supraclavicular swelling, swelling above collarbone, swelling above clavicle, lump above clavicle,
    supraclavicular node, lump above collar bone, swelling above collar bone, lump above the collar bone,
    node above collarbone, gland above collarbone, node above clavicle ]
  qualifiers: [supraclavicular, above collarbone]
  site: [neck]

nodes-axillary:
  name: Axillary lymphadenopathy
  ask: Are nodes in the armpit enlarged?
  parent: lymphadenopathy
  share: 0.08
  group: where
  synonyms: [
    axillary nodes, axillary adenopathy, armpit glands, axillary lymph nodes, epitrochlear nodes, knot in armpit,
    glands under arm, painless lump armpit, painless swelling armpit, painless lump under arm, lump in armpit ]
  qualifiers: [axillary, axilla, armpit, epitrochlear]
  site: [arm, breast]

nodes-inguinal:
  name: Inguinal lymphadenopathy
  ask: Are nodes in the groin enlarged?
  parent: lymphadenopathy
  share: 0.1
  group: where
  synonyms: [
    inguinal nodes, groin nodes, groin glands, inguinal adenopathy, inguinal lymph nodes, bubo, lumps in both groins,
    rubbery lumps groin ]
  qualifiers: [inguinal, groin, femoral]
  site: [lower-abdomen]

nodes-generalised:
  name: Generalised lymphadenopathy
  ask: Are nodes enlarged in several regions?
  parent: lymphadenopathy
  share: 0.04
  group: where
  synonyms: [
    widespread lymphadenopathy, diffuse lymphadenopathy, lumps in neck armpits and groin, lumps in neck and groin,
    swellings in neck and axilla, nodes in neck and groin, nodes neck axilla groin, swellings in armpits and groins,
    lumps in armpits and groins, lumps in groin armpit and neck, glands up everywhere, glands everywhere,
    nodes everywhere ]
  qualifiers: [generalised, widespread, multiple sites]

nodes-tender:
  name: Tender lymph nodes
  ask: Are the nodes tender?
  parent: lymphadenopathy
  share: 0.45
  group: kind
  synonyms: [tender lymphadenopathy, painful glands, tender nodes, tender glands, painful lymphadenopathy]
  qualifiers: [tender]

nodes-painless:
  name: Painless rubbery nodes
  ask: Are the nodes painless and rubbery?
  parent: lymphadenopathy
  share: 0.12
  group: kind
  synonyms: [
    painless lymphadenopathy, non-tender lymphadenopathy, rubbery nodes, painless nodes, rubbery painless balls,
    rubbery painless lumps, painless rubbery swellings ]
  qualifiers: [painless, non-tender, rubbery]

nodes-hard:
  name: Hard or fixed nodes
  ask: Are the nodes hard, fixed or matted?
  parent: lymphadenopathy
  share: 0.03
  group: kind
  redFlag: true
  synonyms: [hard nodes, fixed nodes, matted nodes, lumps stuck together, nodes stuck together]
  qualifiers: [hard, fixed, matted, immobile]

nodes-alcohol-pain:
  name: Node pain after alcohol
  ask: Do the glands hurt after drinking alcohol?
  kind: history
  parent: lymphadenopathy
  share: 0.002
  synonyms: [
    alcohol-induced node pain, glands ache after beer, glands hurt after alcohol, node pain with alcohol,
    lump hurts after drinking ]
  qualifiers: [
    pain after alcohol, pain drinking alcohol, after drinking beer, after wine, after alcohol, after drinking alcohol ]

bruising:
  name: Easy bruising
  ask: Do you bruise easily or without injury?
  leak: 0.006
  synonyms: [
    bruises easily, unexplained bruising, spontaneous bruising, multiple bruises, bruising, bruises, ecchymoses,
    ecchymosis, ecchymotic, black and blue marks, bruise without injury, blue spots skin, blue marks skin,
    blue patches without trauma, blue spots without injury, bruises without trauma, bruising after minor trauma,
    bruises with minimal trauma, easy bruisability, black and blue, blue marks without being hit,
    purple marks after minor bumps, blue marks on skin, blue patches after minor knocks, blue spots without trauma,
    purple patches after minor bumps, blue marks without injury, big blue marks, blue marks without falls,
    bruises from nowhere, covered in bruises ]
  site: [blood, skin]
  pathogeny: [vascular, injury]
  system: [blood]

bruising-suspicious:
  name: Bruises of a suspicious site or pattern
  ask: Are bruises patterned, of different ages, or on the ears, neck, trunk or a baby who cannot crawl?
  kind: examination
  parent: bruising
  share: 0.01
  redFlag: true
  synonyms: [
    bruises of different ages, bruises in various stages of healing, patterned bruising, fingertip bruising,
    grip marks, slap mark, belt marks, cigarette burns, torn frenulum ]
  qualifiers: [different ages, stages of healing, hand-shaped, non-mobile]

bleeding-tendency:
  name: Bleeding tendency
  ask: Do you bleed easily or for long?
  leak: 0.0015
  synonyms: [
    bleeds easily, easy bleeding, bleeding diathesis, mucosal bleeding, spontaneous bleeding, mucocutaneous bleeding,
    bleeding from other sites, abnormal bleeding tendency, bleeding problems, bleeding from multiple sites,
    unusual bleeding, prone to bleeding, bleeds from minor trauma, tends to bleed, blood blisters in mouth ]
  site: [blood]
  pathogeny: [vascular]
  system: [blood]

bleeding-prolonged:
  name: Prolonged bleeding after cuts or procedures
  ask: Have you bled for long after a cut, extraction or operation?
  parent: bleeding-tendency
  share: 0.4
  synonyms: [
    prolonged bleeding after cuts, bleeding after dental extraction, bleeding after tooth extraction,
    bleeding after circumcision, excessive bleeding after surgery, cuts won't stop bleeding, bleeding would not stop,
    cuts keep bleeding, bleeding after extraction, bled heavily after surgery, oozing after extraction,
    prolonged bleeding time, bleeding takes long to stop, bleeding after dental, bleeding after tonsillectomy,
    bleeding after minor cuts, excessive bleeding after injury, prolonged bleeding from cuts, oozing for hours,
    bled long after circumcision, bleeds a lot from small cuts, excessive bleeding from cuts,
    bleeding difficult to stop, prolonged bleeding after surgery, prolonged bleeding after injury,
    persistent bleeding after tooth removal, bleeding during circumcision,
    persistent bleeding from gums after extraction, persistent bleeding after procedure, excessive bleeding at dentist,
    bleeding after wisdom teeth, bleeding from umbilical stump, cut bled for days, cut bled for hours,
    socket bled for days, socket bled for hours, cuts bleed for long time, wound bled for hours,
    prolonged bleeding after procedures, prolonged bleeding after minor trauma, history of prolonged bleeding,
    extraction bled for days, bled for hours after tooth, prolonged bleeding, cuts bleed for long,
    bleeding after tooth removal, oozed after circumcision, bleeding hard to stop, cuts take long to stop,
    circumcision oozed for days, stitched after extraction for bleeding, dentist had to stitch after extraction ]

bleeding-into-joints:
  name: Bleeding into joints or muscles
  ask: Has there been bleeding into a joint or muscle?
  parent: bleeding-tendency
  share: 0.03
  synonyms: [
    spontaneous haemarthrosis, recurrent haemarthroses, muscle haematoma, intramuscular haematoma, deep bruises muscles,
    muscle bleeds, swollen joints after minor bump, bleeding into knee, swollen knee after trivial fall,
    joint swelling after minor trauma, knee swelling after minor trauma, thigh swelled after injection,
    swelling after intramuscular injection, large haematoma after injection, haemarthrosis without injury,
    bleeding into muscles ]

bleeding-puncture-sites:
  name: Oozing from puncture sites
  ask: Is blood oozing from needle sites or wounds?
  kind: examination
  parent: bleeding-tendency
  share: 0.02
  redFlag: true
  synonyms: [
    bleeding from venepuncture sites, oozing from IV sites, bleeding from cannula sites, oozing from drip sites,
    bleeding from IV sites, oozing from puncture sites, bleeding from injection sites, oozing from catheter sites,
    bleeding from needle sites, oozing from wounds and lines ]

goitre:
  name: Goitre
  ask: Is the thyroid enlarged?
  kind: examination
  leak: 0.003
  synonyms: [
    enlarged thyroid, thyroid swelling, thyromegaly, thyroid enlargement, neck swelling moves on swallowing,
    collar tighter, neck fuller, fullness front of neck, swelling base of neck, swollen lower neck,
    swelling in front of neck moves with swallowing, anterior neck swelling, lower neck swelling,
    swelling in thyroid area, fullness in neck, goiter, neck fullness, necklace became tight ]
  normal: [thyroid normal, thyroid not palpable]
  site: [neck]
  pathogeny: [metabolic, neoplasm]
  system: [endocrine]
  groups:
    kind: What does the thyroid feel like?

goitre-diffuse:
  name: Smooth diffuse goitre
  ask: Is the thyroid smoothly enlarged?
  parent: goitre
  share: 0.35
  group: kind
  synonyms: [diffuse goitre, smooth goitre, diffusely enlarged thyroid]
  qualifiers: [diffuse, diffusely, smooth, symmetrical]

goitre-multinodular:
  name: Knobbly goitre
  ask: Are there several nodules?
  parent: goitre
  share: 0.25
  group: kind
  synonyms: [
    nodular thyroid, multiple thyroid nodules, lumpy thyroid, lumpy goitre, lumpy goiter, multinodular goiter,
    nodular goiter ]
  qualifiers: [multinodular, nodular, multiple nodules]

thyroid-lump:
  name: Single thyroid lump
  ask: Is there a single lump in the thyroid?
  parent: goitre
  share: 0.25
  group: kind
  synonyms: [
    thyroid lump, thyroid nodule, solitary thyroid nodule, nodule in thyroid lobe, lump beside windpipe,
    lump side of windpipe, lump near Adam's apple, hot nodule, cold nodule, nodular mass in thyroid,
    lump beside Adam's apple, lump below Adam's apple, nodule in front of neck, nodule in lower neck ]
  qualifiers: [solitary, single nodule]

thyroid-hard:
  name: Hard or fixed thyroid lump
  ask: Is the lump hard, fixed or growing fast?
  parent: thyroid-lump
  share: 0.08
  redFlag: true
  synonyms: [hard thyroid nodule, firm thyroid nodule, thyroid microcalcifications]
  qualifiers: [hard, fixed, rapidly growing, microcalcifications, stony]

thyroid-tender:
  name: Tender thyroid
  ask: Is the thyroid tender?
  parent: goitre
  share: 0.03
  synonyms: [
    painful thyroid, tender goitre, painful goitre, anterior neck tenderness, front of neck tender, tender lower neck,
    anterior neck pain, pain front of neck, cannot bear scarf on neck ]
  qualifiers: [tender]

thyroid-bruit:
  name: Thyroid bruit
  ask: Is there a bruit over the thyroid?
  parent: goitre
  share: 0.01
  qualifiers: [bruit]

pretibial-myxoedema:
  name: Waxy thickening over the shins
  ask: Is the skin over the shins thick and waxy?
  kind: examination
  leak: 0.0002
  synonyms: [pretibial myxoedema, thyroid dermopathy, thyroid acropachy, swelling of shins thickened, thick skin shins]
  site: [leg, skin]
  pathogeny: [metabolic]
  system: [endocrine]

cushingoid:
  name: Cushingoid appearance
  ask: Is there a round face or a fat pad at the nape?
  kind: examination
  leak: 0.0006
  synonyms: [
    cushingoid, moon face, moon facies, round face, rounded face, facial rounding, buffalo hump, dorsocervical fat pad,
    supraclavicular fat pads, interscapular fat pad, fatty hump, hump between shoulders, hump back of neck,
    fat pad neck, fat upper back, face rounder, moon-shaped face, dorsal hump, puffy round face, plethoric round face,
    fat between shoulders, full-moon face, thin limbs with obesity, thin arms and legs big belly,
    weight gain thin limbs, fat pad posterior neck, fat deposit back of neck, fat accumulation face, fat behind neck,
    thin limbs with big belly, belly grew while legs became thin, legs became thin weight gain ]
  site: [face, whole-body]
  pathogeny: [metabolic]
  system: [endocrine]

acral-enlargement:
  name: Growing hands and feet
  ask: Have your ring or shoe sizes gone up?
  leak: 0.0004
  synonyms: [
    increased shoe size, rings no longer fit, rings too tight, enlarged hands, spade-like hands, enlarged feet,
    increased ring size, increased hat size, bigger shoes, hands bigger, feet bigger, hands grown, feet grown,
    shoes no longer fit, ring does not fit, gloves no longer fit, larger shoes, ring resized, glove size,
    big spade hands, shoe size gone up, larger gloves, enlargement of hands and feet, ring size, shoes bigger size,
    ring bigger size, shoe size went up, shoe size, hands became larger, wedding ring tight, enlarged hands and feet,
    ring had to be cut, ring had to be resized, ring had to be enlarged ]
  site: [hand, foot]
  pathogeny: [metabolic]
  system: [endocrine]

coarse-features:
  name: Coarse facial features
  ask: Have the facial features coarsened?
  kind: examination
  leak: 0.0003
  synonyms: [
    coarse facies, coarsening features, prognathism, prominent jaw, protruding jaw, frontal bossing,
    prominent supraorbital ridges, prominent brow, widely spaced teeth, jaw juts, jaw enlarged, jaw bigger,
    gaps between teeth, teeth spreading, prominent forehead, forehead bulging, nose bigger, features coarser,
    features changed photographs, thickened lips, enlarged facial features, underbite, chipmunk facies,
    maxillary overgrowth, prominent cheekbones, face has changed, facial appearance changed, broader nose, thicker lips,
    wider nose, change in facial features, large jaw, enlarged chin, protruding chin, coarse face, chin became large,
    nose became large, facial bone deformities, teeth are spaced, spacing of teeth, teeth separated, large forehead,
    face looks different, dentures no longer fit ]
  site: [face]
  pathogeny: [metabolic, developmental]
  system: [endocrine]

lactation-failure:
  name: Failure to lactate
  ask: Did the milk fail to come in after the birth?
  leak: 0.001
  sex: female
  ages: [14, 55]
  synonyms: [
    unable to breastfeed, no breast milk, milk never came in, agalactia, failed to lactate, could not produce milk,
    not able to breast feed, inability to lactate, failure of lactation, no milk after delivery, no milk production ]
  site: [breast]
  pathogeny: [metabolic]
  system: [endocrine]

tetany:
  name: Tetany
  ask: Is there carpopedal spasm, or a positive Chvostek or Trousseau sign?
  kind: examination
  leak: 0.0003
  synonyms: [
    carpopedal spasm, carpal spasm, Chvostek, Trousseau's sign, hand spasm with blood pressure cuff, hand spasms,
    hands cramp into claw, hands lock up, fingers spasm, spasms hands feet, hands lock in claw, fingers lock in spasm,
    hands go into spasm, hands curl up stiff, fingers draw together ]
  site: [whole-body, hand]
  pathogeny: [metabolic]
  system: [endocrine, neurological]

generalised-spasms:
  name: Painful whole-body spasms
  ask: Are there painful spasms set off by noise or touch?
  leak: 0.0002
  redFlag: true
  synonyms: [
    opisthotonus, opisthotonos, risus sardonicus, generalised muscle spasms, spasms triggered by noise,
    spasms arch back, whole body spasms, spasms with touch, painful body spasms ]
  site: [whole-body]
  pathogeny: [toxic, infection]
  system: [neurological]

hydrophobia:
  name: Hydrophobia
  ask: Does trying to drink bring on spasm and terror?
  leak: 0.0002
  synonyms: [
    fear of water, aerophobia, throat spasms on drinking, spasms when tries to drink, afraid of water,
    terrified of water, refuses water spasms, throat spasm when offered water, spasm at sight of water, panics at water,
    cannot drink water spasms, spasm when offered drink, spasm when offered water, afraid of drinking water ]
  site: [throat, brain]
  pathogeny: [infection]
  system: [neurological]

ketotic-breath:
  name: Ketotic breath
  ask: Does the breath smell of ketones?
  kind: examination
  leak: 0.0004
  synonyms: [
    fruity breath, pear drops, acetone breath, fruity odour, sweet-smelling breath, nail polish remover,
    breath pear drops, sweet breath, breath like acetone, breath nail varnish, breath smells like nail polish,
    breath smells of apples, breath smells fruity, breath smells sweet, breath smells like fruit,
    breath smells like Juicy Fruit ]
  site: [mouth]
  pathogeny: [metabolic]
  system: [endocrine]

kussmaul-breathing:
  name: Deep sighing breathing
  ask: Is the breathing deep and sighing?
  kind: examination
  leak: 0.0003
  redFlag: true
  synonyms: [
    Kussmaul breathing, Kussmaul respirations, deep rapid breathing, acidotic breathing, deep laboured breathing,
    breathing fast and deep, deep heavy breathing, breathing deeply and rapidly, deep and rapid breathing,
    deep sighing respirations, deep fast breathing, deep rapid respirations, breathing deep and quick,
    deep labored respirations, rapid deep respirations, big deep breaths, deep sighing breathing, big sighing breaths,
    deep sighing breaths ]
  site: [lungs]
  pathogeny: [metabolic, toxic]
  system: [endocrine]

relieved-by-sugar:
  name: Attacks when fasting that food relieves
  ask: Do the attacks come when you miss a meal and go with sugar?
  leak: 0.002
  synonyms: [
    relieved by sugar, resolves with glucose, better after juice, better after sugary drink, after skipping meal,
    after missed meal, recovered after juice, recovered after sugar, resolves after juice, better after sweets,
    better after snack, better after candy, relieved by snack, resolves after snack, spells go away eats,
    episodes resolve eating, attacks relieved by eating, spells before breakfast, episodes before breakfast,
    episodes before meals, shaky when hungry, orange juice helps, glucose tablets, better after something sweet,
    dextrose resolved, go away when eats, resolve with eating, spells better after eating, shakiness relieved eating,
    sweating relieved eating, symptoms improve with sugar, symptoms resolve after meal, before breakfast shaky,
    juice relieves, attacks disappear after eating, symptoms disappear after eating, disappear quickly after eating,
    when delays a meal, episodes relieved by eating, symptoms relieved by food intake, improved after glucose,
    after sweet tea, came round after sugar, better after sweet drink, normal after glass of juice,
    better after eating sweets, improves after snack, normal after juice, snack to prevent spells,
    snacks all the time to prevent, eating prevents attacks, eating stops the spells, attacks after hours of fasting,
    symptoms after prolonged fasting, comes right with a biscuit, better with a biscuit, better with Lucozade,
    better with jelly babies, comes round with sugar, settles with glucose tablets, fine after Coke,
    fine after Lucozade, fine after something sweet, right as rain after biscuit, better after biscuit,
    better after lucozade, better after jelly babies, fine after biscuit, came round with glucogel,
    better with glucogel ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [endocrine]

reaction-after-food:
  name: Reaction soon after a particular food
  ask: Did it start within two hours of a particular food?
  leak: 0.001
  synonyms: [
    after eating peanuts, after eating nuts, after eating shellfish, after eating prawns, after eating shrimp,
    after eating egg, after peanut butter, after eating fish, after eating sesame, after eating kiwi,
    minutes after eating food, within minutes of eating, minutes after eating egg, after eating strawberries,
    after eating seafood, soon after eating nuts, began after shrimp, minutes after eating shrimp ]
  site: [whole-body]
  pathogeny: [allergy]
  system: [general]

after-broad-beans:
  name: Onset after broad beans
  ask: Did it follow a meal of broad beans?
  leak: 0.0002
  synonyms: [fava beans, broad beans]
  site: [blood]
  pathogeny: [toxic]
  system: [blood]

reaction-after-drug:
  name: Onset after a new medicine or dose
  ask: Did it start after a new medicine, injection or change of dose?
  leak: 0.005
  synonyms: [
    since starting medication, since starting tablets, after starting new drug, dose recently increased,
    after dose increase, after first dose, minutes after injection, minutes into infusion, during the infusion ]
  site: [whole-body]
  pathogeny: [toxic, allergy]
  system: [general]

better-away-from-home:
  name: Better away from home
  ask: Do the symptoms ease away from home?
  leak: 0.0005
  synonyms: [
    better when out of the house, improves away from home, whole family has headaches, pets also unwell,
    better when out of flat, better when leaves house, better outside house, better in fresh air, clears away from home,
    headache clears at work, whole family same headache, dog also unwell, pets lethargic, headache worse at home,
    symptoms worse at home, better when goes to work, improve when leaves home, better away from house,
    fine during vacation, better on vacation, better on holiday, fine on holiday, disappears on vacation,
    improves when travelling, clear at office, go away at work and return at home, better when outside the house,
    disappear when leaves the house, fine at the office, fine once out of the house, dog is also sleepy,
    even the dog is sick, everyone at home has headache, lifts after walk outside, clears after going outside,
    clears when out of house, fine when out of house, fine at work but ill at home, every evening at home,
    ok when away from home, goes when leaves the house, clears outdoors, headaches clear at work,
    headaches go when out of house, whole house has headaches, everyone at home has headaches ]
  site: [whole-body]
  pathogeny: [toxic]
  system: [general]

bite:
  name: Bite or sting
  ask: Have you been bitten or stung?
  leak: 0.003
  synonyms: [bitten, bite mark, bite wound, sank teeth into, dog went for hand, cat sank teeth, dog sank teeth]
  site: [skin]
  pathogeny: [injury, infection, allergy]
  system: [general, skin]
  groups:
    what: What bit or stung you?

bite-insect:
  name: Insect bite
  ask: Was it an insect?
  parent: bite
  share: 0.4
  group: what
  synonyms: [
    mosquito bites, bug bites, midge bites, flea bites, sandfly bites, horsefly bite, bitten by mosquitoes,
    bitten by insect, sandfly, tsetse, many mosquitoes, mosquitoes, bed bugs, blood stains on sheets, sand flies,
    sand fly bites, bitten by sand flies, kissing bug, bitten by small flies, eaten alive, midges, mozzies,
    mozzie bites, horsefly ]
  qualifiers: [mosquito, insect, flea, midge]

bite-sting:
  name: Bee or wasp sting
  ask: Was it a bee or wasp?
  parent: bite
  share: 0.12
  group: what
  synonyms: [
    bee sting, wasp sting, hornet sting, insect sting, was stung by, stung by, got stung, wasp got him,
    attacked by wasp, attacked by bees, yellow jacket, fire ant ]
  qualifiers: [bee, wasp, hornet]

bite-tick:
  name: Tick bite
  ask: Was it a tick?
  parent: bite
  share: 0.08
  group: what
  synonyms: [bitten by tick, removed tick, attached tick, found tick, engorged tick]
  qualifiers: [tick]

bite-animal:
  name: Animal or human bite
  ask: Was it an animal or a person?
  parent: bite
  share: 0.2
  group: what
  synonyms: [
    animal bite, dog bite, bitten by dog, bat bite, bitten by bat, monkey bite, human bite, rat bite, raccoon bite,
    puppy nipped, dog nipped, nipped by stray ]
  qualifiers: [dog, bat, monkey, raccoon, fox]

bite-cat:
  name: Cat bite or scratch
  ask: Was it a cat?
  parent: bite-animal
  share: 0.3
  synonyms: [
    cat bite, cat scratch, scratched by cat, scratched by kitten, bitten by cat, kitten scratch, cat clawed,
    scratched her hand kitten, healed cat scratch, scratches from cat, kitten bit ]
  qualifiers: [cat, kitten]

bite-venomous:
  name: Snake, spider or scorpion bite
  ask: Was it a snake, spider or scorpion?
  parent: bite
  share: 0.015
  group: what
  synonyms: [
    snake bite, bitten by snake, adder bite, spider bite, scorpion sting, fang marks, rattlesnake, adder bit, viper,
    cobra, copperhead, black widow, brown recluse ]
  qualifiers: [snake, adder, spider, scorpion]

eschar:
  name: Eschar at a bite
  ask: Is there a black scab where the bite was?
  kind: examination
  leak: 0.0002
  synonyms: [tache noire, inoculation eschar, black scab, black crusted bite, cigarette burn like scab]
  site: [skin]
  pathogeny: [infection]
  system: [skin, general]

overdose:
  name: Overdose or ingestion
  ask: Has too much of a medicine, or something harmful, been taken?
  leak: 0.0005
  redFlag: true
  synonyms: [
    overdose, overdosed, took too many tablets, empty pill bottle, empty packets, swallowed pills, accidental ingestion,
    toxic ingestion, self-poisoning, handful of pills, handful of tablets, whole bottle pills, whole packet,
    bottle of tablets, took OD, deliberate OD, staggered OD, open pill bottle, empty bottle, swallowed tablets,
    ingested tablets, ingested pills, empty blister packs, got into pills, got into medicine cabinet, got into tablets,
    took tablets after quarrel, took many tablets, large number of tablets, ingested large amount,
    suicide attempt with pills, ingested unknown amount, empty box of tablets, took the whole pack, empty box of pills,
    found next to empty box, empty medicine bottle ]
  site: [whole-body]
  pathogeny: [toxic]
  system: [general]
  groups:
    what: What was taken?

overdose-paracetamol:
  name: Took excess paracetamol
  ask: Was it paracetamol?
  parent: overdose
  share: 0.2
  group: what
  synonyms: [
    paracetamol overdose, acetaminophen overdose, Tylenol overdose, raised paracetamol level, paracetamol OD,
    too much paracetamol, too many paracetamol, too much acetaminophen, too much Tylenol, bottle of Tylenol,
    bottle of acetaminophen, packets of paracetamol, box of paracetamol, swallowed paracetamol, ingested acetaminophen,
    excess paracetamol, handful of paracetamol, twenty paracetamol, thirty paracetamol, forty Tylenol, fifty Tylenol,
    many Tylenol tablets, many paracetamol tablets, lots of paracetamol, large amount acetaminophen,
    large dose acetaminophen, tablets of Panadol overdose, too much Panadol, Panadol overdose, many tablets of Panadol,
    took tablets of paracetamol at once, large doses of paracetamol, large doses of acetaminophen,
    swallowed packs of Panadol, swallowed packs of paracetamol, swallowed bottle of Tylenol, box of Panadol,
    whole bottle of acetaminophen, took strips of paracetamol, took packets of paracetamol, took handful of paracetamol,
    took whole box of paracetamol, swallowed strips of paracetamol ]
  qualifiers: [paracetamol, acetaminophen, Tylenol, Panadol]

overdose-aspirin:
  name: Took excess aspirin
  ask: Was it aspirin?
  parent: overdose
  share: 0.03
  group: what
  synonyms: [
    aspirin overdose, raised salicylate level, oil of wintergreen, bottle of aspirin, too much aspirin,
    too many aspirin, swallowed aspirin, ingested aspirin, large doses of aspirin, high doses of aspirin ]
  qualifiers: [aspirin, salicylate]

overdose-opioid:
  name: Took excess opioid
  ask: Was it an opioid?
  parent: overdose
  share: 0.08
  group: what
  synonyms: [heroin overdose, responded to naloxone]
  qualifiers: [heroin, morphine, oxycodone, fentanyl, methadone, codeine]

overdose-sedative:
  name: Took excess sedative
  ask: Was it a sedative?
  parent: overdose
  share: 0.08
  group: what
  synonyms: [overdose of sleeping tablets]
  qualifiers: [diazepam, benzodiazepine, zopiclone, alprazolam, sleeping pills]

overdose-antidepressant:
  name: Took excess antidepressant
  ask: Was it an antidepressant?
  parent: overdose
  share: 0.08
  group: what
  synonyms: [amitriptyline overdose]
  qualifiers: [amitriptyline, tricyclic, antidepressant, sertraline, nortriptyline]

overdose-iron:
  name: Took excess iron
  ask: Was it iron tablets?
  parent: overdose
  share: 0.015
  group: what
  synonyms: [
    swallowed iron tablets, swallowed prenatal vitamins, ate iron tablets, swallowed iron, ingested iron,
    got into iron pills ]
  qualifiers: [iron, ferrous, prenatal vitamins]

overdose-chemical:
  name: Swallowed a household chemical
  ask: Was it a household chemical?
  parent: overdose
  share: 0.04
  group: what
  synonyms: [
    drank bleach, swallowed bleach, swallowed drain cleaner, swallowed detergent, drank cleaning fluid, drain cleaner,
    oven cleaner, laundry pod, swallowed lye, cleaning product swallowed, caustic soda, bottle under the sink,
    burns on lips, drank cleaner ]
  qualifiers: [bleach, detergent, caustic]

overdose-toxic-alcohol:
  name: Drank antifreeze or methanol
  ask: Was it antifreeze or home-made spirit?
  parent: overdose
  share: 0.01
  group: what
  synonyms: [
    antifreeze, moonshine, windscreen washer fluid, methylated spirits, homemade liquor, bootleg alcohol,
    illicit spirits, home-distilled, windshield washer fluid ]

cherry-red-skin:
  name: Cherry-red skin
  ask: Are the skin or lips cherry red?
  kind: examination
  leak: 0.0002
  synonyms: [cherry-red lips, cherry pink skin]
  site: [skin]
  pathogeny: [toxic]
  system: [general]

gum-line:
  name: Blue line on the gums
  ask: Is there a blue line along the gums?
  kind: examination
  leak: 0.0002
  synonyms: [Burton's line, lead line]
  site: [mouth]
  pathogeny: [toxic]
  system: [general]

corkscrew-hairs:
  name: Corkscrew hairs
  ask: Are there coiled hairs with bleeding around them?
  kind: examination
  leak: 0.0002
  synonyms: [
    perifollicular haemorrhages, coiled hairs, red spots around hair follicles, bleeding around hair follicles,
    perifollicular petechiae, curled hairs ]
  site: [skin]
  pathogeny: [metabolic]
  system: [general]

brain-zaps:
  name: Brain zaps
  ask: Do you get brief electric sensations in the head?
  leak: 0.0003
  synonyms: [
    head zaps, electric shocks in head, shocks in brain, electric feelings head, zaps in brain, zaps when moving eyes ]
  site: [head, brain]
  pathogeny: [toxic]
  system: [neurological]

yellow-vision:
  name: Yellow-tinged vision
  ask: Do things look yellow or green?
  parent: visual-disturbance
  share: 0.003
  synonyms: [
    xanthopsia, yellow-green vision, yellow vision, things look yellow, everything looks yellow, yellow tint vision,
    yellow halos, sees yellow, lights have yellow rings ]

dark-morning-urine:
  name: Dark urine on waking
  ask: Is the first urine of the morning much darker than the rest?
  parent: dark-urine
  share: 0.06
  synonyms: [
    dark morning urine, first urine dark, cola urine morning, red urine in morning, dark urine at night,
    haematuria at night, haematuria early morning, urine dark on waking, red urine at night ]
  qualifiers: [first urine, in the morning, clears by evening, clears during the day, lightens through the day]

during-travel:
  name: Sickness brought on by travel
  ask: Does it come on in a car, boat or plane?
  leak: 0.0005
  synonyms: [
    car sick, seasick, travel sick, motion sickness, sick in the car, nausea in car, vomits in car, nausea on boat,
    on car journeys, riding in car, reading in car, rough sea, winding roads, on the ferry, sick during car rides,
    nausea during car rides, dizzy during car rides ]
  site: [ear]
  pathogeny: [functional]
  system: [neurological]
