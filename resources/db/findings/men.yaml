testicular-pain:
  name: Testicular pain
  ask: Do you have pain in a testicle?
  leak: 0.002
  sex: male
  synonyms: [
    scrotal pain, testicle pain, testis pain, pain scrotum, orchialgia, pain in balls, tender testis,
    testicular tenderness, tender testicle, scrotal tenderness, painful hemiscrotum, pain in sac, nut pain,
    bollock pain, achy nut, achy testicle, knackers ache ]
  normal: [testes normal]
  site: [male-genitals]
  system: [reproductive]

testicular-pain-severe:
  name: Severe testicular pain
  ask: Is it severe?
  parent: testicular-pain
  share: 0.15
  redFlag: true
  synonyms: [acute scrotum, nut killing, testicle killing, balls killing]
  qualifiers: [severe, excruciating, intense, agonising, exquisitely]

testicular-pain-dragging:
  name: Dragging scrotal ache
  ask: Is it a dull, heavy ache?
  parent: testicular-pain
  share: 0.35
  synonyms: [
    scrotal heaviness, heaviness scrotum, heavy testicle, weight in scrotum, drag in scrotum, dull drag scrotum,
    one ball heavier, ball bigger and heavier, ball aches by end of shift, ball aches by end of day ]
  qualifiers: [
    dull, dragging, heavy, worse standing, after exercise, end of day, better lying, aching, pulling, dull pulling,
    after long standing, end of the day ]

testicular-pain-better-elevation:
  name: Testicular pain eased by elevation
  ask: Does lifting the scrotum ease it?
  kind: examination
  parent: testicular-pain
  share: 0.1
  synonyms: [Prehn sign, Prehn positive, better in a jockstrap, better with scrotal support]
  qualifiers: [better elevation, better lifting, supporting, better support]

epididymal-tenderness:
  name: Tender epididymis
  ask: Is the epididymis tender and swollen?
  kind: examination
  parent: testicular-pain
  share: 0.15
  synonyms: [
    epididymal tenderness, swollen epididymis, epididymal swelling, swelling back of testicle, tender back of testicle,
    tender behind testicle, thickened epididymis ]

blue-dot-sign:
  name: Blue dot sign
  ask: Is there a tender blue dot at the upper pole?
  kind: examination
  parent: testicular-pain
  share: 0.01
  synonyms: [tender upper pole testis]
  qualifiers: [upper pole, blue dot]

testis-high-riding:
  name: High-riding testis
  ask: Does the testis lie high or horizontally?
  kind: examination
  leak: 0.0003
  sex: male
  redFlag: true
  synonyms: [
    high-riding testicle, horizontal lie, transverse lie testis, bell clapper, retracted testis, elevated testis,
    elevated testicle, high riding, testicle sits higher, testicle higher than other, testicle pulled up,
    testicle lying horizontally, testicle drawn up, "abnormal lie testis N:", testicle higher than usual,
    testicle is high, testis lies transversely, testis abnormal position, testis riding up, testis lying sideways,
    testis pulled up, testis drawn up, teste sitting high, testis sitting high, teste lying sideways, ball sitting high,
    ball riding high ]
  normal: [normal lie]
  site: [male-genitals]
  system: [reproductive]
  qualifiers: [sits higher]

cremasteric-reflex-absent:
  name: Absent cremasteric reflex
  ask: Is the cremasteric reflex absent?
  kind: examination
  leak: 0.001
  sex: male
  synonyms: [
    no cremasteric reflex, loss of cremasteric reflex, stroking thigh does not lift testis,
    no testicular elevation on stroking thigh, no cremasteric, cremasteric absent ]
  normal: [cremasteric reflex present, cremasteric reflex intact, normal cremasteric reflex]
  site: [male-genitals]
  system: [reproductive]

scrotal-swelling:
  name: Scrotal swelling
  ask: Is there a swelling or lump in the scrotum?
  leak: 0.0015
  sex: male
  synonyms: [
    testicular swelling, swollen testicle, swollen testis, swollen scrotum, scrotal lump, enlarged testicle,
    enlarged scrotum, lump in scrotum, swollen hemiscrotum, scrotal oedema, testicular enlargement, swollen sac,
    bigger testicle, testicle larger, scrotum bigger, testicle grown, scrotal fullness, scrotal bulge,
    scrotum increased size, testicle increased size, hemiscrotum enlarged, lump in ball sack, swollen ball sack,
    scrotal enlargement, nut swollen, swollen bollock, sac size of orange, scrotum size of orange,
    scrotum size of grapefruit, ball sack swollen, ball achy and puffed up, one ball bigger, sack size of an orange,
    sack size of a grapefruit, sack swollen, ballsack swollen ]
  normal: [testes normal]
  site: [male-genitals]
  system: [reproductive]
  groups:
    kind: What is the swelling like?

testicular-lump:
  name: Lump in the testis
  ask: Is there a hard lump in the testis itself?
  parent: scrotal-swelling
  share: 0.12
  group: kind
  redFlag: true
  synonyms: [
    testicular mass, testicle lump, hard testis, testicular nodule, firm testicle, bump on testicle, knot on testicle,
    mass body of testis, intratesticular mass, testis getting harder, hardening of testis, hardness in testicle,
    pea on testicle, lump on nut, lump on bollock, found pea on ball, nodule body of testis, nodule testis,
    firm nodule body of testis, hard bit on testicle, lump body of testis, hard bit on one of his balls ]
  qualifiers: [hard, firm, solid, irregular, harder, heavier, stony, like a stone, like a rock, rock hard]

scrotal-swelling-painless:
  name: Painless scrotal swelling
  ask: Is it painless?
  parent: scrotal-swelling
  share: 0.45
  qualifiers: [painless, non-tender, not painful]

scrotal-swelling-transilluminates:
  name: Transilluminating scrotal swelling
  ask: Does it transilluminate?
  kind: examination
  parent: scrotal-swelling
  share: 0.15
  group: kind
  synonyms: [
    transilluminates, transillumination, light shines through scrotum, scrotum glows, water balloon scrotum,
    glows with torch, lights up with torch ]
  qualifiers: [
    fluid-filled, fluctuant, lights up, flashlight, torch, glows, translucent, soft and cystic, cystic, shine through,
    light passes through ]

scrotal-swelling-separate:
  name: Lump separate from the testis
  ask: Is it a smooth lump separate from the testis?
  kind: examination
  parent: scrotal-swelling
  share: 0.15
  group: kind
  synonyms: [
    epididymal lump, lump above testicle, lump behind testis, separate to testis, pea above nut, pea above testicle,
    separate from the ball ]
  qualifiers: [separate, above testis, behind testicle, on top of testicle, apart from testicle]

scrotal-swelling-bag-of-worms:
  name: Bag of worms in the scrotum
  ask: Does it feel like a bag of worms on standing?
  kind: examination
  parent: scrotal-swelling
  share: 0.05
  group: kind
  synonyms: [
    bag of worms, dilated scrotal veins, veins above testicle, veins in scrotum, twisted veins testicle, wormy scrotum,
    like worms scrotum, spaghetti scrotum, ropy scrotum, enlarged veins testicle, twisted veins above testicle,
    bunch of cords, bundle of veins, lumpy veins scrotum, tortuous veins scrotum, varicose veins scrotum,
    prominent veins scrotum, dilated veins testicle, dilated pampiniform plexus, worm like scrotal mass,
    tortuous cords above testis, cords above testis, soft cords scrotum, scrotum feels like worms,
    spaghetti above testicle, spaghetti in scrotum, spaghetti above ball ]
  qualifiers: [worms, disappears lying, twisted veins, Valsalva, like worms, like spaghetti]

scrotal-redness:
  name: Red scrotum
  ask: Is the scrotum red or hot?
  kind: examination
  leak: 0.0005
  sex: male
  synonyms: [
    scrotal erythema, warm scrotum, red hemiscrotum, hot scrotum, red sac, red testicle, warm testicle, hot testicle,
    inflamed scrotum ]
  site: [male-genitals]
  system: [reproductive]

genital-necrosis:
  name: Black or crackling perineal skin
  ask: Is the scrotal or perineal skin dusky, black or crackling?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    scrotal crepitus, perineal crepitus, scrotal necrosis, necrotic scrotum, black scrotum, perineal necrosis,
    dusky scrotum, dusky patch scrotum, black patches scrotum ]
  site: [male-genitals]
  system: [reproductive, skin]

testis-absent:
  name: Testis missing from the scrotum
  ask: Is a testis missing from the scrotum?
  kind: examination
  leak: 0.0005
  sex: male
  synonyms: [
    empty scrotum, impalpable testis, testis not palpable, empty hemiscrotum, testis in inguinal canal,
    only one testicle, missing testicle, testis not descended, one side of scrotum empty, undescended testes,
    unable to find testicle, unable to palpate testis, non-palpable testis, nonpalpable testis, no testis felt,
    testis not felt, no testicle in scrotum ]
  site: [male-genitals]
  system: [reproductive]

small-testes:
  name: Small testes
  ask: Are the testes small?
  kind: examination
  leak: 0.001
  sex: male
  ages: [13, 120]
  synonyms: [
    testicular atrophy, small testicles, shrunken testicles, atrophic testes, micropenis, small testicular volume,
    reduced testicular volume, underdeveloped genitals ]
  site: [male-genitals]
  system: [reproductive, endocrine]

gynaecomastia:
  name: Male breast enlargement
  ask: Has your breast tissue grown?
  leak: 0.002
  sex: male
  synonyms: [
    gynaecomastia, man boobs, subareolar disc, enlarged breasts, breast tissue growth, button beneath nipples,
    disc under nipple, breast growth man, puffy nipples, breast tissue boy, rubbery beneath nipple,
    developed breasts boy, swelling under both nipples boy, disc beneath areola, rubbery disc areola,
    tissue beneath areola, breast enlargement male, rubbery disc behind nipple, disc under the nipple,
    firm button behind nipple, chest looks like a woman's ]
  site: [breast]
  system: [endocrine]

erectile-difficulty:
  name: Difficulty with erections
  ask: Do you have trouble getting or keeping an erection?
  leak: 0.015
  sex: male
  ages: [16, 120]
  synonyms: [
    erectile dysfunction, impotence, impotent, unable to maintain erection, unable to get erection, poor erections,
    weak erections, erectile problems, unable to keep erection, loses erection, erection not firm,
    erection not hard enough, soft erections, unable to achieve erection, unable to get hard, unable to stay hard,
    unable to sustain erection, difficulty maintaining erection, difficulty achieving erection, unable to stay firm,
    not firm enough sex, not hard enough sex, erection fades, no erections, unable to perform sexually,
    failure of erection, reduced erections, inadequate erection, insufficient erection, incomplete erection,
    erectile failure, erectile weakness, poor erectile function, lack of erection, erection not last,
    not maintain erection, ED symptoms, goes soft during sex, erection goes soft, go soft during sex,
    can't get a hard on, can't keep it up for sex, can't get it up for sex, trouble in bedroom department,
    trouble in bedroom dept, goes soft halfway, can't keep it up in bed, can't get it up ]
  site: [male-genitals]
  system: [reproductive]

morning-erections-lost:
  name: Loss of morning erections
  ask: Have morning erections stopped?
  parent: erectile-difficulty
  share: 0.4
  synonyms: [
    no morning erections, absent nocturnal erections, no longer wakes with erections, not wake with erections,
    morning erections disappeared, morning erections are gone, no morning glory, no morning wood ]
  normal: [morning erections preserved, normal morning erections, morning erections present, morning erections intact]

early-ejaculation:
  name: Ejaculating too soon
  ask: Do you ejaculate sooner than you wish?
  leak: 0.002
  sex: male
  ages: [16, 120]
  synonyms: [
    early ejaculation, ejaculates quickly, rapid ejaculation, ejaculates within a minute, comes too quickly,
    climaxes too soon, finishes too quickly, ejaculates before penetration, orgasm too soon,
    unable to delay ejaculation, climaxes within seconds, ejaculates within seconds, ejaculates soon after penetration,
    climaxes quickly, comes too fast ]
  site: [male-genitals]
  system: [reproductive]

painful-ejaculation:
  name: Painful ejaculation
  ask: Does it hurt to ejaculate?
  leak: 0.0006
  sex: male
  ages: [14, 120]
  synonyms: [
    ejaculatory pain, pain ejaculating, painful orgasm, pain climax, burning after ejaculation, worse after ejaculation,
    pain after ejaculation ]
  site: [male-genitals]
  system: [reproductive]

haematospermia:
  name: Blood in the semen
  ask: Is there blood in the semen?
  leak: 0.0005
  sex: male
  ages: [14, 120]
  synonyms: [haematospermia, haemospermia, bloody ejaculate, blood in sperm]
  site: [male-genitals]
  system: [reproductive]

prolonged-erection:
  name: Prolonged erection
  ask: Has an erection lasted for hours?
  leak: 0.0002
  sex: male
  redFlag: true
  synonyms: [
    persistent erection, erection for hours, sustained erection, priapism, erection not go down, erection not go away,
    erection lasting hours, erection not subside ]
  site: [male-genitals]
  system: [reproductive]

penile-pain:
  name: Penile pain
  ask: Is the penis sore?
  leak: 0.001
  sex: male
  synonyms: [
    sore penis, sore foreskin, sore glans, painful erections, sore willy, sore head of penis, pain head of penis,
    pain tip of penis ]
  site: [male-genitals]
  system: [reproductive]

glans-inflamed:
  name: Red or itchy glans
  ask: Is the tip of the penis red, itchy or swollen?
  leak: 0.0008
  sex: male
  synonyms: [
    red glans, red foreskin, itchy penis, red penis, inflamed glans, penile itch, swollen foreskin, swollen glans,
    penile swelling, swollen penis, discharge under foreskin, itchy glans, penile rash, red head of penis,
    red tip of penis, swollen head of penis, red willy, swollen willy, smegma, pus under foreskin, irritation glans,
    spots on glans, balanitis, build-up beneath foreskin, white under foreskin, smelly foreskin, itching head of penis,
    white material under foreskin, redness of glans penis, inflamed foreskin, inflamed head of penis,
    gunk under foreskin, end of penis red, foreskin splits, helmet red, smelly under foreskin, bell end red ]
  site: [male-genitals]
  system: [reproductive, skin]

foreskin-tight:
  name: Tight foreskin
  ask: Is the foreskin too tight to pull back?
  leak: 0.001
  sex: male
  synonyms: [
    non-retractile foreskin, unable to retract foreskin, ballooning foreskin, cannot pull back foreskin,
    difficulty retracting foreskin, foreskin not retract, foreskin not pull back, narrow foreskin,
    foreskin won't go back, foreskin unable to be drawn back, foreskin puffs up, foreskin hard to pull back,
    difficulty pulling back foreskin, foreskin harder to pull back, skin of penis hard to pull back,
    penis blows up like a balloon, penis balloons when urinates, skin of penis cannot be pulled back,
    cannot uncover head of penis, can't pull foreskin back, balloons when wees, willy skin won't pull back,
    foreskin won't pull back, skin won't pull back sprays ]
  site: [male-genitals]
  system: [reproductive]

foreskin-stuck:
  name: Foreskin stuck behind the glans
  ask: Is the foreskin stuck behind the glans?
  leak: 0.0002
  sex: male
  redFlag: true
  synonyms: [
    foreskin stuck, foreskin trapped, constricting band glans, unable to reduce foreskin, cannot pull foreskin forward,
    foreskin not go forward, foreskin behind glans, retracted foreskin swollen, foreskin not return,
    tight band behind head of penis, foreskin unable to be brought forward, skin stayed behind head of penis,
    skin rolled behind head of penis, foreskin stayed behind, tight ring behind the glans,
    foreskin does not come forward, could not return foreskin, pulled foreskin could not return,
    can not bring foreskin forward, foreskin will not go forward, foreskin like a doughnut, foreskin won't go forward,
    foreskin pulled back and won't go forward, foreskin stuck back, foreskin can't be pulled forward,
    end ballooned like a doughnut ]
  site: [male-genitals]
  system: [reproductive]

penile-curvature:
  name: Curved penis
  ask: Does the erect penis bend, or is there a hard plaque in it?
  leak: 0.0003
  sex: male
  ages: [14, 120]
  synonyms: [
    penile curvature, bent penis, penile plaque, curved erection, penile deformity, erection bends, penis angulation,
    crooked erection, hard area under skin of penis, hard area under skin of shaft, plaque shaft of penis, penis curves,
    curvature on erection, fibrous plaque penis ]
  site: [male-genitals]
  system: [reproductive]

penile-lump:
  name: Lump on the penis
  ask: Is there a growth on the glans or foreskin?
  leak: 0.0003
  sex: male
  synonyms: [penile mass, mass on glans, fungating penile lesion]
  site: [male-genitals]
  system: [reproductive]

prostate-enlarged:
  name: Enlarged prostate on examination
  ask: Is the prostate enlarged?
  kind: examination
  leak: 0.03
  sex: male
  ages: [18, 120]
  synonyms: [enlarged prostate, prostatomegaly, large prostate, DRE big, big prostate, DRE large gland, PR big gland]
  normal: [normal prostate, DRE normal]
  site: [male-genitals, rectum]
  system: [reproductive, urinary]

prostate-smooth:
  name: Smoothly enlarged prostate
  ask: Is it smooth and symmetrical?
  parent: prostate-enlarged
  share: 0.75
  qualifiers: [smooth, smoothly, symmetrical, symmetrically, rubbery, benign]
  synonyms: [
    PR smooth enlarged, big smooth prostate, benign feeling prostate, DRE smooth gland, DRE smooth enlarged,
    PR large benign, PR benign enlarged, DRE benign, benign feeling gland, DRE big benign, PR smooth gland, DRE smooth ]

prostate-hard:
  name: Hard or nodular prostate
  ask: Is the prostate hard or irregular?
  kind: examination
  leak: 0.002
  sex: male
  ages: [30, 120]
  redFlag: true
  synonyms: [
    hard prostate, nodular prostate, craggy prostate, irregular prostate, prostate nodule, asymmetric prostate,
    loss of median sulcus, firm nodule prostate, indurated prostate, stony prostate, lumpy prostate, suspicious DRE,
    knobbly gland PR, knobbly prostate, PR rock hard gland, PR craggy gland, craggy gland ]
  normal: [normal prostate, DRE normal, smooth prostate]
  site: [male-genitals, rectum]
  system: [reproductive]

prostate-tender:
  name: Tender prostate
  ask: Is the prostate tender or boggy?
  kind: examination
  leak: 0.001
  sex: male
  ages: [16, 120]
  synonyms: [boggy prostate, prostatic tenderness, PR boggy, boggy gland PR]
  normal: [normal prostate, DRE normal]
  site: [male-genitals, rectum]
  system: [reproductive]

penile-snap:
  name: Snap of the erect penis
  ask: Was there a crack or pop during sex, with sudden loss of the erection?
  leak: 0.0002
  sex: male
  ages: [14, 120]
  redFlag: true
  synonyms: [
    cracking sound penis, popping sound penis, snap during intercourse, pop during intercourse,
    crack during intercourse, cracking sound during intercourse, popping sound during intercourse,
    immediate detumescence, rapid detumescence, aubergine deformity, eggplant deformity ]
  site: [male-genitals]
  system: [reproductive]

meatus-displaced:
  name: Urethral opening on the underside of the penis
  ask: Does the urethra open on the underside of the penis?
  kind: examination
  leak: 0.0002
  sex: male
  synonyms: [
    opening on underside of penis, ventral urethral meatus, ventral urethral opening, hooded foreskin, dorsal hood,
    urine comes from underside of penis, urethral opening not at tip ]
  site: [male-genitals]
  system: [urinary, reproductive]
scrotal-swelling-tense-fluid:
  name: Scrotum feels full of fluid
  ask: Is one whole side of the scrotum swollen, smooth and like a bag of water?
  parent: scrotal-swelling
  share: 0.06
  synonyms: [fluid around testicle, scrotum full of fluid, unable to feel testis separately]
  qualifiers: [
    water balloon, bag of water, full of water, full of fluid, size of an orange, size of a grapefruit, big as a fist,
    size of a fist, can not find testis inside, can not feel testis inside ]
