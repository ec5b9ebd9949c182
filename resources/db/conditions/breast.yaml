breast-cancer:
  name: Breast cancer
  synonyms: [
    breast carcinoma, invasive ductal carcinoma, carcinoma of the breast, invasive lobular carcinoma,
    ductal carcinoma in situ, DCIS ]
  icd10: C50.9
  urgency: urgent-referral
  incidence: 70
  female: 0.993
  age: { 0: 0, 17: 0.01, 27: 0.4, 37: 2.5, 48: 8, 65: 12, 85: 16 }
  duration: { days: 14, weeks: 48, months: 35, years: 3 }
  sudden: 0.04
  episodic: 0.02
  risks: {
    family-breast-cancer: 2.5, known-breast-cancer: 5, family-ovarian-cancer: 1.7, hormone-replacement: 1.5,
    nulliparous: 1.3, radiotherapy: 2, heavy-alcohol: 1.4, obesity: 1.3, family-cancer: 1.4, postmenopausal: 1.3,
    combined-contraceptive: 1.15, origin-ashkenazi: 1.6, smoker: 1.15 }
  confirm: Triple assessment by examination, imaging and core biopsy.
  links: {
    imaging-breast-suspicious: 0.92, breast-lump: 0.9, breast-lump-painless: 0.76, breast-lump-hard: 0.72,
    breast-lump-mobile: 0.1, breast-nodularity: 0.02, breast-lump-fluctuant: 0.008, lymphadenopathy: 0.34,
    nodes-axillary: 0.33, nodes-painless: 0.24, nodes-hard: 0.2, nodes-supraclavicular: 0.03,
    breast-skin-dimpling: 0.27, nipple-retraction: 0.2, anxiety: 0.12, skin-change: 0.12, skin-enlarging: 0.1,
    skin-thickened: 0.07, skin-ulcer: 0.025, breast-pain: 0.16, breast-pain-cyclical: 0.005, fatigue: 0.11,
    nipple-discharge: 0.1, nipple-discharge-bloody: 0.08, galactorrhoea: 0.002, weight-loss: 0.09, poor-appetite: 0.06,
    bone-pain: 0.05, general-weakness: 0.05, malaise: 0.05, back-pain: 0.04, breast-redness: 0.04, chest-pain: 0.04,
    nipple-soreness: 0.04, breathlessness: 0.03, arm-pain: 0.03, nipple-eczema: 0.03, cough: 0.02, itch: 0.02,
    arm-swelling: 0.02, night-sweats: 0.02, breast-lump-growing: 0.12, breast-ulcer: 0.04, armpit-pain: 0.04 }

inflammatory-breast-cancer:
  name: Inflammatory breast cancer
  icd10: C50.8
  urgency: urgent-referral
  incidence: 1.4
  female: 0.995
  age: { 0: 0, 18: 0.02, 32: 2.5, 52: 11, 85: 10 }
  duration: { days: 9, weeks: 58, months: 33 }
  sudden: 0.05
  episodic: 0.02
  risks: { obesity: 2.5, family-breast-cancer: 1.8, origin-african: 1.7, recent-antibiotics: 3 }
  confirm: Core and skin biopsy of any mastitis that does not settle.
  links: {
    breast-redness: 0.94, imaging-breast-suspicious: 0.82, breast-skin-dimpling: 0.8, lymphadenopathy: 0.68,
    nodes-axillary: 0.66, nodes-hard: 0.35, skin-change: 0.6, skin-red: 0.5, hot-red-skin: 0.42, skin-swollen: 0.35,
    skin-thickened: 0.33, skin-enlarging: 0.25, rash: 0.2, skin-lump: 0.1, breast-pain: 0.56,
    breast-pain-cyclical: 0.005, breast-lump: 0.62, breast-lump-hard: 0.34, nipple-retraction: 0.42, itch: 0.17,
    fatigue: 0.15, nipple-soreness: 0.15, malaise: 0.1, weight-loss: 0.1, nipple-discharge: 0.08, poor-appetite: 0.07,
    bone-pain: 0.05, fever: 0.05, arm-swelling: 0.05, skin-enlarging-fast: 0.2, skin-trunk: 0.2,
    breast-lump-growing: 0.4, breast-ulcer: 0.08, nodes-cervical: 0.06, nodes-supraclavicular: 0.15, skin-ulcer: 0.05,
    skin-nodules: 0.06 }

paget-disease-of-nipple:
  name: Paget's disease of the nipple
  synonyms: [Paget disease of the breast, mammary Paget disease]
  icd10: C50.0
  urgency: urgent-referral
  incidence: 1
  female: 0.99
  age: { 0: 0, 22: 0.05, 40: 2, 60: 10, 85: 13 }
  duration: { weeks: 17, months: 71, years: 12 }
  sudden: 0.01
  episodic: 0.1
  risks: { family-breast-cancer: 2, known-breast-cancer: 3, topical-steroid: 2.5 }
  confirm: Punch biopsy of the nipple, with mammography.
  links: {
    nipple-eczema: 0.95, skin-change: 0.68, skin-one-sided: 0.52, skin-red: 0.5, rash: 0.45, rash-eczematous: 0.4,
    skin-scale: 0.45, skin-crust: 0.38, skin-enlarging: 0.3, skin-not-healing: 0.3, skin-weeping: 0.22,
    skin-painful: 0.17, plaques: 0.15, skin-bleeding: 0.15, skin-burning: 0.15, skin-erosions: 0.15, skin-ulcer: 0.15,
    skin-pus: 0.08, vesicles: 0.07, skin-yellow: 0.06, imaging-breast-suspicious: 0.52, itch: 0.5,
    nipple-soreness: 0.48, nipple-discharge: 0.42, nipple-discharge-bloody: 0.3, breast-redness: 0.4, breast-lump: 0.38,
    breast-lump-hard: 0.27, nipple-retraction: 0.24, breast-pain: 0.22, nodes-axillary: 0.17, breast-ulcer: 0.15,
    skin-trunk: 0.3 }

fibroadenoma:
  name: Fibroadenoma
  synonyms: [fibroadenoma of the breast]
  icd10: D24
  urgency: routine
  incidence: 220
  female: 1
  age: { 0: 0, 10: 0.1, 16: 8, 24: 15, 35: 8, 48: 2.5, 60: 0.4, 85: 0.1 }
  duration: { days: 20, weeks: 42, months: 33, years: 5 }
  sudden: 0.04
  episodic: 0.04
  risks: { origin-african: 1.7, pregnant: 1.3 }
  confirm: Ultrasound, with core biopsy over the age of 25.
  links: {
    breast-lump: 0.95, breast-lump-mobile: 0.9, breast-lump-painless: 0.82, breast-lump-hard: 0.12,
    breast-nodularity: 0.05, breast-lump-fluctuant: 0.015, breast-pain: 0.13, breast-pain-cyclical: 0.08, anxiety: 0.08,
    premenstrual-pattern: 0.06, skin-enlarging: 0.06, skin-lump: 0.05, skin-lump-mobile: 0.045,
    breast-lump-growing: 0.03 }

phyllodes-tumour:
  name: Phyllodes tumour
  icd10: D48.6
  urgency: urgent-referral
  incidence: 1.2
  female: 1
  age: { 0: 0, 13: 0.3, 28: 3, 45: 12, 62: 5, 85: 2 }
  duration: { weeks: 28, months: 64, years: 8 }
  sudden: 0.02
  episodic: 0.02
  confirm: Core biopsy or excision of a large or fast-growing lump.
  links: {
    breast-lump: 0.95, breast-lump-painless: 0.8, breast-lump-mobile: 0.78, breast-lump-hard: 0.14,
    breast-nodularity: 0.02, skin-enlarging: 0.12, skin-enlarging-fast: 0.1, imaging-breast-suspicious: 0.4,
    breast-pain: 0.14, breast-redness: 0.12, skin-change: 0.18, breast-skin-dimpling: 0.04, anxiety: 0.08,
    nodes-axillary: 0.06, breast-lump-growing: 0.82, breast-ulcer: 0.03 }

breast-cyst:
  name: Breast cyst
  synonyms: [simple cyst of the breast]
  icd10: N60.0
  urgency: routine
  incidence: 210
  female: 1
  age: { 0: 0, 14: 0.2, 28: 2.5, 40: 11, 48: 15, 57: 3.5, 75: 0.6 }
  duration: { hours: 3, days: 40, weeks: 42, months: 15 }
  sudden: 0.25
  episodic: 0.2
  risks: { hormone-replacement: 2, postmenopausal: 0.5 }
  confirm: Ultrasound, with aspiration if it is troublesome.
  links: {
    breast-lump: 0.95, breast-lump-mobile: 0.78, breast-lump-fluctuant: 0.52, breast-lump-painless: 0.42,
    breast-nodularity: 0.14, breast-lump-hard: 0.04, breast-pain: 0.52, breast-pain-cyclical: 0.3,
    premenstrual-pattern: 0.17, anxiety: 0.1, breast-redness: 0.03, nipple-discharge: 0.03, breast-lump-growing: 0.03 }

fibrocystic-breast-change:
  name: Fibrocystic breast change
  synonyms: [fibrocystic disease, benign breast nodularity, fibroadenosis, sclerosing adenosis]
  icd10: N60.1
  urgency: routine
  incidence: 380
  female: 1
  age: { 0: 0, 12: 0.2, 22: 6, 38: 13, 48: 11, 57: 2, 80: 0.3 }
  duration: { days: 10, weeks: 28, months: 47, years: 15 }
  sudden: 0.03
  episodic: 0.75
  risks: { hormone-replacement: 1.7, high-caffeine: 1.2, postmenopausal: 0.3 }
  confirm: Re-examine after a period; refer any lump that persists.
  links: {
    breast-lump: 0.92, breast-nodularity: 0.78, breast-lump-mobile: 0.42, breast-lump-painless: 0.14,
    breast-lump-fluctuant: 0.12, breast-lump-hard: 0.015, breast-pain: 0.82, breast-pain-cyclical: 0.7,
    premenstrual-pattern: 0.58, anxiety: 0.1, nipple-discharge: 0.08, nipple-discharge-green: 0.055,
    nipple-discharge-bloody: 0.002, nipple-soreness: 0.08, breast-redness: 0.06, chest-pain: 0.04, nodes-axillary: 0.02,
    breast-lump-growing: 0.008 }

mastalgia:
  name: Benign mastalgia
  synonyms: [cyclical mastalgia, non-cyclical breast pain]
  icd10: N64.4
  urgency: self-care
  incidence: 520
  female: 1
  age: { 0: 0, 9: 0.3, 16: 5, 35: 12, 48: 12, 60: 4, 85: 1.5 }
  duration: { days: 17, weeks: 36, months: 39, years: 8 }
  sudden: 0.05
  episodic: 0.75
  risks: { hormone-replacement: 2, combined-contraceptive: 1.5, high-caffeine: 1.2 }
  confirm: A normal examination and a pain diary; pregnancy test.
  links: {
    breast-pain: 0.95, breast-pain-cyclical: 0.62, premenstrual-pattern: 0.58, anxiety: 0.14, chest-pain: 0.14,
    chest-wall-tenderness: 0.1, breast-lump: 0.2, breast-nodularity: 0.11, breast-lump-hard: 0.002,
    nipple-soreness: 0.1, bloating: 0.08, irritability: 0.07, insomnia: 0.05, arm-pain: 0.05, armpit-pain: 0.15 }

mastitis:
  name: Mastitis
  synonyms: [lactational mastitis, puerperal mastitis, periductal mastitis]
  icd10: N61
  urgency: same-day
  incidence: 260
  female: 1
  age: { 0: 0.2, 12: 0.1, 20: 5, 31: 14, 40: 6, 50: 1.3, 80: 0.4 }
  duration: { hours: 33, days: 62, weeks: 5 }
  sudden: 0.35
  episodic: 0.07
  risks: { breastfeeding: 120, postpartum: 10, smoker: 1.8, diabetes: 1.4, breast-injury: 2 }
  confirm: Clinical; ultrasound if a lump remains, and refer if it does not settle.
  links: {
    breast-pain: 0.95, breast-pain-cyclical: 0.005, breast-redness: 0.92, fever: 0.72,
    raised-inflammatory-markers: 0.65, malaise: 0.62, flu-like-illness: 0.42, raised-white-cells: 0.5, chills: 0.48,
    rigors: 0.15, nipple-soreness: 0.48, myalgia: 0.45, hot-red-skin: 0.45, red-streaks: 0.1, skin-red: 0.45,
    skin-painful: 0.25, skin-swollen: 0.2, fatigue: 0.42, breast-lump: 0.5, breast-lump-hard: 0.08,
    breast-lump-mobile: 0.04, breast-lump-fluctuant: 0.01, breast-lump-painless: 0.005, tachycardia: 0.27,
    lymphadenopathy: 0.22, nodes-axillary: 0.21, nodes-tender: 0.19, headache: 0.17, general-weakness: 0.15,
    poor-appetite: 0.15, sweating: 0.14, lactation-failure: 0.12, nausea: 0.12, nipple-discharge: 0.1, anxiety: 0.08,
    chest-pain: 0.05, vomiting: 0.03, nipple-eczema: 0.05, breast-skin-dimpling: 0.03, armpit-pain: 0.12 }

breast-abscess:
  name: Breast abscess
  icd10: N61
  urgency: same-day
  incidence: 35
  female: 1
  age: { 0: 0.3, 12: 0.2, 20: 6, 31: 13, 42: 7, 55: 2, 80: 0.6 }
  duration: { hours: 4, days: 66, weeks: 30 }
  sudden: 0.1
  episodic: 0.1
  risks: {
    breastfeeding: 40, postpartum: 6, smoker: 3.5, diabetes: 2.3, recent-antibiotics: 6, needle-exposure: 2,
    breast-injury: 2 }
  confirm: Ultrasound with aspiration.
  links: {
    breast-pain: 0.95, breast-pain-cyclical: 0.005, breast-lump: 0.93, breast-lump-fluctuant: 0.76,
    breast-lump-hard: 0.08, breast-lump-mobile: 0.08, breast-lump-painless: 0.005, breast-redness: 0.9,
    raised-inflammatory-markers: 0.8, fever: 0.68, raised-white-cells: 0.68, malaise: 0.52, flu-like-illness: 0.2,
    hot-red-skin: 0.45, skin-red: 0.45, skin-swollen: 0.25, skin-pus: 0.15, chills: 0.42, fatigue: 0.35,
    lymphadenopathy: 0.33, nodes-axillary: 0.32, nodes-tender: 0.29, nipple-soreness: 0.3, tachycardia: 0.3,
    nipple-discharge: 0.25, nipple-discharge-green: 0.21, myalgia: 0.22, poor-appetite: 0.15, sweating: 0.15,
    nausea: 0.12, headache: 0.1, nipple-retraction: 0.1, nipple-discharge-bloody: 0.03, breast-skin-dimpling: 0.05,
    skin-painful: 0.25, skin-lump: 0.15, skin-lump-fluctuant: 0.12, fever-high: 0.3, breast-lump-growing: 0.2,
    breast-ulcer: 0.03 }

galactocele:
  name: Blocked milk duct or galactocele
  synonyms: [galactocele, blocked milk duct, plugged duct]
  icd10: O92.7
  urgency: self-care
  incidence: 60
  female: 1
  age: { 0: 0, 13: 0, 20: 5, 31: 13, 40: 6, 47: 0.5, 55: 0 }
  duration: { hours: 20, days: 50, weeks: 26, months: 4 }
  sudden: 0.2
  episodic: 0.22
  risks: { breastfeeding: 400, postpartum: 10 }
  confirm: Settles with feeding; ultrasound if a lump lasts over a week.
  links: {
    breast-lump: 0.95, breast-lump-mobile: 0.58, breast-lump-fluctuant: 0.35, breast-lump-painless: 0.33,
    breast-lump-hard: 0.05, breast-pain: 0.62, breast-pain-cyclical: 0.005, nipple-soreness: 0.22, galactorrhoea: 0.17,
    breast-redness: 0.14, nipple-discharge: 0.2, lactation-failure: 0.12, fever: 0.02 }

duct-ectasia:
  name: Mammary duct ectasia
  synonyms: [duct ectasia]
  icd10: N60.4
  urgency: routine
  incidence: 38
  female: 1
  age: { 0: 0, 18: 0.3, 35: 3, 52: 13, 70: 8, 88: 4 }
  duration: { days: 10, weeks: 40, months: 44, years: 6 }
  sudden: 0.04
  episodic: 0.5
  risks: { smoker: 3, multiparous: 1.4 }
  confirm: Breast clinic assessment with imaging.
  links: {
    nipple-discharge: 0.88, nipple-discharge-green: 0.74, nipple-discharge-bloody: 0.08, galactorrhoea: 0.05,
    nipple-retraction: 0.42, breast-pain: 0.38, breast-pain-cyclical: 0.02, breast-lump: 0.3, nipple-soreness: 0.22,
    breast-redness: 0.13, breast-lump-hard: 0.07, nipple-eczema: 0.05, itch: 0.06, fever: 0.03, nodes-axillary: 0.04,
    anxiety: 0.06 }

intraductal-papilloma:
  name: Intraductal papilloma
  synonyms: [duct papilloma]
  icd10: D24
  urgency: routine
  incidence: 18
  female: 1
  age: { 0: 0, 16: 0.3, 30: 4, 45: 13, 60: 7, 85: 2.5 }
  duration: { days: 17, weeks: 48, months: 33, years: 2 }
  sudden: 0.1
  episodic: 0.62
  confirm: Ultrasound and mammography, with biopsy or duct excision.
  links: {
    nipple-discharge: 0.93, nipple-discharge-bloody: 0.74, nipple-discharge-green: 0.04, galactorrhoea: 0.015,
    breast-lump: 0.24, breast-lump-painless: 0.19, breast-lump-hard: 0.01, imaging-breast-suspicious: 0.14,
    breast-pain: 0.1, nipple-soreness: 0.05, anxiety: 0.08, breast-lump-mobile: 0.12, skin-change: 0.04 }

breast-fat-necrosis:
  name: Fat necrosis of the breast
  icd10: N64.1
  urgency: routine
  incidence: 16
  female: 1
  age: { 0: 0, 16: 0.5, 35: 4, 55: 11, 85: 8 }
  duration: { days: 12, weeks: 55, months: 32, years: 1 }
  sudden: 0.05
  episodic: 0.02
  risks: {
    recent-surgery: 4, radiotherapy: 5, obesity: 2, known-breast-cancer: 4, anticoagulant: 2, breast-injury: 40,
    contact-sport: 2 }
  synonyms: [breast fat necrosis, traumatic fat necrosis]
  confirm: Triple assessment, since it mimics cancer.
  links: {
    breast-lump: 0.95, breast-lump-hard: 0.58, breast-lump-painless: 0.58, breast-lump-mobile: 0.17,
    breast-nodularity: 0.02, injury: 0.5, chest-injury: 0.35, injury-direct-blow: 0.33, injury-road-crash: 0.2,
    imaging-breast-suspicious: 0.35, breast-pain: 0.33, bruising: 0.33, breast-skin-dimpling: 0.2, breast-redness: 0.2,
    nipple-retraction: 0.08, skin-change: 0.15, skin-red: 0.08, skin-thickened: 0.06, anxiety: 0.08 }

breast-engorgement:
  name: Breast engorgement
  synonyms: [engorged breasts, milk engorgement]
  icd10: O92.2
  urgency: self-care
  incidence: 45
  female: 1
  age: { 0: 0, 13: 0, 20: 6, 31: 13, 40: 6, 47: 0.5, 54: 0 }
  duration: { hours: 45, days: 53, weeks: 2 }
  sudden: 0.2
  episodic: 0.1
  risks: { postpartum: 500, breastfeeding: 30, caesarean-section: 1.4 }
  confirm: Both breasts are tense in the first week after birth and soften with feeding, without a red wedge or high fever.
  links: {
    breast-pain: 0.94, breast-pain-cyclical: 0.005, breast-lump: 0.68, breast-nodularity: 0.52, breast-lump-hard: 0.2,
    breast-lump-painless: 0.02, breast-redness: 0.4, nipple-soreness: 0.35, lactation-failure: 0.28,
    nipple-discharge: 0.25, galactorrhoea: 0.24, nipple-retraction: 0.2, fever: 0.18, fever-low-grade: 0.16,
    fever-high: 0.005, fatigue: 0.2, insomnia: 0.15, anxiety: 0.14, skin-swollen: 0.14, nodes-axillary: 0.08,
    malaise: 0.08, tearfulness: 0.08 }

nipple-thrush:
  name: Nipple thrush
  synonyms: [breast candidiasis, ductal candidiasis]
  icd10: B37.2
  urgency: routine
  incidence: 30
  female: 1
  age: { 0: 0, 13: 0, 20: 6, 31: 13, 40: 6, 47: 0.5, 54: 0 }
  duration: { days: 52, weeks: 44, months: 4 }
  sudden: 0.06
  episodic: 0.35
  risks: { breastfeeding: 1000, recent-antibiotics: 4, postpartum: 3 }
  confirm: Burning of both nipples after feeds despite a good latch, often with thrush in the baby.
  links: {
    nipple-soreness: 0.93, breast-pain: 0.8, breast-pain-cyclical: 0.005, nipple-eczema: 0.58, itch: 0.3,
    skin-burning: 0.25, skin-red: 0.25, breast-redness: 0.18, skin-cracked: 0.15, skin-scale: 0.12, vulval-itch: 0.1,
    tearfulness: 0.1, insomnia: 0.08 }
