anaphylaxis:
  name: Anaphylaxis
  synonyms: [anaphylactic shock, anaphylactic reaction, severe allergic reaction, insect sting allergy]
  icd10: T78.2
  urgency: emergency
  incidence: 25
  age: { 0: 9, 4: 13, 20: 11, 55: 8, 85: 4 }
  duration: { hours: 99, days: 1 }
  sudden: 0.95
  episodic: 0.08
  risks: {
    known-allergy: 10, allergen-exposure: 30, seafood: 4, atopy: 2, known-asthma: 2, new-medicine: 4, penicillin: 5,
    recent-contrast: 8, nsaid: 1.8, recent-vaccination: 2 }
  confirm: Clinical; treat at once. Timed mast cell tryptase supports it afterwards.
  links: {
    rash: 0.83, hives: 0.78, skin-red: 0.6, skin-widespread: 0.58, skin-trunk: 0.5, skin-arms: 0.4, skin-face: 0.35,
    skin-legs: 0.3, skin-neck: 0.3, skin-after-food: 0.25, skin-swollen: 0.25, skin-after-drug: 0.14,
    breathlessness: 0.8, breathlessness-rest: 0.55, breathlessness-cannot-speak: 0.2, tachycardia: 0.78, itch: 0.65,
    itch-generalised: 0.48, itch-palms-soles: 0.12, raised-tryptase: 0.65, lip-tongue-swelling: 0.62, looks-unwell: 0.6,
    tachypnoea: 0.6, wheeze: 0.6, wheeze-auscultation: 0.52, throat-tightness: 0.58, hypotension: 0.5,
    hypotension-severe: 0.35, facial-swelling: 0.48, facial-swelling-unilateral: 0.02, flushing: 0.45,
    reaction-after-food: 0.45, dizziness: 0.42, lightheadedness: 0.38, respiratory-distress: 0.42,
    low-oxygen-saturation: 0.38, chest-tightness: 0.35, eyelid-swelling: 0.33, eyelid-swelling-bilateral: 0.28,
    anxiety: 0.3, excessive-crying: 0.3, nausea: 0.3, stridor: 0.27, vomiting: 0.27, abdominal-pain: 0.22,
    abdominal-pain-colicky: 0.15, cough: 0.22, dysphagia: 0.22, general-weakness: 0.22, hoarseness: 0.22,
    reaction-after-drug: 0.2, bite-sting: 0.18, bite-insect: 0.05, pallor: 0.18, syncope: 0.18, palpitations: 0.16,
    palpitations-fast: 0.13, sweating: 0.16, clammy: 0.12, floppy-infant: 0.2, globus: 0.14, malaise: 0.14,
    itchy-eyes: 0.12, agitation: 0.1, diarrhoea: 0.1, numbness-perioral: 0.1, red-eye: 0.1, reduced-consciousness: 0.1,
    watery-eye: 0.1, blocked-nose: 0.08, confusion: 0.08, cyanosis: 0.08, runny-nose: 0.08, sneezing: 0.08,
    fatigue: 0.06, headache: 0.06, muffled-voice: 0.06, drooling: 0.05, sore-throat: 0.05, blurred-vision: 0.05,
    altered-taste: 0.04, noisy-breathing: 0.3, papules: 0.2, weak-pulse: 0.25, seizure: 0.01,
    urinary-incontinence: 0.02, prolonged-capillary-refill: 0.1, raised-lactate: 0.14, panic-attacks: 0.1 }

food-allergy:
  name: Food allergy
  synonyms: [IgE-mediated food allergy, peanut allergy, allergic reaction to food, oral allergy syndrome]
  icd10: T78.1
  urgency: routine
  incidence: 130
  age: { 0: 25, 1: 35, 6: 15, 20: 8, 50: 3, 85: 1 }
  duration: { hours: 58, days: 8, weeks: 8, months: 16, years: 10 }
  sudden: 0.82
  episodic: 0.5
  risks: {
    allergen-exposure: 20, known-eczema: 4, known-allergy: 5, atopy: 3, known-hay-fever: 3, known-asthma: 2,
    family-atopy: 2, seafood: 3 }
  confirm: An allergy-focused history with skin-prick or specific IgE tests.
  links: {
    raised-ige: 0.88, reaction-after-food: 0.82, rash: 0.72, hives: 0.62, rash-fleeting: 0.3, rash-eczematous: 0.1,
    skin-after-food: 0.58, skin-red: 0.52, skin-face: 0.42, skin-around-mouth: 0.3, skin-trunk: 0.3, skin-arms: 0.22,
    skin-widespread: 0.22, skin-neck: 0.2, skin-swollen: 0.14, itch: 0.62, itch-generalised: 0.22,
    lip-tongue-swelling: 0.45, vomiting: 0.28, excessive-crying: 0.25, abdominal-pain: 0.22,
    abdominal-pain-colicky: 0.15, facial-swelling: 0.22, facial-swelling-unilateral: 0.01, nausea: 0.22,
    numbness-perioral: 0.22, eyelid-swelling: 0.2, flushing: 0.2, diarrhoea: 0.14, runny-nose: 0.12, itchy-eyes: 0.1,
    sneezing: 0.1, throat-tightness: 0.1, blocked-nose: 0.08, sore-mouth: 0.08, watery-eye: 0.08, bloating: 0.07,
    irritability: 0.07, cough: 0.06, itchy-nose: 0.06, anxiety: 0.05, sore-throat: 0.05, breathlessness: 0.04,
    dizziness: 0.04, dysphagia: 0.04, wheeze: 0.04, headache: 0.03 }

drug-side-effect:
  name: Adverse effect of a medicine
  synonyms: [drug side effect, adverse drug reaction, medication side effect, drug allergy, drug intolerance]
  icd10: T88.7
  urgency: routine
  incidence: 900
  female: 0.58
  age: { 0: 0.7, 18: 3, 45: 7, 70: 16, 88: 22 }
  duration: { hours: 7, days: 40, weeks: 41, months: 12 }
  sudden: 0.08
  episodic: 0.22
  risks: {
    new-medicine: 25, polypharmacy: 3, opioid: 2.5, antidepressant: 2, beta-blocker: 1.8, anticholinergic: 2.5,
    glp1-agonist: 4, metformin: 1.6, anticonvulsant: 2, sedative: 2, iron-tablets: 2 }
  confirm: The timing fits, and symptoms settle when the medicine is reduced or stopped.
  links: {
    reaction-after-drug: 0.75, nausea: 0.35, dizziness: 0.3, lightheadedness: 0.22, dizziness-on-standing: 0.13,
    fatigue: 0.3, headache: 0.17, daytime-sleepiness: 0.14, malaise: 0.14, dry-mouth: 0.13, constipation: 0.12,
    diarrhoea: 0.1, poor-appetite: 0.1, insomnia: 0.09, abdominal-pain: 0.08, vomiting: 0.08, indigestion: 0.07,
    erectile-difficulty: 0.06, postural-hypotension: 0.06, unsteadiness: 0.05, low-libido: 0.05, palpitations: 0.05,
    sweating: 0.05, tremor: 0.05, weight-gain: 0.05, itch: 0.04, altered-taste: 0.03, bradycardia: 0.03,
    confusion: 0.03, flushing: 0.03, blurred-vision: 0.03, nightmares: 0.02 }

ace-inhibitor-cough:
  name: ACE-inhibitor cough
  synonyms: [ACE inhibitor-induced cough, drug-induced cough]
  icd10: Y52.4
  urgency: routine
  incidence: 130
  female: 0.62
  age: { 0: 0, 20: 0.2, 45: 6, 68: 14, 88: 11 }
  duration: { days: 5, weeks: 45, months: 46, years: 4 }
  sudden: 0.02
  episodic: 0.2
  risks: { ace-inhibitor: 1000, new-medicine: 6, hypertension: 6, origin-east-asian: 2 }
  confirm: The cough settles within one to four weeks of stopping the drug.
  links: {
    cough: 0.95, cough-dry: 0.92, cough-night: 0.4, cough-paroxysmal: 0.14, cough-productive: 0.03,
    reaction-after-drug: 0.5, throat-clearing: 0.28, insomnia: 0.18, globus: 0.1, sore-throat: 0.07, hoarseness: 0.06,
    incontinence-stress: 0.04 }

statin-myalgia:
  name: Statin-associated muscle symptoms
  synonyms: [statin myopathy, statin myalgia, statin-induced myopathy, drug-induced myopathy]
  icd10: G72.0
  urgency: routine
  incidence: 110
  age: { 0: 0, 25: 0.1, 45: 4, 68: 14, 88: 12 }
  duration: { days: 8, weeks: 50, months: 39, years: 3 }
  sudden: 0.02
  episodic: 0.12
  risks: {
    statin: 1000, new-medicine: 3, known-hypothyroidism: 2, known-kidney-disease: 1.6, recent-antibiotics: 1.6,
    high-cholesterol: 2 }
  confirm: Creatine kinase and TSH; symptoms settle off the statin and return with it.
  links: {
    myalgia: 0.93, muscle-tenderness: 0.33, limb-pain: 0.62, limb-pain-both-sides: 0.58, leg-pain: 0.55,
    thigh-pain: 0.42, calf-pain: 0.27, limb-pain-activity: 0.25, shoulder-pain-both: 0.17, reaction-after-drug: 0.55,
    raised-ck: 0.35, fatigue: 0.33, general-weakness: 0.33, muscle-cramps: 0.33, weakness-proximal: 0.22,
    heavy-legs: 0.14, joint-stiffness: 0.12, raised-alt: 0.1, dark-urine: 0.02 }

serotonin-syndrome:
  name: Serotonin syndrome
  synonyms: [serotonin toxicity]
  icd10: T43.2
  urgency: emergency
  incidence: 3
  female: 0.58
  age: { 0: 0.1, 16: 7, 40: 10, 85: 7 }
  duration: { hours: 72, days: 26, weeks: 2 }
  sudden: 0.55
  episodic: 0.03
  risks: {
    ssri: 100, antidepressant: 70, new-medicine: 6, opioid: 4, triptan: 3, stimulant-drugs: 8, herbal-remedy: 4,
    lithium: 3, known-depression: 4 }
  confirm: The Hunter criteria, which rest on clonus, in someone on a serotonergic drug.
  links: {
    hyperreflexia: 0.85, tachycardia: 0.82, agitation: 0.78, sweating: 0.75, tremor: 0.72, reaction-after-drug: 0.62,
    pupils-dilated: 0.58, confusion: 0.55, fever: 0.55, fever-high: 0.27, raised-blood-pressure: 0.55, myoclonus: 0.52,
    anxiety: 0.42, diarrhoea: 0.42, bowel-sounds-increased: 0.38, looks-unwell: 0.35, nausea: 0.35, tachypnoea: 0.35,
    flushing: 0.3, raised-ck: 0.3, rigidity: 0.3, fasciculations: 0.27, chills: 0.25, palpitations: 0.35,
    irritability: 0.22, dizziness: 0.2, headache: 0.2, spasticity: 0.2, vomiting: 0.2, insomnia: 0.17, nystagmus: 0.17,
    incoordination: 0.16, unsteadiness: 0.14, muscle-cramps: 0.14, overdose-antidepressant: 0.14,
    reduced-consciousness: 0.14, abdominal-pain: 0.12, dry-mouth: 0.12, fatigue: 0.12, breathlessness: 0.1,
    hallucinations: 0.08, seizure: 0.07, blurred-vision: 0.07, yawning-gooseflesh: 0.07, palpitations-fast: 0.32,
    speech-disturbance: 0.04, inner-restlessness: 0.3 }

neuroleptic-malignant-syndrome:
  name: Neuroleptic malignant syndrome
  synonyms: [NMS]
  icd10: G21.0
  urgency: emergency
  incidence: 0.6
  female: 0.36
  age: { 0: 0.03, 18: 7, 40: 10, 85: 9 }
  duration: { hours: 28, days: 68, weeks: 4 }
  sudden: 0.15
  episodic: 0.02
  risks: {
    antipsychotic: 400, known-psychosis: 15, new-medicine: 4, known-parkinsons: 8, stopped-medicine: 2, lithium: 3 }
  confirm: Clinical, with creatine kinase; exclude infection of the brain.
  links: {
    raised-ck: 0.94, fever: 0.93, raised-temperature: 0.92, fever-high: 0.68, hyperpyrexia: 0.2, rigidity: 0.92,
    tachycardia: 0.87, confusion: 0.8, sweating: 0.78, raised-white-cells: 0.75, looks-unwell: 0.7,
    raised-blood-pressure: 0.62, labile-blood-pressure: 0.45, tachypnoea: 0.58, reaction-after-drug: 0.55,
    reduced-consciousness: 0.52, tremor: 0.45, raised-alt: 0.42, dehydration: 0.35, agitation: 0.33, bradykinesia: 0.33,
    raised-creatinine: 0.33, dysphagia: 0.25, gait-disturbance: 0.25, catatonia: 0.22, dark-urine: 0.22, drooling: 0.22,
    myalgia: 0.22, fatigue: 0.2, general-weakness: 0.2, hyporeflexia: 0.2, joint-stiffness: 0.2, muscle-tension: 0.2,
    slurred-speech: 0.2, urinary-incontinence: 0.2, neck-stiffness: 0.17, breathlessness: 0.14, dystonia: 0.14,
    pallor: 0.14, palpitations: 0.14, malaise: 0.37, poor-appetite: 0.26, headache: 0.15, nausea: 0.09, dizziness: 0.04,
    vomiting: 0.04, unsteadiness: 0.08, irritability: 0.06, hallucinations-auditory: 0.08 }

malignant-hyperthermia:
  name: Malignant hyperthermia
  icd10: T88.3
  urgency: emergency
  incidence: 0.05
  female: 0.33
  age: { 0: 4, 15: 12, 45: 5, 85: 1 }
  duration: { hours: 99, days: 1 }
  sudden: 0.9
  episodic: 0.01
  risks: { recent-surgery: 500, family-genetic-disease: 8, family-neurological-disease: 4 }
  confirm: Clinical during anaesthesia; later genetic or muscle contracture testing.
  links: {
    tachycardia: 0.94, tachycardia-marked: 0.58, fever: 0.88, fever-high: 0.75, hyperpyrexia: 0.45, raised-ck: 0.88,
    rigidity: 0.78, metabolic-acidosis: 0.72, tachypnoea: 0.68, raised-potassium: 0.58, trismus: 0.52, sweating: 0.48,
    reaction-after-drug: 0.4, raised-blood-pressure: 0.38, labile-blood-pressure: 0.2, dark-urine: 0.35,
    irregular-pulse: 0.3, mottled-skin: 0.25, flushing: 0.2, palpitations-fast: 0.15, teeth-grinding: 0.1 }

antidepressant-discontinuation:
  name: Antidepressant discontinuation syndrome
  synonyms: [SSRI withdrawal, antidepressant withdrawal, SSRI discontinuation syndrome]
  icd10: Y49.2
  urgency: routine
  incidence: 55
  female: 0.67
  age: { 0: 0, 12: 0.2, 22: 9, 50: 10, 85: 4 }
  duration: { hours: 8, days: 68, weeks: 22, months: 2 }
  sudden: 0.2
  episodic: 0.2
  risks: { stopped-medicine: 80, ssri: 40, antidepressant: 35, known-depression: 5, known-anxiety: 3 }
  confirm: Onset within days of stopping or missing doses, and relief on restarting.
  links: {
    dizziness: 0.75, lightheadedness: 0.45, vertigo: 0.18, anxiety: 0.52, irritability: 0.52, nausea: 0.52,
    insomnia: 0.48, brain-zaps: 0.45, headache: 0.45, fatigue: 0.42, low-mood: 0.3, flu-like-illness: 0.3,
    nightmares: 0.3, sweating: 0.3, tearfulness: 0.3, numbness: 0.27, agitation: 0.25, poor-concentration: 0.25,
    mood-swings: 0.22, myalgia: 0.22, unsteadiness: 0.17, tremor: 0.17, chills: 0.12, diarrhoea: 0.12 }

lithium-toxicity:
  name: Lithium toxicity
  synonyms: [lithium poisoning]
  icd10: T43.5
  urgency: emergency
  incidence: 2
  female: 0.6
  age: { 0: 0, 18: 2, 45: 8, 72: 13 }
  duration: { hours: 18, days: 62, weeks: 20 }
  sudden: 0.1
  episodic: 0.03
  risks: {
    lithium: 1000, known-bipolar-disorder: 25, thiazide: 4, nsaid: 3, ace-inhibitor: 3, known-kidney-disease: 3,
    recent-gastroenteritis: 3 }
  confirm: Serum lithium and renal function.
  links: {
    toxic-drug-level: 0.94, tremor: 0.85, tremor-action: 0.58, confusion: 0.65, unsteadiness: 0.65, gait-ataxic: 0.48,
    nausea: 0.58, raised-creatinine: 0.52, diarrhoea: 0.48, slurred-speech: 0.48, vomiting: 0.48, hyperreflexia: 0.42,
    incoordination: 0.42, fatigue: 0.38, general-weakness: 0.38, polyuria: 0.35, reduced-consciousness: 0.35,
    thirst: 0.35, dehydration: 0.33, poor-appetite: 0.3, myoclonus: 0.27, dizziness: 0.25, ecg-abnormal: 0.25,
    nystagmus: 0.25, daytime-sleepiness: 0.22, fasciculations: 0.22, dry-mouth: 0.2, malaise: 0.2,
    poor-concentration: 0.2, agitation: 0.16, falls: 0.16, blurred-vision: 0.16, abdominal-pain: 0.14, headache: 0.1,
    rigidity: 0.1, altered-taste: 0.08, bradycardia: 0.08, seizure: 0.08, tinnitus: 0.05, irritability: 0.05,
    urinary-frequency: 0.14, nocturia: 0.14 }

digoxin-toxicity:
  name: Digoxin toxicity
  synonyms: [digitalis toxicity, digoxin poisoning]
  icd10: T46.0
  urgency: emergency
  incidence: 2.5
  female: 0.62
  age: { 0: 0.05, 45: 0.4, 68: 6, 88: 30 }
  duration: { hours: 12, days: 58, weeks: 30 }
  sudden: 0.08
  episodic: 0.06
  risks: {
    digoxin: 1000, known-atrial-fibrillation: 6, known-heart-failure: 4, known-kidney-disease: 4, diuretic: 2.5,
    amiodarone: 4, recent-antibiotics: 2 }
  confirm: Serum digoxin, potassium and creatinine; ECG.
  links: {
    toxic-drug-level: 0.9, ecg-abnormal: 0.85, ecg-ectopics: 0.38, ecg-heart-block: 0.3, nausea: 0.78,
    poor-appetite: 0.65, bradycardia: 0.58, bradycardia-marked: 0.2, fatigue: 0.58, raised-creatinine: 0.55,
    vomiting: 0.55, visual-disturbance: 0.52, blurred-vision: 0.4, yellow-vision: 0.35, general-weakness: 0.45,
    confusion: 0.42, irregular-pulse: 0.42, dizziness: 0.38, lightheadedness: 0.28, raised-potassium: 0.33, haloes: 0.3,
    malaise: 0.3, palpitations: 0.3, palpitations-irregular: 0.15, abdominal-pain: 0.25, diarrhoea: 0.22,
    breathlessness: 0.14, daytime-sleepiness: 0.14, headache: 0.14, hypotension: 0.14, syncope: 0.12, weight-loss: 0.12,
    falls: 0.1, hallucinations: 0.05, photophobia: 0.05, dehydration: 0.07, reduced-consciousness: 0.08,
    agitation: 0.05, unsteadiness: 0.04, irritability: 0.03, speech-disturbance: 0.03 }

anticonvulsant-toxicity:
  name: Anticonvulsant toxicity
  synonyms: [phenytoin toxicity, carbamazepine toxicity]
  icd10: T42.7
  urgency: same-day
  incidence: 2
  age: { 0: 1, 25: 6, 80: 11 }
  duration: { hours: 22, days: 52, weeks: 26 }
  sudden: 0.12
  episodic: 0.1
  risks: { anticonvulsant: 500, known-epilepsy: 15, new-medicine: 3, recent-antibiotics: 2 }
  confirm: A serum drug level.
  links: {
    toxic-drug-level: 0.92, unsteadiness: 0.85, gait-ataxic: 0.68, nystagmus: 0.72, dizziness: 0.62,
    incoordination: 0.55, cerebellar-signs: 0.42, slurred-speech: 0.52, reaction-after-drug: 0.45, double-vision: 0.42,
    nausea: 0.42, confusion: 0.35, fatigue: 0.33, reduced-consciousness: 0.33, tremor: 0.3, falls: 0.27,
    blurred-vision: 0.27, vomiting: 0.27, gums-swollen: 0.12, low-sodium: 0.12 }

anticholinergic-toxicity:
  name: Anticholinergic toxicity
  synonyms: [anticholinergic syndrome, antihistamine overdose, atropine poisoning]
  icd10: T44.3
  urgency: emergency
  incidence: 2
  age: { 0: 2, 3: 6, 18: 8, 45: 4, 85: 12 }
  duration: { hours: 78, days: 21, weeks: 1 }
  sudden: 0.55
  episodic: 0.03
  risks: { anticholinergic: 50, tricyclic: 12, antipsychotic: 4, polypharmacy: 3, new-medicine: 4, gardening: 2 }
  confirm: Clinical; ECG and bladder scan.
  links: {
    tachycardia: 0.87, confusion: 0.85, pupils-dilated: 0.83, dry-mouth: 0.8, agitation: 0.65, flushing: 0.65,
    absent-sweating: 0.58, fever: 0.52, hallucinations: 0.48, hallucinations-visual: 0.42, blurred-vision: 0.48,
    urinary-retention: 0.48, bowel-sounds-absent: 0.42, dry-skin: 0.42, overdose: 0.42, skin-red: 0.35,
    palpable-bladder: 0.3, raised-blood-pressure: 0.3, reaction-after-drug: 0.3, reduced-consciousness: 0.25,
    slurred-speech: 0.25, constipation: 0.2, dizziness: 0.2, unsteadiness: 0.2, palpitations: 0.2, thirst: 0.2,
    photophobia: 0.14, nausea: 0.12, myoclonus: 0.1, dysphagia: 0.08, seizure: 0.06, irritability: 0.07 }

paracetamol-poisoning:
  name: Paracetamol poisoning
  synonyms: [acetaminophen toxicity, acetaminophen poisoning, paracetamol toxicity, paracetamol overdose]
  icd10: T39.1
  urgency: emergency
  incidence: 60
  female: 0.66
  age: { 0: 0.5, 2: 4, 8: 0.4, 16: 25, 28: 12, 55: 5, 85: 2 }
  duration: { hours: 75, days: 25 }
  sudden: 0.45
  episodic: 0.01
  risks: {
    known-self-harm: 10, known-depression: 5, frequent-painkillers: 5, heavy-alcohol: 2.5, stress: 2,
    alcohol-binge: 2.5 }
  confirm: A timed paracetamol level, with liver tests, INR and creatinine.
  links: {
    overdose: 0.94, overdose-paracetamol: 0.9, nausea: 0.62, toxic-drug-level: 0.6, suicidal-thoughts: 0.55,
    low-mood: 0.52, vomiting: 0.52, self-harm: 0.45, abdominal-pain: 0.4, abdominal-pain-right-upper: 0.25,
    abdominal-pain-epigastric: 0.16, raised-alt: 0.3, very-high-alt: 0.15, malaise: 0.27, poor-appetite: 0.25,
    tenderness-right-upper: 0.22, fatigue: 0.2, tearfulness: 0.2, prolonged-inr: 0.18, pallor: 0.16, sweating: 0.16,
    tachycardia: 0.16, raised-bilirubin: 0.14, anxiety: 0.12, general-weakness: 0.12, dizziness: 0.08, jaundice: 0.08,
    dark-urine: 0.07, headache: 0.06, hepatomegaly: 0.06, metabolic-acidosis: 0.06, confusion: 0.05,
    reduced-consciousness: 0.05, dehydration: 0.06 }

salicylate-poisoning:
  name: Salicylate poisoning
  synonyms: [aspirin overdose, aspirin toxicity, salicylate toxicity]
  icd10: T39.0
  urgency: emergency
  incidence: 2
  female: 0.62
  age: { 0: 1, 2: 5, 8: 0.5, 18: 14, 45: 5, 85: 5 }
  duration: { hours: 85, days: 15 }
  sudden: 0.45
  episodic: 0.01
  risks: { antiplatelet: 5, known-self-harm: 8, known-depression: 4, frequent-painkillers: 5 }
  confirm: Serial salicylate levels and a blood gas.
  links: {
    toxic-drug-level: 0.9, overdose: 0.82, overdose-aspirin: 0.72, tachypnoea: 0.78, nausea: 0.75,
    metabolic-acidosis: 0.72, tinnitus: 0.72, vomiting: 0.68, haematemesis: 0.07, tachycardia: 0.65, sweating: 0.48,
    kussmaul-breathing: 0.42, suicidal-thoughts: 0.4, confusion: 0.38, dizziness: 0.38, vertigo: 0.12,
    abdominal-pain: 0.35, abdominal-pain-epigastric: 0.25, fever: 0.35, low-mood: 0.35, agitation: 0.3,
    dehydration: 0.3, breathlessness: 0.27, low-potassium: 0.27, hearing-loss: 0.22, fatigue: 0.2, headache: 0.2,
    reduced-consciousness: 0.16, flushing: 0.14, palpitations: 0.12, tremor: 0.1, seizure: 0.05, poor-appetite: 0.22 }

opioid-poisoning:
  name: Opioid overdose
  synonyms: [opioid toxicity, opioid poisoning, heroin overdose, opiate overdose, opioid intoxication]
  icd10: T40.2
  urgency: emergency
  incidence: 20
  female: 0.38
  age: { 0: 0.5, 12: 0.4, 22: 9, 42: 13, 65: 5, 88: 6 }
  duration: { hours: 95, days: 5 }
  sudden: 0.68
  episodic: 0.02
  risks: {
    opioid: 30, injecting-drugs: 60, recreational-drugs: 12, sedative: 3, homeless: 4, prison: 3,
    known-kidney-disease: 2, known-self-harm: 3 }
  confirm: Clinical, with a response to naloxone.
  links: {
    reduced-consciousness: 0.95, coma: 0.58, pupils-pinpoint: 0.9, slow-breathing: 0.85, low-oxygen-saturation: 0.72,
    very-low-oxygen-saturation: 0.58, overdose: 0.58, overdose-opioid: 0.52, needle-marks: 0.42, hypotension: 0.38,
    bradycardia: 0.35, cyanosis: 0.35, confusion: 0.27, hyporeflexia: 0.27, bowel-sounds-absent: 0.25,
    low-temperature: 0.22, slurred-speech: 0.22, cold-extremities: 0.2, pallor: 0.2, clammy: 0.2, vomiting: 0.17,
    daytime-sleepiness: 0.14, nausea: 0.14, snoring: 0.14, constipation: 0.12, syncope: 0.12, breathlessness: 0.1,
    crackles: 0.1, dizziness: 0.1, general-weakness: 0.1, myoclonus: 0.07, itch: 0.06, oliguria: 0.06, weak-pulse: 0.09,
    prolonged-capillary-refill: 0.08, raised-lactate: 0.11, raised-creatinine: 0.08 }

sedative-poisoning:
  name: Sedative overdose
  synonyms: [benzodiazepine overdose, benzodiazepine toxicity, sedative-hypnotic poisoning]
  icd10: T42.4
  urgency: emergency
  incidence: 16
  female: 0.58
  age: { 0: 0.5, 2: 2, 10: 0.3, 20: 10, 45: 11, 85: 5 }
  duration: { hours: 94, days: 6 }
  sudden: 0.55
  episodic: 0.02
  risks: {
    sedative: 25, known-self-harm: 8, known-depression: 4, known-anxiety: 3, alcohol-binge: 3, recreational-drugs: 4 }
  confirm: Clinical; check glucose, ECG and paracetamol level.
  links: {
    reduced-consciousness: 0.9, coma: 0.2, overdose: 0.83, overdose-sedative: 0.75, slurred-speech: 0.62,
    unsteadiness: 0.55, gait-ataxic: 0.35, confusion: 0.48, low-mood: 0.42, suicidal-thoughts: 0.42, hyporeflexia: 0.3,
    incoordination: 0.3, self-harm: 0.3, daytime-sleepiness: 0.25, fatigue: 0.25, memory-gap: 0.22, nystagmus: 0.22,
    slow-breathing: 0.22, smells-of-alcohol: 0.22, dizziness: 0.2, general-weakness: 0.18, hypotension: 0.17,
    falls: 0.12, nausea: 0.1, blurred-vision: 0.1, vomiting: 0.1, agitation: 0.06, irritability: 0.04 }

tricyclic-poisoning:
  name: Tricyclic antidepressant overdose
  synonyms: [tricyclic overdose, TCA overdose, amitriptyline poisoning]
  icd10: T43.0
  urgency: emergency
  incidence: 5
  female: 0.62
  age: { 0: 0.5, 2: 2, 10: 0.3, 20: 9, 45: 11, 85: 2 }
  duration: { hours: 98, days: 2 }
  sudden: 0.68
  episodic: 0.01
  risks: { tricyclic: 80, antidepressant: 10, known-depression: 6, known-self-harm: 8 }
  confirm: ECG for QRS width, and a blood gas.
  links: {
    overdose: 0.9, overdose-antidepressant: 0.8, tachycardia: 0.85, ecg-abnormal: 0.78, ecg-long-qt: 0.45,
    ecg-broad-tachycardia: 0.25, reduced-consciousness: 0.75, coma: 0.28, pupils-dilated: 0.65, dry-mouth: 0.55,
    confusion: 0.48, low-mood: 0.48, suicidal-thoughts: 0.48, hypotension: 0.42, metabolic-acidosis: 0.38,
    flushing: 0.33, absent-sweating: 0.3, agitation: 0.27, bowel-sounds-absent: 0.27, urinary-retention: 0.27,
    dizziness: 0.25, seizure: 0.25, fever: 0.22, hyperreflexia: 0.22, palpitations: 0.2, slurred-speech: 0.2,
    blurred-vision: 0.2, dry-skin: 0.16, nausea: 0.16, slow-breathing: 0.16, vomiting: 0.16, myoclonus: 0.14,
    hallucinations: 0.12, syncope: 0.04, oliguria: 0.07, general-weakness: 0.15, weak-pulse: 0.1,
    prolonged-capillary-refill: 0.08, raised-lactate: 0.12, raised-creatinine: 0.08, unsteadiness: 0.05,
    irritability: 0.04 }

iron-poisoning:
  name: Iron poisoning
  synonyms: [iron overdose, iron toxicity]
  icd10: T45.4
  urgency: emergency
  incidence: 1
  female: 0.6
  age: { 0: 4, 2: 35, 6: 3, 17: 8, 40: 1.5, 80: 0.3 }
  duration: { hours: 92, days: 8 }
  sudden: 0.68
  episodic: 0.02
  risks: { iron-tablets: 8, known-self-harm: 5 }
  confirm: Serum iron at four hours, blood gas and abdominal X-ray.
  links: {
    overdose: 0.9, overdose-iron: 0.82, raised-transferrin-saturation: 0.85, vomiting: 0.85, haematemesis: 0.38,
    abdominal-pain: 0.72, nausea: 0.62, diarrhoea: 0.58, diarrhoea-bloody: 0.27, tachycardia: 0.52,
    listless-child: 0.48, metabolic-acidosis: 0.45, fatigue: 0.4, dehydration: 0.3, excessive-crying: 0.3,
    tachypnoea: 0.3, pallor: 0.28, melaena: 0.27, hypotension: 0.25, reduced-consciousness: 0.25, raised-alt: 0.2,
    dizziness: 0.16, irritability: 0.16, poor-appetite: 0.27 }

corrosive-ingestion:
  name: Corrosive ingestion
  synonyms: [caustic ingestion, household chemical poisoning]
  icd10: T54.9
  urgency: emergency
  incidence: 5
  age: { 0: 8, 2: 50, 6: 4, 20: 3, 80: 1.5 }
  duration: { hours: 97, days: 3 }
  sudden: 0.93
  episodic: 0.01
  risks: { known-self-harm: 5, known-dementia: 3 }
  confirm: Identify the product; airway assessment and early endoscopy.
  links: {
    overdose-chemical: 0.92, excessive-crying: 0.62, drooling: 0.58, sore-mouth: 0.58, vomiting: 0.55,
    haematemesis: 0.1, odynophagia: 0.52, dysphagia: 0.48, sore-throat: 0.45, throat-red: 0.45, poor-feeding: 0.42,
    mouth-ulcers: 0.38, tachycardia: 0.35, abdominal-pain: 0.33, burn-injury: 0.3, lip-tongue-swelling: 0.3,
    nausea: 0.3, chest-pain: 0.22, cough: 0.22, glossitis: 0.2, mouth-white-patches: 0.2, breathlessness: 0.16,
    mouth-blisters: 0.15, skin-around-mouth: 0.15, hoarseness: 0.14, stridor: 0.09, poor-appetite: 0.18,
    dehydration: 0.07 }

toxic-alcohol-poisoning:
  name: Methanol or ethylene glycol poisoning
  synonyms: [methanol poisoning, ethylene glycol poisoning, antifreeze poisoning]
  icd10: T51.1
  urgency: emergency
  incidence: 0.4
  female: 0.28
  age: { 0: 0.5, 2: 2, 12: 0.5, 25: 7, 48: 11, 85: 1.5 }
  duration: { hours: 82, days: 18 }
  sudden: 0.4
  episodic: 0.01
  risks: { heavy-alcohol: 12, alcohol-binge: 6, homeless: 5, known-self-harm: 6 }
  confirm: Blood gas, anion and osmolar gaps, and toxic alcohol levels.
  links: {
    metabolic-acidosis: 0.93, tachypnoea: 0.68, confusion: 0.65, overdose-toxic-alcohol: 0.65, nausea: 0.62,
    vomiting: 0.58, reduced-consciousness: 0.55, tachycardia: 0.52, kussmaul-breathing: 0.48, raised-creatinine: 0.42,
    blurred-vision: 0.42, vision-loss: 0.25, abdominal-pain: 0.38, unsteadiness: 0.38, headache: 0.38,
    slurred-speech: 0.38, oliguria: 0.22, haematuria: 0.17, loin-pain: 0.17, low-calcium: 0.17, papilloedema: 0.14,
    seizure: 0.12, poor-appetite: 0.19, dehydration: 0.07, agitation: 0.08, irritability: 0.05 }

carbon-monoxide-poisoning:
  name: Carbon monoxide poisoning
  synonyms: [CO poisoning, carbon monoxide toxicity]
  icd10: T58
  urgency: emergency
  incidence: 6
  age: { 0: 7, 30: 10, 85: 11 }
  duration: { hours: 45, days: 27, weeks: 22, months: 6 }
  sudden: 0.2
  episodic: 0.42
  risks: { carbon-monoxide-source: 200, sick-contact: 4, cold-exposure: 2, occupational-fumes: 3, fire-smoke: 600 }
  confirm: Carboxyhaemoglobin by co-oximetry or breath test; pulse oximetry reads falsely normal.
  links: {
    headache: 0.9, headache-bilateral: 0.62, headache-frontal: 0.42, headache-pressing: 0.35, headache-throbbing: 0.28,
    headache-daily: 0.2, headache-morning: 0.2, raised-carboxyhaemoglobin: 0.9, dizziness: 0.68, lightheadedness: 0.45,
    vertigo: 0.1, nausea: 0.62, fatigue: 0.58, better-away-from-home: 0.48, general-weakness: 0.42, tachycardia: 0.42,
    listless-child: 0.4, confusion: 0.38, malaise: 0.38, flu-like-illness: 0.17, poor-concentration: 0.35,
    raised-lactate: 0.3, vomiting: 0.3, breathlessness: 0.25, tachypnoea: 0.25, daytime-sleepiness: 0.22,
    reduced-consciousness: 0.22, ecg-abnormal: 0.18, metabolic-acidosis: 0.18, blurred-vision: 0.17, palpitations: 0.16,
    unsteadiness: 0.14, irritability: 0.14, syncope: 0.14, chest-pain: 0.12, chest-tightness: 0.07, memory-loss: 0.12,
    abdominal-pain: 0.1, incoordination: 0.1, myalgia: 0.1, poor-appetite: 0.1, cherry-red-skin: 0.08, flushing: 0.07,
    insomnia: 0.07, numbness: 0.05, tinnitus: 0.05, diarrhoea: 0.04, seizure: 0.03, headache-evening: 0.2,
    leg-weakness: 0.08 }

lead-poisoning:
  name: Lead poisoning
  synonyms: [lead toxicity, plumbism]
  icd10: T56.0
  urgency: urgent-referral
  incidence: 0.5
  female: 0.3
  age: { 0: 4, 2: 28, 7: 6, 15: 1.5, 40: 6, 80: 1.5 }
  duration: { days: 4, weeks: 34, months: 56, years: 6 }
  sudden: 0.02
  episodic: 0.35
  risks: { lead-exposure: 300, herbal-remedy: 6, metalwork: 8, born-abroad: 3, known-neurodevelopmental-disorder: 4 }
  confirm: Whole-blood lead.
  links: {
    raised-lead: 0.95, abdominal-pain: 0.68, abdominal-pain-colicky: 0.48, abdominal-pain-generalised: 0.38,
    abdominal-pain-severe: 0.18, low-haemoglobin: 0.68, fatigue: 0.62, film-stippling: 0.58, constipation: 0.55,
    microcytosis: 0.55, irritability: 0.52, poor-appetite: 0.45, headache: 0.42, pallor: 0.42, poor-concentration: 0.38,
    general-weakness: 0.32, nausea: 0.28, memory-loss: 0.27, joint-pain: 0.25, limb-weakness: 0.25, hand-weakness: 0.14,
    wrist-drop: 0.14, foot-drop: 0.08, listless-child: 0.25, myalgia: 0.25, gum-line: 0.22, pica: 0.22, vomiting: 0.22,
    developmental-delay: 0.2, speech-delay: 0.14, numbness: 0.2, numbness-foot: 0.14, numbness-hand: 0.14,
    raised-urate: 0.2, school-difficulty: 0.2, malaise: 0.18, poor-weight-gain: 0.18, insomnia: 0.17,
    raised-blood-pressure: 0.17, weight-loss: 0.17, low-mood: 0.16, altered-taste: 0.14, low-libido: 0.14,
    mood-swings: 0.14, raised-creatinine: 0.14, dizziness: 0.12, aggression: 0.1, hyperactivity: 0.1,
    personality-change: 0.1, tremor: 0.1, unsteadiness: 0.08, developmental-regression: 0.06, hearing-loss: 0.06,
    infertility: 0.06, confusion: 0.05, seizure: 0.04, breathlessness-exertional: 0.14, palpitations: 0.07,
    tachycardia: 0.11 }

organophosphate-poisoning:
  name: Organophosphate poisoning
  synonyms: [cholinergic toxicity, pesticide poisoning, insecticide poisoning]
  icd10: T60.0
  urgency: emergency
  incidence: 0.2
  female: 0.28
  age: { 0: 1, 3: 4, 12: 1, 35: 10, 85: 3 }
  duration: { hours: 94, days: 6 }
  sudden: 0.75
  episodic: 0.02
  risks: { pesticide-exposure: 500, farm-contact: 20, gardening: 4, known-self-harm: 3 }
  confirm: Clinical; red cell or plasma cholinesterase.
  links: {
    pupils-pinpoint: 0.85, drooling: 0.78, sweating: 0.78, vomiting: 0.68, watery-eye: 0.65, breathlessness: 0.62,
    diarrhoea: 0.62, nausea: 0.6, fasciculations: 0.58, abdominal-pain: 0.52, abdominal-pain-colicky: 0.4,
    bradycardia: 0.52, general-weakness: 0.52, wheeze: 0.52, confusion: 0.42, low-oxygen-saturation: 0.42,
    bowel-sounds-increased: 0.35, crackles: 0.35, dizziness: 0.35, respiratory-distress: 0.35,
    urinary-incontinence: 0.35, blurred-vision: 0.35, chest-tightness: 0.3, fatigue: 0.3, headache: 0.3,
    reduced-consciousness: 0.3, runny-nose: 0.3, anxiety: 0.25, cough-productive: 0.25, muscle-cramps: 0.25,
    agitation: 0.22, hypotension: 0.22, overdose: 0.22, tremor: 0.2, faecal-incontinence: 0.18, urinary-frequency: 0.18,
    tachycardia: 0.15, seizure: 0.14, slurred-speech: 0.12, tachypnoea: 0.14, palpitations: 0.03, poor-appetite: 0.22,
    dehydration: 0.08, unsteadiness: 0.04, irritability: 0.03 }

methaemoglobinaemia:
  name: Methaemoglobinaemia
  icd10: D74.9
  urgency: emergency
  incidence: 0.15
  age: { 0: 12, 2: 3, 30: 7, 80: 6 }
  duration: { hours: 78, days: 20, weeks: 2 }
  sudden: 0.62
  episodic: 0.03
  risks: {
    new-medicine: 8, sulfonamide: 10, recent-endoscopy: 15, recent-dental-work: 6, recreational-drugs: 6,
    industrial-chemicals: 5, untreated-water: 3 }
  confirm: Co-oximetry; cyanosis that oxygen does not correct.
  links: {
    cyanosis: 0.93, oxygen-resistant-cyanosis: 0.82, low-oxygen-saturation: 0.93, very-low-oxygen-saturation: 0.83,
    breathlessness: 0.68, tachycardia: 0.62, headache: 0.52, reaction-after-drug: 0.52, dizziness: 0.48, fatigue: 0.48,
    tachypnoea: 0.48, general-weakness: 0.3, confusion: 0.25, raised-lactate: 0.25, anxiety: 0.2, nausea: 0.2,
    palpitations: 0.16, reduced-consciousness: 0.14, seizure: 0.04, respiratory-distress: 0.19 }

scombroid-poisoning:
  name: Scombroid fish poisoning
  synonyms: [histamine fish poisoning, scombroid]
  icd10: T61.1
  urgency: same-day
  incidence: 0.7
  age: { 0: 0.2, 15: 4, 40: 10, 85: 4 }
  duration: { hours: 98, days: 2 }
  sudden: 0.93
  episodic: 0.02
  risks: { seafood: 200, suspect-food: 8, sick-contact: 3 }
  confirm: Clinical; onset within an hour of dark-fleshed fish, often in several diners.
  links: {
    flushing: 0.92, reaction-after-food: 0.8, headache: 0.68, headache-throbbing: 0.42, rash: 0.58, skin-red: 0.55,
    skin-face: 0.45, skin-after-food: 0.38, skin-trunk: 0.38, tachycardia: 0.52, nausea: 0.48, palpitations: 0.48,
    diarrhoea: 0.45, abdominal-pain: 0.38, dizziness: 0.33, sweating: 0.33, itch: 0.27, sore-mouth-burning: 0.27,
    altered-taste: 0.22, vomiting: 0.22, wheeze: 0.06 }

venomous-bite:
  name: Snake or spider envenomation
  synonyms: [snake bite, adder bite, spider bite, envenomation, scorpion sting]
  icd10: T63.0
  urgency: emergency
  incidence: 0.6
  female: 0.38
  age: { 0: 2, 10: 10, 45: 9, 85: 3 }
  duration: { hours: 90, days: 10 }
  sudden: 0.88
  episodic: 0.01
  risks: { tick-exposure: 5, travel-tropics: 6, travel-american-interior: 8, gardening: 3, farm-contact: 2 }
  confirm: Clinical; clotting, blood count, creatine kinase and ECG.
  links: {
    bite-venomous: 0.9, limb-pain: 0.8, limb-pain-severe: 0.52, limb-swelling: 0.72, foot-swelling: 0.28,
    hand-swelling: 0.25, skin-painful: 0.5, skin-central-bite-mark: 0.48, skin-swollen: 0.45, hot-red-skin: 0.35,
    blisters: 0.14, skin-necrosis: 0.1, tachycardia: 0.48, nausea: 0.42, raised-white-cells: 0.42, wound: 0.42,
    bruising: 0.38, sweating: 0.33, vomiting: 0.33, abdominal-pain: 0.25, anxiety: 0.25, dizziness: 0.25,
    muscle-cramps: 0.22, numbness: 0.22, general-weakness: 0.2, nodes-tender: 0.2, prolonged-inr: 0.2,
    hypotension: 0.16, headache: 0.14, bleeding-tendency: 0.1, breathlessness: 0.1, diarrhoea: 0.1,
    fasciculations: 0.08, blurred-vision: 0.08, altered-taste: 0.06, ptosis: 0.06 }

heat-exhaustion:
  name: Heat exhaustion
  synonyms: [heat illness, heat stress]
  icd10: T67.5
  urgency: same-day
  incidence: 20
  female: 0.42
  age: { 0: 3, 18: 10, 55: 7, 88: 16 }
  duration: { hours: 85, days: 15 }
  sudden: 0.35
  episodic: 0.02
  risks: {
    heat-exposure: 200, sun-exposure: 10, strenuous-exercise: 6, low-fluid-intake: 4, manual-work: 2, diuretic: 2,
    contact-sport: 3, running: 4 }
  confirm: Core temperature under 40 °C with a clear mind, and recovery within half an hour of cooling.
  links: {
    sweating: 0.78, clammy: 0.42, dizziness: 0.75, lightheadedness: 0.62, dizziness-on-standing: 0.35, fatigue: 0.75,
    general-weakness: 0.68, headache: 0.68, tachycardia: 0.68, nausea: 0.62, thirst: 0.62, dehydration: 0.55,
    fever: 0.52, raised-temperature: 0.5, hyperpyrexia: 0.002, muscle-cramps: 0.45, malaise: 0.42,
    flu-like-illness: 0.04, postural-hypotension: 0.35, dry-mouth: 0.3, pallor: 0.3, vomiting: 0.28, dark-urine: 0.27,
    flushing: 0.27, tachypnoea: 0.22, syncope: 0.2, syncope-provoked: 0.16, syncope-on-standing: 0.08, oliguria: 0.18,
    palpitations: 0.18, poor-appetite: 0.16, poor-concentration: 0.16, hypotension: 0.14, myalgia: 0.14,
    irritability: 0.12, breathlessness: 0.1, chills: 0.1, abdominal-pain: 0.16, blurred-vision: 0.08, numbness: 0.06,
    confusion: 0.05, diarrhoea: 0.05, overuse-training: 0.25, abdominal-pain-colicky: 0.12, leg-cramps: 0.3 }

heatstroke:
  name: Heatstroke
  synonyms: [heat stroke, sunstroke, exertional heat stroke, non-exertional heat stroke]
  icd10: T67.0
  urgency: emergency
  incidence: 1.5
  female: 0.38
  age: { 0: 4, 8: 2, 22: 8, 55: 5, 88: 25 }
  duration: { hours: 92, days: 8 }
  sudden: 0.58
  episodic: 0.01
  risks: {
    heat-exposure: 300, strenuous-exercise: 10, sun-exposure: 8, anticholinergic: 3, antipsychotic: 3, diuretic: 2,
    stimulant-drugs: 4, social-isolation: 2, manual-work: 4, running: 3, known-psychosis: 2 }
  confirm: Core temperature over 40 °C with brain dysfunction; cool at once.
  links: {
    fever: 0.95, raised-temperature: 0.95, fever-high: 0.94, hyperpyrexia: 0.75, tachycardia: 0.93,
    tachycardia-marked: 0.45, confusion: 0.88, looks-unwell: 0.82, tachypnoea: 0.75, raised-ck: 0.72, dehydration: 0.65,
    raised-alt: 0.62, reduced-consciousness: 0.62, coma: 0.22, raised-creatinine: 0.58, absent-sweating: 0.55,
    flushing: 0.52, hypotension: 0.48, dizziness: 0.42, general-weakness: 0.42, headache: 0.42, nausea: 0.42,
    syncope: 0.42, syncope-exertional: 0.2, syncope-provoked: 0.2, vomiting: 0.38, fatigue: 0.35, agitation: 0.3,
    prolonged-inr: 0.3, sweating: 0.3, thirst: 0.28, oliguria: 0.27, dark-urine: 0.25, dry-mouth: 0.25, dry-skin: 0.25,
    unsteadiness: 0.25, slurred-speech: 0.22, breathlessness: 0.2, muscle-cramps: 0.2, seizure: 0.2, skin-red: 0.2,
    palpitations: 0.16, diarrhoea: 0.14, irritability: 0.14, myalgia: 0.14, hallucinations: 0.08, blurred-vision: 0.08,
    aggression: 0.22, pallor: 0.1, floppy-infant: 0.1, malaise: 0.38, weak-pulse: 0.12, prolonged-capillary-refill: 0.1,
    raised-lactate: 0.13, abdominal-pain: 0.05, falls: 0.04, hot-red-skin: 0.35, long-lie: 0.12, skin-burning: 0.03,
    overuse-training: 0.2 }

hypothermia:
  name: Hypothermia
  synonyms: [accidental hypothermia]
  icd10: T68
  urgency: emergency
  incidence: 7
  age: { 0: 3, 5: 0.6, 25: 1.5, 60: 4, 88: 32 }
  duration: { hours: 85, days: 15 }
  sudden: 0.2
  episodic: 0.01
  risks: {
    cold-exposure: 100, homeless: 12, heavy-alcohol: 4, alcohol-binge: 4, social-isolation: 4, frailty: 4,
    known-dementia: 3, known-hypothyroidism: 2, sedative: 2 }
  confirm: Core temperature below 35 °C on a low-reading thermometer; ECG and glucose.
  links: {
    low-temperature: 0.95, very-low-temperature: 0.94, cold-extremities: 0.85, confusion: 0.68, ecg-abnormal: 0.62,
    pallor: 0.58, bradycardia: 0.55, chills: 0.55, reduced-consciousness: 0.55, prolonged-capillary-refill: 0.42,
    slurred-speech: 0.42, hypotension: 0.38, fatigue: 0.35, incoordination: 0.35, long-lie: 0.35, raised-ck: 0.35,
    unsteadiness: 0.3, general-weakness: 0.3, hyporeflexia: 0.3, slow-breathing: 0.3, falls: 0.25, cyanosis: 0.22,
    apathy: 0.2, numbness: 0.2, poor-concentration: 0.2, rigidity: 0.17, daytime-sleepiness: 0.14, dizziness: 0.14,
    memory-loss: 0.14, low-glucose: 0.12, tremor: 0.12, syncope: 0.04, oliguria: 0.06, weak-pulse: 0.09, nausea: 0.06,
    raised-lactate: 0.11, raised-creatinine: 0.08, agitation: 0.08, irritability: 0.05, bradycardia-marked: 0.2 }

acute-mountain-sickness:
  name: Altitude sickness
  synonyms: [acute mountain sickness, high-altitude cerebral oedema, high-altitude pulmonary oedema]
  icd10: T70.2
  urgency: same-day
  incidence: 0.8
  age: { 0: 0.5, 15: 6, 32: 12, 65: 4, 85: 0.4 }
  duration: { hours: 52, days: 48 }
  sudden: 0.15
  episodic: 0.02
  risks: { high-altitude: 1000, recent-travel: 5 }
  confirm: Clinical, after a recent ascent above 2,500 m; ataxia or breathlessness at rest calls for descent.
  links: {
    headache: 0.92, headache-bilateral: 0.62, headache-throbbing: 0.48, headache-worse-activity: 0.3, fatigue: 0.75,
    nausea: 0.65, dizziness: 0.62, lightheadedness: 0.5, insomnia: 0.58, low-oxygen-saturation: 0.58,
    poor-appetite: 0.58, breathlessness: 0.52, breathlessness-exertional: 0.48, breathlessness-rest: 0.17,
    tachycardia: 0.48, general-weakness: 0.42, malaise: 0.38, tachypnoea: 0.3, vomiting: 0.3, cough: 0.25,
    sputum-frothy: 0.06, palpitations: 0.2, crackles: 0.14, daytime-sleepiness: 0.14, irritability: 0.14,
    poor-concentration: 0.14, chest-tightness: 0.1, confusion: 0.1, gait-ataxic: 0.1, cyanosis: 0.08,
    facial-swelling: 0.08, respiratory-distress: 0.12 }

decompression-sickness:
  name: Decompression sickness
  synonyms: [the bends, decompression illness, caisson disease]
  icd10: T70.3
  urgency: emergency
  incidence: 0.4
  female: 0.25
  age: { 0: 0, 12: 0.4, 25: 9, 42: 11, 75: 0.5 }
  duration: { hours: 85, days: 15 }
  sudden: 0.62
  episodic: 0.02
  risks: { pressure-change: 1000 }
  confirm: Clinical, within a day or two of a dive; call a hyperbaric unit.
  links: {
    joint-pain: 0.72, shoulder-pain: 0.42, elbow-pain: 0.27, knee-pain: 0.22, numbness: 0.58, fatigue: 0.48,
    dizziness: 0.3, vertigo: 0.17, limb-weakness: 0.27, headache: 0.25, rash: 0.2, unsteadiness: 0.17, itch: 0.17,
    mottled-skin: 0.17, nausea: 0.17, back-pain: 0.12, breathlessness: 0.12, chest-pain: 0.1, confusion: 0.1,
    urinary-retention: 0.05, joint-stiffness: 0.12 }

transfusion-reaction:
  name: Transfusion reaction
  synonyms: [
    acute haemolytic transfusion reaction, febrile non-haemolytic transfusion reaction,
    delayed haemolytic transfusion reaction, transfusion-related acute lung injury ]
  icd10: T80.9
  urgency: emergency
  incidence: 1.5
  age: { 0: 1, 30: 3, 80: 14 }
  duration: { hours: 80, days: 17, weeks: 3 }
  sudden: 0.75
  episodic: 0.02
  risks: { blood-transfusion: 1000, hospital-stay: 5, known-sickle-cell: 4 }
  confirm: Recheck the unit and the patient's group; antiglobulin test and haemolysis screen.
  links: {
    fever: 0.8, chills: 0.68, rigors: 0.35, tachycardia: 0.65, low-haemoglobin: 0.6, raised-ldh: 0.4,
    breathlessness: 0.38, haemolysis-markers: 0.38, positive-coombs: 0.38, raised-bilirubin: 0.35, dark-urine: 0.33,
    hypotension: 0.3, malaise: 0.3, tachypnoea: 0.3, loin-pain: 0.27, nausea: 0.27, back-pain: 0.25, flushing: 0.25,
    anxiety: 0.22, haematuria: 0.22, haematuria-visible: 0.2, headache: 0.2, itch: 0.2, jaundice: 0.2,
    low-oxygen-saturation: 0.2, hives: 0.2, chest-pain: 0.16, fatigue: 0.16, dizziness: 0.14, myalgia: 0.14,
    sweating: 0.14, oliguria: 0.12, palpitations: 0.12, vomiting: 0.12, injury: 0.05, poor-appetite: 0.22,
    general-weakness: 0.13, looks-unwell: 0.13 }

serum-sickness:
  name: Serum sickness
  synonyms: [serum sickness-like reaction]
  icd10: T80.6
  urgency: same-day
  incidence: 1.5
  age: { 0: 6, 3: 16, 12: 5, 40: 4, 85: 2 }
  duration: { hours: 12, days: 78, weeks: 10 }
  sudden: 0.18
  episodic: 0.03
  risks: { recent-antibiotics: 25, penicillin: 30, new-medicine: 10, immunosuppressant: 5, recent-vaccination: 2 }
  confirm: Clinical, one to two weeks after a drug or antiserum; complement and urinalysis.
  links: {
    rash: 0.94, hives: 0.68, rash-maculopapular: 0.3, skin-red: 0.7, skin-after-drug: 0.62, skin-trunk: 0.6,
    skin-widespread: 0.58, skin-arms: 0.5, skin-legs: 0.5, skin-annular: 0.25, joint-pain: 0.85, joint-pain-many: 0.72,
    knee-pain: 0.35, ankle-pain: 0.28, finger-joint-pain: 0.25, wrist-pain: 0.25, fever: 0.8, itch: 0.68,
    raised-esr: 0.62, reaction-after-drug: 0.62, malaise: 0.58, joint-swelling: 0.48, joint-swelling-many: 0.35,
    knee-swelling: 0.25, ankle-joint-swelling: 0.2, low-complement: 0.38, fatigue: 0.35, lymphadenopathy: 0.35,
    myalgia: 0.3, hand-swelling: 0.25, foot-swelling: 0.18, facial-swelling: 0.2, headache: 0.2, limp: 0.2,
    poor-appetite: 0.2, proteinuria: 0.2, chills: 0.18, eyelid-swelling: 0.18, nausea: 0.16, abdominal-pain: 0.12,
    vomiting: 0.08, tachycardia: 0.26, sweating: 0.13, general-weakness: 0.13, looks-unwell: 0.13, dizziness: 0.04,
    tachypnoea: 0.06, pallor: 0.03, joint-tenderness: 0.17, joint-stiffness: 0.14 }

vaccine-reaction:
  name: Reaction to vaccination
  synonyms: [post-vaccination fever, post-immunisation reaction]
  icd10: T88.1
  urgency: self-care
  incidence: 130
  age: { 0: 60, 1.2: 40, 4: 12, 8: 2, 30: 3, 75: 5 }
  duration: { hours: 55, days: 43, weeks: 2 }
  sudden: 0.15
  episodic: 0.01
  risks: { recent-vaccination: 1000 }
  confirm: Clinical; it starts within two days of most vaccines and settles in two more.
  links: {
    excessive-crying: 0.68, fever: 0.65, fever-low-grade: 0.42, fatigue: 0.48, arm-pain: 0.45, joint-pain: 0.12,
    malaise: 0.42, myalgia: 0.38, poor-feeding: 0.35, hot-red-skin: 0.35, skin-swollen: 0.3, skin-lump: 0.14,
    rash: 0.08, headache: 0.33, chills: 0.25, listless-child: 0.2, poor-appetite: 0.2, nausea: 0.12,
    nodes-axillary: 0.08, armpit-pain: 0.08, raised-temperature: 0.4, crying-evening: 0.15 }

cyanide-poisoning:
  name: Cyanide poisoning
  icd10: T65.0
  urgency: emergency
  incidence: 0.05
  female: 0.3
  age: { 0: 1, 30: 10, 85: 6 }
  duration: { hours: 97, days: 3 }
  sudden: 0.9
  episodic: 0.01
  risks: { carbon-monoxide-source: 60, industrial-chemicals: 20, metalwork: 8, known-self-harm: 4, fire-smoke: 1000 }
  confirm: Treat on suspicion; a very high lactate after smoke or chemical exposure supports it.
  links: {
    raised-lactate: 0.94, metabolic-acidosis: 0.9, confusion: 0.7, reduced-consciousness: 0.7, tachypnoea: 0.65,
    breathlessness: 0.6, headache: 0.55, tachycardia: 0.55, dizziness: 0.5, hypotension: 0.45, nausea: 0.42,
    pupils-dilated: 0.35, vomiting: 0.35, anxiety: 0.25, seizure: 0.25, flushing: 0.22, cherry-red-skin: 0.2,
    chest-pain: 0.15, burn-injury: 0.3, vertigo: 0.1, fatigue: 0.14, general-weakness: 0.16, palpitations: 0.03,
    syncope: 0.04, oliguria: 0.07, weak-pulse: 0.11, prolonged-capillary-refill: 0.09, raised-creatinine: 0.09,
    sweating: 0.05, abdominal-pain: 0.04, agitation: 0.08, unsteadiness: 0.07, irritability: 0.06,
    speech-disturbance: 0.04 }

rate-limiting-drug-poisoning:
  name: Beta-blocker or calcium-channel blocker poisoning
  synonyms: [beta-blocker overdose, verapamil overdose]
  icd10: T44.7
  urgency: emergency
  incidence: 2
  female: 0.6
  age: { 0: 0.5, 2: 2, 9: 0.3, 20: 8, 55: 8, 85: 8 }
  duration: { hours: 92, days: 8 }
  sudden: 0.55
  episodic: 0.02
  risks: { beta-blocker: 30, calcium-channel-blocker: 12, known-self-harm: 8, known-depression: 4 }
  confirm: The history of ingestion, ECG, blood pressure and glucose.
  links: {
    bradycardia: 0.85, bradycardia-marked: 0.5, overdose: 0.85, hypotension: 0.82, hypotension-severe: 0.55,
    dizziness: 0.55, reduced-consciousness: 0.45, ecg-heart-block: 0.4, fatigue: 0.4, cold-extremities: 0.35,
    confusion: 0.35, general-weakness: 0.35, low-mood: 0.35, suicidal-thoughts: 0.35, nausea: 0.3, syncope: 0.25,
    vomiting: 0.2, low-glucose: 0.12, wheeze: 0.1, seizure: 0.08, pallor: 0.2, oliguria: 0.13, weak-pulse: 0.2,
    prolonged-capillary-refill: 0.16, raised-lactate: 0.23, raised-creatinine: 0.16, sweating: 0.1 }

stimulant-poisoning:
  name: Stimulant poisoning
  synonyms: [cocaine toxicity, amphetamine toxicity, sympathomimetic toxidrome]
  icd10: T43.6
  urgency: emergency
  incidence: 8
  female: 0.28
  age: { 0: 0.2, 12: 0.3, 19: 10, 32: 10, 50: 2.5, 70: 0.1 }
  duration: { hours: 95, days: 5 }
  sudden: 0.7
  episodic: 0.05
  risks: { stimulant-drugs: 500, recreational-drugs: 50, stimulant-medicine: 8, alcohol-binge: 3, injecting-drugs: 4 }
  confirm: Clinical, with ECG, temperature, troponin and creatine kinase; a urine screen supports it.
  links: {
    tachycardia: 0.9, agitation: 0.8, pupils-dilated: 0.75, raised-blood-pressure: 0.72, sweating: 0.7,
    palpitations: 0.65, palpitations-fast: 0.58, anxiety: 0.62, chest-pain: 0.42, tremor: 0.42, tachypnoea: 0.38,
    fever: 0.32, hyperpyrexia: 0.1, paranoia: 0.32, confusion: 0.3, insomnia: 0.3, headache: 0.28, breathlessness: 0.28,
    hyperreflexia: 0.28, raised-ck: 0.3, aggression: 0.28, pressured-speech: 0.25, hallucinations: 0.25,
    hallucinations-tactile: 0.1, elevated-mood: 0.22, nausea: 0.22, dizziness: 0.2, dry-mouth: 0.2,
    teeth-grinding: 0.18, flushing: 0.15, overdose: 0.15, vomiting: 0.12, seizure: 0.1, fatigue: 0.13,
    tachycardia-marked: 0.4, very-high-blood-pressure: 0.25, fever-high: 0.18 }

motion-sickness:
  name: Motion sickness
  synonyms: [travel sickness, seasickness, car sickness]
  icd10: T75.3
  urgency: self-care
  incidence: 25
  female: 0.62
  age: { 0: 0, 2: 3, 8: 12, 16: 7, 45: 4, 80: 1 }
  duration: { hours: 35, days: 15, weeks: 8, months: 17, years: 25 }
  sudden: 0.3
  episodic: 0.9
  risks: { known-migraine: 3, long-journey: 6, pregnant: 2, family-migraine: 1.6 }
  confirm: Clinical; symptoms come only with travel or moving images, and examination is normal.
  links: {
    during-travel: 0.93, nausea: 0.95, dizziness: 0.68, lightheadedness: 0.35, dizziness-swaying: 0.25, vertigo: 0.15,
    vomiting: 0.62, pallor: 0.58, sweating: 0.55, clammy: 0.42, malaise: 0.48, headache: 0.38, fatigue: 0.3,
    drooling: 0.22, daytime-sleepiness: 0.22, poor-appetite: 0.22, abdominal-pain: 0.18, belching: 0.12,
    irritability: 0.12, anxiety: 0.12, general-weakness: 0.12, unsteadiness: 0.1, poor-concentration: 0.08,
    flushing: 0.06, blurred-vision: 0.05 }

ciguatera:
  name: Ciguatera fish poisoning
  synonyms: [ciguatera]
  icd10: T61.0
  urgency: same-day
  incidence: 0.06
  female: 0.5
  age: { 0: 1, 25: 10, 70: 6 }
  duration: { hours: 45, days: 42, weeks: 13 }
  sudden: 0.3
  episodic: 0.15
  risks: { seafood: 200, travel-tropics: 40, travel-latin-america: 80, travel-southeast-asia: 50, sick-contact: 4 }
  confirm: Gut upset, then tingling and cold felt as burning, within a day of eating reef fish.
  links: {
    numbness: 0.88, numbness-perioral: 0.7, numbness-hand: 0.68, numbness-foot: 0.62, diarrhoea: 0.72, allodynia: 0.55,
    myalgia: 0.65, general-weakness: 0.62, nausea: 0.55, abdominal-pain: 0.5, itch: 0.52, vomiting: 0.42,
    joint-pain: 0.5, fatigue: 0.55, headache: 0.45, dizziness: 0.38, sweating: 0.28, chills: 0.3, altered-taste: 0.25,
    toothache: 0.2, bradycardia: 0.16, hypotension: 0.12, reaction-after-food: 0.3, blurred-vision: 0.1,
    poor-appetite: 0.13, dehydration: 0.05, joint-stiffness: 0.08 }
