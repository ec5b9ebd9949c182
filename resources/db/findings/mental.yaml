# Mood
low-mood:
  name: Low mood
  ask: Have you been feeling down or depressed?
  leak: 0.025
  synonyms: [
    depressed, depressed mood, sad, sadness, unhappy, down in the dumps, dysphoria, despondent, depressive symptoms,
    mood down, feels low, down and depressed, down and sad, miserable mood, gloomy, melancholy, low spirits,
    downhearted, dejected, depressed affect, feels down lately, raised PHQ9, down and worried, sad mood, feeling down,
    feels empty and sad, the blues mood, feels blue, felt blue most days, feeling miserable, mood is low, feels flat,
    in a dark place, feeling low, depressive mood, persistent sadness, mood dropped, unable cheer up, decrease in mood,
    mood worse, poor mood, low in mood, down in mood, fed up with life, feels hollow, morose, glum, sorrow,
    feels really down, dysthymic mood, mood deteriorated, feels wretched inside, dark mood, downcast, not happy in life,
    no longer happy, black cloud hanging, very down lately, feels empty, life feels grey, life is bleak,
    everything seems bleak, everything is grey, down in spirits, low ebb, rock bottom, feeling flat for months,
    flat mood, flat affect and low, flat as a pancake mood, feels flat as a pancake, feels numb and empty, numb inside,
    feels down most days, mood down most days ]
  normal: [mood good, mood normal, euthymic, mood fine, mood ok]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

low-mood-pervasive:
  name: Low mood most of every day
  ask: Is it there most of the day, nearly every day?
  parent: low-mood
  share: 0.25
  qualifiers: [
    most days, nearly every day, most of day, persistent, pervasive, worse morning, more days than not, all the time,
    all day, every day ]

low-mood-winter:
  name: Low mood each winter
  ask: Does it return each winter and lift in spring?
  parent: low-mood
  share: 0.02
  synonyms: [every winter sad, winter blues, lifts in spring, mood worse in winter, depressed in winter]
  qualifiers: [
    winter, autumn, seasonal, better spring, dark months, November, October, December, short days, fall and winter,
    better summer ]

hopelessness:
  name: Hopelessness
  ask: Does the future seem hopeless?
  parent: low-mood
  share: 0.15
  synonyms: [
    hopeless, despair, no future, helpless, pessimistic, life pointless, everything pointless, no point in living,
    life meaningless, no hope, nothing to look forward to, bleak future, negative outlook, no way out, sees no point,
    nothing matters, hates life, unable see things getting better, no light at end of tunnel, nothing will change,
    given up on life, no purpose in life, feels trapped and defeated, unable see a future, no point in anything,
    things will never improve, wonders what is the point, what is the point of anything, what is the point of living,
    life has no meaning, sees no future, life is pointless, cannot see a way out, cannot see a future,
    what's the point ]

tearfulness:
  name: Tearfulness
  ask: Are you often tearful?
  leak: 0.008
  ages: [4, 120]
  synonyms: [
    tearful, weepy, crying spells, bursts into tears, cries easily, weeping spells, cries every day, cries daily,
    cries for no reason, weeping episodes, close to tears, breaks down crying, crying without reason,
    crying over small things, frequent crying spells, cries in her room, cries alone, keeps crying and sad,
    cries at the drop of a hat, cries herself to sleep, in tears, teary-eyed, becomes teary, gets teary, is teary,
    teary, welling up, in floods of tears ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

anhedonia:
  name: Loss of interest or pleasure
  ask: Have you lost interest or pleasure in things?
  leak: 0.008
  synonyms: [
    anhedonia, lost interest, loss of interest, no longer enjoys, no enjoyment, no pleasure, given up hobbies,
    not enjoying, little interest, no interest in activities, no interest in hobbies, no interest in anything,
    lack of interest, reduced interest, loss of pleasure, lack of pleasure, loss of enjoyment, unable to enjoy, no joy,
    no longer interested, stopped hobbies, nothing gives pleasure, nothing is fun, disinterested, uninterested, joyless,
    stopped enjoying, used to enjoy, lost his spark, dropped hobbies, once enjoyed, previously enjoyed,
    no longer takes pleasure, unable get pleasure, unable feel love, things used to like, nothing interests,
    not enjoy anything, lost passion, gave up activities, stopped doing things loved, no interest in anything anymore,
    no longer cares about hobbies, things no longer fun, no longer finds joy, given up gardening, given up activities,
    quit the team, quit favourite activities, no interest in things, nothing makes happy, not look forward to anything,
    no longer finds pleasure, not finding pleasure, everything dull and boring, nothing out of life,
    not care about anything, not interested in anything, nothing excites, nothing appeals, nothing brings joy,
    no fun anymore, gone off hobbies, no enthusiasm, lost enthusiasm, no zest, nothing cheers, takes no pleasure,
    no longer does things loved, not interested in hobbies, not interested in usual activities, no interest in life,
    no interest in usual, no interest in daily, not care about stuff, not care about things, unable find joy,
    unable find pleasure, no joy in life, not interested in life, nothing worth doing, life has no colour, fun has gone,
    joy has gone, gave up hobbies, stopped used to love, stopped used to enjoy, used to enjoy anymore,
    nothing makes him happy, nothing gives joy, dropped favourite activities, lost taste for life, nothing pleases her,
    nothing interests him, cannot be bothered with anything, can't be arsed with anything, given up footy, lost mojo,
    lost her spark ]
  normal: [still enjoys]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

guilt:
  name: Guilt or worthlessness
  ask: Do you feel guilty or worthless?
  leak: 0.005
  synonyms: [
    guilty, guilt, worthless, worthlessness, low self-esteem, self-blame, like a failure, a burden, bad mother, ashamed,
    self-loathing, feels useless, blames herself, blames himself, feels inadequate, poor self-esteem,
    disgusted with herself, disgusted with himself, hates herself, hates himself, self-hatred, self-critical,
    feelings of shame, lack of confidence, low confidence, rubbish mum, not good enough, letting everyone down,
    low self-worth, sense of being a failure, complete failure, failure in life, worth nothing, good for nothing,
    failure as a mother, bad parent, not a good mother, feels undeserving, poor opinion of herself, feels a failure,
    low opinion of self, feels like a loser, everything is her fault, feels inferior, no self-worth, no self-esteem,
    lost confidence, no use to anyone, let family down, feels to blame, feels shame, no self-confidence, load on family,
    burden on family, thinks he is a burden, deserves a better mother, thinks he is a failure, feels a waste of space,
    just a waste of space feeling ]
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
    thoughts of ending it, thoughts of killing self, thoughts of suicide, wishes dead, passive death wish,
    suicidal ideas, wishes not to wake, thinks about death, thoughts of self-harm, killing himself, killing herself,
    kill myself, does not want to live, not want to be here, tired of living, death wish, end it all,
    better off without him, taking own life, take his life, thoughts of harming herself, thought of ending life,
    wishes was dead, wish I could die, better off without her, family better without, nobody would miss,
    no one would care if died, wants to disappear, not want to go on living, not want to carry on living,
    unable go on living, wants to end life, thinking of ending life, end own life, ending my life myself,
    not want to wake up, not want to be alive, no reason to keep living, no reason to live, no will to live,
    lost will to live, wishes never been born, thinks about jumping off bridge, jump in front of train,
    thought of taking all pills, thoughts of overdose, thinking of taking overdose, thought about hanging,
    hanging himself, hang herself, shoot himself, sleep and never wake, not want to be around anymore, not worth living,
    contemplating suicide, considered suicide, threatens suicide, dark thoughts, wants it all to end,
    thinks of driving into a wall, thoughts of hurting himself deliberately, thoughts of hurting self,
    better off if gone, better off without me, talks about dying, talks about death, ways to die, ways to kill,
    not care if lives or dies, not care if dies, prays to die, wishing for death, longs for death, no point going on,
    not see point in living, unable carry on living, rather be dead, keeps thinking about dying,
    recurrent thoughts of dying, frequent thoughts of dying, thoughts of topping himself, top himself, top herself,
    do something silly, thoughts of not being here, not see the point any more, thinks about dying, thoughts of dying,
    passive SI, active SI, SI with plan, fleeting SI, would not mind if did not wake up, would not mind not waking up,
    would not care if did not wake up, wishes he wouldn't wake up, wishes she wouldn't wake up, hopes not to wake up ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]
  normal: [no SI, nil SI, denies SI]

suicidal-intent:
  name: Suicidal plan or intent
  ask: Have you made a plan, or do you mean to act on it?
  parent: suicidal-thoughts
  share: 0.12
  redFlag: true
  synonyms: [
    suicide plan, suicidal intent, suicide note, suicide attempt, attempted suicide, plans to kill, plans to end life,
    stockpiling tablets, tried to kill himself, tried to end life, tried to take own life, wrote goodbye letters,
    giving away possessions, bought a rope ]
  qualifiers: [intent, specific plan, has a plan, made preparations]

self-harm:
  name: Self-harm
  ask: Have you hurt yourself on purpose?
  leak: 0.001
  redFlag: true
  synonyms: [
    DSH, self-injury, cutting herself, cutting himself, self-inflicted cuts, self-mutilation, cuts wrists, self-harming,
    burns herself, harming herself, harming himself, self-destructive behaviour, cutting behaviour, self-cutting,
    cuts forearms deliberately, cutting when upset, scars from cutting, cut her arms deliberately, cuts herself,
    cut herself after argument, cut arms after breakup ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

psychomotor-retardation:
  name: Slowed thought and speech
  ask: Are thought and speech slowed?
  leak: 0.002
  synonyms: [
    psychomotor retardation, psychomotor slowing, slow thinking, mental slowing, bradyphrenia, slow speech,
    slow to answer, speaks slowly, talks slowly, thinks slowly, slowed thoughts, slow to respond,
    moves and speaks slowly, slow processing, became slow, slowed down mentally ]
  site: [mind]
  pathogeny: [functional, metabolic]
  system: [psychiatric]

apathy:
  name: Apathy
  ask: Has drive or motivation gone?
  leak: 0.005
  synonyms: [
    apathetic, lack of motivation, no motivation, unmotivated, avolition, poor motivation, unable be bothered,
    stays in bed all day, lacks drive, lacks initiative, reduced motivation, loss of motivation, indifferent,
    no desire to do anything, no ambition, amotivation, sits doing nothing, unable get out of bed mornings,
    no drive or motivation, no get up and go, no willpower, spends most of day in bed, spends most of time in bed,
    not want to do anything, not want to get out of bed, unable face the day, everything is an effort,
    has to be prompted, lies on sofa all day, sits staring at television all day, no drive or energy, lost all drive,
    lack of drive, no will to do anything, shows no initiative, unable get going in the morning,
    no desire to do activities, no desire for anything, not worth the effort, nothing worth the effort,
    too much effort to do anything, no initiative, lost initiative, can't be arsed, drags self out of bed ]
  site: [mind]
  pathogeny: [functional, degeneration]
  system: [psychiatric]

social-withdrawal:
  name: Social withdrawal
  ask: Have you withdrawn from other people?
  leak: 0.005
  synonyms: [
    withdrawn, socially withdrawn, isolating self, stays in room, stopped seeing friends, reclusive, avoids friends,
    isolates himself, isolates herself, keeps to himself, keeps to herself, avoids people, avoids family,
    stopped going out, stopped socialising, no longer socialises, withdraws from friends, loner, locks himself in room,
    avoids socialising, avoids social activities, avoids social gatherings, distant from family, stopped leaving house,
    spends time alone, become distant, no close friends, avoids going out, rarely leaves room, rarely leaves house,
    stays at home all day, stopped talking to friends, stopped answering calls, isolation from friends,
    withdrew from family, lost contact with friends, shuts himself, will not see anyone, not go out anymore,
    not go out any more, not spending time with friends, never leaves room, not want to go out, not want to see anyone,
    not want visitors, no longer wants people to visit, no social life, shut herself away, not answer the phone,
    ignores messages from friends, turns down invitations, gone into shell, hides away, no longer sees friends,
    has few close friends, no friends at school, not have many friends, friendless, not see anyone anymore,
    not want to see grandchildren, not want to see friends, refuses visitors, holed up in room, shut away in room,
    stopped seeing mates, stopped going to lectures ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

self-neglect:
  name: Self-neglect
  ask: Is personal care being neglected?
  leak: 0.001
  synonyms: [
    unkempt, dishevelled, poor personal hygiene, poor self-care, not washing, poorly groomed, stopped showering,
    stopped bathing, not showering, not bathing, stopped washing, neglects hygiene, neglects appearance, poor grooming,
    lack of hygiene, dirty clothes, not looking after himself, not taking care of himself, squalor,
    stopped caring about appearance, not care about hygiene, neglects himself, refuses to bathe, wears same clothes,
    not changing clothes, hygiene deteriorated, not shaving or washing, poorly kept, hygiene suffered, hygiene declined,
    not washed for weeks, not brush teeth or wash, malodorous and unshaven, forgets to shower, ungroomed,
    not taking care of herself, stopped looking after, rarely showers, rarely takes a shower, rarely bathes,
    stopped changing clothes ]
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
    reduced concentration, impaired concentration, indecisive, mind goes blank, unable to focus, concentration problems,
    difficulty focusing, unfocused, lack of concentration, lack of focus, loss of concentration, hard to concentrate,
    hard to focus, poor focus, poor conc, difficulty making decisions, unable make decisions, unable think clearly,
    difficulty thinking, mental fog, muzzy head, cloudy thinking, mind wanders, unable think straight,
    unable keep mind on, unable take anything in, unable follow TV programme, unable follow a book, reads same page,
    rereads same, unable keep track, mind is scattered, scatterbrained, cotton wool head, head is fuzzy, mind drifts,
    unable make up mind, no attention span, slow to take things in, unable to attend to work, no concentration span,
    no powers of concentration, cannot follow television, cannot follow a book, head is in fog, head all over the place,
    cannot think straight, woolly headed, brain like mush ]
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
    difficulty organising, unable keep attention, unable pay attention, unable sustain attention,
    difficulty sustaining attention, attention problems, lack of attention, disorganised, procrastinates,
    misses deadlines, not finish homework, difficulty completing tasks, difficulty finishing tasks,
    difficulty following instructions, easily bored, unable stay on task, easily sidetracked, attention deficit,
    avoids mental effort, often loses belongings, loses school things, unable stick to activity, dreamy in class,
    unable hold attention, difficulty holding attention, difficulty maintaining attention, easily loses focus,
    leaves work unfinished, loses his things, jumps from one activity, unable focus in class, forgets homework,
    not pay attention, fails to finish, shifts from task to task, distracted in class, messy and disorganised,
    unable concentrate on schoolwork, never finishes anything, loses everything at school ]

irritability:
  name: Irritability
  ask: Are they more irritable than usual?
  leak: 0.015
  synonyms: [
    irritable, short-tempered, snappy, grumpy, easily annoyed, bad-tempered, short fuse, snaps at, easily angered,
    easily frustrated, quick to anger, easily irritated, impatient, ratty, grouchy, easily upset,
    low frustration tolerance, angry at everybody, snaps at everyone ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric, general]

mood-swings:
  name: Mood swings
  ask: Does your mood swing quickly?
  leak: 0.006
  synonyms: [
    emotional lability, labile mood, moody, unstable mood, mood changes, emotionally labile, labile affect,
    affective instability, inappropriate laughing, mood shifts, ups and downs, mood fluctuates, mood up and down,
    emotional instability, emotional outbursts, uncontrollable laughing, erratic mood, emotional rollercoaster,
    changeable mood, mood swings, laughs or cries without reason, uncontrollable crying and laughing ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

elevated-mood:
  name: Elated mood
  ask: Have there been spells of feeling unusually high or full of energy?
  leak: 0.0005
  synonyms: [
    elevated mood, euphoria, euphoric, elation, hypomanic, expansive mood, on top of the world, boundless energy,
    full of energy, excessive energy, very energetic, overly happy, extremely happy, unusually cheerful,
    overly cheerful, mania, hypomania, increased sex drive, increased libido, increased goal-directed activity,
    many new projects, bursts of energy, overexcited, ecstatic, unusually happy, feels fantastic, feels amazing,
    high as a kite, elated, excessively cheerful, overly excited, abnormally happy, feels unstoppable,
    more energy than usual, lots of energy, hyper mood, dresses brightly, flamboyant clothes, increased energy levels,
    unusually energetic, extremely energetic, highly energetic, overly energetic, buzzing with energy, is on a high,
    full of ideas, bursting with ideas, feels wonderful, mood is high, endless energy, excessively happy, too happy,
    periods of high energy, episodes of increased energy, increased energy and activity,
    increased energy and little sleep, feels euphoric, started many projects, manic episode, manic phase, frankly manic,
    manic behaviour, manic mood, manic symptoms, clearly manic, manic state, manic periods ]
  site: [mind]
  pathogeny: [functional, toxic]
  system: [psychiatric]

grandiosity:
  name: Grandiosity
  ask: Do they claim special powers or importance?
  leak: 0.0003
  synonyms: [
    grandiose, inflated self-esteem, special powers, delusions of grandeur, special mission, grand plans, invincible,
    overconfident, exaggerated self-confidence, increased self-esteem, believes is god, believes is famous,
    chosen by god, going to be president, believes is a genius, save the world, superpowers, big business plans,
    unrealistic plans, self-importance, messiah, feels superior, change the world, special talent, special abilities,
    claims is a genius, claims special, thinks is a prophet, believes is rich, claims to be famous, will be famous,
    says will be a star, believes can cure, will be a millionaire, believes is special, claims powers, brilliant ideas,
    direct line to god, believes is king, believes is Jesus, greatest in the world, chosen to solve,
    chosen to save the world, has special mission, grand schemes, going to be famous ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

pressured-speech:
  name: Pressured speech or racing thoughts
  ask: Are speech and thoughts racing?
  leak: 0.001
  synonyms: [
    pressured speech, racing thoughts, flight of ideas, talkative, rapid speech, talking fast, hard to interrupt,
    talks nonstop, talks non-stop, talks excessively, talks too much, talks constantly, speaks rapidly, speaks fast,
    talks quickly, talks rapidly, fast speech, jumps from topic, jumps from idea, jumps between topics, mind racing,
    talking more than usual, unable stop talking, talks all the time, no one can get a word in, speech rapid and loud,
    talks very fast, thoughts racing, switches topics rapidly, more talkative, difficult to interrupt,
    talking nineteen to the dozen, cannot get a word in, talking non stop ]
  site: [mind]
  pathogeny: [functional, toxic]
  system: [psychiatric]

reduced-need-for-sleep:
  name: Reduced need for sleep
  ask: Do you need little sleep and yet not feel tired?
  leak: 0.0003
  synonyms: [
    does not need sleep, needs little sleep, barely sleeping yet energetic, hardly needs sleep, less need for sleep,
    rested after little sleep, sleeps little not tired, not sleeping not tired, energetic without sleep,
    awake all night working, awake all night writing, sleeps 2 hours a night, sleeps 3 hours a night yet,
    little sleep yet full of energy, not tired despite little sleep, no need to sleep, up all night not tired,
    does not feel tired without sleep, not sleeping but full of energy, hardly slept not tired,
    days without sleep energetic, feels no need for sleep, sleeps few hours feels great, only sleeps three hours,
    not slept but not tired, not need to sleep, no need for sleep, sleeps hours and feels rested, too busy to sleep,
    too excited to sleep, not slept yet energetic, not slept because not tired, sleep is a waste of time,
    sleeps little still energetic, sleeps still full of energy, barely sleeps yet not tired,
    hardly sleeping but buzzing, not sleeping but not tired, hrs kip and buzzing, hrs sleep and buzzing ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

impulsivity:
  name: Impulsive or reckless behaviour
  ask: Is behaviour impulsive or reckless?
  leak: 0.002
  synonyms: [
    impulsive, impulsivity, reckless, risk-taking, spending sprees, overspending, excessive spending,
    blurts out answers, interrupts others, unable wait turn, acts without thinking, shopping sprees,
    maxed out credit cards, spends money excessively, spending lots of money, spending recklessly, risky behaviour,
    promiscuous, sex with strangers, poor impulse control, rash decisions, difficulty waiting turn,
    interrupts conversations, interrupts constantly, poor judgement, foolish investments, dangerous driving,
    excessive shopping, dresses provocatively, spent all savings, spent savings, spending spree, gave away money,
    ran up debts, bought car unable afford, buys things unable afford, buying expensive things, unnecessary purchases,
    spent a fortune, calls out in class, unable wait in line, shouts out answers, drives recklessly,
    multiple sexual encounters impulsive, quit job on a whim, butts in, emptied bank account, maxed credit cards,
    buys things does not need, blurts out, maxed out cards, maxed out credit card, shouts out in class ]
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
    thoughts of harming baby, no feelings for baby, unable to bond, no connection with baby, not love baby,
    disconnected from baby, avoids baby, not caring for baby, difficulty caring for baby, thoughts of hurting baby,
    lack of attachment baby, indifferent to baby, does not feel close to baby, not attached to baby, no bond with baby,
    feels nothing for baby, resents baby, afraid to be alone with baby, not want to hold baby, neglects baby ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

# Anxiety and stress
anxiety:
  name: Anxiety
  ask: Do you feel anxious or on edge?
  leak: 0.03
  synonyms: [
    anxious, on edge, apprehensive, keyed up, fearful, uneasy, unable to relax, feels overwhelmed, edgy, feels scared,
    sense of dread, difficulty relaxing, raised GAD7, feels afraid, tense and anxious, very worried lately,
    bag of nerves, nervous wreck, knot in stomach, feels worried, is nervous, feels nervous, very nervous, gets nervous,
    appears nervous, nervous person, nervous and worried, nervous and irritable, nervous and restless, nervous about,
    increasingly nervous, nervousness and, and nervousness, of nervousness, nervousness, unable calm down,
    butterflies in stomach, scared all the time, nerves are bad, worried sick, unable unwind, never relaxed,
    on tenterhooks, frightened for no reason, sense of foreboding, a nervous disposition, highly strung,
    no peace of mind, constant dread, bundle of nerves, something bad is about to happen,
    something awful is going to happen, nerves on edge, jangled nerves, in a state of nerves, upset and nervous,
    complains of worry, full of worries, het up, all wound up, wound up and tense, wound up inside,
    on pins all the time, nerves in shreds, on pins all day, stewing on it, wound up like a spring ]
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
    unable control worry, worries all the time, worries constantly, unable switch off, expecting the worst,
    fears the worst, uncontrollable worry, persistent worry, always worried, worries about small things,
    worries about everyday, worries too much, worries a lot, difficulty controlling worry, catastrophising,
    excessive anxiety, constant anxiety, ruminates, worst-case scenarios, chronic worry, worries about many things,
    hard to control worrying, finds worry hard to control, unable shut off mind, frets over, worrying most days,
    worries about job and money, worrying about kids, worries about family and finances, worrying all day,
    unable stop fretting, never stops worrying, mind will not stop, what-if thoughts, mind never switches off,
    imagines the worst, thoughts go round and round, frets about everything, frets constantly, stews over,
    mind always busy, bad things may happen, always expects the worst, overthinks everything, thinks of worst case,
    frets about small matters, worries over small matters, what ifs, mind will not switch off worry, what ifs all day,
    head never stops worry, waiting for bad news, frets over everything ]
  qualifiers: [
    about everything, free-floating, many things, most days, various things, everyday matters, health and family,
    money and work, minor matters ]

panic-attacks:
  name: Panic attacks
  ask: Do you have sudden surges of intense fear?
  parent: anxiety
  share: 0.08
  synonyms: [
    panicky, panic, sudden intense fear, fear of dying, impending doom, fear of losing control, anxiety attacks,
    thought going to die, about to die, thinks going to die, feels like dying, afraid of dying, fear of death,
    going crazy, sense of losing control, sense of doom, episodes of intense fear, attacks of fear, sudden terror,
    overwhelming fear suddenly, sudden anxiety, surge of fear, episodes of intense anxiety,
    thinks having a heart attack, feels terrified suddenly, thinks will die, sure going to die,
    feeling that he will die, feeling she is going to die, thinks he is dying in attacks, convinced dying,
    convinced going to die, thought going to pass out and die, had to get out of shop, had to leave supermarket,
    wave of terror, terrified thought dying, honestly thought dying, really scared thought dying,
    attack thought she was dying, thinks she's a goner ]

panic-anticipation:
  name: Fear of the next attack
  ask: Do attacks come out of the blue and leave you dreading another?
  parent: panic-attacks
  share: 0.2
  synonyms: [
    anticipatory anxiety, worried about another attack, dreads another, scared of next, fear of another attack,
    afraid of another episode, fear of future attacks, worried about next attack, worried it will happen again,
    fear of recurrence attacks, attacks out of the blue, dreads next attack, afraid of next one,
    constantly afraid of next, afraid it will happen again, fear of having another, avoids places of attacks,
    in case it comes again, afraid of next attack, dreads next one, dreads another attack ]
  qualifiers: [
    out of the blue, unprovoked, without warning, unexpected, from nowhere, no apparent reason, no obvious trigger,
    no trigger ]

anxiety-social:
  name: Fear of social scrutiny
  ask: Do you fear being watched or judged?
  parent: anxiety
  share: 0.04
  group: about
  synonyms: [
    fear of embarrassment, fear of being judged, fear of public speaking, avoids social situations, fear of humiliation,
    extremely shy, will judge, being judged, judged by others, afraid of embarrassing, fear of criticism,
    fear of scrutiny, fear of rejection, self-conscious, centre of attention, shyness, painfully shy, avoids parties,
    avoids speaking in public, afraid to speak in class, stage fright, fear of social situations,
    avoids social interaction, afraid of strangers judging, dreads talking in class, look stupid,
    eating in front of people, make a fool of himself, afraid of looking foolish, dreads presentations,
    dreads meeting people, afraid people will laugh, fear of being laughed at, fear of ridicule, will make fun of her,
    afraid of blushing, performance anxiety, afraid of saying something stupid, worries what others think,
    avoids public toilets, afraid to speak up, avoids eating in public, sure they will laugh at him,
    afraid of being laughed at, dreads speaking, everyone's judging, thinks everyone is judging, ducks out of parties,
    goes beetroot speaking, dreads seminars, dreads speaking in meetings, skips parties ]
  qualifiers: [
    social situations, presentations, public speaking, meeting people, speaking in class, eating in public,
    in front of others, social events, at parties, talking to strangers, on stage, in meetings, giving a speech,
    performing in public, around people ]

anxiety-crowds:
  name: Fear of crowds or leaving home
  ask: Do you avoid crowds, transport or going out alone?
  parent: anxiety
  share: 0.03
  group: about
  synonyms: [
    avoids crowds, afraid to leave house, avoids public transport, fear unable to escape, avoids leaving home,
    avoids buses, avoids supermarkets, avoids malls, avoids public places, fear of crowds, fear of open spaces,
    afraid to go out alone, fear of leaving home, fear of being trapped, escape difficult, fear of public places,
    avoids shops, fear of going out, afraid to go out, only leaves home with, unable leave house alone, avoids trains,
    avoids queues, avoids cinemas, avoids markets, avoids crowded places, not able to get out or get help,
    help not available, unable to escape, housebound by fear, does not ride trains, avoids elevators and bridges,
    fear of crowded places, no longer leaves house alone, only goes out accompanied, only goes out when accompanied,
    not leave house by herself, afraid of being alone outside, will not go out alone, unable face supermarket,
    no longer leaves house afraid, goes out only with wife, goes out only with husband, goes out only accompanied,
    might not be able to get out, cannot go out alone, stopped taking the bus, anywhere escape is hard,
    places hard to escape, fears malls, fears cinemas, not left her street, not left the house for months,
    keeps away from trains, avoids open squares, avoids open spaces, needs someone to leave the house,
    cannot face queues, cannot face buses, cannot face shops, not been past front gate, can't do buses, can't do queues,
    can't do crowds, can't face supermarket ]
  qualifiers: [
    crowds, public transport, open spaces, queues, leaving house, supermarkets, buses, standing in line, shopping mall,
    public places, going out alone ]

anxiety-specific:
  name: Fear of one thing or situation
  ask: Is the fear of one thing, such as flying or needles?
  parent: anxiety
  share: 0.02
  group: about
  synonyms: [
    fear of flying, fear of heights, fear of needles, fear of spiders, irrational fear, afraid of dogs, phobia, phobic,
    fear of dogs, fear of snakes, fear of injections, fear of enclosed spaces, claustrophobia, terrified of flying,
    terrified of needles, terrified of spiders, terrified of heights, terrified of dogs, fear of blood, fear of dentist,
    afraid of flying, afraid of heights ]
  qualifiers: [flying, heights, needles, lifts, injections, snakes]

anxiety-health:
  name: Preoccupation with illness
  ask: Do fears of serious illness persist despite reassurance?
  parent: anxiety
  share: 0.04
  group: about
  synonyms: [
    convinced has cancer, fear of serious illness, despite reassurance, not reassured, repeatedly checks body,
    preoccupied with health, googling symptoms, seeks reassurance, preoccupied with illness, preoccupied with symptoms,
    worries about health, convinced seriously ill, believes has serious disease, searches internet symptoms,
    checks body for lumps, examines body for lumps, hypochondriac, constantly thinking about symptoms,
    excessive worry about symptoms, fear of having disease, reassurance from doctors, convinced despite normal tests,
    hours thinking about symptoms, fears has cancer, worried has cancer despite, convinced has heart disease,
    afraid has a tumour, checks pulse constantly, reads about diseases, keeps requesting tests, believes doctors missed,
    thinks has serious illness, sure has a tumour, sure has cancer, worry about cancer, worried about having cancer,
    feels neck for glands daily, reads online about illness, normal scans reassure briefly,
    checks himself many times daily, scans calm only few days, afraid of having serious disease,
    constantly worrying about condition, worrying about her symptoms, preoccupied with pain,
    convinced something is seriously wrong, reads internet about diseases, convinced she has a tumor,
    keeps checking for lumps, reassured only briefly, sure he has a serious disease, measures pulse many times,
    checks his pulse constantly, thinks he has deadly disease, searches symptoms online, asks for more tests,
    fear of illness, googles symptoms, prodding glands, not reassured by tests, tests normal but not reassured,
    convinced has MND, convinced has MS, googling all night, reassurance lasts a day, reassurance doesn't last ]

anxiety-separation:
  name: Distress at separation
  ask: Is the child very distressed when apart from a parent?
  parent: anxiety
  share: 0.05
  group: about
  ages: [2, 18]
  synonyms: [
    school refusal, refuses to go to school, refuses to sleep alone, fears harm to parents, distress when separated,
    clingy to mother, afraid to be away from parents, afraid to leave mother, cries when mother leaves,
    fear of separation, fear of losing parents, will not leave mother, cries when mother steps out,
    sleeps in parents room, sleep with parents every night, follows mother around,
    afraid something will happen to mother, clings to mother, not want to go to school, begs to stay home,
    refuses sleepovers, refuses to be left alone ]

muscle-tension:
  name: Muscle tension
  ask: Are your muscles tense much of the time?
  leak: 0.008
  synonyms: [
    tense muscles, tense shoulders, tensed up, bodily tension, tight shoulders, tight neck, tight muscles neck,
    tender traps, neck tension, shoulder tension, feels tense, always tense, on edge and tense, tight muscles,
    muscle tightness, shoulders knotted, neck knotted ]
  site: [mind, neck]
  pathogeny: [functional]
  system: [psychiatric]

obsessions:
  name: Obsessional thoughts
  ask: Do unwanted thoughts keep forcing their way in?
  leak: 0.001
  synonyms: [
    obsessions, intrusive thoughts, fear of contamination, obsessive thoughts, fear of germs, unwanted thoughts,
    need for symmetry, thoughts of contamination, contaminated with germs, worried about germs, afraid of germs,
    fear of dirt, disturbing images, disturbing thoughts, repetitive thoughts, recurrent thoughts unwanted,
    persistent doubts, obsessed with cleanliness, obsessional, blasphemous thoughts, unable get thoughts out of head,
    need for exactness, recurring thoughts, unable stop thinking, hands feel dirty, unwanted images, intrusive urges,
    thoughts of harming others unwanted, fears causing harm, doubts locked the door, worried left stove on,
    fear of catching disease from touching, something bad will happen unless, nagging doubts, thoughts pop into head,
    preoccupied with germs, preoccupied with contamination, feels contaminated, tormented by doubts,
    doubts has run someone over, senseless thoughts, knows thoughts are irrational, or something bad will happen,
    fears has harmed someone, idea keeps entering head, thought keeps entering mind, thoughts knows are silly,
    cannot get thought out of head, horrible images, disturbing images of harming, images of stabbing,
    else something terrible will happen, horrible thoughts pop in, thoughts pop into head unwanted ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

compulsions:
  name: Compulsions
  ask: Do you feel driven to wash, check or count?
  leak: 0.001
  synonyms: [
    rituals, compulsive, repeated hand washing, excessive hand washing, checks locks, repeated checking,
    counting rituals, washes hands repeatedly, washes hands many times, washes hands times a day,
    washes hands constantly, handwashing excessive, checks stove, checks door, checks repeatedly, checks over and over,
    checking things, rechecks, counting things, counts repeatedly, counting and touching, arranging things,
    arranges symmetrically, excessive cleaning, cleans constantly, ritualistic, compelled to repeat, compelled to check,
    repeats actions, check again and again, wash again and again, washes over and over, must check, urge to check,
    urge to wash, washes times daily, checks locks many times, stove and locks, repeats until just right,
    washes until hands bleed, showers for hours, spends hours cleaning, spends hours checking, returns home to check,
    goes back to check, counts steps, taps a number of times, has to repeat, needs things in order,
    touches objects certain number, rewrites repeatedly, scrubs hands, must count, repeats prayers,
    flip light switch times, switch on and off times, drives back to make sure, checks to make sure,
    set number of times, repeats until feels right, certain number of times, goes back to see door closed,
    goes back to check stove, returns to check locks, rechecks stove, has to do things in fours,
    check cooker repeatedly, checks cooker over and over ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

appearance-preoccupation:
  name: Preoccupation with a flaw in appearance
  ask: Are you preoccupied with a flaw that others barely see?
  leak: 0.0004
  synonyms: [
    mirror checking, preoccupied with appearance, believes ugly, perceived defect, seeks cosmetic surgery,
    hours looking in mirror, convinced deformed, thinks ugly, consulted plastic surgeons, obsessed with appearance,
    imagined flaw, perceived flaw, preoccupied with flaw, convinced ugly, thinks nose is too big,
    convinced nose misshapen, checks mirror, hides face with makeup, believes looks hideous, preoccupied with nose,
    preoccupied with skin flaws, compares appearance, hideous, others see nothing wrong, wants another cosmetic surgery,
    others unable see the flaw, hours in the mirror, examining himself in mirror, embarrassed by appearance,
    ashamed of appearance, thinks too scrawny, not muscular enough, lack of musculature embarrassed, camouflages flaw,
    avoids mirrors ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

flashbacks:
  name: Flashbacks
  ask: Do you relive a frightening event?
  leak: 0.0005
  synonyms: [
    reliving trauma, intrusive memories, re-experiencing, relives event, intrusive images, relives, keeps replaying,
    replays event, distressing memories, unwanted memories, recurrent memories, vivid memories, traumatic memories,
    intrusive recollections, haunted by memories, happening all over again, sees event in mind, sees crash in mind,
    sees accident in mind, images of accident, vivid recollections, back in combat, as if happening again,
    memories keep coming, unable get images out of mind, keeps seeing the accident, relive the attack,
    like it is happening again, keeps seeing face of attacker, keeps seeing the scene, keeps picturing,
    unable get it out of head accident, memories intrude, brings it all back, like he is there again,
    pictures come against will, images of accident come back, memories come against will, scene replays in mind,
    keeps seeing it happen, feels as if back there again ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

trauma-avoidance:
  name: Avoiding reminders of a trauma
  ask: Do you avoid reminders of what happened?
  leak: 0.0005
  synonyms: [
    avoids reminders, avoids talking about event, avoids driving since accident, avoids scene, avoids driving,
    avoids places that remind, avoids anything that reminds, refuses to talk about event,
    stays away from where happened, avoids where happened, avoids thinking about event, avoids memories, avoids news,
    avoidance behaviour, avoids the area, avoids the place, avoids the street, avoids anything related,
    stays away from war movies, avoids war movies, avoids fireworks, refuses to drive, will not talk about it,
    avoids talking about it, avoids anything reminds, avoids cars, stays away from reminders, avoids passing the site,
    will not go near the place, will not go near shop, will not go back to where, not enter that street again,
    avoids that street, avoids that road, not returned to the place, avoids place where it happened,
    refuses to talk about what happened, will not watch the news, refuses to sit in car, refuses to get in a car,
    not driven since accident ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

hypervigilance:
  name: Hypervigilance
  ask: Are you always on guard or easily startled?
  leak: 0.001
  synonyms: [
    hypervigilant, easily startled, jumpy, exaggerated startle, hyperarousal, on guard, startles, startle response,
    jumps at noises, always on alert, high alert, easily frightened, scans for danger, overreacts to noises,
    overreacts to sirens, always watchful, constantly watchful, constantly alert, checks for threats, sits facing door,
    jumps at loud sounds, frightened by loud noises, easily scared, jumps at every sound, jumps at slightest noise,
    always looking over shoulder, keeps looking over shoulder, jumps from small sound, jumps at any sound,
    always checking behind him, sits with back to wall, dives to the floor, jumps at bangs, hits the deck at fireworks,
    jumps at fireworks, jumps at loud bangs ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

dissociation:
  name: Feeling detached or unreal
  ask: Do you or your surroundings feel unreal?
  leak: 0.0006
  synonyms: [
    depersonalisation, derealisation, dissociative, emotionally numb, emotional numbing, outside own body, unreal,
    emotionally detached, feels detached, disconnected from reality, disconnected from body, dreamlike,
    watching herself from outside, estranged from others, spaced out, surroundings feel unreal, sense of detachment,
    things seem unreal, cut off from others, feels distant from others, feels numb emotionally, in a daze since,
    like in a dream, like watching a movie, not in own body, nothing seems real, world seems fake, behind glass,
    like a robot, on autopilot detached, not recognise self in mirror, watching myself, out of body experience,
    feels out of body ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

identity-switching:
  name: Switching between identities
  ask: Do you, or others, notice you becoming a different person, with no memory of it afterwards?
  leak: 0.0001
  ages: [10, 120]
  synonyms: [
    multiple personalities, distinct identities, alternate identities, another personality takes over,
    calls herself different name, finds things does not remember buying ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

yearning:
  name: Yearning for someone who has died
  ask: Are you preoccupied with someone who has died?
  leak: 0.001
  synonyms: [
    grieving, grief, mourning, misses late husband, misses late wife, longing for deceased, pining, misses him,
    misses her terribly, misses husband, waves of sadness, unable accept death, preoccupied with deceased, yearns,
    cries when sees his things, cries at reminders, thinks about him constantly, misses wife, misses late mother,
    misses dead, misses deceased, longs to see again, unable believe he is gone, unable get over death,
    wishes had died with, keeps his room untouched, sets the table for him, misses grandfather, misses grandmother,
    heartbroken since ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

unexplained-symptoms:
  name: Many unexplained bodily symptoms
  ask: Have many symptoms stayed unexplained after repeated tests?
  leak: 0.003
  synonyms: [
    medically unexplained symptoms, multiple somatic complaints, seen multiple doctors, extensive negative workup,
    frequent attender, multiple normal investigations, doctor shopping, seen many doctors, seen several doctors,
    seen many specialists, multiple specialists, extensive workup normal, extensive tests normal, repeated tests normal,
    numerous tests normal, no medical explanation, no organic cause, no cause found, multiple physical complaints,
    multiple vague symptoms, visited many physicians, visited many doctors, all investigations normal,
    all tests came back normal, consulted many doctors, numerous doctors, investigations without any results,
    tests found nothing, doctors found nothing, doctors unable find anything, no diagnosis despite tests,
    undiagnosed despite tests, workup unrevealing repeatedly, many tests no answer, scans found nothing,
    specialists found nothing, changing complaints, saw many doctors tests normal, many specialists tests normal,
    normal investigations, nobody finds the cause, no doctor can find cause ]
  site: [mind, whole-body]
  pathogeny: [functional]
  system: [psychiatric]

agitation:
  name: Agitation
  ask: Are they agitated or restless?
  leak: 0.005
  synonyms: [
    agitated, restless, restlessness, psychomotor agitation, paces around, paces the floor, wringing hands anxiously,
    pulls out lines, unable stay still, unable to settle down, picks at sheets, pulls at tubes,
    tries to climb out of bed, unable remain still, pacing back and forth, climbing the walls, worked up and pacing,
    feels wired ]
  site: [mind]
  pathogeny: [functional, toxic, metabolic]
  system: [psychiatric, neurological]

# Psychosis
hallucinations:
  name: Hallucinations
  ask: Do you see or hear things that others do not?
  leak: 0.0006
  synonyms: [
    hallucinating, perceptual disturbance, talks to people not there, talks to empty chairs, talks to invisible people,
    converses with invisible, talks to imaginary people, converses with objects, talks to someone not there,
    talking to empty room, senses a presence, smells things not there, things that are not there, things nobody else ]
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
    auditory hallucinations, running commentary, voices telling, command hallucinations, responding to internal stimuli,
    talking to unseen people, voices in head, hears people talking, voices commenting, hears people commenting,
    hearing things not there, talks to himself, talks to herself, mutters to himself, voices arguing,
    third person voices, responding to unseen stimuli, hears whispers, voices commanding, hears sounds others do not,
    voices, hears a voice, heard voices, laughs to himself, whispers to himself, whispering and laughing alone,
    laughing alone, talking alone, talks when alone, hears someone calling, hears God, hears people not there,
    listens to something, hearing noises nobody else, arguing with nobody, voices discuss him, voices insult,
    hears things nobody else, hears things others unable hear, voice tells him, voice encourages, voice orders,
    voice in head, hears ghosts, hears spirits, hears dead mother, hears dead husband, hears the devil,
    hears name called, listening to someone not there, like listening to someone, hears music not there,
    hears people whispering, hearing things, voices slagging him off, muttering to self ]
  qualifiers: [auditory, voices]

hallucinations-visual:
  name: Visual hallucinations
  ask: Do you see things that are not there?
  parent: hallucinations
  share: 0.5
  group: kind
  synonyms: [
    seeing things not there, sees people not there, sees animals, sees children in house, sees insects,
    sees little people, sees things, sees bugs, sees spiders, sees snakes, sees cats, sees small children,
    sees dead relatives, sees strangers in house, sees shadows people, seeing people in room, has visions, sees rats,
    sees children in room, sees children and animals, sees dogs in room, sees people in house,
    sees people not really there, no one else can see, nobody else can see, sees man in corner, sees shapes and faces,
    sees dead husband, sees creatures, sees things crawling on walls, sees intruders, sees people at foot of bed,
    sees mice, sees people who are not there, sees shadowy figures, sees figures in room, sees kids playing,
    sees children playing in house, sees people in lounge, sees people in garden not there, sees children in lounge,
    sees people in the room, sees children not there ]
  qualifiers: [visual]

hallucinations-tactile:
  name: Feeling of insects on the skin
  ask: Do you feel things crawling on your skin?
  parent: hallucinations
  share: 0.05
  group: kind
  synonyms: [
    formication, tactile hallucinations, bugs crawling, insects crawling, feels bugs on skin, ants crawling,
    bugs under skin, something crawling on skin ]

delusions:
  name: Delusions
  ask: Are there fixed false beliefs?
  leak: 0.0006
  synonyms: [
    delusional, psychotic, bizarre beliefs, fixed false belief, strange beliefs, odd ideas, false beliefs,
    unusual beliefs, irrational beliefs, odd beliefs, possessed by devil, possessed by demons, believes aliens,
    lost touch with reality, out of touch with reality, bizarre ideas, strange ideas, believes baby swapped,
    believes baby evil, impostor, magical thinking, firmly convinced without evidence, unshakeable belief, fixed belief,
    aliens communicate, abducted by aliens, convinced despite no evidence, in spite of no evidence,
    belief cannot be shaken, believes organs rotting, believes is dead, convinced despite evidence,
    unable be persuaded otherwise, believes has no organs, believes is bankrupt wrongly, believes replaced by double,
    nihilistic ideas, believes is cursed, accuses of black magic, believes body is rotting, baby was exchanged,
    baby was swapped, controlled by the devil, believes she is possessed, telly sending messages, TV talking about him ]
  site: [mind]
  pathogeny: [functional, toxic]
  system: [psychiatric]

paranoia:
  name: Paranoia
  ask: Do you feel watched, followed or plotted against?
  parent: delusions
  share: 0.6
  synonyms: [
    paranoid, persecutory delusions, being spied on, plotting against, believes being poisoned, accuses of stealing,
    conspiracy, very suspicious of people, FBI, CIA, government spying, government watching, being tracked,
    under surveillance, hidden cameras, phone tapped, house bugged, trying to poison, trying to harm him,
    trying to kill him, neighbours spying, people are watching, people talking about him, mistrustful, distrustful,
    persecuted, believes people stealing, someone is spying, suspicious of people, suspicious of neighbours,
    suspicious of family, increasingly suspicious, believes food poisoned, neighbours poisoning,
    believes being followed, thinks being followed, believes being watched, thinks being watched, feels being watched,
    people out to get, believes being monitored, want to kill him, want to harm him, plotting to kill, plotting to harm,
    believes police after, believes police hiding, convinced being followed, convinced spied on, thinks being filmed,
    covers the windows, believes people following, thinks someone following, suspiciousness, neighbours record,
    believes neighbours watching, believes recorded, believes people against him, believes coworkers conspiring,
    thinks people laughing at him, believes someone wants to hurt, fears being poisoned, believes government,
    believes under attack, thinks people spying, believes phone hacked, afraid someone will kill, accuses neighbours,
    believes people plotting, thinks others talk about him, thinks police are outside, thinks police after him,
    thinks people outside, cameras in his room, put cameras, convinced people stealing, convinced stealing from her,
    thinks stealing from her, out to get him, believes going to harm, thinks going to be harmed,
    thinks people might hurt, believes someone after him, thinks boss plotting, is plotting, thinks someone breaks in,
    believes someone enters home, afraid of being poisoned, thinks food is poisoned, afraid of being followed,
    thinks colleagues against him, trusts no one, not trust anyone, thinks everyone against, believes being targeted,
    believes being stalked, suspects being watched, believes neighbours sabotage, thinks house is bugged,
    hides from people thinks, believes spied, conspiring against, barricades himself, government tracking,
    believes tracking him, convinced tracking, thinks food tampered, believes food tampered, convinced being watched,
    convinced neighbours, convinced people against, thinks being spied, taped over webcam, thinks phone is bugged,
    bugging flat, bugging house, flat is bugged, phone is bugged, bugging phone ]

delusions-of-control:
  name: Thought interference or ideas of reference
  ask: Are thoughts put in, taken out or broadcast, or does the TV refer to you?
  parent: delusions
  share: 0.08
  synonyms: [
    thought insertion, thought broadcasting, thought withdrawal, passivity, ideas of reference,
    messages from television, controlling thoughts, chip implanted, delusions of reference, TV messages,
    special messages, secret messages, radio messages, thoughts put in head, read his mind, read his thoughts,
    hear his thoughts, mind control, controlled by outside force, thoughts being stolen, TV talks to, microchip,
    coded signs, coded messages, news presenter sends, television speaks to him, radio speaks to him,
    thoughts not his own, thoughts broadcast, others know his thoughts, device in brain, controls his actions,
    thoughts removed, thoughts inserted, songs about him, believes device implanted, says device implanted in her,
    technology implanted, transmitter implanted, believes mind is read, signs meant for him, hidden meaning meant for,
    believes mind being controlled, believes body being controlled, controlled by satellites, controlled by aliens,
    controlled by a machine, controlled by radio waves ]

thought-disorder:
  name: Disorganised thought
  ask: Is speech disorganised or hard to follow?
  leak: 0.0004
  synonyms: [
    thought disorder, disorganised speech, tangential, word salad, neologisms, derailment, thought blocking,
    rambling speech, speech hard to follow, speech difficult to follow, disorganised thinking, disorganised behaviour,
    illogical, rambles, incoherent speech, unrelated answers, jumbled thoughts, confused thinking, nonsensical speech,
    answers make no sense, speech makes no sense, loosening of associations, loose associations in speech,
    circumstantial speech, clang associations, thoughts disorganised, answers off topic, thought process disorganised ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

flat-affect:
  name: Flat affect
  ask: Is emotional expression flat?
  kind: examination
  leak: 0.001
  synonyms: [
    blunted affect, restricted affect, alogia, poverty of speech, constricted affect, little emotion shown,
    shows no emotion, shows little emotion, lack of emotion, emotionless, emotionally flat,
    reduced emotional expression, flattened affect, inappropriate affect, monosyllabic, blunted emotions,
    face shows no feelings, no emotional response, no expression in voice, cold and unemotional, little emotional range,
    affect little range, no reaction to news, blunt affect ]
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
    out of character, abnormal behaviour, erratic behaviour, behaving strangely, behaving oddly, acting oddly,
    strange behaviour, unusual behaviour, acting weird, not the same person, different person, altered behaviour,
    altered personality, behaving differently, acting differently, behavioural disturbance, not the same man,
    not the same woman, not the man she married ]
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
    hypersexuality, tactless, overfamiliar, rude remarks, sexual remarks, inappropriate jokes, inappropriate behaviour,
    inappropriate remarks, no empathy, lack of empathy, loss of inhibitions, loss of social awareness,
    undresses in public, vulgar, offensive comments, become rude, flirtatious, naked in public, rude comments,
    rude to strangers, takes food from plates, touches strangers, not care about feelings, lost social manners,
    swears in public, crude jokes, embarrassing behaviour, insensitive remarks, urinates in public,
    lost sense of propriety, acting inappropriately, behaving inappropriately, foul language, has no filter,
    takes off clothes in front, behaves rudely, gropes, grabs strangers, lewd, no sense of shame,
    says hurtful things without noticing, laughs at funeral, exposes himself, makes advances to strangers,
    no social graces, profanity, takes things from shops ]

hyperorality:
  name: New craving for sweets
  ask: Is there a new sweet tooth or cramming of food?
  parent: personality-change
  share: 0.02
  synonyms: [
    hyperorality, sweet tooth, craves sweets, eats lots of sweets, large amounts of sweets, preference for sweets,
    craving sugary food, puts objects in mouth, eats sweets constantly, eats only sweets, gorges on sweets,
    obsessed with sweets, eats inedible, eats sweets all day, stuffs food in mouth, craves sweets constantly ]

aggression:
  name: Aggression
  ask: Are there angry or violent outbursts?
  leak: 0.003
  synonyms: [
    angry outbursts, hostile, tantrums, anger problems, physical fights, loses temper, meltdowns, rage, anger outbursts,
    fits of rage, fits of anger, intense anger, anger, starts fights, gets into fights, hits others, lashes out,
    explosive temper, throws things, verbally abusive, threatens others, temper outbursts, repeated fights,
    frequent fights, violent behaviour, violent outbursts, violent towards others, physically violent,
    combative with staff, confused and combative, agitated and combative, is aggressive, becomes aggressive,
    became aggressive, gets aggressive, aggressive behaviour, aggressive towards, angry and aggressive,
    agitated and aggressive, irritable and aggressive, confused and aggressive, increasingly aggressive,
    verbally aggressive, physically aggressive, and aggression, of aggression, aggression and, shouts at family,
    yells at coworkers, flies off the handle, blows up over nothing, smashes things, belligerent,
    threatened with a knife, screams at parents, road rage, combative behaviour, combative patient, combative towards ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

defiance:
  name: Defiance
  ask: Does the child persistently argue with and defy adults?
  leak: 0.003
  ages: [2, 18]
  synonyms: [
    defiant, argues with adults, disobedient, refuses to follow rules, oppositional, blames others, deliberately annoys,
    disruptive in class, vindictive, spiteful behaviour, talks back, refuses to obey, argues with teachers,
    argues with parents, refuses to do as told, breaks rules on purpose, annoys others on purpose, refuses requests,
    back-chat, refuses to do what asked, blames sister for mistakes, blames others for mistakes, refuses to listen,
    disruptive behaviour, uncooperative and disruptive, insults teachers, annoys classmates, answers back,
    refuses to cooperate at school, disrespects authority, challenges authority, breaks curfew, violations of curfew,
    behavioural problems at school, rude to teachers, refuses chores, rebellious, argumentative child,
    argumentative behaviour, argumentative with adults ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

antisocial-behaviour:
  name: Antisocial behaviour
  ask: Is there stealing, cruelty, vandalism or trouble with the police?
  leak: 0.001
  synonyms: [
    shoplifting, cruelty to animals, fire setting, vandalism, truancy, bullies others, lack of remorse, no remorse,
    trouble with police, criminal record, deceitful, multiple arrests, skipping school, truant, hurts animals,
    cruel to animals, destroys property, bullying classmates, runs away from home, breaks the law, pathological lying,
    manipulative, disregard for others, been arrested, expelled from school, suspended from school, theft,
    breaking into houses, cons people, repeated arrests, no guilt for hurting, lies and steals, beaten up kids,
    stolen money, tortured a cat, tortures animals, killed a cat, stays out all night, is not sorry, shows no regret,
    carries a knife, sets fires, damages property, skips classes, in trouble with law, jailed several times,
    cheats people, uses aliases, violates rules, threatened with weapon, fights thefts and arrests, cons partners,
    feels no regret, cons for money, history of arrests, caught stealing, steals money, steals from classmates,
    steals from shops, lying and stealing, takes other children's things, destructive to property, hurt the family pet,
    cruel to pets, cruel to other children, stole a car, no regard for rules, forges signatures ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

unstable-relationships:
  name: Unstable relationships and fear of abandonment
  ask: Are relationships intense and stormy, with fear of being left?
  leak: 0.003
  ages: [13, 120]
  synonyms: [
    unstable relationships, fear of abandonment, chronic emptiness, empty inside, idealisation and devaluation,
    stormy relationships, unstable self-image, intense relationships, being abandoned, afraid of abandonment,
    idolizing partners, turbulent relationships, chaotic relationships, volatile relationships, feelings of emptiness,
    identity disturbance, unstable identity, tumultuous relationships, black and white thinking, people will leave her,
    afraid of being left, short intense relationships, adores partner then hates, loves then hates partner,
    panics when partner threatens to leave ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

need-for-admiration:
  name: Need for admiration and sense of entitlement
  ask: Is there a lasting need to be admired and treated as special?
  leak: 0.0005
  ages: [16, 120]
  synonyms: [
    needs admiration, craves admiration, sense of entitlement, expects special treatment, arrogant, haughty,
    exaggerates achievements, believes others envy him, belittles others, fantasies of success ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

perfectionism:
  name: Perfectionism
  ask: Are they rigidly perfectionist?
  leak: 0.002
  synonyms: [
    perfectionist, preoccupied with order, unable to delegate, preoccupied with rules, high achiever,
    rigid and stubborn, workaholic, inflexible, preoccupied with details, preoccupied with lists, orderliness,
    excessively high standards, will not delegate, devoted to work, stingy, insists things done right way,
    insists on doing things own way, elaborate lists, lists and schedules, refuses to let others do tasks,
    refuses to delegate, meticulous, everything must be perfect, everything in its place, checks work of colleagues,
    plans every detail, control freak, unable tolerate mistakes, unable tolerate flaws, redoes work until perfect,
    overly conscientious, miserly ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

hyperactivity:
  name: Hyperactivity
  ask: Are they always on the go?
  leak: 0.002
  synonyms: [
    hyperactive, fidgety, fidgets, unable to sit still, driven by a motor, overactive child, leaves seat, squirms,
    unable stay seated, unable remain seated, difficulty sitting still, difficulty staying seated, runs and climbs,
    constantly moving around, unable play quietly, climbs on furniture, bouncing off walls, increased activity level,
    always moving, unable remain in chair, unable stay in seat, gets out of seat, runs around classroom,
    runs around constantly, climbs on everything, too active, very active and restless, constantly fidgeting,
    taps hands and feet, overly active, always on the go and fidgets, on the go all day, never stops moving,
    child always on the go, bounces off the walls, Duracell bunny ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

school-difficulty:
  name: Falling behind at school or work
  ask: Has performance at school or work suffered?
  leak: 0.006
  synonyms: [
    poor school performance, declining grades, struggling at school, falling grades, poor academic performance,
    poor work performance, behind at school, failing classes, learning difficulties, grades dropped, grades slipped,
    grades worse, poor grades, bad grades, behind academically, dropped out of college, dropped out of school,
    difficulty with schoolwork, schoolwork suffering, school performance declined, work performance declined,
    mistakes at work, work suffering, difficulty functioning at work, underachieving, academic difficulties,
    failing school, poor job performance, behind classmates, failing college, marks dropped, poor marks,
    performance at work dropped ]
  site: [mind]
  pathogeny: [developmental, functional]
  system: [psychiatric]

reading-difficulty:
  name: Difficulty learning to read and spell
  ask: Are reading and spelling far behind other skills?
  parent: school-difficulty
  share: 0.08
  synonyms: [
    poor spelling, reverses letters, slow reader, behind in reading, difficulty spelling, reads slowly,
    guesses at words, avoids reading aloud, difficulty learning to read, difficulty reading and writing,
    difficulty reading and spelling, struggles with reading at school, reading below age, unable sound out words,
    mixes up letters ]

# Eating
food-restriction:
  name: Deliberate food restriction
  ask: Do you strictly limit what you eat?
  leak: 0.001
  synonyms: [
    restricting food, calorie counting, restricts calories, starving herself, refuses to eat to lose weight,
    restrictive eating, extreme dieting, restricts intake, limits food intake, avoids fatty foods to stay thin,
    obsessed with calories, eats very little deliberately, excessive dieting, starves, hides food,
    obsessed with dieting, avoids high-calorie foods, skips meals to lose weight, eats only salad, eats tiny portions,
    refuses to eat enough, counting calories, avoids carbohydrates and fat, severely limits eating,
    very strict diet to lose weight, strict dieting to be thin, barely eats to stay thin, eats under 800 calories,
    cuts out food groups to lose weight, cuts food into tiny pieces ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

fear-of-weight-gain:
  name: Fear of weight gain
  ask: Do you fear gaining weight, or feel fat when others say you are thin?
  leak: 0.001
  synonyms: [
    distorted body image, thinks fat, believes overweight, afraid of gaining weight, preoccupied with weight,
    body image concerns, fear of fatness, unhappy with body shape, feels fat, insists is fat, believes is fat,
    sees herself as fat, sees herself as overweight, considers herself overweight, preoccupied with shape,
    afraid of getting fat, terrified of gaining weight, obsessed with weight, weighs herself frequently,
    wants to be thinner, worried about body shape, dissatisfied with body, poor body image,
    very concerned about weight and shape, afraid to become obese, says she is fat, still feels fat, calls herself fat,
    convinced is fat, concerned about her figure, concerned about body shape, concerned about body image,
    worried about getting fat, thighs still too big, thinks she is too big, sees herself fat, says she is still fat,
    thinks she's huge, thinks he's huge, thinks she's enormous ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

binge-eating:
  name: Binge eating
  ask: Do you eat large amounts with a loss of control?
  leak: 0.001
  synonyms: [
    bingeing on food, food binges, loss of control eating, eating in secret, compulsive overeating, eats huge amounts,
    eats enormous amounts, secretly eats, uncontrollable eating, unable stop eating, eats until uncomfortably full,
    episodes of overeating, out of control eating, consumes large amounts of food, binges and purges,
    eats huge quantity, eats a lot in short time, huge quantity of food, large amount of food in short time,
    eats without control, eats until painfully full, eats very fast until full, eats alone embarrassed,
    disgusted after eating, eats when not hungry, eating episodes unable stop, episodes of eating large amounts,
    eats large amounts at once, eats large amounts in one sitting, eats large quantities in one sitting,
    eats large amounts then guilty, eats large amounts then vomits, stuffs herself with food, no control over eating,
    loss control of eating, stuffs her face ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

purging:
  name: Purging
  ask: Do you make yourself sick or take laxatives to control weight?
  leak: 0.0004
  synonyms: [
    self-induced vomiting, makes herself sick, makes herself vomit, laxative abuse, laxatives to lose weight,
    Russell sign, knuckle calluses, fingers down throat, laxative misuse, vomits on purpose,
    vomits to avoid weight gain, compensatory behaviour, scars on knuckles, forces self to be sick,
    forces self to vomit after eating, sticks fingers in throat, vomits deliberately, throws up to compensate,
    uses laxatives after binge, self-induced throwing up, forces herself to throw up, induces vomiting after binge,
    deliberately induces vomiting, induces vomiting to lose weight, induces vomiting with fingers,
    induces vomiting to avoid weight gain, puts finger in throat, sticks finger in throat ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

excessive-exercise:
  name: Driven exercise
  ask: Do you feel driven to exercise to burn calories?
  leak: 0.001
  synonyms: [
    excessive exercise, compulsive exercise, over-exercising, exercises obsessively, runs hours daily,
    exercises hours daily, exercises for hours, compensates by exercising, exercises to burn off, works out for hours,
    spends hours at gym, gym hours every day, runs obsessively ]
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
    drug craving, escalating doses, unable to quit, strong urge to use, failed to cut down, continues despite harm,
    craves cigarettes, developed tolerance, tried to cut down failed, strong cravings, more than prescribed,
    buys pills on street, unable stop using, tried to quit several times, needs higher doses, tolerance and withdrawal ]
  site: [mind]
  pathogeny: [toxic]
  system: [psychiatric]

alcohol-loss-of-control:
  name: Loss of control over drinking
  ask: Do you drink more than you mean to, or need a morning drink?
  parent: substance-craving
  share: 0.35
  synonyms: [
    CAGE positive, craves alcohol, hides drinking, drink driving, alcohol tolerance, high AUDIT score, eyeopener, DUI,
    drinks to steady hands, unable control drinking, urge to drink alcohol, guilty about drinking,
    drinks alone secretly, drinking more than intended, needs alcohol to function, alcohol in the morning,
    alcohol first thing, needs morning drink, drink to stop the shakes, needs more alcohol, tried to quit drinking,
    lost license drinking, unable to cut down drinking, drinks despite problems, family complain about drinking,
    annoyed by criticism of drinking, craving for a drink, drinks first thing, alcohol on waking,
    needs a drink on waking, hides bottles, glass in morning to steady hands, needs more vodka, morning to steady hands,
    needs one to steady hands, secret drinker, shakes till first drink, needs a livener, can't stop at one drink,
    hair of the dog every morning, unable to stop drinking alcohol, cannot stop drinking once starts ]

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
    quit drinking days ago, no alcohol since admission, last drink yesterday, stopped drinking suddenly,
    stopped drinking days ago, stopped alcohol, quit alcohol, ran out of alcohol, cut down alcohol abruptly,
    stopped vodka, quit drinking, cut down alcohol, stopped booze, off the booze since, knocked drink on the head,
    knocked booze on the head ]

recent-opioid-stop:
  name: Recently stopped opioids
  ask: Have opioids just been stopped or run out?
  parent: recent-substance-stop
  share: 0.1
  group: what
  synonyms: [
    last used heroin, missed methadone, ran out of oxycodone, stopped heroin, stopped opioids, ran out of painkillers,
    unable get heroin, last heroin days ago, last dose of heroin, last opioid dose, stopped painkillers suddenly,
    stopped oxycodone, stopped tramadol, oxycodone finished, morphine finished, tramadol finished, ran out of tramadol,
    ran out of methadone ]

recent-sedative-stop:
  name: Recently stopped sedatives
  ask: Have benzodiazepines or sleeping tablets just been stopped?
  parent: recent-substance-stop
  share: 0.08
  group: what
  synonyms: [
    stopped diazepam, stopped benzodiazepine, ran out of alprazolam, ran out of diazepam, stopped alprazolam,
    stopped lorazepam, stopped sleeping tablets, stopped Xanax, ran out of Xanax, stopped Valium, stopped clonazepam,
    stopped Ativan, stopped Klonopin, stopped zopiclone ]

smells-of-alcohol:
  name: Smell of alcohol
  ask: Do they smell of alcohol, or have they just been drinking heavily?
  kind: examination
  leak: 0.001
  synonyms: [
    alcohol on breath, intoxicated, inebriated, appears drunk, raised blood alcohol, smells of liquor,
    breath smells of beer, smells of booze, reeks of drink ]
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
  synonyms: [yawning, piloerection, goosebumps, gooseflesh, goose bumps, goose pimples]
  site: [whole-body]
  pathogeny: [toxic]
  system: [psychiatric]

gambling:
  name: Uncontrolled gambling
  ask: Is gambling out of control?
  leak: 0.0004
  ages: [12, 120]
  synonyms: [
    gambling, chasing losses, betting, casino debts, placing bets, slot machines, win money back, online poker,
    bookmakers, casino ]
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
    sleeping badly, restless sleep, sleeping poorly, disrupted sleep, lack of sleep at night, hard to sleep,
    hardly sleeps, barely sleeps, poor sleep quality, up all night worrying, keeps awake, interferes with sleep,
    sleeps only few hours, unable sleep well, not sleep well, no rest at night, up half the night,
    not getting enough sleep, awake all night, awake most of night, not a wink, unable get proper sleep, sleep problems,
    unable get a good night's sleep, gets little sleep, lucky to get hrs sleep, clock watching at night ]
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
  synonyms: [
    lies awake, unable to fall asleep, hours to fall asleep, difficulty initiating sleep, tossing and turning,
    hard to fall asleep, long time to fall asleep, unable get off to sleep, unable drop off, sleep onset difficulty,
    awake for hours in bed, difficulty going to sleep, watching the clock, dreading bedtime, ages to drop off,
    hours to drop off, ages to get to sleep, ages to fall asleep, unable nod off ]

insomnia-broken:
  name: Broken sleep
  ask: Do you keep waking in the night?
  parent: insomnia
  share: 0.45
  group: kind
  synonyms: [
    frequent waking, difficulty staying asleep, frequent awakenings, fragmented sleep, night waking,
    wakes several times, wakes many times, wakes repeatedly, unable stay asleep, difficulty maintaining sleep,
    interrupted sleep, wakes in middle of night, wakes 3-4x, broken nights ]

early-waking:
  name: Early morning waking
  ask: Do you wake hours too early?
  parent: insomnia
  share: 0.12
  group: kind
  synonyms: [
    wakes early, early morning awakening, unable get back to sleep, terminal insomnia, EMW, EMA, wakes too early,
    wakes before dawn, unable fall back asleep, wakes at dawn, wakes at 4 in the morning, wakes at 5 in the morning,
    wakes earlier than usual, wakes in early hours, opens eyes early cannot go back,
    wakes early cannot go back to sleep, awake before the alarm cannot sleep, wakes at 4, wakes at 5, awake from 4,
    awake from 3, awake from 5 ]

sleep-phase-shift:
  name: Sleep at the wrong hours
  ask: Is sleep normal in length but at the wrong time?
  parent: insomnia
  share: 0.03
  group: kind
  synonyms: [
    sleep-wake reversal, day-night reversal, night owl, sleeps until noon, reversed sleep pattern,
    confuses day and night ]

unrefreshing-sleep:
  name: Unrefreshing sleep
  ask: Do you wake unrefreshed?
  leak: 0.015
  synonyms: [wakes unrefreshed, non-restorative sleep, wakes tired, unrefreshed, sleep not refreshing, never refreshed]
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
    falls asleep at work, sleepy, sleeps all day, sleeps excessively, sleeps most of day, falls asleep in class,
    falls asleep watching television, difficulty staying awake, unable stay awake, drowsy during day, sleeps long hours,
    daytime drowsiness, always sleepy, sleeps twelve hours, sleeps a lot, increased need for sleep,
    increased sleeping time, sleeps more than usual, unable keep eyes open, drops off in the day, naps all day,
    dozed at traffic light, dozes at the wheel, drops off at traffic lights, drops off at the wheel, dozes at desk,
    zombie by day ]
  site: [brain, mind]
  pathogeny: [functional]
  system: [neurological, psychiatric]

sleep-attacks:
  name: Sleep attacks
  ask: Do you fall asleep irresistibly, even when eating or talking?
  parent: daytime-sleepiness
  share: 0.03
  synonyms: [
    irresistible sleep, falls asleep mid-conversation, falls asleep suddenly, refreshing naps,
    irresistible urge to sleep, uncontrollable sleep, sudden sleep episodes, falls asleep anywhere,
    falls asleep without warning, falls asleep at the wheel suddenly ]
  qualifiers: [irresistible, without warning, while eating, while talking]

cataplexy:
  name: Cataplexy
  ask: Do you go weak when laughing or surprised?
  leak: 0.0002
  synonyms: [
    knees buckle laughing, collapses when laughing, weak when laughing, loss of muscle tone with emotion,
    jaw drops laughing, sudden loss of muscle tone, weakness triggered by emotion, weakness with laughter,
    falls when laughing, goes limp laughing, weak when excited, head drops laughing, legs give way laughing,
    slumps when joking, face slackens laughing, slumps when laughing, knees give when laughs, laughs knees give,
    head drops when laughs, falls down when excited, weakness when angry or laughing, buckles with laughter,
    jaw sags laughing, muscles go weak laughing, collapses with strong emotion, limp when laughing,
    laughs hard knees give ]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

sleep-paralysis:
  name: Sleep paralysis or visions at sleep onset
  ask: Are you unable to move, or do you see things, as you fall asleep or wake?
  leak: 0.0006
  synonyms: [
    sleep paralysis, hypnagogic hallucinations, hypnopompic hallucinations, unable to move on waking,
    hallucinations falling asleep, paralysed on waking, unable to move falling asleep, vivid images falling asleep,
    sees figures drifting off, hallucinations on waking ]
  site: [brain]
  pathogeny: [functional]
  system: [neurological]

nightmares:
  name: Nightmares
  ask: Do you have nightmares?
  leak: 0.003
  synonyms: [
    bad dreams, vivid dreams, frightening dreams, distressing dreams, dreams about accident, dreams about event,
    recurrent dreams, dreams of the war, terrifying dreams, dreams about attack ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

dream-enactment:
  name: Acting out dreams
  ask: Do they shout, punch or kick while dreaming?
  leak: 0.0004
  synonyms: [
    dream enactment, punches in sleep, thrashing in sleep, shouts in sleep, REM sleep behaviour, kicks while dreaming,
    punches while dreaming, yells in sleep, violent movements in sleep, fights in sleep, flails in sleep,
    hits wife in sleep, jumps out of bed dreaming, punches and kicks asleep, acts out dreams, hit wife while asleep,
    kicks and punches in sleep, falls out of bed dreaming, talks and moves in dreams, lashes out in sleep,
    hits out in sleep ]
  site: [brain]
  pathogeny: [degeneration]
  system: [neurological]

sleep-arousals:
  name: Screaming or walking while asleep
  ask: Do they scream or walk while asleep, and recall nothing?
  leak: 0.001
  synonyms: [
    sleepwalking, walks in sleep, screams in sleep, wakes screaming, sits up screaming, somnambulism,
    screams at night unaware, sits up terrified, inconsolable at night no memory, wanders asleep,
    screaming episodes during sleep, terrified during sleep, screams with open eyes, screaming at night inconsolable,
    sits up and screams, screams after going to bed ]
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
    language delay, late talker, not talking yet, non-verbal, no babbling, limited vocabulary, no words yet,
    late to talk, not speak in phrases, not speak in sentences, not speaking yet, limited speech, poor language skills,
    speech is behind, says no words, no spoken words, does not talk yet, behind in talking, not putting words together,
    no two-word phrases, speaks less than peers, knows few words, few words for age, vocabulary of few words,
    uses only single words, hardly talks for age, not begun to talk, not started talking, no two-word sentences,
    says only few words ]

motor-delay:
  name: Motor delay
  ask: Is sitting or walking late?
  parent: developmental-delay
  share: 0.45
  group: kind
  synonyms: [
    not walking yet, late walking, delayed walking, not sitting yet, unable to sit unsupported, not crawling,
    unable run or jump, not rolling over, delayed motor milestones, late sitting, unable to jump,
    unable keep up with other children, slower than other children running, unable stand alone yet, sat late,
    unable hold head up, not pulling to stand, not standing yet ]

silent-outside-home:
  name: Speaks at home but not elsewhere
  ask: Does the child talk freely at home but stay silent at school?
  leak: 0.0002
  ages: [2, 18]
  synonyms: [
    does not speak at school, does not talk at school, silent at school, never speaks in class, talks only at home,
    refuses to speak to teacher, mute at school, speaks only to family ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

developmental-regression:
  name: Loss of skills
  ask: Has the child lost skills that they had?
  leak: 0.0003
  ages: [0, 18]
  redFlag: true
  synonyms: [
    developmental regression, loss of milestones, lost previously acquired skills, stopped smiling, stopped babbling,
    stopped using words, lost language skills, skills regressed, speech regressed, language regression,
    development regressed, lost words previously had, lost skills, going backwards in development,
    no longer able to do things previously learned, speaks less than used to, motor regression,
    no longer talks or walks ]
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
    no interest in other children, limited eye contact, no eye contact, lack of eye contact, not understand feelings,
    no imaginative play, poor social skills, difficulty with social interaction, difficulty understanding emotions,
    not interact with peers, not play with other children, in own world, no pointing, lack of social smile,
    prefers solitary play, difficulty socialising, impaired social interaction, no gestures, does not look at people,
    ignores other children, does not wave, does not look in eyes, does not turn when called, prefers playing by himself,
    not answer to name, prefers to play alone, does not share interests, aloof, plays by herself, no interest in peers,
    not smile back, no joint attention, not turn to her name, not look in the face, not answer to his name ]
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
    insistence on sameness, repetitive behaviour, stimming, repetitive play, fixated interests, lines up cars,
    lines up objects, repeats phrases, repeats words, rocks back and forth, body rocking, spins objects,
    spinning wheels, routine changes upset, strict routines, resistant to change, narrow interests, obsessive interests,
    talks only about trains, dislikes change, spins in circles, puts cars in rows, toys in rows,
    tantrums routine changes, upset if routine changes, arranges toys in line, bangs head repeatedly, flaps arms,
    same game over and over ]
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
  synonyms: [
    sensory overload, covers ears, sensitive to textures, sensory issues, dislikes being touched, certain textures,
    food textures, dislikes hugs, dislikes cuddling, bothered by clothing tags, sensitive to smells, osmophobia ]
  site: [mind]
  pathogeny: [developmental]
  system: [psychiatric]

prefers-solitude:
  name: Lifelong preference for solitude
  ask: Have they always preferred to be alone, with no wish for close relationships?
  leak: 0.0005
  synonyms: [
    no desire for friends, no desire for relationships, no interest in relationships, no interest in making friends,
    not interested in having friends, not interested in dating, prefers solitary activities, prefers to work alone,
    prefers being alone, prefers own company, content being alone, happy being alone, indifferent to praise,
    indifferent to criticism, always been a loner, solitary hobbies, not want friends,
    not bothered by having no friends, enjoys solitude, prefers to be alone ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

eccentricity:
  name: Eccentric beliefs and manner
  ask: Have they long had odd beliefs, dress or speech, short of delusion?
  leak: 0.0003
  synonyms: [
    eccentric, believes in telepathy, sixth sense, clairvoyant, psychic powers, very superstitious, dresses oddly,
    odd clothing, peculiar dress, unusual attire, believes in magic, reads auras, paranormal, casts spells,
    believes can predict future, believes crystals have powers, metaphorical speech, odd and peculiar,
    outlandish clothes ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

attention-seeking:
  name: Dramatic and attention-seeking manner
  ask: Is there a lasting pattern of dramatic behaviour that draws attention?
  leak: 0.0005
  synonyms: [
    theatrical, melodramatic, overly dramatic, dramatic manner, speaks dramatically, seductive,
    needs to be centre of attention, likes being centre of attention, not the centre of attention, exaggerated emotions,
    shallow emotions, craves attention, revealing clothing, flirts with the doctor, provocative clothing,
    attention-seeking behaviour, seeks attention constantly, seeks attention from others ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

dependence-on-others:
  name: Excessive reliance on others
  ask: Do they need others to make everyday decisions for them?
  leak: 0.0005
  synonyms: [
    submissive, relies on partner for decisions, relies on mother for decisions, lets husband make decisions,
    lets others decide, needs others to make decisions, unable decide without advice, afraid to disagree,
    needs to be taken care of, helpless when alone, urgently seeks another relationship, never made own decisions,
    fear of being left to cope alone, clingy in relationships ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

feigned-illness:
  name: Signs that illness is fabricated
  ask: Is there evidence that symptoms or test results are being produced deliberately?
  leak: 0.0001
  synonyms: [
    fabricated symptoms, feigning, faking illness, tampered with sample, tampering with wound, caught injecting,
    hidden syringes, self-inflicted illness, symptoms only when observed, eager for invasive procedures,
    demands surgery, admissions at many hospitals, multiple different hospitals, refuses access to records,
    falsified records, contaminated own sample ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

hoarding-clutter:
  name: Unable to discard possessions
  ask: Is the home cluttered with things that they cannot throw away?
  leak: 0.0003
  synonyms: [
    unable throw anything away, unable discard, difficulty discarding, refuses to throw away, house full of clutter,
    cluttered home, piles of newspapers, rooms filled with junk, hoards, distress at discarding ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

selective-eating:
  name: Very narrow diet without concern about weight
  ask: Do they eat very few foods, because of texture or a fear of choking or vomiting?
  leak: 0.001
  synonyms: [
    extremely picky eater, selective eating, eats only a few foods, only eats beige foods, refuses new foods,
    avoids foods because of texture, not eating for fear of choking, not eating for fear of vomiting,
    gags on new textures, food aversion since, faddy eater ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

inner-restlessness:
  name: Inner restlessness with a need to move
  ask: Is there an inner restlessness that makes it impossible to sit or stand still?
  leak: 0.0003
  synonyms: [
    inner restlessness, akathisia, restless inside, constant urge to move, compelled to pace, shifts from foot to foot,
    marches on the spot, crosses and uncrosses legs, jumping out of skin, rocks from foot to foot,
    constant need to move, has to keep pacing ]
  site: [mind]
  pathogeny: [functional]
  system: [psychiatric]

delusions-single-theme:
  name: Delusion of jealousy, love or infestation
  ask: Is there one fixed belief, that a partner is unfaithful, that someone is in love with them, or of infestation?
  parent: delusions
  share: 0.04
  synonyms: [
    morbid jealousy, convinced wife unfaithful, convinced wife having affair, certain wife is cheating,
    convinced partner cheating, convinced husband cheating, accuses wife of cheating, accuses of infidelity,
    believes celebrity in love, believes infested, pathological jealousy, accuses wife of affair,
    cheating despite no evidence, believes in love with her famous, believes actor loves, believes celebrity loves,
    erotomanic, convinced of parasites in skin ]

sleep-drunkenness:
  name: Long sleep with great difficulty waking
  ask: Do you sleep for over ten hours and still find it very hard to wake, with naps that do not refresh?
  parent: daytime-sleepiness
  share: 0.03
  synonyms: [sleep drunkenness, sleep inertia, sleeps through alarms, long unrefreshing naps, naps do not refresh]

dissociation-persistent:
  name: Persistent sense of unreality
  ask: Is the sense of unreality or detachment there most of the time, even when you are calm?
  parent: dissociation
  share: 0.08
  synonyms: [constantly feels unreal, always feels unreal, persistent depersonalisation, persistent derealisation]
  qualifiers: [most of the time, even when calm]

submissiveness:
  name: Gives in to others to keep their support
  ask: Do you go along with things that you think wrong, for fear of losing someone's support?
  parent: dependence-on-others
  share: 0.2
  synonyms: [afraid to disagree with partner, never dares to disagree, agrees to avoid being left]
