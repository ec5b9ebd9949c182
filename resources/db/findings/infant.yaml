# Feeding, behaviour and growth of infants and children, puberty and inborn features.
poor-feeding:
  name: Poor feeding
  ask: Is the child feeding less than usual?
  leak: 0.03
  ages: [0, 4]
  synonyms: [
    not feeding, off feeds, refusing feeds, reduced feeding, feeding difficulty, feeding less, poor suck, weak suck,
    refusing bottle, refusing breast, taking less milk, not finishing bottles, feeds slowly, feeds poorly,
    half of usual feeds, half normal feeds, taking half feeds, decreased feeding, refuses to feed,
    not breastfeeding well, poor sucking, refusal of feeds, feeding poorly, not taking the bottle, refuses the breast,
    takes half of feeds, not nursing well, sucks poorly, taking less formula, not waking for feeds, half bottles,
    half of bottles, off bottles, off milk feeds, off the breast, only taking oz, only taking ounces, leaving bottles,
    less than half feeds, 50% of feeds ]
  normal: [feeding well, feeding normally, feeds well, feeding ok, feeding fine, feeds ok, taking bottles well]
  site: [whole-body]
  pathogeny: [infection, developmental]
  system: [general, digestive]

feeding-tires:
  name: Tires or sweats with feeds
  ask: Does the baby get sweaty or breathless with feeds?
  parent: poor-feeding
  share: 0.03
  synonyms: [
    sweating during feeds, breathless on feeding, tires during feeds, diaphoresis with feeding,
    long time to finish bottle, sweats while feeding, breathes fast during feeds, needs breaks during feeds,
    tires easily with feeding, interrupted feeding, fatigue with feeding, falls asleep during feeds,
    sweats while nursing, tires while nursing, stops feeding to breathe, forehead wet during feeds,
    minutes to finish a bottle, long to finish bottle, stops to breathe during feeds, sweats on forehead while feeding,
    falls asleep before finishing feed, tiring on the breast, tires on the bottle, too puffed to feed,
    takes an hour to feed, pants on bottle, sweats on bottle, pants during feeds, dozes off on feeds ]
  system: [cardiovascular]

poor-latch:
  name: Poor latch
  ask: Does the baby struggle to latch?
  parent: poor-feeding
  share: 0.08
  ages: [0, 1]
  synonyms: [difficulty latching, can't latch, clicking when feeding, slips off breast]

excessive-crying:
  name: Unsettled or crying child
  ask: Is the child crying more than usual?
  leak: 0.04
  ages: [0, 5]
  synonyms: [
    excessive crying, crying baby, unsettled, fussy, fussiness, grizzly, miserable, clingy, cranky, screaming,
    crying more, crying a lot, crying episodes, bouts of crying, won't settle, fretful, whingey, won't be put down ]
  normal: [settled baby, content baby, happy baby]
  site: [whole-body]
  pathogeny: [infection, functional]
  system: [general]

crying-inconsolable:
  name: Inconsolable crying
  ask: Is the child impossible to console?
  parent: excessive-crying
  share: 0.15
  synonyms: [
    inconsolable, can't be soothed, can't be comforted, won't stop crying, difficult to console, cries nothing soothes ]
  normal: [consolable]

crying-evening:
  name: Crying in evening bouts
  ask: Does the crying come in long bouts, mostly in the evening?
  parent: excessive-crying
  share: 0.08
  synonyms: [cries every evening, cries for hours]
  qualifiers: [evening, late afternoon, same time, three hours, teatime]

crying-draws-up-legs:
  name: Draws up the legs when crying
  ask: Does the child draw the legs up when crying?
  parent: excessive-crying
  share: 0.08
  synonyms: [
    drawing up legs, pulls knees to chest, draws knees up, pulling legs up, legs drawn up, knees drawn up crying,
    pulls legs to chest, draws legs to abdomen, pulls legs to abdomen, brings knees to chest crying, flexes legs crying,
    pulls knees to the belly, pulls legs to the belly, knees to chest screaming, brings knees to tummy, pulls knees up,
    brings knees up, scrunches up and screams, screams and pulls knees up ]
  qualifiers: [clenched fists]

crying-with-feeds:
  name: Distress with feeds
  ask: Does the baby cry or arch during or after feeds?
  parent: excessive-crying
  share: 0.1
  synonyms: [
    crying after feeds, arching during feeds, back arching, irritable after feeds, arches after bottle,
    arches with feeds, arches with bottle ]
  qualifiers: [after feeds, during feeds, arching]

abnormal-cry:
  name: Weak or high-pitched cry
  ask: Is the cry weak or high-pitched?
  leak: 0.001
  ages: [0, 3]
  redFlag: true
  synonyms: [
    high-pitched cry, weak cry, shrill cry, moaning cry, feeble cry, cry is husky, husky cry, rough cry, whimpering cry,
    weak whimper, only whimpering ]
  normal: [strong cry, normal cry]
  site: [whole-body, brain]
  pathogeny: [infection]
  system: [general, neurological]

listless-child:
  name: Listless child
  ask: Is the child less active and responsive than usual?
  leak: 0.015
  ages: [0, 10]
  synonyms: [
    listless, not playing, less active, less playful, not smiling, not interacting, quieter than usual,
    very sleepy baby, difficult to wake for feeds, not interested in playing, hypoactive, decreased activity,
    hypoactivity, less energetic, not active as usual, lost interest in playing, not himself, not herself,
    must be woken for feeds, has to be woken to feed, glazed and limp, limp and moaning, like a rag doll,
    just lying on sofa, not interested in toys ]
  normal: [
    playful, active and alert, playing normally, interactive, alert and playful, perks up after Calpol,
    perks up with paracetamol, running round the room, bright and playful, smiling and playing ]
  site: [whole-body]
  pathogeny: [infection]
  system: [general]

floppy-infant:
  name: Floppy baby
  ask: Is the child floppy?
  kind: examination
  leak: 0.001
  ages: [0, 5]
  redFlag: true
  synonyms: [
    floppy, floppiness, hypotonic infant, head lag, poor head control, frog-leg posture, rag doll, went limp, goes limp,
    limp baby, became limp, getting floppy ]
  site: [whole-body]
  pathogeny: [developmental, infection]
  system: [general, neurological]

fewer-wet-nappies:
  name: Fewer wet nappies
  ask: Are there fewer wet nappies?
  leak: 0.005
  ages: [0, 4]
  synonyms: [
    dry nappies, reduced wet nappies, fewer wet diapers, decreased wet diapers, dry diapers, no wet nappies,
    no wet diaper, less wet diapers, only one wet diaper, diapers less wet, no wet diapers, few wet diapers,
    nappies drier, nappies dry, nappies lighter, only one wet nappy, nappies not as wet ]
  normal: [
    normal wet nappies, plenty of wet nappies, normal wet diapers, good wet nappies, nappies ok, wet and dirty nappies ]
  site: [whole-body]
  pathogeny: [infection, metabolic]
  system: [general]

bulging-fontanelle:
  name: Bulging fontanelle
  ask: Is the fontanelle bulging?
  kind: examination
  leak: 0.0004
  ages: [0, 2]
  redFlag: true
  synonyms: [tense fontanelle, full fontanelle, bulging fontanel, bulging soft spot, soft spot swollen, tense soft spot]
  normal: [fontanelle normal, fontanelle soft, fontanelle flat]
  site: [head, brain]
  pathogeny: [infection]
  system: [neurological]

sunken-fontanelle:
  name: Sunken fontanelle
  ask: Is the fontanelle sunken?
  parent: dehydration
  share: 0.3
  ages: [0, 2]
  synonyms: [depressed fontanelle, sunken fontanel, sunken soft spot]
  normal: [fontanelle normal, fontanelle flat]

wide-fontanelle:
  name: Wide fontanelle
  ask: Is the fontanelle wide or late to close?
  kind: examination
  leak: 0.0005
  ages: [0, 4]
  synonyms: [large fontanelle, delayed fontanelle closure, craniotabes]
  site: [head]
  pathogeny: [developmental, metabolic]
  system: [general]

large-head:
  name: Large head
  ask: Is the head large or growing too fast?
  kind: examination
  leak: 0.001
  ages: [0, 16]
  synonyms: [
    macrocephaly, increasing head circumference, enlarging head, big head, head growing too fast, rapidly growing head ]
  site: [head]
  pathogeny: [developmental]
  system: [neurological]

small-head:
  name: Small head
  ask: Is the head small?
  kind: examination
  leak: 0.0006
  ages: [0, 16]
  synonyms: [microcephaly, microcephalic, small head circumference]
  site: [head]
  pathogeny: [developmental]
  system: [neurological]

gum-chewing:
  name: Chewing and gum rubbing
  ask: Is the baby gnawing on things, with a tooth coming?
  leak: 0.005
  ages: [0, 3]
  synonyms: [
    chewing on everything, gnawing, chewing fists, chewing toys, erupting tooth, tooth coming through, rubbing gums,
    gnawing fists, chomping on everything ]
  site: [mouth]
  pathogeny: [developmental]
  system: [dental]

umbilical-redness:
  name: Red or discharging cord stump
  ask: Is the cord stump red or discharging?
  kind: examination
  leak: 0.001
  ages: [0, 1]
  synonyms: [umbilical stump discharge, red umbilical stump, periumbilical erythema, smelly cord, pus from navel baby]
  site: [upper-abdomen, skin]
  pathogeny: [infection]
  system: [skin]

after-cows-milk:
  name: Began with formula or cow's milk
  ask: Did it start when formula or cow's milk was introduced?
  leak: 0.003
  ages: [0, 4]
  synonyms: [
    since starting formula, after switching to formula, after introducing cow's milk, after formula feeds,
    changed to formula, switch to formula, formula introduced, since going on formula, since switching to formula,
    since going on aptamil, since starting aptamil, since starting SMA ]
  site: [whole-body]
  pathogeny: [allergy]
  system: [digestive]

poor-weight-gain:
  name: Poor weight gain
  ask: Is the child gaining too little weight?
  leak: 0.006
  ages: [0, 16]
  synonyms: [
    failure to thrive, FTT, not gaining weight, faltering growth, faltering weight, falling centiles, crossing centiles,
    dropping percentiles, not thriving, slow weight gain, weight below third percentile, poor growth,
    gaining weight poorly, gaining weight slowly, dropped off growth curve, falling off growth chart, weight static,
    not putting on weight, failure to gain weight, inadequate weight gain, not growing well, difficulty gaining weight,
    unable to gain weight, below growth curve, below birth weight, not regained birth weight, inability to gain weight,
    3rd percentile for weight, third percentile for weight, 2nd percentile for weight, 1st percentile for weight,
    5th percentile for weight, low weight for age, dropped centiles, dropping centiles, dropped 2 centiles,
    falling off centile, slipping down centiles, not back to birth weight, still in newborn clothes ]
  normal: [thriving, gaining weight well, growing well, normal growth, following centiles]
  site: [whole-body]
  pathogeny: [developmental, metabolic]
  system: [general]

short-stature:
  name: Short stature
  ask: Is the patient short for their age?
  kind: examination
  leak: 0.004
  synonyms: [
    short for age, shortest in class, growth retardation, growth failure, stunted, height below third percentile,
    small for age, slow growth velocity, growth delay, shorter than peers, falling off height chart, not growing taller,
    slow growth height, poor growth velocity, grown only cm, shorter than classmates, growth slowed, stopped growing,
    shortest among classmates, shortest in family, shorter than friends, short height, short for her age,
    shorter than siblings, 3rd percentile for height, 2nd percentile for height, 1st percentile for height ]
  normal: [normal growth, normal height]
  site: [whole-body]
  pathogeny: [developmental, metabolic]
  system: [endocrine]

short-limbs:
  name: Disproportionately short limbs
  ask: Are the limbs short for the trunk?
  parent: short-stature
  share: 0.02
  synonyms: [short limbs, rhizomelic shortening, trident hands]

tall-stature:
  name: Tall stature
  ask: Is the patient unusually tall?
  kind: examination
  leak: 0.003
  synonyms: [
    tall for age, very tall, long legs, eunuchoid, rapid growth, accelerated growth, tallest in class,
    taller than peers, unusually tall, shot up in height, rapid growth spurt, growing very fast, taller than class,
    grew taller than, taller than classmates ]
  site: [whole-body]
  pathogeny: [developmental]
  system: [endocrine]

delayed-bone-age:
  name: Delayed bone age
  ask: Is the bone age delayed?
  kind: imaging
  leak: 0.0005
  ages: [1, 20]
  synonyms: [bone age behind, bone age less than chronological, bone age younger, retarded bone age]
  site: [whole-body]
  pathogeny: [developmental]
  system: [endocrine]

early-puberty:
  name: Early signs of puberty
  ask: Did puberty start before 8 in a girl or 9 in a boy?
  leak: 0.0008
  ages: [0, 10]
  synonyms: [
    early breast development, early pubic hair, premature thelarche, premature adrenarche, breast buds,
    adult body odour, advanced bone age, breasts started to grow, developing breasts, early periods age, breasts grew,
    breast development at age, early breast enlargement, early signs of puberty, early menarche age, premature puberty,
    early sexual development, premature breast development, precocious pubic hair, premature pubic hair,
    already has pubic hair, started growing pubic hair ]
  site: [whole-body]
  pathogeny: [developmental]
  system: [endocrine]

late-puberty:
  name: Absent or late puberty
  ask: Has puberty failed to start by 13 in a girl or 14 in a boy?
  leak: 0.0008
  ages: [12, 40]
  synonyms: [
    no breast development, no pubic hair, no signs of puberty, absent secondary sexual characteristics,
    voice not broken, prepubertal, Tanner stage 1, not started puberty, pubertal delay, delayed puberty,
    no growth spurt, not had growth spurt, not gone through puberty, not gone through growth spurt, no facial hair yet,
    breasts did not develop ]
  normal: [normal secondary sexual characteristics, normal puberty]
  site: [whole-body]
  pathogeny: [developmental]
  system: [endocrine]

ambiguous-genitalia:
  name: Ambiguous genitalia
  ask: Are the genitals atypical?
  kind: examination
  leak: 0.0002
  ages: [0, 16]
  synonyms: [
    atypical genitalia, labial fusion at birth, virilised genitalia, enlarged clitoris, clitoromegaly, fused labia,
    labial fusion virilised ]
  site: [whole-body]
  pathogeny: [developmental]
  system: [endocrine]

dysmorphic:
  name: Dysmorphic features
  ask: Are there unusual features of the face or body?
  kind: examination
  leak: 0.001
  synonyms: [
    dysmorphic, dysmorphism, unusual facies, low-set ears, micrognathia, hypertelorism, epicanthic folds,
    epicanthal folds, flat nasal bridge, unusual facial features, small chin, small ears ]
  site: [face, whole-body]
  pathogeny: [developmental]
  system: [general]

dysmorphic-upslanting:
  name: Upslanting eyes with a flat face
  ask: Do the eyes slant up, with a flat profile or single palmar crease?
  parent: dysmorphic
  share: 0.05
  synonyms: [
    upslanting palpebral fissures, single palmar crease, simian crease, Brushfield spots, sandal gap,
    flat facial profile, flat occiput, upward slanting eyes, slanted eyes, single crease palm, almond eyes upslanting,
    single line across palm, single transverse crease, eyes slanting upward, transverse palmar crease ]

dysmorphic-webbed-neck:
  name: Webbed neck or broad chest
  ask: Is the neck webbed, or the chest broad with wide-set nipples?
  parent: dysmorphic
  share: 0.03
  synonyms: [
    webbed neck, shield chest, widely spaced nipples, low posterior hairline, cubitus valgus, wide carrying angle,
    broad neck, low hairline, wide neck, extra folds of skin on neck, broad chest, neck webbing, short webbed neck ]

dysmorphic-long-face:
  name: Long face with large ears
  ask: Is the face long, with large ears?
  parent: dysmorphic
  share: 0.03
  synonyms: [long narrow face, large ears, macroorchidism, large protruding ears]

dysmorphic-smooth-philtrum:
  name: Smooth philtrum and thin upper lip
  ask: Is the philtrum smooth and the upper lip thin?
  parent: dysmorphic
  share: 0.03
  synonyms: [smooth philtrum, thin upper lip, short palpebral fissures, thin vermilion border, smooth groove under nose]

dysmorphic-elfin:
  name: Elfin face
  ask: Is the face elfin, with a wide mouth and starry irises?
  parent: dysmorphic
  share: 0.01
  synonyms: [elfin facies, stellate iris, overly friendly]

dysmorphic-clenched-hands:
  name: Overlapping fingers or rocker-bottom feet
  ask: Are there overlapping or extra fingers, or rocker-bottom feet?
  parent: dysmorphic
  share: 0.01
  synonyms: [overlapping fingers, rocker-bottom feet, polydactyly, prominent occiput]

cleft-palate:
  name: Cleft lip or palate
  ask: Is there a cleft of the lip or palate?
  parent: dysmorphic
  share: 0.05
  synonyms: [cleft palate, cleft lip, bifid uvula]

musty-odour:
  name: Musty body odour
  ask: Does the child smell musty?
  leak: 0.0002
  ages: [0, 16]
  synonyms: [mousy odour, musty smell of urine]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [general]

rachitic-signs:
  name: Widened wrists or beaded ribs
  ask: Are the wrists widened or the ribs beaded?
  kind: examination
  leak: 0.0002
  ages: [0, 16]
  synonyms: [
    rachitic rosary, widened wrists, Harrison's sulcus, metaphyseal cupping, costochondral beading, thick wrists,
    wide wrists, knobbly ribs, bumps along ribs, soft skull, wrists widened, teeth erupted late, delayed tooth eruption,
    delayed dentition, beading of ribs ]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [musculoskeletal]

inconsistent-history:
  name: Story does not fit the injury
  ask: Is the account vague, changing or unfit for the injury?
  leak: 0.0004
  ages: [0, 17]
  redFlag: true
  synonyms: [
    inconsistent history, changing story, unexplained injury, history inconsistent with injury, delay in seeking care,
    fractures of different ages, posterior rib fractures, said to have rolled off, delayed presentation injury,
    brought late injury ]
  site: [whole-body]
  pathogeny: [injury]
  system: [general]

red-swollen-extremities:
  name: Red swollen hands and feet
  ask: Are the palms and soles red or puffy?
  kind: examination
  leak: 0.0005
  ages: [0, 16]
  synonyms: [swollen hands and feet, erythema of palms and soles, oedema of hands and feet, puffy hands and feet]
  site: [hand, foot]
  pathogeny: [inflammation]
  system: [general]

infant-apnoea:
  name: Pauses in a baby's breathing
  ask: Has the baby stopped breathing or gone blue and limp?
  leak: 0.001
  ages: [0, 2]
  redFlag: true
  synonyms: [
    apnoeic episodes, apnoeic spells, baby stopped breathing, apnoeas, stopped breathing for seconds,
    baby forgets to breathe, forgets to breathe ]
  site: [lungs]
  pathogeny: [infection, developmental]
  system: [respiratory, general]
