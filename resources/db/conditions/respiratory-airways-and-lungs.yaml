asthma:
  name: Asthma
  synonyms: [bronchial asthma, cough-variant asthma, exercise-induced asthma, allergic asthma, atopic asthma]
  icd10: J45.9
  urgency: routine
  incidence: 700
  female: 0.53
  age: { 0: 0.5, 2: 8, 6: 20, 14: 14, 25: 9, 60: 7, 85: 4 }
  duration: { days: 5, weeks: 22, months: 48, years: 25 }
  sudden: 0.15
  episodic: 0.88
  risks: {
    known-asthma: 12, atopy: 3.5, family-atopy: 2.6, airborne-allergen: 2, passive-smoking: 1.5, cat-contact: 1.4,
    beta-blocker: 1.5, obesity: 1.4, known-allergy: 2, bronchodilator: 3, smoker: 1.2, cold-exposure: 1.4,
    prematurity: 1.5, recent-respiratory-infection: 2, known-sinus-disease: 2.5 }
  confirm: FeNO or blood eosinophils, spirometry with reversibility, or peak flow variability.
  links: {
    cough: 0.8, cough-dry: 0.62, cough-night: 0.6, cough-triggered: 0.52, cough-productive: 0.22, sputum-clear: 0.18,
    sputum-purulent: 0.02, cough-morning: 0.2, cough-paroxysmal: 0.2, cough-vomiting: 0.03, wheeze: 0.8,
    wheeze-triggered: 0.58, wheeze-night: 0.5, wheeze-auscultation: 0.42, breathlessness: 0.75,
    breathlessness-exertional: 0.55, paroxysmal-nocturnal-dyspnoea: 0.24, breathlessness-rest: 0.14,
    breathlessness-air-hunger: 0.12, breathlessness-progressive: 0.2, orthopnoea: 0.02, bronchodilator-relief: 0.62,
    spirometry-obstructive: 0.6, spirometry-reversible: 0.56, chest-pain: 0.57, chest-tightness: 0.55,
    chest-pain-central: 0.2, chest-pain-exertional: 0.14, chest-pain-pressure: 0.06, chest-pain-pleuritic: 0.03,
    chest-pain-sharp: 0.03, chest-wall-tenderness: 0.02, raised-ige: 0.5, eosinophilia: 0.35, seasonal-symptoms: 0.35,
    fatigue: 0.22, insomnia: 0.22, insomnia-broken: 0.19, blocked-nose: 0.15, runny-nose: 0.15, sneezing: 0.15,
    tachypnoea: 0.12, anxiety: 0.1, recurrent-chest-infections: 0.1, itchy-eyes: 0.08, postnasal-drip: 0.08,
    rash-eczematous: 0.08, itchy-nose: 0.07, throat-clearing: 0.07, respiratory-distress: 0.06,
    daytime-sleepiness: 0.05, hyperinflated-chest: 0.05, palpitations: 0.03, noisy-breathing: 0.3, cough-barking: 0.02,
    hoarseness: 0.03, sore-throat: 0.03, tachycardia: 0.06, lightheadedness: 0.03, headache: 0.03,
    chest-pain-minutes: 0.2, chest-pain-eased-rest: 0.12 }

acute-asthma:
  name: Acute asthma attack
  synonyms: [asthma exacerbation, acute severe asthma, status asthmaticus]
  icd10: J46
  urgency: emergency
  incidence: 500
  female: 0.56
  age: { 0: 0.3, 2: 8, 6: 18, 15: 12, 30: 9, 60: 8, 85: 5 }
  duration: { hours: 44, days: 50, weeks: 6 }
  sudden: 0.38
  episodic: 0.4
  risks: {
    known-asthma: 60, bronchodilator: 4, atopy: 2, recent-respiratory-infection: 3, airborne-allergen: 2.5,
    stopped-medicine: 2.5, smoker: 1.4, inhaled-steroid: 3, family-atopy: 1.6, cold-exposure: 1.5, cat-contact: 1.4,
    passive-smoking: 1.4 }
  confirm: Clinical; grade by peak flow, speech, breathing rate, pulse and oxygen saturation.
  links: {
    breathlessness: 0.94, breathlessness-exertional: 0.55, breathlessness-rest: 0.5, breathlessness-progressive: 0.48,
    paroxysmal-nocturnal-dyspnoea: 0.28, breathlessness-cannot-speak: 0.25, breathlessness-air-hunger: 0.2,
    orthopnoea: 0.12, wheeze: 0.93, wheeze-auscultation: 0.87, wheeze-night: 0.42, wheeze-triggered: 0.3,
    spirometry-obstructive: 0.88, spirometry-reversible: 0.68, cough: 0.8, cough-dry: 0.55, cough-night: 0.48,
    cough-triggered: 0.28, cough-productive: 0.26, sputum-clear: 0.17, sputum-purulent: 0.07, cough-paroxysmal: 0.18,
    cough-vomiting: 0.04, chest-pain: 0.7, chest-tightness: 0.68, chest-pain-pressure: 0.06, chest-pain-pleuritic: 0.05,
    chest-pain-sharp: 0.04, chest-wall-tenderness: 0.02, tachypnoea: 0.62, tachypnoea-marked: 0.2,
    bronchodilator-relief: 0.52, tachycardia: 0.52, respiratory-distress: 0.42, low-oxygen-saturation: 0.3,
    runny-nose: 0.3, eosinophilia: 0.25, insomnia: 0.25, poor-feeding: 0.25, anxiety: 0.22, fatigue: 0.22,
    blocked-nose: 0.2, reduced-breath-sounds: 0.2, reduced-breath-sounds-unilateral: 0.01, hyperinflated-chest: 0.18,
    seasonal-symptoms: 0.18, malaise: 0.14, palpitations: 0.14, sneezing: 0.13, listless-child: 0.12, sore-throat: 0.12,
    lightheadedness: 0.1, fever-low-grade: 0.1, general-weakness: 0.1, pallor: 0.08, sweating: 0.08,
    tripod-posture: 0.08, agitation: 0.07, percussion-hyperresonant: 0.07, pulsus-paradoxus: 0.06, headache: 0.05,
    cyanosis: 0.025, confusion: 0.015, reduced-consciousness: 0.015, noisy-breathing: 0.45, poor-appetite: 0.05 }

occupational-asthma:
  name: Occupational asthma
  synonyms: [work-related asthma, baker's asthma]
  icd10: J45.0
  urgency: routine
  incidence: 5
  female: 0.42
  age: { 0: 0, 15: 0, 20: 8, 45: 10, 62: 7, 72: 0.3 }
  duration: { weeks: 15, months: 62, years: 23 }
  sudden: 0.12
  episodic: 0.92
  risks: {
    occupational-fumes: 25, industrial-chemicals: 5, metalwork: 4, farm-contact: 3, atopy: 2.2, wet-work: 4,
    animal-contact: 2 }
  confirm: Serial peak flow at and away from work, with specific IgE.
  links: {
    breathlessness: 0.88, breathlessness-work-related: 0.82, breathlessness-exertional: 0.5, wheeze: 0.85,
    wheeze-auscultation: 0.38, wheeze-night: 0.32, cough: 0.8, cough-dry: 0.62, cough-night: 0.35,
    cough-productive: 0.15, chest-tightness: 0.68, spirometry-reversible: 0.62, bronchodilator-relief: 0.48,
    raised-ige: 0.42, runny-nose: 0.42, sneezing: 0.38, blocked-nose: 0.3, itchy-eyes: 0.28, eosinophilia: 0.25,
    fatigue: 0.2, watery-eye: 0.2, insomnia: 0.15, better-away-from-home: 0.1, sore-throat: 0.08,
    seasonal-symptoms: 0.06, tachypnoea: 0.2, tachycardia: 0.14, general-weakness: 0.08, dizziness: 0.06,
    palpitations: 0.04, anxiety: 0.04, low-oxygen-saturation: 0.07, poor-appetite: 0.05 }

copd:
  name: Chronic obstructive pulmonary disease
  synonyms: [COPD, emphysema, chronic bronchitis]
  icd10: J44.9
  urgency: routine
  incidence: 270
  female: 0.47
  age: { 0: 0, 25: 0.03, 38: 1, 50: 8, 68: 26, 85: 24 }
  duration: { weeks: 4, months: 36, years: 60 }
  sudden: 0.01
  episodic: 0.2
  risks: {
    smoker: 10, ex-smoker: 6, known-copd: 12, occupational-fumes: 2.2, mineral-dust: 2, passive-smoking: 1.4,
    bronchodilator: 2.5, family-lung-disease: 1.7, manual-work: 1.3 }
  confirm: Post-bronchodilator spirometry with FEV1/FVC below 0.7; chest X-ray.
  links: {
    spirometry-obstructive: 0.95, spirometry-reversible: 0.08, breathlessness: 0.9, breathlessness-exertional: 0.88,
    breathlessness-progressive: 0.62, orthopnoea: 0.16, breathlessness-rest: 0.08, paroxysmal-nocturnal-dyspnoea: 0.06,
    cough: 0.83, cough-productive: 0.68, sputum-clear: 0.48, sputum-copious: 0.2, sputum-purulent: 0.14,
    cough-morning: 0.45, cough-night: 0.2, cough-dry: 0.22, cough-triggered: 0.15, wheeze: 0.65,
    wheeze-auscultation: 0.42, fatigue: 0.52, hyperinflated-chest: 0.45, reduced-breath-sounds: 0.45,
    reduced-breath-sounds-unilateral: 0.01, recurrent-chest-infections: 0.38, cxr-abnormal: 0.35, chest-tightness: 0.32,
    low-oxygen-saturation: 0.28, percussion-hyperresonant: 0.25, bronchodilator-relief: 0.22, general-weakness: 0.2,
    tachypnoea: 0.2, weight-loss: 0.17, respiratory-distress: 0.15, insomnia: 0.14, anxiety: 0.12,
    crackles-coarse: 0.12, functional-decline: 0.12, poor-appetite: 0.12, underweight: 0.12, low-mood: 0.1,
    malaise: 0.1, muffled-heart-sounds: 0.1, tachycardia: 0.1, throat-clearing: 0.1, leg-oedema: 0.08,
    high-haemoglobin: 0.07, cyanosis: 0.06, lightheadedness: 0.06, muscle-wasting: 0.06, headache-morning: 0.05,
    tripod-posture: 0.05, haemoptysis: 0.015, noisy-breathing: 0.2, chest-pain: 0.35, snoring: 0.04, hoarseness: 0.04,
    palpitations: 0.04, daytime-sleepiness: 0.06, clubbing: 0.01 }

copd-exacerbation:
  name: Exacerbation of COPD
  synonyms: [COPD exacerbation, IECOPD, AECOPD, infective exacerbation of COPD]
  icd10: J44.1
  urgency: same-day
  incidence: 750
  age: { 0: 0, 28: 0.02, 40: 0.6, 52: 6, 70: 26, 85: 30 }
  duration: { hours: 9, days: 71, weeks: 20 }
  sudden: 0.1
  episodic: 0.2
  risks: {
    known-copd: 80, smoker: 5, ex-smoker: 4, bronchodilator: 3, inhaled-steroid: 2.5,
    recent-respiratory-infection: 2.5, sick-contact: 1.5 }
  confirm: Clinical, with pulse oximetry; chest X-ray and blood gases if severe.
  links: {
    breathlessness: 0.93, breathlessness-exertional: 0.72, breathlessness-progressive: 0.72, breathlessness-rest: 0.35,
    orthopnoea: 0.14, breathlessness-cannot-speak: 0.12, paroxysmal-nocturnal-dyspnoea: 0.12, cough: 0.92,
    cough-productive: 0.83, sputum-purulent: 0.62, sputum-copious: 0.58, sputum-clear: 0.16, cough-night: 0.35,
    cough-morning: 0.3, spirometry-obstructive: 0.92, spirometry-reversible: 0.08, wheeze: 0.76,
    wheeze-auscultation: 0.7, low-oxygen-saturation: 0.58, very-low-oxygen-saturation: 0.32, tachypnoea: 0.55,
    fatigue: 0.52, raised-crp: 0.5, hyperinflated-chest: 0.45, reduced-breath-sounds: 0.45,
    reduced-breath-sounds-unilateral: 0.02, chest-tightness: 0.4, chest-pain-pleuritic: 0.04, malaise: 0.38,
    tachycardia: 0.38, bronchodilator-relief: 0.35, respiratory-distress: 0.35, raised-white-cells: 0.32,
    recurrent-chest-infections: 0.32, crackles: 0.28, crackles-coarse: 0.23, crackles-focal: 0.04, fever: 0.25,
    fever-low-grade: 0.18, fever-high: 0.03, general-weakness: 0.25, insomnia: 0.25, looks-unwell: 0.22,
    poor-appetite: 0.22, anxiety: 0.18, runny-nose: 0.18, percussion-hyperresonant: 0.16, functional-decline: 0.15,
    blocked-nose: 0.12, chills: 0.12, sore-throat: 0.12, cyanosis: 0.1, headache: 0.1, leg-oedema: 0.1, myalgia: 0.1,
    sweating: 0.1, lightheadedness: 0.08, palpitations: 0.08, daytime-sleepiness: 0.07, tripod-posture: 0.07,
    weight-loss: 0.06, confusion: 0.05, asterixis: 0.025, haemoptysis: 0.025, reduced-consciousness: 0.025,
    noisy-breathing: 0.3 }

alpha-1-antitrypsin-deficiency:
  name: Alpha-1 antitrypsin deficiency
  synonyms: [AATD]
  icd10: E88.0
  urgency: routine
  incidence: 0.8
  female: 0.45
  age: { 0: 2, 5: 0.3, 22: 2, 40: 10, 55: 9, 80: 2 }
  duration: { weeks: 4, months: 36, years: 60 }
  sudden: 0.01
  episodic: 0.2
  risks: {
    family-liver-disease: 8, family-genetic-disease: 8, smoker: 2.2, ex-smoker: 2, origin-northern-european: 2,
    known-liver-disease: 5, family-lung-disease: 12, known-asthma: 4 }
  confirm: Serum alpha-1 antitrypsin level and phenotype.
  links: {
    spirometry-obstructive: 0.86, spirometry-reversible: 0.1, breathlessness-exertional: 0.85,
    breathlessness-progressive: 0.62, hyperinflated-chest: 0.62, wheeze: 0.62, cough: 0.58, cough-productive: 0.42,
    cxr-abnormal: 0.58, reduced-breath-sounds: 0.48, fatigue: 0.42, recurrent-chest-infections: 0.35, raised-alt: 0.25,
    percussion-hyperresonant: 0.32, low-oxygen-saturation: 0.25, chest-tightness: 0.22, hepatomegaly: 0.16,
    bronchodilator-relief: 0.15, general-weakness: 0.15, underweight: 0.15, weight-loss: 0.15, jaundice: 0.06,
    leg-oedema: 0.08, ascites: 0.05, cyanosis: 0.05, abnormal-liver-tests: 0.25, spider-naevi: 0.04, tachypnoea: 0.2,
    crackles: 0.1, tachycardia: 0.14, dizziness: 0.05, palpitations: 0.04, anxiety: 0.04, poor-appetite: 0.05 }

bronchiectasis:
  name: Bronchiectasis
  icd10: J47
  urgency: routine
  incidence: 45
  female: 0.58
  age: { 0: 0.3, 10: 0.8, 35: 2, 55: 8, 75: 24 }
  duration: { days: 8, weeks: 10, months: 32, years: 50 }
  sudden: 0.02
  episodic: 0.45
  risks: {
    known-bronchiectasis: 60, known-cystic-fibrosis: 40, known-tuberculosis: 6, known-rheumatoid-arthritis: 3,
    known-copd: 3, known-asthma: 2, immunosuppressed: 2.5, recent-antibiotics: 3, known-sinus-disease: 2,
    known-inflammatory-bowel-disease: 2, family-lung-disease: 1.5 }
  confirm: High-resolution CT of the chest; sputum culture.
  links: {
    cough: 0.95, cough-productive: 0.9, sputum-purulent: 0.72, sputum-copious: 0.68, sputum-foul: 0.2,
    sputum-clear: 0.14, sputum-rusty: 0.06, cough-morning: 0.35, cough-night: 0.3, cough-dry: 0.05,
    cxr-dilated-bronchi: 0.85, recurrent-chest-infections: 0.78, crackles: 0.7, crackles-coarse: 0.6,
    crackles-bibasal: 0.45, breathlessness: 0.65, breathlessness-exertional: 0.55, breathlessness-progressive: 0.28,
    fatigue: 0.58, spirometry-obstructive: 0.55, wheeze: 0.35, wheeze-auscultation: 0.28, raised-crp: 0.32,
    haemoptysis: 0.3, chest-pain: 0.25, chest-pain-pleuritic: 0.16, chest-tightness: 0.13, malaise: 0.25,
    postnasal-drip: 0.25, recurrent-infections: 0.25, blocked-nose: 0.2, fever: 0.16, weight-loss: 0.16,
    general-weakness: 0.15, poor-appetite: 0.15, clubbing: 0.14, low-oxygen-saturation: 0.14, bad-breath: 0.12,
    insomnia: 0.12, runny-nose: 0.12, night-sweats: 0.1, incontinence-stress: 0.08, chills: 0.07, noisy-breathing: 0.2,
    tachypnoea: 0.15, tachycardia: 0.1, cyanosis: 0.03, pallor: 0.05, underweight: 0.12, cxr-consolidation: 0.12,
    headache: 0.05, facial-pain-sinus: 0.1, dizziness: 0.04, palpitations: 0.03, anxiety: 0.03 }

cystic-fibrosis:
  name: Cystic fibrosis
  synonyms: [CF, mucoviscidosis]
  icd10: E84.9
  urgency: urgent-referral
  incidence: 0.5
  age: { 0: 100, 1: 45, 4: 16, 12: 6, 25: 1.6, 50: 0.15 }
  duration: { days: 3, weeks: 10, months: 47, years: 40 }
  sudden: 0.02
  episodic: 0.45
  risks: { known-cystic-fibrosis: 500, family-genetic-disease: 12, consanguinity: 4, origin-northern-european: 2.5 }
  confirm: Sweat chloride and CFTR genotyping.
  links: {
    cough: 0.85, cough-productive: 0.66, sputum-purulent: 0.45, sputum-copious: 0.3, cough-night: 0.3,
    faecal-elastase-low: 0.8, recurrent-chest-infections: 0.78, poor-weight-gain: 0.75, salty-sweat: 0.72,
    steatorrhoea: 0.62, spirometry-obstructive: 0.6, underweight: 0.55, foul-stools: 0.52, cxr-dilated-bronchi: 0.48,
    breathlessness: 0.42, breathlessness-exertional: 0.33, clubbing: 0.42, crackles: 0.42, crackles-coarse: 0.33,
    diarrhoea: 0.38, wheeze: 0.38, bloating: 0.35, abdominal-distension: 0.25, infertility: 0.35,
    recurrent-infections: 0.35, hyperinflated-chest: 0.32, fatigue: 0.3, blocked-nose: 0.28, short-stature: 0.22,
    weight-loss: 0.22, abdominal-pain: 0.2, delayed-meconium: 0.2, tachypnoea: 0.2, flatulence: 0.18,
    increased-appetite: 0.18, nasal-mass: 0.18, runny-nose: 0.18, fever: 0.15, late-puberty: 0.15, poor-appetite: 0.15,
    poor-feeding: 0.15, facial-pain-sinus: 0.12, general-weakness: 0.12, low-oxygen-saturation: 0.12, constipation: 0.1,
    pallor: 0.1, haemoptysis: 0.07, dehydration: 0.06, anal-lump-prolapsing: 0.05, jaundice: 0.04, noisy-breathing: 0.2,
    vomiting: 0.12, vomiting-bilious: 0.08, irritability: 0.08, imaging-dilated-bowel: 0.08, hepatomegaly: 0.06,
    low-sodium: 0.06, cyanosis: 0.04, bruising: 0.03 }

primary-ciliary-dyskinesia:
  name: Primary ciliary dyskinesia
  synonyms: [Kartagener syndrome, immotile cilia syndrome]
  icd10: Q34.8
  urgency: routine
  incidence: 0.1
  age: { 0: 12, 6: 10, 18: 3, 35: 1.5, 65: 0.1 }
  duration: { months: 15, years: 85 }
  sudden: 0.01
  episodic: 0.4
  risks: {
    consanguinity: 12, known-sinus-disease: 8, known-ear-disease: 6, known-bronchiectasis: 15,
    family-genetic-disease: 5 }
  confirm: Nasal nitric oxide, ciliary biopsy and genetic testing.
  links: {
    cough-productive: 0.92, sputum-purulent: 0.6, recurrent-chest-infections: 0.85, blocked-nose: 0.78,
    runny-nose: 0.78, runny-nose-purulent: 0.52, cxr-dilated-bronchi: 0.62, infertility: 0.58, eardrum-dull: 0.5,
    crackles-coarse: 0.48, recurrent-infections: 0.45, hearing-loss-conductive: 0.42, displaced-apex: 0.1,
    breathlessness: 0.35, postnasal-drip: 0.35, facial-pain-sinus: 0.32, wheeze: 0.3, fatigue: 0.25,
    loss-of-smell: 0.25, ear-discharge: 0.22, ear-pain: 0.2, clubbing: 0.18, nasal-mass: 0.18, headache: 0.15,
    poor-weight-gain: 0.12, dextrocardia: 0.48, cough: 0.94, hearing-loss: 0.45, noisy-breathing: 0.3 }

pulmonary-embolism:
  name: Pulmonary embolism
  synonyms: [PE, pulmonary embolus, pulmonary thromboembolism]
  icd10: I26.9
  urgency: emergency
  incidence: 75
  female: 0.53
  age: { 0: 0.02, 13: 0.15, 22: 3, 45: 6, 65: 16, 85: 33 }
  duration: { hours: 50, days: 38, weeks: 11, months: 1 }
  sudden: 0.7
  episodic: 0.08
  risks: {
    known-venous-thromboembolism: 8, recent-surgery: 10, immobility: 7, hospital-stay: 6, known-cancer: 5,
    long-journey: 3.5, combined-contraceptive: 3.5, hormone-replacement: 2, pregnant: 4, postpartum: 12,
    known-thrombophilia: 5, obesity: 2, family-thrombosis: 2.3, smoker: 1.4, recent-travel: 1.8, joint-replacement: 3,
    chemotherapy: 5, prolonged-sitting: 1.5, recent-covid: 2.5, known-heart-failure: 1.8, tamoxifen: 2.5,
    recent-fracture: 8, critical-illness: 5, known-miscarriage: 1.3 }
  confirm: Wells score, then D-dimer or CT pulmonary angiography.
  links: {
    ctpa-filling-defect: 0.95, raised-d-dimer: 0.95, breathlessness: 0.85, breathlessness-exertional: 0.55,
    breathlessness-rest: 0.5, breathlessness-progressive: 0.28, breathlessness-air-hunger: 0.12, orthopnoea: 0.12,
    chest-pain: 0.68, chest-pain-pleuritic: 0.56, chest-pain-sharp: 0.48, chest-pain-one-sided: 0.46,
    chest-pain-at-rest: 0.45, chest-pain-prolonged: 0.45, chest-pain-severe: 0.2, chest-pain-central: 0.17,
    chest-tightness: 0.14, chest-pain-exertional: 0.08, chest-pain-to-back: 0.07, chest-pain-pressure: 0.06,
    chest-wall-tenderness: 0.06, chest-pain-movement: 0.04, tachypnoea: 0.62, tachycardia: 0.58,
    low-oxygen-saturation: 0.55, very-low-oxygen-saturation: 0.25, raised-crp: 0.45, doppler-thrombus: 0.42,
    cough: 0.35, cough-dry: 0.2, sputum-purulent: 0.01, leg-pain: 0.33, calf-pain: 0.28, shoulder-pain: 0.04,
    ecg-right-strain: 0.3, ecg-ischaemia: 0.2, leg-swelling-one-side: 0.3, calf-swelling: 0.26, looks-unwell: 0.3,
    raised-bnp: 0.3, raised-troponin: 0.28, anxiety: 0.25, dizziness: 0.25, lightheadedness: 0.22,
    calf-tenderness: 0.24, palpitations: 0.24, palpitations-fast: 0.2, sweating: 0.2, clammy: 0.12, fatigue: 0.18,
    haemoptysis: 0.18, leg-oedema: 0.18, right-heart-signs: 0.16, crackles: 0.15, cxr-effusion: 0.15,
    general-weakness: 0.15, respiratory-distress: 0.15, raised-jvp: 0.18, fever: 0.13, fever-low-grade: 0.11,
    pallor: 0.13, malaise: 0.12, syncope: 0.11, hypotension: 0.12, hot-red-skin: 0.08, skin-lower-legs: 0.08,
    skin-red: 0.08, nausea: 0.07, agitation: 0.06, cyanosis: 0.06, wheeze: 0.06, back-pain-thoracic: 0.05,
    pleural-rub: 0.05, confusion: 0.035, abdominal-pain-upper: 0.03, abdominal-pain-right-upper: 0.02,
    abdominal-pain-worse-breathing: 0.02, percussion-dull: 0.08, reduced-breath-sounds: 0.14, crackles-focal: 0.1,
    cough-productive: 0.06, vomiting: 0.03, headache: 0.03, chills: 0.03, heart-murmur: 0.04,
    reduced-consciousness: 0.03, loin-pain: 0.02, chest-pain-lying: 0.08, poor-appetite: 0.05,
    syncope-on-standing: 0.03, syncope-exertional: 0.03 }

pneumothorax:
  name: Pneumothorax
  synonyms: [spontaneous pneumothorax, collapsed lung]
  icd10: J93.9
  urgency: emergency
  incidence: 17
  female: 0.26
  age: { 0: 0.6, 8: 0.3, 14: 4, 21: 16, 35: 9, 50: 5, 75: 12 }
  duration: { hours: 70, days: 26, weeks: 4 }
  sudden: 0.88
  episodic: 0.04
  risks: {
    known-pneumothorax: 40, smoker: 6, cannabis: 3, known-copd: 15, known-marfan: 20, known-cystic-fibrosis: 15,
    known-asthma: 1.8, pressure-change: 2.5, venous-line: 4 }
  confirm: Erect chest X-ray or lung ultrasound.
  links: {
    cxr-pneumothorax: 0.94, chest-pain: 0.9, chest-pain-one-sided: 0.84, chest-pain-pleuritic: 0.78,
    chest-pain-sharp: 0.75, chest-pain-at-rest: 0.6, chest-pain-prolonged: 0.6, chest-pain-severe: 0.25,
    chest-pain-movement: 0.2, chest-tightness: 0.2, chest-pain-to-back: 0.15, chest-pain-to-arm: 0.12,
    chest-pain-central: 0.06, chest-wall-tenderness: 0.06, chest-pain-pressure: 0.03, breathlessness: 0.82,
    breathlessness-exertional: 0.45, breathlessness-rest: 0.38, breathlessness-air-hunger: 0.15,
    reduced-breath-sounds: 0.82, reduced-breath-sounds-unilateral: 0.8, percussion-hyperresonant: 0.6, tachypnoea: 0.52,
    tachycardia: 0.42, low-oxygen-saturation: 0.35, tall-stature: 0.32, cough: 0.27, cough-dry: 0.24,
    cough-paroxysmal: 0.05, underweight: 0.25, anxiety: 0.18, respiratory-distress: 0.18, fatigue: 0.14,
    chest-injury: 0.14, palpitations: 0.14, lightheadedness: 0.12, shoulder-pain: 0.12, sweating: 0.12,
    back-pain-thoracic: 0.1, pallor: 0.08, general-weakness: 0.07, marfanoid-build: 0.07, subcutaneous-emphysema: 0.06,
    cyanosis: 0.05, tracheal-deviation: 0.03, breathlessness-progressive: 0.2, syncope: 0.02, overuse: 0.08,
    injury-pop: 0.04 }

tension-pneumothorax:
  name: Tension pneumothorax
  icd10: J93.0
  urgency: emergency
  incidence: 1.2
  female: 0.25
  age: { 0: 1, 10: 0.8, 22: 13, 45: 8, 75: 10 }
  duration: { hours: 95, days: 5 }
  sudden: 0.92
  episodic: 0.01
  risks: { known-pneumothorax: 20, known-copd: 6, known-asthma: 2.5, smoker: 3, venous-line: 8, pressure-change: 3 }
  confirm: Clinical; do not wait for imaging in an unstable patient.
  links: {
    breathlessness: 0.95, breathlessness-rest: 0.88, breathlessness-cannot-speak: 0.45, cxr-pneumothorax: 0.95,
    reduced-breath-sounds-unilateral: 0.93, tachycardia: 0.92, tachypnoea: 0.92, tachypnoea-marked: 0.58,
    chest-pain: 0.85, chest-pain-one-sided: 0.76, chest-pain-pleuritic: 0.62, chest-pain-sharp: 0.58,
    chest-pain-severe: 0.48, chest-tightness: 0.25, looks-unwell: 0.85, respiratory-distress: 0.82,
    very-low-oxygen-saturation: 0.78, percussion-hyperresonant: 0.78, hypotension: 0.62, hypotension-severe: 0.42,
    tracheal-deviation: 0.62, raised-jvp: 0.52, chest-injury: 0.45, injury-high-energy: 0.28, clammy: 0.4,
    anxiety: 0.35, cyanosis: 0.35, agitation: 0.32, lightheadedness: 0.3, pallor: 0.3, hyperinflated-chest: 0.25,
    palpitations: 0.25, subcutaneous-emphysema: 0.24, reduced-consciousness: 0.2, confusion: 0.15, cough: 0.15,
    syncope: 0.15, weak-pulse: 0.35 }

pleural-effusion:
  name: Pleural effusion
  icd10: J90
  urgency: urgent-referral
  incidence: 35
  female: 0.47
  age: { 0: 0.3, 20: 1, 45: 3, 65: 12, 85: 28 }
  duration: { days: 18, weeks: 54, months: 28 }
  sudden: 0.04
  episodic: 0.03
  risks: {
    known-cancer: 7, known-lung-cancer: 20, known-heart-failure: 5, known-cirrhosis: 5, asbestos: 4,
    recent-respiratory-infection: 2.5, known-rheumatoid-arthritis: 2.5, recent-cardiac-procedure: 6,
    recent-pneumonia: 10 }
  synonyms: [malignant pleural effusion, chylothorax]
  confirm: Chest X-ray, then ultrasound-guided aspiration to find the cause.
  links: {
    cxr-effusion: 0.95, breathlessness: 0.88, breathlessness-exertional: 0.78, breathlessness-progressive: 0.62,
    breathlessness-rest: 0.25, orthopnoea: 0.22, percussion-dull: 0.88, percussion-stony-dull: 0.75,
    reduced-breath-sounds: 0.88, reduced-breath-sounds-unilateral: 0.78, cough: 0.52, cough-dry: 0.42, chest-pain: 0.45,
    chest-pain-one-sided: 0.38, chest-pain-pleuritic: 0.33, chest-pain-sharp: 0.25, chest-pain-dull: 0.18,
    chest-tightness: 0.15, chest-pain-lying: 0.1, chest-pain-pressure: 0.08, fatigue: 0.42, tachypnoea: 0.38,
    low-oxygen-saturation: 0.35, malaise: 0.25, tachycardia: 0.22, general-weakness: 0.2, poor-appetite: 0.2,
    weight-loss: 0.2, bronchial-breathing: 0.14, fever: 0.13, crackles-focal: 0.12, insomnia: 0.1, leg-oedema: 0.1,
    night-sweats: 0.08, pleural-rub: 0.07, tracheal-deviation: 0.07, chills: 0.06, shoulder-pain: 0.05, dizziness: 0.06,
    palpitations: 0.04, anxiety: 0.04 }

lung-cancer:
  name: Lung cancer
  synonyms: [
    bronchial carcinoma, bronchogenic carcinoma, non-small cell lung cancer, small cell lung cancer, Pancoast tumour,
    adenocarcinoma of the lung, squamous cell lung carcinoma, apical lung tumour, lung carcinoma ]
  icd10: C34.9
  urgency: urgent-referral
  incidence: 75
  female: 0.48
  age: { 0: 0, 20: 0.02, 38: 0.4, 50: 4, 62: 17, 78: 42, 90: 40 }
  duration: { days: 3, weeks: 27, months: 65, years: 5 }
  sudden: 0.03
  episodic: 0.12
  risks: {
    smoker: 14, ex-smoker: 6, asbestos: 3.5, known-copd: 3, known-lung-fibrosis: 4, family-cancer: 1.4,
    passive-smoking: 1.3, mineral-dust: 1.6, occupational-fumes: 1.5, radiotherapy: 2, known-cancer: 1.5,
    recent-pneumonia: 3, recent-antibiotics: 2 }
  confirm: Urgent chest X-ray and contrast CT, then biopsy.
  links: {
    cxr-abnormal: 0.9, cxr-mass: 0.8, cxr-hilar-nodes: 0.28, cxr-effusion: 0.18, cxr-consolidation: 0.16,
    cxr-cavity: 0.07, cough: 0.72, cough-dry: 0.36, cough-productive: 0.36, sputum-purulent: 0.1, sputum-rusty: 0.06,
    cough-night: 0.2, cough-morning: 0.18, breathlessness: 0.58, breathlessness-exertional: 0.5,
    breathlessness-progressive: 0.35, fatigue: 0.55, weight-loss: 0.55, cachexia: 0.14,
    raised-inflammatory-markers: 0.48, poor-appetite: 0.42, haemoptysis: 0.4, chest-pain: 0.38,
    chest-pain-one-sided: 0.28, chest-pain-dull: 0.2, chest-pain-pleuritic: 0.14, chest-pain-sharp: 0.1,
    chest-tightness: 0.1, reduced-breath-sounds-unilateral: 0.28, low-haemoglobin: 0.25, general-weakness: 0.22,
    malaise: 0.22, lymphadenopathy: 0.2, nodes-supraclavicular: 0.13, nodes-hard: 0.09, nodes-cervical: 0.08,
    percussion-dull: 0.2, raised-platelets: 0.2, recurrent-chest-infections: 0.2, clubbing: 0.18, wheeze: 0.16,
    wheeze-localised: 0.07, hoarseness: 0.14, low-oxygen-saturation: 0.14, bone-pain: 0.13, crackles-focal: 0.12,
    joint-pain: 0.12, shoulder-pain: 0.12, arm-pain: 0.06, pallor: 0.12, underweight: 0.12, low-sodium: 0.11,
    night-sweats: 0.11, back-pain: 0.1, back-pain-thoracic: 0.06, insomnia: 0.1, tachypnoea: 0.1, raised-calcium: 0.09,
    fever: 0.08, fever-low-grade: 0.06, nausea: 0.07, hepatomegaly: 0.06, low-mood: 0.06, neck-lump: 0.06,
    dizziness: 0.05, headache: 0.05, muscle-wasting: 0.05, hand-intrinsic-wasting: 0.015, constipation: 0.04,
    dysphagia: 0.04, confusion: 0.035, facial-swelling: 0.03, ptosis: 0.03, horner-sign: 0.025, numbness-ulnar: 0.02,
    weakness-proximal: 0.015, stridor: 0.015, hand-weakness: 0.025, memory-loss: 0.02, limb-weakness: 0.04,
    seizure: 0.01, vomiting: 0.04, abdominal-pain: 0.04, thirst: 0.02, polyuria: 0.02, very-low-sodium: 0.04,
    chills: 0.04, palpitations: 0.03, tachycardia: 0.12, jaundice: 0.01, numbness-arm: 0.03, cushingoid: 0.005,
    neck-pain: 0.03 }

mesothelioma:
  name: Pleural mesothelioma
  synonyms: [mesothelioma]
  icd10: C45.0
  urgency: urgent-referral
  incidence: 4
  female: 0.17
  age: { 0: 0, 30: 0.03, 50: 1, 65: 12, 80: 36 }
  duration: { days: 1, weeks: 22, months: 72, years: 5 }
  sudden: 0.02
  episodic: 0.04
  risks: { asbestos: 80, manual-work: 3, radiotherapy: 2, kneeling-work: 2, metalwork: 2.5 }
  confirm: CT of the chest and thoracoscopic pleural biopsy.
  links: {
    breathlessness: 0.85, breathlessness-exertional: 0.78, breathlessness-progressive: 0.62, cxr-effusion: 0.82,
    cxr-pleural-thickening: 0.78, reduced-breath-sounds-unilateral: 0.78, percussion-dull: 0.75,
    percussion-stony-dull: 0.55, chest-pain: 0.72, chest-pain-one-sided: 0.65, chest-pain-dull: 0.48,
    chest-pain-pleuritic: 0.28, chest-tightness: 0.18, spirometry-restrictive: 0.6, fatigue: 0.55, weight-loss: 0.55,
    cough: 0.42, cough-dry: 0.34, poor-appetite: 0.42, raised-platelets: 0.3, general-weakness: 0.28, malaise: 0.28,
    low-haemoglobin: 0.25, low-oxygen-saturation: 0.22, night-sweats: 0.22, insomnia: 0.15, back-pain: 0.12,
    clubbing: 0.1, fever: 0.1, shoulder-pain: 0.1, abdominal-distension: 0.05, dysphagia: 0.05, haemoptysis: 0.04,
    hoarseness: 0.04, chest-pain-prolonged: 0.45, chest-wall-tenderness: 0.18, sweating: 0.3, tachypnoea: 0.19,
    tachycardia: 0.14, dizziness: 0.05, palpitations: 0.04, anxiety: 0.04, underweight: 0.07 }

idiopathic-pulmonary-fibrosis:
  name: Idiopathic pulmonary fibrosis
  synonyms: [
    IPF, pulmonary fibrosis, interstitial lung disease, ILD, fibrosing alveolitis, usual interstitial pneumonia ]
  icd10: J84.1
  urgency: urgent-referral
  incidence: 13
  female: 0.36
  age: { 0: 0, 25: 0.1, 45: 1, 60: 7, 78: 32 }
  duration: { weeks: 5, months: 58, years: 37 }
  sudden: 0.01
  episodic: 0.04
  risks: {
    known-lung-fibrosis: 60, ex-smoker: 2, smoker: 1.6, known-connective-tissue-disease: 8,
    known-rheumatoid-arthritis: 4, amiodarone: 6, methotrexate: 2.5, known-reflux: 1.6, occupational-fumes: 1.7,
    family-lung-disease: 2.5 }
  confirm: High-resolution CT and lung function with gas transfer.
  links: {
    breathlessness: 0.94, breathlessness-exertional: 0.93, breathlessness-progressive: 0.8, breathlessness-rest: 0.15,
    crackles: 0.92, crackles-bibasal: 0.88, crackles-fine: 0.85, crackles-coarse: 0.04, crackles-focal: 0.03,
    cxr-interstitial: 0.92, cough: 0.8, cough-dry: 0.73, cough-paroxysmal: 0.15, cough-productive: 0.08,
    spirometry-restrictive: 0.8, fatigue: 0.55, low-oxygen-saturation: 0.52, clubbing: 0.45, tachypnoea: 0.3,
    general-weakness: 0.22, weight-loss: 0.22, malaise: 0.16, chest-tightness: 0.15, functional-decline: 0.15,
    heartburn: 0.15, poor-appetite: 0.14, cyanosis: 0.12, right-heart-signs: 0.1, tachycardia: 0.1,
    lightheadedness: 0.08, leg-oedema: 0.08, joint-pain: 0.08, myalgia: 0.08, palpitations: 0.05, anxiety: 0.05,
    respiratory-distress: 0.1 }

asbestosis:
  name: Asbestosis
  icd10: J61
  urgency: routine
  incidence: 2
  female: 0.05
  age: { 0: 0, 35: 0.02, 52: 1.5, 68: 14, 82: 28 }
  duration: { weeks: 2, months: 43, years: 55 }
  sudden: 0.01
  episodic: 0.04
  risks: { asbestos: 500, manual-work: 3, smoker: 1.5, kneeling-work: 2, metalwork: 2.5 }
  confirm: Heavy past exposure with basal fibrosis, often with pleural plaques, on high-resolution CT.
  links: {
    breathlessness: 0.94, breathlessness-exertional: 0.93, breathlessness-progressive: 0.75, cxr-interstitial: 0.88,
    cxr-pleural-thickening: 0.78, crackles-bibasal: 0.8, crackles-fine: 0.75, spirometry-restrictive: 0.8, cough: 0.68,
    cough-dry: 0.58, fatigue: 0.42, clubbing: 0.38, low-oxygen-saturation: 0.38, chest-pain: 0.3, chest-tightness: 0.2,
    tachypnoea: 0.2, general-weakness: 0.15, poor-appetite: 0.15, weight-loss: 0.14, cyanosis: 0.08, leg-oedema: 0.07,
    wheeze: 0.07, tachycardia: 0.15, dizziness: 0.06, palpitations: 0.05, anxiety: 0.05 }

pneumoconiosis:
  name: Silicosis or coal workers' pneumoconiosis
  synonyms: [pneumoconiosis, silicosis, black lung, coal worker's lung, coal worker's pneumoconiosis, berylliosis]
  icd10: J64
  urgency: routine
  incidence: 1.2
  female: 0.04
  age: { 0: 0, 18: 0, 30: 1.5, 55: 8, 78: 16 }
  duration: { weeks: 3, months: 42, years: 55 }
  sudden: 0.01
  episodic: 0.05
  risks: { mineral-dust: 1000, occupational-fumes: 5, manual-work: 3, metalwork: 4 }
  confirm: Occupational history with upper-zone nodules on chest X-ray or CT; exclude tuberculosis.
  links: {
    breathlessness-exertional: 0.88, breathlessness-progressive: 0.68, cxr-interstitial: 0.85, cxr-hilar-nodes: 0.3,
    cxr-mass: 0.3, cxr-cavity: 0.28, cough: 0.8, cough-dry: 0.45, cough-productive: 0.38, spirometry-restrictive: 0.55,
    fatigue: 0.45, crackles: 0.42, crackles-fine: 0.3, low-oxygen-saturation: 0.32, chest-pain: 0.3,
    chest-tightness: 0.22, spirometry-obstructive: 0.3, weight-loss: 0.22, general-weakness: 0.2,
    recurrent-chest-infections: 0.2, wheeze: 0.2, tachypnoea: 0.25, poor-appetite: 0.15, cyanosis: 0.07,
    leg-oedema: 0.07, night-sweats: 0.07, clubbing: 0.06, fever: 0.06, reduced-breath-sounds: 0.25, tachycardia: 0.14,
    dizziness: 0.06, palpitations: 0.04, anxiety: 0.04 }

hypersensitivity-pneumonitis:
  name: Hypersensitivity pneumonitis
  synonyms: [extrinsic allergic alveolitis, farmer's lung, bird fancier's lung]
  icd10: J67.9
  urgency: urgent-referral
  incidence: 1.5
  age: { 0: 0.1, 15: 1, 35: 5, 60: 11, 85: 8 }
  duration: { hours: 8, days: 12, weeks: 24, months: 44, years: 12 }
  sudden: 0.15
  episodic: 0.52
  risks: { bird-contact: 80, farm-contact: 20, hot-tub: 6, airborne-allergen: 4, occupational-fumes: 4, smoker: 0.5 }
  confirm: Exposure history, high-resolution CT, specific IgG and lavage lymphocytosis.
  links: {
    breathlessness: 0.94, breathlessness-exertional: 0.82, breathlessness-progressive: 0.52,
    breathlessness-work-related: 0.35, cough: 0.86, cough-dry: 0.72, cough-productive: 0.18, cxr-interstitial: 0.85,
    crackles: 0.78, crackles-bibasal: 0.7, crackles-fine: 0.62, spirometry-restrictive: 0.7, fatigue: 0.58,
    malaise: 0.52, flu-like-illness: 0.3, raised-inflammatory-markers: 0.48, low-oxygen-saturation: 0.45, fever: 0.42,
    chest-tightness: 0.38, tachypnoea: 0.38, weight-loss: 0.38, chills: 0.35, myalgia: 0.28, poor-appetite: 0.25,
    better-away-from-home: 0.22, tachycardia: 0.22, general-weakness: 0.2, recurrent-chest-infections: 0.18,
    headache: 0.16, wheeze: 0.16, clubbing: 0.15, sweating: 0.15, joint-pain: 0.1, cyanosis: 0.05, rigors: 0.08,
    fever-swinging: 0.12, chest-pain: 0.42, dizziness: 0.06, palpitations: 0.05, anxiety: 0.05 }

sarcoidosis:
  name: Sarcoidosis
  synonyms: [sarcoid, Lofgren syndrome]
  icd10: D86.9
  urgency: routine
  incidence: 9
  female: 0.54
  age: { 0: 0.05, 14: 0.5, 27: 9, 42: 12, 60: 8, 85: 2 }
  duration: { days: 6, weeks: 28, months: 55, years: 11 }
  sudden: 0.05
  episodic: 0.12
  risks: {
    known-sarcoidosis: 80, origin-african: 4, origin-northern-european: 1.4, known-uveitis: 5, known-kidney-stones: 2 }
  confirm: Chest imaging with non-caseating granulomas on biopsy, tuberculosis and lymphoma excluded.
  links: {
    cxr-hilar-nodes: 0.82, cxr-interstitial: 0.4, fatigue: 0.68, raised-ace: 0.62, cough: 0.58, cough-dry: 0.53,
    breathlessness: 0.55, breathlessness-exertional: 0.5, breathlessness-progressive: 0.28, raised-esr: 0.48,
    joint-pain: 0.35, ankle-pain: 0.24, joint-pain-many: 0.2, knee-pain: 0.14, malaise: 0.35, rash: 0.3,
    skin-nodules: 0.3, erythema-nodosum-lesions: 0.25, skin-red: 0.3, skin-lower-legs: 0.25, skin-painful: 0.22,
    papules: 0.1, plaques: 0.1, skin-face: 0.1, skin-nose: 0.05, skin-purple: 0.08, skin-arms: 0.07,
    spirometry-restrictive: 0.3, weight-loss: 0.3, fever: 0.28, fever-low-grade: 0.22, lymphadenopathy: 0.25,
    nodes-painless: 0.2, nodes-cervical: 0.15, chest-pain: 0.24, chest-pain-central: 0.14, chest-tightness: 0.14,
    general-weakness: 0.22, joint-swelling: 0.2, ankle-joint-swelling: 0.17, night-sweats: 0.2, red-eye: 0.16,
    anterior-chamber-cells: 0.15, leg-oedema: 0.15, poor-appetite: 0.15, raised-calcium: 0.15, blurred-vision: 0.15,
    crackles: 0.14, raised-alp: 0.14, myalgia: 0.13, eye-pain: 0.12, joint-stiffness: 0.12,
    spirometry-obstructive: 0.12, photophobia: 0.11, dry-eyes: 0.1, wheeze: 0.1, hepatomegaly: 0.09, headache: 0.08,
    low-mood: 0.08, splenomegaly: 0.08, dry-mouth: 0.07, blocked-nose: 0.06, chills: 0.06, floaters: 0.06,
    numbness: 0.06, palpitations: 0.06, parotid-swelling-bilateral: 0.05, polyuria: 0.05, thirst: 0.05,
    facial-weakness: 0.035, ecg-heart-block: 0.03, parotid-swelling: 0.05, skin-firm: 0.1, skin-cheeks: 0.05,
    limb-pain-both-sides: 0.25, tachypnoea: 0.1, low-oxygen-saturation: 0.08, red-eye-ciliary: 0.1,
    red-eye-unilateral: 0.07, skin-symmetrical: 0.22, skin-brown: 0.06, tachycardia: 0.08, abdominal-pain: 0.04,
    syncope: 0.015, vision-loss: 0.03, hoarseness: 0.015, skin-lump: 0.16, skin-legs: 0.27, shin-pain: 0.12 }

obstructive-sleep-apnoea:
  name: Obstructive sleep apnoea
  synonyms: [OSA, sleep apnoea, OSAHS]
  icd10: G47.3
  urgency: routine
  incidence: 180
  female: 0.3
  age: { 0: 0.3, 4: 2, 14: 0.8, 28: 4, 50: 14, 68: 12, 88: 5 }
  duration: { weeks: 3, months: 35, years: 62 }
  sudden: 0.01
  episodic: 0.1
  risks: {
    obesity: 7, overweight: 2.5, hypertension: 2.2, known-sleep-apnoea: 15, diabetes: 1.7, heavy-alcohol: 1.6,
    known-down-syndrome: 8, known-hypothyroidism: 1.5, sedative: 1.5 }
  confirm: Home respiratory polygraphy or polysomnography.
  links: {
    snoring: 0.94, witnessed-apnoea: 0.72, daytime-sleepiness: 0.85, sleep-attacks: 0.12, fatigue: 0.75,
    unrefreshing-sleep: 0.75, central-obesity: 0.55, poor-concentration: 0.48, insomnia: 0.42, insomnia-broken: 0.39,
    insomnia-initial: 0.05, raised-blood-pressure: 0.42, resistant-blood-pressure: 0.1, dry-mouth: 0.38, headache: 0.38,
    headache-morning: 0.35, nocturia: 0.38, irritability: 0.32, weight-gain: 0.3, memory-loss: 0.24,
    mouth-breathing: 0.22, erectile-difficulty: 0.2, low-mood: 0.2, paroxysmal-nocturnal-dyspnoea: 0.18,
    low-libido: 0.18, blocked-nose: 0.15, tonsils-enlarged: 0.18, heartburn: 0.14, sore-throat: 0.14,
    night-sweats: 0.14, choking-episode: 0.12, school-difficulty: 0.12, anxiety: 0.1, mood-swings: 0.1,
    general-weakness: 0.08, teeth-grinding: 0.08, malaise: 0.07, drooling: 0.06, tongue-large: 0.06,
    high-haemoglobin: 0.05, leg-oedema: 0.05, palpitations: 0.05, nightmares: 0.04, bedwetting: 0.03,
    noisy-breathing: 0.25, hyperactivity: 0.04 }

inhaled-foreign-body:
  name: Inhaled foreign body
  synonyms: [foreign body aspiration, airway foreign body, choking]
  icd10: T17.9
  urgency: emergency
  incidence: 5
  female: 0.38
  age: { 0: 10, 1: 100, 3: 65, 6: 12, 14: 2, 55: 2, 85: 8 }
  duration: { hours: 62, days: 22, weeks: 12, months: 4 }
  sudden: 0.9
  episodic: 0.12
  risks: { known-neurodisability: 4, known-dementia: 3, known-stroke: 2.5, alcohol-binge: 2, allergen-exposure: 8 }
  confirm: Bronchoscopy; a normal chest X-ray does not exclude it.
  links: {
    cough: 0.88, cough-dry: 0.6, cough-paroxysmal: 0.42, cough-eating: 0.25, cough-productive: 0.12,
    choking-episode: 0.8, cxr-abnormal: 0.6, breathlessness: 0.58, reduced-breath-sounds-unilateral: 0.58, wheeze: 0.58,
    wheeze-localised: 0.42, tachypnoea: 0.45, respiratory-distress: 0.38, hyperinflated-chest: 0.35,
    low-oxygen-saturation: 0.3, tachycardia: 0.28, stridor: 0.24, excessive-crying: 0.2, cyanosis: 0.16, anxiety: 0.15,
    percussion-hyperresonant: 0.14, agitation: 0.12, chest-pain: 0.12, fever: 0.12, globus: 0.1, irritability: 0.1,
    throat-tightness: 0.1, vomiting: 0.1, hoarseness: 0.08, recurrent-chest-infections: 0.08, drooling: 0.07,
    dysphagia: 0.07, sore-throat: 0.07, haemoptysis: 0.03, flushing: 0.1, noisy-breathing: 0.5 }

acute-respiratory-distress-syndrome:
  name: Acute respiratory distress syndrome
  synonyms: [ARDS, acute lung injury]
  icd10: J80
  urgency: emergency
  incidence: 2
  female: 0.42
  age: { 0: 1.5, 15: 2, 45: 7, 75: 15 }
  duration: { hours: 55, days: 43, weeks: 2 }
  sudden: 0.35
  episodic: 0.01
  risks: {
    hospital-stay: 20, recent-surgery: 5, blood-transfusion: 8, known-pancreatitis: 8, heavy-alcohol: 2.5,
    recent-respiratory-infection: 3, critical-illness: 200, recent-pneumonia: 10 }
  confirm: Hypoxaemia with bilateral opacities within a week of an insult, not explained by heart failure.
  links: {
    breathlessness: 0.95, breathlessness-rest: 0.9, breathlessness-progressive: 0.72, breathlessness-cannot-speak: 0.5,
    very-low-oxygen-saturation: 0.94, tachypnoea: 0.94, tachypnoea-marked: 0.72, looks-unwell: 0.9,
    respiratory-distress: 0.88, cxr-interstitial: 0.85, cxr-consolidation: 0.6, tachycardia: 0.85,
    crackles-bibasal: 0.82, raised-white-cells: 0.62, fever: 0.52, cyanosis: 0.48, cough: 0.42, sputum-frothy: 0.12,
    raised-lactate: 0.42, fatigue: 0.4, confusion: 0.38, general-weakness: 0.35, hypotension: 0.35, sweating: 0.32,
    anxiety: 0.3, agitation: 0.25, reduced-consciousness: 0.2, chest-pain: 0.18, lightheadedness: 0.15,
    palpitations: 0.15, injury-high-energy: 0.1, poor-appetite: 0.05, pallor: 0.08, oliguria: 0.06, weak-pulse: 0.08,
    prolonged-capillary-refill: 0.07, cold-extremities: 0.06, nausea: 0.06, raised-creatinine: 0.07,
    reduced-breath-sounds: 0.1, percussion-dull: 0.06 }

costochondritis:
  name: Costochondritis
  synonyms: [Tietze syndrome, costosternal syndrome, slipping rib syndrome]
  icd10: M94.0
  urgency: self-care
  incidence: 330
  female: 0.64
  age: { 0: 0, 6: 1, 14: 8, 30: 11, 50: 10, 80: 3 }
  duration: { hours: 8, days: 42, weeks: 36, months: 13, years: 1 }
  sudden: 0.2
  episodic: 0.42
  risks: {
    strenuous-exercise: 2.5, weight-training: 2, recent-respiratory-infection: 2, known-fibromyalgia: 3,
    manual-work: 1.4 }
  confirm: Pain reproduced by pressing the costochondral joints, once heart and lung causes are excluded.
  links: {
    chest-pain: 0.95, chest-wall-tenderness: 0.92, costochondral-tenderness: 0.85, chest-pain-movement: 0.68,
    chest-pain-pleuritic: 0.68, chest-pain-sharp: 0.65, chest-pain-one-sided: 0.52, chest-pain-central: 0.5,
    chest-pain-at-rest: 0.35, chest-pain-dull: 0.28, chest-pain-eased-rest: 0.25, chest-pain-exertional: 0.17,
    chest-pain-lying: 0.14, chest-tightness: 0.14, chest-pain-severe: 0.12, chest-pain-pressure: 0.1,
    chest-pain-to-back: 0.08, chest-pain-burning: 0.06, chest-pain-to-arm: 0.05, chest-pain-to-jaw: 0.005,
    overuse: 0.25, overuse-lifting: 0.13, overuse-training: 0.12, cough: 0.16, anxiety: 0.14, breathlessness: 0.1,
    insomnia: 0.07, fatigue: 0.06, shoulder-pain: 0.05, sneezing: 0.04 }

chest-wall-strain:
  name: Chest wall strain
  synonyms: [
    musculoskeletal chest pain, intercostal muscle strain, pulled chest muscle, chest wall contusion, bruised ribs,
    intercostal myalgia, chest wall pain ]
  icd10: S29.0
  urgency: self-care
  incidence: 800
  female: 0.48
  age: { 0: 0.05, 8: 2, 18: 10, 50: 11, 85: 8 }
  duration: { hours: 17, days: 57, weeks: 22, months: 4 }
  sudden: 0.48
  episodic: 0.25
  risks: { strenuous-exercise: 4, weight-training: 2.5, manual-work: 2, sport: 1.7, recent-respiratory-infection: 1.8 }
  confirm: Pain reproduced by movement and palpation, with normal vital signs and chest examination.
  links: {
    chest-pain: 0.95, chest-pain-movement: 0.82, chest-wall-tenderness: 0.78, costochondral-tenderness: 0.08,
    rib-point-tenderness: 0.08, chest-pain-one-sided: 0.74, chest-pain-sharp: 0.58, chest-pain-pleuritic: 0.55,
    chest-pain-dull: 0.32, chest-pain-eased-rest: 0.3, chest-pain-central: 0.18, chest-pain-exertional: 0.15,
    chest-pain-lying: 0.15, chest-tightness: 0.12, chest-pain-to-back: 0.1, chest-pain-to-arm: 0.06,
    chest-pain-pressure: 0.03, chest-pain-to-jaw: 0.004, overuse: 0.48, overuse-lifting: 0.3, overuse-training: 0.15,
    injury: 0.28, chest-injury: 0.22, injury-direct-blow: 0.1, injury-fall: 0.1, injury-sport: 0.1,
    injury-twisting: 0.07, myalgia: 0.2, muscle-tenderness: 0.08, pain-on-resisted-movement: 0.2, cough: 0.15,
    back-pain-thoracic: 0.12, insomnia: 0.1, limb-pain-overhead: 0.08, shoulder-pain: 0.07, bruising: 0.07,
    muscle-cramps: 0.07, anxiety: 0.06, breathlessness: 0.04, sneezing: 0.04, chest-pain-burning: 0.1,
    chest-pain-prolonged: 0.4, numbness: 0.02, neck-pain: 0.03, armpit-pain: 0.05 }

rib-fracture:
  name: Rib fracture
  synonyms: [broken rib, cracked rib, fractured ribs, flail chest]
  icd10: S22.3
  urgency: same-day
  incidence: 100
  female: 0.42
  age: { 0: 0.2, 12: 1, 22: 6, 55: 10, 85: 28 }
  duration: { hours: 33, days: 55, weeks: 12 }
  sudden: 0.9
  episodic: 0.03
  risks: {
    known-osteoporosis: 3.5, heavy-alcohol: 2.5, contact-sport: 2.5, corticosteroid: 2, known-cancer: 1.7, frailty: 2 }
  confirm: Clinical; chest X-ray or CT if there is breathlessness, frailty or a high-energy injury.
  links: {
    chest-pain: 0.95, chest-wall-tenderness: 0.94, rib-point-tenderness: 0.85, costochondral-tenderness: 0.05,
    chest-pain-one-sided: 0.9, chest-pain-pleuritic: 0.9, chest-pain-movement: 0.85, chest-pain-sharp: 0.78,
    chest-pain-prolonged: 0.6, chest-pain-severe: 0.45, chest-pain-lying: 0.28, chest-pain-central: 0.05, injury: 0.9,
    chest-injury: 0.84, injury-fall: 0.55, injury-direct-blow: 0.32, injury-high-energy: 0.14, injury-pop: 0.14,
    injury-sport: 0.14, xray-fracture: 0.58, bruising: 0.42, breathlessness: 0.25, breathlessness-air-hunger: 0.12,
    insomnia: 0.32, bony-tenderness: 0.3, falls: 0.22, cough: 0.18, tachypnoea: 0.14, back-pain-thoracic: 0.12,
    tachycardia: 0.12, reduced-breath-sounds-unilateral: 0.1, skin-swollen: 0.1, abdominal-pain-upper: 0.05,
    sneezing: 0.05, subcutaneous-emphysema: 0.02 }

precordial-catch:
  name: Precordial catch syndrome
  synonyms: [Texidor's twinge]
  icd10: R07.2
  urgency: self-care
  incidence: 18
  age: { 0: 0, 5: 3, 11: 12, 18: 9, 28: 2, 45: 0.15 }
  duration: { hours: 12, days: 13, weeks: 25, months: 35, years: 15 }
  sudden: 0.9
  episodic: 0.93
  confirm: A typical history of brief, fingertip-sized stabs at rest, with a normal examination.
  links: {
    chest-pain: 0.95, chest-pain-sharp: 0.93, chest-pain-one-sided: 0.88, chest-pain-pleuritic: 0.85,
    chest-pain-at-rest: 0.82, chest-pain-fleeting: 0.7, chest-pain-minutes: 0.28, chest-pain-central: 0.08,
    chest-wall-tenderness: 0.03, chest-pain-exertional: 0.01, chest-pain-prolonged: 0.01, anxiety: 0.18 }

hyperventilation-syndrome:
  name: Hyperventilation syndrome
  synonyms: [dysfunctional breathing, breathing pattern disorder]
  icd10: F45.3
  urgency: routine
  incidence: 100
  female: 0.72
  age: { 0: 0, 7: 0.8, 16: 11, 35: 11, 55: 6, 85: 1.5 }
  duration: { hours: 25, days: 12, weeks: 22, months: 31, years: 10 }
  sudden: 0.52
  episodic: 0.82
  risks: { known-anxiety: 5, stress: 3.5, known-asthma: 2.2, recent-covid: 2 }
  confirm: Normal oximetry, ECG, spirometry and chest X-ray, with a disordered breathing pattern.
  links: {
    breathlessness: 0.92, breathlessness-air-hunger: 0.78, breathlessness-rest: 0.55, breathlessness-exertional: 0.3,
    breathlessness-progressive: 0.06, dizziness: 0.72, lightheadedness: 0.68, anxiety: 0.68, panic-attacks: 0.18,
    numbness: 0.6, numbness-hand: 0.52, numbness-perioral: 0.42, numbness-foot: 0.2, chest-pain: 0.55,
    chest-tightness: 0.48, chest-pain-stress: 0.3, chest-pain-sharp: 0.15, tachypnoea: 0.48, palpitations: 0.45,
    palpitations-fast: 0.35, fatigue: 0.35, tachycardia: 0.28, general-weakness: 0.22, insomnia: 0.22, dry-mouth: 0.2,
    throat-tightness: 0.2, headache: 0.18, poor-concentration: 0.18, sweating: 0.18, tremor: 0.18,
    muscle-tension: 0.15, cold-extremities: 0.14, dissociation: 0.14, globus: 0.14, nausea: 0.14, tetany: 0.14,
    blurred-vision: 0.14, agitation: 0.12, muscle-cramps: 0.12, yawning-gooseflesh: 0.12, bloating: 0.1,
    belching: 0.07, confusion: 0.04, syncope: 0.03 }

upper-airway-cough-syndrome:
  name: Upper airway cough syndrome
  synonyms: [postnasal drip syndrome, chronic catarrh]
  icd10: J31.1
  urgency: routine
  incidence: 200
  female: 0.57
  age: { 0: 0.5, 5: 6, 25: 8, 55: 11, 85: 8 }
  duration: { days: 2, weeks: 25, months: 55, years: 18 }
  sudden: 0.01
  episodic: 0.35
  risks: { known-hay-fever: 3, known-sinus-disease: 4, recent-respiratory-infection: 1.8 }
  confirm: A normal chest X-ray and spirometry, and a cough that settles as the nose is treated.
  links: {
    cough: 0.93, cough-dry: 0.55, cough-night: 0.5, cough-productive: 0.38, sputum-clear: 0.3, cough-morning: 0.35,
    postnasal-drip: 0.9, throat-clearing: 0.75, blocked-nose: 0.55, runny-nose: 0.45, nasal-mucosa-swollen: 0.42,
    globus: 0.2, sore-throat: 0.2, hoarseness: 0.16, sneezing: 0.16, seasonal-symptoms: 0.15, throat-red: 0.15,
    insomnia: 0.14, bad-breath: 0.12, fatigue: 0.12, facial-pain-sinus: 0.1, headache: 0.1, itchy-nose: 0.08,
    nausea: 0.04 }

chronic-bronchitis:
  name: Simple chronic bronchitis
  synonyms: [smoker's cough]
  icd10: J41.0
  urgency: routine
  incidence: 70
  female: 0.45
  age: { 0: 0, 18: 0.3, 35: 5, 55: 12, 85: 10 }
  duration: { weeks: 3, months: 37, years: 60 }
  sudden: 0.01
  episodic: 0.25
  risks: { smoker: 15, ex-smoker: 2.5, occupational-fumes: 2.5, mineral-dust: 2.5, passive-smoking: 1.5, cannabis: 2 }
  confirm: Sputum on most days for three months in two successive years, with normal spirometry and chest X-ray.
  links: {
    cough: 0.95, cough-productive: 0.93, sputum-clear: 0.62, sputum-purulent: 0.28, cough-morning: 0.6,
    recurrent-chest-infections: 0.35, throat-clearing: 0.3, breathlessness-exertional: 0.25, fatigue: 0.25,
    wheeze: 0.25, chest-tightness: 0.18, crackles-coarse: 0.12, hoarseness: 0.08, haemoptysis: 0.02 }

pneumomediastinum:
  name: Pneumomediastinum
  icd10: J98.2
  urgency: emergency
  incidence: 1.5
  female: 0.27
  age: { 0: 1, 10: 3, 20: 14, 35: 4, 70: 1 }
  duration: { hours: 68, days: 31, weeks: 1 }
  sudden: 0.8
  episodic: 0.02
  risks: { known-asthma: 5, cannabis: 4, stimulant-drugs: 6, pressure-change: 5, recent-endoscopy: 8 }
  confirm: Chest X-ray or CT shows mediastinal air; exclude a torn oesophagus if there was vomiting.
  links: {
    chest-pain: 0.85, chest-pain-central: 0.72, chest-pain-pleuritic: 0.55, chest-pain-sharp: 0.55,
    chest-pain-to-jaw: 0.3, cxr-abnormal: 0.85, subcutaneous-emphysema: 0.65, breathlessness: 0.55, neck-pain: 0.42,
    cough: 0.35, odynophagia: 0.3, tachycardia: 0.25, sore-throat: 0.22, dysphagia: 0.18, anxiety: 0.15,
    hoarseness: 0.12 }

obesity-hypoventilation:
  name: Obesity hypoventilation syndrome
  synonyms: [Pickwickian syndrome]
  icd10: E66.2
  urgency: urgent-referral
  incidence: 6
  female: 0.5
  age: { 0: 0, 15: 0.3, 35: 5, 58: 13, 85: 5 }
  duration: { weeks: 5, months: 45, years: 50 }
  sudden: 0.01
  episodic: 0.05
  risks: { obesity: 300, known-sleep-apnoea: 10, opioid: 2, sedative: 2 }
  confirm: Raised daytime arterial carbon dioxide with a BMI over 30 and no other cause; sleep study.
  links: {
    daytime-sleepiness: 0.88, snoring: 0.88, witnessed-apnoea: 0.6, central-obesity: 0.85, breathlessness: 0.8,
    breathlessness-exertional: 0.78, orthopnoea: 0.3, low-oxygen-saturation: 0.8, fatigue: 0.78,
    unrefreshing-sleep: 0.6, headache-morning: 0.5, leg-oedema: 0.5, metabolic-alkalosis: 0.5, poor-concentration: 0.4,
    weight-gain: 0.35, high-haemoglobin: 0.25, low-mood: 0.2, plethora: 0.2, raised-jvp: 0.2, cyanosis: 0.15,
    limb-swelling: 0.35, leg-swelling-one-side: 0.04, foot-swelling: 0.25, tachypnoea: 0.38, general-weakness: 0.08,
    dizziness: 0.05, cough: 0.06, chest-pain: 0.05, palpitations: 0.04, anxiety: 0.04, confusion: 0.04 }

haemothorax:
  name: Haemothorax
  icd10: S27.1
  urgency: emergency
  incidence: 3
  female: 0.3
  age: { 0: 0.5, 20: 10, 55: 8, 85: 18 }
  duration: { hours: 72, days: 25, weeks: 3 }
  sudden: 0.8
  episodic: 0.01
  risks: { anticoagulant: 4, recent-cardiac-procedure: 6, venous-line: 4 }
  confirm: Chest X-ray, ultrasound or CT shows pleural fluid after injury; drainage yields blood.
  links: {
    cxr-effusion: 0.92, injury: 0.92, chest-injury: 0.88, injury-high-energy: 0.55, injury-fall: 0.3, chest-pain: 0.9,
    chest-pain-one-sided: 0.8, chest-wall-tenderness: 0.72, chest-pain-pleuritic: 0.7, breathlessness: 0.85,
    reduced-breath-sounds-unilateral: 0.85, percussion-dull: 0.75, tachypnoea: 0.7, tachycardia: 0.68,
    low-oxygen-saturation: 0.5, low-haemoglobin: 0.45, bruising: 0.42, pallor: 0.42, hypotension: 0.35,
    lightheadedness: 0.3, clammy: 0.3, anxiety: 0.25, tracheal-deviation: 0.15, weak-pulse: 0.25, wound: 0.25,
    falls: 0.15, chest-pain-severe: 0.45, chest-pain-sharp: 0.5, hypotension-severe: 0.25, respiratory-distress: 0.3,
    xray-fracture: 0.5, cough: 0.15, haemoptysis: 0.06, cold-extremities: 0.2, fatigue: 0.2, general-weakness: 0.13,
    palpitations: 0.04, poor-appetite: 0.05, confusion: 0.06, syncope: 0.03, oliguria: 0.06,
    prolonged-capillary-refill: 0.07, reduced-consciousness: 0.05, nausea: 0.06, raised-lactate: 0.1,
    raised-creatinine: 0.07, cyanosis: 0.06 }

atelectasis:
  name: Atelectasis
  synonyms: [lobar collapse, postoperative lung collapse]
  icd10: J98.1
  urgency: same-day
  incidence: 8
  female: 0.48
  age: { 0: 1.5, 10: 0.6, 40: 3, 65: 12, 85: 20 }
  duration: { hours: 45, days: 47, weeks: 8 }
  sudden: 0.25
  episodic: 0.03
  risks: {
    recent-surgery: 60, abdominal-surgery: 3, hospital-stay: 6, immobility: 5, smoker: 2, obesity: 2, known-copd: 2.5,
    opioid: 2, known-neurodisability: 4, critical-illness: 15 }
  confirm: Chest X-ray showing loss of volume; bronchoscopy if it persists.
  links: {
    cxr-abnormal: 0.9, cxr-consolidation: 0.3, reduced-breath-sounds: 0.78, reduced-breath-sounds-unilateral: 0.45,
    breathlessness: 0.75, breathlessness-rest: 0.3, low-oxygen-saturation: 0.65, tachypnoea: 0.62, cough: 0.52,
    cough-dry: 0.28, cough-productive: 0.24, sputum-purulent: 0.04, crackles: 0.5, percussion-dull: 0.45,
    tachycardia: 0.42, fever: 0.3, fever-low-grade: 0.27, chest-pain: 0.25, chest-pain-pleuritic: 0.16, fatigue: 0.2,
    bronchial-breathing: 0.15, tracheal-deviation: 0.12, wheeze: 0.1, anxiety: 0.1, cyanosis: 0.07,
    general-weakness: 0.07, dizziness: 0.05, palpitations: 0.04, poor-appetite: 0.04, respiratory-distress: 0.13,
    confusion: 0.03 }

fat-embolism:
  name: Fat embolism syndrome
  synonyms: [fat embolism]
  icd10: T79.1
  urgency: emergency
  incidence: 0.3
  female: 0.28
  age: { 0: 0.1, 12: 2, 22: 10, 45: 5, 80: 6 }
  duration: { hours: 78, days: 22 }
  sudden: 0.55
  episodic: 0.02
  risks: {
    recent-surgery: 6, hospital-stay: 4, immobility: 3, joint-replacement: 4, known-sickle-cell: 8,
    recent-fracture: 1000 }
  confirm: Clinical; hypoxia, confusion and petechiae one to three days after a long-bone fracture.
  links: {
    low-oxygen-saturation: 0.93, breathlessness: 0.88, breathlessness-rest: 0.7, tachypnoea: 0.88, injury: 0.85,
    injury-high-energy: 0.65, injury-road-crash: 0.5, leg-injury: 0.65, xray-fracture: 0.85, tachycardia: 0.82,
    confusion: 0.72, fever: 0.55, petechiae: 0.48, skin-trunk: 0.4, skin-neck: 0.22, skin-armpits: 0.2,
    cxr-interstitial: 0.5, low-haemoglobin: 0.55, low-platelets: 0.42, reduced-consciousness: 0.42, leg-pain: 0.45,
    agitation: 0.35, crackles-bibasal: 0.35, respiratory-distress: 0.4, cyanosis: 0.22, retinal-haemorrhages: 0.22,
    headache: 0.15, chest-pain: 0.15, cough: 0.12, seizure: 0.06, fatigue: 0.26, general-weakness: 0.12,
    dizziness: 0.09, palpitations: 0.05, anxiety: 0.04, poor-appetite: 0.05, pallor: 0.22, unsteadiness: 0.07,
    irritability: 0.06, speech-disturbance: 0.05 }

neonatal-respiratory-distress:
  name: Respiratory distress of the newborn
  synonyms: [
    hyaline membrane disease, surfactant deficiency, transient tachypnoea of the newborn,
    infant respiratory distress syndrome, neonatal respiratory distress syndrome, meconium aspiration syndrome ]
  icd10: P22.9
  urgency: emergency
  incidence: 3
  female: 0.42
  age: { 0: 100, 0.02: 20, 0.08: 0 }
  duration: { hours: 88, days: 12 }
  sudden: 0.5
  episodic: 0.02
  risks: { prematurity: 30, birth-complications: 3, family-diabetes: 2 }
  confirm: Chest X-ray and blood gas, with cultures to exclude sepsis.
  links: {
    tachypnoea: 0.95, tachypnoea-marked: 0.6, respiratory-distress: 0.93, breathlessness: 0.85,
    breathlessness-rest: 0.7, low-oxygen-saturation: 0.85, very-low-oxygen-saturation: 0.5, cxr-abnormal: 0.9,
    cxr-interstitial: 0.62, cxr-congestion: 0.25, poor-feeding: 0.65, feeding-tires: 0.25, cyanosis: 0.58,
    looks-unwell: 0.55, tachycardia: 0.48, reduced-breath-sounds: 0.45, crackles: 0.3, listless-child: 0.3,
    infant-apnoea: 0.22, abnormal-cry: 0.2, pallor: 0.2, floppy-infant: 0.18, metabolic-acidosis: 0.18,
    low-temperature: 0.12, oliguria: 0.1, noisy-breathing: 0.35 }

thymoma:
  name: Thymoma
  synonyms: [thymic tumour, anterior mediastinal tumour]
  icd10: C37
  urgency: urgent-referral
  incidence: 0.3
  female: 0.5
  age: { 0: 0.05, 25: 2, 50: 9, 70: 12, 88: 6 }
  duration: { weeks: 18, months: 70, years: 12 }
  sudden: 0.01
  episodic: 0.1
  risks: { known-autoimmune-disease: 3, known-neurodisability: 6 }
  confirm: CT of the chest showing an anterior mediastinal mass, then resection or biopsy.
  links: {
    cxr-abnormal: 0.88, cxr-hilar-nodes: 0.6, cxr-wide-mediastinum: 0.45, cxr-mass: 0.35, chest-pain: 0.45,
    chest-pain-central: 0.35, chest-pain-dull: 0.25, chest-pain-pressure: 0.2, cough: 0.45, cough-dry: 0.38,
    fatigue: 0.45, breathlessness: 0.4, breathlessness-exertional: 0.32, orthopnoea: 0.1, fatigable-weakness: 0.32,
    acetylcholine-receptor-antibodies: 0.35, ptosis: 0.28, double-vision: 0.22, general-weakness: 0.28, dysphagia: 0.2,
    weight-loss: 0.18, hoarseness: 0.1, facial-swelling: 0.08, raised-jvp: 0.07, night-sweats: 0.07,
    low-haemoglobin: 0.08, recurrent-chest-infections: 0.06 }

pulmonary-contusion:
  name: Pulmonary contusion
  synonyms: [lung contusion, bruised lung]
  icd10: S27.3
  urgency: emergency
  incidence: 2.5
  female: 0.28
  age: { 0: 2, 20: 13, 55: 7, 85: 7 }
  duration: { hours: 80, days: 20 }
  sudden: 0.55
  episodic: 0.02
  risks: { contact-sport: 1.5 }
  confirm: Worsening oxygen levels after a blow to the chest, with patchy shadowing on X-ray or CT.
  links: {
    injury: 0.95, chest-injury: 0.88, injury-high-energy: 0.85, injury-road-crash: 0.65, breathlessness: 0.88,
    breathlessness-progressive: 0.5, chest-pain: 0.82, chest-pain-pleuritic: 0.55, chest-wall-tenderness: 0.72,
    tachypnoea: 0.8, low-oxygen-saturation: 0.75, very-low-oxygen-saturation: 0.45, cxr-consolidation: 0.75,
    cxr-interstitial: 0.25, tachycardia: 0.68, bruising: 0.6, reduced-breath-sounds: 0.5, crackles: 0.45,
    xray-fracture: 0.45, respiratory-distress: 0.4, cough: 0.35, haemoptysis: 0.22, cyanosis: 0.12, hypotension: 0.12,
    wheeze: 0.08, confusion: 0.08, fatigue: 0.21, general-weakness: 0.08, dizziness: 0.06, palpitations: 0.04,
    anxiety: 0.04, poor-appetite: 0.05, percussion-dull: 0.07 }

diaphragmatic-rupture:
  name: Ruptured diaphragm
  synonyms: [diaphragmatic rupture, traumatic diaphragmatic hernia]
  icd10: S27.8
  urgency: emergency
  incidence: 0.3
  female: 0.25
  age: { 0: 1, 22: 13, 55: 8, 85: 4 }
  duration: { hours: 65, days: 12, weeks: 8, months: 15 }
  sudden: 0.6
  episodic: 0.1
  risks: { abdominal-surgery: 1.3 }
  confirm: Chest X-ray or CT shows stomach or bowel in the chest after a crush or stab injury.
  links: {
    injury: 0.9, injury-high-energy: 0.78, injury-road-crash: 0.62, chest-injury: 0.55, cxr-abnormal: 0.8,
    breathlessness: 0.8, orthopnoea: 0.2, reduced-breath-sounds-unilateral: 0.75, chest-pain: 0.65,
    abdominal-pain: 0.62, abdominal-pain-upper: 0.48, abdominal-pain-to-shoulder: 0.2, abdominal-tenderness: 0.5,
    tachypnoea: 0.65, tachycardia: 0.62, low-oxygen-saturation: 0.45, bruising: 0.4, percussion-dull: 0.3, nausea: 0.3,
    vomiting: 0.25, hypotension: 0.25, tracheal-deviation: 0.2, shoulder-pain: 0.18, respiratory-distress: 0.3,
    fatigue: 0.19, general-weakness: 0.08, dizziness: 0.05, cough: 0.06, palpitations: 0.04, anxiety: 0.04,
    poor-appetite: 0.04 }

smoke-inhalation-injury:
  name: Inhalation injury from smoke or fumes
  synonyms: [smoke inhalation injury, chemical pneumonitis]
  icd10: J68.9
  urgency: emergency
  incidence: 4
  female: 0.38
  age: { 0: 6, 25: 10, 85: 10 }
  duration: { hours: 85, days: 15 }
  sudden: 0.65
  episodic: 0.02
  risks: { fire-smoke: 1000, occupational-fumes: 10, industrial-chemicals: 8, known-asthma: 2 }
  confirm: History of the exposure; examine the airway early and measure carboxyhaemoglobin.
  links: {
    cough: 0.88, breathlessness: 0.8, tachypnoea: 0.55, tachycardia: 0.5, sore-throat: 0.45, hoarseness: 0.42,
    wheeze: 0.45, chest-tightness: 0.42, chest-pain-burning: 0.2, burn-injury: 0.42, low-oxygen-saturation: 0.38,
    headache: 0.38, red-eye: 0.35, watery-eye: 0.3, raised-carboxyhaemoglobin: 0.35, respiratory-distress: 0.3,
    throat-red: 0.3, dizziness: 0.28, nausea: 0.22, crackles: 0.2, stridor: 0.16, confusion: 0.16,
    facial-swelling: 0.12, vomiting: 0.1, reduced-consciousness: 0.1, fatigue: 0.19, general-weakness: 0.08,
    palpitations: 0.04, anxiety: 0.04, poor-appetite: 0.04, cough-productive: 0.5 }

drug-induced-pneumonitis:
  name: Drug or radiation pneumonitis
  synonyms: [drug-induced lung disease, amiodarone lung, methotrexate pneumonitis, radiation pneumonitis]
  icd10: J70.4
  urgency: same-day
  incidence: 2.5
  female: 0.52
  age: { 0: 0.05, 30: 1.5, 55: 8, 78: 20 }
  duration: { days: 18, weeks: 50, months: 32 }
  sudden: 0.03
  episodic: 0.05
  risks: {
    amiodarone: 80, methotrexate: 50, chemotherapy: 30, radiotherapy: 30, immunosuppressant: 8, recent-antibiotics: 2,
    new-medicine: 2.5, recurrent-uti: 2 }
  confirm: High-resolution CT, exclusion of infection, and improvement once the drug is stopped.
  links: {
    breathlessness: 0.92, breathlessness-exertional: 0.85, breathlessness-progressive: 0.7, cxr-interstitial: 0.88,
    cough: 0.78, cough-dry: 0.72, crackles: 0.65, crackles-fine: 0.5, crackles-bibasal: 0.52,
    spirometry-restrictive: 0.65, low-oxygen-saturation: 0.55, fatigue: 0.52, tachypnoea: 0.42, raised-crp: 0.55,
    fever: 0.35, fever-low-grade: 0.25, malaise: 0.35, tachycardia: 0.28, weight-loss: 0.2, chest-pain: 0.2,
    chest-pain-pleuritic: 0.12, eosinophilia: 0.15, general-weakness: 0.2, poor-appetite: 0.16, dizziness: 0.06,
    palpitations: 0.04, anxiety: 0.04, cyanosis: 0.07, respiratory-distress: 0.11, confusion: 0.03 }

organising-pneumonia:
  name: Organising or eosinophilic pneumonia
  synonyms: [cryptogenic organising pneumonia, BOOP, eosinophilic pneumonia]
  icd10: J84.8
  urgency: urgent-referral
  incidence: 1.3
  female: 0.55
  age: { 0: 0.05, 25: 2, 55: 12, 85: 10 }
  duration: { days: 5, weeks: 45, months: 50 }
  sudden: 0.02
  episodic: 0.15
  risks: {
    recent-antibiotics: 6, recent-pneumonia: 12, known-asthma: 2.5, known-connective-tissue-disease: 5,
    known-rheumatoid-arthritis: 4, radiotherapy: 4 }
  confirm: Shifting patches of consolidation that antibiotics do not clear; CT with lavage or biopsy.
  links: {
    cxr-consolidation: 0.85, cxr-interstitial: 0.55, cough: 0.85, cough-dry: 0.68, breathlessness: 0.78,
    breathlessness-exertional: 0.72, breathlessness-progressive: 0.5, raised-esr: 0.78, raised-crp: 0.78,
    crackles: 0.65, fatigue: 0.6, malaise: 0.55, flu-like-illness: 0.3, fever: 0.55, fever-persistent: 0.3,
    weight-loss: 0.45, spirometry-restrictive: 0.55, low-oxygen-saturation: 0.38, night-sweats: 0.28,
    poor-appetite: 0.3, eosinophilia: 0.28, tachypnoea: 0.25, chest-pain: 0.18, myalgia: 0.18, wheeze: 0.14,
    chills: 0.14, tachycardia: 0.12, general-weakness: 0.11, dizziness: 0.05, palpitations: 0.04, anxiety: 0.04,
    underweight: 0.05, reduced-breath-sounds: 0.14, percussion-dull: 0.08 }

lung-metastases:
  name: Lung metastases
  synonyms: [secondary lung cancer, pulmonary metastases, lymphangitis carcinomatosa]
  icd10: C78.0
  urgency: urgent-referral
  incidence: 12
  female: 0.52
  age: { 0: 0.1, 25: 0.8, 50: 6, 75: 22 }
  duration: { days: 5, weeks: 47, months: 48 }
  sudden: 0.02
  episodic: 0.08
  risks: { known-cancer: 60, known-bowel-cancer: 80, known-breast-cancer: 60, chemotherapy: 8, known-skin-cancer: 3 }
  confirm: Chest X-ray or CT shows several rounded nodules; biopsy if the primary is not known.
  links: {
    cxr-mass: 0.88, cxr-effusion: 0.25, cxr-interstitial: 0.12, breathlessness: 0.65, breathlessness-exertional: 0.58,
    breathlessness-progressive: 0.45, cough: 0.6, cough-dry: 0.45, fatigue: 0.62, weight-loss: 0.55,
    poor-appetite: 0.45, chest-pain: 0.28, chest-pain-pleuritic: 0.15, general-weakness: 0.28, low-haemoglobin: 0.3,
    haemoptysis: 0.18, low-oxygen-saturation: 0.2, reduced-breath-sounds: 0.22, malaise: 0.25, tachypnoea: 0.18,
    pallor: 0.16, lymphadenopathy: 0.14, night-sweats: 0.1, bone-pain: 0.1, wheeze: 0.06, tachycardia: 0.1,
    dizziness: 0.04, palpitations: 0.03, anxiety: 0.03, underweight: 0.07 }

mediastinitis:
  name: Acute mediastinitis
  synonyms: [descending necrotising mediastinitis, deep sternal wound infection]
  icd10: J98.5
  urgency: emergency
  incidence: 0.4
  female: 0.32
  age: { 0: 0.3, 25: 3, 60: 12, 85: 14 }
  duration: { hours: 15, days: 75, weeks: 10 }
  sudden: 0.15
  episodic: 0.02
  risks: {
    recent-cardiac-procedure: 100, recent-surgery: 30, recent-endoscopy: 30, recent-dental-work: 8,
    recent-throat-infection: 5, diabetes: 2.5, obesity: 2 }
  confirm: Contrast CT of the neck and chest shows fluid or gas in the mediastinum.
  links: {
    fever: 0.9, raised-temperature: 0.82, chest-pain: 0.88, chest-pain-central: 0.75, chest-pain-severe: 0.5,
    chest-pain-pleuritic: 0.45, raised-white-cells: 0.85, raised-crp: 0.94, tachycardia: 0.85, looks-unwell: 0.75,
    cxr-wide-mediastinum: 0.6, breathlessness: 0.55, tachypnoea: 0.6, chills: 0.48, wound-surgical: 0.42,
    wound-discharge: 0.38, chest-wall-tenderness: 0.42, malaise: 0.5, dysphagia: 0.28, odynophagia: 0.25,
    neck-pain: 0.25, subcutaneous-emphysema: 0.25, hypotension: 0.28, cxr-effusion: 0.35, confusion: 0.14,
    fatigue: 0.32, poor-appetite: 0.25, headache: 0.14, myalgia: 0.11, sweating: 0.14, general-weakness: 0.14,
    nausea: 0.09, dizziness: 0.04, vomiting: 0.04, pallor: 0.04 }

intercostal-neuralgia:
  name: Intercostal neuralgia
  synonyms: [intercostal nerve pain, thoracic radiculopathy]
  icd10: G58.0
  urgency: routine
  incidence: 20
  female: 0.55
  age: { 0: 0, 15: 2, 45: 10, 80: 12 }
  duration: { hours: 4, days: 30, weeks: 34, months: 26, years: 6 }
  sudden: 0.2
  episodic: 0.55
  risks: { recent-surgery: 3, diabetes: 2, known-disc-disease: 2.5, pregnant: 2, known-osteoporosis: 1.6 }
  confirm: Nerve pain along one rib space with no rash, once heart and lung causes are excluded; a nerve block relieves it.
  links: {
    chest-pain: 0.95, chest-pain-one-sided: 0.88, chest-pain-sharp: 0.62, chest-pain-burning: 0.5,
    chest-pain-pleuritic: 0.58, chest-pain-movement: 0.62, chest-pain-prolonged: 0.4, chest-pain-to-back: 0.32,
    chest-pain-pressure: 0.03, chest-pain-exertional: 0.05, chest-wall-tenderness: 0.58, neuropathic-pain: 0.45,
    allodynia: 0.28, numbness: 0.42, numbness-dermatomal: 0.25, back-pain-thoracic: 0.3, insomnia: 0.2,
    abdominal-pain-upper: 0.08, anxiety: 0.08, breathlessness: 0.04 }

bronchopulmonary-dysplasia:
  name: Bronchopulmonary dysplasia
  synonyms: [chronic lung disease of prematurity]
  icd10: P27.1
  urgency: urgent-referral
  incidence: 0.5
  female: 0.42
  age: { 0: 100, 0.5: 60, 1.5: 10, 4: 1, 8: 0 }
  duration: { days: 10, weeks: 40, months: 50 }
  sudden: 0.02
  episodic: 0.2
  risks: { prematurity: 1000, critical-illness: 10 }
  confirm: A preterm baby who still needs oxygen at 36 weeks, with coarse or cystic lungs on X-ray.
  links: {
    tachypnoea: 0.88, low-oxygen-saturation: 0.85, respiratory-distress: 0.75, cxr-interstitial: 0.75,
    breathlessness: 0.6, poor-weight-gain: 0.55, crackles: 0.5, wheeze: 0.45, hyperinflated-chest: 0.45,
    poor-feeding: 0.45, feeding-tires: 0.38, tachycardia: 0.38, cough: 0.35, recurrent-chest-infections: 0.35,
    cyanosis: 0.25, noisy-breathing: 0.25, infant-apnoea: 0.15, developmental-delay: 0.15, reduced-breath-sounds: 0.15 }

congenital-diaphragmatic-hernia:
  name: Congenital diaphragmatic hernia
  synonyms: [Bochdalek hernia]
  icd10: Q79.0
  urgency: emergency
  incidence: 0.15
  female: 0.42
  age: { 0: 100, 0.1: 10, 1: 1, 5: 0.05, 15: 0 }
  duration: { hours: 85, days: 9, weeks: 6 }
  sudden: 0.55
  episodic: 0.05
  risks: { family-genetic-disease: 2 }
  confirm: Chest X-ray shows loops of bowel in the chest, with the heart pushed aside.
  links: {
    respiratory-distress: 0.92, tachypnoea: 0.9, cxr-abnormal: 0.94, low-oxygen-saturation: 0.88,
    very-low-oxygen-saturation: 0.7, reduced-breath-sounds-unilateral: 0.85, cyanosis: 0.72, breathlessness: 0.7,
    tachycardia: 0.6, tracheal-deviation: 0.5, hyperinflated-chest: 0.4, dextrocardia: 0.3, poor-feeding: 0.35,
    floppy-infant: 0.15, vomiting: 0.12, hypotension: 0.2 }
