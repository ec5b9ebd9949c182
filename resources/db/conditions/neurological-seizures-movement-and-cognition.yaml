generalised-epilepsy:
  name: Epilepsy with tonic-clonic seizures
  synonyms: [epilepsy, generalised epilepsy, grand mal epilepsy, seizure disorder, first seizure, tonic-clonic seizure]
  icd10: G40.3
  urgency: urgent-referral
  incidence: 55
  female: 0.47
  age: { 0: 12, 5: 8, 17: 10, 35: 5, 60: 6, 85: 11 }
  duration: { hours: 42, days: 14, weeks: 11, months: 20, years: 13 }
  sudden: 0.93
  episodic: 0.7
  risks: {
    known-epilepsy: 40, family-epilepsy: 3, known-brain-injury: 4, known-stroke: 3, known-neurodisability: 6,
    sleep-deprivation: 2.2, stopped-medicine: 2, known-febrile-seizure: 2 }
  confirm: Eyewitness account or video, ECG and glucose, then specialist review with EEG and MRI.
  links: {
    seizure: 0.95, seizure-generalised: 0.9, seizure-postictal: 0.87, seizure-tongue-biting: 0.55,
    seizure-sleep-deprived: 0.25, seizure-focal: 0.06, seizure-prolonged: 0.04, confusion: 0.6, eeg-epileptiform: 0.55,
    memory-gap: 0.55, syncope: 0.55, syncope-no-warning: 0.35, syncope-prodrome: 0.08, syncope-quick-recovery: 0.03,
    syncope-on-standing: 0.02, syncope-provoked: 0.02, fatigue: 0.42, urinary-incontinence: 0.42, headache: 0.4,
    reduced-consciousness: 0.35, myalgia: 0.3, raised-lactate: 0.3, daytime-sleepiness: 0.25, raised-prolactin: 0.25,
    myoclonus: 0.22, injury-fall: 0.2, raised-ck: 0.2, cyanosis: 0.16, blank-spells: 0.15, drooling: 0.15, falls: 0.15,
    general-weakness: 0.15, tachycardia: 0.15, dizziness: 0.12, nausea: 0.12, poor-concentration: 0.12, anxiety: 0.1,
    fasciculations: 0.1, rigidity: 0.1, tremor: 0.1, agitation: 0.08, epileptic-aura: 0.08, head-injury: 0.08,
    sore-mouth: 0.08, teeth-grinding: 0.08, bruising: 0.07, wound: 0.07, bedwetting: 0.06, irritability: 0.06,
    speech-disturbance: 0.06, vomiting: 0.06, deficit-resolved: 0.04, faecal-incontinence: 0.04, shoulder-pain: 0.04,
    abnormal-movements: 0.45, joint-stiffness: 0.12, long-lie: 0.06, seizure-in-sleep: 0.15, insomnia: 0.08 }

focal-epilepsy:
  name: Focal epilepsy
  synonyms: [
    temporal lobe epilepsy, complex partial seizures, focal impaired awareness seizures, partial epilepsy,
    focal seizure, focal to bilateral tonic-clonic seizure, frontal lobe epilepsy ]
  icd10: G40.2
  urgency: urgent-referral
  incidence: 25
  age: { 0: 6, 10: 7, 30: 6, 55: 7, 80: 13 }
  duration: { hours: 14, days: 9, weeks: 17, months: 42, years: 18 }
  sudden: 0.85
  episodic: 0.95
  risks: { known-epilepsy: 25, known-febrile-seizure: 5, known-brain-injury: 6, known-stroke: 5, family-epilepsy: 2 }
  confirm: Eyewitness account or video, EEG and MRI.
  links: {
    blank-spells: 0.66, blank-spells-brief: 0.05, eeg-epileptiform: 0.62, seizure: 0.62, seizure-focal: 0.5,
    seizure-postictal: 0.5, seizure-generalised: 0.25, seizure-tongue-biting: 0.12, automatisms: 0.56,
    epileptic-aura: 0.56, memory-loss: 0.55, memory-gap: 0.48, confusion: 0.48, fatigue: 0.3, anxiety: 0.22,
    panic-attacks: 0.1, brain-imaging-temporal: 0.2, headache: 0.2, speech-disturbance: 0.2,
    speech-disturbance-transient: 0.17, dysphasia: 0.1, daytime-sleepiness: 0.16, dizziness: 0.16,
    poor-concentration: 0.16, dissociation: 0.15, numbness: 0.15, numbness-transient: 0.13, numbness-arm: 0.08,
    numbness-spreading: 0.07, reduced-consciousness: 0.15, coma: 0.05, syncope: 0.15, myoclonus: 0.12, nausea: 0.12,
    deficit-resolved: 0.1, dystonia: 0.1, facial-twitching: 0.15, low-mood: 0.1, altered-taste: 0.08,
    fasciculations: 0.08, limb-weakness: 0.08, weakness-transient: 0.07, urinary-incontinence: 0.08,
    visual-disturbance: 0.08, drooling: 0.07, palpitations: 0.07, sweating: 0.07, tremor: 0.07, hallucinations: 0.1,
    flashes: 0.05, abdominal-pain: 0.04, abnormal-movements: 0.4, seizure-in-sleep: 0.18, falls: 0.05, tics: 0.05,
    personality-change: 0.08, agitation: 0.08, repetitive-behaviour: 0.05, school-difficulty: 0.08, vomiting: 0.03,
    flushing: 0.04 }

absence-epilepsy:
  name: Absence epilepsy
  synonyms: [childhood absence epilepsy, petit mal, absence seizures]
  icd10: G40.3
  urgency: urgent-referral
  incidence: 1.5
  female: 0.62
  age: { 1: 0, 3: 3, 6: 10, 10: 6, 15: 1.5, 25: 0.1, 50: 0.02 }
  duration: { days: 2, weeks: 20, months: 68, years: 10 }
  sudden: 0.7
  episodic: 0.95
  risks: { family-epilepsy: 4, known-febrile-seizure: 2 }
  confirm: EEG with hyperventilation shows 3 Hz spike and wave.
  links: {
    blank-spells: 0.95, blank-spells-brief: 0.9, eeg-epileptiform: 0.95, poor-concentration: 0.52, inattention: 0.42,
    school-difficulty: 0.52, memory-gap: 0.4, automatisms: 0.35, facial-twitching: 0.3, seizure: 0.2,
    seizure-generalised: 0.06, seizure-postictal: 0.02, tics: 0.08, social-communication-difficulty: 0.1 }

juvenile-myoclonic-epilepsy:
  name: Juvenile myoclonic epilepsy
  synonyms: [JME]
  icd10: G40.3
  urgency: urgent-referral
  incidence: 1.5
  female: 0.58
  age: { 5: 0, 10: 2, 15: 10, 20: 6, 30: 0.8, 50: 0.05 }
  duration: { hours: 25, days: 7, weeks: 10, months: 40, years: 18 }
  sudden: 0.85
  episodic: 0.93
  risks: { family-epilepsy: 5, sleep-deprivation: 4, alcohol-binge: 2.5 }
  confirm: EEG shows generalised polyspike and wave.
  links: {
    myoclonus: 0.93, myoclonus-morning: 0.82, eeg-epileptiform: 0.88, seizure: 0.82, seizure-generalised: 0.78,
    seizure-postictal: 0.65, seizure-sleep-deprived: 0.58, seizure-tongue-biting: 0.35, syncope: 0.3,
    blank-spells: 0.28, blank-spells-brief: 0.22, confusion: 0.25, incoordination: 0.25, hand-weakness: 0.15,
    abnormal-movements: 0.55, reduced-consciousness: 0.1, falls: 0.05 }

status-epilepticus:
  name: Status epilepticus
  icd10: G41.9
  urgency: emergency
  incidence: 10
  age: { 0: 14, 5: 6, 20: 3, 55: 5, 85: 12 }
  duration: { hours: 98, days: 2 }
  sudden: 0.95
  episodic: 0.25
  risks: { known-epilepsy: 40, stopped-medicine: 6, known-stroke: 4, known-neurodisability: 8, heavy-alcohol: 3 }
  confirm: A seizure of five minutes or more, or repeated seizures without recovery; check glucose.
  links: {
    seizure: 0.95, seizure-prolonged: 0.93, seizure-generalised: 0.82, seizure-tongue-biting: 0.45,
    reduced-consciousness: 0.9, coma: 0.6, eeg-epileptiform: 0.85, raised-lactate: 0.7, tachycardia: 0.7,
    metabolic-acidosis: 0.5, low-oxygen-saturation: 0.4, raised-ck: 0.4, urinary-incontinence: 0.35, confusion: 0.3,
    cyanosis: 0.3, drooling: 0.3, raised-blood-pressure: 0.3, sweating: 0.25, syncope: 0.25, tachypnoea: 0.25,
    fever: 0.2, pupils-dilated: 0.2, breathlessness: 0.12, injury-fall: 0.12, myoclonus: 0.12, vomiting: 0.12,
    abnormal-movements: 0.45, falls: 0.05 }

infantile-spasms:
  name: Infantile spasms
  synonyms: [West syndrome]
  icd10: G40.4
  urgency: same-day
  incidence: 0.4
  female: 0.42
  age: { 0: 6, 0.5: 10, 1: 4, 2: 0.5, 4: 0 }
  duration: { days: 22, weeks: 58, months: 20 }
  sudden: 0.5
  episodic: 0.95
  risks: { birth-complications: 5, known-down-syndrome: 15, known-neurodisability: 10, prematurity: 2 }
  confirm: Urgent EEG shows hypsarrhythmia.
  links: {
    eeg-epileptiform: 0.95, infant-spasm-clusters: 0.95, developmental-delay: 0.6, motor-delay: 0.48,
    developmental-regression: 0.55, seizure: 0.55, seizure-generalised: 0.08, myoclonus: 0.5, excessive-crying: 0.45,
    crying-draws-up-legs: 0.25, irritability: 0.3, floppy-infant: 0.25, social-communication-difficulty: 0.25,
    poor-feeding: 0.15, ash-leaf-patches: 0.12, abnormal-movements: 0.6 }

febrile-seizure:
  name: Febrile seizure
  synonyms: [febrile convulsion, simple febrile seizure]
  icd10: R56.0
  urgency: same-day
  incidence: 40
  female: 0.43
  age: { 0: 0.2, 0.5: 4, 1.5: 10, 3: 5, 5: 1.2, 7: 0.05, 9: 0 }
  duration: { hours: 80, days: 20 }
  sudden: 0.85
  episodic: 0.15
  risks: {
    known-febrile-seizure: 15, family-epilepsy: 3.5, nursery: 1.5, recent-vaccination: 1.8,
    recent-respiratory-infection: 3 }
  confirm: A brief generalised seizure with fever and full recovery; find the source and exclude meningitis.
  links: {
    fever: 0.95, raised-temperature: 0.9, fever-high: 0.68, seizure: 0.95, seizure-generalised: 0.88,
    seizure-postictal: 0.7, seizure-prolonged: 0.08, seizure-tongue-biting: 0.08, seizure-focal: 0.05, tachycardia: 0.5,
    runny-nose: 0.45, cough: 0.35, excessive-crying: 0.3, irritability: 0.3, listless-child: 0.3, poor-feeding: 0.3,
    reduced-consciousness: 0.28, blocked-nose: 0.25, daytime-sleepiness: 0.25, fatigue: 0.25, poor-appetite: 0.25,
    syncope: 0.25, throat-red: 0.25, confusion: 0.22, malaise: 0.2, myoclonus: 0.2, tachypnoea: 0.2, eardrum-red: 0.18,
    cyanosis: 0.15, flushing: 0.15, urinary-incontinence: 0.15, chills: 0.14, drooling: 0.14, poor-fluid-intake: 0.14,
    vomiting: 0.14, fasciculations: 0.12, pallor: 0.12, sore-throat: 0.12, ear-pain: 0.1, floppy-infant: 0.1,
    rigidity: 0.1, sweating: 0.1, diarrhoea: 0.08, rash: 0.08, tremor: 0.08, blank-spells: 0.06,
    abnormal-movements: 0.45 }

dissociative-seizures:
  name: Dissociative seizures
  synonyms: [
    psychogenic non-epileptic seizures, non-epileptic attack disorder, functional seizures, pseudoseizures, PNES ]
  icd10: F44.5
  urgency: routine
  incidence: 6
  female: 0.76
  age: { 4: 0, 12: 4, 22: 10, 45: 5, 75: 1 }
  duration: { hours: 22, days: 10, weeks: 16, months: 34, years: 18 }
  sudden: 0.7
  episodic: 0.93
  risks: {
    abuse: 6, traumatic-event: 4, known-depression: 3, known-anxiety: 3, stress: 3, known-epilepsy: 4,
    known-self-harm: 3 }
  confirm: Video EEG of a typical attack.
  links: {
    seizure: 0.93, seizure-dissociative-features: 0.82, seizure-generalised: 0.45, seizure-prolonged: 0.45,
    seizure-postictal: 0.15, seizure-tongue-biting: 0.07, anxiety: 0.5, panic-attacks: 0.25, dissociation: 0.42,
    unexplained-symptoms: 0.4, low-mood: 0.38, fatigue: 0.35, syncope: 0.35, tearfulness: 0.35, headache: 0.3,
    tremor: 0.28, dizziness: 0.25, memory-gap: 0.25, blank-spells: 0.2, abnormal-movements: 0.5, seizure-in-sleep: 0.02,
    confusion: 0.15, reduced-consciousness: 0.3, falls: 0.15, tachycardia: 0.25, tachypnoea: 0.2, coma: 0.15,
    palpitations: 0.15, breathlessness: 0.12, insomnia: 0.25, numbness: 0.1, urinary-incontinence: 0.08 }

functional-neurological-disorder:
  name: Functional neurological disorder
  synonyms: [conversion disorder, FND, functional weakness]
  icd10: F44.4
  urgency: routine
  incidence: 14
  female: 0.74
  age: { 4: 0, 12: 5, 25: 10, 45: 9, 75: 1.5 }
  duration: { hours: 24, days: 24, weeks: 18, months: 22, years: 12 }
  sudden: 0.58
  episodic: 0.42
  risks: {
    stress: 4, traumatic-event: 4, abuse: 4, known-anxiety: 2.5, known-depression: 2.5, known-fibromyalgia: 4,
    bereavement: 2 }
  confirm: Positive signs of inconsistency, such as Hoover's sign or tremor entrainment, on specialist examination.
  links: {
    limb-weakness: 0.68, weakness-inconsistent: 0.55, leg-weakness: 0.52, leg-weakness-bilateral: 0.18,
    arm-weakness: 0.36, hemiparesis: 0.25, weakness-transient: 0.18, fatigue: 0.55, numbness: 0.55, numbness-leg: 0.3,
    numbness-arm: 0.25, numbness-one-side: 0.24, gait-disturbance: 0.45, unexplained-symptoms: 0.42, anxiety: 0.38,
    panic-attacks: 0.12, headache: 0.3, insomnia: 0.3, low-mood: 0.3, poor-concentration: 0.3, dissociation: 0.28,
    dizziness: 0.25, general-weakness: 0.25, limb-pain: 0.25, tremor: 0.22, memory-loss: 0.18, back-pain: 0.15,
    falls: 0.15, speech-disturbance: 0.15, incoordination: 0.14, blurred-vision: 0.12, vision-loss: 0.12,
    tunnel-vision: 0.04, dysphagia: 0.07, dystonia: 0.06, globus: 0.06, myoclonus: 0.06, double-vision: 0.05,
    facial-weakness: 0.05, hoarseness: 0.05, abnormal-movements: 0.2, stammering: 0.03, functional-decline: 0.12,
    unsteadiness: 0.3, hand-weakness: 0.15, syncope: 0.06, reduced-consciousness: 0.04, coma: 0.025, seizure: 0.08,
    seizure-dissociative-features: 0.07, visual-field-defect: 0.06, vision-one-eye: 0.06, flat-affect: 0.1,
    apathy: 0.08, tearfulness: 0.12, hearing-loss: 0.02, urinary-retention: 0.03, blank-spells: 0.04 }

multiple-sclerosis:
  name: Multiple sclerosis
  synonyms: [MS, relapsing-remitting multiple sclerosis, demyelination, clinically isolated syndrome]
  icd10: G35
  urgency: urgent-referral
  incidence: 16
  female: 0.72
  age: { 4: 0, 14: 0.8, 22: 7, 32: 10, 48: 6, 62: 1.5, 80: 0.2 }
  duration: { hours: 2, days: 22, weeks: 30, months: 30, years: 16 }
  sudden: 0.08
  episodic: 0.58
  risks: {
    known-multiple-sclerosis: 100, family-neurological-disease: 3, smoker: 1.5, origin-northern-european: 1.6,
    low-sunlight: 1.4, postpartum: 1.6, family-autoimmune-disease: 1.5 }
  confirm: MRI of brain and cord showing lesions spread in time and space; CSF oligoclonal bands.
  links: {
    brain-imaging-demyelination: 0.92, csf-oligoclonal-bands: 0.88, numbness: 0.7, numbness-leg: 0.42,
    numbness-arm: 0.28, numbness-hand: 0.28, numbness-foot: 0.25, numbness-transient: 0.25, numbness-one-side: 0.15,
    numbness-face: 0.11, sensory-level: 0.1, fatigue: 0.68, gait-disturbance: 0.55, unsteadiness: 0.45,
    gait-ataxic: 0.22, hyperreflexia: 0.52, limb-weakness: 0.52, leg-weakness: 0.42, leg-weakness-bilateral: 0.18,
    foot-drop: 0.08, arm-weakness: 0.18, hand-weakness: 0.18, weakness-transient: 0.13, hemiparesis: 0.08,
    visual-disturbance: 0.45, blurred-vision: 0.35, vision-one-eye: 0.33, vision-loss: 0.24,
    visual-acuity-reduced: 0.22, colour-vision-loss: 0.16, vision-loss-central: 0.1, vision-both-eyes: 0.07,
    heat-worsens-neurology: 0.36, extensor-plantar: 0.35, urinary-urgency: 0.32, general-weakness: 0.3,
    incoordination: 0.3, cerebellar-signs: 0.18, proprioception-loss: 0.28, spasticity: 0.28, dizziness: 0.24,
    vertigo: 0.13, lightheadedness: 0.1, lhermitte-sign: 0.24, double-vision: 0.22, eye-pain: 0.22,
    eye-pain-on-movement: 0.2, low-mood: 0.22, urinary-frequency: 0.22, erectile-difficulty: 0.2, nystagmus: 0.2,
    poor-concentration: 0.2, heat-intolerance: 0.18, limb-pain: 0.18, neuropathic-pain: 0.18,
    afferent-pupil-defect: 0.18, tremor: 0.18, tremor-intention: 0.13, urinary-incontinence: 0.17,
    incontinence-urge: 0.13, memory-loss: 0.16, deficit-resolved: 0.15, optic-disc-pale: 0.15, muscle-cramps: 0.15,
    internuclear-ophthalmoplegia: 0.15, anxiety: 0.14, constipation: 0.14, falls: 0.14, headache: 0.14, insomnia: 0.14,
    joint-stiffness: 0.12, low-libido: 0.12, myalgia: 0.12, nocturia: 0.12, voiding-difficulty: 0.12,
    urinary-retention: 0.04, heavy-legs: 0.1, mood-swings: 0.1, slurred-speech: 0.09, back-pain: 0.07,
    irritability: 0.07, rigidity: 0.06, dysphagia: 0.05, nausea: 0.05, facial-weakness: 0.04, faecal-incontinence: 0.03,
    facial-pain-electric: 0.02, double-vision-horizontal: 0.15, back-pain-band: 0.05, chest-tightness: 0.04, itch: 0.03,
    allodynia: 0.06, ptosis: 0.01, hearing-loss: 0.01, daytime-sleepiness: 0.08, urge-to-move-legs: 0.08,
    weakness-proximal: 0.1, muscle-tension: 0.05 }

parkinsons-disease:
  name: Parkinson's disease
  synonyms: [Parkinson disease, idiopathic parkinsonism]
  icd10: G20
  urgency: urgent-referral
  incidence: 30
  female: 0.4
  age: { 18: 0, 35: 0.1, 50: 1, 62: 4.5, 75: 12, 90: 11 }
  duration: { weeks: 3, months: 52, years: 45 }
  sudden: 0.01
  episodic: 0.08
  risks: {
    known-parkinsons: 60, family-neurological-disease: 2, family-tremor: 1.6, pesticide-exposure: 1.8, smoker: 0.6 }
  confirm: Specialist examination showing bradykinesia with rest tremor or rigidity; refer untreated.
  links: {
    bradykinesia: 0.92, masked-face: 0.64, micrographia: 0.5, rigidity: 0.85, tremor: 0.8, tremor-rest: 0.73,
    tremor-unilateral: 0.62, tremor-action: 0.2, tremor-head: 0.02, gait-disturbance: 0.7, gait-shuffling: 0.58,
    unsteadiness: 0.38, speech-disturbance: 0.55, speech-quiet: 0.42, slurred-speech: 0.16, loss-of-smell: 0.48,
    constipation: 0.45, fatigue: 0.42, joint-stiffness: 0.35, functional-decline: 0.32, insomnia: 0.32, low-mood: 0.32,
    dream-enactment: 0.3, kyphosis: 0.3, limb-weakness: 0.28, hand-weakness: 0.22, leg-weakness: 0.1, foot-drop: 0.03,
    limb-pain: 0.25, shoulder-pain: 0.12, anxiety: 0.22, falls: 0.22, general-weakness: 0.22, incoordination: 0.22,
    apathy: 0.2, daytime-sleepiness: 0.2, drooling: 0.2, erectile-difficulty: 0.2, nocturia: 0.2, urinary-urgency: 0.2,
    dizziness: 0.18, dizziness-on-standing: 0.14, psychomotor-retardation: 0.18, myalgia: 0.16, urinary-frequency: 0.16,
    poor-concentration: 0.15, postural-hypotension: 0.15, memory-loss: 0.14, muscle-cramps: 0.14, nightmares: 0.14,
    anhedonia: 0.12, back-pain: 0.12, flat-affect: 0.12, hoarseness: 0.12, weight-loss: 0.12, dysphagia: 0.1,
    muscle-tension: 0.1, sweating: 0.1, oily-skin: 0.08, social-withdrawal: 0.08, urge-to-move-legs: 0.08,
    altered-taste: 0.07, urinary-incontinence: 0.07, dystonia: 0.06, neck-stiffness: 0.06, spasticity: 0.06,
    hallucinations-visual: 0.03, abnormal-movements: 0.1, hyperreflexia: 0.05, confusion: 0.05, agitation: 0.05,
    irritability: 0.06, dandruff: 0.06, numbness: 0.05, limp: 0.06 }

essential-tremor:
  name: Essential tremor
  synonyms: [benign essential tremor, familial tremor]
  icd10: G25.0
  urgency: routine
  incidence: 85
  age: { 3: 0, 18: 2, 40: 3.5, 60: 7, 80: 12 }
  duration: { weeks: 2, months: 28, years: 70 }
  sudden: 0.01
  episodic: 0.2
  risks: { family-tremor: 9, high-caffeine: 1.4, stress: 1.6 }
  confirm: Bilateral action tremor without other signs; check thyroid function and medicines.
  links: {
    tremor: 0.95, tremor-action: 0.94, tremor-better-alcohol: 0.55, tremor-head: 0.35, tremor-intention: 0.2,
    tremor-unilateral: 0.1, tremor-rest: 0.04, anxiety: 0.2, anxiety-social: 0.08, incoordination: 0.15,
    speech-disturbance: 0.1, school-difficulty: 0.08, social-withdrawal: 0.08, unsteadiness: 0.06, fatigue: 0.05,
    hand-weakness: 0.04, abnormal-movements: 0.08 }

progressive-supranuclear-palsy:
  name: Progressive supranuclear palsy
  synonyms: [PSP, Steele-Richardson-Olszewski syndrome]
  icd10: G23.1
  urgency: urgent-referral
  incidence: 1.2
  age: { 35: 0, 50: 1, 68: 10, 85: 10 }
  duration: { months: 40, years: 60 }
  sudden: 0.01
  episodic: 0.03
  confirm: Specialist examination; MRI may show midbrain atrophy.
  links: {
    falls: 0.88, falls-backward: 0.68, unsteadiness: 0.88, gait-shuffling: 0.3, vertical-gaze-palsy: 0.82,
    bradykinesia: 0.8, masked-face: 0.55, rigidity: 0.75, slurred-speech: 0.62, brain-imaging-atrophy: 0.6,
    functional-decline: 0.5, apathy: 0.48, dysphagia: 0.48, dysphagia-choking: 0.32, personality-change: 0.42,
    psychomotor-retardation: 0.4, memory-loss: 0.38, blurred-vision: 0.32, blurred-vision-near: 0.2,
    neck-stiffness: 0.3, insomnia: 0.25, low-mood: 0.25, double-vision: 0.24, mood-swings: 0.22,
    poor-concentration: 0.22, dizziness: 0.2, fatigue: 0.2, impulsivity: 0.2, irritability: 0.2, lid-retraction: 0.2,
    urinary-urgency: 0.2, photophobia: 0.18, drooling: 0.15, dry-eyes: 0.14, tremor: 0.08, incoordination: 0.15,
    joint-stiffness: 0.2, flat-affect: 0.12, spasticity: 0.08, speech-quiet: 0.25, constipation: 0.2 }

multiple-system-atrophy:
  name: Multiple system atrophy
  synonyms: [MSA, Shy-Drager syndrome]
  icd10: G23.2
  urgency: urgent-referral
  incidence: 0.7
  female: 0.45
  age: { 28: 0, 45: 2, 60: 10, 80: 7 }
  duration: { months: 38, years: 62 }
  sudden: 0.01
  episodic: 0.08
  confirm: Autonomic failure with parkinsonism or ataxia, on specialist assessment and MRI.
  links: {
    erectile-difficulty: 0.85, postural-hypotension: 0.8, unsteadiness: 0.78, gait-ataxic: 0.52, gait-shuffling: 0.3,
    bradykinesia: 0.75, dizziness-on-standing: 0.72, lightheadedness: 0.58, dream-enactment: 0.68, rigidity: 0.68,
    urinary-incontinence: 0.55, slurred-speech: 0.58, urinary-urgency: 0.58, brain-imaging-atrophy: 0.55,
    constipation: 0.52, falls: 0.52, cerebellar-signs: 0.48, voiding-difficulty: 0.45, hyperreflexia: 0.38,
    tremor: 0.38, dysphagia: 0.3, syncope-on-standing: 0.28, nystagmus: 0.22, cold-extremities: 0.2, stridor: 0.12,
    joint-stiffness: 0.2, fatigue: 0.25, flat-affect: 0.12, spasticity: 0.15, masked-face: 0.4, speech-quiet: 0.25,
    low-mood: 0.2, gait-disturbance: 0.88, dizziness: 0.76, micrographia: 0.25, sweating: 0.1, absent-sweating: 0.25,
    snoring: 0.25, incoordination: 0.55, speech-disturbance: 0.68, raised-blood-pressure: 0.3, functional-decline: 0.4,
    extensor-plantar: 0.28, nocturia: 0.35, general-weakness: 0.2 }

huntingtons-disease:
  name: Huntington's disease
  synonyms: [Huntington chorea]
  icd10: G10
  urgency: routine
  incidence: 0.8
  age: { 3: 0, 18: 1, 32: 6, 45: 10, 60: 7, 80: 2 }
  duration: { months: 35, years: 65 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    family-neurological-disease: 30, family-genetic-disease: 15, family-dementia: 4, family-psychosis: 2,
    family-mood-disorder: 2.5, known-depression: 2 }
  confirm: Genetic test for the CAG expansion, after counselling.
  links: {
    chorea: 0.9, brain-imaging-atrophy: 0.72, personality-change: 0.68, disinhibition: 0.18, irritability: 0.62,
    gait-disturbance: 0.58, unsteadiness: 0.48, memory-loss: 0.58, cognitive-test-low: 0.4,
    memory-loss-daily-tasks: 0.3, low-mood: 0.52, incoordination: 0.48, poor-concentration: 0.48, apathy: 0.42,
    school-difficulty: 0.35, aggression: 0.33, slurred-speech: 0.33, mood-swings: 0.3, anxiety: 0.28,
    hyperreflexia: 0.28, impulsivity: 0.28, myoclonus: 0.15, weight-loss: 0.28, agitation: 0.25,
    functional-decline: 0.25, insomnia: 0.25, falls: 0.24, facial-twitching: 0.22, social-withdrawal: 0.22,
    fatigue: 0.2, hyperactivity: 0.2, tics: 0.2, anhedonia: 0.18, bradykinesia: 0.18, dysphagia: 0.18, dystonia: 0.18,
    ophthalmoplegia: 0.15, confusion: 0.14, rigidity: 0.14, suicidal-thoughts: 0.14, hand-weakness: 0.12,
    self-neglect: 0.12, compulsions: 0.1, fasciculations: 0.1, tremor: 0.1, delusions: 0.11, hallucinations: 0.06,
    abnormal-movements: 0.7, dizziness: 0.08, hallucinations-auditory: 0.04, paranoia: 0.08, antisocial-behaviour: 0.08,
    flat-affect: 0.12, obsessions: 0.12, psychomotor-retardation: 0.15 }

sydenham-chorea:
  name: Sydenham's chorea
  synonyms: [rheumatic chorea]
  icd10: I02.9
  urgency: same-day
  incidence: 0.08
  female: 0.68
  age: { 2: 0, 5: 4, 9: 10, 15: 4, 22: 0.3, 40: 0 }
  duration: { days: 30, weeks: 58, months: 12 }
  sudden: 0.1
  episodic: 0.1
  risks: { recent-throat-infection: 12, known-rheumatic-fever: 50, born-abroad: 8 }
  confirm: Clinical, with streptococcal serology and an echocardiogram.
  links: {
    chorea: 0.95, raised-aso: 0.72, incoordination: 0.65, mood-swings: 0.62, unsteadiness: 0.42, irritability: 0.42,
    hand-weakness: 0.42, heart-murmur: 0.38, school-difficulty: 0.38, slurred-speech: 0.38, hyperactivity: 0.3,
    tearfulness: 0.3, tics: 0.28, joint-pain: 0.2, obsessions: 0.18, abnormal-movements: 0.75, myoclonus: 0.15,
    falls: 0.18, dizziness: 0.08 }

cervical-dystonia:
  name: Cervical dystonia
  synonyms: [spasmodic torticollis, focal dystonia]
  icd10: G24.3
  urgency: routine
  incidence: 1.5
  female: 0.68
  age: { 8: 0, 25: 3, 48: 10, 80: 6 }
  duration: { weeks: 10, months: 55, years: 35 }
  sudden: 0.04
  episodic: 0.3
  risks: { family-tremor: 2.5, antipsychotic: 3, stress: 1.4 }
  confirm: Specialist examination; exclude drug causes and Wilson's disease in the young.
  links: {
    dystonia: 0.93, neck-movement-reduced: 0.85, head-tilt: 0.82, neck-pain: 0.7, neck-pain-one-side: 0.42,
    neck-stiffness: 0.55, meningism: 0.003, tremor-head: 0.42, muscle-cramps: 0.35, anxiety: 0.22, shoulder-pain: 0.2,
    headache-occipital: 0.18, chorea: 0.12, abnormal-movements: 0.35 }

hemifacial-spasm:
  name: Hemifacial spasm or blepharospasm
  synonyms: [hemifacial spasm, blepharospasm]
  icd10: G51.3
  urgency: routine
  incidence: 2
  female: 0.66
  age: { 15: 0, 35: 2, 60: 10, 85: 10 }
  duration: { weeks: 10, months: 52, years: 38 }
  sudden: 0.08
  episodic: 0.85
  risks: { hypertension: 1.6, stress: 1.4 }
  confirm: Clinical; MRI of the facial nerve if one-sided.
  links: {
    facial-twitching: 0.95, fasciculations: 0.3, tics: 0.25, photophobia: 0.2, dry-eyes: 0.16, anxiety: 0.15,
    dystonia: 0.15, gritty-eye: 0.14, visual-disturbance: 0.14, facial-weakness: 0.06, abnormal-movements: 0.3 }

benign-fasciculation:
  name: Benign muscle twitching
  synonyms: [benign fasciculation syndrome, eyelid myokymia]
  icd10: G51.4
  urgency: self-care
  incidence: 40
  age: { 5: 0.3, 20: 8, 35: 10, 60: 5, 85: 2 }
  duration: { days: 25, weeks: 42, months: 28, years: 5 }
  sudden: 0.2
  episodic: 0.9
  risks: {
    high-caffeine: 3, stress: 3, sleep-deprivation: 3, known-anxiety: 2, strenuous-exercise: 1.6, screen-use: 1.5 }
  confirm: Twitching with normal power, bulk and reflexes.
  links: {
    facial-twitching: 0.62, fasciculations: 0.58, tongue-fasciculations: 0.003, anxiety: 0.4, anxiety-health: 0.22,
    fatigue: 0.3, insomnia: 0.22, muscle-cramps: 0.18, eye-strain: 0.14, numbness: 0.08 }

restless-legs-syndrome:
  name: Restless legs syndrome
  synonyms: [RLS, Willis-Ekbom disease]
  icd10: G25.8
  urgency: routine
  incidence: 110
  female: 0.66
  age: { 3: 0, 12: 1, 30: 4, 55: 9, 80: 10 }
  duration: { weeks: 10, months: 45, years: 45 }
  sudden: 0.02
  episodic: 0.75
  risks: {
    pregnant: 4, known-anaemia: 3, known-kidney-disease: 3, dialysis: 7, antidepressant: 1.8, high-caffeine: 1.4,
    known-neuropathy: 2 }
  confirm: Clinical; check ferritin and renal function.
  links: {
    urge-to-move-legs: 0.95, urge-to-move-legs-evening: 0.9, insomnia: 0.8, insomnia-initial: 0.65,
    insomnia-broken: 0.42, fatigue: 0.48, leg-pain: 0.35, calf-pain: 0.12, limb-pain-night: 0.32,
    limb-pain-both-sides: 0.3, limb-pain-eased-by-activity: 0.3, limb-pain-burning: 0.08, limb-pain-throbbing: 0.07,
    limb-pain-activity: 0.01, numbness-leg: 0.35, numbness-foot: 0.08, unrefreshing-sleep: 0.35,
    daytime-sleepiness: 0.33, low-ferritin: 0.3, myoclonus: 0.15, anxiety: 0.14, irritability: 0.14, low-mood: 0.14,
    poor-concentration: 0.14, agitation: 0.1, fasciculations: 0.1, itch: 0.1, leg-cramps: 0.1, low-haemoglobin: 0.08,
    neuropathic-pain: 0.08, headache: 0.07, dream-enactment: 0.06, heavy-legs: 0.05, inner-restlessness: 0.1,
    heavy-periods: 0.05 }

narcolepsy:
  name: Narcolepsy
  synonyms: [narcolepsy with cataplexy]
  icd10: G47.4
  urgency: routine
  incidence: 1.2
  age: { 2: 0, 8: 3, 16: 10, 35: 6, 55: 1, 80: 0.2 }
  duration: { weeks: 3, months: 42, years: 55 }
  sudden: 0.05
  episodic: 0.6
  confirm: Polysomnography with a multiple sleep latency test.
  links: {
    daytime-sleepiness: 0.95, sleep-attacks: 0.82, cataplexy: 0.68, sleep-paralysis: 0.66, fatigue: 0.55,
    insomnia-broken: 0.48, poor-concentration: 0.45, hallucinations: 0.42, hallucinations-visual: 0.24,
    school-difficulty: 0.42, nightmares: 0.38, weight-gain: 0.24, general-weakness: 0.18, irritability: 0.18,
    low-mood: 0.18, unrefreshing-sleep: 0.18, dream-enactment: 0.15, limb-weakness: 0.15, weakness-transient: 0.14,
    leg-weakness: 0.12, falls: 0.14, headache: 0.14, anxiety: 0.12, memory-loss: 0.12, slurred-speech: 0.12,
    blank-spells: 0.08, joint-giving-way: 0.08, syncope: 0.05, injury-road-crash: 0.04 }

rem-sleep-behaviour-disorder:
  name: REM sleep behaviour disorder
  icd10: G47.8
  urgency: routine
  incidence: 5
  female: 0.2
  age: { 12: 0, 35: 0.7, 55: 5, 70: 10, 90: 9 }
  duration: { weeks: 4, months: 44, years: 52 }
  sudden: 0.05
  episodic: 0.92
  risks: { known-parkinsons: 15, antidepressant: 3 }
  confirm: Video polysomnography shows REM sleep without atonia.
  links: {
    dream-enactment: 0.95, nightmares: 0.78, loss-of-smell: 0.3, injury: 0.25, insomnia-broken: 0.25,
    sleep-arousals: 0.25, constipation: 0.22, daytime-sleepiness: 0.2, bruising: 0.15, aggression: 0.1 }

alzheimers-disease:
  name: Alzheimer's disease
  synonyms: [Alzheimer's, Alzheimer disease, dementia, Alzheimer's dementia, senile dementia]
  icd10: G30.9
  urgency: routine
  incidence: 170
  female: 0.64
  age: { 30: 0, 50: 0.05, 62: 0.5, 70: 2, 80: 10, 90: 25 }
  duration: { weeks: 1, months: 34, years: 65 }
  sudden: 0.01
  episodic: 0.04
  risks: {
    family-dementia: 2.5, known-down-syndrome: 20, known-dementia: 10, diabetes: 1.4, known-brain-injury: 1.6,
    social-isolation: 1.4 }
  confirm: Collateral history, cognitive testing, bloods for reversible causes and brain imaging.
  links: {
    memory-loss: 0.95, cognitive-test-low: 0.9, memory-loss-recent: 0.9, memory-loss-daily-tasks: 0.68,
    memory-loss-getting-lost: 0.52, confabulation: 0.06, memory-loss-rapid: 0.01, memory-loss-stepwise: 0.01,
    brain-imaging-atrophy: 0.82, confusion: 0.62, confusion-fluctuating: 0.1, functional-decline: 0.48,
    speech-disturbance: 0.48, dysphasia: 0.42, apathy: 0.4, personality-change: 0.38, disinhibition: 0.06,
    poor-concentration: 0.35, irritability: 0.3, social-withdrawal: 0.3, self-neglect: 0.25, anxiety: 0.22,
    insomnia: 0.22, sleep-phase-shift: 0.09, low-mood: 0.22, mood-swings: 0.22, agitation: 0.2, anhedonia: 0.2,
    delusions: 0.18, paranoia: 0.15, weight-loss: 0.16, daytime-sleepiness: 0.14, poor-appetite: 0.14, fatigue: 0.12,
    school-difficulty: 0.12, aggression: 0.1, gait-disturbance: 0.1, falls: 0.08, repetitive-behaviour: 0.08,
    impulsivity: 0.07, tearfulness: 0.07, incoordination: 0.06, urinary-incontinence: 0.06, hallucinations: 0.04,
    yearning: 0.01, flat-affect: 0.1, psychomotor-retardation: 0.1, antisocial-behaviour: 0.02, hoarding-clutter: 0.04,
    thought-disorder: 0.06, myoclonus: 0.02, guilt: 0.04, bradykinesia: 0.04, dysphagia: 0.03 }

vascular-dementia:
  name: Vascular dementia
  synonyms: [multi-infarct dementia]
  icd10: F01.9
  urgency: routine
  incidence: 60
  age: { 35: 0, 55: 0.2, 68: 2, 80: 10, 90: 20 }
  duration: { hours: 1, days: 3, weeks: 5, months: 42, years: 49 }
  sudden: 0.12
  episodic: 0.12
  risks: {
    known-stroke: 8, hypertension: 2.8, diabetes: 2.2, known-atrial-fibrillation: 2, smoker: 1.7,
    high-cholesterol: 1.5, known-ischaemic-heart-disease: 1.7 }
  confirm: Cognitive testing, with infarcts or small-vessel disease on imaging.
  links: {
    memory-loss: 0.93, cognitive-test-low: 0.87, memory-loss-daily-tasks: 0.72, memory-loss-recent: 0.55,
    memory-loss-stepwise: 0.55, memory-loss-getting-lost: 0.28, brain-imaging-infarct: 0.92, gait-disturbance: 0.55,
    unsteadiness: 0.45, gait-shuffling: 0.22, functional-decline: 0.52, confusion: 0.5, confusion-fluctuating: 0.22,
    poor-concentration: 0.48, apathy: 0.45, raised-blood-pressure: 0.45, psychomotor-retardation: 0.42, low-mood: 0.33,
    falls: 0.3, hyperreflexia: 0.3, mood-swings: 0.3, personality-change: 0.3, urinary-incontinence: 0.3,
    irritability: 0.25, social-withdrawal: 0.22, dysphasia: 0.22, slurred-speech: 0.14, urinary-urgency: 0.22,
    extensor-plantar: 0.2, insomnia: 0.2, hemiparesis: 0.2, self-neglect: 0.2, agitation: 0.18, anhedonia: 0.18,
    anxiety: 0.16, bradykinesia: 0.16, fatigue: 0.15, general-weakness: 0.14, tearfulness: 0.14, dizziness: 0.12,
    delusions: 0.1, carotid-bruit: 0.08, dysphagia: 0.08, numbness: 0.07, hallucinations: 0.06, hand-weakness: 0.1,
    incoordination: 0.12, school-difficulty: 0.08, aggression: 0.08, daytime-sleepiness: 0.1, disinhibition: 0.08,
    flat-affect: 0.1, facial-weakness: 0.06, poor-appetite: 0.08 }

lewy-body-dementia:
  name: Dementia with Lewy bodies
  synonyms: [Lewy body dementia, DLB, Parkinson's disease dementia]
  icd10: G31.8
  urgency: routine
  incidence: 16
  female: 0.4
  age: { 40: 0, 55: 0.3, 68: 3, 80: 10, 90: 13 }
  duration: { weeks: 3, months: 50, years: 47 }
  sudden: 0.02
  episodic: 0.42
  risks: { known-parkinsons: 12, family-dementia: 1.7 }
  confirm: Memory clinic assessment; a dopamine transporter scan if in doubt.
  links: {
    memory-loss: 0.86, cognitive-test-low: 0.78, memory-loss-daily-tasks: 0.55, memory-loss-recent: 0.45,
    memory-loss-getting-lost: 0.4, confusion: 0.72, confusion-fluctuating: 0.65, hallucinations: 0.76,
    hallucinations-visual: 0.74, hallucinations-auditory: 0.12, bradykinesia: 0.62, masked-face: 0.35,
    dream-enactment: 0.62, rigidity: 0.55, daytime-sleepiness: 0.48, poor-concentration: 0.48, functional-decline: 0.45,
    gait-shuffling: 0.45, unsteadiness: 0.38, falls: 0.42, apathy: 0.35, constipation: 0.3, delusions: 0.3,
    insomnia: 0.3, postural-hypotension: 0.3, tremor: 0.3, tremor-rest: 0.2, low-mood: 0.28, nightmares: 0.28,
    anxiety: 0.25, dizziness-on-standing: 0.25, loss-of-smell: 0.25, agitation: 0.22, blank-spells: 0.22,
    personality-change: 0.22, speech-disturbance: 0.25, fatigue: 0.2, urinary-incontinence: 0.2, joint-stiffness: 0.18,
    irritability: 0.15, incoordination: 0.14, syncope: 0.12, drooling: 0.1, injury: 0.1, dysphagia: 0.08,
    school-difficulty: 0.08, social-withdrawal: 0.1, flat-affect: 0.12, spasticity: 0.08, speech-quiet: 0.25,
    gait-disturbance: 0.6, aggression: 0.12, tremor-unilateral: 0.12, mood-swings: 0.12, psychomotor-retardation: 0.25,
    thought-disorder: 0.12, reduced-consciousness: 0.12, weight-loss: 0.1 }

frontotemporal-dementia:
  name: Frontotemporal dementia
  synonyms: [Pick disease, FTD, primary progressive aphasia]
  icd10: G31.0
  urgency: routine
  incidence: 3.5
  age: { 25: 0, 42: 1, 58: 9, 70: 10, 88: 5 }
  duration: { months: 36, years: 64 }
  sudden: 0.01
  episodic: 0.03
  risks: { family-dementia: 4, family-neurological-disease: 2.5 }
  confirm: Collateral history and neuropsychology, with frontal or temporal atrophy on MRI.
  links: {
    personality-change: 0.9, disinhibition: 0.74, hyperorality: 0.52, brain-imaging-atrophy: 0.85, apathy: 0.68,
    memory-loss: 0.52, memory-loss-daily-tasks: 0.42, cognitive-test-low: 0.35, memory-loss-recent: 0.15,
    impulsivity: 0.48, self-neglect: 0.48, speech-disturbance: 0.48, dysphasia: 0.4, school-difficulty: 0.42,
    social-withdrawal: 0.38, flat-affect: 0.35, irritability: 0.35, poor-concentration: 0.35, compulsions: 0.33,
    repetitive-behaviour: 0.33, functional-decline: 0.3, weight-gain: 0.28, aggression: 0.25, agitation: 0.25,
    anhedonia: 0.25, increased-appetite: 0.25, mood-swings: 0.25, binge-eating: 0.22,
    social-communication-difficulty: 0.22, antisocial-behaviour: 0.2, confusion: 0.15, insomnia: 0.15, low-mood: 0.12,
    elevated-mood: 0.1, urinary-incontinence: 0.1, bradykinesia: 0.08, gambling: 0.05, hoarding-clutter: 0.15,
    delusions: 0.1, paranoia: 0.06, pressured-speech: 0.08, hyperactivity: 0.12, thought-disorder: 0.1,
    limb-weakness: 0.05, fasciculations: 0.04, rigidity: 0.08, gait-disturbance: 0.08, inattention: 0.25 }

mild-cognitive-impairment:
  name: Mild cognitive impairment
  synonyms: [MCI, mild neurocognitive disorder]
  icd10: F06.7
  urgency: routine
  incidence: 110
  female: 0.54
  age: { 35: 0, 50: 0.6, 65: 4, 80: 10, 90: 11 }
  duration: { weeks: 2, months: 55, years: 43 }
  sudden: 0.01
  episodic: 0.12
  risks: { family-dementia: 1.7, hypertension: 1.3, diabetes: 1.4, anticholinergic: 1.6, known-depression: 1.5 }
  confirm: Measurable decline with daily function preserved; exclude reversible causes.
  links: {
    memory-loss: 0.95, memory-loss-recent: 0.75, cognitive-test-low: 0.55, memory-loss-daily-tasks: 0.04,
    memory-loss-getting-lost: 0.03, brain-imaging-atrophy: 0.35, poor-concentration: 0.35, anxiety: 0.22,
    dysphasia: 0.22, low-mood: 0.15, insomnia: 0.14, irritability: 0.12, apathy: 0.1, school-difficulty: 0.08,
    social-withdrawal: 0.1 }

creutzfeldt-jakob-disease:
  name: Creutzfeldt-Jakob disease
  synonyms: [CJD, prion disease]
  icd10: A81.0
  urgency: urgent-referral
  incidence: 0.2
  age: { 12: 0, 28: 0.3, 50: 2, 68: 10, 88: 6 }
  duration: { days: 1, weeks: 34, months: 63, years: 2 }
  sudden: 0.06
  episodic: 0.03
  confirm: Diffusion MRI, EEG and CSF RT-QuIC.
  links: {
    memory-loss: 0.93, memory-loss-rapid: 0.88, cognitive-test-low: 0.85, memory-loss-daily-tasks: 0.6,
    brain-imaging-abnormal: 0.85, myoclonus: 0.8, unsteadiness: 0.75, gait-ataxic: 0.62, confusion: 0.72,
    eeg-epileptiform: 0.65, functional-decline: 0.65, incoordination: 0.58, cerebellar-signs: 0.45,
    personality-change: 0.58, hyperreflexia: 0.42, poor-concentration: 0.4, rigidity: 0.35, dysphasia: 0.35,
    slurred-speech: 0.28, visual-disturbance: 0.33, apathy: 0.3, falls: 0.3, insomnia: 0.3, extensor-plantar: 0.28,
    bradykinesia: 0.25, fatigue: 0.25, agitation: 0.22, dizziness: 0.22, hallucinations-visual: 0.22, anxiety: 0.2,
    hypervigilance: 0.2, irritability: 0.2, low-mood: 0.2, tremor: 0.2, mood-swings: 0.18, weight-loss: 0.18,
    dysphagia: 0.15, catatonia: 0.14, delusions: 0.14, headache: 0.12, numbness: 0.1, abnormal-movements: 0.45,
    school-difficulty: 0.08, social-withdrawal: 0.1, chorea: 0.15, reduced-consciousness: 0.25, flat-affect: 0.2,
    phonophobia: 0.12, memory-loss-getting-lost: 0.3, seizure: 0.08, daytime-sleepiness: 0.2, aggression: 0.1,
    spasticity: 0.15, general-weakness: 0.15, nystagmus: 0.12, dystonia: 0.08, limb-weakness: 0.12 }

normal-pressure-hydrocephalus:
  name: Normal pressure hydrocephalus
  synonyms: [NPH]
  icd10: G91.2
  urgency: routine
  incidence: 4
  female: 0.45
  age: { 30: 0, 55: 0.6, 70: 6, 82: 10 }
  duration: { weeks: 3, months: 57, years: 40 }
  sudden: 0.01
  episodic: 0.04
  risks: { known-brain-injury: 3, hypertension: 1.6, diabetes: 1.6 }
  confirm: Enlarged ventricles on imaging, with gait that improves after a CSF tap.
  links: {
    brain-imaging-ventricles: 0.95, gait-disturbance: 0.95, unsteadiness: 0.8, gait-ataxic: 0.5, gait-magnetic: 0.65,
    gait-shuffling: 0.62, memory-loss: 0.78, cognitive-test-low: 0.58, memory-loss-recent: 0.4,
    memory-loss-daily-tasks: 0.38, urinary-incontinence: 0.74, incontinence-urge: 0.48, falls: 0.56,
    functional-decline: 0.52, urinary-urgency: 0.52, psychomotor-retardation: 0.45, apathy: 0.42,
    poor-concentration: 0.38, urinary-frequency: 0.35, confusion: 0.3, nocturia: 0.28, bradykinesia: 0.22, fatigue: 0.2,
    personality-change: 0.18, daytime-sleepiness: 0.16, dizziness: 0.16, incoordination: 0.16, low-mood: 0.16,
    hyperreflexia: 0.15, general-weakness: 0.14, leg-weakness-bilateral: 0.14, social-withdrawal: 0.14, heavy-legs: 0.1,
    irritability: 0.1, headache: 0.07, inattention: 0.3, faecal-incontinence: 0.06, spasticity: 0.1, rigidity: 0.08,
    flat-affect: 0.12, extensor-plantar: 0.08 }

delirium:
  name: Delirium
  synonyms: [acute confusional state, acute confusion]
  icd10: F05.9
  urgency: same-day
  incidence: 160
  female: 0.55
  age: { 0: 0.03, 40: 0.1, 60: 0.8, 75: 5, 90: 22 }
  duration: { hours: 35, days: 56, weeks: 9 }
  sudden: 0.42
  episodic: 0.42
  risks: {
    known-dementia: 6, frailty: 4, recent-surgery: 5, hospital-stay: 4, anticholinergic: 3, opioid: 2.5, sedative: 2.5,
    new-medicine: 2.5, care-home: 2.5, polypharmacy: 2 }
  confirm: 4AT or CAM, then seek the cause among infection, drugs, retention, constipation and metabolic upset.
  links: {
    confusion: 0.95, confusion-fluctuating: 0.78, poor-concentration: 0.78, inattention: 0.7, agitation: 0.52,
    insomnia: 0.5, sleep-phase-shift: 0.35, memory-loss: 0.48, cognitive-test-low: 0.42, memory-loss-recent: 0.25,
    functional-decline: 0.45, reduced-consciousness: 0.45, coma: 0.01, personality-change: 0.42, raised-crp: 0.38,
    hallucinations: 0.36, hallucinations-visual: 0.33, hallucinations-auditory: 0.1, poor-appetite: 0.35,
    thought-disorder: 0.35, daytime-sleepiness: 0.3, poor-fluid-intake: 0.3, irritability: 0.28,
    raised-white-cells: 0.28, paranoia: 0.25, fatigue: 0.25, general-weakness: 0.25, falls: 0.24, aggression: 0.22,
    anxiety: 0.22, dehydration: 0.22, speech-disturbance: 0.22, slurred-speech: 0.08, tachycardia: 0.22,
    urinary-incontinence: 0.22, apathy: 0.2, fever: 0.2, unsteadiness: 0.2, psychomotor-retardation: 0.2,
    urine-leucocytes: 0.2, mood-swings: 0.18, malaise: 0.15, constipation: 0.14, social-withdrawal: 0.14, low-mood: 0.1,
    automatisms: 0.08, tremor: 0.08, sweating: 0.07, urinary-retention: 0.05, raised-temperature: 0.18, cough: 0.06,
    self-neglect: 0.12, dysuria: 0.04, urinary-frequency: 0.06, asterixis: 0.04, myoclonus: 0.04, hypotension: 0.06,
    tachypnoea: 0.08, headache: 0.04, dysphasia: 0.04 }

transient-global-amnesia:
  name: Transient global amnesia
  synonyms: [TGA]
  icd10: G45.4
  urgency: same-day
  incidence: 6
  age: { 25: 0, 45: 1, 62: 10, 75: 9, 90: 3 }
  duration: { hours: 90, days: 10 }
  sudden: 0.95
  episodic: 0.08
  risks: { known-migraine: 2.5, stress: 2, strenuous-exercise: 3, swimming: 2 }
  confirm: Witnessed isolated amnesia that clears within 24 hours, with identity and alertness kept.
  links: {
    memory-loss: 0.95, memory-gap: 0.92, memory-loss-recent: 0.9, memory-loss-getting-lost: 0.1, confusion: 0.65,
    confusion-fluctuating: 0.03, deficit-resolved: 0.65, anxiety: 0.38, raised-blood-pressure: 0.3, headache: 0.18,
    agitation: 0.14, dizziness: 0.1, nausea: 0.1, poor-concentration: 0.1, vomiting: 0.04, personality-change: 0.12,
    speech-disturbance: 0.1, fatigue: 0.15, gait-disturbance: 0.1 }

wernicke-encephalopathy:
  name: Wernicke-Korsakoff syndrome
  synonyms: [Wernicke encephalopathy, alcohol-related brain damage, Wernicke-Korsakoff syndrome]
  icd10: E51.2
  urgency: emergency
  incidence: 4
  female: 0.32
  age: { 8: 0, 22: 1.5, 40: 6, 55: 10, 80: 4 }
  duration: { hours: 15, days: 48, weeks: 22, months: 15 }
  sudden: 0.18
  episodic: 0.06
  risks: {
    heavy-alcohol: 50, gastric-surgery: 12, poor-diet: 4, homeless: 4, known-eating-disorder: 5,
    pregnant-first-trimester: 3, known-liver-disease: 2.5 }
  confirm: Clinical; do not wait for tests. MRI may show changes in the mammillary bodies and thalami.
  links: {
    confusion: 0.84, unsteadiness: 0.78, gait-ataxic: 0.68, memory-loss: 0.62, memory-loss-recent: 0.52,
    confabulation: 0.33, nystagmus: 0.62, nystagmus-central: 0.3, raised-ggt: 0.55, macrocytosis: 0.45,
    alcohol-loss-of-control: 0.45, ophthalmoplegia: 0.42, eye-abduction-failure: 0.33, poor-concentration: 0.42,
    inattention: 0.3, apathy: 0.35, general-weakness: 0.35, incoordination: 0.35, poor-appetite: 0.35,
    self-neglect: 0.35, underweight: 0.35, weight-loss: 0.35, fatigue: 0.3, low-magnesium: 0.3, double-vision: 0.28,
    falls: 0.28, numbness-stocking: 0.28, dizziness: 0.25, hyporeflexia: 0.25, nausea: 0.25, tachycardia: 0.25,
    vomiting: 0.25, reduced-consciousness: 0.24, smells-of-alcohol: 0.22, daytime-sleepiness: 0.2, blurred-vision: 0.2,
    personality-change: 0.18, slurred-speech: 0.18, tremor: 0.18, irritability: 0.16, agitation: 0.15,
    hypotension: 0.14, leg-weakness-bilateral: 0.14, hallucinations: 0.1, headache: 0.1, pallor: 0.1,
    low-temperature: 0.07, ptosis: 0.07, raised-alt: 0.4, low-albumin: 0.3, visual-disturbance: 0.3,
    liver-stigmata: 0.15, proprioception-loss: 0.2, glossitis: 0.12, cachexia: 0.15 }

frailty-syndrome:
  name: Frailty of old age
  synonyms: [frailty syndrome, sarcopenia, deconditioning]
  icd10: R54
  urgency: routine
  incidence: 220
  female: 0.62
  age: { 55: 0, 65: 0.5, 75: 3, 85: 12, 95: 28 }
  duration: { weeks: 8, months: 50, years: 42 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    frailty: 8, polypharmacy: 2.5, care-home: 3, hospital-stay: 2.5, social-isolation: 1.8, known-dementia: 2,
    immobility: 2.5 }
  confirm: Gait speed and a frailty scale, with comprehensive geriatric assessment to exclude treatable disease.
  links: {
    functional-decline: 0.9, gait-disturbance: 0.72, unsteadiness: 0.58, general-weakness: 0.72, fatigue: 0.68,
    muscle-wasting: 0.45, falls: 0.42, weight-loss: 0.42, poor-appetite: 0.38, weakness-proximal: 0.35,
    hand-weakness: 0.3, underweight: 0.25, memory-loss: 0.22, urinary-incontinence: 0.22, apathy: 0.2, low-mood: 0.16,
    social-withdrawal: 0.16, bradykinesia: 0.15, daytime-sleepiness: 0.15, dizziness: 0.15, kyphosis: 0.15,
    malaise: 0.15, breathlessness-exertional: 0.14, joint-stiffness: 0.14, low-albumin: 0.14, constipation: 0.12,
    insomnia: 0.12, cold-intolerance: 0.1, self-neglect: 0.1, incoordination: 0.15 }

multifactorial-falls:
  name: Multifactorial falls in old age
  synonyms: [recurrent falls in the elderly, mechanical fall]
  icd10: R29.6
  urgency: routine
  incidence: 420
  female: 0.65
  age: { 50: 0, 62: 0.6, 72: 3, 82: 11, 92: 22 }
  duration: { hours: 14, days: 16, weeks: 18, months: 40, years: 12 }
  sudden: 0.3
  episodic: 0.75
  risks: {
    frailty: 4, polypharmacy: 2.5, sedative: 2.5, antidepressant: 1.7, known-dementia: 2.5, known-osteoarthritis: 1.6,
    known-neuropathy: 2.2, known-stroke: 2 }
  confirm: Falls assessment with lying and standing blood pressure, ECG, gait, vision and a medicines review.
  links: {
    falls: 0.92, unsteadiness: 0.72, injury-fall: 0.68, functional-decline: 0.42, bruising: 0.38,
    general-weakness: 0.35, dizziness: 0.28, dizziness-on-standing: 0.2, weakness-proximal: 0.25, anxiety: 0.22,
    joint-pain: 0.2, postural-hypotension: 0.2, nocturia: 0.16, visual-disturbance: 0.16, muscle-wasting: 0.14,
    proprioception-loss: 0.14, wound: 0.12, head-injury: 0.1, long-lie: 0.08, incoordination: 0.15 }

korsakoff-syndrome:
  name: Korsakoff syndrome
  synonyms: [alcohol-related amnesic syndrome, alcohol-related dementia, Korsakoff amnesia, Korsakoff psychosis]
  icd10: F10.6
  urgency: urgent-referral
  incidence: 3
  female: 0.28
  age: { 20: 0, 35: 2, 58: 10, 85: 5 }
  duration: { weeks: 15, months: 60, years: 25 }
  sudden: 0.03
  episodic: 0.03
  risks: { heavy-alcohol: 80, poor-diet: 3, homeless: 3, gastric-surgery: 5, known-liver-disease: 2.5 }
  confirm: Dense loss of new learning with clear consciousness, lasting after thiamine and abstinence; brain MRI.
  links: {
    memory-loss: 0.95, memory-loss-recent: 0.92, cognitive-test-low: 0.8, confabulation: 0.65,
    memory-loss-daily-tasks: 0.55, memory-loss-getting-lost: 0.3, brain-imaging-atrophy: 0.6, confusion: 0.55,
    apathy: 0.5, unsteadiness: 0.5, gait-ataxic: 0.36, alcohol-loss-of-control: 0.5, raised-ggt: 0.45,
    self-neglect: 0.42, macrocytosis: 0.4, numbness-stocking: 0.35, personality-change: 0.35, poor-concentration: 0.3,
    weight-loss: 0.25, falls: 0.22, irritability: 0.22, nystagmus: 0.22, poor-appetite: 0.22, low-mood: 0.18,
    tremor: 0.18, dizziness: 0.08, incoordination: 0.15, agitation: 0.1, speech-disturbance: 0.1, fatigue: 0.15,
    school-difficulty: 0.08, anxiety: 0.12, social-withdrawal: 0.1, insomnia: 0.1 }

drug-induced-parkinsonism:
  name: Drug-induced parkinsonism
  icd10: G21.1
  urgency: routine
  incidence: 6
  female: 0.6
  age: { 10: 0, 20: 1, 50: 3, 75: 10 }
  duration: { days: 8, weeks: 42, months: 45, years: 5 }
  sudden: 0.02
  episodic: 0.04
  risks: {
    antipsychotic: 300, known-psychosis: 10, lithium: 4, new-medicine: 3, known-bipolar-disorder: 5, anticonvulsant: 2 }
  confirm: Symmetrical parkinsonism that began after a dopamine blocker and eases within months of stopping it.
  links: {
    bradykinesia: 0.88, masked-face: 0.6, micrographia: 0.25, rigidity: 0.78, gait-disturbance: 0.62,
    gait-shuffling: 0.5, unsteadiness: 0.3, tremor: 0.6, tremor-rest: 0.42, tremor-action: 0.3, tremor-unilateral: 0.1,
    reaction-after-drug: 0.55, fatigue: 0.3, joint-stiffness: 0.3, speech-quiet: 0.3, drooling: 0.25,
    psychomotor-retardation: 0.25, flat-affect: 0.2, falls: 0.18, kyphosis: 0.18, agitation: 0.15, chorea: 0.1,
    spasticity: 0.08, low-mood: 0.2, constipation: 0.2 }

tardive-dyskinesia:
  name: Tardive dyskinesia
  icd10: G24.0
  urgency: routine
  incidence: 3
  female: 0.6
  age: { 10: 0, 20: 1, 50: 6, 75: 10 }
  duration: { weeks: 15, months: 65, years: 20 }
  sudden: 0.02
  episodic: 0.2
  risks: { antipsychotic: 400, known-psychosis: 20, known-bipolar-disorder: 6, diabetes: 1.5 }
  confirm: Involuntary mouth, tongue or limb movements after months of a dopamine blocker; score with the Abnormal Involuntary Movement Scale.
  links: {
    chorea: 0.88, automatisms: 0.65, tics: 0.4, facial-twitching: 0.3, agitation: 0.2, dystonia: 0.18, anxiety: 0.15,
    slurred-speech: 0.15, myoclonus: 0.12, social-withdrawal: 0.12, teeth-grinding: 0.12, tremor: 0.12, dysphagia: 0.1,
    gait-disturbance: 0.1, abnormal-movements: 0.75 }

acute-dystonic-reaction:
  name: Acute dystonic reaction
  synonyms: [drug-induced dystonia]
  icd10: G24.0
  urgency: emergency
  incidence: 3
  female: 0.48
  age: { 0: 1, 12: 8, 22: 10, 45: 3, 75: 1 }
  duration: { hours: 90, days: 10 }
  sudden: 0.75
  episodic: 0.25
  risks: { antipsychotic: 400, new-medicine: 10, known-psychosis: 8, stimulant-drugs: 3 }
  confirm: Sustained spasm within days of an antipsychotic or antiemetic, easing within minutes of an anticholinergic.
  links: {
    dystonia: 0.92, reaction-after-drug: 0.75, neck-movement-reduced: 0.58, head-tilt: 0.5, neck-pain: 0.48,
    neck-stiffness: 0.48, anxiety: 0.45, muscle-cramps: 0.45, facial-twitching: 0.28, slurred-speech: 0.28,
    trismus: 0.28, agitation: 0.25, chorea: 0.25, tachycardia: 0.25, jaw-pain: 0.2, rigidity: 0.2, dysphagia: 0.18,
    drooling: 0.16, nausea: 0.15, sweating: 0.15, ophthalmoplegia: 0.14, vomiting: 0.12, generalised-spasms: 0.08,
    stridor: 0.02, abnormal-movements: 0.5, jaw-stuck-open: 0.15 }

breath-holding-spells:
  name: Breath-holding spells
  synonyms: [breath-holding attacks, reflex anoxic seizures]
  icd10: R06.8
  urgency: routine
  incidence: 12
  female: 0.47
  age: { 0: 1, 0.5: 7, 1.5: 10, 3: 5, 5: 0.8, 8: 0 }
  duration: { hours: 30, days: 15, weeks: 22, months: 31, years: 2 }
  sudden: 0.95
  episodic: 0.85
  risks: { known-anaemia: 3, cows-milk: 1.3 }
  confirm: A typical account of crying or a knock, then colour change and quick recovery; ECG and ferritin.
  links: {
    crying-then-limp: 0.9, syncope: 0.7, syncope-quick-recovery: 0.6, syncope-provoked: 0.5, cyanosis: 0.68,
    pallor: 0.3, excessive-crying: 0.55, infant-apnoea: 0.5, floppy-infant: 0.3, aggression: 0.35, irritability: 0.2,
    seizure: 0.15, seizure-generalised: 0.12, seizure-postictal: 0.02, abnormal-movements: 0.12, myoclonus: 0.1,
    head-injury: 0.1, low-haemoglobin: 0.3, daytime-sleepiness: 0.08, witnessed-apnoea: 0.2, breathlessness: 0.1 }

rolandic-epilepsy:
  name: Self-limited epilepsy with centrotemporal spikes
  synonyms: [benign rolandic epilepsy]
  icd10: G40.0
  urgency: urgent-referral
  incidence: 1.5
  female: 0.4
  age: { 1: 0, 4: 4, 8: 10, 12: 3, 16: 0.1, 20: 0 }
  duration: { hours: 25, days: 15, weeks: 20, months: 35, years: 5 }
  sudden: 0.93
  episodic: 0.85
  risks: { family-epilepsy: 3, known-febrile-seizure: 2, sleep-deprivation: 2 }
  confirm: Centrotemporal spikes on a sleep EEG, in a child who is developing normally.
  links: {
    seizure: 0.92, seizure-in-sleep: 0.75, seizure-focal: 0.75, seizure-generalised: 0.35, seizure-postictal: 0.3,
    facial-twitching: 0.72, drooling: 0.65, speech-disturbance: 0.62, speech-disturbance-transient: 0.4,
    slurred-speech: 0.25, numbness: 0.45, numbness-perioral: 0.32, numbness-face: 0.3, facial-weakness: 0.18,
    abnormal-movements: 0.35, eeg-epileptiform: 0.93, deficit-resolved: 0.3, school-difficulty: 0.15, headache: 0.12,
    syncope: 0.08, confusion: 0.15, reduced-consciousness: 0.1, falls: 0.05 }

spinocerebellar-ataxia:
  name: Spinocerebellar ataxia
  synonyms: [autosomal dominant cerebellar ataxia, late-onset hereditary ataxia]
  icd10: G11.2
  urgency: routine
  incidence: 0.3
  female: 0.5
  age: { 5: 0.1, 22: 4, 42: 10, 65: 7, 85: 2 }
  duration: { months: 22, years: 78 }
  sudden: 0.01
  episodic: 0.04
  risks: { family-neurological-disease: 40, family-genetic-disease: 15 }
  confirm: Cerebellar atrophy on MRI and a genetic test, once alcohol, drugs and other acquired causes are excluded.
  links: {
    gait-disturbance: 0.95, unsteadiness: 0.94, gait-ataxic: 0.88, incoordination: 0.88, cerebellar-signs: 0.82,
    slurred-speech: 0.78, nystagmus: 0.58, falls: 0.55, tremor: 0.42, tremor-intention: 0.36, dysphagia: 0.32,
    dysphagia-choking: 0.2, double-vision: 0.22, dizziness: 0.25, hyperreflexia: 0.35, spasticity: 0.2,
    hand-weakness: 0.25, numbness-foot: 0.2, proprioception-loss: 0.22, muscle-cramps: 0.25, fatigue: 0.35,
    urinary-urgency: 0.15, memory-loss: 0.12, brain-imaging-atrophy: 0.8 }

drug-induced-akathisia:
  name: Drug-induced akathisia
  synonyms: [akathisia]
  icd10: G21.1
  urgency: same-day
  incidence: 5
  female: 0.52
  age: { 5: 0, 16: 6, 35: 10, 80: 7 }
  duration: { hours: 12, days: 43, weeks: 37, months: 8 }
  sudden: 0.15
  episodic: 0.15
  risks: { antipsychotic: 150, new-medicine: 6, ssri: 3, known-psychosis: 5, known-bipolar-disorder: 3 }
  confirm: Begins days or weeks after an antipsychotic, antiemetic or antidepressant is started or raised; ask about suicidal thoughts.
  links: {
    inner-restlessness: 0.88, agitation: 0.9, hyperactivity: 0.65, anxiety: 0.62, urge-to-move-legs: 0.48,
    urge-to-move-legs-evening: 0.08, reaction-after-drug: 0.6, insomnia: 0.5, irritability: 0.45,
    abnormal-movements: 0.25, poor-concentration: 0.25, tremor: 0.18, low-mood: 0.2, suicidal-thoughts: 0.1,
    aggression: 0.1, rigidity: 0.1 }

enhanced-physiological-tremor:
  name: Enhanced physiological tremor
  synonyms: [drug-induced tremor, physiological tremor]
  icd10: G25.1
  urgency: routine
  incidence: 30
  female: 0.5
  age: { 3: 0.3, 18: 8, 45: 8, 80: 10 }
  duration: { hours: 8, days: 22, weeks: 35, months: 30, years: 5 }
  sudden: 0.1
  episodic: 0.55
  risks: {
    bronchodilator: 6, high-caffeine: 6, lithium: 15, ssri: 3, anticonvulsant: 4, stimulant-medicine: 5,
    new-medicine: 4, stress: 2.5, sleep-deprivation: 2, amiodarone: 4 }
  confirm: A fine, fast tremor of both hands that settles when the cause is removed; check thyroid function.
  links: {
    tremor: 0.95, tremor-action: 0.92, tremor-rest: 0.03, tremor-unilateral: 0.03, tremor-head: 0.02,
    tremor-better-alcohol: 0.06, anxiety: 0.4, reaction-after-drug: 0.35, palpitations: 0.22, tachycardia: 0.18,
    insomnia: 0.2, fatigue: 0.18, sweating: 0.12, agitation: 0.12, incoordination: 0.08 }

alcoholic-cerebellar-degeneration:
  name: Alcoholic cerebellar degeneration
  icd10: G31.2
  urgency: routine
  incidence: 2
  female: 0.22
  age: { 22: 0, 38: 3, 56: 10, 80: 5 }
  duration: { weeks: 10, months: 52, years: 38 }
  sudden: 0.03
  episodic: 0.05
  risks: { heavy-alcohol: 150, poor-diet: 3, known-liver-disease: 3 }
  confirm: Ataxia of gait and legs after years of heavy drinking, with atrophy of the vermis on MRI.
  links: {
    gait-disturbance: 0.95, unsteadiness: 0.94, gait-ataxic: 0.88, incoordination: 0.65, cerebellar-signs: 0.52,
    falls: 0.62, tremor: 0.42, tremor-intention: 0.28, slurred-speech: 0.25, nystagmus: 0.2, numbness-stocking: 0.42,
    ankle-jerk-absent: 0.4, brain-imaging-atrophy: 0.8, raised-ggt: 0.55, macrocytosis: 0.45,
    alcohol-loss-of-control: 0.5, memory-loss: 0.25, dizziness: 0.22, weight-loss: 0.2, bruising: 0.15,
    general-weakness: 0.2 }

idiopathic-hypersomnia:
  name: Idiopathic hypersomnia
  synonyms: [hypersomnolence disorder]
  icd10: G47.1
  urgency: routine
  incidence: 1
  female: 0.62
  age: { 6: 0, 17: 10, 30: 8, 55: 1.5, 80: 0.3 }
  duration: { weeks: 2, months: 33, years: 65 }
  sudden: 0.01
  episodic: 0.1
  confirm: Long unrefreshing sleep with no cataplexy, after sleep apnoea, drugs and lack of sleep are excluded.
  links: {
    daytime-sleepiness: 0.95, sleep-attacks: 0.15, unrefreshing-sleep: 0.85, fatigue: 0.75, poor-concentration: 0.62,
    school-difficulty: 0.48, memory-loss: 0.3, headache: 0.28, low-mood: 0.25, irritability: 0.22,
    sleep-paralysis: 0.15, confusion: 0.12, dizziness-on-standing: 0.15, sleep-drunkenness: 0.78 }
