depression:
  name: Depression
  synonyms: [
    major depressive disorder, depressive episode, clinical depression, MDD, atypical depression,
    depressive pseudodementia, recurrent depressive disorder ]
  icd10: F32.9
  urgency: routine
  incidence: 2800
  female: 0.64
  age: { 4: 0, 9: 0.5, 15: 7, 22: 11, 50: 10, 70: 6, 90: 6 }
  duration: { days: 1, weeks: 27, months: 60, years: 12 }
  sudden: 0.02
  episodic: 0.2
  risks: {
    known-depression: 7, family-mood-disorder: 2.3, stress: 2.2, bereavement: 2, unemployed: 2, social-isolation: 2.2,
    abuse: 2.5, known-anxiety: 2.5, heavy-alcohol: 1.8, known-self-harm: 4, traumatic-event: 1.8,
    recreational-drugs: 1.6, known-eating-disorder: 2 }
  confirm: Two weeks of low mood or loss of interest with other symptoms; PHQ-9, and always ask about suicide and past mania.
  links: {
    low-mood: 0.93, low-mood-pervasive: 0.78, hopelessness: 0.52, anhedonia: 0.85, fatigue: 0.78, insomnia: 0.72,
    insomnia-initial: 0.4, early-waking: 0.35, insomnia-broken: 0.35, poor-concentration: 0.65, apathy: 0.58,
    guilt: 0.58, tearfulness: 0.55, poor-appetite: 0.48, social-withdrawal: 0.48, anxiety: 0.45,
    anxiety-generalised-worry: 0.1, panic-attacks: 0.05, irritability: 0.4, suicidal-thoughts: 0.4,
    suicidal-intent: 0.04, low-libido: 0.38, school-difficulty: 0.3, unrefreshing-sleep: 0.3, weight-loss: 0.25,
    psychomotor-retardation: 0.24, flat-affect: 0.22, memory-loss: 0.2, memory-loss-recent: 0.06, headache: 0.18,
    mood-swings: 0.18, daytime-sleepiness: 0.16, general-weakness: 0.16, functional-decline: 0.15, malaise: 0.15,
    agitation: 0.14, weight-gain: 0.13, self-neglect: 0.12, bradykinesia: 0.1, erectile-difficulty: 0.1,
    increased-appetite: 0.1, myalgia: 0.1, personality-change: 0.1, back-pain: 0.07, self-harm: 0.09,
    constipation: 0.06, dizziness: 0.06, muscle-tension: 0.06, abdominal-pain: 0.05, aggression: 0.05, nausea: 0.05,
    social-communication-difficulty: 0.05, palpitations: 0.04, indigestion: 0.03, delusions: 0.005,
    hallucinations-auditory: 0.004, catatonia: 0.002, prefers-solitude: 0.03, inner-restlessness: 0.01,
    speech-quiet: 0.08, unstable-relationships: 0.09, memory-loss-daily-tasks: 0.02, heavy-legs: 0.04, chest-pain: 0.03,
    impulsivity: 0.07, nightmares: 0.12, binge-eating: 0.05, food-restriction: 0.01, obsessions: 0.06,
    compulsions: 0.015, flashbacks: 0.03, trauma-avoidance: 0.015, hypervigilance: 0.04, dissociation: 0.025,
    perfectionism: 0.04, appearance-preoccupation: 0.015, dependence-on-others: 0.01, substance-craving: 0.03,
    unexplained-symptoms: 0.07, overdose: 0.015, altered-taste: 0.03 }

dysthymia:
  name: Persistent depressive disorder
  synonyms: [dysthymia, chronic depression]
  icd10: F34.1
  urgency: routine
  prevalence: 1400
  female: 0.64
  age: { 6: 0, 15: 4, 30: 9, 55: 10, 85: 6 }
  duration: { weeks: 2, months: 8, years: 90 }
  sudden: 0.01
  episodic: 0.1
  risks: { known-depression: 4, family-mood-disorder: 2.3, abuse: 2.3, social-isolation: 2 }
  confirm: Low mood on most days for two years or more, short of a major episode.
  links: {
    low-mood: 0.95, low-mood-pervasive: 0.78, hopelessness: 0.48, fatigue: 0.72, guilt: 0.68, poor-concentration: 0.52,
    insomnia: 0.48, apathy: 0.42, anhedonia: 0.4, social-withdrawal: 0.35, irritability: 0.32, anxiety: 0.3,
    poor-appetite: 0.24, daytime-sleepiness: 0.2, increased-appetite: 0.2, low-libido: 0.2, school-difficulty: 0.2,
    tearfulness: 0.2, unrefreshing-sleep: 0.2, weight-gain: 0.12, headache: 0.1, suicidal-thoughts: 0.1,
    general-weakness: 0.08, memory-loss: 0.08, agitation: 0.08, personality-change: 0.05, flat-affect: 0.18,
    psychomotor-retardation: 0.1, mood-swings: 0.08, weight-loss: 0.05, self-neglect: 0.04, self-harm: 0.02,
    impulsivity: 0.04, unstable-relationships: 0.1, aggression: 0.03, nightmares: 0.05, binge-eating: 0.025,
    food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015,
    hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015,
    dependence-on-others: 0.012, substance-craving: 0.03, unexplained-symptoms: 0.03, muscle-tension: 0.06,
    palpitations: 0.04, paranoia: 0.01 }

seasonal-affective-disorder:
  name: Seasonal affective disorder
  synonyms: [winter depression]
  icd10: F33.9
  urgency: routine
  incidence: 70
  female: 0.74
  age: { 7: 0, 16: 5, 28: 10, 50: 7, 80: 2 }
  duration: { weeks: 25, months: 45, years: 30 }
  sudden: 0.01
  episodic: 0.8
  risks: { low-sunlight: 3, known-depression: 3, family-mood-disorder: 2 }
  confirm: Depression that returns and remits with the seasons over at least two years.
  links: {
    low-mood: 0.95, low-mood-winter: 0.92, low-mood-pervasive: 0.45, hopelessness: 0.25, fatigue: 0.85,
    daytime-sleepiness: 0.7, anhedonia: 0.66, increased-appetite: 0.6, apathy: 0.58, poor-concentration: 0.55,
    weight-gain: 0.55, social-withdrawal: 0.48, irritability: 0.38, unrefreshing-sleep: 0.35, low-libido: 0.28,
    anxiety: 0.25, guilt: 0.25, school-difficulty: 0.25, tearfulness: 0.25, insomnia: 0.15,
    psychomotor-retardation: 0.15, general-weakness: 0.12, headache: 0.08, heavy-legs: 0.08, suicidal-thoughts: 0.08,
    agitation: 0.07, poor-appetite: 0.05, personality-change: 0.05, self-harm: 0.012, self-neglect: 0.012,
    mood-swings: 0.048, impulsivity: 0.024, unstable-relationships: 0.024, aggression: 0.018, nightmares: 0.03,
    binge-eating: 0.015, food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009, flashbacks: 0.009,
    trauma-avoidance: 0.009, hypervigilance: 0.024, dissociation: 0.018, perfectionism: 0.024,
    appearance-preoccupation: 0.009, dependence-on-others: 0.015, substance-craving: 0.018, unexplained-symptoms: 0.018,
    muscle-tension: 0.036, palpitations: 0.024, paranoia: 0.006 }

postnatal-depression:
  name: Postnatal depression
  synonyms: [postpartum depression, PND, perinatal depression]
  icd10: F53.0
  urgency: routine
  incidence: 240
  female: 1
  age: { 13: 0, 18: 4, 30: 10, 40: 4, 48: 0.1, 53: 0 }
  duration: { days: 2, weeks: 50, months: 48 }
  sudden: 0.03
  episodic: 0.08
  risks: {
    postpartum: 1000, known-depression: 4, social-isolation: 2.5, abuse: 2.5, stress: 2, family-mood-disorder: 1.8 }
  confirm: Edinburgh Postnatal Depression Scale and interview; ask about harm to self or baby, and check thyroid function.
  links: {
    low-mood: 0.93, low-mood-pervasive: 0.72, hopelessness: 0.42, fatigue: 0.8, tearfulness: 0.76, anhedonia: 0.74,
    guilt: 0.74, insomnia: 0.72, anxiety: 0.62, panic-attacks: 0.12, poor-bonding: 0.45, irritability: 0.52,
    poor-concentration: 0.52, poor-appetite: 0.45, apathy: 0.42, social-withdrawal: 0.38, low-libido: 0.35,
    mood-swings: 0.35, unrefreshing-sleep: 0.2, agitation: 0.18, flat-affect: 0.18, obsessions: 0.18,
    suicidal-thoughts: 0.18, daytime-sleepiness: 0.15, headache: 0.15, psychomotor-retardation: 0.14,
    general-weakness: 0.12, memory-loss: 0.12, self-neglect: 0.12, weight-loss: 0.12, aggression: 0.08,
    increased-appetite: 0.07, self-harm: 0.04, school-difficulty: 0.1, personality-change: 0.05, impulsivity: 0.04,
    unstable-relationships: 0.04, nightmares: 0.05, binge-eating: 0.025, food-restriction: 0.01, compulsions: 0.015,
    flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04,
    appearance-preoccupation: 0.015, dependence-on-others: 0.025, substance-craving: 0.03, unexplained-symptoms: 0.03,
    muscle-tension: 0.06, palpitations: 0.04, paranoia: 0.01 }

baby-blues:
  name: Baby blues
  synonyms: [postpartum blues, maternity blues]
  icd10: F53.0
  urgency: self-care
  incidence: 130
  female: 1
  age: { 13: 0, 18: 4, 30: 10, 40: 4, 48: 0.1, 53: 0 }
  duration: { hours: 8, days: 78, weeks: 14 }
  sudden: 0.15
  episodic: 0.55
  risks: { postpartum: 1000, sleep-deprivation: 1.5 }
  confirm: Mild lability that starts within days of birth and clears by two weeks.
  links: {
    tearfulness: 0.9, mood-swings: 0.74, fatigue: 0.62, irritability: 0.58, low-mood: 0.58, low-mood-pervasive: 0.04,
    hopelessness: 0.02, anxiety: 0.52, insomnia: 0.48, poor-concentration: 0.25, guilt: 0.14, poor-appetite: 0.1 }

postpartum-psychosis:
  name: Postpartum psychosis
  synonyms: [puerperal psychosis]
  icd10: F53.1
  urgency: emergency
  incidence: 3
  female: 1
  age: { 13: 0, 18: 4, 30: 10, 40: 4, 48: 0.1, 53: 0 }
  duration: { hours: 14, days: 66, weeks: 20 }
  sudden: 0.4
  episodic: 0.2
  risks: {
    postpartum: 1000, known-bipolar-disorder: 40, known-psychosis: 20, family-psychosis: 6, sleep-deprivation: 2 }
  confirm: Emergency psychiatric assessment; exclude infection, eclampsia and thyroid disease.
  links: {
    delusions: 0.85, paranoia: 0.58, delusions-of-control: 0.25, insomnia: 0.82, personality-change: 0.76,
    agitation: 0.7, mood-swings: 0.62, hallucinations: 0.58, hallucinations-auditory: 0.52, hallucinations-visual: 0.15,
    confusion: 0.52, irritability: 0.5, anxiety: 0.48, thought-disorder: 0.48, poor-bonding: 0.45,
    reduced-need-for-sleep: 0.45, pressured-speech: 0.42, elevated-mood: 0.38, low-mood: 0.35, poor-concentration: 0.3,
    aggression: 0.25, poor-appetite: 0.25, self-neglect: 0.25, tearfulness: 0.25, grandiosity: 0.22,
    suicidal-thoughts: 0.22, hyperactivity: 0.2, social-withdrawal: 0.2, guilt: 0.18, impulsivity: 0.18, fatigue: 0.15,
    obsessions: 0.12, catatonia: 0.07, school-difficulty: 0.1, headache: 0.05 }

bipolar-disorder:
  name: Bipolar disorder
  synonyms: [
    mania, manic episode, hypomania, bipolar affective disorder, manic depression, bipolar I disorder,
    bipolar II disorder ]
  icd10: F31.9
  urgency: same-day
  incidence: 45
  age: { 7: 0, 14: 2, 21: 10, 35: 7, 60: 3, 85: 1 }
  duration: { days: 24, weeks: 42, months: 17, years: 17 }
  sudden: 0.1
  episodic: 0.62
  risks: {
    known-bipolar-disorder: 80, family-psychosis: 6, known-depression: 4, lithium: 10, antidepressant: 2,
    stopped-medicine: 2, family-mood-disorder: 2, sleep-deprivation: 1.6, recreational-drugs: 2, stress: 1.5,
    postpartum: 2, known-self-harm: 2 }
  confirm: Specialist assessment with collateral history; exclude drugs and thyrotoxicosis.
  links: {
    elevated-mood: 0.85, pressured-speech: 0.82, reduced-need-for-sleep: 0.8, impulsivity: 0.74, grandiosity: 0.66,
    irritability: 0.62, insomnia: 0.6, personality-change: 0.58, disinhibition: 0.42, poor-concentration: 0.58,
    inattention: 0.5, mood-swings: 0.55, agitation: 0.52, low-mood: 0.5, low-mood-pervasive: 0.2, hopelessness: 0.14,
    hyperactivity: 0.4, delusions: 0.35, paranoia: 0.18, school-difficulty: 0.28, thought-disorder: 0.28,
    aggression: 0.26, fatigue: 0.25, anxiety: 0.22, poor-appetite: 0.22, anhedonia: 0.2, hallucinations: 0.16,
    hallucinations-auditory: 0.14, suicidal-thoughts: 0.16, guilt: 0.14, social-withdrawal: 0.14, tearfulness: 0.14,
    apathy: 0.12, daytime-sleepiness: 0.12, self-neglect: 0.1, unstable-relationships: 0.18, weight-loss: 0.1,
    gambling: 0.08, increased-appetite: 0.07, psychomotor-retardation: 0.07, antisocial-behaviour: 0.06,
    self-harm: 0.08, need-for-admiration: 0.08, attention-seeking: 0.2, eccentricity: 0.08, headache: 0.05,
    low-libido: 0.06, confusion: 0.05, panic-attacks: 0.05, substance-craving: 0.08, weight-gain: 0.06,
    flat-affect: 0.05, nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025, food-restriction: 0.01,
    obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04,
    dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015, dependence-on-others: 0.025,
    unexplained-symptoms: 0.03, muscle-tension: 0.06, palpitations: 0.04 }

generalised-anxiety-disorder:
  name: Generalised anxiety disorder
  synonyms: [GAD, anxiety disorder, anxiety state, generalized anxiety disorder]
  icd10: F41.1
  urgency: routine
  incidence: 1900
  female: 0.66
  age: { 3: 0, 8: 2, 16: 8, 25: 11, 50: 9, 80: 5 }
  duration: { days: 1, weeks: 13, months: 56, years: 30 }
  sudden: 0.03
  episodic: 0.3
  risks: { known-anxiety: 7, stress: 2.8, family-mood-disorder: 2, known-depression: 2.5, high-caffeine: 1.4, abuse: 2 }
  confirm: Six months of excessive worry with physical tension; GAD-7, and exclude thyrotoxicosis and stimulants.
  links: {
    anxiety: 0.95, anxiety-generalised-worry: 0.88, anxiety-health: 0.14, panic-attacks: 0.14, insomnia: 0.72,
    insomnia-initial: 0.58, insomnia-broken: 0.4, fatigue: 0.62, poor-concentration: 0.6, muscle-tension: 0.58,
    irritability: 0.56, agitation: 0.55, palpitations: 0.38, palpitations-fast: 0.28, headache: 0.35,
    headache-bilateral: 0.28, headache-pressing: 0.26, low-mood: 0.3, unrefreshing-sleep: 0.3, sweating: 0.25,
    sweaty-palms-armpits: 0.1, dizziness: 0.22, lightheadedness: 0.17, chest-pain: 0.2, chest-tightness: 0.16,
    hypervigilance: 0.2, nausea: 0.2, tearfulness: 0.2, tremor: 0.2, breathlessness: 0.18,
    breathlessness-air-hunger: 0.08, school-difficulty: 0.18, neck-pain: 0.16, dry-mouth: 0.15, myalgia: 0.15,
    abdominal-pain: 0.13, poor-appetite: 0.12, social-withdrawal: 0.12, tachycardia: 0.12, diarrhoea: 0.1,
    general-weakness: 0.1, indigestion: 0.1, memory-loss: 0.1, mood-swings: 0.1, anhedonia: 0.08, back-pain: 0.08,
    globus: 0.08, low-libido: 0.08, pressured-speech: 0.08, teeth-grinding: 0.08, nightmares: 0.07, bloating: 0.06,
    daytime-sleepiness: 0.06, flushing: 0.06, numbness: 0.06, perfectionism: 0.06, dissociation: 0.05,
    neck-stiffness: 0.05, throat-tightness: 0.05, urinary-frequency: 0.05, weight-loss: 0.05, inner-restlessness: 0.04,
    guilt: 0.08, personality-change: 0.05, constipation: 0.04, tinnitus: 0.02, fasciculations: 0.03,
    blurred-vision: 0.03, heartburn: 0.04, jaw-pain: 0.03, chills: 0.02, cold-extremities: 0.03, shoulder-pain: 0.05,
    suicidal-thoughts: 0.05, self-harm: 0.02, apathy: 0.07, self-neglect: 0.02, impulsivity: 0.04,
    unstable-relationships: 0.04, aggression: 0.03, binge-eating: 0.025, food-restriction: 0.01, obsessions: 0.03,
    compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015, appearance-preoccupation: 0.015,
    dependence-on-others: 0.015, substance-craving: 0.03, unexplained-symptoms: 0.03, paranoia: 0.01 }

panic-disorder:
  name: Panic disorder
  synonyms: [panic attack, episodic paroxysmal anxiety]
  icd10: F41.0
  urgency: routine
  incidence: 420
  female: 0.68
  age: { 6: 0, 14: 4, 24: 11, 42: 8, 60: 3, 85: 0.8 }
  duration: { hours: 20, days: 9, weeks: 26, months: 36, years: 9 }
  sudden: 0.82
  episodic: 0.92
  risks: {
    known-anxiety: 6, stress: 2.8, family-mood-disorder: 2, known-depression: 2, high-caffeine: 1.6, cannabis: 1.6,
    traumatic-event: 1.8 }
  confirm: Recurrent surges of fear peaking within minutes; ECG and thyroid function are normal.
  links: {
    anxiety: 0.95, panic-attacks: 0.92, panic-anticipation: 0.7, anxiety-crowds: 0.25, anxiety-health: 0.2,
    palpitations: 0.86, palpitations-fast: 0.74, palpitations-rest: 0.45, palpitations-abrupt: 0.12,
    breathlessness: 0.7, breathlessness-air-hunger: 0.42, breathlessness-rest: 0.42, breathlessness-exertional: 0.06,
    sweating: 0.66, clammy: 0.15, sweaty-palms-armpits: 0.15, dizziness: 0.62, lightheadedness: 0.54, tremor: 0.6,
    chest-pain: 0.56, chest-tightness: 0.46, chest-pain-at-rest: 0.4, chest-pain-minutes: 0.35, chest-pain-central: 0.3,
    chest-pain-stress: 0.3, chest-pain-pressure: 0.1, chest-pain-exertional: 0.02, numbness: 0.46,
    numbness-transient: 0.4, numbness-hand: 0.38, numbness-perioral: 0.25, numbness-foot: 0.12, dissociation: 0.35,
    nausea: 0.35, tachycardia: 0.35, insomnia: 0.3, throat-tightness: 0.3, fatigue: 0.25, dry-mouth: 0.22,
    flushing: 0.22, hot-flushes: 0.15, tachypnoea: 0.22, agitation: 0.2, general-weakness: 0.2, low-mood: 0.16,
    chills: 0.15, headache: 0.15, muscle-tension: 0.15, raised-blood-pressure: 0.15, social-withdrawal: 0.15,
    globus: 0.14, poor-concentration: 0.14, school-difficulty: 0.12, irritability: 0.1, tearfulness: 0.1,
    blurred-vision: 0.1, abdominal-pain: 0.08, unsteadiness: 0.08, choking-episode: 0.06, pallor: 0.06, diarrhoea: 0.05,
    dysphagia: 0.04, syncope: 0.03, tetany: 0.03, vomiting: 0.03, guilt: 0.06, poor-appetite: 0.05,
    personality-change: 0.05, insomnia-broken: 0.18, nightmares: 0.05, unexplained-symptoms: 0.2,
    urinary-frequency: 0.03, cold-extremities: 0.05, tinnitus: 0.02, anhedonia: 0.08, suicidal-thoughts: 0.05,
    self-harm: 0.02, apathy: 0.07, self-neglect: 0.02, mood-swings: 0.08, impulsivity: 0.04,
    unstable-relationships: 0.04, aggression: 0.03, unrefreshing-sleep: 0.08, binge-eating: 0.025,
    food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015,
    hypervigilance: 0.04, perfectionism: 0.04, appearance-preoccupation: 0.015, dependence-on-others: 0.025,
    substance-craving: 0.03, low-libido: 0.06, paranoia: 0.01 }

social-anxiety-disorder:
  name: Social anxiety disorder
  synonyms: [social phobia, performance anxiety]
  icd10: F40.1
  urgency: routine
  incidence: 130
  female: 0.56
  age: { 4: 0, 10: 4, 17: 11, 30: 7, 55: 2, 80: 0.4 }
  duration: { weeks: 2, months: 23, years: 75 }
  sudden: 0.08
  episodic: 0.6
  risks: { known-anxiety: 3, family-mood-disorder: 2, known-depression: 2, abuse: 1.7 }
  confirm: Six months of marked fear and avoidance of scrutiny by others.
  links: {
    anxiety: 0.95, anxiety-social: 0.93, panic-attacks: 0.25, anxiety-crowds: 0.12, social-withdrawal: 0.56,
    sweating: 0.56, sweaty-palms-armpits: 0.25, palpitations: 0.54, flushing: 0.52, tremor: 0.48, guilt: 0.35,
    school-difficulty: 0.35, dry-mouth: 0.28, low-mood: 0.28, nausea: 0.25, social-communication-difficulty: 0.22,
    dizziness: 0.18, insomnia: 0.18, muscle-tension: 0.18, poor-concentration: 0.18, tachycardia: 0.15,
    breathlessness: 0.14, fatigue: 0.12, abdominal-pain: 0.1, agitation: 0.1, chest-tightness: 0.1,
    speech-disturbance: 0.1, tearfulness: 0.1, diarrhoea: 0.06, stammering: 0.1, irritability: 0.15, headache: 0.05,
    poor-appetite: 0.05, personality-change: 0.05, anhedonia: 0.08, suicidal-thoughts: 0.05, self-harm: 0.02,
    apathy: 0.07, self-neglect: 0.02, mood-swings: 0.08, impulsivity: 0.04, unstable-relationships: 0.04,
    aggression: 0.03, nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025, food-restriction: 0.01,
    obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04,
    dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015, dependence-on-others: 0.025,
    substance-craving: 0.03, unexplained-symptoms: 0.03, low-libido: 0.06, paranoia: 0.01, skin-face: 0.1 }

agoraphobia:
  name: Agoraphobia
  icd10: F40.0
  urgency: routine
  incidence: 45
  female: 0.72
  age: { 8: 0, 17: 5, 30: 10, 55: 6, 80: 3 }
  duration: { weeks: 4, months: 50, years: 46 }
  sudden: 0.15
  episodic: 0.55
  risks: { known-anxiety: 6, known-depression: 2, traumatic-event: 2 }
  confirm: Six months of fear and avoidance of places from which escape seems hard.
  links: {
    anxiety: 0.95, anxiety-crowds: 0.93, panic-attacks: 0.62, panic-anticipation: 0.45, anxiety-social: 0.12,
    social-withdrawal: 0.62, palpitations: 0.52, palpitations-fast: 0.42, dizziness: 0.42, lightheadedness: 0.36,
    sweating: 0.42, breathlessness: 0.38, low-mood: 0.35, school-difficulty: 0.35, tremor: 0.32, chest-tightness: 0.22,
    insomnia: 0.2, nausea: 0.2, dissociation: 0.18, fatigue: 0.18, functional-decline: 0.15, tachycardia: 0.15,
    numbness: 0.12, throat-tightness: 0.12, flushing: 0.1, abdominal-pain: 0.07, diarrhoea: 0.07, chills: 0.06,
    irritability: 0.15, poor-concentration: 0.12, agitation: 0.07, headache: 0.05, tearfulness: 0.06, guilt: 0.06,
    poor-appetite: 0.05, personality-change: 0.05, sweaty-palms-armpits: 0.15, chest-pain: 0.28, dry-mouth: 0.12,
    unsteadiness: 0.08, general-weakness: 0.1, anhedonia: 0.08, suicidal-thoughts: 0.05, self-harm: 0.02, apathy: 0.07,
    self-neglect: 0.02, mood-swings: 0.08, impulsivity: 0.04, unstable-relationships: 0.04, aggression: 0.03,
    nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025, food-restriction: 0.01, obsessions: 0.03,
    compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04, perfectionism: 0.04,
    appearance-preoccupation: 0.015, dependence-on-others: 0.025, substance-craving: 0.03, unexplained-symptoms: 0.03,
    muscle-tension: 0.06, low-libido: 0.06, paranoia: 0.01, anxiety-specific: 0.25 }

specific-phobia:
  name: Specific phobia
  synonyms: [simple phobia, needle phobia]
  icd10: F40.2
  urgency: routine
  incidence: 80
  female: 0.68
  age: { 2: 0, 7: 8, 25: 10, 55: 6, 85: 2 }
  duration: { weeks: 5, months: 20, years: 75 }
  sudden: 0.3
  episodic: 0.85
  risks: { known-anxiety: 2.5, traumatic-event: 2, family-mood-disorder: 1.6 }
  confirm: Marked fear and avoidance confined to one object or situation.
  links: {
    anxiety: 0.95, anxiety-specific: 0.93, panic-attacks: 0.42, panic-anticipation: 0.05,
    anxiety-generalised-worry: 0.04, palpitations: 0.55, sweating: 0.48, tremor: 0.38, breathlessness: 0.28,
    dizziness: 0.26, nausea: 0.22, chest-tightness: 0.15, tachycardia: 0.15, trauma-avoidance: 0.15, dry-mouth: 0.12,
    school-difficulty: 0.12, tearfulness: 0.12, agitation: 0.1, insomnia: 0.1, flushing: 0.08, syncope-provoked: 0.08,
    sweaty-palms-armpits: 0.25, low-mood: 0.15, irritability: 0.15, poor-concentration: 0.12, fatigue: 0.12,
    social-withdrawal: 0.08, headache: 0.05, guilt: 0.06, poor-appetite: 0.05, personality-change: 0.05 }

obsessive-compulsive-disorder:
  name: Obsessive-compulsive disorder
  synonyms: [OCD]
  icd10: F42.9
  urgency: routine
  incidence: 75
  female: 0.55
  age: { 3: 0, 9: 5, 20: 11, 35: 7, 60: 2, 85: 0.5 }
  duration: { weeks: 4, months: 42, years: 54 }
  sudden: 0.03
  episodic: 0.2
  risks: { family-mood-disorder: 2, known-anxiety: 2.5, known-depression: 2, postpartum: 2, stress: 1.6 }
  confirm: Obsessions or compulsions that take over an hour a day or impair life.
  links: {
    compulsions: 0.9, obsessions: 0.9, anxiety: 0.82, anxiety-health: 0.15, anxiety-specific: 0.15, panic-attacks: 0.1,
    school-difficulty: 0.42, low-mood: 0.38, guilt: 0.35, insomnia: 0.3, perfectionism: 0.3, poor-concentration: 0.3,
    social-withdrawal: 0.25, repetitive-behaviour: 0.35, fatigue: 0.2, irritability: 0.2, skin-hands: 0.2,
    skin-cracked: 0.15, skin-red: 0.12, agitation: 0.18, dry-skin: 0.18, anhedonia: 0.12, tearfulness: 0.1, tics: 0.1,
    suicidal-thoughts: 0.08, mood-swings: 0.07, palpitations: 0.06, hair-pulling: 0.04, hoarding-clutter: 0.12,
    headache: 0.05, poor-appetite: 0.05, personality-change: 0.05, self-harm: 0.02, apathy: 0.07, self-neglect: 0.02,
    impulsivity: 0.04, unstable-relationships: 0.04, aggression: 0.03, nightmares: 0.05, unrefreshing-sleep: 0.08,
    binge-eating: 0.025, food-restriction: 0.01, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04,
    dissociation: 0.03, appearance-preoccupation: 0.015, dependence-on-others: 0.025, substance-craving: 0.03,
    unexplained-symptoms: 0.03, muscle-tension: 0.06, low-libido: 0.06, paranoia: 0.01 }

body-dysmorphic-disorder:
  name: Body dysmorphic disorder
  synonyms: [BDD, dysmorphophobia]
  icd10: F45.2
  urgency: routine
  incidence: 14
  female: 0.6
  age: { 7: 0, 16: 10, 28: 8, 50: 2, 80: 0.3 }
  duration: { months: 32, years: 68 }
  sudden: 0.01
  episodic: 0.08
  risks: { known-depression: 3, known-anxiety: 2.5, abuse: 2 }
  confirm: Disabling preoccupation with a flaw that others hardly see.
  links: {
    appearance-preoccupation: 0.95, anxiety: 0.7, anxiety-social: 0.45, social-withdrawal: 0.58, low-mood: 0.55,
    guilt: 0.52, compulsions: 0.48, school-difficulty: 0.38, obsessions: 0.35, suicidal-thoughts: 0.25,
    excoriations: 0.14, fear-of-weight-gain: 0.12, excessive-exercise: 0.1, nose-deviated: 0.08, insomnia: 0.15,
    irritability: 0.15, poor-concentration: 0.12, fatigue: 0.12, agitation: 0.07, headache: 0.05, tearfulness: 0.06,
    poor-appetite: 0.05, personality-change: 0.05, hair-loss: 0.12, acne-spots: 0.12, delusions: 0.2, paranoia: 0.12,
    food-restriction: 0.06, unexplained-symptoms: 0.08, anhedonia: 0.08, self-harm: 0.02, apathy: 0.07,
    self-neglect: 0.02, mood-swings: 0.08, impulsivity: 0.04, unstable-relationships: 0.04, aggression: 0.03,
    nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025, flashbacks: 0.015, trauma-avoidance: 0.015,
    hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04, dependence-on-others: 0.025, substance-craving: 0.03,
    muscle-tension: 0.06, low-libido: 0.06, palpitations: 0.04 }

post-traumatic-stress-disorder:
  name: Post-traumatic stress disorder
  synonyms: [PTSD, posttraumatic stress disorder, complex PTSD]
  icd10: F43.1
  urgency: routine
  incidence: 150
  female: 0.6
  age: { 2: 0, 8: 2, 20: 10, 45: 9, 75: 2.5 }
  duration: { weeks: 4, months: 65, years: 31 }
  sudden: 0.08
  episodic: 0.4
  risks: { traumatic-event: 60, abuse: 8, known-depression: 2, known-anxiety: 2, heavy-alcohol: 1.8 }
  confirm: Re-experiencing, avoidance and arousal for over a month after a trauma.
  links: {
    flashbacks: 0.78, insomnia: 0.82, insomnia-broken: 0.55, hypervigilance: 0.8, nightmares: 0.72,
    trauma-avoidance: 0.8, anxiety: 0.74, panic-attacks: 0.28, anxiety-crowds: 0.15, anxiety-specific: 0.1,
    irritability: 0.62, poor-concentration: 0.56, low-mood: 0.52, hopelessness: 0.18, social-withdrawal: 0.48,
    dissociation: 0.45, anhedonia: 0.42, guilt: 0.42, fatigue: 0.35, aggression: 0.3, agitation: 0.28,
    school-difficulty: 0.28, mood-swings: 0.25, palpitations: 0.25, tearfulness: 0.25, sweating: 0.24,
    night-sweats: 0.12, memory-loss: 0.22, memory-gap: 0.12, apathy: 0.2, flat-affect: 0.2, injury: 0.2,
    injury-road-crash: 0.12, injury-direct-blow: 0.08, suicidal-thoughts: 0.2, muscle-tension: 0.18,
    personality-change: 0.18, headache: 0.15, low-libido: 0.15, obsessions: 0.15, poor-appetite: 0.15,
    impulsivity: 0.12, phonophobia: 0.12, tremor: 0.12, breathlessness: 0.1, substance-craving: 0.1, tachycardia: 0.1,
    dizziness: 0.08, nausea: 0.08, chest-pain: 0.07, self-harm: 0.07, paranoia: 0.06, numbness: 0.06,
    sleep-arousals: 0.06, hallucinations: 0.04, daytime-sleepiness: 0.06, dream-enactment: 0.08, weight-loss: 0.05,
    compulsions: 0.05, back-pain: 0.05, abdominal-pain: 0.04, unstable-relationships: 0.15, self-neglect: 0.02,
    unrefreshing-sleep: 0.08, binge-eating: 0.025, food-restriction: 0.01, perfectionism: 0.04,
    appearance-preoccupation: 0.015, dependence-on-others: 0.025, unexplained-symptoms: 0.03 }

acute-stress-reaction:
  name: Acute stress reaction
  synonyms: [acute stress disorder]
  icd10: F43.0
  urgency: routine
  incidence: 220
  female: 0.64
  age: { 2: 0, 10: 2, 22: 10, 50: 9, 80: 3 }
  duration: { hours: 10, days: 48, weeks: 42 }
  sudden: 0.55
  episodic: 0.25
  risks: { traumatic-event: 40, stress: 3, abuse: 3, bereavement: 2.5, known-anxiety: 2 }
  confirm: Symptoms begin within days of an exceptional stress and last under a month.
  links: {
    anxiety: 0.85, panic-attacks: 0.22, insomnia: 0.78, flashbacks: 0.58, hypervigilance: 0.56,
    poor-concentration: 0.56, tearfulness: 0.56, nightmares: 0.52, dissociation: 0.48, trauma-avoidance: 0.48,
    irritability: 0.45, low-mood: 0.38, agitation: 0.35, palpitations: 0.35, fatigue: 0.3, poor-appetite: 0.28,
    anhedonia: 0.25, injury: 0.25, injury-road-crash: 0.14, injury-direct-blow: 0.08, social-withdrawal: 0.25,
    tremor: 0.25, sweating: 0.22, guilt: 0.2, muscle-tension: 0.2, school-difficulty: 0.2, headache: 0.18,
    flat-affect: 0.15, mood-swings: 0.15, nausea: 0.15, tachycardia: 0.15, breathlessness: 0.14, dizziness: 0.14,
    chest-tightness: 0.12, memory-gap: 0.12, confusion: 0.08, personality-change: 0.1, aggression: 0.12,
    insomnia-broken: 0.5, memory-loss: 0.15, apathy: 0.12, night-sweats: 0.08, suicidal-thoughts: 0.03,
    self-harm: 0.012, self-neglect: 0.012, impulsivity: 0.024, unstable-relationships: 0.024, unrefreshing-sleep: 0.048,
    binge-eating: 0.015, food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009, perfectionism: 0.024,
    appearance-preoccupation: 0.009, dependence-on-others: 0.015, substance-craving: 0.018, unexplained-symptoms: 0.018,
    low-libido: 0.036, paranoia: 0.006 }

adjustment-disorder:
  name: Adjustment disorder
  synonyms: [
    stress reaction, work-related stress, burnout, situational crisis, adjustment disorder with depressed mood,
    adjustment disorder with anxiety ]
  icd10: F43.2
  urgency: routine
  incidence: 1100
  female: 0.62
  age: { 3: 0, 10: 2, 20: 9, 45: 11, 65: 4, 85: 3 }
  duration: { days: 9, weeks: 52, months: 38, years: 1 }
  sudden: 0.08
  episodic: 0.2
  risks: {
    stress: 15, unemployed: 2.5, carer: 2, known-anxiety: 1.6, known-depression: 1.5, social-isolation: 1.4,
    bereavement: 1.5, known-cancer: 2, traumatic-event: 2 }
  confirm: Distress within three months of a life stress that falls short of depression or an anxiety disorder.
  links: {
    low-mood: 0.7, hopelessness: 0.12, low-mood-pervasive: 0.12, anxiety: 0.68, anxiety-generalised-worry: 0.18,
    panic-attacks: 0.05, insomnia: 0.66, insomnia-initial: 0.45, tearfulness: 0.55, fatigue: 0.52, irritability: 0.5,
    poor-concentration: 0.48, school-difficulty: 0.38, apathy: 0.26, social-withdrawal: 0.26, headache: 0.25,
    poor-appetite: 0.22, muscle-tension: 0.2, agitation: 0.18, anhedonia: 0.18, unrefreshing-sleep: 0.18,
    defiance: 0.15, guilt: 0.15, mood-swings: 0.15, palpitations: 0.12, aggression: 0.08, abdominal-pain: 0.07,
    weight-loss: 0.07, memory-loss: 0.06, nausea: 0.06, suicidal-thoughts: 0.06, chest-tightness: 0.05, dizziness: 0.05,
    personality-change: 0.06, increased-appetite: 0.07, weight-gain: 0.07, daytime-sleepiness: 0.08, flat-affect: 0.05,
    low-libido: 0.1, self-harm: 0.03, antisocial-behaviour: 0.03, sweating: 0.04, tremor: 0.03, self-neglect: 0.012,
    impulsivity: 0.024, unstable-relationships: 0.024, nightmares: 0.03, binge-eating: 0.015, food-restriction: 0.006,
    obsessions: 0.018, compulsions: 0.009, flashbacks: 0.009, trauma-avoidance: 0.009, hypervigilance: 0.024,
    dissociation: 0.018, perfectionism: 0.024, appearance-preoccupation: 0.009, dependence-on-others: 0.015,
    substance-craving: 0.018, unexplained-symptoms: 0.018, paranoia: 0.006 }

grief-reaction:
  name: Grief reaction
  synonyms: [bereavement reaction, normal grief, prolonged grief disorder, complicated grief]
  icd10: F43.2
  urgency: routine
  incidence: 280
  female: 0.7
  age: { 3: 0, 12: 1, 30: 3, 55: 8, 78: 12 }
  duration: { days: 15, weeks: 42, months: 35, years: 8 }
  sudden: 0.25
  episodic: 0.45
  risks: { bereavement: 400, social-isolation: 1.8, carer: 1.8 }
  confirm: Waves of sorrow centred on the loss, with self-worth kept; assess for depression and suicide risk.
  links: {
    yearning: 0.88, low-mood: 0.86, hopelessness: 0.18, low-mood-pervasive: 0.18, tearfulness: 0.82, insomnia: 0.68,
    fatigue: 0.45, poor-appetite: 0.45, poor-concentration: 0.42, social-withdrawal: 0.32, anxiety: 0.3,
    anhedonia: 0.28, guilt: 0.28, apathy: 0.25, irritability: 0.2, dissociation: 0.18, weight-loss: 0.18,
    mood-swings: 0.15, school-difficulty: 0.15, general-weakness: 0.12, headache: 0.12, memory-loss: 0.12,
    trauma-avoidance: 0.12, agitation: 0.1, flashbacks: 0.1, hallucinations: 0.1, hallucinations-auditory: 0.08,
    nightmares: 0.1, chest-tightness: 0.08, suicidal-thoughts: 0.07, suicidal-intent: 0.004, personality-change: 0.05,
    hallucinations-visual: 0.05, flat-affect: 0.08, palpitations: 0.05, self-harm: 0.012, self-neglect: 0.012,
    impulsivity: 0.024, unstable-relationships: 0.024, aggression: 0.018, unrefreshing-sleep: 0.048,
    binge-eating: 0.015, food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009, hypervigilance: 0.024,
    perfectionism: 0.024, appearance-preoccupation: 0.009, dependence-on-others: 0.015, substance-craving: 0.018,
    unexplained-symptoms: 0.018, muscle-tension: 0.036, low-libido: 0.036, paranoia: 0.006 }

schizophrenia:
  name: Schizophrenia
  synonyms: [psychosis, first-episode psychosis, paranoid schizophrenia, schizophreniform disorder]
  icd10: F20.9
  urgency: same-day
  incidence: 38
  female: 0.4
  age: { 8: 0, 14: 1.2, 21: 11, 30: 8, 45: 3.5, 70: 1.2 }
  duration: { days: 4, weeks: 18, months: 56, years: 22 }
  sudden: 0.04
  episodic: 0.18
  risks: {
    known-psychosis: 80, family-psychosis: 7, cannabis: 3, antipsychotic: 5, stopped-medicine: 2, homeless: 3,
    unemployed: 2, social-isolation: 2 }
  confirm: Specialist assessment; exclude drugs, mood disorder and organic causes.
  links: {
    delusions: 0.9, paranoia: 0.78, delusions-of-control: 0.52, hallucinations: 0.8, hallucinations-auditory: 0.77,
    hallucinations-visual: 0.13, hallucinations-tactile: 0.05, social-withdrawal: 0.72, personality-change: 0.68,
    disinhibition: 0.05, school-difficulty: 0.58, flat-affect: 0.56, thought-disorder: 0.56, apathy: 0.52,
    self-neglect: 0.52, insomnia: 0.48, sleep-phase-shift: 0.12, poor-concentration: 0.42, anxiety: 0.35,
    agitation: 0.33, anhedonia: 0.3, low-mood: 0.28, social-communication-difficulty: 0.24, irritability: 0.22,
    hypervigilance: 0.18, aggression: 0.17, suicidal-thoughts: 0.17, psychomotor-retardation: 0.16, grandiosity: 0.15,
    memory-loss: 0.15, speech-disturbance: 0.15, fatigue: 0.14, mood-swings: 0.14, poor-appetite: 0.14, confusion: 0.12,
    weight-loss: 0.1, low-libido: 0.08, dissociation: 0.07, impulsivity: 0.07, pressured-speech: 0.07,
    repetitive-behaviour: 0.06, catatonia: 0.05, self-harm: 0.05, prefers-solitude: 0.12, eccentricity: 0.15,
    inner-restlessness: 0.03, hoarding-clutter: 0.03, headache: 0.05, tearfulness: 0.06, guilt: 0.08,
    blank-spells: 0.04, speech-quiet: 0.1, elevated-mood: 0.04, hyperactivity: 0.04, compulsions: 0.05,
    obsessions: 0.05, panic-attacks: 0.04, antisocial-behaviour: 0.05, underweight: 0.06, daytime-sleepiness: 0.05,
    unstable-relationships: 0.04, nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025,
    food-restriction: 0.01, flashbacks: 0.015, trauma-avoidance: 0.015, perfectionism: 0.04,
    appearance-preoccupation: 0.015, dependence-on-others: 0.025, substance-craving: 0.03, unexplained-symptoms: 0.03,
    muscle-tension: 0.06, palpitations: 0.04 }

acute-psychotic-disorder:
  name: Brief psychotic disorder
  synonyms: [acute and transient psychotic disorder, brief reactive psychosis]
  icd10: F23.9
  urgency: same-day
  incidence: 6
  female: 0.6
  age: { 9: 0, 16: 4, 28: 10, 50: 4, 80: 1.5 }
  duration: { hours: 8, days: 56, weeks: 36 }
  sudden: 0.5
  episodic: 0.08
  risks: { stress: 5, traumatic-event: 5, bereavement: 4, family-psychosis: 2.5, sleep-deprivation: 2 }
  confirm: Psychosis that clears within a month, with drugs and organic causes excluded.
  links: {
    delusions: 0.88, paranoia: 0.72, delusions-of-control: 0.25, personality-change: 0.78, hallucinations: 0.66,
    hallucinations-auditory: 0.6, hallucinations-visual: 0.2, insomnia: 0.64, agitation: 0.58, thought-disorder: 0.58,
    anxiety: 0.48, mood-swings: 0.42, poor-concentration: 0.35, irritability: 0.3, social-withdrawal: 0.28,
    confusion: 0.25, self-neglect: 0.22, hypervigilance: 0.2, poor-appetite: 0.2, school-difficulty: 0.2,
    aggression: 0.18, low-mood: 0.18, pressured-speech: 0.15, speech-disturbance: 0.15, tearfulness: 0.14,
    flat-affect: 0.12, grandiosity: 0.12, suicidal-thoughts: 0.1, catatonia: 0.06, fatigue: 0.12, headache: 0.05,
    guilt: 0.06 }

delusional-disorder:
  name: Delusional disorder
  synonyms: [paranoid disorder, delusional infestation, morbid jealousy]
  icd10: F22.0
  urgency: urgent-referral
  incidence: 2.5
  female: 0.55
  age: { 14: 0, 20: 2, 30: 4, 45: 9, 75: 10 }
  duration: { weeks: 5, months: 58, years: 37 }
  sudden: 0.02
  episodic: 0.05
  risks: { social-isolation: 3, family-psychosis: 2 }
  confirm: A fixed delusion for months, with thinking and functioning otherwise kept.
  links: {
    delusions: 0.95, paranoia: 0.6, delusions-of-control: 0.08, anxiety: 0.38, irritability: 0.35, hypervigilance: 0.28,
    insomnia: 0.28, social-withdrawal: 0.25, low-mood: 0.2, aggression: 0.14, hallucinations-tactile: 0.12,
    grandiosity: 0.1, itch: 0.1, poor-concentration: 0.12, fatigue: 0.12, school-difficulty: 0.1, agitation: 0.07,
    headache: 0.05, tearfulness: 0.06, guilt: 0.06, poor-appetite: 0.05, personality-change: 0.3, self-neglect: 0.1,
    hallucinations: 0.15, hallucinations-auditory: 0.02, excoriations: 0.08, anxiety-health: 0.08,
    delusions-single-theme: 0.52 }

drug-induced-psychosis:
  name: Drug-induced psychosis
  synonyms: [
    substance-induced psychotic disorder, cannabis psychosis, amphetamine psychosis, alcoholic hallucinosis,
    steroid psychosis ]
  icd10: F19.5
  urgency: emergency
  incidence: 9
  female: 0.25
  age: { 10: 0, 16: 5, 23: 10, 40: 4, 65: 0.5 }
  duration: { hours: 35, days: 48, weeks: 17 }
  sudden: 0.48
  episodic: 0.2
  risks: {
    recreational-drugs: 30, stimulant-drugs: 70, cannabis: 35, corticosteroid: 4, dopaminergic: 5,
    stimulant-medicine: 4 }
  confirm: Psychosis tied in time to drug use that clears with abstinence; urine drug screen.
  links: {
    delusions: 0.87, paranoia: 0.82, delusions-of-control: 0.25, agitation: 0.74, hallucinations: 0.74,
    hallucinations-auditory: 0.55, hallucinations-visual: 0.42, hallucinations-tactile: 0.25, personality-change: 0.66,
    insomnia: 0.62, anxiety: 0.52, tachycardia: 0.52, aggression: 0.42, irritability: 0.4, pupils-dilated: 0.38,
    thought-disorder: 0.35, hypervigilance: 0.3, pressured-speech: 0.3, raised-blood-pressure: 0.3, sweating: 0.3,
    mood-swings: 0.25, poor-appetite: 0.25, poor-concentration: 0.25, confusion: 0.22, palpitations: 0.2,
    reduced-need-for-sleep: 0.2, self-neglect: 0.2, weight-loss: 0.18, itch: 0.17, excoriations: 0.15,
    elevated-mood: 0.15, tremor: 0.15, grandiosity: 0.14, red-eye-bilateral: 0.14, teeth-grinding: 0.1, fever: 0.07,
    low-mood: 0.15, fatigue: 0.12, school-difficulty: 0.1, social-withdrawal: 0.08, headache: 0.05, tearfulness: 0.06,
    guilt: 0.06 }

borderline-personality-disorder:
  name: Borderline personality disorder
  synonyms: [emotionally unstable personality disorder, EUPD, BPD]
  icd10: F60.3
  urgency: routine
  prevalence: 700
  female: 0.72
  age: { 11: 0, 16: 5, 22: 11, 35: 7, 55: 2, 80: 0.2 }
  duration: { hours: 4, days: 4, weeks: 4, months: 12, years: 76 }
  sudden: 0.1
  episodic: 0.6
  risks: {
    abuse: 6, known-self-harm: 12, known-depression: 3, recreational-drugs: 2.5, known-eating-disorder: 3,
    traumatic-event: 2 }
  confirm: Specialist assessment of a pervasive pattern present since adolescence.
  links: {
    unstable-relationships: 0.9, mood-swings: 0.88, impulsivity: 0.76, self-harm: 0.74, low-mood: 0.66,
    hopelessness: 0.25, suicidal-thoughts: 0.66, suicidal-intent: 0.22, irritability: 0.58, aggression: 0.52,
    anxiety: 0.52, panic-attacks: 0.2, guilt: 0.52, dissociation: 0.38, insomnia: 0.38, tearfulness: 0.35,
    school-difficulty: 0.25, paranoia: 0.22, agitation: 0.2, anhedonia: 0.2, binge-eating: 0.2, fatigue: 0.2,
    poor-concentration: 0.2, skin-scarring: 0.18, substance-craving: 0.16, social-withdrawal: 0.15, overdose: 0.14,
    nightmares: 0.12, wound: 0.1, hallucinations-auditory: 0.08, attention-seeking: 0.15, dependence-on-others: 0.12,
    headache: 0.05, poor-appetite: 0.05, personality-change: 0.05, apathy: 0.07, self-neglect: 0.02,
    unrefreshing-sleep: 0.08, food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015,
    trauma-avoidance: 0.015, hypervigilance: 0.04, perfectionism: 0.04, appearance-preoccupation: 0.015,
    unexplained-symptoms: 0.03, muscle-tension: 0.06, low-libido: 0.06, palpitations: 0.04 }

antisocial-personality-disorder:
  name: Antisocial personality disorder
  synonyms: [dissocial personality disorder]
  icd10: F60.2
  urgency: routine
  incidence: 12
  female: 0.18
  age: { 16: 0, 19: 9, 28: 10, 50: 3, 75: 0.3 }
  duration: { months: 4, years: 96 }
  sudden: 0.01
  episodic: 0.15
  risks: { prison: 15, recreational-drugs: 4, heavy-alcohol: 3, abuse: 3, unemployed: 2 }
  confirm: A pervasive disregard for others in an adult, with conduct disorder before 15.
  links: {
    antisocial-behaviour: 0.95, aggression: 0.8, impulsivity: 0.8, irritability: 0.62, school-difficulty: 0.52,
    substance-craving: 0.35, unstable-relationships: 0.3, disinhibition: 0.15, grandiosity: 0.14, low-mood: 0.14,
    gambling: 0.12, self-harm: 0.1, need-for-admiration: 0.25, insomnia: 0.15, anxiety: 0.18, poor-concentration: 0.12,
    fatigue: 0.12, social-withdrawal: 0.08, agitation: 0.07, headache: 0.05, tearfulness: 0.06, guilt: 0.06,
    poor-appetite: 0.05, anhedonia: 0.048, suicidal-thoughts: 0.03, apathy: 0.042, self-neglect: 0.012,
    mood-swings: 0.048, nightmares: 0.03, unrefreshing-sleep: 0.048, binge-eating: 0.015, food-restriction: 0.006,
    obsessions: 0.018, compulsions: 0.009, flashbacks: 0.009, trauma-avoidance: 0.009, hypervigilance: 0.024,
    dissociation: 0.018, perfectionism: 0.024, appearance-preoccupation: 0.009, dependence-on-others: 0.015,
    unexplained-symptoms: 0.018, muscle-tension: 0.036, low-libido: 0.036, palpitations: 0.024, paranoia: 0.006 }

obsessive-compulsive-personality-disorder:
  name: Obsessive-compulsive personality disorder
  synonyms: [anankastic personality disorder, OCPD]
  icd10: F60.5
  urgency: routine
  incidence: 6
  female: 0.4
  age: { 14: 0, 22: 7, 40: 10, 80: 3 }
  duration: { weeks: 4, months: 10, years: 86 }
  sudden: 0.01
  episodic: 0.03
  confirm: Lifelong perfectionism and rigidity without true obsessions or compulsions.
  links: {
    perfectionism: 0.95, irritability: 0.42, school-difficulty: 0.35, anxiety: 0.3, repetitive-behaviour: 0.28,
    insomnia: 0.22, low-mood: 0.2, muscle-tension: 0.2, social-withdrawal: 0.2, compulsions: 0.16, fatigue: 0.15,
    flat-affect: 0.12, hoarding-clutter: 0.2, poor-concentration: 0.12, agitation: 0.07, headache: 0.05,
    tearfulness: 0.06, guilt: 0.06, poor-appetite: 0.05, personality-change: 0.05, anxiety-generalised-worry: 0.15,
    aggression: 0.1, insomnia-initial: 0.16, anhedonia: 0.048, suicidal-thoughts: 0.03, self-harm: 0.012, apathy: 0.042,
    self-neglect: 0.012, mood-swings: 0.048, impulsivity: 0.024, unstable-relationships: 0.024, nightmares: 0.03,
    unrefreshing-sleep: 0.048, binge-eating: 0.015, food-restriction: 0.006, obsessions: 0.018, flashbacks: 0.009,
    trauma-avoidance: 0.009, hypervigilance: 0.024, dissociation: 0.018, appearance-preoccupation: 0.009,
    dependence-on-others: 0.015, substance-craving: 0.018, unexplained-symptoms: 0.018, low-libido: 0.036,
    palpitations: 0.024, paranoia: 0.006 }

somatic-symptom-disorder:
  name: Somatic symptom disorder
  synonyms: [
    somatisation disorder, bodily distress disorder, persistent physical symptoms, somatization disorder,
    somatoform disorder ]
  icd10: F45.0
  urgency: routine
  incidence: 130
  female: 0.76
  age: { 4: 0, 12: 3, 28: 10, 50: 9, 80: 3 }
  duration: { weeks: 2, months: 33, years: 65 }
  sudden: 0.03
  episodic: 0.5
  risks: {
    abuse: 3, known-anxiety: 3, known-depression: 3, stress: 2.2, known-irritable-bowel: 2.5, known-fibromyalgia: 3 }
  confirm: Persistent symptoms with disproportionate concern, after proportionate investigation.
  links: {
    unexplained-symptoms: 0.85, anxiety: 0.76, anxiety-health: 0.62, fatigue: 0.68, headache: 0.52,
    abdominal-pain: 0.48, pelvic-pain: 0.1, insomnia: 0.45, limb-pain: 0.45, joint-pain: 0.32, low-mood: 0.45,
    back-pain: 0.38, dizziness: 0.38, nausea: 0.35, bloating: 0.32, myalgia: 0.3, school-difficulty: 0.3,
    widespread-pain: 0.28, chest-pain: 0.25, general-weakness: 0.25, numbness: 0.25, palpitations: 0.25,
    poor-concentration: 0.22, malaise: 0.2, breathlessness: 0.18, low-libido: 0.15, neck-pain: 0.15,
    painful-periods: 0.15, constipation: 0.14, irritability: 0.14, diarrhoea: 0.12, dyspareunia: 0.12, globus: 0.12,
    indigestion: 0.12, memory-loss: 0.1, vomiting: 0.1, limb-weakness: 0.1, blurred-vision: 0.08, tremor: 0.07,
    dysphagia: 0.06, dysuria: 0.06, social-withdrawal: 0.08, agitation: 0.07, tearfulness: 0.06, guilt: 0.06,
    poor-appetite: 0.05, personality-change: 0.05, anxiety-generalised-worry: 0.25, syncope: 0.04,
    urinary-frequency: 0.06, unsteadiness: 0.05, erectile-difficulty: 0.08, heartburn: 0.08, irregular-periods: 0.08,
    functional-decline: 0.12, sweating: 0.06, anhedonia: 0.08, suicidal-thoughts: 0.05, self-harm: 0.02, apathy: 0.07,
    self-neglect: 0.02, mood-swings: 0.08, impulsivity: 0.04, unstable-relationships: 0.04, aggression: 0.03,
    nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025, food-restriction: 0.01, obsessions: 0.03,
    compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04, dissociation: 0.03,
    perfectionism: 0.04, appearance-preoccupation: 0.015, dependence-on-others: 0.025, substance-craving: 0.03,
    muscle-tension: 0.06, paranoia: 0.01, leg-weakness: 0.1 }

health-anxiety:
  name: Health anxiety
  synonyms: [illness anxiety disorder, hypochondriasis]
  icd10: F45.2
  urgency: routine
  incidence: 110
  female: 0.54
  age: { 7: 0, 16: 4, 30: 10, 55: 7, 85: 3 }
  duration: { days: 3, weeks: 14, months: 50, years: 33 }
  sudden: 0.04
  episodic: 0.4
  risks: { known-anxiety: 4, bereavement: 2, stress: 1.8, family-cancer: 1.5 }
  confirm: Six months of fear of serious disease with few symptoms, despite reassurance.
  links: {
    anxiety: 0.95, anxiety-health: 0.93, panic-attacks: 0.2, unexplained-symptoms: 0.6, insomnia: 0.42, low-mood: 0.28,
    poor-concentration: 0.25, compulsions: 0.22, fatigue: 0.22, palpitations: 0.22, headache: 0.2, obsessions: 0.2,
    school-difficulty: 0.2, dizziness: 0.14, abdominal-pain: 0.12, irritability: 0.15, social-withdrawal: 0.08,
    agitation: 0.07, tearfulness: 0.06, guilt: 0.06, poor-appetite: 0.05, personality-change: 0.05, chest-pain: 0.12,
    numbness: 0.08, nausea: 0.08, bloating: 0.06, fasciculations: 0.05, breathlessness: 0.07, back-pain: 0.06,
    lymphadenopathy: 0.05, muscle-tension: 0.15, globus: 0.04, sweating: 0.06, anhedonia: 0.08, suicidal-thoughts: 0.05,
    self-harm: 0.02, apathy: 0.07, self-neglect: 0.02, mood-swings: 0.08, impulsivity: 0.04,
    unstable-relationships: 0.04, aggression: 0.03, nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025,
    food-restriction: 0.01, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04, dissociation: 0.03,
    perfectionism: 0.04, appearance-preoccupation: 0.015, dependence-on-others: 0.025, substance-craving: 0.03,
    low-libido: 0.06, paranoia: 0.01, neck-lump: 0.05, mole: 0.04 }

anorexia-nervosa:
  name: Anorexia nervosa
  icd10: F50.0
  urgency: urgent-referral
  incidence: 14
  female: 0.91
  age: { 6: 0, 11: 2, 16: 12, 22: 6, 35: 1.2, 60: 0.15 }
  duration: { weeks: 4, months: 68, years: 28 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    known-eating-disorder: 40, fasting: 8, known-anxiety: 2.2, sport: 1.8, laxative: 3, family-mood-disorder: 1.6 }
  synonyms: [anorexia]
  confirm: Low weight from restriction, with fear of weight gain; check pulse, pressure, ECG and electrolytes.
  links: {
    food-restriction: 0.92, weight-loss: 0.92, cachexia: 0.35, fear-of-weight-gain: 0.9, underweight: 0.9,
    missed-period: 0.72, amenorrhoea-prolonged: 0.64, low-gonadotrophins: 0.6, excessive-exercise: 0.58,
    bradycardia: 0.56, fatigue: 0.56, cold-intolerance: 0.55, perfectionism: 0.5, anxiety: 0.48, low-mood: 0.48,
    constipation: 0.42, dry-skin: 0.42, hypotension: 0.42, cold-extremities: 0.4, dizziness: 0.4,
    dizziness-on-standing: 0.3, lightheadedness: 0.3, poor-weight-gain: 0.4, bone-density-low: 0.38, lanugo: 0.38,
    general-weakness: 0.35, social-withdrawal: 0.35, hair-loss-diffuse: 0.32, postural-hypotension: 0.32, guilt: 0.3,
    irritability: 0.3, poor-appetite: 0.3, poor-concentration: 0.28, purging: 0.28, appearance-preoccupation: 0.25,
    dry-hair: 0.25, insomnia: 0.25, muscle-wasting: 0.25, pallor: 0.25, low-temperature: 0.24, bloating: 0.22,
    low-haemoglobin: 0.22, low-white-cells: 0.22, irregular-periods: 0.2, low-libido: 0.2, nail-brittle: 0.2,
    abdominal-pain: 0.18, early-satiety: 0.18, mood-swings: 0.18, vomiting: 0.18, low-potassium: 0.17,
    binge-eating: 0.14, headache: 0.14, syncope: 0.14, compulsions: 0.12, dehydration: 0.12, low-phosphate: 0.12,
    late-puberty: 0.1, low-glucose: 0.1, nausea: 0.1, palpitations: 0.1, suicidal-thoughts: 0.1, leg-oedema: 0.08,
    self-harm: 0.08, muscle-cramps: 0.07, skin-yellow: 0.06, fragility-fracture: 0.04, school-difficulty: 0.1,
    agitation: 0.07, tearfulness: 0.06, personality-change: 0.05, anhedonia: 0.08, apathy: 0.07, self-neglect: 0.02,
    impulsivity: 0.04, unstable-relationships: 0.04, aggression: 0.03, nightmares: 0.05, unrefreshing-sleep: 0.08,
    obsessions: 0.03, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04, dissociation: 0.03,
    dependence-on-others: 0.025, substance-craving: 0.03, unexplained-symptoms: 0.03, muscle-tension: 0.06,
    paranoia: 0.01 }

bulimia-nervosa:
  name: Bulimia nervosa
  synonyms: [bulimia]
  icd10: F50.2
  urgency: urgent-referral
  incidence: 16
  female: 0.92
  age: { 8: 0, 13: 2, 19: 11, 28: 6, 45: 1, 65: 0.1 }
  duration: { weeks: 3, months: 47, years: 50 }
  sudden: 0.01
  episodic: 0.6
  risks: { known-eating-disorder: 25, laxative: 6, fasting: 3, known-depression: 2.5, abuse: 2.3, known-self-harm: 2.5 }
  confirm: Weekly binges with compensation for three months, at or above a normal weight; check potassium.
  links: {
    binge-eating: 0.93, fear-of-weight-gain: 0.88, purging: 0.8, guilt: 0.72, vomiting: 0.58,
    vomiting-after-meals: 0.48, haematemesis: 0.03, low-mood: 0.56, food-restriction: 0.52, tooth-wear: 0.48,
    anxiety: 0.42, fatigue: 0.4, excessive-exercise: 0.35, irregular-periods: 0.35, parotid-swelling: 0.33,
    parotid-swelling-bilateral: 0.3, bloating: 0.3, low-potassium: 0.3, metabolic-alkalosis: 0.28, heartburn: 0.26,
    abdominal-pain: 0.25, appearance-preoccupation: 0.25, raised-amylase: 0.25, sore-throat: 0.25,
    tooth-decay-visible: 0.25, constipation: 0.22, dizziness: 0.22, impulsivity: 0.22, mood-swings: 0.22,
    skin-hands: 0.22, skin-thickened: 0.15, skin-scarring: 0.1, increased-appetite: 0.2, general-weakness: 0.18,
    irritability: 0.18, social-withdrawal: 0.18, weight-gain: 0.18, weight-loss: 0.18, self-harm: 0.17, insomnia: 0.16,
    facial-swelling: 0.15, nausea: 0.14, bad-breath: 0.12, dehydration: 0.12, dry-skin: 0.12, poor-concentration: 0.12,
    suicidal-thoughts: 0.12, toothache: 0.12, diarrhoea: 0.1, headache: 0.1, missed-period: 0.1, muscle-cramps: 0.1,
    palpitations: 0.1, hoarseness: 0.08, syncope: 0.05, school-difficulty: 0.1, agitation: 0.07, tearfulness: 0.06,
    poor-appetite: 0.1, personality-change: 0.05, nail-brittle: 0.1, hair-loss: 0.08, pallor: 0.08, tachycardia: 0.1,
    hypotension: 0.1, low-haemoglobin: 0.08, low-sodium: 0.06, leg-oedema: 0.05, dysphagia: 0.04, bleeding-gums: 0.06,
    red-eye-blood-patch: 0.03, cold-intolerance: 0.06, postural-hypotension: 0.12, anhedonia: 0.08, apathy: 0.07,
    self-neglect: 0.02, unstable-relationships: 0.15, aggression: 0.03, nightmares: 0.05, unrefreshing-sleep: 0.08,
    obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04,
    dissociation: 0.03, perfectionism: 0.04, dependence-on-others: 0.025, substance-craving: 0.03,
    unexplained-symptoms: 0.03, muscle-tension: 0.06, low-libido: 0.06, paranoia: 0.01 }

binge-eating-disorder:
  name: Binge eating disorder
  icd10: F50.8
  urgency: routine
  incidence: 22
  female: 0.68
  age: { 7: 0, 15: 4, 28: 10, 50: 7, 75: 1 }
  duration: { months: 35, years: 65 }
  sudden: 0.01
  episodic: 0.7
  risks: { obesity: 5, known-depression: 3, known-eating-disorder: 8, stress: 1.8 }
  confirm: Weekly binges with distress for three months, without compensation.
  links: {
    binge-eating: 0.95, guilt: 0.82, weight-gain: 0.72, low-mood: 0.56, fear-of-weight-gain: 0.42, central-obesity: 0.4,
    anxiety: 0.38, increased-appetite: 0.38, fatigue: 0.26, bloating: 0.25, social-withdrawal: 0.22, heartburn: 0.14,
    insomnia: 0.15, irritability: 0.15, poor-concentration: 0.12, school-difficulty: 0.1, agitation: 0.07,
    headache: 0.05, tearfulness: 0.06, poor-appetite: 0.05, personality-change: 0.05, anhedonia: 0.08,
    suicidal-thoughts: 0.05, self-harm: 0.02, apathy: 0.07, self-neglect: 0.02, mood-swings: 0.08, impulsivity: 0.04,
    unstable-relationships: 0.04, aggression: 0.03, nightmares: 0.05, unrefreshing-sleep: 0.08, food-restriction: 0.01,
    obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04,
    dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015, dependence-on-others: 0.025,
    substance-craving: 0.03, unexplained-symptoms: 0.03, muscle-tension: 0.06, low-libido: 0.06, palpitations: 0.04,
    paranoia: 0.01 }

insomnia-disorder:
  name: Insomnia disorder
  synonyms: [primary insomnia, chronic insomnia]
  icd10: F51.0
  urgency: routine
  incidence: 1200
  female: 0.6
  age: { 0: 1, 10: 1, 20: 5, 50: 9, 80: 12 }
  duration: { days: 4, weeks: 26, months: 44, years: 26 }
  sudden: 0.03
  episodic: 0.35
  risks: {
    stress: 2.8, high-caffeine: 2, shift-work: 2, screen-use: 1.5, known-anxiety: 2, known-depression: 1.7,
    sedative: 2.5 }
  confirm: A sleep diary; exclude depression, sleep apnoea, pain and restless legs.
  links: {
    insomnia: 0.95, insomnia-initial: 0.74, insomnia-broken: 0.7, early-waking: 0.32, fatigue: 0.76,
    unrefreshing-sleep: 0.62, poor-concentration: 0.55, irritability: 0.48, anxiety: 0.3, excessive-crying: 0.3,
    daytime-sleepiness: 0.28, headache: 0.16, low-mood: 0.16, school-difficulty: 0.16, mood-swings: 0.12,
    agitation: 0.1, apathy: 0.1, malaise: 0.1, memory-loss: 0.1, muscle-tension: 0.1, pressured-speech: 0.07,
    general-weakness: 0.06, dizziness: 0.04, social-withdrawal: 0.08 }

circadian-rhythm-disorder:
  name: Circadian rhythm sleep disorder
  synonyms: [
    delayed sleep phase syndrome, shift work sleep disorder, jet lag, advanced sleep phase disorder,
    delayed sleep phase disorder ]
  icd10: G47.2
  urgency: routine
  incidence: 45
  age: { 5: 0.3, 16: 11, 28: 7, 55: 3, 80: 1.5 }
  duration: { days: 10, weeks: 15, months: 45, years: 30 }
  sudden: 0.04
  episodic: 0.3
  risks: { shift-work: 12, screen-use: 2, long-journey: 4, known-neurodevelopmental-disorder: 2.5 }
  confirm: A sleep diary shows normal sleep when timing is left free.
  links: {
    insomnia: 0.94, sleep-phase-shift: 0.8, insomnia-initial: 0.78, daytime-sleepiness: 0.78, fatigue: 0.72,
    poor-concentration: 0.48, school-difficulty: 0.42, unrefreshing-sleep: 0.42, irritability: 0.35, low-mood: 0.18,
    headache: 0.16, anxiety: 0.18, social-withdrawal: 0.08, agitation: 0.07, sleep-drunkenness: 0.25 }

schizoaffective-disorder:
  name: Schizoaffective disorder
  icd10: F25.9
  urgency: same-day
  incidence: 5
  female: 0.56
  age: { 10: 0, 16: 2, 25: 10, 45: 5, 75: 1 }
  duration: { weeks: 15, months: 50, years: 35 }
  sudden: 0.04
  episodic: 0.5
  risks: { known-psychosis: 40, known-bipolar-disorder: 8, known-depression: 4, family-psychosis: 6, cannabis: 2 }
  confirm: "Psychiatric assessment: major mood episodes, with psychosis also present for two weeks or more without them."
  links: {
    delusions: 0.85, paranoia: 0.68, delusions-of-control: 0.35, hallucinations: 0.8, hallucinations-auditory: 0.76,
    low-mood: 0.75, low-mood-pervasive: 0.5, insomnia: 0.62, anhedonia: 0.55, social-withdrawal: 0.55,
    poor-concentration: 0.5, personality-change: 0.45, school-difficulty: 0.45, fatigue: 0.42, mood-swings: 0.42,
    thought-disorder: 0.4, apathy: 0.38, guilt: 0.38, suicidal-thoughts: 0.38, anxiety: 0.35, irritability: 0.35,
    self-neglect: 0.35, elevated-mood: 0.32, agitation: 0.3, poor-appetite: 0.3, pressured-speech: 0.3,
    flat-affect: 0.28, grandiosity: 0.28, reduced-need-for-sleep: 0.28, weight-loss: 0.15, headache: 0.05,
    tearfulness: 0.2, aggression: 0.17, psychomotor-retardation: 0.2, hopelessness: 0.3, impulsivity: 0.2,
    disinhibition: 0.12, hallucinations-visual: 0.15, speech-quiet: 0.08, hyperactivity: 0.12,
    social-communication-difficulty: 0.15, self-harm: 0.08, hypervigilance: 0.12, daytime-sleepiness: 0.1,
    memory-loss: 0.1, unstable-relationships: 0.04, nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025,
    food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015,
    dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015, dependence-on-others: 0.025,
    substance-craving: 0.03, unexplained-symptoms: 0.03, muscle-tension: 0.06, low-libido: 0.06, palpitations: 0.04 }

cyclothymia:
  name: Cyclothymia
  synonyms: [cyclothymic disorder]
  icd10: F34.0
  urgency: routine
  prevalence: 200
  female: 0.52
  age: { 8: 0, 16: 6, 25: 10, 45: 5, 80: 1 }
  duration: { months: 10, years: 90 }
  sudden: 0.02
  episodic: 0.9
  risks: { family-mood-disorder: 4, known-depression: 2, recreational-drugs: 1.6 }
  confirm: Two years or more of highs and lows that never reach mania or major depression.
  links: {
    mood-swings: 0.9, low-mood: 0.85, low-mood-pervasive: 0.08, elevated-mood: 0.75, reduced-need-for-sleep: 0.42,
    pressured-speech: 0.38, irritability: 0.55, impulsivity: 0.35, fatigue: 0.5, apathy: 0.35, poor-concentration: 0.38,
    insomnia: 0.35, daytime-sleepiness: 0.25, guilt: 0.3, anhedonia: 0.28, anxiety: 0.3, social-withdrawal: 0.25,
    grandiosity: 0.12, unstable-relationships: 0.2, school-difficulty: 0.2, agitation: 0.2, tearfulness: 0.18,
    suicidal-thoughts: 0.07, headache: 0.05, poor-appetite: 0.05, personality-change: 0.05, self-harm: 0.02,
    self-neglect: 0.02, aggression: 0.03, nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025,
    food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015,
    hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015,
    dependence-on-others: 0.025, substance-craving: 0.03, unexplained-symptoms: 0.03, muscle-tension: 0.06,
    low-libido: 0.06, palpitations: 0.04, paranoia: 0.01 }

depersonalisation-disorder:
  name: Depersonalisation-derealisation disorder
  synonyms: [depersonalisation disorder, derealisation disorder]
  icd10: F48.1
  urgency: routine
  female: 0.5
  age: { 8: 0, 16: 9, 23: 10, 40: 3, 70: 0.3 }
  duration: { weeks: 15, months: 48, years: 37 }
  sudden: 0.35
  episodic: 0.5
  risks: { abuse: 3, stress: 2.5, cannabis: 3, known-anxiety: 3, traumatic-event: 2 }
  prevalence: 500
  confirm: Lasting feelings of unreality with insight kept, and no epilepsy, drug or other disorder to explain them.
  links: {
    dissociation: 0.95, anxiety: 0.45, panic-attacks: 0.25, anxiety-health: 0.15, poor-concentration: 0.45,
    low-mood: 0.3, anhedonia: 0.25, flat-affect: 0.2, memory-loss: 0.22, fatigue: 0.3, dizziness: 0.25,
    lightheadedness: 0.2, insomnia: 0.25, social-withdrawal: 0.25, school-difficulty: 0.22, headache: 0.15,
    visual-disturbance: 0.15, numbness: 0.1, obsessions: 0.1, irritability: 0.15, agitation: 0.07, tearfulness: 0.06,
    guilt: 0.06, poor-appetite: 0.05, personality-change: 0.05, suicidal-thoughts: 0.05, self-harm: 0.02, apathy: 0.07,
    self-neglect: 0.02, mood-swings: 0.08, impulsivity: 0.04, unstable-relationships: 0.04, aggression: 0.03,
    nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025, food-restriction: 0.01, compulsions: 0.015,
    flashbacks: 0.015, trauma-avoidance: 0.015, hypervigilance: 0.04, perfectionism: 0.04,
    appearance-preoccupation: 0.015, dependence-on-others: 0.025, substance-craving: 0.03, unexplained-symptoms: 0.03,
    muscle-tension: 0.06, low-libido: 0.06, palpitations: 0.04, paranoia: 0.01, dissociation-persistent: 0.8 }

dissociative-identity-disorder:
  name: Dissociative identity disorder
  synonyms: [multiple personality disorder]
  icd10: F44.8
  urgency: routine
  incidence: 0.8
  female: 0.85
  age: { 8: 0, 17: 5, 30: 10, 50: 4, 75: 0.3 }
  duration: { months: 25, years: 75 }
  sudden: 0.15
  episodic: 0.85
  risks: { abuse: 25, traumatic-event: 8, known-self-harm: 5, known-depression: 3 }
  confirm: Specialist assessment, after excluding epilepsy and drugs.
  links: {
    identity-switching: 0.85, memory-loss: 0.9, memory-gap: 0.88, dissociation: 0.8, personality-change: 0.62,
    low-mood: 0.65, anxiety: 0.6, flashbacks: 0.5, nightmares: 0.5, hallucinations-auditory: 0.48, self-harm: 0.5,
    suicidal-thoughts: 0.5, mood-swings: 0.5, headache: 0.5, insomnia: 0.5, blank-spells: 0.3, poor-concentration: 0.4,
    unstable-relationships: 0.3, hypervigilance: 0.3, unexplained-symptoms: 0.25, irritability: 0.15, fatigue: 0.12,
    school-difficulty: 0.1, social-withdrawal: 0.08, agitation: 0.07, tearfulness: 0.06, guilt: 0.06,
    poor-appetite: 0.05 }

narcissistic-personality-disorder:
  name: Narcissistic personality disorder
  synonyms: [narcissistic personality]
  icd10: F60.8
  urgency: routine
  incidence: 4
  female: 0.3
  age: { 15: 0, 22: 8, 40: 10, 75: 2 }
  duration: { months: 5, years: 95 }
  sudden: 0.01
  episodic: 0.05
  risks: { abuse: 1.8, heavy-alcohol: 1.5 }
  confirm: A pattern since early adult life, across settings, with no manic episode.
  links: {
    need-for-admiration: 0.93, grandiosity: 0.8, personality-change: 0.55, disinhibition: 0.52, irritability: 0.48,
    aggression: 0.4, antisocial-behaviour: 0.28, unstable-relationships: 0.32, low-mood: 0.3, perfectionism: 0.2,
    impulsivity: 0.18, mood-swings: 0.18, school-difficulty: 0.18, anxiety: 0.15, insomnia: 0.1, attention-seeking: 0.3,
    poor-concentration: 0.12, fatigue: 0.12, social-withdrawal: 0.08, agitation: 0.07, headache: 0.05,
    tearfulness: 0.06, guilt: 0.06, poor-appetite: 0.05, anhedonia: 0.048, suicidal-thoughts: 0.03, self-harm: 0.012,
    apathy: 0.042, self-neglect: 0.012, nightmares: 0.03, unrefreshing-sleep: 0.048, binge-eating: 0.015,
    food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009, flashbacks: 0.009, trauma-avoidance: 0.009,
    hypervigilance: 0.024, dissociation: 0.018, appearance-preoccupation: 0.009, dependence-on-others: 0.015,
    substance-craving: 0.018, unexplained-symptoms: 0.018, muscle-tension: 0.036, low-libido: 0.036,
    palpitations: 0.024, paranoia: 0.006 }

schizoid-personality-disorder:
  name: Schizoid personality disorder
  icd10: F60.1
  urgency: routine
  incidence: 3
  female: 0.35
  age: { 15: 0, 21: 9, 40: 9, 75: 2 }
  duration: { months: 4, years: 96 }
  sudden: 0.01
  episodic: 0.03
  risks: { family-psychosis: 2, social-isolation: 6 }
  confirm: A pattern since early adult life, across settings, with no odd beliefs and no wish for company.
  links: {
    prefers-solitude: 0.9, social-withdrawal: 0.85, flat-affect: 0.7, anhedonia: 0.4, low-libido: 0.4,
    social-communication-difficulty: 0.35, apathy: 0.25, school-difficulty: 0.15, low-mood: 0.12, anxiety: 0.08,
    self-neglect: 0.08, insomnia: 0.08, eccentricity: 0.08, irritability: 0.15, poor-concentration: 0.12, fatigue: 0.12,
    agitation: 0.07, headache: 0.05, tearfulness: 0.06, guilt: 0.06, poor-appetite: 0.05, personality-change: 0.05,
    suicidal-thoughts: 0.03, self-harm: 0.012, mood-swings: 0.048, impulsivity: 0.024, unstable-relationships: 0.024,
    aggression: 0.018, nightmares: 0.03, unrefreshing-sleep: 0.048, binge-eating: 0.015, food-restriction: 0.006,
    obsessions: 0.018, compulsions: 0.009, flashbacks: 0.009, trauma-avoidance: 0.009, hypervigilance: 0.024,
    dissociation: 0.018, perfectionism: 0.024, appearance-preoccupation: 0.009, dependence-on-others: 0.015,
    substance-craving: 0.018, unexplained-symptoms: 0.018, muscle-tension: 0.036, palpitations: 0.024, paranoia: 0.006 }

schizotypal-disorder:
  name: Schizotypal disorder
  synonyms: [schizotypal personality disorder]
  icd10: F21
  urgency: routine
  incidence: 3
  female: 0.42
  age: { 15: 0, 21: 9, 40: 9, 75: 2 }
  duration: { months: 4, years: 96 }
  sudden: 0.01
  episodic: 0.05
  risks: { family-psychosis: 5, social-isolation: 4, unemployed: 2 }
  confirm: A pattern since early adult life, across settings, with odd ideas that fall short of delusions.
  links: {
    eccentricity: 0.9, social-withdrawal: 0.75, delusions: 0.55, paranoia: 0.42, delusions-of-control: 0.2,
    anxiety: 0.55, anxiety-social: 0.48, flat-affect: 0.45, thought-disorder: 0.35, prefers-solitude: 0.3,
    social-communication-difficulty: 0.35, personality-change: 0.3, school-difficulty: 0.3, self-neglect: 0.25,
    low-mood: 0.25, hallucinations: 0.12, dissociation: 0.15, grandiosity: 0.12, insomnia: 0.15, irritability: 0.15,
    poor-concentration: 0.12, fatigue: 0.12, agitation: 0.07, headache: 0.05, tearfulness: 0.06, guilt: 0.06,
    poor-appetite: 0.05 }

paranoid-personality-disorder:
  name: Paranoid personality disorder
  icd10: F60.0
  urgency: routine
  incidence: 3
  female: 0.4
  age: { 15: 0, 21: 9, 40: 9, 75: 2 }
  duration: { months: 4, years: 96 }
  sudden: 0.01
  episodic: 0.05
  risks: { family-psychosis: 2.5, abuse: 2, social-isolation: 2 }
  confirm: A pattern since early adult life, across settings, of mistrust without fixed delusions or hallucinations.
  links: {
    delusions: 0.92, paranoia: 0.9, delusions-of-control: 0.02, irritability: 0.55, aggression: 0.42,
    social-withdrawal: 0.48, hypervigilance: 0.4, anxiety: 0.35, defiance: 0.25, school-difficulty: 0.3,
    unstable-relationships: 0.2, insomnia: 0.2, low-mood: 0.18, flat-affect: 0.15, poor-concentration: 0.12,
    fatigue: 0.12, agitation: 0.07, headache: 0.05, tearfulness: 0.06, guilt: 0.06, poor-appetite: 0.05,
    personality-change: 0.3, self-neglect: 0.1, anhedonia: 0.048, suicidal-thoughts: 0.03, self-harm: 0.012,
    apathy: 0.042, mood-swings: 0.048, impulsivity: 0.024, nightmares: 0.03, unrefreshing-sleep: 0.048,
    binge-eating: 0.015, food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009, flashbacks: 0.009,
    trauma-avoidance: 0.009, dissociation: 0.018, perfectionism: 0.024, appearance-preoccupation: 0.009,
    dependence-on-others: 0.015, substance-craving: 0.018, unexplained-symptoms: 0.018, muscle-tension: 0.036,
    low-libido: 0.036, palpitations: 0.024 }

histrionic-personality-disorder:
  name: Histrionic personality disorder
  icd10: F60.4
  urgency: routine
  incidence: 2.5
  female: 0.72
  age: { 15: 0, 21: 9, 40: 9, 75: 2 }
  duration: { months: 4, years: 96 }
  sudden: 0.01
  episodic: 0.1
  risks: { abuse: 2 }
  confirm: A pattern since early adult life, across settings, with no manic episode.
  links: {
    attention-seeking: 0.93, mood-swings: 0.6, personality-change: 0.42, disinhibition: 0.4, impulsivity: 0.42,
    tearfulness: 0.35, unstable-relationships: 0.35, need-for-admiration: 0.3, anxiety: 0.25, low-mood: 0.25,
    unexplained-symptoms: 0.25, irritability: 0.22, appearance-preoccupation: 0.2, elevated-mood: 0.12,
    pressured-speech: 0.12, suicidal-thoughts: 0.1, insomnia: 0.15, poor-concentration: 0.12, fatigue: 0.12,
    school-difficulty: 0.1, social-withdrawal: 0.08, agitation: 0.07, headache: 0.05, guilt: 0.06, poor-appetite: 0.05,
    anhedonia: 0.048, self-harm: 0.012, apathy: 0.042, self-neglect: 0.012, aggression: 0.018, nightmares: 0.03,
    unrefreshing-sleep: 0.048, binge-eating: 0.015, food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009,
    flashbacks: 0.009, trauma-avoidance: 0.009, hypervigilance: 0.024, dissociation: 0.018, perfectionism: 0.024,
    dependence-on-others: 0.015, substance-craving: 0.018, muscle-tension: 0.036, low-libido: 0.036,
    palpitations: 0.024, paranoia: 0.006 }

dependent-personality-disorder:
  name: Dependent personality disorder
  icd10: F60.7
  urgency: routine
  incidence: 2.5
  female: 0.65
  age: { 15: 0, 21: 9, 40: 9, 75: 2 }
  duration: { months: 4, years: 96 }
  sudden: 0.01
  episodic: 0.05
  risks: { abuse: 3, known-anxiety: 2 }
  confirm: A pattern since early adult life, across settings, of needing others to decide and to take care.
  links: {
    dependence-on-others: 0.93, anxiety: 0.65, guilt: 0.55, low-mood: 0.42, poor-concentration: 0.35,
    unstable-relationships: 0.35, tearfulness: 0.32, insomnia: 0.22, school-difficulty: 0.15, fatigue: 0.15,
    social-withdrawal: 0.12, irritability: 0.15, agitation: 0.07, headache: 0.05, poor-appetite: 0.05,
    personality-change: 0.05, anhedonia: 0.048, suicidal-thoughts: 0.03, self-harm: 0.012, apathy: 0.042,
    self-neglect: 0.012, mood-swings: 0.048, impulsivity: 0.024, aggression: 0.018, nightmares: 0.03,
    unrefreshing-sleep: 0.048, binge-eating: 0.015, food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009,
    flashbacks: 0.009, trauma-avoidance: 0.009, hypervigilance: 0.024, dissociation: 0.018, perfectionism: 0.024,
    appearance-preoccupation: 0.009, substance-craving: 0.018, unexplained-symptoms: 0.018, muscle-tension: 0.036,
    low-libido: 0.036, palpitations: 0.024, paranoia: 0.006, submissiveness: 0.75 }

avoidant-personality-disorder:
  name: Avoidant personality disorder
  synonyms: [anxious personality disorder]
  icd10: F60.6
  urgency: routine
  incidence: 6
  female: 0.52
  age: { 15: 0, 21: 9, 40: 9, 75: 2 }
  duration: { months: 4, years: 96 }
  sudden: 0.01
  episodic: 0.03
  risks: { abuse: 2, known-anxiety: 3, social-isolation: 3 }
  confirm: A pattern since early adult life, across settings, of wanting company but shunning it for fear of rejection.
  links: {
    anxiety: 0.92, anxiety-social: 0.88, panic-attacks: 0.06, social-withdrawal: 0.88, guilt: 0.85, low-mood: 0.48,
    school-difficulty: 0.35, social-communication-difficulty: 0.35, insomnia: 0.18, flushing: 0.15, sweating: 0.12,
    palpitations: 0.12, tearfulness: 0.15, irritability: 0.15, poor-concentration: 0.12, fatigue: 0.12, agitation: 0.07,
    headache: 0.05, poor-appetite: 0.05, personality-change: 0.05, anhedonia: 0.048, suicidal-thoughts: 0.03,
    self-harm: 0.012, apathy: 0.042, self-neglect: 0.012, mood-swings: 0.048, impulsivity: 0.024,
    unstable-relationships: 0.024, aggression: 0.018, nightmares: 0.03, unrefreshing-sleep: 0.048, binge-eating: 0.015,
    food-restriction: 0.006, obsessions: 0.018, compulsions: 0.009, flashbacks: 0.009, trauma-avoidance: 0.009,
    hypervigilance: 0.024, dissociation: 0.018, perfectionism: 0.024, appearance-preoccupation: 0.009,
    dependence-on-others: 0.015, substance-craving: 0.018, unexplained-symptoms: 0.018, muscle-tension: 0.036,
    low-libido: 0.036, paranoia: 0.006 }

factitious-disorder:
  name: Factitious disorder
  synonyms: [Munchausen syndrome, factitious disorder imposed on self]
  icd10: F68.1
  urgency: routine
  incidence: 1.5
  female: 0.68
  age: { 10: 0, 18: 5, 32: 10, 55: 4, 80: 0.5 }
  duration: { hours: 5, days: 12, weeks: 15, months: 33, years: 35 }
  sudden: 0.2
  episodic: 0.6
  risks: { healthcare-work: 10, abuse: 3, known-self-harm: 3, known-depression: 2, abdominal-surgery: 2 }
  confirm: Direct evidence of deception, with no outside gain; review the records of other hospitals.
  links: {
    feigned-illness: 0.75, unexplained-symptoms: 0.75, abdominal-pain: 0.3, poor-wound-healing: 0.2, wound: 0.2,
    skin-scarring: 0.3, fever: 0.15, low-glucose: 0.1, seizure: 0.1, syncope: 0.12, low-mood: 0.35, anxiety: 0.25,
    chest-pain: 0.12, vomiting: 0.15, diarrhoea: 0.1, haematuria: 0.07, low-haemoglobin: 0.12, needle-marks: 0.12,
    dizziness: 0.15, fatigue: 0.25, headache: 0.15, unstable-relationships: 0.2, irritability: 0.2, insomnia: 0.15,
    poor-concentration: 0.12, school-difficulty: 0.1, social-withdrawal: 0.08, agitation: 0.07, tearfulness: 0.06,
    guilt: 0.06, poor-appetite: 0.05, personality-change: 0.05 }

dissociative-amnesia:
  name: Dissociative amnesia
  synonyms: [dissociative fugue, psychogenic amnesia]
  icd10: F44.0
  urgency: urgent-referral
  incidence: 1
  female: 0.6
  age: { 8: 0, 18: 7, 32: 10, 55: 4, 80: 0.5 }
  duration: { hours: 30, days: 42, weeks: 16, months: 10, years: 2 }
  sudden: 0.65
  episodic: 0.15
  risks: { traumatic-event: 15, stress: 6, abuse: 4, bereavement: 4 }
  confirm: Loss of personal memories with new learning intact, after head injury, seizure and drugs are excluded.
  links: {
    memory-loss: 0.95, memory-gap: 0.9, memory-loss-getting-lost: 0.35, memory-loss-recent: 0.1, confusion: 0.45,
    dissociation: 0.45, identity-switching: 0.1, anxiety: 0.35, low-mood: 0.35, flat-affect: 0.2,
    personality-change: 0.2, insomnia: 0.25, headache: 0.15, poor-concentration: 0.25, self-neglect: 0.12,
    irritability: 0.15, fatigue: 0.12, school-difficulty: 0.1, social-withdrawal: 0.08, agitation: 0.07,
    tearfulness: 0.06, guilt: 0.06, poor-appetite: 0.05 }

psychotic-depression:
  name: Depression with psychotic features
  synonyms: [psychotic depression, major depressive disorder with psychotic features]
  icd10: F32.3
  urgency: same-day
  incidence: 9
  female: 0.6
  age: { 10: 0, 18: 3, 40: 6, 65: 10, 85: 10 }
  duration: { days: 3, weeks: 35, months: 58, years: 4 }
  sudden: 0.02
  episodic: 0.15
  risks: { known-depression: 8, family-mood-disorder: 2.5, bereavement: 2.5, stress: 2, known-self-harm: 3 }
  confirm: Delusions or voices of guilt, ruin or disease that occur only during a severe depression; assess suicide risk.
  links: {
    low-mood: 0.95, low-mood-pervasive: 0.85, hopelessness: 0.72, delusions: 0.85, paranoia: 0.42,
    delusions-of-control: 0.06, hallucinations: 0.48, hallucinations-auditory: 0.45, guilt: 0.82, anhedonia: 0.85,
    insomnia: 0.8, early-waking: 0.5, poor-appetite: 0.7, weight-loss: 0.55, fatigue: 0.7, poor-concentration: 0.68,
    psychomotor-retardation: 0.58, suicidal-thoughts: 0.58, suicidal-intent: 0.18, social-withdrawal: 0.65, apathy: 0.6,
    self-neglect: 0.45, agitation: 0.42, anxiety: 0.5, flat-affect: 0.42, tearfulness: 0.4, memory-loss: 0.25,
    personality-change: 0.3, school-difficulty: 0.35, catatonia: 0.08, constipation: 0.15, irritability: 0.2,
    headache: 0.05, aggression: 0.12, self-harm: 0.02, mood-swings: 0.08, impulsivity: 0.04,
    unstable-relationships: 0.04, nightmares: 0.05, unrefreshing-sleep: 0.08, binge-eating: 0.025,
    food-restriction: 0.01, obsessions: 0.03, compulsions: 0.015, flashbacks: 0.015, trauma-avoidance: 0.015,
    hypervigilance: 0.04, dissociation: 0.03, perfectionism: 0.04, appearance-preoccupation: 0.015,
    dependence-on-others: 0.025, substance-craving: 0.03, unexplained-symptoms: 0.03, muscle-tension: 0.06,
    low-libido: 0.06, palpitations: 0.04 }

hoarding-disorder:
  name: Hoarding disorder
  synonyms: [compulsive hoarding]
  icd10: F42.8
  urgency: routine
  incidence: 4
  female: 0.5
  age: { 12: 0, 25: 2, 55: 9, 80: 10 }
  duration: { months: 5, years: 95 }
  sudden: 0.01
  episodic: 0.02
  risks: { social-isolation: 4, known-depression: 2.5, bereavement: 1.5 }
  confirm: Lasting distress at discarding, with rooms that cannot be used, and no dementia.
  links: {
    hoarding-clutter: 0.95, anxiety: 0.55, social-withdrawal: 0.55, low-mood: 0.45, self-neglect: 0.35,
    poor-concentration: 0.35, compulsions: 0.3, guilt: 0.3, irritability: 0.25, impulsivity: 0.25, obsessions: 0.18,
    perfectionism: 0.2, falls: 0.08, insomnia: 0.15, fatigue: 0.12, school-difficulty: 0.1, agitation: 0.07,
    headache: 0.05, tearfulness: 0.06, poor-appetite: 0.05, personality-change: 0.05 }

avoidant-restrictive-food-intake:
  name: Avoidant or restrictive food intake disorder
  synonyms: [ARFID]
  icd10: F50.8
  urgency: routine
  incidence: 4
  female: 0.48
  age: { 1: 1, 4: 8, 11: 10, 18: 4, 30: 1, 60: 0.2 }
  duration: { weeks: 6, months: 39, years: 55 }
  sudden: 0.05
  episodic: 0.05
  risks: { known-neurodevelopmental-disorder: 10, known-anxiety: 3, poor-diet: 6 }
  confirm: Restriction that harms growth or nutrition, with no concern about weight or shape.
  links: {
    selective-eating: 0.92, poor-appetite: 0.6, weight-loss: 0.5, underweight: 0.55, poor-weight-gain: 0.55,
    food-restriction: 0.4, anxiety: 0.52, sensory-sensitivity: 0.48, fatigue: 0.35, early-satiety: 0.3,
    abdominal-pain: 0.28, nausea: 0.25, constipation: 0.28, dizziness: 0.15, pallor: 0.15, short-stature: 0.12,
    dysphagia: 0.12, low-haemoglobin: 0.15 }

nightmare-disorder:
  name: Nightmare disorder
  synonyms: [recurrent nightmares, dream anxiety disorder]
  icd10: F51.5
  urgency: routine
  incidence: 20
  female: 0.56
  age: { 1: 0, 4: 9, 8: 10, 16: 4, 40: 2, 80: 1 }
  duration: { days: 4, weeks: 30, months: 48, years: 18 }
  sudden: 0.15
  episodic: 0.9
  risks: { stress: 3, known-anxiety: 2.5, antidepressant: 2, beta-blocker: 2, sleep-deprivation: 1.5 }
  confirm: Wakes fully in the second half of the night and remembers the dream.
  links: {
    nightmares: 0.95, insomnia: 0.7, insomnia-broken: 0.6, insomnia-initial: 0.35, anxiety: 0.5, sleep-arousals: 0.2,
    sweating: 0.28, palpitations: 0.22, tearfulness: 0.28, excessive-crying: 0.35, fatigue: 0.35,
    daytime-sleepiness: 0.25, irritability: 0.2, poor-concentration: 0.2, school-difficulty: 0.1, low-mood: 0.15,
    social-withdrawal: 0.08, agitation: 0.07, headache: 0.05, guilt: 0.06, poor-appetite: 0.05,
    personality-change: 0.05 }
