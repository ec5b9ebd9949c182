gout:
  name: Gout
  synonyms: [acute gout, gouty arthritis, gout flare]
  icd10: M10.9
  urgency: routine
  incidence: 600
  female: 0.22
  age: { 0: 0, 15: 0.05, 30: 2, 50: 7, 75: 12 }
  duration: { hours: 35, days: 53, weeks: 8, months: 2, years: 2 }
  sudden: 0.75
  episodic: 0.5
  risks: {
    known-gout: 25, diuretic: 2.8, heavy-alcohol: 2.7, alcohol-binge: 2.5, obesity: 2.2, known-kidney-disease: 2.7,
    hypertension: 1.7, rich-diet: 2, seafood: 1.5, family-gout: 2, allopurinol: 8, thiazide: 2.8 }
  confirm: Typical attack with raised serum urate; joint aspiration if in doubt or sepsis is possible.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, big-toe-pain: 0.62, ankle-pain: 0.16, knee-pain: 0.14, joint-pain-many: 0.12,
    finger-joint-pain: 0.08, wrist-pain: 0.05, elbow-pain: 0.03, shoulder-pain: 0.005, hip-pain: 0.003,
    limb-pain-severe: 0.78, limb-pain-activity: 0.55, limb-pain-walking: 0.5, limb-pain-night: 0.55, foot-pain: 0.45,
    toe-pain: 0.35, limb-pain-nsaid-relief: 0.35, limb-pain-throbbing: 0.35, limb-pain-burning: 0.12,
    limb-pain-both-sides: 0.03, limb-tenderness: 0.93, joint-tenderness: 0.92, joint-fluid-urate: 0.92,
    joint-swelling: 0.9, big-toe-swelling: 0.58, ankle-joint-swelling: 0.15, knee-swelling: 0.13,
    olecranon-swelling: 0.025, joint-hot: 0.88, raised-urate: 0.78, raised-inflammatory-markers: 0.65, limp: 0.6,
    unable-to-bear-weight: 0.22, joint-movement-reduced: 0.5, hot-red-skin: 0.45, skin-feet: 0.3, limb-swelling: 0.4,
    foot-swelling: 0.38, allodynia: 0.35, raised-white-cells: 0.22, insomnia: 0.15, tophi: 0.1, xray-erosions: 0.1,
    fever: 0.08, skin-swollen: 0.3, skin-painful: 0.33, skin-peeling: 0.06, gait-disturbance: 0.25,
    joint-stiffness: 0.25, malaise: 0.1, chills: 0.04, leg-oedema: 0.04, finger-joint-swelling: 0.07,
    wrist-swelling: 0.04, limb-pain-shooting: 0.25, limb-pain-shoes: 0.2, finger-pain: 0.06, hand-pain: 0.09,
    hand-swelling: 0.08, morning-stiffness: 0.1, morning-stiffness-long: 0.03, fatigue: 0.06, skin-nodules: 0.05,
    tachycardia: 0.04, limb-deformity: 0.04, injury: 0.05 }

pseudogout:
  name: Pseudogout
  synonyms: [calcium pyrophosphate deposition disease, CPPD, acute CPP crystal arthritis]
  icd10: M11.2
  urgency: same-day
  incidence: 40
  female: 0.55
  age: { 0: 0, 30: 0.03, 50: 0.7, 65: 4, 85: 14 }
  duration: { hours: 25, days: 58, weeks: 13, months: 4 }
  sudden: 0.6
  episodic: 0.35
  risks: {
    known-osteoarthritis: 3, recent-surgery: 3, hospital-stay: 2.5, diuretic: 1.5, known-joint-injury: 1.8,
    known-kidney-disease: 1.5, recent-respiratory-infection: 1.5 }
  confirm: Joint aspiration shows positively birefringent crystals and no organisms.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.65, wrist-pain: 0.25, shoulder-pain: 0.08, ankle-pain: 0.07,
    elbow-pain: 0.04, big-toe-pain: 0.01, limb-pain-activity: 0.6, limb-pain-severe: 0.55, joint-swelling: 0.93,
    knee-swelling: 0.64, wrist-swelling: 0.24, joint-fluid-pyrophosphate: 0.9, limb-tenderness: 0.87,
    joint-tenderness: 0.86, joint-hot: 0.8, raised-inflammatory-markers: 0.78, xray-chondrocalcinosis: 0.75,
    joint-movement-reduced: 0.7, knee-movement-reduced: 0.48, xray-degenerative: 0.55, limp: 0.5,
    unable-to-bear-weight: 0.18, joint-stiffness: 0.4, raised-white-cells: 0.25, hot-red-skin: 0.2, fever: 0.18,
    raised-calcium: 0.05, low-magnesium: 0.04, raised-ferritin: 0.04, skin-swollen: 0.12, skin-painful: 0.14,
    ankle-joint-swelling: 0.07, joint-pain-many: 0.18, gait-disturbance: 0.2, malaise: 0.12, confusion: 0.04 }

septic-arthritis:
  name: Septic arthritis
  synonyms: [infectious arthritis, bacterial arthritis, pyogenic arthritis, joint infection, prosthetic joint infection]
  icd10: M00.9
  urgency: emergency
  incidence: 10
  female: 0.42
  age: { 0: 9, 3: 8, 12: 3, 35: 3, 60: 6, 85: 14 }
  duration: { hours: 28, days: 60, weeks: 11, months: 1 }
  sudden: 0.4
  episodic: 0.02
  risks: {
    joint-replacement: 12, joint-injection: 15, known-rheumatoid-arthritis: 8, injecting-drugs: 15, diabetes: 3,
    immunosuppressed: 4, recent-skin-infection: 5, corticosteroid: 2.5, known-sickle-cell: 5 }
  confirm: Urgent joint aspiration for Gram stain and culture, with blood cultures.
  links: {
    limb-pain: 0.95, joint-pain: 0.94, knee-pain: 0.52, hip-pain: 0.22, shoulder-pain: 0.1, ankle-pain: 0.07,
    joint-pain-many: 0.06, elbow-pain: 0.05, wrist-pain: 0.05, limb-pain-activity: 0.75, limb-pain-severe: 0.75,
    limb-pain-night: 0.4, limb-pain-eased-by-rest: 0.1, limb-pain-both-sides: 0.02, raised-inflammatory-markers: 0.95,
    raised-crp: 0.93, very-high-crp: 0.55, raised-esr: 0.88, joint-fluid-purulent: 0.9, joint-movement-reduced: 0.9,
    knee-movement-reduced: 0.48, hip-movement-reduced: 0.21, limb-tenderness: 0.88, joint-tenderness: 0.87,
    joint-swelling: 0.8, knee-swelling: 0.5, joint-hot: 0.76, fever: 0.62, raised-temperature: 0.56, fever-high: 0.35,
    limp: 0.75, unable-to-bear-weight: 0.62, raised-white-cells: 0.68, malaise: 0.55, excessive-crying: 0.5,
    looks-unwell: 0.5, tachycardia: 0.48, positive-blood-culture: 0.38, chills: 0.35, rigors: 0.2, poor-feeding: 0.35,
    hot-red-skin: 0.3, poor-appetite: 0.25, sweating: 0.2, leg-externally-rotated: 0.1, wound: 0.1, not-using-arm: 0.06,
    skin-swollen: 0.2, skin-painful: 0.2, gait-disturbance: 0.3, fatigue: 0.3, joint-stiffness: 0.25,
    irritability: 0.15, groin-pain: 0.1, thigh-pain: 0.08, ankle-joint-swelling: 0.06, shoulder-movement-reduced: 0.095,
    nausea: 0.1, shoulder-swelling: 0.06, headache: 0.1, myalgia: 0.12, general-weakness: 0.15 }

rheumatoid-arthritis:
  name: Rheumatoid arthritis
  synonyms: [RA, rheumatoid disease]
  icd10: M06.9
  urgency: urgent-referral
  prevalence: 700
  female: 0.7
  age: { 0: 0, 15: 0, 16: 0.6, 22: 2.5, 40: 6, 62: 10, 85: 8 }
  duration: { days: 3, weeks: 25, months: 57, years: 15 }
  sudden: 0.07
  episodic: 0.25
  risks: {
    known-rheumatoid-arthritis: 30, family-autoimmune-disease: 2.5, smoker: 2, known-autoimmune-disease: 2,
    postpartum: 1.7, known-hypothyroidism: 1.4 }
  confirm: Synovitis on examination, with anti-CCP, rheumatoid factor, CRP and X-rays of hands and feet.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, finger-joint-pain: 0.85, finger-joint-pain-proximal: 0.8,
    finger-joint-pain-distal: 0.03, joint-pain-many: 0.85, wrist-pain: 0.62, knee-pain: 0.32, shoulder-pain: 0.25,
    ankle-pain: 0.22, elbow-pain: 0.15, limb-pain-both-sides: 0.82, hand-pain: 0.8, finger-pain: 0.55,
    limb-pain-eased-by-activity: 0.6, foot-pain: 0.45, forefoot-pain: 0.35, limb-pain-gripping: 0.3,
    limb-pain-night: 0.3, limb-pain-nsaid-relief: 0.3, joint-stiffness: 0.92, morning-stiffness: 0.88,
    morning-stiffness-long: 0.76, morning-stiffness-brief: 0.06, stiffness-after-rest: 0.4, joint-swelling: 0.88,
    finger-joint-swelling: 0.76, joint-swelling-many: 0.7, wrist-swelling: 0.5, knee-swelling: 0.18,
    limb-tenderness: 0.86, joint-tenderness: 0.85, squeeze-test-positive: 0.68, raised-inflammatory-markers: 0.75,
    rheumatoid-factor: 0.75, fatigue: 0.65, joint-movement-reduced: 0.55, hand-movement-reduced: 0.5,
    hand-swelling: 0.45, xray-erosions: 0.38, joint-hot: 0.35, malaise: 0.3, low-haemoglobin: 0.28, hand-weakness: 0.25,
    positive-ana: 0.25, raised-platelets: 0.2, myalgia: 0.18, weight-loss: 0.17, dry-eyes: 0.12,
    rheumatoid-hand-deformity: 0.12, rheumatoid-nodules: 0.12, neck-pain: 0.1, fever: 0.14, fever-low-grade: 0.13,
    numbness-median: 0.08, poor-appetite: 0.15, general-weakness: 0.2, foot-swelling: 0.14, ankle-joint-swelling: 0.14,
    skin-lump: 0.07, skin-nodules: 0.07, skin-extensors: 0.07, dry-mouth: 0.08, insomnia: 0.15, low-mood: 0.12,
    limb-deformity: 0.2, numbness-hand: 0.12, leg-oedema: 0.05, raised-white-cells: 0.2, breathlessness: 0.05,
    cough: 0.04, red-eye: 0.03, raynaud-phenomenon: 0.05, night-sweats: 0.05, lymphadenopathy: 0.04, pallor: 0.1,
    gait-disturbance: 0.12, functional-decline: 0.12, splenomegaly: 0.01, hip-pain: 0.08 }

psoriatic-arthritis:
  name: Psoriatic arthritis
  synonyms: [psoriatic arthropathy]
  icd10: L40.5
  urgency: urgent-referral
  prevalence: 200
  age: { 0: 0, 10: 0.3, 22: 4, 42: 10, 60: 8, 85: 3 }
  duration: { days: 3, weeks: 17, months: 55, years: 25 }
  sudden: 0.08
  episodic: 0.38
  risks: { known-psoriasis: 60, family-psoriasis: 5, obesity: 1.6, family-spondyloarthritis: 2, known-uveitis: 2.5 }
  confirm: Inflammatory arthritis, dactylitis or enthesitis with psoriasis or nail change; rheumatoid factor is negative.
  links: {
    limb-pain: 0.95, joint-pain: 0.93, finger-joint-pain: 0.68, finger-joint-pain-distal: 0.45,
    finger-joint-pain-proximal: 0.38, joint-pain-many: 0.65, knee-pain: 0.35, wrist-pain: 0.25, ankle-pain: 0.22,
    hand-pain: 0.55, finger-pain: 0.48, limb-pain-eased-by-activity: 0.48, foot-pain: 0.42, heel-pain: 0.26,
    achilles-pain: 0.16, toe-pain: 0.25, limb-pain-both-sides: 0.3, joint-stiffness: 0.8, morning-stiffness: 0.75,
    morning-stiffness-long: 0.58, joint-swelling: 0.8, finger-joint-swelling: 0.55, joint-swelling-many: 0.45,
    knee-swelling: 0.24, limb-tenderness: 0.8, joint-tenderness: 0.75, enthesitis: 0.35, achilles-tenderness: 0.15,
    skin-change: 0.75, rash: 0.68, skin-scale: 0.68, skin-scale-silvery: 0.52, plaques: 0.62, skin-extensors: 0.48,
    skin-scalp: 0.42, nail-change: 0.68, nail-pitting: 0.56, onycholysis: 0.38, raised-inflammatory-markers: 0.48,
    dactylitis: 0.45, fatigue: 0.45, hand-swelling: 0.35, hand-movement-reduced: 0.3, xray-erosions: 0.3,
    back-pain: 0.28, back-pain-eased-by-exercise: 0.2, itch: 0.25, joint-hot: 0.22, hla-b27: 0.18,
    imaging-sacroiliitis: 0.15, red-eye: 0.05, foot-swelling: 0.25, dandruff: 0.15, skin-red: 0.5, back-pain-low: 0.24,
    buttock-pain: 0.1, back-movement-reduced: 0.15, ankle-joint-swelling: 0.16, neck-pain: 0.12, limb-deformity: 0.12,
    big-toe-pain: 0.08 }

reactive-arthritis:
  name: Reactive arthritis
  synonyms: [Reiter syndrome, post-infectious arthritis]
  icd10: M02.9
  urgency: urgent-referral
  incidence: 15
  female: 0.3
  age: { 0: 0.1, 8: 2, 18: 8, 28: 10, 45: 5, 80: 0.8 }
  duration: { hours: 3, days: 45, weeks: 42, months: 10 }
  sudden: 0.25
  episodic: 0.12
  risks: {
    recent-gastroenteritis: 25, known-sti: 6, unprotected-sex: 4, new-sexual-partner: 5, sti-contact: 8,
    family-spondyloarthritis: 4, recent-travel: 2, suspect-food: 2, known-hiv: 3 }
  confirm: Clinical, with chlamydia and stool tests; aspirate a single hot joint to exclude sepsis.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.72, joint-pain-many: 0.55, ankle-pain: 0.5, wrist-pain: 0.12,
    foot-pain: 0.42, heel-pain: 0.35, achilles-pain: 0.22, limb-pain-eased-by-activity: 0.25,
    limb-pain-both-sides: 0.12, joint-swelling: 0.88, knee-swelling: 0.66, joint-swelling-many: 0.42,
    ankle-joint-swelling: 0.4, raised-inflammatory-markers: 0.85, limb-tenderness: 0.8, joint-tenderness: 0.76,
    enthesitis: 0.3, achilles-tenderness: 0.22, hla-b27: 0.55, joint-stiffness: 0.55, morning-stiffness: 0.45,
    joint-hot: 0.48, red-eye: 0.45, red-eye-bilateral: 0.3, dysuria: 0.42, joint-movement-reduced: 0.42, limp: 0.42,
    fatigue: 0.4, malaise: 0.35, back-pain: 0.32, back-pain-low: 0.3, fever: 0.3, sti-test-chlamydia: 0.3,
    diarrhoea: 0.25, raised-white-cells: 0.25, urethral-discharge: 0.25, gritty-eye: 0.22, dactylitis: 0.2,
    glans-inflamed: 0.18, eye-discharge: 0.15, sacroiliac-tenderness: 0.15, rash: 0.15, skin-soles: 0.12,
    skin-scale: 0.1, pustules: 0.06, skin-palms: 0.06, eye-pain: 0.14, mouth-ulcers: 0.12, photophobia: 0.08,
    diarrhoea-bloody: 0.06, urinary-frequency: 0.15, buttock-pain: 0.15, weight-loss: 0.12, foot-swelling: 0.2,
    toe-pain: 0.15, genital-ulcer: 0.06, watery-eye: 0.12, blurred-vision: 0.06, gait-disturbance: 0.15,
    abdominal-pain: 0.1 }

polymyalgia-rheumatica:
  name: Polymyalgia rheumatica
  synonyms: [PMR, polymyalgia]
  icd10: M35.3
  urgency: routine
  incidence: 45
  female: 0.67
  age: { 0: 0, 40: 0.01, 50: 0.6, 62: 4, 75: 10, 90: 9 }
  duration: { days: 6, weeks: 50, months: 42, years: 2 }
  sudden: 0.2
  episodic: 0.06
  risks: { known-polymyalgia: 25, origin-northern-european: 1.6 }
  confirm: Raised ESR or CRP with a normal CK, and a rapid response to steroids; ask about giant cell arteritis.
  links: {
    limb-pain: 0.95, joint-pain: 0.93, shoulder-pain: 0.9, shoulder-pain-both: 0.86, hip-pain: 0.62,
    joint-pain-many: 0.45, limb-pain-both-sides: 0.88, limb-pain-eased-by-activity: 0.6, arm-pain: 0.5, leg-pain: 0.5,
    thigh-pain: 0.45, buttock-pain: 0.25, limb-pain-night: 0.45, limb-pain-overhead: 0.35,
    raised-inflammatory-markers: 0.95, raised-crp: 0.92, raised-esr: 0.9, joint-stiffness: 0.93, morning-stiffness: 0.9,
    morning-stiffness-long: 0.8, morning-stiffness-brief: 0.03, stiffness-after-rest: 0.5, myalgia: 0.68,
    muscle-tenderness: 0.25, fatigue: 0.6, joint-movement-reduced: 0.6, shoulder-movement-reduced: 0.56,
    neck-pain: 0.48, malaise: 0.4, insomnia: 0.3, neck-stiffness: 0.42, weight-loss: 0.28, functional-decline: 0.25,
    weakness-proximal: 0.35, low-haemoglobin: 0.25, poor-appetite: 0.25, general-weakness: 0.22, low-mood: 0.2,
    raised-platelets: 0.2, fever: 0.17, fever-low-grade: 0.15, back-pain-low: 0.15, raised-alp: 0.12, night-sweats: 0.1,
    hand-swelling: 0.08, meningism: 0.001, limb-pain-stairs: 0.25, limb-pain-first-steps: 0.12, gait-disturbance: 0.15,
    hip-movement-reduced: 0.25, wrist-pain: 0.12, knee-pain: 0.12, headache: 0.08, joint-swelling: 0.12,
    limb-tenderness: 0.2, raised-white-cells: 0.2, anxiety: 0.05, back-pain: 0.2, hand-pain: 0.1,
    numbness-median: 0.05 }

giant-cell-arteritis:
  name: Giant cell arteritis
  synonyms: [temporal arteritis, GCA, cranial arteritis]
  icd10: M31.6
  urgency: emergency
  incidence: 10
  female: 0.7
  age: { 0: 0, 42: 0.01, 50: 0.5, 62: 3.5, 76: 10, 90: 9 }
  duration: { hours: 6, days: 30, weeks: 48, months: 16 }
  sudden: 0.25
  episodic: 0.12
  risks: { known-polymyalgia: 30, origin-northern-european: 1.8, smoker: 1.3 }
  confirm: Same-day ESR and CRP, then temporal artery ultrasound or biopsy.
  links: {
    raised-inflammatory-markers: 0.95, raised-crp: 0.94, raised-esr: 0.92, headache: 0.85, headache-temporal: 0.68,
    headache-unilateral: 0.55, headache-daily: 0.45, headache-severe: 0.4, headache-throbbing: 0.35,
    headache-bilateral: 0.25, headache-progressive: 0.25, headache-night: 0.15, scalp-tenderness: 0.58, fatigue: 0.55,
    temporal-artery-abnormal: 0.55, jaw-pain: 0.5, jaw-pain-chewing: 0.48, jaw-claudication: 0.45, malaise: 0.48,
    raised-platelets: 0.45, joint-stiffness: 0.4, morning-stiffness: 0.36, morning-stiffness-long: 0.3,
    shoulder-pain: 0.4, shoulder-pain-both: 0.36, hip-pain: 0.22, low-haemoglobin: 0.4, myalgia: 0.38,
    weight-loss: 0.38, visual-disturbance: 0.36, vision-one-eye: 0.26, vision-loss: 0.22, vision-loss-transient: 0.11,
    blurred-vision: 0.2, visual-acuity-reduced: 0.17, poor-appetite: 0.33, fever: 0.3, fever-low-grade: 0.24,
    neck-pain: 0.2, raised-alp: 0.2, night-sweats: 0.2, facial-pain: 0.12, papilloedema: 0.1, optic-disc-pale: 0.07,
    afferent-pupil-defect: 0.1, double-vision: 0.09, arm-claudication: 0.05, neck-stiffness: 0.12, meningism: 0.001,
    sore-throat: 0.07, cough-dry: 0.08, general-weakness: 0.15, low-mood: 0.1, dizziness: 0.08, raised-white-cells: 0.2,
    ear-pain: 0.05, toothache: 0.04, sore-mouth: 0.04, dysphagia: 0.04, eye-pain: 0.06, ptosis: 0.03, nausea: 0.06,
    insomnia: 0.12, confusion: 0.03, hearing-loss: 0.04, vision-loss-curtain: 0.06 }

fibromyalgia:
  name: Fibromyalgia
  synonyms: [fibromyalgia syndrome, chronic widespread pain syndrome, fibrositis]
  icd10: M79.7
  urgency: routine
  prevalence: 1500
  female: 0.85
  age: { 0: 0, 8: 0.1, 18: 3, 35: 9, 50: 10, 70: 4, 90: 1.5 }
  duration: { weeks: 2, months: 43, years: 55 }
  sudden: 0.02
  episodic: 0.3
  risks: {
    known-fibromyalgia: 25, known-depression: 2.5, known-anxiety: 2.3, known-irritable-bowel: 3, known-migraine: 2,
    abuse: 2.3, stress: 1.7, known-autoimmune-disease: 2 }
  confirm: Widespread pain for over three months, with no synovitis and normal blood count, CRP, CK and thyroid tests.
  links: {
    fatigue: 0.9, fatigue-unrelieved-by-rest: 0.5, fatigue-disabling: 0.3, fatigue-post-exertional: 0.28,
    widespread-pain: 0.9, myalgia: 0.85, muscle-tenderness: 0.55, tender-points: 0.85, limb-pain: 0.82,
    limb-pain-both-sides: 0.68, joint-pain: 0.65, joint-pain-many: 0.58, shoulder-pain: 0.45, shoulder-pain-both: 0.32,
    hip-pain: 0.3, knee-pain: 0.25, leg-pain: 0.48, arm-pain: 0.42, limb-pain-burning: 0.2, unrefreshing-sleep: 0.8,
    insomnia: 0.7, back-pain: 0.68, back-pain-thoracic: 0.35, neck-pain: 0.62, poor-concentration: 0.62,
    joint-stiffness: 0.6, morning-stiffness: 0.55, morning-stiffness-long: 0.2, headache: 0.52, low-mood: 0.45,
    paraspinal-tenderness: 0.45, anxiety: 0.42, numbness: 0.3, memory-loss: 0.28, allodynia: 0.28,
    unexplained-symptoms: 0.25, abdominal-pain: 0.22, bloating: 0.22, general-weakness: 0.22, dizziness: 0.2,
    muscle-cramps: 0.2, bowel-habit-alternating: 0.15, numbness-hand: 0.2, numbness-foot: 0.14, irritability: 0.18,
    limb-tenderness: 0.4, neck-stiffness: 0.2, meningism: 0.001, jaw-pain: 0.12, constipation: 0.14, diarrhoea: 0.1,
    muscle-tension: 0.2, insomnia-broken: 0.45, hand-pain: 0.2, chest-pain: 0.1, muscle-trigger-points: 0.2,
    photophobia: 0.1, phonophobia: 0.12, dry-mouth: 0.12, dry-eyes: 0.1, urinary-frequency: 0.12, nausea: 0.12,
    palpitations: 0.1, urge-to-move-legs: 0.15, cold-intolerance: 0.12, tinnitus: 0.06, pelvic-pain: 0.08,
    school-difficulty: 0.15, hand-swelling: 0.1, weight-gain: 0.08, daytime-sleepiness: 0.15, painful-periods: 0.15 }

systemic-lupus:
  name: Systemic lupus erythematosus
  synonyms: [SLE, lupus]
  icd10: M32.9
  urgency: urgent-referral
  prevalence: 90
  female: 0.89
  age: { 0: 0.02, 8: 0.8, 16: 7, 28: 10, 50: 8, 80: 2 }
  duration: { days: 5, weeks: 28, months: 53, years: 14 }
  sudden: 0.04
  episodic: 0.42
  risks: {
    origin-african: 5, origin-south-asian: 2.5, origin-east-asian: 2.5, origin-latin-american: 2,
    family-autoimmune-disease: 3, known-connective-tissue-disease: 20, known-autoimmune-disease: 2.5,
    sun-exposure: 1.8, known-miscarriage: 1.6 }
  confirm: ANA, anti-dsDNA and complement, with a blood count and urinalysis.
  links: {
    positive-ana: 0.95, anti-dsdna: 0.7, anti-ro: 0.3, limb-pain: 0.86, joint-pain: 0.85, joint-pain-many: 0.72,
    joint-pain-migrating: 0.15, finger-joint-pain: 0.58, finger-joint-pain-proximal: 0.45, wrist-pain: 0.45,
    knee-pain: 0.38, limb-pain-both-sides: 0.6, hand-pain: 0.5, fatigue: 0.85, skin-change: 0.76, rash: 0.72,
    malar-rash: 0.52, purpura: 0.06, skin-face: 0.58, skin-cheeks: 0.52, skin-nose: 0.38, photosensitivity: 0.52,
    skin-sun-exposed: 0.38, plaques: 0.12, raised-inflammatory-markers: 0.75, raised-esr: 0.74, raised-crp: 0.22,
    low-complement: 0.55, low-haemoglobin: 0.5, joint-stiffness: 0.48, morning-stiffness: 0.42, joint-swelling: 0.45,
    finger-joint-swelling: 0.32, wrist-swelling: 0.2, joint-tenderness: 0.45, malaise: 0.45, fever: 0.42,
    fever-low-grade: 0.32, low-white-cells: 0.42, myalgia: 0.4, hair-loss: 0.36, mouth-ulcers: 0.36, proteinuria: 0.36,
    antiphospholipid-antibodies: 0.3, raynaud-phenomenon: 0.28, weight-loss: 0.28, chest-pain: 0.25,
    chest-pain-pleuritic: 0.22, headache: 0.25, haematuria: 0.24, low-platelets: 0.24, lymphadenopathy: 0.22,
    poor-appetite: 0.2, pallor: 0.18, breathlessness: 0.17, low-mood: 0.15, leg-oedema: 0.14, raised-creatinine: 0.14,
    cxr-effusion: 0.13, dry-eyes: 0.13, positive-coombs: 0.12, livedo: 0.1, red-cell-casts: 0.1, frothy-urine: 0.08,
    pericardial-rub: 0.04, seizure: 0.04, skin-red: 0.5, sore-mouth: 0.12, general-weakness: 0.18,
    poor-concentration: 0.15, dry-mouth: 0.1, hand-swelling: 0.15, abdominal-pain: 0.08, nausea: 0.08,
    raised-blood-pressure: 0.12, eyelid-swelling: 0.06, bruising: 0.07, night-sweats: 0.08, hair-loss-diffuse: 0.25,
    cough: 0.08, confusion: 0.03, delusions: 0.02, numbness: 0.06, anxiety: 0.08, memory-loss: 0.08, splenomegaly: 0.08,
    tachycardia: 0.12, dark-urine: 0.06, weight-gain: 0.05, facial-swelling: 0.06, vomiting: 0.05, itch: 0.08,
    skin-scale: 0.12, dizziness: 0.06, chills: 0.08, red-eye: 0.04, raised-alt: 0.12, prolonged-aptt: 0.1,
    positive-syphilis-serology: 0.08, joint-hot: 0.12, morning-stiffness-brief: 0.22, insomnia: 0.1,
    heart-murmur: 0.06 }

sjogren-syndrome:
  name: Sjogren's syndrome
  synonyms: [Sjögren syndrome, Sjogren disease, sicca syndrome]
  icd10: M35.0
  urgency: routine
  prevalence: 120
  female: 0.9
  age: { 0: 0, 12: 0.2, 28: 3, 52: 10, 80: 7 }
  duration: { weeks: 5, months: 50, years: 45 }
  sudden: 0.01
  episodic: 0.15
  risks: {
    known-rheumatoid-arthritis: 8, known-connective-tissue-disease: 12, known-autoimmune-disease: 4,
    known-hypothyroidism: 2, family-autoimmune-disease: 2.3 }
  confirm: Anti-Ro antibodies, Schirmer test and, if needed, lip biopsy.
  links: {
    dry-eyes: 0.92, dry-mouth: 0.92, positive-ana: 0.82, anti-ro: 0.7, fatigue: 0.7, gritty-eye: 0.7, raised-esr: 0.55,
    joint-pain: 0.52, joint-pain-many: 0.42, finger-joint-pain: 0.25, rheumatoid-factor: 0.5, tooth-decay-visible: 0.42,
    vaginal-dryness: 0.42, dry-skin: 0.38, salivary-swelling: 0.36, parotid-swelling: 0.33,
    parotid-swelling-bilateral: 0.24, corneal-staining: 0.35, dysphagia: 0.35, dysphagia-solids: 0.3, thirst: 0.28,
    dyspareunia: 0.25, myalgia: 0.25, cracked-lips: 0.22, itchy-eyes: 0.22, morning-stiffness: 0.22, red-eye: 0.22,
    sore-mouth: 0.22, cough-dry: 0.2, raynaud-phenomenon: 0.2, altered-taste: 0.17, glossitis: 0.17,
    low-white-cells: 0.15, mouth-corner-cracks: 0.15, blurred-vision: 0.15, hoarseness: 0.12, joint-swelling: 0.12,
    photophobia: 0.12, lymphadenopathy: 0.1, numbness: 0.1, purpura: 0.05, red-eye-bilateral: 0.2, eye-pain: 0.12,
    eye-strain: 0.15, facial-swelling: 0.15, hand-pain: 0.15, nasal-crusting: 0.1, poor-concentration: 0.15,
    malaise: 0.25, general-weakness: 0.15, poor-appetite: 0.12, weight-loss: 0.1, low-haemoglobin: 0.15, fever: 0.06,
    limb-tenderness: 0.2 }

systemic-sclerosis:
  name: Systemic sclerosis
  synonyms: [scleroderma, CREST syndrome, limited cutaneous systemic sclerosis, diffuse cutaneous systemic sclerosis]
  icd10: M34.9
  urgency: urgent-referral
  prevalence: 25
  female: 0.82
  age: { 0: 0.02, 15: 0.5, 30: 4, 52: 10, 80: 5 }
  duration: { weeks: 3, months: 45, years: 52 }
  sudden: 0.01
  episodic: 0.2
  risks: {
    family-autoimmune-disease: 2, mineral-dust: 3, known-connective-tissue-disease: 15, origin-african: 1.6,
    known-reflux: 2 }
  confirm: ANA with centromere or Scl-70 antibodies and nailfold capillaroscopy; screen lungs, heart and kidneys.
  links: {
    positive-ana: 0.94, anti-scl70: 0.65, raynaud-phenomenon: 0.94, skin-tightening: 0.86, nail-fold-capillaries: 0.8,
    heartburn: 0.7, fatigue: 0.65, skin-change: 0.6, skin-hands: 0.52, skin-thickened: 0.5, skin-face: 0.28,
    skin-atrophic: 0.25, skin-ulcer: 0.22, cold-extremities: 0.55, dysphagia: 0.52, dysphagia-solids: 0.42,
    hand-swelling: 0.52, telangiectasia: 0.52, joint-pain: 0.5, finger-joint-pain: 0.35, joint-pain-many: 0.32,
    hand-pain: 0.35, joint-stiffness: 0.48, breathlessness: 0.42, breathlessness-exertional: 0.4,
    hand-movement-reduced: 0.42, digital-gangrene: 0.32, spirometry-restrictive: 0.32, cxr-interstitial: 0.3,
    regurgitation: 0.3, calcinosis: 0.25, itch: 0.25, weight-loss: 0.25, cough-dry: 0.24, crackles-bibasal: 0.24,
    crackles-fine: 0.24, bloating: 0.22, dry-mouth: 0.2, finger-contracture: 0.2, myalgia: 0.2, hyperpigmentation: 0.18,
    early-satiety: 0.15, trismus: 0.15, diarrhoea: 0.12, right-heart-signs: 0.08, raised-creatinine: 0.07,
    very-high-blood-pressure: 0.05, finger-pain: 0.3, skin-firm: 0.25, dry-skin: 0.15, constipation: 0.15,
    dry-eyes: 0.15, numbness-hand: 0.15, skin-depigmented: 0.08, general-weakness: 0.15, skin-swollen: 0.25,
    skin-white: 0.12, skin-around-mouth: 0.12, skin-red: 0.2, pallor: 0.12, malaise: 0.25, poor-appetite: 0.12,
    low-haemoglobin: 0.15, fever: 0.06, joint-swelling: 0.12, limb-tenderness: 0.2 }

dermatomyositis:
  name: Dermatomyositis
  synonyms: [juvenile dermatomyositis]
  icd10: M33.1
  urgency: urgent-referral
  incidence: 1.1
  female: 0.68
  age: { 0: 0.3, 7: 4, 18: 2, 35: 5, 58: 10, 85: 6 }
  duration: { days: 2, weeks: 33, months: 60, years: 5 }
  sudden: 0.02
  episodic: 0.06
  risks: { known-cancer: 4, known-autoimmune-disease: 2.5, origin-african: 2 }
  confirm: CK, myositis antibodies, MRI and muscle or skin biopsy; look for a cancer in adults.
  links: {
    skin-change: 0.95, rash: 0.94, gottron-papules: 0.72, heliotrope-rash: 0.68, shawl-rash: 0.48, malar-rash: 0.15,
    skin-hands: 0.72, skin-face: 0.68, skin-around-eyes: 0.62, skin-purple: 0.58, papules: 0.5, skin-sun-exposed: 0.42,
    photosensitivity: 0.4, skin-extensors: 0.38, skin-neck: 0.35, skin-scale: 0.35, limb-weakness: 0.88,
    weakness-proximal: 0.86, gowers-sign: 0.2, leg-weakness: 0.75, leg-weakness-bilateral: 0.7, arm-weakness: 0.68,
    hand-weakness: 0.06, raised-ck: 0.82, fatigue: 0.7, positive-ana: 0.65, nail-fold-capillaries: 0.55,
    raised-ldh: 0.55, raised-alt: 0.5, general-weakness: 0.5, raised-inflammatory-markers: 0.5, myalgia: 0.48,
    muscle-tenderness: 0.3, itch: 0.42, eyelid-swelling: 0.35, shoulder-movement-reduced: 0.3, joint-pain: 0.3,
    dysphagia: 0.28, weight-loss: 0.28, breathlessness: 0.24, gait-disturbance: 0.22, cxr-interstitial: 0.2,
    fever: 0.17, raynaud-phenomenon: 0.17, cough-dry: 0.15, calcinosis: 0.1, skin-red: 0.6, skin-trunk: 0.4,
    skin-scalp: 0.2, skin-cracked: 0.12, plaques: 0.25, hair-loss: 0.12, thigh-pain: 0.15, shoulder-pain-both: 0.12,
    falls: 0.12, malaise: 0.25, hoarseness: 0.08, dysphagia-solids: 0.2, poor-appetite: 0.12, low-haemoglobin: 0.15,
    eyelid-redness: 0.5, leg-pain: 0.2, limb-pain-both-sides: 0.25, raised-esr: 0.45, raised-ferritin: 0.2,
    skin-warty: 0.15, skin-symmetrical: 0.6, facial-swelling: 0.15, skin-arms: 0.35, telangiectasia: 0.2,
    dry-skin: 0.15 }

polymyositis:
  name: Polymyositis
  synonyms: [inflammatory myopathy, myositis, antisynthetase syndrome, immune-mediated necrotising myopathy]
  icd10: M33.2
  urgency: urgent-referral
  incidence: 1
  female: 0.64
  age: { 0: 0.02, 16: 0.5, 35: 5, 58: 10, 85: 6 }
  duration: { weeks: 24, months: 66, years: 10 }
  sudden: 0.02
  episodic: 0.05
  risks: {
    known-autoimmune-disease: 3, known-connective-tissue-disease: 8, known-cancer: 2, statin: 1.7, origin-african: 2 }
  confirm: Raised CK, myositis antibodies, electromyography and muscle biopsy.
  links: {
    limb-weakness: 0.95, weakness-proximal: 0.94, gowers-sign: 0.2, leg-weakness: 0.85, leg-weakness-bilateral: 0.8,
    arm-weakness: 0.75, hand-weakness: 0.06, raised-ck: 0.95, fatigue: 0.68, raised-ldh: 0.62, raised-alt: 0.6,
    general-weakness: 0.55, positive-ana: 0.55, raised-inflammatory-markers: 0.55, nerve-conduction-abnormal: 0.5,
    myalgia: 0.48, muscle-tenderness: 0.33, gait-disturbance: 0.35, gait-waddling: 0.17,
    shoulder-movement-reduced: 0.32, dysphagia: 0.3, breathlessness: 0.28, joint-pain: 0.28, shoulder-pain-both: 0.17,
    thigh-pain: 0.22, malaise: 0.28, weight-loss: 0.24, cxr-interstitial: 0.22, muscle-wasting: 0.22, falls: 0.2,
    raynaud-phenomenon: 0.2, cough-dry: 0.17, crackles-fine: 0.15, fever: 0.15, morning-stiffness: 0.15,
    dysphagia-solids: 0.22, dysphagia-choking: 0.1, limb-pain-stairs: 0.08, nasal-voice: 0.06, poor-appetite: 0.15,
    low-haemoglobin: 0.15 }

mixed-connective-tissue-disease:
  name: Mixed connective tissue disease
  synonyms: [MCTD, overlap syndrome, Sharp syndrome]
  icd10: M35.1
  urgency: urgent-referral
  incidence: 0.5
  female: 0.85
  age: { 0: 0.05, 12: 3, 30: 10, 50: 7, 80: 1.5 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.02
  episodic: 0.3
  risks: { family-autoimmune-disease: 2.5, known-autoimmune-disease: 2.5 }
  confirm: High-titre anti-U1 RNP with features of lupus, sclerosis and myositis.
  links: {
    positive-ana: 0.95, raynaud-phenomenon: 0.92, joint-pain: 0.85, joint-pain-many: 0.72, finger-joint-pain: 0.6,
    limb-pain-both-sides: 0.55, fatigue: 0.75, hand-swelling: 0.72, raised-esr: 0.68, joint-swelling: 0.5,
    finger-joint-swelling: 0.4, myalgia: 0.5, nail-fold-capillaries: 0.5, heartburn: 0.45, morning-stiffness: 0.45,
    rheumatoid-factor: 0.45, breathlessness: 0.35, dysphagia: 0.35, weakness-proximal: 0.35, raised-ck: 0.35,
    rash: 0.35, malar-rash: 0.17, skin-tightening: 0.35, low-white-cells: 0.3, dactylitis: 0.25, cxr-interstitial: 0.22,
    dry-eyes: 0.2, fever: 0.2, hair-loss: 0.2, chest-pain-pleuritic: 0.17, general-weakness: 0.25, malaise: 0.25,
    poor-appetite: 0.12, weight-loss: 0.2, low-haemoglobin: 0.15, limb-tenderness: 0.2, cold-extremities: 0.4,
    hand-pain: 0.45, lymphadenopathy: 0.15, cough: 0.15, mouth-ulcers: 0.12, photosensitivity: 0.15,
    telangiectasia: 0.2, numbness: 0.12, headache: 0.2 }

juvenile-idiopathic-arthritis:
  name: Juvenile idiopathic arthritis
  synonyms: [
    JIA, juvenile rheumatoid arthritis, juvenile chronic arthritis, systemic juvenile arthritis,
    oligoarticular juvenile idiopathic arthritis ]
  icd10: M08.9
  urgency: urgent-referral
  incidence: 2.5
  female: 0.66
  age: { 0: 1, 2: 10, 6: 7, 12: 8, 16: 6, 19: 0.3, 25: 0 }
  duration: { days: 3, weeks: 35, months: 56, years: 6 }
  sudden: 0.06
  episodic: 0.3
  risks: { family-autoimmune-disease: 2.5, family-psoriasis: 2, family-spondyloarthritis: 2.5, known-uveitis: 15 }
  confirm: Arthritis for over six weeks before age 16 with other causes excluded; slit-lamp screening for uveitis.
  links: {
    joint-swelling: 0.92, knee-swelling: 0.68, joint-swelling-many: 0.45, ankle-joint-swelling: 0.32,
    finger-joint-swelling: 0.22, wrist-swelling: 0.22, limb-pain: 0.85, joint-pain: 0.84, knee-pain: 0.62,
    joint-pain-many: 0.48, ankle-pain: 0.35, wrist-pain: 0.25, finger-joint-pain: 0.22, elbow-pain: 0.12, hip-pain: 0.1,
    limb-pain-eased-by-activity: 0.52, limb-pain-both-sides: 0.32, joint-stiffness: 0.8, morning-stiffness: 0.76,
    morning-stiffness-long: 0.52, stiffness-after-rest: 0.42, joint-movement-reduced: 0.68, knee-movement-reduced: 0.48,
    limp: 0.65, raised-inflammatory-markers: 0.62, joint-tenderness: 0.5, positive-ana: 0.48, fatigue: 0.42,
    joint-hot: 0.4, low-haemoglobin: 0.27, raised-platelets: 0.25, fever: 0.2, fever-persistent: 0.14,
    fever-swinging: 0.13, fever-high: 0.12, irritability: 0.2, rash: 0.14, rash-fleeting: 0.11, skin-salmon: 0.11,
    anterior-chamber-cells: 0.13, poor-weight-gain: 0.13, raised-ferritin: 0.12, lymphadenopathy: 0.1, weight-loss: 0.1,
    splenomegaly: 0.07, hepatomegaly: 0.06, leg-shortened: 0.06, red-eye: 0.04, gait-disturbance: 0.25,
    poor-appetite: 0.15, malaise: 0.2, hand-movement-reduced: 0.15, hand-swelling: 0.18, blurred-vision: 0.04,
    jaw-pain: 0.1, hand-weakness: 0.12, pupil-irregular: 0.04 }

adult-stills-disease:
  name: Adult-onset Still's disease
  synonyms: [Still disease, AOSD]
  icd10: M06.1
  urgency: urgent-referral
  incidence: 0.4
  female: 0.58
  age: { 0: 0, 13: 0.2, 18: 10, 40: 8, 60: 2.5, 85: 0.8 }
  duration: { days: 8, weeks: 62, months: 28, years: 2 }
  sudden: 0.2
  episodic: 0.5
  confirm: Yamaguchi criteria with very high ferritin, after excluding infection and lymphoma.
  links: {
    fever: 0.95, raised-temperature: 0.9, fever-high: 0.84, fever-persistent: 0.88, fever-swinging: 0.8,
    raised-inflammatory-markers: 0.95, very-high-crp: 0.6, joint-pain: 0.92, joint-pain-many: 0.8, knee-pain: 0.58,
    wrist-pain: 0.55, ankle-pain: 0.35, raised-ferritin: 0.92, raised-white-cells: 0.88, rash: 0.82,
    rash-fleeting: 0.68, rash-maculopapular: 0.62, skin-salmon: 0.68, skin-trunk: 0.66, myalgia: 0.68, fatigue: 0.65,
    sore-throat: 0.65, joint-swelling: 0.62, joint-swelling-many: 0.42, raised-alt: 0.6, low-haemoglobin: 0.55,
    malaise: 0.55, lymphadenopathy: 0.5, raised-platelets: 0.4, tachycardia: 0.4, splenomegaly: 0.38, chills: 0.35,
    morning-stiffness: 0.35, weight-loss: 0.35, night-sweats: 0.3, hepatomegaly: 0.25, chest-pain-pleuritic: 0.2,
    skin-arms: 0.35, skin-legs: 0.3, nodes-cervical: 0.35, poor-appetite: 0.3, wrist-swelling: 0.3, knee-swelling: 0.3,
    abdominal-pain: 0.12, skin-red: 0.72, headache: 0.1, general-weakness: 0.15, limb-tenderness: 0.2 }

iga-vasculitis:
  name: IgA vasculitis
  synonyms: [Henoch-Schonlein purpura, Henoch-Schönlein purpura, HSP, anaphylactoid purpura]
  icd10: D69.0
  urgency: same-day
  incidence: 5
  female: 0.42
  age: { 0: 0.5, 2: 5, 5: 10, 10: 5, 16: 1, 30: 0.3 }
  duration: { hours: 13, days: 64, weeks: 21, months: 2 }
  sudden: 0.25
  episodic: 0.15
  risks: { recent-respiratory-infection: 5, recent-throat-infection: 6 }
  confirm: Palpable purpura with normal platelets; check urine and blood pressure.
  links: {
    skin-change: 0.95, rash: 0.95, non-blanching-rash: 0.94, purpura: 0.92, purpura-palpable: 0.85, petechiae: 0.45,
    skin-legs: 0.92, skin-lower-legs: 0.82, skin-symmetrical: 0.78, skin-buttocks: 0.7, skin-purple: 0.55,
    papules: 0.35, skin-feet: 0.35, skin-extensors: 0.25, skin-trunk: 0.1, skin-face: 0.04, limb-pain: 0.74,
    joint-pain: 0.72, ankle-pain: 0.52, knee-pain: 0.5, joint-pain-many: 0.42, limb-pain-both-sides: 0.42,
    abdominal-pain: 0.6, abdominal-pain-colicky: 0.45, abdominal-pain-central: 0.3, joint-swelling: 0.48,
    ankle-joint-swelling: 0.33, knee-swelling: 0.28, raised-inflammatory-markers: 0.42, haematuria: 0.38,
    haematuria-visible: 0.1, faecal-occult-blood: 0.35, abdominal-tenderness: 0.3, limp: 0.3, fever: 0.28,
    fever-low-grade: 0.24, malaise: 0.28, nausea: 0.28, proteinuria: 0.27, bruising: 0.25, leg-oedema: 0.25,
    vomiting: 0.25, rectal-bleeding: 0.12, red-cell-casts: 0.1, scrotal-swelling: 0.1, melaena: 0.04, skin-red: 0.55,
    foot-swelling: 0.2, hand-swelling: 0.1, skin-arms: 0.22, testicular-pain: 0.08, diarrhoea: 0.1, dark-urine: 0.08,
    poor-appetite: 0.2, fatigue: 0.2, gait-disturbance: 0.12, headache: 0.08, joint-stiffness: 0.2,
    limb-tenderness: 0.2, leg-pain: 0.25, arm-pain: 0.06, hand-pain: 0.08, arm-swelling: 0.06,
    raised-blood-pressure: 0.1, raised-creatinine: 0.08, diarrhoea-bloody: 0.07, sore-throat: 0.12, runny-nose: 0.12,
    cough: 0.1, irritability: 0.15, itch: 0.08 }

granulomatosis-with-polyangiitis:
  name: Granulomatosis with polyangiitis
  synonyms: [Wegener granulomatosis, GPA, ANCA-associated vasculitis]
  icd10: M31.3
  urgency: same-day
  incidence: 1.2
  female: 0.46
  age: { 0: 0.05, 15: 1, 35: 4, 62: 10, 85: 7 }
  duration: { days: 5, weeks: 35, months: 54, years: 6 }
  sudden: 0.04
  episodic: 0.2
  risks: { known-sinus-disease: 5, origin-northern-european: 1.6, mineral-dust: 2 }
  confirm: PR3-ANCA, urinalysis, chest CT and biopsy.
  links: {
    raised-inflammatory-markers: 0.92, positive-anca: 0.9, fatigue: 0.75, cxr-abnormal: 0.7, cxr-cavity: 0.38,
    cxr-mass: 0.36, blocked-nose: 0.65, cough: 0.62, haematuria: 0.62, malaise: 0.58, nasal-crusting: 0.58,
    proteinuria: 0.58, low-haemoglobin: 0.55, joint-pain: 0.52, joint-pain-many: 0.42, nosebleed: 0.52,
    nosebleed-recurrent: 0.4, runny-nose: 0.52, runny-nose-purulent: 0.36, raised-creatinine: 0.5, fever: 0.48,
    weight-loss: 0.48, breathlessness: 0.45, facial-pain: 0.45, facial-pain-sinus: 0.42, sinus-tenderness: 0.25,
    red-cell-casts: 0.42, haemoptysis: 0.4, raised-white-cells: 0.4, poor-appetite: 0.35, raised-platelets: 0.35,
    myalgia: 0.32, rash: 0.28, purpura-palpable: 0.2, night-sweats: 0.28, hearing-loss: 0.27, saddle-nose: 0.24,
    red-eye: 0.22, crackles: 0.2, headache: 0.2, ear-pain: 0.18, chest-pain: 0.17, numbness: 0.17, mouth-ulcers: 0.13,
    leg-oedema: 0.12, hoarseness: 0.1, proptosis: 0.07, foot-drop: 0.06, stridor: 0.06, loss-of-smell: 0.15,
    dark-urine: 0.12, haematuria-visible: 0.14, eye-pain: 0.12, ear-fullness: 0.15, skin-lower-legs: 0.18,
    nose-pain: 0.2, general-weakness: 0.2, nose-whistling: 0.12, chills: 0.15, tachycardia: 0.18, joint-stiffness: 0.2,
    joint-swelling: 0.12, limb-tenderness: 0.2, cxr-consolidation: 0.3, recurrent-chest-infections: 0.2,
    raised-urea: 0.38, raised-blood-pressure: 0.2, sore-throat: 0.1, wheeze: 0.08, skin-ulcer: 0.08,
    ear-discharge: 0.08, pallor: 0.2, oliguria: 0.08, gums-swollen: 0.05 }

microscopic-polyangiitis:
  name: Microscopic polyangiitis
  synonyms: [MPO vasculitis]
  icd10: M31.7
  urgency: same-day
  incidence: 0.7
  age: { 0: 0.05, 25: 0.8, 50: 4, 72: 10 }
  duration: { days: 10, weeks: 45, months: 43, years: 2 }
  sudden: 0.06
  episodic: 0.1
  risks: { mineral-dust: 2, known-lung-fibrosis: 5 }
  confirm: MPO-ANCA with an active urine sediment; renal biopsy.
  links: {
    raised-inflammatory-markers: 0.92, positive-anca: 0.9, haematuria: 0.88, proteinuria: 0.85, raised-creatinine: 0.82,
    fatigue: 0.78, low-haemoglobin: 0.68, raised-urea: 0.65, malaise: 0.62, red-cell-casts: 0.62, weight-loss: 0.58,
    fever: 0.48, myalgia: 0.45, joint-pain: 0.42, joint-pain-many: 0.32, poor-appetite: 0.42, rash: 0.42,
    purpura-palpable: 0.35, skin-lower-legs: 0.33, breathlessness: 0.4, cough: 0.38, numbness: 0.33,
    numbness-foot: 0.27, cxr-interstitial: 0.3, raised-blood-pressure: 0.3, leg-oedema: 0.27, crackles: 0.25,
    haemoptysis: 0.25, night-sweats: 0.2, abdominal-pain: 0.17, foot-drop: 0.15, oliguria: 0.15, livedo: 0.1,
    chills: 0.15, tachycardia: 0.18, headache: 0.1, general-weakness: 0.15, raised-platelets: 0.22,
    raised-white-cells: 0.2, dark-urine: 0.25, haematuria-visible: 0.2, pallor: 0.3, tachypnoea: 0.15, nausea: 0.2,
    frothy-urine: 0.15, cough-productive: 0.15, sore-throat: 0.08, red-eye: 0.06 }

eosinophilic-granulomatosis:
  name: Eosinophilic granulomatosis with polyangiitis
  synonyms: [Churg-Strauss syndrome, EGPA]
  icd10: M30.1
  urgency: urgent-referral
  incidence: 0.3
  age: { 0: 0.02, 15: 1, 35: 7, 52: 10, 85: 4 }
  duration: { days: 6, weeks: 37, months: 47, years: 10 }
  sudden: 0.06
  episodic: 0.28
  risks: { known-asthma: 60, known-sinus-disease: 8, known-hay-fever: 3, inhaled-steroid: 3 }
  confirm: Marked eosinophilia with asthma and vasculitis; ANCA and biopsy.
  links: {
    eosinophilia: 0.95, raised-inflammatory-markers: 0.85, wheeze: 0.8, breathlessness: 0.75, raised-ige: 0.75,
    fatigue: 0.65, raised-white-cells: 0.65, blocked-nose: 0.62, cough: 0.62, cxr-abnormal: 0.6,
    cxr-consolidation: 0.42, numbness: 0.6, numbness-foot: 0.48, numbness-hand: 0.28, nerve-conduction-abnormal: 0.55,
    rash: 0.5, purpura-palpable: 0.35, skin-lower-legs: 0.33, skin-nodules: 0.17, weight-loss: 0.5, malaise: 0.48,
    fever: 0.45, limb-weakness: 0.42, foot-drop: 0.32, wrist-drop: 0.1, myalgia: 0.42, nasal-mass: 0.42,
    runny-nose: 0.42, positive-anca: 0.4, facial-pain-sinus: 0.35, joint-pain: 0.35, neuropathic-pain: 0.32,
    loss-of-smell: 0.25, abdominal-pain: 0.22, haematuria: 0.2, proteinuria: 0.2, chest-pain: 0.15, haemoptysis: 0.08,
    general-weakness: 0.25, skin-purple: 0.28, skin-legs: 0.36, foot-pain: 0.15, papules: 0.15, chills: 0.15,
    poor-appetite: 0.22, sweating: 0.15, tachycardia: 0.18, headache: 0.1, low-haemoglobin: 0.15,
    raised-platelets: 0.22, wheeze-auscultation: 0.6, raised-creatinine: 0.15, red-cell-casts: 0.1, livedo: 0.1,
    mottled-skin: 0.06, skin-arms: 0.2, skin-extensors: 0.15, rheumatoid-nodules: 0.08, night-sweats: 0.15,
    sneezing: 0.25, diarrhoea: 0.1, leg-oedema: 0.08 }

polyarteritis-nodosa:
  name: Polyarteritis nodosa
  synonyms: [periarteritis nodosa]
  icd10: M30.0
  urgency: urgent-referral
  incidence: 0.25
  female: 0.38
  age: { 0: 0.3, 15: 1.5, 35: 6, 52: 10, 85: 5 }
  duration: { days: 4, weeks: 40, months: 52, years: 4 }
  sudden: 0.08
  episodic: 0.2
  risks: { known-viral-hepatitis: 25, injecting-drugs: 5 }
  confirm: Biopsy or angiography showing microaneurysms; hepatitis B serology; ANCA is negative.
  links: {
    raised-inflammatory-markers: 0.92, fatigue: 0.72, weight-loss: 0.68, malaise: 0.65, fever: 0.62, numbness: 0.62,
    numbness-foot: 0.48, numbness-hand: 0.27, myalgia: 0.6, nerve-conduction-abnormal: 0.58, skin-change: 0.52,
    skin-lower-legs: 0.42, skin-nodules: 0.27, purpura: 0.22, skin-ulcer: 0.18, joint-pain: 0.5, joint-pain-many: 0.38,
    leg-pain: 0.3, limb-weakness: 0.48, foot-drop: 0.36, wrist-drop: 0.15, low-haemoglobin: 0.48,
    raised-white-cells: 0.48, raised-blood-pressure: 0.45, abdominal-pain: 0.42, abdominal-pain-after-meals: 0.25,
    livedo: 0.35, neuropathic-pain: 0.35, poor-appetite: 0.35, raised-creatinine: 0.3, testicular-pain: 0.24,
    night-sweats: 0.22, hepatitis-b-antigen: 0.2, proteinuria: 0.2, headache: 0.17, nausea: 0.17, haematuria: 0.15,
    digital-gangrene: 0.08, rectal-bleeding: 0.07, general-weakness: 0.35, skin-purple: 0.25,
    erythema-nodosum-lesions: 0.2, skin-legs: 0.45, chills: 0.15, tachycardia: 0.18, joint-stiffness: 0.2,
    joint-swelling: 0.12, limb-tenderness: 0.2, raised-platelets: 0.22, knee-pain: 0.25, ankle-pain: 0.2,
    limb-pain-both-sides: 0.35, chest-pain: 0.1, numbness-leg: 0.35, skin-necrosis: 0.1, haematuria-visible: 0.05,
    vomiting: 0.12, melaena: 0.06, mottled-skin: 0.2, leg-oedema: 0.15, raised-alt: 0.2, diarrhoea: 0.08,
    loin-pain: 0.08 }

takayasu-arteritis:
  name: Takayasu arteritis
  synonyms: [pulseless disease, aortic arch syndrome]
  icd10: M31.4
  urgency: urgent-referral
  incidence: 0.15
  female: 0.88
  age: { 0: 0.1, 10: 3, 22: 10, 38: 6, 50: 1.5, 80: 0.2 }
  duration: { weeks: 12, months: 60, years: 28 }
  sudden: 0.04
  episodic: 0.35
  risks: { origin-east-asian: 8, origin-south-asian: 6, origin-latin-american: 3 }
  confirm: CT or MR angiography of the aorta and its branches.
  links: {
    raised-inflammatory-markers: 0.82, unequal-arm-pulses: 0.82, fatigue: 0.65, carotid-bruit: 0.62,
    arm-claudication: 0.6, malaise: 0.48, raised-blood-pressure: 0.48, dizziness: 0.42, headache: 0.42, arm-pain: 0.42,
    limb-pain-activity: 0.4, joint-pain: 0.33, low-haemoglobin: 0.42, fever: 0.35, fever-low-grade: 0.28,
    weight-loss: 0.35, myalgia: 0.28, abdominal-bruit: 0.27, cold-extremities: 0.25, claudication: 0.22,
    night-sweats: 0.22, visual-disturbance: 0.22, neck-pain: 0.2, breathlessness: 0.17, chest-pain: 0.17,
    arm-weakness: 0.17, numbness-arm: 0.17, syncope: 0.15, murmur-early-diastolic: 0.14, weak-femoral-pulses: 0.14,
    lightheadedness: 0.25, blurred-vision: 0.15, general-weakness: 0.15, poor-appetite: 0.12, raised-platelets: 0.22,
    raised-white-cells: 0.2, knee-pain: 0.18, shoulder-pain: 0.15, limb-pain-both-sides: 0.25,
    erythema-nodosum-lesions: 0.1, absent-foot-pulses: 0.25, palpitations: 0.12, abdominal-pain: 0.1,
    raynaud-phenomenon: 0.1, raised-esr: 0.78 }

behcet-disease:
  name: Behcet's disease
  synonyms: [Behçet disease, Behcet syndrome]
  icd10: M35.2
  urgency: urgent-referral
  incidence: 0.8
  age: { 0: 0.05, 12: 2, 27: 10, 42: 7, 65: 1 }
  duration: { days: 8, weeks: 14, months: 38, years: 40 }
  sudden: 0.08
  episodic: 0.88
  risks: { origin-mediterranean: 20, origin-east-asian: 5, known-uveitis: 12, known-venous-thromboembolism: 3 }
  confirm: Recurrent oral ulcers with genital ulcers, eye or skin lesions, or a positive pathergy test.
  links: {
    mouth-ulcers: 0.95, mouth-ulcers-recurrent: 0.93, mouth-ulcers-aphthous: 0.75, genital-ulcer: 0.78,
    genital-ulcer-painful: 0.72, genital-blisters: 0.01, skin-change: 0.72, pustules: 0.42, skin-lower-legs: 0.42,
    erythema-nodosum-lesions: 0.42, skin-at-injury-site: 0.35, acne-spots: 0.25, sore-mouth: 0.6,
    raised-inflammatory-markers: 0.58, fatigue: 0.55, joint-pain: 0.52, knee-pain: 0.38, ankle-pain: 0.25,
    red-eye: 0.42, blurred-vision: 0.4, anterior-chamber-cells: 0.38, eye-pain: 0.36, headache: 0.3,
    joint-swelling: 0.28, malaise: 0.28, photophobia: 0.28, fever: 0.22, floaters: 0.17, abdominal-pain: 0.13,
    doppler-thrombus: 0.1, tender-vein: 0.1, diarrhoea: 0.09, leg-swelling-one-side: 0.09, testicular-pain: 0.06,
    skin-painful: 0.3, skin-red: 0.45, papules: 0.25, ankle-joint-swelling: 0.12, knee-swelling: 0.2,
    joint-pain-many: 0.25, red-eye-bilateral: 0.2, skin-scarring: 0.2, general-weakness: 0.15, poor-appetite: 0.12,
    weight-loss: 0.1, myalgia: 0.15, low-haemoglobin: 0.15, joint-stiffness: 0.2, limb-tenderness: 0.2 }

familial-mediterranean-fever:
  name: Familial Mediterranean fever
  synonyms: [FMF, periodic fever syndrome, recurrent polyserositis]
  icd10: E85.0
  urgency: routine
  incidence: 0.4
  female: 0.46
  age: { 0: 3, 5: 10, 18: 8, 30: 3, 50: 0.6, 80: 0.1 }
  duration: { hours: 12, days: 20, weeks: 3, months: 20, years: 45 }
  sudden: 0.55
  episodic: 0.95
  risks: {
    origin-mediterranean: 120, origin-ashkenazi: 8, family-genetic-disease: 8, consanguinity: 4, appendicectomy: 3 }
  confirm: Typical self-limiting attacks with raised CRP; MEFV gene testing.
  links: {
    fever: 0.95, raised-temperature: 0.8, fever-high: 0.5, fever-persistent: 0.02, raised-inflammatory-markers: 0.94,
    abdominal-pain: 0.9, abdominal-pain-generalised: 0.62, abdominal-pain-severe: 0.58, abdominal-tenderness: 0.72,
    peritonism: 0.42, raised-white-cells: 0.68, joint-pain: 0.55, knee-pain: 0.35, ankle-pain: 0.32, chest-pain: 0.4,
    chest-pain-pleuritic: 0.38, chest-pain-one-sided: 0.32, joint-swelling: 0.35, malaise: 0.35, tachycardia: 0.35,
    chills: 0.32, fatigue: 0.32, myalgia: 0.28, nausea: 0.28, vomiting: 0.25, constipation: 0.2, hot-red-skin: 0.17,
    skin-lower-legs: 0.17, splenomegaly: 0.15, diarrhoea: 0.13, proteinuria: 0.1, testicular-pain: 0.05,
    knee-swelling: 0.2, ankle-joint-swelling: 0.2, breathlessness: 0.1, bloating: 0.12, poor-appetite: 0.25,
    fever-clockwork: 0.2, sweating: 0.12, headache: 0.1, general-weakness: 0.15, joint-stiffness: 0.2,
    limb-tenderness: 0.2 }

antiphospholipid-syndrome:
  name: Antiphospholipid syndrome
  synonyms: [APS, Hughes syndrome, antiphospholipid antibody syndrome]
  icd10: D68.6
  urgency: urgent-referral
  incidence: 2.5
  female: 0.78
  age: { 0: 0.05, 14: 1.5, 32: 10, 50: 7, 80: 3 }
  duration: { hours: 12, days: 25, weeks: 13, months: 22, years: 28 }
  sudden: 0.35
  episodic: 0.45
  risks: {
    known-miscarriage: 12, known-venous-thromboembolism: 15, known-connective-tissue-disease: 25, known-stroke: 4,
    known-pre-eclampsia: 4, known-migraine: 1.8 }
  confirm: Lupus anticoagulant, anticardiolipin or anti-beta-2-glycoprotein antibodies on two tests 12 weeks apart.
  links: {
    antiphospholipid-antibodies: 0.95, prolonged-aptt: 0.52, raised-d-dimer: 0.48, positive-ana: 0.42,
    doppler-thrombus: 0.4, leg-swelling-one-side: 0.38, calf-swelling: 0.3, leg-pain: 0.36, calf-pain: 0.3,
    joint-pain: 0.25, low-platelets: 0.35, livedo: 0.32, headache: 0.3, fatigue: 0.28, calf-tenderness: 0.27,
    brain-imaging-infarct: 0.18, breathlessness: 0.16, ctpa-filling-defect: 0.14, positive-syphilis-serology: 0.13,
    infertility: 0.12, chest-pain-pleuritic: 0.11, hemiparesis: 0.11, heart-murmur: 0.1, deficit-resolved: 0.09,
    speech-disturbance: 0.08, vaginal-bleeding: 0.08, skin-ulcer: 0.05, digital-gangrene: 0.03, mottled-skin: 0.15,
    chest-pain: 0.15, tachycardia: 0.15, tachypnoea: 0.1, low-oxygen-saturation: 0.08, low-haemoglobin: 0.15,
    abdominal-pain: 0.08, bruising: 0.08, memory-loss: 0.06, seizure: 0.04, proteinuria: 0.08,
    raised-blood-pressure: 0.15 }

relapsing-polychondritis:
  name: Relapsing polychondritis
  icd10: M94.1
  urgency: urgent-referral
  incidence: 0.1
  age: { 0: 0.1, 20: 3, 50: 10, 85: 5 }
  duration: { days: 20, weeks: 25, months: 37, years: 18 }
  sudden: 0.3
  episodic: 0.8
  risks: { known-autoimmune-disease: 5 }
  confirm: Recurrent inflammation of ear, nose or airway cartilage that spares the earlobe.
  links: {
    pinna-swollen: 0.88, ear-pain: 0.82, raised-inflammatory-markers: 0.8, joint-pain: 0.62, joint-pain-many: 0.45,
    fatigue: 0.48, nose-pain: 0.45, red-eye: 0.45, skin-ear: 0.4, joint-swelling: 0.3, cough: 0.28, fever: 0.28,
    hoarseness: 0.28, breathlessness: 0.27, costochondral-tenderness: 0.25, eye-pain: 0.25, hearing-loss: 0.25,
    saddle-nose: 0.25, weight-loss: 0.17, stridor: 0.13, vertigo: 0.12, joint-stiffness: 0.2, limb-tenderness: 0.2 }

hypermobility-syndrome:
  name: Hypermobility or Ehlers-Danlos syndrome
  synonyms: [Ehlers-Danlos syndrome, EDS, joint hypermobility syndrome, hypermobility spectrum disorder]
  icd10: Q79.6
  urgency: routine
  prevalence: 200
  female: 0.75
  age: { 0: 0.5, 6: 5, 17: 10, 30: 7, 50: 2, 80: 0.3 }
  duration: { days: 2, weeks: 4, months: 24, years: 70 }
  sudden: 0.05
  episodic: 0.5
  risks: { known-marfan: 25, family-genetic-disease: 3, known-neurodevelopmental-disorder: 2.5, known-anxiety: 1.7 }
  confirm: Beighton score and clinical criteria; genetic tests if skin or vessels are fragile.
  links: {
    joint-hypermobility: 0.95, limb-pain: 0.85, joint-pain: 0.84, joint-pain-many: 0.68, knee-pain: 0.48,
    shoulder-pain: 0.35, ankle-pain: 0.28, hip-pain: 0.27, wrist-pain: 0.22, limb-pain-activity: 0.55,
    limb-pain-both-sides: 0.45, recurrent-dislocations: 0.58, fatigue: 0.55, stretchy-skin: 0.48, bruising: 0.45,
    joint-crepitus: 0.45, back-pain: 0.42, joint-giving-way: 0.42, flat-foot: 0.35, widespread-pain: 0.3,
    dizziness-on-standing: 0.28, anxiety: 0.25, headache: 0.22, poor-wound-healing: 0.22, skin-scarring: 0.22,
    thin-skin: 0.2, abdominal-pain: 0.17, constipation: 0.17, palpitations: 0.17, spine-curved-sideways: 0.13,
    striae: 0.12, murmur-click: 0.05, knee-pain-front: 0.25, kneecap-displaced: 0.15, high-arched-palate: 0.12,
    joint-stiffness: 0.2, limb-tenderness: 0.2 }

marfan-syndrome:
  name: Marfan syndrome
  icd10: Q87.4
  urgency: routine
  prevalence: 15
  age: { 0: 3, 8: 7, 16: 10, 30: 5, 55: 1, 80: 0.2 }
  duration: { days: 3, weeks: 5, months: 20, years: 72 }
  sudden: 0.05
  episodic: 0.1
  risks: {
    family-genetic-disease: 12, family-aneurysm: 12, family-sudden-death: 7, known-pneumothorax: 10, short-sighted: 3,
    known-marfan: 50 }
  confirm: Ghent criteria, with echocardiography, slit-lamp examination and FBN1 testing.
  links: {
    marfanoid-build: 0.92, tall-stature: 0.85, imaging-aortic-dilatation: 0.68, joint-hypermobility: 0.62,
    pectus-deformity: 0.62, lens-dislocation: 0.55, spine-curved-sideways: 0.52, heart-murmur: 0.48, murmur-click: 0.32,
    murmur-early-diastolic: 0.2, flat-foot: 0.42, blurred-vision: 0.42, blurred-vision-distance: 0.35, striae: 0.38,
    dysmorphic: 0.3, underweight: 0.3, back-pain: 0.28, joint-pain: 0.28, fatigue: 0.25, kyphosis: 0.17,
    palpitations: 0.15, breathlessness: 0.12, recurrent-dislocations: 0.12, chest-pain: 0.1, high-arched-palate: 0.55 }

complex-regional-pain-syndrome:
  name: Complex regional pain syndrome
  synonyms: [CRPS, reflex sympathetic dystrophy, Sudeck atrophy, algodystrophy, causalgia]
  icd10: G90.5
  urgency: routine
  incidence: 15
  female: 0.76
  age: { 0: 0, 6: 0.3, 13: 3, 30: 4, 58: 10, 85: 5 }
  duration: { days: 4, weeks: 27, months: 58, years: 11 }
  sudden: 0.06
  episodic: 0.1
  risks: {
    known-joint-injury: 12, recent-surgery: 6, immobility: 4, known-fibromyalgia: 2.5, known-stroke: 2,
    recent-fracture: 25 }
  confirm: Budapest criteria, with no other explanation.
  links: {
    limb-pain: 0.95, limb-pain-burning: 0.75, limb-pain-severe: 0.75, limb-pain-out-of-proportion: 0.62,
    limb-pain-activity: 0.62, hand-pain: 0.5, limb-pain-night: 0.42, foot-pain: 0.38, arm-pain: 0.3, wrist-pain: 0.3,
    ankle-pain: 0.2, leg-pain: 0.22, limb-pain-both-sides: 0.02, neuropathic-pain: 0.85, allodynia: 0.78,
    limb-autonomic-change: 0.82, injury: 0.72, wrist-injury: 0.33, ankle-injury: 0.2, limb-swelling: 0.72,
    hand-swelling: 0.42, foot-swelling: 0.3, joint-movement-reduced: 0.7, hand-movement-reduced: 0.4,
    limb-tenderness: 0.68, joint-stiffness: 0.52, skin-change: 0.45, skin-atrophic: 0.28, insomnia: 0.42,
    limb-weakness: 0.42, numbness: 0.33, sweating: 0.3, cold-extremities: 0.25, low-mood: 0.25, mottled-skin: 0.25,
    nail-change: 0.22, tremor: 0.13, skin-red: 0.25, skin-purple: 0.15, hot-red-skin: 0.15, ankle-joint-swelling: 0.1,
    wrist-swelling: 0.12, hand-weakness: 0.25, limp: 0.22, anxiety: 0.2, limb-pain-throbbing: 0.2, forearm-pain: 0.22,
    arm-swelling: 0.15, falls: 0.2, injury-fall: 0.35, bruising: 0.08, limb-pain-shooting: 0.35, muscle-cramps: 0.15,
    dystonia: 0.08, muscle-wasting: 0.15, hair-loss: 0.08 }

rhabdomyolysis:
  name: Rhabdomyolysis
  synonyms: [exertional rhabdomyolysis, crush syndrome]
  icd10: M62.8
  urgency: emergency
  incidence: 10
  female: 0.33
  age: { 0: 0.3, 10: 1.5, 23: 10, 50: 5, 85: 12 }
  duration: { hours: 38, days: 57, weeks: 5 }
  sudden: 0.3
  episodic: 0.04
  risks: {
    strenuous-exercise: 15, statin: 3, heavy-alcohol: 3.5, alcohol-binge: 3, stimulant-drugs: 7, heat-exposure: 5,
    immobility: 4, weight-training: 2.5, known-epilepsy: 2 }
  confirm: CK above five times normal, with creatinine, potassium and urinalysis.
  links: {
    raised-ck: 0.95, myalgia: 0.82, muscle-tenderness: 0.62, myalgia-severe: 0.58, dark-urine: 0.65, raised-ldh: 0.65,
    raised-alt: 0.62, haematuria: 0.62, haematuria-visible: 0.12, general-weakness: 0.58, limb-pain: 0.58,
    leg-pain: 0.48, thigh-pain: 0.38, calf-pain: 0.2, limb-pain-both-sides: 0.45, arm-pain: 0.2, joint-pain: 0.04,
    raised-creatinine: 0.45, fatigue: 0.42, malaise: 0.42, overuse: 0.42, overuse-training: 0.4, dehydration: 0.38,
    proteinuria: 0.35, tachycardia: 0.33, limb-weakness: 0.32, weakness-proximal: 0.2, granular-casts: 0.3, nausea: 0.3,
    raised-potassium: 0.3, raised-phosphate: 0.28, limb-swelling: 0.27, long-lie: 0.27, low-calcium: 0.27,
    oliguria: 0.27, muscle-cramps: 0.25, metabolic-acidosis: 0.2, vomiting: 0.18, back-pain: 0.17, falls: 0.17,
    joint-stiffness: 0.17, confusion: 0.15, fever: 0.13, injury-crush: 0.06, leg-weakness: 0.25,
    leg-weakness-bilateral: 0.22, gait-disturbance: 0.22, limb-tenderness: 0.35, limb-pain-severe: 0.35,
    leg-swelling-one-side: 0.08, arm-swelling: 0.1, leg-oedema: 0.08, limb-pain-walking: 0.25,
    limb-pain-activity: 0.35 }

inclusion-body-myositis:
  name: Inclusion body myositis
  synonyms: [sporadic inclusion body myopathy]
  icd10: G72.4
  urgency: routine
  incidence: 0.4
  female: 0.35
  age: { 0: 0, 35: 0.05, 50: 2, 68: 10, 85: 8 }
  duration: { months: 22, years: 78 }
  sudden: 0.01
  episodic: 0.02
  risks: { known-autoimmune-disease: 2 }
  confirm: Weak finger flexors and quadriceps with a modest rise in creatine kinase; muscle biopsy.
  links: {
    limb-weakness: 0.95, leg-weakness: 0.88, leg-weakness-bilateral: 0.7, weakness-proximal: 0.78, hand-weakness: 0.78,
    arm-weakness: 0.35, foot-drop: 0.22, muscle-wasting: 0.72, falls: 0.62, joint-giving-way: 0.35,
    gait-disturbance: 0.6, dysphagia: 0.45, dysphagia-solids: 0.35, raised-ck: 0.75, hyporeflexia: 0.45,
    nerve-conduction-abnormal: 0.6, general-weakness: 0.4, fatigue: 0.35, hand-movement-reduced: 0.35,
    functional-decline: 0.35, gowers-sign: 0.15, myalgia: 0.12, facial-weakness: 0.1, weight-loss: 0.1 }

cryoglobulinaemia:
  name: Cryoglobulinaemic vasculitis
  synonyms: [mixed cryoglobulinaemia]
  icd10: D89.1
  urgency: urgent-referral
  incidence: 0.3
  female: 0.65
  age: { 0: 0, 20: 0.5, 40: 4, 60: 10, 85: 7 }
  duration: { days: 5, weeks: 25, months: 50, years: 20 }
  sudden: 0.05
  episodic: 0.5
  risks: {
    known-viral-hepatitis: 120, injecting-drugs: 12, known-connective-tissue-disease: 10, known-blood-cancer: 8,
    cold-exposure: 2 }
  confirm: Cryoglobulins in a sample kept warm, a low C4, and a test for hepatitis C.
  links: {
    skin-change: 0.9, rash: 0.88, purpura: 0.85, purpura-palpable: 0.75, skin-lower-legs: 0.8, skin-purple: 0.5,
    skin-worse-cold: 0.3, skin-ulcer: 0.18, joint-pain: 0.72, joint-pain-many: 0.55, knee-pain: 0.35, hand-pain: 0.3,
    fatigue: 0.75, general-weakness: 0.55, numbness: 0.52, numbness-foot: 0.45, neuropathic-pain: 0.25,
    raynaud-phenomenon: 0.32, livedo: 0.18, myalgia: 0.25, proteinuria: 0.3, haematuria: 0.28, leg-oedema: 0.22,
    low-complement: 0.85, rheumatoid-factor: 0.75, raised-alt: 0.45, hepatomegaly: 0.25, fever: 0.15,
    joint-stiffness: 0.2, joint-swelling: 0.12, limb-tenderness: 0.2 }

enteropathic-arthritis:
  name: Enteropathic arthritis
  synonyms: [arthritis of inflammatory bowel disease]
  icd10: M07.6
  urgency: urgent-referral
  incidence: 3
  female: 0.52
  age: { 0: 0.05, 12: 3, 28: 10, 50: 7, 80: 2 }
  duration: { days: 15, weeks: 42, months: 35, years: 8 }
  sudden: 0.15
  episodic: 0.5
  risks: { known-inflammatory-bowel-disease: 400, family-spondyloarthritis: 3, known-uveitis: 3 }
  confirm: Inflammatory arthritis in Crohn's disease or ulcerative colitis, once infection is excluded.
  links: {
    limb-pain: 0.93, joint-pain: 0.92, knee-pain: 0.62, ankle-pain: 0.45, joint-pain-many: 0.58,
    joint-pain-migrating: 0.22, wrist-pain: 0.2, hip-pain: 0.17, heel-pain: 0.17, buttock-pain: 0.22,
    limb-pain-eased-by-activity: 0.4, joint-swelling: 0.72, knee-swelling: 0.52, ankle-joint-swelling: 0.35,
    joint-tenderness: 0.65, joint-hot: 0.28, morning-stiffness: 0.62, morning-stiffness-long: 0.42, back-pain-low: 0.38,
    back-pain-eased-by-exercise: 0.28, diarrhoea: 0.55, diarrhoea-bloody: 0.25, abdominal-pain: 0.42, fatigue: 0.55,
    weight-loss: 0.2, erythema-nodosum-lesions: 0.13, red-eye: 0.12, raised-inflammatory-markers: 0.78, malaise: 0.25,
    general-weakness: 0.15, poor-appetite: 0.12, myalgia: 0.15, low-haemoglobin: 0.15, fever: 0.06,
    raised-platelets: 0.22, raised-white-cells: 0.2 }

drug-induced-lupus:
  name: Drug-induced lupus
  synonyms: [drug-induced lupus erythematosus]
  icd10: M32.0
  urgency: urgent-referral
  incidence: 1.2
  female: 0.55
  age: { 8: 0, 18: 3, 45: 6, 68: 10, 88: 8 }
  duration: { days: 4, weeks: 42, months: 52, years: 2 }
  sudden: 0.02
  episodic: 0.15
  risks: {
    new-medicine: 6, vasodilator: 10, tuberculosis-drugs: 15, tetracycline: 10, immunosuppressant: 6,
    anticonvulsant: 3 }
  confirm: Antihistone antibodies after months of hydralazine, procainamide, isoniazid, minocycline or a TNF blocker; settles on stopping.
  links: {
    positive-ana: 0.95, anti-dsdna: 0.08, limb-pain: 0.88, joint-pain: 0.87, joint-pain-many: 0.72,
    finger-joint-pain: 0.5, wrist-pain: 0.4, knee-pain: 0.38, limb-pain-both-sides: 0.6, myalgia: 0.55, fever: 0.48,
    fatigue: 0.68, malaise: 0.5, joint-swelling: 0.28, joint-stiffness: 0.35, chest-pain: 0.35,
    chest-pain-pleuritic: 0.32, breathlessness: 0.18, cxr-effusion: 0.2, rash: 0.3, malar-rash: 0.08,
    photosensitivity: 0.15, weight-loss: 0.25, poor-appetite: 0.22, raised-esr: 0.78, reaction-after-drug: 0.35,
    low-haemoglobin: 0.28, low-white-cells: 0.15, chills: 0.15, sweating: 0.12, tachycardia: 0.18, headache: 0.1,
    general-weakness: 0.15, limb-tenderness: 0.2, raised-platelets: 0.22, raised-white-cells: 0.2 }
