cough:
  name: Cough
  ask: Do you have a cough?
  leak: 0.025
  synonyms: [
    coughing, tussis, chesty, hacking away, chestier, cold gone to chest, cold on the chest, barking away,
    coughing guts up, cough won't shift ]
  normal: [no respiratory symptoms, no chest symptoms]
  site: [lungs]
  pathogeny: [infection, inflammation]
  system: [respiratory]
  groups:
    kind: What kind of cough is it?

cough-dry:
  name: Dry cough
  ask: Is the cough dry?
  parent: cough
  share: 0.45
  group: kind
  synonyms: [
    non-productive cough, nonproductive cough, unproductive cough, tickly cough, hacking cough, irritating cough,
    cough brings nothing up, cough without sputum, cough without phlegm, cough without mucus, cough brings nothing,
    tickle making her cough, annoying tickle cough ]
  qualifiers: [dry, non-productive, nonproductive, unproductive, tickly, hacking, nothing comes up, nothing coming up]

cough-productive:
  name: Productive cough
  ask: Are you coughing up phlegm?
  parent: cough
  share: 0.35
  group: kind
  synonyms: [
    sputum, phlegm, wet cough, chesty cough, moist cough, loose cough, coughing up mucus, expectoration, prod cough,
    sputum production, bringing up mucus, mucus in chest, chest congestion, phlegmy, cough with mucus, rattling chest,
    mucus production, spitting up mucus, coughing up secretions, chest full of mucus, coughs up stuff, coughing up junk,
    coughing up gunk, cough with secretions, bringing up muck, coughing up muck, bringing up gunk, rattly cough,
    fruity cough, always clearing chest, keeps clearing chest, sounds fruity, bubbly chest, hawking up catarrh,
    hawking up phlegm ]
  qualifiers: [productive, wet, moist, rattly, bringing up mucus]

sputum-purulent:
  name: Yellow or green sputum
  ask: Is the phlegm yellow or green?
  parent: cough-productive
  share: 0.35
  synonyms: [
    purulent sputum, green sputum, yellow sputum, green phlegm, yellow phlegm, greenish sputum, yellowish sputum,
    mucopurulent sputum, discoloured sputum, coughing green mucus, coughing yellow mucus, sputum changed colour,
    dirty sputum, thick yellow mucus cough, discoloured phlegm, pus in sputum, purulent phlegm, yellow secretions cough,
    thick sputum, spits yellow material, coughs yellow material, coughs green material, brings up thick green,
    brings up thick yellow, thick green spit, thick yellow spit, phlegm like pus, green spit, mucky phlegm,
    dirty phlegm, mucky sputum, dirty spit, green muck off chest, bringing up green muck, coughing up green,
    coughing up yellow, coughing up green muck, phlegm thicker and darker, phlegm changed colour, phlegm darker,
    yellow gunk off chest, spit thicker and darker, sputum darker, spit gone green, spit gone yellow,
    coughing yellow gunk, coughing green gunk ]
  qualifiers: [green, yellow, purulent, greenish, yellowish]

sputum-clear:
  name: Clear or white sputum
  ask: Is the phlegm clear or white?
  parent: cough-productive
  share: 0.45
  synonyms: [clear sputum, white sputum, clear phlegm, white phlegm, mucoid sputum, grey sputum, whitish sputum]
  qualifiers: [clear mucus, white mucus, grey phlegm, mucoid]

sputum-rusty:
  name: Rusty sputum
  ask: Is the phlegm rust-coloured or brown?
  parent: cough-productive
  share: 0.02
  synonyms: [
    rust-coloured sputum, brown sputum, brown phlegm, rusty phlegm, currant jelly sputum, brown mucus plugs,
    spits brown plugs, spits brown pieces, coughs up brown casts, coughs brown pieces, brick colored sputum,
    orange colored spit, orange sputum, rusty spit ]
  qualifiers: [rusty, rust-coloured]

sputum-frothy:
  name: Frothy sputum
  ask: Is the phlegm frothy or pink?
  parent: cough-productive
  share: 0.015
  synonyms: [
    pink frothy sputum, frothy phlegm, pink sputum, foamy sputum, coughing pink froth, foamy phlegm, pink phlegm,
    frothy mucus, pink foam, coughs white froth, coughs up froth, coughs foam, pink froth, frothing pink ]
  qualifiers: [frothy, foamy]

sputum-copious:
  name: Copious sputum
  ask: Is there a lot of phlegm, or more than usual?
  parent: cough-productive
  share: 0.08
  synonyms: [
    large amounts sputum, large volumes sputum, cupful sputum, increased sputum, more phlegm, more sputum,
    lots of phlegm, daily sputum, cup of phlegm, large amounts phlegm, large amounts mucus, excessive sputum,
    excess phlegm, profuse sputum, sputum volume up, large quantity of sputum, large quantities phlegm,
    mouthfuls of phlegm, half a cup of spit, half a cup of phlegm, cup of thick sputum ]
  qualifiers: [copious, cupful, large amounts, half a cup, eggcup, incr volume, increased volume]

sputum-foul:
  name: Foul-smelling sputum
  ask: Does the phlegm smell or taste foul?
  parent: cough-productive
  share: 0.004
  synonyms: [
    foul sputum, offensive sputum, putrid sputum, smelly phlegm, foul-tasting sputum, malodorous sputum, foul phlegm,
    bad-smelling sputum, foetid sputum, smelly sputum, rotten smelling sputum, sputum rotten smell, sputum bad taste,
    bad odour sputum, sputum tastes rotten, sputum smells bad, rotten sputum, phlegm tastes bad, phlegm smells rotten,
    stinking sputum ]
  qualifiers: [foul-smelling, foul-tasting, putrid, rotten, stinks, bad smell, cannot stand the smell, tastes bad]

cough-barking:
  name: Barking cough
  ask: Does the cough sound like a bark?
  parent: cough
  share: 0.007
  group: kind
  synonyms: [
    croupy cough, seal-like cough, barky cough, brassy cough, cough like dog, honking cough, harsh loud cough,
    harsh cough, barking like a seal, barks like a seal, woke barking, sounds like a seal, sounds like a sea lion ]
  qualifiers: [barking, barky, like seal, croupy, bark, like a dog, like a seal]

cough-paroxysmal:
  name: Coughing fits
  ask: Does the cough come in long, violent bouts?
  parent: cough
  share: 0.07
  group: kind
  synonyms: [
    paroxysmal cough, bouts of coughing, coughing spasms, paroxysms of coughing, coughing spells, violent coughing,
    coughing attacks, spasmodic cough, uncontrollable cough, coughing episodes violent, staccato cough,
    coughs until red in the face, runs of coughing, fit of coughing, after a fit of coughing ]
  qualifiers: [paroxysms, spasms, violent bouts, goes purple, goes red in face]

cough-whoop:
  name: Whoop after coughing
  ask: Is there a whoop or gasp after a bout of coughing?
  parent: cough-paroxysmal
  share: 0.03
  synonyms: [inspiratory whoop, whoop, whooping sound, gasp after coughing]
  qualifiers: [
    ending with gasp, followed by gasp, high-pitched gasp, gasping afterwards, high-pitched intake, gasps for air after,
    gasps in after ]

cough-vomiting:
  name: Vomiting after coughing
  ask: Does coughing end in retching or vomiting?
  parent: cough
  share: 0.025
  synonyms: [
    post-tussive vomiting, post-tussive emesis, posttussive emesis, posttussive vomiting, coughs until sick,
    coughs until vomits, throws up after coughing, sick after coughing, gags after coughing, coughs until throws up,
    coughs till sick, coughing until sick, sick with coughing, coughs till retches ]
  qualifiers: [vomits afterwards, followed by vomiting, ending in vomiting, till sick, until sick, till retches]

cough-night:
  name: Night cough
  ask: Is the cough worse at night?
  parent: cough
  share: 0.25
  synonyms: [nocturnal cough, cough wakes, night-time cough, cough wakes from sleep]
  qualifiers: [
    worse at night, at night, nocturnal, keeps awake, worse lying, wakes from sleep, disturbs sleep, wakes up,
    goes to bed, on lying down, when lying ]

cough-morning:
  name: Morning cough
  ask: Is the cough worst in the morning?
  parent: cough
  share: 0.1
  synonyms: [smoker's cough]
  qualifiers: [worse in morning, every morning, on waking, mornings, when wakes up in morning, on getting up]

cough-triggered:
  name: Cough with exercise or cold air
  ask: Does exercise, cold air or dust set off the cough?
  parent: cough
  share: 0.08
  synonyms: [exercise-induced cough]
  qualifiers: [
    cold air, with exercise, after running, after exercise, worse exercise, dust, cold weather, laughing, perfume,
    when running, playing sport, after football, after PE, after running about, round cats, after games ]

cough-eating:
  name: Cough on eating or drinking
  ask: Do you cough when or after you eat or drink?
  parent: cough
  share: 0.02
  synonyms: [
    coughing after meals, coughs with feeds, coughing on swallowing, splutters when given tea, splutters on drinks,
    splutters when drinking, splutters with meals ]
  qualifiers: [after meals, when eating, when drinking, during feeds]

haemoptysis:
  name: Haemoptysis
  ask: Have you coughed up blood?
  leak: 0.0008
  redFlag: true
  synonyms: [
    coughing up blood, coughed blood, blood in sputum, blood-stained sputum, blood-streaked sputum, blood-tinged sputum,
    bloody sputum, blood in phlegm, bloody phlegm, spitting blood, bloody mucus cough, blood streaks sputum,
    blood flecks phlegm, sputum with blood, phlegm with blood, cough with blood, bloody cough, coughing bloody mucus,
    blood when coughing, phlegm streaked with blood, streaked with blood phlegm daily, spat blood,
    spits streaks of blood, spat streaks of blood, red threads in phlegm, red streaks in sputum, expectorated blood,
    bloody expectoration, red sputum, brings up blood, coughing clots, coughs blood-tinged mucus, pink-tinged sputum,
    spits phlegm with blood, red thread in the spit, blood in the spit, blood streaks in spit, streaks in spit,
    blood in spit, streaks in phlegm, red flecks in phlegm, blood in hanky when coughs, pink streaks in phlegm,
    coughing pink streaks, specks of red in hanky, red specks in phlegm, specks of red in spit, coughs red in tissue,
    coughs red in hanky, coughed up red ]
  qualifiers: [specks of blood, streaked with blood, flecks of blood, tinged with blood, bloody]
  site: [lungs]
  pathogeny: [neoplasm, infection, vascular]
  system: [respiratory]

breathlessness:
  name: Breathlessness
  ask: Are you short of breath?
  leak: 0.015
  synonyms: [
    SOB, short of breath, shortness of breath, breathless, dyspnoea, dyspnoeic, difficulty breathing, DIB,
    out of breath, can't breathe, can't catch breath, struggling to breathe, hard to breathe, breathing difficulties,
    fighting for breath, catch breath, short-winded, short of air, out of puff, hungry for air, heavy breathing, SOBE,
    lack of air, struggling to get air, difficulty exhaling, breathing problems, respiratory difficulty,
    difficulty catching breath, breath shortness, not getting enough breath, gets winded, feels winded, gets puffed,
    gasping for air, gasping for breath, feels like drowning, panting for breath, puffing and panting, not enough air,
    runs out of air, cannot get air, puffed out, hard to get air, tight breath, loses breath, had no air,
    sit up to catch air, cannot catch air, quickly out of air, no puff, short of puff, lost puff, suddenly puffed,
    like drowning, breathing getting worse, breathing playing up, bit puffed, fighting for air,
    chest playing up and puffed, runs out of puff, feels puffed, more puffed, puffed each day, getting puffed out,
    huffing and puffing, cannot get her wind, cannot catch wind ]
  normal: [breathing normally, breathing fine, no respiratory symptoms, no chest symptoms, no cardiopulmonary symptoms]
  site: [lungs, heart]
  system: [respiratory, cardiovascular]
  groups:
    when: When are you short of breath?

breathlessness-exertional:
  name: Breathlessness on exertion
  ask: Are you breathless when you exert yourself?
  parent: breathlessness
  share: 0.55
  group: when
  synonyms: [
    SOBOE, SOB on exertion, exertional dyspnoea, dyspnoea on exertion, DOE, exertional breathlessness,
    reduced exercise tolerance, exercise intolerance, reduced exercise capacity, reduced ET, easily winded,
    poor exercise tolerance, cannot keep up with peers, cannot keep up with friends, decreased effort tolerance,
    exertional shortness of breath, stops to catch breath, winded after stairs, winded on stairs, winded on walking,
    puffed on stairs, puffed on walking, puffed after stairs, stopping for air, stops for air, winded with effort,
    winded after flights, stops to breathe on stairs, cannot climb stairs without stopping, cannot keep up when walking,
    NYHA class II, NYHA class III, winded carrying, winded walking, cannot walk far without stopping for breath,
    puffs on stairs, puffing when carries, puffing on exertion, puffs walking, lags behind on walks,
    lags behind wife on walks, out of air on stairs, panting with any step, puffing on hills, puffs getting dressed,
    slowing on hills, slowing down on hills, puffed on one flight, puffed going to loo, puffed going to toilet,
    puffed getting dressed, puffs hoovering, SOB hoovering, puffed hoovering, breathless hoovering,
    runs out of puff on hills, runs out of puff on stairs, stop for a breather, puffs going to loo,
    puffs going upstairs, winded mowing, cannot do stairs for puff, cannot get across the room ]
  qualifiers: [
    on exertion, exertional, climbing stairs, walking, uphill, with exercise, on effort, with activity, running, stairs,
    hills, housework, chores, climbs, daily activities, dressing, short distances, sports, playing, blocks,
    minimal effort, carrying shopping, carrying groceries, when talking, few steps, gym, treadmill, flights,
    crossing the room, workout, flight of stairs ]

breathlessness-rest:
  name: Breathlessness at rest
  ask: Are you breathless even at rest?
  parent: breathlessness
  share: 0.15
  group: when
  redFlag: true
  synonyms: [
    SOBAR, SOB at rest, dyspnoea at rest, severe breathlessness, severe dyspnoea, drowning feeling,
    extremely short of breath ]
  qualifiers: [at rest, resting, sitting still]

orthopnoea:
  name: Orthopnoea
  ask: Are you more breathless lying flat?
  parent: breathlessness
  share: 0.06
  group: when
  synonyms: [
    can't lie flat, sleeps propped up, extra pillows, three pillows, sleeps sitting up, sleeps in chair,
    sleeps in recliner, breathless lying flat, sit upright to breathe, sit up to breathe, bolt upright, more pillows,
    two pillows, four pillows, props up pillows, sleeps upright, pillow orthopnoea, has to sit up at night,
    cannot breathe lying down, difficulty lying flat, unable to lie down flat, suffocates in bed, suffocates when lying,
    breathing harder when flat, breathing worse when flat, sleeps in armchair, breathless more when flat,
    breathless worse when flat, props up to sleep, propped up to breathe, sleeps on three pillows, sleeps on 3 pillows,
    sleeps on 4 pillows, sleeps on several pillows, breathes better sitting, cushions under head to breathe,
    added cushions under head, added pillows to breathe, hangs legs over side to breathe,
    sits on edge of bed to get breath, can't breathe when flat, SOB when flat, sat on edge of bed gasping ]
  qualifiers: [lying flat, worse lying, lying down, supine, better sitting up, pillows]

paroxysmal-nocturnal-dyspnoea:
  name: Waking breathless
  ask: Do you wake at night short of breath?
  parent: breathlessness
  share: 0.05
  group: when
  synonyms: [
    PND, paroxysmal nocturnal dyspnoea, nocturnal dyspnoea, wakes short of breath, wakes gasping,
    wakes fighting for breath, wakes unable to breathe, wakes suffocating, wakes SOB, opens window for air,
    wakes at night gasping for air, wakes up gasping for air, wakes at night short of breath,
    awakens from sleep breathless, wakes choking for air, goes to window to breathe, air hunger awakens,
    dyspnoea awakens from sleep, suffocation wakes her, wakes to open the window, wakes hungry for air,
    wakes short of air, wakes to catch air, wakes fighting for air, slides off pillows and wakes ]
  qualifiers: [wakes at night, at night, nocturnal]

breathlessness-progressive:
  name: Steadily worsening breathlessness
  ask: Is the breathlessness getting steadily worse?
  parent: breathlessness
  share: 0.25
  synonyms: [
    progressive dyspnoea, progressive breathlessness, increasing breathlessness, worsening dyspnoea, increasing SOB,
    increasingly breathless, worsening shortness of breath, worsening breathlessness, worsening SOB,
    worsening difficulty breathing, progressive shortness of breath, increasing shortness of breath,
    breathing worse than baseline, breathing worse than usual, can walk a shorter way each month,
    walking distance is shrinking breath ]
  qualifiers: [
    progressive, progressively, worsening, getting worse, increasing, increasingly, steadily, gradually worse,
    more than usual, incr ]

breathlessness-cannot-speak:
  name: Too breathless to finish a sentence
  ask: Is the patient too breathless to finish a sentence?
  kind: examination
  parent: breathlessness
  share: 0.025
  redFlag: true
  synonyms: [
    unable to complete sentences, can't finish sentences, speaking in single words, unable to speak full sentences,
    too breathless to talk, unable speak in sentences, unable speak in complete sentences, speak only few words,
    speaks in short phrases, too breathless to speak, difficulty speaking sentences, unable to talk in sentences,
    can't speak between breaths, only say few words at a time, few words at a time, puffed just talking, puffed talking,
    SOB talking ]
  normal: [speaking full sentences, talking in sentences]

breathlessness-air-hunger:
  name: Unsatisfying breaths
  ask: Do you feel that you cannot get a deep enough breath?
  parent: breathlessness
  share: 0.05
  synonyms: [
    air hunger, can't get enough air, can't get a full breath, frequent sighing, smothering feeling, suffocating,
    overbreathing, hyperventilating, can't take deep breath, can't fill lungs, needs to take deep breaths,
    can't get satisfying breath, sighs a lot, keeps sighing, yawning and sighing, yawning to get a breath ]

breathlessness-work-related:
  name: Breathing better away from work
  ask: Is your breathing better on days off or on holiday?
  parent: breathlessness
  share: 0.005
  synonyms: [
    symptoms better away from work, disappear on weekends, better on weekends and vacations, worse during work week,
    symptoms better on days off, symptoms worse at work, cough worse at work, wheeze worse at work,
    wheeze better weekends, cough better weekends, well on vacation, well on holiday, symptoms resolve on vacation,
    symptoms disappear on holiday, clears on Sundays, clears on weekends, better on days off, builds through the week,
    worse by end of shift, wheezy on shift, wheezy at work, chest fine on hols, chest better on holiday ]
  qualifiers: [
    better at weekends, better on holiday, worse at work, better on vacation, days off, during work week,
    better away from work, during shifts ]

wheeze:
  name: Wheeze
  ask: Do you wheeze?
  leak: 0.005
  synonyms: [
    wheezing, wheezy, whistling chest, whistling breathing, bronchospasm, whistling sound breathing, whistling exhale,
    whistling breathing out, squeaky breathing, musical breathing, high-pitched sound exhaling, coughing and whistling,
    whistling in chest, musical sounds chest, hissing sound from chest, squeaking chest, cat sound in chest,
    chest squeaky sound, whistly chest, whistly breathing, chest whistles, squeaky chest, whz, chest like a kettle,
    whistly, tight and whistly ]
  site: [lungs]
  pathogeny: [allergy, inflammation]
  system: [respiratory]

wheeze-auscultation:
  name: Wheeze on auscultation
  ask: Is there wheeze on listening to the chest?
  kind: examination
  parent: wheeze
  share: 0.55
  synonyms: [
    rhonchi, expiratory wheeze, polyphonic wheeze, widespread wheeze, bilateral wheeze, scattered wheeze,
    diffuse wheeze, prolonged expiration, prolonged expiratory phase, scattered whz, exp whz, wheeze throughout,
    whz throughout, widespread whz, polyphonic whz, prolonged exp ]
  normal: [
    chest clear, lungs clear, clear to auscultation, CTAB, normal breath sounds, vesicular breath sounds, chest NAD,
    respiratory examination normal, chest examination normal, no added sounds ]

wheeze-localised:
  name: Localised wheeze
  ask: Is the wheeze heard in one place only?
  parent: wheeze-auscultation
  share: 0.03
  synonyms: [unilateral wheeze, monophonic wheeze, focal wheeze, wheeze one side only]
  qualifiers: [unilateral, one side, monophonic, side only]

wheeze-night:
  name: Wheeze at night or early morning
  ask: Is the wheeze worse at night or early in the morning?
  parent: wheeze
  share: 0.2
  synonyms: [nocturnal wheeze, diurnal variation of wheeze]
  qualifiers: [at night, early morning, nocturnal]

wheeze-triggered:
  name: Wheeze with triggers
  ask: Do exercise, cold air, pollen or animals set off the wheeze?
  parent: wheeze
  share: 0.15
  synonyms: [exercise-induced wheeze, wheezy with every cold, whistly with every cold]
  qualifiers: [
    exercise, cold air, pollen, cats, dust, pets, sport, running, smoke, playing, perfume, animals, dogs, cold weather,
    allergens ]

bronchodilator-relief:
  name: Relief from a reliever inhaler
  ask: Does a reliever inhaler help?
  leak: 0.002
  synonyms: [
    better with salbutamol, better with albuterol, responds to bronchodilator, inhaler helps, using inhaler more,
    salbutamol helps, albuterol helps, ventolin helps, better with ventolin, needs inhaler more, better with nebuliser,
    using albuterol more, using salbutamol more, increased reliever use, responded to nebuliser, better after nebuliser,
    improves with puffer, better after neb, better after breathing treatment, puffer helped, puffer helps,
    blue one helps, blue inhaler helped, puffer sorts it, inhaler sorts it, responded to salb, responded to puffs salb ]
  site: [lungs]
  system: [respiratory]

stridor:
  name: Stridor
  ask: Is there a harsh noise on breathing in?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    inspiratory stridor, stridulous, harsh noise breathing in, high-pitched sound breathing in, noisy inspiration,
    crowing, high-pitched noise breathing in, harsh breathing sound, squeaking breathing in, high-pitched breathing,
    raspy breathing, rasping noise breathing, high-pitched inspiratory, noisy breathing in, noisy harsh breathing,
    loud harsh breathing, high-pitched noisy breathing, noise when breathing in, noise when takes a breath in,
    harsh sound on inspiration, high-pitched sound when inhaling, noise when takes air in, harsh noise on breathing in,
    crowing noise, squeaky noise breathing in, high-pitched noise when upset, squeaky breathing in,
    rasping on breathing in, rasp on breathing in, crowing on breathing in, rasping when cries, rasping breathing in ]
  site: [throat, lungs]
  system: [respiratory, ent]

respiratory-distress:
  name: Increased work of breathing
  ask: Is there recession, nasal flaring or use of accessory muscles?
  kind: examination
  leak: 0.0005
  redFlag: true
  synonyms: [
    respiratory distress, recession, intercostal recession, subcostal recession, retractions, indrawing,
    accessory muscles, nasal flaring, tracheal tug, grunting, laboured breathing, increased WOB, pursed-lip breathing,
    nostrils flare, skin pulls in ribs, sucking in ribs, chest sucking in, working hard to breathe, tummy sucking in,
    chest pulling in, neck muscles to breathe, resp distress, belly pulls in, head bobbing breathing, chest indrawing,
    chest retractions, intercostal retractions, subcostal retractions, increased work of breathing,
    use of accessory muscles, chest caves in when breathing, chest caves in, pulling in between ribs,
    skin sucks in between ribs, tugging in, grunty, sucking in under ribs, sucking in at neck, IC recession,
    SC recession, raised WOB, head bobbing with breaths, WOB, head bobbing and recession, using tummy to breathe,
    see-saw breathing, pursed lips, flaring nostrils, recessions, pulling in under ribs, drawing in under ribs,
    working hard breathing, tummy going in and out ]
  normal: [normal work of breathing, breathing comfortably]
  site: [lungs]
  system: [respiratory]

tripod-posture:
  name: Sitting forward to breathe
  ask: Is the patient sitting upright and leaning forward to breathe?
  kind: examination
  leak: 0.0001
  redFlag: true
  synonyms: [
    tripod position, tripoding, tripod posture, sniffing position, leaning forward chin out, leaning forward drooling,
    leaning forward neck extended, leaning forward on hands, refuses to lie down ]
  site: [throat, lungs]
  system: [respiratory]

choking-episode:
  name: Choking episode
  ask: Did it start with choking on something?
  leak: 0.0005
  synonyms: [
    inhaled peanut, went down the wrong way, choking while playing, witnessed aspiration, gagged eating, choking fit,
    sudden gagging, sudden choking, gagged suddenly, toy in mouth, playing with small toys, playing with beads,
    cough and gag, coughing and gagging, gagging while eating, choked on nut, choked on toy,
    coughing while eating peanuts, coughing while eating nuts, sudden coughing while playing, choking episode,
    swallowed the wrong way, choked on meat, aspirated food, aspirated vomit, started choking, choked and coughed,
    choking and coughing, choked on drink, choked on sweet, choked on grape, choked on peanut, choked on popcorn,
    choking spell, episode of choking, choking at night, wakes choking, choking on bead, spluttered on,
    coughed and spluttered eating, went down wrong hole ]
  site: [throat, lungs]
  pathogeny: [mechanical]
  system: [respiratory]

recurrent-chest-infections:
  name: Recurrent chest infections
  ask: Do you keep getting chest infections?
  leak: 0.003
  synonyms: [
    frequent chest infections, repeated chest infections, recurrent pneumonia, recurrent respiratory infections,
    frequent respiratory infections, recurrent bronchitis, winter bronchitis, recurrent sinopulmonary infections,
    recurrent LRTI, pneumonia repeatedly, bouts of pneumonia, repeated pneumonia, frequent pneumonia,
    multiple pneumonias, recurrent lung infections, frequent lung infections, several chest infections,
    frequent bronchitis, episodes of pneumonia, multiple chest infections, chest infections each winter,
    chest infections every winter, two pneumonias, three pneumonias, pneumonia twice, pneumonia three times,
    several pneumonias, repeated respiratory infections, recurrent pulmonary infections,
    recurrent respiratory tract infections, frequent respiratory tract infections,
    recurrent lower respiratory tract infections, multiple admissions for pneumonia, repeated lung infections,
    colds go to chest, recurrent bronchopneumonia, recurrent bronchiolitis, several episodes of respiratory infections,
    multiple respiratory infections, three chest infections, many chest infections, pneumonia in the same place,
    treated twice for pneumonia, antibiotics times a year, one chest infection after another,
    third chest infection this year, yet another chest infection, 3rd chest infection, third chest infection,
    4th chest infection, fourth chest infection ]
  site: [lungs]
  pathogeny: [infection]
  system: [respiratory]

cyanosis:
  name: Cyanosis
  ask: Are the lips or tongue blue?
  kind: examination
  leak: 0.0003
  redFlag: true
  synonyms: [
    cyanosed, cyanotic, blue lips, central cyanosis, turning blue, went blue, bluish lips, dusky, blue spells,
    blue skin, blue around mouth, blue fingernails, blue tongue, blue tinge, purple lips, blue in face, blue nail beds,
    bluish discolouration, bluish discolouration of lips, bluish discolouration of skin,
    blue discolouration lips and fingers, blue baby, becomes blue, turns blue, lips go blue, bluing of lips,
    lips turned purple, face turned purple, tongue turned purple, becomes dark blue, blue episodes, blue attacks,
    bluish fingertips, goes blue, baby turned purple, lips purple ]
  site: [lungs, heart]
  system: [respiratory, cardiovascular]

cyanotic-spells:
  name: Blue spells with crying or squatting
  ask: Does the child turn blue on crying or feeding, or squat after exertion?
  parent: cyanosis
  share: 0.015
  ages: [0, 16]
  synonyms: [
    tet spells, hypercyanotic spells, squats after exertion, squats when playing, stops and squats, squatting relieves,
    turns blue when crying, blue when feeding, knee-chest position, squats to catch breath, frequent squatting,
    blue spells relieved by squatting, sits down on heels while playing, squats while playing, stops and sits on heels,
    crouches while playing, squats after running, squats when tired, crouches after running ]
  qualifiers: [when crying, during feeding, squatting, crying spells]

oxygen-resistant-cyanosis:
  name: Blue colour that oxygen does not correct
  ask: Does the blue colour persist on oxygen, or is the blood chocolate brown?
  kind: examination
  parent: cyanosis
  share: 0.02
  synonyms: [
    chocolate brown blood, chocolate-coloured blood, oxygen does not help, not improving with oxygen, saturation gap ]

clubbing:
  name: Finger clubbing
  ask: Are the fingers clubbed?
  kind: examination
  leak: 0.0008
  synonyms: [
    clubbing, clubbed fingers, digital clubbing, clubbed nails, drumstick fingers, bulbous fingertips,
    rounded fingertips, widened fingertips, enlarged fingertips, nails curve downward, rounded nails, bulbous fingers,
    is clubbed, fingers are clubbed, finger ends rounded, fingertips became rounded,
    finger ends swollen like drumsticks, nails curved downward, finger tips widened, nails became rounded,
    finger ends bulging, nails are curved, finger tips rounded, fingertips rounded, finger ends widened,
    finger tips bulbous, nails domed, clubbed ]
  site: [hand, lungs]
  system: [respiratory, cardiovascular]

crackles:
  name: Crackles
  ask: Are there crackles in the chest?
  kind: examination
  leak: 0.003
  synonyms: [
    creps, crepitations, rales, crackly chest, inspiratory crackles, crepitus lung bases, lung crepitations,
    coarse crepitus, crepitus on auscultation, crackly all over, crackly bases ]
  normal: [
    chest clear, lungs clear, clear to auscultation, CTAB, normal breath sounds, vesicular breath sounds, chest NAD,
    respiratory examination normal, chest examination normal, no added sounds ]
  site: [lungs]
  system: [respiratory, cardiovascular]
  groups:
    where: Where are the crackles?

crackles-focal:
  name: Focal crackles
  ask: Are the crackles in one area?
  parent: crackles
  share: 0.3
  group: where
  synonyms: [
    unilateral crackles, right basal crackles, left basal crackles, right base creps, left base creps,
    localised crackles, crackly R bottom, crackly L bottom, crackly R base, crackly L base ]
  qualifiers: [
    right base, left base, lower lobe, R base, L base, right lower, left lower, upper lobe, middle lobe, right-sided,
    left-sided, R basal, L basal, right basal, left basal, RLL, LLL, RLZ, LLZ, one side, lower zone, mid zone ]
  normal: [no focal signs, no focal chest signs, nil focal on chest]

crackles-bibasal:
  name: Crackles at both bases
  ask: Are there crackles on both sides?
  parent: crackles
  share: 0.4
  group: where
  synonyms: [
    bibasal crackles, bibasilar crackles, bibasal creps, bibasal crepitations, bibasilar rales, bilateral crackles,
    bilateral creps, widespread crackles, diffuse crackles ]
  qualifiers: [bibasal, bibasilar, both bases, bilateral, both lungs]

crackles-fine:
  name: Fine crackles
  ask: Are the crackles fine and late in inspiration?
  parent: crackles
  share: 0.2
  synonyms: [
    velcro crackles, end-inspiratory crackles, fine creps, dry crackles, velcro both bases, velcro bases, velcro creps ]
  qualifiers: [fine, velcro, end-inspiratory]

crackles-coarse:
  name: Coarse crackles
  ask: Are the crackles coarse?
  parent: crackles
  share: 0.35
  synonyms: [coarse creps, wet crackles]
  qualifiers: [coarse]

bronchial-breathing:
  name: Bronchial breathing
  ask: Is there bronchial breathing or increased vocal resonance?
  kind: examination
  leak: 0.0003
  synonyms: [
    bronchial breath sounds, increased vocal resonance, increased fremitus, aegophony, egophony,
    whispering pectoriloquy, bronchophony, E to A changes, bronchial BS, bronchial R LZ, bronchial L LZ,
    bronchial R base, bronchial L base ]
  normal: [
    chest clear, lungs clear, clear to auscultation, normal breath sounds, vesicular breath sounds,
    respiratory examination normal ]
  site: [lungs]
  pathogeny: [infection]
  system: [respiratory]

reduced-breath-sounds:
  name: Reduced breath sounds
  ask: Is air entry reduced?
  kind: examination
  leak: 0.002
  synonyms: [
    reduced air entry, poor air entry, absent breath sounds, quiet breath sounds, reduced AE, distant breath sounds,
    silent chest, quiet chest, quiet BS, diminished respiratory sounds, diminished breath sounds,
    decreased respiratory sounds, diminished air entry, poor air movement, poor air exchange, barely moving air,
    poor AE, AE down, AE reduced, AE poor, distant BS, no AE, absent AE, BS reduced R base, BS reduced L base ]
  normal: [
    chest clear, lungs clear, clear to auscultation, CTAB, normal breath sounds, good air entry, equal air entry,
    chest NAD, respiratory examination normal, chest examination normal, AE good, good AE, AE equal, equal AE, GAEB ]
  site: [lungs]
  system: [respiratory]

reduced-breath-sounds-unilateral:
  name: Reduced breath sounds on one side
  ask: Is air entry reduced on one side only?
  parent: reduced-breath-sounds
  share: 0.4
  synonyms: [
    unequal air entry, reduced chest expansion one side, asymmetrical chest expansion, AE down on R, AE down on L,
    AE reduced on R, AE reduced on L, quiet L lung, quiet R lung, chest quiet one side ]
  qualifiers: [right, left, unilateral, one side]

percussion-dull:
  name: Dullness to chest percussion
  ask: Is the chest dull to percussion?
  kind: examination
  leak: 0.0006
  synonyms: [
    dull to percussion, dullness to percussion, dull percussion note, dull lung base, dullness at base, basal dullness,
    dullness over lung, dull note ]
  normal: [resonant percussion, percussion normal, respiratory examination normal]
  site: [lungs]
  system: [respiratory]

percussion-stony-dull:
  name: Stony dullness
  ask: Is it stony dull, with reduced vocal resonance?
  parent: percussion-dull
  share: 0.25
  synonyms: [stony dull, reduced fremitus, reduced vocal resonance, stony L base, stony R base, stony base]
  qualifiers: [stony]

percussion-hyperresonant:
  name: Hyper-resonant chest
  ask: Is the chest hyper-resonant to percussion?
  kind: examination
  leak: 0.0003
  synonyms: [hyperresonance, hyperresonant, hyper-resonance, hyper-resonant, hyperres]
  normal: [percussion normal, respiratory examination normal]
  site: [lungs]
  system: [respiratory]

tracheal-deviation:
  name: Deviated trachea
  ask: Is the trachea off centre?
  kind: examination
  leak: 0.0001
  redFlag: true
  synonyms: [
    tracheal deviation, tracheal shift, mediastinal shift, windpipe shifted, trachea shifted to left,
    trachea shifted to right, trachea deviated, trachea displaced ]
  normal: [trachea central, trachea midline]
  site: [lungs, neck]
  system: [respiratory]

pleural-rub:
  name: Pleural rub
  ask: Is there a pleural rub?
  kind: examination
  leak: 0.0001
  synonyms: [pleural friction rub, grating sound on inspiration, creaking sound on breathing]
  normal: [chest clear, lungs clear, no added sounds]
  site: [lungs]
  pathogeny: [inflammation]
  system: [respiratory]

hyperinflated-chest:
  name: Hyperinflated chest
  ask: Is the chest overinflated?
  kind: examination
  leak: 0.001
  synonyms: [
    barrel chest, barrel-shaped chest, hyperinflation, hyperexpanded chest, hyperinflated lungs,
    increased anteroposterior diameter, flattened diaphragms, emphysema on X-ray, emphysematous changes,
    hyperlucent lungs ]
  site: [lungs]
  system: [respiratory]

subcutaneous-emphysema:
  name: Air under the skin
  ask: Does the skin of the neck or chest crackle under the fingers?
  kind: examination
  leak: 0.0001
  redFlag: true
  synonyms: [
    subcutaneous emphysema, surgical emphysema, subcutaneous crepitus, Hamman sign, mediastinal crunch, skin crackles,
    neck crackles, crackling under skin, crunching chest, crepitus neck, crepitus over chest wall, crepitus under skin,
    crepitus chest wall, crunching sound chest, mediastinal air, crunching sound auscultation,
    crackling under skin of neck, neck puffy and crackles, bubbles under the skin of neck ]
  site: [chest-wall, neck]
  system: [respiratory]

salty-sweat:
  name: Salty sweat
  ask: Is the sweat unusually salty, or the sweat test positive?
  leak: 0.0001
  synonyms: [salty skin, tastes salty, raised sweat chloride, positive sweat test, salty when kissed]
  site: [skin]
  pathogeny: [developmental]
  system: [respiratory]

spirometry-obstructive:
  name: Airflow obstruction
  ask: Does spirometry or peak flow show obstruction?
  kind: bedside
  leak: 0.008
  ages: [5, 120]
  synonyms: [
    obstructive spirometry, obstructive pattern, reduced FEV1/FVC, low FEV1, reduced peak flow, low peak flow,
    reduced PEFR, obstructive defect, airflow limitation ]
  normal: [normal spirometry, normal peak flow, normal lung function, normal pulmonary function tests]
  site: [lungs]
  system: [respiratory]
  measure: { of: fev1-fvc, below: 70 }

spirometry-reversible:
  name: Reversible airflow obstruction
  ask: Does it reverse with a bronchodilator, or vary from day to day?
  parent: spirometry-obstructive
  share: 0.25
  synonyms: [
    bronchodilator reversibility, peak flow variability, FEV1 improves after bronchodilator,
    positive methacholine challenge ]
  qualifiers: [reversible, reversibility]

spirometry-restrictive:
  name: Restrictive spirometry
  ask: Does spirometry show restriction?
  kind: bedside
  leak: 0.004
  ages: [5, 120]
  synonyms: [restrictive pattern, restrictive defect, reduced FVC, reduced lung volumes, reduced total lung capacity]
  normal: [normal spirometry, normal lung function, normal pulmonary function tests]
  site: [lungs]
  system: [respiratory]

cxr-abnormal:
  name: Abnormal chest X-ray
  ask: Is the chest X-ray or CT abnormal?
  kind: imaging
  leak: 0.01
  synonyms: [abnormal CXR, abnormal chest radiograph, abnormal chest CT]
  normal: [
    normal chest X-ray, normal CXR, CXR clear, chest X-ray clear, chest radiograph normal, chest X-ray unremarkable,
    clear lung fields ]
  site: [lungs]
  system: [respiratory]
  groups:
    what: What does the chest film show?

cxr-consolidation:
  name: Consolidation on chest X-ray
  ask: Is there consolidation?
  parent: cxr-abnormal
  share: 0.1
  group: what
  synonyms: [
    consolidation, lobar infiltrate, lung infiltrate, pulmonary infiltrates, air bronchograms, airspace opacity,
    lower lobe opacity, patchy infiltrates, lower lobe infiltrate ]
  pathogeny: [infection]

cxr-mass:
  name: Lung mass on imaging
  ask: Is there a mass or nodule in the lung?
  parent: cxr-abnormal
  share: 0.04
  group: what
  redFlag: true
  synonyms: [
    lung mass, pulmonary nodule, lung nodule, coin lesion, hilar mass, spiculated lesion, apical mass, shadow on lung,
    cannonball lesions, upper lobe mass ]
  pathogeny: [neoplasm]

cxr-cavity:
  name: Lung cavity or apical shadowing
  ask: Is there a cavity or upper-zone shadowing?
  parent: cxr-abnormal
  share: 0.015
  group: what
  synonyms: [
    cavitation, cavitating lesion, cavitary lesion, lung cavity, upper lobe infiltrate, apical infiltrate,
    upper zone shadowing ]

cxr-effusion:
  name: Pleural fluid on imaging
  ask: Is there pleural fluid?
  parent: cxr-abnormal
  share: 0.06
  group: what
  synonyms: [
    blunted costophrenic angle, costophrenic blunting, pleural fluid, meniscus sign, pleural effusion on X-ray,
    bilateral pleural effusions ]

cxr-interstitial:
  name: Interstitial lung shadowing
  ask: Is there diffuse interstitial shadowing?
  parent: cxr-abnormal
  share: 0.04
  group: what
  synonyms: [
    reticular shadowing, reticulonodular, honeycombing, ground-glass, interstitial infiltrates, interstitial markings,
    reticular opacities, miliary shadowing, diffuse bilateral infiltrates, bilateral infiltrates, bilateral opacities,
    white-out both lungs, interstitial fibrosis, reticular pattern, diffuse nodular opacities, eggshell calcification,
    millet seed ]

cxr-hilar-nodes:
  name: Hilar or mediastinal nodes on imaging
  ask: Are the hilar or mediastinal nodes enlarged?
  parent: cxr-abnormal
  share: 0.015
  group: what
  synonyms: [
    bilateral hilar lymphadenopathy, hilar adenopathy, hilar lymphadenopathy, mediastinal lymphadenopathy,
    hilar enlargement, mediastinal mass, BHL, enlarged lymph nodes on chest X-ray, enlarged nodes in chest,
    lymph nodes both sides of chest ]

cxr-pneumothorax:
  name: Pleural air on imaging
  ask: Is there air in the pleural space?
  parent: cxr-abnormal
  share: 0.004
  group: what
  redFlag: true
  synonyms: [visible pleural line, absent lung markings, visible lung edge, visceral pleural line]

cxr-cardiomegaly:
  name: Enlarged heart on chest X-ray
  ask: Is the heart enlarged?
  parent: cxr-abnormal
  share: 0.15
  group: what
  synonyms: [
    cardiomegaly, enlarged cardiac silhouette, enlarged heart, globular heart, increased cardiothoracic ratio,
    boot-shaped heart ]
  site: [heart]
  system: [cardiovascular]

cxr-congestion:
  name: Pulmonary congestion on chest X-ray
  ask: Are the lungs congested?
  parent: cxr-abnormal
  share: 0.03
  group: what
  synonyms: [
    Kerley B lines, upper lobe diversion, pulmonary congestion, bat wing shadowing, pulmonary vascular congestion,
    pulmonary plethora ]
  site: [heart, lungs]
  system: [cardiovascular]

cxr-wide-mediastinum:
  name: Widened mediastinum
  ask: Is the mediastinum or thoracic aorta widened?
  parent: cxr-abnormal
  share: 0.01
  synonyms: [mediastinal widening, wide mediastinum, dilated aortic root, dilated ascending aorta, intimal flap]
  site: [heart]
  system: [cardiovascular]

cxr-pleural-thickening:
  name: Pleural plaques or thickening
  ask: Are there pleural plaques or thickening?
  parent: cxr-abnormal
  share: 0.03
  synonyms: [pleural plaques, pleural thickening, pleural calcification, pleural mass]

cxr-dilated-bronchi:
  name: Dilated bronchi on imaging
  ask: Are the bronchi dilated and thick-walled?
  parent: cxr-abnormal
  share: 0.02
  synonyms: [
    tram-track opacities, tramlines, signet ring sign, bronchial dilatation, bronchial wall thickening,
    dilated airways ]

ctpa-filling-defect:
  name: Pulmonary artery filling defect
  ask: Does the CT pulmonary angiogram show a filling defect?
  kind: imaging
  leak: 0.0001
  redFlag: true
  synonyms: [positive CTPA, ventilation-perfusion mismatch, V/Q mismatch]
  normal: [normal CTPA]
  site: [lungs]
  pathogeny: [vascular]
  system: [respiratory, cardiovascular]

noisy-breathing:
  name: Noisy breathing
  ask: Is the breathing noisy?
  leak: 0.002
  synonyms: [
    rattly breathing, loud breathing, abnormal breathing sounds, congested breathing, stertor, snuffly breathing,
    noisy chest ]
  site: [lungs]
  pathogeny: [infection, inflammation]
  system: [respiratory]
