bacterial-conjunctivitis:
  name: Bacterial conjunctivitis
  synonyms: [infective conjunctivitis, purulent conjunctivitis, conjunctivitis, acute conjunctivitis]
  icd10: H10.0
  urgency: self-care
  incidence: 1100
  female: 0.54
  age: { 0: 30, 2: 28, 6: 9, 15: 4, 50: 4, 85: 6 }
  duration: { hours: 22, days: 70, weeks: 7, months: 1 }
  sudden: 0.2
  episodic: 0.05
  risks: { nursery: 2.2, sick-contact: 2, contact-lenses: 1.8 }
  confirm: Clinical, with normal vision and a clear cornea; swab if severe or persistent.
  links: {
    eye-discharge: 0.94, eye-discharge-purulent: 0.82, red-eye: 0.92, red-eye-bilateral: 0.5, red-eye-unilateral: 0.42,
    red-eye-ciliary: 0.003, gritty-eye: 0.58, lid-margin-crusting: 0.3, eyelid-swelling: 0.25, watery-eye: 0.25,
    eye-pain: 0.16, eye-pain-severe: 0.003, itchy-eyes: 0.16, conjunctival-follicles: 0.12, eyelid-redness: 0.12,
    runny-nose: 0.12, chemosis: 0.08, blurred-vision: 0.06, ear-pain: 0.05, photophobia: 0.02, fever: 0.05, cough: 0.06,
    excessive-crying: 0.06, sore-throat: 0.03, headache: 0.04, dry-eyes: 0.04, skin-crust: 0.08, blocked-nose: 0.08,
    irritability: 0.05, nodes-preauricular: 0.03, eardrum-red: 0.06 }

viral-conjunctivitis:
  name: Viral conjunctivitis
  synonyms: [adenoviral conjunctivitis, epidemic keratoconjunctivitis, pink eye, pharyngoconjunctival fever]
  icd10: B30.9
  urgency: self-care
  incidence: 750
  age: { 0: 8, 5: 12, 25: 10, 60: 6, 85: 4 }
  duration: { hours: 14, days: 72, weeks: 14 }
  sudden: 0.2
  episodic: 0.04
  risks: { sick-contact: 4, recent-respiratory-infection: 3, nursery: 1.7, swimming: 1.6 }
  confirm: Clinical; watery red eyes with follicles and normal vision.
  links: {
    red-eye: 0.95, red-eye-bilateral: 0.6, red-eye-unilateral: 0.36, red-eye-ciliary: 0.004, watery-eye: 0.85,
    gritty-eye: 0.72, conjunctival-follicles: 0.6, eye-discharge: 0.45, eye-discharge-purulent: 0.05,
    nodes-preauricular: 0.38, runny-nose: 0.35, itchy-eyes: 0.3, eyelid-swelling: 0.26, sore-throat: 0.26,
    chemosis: 0.16, cough: 0.16, eye-pain: 0.14, eye-pain-severe: 0.003, fever: 0.14, photophobia: 0.12,
    blurred-vision: 0.08, malaise: 0.12, blocked-nose: 0.2, headache: 0.08, sneezing: 0.1, fatigue: 0.08,
    lid-margin-crusting: 0.15, eyelid-redness: 0.1, nodes-cervical: 0.08, throat-red: 0.15, eye-discharge-stringy: 0.08,
    parotid-swelling: 0.08, fever-low-grade: 0.11, dry-eyes: 0.04, skin-crust: 0.08 }

allergic-conjunctivitis:
  name: Allergic conjunctivitis
  synonyms: [
    seasonal conjunctivitis, vernal conjunctivitis, giant papillary conjunctivitis, atopic keratoconjunctivitis ]
  icd10: H10.1
  urgency: self-care
  incidence: 480
  age: { 0: 0.5, 5: 8, 18: 11, 40: 7, 80: 2.5 }
  duration: { hours: 12, days: 33, weeks: 33, months: 12, years: 10 }
  sudden: 0.2
  episodic: 0.62
  risks: { atopy: 4, known-hay-fever: 7, known-asthma: 2, airborne-allergen: 4, family-atopy: 2, animal-contact: 1.6 }
  confirm: Clinical; itch in both eyes with allergen exposure.
  links: {
    itchy-eyes: 0.94, red-eye: 0.88, red-eye-bilateral: 0.82, red-eye-unilateral: 0.04, red-eye-ciliary: 0.002,
    watery-eye: 0.82, seasonal-symptoms: 0.68, sneezing: 0.5, eyelid-swelling: 0.46, eyelid-swelling-bilateral: 0.42,
    runny-nose: 0.46, runny-nose-watery: 0.42, chemosis: 0.38, conjunctival-follicles: 0.38, gritty-eye: 0.35,
    itchy-nose: 0.35, eye-discharge: 0.3, eye-discharge-stringy: 0.25, eye-discharge-purulent: 0.01, blocked-nose: 0.28,
    photophobia: 0.06, eyelid-redness: 0.15, itch: 0.35, blurred-vision: 0.07, eye-pain: 0.05, dry-eyes: 0.12,
    nasal-mucosa-pale: 0.2, cough: 0.07, postnasal-drip: 0.1, itch-severe: 0.2, headache: 0.04,
    poor-concentration: 0.04, insomnia: 0.06, wheeze: 0.04, fatigue: 0.05, sore-throat: 0.04 }

chlamydial-conjunctivitis:
  name: Chlamydial or gonococcal conjunctivitis
  synonyms: [adult inclusion conjunctivitis, gonococcal conjunctivitis]
  icd10: A74.0
  urgency: same-day
  incidence: 5
  age: { 1: 0.1, 13: 0.3, 21: 10, 35: 4, 60: 0.4 }
  duration: { hours: 6, days: 22, weeks: 54, months: 18 }
  sudden: 0.1
  episodic: 0.1
  risks: { new-sexual-partner: 6, unprotected-sex: 5, sti-contact: 15, known-sti: 4 }
  confirm: Conjunctival nucleic acid test and a full sexual health screen.
  links: {
    red-eye: 0.95, red-eye-unilateral: 0.66, red-eye-bilateral: 0.28, eye-discharge: 0.88, eye-discharge-purulent: 0.68,
    conjunctival-follicles: 0.76, sti-test-chlamydia: 0.72, gritty-eye: 0.62, nodes-preauricular: 0.52,
    eyelid-swelling: 0.42, eyelid-swelling-bilateral: 0.1, watery-eye: 0.35, chemosis: 0.25, vaginal-discharge: 0.25,
    eye-pain: 0.22, urethral-discharge: 0.2, dysuria: 0.18, sti-test-gonorrhoea: 0.18, photophobia: 0.2,
    blurred-vision: 0.15, lid-margin-crusting: 0.25, itchy-eyes: 0.2, eyelid-redness: 0.2, ptosis: 0.08, headache: 0.04,
    dry-eyes: 0.04 }

ophthalmia-neonatorum:
  name: Neonatal conjunctivitis
  synonyms: [ophthalmia neonatorum]
  icd10: P39.1
  urgency: same-day
  incidence: 6
  age: { 0: 10, 0.08: 7, 0.17: 0.5, 0.3: 0 }
  duration: { hours: 30, days: 62, weeks: 8 }
  sudden: 0.2
  episodic: 0.03
  risks: { prematurity: 1.8, birth-complications: 1.8 }
  confirm: Same-day swabs for gonococcus and chlamydia.
  links: {
    eye-discharge: 0.95, eye-discharge-purulent: 0.85, red-eye: 0.88, red-eye-bilateral: 0.62, eyelid-swelling: 0.74,
    eyelid-redness: 0.45, chemosis: 0.42, watery-eye: 0.28, excessive-crying: 0.14, blocked-nose: 0.1, cough: 0.08,
    corneal-haze: 0.03, lid-margin-crusting: 0.3, irritability: 0.1, eyelid-swelling-bilateral: 0.5, poor-feeding: 0.05,
    skin-crust: 0.08 }

blocked-tear-duct:
  name: Blocked tear duct
  synonyms: [nasolacrimal duct obstruction, dacryostenosis]
  icd10: H04.5
  urgency: routine
  incidence: 100
  female: 0.55
  age: { 0: 100, 1: 18, 2: 2, 10: 0.3, 45: 1, 80: 5 }
  duration: { days: 10, weeks: 42, months: 42, years: 6 }
  sudden: 0.02
  episodic: 0.45
  risks: { known-down-syndrome: 4, prematurity: 1.5, known-sinus-disease: 1.6, eye-surgery: 2, radiotherapy: 2 }
  confirm: A watering, sticky eye that stays white; delayed fluorescein disappearance.
  links: {
    watery-eye: 0.94, eye-discharge: 0.6, eye-discharge-purulent: 0.3, lid-margin-crusting: 0.3,
    lacrimal-sac-swelling: 0.22, eyelid-redness: 0.12, red-eye: 0.14, blurred-vision: 0.04, skin-crust: 0.08,
    eyelid-swelling: 0.1, eye-pain: 0.07, gritty-eye: 0.12, itchy-eyes: 0.08, runny-nose: 0.05, blocked-nose: 0.05,
    skin-around-eyes: 0.08, red-eye-unilateral: 0.11 }

dacryocystitis:
  name: Dacryocystitis
  synonyms: [lacrimal sac infection]
  icd10: H04.3
  urgency: same-day
  incidence: 12
  female: 0.7
  age: { 0: 10, 2: 1, 25: 1.5, 55: 7, 80: 11 }
  duration: { hours: 12, days: 72, weeks: 12, months: 4 }
  sudden: 0.2
  episodic: 0.18
  risks: { known-sinus-disease: 2, diabetes: 1.5, eye-surgery: 1.5 }
  confirm: A tender swelling below the medial canthus; swab any pus from the punctum.
  links: {
    lacrimal-sac-swelling: 0.9, watery-eye: 0.82, eye-discharge: 0.58, eye-discharge-purulent: 0.5,
    eyelid-redness: 0.62, eyelid-swelling: 0.5, eyelid-swelling-bilateral: 0.01, eye-pain: 0.48, hot-red-skin: 0.35,
    skin-around-eyes: 0.28, facial-pain: 0.25, fever: 0.25, red-eye-unilateral: 0.25, malaise: 0.16, skin-nose: 0.15,
    skin-painful: 0.3, eyelid-lump-tender: 0.2, facial-swelling-unilateral: 0.15, headache: 0.1, nose-pain: 0.15,
    blurred-vision: 0.08, lid-margin-crusting: 0.15, fever-low-grade: 0.17, itchy-eyes: 0.08, gritty-eye: 0.12,
    photophobia: 0.05, dry-eyes: 0.04, skin-red: 0.4, skin-swollen: 0.35, raised-white-cells: 0.25, irritability: 0.08,
    red-eye: 0.25 }

dry-eye-disease:
  name: Dry eye disease
  synonyms: [keratoconjunctivitis sicca, dry eye syndrome]
  icd10: H04.1
  urgency: routine
  incidence: 220
  female: 0.68
  age: { 3: 0.1, 20: 2, 45: 5, 65: 10, 85: 12 }
  duration: { days: 4, weeks: 20, months: 50, years: 26 }
  sudden: 0.02
  episodic: 0.5
  risks: {
    screen-use: 2.3, contact-lenses: 2.3, postmenopausal: 1.7, anticholinergic: 2, known-autoimmune-disease: 2.5,
    eye-surgery: 2, retinoid: 4 }
  confirm: Short tear break-up time or low Schirmer test; ask about dry mouth.
  links: {
    gritty-eye: 0.88, dry-eyes: 0.86, eye-strain: 0.48, red-eye: 0.45, red-eye-bilateral: 0.42,
    red-eye-unilateral: 0.03, watery-eye: 0.42, blurred-vision: 0.35, corneal-staining: 0.3, eye-pain: 0.25,
    eye-pain-severe: 0.005, itchy-eyes: 0.25, photophobia: 0.2, eye-discharge-stringy: 0.14, lid-margin-crusting: 0.14,
    headache: 0.08, dry-mouth: 0.08, eyelid-redness: 0.08, haloes: 0.08, vision-both-eyes: 0.3, eyelid-swelling: 0.07 }

blepharitis:
  name: Blepharitis
  synonyms: [meibomian gland dysfunction]
  icd10: H01.0
  urgency: self-care
  incidence: 340
  female: 0.56
  age: { 0: 0.5, 8: 2, 30: 4, 60: 9, 85: 12 }
  duration: { days: 10, weeks: 28, months: 40, years: 22 }
  sudden: 0.03
  episodic: 0.55
  risks: { known-eczema: 1.8, contact-lenses: 1.4, retinoid: 2.5, known-down-syndrome: 3 }
  confirm: Crusted, inflamed lid margins on examination.
  links: {
    lid-margin-crusting: 0.92, eyelid-redness: 0.74, gritty-eye: 0.74, itchy-eyes: 0.6, dry-eyes: 0.42,
    eye-discharge: 0.42, eye-discharge-purulent: 0.03, red-eye: 0.38, red-eye-bilateral: 0.35, red-eye-unilateral: 0.03,
    watery-eye: 0.35, eyelid-swelling: 0.3, eyelid-swelling-bilateral: 0.26, dandruff: 0.22, blurred-vision: 0.12,
    photophobia: 0.1, eyelid-lump: 0.08, flushing: 0.08, eye-pain: 0.12, itch: 0.15, skin-around-eyes: 0.2,
    skin-scale: 0.25, eye-strain: 0.1, skin-red: 0.2, skin-burning: 0.1, skin-scale-greasy: 0.12, headache: 0.04,
    skin-crust: 0.08 }

stye:
  name: Stye
  synonyms: [hordeolum, external hordeolum, internal hordeolum]
  icd10: H00.0
  urgency: self-care
  incidence: 330
  female: 0.56
  age: { 0: 2, 8: 9, 30: 10, 60: 7, 85: 4 }
  duration: { hours: 12, days: 78, weeks: 10 }
  sudden: 0.15
  episodic: 0.14
  risks: { diabetes: 1.5, contact-lenses: 1.4 }
  confirm: A tender, localised swelling of the lid with a normal eye.
  links: {
    eyelid-lump: 0.93, eyelid-lump-tender: 0.9, eyelid-lump-painless: 0.01, eyelid-redness: 0.82, eyelid-swelling: 0.72,
    eyelid-swelling-bilateral: 0.01, eye-pain: 0.35, eye-pain-severe: 0.005, gritty-eye: 0.25, watery-eye: 0.25,
    eye-discharge: 0.18, lid-margin-crusting: 0.15, pustules: 0.15, red-eye-unilateral: 0.08, skin-around-eyes: 0.2,
    skin-red: 0.2, skin-painful: 0.2, skin-pus: 0.08, itchy-eyes: 0.14, photophobia: 0.06, blurred-vision: 0.03,
    papules: 0.12, skin-yellow: 0.1, headache: 0.04, dry-eyes: 0.04, facial-pain: 0.03, skin-swollen: 0.15,
    ptosis: 0.03 }

chalazion:
  name: Chalazion
  synonyms: [meibomian cyst]
  icd10: H00.1
  urgency: self-care
  incidence: 200
  age: { 0: 1, 6: 6, 35: 10, 65: 7, 85: 4 }
  duration: { days: 10, weeks: 52, months: 36, years: 2 }
  sudden: 0.02
  episodic: 0.12
  risks: { known-eczema: 1.4 }
  confirm: A firm, painless nodule in the tarsal plate; biopsy if it recurs in the same place.
  links: {
    eyelid-lump: 0.95, eyelid-lump-painless: 0.86, eyelid-lump-tender: 0.09, eyelid-swelling: 0.6,
    eyelid-swelling-bilateral: 0.01, lid-margin-crusting: 0.22, eyelid-redness: 0.18, gritty-eye: 0.12, skin-lump: 0.12,
    blurred-vision: 0.06, watery-eye: 0.06, ptosis: 0.04, skin-around-eyes: 0.12, itchy-eyes: 0.06, eye-pain: 0.06,
    papules: 0.08, skin-nodules: 0.1, skin-firm: 0.1, eye-discharge: 0.04 }

entropion:
  name: Entropion or trichiasis
  synonyms: [entropion, trichiasis]
  icd10: H02.0
  urgency: routine
  incidence: 22
  age: { 0: 0.2, 45: 0.3, 65: 3, 85: 12 }
  duration: { days: 6, weeks: 30, months: 52, years: 12 }
  sudden: 0.04
  episodic: 0.35
  risks: { born-abroad: 2, eye-surgery: 1.5 }
  confirm: Lashes touch the globe; stain the cornea.
  links: {
    eyelid-turned-in: 0.95, gritty-eye: 0.88, watery-eye: 0.76, red-eye: 0.66, red-eye-unilateral: 0.52,
    red-eye-bilateral: 0.14, corneal-staining: 0.42, eye-pain: 0.35, eye-discharge: 0.28, photophobia: 0.2,
    blurred-vision: 0.14, itchy-eyes: 0.15, eyelid-redness: 0.15, headache: 0.04, eyelid-swelling: 0.07,
    dry-eyes: 0.04 }

ectropion:
  name: Ectropion
  icd10: H02.1
  urgency: routine
  incidence: 22
  female: 0.42
  age: { 0: 0.05, 45: 0.3, 65: 3, 85: 12 }
  duration: { weeks: 12, months: 58, years: 30 }
  sudden: 0.02
  episodic: 0.1
  risks: { sun-exposure: 1.7, known-skin-cancer: 1.7 }
  confirm: The lower lid lies away from the globe.
  links: {
    eyelid-turned-out: 0.95, watery-eye: 0.88, gritty-eye: 0.58, eyelid-redness: 0.52, red-eye: 0.52, dry-eyes: 0.38,
    eye-discharge: 0.3, corneal-staining: 0.16, facial-weakness-forehead: 0.05, eye-pain: 0.15, photophobia: 0.12,
    blurred-vision: 0.12, ptosis: 0.1, headache: 0.04, eyelid-swelling: 0.07, itchy-eyes: 0.08, skin-red: 0.08 }

subconjunctival-haemorrhage:
  name: Subconjunctival haemorrhage
  icd10: H11.3
  urgency: self-care
  incidence: 240
  age: { 0: 2, 10: 1, 30: 3, 55: 8, 80: 13 }
  duration: { hours: 58, days: 39, weeks: 3 }
  sudden: 0.85
  episodic: 0.08
  risks: { anticoagulant: 3.5, antiplatelet: 1.8, hypertension: 1.8, contact-lenses: 1.6, weight-training: 1.6 }
  confirm: A painless flat patch of blood with normal vision; check blood pressure.
  links: {
    red-eye: 0.95, red-eye-blood-patch: 0.92, red-eye-unilateral: 0.91, red-eye-sectoral: 0.3, red-eye-bilateral: 0.03,
    red-eye-ciliary: 0.002, raised-blood-pressure: 0.22, cough: 0.14, gritty-eye: 0.14, eye-injury: 0.08,
    overuse-lifting: 0.06, sneezing: 0.06, vomiting: 0.05, eye-pain: 0.04, anxiety: 0.08, constipation: 0.03,
    cough-paroxysmal: 0.07 }

pterygium:
  name: Pterygium or pinguecula
  synonyms: [pterygium, pinguecula]
  icd10: H11.0
  urgency: routine
  incidence: 28
  female: 0.4
  age: { 10: 0, 25: 2, 50: 9, 80: 10 }
  duration: { weeks: 10, months: 40, years: 50 }
  sudden: 0.02
  episodic: 0.2
  risks: { sun-exposure: 5, born-abroad: 2.5, farm-contact: 1.8 }
  confirm: A conjunctival growth, usually nasal; refer if it nears the pupil or looks atypical.
  links: {
    conjunctival-growth: 0.95, gritty-eye: 0.58, red-eye: 0.5, red-eye-sectoral: 0.38, red-eye-unilateral: 0.36,
    red-eye-bilateral: 0.15, dry-eyes: 0.33, watery-eye: 0.24, itchy-eyes: 0.18, blurred-vision: 0.16, eye-pain: 0.12,
    headache: 0.04, eyelid-swelling: 0.07, eyelid-redness: 0.07, photophobia: 0.05, eye-discharge: 0.06 }

episcleritis:
  name: Episcleritis
  icd10: H15.1
  urgency: routine
  incidence: 45
  female: 0.66
  age: { 2: 0.2, 15: 3, 40: 10, 60: 7, 85: 3 }
  duration: { hours: 18, days: 64, weeks: 16, months: 2 }
  sudden: 0.45
  episodic: 0.38
  risks: { known-inflammatory-bowel-disease: 5, known-rheumatoid-arthritis: 3.5, known-connective-tissue-disease: 3 }
  confirm: Sectoral redness with mobile vessels that blanch with phenylephrine; vision is normal.
  links: {
    red-eye: 0.95, red-eye-sectoral: 0.78, red-eye-unilateral: 0.78, red-eye-bilateral: 0.16, red-eye-ciliary: 0.01,
    gritty-eye: 0.52, eye-pain: 0.38, eye-pain-severe: 0.008, watery-eye: 0.35, conjunctival-growth: 0.08,
    photophobia: 0.08, itchy-eyes: 0.06, joint-pain: 0.05, headache: 0.04, eyelid-swelling: 0.07, eyelid-redness: 0.07,
    blurred-vision: 0.06, eye-discharge: 0.06, dry-eyes: 0.04 }

scleritis:
  name: Scleritis
  icd10: H15.0
  urgency: same-day
  incidence: 4
  female: 0.65
  age: { 5: 0.1, 25: 3, 52: 10, 85: 7 }
  duration: { hours: 4, days: 48, weeks: 40, months: 8 }
  sudden: 0.1
  episodic: 0.25
  risks: {
    known-rheumatoid-arthritis: 20, known-connective-tissue-disease: 10, known-autoimmune-disease: 5,
    known-inflammatory-bowel-disease: 4 }
  confirm: Same-day slit-lamp examination; screen for rheumatoid arthritis and vasculitis.
  links: {
    eye-pain: 0.95, eye-pain-severe: 0.86, eye-pain-on-movement: 0.58, red-eye: 0.92, red-eye-violaceous: 0.65,
    red-eye-unilateral: 0.64, red-eye-sectoral: 0.35, red-eye-bilateral: 0.27, watery-eye: 0.5, photophobia: 0.48,
    headache: 0.42, headache-orbital: 0.33, raised-inflammatory-markers: 0.42, insomnia: 0.35, blurred-vision: 0.35,
    visual-acuity-reduced: 0.25, joint-pain: 0.28, rheumatoid-factor: 0.25, facial-pain: 0.22, positive-anca: 0.1,
    vision-one-eye: 0.25, vision-loss: 0.12, eyelid-swelling: 0.12, nausea: 0.08, jaw-pain: 0.1, fatigue: 0.15,
    gritty-eye: 0.15, chemosis: 0.15, morning-stiffness: 0.12, eyelid-redness: 0.07, itchy-eyes: 0.08,
    eye-discharge: 0.06, dry-eyes: 0.04, allodynia: 0.15 }

anterior-uveitis:
  name: Anterior uveitis
  synonyms: [iritis, iridocyclitis, uveitis]
  icd10: H20.9
  urgency: same-day
  incidence: 35
  age: { 1: 0.3, 12: 2, 30: 9, 48: 10, 80: 5 }
  duration: { hours: 14, days: 70, weeks: 14, months: 2 }
  sudden: 0.3
  episodic: 0.3
  risks: {
    known-uveitis: 40, known-spondyloarthritis: 20, known-inflammatory-bowel-disease: 6, known-sarcoidosis: 12,
    known-psoriasis: 2.5, family-spondyloarthritis: 3, known-autoimmune-disease: 2 }
  confirm: Cells and flare on slit-lamp examination within 24 hours.
  links: {
    anterior-chamber-cells: 0.92, red-eye: 0.92, red-eye-unilateral: 0.82, red-eye-ciliary: 0.74,
    red-eye-bilateral: 0.1, eye-pain: 0.9, eye-pain-severe: 0.35, photophobia: 0.88, visual-disturbance: 0.68,
    blurred-vision: 0.64, vision-one-eye: 0.56, visual-acuity-reduced: 0.42, vision-both-eyes: 0.08,
    pupil-abnormal: 0.5, pupils-pinpoint: 0.48, pupil-irregular: 0.33, watery-eye: 0.55, hla-b27: 0.48, headache: 0.28,
    headache-orbital: 0.2, back-pain-low: 0.16, floaters: 0.14, morning-stiffness: 0.12, joint-pain: 0.1,
    vision-loss: 0.22, gritty-eye: 0.1, eye-pain-on-movement: 0.12, haloes: 0.06, eyelid-swelling: 0.06, fatigue: 0.08,
    nausea: 0.04, corneal-haze: 0.08, heel-pain: 0.04, eyelid-redness: 0.07, itchy-eyes: 0.08, eye-discharge: 0.06,
    dry-eyes: 0.04, joint-swelling: 0.04, mouth-ulcers: 0.03, diarrhoea: 0.04, back-pain-eased-by-exercise: 0.12,
    malaise: 0.05, rash: 0.03 }

corneal-abrasion:
  name: Corneal abrasion
  synonyms: [scratched cornea, corneal erosion]
  icd10: S05.0
  urgency: same-day
  incidence: 210
  female: 0.42
  age: { 0: 3, 5: 6, 28: 10, 55: 6, 85: 2 }
  duration: { hours: 76, days: 23, weeks: 1 }
  sudden: 0.9
  episodic: 0.06
  risks: { contact-lenses: 3, gardening: 2.5, manual-work: 1.8 }
  confirm: Fluorescein shows an epithelial defect without an infiltrate; evert the lid.
  links: {
    corneal-staining: 0.95, corneal-dendrite: 0.003, eye-pain: 0.92, eye-pain-severe: 0.38, gritty-eye: 0.88,
    eye-injury: 0.85, eye-injury-scratch: 0.68, eye-injury-particle: 0.14, eye-injury-blunt: 0.05, watery-eye: 0.85,
    red-eye: 0.82, red-eye-unilateral: 0.8, red-eye-bilateral: 0.01, photophobia: 0.68, excessive-crying: 0.6,
    blurred-vision: 0.38, vision-one-eye: 0.36, vision-both-eyes: 0.005, eyelid-swelling: 0.14,
    eyelid-swelling-bilateral: 0.003, facial-twitching: 0.14, headache: 0.1, itchy-eyes: 0.2, injury: 0.25,
    visual-acuity-reduced: 0.2, eyelid-redness: 0.07, eye-discharge: 0.06, dry-eyes: 0.04 }

corneal-foreign-body:
  name: Foreign body in the eye
  synonyms: [corneal foreign body, subtarsal foreign body]
  icd10: T15.0
  urgency: same-day
  incidence: 170
  female: 0.16
  age: { 0: 0.7, 10: 2, 25: 10, 50: 8, 80: 1.5 }
  duration: { hours: 66, days: 33, weeks: 1 }
  sudden: 0.88
  episodic: 0.02
  risks: { metalwork: 15, manual-work: 3, gardening: 2 }
  confirm: Inspect with magnification and fluorescein, and evert the lid; image the orbit after hammering.
  links: {
    gritty-eye: 0.94, corneal-foreign-body-seen: 0.9, eye-injury: 0.86, eye-injury-particle: 0.82,
    eye-injury-scratch: 0.04, eye-injury-blunt: 0.01, red-eye: 0.82, red-eye-unilateral: 0.8, red-eye-bilateral: 0.01,
    watery-eye: 0.82, eye-pain: 0.8, corneal-staining: 0.62, photophobia: 0.46, blurred-vision: 0.22,
    vision-one-eye: 0.21, vision-both-eyes: 0.004, itchy-eyes: 0.2, eyelid-swelling: 0.1, facial-twitching: 0.1,
    injury: 0.12, headache: 0.04, eyelid-redness: 0.07, eye-discharge: 0.06, dry-eyes: 0.04 }

photokeratitis:
  name: Photokeratitis
  synonyms: [arc eye, welder's flash, snow blindness, ultraviolet keratitis]
  icd10: H16.1
  urgency: same-day
  incidence: 10
  female: 0.15
  age: { 4: 0.1, 18: 7, 32: 10, 60: 4, 80: 0.4 }
  duration: { hours: 92, days: 8 }
  sudden: 0.55
  episodic: 0.02
  risks: { metalwork: 25, sun-exposure: 3, high-altitude: 8 }
  confirm: Punctate staining of both corneas some hours after ultraviolet exposure.
  links: {
    eye-pain: 0.94, eye-pain-severe: 0.68, eye-injury-ultraviolet: 0.92, photophobia: 0.88, red-eye: 0.88,
    red-eye-bilateral: 0.86, red-eye-unilateral: 0.02, watery-eye: 0.88, corneal-staining: 0.86, gritty-eye: 0.86,
    blurred-vision: 0.52, eyelid-swelling: 0.25, facial-twitching: 0.22, headache: 0.18, eyelid-redness: 0.07,
    itchy-eyes: 0.08, eye-discharge: 0.06, dry-eyes: 0.04, burn-injury: 0.15, skin-face: 0.2, skin-red: 0.2 }

chemical-eye-injury:
  name: Chemical eye injury
  synonyms: [chemical burn of the eye, alkali burn]
  icd10: T26.9
  urgency: emergency
  incidence: 20
  female: 0.35
  age: { 0: 2, 2: 9, 8: 2, 25: 10, 55: 6, 85: 2 }
  duration: { hours: 95, days: 5 }
  sudden: 0.95
  episodic: 0.01
  risks: { industrial-chemicals: 5, manual-work: 2.5 }
  confirm: Irrigate first; then check pH, acuity, staining and limbal blanching.
  links: {
    eye-injury-chemical: 0.95, eye-pain: 0.92, eye-pain-severe: 0.62, red-eye: 0.9, watery-eye: 0.86,
    corneal-staining: 0.66, gritty-eye: 0.66, blurred-vision: 0.62, visual-acuity-reduced: 0.42, photophobia: 0.56,
    eyelid-swelling: 0.42, chemosis: 0.38, burn-injury: 0.2, corneal-haze: 0.24, facial-twitching: 0.2, headache: 0.04,
    eyelid-redness: 0.07, itchy-eyes: 0.08, eye-discharge: 0.06, dry-eyes: 0.04, red-eye-unilateral: 0.6,
    red-eye-bilateral: 0.3 }

microbial-keratitis:
  name: Microbial keratitis
  synonyms: [
    corneal ulcer, bacterial keratitis, contact lens keratitis, acanthamoeba keratitis, keratitis,
    pseudomonas keratitis, fungal keratitis ]
  icd10: H16.0
  urgency: emergency
  incidence: 25
  age: { 1: 0.3, 14: 3, 26: 10, 50: 7, 85: 9 }
  duration: { hours: 26, days: 64, weeks: 10 }
  sudden: 0.3
  episodic: 0.03
  risks: { contact-lenses: 20, swimming: 1.7, eye-surgery: 2.5, immunosuppressed: 2, diabetes: 1.5 }
  confirm: Same-day slit-lamp examination with a corneal scrape.
  links: {
    red-eye: 0.95, red-eye-unilateral: 0.91, red-eye-ciliary: 0.52, red-eye-bilateral: 0.03, eye-pain: 0.93,
    eye-pain-severe: 0.62, corneal-staining: 0.9, corneal-haze: 0.88, corneal-infiltrate: 0.82, photophobia: 0.8,
    visual-disturbance: 0.76, vision-one-eye: 0.72, blurred-vision: 0.68, visual-acuity-reduced: 0.62,
    vision-loss: 0.22, vision-both-eyes: 0.02, watery-eye: 0.72, gritty-eye: 0.7, eye-discharge: 0.52,
    eye-discharge-purulent: 0.42, anterior-chamber-cells: 0.35, eyelid-swelling: 0.33, eyelid-swelling-bilateral: 0.01,
    eye-injury-scratch: 0.13, headache: 0.15, eyelid-redness: 0.15, chemosis: 0.2, itchy-eyes: 0.12, haloes: 0.1,
    dry-eyes: 0.04 }

herpes-simplex-keratitis:
  name: Herpes simplex keratitis
  synonyms: [dendritic keratitis, herpetic keratitis, ocular herpes]
  icd10: B00.5
  urgency: same-day
  incidence: 18
  age: { 0: 1, 10: 3, 35: 8, 60: 10, 85: 10 }
  duration: { hours: 10, days: 74, weeks: 16 }
  sudden: 0.15
  episodic: 0.35
  risks: {
    known-herpes: 6, immunosuppressed: 2.5, corticosteroid: 2, sun-exposure: 1.5, known-eczema: 1.7, known-hiv: 5,
    topical-steroid: 1.5, contact-lenses: 1.5, stress: 1.5 }
  confirm: A branching ulcer on fluorescein staining, with reduced corneal sensation.
  links: {
    red-eye: 0.92, red-eye-unilateral: 0.89, red-eye-ciliary: 0.42, red-eye-bilateral: 0.02, corneal-staining: 0.9,
    corneal-dendrite: 0.82, eye-pain: 0.78, watery-eye: 0.78, photophobia: 0.76, gritty-eye: 0.7,
    visual-disturbance: 0.65, blurred-vision: 0.62, vision-one-eye: 0.61, visual-acuity-reduced: 0.45,
    vision-both-eyes: 0.01, corneal-haze: 0.22, nodes-preauricular: 0.16, vesicles: 0.15, skin-around-eyes: 0.12,
    eyelid-swelling: 0.14, vision-loss: 0.18, eye-discharge: 0.15, headache: 0.1, itchy-eyes: 0.12, eyelid-redness: 0.1,
    dry-eyes: 0.04, skin-around-mouth: 0.06 }

herpes-zoster-ophthalmicus:
  name: Herpes zoster ophthalmicus
  synonyms: [ophthalmic shingles, herpes zoster keratitis]
  icd10: B02.3
  urgency: same-day
  incidence: 30
  female: 0.56
  age: { 1: 0.2, 25: 1, 50: 4, 70: 10, 88: 15 }
  duration: { hours: 7, days: 80, weeks: 13 }
  sudden: 0.12
  episodic: 0.02
  risks: { immunosuppressed: 4, known-chickenpox: 2, known-cancer: 1.8, corticosteroid: 1.8, known-hiv: 10 }
  confirm: A one-sided forehead rash; same-day eye review if the eye is red, sight is affected or the nose is involved.
  links: {
    rash: 0.93, rash-dermatomal: 0.82, skin-face: 0.92, skin-around-eyes: 0.72, skin-nose: 0.35, skin-one-sided: 0.9,
    vesicles: 0.86, skin-painful: 0.8, skin-prodrome: 0.64, skin-grouped: 0.58, skin-burning: 0.52, skin-scalp: 0.42,
    skin-crust: 0.35, skin-trunk: 0.01, skin-arms: 0.005, skin-legs: 0.005, skin-symmetrical: 0.005,
    eyelid-swelling: 0.66, eyelid-swelling-bilateral: 0.06, eye-pain: 0.56, red-eye: 0.56, red-eye-unilateral: 0.55,
    red-eye-bilateral: 0.01, headache: 0.55, headache-unilateral: 0.48, headache-frontal: 0.42, neuropathic-pain: 0.48,
    facial-pain-unilateral: 0.42, malaise: 0.42, watery-eye: 0.42, photophobia: 0.36, blurred-vision: 0.3,
    corneal-staining: 0.28, corneal-dendrite: 0.14, numbness-face: 0.28, scalp-tenderness: 0.28, fever: 0.22,
    nodes-preauricular: 0.2, skin-red: 0.8, fatigue: 0.3, itch: 0.25, eyelid-redness: 0.4, gritty-eye: 0.25,
    facial-swelling: 0.2, allodynia: 0.3, vision-one-eye: 0.27, ptosis: 0.1, eye-discharge: 0.12, chills: 0.08,
    nose-pain: 0.1, plaques: 0.25, papules: 0.35, pustules: 0.15, skin-swollen: 0.35, hot-red-skin: 0.15,
    headache-stabbing: 0.2, nausea: 0.08, vision-loss: 0.1, insomnia: 0.2, ear-pain: 0.05, myalgia: 0.08,
    double-vision: 0.02, blisters: 0.86 }

keratoconus:
  name: Keratoconus
  icd10: H18.6
  urgency: routine
  incidence: 6
  female: 0.4
  age: { 6: 0, 13: 5, 21: 11, 32: 5, 50: 0.6, 75: 0.1 }
  duration: { weeks: 2, months: 45, years: 53 }
  sudden: 0.02
  episodic: 0.03
  risks: {
    atopy: 3, known-down-syndrome: 10, family-eye-disease: 3, known-marfan: 4, origin-south-asian: 3,
    known-eczema: 3.5 }
  confirm: Corneal topography.
  links: {
    visual-disturbance: 0.95, blurred-vision: 0.93, changing-prescription: 0.76, blurred-vision-distance: 0.56,
    blurred-vision-pinhole: 0.45, visual-acuity-reduced: 0.78, visual-distortion: 0.35, night-blindness: 0.2,
    haloes: 0.52, itchy-eyes: 0.45, photophobia: 0.3, eye-strain: 0.28, double-vision: 0.2, vision-both-eyes: 0.7,
    vision-loss: 0.3, headache: 0.15, anxiety: 0.06, dizziness: 0.02 }

acute-angle-closure-glaucoma:
  name: Acute angle-closure glaucoma
  synonyms: [acute glaucoma, closed-angle glaucoma, angle-closure glaucoma, narrow-angle glaucoma]
  icd10: H40.2
  urgency: emergency
  incidence: 5
  female: 0.72
  age: { 15: 0, 35: 0.3, 50: 3, 68: 10, 88: 11 }
  duration: { hours: 80, days: 18, weeks: 2 }
  sudden: 0.85
  episodic: 0.18
  risks: {
    long-sighted: 5, origin-east-asian: 3.5, anticholinergic: 3, tricyclic: 2.5, family-eye-disease: 2.3,
    known-glaucoma: 3, decongestant: 2 }
  confirm: Immediate tonometry and gonioscopy.
  links: {
    raised-eye-pressure: 0.95, eye-pain: 0.93, eye-pain-severe: 0.85, red-eye: 0.92, red-eye-unilateral: 0.88,
    red-eye-ciliary: 0.56, red-eye-bilateral: 0.04, visual-disturbance: 0.92, vision-one-eye: 0.86,
    blurred-vision: 0.85, visual-acuity-reduced: 0.82, vision-loss: 0.48, vision-both-eyes: 0.04,
    pupil-fixed-dilated: 0.86, pupils-dilated: 0.25, corneal-haze: 0.78, corneal-infiltrate: 0.005, headache: 0.78,
    headache-severe: 0.58, headache-unilateral: 0.58, headache-orbital: 0.56, headache-frontal: 0.45,
    headache-bilateral: 0.1, nausea: 0.72, haloes: 0.66, vomiting: 0.55, watery-eye: 0.42, photophobia: 0.38,
    abdominal-pain: 0.06, facial-pain: 0.15, sweating: 0.1, malaise: 0.2, dizziness: 0.08, eyelid-swelling: 0.08,
    raised-blood-pressure: 0.25, red-reflex-abnormal: 0.2, eye-pain-on-movement: 0.12, anxiety: 0.12, agitation: 0.06,
    gritty-eye: 0.06, chemosis: 0.15, tachycardia: 0.1, confusion: 0.03 }

congenital-glaucoma:
  name: Congenital glaucoma
  synonyms: [infantile glaucoma]
  icd10: Q15.0
  urgency: same-day
  incidence: 0.07
  female: 0.38
  age: { 0: 10, 1: 4, 3: 0.5, 6: 0 }
  duration: { days: 10, weeks: 45, months: 45 }
  sudden: 0.04
  episodic: 0.1
  risks: { consanguinity: 8, family-eye-disease: 4 }
  confirm: Urgent examination of pressure and corneal diameter by an ophthalmologist.
  links: {
    raised-eye-pressure: 0.92, large-cornea: 0.84, watery-eye: 0.82, photophobia: 0.8, corneal-haze: 0.76,
    corneal-infiltrate: 0.01, optic-disc-cupped: 0.68, facial-twitching: 0.42, excessive-crying: 0.38,
    red-reflex-abnormal: 0.3, red-eye: 0.22, itchy-eyes: 0.2, proptosis: 0.14, irritability: 0.3, poor-feeding: 0.12,
    blue-sclerae: 0.1 }

preseptal-cellulitis:
  name: Preseptal cellulitis
  synonyms: [periorbital cellulitis]
  icd10: L03.2
  urgency: same-day
  incidence: 40
  age: { 0: 12, 3: 16, 10: 6, 25: 3, 80: 3 }
  duration: { hours: 30, days: 68, weeks: 2 }
  sudden: 0.2
  episodic: 0.02
  risks: { recent-skin-infection: 4, recent-respiratory-infection: 2, known-sinus-disease: 1.8 }
  confirm: A red swollen lid with normal vision, pupils and painless eye movements; CT if in doubt.
  links: {
    eyelid-swelling: 0.95, eyelid-swelling-bilateral: 0.03, eyelid-redness: 0.93, hot-red-skin: 0.62,
    skin-around-eyes: 0.58, skin-one-sided: 0.55, skin-painful: 0.42, fever: 0.38, eye-pain: 0.3, eye-pain-severe: 0.01,
    eye-pain-on-movement: 0.005, raised-white-cells: 0.3, facial-swelling-unilateral: 0.22, malaise: 0.2,
    watery-eye: 0.2, bite-insect: 0.15, eye-discharge: 0.16, eyelid-lump-tender: 0.12, red-eye-unilateral: 0.12,
    wound: 0.12, ptosis: 0.1, skin-red: 0.6, skin-swollen: 0.5, runny-nose: 0.2, irritability: 0.12, facial-pain: 0.12,
    headache: 0.07, blocked-nose: 0.12, itchy-eyes: 0.08, fever-low-grade: 0.26, gritty-eye: 0.12, photophobia: 0.05,
    blurred-vision: 0.06, dry-eyes: 0.04, bite: 0.15 }

orbital-cellulitis:
  name: Orbital cellulitis
  synonyms: [postseptal cellulitis, orbital abscess]
  icd10: H05.0
  urgency: emergency
  incidence: 2.5
  female: 0.38
  age: { 0: 7, 7: 12, 15: 7, 30: 2, 80: 2 }
  duration: { hours: 24, days: 72, weeks: 4 }
  sudden: 0.2
  episodic: 0.02
  risks: {
    known-sinus-disease: 7, recent-respiratory-infection: 4, recent-dental-work: 2.5, diabetes: 2,
    immunosuppressed: 2.5, injecting-drugs: 3, recent-skin-infection: 3, eye-surgery: 3 }
  confirm: Emergency contrast CT of the orbits and sinuses.
  links: {
    eyelid-swelling: 0.95, eyelid-swelling-bilateral: 0.03, eyelid-redness: 0.9, eye-pain: 0.88,
    eye-pain-on-movement: 0.78, eye-pain-severe: 0.45, raised-crp: 0.85, fever: 0.8, fever-high: 0.38,
    raised-white-cells: 0.76, ophthalmoplegia: 0.72, proptosis: 0.72, red-eye: 0.66, red-eye-unilateral: 0.64,
    red-eye-bilateral: 0.02, chemosis: 0.58, malaise: 0.58, looks-unwell: 0.52, headache: 0.48, hot-red-skin: 0.48,
    skin-around-eyes: 0.45, double-vision: 0.45, visual-disturbance: 0.45, vision-one-eye: 0.42,
    visual-acuity-reduced: 0.35, colour-vision-loss: 0.14, vision-both-eyes: 0.02, blocked-nose: 0.4,
    runny-nose-purulent: 0.35, tachycardia: 0.35, facial-pain-sinus: 0.33, ptosis: 0.22, afferent-pupil-defect: 0.14,
    blurred-vision: 0.38, vision-loss: 0.2, facial-swelling: 0.3, eye-discharge: 0.2, watery-eye: 0.25, fatigue: 0.3,
    chills: 0.25, nausea: 0.15, vomiting: 0.14, poor-appetite: 0.25, irritability: 0.2, photophobia: 0.15, cough: 0.15,
    listless-child: 0.3, toothache: 0.05, itchy-eyes: 0.08, gritty-eye: 0.12, dry-eyes: 0.04, skin-red: 0.45,
    skin-swollen: 0.4, skin-painful: 0.3, nodes-cervical: 0.08, reduced-consciousness: 0.04, sore-throat: 0.06,
    runny-nose: 0.45, headache-orbital: 0.35 }

hyphaema-injury:
  name: Traumatic hyphaema
  synonyms: [blunt eye injury, traumatic iritis]
  icd10: S05.1
  urgency: emergency
  incidence: 10
  female: 0.22
  age: { 0: 0.5, 8: 7, 18: 11, 40: 4, 80: 1.5 }
  duration: { hours: 85, days: 15 }
  sudden: 0.92
  episodic: 0.01
  risks: { racket-sport: 4, contact-sport: 3, anticoagulant: 2.5, known-sickle-cell: 2 }
  confirm: Slit-lamp examination with pressure; exclude globe rupture.
  links: {
    eye-injury: 0.95, eye-injury-blunt: 0.92, hyphaema: 0.9, eye-pain: 0.86, blurred-vision: 0.78, vision-one-eye: 0.76,
    visual-acuity-reduced: 0.66, vision-both-eyes: 0.01, red-eye-unilateral: 0.72, photophobia: 0.58,
    injury-direct-blow: 0.5, injury-sport: 0.42, eyelid-swelling: 0.42, eyelid-swelling-bilateral: 0.01,
    pupil-abnormal: 0.35, raised-eye-pressure: 0.28, headache: 0.22, nausea: 0.14, injury: 0.65, vision-loss: 0.35,
    watery-eye: 0.3, vomiting: 0.07, red-eye-blood-patch: 0.25 }

open-globe-injury:
  name: Penetrating eye injury
  synonyms: [globe rupture, open globe, intraocular foreign body]
  icd10: S05.6
  urgency: emergency
  incidence: 3
  female: 0.18
  age: { 0: 1, 8: 6, 28: 10, 55: 5, 85: 5 }
  duration: { hours: 92, days: 8 }
  sudden: 0.95
  episodic: 0.01
  risks: { metalwork: 10, manual-work: 3, eye-surgery: 2.5 }
  confirm: Shield the eye without pressing on it; emergency eye review and CT of the orbit.
  links: {
    eye-injury: 0.95, eye-injury-particle: 0.45, eye-injury-blunt: 0.3, eye-injury-scratch: 0.25, eye-pain: 0.9,
    eye-pain-severe: 0.58, visual-disturbance: 0.9, vision-one-eye: 0.87, visual-acuity-reduced: 0.82,
    vision-loss: 0.66, vision-both-eyes: 0.01, red-eye-unilateral: 0.8, red-eye-blood-patch: 0.48,
    pupil-irregular: 0.62, afferent-pupil-defect: 0.3, watery-eye: 0.52, corneal-staining: 0.48, hyphaema: 0.48,
    chemosis: 0.38, red-reflex-abnormal: 0.35, eyelid-swelling: 0.33, nausea: 0.18, injury: 0.55, blurred-vision: 0.6,
    photophobia: 0.35, gritty-eye: 0.35, floaters: 0.12, headache: 0.15 }

orbital-floor-fracture:
  name: Orbital floor fracture
  synonyms: [blowout fracture]
  icd10: S02.3
  urgency: same-day
  incidence: 10
  female: 0.24
  age: { 1: 0.2, 10: 3, 24: 11, 50: 4, 85: 4 }
  duration: { hours: 72, days: 26, weeks: 2 }
  sudden: 0.95
  episodic: 0.01
  risks: { contact-sport: 3, alcohol-binge: 3, racket-sport: 2 }
  confirm: CT of the orbits.
  links: {
    eye-injury: 0.94, eye-injury-blunt: 0.92, eyelid-swelling: 0.86, eyelid-swelling-bilateral: 0.04,
    xray-fracture: 0.85, injury: 0.78, injury-direct-blow: 0.65, eye-pain: 0.72, eye-pain-on-movement: 0.52,
    double-vision: 0.66, double-vision-vertical: 0.56, bruising: 0.62, enophthalmos: 0.58, ophthalmoplegia: 0.58,
    vertical-gaze-palsy: 0.52, numbness-face: 0.56, facial-pain: 0.48, red-eye-blood-patch: 0.42, head-injury: 0.35,
    nosebleed: 0.25, nausea: 0.18, subcutaneous-emphysema: 0.14, blurred-vision: 0.2, facial-swelling: 0.45,
    headache: 0.3, vomiting: 0.1, injury-sport: 0.25 }

trachoma:
  name: Trachoma
  synonyms: [trachomatous conjunctivitis, trachomatous trichiasis, trachoma conjunctivitis]
  icd10: A71.9
  urgency: routine
  incidence: 0.15
  female: 0.62
  age: { 0: 3, 4: 10, 15: 4, 50: 7, 85: 9 }
  duration: { days: 5, weeks: 20, months: 35, years: 40 }
  sudden: 0.02
  episodic: 0.5
  risks: { born-abroad: 40, travel-africa: 40, origin-african: 8, crowded-living: 4, untreated-water: 4 }
  confirm: Turn over the upper lid to look for follicles or scars in someone from an endemic area.
  links: {
    red-eye: 0.78, red-eye-bilateral: 0.7, gritty-eye: 0.8, conjunctival-follicles: 0.55, tarsal-scarring: 0.55,
    eye-discharge: 0.6, eye-discharge-purulent: 0.35, watery-eye: 0.62, itchy-eyes: 0.45, eyelid-turned-in: 0.42,
    photophobia: 0.45, eye-pain: 0.4, eyelid-swelling: 0.32, blurred-vision: 0.4, vision-loss: 0.25, corneal-haze: 0.28,
    corneal-staining: 0.25, dry-eyes: 0.25, nodes-preauricular: 0.15, runny-nose: 0.15, ptosis: 0.1 }

recurrent-corneal-erosion:
  name: Recurrent corneal erosion
  synonyms: [recurrent erosion syndrome, epithelial basement membrane dystrophy]
  icd10: H18.8
  urgency: routine
  incidence: 8
  female: 0.55
  age: { 0: 0.1, 18: 3, 42: 10, 80: 5 }
  duration: { hours: 30, days: 15, weeks: 10, months: 35, years: 10 }
  sudden: 0.8
  episodic: 0.92
  risks: { diabetes: 1.8, eye-surgery: 2 }
  confirm: Repeated sharp pain on first opening the eye, often months after a scratch; loose epithelium stains.
  links: {
    eye-pain: 0.94, eye-pain-on-waking: 0.85, eye-pain-severe: 0.45, watery-eye: 0.82, gritty-eye: 0.8,
    photophobia: 0.68, red-eye: 0.65, red-eye-unilateral: 0.6, red-eye-bilateral: 0.04, blurred-vision: 0.42,
    vision-one-eye: 0.38, corneal-staining: 0.62, eye-injury-scratch: 0.35, dry-eyes: 0.3, eyelid-swelling: 0.1,
    insomnia: 0.12, headache: 0.06 }

age-related-ptosis:
  name: Age-related drooping eyelid
  synonyms: [aponeurotic ptosis, involutional ptosis, dermatochalasis]
  icd10: H02.4
  urgency: routine
  incidence: 20
  female: 0.58
  age: { 10: 0, 35: 0.6, 60: 5, 82: 12 }
  duration: { weeks: 3, months: 37, years: 60 }
  sudden: 0.01
  episodic: 0.08
  risks: { contact-lenses: 2.5, eye-surgery: 3 }
  confirm: A slowly drooping lid with a high crease, normal pupils and eye movements, and no fatigability.
  links: {
    ptosis: 0.95, visual-disturbance: 0.4, visual-field-defect: 0.32, eye-strain: 0.35, headache: 0.2,
    headache-frontal: 0.17, blurred-vision: 0.12, eyelid-swelling: 0.15, watery-eye: 0.08, neck-pain: 0.05 }
