dental-abscess:
  name: Dental abscess
  synonyms: [periapical abscess, tooth abscess, dental infection]
  icd10: K04.7
  urgency: same-day
  incidence: 380
  age: { 0: 0.05, 3: 3, 8: 5, 28: 13, 55: 10, 85: 4 }
  duration: { hours: 10, days: 73, weeks: 16, months: 1 }
  sudden: 0.15
  episodic: 0.12
  risks: { poor-dental-hygiene: 5, recent-dental-work: 2.5, smoker: 1.7, diabetes: 1.6 }
  confirm: Dental examination and X-ray.
  links: {
    toothache: 0.93, toothache-biting: 0.8, toothache-throbbing: 0.76, toothache-hot-cold: 0.5,
    tooth-decay-visible: 0.72, gums-swollen: 0.68, gum-boil: 0.52, facial-swelling: 0.52,
    facial-swelling-unilateral: 0.5, facial-pain: 0.48, facial-pain-unilateral: 0.4, jaw-pain: 0.45,
    jaw-pain-chewing: 0.32, bad-breath: 0.42, insomnia: 0.42, nodes-cervical: 0.38, nodes-tender: 0.33, fever: 0.3,
    altered-taste: 0.28, malaise: 0.25, sore-mouth: 0.25, headache: 0.18, ear-pain: 0.17, loose-teeth: 0.16,
    poor-appetite: 0.16, bleeding-gums: 0.14, mouth-lump: 0.14, trismus: 0.14, fatigue: 0.12, chills: 0.1,
    neck-lump-tender: 0.1, submandibular-swelling: 0.1, skin-cheeks: 0.1, skin-red: 0.1, irritability: 0.08,
    neck-pain: 0.08, dysphagia: 0.05, nausea: 0.05, sore-throat: 0.05, odynophagia: 0.06, drooling: 0.03,
    eyelid-swelling: 0.03, lip-tongue-swelling: 0.06, hot-red-skin: 0.08, raised-white-cells: 0.25,
    sinus-tenderness: 0.06 }

dental-caries:
  name: Dental caries with pulpitis
  synonyms: [tooth decay, dental caries, pulpitis]
  icd10: K02.9
  urgency: routine
  incidence: 300
  age: { 0: 0.05, 3: 6, 8: 10, 28: 12, 55: 8, 85: 4 }
  duration: { hours: 6, days: 44, weeks: 34, months: 15, years: 1 }
  sudden: 0.15
  episodic: 0.6
  risks: { poor-dental-hygiene: 5, poor-diet: 2, smoker: 1.5, stimulant-drugs: 2.5 }
  confirm: Dental examination and X-ray.
  links: {
    toothache: 0.93, toothache-hot-cold: 0.78, toothache-throbbing: 0.36, toothache-biting: 0.28,
    tooth-decay-visible: 0.86, bad-breath: 0.26, insomnia: 0.24, jaw-pain: 0.2, jaw-pain-chewing: 0.14,
    facial-pain-unilateral: 0.17, altered-taste: 0.12, gums-swollen: 0.12, sore-mouth: 0.12, bleeding-gums: 0.1,
    ear-pain: 0.1, headache: 0.1, poor-appetite: 0.07, irritability: 0.06, dysphagia-solids: 0.02 }

gum-disease:
  name: Gingivitis and periodontitis
  synonyms: [gum disease, gingivitis, periodontitis, periodontal disease, gingival hyperplasia]
  icd10: K05.6
  urgency: routine
  incidence: 160
  age: { 0: 0.05, 8: 1.5, 22: 7, 50: 12, 85: 9 }
  duration: { days: 10, weeks: 26, months: 42, years: 22 }
  sudden: 0.02
  episodic: 0.35
  risks: {
    poor-dental-hygiene: 6, smoker: 2.6, diabetes: 2.4, pregnant: 2.5, anticonvulsant: 1.6,
    calcium-channel-blocker: 1.4 }
  confirm: Dental examination with periodontal probing.
  links: {
    bleeding-gums: 0.88, gums-swollen: 0.84, gum-boil: 0.06, gums-ulcerated: 0.005, bad-breath: 0.6, loose-teeth: 0.42,
    tooth-decay-visible: 0.42, toothache: 0.22, toothache-hot-cold: 0.17, toothache-biting: 0.14, sore-mouth: 0.2,
    altered-taste: 0.1, mouth-red-patch: 0.06, malocclusion: 0.05, haemoptysis: 0.02 }

necrotising-gingivitis:
  name: Acute necrotising ulcerative gingivitis
  synonyms: [ANUG, trench mouth, Vincent's angina]
  icd10: A69.1
  urgency: same-day
  incidence: 6
  female: 0.45
  age: { 0: 0.1, 10: 1, 22: 14, 38: 6, 70: 1.2 }
  duration: { hours: 5, days: 72, weeks: 23 }
  sudden: 0.25
  episodic: 0.08
  risks: { smoker: 6, poor-dental-hygiene: 7, known-hiv: 10, immunosuppressed: 4, stress: 2, poor-diet: 2.5 }
  confirm: Painful, bleeding, punched-out gum papillae on examination.
  links: {
    gums-swollen: 0.95, gums-ulcerated: 0.88, bad-breath: 0.9, bleeding-gums: 0.9, sore-mouth: 0.82,
    tooth-decay-visible: 0.52, nodes-cervical: 0.45, nodes-tender: 0.38, altered-taste: 0.42, malaise: 0.42,
    mouth-ulcers: 0.42, fever: 0.35, toothache: 0.3, poor-appetite: 0.28, fatigue: 0.2, drooling: 0.18,
    odynophagia: 0.15, sore-throat: 0.14, loose-teeth: 0.12 }

pericoronitis:
  name: Pericoronitis
  synonyms: [infected wisdom tooth, impacted wisdom tooth]
  icd10: K05.2
  urgency: routine
  incidence: 50
  age: { 0: 0, 12: 0.3, 17: 8, 23: 15, 32: 4, 50: 0.4 }
  duration: { hours: 5, days: 72, weeks: 20, months: 3 }
  sudden: 0.08
  episodic: 0.3
  risks: { poor-dental-hygiene: 2, smoker: 1.4 }
  confirm: An inflamed gum flap over a partly erupted tooth.
  links: {
    toothache: 0.92, toothache-wisdom: 0.86, toothache-biting: 0.48, toothache-throbbing: 0.42, gums-swollen: 0.88,
    gum-boil: 0.3, jaw-pain: 0.58, jaw-pain-chewing: 0.42, bad-breath: 0.55, trismus: 0.4, altered-taste: 0.35,
    nodes-cervical: 0.35, nodes-tender: 0.28, sore-mouth: 0.35, facial-swelling-unilateral: 0.28, ear-pain: 0.24,
    odynophagia: 0.22, bleeding-gums: 0.2, headache: 0.17, fever: 0.15, malaise: 0.14, sore-throat-unilateral: 0.14,
    poor-appetite: 0.1, dysphagia: 0.08 }

dry-socket:
  name: Dry socket
  synonyms: [alveolar osteitis]
  icd10: K10.3
  urgency: routine
  incidence: 16
  female: 0.6
  age: { 0: 0, 12: 0.5, 24: 12, 45: 10, 85: 3 }
  duration: { hours: 20, days: 76, weeks: 4 }
  sudden: 0.25
  episodic: 0.02
  risks: { recent-dental-work: 1000, smoker: 3, combined-contraceptive: 1.8 }
  confirm: An empty, tender socket two to four days after an extraction.
  links: {
    toothache: 0.94, toothache-socket: 0.92, toothache-throbbing: 0.8, bad-breath: 0.7, jaw-pain: 0.68,
    altered-taste: 0.5, insomnia: 0.48, ear-pain: 0.42, ear-pain-severe: 0.12, facial-pain-unilateral: 0.42,
    sore-mouth: 0.42, gums-swollen: 0.28, headache: 0.22, nodes-cervical: 0.12, trismus: 0.12,
    facial-swelling-unilateral: 0.1, neck-pain: 0.08, fever-low-grade: 0.06 }

ludwig-angina:
  name: Ludwig's angina
  synonyms: [submandibular space infection, Ludwig angina, submandibular infection]
  icd10: K12.2
  urgency: emergency
  incidence: 0.7
  female: 0.36
  age: { 0: 0.4, 15: 2.5, 35: 11, 60: 10, 85: 6 }
  duration: { hours: 22, days: 72, weeks: 6 }
  sudden: 0.15
  episodic: 0.01
  risks: { poor-dental-hygiene: 8, recent-dental-work: 10, diabetes: 3.5, immunosuppressed: 3, heavy-alcohol: 2.2 }
  confirm: Clinical; secure the airway before contrast CT.
  links: {
    floor-of-mouth-swelling: 0.92, raised-crp: 0.92, fever: 0.88, fever-high: 0.48, raised-white-cells: 0.88,
    neck-lump: 0.8, neck-lump-tender: 0.72, neck-lump-hard: 0.42, neck-lump-painless: 0.02, submandibular-swelling: 0.8,
    dysphagia: 0.76, looks-unwell: 0.72, odynophagia: 0.72, tachycardia: 0.72, toothache: 0.68,
    tooth-decay-visible: 0.66, drooling: 0.62, neck-pain: 0.62, malaise: 0.58, muffled-voice: 0.56, sore-mouth: 0.52,
    trismus: 0.52, bad-breath: 0.42, chills: 0.42, facial-swelling: 0.42, jaw-pain: 0.42, lip-tongue-swelling: 0.42,
    hot-red-skin: 0.42, skin-neck: 0.38, skin-red: 0.38, tachypnoea: 0.4, breathlessness: 0.38, sore-throat: 0.36,
    gums-swollen: 0.35, poor-fluid-intake: 0.35, fatigue: 0.3, nodes-cervical: 0.25, neck-stiffness: 0.2, stridor: 0.2,
    anxiety: 0.18, respiratory-distress: 0.18, slurred-speech: 0.18, hoarseness: 0.15, ear-pain: 0.14,
    tripod-posture: 0.14, confusion: 0.06, noisy-breathing: 0.2, parotid-swelling-bilateral: 0.06, thyroid-tender: 0.3,
    insomnia: 0.2, poor-appetite: 0.35, headache: 0.12, gum-boil: 0.25, raised-glucose: 0.15, tongue-large: 0.3,
    facial-swelling-unilateral: 0.28, facial-pain: 0.2, neck-movement-reduced: 0.2, throat-tightness: 0.2,
    raised-temperature: 0.75 }

aphthous-ulcers:
  name: Aphthous ulcers
  synonyms: [recurrent aphthous stomatitis, canker sores, aphthous stomatitis, mouth ulcers]
  icd10: K12.0
  urgency: self-care
  incidence: 300
  female: 0.57
  age: { 0: 0.5, 6: 8, 18: 14, 35: 10, 60: 5, 85: 3 }
  duration: { hours: 2, days: 52, weeks: 22, months: 11, years: 13 }
  sudden: 0.06
  episodic: 0.72
  risks: {
    stress: 2, known-coeliac-disease: 2.5, known-inflammatory-bowel-disease: 2.5, known-anaemia: 1.8, smoker: 0.6 }
  confirm: Clinical; if frequent, check blood count, ferritin, B12, folate and coeliac serology.
  links: {
    mouth-ulcers: 0.95, mouth-ulcers-aphthous: 0.88, mouth-ulcers-recurrent: 0.72, mouth-ulcer-persistent: 0.008,
    sore-mouth: 0.88, sore-mouth-spicy: 0.58, sore-mouth-burning: 0.22, mouth-white-patches: 0.1, odynophagia: 0.1,
    poor-appetite: 0.1, low-ferritin: 0.08, mouth-red-patch: 0.08, bad-breath: 0.06, fatigue: 0.06,
    mouth-blisters: 0.06, sore-throat: 0.06, nodes-cervical: 0.05, irritability: 0.04, poor-fluid-intake: 0.04,
    dysphagia: 0.04, lip-tongue-swelling: 0.04, gums-swollen: 0.06, anxiety: 0.05, malaise: 0.04,
    skin-around-mouth: 0.05 }

oral-candidiasis:
  name: Oral thrush
  synonyms: [oral candidiasis, oral candidosis, denture stomatitis, thrush of the mouth, median rhomboid glossitis]
  icd10: B37.0
  urgency: routine
  incidence: 300
  female: 0.56
  age: { 0: 100, 0.5: 45, 1.5: 5, 8: 1.2, 35: 3, 60: 7, 85: 15 }
  duration: { hours: 2, days: 52, weeks: 36, months: 10 }
  sudden: 0.04
  episodic: 0.14
  risks: {
    inhaled-steroid: 6, recent-antibiotics: 4.5, dentures: 4.5, diabetes: 2.5, immunosuppressed: 7, known-hiv: 15,
    corticosteroid: 3.5, smoker: 1.6 }
  confirm: Clinical; look for diabetes or immune deficiency if there is no obvious cause.
  links: {
    mouth-white-patches: 0.86, mouth-white-patches-wipe-off: 0.78, mouth-white-patches-fixed: 0.03,
    mouth-white-patches-lacy: 0.01, sore-mouth: 0.58, sore-mouth-burning: 0.28, tongue-coated: 0.58,
    altered-taste: 0.35, dry-mouth: 0.32, poor-feeding: 0.32, mouth-red-patch: 0.28, skin-nappy-area: 0.22,
    excessive-crying: 0.2, mouth-corner-cracks: 0.2, sore-throat: 0.2, odynophagia: 0.16, glossitis: 0.15,
    bad-breath: 0.12, poor-appetite: 0.12, cracked-lips: 0.1, dysphagia: 0.1, irritability: 0.1, hoarseness: 0.07,
    bleeding-gums: 0.05, mouth-ulcers: 0.06, weight-loss: 0.04, fatigue: 0.05, throat-red: 0.12,
    tonsillar-exudate: 0.05, rash: 0.12, drooling: 0.04 }

angular-cheilitis:
  name: Angular cheilitis
  synonyms: [perleche]
  icd10: K13.0
  urgency: self-care
  incidence: 90
  female: 0.58
  age: { 0: 2, 8: 6, 35: 6, 65: 11, 88: 20 }
  duration: { days: 18, weeks: 50, months: 28, years: 4 }
  sudden: 0.02
  episodic: 0.4
  risks: { dentures: 5, known-anaemia: 3, diabetes: 1.8, retinoid: 6, known-eczema: 2, poor-diet: 1.8 }
  confirm: Clinical; check iron, B12, folate and glucose if it persists.
  links: {
    mouth-corner-cracks: 0.95, skin-around-mouth: 0.52, skin-cracked: 0.45, skin-red: 0.42, skin-painful: 0.35,
    skin-crust: 0.24, sore-mouth: 0.45, cracked-lips: 0.42, low-ferritin: 0.17, dry-mouth: 0.16, mouth-red-patch: 0.1,
    glossitis: 0.08, drooling: 0.07 }

oral-lichen-planus:
  name: Oral lichen planus
  icd10: L43.8
  urgency: routine
  incidence: 20
  female: 0.68
  age: { 0: 0.02, 20: 1, 40: 6, 60: 14, 85: 9 }
  duration: { weeks: 14, months: 54, years: 32 }
  sudden: 0.02
  episodic: 0.48
  risks: { known-viral-hepatitis: 3.5, known-autoimmune-disease: 1.8, known-hypothyroidism: 1.6, nsaid: 1.3 }
  confirm: Symmetrical lacy striae; biopsy if erosive or one-sided.
  links: {
    mouth-white-patches: 0.92, mouth-white-patches-lacy: 0.85, mouth-white-patches-fixed: 0.58,
    mouth-white-patches-wipe-off: 0.01, sore-mouth: 0.68, sore-mouth-spicy: 0.56, sore-mouth-burning: 0.42,
    mouth-red-patch: 0.38, mouth-ulcers: 0.36, mouth-ulcers-aphthous: 0.04, gums-swollen: 0.3, bleeding-gums: 0.16,
    dry-mouth: 0.16, altered-taste: 0.12, papules-flat-topped: 0.12, itch: 0.1 }

oral-leukoplakia:
  name: Oral leukoplakia
  synonyms: [leukoplakia]
  icd10: K13.2
  urgency: urgent-referral
  incidence: 14
  female: 0.36
  age: { 0: 0, 20: 0.5, 42: 5, 62: 14, 85: 12 }
  duration: { weeks: 20, months: 56, years: 24 }
  sudden: 0.01
  episodic: 0.03
  risks: { smoker: 6, chewing-tobacco: 15, heavy-alcohol: 2.5, ex-smoker: 2, dentures: 1.6 }
  confirm: Biopsy for dysplasia.
  links: {
    mouth-white-patches: 0.95, mouth-white-patches-fixed: 0.93, mouth-white-patches-lacy: 0.02,
    mouth-white-patches-wipe-off: 0.01, tooth-decay-visible: 0.2, mouth-red-patch: 0.15, sore-mouth: 0.12,
    sore-mouth-spicy: 0.08, mouth-lump: 0.07 }

oral-cancer:
  name: Oral cancer
  synonyms: [mouth cancer, tongue cancer, oral squamous cell carcinoma]
  icd10: C06.9
  urgency: urgent-referral
  incidence: 7
  female: 0.37
  age: { 0: 0, 20: 0.15, 40: 2, 60: 13, 85: 20 }
  duration: { weeks: 25, months: 70, years: 5 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    smoker: 6, ex-smoker: 2.2, heavy-alcohol: 5, chewing-tobacco: 12, origin-south-asian: 2, immunosuppressed: 2.2,
    poor-dental-hygiene: 1.7 }
  confirm: Urgent biopsy of any ulcer, lump or patch that lasts over three weeks.
  links: {
    mouth-ulcers: 0.72, mouth-ulcer-persistent: 0.69, mouth-ulcers-aphthous: 0.03, mouth-ulcers-recurrent: 0.03,
    sore-mouth: 0.58, mouth-lump: 0.55, mouth-lump-cystic: 0.01, nodes-cervical: 0.38, nodes-hard: 0.28,
    nodes-tender: 0.04, weight-loss: 0.32, mouth-red-patch: 0.3, mouth-white-patches-fixed: 0.3, neck-lump: 0.3,
    neck-lump-painless: 0.25, neck-lump-hard: 0.23, tooth-decay-visible: 0.28, bad-breath: 0.24, odynophagia: 0.24,
    dysphagia: 0.22, ear-pain: 0.22, poor-appetite: 0.2, skin-enlarging: 0.2, skin-not-healing: 0.2,
    skin-bleeding: 0.12, fatigue: 0.18, sore-throat: 0.18, bleeding-gums: 0.17, jaw-pain: 0.16, loose-teeth: 0.14,
    gums-swollen: 0.12, slurred-speech: 0.11, altered-taste: 0.1, toothache: 0.1, trismus: 0.1,
    facial-swelling-unilateral: 0.08, numbness-face: 0.07, drooling: 0.06, hoarseness: 0.06,
    submandibular-swelling: 0.15, night-sweats: 0.04, malaise: 0.12, general-weakness: 0.1, cough: 0.06,
    low-haemoglobin: 0.1, headache: 0.06, neck-pain: 0.1, skin-red: 0.1, skin-white: 0.1 }

geographic-tongue:
  name: Geographic tongue
  synonyms: [benign migratory glossitis]
  icd10: K14.1
  urgency: self-care
  incidence: 26
  female: 0.58
  age: { 0: 2, 5: 11, 25: 11, 55: 7, 85: 4 }
  duration: { days: 14, weeks: 28, months: 34, years: 24 }
  sudden: 0.04
  episodic: 0.78
  risks: { known-psoriasis: 3.5, atopy: 1.7 }
  confirm: Inspection; the patches move over days.
  links: {
    tongue-map-patches: 0.95, sore-mouth: 0.42, sore-mouth-spicy: 0.38, sore-mouth-burning: 0.26, glossitis: 0.35,
    mouth-red-patch: 0.35, mouth-white-patches: 0.22, mouth-white-patches-wipe-off: 0.01, anxiety-health: 0.07,
    altered-taste: 0.06 }

burning-mouth-syndrome:
  name: Burning mouth syndrome
  icd10: K14.6
  urgency: routine
  incidence: 12
  female: 0.85
  age: { 0: 0, 22: 0.4, 42: 3, 60: 14, 85: 12 }
  duration: { weeks: 10, months: 58, years: 32 }
  sudden: 0.08
  episodic: 0.28
  risks: { postmenopausal: 3, known-anxiety: 2.6, known-depression: 2.4, stress: 1.8, ace-inhibitor: 1.5 }
  confirm: A normal-looking mouth, with deficiencies, diabetes and thrush excluded.
  links: {
    sore-mouth: 0.95, sore-mouth-burning: 0.94, sore-mouth-spicy: 0.35, altered-taste: 0.58, dry-mouth: 0.58,
    anxiety: 0.42, low-mood: 0.3, insomnia: 0.25, irritability: 0.14, numbness-perioral: 0.14, thirst: 0.12,
    regurgitation: 0.04 }

oral-mucocele:
  name: Oral mucocele
  synonyms: [mucous retention cyst, ranula]
  icd10: K11.6
  urgency: routine
  incidence: 26
  age: { 0: 2, 8: 11, 20: 14, 40: 5, 80: 1.5 }
  duration: { days: 16, weeks: 46, months: 35, years: 3 }
  sudden: 0.2
  episodic: 0.45
  confirm: Inspection; histology if excised.
  links: {
    mouth-lump: 0.95, mouth-lump-cystic: 0.9, mouth-blisters: 0.25, skin-dome-shaped: 0.2, skin-lump-soft: 0.2,
    injury: 0.12, lip-tongue-swelling: 0.12, sore-mouth: 0.09, floor-of-mouth-swelling: 0.04,
    submandibular-swelling: 0.025 }

temporomandibular-disorder:
  name: Temporomandibular disorder
  synonyms: [
    TMJ dysfunction, TMD, temporomandibular joint disorder, temporomandibular joint dysfunction,
    temporomandibular joint syndrome ]
  icd10: K07.6
  urgency: routine
  incidence: 260
  female: 0.73
  age: { 0: 0, 8: 0.6, 18: 10, 35: 13, 55: 7, 85: 2.5 }
  duration: { hours: 1, days: 16, weeks: 34, months: 37, years: 12 }
  sudden: 0.1
  episodic: 0.58
  risks: {
    stress: 2.6, known-anxiety: 2, known-fibromyalgia: 3.5, recent-dental-work: 2, known-rheumatoid-arthritis: 2,
    known-migraine: 1.7 }
  confirm: Tender joint or chewing muscles, with clicking or limited opening.
  links: {
    jaw-pain: 0.92, jaw-pain-joint: 0.82, jaw-pain-chewing: 0.75, jaw-claudication: 0.01, jaw-clicking: 0.68,
    teeth-grinding: 0.52, headache: 0.48, headache-temporal: 0.36, headache-pressing: 0.28, headache-unilateral: 0.2,
    headache-morning: 0.16, ear-pain: 0.45, facial-pain: 0.45, facial-pain-unilateral: 0.32, facial-pain-sinus: 0.03,
    trismus: 0.38, tooth-wear: 0.26, neck-pain: 0.24, anxiety: 0.22, muscle-tension: 0.2, insomnia: 0.18,
    ear-fullness: 0.17, joint-crepitus: 0.15, tinnitus: 0.15, toothache: 0.12, ear-popping: 0.1, fatigue: 0.1,
    joint-locking: 0.1, neck-stiffness: 0.1, dizziness: 0.09, shoulder-pain: 0.08, malocclusion: 0.08,
    facial-swelling-unilateral: 0.05, hearing-loss: 0.03 }

mandibular-fracture:
  name: Fracture of the mandible
  synonyms: [broken jaw, jaw fracture]
  icd10: S02.6
  urgency: emergency
  incidence: 9
  female: 0.2
  age: { 0: 0.4, 10: 2, 23: 20, 42: 7, 70: 2.5, 88: 4 }
  duration: { hours: 68, days: 30, weeks: 2 }
  sudden: 0.95
  episodic: 0.01
  risks: { alcohol-binge: 4, contact-sport: 3.5 }
  confirm: Panoramic X-ray or CT of the face.
  links: {
    jaw-pain: 0.95, jaw-pain-chewing: 0.8, jaw-pain-joint: 0.35, injury: 0.94, injury-direct-blow: 0.68,
    injury-fall: 0.22, injury-high-energy: 0.16, xray-fracture: 0.92, malocclusion: 0.78,
    facial-swelling-unilateral: 0.72, trismus: 0.72, facial-pain: 0.5, bruising: 0.48, bleeding-gums: 0.38,
    numbness-face: 0.36, numbness-perioral: 0.25, head-injury: 0.35, loose-teeth: 0.35, toothache: 0.3, wound: 0.25,
    drooling: 0.2, headache: 0.2, ear-pain: 0.16, slurred-speech: 0.15, dysphagia: 0.1, jaw-stuck-open: 0.15,
    tooth-injury: 0.3 }

salivary-stone:
  name: Salivary gland stone
  synonyms: [sialolithiasis, salivary calculus]
  icd10: K11.5
  urgency: routine
  incidence: 16
  female: 0.45
  age: { 0: 0.05, 14: 1.2, 32: 9, 52: 12, 85: 7 }
  duration: { hours: 10, days: 28, weeks: 30, months: 26, years: 6 }
  sudden: 0.52
  episodic: 0.86
  risks: { low-fluid-intake: 2, diuretic: 1.7, anticholinergic: 1.8, known-gout: 1.7, smoker: 1.4 }
  confirm: Bimanual palpation and ultrasound.
  links: {
    salivary-swelling: 0.94, salivary-swelling-meals: 0.86, submandibular-swelling: 0.77,
    salivary-swelling-tender: 0.68, salivary-duct-stone: 0.48, parotid-swelling: 0.17,
    parotid-swelling-bilateral: 0.005, salivary-duct-pus: 0.08, jaw-pain: 0.36, jaw-pain-chewing: 0.26,
    neck-lump: 0.35, neck-lump-lateral: 0.28, neck-lump-tender: 0.26, facial-swelling-unilateral: 0.28,
    sore-mouth: 0.24, mouth-lump: 0.22, dry-mouth: 0.2, facial-pain-unilateral: 0.2, altered-taste: 0.14,
    bad-breath: 0.13, neck-pain: 0.12, nodes-cervical: 0.1, odynophagia: 0.1, dysphagia: 0.07, ear-pain: 0.07,
    floor-of-mouth-swelling: 0.06, fever: 0.05, trismus: 0.05 }

bacterial-sialadenitis:
  name: Bacterial sialadenitis
  synonyms: [acute suppurative parotitis, bacterial parotitis, salivary gland infection, sialadenitis, parotitis]
  icd10: K11.2
  urgency: same-day
  incidence: 16
  age: { 0: 1.5, 6: 3, 25: 3, 55: 8, 85: 26 }
  duration: { hours: 18, days: 72, weeks: 10 }
  sudden: 0.32
  episodic: 0.14
  risks: {
    low-fluid-intake: 4, recent-surgery: 3.5, anticholinergic: 3, diuretic: 1.8, frailty: 3, poor-dental-hygiene: 2.5,
    diabetes: 1.8, known-connective-tissue-disease: 4 }
  confirm: Pus from the duct on massaging the gland; ultrasound for a stone or abscess.
  links: {
    salivary-swelling: 0.95, salivary-swelling-tender: 0.92, parotid-swelling: 0.7, parotid-swelling-bilateral: 0.05,
    salivary-duct-pus: 0.62, salivary-swelling-meals: 0.42, submandibular-swelling: 0.27, salivary-swelling-firm: 0.02,
    raised-crp: 0.8, raised-white-cells: 0.72, facial-swelling-unilateral: 0.68, fever: 0.62, dry-mouth: 0.52,
    facial-pain-unilateral: 0.52, malaise: 0.48, hot-red-skin: 0.48, skin-red: 0.45, skin-cheeks: 0.35, jaw-pain: 0.42,
    jaw-pain-chewing: 0.35, raised-amylase: 0.42, bad-breath: 0.38, altered-taste: 0.35, dehydration: 0.35,
    nodes-cervical: 0.35, chills: 0.28, tachycardia: 0.28, trismus: 0.28, neck-lump-tender: 0.25, poor-appetite: 0.25,
    ear-pain: 0.2, fatigue: 0.2, sore-mouth: 0.2, odynophagia: 0.17, dysphagia: 0.14, functional-decline: 0.1,
    headache: 0.1, confusion: 0.07, facial-swelling: 0.72, pinna-swollen: 0.05, neck-pain: 0.2, neck-lump-lateral: 0.2,
    skin-swollen: 0.35, skin-painful: 0.35, sore-throat: 0.08, poor-fluid-intake: 0.4 }

benign-salivary-tumour:
  name: Benign salivary gland tumour
  synonyms: [pleomorphic adenoma, Warthin tumour, parotid tumour]
  icd10: D11.0
  urgency: urgent-referral
  incidence: 6
  female: 0.55
  age: { 0: 0.03, 18: 2, 42: 9, 62: 13, 85: 9 }
  duration: { weeks: 8, months: 44, years: 48 }
  sudden: 0.01
  episodic: 0.02
  risks: { smoker: 2.2, radiotherapy: 2.5 }
  confirm: Ultrasound with needle biopsy.
  links: {
    salivary-swelling: 0.95, salivary-swelling-firm: 0.9, parotid-swelling: 0.83, parotid-swelling-bilateral: 0.03,
    submandibular-swelling: 0.1, salivary-swelling-tender: 0.03, salivary-swelling-meals: 0.01,
    facial-swelling-unilateral: 0.42, neck-lump: 0.35, neck-lump-painless: 0.33, neck-lump-lateral: 0.32,
    skin-lump-mobile: 0.28, mouth-lump: 0.05 }

salivary-gland-cancer:
  name: Salivary gland cancer
  synonyms: [parotid carcinoma, mucoepidermoid carcinoma, adenoid cystic carcinoma]
  icd10: C08.9
  urgency: urgent-referral
  incidence: 1.1
  female: 0.44
  age: { 0: 0.05, 20: 1.2, 50: 5, 80: 18 }
  duration: { weeks: 16, months: 66, years: 18 }
  sudden: 0.02
  episodic: 0.02
  risks: { radiotherapy: 4, known-skin-cancer: 2.5 }
  confirm: Ultrasound with needle biopsy, and MRI.
  links: {
    salivary-swelling: 0.92, parotid-swelling: 0.74, parotid-swelling-bilateral: 0.005, salivary-swelling-firm: 0.66,
    salivary-swelling-tender: 0.24, submandibular-swelling: 0.15, facial-swelling-unilateral: 0.45,
    neck-lump-hard: 0.45, facial-pain-unilateral: 0.32, facial-weakness-forehead: 0.3, nodes-cervical: 0.3,
    nodes-hard: 0.24, ear-pain: 0.17, numbness-face: 0.17, weight-loss: 0.14, mouth-lump: 0.12, trismus: 0.11 }

herpetic-gingivostomatitis:
  name: Herpetic gingivostomatitis
  synonyms: [primary oral herpes, herpetic stomatitis]
  icd10: B00.2
  urgency: same-day
  incidence: 45
  age: { 0: 3, 1: 30, 3: 22, 6: 6, 12: 2, 22: 1.8, 40: 0.3, 70: 0.1 }
  duration: { hours: 6, days: 80, weeks: 14 }
  sudden: 0.15
  episodic: 0.02
  risks: { nursery: 2, sick-contact: 2, immunosuppressed: 4 }
  confirm: Fever with swollen, bleeding gums and ulcers at the front of the mouth; a viral swab if in doubt.
  links: {
    sore-mouth: 0.92, mouth-ulcers: 0.9, mouth-ulcers-recurrent: 0.01, mouth-blisters: 0.65, gums-swollen: 0.85,
    gums-ulcerated: 0.15, bleeding-gums: 0.55, fever: 0.87, raised-temperature: 0.72, fever-high: 0.42, drooling: 0.6,
    bad-breath: 0.55, poor-appetite: 0.72, poor-feeding: 0.8, poor-fluid-intake: 0.55, irritability: 0.6,
    excessive-crying: 0.6, nodes-cervical: 0.65, nodes-tender: 0.5, malaise: 0.5, odynophagia: 0.45, sore-throat: 0.3,
    throat-red: 0.3, skin-change: 0.55, skin-around-mouth: 0.52, vesicles: 0.48, skin-hands: 0.02, skin-trunk: 0.01,
    skin-legs: 0.005, cracked-lips: 0.3, lip-tongue-swelling: 0.15, dehydration: 0.2, headache: 0.15, fatigue: 0.25,
    insomnia: 0.25, tongue-coated: 0.25 }

bruxism:
  name: Teeth grinding (bruxism)
  synonyms: [bruxism, sleep bruxism, jaw clenching]
  icd10: F45.8
  urgency: routine
  incidence: 25
  female: 0.58
  age: { 1: 0.5, 6: 8, 25: 10, 50: 6, 80: 1.5 }
  duration: { weeks: 12, months: 53, years: 35 }
  sudden: 0.01
  episodic: 0.5
  risks: {
    stress: 4, known-anxiety: 2.5, ssri: 2, high-caffeine: 1.6, known-sleep-apnoea: 2.5, stimulant-drugs: 3,
    smoker: 1.5 }
  confirm: Grinding heard at night, with worn teeth and tender jaw muscles on waking.
  links: {
    teeth-grinding: 0.94, tooth-wear: 0.68, jaw-pain: 0.6, jaw-pain-joint: 0.2, jaw-pain-chewing: 0.2,
    jaw-claudication: 0.005, headache: 0.48, headache-morning: 0.4, headache-temporal: 0.32, headache-pressing: 0.25,
    toothache: 0.42, toothache-hot-cold: 0.34, facial-pain: 0.25, trismus: 0.2, jaw-clicking: 0.14, insomnia: 0.28,
    unrefreshing-sleep: 0.15, anxiety: 0.28, ear-pain: 0.12, neck-pain: 0.14, muscle-tension: 0.2, fatigue: 0.12,
    snoring: 0.1, loose-teeth: 0.05, tooth-decay-visible: 0.12 }

black-hairy-tongue:
  name: Black hairy tongue
  synonyms: [lingua villosa nigra, hairy tongue]
  icd10: K14.3
  urgency: self-care
  incidence: 6
  female: 0.35
  age: { 0: 0.1, 18: 2, 50: 8, 80: 10 }
  duration: { days: 22, weeks: 48, months: 30 }
  sudden: 0.03
  episodic: 0.1
  risks: { smoker: 5, recent-antibiotics: 5, poor-dental-hygiene: 4, high-caffeine: 2, heavy-alcohol: 2 }
  confirm: Long, stained papillae on the back of the tongue, which improve with brushing.
  links: {
    tongue-coated: 0.95, tongue-hairy: 0.92, bad-breath: 0.5, altered-taste: 0.35, dry-mouth: 0.28, nausea: 0.1,
    sore-mouth: 0.1, sore-mouth-burning: 0.07, globus: 0.06, tooth-decay-visible: 0.2, anxiety: 0.08 }

oral-torus:
  name: Bony lump of the palate or jaw (torus)
  synonyms: [torus palatinus, torus mandibularis, oral exostosis]
  icd10: K10.0
  urgency: self-care
  incidence: 6
  female: 0.65
  age: { 5: 0.2, 20: 5, 45: 10, 85: 7 }
  duration: { days: 8, weeks: 12, months: 25, years: 55 }
  sudden: 0.01
  episodic: 0.01
  risks: { origin-east-asian: 3 }
  confirm: A painless bone-hard lump in the midline of the palate or inside the lower jaw, under normal mucosa.
  links: {
    mouth-lump: 0.95, mouth-lump-bony: 0.88, mouth-lump-cystic: 0.005, mouth-ulcers: 0.1, sore-mouth: 0.1,
    teeth-grinding: 0.2, anxiety-health: 0.15 }

oral-hairy-leukoplakia:
  name: Oral hairy leukoplakia
  synonyms: [hairy leukoplakia]
  icd10: K13.3
  urgency: urgent-referral
  incidence: 0.6
  female: 0.2
  age: { 0: 0.1, 18: 3, 38: 11, 80: 3 }
  duration: { days: 4, weeks: 40, months: 50, years: 6 }
  sudden: 0.01
  episodic: 0.15
  risks: {
    known-hiv: 200, transplant: 40, immunosuppressed: 25, inhaled-steroid: 3, injecting-drugs: 6, sex-between-men: 8,
    smoker: 1.7 }
  confirm: White ridges on the sides of the tongue that do not scrape off; test for HIV.
  links: {
    mouth-white-patches: 0.95, tongue-side-ridges: 0.88, mouth-white-patches-fixed: 0.9,
    mouth-white-patches-wipe-off: 0.02, tongue-coated: 0.3, sore-mouth: 0.12, altered-taste: 0.12,
    positive-hiv-test: 0.72, low-cd4: 0.62, weight-loss: 0.25, fatigue: 0.3, lymphadenopathy: 0.3, night-sweats: 0.15,
    diarrhoea: 0.12, fever: 0.1 }

jaw-dislocation:
  name: Dislocated jaw
  synonyms: [temporomandibular joint dislocation, mandibular dislocation]
  icd10: S03.0
  urgency: emergency
  incidence: 2.5
  female: 0.55
  age: { 2: 0.2, 16: 6, 30: 10, 60: 6, 85: 9 }
  duration: { hours: 96, days: 4 }
  sudden: 0.95
  episodic: 0.3
  risks: { known-marfan: 6, recent-dental-work: 4, antipsychotic: 2 }
  confirm: The mouth is fixed open after a yawn or a blow, with a hollow in front of the ear; X-ray only after injury.
  links: {
    jaw-stuck-open: 0.94, jaw-pain: 0.9, jaw-pain-joint: 0.75, malocclusion: 0.7, drooling: 0.62, slurred-speech: 0.55,
    speech-disturbance: 0.62, jaw-clicking: 0.4, facial-pain: 0.4, ear-pain: 0.25, dysphagia: 0.25, trismus: 0.2,
    injury: 0.25, anxiety: 0.3, facial-swelling: 0.1 }

dental-injury:
  name: Broken or displaced tooth
  synonyms: [dental trauma, tooth fracture, tooth avulsion, cracked tooth]
  icd10: S02.5
  urgency: same-day
  incidence: 25
  female: 0.38
  age: { 0: 1, 2: 12, 10: 13, 25: 7, 60: 3, 85: 3 }
  duration: { hours: 75, days: 22, weeks: 3 }
  sudden: 0.92
  episodic: 0.02
  risks: { contact-sport: 4, cycling: 2, alcohol-binge: 2 }
  confirm: Account for every fragment; put a knocked-out adult tooth back at once and send to a dentist.
  links: {
    tooth-injury: 0.92, injury: 0.88, injury-fall: 0.45, injury-direct-blow: 0.42, injury-sport: 0.25, toothache: 0.78,
    toothache-hot-cold: 0.42, toothache-biting: 0.48, loose-teeth: 0.45, bleeding-gums: 0.52, tooth-decay-visible: 0.25,
    lip-tongue-swelling: 0.42, wound: 0.38, sore-mouth: 0.45, gums-swollen: 0.3, malocclusion: 0.15, jaw-pain: 0.2,
    head-injury: 0.2, facial-swelling: 0.18, bruising: 0.2 }
