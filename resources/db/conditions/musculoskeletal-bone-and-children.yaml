transient-synovitis:
  name: Transient synovitis of the hip
  synonyms: [irritable hip, toxic synovitis]
  icd10: M67.3
  urgency: same-day
  incidence: 25
  female: 0.3
  age: { 0: 0.3, 2: 6, 5: 10, 9: 5, 13: 0.7, 18: 0.02, 25: 0 }
  duration: { hours: 38, days: 56, weeks: 6 }
  sudden: 0.55
  episodic: 0.06
  risks: { recent-respiratory-infection: 4, recent-gastroenteritis: 1.7 }
  confirm: A well child who bears weight, with normal inflammatory markers; exclude septic arthritis.
  links: {
    limp: 0.93, unable-to-bear-weight: 0.22, limb-pain: 0.9, joint-pain: 0.84, hip-pain: 0.76, hip-pain-groin: 0.42,
    knee-pain: 0.24, limb-pain-activity: 0.65, limb-pain-walking: 0.58, leg-pain: 0.45, thigh-pain: 0.35,
    limb-pain-severe: 0.05, limb-pain-both-sides: 0.03, joint-movement-reduced: 0.8, hip-movement-reduced: 0.79,
    groin-pain: 0.35, fever: 0.22, fever-low-grade: 0.2, fever-high: 0.005, leg-externally-rotated: 0.17,
    raised-inflammatory-markers: 0.17, runny-nose: 0.17, gait-disturbance: 0.3, irritability: 0.1, cough: 0.12,
    sore-throat: 0.08, excessive-crying: 0.15, limb-pain-night: 0.15, joint-stiffness: 0.08, limb-tenderness: 0.35,
    limb-swelling: 0.05, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, overuse: 0.12, joint-swelling: 0.05,
    joint-crepitus: 0.04, limb-pain-running: 0.2 }

perthes-disease:
  name: Perthes disease
  synonyms: [Legg-Calve-Perthes disease, Legg-Calvé-Perthes disease]
  icd10: M91.1
  urgency: urgent-referral
  incidence: 1.5
  female: 0.2
  age: { 0: 0, 2: 2, 5: 10, 8: 8, 12: 1.5, 16: 0.05, 20: 0 }
  duration: { days: 5, weeks: 42, months: 50, years: 3 }
  sudden: 0.05
  episodic: 0.42
  risks: { passive-smoking: 2, prematurity: 1.6 }
  confirm: Frog-leg X-ray of the hips; MRI if it is normal.
  links: {
    limp: 0.94, unable-to-bear-weight: 0.04, imaging-femoral-head-abnormal: 0.9, joint-movement-reduced: 0.88,
    hip-movement-reduced: 0.87, limb-pain: 0.8, joint-pain: 0.76, hip-pain: 0.66, hip-pain-groin: 0.42, knee-pain: 0.38,
    limb-pain-activity: 0.65, limb-pain-walking: 0.42, limb-pain-running: 0.35, limb-pain-eased-by-rest: 0.52,
    thigh-pain: 0.35, groin-pain: 0.38, trendelenburg-positive: 0.38, joint-stiffness: 0.3, leg-shortened: 0.27,
    muscle-wasting: 0.27, short-stature: 0.17, gait-disturbance: 0.35, leg-pain: 0.42, limb-tenderness: 0.35,
    limb-swelling: 0.05, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, overuse: 0.12, joint-swelling: 0.05,
    joint-crepitus: 0.04 }

slipped-femoral-epiphysis:
  name: Slipped upper femoral epiphysis
  synonyms: [SUFE, SCFE, slipped capital femoral epiphysis]
  icd10: M93.0
  urgency: emergency
  incidence: 1.3
  female: 0.38
  age: { 0: 0, 6: 0.1, 10: 6, 13: 10, 16: 3, 19: 0.1, 24: 0 }
  duration: { hours: 7, days: 15, weeks: 42, months: 36 }
  sudden: 0.18
  episodic: 0.27
  risks: { obesity: 14, overweight: 6, known-hypothyroidism: 5, origin-african: 2.3 }
  confirm: Frog-leg lateral X-ray of both hips; no weight bearing meanwhile.
  links: {
    limb-pain: 0.94, joint-pain: 0.9, hip-pain: 0.72, hip-pain-groin: 0.52, knee-pain: 0.42, limb-pain-activity: 0.76,
    limb-pain-walking: 0.58, limb-pain-running: 0.3, limb-pain-eased-by-rest: 0.45, thigh-pain: 0.42,
    imaging-femoral-head-abnormal: 0.92, limp: 0.92, unable-to-bear-weight: 0.16, joint-movement-reduced: 0.91,
    hip-movement-reduced: 0.9, limb-deformity: 0.76, leg-externally-rotated: 0.73, leg-shortened: 0.33,
    groin-pain: 0.48, trendelenburg-positive: 0.33, central-obesity: 0.25, injury: 0.18, gait-waddling: 0.1,
    gait-disturbance: 0.35, joint-stiffness: 0.22, leg-pain: 0.5, limb-tenderness: 0.35, limb-swelling: 0.05,
    insomnia: 0.05, limb-weakness: 0.04, overuse: 0.12, joint-swelling: 0.05, joint-crepitus: 0.04 }

hip-dysplasia:
  name: Developmental dysplasia of the hip
  synonyms: [DDH, congenital dislocation of the hip, hip dysplasia]
  icd10: Q65.8
  urgency: urgent-referral
  incidence: 6
  female: 0.82
  age: { 0: 10, 0.5: 5, 1.5: 2, 3: 0.3, 8: 0.03, 40: 0.01 }
  duration: { hours: 5, days: 15, weeks: 35, months: 40, years: 5 }
  sudden: 0.02
  episodic: 0.05
  risks: { breech-birth: 7, family-genetic-disease: 2 }
  confirm: Hip ultrasound under six months, and X-ray after that.
  links: {
    imaging-femoral-head-abnormal: 0.85, infant-hip-unstable: 0.84, joint-movement-reduced: 0.6,
    hip-movement-reduced: 0.59, limb-deformity: 0.5, leg-shortened: 0.48, joint-crepitus: 0.27, limp: 0.2,
    trendelenburg-positive: 0.15, gait-waddling: 0.12, toe-walking: 0.06, motor-delay: 0.08, head-tilt: 0.05 }

osgood-schlatter-disease:
  name: Osgood-Schlatter disease
  synonyms: [tibial tubercle apophysitis]
  icd10: M92.5
  urgency: self-care
  incidence: 75
  female: 0.35
  age: { 0: 0, 7: 0.3, 10: 6, 13: 10, 16: 4, 19: 0.3, 30: 0.02 }
  duration: { days: 5, weeks: 37, months: 52, years: 6 }
  sudden: 0.05
  episodic: 0.55
  risks: { sport: 5, running: 4, contact-sport: 5 }
  confirm: Tender tibial tuberosity in a growing child with a normal knee and hip.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-below-kneecap: 0.85, knee-pain-front: 0.65,
    limb-pain-activity: 0.92, limb-pain-running: 0.8, limb-pain-stairs: 0.62, limb-pain-eased-by-rest: 0.76,
    limb-pain-both-sides: 0.27, shin-pain: 0.2, limb-pain-night: 0.03, limb-tenderness: 0.95,
    tibial-tuberosity-tenderness: 0.94, pain-on-resisted-movement: 0.55, overuse-training: 0.45, knee-swelling: 0.22,
    limp: 0.22, deep-limb-mass: 0.35, bony-tenderness: 0.5, knee-movement-reduced: 0.1, joint-stiffness: 0.08,
    limb-swelling: 0.05, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, gait-disturbance: 0.1, joint-crepitus: 0.04,
    deep-limb-mass-growing: 0.04, skin-lump: 0.2, papules: 0.03 }

sever-disease:
  name: Sever's disease
  synonyms: [calcaneal apophysitis]
  icd10: M92.6
  urgency: self-care
  incidence: 50
  female: 0.36
  age: { 0: 0, 5: 0.3, 8: 6, 11: 10, 14: 3, 17: 0.1, 21: 0 }
  duration: { days: 8, weeks: 44, months: 45, years: 3 }
  sudden: 0.05
  episodic: 0.55
  risks: { sport: 5, running: 4, obesity: 1.6 }
  confirm: Pain on squeezing the heel in a growing child.
  links: {
    limb-pain: 0.95, foot-pain: 0.95, heel-pain: 0.95, achilles-pain: 0.52, limb-pain-activity: 0.92,
    limb-pain-running: 0.82, limb-pain-walking: 0.42, limb-pain-eased-by-rest: 0.76, limb-pain-both-sides: 0.55,
    joint-pain: 0.07, limb-pain-night: 0.03, heel-tenderness: 0.92, limp: 0.45, overuse-training: 0.45,
    toe-walking: 0.17, bony-tenderness: 0.3, joint-stiffness: 0.08, joint-movement-reduced: 0.1, limb-swelling: 0.05,
    insomnia: 0.05, injury: 0.06, limb-weakness: 0.04 }

growing-pains:
  name: Growing pains
  synonyms: [benign nocturnal limb pains of childhood]
  icd10: M79.6
  urgency: self-care
  incidence: 100
  age: { 0: 0, 2: 2, 4: 10, 9: 9, 13: 2.5, 16: 0.2, 19: 0 }
  duration: { days: 4, weeks: 22, months: 54, years: 20 }
  sudden: 0.12
  episodic: 0.95
  risks: { sport: 1.4 }
  confirm: Evening pain in both legs, with no limp, no morning symptoms and a normal examination.
  links: {
    limb-pain: 0.95, leg-pain: 0.94, calf-pain: 0.58, shin-pain: 0.52, thigh-pain: 0.48, limb-pain-night: 0.9,
    limb-pain-both-sides: 0.85, limb-pain-nsaid-relief: 0.3, joint-pain: 0.24, knee-pain: 0.23, knee-pain-back: 0.17,
    limb-pain-activity: 0.17, limb-pain-walking: 0.02, insomnia-broken: 0.38, excessive-crying: 0.2, overuse: 0.2,
    leg-cramps: 0.14, joint-hypermobility: 0.12 }

osteochondritis-dissecans:
  name: Osteochondritis dissecans
  synonyms: [osteochondral lesion]
  icd10: M93.2
  urgency: routine
  incidence: 5
  female: 0.28
  age: { 0: 0, 6: 0.7, 14: 10, 20: 6, 35: 1.2, 70: 0.1 }
  duration: { days: 4, weeks: 26, months: 58, years: 12 }
  sudden: 0.1
  episodic: 0.55
  risks: { sport: 4 }
  confirm: X-ray with a notch view; MRI.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.78, ankle-pain: 0.1, elbow-pain: 0.1, limb-pain-activity: 0.88,
    limb-pain-running: 0.52, limb-pain-eased-by-rest: 0.58, joint-swelling: 0.58, knee-swelling: 0.48,
    joint-tenderness: 0.58, imaging-bone-lesion: 0.55, joint-locking: 0.48, joint-crepitus: 0.38, limp: 0.38,
    overuse-training: 0.35, joint-giving-way: 0.33, knee-movement-reduced: 0.3, joint-stiffness: 0.28,
    limb-swelling: 0.05, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, gait-disturbance: 0.1 }

osteomyelitis:
  name: Osteomyelitis
  synonyms: [bone infection, acute osteomyelitis, chronic osteomyelitis]
  icd10: M86.9
  urgency: emergency
  incidence: 15
  female: 0.36
  age: { 0: 7, 8: 7, 18: 3, 40: 3.5, 70: 10 }
  duration: { hours: 5, days: 43, weeks: 33, months: 16, years: 3 }
  sudden: 0.14
  episodic: 0.08
  risks: {
    diabetes: 7, known-sickle-cell: 25, injecting-drugs: 9, known-peripheral-arterial-disease: 4, recent-surgery: 3.5,
    immunosuppressed: 3, recent-skin-infection: 4, known-joint-injury: 3, known-neuropathy: 4, recent-fracture: 5 }
  confirm: MRI, CRP and blood or bone cultures; early X-rays are normal.
  links: {
    raised-inflammatory-markers: 0.93, raised-crp: 0.9, raised-esr: 0.88, limb-pain: 0.87, leg-pain: 0.52,
    shin-pain: 0.3, thigh-pain: 0.2, limb-pain-activity: 0.52, limb-pain-night: 0.48, limb-pain-severe: 0.48,
    joint-pain: 0.3, knee-pain: 0.2, foot-pain: 0.25, arm-pain: 0.09, limb-pain-both-sides: 0.015,
    limb-tenderness: 0.86, bony-tenderness: 0.8, bone-pain: 0.68, fever: 0.66, raised-temperature: 0.58,
    fever-high: 0.25, limb-swelling: 0.65, leg-swelling-one-side: 0.35, foot-swelling: 0.24, limp: 0.62,
    unable-to-bear-weight: 0.38, imaging-bone-lesion: 0.58, imaging-lytic-lesion: 0.42,
    imaging-periosteal-reaction: 0.38, raised-white-cells: 0.55, hot-red-skin: 0.55, skin-lower-legs: 0.27,
    skin-feet: 0.24, skin-ulcer: 0.24, skin-not-healing: 0.2, skin-sinuses: 0.12, malaise: 0.5, excessive-crying: 0.42,
    positive-blood-culture: 0.35, fatigue: 0.32, looks-unwell: 0.32, tachycardia: 0.32, chills: 0.28,
    joint-movement-reduced: 0.28, wound: 0.27, wound-discharge: 0.2, poor-appetite: 0.24, injury: 0.22,
    not-using-arm: 0.06, skin-swollen: 0.4, skin-painful: 0.42, skin-legs: 0.36, joint-swelling: 0.2,
    gait-disturbance: 0.25, night-sweats: 0.12, skin-pus: 0.15, irritability: 0.15, weight-loss: 0.08, leg-injury: 0.15,
    limb-pain-throbbing: 0.25, joint-hot: 0.12, toe-pain: 0.1, skin-red: 0.45, fever-low-grade: 0.25,
    joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.04, headache: 0.1, myalgia: 0.12, general-weakness: 0.15,
    ankle-pain: 0.1, ankle-joint-swelling: 0.08, leg-oedema: 0.12, hip-pain: 0.08, back-pain: 0.04, numbness-foot: 0.12,
    nausea: 0.08, listless-child: 0.35, poor-feeding: 0.3, low-haemoglobin: 0.25, hypotension: 0.03 }

osteosarcoma:
  name: Osteosarcoma
  synonyms: [osteogenic sarcoma, primary bone cancer, bone sarcoma]
  icd10: C41.9
  urgency: urgent-referral
  incidence: 0.6
  female: 0.42
  age: { 0: 0.05, 6: 1.5, 15: 10, 21: 5, 32: 1.5, 55: 1.5, 75: 3 }
  duration: { days: 3, weeks: 35, months: 60, years: 2 }
  sudden: 0.06
  episodic: 0.2
  risks: { radiotherapy: 7, family-cancer: 1.7, known-cancer: 3 }
  confirm: X-ray within 48 hours, then MRI and biopsy at a sarcoma centre.
  links: {
    imaging-bone-lesion: 0.95, imaging-periosteal-reaction: 0.76, imaging-lytic-lesion: 0.55, limb-pain: 0.93,
    leg-pain: 0.65, thigh-pain: 0.42, shin-pain: 0.22, limb-pain-night: 0.65, joint-pain: 0.62, knee-pain: 0.55,
    shoulder-pain: 0.08, limb-pain-activity: 0.58, limb-pain-severe: 0.32, arm-pain: 0.1, limb-pain-eased-by-rest: 0.1,
    limb-pain-both-sides: 0.005, bone-pain: 0.8, bony-tenderness: 0.72, deep-limb-mass: 0.68,
    deep-limb-mass-growing: 0.48, raised-alp: 0.55, limb-swelling: 0.52, leg-swelling-one-side: 0.42, limp: 0.52,
    knee-swelling: 0.35, raised-ldh: 0.35, knee-movement-reduced: 0.3, injury: 0.24, fatigue: 0.2, weight-loss: 0.14,
    fragility-fracture: 0.08, insomnia: 0.22, skin-lump: 0.15, skin-firm: 0.12, skin-enlarging: 0.1, hot-red-skin: 0.1,
    arm-swelling: 0.06, gait-disturbance: 0.15, poor-appetite: 0.1, insomnia-broken: 0.2, shoulder-swelling: 0.04,
    joint-stiffness: 0.08, limb-weakness: 0.04, raised-esr: 0.35, joint-tenderness: 0.4, hip-pain: 0.08,
    joint-movement-reduced: 0.38, fever: 0.05, cxr-mass: 0.12, night-sweats: 0.04, joint-hot: 0.1, malaise: 0.1,
    papules: 0.03, cough: 0.05, leg-oedema: 0.12 }

ewing-sarcoma:
  name: Ewing sarcoma
  synonyms: [Ewing tumour]
  icd10: C41.9
  urgency: urgent-referral
  incidence: 0.2
  female: 0.4
  age: { 0: 0.4, 6: 4, 14: 10, 22: 5, 35: 0.8, 70: 0.1 }
  duration: { days: 3, weeks: 35, months: 59, years: 3 }
  sudden: 0.05
  episodic: 0.3
  risks: { origin-african: 0.2 }
  confirm: X-ray within 48 hours, then MRI and biopsy at a sarcoma centre.
  links: {
    imaging-bone-lesion: 0.95, imaging-lytic-lesion: 0.78, imaging-periosteal-reaction: 0.72, limb-pain: 0.85,
    limb-pain-night: 0.62, leg-pain: 0.6, thigh-pain: 0.38, shin-pain: 0.22, hip-pain: 0.24, arm-pain: 0.1,
    limb-pain-both-sides: 0.005, bone-pain: 0.82, bony-tenderness: 0.72, deep-limb-mass: 0.62,
    deep-limb-mass-growing: 0.42, limb-swelling: 0.55, leg-swelling-one-side: 0.42, raised-inflammatory-markers: 0.55,
    limp: 0.48, raised-ldh: 0.45, fatigue: 0.35, fever: 0.35, weight-loss: 0.3, low-haemoglobin: 0.27, malaise: 0.27,
    raised-white-cells: 0.27, hot-red-skin: 0.17, back-pain: 0.14, night-sweats: 0.13, fragility-fracture: 0.08,
    insomnia: 0.2, skin-lump: 0.15, knee-pain: 0.15, poor-appetite: 0.2, pallor: 0.12, limb-pain-activity: 0.4,
    fever-low-grade: 0.22, injury: 0.15, pelvic-pain: 0.1, joint-stiffness: 0.08, joint-movement-reduced: 0.1,
    limb-weakness: 0.04, gait-disturbance: 0.1, raised-esr: 0.52, skin-red: 0.15, leg-injury: 0.1, joint-swelling: 0.15,
    chest-pain: 0.07, limb-pain-severe: 0.35 }

soft-tissue-sarcoma:
  name: Soft tissue sarcoma
  synonyms: [sarcoma, liposarcoma, rhabdomyosarcoma, leiomyosarcoma, angiosarcoma, synovial sarcoma]
  icd10: C49.9
  urgency: urgent-referral
  incidence: 4
  female: 0.46
  age: { 0: 1, 20: 1.3, 45: 3.5, 75: 10 }
  duration: { weeks: 20, months: 66, years: 14 }
  sudden: 0.02
  episodic: 0.02
  risks: { radiotherapy: 5, family-cancer: 1.4 }
  confirm: Urgent ultrasound, then MRI and core biopsy at a sarcoma centre.
  links: {
    deep-limb-mass: 0.86, deep-limb-mass-growing: 0.76, skin-change: 0.72, skin-lump: 0.7, skin-lump-deep: 0.6,
    skin-lump-mobile: 0.08, skin-lump-soft: 0.06, skin-enlarging: 0.62, skin-firm: 0.55, skin-legs: 0.36,
    skin-arms: 0.13, skin-red: 0.05, rash: 0.005, limb-swelling: 0.38, leg-swelling-one-side: 0.28, limb-pain: 0.3,
    thigh-pain: 0.16, limb-pain-night: 0.12, fatigue: 0.15, weight-loss: 0.13, abdominal-mass: 0.08, numbness: 0.06 }

osteoid-osteoma:
  name: Osteoid osteoma
  icd10: D16.9
  urgency: routine
  incidence: 0.6
  female: 0.28
  age: { 0: 0.1, 6: 3, 16: 10, 25: 6, 38: 1, 65: 0.05 }
  duration: { weeks: 14, months: 66, years: 20 }
  sudden: 0.02
  episodic: 0.55
  confirm: CT shows a small nidus within sclerotic bone.
  links: {
    imaging-bone-lesion: 0.9, limb-pain: 0.9, limb-pain-night: 0.86, limb-pain-nsaid-relief: 0.8, leg-pain: 0.72,
    thigh-pain: 0.42, shin-pain: 0.32, hip-pain: 0.18, limb-pain-activity: 0.12, limb-pain-both-sides: 0.005,
    bone-pain: 0.76, bony-tenderness: 0.55, insomnia: 0.42, limp: 0.3, limb-swelling: 0.15, back-pain: 0.1,
    back-pain-night: 0.09, spine-curved-sideways: 0.06, insomnia-broken: 0.38, joint-stiffness: 0.08,
    joint-movement-reduced: 0.1, injury: 0.06, limb-weakness: 0.04, gait-disturbance: 0.1 }

osteochondroma:
  name: Osteochondroma
  synonyms: [exostosis, benign bone tumour]
  icd10: D16.9
  urgency: urgent-referral
  incidence: 3
  female: 0.4
  age: { 0: 0.3, 7: 5, 14: 10, 24: 4, 45: 1, 80: 0.3 }
  duration: { weeks: 15, months: 50, years: 35 }
  sudden: 0.02
  episodic: 0.1
  risks: { family-genetic-disease: 4, radiotherapy: 3 }
  confirm: X-ray shows a bony outgrowth continuous with the marrow, pointing away from the joint.
  links: {
    deep-limb-mass: 0.92, deep-limb-mass-growing: 0.2, imaging-bone-lesion: 0.9, imaging-lytic-lesion: 0.02,
    skin-lump: 0.42, skin-lump-deep: 0.36, skin-firm: 0.36, limb-pain: 0.3, limb-pain-activity: 0.24, knee-pain: 0.19,
    limb-pain-night: 0.01, knee-swelling: 0.14, joint-movement-reduced: 0.12, limb-deformity: 0.12 }

osteoporosis:
  name: Osteoporosis
  synonyms: [postmenopausal osteoporosis, thin bones]
  icd10: M81.9
  urgency: routine
  incidence: 220
  female: 0.82
  age: { 0: 0.01, 30: 0.1, 50: 1.5, 65: 7, 82: 11 }
  duration: { days: 5, weeks: 10, months: 35, years: 50 }
  sudden: 0.1
  episodic: 0.1
  risks: {
    corticosteroid: 4, early-menopause: 3, postmenopausal: 2.5, family-osteoporosis: 2.5, smoker: 1.7,
    heavy-alcohol: 1.8, known-rheumatoid-arthritis: 2, known-eating-disorder: 4, hormone-blocker: 3,
    known-coeliac-disease: 2, known-hyperthyroidism: 2 }
  confirm: DXA T-score of -2.5 or lower, with normal calcium and alkaline phosphatase.
  links: {
    bone-density-low: 0.95, fragility-fracture: 0.52, height-loss: 0.45, xray-fracture: 0.42,
    xray-vertebral-collapse: 0.3, kyphosis: 0.35, back-pain: 0.32, back-pain-thoracic: 0.2, back-pain-low: 0.17,
    low-vitamin-d: 0.22, underweight: 0.2, injury-fall: 0.17, spinal-tenderness: 0.08, falls: 0.15, injury: 0.25,
    bone-pain: 0.08 }

paget-disease-of-bone:
  name: Paget's disease of bone
  synonyms: [osteitis deformans]
  icd10: M88.9
  urgency: routine
  incidence: 7
  female: 0.42
  age: { 0: 0, 30: 0.02, 50: 1, 68: 6, 85: 13 }
  duration: { days: 3, weeks: 8, months: 40, years: 49 }
  sudden: 0.03
  episodic: 0.12
  risks: { origin-northern-european: 2, family-genetic-disease: 2 }
  confirm: Raised alkaline phosphatase with normal calcium; X-ray and isotope bone scan.
  links: {
    imaging-bone-lesion: 0.92, imaging-lytic-lesion: 0.42, raised-alp: 0.92, bone-pain: 0.65, limb-pain: 0.62,
    joint-pain: 0.42, hip-pain: 0.35, knee-pain: 0.15, leg-pain: 0.4, thigh-pain: 0.24, shin-pain: 0.22,
    limb-pain-night: 0.35, back-pain: 0.38, back-pain-night: 0.17, limb-deformity: 0.3, bowed-legs: 0.28,
    hearing-loss: 0.26, bony-tenderness: 0.25, limp: 0.22, skull-enlargement: 0.22, headache: 0.17, kyphosis: 0.13,
    fragility-fracture: 0.12, height-loss: 0.1, tinnitus: 0.09, pelvic-pain: 0.15, limb-pain-activity: 0.2,
    gait-disturbance: 0.15, back-pain-low: 0.32, spinal-tenderness: 0.12, xray-fracture: 0.15, joint-stiffness: 0.22,
    joint-swelling: 0.08, hot-red-skin: 0.08, joint-hot: 0.12, hearing-loss-sensorineural: 0.15, dizziness: 0.06,
    large-head: 0.1, fatigue: 0.1, joint-movement-reduced: 0.2, limb-swelling: 0.1, numbness: 0.05, loose-teeth: 0.04,
    breathlessness: 0.03 }

osteogenesis-imperfecta:
  name: Osteogenesis imperfecta
  synonyms: [brittle bone disease]
  icd10: Q78.0
  urgency: urgent-referral
  incidence: 0.15
  age: { 0: 10, 3: 8, 10: 3, 20: 0.5, 60: 0.1 }
  duration: { hours: 15, days: 10, weeks: 5, months: 25, years: 45 }
  sudden: 0.35
  episodic: 0.6
  risks: { family-genetic-disease: 20, family-osteoporosis: 4, family-hearing-loss: 4 }
  confirm: Skeletal survey and collagen gene testing; consider non-accidental injury.
  links: {
    fragility-fracture: 0.93, xray-fracture: 0.85, bone-density-low: 0.8, blue-sclerae: 0.76,
    joint-hypermobility: 0.52, limb-deformity: 0.48, bowed-legs: 0.38, limb-pain: 0.48, short-stature: 0.48,
    bruising: 0.38, injury: 0.38, bone-pain: 0.35, tooth-wear: 0.33, spine-curved-sideways: 0.27, motor-delay: 0.22,
    wide-fontanelle: 0.22, hearing-loss: 0.2, tooth-decay-visible: 0.2 }

clubfoot:
  name: Clubfoot
  synonyms: [congenital talipes equinovarus, talipes]
  icd10: Q66.0
  urgency: urgent-referral
  incidence: 1.3
  female: 0.33
  age: { 0: 10, 0.3: 2, 1: 0.2, 5: 0.02, 10: 0 }
  duration: { hours: 20, days: 30, weeks: 30, months: 18, years: 2 }
  sudden: 0.02
  episodic: 0.01
  risks: { family-genetic-disease: 4, breech-birth: 1.7, passive-smoking: 1.5 }
  confirm: The foot cannot be brought to a normal position by hand.
  links: {
    limb-deformity: 0.95, foot-turned-in: 0.94, joint-movement-reduced: 0.75, joint-stiffness: 0.45,
    distal-leg-wasting: 0.4, high-arched-feet: 0.35, leg-shortened: 0.1, gait-disturbance: 0.06,
    infant-hip-unstable: 0.04 }

congenital-torticollis:
  name: Congenital muscular torticollis
  synonyms: [sternomastoid tumour of infancy, infant wry neck]
  icd10: Q68.0
  urgency: routine
  incidence: 6
  female: 0.42
  age: { 0: 6, 0.15: 10, 0.5: 4, 1: 0.6, 3: 0.05, 8: 0 }
  duration: { days: 10, weeks: 50, months: 39, years: 1 }
  sudden: 0.03
  episodic: 0.02
  risks: { birth-complications: 4, breech-birth: 4 }
  confirm: A tight sternomastoid in a well baby; examine the hips too.
  links: {
    neck-movement-reduced: 0.95, head-tilt: 0.92, neck-muscle-lump: 0.55, neck-lump: 0.35, neck-lump-lateral: 0.33,
    neck-lump-painless: 0.28, neck-lump-hard: 0.15, neck-stiffness: 0.25, meningism: 0.001, poor-feeding: 0.1,
    infant-hip-unstable: 0.08 }

myositis-ossificans:
  name: Myositis ossificans
  synonyms: [heterotopic ossification]
  icd10: M61.0
  urgency: routine
  incidence: 1.5
  female: 0.2
  age: { 3: 0, 15: 9, 24: 10, 45: 3, 80: 1 }
  duration: { days: 2, weeks: 52, months: 44, years: 2 }
  sudden: 0.05
  episodic: 0.03
  risks: { contact-sport: 8, known-bleeding-disorder: 4 }
  confirm: A radiograph three to six weeks after the blow shows bone forming from the rim inward.
  links: {
    injury: 0.82, injury-direct-blow: 0.7, injury-sport: 0.6, leg-injury: 0.58, arm-injury: 0.18, deep-limb-mass: 0.85,
    deep-limb-mass-growing: 0.25, limb-pain: 0.88, thigh-pain: 0.62, arm-pain: 0.18, limb-pain-activity: 0.7,
    limb-pain-night: 0.2, limb-swelling: 0.6, limb-tenderness: 0.75, joint-movement-reduced: 0.65,
    knee-movement-reduced: 0.48, joint-stiffness: 0.4, bruising: 0.35, limp: 0.4, xray-chondrocalcinosis: 0.3,
    imaging-bone-lesion: 0.5, raised-alp: 0.3, skin-lump: 0.25, skin-firm: 0.22, insomnia: 0.05, limb-weakness: 0.08,
    gait-disturbance: 0.1, falls: 0.12, numbness: 0.04 }

chondrosarcoma:
  name: Chondrosarcoma
  icd10: C41.9
  urgency: urgent-referral
  incidence: 0.4
  female: 0.43
  age: { 5: 0, 22: 1.5, 45: 6, 65: 10, 85: 9 }
  duration: { weeks: 8, months: 62, years: 30 }
  sudden: 0.03
  episodic: 0.08
  risks: { radiotherapy: 3, family-genetic-disease: 2 }
  confirm: A lytic lesion with rings of calcification; biopsy at a sarcoma centre.
  links: {
    imaging-bone-lesion: 0.95, imaging-lytic-lesion: 0.75, limb-pain: 0.85, hip-pain: 0.4, thigh-pain: 0.32,
    shoulder-pain: 0.18, knee-pain: 0.12, limb-pain-night: 0.58, limb-pain-eased-by-rest: 0.1,
    limb-pain-both-sides: 0.005, bone-pain: 0.72, deep-limb-mass: 0.58, deep-limb-mass-growing: 0.45,
    bony-tenderness: 0.55, limb-swelling: 0.35, limp: 0.32, pelvic-pain: 0.18, joint-movement-reduced: 0.25,
    weight-loss: 0.12, fatigue: 0.15, fragility-fracture: 0.08, insomnia: 0.2, joint-stiffness: 0.08, injury: 0.06,
    limb-weakness: 0.04 }

giant-cell-tumour-of-bone:
  name: Giant cell tumour of bone
  synonyms: [osteoclastoma]
  icd10: D48.0
  urgency: urgent-referral
  incidence: 0.17
  female: 0.55
  age: { 8: 0, 17: 3, 30: 10, 45: 5, 75: 0.8 }
  duration: { days: 2, weeks: 20, months: 68, years: 10 }
  sudden: 0.06
  episodic: 0.08
  confirm: An eccentric lytic lesion that reaches the joint surface; biopsy at a sarcoma centre.
  links: {
    imaging-bone-lesion: 0.95, imaging-lytic-lesion: 0.93, imaging-periosteal-reaction: 0.08, limb-pain: 0.92,
    joint-pain: 0.8, knee-pain: 0.58, wrist-pain: 0.13, limb-pain-activity: 0.62, limb-pain-night: 0.38,
    limb-pain-both-sides: 0.005, joint-swelling: 0.58, knee-swelling: 0.45, deep-limb-mass: 0.48, bony-tenderness: 0.68,
    bone-pain: 0.55, joint-movement-reduced: 0.52, limp: 0.42, limb-swelling: 0.35, fragility-fracture: 0.12,
    joint-stiffness: 0.2, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, joint-crepitus: 0.04 }

viral-myositis:
  name: Benign acute myositis of childhood
  synonyms: [viral myositis, influenza myositis]
  icd10: M60.0
  urgency: same-day
  incidence: 2.5
  female: 0.3
  age: { 1: 0, 3: 4, 7: 10, 12: 3, 18: 0.3, 40: 0.03 }
  duration: { hours: 45, days: 53, weeks: 2 }
  sudden: 0.45
  episodic: 0.03
  risks: { recent-respiratory-infection: 25 }
  confirm: Tender calves and a raised creatine kinase as influenza settles, with normal power, reflexes and urine.
  links: {
    limb-pain: 0.95, leg-pain: 0.94, calf-pain: 0.9, limb-pain-both-sides: 0.88, limb-pain-walking: 0.75,
    calf-tenderness: 0.85, myalgia: 0.7, muscle-tenderness: 0.55, raised-ck: 0.94, limp: 0.72,
    unable-to-bear-weight: 0.48, gait-disturbance: 0.72, toe-walking: 0.42, fever: 0.65, cough: 0.5, runny-nose: 0.45,
    sore-throat: 0.25, fatigue: 0.42, malaise: 0.4, headache: 0.2, pain-on-passive-stretch: 0.55, low-white-cells: 0.45,
    leg-weakness: 0.15, joint-stiffness: 0.08, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05,
    injury: 0.06, overuse: 0.12, chills: 0.15, poor-appetite: 0.22, sweating: 0.12, tachycardia: 0.18,
    general-weakness: 0.15 }

pyomyositis:
  name: Pyomyositis
  synonyms: [muscle abscess, psoas abscess, iliopsoas abscess]
  icd10: M60.0
  urgency: emergency
  incidence: 1
  female: 0.35
  age: { 0: 3, 8: 7, 25: 6, 55: 9, 80: 10 }
  duration: { hours: 3, days: 42, weeks: 45, months: 10 }
  sudden: 0.05
  episodic: 0.03
  risks: {
    injecting-drugs: 15, diabetes: 4, immunosuppressed: 6, known-inflammatory-bowel-disease: 6, travel-tropics: 3,
    recent-skin-infection: 4 }
  confirm: MRI or CT of the painful muscle, with blood cultures.
  links: {
    fever: 0.82, raised-temperature: 0.72, limb-pain: 0.82, thigh-pain: 0.45, hip-pain: 0.42, buttock-pain: 0.22,
    calf-pain: 0.1, limb-pain-severe: 0.45, limb-pain-both-sides: 0.02, myalgia: 0.5, muscle-tenderness: 0.48,
    back-pain: 0.38, back-pain-low: 0.35, loin-pain: 0.22, abdominal-pain: 0.25, abdominal-pain-lower: 0.2,
    groin-pain: 0.25, limp: 0.62, hip-movement-reduced: 0.48, pain-on-passive-stretch: 0.58, limb-swelling: 0.42,
    limb-tenderness: 0.6, deep-limb-mass: 0.2, hot-red-skin: 0.2, abdominal-tenderness: 0.22, rovsing-sign: 0.15,
    raised-crp: 0.94, raised-esr: 0.88, raised-white-cells: 0.78, malaise: 0.55, chills: 0.38, weight-loss: 0.18,
    poor-appetite: 0.35, fatigue: 0.38, tachycardia: 0.45, positive-blood-culture: 0.35, gait-disturbance: 0.3,
    joint-stiffness: 0.08, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, overuse: 0.12, sweating: 0.12,
    headache: 0.1, general-weakness: 0.15 }
