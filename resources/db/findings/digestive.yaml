# Abdominal pain
abdominal-pain:
  name: Abdominal pain
  ask: Do you have pain in your abdomen?
  leak: 0.02
  synonyms: [
    stomachache, bellyache, tummyache, gut pain, gut ache, clutching abdomen, holding tummy, belly started hurting,
    stomach attacks, bad stomach, abdominal heaviness, abdominal uneasiness, AP and vomiting, AP and nausea, tum ache,
    tum hurts, sore tum, guts ache, bad tummy, gut rot, bad guts, grumbling tummy ache, niggle in tummy,
    doubled up with cramps, pain over baby bump, pain across bump pregnant, grumbling side of tummy ]
  site: [upper-abdomen, lower-abdomen]
  system: [digestive]
  groups:
    where: Where is the pain?
    kind: What is the pain like?
    spread: Where does the pain spread?
    worse: What brings the pain on?
    better: What eases the pain?

abdominal-pain-upper:
  name: Upper abdominal pain
  ask: Is the pain above the navel?
  parent: abdominal-pain
  share: 0.3
  group: where
  synonyms: [pain under ribs, subcostal pain]
  qualifiers: [upper, above navel, under ribs, above belly button]
  site: [upper-abdomen]

abdominal-pain-epigastric:
  name: Epigastric pain
  ask: Is it in the pit of the stomach?
  parent: abdominal-pain-upper
  share: 0.55
  synonyms: [
    pain epigastrium, midepigastric pain, epigastralgia, pain pit of stomach, upper central abdominal pain,
    epigastric burning, upper middle abdominal pain, epigastric, pain upper middle, gnawing stomach,
    burning upper stomach, pain below breastbone, pain top of stomach, pain under sternum tip, pain above navel,
    pain above belly button, pain below xiphoid, subxiphoid pain, xiphoid region pain, gastralgia, epigastric ache,
    load on the upper stomach, pain in stomach pit, pain at lower end of breastbone and stomach,
    gripping pain stomach pit, epig pain, gnawing pit of stomach, epig burning, top of tummy burning, pain top of tummy,
    top of belly boring, top of tummy raw, top of tummy burny, top of belly gnawing, hunger pains under breastbone ]
  qualifiers: [epigastric, epigastrium, midepigastric, upper middle, upper central, below breastbone, below sternum]

abdominal-pain-right-upper:
  name: Right upper quadrant pain
  ask: Is it under the right ribs?
  parent: abdominal-pain-upper
  share: 0.2
  synonyms: [
    RUQ pain, right upper abdominal pain, right hypochondrial pain, right hypochondrium pain, right subcostal pain,
    pain under right ribs, liver pain, pain right side under ribs, right costal margin pain, pain under right rib cage,
    pain below right ribs, pain beneath right ribs, fullness under right ribs, heaviness under right ribs,
    right side under ribs, RUQ colic, right hypochondriac pain, right upper quadrant heaviness,
    right upper quadrant fullness, right hypochondrial heaviness, RUQ heaviness, RUQ fullness,
    right upper abdominal heaviness, pain over liver, right upper quadrant pain, pain under R ribs, pain below R ribs,
    pain under R rib cage, grips under R boob, grips under R ribs, attacks under R ribs, attacks under right ribs,
    gripping under R ribs, catches under R ribs, pain under bra line R, pain under right bra line ]
  qualifiers: [
    RUQ, right upper quadrant, right upper, right hypochondrium, under right ribs, right subcostal, right hypochondriac,
    right hypochondrial ]

abdominal-pain-left-upper:
  name: Left upper quadrant pain
  ask: Is it under the left ribs?
  parent: abdominal-pain-upper
  share: 0.1
  synonyms: [
    LUQ pain, left upper abdominal pain, left hypochondrial pain, left hypochondrium pain, pain under left ribs,
    fullness under left ribs, dragging under left ribs, left upper abdominal fullness, heaviness left upper abdomen,
    LUQ fullness, dragging left abdomen, fullness left side abdomen, left hypochondriac pain,
    left upper quadrant heaviness, left upper quadrant fullness, left subcostal pain, left hypochondrial heaviness,
    left upper quadrant dragging, left upper quadrant pain, pain under L ribs ]
  qualifiers: [LUQ, left upper quadrant, left upper, left hypochondrium, under left ribs]

abdominal-pain-central:
  name: Periumbilical pain
  ask: Is the pain around the navel?
  parent: abdominal-pain
  share: 0.2
  group: where
  synonyms: [
    central abdominal pain, umbilical pain, mid abdominal pain, pain around navel, pain around belly button,
    pain around umbilicus, cramping around navel, cramps around belly button, periumbilical cramps ]
  qualifiers: [central, periumbilical, umbilical, umbilicus, navel, belly button, middle]

abdominal-pain-lower:
  name: Lower abdominal pain
  ask: Is the pain below the navel?
  parent: abdominal-pain
  share: 0.35
  group: where
  synonyms: [
    low abdominal pain, iliac fossa pain, lower quadrant pain, lower abdominal cramps, pain bottom of belly,
    pain across bottom of belly, low ache both sides, ache low down in tummy, niggle one side low down, crampy low down,
    period type niggle, niggle side low down, dragging low down, stitch low down ]
  qualifiers: [lower, low down, below navel, below belly button]
  site: [lower-abdomen]

abdominal-pain-right-lower:
  name: Right iliac fossa pain
  ask: Is it low on the right?
  parent: abdominal-pain-lower
  share: 0.2
  synonyms: [
    RIF pain, RLQ pain, right lower quadrant pain, right lower abdominal pain, right pelvic pain, pain lower right side,
    McBurney pain, hurts right side low down, spot by right hip bone, pain above right hip bone, pain right iliac,
    abdominal pain near right hip, RIF cramps, RLQ cramps, right adnexal pain, right ovary pain, right iliac fossa pain,
    R sided low abdo pain, R sided pelvic pain, right sided pelvic pain, grumbling RIF ]
  qualifiers: [
    RIF, RLQ, right iliac fossa, right lower quadrant, right lower, lower right side, right iliac, right iliac region,
    right side low down, low on the right, R sided low, R side low down, right sided low, low R, low down R,
    low on right ]

abdominal-pain-migrating:
  name: Pain that moved to the right iliac fossa
  ask: Did the pain start centrally and move low on the right?
  parent: abdominal-pain-right-lower
  share: 0.06
  synonyms: [
    pain migrated RIF, pain migrated RLQ, pain moved RIF, pain migrated right lower quadrant, pain moved right lower,
    pain shifted right lower, migratory abdominal pain, migrated to right lower abdomen, migrated right lower quadrant,
    moved to right lower abdomen, shifted to right lower abdomen, migrated right iliac fossa, shifted right iliac fossa,
    moved right lower quadrant, moved to lower right side, periumbilical pain radiates right lower quadrant,
    periumbilical pain radiates right iliac fossa, periumbilical then right lower quadrant,
    periumbilical then right iliac fossa, now RIF, belly button moved low R, belly button moved to RIF ]
  qualifiers: [
    migrated, moved right, shifted right, now localised right, moved RIF, moved RLQ, shifted, moved lower, moved down,
    then localised, now RIF, now RLQ, settled right, settled lower right, travelled right, went to right,
    then right iliac fossa, then right lower quadrant, then right lower, later right lower, later right iliac fossa,
    then RIF, then RLQ, shifting, migrating, radiates right lower quadrant, radiates right iliac fossa,
    radiates right lower abdomen, relocated, focused right lower, moved right iliac, settled right iliac,
    concentrated right lower, localised later, moved to R side, moved to right side ]

abdominal-pain-left-lower:
  name: Left iliac fossa pain
  ask: Is it low on the left?
  parent: abdominal-pain-lower
  share: 0.2
  synonyms: [
    LIF pain, LLQ pain, left lower quadrant pain, left lower abdominal pain, left pelvic pain, pain lower left side,
    LIF cramps, LLQ cramps, LIF colic, left adnexal pain, pain left iliac, left ovary pain, left iliac fossa pain,
    L sided low abdo pain, L sided pelvic pain, left sided pelvic pain, grumbling L side low tummy, grumbling LIF ]
  qualifiers: [
    LIF, LLQ, left iliac fossa, left lower quadrant, left lower, left iliac, left iliac region, left side low down,
    low on the left, a little to the left, L sided low, L side low down, left sided low, low L, low down L,
    low on left ]

abdominal-pain-suprapubic:
  name: Suprapubic pain
  ask: Is it over the bladder?
  parent: abdominal-pain-lower
  share: 0.2
  synonyms: [
    bladder pain, hypogastric pain, suprapubic pressure, bladder pressure, pain above pubic bone, bladder spasms,
    pain above pubis, fullness above pubis, painful fullness above pubis, suprapubic ache, pain above pubic area,
    lower midline abdominal pain, pain over pubic region, lower central abdominal pain ]
  qualifiers: [suprapubic, over bladder, hypogastric, hypogastrium]
  site: [lower-abdomen, urinary-tract]
  system: [urinary]

abdominal-pain-bladder-filling:
  name: Pain as the bladder fills
  ask: Is the pain worse with a full bladder and eased by passing urine?
  parent: abdominal-pain-suprapubic
  share: 0.06
  synonyms: [pain full bladder, pain relieved by voiding, pain relieved by urination]
  qualifiers: [
    bladder fills, full bladder, better voiding, better urinating, better emptying bladder, decreases after voiding,
    better after voiding, worse bladder filling ]

pelvic-pain:
  name: Pelvic pain
  ask: Is the pain deep in the pelvis?
  parent: abdominal-pain-lower
  share: 0.25
  synonyms: [
    pain pelvis, pelvic cramps, adnexal pain, ovary pain, ovarian pain, uterine cramps, period-like cramps, womb pain ]
  qualifiers: [pelvic, pelvis]
  site: [lower-abdomen, female-genitals]
  system: [reproductive]

abdominal-pain-generalised:
  name: Generalised abdominal pain
  ask: Is the pain all over the abdomen?
  parent: abdominal-pain
  share: 0.2
  group: where
  synonyms: [diffuse abdominal pain, belly hurting all over, widespread abdominal pain]
  qualifiers: [
    generalised, diffuse, all over, whole abdomen, poorly localised, spread through abdomen, spread across abdomen,
    entire abdomen, throughout abdomen, not localised, widespread, everywhere, all the belly, involved all the abdomen,
    whole belly, entire belly, spread everywhere ]

abdominal-pain-colicky:
  name: Colicky abdominal pain
  ask: Is it cramping, coming in waves?
  parent: abdominal-pain
  share: 0.35
  group: kind
  synonyms: [
    abdominal cramps, abdominal cramping, crampy abdominal pain, abdominal spasms, griping, colicky pain,
    bad cramps diarrhoea, diarrhoea with cramps, gas cramps, intestinal cramps, gut cramps, bowel cramps,
    cramps before poop, cramps before bowel movement, cramps and nausea, cramps and vomiting, cramps and loose stools,
    cramps and bloating, cramps every few minutes, abdominal colic, intestinal colic, abdominal gripes,
    left sided cramps, right sided cramps, preceded by cramps, cramps before defecation, cramps before stool,
    gripey tum, gripey tummy, griping in waves, gripey pains, cramps before BO ]
  qualifiers: [
    colicky, crampy, cramping, cramps, waves, spasms, spasmodic, gripping, twisting, squeezing, every 5 minutes,
    every few minutes ]

abdominal-pain-burning:
  name: Burning abdominal pain
  ask: Is it burning or gnawing?
  parent: abdominal-pain
  share: 0.1
  group: kind
  synonyms: [burning stomach]
  qualifiers: [burning, gnawing, acidic, burny]

abdominal-pain-sharp:
  name: Sharp abdominal pain
  ask: Is it sharp or stabbing?
  parent: abdominal-pain
  share: 0.25
  group: kind
  qualifiers: [sharp, stabbing, knife-like, tearing, knife, piercing, lancinating]

abdominal-pain-dull:
  name: Dull abdominal pain
  ask: Is it a dull or dragging ache?
  parent: abdominal-pain
  share: 0.35
  group: kind
  qualifiers: [dull, dragging, vague, nagging]

abdominal-pain-severe:
  name: Severe abdominal pain
  ask: Is the pain severe?
  parent: abdominal-pain
  share: 0.13
  redFlag: true
  synonyms: [
    acute abdomen, doubled over with pain, doubled up in pain, like being kicked in stomach, awful tummy pain,
    horrendous tummy pain ]
  qualifiers: [
    severe, excruciating, agonising, intense, unbearable, doubled over, worst ever, terrible, screaming, worst pain,
    rolling in pain, unable to find comfortable position, writhing, awful, horrendous, doubled up ]

abdominal-pain-out-of-proportion:
  name: Abdominal pain out of proportion to the signs
  ask: Is the pain far worse than the examination suggests?
  parent: abdominal-pain-severe
  share: 0.03
  synonyms: [
    pain out of keeping, hardly tender despite pain, pain greater than signs, soft despite severe pain,
    only minimal tenderness, abdo surprisingly soft ]
  qualifiers: [
    out of proportion, disproportionate, not relieved by morphine, despite morphine, despite opioids,
    morphine did not help, although belly feels soft, although abdomen is soft, morphine hardly helps ]

abdominal-pain-to-back:
  name: Abdominal pain radiating to the back
  ask: Does it go through to the back?
  parent: abdominal-pain
  share: 0.07
  group: spread
  synonyms: [epigastric pain radiating back, abdo ache into back, tummy pain into back]
  qualifiers: [
    radiates back, through to back, boring, band-like, radiation back, straight through, wraps around back, like a belt,
    penetrating back, around to back, goes back, also in back, reaching back, transmitted back, radiates mid back,
    radiates upper back, radiates lower back, radiating posteriorly, going to back, moving to the back,
    felt in the back too, going round to the back, round to the back, thru to back, boring thru, round to back,
    goes round to back, straight through to back, boring straight through to back ]

abdominal-pain-to-shoulder:
  name: Abdominal pain radiating to the shoulder
  ask: Does it go to the shoulder tip or shoulder blade?
  parent: abdominal-pain
  share: 0.02
  group: spread
  synonyms: [shoulder tip pain, Kehr sign]
  qualifiers: [
    radiates shoulder, radiates right shoulder, radiates left shoulder, radiates scapula, radiates shoulder blade,
    shoulder tip, going shoulder blade, right scapula, right shoulder blade, between shoulder blades, right shoulder,
    left shoulder, shoulder blade, to right shoulder blade, interscapular, infrascapular, subscapular,
    radiates subscapular, tip of scapula, radiates interscapular, round to shoulder blade ]

abdominal-pain-after-meals:
  name: Abdominal pain after meals
  ask: Does eating bring it on?
  parent: abdominal-pain
  share: 0.17
  group: worse
  synonyms: [postprandial pain]
  qualifiers: [
    after meals, after eating, worse eating, worse food, worse meals, postprandial, after dinner, after food,
    after lunch, after breakfast, hours after eating, related food, worse spicy, spicy food ]

abdominal-pain-fatty-food:
  name: Abdominal pain after fatty food
  ask: Do fatty meals bring it on?
  parent: abdominal-pain-after-meals
  share: 0.15
  synonyms: [
    fatty food intolerance, unable to tolerate fatty food, intolerance to fried food, fat intolerance,
    intolerance to fatty meals, attacks after chippy tea, pain after chippy tea, pain after fry up,
    pain after fish and chips ]
  qualifiers: [
    fatty food, fatty meal, greasy, fried food, heavy meal, rich food, fast food, fried, burger, pizza, fish and chips,
    oily food, takeaway, creamy food, cheeseburger, hamburger, curry, after chips, after fry up, after chippy,
    after fish and chips, after creamy meals, after rich meals ]

abdominal-pain-worse-movement:
  name: Abdominal pain worse on movement
  ask: Is it worse on moving or coughing?
  parent: abdominal-pain
  share: 0.1
  group: worse
  qualifiers: [
    worse movement, worse moving, worse coughing, worse walking, lying still, worse sitting up, worse twisting,
    worse sneezing, worse jumping, worse straining, worse car ride, lies perfectly, unable to move, afraid to move,
    speed bumps, any movement, not hop, unable to hop, pain hopping, walks bent over, walking hunched,
    slightest movement, when walks or coughs, when moves, when coughs, refuses to move, keeps still, walks slowly,
    walks holding side, holding side, worse with steps, bumps, lies without moving, lying without moving,
    bump of the road, road bumps, lies motionless, dares not move, won't hop, can't hop, won't jump, daren't move,
    scared to move, ouch on coughing, hurts to cough, car ride was murder, car ride agony ]
  synonyms: [every bump in the road hurt, every bump on car ride]

abdominal-pain-worse-breathing:
  name: Abdominal pain worse on breathing in
  ask: Is it worse on a deep breath?
  parent: abdominal-pain
  share: 0.04
  group: worse
  qualifiers: [
    worse inspiration, worse deep breath, worse breathing, deep breath, catches breath, shallow breaths, cuts breath,
    inhales deeply, stops breath ]

abdominal-pain-night:
  name: Abdominal pain that wakes at night
  ask: Does it wake you at night?
  parent: abdominal-pain
  share: 0.1
  group: worse
  qualifiers: [wakes, at night, nocturnal, awakens, keeps awake, disturbs sleep, from sleep, early morning hours]

abdominal-pain-stress:
  name: Abdominal pain with stress
  ask: Is it worse with stress or on school days?
  parent: abdominal-pain
  share: 0.08
  group: worse
  qualifiers: [
    worse stress, when stressed, before school, when anxious, exams, under pressure, school mornings, not at weekends,
    on school days only, on school nights ]
  synonyms: [nervous tummy, nervous stomach]

abdominal-pain-cyclical:
  name: Abdominal pain around periods
  ask: Is it worse just before or during periods?
  parent: abdominal-pain
  share: 0.06
  group: worse
  sex: female
  ages: [9, 56]
  synonyms: [cyclical pelvic pain, cyclical abdominal pain, monthly cramps, pain only in days of menses]
  qualifiers: [cyclical, cyclic, around periods, before periods, monthly, worse menstruation]

abdominal-pain-mid-cycle:
  name: Mid-cycle pain
  ask: Does it come midway between periods?
  parent: abdominal-pain
  share: 0.015
  group: worse
  sex: female
  ages: [10, 55]
  synonyms: [ovulation pain, pain between periods, pain halfway through cycle]
  qualifiers: [
    mid-cycle, midcycle, ovulation, middle cycle, two weeks after period, two weeks before period,
    halfway between periods, day 14, switches sides, alternating sides ]

abdominal-pain-better-food:
  name: Abdominal pain eased by food
  ask: Is it worse when hungry and eased by eating?
  parent: abdominal-pain
  share: 0.03
  group: better
  synonyms: [hunger pains]
  qualifiers: [
    better eating, better food, better meals, better milk, when hungry, empty stomach, snack, milk calms, eating helps,
    milk helps, between meals, food calms, crackers, hunger-like, subsides after eating, subsides eating,
    disappears meals, decreases after meals, resolves after eating, resolves eating, settles after eating,
    alleviated food intake, worse hunger, better after eating, worse empty stomach, worse fasting, goes away eating,
    better drinking milk, better after drinking milk, stomach is empty, just before meal times, worse before meals,
    eases with a snack, eases with food, milk settles, eating settles ]

abdominal-pain-better-defecation:
  name: Abdominal pain eased by opening the bowels
  ask: Is it eased by opening the bowels or passing wind?
  parent: abdominal-pain
  share: 0.12
  group: better
  synonyms: [
    pain relieved by defecation, abdominal pain better after defecation, abdominal pain better after bowel movement,
    abdominal pain resolves after bowel movement, abdominal pain decreases after defecation,
    abdominal pain subsides after defecation, abdominal pain related to defecation, cramps better after stool,
    cramps better defecation, cramps ease after BO, pain goes after poo, cramps better after poo, cramps go once been,
    cramps go after poo ]
  qualifiers: [
    better defecation, better bowel movement, better opening bowels, better passing stool, better passing wind,
    better passing gas, related defecation, better poo, better toilet, better bowel, better BO, better flatus,
    better emptying bowels, better bathroom, go away after bathroom, go away after toilet, better going to toilet,
    gone after bowel movement, related to bowel movements, subsides after passing stool, subsides after defecation,
    resolves after bowel movement, resolves after defecation, decreases after defecation, associated defecation,
    better after defecation, better after bowel movement, disappears after defecation, better after passing stool,
    better evacuation, better passage of stool, subsides after bowel movement, settles after opening bowels,
    better after opening bowels, better passing gases, better after BO, once she's been to loo, eased by going ]

abdominal-pain-better-forward:
  name: Abdominal pain eased by sitting forward
  ask: Is it eased by sitting forward?
  parent: abdominal-pain
  share: 0.02
  group: better
  qualifiers: [
    better leaning forward, better sitting forward, better bending forward, fetal position, worse supine, worse lying,
    hunched over, curled up, leaning forward, knees to chest, sitting up better, worse flat, bent forward,
    bending forward, sits forward, sitting up and leaning, sits bent forward to ease, bends forward to ease,
    sits bent forward, hugging knees, sits hunched ]

relief-with-antacids:
  name: Relief with antacids
  ask: Do antacids or acid suppressants help?
  leak: 0.005
  synonyms: [
    antacids help, relieved by antacids, better with Gaviscon, Gaviscon helps, better with Rennies, better with Tums,
    better with PPI, better with omeprazole, tums help, rennies help, responds to antacids, responded to omeprazole,
    responded to PPI, better proton pump inhibitor, better ranitidine, better famotidine, better pantoprazole,
    better lansoprazole, better esomeprazole, better Maalox, better H2 blocker, better acid suppression,
    subsides with antacids, better anti-acid, roll of Tums, Tums help, Rolaids help, relieved by Tums, Rennies help,
    Gaviscon settles, Rennies settle ]
  site: [upper-abdomen]
  system: [digestive]

loin-pain:
  name: Loin pain
  ask: Do you have pain in your side, over the kidney?
  leak: 0.004
  synonyms: [
    flank pain, kidney pain, renal pain, renal angle pain, costovertebral pain, loin ache, pain in side waves,
    back pain under ribs, back pain below ribs, lumbar flank pain, pain near kidney, side near kidney, pain lumbar side,
    pain side of waist, back pain one side above hip, starting in flank, flank radiating, flank heaviness,
    flank fullness, CVA pain, pain over kidney, pain renal area, back hurts over kidney, kidney area ache ]
  site: [urinary-tract, back]
  system: [urinary]

loin-pain-to-groin:
  name: Loin to groin pain
  ask: Does it spread to the groin or genitals?
  parent: loin-pain
  share: 0.08
  synonyms: [
    flank pain radiating groin, back pain radiating groin, abdominal pain radiating groin, pain travels to groin,
    side pain radiating testicle, side pain radiating groin, kidney pain radiating groin, side pain going to groin,
    lumbar pain radiating groin, loin to groin, lumbar pain toward groin, lumbar pain moving groin,
    back pain going down to testis, back pain radiating testicle, lumbar pain radiating testicle,
    flank down to testicle, loin down to testicle, flank down to groin, loin into balls, side shooting into ball,
    side shooting into groin, side radiating to testicle, loin shooting into ball ]
  qualifiers: [
    radiates groin, to groin, radiates testicle, radiates scrotum, radiates labia, toward groin, toward testicle,
    travels groin, travels testicle, down to groin, radiates genitals, radiates vulva, radiates penis, moves to groin,
    inner thigh, wraps round to front, radiates front, radiates lower abdomen, travels labia, travels lower abdomen,
    around to lower abdomen, travels to front, radiates suprapubic, radiates inguinal, radiates thigh,
    radiates genitalia, radiates iliac fossa, into groin ]

loin-pain-colicky:
  name: Colicky loin pain
  ask: Does it come in waves, so that you cannot lie still?
  parent: loin-pain
  share: 0.1
  synonyms: [writhing in pain, rolling around in pain]
  qualifiers: [
    colicky, waves, writhing, spasms, cannot lie still, cannot get comfortable, eases off then returns, comes and goes,
    cramping, pacing, restless, surges, unable to find comfortable position, no comfortable position, can't get comfy,
    rolling round floor, rolling around ]

loin-pain-dull:
  name: Dull loin ache
  ask: Is it a dull, steady ache?
  parent: loin-pain
  share: 0.45
  synonyms: [dull flank pain, dull loin pain]
  qualifiers: [dull, dragging, vague, nagging, heaviness]

loin-pain-severe:
  name: Severe loin pain
  ask: Is the loin pain severe?
  parent: loin-pain
  share: 0.15
  qualifiers: [severe, excruciating, agonising, intense, worst ever, unbearable]

loin-tenderness:
  name: Renal angle tenderness
  ask: Is the renal angle tender?
  kind: examination
  parent: loin-pain
  share: 0.3
  synonyms: [
    loin tenderness, flank tenderness, costovertebral angle tenderness, CVA tenderness, CVAT, costovertebral tenderness,
    tender kidney, hurts when taps back, pain tapping back, pain percussion back, kidney punch, yelps on tapping kidney,
    sore on tapping kidney, winces on tapping kidney, kidney punch positive, tender over kidney ]

groin-pain:
  name: Groin pain
  ask: Do you have pain in the groin?
  leak: 0.004
  synonyms: [inguinal pain, dragging groin, groin tenderness]
  site: [lower-abdomen, hip]
  system: [digestive, musculoskeletal]

# Abdominal signs
abdominal-tenderness:
  name: Abdominal tenderness
  ask: Is the abdomen tender?
  kind: examination
  leak: 0.015
  synonyms: [
    tender abdomen, abdomen painful on palpation, hurts pressing belly, abdomen painful to touch,
    abdomen sensitive to touch ]
  normal: [
    SNT, abdo SNT, soft non-tender, abdomen normal, abdominal examination normal, abdo NAD, abdomen benign,
    abdomen unremarkable ]
  site: [upper-abdomen, lower-abdomen]
  system: [digestive]
  groups:
    where: Where is it tender?

tenderness-epigastric:
  name: Epigastric tenderness
  ask: Is the epigastrium tender?
  parent: abdominal-tenderness
  share: 0.2
  group: where
  synonyms: [
    tender epigastrium, upper abdominal tenderness, tender epig, epig tenderness, tender epigastric,
    tender pit of stomach, epig tend ]
  qualifiers: [epigastric, epigastrium]
  site: [upper-abdomen]

tenderness-right-upper:
  name: Right upper quadrant tenderness
  ask: Is it tender under the right ribs?
  parent: abdominal-tenderness
  share: 0.08
  group: where
  synonyms: [
    RUQ tenderness, tender right hypochondrium, tender liver, right upper abdominal tenderness, winces RUQ, RUQ TTP ]
  qualifiers: [RUQ, right upper quadrant, right hypochondrium]
  site: [upper-abdomen]

murphy-sign:
  name: Murphy's sign
  ask: Does pressing under the right ribs stop a deep breath?
  parent: tenderness-right-upper
  share: 0.1
  synonyms: [
    Murphy positive, Murphys, inspiratory arrest on palpation, catches breath on palpation of RUQ,
    catches breath on palpation, stops breathing in when right upper quadrant is pressed,
    halts inspiration on palpation, catches breath on RUQ palp, catches breath RUQ ]

tenderness-left-upper:
  name: Left upper quadrant tenderness
  ask: Is it tender under the left ribs?
  parent: abdominal-tenderness
  share: 0.03
  group: where
  synonyms: [LUQ tenderness, tender spleen]
  qualifiers: [LUQ, left upper quadrant]
  site: [upper-abdomen]

tenderness-lower:
  name: Lower abdominal tenderness
  ask: Is the lower abdomen tender?
  parent: abdominal-tenderness
  share: 0.35
  group: where
  synonyms: [pelvic tenderness, iliac fossa tenderness, lower quadrant tenderness]
  qualifiers: [lower]
  site: [lower-abdomen]

tenderness-right-lower:
  name: Right iliac fossa tenderness
  ask: Is the right iliac fossa tender?
  parent: tenderness-lower
  share: 0.2
  synonyms: [
    RIF tenderness, RLQ tenderness, right lower quadrant tenderness, McBurney tenderness,
    right lower abdominal tenderness, winces RIF, RIF TTP, sore on pressing RIF, flinches RIF, RIF tend, yelps RIF ]
  qualifiers: [RIF, RLQ, right iliac fossa, right lower quadrant, McBurney]

rovsing-sign:
  name: Rovsing's sign
  ask: Is Rovsing's, the psoas or the obturator sign positive?
  parent: tenderness-right-lower
  share: 0.06
  synonyms: [Rovsing positive, Rovsings, psoas sign, obturator sign]

tenderness-left-lower:
  name: Left iliac fossa tenderness
  ask: Is the left iliac fossa tender?
  parent: tenderness-lower
  share: 0.22
  synonyms: [
    LIF tenderness, LLQ tenderness, left lower quadrant tenderness, left lower abdominal tenderness, winces LIF,
    LIF TTP, sore on pressing LIF, flinches LIF, LIF tend ]
  qualifiers: [LIF, LLQ, left iliac fossa, left lower quadrant]

tenderness-suprapubic:
  name: Suprapubic tenderness
  ask: Is it tender over the bladder?
  parent: tenderness-lower
  share: 0.25
  synonyms: [tender bladder, hypogastric tenderness, tenderness above pubis]
  qualifiers: [suprapubic, suprapubically]
  system: [urinary]

tenderness-generalised:
  name: Generalised abdominal tenderness
  ask: Is it tender all over?
  parent: abdominal-tenderness
  share: 0.18
  group: where
  synonyms: [diffuse abdominal tenderness, abdomen diffusely tender, generalised tenderness abdomen]
  qualifiers: [generalised, diffuse, diffusely, all quadrants]

peritonism:
  name: Guarding or rebound tenderness
  ask: Is there guarding or rebound tenderness?
  parent: abdominal-tenderness
  share: 0.04
  redFlag: true
  synonyms: [
    guarding, rebound tenderness, peritonism, peritonitic, peritoneal signs, percussion tenderness, Blumberg sign,
    peritoneal irritation, rebound, involuntary guarding, pain on releasing pressure abdomen, abdominal guarding,
    muscular defence, jumpy on percussion, winces on percussion, tap tenderness abdo ]
  qualifiers: [rebound]
  normal: [abdomen soft]

abdominal-rigidity:
  name: Rigid abdomen
  ask: Is the abdomen rigid?
  parent: peritonism
  share: 0.12
  redFlag: true
  synonyms: [
    board-like abdomen, board-like rigidity, abdominal rigidity, hard as a board, belly rock hard, stiff abdomen,
    hard belly, tense belly ]

carnett-sign:
  name: Carnett's sign
  ask: Is the tenderness worse when the abdominal muscles are tensed?
  parent: abdominal-tenderness
  share: 0.02
  synonyms: [abdominal wall tenderness, Carnett positive]
  qualifiers: [tensing muscles]

bloating:
  name: Bloating
  ask: Does your abdomen feel bloated or swollen?
  leak: 0.025
  synonyms: [
    bloated, abdominal fullness, abdominal bloat, trapped wind, feels full of gas, stomach blows up,
    belly like a balloon, puffy belly, blows up like pregnant, looks months pregnant, like 6 months pregnant,
    like six months pregnant, blows up by evening, tummy like a balloon, blows up after eating, blown up every day,
    belly blows up, blown up like a balloon, bread blows her up, blown up after eating ]
  site: [upper-abdomen, lower-abdomen]
  system: [digestive]

abdominal-distension:
  name: Abdominal distension
  ask: Is the abdomen visibly distended?
  kind: examination
  parent: bloating
  share: 0.15
  synonyms: [
    distended abdomen, abdominal distention, swollen abdomen, increased abdominal girth, protuberant abdomen,
    abdominal enlargement, tympanic abdomen, tympanitic, pot belly, waistband tight, increasing waist,
    abdomen getting bigger, trousers tighter, growing belly, looks pregnant, tight belly, distended, distension,
    tummy looks big, increase in size of abdomen, big belly, protruded abdomen, abdomen increasing in size,
    enlarging abdomen, abdominal girth, clothes tight around waist, prominent abdomen, abdomen getting larger,
    abdomen is enlarging, clothes no longer fit waist, skirts tight at waist, skirts no longer fit,
    trousers no longer fit, increase in waist size, abdomen tympany, increased belt size, belly blown up,
    abdomen blown up, abdomen like a drum, belly like a drum, abdomen became huge, skirts do not close,
    trousers do not close, belly looks like months pregnant, skirts won't do up, trousers won't do up,
    tummy like a drum, waistband tighter, belly filling up, tympanic abdo, tummy huge and tight ]
  normal: [nondistended, abdomen flat, abdominal examination normal, abdo NAD]

ascites:
  name: Ascites
  ask: Is there shifting dullness?
  parent: abdominal-distension
  share: 0.05
  redFlag: true
  synonyms: [
    shifting dullness, fluid thrill, fluid wave, ascitic fluid, bulging flanks, fluid in abdomen, transmitted thrill,
    ascitic, abdominal fluid collection, flanks dull to percussion, flank dullness on percussion, belly full of water ]

bowel-sounds-absent:
  name: Absent bowel sounds
  ask: Are bowel sounds absent or quiet?
  kind: examination
  leak: 0.001
  synonyms: [
    no bowel sounds, reduced bowel sounds, hypoactive bowel sounds, silent abdomen, quiet bowel sounds, absent BS,
    no BS, abdomen quiet, BS absent, BS silent ]
  normal: [normal bowel sounds, bowel sounds present, BS normal, BS present, normoactive bowel sounds]
  site: [lower-abdomen]
  system: [digestive]

bowel-sounds-increased:
  name: Increased bowel sounds
  ask: Are bowel sounds overactive?
  kind: examination
  leak: 0.004
  synonyms: [
    hyperactive bowel sounds, borborygmi, stomach gurgling, stomach rumbling, noisy stomach, rumbling and gas,
    rumbling bowels, loud gurgling, gurgling abdomen, abdominal noises, loud bowel sounds, stomach growling,
    increased bowel sounds, exaggerated bowel sounds, audible bowel sounds, abdominal rumbling, rumbling belly,
    noisy tummy, tympanitic with rushes, peristaltic rushes, BS hyperactive, BS overactive, gurgly guts, gurgly tummy,
    guts gurgling ]
  normal: [normal bowel sounds, BS normal, normoactive bowel sounds]
  site: [lower-abdomen]
  system: [digestive]

bowel-sounds-tinkling:
  name: Tinkling bowel sounds
  ask: Are they high-pitched or tinkling?
  parent: bowel-sounds-increased
  share: 0.04
  synonyms: [
    high-pitched bowel sounds, tinkling BS, tinkling, high-pitched rushes, BS tinkling, BS high pitched, BS tinkly,
    tinkly bowel sounds ]
  qualifiers: [tinkling, high-pitched]

visible-peristalsis:
  name: Visible peristalsis
  ask: Is there visible peristalsis or a succussion splash?
  kind: examination
  leak: 0.0002
  synonyms: [
    peristaltic waves, succussion splash, gastric splash, splashing in stomach, sloshing stomach, waves across abdomen ]
  site: [upper-abdomen]
  system: [digestive]

abdominal-mass:
  name: Abdominal mass
  ask: Is there a mass in the abdomen or pelvis?
  kind: examination
  leak: 0.001
  redFlag: true
  normal: [abdominal examination normal, abdo NAD]
  site: [upper-abdomen, lower-abdomen]
  pathogeny: [neoplasm]
  system: [digestive]
  groups:
    where: Where is the mass?
  synonyms: [ball in the belly, something hard in the abdomen]

abdominal-mass-upper:
  name: Epigastric mass
  ask: Is it in the upper abdomen?
  parent: abdominal-mass
  share: 0.15
  group: where
  synonyms: [
    upper abdominal mass, right upper quadrant mass, RUQ mass, mass epigastrium, mass under right ribs,
    hard mass upper abdomen, left upper quadrant mass, hard thing under ribs, lump under right ribs,
    hard mass under ribs, feels a swelling in upper abdomen ]
  qualifiers: [epigastric, upper, RUQ]

abdominal-mass-olive:
  name: Olive-shaped mass
  ask: Is there an olive-sized mass during a feed?
  parent: abdominal-mass-upper
  share: 0.02
  ages: [0, 1]
  synonyms: [olive mass, palpable olive, pyloric mass]
  qualifiers: [olive]

abdominal-mass-sausage:
  name: Sausage-shaped mass
  ask: Is the mass sausage-shaped?
  parent: abdominal-mass
  share: 0.02
  synonyms: [sausage mass, Dance sign]
  qualifiers: [sausage]

abdominal-mass-right-lower:
  name: Right iliac fossa mass
  ask: Is it in the right iliac fossa?
  parent: abdominal-mass
  share: 0.12
  group: where
  synonyms: [RIF mass, RLQ mass, right lower quadrant mass, fullness RIF, fullness right lower quadrant]
  qualifiers: [RIF, RLQ, right iliac fossa]

abdominal-mass-left-lower:
  name: Left iliac fossa mass
  ask: Is it in the left iliac fossa?
  parent: abdominal-mass
  share: 0.15
  group: where
  synonyms: [LIF mass, LLQ mass, left lower quadrant mass]
  qualifiers: [LIF, LLQ, left iliac fossa]

abdominal-mass-loin:
  name: Loin mass
  ask: Is there a mass in the loin, or a palpable kidney?
  parent: abdominal-mass
  share: 0.08
  group: where
  synonyms: [flank mass, palpable kidney, ballotable kidney, ballotable mass, enlarged kidneys]
  qualifiers: [flank, loin, ballotable]
  system: [urinary]

pelvic-mass:
  name: Pelvic mass
  ask: Does it arise from the pelvis?
  parent: abdominal-mass
  share: 0.2
  group: where
  synonyms: [
    adnexal mass, adnexal fullness, suprapubic mass, lower abdominal mass, palpable ovary, adnexal mass felt,
    arising from pelvis, firm arising from pelvis ]
  qualifiers: [pelvic, adnexal, arising pelvis]
  system: [reproductive]

pulsatile-abdominal-mass:
  name: Pulsatile abdominal mass
  ask: Is the mass pulsatile and expansile?
  parent: abdominal-mass
  share: 0.08
  group: where
  redFlag: true
  synonyms: [
    expansile mass, abdominal pulsation, pulsating abdomen, widened aortic pulsation, pulsating near navel,
    heartbeat in abdomen, pulsatile fullness, throbbing near belly button, throbbing near navel, pulse in abdomen,
    heart beating near navel, heart beating in belly, pulse in belly, pulsation near navel, beating in abdomen,
    beating near navel, pulsing in abdomen, second heart in belly, throbbing mass above the navel,
    throbbing abdominal mass, pulsating mass above navel, pulsing mass, pulsing lump in tummy, expansile above umbo,
    expansile above umbilicus, expansile aorta ]
  qualifiers: [pulsatile, expansile, pulsating]
  pathogeny: [vascular]
  system: [cardiovascular]

abdominal-bruit:
  name: Abdominal bruit
  ask: Is there an abdominal or renal bruit?
  kind: examination
  leak: 0.0008
  synonyms: [renal bruit, epigastric bruit, flank bruit, renal artery bruit]
  site: [upper-abdomen]
  system: [cardiovascular]

faecal-loading:
  name: Faecal loading
  ask: Is stool palpable in the abdomen or rectum?
  kind: examination
  leak: 0.002
  synonyms: [
    palpable stool, palpable faeces, faecal mass, loaded rectum, impacted stool, hard stool in rectum, stool burden,
    loaded colon, loaded LIF, PR loaded, rectum full of stool, palpable stool LIF, rectum full of rocks, poo felt LIF,
    rectum full of hard stool, rocks in rectum ]
  site: [lower-abdomen, rectum]
  system: [digestive]

hepatomegaly:
  name: Enlarged liver
  ask: Is the liver enlarged?
  kind: examination
  leak: 0.002
  synonyms: [
    hepatomegaly, palpable liver, liver edge palpable, liver below costal margin, liver enlargement, organomegaly,
    big liver, liver cm below costal margin, firm liver, liver span increased, liver fingers below ribs,
    liver fingerbreadths, liver felt below ribs ]
  normal: [abdominal examination normal, abdo NAD, no organomegaly]
  site: [upper-abdomen]
  system: [digestive]

hepatomegaly-nodular:
  name: Hard irregular liver
  ask: Is the liver hard or knobbly?
  parent: hepatomegaly
  share: 0.08
  synonyms: [nodular liver, craggy liver]
  qualifiers: [hard, irregular, nodular, craggy, knobbly]

splenomegaly:
  name: Enlarged spleen
  ask: Is the spleen enlarged?
  kind: examination
  leak: 0.0008
  synonyms: [
    splenomegaly, palpable spleen, spleen tip, spleen below costal margin, splenic enlargement, big spleen, spleen cm,
    spleen felt, spleen and liver enlarged, swollen spleen, hard edge under left ribs, feels mass under left ribs,
    spleen tippable, spleen tipped ]
  normal: [no organomegaly, abdominal examination normal, abdo NAD]
  site: [upper-abdomen]
  system: [blood, digestive]

splenomegaly-massive:
  name: Massive splenomegaly
  ask: Does the spleen reach the navel?
  parent: splenomegaly
  share: 0.06
  synonyms: [spleen reaches umbilicus, spleen to umbilicus, huge spleen]
  qualifiers: [massive, huge, gross, marked]

palpable-gallbladder:
  name: Palpable gallbladder
  ask: Is the gallbladder palpable?
  kind: examination
  leak: 0.0002
  synonyms: [Courvoisier sign, distended gallbladder, enlarged gallbladder]
  site: [upper-abdomen]
  system: [digestive]

flank-bruising:
  name: Cullen's or Grey Turner's sign
  ask: Is there bruising at the navel or flanks?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    Cullen sign, Grey Turner sign, flank bruising, periumbilical bruising, flank ecchymosis, periumbilical ecchymosis,
    bluish discoloration around umbilicus, bluish discoloration flank, ecchymosis around navel,
    bruising around umbilicus, bruising around navel, periumbilical discoloration, flank discoloration,
    ecchymosis umbilicus ]
  site: [upper-abdomen]
  system: [digestive]

# Liver
jaundice:
  name: Jaundice
  ask: Have your skin or eyes turned yellow?
  leak: 0.0005
  redFlag: true
  synonyms: [
    jaundiced, icterus, icteric, yellow skin, yellow eyes, yellow sclera, yellow sclerae, yellowing skin,
    yellowing eyes, yellowish skin, yellowish eyes, scleral icterus, looks yellow, yellow tinge,
    yellow discoloration skin, yellowish discoloration eyes, lemon tinge, yellow whites of eyes, yellow complexion,
    yellow hue, baby looks yellow, itchy and yellow, yellow discoloration sclera, baby turned yellow, yellowish tint,
    yellow colour eyes, looks jaundiced, yellow since birth, baby still yellow, skin turned yellow, eyes gone yellow,
    skin gone yellow, face gone yellow, gone yellow all over, whites gone yellow, gone yellow itchy ]
  normal: [anicteric, not yellow]
  site: [upper-abdomen, skin]
  system: [digestive]

jaundice-painless:
  name: Painless jaundice
  ask: Did the jaundice come without any pain?
  parent: jaundice
  share: 0.3
  qualifiers: [painless, no pain]

dark-urine:
  name: Dark urine
  ask: Is your urine dark, like tea or cola?
  leak: 0.004
  synonyms: [
    tea-coloured urine, cola-coloured urine, brown urine, coke-coloured urine, smoky urine, darkened urine,
    darker urine, black urine, choluria, dark coloured urine, urine like tea, urine like cola, urine like coke,
    orange urine, amber urine, urine stains diaper, urine stains nappy, dark pee, brown pee, deep yellow urine,
    concentrated urine, urine discoloration, dark yellow urine, deep coloured urine, high coloured urine,
    change in urine colour, smoky brown urine, wee like tea, wee like coke, dark wee ]
  site: [urinary-tract, upper-abdomen]
  system: [digestive, urinary]
  normal: [no change in urine colour, normal urine colour, no change in urine]

pale-stools:
  name: Pale stools
  ask: Are your stools pale?
  leak: 0.001
  synonyms: [
    clay-coloured stools, acholic stools, light-coloured stools, putty stools, chalky stools, pale poo, grey stools,
    clay stools, light stools, cream-coloured stools, stools almost white, colourless stools, lighter stools,
    pale bowel movements, chalk coloured stool, putty coloured stool, pale coloured stool, clay like stool,
    whitish stools, white coloured stools, stools turned white, pale white stools, stools like chalk, stool like putty,
    cream coloured stools, stool lost its color, whitish motion ]
  site: [upper-abdomen]
  system: [digestive]
  normal: [no change in stool colour, normal stool colour]

liver-stigmata:
  name: Signs of chronic liver disease
  ask: Are there spider naevi, red palms or dilated abdominal veins?
  kind: examination
  leak: 0.002
  synonyms: [stigmata of liver disease, liver stigmata]
  site: [upper-abdomen, skin]
  system: [digestive]

spider-naevi:
  name: Spider naevi
  ask: Are there several spider naevi?
  parent: liver-stigmata
  share: 0.55
  synonyms: [
    spider angiomas, spider angiomata, spider naevus, spider telangiectasia, spidery veins chest, spider veins chest,
    spider-like vessels, red spidery spots, spiders on chest ]

palmar-erythema:
  name: Palmar erythema
  ask: Are the palms red?
  parent: liver-stigmata
  share: 0.5
  synonyms: [liver palms, red palms]

caput-medusae:
  name: Caput medusae
  ask: Are there dilated veins on the abdomen?
  parent: liver-stigmata
  share: 0.05
  synonyms: [dilated abdominal veins, distended abdominal veins, prominent abdominal veins, dilated periumbilical veins]

asterixis:
  name: Flapping tremor
  ask: Is there a flap of the outstretched hands?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    asterixis, liver flap, hepatic flap, CO2 retention flap, flap +, flap present, flapping hands outstretched,
    flapping tremor, flapping tremor hands, hands jerk when held out ]
  site: [hand, brain]
  system: [digestive, neurological]

# Upper gut
nausea:
  name: Nausea
  ask: Do you feel sick?
  leak: 0.03
  synonyms: [
    nauseous, nauseated, queasy, sick to stomach, nauseousness, urge to vomit, feels like vomiting, dry heaving,
    feels sick, sickly feeling, wants to throw up, wants to vomit, pukey, feel like puking, feels like throwing up,
    sickly, upset stomach, sensation of vomiting, gastric upset, desire to vomit, sick feeling in stomach,
    morning nausea, sicky, green around the gills, stomach turns, stomach churning, tummy churning, felt icky ]
  site: [upper-abdomen]
  system: [digestive]
  normal: [no gastrointestinal symptoms, no GI symptoms]

vomiting:
  name: Vomiting
  ask: Have you vomited?
  leak: 0.012
  synonyms: [
    vomit, vomited, emesis, throwing up, threw up, thrown up, being sick, been sick, puking, retching, vomitus, spewing,
    brings up everything, chucking up, vomitting, vomits up, not keeping fluids down, kept heaving, heaving all night,
    barfing, sick x2, sick x3, sick x4, sick x5, sick x6, sick x1, sick twice, sick overnight, sick once, sicked up,
    sicking up, sick 3 times, sick several times, sick all night, sick after feeds, hurling up, brought up dinner,
    brought up breakfast, vom, voms, vommed, vomming, coming out both ends, head down the toilet, heaving up,
    chundering ]
  site: [upper-abdomen]
  system: [digestive]
  groups:
    kind: What is the vomit like?
  normal: [no gastrointestinal symptoms, no GI symptoms]

vomiting-persistent:
  name: Persistent vomiting
  ask: Are you unable to keep anything down?
  parent: vomiting
  share: 0.17
  synonyms: [
    cannot keep anything down, cannot keep fluids down, cannot keep food down, not tolerating fluids, hyperemesis,
    unable to hold down water, unable to keep water down, throws up all day, vomiting all day,
    unable to tolerate food or drink, unable to tolerate oral intake, unable to tolerate fluids, vomits everything,
    excessive vomiting, frequent vomiting, could not hold food or water, cannot hold food or water, nothing stays down,
    nothing staying down, everything comes back up, can't keep a thing down, won't stay down, can't keep sips down,
    even sips come back, sips come straight back, head down toilet all day, water comes straight back up ]
  qualifiers: [
    persistent, intractable, profuse, repeated, repeatedly, severe, multiple episodes, can't stop, many times, nonstop,
    violently, all night, several times an hour, relentless, again and again, incessant, many episodes, numerous,
    uncontrollable, continuously all day, without stopping ]

vomiting-bilious:
  name: Bilious vomiting
  ask: Is the vomit green?
  parent: vomiting
  share: 0.05
  group: kind
  redFlag: true
  synonyms: [
    green vomit, bile-stained vomit, vomiting bile, bilious emesis, bilious aspirates, green aspirates,
    vomiting dark green fluid, puking green, throwing up green, sicked up green bile, bringing up green,
    sicking up green ]
  qualifiers: [bilious, green, bile, greenish]
  normal: [nonbilious, no bile]

vomiting-faeculent:
  name: Faeculent vomiting
  ask: Does the vomit smell of faeces?
  parent: vomiting
  share: 0.003
  group: kind
  redFlag: true
  qualifiers: [faeculent, feculent, smells of faeces, foul brown, brown smelly, smells like stool, smelling of faeces]
  synonyms: [vomiting faecal material]

vomiting-projectile:
  name: Projectile vomiting
  ask: Is the vomiting projectile?
  parent: vomiting
  share: 0.04
  group: kind
  qualifiers: [
    projectile, across room, forceful, forcefully, shoots out, ejected, to a distance, with force, expelled forcefully ]
  normal: [not projectile]
  synonyms: [
    throws the milk far, milk shoots across, vomit flies across, milk like a fountain, brings up milk with force,
    milk comes out with force, milk shoots out, sick shoots across room, sick hits the wall, feeds shoot across room,
    milk shoots across room ]

vomiting-after-meals:
  name: Vomiting after meals
  ask: Does it follow meals or feeds?
  parent: vomiting
  share: 0.18
  synonyms: [
    vomits food eaten hours, vomits old food, vomits stale food, vomits food eaten the day before,
    vomit containing old food ]
  qualifiers: [after meals, after feeds, after eating, after feeding, postprandial, undigested food]

vomiting-hungry-after:
  name: Hungry straight after vomiting
  ask: Is the baby hungry again straight after vomiting?
  parent: vomiting
  share: 0.02
  ages: [0, 1]
  synonyms: [
    hungry vomiter, wants to suck again, wants to feed again, asks for milk again, starving straight after sick,
    hungry straight after sick ]
  qualifiers: [
    hungry, eager to feed, feeds eagerly, wants to feed, feed again, ravenous, still hungry, starving straight after,
    wants feeding straight after ]

vomiting-morning:
  name: Early morning vomiting
  ask: Is it mainly in the morning?
  parent: vomiting
  share: 0.05
  qualifiers: [morning, on waking]

vomiting-hot-showers:
  name: Vomiting eased by hot showers
  ask: Do hot showers or baths ease it?
  parent: vomiting
  share: 0.003
  ages: [12, 120]
  synonyms: [compulsive hot bathing]
  qualifiers: [
    hot showers, hot baths, under hot water, hot water relief, hours in the shower, hot bathing, boiling showers,
    showers to calm, showers a day ]

haematemesis:
  name: Haematemesis
  ask: Have you vomited blood or coffee grounds?
  parent: vomiting
  share: 0.015
  group: kind
  redFlag: true
  synonyms: [
    vomiting blood, bloody vomit, coffee ground vomit, coffee ground emesis, blood in vomit, throwing up blood,
    threw up blood, bloody emesis, brought up blood, brought up red blood, vomit streaked blood, black vomit,
    vomited dark brown grainy, brown granular vomit, coffee like vomit, vomited coffee like material,
    vomit like coffee grounds, coffee grounds, coffee coloured vomit, vomited clots, dark brown vomit,
    vomit streaks of blood, vomit streaks of bright red blood, vomited bright red blood, vomit bright red blood,
    brought up brown bits, sick like coffee, blood in sick, puked blood, sicked up blood ]
  qualifiers: [coffee ground, blood-streaked, lines of blood, streaks of blood, streaks of fresh blood]

haematemesis-after-retching:
  name: Blood after repeated retching
  ask: Did the blood appear only after repeated retching?
  parent: haematemesis
  share: 0.2
  qualifiers: [
    forceful retching, violent retching, after vomiting many times, after several vomits, after repeated vomiting,
    fifth vomit, fourth vomit, third vomit, last vomit, kept heaving, vomited many times first, at first only food ]
  synonyms: [
    blood after forceful vomiting, blood after retching, haematemesis after retching, retching then blood,
    haematemesis after forceful vomiting, first vomit had no blood, last vomit had blood, blood after repeated vomiting,
    vomited several times then blood, blood in the last vomit ]

heartburn:
  name: Heartburn
  ask: Do you get burning behind the breastbone?
  leak: 0.02
  synonyms: [
    pyrosis, retrosternal burning, burning behind breastbone, reflux symptoms, substernal burning, reflux, acid reflux,
    acid indigestion, burning rising chest, burning up to throat, burning from stomach to throat, burning in gullet,
    fiery chest, fire in chest, burning chest after meals, burning chest lying, burning chest acid,
    burning in oesophagus, burning middle of chest, heart burn, hyperacidity, stomach acidity, acidity after meals,
    burning rising from stomach, burning behind sternum, retrosternal burn, burning ascending chest,
    fire in chest after meals, hot feeling rising from stomach to throat, heat rising from stomach to throat,
    burning comes up gullet, burning up gullet, burning up into throat, eating Rennies, chest burns after takeaway,
    chest burns after meals ]
  site: [upper-abdomen]
  system: [digestive]

heartburn-lying:
  name: Heartburn on lying or bending
  ask: Is it worse lying down or bending?
  parent: heartburn
  share: 0.4
  qualifiers: [
    worse lying, lying down, at night, bending, stooping, supine, goes to bed, in bed, bedtime, bends to tie shoes,
    bending over ]

heartburn-after-meals:
  name: Heartburn after meals
  ask: Is it worse after meals?
  parent: heartburn
  share: 0.5
  qualifiers: [after meals, after eating, spicy food, large meals, postprandial, coffee]

regurgitation:
  name: Regurgitation
  ask: Does acid or food come back up?
  leak: 0.008
  synonyms: [
    acid regurgitation, acid taste, sour taste, waterbrash, acid brash, regurgitates, acid coming up, posseting,
    spitting up, spits up, brings up milk, bitter taste, bitter taste mouth, food comes back up, water brash,
    acid in throat, food returned mouth, sour fluid throat, sour liquid mouth, food coming up, acid in mouth,
    brings food back up, sour brash, reflux of food, backflow of sour liquid, backflow of food, sour burps, acid burps,
    spit ups, acidic fluid mouth, regurge, sour fluid mouth, bitter fluid throat, gastric contents mouth,
    bitter fluid comes up, sour fluid comes up, bitter fluid mouth, acid comes up to mouth, bitter liquid throat,
    food comes back to mouth, mouth fills with water, mouth fills with sour, sick in mouth bending,
    bit of sick comes into mouth, brings milk back, brings back feeds, sicky baby, milk comes back up ]
  site: [upper-abdomen, throat]
  system: [digestive]

regurgitation-undigested:
  name: Regurgitation of undigested food
  ask: Does undigested food come back?
  parent: regurgitation
  share: 0.05
  synonyms: [
    undigested food comes back, food on pillow, brings up undigested food, come back unchanged, comes back undigested,
    brings up old food, food eaten hours earlier comes up, tablets return to mouth, bits of food return to mouth,
    food returns not sour, vomits food from the day before, vomits food eaten yesterday ]
  qualifiers: [undigested, old food, food on pillow]

indigestion:
  name: Indigestion
  ask: Do you get indigestion?
  leak: 0.02
  synonyms: [
    dyspepsia, dyspeptic, upset stomach after eating, maldigestion, poor digestion, difficulty digesting,
    food sits heavy, food lies heavy, food repeats ]
  site: [upper-abdomen]
  system: [digestive]

early-satiety:
  name: Early satiety
  ask: Do you feel full after only a little food?
  leak: 0.004
  synonyms: [
    full quickly, postprandial fullness, full after small meals, full after few bites, full easily,
    unable to finish meals, fullness after eating, full after small, feeling full early, fills up quickly,
    full soon after eating, full sooner, stuffed after a few, full after few mouthfuls, full for hours,
    unable to finish plate, food sits in stomach, prolonged fullness, unable to complete meal, full rapidly,
    rapid satiety, premature satiety, fullness after few bites, satiety early, easy satiety,
    uncomfortably full after meals, fills up fast, gets full fast, full very fast, can not finish half of meal,
    fills after few spoons, full after few spoons, eat only half plate, only manage small portions,
    only manages few mouthfuls, full after half a plate, few bites and he's full, few bites and she's full,
    can only manage half a plate ]
  site: [upper-abdomen]
  system: [digestive]

belching:
  name: Belching
  ask: Do you belch a lot?
  leak: 0.008
  synonyms: [burping, eructation, eggy burps, belchy, burpy]
  site: [upper-abdomen]
  system: [digestive]

hiccups:
  name: Persistent hiccups
  ask: Do you have hiccups that will not stop?
  leak: 0.001
  synonyms: [hiccups, hiccoughs, singultus]
  site: [upper-abdomen]
  system: [digestive]

dysphagia:
  name: Difficulty swallowing
  ask: Do you have difficulty swallowing?
  leak: 0.003
  synonyms: [
    dysphagia, unable to swallow, hard to swallow, impaired swallowing, struggles to swallow, swallowing harder,
    swallowing slow, swallowing effort, unable to get food down, difficulty getting food down, difficult deglutition,
    swallowing disorder, food holds behind breast bone, food holds up, meat stops in throat, food stops in throat,
    food stays behind breastbone, food stops behind breastbone, has to wash it down ]
  normal: [swallowing normally, swallow fine, swallow ok, swallowing fine, swallowing ok, food goes down fine]
  site: [throat, upper-abdomen]
  system: [digestive]

dysphagia-solids:
  name: Food sticking
  ask: Does solid food stick on the way down?
  parent: dysphagia
  share: 0.3
  redFlag: true
  synonyms: [
    food gets stuck, food stuck, food impaction, food bolus, dysphagia solids, food lodges, sticking in chest,
    food hangs up, food catches, food not go down, food held up, food stops in chest, meat stuck, bread stuck,
    wash food down, stuck behind breastbone, hang up in chest, food slow to go down, lodge in chest, steak stuck,
    steak lodges, chicken stuck, water to push it down, drink to get food down, pills stuck, solids stick,
    stuck in chest, stuck in gullet, stuck in oesophagus, meat sticking, bread sticking, drink water to swallow,
    chews carefully to swallow, cuts food into small pieces, avoids solid food, difficulty swallowing solids,
    difficulty swallowing meat, solid food hangs, food hangs in chest, drinks water with meals to swallow,
    food bolus removal, food impacted, food held up in chest, rice stops in chest, food stops at lower chest,
    bread goes down slowly, meat goes down slowly, has to blend meals, hangs in his chest, soaks food to swallow,
    meat sticking behind breastbone, toast sticks, bread sticks going down, has to wash food down, bread won't go down,
    meat won't go down, bread and meat won't go down, food won't go down, solids won't go down ]
  qualifiers: [solids, solid food, meat, bread, sticking]

dysphagia-progressive:
  name: Progressive dysphagia
  ask: Has it steadily worsened, from solids to soft food?
  parent: dysphagia
  share: 0.12
  redFlag: true
  synonyms: [
    swallowing harder and harder, manage only liquids, only swallow liquids, only manage soft food, worsening dysphagia,
    first solids then liquids, changed to soups, now only manages soups, now on soups, down to soups,
    only manages soup now ]
  qualifiers: [
    progressive, progressively, progressed, only soft food, now even, now liquids, now soft, first solids, puree,
    getting harder, soups only, liquids only, later liquids, then liquids, then fluids, initially solids,
    gradually increasing, gradually worse, eventually liquids, started solids, advanced to liquids, toast as well,
    even soup, down to soup, on mush, only mush ]

dysphagia-liquids:
  name: Dysphagia for liquids
  ask: Are liquids hard to swallow too?
  parent: dysphagia
  share: 0.2
  synonyms: [
    water gets stuck, liquids stick, even water stuck, difficulty swallowing liquids, difficulty with liquids,
    water held up in chest, both solids and liquids stick, swallow solids or liquids, water stays behind breastbone,
    even water sticks ]
  qualifiers: [liquids, fluids, solids and liquids, even water, even drinks, water does not go down]
  normal: [liquids go down fine, liquids are fine, drinks normally, liquids go down easily, fluids fine]

dysphagia-choking:
  name: Choking on swallowing
  ask: Do you cough or choke as you swallow?
  parent: dysphagia
  share: 0.15
  synonyms: [
    chokes on food, chokes on liquids, coughs when drinking, coughing when eating, nasal regurgitation,
    oropharyngeal dysphagia, liquids go the wrong way ]
  qualifiers: [choking, initiating swallow]

neck-gurgling:
  name: Gurgling in the neck on swallowing
  ask: Does your neck gurgle when you swallow?
  leak: 0.0002
  synonyms: [
    gurgling neck, gurgling throat, Boyce sign, bubbling noise neck, bubbling in throat, noise in neck when drinks,
    noise in neck swallowing ]
  site: [throat, neck]
  system: [digestive]

odynophagia:
  name: Painful swallowing
  ask: Does it hurt to swallow?
  leak: 0.004
  synonyms: [
    odynophagia, refuses to swallow, chest pain swallowing, pain as food goes down, swallow causes pain,
    every swallow hurts, pain with each swallow ]
  site: [throat, upper-abdomen]
  system: [digestive, ent]

# Bowels
diarrhoea:
  name: Diarrhoea
  ask: Do you have diarrhoea?
  leak: 0.015
  synonyms: [
    loose stools, loose motions, runny stools, loose bowels, liquid stools, runny poo, loose poo, frequent stools,
    frequent bowel movements, loose bowel movements, increased stool frequency, looser stools, hyperdefecation,
    the runs, the trots, upset bowels, stools a day loose, soft stools frequent, mushy stools, unformed stools,
    explosive stools, stools times a day, BO times a day, type 7 stool, type 6 stool, bowels looser, BO loose,
    frequent defecation, non-bloody diarrhoea, nonbloody diarrhoea, passes motions daily, increased bowel movements,
    increased bowel frequency, bowel movements times a day, semi-formed stools, semisolid stools, runny nappies,
    loose nappies, runny diapers, loose foul stools, increased frequency of defecation, passes stool times daily,
    liquid bowel movements, bowel motions times per day, frequent passage of stool, stool frequency, loose BMs,
    watery BMs, frequent BMs, liquid motion, watery motion, blowout diapers, 5 stools a day, 6 stools a day,
    7 stools a day, 8 stools a day, 10 stools a day, 6 BMs a day, 8 BMs a day, 10 BMs a day, 6 bowel movements daily,
    8 bowel movements daily, 10 bowel movements daily, nappies like water, the squits, the shits, loose x3, loose x4,
    loose x5, loose x6, loose x8, loose x10, loose smelly stools, loose pale stools, bowels running, sloppy stools,
    sloppy poo, sloppy motions, BO sloppy, food goes straight through, puking and pooing, loose goes every morning,
    squits, squitters, pouring from back end, pouring out of back end, going more and looser, runny bum, runny tummy,
    going 3x day and looser, motions looser, poos looser, running to loo hourly pure water, bum like a tap ]
  normal: [
    bowels normal, normal bowel habit, normal stools, bowels regular, BO normal, normal bowel movements,
    no bowel symptoms, no change in bowel habit, no bowel changes, no change in bowel movements,
    no gastrointestinal symptoms, no GI symptoms, bowels fine, bowels ok, no stool changes ]
  site: [lower-abdomen]
  system: [digestive]
  groups:
    kind: What are the stools like?

diarrhoea-watery:
  name: Watery diarrhoea
  ask: Is it watery?
  parent: diarrhoea
  share: 0.45
  group: kind
  synonyms: [
    watery stools, watery bowel movements, pea soup diarrhoea, pea soup stool, watery diapers, watery nappies,
    non-bloody watery diarrhoea, poo like water, motions like water, stools like water, peeing out of bum,
    poo pure water, weeing out of bum ]
  qualifiers: [watery, like water]

diarrhoea-rice-water:
  name: Rice-water stools
  ask: Does it look like rice water?
  parent: diarrhoea-watery
  share: 0.002
  qualifiers: [rice water]

diarrhoea-bloody:
  name: Bloody diarrhoea
  ask: Is there blood in the diarrhoea?
  parent: diarrhoea
  share: 0.025
  group: kind
  redFlag: true
  synonyms: [
    diarrhoea with blood, bloody loose stools, dysenteric stools, stools containing blood and pus,
    frequent bloody stools, blood and pus stool, dysentery, loose stools with blood and mucus,
    small stools with blood and mucus, loose BO with blood, the runs with blood in stool, bloody loose motions,
    frequent bloody motions, pure water with blood ]
  qualifiers: [bloody, blood-stained, blood in it]
  normal: [nonbloody diarrhoea, non-bloody diarrhoea, non-bloody stools]

diarrhoea-profuse:
  name: Profuse diarrhoea
  ask: Is it more than six times a day?
  parent: diarrhoea
  share: 0.2
  qualifiers: [
    profuse, severe, copious, voluminous, explosive, ten times, 10 times, every hour, litres, dozen times, enormous,
    huge volume, large volume ]

diarrhoea-nocturnal:
  name: Nocturnal diarrhoea
  ask: Does it wake you at night?
  parent: diarrhoea
  share: 0.06
  qualifiers: [
    nocturnal, at night, wakes, nocte, including night, waking at night, wakes from sleep, also at night,
    even at night ]
  synonyms: [
    wakes at night to defecate, wakes to open bowels, wakes at night to pass stool, nocturnal bowel movements,
    nocturnal stools, up at night to poo, up at night to open bowels, BO at night ]

diarrhoea-undigested:
  name: Undigested food in stools
  ask: Are there bits of undigested food in it?
  parent: diarrhoea
  share: 0.03
  group: kind
  qualifiers: [undigested, peas and carrots]

steatorrhoea:
  name: Steatorrhoea
  ask: Are your stools greasy and hard to flush?
  leak: 0.001
  synonyms: [
    greasy stools, fatty stools, oily stools, floating stools, stools difficult to flush, bulky stools,
    greasy diarrhoea, stools hard to flush, frothy stools, stools stick to toilet, oil in toilet, fat in stool,
    fat droplets stool, malodorous floating stools, stool hard to flush, oily stool hard to flush,
    stool difficult to flush, oil drops in toilet, stool sticks to the pan, floaty poos, poos pale and floaty,
    poo won't flush, poo like putty won't flush ]
  site: [lower-abdomen]
  system: [digestive]

foul-stools:
  name: Foul-smelling stools
  ask: Do the stools smell unusually foul?
  leak: 0.003
  synonyms: [
    offensive stools, smelly stools, foul-smelling diarrhoea, offensive diarrhoea, malodorous stools, smelly poo,
    stools horrible smell, stools stink, terrible-smelling stools, foul smelling stools, foul smelling greasy stools,
    bad smelling stool, foul smelling bulky stools, stools foul odour, very offensive stool, foul liquid stools ]
  qualifiers: [foul]
  site: [lower-abdomen]
  system: [digestive]

symptoms-after-dairy:
  name: Gut symptoms after dairy
  ask: Do milk or dairy products bring on the symptoms?
  leak: 0.002
  synonyms: [
    after dairy, after drinking milk, worse with milk, worse with dairy, after ice cream, after cheese,
    better avoiding dairy, after milkshakes, after latte, after yogurt, after milk products, milk upsets,
    after a glass of milk, after dairy products, cut out dairy, cut out milk, after cereal with milk,
    after consuming dairy, after ingestion of milk, related to milk, related to dairy, dairy intolerance,
    milk intolerance, better stopping milk, after eating cheese, after eating yogurt, after consuming milk,
    better avoiding milk, worse after milk, after milk ingestion, after ingesting dairy, after milk consumption,
    after dairy consumption, hours after milk, after milk or ice cream, after milkshake, after yoghurt ]
  site: [lower-abdomen]
  system: [digestive]

symptoms-after-gluten:
  name: Gut symptoms after wheat
  ask: Do bread or pasta bring on the symptoms?
  leak: 0.002
  synonyms: [
    after gluten, after eating bread, worse with wheat, worse with gluten, after pasta, worse with bread,
    better gluten-free, since cereals introduced, since weaning cereals, after wheat, cut out wheat, cut out gluten,
    cut out bread, avoiding wheat, avoiding gluten, since biscuits introduced, after introduction of solid foods,
    since solid foods introduced, after introducing cereals, after introduction of wheat, gluten containing food,
    wheat containing food, after weaning onto solids, worse after bread, related to wheat, pasta and bread blow up,
    bread and pasta blow up, bread upsets tummy, pasta upsets tummy ]
  site: [lower-abdomen]
  system: [digestive]

constipation:
  name: Constipation
  ask: Are you constipated?
  leak: 0.025
  synonyms: [
    constipated, infrequent stools, infrequent bowel movements, bowels not opened, BNO, difficulty passing stool,
    no bowel movement, difficulty opening bowels, not passed stool, no bowel movement for days, difficulty defecating,
    bowel movements twice a week, bowels once a week, bowels every few days, poos once a week, only twice a week stool,
    poop twice a week, stool every three days, BO every few days, moves bowels less often, sluggish bowels,
    poops once every days, stool every few days, bowel movement every few days, defecates twice a week,
    bowel movement once every days, bowel movement only every days, less than three bowel movements, not defecated,
    unable to pass stool, unable to defecate, reduced bowel movements, reduced stool frequency, infrequent defecation,
    failure to pass stool, no passage of stool, bunged up bowels, costive, defecates once a week, not moved bowels,
    stool every 3 days, stool every 4 days, stool every 5 days, BO every 4 days, bowel movement every 3 days,
    bowel movement every 4 days, bowel movement every 5 days, 2 bowel movements per week, two bowel movements per week,
    one bowel movement per week, twice per week bowel movement, stool twice per week, stool once per week,
    defecates once per week, not pooed for days, no stool for days, straining on toilet, has to strain to go,
    BM every few days, BM every 3 days, BM every 4 days, BM every 5 days, no BM, infrequent BMs, BM once a week,
    BM twice a week, passes motion every days, not passed motion, not pooped, stool only with suppositories,
    stool only with laxatives, needs enemas to pass stool, opens bowel every 4 days, opens bowel every 3 days,
    bowels sluggish, only poos twice a week, only poos once a week, only poos 2x wk, not been for a poo, can't poo,
    bound up bowels, bowels bunged up, not pooed, bowels slowed up, bowels gone slow, BO once a week, BO weekly,
    been bunged up below, no proper motion, no proper poo, bowels bunged, bowels not moved, bowels haven't moved ]
  normal: [
    bowels normal, normal bowel habit, normal stools, bowels regular, BO normal, normal bowel movements,
    no bowel symptoms, no change in bowel habit, no bowel changes, no change in bowel movements,
    no gastrointestinal symptoms, no GI symptoms, bowels fine, bowels ok, no stool changes ]
  site: [lower-abdomen]
  system: [digestive]

constipation-hard-stools:
  name: Hard stools
  ask: Are the stools hard, or do you strain?
  parent: constipation
  share: 0.55
  synonyms: [
    pellet stools, rabbit droppings, straining at stool, hard poo, straining to defecate, straining bowel movements,
    hard bowel movements, hard logs, stools block toilet, large hard stool, lumpy stools, dry stools, hard pellets,
    pellet like stool, hard faeces, excessive straining, sense of anorectal blockage, goat like stool,
    manual evacuation, sheep like stool, scybalous stool, stools clog the toilet, clogs the toilet,
    stool like small balls, pebble stools, large caliber stools, hard BMs, hard motion, large enough to clog toilet,
    like pellets, strains pellets, passing pebbles, poo like pebbles, poo blocks the toilet, blocks the toilet,
    pushes and pushes to poo ]
  qualifiers: [straining, pellets]

constipation-absolute:
  name: Absolute constipation
  ask: Have you stopped passing even wind?
  parent: constipation
  share: 0.015
  redFlag: true
  synonyms: [
    obstipation, not passing flatus, not passing wind, unable to pass gas, not passed gas, no flatus,
    unable to pass flatus, unable to pass wind, passed neither stool nor wind, neither stool nor gas,
    not passed stool or gas, not farted, stopped passing gas, unable to break wind, not broken wind,
    nothing passed from below, complete constipation, total constipation, no bowel movement or gas,
    not passed stool or gases, not passed flatus, no passage of flatus, no passage of gas, failure to pass flatus,
    failure to pass gas, absent flatus, unable to pass stool or gas, unable to pass stool or flatus,
    not passed stool or flatus, not passed stool or wind, no stool or flatus, no stool or gas, not passing gases,
    not passing gas, unable to pass faeces or flatus, not passed faeces or flatus, stopped passing flatus,
    stopped passing wind, not even air, passed no gas, passes nothing not even gas, not able to fart, cannot fart,
    no gas passed, days without wind, days without gas, without stool or wind, not even wind, not even flatus,
    no wind or stool, can't fart, passed nothing from below, nothing from back end, nothing out the back end ]
  normal: [passing wind, passing flatus]

stool-withholding:
  name: Stool withholding
  ask: Does the child hold stools in?
  parent: constipation
  share: 0.2
  ages: [1, 14]
  synonyms: [
    retentive posturing, afraid to poo, holding poo, avoids toilet poo, crosses legs to avoid, hides to avoid going,
    avoids pooping, resists defecation, refuses to defecate, refuses to poo, fear of defecation, avoids defecation,
    holds back stool, hides to hold it in, hides to poop, refuses to sit on the potty, crosses legs to hold stool,
    stiffens to hold stool ]
  qualifiers: [withholding, holds it in, holds on to poo]

delayed-meconium:
  name: Delayed passage of meconium
  ask: Did the first stool take over 48 hours?
  leak: 0.001
  ages: [0, 10]
  synonyms: [
    not passed meconium, failure to pass meconium, delayed meconium, meconium ileus, not had first stool,
    not pooped since birth, no bowel movement since birth, unable to pass meconium, first stool delayed,
    not yet had first stool, not passed stool since birth, meconium after 48 hours, first black stool third day,
    first stool third day of life, first stool after two days of life, first stool was delayed, first poo was late ]
  site: [lower-abdomen]
  system: [digestive]

explosive-stool-after-pr:
  name: Explosive stool after rectal examination
  ask: Does rectal examination release a gush of stool and gas?
  kind: examination
  leak: 0.0002
  ages: [0, 10]
  synonyms: [
    squirt sign, blast sign, expulsion of stool rectal examination, gush of stool rectal examination,
    explosive stool rectal examination, explosive passage of stool after rectal,
    release of stool after rectal examination, gush of stool and gas, explosive expulsion of gas and stool,
    stool shoots out with gas, gush of stool after suppository ]
  site: [rectum]
  system: [digestive]

bowel-habit-change:
  name: Change in bowel habit
  ask: Has your bowel habit changed for some weeks?
  leak: 0.005
  synonyms: [
    altered bowel habit, CIBH, irregular bowel habit, erratic bowels, change in bowel movements, change in stools,
    bowels have been different, bowels changed, bowel pattern changed, bowels not right, was regular all his life,
    used to be regular bowels, bowels are not like before, bowels now open more often,
    goes more often than before stool ]
  normal: [
    normal bowel habit, bowels normal, no change in bowel habit, no bowel changes, no change in bowel movements,
    no gastrointestinal symptoms, no GI symptoms, no bowel symptoms, no stool changes ]
  site: [lower-abdomen]
  system: [digestive]

bowel-habit-alternating:
  name: Alternating diarrhoea and constipation
  ask: Do diarrhoea and constipation alternate?
  parent: bowel-habit-change
  share: 0.3
  synonyms: [
    alternating bowel habit, stools alternate, alternating bowel, alternates constipation,
    sometimes diarrhoea sometimes constipation, days loose others blocked, diarrhoea and other times constipation,
    swings between diarrhoea and constipation, constipation followed by diarrhoea, alternating constipation,
    alternating diarrhoea, alternating loose and hard stools, bunged up and runs, constipated then loose,
    bunged up then loose, swings between loose and hard, bowels all over the place, either can't go or can't stop,
    either bunged up or loose, bunged up then the runs ]
  qualifiers: [alternating]

narrow-stools:
  name: Narrow stools
  ask: Have the stools become thin?
  parent: bowel-habit-change
  share: 0.06
  synonyms: [
    pencil-thin stools, ribbon stools, thin stools, reduced stool calibre, change in stool caliber,
    reduced stool caliber, small caliber stool, pencil like stool, pencil shaped stool, stool caliber thinner,
    reduced stool diameter, stool thin like ribbon, stool getting thinner, stools became thinner ]

flatulence:
  name: Flatulence
  ask: Do you pass a lot of wind?
  leak: 0.012
  synonyms: [
    excess wind, gassy, excessive gas, farting, windy, excessive flatus, increased gas, passing gas a lot, lot of wind,
    passing wind a lot, lot of gas, gas and bloating, much gas, passing gas, smelly gas, gas pains, with wind,
    foul wind, loose stools and wind, wind and bloating, wind burps, has gases, excessive gases, abdominal gases,
    gaseous, gaseous distension, flatulent, increased flatus, frequent flatus, terrible gas, bad gas, lot of gases,
    passing gases, much gases, excess gases, much wind, bloating and gases, smelly wind, farting lots, eggy farts ]
  site: [lower-abdomen]
  system: [digestive]

stool-mucus:
  name: Mucus in the stool
  ask: Is there mucus in the stool?
  leak: 0.002
  synonyms: [
    mucus PR, slimy stools, mucoid stools, mucus diarrhoea, rectal mucus, mucus poo, slime in stool, mucous stool,
    mucoid diarrhoea, passing mucus, mucus in bowel movements, mucous discharge per rectum, white mucus stool,
    mucus with defecation, mucus coated stool, stool with mucus, diarrhoea with mucus, diarrhoea with blood and mucus,
    motions with mucus, blood and slime, slimy poo, slimy motions, slime PR, jelly from back end, slime from back end ]
  site: [rectum]
  system: [digestive]

tenesmus:
  name: Tenesmus
  ask: Does it feel as if the bowel never empties?
  leak: 0.003
  synonyms: [
    incomplete evacuation, incomplete bowel emptying, rectal fullness, constant urge to defecate,
    urge to defecate again, bowel not empty, not finished bowel movement, rectum not empty,
    straining with nothing coming, feels never empties, needing to go nothing comes, something still there after stool,
    urge to defecate nothing comes, incomplete defecation, incomplete rectal emptying, rectal pressure,
    false urge to defecate, incomplete emptying stool, incomplete emptying after defecation, rectal heaviness,
    ineffective urge to defecate, incomplete bowel movement, painful straining, painful straining at stool,
    frequent small stools, constant feeling of needing to defecate, constant need to defecate,
    persistent urge to defecate, not finished after stool, not finished after defecation,
    after finishing feels there is more, feels bowel is not empty, still needs to go after stool, bowel never empties,
    never empties after stool, bowel never feels empty, bowels never finished, still needs to poo after,
    never feels finished after BO, poo never feels finished, never feels finished after poo, pressure in back passage,
    never feels emptied bowels, keeps feeling needs to open bowels, keeps feeling needs a poo,
    always feels needs to poo ]
  site: [rectum]
  system: [digestive]

faecal-urgency:
  name: Faecal urgency
  ask: Do you have to rush to open your bowels?
  parent: diarrhoea
  share: 0.15
  synonyms: [
    bowel urgency, urgency of defecation, stool urgency, rectal urgency, rush to open bowels, urgent bowel movements,
    urgent need to defecate, sudden urge to defecate, urgent diarrhoea, rush to poo, urge to defecate,
    urgency to defecate, defecation urgency, urgency to pass stool, rush to toilet diarrhoea, urgency to open bowels,
    urgent stools, urgency of stool, urge to pass stool, urge to have bowel movement, frequent urge to defecate,
    frequent urge to pass stool, must run to toilet stool, runs to toilet after meals, rush to toilet after eating,
    dashing to loo to poo, dashing to loo for bowels, nearly pooed himself, nearly pooed herself ]
  site: [rectum]
  qualifiers: [
    urgency, urgent, rush to toilet, rushing, run to the toilet, rush to the toilet, barely makes it,
    run to the bathroom, run for loo, rush to loo, dash to toilet ]

faecal-incontinence:
  name: Faecal incontinence
  ask: Do you leak stool?
  leak: 0.002
  synonyms: [
    bowel incontinence, encopresis, loss of bowel control, incontinent of faeces, stool leakage, stool incontinence,
    overflow diarrhoea, soiling underwear, soiling pants, faecal soiling, stool accidents, leaks stool, stool seeping,
    liquid stool leaking, skid marks, unable to control bowels, involuntary passage of stool, unable to hold stool,
    loss of sphincter control, involuntary defecation, faecal leakage, anal incontinence, faecal seepage,
    unable to control stool, unable to control defecation, soils himself, soils herself, soiling clothes,
    soiling accidents, daily soiling, soiling at school, constipation with soiling, diarrhoea with accidents,
    did not reach the toilet stool, streaks of stool in underwear, stains underwear with stool, stool in underwear,
    stool smears in pants, seeping liquid stool, seeping poo, poo accidents, poo leaking into pad, can't hold wind,
    can't control wind ]
  normal: [normal bowel control, no sphincter disturbance]
  site: [rectum]
  system: [digestive, neurological]

rectal-bleeding:
  name: Rectal bleeding
  ask: Have you passed blood from the back passage?
  leak: 0.003
  synonyms: [
    PR bleeding, blood in stool, haematochezia, bloody stools, blood per rectum, bleeding per rectum,
    bleeding back passage, anal bleeding, blood in poo, PR blood, blood in faeces, blood bowel movements,
    bleeding from bottom, blood-streaked stool, blood in toilet, blood in diaper, blood in nappy, passed blood rectum,
    blood from anus, blood with defecation, blood after bowel movement, bleeding defecation, bleeding after stool,
    bleeding bowel movement, red stools, lower GI bleeding, lower gastrointestinal bleeding, rectorrhagia,
    blood with bowel movement, blood and pus from rectum, passed dark blood from below, passed blood from below,
    emptied bowel blood, blood from the back passage, toilet water turned red, blood drips in the bowl, bloody BMs,
    blood with BMs, blood from back end, blood and jelly from back end, bleeding from back end ]
  site: [rectum]
  system: [digestive]
  groups:
    kind: What is the blood like?

rectal-bleeding-bright:
  name: Bright red rectal bleeding
  ask: Is it bright red, on the paper or in the pan?
  parent: rectal-bleeding
  share: 0.6
  group: kind
  synonyms: [
    BRBPR, blood on toilet paper, blood on wiping, blood in pan, blood toilet bowl, blood toilet tissue,
    fresh blood on paper, spots of blood on paper, blood on the paper, blood dripping toilet,
    drops of blood after defecation, streak of blood on stool, blood coating stool, fresh blood per rectum,
    bright red blood per rectum, bright red blood stool, fresh blood stool, blood on surface of stool,
    streak of blood on the tissue, blood on the tissue after BM, splash of red in pan, blood splashes pan,
    bright blood on paper, red on paper, streak on tissue after poo, blood on loo roll, streak on loo roll,
    streak of blood on loo roll, red splash in pan, fresh blood drips after BO, blood drips after poo,
    red on outside of poo, smear of red on poo ]
  qualifiers: [bright red, fresh, on paper, on wiping, coating, on tissue]

rectal-bleeding-mixed:
  name: Blood mixed with the stool
  ask: Is it dark or mixed in with the stool?
  parent: rectal-bleeding
  share: 0.15
  group: kind
  redFlag: true
  synonyms: [
    maroon stools, blood mixed in, dark blood mixed, brick coloured blood, dark red blood stool,
    blood in with the motion, dark blood in with the motion, blood through the stool ]
  qualifiers: [mixed, dark red, maroon, dark, brick-red, burgundy, plum]

rectal-bleeding-heavy:
  name: Heavy rectal bleeding
  ask: Is there a lot of blood, or clots?
  parent: rectal-bleeding
  share: 0.06
  redFlag: true
  qualifiers: [heavy, large volume, large amount, profuse, massive, clots]
  synonyms: [
    clots per rectum, passing clots rectum, toilet bowl full of blood, large volume of bright red blood,
    large amount of blood per rectum, large volume haematochezia, massive haematochezia ]

rectal-bleeding-painless:
  name: Painless rectal bleeding
  ask: Is the bleeding painless?
  parent: rectal-bleeding
  share: 0.45
  qualifiers: [painless, no pain]

redcurrant-stool:
  name: Redcurrant jelly stool
  ask: Does the stool look like redcurrant jelly?
  parent: rectal-bleeding
  share: 0.005
  group: kind
  redFlag: true
  synonyms: [
    currant jelly stool, jelly-like stool, red slime nappy, jelly stool, currant jelly, reddish slime, red jelly,
    diaper blood and mucus, nappy blood and mucus, redcurrant jelly, blood like jam, stool like jam,
    stool like red jelly, jam like nappy, jam in nappy, poo like jam, jelly like blood in nappy, jammy nappy, jammy poo,
    jelly in nappy ]
  qualifiers: [jelly, redcurrant]

melaena:
  name: Melaena
  ask: Are your stools black and tarry?
  leak: 0.0006
  redFlag: true
  synonyms: [
    black stools, tarry stools, black poo, dark stools, black motions, melaenic stools, black bowel movements,
    dark sticky stool, black sticky, stool like tar, stools like coal, blackish stool, black diarrhoea, black faeces,
    tarry motions, tarry bowel movements, motion like coal, stool like coal, black BMs, tarry BMs, motions like tar,
    poo like tar, black sticky poo, motions black ]
  site: [upper-abdomen, rectum]
  system: [digestive]
  normal: [no change in stool colour, normal stool colour]

worms-seen:
  name: Worms in the stool
  ask: Have you seen worms in the stool or around the anus?
  leak: 0.0002
  synonyms: [
    white threads stool, worms seen, worms around anus, worms in poo, passed worm, tape test positive, white worms,
    proglottids, threads in poo, like cotton stool, white things stool, tiny worms, white threads anus,
    tiny white threads, worms on anus, segments in stool, vomited a worm, worm in stool, thread like worms, saw worms,
    something moving in stool, something long and pale moving in stool, noodles in stool, spaghetti in stool,
    wriggly bits in poo, bits of cotton in poo, cotton threads in poo, wriggly things in poo, wrigglers in poo ]
  site: [rectum]
  pathogeny: [infection]
  system: [digestive]

# Anus
anal-pain:
  name: Anal pain
  ask: Do you have pain in or around the back passage?
  leak: 0.002
  synonyms: [
    rectal pain, perianal pain, anus pain, pain back passage, proctalgia, sore bottom, anorectal pain,
    perianal tenderness, cramp rectum, spasm rectum, cramp anus, spasm anus, anal burning, pain in bum, stabbing rectum,
    perirectal pain, pain anal verge, bum hole sore, bum hole agony, PR not tolerated, too sore for PR ]
  site: [rectum]
  system: [digestive]

anal-pain-defecation:
  name: Pain on defecation
  ask: Does it hurt to pass a stool?
  parent: anal-pain
  share: 0.4
  synonyms: [
    dyschezia, painful bowel movements, pain passing stool, pain opening bowels, like passing glass, hurts to poo,
    cutting pain defecation, pain on BO, pain after bowel movement anus, passing razor blades stool, tearing pain stool,
    anal pain after defecation, cries passing stool, cries during defecation, screams when pooing,
    burning after defecation, burning during defecation, pain with BMs, rip passing poo, stings after poo,
    tearing when poos, stings after BO, scared to poo, like pooing glass, pooing razor blades, like shitting glass,
    poo like broken glass, passing glass with stool ]
  qualifiers: [
    defecation, bowel movement, passing stool, tearing, broken glass, on BO, opening bowels, after stool, when pooping ]
  normal: [pooing does not hurt, defecation is painless, painless defecation]

anal-pain-throbbing:
  name: Constant throbbing anal pain
  ask: Is it throbbing and worse on sitting?
  parent: anal-pain
  share: 0.2
  qualifiers: [throbbing, worse sitting, cannot sit, when sitting, hurts to sit, unable to sit, difficulty sitting]
  synonyms: [anal pain sitting, throbbing back passage, throbbing bum, throbbing anus, throbbing by bottom]

anal-pain-fleeting:
  name: Fleeting rectal pain
  ask: Does it come in brief spasms, often at night?
  parent: anal-pain
  share: 0.06
  qualifiers: [fleeting, seconds, few minutes, spasm, cramp, brief, vanishes, five minutes, lasts minutes]

anal-itch:
  name: Anal itch
  ask: Is it itchy around the anus?
  leak: 0.003
  synonyms: [
    perianal itch, itchy bottom, itchy anus, perianal pruritus, anal pruritus, scratching bottom, itchy bum,
    rectal itching, perianal irritation, itching back passage, itching around back passage, scratch anus,
    scratch around anus, itchy butt, itching around anus, itchy backside, scratches bum, pruritus ani, itchy bum hole,
    excoriated perianal skin, itchy ring piece, itchy arse ]
  site: [rectum]
  system: [digestive, skin]

anal-itch-night:
  name: Anal itch at night
  ask: Is it worst at night?
  parent: anal-itch
  share: 0.3
  qualifiers: [night, nocturnal, bedtime]

anal-lump:
  name: Anal lump
  ask: Is there a lump at the anus?
  leak: 0.002
  synonyms: [
    perianal lump, perianal swelling, lump anus, lump back passage, anal swelling, swelling near anus, bump near anus,
    perianal nodule, perirectal swelling, perirectal mass, anal nodule, verrucous anal, anal ulcer, grape on bum hole,
    lump on bum hole, grape at anus, lump by back passage, marble on bum hole, marble came up on bum hole,
    lump by bum hole, lump at verge, piles playing up, piles flared ]
  site: [rectum]
  system: [digestive]

anal-lump-prolapsing:
  name: Prolapsing anal lump
  ask: Does it come down on straining?
  parent: anal-lump
  share: 0.3
  synonyms: [
    mass protruding anus, tissue protruding rectum, something pops out anus, pops out and goes back,
    something comes out anus, lump comes out defecation, something protrudes bowel movement, mass coming out anus,
    piles come out, something protruding anus, protruding from anus, prolapsing mass anus, protrusion from anus,
    bulge from anus, lump protrudes straining, mass protrudes defecation, tissue coming out anus,
    something coming out anus, something comes down back passage, prolapse on straining, prolapse defecation,
    rectum comes out, mass bulging from anus, protruding rectal mass, lump pops out on straining,
    something comes out when pushes stool, something comes out of anus, soft thing comes out of anus,
    bump that slips back in, lump that slips back in, something pops down back passage, piles come down, piles pop out,
    something comes down after BO, pops down on straining, grapes pop out, grapes from bum, piles hang down ]
  qualifiers: [prolapsing, comes down, protrudes, push back, reducible]

anal-lump-rings:
  name: Prolapse with concentric folds
  ask: Does the prolapse show concentric rings of mucosa?
  kind: examination
  parent: anal-lump-prolapsing
  share: 0.04
  synonyms: [concentric mucosal folds]
  qualifiers: [concentric, full-thickness]

anal-lump-purple:
  name: Tender purple anal lump
  ask: Is it blue or purple and tender?
  kind: examination
  parent: anal-lump
  share: 0.12
  qualifiers: [purple, blue, bluish, thrombosed]
  synonyms: [
    purple perianal lump, bluish perianal lump, purple lump anus, bluish lump anus, blue swelling anus,
    bluish grape anus, bluish lump edge of anus, blue lump anus, purple grape anus, blue lump at verge,
    tense blue lump at verge, purple lump at verge, purple lump bum hole ]

anal-lump-fluctuant:
  name: Hot fluctuant perianal swelling
  ask: Is it red, hot or fluctuant?
  kind: examination
  parent: anal-lump
  share: 0.08
  synonyms: [
    boil near anus, boil beside anus, abscess near anus, perianal boil, perianal abscess, boggy perianal lump,
    hot perianal lump, boil by back passage, boil by bum hole, boil next to bum hole, abscess by bum hole ]
  qualifiers: [fluctuant, hot, red, indurated, boggy, hot red lump]

anal-tear:
  name: Visible anal tear
  ask: Is there a tear or sentinel tag at the anal margin?
  kind: examination
  leak: 0.0005
  synonyms: [
    sentinel pile, sentinel tag, anal skin tag, perianal skin tags, posterior midline tear, tear anus, perianal tags,
    anal fissures, perianal fissures, painful fissures anus, split at 6 o'clock, split in back passage,
    fissure at 6 o'clock, crack at anus, crack in bum hole, split at anus ]
  site: [rectum]
  system: [digestive]

anal-discharge:
  name: Anal discharge
  ask: Is there pus or discharge from or near the anus?
  leak: 0.0006
  synonyms: [
    rectal discharge, perianal discharge, pus anus, perianal drainage, pus near anus, leaking near anus,
    pus stains underwear, mucus from anus, anal seepage, anus leaks, fluid from anus, pus back passage, anal wetness,
    perianal moisture, perianal wetness, anal drainage, perianal oozing, rectal drainage, anal secretions,
    perianal secretions, perirectal drainage ]
  site: [rectum]
  system: [digestive]

perianal-opening:
  name: Perianal sinus opening
  ask: Is there a discharging opening beside the anus?
  kind: examination
  parent: anal-discharge
  share: 0.15
  synonyms: [
    external opening anus, perianal sinus, perianal opening, fistulous opening, draining spot anus, draining hole anus,
    small hole near anus, pimple near anus, draining near anus, opening leaking pus anus, tract near anus,
    perianal fistula, fistula near anus, small opening near anus, small opening beside anus, draining opening anus,
    hole beside anus, sinus near anus, sinus tract anus, small hole next to anus, hole next to anus,
    opening next to anus, recurrent perianal abscess ]

natal-cleft-swelling:
  name: Swelling or pit in the natal cleft
  ask: Is there a sore swelling or pit at the top of the buttock crease?
  leak: 0.0003
  synonyms: [
    natal cleft swelling, natal cleft pit, natal cleft pain, natal cleft discharge, natal cleft lump, lump tailbone,
    gluteal cleft swelling, sacrococcygeal swelling, intergluteal cleft, lump top buttocks, swelling between buttocks,
    swelling crease buttocks, swelling top of crease, lump between buttocks, top of buttock crease, top of butt crack,
    swelling tailbone, boil tailbone, abscess tailbone, pus tailbone, midline pits, swelling above buttocks,
    cleft of buttocks, crease between buttocks, lump coccyx, swelling coccyx, opening above buttocks,
    swelling sacral area, sacral lump, sinus gluteal cleft, pit coccyx, pit gluteal cleft, discharge gluteal cleft,
    sinus natal cleft, discharge coccyx, discharge tailbone, sacrococcygeal lump, sacrococcygeal discharge,
    sacrococcygeal sinus, sacral sinus, lump gluteal cleft, pain gluteal cleft, intergluteal swelling,
    intergluteal pain, discharge between buttocks, hair protruding from pit, lump above buttocks, lump base of spine,
    swelling base of spine, cyst tailbone, cleft between buttocks, lump top of bum crack, sore lump top of bum crack,
    lump in bum crack, boil top of bum crack, pus from bum crack ]
  site: [rectum, back]
  system: [skin]

rectal-mass:
  name: Rectal mass
  ask: Is there a mass on rectal examination?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    mass on PR, mass on DRE, mass rectum, mass anal canal, hard lump anus, firm mass anus, growing lump anus,
    ulcerated mass anus, anal canal ulcer, indurated anal ulcer, craggy edge at fingertip, PR craggy edge,
    PR craggy mass, mass at fingertip PR ]
  normal: [PR normal, rectal examination normal, DRE normal, PR NAD]
  site: [rectum]
  pathogeny: [neoplasm]
  system: [digestive]

# Hernias
groin-lump:
  name: Groin lump
  ask: Is there a lump in the groin?
  leak: 0.001
  synonyms: [
    groin swelling, groin bulge, inguinal swelling, inguinal mass, inguinal bulge, inguinoscrotal swelling,
    groin protrusion, protruding groin, groin fullness, groin bump, rupture in groin, bulge pops out groin,
    egg in groin, golf ball in groin ]
  site: [lower-abdomen]
  pathogeny: [mechanical]
  system: [digestive]

groin-lump-above:
  name: Groin lump above the pubic tubercle
  ask: Is it above and medial to the pubic tubercle?
  kind: examination
  parent: groin-lump
  share: 0.4
  qualifiers: [above medial, superomedial, above inguinal ligament, into scrotum]

groin-lump-below:
  name: Groin lump below the inguinal ligament
  ask: Is it below and lateral to the pubic tubercle?
  kind: examination
  parent: groin-lump
  share: 0.12
  synonyms: [
    lump below groin crease, lump top of inner thigh, lump upper inner thigh, lump below inguinal ligament,
    lump femoral canal, swelling under groin fold, swelling below groin, lump below groin, bulge below groin,
    swelling below inguinal ligament, lump top of thigh, swelling top of thigh, femoral bulge, swelling femoral region,
    marble at top of thigh, knot at top of thigh, bulge at top of thigh ]
  qualifiers: [
    below lateral, inferolateral, below inguinal ligament, upper thigh, below groin crease, below pubic tubercle,
    inner thigh ]

groin-lump-postural:
  name: Groin lump that comes with standing or straining
  ask: Does it come out on standing or straining and go on lying down?
  parent: groin-lump
  share: 0.3
  qualifiers: [
    better lying, disappears lying, worse standing, worse coughing, worse straining, worse lifting, worse crying,
    worse exertion, on standing, on coughing, on straining, on lifting, on crying, obvious standing, prominent standing,
    evident standing, disappears in bed, comes out with coughing, comes out with standing, gone in the morning,
    goes lying down, pops out ]

abdominal-wall-bulge:
  name: Bulge in the abdominal wall
  ask: Is there a bulge at the navel, in the midline or at a scar?
  leak: 0.001
  synonyms: [abdominal bulge, abdominal wall lump, midline bulge]
  site: [upper-abdomen, lower-abdomen]
  pathogeny: [mechanical]
  system: [digestive]

bulge-umbilical:
  name: Umbilical swelling
  ask: Is it at the navel?
  parent: abdominal-wall-bulge
  share: 0.45
  synonyms: [
    umbilical lump, umbilical bulge, belly button bulge, belly button lump, navel lump, protruding belly button,
    swelling umbilicus, bulge at navel, outie, belly button pokes out, belly button sticks out, navel sticks out,
    belly button pops out, navel protrudes, belly button swelling, navel pops out, navel bulges, navel comes out ]
  qualifiers: [umbilicus, navel, belly button]

bulge-scar:
  name: Bulge at a scar
  ask: Is it at an operation scar?
  parent: abdominal-wall-bulge
  share: 0.2
  synonyms: [
    bulge incision, bulge along scar, swelling at scar, lump under scar, bulge surgical site,
    bulge at site of operation, swelling at site of operation, bulge at operation scar, bulge over surgical scar,
    swelling over surgical scar, bulge at previous surgery, mass at incision site, swelling at incision on coughing,
    bulge beside cut of operation, swelling at site of previous surgery, lump under old operation wound,
    bulge at operation site, bulge beside scar, bulge near old incision ]
  qualifiers: [scar, incision]

lump-reducible:
  name: Reducible lump with a cough impulse
  ask: Does the lump bulge on coughing and go back on lying down?
  kind: examination
  leak: 0.0005
  synonyms: [
    cough impulse, reducible, lump disappears lying, bulge disappears lying, bulge on coughing, bulge on straining,
    can be pushed back, bulge when crying, bulge when lifting, vanishes lying, comes out when lifts,
    bulge goes away lying, goes back in lying, pops back in, flattens when calm, pokes out when cries,
    sticks out when crying, flattens lying, sticks out coughs, bulge gone morning, swelling gone lying,
    reduces spontaneously, bigger when stands, bigger when strains, bigger when coughs, bulge worse straining,
    bulge worse coughing, swelling obvious when crying, lump appears coughing, bulge reduces lying,
    expansile cough impulse, bulge worse lifting, enlarges on coughing, enlarges on straining, enlarges on standing,
    enlarges on crying, evident on coughing, prominent on coughing, prominent on straining, protrudes on coughing,
    protrudes on straining, larger on coughing, larger on standing, increases in size on coughing,
    increases in size on straining, increases in size on standing, smaller on lying, pushes it back in,
    can push it back, lump disappears when lying, bulge disappears when lying, hernia disappears when lying,
    can press it in, can push it in, goes in when pressed, flattens in bed, lump goes away in bed,
    bulge grows when coughs, lump goes on lying, swelling goes on lying, bulge goes on lying, soft reduces,
    reduces easily, reduces fully ]
  site: [lower-abdomen]
  pathogeny: [mechanical]
  system: [digestive]

lump-irreducible:
  name: Tender irreducible lump
  ask: Is the lump tender and impossible to push back?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    irreducible, non-reducible, nonreducible, cannot be pushed back, no longer reducible, lump stuck out,
    no longer goes back, lump won't go back, bulge won't go back, bulge hard and painful, hernia stuck,
    hernia hard tender, unable to push lump back, unable to push bulge back, unable to get bulge back,
    hernia not reduce, lump won't reduce, unable to push it back in, unable to be reduced, bulge not disappear lying,
    lump not disappear lying, swelling not disappear lying, unable to reduce lump, unable to reduce bulge,
    unable to reduce swelling, not reducible, lump does not go back, hard and does not go back,
    can not be pushed back in, popped out and stuck, bulge will not go back, popped out and won't go back,
    hernia won't go back, can't push it back, won't pop back, rupture stuck out, hernia stuck out,
    rupture won't go back, usually goes back stuck out, hernia won't pop back ]
  site: [lower-abdomen]
  pathogeny: [mechanical]
  system: [digestive]

# Stool tests, endoscopy and imaging
faecal-occult-blood:
  name: Positive faecal immunochemical test
  ask: Is there occult blood in the stool?
  kind: laboratory
  leak: 0.02
  synonyms: [
    faecal occult blood, FOBT, FOB positive, qFIT, FIT test positive, guaiac positive, heme-positive stool,
    occult blood, FIT positive, qFIT positive ]
  site: [lower-abdomen]
  system: [digestive]

calprotectin-raised:
  name: Raised faecal calprotectin
  ask: Is faecal calprotectin raised?
  kind: laboratory
  leak: 0.02
  synonyms: [raised calprotectin, calprotectin positive, faecal leucocytes, calpro raised]
  normal: [normal calprotectin, calpro normal]
  site: [lower-abdomen]
  system: [digestive]

faecal-elastase-low:
  name: Low faecal elastase
  ask: Is faecal elastase low?
  kind: laboratory
  leak: 0.002
  synonyms: [reduced faecal elastase, raised faecal fat]
  site: [upper-abdomen]
  system: [digestive]

stool-culture-positive:
  name: Positive stool culture
  ask: Did the stool grow a bacterial pathogen?
  kind: laboratory
  leak: 0.001
  synonyms: [stool grew, stool campylobacter, stool salmonella, stool shigella]
  site: [lower-abdomen]
  pathogeny: [infection]
  system: [digestive]

stool-parasites:
  name: Ova or parasites in the stool
  ask: Does the stool show ova, cysts or parasites?
  kind: laboratory
  leak: 0.0005
  synonyms: [stool ova, trophozoites, stool cysts, stool parasites, giardia antigen, oocysts]
  site: [lower-abdomen]
  pathogeny: [infection]
  system: [digestive]

c-difficile-toxin:
  name: C. difficile toxin in the stool
  ask: Is the stool positive for C. difficile toxin?
  kind: laboratory
  leak: 0.0003
  synonyms: [C diff toxin, difficile toxin, pseudomembranes colon]
  site: [lower-abdomen]
  pathogeny: [infection]
  system: [digestive]

h-pylori-positive:
  name: Positive Helicobacter test
  ask: Is the H. pylori test positive?
  kind: laboratory
  leak: 0.08
  synonyms: [
    H pylori positive, urea breath test positive, CLO test positive, pylori antigen, helicobacter infection,
    helicobacter pylori, HP pos, HP +ve ]
  site: [upper-abdomen]
  pathogeny: [infection]
  system: [digestive]
  normal: [HP neg, HP stool neg]

imaging-gallstones:
  name: Gallstones on ultrasound
  ask: Does ultrasound show gallstones?
  kind: imaging
  leak: 0.03
  synonyms: [stones in gallbladder, gallbladder calculi, gallbladder sludge, ultrasound shows gallstones]
  site: [upper-abdomen]
  system: [digestive]

imaging-gallbladder-inflamed:
  name: Thickened gallbladder wall
  ask: Is the gallbladder wall thickened?
  kind: imaging
  leak: 0.001
  synonyms: [pericholecystic fluid, thick-walled gallbladder]
  site: [upper-abdomen]
  system: [digestive]

imaging-bile-duct-dilated:
  name: Dilated bile ducts
  ask: Are the bile ducts dilated?
  kind: imaging
  leak: 0.001
  synonyms: [dilated CBD, biliary dilatation, dilated common bile duct, dilated intrahepatic ducts, double duct sign]
  site: [upper-abdomen]
  system: [digestive]

imaging-bile-duct-beading:
  name: Beaded bile ducts
  ask: Does MRCP show beading of the bile ducts?
  kind: imaging
  leak: 0.0002
  synonyms: [
    beading bile ducts, multifocal biliary strictures, MRCP beading, thickening of bile ducts,
    strictures and dilatations bile ducts, onion skin fibrosis ]
  site: [upper-abdomen]
  system: [digestive]

imaging-fatty-liver:
  name: Bright liver on ultrasound
  ask: Does ultrasound show a fatty liver?
  kind: imaging
  leak: 0.03
  synonyms: [echogenic liver, hepatic steatosis, increased liver echogenicity, fatty infiltration liver]
  site: [upper-abdomen]
  system: [digestive]

imaging-liver-lesion:
  name: Focal liver lesion
  ask: Does imaging show a focal lesion in the liver?
  kind: imaging
  leak: 0.003
  synonyms: [liver mass, hepatic mass, liver lesion, hepatic lesion, liver cyst]
  site: [upper-abdomen]
  system: [digestive]

imaging-pancreatic-mass:
  name: Pancreatic mass
  ask: Does imaging show a mass in the pancreas?
  kind: imaging
  leak: 0.0003
  synonyms: [mass head of pancreas, pancreatic lesion, peripancreatic fluid collection, pancreatic cyst]
  site: [upper-abdomen]
  system: [digestive]

imaging-pancreatic-calcification:
  name: Pancreatic calcification
  ask: Is the pancreas calcified?
  kind: imaging
  leak: 0.0003
  synonyms: [calcified pancreas]
  site: [upper-abdomen]
  system: [digestive]

imaging-free-air:
  name: Free air under the diaphragm
  ask: Is there free air in the abdomen?
  kind: imaging
  leak: 0.0002
  redFlag: true
  synonyms: [pneumoperitoneum, air under diaphragm, free gas, subdiaphragmatic air, free intraperitoneal air]
  site: [upper-abdomen]
  system: [digestive]

imaging-dilated-bowel:
  name: Dilated bowel loops
  ask: Does imaging show dilated bowel or fluid levels?
  kind: imaging
  leak: 0.0005
  synonyms: [dilated small bowel, dilated colon, multiple air-fluid levels, distended bowel loops]
  site: [lower-abdomen]
  system: [digestive]

imaging-coffee-bean:
  name: Coffee bean sign
  ask: Is there a coffee-bean loop?
  parent: imaging-dilated-bowel
  share: 0.03
  synonyms: [omega loop, inverted U loop]

imaging-target-sign:
  name: Target sign on abdominal ultrasound
  ask: Does ultrasound show a target sign?
  kind: imaging
  leak: 0.0002
  synonyms: [doughnut sign, ultrasound target sign]
  site: [lower-abdomen]
  system: [digestive]

imaging-bird-beak:
  name: Bird's beak oesophagus
  ask: Does a barium swallow show a bird's beak?
  kind: imaging
  leak: 0.0002
  synonyms: [bird beak, dilated oesophagus, rat tail oesophagus]
  site: [upper-abdomen]
  system: [digestive]

imaging-aortic-dilatation:
  name: Dilated abdominal aorta
  ask: Is the abdominal aorta 3 cm or wider?
  kind: imaging
  leak: 0.001
  synonyms: [aneurysmal aorta, enlarged abdominal aorta]
  site: [upper-abdomen]
  system: [cardiovascular]

imaging-adrenal-mass:
  name: Adrenal mass
  ask: Does imaging show an adrenal mass?
  kind: imaging
  leak: 0.002
  synonyms: [adrenal nodule, suprarenal mass, adrenal lesion]
  site: [upper-abdomen]
  system: [endocrine]

villous-atrophy:
  name: Villous atrophy
  ask: Does duodenal biopsy show villous atrophy?
  kind: laboratory
  leak: 0.0002
  synonyms: [flattened villi, blunted villi, crypt hyperplasia]
  site: [upper-abdomen]
  system: [digestive]

endoscopy-skip-lesions:
  name: Skip lesions on endoscopy
  ask: Does endoscopy show patchy, cobblestoned inflammation?
  kind: imaging
  leak: 0.0002
  synonyms: [
    skip lesions, cobblestone mucosa, terminal ileum inflammation, transmural inflammation, thickened terminal ileum,
    string sign, narrowing terminal ileum, stricture terminal ileum, creeping fat ]
  site: [lower-abdomen]
  system: [digestive]

endoscopy-continuous-colitis:
  name: Continuous inflammation from the rectum
  ask: Does endoscopy show continuous inflammation from the rectum?
  kind: imaging
  leak: 0.0002
  synonyms: [crypt abscesses, pseudopolyps, friable colonic mucosa, friable rectal mucosa]
  site: [rectum]
  system: [digestive]

fear-of-eating:
  name: Avoids eating for fear of pain
  ask: Do you avoid meals, or keep them small, for fear of the pain?
  parent: abdominal-pain-after-meals
  share: 0.04
  synonyms: [
    sitophobia, food fear, avoids eating because of pain, avoids meals to avoid pain, eats less to avoid pain,
    small meals to avoid pain, abdominal angina, intestinal angina ]
  qualifiers: [
    afraid to eat, scared to eat, frightened to eat, dreads eating, fear of eating, avoids eating, avoids food ]

imaging-mesenteric-stenosis:
  name: Narrowed or blocked mesenteric artery
  ask: Does angiography show a narrowed or blocked mesenteric artery?
  kind: imaging
  leak: 0.001
  synonyms: [
    mesenteric artery stenosis, mesenteric artery occlusion, SMA stenosis, SMA occlusion, coeliac artery stenosis,
    mesenteric artery thrombus ]
  site: [upper-abdomen]
  system: [digestive, cardiovascular]

endoscopy-columnar-oesophagus:
  name: Columnar lining of the lower oesophagus
  ask: Does endoscopy show columnar lining in the lower oesophagus?
  kind: imaging
  leak: 0.001
  synonyms: [
    salmon-coloured mucosa, intestinal metaplasia oesophagus, columnar epithelium oesophagus, columnar metaplasia ]
  site: [upper-abdomen]
  system: [digestive]

object-swallowed:
  name: Swallowed an object
  ask: Was a coin, battery, bone or other object swallowed?
  leak: 0.0002
  synonyms: [
    swallowed coin, swallowed battery, swallowed button battery, swallowed magnet, swallowed bone, swallowed fish bone,
    swallowed toy, swallowed denture, swallowed foreign body, foreign body ingestion, fish bone stuck,
    chicken bone stuck, coin in mouth, playing with coins, playing with batteries, battery is missing,
    swallowed a small object, swallowed a pin, swallowed a marble ]
  site: [throat, upper-abdomen]
  system: [digestive]

anus-absent:
  name: No anal opening
  ask: Is the anus absent or out of place?
  kind: examination
  leak: 0.0002
  ages: [0, 2]
  synonyms: [
    no anal opening, absent anal opening, absent anus, imperforate anus, meconium in urine, meconium from vagina,
    anteriorly placed anus, perineum without opening, no opening perineum, flat perineum, anal dimple without opening ]
  site: [rectum]
  system: [digestive]

vomiting-stereotyped:
  name: Repeated attacks of vomiting, well in between
  ask: Does it come in similar attacks, with good health in between?
  parent: vomiting
  share: 0.015
  synonyms: [cyclical vomiting attacks, stereotyped vomiting]
  qualifiers: [
    well between episodes, normal between episodes, asymptomatic between episodes, healthy between episodes,
    fine between episodes, well between attacks, fine between attacks, well in between, fine in between, stereotyped,
    stereotypical, every few weeks, every few months ]

imaging-hepatic-vein-blocked:
  name: Thrombus in the hepatic or portal veins
  ask: Does imaging show thrombus in the hepatic or portal veins?
  kind: imaging
  leak: 0.0002
  synonyms: [
    hepatic vein thrombosis, hepatic vein occlusion, portal vein thrombosis, portal vein thrombus,
    caudate lobe hypertrophy ]
  site: [upper-abdomen]
  system: [digestive]

imaging-double-bubble:
  name: Double bubble on abdominal X-ray
  ask: Does the X-ray show a double bubble?
  kind: imaging
  leak: 0.0002
  ages: [0, 2]
  synonyms: [double bubble, dilated stomach and duodenum]
  site: [upper-abdomen]
  system: [digestive]

imaging-colon-mass:
  name: Mass in the colon
  ask: Does colonoscopy or imaging show a mass in the colon?
  kind: imaging
  leak: 0.0003
  synonyms: [
    apple core lesion, colonic mass, mass ascending colon, mass descending colon, mass sigmoid colon, caecal mass,
    mass transverse colon ]
  site: [lower-abdomen]
  system: [digestive]

imaging-diverticula:
  name: Diverticula of the colon
  ask: Does colonoscopy or imaging show diverticula?
  kind: imaging
  leak: 0.02
  ages: [25, 120]
  synonyms: [sigmoid diverticula, colonic diverticula, outpouchings colon, multiple diverticula]
  site: [lower-abdomen]
  system: [digestive]

endoscopy-ulcer:
  name: Ulcer of the stomach or duodenum at endoscopy
  ask: Does endoscopy show an ulcer?
  kind: imaging
  leak: 0.001
  synonyms: [
    ulcer duodenal bulb, ulcer antrum, ulcer lesser curvature, endoscopy shows gastric ulcer,
    endoscopy shows duodenal ulcer, jejunal ulcer ]
  site: [upper-abdomen]
  system: [digestive]

raised-gastrin:
  name: Raised gastrin
  ask: Is the fasting gastrin raised?
  kind: laboratory
  leak: 0.001
  synonyms: [raised gastrin, hypergastrinaemia, positive secretin test, raised basal acid output]
  site: [upper-abdomen]
  system: [digestive]

lip-freckles:
  name: Dark freckles on the lips and in the mouth
  ask: Are there dark freckles on the lips or inside the mouth?
  kind: examination
  leak: 0.0004
  synonyms: [
    pigmented macules lips, hyperpigmented macules lips, freckles lips, dark spots lips, brown spots lips,
    brown macules lips, perioral pigmentation, pigmented macules buccal, mucocutaneous pigmentation ]
  site: [throat]
  system: [digestive]

anal-tone-weak:
  name: Weak anal squeeze
  ask: Is the anal sphincter weak or scarred?
  kind: examination
  leak: 0.002
  synonyms: [weak anal squeeze, anal sphincter defect, patulous anus, gaping anus]
  site: [rectum]
  system: [digestive]

liver-pigmented:
  name: Black liver, or raised urinary coproporphyrin I
  ask: Is the liver darkly pigmented, or is urinary coproporphyrin I raised?
  kind: laboratory
  leak: 0.0002
  synonyms: [black liver, darkly pigmented liver, dark pigment hepatocytes, raised coproporphyrin]
  site: [upper-abdomen]
  system: [digestive]
