mechanical-back-pain:
  name: Mechanical low back pain
  synonyms: [
    non-specific low back pain, lumbago, lumbar strain, back strain, lumbosacral strain, musculoskeletal back pain ]
  icd10: M54.5
  urgency: self-care
  incidence: 5000
  female: 0.55
  age: { 0: 0, 5: 0.1, 12: 2, 20: 7, 45: 10, 85: 9 }
  duration: { hours: 10, days: 38, weeks: 25, months: 15, years: 12 }
  sudden: 0.4
  episodic: 0.4
  risks: {
    manual-work: 2, obesity: 1.5, prolonged-sitting: 1.4, known-disc-disease: 3, pregnant: 2, weight-training: 1.6,
    sedentary: 1.3 }
  confirm: Clinical, once red flags and nerve root signs are excluded; no imaging is needed.
  links: {
    back-pain: 0.95, back-pain-low: 0.92, back-pain-movement: 0.8, back-pain-eased-by-rest: 0.6,
    back-pain-sitting: 0.35, back-pain-standing: 0.3, back-pain-severe: 0.2, back-pain-coughing: 0.1,
    back-pain-to-leg: 0.1, back-pain-below-knee: 0.008, back-pain-both-legs: 0.002, back-pain-eased-by-exercise: 0.06,
    back-pain-night: 0.05, back-pain-thoracic: 0.05, paraspinal-tenderness: 0.6, back-movement-reduced: 0.55,
    overuse: 0.5, overuse-lifting: 0.38, overuse-posture: 0.1, joint-stiffness: 0.2, morning-stiffness: 0.12,
    morning-stiffness-brief: 0.1, xray-degenerative: 0.2, limb-pain: 0.18, leg-pain: 0.17, buttock-pain: 0.15,
    thigh-pain: 0.06, joint-pain: 0.01, injury: 0.15, back-injury: 0.14, insomnia: 0.12, muscle-cramps: 0.08,
    sacroiliac-tenderness: 0.06, spinal-tenderness: 0.05, gait-disturbance: 0.06, muscle-tension: 0.08, myalgia: 0.1,
    injury-twisting: 0.05, back-pain-arching: 0.06, muscle-trigger-points: 0.06, hip-movement-reduced: 0.05 }

thoracic-back-strain:
  name: Mechanical thoracic back pain
  synonyms: [thoracic strain, upper back strain, postural back pain, rhomboid strain]
  icd10: M54.6
  urgency: self-care
  incidence: 500
  female: 0.58
  age: { 0: 0, 5: 0.1, 13: 5, 25: 10, 55: 9, 85: 5 }
  duration: { hours: 10, days: 40, weeks: 28, months: 16, years: 6 }
  sudden: 0.3
  episodic: 0.4
  risks: { prolonged-sitting: 2, manual-work: 1.6, screen-use: 1.6, weight-training: 1.5 }
  confirm: Clinical, after considering visceral, vertebral and malignant causes.
  links: {
    back-pain: 0.95, back-pain-thoracic: 0.92, back-pain-movement: 0.75, back-pain-eased-by-rest: 0.5,
    back-pain-sitting: 0.4, back-pain-coughing: 0.12, back-pain-low: 0.08, back-pain-night: 0.04,
    back-pain-to-leg: 0.003, paraspinal-tenderness: 0.65, overuse: 0.5, overuse-posture: 0.3, overuse-lifting: 0.2,
    back-movement-reduced: 0.3, neck-pain: 0.2, injury: 0.08, back-injury: 0.07, chest-pain: 0.05,
    chest-pain-movement: 0.04, muscle-trigger-points: 0.2, insomnia: 0.12, joint-stiffness: 0.12, muscle-cramps: 0.06,
    myalgia: 0.05, gait-disturbance: 0.06 }

sciatica:
  name: Sciatica from lumbar disc prolapse
  synonyms: [
    sciatica, lumbar radiculopathy, lumbar disc herniation, herniated disc, slipped disc, prolapsed intervertebral disc,
    lumbosacral radiculopathy, disc herniation, disc prolapse ]
  icd10: M51.1
  urgency: routine
  incidence: 900
  female: 0.48
  age: { 0: 0, 10: 0.05, 18: 2, 30: 8, 48: 10, 65: 8, 85: 5 }
  duration: { hours: 5, days: 28, weeks: 38, months: 24, years: 5 }
  sudden: 0.4
  episodic: 0.25
  risks: {
    known-disc-disease: 6, manual-work: 2, obesity: 1.5, smoker: 1.4, prolonged-sitting: 1.3, weight-training: 1.5 }
  confirm: Clinical; MRI if there is a progressive deficit or surgery is being considered.
  links: {
    limb-pain: 0.92, leg-pain: 0.9, buttock-pain: 0.6, thigh-pain: 0.5, calf-pain: 0.35, limb-pain-shooting: 0.6,
    limb-pain-after-sitting: 0.3, limb-pain-burning: 0.25, foot-pain: 0.2, joint-pain: 0.1, hip-pain: 0.1,
    limb-pain-both-sides: 0.02, back-pain: 0.9, back-pain-low: 0.85, back-pain-to-leg: 0.85, back-pain-below-knee: 0.68,
    back-pain-both-legs: 0.02, back-pain-movement: 0.6, back-pain-coughing: 0.5, back-pain-sitting: 0.5,
    back-pain-eased-by-rest: 0.4, back-pain-severe: 0.35, back-pain-night: 0.12, imaging-nerve-compression: 0.85,
    straight-leg-raise-positive: 0.78, numbness: 0.6, numbness-leg: 0.48, numbness-dermatomal: 0.42,
    numbness-foot: 0.42, numbness-stocking: 0.005, numbness-hand: 0.005, back-movement-reduced: 0.55,
    neuropathic-pain: 0.4, overuse: 0.35, overuse-lifting: 0.32, paraspinal-tenderness: 0.35, hyporeflexia: 0.3,
    ankle-jerk-absent: 0.25, insomnia: 0.2, limb-weakness: 0.2, leg-weakness: 0.2, foot-drop: 0.07,
    leg-weakness-bilateral: 0.003, limp: 0.2, injury: 0.08, back-injury: 0.07, unable-to-tiptoe: 0.05,
    gait-disturbance: 0.18, limb-pain-severe: 0.3, limb-pain-walking: 0.2, leg-cramps: 0.1, back-pain-standing: 0.2,
    general-weakness: 0.05, joint-stiffness: 0.12, myalgia: 0.05, hip-pain-outer: 0.1, big-toe-pain: 0.04 }

lumbar-spinal-stenosis:
  name: Lumbar spinal stenosis
  synonyms: [spinal stenosis, lumbar canal stenosis]
  icd10: M48.0
  urgency: routine
  incidence: 130
  age: { 0: 0, 20: 0.05, 45: 1, 60: 6, 75: 10 }
  duration: { weeks: 7, months: 50, years: 43 }
  sudden: 0.02
  episodic: 0.55
  risks: { known-osteoarthritis: 2.5, known-disc-disease: 3, obesity: 1.6, manual-work: 1.4 }
  confirm: MRI of the lumbar spine; foot pulses and ankle pressures are normal.
  links: {
    imaging-nerve-compression: 0.95, limb-pain: 0.88, leg-pain: 0.86, buttock-pain: 0.6, thigh-pain: 0.55,
    calf-pain: 0.45, limb-pain-activity: 0.8, limb-pain-walking: 0.8, limb-pain-eased-by-rest: 0.65,
    limb-pain-both-sides: 0.6, limb-pain-burning: 0.15, joint-pain: 0.08, back-pain: 0.82, back-pain-low: 0.8,
    back-pain-standing: 0.68, back-pain-eased-by-rest: 0.6, back-pain-to-leg: 0.6, back-pain-below-knee: 0.35,
    back-pain-both-legs: 0.35, back-pain-sitting: 0.03, xray-degenerative: 0.8, eased-by-leaning-forward: 0.78,
    numbness: 0.6, numbness-leg: 0.52, numbness-foot: 0.35, numbness-hand: 0.005, claudication: 0.6, heavy-legs: 0.4,
    back-movement-reduced: 0.35, hyporeflexia: 0.35, ankle-jerk-absent: 0.32, limb-weakness: 0.35, leg-weakness: 0.35,
    leg-weakness-bilateral: 0.25, gait-disturbance: 0.3, muscle-cramps: 0.25, leg-cramps: 0.25,
    straight-leg-raise-positive: 0.08, back-pain-movement: 0.2, neuropathic-pain: 0.15, unsteadiness: 0.18,
    urinary-urgency: 0.06, general-weakness: 0.1, back-pain-arching: 0.3, weakness-proximal: 0.08, insomnia: 0.12,
    joint-stiffness: 0.12, injury: 0.06, myalgia: 0.05, paraspinal-tenderness: 0.15 }

cauda-equina-syndrome:
  name: Cauda equina syndrome
  synonyms: [cauda equina compression, CES, conus medullaris syndrome]
  icd10: G83.4
  urgency: emergency
  incidence: 3
  age: { 0: 0.05, 15: 0.5, 30: 9, 45: 10, 85: 6 }
  duration: { hours: 33, days: 47, weeks: 16, months: 4 }
  sudden: 0.45
  episodic: 0.05
  risks: { known-disc-disease: 8, known-cancer: 3, obesity: 2, recent-spinal-procedure: 10, anticoagulant: 1.5 }
  confirm: Emergency MRI of the lumbosacral spine, with a post-void bladder scan.
  links: {
    imaging-nerve-compression: 0.95, back-pain: 0.92, back-pain-low: 0.9, back-pain-to-leg: 0.78,
    back-pain-below-knee: 0.55, back-pain-both-legs: 0.5, back-pain-severe: 0.6, back-pain-movement: 0.5,
    back-pain-coughing: 0.3, numbness: 0.9, saddle-anaesthesia: 0.78, numbness-leg: 0.6, numbness-foot: 0.4,
    numbness-hand: 0.005, limb-pain: 0.75, leg-pain: 0.74, buttock-pain: 0.4, limb-pain-both-sides: 0.45,
    limb-pain-shooting: 0.4, joint-pain: 0.03, voiding-difficulty: 0.72, urinary-retention: 0.52,
    urinary-hesitancy: 0.35, limb-weakness: 0.65, leg-weakness: 0.65, leg-weakness-bilateral: 0.5, foot-drop: 0.2,
    hyporeflexia: 0.6, ankle-jerk-absent: 0.56, straight-leg-raise-positive: 0.55, gait-disturbance: 0.45,
    urinary-incontinence: 0.45, palpable-bladder: 0.4, faecal-incontinence: 0.35, constipation: 0.25,
    erectile-difficulty: 0.25, overuse: 0.25, overuse-lifting: 0.24, injury: 0.1, back-injury: 0.09,
    neuropathic-pain: 0.25, limp: 0.15, abdominal-pain: 0.08, unsteadiness: 0.2, general-weakness: 0.15,
    incomplete-bladder-emptying: 0.35, insomnia: 0.12, joint-stiffness: 0.12, muscle-cramps: 0.06, myalgia: 0.05,
    back-movement-reduced: 0.2, paraspinal-tenderness: 0.15, terminal-dribbling: 0.12, urinary-urgency: 0.12,
    weak-stream: 0.25 }

bone-metastases:
  name: Bone metastases
  synonyms: [spinal metastases, metastatic bone disease, secondary bone cancer, vertebral metastases]
  icd10: C79.5
  urgency: urgent-referral
  incidence: 35
  female: 0.45
  age: { 0: 0.02, 25: 0.1, 45: 2, 60: 6, 78: 10 }
  duration: { days: 6, weeks: 42, months: 50, years: 2 }
  sudden: 0.1
  episodic: 0.08
  risks: {
    known-cancer: 35, known-prostate-cancer: 80, known-breast-cancer: 55, known-lung-cancer: 100, smoker: 1.8,
    ex-smoker: 1.4 }
  confirm: MRI or isotope bone scan, with calcium, alkaline phosphatase and a search for the primary.
  links: {
    imaging-bone-lesion: 0.92, imaging-lytic-lesion: 0.55, bone-pain: 0.75, back-pain: 0.72, back-pain-night: 0.56,
    back-pain-low: 0.42, back-pain-severe: 0.38, back-pain-thoracic: 0.35, back-pain-band: 0.08,
    back-pain-eased-by-rest: 0.06, raised-alp: 0.68, fatigue: 0.55, raised-inflammatory-markers: 0.55, raised-psa: 0.5,
    spinal-tenderness: 0.5, weight-loss: 0.5, limb-pain: 0.45, limb-pain-night: 0.33, joint-pain: 0.27, hip-pain: 0.22,
    shoulder-pain: 0.06, leg-pain: 0.2, thigh-pain: 0.15, low-haemoglobin: 0.4, poor-appetite: 0.4,
    limb-tenderness: 0.35, bony-tenderness: 0.33, prostate-hard: 0.35, insomnia: 0.3, malaise: 0.25,
    raised-calcium: 0.22, xray-vertebral-collapse: 0.2, constipation: 0.15, fragility-fracture: 0.15, limp: 0.15,
    chest-pain: 0.15, rib-point-tenderness: 0.08, nausea: 0.1, night-sweats: 0.1, neck-pain: 0.08, confusion: 0.05,
    pelvic-pain: 0.1 }

vertebral-compression-fracture:
  name: Osteoporotic vertebral fracture
  synonyms: [
    vertebral compression fracture, vertebral crush fracture, wedge fracture, compression fracture, vertebral fracture ]
  icd10: M80.9
  urgency: same-day
  incidence: 90
  female: 0.75
  age: { 0: 0.01, 30: 0.05, 50: 0.8, 65: 4, 85: 14 }
  duration: { hours: 18, days: 42, weeks: 30, months: 10 }
  sudden: 0.7
  episodic: 0.06
  risks: {
    known-osteoporosis: 8, corticosteroid: 5, postmenopausal: 2, early-menopause: 2, bisphosphonate: 3, smoker: 1.5,
    heavy-alcohol: 1.7, family-osteoporosis: 1.8 }
  confirm: Lateral spine X-ray; exclude myeloma and metastases, and measure bone density.
  links: {
    back-pain: 0.95, back-pain-movement: 0.78, back-pain-severe: 0.62, back-pain-eased-by-rest: 0.48,
    back-pain-thoracic: 0.58, back-pain-standing: 0.55, back-pain-low: 0.48, back-pain-coughing: 0.38,
    back-pain-band: 0.2, back-pain-night: 0.28, back-pain-to-leg: 0.03, xray-fracture: 0.93,
    xray-vertebral-collapse: 0.92, bone-density-low: 0.85, spinal-tenderness: 0.72, back-movement-reduced: 0.55,
    height-loss: 0.45, kyphosis: 0.42, fragility-fracture: 0.4, injury: 0.4, injury-fall: 0.33, back-injury: 0.25,
    paraspinal-tenderness: 0.3, overuse: 0.25, overuse-lifting: 0.22, falls: 0.2, insomnia: 0.3, gait-disturbance: 0.15,
    joint-stiffness: 0.12, muscle-cramps: 0.06, myalgia: 0.05, functional-decline: 0.2, chest-pain: 0.06,
    abdominal-pain: 0.06, loin-pain: 0.08, constipation: 0.08, breathlessness: 0.04, poor-appetite: 0.06 }

spinal-infection:
  name: Spinal infection
  synonyms: [discitis, vertebral osteomyelitis, spondylodiscitis, spinal epidural abscess, epidural abscess]
  icd10: M46.2
  urgency: emergency
  incidence: 5
  female: 0.38
  age: { 0: 1, 3: 2, 10: 0.7, 35: 3, 70: 10 }
  duration: { hours: 2, days: 30, weeks: 45, months: 23 }
  sudden: 0.08
  episodic: 0.04
  risks: {
    injecting-drugs: 40, diabetes: 4, immunosuppressed: 5, recent-spinal-procedure: 30, dialysis: 12,
    recent-skin-infection: 4, venous-line: 8, known-tuberculosis: 10, heavy-alcohol: 2, hospital-stay: 4,
    recurrent-uti: 2 }
  confirm: Urgent contrast MRI of the spine, CRP and blood cultures.
  links: {
    raised-inflammatory-markers: 0.95, raised-crp: 0.93, very-high-crp: 0.5, raised-esr: 0.9, back-pain: 0.9,
    back-pain-night: 0.65, back-pain-severe: 0.62, back-pain-low: 0.6, back-pain-movement: 0.55,
    back-pain-thoracic: 0.3, back-pain-to-leg: 0.25, back-pain-eased-by-rest: 0.08, spinal-tenderness: 0.8, fever: 0.62,
    raised-temperature: 0.52, back-movement-reduced: 0.55, positive-blood-culture: 0.55, raised-white-cells: 0.55,
    imaging-bone-lesion: 0.5, malaise: 0.5, fatigue: 0.4, paraspinal-tenderness: 0.4, chills: 0.35, rigors: 0.18,
    looks-unwell: 0.35, limb-weakness: 0.3, leg-weakness: 0.28, leg-weakness-bilateral: 0.22, tachycardia: 0.3,
    night-sweats: 0.28, poor-appetite: 0.25, numbness: 0.24, numbness-leg: 0.2, saddle-anaesthesia: 0.06,
    sensory-level: 0.06, gait-disturbance: 0.22, weight-loss: 0.22, urinary-retention: 0.13, hyperreflexia: 0.12,
    neck-pain: 0.12, needle-marks: 0.12, urinary-incontinence: 0.1, faecal-incontinence: 0.05, neck-stiffness: 0.08,
    meningism: 0.02, leg-pain: 0.2, insomnia: 0.2, voiding-difficulty: 0.17, sweating: 0.35, general-weakness: 0.25,
    joint-stiffness: 0.12, muscle-cramps: 0.06, injury: 0.06, myalgia: 0.12, headache: 0.1, fever-low-grade: 0.3,
    hand-weakness: 0.06, arm-weakness: 0.07, night-sweats-drenching: 0.15 }

axial-spondyloarthritis:
  name: Ankylosing spondylitis
  synonyms: [axial spondyloarthritis, axSpA, Bechterew disease, spondyloarthropathy]
  icd10: M45
  urgency: routine
  prevalence: 250
  female: 0.33
  age: { 0: 0, 8: 0.1, 16: 5, 25: 10, 38: 7, 50: 2, 80: 0.5 }
  duration: { weeks: 5, months: 50, years: 45 }
  sudden: 0.03
  episodic: 0.35
  risks: {
    family-spondyloarthritis: 10, known-uveitis: 12, known-inflammatory-bowel-disease: 6, known-psoriasis: 3,
    known-spondyloarthritis: 30, family-psoriasis: 1.8 }
  confirm: MRI or X-ray of the sacroiliac joints, with HLA-B27 and CRP.
  links: {
    back-pain: 0.95, back-pain-low: 0.88, back-pain-eased-by-exercise: 0.8, back-pain-night: 0.6,
    back-pain-thoracic: 0.22, back-pain-movement: 0.1, back-pain-eased-by-rest: 0.04, joint-stiffness: 0.88,
    morning-stiffness: 0.85, morning-stiffness-long: 0.72, morning-stiffness-brief: 0.06, stiffness-after-rest: 0.5,
    hla-b27: 0.86, imaging-sacroiliitis: 0.85, back-movement-reduced: 0.7, schober-positive: 0.5, limb-pain: 0.65,
    leg-pain: 0.5, buttock-pain: 0.5, limb-pain-nsaid-relief: 0.45, limb-pain-eased-by-activity: 0.42, joint-pain: 0.38,
    hip-pain: 0.26, knee-pain: 0.1, shoulder-pain: 0.1, heel-pain: 0.22, achilles-pain: 0.13, fatigue: 0.55,
    raised-inflammatory-markers: 0.55, sacroiliac-tenderness: 0.52, insomnia: 0.3, enthesitis: 0.25,
    achilles-tenderness: 0.12, neck-pain: 0.25, neck-movement-reduced: 0.18, joint-swelling: 0.15, red-eye: 0.14,
    chest-pain: 0.12, eye-pain: 0.12, kyphosis: 0.1, photophobia: 0.09, weight-loss: 0.06, dactylitis: 0.05,
    insomnia-broken: 0.25, neck-stiffness: 0.22, meningism: 0.001, hip-movement-reduced: 0.15, blurred-vision: 0.06,
    breathlessness: 0.05, fever-low-grade: 0.04, groin-pain: 0.07, limb-pain-after-sitting: 0.25,
    back-pain-sitting: 0.3, limb-pain-first-steps: 0.12, muscle-cramps: 0.06, injury: 0.06, myalgia: 0.05,
    gait-disturbance: 0.06, paraspinal-tenderness: 0.15, early-waking: 0.2 }

spondylolysis:
  name: Spondylolysis or spondylolisthesis
  synonyms: [spondylolysis, spondylolisthesis, pars defect, pars stress fracture]
  icd10: M43.0
  urgency: routine
  incidence: 25
  female: 0.42
  age: { 0: 0, 6: 0.5, 14: 10, 19: 7, 30: 1, 65: 1.5 }
  duration: { days: 8, weeks: 37, months: 45, years: 10 }
  sudden: 0.15
  episodic: 0.4
  risks: { sport: 6, weight-training: 5, contact-sport: 5 }
  confirm: MRI or oblique and lateral X-rays of the lumbar spine.
  links: {
    back-pain: 0.95, back-pain-low: 0.94, back-pain-standing: 0.82, back-pain-eased-by-rest: 0.7,
    back-pain-movement: 0.7, back-pain-to-leg: 0.15, overuse: 0.5, overuse-training: 0.45, xray-fracture: 0.5,
    paraspinal-tenderness: 0.45, spinal-tenderness: 0.45, back-movement-reduced: 0.4, buttock-pain: 0.25,
    thigh-pain: 0.12, injury-sport: 0.12, back-pain-arching: 0.8, leg-cramps: 0.06, limb-pain-running: 0.15,
    insomnia: 0.12, joint-stiffness: 0.12, myalgia: 0.05, gait-disturbance: 0.14, gait-waddling: 0.06,
    straight-leg-raise-positive: 0.12, numbness-leg: 0.08, limb-deformity: 0.08, back-pain-night: 0.1, leg-pain: 0.32 }

coccydynia:
  name: Coccydynia
  synonyms: [coccygodynia, bruised coccyx]
  icd10: M53.3
  urgency: self-care
  incidence: 70
  female: 0.8
  age: { 0: 0, 8: 0.5, 18: 7, 40: 10, 85: 4 }
  duration: { days: 20, weeks: 35, months: 38, years: 7 }
  sudden: 0.45
  episodic: 0.25
  risks: { postpartum: 5, obesity: 2.5, prolonged-sitting: 2, cycling: 2 }
  confirm: Focal tenderness of the coccyx with no mass or sinus.
  links: {
    back-pain: 0.95, coccyx-pain: 0.93, back-pain-sitting: 0.88, back-pain-low: 0.3, back-pain-to-leg: 0.01,
    injury: 0.5, injury-fall: 0.45, back-injury: 0.4, spinal-tenderness: 0.4, buttock-pain: 0.3, anal-pain: 0.12,
    anal-pain-defecation: 0.1, dyspareunia: 0.07, falls: 0.2, back-pain-movement: 0.4, limb-pain-after-sitting: 0.25,
    bruising: 0.08, insomnia: 0.12, joint-stiffness: 0.12, muscle-cramps: 0.06, myalgia: 0.05, gait-disturbance: 0.06,
    back-movement-reduced: 0.2, paraspinal-tenderness: 0.15, back-pain-standing: 0.25 }

scoliosis:
  name: Idiopathic scoliosis
  synonyms: [scoliosis, adolescent idiopathic scoliosis]
  icd10: M41.1
  urgency: routine
  incidence: 20
  female: 0.8
  age: { 0: 0.5, 8: 2, 12: 10, 15: 9, 20: 1, 80: 0.3 }
  duration: { weeks: 10, months: 62, years: 28 }
  sudden: 0.01
  episodic: 0.08
  risks: { known-marfan: 10, known-neurodisability: 8 }
  confirm: Forward bend test, then a standing spine X-ray with a Cobb angle over 10 degrees.
  links: {
    spine-curved-sideways: 0.95, back-pain: 0.3, back-pain-thoracic: 0.2, back-pain-low: 0.15, back-pain-night: 0.005,
    limb-deformity: 0.15, leg-shortened: 0.1, back-movement-reduced: 0.08, paraspinal-tenderness: 0.08,
    scapular-winging: 0.08, kyphosis: 0.06, pectus-deformity: 0.04, spirometry-restrictive: 0.04 }

scheuermann-disease:
  name: Scheuermann's disease
  synonyms: [Scheuermann kyphosis, juvenile kyphosis]
  icd10: M42.0
  urgency: routine
  incidence: 5
  female: 0.38
  age: { 0: 0, 8: 0.3, 13: 10, 17: 9, 24: 1, 60: 0.1 }
  duration: { weeks: 8, months: 55, years: 37 }
  sudden: 0.02
  episodic: 0.3
  confirm: Lateral X-ray shows wedging of three adjacent vertebrae.
  links: {
    kyphosis: 0.92, xray-vertebral-collapse: 0.8, back-pain: 0.7, back-pain-thoracic: 0.62,
    back-pain-eased-by-rest: 0.45, back-pain-movement: 0.4, back-pain-sitting: 0.35, back-pain-standing: 0.3,
    back-pain-low: 0.2, back-movement-reduced: 0.5, overuse-posture: 0.25, spinal-tenderness: 0.2,
    spine-curved-sideways: 0.2 }

mechanical-neck-pain:
  name: Mechanical neck pain
  synonyms: [non-specific neck pain, neck strain, cervical strain, postural neck pain]
  icd10: M54.2
  urgency: self-care
  incidence: 1500
  female: 0.6
  age: { 0: 0, 5: 0.3, 15: 4, 30: 9, 48: 10, 85: 5 }
  duration: { hours: 8, days: 38, weeks: 30, months: 18, years: 6 }
  sudden: 0.25
  episodic: 0.4
  risks: { screen-use: 1.8, prolonged-sitting: 1.6, stress: 1.6, manual-work: 1.3 }
  confirm: Clinical, with a normal neurological examination and no red flags.
  links: {
    neck-pain: 0.95, neck-pain-movement: 0.8, neck-pain-to-shoulders: 0.55, neck-pain-one-side: 0.45,
    neck-pain-on-waking: 0.2, neck-pain-to-arm: 0.05, paraspinal-tenderness: 0.7, neck-stiffness: 0.55,
    meningism: 0.001, neck-movement-reduced: 0.5, head-tilt: 0.01, overuse: 0.4, overuse-posture: 0.32, headache: 0.25,
    headache-occipital: 0.18, headache-neck-movement: 0.12, shoulder-pain: 0.2, back-pain-thoracic: 0.15,
    insomnia: 0.12, muscle-tension: 0.3, muscle-cramps: 0.12, joint-stiffness: 0.15, myalgia: 0.1, joint-crepitus: 0.08,
    injury: 0.06, muscle-trigger-points: 0.2, shoulder-pain-top: 0.12 }

cervical-spondylosis:
  name: Cervical spondylosis
  synonyms: [cervical osteoarthritis, degenerative disc disease of the neck]
  icd10: M47.8
  urgency: routine
  incidence: 400
  female: 0.55
  age: { 0: 0, 20: 0.05, 38: 1.5, 55: 8, 75: 10 }
  duration: { days: 3, weeks: 15, months: 47, years: 35 }
  sudden: 0.04
  episodic: 0.5
  risks: { known-osteoarthritis: 2.5, manual-work: 1.5, known-disc-disease: 2 }
  confirm: Clinical; image only if there are root or cord signs.
  links: {
    neck-pain: 0.95, neck-pain-movement: 0.78, neck-pain-to-shoulders: 0.55, neck-pain-to-arm: 0.14,
    xray-degenerative: 0.93, neck-movement-reduced: 0.72, head-tilt: 0.005, neck-stiffness: 0.65, meningism: 0.001,
    paraspinal-tenderness: 0.45, headache: 0.3, headache-occipital: 0.26, headache-neck-movement: 0.18,
    joint-crepitus: 0.3, morning-stiffness: 0.25, morning-stiffness-brief: 0.2, shoulder-pain: 0.2, insomnia: 0.15,
    numbness: 0.12, numbness-hand: 0.09, numbness-arm: 0.07, dizziness: 0.06, arm-pain: 0.12, muscle-cramps: 0.08,
    joint-stiffness: 0.35, back-pain-thoracic: 0.1, injury: 0.06, myalgia: 0.05 }

cervical-radiculopathy:
  name: Cervical radiculopathy
  synonyms: [cervical disc prolapse, cervical disc herniation, trapped nerve in the neck]
  icd10: M50.1
  urgency: routine
  incidence: 130
  female: 0.43
  age: { 0: 0, 15: 0.1, 30: 4, 50: 10, 85: 4 }
  duration: { hours: 2, days: 22, weeks: 44, months: 29, years: 3 }
  sudden: 0.25
  episodic: 0.25
  risks: { known-disc-disease: 3, manual-work: 1.7, smoker: 1.5, known-osteoarthritis: 1.6 }
  confirm: Dermatomal signs and the Spurling test; MRI if it persists or weakness progresses.
  links: {
    limb-pain: 0.9, arm-pain: 0.85, forearm-pain: 0.4, limb-pain-shooting: 0.55, joint-pain: 0.42, shoulder-pain: 0.4,
    limb-pain-night: 0.3, limb-pain-burning: 0.25, hand-pain: 0.22, limb-pain-both-sides: 0.03,
    imaging-nerve-compression: 0.88, neck-pain: 0.88, neck-pain-to-arm: 0.8, neck-pain-movement: 0.68,
    neck-pain-one-side: 0.55, neck-pain-to-shoulders: 0.5, numbness: 0.8, numbness-hand: 0.65, numbness-median: 0.3,
    numbness-ulnar: 0.14, numbness-arm: 0.55, numbness-dermatomal: 0.52, numbness-foot: 0.005, numbness-leg: 0.005,
    spurling-positive: 0.6, neck-movement-reduced: 0.55, xray-degenerative: 0.5, paraspinal-tenderness: 0.4,
    hyporeflexia: 0.38, ankle-jerk-absent: 0.003, limb-weakness: 0.35, arm-weakness: 0.28, hand-weakness: 0.25,
    leg-weakness: 0.003, neck-stiffness: 0.35, neuropathic-pain: 0.35, insomnia: 0.25, back-pain-thoracic: 0.15,
    headache: 0.12, overuse: 0.2, numbness-radial: 0.1, general-weakness: 0.06, joint-stiffness: 0.12,
    muscle-cramps: 0.06, injury: 0.06, myalgia: 0.05 }

acute-torticollis:
  name: Acute torticollis
  synonyms: [wry neck, torticollis]
  icd10: M43.6
  urgency: self-care
  incidence: 200
  female: 0.55
  age: { 0: 1, 5: 5, 18: 10, 35: 7, 60: 2, 85: 1 }
  duration: { hours: 52, days: 44, weeks: 4 }
  sudden: 0.75
  episodic: 0.08
  risks: { screen-use: 1.3, recent-respiratory-infection: 1.4 }
  confirm: Clinical, with no fever, injury, drug cause or neurological signs.
  links: {
    neck-movement-reduced: 0.95, head-tilt: 0.75, neck-pain: 0.94, neck-pain-movement: 0.9, neck-pain-one-side: 0.85,
    neck-pain-on-waking: 0.7, neck-pain-to-shoulders: 0.35, neck-pain-to-arm: 0.02, paraspinal-tenderness: 0.85,
    neck-stiffness: 0.7, meningism: 0.001, muscle-cramps: 0.15, overuse-posture: 0.15, headache: 0.1, insomnia: 0.12,
    joint-stiffness: 0.12, injury: 0.06, myalgia: 0.05 }

whiplash:
  name: Whiplash injury
  synonyms: [whiplash, whiplash-associated disorder, cervical sprain]
  icd10: S13.4
  urgency: self-care
  incidence: 300
  female: 0.57
  age: { 0: 0.05, 8: 1, 20: 10, 45: 8, 85: 2 }
  duration: { hours: 27, days: 53, weeks: 14, months: 6 }
  sudden: 0.5
  episodic: 0.06
  risks: { contact-sport: 1.5 }
  confirm: Clinical, once the Canadian C-spine rule shows that no imaging is needed.
  links: {
    injury: 0.95, injury-high-energy: 0.86, injury-road-crash: 0.85, neck-injury: 0.75, injury-fall: 0.04,
    neck-pain: 0.95, neck-pain-movement: 0.85, neck-pain-to-shoulders: 0.6, neck-pain-on-waking: 0.25,
    neck-pain-to-arm: 0.08, paraspinal-tenderness: 0.8, neck-stiffness: 0.75, meningism: 0.001,
    neck-movement-reduced: 0.7, headache: 0.55, headache-occipital: 0.42, back-pain: 0.35, back-pain-thoracic: 0.2,
    shoulder-pain: 0.35, insomnia: 0.22, dizziness: 0.18, anxiety: 0.15, fatigue: 0.15, numbness: 0.1,
    numbness-hand: 0.07, numbness-arm: 0.06, poor-concentration: 0.1, muscle-tension: 0.2, muscle-cramps: 0.12,
    irritability: 0.1, tinnitus: 0.05, blurred-vision: 0.04, joint-stiffness: 0.3, jaw-pain: 0.1, myalgia: 0.05,
    morning-stiffness: 0.2, shoulder-pain-both: 0.25, head-injury: 0.1 }

traumatic-spinal-fracture:
  name: Traumatic spinal fracture
  synonyms: [cervical spine fracture, broken neck, spinal injury, burst fracture]
  icd10: T08
  urgency: emergency
  incidence: 12
  female: 0.38
  age: { 0: 0.2, 12: 1, 22: 7, 50: 4, 85: 10 }
  duration: { hours: 78, days: 19, weeks: 3 }
  sudden: 0.95
  episodic: 0.01
  risks: { known-spondyloarthritis: 5, known-osteoporosis: 3, alcohol-binge: 2, contact-sport: 2 }
  confirm: Immobilise, then CT of the spine.
  links: {
    injury: 0.95, injury-high-energy: 0.72, injury-road-crash: 0.38, back-injury: 0.5, injury-fall: 0.5,
    neck-injury: 0.45, xray-fracture: 0.95, xray-vertebral-collapse: 0.45, spinal-tenderness: 0.88, back-pain: 0.56,
    back-pain-movement: 0.48, back-pain-severe: 0.45, neck-pain: 0.5, neck-movement-reduced: 0.42, head-injury: 0.3,
    bruising: 0.25, numbness: 0.25, sensory-level: 0.08, limb-weakness: 0.2, leg-weakness-bilateral: 0.12,
    urinary-retention: 0.07, hypotension: 0.05, falls: 0.25, back-pain-thoracic: 0.25, back-pain-low: 0.3,
    neck-pain-movement: 0.4, numbness-leg: 0.15, numbness-hand: 0.1, arm-weakness: 0.1, gait-disturbance: 0.2,
    neck-stiffness: 0.2, urinary-incontinence: 0.04 }

piriformis-syndrome:
  name: Piriformis syndrome
  synonyms: [deep gluteal syndrome]
  icd10: G57.0
  urgency: routine
  incidence: 25
  female: 0.65
  age: { 0: 0, 12: 0.3, 25: 6, 45: 10, 70: 4, 85: 1 }
  duration: { days: 10, weeks: 35, months: 45, years: 10 }
  sudden: 0.12
  episodic: 0.4
  risks: { prolonged-sitting: 3, running: 3, cycling: 2 }
  confirm: Buttock pain reproduced by pressure and by stretching the muscle, with a normal lumbar spine.
  links: {
    limb-pain: 0.95, leg-pain: 0.95, buttock-pain: 0.94, thigh-pain: 0.5, calf-pain: 0.12,
    limb-pain-after-sitting: 0.75, limb-pain-activity: 0.55, limb-pain-running: 0.25, limb-pain-stairs: 0.25,
    limb-pain-walking: 0.25, limb-pain-shooting: 0.4, limb-pain-burning: 0.15, limb-pain-both-sides: 0.03,
    hip-pain: 0.25, buttock-tenderness: 0.85, back-pain: 0.5, back-pain-to-leg: 0.45, back-pain-low: 0.15,
    back-pain-sitting: 0.35, back-pain-coughing: 0.01, numbness: 0.4, numbness-leg: 0.33, numbness-foot: 0.15,
    pain-on-passive-stretch: 0.5, pain-on-resisted-movement: 0.35, straight-leg-raise-positive: 0.2, overuse: 0.35,
    limp: 0.12, injury: 0.1 }

sacroiliac-joint-pain:
  name: Sacroiliac joint pain
  synonyms: [sacroiliac joint dysfunction, mechanical sacroiliac pain]
  icd10: M53.3
  urgency: routine
  incidence: 120
  female: 0.68
  age: { 0: 0, 12: 0.5, 28: 9, 50: 10, 85: 5 }
  duration: { days: 15, weeks: 35, months: 38, years: 12 }
  sudden: 0.25
  episodic: 0.4
  risks: { postpartum: 4, multiparous: 1.5, running: 1.5, obesity: 1.4 }
  confirm: Three or more positive provocation tests, without inflammatory features.
  links: {
    back-pain: 0.92, back-pain-low: 0.9, back-pain-movement: 0.6, back-pain-standing: 0.45, back-pain-sitting: 0.45,
    back-pain-eased-by-rest: 0.4, back-pain-to-leg: 0.25, back-pain-below-knee: 0.03, back-pain-both-legs: 0.003,
    sacroiliac-tenderness: 0.9, limb-pain: 0.82, leg-pain: 0.8, buttock-pain: 0.78, thigh-pain: 0.28,
    limb-pain-stairs: 0.35, limb-pain-lying-on-side: 0.25, limb-pain-after-sitting: 0.25, hip-pain: 0.22,
    groin-pain: 0.12, back-movement-reduced: 0.25, paraspinal-tenderness: 0.2, injury: 0.22, injury-fall: 0.12,
    overuse: 0.25, limp: 0.12, insomnia: 0.12, joint-stiffness: 0.12, muscle-cramps: 0.06, myalgia: 0.05,
    gait-disturbance: 0.06 }

lumbar-spondylosis:
  name: Lumbar spondylosis
  synonyms: [degenerative disc disease, osteoarthritis of the lumbar spine, facet joint arthritis]
  icd10: M47.8
  urgency: routine
  incidence: 350
  female: 0.55
  age: { 0: 0, 22: 0.05, 40: 1.5, 58: 8, 75: 10 }
  duration: { weeks: 5, months: 40, years: 55 }
  sudden: 0.02
  episodic: 0.45
  risks: { known-osteoarthritis: 3, obesity: 1.8, manual-work: 1.8, known-disc-disease: 3, smoker: 1.3 }
  confirm: Long-standing mechanical pain and brief stiffness in later life; X-ray changes are common without pain too.
  links: {
    back-pain: 0.95, back-pain-low: 0.93, back-pain-movement: 0.72, back-pain-standing: 0.55,
    back-pain-eased-by-rest: 0.62, back-pain-sitting: 0.3, back-pain-to-leg: 0.18, back-pain-below-knee: 0.02,
    back-pain-night: 0.08, xray-degenerative: 0.94, back-movement-reduced: 0.68, joint-stiffness: 0.6,
    morning-stiffness: 0.5, morning-stiffness-brief: 0.45, morning-stiffness-long: 0.03, stiffness-after-rest: 0.35,
    paraspinal-tenderness: 0.4, spinal-tenderness: 0.12, joint-crepitus: 0.15, limb-pain: 0.4, buttock-pain: 0.27,
    thigh-pain: 0.13, knee-pain: 0.1, insomnia: 0.15, numbness-leg: 0.07, neck-pain: 0.12, back-pain-arching: 0.25,
    muscle-cramps: 0.06, injury: 0.06, myalgia: 0.05, gait-disturbance: 0.06 }

spinal-tuberculosis:
  name: Spinal tuberculosis
  synonyms: [Pott disease, tuberculous spondylitis]
  icd10: A18.0
  urgency: urgent-referral
  incidence: 0.5
  female: 0.45
  age: { 0: 1, 10: 3, 30: 10, 60: 8, 85: 7 }
  duration: { weeks: 12, months: 73, years: 15 }
  sudden: 0.02
  episodic: 0.04
  risks: {
    known-tuberculosis: 40, tuberculosis-contact: 20, born-abroad: 15, origin-south-asian: 12, origin-african: 8,
    known-hiv: 15, immunosuppressed: 5, homeless: 6, prison: 5, travel-south-asia: 6, travel-africa: 4 }
  confirm: MRI of the spine, then biopsy for culture and PCR.
  links: {
    back-pain: 0.94, back-pain-thoracic: 0.55, back-pain-low: 0.45, back-pain-night: 0.6, back-pain-movement: 0.45,
    back-pain-severe: 0.35, back-pain-eased-by-rest: 0.08, back-pain-to-leg: 0.18, spinal-tenderness: 0.78,
    back-movement-reduced: 0.55, weight-loss: 0.62, fever: 0.55, fever-low-grade: 0.42, night-sweats: 0.52,
    fatigue: 0.5, poor-appetite: 0.45, malaise: 0.4, kyphosis: 0.32, leg-weakness: 0.35, leg-weakness-bilateral: 0.3,
    numbness-leg: 0.25, gait-disturbance: 0.25, hyperreflexia: 0.2, voiding-difficulty: 0.12, cough: 0.2,
    cxr-abnormal: 0.3, raised-esr: 0.85, imaging-lytic-lesion: 0.75, xray-vertebral-collapse: 0.55,
    low-haemoglobin: 0.35, fever-swinging: 0.15, general-weakness: 0.3, fever-persistent: 0.4, insomnia: 0.12,
    joint-stiffness: 0.12, muscle-cramps: 0.06, injury: 0.06, myalgia: 0.12, paraspinal-tenderness: 0.15, chills: 0.15,
    tachycardia: 0.18, headache: 0.1 }

myofascial-pain-syndrome:
  name: Myofascial pain syndrome
  synonyms: [myofascial pain, trigger point pain]
  icd10: M79.1
  urgency: routine
  incidence: 90
  female: 0.62
  age: { 0: 0, 12: 1, 30: 9, 50: 10, 85: 4 }
  duration: { days: 5, weeks: 25, months: 48, years: 22 }
  sudden: 0.05
  episodic: 0.45
  risks: { stress: 2.5, prolonged-sitting: 2, screen-use: 2, repetitive-hand-use: 1.5 }
  confirm: Pressure on a taut band reproduces a regional pain, with a normal neurological examination.
  links: {
    muscle-trigger-points: 0.85, myalgia: 0.75, muscle-tenderness: 0.68, paraspinal-tenderness: 0.65, neck-pain: 0.55,
    neck-pain-to-shoulders: 0.42, back-pain: 0.52, back-pain-thoracic: 0.38, shoulder-pain: 0.42,
    limb-pain-activity: 0.3, muscle-tension: 0.52, headache: 0.3, neck-movement-reduced: 0.3, neck-stiffness: 0.3,
    meningism: 0.001, joint-stiffness: 0.28, muscle-cramps: 0.2, overuse: 0.42, overuse-posture: 0.32, insomnia: 0.32,
    fatigue: 0.28, numbness: 0.1, tender-points: 0.2, anxiety: 0.15 }
