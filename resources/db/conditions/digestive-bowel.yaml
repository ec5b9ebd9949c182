irritable-bowel-syndrome:
  name: Irritable bowel syndrome
  synonyms: [IBS, spastic colon]
  icd10: K58.8
  urgency: routine
  incidence: 780
  female: 0.7
  age: { 0: 0, 5: 1, 14: 5, 25: 10, 45: 8, 55: 4.5, 65: 2.5, 85: 1.3 }
  duration: { days: 2, weeks: 8, months: 48, years: 42 }
  sudden: 0.03
  episodic: 0.85
  risks: {
    stress: 2.5, known-irritable-bowel: 12, known-anxiety: 2.3, known-depression: 1.8, recent-gastroenteritis: 2.5,
    known-fibromyalgia: 3, known-constipation: 2.5 }
  confirm: Rome criteria, with normal blood count, CRP, coeliac serology and calprotectin.
  links: {
    abdominal-pain: 0.93, abdominal-pain-better-defecation: 0.7, abdominal-pain-colicky: 0.7, abdominal-pain-lower: 0.6,
    abdominal-pain-left-lower: 0.28, abdominal-pain-right-lower: 0.13, abdominal-pain-stress: 0.48,
    abdominal-pain-after-meals: 0.38, abdominal-pain-dull: 0.3, abdominal-pain-generalised: 0.28,
    abdominal-pain-central: 0.22, abdominal-pain-sharp: 0.22, abdominal-pain-upper: 0.2, abdominal-pain-cyclical: 0.15,
    abdominal-pain-severe: 0.06, abdominal-pain-night: 0.03, bloating: 0.8, abdominal-distension: 0.25, ascites: 0.001,
    bowel-habit-change: 0.65, bowel-habit-alternating: 0.45, narrow-stools: 0.08, diarrhoea: 0.6,
    diarrhoea-watery: 0.25, diarrhoea-nocturnal: 0.01, diarrhoea-bloody: 0.002, flatulence: 0.5, constipation: 0.48,
    constipation-hard-stools: 0.35, constipation-absolute: 0.001, faecal-urgency: 0.35, tenesmus: 0.35, fatigue: 0.3,
    stool-mucus: 0.3, abdominal-tenderness: 0.28, tenderness-lower: 0.2, peritonism: 0.001, anxiety: 0.25, nausea: 0.2,
    belching: 0.18, bowel-sounds-increased: 0.15, early-satiety: 0.15, indigestion: 0.15, low-mood: 0.14,
    headache: 0.12, heartburn: 0.12, symptoms-after-gluten: 0.12, insomnia: 0.1, symptoms-after-dairy: 0.08,
    back-pain: 0.08, poor-appetite: 0.08, urinary-frequency: 0.07, dyspareunia: 0.06, anal-pain: 0.06,
    anal-pain-defecation: 0.05 }

functional-constipation:
  name: Functional constipation
  synonyms: [
    simple constipation, chronic constipation, idiopathic constipation, childhood constipation, constipation,
    opioid-induced constipation, encopresis ]
  icd10: K59.0
  urgency: routine
  incidence: 1800
  female: 0.62
  age: { 0: 7, 3: 12, 10: 6, 18: 3.5, 50: 4, 70: 10, 88: 22 }
  duration: { days: 20, weeks: 30, months: 32, years: 18 }
  sudden: 0.03
  episodic: 0.4
  risks: {
    low-fibre-diet: 3, low-fluid-intake: 2, opioid: 5, anticholinergic: 2.5, iron-tablets: 3, pregnant: 3,
    immobility: 2.5, sedentary: 1.5, known-parkinsons: 3, known-constipation: 7 }
  confirm: History and examination; investigate new constipation in an older adult.
  links: {
    constipation: 0.95, constipation-hard-stools: 0.85, stool-withholding: 0.5, constipation-absolute: 0.004,
    abdominal-pain: 0.5, abdominal-pain-colicky: 0.3, abdominal-pain-lower: 0.3, abdominal-pain-left-lower: 0.14,
    abdominal-pain-better-defecation: 0.25, abdominal-pain-dull: 0.22, abdominal-pain-central: 0.15,
    abdominal-pain-generalised: 0.15, abdominal-pain-severe: 0.03, bloating: 0.45, abdominal-distension: 0.09,
    ascites: 0.001, faecal-loading: 0.38, tenesmus: 0.28, anal-pain: 0.22, anal-pain-defecation: 0.21,
    excessive-crying: 0.2, flatulence: 0.2, abdominal-tenderness: 0.17, tenderness-lower: 0.12,
    tenderness-left-lower: 0.08, peritonism: 0.001, poor-appetite: 0.17, bowel-habit-change: 0.15, poor-feeding: 0.12,
    nausea: 0.1, early-satiety: 0.08, faecal-incontinence: 0.08, irritability: 0.08, fatigue: 0.07,
    rectal-bleeding: 0.07, rectal-bleeding-bright: 0.065, abdominal-mass: 0.06, abdominal-mass-left-lower: 0.05,
    anal-tear: 0.06, urinary-frequency: 0.03, vomiting: 0.03, bedwetting: 0.02, abdominal-pain-worse-movement: 0.015 }

faecal-impaction:
  name: Faecal impaction
  synonyms: [constipation with overflow, faecaloma]
  icd10: K56.4
  urgency: same-day
  incidence: 50
  female: 0.55
  age: { 0: 0.4, 5: 3, 14: 0.6, 50: 0.8, 70: 5, 90: 30 }
  duration: { days: 40, weeks: 48, months: 12 }
  sudden: 0.04
  episodic: 0.15
  risks: {
    opioid: 6, immobility: 5, care-home: 5, known-dementia: 3, anticholinergic: 3, known-parkinsons: 4,
    known-neurodisability: 5, low-fluid-intake: 2, known-constipation: 7 }
  confirm: Rectal examination finds a mass of hard stool.
  links: {
    constipation: 0.9, constipation-hard-stools: 0.6, faecal-loading: 0.9, abdominal-pain: 0.6,
    abdominal-pain-lower: 0.42, abdominal-pain-colicky: 0.3, bloating: 0.55, abdominal-distension: 0.42,
    faecal-incontinence: 0.5, poor-appetite: 0.42, tenesmus: 0.35, diarrhoea: 0.33, diarrhoea-watery: 0.25,
    abdominal-tenderness: 0.3, anal-pain: 0.3, nausea: 0.3, abdominal-mass: 0.18, abdominal-mass-left-lower: 0.14,
    confusion: 0.14, vomiting: 0.13, urinary-incontinence: 0.12, voiding-difficulty: 0.12, urinary-retention: 0.07,
    constipation-absolute: 0.04, anal-pain-defecation: 0.22, rectal-bleeding: 0.06, fatigue: 0.1,
    urinary-frequency: 0.07, agitation: 0.15, abdominal-pain-worse-movement: 0.03, abdominal-pain-right-lower: 0.03 }

appendicitis:
  name: Acute appendicitis
  synonyms: [appendicitis]
  icd10: K35.8
  urgency: emergency
  incidence: 110
  female: 0.45
  age: { 0: 0.1, 3: 1.5, 8: 8, 15: 14, 25: 10, 45: 5, 80: 3 }
  duration: { hours: 50, days: 46, weeks: 3.5, months: 0.5 }
  sudden: 0.25
  episodic: 0.05
  risks: { appendicectomy: 0.01 }
  confirm: Surgical assessment with white count, CRP, a pregnancy test and ultrasound or CT.
  links: {
    abdominal-pain: 0.95, abdominal-pain-lower: 0.9, abdominal-pain-right-lower: 0.87, abdominal-pain-migrating: 0.55,
    pelvic-pain: 0.14, abdominal-pain-left-lower: 0.02, abdominal-pain-worse-movement: 0.65,
    abdominal-pain-central: 0.5, abdominal-pain-sharp: 0.48, abdominal-pain-severe: 0.45, abdominal-pain-dull: 0.35,
    abdominal-pain-colicky: 0.3, abdominal-pain-night: 0.15, abdominal-pain-generalised: 0.2,
    abdominal-pain-worse-breathing: 0.12, abdominal-pain-upper: 0.1, abdominal-pain-epigastric: 0.08,
    abdominal-pain-right-upper: 0.04, abdominal-pain-better-defecation: 0.02, abdominal-tenderness: 0.95,
    tenderness-lower: 0.93, tenderness-right-lower: 0.92, rovsing-sign: 0.42, tenderness-left-lower: 0.04,
    peritonism: 0.62, abdominal-rigidity: 0.13, tenderness-generalised: 0.12, tenderness-right-upper: 0.05,
    raised-inflammatory-markers: 0.8, raised-crp: 0.78, raised-white-cells: 0.8, nausea: 0.72, poor-appetite: 0.72,
    poor-feeding: 0.6, fever: 0.58, raised-temperature: 0.45, fever-high: 0.08, fever-low-grade: 0.38, vomiting: 0.55,
    excessive-crying: 0.45, tachycardia: 0.38, listless-child: 0.3, looks-unwell: 0.3, malaise: 0.3, ketonuria: 0.2,
    bowel-sounds-absent: 0.15, fatigue: 0.15, diarrhoea: 0.17, chills: 0.13, constipation: 0.17, dehydration: 0.12,
    irritability: 0.12, tongue-coated: 0.12, urine-leucocytes: 0.12, bloating: 0.15, flushing: 0.1,
    general-weakness: 0.1, sweating: 0.1, tachypnoea: 0.1, bad-breath: 0.08, pallor: 0.08, haematuria: 0.07,
    insomnia: 0.06, abdominal-mass: 0.04, abdominal-mass-right-lower: 0.038, back-pain: 0.04, dizziness: 0.04,
    dysuria: 0.04, groin-pain: 0.04, headache: 0.04, indigestion: 0.04, limp: 0.04, loin-pain: 0.06,
    urinary-frequency: 0.04, cough: 0.03, hip-pain: 0.025, confusion: 0.025, diarrhoea-profuse: 0.005,
    diarrhoea-watery: 0.04, abdominal-distension: 0.08, tenesmus: 0.04 }

diverticulitis:
  name: Acute diverticulitis
  synonyms: [diverticulitis, sigmoid diverticulitis]
  icd10: K57.3
  urgency: same-day
  incidence: 160
  female: 0.55
  age: { 0: 0, 18: 0.1, 35: 1.5, 50: 6, 70: 12, 85: 14 }
  duration: { hours: 18, days: 66, weeks: 13, months: 3 }
  sudden: 0.18
  episodic: 0.15
  risks: {
    known-diverticular-disease: 10, low-fibre-diet: 2, obesity: 1.7, nsaid: 1.6, smoker: 1.4, corticosteroid: 1.8,
    known-constipation: 2.5 }
  confirm: CRP and contrast CT of the abdomen.
  links: {
    abdominal-pain: 0.95, abdominal-pain-lower: 0.92, abdominal-pain-left-lower: 0.84, abdominal-pain-suprapubic: 0.22,
    abdominal-pain-right-lower: 0.06, abdominal-pain-colicky: 0.35, abdominal-pain-sharp: 0.35,
    abdominal-pain-worse-movement: 0.35, abdominal-pain-severe: 0.32, abdominal-pain-dull: 0.3,
    abdominal-pain-after-meals: 0.18, abdominal-pain-upper: 0.03, abdominal-tenderness: 0.93, tenderness-lower: 0.9,
    tenderness-left-lower: 0.84, peritonism: 0.35, raised-inflammatory-markers: 0.88, raised-crp: 0.86,
    raised-white-cells: 0.68, fever: 0.6, fever-low-grade: 0.33, constipation: 0.42, nausea: 0.42, poor-appetite: 0.42,
    bloating: 0.38, abdominal-distension: 0.2, bowel-habit-change: 0.35, malaise: 0.35, diarrhoea: 0.27,
    tachycardia: 0.27, chills: 0.25, faecal-occult-blood: 0.2, fatigue: 0.2, looks-unwell: 0.18, vomiting: 0.17,
    flatulence: 0.12, urine-leucocytes: 0.12, abdominal-mass: 0.11, abdominal-mass-left-lower: 0.1,
    bowel-sounds-absent: 0.1, general-weakness: 0.1, sweating: 0.1, urinary-frequency: 0.13, rectal-bleeding: 0.08,
    tenesmus: 0.08, dehydration: 0.07, dysuria: 0.07, stool-mucus: 0.07, back-pain: 0.06, urinary-urgency: 0.06,
    pneumaturia: 0.015, raised-temperature: 0.48, imaging-diverticula: 0.92 }

diverticular-disease:
  name: Diverticular disease
  synonyms: [diverticulosis, diverticular bleeding, lower gastrointestinal bleeding]
  icd10: K57.9
  urgency: routine
  incidence: 170
  female: 0.55
  age: { 0: 0, 25: 0.1, 45: 2, 65: 9, 85: 16 }
  duration: { hours: 13, days: 10, weeks: 15, months: 37, years: 25 }
  sudden: 0.2
  episodic: 0.7
  risks: {
    known-diverticular-disease: 10, low-fibre-diet: 2.5, obesity: 1.5, antiplatelet: 1.5, nsaid: 1.5,
    anticoagulant: 1.5, known-constipation: 2.5 }
  confirm: Colonoscopy or CT colonography, which also excludes cancer.
  links: {
    abdominal-pain: 0.52, abdominal-pain-lower: 0.48, abdominal-pain-left-lower: 0.42, abdominal-pain-colicky: 0.3,
    abdominal-pain-better-defecation: 0.25, abdominal-pain-after-meals: 0.2, constipation: 0.48,
    constipation-hard-stools: 0.35, bloating: 0.45, rectal-bleeding: 0.42, rectal-bleeding-painless: 0.37,
    rectal-bleeding-bright: 0.3, rectal-bleeding-heavy: 0.22, rectal-bleeding-mixed: 0.1, bowel-habit-change: 0.35,
    bowel-habit-alternating: 0.2, abdominal-tenderness: 0.32, tenderness-lower: 0.3, tenderness-left-lower: 0.28,
    peritonism: 0.002, flatulence: 0.3, faecal-occult-blood: 0.25, diarrhoea: 0.22, dizziness: 0.14,
    lightheadedness: 0.12, faecal-urgency: 0.16, fatigue: 0.08, low-haemoglobin: 0.15, stool-mucus: 0.08, nausea: 0.06,
    pallor: 0.1, tachycardia: 0.1, general-weakness: 0.05, imaging-diverticula: 0.92, microcytosis: 0.05, tenesmus: 0.1,
    hypotension: 0.03, syncope: 0.02, palpitations: 0.04, melaena: 0.02, poor-appetite: 0.05 }

colorectal-cancer:
  name: Colorectal cancer
  synonyms: [
    bowel cancer, colon cancer, rectal cancer, colorectal carcinoma, caecal cancer, metastatic colorectal cancer,
    Lynch syndrome, adenocarcinoma of the colon, sigmoid cancer ]
  icd10: C18.9
  urgency: urgent-referral
  incidence: 65
  female: 0.44
  age: { 0: 0, 15: 0.02, 30: 0.45, 45: 2.4, 60: 7, 75: 17, 88: 24 }
  duration: { days: 4, weeks: 22, months: 68, years: 6 }
  sudden: 0.03
  episodic: 0.3
  risks: {
    family-bowel-cancer: 3.5, known-bowel-polyps: 3, known-inflammatory-bowel-disease: 3, known-bowel-cancer: 5,
    obesity: 1.4, smoker: 1.3, heavy-alcohol: 1.5, low-fibre-diet: 1.4 }
  confirm: Faecal immunochemical test, then colonoscopy with biopsy.
  links: {
    faecal-occult-blood: 0.9, bowel-habit-change: 0.6, bowel-habit-alternating: 0.22, narrow-stools: 0.2,
    calprotectin-raised: 0.6, low-haemoglobin: 0.52, rectal-bleeding: 0.52, rectal-bleeding-painless: 0.35,
    rectal-bleeding-mixed: 0.33, rectal-bleeding-bright: 0.22, fatigue: 0.48, abdominal-pain: 0.45,
    abdominal-pain-lower: 0.3, abdominal-pain-left-lower: 0.14, abdominal-pain-right-lower: 0.12,
    abdominal-pain-colicky: 0.22, abdominal-pain-dull: 0.22, abdominal-pain-right-upper: 0.04, low-ferritin: 0.45,
    weight-loss: 0.45, cachexia: 0.08, microcytosis: 0.38, diarrhoea: 0.33, diarrhoea-bloody: 0.07, constipation: 0.3,
    constipation-hard-stools: 0.14, raised-inflammatory-markers: 0.3, pallor: 0.27, conjunctival-pallor: 0.18,
    poor-appetite: 0.27, tenesmus: 0.22, bloating: 0.2, abdominal-distension: 0.1, abdominal-tenderness: 0.17,
    tenderness-right-upper: 0.03, rectal-mass: 0.17, stool-mucus: 0.16, general-weakness: 0.15, raised-platelets: 0.15,
    abdominal-mass: 0.14, abdominal-mass-right-lower: 0.07, abdominal-mass-left-lower: 0.04, breathlessness: 0.18,
    breathlessness-exertional: 0.17, malaise: 0.12, abnormal-liver-tests: 0.1, flatulence: 0.1, nausea: 0.1,
    dizziness: 0.09, lightheadedness: 0.07, early-satiety: 0.08, faecal-urgency: 0.08, hepatomegaly: 0.09,
    melaena: 0.06, anal-pain: 0.05, back-pain: 0.05, vomiting: 0.05, fever: 0.04, palpitations: 0.04,
    night-sweats: 0.04, lymphadenopathy: 0.03, jaundice: 0.03, imaging-colon-mass: 0.85, imaging-liver-lesion: 0.15,
    chest-pain: 0.02, heart-murmur: 0.03, tachycardia: 0.08, groin-pain: 0.01, urinary-frequency: 0.02, dysuria: 0.01,
    pica: 0.015, cough: 0.02, raised-alp: 0.12, ascites: 0.02, peritonism: 0.015, faecal-incontinence: 0.03 }

colonic-polyps:
  name: Colonic polyps
  synonyms: [
    bowel polyps, colorectal adenoma, juvenile polyp, familial adenomatous polyposis, adenomatous polyp,
    Gardner syndrome, Turcot syndrome, villous adenoma ]
  icd10: K63.5
  urgency: routine
  incidence: 50
  female: 0.42
  age: { 0: 0.05, 4: 1, 15: 0.4, 40: 2.5, 65: 12, 85: 12 }
  duration: { days: 12, weeks: 33, months: 48, years: 7 }
  sudden: 0.1
  episodic: 0.7
  risks: { known-bowel-polyps: 8, family-bowel-cancer: 3, smoker: 1.5, obesity: 1.3 }
  confirm: Colonoscopy.
  links: {
    faecal-occult-blood: 0.65, rectal-bleeding: 0.65, rectal-bleeding-painless: 0.58, rectal-bleeding-bright: 0.42,
    rectal-bleeding-mixed: 0.22, low-ferritin: 0.18, stool-mucus: 0.18, bowel-habit-change: 0.15, low-haemoglobin: 0.15,
    microcytosis: 0.12, diarrhoea: 0.1, diarrhoea-bloody: 0.02, abdominal-pain: 0.08, fatigue: 0.08, constipation: 0.07,
    bloating: 0.05, pallor: 0.05, tenesmus: 0.05, rectal-mass: 0.04, anal-lump: 0.02, weight-loss: 0.02,
    imaging-colon-mass: 0.15 }

crohns-disease:
  name: Crohn's disease
  synonyms: [Crohn disease, regional enteritis, terminal ileitis]
  icd10: K50.9
  urgency: urgent-referral
  prevalence: 270
  female: 0.54
  age: { 0: 0.05, 6: 1, 14: 7, 24: 12, 45: 6, 65: 5, 85: 2 }
  duration: { days: 6, weeks: 24, months: 56, years: 14 }
  sudden: 0.04
  episodic: 0.55
  risks: {
    known-inflammatory-bowel-disease: 40, family-inflammatory-bowel-disease: 6, smoker: 2, origin-ashkenazi: 3,
    known-spondyloarthritis: 4, known-perianal-sepsis: 15 }
  confirm: Faecal calprotectin, then ileocolonoscopy with biopsies and small-bowel MRI.
  links: {
    calprotectin-raised: 0.9, abdominal-pain: 0.85, abdominal-pain-lower: 0.62, abdominal-pain-right-lower: 0.5,
    abdominal-pain-colicky: 0.58, abdominal-pain-central: 0.3, abdominal-pain-after-meals: 0.28,
    abdominal-pain-better-defecation: 0.25, abdominal-pain-generalised: 0.2, abdominal-pain-night: 0.15,
    endoscopy-skip-lesions: 0.85, diarrhoea: 0.82, diarrhoea-watery: 0.35, diarrhoea-nocturnal: 0.27,
    diarrhoea-bloody: 0.2, raised-inflammatory-markers: 0.76, fatigue: 0.65, weight-loss: 0.65,
    abdominal-tenderness: 0.62, tenderness-lower: 0.52, tenderness-right-lower: 0.46, low-haemoglobin: 0.48,
    faecal-occult-blood: 0.45, poor-appetite: 0.42, poor-weight-gain: 0.4, bowel-habit-change: 0.35,
    raised-platelets: 0.35, fever: 0.3, fever-low-grade: 0.22, low-ferritin: 0.3, malaise: 0.3, raised-white-cells: 0.3,
    bloating: 0.27, abdominal-distension: 0.1, nausea: 0.27, faecal-urgency: 0.25, low-albumin: 0.25,
    microcytosis: 0.25, mouth-ulcers: 0.25, rectal-bleeding: 0.24, rectal-bleeding-mixed: 0.12, limb-pain: 0.22,
    joint-pain: 0.21, knee-pain: 0.08, shin-pain: 0.04, pallor: 0.22, stool-mucus: 0.22, underweight: 0.22,
    anal-tear: 0.18, general-weakness: 0.18, flatulence: 0.15, low-b12: 0.15, anal-discharge: 0.14,
    perianal-opening: 0.11, anal-pain: 0.14, vomiting: 0.14, abdominal-mass: 0.13, abdominal-mass-right-lower: 0.12,
    sore-mouth: 0.12, sweating: 0.12, night-sweats: 0.1, tenesmus: 0.12, foul-stools: 0.1, skin-change: 0.1,
    skin-nodules: 0.075, erythema-nodosum-lesions: 0.07, rash: 0.06, skin-lower-legs: 0.06, papules: 0.03,
    anal-lump: 0.08, anal-lump-fluctuant: 0.06, back-pain: 0.08, constipation: 0.08, dizziness: 0.06,
    macrocytosis: 0.06, missed-period: 0.06, steatorrhoea: 0.06, clubbing: 0.05, red-eye: 0.05, late-puberty: 0.04,
    short-stature: 0.04, eye-pain: 0.03, fear-of-eating: 0.04, insomnia-broken: 0.1, joint-stiffness: 0.06,
    joint-swelling: 0.06, urinary-urgency: 0.02, ankle-pain: 0.04, hip-pain: 0.03, back-pain-low: 0.07,
    tachycardia: 0.14, dehydration: 0.07, chills: 0.06, numbness: 0.025, glossitis: 0.04, dysphagia: 0.01,
    bowel-sounds-increased: 0.12, dysuria: 0.025, pneumaturia: 0.01, loin-pain: 0.03, skin-ulcer: 0.015,
    peritonism: 0.05, low-vitamin-d: 0.2, blurred-vision: 0.02, vaginal-stool: 0.01, breathlessness: 0.04,
    low-mood: 0.06 }

ulcerative-colitis:
  name: Ulcerative colitis
  synonyms: [UC, ulcerative proctitis, inflammatory bowel disease]
  icd10: K51.9
  urgency: urgent-referral
  prevalence: 400
  female: 0.48
  age: { 0: 0.05, 6: 0.8, 15: 5, 27: 11, 45: 8, 65: 7, 85: 3 }
  duration: { days: 9, weeks: 42, months: 42, years: 7 }
  sudden: 0.04
  episodic: 0.45
  risks: {
    known-inflammatory-bowel-disease: 40, family-inflammatory-bowel-disease: 5, smoker: 0.5, ex-smoker: 1.7,
    origin-ashkenazi: 2.5, appendicectomy: 0.5, known-spondyloarthritis: 3 }
  confirm: Stool culture and calprotectin, then colonoscopy with biopsies.
  links: {
    calprotectin-raised: 0.93, endoscopy-continuous-colitis: 0.92, diarrhoea: 0.9, diarrhoea-bloody: 0.78,
    diarrhoea-nocturnal: 0.38, diarrhoea-profuse: 0.33, rectal-bleeding: 0.85, rectal-bleeding-mixed: 0.5,
    rectal-bleeding-bright: 0.45, faecal-occult-blood: 0.8, abdominal-pain: 0.68, abdominal-pain-colicky: 0.55,
    abdominal-pain-lower: 0.55, abdominal-pain-left-lower: 0.35, abdominal-pain-better-defecation: 0.27,
    abdominal-pain-generalised: 0.14, faecal-urgency: 0.68, stool-mucus: 0.65, raised-inflammatory-markers: 0.6,
    fatigue: 0.55, tenesmus: 0.55, abdominal-tenderness: 0.48, tenderness-lower: 0.4, tenderness-left-lower: 0.32,
    low-haemoglobin: 0.42, positive-anca: 0.4, weight-loss: 0.38, bowel-habit-change: 0.45, low-ferritin: 0.33,
    poor-appetite: 0.25, raised-platelets: 0.25, raised-white-cells: 0.25, bloating: 0.22, pallor: 0.22, fever: 0.2,
    fever-low-grade: 0.15, malaise: 0.2, microcytosis: 0.2, poor-weight-gain: 0.2, limb-pain: 0.17, joint-pain: 0.16,
    knee-pain: 0.06, shin-pain: 0.02, low-albumin: 0.17, nausea: 0.15, tachycardia: 0.15, flatulence: 0.14,
    general-weakness: 0.14, faecal-incontinence: 0.1, insomnia: 0.08, insomnia-broken: 0.07, anal-pain: 0.08,
    dehydration: 0.08, urinary-urgency: 0.08, dizziness: 0.07, mouth-ulcers: 0.07, constipation: 0.06,
    skin-change: 0.06, rash: 0.04, erythema-nodosum-lesions: 0.04, sweating: 0.06, vomiting: 0.06, back-pain: 0.05,
    breathlessness: 0.05, palpitations: 0.04, red-eye: 0.04, eye-pain: 0.025, back-movement-reduced: 0.02,
    joint-stiffness: 0.05, abdominal-distension: 0.06, ankle-pain: 0.04, anal-discharge: 0.06, urinary-frequency: 0.03,
    abdominal-pain-suprapubic: 0.1, abdominal-pain-upper: 0.06, skin-ulcer: 0.015, bowel-habit-alternating: 0.04,
    raised-alp: 0.06, low-potassium: 0.07, chills: 0.05, jaundice: 0.012, anxiety: 0.06, joint-swelling: 0.04,
    foul-stools: 0.06, blurred-vision: 0.015, clubbing: 0.02, red-eye-unilateral: 0.03 }

toxic-megacolon:
  name: Toxic megacolon
  synonyms: [fulminant colitis]
  icd10: K59.3
  urgency: emergency
  incidence: 1.2
  age: { 0: 0.2, 15: 4, 30: 8, 75: 10 }
  duration: { hours: 20, days: 62, weeks: 18 }
  sudden: 0.2
  episodic: 0.03
  risks: { known-inflammatory-bowel-disease: 150, recent-antibiotics: 5, hospital-stay: 4, opioid: 2 }
  confirm: Abdominal X-ray or CT shows a colon wider than 6 cm in a toxic patient.
  links: {
    imaging-dilated-bowel: 0.95, raised-inflammatory-markers: 0.93, abdominal-pain: 0.92,
    abdominal-pain-generalised: 0.65, abdominal-pain-severe: 0.65, abdominal-tenderness: 0.9,
    tenderness-generalised: 0.7, peritonism: 0.4, bloating: 0.9, abdominal-distension: 0.88, tachycardia: 0.9,
    diarrhoea: 0.85, diarrhoea-bloody: 0.65, diarrhoea-watery: 0.4, fever: 0.85, fever-high: 0.45, looks-unwell: 0.85,
    looks-toxic: 0.55, raised-white-cells: 0.85, bowel-sounds-absent: 0.55, low-haemoglobin: 0.55, malaise: 0.55,
    poor-appetite: 0.55, dehydration: 0.5, low-albumin: 0.5, nausea: 0.45, rectal-bleeding: 0.45, hypotension: 0.42,
    fatigue: 0.4, general-weakness: 0.4, low-potassium: 0.35, raised-lactate: 0.35, tachypnoea: 0.35, chills: 0.3,
    pallor: 0.3, vomiting: 0.3, weight-loss: 0.25, confusion: 0.22, dizziness: 0.2, metabolic-acidosis: 0.15,
    palpitations: 0.15, palpitations-fast: 0.14, constipation: 0.12 }

coeliac-disease:
  name: Coeliac disease
  synonyms: [celiac disease, gluten-sensitive enteropathy, coeliac sprue, non-tropical sprue, gluten intolerance]
  icd10: K90.0
  urgency: routine
  prevalence: 350
  female: 0.64
  age: { 0: 0, 0.5: 2, 1.5: 12, 8: 9, 20: 8, 45: 10, 85: 6 }
  duration: { weeks: 10, months: 53, years: 37 }
  sudden: 0.02
  episodic: 0.45
  risks: {
    family-coeliac-disease: 9, known-coeliac-disease: 25, known-type-1-diabetes: 6, known-hypothyroidism: 3,
    known-down-syndrome: 6, known-autoimmune-disease: 2, family-autoimmune-disease: 1.6 }
  confirm: IgA tissue transglutaminase with total IgA while eating gluten, then duodenal biopsy.
  links: {
    coeliac-serology: 0.94, villous-atrophy: 0.93, fatigue: 0.66, bloating: 0.65, abdominal-distension: 0.35,
    diarrhoea: 0.62, diarrhoea-watery: 0.25, abdominal-pain: 0.55, abdominal-pain-colicky: 0.3,
    abdominal-pain-after-meals: 0.22, abdominal-pain-generalised: 0.22, low-ferritin: 0.52, poor-weight-gain: 0.5,
    low-haemoglobin: 0.45, weight-loss: 0.45, flatulence: 0.42, symptoms-after-gluten: 0.35, foul-stools: 0.3,
    low-vitamin-d: 0.3, microcytosis: 0.3, steatorrhoea: 0.3, pallor: 0.27, bowel-habit-change: 0.25,
    excessive-crying: 0.3, low-folate: 0.25, bone-density-low: 0.2, poor-feeding: 0.2, bowel-sounds-increased: 0.18,
    general-weakness: 0.18, nausea: 0.18, underweight: 0.18, mouth-ulcers: 0.17, abnormal-liver-tests: 0.15,
    malaise: 0.15, poor-appetite: 0.15, constipation: 0.12, headache: 0.12, indigestion: 0.12, irritability: 0.12,
    limb-pain: 0.12, joint-pain: 0.1, listless-child: 0.12, low-b12: 0.12, pale-stools: 0.12, poor-concentration: 0.12,
    low-mood: 0.1, skin-change: 0.1, rash: 0.08, blisters: 0.06, vesicles: 0.05, skin-extensors: 0.06, dizziness: 0.08,
    itch: 0.08, symptoms-after-dairy: 0.08, vomiting: 0.14, low-calcium: 0.07, mouth-corner-cracks: 0.07,
    breathlessness: 0.06, glossitis: 0.06, short-stature: 0.06, bruising: 0.05, hair-loss: 0.05,
    irregular-periods: 0.05, muscle-cramps: 0.05, muscle-wasting: 0.08, numbness: 0.05, numbness-foot: 0.035,
    numbness-hand: 0.025, bone-pain: 0.04, infertility: 0.04, late-puberty: 0.03, leg-oedema: 0.03, skin-buttocks: 0.04,
    itch-severe: 0.05, prolonged-inr: 0.05, raised-alp: 0.1, macrocytosis: 0.1, unsteadiness: 0.02, palpitations: 0.04,
    dry-skin: 0.06, night-blindness: 0.01, missed-period: 0.04, abdominal-tenderness: 0.15, belching: 0.06,
    heartburn: 0.06, back-pain: 0.03, fragility-fracture: 0.03, anxiety: 0.06, koilonychia: 0.02 }

lactose-intolerance:
  name: Lactose intolerance
  synonyms: [lactase deficiency]
  icd10: E73.9
  urgency: self-care
  incidence: 110
  age: { 0: 4, 3: 5, 12: 9, 25: 10, 60: 5, 85: 3 }
  duration: { days: 6, weeks: 22, months: 44, years: 28 }
  sudden: 0.1
  episodic: 0.9
  risks: {
    origin-east-asian: 5, origin-african: 4, origin-south-asian: 3, origin-mediterranean: 2.5,
    origin-latin-american: 3, recent-gastroenteritis: 4, known-coeliac-disease: 2 }
  confirm: Symptoms settle off lactose and return with it; hydrogen breath test if in doubt.
  links: {
    symptoms-after-dairy: 0.86, bloating: 0.82, abdominal-distension: 0.35, flatulence: 0.78, diarrhoea: 0.76,
    diarrhoea-watery: 0.5, diarrhoea-bloody: 0.001, abdominal-pain: 0.75, abdominal-pain-colicky: 0.6,
    abdominal-pain-after-meals: 0.52, abdominal-pain-lower: 0.32, abdominal-pain-central: 0.3,
    abdominal-pain-generalised: 0.25, abdominal-pain-better-defecation: 0.2, bowel-sounds-increased: 0.42,
    after-cows-milk: 0.4, excessive-crying: 0.25, nausea: 0.25, faecal-urgency: 0.18, belching: 0.15,
    bowel-habit-change: 0.15, foul-stools: 0.15, abdominal-tenderness: 0.12, indigestion: 0.1, irritability: 0.08,
    vomiting: 0.08, fatigue: 0.06, diarrhoea-profuse: 0.15 }

microscopic-colitis:
  name: Microscopic colitis
  synonyms: [collagenous colitis, lymphocytic colitis]
  icd10: K52.8
  urgency: routine
  incidence: 14
  female: 0.74
  age: { 0: 0, 20: 0.6, 45: 4, 68: 13, 85: 13 }
  duration: { weeks: 22, months: 60, years: 18 }
  sudden: 0.15
  episodic: 0.45
  risks: {
    proton-pump-inhibitor: 3, nsaid: 2.5, ssri: 2.5, smoker: 2.5, known-coeliac-disease: 6, known-autoimmune-disease: 2,
    known-hypothyroidism: 2 }
  confirm: Biopsies from a normal-looking colon.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.92, diarrhoea-nocturnal: 0.45, diarrhoea-profuse: 0.4, diarrhoea-bloody: 0.003,
    faecal-urgency: 0.68, fatigue: 0.45, abdominal-pain: 0.42, abdominal-pain-colicky: 0.3, bowel-habit-change: 0.4,
    calprotectin-raised: 0.4, faecal-incontinence: 0.35, weight-loss: 0.35, bloating: 0.28, flatulence: 0.25,
    limb-pain: 0.15, joint-pain: 0.14, nausea: 0.15, poor-appetite: 0.12, dehydration: 0.08, low-potassium: 0.07,
    urinary-urgency: 0.06, urinary-incontinence: 0.04, insomnia: 0.15, insomnia-broken: 0.14 }

bile-acid-diarrhoea:
  name: Bile acid diarrhoea
  synonyms: [bile acid malabsorption, bile salt diarrhoea]
  icd10: K90.8
  urgency: routine
  incidence: 20
  female: 0.62
  age: { 0: 0, 15: 1, 35: 8, 55: 10, 85: 6 }
  duration: { weeks: 12, months: 48, years: 40 }
  sudden: 0.04
  episodic: 0.55
  risks: {
    cholecystectomy: 15, bowel-resection: 20, known-inflammatory-bowel-disease: 5, radiotherapy: 4, metformin: 2 }
  confirm: SeHCAT scan.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.82, diarrhoea-nocturnal: 0.25, diarrhoea-bloody: 0.002, faecal-urgency: 0.78,
    abdominal-pain: 0.5, abdominal-pain-colicky: 0.4, abdominal-pain-fatty-food: 0.15, bloating: 0.42, flatulence: 0.4,
    faecal-incontinence: 0.27, fatigue: 0.25, foul-stools: 0.2, steatorrhoea: 0.12, bowel-habit-change: 0.3,
    abdominal-pain-after-meals: 0.28, nausea: 0.1, weight-loss: 0.08, bowel-sounds-increased: 0.2, anal-pain: 0.08,
    stool-mucus: 0.1, anxiety: 0.08 }

bacterial-overgrowth:
  name: Small intestinal bacterial overgrowth
  synonyms: [SIBO, blind loop syndrome]
  icd10: K90.2
  urgency: routine
  incidence: 10
  female: 0.62
  age: { 0: 0.2, 20: 3, 50: 8, 80: 12 }
  duration: { weeks: 12, months: 58, years: 30 }
  sudden: 0.02
  episodic: 0.5
  risks: {
    gastric-surgery: 12, bowel-resection: 8, diabetes: 2.5, known-connective-tissue-disease: 8,
    proton-pump-inhibitor: 2, known-inflammatory-bowel-disease: 3 }
  confirm: Glucose hydrogen breath test.
  links: {
    bloating: 0.88, abdominal-distension: 0.4, diarrhoea: 0.75, flatulence: 0.72, abdominal-pain: 0.6,
    abdominal-pain-after-meals: 0.3, fatigue: 0.38, belching: 0.3, low-b12: 0.3, weight-loss: 0.3, steatorrhoea: 0.27,
    foul-stools: 0.25, nausea: 0.25, low-haemoglobin: 0.17, macrocytosis: 0.15, bowel-habit-change: 0.25,
    early-satiety: 0.15, indigestion: 0.2, abdominal-pain-colicky: 0.35, constipation: 0.12,
    bowel-sounds-increased: 0.2, poor-appetite: 0.15, general-weakness: 0.12, numbness: 0.07, pallor: 0.1,
    abdominal-tenderness: 0.15, numbness-foot: 0.07 }

whipple-disease:
  name: Whipple's disease
  synonyms: [Whipple disease, Tropheryma whipplei infection]
  icd10: K90.8
  urgency: urgent-referral
  incidence: 0.05
  female: 0.18
  age: { 0: 0, 20: 0.5, 50: 10, 80: 6 }
  duration: { weeks: 3, months: 52, years: 45 }
  sudden: 0.01
  episodic: 0.35
  risks: { farm-contact: 4, immunosuppressant: 3 }
  confirm: Duodenal biopsy with PAS staining and PCR.
  links: {
    weight-loss: 0.9, limb-pain: 0.82, joint-pain: 0.8, joint-pain-many: 0.65, joint-pain-migrating: 0.5,
    diarrhoea: 0.8, low-haemoglobin: 0.75, raised-inflammatory-markers: 0.75, low-albumin: 0.65, fatigue: 0.6,
    abdominal-pain: 0.58, steatorrhoea: 0.5, lymphadenopathy: 0.45, fever: 0.42, hyperpigmentation: 0.35, bloating: 0.3,
    foul-stools: 0.3, memory-loss: 0.22, leg-oedema: 0.18, heart-murmur: 0.13, confusion: 0.12, gait-disturbance: 0.1,
    ophthalmoplegia: 0.1, joint-swelling: 0.2, pallor: 0.35, general-weakness: 0.3, poor-appetite: 0.35, cough: 0.15,
    night-sweats: 0.15, abdominal-tenderness: 0.25, flatulence: 0.2, muscle-wasting: 0.2, myoclonus: 0.06,
    personality-change: 0.08, headache: 0.08, nausea: 0.15, blurred-vision: 0.05, knee-pain: 0.35, hypotension: 0.15 }

small-bowel-obstruction:
  name: Small bowel obstruction
  synonyms: [intestinal obstruction, bowel obstruction, adhesional obstruction, SBO, gallstone ileus, adhesions]
  icd10: K56.6
  urgency: emergency
  incidence: 40
  female: 0.55
  age: { 0: 1, 10: 0.5, 30: 2, 55: 6, 80: 16 }
  duration: { hours: 41, days: 53, weeks: 4, months: 2 }
  sudden: 0.35
  episodic: 0.2
  risks: {
    abdominal-surgery: 10, hysterectomy: 3, caesarean-section: 1.8, known-hernia: 4,
    known-inflammatory-bowel-disease: 4, known-cancer: 3, radiotherapy: 3 }
  confirm: CT of the abdomen.
  links: {
    abdominal-pain: 0.94, abdominal-pain-colicky: 0.76, abdominal-pain-severe: 0.55, abdominal-pain-central: 0.48,
    abdominal-pain-generalised: 0.42, abdominal-pain-upper: 0.3, abdominal-pain-after-meals: 0.2,
    imaging-dilated-bowel: 0.9, vomiting: 0.86, vomiting-bilious: 0.52, vomiting-persistent: 0.5,
    vomiting-faeculent: 0.09, bloating: 0.8, abdominal-distension: 0.74, nausea: 0.8, constipation: 0.76,
    constipation-absolute: 0.6, constipation-hard-stools: 0.08, abdominal-tenderness: 0.75,
    tenderness-generalised: 0.52, peritonism: 0.14, bowel-sounds-increased: 0.58, bowel-sounds-tinkling: 0.48,
    poor-appetite: 0.55, dehydration: 0.45, tachycardia: 0.45, looks-unwell: 0.38, raised-white-cells: 0.38,
    raised-urea: 0.3, dry-mouth: 0.25, bowel-sounds-absent: 0.2, low-potassium: 0.2, malaise: 0.2, thirst: 0.18,
    oliguria: 0.17, general-weakness: 0.15, belching: 0.14, raised-lactate: 0.14, fatigue: 0.12, sweating: 0.12,
    dizziness: 0.1, fever: 0.1, hypotension: 0.1, diarrhoea: 0.13, lump-irreducible: 0.08, visible-peristalsis: 0.07,
    groin-lump: 0.06, hiccups: 0.06, abdominal-mass: 0.04, metabolic-alkalosis: 0.15, raised-creatinine: 0.15,
    tachypnoea: 0.12, weight-loss: 0.06, pallor: 0.08, imaging-gallstones: 0.04 }

large-bowel-obstruction:
  name: Large bowel obstruction
  synonyms: [colonic obstruction]
  icd10: K56.6
  urgency: emergency
  incidence: 11
  age: { 0: 0.05, 30: 0.4, 55: 3, 80: 16 }
  duration: { hours: 11, days: 62, weeks: 19, months: 8 }
  sudden: 0.12
  episodic: 0.15
  risks: { known-bowel-cancer: 10, known-diverticular-disease: 3, family-bowel-cancer: 2, known-cancer: 2 }
  confirm: CT of the abdomen.
  links: {
    bloating: 0.93, abdominal-distension: 0.9, imaging-dilated-bowel: 0.93, constipation: 0.92,
    constipation-absolute: 0.76, abdominal-pain: 0.88, abdominal-pain-colicky: 0.65, abdominal-pain-lower: 0.52,
    abdominal-pain-left-lower: 0.25, abdominal-pain-generalised: 0.42, abdominal-pain-severe: 0.33,
    abdominal-tenderness: 0.6, tenderness-generalised: 0.35, peritonism: 0.1, nausea: 0.55, poor-appetite: 0.5,
    bowel-sounds-increased: 0.48, bowel-sounds-tinkling: 0.38, vomiting: 0.45, vomiting-bilious: 0.12,
    vomiting-faeculent: 0.1, bowel-habit-change: 0.42, narrow-stools: 0.1, dehydration: 0.3, tachycardia: 0.3,
    weight-loss: 0.3, fatigue: 0.25, looks-unwell: 0.25, low-haemoglobin: 0.25, raised-white-cells: 0.25,
    general-weakness: 0.2, bowel-sounds-absent: 0.18, malaise: 0.18, rectal-bleeding: 0.18, early-satiety: 0.15,
    abdominal-mass: 0.14, pallor: 0.14, tenesmus: 0.12, diarrhoea: 0.08, fever: 0.08, rectal-mass: 0.08,
    imaging-colon-mass: 0.5 }

sigmoid-volvulus:
  name: Colonic volvulus
  synonyms: [sigmoid volvulus, caecal volvulus, volvulus]
  icd10: K56.2
  urgency: emergency
  incidence: 3
  female: 0.38
  age: { 0: 0.05, 30: 0.6, 55: 3, 85: 20 }
  duration: { hours: 42, days: 56, weeks: 2 }
  sudden: 0.5
  episodic: 0.2
  risks: {
    care-home: 6, known-parkinsons: 5, known-dementia: 3, antipsychotic: 4, laxative: 3, immobility: 3,
    known-neurodisability: 6, known-constipation: 7 }
  confirm: Abdominal X-ray or CT shows the twisted loop.
  links: {
    bloating: 0.95, abdominal-distension: 0.94, imaging-dilated-bowel: 0.95, imaging-coffee-bean: 0.72,
    abdominal-pain: 0.9, abdominal-pain-colicky: 0.55, abdominal-pain-severe: 0.48, abdominal-pain-lower: 0.45,
    abdominal-pain-left-lower: 0.3, abdominal-pain-generalised: 0.4, constipation: 0.9, constipation-absolute: 0.76,
    abdominal-tenderness: 0.62, tenderness-generalised: 0.35, peritonism: 0.13, nausea: 0.55, poor-appetite: 0.45,
    vomiting: 0.42, tachycardia: 0.38, bowel-sounds-increased: 0.35, bowel-sounds-tinkling: 0.3,
    bowel-sounds-absent: 0.3, looks-unwell: 0.3, raised-white-cells: 0.3, dehydration: 0.25, tachypnoea: 0.2,
    malaise: 0.18, general-weakness: 0.15, breathlessness: 0.1, fever: 0.1, raised-temperature: 0.09, hypotension: 0.1,
    confusion: 0.08, rectal-bleeding: 0.04, vomiting-faeculent: 0.04, vomiting-bilious: 0.08,
    constipation-hard-stools: 0.25, anal-pain: 0.04 }

paralytic-ileus:
  name: Paralytic ileus
  synonyms: [ileus, postoperative ileus, colonic pseudo-obstruction, Ogilvie syndrome]
  icd10: K56.0
  urgency: emergency
  incidence: 4
  age: { 0: 0.5, 25: 2, 55: 6, 85: 16 }
  duration: { hours: 22, days: 73, weeks: 5 }
  sudden: 0.1
  episodic: 0.04
  risks: { recent-surgery: 60, opioid: 6, hospital-stay: 6, anticholinergic: 2.5, immobility: 3 }
  confirm: CT shows dilated bowel without a point of obstruction; check electrolytes.
  links: {
    bloating: 0.92, abdominal-distension: 0.88, imaging-dilated-bowel: 0.9, bowel-sounds-absent: 0.85,
    constipation: 0.85, constipation-absolute: 0.72, nausea: 0.75, abdominal-pain: 0.62,
    abdominal-pain-generalised: 0.48, abdominal-pain-dull: 0.4, abdominal-pain-colicky: 0.06, vomiting: 0.6,
    vomiting-bilious: 0.2, poor-appetite: 0.55, abdominal-tenderness: 0.35, low-potassium: 0.28, belching: 0.2,
    dehydration: 0.2, malaise: 0.2, tachycardia: 0.2, fatigue: 0.15, hiccups: 0.08 }

acute-mesenteric-ischaemia:
  name: Acute mesenteric ischaemia
  synonyms: [
    mesenteric infarction, bowel ischaemia, ischaemic bowel, mesenteric artery occlusion, mesenteric ischaemia,
    mesenteric embolism ]
  icd10: K55.0
  urgency: emergency
  incidence: 7
  female: 0.57
  age: { 0: 0.02, 30: 0.2, 55: 2, 70: 9, 88: 25 }
  duration: { hours: 66, days: 28, weeks: 4, months: 2 }
  sudden: 0.72
  episodic: 0.05
  risks: {
    known-atrial-fibrillation: 9, known-peripheral-arterial-disease: 4, known-ischaemic-heart-disease: 2.5,
    known-heart-failure: 2.5, smoker: 2, known-thrombophilia: 4, hypertension: 1.5, recent-heart-attack: 8,
    known-valve-disease: 2, known-connective-tissue-disease: 3, diabetes: 1.5, stopped-medicine: 2 }
  confirm: Immediate CT angiography; a normal lactate does not exclude it.
  links: {
    abdominal-pain: 0.95, abdominal-pain-severe: 0.88, abdominal-pain-out-of-proportion: 0.62,
    abdominal-pain-generalised: 0.55, abdominal-pain-central: 0.48, abdominal-pain-colicky: 0.35,
    abdominal-pain-upper: 0.3, abdominal-pain-after-meals: 0.25, raised-white-cells: 0.82, raised-d-dimer: 0.8,
    raised-lactate: 0.78, looks-unwell: 0.7, raised-inflammatory-markers: 0.65, tachycardia: 0.65, nausea: 0.62,
    abdominal-tenderness: 0.55, tenderness-generalised: 0.4, peritonism: 0.2, tenderness-epigastric: 0.17,
    metabolic-acidosis: 0.55, vomiting: 0.55, raised-ldh: 0.45, irregular-pulse: 0.42,
    irregularly-irregular-pulse: 0.38, faecal-occult-blood: 0.4, bowel-sounds-absent: 0.38, diarrhoea: 0.38,
    diarrhoea-bloody: 0.18, ecg-af: 0.38, bloating: 0.35, abdominal-distension: 0.3, poor-appetite: 0.35,
    tachypnoea: 0.35, hypotension: 0.3, imaging-dilated-bowel: 0.3, raised-creatinine: 0.3, sweating: 0.3,
    general-weakness: 0.25, malaise: 0.25, dehydration: 0.22, pallor: 0.22, rectal-bleeding: 0.22, fever: 0.2,
    raised-amylase: 0.2, confusion: 0.15, dizziness: 0.15, agitation: 0.12, breathlessness: 0.12, weight-loss: 0.12,
    abdominal-bruit: 0.1, palpitations: 0.1, palpitations-irregular: 0.08, constipation: 0.08, melaena: 0.06,
    imaging-mesenteric-stenosis: 0.7, rectal-bleeding-mixed: 0.13, faecal-urgency: 0.12, fear-of-eating: 0.08 }

chronic-mesenteric-ischaemia:
  name: Chronic mesenteric ischaemia
  synonyms: [intestinal angina, mesenteric angina]
  icd10: K55.1
  urgency: urgent-referral
  incidence: 2
  female: 0.68
  age: { 0: 0, 30: 0.1, 50: 2, 70: 11, 88: 13 }
  duration: { weeks: 8, months: 72, years: 20 }
  sudden: 0.03
  episodic: 0.9
  risks: {
    smoker: 5, known-peripheral-arterial-disease: 8, known-ischaemic-heart-disease: 3.5, hypertension: 2,
    high-cholesterol: 2, diabetes: 1.7 }
  confirm: CT angiography of the mesenteric arteries.
  links: {
    abdominal-pain: 0.95, abdominal-pain-after-meals: 0.9, abdominal-pain-upper: 0.55, abdominal-pain-epigastric: 0.5,
    abdominal-pain-colicky: 0.45, abdominal-pain-dull: 0.45, abdominal-pain-central: 0.42, weight-loss: 0.85,
    cachexia: 0.15, abdominal-bruit: 0.45, food-restriction: 0.1, poor-appetite: 0.35, underweight: 0.35, nausea: 0.3,
    diarrhoea: 0.28, early-satiety: 0.28, fatigue: 0.25, absent-foot-pulses: 0.22, bloating: 0.22, claudication: 0.2,
    vomiting: 0.15, abdominal-tenderness: 0.12, constipation: 0.12, flatulence: 0.12, fear-of-eating: 0.6,
    imaging-mesenteric-stenosis: 0.95, general-weakness: 0.12, indigestion: 0.12, abdominal-pain-severe: 0.25,
    carotid-bruit: 0.12, faecal-occult-blood: 0.12, low-albumin: 0.2, muscle-wasting: 0.12, belching: 0.06,
    pallor: 0.08 }

ischaemic-colitis:
  name: Ischaemic colitis
  synonyms: [colonic ischaemia]
  icd10: K55.9
  urgency: emergency
  incidence: 15
  female: 0.65
  age: { 0: 0, 25: 0.3, 50: 2.5, 70: 10, 88: 20 }
  duration: { hours: 53, days: 41, weeks: 4, months: 2 }
  sudden: 0.62
  episodic: 0.08
  risks: {
    known-peripheral-arterial-disease: 3, known-ischaemic-heart-disease: 2.5, known-atrial-fibrillation: 2,
    known-heart-failure: 2.5, known-aortic-aneurysm: 4, hypertension: 1.7, smoker: 1.6, stimulant-drugs: 4,
    recent-surgery: 3, known-constipation: 1.8 }
  confirm: CT, then early colonoscopy.
  links: {
    abdominal-pain: 0.88, abdominal-pain-lower: 0.62, abdominal-pain-left-lower: 0.52, abdominal-pain-colicky: 0.58,
    abdominal-pain-severe: 0.3, abdominal-pain-after-meals: 0.2, abdominal-pain-left-upper: 0.17,
    abdominal-pain-night: 0.14, rectal-bleeding: 0.8, rectal-bleeding-bright: 0.45, rectal-bleeding-mixed: 0.42,
    abdominal-tenderness: 0.72, tenderness-lower: 0.56, tenderness-left-lower: 0.5, tenderness-generalised: 0.18,
    peritonism: 0.1, faecal-occult-blood: 0.7, diarrhoea: 0.68, diarrhoea-bloody: 0.58,
    raised-inflammatory-markers: 0.6, raised-white-cells: 0.58, faecal-urgency: 0.38, nausea: 0.32, poor-appetite: 0.27,
    tachycardia: 0.27, raised-lactate: 0.25, looks-unwell: 0.22, bloating: 0.2, abdominal-distension: 0.14,
    low-haemoglobin: 0.2, vomiting: 0.2, fever: 0.18, raised-temperature: 0.15, bowel-sounds-absent: 0.14,
    tenesmus: 0.14, dizziness: 0.12, hypotension: 0.1, sweating: 0.1, imaging-dilated-bowel: 0.15, malaise: 0.15,
    fatigue: 0.12, general-weakness: 0.12, pallor: 0.12, constipation: 0.08, metabolic-acidosis: 0.12, chills: 0.06,
    stool-mucus: 0.08 }

peritonitis:
  name: Generalised peritonitis
  synonyms: [acute peritonitis, bowel perforation, peritonitis, secondary peritonitis]
  icd10: K65.0
  urgency: emergency
  incidence: 16
  age: { 0: 1, 15: 2, 50: 5, 80: 14 }
  duration: { hours: 58, days: 41, weeks: 1 }
  sudden: 0.55
  episodic: 0.02
  risks: {
    known-diverticular-disease: 4, recent-surgery: 8, recent-endoscopy: 6, dialysis: 15,
    known-inflammatory-bowel-disease: 3, corticosteroid: 2.5, known-peptic-ulcer: 4, known-cirrhosis: 8, nsaid: 1.6 }
  confirm: Emergency surgical assessment and CT.
  links: {
    abdominal-pain: 0.95, abdominal-pain-severe: 0.85, abdominal-pain-generalised: 0.8,
    abdominal-pain-worse-movement: 0.78, abdominal-pain-sharp: 0.5, abdominal-pain-lower: 0.4,
    abdominal-pain-worse-breathing: 0.4, abdominal-pain-upper: 0.35, abdominal-pain-colicky: 0.1,
    abdominal-pain-to-shoulder: 0.1, abdominal-tenderness: 0.95, peritonism: 0.92, abdominal-rigidity: 0.68,
    tenderness-generalised: 0.86, raised-inflammatory-markers: 0.9, looks-unwell: 0.85, raised-white-cells: 0.85,
    tachycardia: 0.82, fever: 0.76, fever-high: 0.3, bowel-sounds-absent: 0.66, nausea: 0.65, poor-appetite: 0.6,
    vomiting: 0.55, bloating: 0.52, abdominal-distension: 0.5, malaise: 0.5, imaging-free-air: 0.48,
    raised-lactate: 0.45, tachypnoea: 0.45, hypotension: 0.36, chills: 0.35, rigors: 0.15, dehydration: 0.35,
    general-weakness: 0.35, fatigue: 0.3, sweating: 0.3, constipation: 0.28, constipation-absolute: 0.2, pallor: 0.25,
    dizziness: 0.2, oliguria: 0.2, thirst: 0.2, breathlessness: 0.15, confusion: 0.14, diarrhoea: 0.12,
    palpitations: 0.1, abdominal-pain-right-lower: 0.2, abdominal-pain-left-lower: 0.15, melaena: 0.04, heartburn: 0.06,
    dysuria: 0.04, urinary-frequency: 0.03, back-pain: 0.06, anxiety: 0.12, hiccups: 0.03, raised-creatinine: 0.25 }

abdominal-wall-pain:
  name: Abdominal wall pain
  synonyms: [abdominal muscle strain, anterior cutaneous nerve entrapment]
  icd10: S39.0
  urgency: self-care
  incidence: 130
  female: 0.55
  age: { 0: 0, 6: 1, 16: 9, 45: 10, 85: 4 }
  duration: { hours: 12, days: 42, weeks: 26, months: 20 }
  sudden: 0.4
  episodic: 0.3
  risks: { strenuous-exercise: 6, sport: 2, manual-work: 2, abdominal-surgery: 1.7 }
  confirm: Localised tenderness that worsens when the abdominal muscles are tensed.
  links: {
    abdominal-pain: 0.95, abdominal-pain-worse-movement: 0.82, abdominal-pain-sharp: 0.55, abdominal-pain-lower: 0.4,
    abdominal-pain-right-lower: 0.17, abdominal-pain-worse-breathing: 0.17, abdominal-pain-colicky: 0.05,
    abdominal-pain-generalised: 0.04, abdominal-pain-after-meals: 0.02, abdominal-pain-better-defecation: 0.01,
    abdominal-tenderness: 0.85, carnett-sign: 0.72, peritonism: 0.01, overuse: 0.48, overuse-lifting: 0.25,
    overuse-training: 0.2, myalgia: 0.1, bruising: 0.04, nausea: 0.06, bloating: 0.05, groin-pain: 0.06, injury: 0.12,
    back-pain: 0.05, cough: 0.06, allodynia: 0.08, insomnia: 0.04, chest-pain: 0.04 }

angiodysplasia:
  name: Angiodysplasia of the colon
  synonyms: [vascular ectasia of the bowel]
  icd10: K55.2
  urgency: routine
  incidence: 7
  age: { 0: 0, 30: 0.2, 55: 2, 75: 12, 90: 18 }
  duration: { hours: 15, days: 20, weeks: 20, months: 38, years: 7 }
  sudden: 0.35
  episodic: 0.75
  risks: {
    known-valve-disease: 6, known-kidney-disease: 4, known-bleeding-disorder: 6, anticoagulant: 2.5, antiplatelet: 1.7 }
  confirm: Colonoscopy or capsule endoscopy, after cancer has been excluded.
  links: {
    faecal-occult-blood: 0.82, low-haemoglobin: 0.78, low-ferritin: 0.66, rectal-bleeding: 0.6,
    rectal-bleeding-painless: 0.57, rectal-bleeding-mixed: 0.3, rectal-bleeding-heavy: 0.15, fatigue: 0.56,
    microcytosis: 0.52, pallor: 0.42, breathlessness: 0.3, breathlessness-exertional: 0.28, general-weakness: 0.25,
    dizziness: 0.22, heart-murmur: 0.22, murmur-ejection-systolic: 0.2, melaena: 0.2, tachycardia: 0.12,
    palpitations: 0.1, lightheadedness: 0.17, conjunctival-pallor: 0.3, chest-pain: 0.05, syncope: 0.04,
    hypotension: 0.05, constipation: 0.06 }

radiation-proctitis:
  name: Radiation proctitis
  synonyms: [radiation proctopathy]
  icd10: K62.7
  urgency: routine
  incidence: 4
  female: 0.35
  age: { 0: 0, 25: 0.2, 50: 3, 72: 12, 88: 10 }
  duration: { days: 8, weeks: 27, months: 55, years: 10 }
  sudden: 0.05
  episodic: 0.6
  risks: { radiotherapy: 1000, known-prostate-cancer: 8, known-cancer: 3, anticoagulant: 2 }
  confirm: Sigmoidoscopy shows pale mucosa with telangiectasia and excludes a tumour.
  links: {
    rectal-bleeding: 0.85, rectal-bleeding-bright: 0.72, rectal-bleeding-painless: 0.5, rectal-bleeding-heavy: 0.12,
    faecal-occult-blood: 0.7, diarrhoea: 0.55, faecal-urgency: 0.48, diarrhoea-bloody: 0.25, tenesmus: 0.48,
    stool-mucus: 0.42, bowel-habit-change: 0.35, anal-pain: 0.3, anal-pain-defecation: 0.2, low-haemoglobin: 0.3,
    faecal-incontinence: 0.25, fatigue: 0.25, abdominal-pain: 0.22, abdominal-pain-lower: 0.2,
    abdominal-pain-colicky: 0.15, low-ferritin: 0.22, flatulence: 0.15, anal-discharge: 0.14, urinary-frequency: 0.14,
    constipation: 0.12, pallor: 0.12, urinary-urgency: 0.15 }

colovesical-fistula:
  name: Colovesical fistula
  synonyms: [enterovesical fistula, vesicointestinal fistula]
  icd10: N32.1
  urgency: urgent-referral
  incidence: 1.2
  female: 0.33
  age: { 0: 0, 20: 0.5, 45: 2, 70: 12, 88: 12 }
  duration: { days: 12, weeks: 40, months: 45, years: 3 }
  sudden: 0.08
  episodic: 0.55
  risks: {
    known-diverticular-disease: 25, recurrent-uti: 10, known-inflammatory-bowel-disease: 12, known-bowel-cancer: 8,
    radiotherapy: 5, hysterectomy: 2 }
  confirm: CT of the abdomen and pelvis, then cystoscopy and colonoscopy for the cause.
  links: {
    urine-leucocytes: 0.9, urine-culture-positive: 0.88, pneumaturia: 0.8, cloudy-urine: 0.68, dysuria: 0.62,
    urinary-frequency: 0.6, urine-nitrites: 0.6, abdominal-pain: 0.55, abdominal-pain-lower: 0.53,
    abdominal-pain-suprapubic: 0.38, abdominal-pain-left-lower: 0.25, haematuria: 0.45, haematuria-visible: 0.2,
    urinary-urgency: 0.42, raised-inflammatory-markers: 0.42, tenderness-lower: 0.35, fever: 0.27,
    recurrent-infections: 0.25, dark-urine: 0.22, bowel-habit-change: 0.22, frothy-urine: 0.2, diarrhoea: 0.2,
    fatigue: 0.2, constipation: 0.17, weight-loss: 0.15, chills: 0.14 }

tropical-sprue:
  name: Tropical sprue
  synonyms: [post-infective tropical malabsorption]
  icd10: K90.1
  urgency: routine
  incidence: 0.05
  female: 0.5
  age: { 0: 0.2, 12: 2, 30: 10, 60: 8, 85: 3 }
  duration: { weeks: 15, months: 70, years: 15 }
  sudden: 0.06
  episodic: 0.3
  risks: { travel-tropics: 400, recent-travel: 30, born-abroad: 40, recent-gastroenteritis: 4 }
  confirm: Duodenal biopsy with negative coeliac serology and stool tests; responds to tetracycline and folate.
  links: {
    diarrhoea: 0.93, diarrhoea-watery: 0.45, villous-atrophy: 0.88, weight-loss: 0.85, low-folate: 0.78, fatigue: 0.75,
    low-haemoglobin: 0.68, bloating: 0.65, steatorrhoea: 0.62, macrocytosis: 0.6, low-b12: 0.58, poor-appetite: 0.55,
    abdominal-pain: 0.52, abdominal-pain-colicky: 0.4, flatulence: 0.5, foul-stools: 0.45, pallor: 0.42, glossitis: 0.4,
    general-weakness: 0.4, bowel-sounds-increased: 0.35, low-albumin: 0.35, nausea: 0.27, sore-mouth: 0.25,
    pale-stools: 0.22, leg-oedema: 0.2, mouth-corner-cracks: 0.17, fever: 0.12, numbness: 0.08 }

psoas-abscess:
  name: Psoas abscess
  synonyms: [iliopsoas abscess, psoas muscle abscess]
  icd10: M60.0
  urgency: emergency
  incidence: 0.6
  female: 0.38
  age: { 0: 2, 25: 6, 60: 10, 85: 12 }
  duration: { days: 33, weeks: 52, months: 15 }
  sudden: 0.05
  episodic: 0.05
  risks: {
    injecting-drugs: 20, diabetes: 4, known-inflammatory-bowel-disease: 12, immunosuppressed: 4, known-hiv: 5,
    known-tuberculosis: 8, recent-skin-infection: 4 }
  confirm: Contrast CT of the abdomen and pelvis; drainage and culture.
  links: {
    raised-inflammatory-markers: 0.95, fever: 0.82, raised-white-cells: 0.8, back-pain: 0.62, back-pain-low: 0.58,
    limp: 0.55, hip-pain: 0.52, hip-movement-reduced: 0.5, rovsing-sign: 0.42, abdominal-pain: 0.5,
    abdominal-pain-lower: 0.45, abdominal-pain-right-lower: 0.25, abdominal-pain-left-lower: 0.17, loin-pain: 0.45,
    malaise: 0.48, tachycardia: 0.42, tenderness-lower: 0.42, poor-appetite: 0.4, chills: 0.38, groin-pain: 0.35,
    thigh-pain: 0.33, low-haemoglobin: 0.38, fatigue: 0.35, weight-loss: 0.3, pain-on-passive-stretch: 0.3,
    limb-pain-walking: 0.3, night-sweats: 0.2, nausea: 0.18, groin-lump: 0.1, positive-blood-culture: 0.4 }

intra-abdominal-abscess:
  name: Intra-abdominal abscess
  synonyms: [subphrenic abscess, pelvic abscess, appendix abscess, pancreatic abscess]
  icd10: K65.0
  urgency: emergency
  incidence: 6
  female: 0.48
  age: { 0: 1, 15: 5, 50: 8, 80: 13 }
  duration: { days: 52, weeks: 45, months: 3 }
  sudden: 0.06
  episodic: 0.1
  risks: {
    recent-surgery: 40, abdominal-surgery: 4, known-inflammatory-bowel-disease: 8, known-diverticular-disease: 4,
    known-pancreatitis: 6, diabetes: 1.8, recent-antibiotics: 3, appendicectomy: 6, bowel-resection: 8 }
  confirm: Contrast CT; drainage and antibiotics.
  links: {
    raised-inflammatory-markers: 0.95, fever: 0.9, fever-swinging: 0.45, fever-persistent: 0.45,
    raised-white-cells: 0.88, abdominal-pain: 0.86, abdominal-pain-lower: 0.48, abdominal-pain-upper: 0.35,
    abdominal-pain-right-lower: 0.25, abdominal-pain-dull: 0.4, abdominal-pain-to-shoulder: 0.12,
    abdominal-tenderness: 0.8, peritonism: 0.25, tachycardia: 0.6, malaise: 0.6, poor-appetite: 0.6, chills: 0.5,
    nausea: 0.45, fatigue: 0.42, looks-unwell: 0.42, bloating: 0.35, abdominal-distension: 0.27, sweating: 0.33,
    night-sweats: 0.22, abdominal-mass: 0.25, vomiting: 0.27, diarrhoea: 0.27, weight-loss: 0.25,
    bowel-sounds-absent: 0.25, cxr-effusion: 0.17, tenesmus: 0.15, urinary-frequency: 0.1, hiccups: 0.07,
    stool-mucus: 0.1, faecal-urgency: 0.08, pelvic-pain: 0.2, rigors: 0.2, dysuria: 0.05 }

peutz-jeghers-syndrome:
  name: Peutz-Jeghers syndrome
  synonyms: [hamartomatous intestinal polyposis]
  icd10: Q85.8
  urgency: urgent-referral
  incidence: 0.03
  female: 0.5
  age: { 0: 1, 10: 12, 22: 10, 45: 2, 70: 0.3 }
  duration: { days: 15, weeks: 15, months: 35, years: 35 }
  sudden: 0.15
  episodic: 0.7
  risks: { family-bowel-cancer: 6, family-genetic-disease: 10, family-cancer: 3, known-bowel-polyps: 15 }
  confirm: Lip pigmentation with hamartomatous polyps; STK11 testing.
  links: {
    lip-freckles: 0.92, skin-change: 0.55, macules: 0.45, skin-brown: 0.4, skin-around-mouth: 0.38, skin-hands: 0.2,
    hyperpigmentation: 0.4, abdominal-pain: 0.62, abdominal-pain-colicky: 0.5, faecal-occult-blood: 0.6,
    low-haemoglobin: 0.5, rectal-bleeding: 0.4, low-ferritin: 0.45, microcytosis: 0.38, fatigue: 0.35, pallor: 0.3,
    vomiting: 0.25, nausea: 0.25, melaena: 0.17, imaging-target-sign: 0.25, bloating: 0.14 }

rectus-sheath-haematoma:
  name: Rectus sheath haematoma
  synonyms: [abdominal wall haematoma]
  icd10: M79.8
  urgency: same-day
  incidence: 1.5
  female: 0.68
  age: { 0: 0, 20: 1.5, 55: 5, 80: 16 }
  duration: { hours: 55, days: 42, weeks: 3 }
  sudden: 0.68
  episodic: 0.03
  risks: { anticoagulant: 30, antiplatelet: 2, pregnant: 3, recent-surgery: 3, strenuous-exercise: 2.5 }
  confirm: Ultrasound or CT; check the haemoglobin and clotting.
  links: {
    abdominal-pain: 0.93, abdominal-pain-lower: 0.62, abdominal-pain-right-lower: 0.3, abdominal-pain-left-lower: 0.27,
    abdominal-pain-worse-movement: 0.68, abdominal-pain-sharp: 0.52, abdominal-pain-severe: 0.45,
    abdominal-tenderness: 0.88, carnett-sign: 0.72, peritonism: 0.25, abdominal-mass: 0.65, abdominal-wall-bulge: 0.35,
    low-haemoglobin: 0.55, cough: 0.35, bruising: 0.35, flank-bruising: 0.17, tachycardia: 0.28, prolonged-inr: 0.35,
    nausea: 0.22, dizziness: 0.14, pallor: 0.15, hypotension: 0.12, injury: 0.14 }
