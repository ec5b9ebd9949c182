# Headache
headache:
  name: Headache
  ask: Do you have a headache?
  leak: 0.05
  synonyms: [
    head pain, cephalgia, cephalalgia, h/a, head pounding, head pressure, headachy, headachey, bad head, thick head,
    head never clear, head killing, head is splitting, head is banging ]
  site: [head]
  pathogeny: [functional, vascular, infection]
  system: [neurological]
  groups:
    where: Where is the headache?
    kind: What does the headache feel like?
    length: How long does each headache last?
    worse: What makes the headache worse?

headache-unilateral:
  name: One-sided headache
  ask: Is the headache on one side?
  parent: headache
  share: 0.15
  group: where
  synonyms: [
    unilateral headache, hemicrania, one sided head, half of head hurts, banging head one side, banging head L side,
    banging head R side ]
  qualifiers: [
    unilateral, one side, one-sided, left-sided, right-sided, left side, right side, hemicranial, half head, left half,
    right half, right temple, left temple, behind one eye, behind right eye, behind left eye, same side, L sided,
    R sided ]

headache-bilateral:
  name: Headache on both sides
  ask: Is the headache on both sides or all over?
  parent: headache
  share: 0.55
  group: where
  synonyms: [bilateral headache, generalised headache, diffuse headache]
  qualifiers: [
    bilateral, both sides, generalised, diffuse, whole head, global, holocranial, both temples, bitemporal,
    all around head, around head, entire head, everywhere in head, across forehead, both sides of head ]

headache-frontal:
  name: Frontal headache
  ask: Is the headache in the forehead?
  parent: headache
  share: 0.3
  group: where
  synonyms: [forehead pain, forehead pressure]
  qualifiers: [frontal, forehead, front, bifrontal]

headache-temporal:
  name: Temporal headache
  ask: Is the pain in the temple?
  parent: headache
  share: 0.12
  group: where
  synonyms: [temple pain]
  qualifiers: [temporal, temple, frontotemporal]

headache-occipital:
  name: Occipital headache
  ask: Is the pain at the back of the head?
  parent: headache
  share: 0.12
  group: where
  synonyms: [occipital pain, skull base pain, stabs back of head, shooting back of head, pain back of head]
  qualifiers: [occipital, occiput, back of head, suboccipital, base of skull]

headache-orbital:
  name: Headache behind the eye
  ask: Is the pain behind or around the eye?
  parent: headache
  share: 0.08
  group: where
  synonyms: [
    retro-orbital pain, retro-orbital headache, periorbital headache, pain behind eye, periorbital pain,
    pain like hot poker eye, poker in eye, stabbing behind eye, drilling behind eye, boring behind eye,
    knife behind eye, pain around eye, ache over brow, brow ache ]
  qualifiers: [behind eye, around eye, retro-orbital, periorbital, orbital, supraorbital]

headache-throbbing:
  name: Throbbing headache
  ask: Does the headache throb?
  parent: headache
  share: 0.25
  group: kind
  synonyms: [
    pulsating headache, pounding headache, banging headache, thumping head, thumping headache, head throbs,
    banging head all day, head is banging and throbbing, pounding over one eye, sick headaches thumping, head pounds,
    head pounds throws up ]
  qualifiers: [throbbing, pulsating, pulsatile, pounding, thumping, banging, pulsing, beating, hammering]

headache-pressing:
  name: Band-like headache
  ask: Is it a dull pressure or a tight band?
  parent: headache
  share: 0.35
  group: kind
  synonyms: [
    tight band around head, dull headache, like a tight hat, head in a vice, band round head, head feels tight,
    tight headache ]
  qualifiers: [
    band, band-like, pressing, vice-like, squeezing, non-pulsating, pressure-like, tight hat, pressure, tightening,
    vise, constricting, heaviness, like a helmet, weight on head, non-throbbing, dull ache, like a cap, like a hat,
    like a rubber band, like a belt, like a clamp, dull pressure, steady ache, tight band, tight head, tight feeling,
    tight headache, tight across forehead, tight round ]

headache-stabbing:
  name: Stabbing headache
  ask: Is the pain stabbing or piercing?
  parent: headache
  share: 0.06
  group: kind
  qualifiers: [
    stabbing, piercing, boring, sharp, shooting, ice pick, jabbing, knife-like, drilling, searing, lancinating,
    electric, jolts, hot poker ]

headache-severe:
  name: Severe headache
  ask: Is the headache severe?
  parent: headache
  share: 0.18
  synonyms: [splitting headache]
  qualifiers: [severe, excruciating, intense, unbearable, disabling, terrible, agonising, debilitating]

headache-thunderclap:
  name: Thunderclap headache
  ask: Did it reach its worst within a minute, or is it the worst ever?
  parent: headache-severe
  share: 0.02
  redFlag: true
  synonyms: [
    worst headache of life, worst ever headache, thunderclap, explosive headache, sudden severe headache,
    abrupt severe headache, as though hit on head, like being hit on head, like kicked in head, worst pain in head ever,
    sudden explosive head pain, clap of thunder, most severe headache ever, headache like an explosion,
    hit with hammer head, worst pain ever in head, headache reached maximum in seconds, never had headache like this,
    sudden excruciating headache, head going to explode suddenly, headache maximum immediately, like whacked on head,
    like whacked on back of head, like hit on back of head, like kicked in back of head, like a bat to the head,
    like a sledgehammer head, something burst in head, something popped in head, head exploded during sex,
    head exploded suddenly, head exploded never had anything like it ]
  qualifiers: [
    worst ever, worst of life, explosive, like being hit, like being kicked, peaked within seconds, maximal at onset,
    maximal within seconds, worst ever experienced, peaked within a minute, like a blow, hit with a bat, instantaneous,
    peaked instantly, like an explosion, like lightning bolt, maximum immediately, maximum at once,
    peak within seconds ]

headache-short-attacks:
  name: Headache attacks of under three hours
  ask: Does each attack last from a few minutes to three hours?
  parent: headache
  share: 0.05
  group: length
  qualifiers: [
    lasting minutes, several times a day, short attacks, brief attacks, two or three times a day, multiple times a day,
    lasts half an hour, less than an hour, lasts one to two hours, lasts under an hour, lasts 45 minutes,
    lasts 30 minutes, lasts 90 minutes, lasts 20 minutes, lasting 15 minutes ]
  synonyms: [headache gone in 45 min]

headache-long-attacks:
  name: Headache attacks of four hours to three days
  ask: Does each attack last from four hours to three days?
  parent: headache
  share: 0.15
  group: length
  qualifiers: [
    lasts all day, lasts whole day, up to 72 hours, lasts many hours, each lasts hours, each lasts days,
    attacks last hours, attacks last days, episodes last hours, episodes last days, usually lasts hours,
    usually lasts days, typically lasts hours, typically lasts days, last up to days, lasts about hours,
    goes on for hours, lasts several hours, hours at a time, lasts between hours ]

headache-daily:
  name: Daily headache
  ask: Is the headache there on most days?
  parent: headache
  share: 0.15
  group: length
  qualifiers: [daily, every day, most days, near-daily, each day, almost daily]
  synonyms: [daily heads, muzzy head every day, thick head every day]

headache-in-bouts:
  name: Headaches in daily bouts at set times
  ask: Do attacks come at the same time daily for weeks, then stop for months?
  parent: headache
  share: 0.006
  qualifiers: [
    same time, clusters, clockwork, same time of year, bouts, same hour, every spring, every autumn, same last spring,
    same last autumn, remission, pain-free months, cyclical pattern, same last year, same thing last ]

headache-morning:
  name: Headache on waking
  ask: Is the headache worst on waking?
  parent: headache
  share: 0.07
  synonyms: [morning headache, heads on waking, wakes with bad head, headaches there on waking]
  qualifiers: [morning, on waking, on awakening]

headache-night:
  name: Headache that wakes from sleep
  ask: Does the headache wake you at night?
  parent: headache
  share: 0.04
  synonyms: [nocturnal headache]
  qualifiers: [wakes at night, wakes from sleep, nocturnal, at night, woken by, awakens him, middle of night]

headache-evening:
  name: Headache late in the day or with stress
  ask: Does it build through the day or with stress?
  parent: headache
  share: 0.15
  group: worse
  qualifiers: [
    end of day, afternoon, evening, worse stress, after work, as day goes on, later in day, when stressed,
    end of workday, end of shift, after long day ]
  synonyms: [headache end of day]

headache-worse-lying:
  name: Headache worse lying or straining
  ask: Is it worse lying flat, coughing or straining?
  parent: headache
  share: 0.04
  group: worse
  qualifiers: [
    worse lying, worse coughing, worse straining, valsalva, worse sneezing, worse supine, better standing,
    with coughing, when straining, when lying flat ]

headache-worse-bending:
  name: Headache worse bending forward
  ask: Is it worse on bending forward?
  parent: headache
  share: 0.08
  group: worse
  qualifiers: [worse bending, leaning forward, bending forward, stooping]
  synonyms: [head bursting when ties shoes, head feels full on bending, headache bending to do laces]

headache-worse-upright:
  name: Headache worse upright
  ask: Does it start on standing and go on lying flat?
  parent: headache
  share: 0.01
  group: worse
  synonyms: [orthostatic headache, postural headache]
  qualifiers: [
    worse standing, worse upright, worse sitting up, better lying flat, orthostatic, sitting or standing,
    on standing up, goes away lying, disappears lying down, when upright, resolves lying ]

headache-worse-activity:
  name: Headache worse with routine activity
  ask: Does moving about make it worse, so that you lie in a dark room?
  parent: headache
  share: 0.15
  group: worse
  synonyms: [lies in dark room]
  qualifiers: [
    worse activity, worse movement, dark room, darkened room, quiet room, better sleep, worse exertion,
    worse climbing stairs, worse walking, lie down in dark, slept it off, better lying still, routine activity,
    needs to lie down, must lie down, forced to lie down ]
  normal: [
    can carry on working, able to continue working, not interfere with activities, not worse with activity,
    able to carry on ]

headache-exertional:
  name: Headache starting during exertion or sex
  ask: Did it start during hard exertion or sex?
  parent: headache
  share: 0.01
  group: worse
  synonyms: [coital headache]
  qualifiers: [during sex, orgasm, during intercourse, exertional, lifting weights, during exercise]

headache-neck-movement:
  name: Headache brought on by neck movement
  ask: Do neck movements or postures bring it on?
  parent: headache
  share: 0.04
  group: worse
  qualifiers: [worse neck movement, starts in neck, worse turning head, radiates from neck]

headache-triggers:
  name: Headache with periods or food triggers
  ask: Do periods, wine, cheese or missed meals bring it on?
  parent: headache
  share: 0.05
  synonyms: [menstrual headache, headache after missing meals]
  qualifiers: [
    chocolate, cheese, red wine, skipping meals, worse alcohol, perfumes, strong smells, triggered by period,
    triggered by beer, triggered by certain foods, triggered by lack of sleep, weather changes, bad night,
    around time of period, days before period, before each period, with each period, premenstrual,
    linked to menstrual cycle, related to periods, around her period, just before period, after missing meals,
    when hungry, after poor sleep ]

headache-progressive:
  name: Progressively worsening headache
  ask: Is the headache steadily getting worse?
  parent: headache
  share: 0.08
  qualifiers: [
    progressive, progressively, increasing severity, escalating, steadily worse, more frequent, gradually worse,
    increasing frequency, increasingly severe, worse and worse, increasing daily, grows every day,
    increasing every day ]

headache-autonomic:
  name: Headache with one watering eye or blocked nostril
  ask: In attacks, does the eye water or the nose run on the painful side?
  parent: headache
  share: 0.008
  synonyms: [
    ipsilateral lacrimation, cranial autonomic symptoms, tearing on same side, nostril blocked same side,
    one eye waters with headache, eye red and tears, nose blocks on that side, eye streams on that side,
    eye waters on that side, nostril runs on that side, eye waters same side, droopy eyelid same side ]
  qualifiers: [
    ipsilateral tearing, ipsilateral rhinorrhoea, ipsilateral congestion, ipsilateral injection, same side waters,
    same side tearing ]

headache-pacing:
  name: Pacing during headache
  ask: Do you pace or rock during an attack?
  parent: headache
  share: 0.008
  qualifiers: [
    pacing, rocking, unable sit still, unable lie still, walks around room, unable stay still, has to walk about,
    walks about, walks around, restless during attacks, bangs head against wall ]

scalp-tenderness:
  name: Scalp tenderness
  ask: Is the scalp tender, for example on combing?
  leak: 0.002
  synonyms: [
    tender scalp, pain combing hair, pain brushing hair, tender temple, pericranial tenderness, scalp sore,
    head tender on pillow, side of head tender, tender scalp on pillow, hurts to put head on pillow, sore combing hair,
    head sore on pillow, head hurts to comb hair, head hurts to brush hair ]
  site: [head]
  pathogeny: [inflammation]
  system: [neurological]

photophobia:
  name: Photophobia
  ask: Does light hurt your eyes?
  leak: 0.003
  synonyms: [
    photophobic, light sensitivity, sensitive to light, light hurts eyes, light bothers, dislikes bright light,
    light intolerance, aversion to light, worse bright light, avoids light, keeps lights off, screens bother eyes,
    unable tolerate light, unable stand light, eyes sensitive to light, prefers dark, photosensitivity of eyes,
    pain looking at light, curtains shut, curtains closed, bothered by bright lights, wants lights off,
    covers eyes from light, shields eyes, unable to open eye in bright light, light is unbearable to eyes,
    headache worse with light, headache worse light and noise, unable bear light, unable look at light,
    unable face daylight, wears sunglasses indoors, light bothers eyes, worse light and sound, worse light and noise,
    sunglasses inside, sunglasses indoors, can't open eye in light, closes eye in light, light hurts,
    daylight is unbearable, can't bear daylight, can't stand bright light, lie in dark, lies down in the dark,
    screens bother ]
  site: [eye, head]
  pathogeny: [inflammation]
  system: [neurological, eye]

phonophobia:
  name: Sensitivity to sound
  ask: Do ordinary sounds bother you?
  leak: 0.002
  synonyms: [
    phonophobia, sensitive to noise, sensitive to sound, noise sensitivity, sonophobia, noise bothers, worse loud noise,
    noise hard to tolerate, unable tolerate noise, noise intolerance, sound bothers, sound intolerance,
    worse with noise, aversion to noise, wants TV turned down, wants quiet, loud sounds upset, unable tolerate sounds,
    unable stand noise, unable bear noise, worse loud sounds, every sound hurts, headache worse with sound,
    noise goes through her ]
  site: [head]
  pathogeny: [functional]
  system: [neurological]

visual-aura:
  name: Visual aura
  ask: Do you see spreading zigzags or shimmering for up to an hour?
  leak: 0.001
  synonyms: [
    aura, zigzag lines, zig-zag, scintillating scotoma, fortification spectra, shimmering lights, teichopsia,
    kaleidoscope vision, jagged lines vision, sparkling lights, zigzags, shimmering vision, wavy lines before headache,
    flashing lights before headache, flickering lights vision, bright spots before headache,
    blind spots before headache, sparkles vision, scintillations, bright flickering spots, flickering spots vision,
    sees flickering lights, sparkling spots, sparkly lights, sparkles in vision ]
  site: [head, eye]
  pathogeny: [functional]
  system: [neurological]

# Meningism and head injury
neck-stiffness:
  name: Neck stiffness
  ask: Is the neck stiff?
  leak: 0.005
  synonyms: [
    stiff neck, neck feels tight and stiff, difficulty bending neck, cannot get chin to chest, cannot put chin on chest,
    neck stiffened, neck stiffened up ]
  normal: [neck supple]
  site: [neck, brain]
  pathogeny: [infection, mechanical]
  system: [neurological, musculoskeletal]

meningism:
  name: Meningism
  ask: Does the neck resist passive flexion, or is Kernig's sign positive?
  kind: examination
  parent: neck-stiffness
  share: 0.03
  redFlag: true
  synonyms: [
    nuchal rigidity, meningismus, Kernig, Brudzinski, meningeal signs, meningeal irritation, neck rigidity,
    unable touch chin to chest, resists neck flexion, unable bend neck forward, unable flex neck,
    pain on neck flexion with fever, nuchal stiffness ]

head-injury:
  name: Recent head injury
  ask: Has there been a knock to the head in the past few weeks?
  leak: 0.002
  synonyms: [
    head injury, head trauma, hit head, bumped head, blow to head, struck head, knocked head, head strike,
    clash of heads, fell on head, knocked out, kicked in head, cranial trauma, head wound, helmet cracked, saw stars,
    collided head to head, heads collided, head hit ground, head hit the floor, hit on head, head hit windscreen,
    landed on head, struck on temple, scalp haematoma, scalp laceration, cracked head, smacked head, banged heads,
    ball hit temple, hit on temple, ball hit head, fell without helmet, came off bike without helmet, KO'd,
    knock to head, banged head, whacked head, ball to temple, ball to head, blow to temple, knocked out cold,
    kicked in temple ]
  site: [head]
  pathogeny: [injury]
  system: [neurological]

head-injury-lucid-interval:
  name: Lucid interval after head injury
  ask: Did they seem to recover, then get worse?
  parent: head-injury
  share: 0.005
  redFlag: true
  synonyms: [
    lucid interval, woke up then drowsy again, regained consciousness then deteriorated, got up and talked normally,
    seemed fine then drowsy, woke up then became drowsy again, okay for hours then sleepy, fine for hours then drowsy,
    well for an hour then drowsy, out cold got up fine, knocked out then seemed fine, came round fine then drowsy ]
  qualifiers: [initially well, initially fine, then deteriorated, seemed fine]

skull-fracture-signs:
  name: Signs of skull fracture
  ask: Is there bruising behind the ear or round both eyes, a boggy scalp, or clear fluid from nose or ear?
  kind: examination
  parent: head-injury
  share: 0.01
  redFlag: true
  synonyms: [
    Battle sign, raccoon eyes, panda eyes, haemotympanum, CSF rhinorrhoea, CSF otorrhoea, boggy scalp haematoma,
    mastoid bruising ]

# Dizziness
dizziness:
  name: Dizziness
  ask: Do you feel dizzy?
  leak: 0.025
  synonyms: [dizzy, giddy, giddiness, dizzy spells, woozy, swimmy head]
  site: [head]
  pathogeny: [vascular, functional]
  system: [neurological, cardiovascular, ent]
  groups:
    kind: What is the dizziness like?

lightheadedness:
  name: Light-headedness
  ask: Do you feel light-headed or about to faint?
  parent: dizziness
  share: 0.55
  group: kind
  synonyms: [
    lightheaded, light-headed, lightheadedness, presyncope, near syncope, nearly fainted, about to faint,
    nearly passed out, near fainting, almost fainted, almost passed out, feels faint, feeling faint, almost blacked out,
    going to faint, going to pass out, might pass out, comes over faint, head swims, about to pass out, greyed out,
    goes swimmy ]

dizziness-on-standing:
  name: Dizziness on standing
  ask: Does it come on when you stand up?
  parent: dizziness
  share: 0.25
  group: kind
  synonyms: [
    postural dizziness, orthostatic dizziness, lightheaded on standing, orthostatic symptoms, head rush,
    goes dark when gets out of bed, goes dark on standing, goes black on standing, goes dark when gets up,
    goes black when gets up, sees stars on standing, head rush on standing, woozy after rising,
    dizzy after rising from chair, dizzy on rising from toilet, woozy when gets out of chair,
    dizzy when gets out of chair, lightheaded getting out of bed, woozy on standing, woozy gets out of bed,
    dizzy out of bed or chair, swimmy getting up, swimmy on standing, swimmy first thing out of bed ]
  qualifiers: [standing up, on standing, getting up, postural, rising, orthostatic, out of a chair]

dizziness-swaying:
  name: Persistent swaying dizziness
  ask: Is it a constant rocking, worse in busy places?
  parent: dizziness
  share: 0.04
  group: kind
  qualifiers: [rocking, swaying, on a boat, supermarket, busy places, floating]

vertigo:
  name: Vertigo
  ask: Does the room seem to spin?
  parent: dizziness
  share: 0.12
  group: kind
  synonyms: [
    room spinning, spinning sensation, vertiginous, rotatory dizziness, room going round, world spinning, head spinning,
    spinning attacks, spinning, room goes round, everything moving around, merry-go-round, floor tilts, room tilts,
    off a roundabout, room whirls, surroundings rotate, everything turns around, room moves around, ceiling spins,
    head goes round and round, like a carousel, swirls, whirls, whirling, bed is turning round, world turns around,
    room swims, room swaying and turning, room turning around, room is turning, house turning around,
    things turn around, world is turning, surroundings turning, room rotating, everything is turning ]
  qualifiers: [spinning, rotational, whirling]
  site: [ear, brain]
  groups:
    length: How long does the spinning last?

vertigo-positional:
  name: Positional vertigo
  ask: Is it set off by rolling over in bed or looking up?
  parent: vertigo
  share: 0.2
  qualifiers: [
    rolling over, turning in bed, looking up, positional, head position, turning head, head movement, tilting head back,
    lying down, getting out of bed, pegs washing out, hanging washing out, reaching top shelf ]

vertigo-seconds:
  name: Vertigo lasting seconds
  ask: Does each spell last under a minute?
  parent: vertigo
  share: 0.15
  group: length
  qualifiers: [seconds, less than minute, under a minute, brief]

vertigo-hours:
  name: Vertigo lasting minutes to hours
  ask: Does each attack last from 20 minutes to several hours?
  parent: vertigo
  share: 0.2
  group: length
  qualifiers: [lasting hours, lasting minutes, lasts an hour]

vertigo-continuous:
  name: Continuous vertigo
  ask: Has it gone on without a break for a day or more?
  parent: vertigo
  share: 0.2
  group: length
  qualifiers: [
    continuous, constant, persistent, even when still, nonstop, all the time, without a break, even lying still,
    goes on all day, unremitting, does not stop, never stops, non-stop ]

dix-hallpike-positive:
  name: Positive Dix-Hallpike test
  ask: Does the Dix-Hallpike test bring on vertigo and nystagmus?
  kind: examination
  parent: vertigo
  share: 0.03
  synonyms: [Dix-Hallpike, Hallpike]
  normal: [Dix-Hallpike does not provoke, Dix-Hallpike does not reproduce]

head-impulse-abnormal:
  name: Abnormal head impulse test
  ask: Is there a corrective saccade on head impulse?
  kind: examination
  parent: vertigo
  share: 0.04
  synonyms: [corrective saccade, positive head impulse, positive head thrust, catch-up saccade]
  normal: [head impulse normal]

nystagmus:
  name: Nystagmus
  ask: Is there nystagmus?
  kind: examination
  leak: 0.0006
  synonyms: [
    wobbly eyes, oscillopsia, roving eye movements, eyes jerk, involuntary eye movements, eyes flicker side to side,
    abnormal eye movements, rapid eye movements involuntary, jerking eyes side to side ]
  normal: [neuro exam normal, cranial nerves intact]
  site: [eye, brain, ear]
  pathogeny: [vascular, inflammation]
  system: [neurological, ent]

nystagmus-central:
  name: Vertical or direction-changing nystagmus
  ask: Is it vertical or direction-changing, or is there skew?
  parent: nystagmus
  share: 0.1
  synonyms: [vertical nystagmus, downbeat nystagmus, skew deviation]
  qualifiers: [vertical, direction-changing, bidirectional, downbeat, gaze-evoked]

# Seizures and consciousness
seizure:
  name: Seizure
  ask: Has there been a fit or seizure?
  leak: 0.0006
  redFlag: true
  synonyms: [
    convulsion, convulsed, seizure activity, epileptic fit, convulsive episode, epileptic attack, seizure episode,
    was seizing, had a fit, having fits, episode of shaking unresponsive, is fitting, started fitting, still fitting,
    fitting episode, witnessed fitting, stopped fitting, funny turn with jerking, blacked out and jerking,
    blacked out and twitching, collapsed and jerking, collapsed and twitching, passed out and shook,
    unconscious and jerking, unconscious and thrashing, unconscious and twitching, unresponsive and jerking, first fit,
    a fit lasting, fit lasted, two fits, three fits, several fits, recurrent fits, during the fit, after the fit,
    had fits, another fit ]
  site: [brain]
  pathogeny: [functional, metabolic, infection]
  system: [neurological]
  groups:
    kind: What was the seizure like?

seizure-generalised:
  name: Generalised tonic-clonic seizure
  ask: Did the whole body stiffen and then jerk?
  parent: seizure
  share: 0.65
  group: kind
  synonyms: [
    tonic-clonic, grand mal, GTCS, generalised seizure, jerking all four limbs, whole body jerking, rhythmic jerking,
    stiff then jerking, jerking arms and legs, foaming at mouth, frothing at mouth, shaking all limbs,
    stiffened and jerked, stiffened and twitched, rigid then jerking, limbs twitched eyes rolled,
    eyes rolled back jerking, four limbs twitched, arms and legs shaking uncontrollably, arms and legs twitching,
    body stiffened, stiff and shaking, violent jerking, uncontrollable jerking, convulsive movements, tonic stiffening,
    clonic jerking, jerking movements unconscious, eyes rolled up, generalised shaking unresponsive,
    stiffness followed by jerking, frothy saliva, violent shaking arms and legs, arms and legs shook,
    shaking arms and legs unconscious, unconscious and shaking, lost consciousness and jerked,
    unconscious whole body shaking, loss of consciousness with shaking, whole body shaking unresponsive, limbs shook,
    went stiff then shook, stiff and blue then shook, whole body shook, jerked all over, body shaking and eyes rolling,
    shaking of all extremities, rhythmic shaking limbs, fell and shook all over, stiff and started jerking,
    went rigid and shook, jerking all over, jerky movements arms and legs unconscious, rhythmic movements of limbs,
    convulsing all over, collapsed and shook all over, whole body went stiff, body went rigid, went stiff and shook,
    went stiff and jerked, stiffened and shook, rigid then shook, stiff then shook, shook all over unconscious,
    all limbs shook, all limbs jerking, go rigid then jerk, went stiff then jerked, jerk all over, shaking and frothing,
    jerking and frothing, went rigid thrashing, go rigid keel over, went rigid then shook ]
  qualifiers: [generalised, all limbs, whole body, eyes rolled back]

seizure-focal:
  name: Focal seizure
  ask: Did it start in, or stay in, one limb or side?
  parent: seizure
  share: 0.15
  group: kind
  synonyms: [
    partial seizure, Jacksonian march, focal jerking, rhythmic twitching one arm, arm twitching episode,
    jerking of one arm, jerking spread up arm, twitching spread to face, focal motor, arm twitched for minutes,
    hand jerked for minutes, leg jerked for minutes, arm jerked for a minute, one arm jerking rhythmically ]
  qualifiers: [focal, one side, one arm, began in hand, head turning]

seizure-tongue-biting:
  name: Tongue biting or wetting in a seizure
  ask: Was the tongue bitten or urine passed?
  parent: seizure
  share: 0.3
  synonyms: [
    tongue biting, bit tongue, bitten tongue, lateral tongue laceration, bit side of tongue, chewed tongue,
    sore bitten tongue, side of tongue is cut, tongue was cut, tongue sore at side after collapse ]
  qualifiers: [wet himself, wet herself, lost bladder control]

seizure-postictal:
  name: Post-ictal confusion
  ask: Were they confused or sleepy for a while afterwards?
  parent: seizure
  share: 0.6
  synonyms: [
    post-ictal, postictal, confused afterwards, drowsy afterwards, sleepy afterwards, confusion after episode,
    confused after event, disoriented afterwards, muddled afterwards, groggy afterwards, slept afterwards,
    confusion after seizure, confused after spell, sleepy after episode, drowsy and confused after,
    took time to come round, confused on waking from episode, regained consciousness confused, out of it after fit,
    slept it off afterwards ]
  qualifiers: [slow to recover, groggy]

seizure-prolonged:
  name: Prolonged seizure
  ask: Did it last over five minutes or recur without recovery?
  parent: seizure
  share: 0.1
  synonyms: [continuous seizure, back-to-back seizures, convulsing without stopping, seizure not stopping]
  qualifiers: [prolonged, still going, without regaining consciousness, ongoing]

seizure-dissociative-features:
  name: Seizure with closed eyes and thrashing
  ask: Were the eyes shut tight, with thrashing that waxed and waned?
  parent: seizure
  share: 0.01
  group: kind
  synonyms: [
    pelvic thrusting, resists eye opening, side-to-side head shaking, asynchronous limb movements, thrashing eyes shut,
    thrashing eyes closed ]
  qualifiers: [eyes closed, eyes shut, waxing and waning, asynchronous, wild thrashing, thrashing side to side]

seizure-in-sleep:
  name: Seizure in sleep
  ask: Do the attacks come during sleep?
  parent: seizure
  share: 0.12
  synonyms: [nocturnal seizure]
  qualifiers: [during sleep, from sleep, at night, after falling asleep, before waking]

seizure-sleep-deprived:
  name: Seizure after sleep loss or flicker
  ask: Did it follow lost sleep or flickering light?
  parent: seizure
  share: 0.08
  qualifiers: [
    sleep deprivation, sleep deprived, late night, strobe, up all night, sleepover, after party, lack of sleep ]

blank-spells:
  name: Blank spells
  ask: Are there spells of staring and not responding?
  leak: 0.0005
  synonyms: [
    staring spells, absences, vacant episodes, blank stare, stares blankly, staring into space, zoning out,
    behavioural arrest, daydreaming, staring episodes, stops mid sentence, stops and stares, stares not responding,
    stares unresponsive, vacant look, blank look, blanks out, loss of awareness, lapses of awareness,
    brief unresponsiveness, glazed look, lapses in consciousness, trance, blank episodes, freezes and stares,
    unresponsive for minutes staring, unresponsive for seconds, spells of unresponsiveness,
    episodes of unresponsiveness, not respond for seconds, stares and nonresponsive, switches off for moments,
    seems absent, stares absently, goes vacant, staring and unresponsive, looks through people, tunes out for seconds,
    episodes of staring, nonresponsive during episodes, unresponsive during episodes, not respond during episodes,
    impaired awareness, goes blank for seconds, face goes blank, suddenly goes blank, stares nonresponsive, vacant dos ]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

blank-spells-brief:
  name: Brief blank spells with instant recovery
  ask: Do they last seconds, many times a day, with instant recovery?
  parent: blank-spells
  share: 0.2
  qualifiers: [
    seconds, many times a day, resumes activity, eyelid fluttering, carries on, hyperventilation,
    as if nothing happened, several times a day, dozens of times, quick recovery, unaware of episodes, times daily,
    resumes, brief episodes ]
  synonyms: [fluttering eyelids, stares for seconds]

automatisms:
  name: Automatisms
  ask: Is there lip smacking, chewing or fumbling in attacks?
  leak: 0.0002
  synonyms: [
    lip smacking, fumbling movements, chewing movements, picking at clothes, plucking at clothes, fiddles with hands,
    fumbles with hands, fidgets with clothes, repetitive swallowing movements, smacks lips,
    repetitive hand gestures during episode, rubs hands during episode, chews during episode, stares and chews,
    stares and fumbles, picks at clothes during episode, fiddles with clothes ]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

epileptic-aura:
  name: Deja vu or rising sensation before attacks
  ask: Do attacks start with deja vu, an odd smell or a rising feeling?
  leak: 0.0003
  synonyms: [
    deja vu, déjà vu, jamais vu, rising epigastric sensation, rising sensation stomach, olfactory hallucination,
    smell of burning rubber, epigastric aura, lived this moment before, strange smell before episode,
    smells burning before, odd taste before episode, phantom smells, strange familiarity, wave rising from stomach,
    bad smell before spell, unpleasant smell before episode, odd smell before seizure, taste before episode,
    taste before onset, smell before onset, metallic taste before, rising feeling before episode,
    funny feeling in stomach rises, smell of burnt rubber, smells burning rubber, strange smell before attack,
    smell of burning then vacant ]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

myoclonus:
  name: Myoclonic jerks
  ask: Are there sudden brief jerks of the limbs?
  leak: 0.0005
  synonyms: [
    myoclonus, muscle jerks, sudden jerks, limb jerks, startle jerks, arms jerk, jerking movements,
    jerky movements sudden, involuntary jerks, body jerks, legs jerk, myoclonic, jerky movements, arms jump,
    sudden arm jolts, limbs jump suddenly ]
  site: [brain]
  pathogeny: [metabolic, degeneration]
  system: [neurological]

myoclonus-morning:
  name: Morning jerks
  ask: Do the jerks come soon after waking?
  parent: myoclonus
  share: 0.05
  synonyms: [
    jerks after waking, jerks at breakfast, spills cereal, throws toothbrush, drops things at breakfast,
    morning clumsiness jerks ]
  qualifiers: [morning, after waking, breakfast]

crying-then-limp:
  name: Going blue or limp at the height of crying
  ask: Does the child stop breathing and go blue, pale or limp when upset or hurt?
  leak: 0.0003
  ages: [0, 7]
  synonyms: [
    breath holding, holds breath when crying, holds breath and turns blue, cries then stops breathing,
    cries then goes limp, turns blue during tantrum, passes out during tantrum, faints after crying,
    goes pale and limp after bump, cried stopped breathing, stops breathing when upset, cried hard turned blue ]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

infant-spasm-clusters:
  name: Clusters of flexor spasms
  ask: Does the baby have runs of sudden bending or stiffening?
  leak: 0.0002
  ages: [0, 3]
  redFlag: true
  synonyms: [salaam attacks, jackknife spasms, flexor spasms, spasms in clusters, head nodding arms flung]
  site: [brain]
  pathogeny: [developmental]
  system: [neurological]

reduced-consciousness:
  name: Drowsiness or reduced consciousness
  ask: Are they drowsy or hard to rouse?
  leak: 0.001
  redFlag: true
  synonyms: [
    drowsy, drowsiness, reduced consciousness, obtunded, stupor, stuporous, difficult to rouse, hard to wake,
    difficult to arouse, reduced GCS, low GCS, altered consciousness, somnolent, impaired consciousness,
    responds only to voice, semi-conscious, hard to arouse, difficult to wake, barely responsive, poorly responsive,
    decreased alertness, decreased level of consciousness, drifting in and out of consciousness, hard to rouse,
    unable stay conscious, less responsive than usual, is less responsive, decreased responsiveness to stimuli,
    reduced level of responsiveness, not waking properly, unable keep him awake, responds only to pain,
    arousable to voice, rousable to voice, hard to stir, not fully conscious, not fully awake, barely conscious,
    minimally responsive, opens eyes only to, keeps drifting off unable answer, not responding to voice,
    not responding to questions, not responding normally, will not wake properly, unable follow commands,
    does not follow commands, nonresponsive, eye opening to pain, opens eyes to pain, hardly responsive,
    hardly arousable, barely arousable, barely answers, hardly opens eyes, barely responds, hardly responds, dozy,
    out of it and sleepy, hard to keep awake, can't keep him awake, difficult to keep awake, cannot be woken ]
  normal: [alert, GCS 15, fully conscious, wide awake]
  site: [brain]
  pathogeny: [infection, metabolic, toxic, vascular]
  system: [neurological, general]

coma:
  name: Coma
  ask: Are they unrousable?
  kind: examination
  parent: reduced-consciousness
  share: 0.12
  redFlag: true
  synonyms: [
    comatose, unrousable, found unconscious, unarousable, unable be roused, deeply unconscious, unable be woken up,
    will not wake up, is unresponsive, became unresponsive, becomes unresponsive, remains unresponsive,
    found unresponsive, unresponsive to pain, unresponsive to stimuli, unresponsive to voice, completely unresponsive,
    collapsed unresponsive, unconscious and unresponsive, no response to painful stimuli, decorticate, decerebrate,
    unresponsive on arrival, lying unresponsive, now unresponsive ]

# Cognition and speech
confusion:
  name: Confusion
  ask: Are they confused or disorientated?
  leak: 0.002
  redFlag: true
  synonyms: [
    confused, disorientated, disoriented, disorientation, altered mental status, altered mental state, AMS, muddled,
    delirious, not making sense, incoherent, encephalopathic, altered mentation, mental status change,
    not recognise wife, not recognise family, talking nonsense, spoke nonsense, perplexed, bewildered,
    not know where is, not know the date, unaware of surroundings, clouded consciousness, mental confusion,
    dazed and confused, feels dazed, was stunned, dazed, mixed up, not oriented, oriented only, oriented but not,
    not know what day, not know what year, not know where she is, not know who people are,
    thinks it is a different year, is out of it, seems out of it, mistakes nurse for, mistakes people for, A&Ox1, A&Ox2,
    oriented x1, oriented x2, worsening mental status, declining mental status, away with the fairies, befuddled,
    addled, not thinking straight and rambling, unable answer simple questions, answers questions inappropriately,
    not making any sense, talking rubbish, not lucid, not coherent, acutely altered, altered sensorium,
    all at sea mentally, not recognise surroundings, unable tell the date, unable state the year, not know the year,
    not know the month, not know own name, unable give address, confusional, mind is wandering and rambling,
    says strange things, not acting like herself, not acting like himself, acting drunk, plucking at sheets,
    plucking at bedclothes, not with it, doolally, gone gaga ]
  normal: [orientated, oriented, A&Ox3, mentally clear, cognition intact]
  site: [brain, mind]
  pathogeny: [infection, metabolic, toxic, degeneration]
  system: [neurological, psychiatric]

confusion-fluctuating:
  name: Fluctuating confusion
  ask: Does it come and go through the day, or worsen at night?
  parent: confusion
  share: 0.3
  synonyms: [
    fluctuating cognition, fluctuating alertness, sundowning, fluctuating attention, fluctuating consciousness,
    alertness varies, confusion intermittent, lucid at times, some days lucid, clear some days confused others,
    good days and bad days confusion, sleepy by day agitated at night, confusion worse at night,
    confusion worse evening, confused at night normal in morning, good and bad days of thinking,
    clear at times confused at others ]
  qualifiers: [
    fluctuating, waxing and waning, worse at night, lucid periods, good and bad days, intermittent, varies,
    some days better, normal in the mornings ]

memory-loss:
  name: Memory loss
  ask: Is there trouble with memory?
  leak: 0.006
  synonyms: [
    forgetful, forgetfulness, poor memory, memory problems, memory impairment, forgetting, cognitive decline,
    cognitive impairment, memory lapses, unable to remember, memory decline, memory worse, misplacing things, STML,
    bad memory, memory failing, memory deteriorating, difficulty remembering, difficulty recalling, misplaces,
    decline in thinking, mental decline, cognitive problems, cognitive deterioration, absent-minded, memory deficit,
    memory concerns, memory disturbance, intellectual decline, memory is going, demented, fails to recognise relatives,
    fails to recognise family, puts things in odd places, memory not as good, puts keys in fridge,
    loses keys and glasses, keeps losing things, forgets where put things, memory slipping, poor recall,
    not remember things, not remember names, not recognise grandchildren, not recognise children, not recognise faces,
    loses track of conversations, memory like a sieve, memory is terrible, losing marbles, cognition declined,
    cognition worse, difficulty recognising people, memory gone downhill, fails to recognise faces,
    unable keep things in head, forgot things, often forgot, forgot names, forgot about appointments, has forgotten how,
    memory not what it was, unable hold new information, not know who I am, muddles names, mixes up names,
    mixes up dates, memory shot, memory playing up, memory letting down, memory fading, memory weak, losing memory,
    mixes up days of the week ]
  normal: [memory intact, cognition intact, memory normal]
  site: [brain, mind]
  pathogeny: [degeneration]
  system: [neurological, psychiatric]

memory-loss-recent:
  name: Loss of recent memory
  ask: Are recent events forgotten, with questions repeated?
  parent: memory-loss
  share: 0.35
  synonyms: [
    short-term memory loss, repeats questions, repeating same question, repeats stories, forgets conversations,
    poor delayed recall, anterograde amnesia, asks same questions, repeats herself, repeats himself,
    repetitive questioning, kept asking where, forgets recent events, forgets appointments, forgets names,
    forgets medication, unable retain new information, unable retain anything, unable form new memories,
    difficulty learning new, forgets what was told, poor short-term recall, unable follow conversations, worsening STM,
    poor STM, STM loss, asks same thing again, asks same thing repeatedly, forgets what happened same day,
    forgets what just happened, forgets what ate, forgets things just told, remembers old events but not recent,
    remembers childhood well, remote memory preserved, forgets new information, tells same story, kept asking what,
    kept asking same, asking every few minutes, unable hold the answer, unable retain information, repeatedly asked,
    forgets within minutes, not remember what had for breakfast, no memory for new, unable recall names,
    asks same thing, unable recall three words, unable recall objects, recalls only one word, recalls none of words,
    difficulty recalling objects, difficulty recalling words, impaired delayed recall, not remember visits,
    says same thing over and over, recent memory impaired, not remember conversations, loses purse, keeps losing keys,
    keeps losing purse ]
  qualifiers: [short-term, recent events, appointments, repetitive]

memory-loss-getting-lost:
  name: Getting lost
  ask: Do they get lost in familiar places?
  parent: memory-loss
  share: 0.05
  synonyms: [
    lost in familiar places, found wandering, lost driving home, unable find way home, visuospatial difficulty,
    gets lost in neighbourhood, lost in town, lost way home, wanders off, wanders at night, difficulty finding way,
    wandering from home, lost in own house, lost in own street, found lost near house, lost near home,
    lost on familiar route, lost going to shops, unable find own house, disoriented in familiar, lost in supermarket,
    lost way driving, lost route driving, became lost on the way, lost walking home, lost on way to shop,
    unable find car, brought home by police wandering, gets lost, getting lost, got lost, could not find the house,
    cannot find way home, could not find his street, gets lost while driving ]

memory-loss-daily-tasks:
  name: Failing at daily tasks
  ask: Are money, cooking or tablets now beyond them?
  parent: memory-loss
  share: 0.1
  synonyms: [
    difficulty managing finances, leaves stove on, left cooker on, unpaid bills, executive dysfunction,
    difficulty planning, apraxia, unable manage bills, no longer manages bills, forgets to pay bills, left gas on,
    unable to plan, difficulty with familiar tasks, difficulty handling money, unable follow recipes,
    unable use appliances, difficulty problem solving, unable manage finances, difficulty balancing checkbook,
    unable to cook any more, forgets how to, leaves cooker on, unable organise pills, unable manage money,
    unable manage medicines, mixes up pills, difficulty with banking, forgot to turn off oven, forgot to turn off stove,
    forgets to turn off gas, leaves taps running, left oven on, burns pans, unable work the remote,
    unable use telephone, puts clothes on wrong, difficulty activities of daily living memory,
    no longer able to handle finances, unable pay bills, unable to cook for himself, difficulty simple tasks,
    forgets to eat, forgets to lock doors ]
  qualifiers: [finances, bills, daily activities, stove]
  normal: [
    handles money without help, manages own finances, independent in daily activities, lives independently,
    ADLs intact, daily functioning preserved ]

memory-loss-stepwise:
  name: Stepwise cognitive decline
  ask: Has it worsened in sudden steps?
  parent: memory-loss
  share: 0.02
  synonyms: [
    stepwise deterioration, stepwise decline, sudden steps, step-like decline, declines in steps,
    stable periods between declines, suddenly worse then stayed same, dropped again after plateau,
    sudden declines with plateaus, worsens in steps, declined in sudden drops, sudden drops stable between ]
  qualifiers: [stepwise, step-wise, in steps]

memory-loss-rapid:
  name: Rapid cognitive decline
  ask: Has it become severe within weeks or a few months?
  parent: memory-loss
  share: 0.02
  qualifiers: [rapidly progressive, rapid, rapidly]

memory-gap:
  name: Amnesia for an episode
  ask: Is there a gap of minutes or hours that cannot be recalled?
  parent: memory-loss
  share: 0.05
  synonyms: [
    amnesia, amnesic, no memory of event, no recollection, unable recall event, retrograde amnesia, memory blackouts,
    does not remember episode, remembers nothing, not remember what happened, no memory of episode,
    not remember the accident, unable remember event, not recall episode, gaps in memory, alcoholic blackouts,
    does not remember the play, unable remember the fall, no memory of attack, unable remember what happened,
    not remember anything, blank for that time, no memory of those hours, gap in memory, unable remember that day,
    not remember afterward, not remember them afterward, unable account for time, no memory of what happened,
    no memory of the night, not remember rest of match, those hours are blank ]

confabulation:
  name: Confabulation
  ask: Are gaps in memory filled with invented stories?
  parent: memory-loss
  share: 0.005
  synonyms: [confabulates, makes up stories]

cognitive-test-low:
  name: Low cognitive test score
  ask: Is a cognitive screening test abnormal?
  kind: bedside
  parent: memory-loss
  share: 0.15
  synonyms: [
    low MMSE, low MoCA, abnormal clock drawing, abnormal GPCOG, abnormal 6CIT, impaired cognitive testing,
    difficulty serial sevens, difficulty serial subtraction, unable spell world backward, unable draw clock,
    failed clock drawing, unable copy pentagons, 6CIT abnormal, 6CIT raised, GPCOG low ]
  normal: [MMSE normal, MoCA normal]

speech-disturbance:
  name: Speech disturbance
  ask: Is there trouble speaking?
  leak: 0.001
  synonyms: [
    difficulty speaking, speech difficulty, speech change, speech impairment, abnormal speech, difficulty talking,
    loss of speech, altered speech, speech affected, difficulty communicating, suddenly unable to speak,
    unable speak at all, unable to talk properly, unable to speak, no words came out, words will not come,
    speech sounds strange, speech went funny, not speaking properly, speech is off, lost speech,
    verbally uncommunicative ]
  normal: [speech normal, speech fluent, FAST negative, neuro exam normal, no focal neurology, neurologically intact]
  site: [brain]
  pathogeny: [vascular, degeneration]
  system: [neurological]
  groups:
    kind: What is wrong with the speech?

slurred-speech:
  name: Slurred speech
  ask: Is the speech slurred?
  parent: speech-disturbance
  share: 0.5
  group: kind
  synonyms: [
    dysarthria, dysarthric, slurring, slurring words, scanning speech, thick speech, talks as if drunk, sounds drunk,
    difficulty articulating, mumbling speech, unclear speech, difficulty pronouncing, indistinct speech,
    speech hard to understand, heavy tongue, speech thick, speech unintelligible, incomprehensible speech,
    speech not clear, poor articulation, unable be understood when talks, words run together,
    difficult to understand when speaks, tongue feels thick speaking, unable form words, mumbles words,
    unable pronounce, speech heavy and slow, speech heavy and unclear, sounded like been drinking, speaks like a drunk,
    speech is heavy, words slurry, slurry speech ]

dysphasia:
  name: Dysphasia
  ask: Is it hard to find or understand words?
  parent: speech-disturbance
  share: 0.2
  group: kind
  synonyms: [
    aphasia, aphasic, dysphasic, word-finding difficulty, difficulty finding words, garbled speech, jumbled words,
    unable get words out, difficulty naming objects, anomia, difficulty understanding speech,
    difficulty getting words out, words made no sense, wrong words, muddled speech, speech jumbled, unable find words,
    unable understand speech, gibberish, forgets words, searching for words, difficulty expressing, language difficulty,
    unable name objects, mixing up words, word finding, difficulty with words, difficulty understanding what people say,
    difficulty with names of things, difficulty naming things, forgets names of objects, unable think of word,
    substitutes words, unable to express himself, understands but unable to speak, words come out wrong,
    knows what wants to say, impaired repetition, unable repeat phrases, paraphasia, paraphasic errors, nonfluent,
    halting speech, impaired comprehension, not understand what is said, calls things by wrong name,
    unable think of names of things, words get mixed up, unable say what means, unable get a word out,
    knows the word but, word will not come out, only single words come out, understands but cannot speak,
    words will not come out, loses words, words come out jumbled ]

speech-quiet:
  name: Quiet monotonous speech
  ask: Has the voice become soft and flat?
  parent: speech-disturbance
  share: 0.04
  group: kind
  synonyms: [
    hypophonia, soft voice, monotone voice, quieter voice, hypophonic, monotonous speech, voice softer, quiet voice,
    speaks softly, low-volume voice, soft speech, speaks in a whisper, mumbles ]

speech-disturbance-transient:
  name: Speech trouble that passed off
  ask: Did your speech return to normal?
  parent: speech-disturbance
  share: 0.15
  qualifiers: [
    resolved, disappeared, went away, passed off, wore off, recovered fully, recovered completely, back to normal,
    returned to normal, returned to baseline, symptom-free, now asymptomatic, lasted minutes, lasted half an hour,
    subsided, cleared up, back to herself, back to himself, now normal, completely back, speaks normally now ]

bulbar-weakness:
  name: Bulbar weakness
  ask: Are the palate, tongue or gag weak?
  leak: 0.0002
  synonyms: [
    bulbar symptoms, bulbar signs, weak gag, absent gag reflex, palatal weakness, tongue weakness, tongue deviation,
    brisk jaw jerk, liquids come out of nose, nasal regurgitation of liquids, water comes from nose,
    fluids come back through nose, drinks come out of nose, chokes on water ]
  normal: [cranial nerves intact]
  site: [brain, throat]
  pathogeny: [degeneration]
  system: [neurological]

# Weakness
facial-weakness:
  name: Facial weakness
  ask: Is the face weak or drooping?
  leak: 0.0004
  redFlag: true
  synonyms: [
    facial droop, face drooping, facial palsy, facial paralysis, facial asymmetry, mouth drooping, crooked smile,
    lopsided face, facial nerve weakness, unable move side of face, asymmetric smile, flattened nasolabial fold,
    mouth pulled to one side, face sagging, droopy face, smile uneven, unable to smile, unable to whistle,
    mouth deviated, face twisted, mouth crooked, face paralysed, dribbles from corner of mouth, unable puff cheeks,
    corner of mouth droops, face uneven, facial muscle weakness, one side of face weak, face dropped,
    weakness right side of face, weakness left side of face, unilateral facial weakness, half of face not moving,
    face not moving one side, water leaks from mouth, drink leaks from mouth, food collects in cheek,
    unable move half of face, mouth dropped one side, mouth dropped left, mouth dropped right, wonky face, wonky smile,
    smile off to one side, side of face fallen, face pulled to one side, face will not move, no movement half of face,
    face frozen one side, lip droops, face slipped, lopsided smile, lopsided mouth, unable purse lips,
    facial strength reduced, unable show teeth, mouth hanging one side ]
  normal: [
    face symmetrical, FAST negative, cranial nerves intact, neuro exam normal, no focal neurology,
    neurologically intact, neuro normal ]
  site: [face, brain]
  pathogeny: [vascular, inflammation]
  system: [neurological]

facial-weakness-forehead:
  name: Facial weakness including the forehead
  ask: Are raising the eyebrow and closing the eye weak too?
  parent: facial-weakness
  share: 0.3
  synonyms: [
    unable to close eye, unable raise eyebrow, unable wrinkle forehead, lower motor neurone facial weakness,
    LMN facial palsy, incomplete eye closure, lagophthalmos, Bell phenomenon, difficulty closing eye,
    eye will not close, unable to blink, unable to frown, loss of forehead wrinkles, LMN VII, unable shut eye,
    unable lift eyebrow, unable raise brow, eye does not shut, cannot shut eye, eye will not shut ]
  qualifiers: [forehead involved, including forehead, upper and lower, lower motor neurone]

facial-weakness-forehead-spared:
  name: Facial weakness sparing the forehead
  ask: Is the forehead spared?
  kind: examination
  parent: facial-weakness
  share: 0.3
  synonyms: [forehead sparing, UMN facial weakness, lower facial droop]
  qualifiers: [forehead spared, lower face]

facial-weakness-bilateral:
  name: Weakness of both sides of the face
  ask: Are both sides of the face weak?
  parent: facial-weakness
  share: 0.03
  synonyms: [facial diplegia, bifacial weakness, myopathic facies, long thin face, hatchet face]
  qualifiers: [bilateral, both sides]

facial-weakness-transient:
  name: Facial droop that passed off
  ask: Did the face return to normal?
  parent: facial-weakness
  share: 0.08
  qualifiers: [
    resolved, disappeared, went away, passed off, wore off, recovered fully, recovered completely, back to normal,
    returned to normal, returned to baseline, symptom-free, now asymptomatic, lasted minutes, lasted half an hour,
    subsided, cleared up ]

limb-weakness:
  name: Limb weakness
  ask: Is there real loss of power in an arm or leg?
  leak: 0.003
  synonyms: [
    focal weakness, motor weakness, reduced power, loss of power, paralysis, paralysed, paresis, motor deficit,
    extremity weakness, reduced muscle strength, focal neurological deficit, focal neurology, reduced motor strength,
    reduced limb strength, flaccid limbs, flaccid paralysis, flaccid weakness, loss of use of limb, limbs will not work,
    monoparesis ]
  normal: [
    power normal, full power, strength normal, power 5/5, strength 5/5, neuro exam normal,
    neurological examination normal, neurological examination unremarkable, neurologically intact, FAST negative,
    moving all limbs, neurovascularly intact, nonfocal, neuro normal, neurology normal, full strength, strength intact,
    power intact, motor intact, motor function intact, motor exam normal, good strength, strength preserved ]
  site: [brain, arm, leg]
  pathogeny: [vascular, degeneration, mechanical]
  system: [neurological]
  groups:
    where: Where is the weakness?

hemiparesis:
  name: Weakness down one side
  ask: Is the weakness down one side of the body?
  parent: limb-weakness
  share: 0.05
  group: where
  redFlag: true
  synonyms: [
    hemiparesis, hemiplegia, one-sided weakness, left-sided weakness, right-sided weakness, unilateral weakness,
    pronator drift, arm drift, FAST positive, hemiparetic, weak one side of body, unable move one side,
    unable move right side, unable move left side, paralysis one side, half of body weak, paralysed right side,
    paralysed left side, weakness right arm and leg, weakness left arm and leg, paralysis half of body,
    unable move left arm and leg, unable move right arm and leg, slumped to one side, heaviness right side of body,
    heaviness left side of body, right arm and leg weak, dragging one side, unable lift left arm or leg,
    unable lift right arm or leg, left side will not move, right side will not move, no movement left side,
    no movement right side, lost use of left side, lost use of right side, one side gone floppy,
    weakness left upper and lower extremities, weakness right upper and lower extremities, side became paralyzed,
    side is paralysed, half of body paralysed ]
  qualifiers: [one side, left side, right side, half of body, right half, left half]

arm-weakness:
  name: Arm weakness
  ask: Is an arm weak?
  parent: limb-weakness
  share: 0.35
  group: where
  synonyms: [
    weak arm, upper limb weakness, upper extremity weakness, unable to move arm, arm paralysis, triceps weakness,
    biceps weakness, limp arm, arm went limp, arm went dead, arms give out, arm gave way, arms tire, lost strength arm,
    arm feels heavy and weak, weaker arm, arm will not work, arm is useless, arm hung lifeless, arm went floppy,
    flaccid arm, lost use of arm, unable use arm, reduced strength arm, arm like a dead weight, arm will not do what,
    reduced power arm, arm dropped to side, no strength arm, no power arm, arm not obey, arm heavy and useless ]
  site: [arm]

hand-weakness:
  name: Hand weakness
  ask: Is the hand weak or clumsy?
  parent: limb-weakness
  share: 0.25
  group: where
  synonyms: [
    weak grip, reduced grip strength, dropping things, dropping objects, clumsy hands, difficulty with buttons,
    loss of dexterity, finger weakness, thumb weakness, weak pinch, unable turn keys, poor grip, grip weaker,
    difficulty gripping, fumbles with buttons, unable do up buttons, difficulty holding objects,
    difficulty with fine motor tasks, lost strength hand, weaker hand, difficulty grasping, difficulty turning keys,
    difficulty opening bottles, things slip from hand, difficulty writing weak, cup dropped from hand, dropped cup,
    lost use of hand, unable use hand, unable grip, no grip, hand will not work, unable hold cup, unable hold pen,
    hand is useless, reduced strength hand, loses grip, things fall out of hand, unable undo buttons, unable tie laces,
    unable move hand, no use of hand, hand paralysed, no strength hand, no power hand, grip has gone, grip is going,
    slips from fingers, hand not obey, keeps dropping cups, cup fell from hand, objects fall from hand,
    things fall from hand, cannot hold anything in hand, cannot do buttons, dropped mug, dropping mugs, Froments ]
  site: [hand]

waiters-tip-arm:
  name: Limp, inturned arm in a newborn
  ask: Does one arm lie limp and turned in, with no startle on that side?
  parent: arm-weakness
  share: 0.01
  ages: [0, 1]
  synonyms: [waiter's tip, asymmetric Moro, absent Moro one side, arm adducted internally rotated, arm limp and turned in]

wrist-drop:
  name: Wrist drop
  ask: Does the wrist hang, unable to be lifted?
  parent: limb-weakness
  share: 0.005
  group: where
  synonyms: [
    unable extend wrist, weak wrist extension, finger drop, wrist hanging, unable straighten wrist, unable lift wrist,
    wrist droops, floppy wrist, hand hangs limp, unable raise wrist, unable lift hand at wrist, hand flops,
    hand dangles, unable cock wrist, unable extend fingers and wrist, dropped wrist, hand drooping ]
  site: [hand]

leg-weakness:
  name: Leg weakness
  ask: Is a leg weak?
  parent: limb-weakness
  share: 0.45
  group: where
  synonyms: [
    weak leg, lower limb weakness, lower extremity weakness, dragging leg, unable to move leg, legs buckling,
    quadriceps weakness, legs weaker, rubbery legs, legs like jelly, legs give out, lost strength legs, leg paralysis,
    floppy legs, leg will not work, legs will not hold, legs will not support, flaccid legs, lost use of leg,
    reduced strength leg, legs will not move, legs went from under, leg is useless, legs will not carry,
    unable lift leg, reduced power leg, leg like a dead weight, no use of legs, legs turned to jelly, jelly legs,
    legs had no power, legs have no strength, leg not obey, legs collapse under, legs gave way under, no strength legs,
    legs do not feel like own, legs not her own, legs not his own, cannot wiggle toes ]
  site: [leg]

leg-weakness-bilateral:
  name: Weakness of both legs
  ask: Are both legs weak?
  parent: leg-weakness
  share: 0.25
  redFlag: true
  synonyms: [
    paraparesis, paraplegia, bilateral leg weakness, bilateral lower limb weakness, quadriparesis, tetraparesis,
    quadriplegia, weakness all four limbs, diplegia, weakness and numbness both legs, both legs paralysed,
    unable to move both legs, legs won't do stairs, both legs turn to lead ]
  qualifiers: [both legs, both lower limbs]

foot-drop:
  name: Foot drop
  ask: Does the foot drop or slap?
  parent: leg-weakness
  share: 0.06
  synonyms: [
    weak dorsiflexion, unable dorsiflex, high-stepping gait, steppage gait, foot slapping, catching toes,
    unable heel walk, weak big toe extension, dragging foot, trips over foot, unable lift foot, difficulty lifting foot,
    foot catches, floppy foot, toes drag, ankle weakness lifting, slaps on ground, unable lift front of foot,
    weakness of the feet, weak ankles, foot weakness, ankle weakness, unable pull foot up, lifts knee high when walking,
    unable raise foot, unable lift toes ]
  site: [foot]

weakness-proximal:
  name: Proximal weakness
  ask: Is it hard to rise from a chair or lift the arms, through weakness?
  parent: limb-weakness
  share: 0.08
  group: where
  synonyms: [
    proximal myopathy, proximal muscle weakness, difficulty rising from chair, difficulty combing hair, girdle weakness,
    difficulty standing from squat, thigh weakness, weakness climbing stairs, hard to get out of chair,
    difficulty getting out of chair, difficulty getting up from chair, unable rise from chair, arms tire brushing hair,
    arms tire drying hair, weak hips and shoulders, arms tire combing hair, tired combing hair,
    difficulty climbing stairs and lifting arms, difficulty lifting arms to wash hair, difficulty washing hair,
    unable to comb hair, difficulty standing up from sitting, difficulty rising from sitting,
    difficulty getting off toilet, difficulty rising from seated, weakness shoulders and thighs, weakness upper arms,
    difficulty lifting objects overhead, pushes with arms to stand, difficulty standing from chair,
    hard to climb stairs weakness, hard to stand up from seat, hard to rise from chair,
    difficulty getting up from low seat, hard to lift arms, hard to raise arms, difficulty standing from low chair,
    symmetrical muscle weakness, difficulty reaching high shelves, trouble climbing stairs, difficulty holding up head,
    neck flexor weakness, unable get up from chair, unable rise from squat, unable get up from toilet,
    too weak to brush hair, too weak to climb stairs, too weak to comb hair, legs too weak for stairs,
    unable climb stairs legs weak, unable lift arms to do hair, hauls himself up stairs,
    fatigue climbing stairs and lifting, difficulty walking up stairs weakness, hip flexor weakness, deltoid weakness,
    needs hands to get up from chair, difficulty rising from squatting, difficult to rise from toilet,
    difficult to climb a step, difficult to hang laundry, cannot lift things to shelf, cannot rise from toilet,
    hard to get off toilet, needs hands to rise from a squat, needs arms to rise from chair, hard to rise from a squat,
    cannot get up from low sofa, cannot get up from low chair, cannot get out of chair, cannot raise arms to shave ]
  qualifiers: [proximal, climbing stairs, getting out of chair, go up stairs]

gowers-sign:
  name: Gowers' sign
  ask: Does the child push on the thighs to get up from the floor?
  kind: examination
  parent: weakness-proximal
  share: 0.03
  synonyms: [
    Gower, Gowers, uses hands to get up from floor, climbs up legs to stand, pushes on thighs to stand,
    pushes on thighs to get up, difficulty getting up from floor, walks hands up legs, pushes hands on legs to stand,
    hands on knees to stand from floor, stand from floor pushes with hands ]

weakness-ascending:
  name: Ascending weakness
  ask: Did it start in the feet and climb?
  parent: limb-weakness
  share: 0.005
  redFlag: true
  synonyms: [
    ascending paralysis, weakness started in legs now arms, weakness moving upward, weakness began in feet spread,
    weakness progressed upward ]
  qualifiers: [
    ascending, spreading upwards, moving up, spread to arms, upward, feet to thighs, now arms, climbed up legs,
    progressed to involve arms, now involving arms, crept up, from feet upward ]

weakness-descending:
  name: Descending weakness
  ask: Did it start in the face and move down?
  parent: limb-weakness
  share: 0.002
  redFlag: true
  synonyms: [descending paralysis, weakness going down, weakness spreading downward]
  qualifiers: [descending, spreading downwards]

weakness-inconsistent:
  name: Inconsistent weakness
  ask: Is Hoover's sign positive, or does the weakness vary with distraction?
  kind: examination
  parent: limb-weakness
  share: 0.01
  synonyms: [
    Hoover sign, give-way weakness, collapsing weakness, la belle indifference, non-anatomical distribution,
    inconsistent examination, moves when distracted, unconcerned by paralysis, oddly unconcerned,
    seems calm about paralysis, moves leg in sleep, seen moving when unobserved, indifferent to symptoms,
    not concerned about symptoms, weakness varies with distraction, lack of concern about weakness, moves them in sleep,
    turn them in sleep, moves leg when distracted, Hoover positive ]
  qualifiers: [inconsistent, distractible, non-anatomical]

weakness-transient:
  name: Weakness that passed off
  ask: Did the weakness pass off completely?
  parent: limb-weakness
  share: 0.08
  qualifiers: [
    resolved, disappeared, went away, passed off, wore off, recovered fully, recovered completely, back to normal,
    returned to normal, returned to baseline, symptom-free, now asymptomatic, lasted minutes, lasted half an hour,
    subsided, cleared up, back to herself, back to himself, now normal, completely back ]

weakness-eases-with-use:
  name: Strength that builds with repeated effort
  ask: Does strength briefly improve with repeated effort?
  parent: limb-weakness
  share: 0.005
  synonyms: [
    post-exercise facilitation, reflexes return after exercise, incremental response, strength improves after moving,
    strength improves with exercise, stronger after exertion, weakness improves with activity,
    strength increases with repetition, easier after exercised, strength increases after repeated,
    stronger after repeated, strength better after warming up ]
  qualifiers: [better with use, better with exercise, better repeated contraction]

fatigable-weakness:
  name: Fatigable weakness
  ask: Do the lids, jaw, voice or limbs weaken with use and recover with rest?
  leak: 0.0003
  synonyms: [
    muscle fatigability, fatigable ptosis, weakness worse end of day, ptosis worse evening, double vision worse evening,
    eyelid droop worse end of day, weakness better with rest, voice fades talking, ptosis sustained upgaze,
    positive ice pack test, weakness worse with use, weakness worse evening, weakness worse repeated,
    muscles tire quickly, muscles tire easily, chewing tires, droopy lids worse evening, eyelids droop evening,
    double vision when tired, diplopia end of day, fluctuating weakness, strength returns after rest,
    weakness as day goes on, slurred speech end of day, muscle weakness worse with activity,
    muscle weakness better with rest, muscle weakness worse exertion, weakness end of day,
    weakness increases end of day, weakness better after sleep, worse as day progresses weakness,
    ptosis better after rest, drooping better after sleep, double vision better after rest, jaw tires while eating meal,
    voice nasal after talking, worse evening better after nap, voice tires talking, eyelid falls later in day,
    unable chew by end of meal, worse towards end of meal, speech slurs after talking,
    normal in the morning weak by evening, chewing harder as meal goes on, weakness builds through day,
    voice fades by evening, drooping later in day, double vision later in day, symptoms worse end of day better rest,
    weakness improves after rest, tires with chewing, arms tire with use better rest, weak by end of day,
    weaker as day goes on, gets weaker with repetition, eyelids heavy by evening, weak in evening fine in morning,
    chewing tires him, eyelid falls by afternoon, recovers after a nap, eyelid droops by evening,
    arms give up drying hair, droop by teatime, droop by evening, voice fades, jaw gives up, weak by teatime,
    lids droop when tired, lids droop by teatime ]
  site: [whole-body]
  pathogeny: [inflammation]
  system: [neurological]

deficit-resolved:
  name: Neurological deficit that fully resolved
  ask: Did the weakness, numbness or speech trouble clear completely within a day?
  leak: 0.002
  synonyms: [
    transient weakness, weakness resolved, speech returned to normal, transient neurological deficit,
    symptoms resolved within minutes, symptoms resolved within hour, symptoms completely resolved,
    transient slurred speech, deficit resolved, symptoms fully resolved, recovered fully within minutes,
    recovered within an hour, resolved completely within, back to normal within minutes, no residual deficit,
    no residual weakness, temporary weakness, temporary numbness, transient numbness, temporary loss of speech,
    numbness resolved, speech recovered, resolved after minutes, weakness went away, numbness went away,
    speech came back, strength returned fully, completely back to herself, completely back to himself,
    now completely normal after minutes, all came back after min, wore off after min weakness, right as rain after min,
    FAST neg all gone now, right as rain in min, right as rain within hour, back to normal in min, all gone in min ]
  site: [brain]
  pathogeny: [vascular]
  system: [neurological]

heat-worsens-neurology:
  name: Neurological symptoms worse with heat
  ask: Do sight or strength worsen after a hot bath?
  leak: 0.0002
  synonyms: [
    Uhthoff, vision worse hot shower, vision worse hot bath, weakness worse heat, numbness worse hot shower,
    worse after hot shower, worse after hot bath, symptoms worse in heat, tingling worse heat,
    numbness worse hot weather, weakness worse hot weather, worse in hot weather fatigue, weak in hot weather,
    worse in sauna, worse when overheated, numbness worse after bath, tingling worse after hot shower ]
  site: [brain]
  pathogeny: [inflammation]
  system: [neurological]

muscle-wasting:
  name: Muscle wasting
  ask: Is there muscle wasting?
  kind: examination
  leak: 0.001
  synonyms: [
    muscle atrophy, wasted muscles, loss of muscle bulk, amyotrophy, quadriceps wasting, sarcopenia, deltoid wasting,
    muscles shrinking, muscles thinner, loss of muscle mass, muscle loss, limb thinner, wasting and fasciculations,
    wasting and weakness, wasted limb, muscles getting thin, thigh looks thinner, muscles wasting away,
    arm looks thinner, leg looks thinner, muscles shrunk, hand became thin, leg became thin, arm became thin,
    muscles became thin, flesh fallen off, flesh fallen off hand, muscle melted away ]
  normal: [normal bulk]
  site: [arm, leg]
  pathogeny: [degeneration]
  system: [neurological, musculoskeletal]

thenar-wasting:
  name: Thenar wasting
  ask: Is the ball of the thumb wasted?
  parent: muscle-wasting
  share: 0.08
  synonyms: [thenar atrophy, thenar flattening, wasting base of thumb, thumb muscle shrunk, flattening base of thumb]
  site: [hand]

hand-intrinsic-wasting:
  name: Wasting of the small hand muscles
  ask: Are the interossei wasted, or the fingers clawed?
  parent: muscle-wasting
  share: 0.08
  synonyms: [
    interosseous wasting, interosseous atrophy, hypothenar wasting, claw hand, Froment sign, hand muscle atrophy,
    intrinsic muscle wasting, ulnar claw, hand muscles wasted, small muscles of hand wasted,
    hollowing between thumb and index, guttering hand, thin hand muscles, flesh between thumb and index sunk,
    hollow between thumb and index, hand muscles sunken, wasted 1st web space, wasted first web space,
    web space wasting, dorsal guttering ]
  site: [hand]

distal-leg-wasting:
  name: Wasting below the knees
  ask: Are the lower legs wasted?
  parent: muscle-wasting
  share: 0.05
  synonyms: [
    inverted champagne bottle legs, stork legs, calf wasting, calf atrophy, peroneal atrophy, thin lower legs,
    thin calves ]
  site: [leg]

scapular-winging:
  name: Winged scapula
  ask: Does the shoulder blade wing?
  kind: examination
  leak: 0.0002
  synonyms: [scapular winging, shoulder blade sticks out]
  site: [shoulder]
  pathogeny: [degeneration]
  system: [neurological]

calf-pseudohypertrophy:
  name: Calf pseudohypertrophy
  ask: Are the calves bulky despite weakness?
  kind: examination
  leak: 0.0002
  synonyms: [
    calf hypertrophy, bulky calves, enlarged calves, pseudohypertrophy, large calf muscles, unusually big calves,
    calves look large, both calves enlarged, prominent calves, firm bulky calves ]
  site: [leg]
  pathogeny: [developmental]
  system: [neurological]

fasciculations:
  name: Muscle twitching
  ask: Do the muscles flicker or twitch?
  leak: 0.001
  synonyms: [
    fasciculations, fasciculating, muscle flickering, twitching, rippling under skin, muscles quiver, muscles jumping,
    muscles twitch, flickering muscles, worms under skin, muscle rippling ]
  site: [arm, leg]
  pathogeny: [degeneration, metabolic]
  system: [neurological]

tongue-fasciculations:
  name: Tongue fasciculation
  ask: Is the tongue wasted and flickering?
  kind: examination
  parent: fasciculations
  share: 0.02
  synonyms: [
    tongue wasting, tongue atrophy, tongue twitching, tongue quivers, tongue shrunken, tongue flickers,
    tongue looks thin ]

myotonia:
  name: Myotonia
  ask: Is it hard to let go after gripping?
  leak: 0.0002
  synonyms: [
    difficulty releasing grip, delayed muscle relaxation, unable release handshake, slow grip release, unable let go,
    difficulty letting go, unable relax grip, slow to relax muscles, unable open hand quickly,
    unable let go after handshake, unable release doorknob, hand stays clenched, difficulty relaxing hand,
    difficulty opening hand after gripping, grip slow to release, muscles slow to relax, thumb relaxes slowly,
    grip relaxes slowly, percussion myotonia, delayed release of grip ]
  site: [hand]
  pathogeny: [developmental]
  system: [neurological]

# Sensation
numbness:
  name: Numbness or tingling
  ask: Is there any numbness or tingling?
  leak: 0.01
  synonyms: [
    numb, numbness, tingling, pins and needles, paraesthesia, paraesthesiae, sensory loss, reduced sensation,
    loss of sensation, altered sensation, loss of feeling, prickling, hypoaesthesia, sensory deficit,
    sensory disturbance, tingly, P+N, lack of sensation, lack of feeling, decreased feeling, gone dead feeling,
    feels dead and numb, impaired sensation, sensation is impaired, sensation is absent, absent sensation,
    sensation is decreased, sensation is lost, pinprick reduced, pinprick absent, pinprick impaired, loss of pinprick,
    light touch reduced, light touch absent, feels asleep, like novocaine, like dental anaesthetic, sensory impairment,
    anaesthetic area, hypesthesia, feels wooden, less feeling, has no sensation, prickly, feels dead,
    belongs to someone else limb, not notice cuts, cotton wool feeling, feels frozen and dead, fizzy fingers,
    fizzy finger, foot fizzing, hand fizzing, like dentist injection, like been to dentist numb ]
  normal: [
    sensation intact, sensation normal, neuro exam normal, neurological examination normal, neurologically intact,
    neurovascularly intact, no focal neurology, neuro normal, sensation is intact, sensation is normal,
    intact sensation, normal sensation, pinprick intact, pinprick normal, light touch intact, light touch normal,
    sensory exam normal, sensation is preserved, sensory intact ]
  site: [arm, hand, leg, foot]
  pathogeny: [mechanical, metabolic, vascular]
  system: [neurological]
  groups:
    where: Where is the numbness or tingling?

numbness-one-side:
  name: Numbness down one side
  ask: Is it down one side of the body?
  parent: numbness
  share: 0.03
  group: where
  redFlag: true
  synonyms: [
    hemisensory loss, left-sided numbness, right-sided numbness, hemianaesthesia, numbness arm and leg,
    numbness face and arm, numb half of body, tingling one side of body, left side feels dead, right side feels dead ]
  qualifiers: [one side body, left-sided, right-sided, unilateral]
  site: [brain]

numbness-face:
  name: Facial numbness
  ask: Is the face numb?
  parent: numbness
  share: 0.05
  group: where
  synonyms: [
    face tingling, numb cheek, absent corneal reflex, reduced facial sensation, numb chin, numbness right side of face,
    numbness left side of face ]
  qualifiers: [face, facial, cheek]
  site: [face]

numbness-perioral:
  name: Tingling around the mouth
  ask: Is there tingling around the mouth?
  parent: numbness
  share: 0.03
  group: where
  synonyms: [
    perioral tingling, perioral numbness, circumoral paraesthesia, tingling lips, perioral paraesthesia,
    ants around lips, ants crawling around lips ]
  qualifiers: [around mouth, lips, perioral, circumoral]
  site: [mouth]

numbness-arm:
  name: Arm numbness
  ask: Is it in an arm?
  parent: numbness
  share: 0.2
  group: where
  synonyms: [arm tingling, arm paraesthesia, arm gone to sleep, arm feels asleep and dead]
  qualifiers: [arm, forearm, upper limb, upper extremity]
  site: [arm]

numbness-hand:
  name: Hand numbness
  ask: Is it in the hand or fingers?
  parent: numbness
  share: 0.4
  group: where
  synonyms: [
    hand tingling, numb fingers, tingling fingers, hand paraesthesia, hands fall asleep, hands go to sleep,
    hand goes dead, fingers go dead, tingly fingers, fingers like wood, fingers go to sleep, buzzing fingers,
    dead fingers on waking, hands feel like wearing gloves, thumb fuzzy, fingers fuzzy, index fuzzy ]
  qualifiers: [hand, fingers, fingertips]
  site: [hand]
  groups:
    fingers: Which part of the hand?

numbness-median:
  name: Numb thumb and index finger
  ask: Is it in the thumb, index and middle fingers?
  parent: numbness-hand
  share: 0.15
  group: fingers
  synonyms: [median nerve distribution, pinky spared, little finger spared]
  qualifiers: [
    thumb, index finger, middle finger, first three fingers, radial three digits, spares little finger, thumb side,
    first three digits, except little finger ]

numbness-ulnar:
  name: Numb ring and little fingers
  ask: Is it in the ring and little fingers?
  parent: numbness-hand
  share: 0.1
  group: fingers
  synonyms: [
    ulnar nerve distribution, tingling fourth and fifth fingers, numb last two fingers, numb fourth and fifth digits,
    tingling last two fingers, pinky dead, ring and pinky dead, little finger dead, pinky numb, pinky tingly ]
  qualifiers: [
    little finger, ring finger, fifth finger, fifth digit, pinky, ulnar, medial hand, last two fingers, fourth finger,
    small finger ]

numbness-radial:
  name: Numb back of the hand
  ask: Is it on the back of the hand by the thumb?
  parent: numbness-hand
  share: 0.02
  group: fingers
  qualifiers: [
    dorsum hand, back of hand, first dorsal web space, dorsal hand, back of thumb, top of hand, dorsum of thumb ]

numbness-hand-night:
  name: Hand tingling at night
  ask: Does it wake you, and ease when you shake the hand?
  parent: numbness-hand
  share: 0.15
  synonyms: [
    flick sign, shakes hand for relief, shakes it out, shakes hand out, shakes them out, hangs hand out of bed,
    wakes with dead hand, hands go dead at night, has to flick them ]
  qualifiers: [
    better shaking, shaking hands, driving, holding phone, hand at night, fingers at night, hand wakes, wakes shaking,
    shakes it out, flicking ]

numbness-elbow-flexion:
  name: Hand tingling with the elbow bent
  ask: Is it worse with the elbow bent or leant on?
  parent: numbness-hand
  share: 0.03
  synonyms: [Tinel at elbow, positive elbow flexion test]
  qualifiers: [
    elbow bent, leaning on elbow, elbow flexion, elbow flexed, rests elbow, resting on elbow, talking on phone,
    bending elbow, arm folded, arm bent, elbow folded ]

carpal-provocation-positive:
  name: Positive Tinel or Phalen test
  ask: Does tapping or flexing the wrist bring on the tingling?
  kind: examination
  parent: numbness-hand
  share: 0.05
  synonyms: [Phalen, Tinel, Durkan, carpal compression test]

numbness-leg:
  name: Leg numbness
  ask: Is it in a leg?
  parent: numbness
  share: 0.25
  group: where
  synonyms: [
    leg tingling, leg paraesthesia, buzzing legs, leg gone to sleep, leg goes dead, legs go dead, legs heavy and dead,
    leg wrapped in clingfilm, leg feels wrapped in bandage ]
  qualifiers: [leg, calf, shin, lower limb, lower extremity, buttock, thigh]
  site: [leg]

numbness-outer-thigh:
  name: Numb or burning outer thigh
  ask: Is it a patch on the outer thigh?
  parent: numbness-leg
  share: 0.05
  synonyms: [
    burning lateral thigh, burning outer thigh, burning anterolateral thigh, numb patch outside of thigh,
    burning numb patch thigh, burning outside of thigh, numb outside thigh ]
  qualifiers: [
    outer thigh, lateral thigh, anterolateral thigh, side of thigh, outside of thigh, outer side thigh,
    front and side thigh ]

numbness-foot:
  name: Foot numbness
  ask: Is it in the foot or toes?
  parent: numbness
  share: 0.3
  group: where
  synonyms: [
    tingling feet, numb toes, tingling toes, foot gone to sleep, feet go dead, toes go dead, buzzing feet,
    feet like blocks of wood, feet like wood, fizzy feet, fizzy toes, foot woolly, toes woolly ]
  qualifiers: [foot, feet, toes, sole]
  site: [foot]

numbness-stocking:
  name: Glove-and-stocking numbness
  ask: Is it in both feet alike, like socks?
  parent: numbness-foot
  share: 0.3
  synonyms: [
    glove and stocking, stocking distribution, stocking-glove, reduced monofilament sensation, walking on cotton wool,
    distal symmetrical sensory loss, like wearing socks, gloves and socks, walking on cotton, monofilament absent,
    began in toes crept up, started in toes spread up, numbness feet then fingertips, toes up to shins, walks on sponge,
    walking on pillows, walking on foam, cannot feel monofilament, like walking on cotton wool, monofilament not felt,
    cannot feel 10g, can't tell bath temp, can't feel bath temperature, monofilament reduced ]
  qualifiers: [both feet, bilateral feet, hands and feet, symmetrical]

saddle-anaesthesia:
  name: Saddle numbness
  ask: Is there numbness between the legs or round the anus?
  parent: numbness
  share: 0.004
  group: where
  redFlag: true
  synonyms: [
    saddle anaesthesia, perineal numbness, perianal numbness, reduced perianal sensation, numb when wiping,
    saddle paraesthesia, numb around genitals, numb buttocks and genitals, unable feel toilet paper, numb bottom,
    numb back passage, numbness inner thighs and buttocks, reduced anal tone, lax anal tone, saddle area numb,
    numb buttocks, numb between legs, numb when wipes herself, reduced rectal tone, loss of anal tone, absent anal wink,
    absent anal reflex, absent bulbocavernosus reflex, numb private parts, numb groin and bottom,
    numb where sits on saddle, numb undercarriage, numb down below, numb bum, tingling around back passage, numb crotch,
    numb genitals, numb anus, numb seat area, poor rectal tone, numb bottom and inner thighs, numb when wipes,
    numb on wiping, not feel toilet paper, cannot feel wiping, numb where he sits, private area feels asleep,
    private area numb, private parts numb, saddle sx, cannot feel loo paper, cannot feel toilet paper, bits feel numb,
    wiping feels different, bum cheeks numb, numb bum cheeks, bits feel like dentist injection, bits gone dead,
    can't tell when bladder full ]
  qualifiers: [
    saddle, perineum, perianal, genitals, between legs, inner thighs and buttocks, around anus, around back passage,
    groin and buttocks, private parts, around genitals, genital area ]
  site: [back]
  normal: [saddle sensation normal, perianal sensation intact]

numbness-dermatomal:
  name: Dermatomal numbness
  ask: Does it follow one dermatome?
  parent: numbness
  share: 0.08
  qualifiers: [dermatome, dermatomal, L5, S1, C6, C7, L4]

sensory-level:
  name: Sensory level
  ask: Is sensation lost below a level on the trunk?
  kind: examination
  parent: numbness
  share: 0.004
  redFlag: true
  synonyms: [
    numb from waist down, numb from belly button down, numbness from chest down, pins and needles waist down,
    tingling from waist down ]
  qualifiers: [below umbilicus, below waist, below nipples, from chest down, below level]
  site: [back]

numbness-cape:
  name: Loss of pain and temperature sense
  ask: Is pain and temperature sense lost, with touch kept?
  kind: examination
  parent: numbness
  share: 0.006
  synonyms: [
    cape-like distribution, dissociated sensory loss, painless burns, unable tell hot from cold,
    burns without feeling pain, loss of pain and temperature sensation, unable distinguish hot and cold,
    burned hands without noticing, burns without noticing, unable sense heat, unable feel pain or temperature,
    painless cuts and burns, unable sense temperature, temperature and pain sensation absent,
    pain and temperature absent, pain and temperature impaired, loss of temperature sense, reduced temperature sense,
    impaired temperature sensation, reduced pain and temperature sensation ]
  qualifiers: [cape, shawl]

numbness-spreading:
  name: Tingling that spreads over minutes
  ask: Does the tingling creep up the limb over minutes and then go?
  parent: numbness
  share: 0.02
  synonyms: [sensory aura, numbness creeping up, tingling creeping up, fizzy creeping up, creeping up shins]
  qualifiers: [marching, spreads up arm, spreads over minutes]

numbness-transient:
  name: Numbness that passed off
  ask: Did the numbness pass off completely?
  parent: numbness
  share: 0.2
  qualifiers: [
    resolved, disappeared, went away, passed off, wore off, recovered fully, recovered completely, returned to baseline,
    symptom-free, now asymptomatic, lasted minutes, lasted half an hour, subsided, cleared up, sensation back to normal,
    feeling returned ]

proprioception-loss:
  name: Loss of vibration or position sense
  ask: Is vibration or joint position sense reduced?
  kind: examination
  leak: 0.001
  synonyms: [
    reduced vibration sense, loss of vibration sense, impaired proprioception, reduced proprioception,
    loss of proprioception, Romberg, sensory ataxia, dorsal column signs, impaired vibration sense,
    reduced vibratory sensation, unsteady in the dark ]
  normal: [neuro exam normal, neurologically intact, proprioception intact]
  site: [foot]
  pathogeny: [metabolic, degeneration]
  system: [neurological]

neuropathic-pain:
  name: Burning or electric nerve pain
  ask: Is there burning, shooting or electric pain in the skin or a limb?
  leak: 0.003
  synonyms: [
    neuropathic pain, nerve pain, dysaesthesia, electric shock pain, lancinating pain, burning skin pain,
    burning and tingling, electric-like pain, shock-like pain, burning shooting pain, burning nerve pain,
    like electric current, stinging burning pain ]
  site: [skin, leg, arm]
  pathogeny: [metabolic, inflammation]
  system: [neurological]

burning-feet:
  name: Burning feet
  ask: Do the feet burn, especially at night?
  parent: neuropathic-pain
  share: 0.2
  synonyms: [
    burning soles, burning toes, feet on fire, burning hands and feet, burning pain in palms and soles,
    feet burn in bed ]
  site: [foot]

allodynia:
  name: Pain from light touch
  ask: Does light touch or clothing hurt?
  parent: neuropathic-pain
  share: 0.2
  synonyms: [
    allodynia, hyperalgesia, hyperaesthesia, skin sensitive to touch, clothes hurt skin, unable bear bedsheets,
    bedsheets hurt, clothes touching unbearable, unable bear clothes touching, sensitive to light touch,
    slightest touch hurts, pain from clothing, unable bear touch of sheet, unable bear weight of sheet,
    unable tolerate bed sheet, even sheet hurts, unable bear touch of blanket, unable tolerate light touch,
    weight of bedclothes, pain from bed sheet, lightest touch painful, unable bear to be touched, unable bear duvet,
    unable stand sheet touching, unable stand shirt touching, unable stand clothes touching, shirt touching hurts,
    even breeze hurts, clothing irritates skin, light touch painful, pain when brushed lightly, blanket bothers feet,
    cannot bear bedsheet, cannot bear sleeve, even a hug hurts, cannot stand sheet touching, cannot bear the sheet,
    cannot stand bedclothes, cannot bear sock on ]

throat-shocks:
  name: Electric stabs in the throat
  ask: Are there stabs like electric shocks deep in the throat or ear on swallowing or talking?
  leak: 0.0001
  synonyms: [
    electric shock throat, electric pain throat, electric shocks tonsil, lancinating throat pain,
    jolts in throat, electric pain back of tongue, stabs in throat lasting seconds ]
  site: [throat]
  pathogeny: [mechanical]
  system: [neurological]

lhermitte-sign:
  name: Lhermitte's sign
  ask: Does bending the neck send a shock down the spine?
  leak: 0.0002
  synonyms: [
    Lhermitte, electric shock down spine, electric sensation neck flexion, electric sensation down back,
    electric feeling bending neck, electric feeling down spine, shock bending neck, shock-like sensation neck,
    buzz down spine, bending neck sends buzz, bending neck sends shock ]
  site: [neck, back]
  pathogeny: [inflammation]
  system: [neurological]

urge-to-move-legs:
  name: Urge to move the legs
  ask: Do you have an urge to move your legs when resting?
  leak: 0.002
  synonyms: [
    restless legs, crawling sensation legs, creeping sensation legs, unable keep legs still, fidgety legs, jumpy legs,
    kicks legs in sleep, need to move legs, has to keep moving legs, creepy crawly legs, crawly feeling legs,
    uncomfortable sensations legs at rest, antsy legs, irresistible need to move, irresistible urge to move,
    creepy feeling calves, creepy feeling legs, fizzy legs, crawling calves, legs will not settle, itchy inside legs,
    tugging sensation legs, legs twitchy at night, discomfort legs relieved by walking, compelled to move legs,
    need to stretch legs constantly, creepy feeling deep inside legs, urge to move legs,
    feels like ants crawling in legs, must move legs, desire to move legs, need to walk to ease legs,
    unpleasant sensations legs relieved by moving, forced to move legs, creepy feeling and must move, calves fizzy,
    restless feeling calves, ants inside legs, worms inside legs, bugs inside legs, legs must get up and walk,
    strange feeling legs has to walk, cannot stop moving legs, calves cannot stop moving, kicks at night,
    annoying feeling legs evening, pacing takes it away, legs full of bubbles, has to shake legs bedtime,
    has to stretch legs in bed, bubbling in legs, legs will not keep still, creepy crawly feeling in calves,
    legs will not stay still, pulling feeling in legs at rest ]
  site: [leg]
  pathogeny: [functional]
  system: [neurological]

urge-to-move-legs-evening:
  name: Evening leg restlessness eased by moving
  ask: Is it worst in the evening and eased by walking?
  parent: urge-to-move-legs
  share: 0.4
  qualifiers: [evening, at night, in bed, better walking, better moving, better movement]

# Tone and reflexes
hyperreflexia:
  name: Brisk reflexes
  ask: Are the reflexes abnormally brisk?
  kind: examination
  leak: 0.001
  synonyms: [
    hyperreflexia, hyperreflexic, increased reflexes, exaggerated reflexes, clonus, hyperactive reflexes,
    upper motor neurone signs, UMN signs, Hoffmann sign, brisk KJs, brisk knee jerks, reflexes 3+, reflexes 4+,
    very brisk reflexes, pathologically brisk, Hoffmans, Hoffmans +ve ]
  normal: [
    reflexes normal, reflexes intact, neuro exam normal, neurological examination normal, neurologically intact,
    neuro normal, reflexes 2+ ]
  site: [brain, back]
  pathogeny: [degeneration, vascular]
  system: [neurological]

extensor-plantar:
  name: Extensor plantar response
  ask: Is a plantar response upgoing?
  kind: examination
  leak: 0.0003
  synonyms: [Babinski, upgoing plantars, upgoing toes, plantars up]
  normal: [plantars downgoing, flexor plantars, neuro exam normal, neurologically intact]
  site: [brain, back]
  pathogeny: [degeneration, vascular]
  system: [neurological]

hyporeflexia:
  name: Reduced or absent reflexes
  ask: Are any reflexes reduced or absent?
  kind: examination
  leak: 0.002
  synonyms: [
    hyporeflexia, areflexia, areflexic, absent reflexes, reduced reflexes, loss of reflexes, depressed reflexes,
    absent knee jerk, reduced knee jerk, absent deep tendon reflexes, reflexes 1+, reflexes unable be elicited,
    sluggish tendon reflexes, hypoactive reflexes, reflexes not elicited, no deep tendon reflexes,
    cannot get knee jerks, cannot get reflexes, cannot get ankle or knee jerks, cannot elicit reflexes, jerks absent ]
  normal: [
    reflexes normal, reflexes intact, neuro exam normal, neurological examination normal, neurologically intact,
    reflexes 2+ ]
  site: [leg, arm]
  pathogeny: [metabolic, mechanical]
  system: [neurological]

ankle-jerk-absent:
  name: Absent ankle jerk
  ask: Is an ankle jerk reduced or absent?
  parent: hyporeflexia
  share: 0.6
  synonyms: [
    reduced ankle jerk, absent ankle reflex, reduced ankle reflex, absent Achilles reflex, reduced Achilles reflex,
    AJs absent, AJ reduced, AJ absent, AJ lost ]

spasticity:
  name: Spasticity
  ask: Is tone increased in a spastic pattern?
  kind: examination
  leak: 0.0004
  synonyms: [
    spastic, increased tone, hypertonia, hypertonic, scissoring, clasp-knife, scissor gait, stiff legs walking,
    legs cross like scissors, legs feel stiff and heavy, legs stiff and cross, legs cross when lifted,
    tight stiff limbs, muscles stiff and tight legs, legs scissor, legs stiff and jerky ]
  normal: [tone normal, neuro exam normal]
  site: [brain, back]
  pathogeny: [degeneration, developmental]
  system: [neurological]

rigidity:
  name: Muscle rigidity
  ask: Is there cogwheel or lead-pipe rigidity?
  kind: examination
  leak: 0.0003
  synonyms: [
    cogwheel rigidity, cogwheeling, lead-pipe rigidity, rigid limbs, axial rigidity, muscular rigidity, rigid muscles,
    arm rigidity, muscle stiffness and slowness, stiff arms and legs, stiff limbs, stiffness and slowness,
    rigidity and tremor, rigidity and bradykinesia, moves stiffly, stiff muscles all over, stiff as a board ]
  normal: [tone normal, neuro exam normal]
  site: [brain]
  pathogeny: [degeneration, toxic]
  system: [neurological]

# Movement
tremor:
  name: Tremor
  ask: Is there a tremor or shaking?
  leak: 0.004
  synonyms: [
    shaky, shaking hands, tremulous, trembling, shakiness, the shakes, jittery, tremulousness,
    hands will not keep still, hands quiver, unable hold cup steady, unsteady hands, hands wobble, arm shakes,
    hands not steady, unable keep hands steady, shaking spills, hand shakiness, fingers tremble ]
  site: [hand, brain]
  pathogeny: [degeneration, metabolic, toxic]
  system: [neurological]
  groups:
    when: When does the tremor show?

tremor-rest:
  name: Rest tremor
  ask: Is it there at rest?
  parent: tremor
  share: 0.06
  group: when
  synonyms: [resting tremor, pill-rolling, hand goes when watching telly, shakes watching telly, shakes watching TV]
  qualifiers: [
    at rest, resting, better movement, in lap, stops with movement, stops when reaching, disappears with movement,
    when sitting quietly, better with action, watching TV, when sitting, when not in use, lying still ]

tremor-action:
  name: Postural or action tremor
  ask: Is it there on holding a cup or stretching out the hands?
  parent: tremor
  share: 0.55
  group: when
  synonyms: [
    action tremor, postural tremor, fine tremor, kinetic tremor, tremor outstretched hands, tremor outstretched arms,
    slops tea, spills tea, rattles cup, spills soup, cup rattles on saucer ]
  qualifiers: [
    holding cup, writing, outstretched, spills, fine, using hands, postural, eating soup, signing name, holding objects,
    drinking from cup, holding glass, worse with movement, with activity, using utensils, pouring, disappears at rest,
    better at rest, absent at rest, during action, shaving, buttoning, drinking, applying makeup, eating, reaching,
    holds spoon, holding spoon, pours tea, using fork, when using, doing tasks, threading needle, carrying cup,
    holding something, during activities, on movement, holding pen ]

tremor-intention:
  name: Intention tremor
  ask: Does it grow as the finger nears a target?
  kind: examination
  parent: tremor
  share: 0.04
  group: when
  qualifiers: [intention, nearing target]

tremor-unilateral:
  name: One-sided tremor
  ask: Is it mainly on one side?
  parent: tremor
  share: 0.1
  qualifiers: [unilateral, asymmetric, one hand, right hand, left hand, one side]

tremor-head:
  name: Head or voice tremor
  ask: Does the head or voice shake?
  parent: tremor
  share: 0.04
  synonyms: [
    head tremor, voice tremor, titubation, quavering voice, voice quivers, shaky voice, head shakes, trembling voice,
    head nods, head wobbles, shaking of head and voice ]

tremor-better-alcohol:
  name: Tremor eased by alcohol
  ask: Does alcohol ease it?
  parent: tremor
  share: 0.03
  qualifiers: [
    better alcohol, better wine, better drink, better beer, better sherry, wine steadies, alcohol steadies,
    alcohol helps, reduced by alcohol, better whisky, less after alcohol, less with alcohol, better after drinking,
    wine calms, alcohol calms, drink calms, wine helps, beer helps, disappears after alcohol, goes after drink,
    calms after wine, calms with alcohol, better after wine, better after beer, eases after a drink,
    calms after glass of wine, better after a pint, better after a drink, settles with a whisky ]

bradykinesia:
  name: Slowness of movement
  ask: Have movements become slow and small?
  leak: 0.0006
  synonyms: [
    bradykinesia, bradykinetic, slow movements, akinesia, hypokinesia, reduced arm swing, parkinsonian features,
    slow finger tapping, moves slowly, takes longer to dress, difficulty initiating movement, difficulty turning in bed,
    arm does not swing, difficulty starting to walk, slower movements, generally slowed down, slow in daily activities,
    slow in daily tasks, slow walking and movements, has slowed down physically, slowing down movements,
    general slowness, slowness of movement, slow to move, slowness in walking, everything takes longer,
    movements slowed, takes longer daily activities, slow to get dressed, slowed up walking, arm swing gone,
    slow doing buttons, slow with buttons, slowed right down, poor arm swing, arm doesn't swing ]
  site: [brain]
  pathogeny: [degeneration]
  system: [neurological]

masked-face:
  name: Mask-like face
  ask: Is the face expressionless?
  kind: examination
  parent: bradykinesia
  share: 0.35
  synonyms: [
    hypomimia, masked facies, reduced facial expression, expressionless face, reduced blinking,
    face shows no expression, blank facial expression, lack of facial expression, less expressive face,
    staring expression, poker face, rarely blinks, infrequent blinking, face lacks expression, blank face,
    mask-like face, reduced facial movement, stony face, looks always serious, face has less expression ]

micrographia:
  name: Small handwriting
  ask: Has the handwriting become small?
  parent: bradykinesia
  share: 0.2
  synonyms: [
    micrographia, smaller handwriting, cramped handwriting, tiny handwriting, writing smaller, illegible handwriting,
    handwriting deteriorated, small writing, small handwriting, writing became tiny, tiny writing,
    letters getting smaller ]

abnormal-movements:
  name: Abnormal movements
  ask: Have there been movements that you cannot control, of any kind?
  leak: 0.0006
  synonyms: [odd movements, strange movements, unusual movements, movements unable to control]
  site: [brain]
  pathogeny: [degeneration, functional]
  system: [neurological]

chorea:
  name: Chorea
  ask: Are there flowing, fidgety or writhing movements?
  leak: 0.0002
  synonyms: [
    choreiform movements, involuntary movements, writhing movements, athetosis, dance-like movements, dyskinesia,
    choreoathetosis, jerky purposeless movements, hemiballismus, jerky involuntary, uncontrollable movements,
    fidgety movements, dancing movements, flailing movements, uncontrolled jerky movements,
    sticking out tongue involuntarily, fidgety jerky movements, jerky movements of face and limbs, jerking and writhing,
    restless jerky movements, random jerky movements, irregular jerky movements, dance-like gait,
    involuntary tongue protrusion, tongue darts in and out, irregular nonrepetitive movements, arrhythmic movements,
    non-rhythmic movements, purposeless movements, purposeless motions, unable keep limbs from moving,
    piano-playing fingers, milkmaid grip, fidgeting unable to control, flinging movements,
    jerks flowing from one limb to another, movements flit between limbs, dance like movements, mouth movements,
    chewing with empty mouth ]
  site: [brain]
  pathogeny: [degeneration, toxic]
  system: [neurological]

dystonia:
  name: Dystonia
  ask: Does a part of the body pull into a twisted posture?
  leak: 0.0002
  synonyms: [
    dystonic posturing, abnormal posturing, involuntary head turning, head pulls to one side, oculogyric crisis,
    sensory trick, retrocollis, twisting postures, head involuntarily turns, eyes stuck upward,
    neck twisted involuntarily, involuntary muscle contractions, sustained muscle contractions, neck pulls to one side ]
  site: [brain, neck]
  pathogeny: [degeneration, toxic]
  system: [neurological]

facial-twitching:
  name: Facial or eyelid twitching
  ask: Does the eyelid or one side of the face twitch?
  leak: 0.001
  synonyms: [
    eyelid twitching, eye twitch, face twitching, facial spasms, eyelid spasm, involuntary eye closure,
    eyelid flickering ]
  site: [face, eye]
  pathogeny: [functional]
  system: [neurological]

tics:
  name: Tics
  ask: Are there repeated blinks, shrugs or jerks that can be held back for a while?
  leak: 0.0006
  synonyms: [
    motor tics, repetitive blinking, excessive blinking, shoulder shrugging, facial grimacing, head jerking,
    premonitory urge, repeated eye blinking, repeated blinking, eye blinking frequent, involuntary blinking,
    nose twitching, suppressible movements, grimacing, blinks hard, jerks neck, shrugs shoulders repeatedly,
    repeated shrugging, neck jerking, twitches nose, can suppress movements, hold it for a while tension builds,
    urge before movement, repetitive jerks of head, shrugs, eye rolling repetitive, tic ]
  site: [brain, mind]
  pathogeny: [developmental]
  system: [neurological, psychiatric]

tics-vocal:
  name: Vocal tics
  ask: Are there involuntary grunts, sniffs or words?
  parent: tics
  share: 0.2
  synonyms: [
    coprolalia, involuntary swearing, involuntary noises, phonic tics, involuntary vocalisations, grunting noises,
    sniffing noises, shouts obscenities, blurts obscene words, involuntary sounds, barking noises,
    makes noises involuntarily, squeaking noises, repeats obscene words, utters obscenities ]
  qualifiers: [grunting, throat clearing, sniffing, barking, swearing]

# Gait and balance
gait-disturbance:
  name: Difficulty with gait or balance
  ask: Is walking or balance affected?
  leak: 0.008
  synonyms: [
    gait disturbance, abnormal gait, gait abnormality, gait difficulty, gait change, difficulty walking, walks oddly,
    walking abnormally, change in walking, impaired gait, unable walk without support, needs support to walk,
    unable to walk, walks with a cane, walks with a stick, uses a walker, needs walking frame, slow gait, trips often,
    frequent tripping, keeps tripping, hardly walk, barely walk, walks funny, strange walk, awkward gait,
    unable walk properly, unable walk unaided, stiff-legged walk, trips over own feet ]
  normal: [gait normal, steady gait, neuro exam normal]
  site: [brain, leg]
  pathogeny: [degeneration, vascular]
  system: [neurological]
  groups:
    kind: What is the gait like?

unsteadiness:
  name: Unsteadiness
  ask: Are you unsteady on your feet?
  parent: gait-disturbance
  share: 0.65
  group: kind
  synonyms: [
    unsteady, unsteady gait, off balance, poor balance, balance problems, imbalance, loss of balance, wobbly,
    disequilibrium, stumbling, gait instability, postural instability, veering, walks unsteadily, unable stand unaided,
    unable stand without falling, unstable walking, difficulty keeping balance, falls to one side, lack of balance,
    impaired balance, unable walk straight, balance worse, unsteadily, not steady, unable keep balance, unstable gait,
    holds furniture to walk, furniture walking, lurches, sways when standing, sways when walking, bumping into walls,
    not sure on feet, unstable on feet, teeters, totters, balance is off, leans to one side walking,
    drifts to one side walking, holds on to walls, shaky on feet, unable stand straight without support,
    worried about balance, no sense of balance, losing footing, topple, toppling, wobbles when walking,
    about to fall over, keels over to one side, unable walk in a line, groggy on feet ]

gait-ataxic:
  name: Ataxic gait
  ask: Is the gait broad-based and staggering?
  parent: unsteadiness
  share: 0.12
  synonyms: [
    ataxia, ataxic, broad-based gait, wide-based gait, staggering, unable tandem walk, truncal ataxia,
    walks as if drunk, impaired tandem gait, feet wide apart, wide gait, drunken gait, wide stance, wide steps,
    wide short steps ]

gait-shuffling:
  name: Shuffling gait
  ask: Are the steps short and shuffling?
  parent: gait-disturbance
  share: 0.06
  group: kind
  synonyms: [
    shuffles, festinating gait, freezing of gait, short steps, small steps, en bloc turning, tiny steps,
    freezes walking, shuffling steps, drags feet walking, walks with small steps, stooped shuffling, feet shuffle,
    difficulty turning around, difficulty stopping walking, scuffs feet ]

gait-magnetic:
  name: Magnetic gait
  ask: Do the feet seem stuck to the floor?
  parent: gait-disturbance
  share: 0.008
  group: kind
  synonyms: [
    feet stuck to floor, feet glued to floor, gait apraxia, feet glued, difficulty lifting feet off floor,
    feet stick to ground, feet stuck to ground, feet glued to ground, feet feel stuck ]

gait-waddling:
  name: Waddling gait
  ask: Is the gait waddling?
  parent: gait-disturbance
  share: 0.02
  group: kind
  synonyms: [waddles, myopathic gait, walking like a duck]

toe-walking:
  name: Toe walking
  ask: Does the child walk on tiptoe?
  parent: gait-disturbance
  share: 0.02
  group: kind
  ages: [1, 16]
  synonyms: [tiptoe walking, walks on tiptoes, equinus gait]

incoordination:
  name: Incoordination
  ask: Are the limbs clumsy or poorly coordinated?
  leak: 0.0015
  synonyms: [
    clumsy, clumsiness, poor coordination, loss of coordination, uncoordinated, coordination problems, clumsier,
    lack of coordination, impaired coordination, knocks things over, fumbling, butterfingers, butter fingers,
    all fingers and thumbs, fiddly with buttons ]
  normal: [coordination normal, coordination intact, neuro exam normal]
  site: [brain]
  pathogeny: [degeneration, vascular, toxic]
  system: [neurological]

cerebellar-signs:
  name: Cerebellar signs
  ask: Is there past-pointing or dysdiadochokinesia?
  kind: examination
  parent: incoordination
  share: 0.2
  synonyms: [
    dysmetria, past-pointing, dysdiadochokinesia, limb ataxia, abnormal finger-nose test, abnormal heel-shin test,
    unable perform rapid alternating movements, impaired rapid alternating movements, impaired finger-to-nose,
    overshoots target, impaired heel-to-shin, difficulty finger-to-nose ]

falls:
  name: Falls
  ask: Have you been falling?
  leak: 0.005
  synonyms: [recurrent falls, frequent falls, keeps falling, multiple falls, several falls, repeated falls, tumbles]
  site: [whole-body]
  pathogeny: [degeneration]
  system: [neurological, general]

falls-backward:
  name: Backward falls
  ask: Are the falls mostly backwards?
  parent: falls
  share: 0.03
  qualifiers: [backward, backwards]

functional-decline:
  name: Declining independence
  ask: Is more help needed with washing, dressing or getting about?
  leak: 0.008
  ages: [50, 120]
  synonyms: [
    functional decline, reduced mobility, needs help with dressing, not coping at home, slow walking speed, housebound,
    frail, difficulty with ADLs ]
  site: [whole-body]
  pathogeny: [degeneration]
  system: [general]

neglect:
  name: Inattention to one side
  ask: Is one side of the body or of space ignored?
  kind: examination
  leak: 0.0002
  synonyms: [
    hemineglect, hemispatial neglect, sensory inattention, visual inattention, gaze preference, gaze deviation,
    left-sided neglect, ignores left side, ignores things on left, ignores one side, ignores people on left,
    unaware of left side, not aware of one side, ignoring side of plate, leaves half of plate one side ]
  site: [brain]
  pathogeny: [vascular]
  system: [neurological]

# Tests
brain-imaging-abnormal:
  name: Abnormal brain imaging
  ask: Is the CT or MRI of the brain abnormal?
  kind: imaging
  leak: 0.001
  synonyms: [abnormal CT head, abnormal brain MRI]
  normal: [
    CT head normal, MRI brain normal, brain imaging normal, CT brain normal, neuroimaging normal, head CT unremarkable ]
  site: [brain]
  pathogeny: [vascular, neoplasm]
  system: [neurological]
  groups:
    shows: What does the scan show?

brain-imaging-infarct:
  name: Infarct or ischaemia on brain imaging
  ask: Does it show infarction or small-vessel disease?
  parent: brain-imaging-abnormal
  share: 0.3
  group: shows
  synonyms: [lacunar infarcts, restricted diffusion, small vessel ischaemic change, hyperdense MCA]
  qualifiers: [infarct, ischaemic, hypodensity]

brain-imaging-bleed:
  name: Blood on brain imaging
  ask: Does it show bleeding?
  parent: brain-imaging-abnormal
  share: 0.03
  group: shows
  synonyms: [intracranial blood, blood in basal cisterns, intraparenchymal hyperdensity, CT head haemorrhage]
  qualifiers: [haemorrhage, hyperdense, haematoma]

brain-imaging-crescent:
  name: Crescent-shaped collection on CT
  ask: Is the collection crescent-shaped?
  parent: brain-imaging-bleed
  share: 0.1
  synonyms: [crescentic collection, crescent-shaped hyperdensity]
  qualifiers: [crescent, crescentic]

brain-imaging-lens:
  name: Biconvex collection on CT
  ask: Is the collection lens-shaped?
  parent: brain-imaging-bleed
  share: 0.05
  synonyms: [lentiform collection, biconvex hyperdensity, lens-shaped collection]
  qualifiers: [biconvex, lentiform]

brain-imaging-mass:
  name: Mass on brain imaging
  ask: Does it show a mass?
  parent: brain-imaging-abnormal
  share: 0.04
  group: shows
  synonyms: [
    intracranial mass, space-occupying lesion, brain mass, posterior fossa mass, enhancing brain lesion,
    extra-axial mass, dural-based mass, dural tail, MRI brain mass, CT head mass, frontal lobe mass, temporal lobe mass,
    parietal lobe mass, cerebellar mass, midline shift ]
  qualifiers: [mass effect, vasogenic oedema]

brain-imaging-ring:
  name: Ring-enhancing brain lesion
  ask: Does the lesion enhance as a ring?
  parent: brain-imaging-mass
  share: 0.15
  synonyms: [ring-enhancing lesion, ring enhancement]

brain-imaging-pituitary:
  name: Pituitary mass on imaging
  ask: Is there a pituitary or suprasellar mass?
  parent: brain-imaging-abnormal
  share: 0.02
  group: shows
  synonyms: [sellar mass, suprasellar mass, enlarged sella, pituitary mass]

brain-imaging-demyelination:
  name: Demyelinating lesions on MRI
  ask: Does MRI show demyelinating lesions?
  parent: brain-imaging-abnormal
  share: 0.03
  group: shows
  synonyms: [periventricular lesions, periventricular plaques, white matter lesions, Dawson fingers]

brain-imaging-ventricles:
  name: Enlarged ventricles on brain imaging
  ask: Are the cerebral ventricles enlarged?
  parent: brain-imaging-abnormal
  share: 0.04
  group: shows
  synonyms: [ventriculomegaly, dilated lateral ventricles]

brain-imaging-atrophy:
  name: Atrophy on brain imaging
  ask: Does it show atrophy?
  parent: brain-imaging-abnormal
  share: 0.25
  group: shows
  synonyms: [cerebral atrophy, cortical atrophy, hippocampal atrophy, caudate atrophy, frontal lobe atrophy]

brain-imaging-temporal:
  name: Temporal lobe signal change on MRI
  ask: Is there swelling or signal change in a temporal lobe?
  parent: brain-imaging-abnormal
  share: 0.01
  group: shows
  synonyms: [temporal lobe oedema, temporal lobe hyperintensity, temporal lobe enhancement]

csf-abnormal:
  name: Abnormal cerebrospinal fluid
  ask: Is the lumbar puncture abnormal?
  kind: laboratory
  leak: 0.0003
  synonyms: [abnormal CSF, CSF pleocytosis]
  normal: [CSF normal, lumbar puncture normal, LP normal]
  site: [brain]
  pathogeny: [infection, inflammation]
  system: [neurological]

csf-neutrophils:
  name: Neutrophils in the CSF
  ask: Is the CSF cloudy with neutrophils?
  parent: csf-abnormal
  share: 0.05
  synonyms: [cloudy CSF, turbid CSF, neutrophilic pleocytosis]
  qualifiers: [polymorphs, neutrophilic, diplococci]

csf-lymphocytes:
  name: Lymphocytes in the CSF
  ask: Is there a lymphocytic pleocytosis?
  parent: csf-abnormal
  share: 0.2
  synonyms: [lymphocytic pleocytosis]
  qualifiers: [lymphocytic, mononuclear]

csf-low-glucose:
  name: Low CSF glucose
  ask: Is CSF glucose low?
  parent: csf-abnormal
  share: 0.05
  synonyms: [hypoglycorrhachia]
  normal: [CSF glucose normal]

csf-high-protein:
  name: Raised CSF protein
  ask: Is CSF protein raised?
  parent: csf-abnormal
  share: 0.4
  synonyms: [albuminocytological dissociation, albuminocytologic dissociation]

csf-xanthochromia:
  name: Xanthochromia
  ask: Is the CSF xanthochromic?
  parent: csf-abnormal
  share: 0.02
  synonyms: [xanthochromic, bloodstained CSF]

csf-oligoclonal-bands:
  name: Oligoclonal bands
  ask: Are there oligoclonal bands?
  parent: csf-abnormal
  share: 0.05

csf-high-pressure:
  name: Raised opening pressure
  ask: Is the opening pressure raised?
  parent: csf-abnormal
  share: 0.12
  synonyms: [raised CSF pressure]

eeg-epileptiform:
  name: Epileptiform EEG
  ask: Does the EEG show epileptiform activity?
  kind: imaging
  leak: 0.0005
  synonyms: [
    abnormal EEG, spike and wave, epileptiform discharges, hypsarrhythmia, polyspike, EEG spikes, periodic sharp waves ]
  normal: [EEG normal]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

nerve-conduction-abnormal:
  name: Abnormal nerve conduction or EMG
  ask: Are nerve conduction studies or EMG abnormal?
  kind: imaging
  leak: 0.0005
  synonyms: [
    slowed nerve conduction, abnormal EMG, conduction block, denervation, decremental response,
    prolonged distal latency, reduced conduction velocity ]
  normal: [nerve conduction normal, EMG normal]
  site: [arm, leg]
  pathogeny: [degeneration, mechanical]
  system: [neurological]

stammering:
  name: Stammering
  ask: Do they repeat or get stuck on sounds and syllables?
  leak: 0.0005
  synonyms: [
    stammer, stutter, repeats syllables, repeats first sounds of words, gets stuck on words, prolongs sounds,
    dysfluency, disfluent ]
  site: [brain]
  pathogeny: [developmental]
  system: [neurological]

phantom-sensation:
  name: Pain in an amputated limb
  ask: Is pain felt in a part that has been amputated?
  leak: 5e-05
  synonyms: [
    phantom pain, pain in missing limb, pain in missing foot, pain in amputated leg, pain in amputated foot,
    pain in amputated hand, pain in amputated arm, pain since amputation, pain after amputation, stump pain,
    amputated limb still there ]
  site: [leg]
  pathogeny: [mechanical]
  system: [neurological]

sacral-stigmata:
  name: Midline mark over the lower spine
  ask: Is there a tuft of hair, deep dimple or soft lump over the lower spine?
  kind: examination
  leak: 0.0005
  synonyms: [
    sacral dimple, tuft of hair lower back, tuft of hair lumbar, tuft of hair sacrum, hairy patch over spine,
    lumbosacral lipoma, sac on lower back, dimple at base of spine ]
  site: [back]
  pathogeny: [developmental]
  system: [neurological]

light-near-dissociation:
  name: Pupils constrict to near but not to light
  ask: Do the pupils constrict on looking at something near, but not to light?
  kind: examination
  leak: 0.0001
  synonyms: [Argyll Robertson, pupils accommodate but do not react, pupils constrict to accommodation but not light]
  site: [eye]
  pathogeny: [infection]
  system: [neurological]
