asthma:
  name: Asthma
  synonyms: [bronchial asthma, cough-variant asthma, exercise-induced asthma, allergic asthma]
  icd10: J45.9
  urgency: routine
  incidence: 700
  female: 0.53
  age: { 0: 0.5, 2: 8, 6: 20, 14: 14, 25: 9, 60: 7, 85: 4 }
  duration: { days: 5, weeks: 22, months: 48, years: 25 }
  sudden: 0.15
  episodic: 0.88
  risks: { known-asthma: 12, atopy: 3.5, family-atopy: 2.6, airborne-allergen: 2, passive-smoking: 1.5, cat-contact: 1.4, beta-blocker: 1.5, obesity: 1.4 }
  confirm: FeNO or blood eosinophils, spirometry with reversibility, or peak flow variability.
  links: { wheeze: 0.8, wheeze-night: 0.5, wheeze-triggered: 0.58, wheeze-auscultation: 0.42, cough: 0.8, cough-dry: 0.62, cough-night: 0.6, cough-triggered: 0.52, cough-morning: 0.2, cough-productive: 0.16, sputum-purulent: 0.02, breathlessness: 0.75, breathlessness-exertional: 0.55, paroxysmal-nocturnal-dyspnoea: 0.24, breathlessness-progressive: 0.1, orthopnoea: 0.02, chest-pain: 0.57, chest-tightness: 0.55, chest-pain-exertional: 0.14, chest-pain-sharp: 0.03, chest-pain-pleuritic: 0.03, chest-wall-tenderness: 0.02, bronchodilator-relief: 0.62, seasonal-symptoms: 0.35, recent-cold: 0.15, insomnia: 0.22, fatigue: 0.16, sneezing: 0.15, runny-nose: 0.15, blocked-nose: 0.15, recurrent-chest-infections: 0.1, rash-eczematous: 0.08, hyperinflated-chest: 0.05, spirometry-obstructive: 0.6, spirometry-reversible: 0.56, eosinophilia: 0.35, raised-ige: 0.5 }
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
  risks: { known-asthma: 60, bronchodilator: 4, atopy: 2, recent-respiratory-infection: 3, airborne-allergen: 2.5, stopped-medicine: 2.5, smoker: 1.4 }
  confirm: Clinical; grade by peak flow, speech, breathing rate, pulse and oxygen saturation.
  links: { breathlessness: 0.94, breathlessness-rest: 0.5, breathlessness-progressive: 0.48, breathlessness-cannot-speak: 0.25, paroxysmal-nocturnal-dyspnoea: 0.28, wheeze: 0.93, wheeze-auscultation: 0.87, wheeze-night: 0.42, wheeze-triggered: 0.3, cough: 0.8, cough-dry: 0.55, cough-night: 0.48, sputum-purulent: 0.07, chest-pain: 0.7, chest-tightness: 0.68, chest-pain-sharp: 0.04, chest-pain-pleuritic: 0.05, chest-wall-tenderness: 0.02, bronchodilator-relief: 0.52, recent-cold: 0.52, runny-nose: 0.3, sore-throat: 0.12, seasonal-symptoms: 0.18, anxiety: 0.22, agitation: 0.07, fatigue: 0.22, insomnia: 0.25, sweating: 0.08, tachypnoea: 0.62, tachycardia: 0.52, respiratory-distress: 0.42, tripod-posture: 0.08, low-oxygen-saturation: 0.3, reduced-breath-sounds: 0.2, reduced-breath-sounds-unilateral: 0.01, hyperinflated-chest: 0.18, percussion-hyperresonant: 0.07, pulsus-paradoxus: 0.06, cyanosis: 0.025, reduced-consciousness: 0.015, spirometry-obstructive: 0.88, spirometry-reversible: 0.68, eosinophilia: 0.25 }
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
  risks: { occupational-fumes: 25, industrial-chemicals: 8, metalwork: 4, farm-contact: 3, atopy: 2.2 }
  confirm: Serial peak flow at and away from work, with specific IgE.
  links: { breathlessness: 0.88, breathlessness-work-related: 0.82, wheeze: 0.85, wheeze-auscultation: 0.38, wheeze-night: 0.32, cough: 0.8, cough-dry: 0.62, cough-night: 0.35, chest-tightness: 0.68, bronchodilator-relief: 0.48, runny-nose: 0.42, sneezing: 0.38, blocked-nose: 0.3, itchy-eyes: 0.28, watery-eye: 0.2, spirometry-reversible: 0.62, raised-ige: 0.42, eosinophilia: 0.25 }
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
  risks: { smoker: 10, ex-smoker: 6, known-copd: 12, occupational-fumes: 2, mineral-dust: 2, passive-smoking: 1.4 }
  confirm: Post-bronchodilator spirometry with FEV1/FVC below 0.7; chest X-ray.
  links: { breathlessness: 0.9, breathlessness-exertional: 0.88, breathlessness-progressive: 0.62, breathlessness-rest: 0.08, cough: 0.83, cough-productive: 0.68, sputum-clear: 0.48, sputum-purulent: 0.14, cough-morning: 0.45, cough-dry: 0.15, wheeze: 0.58, wheeze-auscultation: 0.42, chest-tightness: 0.25, recurrent-chest-infections: 0.38, fatigue: 0.45, weight-loss: 0.13, underweight: 0.12, insomnia: 0.14, leg-oedema: 0.08, bronchodilator-relief: 0.22, hyperinflated-chest: 0.45, reduced-breath-sounds: 0.45, reduced-breath-sounds-unilateral: 0.01, percussion-hyperresonant: 0.25, respiratory-distress: 0.15, crackles-coarse: 0.12, muffled-heart-sounds: 0.1, cyanosis: 0.06, tachypnoea: 0.2, low-oxygen-saturation: 0.28, spirometry-obstructive: 0.95, spirometry-reversible: 0.08, high-haemoglobin: 0.07, cxr-abnormal: 0.35 }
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
  risks: { known-copd: 150, smoker: 4, ex-smoker: 3, bronchodilator: 3, recent-respiratory-infection: 2.5 }
  confirm: Clinical, with pulse oximetry; chest X-ray and blood gases if severe.
  links: { breathlessness: 0.93, breathlessness-progressive: 0.72, breathlessness-exertional: 0.72, breathlessness-rest: 0.35, breathlessness-cannot-speak: 0.12, orthopnoea: 0.14, cough: 0.92, cough-productive: 0.83, sputum-purulent: 0.62, sputum-copious: 0.58, sputum-clear: 0.16, wheeze: 0.76, wheeze-auscultation: 0.7, chest-tightness: 0.4, bronchodilator-relief: 0.35, recent-cold: 0.42, runny-nose: 0.18, fever: 0.25, fever-high: 0.03, fatigue: 0.52, malaise: 0.38, poor-appetite: 0.22, insomnia: 0.25, confusion: 0.05, reduced-consciousness: 0.025, recurrent-chest-infections: 0.32, haemoptysis: 0.025, leg-oedema: 0.1, tachypnoea: 0.55, tachycardia: 0.38, low-oxygen-saturation: 0.58, very-low-oxygen-saturation: 0.32, respiratory-distress: 0.35, tripod-posture: 0.07, cyanosis: 0.1, hyperinflated-chest: 0.45, reduced-breath-sounds: 0.45, reduced-breath-sounds-unilateral: 0.02, percussion-hyperresonant: 0.16, crackles: 0.28, crackles-coarse: 0.23, crackles-focal: 0.04, asterixis: 0.025, spirometry-obstructive: 0.92, spirometry-reversible: 0.08, raised-crp: 0.5, raised-white-cells: 0.32 }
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
  risks: { family-liver-disease: 8, family-genetic-disease: 8, smoker: 2.2, ex-smoker: 2, origin-northern-european: 2, known-liver-disease: 4 }
  confirm: Serum alpha-1 antitrypsin level and phenotype.
  links: { breathlessness-exertional: 0.85, breathlessness-progressive: 0.62, cough: 0.58, cough-productive: 0.42, wheeze: 0.62, recurrent-chest-infections: 0.38, fatigue: 0.42, weight-loss: 0.15, hyperinflated-chest: 0.62, reduced-breath-sounds: 0.48, percussion-hyperresonant: 0.32, low-oxygen-saturation: 0.25, jaundice: 0.1, hepatomegaly: 0.16, ascites: 0.05, raised-alt: 0.32, spirometry-obstructive: 0.86, spirometry-reversible: 0.1, cxr-abnormal: 0.58 }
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
  risks: { known-bronchiectasis: 60, known-cystic-fibrosis: 40, known-tuberculosis: 6, known-rheumatoid-arthritis: 3, known-copd: 3, known-asthma: 2, immunosuppressed: 2.5 }
  confirm: High-resolution CT of the chest; sputum culture.
  links: { cough: 0.95, cough-productive: 0.9, sputum-purulent: 0.72, sputum-copious: 0.68, sputum-foul: 0.2, sputum-clear: 0.14, cough-dry: 0.05, cough-morning: 0.35, recurrent-chest-infections: 0.78, breathlessness: 0.65, breathlessness-exertional: 0.55, haemoptysis: 0.3, wheeze: 0.35, fatigue: 0.58, malaise: 0.25, chest-pain-pleuritic: 0.16, fever: 0.16, weight-loss: 0.16, postnasal-drip: 0.25, blocked-nose: 0.2, bad-breath: 0.12, crackles: 0.7, crackles-coarse: 0.6, crackles-bibasal: 0.45, clubbing: 0.14, low-oxygen-saturation: 0.14, spirometry-obstructive: 0.55, cxr-dilated-bronchi: 0.85, raised-crp: 0.32 }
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
  links: { cough: 0.85, cough-productive: 0.66, sputum-purulent: 0.45, sputum-copious: 0.3, recurrent-chest-infections: 0.78, recurrent-infections: 0.35, wheeze: 0.38, breathlessness: 0.42, haemoptysis: 0.07, poor-weight-gain: 0.75, underweight: 0.55, weight-loss: 0.22, short-stature: 0.22, increased-appetite: 0.18, steatorrhoea: 0.62, foul-stools: 0.52, diarrhoea: 0.38, abdominal-distension: 0.25, abdominal-pain: 0.2, flatulence: 0.18, constipation: 0.1, delayed-meconium: 0.2, anal-lump-prolapsing: 0.05, salty-sweat: 0.72, blocked-nose: 0.28, nasal-mass: 0.18, infertility: 0.35, late-puberty: 0.15, fatigue: 0.3, clubbing: 0.42, crackles: 0.42, crackles-coarse: 0.33, hyperinflated-chest: 0.32, spirometry-obstructive: 0.6, cxr-dilated-bronchi: 0.48, faecal-elastase-low: 0.8 }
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
  risks: { consanguinity: 12, known-sinus-disease: 8, known-ear-disease: 6, known-bronchiectasis: 15, family-genetic-disease: 5 }
  confirm: Nasal nitric oxide, ciliary biopsy and genetic testing.
  links: { cough-productive: 0.92, sputum-purulent: 0.6, recurrent-chest-infections: 0.85, recurrent-infections: 0.45, blocked-nose: 0.78, runny-nose: 0.78, runny-nose-purulent: 0.52, facial-pain-sinus: 0.32, hearing-loss-conductive: 0.42, eardrum-dull: 0.5, ear-discharge: 0.22, nasal-mass: 0.18, infertility: 0.58, breathlessness: 0.35, wheeze: 0.3, crackles-coarse: 0.48, clubbing: 0.18, displaced-apex: 0.4, cxr-dilated-bronchi: 0.62 }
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
  risks: { known-venous-thromboembolism: 8, recent-surgery: 10, immobility: 7, hospital-stay: 6, known-cancer: 5, long-journey: 3.5, combined-contraceptive: 3.5, hormone-replacement: 2, pregnant: 4, postpartum: 12, known-thrombophilia: 5, obesity: 2, family-thrombosis: 2.3 }
  confirm: Wells score, then D-dimer or CT pulmonary angiography.
  links: { breathlessness: 0.85, breathlessness-rest: 0.5, breathlessness-exertional: 0.55, chest-pain: 0.68, chest-pain-pleuritic: 0.56, chest-pain-sharp: 0.48, chest-pain-one-sided: 0.46, chest-pain-central: 0.17, chest-pain-movement: 0.04, chest-wall-tenderness: 0.06, cough: 0.28, cough-dry: 0.2, sputum-purulent: 0.01, haemoptysis: 0.14, syncope: 0.11, lightheadedness: 0.22, palpitations: 0.18, anxiety: 0.25, sweating: 0.2, fatigue: 0.18, fever: 0.13, fever-low-grade: 0.11, wheeze: 0.06, back-pain-thoracic: 0.05, leg-swelling-one-side: 0.3, calf-swelling: 0.26, calf-pain: 0.28, calf-tenderness: 0.24, hot-red-skin: 0.08, tachycardia: 0.58, tachypnoea: 0.62, low-oxygen-saturation: 0.55, very-low-oxygen-saturation: 0.25, hypotension: 0.1, cyanosis: 0.06, respiratory-distress: 0.15, looks-unwell: 0.3, raised-jvp: 0.14, right-heart-signs: 0.16, crackles: 0.15, pleural-rub: 0.05, ecg-right-strain: 0.3, ecg-ischaemia: 0.2, raised-d-dimer: 0.95, raised-troponin: 0.28, cxr-effusion: 0.15, ctpa-filling-defect: 0.95, doppler-thrombus: 0.42 }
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
  risks: { known-pneumothorax: 40, smoker: 6, cannabis: 3, known-copd: 7, known-marfan: 20, known-cystic-fibrosis: 15, known-asthma: 1.8, pressure-change: 2.5, venous-line: 4 }
  confirm: Erect chest X-ray or lung ultrasound.
  links: { chest-pain: 0.9, chest-pain-one-sided: 0.84, chest-pain-pleuritic: 0.78, chest-pain-sharp: 0.75, chest-pain-central: 0.06, chest-pain-severe: 0.25, chest-pain-pressure: 0.03, chest-wall-tenderness: 0.06, shoulder-pain: 0.12, breathlessness: 0.82, breathlessness-rest: 0.38, cough-dry: 0.2, anxiety: 0.18, chest-injury: 0.14, tall-stature: 0.32, underweight: 0.25, marfanoid-build: 0.07, tachycardia: 0.42, tachypnoea: 0.52, low-oxygen-saturation: 0.35, respiratory-distress: 0.18, reduced-breath-sounds: 0.82, reduced-breath-sounds-unilateral: 0.8, percussion-hyperresonant: 0.6, subcutaneous-emphysema: 0.06, tracheal-deviation: 0.03, cxr-pneumothorax: 0.94 }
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
  links: { breathlessness: 0.95, breathlessness-rest: 0.88, breathlessness-cannot-speak: 0.45, chest-pain: 0.85, chest-pain-one-sided: 0.76, chest-pain-pleuritic: 0.62, chest-pain-sharp: 0.58, chest-pain-severe: 0.48, chest-injury: 0.45, injury-high-energy: 0.28, respiratory-distress: 0.82, tachypnoea: 0.92, tachypnoea-marked: 0.58, tachycardia: 0.92, hypotension: 0.62, hypotension-severe: 0.42, very-low-oxygen-saturation: 0.78, cyanosis: 0.35, anxiety: 0.35, agitation: 0.32, clammy: 0.4, reduced-consciousness: 0.2, looks-unwell: 0.85, reduced-breath-sounds-unilateral: 0.93, percussion-hyperresonant: 0.78, tracheal-deviation: 0.62, raised-jvp: 0.52, subcutaneous-emphysema: 0.24, cxr-pneumothorax: 0.95 }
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
  risks: { known-cancer: 7, known-lung-cancer: 20, known-heart-failure: 5, known-cirrhosis: 5, asbestos: 4, recent-respiratory-infection: 2.5, known-rheumatoid-arthritis: 2.5, recent-cardiac-procedure: 6 }
  confirm: Chest X-ray, then ultrasound-guided aspiration to find the cause.
  links: { breathlessness: 0.88, breathlessness-exertional: 0.78, breathlessness-progressive: 0.62, orthopnoea: 0.22, chest-pain: 0.45, chest-pain-pleuritic: 0.33, chest-pain-one-sided: 0.38, chest-pain-dull: 0.18, cough: 0.52, cough-dry: 0.42, fatigue: 0.42, weight-loss: 0.2, poor-appetite: 0.2, fever: 0.13, percussion-dull: 0.88, percussion-stony-dull: 0.75, reduced-breath-sounds: 0.88, reduced-breath-sounds-unilateral: 0.78, bronchial-breathing: 0.14, pleural-rub: 0.07, tracheal-deviation: 0.07, tachypnoea: 0.38, tachycardia: 0.22, low-oxygen-saturation: 0.35, cxr-effusion: 0.95 }
lung-cancer:
  name: Lung cancer
  synonyms: [bronchial carcinoma, bronchogenic carcinoma, non-small cell lung cancer, small cell lung cancer, Pancoast tumour]
  icd10: C34.9
  urgency: urgent-referral
  incidence: 75
  female: 0.48
  age: { 0: 0, 20: 0.02, 38: 0.4, 50: 4, 62: 17, 78: 42, 90: 40 }
  duration: { days: 3, weeks: 27, months: 65, years: 5 }
  sudden: 0.03
  episodic: 0.12
  risks: { smoker: 14, ex-smoker: 6, asbestos: 3.5, known-copd: 3, known-lung-fibrosis: 4, family-cancer: 1.4, passive-smoking: 1.3, mineral-dust: 1.6 }
  confirm: Urgent chest X-ray and contrast CT, then biopsy.
  links: { cough: 0.72, cough-dry: 0.36, cough-productive: 0.36, haemoptysis: 0.32, breathlessness: 0.58, breathlessness-exertional: 0.5, breathlessness-progressive: 0.35, chest-pain: 0.38, chest-pain-one-sided: 0.28, chest-pain-dull: 0.2, chest-pain-pleuritic: 0.14, weight-loss: 0.55, cachexia: 0.14, poor-appetite: 0.42, fatigue: 0.55, general-weakness: 0.22, malaise: 0.22, night-sweats: 0.11, fever: 0.08, hoarseness: 0.11, dysphagia: 0.04, recurrent-chest-infections: 0.2, wheeze: 0.16, wheeze-localised: 0.07, stridor: 0.015, shoulder-pain: 0.08, arm-pain: 0.04, numbness-ulnar: 0.02, hand-intrinsic-wasting: 0.015, horner-sign: 0.03, ptosis: 0.03, bone-pain: 0.13, back-pain: 0.1, headache: 0.05, confusion: 0.035, facial-swelling: 0.03, weakness-proximal: 0.015, clubbing: 0.18, nodes-supraclavicular: 0.13, nodes-hard: 0.09, pallor: 0.12, hepatomegaly: 0.06, reduced-breath-sounds-unilateral: 0.28, percussion-dull: 0.2, crackles-focal: 0.12, low-oxygen-saturation: 0.14, cxr-abnormal: 0.9, cxr-mass: 0.8, cxr-hilar-nodes: 0.28, cxr-effusion: 0.18, cxr-consolidation: 0.16, cxr-cavity: 0.07, raised-platelets: 0.2, low-haemoglobin: 0.25, raised-calcium: 0.09, low-sodium: 0.11, raised-inflammatory-markers: 0.48 }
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
  risks: { asbestos: 80, manual-work: 2.5, radiotherapy: 2 }
  confirm: CT of the chest and thoracoscopic pleural biopsy.
  links: { breathlessness: 0.85, breathlessness-exertional: 0.78, breathlessness-progressive: 0.62, chest-pain: 0.72, chest-pain-one-sided: 0.65, chest-pain-dull: 0.48, chest-pain-pleuritic: 0.28, cough: 0.42, cough-dry: 0.34, weight-loss: 0.55, fatigue: 0.55, poor-appetite: 0.42, night-sweats: 0.22, fever: 0.1, shoulder-pain: 0.1, clubbing: 0.1, percussion-dull: 0.75, percussion-stony-dull: 0.55, reduced-breath-sounds-unilateral: 0.78, low-oxygen-saturation: 0.22, cxr-effusion: 0.82, cxr-pleural-thickening: 0.78, spirometry-restrictive: 0.6, raised-platelets: 0.3 }
idiopathic-pulmonary-fibrosis:
  name: Idiopathic pulmonary fibrosis
  synonyms: [IPF, pulmonary fibrosis, interstitial lung disease, ILD, fibrosing alveolitis]
  icd10: J84.1
  urgency: urgent-referral
  incidence: 13
  female: 0.36
  age: { 0: 0, 25: 0.1, 45: 1, 60: 7, 78: 32 }
  duration: { weeks: 5, months: 58, years: 37 }
  sudden: 0.01
  episodic: 0.04
  risks: { known-lung-fibrosis: 60, ex-smoker: 2, smoker: 1.6, known-connective-tissue-disease: 8, known-rheumatoid-arthritis: 4, amiodarone: 6, methotrexate: 2.5, known-reflux: 1.6, occupational-fumes: 1.7 }
  confirm: High-resolution CT and lung function with gas transfer.
  links: { breathlessness: 0.94, breathlessness-exertional: 0.93, breathlessness-progressive: 0.8, cough: 0.8, cough-dry: 0.73, cough-productive: 0.08, fatigue: 0.55, weight-loss: 0.22, malaise: 0.16, poor-appetite: 0.14, joint-pain: 0.08, crackles: 0.92, crackles-bibasal: 0.88, crackles-fine: 0.85, crackles-focal: 0.03, crackles-coarse: 0.04, clubbing: 0.45, cyanosis: 0.12, tachypnoea: 0.3, low-oxygen-saturation: 0.52, right-heart-signs: 0.1, spirometry-restrictive: 0.8, cxr-interstitial: 0.92 }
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
  risks: { asbestos: 500, manual-work: 2.5, smoker: 1.5 }
  confirm: Heavy past exposure with basal fibrosis, often with pleural plaques, on high-resolution CT.
  links: { breathlessness: 0.94, breathlessness-exertional: 0.93, breathlessness-progressive: 0.75, cough: 0.68, cough-dry: 0.58, chest-tightness: 0.2, fatigue: 0.42, weight-loss: 0.14, crackles-bibasal: 0.8, crackles-fine: 0.75, clubbing: 0.38, cyanosis: 0.08, low-oxygen-saturation: 0.38, spirometry-restrictive: 0.8, cxr-interstitial: 0.88, cxr-pleural-thickening: 0.78 }
pneumoconiosis:
  name: Silicosis or coal workers' pneumoconiosis
  synonyms: [pneumoconiosis, silicosis, black lung, coal worker's lung]
  icd10: J64
  urgency: routine
  incidence: 0.7
  female: 0.04
  age: { 0: 0, 18: 0, 30: 1.5, 55: 8, 78: 16 }
  duration: { weeks: 3, months: 42, years: 55 }
  sudden: 0.01
  episodic: 0.05
  risks: { mineral-dust: 400, occupational-fumes: 5, manual-work: 3 }
  confirm: Occupational history with upper-zone nodules on chest X-ray or CT; exclude tuberculosis.
  links: { breathlessness-exertional: 0.88, breathlessness-progressive: 0.68, cough: 0.8, cough-dry: 0.45, cough-productive: 0.38, fatigue: 0.45, weight-loss: 0.22, chest-tightness: 0.22, wheeze: 0.2, crackles: 0.42, crackles-fine: 0.3, low-oxygen-saturation: 0.32, cyanosis: 0.07, spirometry-restrictive: 0.55, spirometry-obstructive: 0.3, cxr-interstitial: 0.85, cxr-hilar-nodes: 0.38, cxr-mass: 0.3, cxr-cavity: 0.28 }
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
  risks: { bird-contact: 40, farm-contact: 20, hot-tub: 6, airborne-allergen: 4, occupational-fumes: 4, smoker: 0.5 }
  confirm: Exposure history, high-resolution CT, specific IgG and lavage lymphocytosis.
  links: { breathlessness: 0.94, breathlessness-exertional: 0.82, breathlessness-progressive: 0.52, breathlessness-work-related: 0.35, better-away-from-home: 0.22, cough: 0.86, cough-dry: 0.72, fever: 0.42, chills: 0.35, malaise: 0.52, flu-like-illness: 0.3, fatigue: 0.58, myalgia: 0.28, headache: 0.16, weight-loss: 0.38, chest-tightness: 0.38, wheeze: 0.16, crackles: 0.78, crackles-bibasal: 0.7, crackles-fine: 0.62, clubbing: 0.15, tachypnoea: 0.38, low-oxygen-saturation: 0.45, spirometry-restrictive: 0.7, cxr-interstitial: 0.85, raised-inflammatory-markers: 0.48 }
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
  risks: { known-sarcoidosis: 80, origin-african: 4, origin-northern-european: 1.4, known-uveitis: 5 }
  confirm: Chest imaging with non-caseating granulomas on biopsy, tuberculosis and lymphoma excluded.
  links: { cough: 0.58, cough-dry: 0.53, breathlessness: 0.55, breathlessness-exertional: 0.5, breathlessness-progressive: 0.28, chest-pain: 0.24, fatigue: 0.68, malaise: 0.35, fever: 0.28, fever-low-grade: 0.22, weight-loss: 0.3, night-sweats: 0.2, poor-appetite: 0.15, joint-pain: 0.35, ankle-pain: 0.24, joint-pain-many: 0.2, ankle-joint-swelling: 0.17, myalgia: 0.13, erythema-nodosum-lesions: 0.25, skin-lower-legs: 0.25, skin-painful: 0.22, plaques: 0.1, papules: 0.1, skin-purple: 0.08, skin-face: 0.1, skin-nose: 0.05, red-eye: 0.16, eye-pain: 0.12, blurred-vision: 0.15, photophobia: 0.11, anterior-chamber-cells: 0.15, dry-eyes: 0.1, lymphadenopathy: 0.25, nodes-painless: 0.2, parotid-swelling-bilateral: 0.05, facial-weakness: 0.035, hepatomegaly: 0.09, splenomegaly: 0.08, palpitations: 0.06, thirst: 0.04, polyuria: 0.04, wheeze: 0.1, crackles: 0.14, cxr-hilar-nodes: 0.82, cxr-interstitial: 0.4, spirometry-restrictive: 0.3, raised-ace: 0.62, raised-calcium: 0.15, raised-esr: 0.48, raised-alp: 0.14, ecg-heart-block: 0.03 }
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
  risks: { obesity: 7, overweight: 2.5, hypertension: 2.2, known-sleep-apnoea: 15, diabetes: 1.7, heavy-alcohol: 1.6, known-down-syndrome: 8, known-hypothyroidism: 1.5, sedative: 1.5 }
  confirm: Home respiratory polygraphy or polysomnography.
  links: { snoring: 0.94, witnessed-apnoea: 0.72, daytime-sleepiness: 0.85, sleep-attacks: 0.12, unrefreshing-sleep: 0.75, fatigue: 0.75, insomnia: 0.42, insomnia-broken: 0.39, insomnia-initial: 0.05, headache: 0.38, headache-morning: 0.35, poor-concentration: 0.48, memory-loss: 0.17, irritability: 0.32, low-mood: 0.2, nocturia: 0.38, dry-mouth: 0.38, sore-throat: 0.08, paroxysmal-nocturnal-dyspnoea: 0.18, night-sweats: 0.14, low-libido: 0.18, erectile-difficulty: 0.2, weight-gain: 0.3, central-obesity: 0.55, mouth-breathing: 0.22, tonsils-enlarged: 0.15, tongue-large: 0.06, school-difficulty: 0.12, raised-blood-pressure: 0.42, resistant-blood-pressure: 0.1, high-haemoglobin: 0.05 }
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
  risks: { known-neurodisability: 4, known-dementia: 3, known-stroke: 2.5, alcohol-binge: 2 }
  confirm: Bronchoscopy; a normal chest X-ray does not exclude it.
  links: { choking-episode: 0.8, cough: 0.88, cough-paroxysmal: 0.42, cough-dry: 0.6, wheeze: 0.58, wheeze-localised: 0.42, breathlessness: 0.58, stridor: 0.24, hoarseness: 0.08, drooling: 0.07, cyanosis: 0.16, respiratory-distress: 0.38, tachypnoea: 0.45, tachycardia: 0.28, low-oxygen-saturation: 0.3, reduced-breath-sounds-unilateral: 0.58, percussion-hyperresonant: 0.14, hyperinflated-chest: 0.35, fever: 0.12, recurrent-chest-infections: 0.08, haemoptysis: 0.03, excessive-crying: 0.2, cxr-abnormal: 0.6 }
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
  risks: { hospital-stay: 20, recent-surgery: 5, blood-transfusion: 8, known-pancreatitis: 8, heavy-alcohol: 2.5, recent-respiratory-infection: 3 }
  confirm: Hypoxaemia with bilateral opacities within a week of an insult, not explained by heart failure.
  links: { breathlessness: 0.95, breathlessness-rest: 0.9, breathlessness-progressive: 0.72, breathlessness-cannot-speak: 0.5, respiratory-distress: 0.88, tachypnoea: 0.94, tachypnoea-marked: 0.72, very-low-oxygen-saturation: 0.94, cyanosis: 0.48, tachycardia: 0.85, hypotension: 0.35, fever: 0.52, cough: 0.42, sputum-frothy: 0.12, confusion: 0.38, agitation: 0.25, sweating: 0.32, looks-unwell: 0.9, injury-high-energy: 0.1, crackles-bibasal: 0.82, cxr-interstitial: 0.85, cxr-consolidation: 0.6, raised-white-cells: 0.62, raised-lactate: 0.42 }
costochondritis:
  name: Costochondritis
  synonyms: [Tietze syndrome, costosternal syndrome]
  icd10: M94.0
  urgency: self-care
  incidence: 330
  female: 0.64
  age: { 0: 0, 6: 1, 14: 8, 30: 11, 50: 10, 80: 3 }
  duration: { hours: 8, days: 42, weeks: 36, months: 13, years: 1 }
  sudden: 0.2
  episodic: 0.42
  risks: { strenuous-exercise: 2.5, weight-training: 2, recent-respiratory-infection: 2, known-fibromyalgia: 3, manual-work: 1.4 }
  confirm: Pain reproduced by pressing the costochondral joints, once heart and lung causes are excluded.
  links: { chest-pain: 0.95, chest-wall-tenderness: 0.92, costochondral-tenderness: 0.85, chest-pain-sharp: 0.65, chest-pain-movement: 0.68, chest-pain-pleuritic: 0.6, chest-pain-central: 0.5, chest-pain-one-sided: 0.52, chest-pain-dull: 0.28, chest-pain-pressure: 0.05, chest-pain-to-arm: 0.05, chest-pain-to-jaw: 0.005, chest-pain-lying: 0.14, anxiety: 0.14, overuse: 0.25, overuse-lifting: 0.13, recent-cold: 0.16, cough: 0.08, breathlessness: 0.05, insomnia: 0.07 }
chest-wall-strain:
  name: Chest wall strain
  synonyms: [musculoskeletal chest pain, intercostal muscle strain, pulled chest muscle, chest wall contusion, bruised ribs]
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
  links: { chest-pain: 0.95, chest-pain-one-sided: 0.74, chest-pain-central: 0.18, chest-pain-movement: 0.82, chest-pain-pleuritic: 0.55, chest-pain-sharp: 0.58, chest-pain-dull: 0.32, chest-wall-tenderness: 0.78, costochondral-tenderness: 0.08, rib-point-tenderness: 0.08, chest-pain-eased-rest: 0.3, chest-pain-pressure: 0.03, chest-pain-to-jaw: 0.004, overuse: 0.48, overuse-lifting: 0.3, overuse-training: 0.15, injury: 0.28, chest-injury: 0.22, injury-fall: 0.1, injury-direct-blow: 0.1, bruising: 0.07, cough: 0.1, back-pain-thoracic: 0.12, shoulder-pain: 0.07, pain-on-resisted-movement: 0.2, insomnia: 0.1, breathlessness: 0.04 }
rib-fracture:
  name: Rib fracture
  synonyms: [broken rib, cracked rib, fractured ribs]
  icd10: S22.3
  urgency: same-day
  incidence: 100
  female: 0.42
  age: { 0: 0.2, 12: 1, 22: 6, 55: 10, 85: 28 }
  duration: { hours: 33, days: 55, weeks: 12 }
  sudden: 0.9
  episodic: 0.03
  risks: { known-osteoporosis: 3.5, heavy-alcohol: 2.5, contact-sport: 2.5, corticosteroid: 2, known-cancer: 1.7, frailty: 2 }
  confirm: Clinical; chest X-ray or CT if there is breathlessness, frailty or a high-energy injury.
  links: { chest-pain: 0.95, chest-pain-one-sided: 0.9, chest-pain-central: 0.05, chest-pain-pleuritic: 0.9, chest-pain-movement: 0.85, chest-pain-sharp: 0.78, chest-pain-severe: 0.45, chest-pain-lying: 0.28, chest-wall-tenderness: 0.94, rib-point-tenderness: 0.85, costochondral-tenderness: 0.05, injury: 0.9, chest-injury: 0.84, injury-fall: 0.55, injury-direct-blow: 0.32, injury-high-energy: 0.14, injury-pop: 0.14, falls: 0.22, bruising: 0.42, bony-tenderness: 0.3, breathlessness: 0.32, cough: 0.1, insomnia: 0.32, tachypnoea: 0.14, reduced-breath-sounds-unilateral: 0.1, subcutaneous-emphysema: 0.02, xray-fracture: 0.58 }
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
  links: { chest-pain: 0.95, chest-pain-sharp: 0.93, chest-pain-one-sided: 0.88, chest-pain-pleuritic: 0.85, chest-pain-fleeting: 0.7, chest-pain-minutes: 0.28, chest-pain-at-rest: 0.82, chest-pain-prolonged: 0.01, chest-pain-central: 0.08, chest-pain-exertional: 0.01, chest-wall-tenderness: 0.03, anxiety: 0.18 }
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
  links: { breathlessness: 0.92, breathlessness-air-hunger: 0.78, breathlessness-rest: 0.55, breathlessness-exertional: 0.3, breathlessness-progressive: 0.06, lightheadedness: 0.68, numbness: 0.6, numbness-hand: 0.52, numbness-perioral: 0.42, numbness-foot: 0.2, chest-pain: 0.55, chest-tightness: 0.48, chest-pain-stress: 0.3, palpitations: 0.45, anxiety: 0.68, panic-attacks: 0.18, tetany: 0.14, tremor: 0.18, sweating: 0.18, fatigue: 0.35, blurred-vision: 0.14, dry-mouth: 0.2, throat-tightness: 0.2, dissociation: 0.14, poor-concentration: 0.18, bloating: 0.1, syncope: 0.03, tachypnoea: 0.48, tachycardia: 0.28 }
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
  links: { cough: 0.93, cough-dry: 0.55, sputum-clear: 0.3, cough-night: 0.5, cough-morning: 0.35, postnasal-drip: 0.9, throat-clearing: 0.75, blocked-nose: 0.55, runny-nose: 0.45, globus: 0.2, hoarseness: 0.16, sore-throat: 0.2, sneezing: 0.16, bad-breath: 0.12, nasal-mucosa-swollen: 0.42, insomnia: 0.14 }
