viral-gastroenteritis:
  name: Viral gastroenteritis
  synonyms: [gastroenteritis, norovirus, rotavirus, stomach flu, stomach bug, acute gastroenteritis]
  icd10: A08.4
  urgency: self-care
  incidence: 3000
  age: { 0: 25, 1.5: 40, 5: 16, 12: 8, 25: 9, 55: 5, 85: 7 }
  duration: { hours: 35, days: 61, weeks: 4 }
  sudden: 0.45
  episodic: 0.05
  risks: { sick-contact: 4, nursery: 2, care-home: 2.5, suspect-food: 1.5, seafood: 1.6 }
  confirm: Clinical; test stool only if it is bloody, prolonged or follows travel.
  links: {
    diarrhoea: 0.9, diarrhoea-watery: 0.78, diarrhoea-profuse: 0.27, diarrhoea-bloody: 0.004, nausea: 0.76,
    vomiting: 0.74, vomiting-after-meals: 0.22, vomiting-persistent: 0.2, vomiting-bilious: 0.015, haematemesis: 0.003,
    abdominal-pain: 0.62, abdominal-pain-colicky: 0.5, abdominal-pain-generalised: 0.32, abdominal-pain-central: 0.2,
    abdominal-pain-upper: 0.2, abdominal-pain-epigastric: 0.15, abdominal-pain-severe: 0.025,
    abdominal-pain-right-lower: 0.012, poor-appetite: 0.58, poor-feeding: 0.45, fever: 0.42, fever-low-grade: 0.28,
    malaise: 0.42, bowel-sounds-increased: 0.38, fatigue: 0.35, excessive-crying: 0.28, abdominal-tenderness: 0.27,
    tenderness-generalised: 0.19, peritonism: 0.002, listless-child: 0.27, headache: 0.25, myalgia: 0.22,
    dehydration: 0.2, fewer-wet-nappies: 0.2, bloating: 0.17, chills: 0.16, tachycardia: 0.16, general-weakness: 0.15,
    irritability: 0.15, dry-mouth: 0.14, poor-fluid-intake: 0.14, thirst: 0.14, faecal-urgency: 0.12, dizziness: 0.1,
    lightheadedness: 0.08, flatulence: 0.1, foul-stools: 0.08, pallor: 0.08, sweating: 0.07, oliguria: 0.06,
    weight-loss: 0.06, runny-nose: 0.05, muscle-cramps: 0.03, bowel-habit-change: 0.04,
    abdominal-pain-left-lower: 0.025, abdominal-pain-right-upper: 0.015, abdominal-pain-to-back: 0.01,
    dehydration-marked: 0.06 }

bacterial-gastroenteritis:
  name: Bacterial gastroenteritis
  synonyms: [
    campylobacter enteritis, salmonellosis, shigellosis, bacillary dysentery, infectious colitis, E. coli enteritis,
    yersiniosis, Vibrio parahaemolyticus infection, dysentery, salmonella gastroenteritis, infectious diarrhoea ]
  icd10: A04.9
  urgency: routine
  incidence: 400
  age: { 0: 10, 2: 15, 10: 7, 25: 11, 60: 10, 85: 8 }
  duration: { hours: 14, days: 72, weeks: 14 }
  sudden: 0.35
  episodic: 0.05
  risks: {
    suspect-food: 8, recent-travel: 2.5, unpasteurised-dairy: 5, farm-contact: 2.5, untreated-water: 3,
    sick-contact: 2, proton-pump-inhibitor: 2, sex-between-men: 2 }
  confirm: Stool culture or PCR.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.58, diarrhoea-profuse: 0.52, diarrhoea-bloody: 0.38, diarrhoea-nocturnal: 0.2,
    abdominal-pain: 0.86, abdominal-pain-colicky: 0.74, abdominal-pain-lower: 0.38, abdominal-pain-right-lower: 0.1,
    abdominal-pain-generalised: 0.32, abdominal-pain-central: 0.22, abdominal-pain-better-defecation: 0.2,
    abdominal-pain-severe: 0.2, stool-culture-positive: 0.85, fever: 0.7, fever-high: 0.2,
    raised-inflammatory-markers: 0.68, calprotectin-raised: 0.6, nausea: 0.55, abdominal-tenderness: 0.52,
    tenderness-generalised: 0.27, malaise: 0.52, poor-appetite: 0.52, faecal-occult-blood: 0.45,
    raised-white-cells: 0.42, fatigue: 0.4, poor-feeding: 0.4, bowel-sounds-increased: 0.38, vomiting: 0.35,
    vomiting-persistent: 0.08, chills: 0.32, rigors: 0.08, headache: 0.32, excessive-crying: 0.3, faecal-urgency: 0.3,
    listless-child: 0.3, myalgia: 0.3, dehydration: 0.27, stool-mucus: 0.27, rectal-bleeding: 0.25, tachycardia: 0.25,
    fewer-wet-nappies: 0.22, general-weakness: 0.22, tenesmus: 0.22, bloating: 0.2, dry-mouth: 0.2, looks-unwell: 0.17,
    thirst: 0.17, foul-stools: 0.15, dizziness: 0.14, flatulence: 0.12, irritability: 0.12, poor-fluid-intake: 0.12,
    sweating: 0.12, weight-loss: 0.1, low-potassium: 0.08, pallor: 0.08, oliguria: 0.07, limb-pain: 0.06,
    joint-pain: 0.05, constipation: 0.01, raised-temperature: 0.5, bowel-habit-change: 0.1,
    abdominal-pain-left-lower: 0.07, raised-creatinine: 0.06, hypotension: 0.04, peritonism: 0.02, rash: 0.02,
    seizure: 0.008, muscle-cramps: 0.05, back-pain: 0.03, rectal-bleeding-bright: 0.13 }

food-poisoning:
  name: Toxin food poisoning
  synonyms: [
    food poisoning, staphylococcal food poisoning, Bacillus cereus poisoning, foodborne illness,
    Bacillus cereus infection, Clostridium perfringens food poisoning ]
  icd10: A05.9
  urgency: self-care
  incidence: 250
  age: { 0: 0.5, 3: 5, 20: 11, 55: 8, 85: 5 }
  duration: { hours: 76, days: 24 }
  sudden: 0.78
  episodic: 0.03
  risks: { suspect-food: 30, seafood: 3, sick-contact: 2.5 }
  confirm: Onset within hours of a shared meal and recovery within a day or two.
  links: {
    nausea: 0.9, vomiting: 0.86, vomiting-persistent: 0.38, vomiting-projectile: 0.1, abdominal-pain: 0.8,
    abdominal-pain-colicky: 0.7, abdominal-pain-generalised: 0.35, abdominal-pain-upper: 0.3,
    abdominal-pain-after-meals: 0.28, abdominal-pain-fatty-food: 0.08, abdominal-pain-central: 0.25, diarrhoea: 0.74,
    diarrhoea-watery: 0.64, diarrhoea-profuse: 0.25, diarrhoea-bloody: 0.004, poor-appetite: 0.45,
    bowel-sounds-increased: 0.35, malaise: 0.35, abdominal-tenderness: 0.28, peritonism: 0.002, fatigue: 0.25,
    general-weakness: 0.25, bloating: 0.17, dehydration: 0.17, faecal-urgency: 0.17, headache: 0.17, sweating: 0.17,
    reaction-after-food: 0.15, tachycardia: 0.15, dizziness: 0.14, lightheadedness: 0.1, dry-mouth: 0.14, fever: 0.13,
    fever-low-grade: 0.1, chills: 0.12, thirst: 0.12, flatulence: 0.1, myalgia: 0.1, pallor: 0.1,
    dizziness-on-standing: 0.12 }

travellers-diarrhoea:
  name: Travellers' diarrhoea
  synonyms: [enterotoxigenic E. coli infection, traveler's diarrhea, ETEC infection]
  icd10: A09.0
  urgency: self-care
  incidence: 170
  age: { 0: 3, 10: 5, 25: 12, 60: 7, 85: 1 }
  duration: { hours: 17, days: 68, weeks: 15 }
  sudden: 0.45
  episodic: 0.06
  risks: {
    recent-travel: 150, travel-tropics: 500, untreated-water: 3, suspect-food: 3, travel-middle-east: 500,
    travel-mediterranean: 200 }
  confirm: Clinical; stool culture and parasites if it lasts or is bloody.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.85, diarrhoea-profuse: 0.33, diarrhoea-bloody: 0.04, abdominal-pain: 0.76,
    abdominal-pain-colicky: 0.68, nausea: 0.55, faecal-urgency: 0.5, malaise: 0.4, poor-appetite: 0.4,
    bowel-sounds-increased: 0.35, bloating: 0.32, fatigue: 0.3, stool-culture-positive: 0.3,
    abdominal-tenderness: 0.28, fever: 0.27, vomiting: 0.25, flatulence: 0.2, dehydration: 0.18,
    general-weakness: 0.17, dry-mouth: 0.14, headache: 0.14, tenesmus: 0.14, thirst: 0.14, chills: 0.12, myalgia: 0.12,
    tachycardia: 0.12, dizziness: 0.1, weight-loss: 0.07 }

c-difficile-colitis:
  name: Clostridioides difficile colitis
  synonyms: [C. diff infection, Clostridium difficile infection, pseudomembranous colitis]
  icd10: A04.7
  urgency: same-day
  incidence: 40
  female: 0.57
  age: { 0: 0.3, 20: 1, 50: 3, 70: 10, 88: 28 }
  duration: { hours: 8, days: 64, weeks: 26, months: 2 }
  sudden: 0.2
  episodic: 0.1
  risks: {
    recent-antibiotics: 45, hospital-stay: 8, care-home: 4, proton-pump-inhibitor: 2, immunosuppressed: 2.5,
    known-inflammatory-bowel-disease: 3, recent-pneumonia: 8, recent-surgery: 3 }
  confirm: Stool C. difficile toxin.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.86, diarrhoea-profuse: 0.58, diarrhoea-nocturnal: 0.25, diarrhoea-bloody: 0.08,
    c-difficile-toxin: 0.93, raised-inflammatory-markers: 0.76, abdominal-pain: 0.72, abdominal-pain-colicky: 0.55,
    abdominal-pain-lower: 0.42, abdominal-pain-generalised: 0.25, raised-white-cells: 0.72, calprotectin-raised: 0.7,
    abdominal-tenderness: 0.56, fever: 0.5, fever-low-grade: 0.25, poor-appetite: 0.48, foul-stools: 0.45, malaise: 0.4,
    reaction-after-drug: 0.4, dehydration: 0.38, fatigue: 0.35, nausea: 0.33, tachycardia: 0.33, low-albumin: 0.3,
    bloating: 0.27, abdominal-distension: 0.18, general-weakness: 0.27, bowel-sounds-increased: 0.25,
    faecal-urgency: 0.25, dry-mouth: 0.22, looks-unwell: 0.22, raised-creatinine: 0.22, stool-mucus: 0.22, chills: 0.17,
    low-potassium: 0.17, faecal-incontinence: 0.14, weight-loss: 0.14, hypotension: 0.12, thirst: 0.12, dizziness: 0.1,
    vomiting: 0.1, confusion: 0.08, tenesmus: 0.08, rectal-bleeding: 0.07, imaging-dilated-bowel: 0.08,
    faecal-occult-blood: 0.25, headache: 0.05, oliguria: 0.08, raised-lactate: 0.1 }

drug-induced-diarrhoea:
  name: Drug-induced diarrhoea
  synonyms: [antibiotic-associated diarrhoea, medication-induced diarrhoea]
  icd10: K52.1
  urgency: routine
  incidence: 200
  age: { 0: 5, 10: 2, 30: 3, 60: 9, 85: 13 }
  duration: { hours: 8, days: 52, weeks: 27, months: 13 }
  sudden: 0.15
  episodic: 0.25
  risks: {
    recent-antibiotics: 14, metformin: 8, new-medicine: 8, laxative: 6, glp1-agonist: 6, chemotherapy: 8,
    proton-pump-inhibitor: 1.6, ssri: 1.6 }
  confirm: Settles on stopping the drug; exclude C. difficile after antibiotics.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.58, diarrhoea-bloody: 0.004, reaction-after-drug: 0.68, abdominal-pain: 0.38,
    abdominal-pain-colicky: 0.3, abdominal-pain-severe: 0.01, bloating: 0.3, nausea: 0.3, flatulence: 0.27,
    faecal-urgency: 0.25, bowel-sounds-increased: 0.17, poor-appetite: 0.14, vomiting: 0.07, bowel-habit-change: 0.2,
    fatigue: 0.08, dehydration: 0.05, malaise: 0.08, general-weakness: 0.06, dizziness: 0.05, weight-loss: 0.05,
    faecal-incontinence: 0.05, foul-stools: 0.08, abdominal-tenderness: 0.1, low-potassium: 0.05 }

giardiasis:
  name: Giardiasis
  synonyms: [giardia infection, Giardia lamblia]
  icd10: A07.1
  urgency: routine
  incidence: 18
  female: 0.45
  age: { 0: 4, 3: 14, 12: 5, 32: 11, 60: 6, 85: 2 }
  duration: { days: 20, weeks: 60, months: 20 }
  sudden: 0.12
  episodic: 0.35
  risks: {
    untreated-water: 25, fresh-water: 6, recent-travel: 5, travel-tropics: 14, nursery: 3, sex-between-men: 3,
    swimming: 1.7 }
  confirm: Stool antigen or PCR.
  links: {
    diarrhoea: 0.92, diarrhoea-watery: 0.55, diarrhoea-bloody: 0.004, stool-parasites: 0.85, bloating: 0.74,
    abdominal-distension: 0.24, flatulence: 0.72, abdominal-pain: 0.7, abdominal-pain-colicky: 0.58,
    abdominal-pain-upper: 0.3, abdominal-pain-epigastric: 0.24, abdominal-pain-central: 0.22,
    abdominal-pain-generalised: 0.22, foul-stools: 0.7, nausea: 0.58, fatigue: 0.55, steatorrhoea: 0.52,
    weight-loss: 0.52, poor-appetite: 0.45, malaise: 0.42, belching: 0.35, bowel-sounds-increased: 0.35,
    abdominal-tenderness: 0.27, bowel-habit-change: 0.25, faecal-urgency: 0.2, poor-weight-gain: 0.2,
    general-weakness: 0.17, vomiting: 0.17, indigestion: 0.15, symptoms-after-dairy: 0.14, pale-stools: 0.13,
    dehydration: 0.1, fever: 0.1, headache: 0.1, stool-mucus: 0.1, constipation: 0.06, irritability: 0.06,
    pallor: 0.06, chills: 0.05 }

cryptosporidiosis:
  name: Cryptosporidiosis
  synonyms: [cryptosporidium infection]
  icd10: A07.2
  urgency: routine
  incidence: 9
  age: { 0: 8, 3: 25, 12: 7, 30: 7, 60: 2 }
  duration: { days: 40, weeks: 52, months: 8 }
  sudden: 0.25
  episodic: 0.2
  risks: {
    known-hiv: 25, immunosuppressed: 6, swimming: 4, farm-contact: 6, untreated-water: 8, nursery: 2.5,
    recent-travel: 2.5 }
  confirm: Stool microscopy or PCR.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.9, diarrhoea-profuse: 0.55, diarrhoea-bloody: 0.005, stool-parasites: 0.88,
    abdominal-pain: 0.75, abdominal-pain-colicky: 0.64, poor-appetite: 0.55, nausea: 0.52, fatigue: 0.45,
    weight-loss: 0.45, vomiting: 0.42, malaise: 0.4, fever: 0.38, fever-low-grade: 0.25, dehydration: 0.3,
    abdominal-tenderness: 0.25, bloating: 0.25, general-weakness: 0.25, flatulence: 0.2, foul-stools: 0.18,
    headache: 0.15, myalgia: 0.12, low-cd4: 0.08 }

amoebic-dysentery:
  name: Amoebic dysentery
  synonyms: [amoebiasis, amoebic colitis, Entamoeba histolytica infection]
  icd10: A06.0
  urgency: same-day
  incidence: 1
  female: 0.4
  age: { 0: 2, 10: 4, 30: 10, 70: 5 }
  duration: { days: 28, weeks: 60, months: 12 }
  sudden: 0.08
  episodic: 0.25
  risks: {
    travel-tropics: 200, recent-travel: 25, born-abroad: 12, untreated-water: 5, sex-between-men: 6,
    travel-middle-east: 100 }
  confirm: Stool PCR or antigen for Entamoeba histolytica.
  links: {
    diarrhoea: 0.94, diarrhoea-bloody: 0.78, abdominal-pain: 0.84, abdominal-pain-colicky: 0.62,
    abdominal-pain-lower: 0.55, abdominal-pain-left-lower: 0.22, abdominal-pain-right-lower: 0.2,
    faecal-occult-blood: 0.8, stool-parasites: 0.8, abdominal-tenderness: 0.62, tenderness-lower: 0.45,
    tenderness-left-lower: 0.22, tenderness-right-lower: 0.2, stool-mucus: 0.62, rectal-bleeding: 0.55, tenesmus: 0.48,
    weight-loss: 0.45, fatigue: 0.4, raised-white-cells: 0.38, faecal-urgency: 0.35, malaise: 0.35, poor-appetite: 0.35,
    fever: 0.32, bloating: 0.25, flatulence: 0.25, foul-stools: 0.25, general-weakness: 0.25, nausea: 0.25,
    low-haemoglobin: 0.2, dehydration: 0.15, chills: 0.12, vomiting: 0.12, hepatomegaly: 0.08, constipation: 0.06,
    diarrhoea-watery: 0.3, diarrhoea-profuse: 0.25, skin-ulcer: 0.02, anal-pain: 0.1, imaging-liver-lesion: 0.06,
    abdominal-pain-right-upper: 0.06, tenderness-right-upper: 0.07, raised-inflammatory-markers: 0.45,
    tachycardia: 0.15, pallor: 0.12, constipation-hard-stools: 0.06 }

cholera:
  name: Cholera
  synonyms: [Vibrio cholerae infection]
  icd10: A00.9
  urgency: emergency
  incidence: 0.05
  age: { 0: 6, 4: 12, 20: 10, 85: 8 }
  duration: { hours: 65, days: 35 }
  sudden: 0.8
  episodic: 0.02
  risks: { travel-tropics: 800, recent-travel: 50, untreated-water: 20, seafood: 3 }
  confirm: Stool culture; do not wait for it to rehydrate.
  links: {
    diarrhoea: 0.95, diarrhoea-watery: 0.95, diarrhoea-rice-water: 0.72, diarrhoea-profuse: 0.92,
    diarrhoea-bloody: 0.003, dehydration: 0.9, dehydration-marked: 0.75, stool-culture-positive: 0.88,
    tachycardia: 0.78, vomiting: 0.72, thirst: 0.68, dry-mouth: 0.6, general-weakness: 0.6, hypotension: 0.58,
    looks-unwell: 0.55, low-potassium: 0.55, muscle-cramps: 0.52, leg-cramps: 0.4, oliguria: 0.52,
    metabolic-acidosis: 0.5, fatigue: 0.4, nausea: 0.4, raised-creatinine: 0.4, dizziness: 0.3, malaise: 0.3,
    tachypnoea: 0.3, cold-extremities: 0.25, weight-loss: 0.25, abdominal-pain: 0.2, reduced-consciousness: 0.18,
    irritability: 0.15, fever: 0.04, abdominal-pain-colicky: 0.12 }

threadworm:
  name: Threadworm
  synonyms: [pinworm, enterobiasis, Enterobius vermicularis]
  icd10: B80
  urgency: self-care
  incidence: 300
  female: 0.55
  age: { 0: 0.3, 2: 10, 6: 25, 11: 12, 17: 1.5, 35: 1.8, 65: 0.3 }
  duration: { days: 40, weeks: 48, months: 12 }
  sudden: 0.05
  episodic: 0.3
  risks: { nursery: 2, sick-contact: 2, itch-contact: 5, crowded-living: 2 }
  confirm: Worms seen, or eggs on a morning tape test.
  links: {
    anal-itch: 0.92, anal-itch-night: 0.8, worms-seen: 0.55, insomnia: 0.4, itch: 0.3, itch-night: 0.25,
    excoriations: 0.18, itch-contacts: 0.12, irritability: 0.22, vulval-itch: 0.22, abdominal-pain: 0.12,
    skin-change: 0.12, skin-red: 0.1, agitation: 0.1, stool-parasites: 0.1, fatigue: 0.08, poor-appetite: 0.06,
    anal-pain: 0.05, bedwetting: 0.05, dysuria: 0.04, nausea: 0.04, teeth-grinding: 0.04, vaginal-discharge: 0.04 }

intestinal-worms:
  name: Intestinal worm infection
  synonyms: [ascariasis, hookworm, tapeworm, strongyloidiasis, helminthiasis, roundworm]
  icd10: B82.0
  urgency: routine
  incidence: 2
  age: { 0: 1, 5: 14, 15: 9, 35: 8, 80: 3 }
  duration: { days: 12, weeks: 35, months: 45, years: 8 }
  sudden: 0.05
  episodic: 0.45
  risks: { travel-tropics: 50, born-abroad: 30, recent-travel: 6, untreated-water: 4, farm-contact: 2 }
  confirm: Stool microscopy for ova, with Strongyloides serology.
  links: {
    stool-parasites: 0.78, eosinophilia: 0.68, abdominal-pain: 0.62, abdominal-pain-colicky: 0.3, fatigue: 0.42,
    diarrhoea: 0.38, worms-seen: 0.38, low-haemoglobin: 0.35, weight-loss: 0.35, bloating: 0.32,
    abdominal-distension: 0.2, low-ferritin: 0.3, nausea: 0.3, poor-weight-gain: 0.3, microcytosis: 0.27,
    poor-appetite: 0.27, pallor: 0.24, general-weakness: 0.2, cough: 0.17, flatulence: 0.15, malaise: 0.15,
    vomiting: 0.14, anal-itch: 0.1, itch: 0.1, increased-appetite: 0.08, irritability: 0.08, wheeze: 0.08,
    constipation: 0.06, fever: 0.06, hives: 0.05, pica: 0.04, cough-dry: 0.14, abdominal-pain-central: 0.35 }
