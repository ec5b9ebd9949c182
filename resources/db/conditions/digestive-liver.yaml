biliary-colic:
  name: Gallstones with biliary colic
  synonyms: [
    biliary colic, gallstones, cholelithiasis, symptomatic gallstones, chronic cholecystitis, gallbladder disease ]
  icd10: K80.2
  urgency: routine
  incidence: 230
  female: 0.72
  age: { 0: 0.02, 12: 0.4, 22: 4, 42: 10, 70: 11, 88: 9 }
  duration: { hours: 30, days: 12, weeks: 20, months: 31, years: 7 }
  sudden: 0.55
  episodic: 0.85
  risks: {
    known-gallstones: 12, obesity: 2.8, overweight: 1.8, family-gallstones: 2, multiparous: 1.6, pregnant: 1.6,
    fasting: 2, known-haemolytic-disorder: 4, cholecystectomy: 0.05, rich-diet: 1.7, postpartum: 2 }
  confirm: Abdominal ultrasound and liver tests.
  links: {
    abdominal-pain: 0.95, abdominal-pain-upper: 0.94, abdominal-pain-right-upper: 0.8, abdominal-pain-epigastric: 0.4,
    abdominal-pain-after-meals: 0.68, abdominal-pain-fatty-food: 0.55, abdominal-pain-severe: 0.52,
    abdominal-pain-colicky: 0.48, abdominal-pain-to-shoulder: 0.42, abdominal-pain-to-back: 0.36,
    abdominal-pain-dull: 0.35, abdominal-pain-night: 0.3, abdominal-pain-sharp: 0.3, abdominal-pain-central: 0.08,
    abdominal-pain-better-defecation: 0.02, abdominal-pain-lower: 0.02, imaging-gallstones: 0.94, nausea: 0.68,
    abdominal-tenderness: 0.42, tenderness-right-upper: 0.38, murphy-sign: 0.04, vomiting: 0.4, indigestion: 0.3,
    bloating: 0.28, poor-appetite: 0.2, belching: 0.18, sweating: 0.15, back-pain: 0.12, flatulence: 0.12,
    heartburn: 0.12, abnormal-liver-tests: 0.1, agitation: 0.1, shoulder-pain: 0.1, tachycardia: 0.1,
    early-satiety: 0.08, insomnia: 0.08, raised-alp: 0.06, chest-pain: 0.1, fatigue: 0.05, diarrhoea: 0.04,
    jaundice: 0.015, abdominal-pain-left-upper: 0.025, abdominal-pain-better-food: 0.015, weight-loss: 0.04 }

acute-cholecystitis:
  name: Acute cholecystitis
  synonyms: [cholecystitis, acalculous cholecystitis, emphysematous cholecystitis, calculous cholecystitis]
  icd10: K81.0
  urgency: emergency
  incidence: 70
  female: 0.63
  age: { 0: 0.02, 14: 0.3, 25: 3, 45: 8, 75: 14 }
  duration: { hours: 44, days: 49, weeks: 5, months: 2 }
  sudden: 0.45
  episodic: 0.15
  risks: {
    known-gallstones: 12, obesity: 2.5, overweight: 1.6, diabetes: 1.6, family-gallstones: 1.7, pregnant: 1.4,
    cholecystectomy: 0.01 }
  confirm: Ultrasound, white count and CRP.
  links: {
    abdominal-pain: 0.95, abdominal-pain-upper: 0.94, abdominal-pain-right-upper: 0.88, abdominal-pain-epigastric: 0.32,
    abdominal-pain-severe: 0.62, abdominal-pain-after-meals: 0.48, abdominal-pain-fatty-food: 0.38,
    abdominal-pain-sharp: 0.42, abdominal-pain-to-shoulder: 0.42, abdominal-pain-worse-breathing: 0.4,
    abdominal-pain-colicky: 0.33, abdominal-pain-to-back: 0.3, abdominal-pain-worse-movement: 0.3,
    abdominal-pain-dull: 0.25, abdominal-pain-night: 0.25, abdominal-pain-lower: 0.02, abdominal-tenderness: 0.95,
    tenderness-right-upper: 0.92, murphy-sign: 0.72, peritonism: 0.36, imaging-gallstones: 0.9,
    raised-inflammatory-markers: 0.88, imaging-gallbladder-inflamed: 0.86, nausea: 0.76, raised-white-cells: 0.76,
    fever: 0.68, fever-low-grade: 0.3, vomiting: 0.6, poor-appetite: 0.55, tachycardia: 0.42, abnormal-liver-tests: 0.3,
    looks-unwell: 0.3, malaise: 0.3, chills: 0.28, rigors: 0.08, raised-alp: 0.22, bloating: 0.2, sweating: 0.18,
    indigestion: 0.17, raised-bilirubin: 0.17, fatigue: 0.14, dehydration: 0.12, shoulder-pain: 0.12, tachypnoea: 0.12,
    back-pain: 0.1, belching: 0.1, general-weakness: 0.1, palpable-gallbladder: 0.1, heartburn: 0.08, jaundice: 0.08,
    flatulence: 0.07, dark-urine: 0.06, breathlessness: 0.05, constipation: 0.05, chest-pain: 0.06,
    chest-pain-to-back: 0.04, raised-temperature: 0.55, abdominal-pain-left-upper: 0.015,
    abdominal-pain-left-lower: 0.003, abdominal-pain-better-food: 0.01, abdominal-pain-better-defecation: 0.01,
    breathlessness-air-hunger: 0.03, chest-pain-pleuritic: 0.04, chest-pain-one-sided: 0.04 }

ascending-cholangitis:
  name: Ascending cholangitis
  synonyms: [acute cholangitis, biliary sepsis, cholangitis]
  icd10: K83.0
  urgency: emergency
  incidence: 14
  age: { 0: 0.05, 20: 0.6, 50: 4, 70: 11, 88: 22 }
  duration: { hours: 38, days: 58, weeks: 4 }
  sudden: 0.42
  episodic: 0.15
  risks: {
    known-gallstones: 12, recent-endoscopy: 8, cholecystectomy: 1.8, known-inflammatory-bowel-disease: 2, obesity: 1.5 }
  confirm: Liver tests, blood cultures and ultrasound, then MRCP or ERCP.
  links: {
    abnormal-liver-tests: 0.92, raised-ggt: 0.86, raised-inflammatory-markers: 0.92, fever: 0.9, fever-high: 0.52,
    raised-alp: 0.88, raised-bilirubin: 0.88, bilirubin-conjugated: 0.82, abdominal-pain: 0.84,
    abdominal-pain-upper: 0.82, abdominal-pain-right-upper: 0.76, abdominal-pain-epigastric: 0.3,
    abdominal-pain-severe: 0.42, abdominal-pain-colicky: 0.3, abdominal-pain-after-meals: 0.2,
    abdominal-pain-to-back: 0.18, abdominal-pain-to-shoulder: 0.15, raised-white-cells: 0.84,
    imaging-bile-duct-dilated: 0.8, abdominal-tenderness: 0.78, tenderness-right-upper: 0.74, murphy-sign: 0.15,
    jaundice: 0.74, jaundice-painless: 0.06, chills: 0.72, rigors: 0.56, tachycardia: 0.66, imaging-gallstones: 0.62,
    looks-unwell: 0.62, nausea: 0.55, dark-urine: 0.52, malaise: 0.48, poor-appetite: 0.42, vomiting: 0.42,
    positive-blood-culture: 0.4, fatigue: 0.3, pale-stools: 0.3, tachypnoea: 0.27, sweating: 0.25, hypotension: 0.24,
    confusion: 0.22, general-weakness: 0.22, raised-lactate: 0.22, dehydration: 0.2, itch: 0.18, dizziness: 0.12,
    hepatomegaly: 0.12, oliguria: 0.1, headache: 0.08, reduced-consciousness: 0.08, weight-loss: 0.06,
    abdominal-pain-left-upper: 0.015, abdominal-pain-lower: 0.03 }

bile-duct-stone:
  name: Common bile duct stone
  synonyms: [
    choledocholithiasis, obstructive jaundice from gallstones, obstructive jaundice, extrahepatic biliary obstruction ]
  icd10: K80.5
  urgency: same-day
  incidence: 28
  female: 0.62
  age: { 0: 0.02, 15: 0.4, 30: 3.5, 55: 7, 82: 15 }
  duration: { hours: 18, days: 52, weeks: 24, months: 6 }
  sudden: 0.42
  episodic: 0.55
  risks: { known-gallstones: 14, cholecystectomy: 2, obesity: 2, known-haemolytic-disorder: 4 }
  confirm: Liver tests and ultrasound, then MRCP.
  links: {
    abnormal-liver-tests: 0.92, raised-ggt: 0.88, abdominal-pain: 0.88, abdominal-pain-upper: 0.86,
    abdominal-pain-right-upper: 0.74, abdominal-pain-epigastric: 0.38, abdominal-pain-colicky: 0.48,
    abdominal-pain-severe: 0.45, abdominal-pain-after-meals: 0.4, abdominal-pain-fatty-food: 0.3,
    abdominal-pain-to-back: 0.28, abdominal-pain-to-shoulder: 0.24, raised-alp: 0.88, raised-bilirubin: 0.84,
    bilirubin-conjugated: 0.8, imaging-bile-duct-dilated: 0.8, imaging-gallstones: 0.8, jaundice: 0.72,
    jaundice-painless: 0.06, dark-urine: 0.64, abdominal-tenderness: 0.6, tenderness-right-upper: 0.55, nausea: 0.6,
    pale-stools: 0.48, vomiting: 0.4, itch: 0.32, poor-appetite: 0.28, indigestion: 0.22, bloating: 0.2, fatigue: 0.2,
    malaise: 0.18, sweating: 0.1, chills: 0.08, fever: 0.08, weight-loss: 0.08, steatorrhoea: 0.06,
    abdominal-pain-left-upper: 0.015, abdominal-pain-lower: 0.02 }

acute-pancreatitis:
  name: Acute pancreatitis
  synonyms: [pancreatitis, gallstone pancreatitis, alcoholic pancreatitis]
  icd10: K85.9
  urgency: emergency
  incidence: 45
  female: 0.46
  age: { 0: 0.1, 12: 0.6, 25: 4, 45: 9, 80: 14 }
  duration: { hours: 58, days: 37, weeks: 4, months: 1 }
  sudden: 0.65
  episodic: 0.08
  risks: {
    heavy-alcohol: 7, alcohol-binge: 5, known-gallstones: 7, known-pancreatitis: 15, recent-endoscopy: 6, obesity: 1.6,
    high-cholesterol: 1.5, glp1-agonist: 1.6, smoker: 1.5, diabetes: 1.6, immunosuppressant: 2, thiazide: 1.4,
    anticonvulsant: 2.5, corticosteroid: 1.5 }
  confirm: Lipase or amylase over three times normal; ultrasound for gallstones.
  links: {
    abdominal-pain: 0.95, abdominal-pain-upper: 0.92, abdominal-pain-epigastric: 0.87, abdominal-pain-left-upper: 0.2,
    abdominal-pain-right-upper: 0.18, abdominal-pain-severe: 0.82, abdominal-pain-to-back: 0.68,
    abdominal-pain-better-forward: 0.4, abdominal-pain-sharp: 0.4, abdominal-pain-after-meals: 0.35,
    abdominal-pain-fatty-food: 0.14, abdominal-pain-dull: 0.3, abdominal-pain-worse-movement: 0.3,
    abdominal-pain-central: 0.25, abdominal-pain-worse-breathing: 0.2, abdominal-pain-generalised: 0.15,
    abdominal-pain-burning: 0.12, abdominal-pain-colicky: 0.08, abdominal-pain-to-shoulder: 0.07,
    abdominal-pain-lower: 0.02, raised-amylase: 0.94, abdominal-tenderness: 0.93, tenderness-epigastric: 0.86,
    peritonism: 0.42, nausea: 0.85, vomiting: 0.78, vomiting-persistent: 0.35, vomiting-bilious: 0.15,
    raised-inflammatory-markers: 0.75, raised-white-cells: 0.68, tachycardia: 0.6, poor-appetite: 0.55,
    looks-unwell: 0.52, abnormal-liver-tests: 0.42, imaging-gallstones: 0.42, bloating: 0.36, abdominal-distension: 0.3,
    fever: 0.36, fever-low-grade: 0.22, bowel-sounds-absent: 0.35, dehydration: 0.3, raised-ldh: 0.3, sweating: 0.28,
    clammy: 0.14, back-pain: 0.25, back-pain-thoracic: 0.14, malaise: 0.25, raised-bilirubin: 0.25,
    raised-glucose: 0.25, tachypnoea: 0.25, raised-alp: 0.22, raised-urea: 0.22, agitation: 0.2, general-weakness: 0.2,
    low-calcium: 0.18, fatigue: 0.15, hypotension: 0.15, cxr-effusion: 0.12, dizziness: 0.12, jaundice: 0.12,
    oliguria: 0.12, pallor: 0.12, raised-triglycerides: 0.12, breathlessness: 0.1, chills: 0.1, constipation: 0.1,
    indigestion: 0.1, low-oxygen-saturation: 0.1, dark-urine: 0.08, diarrhoea: 0.08, smells-of-alcohol: 0.08,
    chest-pain: 0.07, confusion: 0.06, palpitations: 0.06, palpitations-fast: 0.055, weight-loss: 0.04,
    flank-bruising: 0.035, hiccups: 0.03, loin-pain: 0.12, cyanosis: 0.02, xanthomas: 0.03, reduced-breath-sounds: 0.08,
    crackles: 0.06, raised-creatinine: 0.18, steatorrhoea: 0.02, heartburn: 0.05, belching: 0.05, anxiety: 0.08,
    murphy-sign: 0.05, eased-by-leaning-forward: 0.25 }

chronic-pancreatitis:
  name: Chronic pancreatitis
  synonyms: [pancreatic exocrine insufficiency]
  icd10: K86.1
  urgency: routine
  incidence: 10
  female: 0.3
  age: { 0: 0.05, 18: 0.8, 35: 6, 52: 11, 85: 6 }
  duration: { weeks: 7, months: 48, years: 45 }
  sudden: 0.06
  episodic: 0.65
  risks: { heavy-alcohol: 14, known-pancreatitis: 30, smoker: 3, known-cystic-fibrosis: 15, diabetes: 2 }
  confirm: CT or MRCP, with faecal elastase.
  links: {
    abdominal-pain: 0.86, abdominal-pain-upper: 0.83, abdominal-pain-epigastric: 0.78, abdominal-pain-left-upper: 0.2,
    abdominal-pain-to-back: 0.58, abdominal-pain-after-meals: 0.52, abdominal-pain-fatty-food: 0.25,
    abdominal-pain-dull: 0.42, abdominal-pain-better-forward: 0.3, abdominal-pain-severe: 0.3,
    abdominal-pain-central: 0.2, abdominal-pain-night: 0.2, faecal-elastase-low: 0.7, weight-loss: 0.68,
    weight-loss-good-appetite: 0.2, cachexia: 0.08, imaging-pancreatic-calcification: 0.65, steatorrhoea: 0.58,
    abdominal-tenderness: 0.55, tenderness-epigastric: 0.52, diarrhoea: 0.48, nausea: 0.45, foul-stools: 0.42,
    raised-hba1c: 0.4, bloating: 0.35, low-vitamin-d: 0.35, poor-appetite: 0.35, raised-glucose: 0.35, fatigue: 0.3,
    underweight: 0.3, flatulence: 0.27, back-pain: 0.25, vomiting: 0.25, indigestion: 0.2, pale-stools: 0.2,
    early-satiety: 0.18, general-weakness: 0.18, malaise: 0.15, raised-amylase: 0.15, insomnia: 0.1, low-mood: 0.1,
    polyuria: 0.1, thirst: 0.1, jaundice: 0.06, bruising: 0.04, fear-of-eating: 0.15, abdominal-pain-lower: 0.04,
    abdominal-pain-better-food: 0.01, eased-by-leaning-forward: 0.25 }

pancreatic-cancer:
  name: Pancreatic cancer
  synonyms: [pancreatic carcinoma, pancreatic adenocarcinoma, carcinoma of the head of the pancreas]
  icd10: C25.9
  urgency: urgent-referral
  incidence: 16
  female: 0.48
  age: { 0: 0, 25: 0.03, 42: 0.6, 55: 3.5, 70: 12, 85: 20 }
  duration: { days: 6, weeks: 39, months: 53, years: 2 }
  sudden: 0.03
  episodic: 0.12
  risks: {
    smoker: 2.3, diabetes: 2, known-pancreatitis: 5, family-upper-gi-cancer: 2.5, obesity: 1.4, heavy-alcohol: 1.5 }
  confirm: Urgent pancreatic-protocol CT.
  links: {
    imaging-pancreatic-mass: 0.9, weight-loss: 0.82, cachexia: 0.22, raised-ca19-9: 0.8, raised-alp: 0.66,
    poor-appetite: 0.65, abdominal-pain: 0.64, abdominal-pain-upper: 0.6, abdominal-pain-epigastric: 0.54,
    abdominal-pain-right-upper: 0.15, abdominal-pain-dull: 0.4, abdominal-pain-to-back: 0.4,
    abdominal-pain-after-meals: 0.22, abdominal-pain-night: 0.18, abdominal-pain-better-forward: 0.12,
    abnormal-liver-tests: 0.64, raised-ggt: 0.55, fatigue: 0.6, raised-bilirubin: 0.6, bilirubin-conjugated: 0.57,
    imaging-bile-duct-dilated: 0.58, jaundice: 0.58, jaundice-painless: 0.4, dark-urine: 0.5, pale-stools: 0.44,
    nausea: 0.38, raised-hba1c: 0.35, itch: 0.33, itch-generalised: 0.28, excoriations: 0.14, raised-glucose: 0.33,
    general-weakness: 0.3, imaging-liver-lesion: 0.3, back-pain: 0.27, back-pain-thoracic: 0.2,
    abdominal-tenderness: 0.25, tenderness-epigastric: 0.22, low-haemoglobin: 0.25, malaise: 0.25,
    palpable-gallbladder: 0.24, bloating: 0.22, ascites: 0.07, early-satiety: 0.2, indigestion: 0.2, steatorrhoea: 0.2,
    underweight: 0.2, hepatomegaly: 0.17, vomiting: 0.17, bowel-habit-change: 0.15, diarrhoea: 0.15, constipation: 0.14,
    abdominal-mass: 0.12, abdominal-mass-upper: 0.11, foul-stools: 0.12, low-mood: 0.12, pallor: 0.12, flatulence: 0.08,
    insomnia: 0.08, thirst: 0.07, polyuria: 0.06, fever: 0.04, nodes-supraclavicular: 0.04, leg-swelling-one-side: 0.03,
    tender-vein: 0.03, abdominal-pain-lower: 0.06, back-pain-night: 0.12, eased-by-leaning-forward: 0.1 }

biliary-tract-cancer:
  name: Cholangiocarcinoma
  synonyms: [bile duct cancer, biliary tract cancer, Klatskin tumour, ampullary carcinoma]
  icd10: C24.9
  urgency: urgent-referral
  incidence: 4
  female: 0.54
  age: { 0: 0, 25: 0.1, 45: 1, 65: 8, 85: 20 }
  duration: { days: 8, weeks: 50, months: 41, years: 1 }
  sudden: 0.03
  episodic: 0.08
  risks: { known-inflammatory-bowel-disease: 5, known-liver-disease: 4, known-gallstones: 2.5, origin-east-asian: 2.5 }
  confirm: CT and MRCP, with brush cytology or biopsy.
  links: {
    raised-alp: 0.9, abnormal-liver-tests: 0.86, raised-bilirubin: 0.84, bilirubin-conjugated: 0.8,
    imaging-bile-duct-dilated: 0.82, jaundice: 0.8, jaundice-painless: 0.52, raised-ca19-9: 0.7, dark-urine: 0.68,
    weight-loss: 0.62, pale-stools: 0.6, itch: 0.56, itch-generalised: 0.48, excoriations: 0.25, fatigue: 0.52,
    poor-appetite: 0.52, abdominal-pain: 0.45, abdominal-pain-upper: 0.43, abdominal-pain-right-upper: 0.38,
    abdominal-pain-dull: 0.3, imaging-liver-lesion: 0.35, hepatomegaly: 0.3, malaise: 0.3, nausea: 0.27,
    general-weakness: 0.25, abdominal-tenderness: 0.22, low-haemoglobin: 0.2, palpable-gallbladder: 0.17,
    bloating: 0.14, fever: 0.14, vomiting: 0.14, abdominal-mass: 0.1, steatorrhoea: 0.1, chills: 0.08, sweating: 0.08,
    night-sweats: 0.07, itch-severe: 0.33 }

liver-cancer:
  name: Hepatocellular carcinoma
  synonyms: [liver cancer, hepatoma, HCC]
  icd10: C22.0
  urgency: urgent-referral
  incidence: 6
  female: 0.24
  age: { 0: 0.05, 25: 0.2, 45: 2, 65: 11, 85: 16 }
  duration: { days: 4, weeks: 33, months: 60, years: 3 }
  sudden: 0.04
  episodic: 0.08
  risks: {
    known-cirrhosis: 60, known-viral-hepatitis: 30, known-liver-disease: 12, heavy-alcohol: 4, diabetes: 2.2,
    origin-east-asian: 3, injecting-drugs: 4 }
  confirm: Multiphase CT or MRI of the liver, with alpha-fetoprotein.
  links: {
    imaging-liver-lesion: 0.94, abnormal-liver-tests: 0.82, raised-afp: 0.66, weight-loss: 0.66, cachexia: 0.2,
    abdominal-pain: 0.62, abdominal-pain-upper: 0.6, abdominal-pain-right-upper: 0.54, abdominal-pain-dull: 0.42,
    abdominal-pain-to-shoulder: 0.1, fatigue: 0.62, raised-alp: 0.6, hepatomegaly: 0.58, hepatomegaly-nodular: 0.42,
    poor-appetite: 0.56, bloating: 0.48, abdominal-distension: 0.44, ascites: 0.38, low-albumin: 0.45,
    raised-bilirubin: 0.45, liver-stigmata: 0.42, spider-naevi: 0.3, palmar-erythema: 0.22, jaundice: 0.36,
    abdominal-tenderness: 0.35, tenderness-right-upper: 0.32, general-weakness: 0.35, low-platelets: 0.35,
    malaise: 0.35, low-haemoglobin: 0.3, positive-hepatitis-serology: 0.3, early-satiety: 0.27, splenomegaly: 0.25,
    abdominal-mass: 0.22, abdominal-mass-upper: 0.2, leg-oedema: 0.22, nausea: 0.22, dark-urine: 0.2, itch: 0.15,
    fever: 0.12, pallor: 0.12, vomiting: 0.12, haematemesis: 0.04, bruising: 0.1, diarrhoea: 0.08, confusion: 0.07,
    abdominal-pain-lower: 0.04, imaging-hepatic-vein-blocked: 0.2, high-haemoglobin: 0.05, low-glucose: 0.04,
    raised-calcium: 0.05, prolonged-inr: 0.3, bone-pain: 0.05, back-pain: 0.06, melaena: 0.04, breathlessness: 0.06,
    pale-stools: 0.08, gynaecomastia: 0.12, night-sweats: 0.06, abdominal-bruit: 0.07, shoulder-pain: 0.05 }

liver-metastases:
  name: Liver metastases
  synonyms: [secondary liver cancer, metastatic liver disease]
  icd10: C78.7
  urgency: urgent-referral
  incidence: 16
  age: { 0: 0.03, 25: 0.2, 45: 2, 65: 10, 85: 18 }
  duration: { days: 6, weeks: 47, months: 46, years: 1 }
  sudden: 0.03
  episodic: 0.06
  risks: { known-cancer: 20, known-bowel-cancer: 50, smoker: 1.6 }
  confirm: Ultrasound or CT, then a search for the primary.
  links: {
    imaging-liver-lesion: 0.95, raised-alp: 0.8, abnormal-liver-tests: 0.78, weight-loss: 0.76, cachexia: 0.27,
    fatigue: 0.72, poor-appetite: 0.68, hepatomegaly: 0.66, hepatomegaly-nodular: 0.52, abdominal-pain: 0.58,
    abdominal-pain-upper: 0.55, abdominal-pain-right-upper: 0.5, abdominal-pain-dull: 0.38, low-albumin: 0.42,
    low-haemoglobin: 0.42, general-weakness: 0.38, raised-bilirubin: 0.38, nausea: 0.36, abdominal-tenderness: 0.35,
    tenderness-right-upper: 0.32, malaise: 0.35, jaundice: 0.33, bloating: 0.32, abdominal-distension: 0.27,
    ascites: 0.2, early-satiety: 0.25, dark-urine: 0.22, pallor: 0.2, abdominal-mass: 0.15, vomiting: 0.15,
    leg-oedema: 0.14, sweating: 0.14, night-sweats: 0.12, itch: 0.13, bowel-habit-change: 0.12, fever: 0.1,
    lymphadenopathy: 0.08, confusion: 0.04, abdominal-pain-to-shoulder: 0.1 }

cirrhosis:
  name: Cirrhosis of the liver
  synonyms: [
    cirrhosis, chronic liver disease, decompensated liver disease, alcoholic cirrhosis, portal hypertension,
    ascites from liver disease, liver cirrhosis ]
  icd10: K74.6
  urgency: urgent-referral
  incidence: 35
  female: 0.38
  age: { 0: 0.05, 20: 0.4, 38: 4, 55: 11, 75: 9, 90: 5 }
  duration: { days: 6, weeks: 30, months: 52, years: 12 }
  sudden: 0.03
  episodic: 0.1
  risks: {
    heavy-alcohol: 14, known-cirrhosis: 80, known-liver-disease: 15, known-viral-hepatitis: 20, injecting-drugs: 5,
    obesity: 2, diabetes: 2.3 }
  confirm: Liver tests, clotting and platelets, with ultrasound and elastography.
  links: {
    abnormal-liver-tests: 0.8, fatigue: 0.7, liver-stigmata: 0.68, spider-naevi: 0.52, palmar-erythema: 0.42,
    caput-medusae: 0.17, low-platelets: 0.68, low-albumin: 0.66, bloating: 0.62, abdominal-distension: 0.58,
    ascites: 0.52, raised-bilirubin: 0.6, prolonged-inr: 0.56, jaundice: 0.48, leg-oedema: 0.48, poor-appetite: 0.48,
    low-haemoglobin: 0.42, raised-alp: 0.42, splenomegaly: 0.38, bruising: 0.35, macrocytosis: 0.35, hepatomegaly: 0.33,
    hepatomegaly-nodular: 0.18, general-weakness: 0.3, malaise: 0.3, weight-loss: 0.3, dark-urine: 0.27,
    gynaecomastia: 0.27, itch: 0.26, abdominal-pain: 0.25, abdominal-pain-dull: 0.15, abdominal-pain-right-upper: 0.14,
    limb-swelling: 0.25, nausea: 0.25, low-sodium: 0.24, muscle-wasting: 0.24, muscle-cramps: 0.2, insomnia: 0.18,
    low-libido: 0.17, weight-gain: 0.17, bleeding-tendency: 0.15, daytime-sleepiness: 0.15, erectile-difficulty: 0.15,
    pallor: 0.15, abdominal-tenderness: 0.14, breathlessness: 0.14, early-satiety: 0.14, small-testes: 0.14,
    vomiting: 0.14, haematemesis: 0.07, poor-concentration: 0.12, confusion: 0.11, irregular-periods: 0.1,
    leuconychia: 0.1, tremor: 0.1, asterixis: 0.09, pale-stools: 0.08, clubbing: 0.07, bleeding-gums: 0.06,
    diarrhoea: 0.06, hair-loss: 0.06, nosebleed: 0.06, palm-nodule: 0.06, fever: 0.05, melaena: 0.05, oliguria: 0.05,
    rectal-bleeding: 0.04, memory-loss: 0.08, irritability: 0.05 }

hepatic-encephalopathy:
  name: Hepatic encephalopathy
  synonyms: [portosystemic encephalopathy]
  icd10: K72.9
  urgency: emergency
  incidence: 8
  female: 0.38
  age: { 0: 0.05, 20: 0.4, 40: 4, 58: 11, 85: 6 }
  duration: { hours: 25, days: 60, weeks: 15 }
  sudden: 0.15
  episodic: 0.35
  risks: { known-cirrhosis: 250, known-liver-disease: 40, heavy-alcohol: 10, sedative: 2, diuretic: 2 }
  confirm: Clinical, with ammonia and a search for bleeding, infection or other triggers.
  links: {
    confusion: 0.92, confusion-fluctuating: 0.45, raised-ammonia: 0.86, abnormal-liver-tests: 0.75,
    raised-bilirubin: 0.74, asterixis: 0.72, low-albumin: 0.72, prolonged-inr: 0.72, liver-stigmata: 0.68,
    spider-naevi: 0.45, palmar-erythema: 0.35, bloating: 0.6, abdominal-distension: 0.58, ascites: 0.55, jaundice: 0.6,
    low-platelets: 0.6, reduced-consciousness: 0.55, coma: 0.1, daytime-sleepiness: 0.48, fatigue: 0.4,
    poor-concentration: 0.38, personality-change: 0.35, disinhibition: 0.08, leg-oedema: 0.33, general-weakness: 0.3,
    insomnia: 0.3, sleep-phase-shift: 0.25, poor-appetite: 0.3, speech-disturbance: 0.28, slurred-speech: 0.26,
    agitation: 0.25, gait-disturbance: 0.25, memory-loss: 0.25, splenomegaly: 0.25, bad-breath: 0.22,
    constipation: 0.22, irritability: 0.22, apathy: 0.2, bruising: 0.2, dark-urine: 0.2, malaise: 0.2, tremor: 0.2,
    nausea: 0.18, incoordination: 0.15, mood-swings: 0.15, fever: 0.12, hyperreflexia: 0.12, melaena: 0.12,
    vomiting: 0.12, haematemesis: 0.06, aggression: 0.1, itch: 0.1 }

acute-liver-failure:
  name: Acute liver failure
  synonyms: [fulminant hepatic failure, fulminant hepatitis, ischaemic hepatitis, liver failure]
  icd10: K72.0
  urgency: emergency
  incidence: 0.8
  female: 0.6
  age: { 0: 3, 10: 2, 25: 10, 50: 9, 85: 4 }
  duration: { hours: 10, days: 62, weeks: 28 }
  sudden: 0.15
  episodic: 0.02
  risks: {
    known-self-harm: 6, frequent-painkillers: 4, heavy-alcohol: 3, herbal-remedy: 3, tuberculosis-drugs: 12,
    new-medicine: 2.5 }
  confirm: Prolonged INR with encephalopathy and no previous liver disease.
  links: {
    abnormal-liver-tests: 0.95, raised-alt: 0.95, very-high-alt: 0.86, prolonged-inr: 0.95, raised-bilirubin: 0.92,
    jaundice: 0.9, confusion: 0.8, raised-ammonia: 0.72, looks-unwell: 0.7, nausea: 0.7, vomiting: 0.58, fatigue: 0.55,
    malaise: 0.55, poor-appetite: 0.55, abdominal-pain: 0.52, abdominal-pain-upper: 0.48,
    abdominal-pain-right-upper: 0.44, asterixis: 0.52, reduced-consciousness: 0.52, dark-urine: 0.48,
    abdominal-tenderness: 0.45, tenderness-right-upper: 0.42, raised-lactate: 0.45, tachycardia: 0.45,
    raised-creatinine: 0.42, overdose: 0.38, overdose-paracetamol: 0.36, general-weakness: 0.35, low-platelets: 0.35,
    low-glucose: 0.33, bruising: 0.3, metabolic-acidosis: 0.3, agitation: 0.25, daytime-sleepiness: 0.25,
    hepatomegaly: 0.25, hypotension: 0.25, bleeding-tendency: 0.22, abdominal-distension: 0.2, oliguria: 0.2,
    fever: 0.15, personality-change: 0.15, bad-breath: 0.12, itch: 0.12, pale-stools: 0.1, nosebleed: 0.08 }

spontaneous-bacterial-peritonitis:
  name: Spontaneous bacterial peritonitis
  synonyms: [SBP]
  icd10: K65.0
  urgency: emergency
  incidence: 2.5
  female: 0.35
  age: { 0: 0.2, 20: 0.5, 40: 5, 58: 11, 85: 5 }
  duration: { hours: 28, days: 66, weeks: 6 }
  sudden: 0.15
  episodic: 0.03
  risks: { known-cirrhosis: 300, known-liver-disease: 40, heavy-alcohol: 8, proton-pump-inhibitor: 1.8 }
  confirm: Ascitic tap with 250 or more neutrophils per cubic millimetre.
  links: {
    bloating: 0.95, abdominal-distension: 0.94, ascites: 0.93, low-albumin: 0.8, raised-inflammatory-markers: 0.8,
    abdominal-pain: 0.72, abdominal-pain-generalised: 0.58, abdominal-pain-dull: 0.35, abnormal-liver-tests: 0.7,
    fever: 0.7, raised-bilirubin: 0.7, abdominal-tenderness: 0.66, tenderness-generalised: 0.56, peritonism: 0.17,
    liver-stigmata: 0.62, spider-naevi: 0.4, jaundice: 0.58, raised-white-cells: 0.58, prolonged-inr: 0.55,
    low-platelets: 0.5, tachycardia: 0.5, confusion: 0.48, looks-unwell: 0.45, fatigue: 0.4, malaise: 0.4,
    poor-appetite: 0.4, leg-oedema: 0.38, raised-creatinine: 0.38, chills: 0.3, general-weakness: 0.3, nausea: 0.3,
    hypotension: 0.25, reduced-consciousness: 0.25, asterixis: 0.24, diarrhoea: 0.22, dark-urine: 0.2, tachypnoea: 0.2,
    vomiting: 0.2, daytime-sleepiness: 0.15, oliguria: 0.15, weight-gain: 0.15, breathlessness: 0.12, sweating: 0.12,
    dizziness: 0.12, melaena: 0.1, haematemesis: 0.05, low-haemoglobin: 0.45, splenomegaly: 0.3, low-sodium: 0.35,
    bowel-sounds-absent: 0.2, palmar-erythema: 0.3, pallor: 0.15, bruising: 0.15, dysuria: 0.04,
    urinary-frequency: 0.03, gynaecomastia: 0.15, muscle-wasting: 0.2, heartburn: 0.05, fever-low-grade: 0.35 }

alcoholic-hepatitis:
  name: Alcohol-related hepatitis
  synonyms: [alcoholic hepatitis, alcoholic liver disease, alcohol-related liver disease]
  icd10: K70.1
  urgency: same-day
  incidence: 18
  female: 0.36
  age: { 0: 0, 15: 0, 25: 2, 45: 11, 60: 8, 85: 1 }
  duration: { days: 27, weeks: 55, months: 18 }
  sudden: 0.06
  episodic: 0.08
  risks: { heavy-alcohol: 200, alcohol-binge: 4, known-liver-disease: 5 }
  confirm: Bilirubin, clotting and an AST more than twice the ALT in a heavy drinker.
  links: {
    abnormal-liver-tests: 0.95, raised-ggt: 0.92, raised-alt: 0.88, very-high-alt: 0.01, raised-bilirubin: 0.86,
    jaundice: 0.8, hepatomegaly: 0.76, macrocytosis: 0.66, poor-appetite: 0.66, imaging-fatty-liver: 0.65,
    abdominal-tenderness: 0.62, tenderness-right-upper: 0.58, fatigue: 0.6, abdominal-pain: 0.58,
    abdominal-pain-upper: 0.55, abdominal-pain-right-upper: 0.5, nausea: 0.56, prolonged-inr: 0.55, low-albumin: 0.52,
    dark-urine: 0.48, liver-stigmata: 0.48, spider-naevi: 0.35, palmar-erythema: 0.28, malaise: 0.48,
    raised-white-cells: 0.48, bloating: 0.42, abdominal-distension: 0.38, ascites: 0.33, low-platelets: 0.42,
    tachycardia: 0.38, vomiting: 0.36, haematemesis: 0.05, fever: 0.35, fever-low-grade: 0.25, general-weakness: 0.35,
    looks-unwell: 0.35, weight-loss: 0.3, smells-of-alcohol: 0.27, tremor: 0.22, leg-oedema: 0.2, bruising: 0.18,
    muscle-wasting: 0.18, splenomegaly: 0.18, confusion: 0.14, asterixis: 0.12, gynaecomastia: 0.12, itch: 0.12,
    sweating: 0.12, diarrhoea: 0.1, pale-stools: 0.1, low-haemoglobin: 0.45, raised-alp: 0.45, low-sodium: 0.3,
    melaena: 0.05, pallor: 0.15, insomnia: 0.1, anxiety: 0.1, numbness: 0.05, parotid-swelling: 0.08, agitation: 0.08,
    weight-gain: 0.08 }

fatty-liver-disease:
  name: Non-alcoholic fatty liver disease
  synonyms: [NAFLD, MASLD, fatty liver, NASH, steatohepatitis, nonalcoholic steatohepatitis, hepatic steatosis]
  icd10: K76.0
  urgency: routine
  incidence: 260
  female: 0.45
  age: { 0: 0, 8: 0.6, 20: 3, 50: 11, 70: 9, 88: 4 }
  duration: { weeks: 12, months: 53, years: 35 }
  sudden: 0.01
  episodic: 0.2
  risks: {
    obesity: 7, overweight: 3.5, diabetes: 3.5, high-cholesterol: 2, hypertension: 1.6, known-polycystic-ovaries: 2,
    sedentary: 1.5 }
  confirm: Ultrasound and a liver screen, with a fibrosis score.
  links: {
    imaging-fatty-liver: 0.92, abnormal-liver-tests: 0.8, raised-alt: 0.72, very-high-alt: 0.002, raised-ggt: 0.52,
    central-obesity: 0.62, raised-triglycerides: 0.48, fatigue: 0.36, raised-cholesterol: 0.35, raised-hba1c: 0.35,
    hepatomegaly: 0.25, abdominal-pain: 0.24, abdominal-pain-upper: 0.23, abdominal-pain-right-upper: 0.22,
    abdominal-pain-dull: 0.2, abdominal-pain-severe: 0.003, raised-ferritin: 0.2, malaise: 0.1,
    acanthosis-nigricans: 0.08, weight-gain: 0.2, bloating: 0.1, nausea: 0.06, tenderness-right-upper: 0.1,
    general-weakness: 0.08, daytime-sleepiness: 0.08, raised-glucose: 0.25, raised-blood-pressure: 0.25,
    raised-alp: 0.15, poor-appetite: 0.04, splenomegaly: 0.02, snoring: 0.25 }

hepatitis-a:
  name: Acute hepatitis A or E
  synonyms: [hepatitis A, hepatitis E, acute viral hepatitis, infectious hepatitis, viral hepatitis]
  icd10: B15.9
  urgency: same-day
  incidence: 4
  female: 0.44
  age: { 0: 1, 6: 9, 25: 11, 55: 7, 85: 3 }
  duration: { hours: 2, days: 48, weeks: 48, months: 2 }
  sudden: 0.12
  episodic: 0.03
  risks: {
    travel-tropics: 40, recent-travel: 10, seafood: 5, untreated-water: 6, suspect-food: 3, sex-between-men: 5,
    sick-contact: 2.5, homeless: 4, unvaccinated: 2 }
  confirm: Hepatitis A and E IgM, with liver tests and clotting.
  links: {
    abnormal-liver-tests: 0.95, raised-alt: 0.95, very-high-alt: 0.82, positive-hepatitis-serology: 0.9,
    hepatitis-a-igm: 0.75, hepatitis-b-antigen: 0.01, hepatitis-c-antibody: 0.01, raised-bilirubin: 0.86,
    bilirubin-conjugated: 0.7, fatigue: 0.8, poor-appetite: 0.8, dark-urine: 0.78, jaundice: 0.78, nausea: 0.78,
    malaise: 0.72, flu-like-illness: 0.3, abdominal-pain: 0.62, abdominal-pain-upper: 0.56,
    abdominal-pain-right-upper: 0.5, abdominal-pain-epigastric: 0.2, abdominal-pain-dull: 0.35, fever: 0.62,
    fever-low-grade: 0.35, hepatomegaly: 0.62, abdominal-tenderness: 0.6, tenderness-right-upper: 0.56, vomiting: 0.52,
    pale-stools: 0.45, raised-alp: 0.45, myalgia: 0.3, general-weakness: 0.27, headache: 0.25, itch: 0.25,
    diarrhoea: 0.22, chills: 0.2, weight-loss: 0.17, limb-pain: 0.14, joint-pain: 0.13, lymphocytosis: 0.12,
    prolonged-inr: 0.12, splenomegaly: 0.12, altered-taste: 0.1, bloating: 0.1, irritability: 0.08, sweating: 0.08,
    lymphadenopathy: 0.07, constipation: 0.06, rash: 0.06, sore-throat: 0.06, abdominal-pain-lower: 0.05,
    abdominal-pain-left-upper: 0.03 }

hepatitis-b:
  name: Hepatitis B
  synonyms: [acute hepatitis B, chronic hepatitis B, HBV infection, viral hepatitis B, active chronic hepatitis B]
  icd10: B16.9
  urgency: same-day
  incidence: 5
  female: 0.36
  age: { 0: 0.4, 12: 1, 25: 11, 42: 10, 65: 3, 85: 1 }
  duration: { days: 25, weeks: 48, months: 20, years: 7 }
  sudden: 0.05
  episodic: 0.05
  risks: {
    injecting-drugs: 18, unprotected-sex: 5, new-sexual-partner: 3, sex-between-men: 8, needle-exposure: 8,
    born-abroad: 8, origin-east-asian: 5, healthcare-work: 2, blood-transfusion: 2.5 }
  confirm: Hepatitis B surface antigen and core IgM.
  links: {
    positive-hepatitis-serology: 0.95, hepatitis-b-antigen: 0.94, hepatitis-c-antibody: 0.04, hepatitis-a-igm: 0.005,
    abnormal-liver-tests: 0.92, raised-alt: 0.9, very-high-alt: 0.58, fatigue: 0.76, raised-bilirubin: 0.65,
    poor-appetite: 0.62, jaundice: 0.6, malaise: 0.6, flu-like-illness: 0.2, nausea: 0.58, dark-urine: 0.56,
    abdominal-pain: 0.52, abdominal-pain-upper: 0.48, abdominal-pain-right-upper: 0.45, abdominal-pain-epigastric: 0.14,
    abdominal-pain-dull: 0.3, abdominal-tenderness: 0.48, tenderness-right-upper: 0.45, hepatomegaly: 0.48, fever: 0.35,
    fever-low-grade: 0.25, pale-stools: 0.3, raised-alp: 0.3, vomiting: 0.3, limb-pain: 0.28, joint-pain: 0.27,
    general-weakness: 0.22, myalgia: 0.2, itch: 0.18, weight-loss: 0.15, headache: 0.14, rash: 0.11, hives: 0.05,
    bloating: 0.1, chills: 0.1, prolonged-inr: 0.1, splenomegaly: 0.1, diarrhoea: 0.08, needle-marks: 0.08,
    liver-stigmata: 0.07, altered-taste: 0.06, lymphadenopathy: 0.06, abdominal-pain-lower: 0.03 }

hepatitis-c:
  name: Chronic hepatitis C
  synonyms: [hepatitis C, HCV infection]
  icd10: B18.2
  urgency: routine
  incidence: 10
  female: 0.33
  age: { 0: 0.1, 15: 0.5, 30: 8, 48: 11, 70: 4, 88: 1.5 }
  duration: { weeks: 14, months: 50, years: 36 }
  sudden: 0.02
  episodic: 0.15
  risks: {
    injecting-drugs: 100, needle-exposure: 6, blood-transfusion: 6, prison: 7, known-hiv: 8, born-abroad: 3,
    dialysis: 4 }
  confirm: Hepatitis C antibody, then RNA.
  links: {
    positive-hepatitis-serology: 0.95, hepatitis-c-antibody: 0.95, hepatitis-b-antigen: 0.03, hepatitis-a-igm: 0.003,
    abnormal-liver-tests: 0.8, raised-alt: 0.77, fatigue: 0.68, malaise: 0.33, abdominal-pain: 0.27,
    abdominal-pain-upper: 0.25, abdominal-pain-right-upper: 0.23, limb-pain: 0.25, joint-pain: 0.24,
    poor-appetite: 0.25, hepatomegaly: 0.24, general-weakness: 0.25, nausea: 0.22, needle-marks: 0.2,
    low-platelets: 0.17, myalgia: 0.17, abdominal-tenderness: 0.15, itch: 0.15, low-mood: 0.15,
    poor-concentration: 0.15, raised-bilirubin: 0.15, jaundice: 0.14, liver-stigmata: 0.14, weight-loss: 0.14,
    dark-urine: 0.12, insomnia: 0.12, bloating: 0.1, headache: 0.1, splenomegaly: 0.1, bruising: 0.08, fever: 0.06,
    vomiting: 0.06, dry-mouth: 0.05, leg-oedema: 0.05, numbness: 0.05, pale-stools: 0.04, purpura: 0.03,
    raised-alp: 0.15, low-albumin: 0.12, ascites: 0.04, blisters: 0.015, proteinuria: 0.05, dry-eyes: 0.05,
    anxiety: 0.06 }

autoimmune-hepatitis:
  name: Autoimmune hepatitis
  icd10: K75.4
  urgency: urgent-referral
  incidence: 2.2
  female: 0.78
  age: { 0: 0.3, 12: 5, 25: 7, 55: 11, 85: 6 }
  duration: { days: 7, weeks: 35, months: 50, years: 8 }
  sudden: 0.04
  episodic: 0.2
  risks: {
    known-autoimmune-disease: 5, known-hypothyroidism: 3, known-type-1-diabetes: 3, known-coeliac-disease: 3,
    known-inflammatory-bowel-disease: 3, family-autoimmune-disease: 2 }
  confirm: Autoantibodies and IgG, then liver biopsy.
  links: {
    abnormal-liver-tests: 0.95, raised-alt: 0.95, very-high-alt: 0.42, fatigue: 0.82, smooth-muscle-antibodies: 0.74,
    positive-ana: 0.72, raised-bilirubin: 0.6, jaundice: 0.55, hepatomegaly: 0.48, malaise: 0.48, abdominal-pain: 0.42,
    abdominal-pain-upper: 0.4, abdominal-pain-right-upper: 0.37, poor-appetite: 0.42, raised-inflammatory-markers: 0.4,
    dark-urine: 0.38, limb-pain: 0.38, joint-pain: 0.37, nausea: 0.38, tenderness-right-upper: 0.28,
    general-weakness: 0.25, liver-stigmata: 0.25, itch: 0.24, missed-period: 0.2, splenomegaly: 0.2, weight-loss: 0.2,
    bloating: 0.15, irregular-periods: 0.15, myalgia: 0.15, pale-stools: 0.12, fever: 0.1, vomiting: 0.1,
    bruising: 0.08, diarrhoea: 0.08, leg-oedema: 0.08, rash: 0.08, raised-alp: 0.35, low-albumin: 0.3,
    prolonged-inr: 0.25, low-haemoglobin: 0.2, low-platelets: 0.2, ascites: 0.07, acne-spots: 0.06, confusion: 0.03,
    headache: 0.05, finger-joint-pain: 0.12 }

drug-induced-liver-injury:
  name: Drug-induced liver injury
  synonyms: [DILI, drug-induced hepatitis, drug-induced cholestasis, toxic hepatitis]
  icd10: K71.9
  urgency: same-day
  incidence: 12
  female: 0.56
  age: { 0: 0.5, 18: 3, 45: 7, 75: 13 }
  duration: { days: 42, weeks: 50, months: 8 }
  sudden: 0.06
  episodic: 0.03
  risks: {
    new-medicine: 8, recent-antibiotics: 7, tuberculosis-drugs: 50, herbal-remedy: 6, anabolic-steroids: 12,
    methotrexate: 5, anticonvulsant: 3, amiodarone: 4, frequent-painkillers: 2.5 }
  confirm: Timing with the drug, a negative liver screen and recovery on withdrawal.
  links: {
    abnormal-liver-tests: 0.95, raised-alt: 0.88, very-high-alt: 0.35, reaction-after-drug: 0.62, raised-bilirubin: 0.6,
    fatigue: 0.58, raised-alp: 0.56, jaundice: 0.55, jaundice-painless: 0.3, nausea: 0.52, dark-urine: 0.5,
    poor-appetite: 0.48, itch: 0.38, itch-generalised: 0.3, malaise: 0.38, abdominal-pain: 0.36,
    abdominal-pain-upper: 0.34, abdominal-pain-right-upper: 0.31, tenderness-right-upper: 0.27, pale-stools: 0.24,
    hepatomegaly: 0.22, vomiting: 0.22, general-weakness: 0.2, fever: 0.14, eosinophilia: 0.12, rash: 0.12,
    myalgia: 0.08, weight-loss: 0.08, headache: 0.06, joint-pain: 0.06, diarrhoea: 0.05, itch-severe: 0.18 }

primary-biliary-cholangitis:
  name: Primary biliary cholangitis
  synonyms: [primary biliary cirrhosis, PBC]
  icd10: K74.3
  urgency: routine
  incidence: 3
  female: 0.9
  age: { 0: 0, 20: 0.2, 38: 4, 58: 11, 85: 7 }
  duration: { weeks: 7, months: 58, years: 35 }
  sudden: 0.01
  episodic: 0.15
  risks: {
    known-autoimmune-disease: 4, known-hypothyroidism: 3, known-connective-tissue-disease: 6,
    family-autoimmune-disease: 2, smoker: 1.5 }
  confirm: Raised alkaline phosphatase with antimitochondrial antibodies.
  links: {
    raised-alp: 0.95, antimitochondrial-antibodies: 0.93, abnormal-liver-tests: 0.9, raised-ggt: 0.88, fatigue: 0.8,
    itch: 0.72, itch-generalised: 0.58, itch-night: 0.36, excoriations: 0.35, raised-cholesterol: 0.6,
    hepatomegaly: 0.36, positive-ana: 0.35, dry-eyes: 0.33, dry-mouth: 0.33, raised-bilirubin: 0.3,
    bone-density-low: 0.25, daytime-sleepiness: 0.25, jaundice: 0.24, xanthomas: 0.22, dry-skin: 0.2,
    general-weakness: 0.2, hyperpigmentation: 0.2, insomnia: 0.2, joint-pain: 0.2, abdominal-pain: 0.18,
    abdominal-pain-right-upper: 0.15, malaise: 0.18, dark-urine: 0.15, splenomegaly: 0.14, poor-appetite: 0.12,
    weight-loss: 0.12, liver-stigmata: 0.1, nausea: 0.1, pale-stools: 0.1, raynaud-phenomenon: 0.08, steatorrhoea: 0.07,
    diarrhoea: 0.06, leg-oedema: 0.05, skin-yellow: 0.08, skin-around-eyes: 0.06, plaques: 0.05, itch-severe: 0.33,
    raised-esr: 0.4, ascites: 0.04, bruising: 0.05, bone-pain: 0.06, night-blindness: 0.02, poor-concentration: 0.12,
    low-mood: 0.08, clubbing: 0.03, bloating: 0.07, low-haemoglobin: 0.12, abdominal-tenderness: 0.1,
    itch-palms-soles: 0.25 }

primary-sclerosing-cholangitis:
  name: Primary sclerosing cholangitis
  synonyms: [PSC, sclerosing cholangitis]
  icd10: K83.0
  urgency: urgent-referral
  incidence: 1
  female: 0.35
  age: { 0: 0.1, 12: 2, 25: 8, 42: 11, 80: 5 }
  duration: { days: 4, weeks: 20, months: 56, years: 20 }
  sudden: 0.03
  episodic: 0.35
  risks: { known-inflammatory-bowel-disease: 120, family-inflammatory-bowel-disease: 2 }
  confirm: MRCP shows beaded bile ducts.
  links: {
    raised-alp: 0.94, abnormal-liver-tests: 0.92, raised-ggt: 0.88, imaging-bile-duct-beading: 0.9, fatigue: 0.7,
    positive-anca: 0.62, itch: 0.6, itch-generalised: 0.48, excoriations: 0.25, raised-bilirubin: 0.52,
    bilirubin-conjugated: 0.48, jaundice: 0.48, abdominal-pain: 0.4, abdominal-pain-upper: 0.38,
    abdominal-pain-right-upper: 0.36, hepatomegaly: 0.38, dark-urine: 0.33, weight-loss: 0.27, diarrhoea: 0.25,
    diarrhoea-bloody: 0.12, malaise: 0.25, abdominal-tenderness: 0.22, pale-stools: 0.22, poor-appetite: 0.2,
    splenomegaly: 0.2, fever: 0.18, general-weakness: 0.18, nausea: 0.15, chills: 0.14, sweating: 0.1,
    night-sweats: 0.08, steatorrhoea: 0.08, itch-severe: 0.33, imaging-bile-duct-dilated: 0.4, low-haemoglobin: 0.2 }

gilbert-syndrome:
  name: Gilbert's syndrome
  synonyms: [Gilbert syndrome]
  icd10: E80.4
  urgency: self-care
  incidence: 35
  female: 0.3
  age: { 0: 0.05, 10: 1, 18: 12, 30: 9, 55: 3, 85: 1 }
  duration: { hours: 5, days: 50, weeks: 12, months: 13, years: 20 }
  sudden: 0.1
  episodic: 0.75
  risks: {
    stress: 2, fasting: 6, recent-respiratory-infection: 2.5, strenuous-exercise: 3, recent-gastroenteritis: 2.5,
    alcohol-binge: 1.7, sleep-deprivation: 1.6 }
  confirm: Isolated unconjugated hyperbilirubinaemia without haemolysis.
  links: {
    raised-bilirubin: 0.95, bilirubin-unconjugated: 0.94, bilirubin-conjugated: 0.01, jaundice: 0.6,
    jaundice-painless: 0.48, fatigue: 0.2, malaise: 0.08, nausea: 0.08, abdominal-pain: 0.05, poor-appetite: 0.05,
    dark-urine: 0.03, headache: 0.04, general-weakness: 0.05, diarrhoea: 0.04, vomiting: 0.04, sore-throat: 0.04,
    runny-nose: 0.04, fever: 0.04, anxiety: 0.05 }

liver-abscess:
  name: Liver abscess
  synonyms: [pyogenic liver abscess, amoebic liver abscess, hepatic abscess]
  icd10: K75.0
  urgency: emergency
  incidence: 2.5
  female: 0.35
  age: { 0: 0.3, 20: 3, 45: 6, 75: 12 }
  duration: { days: 38, weeks: 54, months: 8 }
  sudden: 0.1
  episodic: 0.15
  risks: {
    diabetes: 3.5, travel-tropics: 12, born-abroad: 4, known-gallstones: 3, known-diverticular-disease: 2,
    immunosuppressed: 3, heavy-alcohol: 2, travel-south-asia: 18 }
  confirm: Ultrasound or CT, with blood cultures and amoebic serology.
  links: {
    imaging-liver-lesion: 0.95, raised-inflammatory-markers: 0.95, fever: 0.92, fever-persistent: 0.52,
    fever-high: 0.48, fever-swinging: 0.35, raised-white-cells: 0.85, abdominal-pain: 0.8, abdominal-pain-upper: 0.77,
    abdominal-pain-right-upper: 0.73, abdominal-pain-dull: 0.35, abdominal-pain-to-shoulder: 0.2,
    abdominal-pain-worse-breathing: 0.2, abdominal-tenderness: 0.74, tenderness-right-upper: 0.7, raised-alp: 0.72,
    abnormal-liver-tests: 0.62, chills: 0.62, rigors: 0.42, malaise: 0.62, poor-appetite: 0.58, hepatomegaly: 0.52,
    low-albumin: 0.5, tachycardia: 0.5, fatigue: 0.45, looks-unwell: 0.42, sweating: 0.42, night-sweats: 0.35,
    night-sweats-drenching: 0.15, weight-loss: 0.42, nausea: 0.4, low-haemoglobin: 0.35, positive-blood-culture: 0.35,
    general-weakness: 0.3, raised-bilirubin: 0.3, vomiting: 0.25, jaundice: 0.2, cxr-effusion: 0.17, diarrhoea: 0.17,
    cough: 0.15, myalgia: 0.14, shoulder-pain: 0.12, breathlessness: 0.1, chest-pain: 0.1, dark-urine: 0.1,
    headache: 0.1, hiccups: 0.03, abdominal-pain-lower: 0.04, low-platelets: 0.08, raised-creatinine: 0.12,
    pallor: 0.15, murphy-sign: 0.15, abdominal-mass-upper: 0.08, reduced-breath-sounds: 0.12, tachypnoea: 0.2,
    bloating: 0.1, hypotension: 0.08, confusion: 0.05, cough-dry: 0.12, chest-pain-one-sided: 0.09,
    chest-pain-pleuritic: 0.07, diarrhoea-bloody: 0.04 }

budd-chiari-syndrome:
  name: Budd-Chiari syndrome
  synonyms: [hepatic vein thrombosis]
  icd10: I82.0
  urgency: emergency
  incidence: 0.15
  female: 0.6
  age: { 0: 0.3, 15: 3, 35: 10, 60: 6, 85: 2 }
  duration: { days: 33, weeks: 42, months: 25 }
  sudden: 0.28
  episodic: 0.05
  risks: {
    known-thrombophilia: 20, known-blood-cancer: 25, combined-contraceptive: 5, postpartum: 5, pregnant: 3,
    known-venous-thromboembolism: 5 }
  confirm: Doppler ultrasound of the hepatic veins.
  links: {
    bloating: 0.88, abdominal-distension: 0.86, ascites: 0.84, abdominal-pain: 0.8, abdominal-pain-upper: 0.72,
    abdominal-pain-right-upper: 0.66, abnormal-liver-tests: 0.8, hepatomegaly: 0.78, abdominal-tenderness: 0.62,
    tenderness-right-upper: 0.58, raised-bilirubin: 0.52, jaundice: 0.45, leg-oedema: 0.38, splenomegaly: 0.38,
    fatigue: 0.35, jak2-mutation: 0.35, nausea: 0.33, poor-appetite: 0.3, high-haemoglobin: 0.2, malaise: 0.2,
    vomiting: 0.2, haematemesis: 0.06, weight-gain: 0.2, caput-medusae: 0.18, dark-urine: 0.17, breathlessness: 0.1,
    fever: 0.1, confusion: 0.06, imaging-hepatic-vein-blocked: 0.93, tachycardia: 0.25, low-albumin: 0.35,
    prolonged-inr: 0.4, raised-alp: 0.5, general-weakness: 0.18, itch: 0.08, early-satiety: 0.15, melaena: 0.05,
    raised-platelets: 0.2, raised-creatinine: 0.15 }

splenic-rupture:
  name: Ruptured spleen
  synonyms: [splenic rupture, splenic injury, splenic laceration]
  icd10: S36.0
  urgency: emergency
  incidence: 2
  female: 0.3
  age: { 0: 0.5, 10: 6, 22: 12, 50: 5, 85: 4 }
  duration: { hours: 80, days: 18, weeks: 2 }
  sudden: 0.8
  episodic: 0.03
  risks: { contact-sport: 4, anticoagulant: 3, known-blood-cancer: 5, splenectomy: 0.01 }
  confirm: Contrast CT, or bedside ultrasound if unstable.
  links: {
    abdominal-pain: 0.94, abdominal-pain-upper: 0.84, abdominal-pain-left-upper: 0.8, abdominal-pain-severe: 0.62,
    abdominal-pain-to-shoulder: 0.48, abdominal-pain-worse-breathing: 0.3, abdominal-tenderness: 0.9,
    tenderness-left-upper: 0.78, peritonism: 0.5, injury: 0.85, injury-high-energy: 0.48, injury-road-crash: 0.35,
    injury-direct-blow: 0.4, injury-fall: 0.2, injury-sport: 0.2, tachycardia: 0.72, looks-unwell: 0.55,
    low-haemoglobin: 0.55, pallor: 0.55, hypotension: 0.5, dizziness: 0.48, lightheadedness: 0.4, tachypnoea: 0.35,
    sweating: 0.32, clammy: 0.3, general-weakness: 0.3, nausea: 0.3, abdominal-distension: 0.25, shoulder-pain: 0.25,
    bruising: 0.2, chest-pain: 0.18, syncope: 0.17, breathlessness: 0.15, vomiting: 0.15, palpitations: 0.12,
    confusion: 0.1, thirst: 0.1, flank-bruising: 0.08, abdominal-pain-right-upper: 0.04, dizziness-on-standing: 0.25 }

pancreatic-pseudocyst:
  name: Pancreatic pseudocyst
  icd10: K86.3
  urgency: urgent-referral
  incidence: 1.2
  female: 0.3
  age: { 0: 0.1, 20: 3, 48: 11, 85: 5 }
  duration: { hours: 2, days: 24, weeks: 50, months: 22, years: 2 }
  sudden: 0.05
  episodic: 0.2
  risks: { known-pancreatitis: 300, heavy-alcohol: 8 }
  confirm: CT or ultrasound shows a walled-off collection beside the pancreas.
  links: {
    abdominal-pain: 0.86, abdominal-pain-upper: 0.82, abdominal-pain-epigastric: 0.76, abdominal-pain-after-meals: 0.35,
    abdominal-pain-to-back: 0.35, imaging-pancreatic-mass: 0.85, tenderness-epigastric: 0.6, raised-amylase: 0.6,
    nausea: 0.58, early-satiety: 0.55, bloating: 0.48, poor-appetite: 0.48, vomiting: 0.45, abdominal-mass: 0.42,
    abdominal-mass-upper: 0.4, weight-loss: 0.4, fatigue: 0.25, fever: 0.12, jaundice: 0.07, abdominal-pain-dull: 0.45,
    vomiting-bilious: 0.1, vomiting-after-meals: 0.25, tachycardia: 0.15, back-pain: 0.15, indigestion: 0.18,
    malaise: 0.15, raised-white-cells: 0.25, steatorrhoea: 0.08, underweight: 0.15, breathlessness: 0.05 }

splenic-infarction:
  name: Splenic infarction
  synonyms: [splenic infarct]
  icd10: D73.5
  urgency: emergency
  incidence: 1
  female: 0.48
  age: { 0: 0.5, 20: 3, 50: 7, 80: 12 }
  duration: { hours: 42, days: 48, weeks: 10 }
  sudden: 0.62
  episodic: 0.05
  risks: {
    known-atrial-fibrillation: 8, known-sickle-cell: 50, known-blood-cancer: 25, known-thrombophilia: 8,
    prosthetic-valve: 6, known-cancer: 3, splenectomy: 0.01 }
  confirm: Contrast CT shows a wedge-shaped defect in the spleen; then look for an embolic or blood disorder.
  links: {
    abdominal-pain: 0.9, abdominal-pain-upper: 0.85, abdominal-pain-left-upper: 0.78, abdominal-pain-sharp: 0.52,
    abdominal-pain-severe: 0.48, abdominal-pain-worse-breathing: 0.4, abdominal-pain-to-shoulder: 0.3,
    abdominal-tenderness: 0.76, tenderness-left-upper: 0.68, peritonism: 0.14, raised-ldh: 0.68,
    raised-inflammatory-markers: 0.65, raised-white-cells: 0.56, nausea: 0.36, fever: 0.35, splenomegaly: 0.32,
    tachycardia: 0.32, low-haemoglobin: 0.32, vomiting: 0.25, loin-pain: 0.2, malaise: 0.2, poor-appetite: 0.2,
    chills: 0.18, irregular-pulse: 0.18, chest-pain: 0.16, chest-pain-pleuritic: 0.14, shoulder-pain: 0.14,
    abdominal-pain-right-upper: 0.02, abdominal-pain-lower: 0.08 }

gallbladder-cancer:
  name: Gallbladder cancer
  synonyms: [adenocarcinoma of the gallbladder, gallbladder carcinoma]
  icd10: C23
  urgency: urgent-referral
  incidence: 1.7
  female: 0.72
  age: { 0: 0, 28: 0.1, 48: 1.5, 68: 9, 86: 19 }
  duration: { days: 5, weeks: 35, months: 55, years: 5 }
  sudden: 0.04
  episodic: 0.25
  risks: { known-gallstones: 7, obesity: 1.8, origin-latin-american: 3, origin-south-asian: 2.5, cholecystectomy: 0.03 }
  confirm: Ultrasound and CT show a gallbladder mass; histology.
  links: {
    abdominal-pain: 0.78, abdominal-pain-upper: 0.75, abdominal-pain-right-upper: 0.7, abdominal-pain-dull: 0.48,
    abdominal-pain-after-meals: 0.2, imaging-gallstones: 0.75, weight-loss: 0.62, raised-alp: 0.62, poor-appetite: 0.58,
    raised-ca19-9: 0.6, fatigue: 0.48, nausea: 0.45, jaundice: 0.42, raised-bilirubin: 0.45,
    tenderness-right-upper: 0.42, imaging-liver-lesion: 0.42, abdominal-mass: 0.38, abdominal-mass-upper: 0.37,
    palpable-gallbladder: 0.35, dark-urine: 0.33, imaging-gallbladder-inflamed: 0.3, hepatomegaly: 0.27, vomiting: 0.27,
    pale-stools: 0.25, itch: 0.25, bloating: 0.24, malaise: 0.25, low-haemoglobin: 0.25, fever: 0.12, ascites: 0.08 }

benign-liver-tumour:
  name: Benign liver tumour
  synonyms: [hepatic adenoma, hepatic haemangioma, focal nodular hyperplasia, simple liver cyst]
  icd10: D13.4
  urgency: routine
  incidence: 10
  female: 0.82
  age: { 0: 0.5, 16: 2, 35: 12, 55: 10, 85: 5 }
  duration: { hours: 5, days: 8, weeks: 22, months: 50, years: 15 }
  sudden: 0.08
  episodic: 0.4
  risks: { combined-contraceptive: 4, anabolic-steroids: 10, obesity: 1.6, pregnant: 1.5 }
  confirm: Contrast MRI or ultrasound shows the typical pattern.
  links: {
    imaging-liver-lesion: 0.95, abdominal-pain: 0.62, abdominal-pain-upper: 0.6, abdominal-pain-right-upper: 0.54,
    abdominal-pain-dull: 0.42, abdominal-pain-severe: 0.05, hepatomegaly: 0.25, tenderness-right-upper: 0.22,
    bloating: 0.18, early-satiety: 0.17, nausea: 0.15, abnormal-liver-tests: 0.15, abdominal-mass-upper: 0.12,
    raised-alp: 0.1, fatigue: 0.08, poor-appetite: 0.07 }

dubin-johnson-syndrome:
  name: Dubin-Johnson syndrome
  synonyms: [Rotor syndrome, hereditary conjugated hyperbilirubinaemia]
  icd10: E80.6
  urgency: routine
  incidence: 0.1
  female: 0.45
  age: { 0: 2, 8: 1, 18: 12, 32: 8, 60: 1 }
  duration: { days: 35, weeks: 20, months: 15, years: 30 }
  sudden: 0.05
  episodic: 0.7
  risks: {
    combined-contraceptive: 3, pregnant: 3, recent-respiratory-infection: 2, family-liver-disease: 5, consanguinity: 5,
    stress: 1.6 }
  confirm: Conjugated bilirubin is raised while liver enzymes and imaging are normal; urinary coproporphyrins.
  links: {
    raised-bilirubin: 0.95, bilirubin-conjugated: 0.94, jaundice: 0.9, jaundice-painless: 0.68, dark-urine: 0.58,
    fatigue: 0.22, abdominal-pain: 0.17, abdominal-pain-right-upper: 0.12, nausea: 0.1, general-weakness: 0.1,
    hepatomegaly: 0.07, liver-pigmented: 0.9 }

choledochal-cyst:
  name: Choledochal cyst
  synonyms: [biliary cyst, congenital bile duct dilatation]
  icd10: Q44.4
  urgency: urgent-referral
  incidence: 0.1
  female: 0.77
  age: { 0: 25, 4: 14, 12: 6, 30: 2.5, 70: 0.6 }
  duration: { days: 25, weeks: 30, months: 35, years: 10 }
  sudden: 0.15
  episodic: 0.6
  risks: { origin-east-asian: 15 }
  confirm: Ultrasound, then MR cholangiography.
  links: {
    imaging-bile-duct-dilated: 0.95, abdominal-pain: 0.75, abdominal-pain-upper: 0.7, abdominal-pain-right-upper: 0.62,
    jaundice: 0.62, raised-alp: 0.68, raised-bilirubin: 0.65, abnormal-liver-tests: 0.65, abdominal-mass: 0.4,
    abdominal-mass-upper: 0.39, dark-urine: 0.45, nausea: 0.42, vomiting: 0.4, tenderness-right-upper: 0.4,
    pale-stools: 0.35, imaging-liver-lesion: 0.3, fever: 0.25, hepatomegaly: 0.24, itch: 0.2, raised-amylase: 0.2,
    poor-appetite: 0.2, poor-weight-gain: 0.15 }

portal-vein-thrombosis:
  name: Portal vein thrombosis
  synonyms: [mesenteric vein thrombosis, splenic vein thrombosis]
  icd10: I81
  urgency: emergency
  incidence: 1.5
  female: 0.42
  age: { 0: 1, 20: 2, 55: 10, 85: 9 }
  duration: { hours: 10, days: 45, weeks: 33, months: 12 }
  sudden: 0.2
  episodic: 0.1
  risks: {
    known-cirrhosis: 40, known-thrombophilia: 15, known-blood-cancer: 15, known-pancreatitis: 10, known-cancer: 4,
    splenectomy: 8, combined-contraceptive: 2, recent-surgery: 3 }
  confirm: Doppler ultrasound or contrast CT.
  links: {
    imaging-hepatic-vein-blocked: 0.95, abdominal-pain: 0.8, abdominal-pain-upper: 0.55,
    abdominal-pain-right-upper: 0.35, abdominal-pain-generalised: 0.27, abdominal-pain-after-meals: 0.22,
    raised-d-dimer: 0.8, raised-inflammatory-markers: 0.6, splenomegaly: 0.5, abdominal-tenderness: 0.45,
    bloating: 0.45, abdominal-distension: 0.35, ascites: 0.27, nausea: 0.42, low-platelets: 0.35, fever: 0.3,
    poor-appetite: 0.33, vomiting: 0.3, haematemesis: 0.17, abnormal-liver-tests: 0.3, low-haemoglobin: 0.27,
    fatigue: 0.25, diarrhoea: 0.17, melaena: 0.14, jaundice: 0.1 }

splenic-abscess:
  name: Splenic abscess
  synonyms: [abscess of the spleen]
  icd10: D73.3
  urgency: emergency
  incidence: 0.15
  female: 0.4
  age: { 0: 1, 20: 4, 55: 10, 85: 10 }
  duration: { days: 38, weeks: 54, months: 8 }
  sudden: 0.08
  episodic: 0.1
  risks: {
    injecting-drugs: 20, immunosuppressed: 8, diabetes: 3, known-sickle-cell: 15, known-valve-disease: 5,
    splenectomy: 0.01 }
  confirm: Contrast CT and blood cultures; look for endocarditis.
  links: {
    raised-inflammatory-markers: 0.95, fever: 0.92, fever-persistent: 0.55, raised-white-cells: 0.82,
    abdominal-pain: 0.78, abdominal-pain-upper: 0.72, abdominal-pain-left-upper: 0.66,
    abdominal-pain-worse-breathing: 0.25, abdominal-pain-to-shoulder: 0.2, tenderness-left-upper: 0.62, chills: 0.55,
    splenomegaly: 0.5, positive-blood-culture: 0.5, tachycardia: 0.5, malaise: 0.5, fatigue: 0.42, poor-appetite: 0.42,
    cxr-effusion: 0.35, nausea: 0.3, weight-loss: 0.27, night-sweats: 0.24, chest-pain: 0.22, chest-pain-pleuritic: 0.2,
    vomiting: 0.2, heart-murmur: 0.2, cough: 0.12 }
