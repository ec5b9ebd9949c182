acute-otitis-media:
  name: Acute otitis media
  synonyms: [AOM, otitis media, middle ear infection, ear infection, bullous myringitis, acute suppurative otitis media]
  icd10: H66.9
  urgency: routine
  incidence: 2300
  age: { 0: 40, 1: 100, 4: 75, 8: 28, 15: 8, 30: 4, 80: 1.5 }
  duration: { hours: 30, days: 64, weeks: 6 }
  sudden: 0.3
  episodic: 0.1
  risks: {
    recent-respiratory-infection: 6, known-ear-disease: 3, nursery: 2, passive-smoking: 1.6, known-down-syndrome: 3,
    sick-contact: 1.5, known-hay-fever: 1.3 }
  confirm: Otoscopy showing a bulging, red drum or fresh discharge through it.
  links: {
    eardrum-abnormal: 0.95, eardrum-red: 0.86, eardrum-bulging: 0.72, eardrum-dull: 0.48, eardrum-perforated: 0.1,
    ear-pain: 0.88, ear-pain-severe: 0.28, ear-pain-tragal: 0.02, excessive-crying: 0.68, crying-inconsolable: 0.15,
    fever: 0.62, raised-temperature: 0.48, fever-high: 0.18, fever-low-grade: 0.28, runny-nose: 0.55,
    runny-nose-purulent: 0.18, poor-feeding: 0.45, cough: 0.42, insomnia: 0.42, insomnia-broken: 0.33,
    irritability: 0.42, blocked-nose: 0.38, hearing-loss: 0.38, hearing-loss-conductive: 0.3,
    hearing-loss-unilateral: 0.29, hearing-loss-sensorineural: 0.005, ear-fullness: 0.35, poor-appetite: 0.32,
    malaise: 0.28, raised-white-cells: 0.25, fatigue: 0.22, listless-child: 0.2, headache: 0.18, nodes-cervical: 0.17,
    throat-red: 0.17, ear-discharge: 0.16, ear-discharge-bloody: 0.03, ear-discharge-foul: 0.03, tachycardia: 0.16,
    sore-throat: 0.14, sneezing: 0.12, vomiting: 0.11, ear-popping: 0.1, poor-fluid-intake: 0.1, nausea: 0.08,
    tinnitus: 0.08, chills: 0.07, diarrhoea: 0.06, eye-discharge: 0.06, unsteadiness: 0.05, dizziness: 0.04,
    abdominal-pain: 0.03, ear-itch: 0.03, jaw-pain: 0.03, facial-pain: 0.03, neck-pain: 0.03, mastoid-tenderness: 0.005,
    myalgia: 0.04, red-eye: 0.04, sweating: 0.03 }

otitis-externa:
  name: Otitis externa
  synonyms: [swimmer's ear, outer ear infection, otomycosis, acute otitis externa]
  icd10: H60.9
  urgency: routine
  incidence: 1300
  female: 0.53
  age: { 0: 1, 4: 4, 10: 10, 40: 10, 70: 11, 90: 8 }
  duration: { hours: 6, days: 62, weeks: 24, months: 7, years: 1 }
  sudden: 0.08
  episodic: 0.2
  risks: {
    swimming: 4.5, ear-device: 3, known-eczema: 2.2, known-psoriasis: 2, known-ear-disease: 2.5, diabetes: 1.4,
    recent-travel: 1.6, fresh-water: 3, hot-tub: 2 }
  confirm: A tender tragus and an inflamed canal on otoscopy; swab if it persists.
  links: {
    ear-canal-inflamed: 0.94, ear-pain: 0.85, ear-pain-tragal: 0.72, ear-pain-severe: 0.2, ear-itch: 0.66,
    ear-discharge: 0.58, ear-discharge-foul: 0.16, ear-discharge-bloody: 0.03, ear-fullness: 0.48, hearing-loss: 0.35,
    hearing-loss-unilateral: 0.29, hearing-loss-conductive: 0.26, hearing-loss-sensorineural: 0.005, skin-ear: 0.25,
    skin-red: 0.2, skin-swollen: 0.13, skin-painful: 0.1, skin-scale: 0.1, skin-crust: 0.07, skin-weeping: 0.06,
    itch: 0.2, pinna-swollen: 0.16, jaw-pain: 0.15, jaw-pain-chewing: 0.11, ear-trauma: 0.14, insomnia: 0.12,
    nodes-preauricular: 0.1, nodes-cervical: 0.09, ear-wax-visible: 0.08, headache: 0.07, irritability: 0.06,
    malaise: 0.06, tinnitus: 0.06, facial-pain-unilateral: 0.05, fever: 0.05, fever-low-grade: 0.04, dizziness: 0.03,
    neck-pain: 0.03, ear-popping: 0.05, unsteadiness: 0.02 }

necrotising-otitis-externa:
  name: Necrotising otitis externa
  synonyms: [malignant otitis externa, skull base osteomyelitis]
  icd10: H60.2
  urgency: emergency
  incidence: 1.2
  female: 0.3
  age: { 0: 0.02, 35: 0.3, 55: 3, 80: 25 }
  duration: { days: 22, weeks: 54, months: 24 }
  sudden: 0.03
  episodic: 0.04
  risks: { diabetes: 20, immunosuppressed: 8, ear-device: 2, recent-antibiotics: 2.5, swimming: 2.5 }
  confirm: CT or MRI of the temporal bone, with culture and biopsy.
  links: {
    ear-pain: 0.95, ear-pain-severe: 0.86, ear-pain-tragal: 0.58, ear-canal-inflamed: 0.94, ear-canal-granulation: 0.72,
    ear-discharge: 0.85, ear-discharge-foul: 0.48, raised-esr: 0.85, raised-crp: 0.72, hearing-loss-unilateral: 0.52,
    insomnia: 0.52, headache: 0.48, headache-temporal: 0.3, raised-glucose: 0.45, ear-fullness: 0.35, jaw-pain: 0.3,
    jaw-pain-chewing: 0.25, malaise: 0.3, ear-itch: 0.25, facial-pain-unilateral: 0.25, facial-weakness-forehead: 0.22,
    fever: 0.22, mastoid-tenderness: 0.22, pinna-swollen: 0.22, fatigue: 0.2, nodes-cervical: 0.15, dizziness: 0.1,
    trismus: 0.1, dysphagia: 0.06, hoarseness: 0.05, tinnitus: 0.08, irritability: 0.04, ear-popping: 0.05,
    unsteadiness: 0.02, neck-pain: 0.15, neck-stiffness: 0.06, fever-high: 0.06, tachycardia: 0.15,
    raised-white-cells: 0.3, weight-loss: 0.1, poor-appetite: 0.15, confusion: 0.05, skin-red: 0.25, skin-ear: 0.25,
    skin-swollen: 0.2, facial-swelling: 0.08, drooling: 0.05, chills: 0.08, nausea: 0.06, facial-weakness: 0.22 }

ear-wax:
  name: Impacted ear wax
  synonyms: [earwax, cerumen impaction]
  icd10: H61.2
  urgency: self-care
  incidence: 2200
  female: 0.46
  age: { 0: 1.5, 10: 3, 30: 6, 60: 13, 85: 26 }
  duration: { hours: 4, days: 33, weeks: 42, months: 19, years: 2 }
  sudden: 0.25
  episodic: 0.2
  risks: { ear-device: 3.5, swimming: 1.4, known-ear-disease: 1.5 }
  confirm: Otoscopy; the hearing returns once the wax is cleared.
  links: {
    ear-wax-visible: 0.95, ear-fullness: 0.8, hearing-loss: 0.8, hearing-loss-conductive: 0.6,
    hearing-loss-unilateral: 0.52, hearing-loss-bilateral: 0.28, hearing-loss-fluctuating: 0.1,
    hearing-loss-sensorineural: 0.01, tinnitus: 0.28, tinnitus-unilateral: 0.18, ear-pain: 0.25, ear-pain-severe: 0.005,
    ear-itch: 0.17, ear-trauma: 0.16, dizziness: 0.08, vertigo: 0.03, ear-popping: 0.08, ear-discharge: 0.04,
    headache: 0.03, cough-dry: 0.015, irritability: 0.04, insomnia: 0.06, unsteadiness: 0.02,
    hearing-loss-profound: 0.02 }

glue-ear:
  name: Otitis media with effusion
  synonyms: [glue ear, OME, serous otitis media, secretory otitis media]
  icd10: H65.9
  urgency: routine
  incidence: 330
  female: 0.46
  age: { 0: 15, 2: 85, 5: 100, 8: 38, 13: 7, 30: 4, 80: 4 }
  duration: { days: 6, weeks: 34, months: 54, years: 6 }
  sudden: 0.04
  episodic: 0.35
  risks: {
    known-ear-disease: 5, recent-respiratory-infection: 2.5, known-down-syndrome: 8, passive-smoking: 1.7,
    nursery: 1.7, known-hay-fever: 1.6 }
  confirm: Otoscopy, tympanometry and audiometry; inspect the nasopharynx in an adult with one affected ear.
  links: {
    eardrum-abnormal: 0.93, eardrum-dull: 0.91, eardrum-red: 0.04, hearing-loss: 0.88, hearing-loss-conductive: 0.8,
    hearing-loss-bilateral: 0.58, hearing-loss-in-noise: 0.35, hearing-loss-unilateral: 0.3,
    hearing-loss-fluctuating: 0.28, hearing-loss-sensorineural: 0.01, ear-fullness: 0.52, ear-popping: 0.32,
    blocked-nose: 0.3, poor-concentration: 0.23, inattention: 0.2, speech-delay: 0.25, runny-nose: 0.22, ear-pain: 0.2,
    ear-pain-severe: 0.005, mouth-breathing: 0.2, school-difficulty: 0.2, snoring: 0.28, insomnia: 0.12,
    irritability: 0.12, cough: 0.1, tinnitus: 0.1, unsteadiness: 0.08, dizziness: 0.05, slurred-speech: 0.08,
    headache: 0.06, ear-itch: 0.04, recurrent-infections: 0.25, incoordination: 0.08 }

eustachian-tube-dysfunction:
  name: Eustachian tube dysfunction
  synonyms: [ETD, blocked Eustachian tube]
  icd10: H69.9
  urgency: self-care
  incidence: 600
  female: 0.58
  age: { 0: 1, 6: 7, 25: 10, 55: 10, 85: 5 }
  duration: { hours: 2, days: 30, weeks: 46, months: 19, years: 3 }
  sudden: 0.12
  episodic: 0.42
  risks: {
    recent-respiratory-infection: 5, known-hay-fever: 2.3, known-sinus-disease: 2.3, pressure-change: 3, smoker: 1.4 }
  confirm: A typical history with a normal or retracted drum; tympanometry if it persists.
  links: {
    ear-fullness: 0.92, ear-popping: 0.68, hearing-loss: 0.6, hearing-loss-unilateral: 0.35,
    hearing-loss-conductive: 0.3, hearing-loss-fluctuating: 0.26, hearing-loss-sensorineural: 0.01, eardrum-dull: 0.48,
    blocked-nose: 0.42, ear-pain: 0.38, ear-pain-pressure-change: 0.12, ear-pain-severe: 0.01, tinnitus: 0.24,
    nasal-mucosa-swollen: 0.22, runny-nose: 0.22, postnasal-drip: 0.16, sneezing: 0.12, cough: 0.1, dizziness: 0.1,
    vertigo: 0.03, headache: 0.1, seasonal-symptoms: 0.1, ear-itch: 0.08, sore-throat: 0.08, facial-pain-sinus: 0.07,
    unsteadiness: 0.06, irritability: 0.04, insomnia: 0.06 }

ear-barotrauma:
  name: Ear barotrauma
  synonyms: [otic barotrauma, aeroplane ear, barotitis]
  icd10: T70.0
  urgency: routine
  incidence: 25
  age: { 0: 3, 8: 8, 30: 11, 60: 7, 85: 2 }
  duration: { hours: 35, days: 55, weeks: 10 }
  sudden: 0.85
  episodic: 0.08
  risks: { pressure-change: 300, recent-travel: 4, recent-respiratory-infection: 3 }
  confirm: Onset with a change of pressure, and otoscopy.
  links: {
    ear-pain: 0.9, ear-pain-pressure-change: 0.86, ear-pain-severe: 0.32, ear-fullness: 0.8, hearing-loss: 0.62,
    hearing-loss-conductive: 0.48, hearing-loss-unilateral: 0.45, eardrum-red: 0.52, eardrum-dull: 0.48,
    eardrum-perforated: 0.09, ear-popping: 0.42, blocked-nose: 0.32, tinnitus: 0.28, dizziness: 0.2, vertigo: 0.1,
    runny-nose: 0.15, headache: 0.13, ear-discharge-bloody: 0.08, facial-pain-sinus: 0.08, nausea: 0.08,
    nosebleed: 0.04, irritability: 0.04, insomnia: 0.06, ear-itch: 0.04, unsteadiness: 0.02 }

perforated-eardrum:
  name: Perforated eardrum
  synonyms: [tympanic membrane perforation, burst eardrum, ruptured eardrum]
  icd10: H72.9
  urgency: routine
  incidence: 65
  female: 0.45
  age: { 0: 3, 6: 10, 25: 11, 60: 6, 85: 4 }
  duration: { hours: 35, days: 45, weeks: 14, months: 6 }
  sudden: 0.8
  episodic: 0.05
  risks: {
    known-ear-disease: 4, pressure-change: 4, ear-device: 2.5, contact-sport: 2, noise-exposure: 1.6,
    recent-respiratory-infection: 1.5 }
  confirm: Otoscopy.
  links: {
    eardrum-perforated: 0.94, hearing-loss: 0.8, hearing-loss-unilateral: 0.76, hearing-loss-conductive: 0.7,
    hearing-loss-sensorineural: 0.03, ear-pain: 0.66, ear-pain-severe: 0.25, ear-pain-pressure-change: 0.08,
    ear-trauma: 0.58, ear-discharge: 0.5, ear-discharge-bloody: 0.35, tinnitus: 0.42, tinnitus-unilateral: 0.38,
    ear-fullness: 0.38, ear-popping: 0.25, injury-direct-blow: 0.2, injury-pop: 0.12, dizziness: 0.17, vertigo: 0.09,
    fever: 0.07, headache: 0.07, nausea: 0.06, irritability: 0.04, insomnia: 0.06, ear-itch: 0.04, unsteadiness: 0.02 }

chronic-suppurative-otitis-media:
  name: Chronic suppurative otitis media
  synonyms: [CSOM, chronic otitis media]
  icd10: H66.3
  urgency: routine
  incidence: 35
  age: { 0: 3, 5: 13, 20: 9, 60: 9, 85: 7 }
  duration: { weeks: 18, months: 47, years: 35 }
  sudden: 0.03
  episodic: 0.58
  risks: { known-ear-disease: 12, born-abroad: 3, swimming: 1.7, crowded-living: 2 }
  confirm: Persistent discharge through a perforation on otomicroscopy; audiometry.
  links: {
    ear-discharge: 0.94, ear-discharge-foul: 0.3, eardrum-perforated: 0.9, eardrum-red: 0.2, hearing-loss: 0.8,
    hearing-loss-conductive: 0.72, hearing-loss-unilateral: 0.6, hearing-loss-sensorineural: 0.06, ear-fullness: 0.3,
    tinnitus: 0.22, ear-canal-inflamed: 0.2, ear-canal-granulation: 0.1, recurrent-infections: 0.15, ear-itch: 0.14,
    ear-pain: 0.14, headache: 0.08, dizziness: 0.06, vertigo: 0.04, fever: 0.05, speech-delay: 0.04, irritability: 0.04,
    insomnia: 0.06, ear-popping: 0.05, unsteadiness: 0.02 }

cholesteatoma:
  name: Cholesteatoma
  icd10: H71
  urgency: urgent-referral
  incidence: 9
  female: 0.42
  age: { 0: 1, 9: 12, 30: 10, 60: 9, 85: 6 }
  duration: { weeks: 10, months: 52, years: 38 }
  sudden: 0.02
  episodic: 0.45
  risks: { known-ear-disease: 12, recent-antibiotics: 2, known-down-syndrome: 4 }
  confirm: Otomicroscopy and CT of the temporal bone.
  links: {
    eardrum-abnormal: 0.94, eardrum-attic-crust: 0.82, eardrum-perforated: 0.38, hearing-loss: 0.85,
    hearing-loss-unilateral: 0.78, hearing-loss-conductive: 0.75, hearing-loss-sensorineural: 0.07, ear-discharge: 0.82,
    ear-discharge-foul: 0.68, ear-discharge-bloody: 0.1, ear-fullness: 0.35, tinnitus-unilateral: 0.28, ear-pain: 0.22,
    dizziness: 0.22, vertigo: 0.13, ear-canal-granulation: 0.2, recurrent-infections: 0.12, unsteadiness: 0.1,
    headache: 0.1, ear-itch: 0.08, altered-taste: 0.03, facial-weakness-forehead: 0.03, irritability: 0.04,
    insomnia: 0.06, ear-popping: 0.05 }

mastoiditis:
  name: Acute mastoiditis
  synonyms: [mastoiditis]
  icd10: H70.0
  urgency: emergency
  incidence: 3
  female: 0.43
  age: { 0: 45, 1.5: 100, 6: 50, 14: 12, 30: 3, 80: 3 }
  duration: { hours: 8, days: 64, weeks: 27, months: 1 }
  sudden: 0.1
  episodic: 0.04
  risks: { known-ear-disease: 6, recent-respiratory-infection: 3, recent-antibiotics: 3, immunosuppressed: 3 }
  confirm: Clinical, with contrast CT of the temporal bone if a complication is suspected.
  links: {
    mastoid-tenderness: 0.93, ear-pain: 0.88, ear-pain-severe: 0.48, raised-crp: 0.85, raised-esr: 0.75, fever: 0.82,
    raised-temperature: 0.72, fever-high: 0.42, fever-persistent: 0.25, eardrum-red: 0.72, eardrum-bulging: 0.6,
    eardrum-perforated: 0.22, raised-white-cells: 0.72, excessive-crying: 0.62, looks-unwell: 0.52, malaise: 0.5,
    irritability: 0.48, listless-child: 0.48, poor-feeding: 0.48, ear-discharge: 0.45, ear-discharge-foul: 0.18,
    hearing-loss-unilateral: 0.45, hearing-loss-conductive: 0.35, tachycardia: 0.45, skin-red: 0.4, skin-ear: 0.35,
    hot-red-skin: 0.3, skin-swollen: 0.3, skin-painful: 0.25, poor-appetite: 0.38, headache: 0.35, fatigue: 0.3,
    insomnia: 0.3, ear-canal-inflamed: 0.28, ear-fullness: 0.28, runny-nose: 0.25, chills: 0.22, nodes-cervical: 0.22,
    pinna-swollen: 0.18, nausea: 0.14, neck-pain: 0.14, vomiting: 0.14, dizziness: 0.1, tinnitus: 0.1, neck-lump: 0.08,
    facial-weakness-forehead: 0.03, ear-itch: 0.04, ear-popping: 0.05, unsteadiness: 0.02, neck-stiffness: 0.08,
    facial-swelling: 0.08, cough: 0.15, blocked-nose: 0.18, sore-throat: 0.08, double-sickening: 0.2,
    floppy-infant: 0.04 }

perichondritis:
  name: Perichondritis of the pinna
  synonyms: [auricular perichondritis, infected ear piercing]
  icd10: H61.0
  urgency: same-day
  incidence: 14
  female: 0.6
  age: { 0: 0.5, 10: 2, 18: 14, 35: 6, 80: 6 }
  duration: { hours: 8, days: 72, weeks: 20 }
  sudden: 0.08
  episodic: 0.04
  risks: { needle-exposure: 20, diabetes: 2, contact-sport: 2.5 }
  confirm: A hot, swollen pinna that spares the lobe; swab any pus.
  links: {
    pinna-swollen: 0.95, ear-pain: 0.92, ear-pain-tragal: 0.72, ear-pain-severe: 0.3, skin-ear: 0.78, skin-red: 0.72,
    hot-red-skin: 0.68, skin-painful: 0.68, skin-swollen: 0.62, skin-pus: 0.2, ear-trauma: 0.3, fever: 0.2, wound: 0.2,
    nodes-preauricular: 0.16, nodes-cervical: 0.12, malaise: 0.14, ear-discharge: 0.1, chills: 0.08 }

ear-foreign-body:
  name: Foreign body in the ear
  icd10: T16
  urgency: same-day
  incidence: 45
  female: 0.46
  age: { 0: 2, 2: 55, 5: 100, 9: 35, 16: 9, 80: 9 }
  duration: { hours: 58, days: 32, weeks: 9, months: 1 }
  sudden: 0.75
  episodic: 0.02
  risks: { ear-device: 4, known-neurodevelopmental-disorder: 3 }
  confirm: Otoscopy.
  links: {
    ear-object: 0.92, ear-fullness: 0.48, ear-pain: 0.48, hearing-loss-unilateral: 0.32, ear-canal-inflamed: 0.22,
    ear-trauma: 0.2, ear-discharge: 0.17, ear-discharge-foul: 0.08, ear-discharge-bloody: 0.06, ear-itch: 0.16,
    excessive-crying: 0.16, irritability: 0.12, ear-popping: 0.1, tinnitus-unilateral: 0.1, dizziness: 0.04,
    cough-dry: 0.02, headache: 0.06, insomnia: 0.06, unsteadiness: 0.02 }

presbycusis:
  name: Age-related hearing loss
  synonyms: [presbycusis, presbyacusis, hearing loss of old age]
  icd10: H91.1
  urgency: routine
  incidence: 270
  female: 0.47
  age: { 0: 0, 35: 0.03, 50: 2, 65: 14, 80: 38 }
  duration: { weeks: 2, months: 25, years: 73 }
  sudden: 0.005
  episodic: 0.02
  risks: { noise-exposure: 2, family-hearing-loss: 1.7, diabetes: 1.4, smoker: 1.3 }
  confirm: Audiometry showing symmetrical high-frequency sensorineural loss.
  links: {
    hearing-loss: 0.95, hearing-loss-bilateral: 0.92, hearing-loss-sensorineural: 0.92, hearing-loss-in-noise: 0.86,
    hearing-loss-unilateral: 0.03, hearing-loss-conductive: 0.01, hearing-loss-fluctuating: 0.01, tinnitus: 0.38,
    tinnitus-unilateral: 0.03, social-withdrawal: 0.15, hyperacusis: 0.1, low-mood: 0.07, irritability: 0.06,
    ear-fullness: 0.05, unsteadiness: 0.05, anxiety: 0.06, dizziness: 0.04, headache: 0.03, poor-concentration: 0.04 }

noise-induced-hearing-loss:
  name: Noise-induced hearing loss
  synonyms: [occupational deafness, acoustic trauma]
  icd10: H83.3
  urgency: routine
  incidence: 55
  female: 0.2
  age: { 0: 0, 12: 0.6, 25: 5, 55: 13, 80: 7 }
  duration: { hours: 3, days: 6, weeks: 5, months: 24, years: 62 }
  sudden: 0.1
  episodic: 0.05
  risks: { noise-exposure: 50, vibrating-tools: 3, metalwork: 3, manual-work: 2, mineral-dust: 3 }
  confirm: Audiometry showing a notch at 3 to 6 kHz, with a history of exposure.
  links: {
    hearing-loss: 0.93, hearing-loss-sensorineural: 0.9, hearing-loss-bilateral: 0.8, hearing-loss-in-noise: 0.8,
    hearing-loss-unilateral: 0.13, hearing-loss-conductive: 0.01, tinnitus: 0.7, tinnitus-unilateral: 0.1,
    hyperacusis: 0.2, ear-fullness: 0.13, insomnia: 0.12, irritability: 0.07, anxiety: 0.06, low-mood: 0.05,
    social-withdrawal: 0.06, dizziness: 0.04, headache: 0.03, poor-concentration: 0.04 }

sudden-sensorineural-hearing-loss:
  name: Sudden sensorineural hearing loss
  synonyms: [SSNHL, sudden deafness]
  icd10: H91.2
  urgency: emergency
  incidence: 25
  age: { 0: 0.1, 15: 2, 35: 6, 58: 14, 85: 14 }
  duration: { hours: 36, days: 52, weeks: 12 }
  sudden: 0.88
  episodic: 0.03
  risks: { recent-respiratory-infection: 1.8, diabetes: 1.5, known-autoimmune-disease: 2 }
  confirm: Tuning-fork tests and same-day audiometry; MRI later.
  links: {
    hearing-loss: 0.95, hearing-loss-sensorineural: 0.93, hearing-loss-unilateral: 0.93, hearing-loss-bilateral: 0.02,
    hearing-loss-conductive: 0.01, tinnitus: 0.76, tinnitus-unilateral: 0.72, ear-fullness: 0.66, dizziness: 0.32,
    vertigo: 0.24, anxiety: 0.16, ear-popping: 0.15, unsteadiness: 0.14, hyperacusis: 0.14, nausea: 0.1, headache: 0.07,
    vomiting: 0.04, injury-pop: 0.06, hearing-loss-profound: 0.45 }

otosclerosis:
  name: Otosclerosis
  icd10: H80.9
  urgency: routine
  incidence: 7
  female: 0.66
  age: { 0: 0, 12: 0.6, 25: 8, 40: 12, 58: 6, 80: 1 }
  duration: { weeks: 1, months: 30, years: 69 }
  sudden: 0.005
  episodic: 0.08
  risks: { family-hearing-loss: 12, pregnant: 2.5, postpartum: 2, origin-northern-european: 1.6 }
  confirm: Conductive loss on audiometry with a normal drum and absent stapedial reflexes.
  links: {
    hearing-loss: 0.95, hearing-loss-conductive: 0.9, hearing-loss-bilateral: 0.66, hearing-better-in-noise: 0.35,
    hearing-loss-unilateral: 0.3, hearing-loss-sensorineural: 0.1, hearing-loss-in-noise: 0.08,
    hearing-loss-fluctuating: 0.01, tinnitus: 0.62, dizziness: 0.14, vertigo: 0.07, ear-fullness: 0.1,
    speech-quiet: 0.1, unsteadiness: 0.08, eardrum-red: 0.04, anxiety: 0.06, low-mood: 0.05, social-withdrawal: 0.06,
    headache: 0.03, poor-concentration: 0.04 }

primary-tinnitus:
  name: Primary tinnitus
  synonyms: [idiopathic tinnitus, subjective tinnitus]
  icd10: H93.1
  urgency: routine
  incidence: 250
  age: { 0: 0, 10: 0.8, 25: 4, 58: 14, 85: 10 }
  duration: { days: 8, weeks: 27, months: 43, years: 22 }
  sudden: 0.18
  episodic: 0.32
  risks: { noise-exposure: 2.8, stress: 1.8, known-anxiety: 1.8, known-depression: 1.5, aminoglycoside: 3 }
  confirm: Otoscopy and audiometry; imaging if one-sided or pulsatile.
  links: {
    tinnitus: 0.95, tinnitus-unilateral: 0.22, tinnitus-pulsatile: 0.02, insomnia: 0.38, insomnia-initial: 0.3,
    hearing-loss: 0.28, hearing-loss-sensorineural: 0.25, hearing-loss-conductive: 0.005, anxiety: 0.25,
    hyperacusis: 0.22, poor-concentration: 0.22, irritability: 0.15, low-mood: 0.13, fatigue: 0.12, ear-fullness: 0.1,
    headache: 0.07, dizziness: 0.04 }

bppv:
  name: Benign paroxysmal positional vertigo
  synonyms: [BPPV, benign positional vertigo]
  icd10: H81.1
  urgency: routine
  incidence: 430
  female: 0.68
  age: { 0: 0.01, 14: 0.3, 30: 3, 50: 11, 70: 20, 88: 20 }
  duration: { hours: 12, days: 42, weeks: 32, months: 12, years: 2 }
  sudden: 0.8
  episodic: 0.9
  risks: { known-brain-injury: 3, known-migraine: 1.8, known-osteoporosis: 1.6, known-ear-disease: 1.6 }
  confirm: Dix-Hallpike test with latent, fatigable, torsional nystagmus.
  links: {
    dizziness: 0.95, vertigo: 0.93, vertigo-positional: 0.91, vertigo-seconds: 0.86, dix-hallpike-positive: 0.8,
    vertigo-continuous: 0.02, vertigo-hours: 0.02, head-impulse-abnormal: 0.01, dizziness-on-standing: 0.3,
    lightheadedness: 0.3, nausea: 0.62, unsteadiness: 0.5, gait-ataxic: 0.01, nystagmus: 0.45, nystagmus-central: 0.02,
    vomiting: 0.26, anxiety: 0.17, falls: 0.1, fatigue: 0.08, blurred-vision: 0.08, headache: 0.07, sweating: 0.07,
    head-injury: 0.06, general-weakness: 0.04, pallor: 0.04, malaise: 0.08, neck-pain: 0.05, palpitations: 0.03,
    insomnia: 0.05, tinnitus: 0.03, poor-concentration: 0.04 }

vestibular-neuritis:
  name: Vestibular neuritis
  synonyms: [vestibular neuronitis, acute unilateral vestibulopathy]
  icd10: H81.2
  urgency: routine
  incidence: 150
  female: 0.56
  age: { 0: 0.05, 12: 1.2, 28: 8, 50: 12, 80: 8 }
  duration: { hours: 35, days: 54, weeks: 11 }
  sudden: 0.7
  episodic: 0.08
  risks: { recent-respiratory-infection: 3.5, sick-contact: 1.5 }
  confirm: An abnormal head impulse, one-way nystagmus and no skew, with normal hearing and neurology.
  links: {
    dizziness: 0.95, vertigo: 0.94, vertigo-continuous: 0.84, head-impulse-abnormal: 0.78, vertigo-positional: 0.42,
    vertigo-hours: 0.1, dix-hallpike-positive: 0.03, vertigo-seconds: 0.03, dizziness-on-standing: 0.25,
    lightheadedness: 0.18, nausea: 0.88, unsteadiness: 0.8, nystagmus: 0.78, nystagmus-central: 0.01, vomiting: 0.62,
    malaise: 0.3, fatigue: 0.25, poor-appetite: 0.22, sweating: 0.22, pallor: 0.2, anxiety: 0.16, blurred-vision: 0.15,
    general-weakness: 0.13, falls: 0.12, poor-concentration: 0.12, headache: 0.1, runny-nose: 0.1, dehydration: 0.06,
    sore-throat: 0.06, fever-low-grade: 0.05, palpitations: 0.05, ear-fullness: 0.04, vomiting-persistent: 0.25,
    cough: 0.06, blocked-nose: 0.08, myalgia: 0.05, photophobia: 0.04, gait-ataxic: 0.15 }

labyrinthitis:
  name: Labyrinthitis
  synonyms: [viral labyrinthitis, inner ear infection]
  icd10: H83.0
  urgency: same-day
  incidence: 45
  female: 0.6
  age: { 0: 0.2, 12: 1.5, 30: 8, 52: 12, 80: 8 }
  duration: { hours: 30, days: 57, weeks: 13 }
  sudden: 0.65
  episodic: 0.1
  risks: { recent-respiratory-infection: 4.5, known-ear-disease: 2.5, sick-contact: 1.5 }
  confirm: Acute sustained vertigo with sensorineural loss on audiometry, a stroke excluded.
  links: {
    dizziness: 0.95, vertigo: 0.94, vertigo-continuous: 0.8, head-impulse-abnormal: 0.68, vertigo-positional: 0.42,
    vertigo-hours: 0.15, vertigo-seconds: 0.03, dizziness-on-standing: 0.22, lightheadedness: 0.22, nausea: 0.86,
    hearing-loss: 0.8, hearing-loss-unilateral: 0.74, hearing-loss-sensorineural: 0.7, unsteadiness: 0.76,
    nystagmus: 0.72, nystagmus-central: 0.01, tinnitus: 0.66, tinnitus-unilateral: 0.56, vomiting: 0.6,
    ear-fullness: 0.32, malaise: 0.32, fatigue: 0.25, poor-appetite: 0.2, ear-pain: 0.16, fever: 0.16, headache: 0.16,
    runny-nose: 0.16, sweating: 0.16, pallor: 0.15, blurred-vision: 0.15, anxiety: 0.14, blocked-nose: 0.14,
    general-weakness: 0.13, cough: 0.1, falls: 0.1, poor-concentration: 0.1, sore-throat: 0.1, eardrum-red: 0.08,
    ear-discharge: 0.04, vomiting-persistent: 0.25, myalgia: 0.05, photophobia: 0.04, hearing-loss-profound: 0.15 }

menieres-disease:
  name: Ménière's disease
  synonyms: [Meniere's disease, endolymphatic hydrops]
  icd10: H81.0
  urgency: routine
  incidence: 16
  female: 0.6
  age: { 0: 0, 12: 0.3, 28: 4, 48: 12, 65: 11, 85: 5 }
  duration: { hours: 8, days: 6, weeks: 14, months: 47, years: 25 }
  sudden: 0.7
  episodic: 0.95
  risks: { known-migraine: 2, known-autoimmune-disease: 1.8, family-hearing-loss: 2 }
  confirm: Two attacks of 20 minutes to 12 hours, with low-frequency sensorineural loss on audiometry.
  links: {
    dizziness: 0.95, vertigo: 0.95, vertigo-hours: 0.88, vertigo-positional: 0.14, vertigo-continuous: 0.05,
    vertigo-seconds: 0.03, lightheadedness: 0.22, tinnitus: 0.88, tinnitus-unilateral: 0.76, hearing-loss: 0.87,
    hearing-loss-sensorineural: 0.78, hearing-loss-unilateral: 0.77, hearing-loss-fluctuating: 0.68,
    hearing-loss-conductive: 0.01, nausea: 0.82, ear-fullness: 0.76, vomiting: 0.6, unsteadiness: 0.52, nystagmus: 0.3,
    fatigue: 0.25, sweating: 0.25, anxiety: 0.24, hyperacusis: 0.22, headache: 0.15, phonophobia: 0.15, malaise: 0.12,
    pallor: 0.12, blurred-vision: 0.12, general-weakness: 0.1, low-mood: 0.1, poor-concentration: 0.1, falls: 0.08,
    insomnia: 0.08, ear-pain: 0.07, palpitations: 0.07, diarrhoea: 0.05, syncope: 0.02, photophobia: 0.06,
    hearing-loss-in-noise: 0.2, vomiting-persistent: 0.1 }

acoustic-neuroma:
  name: Vestibular schwannoma
  synonyms: [acoustic neuroma, cerebellopontine angle tumour, acoustic schwannoma]
  icd10: D33.3
  urgency: urgent-referral
  incidence: 2.5
  age: { 0: 0.02, 18: 0.8, 38: 5, 60: 13, 85: 8 }
  duration: { days: 2, weeks: 5, months: 45, years: 48 }
  sudden: 0.06
  episodic: 0.1
  risks: { family-genetic-disease: 3, radiotherapy: 2 }
  confirm: MRI of the internal auditory meatus.
  links: {
    hearing-loss: 0.94, hearing-loss-sensorineural: 0.9, hearing-loss-unilateral: 0.9, hearing-loss-in-noise: 0.5,
    hearing-loss-bilateral: 0.04, hearing-loss-conductive: 0.01, brain-imaging-mass: 0.92, tinnitus: 0.72,
    tinnitus-unilateral: 0.69, unsteadiness: 0.52, gait-ataxic: 0.12, dizziness: 0.42, vertigo: 0.18, ear-fullness: 0.3,
    numbness-face: 0.22, headache: 0.2, nystagmus: 0.16, incoordination: 0.14, cerebellar-signs: 0.08, fatigue: 0.1,
    nausea: 0.09, ear-pain: 0.08, falls: 0.08, facial-weakness-forehead: 0.07, altered-taste: 0.04,
    facial-pain-unilateral: 0.04, double-vision: 0.03, dysphagia: 0.03, facial-twitching: 0.03, papilloedema: 0.02,
    anxiety: 0.06, low-mood: 0.05, social-withdrawal: 0.06, poor-concentration: 0.04, hyperacusis: 0.06, vomiting: 0.04,
    blurred-vision: 0.04, dry-eyes: 0.03, hoarseness: 0.02, slurred-speech: 0.02, insomnia: 0.06, cafe-au-lait: 0.01,
    hearing-loss-profound: 0.12 }

ramsay-hunt-syndrome:
  name: Ramsay Hunt syndrome
  synonyms: [herpes zoster oticus]
  icd10: B02.2
  urgency: same-day
  incidence: 4
  age: { 0: 0.3, 15: 2, 40: 5, 65: 14, 85: 18 }
  duration: { hours: 16, days: 72, weeks: 12 }
  sudden: 0.35
  episodic: 0.02
  risks: { immunosuppressed: 4, known-chickenpox: 2, recent-shingles: 8, diabetes: 1.5 }
  confirm: Facial palsy with vesicles in the ear or mouth; PCR of vesicle fluid if in doubt.
  links: {
    facial-weakness: 0.94, facial-weakness-forehead: 0.9, facial-weakness-forehead-spared: 0.01, ear-pain: 0.85,
    ear-pain-severe: 0.5, ear-vesicles: 0.85, vesicles: 0.62, skin-ear: 0.62, rash: 0.6, skin-one-sided: 0.6,
    skin-painful: 0.5, skin-red: 0.5, skin-burning: 0.22, skin-face: 0.18, skin-crust: 0.15, dizziness: 0.45,
    vertigo: 0.38, hearing-loss-unilateral: 0.42, hearing-loss-sensorineural: 0.38, altered-taste: 0.38,
    tinnitus-unilateral: 0.35, facial-pain-unilateral: 0.3, pinna-swollen: 0.3, dry-eyes: 0.28,
    ear-canal-inflamed: 0.28, malaise: 0.28, drooling: 0.24, unsteadiness: 0.24, headache: 0.24, hyperacusis: 0.24,
    nausea: 0.22, fatigue: 0.2, mouth-blisters: 0.2, nystagmus: 0.2, watery-eye: 0.18, fever: 0.16, numbness-face: 0.15,
    dry-mouth: 0.14, nodes-cervical: 0.12, vomiting: 0.12, ear-discharge: 0.1, slurred-speech: 0.1, ptosis: 0.08,
    blisters: 0.68, ear-fullness: 0.2, pustules: 0.1 }

ototoxic-hearing-loss:
  name: Hearing loss from medicines
  synonyms: [ototoxicity, drug-induced hearing loss]
  icd10: H91.0
  urgency: urgent-referral
  incidence: 4
  age: { 0: 2, 30: 4, 60: 10, 85: 12 }
  duration: { hours: 3, days: 32, weeks: 42, months: 23 }
  sudden: 0.15
  episodic: 0.04
  risks: {
    aminoglycoside: 200, chemotherapy: 40, new-medicine: 4, known-kidney-disease: 4, diuretic: 2.5,
    tuberculosis-drugs: 8, antiplatelet: 1.5, hospital-stay: 3 }
  confirm: An audiogram shows high-tone loss in both ears after gentamicin, cisplatin or a like drug.
  links: {
    hearing-loss: 0.9, hearing-loss-bilateral: 0.83, hearing-loss-sensorineural: 0.86, hearing-loss-in-noise: 0.55,
    hearing-loss-unilateral: 0.05, hearing-loss-conductive: 0.01, tinnitus: 0.75, tinnitus-unilateral: 0.06,
    reaction-after-drug: 0.7, unsteadiness: 0.38, dizziness: 0.35, vertigo: 0.12, ear-fullness: 0.2,
    blurred-vision: 0.1, nausea: 0.14, hyperacusis: 0.08, raised-creatinine: 0.2, falls: 0.06 }

auricular-haematoma:
  name: Haematoma of the pinna
  synonyms: [auricular haematoma, cauliflower ear]
  icd10: S00.4
  urgency: same-day
  incidence: 4
  female: 0.12
  age: { 0: 0.5, 10: 3, 20: 14, 40: 3, 85: 2 }
  duration: { hours: 55, days: 42, weeks: 3 }
  sudden: 0.7
  episodic: 0.05
  risks: { contact-sport: 30, anticoagulant: 2 }
  confirm: A tense swelling that hides the folds of the pinna after a blow; drain it promptly.
  links: {
    pinna-swollen: 0.95, ear-trauma: 0.85, ear-pain: 0.8, injury: 0.85, injury-direct-blow: 0.65, injury-sport: 0.6,
    bruising: 0.45, skin-ear: 0.55, skin-swollen: 0.5, skin-purple: 0.3, skin-red: 0.3, skin-painful: 0.42,
    skin-lump-fluctuant: 0.35, head-injury: 0.2, hearing-loss: 0.06, headache: 0.08 }

glomus-tumour-of-ear:
  name: Glomus tumour of the ear
  synonyms: [glomus tympanicum, glomus jugulare, jugulotympanic paraganglioma]
  icd10: D44.7
  urgency: urgent-referral
  incidence: 0.15
  female: 0.8
  age: { 5: 0, 25: 2, 55: 11, 85: 6 }
  duration: { weeks: 4, months: 46, years: 50 }
  sudden: 0.02
  episodic: 0.1
  risks: { family-endocrine-tumour: 8 }
  confirm: One-sided pulsing tinnitus with a red mass behind the drum; CT and MRI of the temporal bone.
  links: {
    tinnitus: 0.88, tinnitus-pulsatile: 0.82, tinnitus-unilateral: 0.82, eardrum-red-mass: 0.8, hearing-loss: 0.72,
    hearing-loss-unilateral: 0.7, hearing-loss-conductive: 0.55, ear-fullness: 0.45, ear-pain: 0.14, dizziness: 0.18,
    ear-discharge-bloody: 0.07, hoarseness: 0.12, dysphagia: 0.1, headache: 0.15, facial-weakness-forehead: 0.06,
    insomnia: 0.2, brain-imaging-mass: 0.6 }

inner-ear-fistula:
  name: Perilymph fistula or canal dehiscence
  synonyms: [perilymphatic fistula, superior semicircular canal dehiscence, third window syndrome]
  icd10: H83.1
  urgency: urgent-referral
  incidence: 1.5
  female: 0.55
  age: { 0: 0.3, 18: 4, 45: 10, 80: 4 }
  duration: { hours: 8, days: 17, weeks: 20, months: 35, years: 20 }
  sudden: 0.45
  episodic: 0.88
  risks: { pressure-change: 8, known-brain-injury: 5, weight-training: 3, known-ear-disease: 3 }
  confirm: Dizziness on loud sound or straining; audiometry and fine-cut CT of the temporal bone.
  links: {
    sound-induced-dizziness: 0.78, dizziness: 0.92, vertigo: 0.78, vertigo-seconds: 0.55, vertigo-positional: 0.22,
    unsteadiness: 0.62, hearing-loss: 0.68, hearing-loss-unilateral: 0.6, hearing-loss-fluctuating: 0.28,
    tinnitus: 0.58, tinnitus-pulsatile: 0.25, ear-fullness: 0.58, ear-popping: 0.45, hyperacusis: 0.4, nausea: 0.38,
    nystagmus: 0.35, head-injury: 0.22, ear-trauma: 0.12, headache: 0.22, poor-concentration: 0.2 }

congenital-hearing-loss:
  name: Permanent childhood hearing loss
  synonyms: [congenital deafness, congenital hearing loss, sensorineural hearing loss in a child]
  icd10: H90.5
  urgency: urgent-referral
  incidence: 1.8
  female: 0.47
  age: { 0: 12, 1: 10, 3: 7, 6: 3, 12: 0.6, 20: 0 }
  duration: { weeks: 8, months: 52, years: 40 }
  sudden: 0.01
  episodic: 0.01
  risks: { family-hearing-loss: 12, prematurity: 5, consanguinity: 5, birth-complications: 4, aminoglycoside: 5 }
  confirm: Brainstem responses or audiometry suited to the age; a passed newborn screen does not exclude it.
  links: {
    hearing-loss: 0.9, hearing-no-response: 0.65, hearing-loss-sensorineural: 0.85, hearing-loss-bilateral: 0.68,
    hearing-loss-conductive: 0.03, speech-delay: 0.7, slurred-speech: 0.25, school-difficulty: 0.25, inattention: 0.25,
    social-communication-difficulty: 0.15, social-withdrawal: 0.14, irritability: 0.15, defiance: 0.1,
    motor-delay: 0.08, hearing-loss-profound: 0.3 }
