essential-hypertension:
  name: Essential hypertension
  synonyms: [primary hypertension, hypertension, high blood pressure, chronic hypertension]
  icd10: I10
  urgency: routine
  incidence: 1200
  female: 0.48
  age: { 0: 0.01, 12: 0.1, 25: 1.5, 40: 7, 60: 18, 85: 20 }
  duration: { hours: 3, days: 10, weeks: 25, months: 40, years: 22 }
  sudden: 0.02
  episodic: 0.2
  risks: {
    hypertension: 4, obesity: 2.8, family-hypertension: 2, heavy-alcohol: 1.8, diabetes: 1.8, origin-african: 1.8,
    sedentary: 1.4, overweight: 1.7, smoker: 1.2, stress: 1.3, high-cholesterol: 1.5, poor-diet: 1.4,
    known-sleep-apnoea: 2 }
  confirm: Ambulatory or home readings; urine, renal function and ECG for organ damage.
  links: {
    raised-blood-pressure: 0.95, very-high-blood-pressure: 0.08, central-obesity: 0.2, raised-cholesterol: 0.2,
    headache: 0.16, headache-pressing: 0.08, headache-occipital: 0.06, headache-morning: 0.05, headache-throbbing: 0.05,
    ecg-lvh: 0.12, dizziness: 0.09, lightheadedness: 0.07, fundus-abnormal: 0.08, fatigue: 0.06, proteinuria: 0.05,
    palpitations: 0.035, breathlessness-exertional: 0.03, displaced-apex: 0.03, insomnia: 0.03, blurred-vision: 0.03,
    flushing: 0.025, nosebleed: 0.025, tinnitus: 0.025, headache-bilateral: 0.1, chest-pain: 0.02, nausea: 0.01,
    anxiety: 0.03, sweating: 0.015, floaters: 0.005, vision-loss: 0.005, neck-pain: 0.015, nocturia: 0.03,
    leg-oedema: 0.015, poor-concentration: 0.015 }

hypertensive-emergency:
  name: Hypertensive emergency
  synonyms: [
    malignant hypertension, accelerated hypertension, hypertensive crisis, hypertensive encephalopathy,
    hypertensive urgency ]
  icd10: I10
  urgency: emergency
  incidence: 6
  female: 0.42
  age: { 0: 0.1, 18: 1, 35: 6, 55: 11, 85: 10 }
  duration: { hours: 42, days: 42, weeks: 14, months: 2 }
  sudden: 0.3
  episodic: 0.1
  risks: { hypertension: 8, stopped-medicine: 8, known-kidney-disease: 4, stimulant-drugs: 6, origin-african: 3 }
  confirm: Pressure of 180/120 or more with acute damage to retina, brain, heart or kidney.
  links: {
    raised-blood-pressure: 0.95, very-high-blood-pressure: 0.95, headache: 0.72, headache-severe: 0.5,
    headache-throbbing: 0.3, headache-occipital: 0.25, retinal-haemorrhages: 0.65, papilloedema: 0.42,
    proteinuria: 0.58, ecg-lvh: 0.55, raised-creatinine: 0.52, blurred-vision: 0.5, vision-loss: 0.08, nausea: 0.35,
    dizziness: 0.3, haematuria: 0.3, breathlessness: 0.28, orthopnoea: 0.1, chest-pain: 0.25, chest-tightness: 0.12,
    confusion: 0.25, vomiting: 0.25, raised-troponin: 0.22, fatigue: 0.2, malaise: 0.2, tachycardia: 0.2, anxiety: 0.18,
    crackles-bibasal: 0.15, gallop-rhythm: 0.15, general-weakness: 0.15, palpitations: 0.15, film-schistocytes: 0.12,
    sweating: 0.12, agitation: 0.1, reduced-consciousness: 0.1, flushing: 0.08, unsteadiness: 0.08, leg-oedema: 0.08,
    nosebleed: 0.08, oliguria: 0.08, seizure: 0.08, numbness: 0.06, tinnitus: 0.06, double-vision: 0.03,
    chest-pain-pressure: 0.14, chest-pain-central: 0.18, ecg-ischaemia: 0.25, raised-urea: 0.4, limb-weakness: 0.06,
    speech-disturbance: 0.04, floaters: 0.03 }

aortic-dissection:
  name: Aortic dissection
  synonyms: [acute aortic syndrome, dissecting aneurysm, thoracic aortic dissection]
  icd10: I71.0
  urgency: emergency
  incidence: 5
  female: 0.35
  age: { 0: 0.005, 18: 0.4, 40: 2.5, 60: 12, 80: 25 }
  duration: { hours: 90, days: 9, weeks: 1 }
  sudden: 0.9
  episodic: 0.04
  risks: {
    hypertension: 5, known-marfan: 80, known-aortic-aneurysm: 12, family-aneurysm: 4, stimulant-drugs: 6, smoker: 1.8,
    known-valve-disease: 3, pregnant-third-trimester: 4 }
  confirm: Emergency CT aortography.
  links: {
    raised-d-dimer: 0.92, chest-pain: 0.85, chest-pain-severe: 0.78, chest-pain-prolonged: 0.7,
    chest-pain-at-rest: 0.65, chest-pain-central: 0.6, chest-pain-to-back: 0.58, chest-pain-tearing: 0.52,
    chest-pain-sharp: 0.5, chest-pain-pressure: 0.15, chest-pain-to-arm: 0.12, chest-pain-to-jaw: 0.12,
    chest-pain-pleuritic: 0.05, chest-wall-tenderness: 0.02, looks-unwell: 0.65, cxr-wide-mediastinum: 0.62,
    back-pain: 0.52, back-pain-severe: 0.42, back-pain-thoracic: 0.42, raised-blood-pressure: 0.52,
    very-high-blood-pressure: 0.28, ecg-abnormal: 0.5, imaging-aortic-dilatation: 0.5, tachycardia: 0.48,
    sweating: 0.45, clammy: 0.35, unequal-arm-pulses: 0.4, anxiety: 0.3, murmur-early-diastolic: 0.3, pallor: 0.3,
    breathlessness: 0.28, tachypnoea: 0.28, abdominal-pain: 0.25, abdominal-pain-severe: 0.17,
    abdominal-pain-epigastric: 0.13, nausea: 0.25, lightheadedness: 0.22, general-weakness: 0.22, raised-troponin: 0.2,
    hypotension: 0.18, agitation: 0.15, cold-extremities: 0.15, cold-pale-limb: 0.09, syncope: 0.14,
    weak-femoral-pulses: 0.14, vomiting: 0.12, neck-pain: 0.1, numbness: 0.1, palpitations: 0.1, confusion: 0.08,
    shoulder-pain: 0.08, leg-pain: 0.07, hemiparesis: 0.07, leg-weakness: 0.1, reduced-consciousness: 0.07,
    marfanoid-build: 0.06, muffled-heart-sounds: 0.06, loin-pain: 0.05, speech-disturbance: 0.04,
    visual-disturbance: 0.04, hoarseness: 0.02, horner-sign: 0.02, tall-stature: 0.05, lens-dislocation: 0.015,
    numbness-leg: 0.07, chest-pain-movement: 0.06 }

abdominal-aortic-aneurysm:
  name: Abdominal aortic aneurysm
  synonyms: [AAA, unruptured abdominal aortic aneurysm]
  icd10: I71.4
  urgency: urgent-referral
  incidence: 25
  female: 0.18
  age: { 0: 0, 30: 0.02, 50: 1, 65: 14, 80: 30 }
  duration: { hours: 3, days: 12, weeks: 28, months: 45, years: 12 }
  sudden: 0.06
  episodic: 0.3
  risks: {
    smoker: 5, ex-smoker: 2.5, family-aneurysm: 4, hypertension: 1.7, known-peripheral-arterial-disease: 3,
    known-ischaemic-heart-disease: 2, known-aortic-aneurysm: 30, high-cholesterol: 1.5 }
  confirm: Abdominal ultrasound.
  links: {
    imaging-aortic-dilatation: 0.95, pulsatile-abdominal-mass: 0.72, abdominal-pain: 0.38, abdominal-pain-dull: 0.26,
    abdominal-pain-central: 0.24, abdominal-pain-to-back: 0.18, abdominal-pain-epigastric: 0.1, back-pain: 0.36,
    back-pain-low: 0.3, back-pain-movement: 0.03, raised-blood-pressure: 0.3, abdominal-bruit: 0.2,
    absent-foot-pulses: 0.15, abdominal-tenderness: 0.12, claudication: 0.1, bloating: 0.08, loin-pain: 0.08,
    early-satiety: 0.05, nausea: 0.05, groin-pain: 0.04, digital-gangrene: 0.03, palpitations: 0.04 }

ruptured-aortic-aneurysm:
  name: Ruptured abdominal aortic aneurysm
  synonyms: [ruptured AAA, leaking aortic aneurysm]
  icd10: I71.3
  urgency: emergency
  incidence: 8
  female: 0.22
  age: { 0: 0, 30: 0.02, 50: 0.7, 65: 10, 82: 35 }
  duration: { hours: 88, days: 11, weeks: 1 }
  sudden: 0.88
  episodic: 0.04
  risks: {
    known-aortic-aneurysm: 60, smoker: 5, ex-smoker: 2.2, hypertension: 2.2, family-aneurysm: 4,
    known-peripheral-arterial-disease: 2.5 }
  confirm: Bedside ultrasound or CT, without delaying transfer to vascular surgery.
  links: {
    imaging-aortic-dilatation: 0.95, abdominal-pain: 0.8, abdominal-pain-severe: 0.68, abdominal-pain-to-back: 0.52,
    abdominal-pain-central: 0.4, abdominal-pain-sharp: 0.35, abdominal-pain-generalised: 0.2,
    abdominal-pain-epigastric: 0.18, abdominal-pain-left-lower: 0.1, abdominal-pain-colicky: 0.08, looks-unwell: 0.8,
    tachycardia: 0.68, abdominal-tenderness: 0.65, peritonism: 0.15, hypotension: 0.62, hypotension-severe: 0.45,
    back-pain: 0.6, back-pain-low: 0.5, back-pain-severe: 0.5, pallor: 0.6, pulsatile-abdominal-mass: 0.58,
    raised-lactate: 0.55, sweating: 0.55, clammy: 0.5, lightheadedness: 0.45, low-haemoglobin: 0.45,
    cold-extremities: 0.35, prolonged-capillary-refill: 0.35, tachypnoea: 0.35, syncope: 0.32, loin-pain: 0.3,
    loin-pain-severe: 0.22, loin-pain-to-groin: 0.12, nausea: 0.3, general-weakness: 0.25, abdominal-distension: 0.22,
    weak-femoral-pulses: 0.22, anxiety: 0.2, vomiting: 0.2, breathlessness: 0.18, mottled-skin: 0.15, confusion: 0.14,
    reduced-consciousness: 0.14, groin-pain: 0.12, palpitations: 0.12, falls: 0.1, oliguria: 0.1, leg-pain: 0.08,
    flank-bruising: 0.06, leg-weakness: 0.05, testicular-pain: 0.04, weak-pulse: 0.4, raised-creatinine: 0.12,
    blurred-vision: 0.03 }

thoracic-aortic-aneurysm:
  name: Thoracic aortic aneurysm
  icd10: I71.2
  urgency: urgent-referral
  incidence: 4
  female: 0.4
  age: { 0: 0.02, 20: 0.6, 45: 2, 65: 12, 82: 22 }
  duration: { days: 8, weeks: 25, months: 52, years: 15 }
  sudden: 0.05
  episodic: 0.25
  risks: {
    known-marfan: 60, hypertension: 2.5, smoker: 2, family-aneurysm: 6, known-valve-disease: 4,
    known-aortic-aneurysm: 15 }
  confirm: CT or MR aortography.
  links: {
    cxr-wide-mediastinum: 0.85, chest-pain: 0.4, chest-pain-central: 0.28, chest-pain-dull: 0.28,
    chest-pain-to-back: 0.2, raised-blood-pressure: 0.35, back-pain: 0.32, back-pain-thoracic: 0.28,
    breathlessness: 0.28, breathlessness-exertional: 0.22, murmur-early-diastolic: 0.25, cough: 0.18, hoarseness: 0.15,
    fatigue: 0.12, dysphagia: 0.1, marfanoid-build: 0.07, neck-pain: 0.05, tracheal-deviation: 0.05, wheeze: 0.05,
    haemoptysis: 0.03, jaw-pain: 0.03, stridor: 0.02, lens-dislocation: 0.03 }

peripheral-arterial-disease:
  name: Peripheral arterial disease
  synonyms: [
    PAD, peripheral vascular disease, PVD, intermittent claudication, chronic limb ischaemia, critical limb ischaemia,
    femoropopliteal artery stenosis, Leriche syndrome, aortoiliac occlusive disease ]
  icd10: I73.9
  urgency: routine
  incidence: 170
  female: 0.42
  age: { 0: 0, 25: 0.03, 42: 1, 55: 8, 70: 22, 85: 28 }
  duration: { days: 2, weeks: 13, months: 58, years: 27 }
  sudden: 0.03
  episodic: 0.7
  risks: {
    smoker: 4.5, ex-smoker: 2.2, diabetes: 3, hypertension: 1.8, high-cholesterol: 1.8,
    known-ischaemic-heart-disease: 2.6, known-peripheral-arterial-disease: 15, known-kidney-disease: 1.8 }
  confirm: Ankle-brachial pressure index, then duplex ultrasound.
  links: {
    low-abpi: 0.9, limb-pain: 0.88, leg-pain: 0.84, calf-pain: 0.68, thigh-pain: 0.2, buttock-pain: 0.15,
    limb-pain-activity: 0.8, limb-pain-walking: 0.78, limb-pain-stairs: 0.35, limb-pain-eased-by-rest: 0.76,
    limb-pain-both-sides: 0.4, foot-pain: 0.18, toe-pain: 0.07, limb-pain-night: 0.12, limb-pain-burning: 0.1,
    joint-pain: 0.04, hip-pain: 0.035, claudication: 0.85, absent-foot-pulses: 0.82, ischaemic-skin-changes: 0.45,
    cold-extremities: 0.42, cold-pale-limb: 0.12, leg-cramps: 0.42, raised-cholesterol: 0.3, erectile-difficulty: 0.25,
    prolonged-capillary-refill: 0.25, weak-femoral-pulses: 0.18, numbness-foot: 0.16, numbness-leg: 0.14,
    hair-loss: 0.15, hair-loss-body: 0.12, leg-weakness: 0.15, poor-wound-healing: 0.14, carotid-bruit: 0.12,
    dry-skin: 0.12, heavy-legs: 0.12, ischaemic-rest-pain: 0.12, nail-thickened: 0.12, nail-brittle: 0.08,
    skin-lower-legs: 0.12, skin-atrophic: 0.1, skin-ulcer: 0.09, skin-ulcer-punched-out: 0.07, skin-feet: 0.08,
    skin-not-healing: 0.07, gait-disturbance: 0.1, limp: 0.1, fatigue: 0.08, pallor: 0.08, muscle-wasting: 0.05,
    digital-gangrene: 0.04 }

acute-limb-ischaemia:
  name: Acute limb ischaemia
  synonyms: [acute arterial occlusion, arterial embolism of the leg, acute ischaemic leg]
  icd10: I74.3
  urgency: emergency
  incidence: 12
  age: { 0: 0.03, 30: 0.3, 50: 3, 70: 16, 88: 38 }
  duration: { hours: 75, days: 22, weeks: 3 }
  sudden: 0.82
  episodic: 0.03
  risks: {
    known-atrial-fibrillation: 8, known-peripheral-arterial-disease: 10, smoker: 2.5, recent-heart-attack: 6,
    diabetes: 1.8, known-aortic-aneurysm: 4, recent-cardiac-procedure: 5, hypertension: 1.5,
    known-ischaemic-heart-disease: 2, known-stroke: 2, anticoagulant: 2, stopped-medicine: 2.5, known-valve-disease: 3 }
  confirm: Hand-held Doppler and immediate vascular assessment; CT angiography.
  links: {
    limb-pain: 0.93, leg-pain: 0.78, calf-pain: 0.4, limb-pain-severe: 0.72, limb-pain-out-of-proportion: 0.15,
    foot-pain: 0.5, toe-pain: 0.15, arm-pain: 0.18, joint-pain: 0.04, limb-pain-both-sides: 0.04, cold-extremities: 0.9,
    cold-pale-limb: 0.88, low-abpi: 0.85, absent-foot-pulses: 0.82, prolonged-capillary-refill: 0.68, numbness: 0.65,
    numbness-foot: 0.5, numbness-leg: 0.4, leg-weakness: 0.38, mottled-skin: 0.38, pallor: 0.35, ecg-af: 0.3,
    irregularly-irregular-pulse: 0.3, unable-to-bear-weight: 0.3, raised-ck: 0.3, claudication: 0.25,
    gait-disturbance: 0.25, skin-legs: 0.25, skin-white: 0.2, skin-purple: 0.15, tachycardia: 0.25,
    weak-femoral-pulses: 0.25, ischaemic-rest-pain: 0.2, calf-tenderness: 0.2, cyanosis: 0.12, unequal-arm-pulses: 0.12,
    anxiety: 0.1, digital-gangrene: 0.1, sweating: 0.1, palpitations: 0.15, palpitations-irregular: 0.15,
    forearm-pain: 0.13, hand-pain: 0.14, numbness-hand: 0.13, arm-weakness: 0.07, thigh-pain: 0.12, knee-pain: 0.04,
    numbness-arm: 0.08, hand-weakness: 0.06 }

buerger-disease:
  name: Thromboangiitis obliterans
  synonyms: [Buerger disease]
  icd10: I73.1
  urgency: urgent-referral
  incidence: 0.6
  female: 0.22
  age: { 0: 0, 15: 0.3, 25: 7, 38: 10, 50: 3, 70: 0.2 }
  duration: { days: 4, weeks: 26, months: 55, years: 15 }
  sudden: 0.05
  episodic: 0.5
  risks: { smoker: 100, cannabis: 3, origin-south-asian: 3, origin-mediterranean: 3, origin-east-asian: 3 }
  confirm: Distal occlusions with corkscrew collaterals on angiography in a young smoker, other causes excluded.
  links: {
    limb-pain: 0.9, foot-pain: 0.65, toe-pain: 0.4, arch-pain: 0.25, limb-pain-walking: 0.5, limb-pain-both-sides: 0.4,
    hand-pain: 0.38, finger-pain: 0.33, calf-pain: 0.3, limb-pain-night: 0.3, limb-pain-burning: 0.2,
    absent-foot-pulses: 0.72, digital-gangrene: 0.65, cold-extremities: 0.58, claudication: 0.55, low-abpi: 0.55,
    ischaemic-rest-pain: 0.45, skin-ulcer: 0.45, skin-feet: 0.35, skin-painful: 0.35, skin-not-healing: 0.3,
    skin-hands: 0.25, skin-purple: 0.25, skin-black: 0.15, raynaud-phenomenon: 0.42, numbness: 0.38,
    numbness-foot: 0.28, numbness-hand: 0.22, ischaemic-skin-changes: 0.3, tender-vein: 0.3, leg-cramps: 0.25,
    poor-wound-healing: 0.25, unequal-arm-pulses: 0.25, cold-intolerance: 0.2 }

subclavian-steal:
  name: Subclavian steal syndrome
  synonyms: [subclavian artery stenosis]
  icd10: G45.8
  urgency: routine
  incidence: 1.5
  female: 0.4
  age: { 0: 0, 25: 0.3, 50: 4, 70: 12 }
  duration: { days: 4, weeks: 20, months: 58, years: 18 }
  sudden: 0.35
  episodic: 0.92
  risks: { smoker: 3, known-peripheral-arterial-disease: 6, high-cholesterol: 1.8, hypertension: 1.7, diabetes: 1.6 }
  confirm: Duplex ultrasound showing reversed vertebral flow.
  links: {
    unequal-arm-pulses: 0.92, dizziness: 0.68, lightheadedness: 0.42, vertigo: 0.35, arm-claudication: 0.62,
    carotid-bruit: 0.55, arm-pain: 0.5, limb-pain-activity: 0.45, numbness-arm: 0.35, cold-extremities: 0.25,
    unsteadiness: 0.2, arm-weakness: 0.2, syncope: 0.2, syncope-exertional: 0.12, blurred-vision: 0.2,
    double-vision: 0.1, headache: 0.1, falls: 0.08, nausea: 0.08, tinnitus: 0.08, slurred-speech: 0.04,
    limb-pain-overhead: 0.3, muscle-cramps: 0.15 }

deep-vein-thrombosis:
  name: Deep vein thrombosis
  synonyms: [DVT, venous thrombosis, deep venous thrombosis]
  icd10: I80.2
  urgency: same-day
  incidence: 110
  female: 0.52
  age: { 0: 0.05, 13: 0.2, 22: 3, 45: 6, 65: 16, 85: 32 }
  duration: { hours: 14, days: 62, weeks: 22, months: 2 }
  sudden: 0.2
  episodic: 0.03
  risks: {
    known-venous-thromboembolism: 8, recent-surgery: 10, immobility: 7, hospital-stay: 6, known-cancer: 5,
    long-journey: 4, combined-contraceptive: 3.5, hormone-replacement: 2, pregnant: 4.5, postpartum: 10,
    known-thrombophilia: 6, obesity: 2, family-thrombosis: 3, injecting-drugs: 8, smoker: 1.4, prolonged-sitting: 1.8,
    recent-travel: 1.8, joint-replacement: 3, chemotherapy: 5, known-heart-failure: 1.6,
    known-inflammatory-bowel-disease: 2, tamoxifen: 2.5, venous-line: 3, recent-fracture: 8, caesarean-section: 1.5 }
  confirm: Wells score with D-dimer or compression ultrasound.
  links: {
    doppler-thrombus: 0.94, raised-d-dimer: 0.94, limb-swelling: 0.88, leg-swelling-one-side: 0.83, calf-swelling: 0.72,
    foot-swelling: 0.25, arm-swelling: 0.04, limb-pain: 0.85, leg-pain: 0.81, calf-pain: 0.72, thigh-pain: 0.24,
    limb-pain-activity: 0.45, limb-pain-walking: 0.4, limb-pain-eased-by-rest: 0.2, limb-pain-throbbing: 0.18,
    limb-pain-severe: 0.12, joint-pain: 0.08, knee-pain-back: 0.05, foot-pain: 0.06, arm-pain: 0.03,
    limb-pain-both-sides: 0.02, calf-tenderness: 0.7, hot-red-skin: 0.45, skin-lower-legs: 0.4, skin-red: 0.4,
    skin-one-sided: 0.33, skin-swollen: 0.25, skin-painful: 0.18, skin-purple: 0.07, leg-oedema: 0.4,
    leg-oedema-pitting: 0.2, pain-on-passive-stretch: 0.28, leg-cramps: 0.25, limp: 0.18, heavy-legs: 0.15,
    varicose-veins-visible: 0.15, myalgia: 0.12, gait-disturbance: 0.1, tender-vein: 0.1, fever-low-grade: 0.08,
    ankle-joint-swelling: 0.08, tachycardia: 0.08, fatigue: 0.06, malaise: 0.06, groin-pain: 0.09, breathlessness: 0.04,
    claudication: 0.1, cold-pale-limb: 0.03, cyanosis: 0.04, chest-pain: 0.02, numbness-leg: 0.03, skin-firm: 0.08,
    itch: 0.02, joint-stiffness: 0.03, skin-enlarging: 0.12, limb-tenderness: 0.72 }

superficial-thrombophlebitis:
  name: Superficial thrombophlebitis
  synonyms: [phlebitis, superficial vein thrombosis]
  icd10: I80.0
  urgency: same-day
  incidence: 110
  female: 0.63
  age: { 0: 0.03, 15: 0.4, 30: 4, 55: 11, 80: 18 }
  duration: { hours: 7, days: 68, weeks: 23, months: 2 }
  sudden: 0.15
  episodic: 0.08
  risks: {
    known-venous-thromboembolism: 3, venous-line: 10, pregnant: 3, obesity: 1.8, known-cancer: 2, injecting-drugs: 6,
    immobility: 2 }
  confirm: Clinical; duplex ultrasound if extensive or near the deep veins.
  links: {
    tender-vein: 0.9, limb-pain: 0.88, leg-pain: 0.76, calf-pain: 0.42, thigh-pain: 0.25, limb-pain-walking: 0.25,
    limb-pain-throbbing: 0.2, arm-pain: 0.15, joint-pain: 0.04, skin-red: 0.72, skin-legs: 0.68, skin-lower-legs: 0.4,
    skin-one-sided: 0.68, hot-red-skin: 0.65, red-streaks: 0.2, skin-painful: 0.62, skin-linear: 0.4, skin-firm: 0.45,
    skin-swollen: 0.35, skin-lump: 0.22, skin-arms: 0.12, skin-burning: 0.12, limb-tenderness: 0.7,
    calf-tenderness: 0.25, varicose-veins-visible: 0.68, raised-d-dimer: 0.45, leg-swelling-one-side: 0.22,
    leg-oedema: 0.15, heavy-legs: 0.12, itch: 0.1, fever-low-grade: 0.06, malaise: 0.06, forearm-pain: 0.1,
    skin-groin: 0.08, skin-thickened: 0.15 }

varicose-veins:
  name: Varicose veins
  icd10: I83.9
  urgency: routine
  incidence: 230
  female: 0.68
  age: { 0: 0, 14: 0.3, 28: 5, 50: 11, 70: 12, 90: 8 }
  duration: { days: 2, weeks: 7, months: 33, years: 58 }
  sudden: 0.01
  episodic: 0.3
  risks: { prolonged-standing: 2.2, pregnant: 3, multiparous: 2, obesity: 1.7, known-venous-thromboembolism: 2 }
  confirm: Examination standing; duplex ultrasound before treatment.
  links: {
    varicose-veins-visible: 0.95, heavy-legs: 0.62, leg-pain: 0.58, calf-pain: 0.3, limb-pain-both-sides: 0.33,
    limb-pain-eased-by-rest: 0.3, limb-pain-throbbing: 0.18, limb-pain-burning: 0.1, limb-pain-night: 0.1,
    joint-pain: 0.03, leg-oedema: 0.35, leg-oedema-evening: 0.3, leg-cramps: 0.3, leg-cramps-night: 0.22,
    telangiectasia: 0.28, itch: 0.25, skin-legs: 0.25, skin-lower-legs: 0.2, skin-purple: 0.1,
    venous-skin-changes: 0.14, foot-swelling: 0.12, leg-swelling-one-side: 0.1, dry-skin: 0.1, urge-to-move-legs: 0.1,
    myalgia: 0.06, tender-vein: 0.05, numbness-leg: 0.04, limb-pain-walking: 0.3 }

chronic-venous-insufficiency:
  name: Chronic venous insufficiency
  synonyms: [venous insufficiency, venous stasis, post-thrombotic syndrome, gravitational oedema]
  icd10: I87.2
  urgency: routine
  incidence: 380
  female: 0.62
  age: { 0: 0, 20: 0.3, 40: 2.5, 60: 10, 85: 28 }
  duration: { days: 4, weeks: 18, months: 43, years: 35 }
  sudden: 0.01
  episodic: 0.3
  risks: {
    known-venous-thromboembolism: 4.5, obesity: 2.8, prolonged-standing: 2, immobility: 2.5, multiparous: 1.6,
    prolonged-sitting: 1.5 }
  confirm: Clinical, once heart, kidney, liver and drug causes are excluded; venous duplex.
  links: {
    leg-oedema: 0.8, leg-oedema-evening: 0.66, leg-oedema-pitting: 0.66, heavy-legs: 0.6, varicose-veins-visible: 0.58,
    venous-skin-changes: 0.55, leg-pain: 0.45, calf-pain: 0.2, limb-pain-both-sides: 0.33,
    limb-pain-eased-by-rest: 0.25, limb-pain-burning: 0.07, joint-pain: 0.03, ankle-pain: 0.03, skin-lower-legs: 0.42,
    skin-gaiter: 0.3, skin-brown: 0.32, skin-red: 0.2, rash-eczematous: 0.18, skin-thickened: 0.14, skin-scale: 0.12,
    skin-ulcer-shallow: 0.08, skin-not-healing: 0.06, skin-weeping: 0.05, itch: 0.4, dry-skin: 0.22, foot-swelling: 0.2,
    leg-swelling-one-side: 0.16, telangiectasia: 0.2, leg-cramps-night: 0.18, hyperpigmentation: 0.15,
    ankle-joint-swelling: 0.08, poor-wound-healing: 0.08, urge-to-move-legs: 0.08, limb-pain-walking: 0.25,
    skin-firm: 0.2 }

lymphoedema:
  name: Lymphoedema
  icd10: I89.0
  urgency: routine
  incidence: 45
  female: 0.75
  age: { 0: 0.5, 15: 1.5, 40: 4, 60: 11, 85: 20 }
  duration: { days: 2, weeks: 13, months: 45, years: 40 }
  sudden: 0.02
  episodic: 0.08
  risks: {
    lymph-node-surgery: 30, radiotherapy: 8, known-breast-cancer: 10, known-cancer: 3, obesity: 3, known-cellulitis: 4,
    immobility: 2 }
  confirm: Clinical, after excluding thrombosis and recurrent cancer; lymphoscintigraphy if in doubt.
  links: {
    limb-swelling: 0.72, foot-swelling: 0.4, leg-swelling-one-side: 0.36, arm-swelling: 0.32, hand-swelling: 0.2,
    non-pitting-oedema: 0.72, leg-oedema: 0.5, leg-oedema-pitting: 0.1, heavy-legs: 0.38, skin-thickened: 0.35,
    skin-legs: 0.28, skin-firm: 0.25, skin-swollen: 0.25, skin-arms: 0.14, skin-warty: 0.08, skin-weeping: 0.07,
    limb-pain: 0.3, leg-pain: 0.15, arm-pain: 0.14, joint-pain: 0.03, dry-skin: 0.18, joint-movement-reduced: 0.14,
    skin-tightening: 0.12, recurrent-infections: 0.1, joint-stiffness: 0.08, numbness: 0.07 }

superior-vena-cava-obstruction:
  name: Superior vena cava obstruction
  synonyms: [SVCO, superior vena cava syndrome]
  icd10: I87.1
  urgency: emergency
  incidence: 2.5
  female: 0.42
  age: { 0: 0.1, 20: 0.8, 45: 3, 65: 14, 85: 14 }
  duration: { hours: 2, days: 28, weeks: 55, months: 15 }
  sudden: 0.06
  episodic: 0.08
  risks: {
    known-lung-cancer: 60, known-blood-cancer: 15, known-cancer: 5, smoker: 5, ex-smoker: 2.5, venous-line: 15,
    pacemaker: 4 }
  confirm: Contrast CT of the chest.
  links: {
    facial-swelling: 0.85, facial-swelling-unilateral: 0.03, raised-jvp: 0.75, breathlessness: 0.65,
    breathlessness-exertional: 0.45, breathlessness-progressive: 0.45, orthopnoea: 0.28, chest-wall-veins: 0.62,
    cxr-mass: 0.55, cxr-wide-mediastinum: 0.55, cxr-hilar-nodes: 0.45, arm-swelling: 0.5, hand-swelling: 0.25,
    cough: 0.48, plethora: 0.42, fatigue: 0.4, neck-lump: 0.4, weight-loss: 0.38, headache: 0.32,
    headache-worse-bending: 0.3, headache-worse-lying: 0.15, eyelid-swelling-bilateral: 0.28, poor-appetite: 0.25,
    dizziness: 0.2, flushing: 0.2, nodes-supraclavicular: 0.2, chest-pain: 0.18, hoarseness: 0.16, cyanosis: 0.15,
    dysphagia: 0.12, night-sweats: 0.12, blocked-nose: 0.1, haemoptysis: 0.1, red-eye-bilateral: 0.08, stridor: 0.06,
    syncope: 0.06, blurred-vision: 0.06, confusion: 0.05, lip-tongue-swelling: 0.05, tachypnoea: 0.15, tachycardia: 0.1,
    general-weakness: 0.06, palpitations: 0.03, anxiety: 0.03, low-oxygen-saturation: 0.05,
    varicose-veins-visible: 0.05 }

vasovagal-syncope:
  name: Vasovagal syncope
  synonyms: [simple faint, reflex syncope, neurocardiogenic syncope, situational syncope, faint, syncope]
  icd10: R55
  urgency: self-care
  incidence: 420
  female: 0.62
  age: { 0: 0.3, 6: 3, 15: 16, 25: 11, 45: 6, 80: 9 }
  duration: { hours: 62, days: 20, weeks: 5, months: 7, years: 6 }
  sudden: 0.85
  episodic: 0.45
  risks: {
    prolonged-standing: 3, heat-exposure: 3, low-fluid-intake: 2, fasting: 2, pregnant: 2.5, recent-vaccination: 2,
    sleep-deprivation: 1.5, stress: 1.5 }
  confirm: Posture, provocation and prodrome in the history, with a normal examination and ECG.
  links: {
    syncope: 0.92, syncope-quick-recovery: 0.85, syncope-prodrome: 0.8, syncope-provoked: 0.7,
    syncope-on-standing: 0.25, syncope-situational: 0.14, syncope-no-warning: 0.03, syncope-exertional: 0.005,
    dizziness: 0.78, lightheadedness: 0.76, dizziness-on-standing: 0.2, vertigo: 0.03, pallor: 0.55, sweating: 0.52,
    clammy: 0.4, nausea: 0.5, blurred-vision: 0.32, tunnel-vision: 0.15, vision-loss-transient: 0.1, fatigue: 0.25,
    general-weakness: 0.25, flushing: 0.18, falls: 0.15, anxiety: 0.1, bradycardia: 0.1, headache: 0.1,
    hypotension: 0.1, injury-fall: 0.1, malaise: 0.1, palpitations: 0.1, reduced-consciousness: 0.1, tinnitus: 0.1,
    cold-extremities: 0.08, unsteadiness: 0.08, myoclonus: 0.08, vomiting: 0.07, breathlessness: 0.06, tremor: 0.06,
    abdominal-pain: 0.05, hearing-loss: 0.05, chills: 0.04, head-injury: 0.04, numbness: 0.04, yawning-gooseflesh: 0.04,
    confusion: 0.03, urinary-incontinence: 0.03, chest-pain: 0.02, seizure: 0.01 }

orthostatic-hypotension:
  name: Postural hypotension
  synonyms: [orthostatic hypotension]
  icd10: I95.1
  urgency: routine
  incidence: 260
  female: 0.55
  age: { 0: 0.02, 14: 2.5, 40: 1.8, 60: 6, 75: 20, 90: 42 }
  duration: { hours: 8, days: 20, weeks: 33, months: 32, years: 7 }
  sudden: 0.4
  episodic: 0.92
  risks: {
    diuretic: 2.5, vasodilator: 4, ace-inhibitor: 1.8, new-medicine: 3, polypharmacy: 2.5, known-parkinsons: 6,
    diabetes: 1.8, tricyclic: 2.5, low-fluid-intake: 2.2, hypertension: 1.6, beta-blocker: 1.8,
    calcium-channel-blocker: 1.6, antipsychotic: 2, immobility: 2, known-neuropathy: 3, recent-gastroenteritis: 2 }
  confirm: A fall of 20 mmHg systolic or 10 diastolic within three minutes of standing.
  links: {
    dizziness: 0.93, dizziness-on-standing: 0.9, lightheadedness: 0.87, vertigo: 0.04, postural-hypotension: 0.85,
    syncope: 0.3, syncope-on-standing: 0.28, syncope-quick-recovery: 0.27, syncope-prodrome: 0.22, falls: 0.28,
    unsteadiness: 0.25, general-weakness: 0.25, blurred-vision: 0.25, tunnel-vision: 0.08, vision-loss-transient: 0.07,
    fatigue: 0.22, hypotension: 0.2, reaction-after-drug: 0.18, raised-blood-pressure: 0.15, palpitations: 0.12,
    palpitations-standing: 0.07, dehydration: 0.1, injury-fall: 0.1, nausea: 0.1, pallor: 0.1, tachycardia: 0.1,
    headache: 0.08, poor-concentration: 0.07, dry-mouth: 0.06, leg-weakness: 0.06, sweating: 0.06,
    neck-pain-to-shoulders: 0.1, confusion: 0.04, neck-pain: 0.12, shoulder-pain: 0.08 }

postural-tachycardia-syndrome:
  name: Postural tachycardia syndrome
  synonyms: [POTS, postural orthostatic tachycardia syndrome]
  icd10: I49.8
  urgency: routine
  incidence: 12
  female: 0.85
  age: { 0: 0, 8: 0.5, 16: 10, 28: 9, 45: 2.5, 65: 0.2 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.12
  episodic: 0.8
  risks: { known-marfan: 10, recent-covid: 4, known-fibromyalgia: 5, known-migraine: 2 }
  confirm: A sustained rise of 30 beats a minute within ten minutes of standing, without a fall in pressure.
  links: {
    lightheadedness: 0.9, dizziness-on-standing: 0.88, palpitations: 0.85, palpitations-fast: 0.78,
    palpitations-standing: 0.75, fatigue: 0.8, fatigue-post-exertional: 0.2, tachycardia: 0.58,
    poor-concentration: 0.55, headache: 0.45, nausea: 0.4, breathlessness-exertional: 0.35, general-weakness: 0.35,
    heat-intolerance: 0.3, insomnia: 0.3, blurred-vision: 0.3, syncope: 0.28, syncope-on-standing: 0.24,
    syncope-prodrome: 0.22, anxiety: 0.25, cold-extremities: 0.25, joint-hypermobility: 0.25, tremor: 0.25,
    unrefreshing-sleep: 0.25, chest-pain: 0.22, chest-tightness: 0.12, bloating: 0.2, sweating: 0.2,
    abdominal-pain: 0.15, myalgia: 0.15, flushing: 0.12, numbness: 0.12, constipation: 0.1, skin-purple: 0.1,
    diarrhoea: 0.08, dizziness: 0.92, falls: 0.03, pallor: 0.04 }

carotid-sinus-syndrome:
  name: Carotid sinus syndrome
  synonyms: [carotid sinus hypersensitivity, carotid hypersensitivity syndrome]
  icd10: G90.0
  urgency: urgent-referral
  incidence: 4
  female: 0.28
  age: { 0: 0, 35: 0.05, 55: 2, 75: 14, 88: 22 }
  duration: { hours: 25, days: 15, weeks: 18, months: 34, years: 8 }
  sudden: 0.92
  episodic: 0.85
  risks: { hypertension: 1.6, known-ischaemic-heart-disease: 2, neck-surgery: 3, radiotherapy: 2, shaving: 4 }
  confirm: Monitored carotid sinus massage that reproduces the symptoms.
  links: {
    syncope: 0.85, syncope-quick-recovery: 0.75, syncope-neck-turning: 0.5, syncope-no-warning: 0.5,
    syncope-prodrome: 0.15, lightheadedness: 0.55, falls: 0.4, ecg-pauses: 0.35, injury-fall: 0.2, pallor: 0.2,
    bradycardia: 0.15, general-weakness: 0.12, blurred-vision: 0.12, head-injury: 0.1, hypotension: 0.1, sweating: 0.1,
    nausea: 0.07 }

primary-raynaud:
  name: Primary Raynaud's disease
  synonyms: [Raynaud syndrome, primary Raynaud's phenomenon]
  icd10: I73.0
  urgency: routine
  incidence: 90
  female: 0.78
  age: { 0: 0.1, 8: 1.5, 17: 12, 30: 10, 50: 5, 80: 3 }
  duration: { days: 3, weeks: 12, months: 38, years: 47 }
  sudden: 0.35
  episodic: 0.95
  risks: {
    cold-exposure: 4, beta-blocker: 2.2, vibrating-tools: 5, smoker: 1.4, known-migraine: 2.2, stimulant-medicine: 3,
    stress: 1.5 }
  confirm: Typical attacks with normal nail-fold capillaries and a negative antinuclear antibody.
  links: {
    raynaud-phenomenon: 0.95, cold-extremities: 0.78, numbness: 0.62, numbness-hand: 0.58, numbness-foot: 0.2,
    hand-pain: 0.48, finger-pain: 0.45, limb-pain-both-sides: 0.42, limb-pain-throbbing: 0.22, toe-pain: 0.15,
    limb-pain-burning: 0.1, joint-pain: 0.03, skin-hands: 0.35, skin-worse-cold: 0.35, skin-symmetrical: 0.25,
    skin-white: 0.25, skin-red: 0.2, skin-purple: 0.18, skin-feet: 0.15, cold-intolerance: 0.3, cyanosis: 0.15,
    pallor: 0.12, hand-swelling: 0.06, numbness-transient: 0.35 }

pulmonary-hypertension:
  name: Pulmonary hypertension
  synonyms: [pulmonary arterial hypertension, PAH, idiopathic pulmonary hypertension]
  icd10: I27.0
  urgency: urgent-referral
  incidence: 3
  female: 0.68
  age: { 0: 1, 15: 2, 32: 8, 60: 11, 85: 11 }
  duration: { weeks: 8, months: 62, years: 30 }
  sudden: 0.02
  episodic: 0.12
  risks: {
    known-connective-tissue-disease: 20, known-venous-thromboembolism: 8, known-congenital-heart-disease: 12,
    known-hiv: 5, known-cirrhosis: 5, stimulant-drugs: 3 }
  confirm: Echocardiography, then right heart catheterisation.
  links: {
    breathlessness: 0.95, breathlessness-exertional: 0.93, breathlessness-progressive: 0.72, breathlessness-rest: 0.15,
    right-heart-signs: 0.8, ecg-right-strain: 0.75, fatigue: 0.7, raised-bnp: 0.68, raised-jvp: 0.52,
    cxr-cardiomegaly: 0.45, leg-oedema: 0.4, leg-oedema-pitting: 0.35, dizziness: 0.38, lightheadedness: 0.35,
    murmur-pansystolic: 0.38, low-oxygen-saturation: 0.38, chest-pain: 0.35, chest-pain-exertional: 0.28,
    chest-pain-pressure: 0.15, chest-tightness: 0.15, palpitations: 0.28, palpitations-fast: 0.18, tachycardia: 0.25,
    general-weakness: 0.22, syncope: 0.22, syncope-exertional: 0.19, hepatomegaly: 0.2, tachypnoea: 0.2,
    gallop-rhythm: 0.15, bloating: 0.14, ascites: 0.08, cyanosis: 0.14, poor-appetite: 0.14, cough-dry: 0.12,
    raynaud-phenomenon: 0.12, weight-gain: 0.1, abdominal-pain-right-upper: 0.07, haemoptysis: 0.04, hoarseness: 0.03,
    limb-swelling: 0.28, leg-swelling-one-side: 0.03, foot-swelling: 0.2, anxiety: 0.05 }

cor-pulmonale:
  name: Cor pulmonale
  synonyms: [pulmonary heart disease, right heart failure]
  icd10: I27.9
  urgency: urgent-referral
  incidence: 14
  female: 0.45
  age: { 0: 0.02, 35: 0.3, 55: 5, 75: 20 }
  duration: { days: 10, weeks: 35, months: 45, years: 10 }
  sudden: 0.02
  episodic: 0.08
  risks: {
    known-copd: 30, known-lung-fibrosis: 20, known-sleep-apnoea: 6, known-bronchiectasis: 6, smoker: 2.5, ex-smoker: 2,
    obesity: 2, known-venous-thromboembolism: 3 }
  confirm: Echocardiography with blood gases and lung function.
  links: {
    breathlessness: 0.93, breathlessness-exertional: 0.9, breathlessness-progressive: 0.62, breathlessness-rest: 0.3,
    orthopnoea: 0.22, leg-oedema: 0.88, leg-oedema-pitting: 0.82, low-oxygen-saturation: 0.82,
    very-low-oxygen-saturation: 0.55, raised-jvp: 0.78, ecg-right-strain: 0.68, raised-bnp: 0.68,
    spirometry-obstructive: 0.68, fatigue: 0.62, cough: 0.58, cough-productive: 0.4, right-heart-signs: 0.58,
    hepatomegaly: 0.45, cxr-cardiomegaly: 0.42, cyanosis: 0.42, hyperinflated-chest: 0.42, foot-swelling: 0.35,
    reduced-breath-sounds: 0.35, tachypnoea: 0.45, wheeze: 0.3, general-weakness: 0.3, murmur-pansystolic: 0.3,
    high-haemoglobin: 0.3, tachycardia: 0.3, weight-gain: 0.3, abdominal-distension: 0.2, ascites: 0.12,
    chest-pain: 0.2, lightheadedness: 0.2, poor-appetite: 0.2, daytime-sleepiness: 0.18, palpitations: 0.15,
    abdominal-pain-right-upper: 0.12, plethora: 0.12, headache-morning: 0.1, confusion: 0.06, syncope-exertional: 0.05,
    limb-swelling: 0.62, leg-swelling-one-side: 0.07, heart-murmur: 0.35, crackles: 0.3, anxiety: 0.04,
    respiratory-distress: 0.16 }

innocent-murmur:
  name: Innocent heart murmur
  synonyms: [functional murmur, Still's murmur, physiological murmur, venous hum]
  icd10: R01.0
  urgency: self-care
  incidence: 45
  age: { 0: 10, 4: 14, 10: 6, 18: 1.2, 40: 0.3, 70: 0.1 }
  duration: { hours: 20, days: 35, weeks: 15, months: 18, years: 12 }
  sudden: 0.03
  episodic: 0.25
  risks: { pregnant: 12, known-anaemia: 3 }
  confirm: A soft systolic murmur that varies with posture, in a well patient with normal pulses; echocardiography if in doubt.
  links: {
    heart-murmur: 0.95, murmur-soft: 0.88, murmur-ejection-systolic: 0.82, murmur-to-carotids: 0.01,
    murmur-continuous: 0.05, murmur-pansystolic: 0.01, murmur-early-diastolic: 0.002, fever: 0.12, tachycardia: 0.08 }

ventricular-septal-defect:
  name: Ventricular septal defect
  synonyms: [VSD, hole in the heart]
  icd10: Q21.0
  urgency: urgent-referral
  incidence: 4
  age: { 0: 100, 0.5: 60, 1: 10, 5: 1.5, 18: 0.2, 60: 0.04 }
  duration: { days: 14, weeks: 48, months: 30, years: 8 }
  sudden: 0.02
  episodic: 0.1
  risks: { known-down-syndrome: 25, known-congenital-heart-disease: 10, prematurity: 2 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.95, murmur-pansystolic: 0.88, murmur-to-axilla: 0.05, murmur-ejection-systolic: 0.06,
    murmur-soft: 0.06, poor-feeding: 0.45, feeding-tires: 0.4, poor-weight-gain: 0.42, tachypnoea: 0.42,
    breathlessness: 0.4, breathlessness-exertional: 0.25, cxr-cardiomegaly: 0.4, cxr-congestion: 0.35, sweating: 0.32,
    tachycardia: 0.32, ecg-lvh: 0.28, hepatomegaly: 0.22, recurrent-chest-infections: 0.22, respiratory-distress: 0.22,
    displaced-apex: 0.2, fatigue: 0.2, underweight: 0.2, right-heart-signs: 0.18, cough: 0.12, irritability: 0.12,
    listless-child: 0.12, pallor: 0.12, crackles: 0.1, short-stature: 0.08, wheeze: 0.08, murmur-mid-diastolic: 0.12,
    fever: 0.03, hyperinflated-chest: 0.05, daytime-sleepiness: 0.06, gallop-rhythm: 0.08 }

atrial-septal-defect:
  name: Atrial septal defect
  synonyms: [ASD]
  icd10: Q21.1
  urgency: routine
  incidence: 2.5
  female: 0.65
  age: { 0: 25, 3: 15, 12: 4, 40: 4, 80: 2 }
  duration: { weeks: 10, months: 48, years: 42 }
  sudden: 0.02
  episodic: 0.2
  risks: { known-down-syndrome: 20, known-congenital-heart-disease: 10 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.85, murmur-ejection-systolic: 0.8, fixed-split-s2: 0.78, ecg-right-strain: 0.68,
    breathlessness-exertional: 0.5, fatigue: 0.42, cxr-cardiomegaly: 0.38, cxr-congestion: 0.28,
    right-heart-signs: 0.38, palpitations: 0.28, palpitations-irregular: 0.12, recurrent-chest-infections: 0.2,
    poor-weight-gain: 0.15, general-weakness: 0.12, irregular-pulse: 0.12, lightheadedness: 0.1, chest-pain: 0.08,
    leg-oedema: 0.07, cough: 0.06, hemiparesis: 0.03, breathlessness: 0.55, breathlessness-progressive: 0.22,
    murmur-soft: 0.4, palpitations-fast: 0.14, cyanosis: 0.03, syncope: 0.03, poor-feeding: 0.12,
    murmur-mid-diastolic: 0.18, hepatomegaly: 0.06, tachypnoea: 0.1, crackles: 0.03 }

patent-ductus-arteriosus:
  name: Patent ductus arteriosus
  synonyms: [PDA, persistent ductus arteriosus]
  icd10: Q25.0
  urgency: urgent-referral
  incidence: 1.2
  female: 0.64
  age: { 0: 100, 0.5: 35, 1: 8, 5: 1.5, 18: 0.15, 60: 0.03 }
  duration: { days: 28, weeks: 40, months: 25, years: 7 }
  sudden: 0.02
  episodic: 0.08
  risks: { prematurity: 15, known-down-syndrome: 8 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.95, murmur-continuous: 0.82, murmur-ejection-systolic: 0.12, collapsing-pulse: 0.62,
    poor-feeding: 0.42, feeding-tires: 0.35, tachypnoea: 0.42, breathlessness: 0.38, cxr-cardiomegaly: 0.38,
    cxr-congestion: 0.32, poor-weight-gain: 0.38, tachycardia: 0.38, displaced-apex: 0.25, sweating: 0.25,
    fatigue: 0.22, respiratory-distress: 0.22, recurrent-chest-infections: 0.18, hepatomegaly: 0.15, underweight: 0.15,
    infant-apnoea: 0.12, irritability: 0.12, pallor: 0.1, cough: 0.08, breathlessness-exertional: 0.25, wheeze: 0.1,
    cyanosis: 0.04, clubbing: 0.02, poor-fluid-intake: 0.08 }

tetralogy-of-fallot:
  name: Tetralogy of Fallot
  synonyms: [Fallot's tetralogy, cyanotic congenital heart disease]
  icd10: Q21.3
  urgency: same-day
  incidence: 0.4
  female: 0.45
  age: { 0: 100, 0.5: 70, 1: 20, 4: 4, 12: 0.4, 30: 0.02 }
  duration: { hours: 15, days: 17, weeks: 30, months: 30, years: 8 }
  sudden: 0.35
  episodic: 0.62
  risks: { known-down-syndrome: 8, known-congenital-heart-disease: 15, born-abroad: 3 }
  confirm: Echocardiography.
  links: {
    heart-murmur: 0.93, murmur-ejection-systolic: 0.82, murmur-soft: 0.06, cyanosis: 0.88, cyanotic-spells: 0.62,
    low-oxygen-saturation: 0.85, very-low-oxygen-saturation: 0.72, ecg-right-strain: 0.8, breathlessness: 0.58,
    breathlessness-exertional: 0.42, cxr-cardiomegaly: 0.5, poor-feeding: 0.48, feeding-tires: 0.38,
    poor-weight-gain: 0.48, right-heart-signs: 0.45, tachypnoea: 0.42, high-haemoglobin: 0.38, excessive-crying: 0.32,
    fatigue: 0.3, clubbing: 0.28, irritability: 0.25, tachycardia: 0.25, underweight: 0.25, listless-child: 0.22,
    short-stature: 0.15, syncope: 0.14, motor-delay: 0.12, sweating: 0.12, lightheadedness: 0.1, floppy-infant: 0.12,
    seizure: 0.04, kussmaul-breathing: 0.12, oxygen-resistant-cyanosis: 0.45, pallor: 0.12, crying-draws-up-legs: 0.05,
    reduced-consciousness: 0.06, headache: 0.03, respiratory-distress: 0.17 }

transposition-of-great-arteries:
  name: Transposition of the great arteries
  synonyms: [TGA, transposition of the great vessels]
  icd10: Q20.3
  urgency: emergency
  incidence: 0.2
  female: 0.35
  age: { 0: 100, 0.1: 20, 0.5: 1, 1: 0.1, 3: 0 }
  duration: { hours: 62, days: 32, weeks: 6 }
  sudden: 0.35
  episodic: 0.05
  risks: { family-diabetes: 3 }
  confirm: Emergency echocardiography in a cyanosed newborn who does not improve with oxygen.
  links: {
    cyanosis: 0.95, low-oxygen-saturation: 0.95, very-low-oxygen-saturation: 0.93, tachypnoea: 0.72, poor-feeding: 0.58,
    feeding-tires: 0.3, looks-unwell: 0.55, cxr-cardiomegaly: 0.48, cxr-congestion: 0.42, right-heart-signs: 0.48,
    tachycardia: 0.45, metabolic-acidosis: 0.42, breathlessness: 0.4, listless-child: 0.35, heart-murmur: 0.25,
    respiratory-distress: 0.25, cold-extremities: 0.15, poor-weight-gain: 0.15, sweating: 0.15,
    oxygen-resistant-cyanosis: 0.8 }

coarctation-of-aorta:
  name: Coarctation of the aorta
  synonyms: [aortic coarctation]
  icd10: Q25.1
  urgency: urgent-referral
  incidence: 0.6
  female: 0.37
  age: { 0: 100, 0.3: 25, 1: 6, 15: 4, 30: 1.5, 60: 0.15 }
  duration: { hours: 12, days: 18, weeks: 12, months: 30, years: 28 }
  sudden: 0.12
  episodic: 0.25
  risks: { known-congenital-heart-disease: 12, known-valve-disease: 5, hypertension: 12 }
  confirm: Arm and leg pressures, then echocardiography or MR angiography.
  links: {
    weak-femoral-pulses: 0.9, raised-blood-pressure: 0.75, resistant-blood-pressure: 0.22, heart-murmur: 0.72,
    murmur-ejection-systolic: 0.6, murmur-continuous: 0.1, poor-feeding: 0.58, feeding-tires: 0.3, cxr-abnormal: 0.55,
    absent-foot-pulses: 0.48, ecg-lvh: 0.45, breathlessness: 0.32, cold-extremities: 0.32, headache: 0.3,
    claudication: 0.28, tachypnoea: 0.28, unequal-arm-pulses: 0.28, fatigue: 0.25, poor-weight-gain: 0.25,
    leg-pain: 0.2, limb-pain-activity: 0.18, limb-pain-both-sides: 0.16, leg-cramps: 0.18, pallor: 0.18,
    prolonged-capillary-refill: 0.18, lightheadedness: 0.14, hepatomegaly: 0.14, nosebleed: 0.14, irritability: 0.12,
    leg-weakness: 0.12, sweating: 0.12, chest-pain: 0.1, dysmorphic-webbed-neck: 0.06, tinnitus: 0.06, heavy-legs: 0.2,
    breathlessness-exertional: 0.26, nosebleed-recurrent: 0.1, calf-pain: 0.12, dizziness: 0.18,
    cold-intolerance: 0.02 }

pulmonary-stenosis:
  name: Pulmonary valve stenosis
  synonyms: [pulmonary stenosis, pulmonic stenosis]
  icd10: Q22.1
  urgency: urgent-referral
  incidence: 0.7
  female: 0.52
  age: { 0: 100, 1: 20, 10: 6, 25: 2, 60: 0.3 }
  duration: { days: 6, weeks: 14, months: 40, years: 40 }
  sudden: 0.03
  episodic: 0.15
  risks: { known-congenital-heart-disease: 15, family-genetic-disease: 2 }
  confirm: Echocardiogram with the gradient across the valve.
  links: {
    heart-murmur: 0.95, murmur-ejection-systolic: 0.92, murmur-click: 0.5, murmur-to-carotids: 0.03, murmur-soft: 0.1,
    ecg-right-strain: 0.6, right-heart-signs: 0.42, breathlessness: 0.42, breathlessness-exertional: 0.38,
    fatigue: 0.38, cxr-abnormal: 0.35, poor-feeding: 0.25, feeding-tires: 0.15, raised-jvp: 0.18, cyanosis: 0.14,
    lightheadedness: 0.14, chest-pain: 0.12, chest-pain-exertional: 0.1, tachypnoea: 0.12, palpitations: 0.1,
    poor-weight-gain: 0.1, syncope: 0.08, syncope-exertional: 0.06, hepatomegaly: 0.07, leg-oedema: 0.06,
    dysmorphic: 0.06 }

eisenmenger-syndrome:
  name: Eisenmenger syndrome
  synonyms: [shunt reversal, Eisenmenger complex]
  icd10: I27.8
  urgency: urgent-referral
  incidence: 0.1
  female: 0.6
  age: { 0: 0, 5: 1, 18: 8, 35: 10, 55: 3, 75: 0.3 }
  duration: { weeks: 5, months: 45, years: 50 }
  sudden: 0.02
  episodic: 0.1
  risks: { known-congenital-heart-disease: 300, known-down-syndrome: 20 }
  confirm: Echocardiogram and cardiac catheterisation showing a shunt from right to left.
  links: {
    breathlessness: 0.93, breathlessness-exertional: 0.9, breathlessness-progressive: 0.62, low-oxygen-saturation: 0.93,
    cyanosis: 0.88, right-heart-signs: 0.88, ecg-right-strain: 0.85, clubbing: 0.78, high-haemoglobin: 0.78,
    fatigue: 0.75, heart-murmur: 0.55, cxr-cardiomegaly: 0.5, raised-jvp: 0.4, palpitations: 0.38, headache: 0.32,
    lightheadedness: 0.32, chest-pain: 0.28, leg-oedema: 0.28, plethora: 0.25, haemoptysis: 0.25, syncope: 0.22,
    syncope-exertional: 0.18, general-weakness: 0.2, cough: 0.15, hepatomegaly: 0.15, blurred-vision: 0.1,
    limb-swelling: 0.2, leg-swelling-one-side: 0.02, foot-swelling: 0.14, oxygen-resistant-cyanosis: 0.5,
    tachypnoea: 0.45, tachycardia: 0.3, anxiety: 0.04, poor-appetite: 0.05, respiratory-distress: 0.19, confusion: 0.04,
    bloating: 0.03 }

hypovolaemic-shock:
  name: Hypovolaemic shock
  synonyms: [haemorrhagic shock, shock from fluid loss]
  icd10: R57.1
  urgency: emergency
  incidence: 5
  female: 0.45
  age: { 0: 3, 5: 1, 20: 3, 55: 4, 85: 16 }
  duration: { hours: 72, days: 28 }
  sudden: 0.4
  episodic: 0.02
  risks: {
    anticoagulant: 3, recent-surgery: 4, postpartum: 4, diuretic: 2, known-cirrhosis: 4, known-peptic-ulcer: 3,
    heat-exposure: 2 }
  confirm: Signs of shock with empty veins; find the loss of blood or fluid while resuscitating.
  links: {
    tachycardia: 0.92, hypotension: 0.92, hypotension-severe: 0.78, looks-unwell: 0.9, raised-lactate: 0.8, pallor: 0.8,
    cold-extremities: 0.8, prolonged-capillary-refill: 0.78, lightheadedness: 0.72, dizziness-on-standing: 0.5,
    general-weakness: 0.7, tachypnoea: 0.7, oliguria: 0.68, clammy: 0.62, thirst: 0.55, dehydration: 0.52,
    raised-urea: 0.55, confusion: 0.45, low-haemoglobin: 0.42, fatigue: 0.42, palpitations: 0.35,
    reduced-consciousness: 0.4, syncope: 0.3, breathlessness: 0.3, injury: 0.2, injury-high-energy: 0.12,
    dry-mouth: 0.3, vomiting: 0.28, anxiety: 0.25, agitation: 0.22, nausea: 0.25, diarrhoea: 0.2, abdominal-pain: 0.22,
    wound: 0.12, mottled-skin: 0.2, melaena: 0.08, weak-pulse: 0.7, coma: 0.1, raised-creatinine: 0.18,
    unsteadiness: 0.04, irritability: 0.04, falls: 0.03, tachycardia-marked: 0.45 }

arm-vein-thrombosis:
  name: Deep vein thrombosis of the arm
  synonyms: [upper limb DVT, axillary vein thrombosis, Paget-Schroetter syndrome, effort thrombosis]
  icd10: I82.8
  urgency: same-day
  incidence: 6
  female: 0.45
  age: { 0: 0.2, 15: 3, 25: 6, 55: 9, 80: 12 }
  duration: { hours: 18, days: 62, weeks: 18, months: 2 }
  sudden: 0.3
  episodic: 0.03
  risks: {
    venous-line: 50, known-cancer: 8, pacemaker: 8, overhead-activity: 4, weight-training: 4, strenuous-exercise: 3,
    known-thrombophilia: 5, known-venous-thromboembolism: 4, combined-contraceptive: 2, chemotherapy: 4, swimming: 3,
    racket-sport: 3 }
  confirm: Duplex ultrasound of the axillary and subclavian veins.
  links: {
    arm-swelling: 0.92, doppler-thrombus: 0.88, raised-d-dimer: 0.88, arm-pain: 0.65, hand-swelling: 0.5,
    limb-tenderness: 0.4, chest-wall-veins: 0.35, limb-pain-activity: 0.3, shoulder-pain: 0.28, hot-red-skin: 0.25,
    skin-arms: 0.35, skin-purple: 0.22, skin-red: 0.2, cyanosis: 0.12, overuse: 0.25, forearm-pain: 0.2,
    arm-claudication: 0.18, numbness-arm: 0.15, tender-vein: 0.14, neck-pain: 0.12, arm-weakness: 0.1,
    varicose-veins-visible: 0.1, fever-low-grade: 0.08, breathlessness: 0.06, chest-pain: 0.06 }

lipoedema:
  name: Lipoedema
  synonyms: [painful fat syndrome, lipedema]
  icd10: E88.2
  urgency: routine
  incidence: 12
  female: 0.99
  age: { 0: 0, 11: 0.2, 18: 7, 35: 10, 55: 10, 85: 3 }
  duration: { months: 15, years: 85 }
  sudden: 0.01
  episodic: 0.03
  risks: { obesity: 4, family-genetic-disease: 4 }
  confirm: Clinical; symmetrical tender fat on the legs that stops at the ankles and does not pit.
  links: {
    leg-oedema: 0.85, leg-oedema-pitting: 0.06, leg-oedema-evening: 0.3, non-pitting-oedema: 0.7, heavy-legs: 0.75,
    leg-pain: 0.72, limb-pain-both-sides: 0.7, limb-tenderness: 0.68, bruising: 0.65, weight-gain: 0.55,
    thigh-pain: 0.35, fatigue: 0.35, low-mood: 0.25, knee-pain: 0.22, varicose-veins-visible: 0.22, arm-swelling: 0.2,
    limb-pain-walking: 0.18, telangiectasia: 0.18, cold-extremities: 0.15, joint-hypermobility: 0.15,
    gait-disturbance: 0.12, anxiety: 0.12, skin-nodules: 0.1, flat-foot: 0.1, foot-swelling: 0.03, limb-swelling: 0.59,
    leg-swelling-one-side: 0.07 }

cholesterol-embolism:
  name: Cholesterol embolism
  synonyms: [atheroembolism, blue toe syndrome, cholesterol crystal embolisation]
  icd10: I74.8
  urgency: same-day
  incidence: 0.8
  female: 0.25
  age: { 0: 0, 35: 0.1, 55: 5, 75: 20 }
  duration: { hours: 8, days: 47, weeks: 40, months: 5 }
  sudden: 0.35
  episodic: 0.08
  risks: {
    recent-cardiac-procedure: 80, recent-contrast: 15, known-ischaemic-heart-disease: 5, known-aortic-aneurysm: 10,
    anticoagulant: 3, smoker: 2.5, hypertension: 2, high-cholesterol: 2, known-peripheral-arterial-disease: 4 }
  confirm: Blue toes or livedo with palpable pulses and worsening kidney function; skin or kidney biopsy shows cholesterol clefts.
  links: {
    raised-creatinine: 0.75, raised-urea: 0.6, livedo: 0.55, digital-gangrene: 0.5, skin-purple: 0.55, skin-feet: 0.55,
    skin-legs: 0.4, toe-pain: 0.42, eosinophilia: 0.5, raised-esr: 0.65, raised-blood-pressure: 0.42,
    mottled-skin: 0.35, malaise: 0.35, fatigue: 0.3, proteinuria: 0.35, cyanosis: 0.2, oliguria: 0.2,
    low-complement: 0.2, myalgia: 0.18, abdominal-pain: 0.18, fever: 0.16, nausea: 0.15, purpura: 0.14,
    skin-ulcer: 0.12, weight-loss: 0.1, fundus-abnormal: 0.12, confusion: 0.06 }

peripheral-aneurysm:
  name: Popliteal or femoral aneurysm
  synonyms: [popliteal aneurysm, femoral artery aneurysm, femoral pseudoaneurysm]
  icd10: I72.4
  urgency: urgent-referral
  incidence: 3
  female: 0.15
  age: { 0: 0, 25: 0.4, 50: 3, 72: 20 }
  duration: { hours: 8, days: 27, weeks: 25, months: 35, years: 5 }
  sudden: 0.15
  episodic: 0.1
  risks: {
    recent-cardiac-procedure: 30, known-aortic-aneurysm: 20, injecting-drugs: 12, smoker: 3, hypertension: 2,
    known-peripheral-arterial-disease: 4, anticoagulant: 2 }
  confirm: A pulsating swelling behind the knee or in the groin; duplex ultrasound confirms it.
  links: {
    popliteal-swelling: 0.45, groin-lump: 0.42, groin-lump-below: 0.25, groin-lump-postural: 0.01, groin-pain: 0.28,
    leg-pain: 0.42, calf-pain: 0.28, knee-pain-back: 0.22, claudication: 0.3, absent-foot-pulses: 0.3,
    deep-limb-mass: 0.25, bruising: 0.18, leg-swelling-one-side: 0.16, cold-pale-limb: 0.12, numbness-leg: 0.1,
    limp: 0.1, pulsatile-abdominal-mass: 0.12, digital-gangrene: 0.06, raised-blood-pressure: 0.3 }

erythromelalgia:
  name: Erythromelalgia
  synonyms: [erythermalgia]
  icd10: I73.8
  urgency: routine
  incidence: 1.3
  female: 0.72
  age: { 0: 0.3, 15: 3, 50: 10, 80: 13 }
  duration: { weeks: 10, months: 50, years: 40 }
  sudden: 0.1
  episodic: 0.92
  risks: { known-blood-cancer: 10, known-neuropathy: 4, known-connective-tissue-disease: 3, calcium-channel-blocker: 2 }
  confirm: Attacks of red, hot, burning feet or hands eased by cooling; a blood count looks for a myeloproliferative cause.
  links: {
    foot-pain: 0.85, limb-pain-burning: 0.88, limb-pain-both-sides: 0.8, burning-feet: 0.8, skin-red: 0.9,
    skin-feet: 0.85, hot-red-skin: 0.75, skin-worse-heat: 0.7, skin-burning: 0.6, skin-symmetrical: 0.6,
    limb-pain-night: 0.55, limb-pain-activity: 0.5, foot-swelling: 0.4, insomnia: 0.35, hand-pain: 0.28,
    skin-hands: 0.28, numbness-foot: 0.22, raised-platelets: 0.12, itch: 0.1, raynaud-phenomenon: 0.1 }

idiopathic-oedema:
  name: Dependent or idiopathic oedema
  synonyms: [idiopathic oedema, cyclical oedema, postural oedema]
  icd10: R60.0
  urgency: self-care
  incidence: 90
  female: 0.8
  age: { 0: 0, 14: 1, 30: 8, 55: 8, 85: 20 }
  duration: { days: 15, weeks: 30, months: 40, years: 15 }
  sudden: 0.02
  episodic: 0.6
  risks: {
    obesity: 2.5, prolonged-sitting: 2.5, prolonged-standing: 2, immobility: 4, long-journey: 4, heat-exposure: 3,
    calcium-channel-blocker: 3, pregnant: 3, diuretic: 1.5 }
  confirm: Even swelling of both ankles that clears overnight, with normal heart, kidney, liver and thyroid tests.
  links: {
    leg-oedema: 0.95, leg-oedema-pitting: 0.7, leg-oedema-evening: 0.72, generalised-oedema: 0.03, foot-swelling: 0.6,
    heavy-legs: 0.35, weight-gain: 0.25, hand-swelling: 0.18, bloating: 0.18, fatigue: 0.14, leg-pain: 0.14,
    nocturia: 0.12, premenstrual-pattern: 0.12, facial-swelling: 0.06, ankle-joint-swelling: 0.1, leg-cramps: 0.06 }
