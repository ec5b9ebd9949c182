iron-deficiency-anaemia:
  name: Iron deficiency anaemia
  synonyms: [iron deficiency, IDA, microcytic anaemia, anaemia, Plummer-Vinson syndrome]
  icd10: D50.9
  urgency: routine
  incidence: 750
  female: 0.76
  age: { 0: 1, 1: 7, 6: 2, 15: 8, 42: 12, 58: 5, 85: 16 }
  duration: { days: 2, weeks: 25, months: 65, years: 8 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    vegan-diet: 3, poor-diet: 2.5, pregnant: 3, postpartum: 3, nsaid: 1.8, antiplatelet: 1.7, anticoagulant: 2,
    known-coeliac-disease: 4, known-inflammatory-bowel-disease: 4, gastric-surgery: 4, known-fibroids: 3,
    known-anaemia: 5, cows-milk: 1.8, known-peptic-ulcer: 3, proton-pump-inhibitor: 1.5, known-haemorrhoids: 1.6,
    prematurity: 2.5, intrauterine-device: 1.3, multiparous: 1.6, known-eating-disorder: 2.5, iron-tablets: 2 }
  confirm: Blood count and ferritin; then find the cause of the loss.
  links: {
    low-ferritin: 0.93, low-haemoglobin: 0.93, very-low-haemoglobin: 0.12, fatigue: 0.85,
    fatigue-unrelieved-by-rest: 0.2, microcytosis: 0.8, pallor: 0.55, conjunctival-pallor: 0.42, breathlessness: 0.45,
    breathlessness-exertional: 0.43, breathlessness-progressive: 0.18, heavy-periods: 0.45, dizziness: 0.38,
    lightheadedness: 0.32, dizziness-on-standing: 0.18, general-weakness: 0.35, headache: 0.25, listless-child: 0.25,
    palpitations: 0.25, palpitations-fast: 0.16, palpitations-exertional: 0.13, malaise: 0.22, poor-concentration: 0.22,
    excessive-crying: 0.2, poor-feeding: 0.2, raised-platelets: 0.2, hair-loss: 0.18, hair-loss-diffuse: 0.16,
    nail-brittle: 0.18, koilonychia: 0.07, tachycardia: 0.17, cold-extremities: 0.16, daytime-sleepiness: 0.16,
    cold-intolerance: 0.14, pica: 0.14, insomnia: 0.12, poor-weight-gain: 0.12, urge-to-move-legs: 0.12,
    urge-to-move-legs-evening: 0.09, glossitis: 0.1, irritability: 0.1, low-mood: 0.1, mouth-corner-cracks: 0.1,
    anxiety: 0.08, dry-hair: 0.08, dry-skin: 0.08, murmur-ejection-systolic: 0.08, irregular-periods: 0.08,
    poor-appetite: 0.08, school-difficulty: 0.08, sore-mouth: 0.08, abdominal-pain: 0.07, leg-cramps: 0.07,
    chest-pain: 0.06, chest-pain-exertional: 0.035, nausea: 0.06, constipation: 0.05, cracked-lips: 0.05,
    indigestion: 0.05, memory-loss: 0.05, mouth-ulcers: 0.05, myalgia: 0.05, syncope: 0.05, syncope-on-standing: 0.03,
    apathy: 0.04, bruising: 0.04, itch: 0.04, numbness: 0.04, recurrent-infections: 0.04, weight-loss: 0.04,
    leg-oedema: 0.03, melaena: 0.03, rectal-bleeding: 0.03, tinnitus: 0.03, blurred-vision: 0.03, altered-taste: 0.02,
    lip-tongue-swelling: 0.015, dysphagia: 0.02, vomiting: 0.02, diarrhoea: 0.03, bloating: 0.04, sweating: 0.03,
    leg-pain: 0.03, dry-mouth: 0.04, blue-sclerae: 0.02, dysphagia-solids: 0.015 }

b12-deficiency:
  name: Vitamin B12 deficiency
  synonyms: [pernicious anaemia, B12 deficiency anaemia, cobalamin deficiency, megaloblastic anaemia]
  icd10: D51.9
  urgency: routine
  incidence: 150
  female: 0.62
  age: { 0: 0.2, 15: 1.5, 35: 5, 60: 10, 85: 20 }
  duration: { weeks: 12, months: 70, years: 18 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    vegan-diet: 8, metformin: 3, proton-pump-inhibitor: 1.8, gastric-surgery: 10, bowel-resection: 8,
    known-autoimmune-disease: 3, known-hypothyroidism: 3, known-inflammatory-bowel-disease: 3,
    known-coeliac-disease: 2.5, nitrous-oxide: 15, heavy-alcohol: 1.5, family-autoimmune-disease: 2,
    family-anaemia: 2.5, known-type-1-diabetes: 3, poor-diet: 2, abdominal-surgery: 1.8 }
  confirm: Serum B12 and blood count; intrinsic factor antibodies.
  links: {
    low-b12: 0.94, fatigue: 0.8, macrocytosis: 0.65, megaloblastic-film: 0.42, low-haemoglobin: 0.58, numbness: 0.5,
    numbness-foot: 0.42, numbness-stocking: 0.28, numbness-hand: 0.3, numbness-leg: 0.2, pallor: 0.4,
    conjunctival-pallor: 0.25, general-weakness: 0.35, glossitis: 0.3, proprioception-loss: 0.28,
    poor-concentration: 0.27, breathlessness-exertional: 0.26, raised-ldh: 0.25, dizziness: 0.22, lightheadedness: 0.17,
    unsteadiness: 0.22, gait-ataxic: 0.1, memory-loss: 0.22, sore-mouth: 0.2, sore-mouth-burning: 0.1,
    hyporeflexia: 0.18, ankle-jerk-absent: 0.15, low-mood: 0.18, malaise: 0.18, raised-bilirubin: 0.18, headache: 0.14,
    limb-weakness: 0.14, leg-weakness-bilateral: 0.11, poor-appetite: 0.14, palpitations: 0.13, irritability: 0.12,
    mouth-ulcers: 0.12, neuropathic-pain: 0.12, burning-feet: 0.08, incoordination: 0.1, low-platelets: 0.1,
    low-white-cells: 0.1, pancytopenia: 0.04, weight-loss: 0.1, mouth-corner-cracks: 0.09, anxiety: 0.08,
    daytime-sleepiness: 0.08, insomnia: 0.08, muscle-cramps: 0.08, nausea: 0.12, tachycardia: 0.08, altered-taste: 0.07,
    bloating: 0.1, constipation: 0.07, apathy: 0.06, cold-extremities: 0.06, diarrhoea: 0.06, extensor-plantar: 0.06,
    hyperreflexia: 0.06, indigestion: 0.06, jaundice: 0.06, mood-swings: 0.06, abdominal-pain: 0.08,
    erectile-difficulty: 0.05, falls: 0.05, confusion: 0.04, hair-loss: 0.04, lip-tongue-swelling: 0.04,
    personality-change: 0.04, skin-depigmented: 0.04, tinnitus: 0.04, tongue-large: 0.04, blurred-vision: 0.04,
    bruising: 0.03, chest-pain: 0.03, hyperpigmentation: 0.03, paranoia: 0.02, lhermitte-sign: 0.02,
    urinary-incontinence: 0.02, vomiting: 0.04, abdominal-pain-upper: 0.04, abdominal-pain-epigastric: 0.03,
    heartburn: 0.04, early-satiety: 0.04, flatulence: 0.04, syncope: 0.02, dysphagia: 0.02, leg-pain: 0.04,
    myalgia: 0.04, tremor: 0.02, dry-skin: 0.03, nail-brittle: 0.03, hallucinations: 0.01, cold-intolerance: 0.04 }

folate-deficiency:
  name: Folate deficiency
  synonyms: [folate deficiency anaemia, folic acid deficiency]
  icd10: D52.9
  urgency: routine
  incidence: 60
  female: 0.58
  age: { 0: 0.3, 18: 4, 50: 6, 85: 15 }
  duration: { weeks: 20, months: 72, years: 8 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    heavy-alcohol: 6, poor-diet: 5, methotrexate: 6, anticonvulsant: 4, pregnant: 3, known-coeliac-disease: 5,
    known-haemolytic-disorder: 4, sulfonamide: 2, homeless: 3, social-isolation: 2,
    known-inflammatory-bowel-disease: 3, known-sickle-cell: 4 }
  confirm: Serum folate with B12 and blood count.
  links: {
    low-folate: 0.95, fatigue: 0.8, macrocytosis: 0.75, megaloblastic-film: 0.45, low-haemoglobin: 0.72, pallor: 0.45,
    conjunctival-pallor: 0.3, general-weakness: 0.35, breathlessness-exertional: 0.3, glossitis: 0.28, raised-ldh: 0.25,
    dizziness: 0.2, lightheadedness: 0.16, poor-appetite: 0.2, malaise: 0.18, sore-mouth: 0.18, mouth-ulcers: 0.17,
    poor-concentration: 0.16, headache: 0.14, mouth-corner-cracks: 0.14, palpitations: 0.14, irritability: 0.12,
    low-mood: 0.12, diarrhoea: 0.1, low-platelets: 0.1, tachycardia: 0.1, underweight: 0.1, weight-loss: 0.1,
    low-white-cells: 0.08, memory-loss: 0.08, nausea: 0.08, altered-taste: 0.06, insomnia: 0.06, abdominal-pain: 0.04,
    numbness: 0.04, odynophagia: 0.04, jaundice: 0.03, chest-pain: 0.02, pancytopenia: 0.05, vomiting: 0.03,
    syncope: 0.02, hair-loss: 0.03, confusion: 0.02 }

anaemia-of-chronic-disease:
  name: Anaemia of chronic disease
  synonyms: [anaemia of inflammation, renal anaemia, anaemia of chronic kidney disease]
  icd10: D63.8
  urgency: routine
  incidence: 120
  age: { 0: 0.1, 25: 1, 50: 3, 70: 11, 88: 25 }
  duration: { weeks: 12, months: 68, years: 20 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    known-kidney-disease: 8, known-rheumatoid-arthritis: 8, known-connective-tissue-disease: 6, known-cancer: 5,
    known-inflammatory-bowel-disease: 4, known-heart-failure: 2.5, known-hiv: 3 }
  confirm: Normocytic anaemia with normal or raised ferritin and an underlying disease.
  links: {
    low-haemoglobin: 0.95, very-low-haemoglobin: 0.04, fatigue: 0.8, raised-esr: 0.68, raised-crp: 0.58, pallor: 0.48,
    conjunctival-pallor: 0.35, raised-ferritin: 0.45, breathlessness-exertional: 0.38, general-weakness: 0.35,
    raised-creatinine: 0.3, malaise: 0.25, dizziness: 0.2, lightheadedness: 0.16, microcytosis: 0.2,
    poor-appetite: 0.14, headache: 0.1, joint-pain: 0.1, palpitations: 0.1, poor-concentration: 0.1, weight-loss: 0.1,
    cold-intolerance: 0.08, daytime-sleepiness: 0.08, tachycardia: 0.08, chest-pain: 0.03, fever-low-grade: 0.05,
    myalgia: 0.05, cold-extremities: 0.06, joint-swelling: 0.06, syncope: 0.02, nausea: 0.04 }

autoimmune-haemolysis:
  name: Autoimmune haemolytic anaemia
  synonyms: [
    haemolytic anaemia, AIHA, warm autoimmune haemolytic anaemia, cold agglutinin disease,
    drug-induced immune haemolytic anaemia ]
  icd10: D59.1
  urgency: same-day
  incidence: 2
  female: 0.6
  age: { 0: 1.5, 20: 2.5, 50: 5, 80: 14 }
  duration: { days: 28, weeks: 50, months: 22 }
  sudden: 0.08
  episodic: 0.1
  risks: {
    known-connective-tissue-disease: 12, known-blood-cancer: 15, known-autoimmune-disease: 4, recent-antibiotics: 2.5,
    recent-respiratory-infection: 2.5, blood-transfusion: 3 }
  confirm: Blood film, reticulocytes, LDH, haptoglobin and a direct antiglobulin test.
  links: {
    low-haemoglobin: 0.95, very-low-haemoglobin: 0.5, haemolysis-markers: 0.93, positive-coombs: 0.93, fatigue: 0.88,
    raised-ldh: 0.87, bilirubin-unconjugated: 0.82, pallor: 0.75, conjunctival-pallor: 0.55, film-spherocytes: 0.62,
    jaundice: 0.62, jaundice-painless: 0.45, breathlessness: 0.6, breathlessness-exertional: 0.55, dark-urine: 0.48,
    general-weakness: 0.48, tachycardia: 0.48, splenomegaly: 0.42, dizziness: 0.38, lightheadedness: 0.3,
    macrocytosis: 0.33, malaise: 0.3, palpitations: 0.3, headache: 0.16, fever: 0.15, murmur-ejection-systolic: 0.15,
    hepatomegaly: 0.15, poor-appetite: 0.15, nausea: 0.12, abdominal-pain: 0.1, abdominal-pain-left-upper: 0.06,
    cold-extremities: 0.1, lymphadenopathy: 0.1, raynaud-phenomenon: 0.1, chills: 0.08, haematuria: 0.08,
    chest-pain: 0.07, joint-pain: 0.07, back-pain: 0.06, weight-loss: 0.06, syncope: 0.05, confusion: 0.03,
    tachypnoea: 0.13, cough: 0.05, anxiety: 0.03, low-oxygen-saturation: 0.05, early-satiety: 0.03, bloating: 0.03 }

g6pd-deficiency:
  name: G6PD deficiency with haemolysis
  synonyms: [G6PD deficiency, favism, glucose-6-phosphate dehydrogenase deficiency]
  icd10: D55.0
  urgency: same-day
  incidence: 1
  female: 0.1
  age: { 0: 12, 6: 12, 25: 8, 60: 3 }
  duration: { hours: 25, days: 70, weeks: 5 }
  sudden: 0.45
  episodic: 0.25
  risks: {
    origin-african: 20, origin-mediterranean: 15, origin-south-asian: 4, origin-east-asian: 4, sulfonamide: 40,
    recent-antibiotics: 4, new-medicine: 4, family-anaemia: 6, known-haemolytic-disorder: 40, travel-tropics: 2,
    recurrent-uti: 2, recent-respiratory-infection: 2 }
  confirm: Blood film now; G6PD assay some weeks after the attack.
  links: {
    low-haemoglobin: 0.93, very-low-haemoglobin: 0.35, haemolysis-markers: 0.92, bilirubin-unconjugated: 0.88,
    jaundice: 0.85, jaundice-painless: 0.45, raised-ldh: 0.85, dark-urine: 0.8, fatigue: 0.78, film-bite-cells: 0.75,
    pallor: 0.68, conjunctival-pallor: 0.45, tachycardia: 0.52, listless-child: 0.45, reaction-after-drug: 0.42,
    general-weakness: 0.4, breathlessness: 0.38, breathlessness-exertional: 0.3, malaise: 0.35, back-pain: 0.33,
    abdominal-pain: 0.3, after-broad-beans: 0.28, dizziness: 0.28, lightheadedness: 0.2, tachypnoea: 0.22, fever: 0.2,
    haematuria: 0.2, haematuria-visible: 0.18, headache: 0.18, nausea: 0.18, poor-appetite: 0.18, splenomegaly: 0.18,
    palpitations: 0.15, vomiting: 0.14, irritability: 0.12, loin-pain: 0.12, chills: 0.1, heart-murmur: 0.1 }

hereditary-spherocytosis:
  name: Hereditary spherocytosis
  synonyms: [congenital spherocytosis]
  icd10: D58.0
  urgency: routine
  incidence: 0.6
  age: { 0: 25, 6: 14, 20: 4, 50: 1, 80: 0.3 }
  duration: { days: 20, weeks: 18, months: 27, years: 35 }
  sudden: 0.05
  episodic: 0.45
  risks: {
    family-anaemia: 30, known-gallstones: 4, family-gallstones: 3, known-haemolytic-disorder: 40,
    origin-northern-european: 2, recent-respiratory-infection: 2 }
  confirm: Spherocytes with a negative antiglobulin test; EMA binding test.
  links: {
    film-spherocytes: 0.94, haemolysis-markers: 0.9, low-haemoglobin: 0.82, bilirubin-unconjugated: 0.8,
    splenomegaly: 0.8, jaundice: 0.7, jaundice-painless: 0.5, pallor: 0.65, conjunctival-pallor: 0.4, fatigue: 0.62,
    raised-ldh: 0.6, imaging-gallstones: 0.3, general-weakness: 0.25, abdominal-pain: 0.22,
    abdominal-pain-right-upper: 0.14, abdominal-pain-left-upper: 0.08, breathlessness-exertional: 0.22,
    dark-urine: 0.22, listless-child: 0.2, tachycardia: 0.2, poor-feeding: 0.15, dizziness: 0.14, fever: 0.1,
    irritability: 0.1, palpitations: 0.1, headache: 0.08, heart-murmur: 0.08, hepatomegaly: 0.08,
    poor-weight-gain: 0.08, nausea: 0.07, early-satiety: 0.05, poor-appetite: 0.08, bloating: 0.06 }

sickle-cell-crisis:
  name: Sickle cell disease with crisis
  synonyms: [
    sickle cell crisis, sickle cell anaemia, vaso-occlusive crisis, sickle cell disease, acute chest syndrome,
    splenic sequestration crisis ]
  icd10: D57.0
  urgency: emergency
  incidence: 15
  age: { 0: 4, 1: 9, 22: 12, 45: 4, 70: 0.4 }
  duration: { hours: 42, days: 40, weeks: 5, months: 5, years: 8 }
  sudden: 0.5
  episodic: 0.55
  risks: {
    known-sickle-cell: 1000, origin-african: 40, family-anaemia: 8, origin-mediterranean: 2, cold-exposure: 2,
    recent-respiratory-infection: 2, low-fluid-intake: 2 }
  confirm: Blood count, reticulocytes and film; haemoglobin electrophoresis if not yet diagnosed.
  links: {
    low-haemoglobin: 0.94, film-sickle-cells: 0.9, film-target-cells: 0.3, haemolysis-markers: 0.88, limb-pain: 0.78,
    limb-pain-severe: 0.62, leg-pain: 0.52, thigh-pain: 0.28, limb-pain-both-sides: 0.45, joint-pain: 0.35,
    joint-pain-many: 0.2, knee-pain: 0.16, hip-pain: 0.15, shoulder-pain: 0.12, arm-pain: 0.33,
    limb-pain-throbbing: 0.25, hand-pain: 0.15, foot-pain: 0.14, raised-ldh: 0.75, raised-bilirubin: 0.72,
    excessive-crying: 0.7, bone-pain: 0.68, raised-white-cells: 0.58, tachycardia: 0.55, back-pain: 0.52,
    back-pain-low: 0.38, back-pain-severe: 0.35, fatigue: 0.52, pallor: 0.48, conjunctival-pallor: 0.4, jaundice: 0.45,
    fever: 0.38, bony-tenderness: 0.38, malaise: 0.35, chest-pain: 0.33, chest-pain-severe: 0.2,
    chest-pain-pleuritic: 0.16, abdominal-pain: 0.3, abdominal-pain-severe: 0.16, abdominal-pain-left-upper: 0.07,
    general-weakness: 0.3, poor-feeding: 0.3, tachypnoea: 0.25, breathlessness: 0.22, dehydration: 0.2,
    irritability: 0.2, poor-appetite: 0.2, red-swollen-extremities: 0.2, widespread-pain: 0.2,
    low-oxygen-saturation: 0.18, poor-weight-gain: 0.18, heart-murmur: 0.15, insomnia: 0.15, myalgia: 0.15, cough: 0.14,
    dark-urine: 0.14, headache: 0.14, limp: 0.14, nausea: 0.14, recurrent-infections: 0.14, cxr-consolidation: 0.12,
    dizziness: 0.12, joint-swelling: 0.12, hand-swelling: 0.12, foot-swelling: 0.08, splenomegaly: 0.12,
    dactylitis: 0.1, vomiting: 0.1, chills: 0.08, prolonged-erection: 0.06, short-stature: 0.06, haematuria: 0.05,
    skin-ulcer: 0.02, hemiparesis: 0.02, wheeze: 0.04, crackles: 0.08, hepatomegaly: 0.08, constipation: 0.05,
    seizure: 0.01, blurred-vision: 0.02, palpitations: 0.09 }

thalassaemia-trait:
  name: Thalassaemia trait
  synonyms: [beta thalassaemia minor, alpha thalassaemia trait, thalassaemia minor]
  icd10: D56.3
  urgency: routine
  incidence: 12
  age: { 0: 5, 25: 10, 50: 4, 80: 2 }
  duration: { weeks: 8, months: 37, years: 55 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    origin-mediterranean: 15, origin-south-asian: 10, origin-east-asian: 10, origin-african: 5, family-anaemia: 10,
    iron-tablets: 3 }
  confirm: Marked microcytosis with normal ferritin; haemoglobin electrophoresis.
  links: {
    microcytosis: 0.95, low-haemoglobin: 0.72, very-low-haemoglobin: 0.005, film-target-cells: 0.68,
    film-stippling: 0.2, fatigue: 0.33, pallor: 0.2, conjunctival-pallor: 0.12, general-weakness: 0.08,
    breathlessness-exertional: 0.07, dizziness: 0.07, splenomegaly: 0.06, headache: 0.05, palpitations: 0.04,
    poor-concentration: 0.03, jaundice: 0.02 }

thalassaemia-major:
  name: Beta thalassaemia major
  synonyms: [thalassaemia, Cooley's anaemia, thalassaemia intermedia, beta thalassaemia, beta thalassaemia major]
  icd10: D56.1
  urgency: urgent-referral
  incidence: 0.1
  age: { 0: 50, 1: 100, 4: 25, 15: 4, 40: 0.8, 70: 0.1 }
  duration: { weeks: 20, months: 65, years: 15 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    origin-mediterranean: 30, origin-south-asian: 25, origin-east-asian: 10, family-anaemia: 15, consanguinity: 8,
    blood-transfusion: 8 }
  confirm: Blood film and haemoglobin electrophoresis.
  links: {
    low-haemoglobin: 0.95, very-low-haemoglobin: 0.82, microcytosis: 0.95, pallor: 0.92, conjunctival-pallor: 0.65,
    film-target-cells: 0.85, splenomegaly: 0.85, poor-weight-gain: 0.75, hepatomegaly: 0.72, fatigue: 0.62,
    haemolysis-markers: 0.62, bilirubin-unconjugated: 0.6, poor-feeding: 0.55, jaundice: 0.48, listless-child: 0.48,
    tachycardia: 0.45, abdominal-distension: 0.42, coarse-features: 0.42, late-puberty: 0.4, excessive-crying: 0.38,
    raised-ferritin: 0.38, general-weakness: 0.35, irritability: 0.35, short-stature: 0.35, poor-appetite: 0.3,
    dark-urine: 0.22, breathlessness: 0.2, heart-murmur: 0.2, recurrent-infections: 0.2, skull-enlargement: 0.2,
    hyperpigmentation: 0.12, bone-pain: 0.1, developmental-delay: 0.1, dizziness: 0.1, fever: 0.1, limb-deformity: 0.1,
    malocclusion: 0.1, palpitations: 0.1, diarrhoea: 0.08, gait-disturbance: 0.04, fragility-fracture: 0.05,
    abdominal-pain: 0.08, headache: 0.06 }

aplastic-anaemia:
  name: Aplastic anaemia
  synonyms: [bone marrow failure, bone marrow aplasia, Fanconi anaemia]
  icd10: D61.9
  urgency: same-day
  incidence: 0.3
  age: { 0: 2, 20: 8, 40: 4, 70: 11 }
  duration: { days: 8, weeks: 57, months: 35 }
  sudden: 0.02
  episodic: 0.03
  risks: {
    anticonvulsant: 4, chemotherapy: 5, methotrexate: 5, industrial-chemicals: 4, radiotherapy: 3,
    known-viral-hepatitis: 3, new-medicine: 2, family-anaemia: 3, recent-respiratory-infection: 1.5,
    known-autoimmune-disease: 2 }
  confirm: Pancytopenia with few reticulocytes and a hypocellular marrow.
  links: {
    low-haemoglobin: 0.95, very-low-haemoglobin: 0.55, low-platelets: 0.95, very-low-platelets: 0.8,
    pancytopenia: 0.93, neutropenia: 0.8, fatigue: 0.87, pallor: 0.8, conjunctival-pallor: 0.58, bruising: 0.72,
    petechiae: 0.62, purpura: 0.3, skin-legs: 0.35, skin-bleeding: 0.1, breathlessness-exertional: 0.52,
    general-weakness: 0.48, bleeding-gums: 0.45, bleeding-tendency: 0.45, bleeding-prolonged: 0.25,
    recurrent-infections: 0.42, nosebleed: 0.4, tachycardia: 0.4, fever: 0.35, heavy-periods: 0.35, macrocytosis: 0.35,
    dizziness: 0.3, lightheadedness: 0.24, listless-child: 0.3, malaise: 0.3, palpitations: 0.22, mouth-ulcers: 0.18,
    headache: 0.16, sore-throat: 0.16, palatal-petechiae: 0.15, poor-appetite: 0.14, heart-murmur: 0.12, chills: 0.1,
    retinal-haemorrhages: 0.1, cough: 0.08, recurrent-chest-infections: 0.08, chest-pain: 0.05, haematuria: 0.05,
    weight-loss: 0.05, melaena: 0.04, blurred-vision: 0.04 }

paroxysmal-nocturnal-haemoglobinuria:
  name: Paroxysmal nocturnal haemoglobinuria
  synonyms: [PNH]
  icd10: D59.5
  urgency: urgent-referral
  incidence: 0.15
  age: { 0: 0.1, 15: 3, 35: 10, 80: 6 }
  duration: { days: 8, weeks: 22, months: 55, years: 15 }
  sudden: 0.1
  episodic: 0.65
  risks: { known-venous-thromboembolism: 8, known-anaemia: 5, recent-respiratory-infection: 2.5, recent-surgery: 2 }
  confirm: Flow cytometry for CD55 and CD59.
  links: {
    raised-ldh: 0.95, low-haemoglobin: 0.93, haemolysis-markers: 0.9, fatigue: 0.87, dark-urine: 0.72,
    dark-morning-urine: 0.5, pallor: 0.62, conjunctival-pallor: 0.4, bilirubin-unconjugated: 0.62,
    breathlessness-exertional: 0.52, haematuria: 0.48, haematuria-visible: 0.45, low-platelets: 0.48,
    abdominal-pain: 0.42, pancytopenia: 0.38, general-weakness: 0.35, jaundice: 0.35, low-ferritin: 0.35,
    headache: 0.33, erectile-difficulty: 0.3, dizziness: 0.2, tachycardia: 0.2, bruising: 0.18, dysphagia: 0.18,
    raised-creatinine: 0.18, back-pain: 0.15, palpitations: 0.15, chest-pain: 0.12, hepatomegaly: 0.1,
    recurrent-infections: 0.1, splenomegaly: 0.1, leg-swelling-one-side: 0.08, ascites: 0.05, haematuria-painless: 0.35,
    malaise: 0.25, nausea: 0.1, fever: 0.07, poor-concentration: 0.12, odynophagia: 0.08, poor-appetite: 0.09 }

immune-thrombocytopenia:
  name: Immune thrombocytopenia
  synonyms: [ITP, idiopathic thrombocytopenic purpura, immune thrombocytopenic purpura]
  icd10: D69.3
  urgency: same-day
  incidence: 5
  female: 0.57
  age: { 0: 4, 3: 14, 12: 5, 30: 5, 55: 5, 80: 11 }
  duration: { hours: 10, days: 48, weeks: 28, months: 14 }
  sudden: 0.28
  episodic: 0.1
  risks: {
    recent-respiratory-infection: 4, recent-vaccination: 2, known-connective-tissue-disease: 6,
    known-autoimmune-disease: 3, known-hiv: 5, known-viral-hepatitis: 3, pregnant: 2, new-medicine: 2,
    recent-gastroenteritis: 1.5 }
  confirm: Isolated low platelets with an otherwise normal count and film.
  links: {
    low-platelets: 0.95, very-low-platelets: 0.88, bruising: 0.83, rash: 0.78, non-blanching-rash: 0.78,
    petechiae: 0.74, purpura: 0.45, purpura-palpable: 0.01, skin-legs: 0.58, skin-lower-legs: 0.38, skin-red: 0.42,
    skin-symmetrical: 0.35, skin-arms: 0.28, skin-purple: 0.28, skin-trunk: 0.28, macules: 0.22, skin-widespread: 0.2,
    skin-feet: 0.12, skin-face: 0.08, bleeding-tendency: 0.48, bleeding-prolonged: 0.2, heavy-periods: 0.38,
    nosebleed: 0.38, nosebleed-recurrent: 0.25, bleeding-gums: 0.35, fatigue: 0.22, palatal-petechiae: 0.22,
    low-haemoglobin: 0.12, mouth-blisters: 0.08, general-weakness: 0.07, intermenstrual-bleeding: 0.07,
    haematuria: 0.06, pallor: 0.06, dizziness: 0.05, headache: 0.05, red-eye-blood-patch: 0.04, rectal-bleeding: 0.03,
    melaena: 0.025, blisters: 0.05 }

thrombotic-thrombocytopenic-purpura:
  name: Thrombotic thrombocytopenic purpura
  synonyms: [TTP]
  icd10: M31.1
  urgency: emergency
  incidence: 0.4
  female: 0.7
  age: { 0: 0.2, 15: 2, 40: 10, 80: 4 }
  duration: { hours: 15, days: 68, weeks: 17 }
  sudden: 0.25
  episodic: 0.12
  risks: {
    pregnant: 4, postpartum: 4, known-hiv: 6, known-connective-tissue-disease: 5, origin-african: 3, antiplatelet: 1.5 }
  confirm: Red cell fragments with low platelets and normal clotting; ADAMTS13 activity.
  links: {
    low-platelets: 0.95, very-low-platelets: 0.92, raised-ldh: 0.95, low-haemoglobin: 0.94, film-schistocytes: 0.93,
    haemolysis-markers: 0.9, bilirubin-unconjugated: 0.72, fatigue: 0.7, confusion: 0.58, pallor: 0.58, petechiae: 0.55,
    purpura: 0.45, skin-legs: 0.35, headache: 0.52, raised-creatinine: 0.52, bruising: 0.48, fever: 0.42,
    looks-unwell: 0.4, raised-urea: 0.4, tachycardia: 0.4, general-weakness: 0.38, proteinuria: 0.38, haematuria: 0.35,
    jaundice: 0.35, malaise: 0.35, abdominal-pain: 0.3, nausea: 0.3, dark-urine: 0.25, vomiting: 0.22,
    breathlessness: 0.2, dizziness: 0.2, reduced-consciousness: 0.2, speech-disturbance: 0.22, poor-appetite: 0.15,
    hemiparesis: 0.14, numbness: 0.14, seizure: 0.14, visual-disturbance: 0.14, bleeding-gums: 0.12,
    deficit-resolved: 0.12, heavy-periods: 0.12, chest-pain: 0.1, diarrhoea: 0.1, nosebleed: 0.1, oliguria: 0.1,
    palpitations: 0.08, personality-change: 0.08, facial-weakness: 0.05, rash: 0.55, confusion-fluctuating: 0.35,
    slurred-speech: 0.14, agitation: 0.07, unsteadiness: 0.06, irritability: 0.05 }

disseminated-intravascular-coagulation:
  name: Disseminated intravascular coagulation
  synonyms: [DIC, consumptive coagulopathy]
  icd10: D65
  urgency: emergency
  incidence: 1
  age: { 0: 3, 10: 1, 30: 4, 80: 12 }
  duration: { hours: 58, days: 38, weeks: 4 }
  sudden: 0.45
  episodic: 0.02
  risks: {
    known-cancer: 8, postpartum: 12, pregnant: 4, recent-surgery: 5, hospital-stay: 8, blood-transfusion: 3,
    critical-illness: 200 }
  confirm: Low platelets and fibrinogen with prolonged clotting times and a raised D-dimer.
  links: {
    raised-d-dimer: 0.95, low-platelets: 0.94, very-low-platelets: 0.55, prolonged-inr: 0.88, bleeding-tendency: 0.85,
    bleeding-puncture-sites: 0.68, looks-unwell: 0.82, prolonged-aptt: 0.78, tachycardia: 0.75, low-fibrinogen: 0.72,
    bruising: 0.68, low-haemoglobin: 0.68, hypotension: 0.58, petechiae: 0.58, purpura: 0.5, film-schistocytes: 0.52,
    fever: 0.5, raised-creatinine: 0.42, tachypnoea: 0.42, bleeding-gums: 0.35, confusion: 0.35, pallor: 0.35,
    oliguria: 0.33, fatigue: 0.3, general-weakness: 0.3, breathlessness: 0.28, haematuria: 0.28, nosebleed: 0.28,
    dizziness: 0.2, vaginal-bleeding: 0.2, mottled-skin: 0.16, jaundice: 0.14, abdominal-pain: 0.12, melaena: 0.12,
    chest-pain: 0.08, digital-gangrene: 0.08, headache: 0.08, rectal-bleeding: 0.08, haemoptysis: 0.06,
    skin-purple: 0.45, skin-widespread: 0.35, haematuria-visible: 0.2, palpitations: 0.07, poor-appetite: 0.07,
    syncope: 0.06, weak-pulse: 0.14, prolonged-capillary-refill: 0.12, cold-extremities: 0.09,
    reduced-consciousness: 0.08, nausea: 0.09, raised-lactate: 0.16, sweating: 0.07 }

von-willebrand-disease:
  name: Von Willebrand disease
  synonyms: [vWD]
  icd10: D68.0
  urgency: routine
  incidence: 3
  female: 0.68
  age: { 0: 4, 8: 9, 16: 14, 35: 6, 70: 1.5 }
  duration: { hours: 6, days: 5, weeks: 5, months: 22, years: 62 }
  sudden: 0.08
  episodic: 0.72
  risks: {
    family-bleeding-disorder: 25, known-bleeding-disorder: 40, recent-dental-work: 2.5, postpartum: 2,
    known-anaemia: 3, recent-surgery: 1.8, nsaid: 1.4 }
  confirm: Von Willebrand factor antigen and activity, with factor VIII.
  links: {
    heavy-periods: 0.85, bleeding-tendency: 0.8, bleeding-prolonged: 0.7, bleeding-into-joints: 0.03, bruising: 0.75,
    nosebleed: 0.62, nosebleed-recurrent: 0.55, prolonged-aptt: 0.48, bleeding-gums: 0.42, low-ferritin: 0.38,
    low-haemoglobin: 0.28, fatigue: 0.25, microcytosis: 0.2, pallor: 0.16, painful-periods: 0.12, dizziness: 0.08,
    vaginal-bleeding-heavy: 0.08, general-weakness: 0.07, breathlessness-exertional: 0.06, petechiae: 0.06,
    rectal-bleeding: 0.04, haematuria: 0.03, melaena: 0.03, purpura: 0.04, tachycardia: 0.04, skin-purple: 0.08,
    intermenstrual-bleeding: 0.04, headache: 0.04 }

haemophilia:
  name: Haemophilia
  synonyms: [haemophilia A, haemophilia B, factor VIII deficiency, Christmas disease]
  icd10: D66
  urgency: same-day
  incidence: 1
  female: 0.03
  age: { 0: 25, 2: 30, 8: 10, 20: 3, 70: 1 }
  duration: { hours: 32, days: 28, weeks: 6, months: 14, years: 20 }
  sudden: 0.35
  episodic: 0.62
  risks: {
    family-bleeding-disorder: 40, known-bleeding-disorder: 100, recent-dental-work: 3, recent-surgery: 2,
    family-genetic-disease: 5 }
  confirm: Prolonged APTT with normal prothrombin time; factor VIII and IX assays.
  links: {
    prolonged-aptt: 0.95, bleeding-tendency: 0.85, bleeding-prolonged: 0.68, bleeding-into-joints: 0.62, bruising: 0.78,
    joint-swelling: 0.58, knee-swelling: 0.42, joint-swelling-immediate: 0.2, ankle-joint-swelling: 0.16,
    elbow-swelling: 0.12, joint-pain: 0.58, knee-pain: 0.4, ankle-pain: 0.16, elbow-pain: 0.12, limb-pain-severe: 0.2,
    thigh-pain: 0.1, joint-movement-reduced: 0.42, limb-tenderness: 0.35, joint-tenderness: 0.3, limp: 0.3,
    unable-to-bear-weight: 0.16, injury: 0.28, injury-fall: 0.16, joint-hot: 0.28, nosebleed: 0.22, bleeding-gums: 0.25,
    excessive-crying: 0.2, joint-stiffness: 0.2, limb-swelling: 0.2, foot-swelling: 0.07, low-haemoglobin: 0.2,
    skin-purple: 0.15, irritability: 0.12, falls: 0.1, fatigue: 0.1, haematuria: 0.1, myalgia: 0.1, pallor: 0.1,
    abdominal-pain: 0.05, melaena: 0.04, headache: 0.03, leg-swelling-one-side: 0.12, wound: 0.12,
    injury-direct-blow: 0.12, knee-injury: 0.1, rectal-bleeding: 0.02, vomiting: 0.02, groin-pain: 0.04, hip-pain: 0.06,
    calf-pain: 0.06, tachycardia: 0.1 }

anticoagulant-bleeding:
  name: Over-anticoagulation
  synonyms: [warfarin toxicity, anticoagulant-related bleeding, warfarin overdose, supratherapeutic INR]
  icd10: D68.3
  urgency: same-day
  incidence: 50
  age: { 0: 0, 20: 0.2, 50: 2, 70: 11, 88: 25 }
  duration: { hours: 28, days: 52, weeks: 20 }
  sudden: 0.3
  episodic: 0.25
  risks: {
    anticoagulant: 1000, recent-antibiotics: 3, antiplatelet: 2, nsaid: 2, known-kidney-disease: 2, heavy-alcohol: 2,
    amiodarone: 2 }
  confirm: INR or drug level, blood count and renal function.
  links: {
    prolonged-inr: 0.82, bruising: 0.72, bleeding-tendency: 0.52, bleeding-prolonged: 0.28, bleeding-into-joints: 0.03,
    prolonged-aptt: 0.42, nosebleed: 0.38, bleeding-gums: 0.3, heavy-periods: 0.3, low-haemoglobin: 0.3,
    haematuria: 0.28, haematuria-visible: 0.22, fatigue: 0.14, pallor: 0.12, purpura: 0.12, dizziness: 0.1,
    general-weakness: 0.1, melaena: 0.1, rectal-bleeding: 0.1, breathlessness-exertional: 0.07,
    red-eye-blood-patch: 0.07, limb-swelling: 0.06, abdominal-pain: 0.05, headache: 0.05, vaginal-bleeding: 0.05,
    back-pain: 0.04, haemoptysis: 0.03, haematemesis: 0.03 }

vitamin-k-deficiency:
  name: Vitamin K deficiency bleeding
  synonyms: [haemorrhagic disease of the newborn, vitamin K deficiency]
  icd10: E56.1
  urgency: emergency
  incidence: 0.2
  age: { 0: 300, 0.5: 20, 1: 1, 30: 0.5, 80: 2 }
  duration: { hours: 45, days: 42, weeks: 13 }
  sudden: 0.35
  episodic: 0.1
  risks: {
    breastfed: 5, known-cystic-fibrosis: 15, known-liver-disease: 5, known-coeliac-disease: 5, recent-antibiotics: 3,
    poor-diet: 3 }
  confirm: A prolonged prothrombin time with normal platelets that corrects with vitamin K.
  links: {
    prolonged-inr: 0.95, bleeding-tendency: 0.8, bleeding-prolonged: 0.42, bleeding-puncture-sites: 0.28,
    prolonged-aptt: 0.72, bruising: 0.68, low-haemoglobin: 0.42, pallor: 0.35, listless-child: 0.3, poor-feeding: 0.3,
    melaena: 0.25, rectal-bleeding: 0.25, nosebleed: 0.2, bulging-fontanelle: 0.18, bleeding-gums: 0.15,
    haematemesis: 0.14, seizure: 0.1 }

acute-lymphoblastic-leukaemia:
  name: Acute lymphoblastic leukaemia
  synonyms: [
    ALL, childhood leukaemia, acute lymphocytic leukaemia, acute leukaemia, B-cell acute lymphoblastic leukaemia ]
  icd10: C91.0
  urgency: emergency
  incidence: 1.3
  female: 0.44
  age: { 0: 8, 3: 35, 8: 13, 16: 6, 35: 2, 75: 3.5 }
  duration: { days: 12, weeks: 68, months: 20 }
  sudden: 0.02
  episodic: 0.08
  risks: { known-down-syndrome: 20, radiotherapy: 2, chemotherapy: 2 }
  confirm: Blood count and film the same day; bone marrow examination.
  links: {
    film-blasts: 0.88, film-auer-rods: 0.002, low-haemoglobin: 0.88, very-low-haemoglobin: 0.48, low-platelets: 0.85,
    very-low-platelets: 0.48, fatigue: 0.8, pallor: 0.75, conjunctival-pallor: 0.48, raised-ldh: 0.75,
    splenomegaly: 0.6, bruising: 0.58, fever: 0.58, fever-low-grade: 0.28, fever-persistent: 0.25, hepatomegaly: 0.58,
    listless-child: 0.58, lymphadenopathy: 0.55, nodes-cervical: 0.45, nodes-painless: 0.38, nodes-generalised: 0.3,
    nodes-axillary: 0.2, nodes-inguinal: 0.2, raised-white-cells: 0.52, very-high-white-cells: 0.27, petechiae: 0.48,
    purpura: 0.2, skin-legs: 0.3, bone-pain: 0.42, limb-pain: 0.42, leg-pain: 0.35, limb-pain-both-sides: 0.22,
    limb-pain-night: 0.2, joint-pain: 0.16, knee-pain: 0.1, neutropenia: 0.42, pancytopenia: 0.25, malaise: 0.42,
    poor-appetite: 0.42, lymphocytosis: 0.38, looks-unwell: 0.35, raised-urate: 0.35, recurrent-infections: 0.35,
    tachycardia: 0.33, general-weakness: 0.3, poor-feeding: 0.3, weight-loss: 0.28, bleeding-tendency: 0.25,
    bleeding-prolonged: 0.12, bleeding-gums: 0.22, excessive-crying: 0.22, limp: 0.22, unable-to-bear-weight: 0.1,
    nosebleed: 0.22, irritability: 0.2, bony-tenderness: 0.18, breathlessness: 0.16, night-sweats: 0.16,
    heavy-periods: 0.15, neck-lump: 0.14, abdominal-pain: 0.13, abdominal-pain-left-upper: 0.05,
    daytime-sleepiness: 0.12, back-pain: 0.1, abdominal-distension: 0.1, chills: 0.1, cough: 0.1,
    cxr-wide-mediastinum: 0.1, dizziness: 0.1, headache: 0.1, myalgia: 0.1, nausea: 0.1, sore-throat: 0.1,
    vomiting: 0.1, early-satiety: 0.07, mouth-ulcers: 0.07, palpitations: 0.06, scrotal-swelling: 0.02 }

acute-myeloid-leukaemia:
  name: Acute myeloid leukaemia
  synonyms: [AML, acute myelogenous leukaemia, acute promyelocytic leukaemia, acute myeloblastic leukaemia]
  icd10: C92.0
  urgency: emergency
  incidence: 4.5
  female: 0.44
  age: { 0: 1, 20: 1.1, 45: 2.5, 65: 10, 82: 24 }
  duration: { days: 14, weeks: 64, months: 22 }
  sudden: 0.03
  episodic: 0.04
  risks: {
    chemotherapy: 6, radiotherapy: 3, known-blood-cancer: 12, known-down-syndrome: 10, industrial-chemicals: 2.5,
    smoker: 1.4, known-cancer: 3, recent-antibiotics: 2 }
  confirm: Blood count, film and clotting the same day; bone marrow examination.
  links: {
    low-haemoglobin: 0.92, very-low-haemoglobin: 0.42, film-blasts: 0.9, film-auer-rods: 0.45, fatigue: 0.88,
    low-platelets: 0.88, very-low-platelets: 0.52, pallor: 0.72, conjunctival-pallor: 0.52, raised-ldh: 0.72,
    bruising: 0.58, raised-white-cells: 0.55, very-high-white-cells: 0.3, breathlessness: 0.5,
    breathlessness-exertional: 0.46, fever: 0.5, fever-persistent: 0.22, general-weakness: 0.48, petechiae: 0.48,
    purpura: 0.22, skin-legs: 0.28, malaise: 0.45, bleeding-gums: 0.42, neutropenia: 0.42, pancytopenia: 0.28,
    recurrent-infections: 0.4, bleeding-tendency: 0.35, bleeding-prolonged: 0.2, looks-unwell: 0.35,
    poor-appetite: 0.35, tachycardia: 0.35, weight-loss: 0.33, nosebleed: 0.3, raised-urate: 0.3, splenomegaly: 0.28,
    heavy-periods: 0.25, dizziness: 0.22, lightheadedness: 0.16, night-sweats: 0.22, bone-pain: 0.2, hepatomegaly: 0.2,
    chills: 0.16, gums-swollen: 0.16, prolonged-inr: 0.16, palpitations: 0.15, bony-tenderness: 0.14,
    lymphadenopathy: 0.14, sore-throat: 0.14, mouth-ulcers: 0.13, headache: 0.12, abdominal-pain: 0.1, cough: 0.1,
    early-satiety: 0.1, joint-pain: 0.1, myalgia: 0.1, nausea: 0.1, palatal-petechiae: 0.1, retinal-haemorrhages: 0.08,
    back-pain: 0.07, chest-pain: 0.07, blurred-vision: 0.06, confusion: 0.04, haematuria: 0.04, melaena: 0.03,
    skin-nodules: 0.03, vomiting: 0.05, skin-red: 0.2, syncope: 0.02 }

chronic-lymphocytic-leukaemia:
  name: Chronic lymphocytic leukaemia
  synonyms: [CLL, small lymphocytic lymphoma]
  icd10: C91.1
  urgency: urgent-referral
  incidence: 6.5
  female: 0.38
  age: { 0: 0, 25: 0.02, 45: 1.5, 62: 10, 82: 25 }
  duration: { weeks: 12, months: 68, years: 20 }
  sudden: 0.01
  episodic: 0.04
  risks: { family-cancer: 1.5, recent-shingles: 3, known-blood-cancer: 10 }
  confirm: Persistent lymphocytosis with clonal B cells on flow cytometry.
  links: {
    lymphocytosis: 0.95, smudge-cells: 0.78, raised-white-cells: 0.93, very-high-white-cells: 0.48,
    lymphadenopathy: 0.65, nodes-painless: 0.58, nodes-cervical: 0.52, nodes-axillary: 0.38, nodes-generalised: 0.38,
    nodes-inguinal: 0.27, nodes-tender: 0.03, fatigue: 0.55, splenomegaly: 0.4, low-haemoglobin: 0.33,
    low-immunoglobulins: 0.3, recurrent-infections: 0.28, low-platelets: 0.25, weight-loss: 0.25, pallor: 0.22,
    night-sweats: 0.22, night-sweats-drenching: 0.1, neck-lump: 0.35, neck-lump-painless: 0.33, raised-ldh: 0.2,
    malaise: 0.18, general-weakness: 0.16, hepatomegaly: 0.16, breathlessness-exertional: 0.14, poor-appetite: 0.14,
    recurrent-chest-infections: 0.15, bruising: 0.12, early-satiety: 0.12, skin-lump: 0.12, skin-armpits: 0.09,
    petechiae: 0.06, abdominal-pain: 0.1, abdominal-pain-left-upper: 0.08, fever: 0.1, bloating: 0.08, dizziness: 0.08,
    positive-coombs: 0.08, cough: 0.06, groin-lump: 0.05, chills: 0.04, itch: 0.04, jaundice: 0.03, nosebleed: 0.03,
    headache: 0.03, nausea: 0.03, joint-pain: 0.03, sore-throat: 0.03, neck-lump-lateral: 0.32, neck-lump-soft: 0.15 }

chronic-myeloid-leukaemia:
  name: Chronic myeloid leukaemia
  synonyms: [CML, chronic myelogenous leukaemia]
  icd10: C92.1
  urgency: urgent-referral
  incidence: 1.3
  female: 0.43
  age: { 0: 0.2, 20: 2, 45: 7, 75: 14 }
  duration: { weeks: 17, months: 76, years: 7 }
  sudden: 0.01
  episodic: 0.03
  risks: { radiotherapy: 3, known-gout: 2.5 }
  confirm: Blood film and BCR-ABL1 testing.
  links: {
    raised-white-cells: 0.95, very-high-white-cells: 0.87, film-myeloid: 0.93, splenomegaly: 0.75,
    splenomegaly-massive: 0.35, fatigue: 0.72, raised-ldh: 0.68, low-haemoglobin: 0.58, weight-loss: 0.45,
    raised-platelets: 0.42, raised-urate: 0.42, night-sweats: 0.4, early-satiety: 0.42, abdominal-pain: 0.35,
    abdominal-pain-left-upper: 0.35, abdominal-pain-dull: 0.25, eosinophilia: 0.35, pallor: 0.35, malaise: 0.33,
    bloating: 0.38, abdominal-distension: 0.16, poor-appetite: 0.28, general-weakness: 0.25,
    breathlessness-exertional: 0.2, bruising: 0.2, hepatomegaly: 0.2, fever: 0.16, fever-low-grade: 0.12,
    abdominal-mass: 0.3, tenderness-left-upper: 0.14, bone-pain: 0.14, bleeding-tendency: 0.1, dizziness: 0.1,
    headache: 0.1, joint-pain: 0.1, bony-tenderness: 0.1, nausea: 0.07, recurrent-infections: 0.07, bleeding-gums: 0.06,
    itch: 0.06, nosebleed: 0.06, palpitations: 0.06, heat-intolerance: 0.05, lymphadenopathy: 0.05, petechiae: 0.05,
    blurred-vision: 0.04, prolonged-erection: 0.02, abdominal-mass-upper: 0.3, tachycardia: 0.09, underweight: 0.05,
    sweating: 0.4 }

hodgkin-lymphoma:
  name: Hodgkin lymphoma
  synonyms: [Hodgkin's disease, classical Hodgkin lymphoma, Hodgkin's lymphoma]
  icd10: C81.9
  urgency: urgent-referral
  incidence: 3.3
  female: 0.44
  age: { 0: 0.05, 8: 1.5, 22: 12, 45: 6, 75: 10 }
  duration: { days: 1, weeks: 32, months: 64, years: 3 }
  sudden: 0.01
  episodic: 0.12
  risks: { known-hiv: 8, immunosuppressed: 3, family-cancer: 1.4 }
  confirm: Excision biopsy of a node.
  links: {
    lymphadenopathy: 0.92, nodes-painless: 0.82, nodes-cervical: 0.72, nodes-supraclavicular: 0.38,
    nodes-axillary: 0.25, nodes-hard: 0.2, nodes-generalised: 0.14, nodes-inguinal: 0.09, nodes-tender: 0.08,
    nodes-alcohol-pain: 0.07, neck-lump: 0.62, neck-lump-painless: 0.56, neck-lump-lateral: 0.55, neck-lump-hard: 0.15,
    neck-lump-tender: 0.03, raised-esr: 0.62, raised-crp: 0.55, fatigue: 0.58, night-sweats: 0.52,
    night-sweats-drenching: 0.35, cxr-wide-mediastinum: 0.48, cxr-hilar-nodes: 0.28, weight-loss: 0.48, fever: 0.42,
    fever-low-grade: 0.22, fever-persistent: 0.22, fever-swinging: 0.14, low-haemoglobin: 0.35, raised-ldh: 0.35,
    itch: 0.33, itch-generalised: 0.3, itch-severe: 0.14, itch-night: 0.12, excoriations: 0.1, malaise: 0.28,
    poor-appetite: 0.27, cough: 0.22, cough-dry: 0.18, general-weakness: 0.22, splenomegaly: 0.22, breathlessness: 0.16,
    breathlessness-exertional: 0.13, eosinophilia: 0.15, chills: 0.14, pallor: 0.14, chest-pain: 0.12,
    chest-pain-central: 0.09, skin-lump: 0.12, skin-armpits: 0.08, hepatomegaly: 0.08, insomnia: 0.08,
    abdominal-pain: 0.07, early-satiety: 0.06, headache: 0.06, back-pain: 0.05, myalgia: 0.05, nausea: 0.05,
    recurrent-infections: 0.05, bone-pain: 0.04, groin-lump: 0.04, sore-throat: 0.04, dysphagia: 0.03,
    facial-swelling: 0.02, dry-skin: 0.04, rash: 0.04, dizziness: 0.04, hoarseness: 0.02, vomiting: 0.02,
    joint-pain: 0.03, wheeze: 0.02, palpitations: 0.03, skin-erosions: 0.02, underweight: 0.06,
    leg-swelling-one-side: 0.01 }

non-hodgkin-lymphoma:
  name: Non-Hodgkin lymphoma
  synonyms: [lymphoma, NHL, diffuse large B-cell lymphoma, follicular lymphoma, Burkitt lymphoma]
  icd10: C85.9
  urgency: urgent-referral
  incidence: 20
  female: 0.45
  age: { 0: 0.2, 10: 0.6, 30: 1.5, 50: 6, 75: 24, 90: 25 }
  duration: { days: 2, weeks: 33, months: 61, years: 4 }
  sudden: 0.01
  episodic: 0.08
  risks: {
    known-hiv: 12, transplant: 8, immunosuppressed: 3, known-connective-tissue-disease: 4,
    known-rheumatoid-arthritis: 2, known-coeliac-disease: 2.5, known-blood-cancer: 8 }
  confirm: Biopsy of a node or mass; blood count, LDH and CT.
  links: {
    lymphadenopathy: 0.8, nodes-painless: 0.7, nodes-cervical: 0.52, nodes-axillary: 0.35, nodes-generalised: 0.35,
    nodes-inguinal: 0.32, nodes-hard: 0.2, nodes-supraclavicular: 0.17, nodes-tender: 0.05, fatigue: 0.6,
    raised-ldh: 0.55, raised-esr: 0.48, weight-loss: 0.45, night-sweats: 0.42, night-sweats-drenching: 0.26,
    low-haemoglobin: 0.38, neck-lump: 0.38, neck-lump-painless: 0.34, neck-lump-lateral: 0.33, neck-lump-hard: 0.1,
    fever: 0.32, fever-low-grade: 0.18, fever-persistent: 0.17, poor-appetite: 0.32, malaise: 0.3, splenomegaly: 0.3,
    abdominal-pain: 0.2, abdominal-pain-left-upper: 0.07, general-weakness: 0.2, pallor: 0.2,
    cxr-wide-mediastinum: 0.16, hepatomegaly: 0.16, skin-lump: 0.16, skin-armpits: 0.1, skin-groin: 0.06,
    skin-nodules: 0.03, raised-urate: 0.15, breathlessness: 0.14, low-platelets: 0.13, abdominal-mass: 0.12,
    abdominal-mass-right-lower: 0.03, bloating: 0.12, abdominal-distension: 0.09, early-satiety: 0.12, itch: 0.12,
    itch-generalised: 0.1, chills: 0.1, cough: 0.1, groin-lump: 0.16, nausea: 0.1, recurrent-infections: 0.08,
    back-pain: 0.07, chest-pain: 0.07, bone-pain: 0.06, dizziness: 0.06, bruising: 0.05, constipation: 0.05,
    headache: 0.05, leg-oedema: 0.05, raised-calcium: 0.05, vomiting: 0.05, diarrhoea: 0.04, dysphagia: 0.04,
    recurrent-chest-infections: 0.04, tonsil-asymmetric: 0.04, facial-swelling: 0.025, abdominal-mass-loin: 0.02,
    abdominal-tenderness: 0.08, sore-throat: 0.03, jaundice: 0.02, numbness: 0.02, scrotal-swelling: 0.015, rash: 0.04,
    myalgia: 0.04, joint-pain: 0.04, ascites: 0.03, raised-creatinine: 0.07, underweight: 0.05,
    leg-swelling-one-side: 0.04 }

myeloma:
  name: Multiple myeloma
  synonyms: [myeloma, plasma cell myeloma]
  icd10: C90.0
  urgency: urgent-referral
  incidence: 9
  female: 0.43
  age: { 0: 0, 25: 0.02, 42: 1, 60: 8, 80: 26 }
  duration: { days: 3, weeks: 22, months: 70, years: 5 }
  sudden: 0.06
  episodic: 0.06
  risks: {
    origin-african: 2.2, obesity: 1.3, family-cancer: 1.3, known-anaemia: 4, known-kidney-disease: 2.5,
    recent-fracture: 3, recent-pneumonia: 3, known-osteoporosis: 2 }
  confirm: Protein electrophoresis and serum free light chains, with blood count, calcium and creatinine.
  links: {
    paraprotein: 0.95, raised-esr: 0.8, low-haemoglobin: 0.73, imaging-lytic-lesion: 0.7, fatigue: 0.68,
    back-pain: 0.62, back-pain-low: 0.4, back-pain-movement: 0.3, back-pain-night: 0.28, back-pain-thoracic: 0.27,
    back-pain-severe: 0.22, bone-pain: 0.62, low-immunoglobulins: 0.5, proteinuria: 0.42, raised-creatinine: 0.42,
    pallor: 0.38, conjunctival-pallor: 0.27, general-weakness: 0.35, raised-urea: 0.35, raised-calcium: 0.33,
    weight-loss: 0.33, spinal-tenderness: 0.3, xray-vertebral-collapse: 0.3, fragility-fracture: 0.25, malaise: 0.25,
    recurrent-infections: 0.25, breathlessness-exertional: 0.22, poor-appetite: 0.22, chest-pain: 0.2,
    chest-pain-movement: 0.12, chest-pain-one-sided: 0.12, rib-point-tenderness: 0.1, constipation: 0.2,
    bony-tenderness: 0.18, thirst: 0.16, nausea: 0.14, polyuria: 0.14, dizziness: 0.12, height-loss: 0.12,
    hip-pain: 0.12, shoulder-pain: 0.07, leg-pain: 0.12, limb-pain-night: 0.1, nocturia: 0.12,
    recurrent-chest-infections: 0.12, confusion: 0.1, low-platelets: 0.1, poor-concentration: 0.1, abdominal-pain: 0.08,
    leg-oedema: 0.08, numbness: 0.08, numbness-foot: 0.06, urinary-frequency: 0.08, bruising: 0.07, fever: 0.07,
    frothy-urine: 0.07, headache: 0.07, kyphosis: 0.07, cough: 0.06, dry-mouth: 0.06, low-mood: 0.06,
    palpitations: 0.06, night-sweats: 0.06, vomiting: 0.06, leg-weakness: 0.05, memory-loss: 0.05, nosebleed: 0.05,
    oliguria: 0.04, blurred-vision: 0.04, irritability: 0.03, back-pain-to-leg: 0.1, eyelid-swelling: 0.02, itch: 0.03,
    dehydration: 0.08, myalgia: 0.06, neck-pain: 0.05, arm-pain: 0.05, falls: 0.04, bleeding-gums: 0.02,
    daytime-sleepiness: 0.05, reduced-consciousness: 0.03, urinary-retention: 0.01, tachycardia: 0.12 }

waldenstrom:
  name: Waldenström macroglobulinaemia
  synonyms: [
    lymphoplasmacytic lymphoma, hyperviscosity syndrome, Waldenstrom macroglobulinaemia,
    Waldenstrom's macroglobulinaemia ]
  icd10: C88.0
  urgency: urgent-referral
  incidence: 0.6
  female: 0.36
  age: { 0: 0, 30: 0.05, 50: 2, 78: 20 }
  duration: { weeks: 14, months: 72, years: 14 }
  sudden: 0.02
  episodic: 0.1
  confirm: An IgM paraprotein, plasma viscosity and bone marrow examination.
  links: {
    paraprotein: 0.95, raised-esr: 0.87, fatigue: 0.78, low-haemoglobin: 0.75, pallor: 0.38, general-weakness: 0.35,
    blurred-vision: 0.33, headache: 0.3, nosebleed: 0.3, weight-loss: 0.3, lymphadenopathy: 0.28, splenomegaly: 0.28,
    dizziness: 0.27, vertigo: 0.08, retinal-veins-engorged: 0.27, retinal-haemorrhages: 0.17, numbness-foot: 0.25,
    breathlessness-exertional: 0.22, night-sweats: 0.22, hepatomegaly: 0.2, malaise: 0.2, poor-appetite: 0.2,
    bleeding-gums: 0.18, bruising: 0.15, fever: 0.12, recurrent-infections: 0.12, unsteadiness: 0.1,
    raynaud-phenomenon: 0.1, purpura: 0.08, tinnitus: 0.08, confusion: 0.07, early-satiety: 0.07, hearing-loss: 0.06,
    palpitations: 0.07, tachycardia: 0.12 }

myelodysplasia:
  name: Myelodysplastic syndrome
  synonyms: [myelodysplasia, MDS]
  icd10: D46.9
  urgency: urgent-referral
  incidence: 4.5
  female: 0.4
  age: { 0: 0.05, 40: 0.5, 60: 4, 75: 18, 88: 35 }
  duration: { weeks: 10, months: 76, years: 14 }
  sudden: 0.01
  episodic: 0.03
  risks: { chemotherapy: 6, radiotherapy: 3, industrial-chemicals: 2, known-cancer: 2.5, blood-transfusion: 4 }
  confirm: Persistent cytopenia with normal haematinics; blood film and bone marrow.
  links: {
    low-haemoglobin: 0.92, fatigue: 0.82, abnormal-film: 0.72, film-stippling: 0.18, film-blasts: 0.1,
    macrocytosis: 0.62, pallor: 0.62, conjunctival-pallor: 0.45, low-platelets: 0.52, very-low-platelets: 0.16,
    breathlessness-exertional: 0.5, low-white-cells: 0.5, pancytopenia: 0.33, neutropenia: 0.3, general-weakness: 0.4,
    bruising: 0.35, recurrent-infections: 0.3, dizziness: 0.22, lightheadedness: 0.17, malaise: 0.22, petechiae: 0.2,
    bleeding-tendency: 0.15, poor-appetite: 0.14, tachycardia: 0.14, weight-loss: 0.14, palpitations: 0.12,
    bleeding-gums: 0.1, fever: 0.1, nosebleed: 0.1, headache: 0.08, splenomegaly: 0.07, chest-pain: 0.06,
    bone-pain: 0.05, mouth-ulcers: 0.05 }

polycythaemia-vera:
  name: Polycythaemia vera
  synonyms: [polycythaemia rubra vera, primary polycythaemia, polycythaemia]
  icd10: D45
  urgency: urgent-referral
  incidence: 2
  female: 0.44
  age: { 0: 0, 20: 0.4, 45: 4, 68: 13, 88: 14 }
  duration: { weeks: 10, months: 68, years: 22 }
  sudden: 0.02
  episodic: 0.28
  risks: { known-venous-thromboembolism: 3, known-gout: 3, known-stroke: 2, hypertension: 1.4 }
  confirm: Raised haematocrit with a JAK2 mutation and low erythropoietin.
  links: {
    high-haemoglobin: 0.95, jak2-mutation: 0.95, plethora: 0.62, fatigue: 0.6, itch: 0.58, itch-after-bath: 0.5,
    itch-generalised: 0.42, raised-platelets: 0.58, headache: 0.55, raised-white-cells: 0.52, splenomegaly: 0.52,
    dizziness: 0.45, lightheadedness: 0.28, vertigo: 0.1, raised-blood-pressure: 0.42, raised-urate: 0.42,
    low-ferritin: 0.3, skin-red: 0.3, skin-face: 0.26, skin-hands: 0.08, blurred-vision: 0.27, general-weakness: 0.25,
    flushing: 0.22, limb-pain-burning: 0.22, joint-pain: 0.14, big-toe-pain: 0.07, foot-pain: 0.13, hand-pain: 0.1,
    abdominal-pain: 0.2, abdominal-pain-left-upper: 0.1, abdominal-pain-epigastric: 0.07, night-sweats: 0.2,
    early-satiety: 0.18, numbness: 0.17, numbness-hand: 0.11, numbness-foot: 0.1, poor-concentration: 0.17,
    tinnitus: 0.17, hepatomegaly: 0.16, burning-feet: 0.16, retinal-veins-engorged: 0.15, insomnia: 0.14,
    malaise: 0.14, red-eye: 0.14, bloating: 0.12, breathlessness: 0.12, weight-loss: 0.12, bone-pain: 0.1,
    bruising: 0.1, nosebleed: 0.1, bleeding-gums: 0.08, chest-pain: 0.08, palpitations: 0.06, memory-loss: 0.05,
    claudication: 0.04, cyanosis: 0.04, deficit-resolved: 0.04, big-toe-swelling: 0.04, leg-swelling-one-side: 0.04 }

essential-thrombocythaemia:
  name: Essential thrombocythaemia
  synonyms: [essential thrombocytosis, primary thrombocythaemia]
  icd10: D47.3
  urgency: urgent-referral
  incidence: 2.2
  female: 0.62
  age: { 0: 0.03, 25: 2.5, 50: 6, 78: 15 }
  duration: { weeks: 12, months: 63, years: 25 }
  sudden: 0.04
  episodic: 0.4
  risks: { known-venous-thromboembolism: 3, known-stroke: 2.5, known-miscarriage: 2 }
  confirm: Persistently raised platelets with no reactive cause; JAK2, CALR and MPL tests.
  links: {
    raised-platelets: 0.95, jak2-mutation: 0.8, fatigue: 0.45, headache: 0.4, dizziness: 0.3, limb-pain-burning: 0.27,
    foot-pain: 0.18, toe-pain: 0.12, limb-pain-nsaid-relief: 0.15, hand-pain: 0.14, finger-pain: 0.08,
    raised-white-cells: 0.25, splenomegaly: 0.25, burning-feet: 0.22, numbness: 0.22, numbness-foot: 0.14,
    numbness-hand: 0.14, visual-disturbance: 0.2, bruising: 0.18, general-weakness: 0.15, skin-red: 0.15, itch: 0.12,
    nosebleed: 0.12, poor-concentration: 0.12, night-sweats: 0.1, bleeding-gums: 0.08, chest-pain: 0.08,
    early-satiety: 0.08, heavy-periods: 0.08, tinnitus: 0.07, deficit-resolved: 0.06, livedo: 0.06,
    leg-swelling-one-side: 0.04, syncope: 0.04, digital-gangrene: 0.03, blurred-vision: 0.18, palmar-erythema: 0.08 }

myelofibrosis:
  name: Myelofibrosis
  synonyms: [primary myelofibrosis]
  icd10: D47.4
  urgency: urgent-referral
  incidence: 0.7
  female: 0.42
  age: { 0: 0, 30: 0.3, 52: 4, 76: 17 }
  duration: { weeks: 6, months: 76, years: 18 }
  sudden: 0.01
  episodic: 0.03
  risks: { known-blood-cancer: 12, known-gout: 3 }
  confirm: A leucoerythroblastic film with tear-drop cells; marrow trephine.
  links: {
    splenomegaly: 0.9, splenomegaly-massive: 0.58, film-tear-drops: 0.88, fatigue: 0.87, low-haemoglobin: 0.85,
    raised-ldh: 0.82, jak2-mutation: 0.75, pallor: 0.58, early-satiety: 0.52, weight-loss: 0.52, hepatomegaly: 0.48,
    night-sweats: 0.48, abdominal-pain-left-upper: 0.4, breathlessness-exertional: 0.4, general-weakness: 0.38,
    raised-urate: 0.35, raised-white-cells: 0.35, bloating: 0.33, abdominal-distension: 0.22, low-platelets: 0.33,
    bone-pain: 0.3, malaise: 0.28, poor-appetite: 0.28, itch: 0.27, bruising: 0.22, dizziness: 0.18, fever: 0.18,
    pancytopenia: 0.18, joint-pain: 0.14, recurrent-infections: 0.12, leg-oedema: 0.1, palpitations: 0.1,
    petechiae: 0.08, nosebleed: 0.07, tachycardia: 0.14, headache: 0.07, underweight: 0.06 }

amyloidosis:
  name: Systemic amyloidosis
  synonyms: [amyloidosis, AL amyloidosis, AA amyloidosis]
  icd10: E85.9
  urgency: urgent-referral
  incidence: 1.5
  female: 0.38
  age: { 0: 0, 30: 0.4, 55: 5, 78: 17 }
  duration: { weeks: 8, months: 74, years: 18 }
  sudden: 0.01
  episodic: 0.04
  risks: {
    known-blood-cancer: 15, known-rheumatoid-arthritis: 4, dialysis: 6, known-inflammatory-bowel-disease: 2,
    known-bronchiectasis: 3 }
  confirm: Biopsy with Congo red staining; serum free light chains.
  links: {
    fatigue: 0.78, proteinuria: 0.72, proteinuria-heavy: 0.48, leg-oedema: 0.68, leg-oedema-pitting: 0.6,
    paraprotein: 0.68, raised-bnp: 0.62, breathlessness: 0.55, breathlessness-exertional: 0.52, orthopnoea: 0.2,
    echo-hypertrophy: 0.52, low-albumin: 0.48, weight-loss: 0.45, raised-creatinine: 0.42, ecg-low-voltage: 0.38,
    numbness: 0.38, numbness-stocking: 0.22, numbness-median: 0.22, frothy-urine: 0.33, general-weakness: 0.33,
    hepatomegaly: 0.3, raised-jvp: 0.3, dizziness-on-standing: 0.28, postural-hypotension: 0.28, bruising: 0.27,
    poor-appetite: 0.25, tongue-large: 0.25, purpura: 0.18, skin-around-eyes: 0.16, skin-thickened: 0.06,
    diarrhoea: 0.16, early-satiety: 0.16, erectile-difficulty: 0.15, bloating: 0.14, ascites: 0.08, palpitations: 0.14,
    constipation: 0.12, eyelid-swelling: 0.1, nausea: 0.1, syncope: 0.09, dysphagia: 0.08, ankle-joint-swelling: 0.08,
    joint-pain: 0.08, hoarseness: 0.07, splenomegaly: 0.07, altered-taste: 0.06, chest-pain: 0.06, limb-swelling: 0.48,
    leg-swelling-one-side: 0.05, foot-swelling: 0.34, numbness-foot: 0.22, underweight: 0.05 }

primary-immunodeficiency:
  name: Primary immunodeficiency
  synonyms: [
    common variable immunodeficiency, CVID, severe combined immunodeficiency, X-linked agammaglobulinaemia,
    IgA deficiency, chronic granulomatous disease, Wiskott-Aldrich syndrome, Bruton agammaglobulinaemia,
    selective IgA deficiency, severe congenital neutropenia, immunodeficiency ]
  icd10: D84.9
  urgency: urgent-referral
  incidence: 1.2
  female: 0.43
  age: { 0: 35, 3: 16, 12: 6, 30: 6, 70: 2 }
  duration: { weeks: 5, months: 42, years: 53 }
  sudden: 0.01
  episodic: 0.85
  risks: {
    family-genetic-disease: 6, consanguinity: 5, known-bronchiectasis: 8, known-sinus-disease: 3, known-ear-disease: 3,
    recent-antibiotics: 3, recent-respiratory-infection: 3, recent-pneumonia: 8, known-eczema: 2,
    known-autoimmune-disease: 3 }
  confirm: Immunoglobulins, vaccine responses and lymphocyte subsets, after an HIV test.
  links: {
    recurrent-infections: 0.94, low-immunoglobulins: 0.7, recurrent-chest-infections: 0.75, poor-weight-gain: 0.55,
    cough: 0.48, cough-productive: 0.35, sputum-purulent: 0.26, fatigue: 0.4, diarrhoea: 0.38, fever: 0.38,
    runny-nose-purulent: 0.27, blocked-nose: 0.25, cxr-dilated-bronchi: 0.22, ear-pain: 0.22, low-white-cells: 0.22,
    facial-pain-sinus: 0.18, ear-discharge: 0.17, mouth-white-patches: 0.17, lymphadenopathy: 0.16,
    nodes-cervical: 0.12, skin-red: 0.16, rash-eczematous: 0.12, skin-pus: 0.12, splenomegaly: 0.16, weight-loss: 0.16,
    breathlessness: 0.14, looks-unwell: 0.14, poor-appetite: 0.14, abdominal-pain: 0.12, bloating: 0.1, chills: 0.1,
    headache: 0.1, hepatomegaly: 0.08, joint-pain: 0.08, mouth-ulcers: 0.08, rash: 0.25, skin-scale: 0.08,
    papules: 0.05, pustules: 0.06, skin-lump-fluctuant: 0.07, skin-widespread: 0.06, crackles: 0.18,
    cxr-consolidation: 0.2, tachypnoea: 0.1, petechiae: 0.03, low-platelets: 0.08, bruising: 0.03, steatorrhoea: 0.06,
    poor-wound-healing: 0.06, gums-swollen: 0.04, sore-throat: 0.08, wheeze: 0.08, itch: 0.08 }

cancer-of-unknown-primary:
  name: Metastatic cancer of unknown primary
  synonyms: [metastatic cancer, occult malignancy, carcinomatosis, disseminated malignancy]
  icd10: C80.0
  urgency: urgent-referral
  incidence: 14
  age: { 0: 0.01, 30: 0.3, 50: 2.5, 70: 13, 88: 35 }
  duration: { days: 2, weeks: 33, months: 63, years: 2 }
  sudden: 0.01
  episodic: 0.03
  risks: { known-cancer: 6, smoker: 2.5, ex-smoker: 1.5, heavy-alcohol: 1.4 }
  confirm: Blood tests, CT of chest, abdomen and pelvis, and biopsy.
  links: {
    weight-loss: 0.82, cachexia: 0.33, fatigue: 0.8, poor-appetite: 0.72, raised-crp: 0.65, low-haemoglobin: 0.52,
    general-weakness: 0.48, low-albumin: 0.48, malaise: 0.48, raised-alp: 0.48, imaging-liver-lesion: 0.42,
    functional-decline: 0.4, lymphadenopathy: 0.33, nodes-hard: 0.25, nodes-painless: 0.22, nodes-supraclavicular: 0.15,
    abdominal-pain: 0.3, pallor: 0.3, hepatomegaly: 0.28, hepatomegaly-nodular: 0.2, raised-platelets: 0.28,
    nausea: 0.27, bone-pain: 0.25, breathlessness: 0.25, back-pain: 0.24, back-pain-night: 0.14, night-sweats: 0.18,
    cough: 0.14, ascites: 0.12, raised-calcium: 0.12, fever: 0.08, jaundice: 0.08, dizziness: 0.08, palpitations: 0.05,
    tachycardia: 0.08, headache: 0.04, underweight: 0.1 }

heparin-induced-thrombocytopenia:
  name: Heparin-induced thrombocytopenia
  icd10: D69.5
  urgency: emergency
  incidence: 0.6
  female: 0.58
  age: { 0: 0.05, 30: 1, 70: 12 }
  duration: { hours: 35, days: 60, weeks: 5 }
  sudden: 0.35
  episodic: 0.02
  risks: { anticoagulant: 100, recent-surgery: 20, hospital-stay: 20, dialysis: 5 }
  confirm: A platelet fall 5 to 10 days after heparin, with platelet factor 4 antibodies.
  links: {
    low-platelets: 0.95, raised-d-dimer: 0.85, doppler-thrombus: 0.4, leg-pain: 0.38, calf-pain: 0.25,
    leg-swelling-one-side: 0.38, tachycardia: 0.3, breathlessness: 0.22, bruising: 0.14, chest-pain: 0.14, fever: 0.14,
    skin-necrosis: 0.14, skin-purple: 0.12, cold-pale-limb: 0.1 }

hereditary-haemorrhagic-telangiectasia:
  name: Hereditary haemorrhagic telangiectasia
  synonyms: [Osler-Weber-Rendu syndrome, HHT]
  icd10: I78.0
  urgency: routine
  incidence: 0.4
  female: 0.55
  age: { 0: 0.5, 12: 5, 30: 9, 55: 10, 85: 4 }
  duration: { weeks: 5, months: 25, years: 70 }
  sudden: 0.15
  episodic: 0.8
  risks: { family-bleeding-disorder: 40, family-genetic-disease: 15 }
  confirm: Nosebleeds, telangiectases, visceral malformations and an affected relative (three of four), or a gene test.
  links: {
    nosebleed: 0.93, nosebleed-recurrent: 0.9, telangiectasia: 0.88, low-ferritin: 0.55, low-haemoglobin: 0.5,
    fatigue: 0.5, skin-red: 0.5, skin-face: 0.35, skin-around-mouth: 0.3, skin-hands: 0.3, skin-mucosal: 0.3,
    macules: 0.25, mouth-red-patch: 0.25, microcytosis: 0.4, pallor: 0.35, breathlessness: 0.32,
    breathlessness-exertional: 0.28, headache: 0.25, faecal-occult-blood: 0.25, lightheadedness: 0.2, melaena: 0.15,
    bleeding-tendency: 0.15, palpitations: 0.12, low-oxygen-saturation: 0.12, bleeding-gums: 0.08,
    rectal-bleeding: 0.07, clubbing: 0.07, haemoptysis: 0.06, cyanosis: 0.05, tachycardia: 0.08, general-weakness: 0.11,
    poor-appetite: 0.05 }

tumour-lysis-syndrome:
  name: Tumour lysis syndrome
  synonyms: [TLS]
  icd10: E88.3
  urgency: emergency
  incidence: 0.3
  female: 0.42
  age: { 0: 3, 20: 2, 50: 6, 75: 12 }
  duration: { hours: 35, days: 62, weeks: 3 }
  sudden: 0.15
  episodic: 0.02
  risks: { chemotherapy: 500, known-blood-cancer: 100, known-kidney-disease: 3 }
  confirm: Raised urate, potassium and phosphate with low calcium, days after treatment starts.
  links: {
    raised-urate: 0.93, raised-phosphate: 0.88, raised-ldh: 0.88, raised-creatinine: 0.82, raised-potassium: 0.75,
    low-calcium: 0.7, nausea: 0.68, fatigue: 0.65, oliguria: 0.6, general-weakness: 0.58, vomiting: 0.52,
    muscle-cramps: 0.45, poor-appetite: 0.42, metabolic-acidosis: 0.4, palpitations: 0.3, ecg-peaked-t: 0.3,
    numbness: 0.25, confusion: 0.25, diarrhoea: 0.22, leg-oedema: 0.22, tetany: 0.2, loin-pain: 0.15,
    breathlessness: 0.15, cloudy-urine: 0.12, haematuria: 0.12, seizure: 0.1, joint-pain: 0.1, syncope: 0.06,
    limb-swelling: 0.15, leg-swelling-one-side: 0.02, foot-swelling: 0.11, dehydration: 0.06, abdominal-pain: 0.06 }

monoclonal-gammopathy:
  name: Monoclonal gammopathy of undetermined significance
  synonyms: [MGUS, benign paraproteinaemia]
  icd10: D47.2
  urgency: routine
  incidence: 12
  female: 0.45
  age: { 0: 0, 30: 0.2, 55: 5, 80: 25 }
  duration: { weeks: 20, months: 55, years: 25 }
  sudden: 0.01
  episodic: 0.05
  risks: { origin-african: 2.2, family-cancer: 1.3 }
  confirm: A small paraprotein with normal calcium, kidney function, blood count and bones.
  links: {
    paraprotein: 0.95, raised-esr: 0.4, low-immunoglobulins: 0.15, fatigue: 0.1, numbness-foot: 0.06, proteinuria: 0.06,
    recurrent-infections: 0.04, bone-density-low: 0.08 }

secondary-polycythaemia:
  name: Secondary polycythaemia
  synonyms: [secondary erythrocytosis]
  icd10: D75.1
  urgency: routine
  incidence: 14
  female: 0.25
  age: { 0: 0.1, 25: 3, 55: 12, 80: 12 }
  duration: { weeks: 15, months: 60, years: 25 }
  sudden: 0.01
  episodic: 0.1
  risks: {
    smoker: 4, known-copd: 8, known-sleep-apnoea: 7, anabolic-steroids: 30, high-altitude: 8, obesity: 2,
    known-congenital-heart-disease: 8, diuretic: 1.6, sglt2-inhibitor: 3 }
  confirm: Raised haematocrit without a JAK2 mutation; check oxygen levels, erythropoietin and the kidneys.
  links: {
    high-haemoglobin: 0.95, plethora: 0.42, fatigue: 0.42, headache: 0.35, raised-blood-pressure: 0.35, dizziness: 0.25,
    low-oxygen-saturation: 0.28, breathlessness-exertional: 0.3, snoring: 0.25, daytime-sleepiness: 0.18,
    poor-concentration: 0.14, cyanosis: 0.1, blurred-vision: 0.08, flushing: 0.1, tinnitus: 0.06, itch: 0.04,
    clubbing: 0.04, red-eye: 0.05 }

sideroblastic-anaemia:
  name: Sideroblastic anaemia
  synonyms: [acquired sideroblastic anaemia]
  icd10: D64.3
  urgency: routine
  incidence: 0.5
  female: 0.4
  age: { 0: 2, 20: 2, 50: 6, 80: 16 }
  duration: { weeks: 15, months: 65, years: 20 }
  sudden: 0.01
  episodic: 0.03
  risks: { heavy-alcohol: 8, tuberculosis-drugs: 60, lead-exposure: 6, family-anaemia: 4, gastric-surgery: 3 }
  confirm: Anaemia with high iron stores, and ring sideroblasts in the marrow.
  links: {
    low-haemoglobin: 0.95, fatigue: 0.82, film-stippling: 0.8, raised-ferritin: 0.78,
    raised-transferrin-saturation: 0.72, pallor: 0.62, conjunctival-pallor: 0.45, microcytosis: 0.55,
    breathlessness-exertional: 0.45, general-weakness: 0.42, dizziness: 0.25, palpitations: 0.2, tachycardia: 0.2,
    hepatomegaly: 0.22, splenomegaly: 0.2, headache: 0.14, numbness-foot: 0.1, hyperpigmentation: 0.06,
    poor-appetite: 0.09 }

platelet-function-disorder:
  name: Inherited platelet function disorder
  synonyms: [Glanzmann thrombasthenia, Bernard-Soulier syndrome]
  icd10: D69.1
  urgency: urgent-referral
  incidence: 0.15
  female: 0.6
  age: { 0: 12, 6: 14, 16: 10, 40: 2, 70: 0.3 }
  duration: { hours: 12, days: 8, months: 20, years: 60 }
  sudden: 0.2
  episodic: 0.8
  risks: { family-bleeding-disorder: 20, consanguinity: 15, recent-dental-work: 2.5 }
  confirm: Platelet aggregation studies and flow cytometry, after normal clotting times and von Willebrand tests.
  links: {
    bleeding-tendency: 0.88, bleeding-prolonged: 0.75, bleeding-into-joints: 0.02, bruising: 0.85, heavy-periods: 0.85,
    nosebleed: 0.72, nosebleed-recurrent: 0.62, bleeding-gums: 0.6, petechiae: 0.5, purpura: 0.35,
    low-haemoglobin: 0.38, low-ferritin: 0.38, low-platelets: 0.25, fatigue: 0.25, pallor: 0.22, melaena: 0.07,
    haematuria: 0.05 }

hairy-cell-leukaemia:
  name: Hairy cell leukaemia
  synonyms: [leukaemic reticuloendotheliosis]
  icd10: C91.4
  urgency: urgent-referral
  incidence: 0.35
  female: 0.2
  age: { 0: 0, 25: 0.5, 55: 11, 80: 12 }
  duration: { weeks: 12, months: 73, years: 15 }
  sudden: 0.01
  episodic: 0.05
  risks: { farm-contact: 1.5 }
  confirm: Blood film, flow cytometry and marrow biopsy.
  links: {
    splenomegaly: 0.85, splenomegaly-massive: 0.4, low-haemoglobin: 0.8, low-platelets: 0.8, pancytopenia: 0.65,
    neutropenia: 0.55, fatigue: 0.75, general-weakness: 0.45, pallor: 0.45, abnormal-film: 0.75, film-tear-drops: 0.25,
    recurrent-infections: 0.3, early-satiety: 0.3, abdominal-pain-left-upper: 0.28, bruising: 0.28, weight-loss: 0.25,
    breathlessness-exertional: 0.25, hepatomegaly: 0.2, bloating: 0.2, fever: 0.15, petechiae: 0.12, night-sweats: 0.08,
    dizziness: 0.13, palpitations: 0.08, tachycardia: 0.13, headache: 0.06, poor-appetite: 0.08, nosebleed: 0.04,
    bleeding-gums: 0.03 }
