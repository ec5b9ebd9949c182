common-cold:
  name: Common cold
  synonyms: [
    URTI, upper respiratory tract infection, viral URTI, URI, acute nasopharyngitis, head cold, viral rhinitis, coryza ]
  icd10: J00
  urgency: self-care
  incidence: 15000
  female: 0.55
  age: { 0: 38, 3: 38, 7: 17, 15: 10, 40: 8, 80: 5 }
  duration: { hours: 7, days: 76, weeks: 16.8, months: 0.2 }
  sudden: 0.06
  episodic: 0.05
  risks: { sick-contact: 3, nursery: 2, smoker: 1.2 }
  confirm: Clinical; no tests are needed in a well patient with a clear chest.
  links: {
    runny-nose: 0.85, runny-nose-watery: 0.58, runny-nose-purulent: 0.2, blocked-nose: 0.75, cough: 0.7,
    cough-dry: 0.42, cough-night: 0.25, cough-productive: 0.22, sputum-clear: 0.14, sputum-purulent: 0.07,
    sneezing: 0.65, sore-throat: 0.62, sore-throat-severe: 0.02, sore-throat-unilateral: 0.005,
    nasal-mucosa-swollen: 0.42, nasal-mucosa-pale: 0.01, fatigue: 0.4, malaise: 0.38, headache: 0.36,
    headache-frontal: 0.15, headache-severe: 0.01, throat-red: 0.35, tonsillar-exudate: 0.004, fever: 0.3,
    fever-low-grade: 0.22, fever-high: 0.025, fever-persistent: 0.008, postnasal-drip: 0.25, excessive-crying: 0.22,
    poor-feeding: 0.22, myalgia: 0.2, poor-appetite: 0.16, hoarseness: 0.14, insomnia: 0.14, nodes-cervical: 0.14,
    nodes-tender: 0.08, watery-eye: 0.13, chills: 0.12, rigors: 0.003, loss-of-smell: 0.12, mouth-breathing: 0.12,
    nasal-voice: 0.12, throat-clearing: 0.12, ear-fullness: 0.1, general-weakness: 0.1, irritability: 0.1,
    listless-child: 0.1, odynophagia: 0.1, facial-pain-sinus: 0.07, itchy-nose: 0.07, altered-taste: 0.05,
    dry-mouth: 0.05, ear-pain: 0.05, ear-popping: 0.05, snoring: 0.05, lightheadedness: 0.04, red-eye-bilateral: 0.04,
    sweating: 0.04, chest-tightness: 0.03, itchy-eyes: 0.03, nausea: 0.03, breathlessness: 0.025, vomiting: 0.025,
    noisy-breathing: 0.05, raised-temperature: 0.1 }

acute-bronchitis:
  name: Acute bronchitis
  synonyms: [bronchitis, chest infection, chest cold, viral lower respiratory infection]
  icd10: J20.9
  urgency: self-care
  incidence: 4000
  female: 0.57
  age: { 0: 6, 4: 8, 12: 5, 30: 8, 60: 12, 85: 16 }
  duration: { hours: 2, days: 46, weeks: 49, months: 3 }
  sudden: 0.04
  episodic: 0.06
  risks: { smoker: 1.9, sick-contact: 2, recent-respiratory-infection: 5, known-asthma: 1.5 }
  confirm: Clinical; normal vital signs and no focal chest signs make pneumonia unlikely.
  links: {
    cough: 0.95, cough-productive: 0.7, sputum-purulent: 0.42, sputum-clear: 0.28, sputum-copious: 0.08,
    cough-night: 0.42, cough-dry: 0.28, cough-morning: 0.2, cough-paroxysmal: 0.14, cough-triggered: 0.12,
    cough-vomiting: 0.04, fatigue: 0.45, chest-pain: 0.42, chest-tightness: 0.25, chest-pain-central: 0.2,
    chest-pain-pleuritic: 0.14, chest-pain-dull: 0.12, chest-pain-burning: 0.08, chest-pain-sharp: 0.06,
    chest-wall-tenderness: 0.06, chest-pain-pressure: 0.01, malaise: 0.42, runny-nose: 0.38, wheeze: 0.35,
    wheeze-auscultation: 0.22, fever: 0.33, fever-low-grade: 0.26, fever-high: 0.015, breathlessness: 0.32,
    breathlessness-exertional: 0.22, breathlessness-rest: 0.01, sore-throat: 0.32, blocked-nose: 0.28, insomnia: 0.25,
    headache: 0.24, raised-crp: 0.22, very-high-crp: 0.005, myalgia: 0.2, chills: 0.15, poor-feeding: 0.15,
    throat-red: 0.15, general-weakness: 0.14, postnasal-drip: 0.14, poor-appetite: 0.12, sneezing: 0.12,
    throat-clearing: 0.12, hoarseness: 0.1, sweating: 0.08, crackles: 0.07, crackles-coarse: 0.06,
    crackles-focal: 0.008, nodes-cervical: 0.06, nausea: 0.04, back-pain: 0.03, haemoptysis: 0.025,
    noisy-breathing: 0.15, chest-pain-one-sided: 0.08 }

post-infectious-cough:
  name: Post-infectious cough
  synonyms: [post-viral cough]
  icd10: R05
  urgency: self-care
  incidence: 650
  female: 0.58
  age: { 0: 6, 4: 13, 15: 8, 50: 10, 85: 7 }
  duration: { days: 2, weeks: 62, months: 36 }
  sudden: 0.02
  episodic: 0.2
  risks: { recent-respiratory-infection: 12, smoker: 1.3, atopy: 1.3 }
  confirm: A cough of three to eight weeks after an infection, with a normal examination; chest X-ray if it persists.
  links: {
    cough: 0.95, cough-dry: 0.8, cough-night: 0.42, cough-triggered: 0.25, cough-paroxysmal: 0.2,
    cough-productive: 0.14, sputum-purulent: 0.015, cough-vomiting: 0.03, throat-clearing: 0.28, postnasal-drip: 0.22,
    insomnia: 0.2, fatigue: 0.15, runny-nose: 0.1, blocked-nose: 0.08, chest-tightness: 0.08,
    chest-wall-tenderness: 0.04, sore-throat: 0.08, hoarseness: 0.06, breathlessness-exertional: 0.05, wheeze: 0.05 }

pneumonia:
  name: Pneumonia
  synonyms: [
    community-acquired pneumonia, CAP, lobar pneumonia, bronchopneumonia, chest infection, hospital-acquired pneumonia,
    bacterial pneumonia, pneumococcal pneumonia, viral pneumonia, lower respiratory tract infection ]
  icd10: J18.9
  urgency: same-day
  incidence: 650
  female: 0.48
  age: { 0: 14, 3: 14, 8: 4, 20: 3, 45: 5, 65: 13, 85: 45 }
  duration: { hours: 9, days: 69, weeks: 21, months: 1 }
  sudden: 0.18
  episodic: 0.03
  risks: {
    known-copd: 3.5, smoker: 2, heavy-alcohol: 2.5, immunosuppressed: 3.5, diabetes: 1.5, care-home: 3,
    recent-respiratory-infection: 2.5, splenectomy: 4, known-heart-failure: 2, known-asthma: 1.5, ex-smoker: 1.3,
    sick-contact: 1.4, hospital-stay: 3, known-bronchiectasis: 4, known-sickle-cell: 3, known-cancer: 1.8, frailty: 2,
    homeless: 2.5, injecting-drugs: 2.5, recent-pneumonia: 4 }
  confirm: Focal chest signs with consolidation on chest X-ray; CRP helps when in doubt.
  links: {
    cxr-consolidation: 0.92, cxr-effusion: 0.16, raised-crp: 0.92, very-high-crp: 0.55, raised-esr: 0.7, cough: 0.9,
    cough-productive: 0.68, sputum-purulent: 0.52, sputum-rusty: 0.13, sputum-copious: 0.12, sputum-clear: 0.08,
    cough-night: 0.3, cough-dry: 0.2, cough-vomiting: 0.04, fever: 0.82, raised-temperature: 0.68, fever-high: 0.36,
    fever-persistent: 0.18, crackles: 0.72, crackles-focal: 0.62, crackles-coarse: 0.42, crackles-bibasal: 0.1,
    raised-white-cells: 0.7, breathlessness: 0.68, breathlessness-exertional: 0.45, breathlessness-progressive: 0.35,
    breathlessness-rest: 0.22, fatigue: 0.68, malaise: 0.65, flu-like-illness: 0.18, tachypnoea: 0.55, chills: 0.52,
    rigors: 0.25, looks-unwell: 0.52, poor-feeding: 0.52, tachycardia: 0.52, listless-child: 0.48, poor-appetite: 0.48,
    chest-pain: 0.45, chest-pain-pleuritic: 0.39, chest-pain-one-sided: 0.36, chest-pain-sharp: 0.3,
    chest-tightness: 0.14, chest-pain-dull: 0.08, chest-pain-central: 0.06, low-oxygen-saturation: 0.42,
    very-low-oxygen-saturation: 0.17, reduced-breath-sounds: 0.38, reduced-breath-sounds-unilateral: 0.33,
    sweating: 0.38, night-sweats: 0.16, myalgia: 0.32, general-weakness: 0.3, percussion-dull: 0.3,
    percussion-stony-dull: 0.03, bronchial-breathing: 0.28, excessive-crying: 0.25, headache: 0.25,
    respiratory-distress: 0.22, raised-urea: 0.2, nausea: 0.18, poor-fluid-intake: 0.18, dehydration: 0.14,
    insomnia: 0.14, runny-nose: 0.14, wheeze: 0.14, lightheadedness: 0.13, vomiting: 0.13, confusion: 0.16,
    double-sickening: 0.12, functional-decline: 0.12, low-sodium: 0.12, pallor: 0.12, sore-throat: 0.12,
    blocked-nose: 0.1, haemoptysis: 0.1, palpitations: 0.1, irritability: 0.08, joint-pain: 0.08, shoulder-pain: 0.03,
    positive-blood-culture: 0.08, abdominal-pain: 0.07, back-pain-thoracic: 0.07, diarrhoea: 0.07, hypotension: 0.07,
    flushing: 0.06, pleural-rub: 0.05, weight-loss: 0.05, falls: 0.04, cyanosis: 0.03, reduced-consciousness: 0.06,
    noisy-breathing: 0.12, daytime-sleepiness: 0.06, loin-pain: 0.02, abdominal-pain-right-upper: 0.02,
    hoarseness: 0.03, syncope: 0.02, seizure: 0.01, neck-stiffness: 0.01, loss-of-smell: 0.01, anxiety: 0.03,
    tachypnoea-marked: 0.2, abdominal-pain-worse-breathing: 0.04 }

atypical-pneumonia:
  name: Mycoplasma pneumonia
  synonyms: [atypical pneumonia, walking pneumonia]
  icd10: J15.7
  urgency: same-day
  incidence: 110
  age: { 0: 1.5, 5: 12, 15: 15, 35: 9, 60: 3, 85: 2 }
  duration: { days: 38, weeks: 59, months: 3 }
  sudden: 0.03
  episodic: 0.04
  risks: { sick-contact: 3, crowded-living: 3, prison: 2, bird-contact: 3 }
  confirm: Chest X-ray, with PCR on a throat swab or sputum.
  links: {
    cough: 0.95, cough-dry: 0.72, cough-night: 0.4, cough-productive: 0.24, sputum-clear: 0.14, sputum-purulent: 0.1,
    cough-paroxysmal: 0.22, fever: 0.8, fever-low-grade: 0.45, fever-persistent: 0.35, malaise: 0.72,
    flu-like-illness: 0.28, raised-crp: 0.72, raised-esr: 0.6, fatigue: 0.68, cxr-consolidation: 0.55,
    cxr-interstitial: 0.5, headache: 0.55, crackles: 0.52, crackles-focal: 0.25, myalgia: 0.42, sore-throat: 0.42,
    breathlessness: 0.38, breathlessness-exertional: 0.3, chills: 0.32, poor-appetite: 0.3, chest-pain: 0.25,
    chest-pain-pleuritic: 0.13, chest-tightness: 0.13, general-weakness: 0.25, listless-child: 0.25, tachycardia: 0.25,
    throat-red: 0.25, tachypnoea: 0.24, sweating: 0.22, night-sweats: 0.1, raised-white-cells: 0.2, runny-nose: 0.2,
    wheeze: 0.17, low-oxygen-saturation: 0.16, blocked-nose: 0.15, insomnia: 0.14, nodes-cervical: 0.12, nausea: 0.12,
    rash: 0.11, target-lesions: 0.04, ear-pain: 0.1, hoarseness: 0.1, joint-pain: 0.1, positive-coombs: 0.1,
    diarrhoea: 0.09, vomiting: 0.08, haemolysis-markers: 0.06, looks-unwell: 0.13, dizziness: 0.04, pallor: 0.03,
    reduced-breath-sounds: 0.09, percussion-dull: 0.05 }

legionnaires-disease:
  name: Legionnaires' disease
  synonyms: [Legionella pneumonia, legionellosis]
  icd10: A48.1
  urgency: emergency
  incidence: 1.2
  female: 0.28
  age: { 0: 0.03, 20: 0.6, 40: 4, 60: 12, 85: 13 }
  duration: { hours: 3, days: 75, weeks: 22 }
  sudden: 0.12
  episodic: 0.02
  risks: {
    hot-tub: 25, recent-travel: 8, travel-mediterranean: 12, smoker: 3.5, immunosuppressed: 4, known-copd: 2,
    diabetes: 1.8 }
  confirm: Urinary Legionella antigen and sputum PCR, with chest X-ray.
  links: {
    fever: 0.95, raised-temperature: 0.9, fever-high: 0.72, cxr-consolidation: 0.93, very-high-crp: 0.85, cough: 0.8,
    cough-dry: 0.5, cough-productive: 0.35, sputum-purulent: 0.18, crackles: 0.75, crackles-focal: 0.42, malaise: 0.68,
    flu-like-illness: 0.3, breathlessness: 0.62, chills: 0.62, rigors: 0.35, fatigue: 0.62, looks-unwell: 0.62,
    raised-white-cells: 0.62, low-oxygen-saturation: 0.58, tachypnoea: 0.58, low-sodium: 0.55, myalgia: 0.55,
    raised-alt: 0.48, headache: 0.48, poor-appetite: 0.48, diarrhoea: 0.42, diarrhoea-watery: 0.32,
    general-weakness: 0.4, confusion: 0.35, sweating: 0.35, tachycardia: 0.35, chest-pain: 0.32,
    chest-pain-pleuritic: 0.22, nausea: 0.32, relative-bradycardia: 0.3, low-phosphate: 0.28, raised-ck: 0.25,
    raised-creatinine: 0.25, vomiting: 0.22, dehydration: 0.2, haematuria: 0.2, proteinuria: 0.2, abdominal-pain: 0.16,
    lightheadedness: 0.12, joint-pain: 0.12, unsteadiness: 0.08, haemoptysis: 0.07, pallor: 0.04, palpitations: 0.03,
    anxiety: 0.03, cyanosis: 0.07, respiratory-distress: 0.12, reduced-breath-sounds: 0.15, percussion-dull: 0.09 }

aspiration-pneumonia:
  name: Aspiration pneumonia
  synonyms: [aspiration pneumonitis]
  icd10: J69.0
  urgency: same-day
  incidence: 50
  female: 0.43
  age: { 0: 1, 15: 0.5, 45: 1.5, 65: 6, 88: 55 }
  duration: { hours: 25, days: 58, weeks: 16, months: 1 }
  sudden: 0.28
  episodic: 0.15
  risks: {
    known-stroke: 7, known-dementia: 6, known-parkinsons: 8, known-neurodisability: 15, heavy-alcohol: 5,
    alcohol-binge: 3, care-home: 5, sedative: 2, known-epilepsy: 2.5, known-reflux: 1.6 }
  confirm: Consolidation in a dependent lobe on chest X-ray, with a swallowing assessment.
  links: {
    cxr-consolidation: 0.9, raised-crp: 0.88, cough: 0.82, cough-productive: 0.62, sputum-purulent: 0.42,
    sputum-foul: 0.22, cough-eating: 0.48, crackles: 0.8, crackles-focal: 0.62, crackles-coarse: 0.52,
    breathlessness: 0.72, breathlessness-rest: 0.35, fever: 0.72, raised-temperature: 0.6, raised-white-cells: 0.72,
    low-oxygen-saturation: 0.68, tachypnoea: 0.68, looks-unwell: 0.58, tachycardia: 0.55, dysphagia: 0.52,
    dysphagia-choking: 0.42, malaise: 0.45, fatigue: 0.42, poor-appetite: 0.42, confusion: 0.35,
    reduced-breath-sounds-unilateral: 0.35, general-weakness: 0.3, respiratory-distress: 0.3, choking-episode: 0.28,
    percussion-dull: 0.28, chest-pain: 0.25, chest-pain-pleuritic: 0.17, functional-decline: 0.25,
    recurrent-chest-infections: 0.25, chills: 0.22, tooth-decay-visible: 0.22, vomiting: 0.22, dehydration: 0.2,
    reduced-consciousness: 0.2, sweating: 0.2, bronchial-breathing: 0.18, bad-breath: 0.15, weight-loss: 0.15,
    wheeze: 0.15, drooling: 0.12, regurgitation: 0.12, hoarseness: 0.1, cyanosis: 0.08, noisy-breathing: 0.25,
    headache: 0.12, myalgia: 0.09, nausea: 0.07, dizziness: 0.05, pallor: 0.03, palpitations: 0.03, anxiety: 0.03,
    daytime-sleepiness: 0.2, seizure: 0.03 }

pneumocystis-pneumonia:
  name: Pneumocystis pneumonia
  synonyms: [PCP, PJP, Pneumocystis jirovecii pneumonia]
  icd10: B48.5
  urgency: emergency
  incidence: 1.5
  female: 0.33
  age: { 0: 1.5, 5: 0.4, 20: 3, 40: 10, 70: 11, 88: 6 }
  duration: { days: 22, weeks: 62, months: 16 }
  sudden: 0.03
  episodic: 0.03
  risks: {
    known-hiv: 300, immunosuppressed: 40, transplant: 80, corticosteroid: 8, known-blood-cancer: 15,
    sex-between-men: 8, injecting-drugs: 5 }
  confirm: PCR or staining of induced sputum or lavage; HIV test.
  links: {
    breathlessness: 0.92, breathlessness-exertional: 0.85, breathlessness-progressive: 0.75, breathlessness-rest: 0.35,
    cough: 0.88, cough-dry: 0.78, cough-productive: 0.1, cxr-interstitial: 0.85, fever: 0.82, fever-persistent: 0.45,
    fever-low-grade: 0.4, raised-ldh: 0.82, low-oxygen-saturation: 0.78, very-low-oxygen-saturation: 0.48,
    fatigue: 0.68, low-cd4: 0.68, tachypnoea: 0.68, raised-crp: 0.65, tachycardia: 0.55, positive-hiv-test: 0.52,
    weight-loss: 0.5, malaise: 0.48, crackles: 0.38, crackles-bibasal: 0.32, mouth-white-patches-wipe-off: 0.35,
    poor-appetite: 0.35, night-sweats: 0.32, general-weakness: 0.3, chills: 0.25, respiratory-distress: 0.25,
    chest-pain: 0.24, chest-tightness: 0.16, chest-pain-pleuritic: 0.13, recurrent-infections: 0.22,
    lymphadenopathy: 0.18, diarrhoea: 0.14, cyanosis: 0.1, headache: 0.1, myalgia: 0.1, odynophagia: 0.08,
    mouth-white-patches: 0.4, nausea: 0.08, looks-unwell: 0.13, dizziness: 0.06, vomiting: 0.04, pallor: 0.03,
    palpitations: 0.04, anxiety: 0.04, underweight: 0.06, confusion: 0.04 }

pulmonary-tuberculosis:
  name: Pulmonary tuberculosis
  synonyms: [TB, tuberculosis]
  icd10: A16.2
  urgency: urgent-referral
  incidence: 7
  female: 0.4
  age: { 0: 2, 10: 2, 22: 11, 38: 12, 60: 7, 85: 8 }
  duration: { days: 2, weeks: 30, months: 65, years: 3 }
  sudden: 0.02
  episodic: 0.1
  risks: {
    tuberculosis-contact: 35, born-abroad: 18, known-tuberculosis: 15, known-hiv: 20, immunosuppressed: 5, homeless: 12,
    prison: 10, travel-tropics: 4, origin-south-asian: 5, origin-african: 4, heavy-alcohol: 3, injecting-drugs: 5,
    diabetes: 2, healthcare-work: 2, crowded-living: 3, smoker: 1.8, recent-travel: 2, origin-east-asian: 3,
    origin-latin-american: 3, sick-contact: 1.5, immunosuppressant: 6, recent-antibiotics: 2.5, corticosteroid: 3,
    known-kidney-disease: 2, mineral-dust: 3, travel-southeast-asia: 10, travel-south-asia: 12, travel-africa: 12 }
  confirm: Chest X-ray and three sputum samples for microscopy, PCR and culture.
  links: {
    cxr-abnormal: 0.94, cxr-cavity: 0.65, cxr-consolidation: 0.42, cxr-hilar-nodes: 0.22, cxr-effusion: 0.16,
    cough: 0.9, cough-productive: 0.68, sputum-purulent: 0.35, sputum-rusty: 0.1, cough-night: 0.25, cough-dry: 0.22,
    positive-tb-test: 0.82, raised-esr: 0.75, raised-crp: 0.72, weight-loss: 0.72, cachexia: 0.18, fatigue: 0.68,
    fever: 0.68, fever-persistent: 0.48, fever-low-grade: 0.42, night-sweats: 0.65, night-sweats-drenching: 0.32,
    poor-appetite: 0.55, malaise: 0.52, poor-weight-gain: 0.45, haemoptysis: 0.42, crackles: 0.4, crackles-focal: 0.32,
    low-haemoglobin: 0.38, breathlessness: 0.35, breathlessness-exertional: 0.28, chest-pain: 0.3,
    chest-pain-pleuritic: 0.2, chest-pain-one-sided: 0.18, chest-pain-dull: 0.12, chills: 0.3, underweight: 0.3,
    general-weakness: 0.25, lymphadenopathy: 0.22, nodes-cervical: 0.16, tachycardia: 0.22,
    reduced-breath-sounds-unilateral: 0.2, pallor: 0.18, percussion-dull: 0.16, tachypnoea: 0.15,
    bronchial-breathing: 0.14, myalgia: 0.12, headache: 0.1, insomnia: 0.1, recurrent-chest-infections: 0.1,
    neck-lump: 0.08, nausea: 0.07, wheeze: 0.07, back-pain: 0.06, clubbing: 0.05, hoarseness: 0.03,
    erythema-nodosum-lesions: 0.02, nodes-generalised: 0.02, hepatomegaly: 0.04, abdominal-pain: 0.03,
    sore-throat: 0.03, vomiting: 0.04, joint-pain: 0.04, dizziness: 0.04, crackles-bibasal: 0.06, looks-unwell: 0.11,
    low-oxygen-saturation: 0.07, missed-period: 0.06, sweating: 0.68 }

whooping-cough:
  name: Whooping cough
  synonyms: [pertussis]
  icd10: A37.9
  urgency: same-day
  incidence: 30
  female: 0.55
  age: { 0: 30, 1: 11, 12: 14, 22: 6, 45: 7, 80: 3 }
  duration: { days: 12, weeks: 66, months: 22 }
  sudden: 0.04
  episodic: 0.55
  risks: { unvaccinated: 9, sick-contact: 3.5, nursery: 1.4, recent-respiratory-infection: 5 }
  confirm: Nasopharyngeal PCR in the first three weeks; serology or oral fluid antibodies later.
  links: {
    cough: 0.95, cough-paroxysmal: 0.9, cough-whoop: 0.52, cough-dry: 0.68, cough-night: 0.68, cough-vomiting: 0.55,
    cough-productive: 0.25, sputum-purulent: 0.04, cough-triggered: 0.2, lymphocytosis: 0.48, fatigue: 0.42,
    insomnia: 0.42, vomiting: 0.42, raised-white-cells: 0.38, runny-nose: 0.38, infant-apnoea: 0.35, poor-feeding: 0.35,
    malaise: 0.25, breathlessness: 0.22, paroxysmal-nocturnal-dyspnoea: 0.06, chest-pain: 0.2,
    chest-wall-tenderness: 0.1, blocked-nose: 0.2, flushing: 0.2, poor-appetite: 0.2, choking-episode: 0.18,
    fever: 0.18, fever-low-grade: 0.15, fever-high: 0.005, sore-throat: 0.18, sneezing: 0.16, listless-child: 0.15,
    cyanosis: 0.14, headache: 0.14, red-eye: 0.14, red-eye-blood-patch: 0.08, watery-eye: 0.14, hoarseness: 0.1,
    sweating: 0.1, lightheadedness: 0.08, stridor: 0.08, weight-loss: 0.08, incontinence-stress: 0.07, wheeze: 0.06,
    nosebleed: 0.03, petechiae: 0.03, syncope-situational: 0.025, noisy-breathing: 0.2, urinary-incontinence: 0.08,
    rib-point-tenderness: 0.02, dehydration: 0.05, syncope: 0.04, chest-pain-one-sided: 0.1 }

croup:
  name: Croup
  synonyms: [laryngotracheobronchitis, laryngotracheitis]
  icd10: J05.0
  urgency: same-day
  incidence: 230
  female: 0.4
  age: { 0: 12, 0.5: 65, 1.5: 100, 3: 55, 6: 10, 10: 1.2, 16: 0.04, 30: 0.005 }
  duration: { hours: 42, days: 56, weeks: 2 }
  sudden: 0.42
  episodic: 0.22
  risks: { sick-contact: 2, nursery: 1.6, recent-respiratory-infection: 2.5 }
  confirm: Clinical; do not upset the child by examining the throat.
  links: {
    cough: 0.95, cough-barking: 0.93, cough-night: 0.72, cough-dry: 0.62, cough-paroxysmal: 0.2, cough-vomiting: 0.06,
    cough-productive: 0.05, hoarseness: 0.68, runny-nose: 0.68, stridor: 0.62, fever: 0.6, fever-low-grade: 0.42,
    fever-high: 0.08, breathlessness: 0.42, blocked-nose: 0.35, excessive-crying: 0.35, respiratory-distress: 0.35,
    insomnia: 0.32, tachypnoea: 0.32, poor-feeding: 0.28, tachycardia: 0.28, poor-appetite: 0.22, throat-red: 0.22,
    irritability: 0.2, sore-throat: 0.2, fatigue: 0.18, malaise: 0.18, sneezing: 0.14, listless-child: 0.12,
    wheeze: 0.12, agitation: 0.1, poor-fluid-intake: 0.1, nodes-cervical: 0.08, anxiety: 0.07, vomiting: 0.07,
    low-oxygen-saturation: 0.04, cyanosis: 0.01, noisy-breathing: 0.6, raised-temperature: 0.45 }

bronchiolitis:
  name: Bronchiolitis
  synonyms: [RSV bronchiolitis, acute viral bronchiolitis]
  icd10: J21.9
  urgency: same-day
  incidence: 230
  female: 0.43
  age: { 0: 75, 0.3: 100, 0.9: 65, 1.5: 16, 2.2: 2, 4: 0.1, 6: 0 }
  duration: { hours: 7, days: 84, weeks: 9 }
  sudden: 0.05
  episodic: 0.04
  risks: {
    prematurity: 2.5, sick-contact: 2.2, passive-smoking: 1.7, nursery: 1.6, known-congenital-heart-disease: 2.5,
    recent-respiratory-infection: 3 }
  confirm: Clinical, with pulse oximetry and an assessment of feeding.
  links: {
    cough: 0.94, cough-dry: 0.45, cough-productive: 0.32, cough-night: 0.3, cough-vomiting: 0.17, cough-eating: 0.12,
    runny-nose: 0.85, tachypnoea: 0.75, tachypnoea-marked: 0.22, wheeze: 0.72, wheeze-auscultation: 0.66,
    poor-feeding: 0.68, feeding-tires: 0.22, breathlessness: 0.62, crackles: 0.62, crackles-bibasal: 0.55,
    crackles-fine: 0.42, crackles-focal: 0.03, respiratory-distress: 0.62, blocked-nose: 0.58, fever: 0.52,
    fever-low-grade: 0.38, fever-high: 0.05, excessive-crying: 0.42, tachycardia: 0.42, poor-appetite: 0.4,
    irritability: 0.32, low-oxygen-saturation: 0.3, poor-fluid-intake: 0.3, insomnia: 0.25, fewer-wet-nappies: 0.24,
    listless-child: 0.22, sneezing: 0.22, fatigue: 0.2, hyperinflated-chest: 0.2, vomiting: 0.2, looks-unwell: 0.18,
    malaise: 0.15, throat-red: 0.15, dehydration: 0.13, eardrum-red: 0.12, pallor: 0.08, diarrhoea: 0.06,
    infant-apnoea: 0.06, cyanosis: 0.04, witnessed-apnoea: 0.04, noisy-breathing: 0.55, general-weakness: 0.06,
    raised-temperature: 0.35 }

viral-wheeze:
  name: Viral-induced wheeze
  synonyms: [episodic viral wheeze, preschool wheeze, wheezy bronchitis]
  icd10: J98.8
  urgency: same-day
  incidence: 280
  female: 0.4
  age: { 0: 8, 1: 90, 2: 100, 4: 60, 6: 15, 10: 1.5, 16: 0.05 }
  duration: { hours: 30, days: 64, weeks: 6 }
  sudden: 0.15
  episodic: 0.5
  risks: { passive-smoking: 1.9, prematurity: 2, nursery: 1.6, recent-respiratory-infection: 3, bronchodilator: 4 }
  confirm: Wheeze only with colds in a preschool child who is well between episodes.
  links: {
    wheeze: 0.95, wheeze-auscultation: 0.86, wheeze-night: 0.3, wheeze-triggered: 0.03, cough: 0.9, cough-night: 0.38,
    cough-vomiting: 0.1, runny-nose: 0.78, breathlessness: 0.62, bronchodilator-relief: 0.58, tachypnoea: 0.58,
    fever: 0.45, fever-low-grade: 0.33, respiratory-distress: 0.45, blocked-nose: 0.4, tachycardia: 0.35,
    poor-feeding: 0.28, insomnia: 0.22, excessive-crying: 0.2, poor-appetite: 0.2, sneezing: 0.2, throat-red: 0.2,
    low-oxygen-saturation: 0.18, fatigue: 0.15, irritability: 0.14, listless-child: 0.12, chest-tightness: 0.1,
    sore-throat: 0.1, noisy-breathing: 0.5 }

bacterial-tracheitis:
  name: Bacterial tracheitis
  icd10: J04.1
  urgency: emergency
  incidence: 0.15
  female: 0.4
  age: { 0: 5, 2: 10, 6: 9, 12: 2, 20: 0.15 }
  duration: { hours: 30, days: 67, weeks: 3 }
  sudden: 0.3
  episodic: 0.02
  risks: { recent-respiratory-infection: 6 }
  confirm: Airway endoscopy in theatre showing purulent tracheal membranes.
  links: {
    fever: 0.92, fever-high: 0.72, cough: 0.9, cough-barking: 0.62, cough-productive: 0.48, sputum-purulent: 0.4,
    stridor: 0.88, raised-crp: 0.8, breathlessness: 0.78, respiratory-distress: 0.78, raised-white-cells: 0.72,
    looks-toxic: 0.7, tachycardia: 0.7, tachypnoea: 0.7, hoarseness: 0.55, malaise: 0.45, poor-feeding: 0.45,
    low-oxygen-saturation: 0.42, double-sickening: 0.38, listless-child: 0.35, runny-nose: 0.35, sore-throat: 0.35,
    agitation: 0.2, chills: 0.2, odynophagia: 0.15, wheeze: 0.15, cyanosis: 0.12, drooling: 0.08, noisy-breathing: 0.75,
    fatigue: 0.33, poor-appetite: 0.26, headache: 0.15, myalgia: 0.11, sweating: 0.15, general-weakness: 0.15,
    nausea: 0.09, dizziness: 0.05, vomiting: 0.04, pallor: 0.04, chest-pain: 0.05, palpitations: 0.04, anxiety: 0.04 }

lung-abscess:
  name: Lung abscess
  icd10: J85.2
  urgency: same-day
  incidence: 2
  female: 0.28
  age: { 0: 0.5, 20: 2, 50: 10, 80: 11 }
  duration: { days: 10, weeks: 62, months: 28 }
  sudden: 0.03
  episodic: 0.08
  risks: {
    heavy-alcohol: 10, poor-dental-hygiene: 6, injecting-drugs: 8, known-stroke: 3, known-epilepsy: 3,
    immunosuppressed: 3, homeless: 3, alcohol-binge: 3, recent-pneumonia: 15 }
  confirm: Chest X-ray or CT showing a cavity with a fluid level; sputum culture.
  links: {
    cough: 0.93, cough-productive: 0.86, sputum-purulent: 0.7, sputum-foul: 0.62, sputum-copious: 0.45,
    cxr-cavity: 0.92, cxr-consolidation: 0.45, raised-crp: 0.92, fever: 0.87, fever-persistent: 0.58,
    fever-swinging: 0.35, fever-high: 0.35, raised-white-cells: 0.8, malaise: 0.62, fatigue: 0.58, crackles-focal: 0.52,
    night-sweats: 0.52, weight-loss: 0.52, chest-pain: 0.5, chest-pain-pleuritic: 0.4, chest-pain-one-sided: 0.35,
    tooth-decay-visible: 0.5, looks-unwell: 0.48, poor-appetite: 0.48, chills: 0.45, rigors: 0.22, tachycardia: 0.45,
    bad-breath: 0.42, breathlessness: 0.42, reduced-breath-sounds-unilateral: 0.38, low-haemoglobin: 0.35,
    percussion-dull: 0.32, general-weakness: 0.3, tachypnoea: 0.3, bronchial-breathing: 0.28, haemoptysis: 0.28,
    gums-swollen: 0.25, low-oxygen-saturation: 0.2, pallor: 0.18, clubbing: 0.16, altered-taste: 0.15, myalgia: 0.15,
    vomiting: 0.08, headache: 0.14, nausea: 0.08, dizziness: 0.04, underweight: 0.06, sputum-rusty: 0.22,
    seizure: 0.03 }

empyema:
  name: Pleural empyema
  synonyms: [empyema, pyothorax, complicated parapneumonic effusion]
  icd10: J86.9
  urgency: emergency
  incidence: 7
  female: 0.33
  age: { 0: 4, 4: 6, 15: 1.5, 45: 6, 80: 16 }
  duration: { days: 28, weeks: 62, months: 10 }
  sudden: 0.05
  episodic: 0.05
  risks: {
    recent-respiratory-infection: 8, recent-antibiotics: 4, heavy-alcohol: 4, injecting-drugs: 6, diabetes: 2,
    immunosuppressed: 3, recent-surgery: 2.5, recent-pneumonia: 60 }
  confirm: Ultrasound-guided aspiration showing pus or an acid pleural fluid.
  links: {
    cxr-effusion: 0.95, cxr-consolidation: 0.48, fever: 0.88, raised-temperature: 0.78, fever-high: 0.42,
    fever-persistent: 0.62, fever-swinging: 0.42, percussion-dull: 0.85, percussion-stony-dull: 0.62,
    reduced-breath-sounds-unilateral: 0.85, very-high-crp: 0.82, raised-white-cells: 0.82, breathlessness: 0.78,
    chest-pain: 0.72, chest-pain-one-sided: 0.66, chest-pain-pleuritic: 0.65, chest-pain-sharp: 0.45, cough: 0.72,
    cough-productive: 0.48, sputum-purulent: 0.38, malaise: 0.68, looks-unwell: 0.62, tachycardia: 0.62, fatigue: 0.58,
    tachypnoea: 0.58, poor-appetite: 0.52, listless-child: 0.5, poor-feeding: 0.5, sweating: 0.5, night-sweats: 0.42,
    chills: 0.48, rigors: 0.28, low-oxygen-saturation: 0.42, weight-loss: 0.32, general-weakness: 0.3,
    low-haemoglobin: 0.3, crackles-focal: 0.28, double-sickening: 0.4, back-pain-thoracic: 0.1, bad-breath: 0.08,
    clubbing: 0.05, cxr-pleural-thickening: 0.35, breathlessness-progressive: 0.5, chest-injury: 0.05, headache: 0.14,
    myalgia: 0.11, nausea: 0.08, dizziness: 0.05, vomiting: 0.04, pallor: 0.04, palpitations: 0.04, anxiety: 0.04,
    respiratory-distress: 0.3, abdominal-pain: 0.12 }

viral-pleurisy:
  name: Viral pleurisy
  synonyms: [pleurisy, pleuritis, Bornholm disease, pleurodynia]
  icd10: R09.1
  urgency: same-day
  incidence: 45
  age: { 0: 0.2, 10: 3, 25: 10, 55: 9, 85: 5 }
  duration: { hours: 20, days: 66, weeks: 14 }
  sudden: 0.38
  episodic: 0.12
  risks: { recent-respiratory-infection: 5, sick-contact: 2, known-connective-tissue-disease: 4 }
  confirm: By exclusion of embolism, pneumothorax, pneumonia and pericarditis.
  links: {
    chest-pain: 0.95, chest-pain-pleuritic: 0.94, chest-pain-sharp: 0.85, chest-pain-one-sided: 0.8,
    chest-pain-prolonged: 0.55, chest-pain-movement: 0.28, chest-pain-severe: 0.22, chest-pain-lying: 0.15,
    chest-pain-to-back: 0.12, chest-pain-central: 0.1, chest-wall-tenderness: 0.1, chest-pain-to-arm: 0.08,
    chest-pain-pressure: 0.02, cough: 0.55, cough-dry: 0.37, fever: 0.42, fever-low-grade: 0.3, raised-crp: 0.42,
    malaise: 0.38, flu-like-illness: 0.15, pleural-rub: 0.35, breathlessness: 0.3, breathlessness-air-hunger: 0.12,
    fatigue: 0.28, myalgia: 0.28, chills: 0.16, headache: 0.16, sore-throat: 0.16, runny-nose: 0.15, tachypnoea: 0.15,
    tachycardia: 0.14, sneezing: 0.12, general-weakness: 0.1, insomnia: 0.1, poor-appetite: 0.1, shoulder-pain: 0.09,
    back-pain-thoracic: 0.07, abdominal-pain-upper: 0.06, abdominal-pain-worse-breathing: 0.05 }

allergic-bronchopulmonary-aspergillosis:
  name: Allergic bronchopulmonary aspergillosis
  synonyms: [ABPA, pulmonary aspergillosis]
  icd10: B44.1
  urgency: routine
  incidence: 2
  age: { 0: 0.05, 10: 3, 30: 10, 65: 10, 85: 5 }
  duration: { days: 4, weeks: 26, months: 52, years: 18 }
  sudden: 0.04
  episodic: 0.55
  risks: { known-asthma: 40, known-cystic-fibrosis: 100, atopy: 3, known-bronchiectasis: 8, airborne-allergen: 2 }
  confirm: Very high total IgE with Aspergillus-specific IgE, eosinophilia and CT.
  links: {
    raised-ige: 0.95, cough: 0.92, cough-productive: 0.78, sputum-rusty: 0.48, sputum-purulent: 0.35, cough-night: 0.35,
    eosinophilia: 0.82, wheeze: 0.82, wheeze-auscultation: 0.65, breathlessness: 0.78, spirometry-obstructive: 0.72,
    cxr-dilated-bronchi: 0.62, cxr-consolidation: 0.52, fatigue: 0.42, malaise: 0.38, recurrent-chest-infections: 0.38,
    chest-tightness: 0.35, chest-pain-pleuritic: 0.14, fever: 0.32, fever-low-grade: 0.25, crackles: 0.28,
    bronchodilator-relief: 0.25, haemoptysis: 0.22, blocked-nose: 0.2, weight-loss: 0.18, poor-appetite: 0.15,
    headache: 0.08, myalgia: 0.08, night-sweats: 0.08, tachypnoea: 0.17, tachycardia: 0.12, general-weakness: 0.07,
    dizziness: 0.05, palpitations: 0.04, anxiety: 0.04, low-oxygen-saturation: 0.08, reduced-breath-sounds: 0.08,
    percussion-dull: 0.05 }

psittacosis:
  name: Psittacosis
  synonyms: [ornithosis, parrot fever]
  icd10: A70
  urgency: same-day
  incidence: 0.15
  female: 0.45
  age: { 0: 0.3, 20: 3, 50: 10, 85: 6 }
  duration: { days: 50, weeks: 48, months: 2 }
  sudden: 0.15
  episodic: 0.03
  risks: { bird-contact: 300, farm-contact: 5 }
  confirm: Respiratory PCR or paired serology for Chlamydia psittaci, with a chest X-ray.
  links: {
    fever: 0.95, fever-high: 0.55, raised-crp: 0.9, cough: 0.8, cough-dry: 0.68, headache: 0.8, headache-severe: 0.5,
    cxr-consolidation: 0.75, malaise: 0.7, myalgia: 0.65, chills: 0.62, fatigue: 0.6, crackles: 0.55, sweating: 0.5,
    raised-alt: 0.4, poor-appetite: 0.4, breathlessness: 0.35, nausea: 0.25, chest-pain: 0.2, relative-bradycardia: 0.2,
    diarrhoea: 0.18, sore-throat: 0.18, photophobia: 0.15, splenomegaly: 0.15, confusion: 0.1, general-weakness: 0.15,
    looks-unwell: 0.15, dizziness: 0.05, vomiting: 0.05, tachypnoea: 0.08, pallor: 0.04, reduced-breath-sounds: 0.12,
    percussion-dull: 0.07, low-oxygen-saturation: 0.12, nosebleed: 0.06 }

histoplasmosis:
  name: Pulmonary histoplasmosis
  icd10: B39.2
  urgency: same-day
  incidence: 0.08
  female: 0.4
  age: { 0: 2, 20: 8, 55: 10, 85: 7 }
  duration: { days: 25, weeks: 55, months: 20 }
  sudden: 0.05
  episodic: 0.05
  risks: {
    travel-american-interior: 150, travel-latin-america: 25, bird-contact: 15, farm-contact: 4, immunosuppressed: 8,
    known-hiv: 20, rodent-contact: 60 }
  confirm: Urine or serum Histoplasma antigen, serology and chest imaging.
  links: {
    fever: 0.85, cough: 0.8, cough-dry: 0.62, fatigue: 0.7, malaise: 0.62, cxr-hilar-nodes: 0.6,
    cxr-consolidation: 0.45, chills: 0.5, headache: 0.5, chest-pain: 0.5, chest-pain-pleuritic: 0.25,
    breathlessness: 0.45, myalgia: 0.45, poor-appetite: 0.35, night-sweats: 0.35, weight-loss: 0.3, joint-pain: 0.15,
    splenomegaly: 0.12, haemoptysis: 0.06, erythema-nodosum-lesions: 0.06, mouth-ulcers: 0.04, lymphadenopathy: 0.15,
    nodes-generalised: 0.07, hepatomegaly: 0.1, cxr-cavity: 0.12, cxr-interstitial: 0.25, cxr-mass: 0.15,
    crackles: 0.25, cough-productive: 0.2, pancytopenia: 0.06, low-haemoglobin: 0.2, tachypnoea: 0.2, nausea: 0.12,
    rash: 0.08, low-oxygen-saturation: 0.12, tachycardia: 0.27, general-weakness: 0.14, looks-unwell: 0.14,
    dizziness: 0.04, vomiting: 0.04, pallor: 0.03, reduced-breath-sounds: 0.07, percussion-dull: 0.04,
    chest-pain-central: 0.35, ankle-pain: 0.07 }

coccidioidomycosis:
  name: Coccidioidomycosis
  synonyms: [valley fever]
  icd10: B38.2
  urgency: same-day
  incidence: 0.06
  female: 0.45
  age: { 0: 2, 20: 7, 60: 11, 85: 10 }
  duration: { days: 18, weeks: 60, months: 22 }
  sudden: 0.04
  episodic: 0.05
  risks: {
    travel-american-interior: 300, travel-latin-america: 15, immunosuppressed: 5, mineral-dust: 5, manual-work: 2 }
  confirm: Coccidioides serology and chest imaging after a stay in a desert region of the Americas.
  links: {
    fatigue: 0.82, cough: 0.75, cough-dry: 0.52, fever: 0.7, cxr-consolidation: 0.62, cxr-hilar-nodes: 0.25,
    chest-pain: 0.52, chest-pain-pleuritic: 0.38, malaise: 0.5, breathlessness: 0.45, night-sweats: 0.45,
    joint-pain: 0.42, myalgia: 0.42, chills: 0.4, headache: 0.35, rash: 0.3, erythema-nodosum-lesions: 0.2,
    weight-loss: 0.28, eosinophilia: 0.27, haemoptysis: 0.04, back-pain: 0.1, percussion-dull: 0.12, cxr-effusion: 0.12,
    raised-esr: 0.65, tachycardia: 0.22, poor-appetite: 0.2, general-weakness: 0.11, nausea: 0.07, looks-unwell: 0.11,
    dizziness: 0.03, vomiting: 0.03, tachypnoea: 0.06, pallor: 0.03, crackles: 0.22, reduced-breath-sounds: 0.1,
    low-oxygen-saturation: 0.1 }

aspergilloma:
  name: Aspergilloma
  synonyms: [chronic pulmonary aspergillosis]
  icd10: B44.1
  urgency: urgent-referral
  incidence: 0.6
  female: 0.38
  age: { 0: 0.05, 25: 2, 60: 12, 85: 10 }
  duration: { days: 10, weeks: 20, months: 55, years: 15 }
  sudden: 0.15
  episodic: 0.45
  risks: { known-tuberculosis: 60, known-sarcoidosis: 25, known-copd: 5, known-bronchiectasis: 8, immunosuppressed: 4 }
  confirm: CT shows a ball within a lung cavity; Aspergillus IgG is raised.
  links: {
    cxr-cavity: 0.93, cxr-mass: 0.55, cough: 0.85, cough-productive: 0.58, haemoptysis: 0.72, fatigue: 0.55,
    breathlessness: 0.5, weight-loss: 0.45, malaise: 0.35, chest-pain: 0.28, fever: 0.2, night-sweats: 0.18,
    clubbing: 0.12, general-weakness: 0.11, underweight: 0.05 }

invasive-aspergillosis:
  name: Invasive pulmonary aspergillosis
  synonyms: [invasive aspergillosis, invasive mould infection]
  icd10: B44.0
  urgency: emergency
  incidence: 0.6
  female: 0.4
  age: { 0: 1, 20: 3, 55: 10, 80: 9 }
  duration: { hours: 3, days: 45, weeks: 47, months: 5 }
  sudden: 0.08
  episodic: 0.03
  risks: {
    immunosuppressed: 100, chemotherapy: 200, transplant: 200, known-blood-cancer: 40, corticosteroid: 10,
    known-copd: 3, hospital-stay: 3 }
  confirm: CT of the chest, galactomannan, and culture of lavage fluid.
  links: {
    cxr-abnormal: 0.9, cxr-mass: 0.5, cxr-consolidation: 0.45, cxr-cavity: 0.28, fever: 0.88, fever-persistent: 0.65,
    raised-crp: 0.88, cough: 0.78, cough-dry: 0.45, cough-productive: 0.32, breathlessness: 0.65, fatigue: 0.6,
    malaise: 0.55, neutropenia: 0.55, tachycardia: 0.48, chest-pain: 0.48, chest-pain-pleuritic: 0.42,
    low-oxygen-saturation: 0.42, tachypnoea: 0.42, haemoptysis: 0.38, crackles: 0.38, chills: 0.35, poor-appetite: 0.3,
    weight-loss: 0.2, night-sweats: 0.18, headache: 0.12, pleural-rub: 0.1, facial-pain: 0.08, myalgia: 0.11,
    general-weakness: 0.14, nausea: 0.08, looks-unwell: 0.14, dizziness: 0.04, vomiting: 0.04, pallor: 0.04,
    palpitations: 0.03, anxiety: 0.03, reduced-breath-sounds: 0.07, percussion-dull: 0.04 }

blastomycosis:
  name: Blastomycosis
  synonyms: [North American blastomycosis]
  icd10: B40.9
  urgency: urgent-referral
  incidence: 0.05
  female: 0.35
  age: { 0: 1, 20: 7, 50: 12, 85: 6 }
  duration: { days: 8, weeks: 47, months: 45 }
  sudden: 0.02
  episodic: 0.05
  risks: {
    travel-american-interior: 150, tick-exposure: 6, fresh-water: 4, farm-contact: 3, immunosuppressed: 4,
    gardening: 2 }
  confirm: Broad-based budding yeast in sputum or a skin biopsy, culture, or urine antigen.
  links: {
    cough: 0.85, cough-productive: 0.55, cxr-consolidation: 0.65, cxr-mass: 0.25, cxr-cavity: 0.12, fever: 0.68,
    fatigue: 0.65, weight-loss: 0.55, malaise: 0.5, night-sweats: 0.42, breathlessness: 0.45, chest-pain: 0.42,
    chills: 0.35, crackles: 0.38, skin-lesion: 0.38, skin-warty: 0.28, skin-ulcer: 0.22, plaques: 0.2,
    skin-nodules: 0.18, skin-crust: 0.18, pustules: 0.1, skin-face: 0.16, skin-arms: 0.14, myalgia: 0.3,
    poor-appetite: 0.35, haemoptysis: 0.16, bone-pain: 0.16, imaging-lytic-lesion: 0.14, joint-pain: 0.18,
    headache: 0.2, tachycardia: 0.22, general-weakness: 0.13, nausea: 0.07, looks-unwell: 0.11, dizziness: 0.03,
    vomiting: 0.03, tachypnoea: 0.05, pallor: 0.03, underweight: 0.07, reduced-breath-sounds: 0.1,
    percussion-dull: 0.06, low-oxygen-saturation: 0.1 }

nontuberculous-mycobacterial-lung-disease:
  name: Non-tuberculous mycobacterial lung disease
  synonyms: [Mycobacterium avium complex infection, atypical mycobacterial infection]
  icd10: A31.0
  urgency: urgent-referral
  incidence: 1.5
  female: 0.6
  age: { 0: 0.05, 30: 1, 55: 7, 78: 22 }
  duration: { weeks: 8, months: 62, years: 30 }
  sudden: 0.01
  episodic: 0.2
  risks: {
    known-bronchiectasis: 30, known-copd: 6, known-cystic-fibrosis: 40, immunosuppressed: 5, known-tuberculosis: 5,
    inhaled-steroid: 2, hot-tub: 2 }
  confirm: Repeated sputum cultures, with nodules, bronchiectasis or cavities on CT.
  links: {
    cough: 0.92, cough-productive: 0.72, sputum-purulent: 0.42, fatigue: 0.72, cxr-dilated-bronchi: 0.6, cxr-mass: 0.3,
    cxr-cavity: 0.3, breathlessness: 0.55, breathlessness-exertional: 0.5, weight-loss: 0.45, underweight: 0.38,
    crackles: 0.42, recurrent-chest-infections: 0.4, malaise: 0.35, raised-esr: 0.45, night-sweats: 0.25, fever: 0.25,
    fever-low-grade: 0.2, haemoptysis: 0.22, poor-appetite: 0.28, chest-pain: 0.15, wheeze: 0.15,
    general-weakness: 0.11 }
