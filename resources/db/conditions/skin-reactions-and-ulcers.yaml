drug-eruption:
  name: Drug eruption
  synonyms: [drug rash, morbilliform drug eruption, exanthematous drug eruption, drug allergy]
  icd10: L27.0
  urgency: same-day
  incidence: 200
  female: 0.6
  age: { 0: 6, 10: 4, 35: 6, 65: 10, 85: 12 }
  duration: { hours: 22, days: 63, weeks: 13, months: 2 }
  sudden: 0.25
  episodic: 0.04
  risks: {
    new-medicine: 25, recent-antibiotics: 10, penicillin: 15, sulfonamide: 20, allopurinol: 5, anticonvulsant: 5,
    known-allergy: 2.5, known-hiv: 4 }
  confirm: The timing of the drug, and clearing once it stops; check for mucosal, blood and liver involvement.
  links: {
    skin-change: 0.95, rash: 0.95, rash-maculopapular: 0.82, hives: 0.13, skin-red: 0.93, skin-after-drug: 0.9,
    skin-trunk: 0.9, skin-symmetrical: 0.85, skin-widespread: 0.8, skin-arms: 0.7, skin-legs: 0.62, macules: 0.6,
    papules: 0.6, skin-enlarging: 0.45, skin-peeling: 0.08, photosensitivity: 0.05, skin-painful: 0.04, pustules: 0.03,
    blisters: 0.01, skin-one-sided: 0.01, skin-lesion: 0.005, skin-lump: 0.003, reaction-after-drug: 0.88, itch: 0.75,
    itch-generalised: 0.42, eosinophilia: 0.22, fever: 0.17, fever-low-grade: 0.13, malaise: 0.15, skin-face: 0.25,
    skin-neck: 0.25, fatigue: 0.08, facial-swelling: 0.03, insomnia: 0.08, skin-multiple: 0.8, headache: 0.05,
    nausea: 0.05, myalgia: 0.04, joint-pain: 0.04, lymphadenopathy: 0.05, diarrhoea: 0.04, chills: 0.03, dry-skin: 0.06,
    eyelid-swelling: 0.03 }

fixed-drug-eruption:
  name: Fixed drug eruption
  icd10: L27.1
  urgency: routine
  incidence: 6
  age: { 0: 1, 15: 6, 40: 10, 85: 8 }
  duration: { hours: 25, days: 50, weeks: 10, months: 10, years: 5 }
  sudden: 0.4
  episodic: 0.72
  risks: { new-medicine: 10, nsaid: 5, sulfonamide: 20, tetracycline: 10, recent-antibiotics: 4 }
  confirm: It returns at the same spot with each dose of the drug.
  links: {
    skin-change: 0.95, skin-after-drug: 0.88, skin-round: 0.88, skin-well-defined: 0.88, skin-red: 0.68,
    skin-purple: 0.65, rash: 0.55, skin-lesion: 0.55, plaques: 0.52, skin-brown: 0.52, skin-burning: 0.52, macules: 0.5,
    blisters: 0.28, bullae: 0.22, skin-around-mouth: 0.27, skin-hands: 0.27, skin-groin: 0.25, target-lesions: 0.08,
    skin-scale: 0.04, skin-widespread: 0.03, reaction-after-drug: 0.85, itch: 0.52, genital-ulcer: 0.1,
    hyperpigmentation: 0.12, lip-tongue-swelling: 0.08, mouth-ulcers: 0.1, penile-pain: 0.08, glans-inflamed: 0.08,
    skin-painful: 0.3, skin-erosions: 0.18 }

stevens-johnson-syndrome:
  name: Stevens-Johnson syndrome or toxic epidermal necrolysis
  synonyms: [Stevens-Johnson syndrome, SJS, toxic epidermal necrolysis, TEN, Lyell syndrome]
  icd10: L51.1
  urgency: emergency
  incidence: 0.7
  female: 0.56
  age: { 0: 3, 8: 7, 35: 6, 65: 9, 85: 13 }
  duration: { hours: 15, days: 75, weeks: 10 }
  sudden: 0.2
  episodic: 0.01
  risks: {
    new-medicine: 30, anticonvulsant: 25, allopurinol: 20, sulfonamide: 40, recent-antibiotics: 6, nsaid: 2,
    known-hiv: 15, origin-east-asian: 2 }
  confirm: Emergency admission; skin biopsy shows full-thickness epidermal necrosis.
  links: {
    skin-change: 0.95, rash: 0.95, rash-maculopapular: 0.3, purpura: 0.25, skin-mucosal: 0.92, skin-trunk: 0.9,
    skin-red: 0.88, blisters: 0.85, bullae: 0.7, bullae-flaccid: 0.55, skin-painful: 0.85, skin-after-drug: 0.82,
    skin-peeling: 0.82, skin-detachment: 0.75, skin-widespread: 0.8, skin-face: 0.72, skin-around-mouth: 0.62,
    macules: 0.68, skin-erosions: 0.68, skin-enlarging-fast: 0.62, skin-arms: 0.55, target-lesions: 0.52,
    skin-burning: 0.5, skin-purple: 0.48, skin-crust: 0.42, skin-palms: 0.3, fever: 0.88, raised-temperature: 0.8,
    fever-high: 0.48, mouth-ulcers: 0.87, mouth-ulcers-recurrent: 0.02, malaise: 0.82, flu-like-illness: 0.58,
    raised-crp: 0.82, reaction-after-drug: 0.8, sore-mouth: 0.8, looks-unwell: 0.75, red-eye: 0.7,
    red-eye-bilateral: 0.67, cracked-lips: 0.62, tachycardia: 0.62, mouth-blisters: 0.52, sore-throat: 0.52,
    genital-ulcer: 0.45, odynophagia: 0.45, poor-fluid-intake: 0.42, eye-pain: 0.38, myalgia: 0.38, dehydration: 0.35,
    cough: 0.3, eye-discharge: 0.3, headache: 0.28, dysuria: 0.27, itch: 0.25, lip-tongue-swelling: 0.25,
    photophobia: 0.25, joint-pain: 0.22, fatigue: 0.5, general-weakness: 0.3, chills: 0.3, dysphagia: 0.4,
    poor-appetite: 0.4, gritty-eye: 0.4, watery-eye: 0.2, eyelid-swelling: 0.25, facial-swelling: 0.2,
    blurred-vision: 0.12, drooling: 0.15, runny-nose: 0.15, nausea: 0.15, vomiting: 0.1, diarrhoea: 0.08,
    breathlessness: 0.1, skin-legs: 0.5, skin-bleeding: 0.25, lymphadenopathy: 0.15, penile-pain: 0.15,
    skin-enlarging: 0.72, skin-multiple: 0.8 }

dress-syndrome:
  name: Drug reaction with eosinophilia and systemic symptoms
  synonyms: [DRESS, drug hypersensitivity syndrome]
  icd10: L27.0
  urgency: emergency
  incidence: 0.9
  female: 0.55
  age: { 0: 1, 15: 4, 50: 10, 85: 11 }
  duration: { hours: 3, days: 55, weeks: 40, months: 2 }
  sudden: 0.07
  episodic: 0.03
  risks: {
    new-medicine: 30, anticonvulsant: 30, allopurinol: 30, sulfonamide: 15, recent-antibiotics: 4,
    tuberculosis-drugs: 15 }
  confirm: Rash, fever, eosinophilia and organ involvement two to eight weeks after a new drug.
  links: {
    skin-change: 0.95, rash: 0.95, rash-maculopapular: 0.82, erythroderma: 0.27, skin-red: 0.93, skin-after-drug: 0.9,
    skin-trunk: 0.9, skin-widespread: 0.9, skin-arms: 0.75, skin-legs: 0.7, skin-face: 0.68, skin-peeling: 0.3,
    skin-mucosal: 0.2, pustules: 0.13, fever: 0.92, raised-temperature: 0.85, fever-high: 0.52, eosinophilia: 0.88,
    reaction-after-drug: 0.88, raised-crp: 0.82, raised-alt: 0.78, malaise: 0.78, itch: 0.75, facial-swelling: 0.68,
    lymphadenopathy: 0.68, nodes-generalised: 0.42, raised-white-cells: 0.68, atypical-lymphocytes: 0.58, fatigue: 0.55,
    looks-unwell: 0.52, tachycardia: 0.48, eyelid-swelling: 0.35, raised-creatinine: 0.28, hepatomegaly: 0.25,
    sore-throat: 0.25, nausea: 0.22, cough: 0.15, jaundice: 0.14, breathlessness: 0.13, myalgia: 0.25, joint-pain: 0.2,
    poor-appetite: 0.35, abdominal-pain: 0.15, chills: 0.25, headache: 0.15, vomiting: 0.12, diarrhoea: 0.1,
    dark-urine: 0.1, nodes-cervical: 0.55, nodes-inguinal: 0.3 }

erythema-multiforme:
  name: Erythema multiforme
  icd10: L51.9
  urgency: same-day
  incidence: 12
  female: 0.46
  age: { 0: 3, 8: 7, 25: 10, 45: 5, 80: 1.5 }
  duration: { hours: 10, days: 73, weeks: 15, months: 2 }
  sudden: 0.25
  episodic: 0.27
  risks: { known-herpes: 8, recent-respiratory-infection: 3, new-medicine: 2.5, recent-antibiotics: 2 }
  synonyms: [erythema multiforme major, mycoplasma-induced rash and mucositis]
  confirm: Clinical; fixed target lesions that begin on the hands and feet.
  links: {
    skin-change: 0.95, rash: 0.95, skin-red: 0.92, target-lesions: 0.9, skin-symmetrical: 0.87, skin-hands: 0.82,
    skin-palms: 0.58, skin-arms: 0.72, papules: 0.58, skin-legs: 0.58, skin-feet: 0.55, skin-soles: 0.35,
    skin-round: 0.52, macules: 0.42, skin-extensors: 0.42, skin-annular: 0.38, blisters: 0.35, skin-widespread: 0.35,
    skin-purple: 0.32, skin-burning: 0.3, skin-mucosal: 0.3, plaques: 0.27, skin-around-mouth: 0.27,
    skin-after-drug: 0.1, skin-scale: 0.02, skin-one-sided: 0.01, itch: 0.48, mouth-ulcers: 0.35, malaise: 0.3,
    sore-mouth: 0.3, fever: 0.22, cracked-lips: 0.2, cough: 0.13, joint-pain: 0.12, skin-trunk: 0.35, skin-face: 0.35,
    skin-painful: 0.2, fatigue: 0.15, myalgia: 0.1, headache: 0.1, sore-throat: 0.12, red-eye: 0.07,
    mouth-blisters: 0.15, genital-ulcer: 0.06, skin-multiple: 0.8, genital-blisters: 0.05, skin-enlarging: 0.55,
    rash-maculopapular: 0.3, itch-palms-soles: 0.12, hand-swelling: 0.1, lip-tongue-swelling: 0.12, odynophagia: 0.1,
    runny-nose: 0.06, lymphadenopathy: 0.06, hives: 0.12, poor-appetite: 0.08 }

erythema-nodosum:
  name: Erythema nodosum
  icd10: L52
  urgency: routine
  incidence: 12
  female: 0.82
  age: { 0: 0.2, 10: 3, 27: 10, 45: 6, 80: 1 }
  duration: { hours: 1, days: 34, weeks: 46, months: 18, years: 1 }
  sudden: 0.1
  episodic: 0.14
  risks: {
    recent-throat-infection: 7, known-sarcoidosis: 20, known-inflammatory-bowel-disease: 12,
    combined-contraceptive: 2.5, pregnant: 2.5, tuberculosis-contact: 4, sulfonamide: 3, known-viral-hepatitis: 2.5,
    known-tuberculosis: 4, travel-american-interior: 4, recent-gastroenteritis: 3, recent-antibiotics: 2,
    recent-respiratory-infection: 2 }
  synonyms: [septal panniculitis]
  confirm: Clinical; seek the cause with a throat swab, antistreptolysin titre, chest X-ray and pregnancy test.
  links: {
    skin-change: 0.95, skin-legs: 0.95, skin-lower-legs: 0.94, skin-nodules: 0.95, erythema-nodosum-lesions: 0.93,
    skin-painful: 0.93, skin-red: 0.92, skin-symmetrical: 0.85, skin-lump: 0.58, rash: 0.42, hot-red-skin: 0.48,
    skin-firm: 0.42, skin-purple: 0.38, skin-swollen: 0.35, skin-arms: 0.1, skin-one-sided: 0.07, skin-lesion: 0.04,
    skin-scale: 0.02, skin-trunk: 0.02, skin-widespread: 0.02, skin-face: 0.005, skin-ulcer: 0.003, raised-esr: 0.78,
    raised-crp: 0.72, leg-pain: 0.52, shin-pain: 0.45, joint-pain: 0.48, ankle-pain: 0.35, knee-pain: 0.2,
    malaise: 0.48, fatigue: 0.38, fever: 0.38, raised-aso: 0.3, bruising: 0.25, ankle-joint-swelling: 0.25,
    cxr-hilar-nodes: 0.14, papules: 0.3, skin-extensors: 0.15, sore-throat: 0.15, cough: 0.1, leg-oedema: 0.2,
    myalgia: 0.15, headache: 0.1, weight-loss: 0.06, diarrhoea: 0.05, limb-tenderness: 0.4, chills: 0.08,
    fever-low-grade: 0.28, skin-multiple: 0.8, abdominal-pain: 0.08, night-sweats: 0.04, lymphadenopathy: 0.06,
    breathlessness: 0.04, red-eye: 0.03, mouth-ulcers: 0.04, limp: 0.12, poor-appetite: 0.06, joint-hot: 0.1,
    itch: 0.05 }

sweet-syndrome:
  name: Sweet's syndrome
  synonyms: [acute febrile neutrophilic dermatosis]
  icd10: L98.2
  urgency: same-day
  incidence: 0.4
  female: 0.72
  age: { 0: 0.3, 20: 2.5, 50: 10, 85: 7 }
  duration: { hours: 3, days: 57, weeks: 35, months: 5 }
  sudden: 0.35
  episodic: 0.25
  risks: {
    known-blood-cancer: 30, known-inflammatory-bowel-disease: 8, recent-respiratory-infection: 4, known-cancer: 4,
    pregnant: 2 }
  confirm: Skin biopsy shows dense neutrophils; check the blood count for leukaemia.
  links: {
    skin-change: 0.95, skin-red: 0.9, rash: 0.88, skin-painful: 0.88, plaques: 0.87, skin-arms: 0.75,
    skin-well-defined: 0.62, skin-swollen: 0.58, papules: 0.52, skin-nodules: 0.52, skin-face: 0.48, skin-neck: 0.48,
    skin-purple: 0.48, skin-hands: 0.42, blisters: 0.22, pustules: 0.2, skin-at-injury-site: 0.15, raised-crp: 0.88,
    raised-esr: 0.88, fever: 0.8, raised-temperature: 0.7, raised-white-cells: 0.78, malaise: 0.62, joint-pain: 0.42,
    myalgia: 0.32, headache: 0.27, red-eye: 0.25, fatigue: 0.45, skin-trunk: 0.3, chills: 0.25, mouth-ulcers: 0.08,
    skin-multiple: 0.8, skin-legs: 0.4, skin-extensors: 0.18, skin-enlarging: 0.6, skin-enlarging-fast: 0.35,
    skin-annular: 0.15, hot-red-skin: 0.2, skin-burning: 0.25, skin-ulcer: 0.08, fever-high: 0.38, low-haemoglobin: 0.3,
    sore-throat: 0.12, cough: 0.1, poor-appetite: 0.15, night-sweats: 0.1 }

bullous-pemphigoid:
  name: Bullous pemphigoid
  synonyms: [pemphigoid, mucous membrane pemphigoid]
  icd10: L12.0
  urgency: urgent-referral
  incidence: 7
  female: 0.56
  age: { 0: 0.02, 45: 0.15, 62: 1.5, 75: 8, 90: 25 }
  duration: { hours: 2, days: 16, weeks: 44, months: 35, years: 3 }
  sudden: 0.04
  episodic: 0.2
  risks: {
    known-dementia: 4, known-parkinsons: 3, known-stroke: 2, diuretic: 1.7, diabetes: 1.6, care-home: 3,
    new-medicine: 2.5, known-multiple-sclerosis: 4 }
  confirm: Biopsy with direct immunofluorescence shows linear IgG and C3 along the basement membrane.
  links: {
    skin-change: 0.95, blisters: 0.9, bullae: 0.87, bullae-tense: 0.83, vesicles: 0.3, rash: 0.8, hives: 0.35,
    rash-eczematous: 0.22, skin-legs: 0.78, skin-red: 0.78, skin-trunk: 0.72, skin-arms: 0.68, skin-symmetrical: 0.68,
    skin-widespread: 0.55, skin-erosions: 0.45, plaques: 0.38, skin-crust: 0.38, skin-flexures: 0.38, skin-folds: 0.35,
    skin-mucosal: 0.1, skin-face: 0.06, skin-lesion: 0.02, skin-immunofluorescence-positive: 0.93, itch: 0.9,
    itch-severe: 0.6, excoriations: 0.45, itch-generalised: 0.42, eosinophilia: 0.48, insomnia: 0.27, mouth-ulcers: 0.1,
    skin-armpits: 0.25, skin-groin: 0.25, skin-painful: 0.2, skin-weeping: 0.2, skin-multiple: 0.8, dry-skin: 0.1,
    anxiety: 0.04, irritability: 0.03, hyperpigmentation: 0.12, papules: 0.25, sore-mouth: 0.08, mouth-blisters: 0.08,
    fatigue: 0.1, malaise: 0.08, leg-oedema: 0.08, skin-detachment: 0.02 }

pemphigus-vulgaris:
  name: Pemphigus vulgaris
  synonyms: [pemphigus, pemphigus foliaceus, pemphigus vegetans]
  icd10: L10.0
  urgency: urgent-referral
  incidence: 0.7
  female: 0.6
  age: { 0: 0.05, 20: 1.5, 50: 10, 85: 11 }
  duration: { days: 12, weeks: 36, months: 48, years: 4 }
  sudden: 0.02
  episodic: 0.17
  risks: {
    origin-ashkenazi: 8, origin-mediterranean: 4, origin-south-asian: 3, known-autoimmune-disease: 2, ace-inhibitor: 2,
    family-autoimmune-disease: 2, new-medicine: 1.8 }
  confirm: Biopsy shows acantholysis, with intercellular IgG on direct immunofluorescence.
  links: {
    skin-immunofluorescence-positive: 0.94, skin-change: 0.9, blisters: 0.83, bullae: 0.78, bullae-flaccid: 0.75,
    bullae-tense: 0.03, skin-erosions: 0.82, skin-mucosal: 0.8, skin-painful: 0.75, skin-trunk: 0.72,
    skin-detachment: 0.62, rash: 0.52, skin-crust: 0.52, skin-scalp: 0.42, skin-face: 0.38, skin-widespread: 0.38,
    skin-not-healing: 0.32, skin-weeping: 0.32, skin-folds: 0.3, mouth-ulcers: 0.87, mouth-ulcer-persistent: 0.48,
    mouth-ulcers-aphthous: 0.08, sore-mouth: 0.82, mouth-blisters: 0.58, odynophagia: 0.42, weight-loss: 0.33,
    bleeding-gums: 0.25, genital-ulcer: 0.17, hoarseness: 0.14, itch: 0.14, skin-peeling: 0.65, poor-appetite: 0.25,
    dysphagia: 0.25, sore-throat: 0.25, fatigue: 0.25, nosebleed: 0.08, skin-bleeding: 0.2, skin-burning: 0.3,
    malaise: 0.2, red-eye: 0.08, skin-multiple: 0.8, hyperpigmentation: 0.12, skin-arms: 0.35, skin-legs: 0.3,
    skin-red: 0.45, skin-ulcer: 0.3, skin-groin: 0.2, dyspareunia: 0.15, vulval-soreness: 0.12, gums-swollen: 0.3,
    facial-pain: 0.06, bad-breath: 0.15, drooling: 0.1, cracked-lips: 0.2, dysuria: 0.05, fever: 0.06,
    sore-mouth-spicy: 0.5, eye-pain: 0.04 }

dermatitis-herpetiformis:
  name: Dermatitis herpetiformis
  icd10: L13.0
  urgency: routine
  incidence: 1.2
  female: 0.42
  age: { 0: 0.2, 15: 3, 42: 10, 65: 9, 88: 4 }
  duration: { days: 2, weeks: 18, months: 52, years: 28 }
  sudden: 0.02
  episodic: 0.62
  risks: {
    known-coeliac-disease: 60, family-coeliac-disease: 8, origin-northern-european: 2, known-hypothyroidism: 2,
    known-type-1-diabetes: 3 }
  confirm: Granular IgA in the dermal papillae on biopsy, with coeliac serology.
  links: {
    itch: 0.95, itch-severe: 0.87, excoriations: 0.8, skin-change: 0.95, rash: 0.93, skin-symmetrical: 0.9,
    skin-extensors: 0.88, blisters: 0.8, vesicles: 0.78, skin-red: 0.78, skin-grouped: 0.75, papules: 0.72,
    skin-buttocks: 0.68, skin-arms: 0.6, skin-burning: 0.52, skin-legs: 0.5, skin-trunk: 0.45, skin-crust: 0.42,
    skin-erosions: 0.38, skin-scalp: 0.3, skin-immunofluorescence-positive: 0.93, coeliac-serology: 0.78,
    villous-atrophy: 0.72, insomnia: 0.3, symptoms-after-gluten: 0.27, bloating: 0.25, fatigue: 0.22, diarrhoea: 0.2,
    low-ferritin: 0.2, abdominal-pain: 0.15, weight-loss: 0.1, skin-painful: 0.2, flatulence: 0.12, mouth-ulcers: 0.05,
    low-haemoglobin: 0.12, hives: 0.1, skin-multiple: 0.8, dry-skin: 0.1, anxiety: 0.04, irritability: 0.03,
    hyperpigmentation: 0.12 }

porphyria-cutanea-tarda:
  name: Porphyria cutanea tarda
  icd10: E80.1
  urgency: routine
  incidence: 0.6
  female: 0.42
  age: { 0: 0.05, 22: 1, 52: 10, 85: 5 }
  duration: { weeks: 15, months: 62, years: 23 }
  sudden: 0.02
  episodic: 0.5
  risks: {
    heavy-alcohol: 8, known-viral-hepatitis: 20, known-liver-disease: 6, hormone-replacement: 4,
    combined-contraceptive: 3, known-hiv: 5, smoker: 2, sun-exposure: 2 }
  confirm: Raised plasma and urine porphyrins; check iron studies, hepatitis C and HIV.
  links: {
    skin-change: 0.95, skin-hands: 0.93, skin-palms: 0.02, blisters: 0.9, bullae: 0.68, bullae-tense: 0.48,
    vesicles: 0.58, skin-sun-exposed: 0.9, photosensitivity: 0.72, skin-erosions: 0.68, skin-scarring: 0.65,
    skin-crust: 0.55, rash: 0.48, skin-arms: 0.42, skin-at-injury-site: 0.38, skin-face: 0.35, skin-trunk: 0.03,
    thin-skin: 0.78, raised-ferritin: 0.68, raised-alt: 0.62, hirsutism: 0.52, hyperpigmentation: 0.48,
    dark-urine: 0.42, poor-wound-healing: 0.35, hepatitis-c-antibody: 0.3, itch: 0.25, skin-painful: 0.25,
    skin-white: 0.25, skin-brown: 0.3, fatigue: 0.15, hepatomegaly: 0.15, skin-not-healing: 0.25, papules: 0.3 }

polymorphic-light-eruption:
  name: Polymorphic light eruption
  synonyms: [sun allergy, polymorphous light eruption, juvenile spring eruption]
  icd10: L56.4
  urgency: self-care
  incidence: 60
  female: 0.77
  age: { 0: 0.5, 10: 4, 27: 10, 50: 6, 80: 1.5 }
  duration: { hours: 17, days: 58, weeks: 13, months: 4, years: 8 }
  sudden: 0.25
  episodic: 0.72
  risks: { sun-exposure: 12, fair-skin: 2, recent-travel: 2.5 }
  confirm: Clinical; check antinuclear and anti-Ro antibodies if lupus is possible.
  links: {
    skin-change: 0.95, rash: 0.95, photosensitivity: 0.93, skin-red: 0.9, skin-sun-exposed: 0.9, papules: 0.82,
    skin-arms: 0.8, skin-symmetrical: 0.8, skin-trunk: 0.62, skin-neck: 0.48, skin-burning: 0.38, skin-legs: 0.35,
    skin-hands: 0.3, plaques: 0.22, vesicles: 0.2, skin-face: 0.14, skin-scale: 0.03, skin-lesion: 0.005, itch: 0.9,
    itch-severe: 0.35, insomnia: 0.08, dry-skin: 0.1, anxiety: 0.04, irritability: 0.03 }

sunburn:
  name: Sunburn
  icd10: L55.9
  urgency: self-care
  incidence: 55
  age: { 0: 2.5, 10: 6, 21: 10, 50: 4, 85: 1 }
  duration: { hours: 52, days: 47, weeks: 1 }
  sudden: 0.25
  episodic: 0.03
  risks: { sun-exposure: 60, fair-skin: 3, tetracycline: 3, retinoid: 3, heat-exposure: 4 }
  confirm: Clinical; look for dehydration and heat illness.
  links: {
    skin-change: 0.95, skin-red: 0.95, skin-sun-exposed: 0.93, photosensitivity: 0.92, skin-painful: 0.9,
    skin-burning: 0.78, hot-red-skin: 0.75, skin-trunk: 0.72, skin-well-defined: 0.58, skin-arms: 0.55, skin-face: 0.52,
    skin-neck: 0.42, blisters: 0.35, rash: 0.35, skin-peeling: 0.3, skin-swollen: 0.3, papules: 0.03,
    skin-lesion: 0.005, itch: 0.3, burn-injury: 0.25, headache: 0.17, malaise: 0.15, chills: 0.14, nausea: 0.1,
    fever: 0.08, skin-legs: 0.35, fatigue: 0.12, dizziness: 0.07, insomnia: 0.15, thirst: 0.08, joint-hot: 0.04,
    shoulder-pain: 0.1, back-pain: 0.1 }

burn:
  name: Burn or scald
  synonyms: [thermal burn, scald, chemical burn]
  icd10: T30.0
  urgency: same-day
  incidence: 250
  age: { 0: 7, 1.5: 20, 5: 6, 25: 8, 60: 5, 85: 5 }
  duration: { hours: 62, days: 34, weeks: 4 }
  sudden: 0.95
  episodic: 0.01
  risks: { known-epilepsy: 2, known-neuropathy: 2, heavy-alcohol: 1.6, manual-work: 1.5 }
  confirm: Assess the depth, area and site, the airway, and whether the story fits.
  links: {
    burn-injury: 0.95, skin-change: 0.95, skin-painful: 0.92, skin-red: 0.9, skin-one-sided: 0.75, blisters: 0.68,
    bullae: 0.42, skin-burning: 0.62, skin-swollen: 0.45, skin-hands: 0.42, skin-weeping: 0.32, skin-arms: 0.3,
    skin-erosions: 0.3, hot-red-skin: 0.27, skin-peeling: 0.27, skin-legs: 0.17, skin-trunk: 0.15, skin-face: 0.1,
    skin-lesion: 0.08, skin-white: 0.08, skin-numb-patch: 0.04, rash: 0.03, papules: 0.01, skin-widespread: 0.01,
    excessive-crying: 0.55, limb-pain: 0.42, injury: 0.3, wound: 0.25 }

chilblains:
  name: Chilblains
  synonyms: [perniosis, pernio, equestrian perniosis]
  icd10: T69.1
  urgency: self-care
  incidence: 45
  female: 0.7
  age: { 0: 0.7, 14: 9, 30: 8, 60: 8, 85: 10 }
  duration: { hours: 4, days: 33, weeks: 46, months: 15, years: 2 }
  sudden: 0.08
  episodic: 0.52
  risks: { cold-exposure: 10, smoker: 1.6, known-connective-tissue-disease: 3, beta-blocker: 1.5 }
  confirm: Clinical; test for lupus if they last beyond the cold season.
  links: {
    skin-change: 0.95, skin-worse-cold: 0.82, skin-feet: 0.78, skin-red: 0.78, skin-purple: 0.72, skin-painful: 0.68,
    skin-swollen: 0.68, skin-symmetrical: 0.68, skin-burning: 0.62, papules: 0.48, rash: 0.42, skin-hands: 0.42,
    skin-nodules: 0.3, skin-lesion: 0.12, blisters: 0.1, skin-legs: 0.06, skin-ulcer: 0.06, skin-face: 0.04,
    skin-arms: 0.01, skin-trunk: 0.003, skin-widespread: 0.003, itch: 0.75, cold-extremities: 0.62, toe-pain: 0.48,
    finger-pain: 0.25, raynaud-phenomenon: 0.2, underweight: 0.12, numbness-foot: 0.1, foot-pain: 0.5,
    foot-swelling: 0.2, hand-swelling: 0.15, itch-palms-soles: 0.25, macules: 0.4, plaques: 0.25, skin-multiple: 0.7,
    finger-joint-swelling: 0.08, numbness-hand: 0.08, cold-intolerance: 0.15, burning-feet: 0.15 }

frostbite:
  name: Frostbite
  icd10: T35.7
  urgency: emergency
  incidence: 0.6
  female: 0.25
  age: { 0: 0.5, 15: 5, 40: 10, 85: 5 }
  duration: { hours: 65, days: 32, weeks: 3 }
  sudden: 0.35
  episodic: 0.01
  risks: {
    cold-exposure: 500, homeless: 20, high-altitude: 20, heavy-alcohol: 4, known-peripheral-arterial-disease: 2.5 }
  confirm: Clinical; the depth shows only after rewarming. Measure core temperature.
  links: {
    skin-change: 0.95, skin-worse-cold: 0.85, skin-numb-patch: 0.68, skin-white: 0.65, skin-painful: 0.62,
    skin-feet: 0.58, skin-hands: 0.58, skin-firm: 0.55, skin-swollen: 0.55, blisters: 0.48, skin-purple: 0.48,
    skin-burning: 0.42, skin-necrosis: 0.2, skin-ear: 0.14, skin-nose: 0.12, rash: 0.03, skin-trunk: 0.005,
    cold-extremities: 0.88, numbness: 0.87, numbness-foot: 0.52, numbness-hand: 0.52, toe-pain: 0.38, finger-pain: 0.38,
    digital-gangrene: 0.17, low-temperature: 0.15, skin-black: 0.2, skin-red: 0.4, pallor: 0.2, foot-pain: 0.45,
    hand-pain: 0.42, hand-swelling: 0.3, foot-swelling: 0.3, chills: 0.2, hot-red-skin: 0.12 }

miliaria:
  name: Heat rash
  synonyms: [miliaria, prickly heat]
  icd10: L74.3
  urgency: self-care
  incidence: 80
  age: { 0: 25, 1: 12, 5: 4, 30: 2.5, 85: 1.5 }
  duration: { hours: 25, days: 62, weeks: 13 }
  sudden: 0.2
  episodic: 0.3
  risks: { heat-exposure: 12, travel-tropics: 4, obesity: 1.6, immobility: 1.8 }
  confirm: Clinical; it clears with cooling.
  links: {
    skin-change: 0.95, rash: 0.95, skin-worse-heat: 0.9, papules: 0.85, skin-red: 0.85, skin-trunk: 0.78,
    skin-neck: 0.55, skin-burning: 0.52, skin-folds: 0.42, vesicles: 0.35, skin-grouped: 0.27, skin-flexures: 0.17,
    skin-hands: 0.02, skin-scale: 0.02, skin-lesion: 0.003, itch: 0.68, sweating: 0.42, excessive-crying: 0.14,
    skin-face: 0.3, skin-multiple: 0.8, insomnia: 0.08, dry-skin: 0.1, anxiety: 0.04, irritability: 0.03 }

venous-leg-ulcer:
  name: Venous leg ulcer
  synonyms: [varicose ulcer, stasis ulcer]
  icd10: I83.0
  urgency: routine
  incidence: 130
  female: 0.62
  age: { 0: 0, 20: 0.05, 45: 1, 65: 5, 85: 20 }
  duration: { days: 3, weeks: 35, months: 52, years: 10 }
  sudden: 0.01
  episodic: 0.25
  risks: {
    known-venous-thromboembolism: 5, obesity: 2.5, immobility: 2, prolonged-standing: 1.8, injecting-drugs: 5,
    known-cellulitis: 2 }
  confirm: Clinical, with an ankle-brachial index before compression; biopsy if it does not heal.
  links: {
    skin-change: 0.95, skin-legs: 0.95, skin-lower-legs: 0.94, skin-gaiter: 0.8, skin-ulcer: 0.95,
    skin-ulcer-shallow: 0.82, skin-ulcer-punched-out: 0.03, skin-not-healing: 0.78, skin-one-sided: 0.75,
    skin-weeping: 0.68, skin-brown: 0.52, skin-painful: 0.48, skin-swollen: 0.38, skin-lesion: 0.35,
    lesion-irregular-border: 0.28, mole: 0.003, skin-at-injury-site: 0.25, rash: 0.2, rash-eczematous: 0.18,
    skin-smelly: 0.2, papules: 0.01, skin-arms: 0.003, skin-trunk: 0.003, skin-widespread: 0.003, skin-face: 0.002,
    venous-skin-changes: 0.82, leg-oedema: 0.65, leg-oedema-pitting: 0.5, leg-oedema-evening: 0.42,
    varicose-veins-visible: 0.65, poor-wound-healing: 0.5, heavy-legs: 0.48, leg-pain: 0.42, itch: 0.38, wound: 0.5,
    leg-swelling-one-side: 0.22, skin-red: 0.55, skin-yellow: 0.2, skin-thickened: 0.25, skin-pus: 0.12, dry-skin: 0.25,
    hyperpigmentation: 0.2, skin-enlarging: 0.35, insomnia: 0.12, skin-multiple: 0.16 }

arterial-leg-ulcer:
  name: Arterial leg ulcer
  synonyms: [ischaemic ulcer]
  icd10: L97
  urgency: urgent-referral
  incidence: 22
  female: 0.43
  age: { 0: 0, 30: 0.03, 52: 1.5, 70: 8, 88: 18 }
  duration: { days: 4, weeks: 42, months: 50, years: 4 }
  sudden: 0.02
  episodic: 0.06
  risks: {
    known-peripheral-arterial-disease: 20, smoker: 4, ex-smoker: 2, diabetes: 3, known-ischaemic-heart-disease: 2.5,
    hypertension: 1.8, high-cholesterol: 1.6 }
  confirm: Ankle-brachial index and arterial duplex scan.
  links: {
    skin-change: 0.95, skin-ulcer: 0.95, skin-ulcer-punched-out: 0.78, skin-ulcer-shallow: 0.08, skin-painful: 0.85,
    skin-not-healing: 0.83, skin-one-sided: 0.8, skin-feet: 0.72, skin-well-defined: 0.68, skin-lower-legs: 0.38,
    skin-gaiter: 0.04, skin-lesion: 0.38, mole: 0.003, skin-necrosis: 0.38, skin-pressure-points: 0.35, rash: 0.02,
    skin-arms: 0.003, skin-trunk: 0.003, skin-face: 0.002, low-abpi: 0.9, absent-foot-pulses: 0.88,
    cold-extremities: 0.68, ischaemic-skin-changes: 0.68, claudication: 0.62, foot-pain: 0.62, limb-pain-night: 0.52,
    leg-pain: 0.48, ischaemic-rest-pain: 0.55, poor-wound-healing: 0.55, prolonged-capillary-refill: 0.48, wound: 0.35,
    insomnia: 0.25, digital-gangrene: 0.22, skin-black: 0.25, numbness-foot: 0.2, hair-loss: 0.1, toe-pain: 0.35,
    nail-thickened: 0.2, skin-white: 0.2, skin-round: 0.4, leg-cramps: 0.3 }

diabetic-foot-ulcer:
  name: Diabetic foot ulcer
  synonyms: [neuropathic ulcer, diabetic foot infection, diabetic foot]
  icd10: E14.5
  urgency: same-day
  incidence: 90
  female: 0.35
  age: { 0: 0, 18: 0.05, 40: 1.7, 62: 9, 85: 14 }
  duration: { days: 20, weeks: 50, months: 28, years: 2 }
  sudden: 0.02
  episodic: 0.14
  risks: {
    diabetes: 300, known-neuropathy: 8, known-peripheral-arterial-disease: 4, known-kidney-disease: 2.2, smoker: 1.5,
    tight-footwear: 2 }
  confirm: Foot team assessment within a day; test sensation and pulses, and probe and X-ray for osteomyelitis.
  links: {
    skin-change: 0.95, skin-feet: 0.95, skin-soles: 0.65, skin-ulcer: 0.95, skin-ulcer-punched-out: 0.55,
    skin-one-sided: 0.85, skin-not-healing: 0.68, skin-pressure-points: 0.65, skin-thickened: 0.58, skin-weeping: 0.42,
    hot-red-skin: 0.35, skin-lesion: 0.35, mole: 0.003, skin-swollen: 0.35, skin-pus: 0.3, skin-smelly: 0.27,
    skin-painful: 0.17, skin-necrosis: 0.13, skin-legs: 0.07, rash: 0.02, papules: 0.01, skin-arms: 0.002,
    skin-face: 0.002, skin-trunk: 0.002, diabetic-hba1c: 0.88, numbness: 0.82, numbness-foot: 0.8,
    numbness-stocking: 0.68, raised-glucose: 0.72, proprioception-loss: 0.68, poor-wound-healing: 0.58,
    ankle-jerk-absent: 0.55, wound: 0.48, wound-discharge: 0.2, absent-foot-pulses: 0.38, raised-crp: 0.38,
    dry-skin: 0.35, low-abpi: 0.33, foot-swelling: 0.3, burning-feet: 0.25, fever: 0.1, skin-red: 0.45, skin-black: 0.1,
    blisters: 0.1, foot-pain: 0.2, fatigue: 0.12, skin-enlarging: 0.3, malaise: 0.08, skin-round: 0.45,
    skin-multiple: 0.16 }

pressure-ulcer:
  name: Pressure ulcer
  synonyms: [pressure sore, bedsore, decubitus ulcer]
  icd10: L89.9
  urgency: same-day
  incidence: 130
  female: 0.57
  age: { 0: 0.05, 40: 0.3, 65: 2, 80: 10, 92: 35 }
  duration: { hours: 3, days: 35, weeks: 44, months: 17, years: 1 }
  sudden: 0.02
  episodic: 0.07
  risks: {
    immobility: 25, care-home: 6, frailty: 6, known-neurodisability: 10, known-dementia: 3, known-stroke: 3,
    hospital-stay: 3, diabetes: 1.6 }
  confirm: Clinical; grade its depth and look for infection.
  links: {
    skin-change: 0.95, skin-pressure-points: 0.93, skin-red: 0.8, skin-ulcer: 0.8, skin-ulcer-undermined: 0.1,
    skin-painful: 0.58, skin-buttocks: 0.52, skin-not-healing: 0.42, skin-erosions: 0.35, skin-lesion: 0.35,
    mole: 0.003, skin-weeping: 0.35, skin-feet: 0.3, skin-purple: 0.22, skin-smelly: 0.2, skin-necrosis: 0.17,
    blisters: 0.14, skin-pus: 0.13, rash: 0.06, non-blanching-rash: 0.05, skin-arms: 0.03, papules: 0.01,
    skin-face: 0.003, skin-widespread: 0.003, wound: 0.38, low-albumin: 0.3, urinary-incontinence: 0.3,
    functional-decline: 0.25, underweight: 0.22, faecal-incontinence: 0.15, eschar: 0.1, fever: 0.06, skin-trunk: 0.35,
    skin-black: 0.15, back-pain: 0.12, poor-wound-healing: 0.25, wound-discharge: 0.12, hot-red-skin: 0.15,
    skin-swollen: 0.2, malaise: 0.15, poor-appetite: 0.2, skin-multiple: 0.16 }

pyoderma-gangrenosum:
  name: Pyoderma gangrenosum
  icd10: L88
  urgency: urgent-referral
  incidence: 0.8
  female: 0.6
  age: { 0: 0.2, 20: 4, 55: 10, 85: 9 }
  duration: { days: 15, weeks: 53, months: 30, years: 2 }
  sudden: 0.06
  episodic: 0.2
  risks: {
    known-inflammatory-bowel-disease: 40, known-rheumatoid-arthritis: 10, known-blood-cancer: 10, recent-surgery: 2,
    recent-antibiotics: 5 }
  confirm: Specialist diagnosis, with biopsy and cultures to exclude other causes.
  links: {
    skin-change: 0.95, skin-ulcer: 0.94, skin-ulcer-undermined: 0.85, skin-painful: 0.92,
    skin-pain-disproportionate: 0.42, skin-enlarging: 0.88, skin-enlarging-fast: 0.72, skin-legs: 0.78,
    skin-lower-legs: 0.7, skin-purple: 0.72, skin-not-healing: 0.68, skin-lesion: 0.52, pustules: 0.48, skin-pus: 0.48,
    skin-at-injury-site: 0.38, skin-necrosis: 0.38, skin-nodules: 0.25, skin-scarring: 0.25, skin-trunk: 0.14,
    rash: 0.06, skin-face: 0.02, raised-crp: 0.68, leg-pain: 0.48, joint-pain: 0.25, wound: 0.3, malaise: 0.27,
    fever: 0.2, diarrhoea: 0.17, diarrhoea-bloody: 0.11, poor-wound-healing: 0.35, fatigue: 0.2, abdominal-pain: 0.12,
    skin-weeping: 0.4, skin-bleeding: 0.2, papules: 0.3, blisters: 0.15, skin-red: 0.6, skin-well-defined: 0.45,
    lesion-irregular-border: 0.3, lesion-rolled-edge: 0.12, skin-yellow: 0.2, skin-swollen: 0.3, skin-crust: 0.2,
    hot-red-skin: 0.3, wound-discharge: 0.2, bite: 0.08, injury: 0.2, weight-loss: 0.1, raised-white-cells: 0.4,
    limb-swelling: 0.15 }

necrobiosis-lipoidica:
  name: Necrobiosis lipoidica
  icd10: L92.1
  urgency: routine
  incidence: 2
  female: 0.77
  age: { 0: 0.05, 15: 4, 35: 10, 60: 8, 85: 3 }
  duration: { weeks: 3, months: 42, years: 55 }
  sudden: 0.01
  episodic: 0.02
  risks: { diabetes: 15, known-type-1-diabetes: 50 }
  confirm: Clinical, with biopsy if in doubt; test for diabetes.
  links: {
    skin-change: 0.95, skin-legs: 0.94, skin-lower-legs: 0.93, plaques: 0.85, skin-atrophic: 0.82, skin-yellow: 0.8,
    skin-well-defined: 0.78, skin-symmetrical: 0.65, skin-brown: 0.62, skin-enlarging: 0.58, rash: 0.5,
    skin-round: 0.42, skin-lesion: 0.35, skin-ulcer: 0.22, skin-trunk: 0.02, skin-face: 0.01, telangiectasia: 0.72,
    diabetic-hba1c: 0.52, itch: 0.15, hyperpigmentation: 0.12 }

actinic-purpura:
  name: Bruising of aged skin (actinic purpura)
  synonyms: [senile purpura, solar purpura]
  icd10: D69.2
  urgency: self-care
  incidence: 35
  female: 0.55
  age: { 35: 0, 55: 0.8, 70: 6, 88: 20 }
  duration: { days: 18, weeks: 22, months: 35, years: 25 }
  sudden: 0.2
  episodic: 0.7
  risks: { corticosteroid: 5, anticoagulant: 3, antiplatelet: 2.5, sun-exposure: 2.5, fair-skin: 2, inhaled-steroid: 2 }
  confirm: Bruises only on thin, sun-damaged forearms and hands, with a normal blood count and no other bleeding.
  links: {
    bruising: 0.88, skin-change: 0.9, skin-purple: 0.85, skin-arms: 0.85, skin-hands: 0.6, macules: 0.8, rash: 0.5,
    non-blanching-rash: 0.48, purpura: 0.46, purpura-palpable: 0.005, petechiae: 0.02, skin-sun-exposed: 0.75,
    skin-symmetrical: 0.62, skin-well-defined: 0.55, skin-at-injury-site: 0.35, skin-brown: 0.35, skin-red: 0.3,
    skin-legs: 0.15, skin-trunk: 0.02, skin-painful: 0.04, papules: 0.01, thin-skin: 0.85, sun-damaged-skin: 0.75,
    dry-skin: 0.3, wound: 0.12 }

cutaneous-vasculitis:
  name: Small-vessel vasculitis of the skin
  synonyms: [
    leucocytoclastic vasculitis, hypersensitivity vasculitis, leukocytoclastic vasculitis,
    cutaneous small vessel vasculitis, cutaneous vasculitis ]
  icd10: M31.0
  urgency: same-day
  incidence: 4
  female: 0.55
  age: { 0: 0.2, 15: 2, 45: 8, 70: 11 }
  duration: { hours: 5, days: 52, weeks: 33, months: 10 }
  sudden: 0.15
  episodic: 0.2
  risks: {
    new-medicine: 6, recent-antibiotics: 5, recent-respiratory-infection: 2.5, known-rheumatoid-arthritis: 5,
    known-connective-tissue-disease: 6, known-viral-hepatitis: 8, nsaid: 1.6, known-cancer: 2 }
  confirm: Skin biopsy; check the urine, blood pressure, kidney function and platelets.
  links: {
    skin-change: 0.95, rash: 0.95, non-blanching-rash: 0.92, purpura: 0.88, purpura-palpable: 0.8, petechiae: 0.45,
    skin-legs: 0.93, skin-lower-legs: 0.9, skin-symmetrical: 0.85, skin-purple: 0.72, skin-red: 0.68, papules: 0.62,
    skin-burning: 0.35, skin-painful: 0.32, skin-feet: 0.35, skin-buttocks: 0.15, skin-arms: 0.2, skin-trunk: 0.14,
    skin-face: 0.01, blisters: 0.14, skin-ulcer: 0.14, skin-necrosis: 0.08, skin-after-drug: 0.25,
    reaction-after-drug: 0.25, itch: 0.35, leg-oedema: 0.35, joint-pain: 0.32, malaise: 0.28, fatigue: 0.25, fever: 0.2,
    myalgia: 0.16, raised-esr: 0.55, raised-crp: 0.55, skin-multiple: 0.8 }

erythema-ab-igne:
  name: Erythema ab igne
  synonyms: [toasted skin syndrome, hot water bottle rash]
  icd10: L59.0
  urgency: self-care
  incidence: 3
  female: 0.7
  age: { 0: 0.1, 14: 4, 35: 8, 80: 10 }
  duration: { days: 3, weeks: 27, months: 58, years: 12 }
  sudden: 0.01
  episodic: 0.05
  risks: { cold-exposure: 3 }
  confirm: A net-like stain confined to skin that is warmed again and again; it fades slowly once the heat is removed.
  links: {
    skin-change: 0.95, skin-after-heat-source: 0.88, skin-brown: 0.8, skin-red: 0.65, rash: 0.75, rash-lacy: 0.65,
    livedo: 0.7, macules: 0.7, hyperpigmentation: 0.45, skin-legs: 0.5, skin-trunk: 0.48, skin-one-sided: 0.45,
    skin-purple: 0.25, skin-burning: 0.15, skin-painful: 0.05, papules: 0.02, skin-scale: 0.06, skin-face: 0.005,
    skin-atrophic: 0.1, itch: 0.18, telangiectasia: 0.2, mottled-skin: 0.35, back-pain: 0.25, abdominal-pain: 0.12 }

photosensitive-eruption:
  name: Phototoxic rash from a drug or plant
  synonyms: [drug-induced photosensitivity, phototoxic reaction, photoallergic dermatitis, phytophotodermatitis]
  icd10: L56.0
  urgency: routine
  incidence: 10
  age: { 0: 0.5, 15: 6, 45: 8, 75: 11 }
  duration: { hours: 20, days: 55, weeks: 20, months: 5 }
  sudden: 0.08
  episodic: 0.25
  risks: {
    tetracycline: 25, thiazide: 6, amiodarone: 15, retinoid: 10, fluoroquinolone: 6, sulfonamide: 6, new-medicine: 6,
    nsaid: 2, sun-exposure: 8, gardening: 3 }
  confirm: An exaggerated burn on exposed skin after a photosensitising drug or plant sap; it settles when that is avoided.
  links: {
    skin-change: 0.95, rash: 0.88, skin-red: 0.92, skin-sun-exposed: 0.9, photosensitivity: 0.85, skin-after-drug: 0.6,
    reaction-after-drug: 0.55, skin-burning: 0.65, skin-painful: 0.55, skin-well-defined: 0.6, skin-arms: 0.7,
    skin-hands: 0.6, skin-face: 0.6, skin-neck: 0.5, skin-trunk: 0.3, skin-legs: 0.25, blisters: 0.3, skin-swollen: 0.3,
    skin-peeling: 0.25, skin-brown: 0.25, skin-linear: 0.15, skin-after-contact: 0.18, hot-red-skin: 0.3, itch: 0.5,
    hyperpigmentation: 0.18, onycholysis: 0.04, facial-swelling: 0.06 }

acute-pustular-drug-eruption:
  name: Acute generalised exanthematous pustulosis
  synonyms: [AGEP, pustular drug eruption]
  icd10: L27.0
  urgency: same-day
  incidence: 0.4
  female: 0.6
  age: { 0: 1, 20: 4, 60: 10, 85: 11 }
  duration: { hours: 20, days: 75, weeks: 5 }
  sudden: 0.08
  episodic: 0.02
  risks: { new-medicine: 30, recent-antibiotics: 20, penicillin: 25, calcium-channel-blocker: 3, hospital-stay: 3 }
  confirm: Sheets of tiny sterile pustules with fever and neutrophilia within days of a drug; biopsy if in doubt.
  links: {
    skin-change: 0.95, rash: 0.95, pustules: 0.94, skin-red: 0.94, skin-multiple: 0.93, skin-after-drug: 0.88,
    reaction-after-drug: 0.88, skin-widespread: 0.85, skin-trunk: 0.88, skin-folds: 0.68, skin-armpits: 0.5,
    skin-groin: 0.45, skin-face: 0.45, skin-arms: 0.6, skin-legs: 0.6, skin-swollen: 0.4, skin-burning: 0.45,
    skin-peeling: 0.4, skin-enlarging: 0.7, skin-enlarging-fast: 0.5, skin-mucosal: 0.12, papules-follicular: 0.02,
    erythroderma: 0.25, itch: 0.65, fever: 0.82, raised-white-cells: 0.85, raised-crp: 0.85, eosinophilia: 0.28,
    malaise: 0.55, facial-swelling: 0.25, tachycardia: 0.35, chills: 0.25, fatigue: 0.3 }

urticarial-vasculitis:
  name: Urticarial vasculitis
  synonyms: [hypocomplementaemic urticarial vasculitis]
  icd10: L95.8
  urgency: routine
  incidence: 1
  female: 0.72
  age: { 0: 0.3, 20: 5, 45: 10, 80: 5 }
  duration: { days: 10, weeks: 30, months: 50, years: 10 }
  sudden: 0.03
  episodic: 0.75
  risks: { known-connective-tissue-disease: 12, known-viral-hepatitis: 4, new-medicine: 2 }
  confirm: Biopsy of a weal that has lasted over a day; check complement and urine.
  links: {
    skin-change: 0.95, rash: 0.95, hives: 0.92, hives-lasting: 0.82, rash-fleeting: 0.08, skin-red: 0.85,
    skin-burning: 0.6, skin-painful: 0.5, plaques: 0.55, skin-purple: 0.4, skin-brown: 0.35, purpura: 0.35,
    non-blanching-rash: 0.42, skin-trunk: 0.7, skin-legs: 0.7, skin-arms: 0.55, skin-annular: 0.2, itch: 0.65,
    bruising: 0.3, joint-pain: 0.45, fatigue: 0.35, malaise: 0.3, fever: 0.18, lip-tongue-swelling: 0.22,
    abdominal-pain: 0.15, red-eye: 0.1, raised-esr: 0.55, low-complement: 0.35, positive-ana: 0.3 }

pemphigoid-gestationis:
  name: Pemphigoid gestationis
  synonyms: [herpes gestationis, gestational pemphigoid]
  icd10: O26.4
  urgency: urgent-referral
  incidence: 0.15
  female: 1
  age: { 0: 0, 12: 0, 18: 3, 30: 10, 42: 3, 52: 0 }
  duration: { hours: 2, days: 45, weeks: 48, months: 5 }
  sudden: 0.03
  episodic: 0.1
  risks: { pregnant: 1000, postpartum: 150, known-hyperthyroidism: 4 }
  confirm: Biopsy with immunofluorescence shows a line of complement along the basement membrane.
  links: {
    itch: 0.95, itch-severe: 0.8, skin-change: 0.95, rash: 0.93, hives: 0.7, blisters: 0.82, vesicles: 0.65,
    bullae: 0.62, bullae-tense: 0.55, skin-trunk: 0.94, skin-red: 0.88, plaques: 0.65, papules: 0.6, skin-annular: 0.3,
    skin-arms: 0.6, skin-legs: 0.6, skin-palms: 0.25, skin-soles: 0.2, skin-face: 0.06, skin-mucosal: 0.03,
    skin-enlarging: 0.7, skin-immunofluorescence-positive: 0.94, insomnia: 0.4, excoriations: 0.4,
    pregnancy-test-positive: 0.85 }

pigmented-purpura:
  name: Pigmented purpura (capillaritis)
  synonyms: [capillaritis, Schamberg's disease, pigmented purpuric dermatosis]
  icd10: L81.7
  urgency: self-care
  incidence: 8
  female: 0.4
  age: { 0: 0.5, 15: 3, 50: 9, 80: 10 }
  duration: { days: 10, weeks: 25, months: 45, years: 20 }
  sudden: 0.02
  episodic: 0.4
  risks: { prolonged-standing: 2, strenuous-exercise: 2, antiplatelet: 1.5 }
  confirm: Flat rusty specks on the lower legs of a well patient with a normal platelet count.
  links: {
    skin-change: 0.95, rash: 0.88, skin-legs: 0.95, skin-lower-legs: 0.92, macules: 0.88, skin-cayenne-spots: 0.65,
    skin-brown: 0.8, skin-red: 0.55, non-blanching-rash: 0.8, petechiae: 0.68, purpura: 0.35, purpura-palpable: 0.01,
    skin-symmetrical: 0.82, skin-multiple: 0.85, skin-feet: 0.25, skin-painful: 0.02, skin-face: 0.003,
    skin-trunk: 0.06, itch: 0.22, leg-oedema: 0.12, hyperpigmentation: 0.2, venous-skin-changes: 0.2 }
