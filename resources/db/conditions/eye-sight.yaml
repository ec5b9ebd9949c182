refractive-error:
  name: Refractive error
  synonyms: [myopia, hypermetropia, astigmatism, short-sightedness, hyperopia, long-sightedness]
  icd10: H52.7
  urgency: routine
  incidence: 170
  age: { 0: 0.3, 5: 6, 12: 12, 25: 6, 50: 4, 85: 3 }
  duration: { weeks: 12, months: 64, years: 24 }
  sudden: 0.01
  episodic: 0.15
  risks: { family-eye-disease: 1.8, screen-use: 1.7, short-sighted: 3, long-sighted: 3 }
  confirm: Acuity improves with a pinhole; refraction by an optometrist.
  links: {
    visual-disturbance: 0.93, blurred-vision: 0.9, blurred-vision-pinhole: 0.8, blurred-vision-distance: 0.66,
    blurred-vision-near: 0.2, vision-both-eyes: 0.8, visual-acuity-reduced: 0.78, vision-one-eye: 0.07,
    vision-loss: 0.12, eye-strain: 0.52, headache: 0.38, headache-frontal: 0.28, headache-evening: 0.24,
    school-difficulty: 0.15, haloes: 0.1, squint: 0.2, itchy-eyes: 0.08, night-blindness: 0.15, watery-eye: 0.1,
    poor-concentration: 0.08, dizziness: 0.04, eye-pain: 0.08, double-vision: 0.03, gritty-eye: 0.06,
    reading-difficulty: 0.06 }

presbyopia:
  name: Presbyopia
  icd10: H52.4
  urgency: self-care
  incidence: 55
  age: { 33: 0, 41: 6, 47: 12, 56: 5, 70: 1 }
  duration: { weeks: 6, months: 66, years: 28 }
  sudden: 0.01
  episodic: 0.15
  risks: { long-sighted: 2, screen-use: 1.4 }
  confirm: Near vision is corrected by a reading lens, and distance vision is normal.
  links: {
    visual-disturbance: 0.95, blurred-vision: 0.94, blurred-vision-near: 0.93, blurred-vision-pinhole: 0.6,
    blurred-vision-distance: 0.02, vision-both-eyes: 0.88, night-blindness: 0.35, vision-one-eye: 0.02,
    vision-loss: 0.01, eye-strain: 0.66, headache: 0.33, headache-frontal: 0.24, headache-evening: 0.2, eye-pain: 0.06,
    watery-eye: 0.06, reading-difficulty: 0.06 }

cataract:
  name: Cataract
  synonyms: [age-related cataract, senile cataract]
  icd10: H26.9
  urgency: routine
  incidence: 200
  female: 0.58
  age: { 15: 0, 40: 0.2, 55: 1.5, 70: 8, 82: 15 }
  duration: { weeks: 2, months: 46, years: 52 }
  sudden: 0.01
  episodic: 0.02
  risks: { diabetes: 2.2, corticosteroid: 3, smoker: 1.7, sun-exposure: 1.4, known-uveitis: 3, short-sighted: 1.5 }
  confirm: Lens opacity against the red reflex or at the slit lamp.
  links: {
    lens-opacity: 0.95, visual-disturbance: 0.95, blurred-vision: 0.9, blurred-vision-distance: 0.45,
    blurred-vision-near: 0.42, changing-prescription: 0.28, visual-acuity-reduced: 0.86, vision-both-eyes: 0.68,
    night-blindness: 0.42, colour-vision-loss: 0.3, vision-loss: 0.45, vision-loss-curtain: 0.003,
    vision-loss-transient: 0.002, vision-one-eye: 0.26, haloes: 0.7, red-reflex-abnormal: 0.66, white-pupil: 0.04,
    photophobia: 0.25, falls: 0.06, double-vision: 0.08, eye-strain: 0.1, headache: 0.04, anxiety: 0.06,
    dizziness: 0.02, reading-difficulty: 0.06, low-mood: 0.05, functional-decline: 0.05, injury: 0.03 }

congenital-cataract:
  name: Congenital cataract
  icd10: Q12.0
  urgency: urgent-referral
  incidence: 0.4
  age: { 0: 20, 0.5: 7, 2: 1.5, 8: 0.2, 16: 0 }
  duration: { days: 15, weeks: 42, months: 40, years: 3 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-eye-disease: 7, known-down-syndrome: 10, consanguinity: 3 }
  confirm: An abnormal red reflex needs ophthalmology review within two weeks.
  links: {
    red-reflex-abnormal: 0.93, white-pupil: 0.42, lens-opacity: 0.92, visual-disturbance: 0.52, squint: 0.33,
    nystagmus: 0.3, photophobia: 0.14, developmental-delay: 0.12, social-communication-difficulty: 0.12 }

open-angle-glaucoma:
  name: Chronic open-angle glaucoma
  synonyms: [primary open-angle glaucoma, glaucoma, POAG]
  icd10: H40.1
  urgency: routine
  incidence: 70
  age: { 15: 0, 35: 0.3, 50: 2, 68: 8, 85: 13 }
  duration: { weeks: 2, months: 40, years: 58 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    family-eye-disease: 4, origin-african: 3.5, short-sighted: 2, diabetes: 1.5, corticosteroid: 2, known-glaucoma: 20,
    hypertension: 1.3 }
  confirm: Tonometry, disc assessment and visual fields.
  links: {
    optic-disc-cupped: 0.92, visual-disturbance: 0.76, visual-field-defect: 0.7, tunnel-vision: 0.62, hemianopia: 0.005,
    vision-both-eyes: 0.55, vision-loss: 0.28, vision-loss-transient: 0.003, blurred-vision: 0.28,
    night-blindness: 0.18, visual-acuity-reduced: 0.25, raised-eye-pressure: 0.72, haloes: 0.12,
    afferent-pupil-defect: 0.1, falls: 0.06, headache: 0.06, vision-one-eye: 0.14, vision-loss-central: 0.02,
    anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02, reading-difficulty: 0.06, low-mood: 0.05,
    functional-decline: 0.05, injury: 0.03, optic-disc-pale: 0.3, blurred-vision-near: 0.12, eye-pain: 0.04 }

dry-macular-degeneration:
  name: Dry age-related macular degeneration
  synonyms: [age-related macular degeneration, AMD, dry AMD, macular degeneration, atrophic macular degeneration]
  icd10: H35.3
  urgency: routine
  incidence: 110
  female: 0.6
  age: { 40: 0, 55: 0.5, 68: 3, 80: 10, 90: 17 }
  duration: { weeks: 3, months: 42, years: 55 }
  sudden: 0.01
  episodic: 0.02
  risks: { smoker: 3, ex-smoker: 1.7, family-eye-disease: 3, hypertension: 1.3, origin-northern-european: 1.5 }
  confirm: Drusen or atrophy on fundoscopy and optical coherence tomography.
  links: {
    visual-disturbance: 0.95, blurred-vision: 0.78, blurred-vision-near: 0.66, visual-acuity-reduced: 0.78,
    vision-both-eyes: 0.74, vision-loss-central: 0.72, night-blindness: 0.48, vision-loss: 0.5,
    vision-loss-transient: 0.002, visual-distortion: 0.38, colour-vision-loss: 0.18, vision-one-eye: 0.18, drusen: 0.94,
    haloes: 0.12, hallucinations-visual: 0.04, low-mood: 0.08, photophobia: 0.06, floaters: 0.03, headache: 0.04,
    anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02, reading-difficulty: 0.06, falls: 0.06, functional-decline: 0.05,
    injury: 0.03 }

wet-macular-degeneration:
  name: Wet age-related macular degeneration
  synonyms: [neovascular AMD, wet AMD, exudative macular degeneration]
  icd10: H35.3
  urgency: same-day
  incidence: 55
  female: 0.62
  age: { 40: 0, 55: 0.3, 68: 2.5, 80: 10, 90: 17 }
  duration: { hours: 6, days: 38, weeks: 44, months: 12 }
  sudden: 0.35
  episodic: 0.02
  risks: { smoker: 3.5, ex-smoker: 1.7, family-eye-disease: 3, hypertension: 1.4 }
  confirm: Urgent optical coherence tomography.
  links: {
    visual-disturbance: 0.95, visual-acuity-reduced: 0.88, vision-one-eye: 0.82, visual-distortion: 0.82,
    blurred-vision: 0.78, blurred-vision-near: 0.56, vision-loss-central: 0.78, vision-loss: 0.62,
    vision-loss-transient: 0.003, colour-vision-loss: 0.14, vision-both-eyes: 0.11, macular-fluid: 0.88, drusen: 0.72,
    retinal-haemorrhages: 0.35, flashes: 0.07, night-blindness: 0.2, floaters: 0.05, headache: 0.04, anxiety: 0.06,
    eye-strain: 0.05, dizziness: 0.02, reading-difficulty: 0.06, falls: 0.06, low-mood: 0.05, functional-decline: 0.05,
    injury: 0.03 }

macular-hole:
  name: Macular hole or epiretinal membrane
  synonyms: [macular hole, epiretinal membrane, macular pucker]
  icd10: H35.3
  urgency: urgent-referral
  incidence: 14
  female: 0.66
  age: { 25: 0, 50: 1, 68: 10, 85: 7 }
  duration: { days: 8, weeks: 36, months: 48, years: 8 }
  sudden: 0.15
  episodic: 0.02
  risks: { short-sighted: 2, eye-surgery: 2 }
  confirm: Optical coherence tomography of the macula.
  links: {
    visual-disturbance: 0.95, vision-one-eye: 0.88, blurred-vision: 0.82, blurred-vision-near: 0.56,
    visual-acuity-reduced: 0.82, visual-distortion: 0.82, vision-loss-central: 0.56, vision-both-eyes: 0.05,
    fundus-abnormal: 0.8, drusen: 0.04, floaters: 0.16, double-vision: 0.05, vision-loss: 0.4, headache: 0.04,
    anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02, reading-difficulty: 0.06 }

central-serous-retinopathy:
  name: Central serous chorioretinopathy
  synonyms: [central serous retinopathy, CSR]
  icd10: H35.7
  urgency: urgent-referral
  incidence: 6
  female: 0.18
  age: { 15: 0, 28: 4, 42: 10, 58: 4, 80: 0.6 }
  duration: { hours: 6, days: 44, weeks: 40, months: 10 }
  sudden: 0.38
  episodic: 0.18
  risks: { corticosteroid: 8, stress: 3, pregnant: 3, inhaled-steroid: 2, hypertension: 1.5 }
  confirm: Subretinal fluid on optical coherence tomography.
  links: {
    visual-disturbance: 0.95, vision-one-eye: 0.87, blurred-vision: 0.86, blurred-vision-near: 0.3,
    vision-loss-central: 0.72, visual-distortion: 0.72, visual-acuity-reduced: 0.66, colour-vision-loss: 0.38,
    vision-both-eyes: 0.06, macular-fluid: 0.9, drusen: 0.02, vision-loss: 0.3, headache: 0.06, anxiety: 0.06,
    eye-strain: 0.05, dizziness: 0.02 }

diabetic-retinopathy:
  name: Diabetic retinopathy
  synonyms: [diabetic maculopathy, proliferative diabetic retinopathy]
  icd10: H36.0
  urgency: urgent-referral
  incidence: 55
  female: 0.44
  age: { 10: 0, 25: 1, 45: 4, 65: 10, 85: 8 }
  duration: { days: 5, weeks: 17, months: 58, years: 20 }
  sudden: 0.07
  episodic: 0.12
  risks: { diabetes: 400, hypertension: 1.8, known-kidney-disease: 2.3, pregnant: 1.6 }
  confirm: Dilated fundoscopy or retinal photography, with optical coherence tomography.
  links: {
    fundus-abnormal: 0.95, retinal-microaneurysms: 0.92, retinal-haemorrhages: 0.8, macular-fluid: 0.35,
    diabetic-hba1c: 0.9, visual-disturbance: 0.74, blurred-vision: 0.68, vision-both-eyes: 0.56,
    visual-acuity-reduced: 0.56, vision-loss: 0.35, night-blindness: 0.16, vision-loss-central: 0.16,
    visual-distortion: 0.1, raised-glucose: 0.6, proteinuria: 0.3, floaters: 0.28, numbness-stocking: 0.28,
    colour-vision-loss: 0.1, vision-one-eye: 0.15, visual-field-defect: 0.06, blurred-vision-near: 0.25, fatigue: 0.12,
    thirst: 0.1, flashes: 0.04, numbness-foot: 0.3, tunnel-vision: 0.015, headache: 0.04, anxiety: 0.06,
    eye-strain: 0.05, dizziness: 0.02, reading-difficulty: 0.06, retinal-veins-engorged: 0.15, polyuria: 0.08,
    haloes: 0.08, lens-opacity: 0.15 }

hypertensive-retinopathy:
  name: Hypertensive retinopathy
  icd10: H35.0
  urgency: urgent-referral
  incidence: 12
  female: 0.45
  age: { 12: 0, 35: 2, 60: 10, 85: 10 }
  duration: { days: 14, weeks: 28, months: 42, years: 16 }
  sudden: 0.05
  episodic: 0.1
  risks: { hypertension: 25, known-kidney-disease: 3, origin-african: 2, smoker: 1.5 }
  confirm: Fundoscopy with blood pressure; haemorrhages or disc swelling with severe hypertension need same-day care.
  links: {
    fundus-abnormal: 0.95, retinal-haemorrhages: 0.9, papilloedema: 0.06, raised-blood-pressure: 0.94,
    very-high-blood-pressure: 0.52, blurred-vision: 0.45, vision-both-eyes: 0.4, visual-acuity-reduced: 0.24,
    ecg-lvh: 0.35, headache: 0.35, proteinuria: 0.24, vision-loss: 0.14, dizziness: 0.12, floaters: 0.05 }

posterior-vitreous-detachment:
  name: Posterior vitreous detachment
  synonyms: [PVD of the eye, vitreous floaters]
  icd10: H43.8
  urgency: same-day
  incidence: 170
  female: 0.6
  age: { 10: 0, 30: 0.7, 48: 3, 63: 11, 85: 7 }
  duration: { hours: 20, days: 50, weeks: 22, months: 8 }
  sudden: 0.72
  episodic: 0.35
  risks: { short-sighted: 3, eye-surgery: 2.5 }
  confirm: Dilated examination within 24 hours to exclude a retinal tear.
  links: {
    floaters: 0.94, floaters-shower: 0.12, flashes: 0.66, visual-disturbance: 0.42, vision-one-eye: 0.38,
    blurred-vision: 0.22, visual-acuity-reduced: 0.04, vision-both-eyes: 0.03, vision-loss: 0.01,
    eye-injury-blunt: 0.02, headache: 0.04, anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02 }

retinal-detachment:
  name: Retinal detachment
  synonyms: [detached retina, rhegmatogenous retinal detachment]
  icd10: H33.2
  urgency: emergency
  incidence: 15
  female: 0.4
  age: { 0: 0.1, 20: 1.3, 42: 3, 62: 11, 85: 7 }
  duration: { hours: 45, days: 46, weeks: 9 }
  sudden: 0.78
  episodic: 0.04
  risks: {
    short-sighted: 7, eye-surgery: 5, family-eye-disease: 2, known-marfan: 8, diabetes: 1.5, contact-sport: 1.5,
    prematurity: 2 }
  confirm: Same-day dilated examination, with ultrasound if the view is poor.
  links: {
    visual-disturbance: 0.94, vision-one-eye: 0.92, vision-loss: 0.82, vision-loss-curtain: 0.72,
    vision-loss-transient: 0.01, visual-field-defect: 0.66, tunnel-vision: 0.33, hemianopia: 0.01,
    visual-acuity-reduced: 0.6, blurred-vision: 0.52, visual-distortion: 0.15, vision-both-eyes: 0.01,
    retina-detached: 0.86, floaters: 0.78, floaters-shower: 0.5, flashes: 0.7, red-reflex-abnormal: 0.33,
    afferent-pupil-defect: 0.3, eye-injury-blunt: 0.09, eye-injury: 0.11, vision-loss-central: 0.15, headache: 0.04,
    anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02, injury: 0.1, head-injury: 0.05, eye-pain: 0.03 }

vitreous-haemorrhage:
  name: Vitreous haemorrhage
  icd10: H43.1
  urgency: emergency
  incidence: 9
  female: 0.45
  age: { 0: 0.2, 25: 1.5, 50: 6, 68: 10, 88: 9 }
  duration: { hours: 62, days: 33, weeks: 5 }
  sudden: 0.88
  episodic: 0.12
  risks: { diabetes: 12, anticoagulant: 2, known-sickle-cell: 8, hypertension: 1.6, short-sighted: 1.8 }
  confirm: Same-day dilated examination, with ultrasound to exclude detachment.
  links: {
    visual-disturbance: 0.95, vision-one-eye: 0.92, visual-acuity-reduced: 0.84, blurred-vision: 0.76,
    vision-loss: 0.72, vision-loss-curtain: 0.15, vision-loss-transient: 0.01, vision-both-eyes: 0.02, floaters: 0.86,
    floaters-shower: 0.66, red-reflex-abnormal: 0.7, white-pupil: 0.004, fundus-abnormal: 0.66,
    retinal-microaneurysms: 0.35, retinal-haemorrhages: 0.33, flashes: 0.18, eye-injury-blunt: 0.1,
    visual-field-defect: 0.1, headache: 0.04, anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02, injury: 0.08,
    raised-glucose: 0.3, eye-pain: 0.03 }

retinal-artery-occlusion:
  name: Central retinal artery occlusion
  synonyms: [CRAO, retinal artery occlusion, branch retinal artery occlusion]
  icd10: H34.1
  urgency: emergency
  incidence: 3
  female: 0.42
  age: { 10: 0, 35: 0.3, 55: 2.5, 72: 9, 88: 12 }
  duration: { hours: 84, days: 15, weeks: 1 }
  sudden: 0.95
  episodic: 0.05
  risks: {
    hypertension: 2.8, known-atrial-fibrillation: 3, smoker: 2.3, diabetes: 2, high-cholesterol: 1.8, known-stroke: 3,
    known-ischaemic-heart-disease: 2, stopped-medicine: 1.5 }
  confirm: Emergency fundoscopy and stroke assessment, with ESR and CRP for giant cell arteritis.
  links: {
    visual-disturbance: 0.95, vision-loss: 0.94, vision-loss-curtain: 0.15, vision-loss-transient: 0.1,
    vision-one-eye: 0.93, visual-acuity-reduced: 0.9, visual-field-defect: 0.28, blurred-vision: 0.2,
    vision-both-eyes: 0.01, cherry-red-spot: 0.86, optic-disc-pale: 0.14, afferent-pupil-defect: 0.86,
    raised-blood-pressure: 0.52, carotid-bruit: 0.25, irregularly-irregular-pulse: 0.15, headache: 0.04, anxiety: 0.06,
    eye-strain: 0.05, dizziness: 0.02, retinal-haemorrhages: 0.1, heart-murmur: 0.08, deficit-resolved: 0.05,
    palpitations: 0.04 }

retinal-vein-occlusion:
  name: Retinal vein occlusion
  synonyms: [central retinal vein occlusion, CRVO, branch retinal vein occlusion]
  icd10: H34.8
  urgency: same-day
  incidence: 28
  age: { 12: 0, 35: 0.5, 55: 3.5, 72: 10, 88: 13 }
  duration: { hours: 36, days: 42, weeks: 19, months: 3 }
  sudden: 0.7
  episodic: 0.03
  risks: {
    hypertension: 3.5, diabetes: 1.9, known-glaucoma: 4, high-cholesterol: 1.8, smoker: 1.5, known-thrombophilia: 3 }
  confirm: Dilated fundoscopy; check blood pressure, glucose, lipids and blood count.
  links: {
    visual-disturbance: 0.95, vision-one-eye: 0.92, visual-acuity-reduced: 0.85, blurred-vision: 0.8, vision-loss: 0.66,
    vision-loss-transient: 0.02, visual-field-defect: 0.25, vision-loss-central: 0.2, visual-distortion: 0.2,
    vision-both-eyes: 0.02, retinal-haemorrhages: 0.92, retinal-veins-engorged: 0.86, macular-fluid: 0.52,
    papilloedema: 0.35, raised-blood-pressure: 0.56, afferent-pupil-defect: 0.24, floaters: 0.1, headache: 0.04,
    anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02, eye-pain: 0.04, flashes: 0.04, raised-eye-pressure: 0.15 }

amaurosis-fugax:
  name: Amaurosis fugax
  synonyms: [retinal TIA]
  icd10: G45.3
  urgency: same-day
  incidence: 12
  female: 0.45
  age: { 15: 0, 35: 0.4, 55: 3.5, 72: 10, 88: 11 }
  duration: { hours: 52, days: 28, weeks: 16, months: 4 }
  sudden: 0.95
  episodic: 0.62
  risks: {
    hypertension: 2.4, smoker: 2.5, high-cholesterol: 2, diabetes: 1.7, known-atrial-fibrillation: 2.3,
    known-stroke: 3, known-peripheral-arterial-disease: 2.5 }
  confirm: Assess as a TIA with carotid imaging, and check ESR and CRP.
  links: {
    visual-disturbance: 0.95, vision-loss: 0.94, vision-loss-transient: 0.92, vision-loss-curtain: 0.62,
    vision-one-eye: 0.92, blurred-vision: 0.2, visual-acuity-reduced: 0.03, vision-both-eyes: 0.01,
    deficit-resolved: 0.72, raised-blood-pressure: 0.45, carotid-bruit: 0.35, cherry-red-spot: 0.08,
    irregularly-irregular-pulse: 0.08, headache: 0.04, anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02 }

optic-neuritis:
  name: Optic neuritis
  synonyms: [retrobulbar neuritis]
  icd10: H46
  urgency: same-day
  incidence: 5
  female: 0.73
  age: { 2: 0.2, 14: 2.5, 30: 10, 45: 6, 60: 1.3, 80: 0.2 }
  duration: { hours: 13, days: 62, weeks: 23, months: 2 }
  sudden: 0.28
  episodic: 0.18
  risks: {
    known-multiple-sclerosis: 40, known-autoimmune-disease: 2, recent-respiratory-infection: 1.6,
    tuberculosis-drugs: 5 }
  confirm: Same-day eye examination, then MRI of the brain and orbits.
  links: {
    visual-disturbance: 0.95, vision-one-eye: 0.88, visual-acuity-reduced: 0.86, colour-vision-loss: 0.82,
    vision-loss: 0.8, vision-loss-transient: 0.03, blurred-vision: 0.78, vision-loss-central: 0.56,
    visual-field-defect: 0.3, vision-both-eyes: 0.07, eye-pain: 0.88, eye-pain-on-movement: 0.84,
    afferent-pupil-defect: 0.85, brain-imaging-demyelination: 0.5, papilloedema: 0.33, optic-disc-pale: 0.08,
    headache: 0.28, headache-orbital: 0.24, heat-worsens-neurology: 0.22, flashes: 0.2, fatigue: 0.14, numbness: 0.1,
    photophobia: 0.12, visual-distortion: 0.03, general-weakness: 0.06, night-blindness: 0.06, nausea: 0.04,
    dizziness: 0.05, unsteadiness: 0.05, limb-weakness: 0.06, double-vision: 0.04, urinary-urgency: 0.04,
    hyperreflexia: 0.08, lhermitte-sign: 0.04, csf-oligoclonal-bands: 0.45 }

ischaemic-optic-neuropathy:
  name: Non-arteritic ischaemic optic neuropathy
  synonyms: [NAION, anterior ischaemic optic neuropathy]
  icd10: H47.0
  urgency: emergency
  incidence: 3.5
  female: 0.43
  age: { 25: 0, 45: 1.5, 65: 10, 88: 9 }
  duration: { hours: 52, days: 42, weeks: 6 }
  sudden: 0.88
  episodic: 0.02
  risks: {
    hypertension: 2.3, diabetes: 2.5, known-sleep-apnoea: 3.5, erection-medicine: 2.5, amiodarone: 2.5,
    high-cholesterol: 1.5 }
  confirm: A swollen disc with altitudinal field loss; exclude giant cell arteritis at once.
  links: {
    visual-disturbance: 0.95, vision-one-eye: 0.92, vision-loss: 0.87, vision-loss-curtain: 0.14,
    vision-loss-transient: 0.02, visual-field-defect: 0.78, hemianopia: 0.02, visual-acuity-reduced: 0.72,
    blurred-vision: 0.58, colour-vision-loss: 0.52, vision-both-eyes: 0.02, papilloedema: 0.92,
    retinal-haemorrhages: 0.52, afferent-pupil-defect: 0.86, raised-blood-pressure: 0.42, headache: 0.06,
    eye-pain: 0.05, optic-disc-pale: 0.25, anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02 }

posterior-uveitis:
  name: Posterior uveitis or retinitis
  synonyms: [
    chorioretinitis, toxoplasma retinochoroiditis, CMV retinitis, cytomegalovirus retinitis, retinitis,
    sympathetic ophthalmia ]
  icd10: H30.9
  urgency: same-day
  incidence: 4
  age: { 0: 1, 15: 5, 35: 10, 80: 5 }
  duration: { hours: 3, days: 36, weeks: 44, months: 17 }
  sudden: 0.14
  episodic: 0.2
  risks: {
    known-hiv: 30, immunosuppressed: 8, known-sarcoidosis: 15, known-uveitis: 12, cat-contact: 1.8,
    known-tuberculosis: 4 }
  confirm: Dilated fundoscopy, with tests for toxoplasma, syphilis, tuberculosis and HIV.
  links: {
    visual-disturbance: 0.93, blurred-vision: 0.85, visual-acuity-reduced: 0.74, vision-one-eye: 0.6, vision-loss: 0.45,
    vision-both-eyes: 0.32, vision-loss-central: 0.28, visual-field-defect: 0.22, retinal-infiltrate: 0.9,
    retinal-haemorrhages: 0.33, floaters: 0.82, anterior-chamber-cells: 0.3, flashes: 0.25, photophobia: 0.2,
    red-eye: 0.15, eye-pain: 0.14, low-cd4: 0.14, fever: 0.08, fatigue: 0.12, headache: 0.1, weight-loss: 0.08,
    visual-distortion: 0.12, anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02 }

endophthalmitis:
  name: Endophthalmitis
  icd10: H44.0
  urgency: emergency
  incidence: 1
  age: { 0: 0.3, 30: 1, 55: 3, 78: 12 }
  duration: { hours: 42, days: 54, weeks: 4 }
  sudden: 0.48
  episodic: 0.01
  risks: { eye-surgery: 100, injecting-drugs: 8, diabetes: 2, immunosuppressed: 3, venous-line: 4 }
  confirm: Emergency eye review with a vitreous tap.
  links: {
    visual-disturbance: 0.95, visual-acuity-reduced: 0.92, vision-one-eye: 0.9, vision-loss: 0.86,
    vision-loss-transient: 0.005, blurred-vision: 0.76, vision-both-eyes: 0.03, anterior-chamber-cells: 0.88,
    red-eye: 0.88, red-eye-unilateral: 0.85, red-eye-bilateral: 0.03, eye-pain: 0.82, eye-pain-severe: 0.58,
    red-reflex-abnormal: 0.62, retinal-infiltrate: 0.52, photophobia: 0.52, corneal-haze: 0.48, chemosis: 0.42,
    eyelid-swelling: 0.42, eyelid-swelling-bilateral: 0.01, floaters: 0.35, eye-discharge: 0.25, eye-injury: 0.12,
    fever: 0.12, headache: 0.25, watery-eye: 0.35, eyelid-redness: 0.25, nausea: 0.08, itchy-eyes: 0.08,
    gritty-eye: 0.12, dry-eyes: 0.04 }

retinitis-pigmentosa:
  name: Retinitis pigmentosa
  synonyms: [rod-cone dystrophy]
  icd10: H35.5
  urgency: routine
  incidence: 0.8
  female: 0.44
  age: { 1: 0.3, 10: 6, 22: 10, 45: 5, 75: 1 }
  duration: { months: 17, years: 83 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-eye-disease: 12, consanguinity: 5, family-genetic-disease: 4 }
  confirm: Fundoscopy, fields, electroretinography and genetic testing.
  links: {
    visual-disturbance: 0.95, night-blindness: 0.92, vision-both-eyes: 0.92, visual-field-defect: 0.86,
    tunnel-vision: 0.82, vision-loss: 0.48, visual-acuity-reduced: 0.42, blurred-vision: 0.28, vision-one-eye: 0.01,
    retinal-pigment-spicules: 0.88, optic-disc-pale: 0.56, haloes: 0.3, lens-opacity: 0.28, flashes: 0.24,
    hearing-loss-sensorineural: 0.14, incoordination: 0.14, photophobia: 0.25, colour-vision-loss: 0.2, falls: 0.12,
    injury-fall: 0.08, headache: 0.04, anxiety: 0.06, eye-strain: 0.05, dizziness: 0.02, unsteadiness: 0.12,
    social-withdrawal: 0.06 }

retinoblastoma:
  name: Retinoblastoma
  icd10: C69.2
  urgency: urgent-referral
  incidence: 0.08
  age: { 0: 10, 2: 9, 4: 2.5, 7: 0.3, 14: 0 }
  duration: { days: 8, weeks: 46, months: 46 }
  sudden: 0.02
  episodic: 0.12
  risks: { family-eye-disease: 8, family-cancer: 3, family-genetic-disease: 4 }
  confirm: Urgent examination under anaesthesia, with ultrasound and MRI.
  links: {
    retinal-mass: 0.92, red-reflex-abnormal: 0.92, white-pupil: 0.85, squint: 0.3, visual-disturbance: 0.33,
    vision-one-eye: 0.25, red-eye-unilateral: 0.12, pupil-abnormal: 0.1, raised-eye-pressure: 0.1, nystagmus: 0.07,
    eye-pain: 0.06, proptosis: 0.04, vision-loss: 0.18, watery-eye: 0.05, irritability: 0.06, lens-opacity: 0.05 }

ocular-melanoma:
  name: Uveal melanoma
  synonyms: [choroidal melanoma, ocular melanoma]
  icd10: C69.3
  urgency: urgent-referral
  incidence: 0.9
  age: { 10: 0, 30: 1, 60: 9, 80: 11 }
  duration: { days: 4, weeks: 30, months: 58, years: 8 }
  sudden: 0.08
  episodic: 0.08
  risks: { fair-skin: 3, family-melanoma: 2, origin-northern-european: 1.8 }
  confirm: Dilated fundoscopy and ocular ultrasound.
  links: {
    retinal-mass: 0.93, retina-detached: 0.3, visual-disturbance: 0.72, vision-one-eye: 0.7, blurred-vision: 0.56,
    visual-acuity-reduced: 0.48, visual-field-defect: 0.33, vision-loss: 0.28, visual-distortion: 0.18,
    vision-both-eyes: 0.01, flashes: 0.3, floaters: 0.25, eye-pain: 0.04, pupil-irregular: 0.04 }

strabismus:
  name: Childhood squint
  synonyms: [strabismus, concomitant squint]
  icd10: H50.9
  urgency: routine
  incidence: 45
  age: { 0: 8, 3: 12, 6: 4, 12: 0.8, 25: 0.15, 80: 0.1 }
  duration: { days: 2, weeks: 20, months: 60, years: 18 }
  sudden: 0.04
  episodic: 0.5
  risks: { family-eye-disease: 3, prematurity: 3, long-sighted: 4, known-neurodisability: 5, known-down-syndrome: 4 }
  confirm: Corneal reflections and cover test; always check the red reflex.
  links: {
    squint: 0.95, visual-disturbance: 0.35, visual-acuity-reduced: 0.28, vision-one-eye: 0.26, eye-strain: 0.14,
    head-tilt: 0.12, double-vision: 0.08, incoordination: 0.08, headache: 0.06, blurred-vision: 0.15, photophobia: 0.1,
    school-difficulty: 0.05, ophthalmoplegia: 0.06 }

amblyopia:
  name: Amblyopia
  synonyms: [lazy eye]
  icd10: H53.0
  urgency: routine
  incidence: 18
  age: { 0: 0.5, 3: 8, 5: 12, 9: 3, 16: 0.3, 50: 0.05 }
  duration: { weeks: 6, months: 44, years: 50 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-eye-disease: 2.5, prematurity: 3, long-sighted: 4 }
  confirm: Reduced best-corrected acuity in a structurally normal eye.
  links: {
    visual-disturbance: 0.93, visual-acuity-reduced: 0.92, vision-one-eye: 0.86, blurred-vision: 0.45,
    blurred-vision-pinhole: 0.03, vision-both-eyes: 0.06, squint: 0.48, incoordination: 0.14, eye-strain: 0.12,
    school-difficulty: 0.1, head-tilt: 0.08, vision-loss: 0.3, headache: 0.08, ptosis: 0.04, reading-difficulty: 0.06 }

thyroid-eye-disease:
  name: Thyroid eye disease
  synonyms: [Graves ophthalmopathy, Graves orbitopathy]
  icd10: H06.2
  urgency: urgent-referral
  incidence: 8
  female: 0.8
  age: { 5: 0.1, 20: 3, 45: 10, 65: 8, 85: 3 }
  duration: { days: 2, weeks: 26, months: 64, years: 8 }
  sudden: 0.02
  episodic: 0.1
  risks: { known-hyperthyroidism: 60, smoker: 4, family-thyroid-disease: 2.5, known-autoimmune-disease: 2 }
  confirm: Thyroid function, TSH receptor antibodies and orbital imaging; check colour vision.
  links: {
    tsh-receptor-antibodies: 0.9, lid-retraction: 0.86, proptosis: 0.8, low-tsh: 0.72, gritty-eye: 0.68,
    eyelid-swelling: 0.62, eyelid-swelling-bilateral: 0.52, raised-t4: 0.55, red-eye: 0.52, watery-eye: 0.52,
    dry-eyes: 0.45, double-vision: 0.42, double-vision-vertical: 0.28, eye-pain: 0.42, eye-pain-on-movement: 0.28,
    goitre: 0.42, ophthalmoplegia: 0.42, vertical-gaze-palsy: 0.3, chemosis: 0.33, photophobia: 0.3,
    heat-intolerance: 0.24, palpitations: 0.24, weight-loss: 0.24, blurred-vision: 0.22, colour-vision-loss: 0.05,
    headache-orbital: 0.2, tremor: 0.2, sweating: 0.15, anxiety: 0.15, fatigue: 0.2, headache: 0.25,
    eyelid-redness: 0.25, vision-loss: 0.06, insomnia: 0.1, tachycardia: 0.15 }

third-nerve-palsy:
  name: Third cranial nerve palsy
  synonyms: [oculomotor nerve palsy, posterior communicating artery aneurysm]
  icd10: H49.0
  urgency: emergency
  incidence: 4
  age: { 0: 0.5, 30: 1.3, 55: 5, 75: 11 }
  duration: { hours: 38, days: 50, weeks: 12 }
  sudden: 0.72
  episodic: 0.02
  risks: { diabetes: 5, hypertension: 2.5, smoker: 1.6, family-aneurysm: 2.5, known-polycystic-kidneys: 3 }
  confirm: Emergency CT or MR angiography to exclude an aneurysm.
  links: {
    ophthalmoplegia: 0.95, eye-down-and-out: 0.86, vertical-gaze-palsy: 0.45, eye-abduction-failure: 0.02, ptosis: 0.9,
    double-vision: 0.85, headache: 0.55, headache-orbital: 0.42, headache-unilateral: 0.38, squint: 0.42,
    eye-pain: 0.38, pupil-fixed-dilated: 0.38, pupils-dilated: 0.15, blurred-vision: 0.25, head-injury: 0.08,
    nausea: 0.08, unsteadiness: 0.1, dizziness: 0.1, raised-glucose: 0.2, raised-blood-pressure: 0.25 }

sixth-nerve-palsy:
  name: Sixth cranial nerve palsy
  synonyms: [abducens nerve palsy]
  icd10: H49.2
  urgency: same-day
  incidence: 9
  age: { 0: 1, 30: 1.3, 55: 5, 72: 11 }
  duration: { hours: 28, days: 54, weeks: 16, months: 2 }
  sudden: 0.72
  episodic: 0.04
  risks: { diabetes: 5, hypertension: 2.3, known-multiple-sclerosis: 4 }
  confirm: Examine the discs and other nerves; image unless clearly microvascular, and check ESR over 50.
  links: {
    ophthalmoplegia: 0.95, eye-abduction-failure: 0.94, double-vision: 0.94, double-vision-horizontal: 0.9,
    double-vision-vertical: 0.02, squint: 0.62, headache: 0.28, eye-pain: 0.2, blurred-vision: 0.18, head-tilt: 0.14,
    dizziness: 0.12, head-injury: 0.08, nausea: 0.08, unsteadiness: 0.1, raised-glucose: 0.2,
    raised-blood-pressure: 0.25 }

fourth-nerve-palsy:
  name: Fourth cranial nerve palsy
  synonyms: [trochlear nerve palsy, superior oblique palsy]
  icd10: H49.1
  urgency: urgent-referral
  incidence: 5
  female: 0.38
  age: { 0: 3, 30: 4, 55: 7, 75: 11 }
  duration: { hours: 16, days: 42, weeks: 24, months: 12, years: 6 }
  sudden: 0.56
  episodic: 0.22
  risks: { diabetes: 2.5, hypertension: 1.8, known-brain-injury: 4 }
  confirm: Orthoptic assessment with the head tilt test.
  links: {
    double-vision: 0.93, double-vision-vertical: 0.9, double-vision-horizontal: 0.05, head-tilt: 0.65,
    ophthalmoplegia: 0.62, vertical-gaze-palsy: 0.35, eye-abduction-failure: 0.01, squint: 0.42, eye-strain: 0.25,
    head-injury: 0.25, blurred-vision-near: 0.25, dizziness: 0.12, neck-pain: 0.12, nausea: 0.08, unsteadiness: 0.1,
    raised-glucose: 0.2, raised-blood-pressure: 0.25 }

horner-syndrome:
  name: Horner's syndrome
  synonyms: [oculosympathetic palsy]
  icd10: G90.2
  urgency: same-day
  incidence: 3
  age: { 0: 4, 10: 1.5, 40: 7, 65: 10, 85: 8 }
  duration: { hours: 14, days: 32, weeks: 30, months: 18, years: 6 }
  sudden: 0.38
  episodic: 0.04
  risks: { neck-surgery: 6, smoker: 1.8, known-lung-cancer: 10, venous-line: 3 }
  confirm: Apraclonidine test, then imaging from the brainstem to the lung apex, including the carotids.
  links: {
    horner-sign: 0.93, pupils-pinpoint: 0.88, ptosis: 0.9, absent-sweating: 0.3, enophthalmos: 0.2, headache: 0.16,
    neck-pain: 0.14, flushing: 0.1, red-eye-unilateral: 0.08, visual-disturbance: 0.08, numbness-face: 0.04 }

charles-bonnet-syndrome:
  name: Charles Bonnet syndrome
  synonyms: [visual release hallucinations]
  icd10: H53.1
  urgency: routine
  incidence: 8
  female: 0.65
  age: { 30: 0, 55: 0.4, 72: 3, 86: 12 }
  duration: { days: 10, weeks: 34, months: 46, years: 10 }
  sudden: 0.25
  episodic: 0.9
  risks: { known-glaucoma: 4, social-isolation: 2 }
  confirm: Silent visual hallucinations with insight, poor sight and normal cognition.
  links: {
    hallucinations: 0.95, hallucinations-visual: 0.94, hallucinations-auditory: 0.005, visual-disturbance: 0.92,
    visual-acuity-reduced: 0.86, vision-loss: 0.58, vision-loss-central: 0.52, drusen: 0.55, anxiety: 0.35,
    lens-opacity: 0.25 }

colour-blindness:
  name: Inherited colour blindness
  synonyms: [colour vision deficiency, red-green colour blindness]
  icd10: H53.5
  urgency: routine
  incidence: 6
  female: 0.07
  age: { 1: 0, 4: 10, 9: 10, 18: 6, 35: 1, 70: 0.2 }
  duration: { weeks: 5, months: 25, years: 70 }
  sudden: 0.005
  episodic: 0.01
  risks: { family-eye-disease: 4, family-genetic-disease: 4 }
  confirm: Ishihara plates, with normal acuity and fundi.
  links: {
    visual-disturbance: 0.95, colour-vision-loss: 0.95, colours-confused-lifelong: 0.9, vision-both-eyes: 0.9,
    vision-one-eye: 0.003, blurred-vision: 0.02, vision-loss: 0.005, visual-acuity-reduced: 0.02,
    school-difficulty: 0.15, photophobia: 0.02 }

digital-eye-strain:
  name: Eye strain
  synonyms: [asthenopia, computer vision syndrome]
  icd10: H53.1
  urgency: self-care
  incidence: 50
  female: 0.55
  age: { 3: 0.2, 12: 5, 28: 10, 50: 7, 75: 1.5 }
  duration: { days: 12, weeks: 40, months: 42, years: 6 }
  sudden: 0.02
  episodic: 0.7
  risks: { screen-use: 12, sleep-deprivation: 2, stress: 1.5, long-sighted: 2, contact-lenses: 1.5 }
  confirm: Symptoms build with close work and ease with rest; a sight test excludes a refractive error.
  links: {
    eye-strain: 0.92, headache: 0.62, headache-frontal: 0.45, headache-evening: 0.42, headache-orbital: 0.25,
    blurred-vision: 0.52, blurred-vision-near: 0.25, vision-both-eyes: 0.48, vision-one-eye: 0.01, vision-loss: 0.005,
    dry-eyes: 0.5, gritty-eye: 0.45, eye-pain: 0.38, eye-pain-severe: 0.003, watery-eye: 0.25, red-eye-bilateral: 0.2,
    itchy-eyes: 0.18, photophobia: 0.22, neck-pain: 0.3, shoulder-pain: 0.14, poor-concentration: 0.15, fatigue: 0.2,
    double-vision: 0.05, facial-twitching: 0.08 }

adie-pupil:
  name: Adie's tonic pupil
  synonyms: [Holmes-Adie syndrome, tonic pupil]
  icd10: H57.0
  urgency: routine
  incidence: 3
  female: 0.72
  age: { 2: 0.2, 18: 5, 32: 11, 55: 3, 80: 0.6 }
  duration: { hours: 10, days: 30, weeks: 30, months: 25, years: 5 }
  sudden: 0.25
  episodic: 0.03
  risks: { recent-respiratory-infection: 1.5 }
  confirm: One large pupil that narrows slowly for near and with dilute pilocarpine; the lid and eye movements are normal.
  links: {
    pupil-abnormal: 0.95, pupil-tonic: 0.8, pupil-fixed-dilated: 0.7, pupils-dilated: 0.5, pupils-pinpoint: 0.01,
    blurred-vision: 0.55, blurred-vision-near: 0.45, vision-one-eye: 0.48, photophobia: 0.45, hyporeflexia: 0.55,
    ankle-jerk-absent: 0.5, eye-strain: 0.2, headache: 0.12, anxiety: 0.12, haloes: 0.12, light-near-dissociation: 0.8 }

toxic-optic-neuropathy:
  name: Toxic or nutritional optic neuropathy
  synonyms: [ethambutol optic neuropathy, tobacco-alcohol amblyopia, nutritional optic neuropathy]
  icd10: H46
  urgency: urgent-referral
  incidence: 0.7
  female: 0.4
  age: { 5: 0.1, 25: 3, 55: 10, 80: 7 }
  duration: { days: 5, weeks: 35, months: 55, years: 5 }
  sudden: 0.02
  episodic: 0.01
  risks: {
    tuberculosis-drugs: 150, heavy-alcohol: 12, poor-diet: 6, smoker: 3, amiodarone: 8, gastric-surgery: 8,
    vegan-diet: 3 }
  confirm: Painless, equal loss of central and colour vision in both eyes; review drugs and check B12 and folate.
  links: {
    visual-disturbance: 0.95, vision-both-eyes: 0.9, vision-one-eye: 0.04, blurred-vision: 0.85, vision-loss: 0.72,
    vision-loss-transient: 0.005, colour-vision-loss: 0.82, vision-loss-central: 0.68, visual-acuity-reduced: 0.88,
    optic-disc-pale: 0.45, numbness-foot: 0.25, low-b12: 0.25, macrocytosis: 0.25, weight-loss: 0.15, fatigue: 0.2,
    reaction-after-drug: 0.3 }
