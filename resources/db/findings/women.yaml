# Periods and bleeding
missed-period:
  name: Missed period
  ask: Is your period late, or have periods stopped?
  leak: 0.008
  sex: female
  ages: [10, 58]
  synonyms: [
    amenorrhoea, late period, periods stopped, no periods, absent periods, amenorrhoeic, missed menses, not menstruated,
    period overdue, absent menses, not had period, cessation of menses, period not come, period delayed, periods ceased,
    period not arrived, missed cycle, behind on period, not gotten period, skipped cycles, lack of periods,
    period weeks late, periods never returned, periods not resumed, weeks late, period days late, periods disappear,
    periods vanished, goes months without period, not come on this month, hasn't come on this month, overdue period,
    period hasn't come, can't recall last period, can't remember last period, late coming on ]
  normal: [regular periods, normal periods, regular menses, regular cycles]
  measure: { of: last-period, above: 5.5 }
  site: [female-genitals]
  system: [reproductive]

amenorrhoea-prolonged:
  name: No periods for three months or more
  ask: Has it been three months or more?
  parent: missed-period
  share: 0.35
  synonyms: [secondary amenorrhoea]
  qualifiers: [months, year]
  measure: { of: last-period, above: 13 }

amenorrhoea-primary:
  name: Periods never started
  ask: Have periods never started?
  parent: missed-period
  share: 0.02
  ages: [13, 40]
  synonyms: [
    primary amenorrhoea, no menarche, not started periods, delayed menarche, menarche not occurred, not yet had period,
    not reached menarche, not begun menstruating, absence of menarche, not had first period, not attained menarche,
    not got menses yet, not had period yet, no first period, not achieved menarche, not yet menstruating,
    never saw her period, periods never started, menses never came at all, periods never began,
    never started menstruating, never had menarche, no period ever, not had a period in her life,
    still waiting for first period ]

irregular-periods:
  name: Irregular periods
  ask: Are your periods irregular or infrequent?
  leak: 0.02
  sex: female
  ages: [10, 58]
  synonyms: [
    oligomenorrhoea, irregular menses, irregular cycles, infrequent periods, menstrual irregularity, erratic periods,
    irregular menstrual cycles, lighter periods, scanty periods, irregular menstruation, skipping periods,
    unpredictable periods, unpredictable cycles, erratic cycles, periods far apart, long cycles,
    periods every few months, sporadic periods, periods all over the place, periods less frequent, cycles vary,
    periods spaced out, menstrual changes, periods closer together, polymenorrhoea, abnormal periods,
    menstrual disturbance, few periods a year, only periods a year, periods further apart, cycles every 45 days,
    periods at random, periods come at random, infrequent menses, infrequent menstruation, irregular period cycle,
    menstrual cycle changes, hypomenorrhoea, light periods, periods every 2 months, periods every 3 months,
    periods every 4 months, periods every other month, periods sparse, cycle not regular, periods not regular,
    menses not regular, irregularity of cycle, 3 periods per year, 4 periods per year, 5 periods per year,
    6 periods per year, 4 menstrual periods per year, three periods a year, four periods a year, five periods a year,
    menses became only a few spots, periods became very light, periods last one day, periods all over the shop,
    periods haywire, periods few and far between, periods only a few times a year, only 3 periods a year,
    only 4 periods a year ]
  normal: [regular periods, normal periods, regular menses, regular cycles, no menstrual problems, no change in periods]
  site: [female-genitals]
  system: [reproductive]

heavy-periods:
  name: Heavy periods
  ask: Are your periods heavy?
  leak: 0.02
  sex: female
  ages: [9, 58]
  synonyms: [
    menorrhagia, heavy menstrual bleeding, HMB, heavy menses, prolonged periods, flooding periods, periods with clots,
    heavier periods, heavy menstrual flow, prolonged menstrual bleeding, menometrorrhagia, changes pads every,
    changes tampon every, periods last longer, long periods bleeding, heavier flow, periods soak pads,
    bleeds through clothes, double protection, excessive menstrual bleeding, profuse periods, longer periods,
    abundant menstruation, increased menstrual flow, long menses, soaks pad every two hours period,
    changes pad hourly period, soaking through clothes, periods lasting two weeks, periods last ten days,
    periods last more than week, 8 pads per day, 10 pads per day, many pads per day, periods last 10 days,
    periods last 8 days, periods last 9 days, periods last 12 days, hypermenorrhoea, increased menstrual bleeding,
    heavy cycles, heavy uterine bleeding, increased amount of menses, prolonged menses, cycles heavier,
    heavier and longer periods, flooding and clots, flooding pads, heavy flow pads, heavy flow days,
    period continues 10 days, period continues 12 days, menses go on for two weeks, prolonged heavy bleeding menses,
    prolonged vaginal bleeding, prolonged heavy bleeding and spotting, periods like a tap, doubling up pads,
    clots size of 50p, pad and tampon together, floods through, heavy monthlies, period leaks onto sheets,
    monthlies heavier, changing tampon hourly, periods leak through to sheets ]
  normal: [normal periods, no menstrual problems, no change in periods]
  site: [female-genitals]
  system: [reproductive]

painful-periods:
  name: Painful periods
  ask: Are your periods painful?
  leak: 0.025
  sex: female
  ages: [9, 58]
  synonyms: [
    dysmenorrhoea, menstrual cramps, period cramps, painful menses, menstrual pain, painful menstruation,
    cramps during menses, first day of period cramps, pain with every period, pain first day period, cramps each period,
    painful cycles, cramping with periods, painful monthlies, curled up every period, in bed every period,
    periods floor her, periods are agony, off work with periods, off school with periods, crippling periods ]
  normal: [normal periods]
  site: [female-genitals]
  system: [reproductive]

painful-periods-worsening:
  name: Worsening period pain
  ask: Has the period pain grown worse over time, or does it start days before?
  parent: painful-periods
  share: 0.15
  synonyms: [secondary dysmenorrhoea, worsening painful periods, worsening dysmenorrhoea, progressive dysmenorrhoea]
  qualifiers: [
    progressive, increasingly, days before, progressively, worse over years, worsened over time, increasingly painful,
    no longer responds, new onset ]

painful-periods-since-menarche:
  name: Period pain since the teens
  ask: Has it been so since periods began, for the first day or two?
  parent: painful-periods
  share: 0.4
  synonyms: [first day or two of period, painful since first period]
  qualifiers: [since menarche, first day, first two days]

premenstrual-pattern:
  name: Symptoms before each period
  ask: Do the symptoms come before each period and lift once it starts?
  leak: 0.01
  sex: female
  ages: [10, 56]
  synonyms: [
    premenstrual, week before period, before her menses, resolve when period starts, days before period, premenstrually,
    leading up to period, run-up to period, before each period, before every period, lifts once bleeding,
    better when period starts, settles with period, second half of cycle, gone after period, prior to each period,
    disappear with onset of menses, resolve with onset of menses, resolve after menses begins,
    better after period starts, week prior to period, before menstruation every month, symptoms luteal phase,
    days prior to menses, week before due on, lifts when comes on, better once comes on, goes when she comes on ]
  site: [female-genitals]
  system: [reproductive]

vaginal-bleeding:
  name: Abnormal vaginal bleeding
  ask: Have you had vaginal bleeding other than a normal period?
  leak: 0.006
  sex: female
  synonyms: [
    vaginal bleeding, PV bleeding, PV bleed, vaginal spotting, PV spotting, bleeding per vagina, PVB,
    abnormal uterine bleeding, vaginal blood loss, blood from vagina, brown spotting, light spotting, some spotting,
    pink spotting, dark spotting, blood spotting, spotting underwear, blood on underwear, blood in knickers,
    blood on panties, PV loss, bleeding down below, red blood from vagina, bright red blood vagina, dark blood vagina,
    blood in vault, uterine bleeding, bleeding from womb, vaginal haemorrhage, blood on pad, APH,
    bleeding like a period, brown bleeding, pink blood wiped, bleeding pregnancy, spotting pregnancy,
    watery brown bleeding, bright red vaginal bleeding, dark red vaginal bleeding, red PV bleed, bright red PV loss,
    bloody vaginal flow, cramping and spotting, cramps and light bleeding, spotting before periods, spotting,
    pelvic bleeding, vaginal blood, per vaginal bleeding, genital bleeding, prune juice loss, dark PV loss,
    brown PV loss, small dark loss, fresh PV loss, bit of brown loss, lochia heavier, pool of blood PV,
    pink smear on wiping, pink when wiped vagina, pink loss on wiping, pink when wiped, brown smudges in knickers,
    brown stains in knickers, brown loss in knickers ]
  site: [female-genitals]
  system: [reproductive]
  groups:
    when: When does the bleeding come?

intermenstrual-bleeding:
  name: Bleeding between periods
  ask: Do you bleed between periods?
  parent: vaginal-bleeding
  share: 0.4
  group: when
  ages: [10, 58]
  synonyms: [
    intermenstrual bleeding, IMB, breakthrough bleeding, metrorrhagia, spotting between periods,
    irregular vaginal bleeding, intermenstrual spotting, bleeding between cycles, mid-cycle bleeding,
    mid-cycle spotting, unscheduled bleeding, BTB, irregular spotting, irregular bleeding, bleeding outside period,
    spotting in middle of month, spotting in between, bleeding in between cycles ]
  qualifiers: [between periods, intermenstrual]

postcoital-bleeding:
  name: Bleeding after sex
  ask: Do you bleed after sex?
  parent: vaginal-bleeding
  share: 0.12
  group: when
  ages: [14, 120]
  synonyms: [
    postcoital bleeding, post-coital bleeding, PCB, bleeding after intercourse, spotting after intercourse,
    postcoital spotting, spotting after sex, bleeds with sex, blood after sex, bled afterwards,
    spotting after sexual activity, bleeding after sexual activity, bleeding during intercourse,
    bleeding after sexual contact, post-intercourse bleeding, spots after sex, spots after intercourse, bleeds after SI,
    spotting after SI, bleeds every time has sex ]
  qualifiers: [after sex, after intercourse, postcoital, afterwards]

postmenopausal-bleeding:
  name: Postmenopausal bleeding
  ask: Has it come a year or more after the menopause?
  parent: vaginal-bleeding
  share: 0.3
  group: when
  ages: [42, 120]
  redFlag: true
  synonyms: [
    PMB, bleeding after menopause, post-menopausal bleeding, postmenopausal spotting, periods returned after menopause,
    bleeding years after last period, spotting after menopause, bleeding again after menopause,
    period came back after years, blood yrs after the change, show of blood after menopause,
    period come back after menopause ]
  qualifiers: [postmenopausal, after menopause, since menopause]

vaginal-bleeding-heavy:
  name: Heavy vaginal bleeding
  ask: Is it heavy, or with clots?
  parent: vaginal-bleeding
  share: 0.15
  redFlag: true
  synonyms: [
    soaking a pad, soaking through pads, pad every hour, pad an hour, heavy lochia, clots from vagina, saturating pads,
    filling a pad, changing pad hourly, bleeding heavier than period, heavier than a period, bleeding through pads,
    bleeding through a pad an hour ]
  qualifiers: [
    heavy, clots, soaking pads, profuse, pool, gush, heavier, soaked, heavy bleeding, bleeding with clots,
    pool of blood, profuse bleeding, large amount, massive, large clots, excessive ]

vaginal-bleeding-tissue:
  name: Passing tissue vaginally
  ask: Have you passed any tissue?
  parent: vaginal-bleeding
  share: 0.02
  ages: [12, 55]
  synonyms: [
    passed tissue, products of conception, POC, passed sac, fleshy material vagina, grape-like tissue,
    cysts like grapes, grape-like clusters, passed vesicles, bunch of grapes, fleshy pieces, grape-like vesicles,
    passage of greyish mass, passed fleshy mass, lumps like liver, clots like liver, bits like liver ]
  qualifiers: [
    tissue, grey material, fleshy, sac, pieces of tissue, vesicles like grapes, grape-like, passage of tissue,
    tissue passed, passed something, passed the sac ]

vaginal-bleeding-painless:
  name: Painless vaginal bleeding
  ask: Is the bleeding painless?
  parent: vaginal-bleeding
  share: 0.4
  qualifiers: [painless, no pain]

# Vagina and vulva
vaginal-discharge:
  name: Vaginal discharge
  ask: Do you have an unusual vaginal discharge?
  leak: 0.008
  sex: female
  synonyms: [
    PV discharge, discharge from vagina, leucorrhoea, discharge down below, vulval discharge, vaginal secretion,
    discharge in underwear, discharge on panties, discharge knickers, abnormal discharge, unusual discharge,
    vaginal fluid increased, genital discharge, discharge after sex, more discharge than usual, heavy discharge vagina,
    discharge pants, discharge needing liner, pelvic discharge, lower abdominal discharge, discharge on speculum,
    discharge from os, vag discharge, vaginal d/c, yucky d/c, mucky d/c, more d/c than usual, d/c down below, PV d/c ]
  site: [female-genitals]
  system: [reproductive]
  groups:
    kind: What is the discharge like?

vaginal-discharge-curdy:
  name: Thick white vaginal discharge
  ask: Is it thick and white, like curds?
  parent: vaginal-discharge
  share: 0.2
  group: kind
  synonyms: [
    cottage cheese discharge, curd-like discharge, curdy discharge, thick white discharge, clumpy discharge,
    lumpy white discharge, cheesy white discharge, chunky discharge, white clumps vagina, cheese like discharge,
    white cheesy discharge, white odourless discharge, thick odourless discharge, curd like secretions,
    white curdy secretions, white pieces like cheese, discharge like cheese, discharge like yogurt, cottage cheese d/c,
    stuff like cottage cheese, thick white stuff like cottage cheese, loss like cottage cheese, thick white loss,
    thick white stuff down below, claggy white dc, claggy white loss ]
  qualifiers: [
    cottage cheese, curdy, curd-like, thick white, clumpy, cheesy, ricotta, lumpy, chunky, like yogurt, cheese like,
    like cheese, white thick, curd, like cottage cheese ]

vaginal-discharge-thin:
  name: Thin grey vaginal discharge
  ask: Is it thin and grey or watery?
  parent: vaginal-discharge
  share: 0.22
  group: kind
  synonyms: [
    grey discharge, thin white discharge, thin milky discharge, off-white discharge, thin watery white discharge,
    runny greyish loss, thin grey loss, runny grey discharge, watery grey loss ]
  qualifiers: [thin, grey, watery, greyish, homogeneous, off-white, milky, runny, watery discharge, thin discharge]

vaginal-discharge-purulent:
  name: Yellow or green vaginal discharge
  ask: Is it yellow or green?
  parent: vaginal-discharge
  share: 0.14
  group: kind
  synonyms: [
    mucopurulent cervical discharge, cervical discharge, mucky loss, mucky discharge down below, mucky PV discharge ]
  qualifiers: [
    yellow, green, purulent, mucopurulent, yellow-green, greenish, pus like, pus, yellowish discharge,
    greenish discharge, yellow discharge, mucoid yellow ]

vaginal-discharge-frothy:
  name: Frothy vaginal discharge
  ask: Is it frothy?
  parent: vaginal-discharge
  share: 0.02
  group: kind
  synonyms: [frothy discharge, foamy discharge, bubbly discharge]
  qualifiers: [frothy, foamy, bubbly]

vaginal-discharge-bloody:
  name: Blood-stained vaginal discharge
  ask: Is it blood-stained or brown?
  parent: vaginal-discharge
  share: 0.06
  group: kind
  synonyms: [
    mucus plug, pink mucus, pink vaginal discharge, brown vaginal discharge, blood-stained mucus vagina,
    passed bloody show, had bloody show mucus ]
  qualifiers: [blood-stained, bloody, brown, pink, blood-tinged]

vaginal-discharge-offensive:
  name: Offensive vaginal discharge
  ask: Does it smell bad?
  parent: vaginal-discharge
  share: 0.22
  synonyms: [
    vaginal odour, offensive lochia, foul-smelling lochia, vaginal smell, smell down below, smelly lochia,
    malodorous lochia, foul watery discharge, genital odour, odour after intercourse, smelly blood-stained discharge,
    foul bloody discharge, malodorous watery discharge, vaginal malodour, lochia smells foul,
    vaginal bleeding smells foul, watery smelly loss, smelly PV loss, loss pongs, lochia pongs, smelly d/c down below,
    whiffy down there, whiffy down below, smelly down below, whiffy discharge, whiffy loss, pongs down below,
    lochia smells off, loss smells off ]
  qualifiers: [
    offensive, foul, smelly, malodorous, foul-smelling, odour, bad smell, unpleasant smell, stinks, foul discharge,
    malodorous discharge, foul smelling discharge, offensive discharge ]
  normal: [odourless discharge]

vaginal-discharge-fishy:
  name: Fishy vaginal odour
  ask: Is the smell fishy?
  parent: vaginal-discharge-offensive
  share: 0.35
  synonyms: [
    fishy odour, fishy smell, whiff test positive, fishy discharge, smell like fish, smell of fish, amine odour,
    whiff test ]
  qualifiers: [fishy]

vulval-itch:
  name: Vulval itch
  ask: Is the vulva or vagina itchy?
  leak: 0.005
  sex: female
  synonyms: [
    vaginal itching, vulvar itching, pruritus vulvae, vulvar pruritus, itchy vulva, itchy vagina, genital itch,
    itchy down below, vaginal pruritus, vulvovaginal itching, itchy private parts, itchy labia, itching around vagina,
    intimate itching, scratching vulva, scratching genitals, itching private area, perineal itching, itching down there,
    itchy foof, itchy fanny, itchy lady bits, lady bits itchy ]
  site: [female-genitals]
  system: [reproductive]

vulval-soreness:
  name: Vulval soreness
  ask: Is the vulva or vagina sore or burning?
  leak: 0.004
  sex: female
  synonyms: [
    vulvar pain, vaginal pain, sore vulva, vaginal burning, vulval burning, vaginal irritation, vulvar irritation,
    vulvar burning, sore down below, labial pain, vulval irritation, burning down below, raw vulva, stinging vulva,
    genital burning, genital irritation, sore private parts, vestibular tenderness, sore private area,
    burning down there, raw at entrance of vagina ]
  site: [female-genitals]
  system: [reproductive]

vulval-redness:
  name: Red vulva
  ask: Is the vulva red or swollen?
  kind: examination
  leak: 0.002
  sex: female
  synonyms: [
    vulval erythema, vulvar erythema, vaginal erythema, inflamed vulva, vulvar oedema, red labia, inflamed labia,
    red down below, inflamed vagina, vulvitis, genital redness, genital erythema ]
  site: [female-genitals]
  system: [reproductive]

vulval-lump:
  name: Vulval lump
  ask: Is there a lump on the vulva?
  leak: 0.001
  sex: female
  synonyms: [
    vulvar mass, labial swelling, labial lump, lump on labia, lump on vulva, swelling labia, vulval swelling,
    mass labium, lump vaginal opening, swelling vaginal opening, lump entrance vagina, lump vaginal lip,
    swollen vaginal lip, lump introitus, lump down below, vulval nodule, swelling vaginal entrance,
    swelling side of vagina, lump side of vagina, egg-sized swelling vagina, swelling side vaginal entrance,
    lump near vagina, swelling near vagina, cyst labia, raised sore on vulva, growth on lip of vagina,
    lump on lip of vagina, raised sore lip of vagina, golf ball on lip down below, lump on lip down below,
    swelling lip down below, golf ball labia, golf ball vulva, marble on labia ]
  site: [female-genitals]
  system: [reproductive]

vulval-lump-introitus:
  name: Swelling at the back of the introitus
  ask: Is it a cystic swelling at one side of the vaginal opening?
  kind: examination
  parent: vulval-lump
  share: 0.2
  qualifiers: [
    introitus, vaginal opening, fluctuant, posterior, cystic, entrance, one side, egg-sized, golf ball, o'clock ]
  synonyms: [
    golf ball vaginal opening, lump side of vaginal opening, golf ball side of vaginal opening,
    swelling side of vaginal opening, egg side of vaginal opening ]

vaginal-dryness:
  name: Vaginal dryness
  ask: Is the vagina dry?
  leak: 0.006
  sex: female
  ages: [16, 120]
  synonyms: [
    dry vagina, poor lubrication, dryness down below, dry during sex, lack of lubrication, needs lubricant,
    vulval dryness, dry and irritated inside, reduced vaginal lubrication, dry as sandpaper below,
    dry as a bone down there, dry down below, sex like sandpaper, dry vag ]
  site: [female-genitals]
  system: [reproductive]

vaginal-atrophy:
  name: Pale thin vaginal lining
  ask: Is the vaginal lining pale and thin?
  kind: examination
  leak: 0.005
  sex: female
  ages: [30, 120]
  synonyms: [
    atrophic vagina, pale vaginal mucosa, loss of rugae, thin vaginal mucosa, atrophic vaginal mucosa,
    thin vaginal epithelium, pale thin mucosa, pale thin vulva, thin pale vagina, thin pale vag walls,
    thin pale vaginal walls, pale thin vag, atrophic vag ]
  site: [female-genitals]
  system: [reproductive]

dyspareunia:
  name: Painful intercourse
  ask: Is sex painful?
  leak: 0.005
  sex: female
  ages: [14, 120]
  synonyms: [
    dyspareunia, painful sex, pain during coitus, pain penetration, pain making love, painful sexual relations,
    pain during intimacy, pain sexual activity, sex is impossible, unable to have sex pain, coital pain,
    pain sexual contact, postcoital pain, pain after intercourse, hurts with SI, pain with SI, pain on SI, painful SI ]
  site: [female-genitals]
  system: [reproductive]

dyspareunia-deep:
  name: Deep dyspareunia
  ask: Is the pain deep inside?
  parent: dyspareunia
  share: 0.35
  synonyms: [
    deep pain sex, pain deep thrusting, feels it in deep intercourse, aches for hours after intercourse,
    hurts deep with SI, deep pain SI, pain deep inside with sex ]
  qualifiers: [deep, deep penetration]

dyspareunia-superficial:
  name: Superficial dyspareunia
  ask: Is it at the entrance?
  parent: dyspareunia
  share: 0.5
  qualifiers: [superficial, entry, entrance, insertion]

penetration-impossible:
  name: Vaginal tightening on penetration
  ask: Does the vagina tighten so that penetration is impossible?
  leak: 0.0005
  sex: female
  ages: [14, 120]
  synonyms: [
    unable to insert tampon, vaginal spasm, cannot tolerate speculum, penetration impossible,
    involuntary vaginal contraction, vagina clamps, vagina tightens, hitting a wall sex, unable to have penetration,
    unable to consummate, muscles tighten penetration, muscles clamp, clamp shut, never able to have intercourse,
    unable to use tampons, unable to have intercourse, tenses up penetration, vagina closes tight, never insert tampon,
    unable to tolerate penetration, husband could never enter, like hitting a wall, could never put a tampon,
    marriage not consummated ]
  site: [female-genitals]
  system: [reproductive]

vaginal-bulge:
  name: Vaginal bulge
  ask: Is there a feeling of something coming down?
  leak: 0.001
  sex: female
  ages: [16, 120]
  synonyms: [
    something coming down, lump in vagina, vaginal mass, vaginal heaviness, vaginal pressure, dragging vagina,
    cervix at introitus, vaginal fullness, something falling out vagina, protruding from vagina, sitting on a ball,
    cystocele, rectocele, procidentia, something dropping vagina, bulge down below, tissue coming out vagina,
    bulge between legs, something coming out vagina, mass coming out vagina, vaginal protrusion, bulging from vagina,
    prolapse from vagina, something bulging vagina, something falling out below, something falling out down there,
    insides falling out, womb falling, organs falling out, SCD by end of day, sitting on an egg, bulge at introitus,
    something coming down below, ball between legs, lump coming down front passage, push it back to wee,
    feels like a ball in vagina, ball coming out of vagina, something dropping down below ]
  site: [female-genitals]
  system: [reproductive]

pelvic-pressure:
  name: Pelvic pressure
  ask: Is there heaviness or pressure in the pelvis?
  leak: 0.003
  sex: female
  ages: [12, 120]
  synonyms: [
    pelvic heaviness, pelvic fullness, dragging sensation pelvis, pressure lower abdomen, heaviness lower abdomen,
    fullness lower abdomen, heavy above pubic bone, bearing down feeling, suprapubic heaviness, dragging down below,
    baby pushing down, pressure down below ]
  site: [female-genitals]
  system: [reproductive]

bulging-hymen:
  name: Bulging blue hymen
  ask: Is there a bulging bluish membrane at the introitus?
  kind: examination
  leak: 0.0002
  sex: female
  ages: [0, 25]
  synonyms: [
    bulging hymen, bluish membrane introitus, bulging vaginal membrane, haematocolpos, bluish bulge vagina,
    bluish tissue introitus ]
  site: [female-genitals]
  system: [reproductive]

vaginal-foreign-body-seen:
  name: Foreign body in the vagina
  ask: Could a tampon or other object have been left in?
  leak: 0.0002
  sex: female
  synonyms: [forgotten tampon, lost tampon, tampon left in]
  site: [female-genitals]
  system: [reproductive]

# Pelvic examination and tests
cervical-excitation:
  name: Cervical motion tenderness
  ask: Does moving the cervix hurt?
  kind: examination
  leak: 0.001
  sex: female
  ages: [12, 120]
  synonyms: [
    cervical excitation, CMT, chandelier sign, cervix tender to motion, pain moving cervix, pain on movement of cervix ]
  normal: [normal pelvic examination, bimanual normal]
  site: [female-genitals]
  system: [reproductive]

adnexal-tenderness:
  name: Adnexal tenderness
  ask: Are the adnexa tender?
  kind: examination
  leak: 0.002
  sex: female
  ages: [12, 120]
  synonyms: [tender adnexa, tender fornix, forniceal tenderness]
  normal: [normal pelvic examination, bimanual normal]
  site: [female-genitals]
  system: [reproductive]

uterine-tenderness:
  name: Tender uterus
  ask: Is the uterus tender?
  kind: examination
  leak: 0.001
  sex: female
  ages: [12, 120]
  synonyms: [uterine tenderness, fundal tenderness, tender womb, tender fundus]
  normal: [normal pelvic examination]
  site: [female-genitals]
  system: [reproductive]

uterus-woody:
  name: Hard tense uterus
  ask: Is the uterus hard and tense?
  parent: uterine-tenderness
  share: 0.03
  redFlag: true
  synonyms: [
    woody uterus, rigid uterus, hypertonic uterus, tense uterus, hard womb, womb rock hard, hard uterus,
    board-like uterus, firm tender uterus, uterus not relax, baby bump rock hard, uterus rock hard, bump hard as wood,
    bump like wood, whole bump rock hard, tummy pain bump rock hard ]
  qualifiers: [woody, hard, rigid, tense]

uterus-enlarged:
  name: Enlarged uterus
  ask: Is the uterus enlarged?
  kind: examination
  leak: 0.003
  sex: female
  ages: [12, 120]
  synonyms: [
    bulky uterus, uterine enlargement, enlarged womb, bulky womb, week size uterus, uterus firm mobile enlarged,
    gravid uterus ]
  normal: [normal pelvic examination, normal-sized uterus, bimanual normal]
  site: [female-genitals]
  system: [reproductive]

uterus-irregular:
  name: Irregular firm uterus
  ask: Is it firm and irregular?
  parent: uterus-enlarged
  share: 0.2
  synonyms: [
    irregular uterus, lumpy uterus, uterine mass, irregularly shaped uterus, irregularly enlarged uterus,
    uterus irregular contour, firm enlarged irregular uterus, enlarged irregularly shaped uterus,
    asymmetrically enlarged uterus, uterus knobbly, womb lumpy ]
  qualifiers: [irregular, irregularly, nodular, lobulated, firm]

uterus-boggy:
  name: Globular boggy uterus
  ask: Is it evenly enlarged and boggy?
  parent: uterus-enlarged
  share: 0.12
  synonyms: [boggy uterus, globular uterus]
  qualifiers: [boggy, globular, uniformly, symmetrically]

uterus-large-for-dates:
  name: Uterus large for dates
  ask: Is it larger than the dates suggest?
  parent: uterus-enlarged
  share: 0.03
  ages: [12, 55]
  synonyms: [
    large for dates, uterus larger than expected, size greater than dates, uterus bigger than dates,
    fundal height greater, uterus larger than gestational age, measuring large, abdomen bigger than expected for dates,
    larger than expected for gestational age, bigger than dates, abdomen larger than dates,
    uterus large for gestational age ]

pelvic-nodularity:
  name: Fixed uterus or uterosacral nodules
  ask: Is the uterus fixed, or are there nodules behind it?
  kind: examination
  leak: 0.0004
  sex: female
  ages: [12, 60]
  synonyms: [
    fixed retroverted uterus, uterosacral nodularity, nodules posterior fornix, fixed uterus, cul-de-sac nodularity,
    uterosacral tenderness ]
  site: [female-genitals]
  system: [reproductive]

cervix-abnormal:
  name: Abnormal cervix
  ask: Does the cervix look abnormal?
  kind: examination
  leak: 0.003
  sex: female
  ages: [14, 120]
  normal: [normal cervix, cervix healthy, speculum normal, cx normal, cervix normal, healthy cervix, cx healthy]
  site: [female-genitals]
  system: [reproductive]
  groups:
    kind: How does the cervix look?
  synonyms: [cx looks nasty, cx suspicious, angry looking cx]

cervix-friable:
  name: Inflamed friable cervix
  ask: Is it inflamed, or does it bleed on contact?
  parent: cervix-abnormal
  share: 0.3
  group: kind
  synonyms: [
    friable cervix, contact bleeding, inflamed cervix, cervical friability, friable cx, cx bleeds on contact,
    cervix bleeds when touched, cervix bleeds easily, endocervical bleeding, cervix bleeds on swabbing,
    bleeding when cervix is touched with cotton swab, cx bleeds on touch, cx contact bleeding,
    cx looks nasty bleeds on touch ]

cervix-mass:
  name: Mass or ulcer on the cervix
  ask: Is there an irregular mass or ulcer?
  parent: cervix-abnormal
  share: 0.03
  group: kind
  redFlag: true
  synonyms: [
    mass on cervix, ulcerated cervix, irregular cervix, exophytic lesion cervix, lesion on cervix, irregular cx,
    suspicious cervix, craggy cervix ]

cervix-strawberry:
  name: Strawberry cervix
  ask: Is it speckled red?
  parent: cervix-abnormal
  share: 0.01
  group: kind
  synonyms: [punctate haemorrhages cervix, colpitis macularis]

cervix-red-ring:
  name: Red ring around the cervical os
  ask: Is there a smooth red area around the os?
  parent: cervix-abnormal
  share: 0.4
  group: kind
  synonyms: [red area around os]

cervix-polypoid:
  name: Polyp at the cervical os
  ask: Is a smooth polyp coming through the os?
  parent: cervix-abnormal
  share: 0.12
  group: kind
  synonyms: [polyp protruding os, pedunculated growth cervix]

cervix-open:
  name: Open cervical os
  ask: Is the cervical os open?
  kind: examination
  leak: 0.0003
  sex: female
  ages: [12, 55]
  synonyms: [os open, dilated cervix, cervical dilatation, cervix effaced]
  normal: [os closed, cervix closed]
  site: [female-genitals]
  system: [reproductive]

vaginal-ph-raised:
  name: Raised vaginal pH
  ask: Is the vaginal pH above 4.5?
  kind: bedside
  leak: 0.02
  sex: female
  ages: [12, 120]
  synonyms: [alkaline vaginal pH]
  normal: [normal vaginal pH]
  site: [female-genitals]
  system: [reproductive]

clue-cells:
  name: Clue cells
  ask: Does microscopy show clue cells?
  kind: laboratory
  leak: 0.003
  sex: female
  site: [female-genitals]
  system: [reproductive]

vaginal-yeast:
  name: Yeast on a vaginal swab
  ask: Does the swab show yeast?
  kind: laboratory
  leak: 0.005
  sex: female
  synonyms: [HVS candida, wet mount pseudohyphae, wet mount yeast]
  site: [female-genitals]
  system: [reproductive]

trichomonads:
  name: Trichomonads on microscopy
  ask: Does the swab show trichomonads?
  kind: laboratory
  leak: 0.0002
  sex: female
  synonyms: [trichomonads, motile flagellated organisms, motile protozoa]
  site: [female-genitals]
  system: [reproductive]

imaging-ovarian-mass:
  name: Ovarian cyst or mass on ultrasound
  ask: Does ultrasound show an ovarian cyst or mass?
  kind: imaging
  leak: 0.005
  sex: female
  synonyms: [ovarian mass, enlarged ovary, adnexal cyst, ultrasound ovarian cyst]
  site: [female-genitals]
  system: [reproductive]

imaging-polycystic-ovaries:
  name: Many ovarian follicles on ultrasound
  ask: Do the ovaries look polycystic?
  kind: imaging
  leak: 0.02
  sex: female
  synonyms: [multiple ovarian follicles, string of pearls, multiple ovarian cysts]
  site: [female-genitals]
  system: [reproductive]

imaging-endometrium-thick:
  name: Thickened endometrium
  ask: Is the endometrium thickened?
  kind: imaging
  leak: 0.003
  sex: female
  synonyms: [endometrial thickening, thick endometrial stripe, increased endometrial thickness]
  site: [female-genitals]
  system: [reproductive]

imaging-empty-uterus:
  name: Empty uterus on ultrasound
  ask: Is the uterus empty despite a positive pregnancy test?
  kind: imaging
  leak: 0.0003
  sex: female
  ages: [12, 55]
  synonyms: [empty uterus, no intrauterine pregnancy, no gestational sac]
  site: [female-genitals]
  system: [reproductive]

imaging-snowstorm:
  name: Snowstorm uterus on ultrasound
  ask: Does ultrasound show a snowstorm pattern?
  kind: imaging
  leak: 0.0002
  sex: female
  ages: [12, 58]
  synonyms: [snowstorm appearance, snowstorm pattern]
  site: [female-genitals]
  system: [reproductive]

# Pregnancy
pregnancy-test-positive:
  name: Positive pregnancy test
  ask: Is the pregnancy test positive?
  kind: bedside
  leak: 0.015
  sex: female
  ages: [11, 55]
  synonyms: [
    hCG positive, raised hCG, beta-hCG positive, UPT positive, bHCG positive, positive home test,
    positive home pregnancy test, positive urine pregnancy, preg test, PT positive urine, urine hCG, hCG test, bHCG,
    UPT, pregnancy test positive, test 2 lines, HPT pos, HPT +ve, home preg test pos, Clearblue positive,
    two lines on home test, two lines on pregnancy test ]
  site: [female-genitals]
  system: [reproductive]
  normal: [pregnancy test negative, negative home pregnancy test, preg neg]

contractions:
  name: Uterine contractions
  ask: Are you having regular tightenings?
  leak: 0.0005
  sex: female
  ages: [12, 55]
  synonyms: [
    labour pains, regular contractions, painful contractions, belly tightens, tightening of uterus,
    contractions every minutes, womb tightening, abdominal tightening every minutes, regular tightening,
    frequent contractions, having contractions, uterine cramps every minutes, pregnant cramps every minutes,
    uterine contractions, labour contractions, uterine tightenings, abdominal tightenings, painful tightenings bump,
    tightenings every minutes, menstrual like contractions, felt contractions, mild contractions,
    contractions in minutes, strong contractions, irregular uterine contractions, contractions for hours,
    contractions started, belly gets hard every minutes, belly hardens and relaxes, womb gets hard every minutes,
    bump going tight, bump tightening, bump keeps going hard, tightenings every min ]
  site: [female-genitals]
  system: [reproductive]
  normal: [no contractions]

fluid-leak-vaginal:
  name: Gush of fluid from the vagina
  ask: Have your waters broken?
  leak: 0.0003
  sex: female
  ages: [12, 55]
  redFlag: true
  synonyms: [
    waters broke, waters broken, gush of fluid, leaking amniotic fluid, leakage of fluid vagina, pooling of liquor,
    clear fluid from vagina, fluid running down legs, SROM, PPROM, trickle of fluid vagina, membranes ruptured,
    leaking liquor, draining liquor, watery fluid leaking vagina, gush of liquid, gush of water, clear liquid vagina,
    gush vagina, leaking fluid vagina, liquid leaking vagina, watery vaginal leakage, passage of liquor,
    rupture of membranes, leaking amniotic, water leaking vagina, amniotic fluid loss, vaginal fluid leakage,
    water ran down her legs, clear water ran down, leaking water vagina, water came from below, water from vagina,
    clear water wets pads, underwear soaked clear fluid, underwear wet clear fluid, pads wet with clear fluid,
    trickle of clear fluid vagina, thought it was urine but clear fluid, water bag broke, bag of water opened,
    liquid trickles from the vagina, fluid trickles from vagina, sheets flooded with liquid, liquid from the vagina,
    water running down her legs, fluid leak from vagina, gush then trickling, gush in bed trickling,
    thinks waters popped, thinks waters gone, waters gone gush ]
  site: [female-genitals]
  system: [reproductive]
  normal: [membranes intact]

fetal-movements-reduced:
  name: Reduced fetal movements
  ask: Is the baby moving less?
  leak: 0.0005
  sex: female
  ages: [12, 55]
  redFlag: true
  synonyms: [
    baby moving less, no fetal movements, fetal distress, fetal bradycardia, late decelerations, RFM, reduced FM,
    baby not moving, baby kicking less, fewer kicks, baby quieter, not felt baby move, absent fetal movements,
    less fetal kicks, less fetal movements, reduced fetal kicks, reduced baby movements, loss of fetal movements,
    not feeling fetal movements, fetus not moving, fetus moving less, reduced movement of fetus, variable decelerations,
    nonreassuring fetal heart tracing, sinusoidal fetal heart, not felt the baby, baby quiet in womb,
    not felt baby kick, baby not kicking, not felt kicks, bump quiet, bump gone quiet ]
  normal: [
    normal fetal movements, good fetal movements, FM normal, good FM, baby is active, baby moving well, FMF, FM ok,
    baby moves normally, fetal movements present, feels baby moving, baby moving normally, baby kicking well,
    plenty of kicks ]
  site: [female-genitals]
  system: [reproductive]

# Breast
breast-lump:
  name: Breast lump
  ask: Is there a lump in the breast?
  leak: 0.002
  synonyms: [
    breast nodule, breast thickening, subareolar mass, lump behind nipple, lump upper outer quadrant, retroareolar mass,
    knot in breast, bump in breast, mass UOQ, hard area breast, lump in boob, growth in breast, ball in breast,
    lump under nipple, lump areola, firm area breast, firm area behind nipple, breast lesion palpable,
    breast induration, swollen breast, mass beneath nipple, mass under areola, lump under areola, lump near the nipple,
    lump behind the nipple, bead under the areola, nodule under the nipple, knot under nipple, boob lump,
    felt something in breast, found something in breast, pea in breast, marble in boob, marble in breast, pea in boob,
    thickened area breast, thickening in breast ]
  normal: [breast examination normal]
  site: [breast]
  system: [reproductive]
  groups:
    kind: What is the lump like?

breast-lump-hard:
  name: Hard irregular breast lump
  ask: Is it hard, irregular or fixed?
  kind: examination
  parent: breast-lump
  share: 0.1
  group: kind
  redFlag: true
  qualifiers: [
    hard, irregular, fixed, craggy, immobile, tethered, ill-defined, not move, stuck, stony, rock, attached to skin,
    non-mobile, poorly defined, hard lump, irregular lump, irregular borders, irregular edges, fixed to skin,
    fixed to chest wall, adherent, fixed lump, irregular margins, ill defined ]
  synonyms: [solid breast mass, immobile breast mass, fixed breast mass]

breast-lump-mobile:
  name: Smooth mobile breast lump
  ask: Is it smooth and mobile?
  kind: examination
  parent: breast-lump
  share: 0.35
  group: kind
  synonyms: [breast mouse]
  qualifiers: [
    mobile, smooth, rubbery, well-defined, well-circumscribed, movable, slips, marble, moves easily, moves freely,
    moves around, slides, round, slips under fingers, freely mobile, moves under skin, moves under fingers,
    well demarcated, mobile lump, smooth lump, rubbery lump, discrete, slips away, runs away from fingers, slips about,
    moves about ]

breast-lump-fluctuant:
  name: Fluctuant breast lump
  ask: Does it feel fluid-filled?
  kind: examination
  parent: breast-lump
  share: 0.08
  group: kind
  qualifiers: [
    fluctuant, cystic, fluid-filled, squishy, boggy, soft centre, pointing, pus-filled, water balloon, like a grape,
    soft, soft lump, fluctuant mass, fluctuation, tender soft ]

breast-lump-painless:
  name: Painless breast lump
  ask: Is it painless?
  parent: breast-lump
  share: 0.5
  qualifiers: [painless, non-tender, not hurt, not tender, painless lump, no pain]

breast-nodularity:
  name: Lumpy breasts
  ask: Are both breasts generally lumpy?
  parent: breast-lump
  share: 0.15
  group: kind
  synonyms: [breast nodularity, nodular breasts, breast lumpiness, lumps change in size, lumpy breasts]
  qualifiers: [multiple, both breasts, bilateral, lumpy, ropey, cobblestone, change in size]

breast-pain:
  name: Breast pain
  ask: Is the breast painful or tender?
  leak: 0.005
  synonyms: [
    mastalgia, breast tenderness, mastodynia, sore boobs, tender boobs, heavy breasts, sensitive breasts,
    fuller breasts, breast fullness, bra feels tight and sore, boob pain, boobs tender, boobs sore, boobs achy,
    boobs heavy and achy ]
  site: [breast]
  system: [reproductive]

breast-pain-cyclical:
  name: Cyclical breast pain
  ask: Is it worse before periods?
  parent: breast-pain
  share: 0.3
  sex: female
  ages: [10, 56]
  synonyms: [breasts ache before period, premenstrual breast pain]
  qualifiers: [cyclical, cyclic, before periods, before menses, menstrual cycle]

breast-redness:
  name: Red hot breast
  ask: Is part of the breast red, hot or swollen?
  leak: 0.0005
  synonyms: [
    red breast, hot breast, inflamed breast, warm breast, breast engorgement, enlarged breast one side,
    breast become larger and red, red patch breast, breast swollen and red, boob red, boob hot, red wedge breast,
    red wedge boob ]
  site: [breast]
  system: [reproductive]

breast-skin-dimpling:
  name: Dimpling of the breast skin
  ask: Is the skin dimpled or like orange peel?
  leak: 0.0002
  redFlag: true
  synonyms: [
    peau d'orange, skin dimpling, skin tethering, puckering breast, orange peel skin, breast dimpling,
    change in breast shape, skin puckered, pitted skin breast, skin retraction breast, dent in breast, like orange peel,
    skin like an orange, pitted thick skin, thickened breast skin, breast different shape, breast distorted,
    breast skin changes, breast asymmetry, breast different in size, breast contour change, breast skin pitted ]
  site: [breast]
  system: [reproductive]

nipple-retraction:
  name: Nipple retraction
  ask: Has the nipple turned in?
  leak: 0.0005
  synonyms: [
    inverted nipple, nipple inversion, retracted nipple, nipple pulled in, indrawn nipple, nipple turned inward,
    nipple drawn in, nipple sunken, nipple pulled inward, nipple flattened, change in nipple shape, nipple deviation,
    nipple distortion, nipple went inside, nipple pulled inside, nipple sunk in, nipple like a slit, nipple gone in,
    nipple turned in ]
  site: [breast]
  system: [reproductive]

nipple-discharge:
  name: Nipple discharge
  ask: Is there a discharge from the nipple?
  leak: 0.001
  synonyms: [
    fluid from nipple, leaking nipple, breast discharge, stains on bra, wet patch bra, discharge from breast,
    wet spots bra, wet spots shirt breast, staining of bra, wet patch shirt nipple ]
  site: [breast]
  system: [reproductive]
  groups:
    kind: What is the discharge like?

nipple-discharge-bloody:
  name: Bloody nipple discharge
  ask: Is it blood-stained?
  parent: nipple-discharge
  share: 0.12
  group: kind
  redFlag: true
  synonyms: [
    bleeding nipple, blood from nipple, blood stains bra, blood in bra, blood comes from nipple,
    reddish nipple discharge, blood spots in bra, blood stains in bra, brown stains in bra, pinkish water nipple,
    pink fluid nipple, rusty fluid nipple, nipple stains shirt with blood, blood stains on bra ]
  qualifiers: [bloody, blood-stained, serosanguineous, blood-tinged, rusty, rust coloured, pink, reddish]

galactorrhoea:
  name: Galactorrhoea
  ask: Is it milky?
  parent: nipple-discharge
  share: 0.3
  group: kind
  synonyms: [
    milky nipple discharge, milk from breasts, leaking milk, milky breast discharge, milky fluid from breasts,
    milky fluid leaking, milk secretion, milky discharge from breasts, breasts leaking milky ]
  qualifiers: [milky, milk, white]
  system: [endocrine]

nipple-discharge-green:
  name: Thick green nipple discharge
  ask: Is it thick, green or creamy?
  parent: nipple-discharge
  share: 0.25
  group: kind
  qualifiers: [green, thick, creamy, cheesy, purulent, brown]
  synonyms: [pus from nipple, greenish drop nipple, green fluid nipple]

nipple-eczema:
  name: Scaly or crusted nipple
  ask: Is the nipple scaly, crusted or ulcerated?
  leak: 0.0004
  synonyms: [
    nipple rash, scaly nipple, crusted nipple, itchy nipple, nipple ulceration, eczematous nipple, red nipple,
    nipple erosion, flaky nipple, oozing nipple, crusts areola, scaly areola, rash areola, nipple not healing ]
  site: [breast]
  system: [reproductive]

nipple-soreness:
  name: Sore or cracked nipple
  ask: Is the nipple sore or cracked?
  leak: 0.001
  synonyms: [cracked nipple, nipple pain, nipple fissure, tender nipples, cracked nips, sore nips]
  site: [breast]
  system: [reproductive]

imaging-breast-suspicious:
  name: Suspicious mammogram
  ask: Does breast imaging look suspicious?
  kind: imaging
  leak: 0.001
  synonyms: [mammogram microcalcifications, spiculated breast mass, abnormal mammogram]
  normal: [normal mammogram]
  site: [breast]
  system: [reproductive]

breast-lump-growing:
  name: Fast-growing or large breast lump
  ask: Has it grown quickly, or is it over 4 cm across?
  parent: breast-lump
  share: 0.07
  qualifiers: [
    rapidly increased in size, rapidly growing, rapidly enlarging, grown quickly, growing fast, doubled in size,
    tripled in size, rapid growth, large mass, large lump, huge, size of an orange, size of a fist ]

vaginal-bleeding-light:
  name: Light vaginal bleeding
  ask: Is it only spotting or a light loss?
  parent: vaginal-bleeding
  share: 0.5
  qualifiers: [light, minimal, scanty, slight, small amount, few drops, mild bleeding]
  synonyms: [minimal vaginal bleeding, small amount of blood in vagina]

breast-ulcer:
  name: Ulcer of the breast
  ask: Has the skin of the breast broken down?
  kind: examination
  leak: 0.0002
  ages: [16, 120]
  redFlag: true
  synonyms: [breast ulcer, breast ulceration, ulcerated breast mass, fungating breast, open sore breast]
  site: [breast]
  system: [reproductive]

uterus-small-for-dates:
  name: Uterus small for dates
  ask: Is the uterus smaller than the dates suggest?
  kind: examination
  leak: 0.0004
  sex: female
  ages: [12, 55]
  synonyms: [
    small for dates, uterus smaller than expected, size less than dates, uterus smaller than dates,
    fundal height less than expected, fundal height lagging, fundal height small, measuring small,
    uterus smaller than gestational age, oligohydramnios ]
  site: [female-genitals]
  system: [reproductive]

fetal-heart-absent:
  name: No fetal heartbeat
  ask: Is the fetal heartbeat absent?
  kind: bedside
  leak: 0.0002
  sex: female
  ages: [12, 55]
  redFlag: true
  normal: [fetal heart heard, live intrauterine pregnancy, viable intrauterine pregnancy, positive fetal cardiac activity]
  synonyms: [
    no fetal heartbeat, no fetal heart tones, no fetal heart sounds, no fetal cardiac activity, absent fetal heartbeat,
    absent fetal heart tones, absent fetal cardiac activity, fetal heart not heard ]
  site: [female-genitals]
  system: [reproductive]

fetal-parts-palpable:
  name: Contractions ceased, or fetus felt under the skin
  ask: Have contractions stopped abruptly, the head risen, or fetal parts become easy to feel?
  kind: examination
  leak: 0.0002
  sex: female
  ages: [12, 55]
  redFlag: true
  synonyms: [
    fetal parts palpable, loss of fetal station, loss of station, contractions stopped, cessation of contractions,
    contractions ceased, presenting part receded, loss of uterine contour ]
  site: [female-genitals]
  system: [reproductive]

vagina-blind:
  name: Short blind vagina or absent uterus
  ask: Is the vagina short and blind, or the uterus absent from birth?
  kind: examination
  leak: 0.0002
  sex: female
  ages: [10, 45]
  synonyms: [
    blind vagina, blind vaginal pouch, blind-ending vagina, short vagina, vaginal dimple, absent uterus,
    rudimentary uterus, uterus not visualised, uterine agenesis ]
  site: [female-genitals]
  system: [reproductive]

pubic-hair-sparse:
  name: Breasts developed but little pubic hair
  ask: Is pubic and armpit hair scanty despite breast development?
  kind: examination
  leak: 0.0005
  sex: female
  ages: [13, 45]
  synonyms: [scant pubic hair, scanty pubic hair]
  site: [female-genitals]
  system: [reproductive]

virilisation:
  name: Virilisation
  ask: Has the voice deepened or the clitoris enlarged?
  leak: 0.0002
  sex: female
  synonyms: [virilisation, clitoral enlargement, masculinisation]
  site: [female-genitals]
  system: [reproductive]

vaginal-stool:
  name: Wind or stool from the vagina
  ask: Does wind or stool pass from the vagina?
  leak: 0.0002
  sex: female
  synonyms: [
    stool from vagina, faeces from vagina, flatus from vagina, gas from vagina, faeculent vaginal discharge,
    faecal vaginal discharge ]
  site: [female-genitals, rectum]
  system: [reproductive, digestive]

imaging-pelvic-fluid:
  name: Free fluid in the pelvis
  ask: Does ultrasound show free fluid in the pelvis?
  kind: imaging
  leak: 0.002
  sex: female
  synonyms: [pelvic free fluid, fluid pouch of Douglas, fluid rectouterine pouch, fluid cul-de-sac, haemoperitoneum]
  site: [female-genitals]
  system: [reproductive]
