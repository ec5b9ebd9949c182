acute-coronary-syndrome:
  name: Acute coronary syndrome
  synonyms: [
    ACS, myocardial infarction, MI, heart attack, unstable angina, STEMI, NSTEMI, acute myocardial infarction,
    inferior myocardial infarction, anterior myocardial infarction, coronary thrombosis ]
  icd10: I21.9
  urgency: emergency
  incidence: 180
  female: 0.35
  age: { 0: 0.002, 18: 0.02, 30: 0.4, 40: 3, 50: 10, 65: 24, 85: 55 }
  duration: { hours: 72, days: 20, weeks: 7, months: 1 }
  sudden: 0.65
  episodic: 0.25
  risks: {
    known-ischaemic-heart-disease: 6, smoker: 2.8, diabetes: 2.4, hypertension: 2, high-cholesterol: 2.2,
    family-heart-disease: 1.8, stimulant-drugs: 5, known-peripheral-arterial-disease: 2.5, obesity: 1.4,
    ex-smoker: 1.5, sedentary: 1.4, known-kidney-disease: 2, known-stroke: 2, stress: 1.3, origin-south-asian: 1.5 }
  confirm: Immediate 12-lead ECG and serial high-sensitivity troponin in hospital.
  links: {
    chest-pain: 0.9, chest-pain-at-rest: 0.7, chest-pain-central: 0.7, chest-pain-prolonged: 0.7,
    chest-pain-pressure: 0.62, chest-pain-to-arm: 0.5, chest-pain-severe: 0.45, chest-tightness: 0.45,
    chest-pain-one-sided: 0.28, chest-pain-to-jaw: 0.28, chest-pain-dull: 0.25, chest-pain-exertional: 0.25,
    chest-pain-minutes: 0.22, chest-pain-eased-nitrate: 0.15, chest-pain-night: 0.15, chest-pain-stress: 0.15,
    chest-pain-burning: 0.1, chest-pain-crescendo: 0.1, chest-pain-eased-rest: 0.1, chest-pain-to-back: 0.1,
    chest-pain-sharp: 0.08, chest-pain-lying: 0.04, chest-pain-pleuritic: 0.03, chest-wall-tenderness: 0.03,
    chest-pain-movement: 0.02, chest-pain-fleeting: 0.01, chest-pain-eased-forward: 0.005, ecg-abnormal: 0.85,
    ecg-ischaemia: 0.6, ecg-st-elevation: 0.35, ecg-saddle-st: 0.005, raised-troponin: 0.82, sweating: 0.52,
    clammy: 0.42, breathlessness: 0.5, breathlessness-exertional: 0.3, breathlessness-rest: 0.25, orthopnoea: 0.08,
    echo-low-ef: 0.45, looks-unwell: 0.45, nausea: 0.4, pallor: 0.3, raised-bnp: 0.3, raised-cholesterol: 0.3,
    raised-white-cells: 0.3, tachycardia: 0.3, anxiety: 0.28, panic-attacks: 0.06, dizziness: 0.28,
    lightheadedness: 0.22, fatigue: 0.25, malaise: 0.25, raised-blood-pressure: 0.25, arm-pain: 0.2,
    shoulder-pain: 0.15, general-weakness: 0.18, vomiting: 0.18, tachypnoea: 0.15, crackles-bibasal: 0.12,
    gallop-rhythm: 0.12, jaw-pain: 0.12, neck-pain: 0.12, palpitations: 0.12, palpitations-fast: 0.09,
    abdominal-pain-epigastric: 0.1, agitation: 0.1, cold-extremities: 0.1, indigestion: 0.1, low-oxygen-saturation: 0.1,
    back-pain: 0.08, back-pain-thoracic: 0.07, bradycardia: 0.08, hypotension: 0.08, irregular-pulse: 0.08,
    heart-murmur: 0.07, heartburn: 0.06, numbness-arm: 0.1, throat-tightness: 0.07, poor-appetite: 0.06,
    raised-jvp: 0.06, syncope: 0.05, belching: 0.05, cough: 0.04, confusion: 0.03, arm-weakness: 0.03, toothache: 0.015,
    abdominal-pain-upper: 0.14, weak-pulse: 0.06, headache: 0.03, blurred-vision: 0.02, hand-pain: 0.02,
    limb-pain-both-sides: 0.1, forearm-pain: 0.06 }

stable-angina:
  name: Stable angina
  synonyms: [
    angina, angina pectoris, coronary artery disease, ischaemic heart disease, chronic coronary syndrome,
    microvascular angina, exertional angina ]
  icd10: I20.9
  urgency: urgent-referral
  incidence: 220
  female: 0.42
  age: { 0: 0, 20: 0.02, 32: 0.3, 42: 3, 55: 14, 70: 28, 85: 30 }
  duration: { hours: 2, days: 6, weeks: 27, months: 52, years: 13 }
  sudden: 0.12
  episodic: 0.95
  risks: {
    known-ischaemic-heart-disease: 8, smoker: 2.2, ex-smoker: 1.5, diabetes: 2.3, hypertension: 2,
    high-cholesterol: 2.3, family-heart-disease: 1.8, obesity: 1.5, known-peripheral-arterial-disease: 2.5,
    sedentary: 1.4, cold-exposure: 1.5, known-stroke: 1.7 }
  confirm: Resting ECG, then CT coronary angiography or functional imaging.
  links: {
    chest-pain: 0.94, chest-pain-exertional: 0.9, chest-pain-eased-rest: 0.86, chest-pain-minutes: 0.8,
    chest-pain-central: 0.75, chest-pain-pressure: 0.6, chest-tightness: 0.6, chest-pain-eased-nitrate: 0.45,
    chest-pain-to-arm: 0.36, chest-pain-stress: 0.3, chest-pain-dull: 0.28, chest-pain-to-jaw: 0.2,
    chest-pain-one-sided: 0.18, chest-pain-meals: 0.1, chest-pain-burning: 0.08, chest-pain-severe: 0.06,
    chest-pain-sharp: 0.06, chest-pain-to-back: 0.06, chest-pain-at-rest: 0.04, chest-pain-crescendo: 0.04,
    chest-pain-fleeting: 0.02, chest-pain-lying: 0.02, chest-pain-movement: 0.02, chest-pain-night: 0.02,
    chest-pain-prolonged: 0.02, chest-wall-tenderness: 0.02, chest-pain-pleuritic: 0.01, breathlessness: 0.45,
    breathlessness-exertional: 0.43, ecg-ischaemia: 0.35, raised-cholesterol: 0.35, raised-blood-pressure: 0.25,
    central-obesity: 0.2, fatigue: 0.2, sweating: 0.13, arm-pain: 0.12, shoulder-pain: 0.08, anxiety: 0.1,
    corneal-arcus: 0.1, dizziness: 0.1, lightheadedness: 0.07, general-weakness: 0.08, nausea: 0.08, palpitations: 0.08,
    throat-tightness: 0.08, jaw-pain: 0.1, neck-pain: 0.07, carotid-bruit: 0.05, claudication: 0.05, indigestion: 0.05,
    numbness-arm: 0.05, xanthomas: 0.03, belching: 0.04 }

vasospastic-angina:
  name: Vasospastic angina
  synonyms: [Prinzmetal angina, variant angina, coronary artery spasm]
  icd10: I20.1
  urgency: urgent-referral
  incidence: 4
  age: { 0: 0, 15: 0.2, 30: 4, 50: 10, 80: 4 }
  duration: { hours: 10, days: 12, weeks: 30, months: 40, years: 8 }
  sudden: 0.6
  episodic: 0.95
  risks: {
    smoker: 4, stimulant-drugs: 8, known-migraine: 2, triptan: 3, origin-east-asian: 3, ex-smoker: 1.5, stress: 1.5,
    cold-exposure: 1.5, alcohol-binge: 2 }
  confirm: Transient ST elevation during pain, with unobstructed arteries or provoked spasm at angiography.
  links: {
    chest-pain: 0.95, chest-pain-at-rest: 0.9, chest-pain-minutes: 0.8, chest-pain-central: 0.75,
    chest-pain-night: 0.65, chest-pain-eased-nitrate: 0.6, chest-pain-pressure: 0.6, chest-tightness: 0.5,
    chest-pain-severe: 0.35, chest-pain-to-arm: 0.3, chest-pain-one-sided: 0.25, chest-pain-stress: 0.2,
    chest-pain-to-jaw: 0.18, chest-pain-exertional: 0.08, chest-pain-pleuritic: 0.02, chest-wall-tenderness: 0.02,
    ecg-st-elevation: 0.45, ecg-ischaemia: 0.2, breathlessness: 0.25, sweating: 0.33, insomnia-broken: 0.2,
    early-waking: 0.12, palpitations: 0.22, anxiety: 0.18, lightheadedness: 0.15, nausea: 0.22, fatigue: 0.1,
    arm-pain: 0.1, raynaud-phenomenon: 0.1, syncope: 0.06, vomiting: 0.04, headache: 0.06, pallor: 0.08, jaw-pain: 0.05,
    tachycardia: 0.1, chest-pain-prolonged: 0.12, general-weakness: 0.06 }

heart-failure:
  name: Heart failure
  synonyms: [congestive heart failure, CCF, CHF, cardiac failure, chronic heart failure, HFrEF, HFpEF]
  icd10: I50.9
  urgency: urgent-referral
  incidence: 330
  female: 0.48
  age: { 0: 0.1, 2: 0.02, 25: 0.08, 45: 1.2, 60: 6, 72: 20, 88: 65 }
  duration: { hours: 2, days: 16, weeks: 40, months: 36, years: 6 }
  sudden: 0.05
  episodic: 0.15
  risks: {
    known-heart-failure: 20, known-ischaemic-heart-disease: 5, hypertension: 2.5, known-atrial-fibrillation: 3.5,
    known-valve-disease: 4, diabetes: 2, obesity: 1.8, heavy-alcohol: 1.7, known-kidney-disease: 2,
    recent-heart-attack: 8, diuretic: 2, stopped-medicine: 2, smoker: 1.4, high-cholesterol: 1.3,
    known-sleep-apnoea: 1.6, chemotherapy: 2 }
  confirm: NT-proBNP, then echocardiography.
  links: {
    raised-bnp: 0.94, breathlessness: 0.92, breathlessness-exertional: 0.87, breathlessness-progressive: 0.65,
    orthopnoea: 0.55, paroxysmal-nocturnal-dyspnoea: 0.4, breathlessness-rest: 0.2, ecg-abnormal: 0.8, ecg-lvh: 0.25,
    ecg-af: 0.22, leg-oedema: 0.72, leg-oedema-pitting: 0.68, leg-oedema-evening: 0.35, generalised-oedema: 0.04,
    fatigue: 0.7, cxr-cardiomegaly: 0.6, cxr-congestion: 0.45, cxr-effusion: 0.28, crackles: 0.58,
    crackles-bibasal: 0.54, crackles-fine: 0.3, crackles-focal: 0.03, echo-low-ef: 0.55, raised-jvp: 0.48, cough: 0.35,
    cough-night: 0.27, cough-dry: 0.2, cough-productive: 0.14, sputum-clear: 0.09, sputum-frothy: 0.06,
    sputum-purulent: 0.01, foot-swelling: 0.35, weight-gain: 0.35, displaced-apex: 0.33, gallop-rhythm: 0.28,
    heart-murmur: 0.28, murmur-pansystolic: 0.18, nocturia: 0.28, tachycardia: 0.28, raised-blood-pressure: 0.25,
    tachypnoea: 0.25, general-weakness: 0.22, insomnia: 0.2, insomnia-broken: 0.17, irregular-pulse: 0.2,
    irregularly-irregular-pulse: 0.16, low-oxygen-saturation: 0.2, poor-appetite: 0.2, raised-creatinine: 0.2,
    chest-pain: 0.16, chest-tightness: 0.08, chest-pain-exertional: 0.07, dizziness: 0.16, lightheadedness: 0.1,
    hepatomegaly: 0.16, functional-decline: 0.15, malaise: 0.15, bloating: 0.14, abdominal-distension: 0.1,
    ascites: 0.05, palpitations: 0.14, palpitations-fast: 0.09, palpitations-irregular: 0.06,
    reduced-breath-sounds: 0.14, cold-extremities: 0.12, heavy-legs: 0.12, percussion-dull: 0.12, wheeze: 0.12,
    low-sodium: 0.1, anxiety: 0.08, daytime-sleepiness: 0.08, early-satiety: 0.08, ankle-joint-swelling: 0.08,
    nausea: 0.08, pallor: 0.08, respiratory-distress: 0.08, poor-concentration: 0.07, hypotension: 0.06, oliguria: 0.06,
    sweating: 0.06, urinary-frequency: 0.06, abdominal-pain-right-upper: 0.04, confusion: 0.04, cyanosis: 0.04,
    weight-loss: 0.04, limb-swelling: 0.5, leg-swelling-one-side: 0.06, haemoptysis: 0.015, syncope: 0.02,
    headache: 0.03, vomiting: 0.02, low-mood: 0.05, constipation: 0.03, scrotal-swelling: 0.02 }

acute-pulmonary-oedema:
  name: Acute pulmonary oedema
  synonyms: [acute heart failure, acute left ventricular failure, LVF, acute decompensated heart failure]
  icd10: I50.1
  urgency: emergency
  incidence: 45
  age: { 0: 0.05, 25: 0.1, 45: 1, 60: 6, 72: 20, 88: 60 }
  duration: { hours: 70, days: 27, weeks: 3 }
  sudden: 0.55
  episodic: 0.1
  risks: {
    known-heart-failure: 15, known-ischaemic-heart-disease: 5, recent-heart-attack: 15, hypertension: 2.5,
    known-valve-disease: 4, known-kidney-disease: 3, stopped-medicine: 3, diabetes: 1.8,
    known-atrial-fibrillation: 2.5, diuretic: 2 }
  confirm: Chest X-ray, ECG, natriuretic peptide and troponin in hospital.
  links: {
    breathlessness: 0.95, breathlessness-rest: 0.88, orthopnoea: 0.82, breathlessness-exertional: 0.55,
    paroxysmal-nocturnal-dyspnoea: 0.55, breathlessness-progressive: 0.5, breathlessness-cannot-speak: 0.4,
    breathlessness-air-hunger: 0.3, raised-bnp: 0.94, crackles: 0.92, crackles-bibasal: 0.88, crackles-focal: 0.03,
    cxr-congestion: 0.88, cxr-cardiomegaly: 0.6, cxr-effusion: 0.35, tachypnoea: 0.88, tachypnoea-marked: 0.45,
    low-oxygen-saturation: 0.85, very-low-oxygen-saturation: 0.6, ecg-abnormal: 0.8, looks-unwell: 0.75,
    tachycardia: 0.72, echo-low-ef: 0.6, respiratory-distress: 0.6, cough: 0.55, cough-productive: 0.4,
    sputum-frothy: 0.35, sputum-purulent: 0.01, cough-night: 0.28, raised-jvp: 0.55, leg-oedema: 0.5,
    leg-oedema-pitting: 0.45, sweating: 0.5, clammy: 0.45, gallop-rhythm: 0.45, raised-blood-pressure: 0.45,
    anxiety: 0.4, fatigue: 0.35, raised-troponin: 0.35, chest-pain: 0.32, chest-tightness: 0.22,
    chest-pain-pressure: 0.12, pallor: 0.3, wheeze: 0.28, wheeze-auscultation: 0.25, cold-extremities: 0.25,
    displaced-apex: 0.25, cyanosis: 0.22, general-weakness: 0.22, irregular-pulse: 0.22, palpitations: 0.22,
    heart-murmur: 0.2, insomnia: 0.2, foot-swelling: 0.2, tripod-posture: 0.2, weight-gain: 0.2, agitation: 0.15,
    lightheadedness: 0.14, confusion: 0.1, nausea: 0.1, hypotension: 0.08, haemoptysis: 0.06, noisy-breathing: 0.25,
    limb-swelling: 0.35, leg-swelling-one-side: 0.04, hepatomegaly: 0.14, vomiting: 0.04, syncope: 0.02, oliguria: 0.08,
    reduced-consciousness: 0.06, poor-appetite: 0.05, bloating: 0.04, very-high-blood-pressure: 0.3 }

atrial-fibrillation:
  name: Atrial fibrillation
  synonyms: [AF, AFib, paroxysmal atrial fibrillation]
  icd10: I48.9
  urgency: same-day
  incidence: 280
  female: 0.45
  age: { 0: 0.005, 18: 0.3, 35: 1, 50: 3, 65: 14, 80: 40, 90: 50 }
  duration: { hours: 28, days: 24, weeks: 23, months: 20, years: 5 }
  sudden: 0.55
  episodic: 0.55
  risks: {
    known-atrial-fibrillation: 20, hypertension: 1.8, known-heart-failure: 4, known-valve-disease: 3,
    known-ischaemic-heart-disease: 1.8, known-hyperthyroidism: 3, heavy-alcohol: 2.2, alcohol-binge: 5,
    known-sleep-apnoea: 2, obesity: 1.6, diabetes: 1.4, high-caffeine: 1.2, known-stroke: 2,
    recent-cardiac-procedure: 5, known-copd: 1.5, known-rheumatic-fever: 3 }
  confirm: 12-lead ECG, or ambulatory monitoring if paroxysmal.
  links: {
    ecg-af: 0.88, irregular-pulse: 0.88, irregularly-irregular-pulse: 0.84, palpitations: 0.7,
    palpitations-irregular: 0.55, palpitations-fast: 0.5, palpitations-rest: 0.35, palpitations-skipped: 0.2,
    palpitations-exertional: 0.18, palpitations-abrupt: 0.15, tachycardia: 0.62, tachycardia-marked: 0.3,
    breathlessness: 0.48, breathlessness-exertional: 0.4, breathlessness-rest: 0.12, orthopnoea: 0.06, fatigue: 0.45,
    raised-bnp: 0.4, dizziness: 0.32, lightheadedness: 0.29, chest-pain: 0.2, chest-pain-central: 0.12,
    chest-tightness: 0.12, chest-pain-pressure: 0.06, raised-blood-pressure: 0.2, anxiety: 0.18, general-weakness: 0.18,
    malaise: 0.15, sweating: 0.12, heart-murmur: 0.1, insomnia: 0.1, leg-oedema: 0.08, nausea: 0.07,
    crackles-bibasal: 0.06, hypotension: 0.05, pallor: 0.05, polyuria: 0.06, poor-concentration: 0.04, syncope: 0.04,
    confusion: 0.03, cough: 0.03, falls: 0.03, headache: 0.05, blurred-vision: 0.03, tremor: 0.03, flushing: 0.02,
    numbness: 0.02, vomiting: 0.02, urinary-frequency: 0.06 }

atrial-flutter:
  name: Atrial flutter
  icd10: I48.3
  urgency: same-day
  incidence: 30
  female: 0.3
  age: { 0: 0.05, 20: 0.1, 45: 1.5, 65: 14, 85: 40 }
  duration: { hours: 35, days: 35, weeks: 22, months: 8 }
  sudden: 0.6
  episodic: 0.4
  risks: {
    known-atrial-fibrillation: 5, known-heart-failure: 3.5, known-copd: 2, recent-cardiac-procedure: 6,
    known-congenital-heart-disease: 6, hypertension: 1.6, heavy-alcohol: 1.8, known-valve-disease: 2.5 }
  confirm: 12-lead ECG showing saw-tooth flutter waves.
  links: {
    ecg-flutter: 0.9, ecg-narrow-tachycardia: 0.45, tachycardia: 0.85, tachycardia-marked: 0.65, palpitations: 0.75,
    palpitations-fast: 0.65, palpitations-rest: 0.35, palpitations-abrupt: 0.2, palpitations-irregular: 0.15,
    breathlessness: 0.5, breathlessness-exertional: 0.42, orthopnoea: 0.06, fatigue: 0.45, dizziness: 0.34,
    lightheadedness: 0.3, irregular-pulse: 0.25, chest-pain: 0.18, chest-tightness: 0.12, general-weakness: 0.15,
    anxiety: 0.12, malaise: 0.12, sweating: 0.1, leg-oedema: 0.08, hypotension: 0.06, nausea: 0.06, syncope: 0.04 }

supraventricular-tachycardia:
  name: Supraventricular tachycardia
  synonyms: [
    SVT, paroxysmal supraventricular tachycardia, AVNRT, AV nodal re-entrant tachycardia,
    atrioventricular re-entrant tachycardia, atrial tachycardia ]
  icd10: I47.1
  urgency: same-day
  incidence: 60
  female: 0.65
  age: { 0: 4, 2: 1.5, 12: 4, 25: 9, 55: 11, 85: 11 }
  duration: { hours: 48, days: 6, weeks: 10, months: 20, years: 16 }
  sudden: 0.92
  episodic: 0.82
  risks: {
    high-caffeine: 2, alcohol-binge: 1.8, stimulant-drugs: 3, pregnant: 1.8, known-congenital-heart-disease: 4,
    stress: 1.5, decongestant: 1.6, smoker: 1.2 }
  confirm: ECG during an attack, or an ambulatory or event recorder.
  links: {
    palpitations: 0.94, palpitations-fast: 0.92, palpitations-abrupt: 0.7, palpitations-rest: 0.55,
    palpitations-vagal: 0.3, palpitations-exertional: 0.2, palpitations-skipped: 0.05, palpitations-irregular: 0.03,
    ecg-narrow-tachycardia: 0.6, dizziness: 0.58, lightheadedness: 0.55, tachycardia: 0.58, tachycardia-marked: 0.55,
    poor-feeding: 0.5, breathlessness: 0.42, breathlessness-rest: 0.25, anxiety: 0.35, excessive-crying: 0.35,
    chest-pain: 0.32, chest-tightness: 0.22, chest-pain-central: 0.2, chest-pain-pressure: 0.08, fatigue: 0.22,
    general-weakness: 0.2, sweating: 0.18, clammy: 0.1, pallor: 0.12, tachypnoea: 0.12, nausea: 0.1, hypotension: 0.08,
    malaise: 0.08, syncope: 0.08, polyuria: 0.1, throat-tightness: 0.07, tremor: 0.07, flushing: 0.06,
    irritability: 0.06, headache: 0.05, blurred-vision: 0.05, urinary-frequency: 0.05, chest-pain-minutes: 0.2,
    chest-pain-at-rest: 0.22 }

wolff-parkinson-white:
  name: Wolff-Parkinson-White syndrome
  synonyms: [WPW, pre-excitation syndrome]
  icd10: I45.6
  urgency: urgent-referral
  incidence: 4
  female: 0.38
  age: { 0: 8, 3: 3, 15: 10, 30: 9, 55: 3, 80: 1 }
  duration: { hours: 35, days: 7, weeks: 10, months: 26, years: 22 }
  sudden: 0.9
  episodic: 0.88
  risks: { known-congenital-heart-disease: 5, family-sudden-death: 2 }
  confirm: Short PR interval and delta wave on the resting ECG.
  links: {
    ecg-delta-wave: 0.92, ecg-narrow-tachycardia: 0.3, ecg-broad-tachycardia: 0.06, palpitations: 0.88,
    palpitations-fast: 0.85, palpitations-abrupt: 0.6, palpitations-rest: 0.4, palpitations-exertional: 0.3,
    palpitations-vagal: 0.2, palpitations-irregular: 0.12, lightheadedness: 0.52, poor-feeding: 0.4,
    tachycardia-marked: 0.38, breathlessness: 0.35, chest-pain: 0.28, chest-tightness: 0.18, anxiety: 0.25,
    syncope: 0.22, syncope-exertional: 0.08, fatigue: 0.15, general-weakness: 0.15, sweating: 0.15, pallor: 0.1,
    nausea: 0.07 }

ectopic-beats:
  name: Ectopic heartbeats
  synonyms: [
    ventricular ectopics, atrial ectopics, extrasystoles, premature ventricular contractions, benign palpitations,
    premature atrial contractions ]
  icd10: I49.3
  urgency: routine
  incidence: 300
  female: 0.58
  age: { 0: 0.3, 12: 1.5, 25: 8, 50: 11, 85: 10 }
  duration: { hours: 5, days: 20, weeks: 37, months: 30, years: 8 }
  sudden: 0.35
  episodic: 0.93
  risks: { high-caffeine: 2.5, heavy-alcohol: 1.7, stress: 2, sleep-deprivation: 1.8, pregnant: 2, known-anxiety: 1.7 }
  confirm: ECG or ambulatory monitor that captures the symptom; check blood count, electrolytes and thyroid function.
  links: {
    palpitations: 0.95, palpitations-skipped: 0.8, palpitations-rest: 0.62, palpitations-irregular: 0.3,
    palpitations-fast: 0.12, palpitations-exertional: 0.05, ecg-ectopics: 0.55, irregular-pulse: 0.35,
    irregularly-irregular-pulse: 0.02, anxiety: 0.3, lightheadedness: 0.12, chest-pain: 0.1, chest-pain-fleeting: 0.06,
    chest-tightness: 0.04, fatigue: 0.1, insomnia: 0.1, breathlessness: 0.07, general-weakness: 0.04, cough-dry: 0.03,
    globus: 0.02, sweating: 0.08, cough: 0.06 }

ventricular-tachycardia:
  name: Ventricular tachycardia
  synonyms: [VT, ventricular arrhythmia]
  icd10: I47.2
  urgency: emergency
  incidence: 14
  female: 0.28
  age: { 0: 0.2, 20: 0.8, 45: 3, 65: 16, 85: 25 }
  duration: { hours: 72, days: 13, weeks: 10, months: 5 }
  sudden: 0.93
  episodic: 0.5
  risks: {
    known-ischaemic-heart-disease: 9, recent-heart-attack: 20, known-heart-failure: 8, family-sudden-death: 4,
    stimulant-drugs: 3 }
  confirm: Broad-complex tachycardia on ECG or monitor.
  links: {
    ecg-broad-tachycardia: 0.78, palpitations: 0.75, palpitations-fast: 0.7, palpitations-rest: 0.35,
    palpitations-abrupt: 0.3, tachycardia-marked: 0.68, lightheadedness: 0.62, echo-low-ef: 0.6, breathlessness: 0.5,
    looks-unwell: 0.45, hypotension: 0.42, raised-troponin: 0.4, syncope: 0.4, syncope-no-warning: 0.25,
    syncope-exertional: 0.08, chest-pain: 0.38, chest-tightness: 0.2, chest-pain-pressure: 0.18, sweating: 0.38,
    clammy: 0.3, pallor: 0.35, anxiety: 0.25, general-weakness: 0.25, tachypnoea: 0.25, fatigue: 0.22,
    cold-extremities: 0.15, crackles-bibasal: 0.15, nausea: 0.15, raised-jvp: 0.15, reduced-consciousness: 0.12,
    confusion: 0.08, falls: 0.08, weak-pulse: 0.3, blurred-vision: 0.08, seizure: 0.03, vomiting: 0.05, oliguria: 0.07,
    prolonged-capillary-refill: 0.08, raised-lactate: 0.12, raised-creatinine: 0.08, hypotension-severe: 0.25 }

heart-block:
  name: Atrioventricular block
  synonyms: [
    heart block, complete heart block, third-degree AV block, second-degree AV block, Stokes-Adams attacks,
    Mobitz type I block, Mobitz type II block, Wenckebach block, AV block ]
  icd10: I44.2
  urgency: emergency
  incidence: 35
  female: 0.42
  age: { 0: 0.2, 30: 0.2, 50: 1, 65: 7, 85: 45 }
  duration: { hours: 25, days: 28, weeks: 30, months: 16, years: 1 }
  sudden: 0.5
  episodic: 0.6
  risks: {
    known-ischaemic-heart-disease: 2.5, recent-heart-attack: 8, beta-blocker: 2.5, digoxin: 4, known-sarcoidosis: 8,
    recent-cardiac-procedure: 8, tick-exposure: 3, calcium-channel-blocker: 1.6, known-valve-disease: 2.5 }
  confirm: 12-lead or ambulatory ECG.
  links: {
    ecg-heart-block: 0.92, bradycardia: 0.88, bradycardia-marked: 0.62, dizziness: 0.7, lightheadedness: 0.66,
    fatigue: 0.58, breathlessness: 0.45, breathlessness-exertional: 0.4, syncope: 0.45, syncope-quick-recovery: 0.38,
    syncope-no-warning: 0.35, syncope-exertional: 0.07, syncope-prodrome: 0.06, syncope-provoked: 0.02,
    raised-blood-pressure: 0.3, general-weakness: 0.28, falls: 0.2, hypotension: 0.18, irregular-pulse: 0.18,
    pallor: 0.18, malaise: 0.15, raised-jvp: 0.15, palpitations: 0.14, palpitations-skipped: 0.08, chest-pain: 0.12,
    unsteadiness: 0.12, leg-oedema: 0.1, sweating: 0.1, confusion: 0.08, nausea: 0.08, blurred-vision: 0.08,
    cold-extremities: 0.07, flushing: 0.05, head-injury: 0.05, seizure: 0.03, headache: 0.04, memory-loss: 0.03,
    crackles-bibasal: 0.07, vomiting: 0.03, weak-pulse: 0.08 }

sick-sinus-syndrome:
  name: Sick sinus syndrome
  synonyms: [sinus node dysfunction, tachy-brady syndrome]
  icd10: I49.5
  urgency: urgent-referral
  incidence: 22
  age: { 0: 0.05, 40: 0.3, 60: 4, 75: 20, 88: 40 }
  duration: { hours: 6, days: 12, weeks: 32, months: 42, years: 8 }
  sudden: 0.4
  episodic: 0.85
  risks: { known-atrial-fibrillation: 5, beta-blocker: 2, known-ischaemic-heart-disease: 2, digoxin: 2 }
  confirm: Ambulatory ECG that ties symptoms to pauses or sinus bradycardia.
  links: {
    bradycardia: 0.7, bradycardia-marked: 0.25, lightheadedness: 0.7, ecg-pauses: 0.7, ecg-af: 0.2, fatigue: 0.55,
    syncope: 0.42, syncope-quick-recovery: 0.35, syncope-no-warning: 0.3, palpitations: 0.4, palpitations-fast: 0.28,
    palpitations-irregular: 0.15, palpitations-skipped: 0.12, breathlessness-exertional: 0.35, irregular-pulse: 0.3,
    falls: 0.2, general-weakness: 0.2, tachycardia: 0.15, unsteadiness: 0.12, pallor: 0.1, chest-pain: 0.08,
    poor-concentration: 0.08, memory-loss: 0.07, confusion: 0.06, sweating: 0.05, nausea: 0.03, blurred-vision: 0.03 }

long-qt-syndrome:
  name: Long QT syndrome
  synonyms: [LQTS, torsades de pointes]
  icd10: I49.8
  urgency: urgent-referral
  incidence: 2
  female: 0.6
  age: { 0: 3, 10: 10, 25: 9, 45: 4, 80: 4 }
  duration: { hours: 45, days: 15, weeks: 10, months: 18, years: 12 }
  sudden: 0.93
  episodic: 0.7
  risks: {
    family-sudden-death: 25, antipsychotic: 4, antidepressant: 2, amiodarone: 6, recent-antibiotics: 2,
    new-medicine: 2 }
  confirm: Corrected QT interval on repeated ECGs, after drugs and electrolytes are reviewed; genetic testing.
  links: {
    ecg-long-qt: 0.92, ecg-broad-tachycardia: 0.15, syncope: 0.78, syncope-quick-recovery: 0.55,
    syncope-no-warning: 0.5, syncope-exertional: 0.35, syncope-startle: 0.25, syncope-provoked: 0.15,
    syncope-prodrome: 0.08, palpitations: 0.42, palpitations-fast: 0.32, lightheadedness: 0.38, pallor: 0.15,
    seizure: 0.14, low-potassium: 0.1, breathlessness: 0.08, general-weakness: 0.08, blurred-vision: 0.08,
    low-magnesium: 0.07, hearing-loss-sensorineural: 0.04, hearing-loss: 0.05, falls: 0.07, sweating: 0.09,
    nausea: 0.06 }

brugada-syndrome:
  name: Brugada syndrome
  icd10: I49.8
  urgency: urgent-referral
  incidence: 0.6
  female: 0.15
  age: { 0: 1, 18: 4, 40: 10, 70: 3 }
  duration: { hours: 50, days: 15, weeks: 10, months: 15, years: 10 }
  sudden: 0.93
  episodic: 0.6
  risks: { family-sudden-death: 25, origin-east-asian: 6, alcohol-binge: 2 }
  confirm: Type 1 coved ST elevation in V1 to V2, spontaneous or on drug challenge.
  links: {
    ecg-brugada: 0.85, ecg-st-elevation: 0.6, ecg-right-strain: 0.35, ecg-broad-tachycardia: 0.12, syncope: 0.72,
    syncope-no-warning: 0.55, syncope-quick-recovery: 0.5, syncope-prodrome: 0.1, palpitations: 0.35,
    lightheadedness: 0.28, fever: 0.15, paroxysmal-nocturnal-dyspnoea: 0.12, seizure: 0.1, chest-pain: 0.08,
    falls: 0.07, pallor: 0.12, sweating: 0.09, nausea: 0.06, blurred-vision: 0.06 }

aortic-stenosis:
  name: Aortic stenosis
  synonyms: [aortic valve stenosis, calcific aortic valve disease, bicuspid aortic valve stenosis]
  icd10: I35.0
  urgency: urgent-referral
  incidence: 50
  female: 0.45
  age: { 0: 0.3, 30: 0.3, 50: 1.5, 65: 9, 82: 45 }
  duration: { hours: 6, days: 6, weeks: 18, months: 55, years: 15 }
  sudden: 0.12
  episodic: 0.45
  risks: {
    known-valve-disease: 12, known-congenital-heart-disease: 8, known-rheumatic-fever: 4, hypertension: 1.6,
    high-cholesterol: 1.5, known-kidney-disease: 1.8 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.95, murmur-ejection-systolic: 0.92, murmur-to-carotids: 0.72, murmur-soft: 0.08,
    breathlessness: 0.72, breathlessness-exertional: 0.7, breathlessness-progressive: 0.4, orthopnoea: 0.14,
    paroxysmal-nocturnal-dyspnoea: 0.08, ecg-lvh: 0.65, raised-bnp: 0.5, fatigue: 0.45, slow-rising-pulse: 0.45,
    dizziness: 0.42, lightheadedness: 0.38, echo-hypertrophy: 0.4, chest-pain: 0.38, chest-pain-exertional: 0.35,
    chest-pain-central: 0.28, chest-pain-eased-rest: 0.28, chest-pain-minutes: 0.22, chest-pain-pressure: 0.2,
    chest-tightness: 0.2, chest-pain-to-arm: 0.06, displaced-apex: 0.3, syncope: 0.25, syncope-quick-recovery: 0.2,
    syncope-exertional: 0.19, cxr-cardiomegaly: 0.2, gallop-rhythm: 0.2, general-weakness: 0.2, carotid-bruit: 0.15,
    palpitations: 0.15, crackles-bibasal: 0.14, leg-oedema: 0.14, functional-decline: 0.12, low-haemoglobin: 0.08,
    pallor: 0.07, cough: 0.06, falls: 0.06, weak-pulse: 0.3, rectal-bleeding: 0.02, sweating: 0.04, nausea: 0.03,
    confusion: 0.02, raised-jvp: 0.1, tachypnoea: 0.16, tachycardia: 0.12, anxiety: 0.03, low-oxygen-saturation: 0.06,
    poor-appetite: 0.04, injury-fall: 0.04 }

aortic-regurgitation:
  name: Aortic regurgitation
  synonyms: [aortic insufficiency, aortic incompetence, aortic valve regurgitation]
  icd10: I35.1
  urgency: routine
  incidence: 13
  female: 0.38
  age: { 0: 0.2, 25: 1.5, 50: 5, 80: 20 }
  duration: { hours: 2, days: 4, weeks: 16, months: 55, years: 23 }
  sudden: 0.05
  episodic: 0.2
  risks: {
    known-valve-disease: 10, known-marfan: 25, known-rheumatic-fever: 8, known-spondyloarthritis: 8,
    known-congenital-heart-disease: 6, hypertension: 1.7 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.93, murmur-early-diastolic: 0.85, murmur-ejection-systolic: 0.25, murmur-mid-diastolic: 0.1,
    breathlessness: 0.7, breathlessness-exertional: 0.67, breathlessness-progressive: 0.38, orthopnoea: 0.28,
    paroxysmal-nocturnal-dyspnoea: 0.2, collapsing-pulse: 0.68, displaced-apex: 0.55, cxr-cardiomegaly: 0.5,
    ecg-lvh: 0.5, fatigue: 0.45, raised-bnp: 0.4, palpitations: 0.38, palpitations-rest: 0.22, palpitations-fast: 0.15,
    raised-blood-pressure: 0.35, echo-low-ef: 0.3, chest-pain: 0.2, chest-pain-exertional: 0.13, chest-tightness: 0.1,
    gallop-rhythm: 0.18, general-weakness: 0.18, crackles-bibasal: 0.16, leg-oedema: 0.16, tachycardia: 0.15,
    lightheadedness: 0.12, cough: 0.1, sweating: 0.07, marfanoid-build: 0.04, syncope: 0.04, headache: 0.05,
    anxiety: 0.04, tall-stature: 0.06, night-sweats: 0.02, tachypnoea: 0.1, weak-pulse: 0.01,
    low-oxygen-saturation: 0.06, poor-appetite: 0.04, lens-dislocation: 0.015 }

mitral-regurgitation:
  name: Mitral regurgitation
  synonyms: [mitral insufficiency, mitral incompetence, mitral valve regurgitation, papillary muscle rupture]
  icd10: I34.0
  urgency: routine
  incidence: 35
  age: { 0: 0.2, 25: 0.8, 50: 4, 80: 28 }
  duration: { hours: 3, days: 5, weeks: 17, months: 55, years: 20 }
  sudden: 0.07
  episodic: 0.2
  risks: {
    known-valve-disease: 12, known-rheumatic-fever: 8, known-ischaemic-heart-disease: 2.5, recent-heart-attack: 8,
    known-marfan: 8, known-heart-failure: 3 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.95, murmur-pansystolic: 0.88, murmur-to-axilla: 0.7, murmur-click: 0.12,
    murmur-ejection-systolic: 0.06, breathlessness: 0.72, breathlessness-exertional: 0.7,
    breathlessness-progressive: 0.4, orthopnoea: 0.25, paroxysmal-nocturnal-dyspnoea: 0.17, fatigue: 0.52,
    raised-bnp: 0.5, cxr-cardiomegaly: 0.42, cxr-congestion: 0.15, displaced-apex: 0.42, palpitations: 0.32,
    palpitations-irregular: 0.16, ecg-lvh: 0.25, ecg-af: 0.22, gallop-rhythm: 0.25, crackles-bibasal: 0.22,
    irregularly-irregular-pulse: 0.22, leg-oedema: 0.22, general-weakness: 0.2, tachycardia: 0.15,
    lightheadedness: 0.14, raised-jvp: 0.14, cough: 0.12, cough-night: 0.08, chest-pain: 0.1, weight-gain: 0.07,
    limb-swelling: 0.15, leg-swelling-one-side: 0.02, foot-swelling: 0.11, tachypnoea: 0.16, anxiety: 0.03,
    low-oxygen-saturation: 0.06, poor-appetite: 0.04, overuse-lifting: 0.01 }

mitral-stenosis:
  name: Mitral stenosis
  synonyms: [rheumatic mitral valve disease, rheumatic heart disease, mitral valve stenosis]
  icd10: I05.0
  urgency: urgent-referral
  incidence: 3
  female: 0.72
  age: { 0: 0.05, 12: 1, 30: 6, 55: 10, 85: 12 }
  duration: { hours: 2, days: 5, weeks: 15, months: 53, years: 25 }
  sudden: 0.06
  episodic: 0.2
  risks: { known-rheumatic-fever: 60, born-abroad: 10, known-valve-disease: 8, pregnant: 3, origin-south-asian: 3 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.9, murmur-mid-diastolic: 0.85, murmur-early-diastolic: 0.15, murmur-ejection-systolic: 0.05,
    breathlessness: 0.88, breathlessness-exertional: 0.85, breathlessness-progressive: 0.55, orthopnoea: 0.42,
    paroxysmal-nocturnal-dyspnoea: 0.3, fatigue: 0.58, palpitations: 0.42, palpitations-irregular: 0.25, ecg-af: 0.4,
    ecg-right-strain: 0.2, irregularly-irregular-pulse: 0.4, cxr-congestion: 0.35, cxr-cardiomegaly: 0.3,
    right-heart-signs: 0.35, crackles-bibasal: 0.3, raised-jvp: 0.28, cough: 0.25, cough-night: 0.15,
    sputum-frothy: 0.05, leg-oedema: 0.25, general-weakness: 0.22, tachycardia: 0.2, lightheadedness: 0.15,
    flushing: 0.15, haemoptysis: 0.15, chest-pain: 0.12, plethora: 0.12, recurrent-chest-infections: 0.12,
    skin-cheeks: 0.12, malar-rash: 0.06, hepatomegaly: 0.1, wheeze: 0.06, hoarseness: 0.04, hemiparesis: 0.04,
    syncope: 0.04, dysphagia: 0.02, limb-swelling: 0.17, leg-swelling-one-side: 0.02, foot-swelling: 0.12,
    poor-appetite: 0.06, weight-loss: 0.06, ascites: 0.04, cyanosis: 0.05, tachypnoea: 0.15,
    abdominal-pain-right-upper: 0.04, anxiety: 0.04, low-oxygen-saturation: 0.07 }

mitral-valve-prolapse:
  name: Mitral valve prolapse
  synonyms: [MVP, floppy mitral valve, Barlow syndrome]
  icd10: I34.1
  urgency: routine
  incidence: 14
  female: 0.6
  age: { 0: 0.2, 12: 3, 25: 10, 60: 9, 85: 6 }
  duration: { days: 5, weeks: 18, months: 47, years: 30 }
  sudden: 0.15
  episodic: 0.75
  risks: { known-marfan: 25, known-polycystic-kidneys: 4, known-valve-disease: 5 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.88, murmur-click: 0.82, murmur-pansystolic: 0.2, murmur-ejection-systolic: 0.08, palpitations: 0.55,
    palpitations-fast: 0.28, palpitations-skipped: 0.25, palpitations-irregular: 0.15, chest-pain: 0.35,
    chest-pain-one-sided: 0.22, chest-pain-sharp: 0.22, chest-pain-fleeting: 0.15, fatigue: 0.3, lightheadedness: 0.25,
    dizziness-on-standing: 0.12, anxiety: 0.2, panic-attacks: 0.06, breathlessness: 0.2,
    breathlessness-exertional: 0.17, ecg-ectopics: 0.2, underweight: 0.12, joint-hypermobility: 0.1,
    pectus-deformity: 0.1, tall-stature: 0.1, headache: 0.07, syncope: 0.04, sweating: 0.04,
    spine-curved-sideways: 0.08 }

pericarditis:
  name: Acute pericarditis
  synonyms: [pericarditis, viral pericarditis, Dressler syndrome, uraemic pericarditis]
  icd10: I30.9
  urgency: same-day
  incidence: 35
  female: 0.35
  age: { 0: 0.3, 10: 1.5, 20: 10, 50: 10, 85: 6 }
  duration: { hours: 33, days: 54, weeks: 12, months: 1 }
  sudden: 0.45
  episodic: 0.12
  risks: {
    recent-respiratory-infection: 4, recent-heart-attack: 12, recent-cardiac-procedure: 12,
    known-connective-tissue-disease: 7, dialysis: 8, known-cancer: 2, known-kidney-disease: 3, radiotherapy: 3,
    known-tuberculosis: 3, known-rheumatoid-arthritis: 2.5, recent-gastroenteritis: 2, recent-surgery: 2,
    prosthetic-valve: 3 }
  confirm: Two of typical pain, a rub, widespread ST elevation and an effusion; troponin and echocardiography.
  links: {
    chest-pain: 0.95, chest-pain-pleuritic: 0.8, chest-pain-sharp: 0.8, chest-pain-eased-forward: 0.7,
    chest-pain-prolonged: 0.7, chest-pain-lying: 0.68, chest-pain-at-rest: 0.65, chest-pain-central: 0.65,
    chest-pain-one-sided: 0.35, chest-pain-severe: 0.25, chest-pain-movement: 0.22, chest-pain-to-arm: 0.28,
    chest-pain-to-back: 0.16, chest-pain-dull: 0.14, chest-pain-to-jaw: 0.2, chest-pain-meals: 0.1,
    chest-pain-pressure: 0.08, chest-wall-tenderness: 0.05, chest-pain-exertional: 0.03, raised-crp: 0.78,
    raised-esr: 0.7, ecg-st-elevation: 0.65, ecg-saddle-st: 0.62, echo-effusion: 0.5, fever: 0.45, fever-low-grade: 0.3,
    pericardial-rub: 0.42, malaise: 0.38, flu-like-illness: 0.2, tachycardia: 0.38, raised-white-cells: 0.35,
    breathlessness: 0.32, orthopnoea: 0.14, fatigue: 0.32, myalgia: 0.28, cough: 0.22, cough-dry: 0.12, chills: 0.2,
    raised-troponin: 0.2, general-weakness: 0.18, shoulder-pain: 0.05, palpitations: 0.18, anxiety: 0.12,
    insomnia: 0.12, tachypnoea: 0.12, poor-appetite: 0.1, muffled-heart-sounds: 0.08, nausea: 0.08, neck-pain: 0.08,
    runny-nose: 0.08, sweating: 0.08, headache: 0.07, lightheadedness: 0.06, odynophagia: 0.06, vomiting: 0.03,
    sore-throat: 0.06, abdominal-pain-epigastric: 0.04, hiccups: 0.01, joint-pain: 0.05, raised-jvp: 0.05,
    back-pain-thoracic: 0.05, night-sweats: 0.04 }

cardiac-tamponade:
  name: Cardiac tamponade
  synonyms: [pericardial tamponade, tamponade]
  icd10: I31.9
  urgency: emergency
  incidence: 2.5
  age: { 0: 0.5, 20: 2, 50: 7, 75: 12 }
  duration: { hours: 35, days: 37, weeks: 24, months: 4 }
  sudden: 0.35
  episodic: 0.03
  risks: {
    known-cancer: 10, known-lung-cancer: 30, recent-cardiac-procedure: 30, dialysis: 12, recent-heart-attack: 10,
    known-connective-tissue-disease: 6, anticoagulant: 2, recent-respiratory-infection: 2.5, known-kidney-disease: 3,
    known-tuberculosis: 4, radiotherapy: 3 }
  confirm: Emergency echocardiography.
  links: {
    echo-effusion: 0.95, breathlessness: 0.9, breathlessness-exertional: 0.55, breathlessness-progressive: 0.55,
    breathlessness-rest: 0.55, orthopnoea: 0.35, tachycardia: 0.82, raised-jvp: 0.8, kussmaul-sign: 0.08,
    cxr-cardiomegaly: 0.75, pulsus-paradoxus: 0.75, tachypnoea: 0.72, looks-unwell: 0.65, hypotension: 0.58,
    hypotension-severe: 0.35, ecg-low-voltage: 0.55, muffled-heart-sounds: 0.52, chest-pain: 0.45,
    chest-pain-central: 0.3, chest-pain-pleuritic: 0.18, chest-pain-sharp: 0.18, chest-tightness: 0.18,
    chest-pain-eased-forward: 0.15, chest-pain-pressure: 0.15, fatigue: 0.45, lightheadedness: 0.38,
    cold-extremities: 0.32, general-weakness: 0.28, clammy: 0.28, pallor: 0.25, anxiety: 0.22, leg-oedema: 0.22,
    hepatomegaly: 0.2, pericardial-rub: 0.18, agitation: 0.15, cough: 0.15, oliguria: 0.15, palpitations: 0.15,
    poor-appetite: 0.15, confusion: 0.12, nausea: 0.12, syncope: 0.12, cyanosis: 0.1, fever: 0.1,
    reduced-consciousness: 0.1, chest-injury: 0.06, abdominal-pain-right-upper: 0.06, dysphagia: 0.04,
    limb-swelling: 0.15, leg-swelling-one-side: 0.02, foot-swelling: 0.11, weak-pulse: 0.4, ecg-saddle-st: 0.15,
    raised-troponin: 0.15, low-oxygen-saturation: 0.2, malaise: 0.25, cough-dry: 0.12, chest-pain-at-rest: 0.3,
    prolonged-capillary-refill: 0.12, raised-lactate: 0.16, raised-creatinine: 0.12, bloating: 0.06, wound: 0.04 }

constrictive-pericarditis:
  name: Constrictive pericarditis
  icd10: I31.1
  urgency: urgent-referral
  incidence: 0.6
  female: 0.33
  age: { 0: 0.1, 20: 2, 55: 10, 85: 9 }
  duration: { weeks: 12, months: 63, years: 25 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    known-tuberculosis: 25, radiotherapy: 15, recent-cardiac-procedure: 8, born-abroad: 4,
    known-connective-tissue-disease: 4, known-cancer: 2 }
  confirm: Echocardiography, with CT or MRI of the pericardium.
  links: {
    raised-jvp: 0.92, kussmaul-sign: 0.45, breathlessness-exertional: 0.8, breathlessness-progressive: 0.55,
    orthopnoea: 0.22, leg-oedema: 0.8, leg-oedema-pitting: 0.72, fatigue: 0.68, abdominal-distension: 0.55,
    ascites: 0.48, hepatomegaly: 0.55, cxr-effusion: 0.35, gallop-rhythm: 0.35, abnormal-liver-tests: 0.3,
    ecg-low-voltage: 0.3, general-weakness: 0.3, tachycardia: 0.3, poor-appetite: 0.25, weight-gain: 0.25,
    irregular-pulse: 0.2, chest-pain: 0.15, early-satiety: 0.15, muffled-heart-sounds: 0.15, pulsus-paradoxus: 0.15,
    palpitations: 0.14, abdominal-pain-right-upper: 0.12, cough: 0.12, weight-loss: 0.12, lightheadedness: 0.1,
    nausea: 0.1, jaundice: 0.04, limb-swelling: 0.56, leg-swelling-one-side: 0.06, foot-swelling: 0.4,
    pericardial-knock: 0.55, tachypnoea: 0.18, anxiety: 0.04, low-oxygen-saturation: 0.06 }

myocarditis:
  name: Myocarditis
  synonyms: [viral myocarditis, myopericarditis]
  icd10: I40.9
  urgency: emergency
  incidence: 9
  female: 0.3
  age: { 0: 4, 5: 1.5, 17: 11, 32: 10, 55: 4, 85: 2 }
  duration: { hours: 20, days: 52, weeks: 25, months: 3 }
  sudden: 0.25
  episodic: 0.1
  risks: {
    recent-respiratory-infection: 7, recent-gastroenteritis: 3, recent-vaccination: 2, known-autoimmune-disease: 2,
    stimulant-drugs: 3, chemotherapy: 3 }
  confirm: Troponin, ECG and echocardiography, then cardiac MRI.
  links: {
    raised-troponin: 0.85, ecg-abnormal: 0.8, ecg-ischaemia: 0.4, ecg-st-elevation: 0.3, ecg-saddle-st: 0.2,
    chest-pain: 0.75, chest-pain-at-rest: 0.5, chest-pain-central: 0.5, chest-pain-prolonged: 0.45,
    chest-pain-sharp: 0.38, chest-pain-one-sided: 0.25, chest-pain-pleuritic: 0.25, chest-tightness: 0.25,
    chest-pain-pressure: 0.18, chest-pain-lying: 0.15, chest-pain-eased-forward: 0.12, chest-pain-to-arm: 0.12,
    chest-wall-tenderness: 0.03, raised-crp: 0.7, raised-esr: 0.55, fatigue: 0.65, breathlessness: 0.62,
    breathlessness-exertional: 0.5, breathlessness-progressive: 0.3, breathlessness-rest: 0.25, orthopnoea: 0.24,
    paroxysmal-nocturnal-dyspnoea: 0.1, tachycardia: 0.62, poor-feeding: 0.6, raised-bnp: 0.5, echo-low-ef: 0.45,
    fever: 0.45, listless-child: 0.45, malaise: 0.45, flu-like-illness: 0.35, raised-ck: 0.45, palpitations: 0.38,
    palpitations-fast: 0.28, palpitations-irregular: 0.12, myalgia: 0.35, raised-white-cells: 0.35,
    general-weakness: 0.3, tachypnoea: 0.28, cxr-cardiomegaly: 0.25, gallop-rhythm: 0.25, crackles-bibasal: 0.22,
    poor-appetite: 0.22, lightheadedness: 0.2, raised-jvp: 0.17, leg-oedema: 0.2, chills: 0.15, headache: 0.15,
    pallor: 0.15, sweating: 0.15, cough: 0.14, nausea: 0.14, hypotension: 0.12, irregular-pulse: 0.12, joint-pain: 0.12,
    murmur-pansystolic: 0.1, sore-throat: 0.1, diarrhoea: 0.12, hepatomegaly: 0.08, pericardial-rub: 0.08,
    syncope: 0.08, vomiting: 0.08, abdominal-pain: 0.07, anxiety: 0.03, low-oxygen-saturation: 0.05,
    chest-pain-dull: 0.25, palpitations-skipped: 0.16, runny-nose: 0.12, fatigue-disabling: 0.2,
    palpitations-rest: 0.25 }

infective-endocarditis:
  name: Infective endocarditis
  synonyms: [endocarditis, bacterial endocarditis, SBE, subacute bacterial endocarditis]
  icd10: I33.0
  urgency: emergency
  incidence: 7
  female: 0.33
  age: { 0: 0.4, 15: 0.8, 30: 4, 55: 8, 78: 22 }
  duration: { hours: 2, days: 26, weeks: 48, months: 24 }
  sudden: 0.06
  episodic: 0.25
  risks: {
    prosthetic-valve: 50, injecting-drugs: 100, known-valve-disease: 12, known-congenital-heart-disease: 15,
    known-rheumatic-fever: 8, recent-dental-work: 4, venous-line: 10, dialysis: 15, pacemaker: 5,
    poor-dental-hygiene: 3, immunosuppressed: 2, recent-cardiac-procedure: 6, diabetes: 1.6, needle-exposure: 2 }
  confirm: Three sets of blood cultures before antibiotics, and echocardiography.
  links: {
    raised-crp: 0.92, raised-esr: 0.85, fever: 0.9, raised-temperature: 0.8, fever-high: 0.3, fever-persistent: 0.62,
    fever-low-grade: 0.35, fever-swinging: 0.2, positive-blood-culture: 0.88, echo-vegetation: 0.85, heart-murmur: 0.82,
    murmur-pansystolic: 0.5, murmur-early-diastolic: 0.22, murmur-ejection-systolic: 0.2, fatigue: 0.68, malaise: 0.65,
    flu-like-illness: 0.22, low-haemoglobin: 0.6, chills: 0.55, rigors: 0.3, raised-white-cells: 0.55, sweating: 0.55,
    night-sweats: 0.45, tachycardia: 0.52, looks-unwell: 0.5, poor-appetite: 0.45, breathlessness: 0.38,
    breathlessness-exertional: 0.28, orthopnoea: 0.08, weight-loss: 0.35, general-weakness: 0.3, haematuria: 0.3,
    haematuria-visible: 0.02, myalgia: 0.25, pallor: 0.25, proteinuria: 0.25, raised-creatinine: 0.25,
    rheumatoid-factor: 0.25, rash: 0.25, petechiae: 0.18, skin-hands: 0.16, skin-palms: 0.08, skin-red: 0.15,
    macules: 0.1, skin-feet: 0.1, skin-soles: 0.06, skin-legs: 0.1, papules: 0.08, skin-painful: 0.08,
    skin-nodules: 0.06, joint-pain: 0.22, finger-pain: 0.06, cough: 0.24, splinter-haemorrhages: 0.2, splenomegaly: 0.2,
    tachypnoea: 0.2, crackles-bibasal: 0.18, headache: 0.17, osler-janeway: 0.17, chest-pain: 0.2,
    chest-pain-pleuritic: 0.14, low-complement: 0.15, nausea: 0.15, palpitations: 0.15, tooth-decay-visible: 0.15,
    back-pain: 0.16, abdominal-pain: 0.12, abdominal-pain-left-upper: 0.05, lightheadedness: 0.12, leg-oedema: 0.12,
    needle-marks: 0.12, confusion: 0.1, hemiparesis: 0.08, vomiting: 0.08, clubbing: 0.07, toothache: 0.06,
    retinal-haemorrhages: 0.05, visual-disturbance: 0.04, haemoptysis: 0.03, chest-pain-sharp: 0.12,
    back-pain-low: 0.12, palmar-erythema: 0.03, echo-cardiac-mass: 0.05, pleural-rub: 0.02, cough-dry: 0.15,
    cachexia: 0.05, neck-stiffness: 0.02, loin-pain: 0.04, syncope: 0.03, speech-disturbance: 0.04, diarrhoea: 0.05,
    chest-pain-one-sided: 0.1 }

rheumatic-fever:
  name: Acute rheumatic fever
  synonyms: [rheumatic fever, rheumatic carditis, Sydenham chorea]
  icd10: I00
  urgency: same-day
  incidence: 0.5
  age: { 0: 0.02, 3: 1, 6: 9, 13: 10, 20: 2.5, 35: 0.4, 60: 0.03 }
  duration: { hours: 2, days: 45, weeks: 47, months: 6 }
  sudden: 0.1
  episodic: 0.15
  risks: {
    recent-throat-infection: 20, known-rheumatic-fever: 50, born-abroad: 20, crowded-living: 4, travel-tropics: 4 }
  confirm: Jones criteria with evidence of recent streptococcal infection; ECG and echocardiography.
  links: {
    raised-aso: 0.85, raised-crp: 0.85, raised-esr: 0.85, fever: 0.8, raised-temperature: 0.7, joint-pain: 0.8,
    joint-pain-many: 0.7, joint-pain-migrating: 0.58, knee-pain: 0.55, ankle-pain: 0.42, elbow-pain: 0.25,
    wrist-pain: 0.25, hip-pain: 0.12, shoulder-pain: 0.12, joint-swelling: 0.6, knee-swelling: 0.4,
    joint-swelling-many: 0.35, ankle-joint-swelling: 0.3, heart-murmur: 0.55, murmur-pansystolic: 0.48,
    murmur-to-axilla: 0.3, murmur-early-diastolic: 0.1, fatigue: 0.5, joint-tenderness: 0.5, tachycardia: 0.5,
    malaise: 0.45, raised-white-cells: 0.45, joint-hot: 0.4, ecg-heart-block: 0.3, breathlessness: 0.25,
    orthopnoea: 0.06, joint-movement-reduced: 0.25, limp: 0.25, poor-appetite: 0.25, general-weakness: 0.22,
    chest-pain: 0.2, joint-stiffness: 0.2, sore-throat: 0.2, chorea: 0.18, rash: 0.16, erythema-marginatum: 0.12,
    skin-red: 0.14, skin-trunk: 0.12, skin-annular: 0.1, skin-arms: 0.1, skin-nodules: 0.07, chills: 0.15,
    leg-oedema: 0.15, myalgia: 0.15, pallor: 0.15, palpitations: 0.15, sweating: 0.15, headache: 0.12,
    irritability: 0.12, incoordination: 0.1, mood-swings: 0.1, weight-loss: 0.1, abdominal-pain: 0.08,
    pericardial-rub: 0.07, rheumatoid-nodules: 0.07, nosebleed: 0.04, abnormal-movements: 0.12,
    limb-pain-both-sides: 0.4, gallop-rhythm: 0.1, crackles-bibasal: 0.07, looks-unwell: 0.3, tachypnoea: 0.15,
    displaced-apex: 0.1, low-oxygen-saturation: 0.04, cough: 0.06, cxr-cardiomegaly: 0.2, slurred-speech: 0.04,
    nausea: 0.06, vomiting: 0.04, throat-red: 0.12, dizziness: 0.04 }

hypertrophic-cardiomyopathy:
  name: Hypertrophic cardiomyopathy
  synonyms: [HCM, HOCM, hypertrophic obstructive cardiomyopathy]
  icd10: I42.1
  urgency: urgent-referral
  incidence: 6
  female: 0.38
  age: { 0: 1.5, 8: 1.5, 16: 9, 40: 9, 60: 10, 85: 6 }
  duration: { hours: 15, days: 8, weeks: 14, months: 43, years: 20 }
  sudden: 0.35
  episodic: 0.7
  risks: { family-sudden-death: 25, family-heart-disease: 2.5, family-genetic-disease: 3, sport: 1.8 }
  confirm: ECG and echocardiography or cardiac MRI; family screening.
  links: {
    echo-hypertrophy: 0.95, ecg-abnormal: 0.92, ecg-lvh: 0.75, ecg-ischaemia: 0.5, heart-murmur: 0.7,
    murmur-ejection-systolic: 0.65, murmur-louder-valsalva: 0.5, murmur-to-carotids: 0.02, murmur-pansystolic: 0.15,
    breathlessness: 0.62, breathlessness-exertional: 0.6, orthopnoea: 0.06, paroxysmal-nocturnal-dyspnoea: 0.04,
    chest-pain: 0.42, chest-pain-exertional: 0.35, chest-pain-central: 0.28, chest-pain-eased-rest: 0.25,
    chest-tightness: 0.2, chest-pain-pressure: 0.18, dizziness: 0.42, lightheadedness: 0.38, palpitations: 0.4,
    palpitations-fast: 0.28, palpitations-exertional: 0.2, fatigue: 0.35, gallop-rhythm: 0.35, syncope: 0.32,
    syncope-exertional: 0.26, syncope-quick-recovery: 0.25, syncope-no-warning: 0.15, displaced-apex: 0.3,
    general-weakness: 0.12, irregular-pulse: 0.12, leg-oedema: 0.04, sweating: 0.06, pallor: 0.05, nausea: 0.04,
    blurred-vision: 0.04, seizure: 0.01, coma: 0.02, tachypnoea: 0.14, tachycardia: 0.1, cough: 0.05, anxiety: 0.03,
    low-oxygen-saturation: 0.05, poor-appetite: 0.03, falls: 0.03, breathlessness-progressive: 0.25,
    syncope-provoked: 0.04, injury-fall: 0.06, chest-pain-meals: 0.08 }

dilated-cardiomyopathy:
  name: Dilated cardiomyopathy
  synonyms: [DCM, congestive cardiomyopathy, alcoholic cardiomyopathy]
  icd10: I42.0
  urgency: urgent-referral
  incidence: 8
  female: 0.35
  age: { 0: 3, 3: 0.5, 18: 3, 35: 8, 55: 12, 80: 7 }
  duration: { days: 10, weeks: 38, months: 46, years: 6 }
  sudden: 0.04
  episodic: 0.1
  risks: {
    heavy-alcohol: 6, postpartum: 15, pregnant-third-trimester: 5, chemotherapy: 7, family-sudden-death: 5,
    family-heart-disease: 2, stimulant-drugs: 4, recent-respiratory-infection: 1.8 }
  confirm: Echocardiography, then cardiac MRI and exclusion of coronary disease.
  links: {
    echo-low-ef: 0.95, breathlessness: 0.9, breathlessness-exertional: 0.86, breathlessness-progressive: 0.65,
    orthopnoea: 0.55, paroxysmal-nocturnal-dyspnoea: 0.42, breathlessness-rest: 0.2, raised-bnp: 0.9,
    ecg-abnormal: 0.82, cxr-cardiomegaly: 0.8, cxr-congestion: 0.45, fatigue: 0.72, displaced-apex: 0.6,
    leg-oedema: 0.6, leg-oedema-pitting: 0.55, poor-feeding: 0.6, gallop-rhythm: 0.55, crackles-bibasal: 0.52,
    raised-jvp: 0.52, tachycardia: 0.48, murmur-pansystolic: 0.38, general-weakness: 0.3, palpitations: 0.3,
    cough: 0.28, cough-night: 0.18, weight-gain: 0.28, foot-swelling: 0.25, tachypnoea: 0.25, hepatomegaly: 0.22,
    lightheadedness: 0.18, irregular-pulse: 0.18, nocturia: 0.18, poor-appetite: 0.18, bloating: 0.15,
    abdominal-distension: 0.12, chest-pain: 0.15, cold-extremities: 0.15, insomnia: 0.15, hypotension: 0.12,
    nausea: 0.1, pallor: 0.1, sweating: 0.1, wheeze: 0.08, syncope: 0.07, limb-swelling: 0.42,
    leg-swelling-one-side: 0.05, weak-pulse: 0.15, abdominal-pain-right-upper: 0.07, dizziness-on-standing: 0.08,
    anxiety: 0.04, low-oxygen-saturation: 0.07 }

takotsubo-cardiomyopathy:
  name: Takotsubo cardiomyopathy
  synonyms: [stress cardiomyopathy, broken heart syndrome]
  icd10: I42.8
  urgency: emergency
  incidence: 4
  female: 0.9
  age: { 0: 0, 20: 0.2, 45: 2, 65: 12, 85: 14 }
  duration: { hours: 82, days: 17, weeks: 1 }
  sudden: 0.8
  episodic: 0.05
  risks: { bereavement: 25, traumatic-event: 8, stress: 4, postmenopausal: 2, known-anxiety: 2 }
  confirm: Apical ballooning on imaging with unobstructed coronary arteries.
  links: {
    echo-low-ef: 0.93, raised-troponin: 0.9, chest-pain: 0.82, chest-pain-central: 0.65, chest-pain-prolonged: 0.6,
    chest-pain-stress: 0.55, chest-pain-pressure: 0.5, chest-pain-severe: 0.35, chest-tightness: 0.35,
    chest-pain-to-arm: 0.25, raised-bnp: 0.8, breathlessness: 0.52, ecg-ischaemia: 0.5, ecg-st-elevation: 0.45,
    ecg-long-qt: 0.35, anxiety: 0.35, tachycardia: 0.35, sweating: 0.3, nausea: 0.22, lightheadedness: 0.2,
    crackles-bibasal: 0.18, general-weakness: 0.18, palpitations: 0.18, fatigue: 0.15, pallor: 0.15, hypotension: 0.12,
    syncope: 0.08, vomiting: 0.08, gallop-rhythm: 0.12, crackles: 0.2, tachypnoea: 0.25 }

atrial-myxoma:
  name: Atrial myxoma
  synonyms: [cardiac myxoma]
  icd10: D15.1
  urgency: urgent-referral
  incidence: 0.15
  female: 0.68
  age: { 0: 0.2, 20: 3, 50: 10, 80: 6 }
  duration: { hours: 6, days: 6, weeks: 22, months: 58, years: 8 }
  sudden: 0.15
  episodic: 0.45
  risks: { known-stroke: 5 }
  confirm: Echocardiography.
  links: {
    breathlessness-exertional: 0.65, orthopnoea: 0.3, paroxysmal-nocturnal-dyspnoea: 0.18, raised-esr: 0.55,
    murmur-mid-diastolic: 0.52, fatigue: 0.48, echo-vegetation: 0.3, fever: 0.3, low-haemoglobin: 0.3, weight-loss: 0.3,
    lightheadedness: 0.28, malaise: 0.28, palpitations: 0.28, crackles-bibasal: 0.2, general-weakness: 0.2,
    syncope: 0.18, cough: 0.15, hemiparesis: 0.15, chest-pain: 0.12, leg-oedema: 0.12, joint-pain: 0.12,
    night-sweats: 0.12, myalgia: 0.1, clubbing: 0.06, cold-pale-limb: 0.04, raynaud-phenomenon: 0.04,
    breathlessness: 0.7, dizziness: 0.32, fever-low-grade: 0.25, deficit-resolved: 0.1, arm-weakness: 0.08,
    syncope-on-standing: 0.08, heart-murmur: 0.6, echo-cardiac-mass: 0.95, dizziness-on-standing: 0.15,
    cxr-congestion: 0.25, crackles: 0.2, raised-jvp: 0.15, pallor: 0.2, murmur-early-diastolic: 0.08, tachypnoea: 0.16,
    tachycardia: 0.11, anxiety: 0.03, low-oxygen-saturation: 0.06, poor-appetite: 0.04 }

restrictive-cardiomyopathy:
  name: Restrictive cardiomyopathy
  icd10: I42.5
  urgency: urgent-referral
  incidence: 1
  female: 0.4
  age: { 0: 0.3, 30: 1, 60: 7, 80: 20 }
  duration: { weeks: 12, months: 63, years: 25 }
  sudden: 0.02
  episodic: 0.06
  risks: { known-sarcoidosis: 20, radiotherapy: 8, known-blood-cancer: 8, known-connective-tissue-disease: 4 }
  confirm: Echocardiogram shows stiff ventricles of normal size with large atria; cardiac MRI finds the cause.
  links: {
    raised-bnp: 0.92, breathlessness: 0.9, breathlessness-exertional: 0.87, breathlessness-progressive: 0.6,
    orthopnoea: 0.35, paroxysmal-nocturnal-dyspnoea: 0.22, raised-jvp: 0.8, kussmaul-sign: 0.25, leg-oedema: 0.75,
    fatigue: 0.7, echo-hypertrophy: 0.55, ecg-low-voltage: 0.45, hepatomegaly: 0.45, gallop-rhythm: 0.4, ascites: 0.3,
    crackles-bibasal: 0.3, general-weakness: 0.3, irregular-pulse: 0.3, palpitations: 0.28, lightheadedness: 0.22,
    poor-appetite: 0.2, weight-gain: 0.2, chest-pain: 0.12, syncope: 0.12, limb-swelling: 0.52,
    leg-swelling-one-side: 0.06, foot-swelling: 0.38, tachypnoea: 0.2, tachycardia: 0.14, cough: 0.07, anxiety: 0.04,
    low-oxygen-saturation: 0.07 }

arrhythmogenic-cardiomyopathy:
  name: Arrhythmogenic right ventricular cardiomyopathy
  synonyms: [ARVC]
  icd10: I42.8
  urgency: urgent-referral
  incidence: 0.6
  female: 0.35
  age: { 0: 0.05, 10: 1, 22: 10, 40: 9, 70: 2 }
  duration: { hours: 30, days: 10, weeks: 15, months: 35, years: 10 }
  sudden: 0.8
  episodic: 0.85
  risks: { family-sudden-death: 25, sport: 3 }
  confirm: ECG with T-wave inversion in V1 to V3, ambulatory monitoring and cardiac MRI.
  links: {
    palpitations: 0.72, palpitations-fast: 0.55, palpitations-exertional: 0.45, ecg-ischaemia: 0.7, ecg-ectopics: 0.6,
    ecg-broad-tachycardia: 0.3, lightheadedness: 0.45, syncope: 0.38, syncope-exertional: 0.27,
    breathlessness-exertional: 0.22, chest-pain: 0.22, fatigue: 0.2, leg-oedema: 0.06, falls: 0.04, pallor: 0.06,
    sweating: 0.06, nausea: 0.03, blurred-vision: 0.03, anxiety: 0.09 }

unstable-angina:
  name: Unstable angina
  synonyms: [crescendo angina]
  icd10: I20.0
  urgency: emergency
  incidence: 55
  female: 0.38
  age: { 0: 0, 20: 0.02, 32: 0.4, 42: 3, 52: 10, 66: 24, 85: 40 }
  duration: { hours: 14, days: 48, weeks: 33, months: 5 }
  sudden: 0.3
  episodic: 0.85
  risks: {
    known-ischaemic-heart-disease: 14, smoker: 2.6, diabetes: 2.3, hypertension: 2, high-cholesterol: 2.2,
    known-peripheral-arterial-disease: 3, family-heart-disease: 1.8, ex-smoker: 1.5, obesity: 1.4 }
  confirm: Angina that is new, worsening or present at rest, with serial ECGs and a normal troponin.
  links: {
    chest-pain: 0.95, chest-pain-central: 0.76, chest-pain-exertional: 0.74, chest-pain-at-rest: 0.66,
    chest-pain-pressure: 0.62, chest-pain-crescendo: 0.55, chest-pain-minutes: 0.55, chest-tightness: 0.5,
    chest-pain-to-arm: 0.48, chest-pain-eased-rest: 0.45, chest-pain-eased-nitrate: 0.35, chest-pain-prolonged: 0.35,
    chest-pain-to-jaw: 0.32, chest-pain-night: 0.3, chest-pain-dull: 0.28, chest-pain-one-sided: 0.28,
    chest-pain-severe: 0.22, chest-pain-stress: 0.22, chest-pain-burning: 0.08, chest-pain-to-back: 0.07,
    chest-pain-sharp: 0.06, chest-pain-fleeting: 0.02, chest-pain-movement: 0.02, chest-pain-pleuritic: 0.02,
    chest-wall-tenderness: 0.02, ecg-abnormal: 0.6, ecg-ischaemia: 0.5, ecg-st-elevation: 0.005, breathlessness: 0.52,
    breathlessness-exertional: 0.42, raised-cholesterol: 0.35, raised-blood-pressure: 0.3, sweating: 0.28,
    clammy: 0.15, fatigue: 0.25, anxiety: 0.2, nausea: 0.2, arm-pain: 0.16, shoulder-pain: 0.1, dizziness: 0.14,
    malaise: 0.12, tachycardia: 0.12, general-weakness: 0.1, jaw-pain: 0.1, palpitations: 0.1, indigestion: 0.08,
    neck-pain: 0.08, numbness-arm: 0.06, vomiting: 0.05 }

tricuspid-regurgitation:
  name: Tricuspid regurgitation
  synonyms: [tricuspid incompetence, tricuspid insufficiency]
  icd10: I07.1
  urgency: routine
  incidence: 6
  female: 0.6
  age: { 0: 0.2, 30: 1, 55: 4, 80: 25 }
  duration: { days: 4, weeks: 18, months: 56, years: 22 }
  sudden: 0.02
  episodic: 0.05
  risks: {
    known-valve-disease: 8, known-heart-failure: 5, known-atrial-fibrillation: 4, pacemaker: 5, injecting-drugs: 8,
    known-rheumatic-fever: 6, known-copd: 2 }
  confirm: Echocardiogram, with an estimate of the pulmonary pressure.
  links: {
    raised-jvp: 0.85, heart-murmur: 0.8, murmur-pansystolic: 0.75, murmur-to-axilla: 0.02, leg-oedema: 0.8,
    leg-oedema-pitting: 0.72, fatigue: 0.7, breathlessness: 0.6, breathlessness-exertional: 0.57, orthopnoea: 0.1,
    hepatomegaly: 0.55, raised-bnp: 0.55, right-heart-signs: 0.45, cxr-cardiomegaly: 0.5, bloating: 0.45,
    abdominal-distension: 0.35, ascites: 0.25, weight-gain: 0.3, palpitations: 0.3, irregularly-irregular-pulse: 0.35,
    ecg-af: 0.35, abdominal-pain-right-upper: 0.25, poor-appetite: 0.25, general-weakness: 0.25,
    abnormal-liver-tests: 0.3, early-satiety: 0.15, nausea: 0.1, jaundice: 0.08, lightheadedness: 0.1,
    limb-swelling: 0.56, leg-swelling-one-side: 0.06, foot-swelling: 0.4, tachypnoea: 0.13, tachycardia: 0.1,
    cough: 0.05, chest-pain: 0.04, anxiety: 0.03, low-oxygen-saturation: 0.05 }

cardiogenic-shock:
  name: Cardiogenic shock
  synonyms: [pump failure, low cardiac output state]
  icd10: R57.0
  urgency: emergency
  incidence: 3
  female: 0.38
  age: { 0: 0.2, 30: 0.3, 50: 4, 70: 18, 88: 35 }
  duration: { hours: 85, days: 15 }
  sudden: 0.6
  episodic: 0.02
  risks: {
    recent-heart-attack: 60, known-ischaemic-heart-disease: 6, known-heart-failure: 8, diabetes: 2,
    known-valve-disease: 3, hypertension: 1.5 }
  confirm: Low blood pressure with poor perfusion and a failing heart on ECG and echocardiogram.
  links: {
    hypotension: 0.95, hypotension-severe: 0.88, looks-unwell: 0.92, ecg-abnormal: 0.92, ecg-st-elevation: 0.55,
    echo-low-ef: 0.88, cold-extremities: 0.85, raised-lactate: 0.85, raised-troponin: 0.82, breathlessness: 0.8,
    breathlessness-rest: 0.7, orthopnoea: 0.4, tachycardia: 0.75, tachypnoea: 0.75, clammy: 0.72, pallor: 0.7,
    prolonged-capillary-refill: 0.7, oliguria: 0.68, crackles-bibasal: 0.65, raised-jvp: 0.62,
    low-oxygen-saturation: 0.6, chest-pain: 0.55, chest-pain-pressure: 0.35, confusion: 0.5, general-weakness: 0.5,
    lightheadedness: 0.45, fatigue: 0.4, gallop-rhythm: 0.4, mottled-skin: 0.38, reduced-consciousness: 0.3,
    cyanosis: 0.25, nausea: 0.25, palpitations: 0.2, syncope: 0.15, weak-pulse: 0.65, cough: 0.06, anxiety: 0.04,
    poor-appetite: 0.04, raised-creatinine: 0.19, agitation: 0.06, irritability: 0.04, respiratory-distress: 0.12,
    hepatomegaly: 0.12, leg-oedema: 0.15, bloating: 0.05 }

peripartum-cardiomyopathy:
  name: Peripartum cardiomyopathy
  synonyms: [postpartum cardiomyopathy, pregnancy-associated cardiomyopathy]
  icd10: O90.3
  urgency: emergency
  incidence: 0.8
  female: 1
  age: { 0: 0, 13: 0, 18: 4, 28: 9, 36: 10, 44: 2, 52: 0 }
  duration: { hours: 5, days: 35, weeks: 48, months: 12 }
  sudden: 0.08
  episodic: 0.05
  risks: {
    postpartum: 1000, pregnant-third-trimester: 150, multiple-pregnancy: 150, known-pre-eclampsia: 4, origin-african: 4,
    hypertension: 3, multiparous: 1.5 }
  confirm: Echocardiogram showing an ejection fraction under 45% late in pregnancy or in the months after birth.
  links: {
    echo-low-ef: 0.95, raised-bnp: 0.94, breathlessness: 0.93, breathlessness-exertional: 0.85,
    breathlessness-progressive: 0.65, orthopnoea: 0.72, paroxysmal-nocturnal-dyspnoea: 0.55, breathlessness-rest: 0.35,
    fatigue: 0.78, leg-oedema: 0.72, leg-oedema-pitting: 0.62, tachycardia: 0.65, cxr-cardiomegaly: 0.65,
    cxr-congestion: 0.55, crackles-bibasal: 0.58, raised-jvp: 0.52, gallop-rhythm: 0.48, cough: 0.48, cough-night: 0.32,
    palpitations: 0.42, tachypnoea: 0.4, weight-gain: 0.28, murmur-pansystolic: 0.28, chest-pain: 0.25,
    general-weakness: 0.25, low-oxygen-saturation: 0.25, lightheadedness: 0.2, nocturia: 0.15, bloating: 0.12,
    haemoptysis: 0.05, limb-swelling: 0.5, leg-swelling-one-side: 0.06, foot-swelling: 0.36, anxiety: 0.04,
    poor-appetite: 0.05, hepatomegaly: 0.1 }

pericardial-effusion:
  name: Pericardial effusion
  synonyms: [chronic pericardial effusion, malignant pericardial effusion]
  icd10: I31.3
  urgency: same-day
  incidence: 4
  female: 0.52
  age: { 0: 0.5, 20: 2, 50: 7, 80: 16 }
  duration: { days: 20, weeks: 50, months: 30 }
  sudden: 0.02
  episodic: 0.05
  risks: {
    known-cancer: 8, known-hypothyroidism: 4, known-kidney-disease: 4, dialysis: 10, known-connective-tissue-disease: 8,
    recent-cardiac-procedure: 15, known-tuberculosis: 5, radiotherapy: 4, recent-respiratory-infection: 2 }
  confirm: Echocardiography, which also shows whether the heart is compressed.
  links: {
    echo-effusion: 0.95, breathlessness: 0.75, breathlessness-exertional: 0.68, breathlessness-progressive: 0.45,
    orthopnoea: 0.3, cxr-cardiomegaly: 0.7, fatigue: 0.5, chest-pain: 0.42, chest-pain-pressure: 0.22,
    chest-pain-dull: 0.2, chest-pain-eased-forward: 0.15, chest-pain-lying: 0.15, ecg-low-voltage: 0.45,
    muffled-heart-sounds: 0.4, tachycardia: 0.35, raised-jvp: 0.3, cough: 0.25, leg-oedema: 0.2, general-weakness: 0.2,
    lightheadedness: 0.15, palpitations: 0.15, poor-appetite: 0.15, fever: 0.12, pericardial-rub: 0.1, nausea: 0.08,
    dysphagia: 0.05, hoarseness: 0.03, hiccups: 0.03, tachypnoea: 0.17, anxiety: 0.04, low-oxygen-saturation: 0.06 }

inappropriate-sinus-tachycardia:
  name: Inappropriate sinus tachycardia
  synonyms: [sinus tachycardia]
  icd10: R00.0
  urgency: routine
  incidence: 6
  female: 0.88
  age: { 0: 0, 12: 2, 28: 12, 50: 5, 80: 0.5 }
  duration: { weeks: 15, months: 60, years: 25 }
  sudden: 0.05
  episodic: 0.6
  risks: { recent-covid: 3, known-anxiety: 2, high-caffeine: 1.5, recent-respiratory-infection: 1.5 }
  confirm: Ambulatory ECG shows sinus rhythm averaging over 90 a minute, once anaemia, thyroid disease and drugs are excluded.
  links: {
    tachycardia: 0.92, palpitations: 0.92, palpitations-fast: 0.88, palpitations-rest: 0.6,
    palpitations-exertional: 0.55, palpitations-abrupt: 0.04, palpitations-irregular: 0.03, fatigue: 0.55,
    lightheadedness: 0.48, breathlessness: 0.48, breathlessness-exertional: 0.44, anxiety: 0.35, chest-pain: 0.28,
    chest-tightness: 0.16, general-weakness: 0.18, insomnia: 0.18, sweating: 0.15, headache: 0.14,
    poor-concentration: 0.12, blurred-vision: 0.06, syncope: 0.05, tremor: 0.05 }

cardiac-contusion:
  name: Blunt cardiac injury
  synonyms: [cardiac contusion, myocardial contusion]
  icd10: S26.8
  urgency: emergency
  incidence: 0.8
  female: 0.3
  age: { 0: 0.5, 20: 12, 55: 8, 85: 8 }
  duration: { hours: 90, days: 10 }
  sudden: 0.85
  episodic: 0.03
  risks: { contact-sport: 1.5 }
  confirm: ECG and troponin after a blow to the chest; echocardiography if either is abnormal.
  links: {
    injury: 0.95, chest-injury: 0.9, injury-high-energy: 0.85, injury-road-crash: 0.7, chest-pain: 0.88,
    chest-pain-central: 0.7, chest-wall-tenderness: 0.75, raised-troponin: 0.8, ecg-abnormal: 0.8, ecg-ectopics: 0.35,
    ecg-ischaemia: 0.3, ecg-right-strain: 0.2, tachycardia: 0.7, bruising: 0.55, breathlessness: 0.5, tachypnoea: 0.4,
    palpitations: 0.35, irregular-pulse: 0.35, xray-fracture: 0.35, hypotension: 0.3, echo-low-ef: 0.3,
    lightheadedness: 0.22, raised-jvp: 0.15, pallor: 0.2, sweating: 0.15, syncope: 0.08 }
