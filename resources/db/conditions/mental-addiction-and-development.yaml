alcohol-dependence:
  name: Alcohol dependence
  synonyms: [alcohol use disorder, alcoholism, alcohol misuse, harmful drinking]
  icd10: F10.2
  urgency: routine
  incidence: 260
  female: 0.3
  age: { 11: 0, 18: 3, 30: 7, 48: 10, 65: 6, 85: 1.5 }
  duration: { weeks: 3, months: 27, years: 70 }
  sudden: 0.01
  episodic: 0.2
  risks: {
    heavy-alcohol: 200, alcohol-binge: 4, family-addiction: 3, smoker: 2.3, known-depression: 2, unemployed: 2,
    homeless: 4 }
  confirm: AUDIT and a drinking history, with liver tests and a blood count.
  links: {
    substance-craving: 0.92, alcohol-loss-of-control: 0.9, raised-ggt: 0.7, raised-alt: 0.45, insomnia: 0.56,
    anxiety: 0.46, low-mood: 0.46, macrocytosis: 0.45, memory-loss: 0.42, memory-gap: 0.35, tremor: 0.42,
    tremor-better-alcohol: 0.2, guilt: 0.38, school-difficulty: 0.38, smells-of-alcohol: 0.38, fatigue: 0.36,
    irritability: 0.36, raised-blood-pressure: 0.35, poor-concentration: 0.3, sweating: 0.3, night-sweats: 0.1,
    nausea: 0.26, mood-swings: 0.25, poor-appetite: 0.25, hepatomegaly: 0.22, indigestion: 0.22,
    social-withdrawal: 0.22, abdominal-pain: 0.2, abdominal-pain-epigastric: 0.14, agitation: 0.2,
    erectile-difficulty: 0.2, malaise: 0.2, personality-change: 0.2, plethora: 0.2, tachycardia: 0.2, vomiting: 0.2,
    vomiting-morning: 0.12, headache: 0.18, self-neglect: 0.18, anhedonia: 0.15, flushing: 0.15, heartburn: 0.15,
    liver-stigmata: 0.15, low-libido: 0.15, weight-loss: 0.15, aggression: 0.14, falls: 0.14, unsteadiness: 0.14,
    injury: 0.14, palpitations: 0.14, diarrhoea: 0.12, impulsivity: 0.12, dizziness: 0.1, general-weakness: 0.1,
    numbness-stocking: 0.1, slurred-speech: 0.1, suicidal-thoughts: 0.1, bruising: 0.08, syncope: 0.14,
    weight-gain: 0.08, tearfulness: 0.06, self-harm: 0.02, apathy: 0.07, unstable-relationships: 0.12, nightmares: 0.05,
    unrefreshing-sleep: 0.08, binge-eating: 0.025, food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015,
    flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04,
    appearance-preoccupation: 0.015, dependence-on-others: 0.025, unexplained-symptoms: 0.03, muscle-tension: 0.06,
    paranoia: 0.01 }

alcohol-withdrawal:
  name: Alcohol withdrawal
  synonyms: [delirium tremens, DTs, alcohol withdrawal syndrome]
  icd10: F10.3
  urgency: emergency
  incidence: 55
  female: 0.26
  age: { 13: 0, 22: 2, 35: 8, 50: 10, 65: 6, 85: 1 }
  duration: { hours: 55, days: 44, weeks: 1 }
  sudden: 0.3
  episodic: 0.12
  risks: { heavy-alcohol: 60, hospital-stay: 3, recent-surgery: 3, homeless: 3, known-liver-disease: 2.5 }
  confirm: Autonomic overactivity 6 to 72 hours after the last drink; score with CIWA-Ar and check glucose.
  links: {
    tremor: 0.9, tremor-action: 0.75, recent-alcohol-stop: 0.88, sweating: 0.8, clammy: 0.25, anxiety: 0.78,
    tachycardia: 0.78, raised-ggt: 0.75, raised-alt: 0.45, substance-craving: 0.72, alcohol-loss-of-control: 0.65,
    agitation: 0.7, insomnia: 0.66, raised-blood-pressure: 0.62, nausea: 0.6, macrocytosis: 0.48, irritability: 0.45,
    headache: 0.42, vomiting: 0.38, low-magnesium: 0.35, malaise: 0.35, palpitations: 0.35, poor-appetite: 0.35,
    hallucinations: 0.32, hallucinations-visual: 0.27, hallucinations-tactile: 0.17, hallucinations-auditory: 0.1,
    confusion: 0.3, confusion-fluctuating: 0.15, fatigue: 0.3, poor-concentration: 0.3, hyperreflexia: 0.25,
    looks-unwell: 0.25, dehydration: 0.2, dizziness: 0.2, fever: 0.2, fever-low-grade: 0.15, unsteadiness: 0.2,
    general-weakness: 0.2, low-mood: 0.2, low-potassium: 0.2, pupils-dilated: 0.2, tachypnoea: 0.2,
    liver-stigmata: 0.18, abdominal-pain: 0.15, flushing: 0.15, nightmares: 0.15, seizure: 0.15,
    seizure-generalised: 0.14, chills: 0.14, memory-loss: 0.14, delusions: 0.13, paranoia: 0.1, aggression: 0.12,
    diarrhoea: 0.12, mood-swings: 0.12, pallor: 0.1, phonophobia: 0.1, photophobia: 0.1, numbness: 0.08, itch: 0.06,
    school-difficulty: 0.1, social-withdrawal: 0.08, raised-temperature: 0.17, falls: 0.08, disinhibition: 0.03,
    slurred-speech: 0.06, breathlessness: 0.05, dry-mouth: 0.1, hypervigilance: 0.15 }

alcohol-intoxication:
  name: Acute alcohol intoxication
  synonyms: [alcohol poisoning, drunkenness]
  icd10: F10.0
  urgency: same-day
  incidence: 70
  female: 0.36
  age: { 0: 0.05, 11: 0.2, 18: 12, 30: 7, 55: 5, 80: 1 }
  duration: { hours: 98, days: 2 }
  sudden: 0.5
  episodic: 0.08
  risks: { alcohol-binge: 80, heavy-alcohol: 10, homeless: 3 }
  confirm: Breath or blood alcohol; exclude hypoglycaemia, head injury and other drugs.
  links: {
    smells-of-alcohol: 0.94, unsteadiness: 0.8, gait-ataxic: 0.62, slurred-speech: 0.8, incoordination: 0.62,
    confusion: 0.56, nausea: 0.52, vomiting: 0.52, reduced-consciousness: 0.5, coma: 0.1, personality-change: 0.48,
    disinhibition: 0.42, nystagmus: 0.45, memory-gap: 0.38, dizziness: 0.3, flushing: 0.3, tachycardia: 0.3,
    aggression: 0.25, mood-swings: 0.25, red-eye-bilateral: 0.22, bad-breath: 0.2, daytime-sleepiness: 0.2,
    headache: 0.2, impulsivity: 0.2, injury-fall: 0.2, poor-concentration: 0.2, agitation: 0.18, elevated-mood: 0.15,
    falls: 0.15, fatigue: 0.15, blurred-vision: 0.15, pallor: 0.12, abdominal-pain: 0.1, sweating: 0.1, syncope: 0.1,
    double-vision: 0.08, head-injury: 0.08, hypotension: 0.08, low-temperature: 0.08, tearfulness: 0.08,
    slow-breathing: 0.07, low-glucose: 0.05, poor-appetite: 0.1 }

opioid-dependence:
  name: Opioid dependence
  synonyms: [opioid use disorder, heroin addiction]
  icd10: F11.2
  urgency: routine
  incidence: 45
  female: 0.33
  age: { 12: 0, 20: 4, 38: 10, 55: 5, 80: 1 }
  duration: { weeks: 2, months: 28, years: 70 }
  sudden: 0.01
  episodic: 0.15
  risks: {
    opioid: 40, injecting-drugs: 100, recreational-drugs: 10, homeless: 5, prison: 4, family-addiction: 2.3,
    known-depression: 2 }
  confirm: Drug history and urine screen; offer tests for blood-borne viruses.
  links: {
    substance-craving: 0.93, alcohol-loss-of-control: 0.06, constipation: 0.55, low-mood: 0.46, needle-marks: 0.45,
    pupils-pinpoint: 0.45, insomnia: 0.42, school-difficulty: 0.42, anxiety: 0.38, daytime-sleepiness: 0.35,
    fatigue: 0.35, low-libido: 0.35, irritability: 0.32, apathy: 0.3, self-neglect: 0.3, social-withdrawal: 0.3,
    weight-loss: 0.3, mood-swings: 0.28, hepatitis-c-antibody: 0.28, tooth-decay-visible: 0.28,
    personality-change: 0.25, poor-appetite: 0.25, poor-concentration: 0.25, sweating: 0.25, antisocial-behaviour: 0.22,
    back-pain: 0.2, guilt: 0.2, myalgia: 0.2, nausea: 0.2, reduced-consciousness: 0.2, coma: 0.005, agitation: 0.18,
    dry-mouth: 0.15, erectile-difficulty: 0.15, itch: 0.15, abdominal-pain: 0.12, missed-period: 0.12,
    recent-opioid-stop: 0.12, slurred-speech: 0.12, runny-nose: 0.1, elevated-mood: 0.08, headache: 0.05,
    tearfulness: 0.06, anhedonia: 0.08, suicidal-thoughts: 0.05, self-harm: 0.02, impulsivity: 0.04,
    unstable-relationships: 0.04, aggression: 0.03, nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025,
    food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015,
    hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015,
    dependence-on-others: 0.025, unexplained-symptoms: 0.03, muscle-tension: 0.06, palpitations: 0.04, paranoia: 0.01 }

opioid-withdrawal:
  name: Opioid withdrawal
  synonyms: [heroin withdrawal, opiate withdrawal]
  icd10: F11.3
  urgency: same-day
  incidence: 22
  female: 0.35
  age: { 0: 0.3, 2: 0, 12: 0, 20: 5, 36: 10, 55: 5, 80: 1 }
  duration: { hours: 48, days: 50, weeks: 2 }
  sudden: 0.25
  episodic: 0.12
  risks: { opioid: 50, injecting-drugs: 80, recreational-drugs: 10, stopped-medicine: 8, prison: 4, homeless: 3 }
  confirm: Typical signs after stopping opioids; score with the Clinical Opiate Withdrawal Scale.
  links: {
    recent-opioid-stop: 0.85, myalgia: 0.78, sweating: 0.78, yawning-gooseflesh: 0.78, agitation: 0.72, anxiety: 0.72,
    insomnia: 0.72, nausea: 0.72, pupils-dilated: 0.72, substance-craving: 0.72, alcohol-loss-of-control: 0.04,
    runny-nose: 0.7, abdominal-pain: 0.66, abdominal-pain-colicky: 0.58, watery-eye: 0.66, diarrhoea: 0.65,
    diarrhoea-watery: 0.4, irritability: 0.56, tachycardia: 0.56, chills: 0.5, vomiting: 0.5, malaise: 0.45,
    flu-like-illness: 0.25, needle-marks: 0.42, bowel-sounds-increased: 0.4, poor-appetite: 0.4, fatigue: 0.35,
    low-mood: 0.35, raised-blood-pressure: 0.35, tremor: 0.35, joint-pain: 0.3, leg-pain: 0.2, muscle-cramps: 0.3,
    sneezing: 0.28, general-weakness: 0.25, headache: 0.25, urge-to-move-legs: 0.25, back-pain: 0.2, blocked-nose: 0.2,
    palpitations: 0.2, tachypnoea: 0.2, bone-pain: 0.15, fever: 0.15, fever-low-grade: 0.13, flushing: 0.15,
    poor-concentration: 0.15, dehydration: 0.12, inner-restlessness: 0.2, school-difficulty: 0.1,
    social-withdrawal: 0.08 }

benzodiazepine-withdrawal:
  name: Benzodiazepine dependence and withdrawal
  synonyms: [benzodiazepine withdrawal, sedative withdrawal, hypnotic dependence]
  icd10: F13.3
  urgency: same-day
  incidence: 14
  female: 0.58
  age: { 12: 0, 22: 4, 45: 10, 80: 8 }
  duration: { hours: 14, days: 62, weeks: 20, months: 4 }
  sudden: 0.22
  episodic: 0.15
  risks: { sedative: 100, stopped-medicine: 15, known-anxiety: 4, recreational-drugs: 3, hospital-stay: 2 }
  confirm: Symptoms follow a missed or reduced dose after regular use.
  links: {
    anxiety: 0.9, panic-attacks: 0.35, insomnia: 0.86, recent-sedative-stop: 0.86, tremor: 0.66, agitation: 0.64,
    irritability: 0.58, sweating: 0.56, tachycardia: 0.48, palpitations: 0.45, poor-concentration: 0.42,
    substance-craving: 0.42, alcohol-loss-of-control: 0.04, headache: 0.38, nausea: 0.38, muscle-tension: 0.35,
    dizziness: 0.3, fatigue: 0.3, low-mood: 0.3, poor-appetite: 0.3, raised-blood-pressure: 0.3, dissociation: 0.28,
    malaise: 0.25, myalgia: 0.25, phonophobia: 0.25, nightmares: 0.22, photophobia: 0.22, mood-swings: 0.2,
    fasciculations: 0.18, numbness: 0.18, hyperreflexia: 0.16, general-weakness: 0.15, memory-loss: 0.15,
    muscle-cramps: 0.15, blurred-vision: 0.14, vomiting: 0.14, confusion: 0.13, unsteadiness: 0.12,
    hallucinations: 0.11, breathlessness: 0.1, myoclonus: 0.1, seizure: 0.09, diarrhoea: 0.08, tinnitus: 0.08,
    paranoia: 0.07, altered-taste: 0.06, school-difficulty: 0.1, social-withdrawal: 0.08 }

cannabis-use-disorder:
  name: Cannabis use disorder
  synonyms: [cannabis dependence, cannabis intoxication, marijuana use disorder]
  icd10: F12.2
  urgency: routine
  incidence: 40
  female: 0.27
  age: { 10: 0, 15: 7, 20: 11, 35: 4, 60: 0.6, 80: 0.05 }
  duration: { hours: 10, days: 3, weeks: 5, months: 40, years: 42 }
  sudden: 0.08
  episodic: 0.25
  risks: { cannabis: 300, smoker: 3, family-addiction: 2, unemployed: 1.8 }
  confirm: Drug history, with a urine screen if needed.
  links: {
    substance-craving: 0.72, alcohol-loss-of-control: 0.05, apathy: 0.56, school-difficulty: 0.56,
    poor-concentration: 0.52, red-eye-bilateral: 0.45, anxiety: 0.42, panic-attacks: 0.1, increased-appetite: 0.38,
    insomnia: 0.38, irritability: 0.38, memory-loss: 0.38, dry-mouth: 0.35, low-mood: 0.33, social-withdrawal: 0.33,
    fatigue: 0.3, personality-change: 0.25, paranoia: 0.22, anhedonia: 0.2, cough: 0.2, daytime-sleepiness: 0.2,
    mood-swings: 0.2, tachycardia: 0.2, psychomotor-retardation: 0.18, self-neglect: 0.12, elevated-mood: 0.1,
    nausea: 0.1, palpitations: 0.1, poor-appetite: 0.1, weight-gain: 0.1, aggression: 0.08, dissociation: 0.08,
    headache: 0.08, incoordination: 0.08, agitation: 0.07, tearfulness: 0.06, guilt: 0.06, suicidal-thoughts: 0.05,
    self-harm: 0.02, impulsivity: 0.04, unstable-relationships: 0.04, nightmares: 0.05, unrefreshing-sleep: 0.08,
    binge-eating: 0.025, food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015,
    trauma-avoidance: 0.015, hypervigilance: 0.04, perfectionism: 0.04, appearance-preoccupation: 0.015,
    dependence-on-others: 0.025, unexplained-symptoms: 0.03, muscle-tension: 0.06, low-libido: 0.06 }

stimulant-use-disorder:
  name: Cocaine or amphetamine dependence
  synonyms: [stimulant use disorder, cocaine dependence, methamphetamine dependence, cocaine withdrawal]
  icd10: F14.2
  urgency: routine
  incidence: 24
  female: 0.26
  age: { 12: 0, 18: 5, 30: 10, 45: 5, 65: 0.4, 85: 0.02 }
  duration: { hours: 4, days: 10, weeks: 8, months: 40, years: 38 }
  sudden: 0.08
  episodic: 0.5
  risks: { stimulant-drugs: 400, heavy-alcohol: 2.5, smoker: 2, family-addiction: 2 }
  confirm: Drug history and urine screen; check blood pressure and ECG.
  links: {
    substance-craving: 0.88, alcohol-loss-of-control: 0.14, insomnia: 0.6, irritability: 0.56, anxiety: 0.52,
    low-mood: 0.52, mood-swings: 0.52, weight-loss: 0.48, agitation: 0.42, fatigue: 0.42, school-difficulty: 0.42,
    impulsivity: 0.38, poor-appetite: 0.38, tachycardia: 0.35, paranoia: 0.33, palpitations: 0.32,
    personality-change: 0.3, pupils-dilated: 0.28, elevated-mood: 0.25, poor-concentration: 0.25,
    raised-blood-pressure: 0.25, sweating: 0.25, aggression: 0.22, daytime-sleepiness: 0.22, nosebleed: 0.22,
    reduced-need-for-sleep: 0.22, runny-nose: 0.22, anhedonia: 0.2, pressured-speech: 0.2, blocked-nose: 0.18,
    headache: 0.18, recent-substance-stop: 0.18, teeth-grinding: 0.18, tremor: 0.18, dry-mouth: 0.15,
    hyperactivity: 0.15, social-withdrawal: 0.15, hallucinations: 0.14, hallucinations-tactile: 0.09,
    excoriations: 0.14, nightmares: 0.14, suicidal-thoughts: 0.14, chest-pain: 0.12, tooth-decay-visible: 0.12,
    increased-appetite: 0.1, saddle-nose: 0.06, nose-whistling: 0.06, tearfulness: 0.06, guilt: 0.06, self-harm: 0.02,
    apathy: 0.07, self-neglect: 0.02, unstable-relationships: 0.04, unrefreshing-sleep: 0.08, binge-eating: 0.025,
    food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015,
    hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015,
    dependence-on-others: 0.025, unexplained-symptoms: 0.03, muscle-tension: 0.06, low-libido: 0.06 }

nicotine-withdrawal:
  name: Nicotine dependence and withdrawal
  synonyms: [nicotine withdrawal, tobacco dependence]
  icd10: F17.3
  urgency: self-care
  incidence: 60
  age: { 10: 0, 18: 5, 45: 10, 70: 6, 90: 1 }
  duration: { hours: 5, days: 50, weeks: 35, months: 5, years: 5 }
  sudden: 0.1
  episodic: 0.35
  risks: { smoker: 20, ex-smoker: 10, vaping: 5 }
  confirm: Symptoms begin within a day of stopping and ease over a month.
  links: {
    substance-craving: 0.88, alcohol-loss-of-control: 0.02, recent-substance-stop: 0.85, recent-alcohol-stop: 0.01,
    recent-opioid-stop: 0.003, recent-sedative-stop: 0.003, irritability: 0.78, increased-appetite: 0.56,
    agitation: 0.52, anxiety: 0.52, poor-concentration: 0.52, insomnia: 0.42, low-mood: 0.35, weight-gain: 0.35,
    fatigue: 0.25, headache: 0.22, mood-swings: 0.2, constipation: 0.14, cough: 0.14, dizziness: 0.12, aggression: 0.1,
    nausea: 0.1, mouth-ulcers: 0.08, sweating: 0.08, tremor: 0.06, sore-throat: 0.05, school-difficulty: 0.1,
    social-withdrawal: 0.08 }

gambling-disorder:
  name: Gambling disorder
  synonyms: [pathological gambling, problem gambling]
  icd10: F63.0
  urgency: routine
  incidence: 12
  female: 0.2
  age: { 12: 0, 20: 8, 32: 10, 55: 4, 80: 1 }
  duration: { months: 35, years: 65 }
  sudden: 0.01
  episodic: 0.3
  risks: { dopaminergic: 10, heavy-alcohol: 2.5, family-addiction: 2.5, known-depression: 2 }
  confirm: Persistent gambling despite harm, outside any manic episode; ask about suicide.
  links: {
    gambling: 0.95, guilt: 0.62, low-mood: 0.56, anxiety: 0.52, impulsivity: 0.52, insomnia: 0.48, irritability: 0.48,
    school-difficulty: 0.35, substance-craving: 0.3, agitation: 0.28, suicidal-thoughts: 0.22,
    antisocial-behaviour: 0.2, poor-concentration: 0.12, fatigue: 0.12, social-withdrawal: 0.25, headache: 0.05,
    tearfulness: 0.06, poor-appetite: 0.05, personality-change: 0.15, tremor: 0.04, mood-swings: 0.2, aggression: 0.1,
    anhedonia: 0.08, self-harm: 0.02, apathy: 0.07, self-neglect: 0.02, unstable-relationships: 0.04, nightmares: 0.05,
    unrefreshing-sleep: 0.08, binge-eating: 0.025, food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015,
    flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04,
    appearance-preoccupation: 0.015, dependence-on-others: 0.025, unexplained-symptoms: 0.03, muscle-tension: 0.06,
    low-libido: 0.06, palpitations: 0.04, paranoia: 0.01 }

adhd:
  name: Attention deficit hyperactivity disorder
  synonyms: [ADHD, hyperkinetic disorder, attention deficit disorder]
  icd10: F90.0
  urgency: routine
  incidence: 170
  female: 0.34
  age: { 2: 0, 4: 3, 8: 12, 14: 7, 25: 3.5, 45: 1, 70: 0.05 }
  duration: { months: 18, years: 82 }
  sudden: 0.01
  episodic: 0.04
  risks: {
    family-neurodevelopmental-disorder: 5, prematurity: 2.2, known-neurodevelopmental-disorder: 4, known-epilepsy: 2 }
  confirm: Specialist assessment of symptoms in two or more settings, with onset before age 12.
  links: {
    poor-concentration: 0.93, inattention: 0.9, school-difficulty: 0.8, reading-difficulty: 0.15, hyperactivity: 0.76,
    impulsivity: 0.74, insomnia: 0.42, insomnia-initial: 0.38, memory-loss: 0.4, memory-loss-recent: 0.1,
    agitation: 0.38, defiance: 0.38, irritability: 0.32, pressured-speech: 0.28, aggression: 0.25, mood-swings: 0.25,
    anxiety: 0.22, guilt: 0.2, social-communication-difficulty: 0.16, low-mood: 0.15, blank-spells: 0.12,
    sensory-sensitivity: 0.12, apathy: 0.1, fatigue: 0.1, incoordination: 0.1, speech-delay: 0.08,
    social-withdrawal: 0.08, unstable-relationships: 0.08, antisocial-behaviour: 0.07, tics: 0.07, bedwetting: 0.06,
    daytime-sleepiness: 0.06, injury: 0.06, blank-spells-brief: 0.01, tearfulness: 0.05, substance-craving: 0.04,
    personality-change: 0.04, headache: 0.04, anhedonia: 0.048, suicidal-thoughts: 0.03, self-harm: 0.012,
    self-neglect: 0.012, nightmares: 0.03, unrefreshing-sleep: 0.048, poor-appetite: 0.036, binge-eating: 0.015,
    food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009, flashbacks: 0.009, trauma-avoidance: 0.009,
    hypervigilance: 0.024, dissociation: 0.018, perfectionism: 0.024, appearance-preoccupation: 0.009,
    dependence-on-others: 0.015, unexplained-symptoms: 0.018, muscle-tension: 0.036, low-libido: 0.036,
    palpitations: 0.024, paranoia: 0.006 }

autism:
  name: Autism spectrum disorder
  synonyms: [autism, ASD, Asperger syndrome]
  icd10: F84.0
  urgency: routine
  incidence: 110
  female: 0.27
  age: { 0: 0, 1: 2, 3: 14, 7: 9, 14: 5, 25: 1.5, 50: 0.4, 75: 0.03 }
  duration: { months: 22, years: 78 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    family-neurodevelopmental-disorder: 6, prematurity: 2, known-epilepsy: 2.5, known-neurodevelopmental-disorder: 4,
    known-down-syndrome: 3 }
  confirm: Multidisciplinary developmental assessment, with a hearing test.
  links: {
    social-communication-difficulty: 0.95, repetitive-behaviour: 0.88, sensory-sensitivity: 0.7,
    developmental-delay: 0.62, speech-delay: 0.58, motor-delay: 0.12, aggression: 0.45, insomnia: 0.42,
    school-difficulty: 0.42, social-withdrawal: 0.42, anxiety: 0.38, anxiety-social: 0.12, poor-concentration: 0.35,
    inattention: 0.3, hyperactivity: 0.3, phonophobia: 0.3, irritability: 0.28, speech-disturbance: 0.25,
    agitation: 0.2, defiance: 0.2, hyperacusis: 0.2, incoordination: 0.2, flat-affect: 0.18, food-restriction: 0.18,
    impulsivity: 0.18, compulsions: 0.16, developmental-regression: 0.16, toe-walking: 0.16, excessive-crying: 0.15,
    constipation: 0.14, mood-swings: 0.14, obsessions: 0.12, low-mood: 0.1, poor-appetite: 0.1, poor-feeding: 0.1,
    self-harm: 0.1, perfectionism: 0.08, pica: 0.06, tics: 0.06, blank-spells: 0.05, hearing-loss: 0.05, seizure: 0.03,
    blank-spells-brief: 0.01, prefers-solitude: 0.3, selective-eating: 0.35, eccentricity: 0.04, anhedonia: 0.06,
    apathy: 0.06, personality-change: 0.04, guilt: 0.03, abdominal-pain: 0.05, bedwetting: 0.06, speech-quiet: 0.06,
    abnormal-movements: 0.12, head-injury: 0.04 }

tourette-syndrome:
  name: Tourette syndrome or tic disorder
  synonyms: [Tourette syndrome, tic disorder, transient tic disorder]
  icd10: F95.2
  urgency: routine
  incidence: 20
  female: 0.24
  age: { 2: 0, 5: 7, 9: 12, 14: 5, 22: 0.8, 50: 0.05 }
  duration: { weeks: 14, months: 42, years: 44 }
  sudden: 0.1
  episodic: 0.72
  risks: {
    known-neurodevelopmental-disorder: 5, family-neurodevelopmental-disorder: 3, stress: 1.7, stimulant-medicine: 2 }
  confirm: Suppressible tics with a normal examination; motor and vocal tics for a year define Tourette syndrome.
  links: {
    tics: 0.95, tics-vocal: 0.66, facial-twitching: 0.42, poor-concentration: 0.42, inattention: 0.38,
    throat-clearing: 0.42, hyperactivity: 0.33, anxiety: 0.3, compulsions: 0.28, impulsivity: 0.25,
    school-difficulty: 0.25, obsessions: 0.22, irritability: 0.18, repetitive-behaviour: 0.18, fasciculations: 0.15,
    insomnia: 0.15, aggression: 0.14, chorea: 0.14, myoclonus: 0.14, agitation: 0.12, cough: 0.1, low-mood: 0.1,
    social-withdrawal: 0.1, speech-disturbance: 0.08, neck-pain: 0.06, abnormal-movements: 0.6 }

conduct-disorder:
  name: Conduct disorder
  icd10: F91.9
  urgency: routine
  incidence: 32
  female: 0.27
  age: { 3: 0, 7: 5, 14: 11, 17: 7, 20: 0 }
  duration: { months: 35, years: 65 }
  sudden: 0.01
  episodic: 0.12
  risks: { abuse: 4, known-neurodevelopmental-disorder: 4, family-addiction: 2.5, recreational-drugs: 3 }
  confirm: A year or more of violating the rights of others, from family and school reports.
  links: {
    antisocial-behaviour: 0.93, aggression: 0.86, defiance: 0.76, school-difficulty: 0.72, impulsivity: 0.56,
    irritability: 0.52, inattention: 0.3, hyperactivity: 0.28, mood-swings: 0.2, low-mood: 0.16, agitation: 0.15,
    personality-change: 0.14, substance-craving: 0.14, insomnia: 0.12, unstable-relationships: 0.1, self-harm: 0.08,
    social-withdrawal: 0.12, flat-affect: 0.1, anxiety: 0.06, bedwetting: 0.05, guilt: 0.04 }

oppositional-defiant-disorder:
  name: Oppositional defiant disorder
  synonyms: [ODD]
  icd10: F91.3
  urgency: routine
  incidence: 42
  female: 0.37
  age: { 2: 0, 4: 7, 8: 11, 13: 7, 17: 2, 19: 0 }
  duration: { weeks: 2, months: 50, years: 48 }
  sudden: 0.01
  episodic: 0.18
  risks: { known-neurodevelopmental-disorder: 5, stress: 1.8, abuse: 2, family-neurodevelopmental-disorder: 1.7 }
  confirm: Six months of angry, defiant behaviour without serious violation of the rights of others.
  links: {
    defiance: 0.95, irritability: 0.8, aggression: 0.76, school-difficulty: 0.48, impulsivity: 0.3, mood-swings: 0.28,
    hyperactivity: 0.24, inattention: 0.24, insomnia: 0.14, anxiety: 0.12, low-mood: 0.1, antisocial-behaviour: 0.06,
    personality-change: 0.12, agitation: 0.1, social-withdrawal: 0.06, tearfulness: 0.08 }

separation-anxiety-disorder:
  name: Separation anxiety disorder
  icd10: F93.0
  urgency: routine
  incidence: 25
  female: 0.55
  age: { 1: 0, 4: 6, 8: 11, 13: 4, 18: 0.5, 20: 0 }
  duration: { weeks: 25, months: 62, years: 13 }
  sudden: 0.06
  episodic: 0.55
  risks: { stress: 2.5, bereavement: 3, family-mood-disorder: 2.3 }
  confirm: A month or more of excessive distress at separation, with symptoms absent when with the parent.
  links: {
    anxiety: 0.95, anxiety-separation: 0.93, panic-attacks: 0.1, tearfulness: 0.58, abdominal-pain: 0.52,
    insomnia-initial: 0.48, nightmares: 0.42, excessive-crying: 0.4, headache: 0.38, school-difficulty: 0.38,
    nausea: 0.33, aggression: 0.28, social-withdrawal: 0.25, irritability: 0.22, poor-concentration: 0.2,
    low-mood: 0.18, defiance: 0.15, poor-appetite: 0.14, palpitations: 0.1, vomiting: 0.1, dizziness: 0.08,
    bedwetting: 0.07, insomnia: 0.58, abdominal-pain-stress: 0.42, anxiety-generalised-worry: 0.2, fatigue: 0.1,
    diarrhoea: 0.05, chest-pain: 0.04, agitation: 0.1 }

night-terrors:
  name: Night terrors or sleepwalking
  synonyms: [sleep terrors, non-REM parasomnia, sleepwalking disorder]
  icd10: F51.4
  urgency: self-care
  incidence: 32
  age: { 0: 0.2, 2: 7, 5: 11, 10: 5, 16: 1, 40: 0.3, 75: 0.05 }
  duration: { days: 8, weeks: 36, months: 44, years: 12 }
  sudden: 0.55
  episodic: 0.95
  risks: { sleep-deprivation: 2.5, stress: 1.8, sedative: 2 }
  confirm: Episodes in the first third of the night with no recall; a home video helps.
  links: {
    sleep-arousals: 0.95, memory-gap: 0.6, excessive-crying: 0.58, crying-inconsolable: 0.52, sweating: 0.38,
    insomnia-broken: 0.35, agitation: 0.25, confusion: 0.25, tearfulness: 0.2, anxiety: 0.18, dream-enactment: 0.16,
    tachypnoea: 0.15, palpitations: 0.14, tachycardia: 0.14, daytime-sleepiness: 0.12, nightmares: 0.12, fatigue: 0.1,
    flushing: 0.1, pupils-dilated: 0.08, bedwetting: 0.06 }

intellectual-disability:
  name: Global developmental delay or intellectual disability
  synonyms: [intellectual disability, learning disability, global developmental delay]
  icd10: F79.9
  urgency: routine
  incidence: 26
  female: 0.38
  age: { 0: 3, 2: 12, 5: 7, 10: 2, 18: 0.3, 40: 0.03 }
  duration: { months: 35, years: 65 }
  sudden: 0.01
  episodic: 0.01
  risks: {
    prematurity: 4, birth-complications: 4, family-neurodevelopmental-disorder: 3, consanguinity: 3,
    family-genetic-disease: 3, known-epilepsy: 4 }
  confirm: Developmental or cognitive assessment, with hearing, vision, genetic and metabolic tests.
  links: {
    developmental-delay: 0.95, speech-delay: 0.86, motor-delay: 0.64, school-difficulty: 0.6, reading-difficulty: 0.35,
    inattention: 0.35, incoordination: 0.28, social-communication-difficulty: 0.28, aggression: 0.25,
    hyperactivity: 0.22, dysmorphic: 0.2, floppy-infant: 0.2, poor-feeding: 0.15, repetitive-behaviour: 0.14,
    small-head: 0.12, seizure: 0.08 }

developmental-language-disorder:
  name: Developmental speech and language disorder
  synonyms: [developmental language disorder, expressive language delay]
  icd10: F80.9
  urgency: routine
  incidence: 80
  female: 0.3
  age: { 0.8: 0, 2: 11, 3: 12, 5: 4, 9: 0.7, 16: 0 }
  duration: { months: 50, years: 50 }
  sudden: 0.01
  episodic: 0.01
  risks: { family-neurodevelopmental-disorder: 2.5, prematurity: 1.8, known-ear-disease: 1.7 }
  confirm: Speech and language assessment with normal hearing, play and motor development.
  links: {
    developmental-delay: 0.95, speech-delay: 0.94, motor-delay: 0.03, speech-disturbance: 0.42, aggression: 0.22,
    school-difficulty: 0.18, reading-difficulty: 0.1, irritability: 0.14, inattention: 0.12,
    social-communication-difficulty: 0.08 }

dyslexia:
  name: Dyslexia
  synonyms: [specific learning disorder, specific reading disorder]
  icd10: F81.0
  urgency: routine
  incidence: 22
  female: 0.38
  age: { 4: 0, 8: 12, 13: 5, 20: 1.5, 50: 0.1 }
  duration: { months: 22, years: 78 }
  sudden: 0.01
  episodic: 0.01
  risks: { family-neurodevelopmental-disorder: 3, known-neurodevelopmental-disorder: 3 }
  confirm: Educational psychology assessment, with normal vision and hearing.
  links: {
    school-difficulty: 0.95, reading-difficulty: 0.93, poor-concentration: 0.33, guilt: 0.28, anxiety: 0.24,
    speech-delay: 0.18, blurred-vision-near: 0.15, incoordination: 0.12, defiance: 0.1, headache: 0.08 }

rett-syndrome:
  name: Rett syndrome
  icd10: F84.2
  urgency: urgent-referral
  incidence: 0.06
  female: 0.99
  age: { 0.3: 0, 1: 8, 2: 10, 4: 3, 8: 0.3, 16: 0 }
  duration: { weeks: 5, months: 75, years: 20 }
  sudden: 0.02
  episodic: 0.03
  confirm: MECP2 gene test.
  links: {
    developmental-regression: 0.95, repetitive-behaviour: 0.92, hand-wringing: 0.88, developmental-delay: 0.78,
    speech-delay: 0.72, motor-delay: 0.52, small-head: 0.68, social-communication-difficulty: 0.6, gait-ataxic: 0.52,
    teeth-grinding: 0.42, seizure: 0.38, constipation: 0.35, excessive-crying: 0.35, floppy-infant: 0.35,
    poor-weight-gain: 0.32, tachypnoea: 0.22, spine-curved-sideways: 0.15, abnormal-movements: 0.4,
    gait-disturbance: 0.68, personality-change: 0.25, blank-spells: 0.2, speech-disturbance: 0.4, insomnia: 0.35,
    irritability: 0.3, social-withdrawal: 0.3, incoordination: 0.4, hand-weakness: 0.3, spasticity: 0.15, tremor: 0.15,
    drooling: 0.2, apathy: 0.15 }

selective-mutism:
  name: Selective mutism
  synonyms: [elective mutism]
  icd10: F94.0
  urgency: routine
  incidence: 1.5
  female: 0.62
  age: { 1: 0, 3: 5, 5: 10, 9: 4, 14: 0.6, 20: 0 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.02
  episodic: 0.2
  risks: { family-mood-disorder: 2, born-abroad: 3 }
  confirm: A month or more of silence in some settings, with normal speech at home and normal hearing.
  links: {
    silent-outside-home: 0.93, anxiety: 0.8, anxiety-social: 0.7, anxiety-separation: 0.3, social-withdrawal: 0.52,
    school-difficulty: 0.45, social-communication-difficulty: 0.4, speech-disturbance: 0.25, speech-delay: 0.22,
    speech-quiet: 0.15, catatonia: 0.05, aggression: 0.12, tearfulness: 0.12, abdominal-pain: 0.1 }

intermittent-explosive-disorder:
  name: Intermittent explosive disorder
  icd10: F63.8
  urgency: routine
  incidence: 10
  female: 0.3
  age: { 5: 0, 14: 10, 25: 9, 45: 3, 75: 0.3 }
  duration: { weeks: 3, months: 32, years: 65 }
  sudden: 0.4
  episodic: 0.9
  risks: { abuse: 3, heavy-alcohol: 2, known-brain-injury: 2 }
  confirm: Brief unplanned outbursts out of all proportion, followed by regret, with normal mood between.
  links: {
    aggression: 0.95, irritability: 0.7, impulsivity: 0.6, guilt: 0.55, school-difficulty: 0.3, mood-swings: 0.3,
    muscle-tension: 0.2, palpitations: 0.15, anxiety: 0.22, low-mood: 0.22, antisocial-behaviour: 0.18, agitation: 0.22,
    insomnia: 0.15, unstable-relationships: 0.15, poor-concentration: 0.12, fatigue: 0.12, social-withdrawal: 0.08,
    headache: 0.05, tearfulness: 0.06, poor-appetite: 0.05, personality-change: 0.05 }

caffeine-excess:
  name: Caffeine excess
  synonyms: [caffeine intoxication, caffeinism]
  icd10: F15.0
  urgency: self-care
  incidence: 20
  female: 0.45
  age: { 8: 0, 16: 9, 25: 10, 50: 5, 80: 1 }
  duration: { hours: 28, days: 30, weeks: 27, months: 13, years: 2 }
  sudden: 0.2
  episodic: 0.55
  risks: { high-caffeine: 300, sleep-deprivation: 2, stress: 2, shift-work: 2 }
  confirm: Symptoms settle within a week or two of cutting down coffee, energy drinks or tablets.
  links: {
    palpitations: 0.68, palpitations-fast: 0.42, palpitations-skipped: 0.3, tremor: 0.58, tremor-action: 0.5,
    anxiety: 0.65, insomnia: 0.68, insomnia-initial: 0.58, agitation: 0.55, tachycardia: 0.42, headache: 0.35,
    irritability: 0.35, urinary-frequency: 0.28, sweating: 0.22, nausea: 0.22, indigestion: 0.2, facial-twitching: 0.15,
    fasciculations: 0.12, flushing: 0.12, diarrhoea: 0.12, dizziness: 0.18, fatigue: 0.25, poor-concentration: 0.2,
    raised-blood-pressure: 0.2, chest-pain: 0.08, pressured-speech: 0.1, low-mood: 0.15, school-difficulty: 0.1,
    social-withdrawal: 0.08 }

developmental-coordination-disorder:
  name: Developmental coordination disorder
  synonyms: [dyspraxia]
  icd10: F82
  urgency: routine
  incidence: 12
  female: 0.28
  age: { 2: 0, 4: 6, 7: 10, 12: 4, 20: 0.5, 45: 0.05 }
  duration: { months: 15, years: 85 }
  sudden: 0.01
  episodic: 0.02
  risks: { prematurity: 4, known-neurodevelopmental-disorder: 5, family-neurodevelopmental-disorder: 2 }
  confirm: Motor skills well below age from early childhood, with a normal neurological examination and no loss of skills.
  links: {
    incoordination: 0.95, cerebellar-signs: 0.04, school-difficulty: 0.55, developmental-delay: 0.52, motor-delay: 0.48,
    falls: 0.45, hand-weakness: 0.35, unsteadiness: 0.3, gait-ataxic: 0.02, inattention: 0.35, guilt: 0.25,
    anxiety: 0.2, bruising: 0.15, joint-hypermobility: 0.2, fatigue: 0.15, social-withdrawal: 0.12 }

developmental-stammer:
  name: Stammering of childhood onset
  synonyms: [stuttering, childhood-onset fluency disorder]
  icd10: F98.5
  urgency: routine
  incidence: 15
  female: 0.27
  age: { 1: 0, 3: 10, 5: 7, 10: 1.5, 20: 0.4, 60: 0.03 }
  duration: { days: 3, weeks: 20, months: 50, years: 27 }
  sudden: 0.12
  episodic: 0.55
  risks: { family-neurodevelopmental-disorder: 3, stress: 1.5 }
  confirm: Repeated or blocked sounds with normal language and hearing; refer early to speech therapy.
  links: {
    stammering: 0.95, speech-disturbance: 0.7, slurred-speech: 0.03, dysphasia: 0.06, anxiety: 0.35,
    anxiety-social: 0.3, social-withdrawal: 0.18, tics: 0.15, irritability: 0.15, school-difficulty: 0.12, guilt: 0.12,
    speech-delay: 0.08 }
