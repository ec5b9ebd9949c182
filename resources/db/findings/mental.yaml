# Mood
low-mood:
  name: Low mood
  ask: Have you been feeling down or depressed?
  leak: 0.025
  synonyms: [
    depressed, depressed mood, sad, sadness, unhappy, feeling down, down in the dumps, dysphoria, despondent,
    depressive symptoms, mood down ]
  normal: [mood good, mood normal, euthymic, mood fine]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

low-mood-pervasive:
  name: Low mood most of every day
  ask: Is it there most of the day, nearly every day?
  parent: low-mood
  share: 0.25
  qualifiers: [most days, nearly every day, most of day, persistent, pervasive, worse morning]

low-mood-winter:
  name: Low mood each winter
  ask: Does it return each winter and lift in spring?
  parent: low-mood
  share: 0.02
  qualifiers: [winter, autumn, seasonal, better spring, dark months]

hopelessness:
  name: Hopelessness
  ask: Does the future seem hopeless?
  parent: low-mood
  share: 0.15
  synonyms: [hopeless, despair, no future, helpless, pessimistic]

tearfulness:
  name: Tearfulness
  ask: Are you often tearful?
  leak: 0.008
  ages: [4, 120]
  synonyms: [tearful, weepy, crying spells, bursts into tears, cries easily, weeping spells]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

anhedonia:
  name: Loss of interest or pleasure
  ask: Have you lost interest or pleasure in things?
  leak: 0.008
  synonyms: [
    anhedonia, lost interest, loss of interest, no longer enjoys, no enjoyment, no pleasure, given up hobbies,
    not enjoying, little interest ]
  normal: [still enjoys]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

guilt:
  name: Guilt or worthlessness
  ask: Do you feel guilty or worthless?
  leak: 0.005
  synonyms: [
    guilty, guilt, worthless, worthlessness, low self-esteem, self-blame, like a failure, a burden, bad mother,
    ashamed, self-loathing ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

suicidal-thoughts:
  name: Suicidal thoughts
  ask: Have you had thoughts of ending your life?
  leak: 0.001
  ages: [7, 120]
  redFlag: true
  synonyms: [
    suicidal, suicidal ideation, wants to die, better off dead, life not worth living, thoughts of death,
    thoughts of ending it, thoughts of killing self, thoughts of suicide, wishes dead, passive death wish ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

suicidal-intent:
  name: Suicidal plan or intent
  ask: Have you made a plan, or do you mean to act on it?
  parent: suicidal-thoughts
  share: 0.12
  redFlag: true
  synonyms: [
    suicide plan, suicidal intent, suicide note, suicide attempt, attempted suicide, plans to kill, plans to end life,
    stockpiling tablets ]
  qualifiers: [intent, specific plan, has a plan, made preparations]

self-harm:
  name: Self-harm
  ask: Have you hurt yourself on purpose?
  leak: 0.001
  redFlag: true
  synonyms: [
    DSH, self-injury, cutting herself, cutting himself, self-inflicted cuts, self-mutilation, cuts wrists,
    self-harming ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

psychomotor-retardation:
  name: Slowed thought and speech
  ask: Are thought and speech slowed?
  leak: 0.002
  synonyms: [
    psychomotor retardation, psychomotor slowing, slow thinking, mental slowing, bradyphrenia, slow speech,
    slow to answer ]
  site: [mind]
  pathogeny: [functional, metabolic]
  system: [psychiatric]

apathy:
  name: Apathy
  ask: Has drive or motivation gone?
  leak: 0.005
  synonyms: [
    apathetic, lack of motivation, no motivation, unmotivated, avolition, loss of drive, poor motivation,
    loss of initiative ]
  site: [mind]
  pathogeny: [functional, degeneration]
  system: [psychiatric]

social-withdrawal:
  name: Social withdrawal
  ask: Have you withdrawn from other people?
  leak: 0.005
  synonyms: [
    withdrawn, socially withdrawn, isolating self, stays in room, stopped seeing friends, reclusive, avoids friends ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

self-neglect:
  name: Self-neglect
  ask: Is personal care being neglected?
  leak: 0.001
  synonyms: [unkempt, dishevelled, poor personal hygiene, poor self-care, not washing, poorly groomed]
  normal: [well kempt, well groomed]
  site: [mind]
  pathogeny: [functional, degeneration]
  system: [psychiatric]

poor-concentration:
  name: Poor concentration
  ask: Is it hard to concentrate?
  leak: 0.015
  synonyms: [
    difficulty concentrating, unable to concentrate, brain fog, foggy, difficulty focusing attention,
    reduced concentration, impaired concentration, indecisive, mind goes blank, unable to focus,
    concentration problems ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric, neurological]

inattention:
  name: Inattention and distractibility
  ask: Are they easily distracted, careless and disorganised?
  parent: poor-concentration
  share: 0.15
  synonyms: [
    inattentive, easily distracted, short attention span, careless mistakes, does not finish tasks,
    difficulty paying attention, distractibility, poor attention, does not listen, loses homework,
    difficulty organising ]

irritability:
  name: Irritability
  ask: Are they more irritable than usual?
  leak: 0.015
  synonyms: [irritable, short-tempered, snappy, grumpy, easily annoyed, bad-tempered, short fuse]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric, general]

mood-swings:
  name: Mood swings
  ask: Does your mood swing quickly?
  leak: 0.006
  synonyms: [
    emotional lability, labile mood, moody, unstable mood, mood changes, emotionally labile, labile affect,
    affective instability, inappropriate laughing ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

elevated-mood:
  name: Elated mood
  ask: Have there been spells of feeling unusually high or full of energy?
  leak: 0.0005
  synonyms: [
    elevated mood, euphoria, euphoric, elation, manic, hypomanic, increased energy, expansive mood,
    on top of the world, boundless energy ]
  site: [mind]
  pathogeny: [functional, toxic]
  system: [psychiatric]

grandiosity:
  name: Grandiosity
  ask: Do they claim special powers or importance?
  leak: 0.0003
  synonyms: [grandiose, inflated self-esteem, special powers, delusions of grandeur, special mission, grand plans]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

pressured-speech:
  name: Pressured speech or racing thoughts
  ask: Are speech and thoughts racing?
  leak: 0.001
  synonyms: [
    pressured speech, racing thoughts, flight of ideas, talkative, rapid speech, talking fast, hard to interrupt ]
  site: [mind]
  pathogeny: [functional, toxic]
  system: [psychiatric]

reduced-need-for-sleep:
  name: Reduced need for sleep
  ask: Do you need little sleep and yet not feel tired?
  leak: 0.0003
  synonyms: [does not need sleep, needs little sleep, barely sleeping yet energetic]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

impulsivity:
  name: Impulsive or reckless behaviour
  ask: Is behaviour impulsive or reckless?
  leak: 0.002
  synonyms: [
    impulsive, impulsivity, reckless, risk-taking, spending sprees, overspending, excessive spending,
    blurts out answers, interrupts others, unable wait turn, acts without thinking ]
  site: [mind]
  pathogeny: [functional, developmental]
  system: [psychiatric]

poor-bonding:
  name: Difficulty bonding with the baby
  ask: Is it hard to feel close to your baby?
  leak: 0.0005
  sex: female
  ages: [14, 55]
  synonyms: [
    not bonding, poor bonding, difficulty bonding, detached from baby, no interest in baby, unable to cope with baby,
    thoughts of harming baby ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

# Anxiety and stress
anxiety:
  name: Anxiety
  ask: Do you feel anxious or on edge?
  leak: 0.03
  synonyms: [anxious, nervous, nervousness, on edge, apprehensive, keyed up, fearful, uneasy, unable to relax]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]
  groups:
    about: What is the anxiety about?

anxiety-generalised-worry:
  name: Uncontrollable worry about many things
  ask: Do you worry about many things and find it hard to stop?
  parent: anxiety
  share: 0.15
  group: about
  synonyms: [
    excessive worry, worries about everything, constant worry, unable stop worrying, worrier, overthinking,
    unable control worry, worries all the time ]
  qualifiers: [about everything, free-floating, many things]

panic-attacks:
  name: Panic attacks
  ask: Do you have sudden surges of intense fear?
  parent: anxiety
  share: 0.08
  synonyms: [
    panicky, panic, sudden intense fear, fear of dying, impending doom, fear of losing control, anxiety attacks,
    thought going to die ]

panic-anticipation:
  name: Fear of the next attack
  ask: Do attacks come out of the blue and leave you dreading another?
  parent: panic-attacks
  share: 0.2
  synonyms: [anticipatory anxiety, worried about another attack]
  qualifiers: [out of the blue, unprovoked, without warning, unexpected]

anxiety-social:
  name: Fear of social scrutiny
  ask: Do you fear being watched or judged?
  parent: anxiety
  share: 0.04
  group: about
  synonyms: [
    fear of embarrassment, fear of being judged, fear of public speaking, avoids social situations,
    fear of humiliation, extremely shy ]
  qualifiers: [social situations, presentations, public speaking, parties, meeting people]

anxiety-crowds:
  name: Fear of crowds or leaving home
  ask: Do you avoid crowds, transport or going out alone?
  parent: anxiety
  share: 0.03
  group: about
  synonyms: [avoids crowds, afraid to leave house, avoids public transport, fear unable to escape, avoids leaving home]
  qualifiers: [crowds, public transport, open spaces, queues, leaving house]

anxiety-specific:
  name: Fear of one thing or situation
  ask: Is the fear of one thing, such as flying or needles?
  parent: anxiety
  share: 0.02
  group: about
  synonyms: [
    fear of flying, fear of heights, fear of needles, fear of spiders, terrified of, irrational fear, afraid of dogs ]
  qualifiers: [flying, heights, needles, spiders, lifts]

anxiety-health:
  name: Preoccupation with illness
  ask: Do fears of serious illness persist despite reassurance?
  parent: anxiety
  share: 0.04
  group: about
  synonyms: [
    convinced has cancer, fear of serious illness, despite reassurance, not reassured, repeatedly checks body,
    preoccupied with health, googling symptoms, seeks reassurance ]

anxiety-separation:
  name: Distress at separation
  ask: Is the child very distressed when apart from a parent?
  parent: anxiety
  share: 0.05
  group: about
  ages: [2, 18]
  synonyms: [
    school refusal, refuses to go to school, refuses to sleep alone, fears harm to parents, distress when separated ]

obsessions:
  name: Obsessional thoughts
  ask: Do unwanted thoughts keep forcing their way in?
  leak: 0.001
  synonyms: [
    obsessions, intrusive thoughts, fear of contamination, obsessive thoughts, fear of germs, unwanted thoughts,
    need for symmetry ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

compulsions:
  name: Compulsions
  ask: Do you feel driven to wash, check or count?
  leak: 0.001
  synonyms: [
    rituals, compulsive, repeated hand washing, excessive hand washing, checks locks, repeated checking,
    counting rituals, washes hands repeatedly ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

appearance-preoccupation:
  name: Preoccupation with a flaw in appearance
  ask: Are you preoccupied with a flaw that others barely see?
  leak: 0.0004
  synonyms: [mirror checking, preoccupied with appearance, believes ugly, perceived defect, seeks cosmetic surgery]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

flashbacks:
  name: Flashbacks
  ask: Do you relive a frightening event?
  leak: 0.0005
  synonyms: [reliving trauma, intrusive memories, re-experiencing, relives event, intrusive images]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

trauma-avoidance:
  name: Avoiding reminders of a trauma
  ask: Do you avoid reminders of what happened?
  leak: 0.0005
  synonyms: [avoids reminders, avoids talking about event, avoids driving since accident, avoids scene]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

hypervigilance:
  name: Hypervigilance
  ask: Are you always on guard or easily startled?
  leak: 0.001
  synonyms: [hypervigilant, easily startled, jumpy, exaggerated startle, hyperarousal, on guard]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

dissociation:
  name: Feeling detached or unreal
  ask: Do you or your surroundings feel unreal?
  leak: 0.001
  synonyms: [
    depersonalisation, derealisation, dissociative, emotionally numb, emotional numbing, outside own body, unreal,
    emotionally detached ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

yearning:
  name: Yearning for someone who has died
  ask: Are you preoccupied with someone who has died?
  leak: 0.001
  synonyms: [grieving, grief, mourning, misses late husband, misses late wife, longing for deceased, pining]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

unexplained-symptoms:
  name: Many unexplained bodily symptoms
  ask: Have many symptoms stayed unexplained after repeated tests?
  leak: 0.003
  synonyms: [
    medically unexplained symptoms, multiple somatic complaints, seen multiple doctors, extensive negative workup,
    frequent attender, multiple normal investigations, doctor shopping ]
  site: [mind, whole-body]
  pathogeny: [functional]
  system: [psychiatric]

agitation:
  name: Agitation
  ask: Are they agitated or restless?
  leak: 0.005
  synonyms: [agitated, restless, restlessness, psychomotor agitation, akathisia, inner restlessness]
  site: [mind]
  pathogeny: [functional, toxic, metabolic]
  system: [psychiatric, neurological]

# Psychosis
hallucinations:
  name: Hallucinations
  ask: Do you see or hear things that others do not?
  leak: 0.0006
  synonyms: [hallucinating, perceptual disturbance]
  site: [mind]
  pathogeny: [functional, toxic, degeneration]
  system: [psychiatric]
  groups:
    kind: What kind of hallucinations?

hallucinations-auditory:
  name: Hearing voices
  ask: Do you hear voices?
  parent: hallucinations
  share: 0.3
  group: kind
  synonyms: [
    auditory hallucinations, running commentary, voices telling, command hallucinations,
    responding to internal stimuli, talking to unseen people, voices in head ]
  qualifiers: [auditory, voices]

hallucinations-visual:
  name: Visual hallucinations
  ask: Do you see things that are not there?
  parent: hallucinations
  share: 0.5
  group: kind
  synonyms: [
    seeing things not there, sees people not there, sees animals, sees children in house, sees insects,
    sees little people ]
  qualifiers: [visual]

hallucinations-tactile:
  name: Feeling of insects on the skin
  ask: Do you feel things crawling on your skin?
  parent: hallucinations
  share: 0.05
  group: kind
  synonyms: [formication, tactile hallucinations, bugs crawling, insects crawling]

delusions:
  name: Delusions
  ask: Are there fixed false beliefs?
  leak: 0.0006
  synonyms: [delusional, psychotic, bizarre beliefs, fixed false belief, strange beliefs, odd ideas]
  site: [mind]
  pathogeny: [functional, toxic]
  system: [psychiatric]

paranoia:
  name: Paranoia
  ask: Do you feel watched, followed or plotted against?
  parent: delusions
  share: 0.6
  synonyms: [
    paranoid, persecutory delusions, being followed, being spied on, being watched, plotting against,
    suspicious of others, believes being poisoned, accuses of stealing, out to get, conspiracy ]

delusions-of-control:
  name: Thought interference or ideas of reference
  ask: Are thoughts put in, taken out or broadcast, or does the TV refer to you?
  parent: delusions
  share: 0.08
  synonyms: [
    thought insertion, thought broadcasting, thought withdrawal, passivity, ideas of reference,
    messages from television, controlling thoughts, chip implanted, delusions of reference ]

thought-disorder:
  name: Disorganised thought
  ask: Is speech disorganised or hard to follow?
  leak: 0.0004
  synonyms: [
    thought disorder, disorganised speech, tangential, loose associations, word salad, neologisms, derailment,
    thought blocking, rambling speech ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

flat-affect:
  name: Flat affect
  ask: Is emotional expression flat?
  kind: examination
  leak: 0.001
  synonyms: [blunted affect, restricted affect, alogia, poverty of speech, constricted affect]
  normal: [reactive affect]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

catatonia:
  name: Catatonia
  ask: Are they mute and immobile, holding odd postures?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [catatonic, waxy flexibility, mutism, catalepsy]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

# Behaviour and personality
personality-change:
  name: Change in personality or behaviour
  ask: Has personality or behaviour changed?
  leak: 0.0015
  synonyms: [
    personality change, behaviour change, behavioural changes, acting strangely, odd behaviour, bizarre behaviour,
    out of character, abnormal behaviour, erratic behaviour ]
  site: [mind, brain]
  pathogeny: [degeneration, neoplasm, functional]
  system: [psychiatric, neurological]

disinhibition:
  name: Disinhibition
  ask: Have they become tactless or socially inappropriate?
  parent: personality-change
  share: 0.12
  synonyms: [
    disinhibited, socially inappropriate, inappropriate comments, sexually inappropriate, loss of empathy,
    hypersexuality, tactless, overfamiliar ]

hyperorality:
  name: New craving for sweets
  ask: Is there a new sweet tooth or cramming of food?
  parent: personality-change
  share: 0.02
  synonyms: [hyperorality, sweet tooth, craves sweets]

aggression:
  name: Aggression
  ask: Are there angry or violent outbursts?
  leak: 0.003
  synonyms: [
    aggressive, violent, angry outbursts, combative, hostile, tantrums, anger problems, physical fights, loses temper,
    meltdowns, rage ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

defiance:
  name: Defiance
  ask: Does the child persistently argue with and defy adults?
  leak: 0.003
  ages: [2, 18]
  synonyms: [
    defiant, argues with adults, disobedient, refuses to follow rules, oppositional, spiteful, blames others,
    argumentative, deliberately annoys, disruptive in class ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

antisocial-behaviour:
  name: Antisocial behaviour
  ask: Is there stealing, cruelty, vandalism or trouble with the police?
  leak: 0.001
  synonyms: [
    shoplifting, cruelty to animals, fire setting, vandalism, truancy, bullies others, lack of remorse, no remorse,
    trouble with police, criminal record, deceitful, multiple arrests, steals ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

unstable-relationships:
  name: Unstable relationships and fear of abandonment
  ask: Are relationships intense and stormy, with fear of being left?
  leak: 0.001
  ages: [13, 120]
  synonyms: [
    unstable relationships, fear of abandonment, chronic emptiness, empty inside, idealisation and devaluation,
    stormy relationships, unstable self-image, intense relationships ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

perfectionism:
  name: Perfectionism
  ask: Are they rigidly perfectionist?
  leak: 0.002
  synonyms: [perfectionist, preoccupied with order, unable to delegate, preoccupied with rules, high achiever]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

hyperactivity:
  name: Hyperactivity
  ask: Are they always on the go?
  leak: 0.002
  synonyms: [
    hyperactive, fidgety, fidgets, unable to sit still, always on the go, driven by a motor, overactive child,
    leaves seat, squirms ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

school-difficulty:
  name: Falling behind at school or work
  ask: Has performance at school or work suffered?
  leak: 0.006
  synonyms: [
    poor school performance, declining grades, struggling at school, falling grades, poor academic performance,
    poor work performance, behind at school, failing classes, learning difficulties, missing work ]
  site: [mind]
  pathogeny: [developmental, functional]
  system: [psychiatric]

reading-difficulty:
  name: Difficulty learning to read and spell
  ask: Are reading and spelling far behind other skills?
  parent: school-difficulty
  share: 0.08
  synonyms: [poor spelling, reverses letters, slow reader, behind in reading, difficulty spelling]

# Eating
food-restriction:
  name: Deliberate food restriction
  ask: Do you strictly limit what you eat?
  leak: 0.001
  synonyms: [
    restricting food, calorie counting, restricts calories, strict dieting, starving herself,
    refuses to eat to lose weight, restrictive eating, extreme dieting ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

fear-of-weight-gain:
  name: Fear of weight gain
  ask: Do you fear gaining weight, or feel fat when others say you are thin?
  leak: 0.001
  synonyms: [
    distorted body image, thinks fat, believes overweight, afraid of gaining weight, preoccupied with weight,
    body image concerns, fear of fatness, unhappy with body shape ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

binge-eating:
  name: Binge eating
  ask: Do you eat large amounts with a loss of control?
  leak: 0.001
  synonyms: [
    bingeing on food, food binges, loss of control eating, eats large amounts, eating in secret, compulsive overeating ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

purging:
  name: Purging
  ask: Do you make yourself sick or take laxatives to control weight?
  leak: 0.0004
  synonyms: [
    self-induced vomiting, makes herself sick, makes herself vomit, laxative abuse, induces vomiting,
    laxatives to lose weight, Russell sign, knuckle calluses ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

excessive-exercise:
  name: Driven exercise
  ask: Do you feel driven to exercise to burn calories?
  leak: 0.001
  synonyms: [excessive exercise, compulsive exercise, over-exercising, exercises obsessively]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

# Addiction
substance-craving:
  name: Craving or loss of control over a substance
  ask: Do you crave alcohol or a drug, or find you cannot cut down?
  leak: 0.002
  ages: [11, 120]
  synonyms: [
    unable to cut down, failed attempts to quit, needs more for same effect, addicted, drug seeking, early refills,
    drug craving, escalating doses ]
  site: [mind]
  pathogeny: [toxic]
  system: [psychiatric]

alcohol-loss-of-control:
  name: Loss of control over drinking
  ask: Do you drink more than you mean to, or need a morning drink?
  parent: substance-craving
  share: 0.35
  synonyms: [
    eye-opener, morning drinking, unable to stop drinking, CAGE positive, craves alcohol, hides drinking,
    drink driving, alcohol tolerance, high AUDIT score ]

recent-substance-stop:
  name: Recently stopped a habitual substance
  ask: Have you just stopped or cut down alcohol or a drug that you took daily?
  leak: 0.001
  ages: [11, 120]
  synonyms: [withdrawal symptoms, cold turkey, withdrawing from]
  site: [mind]
  pathogeny: [toxic]
  system: [psychiatric]
  groups:
    what: What was stopped?

recent-alcohol-stop:
  name: Recently stopped drinking
  ask: Was the last drink in the past few days, after heavy use?
  parent: recent-substance-stop
  share: 0.3
  group: what
  synonyms: [
    last drink days ago, last drink hours ago, stopped drinking alcohol, abruptly stopped drinking,
    quit drinking days ago, no alcohol since admission ]

recent-opioid-stop:
  name: Recently stopped opioids
  ask: Have opioids just been stopped or run out?
  parent: recent-substance-stop
  share: 0.1
  group: what
  synonyms: [
    last used heroin, missed methadone, ran out of oxycodone, stopped heroin, stopped opioids, ran out of painkillers ]

recent-sedative-stop:
  name: Recently stopped sedatives
  ask: Have benzodiazepines or sleeping tablets just been stopped?
  parent: recent-substance-stop
  share: 0.08
  group: what
  synonyms: [
    stopped diazepam, stopped benzodiazepine, ran out of alprazolam, ran out of diazepam, stopped alprazolam,
    stopped lorazepam, stopped sleeping tablets ]

smells-of-alcohol:
  name: Smell of alcohol
  ask: Do they smell of alcohol, or have they just been drinking heavily?
  kind: examination
  leak: 0.001
  synonyms: [alcohol on breath, intoxicated, inebriated, appears drunk, raised blood alcohol]
  site: [mind]
  pathogeny: [toxic]
  system: [psychiatric]

needle-marks:
  name: Injection marks
  ask: Are there needle track marks?
  kind: examination
  leak: 0.0003
  synonyms: [track marks, needle marks]
  site: [arm]
  pathogeny: [toxic]
  system: [psychiatric]

yawning-gooseflesh:
  name: Yawning and gooseflesh
  ask: Is there repeated yawning or gooseflesh?
  leak: 0.0006
  synonyms: [yawning, piloerection, goosebumps, gooseflesh]
  site: [whole-body]
  pathogeny: [toxic]
  system: [psychiatric]

gambling:
  name: Uncontrolled gambling
  ask: Is gambling out of control?
  leak: 0.0004
  ages: [12, 120]
  synonyms: [gambling, chasing losses, betting, casino debts]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

# Sleep
insomnia:
  name: Poor sleep
  ask: Are you sleeping badly?
  leak: 0.04
  synonyms: [
    insomnia, difficulty sleeping, unable to sleep, not sleeping, disturbed sleep, sleep disturbance, sleepless,
    sleeping badly, restless sleep, sleeping poorly, disrupted sleep ]
  normal: [sleeping well, sleep normal, sleep fine]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]
  groups:
    kind: What is wrong with your sleep?

insomnia-initial:
  name: Difficulty falling asleep
  ask: Is it hard to get to sleep?
  parent: insomnia
  share: 0.35
  group: kind
  synonyms: [lies awake, unable to fall asleep, hours to fall asleep, difficulty initiating sleep, tossing and turning]

insomnia-broken:
  name: Broken sleep
  ask: Do you keep waking in the night?
  parent: insomnia
  share: 0.45
  group: kind
  synonyms: [frequent waking, difficulty staying asleep, frequent awakenings, fragmented sleep, night waking]

early-waking:
  name: Early morning waking
  ask: Do you wake hours too early?
  parent: insomnia
  share: 0.12
  group: kind
  synonyms: [wakes early, early morning awakening, unable get back to sleep, terminal insomnia]

sleep-phase-shift:
  name: Sleep at the wrong hours
  ask: Is sleep normal in length but at the wrong time?
  parent: insomnia
  share: 0.03
  group: kind
  synonyms: [sleep-wake reversal, day-night reversal, night owl, sleeps until noon, reversed sleep pattern]

unrefreshing-sleep:
  name: Unrefreshing sleep
  ask: Do you wake unrefreshed?
  leak: 0.015
  synonyms: [wakes unrefreshed, non-restorative sleep, wakes tired, unrefreshed]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric, general]

daytime-sleepiness:
  name: Daytime sleepiness
  ask: Do you doze off in the day?
  leak: 0.008
  synonyms: [
    excessive sleepiness, hypersomnia, daytime somnolence, falls asleep during day, nodding off, dozing off,
    falls asleep driving, sleeping too much, oversleeping, high Epworth, frequent naps, sleeping more,
    falls asleep at work ]
  site: [brain, mind]
  pathogeny: [functional]
  system: [neurological, psychiatric]

sleep-attacks:
  name: Sleep attacks
  ask: Do you fall asleep irresistibly, even when eating or talking?
  parent: daytime-sleepiness
  share: 0.03
  synonyms: [irresistible sleep, falls asleep mid-conversation, falls asleep suddenly, refreshing naps]
  qualifiers: [irresistible, without warning, while eating, while talking]

cataplexy:
  name: Cataplexy
  ask: Do you go weak when laughing or surprised?
  leak: 0.0002
  synonyms: [
    knees buckle laughing, collapses when laughing, weak when laughing, loss of muscle tone with emotion,
    jaw drops laughing ]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

sleep-paralysis:
  name: Sleep paralysis or visions at sleep onset
  ask: Are you unable to move, or do you see things, as you fall asleep or wake?
  leak: 0.0006
  synonyms: [
    sleep paralysis, hypnagogic hallucinations, hypnopompic hallucinations, unable to move on waking,
    hallucinations falling asleep ]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

nightmares:
  name: Nightmares
  ask: Do you have nightmares?
  leak: 0.003
  synonyms: [bad dreams, vivid dreams, frightening dreams, distressing dreams]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

dream-enactment:
  name: Acting out dreams
  ask: Do they shout, punch or kick while dreaming?
  leak: 0.0004
  synonyms: [dream enactment, punches in sleep, thrashing in sleep, shouts in sleep, REM sleep behaviour]
  site: [brain]
  pathogeny: [degeneration]
  system: [neurological]

sleep-arousals:
  name: Screaming or walking while asleep
  ask: Do they scream or walk while asleep, and recall nothing?
  leak: 0.001
  synonyms: [sleepwalking, walks in sleep, screams in sleep, wakes screaming, sits up screaming, somnambulism]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

# Development
developmental-delay:
  name: Developmental delay
  ask: Is the child late in reaching milestones?
  leak: 0.003
  synonyms: [
    delayed milestones, delayed development, missed milestones, global delay, slow development,
    intellectual impairment, low IQ ]
  normal: [normal development, meeting milestones, developmentally normal, milestones normal]
  site: [brain]
  pathogeny: [developmental]
  system: [neurological, psychiatric]
  groups:
    kind: Which skills are late?

speech-delay:
  name: Speech delay
  ask: Is talking late?
  parent: developmental-delay
  share: 0.6
  group: kind
  synonyms: [
    language delay, late talker, not talking yet, few words, non-verbal, no babbling, limited vocabulary, no words yet ]

motor-delay:
  name: Motor delay
  ask: Is sitting or walking late?
  parent: developmental-delay
  share: 0.45
  group: kind
  synonyms: [not walking yet, late walking, delayed walking, not sitting yet, unable to sit unsupported, not crawling]

developmental-regression:
  name: Loss of skills
  ask: Has the child lost skills that they had?
  leak: 0.0003
  ages: [0, 18]
  redFlag: true
  synonyms: [developmental regression, loss of milestones, lost words, regressed, lost previously acquired skills]
  site: [brain]
  pathogeny: [developmental, degeneration]
  system: [neurological]

early-hand-preference:
  name: Early hand preference
  ask: Did the baby favour one hand before the first birthday?
  leak: 0.0003
  ages: [0, 5]
  synonyms: [early handedness, persistent fisting, persistent primitive reflexes, uses only one hand]
  site: [brain]
  pathogeny: [developmental]
  system: [neurological]

social-communication-difficulty:
  name: Difficulty with social communication
  ask: Is there little eye contact, shared play or grasp of social cues?
  leak: 0.002
  synonyms: [
    poor eye contact, avoids eye contact, does not respond to name, plays alone, difficulty making friends,
    misses social cues, no pretend play, does not point, socially awkward, takes things literally,
    no interest in other children, limited eye contact ]
  normal: [good eye contact]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

repetitive-behaviour:
  name: Repetitive behaviour and narrow interests
  ask: Are there rigid routines, narrow interests or repeated movements?
  leak: 0.001
  synonyms: [
    lines up toys, hand flapping, rigid routines, restricted interests, upset by change, echolalia, stereotypies,
    insistence on sameness, repetitive behaviour, stimming, repetitive play, fixated interests ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

hand-wringing:
  name: Hand-wringing stereotypy
  ask: Has purposeful hand use given way to wringing?
  parent: repetitive-behaviour
  share: 0.01
  synonyms: [hand wringing, loss of purposeful hand use]

sensory-sensitivity:
  name: Sensory sensitivities
  ask: Are textures, labels or noises very distressing?
  leak: 0.001
  synonyms: [sensory overload, covers ears, sensitive to textures, sensory issues, dislikes being touched]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]
