dehydration-state:
  name: Dehydration
  synonyms: [volume depletion, hypovolaemia]
  icd10: E86
  urgency: same-day
  incidence: 200
  age: { 0: 8, 4: 3, 15: 2, 55: 2.5, 75: 9, 90: 28 }
  duration: { hours: 28, days: 65, weeks: 7 }
  sudden: 0.06
  episodic: 0.04
  risks: {
    low-fluid-intake: 10, heat-exposure: 6, diuretic: 3, recent-gastroenteritis: 6, care-home: 3, known-dementia: 3,
    frailty: 3, strenuous-exercise: 2.5, sglt2-inhibitor: 2 }
  confirm: Lying and standing blood pressure, urine output, urea and electrolytes.
  links: {
    dehydration: 0.88, sunken-fontanelle: 0.4, dehydration-marked: 0.38, fewer-wet-nappies: 0.78, raised-urea: 0.72,
    dry-mouth: 0.68, poor-fluid-intake: 0.62, thirst: 0.62, listless-child: 0.58, oliguria: 0.58, dizziness: 0.55,
    dizziness-on-standing: 0.45, lightheadedness: 0.45, fatigue: 0.55, poor-feeding: 0.55, dark-urine: 0.52,
    tachycardia: 0.52, general-weakness: 0.48, postural-hypotension: 0.45, raised-creatinine: 0.42, headache: 0.3,
    hypotension: 0.27, cracked-lips: 0.25, excessive-crying: 0.25, ketonuria: 0.25, malaise: 0.25, raised-sodium: 0.25,
    prolonged-capillary-refill: 0.22, confusion: 0.2, dry-skin: 0.2, nausea: 0.18, poor-appetite: 0.18,
    muscle-cramps: 0.16, diarrhoea: 0.15, vomiting: 0.15, constipation: 0.14, irritability: 0.14,
    poor-concentration: 0.14, daytime-sleepiness: 0.12, palpitations: 0.12, cold-extremities: 0.1, falls: 0.08,
    fever: 0.08, reduced-consciousness: 0.08, syncope: 0.08, syncope-on-standing: 0.06, weight-loss: 0.08,
    dry-eyes: 0.06, blurred-vision: 0.04, weak-pulse: 0.12 }

hyponatraemia:
  name: Hyponatraemia
  synonyms: [SIADH, syndrome of inappropriate antidiuretic hormone secretion, water intoxication]
  icd10: E87.1
  urgency: same-day
  incidence: 80
  female: 0.62
  age: { 0: 0.3, 30: 0.7, 55: 3, 75: 14, 90: 30 }
  duration: { hours: 12, days: 46, weeks: 36, months: 6 }
  sudden: 0.06
  episodic: 0.06
  risks: {
    thiazide: 8, diuretic: 4, ssri: 4, anticonvulsant: 4, known-lung-cancer: 10, known-heart-failure: 2.5,
    known-cirrhosis: 4, heavy-alcohol: 2.5, proton-pump-inhibitor: 1.5, antipsychotic: 2, new-medicine: 2,
    recent-surgery: 2 }
  confirm: Serum sodium with paired serum and urine osmolality and urine sodium.
  links: {
    low-sodium: 0.95, very-low-sodium: 0.68, fatigue: 0.58, confusion: 0.52, nausea: 0.48, general-weakness: 0.45,
    headache: 0.38, dizziness: 0.33, lightheadedness: 0.2, malaise: 0.33, unsteadiness: 0.3, poor-appetite: 0.3,
    vomiting: 0.25, falls: 0.22, functional-decline: 0.22, muscle-cramps: 0.22, poor-concentration: 0.22,
    reduced-consciousness: 0.22, reaction-after-drug: 0.2, daytime-sleepiness: 0.18, memory-loss: 0.12, apathy: 0.1,
    irritability: 0.1, seizure: 0.09, agitation: 0.08, hyporeflexia: 0.08, myalgia: 0.08, personality-change: 0.06,
    thirst: 0.06, oliguria: 0.05, slurred-speech: 0.05, tremor: 0.05, abdominal-pain: 0.04, weight-gain: 0.04,
    hallucinations: 0.03, blurred-vision: 0.03, hiccups: 0.02, overuse-training: 0.01 }

hypokalaemia:
  name: Hypokalaemia
  synonyms: [low potassium]
  icd10: E87.6
  urgency: same-day
  incidence: 45
  female: 0.62
  age: { 0: 0.3, 20: 2.5, 50: 5, 85: 16 }
  duration: { hours: 14, days: 42, weeks: 34, months: 10 }
  sudden: 0.12
  episodic: 0.18
  risks: {
    diuretic: 10, thiazide: 12, laxative: 5, known-eating-disorder: 12, recent-gastroenteritis: 5, heavy-alcohol: 2.5,
    corticosteroid: 2, known-hyperthyroidism: 3, bronchodilator: 1.5 }
  confirm: Serum potassium, magnesium and bicarbonate; ECG.
  links: {
    low-potassium: 0.95, general-weakness: 0.68, fatigue: 0.58, ecg-abnormal: 0.52, ecg-long-qt: 0.25,
    muscle-cramps: 0.48, leg-cramps: 0.36, metabolic-alkalosis: 0.38, low-magnesium: 0.33, limb-weakness: 0.3,
    leg-weakness-bilateral: 0.22, weakness-proximal: 0.16, arm-weakness: 0.12, weakness-transient: 0.06,
    palpitations: 0.27, palpitations-skipped: 0.12, constipation: 0.25, hyporeflexia: 0.25, myalgia: 0.22,
    malaise: 0.18, numbness: 0.16, diarrhoea: 0.14, dizziness: 0.14, nausea: 0.14, bloating: 0.12,
    irregular-pulse: 0.12, polyuria: 0.12, vomiting: 0.12, heavy-legs: 0.1, poor-appetite: 0.1, thirst: 0.1,
    fasciculations: 0.08, abdominal-pain: 0.06, breathlessness: 0.05, syncope: 0.03 }

hyperkalaemia:
  name: Hyperkalaemia
  synonyms: [high potassium]
  icd10: E87.5
  urgency: emergency
  incidence: 35
  female: 0.42
  age: { 0: 0.2, 30: 0.7, 55: 4, 85: 22 }
  duration: { hours: 32, days: 52, weeks: 16 }
  sudden: 0.18
  episodic: 0.08
  risks: {
    known-kidney-disease: 12, dialysis: 30, potassium-sparing-diuretic: 10, ace-inhibitor: 3.5,
    angiotensin-blocker: 3.5, diabetes: 2, nsaid: 2, sulfonamide: 4, known-heart-failure: 2.5 }
  confirm: Repeat potassium on a fresh sample, with an ECG at once.
  links: {
    raised-potassium: 0.95, raised-creatinine: 0.75, low-egfr: 0.72, ecg-abnormal: 0.58, ecg-peaked-t: 0.5,
    general-weakness: 0.52, fatigue: 0.42, metabolic-acidosis: 0.35, palpitations: 0.27, palpitations-irregular: 0.15,
    bradycardia: 0.22, nausea: 0.22, limb-weakness: 0.35, leg-weakness-bilateral: 0.14, malaise: 0.2, dizziness: 0.16,
    numbness: 0.16, hyporeflexia: 0.14, irregular-pulse: 0.14, breathlessness: 0.12, oliguria: 0.12, muscle-cramps: 0.1,
    vomiting: 0.1, chest-pain: 0.07, myalgia: 0.07, diarrhoea: 0.06, syncope: 0.06, abdominal-pain: 0.05,
    confusion: 0.05, heavy-legs: 0.2, leg-weakness: 0.35, numbness-leg: 0.12, palpitations-skipped: 0.15 }

vitamin-d-deficiency:
  name: Vitamin D deficiency and osteomalacia
  synonyms: [vitamin D deficiency, osteomalacia]
  icd10: E55.9
  urgency: routine
  incidence: 300
  female: 0.68
  age: { 0: 0.5, 14: 5, 35: 9, 85: 12 }
  duration: { weeks: 10, months: 65, years: 25 }
  sudden: 0.01
  episodic: 0.08
  risks: {
    low-sunlight: 6, origin-south-asian: 5, origin-african: 4, care-home: 3, known-coeliac-disease: 4,
    gastric-surgery: 4, anticonvulsant: 2.5, obesity: 1.6, vegan-diet: 2, known-kidney-disease: 2 }
  confirm: 25-hydroxyvitamin D with calcium, phosphate and alkaline phosphatase.
  links: {
    low-vitamin-d: 0.95, fatigue: 0.65, bone-pain: 0.48, myalgia: 0.48, muscle-tenderness: 0.1, raised-pth: 0.45,
    general-weakness: 0.35, back-pain-low: 0.3, raised-alp: 0.3, bone-density-low: 0.28, joint-pain: 0.25,
    hip-pain: 0.14, joint-pain-many: 0.14, knee-pain: 0.1, leg-pain: 0.25, thigh-pain: 0.12, shin-pain: 0.08,
    limb-pain-both-sides: 0.25, limb-pain-walking: 0.12, limb-pain-stairs: 0.08, limb-pain-night: 0.07,
    widespread-pain: 0.25, low-phosphate: 0.22, bony-tenderness: 0.2, weakness-proximal: 0.2, low-mood: 0.16,
    muscle-cramps: 0.16, low-calcium: 0.14, malaise: 0.14, gait-disturbance: 0.12, gait-waddling: 0.06, insomnia: 0.12,
    poor-concentration: 0.1, headache: 0.07, falls: 0.06, numbness: 0.06, anxiety: 0.05, chest-wall-tenderness: 0.05,
    fragility-fracture: 0.05, hair-loss: 0.05, heavy-legs: 0.05, irritability: 0.05, recurrent-infections: 0.05,
    weight-loss: 0.02, leg-weakness: 0.2, gowers-sign: 0.06, height-loss: 0.04, underweight: 0.04 }

rickets:
  name: Rickets
  synonyms: [nutritional rickets, vitamin D deficiency rickets, hypophosphataemic rickets, vitamin D resistant rickets]
  icd10: E55.0
  urgency: urgent-referral
  incidence: 1
  age: { 0: 25, 1.5: 100, 4: 25, 9: 6, 14: 7, 18: 0 }
  duration: { weeks: 10, months: 72, years: 18 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    origin-african: 12, origin-south-asian: 12, low-sunlight: 8, breastfed: 6, vegan-diet: 4, poor-diet: 4,
    prematurity: 3 }
  confirm: Wrist or knee X-ray, with alkaline phosphatase, calcium, phosphate and vitamin D.
  links: {
    raised-alp: 0.93, low-vitamin-d: 0.88, raised-pth: 0.82, bowed-legs: 0.75, low-phosphate: 0.72,
    rachitic-signs: 0.72, low-calcium: 0.48, short-stature: 0.48, motor-delay: 0.42, poor-weight-gain: 0.42,
    bone-pain: 0.38, wide-fontanelle: 0.38, gait-waddling: 0.35, irritability: 0.3, leg-pain: 0.3,
    limb-pain-both-sides: 0.24, coarse-features: 0.27, excessive-crying: 0.25, general-weakness: 0.25, fatigue: 0.2,
    floppy-infant: 0.2, wrist-swelling: 0.2, bony-tenderness: 0.2, weakness-proximal: 0.2, limp: 0.16,
    large-head: 0.15, falls: 0.14, tooth-decay-visible: 0.14, pectus-deformity: 0.12, sweating: 0.12,
    abdominal-distension: 0.1, fragility-fracture: 0.1, muscle-cramps: 0.1, recurrent-chest-infections: 0.1,
    spine-curved-sideways: 0.08, seizure: 0.07, tetany: 0.06 }

scurvy:
  name: Scurvy
  synonyms: [vitamin C deficiency]
  icd10: E54
  urgency: routine
  incidence: 0.4
  female: 0.4
  age: { 0: 0.5, 5: 4, 20: 2, 55: 7, 85: 11 }
  duration: { days: 3, weeks: 47, months: 50 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    poor-diet: 40, heavy-alcohol: 6, homeless: 6, social-isolation: 4, known-neurodevelopmental-disorder: 8,
    known-eating-disorder: 5, known-psychosis: 3, smoker: 1.8 }
  confirm: Dietary history, plasma ascorbate and a prompt response to vitamin C.
  links: {
    bleeding-gums: 0.78, bruising: 0.78, fatigue: 0.78, corkscrew-hairs: 0.68, gums-swollen: 0.68,
    low-haemoglobin: 0.68, skin-legs: 0.62, petechiae: 0.58, purpura: 0.38, papules-follicular: 0.33,
    general-weakness: 0.52, joint-pain: 0.48, knee-pain: 0.2, leg-pain: 0.48, poor-wound-healing: 0.42, myalgia: 0.38,
    pallor: 0.33, malaise: 0.3, loose-teeth: 0.28, poor-appetite: 0.27, weight-loss: 0.27, dry-skin: 0.25,
    irritability: 0.25, low-mood: 0.25, sore-mouth: 0.25, limp: 0.22, unable-to-bear-weight: 0.1,
    bleeding-tendency: 0.2, bleeding-into-joints: 0.1, bone-pain: 0.2, dry-hair: 0.2, joint-swelling: 0.2,
    leg-oedema: 0.2, underweight: 0.2, bad-breath: 0.16, limb-swelling: 0.16, breathlessness-exertional: 0.14,
    dizziness: 0.12, hair-loss: 0.1, nosebleed: 0.08, fever: 0.06, skin-red: 0.3, wound: 0.1, palpitations: 0.07,
    tachycardia: 0.11, headache: 0.05 }

beriberi:
  name: Thiamine deficiency (beriberi)
  synonyms: [beriberi, vitamin B1 deficiency, wet beriberi, dry beriberi]
  icd10: E51.1
  urgency: same-day
  incidence: 0.4
  female: 0.35
  age: { 0: 0.5, 20: 2, 52: 10, 85: 7 }
  duration: { days: 12, weeks: 52, months: 36 }
  sudden: 0.04
  episodic: 0.02
  risks: { heavy-alcohol: 30, poor-diet: 15, gastric-surgery: 15, homeless: 4, known-eating-disorder: 5, diuretic: 2 }
  confirm: Response to thiamine; whole-blood thiamine if available.
  links: {
    fatigue: 0.68, numbness-stocking: 0.65, numbness-hand: 0.33, hyporeflexia: 0.62, general-weakness: 0.52,
    leg-oedema: 0.52, leg-weakness-bilateral: 0.52, tachycardia: 0.52, breathlessness: 0.48, orthopnoea: 0.2,
    unsteadiness: 0.38, burning-feet: 0.38, poor-appetite: 0.38, cxr-cardiomegaly: 0.35, raised-lactate: 0.35,
    weight-loss: 0.3, muscle-wasting: 0.28, raised-jvp: 0.28, leg-pain: 0.25, muscle-cramps: 0.25, myalgia: 0.25,
    palpitations: 0.25, calf-tenderness: 0.22, collapsing-pulse: 0.2, nausea: 0.2, irritability: 0.18, confusion: 0.14,
    limb-swelling: 0.14, memory-loss: 0.14, vomiting: 0.14, constipation: 0.12, nystagmus: 0.08, numbness: 0.72,
    numbness-foot: 0.68, leg-weakness: 0.58, palpitations-fast: 0.2 }

pellagra:
  name: Pellagra
  synonyms: [niacin deficiency, vitamin B3 deficiency]
  icd10: E52
  urgency: same-day
  incidence: 0.1
  age: { 0: 0.2, 20: 2, 52: 10, 85: 8 }
  duration: { weeks: 32, months: 64, years: 4 }
  sudden: 0.01
  episodic: 0.1
  risks: {
    heavy-alcohol: 25, poor-diet: 25, homeless: 8, tuberculosis-drugs: 15, known-eating-disorder: 6,
    gastric-surgery: 5, born-abroad: 3 }
  confirm: Clinical, with a prompt response to nicotinamide.
  links: {
    rash: 0.9, skin-sun-exposed: 0.78, skin-symmetrical: 0.72, skin-hands: 0.68, photosensitivity: 0.62,
    skin-neck: 0.58, skin-scale: 0.58, skin-red: 0.55, skin-arms: 0.52, skin-brown: 0.45, skin-face: 0.35,
    skin-thickened: 0.33, skin-burning: 0.27, skin-peeling: 0.25, skin-cracked: 0.2, diarrhoea: 0.68,
    diarrhoea-watery: 0.45, fatigue: 0.55, glossitis: 0.55, weight-loss: 0.52, confusion: 0.48, hyperpigmentation: 0.48,
    memory-loss: 0.48, poor-appetite: 0.42, underweight: 0.42, general-weakness: 0.35, sore-mouth: 0.35,
    irritability: 0.33, low-mood: 0.33, mouth-corner-cracks: 0.33, poor-concentration: 0.28, insomnia: 0.22,
    nausea: 0.22, abdominal-pain: 0.2, apathy: 0.2, itch: 0.2, anxiety: 0.16, headache: 0.16, personality-change: 0.16,
    vomiting: 0.14, hallucinations: 0.1, numbness: 0.1, dysphagia: 0.08, tremor: 0.08, erythroderma: 0.15,
    reduced-consciousness: 0.1, agitation: 0.06, unsteadiness: 0.05, speech-disturbance: 0.03 }

vitamin-a-deficiency:
  name: Vitamin A deficiency
  synonyms: [xerophthalmia]
  icd10: E50.9
  urgency: urgent-referral
  incidence: 0.15
  age: { 0: 3, 4: 10, 20: 4, 55: 6 }
  duration: { weeks: 18, months: 70, years: 12 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    poor-diet: 15, gastric-surgery: 25, known-cystic-fibrosis: 25, known-pancreatitis: 8, known-liver-disease: 6,
    bowel-resection: 10, born-abroad: 8, crowded-living: 4, unemployed: 3 }
  confirm: Serum retinol.
  links: {
    night-blindness: 0.9, vision-both-eyes: 0.8, blurred-vision: 0.33, vision-loss: 0.2, dry-eyes: 0.72, dry-skin: 0.52,
    poor-weight-gain: 0.38, conjunctival-growth: 0.35, gritty-eye: 0.35, recurrent-infections: 0.27,
    papules-follicular: 0.27, dry-hair: 0.2, steatorrhoea: 0.2, corneal-haze: 0.17, diarrhoea: 0.16, fatigue: 0.16,
    photophobia: 0.14, red-eye: 0.14, itch: 0.12, eye-pain: 0.08, skin-warty: 0.12, unsteadiness: 0.1, falls: 0.12 }

zinc-deficiency:
  name: Zinc deficiency
  synonyms: [acrodermatitis enteropathica]
  icd10: E60
  urgency: routine
  incidence: 0.4
  age: { 0: 25, 2: 6, 20: 3, 80: 6 }
  duration: { weeks: 35, months: 60, years: 5 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    poor-diet: 8, heavy-alcohol: 6, known-inflammatory-bowel-disease: 10, gastric-surgery: 12, prematurity: 5,
    vegan-diet: 2 }
  confirm: Plasma zinc and response to replacement.
  links: {
    rash: 0.85, skin-nappy-area: 0.72, skin-red: 0.75, skin-around-mouth: 0.7, skin-well-defined: 0.55,
    skin-scale: 0.52, skin-hands: 0.48, skin-crust: 0.42, plaques: 0.4, skin-buttocks: 0.38, skin-feet: 0.38,
    skin-erosions: 0.35, skin-groin: 0.3, skin-legs: 0.3, blisters: 0.18, hair-loss: 0.62, hair-loss-diffuse: 0.45,
    hair-loss-eyebrows: 0.18, poor-weight-gain: 0.55, diarrhoea: 0.52, altered-taste: 0.42, poor-wound-healing: 0.42,
    poor-appetite: 0.38, mouth-corner-cracks: 0.33, irritability: 0.27, recurrent-infections: 0.27, nail-change: 0.25,
    loss-of-smell: 0.22, fatigue: 0.2, glossitis: 0.2, weight-loss: 0.15, mouth-ulcers: 0.14, low-mood: 0.12 }

malnutrition:
  name: Protein-energy malnutrition
  synonyms: [malnutrition, undernutrition, kwashiorkor, marasmus]
  icd10: E46
  urgency: routine
  incidence: 45
  age: { 0: 1.5, 5: 0.5, 25: 1, 60: 3, 78: 13, 92: 32 }
  duration: { weeks: 14, months: 72, years: 14 }
  sudden: 0.01
  episodic: 0.01
  risks: {
    poor-diet: 12, social-isolation: 4, known-dementia: 4, frailty: 4, heavy-alcohol: 4, homeless: 6, known-cancer: 3,
    known-copd: 2, bereavement: 2, dentures: 1.5, born-abroad: 3, unemployed: 3 }
  confirm: Weight history, BMI and a dietary history; look for an underlying disease.
  links: {
    poor-weight-gain: 0.9, weight-loss: 0.85, cachexia: 0.42, underweight: 0.82, fatigue: 0.62, poor-appetite: 0.62,
    general-weakness: 0.58, muscle-wasting: 0.52, low-albumin: 0.48, listless-child: 0.4, low-haemoglobin: 0.4,
    dry-skin: 0.33, pallor: 0.27, dry-hair: 0.25, functional-decline: 0.25, apathy: 0.22, cold-intolerance: 0.22,
    leg-oedema: 0.22, poor-wound-healing: 0.22, missed-period: 0.2, hair-loss: 0.25, irritability: 0.18,
    poor-concentration: 0.18, dizziness: 0.17, recurrent-infections: 0.17, low-mood: 0.16, falls: 0.14,
    mouth-corner-cracks: 0.14, nail-brittle: 0.14, cold-extremities: 0.12, constipation: 0.12, diarrhoea: 0.12,
    skin-scale: 0.12, skin-peeling: 0.04, abdominal-distension: 0.16, foot-swelling: 0.1, bruising: 0.08,
    glossitis: 0.08, hepatomegaly: 0.06, low-temperature: 0.06, short-stature: 0.06, limb-swelling: 0.15,
    leg-swelling-one-side: 0.02, facial-swelling: 0.08, generalised-oedema: 0.06 }

refeeding-syndrome:
  name: Refeeding syndrome
  icd10: E87.8
  urgency: emergency
  incidence: 0.6
  female: 0.62
  age: { 0: 0.2, 17: 8, 45: 5, 85: 10 }
  duration: { hours: 40, days: 58, weeks: 2 }
  sudden: 0.25
  episodic: 0.02
  risks: { known-eating-disorder: 80, fasting: 30, heavy-alcohol: 10, hospital-stay: 15, poor-diet: 8 }
  confirm: Phosphate, potassium and magnesium within days of feeding again.
  links: {
    low-phosphate: 0.95, underweight: 0.8, general-weakness: 0.72, low-potassium: 0.72, low-magnesium: 0.68,
    tachycardia: 0.52, fatigue: 0.48, leg-oedema: 0.48, confusion: 0.42, breathlessness: 0.35, ecg-long-qt: 0.3,
    palpitations: 0.3, raised-ck: 0.25, muscle-cramps: 0.22, numbness: 0.22, seizure: 0.1, limb-swelling: 0.34,
    leg-swelling-one-side: 0.04, foot-swelling: 0.24, reduced-consciousness: 0.08, agitation: 0.05, unsteadiness: 0.04,
    irritability: 0.03, speech-disturbance: 0.03 }

simple-obesity:
  name: Obesity
  synonyms: [simple obesity, overweight, morbid obesity]
  icd10: E66.9
  urgency: routine
  incidence: 600
  female: 0.62
  age: { 0: 0.2, 8: 3, 25: 8, 52: 12, 85: 2 }
  duration: { weeks: 1, months: 29, years: 70 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    obesity: 50, overweight: 8, sedentary: 3, rich-diet: 3, poor-diet: 2, antipsychotic: 3, corticosteroid: 1.8,
    antidepressant: 1.4 }
  confirm: BMI and waist; HbA1c, lipids, blood pressure and TSH.
  links: {
    weight-gain: 0.88, central-obesity: 0.75, snoring: 0.33, fatigue: 0.3, raised-triglycerides: 0.3,
    breathlessness-exertional: 0.27, raised-blood-pressure: 0.27, joint-pain: 0.2, knee-pain: 0.14,
    back-pain-low: 0.14, increased-appetite: 0.14, raised-hba1c: 0.14, low-mood: 0.12, daytime-sleepiness: 0.1,
    heartburn: 0.1, sweating: 0.1, acanthosis-nigricans: 0.08, insomnia: 0.08, leg-oedema: 0.04, striae: 0.04 }

hyperlipidaemia:
  name: Hyperlipidaemia
  synonyms: [
    hypercholesterolaemia, familial hypercholesterolaemia, dyslipidaemia, hypertriglyceridaemia, high cholesterol ]
  icd10: E78.5
  urgency: routine
  incidence: 500
  age: { 0: 0.1, 20: 1, 40: 7, 60: 13, 85: 5 }
  duration: { weeks: 8, months: 42, years: 50 }
  sudden: 0.01
  episodic: 0.01
  risks: {
    family-high-cholesterol: 6, family-heart-disease: 2.5, high-cholesterol: 8, obesity: 1.8, diabetes: 2,
    rich-diet: 2, known-hypothyroidism: 1.6 }
  confirm: A full lipid profile; consider familial disease if total cholesterol is over 7.5 mmol/L.
  links: {
    raised-cholesterol: 0.9, raised-triglycerides: 0.52, central-obesity: 0.25, imaging-fatty-liver: 0.2,
    corneal-arcus: 0.14, xanthomas: 0.12, skin-yellow: 0.05, skin-around-eyes: 0.04 }

haemochromatosis:
  name: Haemochromatosis
  synonyms: [hereditary haemochromatosis, iron overload, bronze diabetes]
  icd10: E83.1
  urgency: routine
  incidence: 10
  female: 0.33
  age: { 0: 0.01, 20: 1, 40: 8, 58: 13, 85: 5 }
  duration: { weeks: 3, months: 52, years: 45 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    family-liver-disease: 6, family-genetic-disease: 4, origin-northern-european: 3, diabetes: 2.5, heavy-alcohol: 1.6,
    blood-transfusion: 3, family-diabetes: 1.4, known-liver-disease: 3 }
  confirm: Ferritin and transferrin saturation, then HFE genotype.
  links: {
    raised-ferritin: 0.95, raised-transferrin-saturation: 0.94, fatigue: 0.75, raised-alt: 0.58, joint-pain: 0.58,
    finger-joint-pain: 0.42, finger-joint-pain-proximal: 0.38, joint-pain-many: 0.35, knee-pain: 0.17, ankle-pain: 0.1,
    hip-pain: 0.1, wrist-pain: 0.08, hand-pain: 0.14, finger-pain: 0.08, hyperpigmentation: 0.45,
    erectile-difficulty: 0.38, hepatomegaly: 0.38, low-libido: 0.35, general-weakness: 0.3, raised-hba1c: 0.3,
    abdominal-pain: 0.26, abdominal-pain-right-upper: 0.17, low-testosterone: 0.25, joint-stiffness: 0.22,
    morning-stiffness: 0.1, malaise: 0.2, raised-glucose: 0.2, xray-chondrocalcinosis: 0.2, low-mood: 0.16,
    poor-concentration: 0.16, hair-loss: 0.14, hair-loss-body: 0.1, missed-period: 0.14, polyuria: 0.14,
    small-testes: 0.14, thirst: 0.14, finger-joint-swelling: 0.12, weight-loss: 0.12, daytime-sleepiness: 0.1,
    irregular-periods: 0.1, liver-stigmata: 0.1, nocturia: 0.1, skin-brown: 0.1, breathlessness-exertional: 0.09,
    irritability: 0.08, memory-loss: 0.08, myalgia: 0.08, palpitations: 0.08, urinary-frequency: 0.08, leg-oedema: 0.07,
    poor-appetite: 0.07, splenomegaly: 0.07, gynaecomastia: 0.06, dizziness: 0.05, nausea: 0.05, cold-intolerance: 0.04,
    infertility: 0.04, jaundice: 0.04, ascites: 0.03, chest-pain: 0.03, joint-tenderness: 0.12,
    limb-pain-gripping: 0.12 }

wilsons-disease:
  name: Wilson's disease
  synonyms: [hepatolenticular degeneration]
  icd10: E83.0
  urgency: urgent-referral
  incidence: 0.2
  age: { 0: 0, 4: 1, 12: 12, 22: 15, 40: 3, 60: 0.3 }
  duration: { days: 3, weeks: 14, months: 63, years: 20 }
  sudden: 0.02
  episodic: 0.05
  risks: { family-liver-disease: 10, consanguinity: 6, family-neurological-disease: 4, family-genetic-disease: 4 }
  confirm: Caeruloplasmin, 24-hour urinary copper and slit-lamp examination.
  links: {
    low-caeruloplasmin: 0.9, raised-alt: 0.78, kayser-fleischer-rings: 0.72, tremor: 0.58, tremor-action: 0.38,
    tremor-intention: 0.2, tremor-rest: 0.18, fatigue: 0.48, slurred-speech: 0.48, personality-change: 0.42,
    raised-bilirubin: 0.42, jaundice: 0.38, hepatomegaly: 0.35, incoordination: 0.35, school-difficulty: 0.35,
    unsteadiness: 0.33, dystonia: 0.3, irritability: 0.3, low-mood: 0.3, poor-concentration: 0.3, splenomegaly: 0.28,
    drooling: 0.25, low-haemoglobin: 0.25, low-platelets: 0.25, bradykinesia: 0.22, micrographia: 0.1,
    mood-swings: 0.22, rigidity: 0.22, poor-appetite: 0.18, abdominal-pain: 0.17, anxiety: 0.16, general-weakness: 0.16,
    haemolysis-markers: 0.15, aggression: 0.14, ascites: 0.14, dark-urine: 0.14, dysphagia: 0.14, insomnia: 0.14,
    memory-loss: 0.14, missed-period: 0.14, nausea: 0.14, impulsivity: 0.12, joint-stiffness: 0.12, bruising: 0.1,
    chorea: 0.1, leg-oedema: 0.1, joint-pain: 0.1, muscle-tension: 0.1, vomiting: 0.1, falls: 0.08, weight-loss: 0.08,
    delusions: 0.05, itch: 0.04, hallucinations: 0.03, abnormal-movements: 0.22 }

acute-porphyria:
  name: Acute intermittent porphyria
  synonyms: [acute porphyria, porphyria, AIP]
  icd10: E80.2
  urgency: emergency
  incidence: 0.15
  female: 0.82
  age: { 0: 0.02, 13: 1, 28: 12, 45: 6, 75: 0.7 }
  duration: { hours: 22, days: 60, weeks: 10, months: 8 }
  sudden: 0.25
  episodic: 0.68
  risks: {
    new-medicine: 4, anticonvulsant: 5, combined-contraceptive: 2.5, sulfonamide: 5, fasting: 6, alcohol-binge: 3,
    family-genetic-disease: 8 }
  confirm: Porphobilinogen in a light-protected urine sample during an attack.
  links: {
    raised-porphobilinogen: 0.95, abdominal-pain: 0.94, abdominal-pain-severe: 0.72,
    abdominal-pain-out-of-proportion: 0.3, abdominal-pain-generalised: 0.58, abdominal-pain-colicky: 0.42,
    abdominal-pain-lower: 0.25, nausea: 0.72, tachycardia: 0.72, dark-urine: 0.62, vomiting: 0.62, constipation: 0.58,
    raised-blood-pressure: 0.48, anxiety: 0.42, limb-weakness: 0.42, weakness-proximal: 0.22, low-sodium: 0.42,
    fatigue: 0.4, general-weakness: 0.35, confusion: 0.33, limb-pain: 0.33, agitation: 0.3, numbness: 0.3,
    back-pain: 0.27, insomnia: 0.27, poor-appetite: 0.25, reaction-after-drug: 0.25, hyporeflexia: 0.22, myalgia: 0.22,
    palpitations: 0.22, bloating: 0.2, sweating: 0.2, irritability: 0.18, hallucinations: 0.17, low-mood: 0.17,
    premenstrual-pattern: 0.17, headache: 0.16, seizure: 0.14, paranoia: 0.12, haematuria-visible: 0.12, tremor: 0.12,
    chest-pain: 0.1, voiding-difficulty: 0.1, fever: 0.08, breathlessness: 0.06, diarrhoea: 0.06,
    abdominal-pain-cyclical: 0.2, arm-weakness: 0.25, food-restriction: 0.1, dehydration: 0.07 }

carcinoid-syndrome:
  name: Carcinoid syndrome
  synonyms: [carcinoid tumour, neuroendocrine tumour]
  icd10: E34.0
  urgency: urgent-referral
  incidence: 0.8
  age: { 0: 0.01, 25: 0.7, 48: 6, 68: 13, 88: 9 }
  duration: { weeks: 8, months: 62, years: 30 }
  sudden: 0.25
  episodic: 0.88
  risks: { family-endocrine-tumour: 5 }
  confirm: Urinary or plasma 5-HIAA and chromogranin A; CT and receptor imaging.
  links: {
    raised-5hiaa: 0.92, flushing: 0.9, hot-flushes: 0.25, diarrhoea: 0.82, diarrhoea-watery: 0.68,
    diarrhoea-nocturnal: 0.27, imaging-liver-lesion: 0.8, abdominal-pain: 0.52, abdominal-pain-colicky: 0.38,
    abdominal-pain-right-upper: 0.12, abdominal-pain-right-lower: 0.1, fatigue: 0.42, weight-loss: 0.42,
    hepatomegaly: 0.38, skin-face: 0.4, skin-red: 0.4, skin-neck: 0.25, heart-murmur: 0.33, murmur-pansystolic: 0.27,
    palpitations: 0.33, palpitations-fast: 0.24, breathlessness: 0.3, wheeze: 0.3, wheeze-triggered: 0.1,
    faecal-urgency: 0.22, raised-alt: 0.2, bowel-sounds-increased: 0.2, general-weakness: 0.2, leg-oedema: 0.2,
    nausea: 0.2, poor-appetite: 0.2, tachycardia: 0.2, telangiectasia: 0.2, bloating: 0.17, raised-jvp: 0.17,
    dizziness: 0.14, lightheadedness: 0.1, flatulence: 0.12, anxiety: 0.1, cough: 0.1, hypotension: 0.1, sweating: 0.1,
    vomiting: 0.1, chest-tightness: 0.08, headache: 0.07, watery-eye: 0.05, hot-red-skin: 0.12, skin-worse-heat: 0.15,
    limb-swelling: 0.14, leg-swelling-one-side: 0.02, foot-swelling: 0.1, pallor: 0.08, abdominal-tenderness: 0.15,
    wheeze-auscultation: 0.2, night-sweats: 0.05, steatorrhoea: 0.06, underweight: 0.05, symptoms-after-dairy: 0.04 }

male-hypogonadism:
  name: Male hypogonadism
  synonyms: [testosterone deficiency, hypogonadism, androgen deficiency]
  icd10: E29.1
  urgency: routine
  incidence: 70
  female: 0
  age: { 0: 0, 14: 0, 20: 2, 45: 7, 65: 12, 88: 9 }
  duration: { weeks: 3, months: 60, years: 37 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    obesity: 3, diabetes: 2.5, opioid: 4, anabolic-steroids: 12, chemotherapy: 3, known-undescended-testis: 4,
    hormone-blocker: 20, heavy-alcohol: 1.8 }
  confirm: Two fasting morning testosterone levels, with LH, FSH and prolactin.
  links: {
    low-testosterone: 0.95, low-libido: 0.85, erectile-difficulty: 0.75, morning-erections-lost: 0.62, fatigue: 0.72,
    central-obesity: 0.38, low-mood: 0.38, raised-fsh: 0.35, small-testes: 0.33, general-weakness: 0.3,
    low-gonadotrophins: 0.3, poor-concentration: 0.3, weight-gain: 0.3, hair-loss-body: 0.28, gynaecomastia: 0.25,
    bone-density-low: 0.22, irritability: 0.22, insomnia: 0.2, muscle-wasting: 0.2, infertility: 0.17,
    daytime-sleepiness: 0.15, anhedonia: 0.14, apathy: 0.14, hot-flushes: 0.12, sweating: 0.12, anxiety: 0.1,
    low-haemoglobin: 0.1, memory-loss: 0.1, mood-swings: 0.1, myalgia: 0.06 }

multiple-endocrine-neoplasia:
  name: Multiple endocrine neoplasia
  synonyms: [MEN1, MEN2, MEN type 1, MEN type 2, MEN 2A, MEN 2B]
  icd10: D44.8
  urgency: urgent-referral
  incidence: 0.12
  age: { 0: 0.4, 15: 5, 32: 12, 60: 3, 85: 0.5 }
  duration: { weeks: 6, months: 56, years: 38 }
  sudden: 0.05
  episodic: 0.5
  risks: { family-endocrine-tumour: 100, known-kidney-stones: 8, known-peptic-ulcer: 6 }
  confirm: Calcium, PTH, prolactin, gut hormones, calcitonin and metanephrines; genetic testing.
  links: {
    raised-calcium: 0.75, raised-pth: 0.72, fatigue: 0.48, headache: 0.38, thyroid-lump: 0.35,
    abdominal-pain-epigastric: 0.33, diarrhoea: 0.28, imaging-pancreatic-mass: 0.28, raised-blood-pressure: 0.28,
    brain-imaging-pituitary: 0.25, imaging-adrenal-mass: 0.25, raised-prolactin: 0.25, constipation: 0.22,
    heartburn: 0.2, loin-pain: 0.22, missed-period: 0.22, palpitations: 0.22, raised-metanephrines: 0.22,
    sweating: 0.22, galactorrhoea: 0.14, relieved-by-sugar: 0.1, marfanoid-build: 0.07, tenderness-epigastric: 0.2 }

gaucher-disease:
  name: Gaucher disease
  synonyms: [glucocerebrosidase deficiency]
  icd10: E75.2
  urgency: routine
  incidence: 0.05
  age: { 0: 10, 10: 12, 30: 7, 70: 1.5 }
  duration: { months: 42, years: 58 }
  sudden: 0.02
  episodic: 0.15
  risks: { origin-ashkenazi: 60, consanguinity: 6, family-genetic-disease: 8 }
  confirm: Leucocyte glucocerebrosidase activity.
  links: {
    splenomegaly: 0.93, splenomegaly-massive: 0.48, low-platelets: 0.82, hepatomegaly: 0.72, fatigue: 0.68,
    low-haemoglobin: 0.62, raised-ferritin: 0.62, bone-pain: 0.58, bruising: 0.52, abdominal-distension: 0.42,
    imaging-bone-lesion: 0.38, pallor: 0.35, pancytopenia: 0.28, nosebleed: 0.28, early-satiety: 0.22,
    short-stature: 0.22, hip-pain: 0.2, fragility-fracture: 0.17, limb-pain-severe: 0.2, thigh-pain: 0.25,
    breathlessness-exertional: 0.12, dizziness: 0.1, palpitations: 0.06, tachycardia: 0.1, general-weakness: 0.14,
    headache: 0.05, poor-appetite: 0.06, petechiae: 0.08, bleeding-gums: 0.03, abdominal-pain-left-upper: 0.11 }

fabry-disease:
  name: Fabry disease
  synonyms: [alpha-galactosidase A deficiency]
  icd10: E75.2
  urgency: routine
  incidence: 0.08
  female: 0.3
  age: { 0: 0.3, 10: 10, 30: 10, 55: 5, 80: 1 }
  duration: { months: 18, years: 82 }
  sudden: 0.08
  episodic: 0.72
  risks: { family-kidney-disease: 8, family-genetic-disease: 10, family-stroke: 2, known-stroke: 3 }
  confirm: Alpha-galactosidase A activity in males; GLA gene testing.
  links: {
    neuropathic-pain: 0.78, burning-feet: 0.68, limb-pain-burning: 0.58, foot-pain: 0.55, limb-pain-both-sides: 0.55,
    hand-pain: 0.48, proteinuria: 0.58, papules: 0.58, skin-purple: 0.4, skin-red: 0.4, skin-trunk: 0.38,
    skin-groin: 0.33, skin-grouped: 0.3, skin-buttocks: 0.2, absent-sweating: 0.52, corneal-haze: 0.52, fatigue: 0.48,
    heat-intolerance: 0.48, abdominal-pain: 0.42, numbness: 0.42, ecg-lvh: 0.38, echo-hypertrophy: 0.38,
    diarrhoea: 0.33, raised-creatinine: 0.3, tinnitus: 0.25, hearing-loss: 0.22, fever: 0.16, nausea: 0.16,
    dizziness: 0.14, headache: 0.14, leg-oedema: 0.12, limb-pain-activity: 0.35 }

primary-polydipsia:
  name: Primary polydipsia
  synonyms: [psychogenic polydipsia, habitual water drinking]
  icd10: R63.1
  urgency: routine
  incidence: 5
  female: 0.6
  age: { 0: 1, 3: 7, 12: 3, 35: 10, 85: 3 }
  duration: { weeks: 20, months: 55, years: 25 }
  sudden: 0.02
  episodic: 0.1
  risks: {
    known-psychosis: 15, antipsychotic: 6, known-anxiety: 3, anticholinergic: 3, known-neurodevelopmental-disorder: 3 }
  confirm: Normal glucose and calcium, a low-normal sodium, and urine that concentrates on water deprivation.
  links: {
    thirst: 0.94, dilute-urine: 0.92, polyuria: 0.92, urinary-frequency: 0.68, dry-mouth: 0.42, low-sodium: 0.35,
    nocturia: 0.25, anxiety: 0.22, fatigue: 0.15, headache: 0.14, insomnia: 0.12, nausea: 0.1, dizziness: 0.08,
    confusion: 0.07, vomiting: 0.05 }

hypomagnesaemia:
  name: Hypomagnesaemia
  synonyms: [magnesium deficiency, low magnesium]
  icd10: E83.4
  urgency: same-day
  incidence: 6
  age: { 0: 0.3, 25: 1.5, 55: 7, 85: 14 }
  duration: { hours: 8, days: 35, weeks: 40, months: 17 }
  sudden: 0.08
  episodic: 0.25
  risks: {
    proton-pump-inhibitor: 5, heavy-alcohol: 8, diuretic: 4, chemotherapy: 5, bowel-resection: 8,
    recent-gastroenteritis: 3, poor-diet: 3 }
  confirm: Serum magnesium with calcium and potassium, and an ECG.
  links: {
    low-magnesium: 0.95, general-weakness: 0.55, muscle-cramps: 0.55, fatigue: 0.52, low-calcium: 0.45,
    low-potassium: 0.45, tremor: 0.35, numbness: 0.33, ecg-long-qt: 0.3, fasciculations: 0.3, hyperreflexia: 0.3,
    nausea: 0.3, poor-appetite: 0.3, palpitations: 0.25, diarrhoea: 0.2, tetany: 0.2, dizziness: 0.16, vomiting: 0.15,
    confusion: 0.14, irritability: 0.14, insomnia: 0.12, seizure: 0.07 }

periodic-paralysis:
  name: Hypokalaemic periodic paralysis
  synonyms: [thyrotoxic periodic paralysis]
  icd10: G72.3
  urgency: emergency
  incidence: 0.15
  female: 0.2
  age: { 0: 0.1, 8: 2, 18: 12, 35: 8, 60: 0.5 }
  duration: { hours: 70, days: 8, months: 10, years: 12 }
  sudden: 0.7
  episodic: 0.75
  risks: {
    origin-east-asian: 10, known-hyperthyroidism: 20, strenuous-exercise: 6, family-neurological-disease: 10,
    rich-diet: 2 }
  confirm: Potassium during an attack, thyroid function and genetic testing.
  links: {
    limb-weakness: 0.95, leg-weakness-bilateral: 0.88, weakness-proximal: 0.6, arm-weakness: 0.55,
    weakness-transient: 0.55, low-potassium: 0.92, hyporeflexia: 0.75, general-weakness: 0.6, ecg-abnormal: 0.55,
    gait-disturbance: 0.45, deficit-resolved: 0.4, low-tsh: 0.4, myalgia: 0.3, tachycardia: 0.3, fatigue: 0.25,
    palpitations: 0.25, muscle-cramps: 0.22, weight-loss: 0.18, tremor: 0.16 }

hypernatraemia:
  name: Hypernatraemia
  synonyms: [high sodium, hypernatraemic dehydration]
  icd10: E87.0
  urgency: same-day
  incidence: 8
  female: 0.55
  age: { 0: 6, 2: 0.6, 40: 0.6, 70: 6, 90: 50 }
  duration: { hours: 10, days: 68, weeks: 22 }
  sudden: 0.03
  episodic: 0.03
  risks: {
    care-home: 8, known-dementia: 8, known-neurodisability: 5, diuretic: 2, lithium: 6, heat-exposure: 3,
    recent-gastroenteritis: 3, low-fluid-intake: 5, frailty: 3 }
  confirm: Serum sodium, with urine osmolality to find the cause.
  links: {
    raised-sodium: 0.95, dehydration: 0.85, dehydration-marked: 0.45, raised-urea: 0.75, confusion: 0.65,
    poor-fluid-intake: 0.62, fatigue: 0.6, general-weakness: 0.55, dry-mouth: 0.55, raised-creatinine: 0.55,
    reduced-consciousness: 0.48, tachycardia: 0.48, thirst: 0.42, oliguria: 0.4, poor-feeding: 0.5, listless-child: 0.5,
    irritability: 0.3, hypotension: 0.25, weight-loss: 0.22, fever: 0.2, agitation: 0.18, nausea: 0.16, diarrhoea: 0.14,
    vomiting: 0.14, hyperreflexia: 0.12, myoclonus: 0.1, seizure: 0.06, unsteadiness: 0.06, speech-disturbance: 0.04 }

alcoholic-ketoacidosis:
  name: Alcoholic or starvation ketoacidosis
  synonyms: [alcoholic ketoacidosis, starvation ketoacidosis]
  icd10: E87.2
  urgency: emergency
  incidence: 3
  female: 0.42
  age: { 0: 0, 16: 0.5, 30: 8, 50: 13, 80: 2 }
  duration: { hours: 30, days: 68, weeks: 2 }
  sudden: 0.08
  episodic: 0.1
  risks: { heavy-alcohol: 60, alcohol-binge: 20, fasting: 8, poor-diet: 3, homeless: 3, known-pancreatitis: 3 }
  confirm: Ketones and a raised anion gap with a normal or low glucose.
  links: {
    metabolic-acidosis: 0.9, raised-blood-ketones: 0.92, ketonuria: 0.8, nausea: 0.82, vomiting: 0.8,
    vomiting-persistent: 0.45, tachycardia: 0.75, dehydration: 0.72, abdominal-pain: 0.65,
    abdominal-pain-epigastric: 0.35, poor-appetite: 0.62, tachypnoea: 0.58, abdominal-tenderness: 0.42,
    recent-alcohol-stop: 0.45, raised-lactate: 0.5, ketotic-breath: 0.35, general-weakness: 0.4, fatigue: 0.4,
    kussmaul-breathing: 0.25, tremor: 0.25, dizziness: 0.22, breathlessness: 0.2, low-glucose: 0.2, raised-alt: 0.45,
    low-potassium: 0.25, confusion: 0.15, hypotension: 0.15, hepatomegaly: 0.18 }

salt-wasting-tubulopathy:
  name: Gitelman or Bartter syndrome
  synonyms: [Gitelman syndrome, Bartter syndrome]
  icd10: E26.8
  urgency: routine
  incidence: 0.15
  female: 0.52
  age: { 0: 10, 8: 8, 22: 10, 45: 3, 75: 0.4 }
  duration: { days: 5, weeks: 15, months: 45, years: 35 }
  sudden: 0.05
  episodic: 0.55
  risks: { consanguinity: 8, family-kidney-disease: 4, family-genetic-disease: 4 }
  confirm: Low potassium with alkalosis, normal blood pressure and high urine chloride; genetic testing.
  links: {
    low-potassium: 0.95, metabolic-alkalosis: 0.85, fatigue: 0.75, muscle-cramps: 0.7, general-weakness: 0.65,
    low-magnesium: 0.6, salt-craving: 0.55, polyuria: 0.55, thirst: 0.55, nocturia: 0.5, poor-weight-gain: 0.45,
    dizziness: 0.4, numbness: 0.35, palpitations: 0.28, constipation: 0.22, myalgia: 0.28, hypotension: 0.22,
    dehydration: 0.2, short-stature: 0.18, tetany: 0.15, vomiting: 0.15, ecg-long-qt: 0.25, joint-pain: 0.15,
    limb-weakness: 0.12, dry-mouth: 0.11 }

vipoma:
  name: VIPoma
  synonyms: [Verner-Morrison syndrome, watery diarrhoea hypokalaemia achlorhydria syndrome]
  icd10: D37.7
  urgency: urgent-referral
  incidence: 0.05
  female: 0.55
  age: { 0: 1.5, 15: 0.7, 45: 10, 80: 8 }
  duration: { weeks: 18, months: 64, years: 18 }
  sudden: 0.02
  episodic: 0.4
  risks: { family-endocrine-tumour: 15 }
  confirm: Watery diarrhoea that persists on fasting, raised plasma VIP and a pancreatic tumour on imaging.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.94, diarrhoea-profuse: 0.85, diarrhoea-nocturnal: 0.6, low-potassium: 0.9,
    imaging-pancreatic-mass: 0.8, dehydration: 0.7, weight-loss: 0.68, general-weakness: 0.65, fatigue: 0.62,
    metabolic-acidosis: 0.55, muscle-cramps: 0.4, nausea: 0.35, flushing: 0.28, raised-calcium: 0.3,
    raised-glucose: 0.25, abdominal-pain: 0.25, tachycardia: 0.3, thirst: 0.28, dizziness: 0.25, vomiting: 0.16,
    bloating: 0.16, underweight: 0.08 }

glucagonoma:
  name: Glucagonoma
  synonyms: [glucagonoma syndrome, necrolytic migratory erythema]
  icd10: D37.7
  urgency: urgent-referral
  incidence: 0.05
  female: 0.52
  age: { 0: 0, 20: 0.5, 55: 11, 80: 8 }
  duration: { weeks: 6, months: 64, years: 30 }
  sudden: 0.01
  episodic: 0.5
  risks: { diabetes: 6, family-endocrine-tumour: 12, known-venous-thromboembolism: 4 }
  confirm: Raised plasma glucagon and a pancreatic tumour on imaging.
  links: {
    rash: 0.82, skin-red: 0.75, plaques: 0.52, skin-crust: 0.45, skin-erosions: 0.42, blisters: 0.3, skin-annular: 0.35,
    skin-scale: 0.35, skin-groin: 0.48, skin-legs: 0.52, skin-buttocks: 0.35, skin-around-mouth: 0.32,
    skin-painful: 0.38, itch: 0.45, imaging-pancreatic-mass: 0.88, weight-loss: 0.75, raised-glucose: 0.65,
    raised-hba1c: 0.7, low-haemoglobin: 0.45, fatigue: 0.5, glossitis: 0.38, mouth-corner-cracks: 0.35, diarrhoea: 0.28,
    polyuria: 0.25, thirst: 0.25, low-mood: 0.22, abdominal-pain: 0.18, poor-appetite: 0.25, general-weakness: 0.18,
    underweight: 0.09 }
