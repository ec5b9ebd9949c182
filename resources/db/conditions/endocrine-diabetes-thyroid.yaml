type-2-diabetes:
  name: Type 2 diabetes
  synonyms: [type 2 diabetes mellitus, T2DM, diabetes mellitus, non-insulin-dependent diabetes]
  icd10: E11.9
  urgency: routine
  prevalence: 6000
  female: 0.45
  age: { 0: 0, 8: 0.02, 18: 0.4, 30: 2, 45: 8, 62: 16, 85: 14 }
  duration: { days: 3, weeks: 25, months: 60, years: 12 }
  sudden: 0.01
  episodic: 0.06
  risks: {
    obesity: 5, overweight: 2.5, family-diabetes: 3, known-prediabetes: 8, known-type-2-diabetes: 6,
    origin-south-asian: 3, origin-african: 2, hypertension: 2, high-cholesterol: 1.6, known-polycystic-ovaries: 3,
    corticosteroid: 2, sedentary: 1.7, antipsychotic: 2, rich-diet: 1.6, poor-diet: 1.4, origin-latin-american: 2,
    known-pancreatitis: 2.5, recurrent-uti: 1.6, known-sleep-apnoea: 1.6, known-ischaemic-heart-disease: 1.5 }
  confirm: HbA1c of 48 mmol/mol or more, or fasting glucose of 7 mmol/L or more; repeat if there are no symptoms.
  links: {
    raised-hba1c: 0.95, diabetic-hba1c: 0.93, raised-glucose: 0.7, very-high-glucose: 0.005, fatigue: 0.58,
    central-obesity: 0.55, glycosuria: 0.55, thirst: 0.55, polyuria: 0.52, nocturia: 0.48, urinary-frequency: 0.42,
    raised-triglycerides: 0.4, dry-mouth: 0.3, raised-blood-pressure: 0.3, raised-cholesterol: 0.25,
    blurred-vision: 0.22, vision-both-eyes: 0.18, erectile-difficulty: 0.2, increased-appetite: 0.2, weight-loss: 0.18,
    weight-loss-good-appetite: 0.11, numbness: 0.17, numbness-foot: 0.15, numbness-stocking: 0.11, numbness-hand: 0.07,
    acanthosis-nigricans: 0.16, recurrent-infections: 0.16, poor-wound-healing: 0.14, vulval-itch: 0.14, dry-skin: 0.12,
    general-weakness: 0.12, malaise: 0.12, daytime-sleepiness: 0.1, insomnia: 0.1, irritability: 0.1,
    poor-concentration: 0.1, proteinuria: 0.1, urinary-urgency: 0.1, weight-gain: 0.1, retinal-microaneurysms: 0.08,
    itch: 0.08, low-libido: 0.08, leg-cramps: 0.08, low-mood: 0.07, dizziness: 0.06, lightheadedness: 0.05,
    hyperpigmentation: 0.06, burning-feet: 0.06, proprioception-loss: 0.06, vaginal-discharge-curdy: 0.06,
    glans-inflamed: 0.05, headache: 0.05, vulval-soreness: 0.05, constipation: 0.04, dehydration: 0.04, dysuria: 0.04,
    foot-pain: 0.04, leg-pain: 0.04, nausea: 0.04, skin-brown: 0.04, skin-neck: 0.04, skin-pedunculated: 0.04,
    skin-lump-fluctuant: 0.025, skin-pus: 0.025, skin-ulcer: 0.02, urinary-incontinence: 0.04, bleeding-gums: 0.03,
    sweating: 0.03, wound: 0.03, bad-breath: 0.02, mouth-white-patches: 0.02, tremor: 0.01, abdominal-pain: 0.02,
    chest-pain: 0.01, hair-loss: 0.02, vomiting: 0.01, palpitations: 0.02, skin-armpits: 0.03 }

prediabetes:
  name: Prediabetes and metabolic syndrome
  synonyms: [
    prediabetes, impaired glucose tolerance, metabolic syndrome, insulin resistance, non-diabetic hyperglycaemia ]
  icd10: R73.0
  urgency: routine
  incidence: 140
  age: { 0: 0, 10: 0.4, 25: 2, 50: 10, 70: 13, 90: 9 }
  duration: { weeks: 5, months: 45, years: 50 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    obesity: 5, overweight: 3, family-diabetes: 2, origin-south-asian: 2.5, sedentary: 2, hypertension: 2,
    known-polycystic-ovaries: 3, diabetes: 0.05 }
  confirm: HbA1c of 42 to 47 mmol/mol; waist, blood pressure and lipids.
  links: {
    raised-hba1c: 0.88, diabetic-hba1c: 0.01, central-obesity: 0.72, raised-triglycerides: 0.52,
    raised-blood-pressure: 0.42, imaging-fatty-liver: 0.4, weight-gain: 0.35, raised-cholesterol: 0.25, fatigue: 0.18,
    raised-alt: 0.15, acanthosis-nigricans: 0.15, raised-urate: 0.15, snoring: 0.15, skin-pedunculated: 0.06 }

type-1-diabetes:
  name: Type 1 diabetes
  synonyms: [type 1 diabetes mellitus, T1DM, insulin-dependent diabetes, juvenile diabetes, LADA]
  icd10: E10.9
  urgency: same-day
  incidence: 18
  female: 0.45
  age: { 0: 2, 3: 15, 12: 32, 20: 16, 40: 8, 70: 3 }
  duration: { days: 14, weeks: 66, months: 20 }
  sudden: 0.03
  episodic: 0.02
  risks: {
    family-diabetes: 2.5, family-autoimmune-disease: 2.5, known-coeliac-disease: 4, known-hypothyroidism: 3,
    known-autoimmune-disease: 2.5, known-type-1-diabetes: 10, obesity: 0.5 }
  confirm: Capillary glucose and ketones now; refer the same day.
  links: {
    raised-glucose: 0.95, very-high-glucose: 0.15, glycosuria: 0.93, raised-hba1c: 0.93, diabetic-hba1c: 0.9,
    thirst: 0.92, polyuria: 0.9, islet-antibodies: 0.88, weight-loss: 0.78, weight-loss-good-appetite: 0.4,
    fatigue: 0.72, nocturia: 0.62, ketonuria: 0.6, urinary-frequency: 0.6, increased-appetite: 0.38,
    raised-blood-ketones: 0.35, dry-mouth: 0.33, bedwetting: 0.25, bedwetting-new: 0.22, excessive-crying: 0.25,
    general-weakness: 0.25, listless-child: 0.25, poor-weight-gain: 0.25, dehydration: 0.22, malaise: 0.22,
    blurred-vision: 0.2, nausea: 0.18, underweight: 0.18, abdominal-pain: 0.16, irritability: 0.16,
    daytime-sleepiness: 0.14, dizziness: 0.12, urinary-urgency: 0.12, vulval-itch: 0.12, dry-skin: 0.1, insomnia: 0.1,
    ketotic-breath: 0.1, mood-swings: 0.1, poor-concentration: 0.1, recurrent-infections: 0.1, tachycardia: 0.1,
    vomiting: 0.09, headache: 0.08, leg-cramps: 0.1, poor-wound-healing: 0.08, school-difficulty: 0.08,
    constipation: 0.07, poor-appetite: 0.07, cracked-lips: 0.06, muscle-wasting: 0.06, urinary-incontinence: 0.06,
    low-mood: 0.05, numbness: 0.05, pallor: 0.05, vaginal-discharge-curdy: 0.05, itch: 0.04, mouth-white-patches: 0.03 }

diabetic-ketoacidosis:
  name: Diabetic ketoacidosis
  synonyms: [DKA, ketoacidosis]
  icd10: E10.1
  urgency: emergency
  incidence: 25
  age: { 0: 2, 5: 8, 17: 22, 30: 12, 55: 6, 85: 3 }
  duration: { hours: 35, days: 50, weeks: 15 }
  sudden: 0.12
  episodic: 0.03
  risks: {
    known-type-1-diabetes: 150, insulin: 40, diabetes: 10, sglt2-inhibitor: 8, stopped-medicine: 8,
    recent-respiratory-infection: 2, recent-gastroenteritis: 2, alcohol-binge: 2 }
  confirm: Blood ketones of 3 mmol/L or more with acidosis on a blood gas.
  links: {
    ketonuria: 0.95, metabolic-acidosis: 0.95, raised-blood-ketones: 0.95, glycosuria: 0.94, raised-glucose: 0.93,
    very-high-glucose: 0.35, diabetic-hba1c: 0.9, dehydration: 0.85, dehydration-marked: 0.42, tachycardia: 0.82,
    thirst: 0.82, nausea: 0.78, polyuria: 0.78, vomiting: 0.75, vomiting-persistent: 0.3, fatigue: 0.72,
    looks-unwell: 0.72, listless-child: 0.7, tachypnoea: 0.7, tachypnoea-marked: 0.32, abdominal-pain: 0.58,
    abdominal-pain-generalised: 0.38, abdominal-pain-severe: 0.18, abdominal-pain-central: 0.16,
    abdominal-pain-epigastric: 0.16, abdominal-pain-colicky: 0.14, ketotic-breath: 0.58, kussmaul-breathing: 0.58,
    malaise: 0.55, raised-white-cells: 0.55, general-weakness: 0.52, dry-mouth: 0.48, raised-urea: 0.45,
    weight-loss: 0.45, low-sodium: 0.42, poor-appetite: 0.38, raised-creatinine: 0.38, poor-feeding: 0.35,
    raised-potassium: 0.35, urinary-frequency: 0.35, confusion: 0.33, reduced-consciousness: 0.33, coma: 0.05,
    abdominal-tenderness: 0.3, tenderness-generalised: 0.22, breathlessness: 0.3, breathlessness-rest: 0.18,
    nocturia: 0.3, hypotension: 0.28, prolonged-capillary-refill: 0.22, dizziness: 0.2, lightheadedness: 0.15,
    headache: 0.2, postural-hypotension: 0.2, cracked-lips: 0.14, daytime-sleepiness: 0.14, dry-skin: 0.14,
    blurred-vision: 0.14, fever: 0.12, flushing: 0.12, irritability: 0.12, bedwetting-new: 0.1, increased-appetite: 0.1,
    leg-cramps: 0.1, myalgia: 0.1, pallor: 0.1, palpitations: 0.1, poor-concentration: 0.1, poor-fluid-intake: 0.1,
    respiratory-distress: 0.1, bad-breath: 0.08, agitation: 0.06, oliguria: 0.06, chest-pain: 0.04, constipation: 0.04,
    diarrhoea: 0.04, syncope: 0.04, weak-pulse: 0.12, cough: 0.05, dysuria: 0.03, chills: 0.04, underweight: 0.05 }

hyperosmolar-state:
  name: Hyperosmolar hyperglycaemic state
  synonyms: [HHS, HONK, hyperosmolar non-ketotic coma]
  icd10: E11.0
  urgency: emergency
  incidence: 5
  age: { 0: 0.01, 20: 0.2, 45: 2, 70: 10, 88: 18 }
  duration: { hours: 8, days: 60, weeks: 32 }
  sudden: 0.04
  episodic: 0.02
  risks: {
    known-type-2-diabetes: 30, diabetes: 20, care-home: 3, corticosteroid: 3, diuretic: 2, known-dementia: 2,
    stopped-medicine: 4, recent-respiratory-infection: 2 }
  confirm: Glucose of 30 mmol/L or more and raised osmolality without marked ketosis.
  links: {
    glycosuria: 0.95, raised-glucose: 0.95, very-high-glucose: 0.92, dehydration: 0.93, dehydration-marked: 0.62,
    diabetic-hba1c: 0.92, raised-urea: 0.85, raised-creatinine: 0.75, confusion: 0.72, polyuria: 0.7, tachycardia: 0.7,
    thirst: 0.68, looks-unwell: 0.65, fatigue: 0.62, general-weakness: 0.62, reduced-consciousness: 0.58, coma: 0.12,
    dry-mouth: 0.55, raised-sodium: 0.55, hypotension: 0.4, functional-decline: 0.35, malaise: 0.3,
    poor-fluid-intake: 0.3, postural-hypotension: 0.3, weight-loss: 0.3, urinary-frequency: 0.28, ketonuria: 0.25,
    nocturia: 0.25, poor-appetite: 0.25, dizziness: 0.22, dry-skin: 0.22, nausea: 0.22, fever: 0.2, oliguria: 0.2,
    daytime-sleepiness: 0.18, blurred-vision: 0.18, vomiting: 0.14, falls: 0.12, headache: 0.12,
    urinary-incontinence: 0.12, leg-cramps: 0.1, slurred-speech: 0.1, cough: 0.08, seizure: 0.08, urinary-urgency: 0.08,
    abdominal-pain: 0.06, dysuria: 0.06, hallucinations: 0.04, hemiparesis: 0.04, vision-loss: 0.06,
    vision-both-eyes: 0.15, palpitations: 0.08, tachypnoea: 0.25, weak-pulse: 0.2, agitation: 0.1, syncope: 0.04,
    pallor: 0.1, prolonged-capillary-refill: 0.08, cold-extremities: 0.06, raised-lactate: 0.11, sweating: 0.05,
    unsteadiness: 0.07, irritability: 0.06 }

hypoglycaemia:
  name: Hypoglycaemia
  synonyms: [
    hypo, hypoglycaemic episode, insulin-induced hypoglycaemia, drug-induced hypoglycaemia, factitious hypoglycaemia,
    reactive hypoglycaemia ]
  icd10: E16.2
  urgency: same-day
  incidence: 130
  age: { 0: 2, 15: 4, 45: 5, 70: 12, 88: 18 }
  duration: { hours: 60, days: 16, weeks: 14, months: 10 }
  sudden: 0.8
  episodic: 0.55
  risks: {
    insulin: 80, sulfonylurea: 40, known-type-1-diabetes: 60, diabetes: 15, fasting: 4, strenuous-exercise: 2.5,
    heavy-alcohol: 2, alcohol-binge: 2.5, known-kidney-disease: 2, gastric-surgery: 5, beta-blocker: 1.4,
    new-medicine: 1.8 }
  confirm: Capillary glucose during symptoms, and recovery once it is corrected.
  links: {
    low-glucose: 0.88, sweating: 0.75, clammy: 0.38, night-sweats: 0.15, relieved-by-sugar: 0.7, tremor: 0.62,
    tremor-action: 0.35, dizziness: 0.55, lightheadedness: 0.45, confusion: 0.52, palpitations: 0.45,
    palpitations-fast: 0.32, tachycardia: 0.45, general-weakness: 0.42, increased-appetite: 0.42, pallor: 0.38,
    anxiety: 0.35, fatigue: 0.3, poor-concentration: 0.3, reduced-consciousness: 0.28, coma: 0.07, irritability: 0.25,
    headache: 0.22, blurred-vision: 0.22, malaise: 0.18, nausea: 0.18, numbness: 0.18, numbness-perioral: 0.12,
    slurred-speech: 0.16, agitation: 0.14, unsteadiness: 0.14, incoordination: 0.12, daytime-sleepiness: 0.1,
    poor-appetite: 0.1, syncope: 0.1, syncope-prodrome: 0.08, chills: 0.08, cold-extremities: 0.08, aggression: 0.07,
    falls: 0.07, mood-swings: 0.07, personality-change: 0.07, memory-gap: 0.06, seizure: 0.06, double-vision: 0.05,
    breathlessness: 0.04, dry-mouth: 0.04, nightmares: 0.04, vomiting: 0.04, hemiparesis: 0.02, limb-weakness: 0.05,
    chest-pain: 0.02, low-temperature: 0.06 }

insulinoma:
  name: Insulinoma
  synonyms: [insulin-secreting tumour, pancreatic beta-cell tumour]
  icd10: D13.7
  urgency: urgent-referral
  incidence: 0.3
  female: 0.58
  age: { 0: 0.1, 18: 2, 50: 10, 85: 5 }
  duration: { weeks: 10, months: 60, years: 30 }
  sudden: 0.45
  episodic: 0.95
  risks: { family-endocrine-tumour: 15, diabetes: 0.2 }
  confirm: A supervised fast showing low glucose with high insulin and C-peptide.
  links: {
    raised-insulin: 0.94, low-glucose: 0.88, relieved-by-sugar: 0.87, confusion: 0.72, imaging-pancreatic-mass: 0.7,
    sweating: 0.68, clammy: 0.2, dizziness: 0.5, lightheadedness: 0.38, tremor: 0.5, weight-gain: 0.48,
    increased-appetite: 0.45, general-weakness: 0.42, palpitations: 0.42, blurred-vision: 0.42, fatigue: 0.33,
    poor-concentration: 0.3, reduced-consciousness: 0.28, anxiety: 0.25, syncope: 0.25, tachycardia: 0.25,
    headache: 0.22, headache-morning: 0.1, personality-change: 0.22, irritability: 0.2, memory-gap: 0.2, seizure: 0.17,
    double-vision: 0.16, pallor: 0.15, unsteadiness: 0.14, daytime-sleepiness: 0.12, nausea: 0.12, numbness: 0.12,
    slurred-speech: 0.12, agitation: 0.1, limb-weakness: 0.07, hemiparesis: 0.03 }

hypothyroidism:
  name: Hypothyroidism
  synonyms: [
    underactive thyroid, Hashimoto's thyroiditis, autoimmune thyroiditis, chronic lymphocytic thyroiditis, myxoedema,
    subclinical hypothyroidism, primary hypothyroidism, Hashimoto's disease ]
  icd10: E03.9
  urgency: routine
  prevalence: 2800
  female: 0.84
  age: { 0: 0.05, 10: 0.6, 20: 3, 40: 8, 60: 13, 85: 15 }
  duration: { weeks: 10, months: 70, years: 20 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    family-thyroid-disease: 3, known-autoimmune-disease: 2.5, known-type-1-diabetes: 3, amiodarone: 6, lithium: 6,
    neck-surgery: 6, radiotherapy: 2.5, known-hyperthyroidism: 6, known-hypothyroidism: 6, postpartum: 2,
    known-down-syndrome: 6, family-autoimmune-disease: 2, known-coeliac-disease: 2.5, known-rheumatoid-arthritis: 1.8,
    high-cholesterol: 1.4, levothyroxine: 3 }
  confirm: Raised TSH with a low free T4; thyroid peroxidase antibodies.
  links: {
    raised-tsh: 0.95, fatigue: 0.85, fatigue-unrelieved-by-rest: 0.25, low-t4: 0.8, tpo-antibodies: 0.8,
    weight-gain: 0.6, cold-intolerance: 0.55, dry-skin: 0.55, constipation: 0.42, constipation-hard-stools: 0.26,
    raised-cholesterol: 0.4, hair-loss: 0.35, hair-loss-diffuse: 0.3, hair-loss-eyebrows: 0.12, low-mood: 0.33,
    poor-concentration: 0.33, dry-hair: 0.32, daytime-sleepiness: 0.3, general-weakness: 0.28, goitre: 0.25,
    goitre-diffuse: 0.19, heavy-periods: 0.25, hyporeflexia: 0.25, bradycardia: 0.22, cold-extremities: 0.22,
    memory-loss: 0.22, myalgia: 0.22, irregular-periods: 0.2, malaise: 0.2, raised-triglycerides: 0.2,
    facial-swelling: 0.18, facial-swelling-unilateral: 0.002, muscle-cramps: 0.18, nail-brittle: 0.18, raised-ck: 0.18,
    unrefreshing-sleep: 0.18, eyelid-swelling-bilateral: 0.17, hoarseness: 0.16, psychomotor-retardation: 0.16,
    apathy: 0.14, bloating: 0.14, joint-pain: 0.14, joint-pain-many: 0.09, leg-pain: 0.05, low-libido: 0.14,
    pallor: 0.14, poor-appetite: 0.14, raised-blood-pressure: 0.14, numbness: 0.13, numbness-hand: 0.1,
    numbness-median: 0.06, numbness-foot: 0.04, erectile-difficulty: 0.12, insomnia: 0.12, low-haemoglobin: 0.12,
    anhedonia: 0.1, breathlessness-exertional: 0.1, dizziness: 0.1, irritability: 0.1, joint-stiffness: 0.1,
    leg-oedema: 0.1, non-pitting-oedema: 0.1, snoring: 0.1, neck-lump: 0.09, neck-lump-midline: 0.07, headache: 0.08,
    macrocytosis: 0.08, absent-sweating: 0.07, anxiety: 0.07, itch: 0.07, globus: 0.06, infertility: 0.06,
    hand-swelling: 0.06, low-temperature: 0.06, missed-period: 0.06, mood-swings: 0.06, raised-prolactin: 0.06,
    school-difficulty: 0.06, abdominal-pain: 0.05, chills: 0.05, weakness-proximal: 0.05, low-sodium: 0.05,
    muscle-tension: 0.05, skin-scale: 0.05, skin-thickened: 0.04, skin-yellow: 0.02, dysphagia: 0.04,
    hearing-loss: 0.04, heavy-legs: 0.04, bruising: 0.03, coarse-features: 0.03, nausea: 0.03, throat-tightness: 0.03,
    tongue-large: 0.03, neck-pain: 0.02, galactorrhoea: 0.02, palpitations: 0.02, rigidity: 0.02, short-stature: 0.01,
    slurred-speech: 0.01, dry-eyes: 0.03, dry-mouth: 0.05, back-pain: 0.03, tinnitus: 0.02, confusion: 0.015,
    blurred-vision: 0.02, chest-pain: 0.02, foot-swelling: 0.06, numbness-hand-night: 0.06,
    hair-loss-after-stress: 0.03 }

myxoedema-coma:
  name: Myxoedema coma
  synonyms: [myxoedema crisis, decompensated hypothyroidism]
  icd10: E03.5
  urgency: emergency
  incidence: 0.15
  female: 0.8
  age: { 0: 0, 20: 0.2, 50: 2, 80: 12 }
  duration: { hours: 20, days: 50, weeks: 22, months: 8 }
  sudden: 0.06
  episodic: 0.01
  risks: {
    known-hypothyroidism: 40, levothyroxine: 15, stopped-medicine: 10, cold-exposure: 5, neck-surgery: 5,
    amiodarone: 4, sedative: 2 }
  confirm: Thyroid function and cortisol in hospital.
  links: {
    low-t4: 0.95, raised-tsh: 0.92, low-temperature: 0.87, very-low-temperature: 0.65, reduced-consciousness: 0.87,
    coma: 0.3, bradycardia: 0.8, confusion: 0.72, dry-skin: 0.68, hyporeflexia: 0.68, fatigue: 0.65, hypotension: 0.55,
    low-sodium: 0.55, facial-swelling: 0.52, general-weakness: 0.5, non-pitting-oedema: 0.5, raised-ck: 0.5,
    psychomotor-retardation: 0.45, cold-extremities: 0.42, cold-intolerance: 0.42, eyelid-swelling-bilateral: 0.42,
    slow-breathing: 0.42, constipation: 0.4, low-oxygen-saturation: 0.4, weight-gain: 0.38, daytime-sleepiness: 0.35,
    hair-loss: 0.35, pallor: 0.35, dry-hair: 0.3, leg-oedema: 0.3, breathlessness: 0.25, low-glucose: 0.25,
    tongue-large: 0.25, hoarseness: 0.22, abdominal-distension: 0.16, goitre: 0.15, seizure: 0.06, limb-swelling: 0.21,
    leg-swelling-one-side: 0.02, foot-swelling: 0.15, dizziness: 0.2, syncope: 0.05, oliguria: 0.09, weak-pulse: 0.13,
    prolonged-capillary-refill: 0.11, nausea: 0.09, raised-lactate: 0.15, raised-creatinine: 0.11, agitation: 0.09,
    unsteadiness: 0.07, speech-disturbance: 0.05 }

hyperthyroidism:
  name: Hyperthyroidism (Graves' disease)
  synonyms: [hyperthyroidism, thyrotoxicosis, Graves' disease, overactive thyroid]
  icd10: E05.0
  urgency: routine
  incidence: 75
  female: 0.82
  age: { 0: 0.05, 10: 1, 20: 7, 40: 11, 60: 9, 85: 7 }
  duration: { days: 2, weeks: 28, months: 65, years: 5 }
  sudden: 0.02
  episodic: 0.12
  risks: {
    family-thyroid-disease: 4, known-autoimmune-disease: 2.5, family-autoimmune-disease: 2, smoker: 1.8,
    postpartum: 2.5, amiodarone: 6, known-hyperthyroidism: 20, levothyroxine: 2.5, stress: 1.4,
    known-type-1-diabetes: 2.5, known-atrial-fibrillation: 2 }
  confirm: Suppressed TSH with raised free T4 or T3; TSH receptor antibodies.
  links: {
    low-tsh: 0.95, raised-t4: 0.93, tsh-receptor-antibodies: 0.85, weight-loss: 0.72, weight-loss-good-appetite: 0.45,
    palpitations: 0.7, palpitations-fast: 0.52, palpitations-rest: 0.3, palpitations-irregular: 0.12,
    palpitations-skipped: 0.07, tachycardia: 0.68, tremor: 0.68, tremor-action: 0.58, goitre: 0.65,
    goitre-diffuse: 0.58, thyroid-bruit: 0.18, heat-intolerance: 0.65, fatigue: 0.62, sweating: 0.6, night-sweats: 0.22,
    sweaty-palms-armpits: 0.22, clammy: 0.12, anxiety: 0.58, panic-attacks: 0.08, tpo-antibodies: 0.55, insomnia: 0.45,
    insomnia-initial: 0.25, irritability: 0.45, increased-appetite: 0.42, lid-retraction: 0.4, diarrhoea: 0.36,
    hyperreflexia: 0.35, proptosis: 0.3, agitation: 0.28, breathlessness-exertional: 0.28, general-weakness: 0.28,
    irregular-periods: 0.28, poor-concentration: 0.22, hair-loss: 0.2, hair-loss-diffuse: 0.17, mood-swings: 0.2,
    raised-blood-pressure: 0.2, weakness-proximal: 0.18, flushing: 0.16, hot-flushes: 0.1, neck-lump: 0.15,
    neck-lump-midline: 0.12, neck-lump-painless: 0.12, raised-alp: 0.15, bowel-habit-change: 0.14,
    erectile-difficulty: 0.14, gritty-eye: 0.14, malaise: 0.14, missed-period: 0.14, amenorrhoea-prolonged: 0.07,
    underweight: 0.14, dizziness: 0.12, thirst: 0.12, dry-eyes: 0.1, eyelid-swelling: 0.1, headache: 0.1,
    hyperactivity: 0.1, palmar-erythema: 0.1, nausea: 0.1, watery-eye: 0.09, ecg-af: 0.08,
    murmur-ejection-systolic: 0.08, irregularly-irregular-pulse: 0.08, low-libido: 0.08, low-mood: 0.08,
    nail-brittle: 0.08, onycholysis: 0.04, red-eye: 0.08, tearfulness: 0.08, urinary-frequency: 0.08, chest-pain: 0.07,
    eye-pain: 0.07, itch: 0.07, muscle-wasting: 0.07, school-difficulty: 0.07, abdominal-pain: 0.06,
    faecal-urgency: 0.06, fever: 0.06, fever-low-grade: 0.055, globus: 0.06, gynaecomastia: 0.06, muscle-cramps: 0.06,
    myalgia: 0.06, polyuria: 0.06, raised-calcium: 0.06, blurred-vision: 0.06, double-vision: 0.05, dry-hair: 0.05,
    dysphagia: 0.05, leg-oedema: 0.05, nocturia: 0.05, photophobia: 0.05, poor-appetite: 0.05, thin-skin: 0.05,
    infertility: 0.04, pressured-speech: 0.04, pretibial-myxoedema: 0.04, vomiting: 0.04, hoarseness: 0.03,
    thyroid-lump: 0.04, syncope: 0.015, pallor: 0.02, limb-weakness: 0.18, neck-pain: 0.02, skin-red: 0.04,
    raised-temperature: 0.05 }

toxic-nodular-goitre:
  name: Toxic nodular goitre
  synonyms: [toxic multinodular goitre, toxic adenoma, Plummer's disease]
  icd10: E05.2
  urgency: routine
  incidence: 14
  female: 0.8
  age: { 0: 0, 20: 0.6, 45: 4, 70: 12, 90: 13 }
  duration: { weeks: 12, months: 63, years: 25 }
  sudden: 0.02
  episodic: 0.15
  risks: { amiodarone: 4, recent-contrast: 3, family-thyroid-disease: 2, born-abroad: 2 }
  confirm: Suppressed TSH without receptor antibodies; isotope uptake scan.
  links: {
    low-tsh: 0.95, goitre: 0.85, goitre-multinodular: 0.58, thyroid-lump: 0.45, goitre-diffuse: 0.02, raised-t4: 0.78,
    palpitations: 0.58, palpitations-fast: 0.38, palpitations-irregular: 0.2, tachycardia: 0.55, weight-loss: 0.55,
    weight-loss-good-appetite: 0.25, fatigue: 0.5, heat-intolerance: 0.42, neck-lump: 0.42, neck-lump-painless: 0.35,
    neck-lump-moves-swallowing: 0.3, neck-lump-midline: 0.26, tremor: 0.42, sweating: 0.38, anxiety: 0.33,
    insomnia: 0.3, breathlessness: 0.22, breathlessness-exertional: 0.18, ecg-af: 0.22, general-weakness: 0.22,
    irregularly-irregular-pulse: 0.22, hyperreflexia: 0.2, irritability: 0.2, raised-blood-pressure: 0.2,
    increased-appetite: 0.18, irregular-periods: 0.15, lid-retraction: 0.15, agitation: 0.14, diarrhoea: 0.25,
    dysphagia: 0.12, weakness-proximal: 0.12, poor-concentration: 0.12, dizziness: 0.1, globus: 0.1, hair-loss: 0.08,
    hoarseness: 0.06, fever-low-grade: 0.04, underweight: 0.07, chest-pain: 0.07 }

thyroid-storm:
  name: Thyroid storm
  synonyms: [thyrotoxic crisis, thyroid crisis]
  icd10: E05.5
  urgency: emergency
  incidence: 0.4
  female: 0.75
  age: { 0: 0.05, 15: 3, 40: 10, 80: 6 }
  duration: { hours: 45, days: 48, weeks: 7 }
  sudden: 0.4
  episodic: 0.02
  risks: {
    known-hyperthyroidism: 100, stopped-medicine: 8, recent-surgery: 5, postpartum: 4, recent-contrast: 4,
    amiodarone: 4 }
  confirm: Clinical score with thyroid function tests in hospital.
  links: {
    low-tsh: 0.95, raised-t4: 0.95, tachycardia: 0.95, tachycardia-marked: 0.75, fever: 0.9, raised-temperature: 0.87,
    fever-high: 0.62, hyperpyrexia: 0.17, sweating: 0.78, looks-unwell: 0.75, agitation: 0.7, goitre: 0.68,
    goitre-diffuse: 0.55, thyroid-bruit: 0.22, palpitations: 0.68, palpitations-fast: 0.58, tremor: 0.65,
    confusion: 0.62, weight-loss: 0.52, tachypnoea: 0.5, diarrhoea: 0.48, anxiety: 0.45, nausea: 0.45, vomiting: 0.45,
    breathlessness: 0.42, heat-intolerance: 0.42, hyperreflexia: 0.42, raised-blood-pressure: 0.42, fatigue: 0.4,
    general-weakness: 0.38, lid-retraction: 0.38, abnormal-liver-tests: 0.35, irritability: 0.35, proptosis: 0.35,
    ecg-af: 0.33, flushing: 0.33, irregularly-irregular-pulse: 0.33, dehydration: 0.3, insomnia: 0.3,
    abdominal-pain: 0.22, reduced-consciousness: 0.18, dizziness: 0.16, chest-pain: 0.14, headache: 0.14,
    leg-oedema: 0.12, jaundice: 0.1, hallucinations: 0.07, seizure: 0.04, malaise: 0.36, poor-appetite: 0.25,
    underweight: 0.06, unsteadiness: 0.06, speech-disturbance: 0.04 }

subacute-thyroiditis:
  name: Subacute thyroiditis
  synonyms: [
    de Quervain's thyroiditis, granulomatous thyroiditis, viral thyroiditis, subacute granulomatous thyroiditis ]
  icd10: E06.1
  urgency: routine
  incidence: 6
  female: 0.8
  age: { 0: 0.02, 15: 1, 30: 7, 45: 11, 70: 3 }
  duration: { days: 25, weeks: 65, months: 10 }
  sudden: 0.12
  episodic: 0.04
  risks: { recent-respiratory-infection: 6 }
  confirm: A tender thyroid with raised ESR, suppressed TSH and low isotope uptake.
  links: {
    raised-esr: 0.92, raised-crp: 0.85, goitre: 0.9, thyroid-tender: 0.88, goitre-diffuse: 0.45, neck-pain: 0.85,
    neck-pain-movement: 0.3, neck-pain-one-side: 0.3, low-tsh: 0.78, raised-t4: 0.68, fatigue: 0.62, malaise: 0.58,
    flu-like-illness: 0.14, fever: 0.55, fever-low-grade: 0.38, palpitations: 0.48, palpitations-fast: 0.34,
    tachycardia: 0.48, odynophagia: 0.4, sweating: 0.38, night-sweats: 0.14, neck-lump: 0.36, neck-lump-tender: 0.3,
    neck-lump-midline: 0.25, heat-intolerance: 0.35, myalgia: 0.35, sore-throat: 0.35, tremor: 0.33, weight-loss: 0.33,
    anxiety: 0.3, ear-pain: 0.25, jaw-pain: 0.3, general-weakness: 0.22, dysphagia: 0.3, headache: 0.2, insomnia: 0.2,
    irritability: 0.2, poor-appetite: 0.16, chills: 0.14, hyperreflexia: 0.14, agitation: 0.12, diarrhoea: 0.1,
    hoarseness: 0.1, joint-pain: 0.1, globus: 0.08 }

postpartum-thyroiditis:
  name: Postpartum thyroiditis
  synonyms: [painless thyroiditis, silent thyroiditis]
  icd10: O90.5
  urgency: routine
  incidence: 25
  female: 1
  age: { 13: 0, 19: 4, 31: 10, 42: 3, 50: 0 }
  duration: { days: 3, weeks: 52, months: 45 }
  sudden: 0.02
  episodic: 0.08
  risks: { postpartum: 1000, known-type-1-diabetes: 3, family-thyroid-disease: 2.5 }
  confirm: Thyroid function within a year of delivery; receptor antibodies are absent.
  links: {
    tpo-antibodies: 0.85, fatigue: 0.78, low-tsh: 0.52, goitre: 0.45, goitre-diffuse: 0.42, raised-t4: 0.45,
    palpitations: 0.42, raised-tsh: 0.42, irritability: 0.4, anxiety: 0.38, tachycardia: 0.33, heat-intolerance: 0.3,
    insomnia: 0.3, low-mood: 0.3, poor-concentration: 0.28, tremor: 0.28, weight-loss: 0.32, dry-skin: 0.22,
    sweating: 0.28, cold-intolerance: 0.2, general-weakness: 0.2, hair-loss: 0.2, mood-swings: 0.18, weight-gain: 0.18,
    constipation: 0.14, memory-loss: 0.14, myalgia: 0.12, headache: 0.1, increased-appetite: 0.1,
    lactation-failure: 0.1, neck-lump: 0.1, diarrhoea: 0.08, joint-pain: 0.08, neck-lump-painless: 0.09,
    palpitations-fast: 0.32 }

benign-goitre:
  name: Non-toxic goitre
  synonyms: [multinodular goitre, simple goitre, colloid goitre, iodine deficiency goitre, retrosternal goitre]
  icd10: E04.9
  urgency: routine
  incidence: 55
  female: 0.83
  age: { 0: 0.05, 14: 2, 30: 6, 55: 11, 85: 9 }
  duration: { weeks: 10, months: 42, years: 48 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-thyroid-disease: 3, born-abroad: 3, lithium: 3, pregnant: 1.5 }
  confirm: Normal TSH; ultrasound of the thyroid.
  links: {
    goitre: 0.95, goitre-multinodular: 0.55, goitre-diffuse: 0.35, thyroid-lump: 0.08, neck-lump: 0.78,
    neck-lump-moves-swallowing: 0.68, neck-lump-painless: 0.68, neck-lump-midline: 0.58, neck-lump-lateral: 0.12,
    neck-lump-tender: 0.02, globus: 0.25, dysphagia: 0.2, dysphagia-solids: 0.12, throat-tightness: 0.16,
    breathlessness: 0.1, orthopnoea: 0.04, cough: 0.08, throat-clearing: 0.08, tracheal-deviation: 0.06,
    hoarseness: 0.05, snoring: 0.05, choking-episode: 0.03, neck-pain: 0.03, stridor: 0.02 }

thyroid-nodule:
  name: Benign thyroid nodule
  synonyms: [thyroid nodule, thyroid adenoma, thyroid cyst, colloid nodule]
  icd10: E04.1
  urgency: routine
  incidence: 70
  female: 0.8
  age: { 0: 0.02, 15: 1.5, 30: 7, 55: 11, 85: 8 }
  duration: { days: 8, weeks: 30, months: 45, years: 17 }
  sudden: 0.05
  episodic: 0.01
  risks: { family-thyroid-disease: 2, radiotherapy: 2 }
  confirm: TSH and ultrasound, with needle aspiration if it looks suspicious.
  links: {
    thyroid-lump: 0.93, thyroid-hard: 0.03, neck-lump: 0.88, neck-lump-moves-swallowing: 0.75,
    neck-lump-painless: 0.75, neck-lump-midline: 0.5, neck-lump-lateral: 0.35, neck-lump-cystic: 0.2,
    neck-lump-tender: 0.05, neck-lump-hard: 0.04, globus: 0.14, dysphagia: 0.07, throat-tightness: 0.06,
    neck-pain: 0.04, cough: 0.03, hoarseness: 0.03 }

thyroid-cancer:
  name: Thyroid cancer
  synonyms: [
    papillary thyroid carcinoma, thyroid carcinoma, medullary thyroid carcinoma, follicular thyroid carcinoma,
    anaplastic thyroid carcinoma, papillary thyroid cancer, medullary thyroid cancer ]
  icd10: C73
  urgency: urgent-referral
  incidence: 6
  female: 0.72
  age: { 0: 0.02, 14: 1, 28: 7, 50: 10, 85: 9 }
  duration: { days: 2, weeks: 25, months: 60, years: 13 }
  sudden: 0.01
  episodic: 0.01
  risks: { radiotherapy: 8, family-endocrine-tumour: 10, family-thyroid-disease: 2, family-cancer: 1.4 }
  confirm: Ultrasound and needle aspiration.
  links: {
    thyroid-lump: 0.55, thyroid-hard: 0.55, neck-lump: 0.88, neck-lump-painless: 0.75, neck-lump-hard: 0.55,
    neck-lump-moves-swallowing: 0.65, neck-lump-lateral: 0.42, neck-lump-midline: 0.5, neck-lump-tender: 0.04,
    lymphadenopathy: 0.38, nodes-cervical: 0.37, nodes-painless: 0.27, nodes-hard: 0.17, nodes-tender: 0.02,
    hoarseness: 0.25, dysphagia: 0.2, globus: 0.12, fatigue: 0.1, neck-pain: 0.08, weight-loss: 0.08,
    breathlessness: 0.07, throat-tightness: 0.07, cough: 0.06, odynophagia: 0.05, sore-throat: 0.05,
    poor-appetite: 0.04, bone-pain: 0.03, diarrhoea: 0.03, stridor: 0.03, ear-pain: 0.02, flushing: 0.02,
    haemoptysis: 0.015, goitre: 0.55, anxiety: 0.04, dysphagia-solids: 0.14 }

addisons-disease:
  name: Addison's disease
  synonyms: [primary adrenal insufficiency, adrenal insufficiency, Addison disease, hypoadrenalism]
  icd10: E27.1
  urgency: same-day
  incidence: 2.5
  female: 0.62
  age: { 0: 0.7, 15: 4, 38: 10, 60: 7, 85: 4 }
  duration: { days: 2, weeks: 20, months: 66, years: 12 }
  sudden: 0.02
  episodic: 0.15
  risks: {
    known-autoimmune-disease: 5, known-hypothyroidism: 5, known-type-1-diabetes: 6, family-autoimmune-disease: 3,
    known-tuberculosis: 6, known-hiv: 3, corticosteroid: 3, known-adrenal-insufficiency: 30 }
  confirm: Morning cortisol, then a short Synacthen test with ACTH.
  links: {
    fatigue: 0.94, fatigue-disabling: 0.35, fatigue-unrelieved-by-rest: 0.3, low-cortisol: 0.94,
    hyperpigmentation: 0.82, hyperpigmentation-creases: 0.58, low-sodium: 0.8, weight-loss: 0.8, general-weakness: 0.75,
    poor-appetite: 0.72, postural-hypotension: 0.65, dizziness: 0.6, dizziness-on-standing: 0.52, lightheadedness: 0.48,
    hypotension: 0.58, nausea: 0.58, raised-potassium: 0.52, salt-craving: 0.42, malaise: 0.4, abdominal-pain: 0.38,
    abdominal-pain-generalised: 0.2, vomiting: 0.38, raised-urea: 0.35, myalgia: 0.28, low-mood: 0.25, joint-pain: 0.22,
    leg-pain: 0.1, underweight: 0.22, dehydration: 0.2, diarrhoea: 0.2, poor-concentration: 0.2, skin-brown: 0.2,
    skin-depigmented: 0.12, tachycardia: 0.2, eosinophilia: 0.17, daytime-sleepiness: 0.16, hair-loss: 0.16,
    hair-loss-body: 0.12, headache: 0.16, low-haemoglobin: 0.16, low-libido: 0.16, muscle-cramps: 0.16,
    metabolic-acidosis: 0.15, apathy: 0.14, irregular-periods: 0.14, irritability: 0.14, low-glucose: 0.14,
    syncope: 0.14, syncope-on-standing: 0.11, missed-period: 0.12, anxiety: 0.1, breathlessness-exertional: 0.1,
    cold-intolerance: 0.1, constipation: 0.1, dry-skin: 0.1, limb-weakness: 0.1, palpitations: 0.1, thirst: 0.1,
    anhedonia: 0.08, back-pain: 0.08, erectile-difficulty: 0.08, insomnia: 0.08, fever: 0.06, memory-loss: 0.06,
    mood-swings: 0.06, nocturia: 0.06, polyuria: 0.06, raised-calcium: 0.06, relieved-by-sugar: 0.06, sweating: 0.06,
    confusion: 0.04, pallor: 0.04, tremor: 0.04, skin-face: 0.1, skin-hands: 0.08, mouth-ulcers: 0.02, chills: 0.04,
    night-sweats: 0.03, weak-pulse: 0.1, blurred-vision: 0.04, cold-extremities: 0.09, raised-creatinine: 0.12 }

adrenal-crisis:
  name: Adrenal crisis
  synonyms: [Addisonian crisis, acute adrenal insufficiency]
  icd10: E27.2
  urgency: emergency
  incidence: 2
  female: 0.6
  age: { 0: 2, 15: 4, 45: 8, 80: 10 }
  duration: { hours: 55, days: 42, weeks: 3 }
  sudden: 0.4
  episodic: 0.03
  risks: {
    known-adrenal-insufficiency: 400, corticosteroid: 15, stopped-medicine: 10, recent-gastroenteritis: 5,
    recent-surgery: 4, known-autoimmune-disease: 3, known-hypothyroidism: 2 }
  confirm: Treat on suspicion; cortisol, electrolytes and glucose in hospital.
  links: {
    low-cortisol: 0.93, hypotension: 0.9, hypotension-severe: 0.68, low-sodium: 0.83, fatigue: 0.8,
    general-weakness: 0.8, looks-unwell: 0.8, nausea: 0.75, tachycardia: 0.75, vomiting: 0.75, dehydration: 0.62,
    abdominal-pain: 0.6, abdominal-pain-generalised: 0.35, abdominal-pain-severe: 0.25, listless-child: 0.6,
    raised-potassium: 0.58, dizziness: 0.55, lightheadedness: 0.45, dizziness-on-standing: 0.38, poor-appetite: 0.5,
    postural-hypotension: 0.5, raised-urea: 0.5, hyperpigmentation: 0.45, hyperpigmentation-creases: 0.3, malaise: 0.45,
    confusion: 0.42, fever: 0.42, raised-creatinine: 0.42, low-glucose: 0.35, weight-loss: 0.35,
    reduced-consciousness: 0.33, prolonged-capillary-refill: 0.3, abdominal-tenderness: 0.28, diarrhoea: 0.28,
    metabolic-acidosis: 0.25, tachypnoea: 0.25, pallor: 0.22, syncope: 0.22, syncope-on-standing: 0.14, back-pain: 0.18,
    back-pain-low: 0.14, myalgia: 0.18, sweating: 0.18, headache: 0.16, leg-pain: 0.16, oliguria: 0.15, thirst: 0.15,
    muscle-cramps: 0.14, salt-craving: 0.14, chills: 0.12, palpitations: 0.1, loin-pain: 0.08, seizure: 0.04,
    weak-pulse: 0.35, cold-extremities: 0.14, raised-lactate: 0.25, agitation: 0.05, unsteadiness: 0.04,
    irritability: 0.03, speech-disturbance: 0.03 }

cushings-syndrome:
  name: Cushing's syndrome
  synonyms: [Cushing's disease, hypercortisolism, iatrogenic Cushing's syndrome, ectopic ACTH syndrome]
  icd10: E24.9
  urgency: urgent-referral
  incidence: 4
  female: 0.74
  age: { 0: 0.3, 15: 2, 35: 10, 60: 8, 85: 4 }
  duration: { weeks: 4, months: 61, years: 35 }
  sudden: 0.01
  episodic: 0.04
  risks: {
    corticosteroid: 40, inhaled-steroid: 2, hypertension: 2.5, diabetes: 2.5, known-osteoporosis: 2.5, obesity: 2,
    known-lung-cancer: 4, herbal-remedy: 3 }
  confirm: Overnight dexamethasone suppression, late-night salivary cortisol or 24-hour urinary cortisol.
  links: {
    weight-gain: 0.88, central-obesity: 0.85, cushingoid: 0.85, raised-cortisol: 0.8, raised-blood-pressure: 0.75,
    resistant-blood-pressure: 0.14, fatigue: 0.62, striae: 0.62, bruising: 0.58, irregular-periods: 0.55,
    plethora: 0.55, weakness-proximal: 0.52, leg-weakness-bilateral: 0.28, thin-skin: 0.52, raised-hba1c: 0.5,
    bone-density-low: 0.45, hirsutism: 0.45, low-mood: 0.42, general-weakness: 0.4, low-libido: 0.35, insomnia: 0.33,
    brain-imaging-pituitary: 0.3, erectile-difficulty: 0.3, irritability: 0.3, raised-glucose: 0.3, acne-spots: 0.3,
    skin-face: 0.3, skin-red: 0.25, skin-trunk: 0.12, red-streaks: 0.03, missed-period: 0.28, muscle-wasting: 0.28,
    facial-swelling: 0.25, facial-swelling-unilateral: 0.001, leg-oedema: 0.25, mood-swings: 0.25,
    poor-wound-healing: 0.25, headache: 0.22, low-potassium: 0.22, anxiety: 0.2, back-pain: 0.2,
    increased-appetite: 0.2, poor-concentration: 0.2, hair-loss: 0.18, imaging-adrenal-mass: 0.16, memory-loss: 0.16,
    polyuria: 0.16, recurrent-infections: 0.16, sweating: 0.16, thirst: 0.16, fragility-fracture: 0.14, malaise: 0.14,
    bloating: 0.12, abdominal-distension: 0.08, infertility: 0.12, nocturia: 0.12, oily-skin: 0.12, bone-pain: 0.1,
    breathlessness-exertional: 0.1, flushing: 0.1, hyperpigmentation: 0.1, myalgia: 0.1, snoring: 0.1,
    urinary-frequency: 0.1, acanthosis-nigricans: 0.08, tearfulness: 0.08, joint-pain: 0.07, dizziness: 0.06,
    dry-skin: 0.06, blurred-vision: 0.06, palpitations: 0.05, abdominal-pain: 0.04, delusions: 0.02,
    short-stature: 0.02, limb-swelling: 0.17, leg-swelling-one-side: 0.02, foot-swelling: 0.12, virilisation: 0.05 }

primary-aldosteronism:
  name: Primary aldosteronism
  synonyms: [Conn's syndrome, primary hyperaldosteronism, hyperaldosteronism, aldosteronoma]
  icd10: E26.0
  urgency: routine
  incidence: 8
  age: { 0: 0.02, 18: 1, 35: 7, 52: 11, 80: 4 }
  duration: { weeks: 8, months: 47, years: 45 }
  sudden: 0.02
  episodic: 0.15
  risks: { hypertension: 15, known-sleep-apnoea: 2, family-hypertension: 1.5 }
  confirm: Aldosterone to renin ratio, then a confirmatory test and adrenal imaging.
  links: {
    raised-aldosterone: 0.95, raised-blood-pressure: 0.95, resistant-blood-pressure: 0.6,
    very-high-blood-pressure: 0.25, low-potassium: 0.62, imaging-adrenal-mass: 0.45, fatigue: 0.42,
    metabolic-alkalosis: 0.4, general-weakness: 0.38, headache: 0.35, muscle-cramps: 0.33, nocturia: 0.3, ecg-lvh: 0.25,
    polyuria: 0.25, thirst: 0.22, raised-sodium: 0.18, palpitations: 0.16, dizziness: 0.14, urinary-frequency: 0.14,
    numbness: 0.12, numbness-hand: 0.08, anxiety: 0.1, limb-weakness: 0.16, leg-weakness-bilateral: 0.07,
    weakness-transient: 0.05, myalgia: 0.1, insomnia: 0.08, malaise: 0.08, poor-concentration: 0.08, constipation: 0.07,
    low-mood: 0.06, blurred-vision: 0.06, fasciculations: 0.05, tetany: 0.03, leg-cramps: 0.22, leg-weakness: 0.14 }

phaeochromocytoma:
  name: Phaeochromocytoma
  synonyms: [pheochromocytoma, paraganglioma]
  icd10: D35.0
  urgency: urgent-referral
  incidence: 1.2
  age: { 0: 0.1, 12: 2, 40: 10, 60: 11, 85: 5 }
  duration: { hours: 3, days: 4, weeks: 18, months: 55, years: 20 }
  sudden: 0.55
  episodic: 0.88
  risks: { family-endocrine-tumour: 25, hypertension: 7, family-genetic-disease: 3 }
  confirm: Plasma or urinary metanephrines, then adrenal imaging.
  links: {
    raised-metanephrines: 0.95, raised-blood-pressure: 0.9, labile-blood-pressure: 0.52, very-high-blood-pressure: 0.48,
    resistant-blood-pressure: 0.28, imaging-adrenal-mass: 0.87, headache: 0.78, headache-bilateral: 0.5,
    headache-throbbing: 0.48, headache-severe: 0.35, headache-short-attacks: 0.35, palpitations: 0.75,
    palpitations-fast: 0.52, palpitations-rest: 0.35, palpitations-abrupt: 0.2, sweating: 0.75, clammy: 0.22,
    night-sweats: 0.25, tachycardia: 0.55, anxiety: 0.48, panic-attacks: 0.3, pallor: 0.42, tremor: 0.35, fatigue: 0.28,
    nausea: 0.25, weight-loss: 0.25, dizziness: 0.22, lightheadedness: 0.16, dizziness-on-standing: 0.13,
    chest-pain: 0.2, chest-tightness: 0.1, general-weakness: 0.2, postural-hypotension: 0.2, raised-glucose: 0.18,
    breathlessness: 0.17, flushing: 0.16, abdominal-pain: 0.14, agitation: 0.14, heat-intolerance: 0.14, insomnia: 0.14,
    irritability: 0.12, vomiting: 0.12, cold-extremities: 0.1, malaise: 0.1, blurred-vision: 0.1, constipation: 0.09,
    numbness: 0.08, polyuria: 0.07, poor-appetite: 0.07, thirst: 0.07, loin-pain: 0.06, back-pain: 0.05, fever: 0.05,
    syncope: 0.05, diarrhoea: 0.04, cafe-au-lait: 0.03, neurofibromas: 0.03, seizure: 0.015,
    night-sweats-drenching: 0.15, headache-exertional: 0.12, headache-worse-bending: 0.1 }

acromegaly:
  name: Acromegaly
  synonyms: [growth hormone excess, gigantism, somatotroph adenoma]
  icd10: E22.0
  urgency: urgent-referral
  incidence: 0.6
  age: { 0: 0.03, 15: 1, 30: 6, 48: 11, 80: 4 }
  duration: { months: 22, years: 78 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-endocrine-tumour: 6, known-sleep-apnoea: 4, diabetes: 2, hypertension: 1.8 }
  confirm: IGF-1, then growth hormone during a glucose tolerance test and pituitary MRI.
  links: {
    raised-igf1: 0.95, acral-enlargement: 0.92, brain-imaging-pituitary: 0.92, coarse-features: 0.88, sweating: 0.62,
    night-sweats: 0.2, headache: 0.55, joint-pain: 0.55, joint-pain-many: 0.33, knee-pain: 0.2, snoring: 0.55,
    witnessed-apnoea: 0.28, fatigue: 0.48, tongue-large: 0.48, raised-blood-pressure: 0.45, oily-skin: 0.42,
    raised-hba1c: 0.42, irregular-periods: 0.38, numbness-hand: 0.38, numbness-median: 0.28, numbness-hand-night: 0.2,
    hoarseness: 0.35, erectile-difficulty: 0.33, low-libido: 0.3, skin-thickened: 0.3, skin-pedunculated: 0.22,
    acne-spots: 0.08, raised-glucose: 0.28, daytime-sleepiness: 0.25, general-weakness: 0.25, hand-swelling: 0.25,
    foot-swelling: 0.18, malocclusion: 0.25, raised-prolactin: 0.25, weight-gain: 0.25, visual-disturbance: 0.22,
    visual-field-defect: 0.18, bitemporal-hemianopia: 0.16, tunnel-vision: 0.1, blurred-vision: 0.12, vision-loss: 0.08,
    back-pain: 0.2, joint-stiffness: 0.2, missed-period: 0.2, goitre: 0.16, breathlessness-exertional: 0.14,
    heat-intolerance: 0.14, hirsutism: 0.14, insomnia: 0.12, weakness-proximal: 0.12, low-mood: 0.12, nocturia: 0.12,
    polyuria: 0.12, thirst: 0.12, acanthosis-nigricans: 0.1, constipation: 0.08, facial-swelling: 0.08, jaw-pain: 0.08,
    galactorrhoea: 0.08, palpitations: 0.08, dizziness: 0.06, tall-stature: 0.06, joint-tenderness: 0.11,
    joint-swelling: 0.05 }

prolactinoma:
  name: Prolactinoma and hyperprolactinaemia
  synonyms: [prolactinoma, hyperprolactinaemia, drug-induced hyperprolactinaemia]
  icd10: E22.1
  urgency: routine
  incidence: 14
  female: 0.8
  age: { 0: 0, 12: 0.4, 20: 8, 32: 12, 50: 4, 80: 1 }
  duration: { weeks: 10, months: 65, years: 25 }
  sudden: 0.01
  episodic: 0.06
  risks: { antipsychotic: 12, family-endocrine-tumour: 5, ssri: 1.5 }
  confirm: Serum prolactin after excluding pregnancy, drugs and hypothyroidism; pituitary MRI.
  links: {
    raised-prolactin: 0.95, low-testosterone: 0.68, missed-period: 0.68, amenorrhoea-prolonged: 0.55,
    erectile-difficulty: 0.65, brain-imaging-pituitary: 0.62, galactorrhoea: 0.6, irregular-periods: 0.52,
    low-libido: 0.6, headache: 0.4, headache-frontal: 0.16, low-gonadotrophins: 0.38, infertility: 0.35, fatigue: 0.25,
    gynaecomastia: 0.22, bone-density-low: 0.2, vaginal-dryness: 0.2, visual-disturbance: 0.2, blurred-vision: 0.14,
    bitemporal-hemianopia: 0.13, tunnel-vision: 0.08, vision-loss: 0.05, weight-gain: 0.16, breast-pain: 0.12,
    dyspareunia: 0.1, low-mood: 0.1, hirsutism: 0.08, acne-spots: 0.08, anxiety: 0.07, mood-swings: 0.07,
    dizziness: 0.06, hot-flushes: 0.06, general-weakness: 0.06, hair-loss-body: 0.05, nausea: 0.05, double-vision: 0.03,
    headache-pressing: 0.2 }

hypopituitarism:
  name: Hypopituitarism
  synonyms: [panhypopituitarism, Sheehan's syndrome, pituitary insufficiency, secondary adrenal insufficiency]
  icd10: E23.0
  urgency: urgent-referral
  incidence: 3
  age: { 0: 1, 18: 4, 35: 8, 60: 10, 85: 7 }
  duration: { weeks: 12, months: 58, years: 30 }
  sudden: 0.03
  episodic: 0.03
  risks: { postpartum: 10, radiotherapy: 6, known-brain-injury: 6, birth-complications: 5, blood-transfusion: 3 }
  confirm: Morning cortisol, free T4, sex hormones and IGF-1 with their pituitary hormones; MRI.
  links: {
    fatigue: 0.9, low-gonadotrophins: 0.8, low-testosterone: 0.8, missed-period: 0.7, amenorrhoea-prolonged: 0.64,
    low-t4: 0.65, erectile-difficulty: 0.62, low-cortisol: 0.62, low-libido: 0.62, general-weakness: 0.52,
    brain-imaging-pituitary: 0.5, hair-loss-body: 0.5, cold-intolerance: 0.48, pallor: 0.42, dizziness: 0.38,
    dizziness-on-standing: 0.3, lightheadedness: 0.3, dry-skin: 0.38, low-sodium: 0.35, low-tsh: 0.35,
    postural-hypotension: 0.35, hypotension: 0.33, low-mood: 0.28, poor-appetite: 0.28, constipation: 0.25,
    headache: 0.25, infertility: 0.25, irregular-periods: 0.25, low-haemoglobin: 0.25, malaise: 0.25,
    small-testes: 0.25, poor-concentration: 0.22, vaginal-dryness: 0.22, weight-gain: 0.22, lactation-failure: 0.2,
    nausea: 0.2, weight-loss: 0.2, daytime-sleepiness: 0.18, apathy: 0.16, dry-hair: 0.14, low-glucose: 0.14,
    myalgia: 0.14, bradycardia: 0.12, muscle-wasting: 0.12, dyspareunia: 0.1, joint-pain: 0.1, memory-loss: 0.1,
    blurred-vision: 0.1, bitemporal-hemianopia: 0.1, vomiting: 0.1, abdominal-pain: 0.08, facial-swelling: 0.08,
    hot-flushes: 0.08, polyuria: 0.08, thirst: 0.08, syncope: 0.06 }

pituitary-adenoma:
  name: Non-functioning pituitary tumour
  synonyms: [pituitary adenoma, pituitary macroadenoma, pituitary tumour]
  icd10: D35.2
  urgency: urgent-referral
  incidence: 2
  age: { 0: 0.3, 10: 1.5, 30: 4, 60: 11, 85: 9 }
  duration: { weeks: 10, months: 62, years: 28 }
  sudden: 0.02
  episodic: 0.1
  risks: { family-endocrine-tumour: 6 }
  confirm: Visual fields, pituitary hormones and pituitary MRI.
  links: {
    brain-imaging-pituitary: 0.95, visual-disturbance: 0.72, visual-field-defect: 0.62, bitemporal-hemianopia: 0.52,
    tunnel-vision: 0.35, vision-both-eyes: 0.55, blurred-vision: 0.35, vision-loss: 0.25, headache: 0.58,
    headache-frontal: 0.25, headache-progressive: 0.2, headache-orbital: 0.14, low-testosterone: 0.5,
    low-gonadotrophins: 0.48, fatigue: 0.45, missed-period: 0.42, erectile-difficulty: 0.4, low-libido: 0.4,
    raised-prolactin: 0.38, irregular-periods: 0.25, low-t4: 0.25, optic-disc-pale: 0.17, cold-intolerance: 0.14,
    hair-loss-body: 0.14, weight-gain: 0.14, galactorrhoea: 0.1, double-vision: 0.09, dizziness: 0.08, nausea: 0.08,
    polyuria: 0.04, vomiting: 0.05, short-stature: 0.04, headache-pressing: 0.3, headache-morning: 0.15,
    headache-daily: 0.25, thirst: 0.04 }

pituitary-apoplexy:
  name: Pituitary apoplexy
  synonyms: [pituitary haemorrhage, pituitary infarction]
  icd10: E23.6
  urgency: emergency
  incidence: 0.2
  female: 0.38
  age: { 0: 0, 18: 2, 55: 10, 85: 7 }
  duration: { hours: 65, days: 33, weeks: 2 }
  sudden: 0.88
  episodic: 0.02
  risks: { anticoagulant: 3, hypertension: 1.8, recent-surgery: 3, pregnant: 2, postpartum: 3 }
  confirm: Urgent pituitary MRI and cortisol.
  links: {
    brain-imaging-pituitary: 0.94, headache: 0.94, headache-severe: 0.85, headache-thunderclap: 0.52,
    headache-frontal: 0.38, headache-orbital: 0.35, visual-disturbance: 0.7, bitemporal-hemianopia: 0.45,
    blurred-vision: 0.4, vision-loss: 0.33, low-cortisol: 0.62, nausea: 0.62, vomiting: 0.55, double-vision: 0.48,
    ophthalmoplegia: 0.48, low-sodium: 0.38, ptosis: 0.35, hypotension: 0.3, missed-period: 0.3, fatigue: 0.28,
    dizziness: 0.25, photophobia: 0.25, general-weakness: 0.22, reduced-consciousness: 0.22, confusion: 0.18,
    neck-stiffness: 0.18, fever: 0.14, low-libido: 0.14, syncope: 0.1, tunnel-vision: 0.25, poor-appetite: 0.18,
    dehydration: 0.07 }

diabetes-insipidus:
  name: Diabetes insipidus
  synonyms: [arginine vasopressin deficiency, central diabetes insipidus, nephrogenic diabetes insipidus]
  icd10: E23.2
  urgency: urgent-referral
  incidence: 2.5
  age: { 0: 4, 20: 8, 50: 9, 85: 6 }
  duration: { days: 14, weeks: 40, months: 40, years: 6 }
  sudden: 0.2
  episodic: 0.02
  risks: { lithium: 50, known-brain-injury: 15, known-bipolar-disorder: 12, recent-surgery: 2.5, known-sarcoidosis: 5 }
  confirm: Paired urine and serum osmolality, then a water deprivation or copeptin test.
  links: {
    polyuria: 0.95, thirst: 0.94, dilute-urine: 0.92, nocturia: 0.85, raised-sodium: 0.58, urinary-frequency: 0.58,
    dry-mouth: 0.45, fatigue: 0.4, dehydration: 0.3, insomnia: 0.3, insomnia-broken: 0.24, poor-weight-gain: 0.3,
    brain-imaging-pituitary: 0.22, general-weakness: 0.2, dry-skin: 0.16, headache: 0.16, dizziness: 0.14,
    lightheadedness: 0.1, head-injury: 0.14, weight-loss: 0.14, bedwetting: 0.12, daytime-sleepiness: 0.12,
    irritability: 0.12, poor-appetite: 0.12, poor-concentration: 0.12, urinary-urgency: 0.12, constipation: 0.1,
    cracked-lips: 0.1, malaise: 0.1, tachycardia: 0.1, nausea: 0.08, postural-hypotension: 0.08, muscle-cramps: 0.06,
    vomiting: 0.05, confusion: 0.04, fever: 0.04, blurred-vision: 0.04, reduced-consciousness: 0.03,
    raised-calcium: 0.03, hypotension: 0.04 }

hyperparathyroidism:
  name: Primary hyperparathyroidism
  synonyms: [hyperparathyroidism, parathyroid adenoma]
  icd10: E21.0
  urgency: routine
  incidence: 30
  female: 0.74
  age: { 0: 0.01, 20: 0.6, 40: 3, 62: 12, 85: 14 }
  duration: { weeks: 10, months: 58, years: 32 }
  sudden: 0.01
  episodic: 0.1
  risks: {
    known-kidney-stones: 6, known-osteoporosis: 3, lithium: 5, thiazide: 2, family-endocrine-tumour: 8,
    radiotherapy: 2 }
  confirm: Raised adjusted calcium with a raised or unsuppressed PTH.
  links: {
    raised-calcium: 0.95, raised-pth: 0.9, fatigue: 0.6, bone-density-low: 0.48, low-phosphate: 0.48,
    constipation: 0.38, bone-pain: 0.33, general-weakness: 0.33, polyuria: 0.33, thirst: 0.33, low-mood: 0.3,
    nocturia: 0.25, poor-concentration: 0.25, raised-alp: 0.25, abdominal-pain: 0.22, abdominal-pain-epigastric: 0.1,
    raised-blood-pressure: 0.22, imaging-urinary-stone: 0.2, joint-pain: 0.2, joint-pain-many: 0.12, knee-pain: 0.06,
    hip-pain: 0.05, leg-pain: 0.1, malaise: 0.18, myalgia: 0.18, nausea: 0.18, memory-loss: 0.16, poor-appetite: 0.16,
    dry-mouth: 0.14, headache: 0.14, insomnia: 0.14, irritability: 0.14, loin-pain: 0.14, loin-pain-colicky: 0.08,
    urinary-frequency: 0.14, back-pain: 0.12, raised-creatinine: 0.12, anxiety: 0.1, daytime-sleepiness: 0.1,
    heartburn: 0.1, indigestion: 0.1, weakness-proximal: 0.1, muscle-cramps: 0.1, bloating: 0.08,
    fragility-fracture: 0.08, haematuria: 0.08, vomiting: 0.08, weight-loss: 0.08, widespread-pain: 0.08, apathy: 0.07,
    dizziness: 0.07, palpitations: 0.07, confusion: 0.06, dehydration: 0.06, mood-swings: 0.06, hair-loss: 0.04,
    itch: 0.04, numbness: 0.04, chest-pain: 0.02, dysuria: 0.02, hallucinations: 0.01, neck-lump: 0.01 }

hypercalcaemia-of-malignancy:
  name: Hypercalcaemia
  synonyms: [
    hypercalcaemia of malignancy, malignant hypercalcaemia, hypercalcaemic crisis, milk-alkali syndrome,
    vitamin D toxicity ]
  icd10: E83.5
  urgency: same-day
  incidence: 15
  age: { 0: 0.05, 30: 0.6, 50: 4, 72: 13, 90: 13 }
  duration: { hours: 3, days: 42, weeks: 47, months: 8 }
  sudden: 0.03
  episodic: 0.03
  risks: {
    known-cancer: 20, known-lung-cancer: 40, known-breast-cancer: 25, known-blood-cancer: 30, calcium-supplement: 4,
    thiazide: 2, known-sarcoidosis: 8, smoker: 1.8 }
  confirm: Adjusted calcium with a suppressed PTH; look for the cause.
  links: {
    raised-calcium: 0.95, low-pth: 0.85, fatigue: 0.72, constipation: 0.6, poor-appetite: 0.58, general-weakness: 0.55,
    nausea: 0.55, thirst: 0.55, confusion: 0.52, dehydration: 0.52, polyuria: 0.52, raised-creatinine: 0.45,
    raised-urea: 0.45, bone-pain: 0.35, malaise: 0.35, raised-alp: 0.35, vomiting: 0.35, weight-loss: 0.35,
    abdominal-pain: 0.3, functional-decline: 0.3, dry-mouth: 0.28, ecg-abnormal: 0.25, nocturia: 0.25,
    reduced-consciousness: 0.25, urinary-frequency: 0.22, back-pain: 0.2, daytime-sleepiness: 0.2,
    poor-concentration: 0.2, dizziness: 0.14, headache: 0.14, hyporeflexia: 0.14, low-mood: 0.14, cough: 0.12,
    memory-loss: 0.12, myalgia: 0.12, irritability: 0.1, falls: 0.08, palpitations: 0.06, loin-pain: 0.05, itch: 0.04,
    agitation: 0.06, unsteadiness: 0.05, speech-disturbance: 0.03 }

hypocalcaemia:
  name: Hypocalcaemia and hypoparathyroidism
  synonyms: [hypocalcaemia, hypoparathyroidism, hypocalcaemic tetany]
  icd10: E20.9
  urgency: same-day
  incidence: 6
  female: 0.68
  age: { 0: 3, 10: 1.5, 30: 6, 60: 10, 85: 10 }
  duration: { hours: 18, days: 40, weeks: 24, months: 18 }
  sudden: 0.2
  episodic: 0.45
  risks: {
    neck-surgery: 80, recent-surgery: 3, known-kidney-disease: 4, proton-pump-inhibitor: 2, heavy-alcohol: 2.5,
    known-coeliac-disease: 3, bisphosphonate: 2 }
  confirm: Adjusted calcium, magnesium, phosphate, PTH and vitamin D; ECG.
  links: {
    low-calcium: 0.95, numbness: 0.83, numbness-hand: 0.65, numbness-perioral: 0.65, numbness-foot: 0.42,
    numbness-face: 0.2, muscle-cramps: 0.72, leg-cramps: 0.4, tetany: 0.72, low-pth: 0.65, raised-phosphate: 0.55,
    ecg-long-qt: 0.48, fatigue: 0.42, fasciculations: 0.35, hyperreflexia: 0.3, anxiety: 0.25, facial-twitching: 0.25,
    low-magnesium: 0.25, general-weakness: 0.22, irritability: 0.2, myalgia: 0.2, poor-concentration: 0.2,
    dry-skin: 0.14, low-mood: 0.12, confusion: 0.1, dizziness: 0.1, dry-hair: 0.1, hair-loss: 0.1, headache: 0.1,
    hoarseness: 0.1, insomnia: 0.1, hand-pain: 0.1, memory-loss: 0.1, nail-brittle: 0.1, palpitations: 0.1,
    seizure: 0.1, tremor: 0.1, abdominal-pain: 0.08, breathlessness: 0.08, joint-stiffness: 0.08,
    throat-tightness: 0.07, lens-opacity: 0.06, dysphagia: 0.05, stridor: 0.04, syncope: 0.04, wheeze: 0.04,
    hand-intrinsic-wasting: 0.02 }

craniopharyngioma:
  name: Craniopharyngioma
  icd10: D44.4
  urgency: urgent-referral
  incidence: 0.15
  age: { 0: 3, 8: 14, 14: 12, 25: 3, 60: 7, 85: 3 }
  duration: { weeks: 10, months: 55, years: 35 }
  sudden: 0.02
  episodic: 0.2
  confirm: MRI of the pituitary region, visual fields and pituitary hormones.
  links: {
    brain-imaging-pituitary: 0.92, headache: 0.72, headache-morning: 0.3, headache-progressive: 0.3,
    headache-daily: 0.25, visual-disturbance: 0.68, visual-field-defect: 0.5, bitemporal-hemianopia: 0.42,
    tunnel-vision: 0.25, blurred-vision: 0.35, vision-loss: 0.2, low-gonadotrophins: 0.5, missed-period: 0.5,
    fatigue: 0.45, late-puberty: 0.45, delayed-bone-age: 0.4, short-stature: 0.4, erectile-difficulty: 0.35,
    low-libido: 0.35, low-t4: 0.3, nausea: 0.3, vomiting: 0.3, polyuria: 0.25, thirst: 0.25, weight-gain: 0.25,
    papilloedema: 0.22, nocturia: 0.18, urinary-frequency: 0.18, cold-intolerance: 0.16, daytime-sleepiness: 0.16,
    school-difficulty: 0.16, constipation: 0.1, double-vision: 0.08 }
