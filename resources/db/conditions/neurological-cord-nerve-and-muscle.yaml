carpal-tunnel-syndrome:
  name: Carpal tunnel syndrome
  synonyms: [CTS, median nerve entrapment]
  icd10: G56.0
  urgency: routine
  incidence: 300
  female: 0.68
  age: { 8: 0, 18: 1, 30: 5, 52: 10, 80: 9 }
  duration: { days: 3, weeks: 22, months: 57, years: 18 }
  sudden: 0.03
  episodic: 0.65
  risks: {
    pregnant: 5, repetitive-hand-use: 2.8, obesity: 2, diabetes: 1.9, known-hypothyroidism: 2,
    known-rheumatoid-arthritis: 2.5, vibrating-tools: 3, dialysis: 4 }
  confirm: Typical history with provocation tests; nerve conduction studies if in doubt or before surgery.
  links: {
    numbness: 0.95, numbness-hand: 0.94, numbness-median: 0.82, numbness-hand-night: 0.8,
    carpal-provocation-positive: 0.72, numbness-ulnar: 0.04, numbness-arm: 0.14, numbness-foot: 0.005,
    numbness-leg: 0.005, numbness-face: 0.002, nerve-conduction-abnormal: 0.85, hand-pain: 0.48, finger-pain: 0.22,
    wrist-pain: 0.48, thumb-base-pain: 0.05, shoulder-pain: 0.04, limb-pain-night: 0.45, limb-pain-activity: 0.38,
    limb-pain-gripping: 0.25, limb-pain-both-sides: 0.3, arm-pain: 0.28, forearm-pain: 0.2, limb-pain-burning: 0.16,
    limb-pain-shooting: 0.15, hand-weakness: 0.45, insomnia-broken: 0.35, overuse-repetitive: 0.25,
    incoordination: 0.18, neuropathic-pain: 0.18, thenar-wasting: 0.15, joint-stiffness: 0.08, hand-swelling: 0.06,
    hand-movement-reduced: 0.05, muscle-cramps: 0.04 }

ulnar-neuropathy:
  name: Ulnar neuropathy
  synonyms: [
    cubital tunnel syndrome, ulnar nerve entrapment, ulnar nerve palsy, cubital tunnel compression,
    Guyon canal syndrome ]
  icd10: G56.2
  urgency: routine
  incidence: 40
  female: 0.38
  age: { 6: 0, 20: 3, 50: 10, 80: 8 }
  duration: { days: 8, weeks: 30, months: 50, years: 12 }
  sudden: 0.1
  episodic: 0.5
  risks: { diabetes: 1.8, manual-work: 1.8, cycling: 2.5, known-joint-injury: 2, repetitive-hand-use: 1.7, smoker: 1.5 }
  confirm: Nerve conduction studies across the elbow.
  links: {
    numbness: 0.95, numbness-hand: 0.94, numbness-ulnar: 0.9, numbness-elbow-flexion: 0.62, numbness-hand-night: 0.35,
    carpal-provocation-positive: 0.2, numbness-median: 0.02, numbness-arm: 0.18, numbness-foot: 0.005,
    numbness-leg: 0.005, nerve-conduction-abnormal: 0.8, hand-weakness: 0.52, elbow-pain: 0.4, elbow-pain-inner: 0.34,
    elbow-pain-outer: 0.01, wrist-pain: 0.08, arm-pain: 0.25, forearm-pain: 0.18, hand-pain: 0.2, finger-pain: 0.12,
    limb-pain-night: 0.18, limb-pain-shooting: 0.15, limb-pain-gripping: 0.1, hand-intrinsic-wasting: 0.28,
    overuse-pressure: 0.28, overuse-repetitive: 0.12, incoordination: 0.2, neuropathic-pain: 0.15,
    insomnia-broken: 0.12, finger-contracture: 0.07, general-weakness: 0.15 }

radial-nerve-palsy:
  name: Radial nerve palsy
  synonyms: [Saturday night palsy, radial neuropathy]
  icd10: G56.3
  urgency: routine
  incidence: 3.5
  female: 0.3
  age: { 2: 0.3, 20: 7, 45: 10, 80: 6 }
  duration: { hours: 45, days: 38, weeks: 15, months: 2 }
  sudden: 0.8
  episodic: 0.02
  risks: { alcohol-binge: 8, heavy-alcohol: 4, sedative: 2, lead-exposure: 3 }
  confirm: Weak wrist and finger extension with other nerves spared; nerve conduction if not recovering.
  links: {
    limb-weakness: 0.95, wrist-drop: 0.92, hand-weakness: 0.7, arm-weakness: 0.35, leg-weakness: 0.005,
    nerve-conduction-abnormal: 0.78, numbness: 0.68, numbness-hand: 0.65, numbness-radial: 0.6, numbness-arm: 0.2,
    hand-movement-reduced: 0.3, overuse-pressure: 0.3, hyporeflexia: 0.25, ankle-jerk-absent: 0.005, arm-injury: 0.22,
    arm-pain: 0.18, forearm-pain: 0.1, incoordination: 0.15, general-weakness: 0.15 }

peroneal-nerve-palsy:
  name: Common peroneal nerve palsy
  synonyms: [common fibular neuropathy, peroneal neuropathy]
  icd10: G57.3
  urgency: routine
  incidence: 8
  female: 0.35
  age: { 3: 0.2, 20: 6, 55: 10, 85: 9 }
  duration: { hours: 14, days: 38, weeks: 36, months: 12 }
  sudden: 0.5
  episodic: 0.03
  risks: { diabetes: 2.5, immobility: 4, kneeling-work: 3, recent-surgery: 3, fasting: 3 }
  confirm: Weak dorsiflexion and eversion with inversion and the ankle jerk kept; nerve conduction studies.
  links: {
    limb-weakness: 0.95, leg-weakness: 0.94, foot-drop: 0.92, leg-weakness-bilateral: 0.03, arm-weakness: 0.005,
    hand-weakness: 0.005, nerve-conduction-abnormal: 0.85, numbness: 0.75, numbness-foot: 0.65, numbness-stocking: 0.02,
    numbness-leg: 0.55, numbness-hand: 0.005, gait-disturbance: 0.62, unsteadiness: 0.25, limp: 0.3,
    overuse-pressure: 0.3, falls: 0.2, knee-injury: 0.14, leg-pain: 0.14, weight-loss: 0.14, distal-leg-wasting: 0.12,
    general-weakness: 0.15, incoordination: 0.1, functional-decline: 0.12 }

meralgia-paraesthetica:
  name: Meralgia paraesthetica
  synonyms: [lateral femoral cutaneous nerve entrapment]
  icd10: G57.1
  urgency: routine
  incidence: 38
  age: { 8: 0, 20: 3, 50: 10, 80: 5 }
  duration: { days: 7, weeks: 35, months: 48, years: 10 }
  sudden: 0.06
  episodic: 0.42
  risks: { obesity: 4, pregnant: 5, diabetes: 2.5, prolonged-standing: 1.5 }
  confirm: A patch of altered sensation on the outer thigh with normal power and reflexes.
  links: {
    numbness: 0.94, numbness-leg: 0.93, numbness-outer-thigh: 0.9, numbness-foot: 0.01, numbness-arm: 0.005,
    numbness-hand: 0.005, thigh-pain: 0.7, limb-pain-burning: 0.6, limb-pain-walking: 0.35, hip-pain-outer: 0.1,
    neuropathic-pain: 0.55, allodynia: 0.35, central-obesity: 0.3, weight-gain: 0.25, skin-burning: 0.4,
    skin-numb-patch: 0.3 }

tarsal-tunnel-syndrome:
  name: Tarsal tunnel syndrome
  synonyms: [posterior tibial nerve entrapment]
  icd10: G57.5
  urgency: routine
  incidence: 5
  female: 0.58
  age: { 8: 0, 22: 4, 50: 10, 80: 5 }
  duration: { weeks: 22, months: 60, years: 18 }
  sudden: 0.03
  episodic: 0.5
  risks: { prolonged-standing: 2, running: 2, diabetes: 1.8, known-joint-injury: 2.5, obesity: 1.6 }
  confirm: Tingling in the sole on tapping behind the medial malleolus; nerve conduction studies.
  links: {
    numbness: 0.87, numbness-foot: 0.86, numbness-stocking: 0.04, numbness-hand: 0.1, carpal-provocation-positive: 0.1,
    foot-pain: 0.85, arch-pain: 0.5, heel-pain: 0.3, limb-pain-burning: 0.6, limb-pain-walking: 0.58, ankle-pain: 0.48,
    limb-pain-night: 0.35, nerve-conduction-abnormal: 0.55, burning-feet: 0.55, flat-foot: 0.28, ankle-pain-inner: 0.42,
    limb-pain-running: 0.25, limb-pain-activity: 0.65, neuropathic-pain: 0.55, numbness-leg: 0.12, overuse: 0.25,
    ankle-injury: 0.2, limb-tenderness: 0.35, ankle-joint-swelling: 0.12, insomnia: 0.15, limb-pain-shooting: 0.35 }

diabetic-neuropathy:
  name: Diabetic peripheral neuropathy
  synonyms: [diabetic neuropathy, diabetic polyneuropathy]
  icd10: G63.2
  urgency: routine
  incidence: 90
  female: 0.43
  age: { 10: 0, 25: 0.4, 45: 3, 65: 10, 85: 11 }
  duration: { weeks: 7, months: 55, years: 38 }
  sudden: 0.01
  episodic: 0.15
  risks: { diabetes: 150, known-prediabetes: 3, obesity: 1.5, smoker: 1.4, known-kidney-disease: 1.6 }
  confirm: Monofilament and vibration testing with HbA1c; exclude B12 lack and alcohol.
  links: {
    numbness: 0.93, numbness-foot: 0.91, numbness-stocking: 0.85, numbness-leg: 0.35, numbness-cape: 0.22,
    numbness-hand: 0.22, raised-hba1c: 0.92, diabetic-hba1c: 0.88, nerve-conduction-abnormal: 0.85,
    proprioception-loss: 0.72, ankle-jerk-absent: 0.68, neuropathic-pain: 0.6, burning-feet: 0.55, allodynia: 0.2,
    raised-glucose: 0.6, foot-pain: 0.48, toe-pain: 0.12, limb-pain-both-sides: 0.45, limb-pain-burning: 0.42,
    limb-pain-night: 0.4, leg-pain: 0.3, limb-pain-shooting: 0.22, hand-pain: 0.06, erectile-difficulty: 0.3,
    retinal-microaneurysms: 0.3, unsteadiness: 0.28, insomnia: 0.25, dry-skin: 0.2, fatigue: 0.2, leg-cramps: 0.14,
    cold-extremities: 0.12, dizziness-on-standing: 0.12, leg-weakness: 0.12, leg-weakness-bilateral: 0.1,
    nocturia: 0.12, polyuria: 0.12, poor-wound-healing: 0.12, postural-hypotension: 0.12, skin-feet: 0.12,
    skin-ulcer: 0.09, thirst: 0.12, constipation: 0.1, falls: 0.1, low-mood: 0.1, blurred-vision: 0.1,
    urge-to-move-legs: 0.08, incoordination: 0.07, distal-leg-wasting: 0.06, clawed-toe: 0.12, forefoot-pain: 0.15 }

peripheral-neuropathy:
  name: Peripheral polyneuropathy
  synonyms: [
    peripheral neuropathy, alcoholic neuropathy, idiopathic axonal neuropathy, chemotherapy-induced neuropathy,
    small fibre neuropathy, polyneuropathy ]
  icd10: G62.9
  urgency: routine
  incidence: 60
  female: 0.45
  age: { 5: 0.05, 25: 0.6, 45: 3, 65: 9, 85: 12 }
  duration: { days: 1, weeks: 11, months: 52, years: 36 }
  sudden: 0.02
  episodic: 0.12
  risks: {
    heavy-alcohol: 6, chemotherapy: 15, known-kidney-disease: 2.5, tuberculosis-drugs: 8, known-hiv: 4,
    known-hypothyroidism: 1.5, amiodarone: 2.5, known-neuropathy: 8, diabetes: 2, vegan-diet: 2, metformin: 1.5,
    poor-diet: 1.8, known-autoimmune-disease: 1.8 }
  confirm: Glucose, B12, thyroid, renal and liver tests with electrophoresis; nerve conduction studies.
  links: {
    numbness: 0.94, numbness-foot: 0.9, numbness-stocking: 0.84, numbness-hand: 0.38, numbness-leg: 0.35,
    numbness-cape: 0.18, numbness-arm: 0.07, nerve-conduction-abnormal: 0.82, ankle-jerk-absent: 0.68,
    proprioception-loss: 0.65, neuropathic-pain: 0.52, burning-feet: 0.45, allodynia: 0.16, unsteadiness: 0.42,
    gait-ataxic: 0.14, foot-pain: 0.35, limb-pain-both-sides: 0.33, limb-pain-burning: 0.3, limb-pain-night: 0.26,
    leg-pain: 0.22, limb-pain-shooting: 0.18, hand-pain: 0.1, leg-weakness: 0.2, leg-weakness-bilateral: 0.17,
    foot-drop: 0.06, hand-weakness: 0.1, leg-cramps: 0.2, fatigue: 0.18, insomnia: 0.18, incoordination: 0.16,
    falls: 0.15, general-weakness: 0.12, distal-leg-wasting: 0.12, cold-extremities: 0.1, erectile-difficulty: 0.1,
    dizziness-on-standing: 0.08, dry-skin: 0.08, urge-to-move-legs: 0.08, fasciculations: 0.06, forefoot-pain: 0.1 }

guillain-barre-syndrome:
  name: Guillain-Barre syndrome
  synonyms: [GBS, acute inflammatory demyelinating polyneuropathy, Miller Fisher syndrome]
  icd10: G61.0
  urgency: emergency
  incidence: 1.8
  female: 0.4
  age: { 0: 0.5, 5: 3, 25: 5, 50: 8, 75: 12 }
  duration: { hours: 7, days: 66, weeks: 27 }
  sudden: 0.1
  episodic: 0.02
  risks: {
    recent-gastroenteritis: 15, recent-respiratory-infection: 5, recent-vaccination: 1.5, recent-surgery: 2,
    suspect-food: 2 }
  confirm: Admit for vital capacity monitoring, lumbar puncture and nerve conduction studies.
  links: {
    limb-weakness: 0.95, leg-weakness: 0.92, leg-weakness-bilateral: 0.88, foot-drop: 0.3, weakness-ascending: 0.74,
    arm-weakness: 0.55, hand-weakness: 0.35, weakness-proximal: 0.35, hemiparesis: 0.005, hyporeflexia: 0.93,
    ankle-jerk-absent: 0.88, nerve-conduction-abnormal: 0.88, csf-high-protein: 0.8, csf-lymphocytes: 0.02,
    numbness: 0.78, numbness-foot: 0.7, numbness-stocking: 0.58, numbness-hand: 0.5, numbness-leg: 0.42,
    numbness-arm: 0.2, numbness-face: 0.08, gait-disturbance: 0.75, unsteadiness: 0.58, gait-ataxic: 0.14,
    general-weakness: 0.42, back-pain: 0.38, floppy-infant: 0.35, facial-weakness: 0.33,
    facial-weakness-bilateral: 0.25, facial-weakness-forehead: 0.25, fatigue: 0.32, leg-pain: 0.32,
    limb-pain-both-sides: 0.3, myalgia: 0.3, proprioception-loss: 0.28, tachycardia: 0.26, falls: 0.25,
    breathlessness: 0.24, dysphagia: 0.22, neuropathic-pain: 0.22, diarrhoea: 0.2, incoordination: 0.2,
    raised-blood-pressure: 0.2, labile-blood-pressure: 0.16, bulbar-weakness: 0.18, voiding-difficulty: 0.16,
    urinary-retention: 0.08, constipation: 0.15, heavy-legs: 0.15, malaise: 0.15, dizziness: 0.12,
    dizziness-on-standing: 0.1, unable-to-bear-weight: 0.12, muscle-cramps: 0.12, slurred-speech: 0.12,
    tachypnoea: 0.12, palpitations: 0.1, sweating: 0.1, double-vision: 0.09, ophthalmoplegia: 0.08, headache: 0.07,
    blurred-vision: 0.07, fever: 0.06, vomiting: 0.06, ptosis: 0.05, urinary-incontinence: 0.05,
    functional-decline: 0.12, cough: 0.08, sore-throat: 0.05, hoarseness: 0.05, anxiety: 0.08, abdominal-pain: 0.05,
    neck-pain: 0.07, low-oxygen-saturation: 0.05, orthopnoea: 0.08 }

chronic-demyelinating-polyneuropathy:
  name: Chronic inflammatory demyelinating polyneuropathy
  synonyms: [CIDP]
  icd10: G61.8
  urgency: urgent-referral
  incidence: 0.6
  female: 0.35
  age: { 2: 0.3, 25: 2, 55: 9, 75: 10 }
  duration: { weeks: 5, months: 75, years: 20 }
  sudden: 0.02
  episodic: 0.25
  risks: { diabetes: 2, known-autoimmune-disease: 1.8 }
  confirm: Demyelination on nerve conduction studies after eight weeks or more of progression.
  links: {
    nerve-conduction-abnormal: 0.95, limb-weakness: 0.93, leg-weakness: 0.88, leg-weakness-bilateral: 0.84,
    foot-drop: 0.28, weakness-proximal: 0.68, arm-weakness: 0.58, hand-weakness: 0.55, weakness-ascending: 0.25,
    hyporeflexia: 0.92, csf-high-protein: 0.87, numbness: 0.86, numbness-stocking: 0.75, numbness-hand: 0.58,
    proprioception-loss: 0.68, unsteadiness: 0.62, fatigue: 0.5, falls: 0.3, neuropathic-pain: 0.24,
    muscle-wasting: 0.22, tremor: 0.14, dizziness: 0.08, incoordination: 0.15, general-weakness: 0.15,
    functional-decline: 0.12 }

charcot-marie-tooth-disease:
  name: Charcot-Marie-Tooth disease
  synonyms: [hereditary motor and sensory neuropathy, CMT]
  icd10: G60.0
  urgency: routine
  incidence: 1
  age: { 1: 0.5, 6: 7, 15: 10, 35: 5, 70: 1.5 }
  duration: { months: 18, years: 82 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-neurological-disease: 25, family-genetic-disease: 6 }
  confirm: Nerve conduction studies and genetic testing.
  links: {
    nerve-conduction-abnormal: 0.95, hyporeflexia: 0.86, ankle-jerk-absent: 0.84, leg-weakness: 0.82,
    leg-weakness-bilateral: 0.72, foot-drop: 0.7, hand-weakness: 0.42, high-arched-feet: 0.8, gait-disturbance: 0.75,
    unsteadiness: 0.5, toe-walking: 0.15, distal-leg-wasting: 0.72, hand-intrinsic-wasting: 0.35,
    numbness-stocking: 0.55, numbness-leg: 0.25, proprioception-loss: 0.55, falls: 0.42, incoordination: 0.38,
    limb-deformity: 0.35, foot-pain: 0.28, ankle-injury: 0.25, leg-cramps: 0.25, fatigue: 0.2,
    spine-curved-sideways: 0.16, cold-extremities: 0.15, recurrent-dislocations: 0.15, tremor: 0.1, clawed-toe: 0.45,
    dizziness: 0.08, general-weakness: 0.15, functional-decline: 0.12 }

bells-palsy:
  name: Bell's palsy
  synonyms: [
    idiopathic facial palsy, idiopathic facial nerve paralysis, idiopathic facial paralysis, facial nerve palsy ]
  icd10: G51.0
  urgency: same-day
  incidence: 32
  age: { 0: 0.5, 10: 3, 25: 8, 45: 10, 80: 11 }
  duration: { hours: 52, days: 44, weeks: 4 }
  sudden: 0.65
  episodic: 0.02
  risks: { pregnant: 3, diabetes: 2, recent-respiratory-infection: 1.8, known-herpes: 1.4, postpartum: 2.5 }
  confirm: An isolated lower motor neurone facial palsy with a normal ear, parotid and remaining examination.
  links: {
    facial-weakness: 0.95, facial-weakness-forehead: 0.92, facial-weakness-forehead-spared: 0.01,
    facial-weakness-bilateral: 0.005, facial-weakness-transient: 0.005, drooling: 0.45, ear-pain: 0.42,
    altered-taste: 0.36, dry-eyes: 0.35, watery-eye: 0.32, numbness-face: 0.28, numbness-perioral: 0.07,
    numbness-arm: 0.002, numbness-foot: 0.002, numbness-hand: 0.002, numbness-leg: 0.002, speech-disturbance: 0.28,
    slurred-speech: 0.22, hyperacusis: 0.22, facial-pain: 0.2, facial-pain-unilateral: 0.19, ptosis: 0.2,
    headache: 0.18, gritty-eye: 0.16, phonophobia: 0.15, jaw-pain: 0.14, dry-mouth: 0.1, facial-twitching: 0.08,
    red-eye-unilateral: 0.08, blurred-vision: 0.08, dysphagia: 0.06, neck-pain: 0.06, eye-pain: 0.05,
    facial-swelling: 0.05, dizziness: 0.04, tinnitus: 0.04, hemiparesis: 0.02 }

postherpetic-neuralgia:
  name: Postherpetic neuralgia
  synonyms: [PHN, post-shingles pain]
  icd10: G53.0
  urgency: routine
  incidence: 42
  female: 0.6
  age: { 10: 0, 35: 0.4, 55: 3, 70: 9, 85: 15 }
  duration: { weeks: 22, months: 68, years: 10 }
  sudden: 0.03
  episodic: 0.3
  risks: { recent-shingles: 500, immunosuppressed: 2, diabetes: 1.4 }
  confirm: Dermatomal pain persisting three months after shingles.
  links: {
    neuropathic-pain: 0.92, allodynia: 0.72, burning-feet: 0.01, skin-burning: 0.5, skin-one-sided: 0.48, rash: 0.45,
    rash-dermatomal: 0.35, skin-painful: 0.42, skin-trunk: 0.35, skin-scarring: 0.32, insomnia: 0.48, numbness: 0.42,
    numbness-dermatomal: 0.34, chest-pain: 0.3, chest-pain-one-sided: 0.29, chest-pain-burning: 0.25,
    chest-pain-sharp: 0.15, itch: 0.3, back-pain: 0.28, back-pain-thoracic: 0.2, back-pain-band: 0.18, low-mood: 0.25,
    fatigue: 0.22, facial-pain-unilateral: 0.16, anxiety: 0.14, poor-appetite: 0.12, abdominal-pain: 0.1,
    poor-concentration: 0.1, headache: 0.08, limb-pain-burning: 0.08, loin-pain: 0.06, scalp-tenderness: 0.06,
    weight-loss: 0.06, skin-after-inflammation: 0.55, blisters: 0.2, chest-wall-tenderness: 0.12 }

brachial-neuritis:
  name: Brachial neuritis
  synonyms: [neuralgic amyotrophy, Parsonage-Turner syndrome, brachial plexopathy]
  icd10: G54.5
  urgency: routine
  incidence: 5
  female: 0.33
  age: { 3: 0.2, 20: 5, 42: 10, 80: 4 }
  duration: { hours: 3, days: 30, weeks: 52, months: 15 }
  sudden: 0.62
  episodic: 0.04
  risks: {
    recent-respiratory-infection: 3, recent-vaccination: 3, recent-surgery: 3, strenuous-exercise: 2, postpartum: 2.5 }
  confirm: Severe shoulder pain followed by patchy weakness; EMG, and MRI to exclude a root lesion.
  links: {
    shoulder-pain: 0.92, limb-pain-severe: 0.82, limb-pain-night: 0.68, arm-pain: 0.58, limb-weakness: 0.87,
    arm-weakness: 0.84, hand-weakness: 0.25, leg-weakness: 0.005, nerve-conduction-abnormal: 0.85, muscle-wasting: 0.52,
    scapular-winging: 0.52, numbness-arm: 0.48, shoulder-movement-reduced: 0.42, rotator-cuff-weakness: 0.42,
    insomnia: 0.4, neuropathic-pain: 0.35, hyporeflexia: 0.25, ankle-jerk-absent: 0.005, neck-pain: 0.22,
    general-weakness: 0.15, incoordination: 0.1 }

motor-neurone-disease:
  name: Motor neurone disease
  synonyms: [amyotrophic lateral sclerosis, ALS, MND]
  icd10: G12.2
  urgency: urgent-referral
  incidence: 3
  female: 0.42
  age: { 15: 0, 30: 0.3, 48: 2.5, 62: 8, 75: 12, 90: 7 }
  duration: { weeks: 4, months: 74, years: 22 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-neurological-disease: 4, smoker: 1.4, family-dementia: 1.4 }
  confirm: Progressive upper and lower motor neurone signs without sensory loss; EMG, and MRI to exclude mimics.
  links: {
    nerve-conduction-abnormal: 0.92, limb-weakness: 0.87, hand-weakness: 0.58, arm-weakness: 0.52, leg-weakness: 0.52,
    foot-drop: 0.3, leg-weakness-bilateral: 0.22, weakness-proximal: 0.2, hemiparesis: 0.05, fasciculations: 0.8,
    tongue-fasciculations: 0.42, hyperreflexia: 0.78, muscle-wasting: 0.78, hand-intrinsic-wasting: 0.52,
    thenar-wasting: 0.35, distal-leg-wasting: 0.2, speech-disturbance: 0.52, slurred-speech: 0.45, speech-quiet: 0.08,
    muscle-cramps: 0.5, leg-cramps: 0.35, extensor-plantar: 0.45, gait-disturbance: 0.45, unsteadiness: 0.32,
    dysphagia: 0.42, dysphagia-choking: 0.28, dysphagia-liquids: 0.25, fatigue: 0.42, spasticity: 0.42,
    weight-loss: 0.42, bulbar-weakness: 0.38, raised-ck: 0.35, falls: 0.3, general-weakness: 0.3, incoordination: 0.28,
    functional-decline: 0.25, drooling: 0.2, joint-stiffness: 0.2, low-mood: 0.2, breathlessness: 0.17,
    orthopnoea: 0.08, mood-swings: 0.17, nasal-voice: 0.15, myalgia: 0.14, poor-appetite: 0.14, constipation: 0.12,
    hoarseness: 0.12, injury-fall: 0.12, insomnia: 0.12, tearfulness: 0.12, choking-episode: 0.1, facial-weakness: 0.1,
    limp: 0.1, rigidity: 0.1, daytime-sleepiness: 0.08, cough: 0.07, personality-change: 0.07, heavy-legs: 0.06,
    memory-loss: 0.06, tremor: 0.06, hyporeflexia: 0.22, neck-pain: 0.06, weakness-ascending: 0.08,
    fatigable-weakness: 0.05, back-pain: 0.06, limb-pain: 0.1 }

myasthenia-gravis:
  name: Myasthenia gravis
  synonyms: [MG, ocular myasthenia, myasthenic crisis]
  icd10: G70.0
  urgency: urgent-referral
  incidence: 3
  female: 0.53
  age: { 0: 0.2, 12: 1.2, 27: 6, 45: 4, 70: 11, 90: 8 }
  duration: { days: 8, weeks: 33, months: 48, years: 11 }
  sudden: 0.05
  episodic: 0.62
  risks: {
    known-autoimmune-disease: 3, known-hyperthyroidism: 3, known-hypothyroidism: 2, family-autoimmune-disease: 1.8,
    aminoglycoside: 2, postpartum: 2 }
  confirm: Acetylcholine receptor antibodies, repetitive nerve stimulation and CT of the thymus.
  links: {
    fatigable-weakness: 0.9, acetylcholine-receptor-antibodies: 0.82, ptosis: 0.8, nerve-conduction-abnormal: 0.75,
    double-vision: 0.7, fatigue: 0.55, limb-weakness: 0.52, weakness-proximal: 0.44, arm-weakness: 0.35,
    leg-weakness: 0.25, leg-weakness-bilateral: 0.22, hand-weakness: 0.15, hemiparesis: 0.01, general-weakness: 0.45,
    ophthalmoplegia: 0.45, speech-disturbance: 0.42, slurred-speech: 0.33, speech-quiet: 0.1, dysphagia: 0.4,
    dysphagia-choking: 0.2, dysphagia-solids: 0.2, dysphagia-liquids: 0.18, visual-disturbance: 0.35,
    blurred-vision: 0.25, bulbar-weakness: 0.25, facial-weakness: 0.25, facial-weakness-bilateral: 0.22,
    nasal-voice: 0.25, gait-disturbance: 0.2, breathlessness: 0.17, breathlessness-exertional: 0.13, orthopnoea: 0.05,
    hoarseness: 0.15, cxr-wide-mediastinum: 0.12, eye-strain: 0.12, jaw-pain-chewing: 0.2, jaw-claudication: 0.2,
    falls: 0.1, weight-loss: 0.1, choking-episode: 0.08, drooling: 0.08, headache: 0.08, heat-worsens-neurology: 0.08,
    neck-pain: 0.08, squint: 0.08, dizziness: 0.07, heavy-legs: 0.07, myalgia: 0.07, incoordination: 0.1,
    masked-face: 0.08, tachypnoea: 0.05, watery-eye: 0.04, photophobia: 0.05, nystagmus: 0.02 }

lambert-eaton-syndrome:
  name: Lambert-Eaton myasthenic syndrome
  synonyms: [LEMS]
  icd10: G73.1
  urgency: urgent-referral
  incidence: 0.08
  female: 0.42
  age: { 12: 0, 35: 2, 60: 10, 85: 7 }
  duration: { weeks: 22, months: 68, years: 10 }
  sudden: 0.02
  episodic: 0.2
  risks: { known-lung-cancer: 100, smoker: 5, ex-smoker: 2, known-autoimmune-disease: 2.5 }
  confirm: Calcium channel antibodies, an increment on repetitive stimulation, and CT of the chest.
  links: {
    limb-weakness: 0.95, weakness-proximal: 0.92, leg-weakness: 0.88, leg-weakness-bilateral: 0.85,
    weakness-eases-with-use: 0.55, arm-weakness: 0.5, nerve-conduction-abnormal: 0.92, hyporeflexia: 0.88,
    dry-mouth: 0.72, fatigue: 0.6, erectile-difficulty: 0.55, gait-disturbance: 0.55, gait-waddling: 0.28,
    cxr-mass: 0.45, general-weakness: 0.45, constipation: 0.35, weight-loss: 0.35, cough: 0.3, ptosis: 0.28,
    dizziness-on-standing: 0.25, dry-eyes: 0.25, fatigable-weakness: 0.25, double-vision: 0.2, falls: 0.2, myalgia: 0.2,
    postural-hypotension: 0.2, dysphagia: 0.18, breathlessness: 0.15, heavy-legs: 0.15, slurred-speech: 0.15,
    blurred-vision: 0.14, numbness: 0.1, voiding-difficulty: 0.1, altered-taste: 0.08, incoordination: 0.1,
    functional-decline: 0.12, dehydration: 0.12, pupil-abnormal: 0.15, absent-sweating: 0.12, haemoptysis: 0.06,
    poor-appetite: 0.15 }

malignant-spinal-cord-compression:
  name: Malignant spinal cord compression
  synonyms: [spinal cord compression, metastatic spinal cord compression, MSCC, spinal cord tumour]
  icd10: G95.2
  urgency: emergency
  incidence: 7
  female: 0.42
  age: { 0: 0.1, 25: 0.3, 45: 2.5, 68: 10, 88: 11 }
  duration: { hours: 7, days: 33, weeks: 44, months: 16 }
  sudden: 0.14
  episodic: 0.04
  risks: {
    known-cancer: 30, known-prostate-cancer: 70, known-breast-cancer: 40, known-lung-cancer: 70,
    known-blood-cancer: 40, smoker: 1.6 }
  confirm: MRI of the whole spine within 24 hours.
  links: {
    back-pain: 0.92, back-pain-night: 0.62, back-pain-severe: 0.6, back-pain-thoracic: 0.6, back-pain-band: 0.42,
    back-pain-coughing: 0.42, back-pain-movement: 0.4, back-pain-low: 0.3, back-pain-to-leg: 0.25,
    back-pain-both-legs: 0.14, back-pain-eased-by-rest: 0.06, imaging-bone-lesion: 0.85, imaging-nerve-compression: 0.8,
    limb-weakness: 0.8, leg-weakness: 0.78, leg-weakness-bilateral: 0.7, arm-weakness: 0.08, spinal-tenderness: 0.68,
    gait-disturbance: 0.65, unsteadiness: 0.48, numbness: 0.65, numbness-leg: 0.58, sensory-level: 0.48,
    numbness-foot: 0.3, saddle-anaesthesia: 0.14, hyperreflexia: 0.55, extensor-plantar: 0.52, raised-alp: 0.42,
    voiding-difficulty: 0.42, urinary-retention: 0.32, xray-vertebral-collapse: 0.4, weight-loss: 0.38,
    constipation: 0.32, fatigue: 0.3, general-weakness: 0.3, proprioception-loss: 0.28, spasticity: 0.28,
    urinary-incontinence: 0.26, poor-appetite: 0.25, falls: 0.22, leg-pain: 0.22, bone-pain: 0.2, insomnia: 0.2,
    palpable-bladder: 0.18, heavy-legs: 0.14, erectile-difficulty: 0.12, faecal-incontinence: 0.12, hyporeflexia: 0.12,
    neck-pain: 0.1, chest-pain: 0.15, abdominal-pain: 0.07, night-sweats: 0.07, dizziness: 0.08, incoordination: 0.15,
    functional-decline: 0.12, chest-tightness: 0.1 }

cervical-myelopathy:
  name: Degenerative cervical myelopathy
  synonyms: [cervical spondylotic myelopathy, cervical myelopathy]
  icd10: M47.1
  urgency: urgent-referral
  incidence: 8
  female: 0.38
  age: { 18: 0, 35: 1, 55: 6, 70: 10, 88: 9 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.04
  episodic: 0.08
  risks: { known-disc-disease: 4, known-osteoarthritis: 2, known-rheumatoid-arthritis: 3, known-down-syndrome: 4 }
  confirm: MRI of the cervical spine.
  links: {
    imaging-nerve-compression: 0.94, xray-degenerative: 0.85, numbness: 0.84, numbness-hand: 0.78, numbness-arm: 0.38,
    numbness-leg: 0.3, numbness-foot: 0.25, hyperreflexia: 0.82, limb-weakness: 0.8, hand-weakness: 0.74,
    leg-weakness: 0.42, leg-weakness-bilateral: 0.38, arm-weakness: 0.35, gait-disturbance: 0.76, unsteadiness: 0.68,
    gait-ataxic: 0.25, neck-pain: 0.6, neck-pain-movement: 0.35, neck-pain-to-arm: 0.3, neck-pain-to-shoulders: 0.22,
    extensor-plantar: 0.45, incoordination: 0.45, neck-movement-reduced: 0.42, spasticity: 0.42, neck-stiffness: 0.38,
    meningism: 0.002, proprioception-loss: 0.35, arm-pain: 0.3, shoulder-pain: 0.2, falls: 0.28, urinary-urgency: 0.28,
    lhermitte-sign: 0.24, hand-intrinsic-wasting: 0.24, neuropathic-pain: 0.2, general-weakness: 0.18,
    urinary-frequency: 0.18, joint-stiffness: 0.15, heavy-legs: 0.14, fatigue: 0.12, headache-occipital: 0.12,
    muscle-cramps: 0.12, urinary-incontinence: 0.12, voiding-difficulty: 0.12, dizziness: 0.08, rigidity: 0.08,
    faecal-incontinence: 0.04 }

transverse-myelitis:
  name: Transverse myelitis
  synonyms: [acute myelitis]
  icd10: G37.3
  urgency: emergency
  incidence: 1.2
  female: 0.6
  age: { 0: 1, 14: 8, 35: 10, 60: 6, 85: 2 }
  duration: { hours: 22, days: 60, weeks: 18 }
  sudden: 0.2
  episodic: 0.05
  risks: {
    recent-respiratory-infection: 3.5, recent-gastroenteritis: 2.5, known-multiple-sclerosis: 10,
    known-connective-tissue-disease: 6, recent-vaccination: 1.5 }
  confirm: Emergency MRI of the spine to exclude compression, then CSF and aquaporin-4 and MOG antibodies.
  links: {
    numbness: 0.92, numbness-leg: 0.8, sensory-level: 0.8, numbness-foot: 0.48, numbness-arm: 0.2,
    saddle-anaesthesia: 0.2, numbness-hand: 0.18, limb-weakness: 0.9, leg-weakness: 0.88, leg-weakness-bilateral: 0.8,
    arm-weakness: 0.25, weakness-ascending: 0.25, gait-disturbance: 0.68, unsteadiness: 0.45, voiding-difficulty: 0.65,
    urinary-retention: 0.55, csf-lymphocytes: 0.6, csf-high-protein: 0.55, extensor-plantar: 0.58, hyperreflexia: 0.52,
    back-pain: 0.48, back-pain-band: 0.33, back-pain-thoracic: 0.33, proprioception-loss: 0.45, constipation: 0.38,
    neuropathic-pain: 0.33, allodynia: 0.15, urinary-incontinence: 0.32, fatigue: 0.3, erectile-difficulty: 0.25,
    general-weakness: 0.25, hyporeflexia: 0.25, palpable-bladder: 0.25, spasticity: 0.22, urinary-urgency: 0.22,
    leg-pain: 0.2, muscle-cramps: 0.2, falls: 0.18, faecal-incontinence: 0.16, fever: 0.15, malaise: 0.15,
    lhermitte-sign: 0.14, neck-pain: 0.14, headache: 0.1, vision-loss: 0.08, dizziness: 0.08, incoordination: 0.15,
    functional-decline: 0.12 }

spinal-cord-infarction:
  name: Spinal cord infarction
  synonyms: [anterior spinal artery syndrome, anterior cord syndrome]
  icd10: G95.1
  urgency: emergency
  incidence: 0.8
  age: { 5: 0.2, 30: 1, 60: 8, 80: 10 }
  duration: { hours: 85, days: 15 }
  sudden: 0.9
  episodic: 0.02
  risks: {
    known-aortic-aneurysm: 15, recent-surgery: 8, hypertension: 2, smoker: 2, known-peripheral-arterial-disease: 3 }
  confirm: Emergency MRI of the spine with diffusion imaging; image the aorta.
  links: {
    limb-weakness: 0.95, leg-weakness: 0.93, leg-weakness-bilateral: 0.88, arm-weakness: 0.22, numbness: 0.9,
    sensory-level: 0.75, numbness-cape: 0.72, numbness-leg: 0.68, gait-disturbance: 0.65, back-pain: 0.62,
    back-pain-severe: 0.42, back-pain-band: 0.25, urinary-retention: 0.62, hyporeflexia: 0.6, extensor-plantar: 0.35,
    urinary-incontinence: 0.28, faecal-incontinence: 0.24, hypotension: 0.15, general-weakness: 0.15,
    incoordination: 0.1, falls: 0.15, functional-decline: 0.12 }

syringomyelia:
  name: Syringomyelia
  synonyms: [syrinx]
  icd10: G95.0
  urgency: urgent-referral
  incidence: 0.6
  age: { 1: 0.3, 15: 5, 32: 10, 55: 5, 80: 1 }
  duration: { weeks: 3, months: 45, years: 52 }
  sudden: 0.02
  episodic: 0.06
  risks: { known-neurodisability: 6, known-brain-injury: 2 }
  confirm: MRI of the spine and craniocervical junction.
  links: {
    numbness: 0.9, numbness-cape: 0.8, numbness-hand: 0.68, numbness-arm: 0.62, hand-weakness: 0.65, arm-weakness: 0.48,
    leg-weakness: 0.2, hyporeflexia: 0.52, ankle-jerk-absent: 0.02, hand-intrinsic-wasting: 0.52, neck-pain: 0.48,
    neuropathic-pain: 0.42, hyperreflexia: 0.38, arm-pain: 0.32, shoulder-pain: 0.25, limb-pain-burning: 0.2,
    burn-injury: 0.3, headache-occipital: 0.3, headache-worse-lying: 0.22, spasticity: 0.28,
    spine-curved-sideways: 0.28, back-pain: 0.25, gait-disturbance: 0.25, joint-stiffness: 0.2, incoordination: 0.18,
    fasciculations: 0.15, urinary-urgency: 0.14, dizziness: 0.1, neck-injury: 0.1, constipation: 0.08,
    horner-sign: 0.07, general-weakness: 0.15, muscle-wasting: 0.6, injury: 0.15, injury-road-crash: 0.08,
    rotator-cuff-weakness: 0.1, limb-pain-both-sides: 0.3, poor-wound-healing: 0.1, extensor-plantar: 0.2,
    muscle-cramps: 0.12 }

duchenne-muscular-dystrophy:
  name: Duchenne or Becker muscular dystrophy
  synonyms: [Duchenne muscular dystrophy, Becker muscular dystrophy, muscular dystrophy, DMD]
  icd10: G71.0
  urgency: urgent-referral
  incidence: 0.22
  female: 0.01
  age: { 0: 0.5, 2: 7, 4: 10, 7: 5, 12: 1.5, 25: 0.3, 50: 0.02 }
  duration: { weeks: 2, months: 55, years: 43 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-neurological-disease: 15, family-genetic-disease: 8 }
  confirm: Creatine kinase, then dystrophin gene testing.
  links: {
    raised-ck: 0.95, limb-weakness: 0.93, weakness-proximal: 0.9, gowers-sign: 0.84, leg-weakness: 0.75,
    leg-weakness-bilateral: 0.72, arm-weakness: 0.2, gait-disturbance: 0.88, gait-waddling: 0.74, toe-walking: 0.52,
    unsteadiness: 0.5, calf-pseudohypertrophy: 0.84, falls: 0.72, raised-alt: 0.7, developmental-delay: 0.65,
    motor-delay: 0.6, speech-delay: 0.28, fatigue: 0.42, hyporeflexia: 0.42, incoordination: 0.42,
    general-weakness: 0.4, muscle-wasting: 0.28, leg-pain: 0.25, calf-pain: 0.18, trendelenburg-positive: 0.25,
    school-difficulty: 0.2, leg-cramps: 0.18, myalgia: 0.18, floppy-infant: 0.15, inattention: 0.14,
    joint-stiffness: 0.12, short-stature: 0.12, spine-curved-sideways: 0.1, breathlessness: 0.06, dizziness: 0.08,
    functional-decline: 0.12 }

myotonic-dystrophy:
  name: Myotonic dystrophy
  synonyms: [dystrophia myotonica, Steinert disease]
  icd10: G71.1
  urgency: routine
  incidence: 0.6
  age: { 0: 2, 10: 3, 28: 10, 50: 6, 75: 1 }
  duration: { months: 22, years: 78 }
  sudden: 0.01
  episodic: 0.08
  risks: { family-neurological-disease: 20, family-genetic-disease: 8, family-sudden-death: 2 }
  confirm: Genetic test for the repeat expansion; ECG for conduction disease.
  links: {
    myotonia: 0.88, nerve-conduction-abnormal: 0.88, limb-weakness: 0.85, hand-weakness: 0.74, foot-drop: 0.42,
    facial-weakness-bilateral: 0.62, muscle-wasting: 0.62, fatigue: 0.6, ptosis: 0.56, daytime-sleepiness: 0.55,
    lens-opacity: 0.52, hair-loss-patterned: 0.4, raised-ck: 0.48, hyporeflexia: 0.38, small-testes: 0.35,
    dysphagia: 0.3, ecg-heart-block: 0.3, myalgia: 0.28, apathy: 0.25, muscle-cramps: 0.25, slurred-speech: 0.25,
    blurred-vision: 0.25, constipation: 0.22, falls: 0.22, joint-stiffness: 0.22, nasal-voice: 0.2, infertility: 0.18,
    palpitations: 0.12, hair-loss: 0.4, high-arched-palate: 0.25, general-weakness: 0.15, incoordination: 0.1,
    school-difficulty: 0.25, poor-concentration: 0.25, inattention: 0.2, leg-pain: 0.15, developmental-delay: 0.3,
    floppy-infant: 0.5, gait-disturbance: 0.3, abdominal-pain: 0.12, raised-glucose: 0.12, syncope: 0.06,
    erectile-difficulty: 0.2 }

spinal-muscular-atrophy:
  name: Spinal muscular atrophy
  synonyms: [SMA, Werdnig-Hoffmann disease]
  icd10: G12.0
  urgency: same-day
  incidence: 0.12
  age: { 0: 20, 0.6: 14, 1.5: 4, 4: 0.5, 20: 0.05, 50: 0.01 }
  duration: { weeks: 35, months: 58, years: 7 }
  sudden: 0.01
  episodic: 0.02
  risks: { consanguinity: 6, family-genetic-disease: 6, family-neurological-disease: 6 }
  confirm: Urgent SMN1 gene test.
  links: {
    floppy-infant: 0.92, hyporeflexia: 0.92, limb-weakness: 0.9, leg-weakness-bilateral: 0.78, weakness-proximal: 0.68,
    nerve-conduction-abnormal: 0.88, motor-delay: 0.85, speech-delay: 0.03, tongue-fasciculations: 0.62,
    poor-feeding: 0.58, feeding-tires: 0.4, abnormal-cry: 0.52, general-weakness: 0.5, respiratory-distress: 0.42,
    muscle-wasting: 0.38, poor-weight-gain: 0.35, recurrent-chest-infections: 0.28, dysphagia: 0.25, tachypnoea: 0.25,
    developmental-regression: 0.22, constipation: 0.2, drooling: 0.15, tremor: 0.14 }

friedreich-ataxia:
  name: Friedreich's ataxia
  synonyms: [hereditary ataxia]
  icd10: G11.1
  urgency: routine
  incidence: 0.15
  age: { 1: 0, 5: 4, 12: 10, 22: 4, 40: 1, 70: 0.3 }
  duration: { months: 30, years: 70 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-neurological-disease: 8, consanguinity: 6, family-genetic-disease: 5 }
  confirm: Frataxin gene test, with ECG and echocardiogram.
  links: {
    unsteadiness: 0.95, gait-ataxic: 0.92, incoordination: 0.88, cerebellar-signs: 0.78, hyporeflexia: 0.82,
    ankle-jerk-absent: 0.8, proprioception-loss: 0.82, extensor-plantar: 0.72, ecg-abnormal: 0.7, slurred-speech: 0.68,
    falls: 0.65, spine-curved-sideways: 0.65, high-arched-feet: 0.6, echo-hypertrophy: 0.55,
    leg-weakness-bilateral: 0.45, nystagmus: 0.38, fatigue: 0.3, tremor-intention: 0.3, kyphosis: 0.25,
    heart-murmur: 0.18, hearing-loss: 0.1, raised-glucose: 0.1, dizziness: 0.08, functional-decline: 0.12 }

acute-cerebellar-ataxia:
  name: Post-infectious cerebellar ataxia
  synonyms: [acute cerebellar ataxia, acute cerebellitis]
  icd10: G04.8
  urgency: same-day
  incidence: 0.4
  age: { 0: 0.3, 2: 10, 5: 9, 10: 2, 20: 0.3, 60: 0.05 }
  duration: { hours: 35, days: 58, weeks: 7 }
  sudden: 0.5
  episodic: 0.02
  risks: { recent-respiratory-infection: 4, known-chickenpox: 4, recent-gastroenteritis: 2.5, unvaccinated: 1.6 }
  confirm: An alert child with ataxia after an infection; exclude poisoning and a posterior fossa lesion.
  links: {
    unsteadiness: 0.95, gait-ataxic: 0.92, incoordination: 0.72, cerebellar-signs: 0.58, falls: 0.52, nystagmus: 0.35,
    slurred-speech: 0.32, tremor-intention: 0.32, vomiting: 0.28, dizziness: 0.2, irritability: 0.2,
    unable-to-bear-weight: 0.2, headache: 0.16, skin-crust: 0.15 }

cerebral-palsy:
  name: Cerebral palsy
  synonyms: [CP, spastic diplegia]
  icd10: G80.9
  urgency: urgent-referral
  incidence: 2.4
  female: 0.43
  age: { 0: 5, 1: 10, 2: 7, 4: 1.5, 8: 0.2, 18: 0.01, 30: 0 }
  duration: { weeks: 3, months: 62, years: 35 }
  sudden: 0.01
  episodic: 0.02
  risks: { prematurity: 12, birth-complications: 10, known-brain-injury: 5 }
  confirm: Developmental and neurological assessment, with MRI of the brain.
  links: {
    developmental-delay: 0.93, motor-delay: 0.9, speech-delay: 0.42, brain-imaging-abnormal: 0.82, spasticity: 0.8,
    hyperreflexia: 0.76, gait-disturbance: 0.6, toe-walking: 0.48, unsteadiness: 0.4, limb-weakness: 0.5,
    hemiparesis: 0.28, leg-weakness-bilateral: 0.25, early-hand-preference: 0.48, extensor-plantar: 0.45,
    poor-feeding: 0.38, incoordination: 0.35, floppy-infant: 0.32, joint-stiffness: 0.28, constipation: 0.25,
    drooling: 0.25, poor-weight-gain: 0.25, rigidity: 0.25, squint: 0.25, dysphagia: 0.2, excessive-crying: 0.2,
    falls: 0.2, seizure: 0.2, small-head: 0.2, speech-disturbance: 0.2, irritability: 0.18, dystonia: 0.16,
    general-weakness: 0.15, limp: 0.15, insomnia: 0.14, regurgitation: 0.12, chorea: 0.1, visual-disturbance: 0.1,
    tremor: 0.08, hearing-loss: 0.06, abnormal-movements: 0.22 }

persistent-postural-dizziness:
  name: Persistent postural-perceptual dizziness
  synonyms: [PPPD, functional dizziness, chronic subjective dizziness]
  icd10: F45.8
  urgency: routine
  incidence: 25
  female: 0.68
  age: { 8: 0, 20: 4, 45: 10, 80: 4 }
  duration: { weeks: 5, months: 68, years: 27 }
  sudden: 0.08
  episodic: 0.3
  risks: { known-anxiety: 3.5, known-migraine: 2.5, known-ear-disease: 2.5, stress: 2 }
  confirm: Non-spinning dizziness on most days for three months, with normal vestibular and neurological signs.
  links: {
    dizziness: 0.95, dizziness-swaying: 0.86, lightheadedness: 0.48, dizziness-on-standing: 0.35, vertigo: 0.1,
    unsteadiness: 0.74, gait-ataxic: 0.01, anxiety: 0.58, anxiety-crowds: 0.2, fatigue: 0.42, poor-concentration: 0.38,
    low-mood: 0.22, dissociation: 0.2, headache: 0.2, nausea: 0.2, unexplained-symptoms: 0.2, falls: 0.18,
    incoordination: 0.15 }

neurofibromatosis:
  name: Neurofibromatosis type 1
  synonyms: [NF1, von Recklinghausen disease, neurofibromatosis type 1]
  icd10: Q85.0
  urgency: routine
  incidence: 0.5
  age: { 0: 8, 5: 10, 15: 6, 30: 1.5, 60: 0.3 }
  duration: { months: 20, years: 80 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-genetic-disease: 15, family-neurological-disease: 5 }
  confirm: Clinical criteria, with a slit-lamp examination for Lisch nodules; genetic testing if in doubt.
  links: {
    cafe-au-lait: 0.95, macules: 0.75, skin-brown: 0.75, skin-trunk: 0.7, skin-armpits: 0.55, skin-groin: 0.3,
    skin-lump: 0.5, skin-lump-soft: 0.45, skin-since-birth: 0.5, skin-widespread: 0.45, papules: 0.35,
    skin-nodules: 0.35, skin-flesh-coloured: 0.3, neurofibromas: 0.6, school-difficulty: 0.42, large-head: 0.3,
    inattention: 0.3, developmental-delay: 0.22, headache: 0.2, short-stature: 0.2, spine-curved-sideways: 0.18,
    itch: 0.15, raised-blood-pressure: 0.1, visual-disturbance: 0.1, numbness: 0.06, seizure: 0.05, hearing-loss: 0.04,
    bowed-legs: 0.04 }

tuberous-sclerosis:
  name: Tuberous sclerosis
  synonyms: [tuberous sclerosis complex]
  icd10: Q85.1
  urgency: urgent-referral
  incidence: 0.15
  age: { 0: 20, 3: 9, 10: 4, 25: 1, 60: 0.1 }
  duration: { days: 8, weeks: 14, months: 35, years: 43 }
  sudden: 0.15
  episodic: 0.45
  risks: { family-genetic-disease: 10, family-epilepsy: 4, known-epilepsy: 12, known-neurodevelopmental-disorder: 5 }
  confirm: Skin examination under Wood's light, brain MRI, renal and cardiac imaging, and genetic testing.
  links: {
    ash-leaf-patches: 0.9, brain-imaging-abnormal: 0.9, seizure: 0.78, seizure-focal: 0.42, eeg-epileptiform: 0.72,
    skin-white: 0.7, macules: 0.65, papules: 0.5, skin-cheeks: 0.48, skin-nose: 0.42, plaques: 0.3,
    developmental-delay: 0.55, imaging-renal-mass: 0.5, school-difficulty: 0.4, infant-spasm-clusters: 0.35,
    social-communication-difficulty: 0.3, hyperactivity: 0.22, aggression: 0.2, nail-change: 0.14, heart-murmur: 0.08,
    skin-change: 0.92, skin-face: 0.55, skin-trunk: 0.55, skin-flesh-coloured: 0.35, skin-dome-shaped: 0.25,
    skin-warty: 0.15, skin-red: 0.35, skin-legs: 0.25, skin-since-birth: 0.35, cafe-au-lait: 0.15, inattention: 0.3,
    haematuria: 0.08, abdominal-mass: 0.06, abdominal-pain: 0.06, loin-pain: 0.07, headache: 0.1, telangiectasia: 0.08,
    insomnia: 0.2, anxiety: 0.15 }

neuromyelitis-optica:
  name: Neuromyelitis optica spectrum disorder
  synonyms: [Devic disease, NMOSD]
  icd10: G36.0
  urgency: emergency
  incidence: 0.15
  female: 0.85
  age: { 2: 0.5, 20: 6, 40: 10, 75: 3 }
  duration: { days: 50, weeks: 35, months: 15 }
  sudden: 0.12
  episodic: 0.45
  risks: { known-autoimmune-disease: 5, origin-african: 4, origin-east-asian: 3, postpartum: 2 }
  confirm: Aquaporin-4 antibodies, with MRI showing a long cord lesion or extensive optic neuritis.
  links: {
    numbness: 0.7, numbness-leg: 0.55, sensory-level: 0.48, visual-disturbance: 0.68, vision-loss: 0.6,
    blurred-vision: 0.45, colour-vision-loss: 0.35, vision-one-eye: 0.35, vision-both-eyes: 0.3, leg-weakness: 0.65,
    leg-weakness-bilateral: 0.55, arm-weakness: 0.3, gait-disturbance: 0.5, hyperreflexia: 0.48, csf-lymphocytes: 0.45,
    eye-pain: 0.45, eye-pain-on-movement: 0.4, voiding-difficulty: 0.45, extensor-plantar: 0.42, fatigue: 0.4,
    neuropathic-pain: 0.38, nausea: 0.28, back-pain: 0.25, constipation: 0.25, muscle-cramps: 0.25,
    urinary-incontinence: 0.25, vomiting: 0.25, hiccups: 0.28, lhermitte-sign: 0.2, urinary-retention: 0.3,
    general-weakness: 0.2, numbness-arm: 0.22, proprioception-loss: 0.3, spasticity: 0.2, faecal-incontinence: 0.1,
    afferent-pupil-defect: 0.3, visual-acuity-reduced: 0.55, headache: 0.15, unsteadiness: 0.3, incoordination: 0.1,
    falls: 0.15, functional-decline: 0.12, poor-appetite: 0.1 }

birth-brachial-palsy:
  name: Brachial plexus birth palsy
  synonyms: [Erb palsy, obstetric brachial plexus injury]
  icd10: P14.0
  urgency: urgent-referral
  incidence: 1
  female: 0.5
  age: { 0: 10, 0.2: 2, 1: 0.1, 2: 0 }
  duration: { hours: 35, days: 40, weeks: 20, months: 5 }
  sudden: 0.3
  episodic: 0.01
  risks: { birth-complications: 30, breech-birth: 4 }
  confirm: Examination; X-ray excludes a fracture of the clavicle or humerus.
  links: {
    limb-weakness: 0.95, arm-weakness: 0.94, waiters-tip-arm: 0.8, leg-weakness: 0.003, not-using-arm: 0.85,
    shoulder-movement-reduced: 0.7, elbow-movement-reduced: 0.45, hyporeflexia: 0.6, ankle-jerk-absent: 0.003,
    hand-weakness: 0.15, wrist-drop: 0.25, early-hand-preference: 0.1, horner-sign: 0.05, head-tilt: 0.1,
    bruising: 0.1 }

traumatic-spinal-cord-injury:
  name: Traumatic spinal cord injury
  synonyms: [spinal cord injury, central cord syndrome, Brown-Sequard syndrome]
  icd10: T09.3
  urgency: emergency
  incidence: 2
  female: 0.25
  age: { 0: 0.3, 12: 1, 22: 9, 45: 5, 78: 10 }
  duration: { hours: 90, days: 9, weeks: 1 }
  sudden: 0.95
  episodic: 0.01
  risks: { known-spondyloarthritis: 8, known-disc-disease: 2, alcohol-binge: 3, contact-sport: 2 }
  confirm: Immobilise the spine; CT and MRI.
  links: {
    injury: 0.95, injury-high-energy: 0.68, injury-road-crash: 0.38, injury-fall: 0.45, neck-injury: 0.52,
    back-injury: 0.35, limb-weakness: 0.94, leg-weakness: 0.75, leg-weakness-bilateral: 0.62, arm-weakness: 0.55,
    hand-weakness: 0.52, hemiparesis: 0.06, numbness: 0.9, sensory-level: 0.62, numbness-leg: 0.58, numbness-arm: 0.45,
    numbness-hand: 0.45, numbness-cape: 0.38, saddle-anaesthesia: 0.35, neck-pain: 0.55, back-pain: 0.42,
    spinal-tenderness: 0.68, hyporeflexia: 0.52, hyperreflexia: 0.22, extensor-plantar: 0.35, proprioception-loss: 0.48,
    urinary-retention: 0.55, urinary-incontinence: 0.2, faecal-incontinence: 0.15, gait-disturbance: 0.65,
    xray-fracture: 0.68, imaging-nerve-compression: 0.7, hypotension: 0.22, bradycardia: 0.18, head-injury: 0.35,
    neuropathic-pain: 0.3, wound: 0.2, falls: 0.3, prolonged-erection: 0.05, breathlessness: 0.12,
    general-weakness: 0.15, incoordination: 0.1, functional-decline: 0.12 }

brachial-plexus-injury:
  name: Brachial plexus injury
  synonyms: [stinger, Klumpke palsy]
  icd10: S14.3
  urgency: same-day
  incidence: 3
  female: 0.15
  age: { 2: 0, 14: 5, 22: 10, 45: 3, 80: 1 }
  duration: { hours: 62, days: 24, weeks: 10, months: 4 }
  sudden: 0.92
  episodic: 0.08
  risks: { contact-sport: 8, cycling: 2 }
  confirm: Weakness and numbness of several nerves of one arm after traction; exclude neck injury, then MRI and nerve studies.
  links: {
    injury: 0.94, shoulder-injury: 0.62, neck-injury: 0.3, injury-high-energy: 0.48, injury-road-crash: 0.4,
    injury-sport: 0.35, injury-fall: 0.3, limb-weakness: 0.92, arm-weakness: 0.88, hand-weakness: 0.52, wrist-drop: 0.2,
    leg-weakness: 0.005, numbness: 0.88, numbness-arm: 0.8, numbness-hand: 0.62, arm-pain: 0.65, shoulder-pain: 0.52,
    limb-pain-burning: 0.5, limb-pain-shooting: 0.42, neuropathic-pain: 0.52, neck-pain: 0.35,
    shoulder-movement-reduced: 0.62, hyporeflexia: 0.55, ankle-jerk-absent: 0.003, not-using-arm: 0.35,
    horner-sign: 0.1, muscle-wasting: 0.12, nerve-conduction-abnormal: 0.65, bruising: 0.25, general-weakness: 0.15,
    incoordination: 0.1 }

phantom-limb-pain:
  name: Phantom limb pain
  synonyms: [phantom limb syndrome]
  icd10: G54.6
  urgency: routine
  incidence: 4
  female: 0.3
  age: { 5: 0.1, 25: 2, 55: 6, 78: 10 }
  duration: { days: 10, weeks: 30, months: 40, years: 20 }
  sudden: 0.2
  episodic: 0.75
  risks: { recent-surgery: 6, diabetes: 6, known-peripheral-arterial-disease: 15 }
  confirm: Pain felt in the missing part, with a healthy stump.
  links: {
    phantom-sensation: 0.93, limb-pain: 0.92, leg-pain: 0.55, foot-pain: 0.55, arm-pain: 0.12, hand-pain: 0.12,
    limb-pain-burning: 0.58, limb-pain-shooting: 0.62, limb-pain-night: 0.42, limb-pain-severe: 0.4,
    neuropathic-pain: 0.7, numbness: 0.5, muscle-cramps: 0.3, itch: 0.2, insomnia: 0.45, low-mood: 0.3, anxiety: 0.22 }

diabetic-amyotrophy:
  name: Diabetic amyotrophy
  synonyms: [diabetic lumbosacral radiculoplexus neuropathy, proximal diabetic neuropathy]
  icd10: G73.0
  urgency: urgent-referral
  incidence: 1.5
  female: 0.4
  age: { 25: 0, 45: 2, 65: 10, 85: 8 }
  duration: { days: 6, weeks: 40, months: 53, years: 1 }
  sudden: 0.2
  episodic: 0.03
  risks: { diabetes: 200 }
  confirm: Painful wasting of one thigh in diabetes; MRI excludes compression, and nerve studies confirm.
  links: {
    limb-pain: 0.94, leg-pain: 0.92, thigh-pain: 0.85, hip-pain: 0.45, buttock-pain: 0.35, limb-pain-severe: 0.62,
    limb-pain-burning: 0.45, limb-pain-night: 0.52, limb-weakness: 0.94, leg-weakness: 0.92, weakness-proximal: 0.82,
    leg-weakness-bilateral: 0.3, foot-drop: 0.22, muscle-wasting: 0.75, weight-loss: 0.65, hyporeflexia: 0.85,
    gait-disturbance: 0.65, falls: 0.35, joint-giving-way: 0.3, numbness: 0.48, numbness-leg: 0.38,
    neuropathic-pain: 0.45, back-pain-low: 0.3, nerve-conduction-abnormal: 0.92, raised-hba1c: 0.85, insomnia: 0.35,
    general-weakness: 0.2, incoordination: 0.1, functional-decline: 0.12 }

steroid-myopathy:
  name: Corticosteroid myopathy
  synonyms: [steroid myopathy, glucocorticoid-induced myopathy, drug-induced myopathy]
  icd10: G72.0
  urgency: routine
  incidence: 3
  female: 0.58
  age: { 3: 0.3, 25: 2, 55: 7, 78: 10 }
  duration: { days: 2, weeks: 35, months: 58, years: 5 }
  sudden: 0.02
  episodic: 0.03
  risks: { corticosteroid: 300, known-cancer: 2, known-copd: 2 }
  confirm: Painless proximal weakness with a normal creatine kinase, improving as the dose falls.
  links: {
    limb-weakness: 0.95, weakness-proximal: 0.93, leg-weakness: 0.85, leg-weakness-bilateral: 0.82, arm-weakness: 0.42,
    hand-weakness: 0.03, muscle-wasting: 0.48, general-weakness: 0.55, fatigue: 0.45, gait-disturbance: 0.4,
    falls: 0.25, cushingoid: 0.55, weight-gain: 0.42, bruising: 0.32, thin-skin: 0.28, striae: 0.15,
    central-obesity: 0.3, raised-glucose: 0.25, raised-blood-pressure: 0.3, myalgia: 0.08, insomnia: 0.2,
    incoordination: 0.1, functional-decline: 0.12 }

facioscapulohumeral-dystrophy:
  name: Facioscapulohumeral muscular dystrophy
  synonyms: [FSHD]
  icd10: G71.0
  urgency: routine
  incidence: 0.25
  female: 0.48
  age: { 2: 0.3, 16: 10, 30: 7, 60: 2, 85: 0.5 }
  duration: { months: 18, years: 82 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-neurological-disease: 15, family-genetic-disease: 10 }
  confirm: Genetic test for the contraction on chromosome 4.
  links: {
    scapular-winging: 0.88, limb-weakness: 0.92, arm-weakness: 0.85, weakness-proximal: 0.78, foot-drop: 0.35,
    leg-weakness: 0.42, facial-weakness: 0.75, facial-weakness-bilateral: 0.65, facial-weakness-forehead: 0.45,
    shoulder-movement-reduced: 0.72, muscle-wasting: 0.68, shoulder-pain: 0.42, fatigue: 0.52, raised-ck: 0.55,
    back-pain: 0.3, falls: 0.2, gait-disturbance: 0.3, hearing-loss: 0.1, general-weakness: 0.25, incoordination: 0.1 }

tethered-cord:
  name: Spinal dysraphism with tethered cord
  synonyms: [spina bifida, spina bifida occulta, tethered cord syndrome, myelomeningocele]
  icd10: Q05.9
  urgency: urgent-referral
  incidence: 0.8
  female: 0.55
  age: { 0: 20, 2: 6, 10: 4, 20: 0.8, 60: 0.1 }
  duration: { hours: 10, days: 8, weeks: 12, months: 35, years: 35 }
  sudden: 0.03
  episodic: 0.08
  risks: { family-genetic-disease: 2 }
  confirm: Ultrasound of the spine in a young infant, otherwise MRI.
  links: {
    sacral-stigmata: 0.8, leg-weakness: 0.48, leg-weakness-bilateral: 0.32, gait-disturbance: 0.45, back-pain: 0.38,
    back-pain-low: 0.36, leg-pain: 0.28, urinary-incontinence: 0.42, bedwetting: 0.38, voiding-difficulty: 0.25,
    constipation: 0.38, faecal-incontinence: 0.18, numbness: 0.32, numbness-leg: 0.22, numbness-foot: 0.22,
    high-arched-feet: 0.3, foot-turned-in: 0.2, spine-curved-sideways: 0.25, hyporeflexia: 0.3, hyperreflexia: 0.2,
    muscle-wasting: 0.2, motor-delay: 0.25, skin-lump: 0.2, large-head: 0.1 }
