knee-osteoarthritis:
  name: Knee osteoarthritis
  synonyms: [osteoarthritis of the knee, gonarthrosis, osteoarthritis, degenerative joint disease]
  icd10: M17.9
  urgency: routine
  incidence: 1100
  female: 0.6
  age: { 0: 0, 22: 0.03, 40: 1, 55: 6, 72: 10 }
  duration: { days: 3, weeks: 11, months: 41, years: 45 }
  sudden: 0.03
  episodic: 0.38
  risks: {
    obesity: 3.3, overweight: 2, known-osteoarthritis: 5, known-joint-injury: 3, family-osteoarthritis: 1.8,
    kneeling-work: 1.8, manual-work: 1.4 }
  confirm: Clinical over 45, with activity-related pain and stiffness for under 30 minutes.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-inner: 0.48, knee-pain-front: 0.25,
    joint-pain-many: 0.18, hip-pain: 0.1, limb-pain-activity: 0.9, limb-pain-walking: 0.76, limb-pain-stairs: 0.72,
    limb-pain-eased-by-rest: 0.7, limb-pain-both-sides: 0.42, limb-pain-nsaid-relief: 0.28, limb-pain-night: 0.24,
    limb-pain-first-steps: 0.2, xray-degenerative: 0.9, joint-stiffness: 0.74, morning-stiffness: 0.58,
    morning-stiffness-brief: 0.52, morning-stiffness-long: 0.03, stiffness-after-rest: 0.52, joint-crepitus: 0.72,
    joint-tenderness: 0.58, joint-line-tenderness: 0.5, joint-movement-reduced: 0.55, knee-movement-reduced: 0.53,
    joint-swelling: 0.42, knee-swelling: 0.41, popliteal-swelling: 0.03, limp: 0.38, unable-to-bear-weight: 0.01,
    joint-giving-way: 0.22, bowed-legs: 0.2, finger-nodes: 0.15, gait-disturbance: 0.15, muscle-wasting: 0.1,
    joint-locking: 0.07, limb-pain-after-sitting: 0.2, insomnia: 0.12, functional-decline: 0.12, limb-deformity: 0.25,
    joint-hot: 0.04, hand-pain: 0.12, limb-swelling: 0.05, injury: 0.06, limb-weakness: 0.04, overuse: 0.12,
    leg-pain: 0.15 }

hip-osteoarthritis:
  name: Hip osteoarthritis
  synonyms: [osteoarthritis of the hip, coxarthrosis]
  icd10: M16.9
  urgency: routine
  incidence: 450
  female: 0.6
  age: { 0: 0, 22: 0.03, 42: 0.8, 58: 5, 75: 10 }
  duration: { days: 2, weeks: 9, months: 47, years: 42 }
  sudden: 0.02
  episodic: 0.3
  risks: { known-osteoarthritis: 4, obesity: 1.8, family-osteoarthritis: 2, manual-work: 1.7, known-joint-injury: 2.3 }
  confirm: Painful, limited internal rotation; pelvic X-ray if in doubt.
  links: {
    limb-pain: 0.95, joint-pain: 0.94, hip-pain: 0.93, hip-pain-groin: 0.7, hip-pain-outer: 0.22, knee-pain: 0.22,
    joint-pain-many: 0.15, limb-pain-activity: 0.9, limb-pain-walking: 0.8, limb-pain-stairs: 0.52,
    limb-pain-eased-by-rest: 0.68, leg-pain: 0.48, thigh-pain: 0.38, buttock-pain: 0.28, limb-pain-night: 0.33,
    limb-pain-first-steps: 0.22, xray-degenerative: 0.92, joint-movement-reduced: 0.86, hip-movement-reduced: 0.85,
    joint-stiffness: 0.72, morning-stiffness: 0.55, morning-stiffness-brief: 0.48, morning-stiffness-long: 0.03,
    stiffness-after-rest: 0.48, groin-pain: 0.62, limp: 0.58, unable-to-bear-weight: 0.015,
    hip-impingement-positive: 0.35, trendelenburg-positive: 0.22, gait-disturbance: 0.2, joint-crepitus: 0.2,
    insomnia: 0.15, leg-shortened: 0.07, back-pain-low: 0.15, functional-decline: 0.15, limb-pain-nsaid-relief: 0.28,
    limb-pain-after-sitting: 0.2, limb-tenderness: 0.35, limb-swelling: 0.05, injury: 0.06, limb-weakness: 0.04,
    overuse: 0.12, joint-swelling: 0.05, gait-waddling: 0.08 }

greater-trochanteric-pain:
  name: Greater trochanteric pain syndrome
  synonyms: [trochanteric bursitis, gluteal tendinopathy, hip bursitis]
  icd10: M70.6
  urgency: routine
  incidence: 250
  female: 0.78
  age: { 0: 0, 14: 0.3, 32: 2.5, 56: 10, 85: 6 }
  duration: { days: 7, weeks: 35, months: 48, years: 10 }
  sudden: 0.06
  episodic: 0.32
  risks: { obesity: 2, running: 2, known-osteoarthritis: 1.8, postmenopausal: 1.5 }
  confirm: Point tenderness over the trochanter with preserved hip rotation.
  links: {
    limb-pain: 0.95, joint-pain: 0.94, hip-pain: 0.94, hip-pain-outer: 0.9, hip-pain-groin: 0.03,
    limb-pain-lying-on-side: 0.82, limb-pain-activity: 0.76, limb-pain-walking: 0.58, limb-pain-stairs: 0.52,
    limb-pain-night: 0.58, leg-pain: 0.52, thigh-pain: 0.46, buttock-pain: 0.22, limb-tenderness: 0.93,
    trochanter-tenderness: 0.92, pain-on-resisted-movement: 0.42, insomnia: 0.3, limp: 0.25,
    trendelenburg-positive: 0.25, overuse: 0.22, joint-tenderness: 0.4, bony-tenderness: 0.15,
    limb-pain-after-sitting: 0.25, limb-pain-burning: 0.12, joint-stiffness: 0.08, joint-movement-reduced: 0.1,
    limb-swelling: 0.05, injury: 0.06, limb-weakness: 0.04, gait-disturbance: 0.1, joint-swelling: 0.05,
    joint-crepitus: 0.04 }

hip-impingement:
  name: Femoroacetabular impingement
  synonyms: [hip impingement, hip labral tear]
  icd10: M25.8
  urgency: routine
  incidence: 45
  age: { 0: 0, 11: 0.5, 20: 10, 38: 8, 55: 2, 80: 0.2 }
  duration: { weeks: 14, months: 58, years: 28 }
  sudden: 0.1
  episodic: 0.45
  risks: { sport: 3, contact-sport: 3.5 }
  confirm: Positive FADIR test; X-ray and MR arthrogram.
  links: {
    limb-pain: 0.95, joint-pain: 0.93, hip-pain: 0.93, hip-pain-groin: 0.82, limb-pain-activity: 0.85,
    limb-pain-running: 0.42, limb-pain-stairs: 0.42, limb-pain-after-sitting: 0.55, hip-impingement-positive: 0.9,
    groin-pain: 0.76, hip-movement-reduced: 0.7, joint-crepitus: 0.42, joint-stiffness: 0.35, joint-locking: 0.25,
    overuse-training: 0.22, limp: 0.14, limb-tenderness: 0.35, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06,
    limb-weakness: 0.04, gait-disturbance: 0.1, joint-swelling: 0.05 }

hip-fracture:
  name: Hip fracture
  synonyms: [fractured neck of femur, femoral neck fracture, broken hip, proximal femoral fracture]
  icd10: S72.0
  urgency: emergency
  incidence: 100
  female: 0.72
  age: { 0: 0.01, 40: 0.05, 60: 0.7, 75: 4, 90: 20 }
  duration: { hours: 82, days: 16, weeks: 2 }
  sudden: 0.94
  episodic: 0.01
  risks: {
    known-osteoporosis: 4, frailty: 3, known-dementia: 2.7, care-home: 2.7, corticosteroid: 2.2, sedative: 1.6,
    known-parkinsons: 2.5 }
  confirm: Hip X-ray; MRI if it is normal and suspicion remains.
  links: {
    limb-pain: 0.95, joint-pain: 0.93, hip-pain: 0.93, hip-pain-groin: 0.62, knee-pain: 0.07, limb-pain-activity: 0.8,
    limb-pain-severe: 0.72, thigh-pain: 0.3, xray-fracture: 0.94, injury: 0.93, injury-fall: 0.9, hip-injury: 0.72,
    limp: 0.93, unable-to-bear-weight: 0.89, hip-movement-reduced: 0.9, limb-deformity: 0.76,
    leg-externally-rotated: 0.72, leg-shortened: 0.68, joint-tenderness: 0.62, bony-tenderness: 0.55,
    trochanter-tenderness: 0.35, falls: 0.6, groin-pain: 0.52, gait-disturbance: 0.4, bruising: 0.25, long-lie: 0.25,
    tachycardia: 0.17, confusion: 0.13, hip-pain-outer: 0.25, leg-pain: 0.35, limb-pain-walking: 0.5,
    leg-swelling-one-side: 0.1, joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, numbness: 0.05, wound: 0.07,
    joint-swelling: 0.05, joint-crepitus: 0.04 }

hip-avascular-necrosis:
  name: Avascular necrosis of the hip
  synonyms: [osteonecrosis of the femoral head, avascular necrosis, AVN]
  icd10: M87.9
  urgency: urgent-referral
  incidence: 4
  female: 0.35
  age: { 0: 0, 10: 0.5, 25: 6, 45: 10, 80: 4 }
  duration: { days: 5, weeks: 33, months: 56, years: 6 }
  sudden: 0.15
  episodic: 0.12
  risks: {
    corticosteroid: 20, heavy-alcohol: 8, known-sickle-cell: 50, known-connective-tissue-disease: 6, transplant: 8,
    known-joint-injury: 4, known-hiv: 4, chemotherapy: 3, known-pancreatitis: 3, known-inflammatory-bowel-disease: 2 }
  confirm: MRI of both hips; early X-rays are normal.
  links: {
    limb-pain: 0.95, joint-pain: 0.94, hip-pain: 0.94, hip-pain-groin: 0.76, knee-pain: 0.13, limb-pain-activity: 0.87,
    limb-pain-walking: 0.8, limb-pain-stairs: 0.35, limb-pain-night: 0.48, thigh-pain: 0.38, buttock-pain: 0.27,
    limb-pain-severe: 0.32, limb-pain-both-sides: 0.25, imaging-femoral-head-abnormal: 0.88, hip-movement-reduced: 0.8,
    groin-pain: 0.7, limp: 0.7, joint-stiffness: 0.32, trendelenburg-positive: 0.17, limb-tenderness: 0.35,
    limb-swelling: 0.05, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, gait-disturbance: 0.1, overuse: 0.12,
    joint-swelling: 0.05, joint-crepitus: 0.04 }

patellofemoral-pain:
  name: Patellofemoral pain syndrome
  synonyms: [chondromalacia patellae, runner's knee]
  icd10: M22.2
  urgency: self-care
  incidence: 450
  female: 0.64
  age: { 0: 0, 8: 0.7, 15: 10, 28: 8, 45: 3, 70: 0.4 }
  duration: { days: 5, weeks: 33, months: 48, years: 14 }
  sudden: 0.04
  episodic: 0.5
  risks: { running: 3.5, sport: 2, cycling: 2 }
  confirm: Pain around the kneecap reproduced by squatting, with no effusion.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-front: 0.9, joint-pain-many: 0.02,
    limb-pain-activity: 0.92, limb-pain-stairs: 0.84, limb-pain-running: 0.58, limb-pain-after-sitting: 0.6,
    limb-pain-eased-by-rest: 0.55, limb-pain-both-sides: 0.4, limb-pain-night: 0.03, patellar-tenderness: 0.6,
    joint-crepitus: 0.48, overuse: 0.48, overuse-training: 0.44, joint-giving-way: 0.17, stiffness-after-rest: 0.17,
    flat-foot: 0.1, knee-swelling: 0.05, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06,
    limb-weakness: 0.04, limp: 0.18, gait-disturbance: 0.1 }

meniscal-tear:
  name: Meniscal tear
  synonyms: [torn meniscus, torn knee cartilage, meniscus injury, medial meniscal tear, lateral meniscal tear]
  icd10: S83.2
  urgency: routine
  incidence: 220
  female: 0.35
  age: { 0: 0, 9: 0.3, 20: 9, 50: 10, 85: 3 }
  duration: { hours: 8, days: 32, weeks: 35, months: 23, years: 2 }
  sudden: 0.68
  episodic: 0.35
  risks: { contact-sport: 3.5, sport: 2.3, kneeling-work: 2.3, obesity: 1.7, known-joint-injury: 2.3 }
  confirm: Joint line tenderness and the McMurray test; MRI. A locked knee needs urgent referral.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-inner: 0.62, knee-pain-outer: 0.2,
    limb-pain-activity: 0.86, limb-pain-stairs: 0.62, limb-pain-walking: 0.45, limb-pain-both-sides: 0.01,
    joint-tenderness: 0.84, joint-line-tenderness: 0.8, injury: 0.75, knee-injury: 0.7, injury-twisting: 0.65,
    injury-sport: 0.45, injury-pop: 0.28, joint-swelling: 0.7, knee-swelling: 0.69, joint-swelling-delayed: 0.46,
    joint-swelling-immediate: 0.05, mcmurray-positive: 0.65, joint-locking: 0.55, knee-movement-reduced: 0.55,
    limp: 0.45, joint-crepitus: 0.42, joint-giving-way: 0.38, joint-stiffness: 0.27, limb-pain-eased-by-rest: 0.45,
    overuse: 0.12, knee-pain-back: 0.12, gait-disturbance: 0.15, limb-swelling: 0.2, insomnia: 0.05,
    limb-weakness: 0.08, falls: 0.12, numbness: 0.04, bruising: 0.15 }

cruciate-ligament-injury:
  name: Anterior cruciate ligament injury
  synonyms: [ACL tear, ACL rupture, cruciate ligament injury, posterior cruciate ligament injury, PCL tear]
  icd10: S83.5
  urgency: urgent-referral
  incidence: 55
  female: 0.42
  age: { 0: 0, 9: 0.4, 18: 10, 30: 8, 50: 2.5, 80: 0.2 }
  duration: { hours: 42, days: 36, weeks: 14, months: 8 }
  sudden: 0.95
  episodic: 0.12
  risks: { contact-sport: 5, sport: 4, known-joint-injury: 2.5 }
  confirm: Lachman test and MRI.
  links: {
    injury: 0.95, knee-injury: 0.92, injury-sport: 0.82, injury-twisting: 0.78, injury-pop: 0.7,
    injury-direct-blow: 0.2, limb-pain: 0.94, joint-pain: 0.94, knee-pain: 0.94, limb-pain-activity: 0.68,
    limb-pain-severe: 0.55, joint-swelling: 0.9, knee-swelling: 0.89, joint-swelling-immediate: 0.75,
    lachman-positive: 0.87, limp: 0.8, unable-to-bear-weight: 0.48, joint-giving-way: 0.76, knee-movement-reduced: 0.68,
    joint-tenderness: 0.52, joint-line-tenderness: 0.27, joint-locking: 0.1, falls: 0.2, gait-disturbance: 0.25,
    bruising: 0.15, joint-stiffness: 0.2, injury-fall: 0.35, limb-swelling: 0.2, insomnia: 0.05, limb-weakness: 0.08,
    numbness: 0.04, joint-crepitus: 0.04 }

knee-collateral-sprain:
  name: Knee collateral ligament sprain
  synonyms: [
    MCL sprain, medial collateral ligament injury, knee sprain, lateral collateral ligament injury,
    lateral collateral ligament tear, medial collateral ligament tear ]
  icd10: S83.4
  urgency: routine
  incidence: 180
  female: 0.4
  age: { 0: 0, 8: 1, 20: 10, 45: 6, 85: 1.5 }
  duration: { hours: 27, days: 51, weeks: 20, months: 2 }
  sudden: 0.92
  episodic: 0.04
  risks: { contact-sport: 4, sport: 2.5 }
  confirm: Ligament tenderness with pain or laxity on valgus or varus stress.
  links: {
    injury: 0.95, knee-injury: 0.92, injury-sport: 0.62, injury-twisting: 0.52, injury-direct-blow: 0.45,
    injury-pop: 0.17, limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-inner: 0.76, knee-pain-outer: 0.14,
    limb-pain-activity: 0.82, limb-pain-walking: 0.55, collateral-stress-positive: 0.85, joint-tenderness: 0.8,
    joint-line-tenderness: 0.38, limp: 0.58, knee-swelling: 0.52, knee-movement-reduced: 0.42, joint-giving-way: 0.28,
    bruising: 0.22, joint-stiffness: 0.25, gait-disturbance: 0.15, unsteadiness: 0.05, limb-swelling: 0.2,
    insomnia: 0.05, limb-weakness: 0.08, falls: 0.12, numbness: 0.04, joint-crepitus: 0.04 }

patellar-dislocation:
  name: Patellar dislocation
  synonyms: [dislocated kneecap, patellar instability, patellar subluxation]
  icd10: S83.0
  urgency: same-day
  incidence: 20
  female: 0.56
  age: { 0: 0, 8: 1, 15: 10, 25: 4, 45: 0.8, 85: 0.2 }
  duration: { hours: 65, days: 23, weeks: 6, months: 6 }
  sudden: 0.95
  episodic: 0.35
  risks: { sport: 2.5, known-marfan: 6, known-joint-injury: 4 }
  confirm: Displaced kneecap or a positive apprehension test; X-ray.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-front: 0.68, limb-pain-severe: 0.62, injury: 0.88,
    knee-injury: 0.82, injury-twisting: 0.62, injury-sport: 0.55, injury-pop: 0.48, knee-swelling: 0.78,
    joint-swelling-immediate: 0.48, apprehension-positive: 0.76, joint-giving-way: 0.7, knee-movement-reduced: 0.7,
    patellar-tenderness: 0.68, limb-deformity: 0.58, unable-to-bear-weight: 0.52, recurrent-dislocations: 0.32,
    joint-hypermobility: 0.2, kneecap-displaced: 0.58, falls: 0.2, bruising: 0.2, knee-pain-inner: 0.3,
    joint-stiffness: 0.08, limb-swelling: 0.2, insomnia: 0.05, limb-weakness: 0.08, gait-disturbance: 0.1,
    numbness: 0.04, joint-crepitus: 0.04 }

patellar-tendinopathy:
  name: Patellar tendinopathy
  synonyms: [jumper's knee, patellar tendinitis, patellar tendonitis]
  icd10: M76.5
  urgency: self-care
  incidence: 70
  female: 0.3
  age: { 0: 0, 10: 1, 20: 10, 35: 7, 55: 2, 85: 0.3 }
  duration: { days: 6, weeks: 38, months: 49, years: 7 }
  sudden: 0.05
  episodic: 0.4
  risks: { sport: 6, running: 5, weight-training: 4, overhead-activity: 2 }
  confirm: Tenderness at the lower pole of the patella with pain on loading.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-below-kneecap: 0.82, knee-pain-front: 0.68,
    limb-pain-activity: 0.92, limb-pain-running: 0.84, limb-pain-stairs: 0.55, limb-pain-eased-by-rest: 0.6,
    limb-pain-after-sitting: 0.22, patellar-tenderness: 0.9, overuse: 0.66, overuse-training: 0.63,
    pain-on-resisted-movement: 0.48, joint-stiffness: 0.2, knee-swelling: 0.09, limb-pain-eased-by-activity: 0.35,
    joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, limp: 0.18,
    gait-disturbance: 0.1, joint-crepitus: 0.04 }

iliotibial-band-syndrome:
  name: Iliotibial band syndrome
  synonyms: [ITB syndrome, iliotibial band friction syndrome]
  icd10: M76.3
  urgency: self-care
  incidence: 55
  age: { 0: 0, 12: 0.5, 24: 10, 42: 8, 62: 1.5, 85: 0.2 }
  duration: { days: 12, weeks: 50, months: 35, years: 3 }
  sudden: 0.06
  episodic: 0.6
  risks: { running: 14, cycling: 5, sport: 3 }
  confirm: Tenderness over the lateral femoral condyle with a normal joint.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.94, knee-pain-outer: 0.9, knee-pain-inner: 0.01,
    hip-pain-outer: 0.14, limb-pain-activity: 0.93, limb-pain-running: 0.87, limb-pain-stairs: 0.42,
    limb-pain-eased-by-rest: 0.74, limb-pain-shooting: 0.42, thigh-pain: 0.3, limb-pain-burning: 0.25, overuse: 0.75,
    overuse-training: 0.73, joint-tenderness: 0.68, joint-crepitus: 0.15, limb-pain-both-sides: 0.08,
    joint-stiffness: 0.08, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06,
    limb-weakness: 0.04, limp: 0.18, gait-disturbance: 0.1, joint-swelling: 0.05 }

prepatellar-bursitis:
  name: Prepatellar bursitis
  synonyms: [housemaid's knee, infrapatellar bursitis, knee bursitis]
  icd10: M70.4
  urgency: routine
  incidence: 70
  female: 0.25
  age: { 0: 0.05, 12: 1.5, 28: 7, 50: 10, 85: 4 }
  duration: { hours: 7, days: 50, weeks: 33, months: 10 }
  sudden: 0.22
  episodic: 0.14
  risks: { kneeling-work: 14, manual-work: 2.3, known-gout: 2.5, gardening: 2 }
  confirm: Fluctuant swelling in front of the patella with no effusion; aspirate if hot.
  links: {
    joint-swelling: 0.95, knee-swelling: 0.95, prepatellar-swelling: 0.9, limb-pain: 0.78, joint-pain: 0.77,
    knee-pain: 0.77, knee-pain-front: 0.7, limb-pain-stairs: 0.58, overuse: 0.66, overuse-pressure: 0.62,
    joint-tenderness: 0.58, patellar-tenderness: 0.5, joint-hot: 0.4, hot-red-skin: 0.25, skin-lump-fluctuant: 0.2,
    knee-movement-reduced: 0.2, knee-injury: 0.17, fever: 0.07, skin-swollen: 0.15, skin-painful: 0.15, skin-legs: 0.2,
    limb-pain-activity: 0.62, injury-direct-blow: 0.12, joint-stiffness: 0.08, limb-swelling: 0.05, insomnia: 0.05,
    limb-weakness: 0.04, limp: 0.18, gait-disturbance: 0.1, joint-crepitus: 0.04 }

pes-anserine-bursitis:
  name: Pes anserine bursitis
  synonyms: [anserine bursitis, pes anserinus pain syndrome]
  icd10: M70.5
  urgency: routine
  incidence: 35
  female: 0.75
  age: { 0: 0, 14: 0.7, 35: 3, 60: 10, 85: 7 }
  duration: { days: 10, weeks: 45, months: 40, years: 5 }
  sudden: 0.08
  episodic: 0.3
  risks: { obesity: 3, known-osteoarthritis: 3, diabetes: 2, running: 2 }
  confirm: Focal tenderness about 5 cm below the medial joint line.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-inner: 0.92, knee-pain-below-kneecap: 0.25,
    limb-pain-activity: 0.85, limb-pain-stairs: 0.72, limb-pain-night: 0.42, limb-tenderness: 0.92,
    joint-tenderness: 0.6, joint-line-tenderness: 0.08, bony-tenderness: 0.45, overuse: 0.27, knee-swelling: 0.22,
    limp: 0.2, joint-stiffness: 0.2, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06,
    limb-weakness: 0.04, gait-disturbance: 0.1, joint-crepitus: 0.04, limb-pain-walking: 0.5, limb-pain-running: 0.25,
    limb-pain-eased-by-rest: 0.45, morning-stiffness: 0.2, morning-stiffness-long: 0.01, injury-twisting: 0.05 }

bakers-cyst:
  name: Baker's cyst
  synonyms: [popliteal cyst, ruptured Baker cyst]
  icd10: M71.2
  urgency: routine
  incidence: 80
  female: 0.55
  age: { 0: 0.1, 6: 2, 15: 0.7, 40: 4, 62: 10, 85: 8 }
  duration: { hours: 7, days: 22, weeks: 35, months: 30, years: 6 }
  sudden: 0.22
  episodic: 0.25
  risks: { known-osteoarthritis: 4, known-rheumatoid-arthritis: 5, known-joint-injury: 2.5 }
  confirm: Ultrasound, which also excludes deep vein thrombosis and aneurysm.
  links: {
    joint-swelling: 0.9, knee-swelling: 0.9, popliteal-swelling: 0.9, limb-pain: 0.76, joint-pain: 0.7, knee-pain: 0.7,
    knee-pain-back: 0.64, limb-pain-activity: 0.5, calf-pain: 0.25, knee-movement-reduced: 0.42, joint-stiffness: 0.42,
    calf-swelling: 0.2, skin-lump: 0.2, skin-lump-soft: 0.15, limp: 0.18, calf-tenderness: 0.17, bruising: 0.06,
    injury-pop: 0.05, limb-pain-walking: 0.35, limb-pain-stairs: 0.25, leg-pain: 0.3, insomnia: 0.05,
    limb-weakness: 0.04, gait-disturbance: 0.1, overuse: 0.12, joint-crepitus: 0.04, lump-reducible: 0.1 }

ankle-sprain:
  name: Ankle sprain
  synonyms: [sprained ankle, lateral ankle ligament injury, high ankle sprain]
  icd10: S93.4
  urgency: self-care
  incidence: 750
  age: { 0: 0.05, 5: 2.5, 16: 10, 35: 6, 60: 3, 85: 1.5 }
  duration: { hours: 45, days: 43, weeks: 10, months: 2 }
  sudden: 0.95
  episodic: 0.06
  risks: { sport: 2.5, contact-sport: 3, running: 2, known-joint-injury: 2.5 }
  confirm: Ligament tenderness with negative Ottawa ankle rules.
  links: {
    injury: 0.95, ankle-injury: 0.94, injury-twisting: 0.85, injury-sport: 0.45, injury-fall: 0.27, injury-pop: 0.13,
    limb-pain: 0.95, joint-pain: 0.95, ankle-pain: 0.95, limb-pain-activity: 0.85, limb-pain-walking: 0.78,
    foot-pain: 0.22, limb-pain-both-sides: 0.005, limb-tenderness: 0.93, ankle-ligament-tenderness: 0.86,
    joint-tenderness: 0.68, bony-tenderness: 0.1, malleolar-tenderness: 0.09, joint-swelling: 0.86,
    ankle-joint-swelling: 0.85, joint-swelling-immediate: 0.38, limp: 0.76, unable-to-bear-weight: 0.12, bruising: 0.55,
    joint-movement-reduced: 0.48, foot-swelling: 0.22, joint-giving-way: 0.17, lachman-positive: 0.05,
    ankle-pain-outer: 0.8, ankle-pain-inner: 0.07, leg-oedema: 0.08, gait-disturbance: 0.25, falls: 0.12,
    limb-pain-eased-by-rest: 0.45, joint-hot: 0.08, joint-stiffness: 0.15, limb-swelling: 0.3, insomnia: 0.05,
    limb-weakness: 0.08, numbness: 0.04, joint-crepitus: 0.04 }

ankle-fracture:
  name: Ankle fracture
  synonyms: [broken ankle, malleolar fracture, distal fibula fracture]
  icd10: S82.8
  urgency: same-day
  incidence: 120
  female: 0.55
  age: { 0: 0.1, 6: 2, 15: 9, 35: 6, 62: 10, 85: 9 }
  duration: { hours: 78, days: 20, weeks: 2 }
  sudden: 0.95
  episodic: 0.01
  risks: { obesity: 1.7, known-osteoporosis: 1.7, contact-sport: 2, alcohol-binge: 1.8 }
  confirm: Ankle X-ray when the Ottawa rules are positive.
  links: {
    injury: 0.95, ankle-injury: 0.93, injury-twisting: 0.7, injury-fall: 0.55, injury-pop: 0.3, injury-sport: 0.27,
    limb-pain: 0.95, joint-pain: 0.95, ankle-pain: 0.95, limb-pain-activity: 0.85, limb-pain-walking: 0.78,
    limb-pain-severe: 0.68, limb-tenderness: 0.95, bony-tenderness: 0.93, malleolar-tenderness: 0.91,
    joint-tenderness: 0.72, xray-fracture: 0.95, joint-swelling: 0.94, ankle-joint-swelling: 0.93,
    joint-swelling-immediate: 0.65, limp: 0.94, unable-to-bear-weight: 0.8, joint-movement-reduced: 0.78, bruising: 0.7,
    limb-deformity: 0.25, ankle-pain-outer: 0.62, ankle-pain-inner: 0.3, leg-oedema: 0.08, gait-disturbance: 0.35,
    falls: 0.35, foot-swelling: 0.3, foot-pain: 0.2, injury-high-energy: 0.1, numbness-foot: 0.05,
    joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, wound: 0.07, joint-crepitus: 0.04 }

foot-fracture:
  name: Metatarsal or toe fracture
  synonyms: [metatarsal fracture, broken toe, Jones fracture, broken foot, Lisfranc injury]
  icd10: S92.3
  urgency: same-day
  incidence: 160
  female: 0.55
  age: { 0: 0.5, 6: 4, 14: 10, 50: 8, 85: 5 }
  duration: { hours: 52, days: 41, weeks: 7 }
  sudden: 0.95
  episodic: 0.01
  risks: { known-osteoporosis: 2, sport: 1.6, manual-work: 1.4 }
  confirm: Foot X-ray when the Ottawa foot rules are positive.
  links: {
    injury: 0.95, foot-injury: 0.86, injury-direct-blow: 0.42, injury-twisting: 0.32, injury-crush: 0.24,
    ankle-injury: 0.18, limb-pain: 0.95, foot-pain: 0.93, toe-pain: 0.48, forefoot-pain: 0.3, limb-pain-activity: 0.86,
    limb-pain-walking: 0.83, limb-pain-severe: 0.35, joint-pain: 0.2, big-toe-pain: 0.14, xray-fracture: 0.94,
    bony-tenderness: 0.9, metatarsal-tenderness: 0.52, foot-swelling: 0.85, limp: 0.84, unable-to-bear-weight: 0.38,
    bruising: 0.74, limb-deformity: 0.13, nail-blood-under: 0.09, falls: 0.12, injury-fall: 0.3, injury-pop: 0.15,
    gait-disturbance: 0.25, big-toe-swelling: 0.1, joint-stiffness: 0.08, joint-movement-reduced: 0.1, insomnia: 0.05,
    limb-weakness: 0.08, numbness: 0.05, wound: 0.07 }

tibial-fracture:
  name: Tibial fracture
  synonyms: [broken leg, toddler's fracture, tibial shaft fracture, tibial plateau fracture]
  icd10: S82.2
  urgency: emergency
  incidence: 35
  female: 0.4
  age: { 0: 1, 2: 10, 8: 6, 18: 8, 45: 4, 85: 5 }
  duration: { hours: 83, days: 16, weeks: 1 }
  sudden: 0.95
  episodic: 0.01
  risks: { contact-sport: 3, known-osteoporosis: 2 }
  confirm: X-ray of the whole tibia; watch for compartment syndrome.
  links: {
    limb-pain: 0.95, leg-pain: 0.86, shin-pain: 0.72, limb-pain-severe: 0.72, joint-pain: 0.26, knee-pain: 0.22,
    limp: 0.95, unable-to-bear-weight: 0.9, injury: 0.93, leg-injury: 0.8, injury-fall: 0.55, injury-direct-blow: 0.32,
    injury-high-energy: 0.27, injury-sport: 0.27, injury-twisting: 0.25, injury-pop: 0.24, xray-fracture: 0.92,
    bony-tenderness: 0.9, leg-swelling-one-side: 0.68, bruising: 0.5, excessive-crying: 0.5, limb-deformity: 0.38,
    knee-swelling: 0.18, wound: 0.12, falls: 0.25, limb-pain-activity: 0.75, gait-disturbance: 0.3, calf-pain: 0.15,
    leg-oedema: 0.08, limb-swelling: 0.7, joint-stiffness: 0.08, joint-movement-reduced: 0.1, insomnia: 0.05,
    limb-weakness: 0.08, numbness: 0.05 }

stress-fracture:
  name: Stress fracture
  synonyms: [march fracture, metatarsal stress fracture, tibial stress fracture, bone stress injury]
  icd10: M84.3
  urgency: routine
  incidence: 45
  female: 0.6
  age: { 0: 0, 8: 0.7, 19: 10, 35: 6, 60: 3, 85: 2 }
  duration: { days: 17, weeks: 62, months: 21 }
  sudden: 0.13
  episodic: 0.2
  risks: {
    running: 8, sport: 3, strenuous-exercise: 4, known-eating-disorder: 5, known-osteoporosis: 3, corticosteroid: 2 }
  confirm: MRI; X-rays are often normal for the first weeks.
  links: {
    limb-pain: 0.95, limb-pain-activity: 0.93, limb-pain-running: 0.76, limb-pain-walking: 0.7,
    limb-pain-eased-by-rest: 0.72, foot-pain: 0.55, forefoot-pain: 0.42, heel-pain: 0.06, leg-pain: 0.42,
    shin-pain: 0.4, limb-pain-night: 0.2, joint-pain: 0.1, hip-pain-groin: 0.05, limb-pain-both-sides: 0.05,
    limb-tenderness: 0.92, bony-tenderness: 0.89, metatarsal-tenderness: 0.52, overuse: 0.84, overuse-training: 0.8,
    limp: 0.48, limb-swelling: 0.45, foot-swelling: 0.35, xray-fracture: 0.4, bone-density-low: 0.2,
    missed-period: 0.14, underweight: 0.12, irregular-periods: 0.12, bone-pain: 0.3, leg-swelling-one-side: 0.12,
    joint-stiffness: 0.08, joint-movement-reduced: 0.1, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, wound: 0.07,
    numbness: 0.05, amenorrhoea-prolonged: 0.08 }

shin-splints:
  name: Shin splints
  synonyms: [medial tibial stress syndrome]
  icd10: M76.8
  urgency: self-care
  incidence: 75
  female: 0.55
  age: { 0: 0, 9: 0.7, 19: 10, 35: 6, 55: 1, 80: 0.1 }
  duration: { days: 14, weeks: 54, months: 30, years: 2 }
  sudden: 0.04
  episodic: 0.6
  risks: { running: 10, sport: 4, strenuous-exercise: 3 }
  confirm: Diffuse tenderness along the inner tibial border; image if it is focal.
  links: {
    limb-pain: 0.95, leg-pain: 0.95, shin-pain: 0.93, calf-pain: 0.08, limb-pain-activity: 0.93,
    limb-pain-running: 0.88, limb-pain-eased-by-rest: 0.78, limb-pain-both-sides: 0.6, joint-pain: 0.03,
    limb-pain-night: 0.03, limb-tenderness: 0.85, bony-tenderness: 0.62, overuse: 0.84, overuse-training: 0.82,
    flat-foot: 0.2, joint-stiffness: 0.08, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05,
    injury: 0.06, limb-weakness: 0.04, limp: 0.18, gait-disturbance: 0.1, limb-pain-walking: 0.15 }

plantar-fasciitis:
  name: Plantar fasciitis
  synonyms: [plantar fasciopathy, plantar heel pain syndrome, policeman's heel]
  icd10: M72.2
  urgency: self-care
  incidence: 550
  female: 0.6
  age: { 0: 0, 10: 0.3, 25: 3.5, 50: 10, 70: 6, 85: 2 }
  duration: { days: 6, weeks: 38, months: 50, years: 6 }
  sudden: 0.05
  episodic: 0.35
  risks: { obesity: 3, prolonged-standing: 3, running: 2.7, overweight: 1.8, diabetes: 1.3 }
  confirm: First-step pain with tenderness at the medial calcaneal tubercle.
  links: {
    limb-pain: 0.95, foot-pain: 0.95, heel-pain: 0.92, achilles-pain: 0.03, arch-pain: 0.55,
    limb-pain-first-steps: 0.85, limb-pain-activity: 0.76, limb-pain-walking: 0.72, limb-pain-running: 0.25,
    limb-pain-shooting: 0.52, limb-pain-eased-by-activity: 0.48, limb-pain-eased-by-rest: 0.42,
    limb-pain-after-sitting: 0.38, limb-pain-both-sides: 0.27, limb-pain-night: 0.04, joint-pain: 0.03,
    limb-tenderness: 0.9, heel-tenderness: 0.88, pain-on-passive-stretch: 0.35, overuse: 0.3, overuse-training: 0.22,
    limp: 0.25, flat-foot: 0.17, joint-stiffness: 0.2, morning-stiffness: 0.17, morning-stiffness-long: 0.01,
    foot-swelling: 0.05, limb-pain-burning: 0.1, gait-disturbance: 0.1, joint-movement-reduced: 0.1, insomnia: 0.05,
    injury: 0.06, limb-weakness: 0.04 }

achilles-tendinopathy:
  name: Achilles tendinopathy
  synonyms: [Achilles tendinitis, Achilles tendonitis, retrocalcaneal bursitis]
  icd10: M76.6
  urgency: self-care
  incidence: 200
  female: 0.47
  age: { 0: 0, 10: 0.5, 25: 5, 48: 10, 70: 5, 85: 2 }
  duration: { days: 11, weeks: 41, months: 43, years: 5 }
  sudden: 0.07
  episodic: 0.35
  risks: { running: 5, sport: 2.5, fluoroquinolone: 5, obesity: 1.7, known-spondyloarthritis: 3, strenuous-exercise: 2 }
  confirm: Tender, thickened tendon with a normal calf squeeze test.
  links: {
    limb-pain: 0.95, foot-pain: 0.93, heel-pain: 0.93, achilles-pain: 0.92, limb-pain-activity: 0.88,
    limb-pain-running: 0.62, limb-pain-walking: 0.48, limb-pain-stairs: 0.28, limb-pain-eased-by-rest: 0.52,
    limb-pain-first-steps: 0.52, joint-pain: 0.36, ankle-pain: 0.35, limb-pain-eased-by-activity: 0.33, calf-pain: 0.2,
    limb-tenderness: 0.92, achilles-tenderness: 0.9, heel-tenderness: 0.27, joint-stiffness: 0.58,
    morning-stiffness: 0.52, overuse: 0.55, overuse-training: 0.5, pain-on-passive-stretch: 0.3, limp: 0.22,
    ankle-joint-swelling: 0.14, foot-swelling: 0.12, morning-stiffness-brief: 0.35, morning-stiffness-long: 0.03,
    limb-pain-burning: 0.12, joint-crepitus: 0.08, joint-movement-reduced: 0.1, insomnia: 0.05, injury: 0.06,
    limb-weakness: 0.04, gait-disturbance: 0.1 }

achilles-rupture:
  name: Achilles tendon rupture
  synonyms: [ruptured Achilles, torn Achilles tendon]
  icd10: S86.0
  urgency: same-day
  incidence: 22
  female: 0.22
  age: { 0: 0, 14: 0.2, 28: 6, 42: 10, 65: 5, 85: 3 }
  duration: { hours: 65, days: 28, weeks: 7 }
  sudden: 0.95
  episodic: 0.01
  risks: { fluoroquinolone: 7, corticosteroid: 3, racket-sport: 5, sport: 3, strenuous-exercise: 2.5 }
  confirm: Simmonds calf squeeze test; ultrasound if in doubt.
  links: {
    calf-squeeze-positive: 0.93, limb-pain: 0.93, foot-pain: 0.82, heel-pain: 0.81, achilles-pain: 0.8,
    ankle-pain: 0.48, calf-pain: 0.48, limb-pain-severe: 0.48, limb-pain-shooting: 0.45, injury: 0.92, injury-pop: 0.82,
    injury-sport: 0.72, ankle-injury: 0.35, injury-direct-blow: 0.17, limp: 0.9, unable-to-bear-weight: 0.42,
    unable-to-tiptoe: 0.88, achilles-tenderness: 0.68, ankle-joint-swelling: 0.5, bruising: 0.42, gait-disturbance: 0.3,
    calf-swelling: 0.3, leg-pain: 0.55, leg-injury: 0.3, limb-pain-walking: 0.55, leg-weakness: 0.15, leg-oedema: 0.06,
    calf-tenderness: 0.25, falls: 0.12, foot-swelling: 0.12, joint-stiffness: 0.08, joint-movement-reduced: 0.1,
    insomnia: 0.05, numbness: 0.04 }

calf-muscle-tear:
  name: Calf muscle tear
  synonyms: [gastrocnemius tear, calf strain, tennis leg]
  icd10: S86.1
  urgency: self-care
  incidence: 160
  female: 0.36
  age: { 0: 0, 10: 0.7, 25: 6, 45: 10, 70: 4, 85: 1.5 }
  duration: { hours: 35, days: 52, weeks: 13 }
  sudden: 0.85
  episodic: 0.05
  risks: { racket-sport: 4, running: 3, sport: 2.5, strenuous-exercise: 3 }
  confirm: Focal muscle tenderness after a sudden push-off; exclude Achilles rupture and thrombosis.
  links: {
    limb-pain: 0.95, leg-pain: 0.95, calf-pain: 0.95, limb-pain-activity: 0.88, limb-pain-walking: 0.78,
    limb-pain-shooting: 0.52, joint-pain: 0.04, limb-pain-both-sides: 0.01, calf-tenderness: 0.9, injury: 0.78,
    leg-injury: 0.62, injury-sport: 0.56, injury-pop: 0.45, limp: 0.74, pain-on-passive-stretch: 0.68,
    pain-on-resisted-movement: 0.58, muscle-tenderness: 0.45, calf-swelling: 0.42, bruising: 0.35,
    unable-to-tiptoe: 0.35, overuse-training: 0.27, gait-disturbance: 0.2, leg-cramps: 0.15, limb-pain-running: 0.4,
    limb-pain-eased-by-rest: 0.5, myalgia: 0.45, joint-stiffness: 0.08, joint-movement-reduced: 0.1, insomnia: 0.05,
    limb-weakness: 0.08, falls: 0.12, numbness: 0.04 }

thigh-muscle-strain:
  name: Hamstring, thigh or groin strain
  synonyms: [hamstring strain, groin strain, adductor strain, quadriceps strain, pulled hamstring]
  icd10: S76.3
  urgency: self-care
  incidence: 280
  female: 0.3
  age: { 0: 0, 8: 1.5, 20: 10, 40: 7, 65: 2.5, 85: 1 }
  duration: { hours: 22, days: 52, weeks: 22, months: 4 }
  sudden: 0.76
  episodic: 0.1
  risks: { sport: 4, contact-sport: 5, running: 4, strenuous-exercise: 2.5 }
  confirm: Muscle tenderness with pain on stretch and resisted contraction.
  links: {
    limb-pain: 0.92, leg-pain: 0.86, thigh-pain: 0.83, buttock-pain: 0.16, limb-pain-activity: 0.86,
    limb-pain-running: 0.6, limb-pain-walking: 0.48, limb-pain-eased-by-rest: 0.58, limb-pain-shooting: 0.42,
    joint-pain: 0.14, hip-pain: 0.12, limb-tenderness: 0.8, pain-on-resisted-movement: 0.8, injury: 0.76,
    injury-sport: 0.64, leg-injury: 0.56, injury-pop: 0.35, pain-on-passive-stretch: 0.7, muscle-tenderness: 0.68,
    limp: 0.52, groin-pain: 0.35, overuse-training: 0.28, bruising: 0.25, leg-swelling-one-side: 0.12,
    joint-stiffness: 0.08, joint-movement-reduced: 0.1, insomnia: 0.05, limb-weakness: 0.08, gait-disturbance: 0.1,
    falls: 0.12, numbness: 0.04 }

morton-neuroma:
  name: Morton's neuroma
  synonyms: [interdigital neuroma, Morton metatarsalgia, intermetatarsal neuroma]
  icd10: G57.6
  urgency: routine
  incidence: 70
  female: 0.76
  age: { 0: 0, 15: 0.3, 32: 4, 53: 10, 85: 3 }
  duration: { weeks: 18, months: 60, years: 22 }
  sudden: 0.04
  episodic: 0.6
  risks: { tight-footwear: 5, running: 2, prolonged-standing: 1.5 }
  confirm: Web space tenderness and the Mulder click; ultrasound.
  links: {
    limb-pain: 0.95, foot-pain: 0.95, forefoot-pain: 0.92, toe-pain: 0.55, limb-pain-activity: 0.84,
    limb-pain-walking: 0.8, limb-pain-shoes: 0.76, limb-pain-burning: 0.62, limb-pain-eased-by-rest: 0.62,
    limb-pain-shooting: 0.62, joint-pain: 0.04, mulder-positive: 0.8, numbness: 0.58, numbness-foot: 0.57,
    numbness-stocking: 0.005, numbness-hand: 0.003, squeeze-test-positive: 0.5, neuropathic-pain: 0.4,
    burning-feet: 0.2, joint-stiffness: 0.08, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05,
    injury: 0.06, limb-weakness: 0.04, limp: 0.18, gait-disturbance: 0.1, overuse: 0.12 }

metatarsalgia:
  name: Mechanical metatarsalgia
  synonyms: [metatarsalgia, forefoot overload]
  icd10: M77.4
  urgency: self-care
  incidence: 170
  female: 0.68
  age: { 0: 0, 12: 0.7, 30: 4, 58: 10, 85: 8 }
  duration: { days: 10, weeks: 37, months: 43, years: 10 }
  sudden: 0.05
  episodic: 0.38
  risks: { tight-footwear: 3, obesity: 2, running: 2, prolonged-standing: 2, known-rheumatoid-arthritis: 2.5 }
  confirm: Tender metatarsal heads, often under callus, with no neuroma or fracture.
  links: {
    limb-pain: 0.95, foot-pain: 0.95, forefoot-pain: 0.92, limb-pain-activity: 0.9, limb-pain-walking: 0.87,
    limb-pain-eased-by-rest: 0.72, limb-pain-shoes: 0.42, limb-pain-both-sides: 0.35, limb-pain-burning: 0.22,
    joint-pain: 0.07, metatarsal-tenderness: 0.7, skin-soles: 0.27, skin-thickened: 0.27, big-toe-deviation: 0.17,
    limp: 0.17, overuse-training: 0.17, clawed-toe: 0.15, joint-stiffness: 0.08, joint-movement-reduced: 0.1,
    limb-swelling: 0.05, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, gait-disturbance: 0.1 }

hallux-valgus:
  name: Hallux valgus
  synonyms: [bunion, bunions]
  icd10: M20.1
  urgency: routine
  incidence: 160
  female: 0.84
  age: { 0: 0, 10: 1, 30: 3.5, 60: 10, 85: 8 }
  duration: { weeks: 5, months: 27, years: 68 }
  sudden: 0.01
  episodic: 0.25
  risks: { tight-footwear: 3, known-rheumatoid-arthritis: 2.3, known-marfan: 2 }
  confirm: Visible deformity; a standing X-ray before surgery.
  links: {
    limb-deformity: 0.95, big-toe-deviation: 0.94, flat-foot: 0.2, limb-pain: 0.84, joint-pain: 0.76,
    big-toe-pain: 0.75, limb-pain-shoes: 0.72, limb-pain-activity: 0.64, limb-pain-walking: 0.6, foot-pain: 0.62,
    toe-pain: 0.4, forefoot-pain: 0.3, limb-pain-both-sides: 0.48, big-toe-swelling: 0.38, joint-tenderness: 0.38,
    skin-thickened: 0.17, joint-hot: 0.1, skin-red: 0.22, skin-feet: 0.27, papules: 0.15, skin-lump: 0.1,
    clawed-toe: 0.2, joint-stiffness: 0.08, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05,
    injury: 0.06, limb-weakness: 0.04, limp: 0.18, gait-disturbance: 0.1, overuse: 0.12, joint-crepitus: 0.04,
    skin-change: 0.3 }

hallux-rigidus:
  name: Big toe osteoarthritis
  synonyms: [hallux rigidus, hallux limitus]
  icd10: M20.2
  urgency: routine
  incidence: 70
  female: 0.6
  age: { 0: 0, 18: 0.2, 40: 3.5, 62: 10, 85: 9 }
  duration: { weeks: 8, months: 45, years: 47 }
  sudden: 0.02
  episodic: 0.3
  risks: { known-osteoarthritis: 2.5, known-joint-injury: 2.3, known-gout: 2 }
  confirm: Painful, limited dorsiflexion with a dorsal osteophyte.
  links: {
    limb-pain: 0.95, joint-pain: 0.94, big-toe-pain: 0.94, limb-pain-activity: 0.88, limb-pain-walking: 0.84,
    limb-pain-eased-by-rest: 0.6, foot-pain: 0.52, toe-pain: 0.42, limb-pain-shoes: 0.48, xray-degenerative: 0.92,
    joint-movement-reduced: 0.85, joint-stiffness: 0.78, joint-tenderness: 0.58, big-toe-swelling: 0.45,
    joint-crepitus: 0.27, limp: 0.24, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04,
    gait-disturbance: 0.1, overuse: 0.12 }

tibialis-posterior-dysfunction:
  name: Tibialis posterior dysfunction
  synonyms: [adult acquired flatfoot, posterior tibial tendon dysfunction, painful flat foot, pes planus]
  icd10: M21.4
  urgency: routine
  incidence: 55
  female: 0.72
  age: { 0: 0.1, 10: 2, 30: 2, 58: 10, 85: 8 }
  duration: { weeks: 17, months: 55, years: 28 }
  sudden: 0.04
  episodic: 0.22
  risks: { obesity: 3, diabetes: 1.7, hypertension: 1.3, known-rheumatoid-arthritis: 2.5, prolonged-standing: 1.6 }
  confirm: Failed single heel raise with a flattening arch; ultrasound.
  links: {
    limb-pain: 0.94, limb-pain-activity: 0.87, limb-pain-walking: 0.83, foot-pain: 0.85, arch-pain: 0.7,
    joint-pain: 0.72, ankle-pain: 0.71, limb-pain-eased-by-rest: 0.6, limb-deformity: 0.86, flat-foot: 0.85,
    limb-tenderness: 0.65, unable-to-tiptoe: 0.6, ankle-joint-swelling: 0.45, limp: 0.3, ankle-pain-inner: 0.66,
    ankle-pain-outer: 0.12, foot-swelling: 0.2, limb-pain-stairs: 0.25, gait-disturbance: 0.15, joint-stiffness: 0.08,
    joint-movement-reduced: 0.1, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, overuse: 0.12,
    joint-crepitus: 0.04 }

acute-compartment-syndrome:
  name: Acute compartment syndrome
  synonyms: [compartment syndrome]
  icd10: T79.6
  urgency: emergency
  incidence: 3
  female: 0.15
  age: { 0: 0.5, 8: 3, 22: 10, 45: 5, 85: 2 }
  duration: { hours: 80, days: 20 }
  sudden: 0.45
  episodic: 0.01
  risks: {
    anticoagulant: 3, recent-surgery: 5, known-joint-injury: 4, known-bleeding-disorder: 5, injecting-drugs: 4,
    contact-sport: 2, recent-fracture: 60 }
  confirm: Clinical; compartment pressures if in doubt. Pulses are usually present.
  links: {
    limb-pain: 0.95, limb-pain-severe: 0.92, limb-pain-out-of-proportion: 0.84, leg-pain: 0.74, calf-pain: 0.52,
    shin-pain: 0.42, arm-pain: 0.22, forearm-pain: 0.21, limb-pain-burning: 0.22, joint-pain: 0.07,
    limb-pain-eased-by-rest: 0.02, injury: 0.88, leg-injury: 0.62, injury-crush: 0.35, injury-high-energy: 0.35,
    arm-injury: 0.2, pain-on-passive-stretch: 0.88, limb-swelling: 0.86, leg-swelling-one-side: 0.65,
    calf-swelling: 0.48, arm-swelling: 0.2, limb-tenderness: 0.85, calf-tenderness: 0.48, tense-compartment: 0.85,
    raised-ck: 0.68, xray-fracture: 0.65, numbness: 0.62, numbness-foot: 0.46, numbness-leg: 0.3, numbness-hand: 0.15,
    unable-to-bear-weight: 0.48, tachycardia: 0.42, bruising: 0.3, limb-weakness: 0.3, foot-drop: 0.12,
    cold-pale-limb: 0.17, absent-foot-pulses: 0.1, leg-oedema: 0.08, skin-tightening: 0.15, pallor: 0.1,
    leg-weakness: 0.22, limb-pain-activity: 0.6, joint-stiffness: 0.08, joint-movement-reduced: 0.12, insomnia: 0.05,
    gait-disturbance: 0.1, falls: 0.12, hand-movement-reduced: 0.12, numbness-arm: 0.08 }

exertional-compartment-syndrome:
  name: Chronic exertional compartment syndrome
  icd10: M62.2
  urgency: routine
  incidence: 5
  female: 0.45
  age: { 0: 0, 11: 0.5, 22: 10, 38: 4, 60: 0.6, 85: 0.1 }
  duration: { weeks: 15, months: 60, years: 25 }
  sudden: 0.04
  episodic: 0.95
  risks: { running: 12, sport: 5 }
  confirm: Compartment pressures before and after exercise.
  links: {
    limb-pain: 0.95, limb-pain-activity: 0.95, limb-pain-running: 0.9, leg-pain: 0.94, shin-pain: 0.62, calf-pain: 0.48,
    limb-pain-eased-by-rest: 0.92, limb-pain-both-sides: 0.75, limb-pain-burning: 0.3, joint-pain: 0.02,
    overuse-training: 0.55, numbness-foot: 0.4, leg-cramps: 0.38, tense-compartment: 0.35, claudication: 0.25,
    foot-drop: 0.1, joint-stiffness: 0.08, joint-movement-reduced: 0.1, limb-tenderness: 0.35, limb-swelling: 0.05,
    insomnia: 0.05, injury: 0.06, limp: 0.18, gait-disturbance: 0.1 }

limb-contusion:
  name: Soft tissue contusion
  synonyms: [contusion, soft tissue injury, muscle haematoma, dead leg]
  icd10: T14.0
  urgency: self-care
  incidence: 1100
  age: { 0: 2, 3: 7, 13: 10, 40: 5, 65: 5, 88: 11 }
  duration: { hours: 38, days: 51, weeks: 11 }
  sudden: 0.94
  episodic: 0.01
  risks: { contact-sport: 2.5, anticoagulant: 2.3, antiplatelet: 1.4, frailty: 2, manual-work: 1.4 }
  confirm: Bruising after a knock, with preserved function and no focal bony tenderness.
  links: {
    injury: 0.95, injury-direct-blow: 0.58, injury-fall: 0.42, injury-sport: 0.22, leg-injury: 0.22, knee-injury: 0.17,
    arm-injury: 0.14, hand-injury: 0.14, foot-injury: 0.13, hip-injury: 0.07, shoulder-injury: 0.07, injury-crush: 0.06,
    chest-injury: 0.03, limb-pain: 0.88, limb-pain-activity: 0.52, leg-pain: 0.24, thigh-pain: 0.11, shin-pain: 0.09,
    knee-pain: 0.16, hip-pain: 0.07, shoulder-pain: 0.07, elbow-pain: 0.06, hand-pain: 0.13, foot-pain: 0.12,
    arm-pain: 0.11, bruising: 0.87, limb-tenderness: 0.85, bony-tenderness: 0.08, limb-swelling: 0.52, limp: 0.22,
    unable-to-bear-weight: 0.015, joint-swelling: 0.17, wound: 0.14, falls: 0.18, skin-purple: 0.15, skin-lump: 0.08,
    joint-movement-reduced: 0.15, leg-swelling-one-side: 0.14, joint-stiffness: 0.08, insomnia: 0.05,
    limb-weakness: 0.08, numbness: 0.04 }

muscle-strain:
  name: Muscle strain or exercise soreness
  synonyms: [muscle strain, pulled muscle, delayed onset muscle soreness, DOMS]
  icd10: M62.6
  urgency: self-care
  incidence: 600
  female: 0.45
  age: { 0: 0, 6: 1.5, 18: 10, 45: 9, 85: 3 }
  duration: { hours: 22, days: 62, weeks: 15, months: 1 }
  sudden: 0.4
  episodic: 0.1
  risks: { strenuous-exercise: 6, weight-training: 3, sport: 2, manual-work: 1.8 }
  confirm: Local muscle tenderness after exertion, with normal strength and urine colour.
  links: {
    overuse: 0.84, overuse-training: 0.46, overuse-lifting: 0.34, limb-pain: 0.82, limb-pain-activity: 0.74,
    limb-pain-eased-by-rest: 0.56, leg-pain: 0.38, thigh-pain: 0.24, calf-pain: 0.14, arm-pain: 0.32,
    limb-pain-both-sides: 0.27, joint-pain: 0.22, shoulder-pain: 0.19, myalgia: 0.68, muscle-tenderness: 0.62,
    limb-tenderness: 0.52, pain-on-resisted-movement: 0.52, pain-on-passive-stretch: 0.38, joint-stiffness: 0.3,
    injury: 0.22, raised-ck: 0.2, muscle-cramps: 0.14, back-pain: 0.1, joint-movement-reduced: 0.1, limb-swelling: 0.05,
    insomnia: 0.05, limb-weakness: 0.04 }

nocturnal-leg-cramps:
  name: Idiopathic leg cramps
  synonyms: [nocturnal leg cramps, benign muscle cramps]
  icd10: R25.2
  urgency: self-care
  incidence: 300
  female: 0.58
  age: { 0: 0, 8: 0.5, 30: 2, 55: 5, 80: 10 }
  duration: { days: 6, weeks: 26, months: 45, years: 23 }
  sudden: 0.5
  episodic: 0.95
  risks: {
    pregnant: 5, diuretic: 2, statin: 1.4, dialysis: 5, known-cirrhosis: 3, low-fluid-intake: 1.6, heavy-alcohol: 1.5 }
  confirm: Typical history with normal pulses and neurology; electrolytes if there is a reason.
  links: {
    muscle-cramps: 0.95, leg-cramps: 0.95, leg-cramps-night: 0.88, limb-pain: 0.68, leg-pain: 0.66, calf-pain: 0.62,
    limb-pain-night: 0.62, limb-pain-both-sides: 0.35, limb-pain-severe: 0.25, foot-pain: 0.2,
    limb-pain-activity: 0.04, joint-pain: 0.02, insomnia: 0.48, insomnia-broken: 0.42, calf-tenderness: 0.08 }

knee-extensor-rupture:
  name: Rupture of the quadriceps or patellar tendon
  synonyms: [quadriceps tendon rupture, patellar tendon rupture]
  icd10: S76.1
  urgency: same-day
  incidence: 3
  female: 0.15
  age: { 0: 0, 14: 0.5, 32: 6, 58: 10, 85: 6 }
  duration: { hours: 70, days: 26, weeks: 4 }
  sudden: 0.95
  episodic: 0.01
  risks: {
    fluoroquinolone: 4, corticosteroid: 3, anabolic-steroids: 6, known-kidney-disease: 4, diabetes: 2, obesity: 2 }
  confirm: The straight leg cannot be lifted and a gap is felt; ultrasound confirms it.
  links: {
    injury: 0.94, knee-injury: 0.8, injury-pop: 0.7, injury-fall: 0.55, injury-sport: 0.35, limb-pain: 0.95,
    joint-pain: 0.92, knee-pain: 0.92, knee-pain-front: 0.7, knee-pain-below-kneecap: 0.25, thigh-pain: 0.3,
    limb-pain-severe: 0.6, extensor-lag: 0.9, knee-movement-reduced: 0.88, knee-swelling: 0.85,
    joint-swelling-immediate: 0.55, limp: 0.93, unable-to-bear-weight: 0.68, joint-giving-way: 0.6,
    patellar-tenderness: 0.65, bruising: 0.45, limb-deformity: 0.3, leg-weakness: 0.35, falls: 0.3,
    gait-disturbance: 0.4, joint-stiffness: 0.08, limb-swelling: 0.2, insomnia: 0.05, numbness: 0.04,
    joint-crepitus: 0.04 }

patellar-fracture:
  name: Fracture of the patella
  synonyms: [broken kneecap]
  icd10: S82.0
  urgency: same-day
  incidence: 13
  female: 0.55
  age: { 0: 0, 8: 1, 20: 5, 50: 6, 75: 10 }
  duration: { hours: 80, days: 18, weeks: 2 }
  sudden: 0.95
  episodic: 0.01
  risks: { known-osteoporosis: 2.5, frailty: 1.8 }
  confirm: X-ray of the knee; test that the straight leg can be lifted.
  links: {
    injury: 0.95, knee-injury: 0.92, injury-fall: 0.75, injury-direct-blow: 0.5, injury-road-crash: 0.12,
    injury-pop: 0.2, limb-pain: 0.95, joint-pain: 0.95, knee-pain: 0.95, knee-pain-front: 0.8, limb-pain-severe: 0.68,
    limb-pain-activity: 0.8, knee-swelling: 0.92, joint-swelling-immediate: 0.62, prepatellar-swelling: 0.35,
    patellar-tenderness: 0.9, bony-tenderness: 0.7, knee-movement-reduced: 0.88, extensor-lag: 0.5, limp: 0.93,
    unable-to-bear-weight: 0.65, bruising: 0.6, wound: 0.2, xray-fracture: 0.95, falls: 0.35, limb-deformity: 0.15,
    joint-stiffness: 0.08, limb-swelling: 0.2, insomnia: 0.05, limb-weakness: 0.08, gait-disturbance: 0.1,
    numbness: 0.05, joint-crepitus: 0.04 }

charcot-foot:
  name: Charcot foot
  synonyms: [neuropathic arthropathy, Charcot arthropathy, Charcot joint, diabetic arthropathy]
  icd10: M14.6
  urgency: same-day
  incidence: 3
  female: 0.38
  age: { 0: 0, 22: 0.3, 40: 4, 60: 10, 85: 5 }
  duration: { days: 15, weeks: 52, months: 31, years: 2 }
  sudden: 0.12
  episodic: 0.03
  risks: { diabetes: 200, known-neuropathy: 30, obesity: 2, known-kidney-disease: 2.5, heavy-alcohol: 2 }
  confirm: A warm, swollen foot with neuropathy needs off-loading at once, then weight-bearing X-ray or MRI.
  links: {
    foot-swelling: 0.92, ankle-joint-swelling: 0.3, leg-oedema: 0.2, hot-red-skin: 0.68, skin-feet: 0.6,
    skin-swollen: 0.45, skin-painful: 0.1, joint-hot: 0.5, numbness: 0.85, numbness-foot: 0.83, numbness-stocking: 0.65,
    proprioception-loss: 0.65, ankle-jerk-absent: 0.65, limb-pain: 0.5, foot-pain: 0.48, ankle-pain: 0.15,
    limb-pain-severe: 0.02, limb-pain-walking: 0.3, limb-deformity: 0.5, rocker-bottom-foot: 0.35, flat-foot: 0.35,
    injury: 0.3, foot-injury: 0.2, skin-ulcer: 0.2, limp: 0.35, xray-fracture: 0.5, burning-feet: 0.15 }

peroneal-tendinopathy:
  name: Peroneal tendinopathy
  synonyms: [peroneal tendinitis]
  icd10: M76.7
  urgency: self-care
  incidence: 25
  female: 0.5
  age: { 0: 0, 10: 0.7, 25: 9, 48: 10, 85: 2 }
  duration: { days: 12, weeks: 45, months: 38, years: 5 }
  sudden: 0.08
  episodic: 0.35
  risks: { running: 5, sport: 2, known-joint-injury: 3 }
  confirm: Tenderness behind the lateral malleolus, and pain on resisted eversion.
  links: {
    limb-pain: 0.95, joint-pain: 0.92, ankle-pain: 0.92, ankle-pain-outer: 0.86, ankle-pain-inner: 0.01,
    foot-pain: 0.45, limb-pain-activity: 0.9, limb-pain-running: 0.58, limb-pain-walking: 0.55,
    limb-pain-eased-by-rest: 0.68, limb-pain-both-sides: 0.04, calf-pain: 0.12, limb-tenderness: 0.88,
    ankle-ligament-tenderness: 0.4, pain-on-resisted-movement: 0.65, pain-on-passive-stretch: 0.35,
    ankle-joint-swelling: 0.42, overuse: 0.6, overuse-training: 0.52, joint-giving-way: 0.22, joint-crepitus: 0.15,
    high-arched-feet: 0.15, ankle-injury: 0.18, limp: 0.2, joint-stiffness: 0.08, joint-movement-reduced: 0.1,
    limb-swelling: 0.05, insomnia: 0.05, limb-weakness: 0.04, gait-disturbance: 0.1 }

pelvic-fracture:
  name: Fracture of the pelvis
  synonyms: [pubic ramus fracture, broken pelvis]
  icd10: S32.5
  urgency: emergency
  incidence: 30
  female: 0.72
  age: { 0: 0.05, 20: 0.8, 55: 0.8, 72: 4, 90: 20 }
  duration: { hours: 62, days: 32, weeks: 6 }
  sudden: 0.93
  episodic: 0.01
  risks: { known-osteoporosis: 4, frailty: 3, corticosteroid: 2, known-dementia: 2, radiotherapy: 2 }
  confirm: X-ray of the pelvis; CT or MRI if it is normal and the patient still cannot walk.
  links: {
    injury: 0.92, injury-fall: 0.8, injury-high-energy: 0.18, hip-injury: 0.45, back-injury: 0.2, falls: 0.5,
    groin-pain: 0.72, pelvic-pain: 0.5, limb-pain: 0.88, hip-pain: 0.68, hip-pain-groin: 0.52, buttock-pain: 0.35,
    limb-pain-activity: 0.8, limb-pain-walking: 0.72, limb-pain-severe: 0.52, back-pain-low: 0.3, limp: 0.92,
    unable-to-bear-weight: 0.58, gait-disturbance: 0.42, bony-tenderness: 0.8, hip-movement-reduced: 0.35,
    bruising: 0.3, xray-fracture: 0.88, long-lie: 0.15, haematuria: 0.07, tachycardia: 0.15, hypotension: 0.05,
    joint-stiffness: 0.08, limb-swelling: 0.2, insomnia: 0.05, limb-weakness: 0.08, numbness: 0.05, wound: 0.07 }

hip-dislocation:
  name: Hip dislocation
  synonyms: [posterior hip dislocation, dislocated hip, dislocated hip prosthesis]
  icd10: S73.0
  urgency: emergency
  incidence: 4
  female: 0.45
  age: { 1: 0.1, 22: 4, 50: 3, 78: 10 }
  duration: { hours: 98, days: 2 }
  sudden: 0.97
  episodic: 0.02
  risks: { joint-replacement: 40 }
  confirm: Radiograph of the pelvis; reduce within six hours and test the sciatic nerve.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, hip-pain: 0.95, limb-pain-severe: 0.88, hip-pain-groin: 0.4, buttock-pain: 0.35,
    knee-pain: 0.15, injury: 0.85, hip-injury: 0.5, injury-high-energy: 0.45, injury-road-crash: 0.4, injury-fall: 0.28,
    injury-pop: 0.35, knee-injury: 0.15, unable-to-bear-weight: 0.93, hip-movement-reduced: 0.94,
    leg-internally-rotated: 0.75, limb-deformity: 0.85, leg-shortened: 0.75, leg-externally-rotated: 0.1,
    numbness-foot: 0.1, foot-drop: 0.08, xray-fracture: 0.28, joint-tenderness: 0.55, tachycardia: 0.3,
    gait-disturbance: 0.4, joint-stiffness: 0.08, limb-swelling: 0.2, insomnia: 0.05, falls: 0.12, bruising: 0.15,
    joint-swelling: 0.05, joint-crepitus: 0.04 }

femoral-shaft-fracture:
  name: Fracture of the shaft of the femur
  synonyms: [femur fracture, broken thigh]
  icd10: S72.3
  urgency: emergency
  incidence: 12
  female: 0.5
  age: { 0: 2, 3: 4, 10: 2, 21: 5, 50: 1.5, 85: 12 }
  duration: { hours: 97, days: 3 }
  sudden: 0.97
  episodic: 0.01
  risks: { known-osteoporosis: 3, bisphosphonate: 3, joint-replacement: 3, known-cancer: 2 }
  confirm: Radiographs of the whole femur; splint, and watch for blood loss.
  links: {
    injury: 0.95, leg-injury: 0.8, injury-high-energy: 0.55, injury-road-crash: 0.4, injury-fall: 0.5, injury-pop: 0.25,
    limb-pain: 0.95, leg-pain: 0.94, thigh-pain: 0.92, hip-pain: 0.2, knee-pain: 0.18, limb-pain-severe: 0.88,
    unable-to-bear-weight: 0.94, leg-swelling-one-side: 0.82, limb-deformity: 0.82, leg-shortened: 0.62,
    leg-externally-rotated: 0.42, bony-tenderness: 0.92, xray-fracture: 0.95, bruising: 0.42, tachycardia: 0.48,
    hypotension: 0.14, pallor: 0.2, wound: 0.15, excessive-crying: 0.6, falls: 0.3, joint-movement-reduced: 0.6,
    gait-disturbance: 0.35, joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, numbness: 0.05 }

calcaneal-fracture:
  name: Fracture of the heel or talus
  synonyms: [calcaneal fracture, talus fracture, broken heel]
  icd10: S92.0
  urgency: same-day
  incidence: 13
  female: 0.28
  age: { 2: 0.3, 14: 3, 30: 10, 55: 8, 85: 3 }
  duration: { hours: 82, days: 17, weeks: 1 }
  sudden: 0.97
  episodic: 0.01
  risks: { manual-work: 3, alcohol-binge: 2 }
  confirm: Radiographs, then CT; examine the spine and the other heel.
  links: {
    injury: 0.95, injury-high-energy: 0.72, injury-fall: 0.7, foot-injury: 0.75, ankle-injury: 0.38, limb-pain: 0.95,
    foot-pain: 0.92, heel-pain: 0.85, ankle-pain: 0.45, limb-pain-severe: 0.75, unable-to-bear-weight: 0.88,
    foot-swelling: 0.85, ankle-joint-swelling: 0.55, bruising: 0.75, limb-tenderness: 0.94, heel-tenderness: 0.85,
    bony-tenderness: 0.8, xray-fracture: 0.93, limb-deformity: 0.3, joint-movement-reduced: 0.6, back-pain: 0.12,
    falls: 0.35, gait-disturbance: 0.3, joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, numbness: 0.05,
    wound: 0.07 }

ankle-osteoarthritis:
  name: Osteoarthritis of the ankle or midfoot
  synonyms: [ankle osteoarthritis, midfoot osteoarthritis]
  icd10: M19.9
  urgency: routine
  incidence: 60
  female: 0.55
  age: { 0: 0, 22: 0.2, 45: 3, 65: 10, 85: 10 }
  duration: { weeks: 6, months: 42, years: 52 }
  sudden: 0.02
  episodic: 0.3
  risks: { known-joint-injury: 7, known-osteoarthritis: 3, obesity: 2.5 }
  confirm: Weight-bearing radiographs.
  links: {
    limb-pain: 0.95, joint-pain: 0.85, ankle-pain: 0.72, foot-pain: 0.5, arch-pain: 0.15, limb-pain-activity: 0.9,
    limb-pain-walking: 0.85, limb-pain-eased-by-rest: 0.68, limb-pain-first-steps: 0.3, limb-pain-stairs: 0.35,
    limb-pain-both-sides: 0.2, joint-stiffness: 0.72, morning-stiffness: 0.5, morning-stiffness-brief: 0.45,
    morning-stiffness-long: 0.03, stiffness-after-rest: 0.4, xray-degenerative: 0.93, joint-movement-reduced: 0.65,
    ankle-joint-swelling: 0.42, foot-swelling: 0.18, joint-tenderness: 0.55, joint-crepitus: 0.35, limp: 0.42,
    limb-deformity: 0.2, joint-giving-way: 0.12, gait-disturbance: 0.2, insomnia: 0.05, injury: 0.06,
    limb-weakness: 0.04, overuse: 0.12 }

hammer-toe:
  name: Hammer toe
  synonyms: [lesser toe deformity, claw toe]
  icd10: M20.4
  urgency: routine
  incidence: 35
  female: 0.75
  age: { 0: 0, 15: 0.3, 45: 3, 70: 10, 88: 10 }
  duration: { weeks: 3, months: 30, years: 67 }
  sudden: 0.01
  episodic: 0.1
  risks: { tight-footwear: 4, known-rheumatoid-arthritis: 4, diabetes: 2 }
  confirm: Seen on standing; note whether the toe can be straightened.
  links: {
    clawed-toe: 0.92, limb-deformity: 0.6, big-toe-deviation: 0.35, limb-pain: 0.82, foot-pain: 0.8, toe-pain: 0.72,
    forefoot-pain: 0.35, limb-pain-shoes: 0.72, limb-pain-walking: 0.55, limb-pain-both-sides: 0.35,
    skin-thickened: 0.5, skin-feet: 0.5, skin-red: 0.25, skin-painful: 0.3, joint-stiffness: 0.3,
    joint-movement-reduced: 0.35, high-arched-feet: 0.2, limb-tenderness: 0.4, limb-swelling: 0.05, insomnia: 0.05,
    injury: 0.06, limb-weakness: 0.04, limp: 0.18, gait-disturbance: 0.1, overuse: 0.12 }

iliopsoas-tendinopathy:
  name: Iliopsoas tendinopathy or bursitis
  synonyms: [iliopsoas bursitis, snapping hip syndrome, hip flexor strain]
  icd10: M76.1
  urgency: routine
  incidence: 20
  female: 0.62
  age: { 0: 0, 10: 1, 20: 10, 40: 6, 70: 2 }
  duration: { days: 12, weeks: 38, months: 42, years: 8 }
  sudden: 0.1
  episodic: 0.5
  risks: { running: 4, sport: 3, joint-replacement: 3 }
  confirm: Groin pain on resisted hip flexion, often with a snap; ultrasound if in doubt.
  links: {
    limb-pain: 0.93, joint-pain: 0.88, hip-pain: 0.88, hip-pain-groin: 0.82, hip-pain-outer: 0.04, groin-pain: 0.72,
    thigh-pain: 0.3, limb-pain-activity: 0.88, limb-pain-running: 0.58, limb-pain-stairs: 0.48,
    limb-pain-eased-by-rest: 0.62, limb-pain-after-sitting: 0.3, pain-on-resisted-movement: 0.75,
    pain-on-passive-stretch: 0.5, joint-crepitus: 0.55, overuse: 0.62, overuse-training: 0.55, limb-tenderness: 0.6,
    joint-stiffness: 0.25, limp: 0.18, back-pain-low: 0.12, joint-movement-reduced: 0.1, limb-swelling: 0.05,
    insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, gait-disturbance: 0.1, joint-swelling: 0.05 }
