haemorrhoids:
  name: Haemorrhoids
  synonyms: [piles, internal haemorrhoids]
  icd10: K64.9
  urgency: routine
  incidence: 850
  age: { 0: 0.02, 12: 0.3, 22: 6, 45: 11, 70: 10, 88: 7 }
  duration: { hours: 6, days: 27, weeks: 30, months: 27, years: 10 }
  sudden: 0.15
  episodic: 0.65
  risks: {
    known-haemorrhoids: 8, pregnant: 4, postpartum: 4, low-fibre-diet: 2, obesity: 1.4, prolonged-sitting: 1.4,
    weight-training: 1.4, known-constipation: 3.5 }
  confirm: Inspection and proctoscopy; exclude cancer in older patients.
  links: {
    rectal-bleeding: 0.82, rectal-bleeding-bright: 0.78, rectal-bleeding-painless: 0.58, rectal-bleeding-heavy: 0.025,
    rectal-bleeding-mixed: 0.02, anal-lump: 0.58, anal-lump-prolapsing: 0.36, anal-lump-rings: 0.002,
    anal-lump-purple: 0.05, anal-lump-fluctuant: 0.004, anal-itch: 0.45, constipation: 0.45,
    constipation-hard-stools: 0.4, anal-pain: 0.3, anal-pain-defecation: 0.18, faecal-occult-blood: 0.2,
    lump-reducible: 0.2, itch: 0.15, tenesmus: 0.13, stool-mucus: 0.09, anal-discharge: 0.06,
    faecal-incontinence: 0.05, skin-lump: 0.05, diarrhoea: 0.04, perineal-pain: 0.04, fatigue: 0.03,
    low-haemoglobin: 0.02, lightheadedness: 0.01 }

thrombosed-haemorrhoid:
  name: Thrombosed external haemorrhoid
  synonyms: [perianal haematoma, thrombosed pile]
  icd10: K64.5
  urgency: routine
  incidence: 80
  female: 0.45
  age: { 0: 0, 14: 0.5, 25: 9, 45: 10, 85: 3 }
  duration: { hours: 25, days: 70, weeks: 5 }
  sudden: 0.68
  episodic: 0.06
  risks: {
    known-haemorrhoids: 5, pregnant: 4, postpartum: 6, weight-training: 2, strenuous-exercise: 2, sport: 1.3,
    prolonged-sitting: 1.5, known-constipation: 3.5 }
  confirm: A tense, tender, blue lump at the anal margin.
  links: {
    anal-lump: 0.95, anal-lump-purple: 0.86, anal-lump-prolapsing: 0.1, anal-pain: 0.95, anal-pain-throbbing: 0.58,
    anal-pain-defecation: 0.55, anal-pain-fleeting: 0.005, constipation: 0.42, constipation-hard-stools: 0.38,
    rectal-bleeding: 0.28, rectal-bleeding-bright: 0.26, anal-itch: 0.14, overuse-lifting: 0.1, perineal-pain: 0.1,
    tenesmus: 0.1, insomnia: 0.08, diarrhoea: 0.05, skin-nodules: 0.08, skin-lump: 0.1, skin-purple: 0.08 }

anal-fissure:
  name: Anal fissure
  synonyms: [fissure in ano]
  icd10: K60.2
  urgency: routine
  incidence: 220
  female: 0.54
  age: { 0: 4, 2: 6, 10: 2.5, 25: 11, 45: 9, 80: 3 }
  duration: { hours: 3, days: 30, weeks: 42, months: 23, years: 2 }
  sudden: 0.35
  episodic: 0.6
  risks: {
    postpartum: 5, pregnant: 2, low-fibre-diet: 2, known-inflammatory-bowel-disease: 4, opioid: 2,
    known-constipation: 3.5 }
  confirm: A tear seen on gently parting the buttocks.
  links: {
    anal-pain: 0.94, anal-pain-defecation: 0.92, anal-pain-throbbing: 0.12, anal-pain-fleeting: 0.02, anal-tear: 0.85,
    rectal-bleeding: 0.76, rectal-bleeding-bright: 0.75, rectal-bleeding-painless: 0.02, rectal-bleeding-mixed: 0.01,
    rectal-bleeding-heavy: 0.005, constipation: 0.7, constipation-hard-stools: 0.62, stool-withholding: 0.45,
    excessive-crying: 0.3, anal-itch: 0.22, anal-lump: 0.1, anxiety: 0.08, itch: 0.08, abdominal-pain: 0.06,
    diarrhoea: 0.06, irritability: 0.06, anal-discharge: 0.05, anal-lump-prolapsing: 0.01, tenesmus: 0.06 }

perianal-abscess:
  name: Perianal abscess
  synonyms: [anorectal abscess, ischiorectal abscess]
  icd10: K61.0
  urgency: same-day
  incidence: 40
  female: 0.32
  age: { 0: 3, 3: 0.6, 15: 3, 35: 11, 55: 8, 85: 3 }
  duration: { hours: 7, days: 80, weeks: 13 }
  sudden: 0.1
  episodic: 0.1
  risks: {
    known-inflammatory-bowel-disease: 8, diabetes: 2.3, immunosuppressed: 3, smoker: 1.7, obesity: 1.6,
    known-perianal-sepsis: 20 }
  confirm: Examination; MRI if a deep abscess is suspected.
  links: {
    anal-pain: 0.95, anal-pain-throbbing: 0.8, anal-pain-defecation: 0.48, anal-lump: 0.85, anal-lump-fluctuant: 0.74,
    anal-lump-purple: 0.03, anal-lump-prolapsing: 0.01, raised-inflammatory-markers: 0.68, raised-white-cells: 0.58,
    fever: 0.42, skin-change: 0.4, skin-painful: 0.35, hot-red-skin: 0.3, skin-red: 0.3, skin-lump: 0.25,
    skin-buttocks: 0.2, malaise: 0.3, anal-discharge: 0.28, chills: 0.22, limb-pain: 0.2, buttock-pain: 0.18,
    perineal-pain: 0.2, tachycardia: 0.17, fatigue: 0.15, insomnia: 0.15, constipation: 0.14, anal-itch: 0.1,
    poor-appetite: 0.1, sweating: 0.07, rectal-bleeding: 0.06, voiding-difficulty: 0.04, urinary-retention: 0.02,
    dysuria: 0.03, nausea: 0.05, myalgia: 0.05, excessive-crying: 0.3, nodes-inguinal: 0.06, tenesmus: 0.08 }

anal-fistula:
  name: Anal fistula
  synonyms: [fistula in ano, perianal fistula]
  icd10: K60.3
  urgency: routine
  incidence: 18
  female: 0.32
  age: { 0: 1, 5: 0.3, 20: 6, 40: 11, 80: 3 }
  duration: { days: 5, weeks: 28, months: 55, years: 12 }
  sudden: 0.04
  episodic: 0.68
  risks: {
    known-inflammatory-bowel-disease: 14, diabetes: 1.6, smoker: 1.5, recent-skin-infection: 3,
    known-perianal-sepsis: 60 }
  confirm: An external opening on examination; pelvic MRI.
  links: {
    anal-discharge: 0.92, perianal-opening: 0.8, anal-pain: 0.62, anal-pain-throbbing: 0.28,
    anal-pain-defecation: 0.27, anal-itch: 0.42, anal-lump: 0.38, anal-lump-fluctuant: 0.1, skin-change: 0.3,
    skin-pus: 0.2, skin-lump: 0.18, skin-lump-fluctuant: 0.12, skin-painful: 0.17, skin-buttocks: 0.15, skin-red: 0.15,
    skin-sinuses: 0.15, skin-swollen: 0.14, skin-weeping: 0.14, skin-smelly: 0.1, rectal-bleeding: 0.22, itch: 0.15,
    faecal-incontinence: 0.12, perineal-pain: 0.12, constipation: 0.1, diarrhoea: 0.1, stool-mucus: 0.1, fever: 0.07,
    malaise: 0.06 }

pilonidal-sinus:
  name: Pilonidal sinus
  synonyms: [pilonidal abscess, pilonidal cyst, pilonidal disease]
  icd10: L05.9
  urgency: routine
  incidence: 40
  female: 0.25
  age: { 0: 0.05, 11: 0.5, 18: 12, 27: 10, 42: 2.5, 65: 0.3 }
  duration: { days: 52, weeks: 26, months: 18, years: 4 }
  sudden: 0.08
  episodic: 0.35
  risks: { prolonged-sitting: 2.5, obesity: 2, overweight: 1.5 }
  confirm: Midline pits in the natal cleft.
  links: {
    natal-cleft-swelling: 0.95, skin-change: 0.7, skin-buttocks: 0.55, skin-lump: 0.55, skin-lump-fluctuant: 0.33,
    skin-painful: 0.55, skin-red: 0.45, skin-pus: 0.42, skin-sinuses: 0.35, skin-swollen: 0.35, hot-red-skin: 0.33,
    skin-smelly: 0.2, skin-weeping: 0.2, skin-bleeding: 0.12, back-pain: 0.3, coccyx-pain: 0.27,
    back-pain-sitting: 0.2, back-pain-low: 0.12, limb-pain: 0.2, buttock-pain: 0.18, anal-pain: 0.15,
    anal-pain-throbbing: 0.13, hirsutism: 0.15, fever: 0.13, anal-discharge: 0.1, itch: 0.1, malaise: 0.08,
    chills: 0.04 }

pruritus-ani:
  name: Pruritus ani
  synonyms: [perianal dermatitis]
  icd10: L29.0
  urgency: self-care
  incidence: 130
  female: 0.33
  age: { 0: 0.3, 15: 1.5, 35: 9, 60: 10, 85: 6 }
  duration: { days: 10, weeks: 35, months: 42, years: 13 }
  sudden: 0.03
  episodic: 0.55
  risks: { known-haemorrhoids: 2.5, known-eczema: 2, known-psoriasis: 2, diabetes: 1.5, high-caffeine: 1.5 }
  confirm: Examination excludes worms, piles, skin disease and cancer.
  links: {
    anal-itch: 0.95, anal-itch-night: 0.52, itch: 0.35, excoriations: 0.28, itch-night: 0.2, skin-change: 0.25,
    skin-red: 0.2, skin-buttocks: 0.15, skin-thickened: 0.07, anal-pain: 0.2, insomnia: 0.14,
    faecal-incontinence: 0.09, rectal-bleeding: 0.09, rectal-bleeding-bright: 0.085 }

proctalgia-fugax:
  name: Proctalgia fugax
  synonyms: [anal spasm, levator ani syndrome]
  icd10: K59.4
  urgency: self-care
  incidence: 22
  female: 0.6
  age: { 0: 0, 12: 1, 30: 8, 50: 10, 85: 3 }
  duration: { hours: 5, days: 5, weeks: 15, months: 45, years: 30 }
  sudden: 0.8
  episodic: 0.95
  risks: { known-irritable-bowel: 2.5, known-anxiety: 2 }
  confirm: Brief attacks with a normal rectal examination.
  links: {
    anal-pain: 0.95, anal-pain-fleeting: 0.86, anal-pain-throbbing: 0.1, anal-pain-defecation: 0.06, insomnia: 0.17,
    anxiety: 0.14, tenesmus: 0.14, perineal-pain: 0.12, sweating: 0.05, nausea: 0.04, lightheadedness: 0.04,
    constipation: 0.08 }

rectal-prolapse:
  name: Rectal prolapse
  icd10: K62.3
  urgency: routine
  incidence: 7
  female: 0.82
  age: { 0: 1, 2: 4, 6: 0.5, 40: 1.2, 65: 6, 88: 20 }
  duration: { hours: 12, days: 12, weeks: 20, months: 41, years: 15 }
  sudden: 0.25
  episodic: 0.7
  risks: {
    multiparous: 2, known-cystic-fibrosis: 15, hysterectomy: 1.7, known-marfan: 4, known-dementia: 2,
    known-constipation: 3.5, anal-surgery: 2 }
  confirm: Concentric folds of rectum seen on straining.
  links: {
    anal-lump: 0.95, anal-lump-prolapsing: 0.92, anal-lump-rings: 0.68, anal-lump-fluctuant: 0.12,
    anal-lump-purple: 0.1, faecal-incontinence: 0.56, constipation: 0.52, constipation-hard-stools: 0.42,
    lump-reducible: 0.5, stool-mucus: 0.48, rectal-bleeding: 0.45, rectal-bleeding-bright: 0.42, tenesmus: 0.45,
    anal-discharge: 0.3, anal-pain: 0.25, pelvic-pressure: 0.25, faecal-urgency: 0.17, anal-itch: 0.17,
    urinary-incontinence: 0.15, vaginal-bulge: 0.15, diarrhoea: 0.2, abdominal-pain: 0.1, rectal-mass: 0.1,
    anal-tone-weak: 0.55 }

anal-cancer:
  name: Anal cancer
  synonyms: [anal carcinoma]
  icd10: C21.0
  urgency: urgent-referral
  incidence: 2.4
  female: 0.66
  age: { 0: 0, 25: 0.2, 45: 4, 65: 10, 85: 12 }
  duration: { weeks: 18, months: 74, years: 8 }
  sudden: 0.02
  episodic: 0.15
  risks: {
    known-hiv: 20, sex-between-men: 12, known-hpv: 5, smoker: 2.5, immunosuppressed: 4, known-perianal-sepsis: 3 }
  confirm: Examination under anaesthetic with biopsy.
  links: {
    rectal-mass: 0.68, rectal-bleeding: 0.66, rectal-bleeding-bright: 0.56, anal-lump: 0.6, anal-lump-purple: 0.03,
    anal-pain: 0.56, anal-pain-defecation: 0.35, faecal-occult-blood: 0.45, anal-itch: 0.3, tenesmus: 0.27,
    bowel-habit-change: 0.25, narrow-stools: 0.1, skin-change: 0.25, skin-firm: 0.12, skin-bleeding: 0.1,
    skin-painful: 0.1, skin-ulcer: 0.1, skin-warty: 0.08, anal-discharge: 0.22, lymphadenopathy: 0.22,
    nodes-inguinal: 0.21, weight-loss: 0.22, fatigue: 0.17, constipation: 0.15, faecal-incontinence: 0.15,
    low-haemoglobin: 0.15, stool-mucus: 0.15, poor-appetite: 0.12, groin-lump: 0.1, perineal-pain: 0.1, diarrhoea: 0.08,
    itch: 0.12, nodes-hard: 0.14, genital-warty-lumps: 0.08, skin-well-defined: 0.06, back-pain: 0.03,
    urinary-frequency: 0.03 }

inguinal-hernia:
  name: Inguinal hernia
  synonyms: [groin hernia, indirect inguinal hernia, direct inguinal hernia]
  icd10: K40.9
  urgency: routine
  incidence: 230
  female: 0.09
  age: { 0: 10, 2: 3.5, 12: 1, 25: 3, 50: 7, 75: 15, 90: 12 }
  duration: { hours: 3, days: 14, weeks: 33, months: 40, years: 10 }
  sudden: 0.2
  episodic: 0.6
  risks: {
    known-hernia: 6, manual-work: 1.8, weight-training: 1.8, known-copd: 1.7, prematurity: 3, known-marfan: 3,
    smoker: 1.2, known-constipation: 1.8 }
  confirm: A reducible groin lump with a cough impulse; ultrasound if in doubt.
  links: {
    groin-lump: 0.93, groin-lump-above: 0.78, groin-lump-below: 0.02, lump-reducible: 0.86, groin-pain: 0.6,
    overuse: 0.27, overuse-lifting: 0.25, scrotal-swelling: 0.22, scrotal-swelling-painless: 0.12,
    scrotal-swelling-transilluminates: 0.008, testicular-lump: 0.003, abdominal-pain: 0.17, abdominal-pain-lower: 0.16,
    abdominal-pain-right-lower: 0.08, abdominal-pain-left-lower: 0.06, abdominal-pain-dull: 0.11,
    abdominal-pain-worse-movement: 0.1, abdominal-pain-burning: 0.03, testicular-pain: 0.11,
    testicular-pain-dragging: 0.09, abdominal-wall-bulge: 0.08, excessive-crying: 0.08, constipation: 0.07,
    abdominal-mass: 0.04, cough: 0.04, nausea: 0.04, lump-irreducible: 0.03, groin-lump-postural: 0.78 }

femoral-hernia:
  name: Femoral hernia
  icd10: K41.9
  urgency: urgent-referral
  incidence: 9
  female: 0.78
  age: { 0: 0.1, 20: 1, 45: 5, 80: 14 }
  duration: { hours: 10, days: 22, weeks: 33, months: 30, years: 5 }
  sudden: 0.22
  episodic: 0.4
  risks: { multiparous: 2, known-hernia: 3, known-copd: 1.6, known-constipation: 1.8 }
  confirm: A lump below and lateral to the pubic tubercle; ultrasound.
  links: {
    groin-lump: 0.93, groin-lump-below: 0.8, groin-lump-above: 0.04, groin-pain: 0.56, lump-reducible: 0.45,
    lump-irreducible: 0.3, abdominal-pain: 0.16, abdominal-pain-lower: 0.14, nausea: 0.07, overuse-lifting: 0.1,
    thigh-pain: 0.08, vomiting: 0.025, leg-swelling-one-side: 0.04, hip-pain: 0.05, constipation: 0.08, cough: 0.05,
    abdominal-pain-worse-movement: 0.08, groin-lump-postural: 0.4, bloating: 0.08, abdominal-tenderness: 0.08,
    fever: 0.02, abdominal-pain-colicky: 0.03 }

strangulated-hernia:
  name: Strangulated hernia
  synonyms: [incarcerated hernia, obstructed hernia, strangulated inguinal hernia]
  icd10: K40.3
  urgency: emergency
  incidence: 14
  female: 0.35
  age: { 0: 8, 2: 1, 15: 0.6, 45: 3, 70: 9, 88: 18 }
  duration: { hours: 62, days: 26, weeks: 2, months: 4, years: 6 }
  sudden: 0.68
  episodic: 0.15
  risks: { known-hernia: 25, abdominal-surgery: 1.8, obesity: 1.4, prematurity: 3 }
  confirm: A tender, irreducible hernia needs emergency surgical assessment.
  links: {
    lump-irreducible: 0.93, abdominal-pain: 0.76, abdominal-pain-severe: 0.5, abdominal-pain-colicky: 0.42,
    abdominal-pain-lower: 0.42, abdominal-pain-generalised: 0.25, abdominal-pain-central: 0.2, excessive-crying: 0.75,
    groin-pain: 0.75, groin-lump: 0.74, groin-lump-above: 0.42, groin-lump-below: 0.22, nausea: 0.68, vomiting: 0.62,
    vomiting-bilious: 0.22, abdominal-tenderness: 0.52, peritonism: 0.17, imaging-dilated-bowel: 0.52,
    raised-white-cells: 0.52, poor-feeding: 0.5, tachycardia: 0.5, bloating: 0.48, abdominal-distension: 0.42,
    constipation: 0.45, constipation-absolute: 0.33, poor-appetite: 0.4, looks-unwell: 0.35,
    bowel-sounds-increased: 0.28, bowel-sounds-tinkling: 0.22, fever: 0.25, scrotal-swelling: 0.25,
    abdominal-wall-bulge: 0.24, bulge-umbilical: 0.14, dehydration: 0.2, irritability: 0.2, malaise: 0.2,
    raised-lactate: 0.2, hot-red-skin: 0.18, testicular-pain: 0.17, overuse-lifting: 0.15, sweating: 0.15,
    skin-red: 0.15, skin-painful: 0.1, groin-lump-postural: 0.12, thigh-pain: 0.08 }

umbilical-hernia:
  name: Umbilical hernia
  synonyms: [paraumbilical hernia]
  icd10: K42.9
  urgency: routine
  incidence: 80
  female: 0.42
  age: { 0: 40, 1: 12, 4: 2, 15: 0.7, 35: 5, 60: 8, 85: 5 }
  duration: { days: 8, weeks: 32, months: 45, years: 15 }
  sudden: 0.1
  episodic: 0.5
  risks: { obesity: 2.5, multiparous: 2, pregnant: 2, known-cirrhosis: 5, prematurity: 2.5, known-down-syndrome: 3 }
  confirm: A reducible swelling at the navel.
  links: {
    abdominal-wall-bulge: 0.95, bulge-umbilical: 0.93, bulge-scar: 0.01, lump-reducible: 0.84, abdominal-pain: 0.27,
    abdominal-pain-central: 0.25, abdominal-pain-dull: 0.16, abdominal-pain-worse-movement: 0.14,
    abdominal-tenderness: 0.12, abdominal-mass: 0.2, bloating: 0.1, overuse-lifting: 0.08, skin-lump: 0.08,
    lump-irreducible: 0.06, constipation: 0.05, nausea: 0.04, abdominal-distension: 0.1 }

ventral-hernia:
  name: Incisional or epigastric hernia
  synonyms: [incisional hernia, epigastric hernia, ventral hernia]
  icd10: K43.9
  urgency: routine
  incidence: 50
  age: { 0: 0.6, 18: 1.5, 40: 7, 68: 12, 88: 8 }
  duration: { days: 6, weeks: 25, months: 52, years: 17 }
  sudden: 0.1
  episodic: 0.45
  risks: {
    abdominal-surgery: 10, obesity: 2.5, caesarean-section: 2, hysterectomy: 2, smoker: 1.5, known-hernia: 3,
    recent-surgery: 4, known-copd: 2 }
  confirm: Examination standing and straining; ultrasound or CT if in doubt.
  links: {
    abdominal-wall-bulge: 0.95, bulge-scar: 0.62, bulge-umbilical: 0.08, lump-reducible: 0.8, abdominal-pain: 0.48,
    abdominal-pain-dull: 0.3, abdominal-pain-worse-movement: 0.27, abdominal-pain-epigastric: 0.17, abdominal-mass: 0.2,
    abdominal-mass-upper: 0.08, overuse-lifting: 0.13, bloating: 0.2, cough: 0.06, nausea: 0.06,
    abdominal-distension: 0.2, wound: 0.08, constipation: 0.07, skin-lump: 0.06, lump-irreducible: 0.08,
    abdominal-tenderness: 0.14, vomiting: 0.03 }

anal-incontinence:
  name: Faecal incontinence from a weak sphincter
  synonyms: [faecal incontinence, anal sphincter injury]
  icd10: R15
  urgency: routine
  incidence: 45
  female: 0.72
  age: { 0: 0, 16: 0.2, 32: 3, 55: 6, 85: 20 }
  duration: { weeks: 12, months: 50, years: 38 }
  sudden: 0.04
  episodic: 0.6
  risks: {
    anal-surgery: 8, multiparous: 2.2, postpartum: 4, radiotherapy: 2.5, diabetes: 1.6, care-home: 2.5,
    known-stroke: 2 }
  confirm: Rectal examination excludes impaction; endoanal ultrasound and manometry.
  links: {
    faecal-incontinence: 0.95, anal-tone-weak: 0.7, diarrhoea: 0.42, faecal-urgency: 0.38, flatulence: 0.42,
    pelvic-floor-weak: 0.45, anal-itch: 0.3, urinary-incontinence: 0.3, incontinence-stress: 0.22, anal-discharge: 0.22,
    tenesmus: 0.17, social-withdrawal: 0.15, anxiety: 0.14, low-mood: 0.12, stool-mucus: 0.1, anal-pain: 0.08 }

infectious-proctitis:
  name: Infectious proctitis
  synonyms: [proctitis, gonococcal proctitis, herpes proctitis]
  icd10: K62.8
  urgency: same-day
  incidence: 5
  female: 0.12
  age: { 0: 0, 14: 0.05, 24: 11, 38: 11, 58: 3, 85: 0.3 }
  duration: { days: 55, weeks: 40, months: 5 }
  sudden: 0.08
  episodic: 0.06
  risks: { sex-between-men: 80, unprotected-sex: 6, new-sexual-partner: 4, known-hiv: 8, known-sti: 4, sti-contact: 5 }
  confirm: Proctoscopy, with rectal swabs for gonorrhoea, chlamydia and herpes, and syphilis serology.
  links: {
    anal-pain: 0.8, anal-pain-defecation: 0.55, anal-discharge: 0.68, tenesmus: 0.62, rectal-bleeding: 0.52,
    rectal-bleeding-bright: 0.44, stool-mucus: 0.48, anal-itch: 0.33, sti-test-gonorrhoea: 0.4, sti-test-chlamydia: 0.3,
    constipation: 0.27, diarrhoea: 0.27, faecal-urgency: 0.22, nodes-inguinal: 0.2, fever: 0.18, malaise: 0.18,
    abdominal-pain-lower: 0.15, genital-ulcer: 0.12, urethral-discharge: 0.1, dysuria: 0.1 }
