migraine:
  name: Migraine
  synonyms: [
    migraine without aura, migraine with aura, common migraine, classical migraine, menstrual migraine,
    chronic migraine, migraine headache, hemiplegic migraine, status migrainosus ]
  icd10: G43.9
  urgency: routine
  incidence: 1500
  female: 0.74
  age: { 0: 0, 3: 0.3, 8: 4, 15: 9, 25: 10, 45: 9, 60: 3, 80: 0.8 }
  duration: { hours: 24, days: 16, weeks: 10, months: 24, years: 26 }
  sudden: 0.12
  episodic: 0.85
  risks: {
    known-migraine: 12, family-migraine: 3.5, stress: 1.6, sleep-deprivation: 1.6, combined-contraceptive: 1.5,
    triptan: 4, high-caffeine: 1.3 }
  confirm: Clinical; recurrent attacks of 4 to 72 hours with nausea or light sensitivity and a normal examination.
  links: {
    headache: 0.95, headache-throbbing: 0.72, headache-long-attacks: 0.7, headache-worse-activity: 0.7,
    headache-unilateral: 0.6, headache-severe: 0.58, headache-thunderclap: 0.004, headache-triggers: 0.35,
    headache-frontal: 0.32, headache-temporal: 0.3, headache-bilateral: 0.28, headache-evening: 0.25,
    headache-worse-bending: 0.25, headache-orbital: 0.2, headache-occipital: 0.14, headache-morning: 0.12,
    headache-short-attacks: 0.12, headache-pressing: 0.1, headache-stabbing: 0.08, headache-daily: 0.07,
    headache-night: 0.07, headache-progressive: 0.04, nausea: 0.78, photophobia: 0.75, phonophobia: 0.6,
    visual-disturbance: 0.38, vision-both-eyes: 0.28, blurred-vision: 0.2, vision-loss: 0.1, vision-loss-central: 0.06,
    visual-field-defect: 0.06, vision-one-eye: 0.04, fatigue: 0.4, vomiting: 0.33, vomiting-persistent: 0.08,
    visual-aura: 0.28, dizziness: 0.22, lightheadedness: 0.16, vertigo: 0.03, neck-pain: 0.2, poor-appetite: 0.2,
    malaise: 0.18, flashes: 0.16, poor-concentration: 0.15, insomnia: 0.14, general-weakness: 0.12, irritability: 0.12,
    pallor: 0.12, premenstrual-pattern: 0.12, anxiety: 0.1, eye-pain: 0.1, hyperacusis: 0.1, numbness: 0.1,
    numbness-transient: 0.09, numbness-spreading: 0.07, numbness-hand: 0.06, numbness-arm: 0.05, numbness-face: 0.05,
    numbness-one-side: 0.02, school-difficulty: 0.1, daytime-sleepiness: 0.08, low-mood: 0.08, neck-stiffness: 0.08,
    meningism: 0.001, sensory-sensitivity: 0.08, watery-eye: 0.08, blocked-nose: 0.07, sweating: 0.07,
    mood-swings: 0.06, allodynia: 0.06, scalp-tenderness: 0.06, deficit-resolved: 0.05, facial-pain: 0.05, chills: 0.04,
    floaters: 0.04, runny-nose: 0.04, tinnitus: 0.04, speech-disturbance: 0.035, speech-disturbance-transient: 0.032,
    dysphasia: 0.02, abdominal-pain: 0.03, diarrhoea: 0.03, increased-appetite: 0.03, yawning-gooseflesh: 0.03,
    confusion: 0.02, hemiparesis: 0.004, relieved-by-sugar: 0.08 }

tension-headache:
  name: Tension-type headache
  synonyms: [tension headache, stress headache]
  icd10: G44.2
  urgency: self-care
  incidence: 1700
  female: 0.62
  age: { 0: 0, 4: 0.5, 10: 5, 20: 10, 45: 10, 65: 5, 85: 3 }
  duration: { hours: 6, days: 17, weeks: 30, months: 32, years: 15 }
  sudden: 0.03
  episodic: 0.7
  risks: {
    stress: 3.5, screen-use: 1.7, sleep-deprivation: 1.8, known-anxiety: 1.8, known-depression: 1.6,
    prolonged-sitting: 1.3 }
  confirm: Clinical; bilateral pressing pain without vomiting or abnormal signs.
  links: {
    headache: 0.95, headache-bilateral: 0.85, headache-pressing: 0.85, headache-evening: 0.6, headache-frontal: 0.45,
    headache-daily: 0.3, headache-long-attacks: 0.3, headache-occipital: 0.28, headache-temporal: 0.28,
    headache-short-attacks: 0.12, headache-neck-movement: 0.1, headache-orbital: 0.07, headache-throbbing: 0.07,
    headache-unilateral: 0.05, headache-progressive: 0.04, headache-severe: 0.04, headache-worse-activity: 0.04,
    headache-night: 0.01, neck-pain: 0.33, neck-pain-to-shoulders: 0.16, muscle-tension: 0.35, fatigue: 0.25,
    insomnia: 0.22, scalp-tenderness: 0.2, anxiety: 0.16, irritability: 0.14, neck-stiffness: 0.14, meningism: 0.0005,
    poor-concentration: 0.1, phonophobia: 0.09, shoulder-pain: 0.08, low-mood: 0.08, paraspinal-tenderness: 0.08,
    photophobia: 0.08, dizziness: 0.07, myalgia: 0.06, teeth-grinding: 0.06, eye-strain: 0.05, malaise: 0.05,
    nausea: 0.05, poor-appetite: 0.05, back-pain: 0.04, jaw-pain: 0.04, muscle-trigger-points: 0.08 }

medication-overuse-headache:
  name: Medication-overuse headache
  synonyms: [rebound headache, analgesic overuse headache]
  icd10: G44.4
  urgency: routine
  prevalence: 900
  female: 0.75
  age: { 5: 0, 14: 1, 25: 6, 45: 10, 70: 4 }
  duration: { weeks: 6, months: 62, years: 32 }
  sudden: 0.01
  episodic: 0.3
  risks: {
    frequent-painkillers: 80, triptan: 6, opioid: 3, nsaid: 2.5, known-migraine: 6, high-caffeine: 1.5,
    known-depression: 1.8 }
  confirm: Headache on 15 or more days a month with regular painkiller use; improves after withdrawal.
  links: {
    headache: 0.95, headache-daily: 0.9, headache-bilateral: 0.7, headache-pressing: 0.6, headache-morning: 0.45,
    headache-frontal: 0.35, headache-progressive: 0.35, headache-throbbing: 0.3, headache-severe: 0.25, fatigue: 0.35,
    insomnia: 0.35, nausea: 0.28, irritability: 0.25, poor-concentration: 0.25, anxiety: 0.22, low-mood: 0.22,
    neck-pain: 0.2, photophobia: 0.18, agitation: 0.14, dizziness: 0.12, memory-loss: 0.12, phonophobia: 0.12,
    general-weakness: 0.1, constipation: 0.08, indigestion: 0.08, vomiting: 0.05, abdominal-pain-epigastric: 0.07 }

cluster-headache:
  name: Cluster headache
  synonyms: [trigeminal autonomic cephalalgia, migrainous neuralgia]
  icd10: G44.0
  urgency: urgent-referral
  incidence: 25
  female: 0.25
  age: { 5: 0, 14: 1, 25: 9, 40: 10, 60: 4, 80: 1 }
  duration: { hours: 12, days: 24, weeks: 36, months: 12, years: 16 }
  sudden: 0.65
  episodic: 0.95
  risks: { smoker: 3, heavy-alcohol: 1.7, known-brain-injury: 1.5 }
  confirm: Clinical; strictly one-sided attacks of 15 to 180 minutes with autonomic signs. MRI at the first bout.
  links: {
    headache: 0.95, headache-unilateral: 0.93, headache-severe: 0.92, headache-orbital: 0.88,
    headache-short-attacks: 0.88, headache-autonomic: 0.85, headache-in-bouts: 0.7, headache-pacing: 0.65,
    headache-stabbing: 0.65, headache-night: 0.62, headache-daily: 0.55, headache-temporal: 0.4, headache-frontal: 0.3,
    headache-throbbing: 0.28, headache-triggers: 0.25, headache-pressing: 0.05, headache-worse-activity: 0.04,
    headache-long-attacks: 0.02, headache-bilateral: 0.01, watery-eye: 0.8, agitation: 0.6, red-eye: 0.6,
    red-eye-unilateral: 0.58, red-eye-bilateral: 0.01, runny-nose: 0.6, runny-nose-watery: 0.45,
    runny-nose-unilateral: 0.4, blocked-nose: 0.55, blocked-nose-unilateral: 0.4, eye-pain: 0.55,
    eye-pain-severe: 0.48, ptosis: 0.35, photophobia: 0.3, sweating: 0.28, eyelid-swelling: 0.25,
    eyelid-swelling-bilateral: 0.01, insomnia: 0.25, horner-sign: 0.25, pupils-pinpoint: 0.2, facial-pain: 0.2,
    facial-pain-unilateral: 0.19, facial-pain-sinus: 0.08, facial-pain-electric: 0.03, irritability: 0.2, nausea: 0.2,
    phonophobia: 0.2, anxiety: 0.15, fatigue: 0.15, flushing: 0.15, neck-pain: 0.12, low-mood: 0.1, pallor: 0.1,
    facial-swelling: 0.08, blurred-vision: 0.08, ear-fullness: 0.07, jaw-pain: 0.07, scalp-tenderness: 0.07,
    toothache: 0.07, eyelid-redness: 0.06, vomiting: 0.06, suicidal-thoughts: 0.04 }

cervicogenic-headache:
  name: Cervicogenic headache
  icd10: G44.8
  urgency: routine
  incidence: 110
  female: 0.65
  age: { 5: 0, 18: 3, 45: 10, 80: 9 }
  duration: { days: 12, weeks: 33, months: 40, years: 15 }
  sudden: 0.05
  episodic: 0.55
  risks: { known-osteoarthritis: 2, known-disc-disease: 2.5, prolonged-sitting: 1.6, screen-use: 1.4 }
  confirm: Headache reproduced by neck movement or pressure, with a restricted neck and no neurological signs.
  links: {
    headache: 0.95, headache-neck-movement: 0.8, headache-occipital: 0.8, headache-unilateral: 0.65,
    headache-pressing: 0.5, headache-frontal: 0.3, headache-bilateral: 0.25, headache-orbital: 0.2,
    headache-temporal: 0.2, headache-throbbing: 0.08, neck-pain: 0.88, neck-pain-movement: 0.7,
    neck-pain-one-side: 0.5, neck-pain-to-shoulders: 0.3, neck-movement-reduced: 0.65, neck-stiffness: 0.5,
    meningism: 0.002, paraspinal-tenderness: 0.4, shoulder-pain: 0.2, arm-pain: 0.12, muscle-tension: 0.2,
    insomnia: 0.15, dizziness: 0.12, scalp-tenderness: 0.12, fatigue: 0.1, neck-injury: 0.1, photophobia: 0.08,
    nausea: 0.07, blurred-vision: 0.06 }

occipital-neuralgia:
  name: Occipital neuralgia
  icd10: G52.8
  urgency: routine
  incidence: 6
  female: 0.65
  age: { 8: 0, 20: 3, 55: 10, 85: 7 }
  duration: { days: 25, weeks: 35, months: 32, years: 8 }
  sudden: 0.4
  episodic: 0.85
  confirm: Tenderness over the occipital nerve and relief from a nerve block.
  links: {
    headache: 0.95, headache-occipital: 0.93, headache-stabbing: 0.85, headache-unilateral: 0.75, headache-severe: 0.5,
    headache-neck-movement: 0.45, headache-orbital: 0.18, headache-bilateral: 0.14, scalp-tenderness: 0.7,
    neuropathic-pain: 0.55, allodynia: 0.35, neck-pain: 0.5, numbness: 0.2 }

trigeminal-neuralgia:
  name: Trigeminal neuralgia
  synonyms: [tic douloureux]
  icd10: G50.0
  urgency: routine
  incidence: 25
  female: 0.64
  age: { 10: 0, 20: 0.6, 35: 2, 45: 4, 60: 9, 80: 12 }
  duration: { hours: 2, days: 20, weeks: 38, months: 30, years: 10 }
  sudden: 0.7
  episodic: 0.95
  risks: { known-multiple-sclerosis: 15, hypertension: 1.4 }
  confirm: Clinical; MRI to look for vascular compression, tumour or demyelination.
  links: {
    facial-pain: 0.95, facial-pain-unilateral: 0.92, facial-pain-electric: 0.9, facial-pain-triggered: 0.85,
    facial-pain-sinus: 0.25, sinus-tenderness: 0.03, facial-pain-bending: 0.02, neuropathic-pain: 0.5, allodynia: 0.25,
    jaw-pain: 0.45, jaw-pain-chewing: 0.35, toothache: 0.28, toothache-hot-cold: 0.08, anxiety: 0.15, headache: 0.15,
    headache-unilateral: 0.09, headache-stabbing: 0.08, low-mood: 0.12, insomnia: 0.1, poor-appetite: 0.1,
    watery-eye: 0.1, facial-twitching: 0.08, numbness-face: 0.08, weight-loss: 0.08, ear-pain: 0.07, sore-mouth: 0.07,
    eye-pain: 0.06, skin-face: 0.02, gums-swollen: 0.06, headache-severe: 0.12, fear-of-eating: 0.12,
    school-difficulty: 0.06, flushing: 0.04, runny-nose: 0.03 }

idiopathic-intracranial-hypertension:
  name: Idiopathic intracranial hypertension
  synonyms: [pseudotumour cerebri, benign intracranial hypertension, IIH]
  icd10: G93.2
  urgency: same-day
  incidence: 4
  female: 0.9
  age: { 1: 0, 10: 2, 20: 10, 35: 9, 50: 2, 70: 0.2 }
  duration: { days: 7, weeks: 38, months: 48, years: 7 }
  sudden: 0.03
  episodic: 0.3
  risks: {
    obesity: 15, overweight: 5, tetracycline: 8, retinoid: 8, known-polycystic-ovaries: 2.5,
    combined-contraceptive: 1.5, corticosteroid: 1.5 }
  confirm: Papilloedema, normal MRI with venography, then a raised opening pressure with normal CSF.
  links: {
    csf-high-pressure: 0.93, papilloedema: 0.92, headache: 0.92, headache-bilateral: 0.62, headache-daily: 0.6,
    headache-worse-lying: 0.55, headache-morning: 0.45, headache-throbbing: 0.45, headache-frontal: 0.4,
    headache-progressive: 0.4, headache-severe: 0.4, headache-worse-bending: 0.35, headache-orbital: 0.25,
    headache-night: 0.2, visual-disturbance: 0.72, vision-both-eyes: 0.55, vision-loss: 0.55,
    vision-loss-transient: 0.5, blurred-vision: 0.5, visual-field-defect: 0.35, tunnel-vision: 0.25, tinnitus: 0.55,
    tinnitus-pulsatile: 0.5, nausea: 0.45, central-obesity: 0.4, weight-gain: 0.4, dizziness: 0.3, double-vision: 0.28,
    double-vision-horizontal: 0.25, fatigue: 0.25, neck-pain: 0.25, photophobia: 0.25, vomiting: 0.2,
    eye-abduction-failure: 0.16, poor-concentration: 0.16, flashes: 0.15, irregular-periods: 0.15, back-pain: 0.14,
    eye-pain: 0.14, eye-pain-on-movement: 0.07, phonophobia: 0.14, insomnia: 0.12, low-mood: 0.12, neck-stiffness: 0.12,
    meningism: 0.003, unsteadiness: 0.07, shoulder-pain: 0.07, floaters: 0.06, headache-worse-activity: 0.25,
    dizziness-on-standing: 0.15 }

low-pressure-headache:
  name: Low CSF pressure headache
  synonyms: [
    post-dural puncture headache, post-lumbar puncture headache, spontaneous intracranial hypotension, CSF leak ]
  icd10: G97.1
  urgency: same-day
  incidence: 6
  female: 0.7
  age: { 3: 0.2, 18: 7, 32: 10, 55: 5, 80: 1 }
  duration: { hours: 18, days: 52, weeks: 20, months: 10 }
  sudden: 0.25
  episodic: 0.3
  risks: { recent-spinal-procedure: 400, postpartum: 6, known-marfan: 8 }
  confirm: Orthostatic headache after a dural puncture; otherwise MRI of brain and spine with contrast.
  links: {
    headache: 0.95, headache-worse-upright: 0.92, headache-occipital: 0.55, headache-severe: 0.5,
    headache-frontal: 0.45, headache-throbbing: 0.4, headache-worse-lying: 0.03, nausea: 0.55, neck-pain: 0.45,
    dizziness: 0.35, neck-stiffness: 0.35, photophobia: 0.3, tinnitus: 0.22, vomiting: 0.22, back-pain: 0.15,
    hearing-loss: 0.12, double-vision: 0.05 }

ischaemic-stroke:
  name: Ischaemic stroke
  synonyms: [
    stroke, cerebral infarction, CVA, cerebrovascular accident, lacunar stroke, middle cerebral artery stroke,
    embolic stroke, cerebral stroke ]
  icd10: I63.9
  urgency: emergency
  incidence: 115
  female: 0.48
  age: { 0: 0.03, 20: 0.05, 40: 0.4, 55: 1.8, 70: 6, 85: 16 }
  duration: { hours: 78, days: 18, weeks: 4 }
  sudden: 0.9
  episodic: 0.04
  risks: {
    hypertension: 3, known-atrial-fibrillation: 4.5, known-stroke: 5, diabetes: 2, smoker: 2, high-cholesterol: 1.5,
    known-ischaemic-heart-disease: 1.8, known-sickle-cell: 8, obesity: 1.4, family-stroke: 1.5, known-heart-failure: 2,
    known-peripheral-arterial-disease: 2, known-valve-disease: 2, combined-contraceptive: 1.7, stimulant-drugs: 3,
    heavy-alcohol: 1.5, ex-smoker: 1.2, prosthetic-valve: 4, known-thrombophilia: 2 }
  confirm: Immediate CT or MRI of the brain; check glucose first.
  links: {
    limb-weakness: 0.8, arm-weakness: 0.7, hemiparesis: 0.68, leg-weakness: 0.52, leg-weakness-bilateral: 0.005,
    hand-weakness: 0.35, weakness-transient: 0.03, brain-imaging-infarct: 0.75, raised-blood-pressure: 0.65,
    very-high-blood-pressure: 0.2, speech-disturbance: 0.65, slurred-speech: 0.48, dysphasia: 0.38,
    speech-disturbance-transient: 0.03, facial-weakness: 0.55, facial-weakness-forehead-spared: 0.5,
    facial-weakness-forehead: 0.015, facial-weakness-transient: 0.015, gait-disturbance: 0.48, unsteadiness: 0.3,
    numbness: 0.42, numbness-one-side: 0.36, numbness-arm: 0.28, numbness-face: 0.2, numbness-leg: 0.18,
    numbness-hand: 0.15, numbness-foot: 0.04, numbness-perioral: 0.03, numbness-transient: 0.02, extensor-plantar: 0.4,
    hyperreflexia: 0.22, incoordination: 0.22, confusion: 0.2, dysphagia: 0.2, ecg-af: 0.2, general-weakness: 0.2,
    irregularly-irregular-pulse: 0.2, headache: 0.18, neglect: 0.18, visual-disturbance: 0.18, hemianopia: 0.13,
    blurred-vision: 0.1, vision-loss: 0.08, vision-one-eye: 0.04, dizziness: 0.16, drooling: 0.12, falls: 0.12,
    fatigue: 0.12, shoulder-movement-reduced: 0.12, hand-movement-reduced: 0.08, carotid-bruit: 0.1,
    functional-decline: 0.1, injury-fall: 0.1, unable-to-bear-weight: 0.1, reduced-consciousness: 0.1,
    urinary-incontinence: 0.08, memory-loss: 0.07, nausea: 0.07, palpitations: 0.07, palpitations-irregular: 0.05,
    spasticity: 0.06, long-lie: 0.05, personality-change: 0.05, poor-concentration: 0.05, agitation: 0.04,
    syncope: 0.04, vomiting: 0.04, deficit-resolved: 0.03, double-vision: 0.03, ptosis: 0.03, seizure: 0.02,
    stammering: 0.01, not-using-arm: 0.04, visual-field-defect: 0.15 }

posterior-circulation-stroke:
  name: Posterior circulation stroke
  synonyms: [
    cerebellar stroke, brainstem stroke, lateral medullary syndrome, Wallenberg syndrome, vertebrobasilar stroke,
    posterior cerebral artery stroke, basilar artery occlusion, medial medullary syndrome ]
  icd10: I63.5
  urgency: emergency
  incidence: 25
  female: 0.42
  age: { 0: 0.02, 20: 0.1, 40: 0.7, 55: 2.5, 70: 7, 85: 14 }
  duration: { hours: 68, days: 27, weeks: 5 }
  sudden: 0.88
  episodic: 0.1
  risks: {
    hypertension: 3, known-atrial-fibrillation: 3.5, known-stroke: 4, diabetes: 2.2, smoker: 2, high-cholesterol: 1.5 }
  confirm: Urgent MRI with diffusion imaging; CT often misses it.
  links: {
    unsteadiness: 0.75, gait-ataxic: 0.58, dizziness: 0.72, vertigo: 0.58, vertigo-continuous: 0.48,
    vertigo-positional: 0.06, vertigo-seconds: 0.01, brain-imaging-infarct: 0.7, raised-blood-pressure: 0.65,
    incoordination: 0.55, cerebellar-signs: 0.48, nausea: 0.55, nystagmus: 0.48, nystagmus-central: 0.33,
    vomiting: 0.45, slurred-speech: 0.42, speech-disturbance-transient: 0.03, headache: 0.35, headache-occipital: 0.24,
    headache-severe: 0.12, numbness: 0.33, numbness-face: 0.22, numbness-one-side: 0.2, numbness-cape: 0.13,
    numbness-arm: 0.12, numbness-transient: 0.02, visual-disturbance: 0.27, blurred-vision: 0.18, hemianopia: 0.14,
    vision-loss: 0.1, double-vision: 0.24, dysphagia: 0.24, dysphagia-choking: 0.14, hemiparesis: 0.22,
    arm-weakness: 0.18, leg-weakness: 0.16, general-weakness: 0.2, facial-weakness: 0.16, falls: 0.15,
    irregularly-irregular-pulse: 0.15, horner-sign: 0.13, bulbar-weakness: 0.12, confusion: 0.12, ophthalmoplegia: 0.12,
    reduced-consciousness: 0.12, tremor-intention: 0.12, fatigue: 0.1, hoarseness: 0.1, neck-pain: 0.1, ptosis: 0.1,
    sweating: 0.1, hiccups: 0.07, choking-episode: 0.06, memory-loss: 0.05, syncope: 0.05, tinnitus: 0.05,
    hearing-loss-unilateral: 0.03, poor-appetite: 0.1 }

transient-ischaemic-attack:
  name: Transient ischaemic attack
  synonyms: [TIA, mini-stroke]
  icd10: G45.9
  urgency: same-day
  incidence: 80
  age: { 10: 0, 25: 0.05, 40: 0.4, 55: 2, 70: 7, 85: 14 }
  duration: { hours: 65, days: 25, weeks: 8, months: 2 }
  sudden: 0.94
  episodic: 0.45
  risks: {
    hypertension: 2.6, known-atrial-fibrillation: 3.5, known-stroke: 5, diabetes: 1.8, smoker: 2, high-cholesterol: 1.6,
    known-ischaemic-heart-disease: 1.8, known-peripheral-arterial-disease: 2, obesity: 1.3, family-stroke: 1.5,
    ex-smoker: 1.2, known-valve-disease: 1.8, prosthetic-valve: 3 }
  confirm: Specialist review within 24 hours, with MRI, carotid imaging and ECG.
  links: {
    deficit-resolved: 0.9, limb-weakness: 0.56, weakness-transient: 0.53, arm-weakness: 0.48, hemiparesis: 0.42,
    leg-weakness: 0.27, leg-weakness-bilateral: 0.004, hand-weakness: 0.25, raised-blood-pressure: 0.55,
    speech-disturbance: 0.55, speech-disturbance-transient: 0.52, slurred-speech: 0.37, dysphasia: 0.33, numbness: 0.38,
    numbness-transient: 0.36, numbness-one-side: 0.28, numbness-arm: 0.25, numbness-face: 0.18, numbness-hand: 0.17,
    numbness-leg: 0.12, numbness-perioral: 0.04, numbness-foot: 0.03, facial-weakness: 0.3,
    facial-weakness-transient: 0.28, facial-weakness-forehead-spared: 0.25, facial-weakness-forehead: 0.005,
    visual-disturbance: 0.24, vision-loss: 0.15, vision-loss-transient: 0.13, vision-loss-curtain: 0.06,
    vision-one-eye: 0.09, blurred-vision: 0.08, hemianopia: 0.04, gait-disturbance: 0.22, unsteadiness: 0.14,
    carotid-bruit: 0.17, incoordination: 0.16, dizziness: 0.14, vertigo: 0.07, ecg-af: 0.14,
    irregularly-irregular-pulse: 0.14, general-weakness: 0.12, confusion: 0.1, headache: 0.07, anxiety: 0.06,
    fatigue: 0.06, palpitations: 0.06, palpitations-irregular: 0.04, double-vision: 0.05, falls: 0.05,
    shoulder-movement-reduced: 0.05, drooling: 0.04, memory-loss: 0.04, nausea: 0.04, dysphagia: 0.03, neglect: 0.03,
    tremor: 0.02 }

intracerebral-haemorrhage:
  name: Intracerebral haemorrhage
  synonyms: [
    haemorrhagic stroke, intraparenchymal haemorrhage, brain haemorrhage, cerebellar haemorrhage,
    hypertensive haemorrhage ]
  icd10: I61.9
  urgency: emergency
  incidence: 20
  female: 0.47
  age: { 0: 0.1, 20: 0.15, 40: 0.9, 55: 2.5, 70: 6.5, 85: 15 }
  duration: { hours: 90, days: 9, weeks: 1 }
  sudden: 0.9
  episodic: 0.02
  risks: {
    hypertension: 4.5, anticoagulant: 6, heavy-alcohol: 2.5, stimulant-drugs: 5, known-stroke: 2.5,
    known-bleeding-disorder: 6, antiplatelet: 1.4 }
  confirm: Immediate non-contrast CT of the head.
  links: {
    brain-imaging-bleed: 0.95, raised-blood-pressure: 0.88, very-high-blood-pressure: 0.6, limb-weakness: 0.76,
    hemiparesis: 0.7, arm-weakness: 0.62, leg-weakness: 0.55, leg-weakness-bilateral: 0.02, weakness-transient: 0.008,
    headache: 0.58, headache-severe: 0.48, headache-thunderclap: 0.14, headache-progressive: 0.2,
    reduced-consciousness: 0.56, coma: 0.2, speech-disturbance: 0.55, slurred-speech: 0.42, dysphasia: 0.27,
    speech-disturbance-transient: 0.008, extensor-plantar: 0.48, facial-weakness: 0.48,
    facial-weakness-forehead-spared: 0.42, facial-weakness-forehead: 0.02, facial-weakness-transient: 0.005,
    nausea: 0.45, vomiting: 0.45, confusion: 0.38, gait-disturbance: 0.35, gait-ataxic: 0.1, looks-unwell: 0.3,
    numbness-one-side: 0.3, numbness-arm: 0.2, numbness-face: 0.15, neglect: 0.22, dysphagia: 0.2,
    general-weakness: 0.2, hyperreflexia: 0.2, dizziness: 0.15, falls: 0.14, hemianopia: 0.13, blurred-vision: 0.12,
    agitation: 0.12, daytime-sleepiness: 0.12, injury-fall: 0.12, neck-stiffness: 0.12, urinary-incontinence: 0.12,
    bradycardia: 0.1, ophthalmoplegia: 0.1, seizure: 0.1, syncope: 0.1, pupil-fixed-dilated: 0.08, photophobia: 0.07,
    double-vision: 0.06, papilloedema: 0.05, incoordination: 0.1, functional-decline: 0.12, poor-appetite: 0.1,
    headache-unilateral: 0.15, not-using-arm: 0.03 }

subarachnoid-haemorrhage:
  name: Subarachnoid haemorrhage
  synonyms: [SAH, ruptured cerebral aneurysm, ruptured berry aneurysm]
  icd10: I60.9
  urgency: emergency
  incidence: 9
  female: 0.62
  age: { 0: 0.05, 15: 0.4, 30: 3, 50: 10, 80: 10 }
  duration: { hours: 84, days: 14, weeks: 2 }
  sudden: 0.95
  episodic: 0.04
  risks: {
    hypertension: 2.6, smoker: 3, family-aneurysm: 5, known-polycystic-kidneys: 8, heavy-alcohol: 2,
    stimulant-drugs: 4, known-marfan: 4 }
  confirm: Immediate CT; if normal and over six hours from onset, lumbar puncture for xanthochromia.
  links: {
    headache: 0.95, headache-severe: 0.92, headache-thunderclap: 0.85, headache-bilateral: 0.6, headache-occipital: 0.5,
    headache-worse-activity: 0.3, headache-throbbing: 0.25, headache-exertional: 0.22, headache-neck-movement: 0.15,
    brain-imaging-bleed: 0.92, csf-xanthochromia: 0.88, nausea: 0.7, neck-stiffness: 0.65, meningism: 0.52,
    vomiting: 0.62, vomiting-projectile: 0.1, raised-blood-pressure: 0.6, very-high-blood-pressure: 0.25,
    looks-unwell: 0.45, photophobia: 0.45, neck-pain: 0.3, ecg-abnormal: 0.4, reduced-consciousness: 0.4, coma: 0.12,
    confusion: 0.3, neck-movement-reduced: 0.25, syncope: 0.25, dizziness: 0.18, general-weakness: 0.15,
    tachycardia: 0.15, sweating: 0.14, daytime-sleepiness: 0.12, fatigue: 0.12, retinal-haemorrhages: 0.12,
    papilloedema: 0.05, phonophobia: 0.12, blurred-vision: 0.12, agitation: 0.1, unsteadiness: 0.1, irritability: 0.1,
    hemiparesis: 0.1, pallor: 0.1, speech-disturbance: 0.1, seizure: 0.09, anxiety: 0.08, double-vision: 0.08,
    overuse-lifting: 0.08, back-pain: 0.07, pupil-fixed-dilated: 0.07, fever-low-grade: 0.06, memory-loss: 0.06,
    numbness: 0.06, eye-pain: 0.05, ptosis: 0.05, head-injury: 0.04, eye-down-and-out: 0.04, poor-appetite: 0.1,
    injury: 0.08, injury-high-energy: 0.04, bradycardia: 0.08, bruising: 0.03, falls: 0.08, facial-weakness: 0.04,
    urinary-incontinence: 0.04 }

subdural-haematoma:
  name: Subdural haematoma
  synonyms: [chronic subdural haematoma, subdural haemorrhage, SDH]
  icd10: S06.5
  urgency: emergency
  incidence: 16
  female: 0.35
  age: { 0: 1, 2: 0.1, 30: 0.3, 55: 1.2, 70: 6, 85: 18 }
  duration: { hours: 15, days: 32, weeks: 43, months: 10 }
  sudden: 0.15
  episodic: 0.25
  risks: { anticoagulant: 7, heavy-alcohol: 4, antiplatelet: 2, frailty: 2.5, known-dementia: 2, known-epilepsy: 1.8 }
  confirm: Same-day CT of the head.
  links: {
    brain-imaging-bleed: 0.95, brain-imaging-crescent: 0.9, confusion: 0.65, confusion-fluctuating: 0.35,
    head-injury: 0.65, headache: 0.62, headache-progressive: 0.35, headache-daily: 0.25, headache-severe: 0.2,
    headache-unilateral: 0.2, headache-morning: 0.14, injury-fall: 0.55, unsteadiness: 0.5, bulging-fontanelle: 0.45,
    listless-child: 0.45, limb-weakness: 0.42, hemiparesis: 0.36, arm-weakness: 0.25, leg-weakness: 0.25,
    reduced-consciousness: 0.42, excessive-crying: 0.4, poor-feeding: 0.4, falls: 0.35, memory-loss: 0.35,
    cognitive-test-low: 0.25, memory-loss-rapid: 0.15, functional-decline: 0.3, personality-change: 0.28,
    daytime-sleepiness: 0.25, poor-concentration: 0.25, raised-blood-pressure: 0.25, general-weakness: 0.22,
    nausea: 0.22, speech-disturbance: 0.22, slurred-speech: 0.14, dysphasia: 0.11, extensor-plantar: 0.2, fatigue: 0.2,
    hyperreflexia: 0.18, psychomotor-retardation: 0.18, vomiting: 0.18, apathy: 0.15, dizziness: 0.15,
    incoordination: 0.15, irritability: 0.14, poor-appetite: 0.14, bruising: 0.12, urinary-incontinence: 0.12,
    agitation: 0.1, papilloedema: 0.1, numbness: 0.1, blurred-vision: 0.1, facial-weakness: 0.08, low-mood: 0.08,
    seizure: 0.08, syncope: 0.08, pupil-fixed-dilated: 0.05, double-vision: 0.04, headache-pressing: 0.25,
    blank-spells: 0.03, memory-loss-recent: 0.22, bradycardia: 0.05, photophobia: 0.04, neck-pain: 0.05, wound: 0.06 }

extradural-haematoma:
  name: Extradural haematoma
  synonyms: [epidural haematoma, extradural haemorrhage]
  icd10: S06.4
  urgency: emergency
  incidence: 2
  female: 0.22
  age: { 0: 2, 10: 7, 22: 10, 45: 4, 70: 1 }
  duration: { hours: 93, days: 7 }
  sudden: 0.6
  episodic: 0.05
  risks: { contact-sport: 3, alcohol-binge: 3, anticoagulant: 2.5 }
  confirm: Immediate CT of the head.
  links: {
    brain-imaging-bleed: 0.95, brain-imaging-lens: 0.9, head-injury: 0.95, head-injury-lucid-interval: 0.5,
    skull-fracture-signs: 0.45, injury: 0.85, injury-direct-blow: 0.4, injury-high-energy: 0.35,
    injury-road-crash: 0.22, injury-fall: 0.38, injury-sport: 0.2, headache: 0.82, headache-severe: 0.65,
    headache-progressive: 0.55, headache-unilateral: 0.35, headache-temporal: 0.3, reduced-consciousness: 0.78,
    coma: 0.3, vomiting: 0.62, confusion: 0.55, nausea: 0.55, syncope: 0.4, pupil-fixed-dilated: 0.4, hemiparesis: 0.35,
    raised-blood-pressure: 0.35, memory-gap: 0.3, scalp-tenderness: 0.3, bradycardia: 0.28, bruising: 0.25,
    daytime-sleepiness: 0.4, extensor-plantar: 0.25, agitation: 0.2, dizziness: 0.2, slurred-speech: 0.18, wound: 0.18,
    fatigue: 0.15, unsteadiness: 0.15, irritability: 0.14, blurred-vision: 0.14, general-weakness: 0.12, seizure: 0.1,
    slow-breathing: 0.1, poor-concentration: 0.18, personality-change: 0.12, poor-appetite: 0.1, not-using-arm: 0.05,
    arm-weakness: 0.25 }

concussion:
  name: Concussion
  synonyms: [mild traumatic brain injury, minor head injury]
  icd10: S06.0
  urgency: same-day
  incidence: 300
  female: 0.42
  age: { 0: 5, 5: 7, 16: 12, 30: 5, 60: 3, 85: 6 }
  duration: { hours: 55, days: 40, weeks: 5 }
  sudden: 0.8
  episodic: 0.1
  risks: { contact-sport: 4, alcohol-binge: 2.5, known-brain-injury: 2.5 }
  confirm: Clinical; CT if drowsy, vomiting repeatedly, anticoagulated or with focal signs.
  links: {
    head-injury: 0.95, headache: 0.85, injury: 0.8, injury-direct-blow: 0.35, injury-fall: 0.35, injury-sport: 0.3,
    injury-road-crash: 0.1, dizziness: 0.55, vertigo: 0.08, fatigue: 0.45, poor-concentration: 0.45, nausea: 0.42,
    excessive-crying: 0.35, memory-loss: 0.35, memory-gap: 0.3, confusion: 0.33, photophobia: 0.32,
    visual-disturbance: 0.28, blurred-vision: 0.2, syncope: 0.25, unsteadiness: 0.24, daytime-sleepiness: 0.22,
    phonophobia: 0.22, vomiting: 0.22, irritability: 0.2, listless-child: 0.2, neck-pain: 0.2, bruising: 0.15,
    malaise: 0.15, psychomotor-retardation: 0.15, scalp-tenderness: 0.15, insomnia: 0.12, anxiety: 0.1,
    general-weakness: 0.1, mood-swings: 0.1, poor-appetite: 0.1, wound: 0.1, incoordination: 0.08, low-mood: 0.08,
    pallor: 0.08, tearfulness: 0.08, tinnitus: 0.08, school-difficulty: 0.07, double-vision: 0.06, flashes: 0.06,
    neck-stiffness: 0.06, reduced-consciousness: 0.05, coma: 0.001, slurred-speech: 0.05 }

post-concussion-syndrome:
  name: Post-concussion syndrome
  synonyms: [persistent post-concussive symptoms, post-traumatic headache]
  icd10: F07.2
  urgency: routine
  incidence: 45
  female: 0.55
  age: { 2: 0.3, 15: 10, 40: 8, 80: 3 }
  duration: { days: 3, weeks: 50, months: 43, years: 4 }
  sudden: 0.15
  episodic: 0.35
  risks: { known-brain-injury: 8, contact-sport: 2.5, known-anxiety: 2, known-migraine: 1.8, known-depression: 1.8 }
  confirm: Symptoms persisting weeks after a head injury with a normal examination; image if worsening.
  links: {
    head-injury: 0.92, headache: 0.85, headache-daily: 0.45, poor-concentration: 0.72, fatigue: 0.65, dizziness: 0.58,
    vertigo: 0.12, injury: 0.55, injury-road-crash: 0.2, injury-sport: 0.2, insomnia: 0.5, irritability: 0.5,
    memory-loss: 0.5, photophobia: 0.38, phonophobia: 0.35, anxiety: 0.3, low-mood: 0.3, school-difficulty: 0.3,
    daytime-sleepiness: 0.22, mood-swings: 0.22, neck-pain: 0.22, nausea: 0.2, psychomotor-retardation: 0.2,
    blurred-vision: 0.18, apathy: 0.15, unsteadiness: 0.15, personality-change: 0.15, agitation: 0.12,
    eye-strain: 0.12, tinnitus: 0.12, confusion: 0.1, tearfulness: 0.1, loss-of-smell: 0.05 }

cerebral-venous-thrombosis:
  name: Cerebral venous sinus thrombosis
  synonyms: [CVST, dural sinus thrombosis, sagittal sinus thrombosis]
  icd10: G08
  urgency: emergency
  incidence: 1.5
  female: 0.73
  age: { 0: 3, 5: 1, 20: 8, 35: 10, 55: 5, 80: 4 }
  duration: { hours: 15, days: 55, weeks: 26, months: 4 }
  sudden: 0.2
  episodic: 0.05
  risks: {
    combined-contraceptive: 7, postpartum: 15, pregnant: 4, known-thrombophilia: 10, known-venous-thromboembolism: 4,
    known-cancer: 3, known-inflammatory-bowel-disease: 3, family-thrombosis: 2.5 }
  confirm: CT or MR venography.
  links: {
    headache: 0.92, headache-severe: 0.68, headache-thunderclap: 0.08, headache-progressive: 0.6,
    headache-worse-lying: 0.4, headache-throbbing: 0.35, headache-daily: 0.3, headache-unilateral: 0.25,
    headache-morning: 0.2, raised-d-dimer: 0.8, brain-imaging-abnormal: 0.7, brain-imaging-bleed: 0.3,
    brain-imaging-infarct: 0.3, csf-high-pressure: 0.7, nausea: 0.5, papilloedema: 0.4, vomiting: 0.4,
    vomiting-persistent: 0.12, seizure: 0.38, seizure-focal: 0.18, hemiparesis: 0.3, arm-weakness: 0.2,
    leg-weakness: 0.17, blurred-vision: 0.3, vision-loss: 0.1, confusion: 0.22, photophobia: 0.18,
    reduced-consciousness: 0.18, dizziness: 0.15, fatigue: 0.15, dysphasia: 0.15, slurred-speech: 0.08,
    double-vision: 0.14, general-weakness: 0.12, neck-pain: 0.12, eye-abduction-failure: 0.09, neck-stiffness: 0.08,
    numbness-one-side: 0.08, fever: 0.07, tinnitus-pulsatile: 0.06, syncope: 0.08, abnormal-movements: 0.12,
    falls: 0.05, poor-appetite: 0.1 }

cavernous-sinus-thrombosis:
  name: Cavernous sinus thrombosis
  icd10: G08
  urgency: emergency
  incidence: 0.2
  age: { 0: 5, 20: 10, 80: 7 }
  duration: { hours: 20, days: 68, weeks: 12 }
  sudden: 0.2
  episodic: 0.02
  risks: { recent-skin-infection: 12, known-sinus-disease: 8, recent-dental-work: 4, diabetes: 3, immunosuppressed: 3 }
  confirm: Contrast MRI or CT venography, with blood cultures.
  links: {
    raised-crp: 0.9, headache: 0.88, headache-severe: 0.6, headache-orbital: 0.55, fever: 0.85, fever-high: 0.5,
    raised-white-cells: 0.85, eyelid-swelling: 0.82, eyelid-swelling-bilateral: 0.35, proptosis: 0.82,
    ophthalmoplegia: 0.8, eye-abduction-failure: 0.55, chemosis: 0.78, looks-unwell: 0.7, eye-pain: 0.6,
    positive-blood-culture: 0.6, ptosis: 0.6, double-vision: 0.55, tachycardia: 0.55, red-eye: 0.5, papilloedema: 0.35,
    facial-pain: 0.3, numbness-face: 0.3, pupil-abnormal: 0.3, reduced-consciousness: 0.3, vomiting: 0.3,
    confusion: 0.25, vision-loss: 0.22, runny-nose-purulent: 0.2, skin-nose: 0.2, chills: 0.4, malaise: 0.35,
    fatigue: 0.3, poor-appetite: 0.22, sweating: 0.12, myalgia: 0.12, general-weakness: 0.15, nausea: 0.35,
    blurred-vision: 0.4, headache-progressive: 0.45, photophobia: 0.2, neck-stiffness: 0.2, seizure: 0.06,
    facial-swelling: 0.3, eyelid-redness: 0.45, blocked-nose: 0.25 }

cervical-artery-dissection:
  name: Carotid or vertebral artery dissection
  synonyms: [carotid artery dissection, vertebral artery dissection, cervical artery dissection]
  icd10: I72.0
  urgency: emergency
  incidence: 3.5
  female: 0.46
  age: { 3: 0.2, 20: 4, 44: 10, 60: 4, 80: 1 }
  duration: { hours: 42, days: 46, weeks: 12 }
  sudden: 0.68
  episodic: 0.1
  risks: { known-marfan: 12, known-migraine: 2, hypertension: 1.6, contact-sport: 1.8, postpartum: 3 }
  confirm: CT or MR angiography of the neck.
  links: {
    headache: 0.76, headache-unilateral: 0.58, headache-severe: 0.45, headache-thunderclap: 0.1,
    headache-occipital: 0.3, headache-throbbing: 0.25, headache-orbital: 0.22, headache-bilateral: 0.12,
    neck-pain: 0.65, neck-pain-one-side: 0.55, brain-imaging-infarct: 0.5, dizziness: 0.4, vertigo: 0.27, injury: 0.38,
    neck-injury: 0.33, horner-sign: 0.35, pupils-pinpoint: 0.28, ptosis: 0.33, hemiparesis: 0.3, arm-weakness: 0.22,
    weakness-transient: 0.12, unsteadiness: 0.28, gait-ataxic: 0.2, nausea: 0.25, deficit-resolved: 0.2,
    facial-pain-unilateral: 0.2, numbness-one-side: 0.2, numbness-face: 0.12, slurred-speech: 0.2, dysphasia: 0.14,
    speech-disturbance-transient: 0.1, incoordination: 0.15, vomiting: 0.15, facial-weakness: 0.14,
    tinnitus-pulsatile: 0.14, blurred-vision: 0.14, vision-loss-transient: 0.12, carotid-bruit: 0.12,
    neck-stiffness: 0.12, nystagmus: 0.12, eye-pain: 0.1, double-vision: 0.08, dysphagia: 0.08, jaw-pain: 0.06,
    altered-taste: 0.04, hoarseness: 0.04, neck-manipulation: 0.1, tinnitus-unilateral: 0.12, overuse: 0.1 }

bacterial-meningitis:
  name: Bacterial meningitis
  synonyms: [meningitis, pneumococcal meningitis, meningococcal meningitis]
  icd10: G00.9
  urgency: emergency
  incidence: 4
  female: 0.47
  age: { 0: 40, 1: 12, 5: 3, 12: 2, 18: 5, 28: 1.7, 55: 2.3, 80: 3.5 }
  duration: { hours: 52, days: 46, weeks: 2 }
  sudden: 0.3
  episodic: 0.02
  risks: {
    splenectomy: 10, immunosuppressed: 4, unvaccinated: 4, crowded-living: 3, heavy-alcohol: 2.5,
    known-ear-disease: 2.5, recent-spinal-procedure: 5, recent-respiratory-infection: 1.8 }
  confirm: Blood cultures and lumbar puncture in hospital, without delaying treatment.
  links: {
    csf-abnormal: 0.95, csf-high-protein: 0.9, csf-neutrophils: 0.9, csf-low-glucose: 0.8, csf-high-pressure: 0.65,
    csf-lymphocytes: 0.06, fever: 0.92, raised-temperature: 0.86, fever-high: 0.6, raised-crp: 0.92,
    very-high-crp: 0.65, looks-unwell: 0.85, looks-toxic: 0.55, headache: 0.82, headache-severe: 0.66,
    headache-bilateral: 0.6, headache-progressive: 0.35, headache-neck-movement: 0.25, headache-throbbing: 0.25,
    raised-white-cells: 0.82, neck-stiffness: 0.76, meningism: 0.68, listless-child: 0.75, poor-feeding: 0.75,
    tachycardia: 0.68, excessive-crying: 0.6, crying-inconsolable: 0.35, positive-blood-culture: 0.6, nausea: 0.58,
    vomiting: 0.58, vomiting-persistent: 0.2, vomiting-projectile: 0.08, malaise: 0.55, flu-like-illness: 0.2,
    photophobia: 0.55, confusion: 0.52, reduced-consciousness: 0.52, coma: 0.1, bulging-fontanelle: 0.45, chills: 0.4,
    rigors: 0.2, raised-lactate: 0.4, abnormal-cry: 0.35, fatigue: 0.35, neck-movement-reduced: 0.35, neck-pain: 0.35,
    tachypnoea: 0.35, general-weakness: 0.3, irritability: 0.3, poor-appetite: 0.3, rash: 0.28,
    non-blanching-rash: 0.25, petechiae: 0.2, purpura: 0.14, skin-legs: 0.15, skin-trunk: 0.15, skin-purple: 0.14,
    daytime-sleepiness: 0.25, floppy-infant: 0.25, myalgia: 0.25, poor-fluid-intake: 0.25, low-sodium: 0.2,
    pallor: 0.2, sweating: 0.2, cold-extremities: 0.18, prolonged-capillary-refill: 0.18, seizure: 0.17,
    agitation: 0.15, dizziness: 0.15, hypotension: 0.15, poor-concentration: 0.15, dehydration: 0.14,
    mottled-skin: 0.12, personality-change: 0.12, back-pain: 0.1, cough: 0.1, joint-pain: 0.1, leg-pain: 0.1,
    phonophobia: 0.1, sore-throat: 0.1, ear-pain: 0.08, speech-disturbance: 0.08, diarrhoea: 0.07,
    blurred-vision: 0.07, abdominal-pain: 0.06, back-movement-reduced: 0.06, hearing-loss: 0.06, hemiparesis: 0.06,
    double-vision: 0.05, papilloedema: 0.04 }

viral-meningitis:
  name: Viral meningitis
  synonyms: [aseptic meningitis, enteroviral meningitis, enterovirus meningitis]
  icd10: A87.9
  urgency: emergency
  incidence: 9
  age: { 0: 25, 1: 6, 8: 6, 28: 10, 45: 3, 70: 1 }
  duration: { hours: 27, days: 67, weeks: 6 }
  sudden: 0.2
  episodic: 0.03
  risks: {
    sick-contact: 2.5, nursery: 1.8, known-herpes: 2, immunosuppressed: 2, recent-gastroenteritis: 1.8,
    recent-respiratory-infection: 2.5 }
  confirm: Lumbar puncture with viral PCR; manage as bacterial until shown otherwise.
  links: {
    csf-abnormal: 0.95, csf-lymphocytes: 0.88, csf-high-protein: 0.5, csf-low-glucose: 0.03, headache: 0.94,
    headache-bilateral: 0.7, headache-severe: 0.62, headache-frontal: 0.4, headache-throbbing: 0.3,
    headache-progressive: 0.25, headache-neck-movement: 0.2, headache-orbital: 0.2, fever: 0.88, fever-low-grade: 0.3,
    fever-high: 0.2, neck-stiffness: 0.72, meningism: 0.48, photophobia: 0.7, nausea: 0.62, malaise: 0.58,
    flu-like-illness: 0.25, excessive-crying: 0.55, poor-feeding: 0.55, vomiting: 0.45, fatigue: 0.42,
    listless-child: 0.4, neck-pain: 0.4, myalgia: 0.38, looks-unwell: 0.3, looks-toxic: 0.03, poor-appetite: 0.3,
    tachycardia: 0.3, chills: 0.28, neck-movement-reduced: 0.25, raised-white-cells: 0.25, general-weakness: 0.22,
    irritability: 0.2, daytime-sleepiness: 0.18, diarrhoea: 0.16, bulging-fontanelle: 0.15, phonophobia: 0.15,
    rash: 0.15, rash-maculopapular: 0.1, dizziness: 0.14, sore-throat: 0.14, sweating: 0.14, back-pain: 0.12,
    cough: 0.1, joint-pain: 0.1, poor-concentration: 0.1, runny-nose: 0.1, abdominal-pain: 0.08,
    eye-pain-on-movement: 0.08, lymphadenopathy: 0.07, confusion: 0.06, reduced-consciousness: 0.04 }

tuberculous-meningitis:
  name: Tuberculous meningitis
  synonyms: [TB meningitis]
  icd10: A17.0
  urgency: emergency
  incidence: 0.3
  age: { 0: 8, 6: 4, 30: 10, 80: 7 }
  duration: { days: 14, weeks: 72, months: 14 }
  sudden: 0.03
  episodic: 0.05
  risks: {
    known-hiv: 20, born-abroad: 15, tuberculosis-contact: 20, known-tuberculosis: 20, immunosuppressed: 5, homeless: 4,
    travel-south-asia: 4 }
  confirm: CSF microscopy, PCR and culture, with contrast brain imaging.
  links: {
    csf-high-protein: 0.92, csf-low-glucose: 0.85, csf-lymphocytes: 0.85, fever: 0.85, fever-persistent: 0.68,
    fever-low-grade: 0.5, headache: 0.85, headache-progressive: 0.55, headache-severe: 0.4, neck-stiffness: 0.68,
    meningism: 0.55, malaise: 0.6, positive-tb-test: 0.6, confusion: 0.55, listless-child: 0.55, vomiting: 0.52,
    fatigue: 0.5, nausea: 0.5, poor-appetite: 0.5, brain-imaging-ventricles: 0.45, cxr-abnormal: 0.45, low-sodium: 0.45,
    poor-feeding: 0.45, reduced-consciousness: 0.45, weight-loss: 0.45, night-sweats: 0.38, general-weakness: 0.3,
    irritability: 0.3, neck-pain: 0.3, cough: 0.28, photophobia: 0.28, daytime-sleepiness: 0.25,
    personality-change: 0.25, double-vision: 0.24, eye-abduction-failure: 0.22, apathy: 0.2, papilloedema: 0.2,
    chills: 0.18, myalgia: 0.18, seizure: 0.17, lymphadenopathy: 0.15, hemiparesis: 0.14, blurred-vision: 0.14,
    facial-weakness: 0.1, memory-loss: 0.15, poor-concentration: 0.18, agitation: 0.1, speech-disturbance: 0.1,
    gait-disturbance: 0.1, tachycardia: 0.18 }

cryptococcal-meningitis:
  name: Cryptococcal meningitis
  synonyms: [fungal meningitis]
  icd10: B45.1
  urgency: emergency
  incidence: 0.15
  female: 0.3
  age: { 0: 0.3, 18: 3, 38: 10, 80: 4 }
  duration: { days: 18, weeks: 68, months: 14 }
  sudden: 0.03
  episodic: 0.05
  risks: { known-hiv: 400, transplant: 50, immunosuppressed: 25, corticosteroid: 4, bird-contact: 3 }
  confirm: Cryptococcal antigen in serum and CSF, with opening pressure.
  links: {
    headache: 0.88, headache-progressive: 0.6, low-cd4: 0.75, fever: 0.72, fever-persistent: 0.45,
    csf-high-pressure: 0.7, csf-high-protein: 0.7, csf-lymphocytes: 0.65, csf-low-glucose: 0.55, positive-hiv-test: 0.7,
    malaise: 0.6, nausea: 0.48, fatigue: 0.45, confusion: 0.42, neck-stiffness: 0.42, meningism: 0.3, vomiting: 0.42,
    weight-loss: 0.35, papilloedema: 0.28, photophobia: 0.28, reduced-consciousness: 0.28, blurred-vision: 0.25,
    double-vision: 0.14, seizure: 0.12, papules-umbilicated: 0.08, memory-loss: 0.15, poor-concentration: 0.18,
    personality-change: 0.12, agitation: 0.1, speech-disturbance: 0.1, gait-disturbance: 0.1, chills: 0.15,
    poor-appetite: 0.22, sweating: 0.12, tachycardia: 0.18, myalgia: 0.12, general-weakness: 0.15 }

encephalitis:
  name: Viral encephalitis
  synonyms: [encephalitis, herpes simplex encephalitis, HSV encephalitis, meningoencephalitis]
  icd10: A86
  urgency: emergency
  incidence: 3
  age: { 0: 14, 5: 7, 25: 5, 55: 7, 80: 12 }
  duration: { hours: 22, days: 68, weeks: 10 }
  sudden: 0.2
  episodic: 0.06
  risks: {
    immunosuppressed: 3.5, known-herpes: 1.6, travel-tropics: 3, tick-exposure: 2, recent-shingles: 4,
    recent-respiratory-infection: 1.5, unvaccinated: 2 }
  confirm: Lumbar puncture with viral PCR, MRI and EEG.
  links: {
    csf-lymphocytes: 0.88, csf-high-protein: 0.75, confusion: 0.86, confusion-fluctuating: 0.3, fever: 0.86,
    fever-high: 0.38, headache: 0.72, headache-severe: 0.4, eeg-epileptiform: 0.65, listless-child: 0.6,
    looks-unwell: 0.6, personality-change: 0.58, reduced-consciousness: 0.56, coma: 0.12, brain-imaging-temporal: 0.55,
    seizure: 0.52, seizure-generalised: 0.34, seizure-focal: 0.24, poor-feeding: 0.5, malaise: 0.48,
    flu-like-illness: 0.25, excessive-crying: 0.45, speech-disturbance: 0.45, dysphasia: 0.33, slurred-speech: 0.14,
    tachycardia: 0.42, nausea: 0.38, vomiting: 0.38, raised-white-cells: 0.35, memory-loss: 0.33,
    memory-loss-recent: 0.25, daytime-sleepiness: 0.3, fatigue: 0.3, limb-weakness: 0.3, hemiparesis: 0.2,
    agitation: 0.28, neck-stiffness: 0.28, meningism: 0.18, general-weakness: 0.25, poor-appetite: 0.25,
    poor-concentration: 0.25, bulging-fontanelle: 0.22, chills: 0.22, irritability: 0.22, low-sodium: 0.22,
    myalgia: 0.22, unsteadiness: 0.2, gait-ataxic: 0.12, photophobia: 0.2, hyperreflexia: 0.18, hallucinations: 0.15,
    dizziness: 0.14, neck-pain: 0.14, aggression: 0.12, incoordination: 0.12, mood-swings: 0.1, delusions: 0.08,
    epileptic-aura: 0.08, facial-weakness: 0.08, rash: 0.08, tremor: 0.08, blurred-vision: 0.08, numbness: 0.07,
    automatisms: 0.06, bite-insect: 0.06, double-vision: 0.06, loss-of-smell: 0.03, raised-temperature: 0.78,
    abnormal-movements: 0.18, syncope: 0.08, falls: 0.05, sweating: 0.12, myoclonus: 0.1 }

autoimmune-encephalitis:
  name: Autoimmune encephalitis
  synonyms: [anti-NMDA receptor encephalitis, limbic encephalitis]
  icd10: G04.8
  urgency: emergency
  incidence: 0.7
  female: 0.66
  age: { 0: 1, 10: 5, 22: 10, 42: 3, 65: 6, 85: 3 }
  duration: { days: 22, weeks: 58, months: 20 }
  sudden: 0.08
  episodic: 0.15
  risks: { known-ovarian-cyst: 5, known-cancer: 3, known-autoimmune-disease: 2 }
  confirm: Neuronal antibodies in serum and CSF, MRI, EEG and a search for a tumour.
  links: {
    personality-change: 0.85, confusion: 0.75, memory-loss: 0.72, memory-loss-recent: 0.58, memory-loss-rapid: 0.45,
    seizure: 0.7, csf-lymphocytes: 0.65, csf-oligoclonal-bands: 0.4, eeg-epileptiform: 0.65, agitation: 0.58,
    hallucinations: 0.48, hallucinations-auditory: 0.3, delusions: 0.45, insomnia: 0.45, chorea: 0.42, headache: 0.42,
    speech-disturbance: 0.4, reduced-consciousness: 0.38, brain-imaging-temporal: 0.35, fever: 0.35, tachycardia: 0.35,
    anxiety: 0.3, catatonia: 0.28, flu-like-illness: 0.28, automatisms: 0.25, imaging-ovarian-mass: 0.25,
    dystonia: 0.22, labile-blood-pressure: 0.2, low-sodium: 0.18, abnormal-movements: 0.45, syncope: 0.08, falls: 0.05 }

brain-abscess:
  name: Brain abscess
  synonyms: [cerebral abscess, intracranial abscess, subdural empyema, pyogenic brain abscess]
  icd10: G06.0
  urgency: emergency
  incidence: 0.9
  female: 0.32
  age: { 0: 4, 12: 6, 45: 10, 80: 9 }
  duration: { hours: 4, days: 42, weeks: 50, months: 4 }
  sudden: 0.1
  episodic: 0.05
  risks: {
    known-ear-disease: 7, known-sinus-disease: 7, immunosuppressed: 6, known-congenital-heart-disease: 12,
    injecting-drugs: 7, recent-dental-work: 4, poor-dental-hygiene: 3 }
  confirm: Contrast CT or MRI; avoid lumbar puncture.
  links: {
    brain-imaging-mass: 0.95, brain-imaging-ring: 0.9, headache: 0.8, headache-progressive: 0.55, headache-severe: 0.48,
    headache-unilateral: 0.38, headache-morning: 0.2, headache-worse-lying: 0.2, raised-crp: 0.62, fever: 0.6,
    raised-white-cells: 0.6, nausea: 0.45, confusion: 0.42, malaise: 0.42, vomiting: 0.42, hemiparesis: 0.38,
    arm-weakness: 0.26, reduced-consciousness: 0.36, fatigue: 0.3, seizure: 0.3, seizure-focal: 0.15,
    papilloedema: 0.28, chills: 0.22, neck-stiffness: 0.22, poor-appetite: 0.22, daytime-sleepiness: 0.2,
    unsteadiness: 0.2, gait-ataxic: 0.12, general-weakness: 0.2, personality-change: 0.18, dysphasia: 0.17,
    slurred-speech: 0.12, blurred-vision: 0.16, hemianopia: 0.1, dizziness: 0.14, irritability: 0.14,
    ear-discharge: 0.13, ear-pain: 0.13, facial-weakness: 0.12, memory-loss: 0.12, photophobia: 0.12, sweating: 0.12,
    facial-pain-sinus: 0.1, numbness-one-side: 0.1, double-vision: 0.07, poor-concentration: 0.18, agitation: 0.1,
    syncope: 0.08, abnormal-movements: 0.12, falls: 0.05, tachycardia: 0.18, myalgia: 0.12 }

brain-tumour:
  name: Primary brain tumour
  synonyms: [
    brain tumour, glioma, glioblastoma, astrocytoma, meningioma, brain cancer, intracranial neoplasm, oligodendroglioma,
    primary CNS lymphoma ]
  icd10: C71.9
  urgency: urgent-referral
  incidence: 13
  female: 0.48
  age: { 0: 0.8, 15: 1.3, 35: 3, 55: 8, 72: 14, 90: 11 }
  duration: { hours: 5, days: 7, weeks: 35, months: 48, years: 5 }
  sudden: 0.1
  episodic: 0.2
  risks: { radiotherapy: 3, family-genetic-disease: 1.6 }
  confirm: Urgent contrast MRI of the brain.
  links: {
    brain-imaging-mass: 0.95, brain-imaging-ring: 0.35, headache: 0.6, headache-progressive: 0.45,
    headache-morning: 0.33, headache-daily: 0.32, headache-worse-lying: 0.28, headache-pressing: 0.25,
    headache-severe: 0.25, headache-night: 0.2, headache-unilateral: 0.2, headache-worse-bending: 0.17,
    limb-weakness: 0.36, hemiparesis: 0.3, arm-weakness: 0.22, leg-weakness: 0.18, hand-weakness: 0.12, nausea: 0.36,
    seizure: 0.35, seizure-generalised: 0.22, seizure-focal: 0.2, memory-loss: 0.3, personality-change: 0.3,
    disinhibition: 0.07, vomiting: 0.3, vomiting-morning: 0.14, vomiting-projectile: 0.05, fatigue: 0.28,
    speech-disturbance: 0.28, dysphasia: 0.18, slurred-speech: 0.08, visual-disturbance: 0.27, blurred-vision: 0.2,
    hemianopia: 0.1, vision-loss: 0.08, papilloedema: 0.25, unsteadiness: 0.24, confusion: 0.23, hyperreflexia: 0.22,
    poor-concentration: 0.2, numbness: 0.18, numbness-one-side: 0.11, numbness-arm: 0.1, extensor-plantar: 0.17,
    general-weakness: 0.16, incoordination: 0.15, apathy: 0.14, daytime-sleepiness: 0.14, dizziness: 0.14,
    irritability: 0.12, low-mood: 0.12, mood-swings: 0.12, poor-appetite: 0.12, facial-weakness-forehead-spared: 0.1,
    falls: 0.1, school-difficulty: 0.1, weight-loss: 0.1, double-vision: 0.09, reduced-consciousness: 0.09,
    insomnia: 0.08, aggression: 0.06, blank-spells: 0.05, syncope: 0.05, epileptic-aura: 0.04, hearing-loss: 0.04,
    tremor: 0.04, urinary-incontinence: 0.04, hallucinations: 0.03, tinnitus: 0.03, loss-of-smell: 0.03,
    abnormal-movements: 0.1, fasciculations: 0.04, seizure-postictal: 0.2, optic-disc-pale: 0.04, vision-one-eye: 0.04,
    spasticity: 0.1, dysphagia: 0.04, anxiety: 0.07, photophobia: 0.05, neck-pain: 0.05, gait-ataxic: 0.1,
    nystagmus: 0.04, ophthalmoplegia: 0.06, functional-decline: 0.1 }

posterior-fossa-tumour:
  name: Childhood posterior fossa tumour
  synonyms: [
    medulloblastoma, cerebellar astrocytoma, brainstem glioma, ependymoma, childhood brain tumour,
    pilocytic astrocytoma, cerebellar tumour ]
  icd10: C71.6
  urgency: same-day
  incidence: 0.5
  female: 0.42
  age: { 0: 5, 5: 10, 10: 7, 18: 2, 35: 0.3, 60: 0.05 }
  duration: { days: 6, weeks: 46, months: 46, years: 2 }
  sudden: 0.03
  episodic: 0.25
  confirm: MRI of the brain within 48 hours.
  links: {
    brain-imaging-mass: 0.95, brain-imaging-ventricles: 0.65, vomiting: 0.76, vomiting-morning: 0.55, headache: 0.75,
    headache-morning: 0.52, headache-progressive: 0.52, headache-night: 0.33, headache-occipital: 0.25,
    headache-worse-lying: 0.25, unsteadiness: 0.68, gait-ataxic: 0.56, incoordination: 0.58, cerebellar-signs: 0.42,
    papilloedema: 0.55, nausea: 0.45, fatigue: 0.35, listless-child: 0.35, nystagmus: 0.33, bulging-fontanelle: 0.3,
    falls: 0.3, irritability: 0.3, double-vision: 0.25, personality-change: 0.2, school-difficulty: 0.2, squint: 0.2,
    dizziness: 0.18, eye-abduction-failure: 0.18, head-tilt: 0.14, weight-loss: 0.14, large-head: 0.12,
    developmental-regression: 0.08, poor-appetite: 0.1 }

brain-metastases:
  name: Brain metastases
  synonyms: [cerebral metastases, secondary brain tumour]
  icd10: C79.3
  urgency: same-day
  incidence: 12
  age: { 0: 0.02, 25: 0.3, 45: 3, 65: 10, 85: 9 }
  duration: { hours: 6, days: 22, weeks: 54, months: 18 }
  sudden: 0.14
  episodic: 0.12
  risks: {
    known-cancer: 30, known-lung-cancer: 120, known-breast-cancer: 35, known-skin-cancer: 3, smoker: 2.5,
    ex-smoker: 1.6 }
  confirm: Contrast MRI of the brain and a search for the primary.
  links: {
    brain-imaging-mass: 0.95, brain-imaging-ring: 0.5, headache: 0.55, headache-progressive: 0.4, headache-daily: 0.28,
    headache-morning: 0.28, headache-severe: 0.2, headache-worse-lying: 0.2, headache-night: 0.14, fatigue: 0.45,
    cxr-mass: 0.4, weight-loss: 0.4, confusion: 0.33, unsteadiness: 0.32, gait-ataxic: 0.18, hemiparesis: 0.32,
    arm-weakness: 0.22, leg-weakness: 0.2, nausea: 0.32, general-weakness: 0.3, poor-appetite: 0.3, vomiting: 0.26,
    vomiting-morning: 0.14, memory-loss: 0.24, personality-change: 0.24, seizure: 0.22, seizure-focal: 0.12,
    cough: 0.18, poor-concentration: 0.18, visual-disturbance: 0.18, blurred-vision: 0.14, papilloedema: 0.17,
    daytime-sleepiness: 0.15, dizziness: 0.15, falls: 0.15, incoordination: 0.15, dysphasia: 0.14, slurred-speech: 0.1,
    breathlessness: 0.12, reduced-consciousness: 0.12, irritability: 0.1, numbness-one-side: 0.1,
    facial-weakness: 0.08, double-vision: 0.07, haemoptysis: 0.05 }

hydrocephalus:
  name: Hydrocephalus
  synonyms: [obstructive hydrocephalus, blocked shunt, congenital hydrocephalus]
  icd10: G91.9
  urgency: emergency
  incidence: 2.5
  age: { 0: 60, 1: 12, 4: 3, 20: 1, 80: 1 }
  duration: { hours: 12, days: 30, weeks: 38, months: 20 }
  sudden: 0.1
  episodic: 0.12
  risks: { prematurity: 6, known-neurodisability: 12, known-brain-injury: 4, birth-complications: 2 }
  confirm: Cranial ultrasound in an infant; otherwise CT or MRI.
  links: {
    brain-imaging-ventricles: 0.95, bulging-fontanelle: 0.75, large-head: 0.72, vomiting: 0.62, vomiting-morning: 0.2,
    vomiting-projectile: 0.14, poor-feeding: 0.52, excessive-crying: 0.5, headache: 0.5, headache-progressive: 0.3,
    headache-morning: 0.28, headache-worse-lying: 0.22, irritability: 0.5, wide-fontanelle: 0.5, listless-child: 0.48,
    vertical-gaze-palsy: 0.35, eye-abduction-failure: 0.12, reduced-consciousness: 0.35, nausea: 0.3,
    abnormal-cry: 0.28, papilloedema: 0.28, daytime-sleepiness: 0.25, developmental-delay: 0.25, motor-delay: 0.2,
    fatigue: 0.25, hyperreflexia: 0.25, poor-appetite: 0.25, spasticity: 0.22, unsteadiness: 0.2, malaise: 0.2,
    confusion: 0.15, poor-weight-gain: 0.15, poor-concentration: 0.14, squint: 0.14, double-vision: 0.12,
    seizure: 0.12, urinary-incontinence: 0.12, blurred-vision: 0.12, bradycardia: 0.1, dizziness: 0.1,
    personality-change: 0.1, neck-pain: 0.08 }

chiari-malformation:
  name: Chiari malformation
  synonyms: [Arnold-Chiari malformation, Chiari I]
  icd10: Q07.0
  urgency: routine
  incidence: 2
  female: 0.7
  age: { 0: 2, 12: 6, 30: 10, 55: 4, 80: 0.5 }
  duration: { weeks: 6, months: 46, years: 48 }
  sudden: 0.1
  episodic: 0.7
  risks: { known-marfan: 5 }
  confirm: MRI of the craniocervical junction and spine.
  links: {
    brain-imaging-abnormal: 0.9, headache: 0.85, headache-occipital: 0.7, headache-worse-lying: 0.65,
    headache-exertional: 0.3, headache-short-attacks: 0.3, neck-pain: 0.58, dizziness: 0.42, unsteadiness: 0.38,
    numbness-hand: 0.35, numbness-cape: 0.12, hyperreflexia: 0.22, nystagmus: 0.22, nystagmus-central: 0.16,
    incoordination: 0.2, hand-weakness: 0.2, tinnitus: 0.18, dysphagia: 0.16, blurred-vision: 0.16,
    spine-curved-sideways: 0.12 }

vestibular-migraine:
  name: Vestibular migraine
  synonyms: [migrainous vertigo, migraine-associated vertigo]
  icd10: G43.8
  urgency: routine
  incidence: 100
  female: 0.78
  age: { 1: 0, 5: 2, 20: 6, 42: 10, 60: 5, 85: 0.8 }
  duration: { hours: 10, days: 12, weeks: 16, months: 38, years: 24 }
  sudden: 0.4
  episodic: 0.93
  risks: { known-migraine: 15, family-migraine: 3, stress: 1.6, sleep-deprivation: 1.6 }
  confirm: Five or more attacks of vertigo, at least half with migraine features, and normal hearing.
  links: {
    dizziness: 0.95, vertigo: 0.9, vertigo-hours: 0.62, vertigo-positional: 0.3, vertigo-continuous: 0.14,
    vertigo-seconds: 0.07, lightheadedness: 0.35, dizziness-swaying: 0.25, nausea: 0.75, headache: 0.72,
    headache-long-attacks: 0.45, headache-throbbing: 0.45, headache-unilateral: 0.4, headache-worse-activity: 0.4,
    headache-triggers: 0.22, headache-severe: 0.2, headache-short-attacks: 0.1, photophobia: 0.66, unsteadiness: 0.55,
    phonophobia: 0.55, fatigue: 0.35, vomiting: 0.3, anxiety: 0.25, poor-concentration: 0.25, visual-aura: 0.2,
    tinnitus: 0.18, blurred-vision: 0.18, ear-fullness: 0.15, neck-pain: 0.15, hyperacusis: 0.12, nystagmus: 0.12,
    pallor: 0.12, insomnia: 0.1, sweating: 0.1, flashes: 0.08, hearing-loss: 0.06, during-travel: 0.3, falls: 0.18,
    incoordination: 0.15, poor-appetite: 0.1 }

glossopharyngeal-neuralgia:
  name: Glossopharyngeal neuralgia
  synonyms: [vagoglossopharyngeal neuralgia]
  icd10: G52.1
  urgency: routine
  incidence: 0.6
  female: 0.55
  age: { 12: 0, 30: 1.5, 55: 8, 75: 10 }
  duration: { days: 15, weeks: 35, months: 38, years: 12 }
  sudden: 0.7
  episodic: 0.95
  risks: { known-multiple-sclerosis: 3 }
  confirm: Typical brief stabs with a normal throat; MRI and nasendoscopy exclude a tumour.
  links: {
    throat-shocks: 0.85, sore-throat: 0.82, sore-throat-unilateral: 0.72, sore-throat-severe: 0.6, ear-pain: 0.62,
    ear-pain-severe: 0.35, neuropathic-pain: 0.5, jaw-pain: 0.35, jaw-pain-chewing: 0.25, facial-pain: 0.3,
    facial-pain-electric: 0.26, facial-pain-triggered: 0.22, sore-mouth: 0.25, dysphagia: 0.2, fear-of-eating: 0.3,
    weight-loss: 0.18, neck-pain: 0.15, syncope: 0.05, cough: 0.08 }

neurosyphilis:
  name: Neurosyphilis
  synonyms: [tabes dorsalis, general paresis, tertiary syphilis]
  icd10: A52.3
  urgency: urgent-referral
  incidence: 0.5
  female: 0.2
  age: { 14: 0, 25: 3, 50: 10, 80: 6 }
  duration: { hours: 2, days: 6, weeks: 17, months: 52, years: 23 }
  sudden: 0.08
  episodic: 0.2
  risks: {
    known-hiv: 20, known-sti: 12, sex-between-men: 8, unprotected-sex: 4, new-sexual-partner: 2, injecting-drugs: 2 }
  confirm: Positive treponemal serology with a reactive VDRL or raised cells in the CSF.
  links: {
    positive-syphilis-serology: 0.95, csf-lymphocytes: 0.7, csf-high-protein: 0.7, memory-loss: 0.45,
    personality-change: 0.42, confusion: 0.28, unsteadiness: 0.45, gait-ataxic: 0.35, proprioception-loss: 0.38,
    light-near-dissociation: 0.35, pupil-abnormal: 0.38, hyporeflexia: 0.32, numbness: 0.32, numbness-foot: 0.25,
    leg-pain: 0.25, limb-pain-shooting: 0.22, neuropathic-pain: 0.25, headache: 0.3, blurred-vision: 0.25,
    hearing-loss: 0.15, urinary-incontinence: 0.18, irritability: 0.25, delusions: 0.15, grandiosity: 0.07,
    low-mood: 0.2, slurred-speech: 0.18, tremor: 0.15, falls: 0.2, seizure: 0.1, hemiparesis: 0.1,
    erectile-difficulty: 0.2, dizziness: 0.15, incoordination: 0.15, pupil-tonic: 0.25 }

progressive-multifocal-leukoencephalopathy:
  name: Progressive multifocal leukoencephalopathy
  synonyms: [PML]
  icd10: A81.2
  urgency: same-day
  incidence: 0.12
  female: 0.35
  age: { 5: 0.1, 25: 5, 45: 10, 80: 8 }
  duration: { days: 4, weeks: 50, months: 46 }
  sudden: 0.04
  episodic: 0.03
  risks: { known-hiv: 300, immunosuppressed: 40, known-multiple-sclerosis: 20, known-blood-cancer: 20 }
  confirm: White matter lesions without mass effect on MRI, and JC virus DNA in the CSF.
  links: {
    brain-imaging-demyelination: 0.93, limb-weakness: 0.58, hemiparesis: 0.45, arm-weakness: 0.38, leg-weakness: 0.35,
    confusion: 0.48, memory-loss: 0.48, speech-disturbance: 0.45, dysphasia: 0.25, slurred-speech: 0.25,
    unsteadiness: 0.48, gait-ataxic: 0.32, incoordination: 0.42, visual-disturbance: 0.38, hemianopia: 0.25,
    personality-change: 0.35, low-cd4: 0.55, positive-hiv-test: 0.5, numbness: 0.2, seizure: 0.17, headache: 0.15,
    double-vision: 0.1, fatigue: 0.3, poor-concentration: 0.3, hyperreflexia: 0.3, weight-loss: 0.2, falls: 0.18,
    dizziness: 0.08, agitation: 0.1, general-weakness: 0.15 }

primary-exertional-headache:
  name: Primary exertional or sexual headache
  synonyms: [exercise headache, coital headache, primary cough headache]
  icd10: G44.8
  urgency: same-day
  incidence: 8
  female: 0.35
  age: { 8: 0, 18: 7, 38: 10, 60: 4, 85: 1 }
  duration: { hours: 18, days: 25, weeks: 35, months: 18, years: 4 }
  sudden: 0.7
  episodic: 0.85
  risks: { known-migraine: 3, weight-training: 4, strenuous-exercise: 4 }
  confirm: Only after a first attack has been scanned to exclude subarachnoid haemorrhage, dissection and vasoconstriction.
  links: {
    headache: 0.95, headache-exertional: 0.9, headache-bilateral: 0.7, headache-throbbing: 0.6,
    headache-occipital: 0.52, headache-severe: 0.58, headache-thunderclap: 0.25, headache-short-attacks: 0.5,
    headache-worse-activity: 0.5, headache-worse-lying: 0.2, nausea: 0.2, photophobia: 0.1, neck-pain: 0.15,
    dizziness: 0.12, anxiety: 0.18, overuse: 0.2 }

paroxysmal-hemicrania:
  name: Paroxysmal hemicrania or hemicrania continua
  synonyms: [paroxysmal hemicrania, hemicrania continua]
  icd10: G44.0
  urgency: routine
  incidence: 1
  female: 0.62
  age: { 4: 0, 18: 4, 38: 10, 75: 3 }
  duration: { days: 6, weeks: 24, months: 48, years: 22 }
  sudden: 0.55
  episodic: 0.75
  confirm: Complete relief with indometacin, and a normal MRI.
  links: {
    headache: 0.95, headache-unilateral: 0.94, headache-orbital: 0.75, headache-temporal: 0.65, headache-severe: 0.78,
    headache-short-attacks: 0.65, headache-daily: 0.85, headache-autonomic: 0.8, headache-stabbing: 0.58,
    headache-throbbing: 0.4, headache-pacing: 0.35, headache-in-bouts: 0.15, headache-night: 0.25, watery-eye: 0.72,
    red-eye-unilateral: 0.5, blocked-nose: 0.42, runny-nose: 0.42, ptosis: 0.32, eye-pain: 0.42, photophobia: 0.42,
    nausea: 0.25, agitation: 0.42, facial-pain-unilateral: 0.2, eyelid-swelling: 0.2, insomnia: 0.2 }

skull-fracture:
  name: Skull fracture
  synonyms: [basilar skull fracture, base of skull fracture]
  icd10: S02.9
  urgency: emergency
  incidence: 8
  female: 0.3
  age: { 0: 10, 5: 5, 22: 8, 50: 4, 85: 8 }
  duration: { hours: 84, days: 15, weeks: 1 }
  sudden: 0.95
  episodic: 0.01
  risks: { alcohol-binge: 4, heavy-alcohol: 2, cycling: 2 }
  confirm: CT of the head.
  links: {
    head-injury: 0.95, injury: 0.92, injury-fall: 0.5, injury-high-energy: 0.45, injury-road-crash: 0.25,
    injury-direct-blow: 0.35, skull-fracture-signs: 0.7, xray-fracture: 0.9, headache: 0.8, headache-severe: 0.45,
    scalp-tenderness: 0.6, bruising: 0.55, vomiting: 0.42, nausea: 0.42, confusion: 0.38, reduced-consciousness: 0.35,
    syncope: 0.42, memory-gap: 0.35, wound: 0.35, dizziness: 0.35, ear-discharge: 0.22, ear-discharge-bloody: 0.18,
    hearing-loss: 0.2, runny-nose-watery: 0.12, nosebleed: 0.15, facial-weakness: 0.06, loss-of-smell: 0.07,
    excessive-crying: 0.5, falls: 0.2, eyelid-swelling: 0.12, seizure: 0.05, poor-appetite: 0.1 }

acute-disseminated-encephalomyelitis:
  name: Acute disseminated encephalomyelitis
  synonyms: [ADEM]
  icd10: G04.0
  urgency: emergency
  incidence: 0.2
  female: 0.45
  age: { 0: 3, 6: 10, 14: 4, 30: 1.2, 70: 0.4 }
  duration: { hours: 12, days: 70, weeks: 18 }
  sudden: 0.1
  episodic: 0.03
  risks: { recent-respiratory-infection: 10, recent-gastroenteritis: 3, recent-vaccination: 3 }
  confirm: Encephalopathy with large, scattered white matter lesions on MRI, one to three weeks after an infection.
  links: {
    brain-imaging-demyelination: 0.92, confusion: 0.7, reduced-consciousness: 0.58, irritability: 0.45,
    personality-change: 0.35, limb-weakness: 0.68, hemiparesis: 0.32, leg-weakness: 0.48, unsteadiness: 0.58,
    gait-ataxic: 0.48, fever: 0.55, headache: 0.52, vomiting: 0.38, seizure: 0.25, hyperreflexia: 0.52,
    extensor-plantar: 0.45, vision-loss: 0.18, blurred-vision: 0.18, slurred-speech: 0.22, numbness: 0.22,
    csf-lymphocytes: 0.55, csf-high-protein: 0.45, neck-stiffness: 0.2, urinary-retention: 0.15, fatigue: 0.45,
    listless-child: 0.55, double-vision: 0.12, falls: 0.18, dizziness: 0.08, incoordination: 0.15, memory-loss: 0.15,
    poor-concentration: 0.18, agitation: 0.1, general-weakness: 0.15, functional-decline: 0.12, chills: 0.15,
    malaise: 0.35, poor-appetite: 0.22, sweating: 0.12, tachycardia: 0.18, myalgia: 0.12, nausea: 0.25 }
