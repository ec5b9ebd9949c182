gastro-oesophageal-reflux:
  name: Gastro-oesophageal reflux disease
  synonyms: [GORD, GERD, acid reflux, gastroesophageal reflux]
  icd10: K21.9
  urgency: routine
  incidence: 2000
  age: { 0: 0.1, 5: 0.7, 15: 2, 30: 7, 55: 10, 85: 9 }
  duration: { hours: 3, days: 8, weeks: 24, months: 42, years: 23 }
  sudden: 0.05
  episodic: 0.75
  risks: {
    known-reflux: 6, obesity: 2.2, overweight: 1.6, smoker: 1.5, pregnant: 4, heavy-alcohol: 1.6, high-caffeine: 1.4,
    bisphosphonate: 2, rich-diet: 1.5 }
  confirm: Typical symptoms that respond to acid suppression; endoscopy if there are alarm features.
  links: {
    heartburn: 0.85, heartburn-after-meals: 0.65, heartburn-lying: 0.55, relief-with-antacids: 0.65, regurgitation: 0.6,
    indigestion: 0.45, chest-pain: 0.38, chest-pain-central: 0.32, chest-pain-burning: 0.3, chest-pain-meals: 0.25,
    chest-pain-lying: 0.22, chest-pain-at-rest: 0.2, chest-pain-night: 0.08, chest-tightness: 0.06,
    chest-pain-pressure: 0.05, chest-pain-exertional: 0.01, abdominal-pain: 0.35, abdominal-pain-upper: 0.33,
    abdominal-pain-epigastric: 0.31, abdominal-pain-burning: 0.23, abdominal-pain-after-meals: 0.2,
    abdominal-pain-night: 0.08, abdominal-pain-lower: 0.01, belching: 0.35, bloating: 0.22, nausea: 0.22, cough: 0.18,
    cough-dry: 0.15, cough-night: 0.12, cough-eating: 0.04, throat-clearing: 0.16, abdominal-tenderness: 0.15,
    tenderness-epigastric: 0.14, insomnia: 0.15, hoarseness: 0.14, globus: 0.12, altered-taste: 0.08, bad-breath: 0.08,
    dysphagia: 0.08, dysphagia-solids: 0.03, early-satiety: 0.08, sore-throat: 0.08, flatulence: 0.06,
    poor-appetite: 0.06, odynophagia: 0.05, tooth-wear: 0.05, vomiting: 0.05, postnasal-drip: 0.04,
    breathlessness: 0.03, drooling: 0.03, hiccups: 0.03, wheeze: 0.03, abdominal-pain-right-upper: 0.015,
    abdominal-pain-better-defecation: 0.005, orthopnoea: 0.02 }

functional-dyspepsia:
  name: Functional dyspepsia
  synonyms: [non-ulcer dyspepsia, dyspepsia, indigestion]
  icd10: K30
  urgency: routine
  incidence: 900
  female: 0.6
  age: { 0: 0, 5: 1, 15: 5, 30: 10, 60: 9, 85: 6 }
  duration: { days: 5, weeks: 20, months: 45, years: 30 }
  sudden: 0.03
  episodic: 0.75
  risks: {
    stress: 2, known-anxiety: 2, known-irritable-bowel: 3, smoker: 1.3, recent-gastroenteritis: 2, high-caffeine: 1.3 }
  confirm: Negative H. pylori test and, where indicated, a normal endoscopy.
  links: {
    indigestion: 0.8, abdominal-pain: 0.75, abdominal-pain-upper: 0.72, abdominal-pain-epigastric: 0.68,
    abdominal-pain-after-meals: 0.45, abdominal-pain-dull: 0.35, abdominal-pain-burning: 0.28,
    abdominal-pain-stress: 0.22, abdominal-pain-central: 0.1, abdominal-pain-better-food: 0.06,
    abdominal-pain-night: 0.06, abdominal-pain-lower: 0.03, abdominal-pain-severe: 0.03, bloating: 0.55,
    early-satiety: 0.5, belching: 0.45, nausea: 0.38, abdominal-tenderness: 0.25, tenderness-epigastric: 0.23,
    peritonism: 0.001, relief-with-antacids: 0.25, heartburn: 0.2, anxiety: 0.15, flatulence: 0.15, poor-appetite: 0.15,
    fatigue: 0.1, insomnia: 0.1, regurgitation: 0.1, low-mood: 0.08, headache: 0.06, vomiting: 0.05, chest-pain: 0.04,
    weight-loss: 0.04, abdominal-pain-right-upper: 0.06, abdominal-pain-better-defecation: 0.03,
    abdominal-pain-to-back: 0.03 }

gastritis:
  name: Gastritis
  synonyms: [
    acute gastritis, Helicobacter pylori gastritis, H. pylori infection, erosive gastritis, duodenitis,
    chronic gastritis, atrophic gastritis, NSAID gastropathy ]
  icd10: K29.7
  urgency: routine
  incidence: 700
  age: { 0: 0.1, 5: 1, 18: 7, 50: 10, 85: 10 }
  duration: { hours: 10, days: 30, weeks: 33, months: 22, years: 5 }
  sudden: 0.1
  episodic: 0.45
  risks: {
    nsaid: 4, antiplatelet: 2, heavy-alcohol: 3, alcohol-binge: 4, corticosteroid: 1.5, smoker: 1.4, born-abroad: 2,
    known-helicobacter: 3 }
  confirm: H. pylori stool antigen or breath test; endoscopy if it persists or there are alarm features.
  links: {
    abdominal-pain: 0.88, abdominal-pain-upper: 0.85, abdominal-pain-epigastric: 0.8, abdominal-pain-left-upper: 0.1,
    abdominal-pain-burning: 0.5, abdominal-pain-after-meals: 0.4, abdominal-pain-dull: 0.35, abdominal-pain-night: 0.15,
    abdominal-pain-central: 0.14, abdominal-pain-stress: 0.12, abdominal-pain-better-food: 0.1,
    abdominal-pain-lower: 0.02, abdominal-tenderness: 0.55, tenderness-epigastric: 0.52, peritonism: 0.003,
    indigestion: 0.55, nausea: 0.55, h-pylori-positive: 0.45, relief-with-antacids: 0.45, bloating: 0.35,
    poor-appetite: 0.35, belching: 0.3, heartburn: 0.25, vomiting: 0.25, haematemesis: 0.012, early-satiety: 0.22,
    fatigue: 0.12, flatulence: 0.1, malaise: 0.1, regurgitation: 0.1, headache: 0.08, low-ferritin: 0.07,
    bad-breath: 0.06, chest-pain: 0.06, faecal-occult-blood: 0.06, insomnia: 0.06, general-weakness: 0.05,
    altered-taste: 0.04, diarrhoea: 0.04, dizziness: 0.04, low-haemoglobin: 0.04, weight-loss: 0.04, hiccups: 0.02,
    melaena: 0.02, abdominal-pain-right-upper: 0.06, abdominal-pain-better-defecation: 0.02,
    abdominal-pain-severe: 0.09 }

peptic-ulcer:
  name: Peptic ulcer
  synonyms: [
    peptic ulcer disease, duodenal ulcer, gastric ulcer, stomach ulcer, PUD, gastric peptic ulcer,
    duodenal peptic ulcer, stress ulcer ]
  icd10: K27.9
  urgency: routine
  incidence: 130
  female: 0.43
  age: { 0: 0.03, 10: 0.4, 20: 3, 45: 7, 75: 12 }
  duration: { hours: 3, days: 10, weeks: 35, months: 42, years: 10 }
  sudden: 0.06
  episodic: 0.7
  risks: {
    nsaid: 5, antiplatelet: 2.5, known-peptic-ulcer: 10, smoker: 2, heavy-alcohol: 1.8, corticosteroid: 1.7, ssri: 1.4,
    born-abroad: 2, known-helicobacter: 3 }
  confirm: Endoscopy with H. pylori testing; biopsy of any gastric ulcer.
  links: {
    abdominal-pain: 0.9, abdominal-pain-upper: 0.88, abdominal-pain-epigastric: 0.84, abdominal-pain-right-upper: 0.14,
    abdominal-pain-left-upper: 0.1, abdominal-pain-burning: 0.6, abdominal-pain-night: 0.48,
    abdominal-pain-better-food: 0.42, abdominal-pain-after-meals: 0.38, abdominal-pain-dull: 0.38,
    abdominal-pain-sharp: 0.2, abdominal-pain-central: 0.16, abdominal-pain-stress: 0.15, abdominal-pain-to-back: 0.15,
    abdominal-pain-lower: 0.02, h-pylori-positive: 0.65, abdominal-tenderness: 0.62, tenderness-epigastric: 0.6,
    relief-with-antacids: 0.62, indigestion: 0.55, nausea: 0.42, bloating: 0.3, belching: 0.25, heartburn: 0.25,
    poor-appetite: 0.25, early-satiety: 0.22, faecal-occult-blood: 0.2, low-haemoglobin: 0.2, vomiting: 0.2,
    vomiting-after-meals: 0.1, haematemesis: 0.04, weight-loss: 0.2, fatigue: 0.15, low-ferritin: 0.15, insomnia: 0.14,
    insomnia-broken: 0.12, melaena: 0.16, microcytosis: 0.1, regurgitation: 0.1, flatulence: 0.08, pallor: 0.07,
    dizziness: 0.06, lightheadedness: 0.05, general-weakness: 0.06, chest-pain: 0.05, tachycardia: 0.05,
    weight-gain: 0.05, breathlessness: 0.03, palpitations: 0.03, rectal-bleeding: 0.015, fear-of-eating: 0.06,
    abdominal-pain-better-defecation: 0.02, endoscopy-ulcer: 0.93 }

upper-gi-bleed:
  name: Upper gastrointestinal haemorrhage
  synonyms: [upper GI bleed, bleeding peptic ulcer, gastrointestinal bleeding, UGIB]
  icd10: K92.2
  urgency: emergency
  incidence: 60
  female: 0.42
  age: { 0: 0.1, 18: 1, 45: 3, 65: 9, 85: 25 }
  duration: { hours: 47, days: 41, weeks: 9, months: 3 }
  sudden: 0.5
  episodic: 0.2
  risks: {
    nsaid: 5, antiplatelet: 3, anticoagulant: 4, known-peptic-ulcer: 8, heavy-alcohol: 2.5, ssri: 1.6,
    corticosteroid: 1.7, known-helicobacter: 3 }
  confirm: Full blood count, urea and urgent endoscopy.
  links: {
    melaena: 0.8, low-haemoglobin: 0.78, very-low-haemoglobin: 0.3, faecal-occult-blood: 0.7, raised-urea: 0.7,
    vomiting: 0.58, haematemesis: 0.52, pallor: 0.55, conjunctival-pallor: 0.35, tachycardia: 0.52, dizziness: 0.5,
    lightheadedness: 0.45, dizziness-on-standing: 0.35, fatigue: 0.45, nausea: 0.45, abdominal-pain: 0.42,
    abdominal-pain-upper: 0.4, abdominal-pain-epigastric: 0.38, abdominal-pain-burning: 0.2, general-weakness: 0.4,
    abdominal-tenderness: 0.35, tenderness-epigastric: 0.33, postural-hypotension: 0.35, looks-unwell: 0.3,
    hypotension: 0.28, indigestion: 0.25, breathlessness: 0.2, breathlessness-exertional: 0.17, foul-stools: 0.2,
    malaise: 0.2, poor-appetite: 0.2, sweating: 0.2, clammy: 0.18, heartburn: 0.18, palpitations: 0.18, diarrhoea: 0.15,
    prolonged-capillary-refill: 0.15, syncope: 0.14, cold-extremities: 0.12, thirst: 0.12, rectal-bleeding: 0.07,
    oliguria: 0.06, weight-loss: 0.06, chest-pain: 0.05, confusion: 0.05, endoscopy-ulcer: 0.5 }

variceal-bleed:
  name: Bleeding oesophageal varices
  synonyms: [oesophageal varices, variceal haemorrhage]
  icd10: I85.0
  urgency: emergency
  incidence: 8
  female: 0.33
  age: { 0: 0.1, 20: 0.6, 40: 6, 55: 10, 85: 5 }
  duration: { hours: 82, days: 18 }
  sudden: 0.85
  episodic: 0.1
  risks: {
    known-cirrhosis: 150, known-liver-disease: 25, heavy-alcohol: 15, known-viral-hepatitis: 25, injecting-drugs: 4 }
  confirm: Emergency endoscopy.
  links: {
    vomiting: 0.9, haematemesis: 0.88, low-haemoglobin: 0.85, tachycardia: 0.72, abnormal-liver-tests: 0.7,
    liver-stigmata: 0.65, spider-naevi: 0.5, palmar-erythema: 0.35, caput-medusae: 0.18, low-platelets: 0.65,
    melaena: 0.6, prolonged-inr: 0.6, looks-unwell: 0.55, pallor: 0.55, bloating: 0.5, abdominal-distension: 0.48,
    ascites: 0.42, dizziness: 0.5, lightheadedness: 0.45, hypotension: 0.5, raised-urea: 0.5, jaundice: 0.4,
    nausea: 0.4, splenomegaly: 0.4, fatigue: 0.35, general-weakness: 0.35, poor-appetite: 0.25, sweating: 0.25,
    clammy: 0.22, confusion: 0.2, hepatomegaly: 0.2, leg-oedema: 0.2, bruising: 0.18, syncope: 0.18,
    abdominal-pain: 0.15, gynaecomastia: 0.15, palpitations: 0.15, breathlessness: 0.12, dark-urine: 0.12,
    weight-loss: 0.12, asterixis: 0.1, rectal-bleeding: 0.1, rectal-bleeding-mixed: 0.1 }

mallory-weiss-tear:
  name: Mallory-Weiss tear
  synonyms: [Mallory-Weiss syndrome, gastro-oesophageal laceration]
  icd10: K22.6
  urgency: same-day
  incidence: 15
  female: 0.35
  age: { 0: 0.3, 12: 1, 20: 10, 45: 10, 80: 5 }
  duration: { hours: 82, days: 18 }
  sudden: 0.75
  episodic: 0.1
  risks: { alcohol-binge: 12, heavy-alcohol: 6, known-eating-disorder: 8, pregnant: 3, recent-gastroenteritis: 4 }
  confirm: History of retching before the blood; endoscopy if bleeding is significant.
  links: {
    vomiting: 0.95, haematemesis: 0.93, haematemesis-after-retching: 0.75, vomiting-persistent: 0.55, nausea: 0.7,
    abdominal-pain: 0.38, abdominal-pain-upper: 0.36, abdominal-pain-epigastric: 0.35, abdominal-tenderness: 0.25,
    tenderness-epigastric: 0.23, tachycardia: 0.22, dizziness: 0.2, smells-of-alcohol: 0.15, dehydration: 0.14,
    chest-pain: 0.12, low-haemoglobin: 0.12, melaena: 0.12, raised-urea: 0.12, general-weakness: 0.1, pallor: 0.1,
    sore-throat: 0.08, hypotension: 0.04, syncope: 0.02, lightheadedness: 0.16, sweating: 0.08, fatigue: 0.1,
    anxiety: 0.1, heartburn: 0.1, diarrhoea: 0.08, odynophagia: 0.05, back-pain: 0.04, postural-hypotension: 0.1,
    headache: 0.06, palpitations: 0.05, vomiting-projectile: 0.3 }

oesophageal-rupture:
  name: Oesophageal rupture
  synonyms: [Boerhaave syndrome, oesophageal perforation]
  icd10: K22.3
  urgency: emergency
  incidence: 0.5
  female: 0.25
  age: { 0: 0.1, 18: 2, 55: 10, 85: 8 }
  duration: { hours: 85, days: 15 }
  sudden: 0.92
  episodic: 0.02
  risks: { alcohol-binge: 10, heavy-alcohol: 6, recent-endoscopy: 40, known-eating-disorder: 5, known-reflux: 1.5 }
  confirm: CT with oral contrast shows mediastinal air and a leak.
  links: {
    chest-pain: 0.88, chest-pain-severe: 0.78, chest-pain-central: 0.65, chest-pain-to-back: 0.4,
    chest-pain-pleuritic: 0.35, chest-pain-meals: 0.25, chest-pain-tearing: 0.12, cxr-abnormal: 0.8, cxr-effusion: 0.55,
    cxr-wide-mediastinum: 0.2, vomiting: 0.8, vomiting-persistent: 0.5, vomiting-projectile: 0.3, haematemesis: 0.12,
    haematemesis-after-retching: 0.1, looks-unwell: 0.75, tachycardia: 0.75, raised-white-cells: 0.6, tachypnoea: 0.6,
    breathlessness: 0.58, abdominal-pain: 0.45, abdominal-pain-upper: 0.43, abdominal-pain-epigastric: 0.42,
    abdominal-pain-severe: 0.3, subcutaneous-emphysema: 0.45, fever: 0.42, nausea: 0.4, odynophagia: 0.4, sweating: 0.4,
    reduced-breath-sounds: 0.35, tenderness-epigastric: 0.3, anxiety: 0.3, hypotension: 0.3, pallor: 0.3,
    dysphagia: 0.25, crackles: 0.15, neck-pain: 0.15, vomiting-after-meals: 0.35, back-pain: 0.15,
    chest-pain-one-sided: 0.3, chest-pain-prolonged: 0.6, cough: 0.15, choking-episode: 0.05 }

perforated-peptic-ulcer:
  name: Perforated peptic ulcer
  synonyms: [perforated duodenal ulcer, perforated viscus, gastrointestinal perforation, perforated gastric ulcer]
  icd10: K27.5
  urgency: emergency
  incidence: 9
  female: 0.45
  age: { 0: 0.02, 15: 0.5, 30: 3, 60: 8, 85: 16 }
  duration: { hours: 80, days: 16, weeks: 2, months: 2 }
  sudden: 0.88
  episodic: 0.03
  risks: {
    nsaid: 6, known-peptic-ulcer: 12, smoker: 3, corticosteroid: 3, heavy-alcohol: 2.5, antiplatelet: 2,
    stimulant-drugs: 3, known-helicobacter: 3 }
  confirm: CT or an erect chest X-ray shows free air.
  links: {
    abdominal-pain: 0.95, abdominal-pain-severe: 0.88, abdominal-pain-upper: 0.78, abdominal-pain-epigastric: 0.74,
    abdominal-pain-worse-movement: 0.7, abdominal-pain-generalised: 0.55, abdominal-pain-sharp: 0.55,
    abdominal-pain-worse-breathing: 0.3, abdominal-pain-to-shoulder: 0.25, abdominal-pain-burning: 0.2,
    abdominal-pain-central: 0.2, abdominal-pain-to-back: 0.15, abdominal-pain-colicky: 0.03, abdominal-tenderness: 0.95,
    peritonism: 0.88, abdominal-rigidity: 0.7, tenderness-generalised: 0.7, tenderness-epigastric: 0.6,
    imaging-free-air: 0.8, looks-unwell: 0.8, raised-white-cells: 0.75, tachycardia: 0.72, bowel-sounds-absent: 0.6,
    nausea: 0.55, vomiting: 0.42, haematemesis: 0.05, poor-appetite: 0.4, sweating: 0.4, tachypnoea: 0.4, fever: 0.35,
    indigestion: 0.35, raised-lactate: 0.35, bloating: 0.3, abdominal-distension: 0.27, hypotension: 0.3, pallor: 0.3,
    general-weakness: 0.25, heartburn: 0.25, malaise: 0.25, dehydration: 0.2, dizziness: 0.2, breathlessness: 0.18,
    back-pain: 0.15, constipation: 0.15, chills: 0.12, raised-amylase: 0.12, palpitations: 0.08, chest-pain: 0.07,
    melaena: 0.06, murphy-sign: 0.06, anxiety: 0.2, clammy: 0.25, oliguria: 0.1, shoulder-pain: 0.15,
    raised-inflammatory-markers: 0.55, faecal-occult-blood: 0.2, belching: 0.08, abdominal-pain-night: 0.2,
    abdominal-pain-better-food: 0.08, syncope: 0.07 }

oesophageal-cancer:
  name: Oesophageal cancer
  synonyms: [oesophageal carcinoma, cancer of the oesophagus, oesophageal adenocarcinoma]
  icd10: C15.9
  urgency: urgent-referral
  incidence: 14
  female: 0.3
  age: { 0: 0, 20: 0.02, 40: 0.5, 55: 4, 70: 12, 85: 18 }
  duration: { days: 2, weeks: 23, months: 72, years: 3 }
  sudden: 0.02
  episodic: 0.1
  risks: {
    smoker: 3, ex-smoker: 1.8, heavy-alcohol: 3, known-reflux: 3, known-barretts: 20, obesity: 1.8, chewing-tobacco: 3 }
  confirm: Urgent endoscopy with biopsy.
  links: {
    dysphagia: 0.88, dysphagia-solids: 0.8, dysphagia-progressive: 0.75, dysphagia-liquids: 0.28,
    dysphagia-choking: 0.15, weight-loss: 0.72, cachexia: 0.2, poor-appetite: 0.4, fatigue: 0.38, regurgitation: 0.35,
    low-haemoglobin: 0.3, heartburn: 0.28, odynophagia: 0.28, indigestion: 0.25, chest-pain: 0.22,
    chest-pain-central: 0.18, chest-pain-meals: 0.13, vomiting: 0.22, haematemesis: 0.04, faecal-occult-blood: 0.2,
    underweight: 0.2, abdominal-pain: 0.18, abdominal-pain-upper: 0.17, abdominal-pain-epigastric: 0.16,
    general-weakness: 0.17, malaise: 0.15, microcytosis: 0.15, pallor: 0.15, early-satiety: 0.14, nausea: 0.14,
    cough: 0.12, belching: 0.1, hoarseness: 0.13, lymphadenopathy: 0.1, nodes-supraclavicular: 0.08,
    breathlessness: 0.08, choking-episode: 0.08, constipation: 0.08, dehydration: 0.08, globus: 0.08, back-pain: 0.07,
    bad-breath: 0.07, drooling: 0.06, dizziness: 0.05, hepatomegaly: 0.05, hiccups: 0.05, melaena: 0.05,
    sore-throat: 0.05, recurrent-chest-infections: 0.04, back-pain-thoracic: 0.06 }

gastric-cancer:
  name: Stomach cancer
  synonyms: [gastric cancer, gastric carcinoma, gastric adenocarcinoma]
  icd10: C16.9
  urgency: urgent-referral
  incidence: 10
  female: 0.35
  age: { 0: 0, 20: 0.05, 40: 0.7, 55: 3, 70: 11, 85: 22 }
  duration: { days: 2, weeks: 18, months: 73, years: 7 }
  sudden: 0.02
  episodic: 0.2
  risks: {
    smoker: 1.8, family-upper-gi-cancer: 3, origin-east-asian: 4, gastric-surgery: 3, known-peptic-ulcer: 2,
    heavy-alcohol: 1.4, known-helicobacter: 3 }
  confirm: Urgent endoscopy with biopsy.
  links: {
    weight-loss: 0.7, cachexia: 0.2, abdominal-pain: 0.65, abdominal-pain-upper: 0.62, abdominal-pain-epigastric: 0.58,
    abdominal-pain-dull: 0.35, abdominal-pain-after-meals: 0.25, abdominal-pain-burning: 0.15,
    abdominal-pain-to-back: 0.08, poor-appetite: 0.58, fatigue: 0.52, low-haemoglobin: 0.52, indigestion: 0.5,
    early-satiety: 0.48, h-pylori-positive: 0.45, nausea: 0.4, faecal-occult-blood: 0.35, low-ferritin: 0.35,
    microcytosis: 0.32, abdominal-tenderness: 0.3, tenderness-epigastric: 0.28, pallor: 0.3, conjunctival-pallor: 0.2,
    vomiting: 0.3, vomiting-after-meals: 0.18, haematemesis: 0.08, bloating: 0.25, ascites: 0.05, low-albumin: 0.25,
    abdominal-mass: 0.2, abdominal-mass-upper: 0.18, dysphagia: 0.2, general-weakness: 0.2, malaise: 0.2, melaena: 0.2,
    underweight: 0.2, heartburn: 0.18, belching: 0.14, lymphadenopathy: 0.14, nodes-supraclavicular: 0.13,
    breathlessness: 0.12, dizziness: 0.1, constipation: 0.08, hepatomegaly: 0.08, regurgitation: 0.08, diarrhoea: 0.05,
    palpitations: 0.05, night-sweats: 0.05, fever: 0.04, leg-oedema: 0.04, visible-peristalsis: 0.04, hiccups: 0.03,
    jaundice: 0.03, acanthosis-nigricans: 0.02, abdominal-pain-lower: 0.03, endoscopy-ulcer: 0.4, tachycardia: 0.08,
    raised-alp: 0.08, macrocytosis: 0.05, bulge-umbilical: 0.015, back-pain: 0.05, low-b12: 0.08, low-mood: 0.04,
    nodes-hard: 0.1, nodes-painless: 0.12 }

achalasia:
  name: Achalasia
  synonyms: [achalasia of the cardia]
  icd10: K22.0
  urgency: urgent-referral
  incidence: 1.8
  age: { 0: 0.1, 12: 1.5, 30: 7, 60: 10, 85: 12 }
  duration: { weeks: 4, months: 50, years: 46 }
  sudden: 0.02
  episodic: 0.35
  risks: { origin-latin-american: 2 }
  confirm: Manometry, with a barium swallow and endoscopy to exclude cancer.
  links: {
    dysphagia: 0.95, dysphagia-solids: 0.88, dysphagia-liquids: 0.8, dysphagia-progressive: 0.5,
    imaging-bird-beak: 0.85, regurgitation: 0.78, regurgitation-undigested: 0.62, weight-loss: 0.52, chest-pain: 0.42,
    chest-pain-central: 0.36, chest-pain-meals: 0.27, chest-pain-pressure: 0.14, heartburn: 0.33, cough: 0.3,
    cough-night: 0.25, cough-eating: 0.08, vomiting: 0.18, cxr-wide-mediastinum: 0.15, underweight: 0.14,
    bad-breath: 0.12, choking-episode: 0.12, fatigue: 0.12, globus: 0.12, indigestion: 0.12, insomnia: 0.1,
    poor-appetite: 0.1, nausea: 0.08, odynophagia: 0.08, recurrent-chest-infections: 0.08, hiccups: 0.07,
    anxiety: 0.06, belching: 0.05, drooling: 0.05, hoarseness: 0.05, breathlessness: 0.04 }

oesophageal-stricture:
  name: Benign oesophageal stricture
  synonyms: [peptic stricture, Schatzki ring, oesophageal web]
  icd10: K22.2
  urgency: urgent-referral
  incidence: 22
  age: { 0: 0.1, 20: 0.6, 50: 4, 80: 14 }
  duration: { days: 3, weeks: 12, months: 55, years: 30 }
  sudden: 0.06
  episodic: 0.5
  risks: { known-reflux: 8, bisphosphonate: 2, radiotherapy: 4, nsaid: 1.5, known-connective-tissue-disease: 4 }
  confirm: Endoscopy with biopsy to exclude cancer.
  links: {
    dysphagia: 0.95, dysphagia-solids: 0.9, dysphagia-progressive: 0.42, dysphagia-liquids: 0.07, heartburn: 0.6,
    regurgitation: 0.42, indigestion: 0.25, relief-with-antacids: 0.25, chest-pain: 0.2, chest-pain-meals: 0.14,
    odynophagia: 0.18, globus: 0.15, weight-loss: 0.15, abdominal-pain: 0.12, abdominal-pain-epigastric: 0.1,
    belching: 0.12, choking-episode: 0.1, cough: 0.08, poor-appetite: 0.08, vomiting: 0.08, hoarseness: 0.06,
    low-haemoglobin: 0.06 }

eosinophilic-oesophagitis:
  name: Eosinophilic oesophagitis
  synonyms: [EoE]
  icd10: K20
  urgency: routine
  incidence: 6
  female: 0.27
  age: { 0: 1, 8: 5, 20: 9, 38: 10, 60: 4, 85: 1 }
  duration: { hours: 8, weeks: 5, months: 37, years: 50 }
  sudden: 0.15
  episodic: 0.8
  risks: { atopy: 4, known-asthma: 3, known-allergy: 3, family-atopy: 2, known-eczema: 2.5, known-hay-fever: 2.5 }
  confirm: Oesophageal biopsies show 15 or more eosinophils per high-power field.
  links: {
    dysphagia: 0.88, dysphagia-solids: 0.84, dysphagia-liquids: 0.06, raised-ige: 0.5, eosinophilia: 0.35,
    heartburn: 0.35, poor-feeding: 0.3, chest-pain: 0.28, chest-pain-meals: 0.18, regurgitation: 0.22, vomiting: 0.2,
    abdominal-pain: 0.18, abdominal-pain-upper: 0.15, poor-weight-gain: 0.15, odynophagia: 0.13, nausea: 0.12,
    choking-episode: 0.1, weight-loss: 0.08, globus: 0.12, poor-appetite: 0.08, cough: 0.06, indigestion: 0.12,
    vomiting-after-meals: 0.14 }

oesophageal-spasm:
  name: Oesophageal spasm
  synonyms: [diffuse oesophageal spasm, oesophageal dysmotility, nutcracker oesophagus]
  icd10: K22.4
  urgency: routine
  incidence: 8
  female: 0.58
  age: { 0: 0, 15: 0.5, 35: 5, 60: 10 }
  duration: { hours: 8, days: 7, weeks: 15, months: 45, years: 25 }
  sudden: 0.45
  episodic: 0.92
  risks: { known-reflux: 3, known-anxiety: 2, opioid: 2 }
  confirm: Exclude cardiac pain, then manometry or barium swallow.
  links: {
    chest-pain: 0.85, chest-pain-central: 0.76, chest-pain-at-rest: 0.55, chest-pain-meals: 0.52,
    chest-pain-minutes: 0.45, chest-pain-pressure: 0.45, chest-pain-severe: 0.3, chest-pain-to-back: 0.25,
    chest-tightness: 0.25, chest-pain-stress: 0.2, chest-pain-eased-nitrate: 0.15, chest-pain-to-jaw: 0.12,
    chest-pain-to-arm: 0.1, chest-pain-exertional: 0.02, dysphagia: 0.75, dysphagia-liquids: 0.55,
    dysphagia-solids: 0.55, dysphagia-progressive: 0.03, heartburn: 0.3, odynophagia: 0.28, regurgitation: 0.28,
    globus: 0.2, anxiety: 0.15, weight-loss: 0.05, poor-appetite: 0.08, nausea: 0.1, belching: 0.1, vomiting: 0.05,
    palpitations: 0.05, sweating: 0.06, breathlessness: 0.06, cough: 0.05, indigestion: 0.12,
    abdominal-pain-epigastric: 0.12 }

oesophageal-candidiasis:
  name: Oesophageal candidiasis
  synonyms: [candida oesophagitis, infectious oesophagitis]
  icd10: B37.8
  urgency: urgent-referral
  incidence: 6
  age: { 0: 0.5, 20: 3, 45: 7, 80: 12 }
  duration: { days: 30, weeks: 55, months: 15 }
  sudden: 0.04
  episodic: 0.08
  risks: {
    known-hiv: 60, immunosuppressed: 15, inhaled-steroid: 4, corticosteroid: 4, diabetes: 2.5, recent-antibiotics: 2 }
  confirm: Endoscopy shows white plaques; test for HIV and diabetes.
  links: {
    odynophagia: 0.85, dysphagia: 0.65, dysphagia-solids: 0.35, dysphagia-progressive: 0.2, mouth-white-patches: 0.6,
    mouth-white-patches-wipe-off: 0.52, chest-pain: 0.4, chest-pain-central: 0.35, chest-pain-meals: 0.25,
    chest-pain-burning: 0.15, tongue-coated: 0.35, poor-appetite: 0.3, weight-loss: 0.28, fatigue: 0.25,
    sore-mouth: 0.25, heartburn: 0.2, low-cd4: 0.2, nausea: 0.2, sore-throat: 0.2, abdominal-pain: 0.18,
    abdominal-pain-epigastric: 0.15, altered-taste: 0.15, malaise: 0.15, dry-mouth: 0.14, globus: 0.12,
    regurgitation: 0.12, dehydration: 0.1, mouth-corner-cracks: 0.1, vomiting: 0.1, fever: 0.08, mouth-red-patch: 0.08 }

pharyngeal-pouch:
  name: Pharyngeal pouch
  synonyms: [Zenker diverticulum]
  icd10: K22.5
  urgency: routine
  incidence: 2
  female: 0.35
  age: { 0: 0, 30: 0.1, 50: 1.5, 70: 10, 85: 15 }
  duration: { weeks: 4, months: 52, years: 44 }
  sudden: 0.02
  episodic: 0.4
  confirm: Barium swallow.
  links: {
    dysphagia: 0.9, dysphagia-solids: 0.6, dysphagia-choking: 0.38, dysphagia-progressive: 0.3, regurgitation: 0.8,
    regurgitation-undigested: 0.72, bad-breath: 0.6, neck-gurgling: 0.45, cough: 0.42, cough-eating: 0.22,
    cough-night: 0.22, globus: 0.3, weight-loss: 0.25, recurrent-chest-infections: 0.17, neck-lump: 0.15,
    throat-clearing: 0.15, hoarseness: 0.14, vomiting: 0.1, choking-episode: 0.3, drooling: 0.08, belching: 0.12,
    fever: 0.04, sore-throat: 0.06, crackles: 0.06, heartburn: 0.1, neck-lump-soft: 0.13 }

hiatus-hernia:
  name: Hiatus hernia
  synonyms: [hiatal hernia, para-oesophageal hernia]
  icd10: K44.9
  urgency: routine
  incidence: 100
  female: 0.57
  age: { 0: 0.1, 20: 1, 45: 5, 70: 12 }
  duration: { days: 3, weeks: 12, months: 45, years: 40 }
  sudden: 0.03
  episodic: 0.7
  risks: { obesity: 2.5, overweight: 1.6, known-reflux: 4, pregnant: 2 }
  confirm: Endoscopy or barium swallow.
  links: {
    heartburn: 0.72, heartburn-lying: 0.55, heartburn-after-meals: 0.5, regurgitation: 0.58, relief-with-antacids: 0.45,
    belching: 0.42, indigestion: 0.4, abdominal-pain: 0.35, abdominal-pain-upper: 0.33, abdominal-pain-epigastric: 0.32,
    abdominal-pain-after-meals: 0.24, chest-pain: 0.35, chest-pain-meals: 0.25, chest-pain-lying: 0.17, bloating: 0.25,
    early-satiety: 0.25, dysphagia: 0.22, nausea: 0.18, cough: 0.14, breathlessness: 0.12, vomiting: 0.1,
    low-haemoglobin: 0.08, hiccups: 0.07, chest-pain-central: 0.28, chest-pain-pressure: 0.12, chest-pain-burning: 0.2,
    hoarseness: 0.06, palpitations: 0.04, fatigue: 0.08, bad-breath: 0.05 }

gastroparesis:
  name: Gastroparesis
  synonyms: [diabetic gastroparesis, delayed gastric emptying]
  icd10: K31.8
  urgency: routine
  incidence: 5
  female: 0.7
  age: { 0: 0.1, 15: 2, 35: 9, 65: 10 }
  duration: { weeks: 12, months: 58, years: 30 }
  sudden: 0.03
  episodic: 0.55
  risks: {
    diabetes: 12, known-type-1-diabetes: 40, known-neuropathy: 4, glp1-agonist: 6, opioid: 3, gastric-surgery: 6,
    known-parkinsons: 4 }
  confirm: Gastric emptying study after a normal endoscopy.
  links: {
    nausea: 0.9, early-satiety: 0.82, bloating: 0.7, abdominal-distension: 0.25, vomiting: 0.7,
    vomiting-after-meals: 0.58, vomiting-persistent: 0.25, abdominal-pain: 0.55, abdominal-pain-upper: 0.5,
    abdominal-pain-epigastric: 0.45, abdominal-pain-after-meals: 0.38, abdominal-pain-dull: 0.3, poor-appetite: 0.42,
    raised-glucose: 0.35, raised-hba1c: 0.35, weight-loss: 0.35, belching: 0.3, fatigue: 0.3, indigestion: 0.3,
    heartburn: 0.28, tenderness-epigastric: 0.22, constipation: 0.2, regurgitation: 0.2, regurgitation-undigested: 0.12,
    numbness-foot: 0.15, dizziness: 0.14, dizziness-on-standing: 0.12, general-weakness: 0.14, dehydration: 0.12,
    diarrhoea: 0.1, visible-peristalsis: 0.1, low-glucose: 0.08, vomiting-morning: 0.15 }

gastric-outlet-obstruction:
  name: Gastric outlet obstruction
  synonyms: [adult pyloric stenosis]
  icd10: K31.1
  urgency: same-day
  incidence: 2
  female: 0.4
  age: { 0: 0, 15: 0.4, 45: 4, 75: 12 }
  duration: { days: 25, weeks: 50, months: 25 }
  sudden: 0.05
  episodic: 0.3
  risks: { known-peptic-ulcer: 15, nsaid: 2.5, known-cancer: 3, known-pancreatitis: 4 }
  confirm: Endoscopy and CT.
  links: {
    vomiting: 0.94, vomiting-after-meals: 0.8, vomiting-persistent: 0.55, vomiting-projectile: 0.4,
    vomiting-bilious: 0.01, nausea: 0.7, early-satiety: 0.65, abdominal-pain: 0.6, abdominal-pain-upper: 0.57,
    abdominal-pain-epigastric: 0.55, weight-loss: 0.6, bloating: 0.55, abdominal-distension: 0.3, dehydration: 0.45,
    visible-peristalsis: 0.45, metabolic-alkalosis: 0.42, low-potassium: 0.4, poor-appetite: 0.4,
    tenderness-epigastric: 0.35, fatigue: 0.35, raised-urea: 0.35, general-weakness: 0.3, belching: 0.25,
    constipation: 0.25, tachycardia: 0.25, heartburn: 0.2, abdominal-mass-upper: 0.15, muscle-cramps: 0.08,
    thirst: 0.25, leg-cramps: 0.06 }

cyclical-vomiting:
  name: Cyclical vomiting syndrome
  synonyms: [cyclic vomiting syndrome]
  icd10: R11
  urgency: routine
  incidence: 4
  female: 0.56
  age: { 0: 0.3, 3: 8, 8: 10, 16: 5, 35: 2.5, 65: 0.3 }
  duration: { hours: 10, days: 12, months: 33, years: 45 }
  sudden: 0.55
  episodic: 0.95
  risks: { family-migraine: 5, known-migraine: 5, known-anxiety: 2 }
  confirm: Stereotyped attacks with full health between, once other causes are excluded.
  links: {
    vomiting: 0.95, vomiting-persistent: 0.85, vomiting-morning: 0.42, vomiting-bilious: 0.25, nausea: 0.92,
    abdominal-pain: 0.65, abdominal-pain-central: 0.35, pallor: 0.65, listless-child: 0.6, poor-appetite: 0.6,
    fatigue: 0.55, dehydration: 0.38, headache: 0.38, general-weakness: 0.3, ketonuria: 0.3, malaise: 0.3,
    photophobia: 0.28, tachycardia: 0.25, dizziness: 0.2, sweating: 0.2, anxiety: 0.15, diarrhoea: 0.15,
    irritability: 0.15, phonophobia: 0.15, thirst: 0.15, early-waking: 0.12, drooling: 0.1, fever: 0.1,
    vomiting-stereotyped: 0.85, hypotension: 0.06, abdominal-tenderness: 0.2, weight-loss: 0.1, school-difficulty: 0.2,
    underweight: 0.06, abdominal-pain-epigastric: 0.25 }

cannabinoid-hyperemesis:
  name: Cannabinoid hyperemesis syndrome
  synonyms: [cannabis hyperemesis]
  icd10: F12.1
  urgency: same-day
  incidence: 5
  female: 0.42
  age: { 0: 0, 12: 0, 18: 9, 28: 10, 50: 2, 75: 0.1 }
  duration: { hours: 20, days: 30, weeks: 8, months: 27, years: 15 }
  sudden: 0.4
  episodic: 0.85
  risks: { cannabis: 500 }
  confirm: Regular cannabis use, and resolution on stopping.
  links: {
    vomiting: 0.95, vomiting-persistent: 0.85, vomiting-hot-showers: 0.75, vomiting-morning: 0.45, nausea: 0.94,
    abdominal-pain: 0.8, abdominal-pain-upper: 0.45, abdominal-pain-epigastric: 0.4, abdominal-pain-colicky: 0.4,
    dehydration: 0.45, poor-appetite: 0.45, weight-loss: 0.38, abdominal-tenderness: 0.3, sweating: 0.3,
    tachycardia: 0.3, low-potassium: 0.22, vomiting-stereotyped: 0.6, fatigue: 0.2, dizziness: 0.15, thirst: 0.2,
    anxiety: 0.2, agitation: 0.12, general-weakness: 0.15, diarrhoea: 0.1, raised-creatinine: 0.12, chills: 0.08,
    haematemesis: 0.03, abdominal-pain-central: 0.3, abdominal-pain-generalised: 0.25, abdominal-pain-severe: 0.3 }

zollinger-ellison:
  name: Zollinger-Ellison syndrome
  synonyms: [gastrinoma]
  icd10: E16.4
  urgency: urgent-referral
  incidence: 0.15
  female: 0.45
  age: { 0: 0.05, 15: 1, 40: 10, 60: 9, 85: 3 }
  duration: { weeks: 5, months: 50, years: 45 }
  sudden: 0.03
  episodic: 0.55
  risks: { known-peptic-ulcer: 25, family-endocrine-tumour: 40, proton-pump-inhibitor: 4 }
  confirm: Fasting gastrin with gastric pH, then imaging.
  links: {
    abdominal-pain: 0.85, abdominal-pain-upper: 0.8, abdominal-pain-epigastric: 0.77, abdominal-pain-burning: 0.5,
    abdominal-pain-night: 0.35, abdominal-pain-better-food: 0.2, diarrhoea: 0.75, diarrhoea-watery: 0.5,
    heartburn: 0.55, abdominal-tenderness: 0.5, tenderness-epigastric: 0.48, indigestion: 0.45, nausea: 0.32,
    weight-loss: 0.32, imaging-pancreatic-mass: 0.3, regurgitation: 0.25, steatorrhoea: 0.25, vomiting: 0.25,
    haematemesis: 0.07, fatigue: 0.22, low-haemoglobin: 0.2, melaena: 0.2, poor-appetite: 0.2, raised-calcium: 0.18,
    foul-stools: 0.15, endoscopy-ulcer: 0.85, raised-gastrin: 0.95, weight-gain: 0.04, bloating: 0.15,
    relief-with-antacids: 0.25, faecal-occult-blood: 0.3, pallor: 0.12, dysphagia: 0.06, belching: 0.12,
    general-weakness: 0.1, dizziness: 0.07, loin-pain: 0.03 }

dumping-syndrome:
  name: Dumping syndrome
  synonyms: [postgastrectomy syndrome]
  icd10: K91.1
  urgency: routine
  incidence: 3
  female: 0.65
  age: { 0: 0.1, 18: 1, 40: 10, 75: 7 }
  duration: { days: 5, weeks: 30, months: 50, years: 15 }
  sudden: 0.35
  episodic: 0.95
  risks: { gastric-surgery: 1000 }
  confirm: Symptoms soon after meals following gastric surgery; modified glucose tolerance test.
  links: {
    abdominal-pain: 0.65, abdominal-pain-after-meals: 0.6, abdominal-pain-colicky: 0.5, diarrhoea: 0.65, nausea: 0.65,
    dizziness: 0.6, lightheadedness: 0.52, palpitations: 0.58, sweating: 0.58, bloating: 0.5, fatigue: 0.45,
    flushing: 0.45, bowel-sounds-increased: 0.3, early-satiety: 0.3, tachycardia: 0.25, weight-loss: 0.25,
    low-glucose: 0.22, vomiting: 0.2, tremor: 0.18, syncope: 0.08, confusion: 0.1, hypotension: 0.1,
    increased-appetite: 0.12, palpitations-fast: 0.45 }

erosive-oesophagitis:
  name: Oesophagitis
  synonyms: [erosive oesophagitis, reflux oesophagitis, pill oesophagitis, herpes oesophagitis]
  icd10: K20
  urgency: routine
  incidence: 110
  female: 0.45
  age: { 0: 0.2, 15: 2, 40: 8, 65: 11, 88: 12 }
  duration: { hours: 6, days: 26, weeks: 33, months: 30, years: 5 }
  sudden: 0.15
  episodic: 0.4
  risks: {
    known-reflux: 5, bisphosphonate: 8, tetracycline: 10, nsaid: 2.2, iron-tablets: 2, immunosuppressed: 6,
    known-hiv: 14, heavy-alcohol: 2, obesity: 1.7, radiotherapy: 4, smoker: 1.5 }
  confirm: Endoscopy, with biopsy if the patient is immunosuppressed.
  links: {
    odynophagia: 0.74, chest-pain: 0.66, chest-pain-central: 0.58, chest-pain-meals: 0.45, chest-pain-burning: 0.4,
    chest-pain-sharp: 0.27, chest-pain-lying: 0.2, chest-pain-exertional: 0.01, heartburn: 0.66,
    heartburn-after-meals: 0.44, heartburn-lying: 0.36, dysphagia: 0.5, dysphagia-solids: 0.35, regurgitation: 0.4,
    abdominal-pain: 0.36, abdominal-pain-upper: 0.34, abdominal-pain-epigastric: 0.32, relief-with-antacids: 0.35,
    indigestion: 0.3, poor-appetite: 0.28, nausea: 0.26, belching: 0.2, tenderness-epigastric: 0.18,
    reaction-after-drug: 0.15, globus: 0.14, sore-throat: 0.14, weight-loss: 0.14, cough: 0.12, vomiting: 0.12,
    haematemesis: 0.04, hoarseness: 0.08, low-haemoglobin: 0.07, fever: 0.04, mouth-ulcers: 0.04, melaena: 0.025,
    acne-spots: 0.05, chest-pain-night: 0.2, chest-pain-prolonged: 0.2 }

barretts-oesophagus:
  name: Barrett's oesophagus
  synonyms: [Barrett oesophagus, columnar-lined oesophagus]
  icd10: K22.7
  urgency: routine
  incidence: 25
  female: 0.33
  age: { 0: 0, 20: 0.3, 40: 4, 62: 12, 85: 10 }
  duration: { weeks: 2, months: 18, years: 80 }
  sudden: 0.02
  episodic: 0.6
  risks: {
    known-reflux: 8, known-barretts: 100, obesity: 2, smoker: 1.7, ex-smoker: 1.4, proton-pump-inhibitor: 3,
    family-upper-gi-cancer: 2 }
  confirm: Endoscopy with biopsies of the columnar segment.
  links: {
    endoscopy-columnar-oesophagus: 0.95, heartburn: 0.82, heartburn-after-meals: 0.55, heartburn-lying: 0.55,
    regurgitation: 0.6, relief-with-antacids: 0.5, indigestion: 0.35, belching: 0.3, central-obesity: 0.3,
    chest-pain: 0.3, chest-pain-central: 0.26, chest-pain-burning: 0.24, abdominal-pain: 0.28,
    abdominal-pain-epigastric: 0.25, dysphagia: 0.24, dysphagia-solids: 0.18, cough: 0.2, cough-night: 0.12,
    nausea: 0.15, hoarseness: 0.14, bloating: 0.14, throat-clearing: 0.12, insomnia: 0.12, globus: 0.1,
    sore-throat: 0.08, odynophagia: 0.07, bad-breath: 0.07, low-haemoglobin: 0.05, weight-loss: 0.04 }

swallowed-foreign-body:
  name: Swallowed foreign body
  synonyms: [oesophageal foreign body, button battery ingestion, swallowed coin]
  icd10: T18.9
  urgency: emergency
  incidence: 25
  female: 0.46
  age: { 0: 6, 1: 40, 4: 28, 9: 5, 18: 1.5, 60: 2, 85: 3 }
  duration: { hours: 85, days: 14, weeks: 1 }
  sudden: 0.92
  episodic: 0.03
  risks: { dentures: 3, known-dementia: 2, known-neurodevelopmental-disorder: 3 }
  confirm: Radiographs of the neck, chest and abdomen; a battery, magnets or drooling need endoscopy at once.
  links: {
    object-swallowed: 0.88, dysphagia: 0.45, dysphagia-solids: 0.3, odynophagia: 0.38, drooling: 0.35,
    choking-episode: 0.33, globus: 0.33, vomiting: 0.28, poor-feeding: 0.28, sore-throat: 0.27, poor-appetite: 0.22,
    chest-pain: 0.2, chest-pain-central: 0.17, cough: 0.18, excessive-crying: 0.18, neck-pain: 0.14,
    regurgitation: 0.14, anxiety: 0.12, nausea: 0.12, irritability: 0.12, abdominal-pain: 0.1, breathlessness: 0.06,
    stridor: 0.04, fever: 0.03, haematemesis: 0.02 }

plummer-vinson-syndrome:
  name: Plummer-Vinson syndrome
  synonyms: [Paterson-Kelly syndrome, sideropenic dysphagia, postcricoid web]
  icd10: D50.1
  urgency: urgent-referral
  incidence: 0.15
  female: 0.9
  age: { 0: 0, 15: 1, 45: 12, 70: 7 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.02
  episodic: 0.45
  risks: { known-anaemia: 12, poor-diet: 2.5, known-coeliac-disease: 4 }
  confirm: Iron studies, and a barium swallow or endoscopy showing an upper oesophageal web.
  links: {
    dysphagia: 0.95, dysphagia-solids: 0.88, dysphagia-liquids: 0.05, dysphagia-progressive: 0.3, low-ferritin: 0.94,
    low-haemoglobin: 0.92, microcytosis: 0.86, fatigue: 0.78, pallor: 0.75, conjunctival-pallor: 0.6, glossitis: 0.65,
    mouth-corner-cracks: 0.52, koilonychia: 0.42, general-weakness: 0.42, sore-mouth: 0.35,
    breathlessness-exertional: 0.33, globus: 0.3, weight-loss: 0.25, heavy-periods: 0.25, dizziness: 0.2,
    palpitations: 0.17, choking-episode: 0.15, pica: 0.12, odynophagia: 0.1, sore-mouth-burning: 0.25 }

gastric-volvulus:
  name: Gastric volvulus
  synonyms: [strangulated para-oesophageal hernia]
  icd10: K31.8
  urgency: emergency
  incidence: 0.4
  female: 0.6
  age: { 0: 1.5, 10: 0.2, 45: 2, 80: 16 }
  duration: { hours: 70, days: 28, weeks: 2 }
  sudden: 0.72
  episodic: 0.2
  risks: { known-hernia: 12, known-reflux: 4 }
  confirm: CT; a nasogastric tube often will not pass.
  links: {
    abdominal-pain: 0.88, abdominal-pain-upper: 0.84, abdominal-pain-epigastric: 0.76, abdominal-pain-severe: 0.66,
    abdominal-pain-after-meals: 0.3, vomiting: 0.85, vomiting-persistent: 0.55, vomiting-bilious: 0.01,
    haematemesis: 0.17, nausea: 0.72, bloating: 0.62, abdominal-distension: 0.52, cxr-abnormal: 0.7,
    tenderness-epigastric: 0.55, chest-pain: 0.45, chest-pain-central: 0.35, tachycardia: 0.52, dysphagia: 0.35,
    looks-unwell: 0.45, breathlessness: 0.28, early-satiety: 0.22, heartburn: 0.2, hiccups: 0.12, hypotension: 0.15 }
