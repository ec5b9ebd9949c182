# Symptoms
dysuria:
  name: Dysuria
  ask: Does it burn or sting to pass urine?
  leak: 0.004
  synonyms: [
    painful urination, burning urination, burning micturition, pain passing urine, stinging passing urine,
    burning passing urine, burns to pee, hurts to pee, stinging wee, painful wee, painful micturition, painful voiding,
    burning urine, stinging urine, pain urinating, burning urinating, stings to pee, burning PU, strangury,
    stings urinate, stings when she goes, scalding urine, razor blades urinate, burning urethra, urethral pain,
    urethral burning, stinging PU, pain PU, cries when urinating, urethral irritation, burning at end of stream,
    hurts when goes potty, hurts to go potty, scalding on urination, urinary scalding, cries when wetting diaper,
    cries when wetting nappy, urgency and burning, frequency and burning, razor blades when PU, peeing razor blades,
    stings to PU, burns to PU, hurts to PU, pain on PU, cries when wees, weeing glass, weeing fire, stingy wee,
    stings passing water, burns passing water, burny wee, tingles to pee, tingles when wees, burny pee, UTI sx stinging,
    usual UTI sx, cystitis sx, waterworks scalding, scalding wee, wee scalds, pissing razors, pissing razor blades,
    peeing razors, peeing glass, stings to piss, burns to piss, waterworks stinging, waterworks burning, UTI sx,
    UTI symptoms, cystitis symptoms, winces passing water, burning passing water ]
  normal: [
    no urinary symptoms, waterworks normal, no LUTS, urinating normally, no urinary complaints, no urinary changes,
    no change in urination, no urinary problems ]
  site: [urinary-tract]
  system: [urinary]

urinary-frequency:
  name: Urinary frequency
  ask: Are you passing urine more often?
  leak: 0.012
  synonyms: [
    frequent urination, urinating frequently, urinating more often, passing urine more often, frequency of micturition,
    peeing more often, weeing more often, peeing a lot, pollakiuria, passing urine frequently, frequent voiding,
    urine frequency, frequency, going to toilet more often, bathroom frequently, bathroom a lot, freq, urinary freq,
    urinate all the time, urinate every hour, urinates times a day, voids times a day, toilet every hour,
    bathroom every hour, bathroom every half hour, toilet every half hour, trips to bathroom, trips to toilet,
    bathroom more often, toilet more often, toilet frequently, toilet all the time, bathroom all the time,
    keeps needing to pee, urinate many times, urinate constantly, small frequent voids, only few drops, PU more often,
    PUing more, restroom frequently, loo more often, loo a lot, urinates more than usual, empty bladder often,
    urinating small amounts frequently, always urinating, keeps urinating, keep going for a wee, number of urination,
    keeps going to toilet to urinate, pees every hour, urinates hourly, needing to go again, toilet constantly,
    pee constantly, urinate more than normal, runs to bathroom to urinate, going to the bathroom many times,
    going to the toilet many times, going to the bathroom frequently, going to the toilet frequently,
    increased frequency of urination, urinary frequency increased, voids frequently small amounts,
    frequent small amounts of urine, urinating a lot, urinates often, going more often, voids hourly, voids every hour,
    keeps going to the toilet, frequent trips to bathroom, pees all the time, in and out of loo, going every 10 mins,
    wees every 10 mins, PU frequently, PU freq, always on the loo weeing, knows every loo, toilet mapping, PU hourly,
    weeing all the time, weeing little and often, weeing every hour, wees 10x day, wees 12x day, wees 15x day,
    back and forth to loo to wee, spending a penny all the time, forever spending a penny, keeps spending a penny,
    peeing every few mins, peeing every 5 mins, peeing every 10 mins, weeing every half hour, forever weeing,
    forever on the loo weeing, always weeing, weeing more than usual, weeing more lately, going little and often to wee,
    PU little and often, burning going little and often ]
  normal: [
    no urinary symptoms, waterworks normal, no LUTS, urinating normally, no urinary complaints, no urinary changes,
    no change in urination, no urinary problems ]
  site: [urinary-tract]
  system: [urinary]

urinary-urgency:
  name: Urinary urgency
  ask: Do you have to rush to pass urine?
  leak: 0.008
  synonyms: [
    urgency, urge to urinate, urgent need to urinate, rushing to pass urine, urge to pee, urge to void,
    sudden need to urinate, overwhelming need to urinate, strong need to urinate, constant need to urinate,
    unable to hold urine, bladder urge, desperate to pee, compelling desire to void, urinate urgently,
    urinate immediately, urge running water, hears running water, knows where every restroom, urinates more urgently,
    strong desire to urinate, sudden desire to urinate, rush to bathroom, needs to go urgently,
    unable to postpone urination, unable to delay urination, frequency and urge, urgent urination, strong urge to go,
    urgent desire to void, rush to toilet to urinate, hears the tap, key in the door urge, can not hold urine,
    caught short, can't hold on for wee, rushes to PU, dashing to wee, key in door urge, running tap sets off,
    can't hang on for wee ]
  normal: [
    no urinary symptoms, no LUTS, no urinary complaints, no urinary changes, no change in urination,
    no urinary problems ]
  site: [urinary-tract]
  system: [urinary]

nocturia:
  name: Nocturia
  ask: Do you get up at night to pass urine?
  leak: 0.02
  ages: [5, 120]
  synonyms: [
    urinating at night, passing urine at night, waking to urinate, up at night to pee, night-time urination,
    waking to pass urine, up at night to wee, voiding at night, night to use toilet, night to use bathroom,
    arising at night toilet, arising at night bathroom, wakes to use bathroom, wakes to go to toilet,
    night trips toilet, night trips bathroom, night frequency, PU nocte, arising times a night, toilet times a night,
    bathroom times a night, up to the loo at night, gets up often at night urinate, up times nightly,
    up every two hours at night, waking at night to void, waking times a night to void, wakes times to urinate,
    urinates times at night, nocturnal urination, nocturnal frequency, interrupts sleep to urinate,
    wakes at night to urinate, voids times at night, frequent urination at night, wakes to void,
    gets up times to urinate, bathroom three times a night, goes to the bathroom all night, up night to PU, PU at night,
    PU x3 nocte, up twice a night to wee, night for a pee, up for a pee, up x3 to wee, up 2x to wee, up 3x to wee,
    up 4x to wee, up 5x to wee, up all night weeing, sleep broken by trips to loo, trips to loo at night ]
  normal: [no LUTS]
  site: [urinary-tract]
  system: [urinary]

polyuria:
  name: Polyuria
  ask: Are you passing much more urine than usual?
  leak: 0.003
  synonyms: [
    excessive urination, large volumes of urine, increased urination, increased urine output, passing lots of urine,
    large amounts of urine, passing more urine, heavy wet nappies, copious urine, litres of urine, liters urine,
    gallons urine, passes litres, producing more urine, soaking nappies, soaked diapers, heavy diapers, PU lots,
    huge quantities urine, large quantities of urine, urinating a great deal, urination liters daily,
    urine output litres, too much urine, litres of clear urine, passing much urine, increased thirst and urination,
    liters of urine a day, pads soaked all the time, passes large volumes, can't stop peeing, weeing for England,
    weeing buckets, peeing like a racehorse, weeing like a horse, peeing for England ]
  site: [urinary-tract]
  system: [urinary, endocrine]

oliguria:
  name: Reduced urine output
  ask: Are you passing much less urine than usual?
  leak: 0.002
  redFlag: true
  synonyms: [
    oliguria, oliguric, anuria, anuric, passing less urine, low urine output, reduced urination, poor urine output,
    urinating less, little urine, barely PU, barely urinating, hardly urinating, small amounts of urine, reduced UO,
    low UO, poor UO, urine output dropped, scanty urine, not urinating much, making less urine, not passed urine since,
    hardly peed, barely peed, not peed much, urine output fallen, urine output declined, decreased amount of urine,
    reduced urine volume, reduced urine amount, decreased urine frequency, infrequent urination, not passed urine,
    not voided, not PU'd, no urination for hours, very little urine, no urine output, not passing urine,
    urinated only once, urine little in amount, small amount of urine all day, hardly peeing, only a cup of urine,
    not peed in hours, not urinated in hours, barely weeing, hardly weeing, hardly PU, pad dry all day,
    barely passed water, hardly passed water ]
  normal: [
    normal urine output, good urine output, passing urine normally, weeing ok, PU ok, weeing fine, PU normally,
    PUing ok ]
  site: [urinary-tract]
  system: [urinary]

voiding-difficulty:
  name: Difficulty passing urine
  ask: Is it hard to pass urine?
  leak: 0.006
  synonyms: [
    difficulty urinating, difficulty voiding, voiding symptoms, LUTS, lower urinary tract symptoms, prostatism,
    difficulty peeing, obstructive urinary symptoms, difficulty emptying bladder, hard to PU, difficulty PU,
    waterworks slow, trouble with waterworks flow, doesn't know when finished weeing, can't feel wee coming out ]
  normal: [
    no urinary symptoms, urinating normally, no urinary complaints, no urinary changes, no change in urination,
    no urinary problems, no LUTS ]
  site: [urinary-tract]
  system: [urinary]

urinary-hesitancy:
  name: Hesitancy
  ask: Do you have to wait or strain to start?
  parent: voiding-difficulty
  share: 0.45
  synonyms: [
    urinary hesitancy, straining to urinate, difficulty starting urination, straining to void,
    difficulty initiating stream, straining to pass urine, wait for flow, wait for stream, wait to urinate,
    push to urinate, difficulty starting stream, difficulty starting flow, difficulty initiating urination,
    slow to start urinating, long time to start urinating, bear down to urinate, delay starting urine,
    ages to get going, takes a while to start urine, strain to start urinating, strain to start stream,
    time to start stream, delay initiating urination, difficulty initiating urine, waits long to start,
    waits for the flow to start, slow to get going PU, stands ages before it starts, waits ages to wee,
    takes ages to start weeing, slow to start PU, stands at toilet waiting, has to push to wee, PU slow to get going,
    has to push to PU, stands ages before it comes, ages to get going wee, wee takes ages to start, waits ages for wee,
    struggling to get flow going, slow to start weeing ]
  qualifiers: [starting, initiating, straining, wait, push, slow to get going, slow to start]

weak-stream:
  name: Weak urinary stream
  ask: Is the stream weak or stop-start?
  parent: voiding-difficulty
  share: 0.5
  synonyms: [
    poor stream, weak stream, poor urine flow, slow stream, intermittent stream, reduced stream, weak urine flow,
    interrupted stream, slow urine flow, weak urine, thin stream, stream stops and starts, flow stops and starts,
    urine stops and starts, reduced force of stream, urine trickles, feeble stream, weaker stream, slower stream,
    long time to urinate, reduced urine flow, narrow stream, slow urination, feeble flow, flow cuts off,
    stream cuts off, stream suddenly stops, urine comes in drops, reduced force of urinary stream,
    reduced urinary stream, reduced caliber of stream, hesitant stream, interrupted urination, interrupted urine flow,
    prolonged urination, stream stops abruptly, sudden interruption of stream, stream interrupted suddenly,
    intermittency, poor flow nocturia, poor flow hesitancy, poor flow frequency, weak flow nocturia,
    weak flow dribbling, poor flow dribbling, urine thin like a thread, thin urine flow, urine stops suddenly,
    urine stops in the middle, flow is poor, urine comes slowly, stream not what it was, dribbly stream, flow a trickle,
    stream a trickle, wee just a trickle, flow a dribble, pees on his shoes ]
  qualifiers: [stops and starts, trickle, poor flow, weak flow]
  normal: [good stream, normal stream, good flow]

split-stream:
  name: Spraying urinary stream
  ask: Does the stream spray or split?
  parent: voiding-difficulty
  share: 0.05
  synonyms: [split stream, spraying urine, forked stream]
  qualifiers: [spraying, splitting, splits, forked, double stream, sprays]

terminal-dribbling:
  name: Terminal dribbling
  ask: Do you dribble after finishing?
  parent: voiding-difficulty
  share: 0.35
  synonyms: [
    post-void dribbling, post-micturition dribble, dribbling urine, dribbling after urination, dribbles afterwards,
    dribble at the end, drips after urinating, urine dripping, dripping after finishing, post-micturition dripping,
    post void dripping, postvoid dribbling, terminal dripping, dribbling after finishing, dribbles after PU,
    dribbles after wee, dribbles in pants after, PU dribbles after, drips in pants, dribbles in pants,
    drips after weeing, dribbles after zipping up ]
  qualifiers: [dribbling, dribbles after]

incomplete-bladder-emptying:
  name: Incomplete bladder emptying
  ask: Does the bladder still feel full afterwards?
  parent: voiding-difficulty
  share: 0.4
  synonyms: [
    incomplete emptying, incomplete voiding, bladder not emptying, double voiding, raised post-void residual,
    unable to empty bladder, not empty bladder completely, residual urine, bladder fullness after urinating,
    not fully emptying, vesical tenesmus, urinate again soon after, urine left behind, bladder is still full,
    bladder feels full after, incomplete urination, incomplete bladder evacuation, unable to empty bladder fully,
    bladder never feels empty, needs to PU again straight after, pis en deux, has to go back to wee again ]
  qualifiers: [never feels empty, doesn't empty]

urinary-retention:
  name: Unable to pass urine
  ask: Are you unable to pass urine at all?
  parent: voiding-difficulty
  share: 0.04
  redFlag: true
  synonyms: [
    urinary retention, unable to urinate, unable to void, unable to pee, inability to urinate, retention of urine,
    inability to void, inability to pass urine, unable to PU, no urine comes out, unable to pass any urine,
    acute retention, failure to pass urine, not been able to urinate, failed to void, only drops come,
    wants to urinate but can not, only drops of urine, not voided in hours, not able to void, can't PU,
    bursting only dribbles, bursting but can't go, bursting to wee but can't, bursting can't pass water,
    can't pass water, bursting but nothing comes, bursting but can't wee, desperate to wee but nothing comes,
    desperate only drips, desperate but can't PU, desperate to PU but can't, not weed all day ]

palpable-bladder:
  name: Palpable bladder
  ask: Is the bladder palpable?
  kind: examination
  leak: 0.0004
  synonyms: [
    distended bladder, suprapubic dullness, suprapubic fullness, percussible bladder, enlarged bladder,
    bladder to umbilicus, full bladder palpable, suprapubic swelling, suprapubic dull to percussion,
    suprapubic distension, tender fullness below umbilicus, suprapubic fullness to umbilicus, bladder up to umbo,
    bladder to umbo, bladder dull to percussion, dome to navel, bladder to navel, suprapubic dome ]
  site: [urinary-tract, lower-abdomen]
  system: [urinary]

urinary-incontinence:
  name: Urinary incontinence
  ask: Do you leak urine?
  leak: 0.008
  ages: [4, 120]
  synonyms: [
    incontinence, leaking urine, urine leakage, incontinent of urine, loss of bladder control, bladder incontinence,
    daytime wetting, wet herself, wet himself, urinary accidents, involuntary loss of urine, urinary leakage,
    loses urine, wets pants, wets underwear, wetting accidents, urine escapes, bladder leaks, unable to control urine,
    unable to control bladder, incontinence pads, pees herself, pees himself, involuntary passage of urine,
    involuntary urination, passes urine involuntarily, urine comes out involuntarily, urine dribbles out, often leaks,
    leaks pee, loses pee, pee leaks out, wetting accidents school, toileting accidents, wee leaks, leaks wee,
    involuntary urine leakage, loss of urine control, involuntary leakage, urine dribbles without knowing, wears Tena,
    Tena pads, Tena lady, wee accidents, wetting accidents in day, daytime accidents wet ]
  normal: [continent, normal bladder control, no sphincter disturbance, no urinary symptoms, no urinary complaints]
  site: [urinary-tract]
  system: [urinary]
  groups:
    when: When do you leak?

incontinence-stress:
  name: Leaking urine on coughing or effort
  ask: Do you leak on coughing, sneezing or exercise?
  parent: urinary-incontinence
  share: 0.3
  group: when
  synonyms: [
    leaks when coughing, leaks when sneezing, leaks when laughing, urine leaks with exertion, SUI, urine on coughing,
    urine when sneezing, urine when laughing, wets when laughs, stress incontinence, stress urinary incontinence,
    leakage with exertion, leakage on coughing, leakage on sneezing, leaks on lifting, leaks when jumping,
    wee comes out sneeze, wee comes out laugh, wee comes out cough, urine escapes cough, dribbles when laughs,
    leaks when exercising, pees when sneezes, pees when coughs, pees when laughs, leaks on trampoline,
    wets herself on trampoline, cross legs to laugh, cross legs to sneeze, cross legs to cough ]
  qualifiers: [coughing, sneezing, laughing, exercise, lifting, jumping, running, trampoline, straining, bending]

incontinence-urge:
  name: Leaking urine with urgency
  ask: Do you leak before reaching the toilet?
  parent: urinary-incontinence
  share: 0.35
  group: when
  synonyms: [
    cannot reach toilet in time, not make it to bathroom, not reach bathroom in time, not get to toilet in time,
    leaks before reaching toilet, leaks on way to toilet, urge leakage, key in the door,
    accidents before reaching bathroom, leaks urine before bathroom, leaks urine before toilet,
    urgency followed by leakage, unable to make it to toilet, unable to make it to bathroom, unable to reach bathroom,
    leaks with urgency, wets herself before reaching toilet, urgency incontinence, not make it to loo,
    leaks on way to bathroom, wets when hears running water, not make it to toilet in time,
    not making it to toilet in time, caught short at front door, leaks before gets to loo, wets before reaching loo,
    doesn't make it to loo wet, leak on way to loo ]
  qualifiers: [
    sudden urge, before reaching toilet, before reaching bathroom, urge, before bathroom, before toilet,
    preceded by urge, strong urge, on way to bathroom ]

incontinence-continuous:
  name: Continuous dribbling of urine
  ask: Is there a constant dribble?
  parent: urinary-incontinence
  share: 0.06
  group: when
  synonyms: [
    overflow incontinence, constantly dribbles urine, constant leakage urine, leaks urine without feeling,
    always wet urine, dribbles day and night, continuous dribbling, urine comes through the vagina, urine from vagina,
    dribbles urine all day, dribbles in the day without feeling ]
  qualifiers: [continuous, overflow, constant dribble, wet all the time, wet day and night]

bedwetting:
  name: Bedwetting
  ask: Is there wetting of the bed?
  leak: 0.0015
  ages: [4, 120]
  synonyms: [
    wets the bed, enuresis, wet at night, night-time wetting, never dry at night, urine sheets, soaks sheets with urine,
    never been dry, wets sheets, urinates in sleep, urinates in bed, pull-ups at night, nocturnal incontinence,
    involuntary urination during sleep, involuntary urination at night, wets himself at night, wets herself at night,
    wet bed morning, pull ups at night ]
  site: [urinary-tract]
  system: [urinary]

bedwetting-new:
  name: Bedwetting after being dry
  ask: Has it started after six months or more of dry nights?
  parent: bedwetting
  share: 0.25
  synonyms: [secondary enuresis, accidents at night, night-time accidents again]
  qualifiers: [previously dry, started again, new onset, toilet trained]

haematuria:
  name: Blood in the urine, seen or on testing
  ask: Is there blood in the urine, seen or on dipstick?
  leak: 0.008
  synonyms: [
    microscopic haematuria, non-visible haematuria, dipstick blood, urinalysis blood, red cells in urine, urine RBCs,
    dip blood, bld +, dip bld, NVH, urine positive blood, RBCs per hpf, dipstick haematuria, dip haematuria,
    urinalysis haematuria, urine test haematuria, microhaematuria, urine dip shows blood,
    urine tests positive for blood, dipstick positive for blood, UA shows RBCs, UA positive for blood,
    urinalysis shows red cells, urinalysis RBCs, UA with RBCs ]
  normal: [
    urine dip normal, urinalysis normal, urine dip negative, dipstick negative, dipstick normal, urine dip NAD,
    urine dip clear, dip negative, dip normal, dip clear, urine negative for blood, dipstick negative for blood,
    urinalysis negative for blood ]
  site: [urinary-tract]
  system: [urinary]

haematuria-visible:
  name: Visible haematuria
  ask: Can you see blood in the urine?
  parent: haematuria
  share: 0.2
  redFlag: true
  synonyms: [
    frank haematuria, gross haematuria, macroscopic haematuria, red urine, pink urine, peeing blood, urine turned red,
    bright red urine, urine bloody red, reddish-brown urine, rust-coloured urine, wine-coloured urine,
    saw blood in urine, seen blood in urine, blood at end of stream, passing blood in urine, VH, blood when peed,
    blood at end of urination, passage of blood in urine, terminal haematuria, blood throughout stream, red pee,
    pink pee, painless cola-coloured urine, blood in urine, blood with urination, urinating blood,
    drops of blood at end of urination, haematuria, blood at the end of urination, blood comes at the end urine,
    wee like red wine, wee like rose, wee like Ribena, PU blood, blood in his water, blood in her water,
    blood in waterworks ]
  qualifiers: [visible, frank, gross]
  normal: [no change in urine colour, normal urine colour, no change in urine, no urinary symptoms]

haematuria-painless:
  name: Painless haematuria
  ask: Is the bleeding painless?
  parent: haematuria-visible
  share: 0.25
  redFlag: true
  qualifiers: [painless, not hurt]

haematuria-clots:
  name: Clots in the urine
  ask: Are there clots?
  parent: haematuria-visible
  share: 0.12
  qualifiers: [clots]
  synonyms: [clots in urine, passing clots urine]

cloudy-urine:
  name: Cloudy or smelly urine
  ask: Is the urine cloudy or strong-smelling?
  leak: 0.005
  synonyms: [
    cloudy urine, smelly urine, foul-smelling urine, offensive urine, turbid urine, malodorous urine,
    strong-smelling urine, smelly wee, murky urine, milky urine, pus in urine, pungent urine, urine hazy, cloudy pee,
    foul urine, smelly nappies, urine smells bad, urine unpleasant smell, urine strong smell, foul urine smell,
    urine with sediment, debris in urine, diaper smells strong, foul-smelling diapers, nappy smells strong, wee stinks,
    urine stinks, wee pongs, wee smells strong, murky wee ]
  site: [urinary-tract]
  system: [urinary]

pneumaturia:
  name: Air or faeces in the urine
  ask: Do you pass bubbles of air or debris in the urine?
  leak: 0.0002
  synonyms: [
    pneumaturia, faecaluria, air in urine, gas while urinating, faecal matter in urine, bubbles of air urine,
    air bubbles urinating, air at end of stream, passes air urinating, brown debris in urine,
    stream sputters with bubbles, urine sputters, passes wind through penis, food particles in urine,
    urine smells of stool, brown bits in urine, bubbles at end of stream ]
  site: [urinary-tract]
  system: [urinary, digestive]

# Tests
proteinuria:
  name: Proteinuria
  ask: Is there protein in the urine?
  kind: bedside
  leak: 0.01
  synonyms: [
    protein in urine, albuminuria, dipstick protein, urinalysis protein, raised ACR, microalbuminuria, dip protein,
    raised protein creatinine ratio, dip prot, prot +, urine prot, trace protein, protein positive, protein 1+,
    protein 2+, protein 3+ ]
  normal: [
    urine dip normal, urinalysis normal, urine dip negative, dipstick negative, dipstick normal, urine dip NAD,
    urine dip clear, dip negative, dip normal, dip clear ]
  site: [urinary-tract]
  system: [urinary]

proteinuria-heavy:
  name: Heavy proteinuria
  ask: Is it 3+ or more?
  parent: proteinuria
  share: 0.06
  synonyms: [nephrotic range proteinuria, massive proteinuria, oval fat bodies, fatty casts, protein 4+]
  qualifiers: [heavy, massive, nephrotic range]

frothy-urine:
  name: Frothy urine
  ask: Is your urine frothy?
  leak: 0.001
  synonyms: [
    foamy urine, bubbly urine, foamy pee, frothy pee, foam in urine, foam in toilet, urine froths, urine like beer,
    soapy urine, urine looks frothy, wee bubbly, wee like beer head ]
  site: [urinary-tract]
  system: [urinary]

urine-leucocytes:
  name: Leucocytes in the urine
  ask: Does the dipstick show leucocytes?
  kind: bedside
  leak: 0.03
  synonyms: [
    pyuria, leucocyte esterase, dipstick leucocytes, white cells in urine, urine WBCs, leuks, leucs, pus cells urine,
    urinalysis leucocytes, dip leucocytes, leu +, leu positive, dip leu, leuk esterase, leukocytes in urine,
    UA shows WBCs, urinalysis WBCs, positive leukocyte esterase ]
  normal: [
    urine dip normal, urinalysis normal, urine dip negative, dipstick negative, dipstick normal, urine dip NAD,
    urine dip clear, dip negative, dip normal, dip clear ]
  site: [urinary-tract]
  pathogeny: [infection]
  system: [urinary]

urine-nitrites:
  name: Nitrites in the urine
  ask: Does the dipstick show nitrites?
  kind: bedside
  leak: 0.006
  synonyms: [
    nitrites, nitrite positive, dip nit, nit pos, nitr, leuks nit, nits positive urine, nit positive, leu nit, nit,
    dip nits, nits +ve dip, nits pos, nits positive, leuks nits, nits neg leuks ]
  normal: [
    urine dip normal, urinalysis normal, urine dip negative, dipstick negative, dipstick normal, urine dip NAD,
    urine dip clear, dip negative, dip normal, dip clear ]
  site: [urinary-tract]
  pathogeny: [infection]
  system: [urinary]

urine-culture-positive:
  name: Positive urine culture
  ask: Did the urine grow a pathogen?
  kind: laboratory
  leak: 0.01
  synonyms: [bacteriuria, MSU positive, urine grew, bacteria in urine, MSU grew, urine grew bacteria]
  normal: [
    sterile urine, MSU no growth, urine culture no growth, urine cultures clean, cultures were clean,
    urine cultures neg, MSUs clear, MSUs neg ]
  site: [urinary-tract]
  pathogeny: [infection]
  system: [urinary]

glycosuria:
  name: Glucose in the urine
  ask: Does the dipstick show glucose?
  kind: bedside
  leak: 0.004
  synonyms: [
    glycosuria, glucosuria, sugar in urine, dipstick glucose, urinalysis glucose, dip glucose, dip glu, urine glu ]
  normal: [urine dip normal, urinalysis normal, dipstick normal, urine dip NAD]
  site: [urinary-tract]
  system: [endocrine]

ketonuria:
  name: Ketones in the urine
  ask: Does the dipstick show ketones?
  kind: bedside
  leak: 0.005
  synonyms: [
    ketonuria, dipstick ketones, urinary ketones, urinalysis ketones, ketones +, dip ketones, ket 3+, ket 2+, ket 4+,
    dip ket, urine ket ]
  normal: [urine dip normal, urinalysis normal, dipstick normal, urine dip NAD]
  site: [urinary-tract]
  system: [endocrine]

red-cell-casts:
  name: Red cell casts
  ask: Does microscopy show red cell casts?
  kind: laboratory
  leak: 0.0002
  synonyms: [RBC casts, dysmorphic red cells, red blood cell casts, dysmorphic RBCs, active urinary sediment]
  site: [urinary-tract]
  system: [urinary]

white-cell-casts:
  name: White cell casts
  ask: Does microscopy show white cell casts or eosinophils?
  kind: laboratory
  leak: 0.0002
  synonyms: [WBC casts, eosinophiluria, urine eosinophils, white blood cell casts]
  site: [urinary-tract]
  system: [urinary]

granular-casts:
  name: Granular casts
  ask: Does microscopy show muddy brown casts?
  kind: laboratory
  leak: 0.0003
  synonyms: [muddy brown casts, epithelial cell casts]
  site: [urinary-tract]
  system: [urinary]

dilute-urine:
  name: Dilute urine
  ask: Is the urine osmolality low?
  kind: laboratory
  leak: 0.002
  synonyms: [
    low urine osmolality, low specific gravity, colourless urine, water-like urine, very pale urine, watery urine,
    pale urine, clear urine large, urine clear as water, urine like water ]
  site: [urinary-tract]
  system: [endocrine]

imaging-urinary-stone:
  name: Urinary stone on imaging
  ask: Does imaging show a stone in the urinary tract?
  kind: imaging
  leak: 0.003
  synonyms: [stone in ureter, CT KUB stone, calculus ureter, radiopaque stone]
  site: [urinary-tract]
  system: [urinary]

imaging-hydronephrosis:
  name: Hydronephrosis on imaging
  ask: Does imaging show hydronephrosis?
  kind: imaging
  leak: 0.001
  synonyms: [hydronephrosis, dilated renal pelvis, hydroureter, pelvicalyceal dilatation]
  site: [urinary-tract]
  system: [urinary]

imaging-renal-mass:
  name: Solid renal mass
  ask: Does imaging show a solid mass in the kidney?
  kind: imaging
  leak: 0.0004
  synonyms: [renal mass, kidney mass]
  site: [urinary-tract]
  system: [urinary]

imaging-renal-cysts:
  name: Multiple renal cysts
  ask: Does imaging show many cysts in both kidneys?
  kind: imaging
  leak: 0.001
  synonyms: [bilateral renal cysts, multiple kidney cysts]
  site: [urinary-tract]
  system: [urinary]

sti-test-chlamydia:
  name: Positive chlamydia test
  ask: Is the chlamydia test positive?
  kind: laboratory
  leak: 0.002
  ages: [12, 120]
  synonyms: [chlamydia NAAT positive, chlamydia swab positive]
  site: [female-genitals, male-genitals]
  pathogeny: [infection]
  system: [reproductive]

sti-test-gonorrhoea:
  name: Positive gonorrhoea test
  ask: Is the gonorrhoea test positive?
  kind: laboratory
  leak: 0.0005
  synonyms: [gonorrhoea NAAT positive, gram-negative intracellular diplococci]
  site: [female-genitals, male-genitals]
  pathogeny: [infection]
  system: [reproductive]

# Genitals of either sex
urethral-discharge:
  name: Urethral discharge
  ask: Is there a discharge from the urethra?
  leak: 0.0006
  synonyms: [
    penile discharge, discharge from penis, pus from penis, discharge urethra, meatal discharge, drip from penis,
    pus from tip of penis, discharge from tip, fluid from penis, penis leaking, discharge meatus, pus urethra,
    penile secretion, urethral secretion, liquid from penis, fluid from urethra, urethral drip, pus at meatus,
    stains underwear penis, penile drip, penile drainage, urethral drainage, discharge from glans tip, drip from willy,
    drip from end of penis, gunk from willy, pus from willy, discharge from willy, d/c from penis,
    drip from end of willy, ooze from willy, oozing from tip of penis, discharge staining boxers ]
  site: [male-genitals, urinary-tract]
  pathogeny: [infection]
  system: [reproductive]

urethral-discharge-purulent:
  name: Purulent urethral discharge
  ask: Is it thick and yellow or green?
  parent: urethral-discharge
  share: 0.3
  qualifiers: [
    purulent, yellow, green, thick, pus, profuse, yellow discharge, purulent discharge, thick discharge, creamy ]

urethral-discharge-clear:
  name: Clear urethral discharge
  ask: Is it thin and clear or cloudy?
  parent: urethral-discharge
  share: 0.5
  qualifiers: [clear, watery, mucoid, thin, scanty, clear discharge, watery discharge, whitish, cloudy]
  synonyms: [clear ooze from tip, clear drip from tip]

genital-lesion:
  name: Genital lesion
  ask: Are there sores, blisters or growths on the genitals?
  leak: 0.001
  synonyms: [
    penile lesion, vulval lesion, lesion on labia, lesion on glans, anogenital lesion, lesions on genitalia,
    genital lumps, bumps on private parts, bumps down below, bumps on willy, spots on willy ]
  site: [female-genitals, male-genitals]
  system: [reproductive, skin]

genital-ulcer:
  name: Genital ulcer
  ask: Are there sores or blisters on the genitals?
  parent: genital-lesion
  share: 0.5
  synonyms: [
    penile ulcer, vulval ulcer, vulvar ulcer, ulcer on penis, scrotal ulcer, labial ulcer, vaginal ulcer,
    ulcer on glans, genital ulceration, ulcer on labia, open sore penis, sore on shaft, ulcer shaft, ulcer foreskin,
    single sore penis, round sore penis, small sore penis, open sores vulva, open sores genital, sores on labia,
    ulcer private, wound on penis, genital erosions, vulval erosions, ulcer coronal sulcus, firm sore penis,
    sores on genitals appeared, had a sore on penis healed, ulcers genitalia, sores on genitalia,
    ulcers on external genitalia, wound under the foreskin, wound on the glans, wound on the vulva,
    raw area on head of penis, wound on the foreskin, open sore on penis, cuts down below, sores down below,
    ulcers down below, sores on lips of vagina, sores on willy, sores on fanny ]
  qualifiers: [ulcer, ulcerated, open sore, sores]

genital-ulcer-painful:
  name: Painful genital ulcer
  ask: Are they painful?
  parent: genital-ulcer
  share: 0.55
  qualifiers: [painful, tender, burning, very painful, painful ulcers, painful sores]
  synonyms: [
    painful sores on the vulva, painful sores on the penis, painful sores private parts, painful cuts around vagina,
    painful cuts on vulva, painful cuts on penis ]

genital-ulcer-painless:
  name: Painless genital ulcer
  ask: Is it a single painless ulcer?
  parent: genital-ulcer
  share: 0.12
  synonyms: [
    chancre, painless sore on penis, painless sore genital, painless sore vulva, painless sore glans,
    painless sore shaft, firm sore shaft ]
  qualifiers: [
    painless, indurated, non-tender, clean base, not hurt, firm, hard edges, raised edges, raised borders, hard borders,
    hard raised borders, firm base, rolled edges, punched out ]

genital-blisters:
  name: Genital blisters
  ask: Did they start as a crop of small blisters?
  parent: genital-ulcer
  share: 0.2
  synonyms: [
    genital vesicles, blisters on penis, vulval blisters, vesicles on penis, vulvar vesicles, vesicles on labia,
    blisters on labia, penile vesicles, blisters vagina, blisters private, blisters shaft, blisters glans,
    blisters down below, fluid-filled bumps genital, blisters foreskin, fluid-filled sores penis,
    fluid-filled sores vulva, fluid-filled sores genital, fluid filled bumps penis, fluid filled bumps shaft,
    fluid filled bumps vulva, vesicular lesions genitalia, vesicular rash penis, vesicular lesions penis,
    vesicular rash vulva, vesicular lesions vulva, vesicular genital rash, vesicles genitalia, blisters genitalia,
    blisters down there ]
  qualifiers: [blisters, vesicles, vesicular, fluid filled, cluster, clustered, fluid filled bumps]

genital-ulcer-ragged:
  name: Ragged genital ulcer
  ask: Has it a ragged edge and a purulent base?
  kind: examination
  parent: genital-ulcer
  share: 0.03
  qualifiers: [
    ragged, undermined, purulent base, necrotic base, irregular edges, irregular borders, grey base, yellow base,
    bleeds easily, deep, soft ulcers, soft chancre, dirty base, ragged edges, friable base, deep ulcers ]

genital-warty-lumps:
  name: Warty genital lumps
  ask: Are there small warty growths on the genitals or anus?
  parent: genital-lesion
  share: 0.5
  synonyms: [
    genital bumps, cauliflower-like genital growths, bumps on penis, vulval bumps, penile papules, vulvar papules,
    genital papules, genital growths, warty perianal lesions, growths on vulva, growths on penis, warty lesions penis,
    warty lesions vulva, cauliflower vulva, cauliflower penis, fleshy growths genital, bumps labia, bumps around vagina,
    growths labia, bumps shaft, growths around anus, verrucous genital, growths around vagina, growths shaft,
    growths on shaft of penis, flesh-coloured growths penis, warts penis, warts vulva, bumpy growths genital,
    skin-coloured bumps penis, warty growths vulva, skin coloured growths vulva, skin coloured growths penis,
    condylomata, genital wart-like lesions, warts around anus, warts vagina, papillomatous genital,
    growths around vaginal opening, rough growths genital, rough bumps on penis, rough bumps on vulva,
    cauliflower around anus, fleshy tags around anus, fleshy growths around anus, skin tags down below,
    cauliflower bits fourchette, cauliflower lumps down below, warty bits down below, warts down below,
    fleshy bumps down below, warty bumps down below, cauliflowers down below, fleshy bumps on willy, warts on willy ]
  site: [female-genitals, male-genitals]
  system: [reproductive, skin]
  qualifiers: [
    cauliflower, cauliflower-like, warty, verrucous, growths, fleshy, skin coloured growths, flesh coloured,
    papillomatous, wart-like, rough top, rough surface, like cauliflower, getting more in number ]

genital-white-patches:
  name: White genital patches
  ask: Are there white, thinned patches on the genitals?
  kind: examination
  leak: 0.0004
  synonyms: [
    white patches vulva, white plaques vulva, white vulval skin, white vulvar plaques, porcelain-white plaques,
    figure of eight pattern, white patches foreskin, labial fusion, white patches glans, cigarette paper skin,
    white around vulva, pale vulval skin, crinkly vulva, white vulva and anus, white labia, parchment skin,
    crinkly skin, white genital skin, white ring foreskin, vulva white and wrinkled, white thin vulval skin,
    white wrinkled skin, shiny white vulva, ivory white vulva, whitening of vulva, fig of 8 white, white shiny fig of 8,
    white shiny vulva, white patches down below ]
  site: [female-genitals, male-genitals]
  system: [reproductive, skin]

perineal-pain:
  name: Perineal pain
  ask: Do you have pain between the genitals and the anus?
  leak: 0.001
  synonyms: [
    pain perineum, pain between scrotum and anus, pain behind scrotum, prostate pain, pain between testicles and anus,
    pain between scrotum and rectum, perineal pressure, perineal heaviness, sitting on golf ball, pain behind testicles,
    ache between balls and bum, pain between balls and back passage, like sitting on golf ball ]
  site: [male-genitals, female-genitals]
  system: [reproductive]

low-libido:
  name: Low libido
  ask: Have you lost interest in sex?
  leak: 0.01
  ages: [16, 120]
  synonyms: [
    reduced libido, loss of libido, low sex drive, reduced sex drive, loss of interest in sex, reduced sexual desire,
    no sex drive, no interest in sex, reduced interest in sex, reduced desire for sex, low sexual desire,
    loss of sexual desire, lack of sexual desire, reduced sexual drive, reduced sexual interest,
    decreased sexual desire, no sexual desire, lost desire for sex, no desire for partner, gone off sex ]
  site: [female-genitals, male-genitals]
  system: [reproductive, endocrine]
  normal: [
    normal libido, normal sex drive, desire is normal, libido preserved, libido intact, libido ok, libido fine,
    sex drive ok ]

infertility:
  name: Difficulty conceiving
  ask: Have you tried for a year without conceiving?
  leak: 0.003
  ages: [16, 60]
  synonyms: [
    infertility, subfertility, unable to conceive, unable to get pregnant, difficulty getting pregnant,
    inability to conceive, infertile, failure to conceive, trying for a baby, trying to conceive,
    trying to get pregnant, TTC, not conceived, fertility problems, trying to have a child, failed to get pregnant,
    childlessness, fertility work-up, married for years without children, married for years without pregnancy,
    years of unprotected intercourse without pregnancy, no pregnancy despite, delayed conception, wife not conceive,
    partner not conceive, wife unable to conceive, partner unable to conceive, wife not pregnant despite,
    failed to conceive, fails to conceive, tries for a baby ]
  site: [female-genitals, male-genitals]
  system: [reproductive]

cough-stress-test-positive:
  name: Leak seen on coughing
  ask: Does urine leak from the urethra when the patient coughs with a full bladder?
  parent: incontinence-stress
  share: 0.4
  kind: examination
  synonyms: [cough stress test, bladder stress test, demonstrable leak on coughing, urethral hypermobility, Q-tip test]

pelvic-floor-weak:
  name: Weak pelvic floor
  ask: Is the pelvic floor contraction weak on examination?
  kind: examination
  leak: 0.01
  sex: female
  ages: [16, 120]
  synonyms: [weak pelvic floor, poor pelvic floor tone, lax pelvic floor, weak pelvic muscles, poor pelvic floor squeeze]
  site: [female-genitals, urinary-tract]
  system: [urinary, reproductive]

incontinence-small-leaks:
  name: Small spurts of urine
  ask: Do you lose only a small spurt at a time?
  parent: urinary-incontinence
  share: 0.35
  synonyms: [
    loses small amounts of urine, leaks small amounts of urine, leaks a few drops, loses drops of urine,
    small spurts of urine ]
  qualifiers: [small amounts, few drops, spurts, small volume]

imaging-urethral-narrowing:
  name: Narrowed urethra
  ask: Does a urethrogram or cystoscopy show a narrowed urethra?
  kind: imaging
  leak: 0.0003
  synonyms: [urethral narrowing, narrowed urethra, unable to pass catheter, meatal stenosis, plateau flow curve]
  site: [urinary-tract]
  system: [urinary]
