migraine:
  name: Migraine
  synonyms: [migraine without aura, migraine with aura, common migraine, classical migraine, menstrual migraine, chronic migraine]
  icd10: G43.9
  urgency: routine
  incidence: 1500
  female: 0.74
  age: { 0: 0, 3: 0.3, 8: 4, 15: 9, 25: 10, 45: 9, 60: 3, 80: 0.8 }
  duration: { hours: 24, days: 17, weeks: 9, months: 24, years: 26 }
  sudden: 0.12
  episodic: 0.85
  risks: { known-migraine: 12, family-migraine: 3.5, stress: 1.6, sleep-deprivation: 1.6, combined-contraceptive: 1.5, triptan: 4, high-caffeine: 1.3 }
  confirm: Clinical; recurrent attacks of 4 to 72 hours with nausea or light sensitivity and a normal examination.
  links: { headache: 0.95, headache-unilateral: 0.6, headache-bilateral: 0.28, headache-throbbing: 0.72, headache-pressing: 0.1, headache-severe: 0.58, headache-thunderclap: 0.004, headache-temporal: 0.3, headache-frontal: 0.32, headache-orbital: 0.2, headache-long-attacks: 0.7, headache-worse-activity: 0.7, headache-triggers: 0.35, headache-daily: 0.07, headache-progressive: 0.04, headache-morning: 0.12, nausea: 0.72, vomiting: 0.33, photophobia: 0.75, phonophobia: 0.6, hyperacusis: 0.1, visual-aura: 0.28, flashes: 0.16, visual-disturbance: 0.28, blurred-vision: 0.2, vision-loss-central: 0.06, vision-both-eyes: 0.22, visual-field-defect: 0.03, numbness: 0.1, numbness-spreading: 0.07, numbness-face: 0.05, numbness-hand: 0.06, numbness-arm: 0.05, numbness-one-side: 0.02, dysphasia: 0.02, hemiparesis: 0.004, deficit-resolved: 0.05, dizziness: 0.22, vertigo: 0.05, fatigue: 0.35, poor-concentration: 0.15, irritability: 0.12, neck-pain: 0.2, poor-appetite: 0.2, pallor: 0.12, scalp-tenderness: 0.06, abdominal-pain: 0.03, yawning-gooseflesh: 0.03, premenstrual-pattern: 0.12 }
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
  risks: { stress: 3.5, screen-use: 1.7, sleep-deprivation: 1.8, known-anxiety: 1.8, known-depression: 1.6, prolonged-sitting: 1.3 }
  confirm: Clinical; bilateral pressing pain without vomiting or abnormal signs.
  links: { headache: 0.95, headache-bilateral: 0.85, headache-unilateral: 0.05, headache-pressing: 0.85, headache-throbbing: 0.07, headache-frontal: 0.45, headache-occipital: 0.28, headache-temporal: 0.2, headache-evening: 0.6, headache-daily: 0.3, headache-severe: 0.04, headache-worse-activity: 0.04, headache-long-attacks: 0.3, headache-short-attacks: 0.12, headache-night: 0.01, headache-progressive: 0.04, scalp-tenderness: 0.2, neck-pain: 0.33, neck-pain-to-shoulders: 0.16, neck-stiffness: 0.08, meningism: 0.0005, paraspinal-tenderness: 0.08, fatigue: 0.25, insomnia: 0.22, anxiety: 0.16, irritability: 0.08, poor-concentration: 0.1, photophobia: 0.06, phonophobia: 0.06, eye-strain: 0.05, teeth-grinding: 0.06, nausea: 0.03 }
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
  risks: { frequent-painkillers: 80, triptan: 6, opioid: 3, nsaid: 2.5, known-migraine: 6, high-caffeine: 1.5, known-depression: 1.8 }
  confirm: Headache on 15 or more days a month with regular painkiller use; improves after withdrawal.
  links: { headache: 0.95, headache-daily: 0.9, headache-bilateral: 0.7, headache-pressing: 0.6, headache-morning: 0.45, headache-progressive: 0.35, headache-throbbing: 0.3, nausea: 0.28, photophobia: 0.18, phonophobia: 0.12, fatigue: 0.35, irritability: 0.25, poor-concentration: 0.25, insomnia: 0.35, anxiety: 0.22, low-mood: 0.22, neck-pain: 0.2 }
cluster-headache:
  name: Cluster headache
  synonyms: [trigeminal autonomic cephalalgia, migrainous neuralgia]
  icd10: G44.0
  urgency: urgent-referral
  incidence: 25
  female: 0.25
  age: { 5: 0, 14: 1, 25: 9, 40: 10, 60: 4, 80: 1 }
  duration: { hours: 8, days: 27, weeks: 45, months: 10, years: 10 }
  sudden: 0.65
  episodic: 0.95
  risks: { smoker: 3, heavy-alcohol: 1.7, known-brain-injury: 1.5 }
  confirm: Clinical; strictly one-sided attacks of 15 to 180 minutes with autonomic signs. MRI at the first bout.
  links: { headache: 0.95, headache-unilateral: 0.93, headache-bilateral: 0.01, headache-orbital: 0.88, headache-temporal: 0.4, headache-severe: 0.92, headache-stabbing: 0.65, headache-pressing: 0.05, headache-short-attacks: 0.88, headache-long-attacks: 0.02, headache-in-bouts: 0.7, headache-daily: 0.55, headache-night: 0.62, headache-autonomic: 0.85, headache-pacing: 0.65, headache-triggers: 0.25, headache-worse-activity: 0.04, watery-eye: 0.8, red-eye: 0.6, red-eye-unilateral: 0.58, red-eye-bilateral: 0.01, runny-nose: 0.6, runny-nose-unilateral: 0.4, blocked-nose: 0.55, blocked-nose-unilateral: 0.4, ptosis: 0.35, horner-sign: 0.25, pupils-pinpoint: 0.2, eyelid-swelling: 0.25, eyelid-swelling-bilateral: 0.01, eye-pain: 0.55, eye-pain-severe: 0.48, facial-pain: 0.2, facial-pain-unilateral: 0.19, agitation: 0.6, sweating: 0.28, flushing: 0.15, nausea: 0.2, photophobia: 0.3, insomnia: 0.25, suicidal-thoughts: 0.04 }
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
  links: { headache: 0.95, headache-occipital: 0.8, headache-unilateral: 0.65, headache-bilateral: 0.25, headache-neck-movement: 0.8, headache-pressing: 0.5, headache-throbbing: 0.08, neck-pain: 0.88, neck-pain-movement: 0.7, neck-pain-one-side: 0.5, neck-pain-to-shoulders: 0.3, neck-stiffness: 0.5, meningism: 0.002, neck-movement-reduced: 0.65, paraspinal-tenderness: 0.4, neck-injury: 0.1, dizziness: 0.12, nausea: 0.07, insomnia: 0.15 }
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
  links: { headache: 0.95, headache-occipital: 0.93, headache-stabbing: 0.85, headache-unilateral: 0.75, headache-bilateral: 0.14, headache-severe: 0.5, headache-neck-movement: 0.45, headache-orbital: 0.18, scalp-tenderness: 0.7, neuropathic-pain: 0.55, allodynia: 0.35, neck-pain: 0.5, numbness: 0.2 }
trigeminal-neuralgia:
  name: Trigeminal neuralgia
  synonyms: [tic douloureux]
  icd10: G50.0
  urgency: routine
  incidence: 25
  female: 0.64
  age: { 10: 0, 25: 0.6, 45: 4, 60: 9, 80: 12 }
  duration: { hours: 2, days: 20, weeks: 38, months: 30, years: 10 }
  sudden: 0.7
  episodic: 0.95
  risks: { known-multiple-sclerosis: 15, hypertension: 1.4 }
  confirm: Clinical; MRI to look for vascular compression, tumour or demyelination.
  links: { facial-pain: 0.95, facial-pain-electric: 0.9, facial-pain-triggered: 0.85, facial-pain-unilateral: 0.93, facial-pain-sinus: 0.25, facial-pain-bending: 0.02, sinus-tenderness: 0.03, neuropathic-pain: 0.5, allodynia: 0.25, jaw-pain: 0.45, jaw-pain-chewing: 0.35, toothache: 0.22, facial-twitching: 0.08, headache: 0.1, headache-stabbing: 0.08, headache-unilateral: 0.09, weight-loss: 0.08, anxiety: 0.15, low-mood: 0.12, numbness-face: 0.04 }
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
  risks: { obesity: 15, overweight: 5, tetracycline: 8, retinoid: 8, known-polycystic-ovaries: 2.5, combined-contraceptive: 1.5, corticosteroid: 1.5 }
  confirm: Papilloedema, normal MRI with venography, then a raised opening pressure with normal CSF.
  links: { headache: 0.92, headache-daily: 0.6, headache-morning: 0.45, headache-worse-lying: 0.55, headache-worse-bending: 0.35, headache-throbbing: 0.45, headache-progressive: 0.4, headache-orbital: 0.25, headache-severe: 0.4, headache-night: 0.2, papilloedema: 0.92, visual-disturbance: 0.72, blurred-vision: 0.5, vision-loss: 0.55, vision-loss-transient: 0.5, vision-both-eyes: 0.55, visual-field-defect: 0.35, tunnel-vision: 0.25, double-vision: 0.28, double-vision-horizontal: 0.25, eye-abduction-failure: 0.16, tinnitus: 0.55, tinnitus-pulsatile: 0.5, nausea: 0.45, vomiting: 0.2, photophobia: 0.25, flashes: 0.15, dizziness: 0.3, neck-pain: 0.25, weight-gain: 0.4, csf-high-pressure: 0.93 }
low-pressure-headache:
  name: Low CSF pressure headache
  synonyms: [post-dural puncture headache, post-lumbar puncture headache, spontaneous intracranial hypotension, CSF leak]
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
  links: { headache: 0.95, headache-worse-upright: 0.92, headache-worse-lying: 0.03, headache-occipital: 0.55, headache-frontal: 0.45, headache-severe: 0.5, headache-throbbing: 0.4, neck-pain: 0.45, neck-stiffness: 0.35, nausea: 0.55, vomiting: 0.22, tinnitus: 0.22, hearing-loss: 0.12, dizziness: 0.35, photophobia: 0.3, double-vision: 0.05, back-pain: 0.15 }
ischaemic-stroke:
  name: Ischaemic stroke
  synonyms: [stroke, cerebral infarction, CVA, cerebrovascular accident]
  icd10: I63.9
  urgency: emergency
  incidence: 115
  female: 0.48
  age: { 0: 0.03, 20: 0.05, 40: 0.4, 55: 1.8, 70: 6, 85: 16 }
  duration: { hours: 78, days: 18, weeks: 4 }
  sudden: 0.9
  episodic: 0.04
  risks: { hypertension: 3, known-atrial-fibrillation: 4.5, known-stroke: 5, diabetes: 2, smoker: 2, high-cholesterol: 1.5, known-ischaemic-heart-disease: 1.8, known-sickle-cell: 8 }
  confirm: Immediate CT or MRI of the brain; check glucose first.
  links: { limb-weakness: 0.8, hemiparesis: 0.68, arm-weakness: 0.7, leg-weakness: 0.52, leg-weakness-bilateral: 0.005, hand-weakness: 0.35, facial-weakness: 0.55, facial-weakness-forehead-spared: 0.5, facial-weakness-forehead: 0.015, speech-disturbance: 0.65, slurred-speech: 0.48, dysphasia: 0.32, numbness: 0.42, numbness-one-side: 0.36, numbness-arm: 0.28, numbness-face: 0.2, numbness-leg: 0.18, numbness-hand: 0.15, numbness-foot: 0.04, visual-disturbance: 0.18, hemianopia: 0.13, vision-loss: 0.08, neglect: 0.18, confusion: 0.2, unsteadiness: 0.3, falls: 0.12, injury-fall: 0.1, incoordination: 0.15, dysphagia: 0.2, drooling: 0.08, headache: 0.14, dizziness: 0.1, reduced-consciousness: 0.1, extensor-plantar: 0.4, hyperreflexia: 0.22, raised-blood-pressure: 0.65, very-high-blood-pressure: 0.2, irregularly-irregular-pulse: 0.2, ecg-af: 0.2, carotid-bruit: 0.1, urinary-incontinence: 0.08, general-weakness: 0.1, seizure: 0.02, brain-imaging-infarct: 0.75 }
posterior-circulation-stroke:
  name: Posterior circulation stroke
  synonyms: [cerebellar stroke, brainstem stroke, lateral medullary syndrome, Wallenberg syndrome, vertebrobasilar stroke]
  icd10: I63.5
  urgency: emergency
  incidence: 25
  female: 0.42
  age: { 0: 0.02, 20: 0.1, 40: 0.7, 55: 2.5, 70: 7, 85: 14 }
  duration: { hours: 68, days: 27, weeks: 5 }
  sudden: 0.88
  episodic: 0.1
  risks: { hypertension: 3, known-atrial-fibrillation: 3.5, known-stroke: 4, diabetes: 2.2, smoker: 2, high-cholesterol: 1.5 }
  confirm: Urgent MRI with diffusion imaging; CT often misses it.
  links: { dizziness: 0.72, vertigo: 0.58, vertigo-continuous: 0.48, vertigo-positional: 0.06, vertigo-seconds: 0.01, unsteadiness: 0.75, gait-ataxic: 0.58, incoordination: 0.55, cerebellar-signs: 0.48, nystagmus: 0.48, nystagmus-central: 0.33, nausea: 0.55, vomiting: 0.45, headache: 0.35, headache-occipital: 0.24, slurred-speech: 0.42, double-vision: 0.24, ophthalmoplegia: 0.12, dysphagia: 0.24, hoarseness: 0.1, hiccups: 0.07, bulbar-weakness: 0.12, horner-sign: 0.13, ptosis: 0.1, numbness: 0.33, numbness-face: 0.22, numbness-one-side: 0.2, numbness-cape: 0.13, hemiparesis: 0.22, facial-weakness: 0.16, visual-disturbance: 0.27, hemianopia: 0.14, reduced-consciousness: 0.12, falls: 0.15, hearing-loss-unilateral: 0.03, raised-blood-pressure: 0.65, irregularly-irregular-pulse: 0.15, brain-imaging-infarct: 0.7 }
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
  risks: { hypertension: 2.6, known-atrial-fibrillation: 3.5, known-stroke: 5, diabetes: 1.8, smoker: 2, high-cholesterol: 1.6, known-ischaemic-heart-disease: 1.8, known-peripheral-arterial-disease: 2 }
  confirm: Specialist review within 24 hours, with MRI, carotid imaging and ECG.
  links: { deficit-resolved: 0.94, limb-weakness: 0.56, hemiparesis: 0.42, arm-weakness: 0.48, leg-weakness: 0.27, leg-weakness-bilateral: 0.004, hand-weakness: 0.25, facial-weakness: 0.3, facial-weakness-forehead-spared: 0.25, facial-weakness-forehead: 0.005, speech-disturbance: 0.55, slurred-speech: 0.37, dysphasia: 0.28, numbness: 0.38, numbness-one-side: 0.28, numbness-arm: 0.25, numbness-face: 0.18, numbness-hand: 0.17, numbness-foot: 0.03, visual-disturbance: 0.18, vision-loss-transient: 0.13, vision-loss-curtain: 0.06, vision-one-eye: 0.09, hemianopia: 0.04, double-vision: 0.05, dizziness: 0.14, vertigo: 0.07, unsteadiness: 0.14, incoordination: 0.08, confusion: 0.07, headache: 0.07, carotid-bruit: 0.17, irregularly-irregular-pulse: 0.14, ecg-af: 0.14, raised-blood-pressure: 0.55 }
intracerebral-haemorrhage:
  name: Intracerebral haemorrhage
  synonyms: [haemorrhagic stroke, intraparenchymal haemorrhage, brain haemorrhage]
  icd10: I61.9
  urgency: emergency
  incidence: 20
  female: 0.47
  age: { 0: 0.1, 20: 0.15, 40: 0.9, 55: 2.5, 70: 6.5, 85: 15 }
  duration: { hours: 90, days: 9, weeks: 1 }
  sudden: 0.9
  episodic: 0.02
  risks: { hypertension: 4.5, anticoagulant: 6, heavy-alcohol: 2.5, stimulant-drugs: 5, known-stroke: 2.5, known-bleeding-disorder: 6, antiplatelet: 1.4 }
  confirm: Immediate non-contrast CT of the head.
  links: { headache: 0.58, headache-severe: 0.48, headache-thunderclap: 0.14, vomiting: 0.45, nausea: 0.45, reduced-consciousness: 0.56, coma: 0.2, confusion: 0.38, limb-weakness: 0.76, hemiparesis: 0.7, arm-weakness: 0.62, leg-weakness: 0.55, leg-weakness-bilateral: 0.02, facial-weakness: 0.48, facial-weakness-forehead-spared: 0.42, facial-weakness-forehead: 0.02, speech-disturbance: 0.55, slurred-speech: 0.42, dysphasia: 0.27, numbness-one-side: 0.3, neglect: 0.22, hemianopia: 0.13, seizure: 0.1, raised-blood-pressure: 0.88, very-high-blood-pressure: 0.6, extensor-plantar: 0.48, hyperreflexia: 0.2, pupil-fixed-dilated: 0.08, neck-stiffness: 0.12, gait-ataxic: 0.1, dizziness: 0.15, syncope: 0.1, bradycardia: 0.1, papilloedema: 0.05, brain-imaging-bleed: 0.95 }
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
  risks: { hypertension: 2.6, smoker: 3, family-aneurysm: 5, known-polycystic-kidneys: 8, heavy-alcohol: 2, stimulant-drugs: 4, known-marfan: 4 }
  confirm: Immediate CT; if normal and over six hours from onset, lumbar puncture for xanthochromia.
  links: { headache: 0.95, headache-severe: 0.92, headache-thunderclap: 0.85, headache-occipital: 0.5, headache-exertional: 0.22, nausea: 0.7, vomiting: 0.62, neck-stiffness: 0.65, meningism: 0.52, neck-pain: 0.42, photophobia: 0.45, syncope: 0.25, reduced-consciousness: 0.4, coma: 0.12, confusion: 0.3, seizure: 0.09, hemiparesis: 0.1, double-vision: 0.08, blurred-vision: 0.12, pupil-fixed-dilated: 0.07, ptosis: 0.05, eye-down-and-out: 0.04, retinal-haemorrhages: 0.12, papilloedema: 0.05, dizziness: 0.18, agitation: 0.1, raised-blood-pressure: 0.6, very-high-blood-pressure: 0.25, looks-unwell: 0.45, fever-low-grade: 0.06, brain-imaging-bleed: 0.92, csf-xanthochromia: 0.88 }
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
  links: { head-injury: 0.65, injury-fall: 0.55, falls: 0.35, headache: 0.62, headache-progressive: 0.35, headache-daily: 0.25, confusion: 0.65, confusion-fluctuating: 0.35, reduced-consciousness: 0.42, memory-loss: 0.35, memory-loss-rapid: 0.15, personality-change: 0.28, unsteadiness: 0.5, limb-weakness: 0.42, hemiparesis: 0.36, speech-disturbance: 0.22, slurred-speech: 0.14, dysphasia: 0.11, nausea: 0.22, vomiting: 0.18, seizure: 0.08, daytime-sleepiness: 0.25, fatigue: 0.2, apathy: 0.15, dizziness: 0.15, urinary-incontinence: 0.12, functional-decline: 0.3, papilloedema: 0.1, extensor-plantar: 0.2, hyperreflexia: 0.18, pupil-fixed-dilated: 0.05, bruising: 0.12, brain-imaging-bleed: 0.95, brain-imaging-crescent: 0.9 }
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
  links: { head-injury: 0.95, head-injury-lucid-interval: 0.5, skull-fracture-signs: 0.45, injury: 0.85, injury-direct-blow: 0.4, injury-high-energy: 0.35, injury-fall: 0.3, injury-sport: 0.2, syncope: 0.5, headache: 0.82, headache-severe: 0.65, headache-progressive: 0.55, headache-temporal: 0.3, vomiting: 0.62, nausea: 0.55, reduced-consciousness: 0.78, coma: 0.3, confusion: 0.55, pupil-fixed-dilated: 0.4, hemiparesis: 0.35, extensor-plantar: 0.25, seizure: 0.1, bradycardia: 0.28, raised-blood-pressure: 0.35, slow-breathing: 0.1, memory-gap: 0.3, dizziness: 0.2, brain-imaging-bleed: 0.95, brain-imaging-lens: 0.9 }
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
  links: { head-injury: 0.95, injury: 0.8, injury-sport: 0.3, injury-fall: 0.35, injury-direct-blow: 0.35, injury-road-crash: 0.1, headache: 0.85, dizziness: 0.55, nausea: 0.42, vomiting: 0.17, confusion: 0.33, memory-loss: 0.35, memory-gap: 0.3, syncope: 0.18, poor-concentration: 0.45, fatigue: 0.45, photophobia: 0.32, phonophobia: 0.22, blurred-vision: 0.2, unsteadiness: 0.24, irritability: 0.2, daytime-sleepiness: 0.22, reduced-consciousness: 0.05, coma: 0.001, psychomotor-retardation: 0.15, neck-pain: 0.2, tinnitus: 0.08, insomnia: 0.12, bruising: 0.15, wound: 0.1 }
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
  links: { head-injury: 0.92, injury: 0.55, injury-road-crash: 0.2, injury-sport: 0.2, headache: 0.85, headache-daily: 0.45, dizziness: 0.58, fatigue: 0.65, poor-concentration: 0.72, memory-loss: 0.5, irritability: 0.5, insomnia: 0.5, photophobia: 0.38, phonophobia: 0.35, anxiety: 0.3, low-mood: 0.3, mood-swings: 0.22, nausea: 0.2, blurred-vision: 0.18, tinnitus: 0.12, school-difficulty: 0.3, neck-pain: 0.22, unsteadiness: 0.15 }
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
  risks: { combined-contraceptive: 7, postpartum: 15, pregnant: 4, known-thrombophilia: 10, known-venous-thromboembolism: 4, known-cancer: 3, known-inflammatory-bowel-disease: 3, family-thrombosis: 2.5 }
  confirm: CT or MR venography.
  links: { headache: 0.92, headache-severe: 0.68, headache-progressive: 0.6, headache-worse-lying: 0.4, headache-thunderclap: 0.08, headache-morning: 0.2, nausea: 0.5, vomiting: 0.4, seizure: 0.38, seizure-focal: 0.18, papilloedema: 0.4, blurred-vision: 0.3, double-vision: 0.14, eye-abduction-failure: 0.09, hemiparesis: 0.3, dysphasia: 0.15, numbness-one-side: 0.08, confusion: 0.22, reduced-consciousness: 0.18, photophobia: 0.18, tinnitus-pulsatile: 0.06, raised-d-dimer: 0.8, csf-high-pressure: 0.7, brain-imaging-abnormal: 0.7, brain-imaging-bleed: 0.3, brain-imaging-infarct: 0.3 }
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
  links: { headache: 0.88, headache-severe: 0.6, headache-orbital: 0.55, fever: 0.85, fever-high: 0.5, proptosis: 0.82, chemosis: 0.78, eyelid-swelling: 0.82, eyelid-swelling-bilateral: 0.35, ophthalmoplegia: 0.8, eye-abduction-failure: 0.55, double-vision: 0.55, ptosis: 0.6, eye-pain: 0.6, red-eye: 0.5, numbness-face: 0.3, vision-loss: 0.22, papilloedema: 0.35, pupil-abnormal: 0.3, reduced-consciousness: 0.3, confusion: 0.25, vomiting: 0.3, facial-pain: 0.3, skin-nose: 0.2, runny-nose-purulent: 0.2, looks-unwell: 0.7, tachycardia: 0.55, raised-white-cells: 0.85, raised-crp: 0.9, positive-blood-culture: 0.6 }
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
  links: { headache: 0.76, headache-unilateral: 0.58, headache-bilateral: 0.12, headache-severe: 0.45, headache-occipital: 0.3, headache-orbital: 0.22, headache-thunderclap: 0.1, neck-pain: 0.65, neck-pain-one-side: 0.55, neck-injury: 0.33, facial-pain-unilateral: 0.2, horner-sign: 0.35, ptosis: 0.33, pupils-pinpoint: 0.28, tinnitus-pulsatile: 0.14, hemiparesis: 0.3, dysphasia: 0.14, slurred-speech: 0.2, numbness-one-side: 0.2, numbness-face: 0.12, facial-weakness: 0.14, vision-loss-transient: 0.12, vertigo: 0.27, gait-ataxic: 0.2, nystagmus: 0.12, nausea: 0.25, vomiting: 0.15, double-vision: 0.08, dysphagia: 0.08, deficit-resolved: 0.2, carotid-bruit: 0.12, brain-imaging-infarct: 0.5 }
bacterial-meningitis:
  name: Bacterial meningitis
  synonyms: [meningitis, pneumococcal meningitis, meningococcal meningitis]
  icd10: G00.9
  urgency: emergency
  incidence: 3
  female: 0.47
  age: { 0: 40, 1: 12, 5: 3, 12: 2, 18: 5, 28: 1.7, 55: 2.3, 80: 3.5 }
  duration: { hours: 52, days: 46, weeks: 2 }
  sudden: 0.3
  episodic: 0.02
  risks: { splenectomy: 10, immunosuppressed: 4, unvaccinated: 4, crowded-living: 3, heavy-alcohol: 2.5, known-ear-disease: 2.5, recent-spinal-procedure: 5, recent-respiratory-infection: 1.8 }
  confirm: Blood cultures and lumbar puncture in hospital, without delaying treatment.
  links: { fever: 0.92, raised-temperature: 0.86, fever-high: 0.6, headache: 0.82, headache-severe: 0.66, neck-stiffness: 0.76, meningism: 0.68, neck-pain: 0.35, photophobia: 0.55, phonophobia: 0.1, vomiting: 0.58, nausea: 0.58, confusion: 0.52, reduced-consciousness: 0.52, coma: 0.1, seizure: 0.17, irritability: 0.3, agitation: 0.15, rash: 0.28, non-blanching-rash: 0.25, petechiae: 0.2, purpura: 0.14, looks-unwell: 0.85, looks-toxic: 0.55, chills: 0.4, malaise: 0.55, fatigue: 0.35, myalgia: 0.25, poor-appetite: 0.3, tachycardia: 0.68, tachypnoea: 0.35, hypotension: 0.15, prolonged-capillary-refill: 0.18, bulging-fontanelle: 0.45, poor-feeding: 0.75, listless-child: 0.75, excessive-crying: 0.6, crying-inconsolable: 0.35, abnormal-cry: 0.35, floppy-infant: 0.25, ear-pain: 0.08, recent-cold: 0.2, hemiparesis: 0.06, papilloedema: 0.04, raised-white-cells: 0.82, raised-crp: 0.92, very-high-crp: 0.65, positive-blood-culture: 0.6, csf-abnormal: 0.95, csf-neutrophils: 0.9, csf-low-glucose: 0.8, csf-high-protein: 0.9, csf-high-pressure: 0.65, csf-lymphocytes: 0.06 }
viral-meningitis:
  name: Viral meningitis
  synonyms: [aseptic meningitis, enteroviral meningitis]
  icd10: A87.9
  urgency: emergency
  incidence: 9
  age: { 0: 25, 1: 6, 8: 6, 28: 10, 45: 3, 70: 1 }
  duration: { hours: 27, days: 67, weeks: 6 }
  sudden: 0.2
  episodic: 0.03
  risks: { sick-contact: 2.5, nursery: 1.8, known-herpes: 2, immunosuppressed: 2, recent-gastroenteritis: 1.8 }
  confirm: Lumbar puncture with viral PCR; manage as bacterial until shown otherwise.
  links: { headache: 0.94, headache-severe: 0.62, headache-frontal: 0.4, fever: 0.82, fever-high: 0.2, neck-stiffness: 0.72, meningism: 0.48, neck-pain: 0.4, photophobia: 0.7, phonophobia: 0.15, nausea: 0.62, vomiting: 0.45, malaise: 0.58, fatigue: 0.42, myalgia: 0.38, chills: 0.28, poor-appetite: 0.3, recent-cold: 0.25, sore-throat: 0.14, diarrhoea: 0.1, rash-maculopapular: 0.1, irritability: 0.2, poor-feeding: 0.55, excessive-crying: 0.55, listless-child: 0.4, bulging-fontanelle: 0.15, tachycardia: 0.3, looks-unwell: 0.3, looks-toxic: 0.03, confusion: 0.03, reduced-consciousness: 0.04, csf-abnormal: 0.95, csf-lymphocytes: 0.88, csf-high-protein: 0.5, csf-low-glucose: 0.03 }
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
  risks: { known-hiv: 20, born-abroad: 15, tuberculosis-contact: 20, known-tuberculosis: 20, immunosuppressed: 5, homeless: 4, travel-south-asia: 4 }
  confirm: CSF microscopy, PCR and culture, with contrast brain imaging.
  links: { headache: 0.85, headache-progressive: 0.55, fever: 0.85, fever-persistent: 0.68, fever-low-grade: 0.5, neck-stiffness: 0.68, meningism: 0.55, vomiting: 0.52, confusion: 0.55, reduced-consciousness: 0.45, personality-change: 0.25, weight-loss: 0.45, night-sweats: 0.38, malaise: 0.6, fatigue: 0.5, poor-appetite: 0.5, cough: 0.28, photophobia: 0.28, double-vision: 0.24, eye-abduction-failure: 0.22, facial-weakness: 0.1, seizure: 0.17, hemiparesis: 0.14, papilloedema: 0.2, low-sodium: 0.45, cxr-abnormal: 0.45, positive-tb-test: 0.6, csf-lymphocytes: 0.85, csf-low-glucose: 0.85, csf-high-protein: 0.92, brain-imaging-ventricles: 0.45 }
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
  links: { headache: 0.88, headache-progressive: 0.6, fever: 0.72, fever-persistent: 0.45, malaise: 0.6, fatigue: 0.45, neck-stiffness: 0.42, meningism: 0.3, nausea: 0.48, vomiting: 0.42, confusion: 0.42, reduced-consciousness: 0.28, photophobia: 0.28, blurred-vision: 0.25, double-vision: 0.14, papilloedema: 0.28, seizure: 0.12, weight-loss: 0.35, papules-umbilicated: 0.08, positive-hiv-test: 0.7, low-cd4: 0.75, csf-high-pressure: 0.7, csf-lymphocytes: 0.65, csf-low-glucose: 0.55, csf-high-protein: 0.7 }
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
  risks: { immunosuppressed: 3.5, known-herpes: 1.6, travel-tropics: 3, tick-exposure: 2, recent-shingles: 4 }
  confirm: Lumbar puncture with viral PCR, MRI and EEG.
  links: { fever: 0.86, fever-high: 0.38, headache: 0.72, headache-severe: 0.4, confusion: 0.86, confusion-fluctuating: 0.3, personality-change: 0.58, reduced-consciousness: 0.56, seizure: 0.52, seizure-focal: 0.24, dysphasia: 0.33, memory-loss: 0.33, hallucinations: 0.15, epileptic-aura: 0.08, automatisms: 0.06, agitation: 0.28, aggression: 0.12, irritability: 0.22, hemiparesis: 0.2, vomiting: 0.38, nausea: 0.38, neck-stiffness: 0.28, meningism: 0.18, photophobia: 0.2, malaise: 0.48, fatigue: 0.3, flu-like-illness: 0.25, gait-ataxic: 0.12, hyperreflexia: 0.18, tremor: 0.08, looks-unwell: 0.6, tachycardia: 0.42, listless-child: 0.6, poor-feeding: 0.5, low-sodium: 0.22, csf-lymphocytes: 0.88, csf-high-protein: 0.75, brain-imaging-temporal: 0.55, eeg-epileptiform: 0.65 }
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
  links: { personality-change: 0.85, confusion: 0.75, memory-loss: 0.72, memory-loss-recent: 0.58, memory-loss-rapid: 0.45, seizure: 0.7, hallucinations: 0.48, hallucinations-auditory: 0.3, delusions: 0.45, agitation: 0.58, anxiety: 0.3, insomnia: 0.45, chorea: 0.42, automatisms: 0.25, dystonia: 0.22, catatonia: 0.28, speech-disturbance: 0.4, reduced-consciousness: 0.38, headache: 0.42, fever: 0.35, flu-like-illness: 0.28, tachycardia: 0.35, labile-blood-pressure: 0.2, low-sodium: 0.18, imaging-ovarian-mass: 0.25, csf-lymphocytes: 0.65, csf-oligoclonal-bands: 0.4, eeg-epileptiform: 0.65, brain-imaging-temporal: 0.35 }
brain-abscess:
  name: Brain abscess
  synonyms: [cerebral abscess, intracranial abscess, subdural empyema]
  icd10: G06.0
  urgency: emergency
  incidence: 0.9
  female: 0.32
  age: { 0: 4, 12: 6, 45: 10, 80: 9 }
  duration: { hours: 4, days: 42, weeks: 50, months: 4 }
  sudden: 0.1
  episodic: 0.05
  risks: { known-ear-disease: 7, known-sinus-disease: 7, immunosuppressed: 6, known-congenital-heart-disease: 12, injecting-drugs: 7, recent-dental-work: 4, poor-dental-hygiene: 3 }
  confirm: Contrast CT or MRI; avoid lumbar puncture.
  links: { headache: 0.8, headache-progressive: 0.55, headache-severe: 0.48, headache-unilateral: 0.38, fever: 0.6, nausea: 0.45, vomiting: 0.42, confusion: 0.42, reduced-consciousness: 0.36, hemiparesis: 0.38, dysphasia: 0.17, seizure: 0.3, seizure-focal: 0.15, papilloedema: 0.28, neck-stiffness: 0.22, personality-change: 0.18, gait-ataxic: 0.12, hemianopia: 0.1, malaise: 0.42, ear-discharge: 0.13, ear-pain: 0.13, facial-pain-sinus: 0.1, raised-white-cells: 0.6, raised-crp: 0.62, brain-imaging-mass: 0.95, brain-imaging-ring: 0.9 }
brain-tumour:
  name: Primary brain tumour
  synonyms: [brain tumour, glioma, glioblastoma, astrocytoma, meningioma, brain cancer, intracranial neoplasm]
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
  links: { headache: 0.6, headache-progressive: 0.45, headache-morning: 0.33, headache-night: 0.2, headache-worse-lying: 0.28, headache-worse-bending: 0.17, headache-daily: 0.32, seizure: 0.35, seizure-focal: 0.2, nausea: 0.3, vomiting: 0.25, vomiting-morning: 0.14, personality-change: 0.3, disinhibition: 0.07, memory-loss: 0.3, confusion: 0.23, limb-weakness: 0.36, hemiparesis: 0.28, arm-weakness: 0.22, dysphasia: 0.18, slurred-speech: 0.08, facial-weakness-forehead-spared: 0.1, numbness-one-side: 0.11, visual-disturbance: 0.27, hemianopia: 0.1, double-vision: 0.09, papilloedema: 0.25, unsteadiness: 0.24, incoordination: 0.15, dizziness: 0.14, fatigue: 0.28, apathy: 0.14, irritability: 0.12, poor-concentration: 0.2, reduced-consciousness: 0.09, hyperreflexia: 0.22, extensor-plantar: 0.17, loss-of-smell: 0.02, epileptic-aura: 0.04, weight-loss: 0.05, brain-imaging-mass: 0.95, brain-imaging-ring: 0.35 }
posterior-fossa-tumour:
  name: Childhood posterior fossa tumour
  synonyms: [medulloblastoma, cerebellar astrocytoma, brainstem glioma, ependymoma, childhood brain tumour]
  icd10: C71.6
  urgency: same-day
  incidence: 0.5
  female: 0.42
  age: { 0: 5, 5: 10, 10: 7, 18: 2, 35: 0.3, 60: 0.05 }
  duration: { days: 6, weeks: 46, months: 46, years: 2 }
  sudden: 0.03
  episodic: 0.25
  confirm: MRI of the brain within 48 hours.
  links: { headache: 0.75, headache-morning: 0.52, headache-progressive: 0.52, headache-night: 0.33, headache-occipital: 0.25, headache-worse-lying: 0.25, vomiting: 0.76, vomiting-morning: 0.55, nausea: 0.45, unsteadiness: 0.68, gait-ataxic: 0.56, incoordination: 0.58, cerebellar-signs: 0.42, falls: 0.3, nystagmus: 0.33, papilloedema: 0.55, double-vision: 0.25, squint: 0.2, eye-abduction-failure: 0.18, head-tilt: 0.14, fatigue: 0.35, listless-child: 0.35, irritability: 0.3, personality-change: 0.2, school-difficulty: 0.2, large-head: 0.12, bulging-fontanelle: 0.3, weight-loss: 0.14, dizziness: 0.18, developmental-regression: 0.08, brain-imaging-mass: 0.95, brain-imaging-ventricles: 0.65 }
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
  risks: { known-cancer: 30, known-lung-cancer: 120, known-breast-cancer: 35, known-skin-cancer: 3, smoker: 2.5, ex-smoker: 1.6 }
  confirm: Contrast MRI of the brain and a search for the primary.
  links: { headache: 0.55, headache-progressive: 0.4, headache-morning: 0.28, headache-worse-lying: 0.2, nausea: 0.32, vomiting: 0.26, seizure: 0.22, seizure-focal: 0.12, confusion: 0.33, personality-change: 0.24, memory-loss: 0.24, hemiparesis: 0.32, dysphasia: 0.14, gait-ataxic: 0.18, unsteadiness: 0.32, visual-disturbance: 0.18, double-vision: 0.07, papilloedema: 0.17, numbness-one-side: 0.1, weight-loss: 0.4, fatigue: 0.45, poor-appetite: 0.3, cough: 0.18, reduced-consciousness: 0.12, dizziness: 0.15, cxr-mass: 0.4, brain-imaging-mass: 0.95, brain-imaging-ring: 0.5 }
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
  links: { large-head: 0.72, bulging-fontanelle: 0.75, wide-fontanelle: 0.5, vomiting: 0.62, vomiting-morning: 0.2, vomiting-projectile: 0.14, headache: 0.5, headache-morning: 0.28, headache-worse-lying: 0.22, nausea: 0.3, irritability: 0.5, excessive-crying: 0.5, abnormal-cry: 0.28, poor-feeding: 0.52, listless-child: 0.48, reduced-consciousness: 0.35, vertical-gaze-palsy: 0.35, eye-abduction-failure: 0.12, squint: 0.14, papilloedema: 0.28, blurred-vision: 0.12, developmental-delay: 0.25, spasticity: 0.22, hyperreflexia: 0.25, unsteadiness: 0.2, seizure: 0.12, bradycardia: 0.1, brain-imaging-ventricles: 0.95 }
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
  links: { headache: 0.85, headache-occipital: 0.7, headache-worse-lying: 0.65, headache-exertional: 0.3, headache-short-attacks: 0.3, neck-pain: 0.58, dizziness: 0.42, unsteadiness: 0.38, numbness-hand: 0.35, numbness-cape: 0.12, hand-weakness: 0.2, nystagmus: 0.22, nystagmus-central: 0.16, dysphagia: 0.16, tinnitus: 0.18, blurred-vision: 0.16, incoordination: 0.2, hyperreflexia: 0.22, spine-curved-sideways: 0.12, brain-imaging-abnormal: 0.9 }
vestibular-migraine:
  name: Vestibular migraine
  synonyms: [migrainous vertigo, migraine-associated vertigo]
  icd10: G43.8
  urgency: routine
  incidence: 70
  female: 0.78
  age: { 1: 0, 5: 2, 20: 6, 42: 10, 60: 5, 85: 0.8 }
  duration: { hours: 10, days: 12, weeks: 16, months: 38, years: 24 }
  sudden: 0.4
  episodic: 0.93
  risks: { known-migraine: 15, family-migraine: 3, stress: 1.6, sleep-deprivation: 1.6 }
  confirm: Five or more attacks of vertigo, at least half with migraine features, and normal hearing.
  links: { dizziness: 0.95, vertigo: 0.85, vertigo-hours: 0.62, vertigo-positional: 0.3, vertigo-continuous: 0.14, vertigo-seconds: 0.07, dizziness-swaying: 0.25, unsteadiness: 0.55, headache: 0.68, headache-unilateral: 0.4, headache-throbbing: 0.45, headache-long-attacks: 0.4, headache-worse-activity: 0.4, headache-triggers: 0.22, photophobia: 0.66, phonophobia: 0.55, visual-aura: 0.2, blurred-vision: 0.18, nausea: 0.75, vomiting: 0.3, tinnitus: 0.18, ear-fullness: 0.15, nystagmus: 0.12, fatigue: 0.35, poor-concentration: 0.25, anxiety: 0.25 }
