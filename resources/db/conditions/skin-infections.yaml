cellulitis:
  name: Cellulitis
  synonyms: [skin and soft tissue infection, leg cellulitis, lymphangitis]
  icd10: L03.9
  urgency: same-day
  incidence: 1400
  age: { 0: 2, 15: 2.5, 40: 4.5, 65: 9, 88: 22 }
  duration: { hours: 16, days: 72, weeks: 11, months: 1 }
  sudden: 0.1
  episodic: 0.07
  risks: {
    known-cellulitis: 8, diabetes: 2, obesity: 2.3, lymph-node-surgery: 4, injecting-drugs: 5, immunosuppressed: 2,
    recent-skin-infection: 3, known-peripheral-arterial-disease: 1.6 }
  confirm: Clinical; mark the edge, look for the portal of entry, and consider deep vein thrombosis.
  links: {
    skin-change: 0.95, skin-red: 0.95, hot-red-skin: 0.93, red-streaks: 0.12, skin-one-sided: 0.92, skin-painful: 0.88,
    skin-swollen: 0.85, skin-enlarging: 0.75, skin-enlarging-fast: 0.3, skin-legs: 0.7, skin-lower-legs: 0.64,
    rash: 0.25, skin-firm: 0.22, skin-feet: 0.2, skin-toe-webs: 0.1, skin-well-defined: 0.17, skin-arms: 0.13,
    skin-weeping: 0.12, blisters: 0.08, bullae: 0.06, skin-hands: 0.08, skin-pus: 0.08, skin-ulcer: 0.08,
    skin-face: 0.05, skin-scale: 0.04, skin-trunk: 0.04, papules: 0.03, skin-lesion: 0.03, skin-symmetrical: 0.02,
    skin-widespread: 0.005, raised-crp: 0.8, limb-swelling: 0.72, leg-swelling-one-side: 0.55, calf-swelling: 0.25,
    foot-swelling: 0.17, arm-swelling: 0.08, hand-swelling: 0.06, limb-pain: 0.7, leg-pain: 0.55, calf-pain: 0.2,
    shin-pain: 0.17, foot-pain: 0.14, arm-pain: 0.08, limb-tenderness: 0.6, calf-tenderness: 0.2,
    raised-white-cells: 0.45, malaise: 0.42, fever: 0.4, raised-temperature: 0.3, wound: 0.35, chills: 0.25,
    lymphadenopathy: 0.22, nodes-tender: 0.18, nodes-inguinal: 0.17, fatigue: 0.2, tachycardia: 0.2, limp: 0.15,
    bite: 0.1, nausea: 0.08, confusion: 0.03, leg-oedema: 0.2, groin-lump: 0.06, groin-pain: 0.08, headache: 0.08,
    poor-appetite: 0.12, rigors: 0.08, myalgia: 0.06, injury: 0.15, skin-at-injury-site: 0.3, itch: 0.08,
    bite-insect: 0.07, skin-cracked: 0.12, joint-hot: 0.1, joint-tenderness: 0.08, skin-multiple: 0.07,
    skin-burning: 0.15, plaques: 0.15, macules: 0.25, facial-swelling: 0.04, hand-pain: 0.06, knee-pain: 0.04,
    ankle-pain: 0.08, vomiting: 0.04, sweating: 0.06, general-weakness: 0.08, dizziness: 0.03, non-blanching-rash: 0.02,
    raised-esr: 0.5, raised-glucose: 0.1, ankle-joint-swelling: 0.08, flu-like-illness: 0.2,
    skin-along-lymphatics: 0.04 }

erysipelas:
  name: Erysipelas
  icd10: A46
  urgency: same-day
  incidence: 45
  female: 0.55
  age: { 0: 2, 15: 1, 45: 4.5, 70: 10, 88: 15 }
  duration: { hours: 32, days: 64, weeks: 4 }
  sudden: 0.35
  episodic: 0.07
  risks: {
    known-cellulitis: 6, diabetes: 1.8, lymph-node-surgery: 5, heavy-alcohol: 2, obesity: 2,
    recent-throat-infection: 2 }
  confirm: Clinical; a raised, fiery plaque with a sharp edge, and fever.
  links: {
    skin-change: 0.95, skin-red: 0.95, hot-red-skin: 0.94, red-streaks: 0.13, skin-well-defined: 0.9,
    skin-painful: 0.87, skin-swollen: 0.87, skin-enlarging: 0.78, skin-enlarging-fast: 0.5, skin-one-sided: 0.78,
    plaques: 0.62, rash: 0.5, malar-rash: 0.06, skin-legs: 0.5, skin-lower-legs: 0.46, skin-face: 0.45,
    skin-cheeks: 0.4, skin-nose: 0.17, skin-firm: 0.42, skin-burning: 0.35, blisters: 0.13, skin-ear: 0.08,
    skin-lesion: 0.04, skin-trunk: 0.03, skin-widespread: 0.005, raised-crp: 0.9, fever: 0.78, raised-temperature: 0.68,
    fever-high: 0.35, malaise: 0.68, raised-white-cells: 0.68, chills: 0.6, rigors: 0.28, facial-swelling: 0.38,
    leg-pain: 0.38, leg-swelling-one-side: 0.38, lymphadenopathy: 0.38, tachycardia: 0.35, headache: 0.28,
    facial-pain: 0.32, wound: 0.22, nausea: 0.17, eyelid-swelling: 0.15, leg-oedema: 0.2, fatigue: 0.3, vomiting: 0.1,
    nodes-tender: 0.3, facial-swelling-unilateral: 0.28, myalgia: 0.15, poor-appetite: 0.2, eyelid-redness: 0.12,
    facial-pain-unilateral: 0.22, sinus-tenderness: 0.12, nose-pain: 0.08, skin-multiple: 0.07, slapped-cheeks: 0.1,
    skin-annular: 0.08 }

necrotising-fasciitis:
  name: Necrotising fasciitis
  synonyms: [necrotising soft tissue infection, gas gangrene, necrotizing fasciitis, clostridial myonecrosis]
  icd10: M72.6
  urgency: emergency
  incidence: 1.5
  female: 0.42
  age: { 0: 0.7, 20: 2, 55: 9, 85: 12 }
  duration: { hours: 40, days: 57, weeks: 3 }
  sudden: 0.3
  episodic: 0.01
  risks: {
    diabetes: 5, injecting-drugs: 12, immunosuppressed: 4, recent-surgery: 4, heavy-alcohol: 3, obesity: 2,
    known-cirrhosis: 4 }
  confirm: Immediate surgical exploration; imaging must not delay it.
  links: {
    raised-crp: 0.95, very-high-crp: 0.82, skin-change: 0.95, skin-painful: 0.93, skin-pain-disproportionate: 0.75,
    skin-one-sided: 0.88, skin-swollen: 0.87, skin-enlarging: 0.85, skin-enlarging-fast: 0.78, skin-red: 0.85,
    hot-red-skin: 0.8, skin-legs: 0.58, skin-purple: 0.48, skin-firm: 0.42, skin-necrosis: 0.42, blisters: 0.4,
    bullae: 0.37, skin-weeping: 0.22, skin-arms: 0.2, skin-smelly: 0.2, skin-black: 0.17, rash: 0.15, skin-trunk: 0.14,
    skin-groin: 0.13, skin-numb-patch: 0.13, skin-face: 0.03, skin-lesion: 0.03, raised-white-cells: 0.82,
    looks-unwell: 0.8, looks-toxic: 0.52, tachycardia: 0.78, limb-pain: 0.75, limb-pain-severe: 0.68,
    limb-pain-out-of-proportion: 0.6, leg-pain: 0.55, thigh-pain: 0.2, arm-pain: 0.18, malaise: 0.75, fever: 0.72,
    raised-temperature: 0.62, fever-high: 0.38, limb-swelling: 0.7, leg-swelling-one-side: 0.5, limb-tenderness: 0.68,
    raised-lactate: 0.55, wound: 0.55, wound-discharge: 0.2, low-sodium: 0.45, chills: 0.42, raised-ck: 0.42,
    raised-creatinine: 0.42, tachypnoea: 0.42, hypotension: 0.35, positive-blood-culture: 0.35, nausea: 0.3,
    subcutaneous-emphysema: 0.27, confusion: 0.25, sweating: 0.25, vomiting: 0.22, injury: 0.2, diarrhoea: 0.12,
    leg-oedema: 0.25, joint-crepitus: 0.08, fatigue: 0.3, general-weakness: 0.3, myalgia: 0.2, rigors: 0.2,
    numbness: 0.12, dizziness: 0.12, skin-at-injury-site: 0.4, skin-multiple: 0.07 }

impetigo:
  name: Impetigo
  synonyms: [school sores, bullous impetigo, ecthyma, non-bullous impetigo]
  icd10: L01.0
  urgency: routine
  incidence: 700
  age: { 0: 5, 3: 12, 8: 10, 15: 4, 30: 1.5, 70: 0.6 }
  duration: { hours: 3, days: 68, weeks: 27, months: 2 }
  sudden: 0.04
  episodic: 0.05
  risks: { known-eczema: 3, nursery: 2, rash-contact: 4, contact-sport: 2, crowded-living: 2 }
  confirm: Clinical; swab if it is widespread or recurs.
  links: {
    skin-change: 0.95, skin-crust: 0.9, skin-crust-golden: 0.8, rash: 0.78, skin-red: 0.78, skin-face: 0.75,
    skin-around-mouth: 0.58, skin-nose: 0.48, skin-cheeks: 0.22, skin-enlarging: 0.58, skin-weeping: 0.55,
    blisters: 0.42, vesicles: 0.32, bullae: 0.14, bullae-flaccid: 0.11, skin-erosions: 0.42, pustules: 0.3,
    skin-yellow: 0.3, skin-arms: 0.2, skin-grouped: 0.2, skin-lesion: 0.2, skin-painful: 0.2, skin-legs: 0.17,
    skin-pus: 0.17, skin-trunk: 0.18, skin-ulcer: 0.1, skin-widespread: 0.04, itch: 0.42, lymphadenopathy: 0.2,
    nodes-cervical: 0.17, wound: 0.1, fever: 0.06, skin-hands: 0.15, skin-bleeding: 0.06, facial-pain: 0.04,
    nasal-crusting: 0.2, runny-nose: 0.1, nose-pain: 0.06, sore-mouth: 0.05, malaise: 0.05, excoriations: 0.15,
    rash-satellite: 0.1, bite-insect: 0.08, skin-brown: 0.15, papules: 0.35, skin-peeling: 0.15, skin-round: 0.25,
    plaques: 0.15, skin-nappy-area: 0.06, skin-scalp: 0.05, irritability: 0.05, fatigue: 0.03, cracked-lips: 0.06,
    facial-swelling: 0.02, dry-skin: 0.08 }

skin-abscess:
  name: Boil or skin abscess
  synonyms: [boil, furuncle, carbuncle, cutaneous abscess, infected sebaceous cyst]
  icd10: L02.9
  urgency: same-day
  incidence: 700
  age: { 0: 2, 12: 4, 25: 10, 55: 9, 85: 6 }
  duration: { hours: 3, days: 68, weeks: 26, months: 3 }
  sudden: 0.03
  episodic: 0.18
  risks: {
    diabetes: 2, obesity: 1.8, injecting-drugs: 8, recent-skin-infection: 4, immunosuppressed: 2, shaving: 1.5,
    smoker: 1.4 }
  confirm: Clinical; culture the pus if it recurs, and check for diabetes.
  links: {
    skin-change: 0.95, skin-painful: 0.93, skin-lump: 0.92, skin-lump-fluctuant: 0.72, skin-lump-punctum: 0.22,
    skin-lump-mobile: 0.12, skin-red: 0.92, skin-one-sided: 0.8, hot-red-skin: 0.75, skin-swollen: 0.75,
    skin-enlarging: 0.7, skin-enlarging-fast: 0.25, skin-pus: 0.52, skin-lesion: 0.42, skin-nodules: 0.42,
    skin-firm: 0.38, pustules: 0.25, skin-trunk: 0.23, skin-armpits: 0.18, skin-groin: 0.13, skin-legs: 0.18,
    skin-buttocks: 0.17, skin-face: 0.12, skin-neck: 0.12, skin-arms: 0.1, skin-smelly: 0.1, rash: 0.04,
    skin-symmetrical: 0.02, skin-scale: 0.01, skin-widespread: 0.005, raised-crp: 0.35, raised-white-cells: 0.25,
    fever: 0.15, lymphadenopathy: 0.15, nodes-tender: 0.12, malaise: 0.14, neck-lump-tender: 0.04, limb-pain: 0.2,
    limb-swelling: 0.14, chills: 0.07, groin-lump: 0.06, nodes-axillary: 0.05, fatigue: 0.07, itch: 0.1, wound: 0.12,
    skin-yellow: 0.15, facial-swelling: 0.04, back-pain: 0.04, skin-weeping: 0.2, papules: 0.2, skin-lump-soft: 0.3,
    skin-multiple: 0.16, armpit-pain: 0.15, buttock-pain: 0.1, groin-pain: 0.06, neck-pain: 0.04, facial-pain: 0.04,
    thigh-pain: 0.05, vulval-lump: 0.03, insomnia: 0.08, bite-insect: 0.05, needle-marks: 0.04, deep-limb-mass: 0.04,
    headache: 0.03, skin-lump-deep: 0.25 }

folliculitis:
  name: Folliculitis
  synonyms: [hot tub folliculitis, shaving rash, pseudomonas folliculitis, malassezia folliculitis]
  icd10: L73.9
  urgency: self-care
  incidence: 340
  female: 0.47
  age: { 0: 1, 10: 3, 24: 10, 50: 6, 85: 2.5 }
  duration: { hours: 4, days: 42, weeks: 32, months: 18, years: 4 }
  sudden: 0.06
  episodic: 0.35
  risks: { shaving: 5, hot-tub: 8, diabetes: 1.5, obesity: 1.5, topical-steroid: 2, immunosuppressed: 2 }
  confirm: Clinical; swab a pustule if it persists.
  links: {
    skin-change: 0.95, papules: 0.88, papules-follicular: 0.82, rash: 0.88, skin-red: 0.88, pustules: 0.8,
    skin-painful: 0.42, skin-legs: 0.4, skin-trunk: 0.35, skin-face: 0.28, skin-beard: 0.25, skin-buttocks: 0.22,
    skin-grouped: 0.22, skin-worse-heat: 0.22, skin-neck: 0.18, skin-pus: 0.15, skin-groin: 0.14, skin-armpits: 0.1,
    skin-scalp: 0.14, acne-spots: 0.12, skin-after-bathing-pool: 0.1, skin-lesion: 0.03, skin-scale: 0.03,
    skin-hands: 0.01, itch: 0.6, fever: 0.02, skin-burning: 0.2, skin-arms: 0.2, skin-crust: 0.12, malaise: 0.04,
    skin-white: 0.1, skin-multiple: 0.8, armpit-pain: 0.04, insomnia: 0.08, dry-skin: 0.1, anxiety: 0.04,
    irritability: 0.03, skin-nodules: 0.08, skin-brown: 0.08, scalp-tenderness: 0.03, itch-scalp: 0.1,
    lymphadenopathy: 0.03, genital-lesion: 0.03, vulval-lump: 0.02, ear-pain: 0.01, comedones: 0.04, skin-round: 0.1 }

wound-infection:
  name: Wound infection
  synonyms: [infected wound, surgical site infection, infected cut]
  icd10: T79.3
  urgency: same-day
  incidence: 130
  age: { 0: 2, 15: 5, 50: 7, 85: 14 }
  duration: { hours: 10, days: 70, weeks: 18, months: 2 }
  sudden: 0.04
  episodic: 0.02
  risks: {
    recent-surgery: 15, caesarean-section: 2, diabetes: 2, obesity: 1.8, smoker: 1.5, immunosuppressed: 2,
    needle-exposure: 3 }
  confirm: Clinical; swab any pus and look for a collection or foreign body.
  links: {
    wound: 0.95, wound-discharge: 0.72, wound-surgical: 0.45, wound-gaping: 0.25, skin-change: 0.92, skin-red: 0.88,
    skin-painful: 0.83, hot-red-skin: 0.8, red-streaks: 0.07, skin-one-sided: 0.7, skin-swollen: 0.72, skin-pus: 0.62,
    skin-at-injury-site: 0.5, skin-enlarging: 0.35, skin-weeping: 0.35, skin-smelly: 0.25, skin-firm: 0.2,
    skin-lesion: 0.06, rash: 0.04, papules: 0.02, skin-widespread: 0.005, raised-crp: 0.55, injury: 0.35,
    limb-pain: 0.35, raised-white-cells: 0.35, poor-wound-healing: 0.3, fever: 0.27, malaise: 0.23, limb-swelling: 0.22,
    lymphadenopathy: 0.12, chills: 0.1, tachycardia: 0.1, bite-animal: 0.06, abdominal-pain: 0.1, fatigue: 0.15,
    poor-appetite: 0.1, nausea: 0.06, raised-temperature: 0.2, skin-trunk: 0.3, skin-multiple: 0.07, skin-yellow: 0.12 }

paronychia:
  name: Paronychia
  synonyms: [nail fold infection, whitlow, felon, acute paronychia, chronic paronychia]
  icd10: L03.0
  urgency: routine
  incidence: 380
  female: 0.56
  age: { 0: 5, 12: 9, 40: 10, 85: 8 }
  duration: { hours: 6, days: 66, weeks: 18, months: 10 }
  sudden: 0.04
  episodic: 0.1
  risks: { wet-work: 3, diabetes: 1.8, manual-work: 1.5, retinoid: 3 }
  confirm: Clinical; a red, tender nail fold, with or without pus.
  links: {
    nail-change: 0.95, nail-fold-inflamed: 0.95, nail-fold-pus: 0.6, nail-toes: 0.2, nail-brittle: 0.1,
    nail-discoloured: 0.1, nail-thickened: 0.05, limb-pain: 0.85, finger-pain: 0.7, limb-pain-throbbing: 0.5,
    toe-pain: 0.15, joint-pain: 0.03, skin-change: 0.75, skin-red: 0.72, skin-painful: 0.7, skin-swollen: 0.68,
    skin-hands: 0.6, hot-red-skin: 0.55, skin-pus: 0.4, skin-lump-fluctuant: 0.25, rash: 0.02, skin-trunk: 0.003,
    hand-swelling: 0.45, limb-tenderness: 0.4, wound: 0.15, fever: 0.03, skin-yellow: 0.15, injury: 0.12,
    skin-one-sided: 0.55, skin-multiple: 0.07 }

erythrasma:
  name: Erythrasma
  icd10: L08.1
  urgency: routine
  incidence: 15
  female: 0.4
  age: { 0: 0.1, 18: 4, 55: 10, 85: 10 }
  duration: { weeks: 20, months: 55, years: 25 }
  sudden: 0.01
  episodic: 0.2
  risks: { diabetes: 3, obesity: 3, heat-exposure: 2 }
  confirm: Coral-red fluorescence under Wood's lamp.
  links: {
    skin-change: 0.95, skin-folds: 0.88, skin-groin: 0.58, skin-armpits: 0.45, rash: 0.85, skin-brown: 0.82,
    skin-well-defined: 0.8, macules: 0.78, skin-symmetrical: 0.6, skin-red: 0.7, skin-scale: 0.55, skin-toe-webs: 0.25,
    skin-macerated: 0.17, skin-painful: 0.03, skin-face: 0.003, woods-lamp-fluorescence: 0.9, itch: 0.27,
    hyperpigmentation: 0.12, sweating: 0.25, skin-smelly: 0.15, plaques: 0.3, dry-skin: 0.06 }

staphylococcal-scalded-skin:
  name: Staphylococcal scalded skin syndrome
  synonyms: [SSSS, Ritter disease, scalded skin syndrome]
  icd10: L00
  urgency: emergency
  incidence: 0.6
  age: { 0: 10, 3: 9, 6: 2, 12: 0.15, 80: 0.08 }
  duration: { hours: 35, days: 63, weeks: 2 }
  sudden: 0.25
  episodic: 0.01
  risks: {
    recent-skin-infection: 8, known-kidney-disease: 4, immunosuppressed: 3, nursery: 1.5,
    recent-respiratory-infection: 2.5 }
  confirm: Clinical, in hospital; the mucous membranes are spared. Swab the source.
  links: {
    skin-change: 0.95, skin-red: 0.94, rash: 0.92, erythroderma: 0.62, sandpaper-rash: 0.15, skin-peeling: 0.9,
    skin-detachment: 0.78, skin-painful: 0.87, skin-widespread: 0.82, skin-face: 0.78, skin-around-mouth: 0.65,
    blisters: 0.75, bullae: 0.7, bullae-flaccid: 0.65, skin-trunk: 0.72, skin-folds: 0.68, skin-erosions: 0.55,
    skin-crust: 0.52, skin-enlarging-fast: 0.5, skin-neck: 0.45, skin-nappy-area: 0.35, skin-mucosal: 0.01,
    excessive-crying: 0.75, fever: 0.72, raised-temperature: 0.6, irritability: 0.65, poor-feeding: 0.55, malaise: 0.5,
    looks-unwell: 0.45, tachycardia: 0.45, raised-white-cells: 0.35, dehydration: 0.25, eye-discharge: 0.22,
    facial-swelling: 0.2, listless-child: 0.35, poor-appetite: 0.4, red-eye: 0.18, runny-nose: 0.2, sore-throat: 0.12,
    fatigue: 0.25, chills: 0.15, cracked-lips: 0.25, skin-burning: 0.3, skin-armpits: 0.5, skin-macerated: 0.3,
    skin-weeping: 0.35, skin-arms: 0.45, skin-legs: 0.45, skin-groin: 0.45, hypotension: 0.1, raised-esr: 0.35,
    raised-crp: 0.4, vomiting: 0.08, poor-fluid-intake: 0.3, hot-red-skin: 0.3, itch: 0.15, fever-high: 0.3 }

shingles:
  name: Shingles
  synonyms: [herpes zoster, zoster, varicella zoster reactivation]
  icd10: B02.9
  urgency: same-day
  incidence: 420
  female: 0.58
  age: { 0: 0.3, 10: 1.3, 40: 2.7, 55: 6, 70: 10, 85: 12 }
  duration: { hours: 7, days: 76, weeks: 16, months: 1 }
  sudden: 0.1
  episodic: 0.03
  risks: {
    immunosuppressed: 4, known-hiv: 8, corticosteroid: 2, known-cancer: 2, known-chickenpox: 2, stress: 1.4,
    diabetes: 1.3, known-blood-cancer: 4 }
  confirm: Clinical; viral PCR of blister fluid if in doubt.
  links: {
    skin-change: 0.93, rash: 0.92, rash-dermatomal: 0.85, skin-one-sided: 0.92, blisters: 0.85, vesicles: 0.84,
    skin-red: 0.85, skin-painful: 0.82, skin-grouped: 0.72, skin-burning: 0.68, skin-prodrome: 0.68, skin-trunk: 0.62,
    papules: 0.35, skin-crust: 0.27, skin-linear: 0.2, skin-face: 0.14, pustules: 0.1, skin-legs: 0.1, skin-arms: 0.09,
    skin-neck: 0.08, skin-scalp: 0.08, skin-buttocks: 0.07, skin-lesion: 0.02, skin-scale: 0.02, skin-widespread: 0.01,
    skin-lump: 0.005, skin-symmetrical: 0.005, neuropathic-pain: 0.62, allodynia: 0.42, burning-feet: 0.005, itch: 0.42,
    numbness: 0.35, numbness-dermatomal: 0.27, numbness-hand: 0.02, numbness-foot: 0.015, malaise: 0.3,
    chest-pain: 0.25, chest-pain-one-sided: 0.24, chest-pain-burning: 0.17, fatigue: 0.25, insomnia: 0.22,
    back-pain: 0.2, back-pain-thoracic: 0.13, back-pain-band: 0.12, headache: 0.17, lymphadenopathy: 0.14, fever: 0.12,
    limb-pain: 0.12, abdominal-pain: 0.08, facial-pain: 0.08, loin-pain: 0.07, hot-red-skin: 0.12,
    chest-wall-tenderness: 0.15, chills: 0.05, nausea: 0.05, skin-weeping: 0.12, poor-appetite: 0.08,
    shoulder-pain: 0.04, abdominal-pain-sharp: 0.05, back-pain-low: 0.08, fever-low-grade: 0.09,
    skin-different-stages: 0.08, skin-multiple: 0.8, armpit-pain: 0.04, rash-maculopapular: 0.3, skin-ulcer: 0.08,
    skin-erosions: 0.12, plaques: 0.25, skin-swollen: 0.15, skin-enlarging: 0.45, macules: 0.3, myalgia: 0.08,
    headache-unilateral: 0.1, scalp-tenderness: 0.05, neck-pain: 0.04, ear-pain: 0.03, groin-pain: 0.03, leg-pain: 0.07,
    arm-pain: 0.05, breast-pain: 0.03, chest-pain-sharp: 0.1, general-weakness: 0.06, facial-swelling: 0.03,
    photophobia: 0.02, genital-blisters: 0.01 }

cold-sore:
  name: Cold sore
  synonyms: [herpes labialis, herpes simplex, fever blister, oral herpes]
  icd10: B00.1
  urgency: self-care
  incidence: 250
  female: 0.66
  age: { 0: 1, 6: 6, 25: 10, 55: 7, 85: 4 }
  duration: { hours: 17, days: 72, weeks: 9, years: 2 }
  sudden: 0.12
  episodic: 0.72
  risks: { known-herpes: 15, sun-exposure: 2, stress: 1.7, recent-respiratory-infection: 2, immunosuppressed: 2.5 }
  confirm: Clinical; viral PCR if it is atypical.
  links: {
    skin-change: 0.95, skin-face: 0.93, skin-around-mouth: 0.9, skin-nose: 0.08, blisters: 0.88, vesicles: 0.86,
    skin-grouped: 0.72, skin-painful: 0.72, skin-one-sided: 0.7, skin-prodrome: 0.7, skin-red: 0.65, skin-burning: 0.6,
    skin-crust: 0.52, skin-crust-golden: 0.1, skin-lesion: 0.5, rash: 0.25, skin-weeping: 0.2, photosensitivity: 0.17,
    skin-ulcer: 0.17, skin-trunk: 0.01, skin-arms: 0.005, skin-legs: 0.005, skin-widespread: 0.003,
    numbness-perioral: 0.4, itch: 0.3, mouth-blisters: 0.17, sore-mouth: 0.17, nodes-cervical: 0.14,
    lip-tongue-swelling: 0.08, mouth-ulcers: 0.08, fever: 0.04, cracked-lips: 0.15, malaise: 0.06, skin-swollen: 0.3,
    headache: 0.04, sore-throat: 0.04, neuropathic-pain: 0.2, facial-pain: 0.05, skin-erosions: 0.25, pustules: 0.1,
    papules: 0.2, fatigue: 0.05, facial-swelling: 0.03 }

herpetic-whitlow:
  name: Herpetic whitlow
  icd10: B00.8
  urgency: routine
  incidence: 3
  female: 0.6
  age: { 0: 6, 3: 10, 12: 4, 28: 9, 70: 1.5 }
  duration: { hours: 4, days: 76, weeks: 20 }
  sudden: 0.08
  episodic: 0.3
  risks: { known-herpes: 6, healthcare-work: 6, immunosuppressed: 3 }
  confirm: Viral PCR of blister fluid.
  links: {
    skin-change: 0.95, skin-hands: 0.95, blisters: 0.92, vesicles: 0.9, skin-painful: 0.92, skin-one-sided: 0.9,
    skin-red: 0.85, skin-swollen: 0.78, skin-grouped: 0.75, skin-burning: 0.55, skin-prodrome: 0.52, skin-lesion: 0.4,
    rash: 0.35, red-streaks: 0.1, skin-trunk: 0.005, finger-pain: 0.88, limb-pain-throbbing: 0.4, hand-swelling: 0.55,
    nail-fold-inflamed: 0.35, nodes-axillary: 0.22, fever: 0.17, mouth-ulcers: 0.13, nodes-tender: 0.2, pustules: 0.25,
    skin-pus: 0.15, skin-yellow: 0.2, skin-white: 0.1, skin-crust: 0.2, itch: 0.3, wound: 0.15, numbness-hand: 0.2,
    malaise: 0.12, limb-tenderness: 0.5, skin-around-mouth: 0.1 }

eczema-herpeticum:
  name: Eczema herpeticum
  synonyms: [Kaposi varicelliform eruption]
  icd10: B00.0
  urgency: emergency
  incidence: 4
  age: { 0: 10, 4: 10, 12: 4, 30: 2.5, 70: 0.6 }
  duration: { hours: 14, days: 72, weeks: 14 }
  sudden: 0.25
  episodic: 0.08
  risks: { known-eczema: 80, known-herpes: 4, topical-steroid: 3, immunosuppressed: 3 }
  confirm: Viral PCR of a blister, without waiting for the result; examine the eyes.
  links: {
    skin-change: 0.95, rash: 0.94, rash-eczematous: 0.62, blisters: 0.85, vesicles: 0.83, skin-red: 0.85,
    skin-painful: 0.78, skin-enlarging: 0.75, skin-enlarging-fast: 0.62, skin-face: 0.75, skin-around-eyes: 0.3,
    skin-erosions: 0.82, skin-grouped: 0.72, skin-crust: 0.65, skin-ulcer: 0.55, skin-ulcer-punched-out: 0.52,
    skin-neck: 0.5, skin-weeping: 0.4, papules-umbilicated: 0.35, pustules: 0.3, skin-flexures: 0.3,
    skin-bleeding: 0.25, fever: 0.65, raised-temperature: 0.55, itch: 0.62, malaise: 0.62, dry-skin: 0.5,
    excessive-crying: 0.5, lymphadenopathy: 0.48, looks-unwell: 0.38, poor-feeding: 0.35, irritability: 0.3,
    eyelid-swelling: 0.17, red-eye: 0.1, fatigue: 0.3, poor-appetite: 0.3, chills: 0.15, facial-swelling: 0.15,
    skin-widespread: 0.4, nodes-cervical: 0.35, facial-pain: 0.15, skin-multiple: 0.8, skin-trunk: 0.42,
    skin-arms: 0.42, skin-hands: 0.25, skin-thickened: 0.3, plaques: 0.25, skin-scale: 0.35, skin-burning: 0.3,
    wound: 0.08, headache: 0.12, vomiting: 0.08, eye-pain: 0.06, watery-eye: 0.06, listless-child: 0.25,
    tachycardia: 0.3, insomnia: 0.25, mouth-ulcers: 0.08, skin-cheeks: 0.5, hot-red-skin: 0.25 }

viral-warts:
  name: Viral warts
  synonyms: [wart, verruca, plantar wart, verruca vulgaris, common wart, flat warts, plane warts, verruca plantaris]
  icd10: B07
  urgency: self-care
  incidence: 1000
  female: 0.53
  age: { 0: 0.3, 4: 5, 10: 12, 18: 7, 35: 3.3, 80: 1.7 }
  duration: { days: 1, weeks: 14, months: 60, years: 25 }
  sudden: 0.01
  episodic: 0.06
  risks: { swimming: 2, immunosuppressed: 3, transplant: 8 }
  confirm: Clinical; paring shows pinpoint black dots.
  links: {
    skin-change: 0.95, skin-warty: 0.9, skin-lesion: 0.72, mole: 0.01, skin-flesh-coloured: 0.7, papules: 0.68,
    skin-black-dots: 0.55, skin-well-defined: 0.55, skin-hands: 0.52, skin-firm: 0.5, skin-feet: 0.45, skin-soles: 0.4,
    skin-thickened: 0.45, skin-enlarging: 0.35, skin-enlarging-fast: 0.01, skin-round: 0.3, skin-painful: 0.28,
    skin-grouped: 0.2, skin-lump: 0.2, skin-face: 0.07, skin-legs: 0.07, skin-arms: 0.05, rash: 0.04, skin-red: 0.04,
    skin-trunk: 0.02, skin-widespread: 0.005, foot-pain: 0.2, limb-pain-walking: 0.17, itch: 0.08, skin-bleeding: 0.1,
    skin-nodules: 0.15, skin-white: 0.1, skin-scale: 0.12, heel-pain: 0.05, skin-dome-shaped: 0.15, skin-black: 0.08,
    skin-after-barefoot: 0.12, finger-pain: 0.04, toe-pain: 0.03, nail-change: 0.03, limp: 0.03, skin-yellow: 0.1,
    palm-nodule: 0.01, forefoot-pain: 0.08 }

molluscum-contagiosum:
  name: Molluscum contagiosum
  synonyms: [molluscum, water warts]
  icd10: B08.1
  urgency: self-care
  incidence: 240
  age: { 0: 2, 2: 10, 6: 12, 11: 4, 18: 0.9, 35: 0.4, 70: 0.05 }
  duration: { days: 5, weeks: 38, months: 53, years: 4 }
  sudden: 0.01
  episodic: 0.05
  risks: { known-eczema: 2.2, swimming: 2, known-hiv: 10, rash-contact: 3, nursery: 1.5 }
  confirm: Clinical; consider HIV if it is extensive in an adult.
  links: {
    skin-change: 0.95, papules: 0.95, papules-umbilicated: 0.85, skin-dome-shaped: 0.78, skin-flesh-coloured: 0.72,
    rash: 0.68, rash-eczematous: 0.13, skin-trunk: 0.68, skin-grouped: 0.62, skin-arms: 0.42, skin-legs: 0.38,
    skin-enlarging: 0.35, skin-firm: 0.35, skin-armpits: 0.3, skin-groin: 0.17, skin-red: 0.3, skin-round: 0.3,
    skin-flexures: 0.22, skin-face: 0.2, skin-lesion: 0.14, lesion-pearly: 0.13, skin-white: 0.14, skin-painful: 0.04,
    skin-scale: 0.03, skin-palms: 0.003, itch: 0.28, lesion-dimples: 0.13, skin-neck: 0.15, skin-lump: 0.08,
    excoriations: 0.1, eyelid-lump: 0.02, skin-multiple: 0.8, genital-lesion: 0.08, genital-warty-lumps: 0.03,
    penile-lump: 0.03, vulval-lump: 0.02, red-eye: 0.01 }

tinea-corporis:
  name: Ringworm of the body
  synonyms: [
    tinea corporis, ringworm, dermatophytosis, tinea, tinea incognito, tinea faciei, tinea manuum, tinea barbae ]
  icd10: B35.4
  urgency: routine
  incidence: 480
  female: 0.47
  age: { 0: 2, 7: 10, 25: 10, 55: 7, 85: 5 }
  duration: { days: 17, weeks: 53, months: 28, years: 2 }
  sudden: 0.01
  episodic: 0.07
  risks: {
    animal-contact: 2.5, cat-contact: 3, contact-sport: 4, rash-contact: 3, farm-contact: 3, diabetes: 1.5,
    immunosuppressed: 2, topical-steroid: 2 }
  confirm: Skin scrapings from the edge for microscopy and culture.
  links: {
    skin-change: 0.95, skin-red: 0.88, skin-annular: 0.87, skin-scale: 0.85, rash: 0.8, erythema-migrans: 0.04,
    skin-well-defined: 0.78, skin-enlarging: 0.75, skin-enlarging-fast: 0.04, skin-round: 0.68, skin-one-sided: 0.62,
    plaques: 0.48, skin-trunk: 0.42, skin-arms: 0.4, macules: 0.35, skin-legs: 0.35, skin-lesion: 0.35, mole: 0.005,
    skin-face: 0.1, skin-symmetrical: 0.08, pustules: 0.06, skin-widespread: 0.04, skin-painful: 0.03, skin-lump: 0.003,
    fungal-test-positive: 0.8, itch: 0.8, itch-generalised: 0.02, papules: 0.3, skin-neck: 0.1, vesicles: 0.05,
    skin-crust: 0.08, dry-skin: 0.1, skin-burning: 0.08, skin-cheeks: 0.06, skin-worse-steroid: 0.35, insomnia: 0.08,
    anxiety: 0.04, irritability: 0.03, hot-red-skin: 0.04, nail-discoloured: 0.06, skin-hands: 0.1, skin-buttocks: 0.1,
    skin-brown: 0.12 }

tinea-cruris:
  name: Ringworm of the groin
  synonyms: [tinea cruris, jock itch]
  icd10: B35.6
  urgency: routine
  incidence: 200
  female: 0.2
  age: { 0: 0.05, 11: 0.6, 22: 10, 55: 8, 85: 5 }
  duration: { days: 13, weeks: 47, months: 34, years: 6 }
  sudden: 0.01
  episodic: 0.3
  risks: { sport: 2, obesity: 2, diabetes: 1.8, heat-exposure: 2 }
  confirm: Clinical, with skin scrapings; look at the feet and nails.
  links: {
    skin-change: 0.95, skin-folds: 0.95, skin-groin: 0.95, rash: 0.93, skin-red: 0.88, skin-well-defined: 0.8,
    skin-scale: 0.75, skin-symmetrical: 0.62, skin-annular: 0.58, skin-enlarging: 0.52, skin-worse-heat: 0.48,
    skin-legs: 0.45, skin-lower-legs: 0.02, plaques: 0.42, skin-brown: 0.25, skin-burning: 0.22, skin-toe-webs: 0.25,
    skin-buttocks: 0.2, skin-trunk: 0.05, skin-lesion: 0.03, skin-arms: 0.01, skin-widespread: 0.01, skin-face: 0.005,
    itch: 0.9, fungal-test-positive: 0.8, papules: 0.2, skin-peeling: 0.15, skin-macerated: 0.15, sweating: 0.2,
    skin-painful: 0.12, skin-feet: 0.25, itch-pubic: 0.15, skin-worse-steroid: 0.35, insomnia: 0.08, dry-skin: 0.1,
    anxiety: 0.04, irritability: 0.03, hyperpigmentation: 0.12, groin-pain: 0.04, scrotal-redness: 0.06,
    anal-itch: 0.06, vulval-itch: 0.04, genital-lesion: 0.04, nail-discoloured: 0.12, macules: 0.5 }

tinea-pedis:
  name: Athlete's foot
  synonyms: [tinea pedis]
  icd10: B35.3
  urgency: self-care
  incidence: 270
  female: 0.36
  age: { 0: 0.1, 8: 2.5, 20: 10, 55: 10, 85: 7 }
  duration: { days: 12, weeks: 38, months: 36, years: 14 }
  sudden: 0.01
  episodic: 0.42
  risks: { sport: 2.2, swimming: 2.5, tight-footwear: 2, diabetes: 1.6 }
  confirm: Clinical; skin scrapings if it fails to clear.
  links: {
    skin-change: 0.95, skin-feet: 0.95, skin-toe-webs: 0.82, skin-soles: 0.38, skin-scale: 0.72, rash: 0.65,
    skin-peeling: 0.58, skin-red: 0.58, skin-cracked: 0.55, skin-macerated: 0.55, skin-burning: 0.32, skin-white: 0.3,
    skin-worse-heat: 0.3, skin-smelly: 0.27, vesicles: 0.11, papules: 0.04, skin-legs: 0.03, skin-lesion: 0.02,
    skin-trunk: 0.01, skin-arms: 0.005, skin-face: 0.003, skin-widespread: 0.003, itch: 0.83, itch-palms-soles: 0.3,
    itch-generalised: 0.005, fungal-test-positive: 0.75, dry-skin: 0.22, nail-toes: 0.22, nail-discoloured: 0.2,
    nail-thickened: 0.2, skin-painful: 0.2, blisters: 0.15, foot-pain: 0.08, sweaty-palms-armpits: 0.15,
    skin-weeping: 0.1, skin-erosions: 0.12, skin-thickened: 0.12, skin-worse-steroid: 0.35, skin-after-barefoot: 0.12,
    insomnia: 0.08, anxiety: 0.04, irritability: 0.03, skin-enlarging: 0.35, macules: 0.35, skin-annular: 0.1,
    skin-one-sided: 0.42, toe-pain: 0.07, foot-swelling: 0.04, burning-feet: 0.08, hot-red-skin: 0.06 }

tinea-capitis:
  name: Scalp ringworm
  synonyms: [tinea capitis, kerion]
  icd10: B35.0
  urgency: routine
  incidence: 35
  female: 0.42
  age: { 0: 1.5, 4: 10, 9: 9, 14: 1.5, 25: 0.25, 80: 0.15 }
  duration: { days: 6, weeks: 49, months: 43, years: 2 }
  sudden: 0.01
  episodic: 0.04
  risks: { origin-african: 7, animal-contact: 2, rash-contact: 3, crowded-living: 2 }
  confirm: Scalp scrapings and plucked hairs for microscopy and culture.
  links: {
    skin-change: 0.94, skin-scalp: 0.94, skin-scale: 0.85, dandruff: 0.68, rash: 0.5, skin-round: 0.5, skin-red: 0.45,
    skin-black-dots: 0.33, skin-crust: 0.28, skin-lesion: 0.25, pustules: 0.2, skin-annular: 0.2, skin-swollen: 0.14,
    skin-lump: 0.1, skin-pus: 0.1, skin-trunk: 0.06, skin-legs: 0.02, fungal-test-positive: 0.88, hair-loss: 0.85,
    hair-loss-patchy: 0.82, hair-loss-broken-hairs: 0.62, hair-loss-diffuse: 0.04, hair-loss-patterned: 0.01,
    itch: 0.72, itch-scalp: 0.7, lymphadenopathy: 0.45, nodes-cervical: 0.43, nodes-posterior: 0.38,
    woods-lamp-fluorescence: 0.17, scalp-tenderness: 0.15, neck-lump: 0.1, fever: 0.04, dry-hair: 0.2,
    skin-enlarging: 0.35, skin-painful: 0.15, headache: 0.03, dry-skin: 0.1, plaques: 0.35, skin-well-defined: 0.4,
    hair-loss-scarring: 0.06 }

pityriasis-versicolor:
  name: Pityriasis versicolor
  synonyms: [tinea versicolor]
  icd10: B36.0
  urgency: routine
  incidence: 170
  female: 0.48
  age: { 0: 0.1, 10: 1.5, 21: 10, 40: 5.5, 65: 1.2, 85: 0.3 }
  duration: { days: 3, weeks: 27, months: 53, years: 17 }
  sudden: 0.01
  episodic: 0.35
  risks: { heat-exposure: 3, travel-tropics: 2.5, sun-exposure: 2, immunosuppressed: 2 }
  confirm: Clinical; scrapings show short hyphae and yeasts.
  links: {
    skin-change: 0.95, skin-trunk: 0.94, macules: 0.92, rash: 0.8, skin-scale: 0.72, skin-white: 0.65,
    skin-depigmented: 0.04, skin-well-defined: 0.58, skin-round: 0.48, skin-arms: 0.42, skin-brown: 0.42,
    skin-neck: 0.38, skin-worse-heat: 0.35, skin-red: 0.28, skin-salmon: 0.1, photosensitivity: 0.25, skin-face: 0.05,
    skin-legs: 0.04, papules: 0.03, skin-lesion: 0.02, skin-hands: 0.005, skin-painful: 0.005,
    fungal-test-positive: 0.85, woods-lamp-fluorescence: 0.4, itch: 0.3, itch-severe: 0.015, oily-skin: 0.17,
    sweating: 0.14, hyperpigmentation: 0.1, skin-enlarging: 0.4, dry-skin: 0.08, skin-multiple: 0.8, skin-armpits: 0.06,
    skin-yellow: 0.06, anxiety: 0.04 }

scabies:
  name: Scabies
  icd10: B86
  urgency: routine
  incidence: 280
  female: 0.53
  age: { 0: 6, 10: 7, 20: 14, 35: 6, 65: 3, 90: 9 }
  duration: { days: 14, weeks: 55, months: 30, years: 1 }
  sudden: 0.02
  episodic: 0.07
  risks: {
    itch-contact: 20, rash-contact: 6, care-home: 5, crowded-living: 4, homeless: 6, prison: 4,
    new-sexual-partner: 2.5, immunosuppressed: 1.8 }
  synonyms: [crusted scabies]
  confirm: Burrows, or a mite seen on dermoscopy or in a scraping.
  links: {
    itch: 0.95, itch-night: 0.85, excoriations: 0.75, itch-severe: 0.75, itch-generalised: 0.6, itch-contacts: 0.58,
    itch-after-bath: 0.2, itch-scalp: 0.02, skin-change: 0.93, rash: 0.9, rash-eczematous: 0.22, papules: 0.82,
    skin-hands: 0.75, skin-finger-webs: 0.68, skin-palms: 0.15, skin-red: 0.75, skin-arms: 0.7, skin-wrists: 0.6,
    skin-symmetrical: 0.65, skin-trunk: 0.62, burrows: 0.58, skin-widespread: 0.45, skin-groin: 0.42,
    skin-armpits: 0.33, skin-buttocks: 0.3, skin-linear: 0.25, skin-crust: 0.2, vesicles: 0.17, skin-extensors: 0.17,
    skin-nodules: 0.15, skin-serpiginous: 0.12, pustules: 0.1, skin-soles: 0.1, skin-face: 0.04, skin-scalp: 0.02,
    skin-lesion: 0.01, insomnia: 0.48, excessive-crying: 0.3, eosinophilia: 0.14, skin-legs: 0.4, skin-feet: 0.2,
    skin-folds: 0.6, irritability: 0.12, fatigue: 0.06, penile-lump: 0.08, vulval-itch: 0.1, blisters: 0.2,
    itch-pubic: 0.2, skin-lower-legs: 0.22, skin-multiple: 0.8, skin-worse-steroid: 0.35, dry-skin: 0.1, anxiety: 0.04,
    genital-lesion: 0.15, penile-pain: 0.02, nipple-eczema: 0.04, anal-itch: 0.04, itch-palms-soles: 0.2 }

head-lice:
  name: Head lice
  synonyms: [pediculosis capitis, nits]
  icd10: B85.0
  urgency: self-care
  incidence: 110
  female: 0.72
  age: { 0: 0.4, 4: 8, 8: 12, 14: 3.5, 35: 1, 70: 0.1 }
  duration: { hours: 3, days: 35, weeks: 48, months: 14 }
  sudden: 0.02
  episodic: 0.15
  risks: { itch-contact: 10, nursery: 2.5, crowded-living: 2.5 }
  confirm: A live louse on wet combing.
  links: {
    itch: 0.88, itch-scalp: 0.87, excoriations: 0.42, itch-contacts: 0.42, itch-night: 0.3, itch-generalised: 0.01,
    lice-seen: 0.88, skin-change: 0.35, skin-scalp: 0.32, papules: 0.22, skin-neck: 0.22, rash: 0.2, skin-ear: 0.17,
    skin-crust: 0.08, insomnia: 0.15, nodes-posterior: 0.14, irritability: 0.07, dandruff: 0.06, skin-red: 0.22 }

insect-bite-reaction:
  name: Insect bite or sting reaction
  synonyms: [
    insect bites, papular urticaria, bedbug bites, flea bites, mosquito bites, bee sting, wasp sting, bed bug bite,
    arthropod bite ]
  icd10: T14.0
  urgency: self-care
  incidence: 750
  female: 0.62
  age: { 0: 4, 4: 11, 15: 7, 50: 10, 85: 5 }
  duration: { hours: 27, days: 59, weeks: 12, months: 2 }
  sudden: 0.5
  episodic: 0.12
  risks: { gardening: 2.5, recent-travel: 2.5, animal-contact: 2, tick-exposure: 2.5, crowded-living: 1.8 }
  confirm: Clinical; spreading pain and redness after two days suggest infection.
  links: {
    skin-change: 0.95, skin-red: 0.92, papules: 0.72, skin-legs: 0.62, skin-lower-legs: 0.52, skin-swollen: 0.62,
    skin-central-bite-mark: 0.52, rash: 0.5, hives: 0.25, skin-arms: 0.42, skin-grouped: 0.38, skin-sun-exposed: 0.35,
    skin-lesion: 0.3, mole: 0.003, skin-painful: 0.3, hot-red-skin: 0.28, skin-lump: 0.2, skin-burning: 0.17,
    skin-linear: 0.17, skin-trunk: 0.17, blisters: 0.12, skin-face: 0.1, skin-widespread: 0.05, skin-scale: 0.01,
    itch: 0.88, excoriations: 0.38, itch-severe: 0.38, itch-contacts: 0.1, itch-generalised: 0.04, bite: 0.8,
    bite-insect: 0.62, bite-sting: 0.17, bite-animal: 0.005, limb-swelling: 0.17, skin-hands: 0.12, skin-feet: 0.15,
    skin-neck: 0.1, insomnia: 0.08, eyelid-swelling: 0.04, leg-swelling-one-side: 0.06, limb-pain: 0.1,
    hand-swelling: 0.07, foot-swelling: 0.07, facial-swelling: 0.04, lymphadenopathy: 0.04, fever: 0.02,
    irritability: 0.05, itch-night: 0.3, skin-nodules: 0.1, skin-crust: 0.12, leg-oedema: 0.1 }

cutaneous-larva-migrans:
  name: Cutaneous larva migrans
  synonyms: [creeping eruption]
  icd10: B76.9
  urgency: routine
  incidence: 0.8
  age: { 0: 3, 6: 7, 27: 10, 60: 4, 85: 1 }
  duration: { days: 35, weeks: 55, months: 10 }
  sudden: 0.04
  episodic: 0.03
  risks: { travel-tropics: 200, recent-travel: 30, dog-contact: 2, swimming: 2 }
  confirm: Clinical; an advancing track after bare skin touched tropical sand or soil.
  links: {
    itch: 0.95, itch-severe: 0.72, skin-change: 0.95, skin-serpiginous: 0.93, skin-red: 0.88, rash: 0.75,
    skin-one-sided: 0.75, skin-feet: 0.68, skin-soles: 0.3, skin-enlarging: 0.65, skin-linear: 0.55, papules: 0.48,
    skin-lesion: 0.3, burrows: 0.2, vesicles: 0.17, skin-buttocks: 0.17, skin-trunk: 0.1, skin-widespread: 0.01,
    skin-face: 0.005, eosinophilia: 0.2, itch-palms-soles: 0.5, skin-after-barefoot: 0.7, skin-yellow: 0.05,
    plaques: 0.2, skin-swollen: 0.2, skin-painful: 0.15, skin-burning: 0.25, foot-pain: 0.1, foot-swelling: 0.1,
    insomnia: 0.25, excoriations: 0.3, rash-fleeting: 0.3, hot-red-skin: 0.08 }

pubic-lice:
  name: Pubic lice
  synonyms: [crab lice, phthiriasis, pediculosis pubis]
  icd10: B85.3
  urgency: routine
  incidence: 8
  female: 0.45
  age: { 0: 0.05, 13: 0.5, 22: 10, 40: 5, 70: 0.5 }
  duration: { days: 30, weeks: 58, months: 12 }
  sudden: 0.03
  episodic: 0.05
  risks: { new-sexual-partner: 8, unprotected-sex: 3, sexually-active: 4, itch-contact: 8, known-sti: 3, homeless: 4 }
  confirm: Lice or eggs are seen on coarse body hair; screen for other sexual infections.
  links: {
    itch: 0.94, itch-pubic: 0.88, itch-night: 0.55, itch-severe: 0.45, excoriations: 0.45, itch-contacts: 0.25,
    itch-scalp: 0.02, itch-generalised: 0.05, lice-seen: 0.8, vulval-itch: 0.6, skin-change: 0.6, skin-groin: 0.57,
    skin-armpits: 0.1, papules: 0.38, skin-red: 0.42, skin-purple: 0.18, macules: 0.2, rash: 0.3, skin-black-dots: 0.2,
    skin-crust: 0.1, skin-hands: 0.005, skin-face: 0.01, nodes-inguinal: 0.1, insomnia: 0.2, itchy-eyes: 0.04 }

sporotrichosis:
  name: Sporotrichosis
  synonyms: [rose gardener's disease, lymphocutaneous sporotrichosis]
  icd10: B42.1
  urgency: routine
  incidence: 0.15
  female: 0.4
  age: { 0: 1, 20: 7, 50: 10, 85: 6 }
  duration: { days: 3, weeks: 55, months: 42 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    gardening: 40, farm-contact: 4, cat-contact: 3, travel-latin-america: 10, heavy-alcohol: 2, immunosuppressed: 2,
    recent-antibiotics: 4 }
  confirm: Fungal culture of a biopsy from a nodule.
  links: {
    skin-change: 0.95, skin-nodules: 0.92, skin-along-lymphatics: 0.7, skin-linear: 0.62, skin-one-sided: 0.92,
    skin-hands: 0.68, skin-arms: 0.72, skin-red: 0.75, skin-purple: 0.3, skin-ulcer: 0.6, papules: 0.55,
    skin-lump: 0.45, skin-lesion: 0.4, skin-at-injury-site: 0.6, skin-not-healing: 0.55, skin-enlarging: 0.6,
    skin-firm: 0.42, skin-weeping: 0.3, skin-pus: 0.22, skin-crust: 0.3, skin-painful: 0.22, red-streaks: 0.18,
    skin-legs: 0.12, skin-trunk: 0.02, rash: 0.15, wound: 0.45, injury: 0.25, nodes-axillary: 0.2, fever: 0.04,
    fungal-test-positive: 0.6, skin-lump-fluctuant: 0.12, pustules: 0.2, skin-multiple: 0.7, itch: 0.1,
    finger-pain: 0.1, arm-pain: 0.1, arm-swelling: 0.1, hand-swelling: 0.1, poor-wound-healing: 0.35 }

pitted-keratolysis:
  name: Pitted keratolysis
  synonyms: [keratolysis plantare sulcatum]
  icd10: L08.8
  urgency: self-care
  incidence: 8
  female: 0.2
  age: { 0: 0, 8: 2, 20: 11, 45: 6, 80: 1 }
  duration: { days: 3, weeks: 27, months: 52, years: 18 }
  sudden: 0.01
  episodic: 0.3
  risks: { sport: 3, tight-footwear: 4, manual-work: 2.5, heat-exposure: 2 }
  confirm: Smelly, sweaty soles with shallow pits where they bear weight.
  links: {
    skin-change: 0.95, skin-feet: 0.95, skin-soles: 0.93, skin-pitted: 0.9, skin-smelly: 0.88, skin-white: 0.55,
    skin-macerated: 0.55, skin-symmetrical: 0.82, skin-multiple: 0.8, skin-erosions: 0.25, skin-pressure-points: 0.5,
    skin-painful: 0.15, skin-burning: 0.15, rash: 0.25, skin-red: 0.1, skin-face: 0.002, skin-trunk: 0.002,
    sweating: 0.75, sweaty-palms-armpits: 0.7, itch: 0.15, foot-pain: 0.12 }

orf:
  name: Orf
  synonyms: [ecthyma contagiosum, contagious pustular dermatitis, milker's nodule]
  icd10: B08.0
  urgency: self-care
  incidence: 1.2
  female: 0.35
  age: { 0: 0.3, 12: 4, 40: 10, 80: 4 }
  duration: { days: 35, weeks: 62, months: 3 }
  sudden: 0.01
  episodic: 0.01
  risks: { farm-contact: 200, animal-contact: 8 }
  confirm: A firm target-like nodule on the hand a week after handling sheep or goats; it heals in six weeks.
  links: {
    skin-change: 0.95, skin-hands: 0.93, skin-lesion: 0.85, skin-nodules: 0.82, skin-red: 0.78, skin-purple: 0.35,
    target-lesions: 0.35, skin-weeping: 0.45, skin-crust: 0.42, blisters: 0.38, pustules: 0.25, papules: 0.4,
    skin-painful: 0.55, skin-enlarging: 0.72, skin-firm: 0.5, skin-ulcer: 0.25, skin-at-injury-site: 0.4,
    skin-multiple: 0.2, skin-trunk: 0.005, rash: 0.06, mole: 0.003, finger-pain: 0.42, itch: 0.3, wound: 0.3,
    nodes-axillary: 0.18, fever: 0.1, hand-swelling: 0.18 }

perianal-strep:
  name: Perianal streptococcal dermatitis
  synonyms: [perianal strep, perianal cellulitis]
  icd10: L08.8
  urgency: routine
  incidence: 8
  female: 0.3
  age: { 0: 3, 3: 12, 7: 10, 12: 1.5, 25: 0.2, 80: 0.1 }
  duration: { days: 35, weeks: 52, months: 13 }
  sudden: 0.02
  episodic: 0.15
  risks: { recent-throat-infection: 4, sick-contact: 2 }
  confirm: A sharply edged bright red ring round the anus; a swab grows group A streptococcus.
  links: {
    skin-change: 0.92, skin-red: 0.91, skin-buttocks: 0.8, skin-nappy-area: 0.4, skin-well-defined: 0.75, rash: 0.72,
    skin-painful: 0.6, skin-cracked: 0.25, skin-weeping: 0.2, skin-face: 0.02, skin-trunk: 0.02, anal-itch: 0.75,
    itch: 0.5, anal-pain: 0.58, anal-pain-defecation: 0.52, rectal-bleeding-bright: 0.3, constipation: 0.35,
    stool-withholding: 0.25, anal-tear: 0.25, anal-discharge: 0.15, vulval-redness: 0.1, sore-throat: 0.1,
    irritability: 0.15, fever: 0.05 }
