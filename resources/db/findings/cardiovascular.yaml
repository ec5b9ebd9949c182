chest-pain:
  name: Chest pain
  ask: Do you have pain or discomfort in the chest?
  leak: 0.012
  synonyms: [
    CP, thoracic pain, precordial pain, chest twinges, pain over heart, thoracalgia, pain in breast bone,
    pain around heart, pain in rib cage ]
  normal: [no chest symptoms, no cardiac symptoms, no cardiopulmonary symptoms]
  site: [heart, lungs, chest-wall]
  system: [cardiovascular, respiratory, musculoskeletal]
  groups:
    where: Where in the chest is the pain?
    kind: What is the chest pain like?
    spread: Where does the chest pain spread?
    trigger: What brings the chest pain on or makes it worse?
    relief: What eases the chest pain?
    length: How long does the chest pain last?

chest-pain-central:
  name: Central chest pain
  ask: Is the pain in the centre of the chest?
  parent: chest-pain
  share: 0.4
  group: where
  synonyms: [
    retrosternal pain, substernal pain, pain behind breastbone, sternal pain, retrosternal CP, pain behind sternum,
    sternum pain, breastbone pain, pain under breastbone, pain under sternum, midsternal pain, parasternal pain,
    central CP, pain side of breastbone, pain behind breast bone, pain under breast bone, pain beside breast bone,
    discomfort behind breast bone, discomfort behind sternum, rawness behind sternum, soreness behind breast bone,
    pain in middle of chest, pain between the breasts, trapped wind behind breastbone, indigestion behind breastbone,
    tight behind breastbone, wind behind breastbone, weight behind breastbone ]
  qualifiers: [
    central, retrosternal, substernal, centre, middle, behind sternum, behind breastbone, sternum, breastbone,
    midsternal, parasternal, across chest ]

chest-pain-one-sided:
  name: One-sided chest pain
  ask: Is the pain on one side of the chest?
  parent: chest-pain
  share: 0.4
  group: where
  synonyms: [
    left-sided chest pain, right-sided chest pain, unilateral chest pain, lateral chest pain, rib pain, left chest pain,
    right chest pain, pain side of chest, hemithorax pain, ribcage pain, pain lower ribs, pain left ribs,
    pain right ribs, pain along ribs, intercostal pain, pain between ribs, pain under left breast,
    pain under right breast, stitch under left breast, stitch in chest, pain under boob, stabbing under boob,
    stabbing under breast, ribs killing, ribs agony ]
  qualifiers: [
    left-sided, right-sided, left side, right side, one side, lateral, unilateral, left chest, right chest,
    under left breast, left of sternum, left of breastbone ]

chest-pain-pressure:
  name: Crushing or heavy chest pain
  ask: Is it a pressure, weight or squeezing?
  parent: chest-pain
  share: 0.12
  group: kind
  redFlag: true
  synonyms: [
    chest pressure, chest heaviness, crushing chest pain, elephant on chest, weight on chest, band around chest,
    substernal pressure, retrosternal pressure, squeezing chest, crushing chest, vice chest, vise chest, gripping chest,
    pressure behind sternum, pressure behind breastbone, precordial pressure, squeezing substernal, chest oppression,
    band across chest, chest fullness, band round chest, someone sitting on chest, something sitting on chest,
    something heavy on chest, heaviness in chest, heaviness behind breast bone, heaviness behind breastbone,
    heaviness behind sternum, pressure behind breast bone, squeezing behind breast bone, squeezing behind sternum,
    weight behind breast bone, like a stone on chest, somebody sitting on chest, like a rock on chest,
    like a brick on chest, load on chest, rock on chest, fist in chest, compressing chest pain, brick on chest,
    Levine sign, belt tightening round chest ]
  qualifiers: [
    crushing, heavy, pressure, squeezing, vice-like, gripping, constricting, band-like, pressing, vise-like, oppressive,
    elephant ]
  site: [heart]
  pathogeny: [vascular]
  system: [cardiovascular]

chest-tightness:
  name: Chest tightness
  ask: Does the chest feel tight?
  parent: chest-pain
  share: 0.25
  group: kind
  synonyms: [
    tight chest, tight-chested, chest constriction, substernal tightness, retrosternal tightness,
    tightness behind breast bone, tightness behind sternum, belt around chest, rope around chest,
    bra feels too tight across chest, like a tight bra, strap round chest, like a belt round chest ]
  qualifiers: [tight, tightness]

chest-pain-sharp:
  name: Sharp chest pain
  ask: Is the pain sharp or stabbing?
  parent: chest-pain
  share: 0.35
  group: kind
  synonyms: [
    stabbing chest pain, stabbing chest, stab under the collar bone, stabbing behind breastbone,
    stabbing behind sternum, felt pop in chest, pop in chest sharp, knife like in chest, like a knife in chest ]
  qualifiers: [
    sharp, stabbing, knife-like, needle-like, piercing, knife, pricking, stinging, jabbing, stitch-like, cutting ]

chest-pain-burning:
  name: Burning chest pain
  ask: Is the pain burning?
  parent: chest-pain
  share: 0.1
  group: kind
  synonyms: [
    burning behind sternum coughing, burning chest coughing, burning behind breast bone, raw under the breastbone,
    raw feeling in chest, burning in the windpipe, raw behind breastbone ]
  qualifiers: [burning, raw, searing]

chest-pain-dull:
  name: Dull chest pain
  ask: Is it a dull ache?
  parent: chest-pain
  share: 0.25
  group: kind
  qualifiers: [dull, nagging, gnawing]

chest-pain-tearing:
  name: Tearing chest pain
  ask: Is the pain tearing or ripping, and worst at its onset?
  parent: chest-pain
  share: 0.004
  group: kind
  redFlag: true
  synonyms: [
    ripping chest pain, tearing chest pain, tearing pain between shoulder blades, tearing interscapular pain,
    tearing back pain, ripping back pain, sudden stabbing pain between shoulder blades,
    ripping pain between the scapulae, tearing pain between the scapulae, ripping pain between shoulder blades,
    ripping interscapular pain, ripping pain radiating to back, tearing pain radiating to back,
    something ripping in chest, something tore in chest, chest ripped in half, chest ripped apart, chest torn in two,
    like being ripped in half, chest ripped open, ripping through to shoulder blades,
    tearing through to shoulder blades, ripping between shoulder blades, tearing between shoulder blades ]
  qualifiers: [tearing, ripping, maximal at onset, torn apart, maximal from the start, maximum at onset, splitting]
  pathogeny: [vascular]

chest-pain-severe:
  name: Severe chest pain
  ask: Is the pain severe?
  parent: chest-pain
  share: 0.12
  qualifiers: [severe, excruciating, intense, worst ever, agonising, unbearable]

chest-pain-to-arm:
  name: Chest pain spreading to the arm
  ask: Does it spread to an arm or shoulder?
  parent: chest-pain
  share: 0.07
  group: spread
  synonyms: [radiates left arm, radiation to left arm]
  qualifiers: [
    radiates arm, down arm, radiates shoulder, both arms, into arm, left arm, travels arm, left shoulder, inner arm,
    arm heavy, rad arm, rad shoulder, ridge of the shoulder, trapezius ridge, into both arms, arm like lead,
    dead feeling arm, arm feels dead ]
  normal: [no radiation of chest pain, non-radiating chest pain]

chest-pain-to-jaw:
  name: Chest pain spreading to the jaw or neck
  ask: Does it spread to the jaw or neck?
  parent: chest-pain
  share: 0.03
  group: spread
  qualifiers: [
    radiates jaw, radiates neck, into jaw, radiates throat, radiation jaw, jaw, travels jaw, into neck, radiates teeth,
    up to neck, mandible, into throat, chin, into teeth ]

chest-pain-to-back:
  name: Chest pain spreading to the back
  ask: Does it go through to the back?
  parent: chest-pain
  share: 0.06
  group: spread
  qualifiers: [
    radiates back, through to back, between shoulder blades, interscapular, radiates scapula, radiation back,
    shoulder blades, radiates shoulder blades, travels back, into back, rad back, between scapulae, to scapula,
    migrated back, moved to back ]

chest-pain-exertional:
  name: Chest pain on exertion
  ask: Does exertion bring it on?
  parent: chest-pain
  share: 0.08
  group: trigger
  synonyms: [
    exertional chest pain, exertional CP, anginal pain, throat tightness going uphill, jaw ache walking uphill,
    choking in throat uphill, jaw ache on exertion, throat tightness on exertion, arm ache walking uphill ]
  qualifiers: [
    on exertion, exertional, climbing stairs, walking, uphill, with exercise, on effort, with activity, worse exercise,
    stairs, hills, climbs, hurrying, jogging, mowing, shovelling, gardening, strenuous activity, incline,
    carrying groceries, carries shopping, carrying bags, when running, walks briskly, related to exertion,
    relation to exertion, physical exertion, cold weather, climbing flights, housework, heavy housework, heavy work,
    meters, after blocks, hurries, sexual intercourse, digging, physical work, mowing lawn, digging garden,
    into the wind, hurrying for bus, pushing mower, pushing trolley, making beds, hoovering, up the brae ]
  site: [heart]
  system: [cardiovascular]
  normal: [
    chest pain unrelated to effort, chest pain not related to exertion, chest pain unrelated to exercise,
    chest stabs unrelated to effort ]

chest-pain-pleuritic:
  name: Pleuritic chest pain
  ask: Is it worse on breathing in or coughing?
  parent: chest-pain
  share: 0.18
  group: trigger
  synonyms: [
    pleuritic pain, pleuritic, pain on inspiration, hurts to breathe, pain on deep breath, pain breathing in,
    pleuritic CP, pleurodynia, pain breathes deeply, ribs hurt breathing, pain ribs breathes in,
    stabbing in side on breathing, stitch in side on breathing, stabbing on breathing in, catches when breathes in,
    cannot take full breath because of pain, chest catches on breathing, splinting respirations,
    knife in ribs with each breath, rib pain with each breath, takes small breaths because of pain,
    stabbing on deep breath, stabs when breathes in, catches on deep breath, knife when breathes in,
    knife in side on coughing, knife in side on breathing, stitch on breathing in, sharp catch on breathing,
    catch in back on breathing, knife like on breathing, like a knife on breathing ]
  qualifiers: [
    inspiration, deep breath, deep breathing, worse coughing, breathing in, each breath, every breath, worse sneezing,
    laughing, with respiration, on insp, worse insp, breathes deeply, worse breathing, coughing makes it worse,
    increased by deep breath, breathing deeply, taking a breath, inhaling, with sneezing ]
  site: [lungs, chest-wall]

chest-pain-movement:
  name: Chest pain on movement
  ask: Is it worse on twisting or moving the arms?
  parent: chest-pain
  share: 0.15
  group: trigger
  qualifiers: [
    worse movement, worse moving, twisting, turning, stretching, moving arm, with movement, reaching, raising arm,
    lifting arm, changing position, certain movements, certain positions, bending, roll over, hurts to twist,
    hurts to laugh, rolling over ]
  site: [chest-wall]
  pathogeny: [mechanical]
  system: [musculoskeletal]
  synonyms: [pulled something in chest, chest hurts to twist, pulled muscle in chest]

chest-pain-lying:
  name: Chest pain worse lying down
  ask: Is it worse lying flat?
  parent: chest-pain
  share: 0.07
  group: trigger
  qualifiers: [
    worse lying, lying flat, supine, lying down, recumbent, lies on back, when reclining, positional, cannot sleep flat,
    cannot lie flat, lying back, worse on her back, worse on his back, lying is impossible, cannot lie down,
    flat on back, worse flat ]
  synonyms: [cannot lie flat because of pain]

chest-pain-meals:
  name: Chest pain with meals
  ask: Does eating or swallowing bring it on?
  parent: chest-pain
  share: 0.05
  group: trigger
  qualifiers: [
    after meals, after eating, worse eating, postprandial, worse swallowing, after food, heavy meal, heavy dinner,
    large meal, related to meals, relation to meals, related to food, relation to food, spicy food ]
  system: [digestive]

chest-pain-stress:
  name: Chest pain with emotion
  ask: Does stress or emotion bring it on?
  parent: chest-pain
  share: 0.1
  group: trigger
  qualifiers: [
    worse stress, emotional stress, when anxious, when upset, after argument, argument, emotional upset, angry,
    excitement ]

chest-pain-at-rest:
  name: Chest pain at rest
  ask: Does it come on at rest?
  parent: chest-pain
  share: 0.4
  qualifiers: [
    occurs at rest, even at rest, while resting, while sitting, woke from sleep, watching television, comes on at rest,
    during sleep, watching TV, occurred at rest, at rest, while sleeping, watching telly, sat down doing nothing,
    in armchair, sat in chair ]
  synonyms: [angina at rest, angina watching telly, angina watching TV]

chest-pain-crescendo:
  name: Chest pain with less and less effort
  ask: Is it coming more often, or with less effort than before?
  parent: chest-pain
  share: 0.02
  redFlag: true
  synonyms: [
    crescendo chest pain, needs more nitro, going through more nitro, using more nitroglycerin, using GTN more,
    needing more GTN, angina getting worse, angina more often, angina comes on easier, using GTN spray more,
    using angina spray more, going through spray angina, going through GTN, angina with less and less,
    angina more frequent, GTN not lasting ]
  qualifiers: [
    crescendo, more frequent, less exertion, minimal exertion, increasing frequency, only few steps, lasts longer,
    more easily, minimal effort, less effort, more nitroglycerin, shorter distances, worsening pattern,
    more severe than usual, used to come only, with less effort than before, now with minimal activity, less and less ]

chest-pain-eased-rest:
  name: Chest pain eased by rest
  ask: Does it go within minutes of resting?
  parent: chest-pain
  share: 0.1
  group: relief
  qualifiers: [
    better rest, settles rest, resolves rest, subsides rest, stops rest, better stopping, goes away rest,
    disappears rest, subsides stops, goes away stops, settles stopping, resolves stopping, passes rest,
    gone after resting, better slowing down, goes with rest, has to stop, sitting down better, stopping helps,
    rest helps, stop fades, makes him stop, fades rest, stands still, stops walking, when he stops, sits down,
    after resting, has to ease off ]

chest-pain-eased-nitrate:
  name: Chest pain eased by nitrate
  ask: Does a nitrate spray ease it?
  parent: chest-pain
  share: 0.03
  group: relief
  synonyms: [better with GTN, better with nitroglycerin]
  qualifiers: [
    better nitrate, responds GTN, better spray, better nitro, GTN helps, nitroglycerin helps, under tongue,
    responds nitroglycerin, responds nitrate, better nitroglycerin, tablet under tongue, pill under tongue,
    spray under tongue, sublingual tablet, with her spray, spray shifts it ]

chest-pain-eased-forward:
  name: Chest pain eased by sitting forward
  ask: Does sitting forward ease it?
  parent: chest-pain
  share: 0.015
  group: relief
  qualifiers: [
    leaning forward, sitting forward, better sitting up, leans forward, bending forward, leaning fwd, sitting fwd,
    better upright, better sitting fwd, better leaning fwd, better sitting forward, better leaning forward,
    hunched over, hunching forward, bent over pillow, sitting bent over, hunched forward, bent over a table,
    sits hugging a pillow, sits hunched, better hunched over, better hunched ]

chest-pain-fleeting:
  name: Fleeting chest pain
  ask: Does it last only seconds?
  parent: chest-pain
  share: 0.12
  group: length
  qualifiers: [lasts seconds, few seconds, fleeting, momentary]

chest-pain-minutes:
  name: Chest pain lasting minutes
  ask: Does each attack last a few minutes?
  parent: chest-pain
  share: 0.2
  group: length
  qualifiers: [
    few minutes, lasts minutes, five minutes, several minutes, within minutes, couple of minutes, ten minutes ]

chest-pain-prolonged:
  name: Prolonged chest pain
  ask: Has it lasted more than twenty minutes without easing?
  parent: chest-pain
  share: 0.35
  group: length
  qualifiers: [
    prolonged, not better rest, not better GTN, half an hour, not gone away, not going away, not settling, not subside,
    persists despite rest, constant, ongoing, not go away rest, more than minutes, lasting hours,
    not relieved by nitrates, not relieved by nitroglycerin, persistent, unrelenting pain, unrelieved by rest,
    unrelieved by nitrates, continuous, more than an hour, lasted an hour, several hours ]
  synonyms: [GTN not touching it]

chest-wall-tenderness:
  name: Chest wall tenderness
  ask: Does pressing on the chest wall reproduce the pain?
  kind: examination
  parent: chest-pain
  share: 0.18
  synonyms: [
    tender chest wall, tender ribs, rib tenderness, reproducible chest pain, tender sternum, intercostal tenderness,
    tender chest, chest sore to touch, pressing reproduces pain, pain pressing chest, chest wall pain,
    pain pressing breastbone, pain pressing ribs, tender breastbone, chest pain reproduced by palpation ]
  qualifiers: [
    reproducible, reproduced palpation, worse pressing, tender to touch, worse palpation, pressing reproduces,
    pressing on, on palpation, pushing on, when touched, press the spot, seat belt hurts, press with finger,
    hurts to press, bra hurts, sore to press, can put a finger on it ]
  site: [chest-wall]
  system: [musculoskeletal]

chest-pain-night:
  name: Chest pain that wakes from sleep
  ask: Does the chest pain come at night or in the early morning?
  parent: chest-pain
  share: 0.08
  group: trigger
  synonyms: [nocturnal chest pain, chest pain wakes, angina woke]
  qualifiers: [
    early morning, early hours, wakes early morning, same time each night, mainly at night, wakes from sleep at night ]

costochondral-tenderness:
  name: Costochondral tenderness
  ask: Is it tender where the ribs meet the sternum?
  parent: chest-wall-tenderness
  share: 0.25
  synonyms: [
    tender costochondral junctions, parasternal tenderness, costosternal tenderness, tender sternal edge,
    tender costal cartilages, sternocostal tenderness, tender where ribs meet, tender beside breastbone,
    tender next to sternum, tender rib cartilage, swelling costochondral, costochondral junction pain,
    pain side of breast bone pressing ]

rib-point-tenderness:
  name: Point tenderness over a rib
  ask: Is there point tenderness or crepitus over a rib?
  parent: chest-wall-tenderness
  share: 0.12
  synonyms: [
    rib crepitus, focal rib tenderness, pain on springing ribs, cracking rib, crunching rib, clicking rib,
    point tender rib, point tender over ribs ]
  pathogeny: [injury]

palpitations:
  name: Palpitations
  ask: Are you aware of your heartbeat?
  leak: 0.012
  synonyms: [
    palps, heart pounding, heart fluttering, chest fluttering, heart thumping, aware of heartbeat, pounding in chest,
    feels heart beating, heart thudding, heart hammering, heart banging, pounding in neck, fluttering in neck,
    heart quivering, forceful heartbeat, strong heartbeat, pounding heartbeat, fluttering heartbeat, heart jumping,
    beating out of chest, abnormal heartbeat, flopping in chest, butterflies in chest, awareness of heart beats,
    heart beating hard, heart beating strongly, can feel heartbeat, heart beating forcefully, forceful heart beats,
    throbbing in neck and head, attacks of heart pounding, attacks of heart fluttering, feels heart in throat,
    conscious of heart, heart beating in throat, heart knocking, heart kicks, notices heartbeat, heart acting up,
    aware of forceful beats, uncomfortably aware of heart, thumping in neck, heart going funny ]
  site: [heart]
  system: [cardiovascular]
  groups:
    kind: What are the palpitations like?
  normal: [no cardiac symptoms, no cardiopulmonary symptoms]

palpitations-fast:
  name: Racing palpitations
  ask: Does the heart race?
  parent: palpitations
  share: 0.5
  group: kind
  synonyms: [
    heart racing, racing heartbeat, rapid heartbeat, heart beating fast, fast heartbeat, heart takes off,
    heart speeds up, heart beats quickly, heart beats rapidly, racing pulse, heart going fast, quick heartbeat,
    accelerated heartbeat, heart galloping, heart goes fast, heart runs fast, heart goes very fast,
    attacks of fast heart beat, attacks of heart racing, attacks in which heart goes fast, attacks of rapid heart beat,
    attacks of heart beating fast, heart began to run, heart started to run, heart suddenly began to run,
    heart took off, quick heart beats, attacks of fast heart, attacks of fast heartbeat, heart at very high speed,
    run of rapid beats, heart is fast, heartbeat is fast, too fast to count, heart going like the clappers,
    heart going ten to the dozen, thumping in neck fast, heart goes mad, heart goes haywire,
    heart goes ten to the dozen, heart going nineteen to the dozen, heart going flat out ]
  qualifiers: [racing, rapid, fast]

palpitations-irregular:
  name: Irregular palpitations
  ask: Is the beat irregular?
  parent: palpitations
  share: 0.12
  group: kind
  synonyms: [
    irregular heartbeat, erratic heartbeat, heart beating irregularly, heart beating unevenly, uneven heartbeat,
    heart out of rhythm, heart beating erratically, irregular heart rhythm, irregular palps, irregular beats,
    chaotic heartbeat, heart all over the place, heart all over the shop, like a bag of frogs, heart out of sync,
    fish flapping in chest, watch flagged irregular ]
  qualifiers: [
    irregular, erratic, chaotic, uneven, unevenly, irregularly, irreg, no pattern, without any order, without rhythm,
    out of rhythm, all over the place, disorganised, like a fish ]

palpitations-skipped:
  name: Skipped beats
  ask: Does the heart skip or give an extra thump?
  parent: palpitations
  share: 0.12
  group: kind
  synonyms: [
    missed beats, extra beats, heart skips, heart flip-flops, dropped beats, skipping heartbeat, heart misses beat,
    extra heartbeat, heart pauses, heart lurches, heart misses a step, heart does flips, heart stumbles,
    heart stops for a moment, heart stops for a second, heart seems to stop and restart, heart gives a thump,
    heart hiccups, heart drops a beat, one strong beat, single thuds in chest, beat was lost, thuds in the chest ]
  qualifiers: [skipping, thud, flip, pause, big thump, then a thump, odd thump]

palpitations-abrupt:
  name: Palpitations that start and stop abruptly
  ask: Do they switch on and off abruptly?
  parent: palpitations
  share: 0.06
  qualifiers: [
    stop suddenly, stop abruptly, like switch, abrupt termination, end abruptly, sudden offset, ends suddenly,
    start and stop suddenly, abrupt on/off, resolves suddenly, terminates abruptly, switch, like a switch,
    starts and stops suddenly, stops as suddenly, end at once, sudden runs, sudden attacks, stop at once, ends abruptly,
    back to normal in one beat, suddenly went back to normal, stops dead, stops just as suddenly, switches off ]

palpitations-vagal:
  name: Palpitations stopped by straining
  ask: Does straining or holding the breath stop them?
  parent: palpitations
  share: 0.004
  synonyms: [terminated by vagal manoeuvres, terminated by adenosine]
  qualifiers: [
    Valsalva, holding breath, bearing down, carotid massage, cold water, straining, vagal, blowing syringe, ice water,
    splashing cold water, squatting, lying with legs up, stopped by coughing, terminate by coughing,
    stopped when strained, stops with straining, stops holding breath, cold water on face, stops with coughing,
    stops bearing down, rubbing neck, drinking ice water, bore down, bears down ]

palpitations-exertional:
  name: Palpitations on exertion
  ask: Does exertion bring them on?
  parent: palpitations
  share: 0.15
  qualifiers: [on exertion, exercise, exertional, sport]

palpitations-rest:
  name: Palpitations at rest
  ask: Do you notice them most at rest or in bed?
  parent: palpitations
  share: 0.25
  qualifiers: [at rest, in bed, at night, after coffee, after caffeine, lying on left side]

palpitations-standing:
  name: Palpitations on standing
  ask: Do they come on when you stand?
  parent: palpitations
  share: 0.04
  qualifiers: [on standing, upright, better lying, every time stands, after standing]
  synonyms: [heart goes mad whenever stands, heart races whenever stands]

syncope:
  name: Fainting
  ask: Have you fainted or blacked out?
  leak: 0.002
  synonyms: [
    syncope, fainted, blackout, blacked out, passed out, collapse, syncopal episode, TLOC,
    transient loss of consciousness, keeled over, brief loss of consciousness, loss of consciousness, LOC,
    fainting spell, fell unconscious, lost consciousness briefly, swooned, went unconscious,
    dropped to the floor unconscious, lost her senses, woke up on the floor, found herself on the floor unconscious,
    came round on the floor, regained consciousness, dropped unconscious, went limp and unresponsive,
    briefly unconscious, flaked out, conked out, went down like a sack, spark out, passed clean out, slumped to floor,
    out like a light came round ]
  site: [heart, brain]
  system: [cardiovascular, neurological]
  groups:
    when: What were you doing when you fainted?

syncope-exertional:
  name: Fainting on exertion
  ask: Did it happen during exertion?
  parent: syncope
  share: 0.03
  group: when
  redFlag: true
  synonyms: [
    exertional syncope, passed out while going upstairs, passed out while going up, passed out going uphill,
    fainted chasing bus, dropped mid match, collapsed mid match, collapsed on pitch, blacked out on pitch ]
  qualifiers: [
    during exercise, on exertion, while running, playing football, playing basketball, swimming, climbing stairs,
    during sport, during practice, during game, during match, training, mowing, walking uphill, at gym, jogging, racing,
    playing soccer, lifting, uphill, carrying, while exercising, during exertion, while walking, while playing,
    physical activity, sprinting, treadmill, going upstairs, going up stairs, on stairs, cycling, during workout,
    dancing, digging, running for bus, up the hill, basketball, during a game, during a race, mid sprint, mid run,
    mid match, on the pitch ]

syncope-on-standing:
  name: Fainting on standing up
  ask: Did it happen just after standing up?
  parent: syncope
  share: 0.2
  group: when
  synonyms: [postural syncope, orthostatic syncope, fainted on standing, fainted after standing up]
  qualifiers: [standing up, getting up, out of bed, rising, stood up, upon standing]

syncope-provoked:
  name: Fainting with a trigger
  ask: Did it follow long standing, heat, pain or a fright?
  parent: syncope
  share: 0.2
  group: when
  qualifiers: [
    prolonged standing, hot room, sight of blood, needle, crowded, queue, venepuncture, standing long time, injection,
    assembly, blood drawn, blood draw, giving blood, seeing blood, church, hot day, stuffy, standing in line,
    vaccination, concert, bad news, parade, hot shower, taking blood, blood sample, blood test, donating blood, fright,
    emotional, standing for hours, standing for long, watching stitches, seeing a wound, watching a procedure,
    having bloods, having a jab, at the sight of a needle, in hot shower, packed tube, packed train, packed bus,
    stood in church, hot queue ]

syncope-situational:
  name: Fainting on passing urine or coughing
  ask: Did it happen on passing urine, straining or coughing?
  parent: syncope
  share: 0.03
  group: when
  qualifiers: [
    micturition, after urinating, on toilet, straining, while coughing, using bathroom, passing urine, opening bowels,
    defecation, coughing fit, after swallowing, while laughing, at urinal ]
  synonyms: [micturition syncope, cough syncope, defecation syncope]

syncope-neck-turning:
  name: Fainting on turning the head
  ask: Did it happen on turning the head or shaving?
  parent: syncope
  share: 0.01
  group: when
  qualifiers: [
    shaving, tight collar, turning head, necktie, adjusting tie, buttoning collar, pressure on neck,
    looking over shoulder, reversing car, tight tie, neck massage, looking up, looking back, neck tie, looking behind,
    parking the car, backing up the car ]

syncope-no-warning:
  name: Fainting without warning
  ask: Did it come without warning, or while sitting or lying?
  parent: syncope
  share: 0.12
  redFlag: true
  qualifiers: [
    without warning, no warning, no prodrome, while sitting, unheralded, while seated, out of the blue,
    no preceding symptoms, while lying down, lying in bed, without any prodrome, not preceded by warning,
    not preceded with warning signs, sitting watching TV, with no warning ]
  synonyms: [drops like a stone, went down like a stone, drops with no warning]

syncope-prodrome:
  name: Warning before fainting
  ask: Did you feel hot, sick or dim-sighted first?
  parent: syncope
  share: 0.4
  qualifiers: [
    prodrome, felt hot, vision greyed, vision went black, tunnel vision, felt warm, felt sick before, clammy before,
    vision went dark, vision darkened, preceded by nausea, preceded by lightheadedness, beforehand, vision dimmed,
    felt it coming, sick first, dizzy first, warning symptoms, everything went dark, went hot, ears rang,
    vision blurred before, sweaty before, nausea before, sounds went far away, hearing faded ]

syncope-quick-recovery:
  name: Quick recovery from fainting
  ask: Were you back to normal within a minute or two?
  parent: syncope
  share: 0.6
  qualifiers: [
    recovered quickly, rapid recovery, came round quickly, regained consciousness quickly, spontaneous recovery,
    full recovery, recovered right away, came around, came round, recovered immediately, woke quickly, alert afterwards,
    recovered within minutes, regained consciousness, back to normal quickly, quick recovery, immediate recovery,
    prompt recovery, out for seconds, then felt fine, lasted seconds, less than a minute, awake in seconds,
    came to within seconds, woke up after a minute, came to quickly, back to normal right away, straight back to normal,
    came round quick, came straight round, right as rain after, round in secs, round in seconds ]
  synonyms: [
    regained consciousness quickly, recovered consciousness spontaneously, regained consciousness within seconds,
    regained consciousness within a minute ]

syncope-startle:
  name: Fainting after a fright or loud noise
  ask: Did a sudden noise or fright bring on the faint?
  parent: syncope
  share: 0.01
  group: when
  qualifiers: [startled, alarm clock, loud noise, sudden noise, doorbell, alarm rang, alarm, phone ringing]

leg-oedema:
  name: Swelling of the legs or ankles
  ask: Are both ankles or legs swollen?
  leak: 0.012
  synonyms: [
    oedema, peripheral oedema, ankle oedema, leg oedema, pedal oedema, bilateral leg swelling, bilateral ankle swelling,
    both ankles swollen, swollen ankles and feet, puffy ankles, lower extremity oedema, SOA, fluid retention,
    dependent oedema, swollen feet, swollen legs and feet, swollen legs and ankles, puffy legs, puffy feet, feet oedema,
    pitting oedema legs, fluid in legs, water retention, sock marks, swollen legs, swollen ankles, swollen lower legs,
    legs oedema, ankles oedema, lower limbs swelling, lower limb oedema, bilateral lower limb oedema,
    swelling of both feet, extremities oedema, shoes tight by evening, socks leave marks,
    shoes no longer fit by evening, legs full of water, water in legs, shoes not fit because of swelling,
    slippers no longer fit, feet do not fit slippers, legs filled up, legs filled with water, shoes don't fit,
    can't get shoes on, legs like tree trunks, ankles puff up, ankles like balloons, socks dig in, legs full of fluid,
    fat ankles, ankles gone up, ankles spilling over shoes, ankles bulging over shoes ]
  site: [leg, heart]
  system: [cardiovascular]
  normal: [no leg swelling, no lower limb swelling, no swelling of legs, no limb swelling]

leg-oedema-pitting:
  name: Pitting oedema
  ask: Does the swelling pit?
  kind: examination
  parent: leg-oedema
  share: 0.65
  synonyms: [
    sacral oedema, keeps the mark of finger, leaves pit when pressed, finger leaves a dent, pitting to knees,
    pitting to shins, pitting to thighs, pitting to ankles, pitting to mid calf, socks leave dents ]
  qualifiers: [pitting, leaves dent, indentation]

leg-oedema-evening:
  name: Leg swelling worse by evening
  ask: Is it worse by evening and better overnight?
  parent: leg-oedema
  share: 0.4
  qualifiers: [
    end of day, evening, better overnight, better elevation, after standing, as day goes on, down overnight,
    gone by morning, through the day, late in day, afternoon, by teatime ]
  synonyms: [swelling decreases after sleep]

generalised-oedema:
  name: Generalised oedema
  ask: Is there swelling all over the body?
  parent: leg-oedema
  share: 0.015
  synonyms: [
    anasarca, swollen all over, whole body swelling, body swelling, generalised swelling, swelling of whole body ]
  site: [whole-body]

non-pitting-oedema:
  name: Non-pitting swelling of a limb
  ask: Is the limb swelling firm and non-pitting?
  kind: examination
  leak: 0.0008
  synonyms: [
    non-pitting oedema, nonpitting oedema, brawny oedema, Stemmer sign, woody oedema, swelling does not pit,
    swelling leaves no dent ]
  site: [leg, arm]
  system: [cardiovascular]

raised-jvp:
  name: Raised JVP
  ask: Is the jugular venous pressure raised?
  kind: examination
  leak: 0.0006
  synonyms: [
    raised jugular venous pressure, JVD, jugular venous distension, distended neck veins, engorged neck veins,
    hepatojugular reflux, jugular vein distention, bulging neck veins, swollen neck veins, prominent neck veins,
    dilated neck veins, JVP up, jugular engorgement, jugular venous distention, jugular distension,
    engorged jugular veins, distended jugular veins, elevated jugular pressure, congested neck veins, neck veins full,
    neck veins stand out, neck veins always full ]
  normal: [
    JVP normal, cardiovascular examination normal, CVS NAD, neck veins flat, jugular veins flat, collapsed neck veins ]
  site: [heart, neck]
  system: [cardiovascular]

kussmaul-sign:
  name: JVP rising on inspiration
  ask: Does the JVP rise on inspiration?
  parent: raised-jvp
  share: 0.02
  synonyms: [
    Kussmaul sign, neck veins rise on inspiration, JVP rises on inspiration, neck veins distend with inspiration ]

chest-wall-veins:
  name: Dilated chest wall veins
  ask: Are there dilated veins over the upper chest?
  kind: examination
  leak: 0.0001
  redFlag: true
  synonyms: [
    distended chest veins, collateral veins on chest, prominent chest veins, Pemberton sign, dilated chest veins,
    visible chest veins, engorged chest veins, veins on chest, veins appeared on chest, blue veins on chest,
    visible veins on chest, big veins on upper chest, veins on the shoulder, veins visible over upper arm,
    prominent shoulder veins ]
  site: [chest-wall]
  pathogeny: [vascular, neoplasm]
  system: [cardiovascular]

irregular-pulse:
  name: Irregular pulse
  ask: Is the pulse irregular?
  kind: examination
  leak: 0.006
  synonyms: [
    irregular rhythm, irreg pulse, irregular heart rate, pulse uneven, erratic pulse, pulse all over the place,
    watch flagged AF, watch says irregular, P irreg, pulse jumping about ]
  normal: [regular pulse, regular rhythm, RRR, pulse reg, cardiovascular examination normal]
  site: [heart]
  system: [cardiovascular]

irregularly-irregular-pulse:
  name: Irregularly irregular pulse
  ask: Is it irregularly irregular?
  parent: irregular-pulse
  share: 0.35
  synonyms: [pulse deficit, completely irregular pulse, chaotic pulse, irreg irreg, irregularly irregular]

heart-murmur:
  name: Heart murmur
  ask: Is there a heart murmur?
  kind: examination
  leak: 0.01
  synonyms: [
    murmur, cardiac murmur, precordial thrill, noise in heart heard, doctor heard noise in heart, extra sound in heart,
    systolic murmur ]
  normal: [
    normal heart sounds, HS normal, HS I+II+0, cardiovascular examination normal, cardiac examination normal, CVS NAD ]
  site: [heart]
  system: [cardiovascular]
  groups:
    kind: What kind of murmur is it?

murmur-ejection-systolic:
  name: Ejection systolic murmur
  ask: Is it an ejection systolic murmur?
  parent: heart-murmur
  share: 0.5
  group: kind
  synonyms: [
    ESM, crescendo-decrescendo murmur, midsystolic murmur, flow murmur, systolic murmur upper left sternal border,
    systolic murmur upper right sternal border, systolic ejection murmur ]
  qualifiers: [ejection, crescendo-decrescendo, right upper sternal, aortic area, pulmonary area]

murmur-to-carotids:
  name: Murmur radiating to the carotids
  ask: Does it radiate to the neck?
  parent: murmur-ejection-systolic
  share: 0.08
  qualifiers: [radiates carotids, radiates neck, radiation carotids, rad carotids, into carotids]
  synonyms: [ESM to carotids, ESM radiating to neck]

murmur-louder-valsalva:
  name: Murmur louder on straining or standing
  ask: Is it louder on straining or standing?
  parent: murmur-ejection-systolic
  share: 0.01
  qualifiers: [louder Valsalva, increases Valsalva, louder standing, decreases squatting, softer squatting]

murmur-pansystolic:
  name: Pansystolic murmur
  ask: Is it pansystolic?
  parent: heart-murmur
  share: 0.18
  group: kind
  synonyms: [
    holosystolic murmur, PSM, apical systolic murmur, murmur throughout systole, systolic murmur at apex,
    blowing systolic murmur, harsh holosystolic, pansystolic, holosystolic ]
  qualifiers: [pansystolic, holosystolic]

murmur-to-axilla:
  name: Murmur radiating to the axilla
  ask: Does it radiate to the axilla?
  parent: murmur-pansystolic
  share: 0.35
  qualifiers: [radiates axilla, radiation axilla, rad axilla]

murmur-early-diastolic:
  name: Early diastolic murmur
  ask: Is it early diastolic?
  parent: heart-murmur
  share: 0.025
  group: kind
  synonyms: [decrescendo diastolic murmur, blowing diastolic murmur, diastolic murmur]
  qualifiers: [early diastolic]

murmur-mid-diastolic:
  name: Mid-diastolic murmur
  ask: Is there a mid-diastolic rumble or opening snap?
  parent: heart-murmur
  share: 0.01
  group: kind
  synonyms: [
    diastolic rumble, opening snap, rumbling diastolic murmur, tumour plop, loud first heart sound, loud S1,
    diastolic murmur at apex, apical diastolic murmur, late diastolic murmur, presystolic murmur,
    low-pitched diastolic murmur, plopping sound, diastolic plop ]
  qualifiers: [mid-diastolic, rumbling]

murmur-continuous:
  name: Continuous murmur
  ask: Is it a continuous machinery murmur?
  parent: heart-murmur
  share: 0.006
  group: kind
  synonyms: [
    machinery murmur, machine-like murmur, murmur in systole and diastole, continuous murmur, to-and-fro murmur ]

murmur-click:
  name: Mid-systolic click
  ask: Is there a mid-systolic click or late systolic murmur?
  parent: heart-murmur
  share: 0.02
  group: kind
  synonyms: [midsystolic click, late systolic murmur, systolic click, doctor heard a click]

murmur-soft:
  name: Soft murmur that varies with posture
  ask: Is it soft or musical, and does it vary with posture?
  parent: heart-murmur
  share: 0.35
  qualifiers: [soft, musical, vibratory, varies with posture]

gallop-rhythm:
  name: Gallop rhythm
  ask: Is there a third or fourth heart sound?
  kind: examination
  leak: 0.0006
  synonyms: [S3, third heart sound, gallop, S4, fourth heart sound]
  normal: [normal heart sounds, HS normal, HS I+II+0, cardiovascular examination normal]
  site: [heart]
  system: [cardiovascular]

muffled-heart-sounds:
  name: Muffled heart sounds
  ask: Are the heart sounds muffled?
  kind: examination
  leak: 0.0005
  synonyms: [distant heart sounds, quiet heart sounds, faint heart sounds, heart tones muffled, distant heart tones]
  normal: [normal heart sounds, HS normal]
  site: [heart]
  system: [cardiovascular]

pericardial-rub:
  name: Pericardial rub
  ask: Is there a pericardial rub?
  kind: examination
  leak: 0.0001
  synonyms: [
    pericardial friction rub, friction rub, scratchy heart sound, scratchy sound at sternal border,
    scratching sound over the heart, leathery sound over heart, rub heard at sternal edge ]
  normal: [normal heart sounds, HS normal]
  site: [heart]
  pathogeny: [inflammation]
  system: [cardiovascular]

right-heart-signs:
  name: Parasternal heave or loud P2
  ask: Is there a parasternal heave or a loud pulmonary second sound?
  kind: examination
  leak: 0.0002
  synonyms: [
    parasternal heave, right ventricular heave, loud P2, accentuated P2, loud second heart sound, parasternal lift ]
  site: [heart]
  system: [cardiovascular]

fixed-split-s2:
  name: Fixed split second heart sound
  ask: Is the second heart sound widely and fixedly split?
  kind: examination
  leak: 0.0001
  synonyms: [
    fixed splitting, fixed split S2, widely split S2, second heart sound widely split, split second heart sound,
    wide splitting of second sound, widely split, splitting of S2, wide splitting of S2 ]
  normal: [normal heart sounds]
  site: [heart]
  pathogeny: [developmental]
  system: [cardiovascular]

displaced-apex:
  name: Displaced or heaving apex beat
  ask: Is the apex beat displaced or heaving?
  kind: examination
  leak: 0.001
  synonyms: [
    displaced apex, heaving apex, displaced apical impulse, displaced PMI, thrusting apex, sustained apical impulse,
    apex beat in axillary line, apex shifted laterally, displaced point of maximal impulse ]
  site: [heart]
  system: [cardiovascular]

collapsing-pulse:
  name: Collapsing or bounding pulse
  ask: Is the pulse collapsing or bounding?
  kind: examination
  leak: 0.0006
  synonyms: [
    collapsing pulse, bounding pulse, water-hammer pulse, wide pulse pressure, Corrigan sign, Quincke sign,
    head bobs each beat, de Musset sign, head nodding heartbeat, neck pulsates, head nods with every heart beat,
    head bobs with pulse, visible pulsation in neck, lower number of pressure very low ]
  site: [heart]
  system: [cardiovascular]

slow-rising-pulse:
  name: Slow-rising pulse
  ask: Is the pulse slow-rising?
  kind: examination
  leak: 0.0002
  synonyms: [pulsus parvus et tardus, delayed carotid upstroke, narrow pulse pressure]
  site: [heart]
  system: [cardiovascular]

pulsus-paradoxus:
  name: Pulsus paradoxus
  ask: Does the systolic pressure fall markedly on inspiration?
  kind: examination
  leak: 0.0001
  redFlag: true
  synonyms: [paradoxical pulse, blood pressure falls on inspiration]
  site: [heart]
  system: [cardiovascular]

unequal-arm-pulses:
  name: Unequal pulses or pressures in the arms
  ask: Do the pulses or pressures differ between the arms?
  kind: examination
  leak: 0.0006
  synonyms: [
    blood pressure difference between arms, BP different in arms, radio-radial delay, asymmetric pulses, unequal pulses,
    weak radial pulse, absent radial pulse, inter-arm difference, radial pulse cannot be felt,
    weak radial pulse one side, blood pressure lower in left arm, blood pressure lower in right arm,
    blood pressure lower in one arm, pulse weaker in left arm, pulse weaker in right arm,
    unequal blood pressure in arms, BP higher in right arm, BP higher in left arm, pulse deficit in arm,
    discrepancy between arms, diminished left radial pulse, diminished right radial pulse, arm pressures differ ]
  site: [heart, arm]
  pathogeny: [vascular]
  system: [cardiovascular]

weak-femoral-pulses:
  name: Weak or delayed femoral pulses
  ask: Are the femoral pulses weak or delayed?
  kind: examination
  leak: 0.0003
  synonyms: [
    radio-femoral delay, radiofemoral delay, weak femoral pulses, absent femoral pulses, reduced femoral pulses,
    brachiofemoral delay, blood pressure lower in legs, high blood pressure in arms,
    blood pressure higher in arms than legs, weak pulses in legs, delayed femoral pulses, upper limb hypertension ]
  normal: [femoral pulses normal]
  site: [heart, leg]
  pathogeny: [vascular]
  system: [cardiovascular]

absent-foot-pulses:
  name: Weak or absent foot pulses
  ask: Are the foot pulses weak or absent?
  kind: examination
  leak: 0.003
  synonyms: [
    absent foot pulses, absent pedal pulses, reduced pedal pulses, weak foot pulses, absent dorsalis pedis,
    reduced dorsalis pedis, reduced peripheral pulses, absent peripheral pulses, pulseless leg, pulseless foot,
    impalpable pulses, absent distal pulses, reduced distal pulses, absent popliteal pulse, no pedal pulses,
    no foot pulses, no palpable pulses, no dorsalis pedis, no distal pulses, cannot feel DP, cannot feel foot pulses,
    can't find foot pulses, DP absent, DP not felt, nil below femoral, no DP, no pulses below femoral,
    no pulses below fem, no pulses below knee, pedal pulses impalpable, cannot feel posterior tibial ]
  normal: [
    foot pulses present, pedal pulses palpable, peripheral pulses normal, pulses intact, good pulses,
    neurovascularly intact ]
  site: [leg, foot]
  pathogeny: [vascular]
  system: [cardiovascular]

carotid-bruit:
  name: Carotid bruit
  ask: Is there a bruit in the neck?
  kind: examination
  leak: 0.002
  synonyms: [neck bruit, subclavian bruit, supraclavicular bruit, bruit above clavicle]
  site: [neck]
  pathogeny: [vascular]
  system: [cardiovascular]

corneal-arcus:
  name: Corneal arcus
  ask: Is there a pale ring at the edge of the cornea?
  kind: examination
  leak: 0.01
  synonyms: [arcus senilis, arcus cornealis]
  site: [eye]
  pathogeny: [metabolic]
  system: [eye]

claudication:
  name: Leg pain on walking that rest relieves
  ask: Does walking bring on a leg pain that goes within minutes of standing still?
  leak: 0.002
  ages: [16, 120]
  synonyms: [
    claudication, calf claudication, calf pain on walking, calf cramp on walking, calf pain better rest,
    exertional leg pain, buttock claudication, leg pain walking blocks, calf pain walking distance,
    buttock cramp on walking, claudication distance, calf pain after walking relieved by rest,
    leg pain walking relieved by standing, leg pain walking relieved by rest, intermittent claudication,
    pain in calves after walking metres, leg cramps on walking distance, cramping legs after walking,
    thigh cramp after walking distance, calf tightness after walking, stops at shop windows, calf pain at same distance,
    leg pain at same distance, calf pain after fixed distance, calf pain after meters, calf cramps after meters,
    calf pain makes him stop walking, calf pain goes with rest, pain after the same distance,
    calves tight after same distance, thighs tight after same distance, buttocks tight after same distance,
    cramp in calf after yds, cramp in calf after yards, calf pain after yds, calf pain after yards,
    calves seize up at yards, calves seize up at yds, calf pain at yds, calf cramp goes when stops,
    calf pain goes when stops, calves ache after yards, calf tight after yards, calf cramp uphill, leg pain after yds,
    leg pain after yards, cramp calf after yds, cramp calf after yards, legs go after yds, legs heavy after yds,
    calves grip walking ]
  site: [leg]
  pathogeny: [vascular]
  system: [cardiovascular]

arm-claudication:
  name: Arm ache on use
  ask: Does one arm ache or tire quickly when used?
  leak: 0.0006
  synonyms: [
    arm claudication, arm tires with use, arm fatigue on exertion, arm tires and aches with use, arm aches when used,
    arm becomes tired with work, arm aches when working, dizzy when using arm, dizziness with arm exercise,
    arm tires easily, arm cramping with use, arm gets tired quickly, arm tired and crampy, arm tires with work ]
  site: [arm]
  pathogeny: [vascular]
  system: [cardiovascular]

ischaemic-rest-pain:
  name: Foot pain at night eased by hanging it down
  ask: Does the foot hurt at night until you hang it out of bed?
  leak: 0.0002
  ages: [16, 120]
  redFlag: true
  synonyms: [
    ischaemic rest pain, hangs leg out of bed, hangs foot over bed, better dangling leg, dangles foot,
    foot pain better hanging, hangs foot out of bed, ischaemic pain at rest, forefoot pain at night better dangling,
    sleeps in chair for foot pain, dangles foot out of bed, toes burn in bed dangles foot ]
  site: [foot]
  pathogeny: [vascular]
  system: [cardiovascular]

cold-extremities:
  name: Cold hands or feet
  ask: Are the hands or feet cold?
  leak: 0.012
  synonyms: [
    cold hands, cold feet, cold peripheries, cool peripheries, cool extremities, cold extremities, cold fingers,
    cold toes, icy hands, icy fingers, icy feet, freezing hands, freezing feet, hand is colder, fingers are freezing,
    toes are freezing, skin cold and clammy, hands and feet like ice, hands like ice, hands and feet freezing ]
  normal: [warm peripheries, warm and well perfused]
  site: [hand, foot]
  pathogeny: [vascular]
  system: [cardiovascular]

cold-pale-limb:
  name: One cold pale limb
  ask: Is one limb cold and pale or mottled?
  kind: examination
  parent: cold-extremities
  share: 0.015
  redFlag: true
  synonyms: [
    cold leg, pale leg, white leg, mottled leg, pale foot, cool leg, cold arm, perishingly cold, leg cold and pale,
    foot cold and pale, leg white and cold, foot white, dusky foot, mottled foot, limb pale and cold,
    leg became pale and cold, cold pale limb, foot cold and blue, hand white and cold, foot white and cold,
    arm white and cold, hand pale and cold, arm pale and cold, foot like ice, foot like marble, leg like marble,
    leg like ice, one foot cold, one leg cold, foot turned white, foot is colder, leg is colder, white like wax,
    leg white like marble, waxy white foot, leg turned white, leg pale and cool, pale and cool to the knee,
    foot pale and cool, cold bloodless hand, cold bloodless foot, hand went cold and white, cold and bloodless,
    leg went dead and white, foot went dead and white, leg dead and cold, leg stone cold, foot stone cold,
    foot freezing and marbled, foot suddenly freezing, foot suddenly cold, leg suddenly cold ]

ischaemic-skin-changes:
  name: Shiny hairless skin on the legs
  ask: Is the leg skin shiny and hairless, pale when raised and red when lowered?
  kind: examination
  leak: 0.002
  synonyms: [
    hairless legs, shiny skin legs, hair loss on shins, dependent rubor, Buerger test positive, pallor on elevation,
    trophic changes, shiny shins, hair loss on legs, hairless shins, shiny hairless skin, lost hair over shins,
    loss of hair over legs, shiny skin feet, shiny atrophic skin, sunset foot ]
  site: [leg, foot]
  pathogeny: [vascular]
  system: [cardiovascular]

digital-gangrene:
  name: Black or ulcerated fingers or toes
  ask: Are any fingertips or toes black, blue or ulcerated?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    black toe, gangrenous toe, necrotic toe, digital ischaemia, digital ulcers, fingertip ulcers, blue toe,
    black fingertips, digital necrosis, sores on tips of toes, ulcers on tips of toes, ulcers on toes and fingers,
    painful fingertip sores, blackening of toes, black discolouration of toes, fingertip pits ]
  site: [hand, foot]
  pathogeny: [vascular]
  system: [cardiovascular]

raynaud-phenomenon:
  name: Fingers turning white or blue in the cold
  ask: Do your fingers turn white or blue in the cold?
  leak: 0.005
  synonyms: [
    fingers go white, fingers turn white, fingers turn blue, white fingers, triphasic colour change,
    fingers change colour, finger blanching, Raynaud's phenomenon, Raynaud's, toes turn white, toes turn blue,
    fingers turn pale, hands turn white, fingers go blue, fingers white then blue, fingertips turn white,
    fingers blue in cold, fingers turn purple, hands change colour cold, fingertips lose colour, fingers lose colour,
    fingers go pale, fingertips go purple, digits blanch, fingers blanch cold, fingers and toes turn pale,
    fingers and toes turn blue, fingers and toes turn white, fingers pale in cold, fingers become white cold,
    fingers bluish in cold, colour changes in fingers, fingers discolouration cold, finger discolouration,
    fingertips turn pale then blue, fingers pale then blue, fingertips white in cold, fingertips blue in cold,
    toes white then blue, fingers go dead and waxy, fingers waxy in cold, fingers dead in cold,
    fingers dead in freezer aisle, fingers white in freezer aisle ]
  site: [hand]
  pathogeny: [vascular]
  system: [cardiovascular]

varicose-veins-visible:
  name: Visible varicose veins
  ask: Are there bulging, twisted veins in the legs?
  kind: examination
  leak: 0.015
  synonyms: [
    varicosities, bulging veins, tortuous veins, prominent leg veins, dilated leg veins, ropey veins, VVs,
    dilated superficial veins, twisted veins, blue veins legs, enlarged veins legs, visible veins legs, swollen veins,
    lumpy veins, knotted veins, varicose veins, rope-like veins, gnarled veins, bulging bluish cords,
    twisted cords on calves, bluish veins, engorged leg veins, spider veins, dilated tortuous veins, twisted blue ropes,
    ropes on calves, worm-like veins, bulging veins on thigh, knotty veins, veins like bunch of grapes ]
  site: [leg]
  pathogeny: [vascular]
  system: [cardiovascular]

heavy-legs:
  name: Heavy legs after standing
  ask: Do the legs feel heavy after standing, and better when raised?
  leak: 0.006
  synonyms: [
    heavy legs, leg heaviness, legs ache after standing, legs better with elevation, tired legs, legs better putting up,
    legs ache end of day, legs like lead, legs throb by teatime, legs ache by teatime, legs throb by evening,
    legs throb end of day ]
  site: [leg]
  pathogeny: [vascular]
  system: [cardiovascular]

venous-skin-changes:
  name: Brown staining around the ankles
  ask: Is the skin above the ankles stained brown or hardened?
  kind: examination
  leak: 0.003
  synonyms: [
    haemosiderin staining, haemosiderin deposition, lipodermatosclerosis, atrophie blanche, stasis changes,
    gaiter pigmentation, venous skin changes, brown discolouration lower legs, brown skin ankles,
    darkening around ankles, discoloured skin ankles, brown staining shins ]
  site: [leg]
  pathogeny: [vascular]
  system: [cardiovascular]

tender-vein:
  name: Tender cord along a vein
  ask: Is there a firm, tender cord along a vein?
  kind: examination
  leak: 0.0002
  synonyms: [
    palpable cord, tender vein, hard vein, cord-like vein, red vein, painful vein, firm cord, red cord, rope-like lump,
    painful cord, hardened vein, redness along vein, hard string under skin, cord under skin,
    painful red line along vein, tender hard line, red streak along vein, hard rope under skin, like rope under skin,
    hard cord under skin, painful hard vein, red line along vein, vein became hard, lumpy tender vein, rope-like cord,
    indurated cord, cord on the inner thigh, cord along the calf, ropy vein, vein gone hard, vein hard and red,
    vein hard red and angry, vein like a cord, vein hard like rope ]
  site: [leg, arm]
  pathogeny: [vascular, inflammation]
  system: [cardiovascular]

low-abpi:
  name: Low ankle-brachial index
  ask: Is the ankle-brachial pressure index below 0.9?
  kind: bedside
  leak: 0.005
  ages: [16, 120]
  synonyms: [low ABPI, reduced ABPI, low ABI, reduced ABI, reduced ankle-brachial index]
  normal: [normal ABPI, normal ABI]
  site: [leg]
  pathogeny: [vascular]
  system: [cardiovascular]

doppler-thrombus:
  name: Deep vein clot on ultrasound
  ask: Does ultrasound show a non-compressible deep vein?
  kind: imaging
  leak: 0.0002
  synonyms: [
    non-compressible vein, noncompressible vein, thrombus on Doppler, popliteal vein thrombus, femoral vein thrombus ]
  normal: [normal leg Doppler]
  site: [leg]
  pathogeny: [vascular]
  system: [cardiovascular]

ecg-abnormal:
  name: Abnormal ECG
  ask: Is the ECG abnormal?
  kind: bedside
  leak: 0.03
  synonyms: [abnormal EKG, ECG changes, abnormal electrocardiogram]
  normal: [normal ECG, normal EKG, ECG NAD, ECG unremarkable, normal electrocardiogram, normal sinus rhythm, NSR]
  site: [heart]
  system: [cardiovascular]
  groups:
    rhythm: What rhythm does the ECG show?
    shape: What else does the ECG show?

ecg-st-elevation:
  name: ST elevation
  ask: Is there ST elevation?
  parent: ecg-abnormal
  share: 0.01
  group: shape
  redFlag: true
  synonyms: [ST-segment elevation, raised ST segments, hyperacute T waves]

ecg-saddle-st:
  name: Widespread saddle-shaped ST elevation
  ask: Is it widespread and concave, or with PR depression?
  parent: ecg-st-elevation
  share: 0.1
  synonyms: [diffuse ST elevation, widespread ST elevation, concave ST elevation, saddle-shaped ST, PR depression]

ecg-ischaemia:
  name: ST depression or T-wave inversion
  ask: Is there ST depression, T-wave inversion or a Q wave?
  parent: ecg-abnormal
  share: 0.12
  group: shape
  synonyms: [
    ST depression, ST-segment depression, T-wave inversion, inverted T waves, TWI, ischaemic ECG changes, Q waves,
    positive stress test ]

ecg-af:
  name: Fibrillation on the ECG
  ask: Are P waves absent, with an irregular rhythm?
  parent: ecg-abnormal
  share: 0.06
  group: rhythm
  synonyms: [absent P waves, no P waves, fibrillatory waves, ECG shows AF, irregular RR intervals]

ecg-flutter:
  name: Flutter waves
  ask: Are there saw-tooth flutter waves?
  parent: ecg-abnormal
  share: 0.005
  group: rhythm
  synonyms: [sawtooth waves, saw-tooth pattern, sawtooth pattern]

ecg-narrow-tachycardia:
  name: Regular narrow-complex tachycardia
  ask: Is there a regular narrow-complex tachycardia that is not sinus?
  parent: ecg-abnormal
  share: 0.005
  group: rhythm
  synonyms: [narrow-complex tachycardia, narrow QRS tachycardia, retrograde P waves]

ecg-broad-tachycardia:
  name: Broad-complex tachycardia
  ask: Is there a broad-complex tachycardia?
  parent: ecg-abnormal
  share: 0.002
  group: rhythm
  redFlag: true
  synonyms: [wide-complex tachycardia, wide QRS tachycardia, torsades, capture beats, wide-complex rhythm]

ecg-heart-block:
  name: Atrioventricular block on the ECG
  ask: Is there second- or third-degree block?
  parent: ecg-abnormal
  share: 0.012
  group: rhythm
  synonyms: [AV dissociation, non-conducted P waves, dropped QRS, Wenckebach, Mobitz, prolonged PR]

ecg-pauses:
  name: Sinus pauses
  ask: Are there sinus pauses?
  parent: ecg-abnormal
  share: 0.01
  group: rhythm
  synonyms: [sinus arrest, pauses on Holter, pauses on ECG]

ecg-ectopics:
  name: Premature beats on the ECG
  ask: Are there premature beats?
  parent: ecg-abnormal
  share: 0.12
  group: rhythm
  synonyms: [PVCs, ectopics on ECG, premature complexes, bigeminy]

ecg-delta-wave:
  name: Delta wave
  ask: Is there a short PR interval with a delta wave?
  parent: ecg-abnormal
  share: 0.003
  group: shape
  synonyms: [short PR, slurred QRS upstroke, pre-excitation]

ecg-long-qt:
  name: Prolonged QT interval
  ask: Is the QT interval long?
  parent: ecg-abnormal
  share: 0.02
  group: shape
  synonyms: [prolonged QT, prolonged QTc, QT prolongation, long QTc]

ecg-lvh:
  name: Left ventricular hypertrophy on the ECG
  ask: Is there left ventricular hypertrophy?
  parent: ecg-abnormal
  share: 0.1
  group: shape
  synonyms: [LVH, left ventricular hypertrophy, left ventricular strain]

ecg-right-strain:
  name: Right heart strain on the ECG
  ask: Is there right heart strain?
  parent: ecg-abnormal
  share: 0.06
  group: shape
  synonyms: [
    S1Q3T3, right heart strain, right axis deviation, RBBB, right bundle branch block, right ventricular hypertrophy,
    P pulmonale ]

ecg-low-voltage:
  name: Low-voltage ECG
  ask: Are the complexes small or alternating?
  parent: ecg-abnormal
  share: 0.02
  group: shape
  synonyms: [
    low voltage, electrical alternans, small QRS complexes, alternating QRS amplitude, varying R wave amplitude ]

ecg-brugada:
  name: Coved ST segments in V1 and V2
  ask: Are the ST segments coved in V1 and V2?
  parent: ecg-abnormal
  share: 0.001
  synonyms: [coved ST elevation, coved ST, Brugada pattern]

ecg-peaked-t:
  name: Peaked T waves
  ask: Are the T waves tall and peaked?
  parent: ecg-abnormal
  share: 0.005
  synonyms: [tented T waves, tall T waves]

echo-low-ef:
  name: Reduced ejection fraction
  ask: Does the echocardiogram show a weak or dilated left ventricle?
  kind: imaging
  leak: 0.002
  synonyms: [
    low ejection fraction, reduced EF, reduced LVEF, systolic dysfunction, dilated left ventricle, hypokinesis,
    apical ballooning, wall motion abnormality, enlarged left ventricle, poor left ventricular function, akinesis,
    impaired LV function ]
  normal: [normal echo, normal echocardiogram]
  site: [heart]
  system: [cardiovascular]
  measure: { of: ejection-fraction, below: 50 }

echo-hypertrophy:
  name: Thickened septum on echocardiogram
  ask: Does the echocardiogram show a thickened septum?
  kind: imaging
  leak: 0.001
  synonyms: [septal hypertrophy, systolic anterior motion, outflow tract obstruction, thickened ventricular walls]
  normal: [normal echo, normal echocardiogram]
  site: [heart]
  system: [cardiovascular]

echo-vegetation:
  name: Valve vegetation
  ask: Does the echocardiogram show a vegetation?
  kind: imaging
  leak: 0.0001
  synonyms: [vegetations, mobile mass on valve]
  normal: [normal echo, normal echocardiogram]
  site: [heart]
  pathogeny: [infection]
  system: [cardiovascular]

echo-effusion:
  name: Pericardial fluid on echocardiogram
  ask: Does the echocardiogram show pericardial fluid?
  kind: imaging
  leak: 0.0005
  synonyms: [
    pericardial fluid, pericardial effusion, right ventricular diastolic collapse, fluid around heart,
    right ventricular collapse, right atrial collapse ]
  normal: [normal echo, normal echocardiogram]
  site: [heart]
  system: [cardiovascular]

dextrocardia:
  name: Heart on the right side
  ask: Is the heart on the right side of the chest?
  kind: examination
  leak: 0.0001
  synonyms: [dextrocardia, situs inversus, right-sided apex beat, organs mirror image, organs reversed]
  site: [heart]
  pathogeny: [developmental]
  system: [cardiovascular]

pericardial-knock:
  name: Pericardial knock or calcification
  ask: Is there an early diastolic knock, or calcium in the pericardium?
  kind: examination
  leak: 0.0001
  synonyms: [pericardial knock, pericardial calcification, thickened pericardium, early diastolic knock]
  normal: [normal heart sounds]
  site: [heart]
  pathogeny: [inflammation]
  system: [cardiovascular]

weak-pulse:
  name: Weak, thready pulse
  ask: Is the pulse weak or thready?
  kind: examination
  synonyms: [
    thready pulse, weak pulse, low-volume pulse, feeble pulse, weak peripheral pulses, poor pulse volume, thready ]
  normal: [good volume pulse]
  leak: 0.002
  site: [heart]
  system: [cardiovascular]

echo-cardiac-mass:
  name: Mass in a heart chamber on echocardiography
  ask: Does the echocardiogram show a mass in a heart chamber?
  kind: imaging
  synonyms: [atrial mass, mass in atrium, intracardiac mass, pedunculated cardiac mass]
  leak: 0.00005
  site: [heart]
  system: [cardiovascular]
