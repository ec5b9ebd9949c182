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
  risks: { new-medicine: 25, recent-antibiotics: 10, penicillin: 15, sulfonamide: 20, allopurinol: 5, anticonvulsant: 5, known-allergy: 2.5, known-hiv: 4 }
  confirm: The timing of the drug, and clearing once it stops; check for mucosal, blood and liver involvement.
  links: { skin-change: 0.95, rash: 0.95, skin-lesion: 0.005, skin-lump: 0.003, rash-maculopapular: 0.82, skin-after-drug: 0.9, reaction-after-drug: 0.88, skin-red: 0.93, macules: 0.6, papules: 0.6, skin-widespread: 0.8, skin-trunk: 0.9, skin-arms: 0.7, skin-legs: 0.62, skin-symmetrical: 0.85, skin-one-sided: 0.01, skin-enlarging: 0.45, hives: 0.13, skin-peeling: 0.08, skin-painful: 0.04, blisters: 0.01, pustules: 0.03, photosensitivity: 0.05, itch: 0.75, itch-generalised: 0.42, fever: 0.17, fever-low-grade: 0.13, malaise: 0.15, eosinophilia: 0.22 }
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
  links: { skin-change: 0.95, rash: 0.55, skin-lesion: 0.55, skin-after-drug: 0.88, reaction-after-drug: 0.85, skin-round: 0.88, skin-well-defined: 0.88, skin-purple: 0.65, skin-red: 0.68, skin-brown: 0.52, plaques: 0.52, macules: 0.5, blisters: 0.28, bullae: 0.22, skin-burning: 0.52, skin-around-mouth: 0.27, skin-hands: 0.27, skin-groin: 0.25, target-lesions: 0.08, skin-widespread: 0.03, skin-scale: 0.04, itch: 0.52, genital-ulcer: 0.1 }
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
  risks: { new-medicine: 30, anticonvulsant: 25, allopurinol: 20, sulfonamide: 40, recent-antibiotics: 6, nsaid: 2, known-hiv: 15, origin-east-asian: 2 }
  confirm: Emergency admission; skin biopsy shows full-thickness epidermal necrosis.
  links: { skin-change: 0.95, rash: 0.95, skin-mucosal: 0.92, skin-painful: 0.85, skin-burning: 0.5, blisters: 0.85, bullae: 0.7, bullae-flaccid: 0.55, skin-peeling: 0.82, skin-detachment: 0.75, skin-erosions: 0.68, target-lesions: 0.52, macules: 0.68, rash-maculopapular: 0.3, skin-red: 0.88, skin-purple: 0.48, purpura: 0.25, skin-crust: 0.42, skin-widespread: 0.8, skin-trunk: 0.9, skin-face: 0.72, skin-around-mouth: 0.62, skin-arms: 0.55, skin-palms: 0.3, skin-enlarging-fast: 0.62, skin-after-drug: 0.82, reaction-after-drug: 0.8, mouth-ulcers: 0.87, mouth-ulcers-recurrent: 0.02, mouth-blisters: 0.52, sore-mouth: 0.8, cracked-lips: 0.62, lip-tongue-swelling: 0.25, sore-throat: 0.52, odynophagia: 0.45, red-eye: 0.7, red-eye-bilateral: 0.67, eye-pain: 0.38, eye-discharge: 0.3, photophobia: 0.25, genital-ulcer: 0.45, dysuria: 0.27, fever: 0.88, raised-temperature: 0.8, fever-high: 0.48, malaise: 0.82, flu-like-illness: 0.58, myalgia: 0.38, joint-pain: 0.22, headache: 0.28, cough: 0.3, looks-unwell: 0.75, tachycardia: 0.62, dehydration: 0.35, poor-fluid-intake: 0.42, itch: 0.25, raised-crp: 0.82 }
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
  risks: { new-medicine: 30, anticonvulsant: 30, allopurinol: 30, sulfonamide: 15, recent-antibiotics: 4, tuberculosis-drugs: 15 }
  confirm: Rash, fever, eosinophilia and organ involvement two to eight weeks after a new drug.
  links: { skin-change: 0.95, rash: 0.95, rash-maculopapular: 0.82, skin-widespread: 0.9, skin-red: 0.93, skin-trunk: 0.9, skin-face: 0.68, skin-arms: 0.75, skin-legs: 0.7, erythroderma: 0.27, skin-peeling: 0.3, pustules: 0.13, skin-mucosal: 0.2, skin-after-drug: 0.9, reaction-after-drug: 0.88, facial-swelling: 0.68, eyelid-swelling: 0.35, itch: 0.75, fever: 0.92, raised-temperature: 0.85, fever-high: 0.52, malaise: 0.78, fatigue: 0.55, looks-unwell: 0.52, lymphadenopathy: 0.68, nodes-generalised: 0.42, sore-throat: 0.25, hepatomegaly: 0.25, jaundice: 0.14, nausea: 0.22, cough: 0.15, breathlessness: 0.13, tachycardia: 0.48, eosinophilia: 0.88, atypical-lymphocytes: 0.58, raised-white-cells: 0.68, raised-alt: 0.78, raised-creatinine: 0.28, raised-crp: 0.82 }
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
  confirm: Clinical; fixed target lesions that begin on the hands and feet.
  links: { skin-change: 0.95, rash: 0.95, target-lesions: 0.9, skin-annular: 0.38, skin-round: 0.52, skin-red: 0.92, papules: 0.58, macules: 0.42, plaques: 0.27, skin-purple: 0.32, blisters: 0.35, skin-hands: 0.82, skin-palms: 0.58, skin-feet: 0.55, skin-soles: 0.35, skin-arms: 0.72, skin-legs: 0.58, skin-extensors: 0.42, skin-symmetrical: 0.87, skin-one-sided: 0.01, skin-widespread: 0.35, skin-burning: 0.3, skin-mucosal: 0.3, skin-around-mouth: 0.27, skin-after-drug: 0.1, skin-scale: 0.02, itch: 0.48, mouth-ulcers: 0.35, sore-mouth: 0.3, cracked-lips: 0.2, fever: 0.22, malaise: 0.3, joint-pain: 0.12, cough: 0.13, recent-cold: 0.25 }
erythema-nodosum:
  name: Erythema nodosum
  icd10: L52
  urgency: routine
  incidence: 12
  female: 0.82
  age: { 0: 0.2, 10: 3, 27: 10, 45: 6, 80: 1 }
  duration: { hours: 1, days: 42, weeks: 48, months: 9 }
  sudden: 0.1
  episodic: 0.14
  risks: { recent-throat-infection: 7, known-sarcoidosis: 20, known-inflammatory-bowel-disease: 12, combined-contraceptive: 2.5, pregnant: 2.5, tuberculosis-contact: 4, sulfonamide: 3 }
  confirm: Clinical; seek the cause with a throat swab, antistreptolysin titre, chest X-ray and pregnancy test.
  links: { skin-change: 0.95, rash: 0.5, skin-lesion: 0.04, erythema-nodosum-lesions: 0.93, skin-nodules: 0.95, skin-lump: 0.58, skin-painful: 0.93, skin-red: 0.92, skin-purple: 0.38, hot-red-skin: 0.48, skin-legs: 0.95, skin-lower-legs: 0.94, skin-symmetrical: 0.85, skin-one-sided: 0.07, skin-firm: 0.42, skin-swollen: 0.35, skin-arms: 0.1, skin-trunk: 0.02, skin-face: 0.005, skin-ulcer: 0.003, skin-scale: 0.02, skin-widespread: 0.02, bruising: 0.25, leg-pain: 0.52, shin-pain: 0.45, joint-pain: 0.48, ankle-pain: 0.35, knee-pain: 0.2, ankle-joint-swelling: 0.25, fever: 0.38, malaise: 0.48, fatigue: 0.38, recent-sore-throat: 0.3, raised-esr: 0.78, raised-crp: 0.72, raised-aso: 0.3, cxr-hilar-nodes: 0.14 }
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
  risks: { known-blood-cancer: 30, known-inflammatory-bowel-disease: 8, recent-respiratory-infection: 4, known-cancer: 4, pregnant: 2 }
  confirm: Skin biopsy shows dense neutrophils; check the blood count for leukaemia.
  links: { skin-change: 0.95, rash: 0.88, plaques: 0.87, skin-nodules: 0.52, papules: 0.52, skin-painful: 0.88, skin-red: 0.9, skin-purple: 0.48, skin-swollen: 0.58, skin-well-defined: 0.62, pustules: 0.2, blisters: 0.22, skin-arms: 0.75, skin-hands: 0.42, skin-face: 0.48, skin-neck: 0.48, skin-at-injury-site: 0.15, fever: 0.8, raised-temperature: 0.7, malaise: 0.62, joint-pain: 0.42, myalgia: 0.32, headache: 0.27, red-eye: 0.25, recent-cold: 0.3, raised-white-cells: 0.78, raised-esr: 0.88, raised-crp: 0.88 }
bullous-pemphigoid:
  name: Bullous pemphigoid
  synonyms: [pemphigoid]
  icd10: L12.0
  urgency: urgent-referral
  incidence: 7
  female: 0.56
  age: { 0: 0.02, 45: 0.15, 62: 1.5, 75: 8, 90: 25 }
  duration: { days: 12, weeks: 46, months: 39, years: 3 }
  sudden: 0.04
  episodic: 0.2
  risks: { known-dementia: 4, known-parkinsons: 3, known-stroke: 2, diuretic: 1.7, diabetes: 1.6 }
  confirm: Biopsy with direct immunofluorescence shows linear IgG and C3 along the basement membrane.
  links: { skin-change: 0.95, rash: 0.8, skin-lesion: 0.02, blisters: 0.9, bullae: 0.87, bullae-tense: 0.83, vesicles: 0.3, skin-red: 0.78, hives: 0.35, plaques: 0.38, rash-eczematous: 0.22, skin-erosions: 0.45, skin-crust: 0.38, skin-trunk: 0.72, skin-legs: 0.78, skin-arms: 0.68, skin-flexures: 0.38, skin-folds: 0.35, skin-widespread: 0.55, skin-symmetrical: 0.68, skin-face: 0.06, skin-mucosal: 0.1, itch: 0.9, itch-severe: 0.6, itch-generalised: 0.42, excoriations: 0.45, insomnia: 0.27, mouth-ulcers: 0.1, eosinophilia: 0.48, skin-immunofluorescence-positive: 0.93 }
pemphigus-vulgaris:
  name: Pemphigus vulgaris
  synonyms: [pemphigus]
  icd10: L10.0
  urgency: urgent-referral
  incidence: 0.7
  female: 0.6
  age: { 0: 0.05, 20: 1.5, 50: 10, 85: 11 }
  duration: { days: 5, weeks: 35, months: 56, years: 4 }
  sudden: 0.02
  episodic: 0.17
  risks: { origin-ashkenazi: 8, origin-mediterranean: 4, origin-south-asian: 3, known-autoimmune-disease: 2 }
  confirm: Biopsy shows acantholysis, with intercellular IgG on direct immunofluorescence.
  links: { skin-change: 0.9, rash: 0.52, blisters: 0.83, bullae: 0.78, bullae-flaccid: 0.75, bullae-tense: 0.03, skin-erosions: 0.82, skin-painful: 0.75, skin-detachment: 0.62, skin-crust: 0.52, skin-weeping: 0.32, skin-mucosal: 0.8, skin-trunk: 0.72, skin-scalp: 0.42, skin-face: 0.38, skin-folds: 0.3, skin-widespread: 0.38, skin-not-healing: 0.32, mouth-ulcers: 0.87, mouth-ulcer-persistent: 0.48, mouth-ulcers-aphthous: 0.08, mouth-blisters: 0.58, sore-mouth: 0.82, odynophagia: 0.42, bleeding-gums: 0.25, hoarseness: 0.14, weight-loss: 0.33, genital-ulcer: 0.17, itch: 0.14, skin-immunofluorescence-positive: 0.94 }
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
  risks: { known-coeliac-disease: 60, family-coeliac-disease: 8, origin-northern-european: 2, known-hypothyroidism: 2, known-type-1-diabetes: 3 }
  confirm: Granular IgA in the dermal papillae on biopsy, with coeliac serology.
  links: { skin-change: 0.95, rash: 0.93, itch: 0.95, itch-severe: 0.87, blisters: 0.8, vesicles: 0.78, papules: 0.72, skin-grouped: 0.75, skin-extensors: 0.88, skin-buttocks: 0.68, skin-scalp: 0.3, skin-trunk: 0.45, skin-arms: 0.6, skin-legs: 0.5, skin-symmetrical: 0.9, skin-burning: 0.52, skin-red: 0.78, skin-crust: 0.42, skin-erosions: 0.38, excoriations: 0.8, insomnia: 0.3, diarrhoea: 0.2, bloating: 0.25, abdominal-pain: 0.15, weight-loss: 0.1, fatigue: 0.22, symptoms-after-gluten: 0.27, coeliac-serology: 0.78, villous-atrophy: 0.72, low-ferritin: 0.2, skin-immunofluorescence-positive: 0.93 }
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
  risks: { heavy-alcohol: 8, known-viral-hepatitis: 20, known-liver-disease: 6, hormone-replacement: 4, combined-contraceptive: 3, known-hiv: 5, smoker: 2, sun-exposure: 2 }
  confirm: Raised plasma and urine porphyrins; check iron studies, hepatitis C and HIV.
  links: { skin-change: 0.95, rash: 0.48, blisters: 0.9, bullae: 0.68, bullae-tense: 0.48, vesicles: 0.58, skin-hands: 0.93, skin-palms: 0.02, skin-arms: 0.42, skin-face: 0.35, skin-sun-exposed: 0.9, photosensitivity: 0.72, skin-erosions: 0.68, skin-crust: 0.55, skin-scarring: 0.65, skin-at-injury-site: 0.38, skin-trunk: 0.03, thin-skin: 0.78, hirsutism: 0.52, hyperpigmentation: 0.48, dark-urine: 0.42, poor-wound-healing: 0.35, itch: 0.25, raised-alt: 0.62, raised-ferritin: 0.68, hepatitis-c-antibody: 0.3 }
polymorphic-light-eruption:
  name: Polymorphic light eruption
  synonyms: [sun allergy, polymorphous light eruption]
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
  links: { skin-change: 0.95, rash: 0.95, skin-lesion: 0.005, photosensitivity: 0.93, skin-sun-exposed: 0.9, papules: 0.82, skin-red: 0.9, vesicles: 0.2, plaques: 0.22, skin-arms: 0.8, skin-trunk: 0.62, skin-neck: 0.48, skin-legs: 0.35, skin-hands: 0.3, skin-face: 0.14, skin-symmetrical: 0.8, skin-burning: 0.38, skin-scale: 0.03, itch: 0.9, itch-severe: 0.35 }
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
  links: { skin-change: 0.95, rash: 0.35, skin-lesion: 0.005, skin-red: 0.95, photosensitivity: 0.92, skin-sun-exposed: 0.93, skin-painful: 0.9, skin-burning: 0.78, hot-red-skin: 0.75, skin-well-defined: 0.58, blisters: 0.35, skin-peeling: 0.3, skin-swollen: 0.3, skin-trunk: 0.72, skin-face: 0.52, skin-arms: 0.55, skin-neck: 0.42, papules: 0.03, burn-injury: 0.25, itch: 0.3, headache: 0.17, chills: 0.14, nausea: 0.1, fever: 0.08, malaise: 0.15 }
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
  links: { burn-injury: 0.95, skin-change: 0.95, rash: 0.03, skin-lesion: 0.08, skin-red: 0.9, skin-painful: 0.92, skin-burning: 0.62, blisters: 0.68, bullae: 0.42, skin-swollen: 0.45, skin-weeping: 0.32, skin-erosions: 0.3, skin-peeling: 0.27, hot-red-skin: 0.27, skin-white: 0.08, skin-numb-patch: 0.04, skin-hands: 0.42, skin-arms: 0.3, skin-legs: 0.17, skin-trunk: 0.15, skin-face: 0.1, skin-one-sided: 0.75, skin-widespread: 0.01, papules: 0.01, wound: 0.25, injury: 0.3, limb-pain: 0.42, excessive-crying: 0.55 }
chilblains:
  name: Chilblains
  synonyms: [perniosis, pernio]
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
  links: { skin-change: 0.95, rash: 0.42, skin-lesion: 0.12, skin-worse-cold: 0.9, skin-feet: 0.78, skin-hands: 0.42, skin-purple: 0.72, skin-red: 0.78, skin-swollen: 0.68, skin-painful: 0.68, skin-burning: 0.62, papules: 0.48, skin-nodules: 0.3, blisters: 0.1, skin-ulcer: 0.06, skin-symmetrical: 0.68, skin-trunk: 0.003, skin-legs: 0.06, skin-arms: 0.01, skin-face: 0.04, skin-widespread: 0.003, itch: 0.75, toe-pain: 0.48, finger-pain: 0.25, cold-extremities: 0.62, raynaud-phenomenon: 0.2, underweight: 0.12 }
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
  risks: { cold-exposure: 500, homeless: 20, high-altitude: 20, heavy-alcohol: 4, known-peripheral-arterial-disease: 2.5 }
  confirm: Clinical; the depth shows only after rewarming. Measure core temperature.
  links: { skin-change: 0.95, rash: 0.03, skin-worse-cold: 0.85, skin-white: 0.65, skin-purple: 0.48, skin-firm: 0.55, skin-numb-patch: 0.68, skin-painful: 0.62, skin-burning: 0.42, skin-swollen: 0.55, blisters: 0.48, skin-necrosis: 0.2, skin-hands: 0.58, skin-feet: 0.58, skin-nose: 0.12, skin-ear: 0.14, skin-trunk: 0.005, numbness: 0.87, numbness-hand: 0.52, numbness-foot: 0.52, cold-extremities: 0.88, finger-pain: 0.38, toe-pain: 0.38, digital-gangrene: 0.17, low-temperature: 0.15 }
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
  links: { skin-change: 0.95, rash: 0.95, skin-lesion: 0.003, skin-worse-heat: 0.9, papules: 0.85, vesicles: 0.35, skin-red: 0.85, skin-burning: 0.52, skin-trunk: 0.78, skin-neck: 0.55, skin-folds: 0.42, skin-flexures: 0.17, skin-grouped: 0.27, skin-scale: 0.02, skin-hands: 0.02, itch: 0.68, sweating: 0.42, excessive-crying: 0.14 }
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
  risks: { known-venous-thromboembolism: 5, obesity: 2.5, immobility: 2, prolonged-standing: 1.8, injecting-drugs: 5, known-cellulitis: 2 }
  confirm: Clinical, with an ankle-brachial index before compression; biopsy if it does not heal.
  links: { skin-change: 0.95, skin-ulcer: 0.95, rash: 0.2, skin-lesion: 0.35, mole: 0.003, skin-ulcer-shallow: 0.82, skin-ulcer-punched-out: 0.03, skin-legs: 0.95, skin-lower-legs: 0.94, skin-gaiter: 0.8, skin-not-healing: 0.78, skin-weeping: 0.68, skin-painful: 0.48, lesion-irregular-border: 0.28, skin-brown: 0.52, rash-eczematous: 0.18, skin-smelly: 0.2, skin-one-sided: 0.75, skin-swollen: 0.38, skin-at-injury-site: 0.25, skin-trunk: 0.003, skin-face: 0.002, skin-arms: 0.003, skin-widespread: 0.003, papules: 0.01, venous-skin-changes: 0.82, varicose-veins-visible: 0.65, leg-oedema: 0.65, leg-oedema-pitting: 0.5, leg-oedema-evening: 0.42, leg-swelling-one-side: 0.22, heavy-legs: 0.48, leg-pain: 0.42, itch: 0.38, wound: 0.38, poor-wound-healing: 0.5 }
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
  risks: { known-peripheral-arterial-disease: 20, smoker: 4, ex-smoker: 2, diabetes: 3, known-ischaemic-heart-disease: 2.5, hypertension: 1.8, high-cholesterol: 1.6 }
  confirm: Ankle-brachial index and arterial duplex scan.
  links: { skin-change: 0.95, skin-ulcer: 0.95, rash: 0.02, skin-lesion: 0.38, mole: 0.003, skin-ulcer-punched-out: 0.78, skin-ulcer-shallow: 0.08, skin-painful: 0.85, skin-feet: 0.72, skin-lower-legs: 0.38, skin-gaiter: 0.04, skin-pressure-points: 0.35, skin-not-healing: 0.83, skin-necrosis: 0.38, skin-well-defined: 0.68, skin-one-sided: 0.8, skin-trunk: 0.003, skin-face: 0.002, skin-arms: 0.003, absent-foot-pulses: 0.88, claudication: 0.62, ischaemic-rest-pain: 0.55, cold-extremities: 0.68, ischaemic-skin-changes: 0.68, prolonged-capillary-refill: 0.48, digital-gangrene: 0.22, low-abpi: 0.9, foot-pain: 0.62, leg-pain: 0.48, limb-pain-night: 0.52, wound: 0.35, poor-wound-healing: 0.55, insomnia: 0.25 }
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
  risks: { diabetes: 300, known-neuropathy: 8, known-peripheral-arterial-disease: 4, known-kidney-disease: 2.2, smoker: 1.5, tight-footwear: 2 }
  confirm: Foot team assessment within a day; test sensation and pulses, and probe and X-ray for osteomyelitis.
  links: { skin-change: 0.95, skin-ulcer: 0.95, rash: 0.02, skin-lesion: 0.35, mole: 0.003, skin-feet: 0.95, skin-soles: 0.65, skin-pressure-points: 0.65, skin-ulcer-punched-out: 0.55, skin-thickened: 0.58, skin-not-healing: 0.68, skin-painful: 0.17, skin-weeping: 0.42, skin-pus: 0.3, skin-smelly: 0.27, hot-red-skin: 0.35, skin-swollen: 0.35, skin-necrosis: 0.13, skin-one-sided: 0.85, skin-trunk: 0.002, skin-face: 0.002, skin-arms: 0.002, skin-legs: 0.07, papules: 0.01, numbness: 0.82, numbness-foot: 0.8, numbness-stocking: 0.68, proprioception-loss: 0.68, ankle-jerk-absent: 0.55, burning-feet: 0.25, absent-foot-pulses: 0.38, foot-swelling: 0.3, dry-skin: 0.35, wound: 0.48, wound-discharge: 0.2, poor-wound-healing: 0.58, fever: 0.1, raised-glucose: 0.72, diabetic-hba1c: 0.88, low-abpi: 0.33, raised-crp: 0.38 }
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
  risks: { immobility: 25, care-home: 6, frailty: 6, known-neurodisability: 10, known-dementia: 3, known-stroke: 3, hospital-stay: 3, diabetes: 1.6 }
  confirm: Clinical; grade its depth and look for infection.
  links: { skin-change: 0.95, skin-ulcer: 0.8, rash: 0.06, skin-lesion: 0.35, mole: 0.003, skin-pressure-points: 0.93, skin-buttocks: 0.52, skin-feet: 0.3, skin-red: 0.8, skin-purple: 0.22, skin-painful: 0.58, skin-erosions: 0.35, blisters: 0.14, skin-necrosis: 0.17, eschar: 0.1, skin-weeping: 0.35, skin-smelly: 0.2, skin-pus: 0.13, skin-not-healing: 0.42, skin-ulcer-undermined: 0.1, non-blanching-rash: 0.05, skin-face: 0.003, skin-arms: 0.03, skin-widespread: 0.003, papules: 0.01, wound: 0.38, urinary-incontinence: 0.3, faecal-incontinence: 0.15, underweight: 0.22, functional-decline: 0.25, fever: 0.06, low-albumin: 0.3 }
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
  risks: { known-inflammatory-bowel-disease: 40, known-rheumatoid-arthritis: 10, known-blood-cancer: 10, recent-surgery: 2 }
  confirm: Specialist diagnosis, with biopsy and cultures to exclude other causes.
  links: { skin-change: 0.95, skin-ulcer: 0.94, rash: 0.06, skin-lesion: 0.52, skin-ulcer-undermined: 0.85, skin-painful: 0.92, skin-pain-disproportionate: 0.42, skin-purple: 0.72, skin-enlarging: 0.88, skin-enlarging-fast: 0.72, pustules: 0.48, skin-nodules: 0.25, skin-at-injury-site: 0.38, skin-legs: 0.78, skin-lower-legs: 0.7, skin-pus: 0.48, skin-necrosis: 0.38, skin-not-healing: 0.68, skin-scarring: 0.25, skin-face: 0.02, skin-trunk: 0.14, leg-pain: 0.48, wound: 0.3, fever: 0.2, malaise: 0.27, joint-pain: 0.25, diarrhoea: 0.17, diarrhoea-bloody: 0.11, raised-crp: 0.68 }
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
  links: { skin-change: 0.95, rash: 0.5, skin-lesion: 0.35, plaques: 0.85, skin-legs: 0.94, skin-lower-legs: 0.93, skin-yellow: 0.8, skin-brown: 0.62, skin-atrophic: 0.82, skin-well-defined: 0.78, skin-round: 0.42, skin-symmetrical: 0.65, skin-enlarging: 0.58, skin-ulcer: 0.22, skin-trunk: 0.02, skin-face: 0.01, telangiectasia: 0.72, diabetic-hba1c: 0.52, itch: 0.15 }
