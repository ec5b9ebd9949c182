melanoma:
  name: Malignant melanoma
  synonyms: [
    melanoma, lentigo maligna melanoma, nodular melanoma, subungual melanoma, superficial spreading melanoma,
    acral lentiginous melanoma, amelanotic melanoma, lentigo maligna ]
  icd10: C43.9
  urgency: urgent-referral
  incidence: 28
  age: { 0: 0.01, 14: 0.08, 25: 1.5, 45: 4.5, 65: 10, 85: 17 }
  duration: { days: 1, weeks: 12, months: 65, years: 22 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    sun-exposure: 2.5, fair-skin: 3, family-melanoma: 3, known-skin-cancer: 5, immunosuppressed: 2.5,
    origin-african: 0.08, origin-south-asian: 0.12, gardening: 1.8, origin-northern-european: 1.4 }
  confirm: Urgent dermoscopy and excision biopsy.
  links: {
    skin-change: 0.95, skin-lesion: 0.94, mole: 0.8, lesion-changing: 0.74, lesion-large: 0.78, lesion-asymmetric: 0.72,
    lesion-irregular-border: 0.72, lesion-varied-colour: 0.68, skin-enlarging: 0.75, skin-enlarging-fast: 0.17,
    skin-brown: 0.72, skin-black: 0.58, macules: 0.42, skin-trunk: 0.37, skin-sun-exposed: 0.3, skin-legs: 0.25,
    skin-bleeding: 0.23, skin-nodules: 0.22, skin-arms: 0.2, skin-red: 0.17, skin-face: 0.14, skin-crust: 0.13,
    skin-purple: 0.12, skin-ulcer: 0.12, skin-not-healing: 0.1, skin-painful: 0.06, skin-soles: 0.04,
    skin-symmetrical: 0.03, skin-hands: 0.02, rash: 0.01, skin-widespread: 0.003, sun-damaged-skin: 0.4, itch: 0.27,
    itch-generalised: 0.003, lymphadenopathy: 0.07, nodes-painless: 0.06, nodes-hard: 0.04, weight-loss: 0.03,
    nail-dark-streak: 0.02, papules: 0.3, skin-scalp: 0.04, skin-feet: 0.06, fatigue: 0.04, skin-weeping: 0.05,
    skin-firm: 0.12, skin-neck: 0.05, anxiety: 0.08, skin-lower-legs: 0.17, skin-since-birth: 0.03, skin-multiple: 0.07,
    skin-dome-shaped: 0.15, plaques: 0.2, skin-scale: 0.08, poor-wound-healing: 0.04, skin-lump: 0.12,
    nail-streak-spreading: 0.016 }

basal-cell-carcinoma:
  name: Basal cell carcinoma
  synonyms: [BCC, rodent ulcer, nodular basal cell carcinoma, basal cell cancer]
  icd10: C44.9
  urgency: routine
  incidence: 260
  female: 0.45
  age: { 0: 0.002, 20: 0.03, 40: 1.2, 60: 6, 75: 14, 88: 20 }
  duration: { weeks: 5, months: 58, years: 37 }
  sudden: 0.01
  episodic: 0.12
  risks: {
    sun-exposure: 3, fair-skin: 3, known-skin-cancer: 8, transplant: 8, immunosuppressed: 2.5, radiotherapy: 2.5,
    origin-african: 0.04, origin-south-asian: 0.1, gardening: 1.8, origin-northern-european: 1.4 }
  confirm: Dermoscopy, then biopsy or excision.
  links: {
    skin-change: 0.95, skin-lesion: 0.94, lesion-pearly: 0.7, lesion-large: 0.55, lesion-rolled-edge: 0.55, mole: 0.07,
    skin-enlarging: 0.72, skin-enlarging-fast: 0.02, skin-sun-exposed: 0.72, skin-face: 0.65, skin-nose: 0.27,
    skin-cheeks: 0.17, skin-around-eyes: 0.1, skin-not-healing: 0.58, skin-nodules: 0.55, skin-red: 0.5, papules: 0.45,
    skin-bleeding: 0.45, skin-crust: 0.42, skin-ulcer: 0.38, skin-flesh-coloured: 0.33, skin-dome-shaped: 0.28,
    skin-lump: 0.2, skin-trunk: 0.17, skin-ear: 0.07, skin-legs: 0.06, skin-arms: 0.05, skin-painful: 0.05,
    skin-symmetrical: 0.03, rash: 0.02, skin-hands: 0.01, skin-widespread: 0.003, telangiectasia: 0.65,
    sun-damaged-skin: 0.6, itch: 0.14, papules-umbilicated: 0.12, skin-scale: 0.15, skin-white: 0.1, skin-firm: 0.25,
    skin-neck: 0.1, skin-scalp: 0.05, poor-wound-healing: 0.12, wound: 0.05, eyelid-lump: 0.04, skin-weeping: 0.1,
    skin-scarring: 0.08, skin-brown: 0.08, nose-pain: 0.04, skin-multiple: 0.07, injury: 0.05, ear-pain: 0.02,
    facial-pain: 0.02, facial-swelling: 0.02, pustules: 0.08, skin-atrophic: 0.1 }

cutaneous-squamous-cell-carcinoma:
  name: Squamous cell carcinoma of the skin
  synonyms: [
    SCC, cutaneous squamous cell carcinoma, Marjolin ulcer, squamous cell carcinoma, skin cancer,
    squamous cell cancer of the lip ]
  icd10: C44.9
  urgency: urgent-referral
  incidence: 80
  female: 0.36
  age: { 0: 0.001, 30: 0.03, 50: 0.8, 65: 4.5, 78: 14, 90: 28 }
  duration: { weeks: 15, months: 72, years: 13 }
  sudden: 0.01
  episodic: 0.04
  risks: {
    sun-exposure: 4, fair-skin: 3, known-skin-cancer: 7, transplant: 40, immunosuppressed: 5, smoker: 1.5,
    farm-contact: 1.8, origin-african: 0.1, gardening: 1.8, origin-northern-european: 1.4 }
  confirm: Urgent biopsy or excision; feel the regional nodes.
  links: {
    skin-change: 0.95, skin-lesion: 0.94, lesion-large: 0.8, lesion-changing: 0.3, lesion-rolled-edge: 0.27,
    lesion-irregular-border: 0.22, lesion-keratin-plug: 0.22, mole: 0.02, skin-enlarging: 0.85,
    skin-enlarging-fast: 0.32, skin-sun-exposed: 0.8, skin-firm: 0.68, skin-not-healing: 0.68, skin-red: 0.68,
    skin-crust: 0.58, skin-nodules: 0.58, skin-scale: 0.52, skin-ulcer: 0.5, skin-bleeding: 0.48, skin-warty: 0.48,
    skin-face: 0.42, skin-around-mouth: 0.1, skin-painful: 0.38, skin-lump: 0.3, skin-thickened: 0.3, plaques: 0.25,
    skin-scalp: 0.17, skin-hands: 0.15, skin-ear: 0.14, skin-arms: 0.13, skin-legs: 0.13, skin-trunk: 0.06,
    skin-at-injury-site: 0.05, rash: 0.02, skin-symmetrical: 0.02, skin-widespread: 0.003, sun-damaged-skin: 0.75,
    itch: 0.14, lymphadenopathy: 0.04, papules: 0.3, skin-weeping: 0.15, skin-neck: 0.07, skin-nose: 0.08,
    skin-cheeks: 0.14, mouth-ulcer-persistent: 0.04, poor-wound-healing: 0.15, wound: 0.08, neck-lump: 0.02,
    skin-multiple: 0.07, injury: 0.05, ear-pain: 0.02, facial-pain: 0.02, facial-swelling: 0.02, cracked-lips: 0.04,
    lower-lip-scaly: 0.04, mouth-lump: 0.04, weight-loss: 0.03, leg-pain: 0.03, skin-lower-legs: 0.11 }

actinic-keratosis:
  name: Actinic keratosis
  synonyms: [solar keratosis, cutaneous horn]
  icd10: L57.0
  urgency: routine
  incidence: 400
  female: 0.42
  age: { 0: 0, 25: 0.02, 45: 1, 62: 6, 78: 15, 90: 17 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.01
  episodic: 0.35
  risks: {
    sun-exposure: 4, fair-skin: 3.5, known-skin-cancer: 4, transplant: 10, farm-contact: 1.8, origin-african: 0.03,
    gardening: 1.8, origin-northern-european: 1.4 }
  confirm: Clinical; biopsy any that is tender, thickened or growing.
  links: {
    skin-change: 0.95, skin-sun-exposed: 0.9, skin-scale: 0.87, skin-warty: 0.87, skin-lesion: 0.7,
    lesion-keratin-plug: 0.05, mole: 0.03, skin-red: 0.68, skin-face: 0.58, macules: 0.52, papules: 0.42,
    skin-scalp: 0.38, skin-crust: 0.42, skin-hands: 0.3, skin-arms: 0.22, skin-brown: 0.17, skin-ear: 0.17,
    skin-not-healing: 0.35, skin-enlarging: 0.15, rash: 0.14, sandpaper-rash: 0.1, skin-painful: 0.12, skin-legs: 0.05,
    skin-trunk: 0.03, skin-widespread: 0.01, sun-damaged-skin: 0.85, dry-skin: 0.2, itch: 0.28, skin-burning: 0.18,
    skin-bleeding: 0.08, skin-thickened: 0.2, skin-yellow: 0.08, plaques: 0.15, skin-nose: 0.2, skin-cheeks: 0.25,
    cracked-lips: 0.05, hair-loss: 0.15, skin-multiple: 0.8, itch-scalp: 0.1, scalp-tenderness: 0.05,
    lower-lip-scaly: 0.015, skin-white: 0.1, photosensitivity: 0.15, skin-stuck-on: 0.06 }

bowens-disease:
  name: Bowen's disease
  synonyms: [squamous cell carcinoma in situ, intraepidermal carcinoma, erythroplasia of Queyrat]
  icd10: D04.9
  urgency: routine
  incidence: 40
  female: 0.65
  age: { 0: 0, 30: 0.03, 50: 1, 70: 8, 88: 17 }
  duration: { weeks: 3, months: 50, years: 47 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    sun-exposure: 3, fair-skin: 2.5, known-skin-cancer: 4, immunosuppressed: 4, transplant: 10, known-hpv: 3,
    gardening: 1.8, origin-northern-european: 1.4 }
  confirm: Dermoscopy and biopsy.
  links: {
    skin-change: 0.95, skin-red: 0.92, skin-scale: 0.88, skin-lesion: 0.85, lesion-large: 0.8,
    lesion-irregular-border: 0.42, mole: 0.02, skin-well-defined: 0.85, skin-one-sided: 0.8, plaques: 0.78,
    skin-enlarging: 0.68, skin-enlarging-fast: 0.01, skin-sun-exposed: 0.68, skin-legs: 0.55, skin-lower-legs: 0.52,
    skin-not-healing: 0.42, skin-crust: 0.38, rash: 0.17, skin-trunk: 0.1, skin-painful: 0.05, skin-symmetrical: 0.03,
    skin-widespread: 0.003, sun-damaged-skin: 0.6, itch: 0.17, macules: 0.5, skin-face: 0.12, skin-hands: 0.1,
    skin-bleeding: 0.08, rash-eczematous: 0.12, skin-multiple: 0.07, skin-worse-steroid: 0.35, genital-lesion: 0.1,
    skin-weeping: 0.08, skin-arms: 0.14, skin-warty: 0.3, skin-thickened: 0.2, skin-groin: 0.05, skin-brown: 0.08 }

keratoacanthoma:
  name: Keratoacanthoma
  icd10: L85.8
  urgency: urgent-referral
  incidence: 14
  female: 0.42
  age: { 0: 0, 25: 0.1, 50: 3, 70: 10, 88: 13 }
  duration: { days: 1, weeks: 50, months: 49 }
  sudden: 0.02
  episodic: 0.01
  risks: {
    sun-exposure: 3, fair-skin: 2.5, immunosuppressed: 4, smoker: 1.7, transplant: 12, known-skin-cancer: 4,
    gardening: 1.8, origin-northern-european: 1.4 }
  confirm: Urgent excision, since it cannot be told from squamous cell carcinoma by eye.
  links: {
    skin-change: 0.95, skin-lesion: 0.94, lesion-keratin-plug: 0.88, lesion-large: 0.85, lesion-rolled-edge: 0.27,
    mole: 0.02, skin-enlarging: 0.93, skin-enlarging-fast: 0.87, skin-nodules: 0.88, skin-dome-shaped: 0.82,
    skin-sun-exposed: 0.8, skin-firm: 0.62, skin-red: 0.55, skin-face: 0.48, skin-flesh-coloured: 0.45, skin-lump: 0.42,
    skin-round: 0.42, skin-crust: 0.3, skin-painful: 0.25, skin-arms: 0.2, skin-hands: 0.2, skin-trunk: 0.05,
    rash: 0.005, sun-damaged-skin: 0.62, telangiectasia: 0.17, papules: 0.4, papules-umbilicated: 0.2, skin-ulcer: 0.15,
    skin-bleeding: 0.16, itch: 0.1, skin-scale: 0.2, wrist-lump: 0.08, skin-multiple: 0.07, injury: 0.05,
    ear-pain: 0.02, facial-pain: 0.02, facial-swelling: 0.02 }

merkel-cell-carcinoma:
  name: Merkel cell carcinoma
  icd10: C44.9
  urgency: urgent-referral
  incidence: 0.6
  female: 0.45
  age: { 0: 0, 35: 0.05, 60: 2, 75: 10, 90: 22 }
  duration: { weeks: 28, months: 68, years: 4 }
  sudden: 0.01
  episodic: 0.01
  risks: { immunosuppressed: 10, sun-exposure: 3, fair-skin: 3, known-blood-cancer: 10 }
  confirm: Urgent biopsy with immunohistochemistry.
  links: {
    skin-change: 0.95, skin-lesion: 0.92, lesion-large: 0.85, mole: 0.02, skin-nodules: 0.92, skin-enlarging: 0.9,
    skin-enlarging-fast: 0.7, skin-firm: 0.82, skin-sun-exposed: 0.78, skin-dome-shaped: 0.65, skin-red: 0.62,
    skin-lump: 0.55, skin-purple: 0.48, skin-face: 0.42, skin-trunk: 0.1, skin-ulcer: 0.1, skin-painful: 0.07,
    rash: 0.005, sun-damaged-skin: 0.6, lymphadenopathy: 0.25, nodes-painless: 0.22, skin-multiple: 0.07 }

kaposi-sarcoma:
  name: Kaposi's sarcoma
  icd10: C46.9
  urgency: urgent-referral
  incidence: 0.3
  female: 0.13
  age: { 0: 0.05, 18: 1, 38: 10, 60: 7, 85: 10 }
  duration: { weeks: 18, months: 65, years: 17 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    known-hiv: 300, transplant: 60, sex-between-men: 15, origin-african: 5, origin-mediterranean: 4,
    origin-ashkenazi: 3 }
  synonyms: [Kaposi sarcoma]
  confirm: Skin biopsy and an HIV test.
  links: {
    skin-change: 0.95, skin-purple: 0.9, skin-enlarging: 0.65, skin-legs: 0.65, plaques: 0.58, skin-nodules: 0.58,
    macules: 0.48, rash: 0.48, non-blanching-rash: 0.3, papules: 0.42, skin-red: 0.42, skin-trunk: 0.42, skin-feet: 0.4,
    skin-brown: 0.38, skin-face: 0.3, skin-lesion: 0.3, skin-painful: 0.08, positive-hiv-test: 0.65, low-cd4: 0.58,
    fatigue: 0.35, weight-loss: 0.35, lymphadenopathy: 0.33, mouth-red-patch: 0.27, leg-oedema: 0.22, night-sweats: 0.2,
    fever: 0.17, mouth-lump: 0.17, cough: 0.12, breathlessness: 0.1, skin-arms: 0.35, skin-widespread: 0.3,
    skin-swollen: 0.2, skin-bleeding: 0.1, bruising: 0.15, diarrhoea: 0.12, mouth-white-patches: 0.15,
    poor-appetite: 0.15, itch: 0.08, skin-lump: 0.2, recurrent-infections: 0.15, skin-nose: 0.1, skin-firm: 0.25,
    skin-multiple: 0.8, hyperpigmentation: 0.12, skin-soles: 0.15, skin-round: 0.4, skin-mucosal: 0.3,
    mouth-ulcers: 0.08, skin-black: 0.1, malaise: 0.2, rectal-bleeding: 0.03, abdominal-pain: 0.06, haemoptysis: 0.03,
    facial-swelling: 0.05 }

mycosis-fungoides:
  name: Cutaneous T-cell lymphoma
  synonyms: [mycosis fungoides, Sezary syndrome]
  icd10: C84.0
  urgency: urgent-referral
  incidence: 0.7
  female: 0.37
  age: { 0: 0.05, 25: 1, 55: 7, 78: 12 }
  duration: { weeks: 1, months: 22, years: 77 }
  sudden: 0.01
  episodic: 0.3
  risks: { origin-african: 1.7 }
  confirm: Skin biopsies, often repeated, with T-cell clonality studies.
  links: {
    skin-change: 0.95, rash: 0.92, rash-eczematous: 0.42, erythroderma: 0.12, skin-red: 0.85, skin-trunk: 0.8,
    skin-scale: 0.78, macules: 0.7, plaques: 0.68, skin-buttocks: 0.62, skin-enlarging: 0.52, skin-legs: 0.52,
    skin-well-defined: 0.52, skin-widespread: 0.38, skin-atrophic: 0.35, skin-annular: 0.17, skin-nodules: 0.17,
    skin-white: 0.1, skin-ulcer: 0.08, itch: 0.78, itch-severe: 0.35, lymphadenopathy: 0.22, fatigue: 0.17,
    raised-ldh: 0.15, hair-loss: 0.1, atypical-lymphocytes: 0.1, weight-loss: 0.08, night-sweats: 0.06,
    skin-not-healing: 0.2, dry-skin: 0.3, insomnia: 0.2, skin-thickened: 0.2, itch-generalised: 0.3, skin-multiple: 0.8,
    skin-worse-steroid: 0.35, hyperpigmentation: 0.12 }

melanocytic-naevus:
  name: Benign mole
  synonyms: [
    melanocytic naevus, naevus, nevus, atypical naevus, dysplastic naevus, halo naevus, halo nevus,
    congenital melanocytic naevus, blue naevus, Spitz naevus, melanocytic nevus ]
  icd10: D22.9
  urgency: self-care
  incidence: 1100
  female: 0.62
  age: { 0: 1, 10: 4.5, 28: 10, 48: 9, 80: 3 }
  duration: { days: 2, weeks: 8, months: 25, years: 65 }
  sudden: 0.01
  episodic: 0.02
  risks: { fair-skin: 1.7, sun-exposure: 1.4, pregnant: 1.4 }
  confirm: Dermoscopy; refer if it changes, or is irregular in shape or colour.
  links: {
    skin-change: 0.95, skin-lesion: 0.94, mole: 0.92, lesion-large: 0.18, lesion-changing: 0.17,
    lesion-irregular-border: 0.06, lesion-varied-colour: 0.06, lesion-asymmetric: 0.05, skin-brown: 0.83,
    skin-well-defined: 0.82, skin-round: 0.68, skin-symmetrical: 0.6, papules: 0.5, skin-trunk: 0.48,
    skin-dome-shaped: 0.42, macules: 0.38, skin-face: 0.18, skin-enlarging: 0.15, skin-enlarging-fast: 0.005,
    skin-arms: 0.14, skin-flesh-coloured: 0.13, skin-legs: 0.13, skin-black: 0.07, skin-red: 0.06,
    skin-since-birth: 0.06, skin-bleeding: 0.04, skin-painful: 0.04, skin-widespread: 0.02, skin-scale: 0.015,
    rash: 0.005, skin-ulcer: 0.002, itch: 0.1 }

seborrhoeic-keratosis:
  name: Seborrhoeic keratosis
  synonyms: [seborrhoeic wart, basal cell papilloma, senile wart, dermatosis papulosa nigra, stucco keratosis]
  icd10: L82
  urgency: self-care
  incidence: 450
  female: 0.54
  age: { 0: 0, 20: 0.15, 40: 3, 60: 9, 80: 13 }
  duration: { weeks: 7, months: 40, years: 53 }
  sudden: 0.01
  episodic: 0.02
  confirm: Clinical, with dermoscopy; biopsy if melanoma cannot be excluded.
  links: {
    skin-change: 0.95, skin-brown: 0.87, skin-lesion: 0.87, lesion-large: 0.62, mole: 0.52, lesion-changing: 0.22,
    lesion-varied-colour: 0.1, lesion-irregular-border: 0.08, skin-stuck-on: 0.85, skin-well-defined: 0.85,
    skin-warty: 0.8, skin-trunk: 0.65, papules: 0.5, plaques: 0.42, skin-round: 0.42, skin-enlarging: 0.38,
    skin-enlarging-fast: 0.015, skin-scale: 0.27, skin-scale-greasy: 0.17, skin-face: 0.25, skin-crust: 0.22,
    skin-black: 0.17, skin-arms: 0.1, skin-scalp: 0.1, skin-legs: 0.08, skin-red: 0.08, skin-bleeding: 0.07,
    skin-painful: 0.04, skin-widespread: 0.03, rash: 0.02, itch: 0.28, skin-thickened: 0.15, skin-neck: 0.12,
    skin-lump: 0.1, skin-multiple: 0.8, hyperpigmentation: 0.12, skin-flesh-coloured: 0.12, skin-dome-shaped: 0.15,
    anxiety: 0.05, sun-damaged-skin: 0.2 }

solar-lentigo:
  name: Solar lentigo
  synonyms: [age spots, liver spots, lentigines, lentigo, freckles]
  icd10: L81.4
  urgency: self-care
  incidence: 110
  female: 0.62
  age: { 0: 0.02, 25: 0.8, 50: 6, 75: 11 }
  duration: { weeks: 3, months: 32, years: 65 }
  sudden: 0.01
  episodic: 0.01
  risks: { sun-exposure: 3, fair-skin: 2, gardening: 1.8, origin-northern-european: 1.4 }
  confirm: Dermoscopy; refer an uneven or growing patch to exclude lentigo maligna.
  links: {
    skin-change: 0.95, macules: 0.94, skin-brown: 0.94, skin-sun-exposed: 0.9, skin-well-defined: 0.78,
    skin-lesion: 0.7, mole: 0.55, lesion-irregular-border: 0.12, skin-face: 0.55, skin-hands: 0.48, skin-round: 0.42,
    skin-arms: 0.3, skin-trunk: 0.15, rash: 0.03, skin-scale: 0.03, papules: 0.02, skin-red: 0.02, skin-painful: 0.005,
    sun-damaged-skin: 0.7, hyperpigmentation: 0.15, skin-cheeks: 0.35, skin-multiple: 0.8 }

epidermoid-cyst:
  name: Epidermoid cyst
  synonyms: [sebaceous cyst, epidermal inclusion cyst, pilar cyst, epidermal cyst, trichilemmal cyst]
  icd10: L72.0
  urgency: self-care
  incidence: 650
  female: 0.44
  age: { 0: 0.4, 12: 2, 30: 10, 60: 10, 85: 5 }
  duration: { days: 6, weeks: 15, months: 40, years: 39 }
  sudden: 0.01
  episodic: 0.14
  confirm: Clinical; a smooth lump within the skin, often with a punctum.
  links: {
    skin-change: 0.95, skin-lump: 0.94, skin-lump-mobile: 0.75, skin-lump-punctum: 0.58, skin-lump-fluctuant: 0.17,
    skin-lump-soft: 0.17, skin-lump-deep: 0.01, skin-dome-shaped: 0.72, skin-flesh-coloured: 0.68,
    skin-well-defined: 0.62, skin-firm: 0.6, skin-round: 0.58, skin-nodules: 0.52, skin-enlarging: 0.48,
    skin-enlarging-fast: 0.03, skin-lesion: 0.4, mole: 0.005, skin-trunk: 0.38, skin-scalp: 0.22, skin-face: 0.2,
    skin-smelly: 0.2, skin-painful: 0.18, skin-neck: 0.17, skin-red: 0.17, skin-pus: 0.13, skin-ear: 0.08,
    skin-arms: 0.05, skin-legs: 0.05, rash: 0.005, skin-scale: 0.005, skin-widespread: 0.003, neck-lump: 0.1,
    neck-lump-painless: 0.07, neck-lump-cystic: 0.02, hot-red-skin: 0.1, skin-swollen: 0.3, skin-black-dots: 0.1,
    papules: 0.2, skin-white: 0.08, itch: 0.06, skin-multiple: 0.16, deep-limb-mass: 0.03, facial-swelling: 0.02,
    groin-lump: 0.02, breast-lump: 0.02, nodes-axillary: 0.03, back-pain: 0.02, limb-swelling: 0.04, limb-pain: 0.03,
    neck-pain: 0.01, scrotal-swelling: 0.02, vulval-lump: 0.02, eyelid-lump: 0.02, scalp-tenderness: 0.03,
    pinna-swollen: 0.02, skin-yellow: 0.1, skin-weeping: 0.08, nodes-posterior: 0.03 }

lipoma:
  name: Lipoma
  icd10: D17.9
  urgency: self-care
  incidence: 260
  female: 0.47
  age: { 0: 0.2, 18: 2, 48: 10, 68: 9, 88: 4 }
  duration: { days: 3, weeks: 11, months: 38, years: 48 }
  sudden: 0.01
  episodic: 0.01
  risks: { obesity: 1.4 }
  confirm: Clinical; urgent ultrasound if it is over 5 cm, deep, painful or growing.
  links: {
    skin-change: 0.95, skin-lump: 0.95, skin-lump-mobile: 0.9, skin-lump-soft: 0.88, skin-lump-deep: 0.05,
    skin-lump-fluctuant: 0.05, skin-lump-punctum: 0.004, skin-flesh-coloured: 0.68, skin-dome-shaped: 0.58,
    skin-well-defined: 0.58, skin-trunk: 0.55, skin-enlarging: 0.42, skin-enlarging-fast: 0.01, skin-round: 0.42,
    skin-nodules: 0.27, skin-arms: 0.25, skin-lesion: 0.25, mole: 0.003, skin-firm: 0.3, skin-legs: 0.13,
    skin-neck: 0.13, skin-painful: 0.07, skin-face: 0.04, skin-red: 0.01, skin-widespread: 0.01, rash: 0.003,
    skin-scale: 0.003, neck-lump: 0.08, deep-limb-mass: 0.05, neck-lump-cystic: 0.01, neck-lump-painless: 0.075,
    skin-swollen: 0.3, papules: 0.08, neck-lump-soft: 0.07, skin-multiple: 0.16, facial-swelling: 0.02,
    groin-lump: 0.02, breast-lump: 0.02, nodes-axillary: 0.03, back-pain: 0.02, limb-swelling: 0.04, limb-pain: 0.03,
    neck-pain: 0.01, olecranon-swelling: 0.01, shoulder-swelling: 0.05, abdominal-wall-bulge: 0.02, numbness: 0.02 }

skin-tag:
  name: Skin tag
  synonyms: [acrochordon, fibroepithelial polyp]
  icd10: L91.8
  urgency: self-care
  incidence: 240
  female: 0.55
  age: { 0: 0.1, 18: 1.5, 45: 10, 70: 10, 88: 6 }
  duration: { days: 4, weeks: 8, months: 40, years: 48 }
  sudden: 0.01
  episodic: 0.02
  risks: { obesity: 3, diabetes: 2, pregnant: 2 }
  confirm: Clinical.
  links: {
    skin-change: 0.95, skin-pedunculated: 0.92, skin-flesh-coloured: 0.78, skin-lesion: 0.78, lesion-large: 0.1,
    mole: 0.08, skin-folds: 0.6, skin-armpits: 0.45, skin-groin: 0.17, skin-neck: 0.52, papules: 0.5, skin-lump: 0.3,
    skin-lump-soft: 0.28, skin-brown: 0.25, skin-around-eyes: 0.12, skin-painful: 0.1, skin-bleeding: 0.08,
    skin-red: 0.08, skin-legs: 0.05, rash: 0.01, skin-scale: 0.005, acanthosis-nigricans: 0.08, itch: 0.1,
    skin-dome-shaped: 0.15, eyelid-lump: 0.03, lesion-varied-colour: 0.02, skin-multiple: 0.8 }

dermatofibroma:
  name: Dermatofibroma
  synonyms: [fibrous histiocytoma]
  icd10: D23.9
  urgency: self-care
  incidence: 100
  female: 0.7
  age: { 0: 0.1, 15: 2, 35: 10, 55: 7, 85: 1.5 }
  duration: { weeks: 4, months: 43, years: 53 }
  sudden: 0.01
  episodic: 0.01
  confirm: Clinical, with dermoscopy; excise it if it grows.
  links: {
    skin-change: 0.95, skin-firm: 0.92, skin-lesion: 0.92, lesion-dimples: 0.72, mole: 0.25, skin-legs: 0.72,
    skin-lower-legs: 0.52, skin-brown: 0.68, skin-nodules: 0.68, skin-dome-shaped: 0.52, papules: 0.5, skin-round: 0.48,
    skin-lump: 0.45, skin-red: 0.38, skin-arms: 0.2, skin-at-injury-site: 0.17, skin-painful: 0.12, skin-enlarging: 0.1,
    skin-trunk: 0.08, skin-face: 0.01, rash: 0.005, skin-widespread: 0.003, itch: 0.2, bite-insect: 0.12,
    skin-multiple: 0.16, injury: 0.1, skin-warty: 0.1, skin-scale: 0.08, skin-bleeding: 0.04, skin-purple: 0.1,
    skin-flesh-coloured: 0.2, skin-well-defined: 0.55 }

pyogenic-granuloma:
  name: Pyogenic granuloma
  synonyms: [lobular capillary haemangioma]
  icd10: L98.0
  urgency: routine
  incidence: 30
  female: 0.54
  age: { 0: 3, 7: 10, 30: 10, 55: 6, 85: 3 }
  duration: { days: 10, weeks: 62, months: 28 }
  sudden: 0.04
  episodic: 0.04
  risks: { pregnant: 5, retinoid: 4 }
  confirm: Removal with histology, to exclude amelanotic melanoma.
  links: {
    skin-change: 0.95, skin-lesion: 0.93, mole: 0.03, skin-red: 0.93, skin-bleeding: 0.9, skin-enlarging: 0.88,
    skin-enlarging-fast: 0.78, skin-nodules: 0.62, skin-dome-shaped: 0.55, papules: 0.5, skin-hands: 0.42,
    skin-lump: 0.4, skin-pedunculated: 0.38, skin-at-injury-site: 0.35, skin-face: 0.28, skin-around-mouth: 0.12,
    skin-crust: 0.25, skin-macerated: 0.22, skin-ulcer: 0.22, skin-trunk: 0.14, skin-legs: 0.06, rash: 0.005,
    skin-widespread: 0.003, wound: 0.17, mouth-lump: 0.06, skin-painful: 0.18, skin-weeping: 0.15,
    skin-not-healing: 0.2, injury: 0.2, bleeding-gums: 0.05, skin-lump-soft: 0.2, skin-multiple: 0.07,
    palm-nodule: 0.04, finger-pain: 0.1, nail-fold-inflamed: 0.06, bleeding-prolonged: 0.12, itch: 0.05,
    gums-swollen: 0.06, skin-palms: 0.1, skin-purple: 0.15, skin-feet: 0.08 }

cherry-angioma:
  name: Cherry angioma
  synonyms: [Campbell de Morgan spots, cherry haemangioma, senile angioma]
  icd10: D18.0
  urgency: self-care
  incidence: 70
  age: { 0: 0.03, 20: 1.3, 45: 9, 80: 10 }
  duration: { days: 2, weeks: 10, months: 43, years: 45 }
  sudden: 0.01
  episodic: 0.01
  confirm: Clinical; dermoscopy shows red lacunae.
  links: {
    skin-change: 0.95, skin-red: 0.92, papules: 0.88, skin-trunk: 0.87, skin-well-defined: 0.72, skin-dome-shaped: 0.68,
    skin-lesion: 0.55, mole: 0.13, lesion-large: 0.03, skin-round: 0.52, rash: 0.25, non-blanching-rash: 0.12,
    skin-purple: 0.2, skin-bleeding: 0.14, skin-face: 0.06, skin-painful: 0.01, skin-scale: 0.005, petechiae: 0.1,
    skin-multiple: 0.8, skin-enlarging: 0.25, itch: 0.04, skin-arms: 0.3, macules: 0.25 }

keloid:
  name: Keloid scar
  synonyms: [keloid, hypertrophic scar]
  icd10: L91.0
  urgency: routine
  incidence: 50
  female: 0.58
  age: { 0: 0.2, 10: 4, 22: 10, 45: 4, 80: 1 }
  duration: { weeks: 4, months: 56, years: 40 }
  sudden: 0.01
  episodic: 0.01
  risks: { origin-african: 8, origin-south-asian: 2, origin-east-asian: 2.5, needle-exposure: 5, recent-surgery: 2 }
  confirm: Clinical; a keloid grows beyond the original wound.
  links: {
    skin-change: 0.95, skin-at-injury-site: 0.88, skin-firm: 0.88, skin-scarring: 0.85, skin-enlarging: 0.68,
    skin-lesion: 0.68, mole: 0.01, skin-lump: 0.6, skin-dome-shaped: 0.58, skin-nodules: 0.55, skin-trunk: 0.55,
    skin-red: 0.45, skin-thickened: 0.45, plaques: 0.35, skin-brown: 0.35, skin-ear: 0.35, skin-painful: 0.32,
    skin-purple: 0.17, skin-legs: 0.04, rash: 0.01, skin-scale: 0.005, itch: 0.58, wound: 0.25, wound-surgical: 0.15,
    papules: 0.5, skin-flesh-coloured: 0.2, skin-burning: 0.12, skin-neck: 0.1, injury: 0.12, acne-spots: 0.12,
    ear-pain: 0.05, pinna-swollen: 0.08, hyperpigmentation: 0.1, skin-well-defined: 0.5, skin-arms: 0.15,
    skin-face: 0.1 }

corn-and-callus:
  name: Corn or callus
  synonyms: [corn, callosity, clavus]
  icd10: L84
  urgency: self-care
  incidence: 170
  female: 0.62
  age: { 0: 0.02, 12: 1.3, 40: 5, 75: 12 }
  duration: { days: 2, weeks: 20, months: 53, years: 25 }
  sudden: 0.01
  episodic: 0.2
  risks: { tight-footwear: 5, prolonged-standing: 2, running: 1.8, known-neuropathy: 2 }
  confirm: Clinical; paring shows a glassy core without bleeding points.
  links: {
    skin-change: 0.95, skin-feet: 0.93, skin-soles: 0.55, skin-toe-webs: 0.1, skin-thickened: 0.93, skin-painful: 0.75,
    skin-firm: 0.72, skin-lesion: 0.7, mole: 0.003, skin-pressure-points: 0.68, skin-yellow: 0.45, skin-warty: 0.25,
    skin-lump: 0.22, skin-red: 0.1, skin-legs: 0.01, rash: 0.005, skin-arms: 0.005, skin-face: 0.002, skin-trunk: 0.002,
    skin-widespread: 0.002, foot-pain: 0.72, toe-pain: 0.35, forefoot-pain: 0.33, limb-pain-walking: 0.58,
    limb-pain-shoes: 0.48, big-toe-deviation: 0.13, skin-round: 0.4, skin-well-defined: 0.4, papules: 0.25, limp: 0.1,
    dry-skin: 0.2, skin-cracked: 0.12, skin-nodules: 0.15, skin-at-injury-site: 0.4 }

chondrodermatitis-nodularis:
  name: Chondrodermatitis nodularis helicis
  icd10: H61.0
  urgency: routine
  incidence: 25
  female: 0.35
  age: { 0: 0, 25: 0.2, 50: 4, 75: 12 }
  duration: { weeks: 18, months: 64, years: 18 }
  sudden: 0.01
  episodic: 0.15
  risks: { sun-exposure: 1.6, cold-exposure: 1.6, ear-device: 1.6 }
  confirm: Clinical; biopsy if skin cancer is possible.
  links: {
    skin-change: 0.95, skin-ear: 0.95, skin-painful: 0.93, skin-lesion: 0.9, lesion-large: 0.17, mole: 0.005,
    skin-one-sided: 0.88, skin-nodules: 0.82, skin-firm: 0.62, skin-crust: 0.55, skin-lump: 0.42, skin-not-healing: 0.3,
    skin-pressure-points: 0.3, skin-ulcer: 0.27, rash: 0.005, skin-arms: 0.002, skin-legs: 0.002, skin-trunk: 0.002,
    ear-pain: 0.68, insomnia: 0.35, skin-multiple: 0.07, skin-worse-lying-on: 0.75, papules: 0.6, skin-red: 0.55,
    skin-scale: 0.35, skin-dome-shaped: 0.4, skin-flesh-coloured: 0.3, skin-bleeding: 0.08, pinna-swollen: 0.08,
    ear-pain-tragal: 0.25, sun-damaged-skin: 0.4 }

post-inflammatory-hyperpigmentation:
  name: Dark marks after inflammation
  synonyms: [post-inflammatory hyperpigmentation]
  icd10: L81.0
  urgency: self-care
  incidence: 30
  female: 0.7
  age: { 0: 1, 12: 6, 25: 10, 50: 6, 85: 2 }
  duration: { weeks: 22, months: 63, years: 15 }
  sudden: 0.01
  episodic: 0.08
  risks: {
    origin-african: 6, origin-south-asian: 5, origin-east-asian: 2.5, origin-latin-american: 3, known-eczema: 2.5,
    sun-exposure: 1.5 }
  confirm: Flat dark marks that match the sites of an earlier rash or injury and fade over months.
  links: {
    skin-change: 0.95, skin-brown: 0.93, macules: 0.93, skin-after-inflammation: 0.85, hyperpigmentation: 0.55,
    skin-face: 0.55, skin-cheeks: 0.42, acne-spots: 0.45, skin-trunk: 0.28, skin-legs: 0.25, skin-arms: 0.2,
    skin-at-injury-site: 0.25, photosensitivity: 0.3, rash: 0.2, skin-scarring: 0.15, skin-purple: 0.12,
    skin-black: 0.1, skin-lesion: 0.15, mole: 0.1, skin-red: 0.08, papules: 0.08, skin-scale: 0.02, skin-painful: 0.01,
    low-mood: 0.06, skin-around-mouth: 0.2 }

acanthosis-nigricans-benign:
  name: Acanthosis nigricans
  synonyms: [velvety darkening of the skin folds]
  icd10: L83
  urgency: routine
  incidence: 18
  female: 0.58
  age: { 0: 0.1, 8: 4, 15: 10, 35: 7, 70: 2 }
  duration: { weeks: 4, months: 52, years: 44 }
  sudden: 0.005
  episodic: 0.01
  risks: {
    obesity: 10, diabetes: 3, known-prediabetes: 4, known-polycystic-ovaries: 4, family-diabetes: 2, origin-african: 3,
    origin-south-asian: 3, origin-latin-american: 3 }
  confirm: Test for diabetes; a rapid onset in a thin adult calls for a search for cancer.
  links: {
    acanthosis-nigricans: 0.95, skin-change: 0.9, skin-brown: 0.85, skin-black: 0.2, skin-neck: 0.8, skin-folds: 0.75,
    skin-armpits: 0.68, skin-groin: 0.35, skin-thickened: 0.7, skin-symmetrical: 0.78, macules: 0.45, plaques: 0.35,
    skin-pedunculated: 0.28, skin-warty: 0.2, skin-hands: 0.12, rash: 0.18, skin-red: 0.02, skin-painful: 0.01,
    skin-scale: 0.04, skin-lesion: 0.03, hyperpigmentation: 0.55, weight-gain: 0.4, itch: 0.14, raised-glucose: 0.25,
    skin-smelly: 0.06, skin-lump-soft: 0.1 }

xanthelasma:
  name: Xanthelasma
  synonyms: [xanthelasma palpebrarum, cholesterol deposits on the eyelids]
  icd10: H02.6
  urgency: routine
  incidence: 14
  female: 0.65
  age: { 10: 0, 28: 2, 50: 10, 80: 6 }
  duration: { weeks: 3, months: 47, years: 50 }
  sudden: 0.005
  episodic: 0.01
  risks: {
    high-cholesterol: 5, family-high-cholesterol: 3, diabetes: 1.6, obesity: 1.5, known-hypothyroidism: 1.6,
    smoker: 1.4 }
  confirm: The look is enough; check the lipids.
  links: {
    xanthomas: 0.92, skin-change: 0.93, skin-around-eyes: 0.92, skin-yellow: 0.9, plaques: 0.75, skin-symmetrical: 0.72,
    papules: 0.4, macules: 0.35, skin-well-defined: 0.6, skin-enlarging: 0.5, skin-lump-soft: 0.3, skin-lesion: 0.2,
    rash: 0.04, skin-red: 0.01, skin-scale: 0.005, skin-painful: 0.005, skin-trunk: 0.005, skin-arms: 0.005,
    skin-legs: 0.005, eyelid-lump-painless: 0.25 }

digital-mucous-cyst:
  name: Digital mucous cyst
  synonyms: [myxoid cyst, myxoid pseudocyst, mucous cyst of the finger]
  icd10: M67.4
  urgency: routine
  incidence: 15
  female: 0.66
  age: { 15: 0, 40: 2.5, 62: 11, 85: 9 }
  duration: { weeks: 15, months: 62, years: 23 }
  sudden: 0.01
  episodic: 0.3
  risks: { known-osteoarthritis: 4 }
  confirm: A smooth clear cyst beside the last finger joint that yields jelly; it may groove the nail.
  links: {
    nail-base-cyst: 0.85, skin-change: 0.9, skin-hands: 0.84, skin-lesion: 0.75, skin-dome-shaped: 0.62,
    lesion-pearly: 0.45, skin-nodules: 0.5, papules: 0.45, skin-lump: 0.5, skin-flesh-coloured: 0.5, blisters: 0.15,
    skin-weeping: 0.2, skin-painful: 0.22, skin-enlarging: 0.4, skin-feet: 0.06, rash: 0.005, mole: 0.003,
    skin-multiple: 0.06, skin-face: 0.002, skin-trunk: 0.002, nail-change: 0.4, finger-pain: 0.22,
    finger-joint-pain-distal: 0.25, finger-nodes: 0.4, finger-joint-swelling: 0.2, wrist-lump: 0.05 }

actinic-cheilitis:
  name: Actinic cheilitis
  synonyms: [solar cheilitis, farmer's lip]
  icd10: L56.8
  urgency: routine
  incidence: 8
  female: 0.25
  age: { 15: 0, 40: 2, 65: 10, 85: 13 }
  duration: { weeks: 5, months: 45, years: 50 }
  sudden: 0.01
  episodic: 0.2
  risks: { sun-exposure: 8, fair-skin: 3, smoker: 2, farm-contact: 2.5, known-skin-cancer: 4, transplant: 5 }
  confirm: A rough pale lower lip with a blurred edge; biopsy any ulcer or firm area.
  links: {
    lower-lip-scaly: 0.88, cracked-lips: 0.75, skin-change: 0.9, skin-around-mouth: 0.88, skin-scale: 0.72,
    skin-warty: 0.5, skin-white: 0.45, skin-red: 0.35, skin-crust: 0.3, skin-cracked: 0.4, plaques: 0.3,
    skin-atrophic: 0.3, skin-not-healing: 0.35, skin-sun-exposed: 0.7, skin-burning: 0.18, skin-painful: 0.15,
    skin-ulcer: 0.12, skin-trunk: 0.003, skin-legs: 0.003, rash: 0.05, sun-damaged-skin: 0.75,
    mouth-white-patches: 0.15, mouth-ulcers: 0.08, lip-tongue-swelling: 0.08 }

guttate-hypomelanosis:
  name: Idiopathic guttate hypomelanosis
  synonyms: [white sun spots]
  icd10: L81.5
  urgency: self-care
  incidence: 10
  female: 0.65
  age: { 10: 0, 30: 1.5, 55: 9, 85: 10 }
  duration: { weeks: 4, months: 36, years: 60 }
  sudden: 0.01
  episodic: 0.01
  risks: { sun-exposure: 3 }
  confirm: Small smooth white spots on sun-exposed shins and forearms that do not grow or join.
  links: {
    skin-change: 0.95, skin-white: 0.95, skin-depigmented: 0.3, macules: 0.94, skin-multiple: 0.92, skin-legs: 0.85,
    skin-lower-legs: 0.82, skin-arms: 0.68, skin-sun-exposed: 0.82, skin-round: 0.65, skin-well-defined: 0.7,
    skin-symmetrical: 0.8, rash: 0.15, rash-guttate: 0.1, skin-face: 0.03, skin-trunk: 0.08, skin-scale: 0.03,
    skin-red: 0.01, skin-painful: 0.003, papules: 0.01, skin-enlarging: 0.06, sun-damaged-skin: 0.6, dry-skin: 0.2 }

sebaceous-hyperplasia:
  name: Sebaceous hyperplasia
  synonyms: [enlarged oil glands]
  icd10: L73.8
  urgency: self-care
  incidence: 20
  female: 0.42
  age: { 0: 0.3, 20: 0.5, 45: 6, 70: 11 }
  duration: { weeks: 5, months: 48, years: 47 }
  sudden: 0.01
  episodic: 0.01
  risks: { transplant: 8, sun-exposure: 1.5 }
  confirm: Soft yellow papules with a central dip on the face; dermoscopy tells them from basal cell carcinoma.
  links: {
    skin-change: 0.95, papules: 0.94, skin-face: 0.94, skin-cheeks: 0.5, skin-nose: 0.3, skin-yellow: 0.75,
    skin-flesh-coloured: 0.55, papules-umbilicated: 0.62, skin-multiple: 0.72, skin-dome-shaped: 0.45,
    skin-lesion: 0.45, lesion-pearly: 0.1, mole: 0.01, skin-enlarging: 0.18, skin-bleeding: 0.01, skin-ulcer: 0.003,
    skin-painful: 0.01, skin-red: 0.08, skin-trunk: 0.04, skin-legs: 0.002, rash: 0.05, telangiectasia: 0.3,
    oily-skin: 0.42 }

spider-angioma:
  name: Spider naevus
  synonyms: [spider angioma, spider telangiectasis]
  icd10: I78.1
  urgency: self-care
  incidence: 20
  female: 0.62
  age: { 0: 1, 6: 10, 14: 7, 30: 9, 60: 4, 85: 2 }
  duration: { days: 3, weeks: 17, months: 55, years: 25 }
  sudden: 0.01
  episodic: 0.01
  risks: { pregnant: 6, combined-contraceptive: 2.5, known-liver-disease: 4 }
  confirm: A red point with fine radiating vessels that blanch and refill from the centre; more than five suggest liver disease.
  links: {
    spider-naevi: 0.78, telangiectasia: 0.75, skin-change: 0.92, skin-red: 0.91, skin-lesion: 0.75, skin-face: 0.58,
    skin-cheeks: 0.42, skin-nose: 0.15, skin-trunk: 0.22, skin-hands: 0.15, skin-arms: 0.12, papules: 0.45,
    macules: 0.4, skin-bleeding: 0.05, skin-multiple: 0.2, skin-legs: 0.01, skin-painful: 0.005, skin-scale: 0.003,
    rash: 0.06, mole: 0.02, non-blanching-rash: 0.002 }

cutaneous-angiosarcoma:
  name: Angiosarcoma of the skin
  synonyms: [angiosarcoma, lymphangiosarcoma, Stewart-Treves syndrome]
  icd10: C49.9
  urgency: urgent-referral
  incidence: 0.15
  female: 0.48
  age: { 0: 0, 35: 0.3, 60: 3, 80: 14 }
  duration: { weeks: 18, months: 75, years: 7 }
  sudden: 0.01
  episodic: 0.02
  risks: { radiotherapy: 40, lymph-node-surgery: 25, known-breast-cancer: 15 }
  confirm: Biopsy any spreading bruise-like patch on an old scalp, an irradiated breast or a long-swollen limb.
  links: {
    skin-change: 0.95, skin-purple: 0.88, skin-enlarging: 0.88, skin-enlarging-fast: 0.35, skin-lesion: 0.6,
    plaques: 0.6, skin-nodules: 0.6, macules: 0.4, skin-red: 0.5, skin-multiple: 0.45, skin-scalp: 0.4, skin-face: 0.3,
    skin-trunk: 0.28, skin-arms: 0.18, skin-bleeding: 0.35, skin-ulcer: 0.3, skin-swollen: 0.38, skin-not-healing: 0.45,
    skin-painful: 0.22, skin-firm: 0.35, rash: 0.2, bruising: 0.5, arm-swelling: 0.18, non-pitting-oedema: 0.15,
    facial-swelling: 0.1, lymphadenopathy: 0.12, weight-loss: 0.1, breast-redness: 0.12 }
