atopic-eczema:
  name: Atopic eczema
  synonyms: [atopic dermatitis, eczema, infantile eczema, flexural eczema, eczematous dermatitis]
  icd10: L20.9
  urgency: routine
  incidence: 2400
  female: 0.54
  age: { 0: 10, 2: 9, 6: 4, 15: 2.2, 35: 1.2, 80: 1.3 }
  duration: { hours: 1, days: 10, weeks: 28, months: 36, years: 25 }
  sudden: 0.02
  episodic: 0.65
  risks: { known-eczema: 15, atopy: 5, known-asthma: 2.5, family-atopy: 3, known-allergy: 2, stress: 1.4 }
  confirm: Clinical; an itchy, relapsing rash of typical distribution on dry skin.
  links: {
    itch: 0.95, excoriations: 0.6, itch-night: 0.5, itch-severe: 0.4, skin-change: 0.95, rash: 0.92,
    rash-eczematous: 0.75, skin-red: 0.85, skin-symmetrical: 0.8, skin-flexures: 0.62, skin-arms: 0.6,
    skin-wrists: 0.27, skin-scale: 0.55, skin-legs: 0.5, skin-face: 0.4, skin-cheeks: 0.25, skin-around-eyes: 0.12,
    skin-worse-cold: 0.35, skin-hands: 0.33, papules: 0.3, skin-neck: 0.3, skin-thickened: 0.3, skin-worse-washing: 0.3,
    skin-cracked: 0.25, skin-worse-heat: 0.25, plaques: 0.17, skin-crust: 0.17, skin-weeping: 0.17,
    skin-extensors: 0.12, skin-bleeding: 0.1, skin-well-defined: 0.07, vesicles: 0.06, skin-one-sided: 0.04,
    skin-lesion: 0.02, skin-lump: 0.003, dry-skin: 0.85, raised-ige: 0.65, insomnia: 0.3, eosinophilia: 0.2,
    excessive-crying: 0.15, irritability: 0.08, skin-trunk: 0.35, skin-brown: 0.1, skin-white: 0.06, skin-peeling: 0.08,
    skin-painful: 0.12, skin-after-food: 0.06, skin-scalp: 0.1, seasonal-symptoms: 0.08, macules: 0.4, fatigue: 0.06,
    cracked-lips: 0.06, skin-warty: 0.25, hyperpigmentation: 0.08, skin-folds: 0.2, sneezing: 0.06, anxiety: 0.04,
    itchy-eyes: 0.06, eyelid-redness: 0.06, runny-nose: 0.06, wheeze: 0.04, lymphadenopathy: 0.04,
    nasal-mucosa-pale: 0.08, poor-concentration: 0.03, low-mood: 0.04, hand-pain: 0.02, nipple-eczema: 0.01,
    skin-enlarging: 0.15, skin-erosions: 0.15, skin-widespread: 0.25 }

allergic-contact-dermatitis:
  name: Allergic contact dermatitis
  synonyms: [
    contact allergy, contact dermatitis, nickel dermatitis, poison ivy dermatitis, toxicodendron dermatitis,
    rhus dermatitis, shoe dermatitis ]
  icd10: L23.9
  urgency: routine
  incidence: 650
  female: 0.66
  age: { 0: 0.5, 8: 3, 18: 10, 55: 10, 85: 6 }
  duration: { hours: 6, days: 40, weeks: 30, months: 20, years: 4 }
  sudden: 0.08
  episodic: 0.35
  risks: {
    new-skin-product: 10, contact-allergen: 10, gardening: 3, wet-work: 2, known-allergy: 2, healthcare-work: 1.6,
    tick-exposure: 2.5 }
  confirm: The rash maps to a contact and clears on avoiding it; patch testing names the allergen.
  links: {
    skin-change: 0.95, rash: 0.92, rash-eczematous: 0.6, skin-red: 0.9, skin-after-contact: 0.58,
    skin-well-defined: 0.5, papules: 0.42, skin-hands: 0.38, blisters: 0.35, vesicles: 0.32, bullae: 0.06,
    skin-arms: 0.35, skin-wrists: 0.2, skin-scale: 0.35, skin-swollen: 0.3, skin-face: 0.28, skin-around-eyes: 0.13,
    skin-burning: 0.25, skin-weeping: 0.25, skin-neck: 0.18, skin-trunk: 0.18, plaques: 0.17, skin-crust: 0.15,
    skin-linear: 0.18, skin-ear: 0.08, skin-lesion: 0.04, skin-widespread: 0.04, skin-lump: 0.003, itch: 0.92,
    itch-severe: 0.4, itch-generalised: 0.03, patch-test-positive: 0.88, dry-skin: 0.28, eyelid-redness: 0.1,
    eyelid-swelling: 0.12, facial-swelling: 0.05, red-streaks: 0.03, skin-legs: 0.25, hot-red-skin: 0.08,
    skin-cracked: 0.15, skin-painful: 0.15, skin-feet: 0.08, hives: 0.04, excoriations: 0.3, insomnia: 0.08,
    itch-scalp: 0.08, skin-scalp: 0.08, anxiety: 0.04, irritability: 0.03, hyperpigmentation: 0.12, hand-swelling: 0.1,
    hand-pain: 0.08, finger-pain: 0.06, nail-change: 0.06, joint-hot: 0.02, lip-tongue-swelling: 0.03,
    cracked-lips: 0.04, itchy-eyes: 0.07, red-eye: 0.03, ear-itch: 0.04, vulval-itch: 0.03, anal-itch: 0.02,
    pinna-swollen: 0.02 }

irritant-contact-dermatitis:
  name: Irritant contact dermatitis
  synonyms: [hand dermatitis, hand eczema, occupational dermatitis]
  icd10: L24.9
  urgency: routine
  incidence: 700
  female: 0.64
  age: { 0: 2, 10: 2, 20: 10, 55: 8, 80: 4 }
  duration: { hours: 3, days: 15, weeks: 37, months: 37, years: 8 }
  sudden: 0.04
  episodic: 0.4
  risks: { wet-work: 12, healthcare-work: 3, known-eczema: 3, new-skin-product: 3, manual-work: 2 }
  confirm: Clinical; it improves away from the irritant, and patch tests are negative.
  links: {
    skin-change: 0.95, skin-red: 0.87, rash: 0.85, rash-eczematous: 0.6, skin-hands: 0.82, skin-finger-webs: 0.35,
    skin-palms: 0.25, skin-worse-washing: 0.75, skin-symmetrical: 0.7, skin-cracked: 0.58, skin-scale: 0.55,
    skin-burning: 0.45, skin-painful: 0.4, skin-worse-cold: 0.3, skin-after-contact: 0.2, skin-peeling: 0.2,
    skin-wrists: 0.15, skin-thickened: 0.15, skin-bleeding: 0.1, vesicles: 0.08, skin-face: 0.08, skin-legs: 0.04,
    skin-trunk: 0.03, skin-lesion: 0.02, skin-widespread: 0.01, skin-lump: 0.003, dry-skin: 0.75, itch: 0.7,
    itch-generalised: 0.01, skin-swollen: 0.15, blisters: 0.12, skin-arms: 0.22, skin-weeping: 0.08, hand-pain: 0.1,
    macules: 0.3, skin-warty: 0.3, finger-pain: 0.07, insomnia: 0.08, anxiety: 0.04, irritability: 0.03,
    hand-swelling: 0.1, nail-change: 0.06, joint-hot: 0.02, skin-erosions: 0.12 }

seborrhoeic-dermatitis:
  name: Seborrhoeic dermatitis
  synonyms: [seborrhoeic eczema, pityriasis capitis, dandruff]
  icd10: L21.9
  urgency: routine
  incidence: 520
  female: 0.44
  age: { 0: 0.2, 10: 1, 18: 9, 40: 10, 80: 11 }
  duration: { days: 4, weeks: 22, months: 44, years: 30 }
  sudden: 0.01
  episodic: 0.65
  risks: { known-hiv: 8, known-parkinsons: 4, stress: 1.5, heavy-alcohol: 1.5 }
  confirm: Clinical; consider an HIV test if it is severe or sudden.
  links: {
    skin-change: 0.95, skin-scale: 0.92, dandruff: 0.72, skin-scale-greasy: 0.6, skin-scalp: 0.8, rash: 0.75,
    rash-eczematous: 0.25, skin-red: 0.75, skin-symmetrical: 0.7, skin-face: 0.62, skin-nasolabial: 0.55,
    skin-nose: 0.22, skin-beard: 0.1, skin-ear: 0.33, skin-worse-cold: 0.3, plaques: 0.2, skin-trunk: 0.2,
    skin-yellow: 0.2, skin-folds: 0.1, skin-arms: 0.02, skin-legs: 0.02, skin-lesion: 0.02, skin-widespread: 0.02,
    skin-hands: 0.01, skin-lump: 0.003, itch: 0.65, itch-scalp: 0.55, itch-severe: 0.05, oily-skin: 0.35,
    dry-skin: 0.15, lid-margin-crusting: 0.15, ear-itch: 0.12, macules: 0.45, skin-crust: 0.2, skin-cheeks: 0.25,
    skin-white: 0.15, skin-burning: 0.15, hair-loss: 0.07, eyelid-redness: 0.07, skin-peeling: 0.1, insomnia: 0.08,
    anxiety: 0.04, irritability: 0.03, flushing: 0.04, gritty-eye: 0.05, itchy-eyes: 0.05, scalp-tenderness: 0.03 }

discoid-eczema:
  name: Discoid eczema
  synonyms: [nummular eczema, nummular dermatitis]
  icd10: L30.0
  urgency: routine
  incidence: 130
  female: 0.45
  age: { 0: 2, 20: 6, 60: 10, 85: 9 }
  duration: { days: 4, weeks: 36, months: 48, years: 12 }
  sudden: 0.01
  episodic: 0.45
  risks: { known-eczema: 3, heavy-alcohol: 1.8, atopy: 1.5 }
  confirm: Clinical; skin scrapings exclude ringworm.
  links: {
    skin-change: 0.95, skin-round: 0.92, skin-red: 0.87, rash: 0.85, rash-eczematous: 0.65, skin-legs: 0.75,
    skin-lower-legs: 0.6, skin-well-defined: 0.7, plaques: 0.65, skin-scale: 0.6, skin-symmetrical: 0.55,
    skin-arms: 0.5, skin-crust: 0.4, skin-weeping: 0.35, skin-worse-cold: 0.3, vesicles: 0.2, skin-annular: 0.08,
    skin-lesion: 0.08, skin-face: 0.03, itch: 0.92, itch-severe: 0.45, dry-skin: 0.6, excoriations: 0.4,
    itch-night: 0.35, skin-trunk: 0.3, papules: 0.25, insomnia: 0.15, skin-burning: 0.15, skin-multiple: 0.8,
    anxiety: 0.04, irritability: 0.03, hyperpigmentation: 0.12 }

pompholyx:
  name: Pompholyx
  synonyms: [dyshidrotic eczema, vesicular hand eczema, dyshidrosis]
  icd10: L30.1
  urgency: routine
  incidence: 120
  female: 0.6
  age: { 0: 0.2, 10: 3, 25: 10, 45: 7, 80: 2 }
  duration: { hours: 3, days: 40, weeks: 33, months: 18, years: 6 }
  sudden: 0.1
  episodic: 0.7
  risks: { known-eczema: 3, wet-work: 2.5, stress: 1.8, contact-allergen: 2 }
  confirm: Clinical; deep, itchy vesicles on the palms, sides of the fingers or soles.
  links: {
    skin-change: 0.95, blisters: 0.93, vesicles: 0.92, bullae: 0.1, skin-hands: 0.88, skin-palms: 0.7,
    skin-finger-webs: 0.2, skin-symmetrical: 0.8, rash: 0.7, skin-peeling: 0.45, skin-red: 0.4, skin-worse-heat: 0.35,
    skin-burning: 0.3, skin-cracked: 0.3, skin-feet: 0.3, skin-soles: 0.27, skin-grouped: 0.3, skin-scale: 0.3,
    skin-arms: 0.03, skin-legs: 0.02, skin-lesion: 0.02, skin-face: 0.01, skin-trunk: 0.01, skin-widespread: 0.005,
    itch: 0.93, itch-palms-soles: 0.7, itch-severe: 0.55, dry-skin: 0.25, sweaty-palms-armpits: 0.2, skin-painful: 0.3,
    skin-weeping: 0.2, skin-worse-washing: 0.3, nail-change: 0.08, skin-swollen: 0.12, skin-multiple: 0.8,
    insomnia: 0.08, anxiety: 0.04, irritability: 0.03, hand-swelling: 0.1, hand-pain: 0.08, finger-pain: 0.06,
    joint-hot: 0.02, seasonal-symptoms: 0.15 }

venous-eczema:
  name: Venous eczema
  synonyms: [varicose eczema, stasis dermatitis, gravitational eczema]
  icd10: I83.1
  urgency: routine
  incidence: 260
  female: 0.58
  age: { 0: 0, 20: 0.05, 45: 1.5, 65: 7, 85: 18 }
  duration: { days: 5, weeks: 25, months: 48, years: 22 }
  sudden: 0.01
  episodic: 0.3
  risks: {
    obesity: 2.5, known-venous-thromboembolism: 4, prolonged-standing: 2, immobility: 2, known-heart-failure: 2,
    known-cellulitis: 2 }
  confirm: Clinical; measure the ankle-brachial index before compression.
  links: {
    skin-change: 0.95, skin-legs: 0.95, skin-lower-legs: 0.94, skin-gaiter: 0.6, skin-red: 0.83, rash: 0.8,
    rash-eczematous: 0.6, skin-symmetrical: 0.7, skin-scale: 0.65, skin-brown: 0.5, skin-swollen: 0.35,
    skin-thickened: 0.25, skin-weeping: 0.25, skin-crust: 0.2, hot-red-skin: 0.1, skin-ulcer: 0.06, skin-arms: 0.02,
    skin-lesion: 0.02, skin-trunk: 0.02, skin-widespread: 0.02, skin-face: 0.005, itch: 0.8, venous-skin-changes: 0.7,
    leg-oedema: 0.62, leg-oedema-pitting: 0.5, leg-oedema-evening: 0.4, varicose-veins-visible: 0.62, dry-skin: 0.55,
    heavy-legs: 0.42, leg-pain: 0.2, excoriations: 0.3, skin-painful: 0.2, skin-firm: 0.15, hyperpigmentation: 0.2,
    plaques: 0.2, insomnia: 0.08, anxiety: 0.04, irritability: 0.03, skin-feet: 0.15, skin-erosions: 0.12,
    skin-cracked: 0.15, leg-swelling-one-side: 0.2, ankle-pain: 0.08, foot-pain: 0.05, leg-cramps: 0.15,
    calf-pain: 0.08 }

asteatotic-eczema:
  name: Asteatotic eczema
  synonyms: [xerotic eczema, xerosis cutis, winter itch, eczema craquele, dry skin, xerosis, senile pruritus]
  icd10: L85.3
  urgency: self-care
  incidence: 150
  age: { 0: 1, 30: 1, 55: 3, 70: 8, 90: 18 }
  duration: { days: 5, weeks: 33, months: 47, years: 15 }
  sudden: 0.01
  episodic: 0.35
  risks: { care-home: 2.5, diuretic: 1.6, known-hypothyroidism: 2, cold-exposure: 2, retinoid: 5 }
  confirm: Clinical; if itch persists, check blood count, ferritin, and kidney, liver and thyroid function.
  links: {
    dry-skin: 0.95, itch: 0.88, excoriations: 0.42, itch-generalised: 0.35, itch-night: 0.3, itch-after-bath: 0.25,
    skin-change: 0.75, skin-legs: 0.65, skin-lower-legs: 0.6, skin-scale: 0.62, skin-symmetrical: 0.6,
    skin-worse-cold: 0.5, skin-cracked: 0.48, rash: 0.35, rash-eczematous: 0.25, skin-worse-washing: 0.35,
    skin-arms: 0.3, skin-red: 0.3, skin-face: 0.03, skin-lesion: 0.01, insomnia: 0.12, skin-warty: 0.35, anxiety: 0.04,
    irritability: 0.03 }

lichen-simplex:
  name: Lichen simplex chronicus
  synonyms: [neurodermatitis]
  icd10: L28.0
  urgency: routine
  incidence: 80
  female: 0.62
  age: { 0: 0.1, 15: 2, 40: 10, 80: 8 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.01
  episodic: 0.3
  risks: { known-eczema: 3, stress: 2, known-anxiety: 2 }
  confirm: Clinical; a leathery plaque within reach of the scratching hand.
  links: {
    itch: 0.95, excoriations: 0.7, itch-severe: 0.65, itch-night: 0.5, itch-generalised: 0.02, skin-change: 0.95,
    skin-thickened: 0.92, plaques: 0.78, skin-well-defined: 0.6, rash: 0.55, skin-one-sided: 0.55, skin-scale: 0.5,
    skin-brown: 0.42, skin-lower-legs: 0.42, skin-lesion: 0.35, skin-neck: 0.3, skin-arms: 0.25, skin-trunk: 0.06,
    skin-face: 0.02, skin-widespread: 0.01, dry-skin: 0.3, insomnia: 0.15, anxiety: 0.2, skin-red: 0.45,
    skin-multiple: 0.16, irritability: 0.03, hyperpigmentation: 0.12, vulval-itch: 0.12, anal-itch: 0.06,
    itch-scalp: 0.1, skin-groin: 0.12 }

nodular-prurigo:
  name: Nodular prurigo
  synonyms: [prurigo nodularis]
  icd10: L28.1
  urgency: routine
  incidence: 12
  female: 0.58
  age: { 0: 0.05, 20: 2, 55: 10, 85: 9 }
  duration: { weeks: 4, months: 46, years: 50 }
  sudden: 0.01
  episodic: 0.2
  risks: { known-eczema: 4, known-kidney-disease: 2.5, known-hiv: 4, known-anxiety: 2, origin-african: 2.5 }
  confirm: Clinical, with blood tests for causes of itch; biopsy if in doubt.
  links: {
    itch: 0.95, excoriations: 0.88, itch-severe: 0.85, itch-night: 0.5, skin-change: 0.95, skin-nodules: 0.92,
    skin-legs: 0.85, skin-arms: 0.8, skin-symmetrical: 0.8, skin-firm: 0.7, rash: 0.65, skin-crust: 0.55, papules: 0.5,
    skin-extensors: 0.5, skin-thickened: 0.5, skin-brown: 0.45, skin-scarring: 0.4, skin-dome-shaped: 0.35,
    skin-bleeding: 0.3, skin-warty: 0.25, skin-face: 0.04, skin-lesion: 0.03, insomnia: 0.5, low-mood: 0.2,
    skin-multiple: 0.8, dry-skin: 0.1, anxiety: 0.04, irritability: 0.03, hyperpigmentation: 0.12 }

plaque-psoriasis:
  name: Psoriasis
  synonyms: [
    plaque psoriasis, psoriasis vulgaris, scalp psoriasis, chronic plaque psoriasis, inverse psoriasis, nail psoriasis ]
  icd10: L40.0
  urgency: routine
  prevalence: 2600
  age: { 0: 0.2, 8: 2, 22: 9, 40: 8, 60: 10, 85: 6 }
  duration: { days: 2, weeks: 16, months: 44, years: 38 }
  sudden: 0.01
  episodic: 0.5
  risks: {
    known-psoriasis: 30, family-psoriasis: 6, smoker: 1.7, obesity: 1.6, heavy-alcohol: 1.6, lithium: 3,
    beta-blocker: 1.4, stress: 1.4 }
  confirm: Clinical; look at the scalp, nails and joints.
  links: {
    skin-change: 0.95, skin-scale: 0.92, skin-scale-silvery: 0.75, dandruff: 0.38, plaques: 0.88, skin-red: 0.88,
    skin-salmon: 0.3, rash: 0.87, skin-well-defined: 0.87, skin-symmetrical: 0.78, skin-extensors: 0.75,
    skin-arms: 0.55, skin-legs: 0.55, skin-scalp: 0.55, skin-trunk: 0.45, skin-thickened: 0.42, skin-worse-cold: 0.33,
    skin-round: 0.25, skin-ear: 0.22, skin-at-injury-site: 0.2, skin-bleeding: 0.17, skin-buttocks: 0.17,
    skin-cracked: 0.17, skin-folds: 0.17, skin-face: 0.1, skin-one-sided: 0.05, skin-lesion: 0.04, blisters: 0.003,
    skin-lump: 0.003, itch: 0.62, itch-scalp: 0.3, nail-change: 0.42, nail-pitting: 0.33, onycholysis: 0.2,
    nail-discoloured: 0.14, nail-thickened: 0.14, dry-skin: 0.4, joint-pain: 0.12, low-mood: 0.08, skin-white: 0.2,
    macules: 0.35, skin-painful: 0.15, skin-burning: 0.12, papules: 0.3, skin-enlarging: 0.3, skin-peeling: 0.1,
    skin-crust: 0.1, morning-stiffness: 0.04, fatigue: 0.08, insomnia: 0.1, anxiety: 0.06, hair-loss: 0.03,
    irritability: 0.03, hyperpigmentation: 0.12, ear-itch: 0.06, anal-itch: 0.04, vulval-itch: 0.03,
    genital-lesion: 0.04, joint-swelling: 0.04, joint-hot: 0.03, social-withdrawal: 0.05, skin-hands: 0.2,
    skin-feet: 0.12, skin-palms: 0.08, finger-joint-pain: 0.06, skin-lower-legs: 0.35, skin-annular: 0.06,
    skin-widespread: 0.15 }

guttate-psoriasis:
  name: Guttate psoriasis
  icd10: L40.4
  urgency: routine
  incidence: 30
  female: 0.55
  age: { 0: 0.2, 6: 6, 18: 10, 30: 6, 50: 1.5, 80: 0.4 }
  duration: { days: 30, weeks: 55, months: 15 }
  sudden: 0.15
  episodic: 0.12
  risks: { recent-throat-infection: 15, recent-respiratory-infection: 4, family-psoriasis: 5, known-psoriasis: 8 }
  confirm: Clinical; a throat swab or antistreptolysin titre shows the trigger.
  links: {
    skin-change: 0.95, rash: 0.94, rash-guttate: 0.85, skin-trunk: 0.92, skin-red: 0.9, skin-salmon: 0.35,
    skin-scale: 0.88, skin-scale-silvery: 0.45, skin-arms: 0.75, skin-symmetrical: 0.75, papules: 0.72,
    skin-widespread: 0.72, skin-legs: 0.7, skin-well-defined: 0.6, plaques: 0.45, skin-round: 0.35, skin-scalp: 0.2,
    skin-palms: 0.01, skin-one-sided: 0.01, skin-lesion: 0.005, itch: 0.55, raised-aso: 0.55, sore-throat: 0.15,
    nail-pitting: 0.06, fever: 0.05, throat-red: 0.12, tonsils-enlarged: 0.1, skin-face: 0.15, skin-multiple: 0.8,
    insomnia: 0.08, dry-skin: 0.1, anxiety: 0.04, irritability: 0.03 }

generalised-pustular-psoriasis:
  name: Generalised pustular psoriasis
  synonyms: [von Zumbusch psoriasis, pustular psoriasis]
  icd10: L40.1
  urgency: emergency
  incidence: 0.4
  female: 0.6
  age: { 0: 0.5, 20: 4, 50: 10, 85: 8 }
  duration: { hours: 10, days: 62, weeks: 25, months: 3 }
  sudden: 0.25
  episodic: 0.3
  risks: { known-psoriasis: 50, corticosteroid: 5, stopped-medicine: 6, pregnant: 3 }
  confirm: Same-day dermatology assessment; the pustules are sterile, and biopsy confirms.
  links: {
    skin-change: 0.95, pustules: 0.95, rash: 0.94, erythroderma: 0.45, skin-red: 0.94, skin-widespread: 0.92,
    skin-trunk: 0.85, skin-painful: 0.7, skin-burning: 0.55, skin-scale: 0.55, plaques: 0.45, skin-folds: 0.45,
    skin-peeling: 0.4, raised-crp: 0.9, malaise: 0.8, fever: 0.75, raised-temperature: 0.65, raised-white-cells: 0.75,
    looks-unwell: 0.6, tachycardia: 0.55, chills: 0.5, fatigue: 0.5, itch: 0.45, low-albumin: 0.4, nail-change: 0.35,
    joint-pain: 0.3, dehydration: 0.25, low-calcium: 0.25, skin-arms: 0.7, skin-legs: 0.7, nausea: 0.2, headache: 0.2,
    myalgia: 0.25, poor-appetite: 0.3, general-weakness: 0.3, leg-oedema: 0.2, hot-red-skin: 0.4 }

palmoplantar-pustulosis:
  name: Palmoplantar pustulosis
  icd10: L40.3
  urgency: routine
  incidence: 12
  female: 0.8
  age: { 0: 0.02, 20: 2, 50: 10, 80: 4 }
  duration: { days: 3, weeks: 20, months: 50, years: 27 }
  sudden: 0.02
  episodic: 0.65
  risks: { smoker: 10, known-psoriasis: 5, family-psoriasis: 2 }
  confirm: Clinical; swabs and scrapings are negative.
  links: {
    skin-change: 0.95, pustules: 0.94, skin-soles: 0.85, skin-red: 0.82, rash: 0.75, skin-palms: 0.75, skin-scale: 0.75,
    skin-symmetrical: 0.75, skin-cracked: 0.5, skin-painful: 0.5, skin-brown: 0.45, skin-thickened: 0.4,
    skin-peeling: 0.35, skin-yellow: 0.3, skin-trunk: 0.02, skin-widespread: 0.01, skin-face: 0.005, itch: 0.6,
    itch-palms-soles: 0.5, nail-change: 0.3, joint-pain: 0.12, insomnia: 0.08, dry-skin: 0.1, anxiety: 0.04,
    irritability: 0.03 }

erythrodermic-dermatitis:
  name: Exfoliative dermatitis
  synonyms: [erythroderma, erythrodermic psoriasis]
  icd10: L26
  urgency: emergency
  incidence: 1.5
  female: 0.33
  age: { 0: 1, 20: 1.5, 60: 8, 85: 12 }
  duration: { hours: 2, days: 28, weeks: 45, months: 25 }
  sudden: 0.05
  episodic: 0.1
  risks: { known-psoriasis: 15, known-eczema: 8, new-medicine: 4, stopped-medicine: 3, known-blood-cancer: 4 }
  confirm: Redness of nine tenths of the skin; admission, with biopsy to find the cause.
  links: {
    skin-change: 0.95, rash: 0.95, erythroderma: 0.93, skin-red: 0.95, skin-widespread: 0.95, skin-trunk: 0.9,
    skin-scale: 0.88, skin-arms: 0.85, skin-legs: 0.85, skin-peeling: 0.7, hot-red-skin: 0.45, skin-painful: 0.35,
    skin-thickened: 0.3, itch: 0.85, itch-generalised: 0.75, itch-severe: 0.5, malaise: 0.65, raised-crp: 0.6,
    chills: 0.55, dry-skin: 0.5, fatigue: 0.5, leg-oedema: 0.45, low-albumin: 0.45, lymphadenopathy: 0.4,
    tachycardia: 0.4, fever: 0.35, nail-change: 0.35, dehydration: 0.3, eosinophilia: 0.3, hair-loss: 0.2,
    low-temperature: 0.1, insomnia: 0.08, anxiety: 0.04, irritability: 0.03 }

acne-vulgaris:
  name: Acne vulgaris
  synonyms: [acne, cystic acne, acne conglobata, acne fulminans, nodulocystic acne]
  icd10: L70.0
  urgency: routine
  incidence: 1300
  female: 0.6
  age: { 0: 0.2, 2: 0.02, 8: 0.2, 12: 5, 16: 12, 22: 7, 30: 2.5, 45: 0.6, 65: 0.05 }
  duration: { days: 1, weeks: 9, months: 50, years: 40 }
  sudden: 0.01
  episodic: 0.35
  risks: {
    known-polycystic-ovaries: 3, anabolic-steroids: 6, progestogen-contraceptive: 1.6, corticosteroid: 2, lithium: 2 }
  confirm: Clinical; comedones tell it from rosacea and folliculitis.
  links: {
    skin-change: 0.95, acne-spots: 0.93, skin-face: 0.93, skin-cheeks: 0.7, skin-around-mouth: 0.45, skin-nose: 0.35,
    comedones: 0.87, papules: 0.85, pustules: 0.8, rash: 0.8, skin-red: 0.75, skin-symmetrical: 0.7, skin-trunk: 0.52,
    skin-painful: 0.3, skin-scarring: 0.3, skin-nodules: 0.22, skin-brown: 0.15, skin-neck: 0.15, skin-pus: 0.12,
    skin-arms: 0.06, skin-scale: 0.03, skin-widespread: 0.03, skin-lesion: 0.02, skin-one-sided: 0.02, skin-legs: 0.01,
    skin-hands: 0.003, oily-skin: 0.7, premenstrual-pattern: 0.3, low-mood: 0.1, anxiety: 0.07, itch: 0.07,
    social-withdrawal: 0.06, skin-lump: 0.06, skin-white: 0.08, skin-black-dots: 0.1, skin-scale-greasy: 0.02,
    skin-multiple: 0.8, hyperpigmentation: 0.12, facial-pain: 0.03, irregular-periods: 0.04, hirsutism: 0.03,
    dry-skin: 0.05, skin-lump-fluctuant: 0.03 }

rosacea:
  name: Rosacea
  synonyms: [acne rosacea, rhinophyma, ocular rosacea]
  icd10: L71.9
  urgency: routine
  incidence: 250
  female: 0.62
  age: { 0: 0.03, 15: 0.7, 30: 6, 48: 10, 80: 6 }
  duration: { days: 2, weeks: 13, months: 48, years: 37 }
  sudden: 0.02
  episodic: 0.6
  risks: { fair-skin: 3, origin-northern-european: 2, topical-steroid: 2.5, heavy-alcohol: 1.6, sun-exposure: 1.5 }
  confirm: Clinical; central facial redness with papules or pustules and no comedones.
  links: {
    skin-change: 0.95, skin-face: 0.95, skin-cheeks: 0.9, skin-nose: 0.72, skin-around-mouth: 0.35, skin-red: 0.94,
    rash: 0.8, malar-rash: 0.1, skin-symmetrical: 0.8, papules: 0.68, skin-worse-heat: 0.62, pustules: 0.55,
    photosensitivity: 0.5, skin-burning: 0.45, skin-worse-cold: 0.25, acne-spots: 0.2, skin-after-food: 0.12,
    skin-one-sided: 0.03, skin-lesion: 0.02, skin-trunk: 0.02, comedones: 0.01, skin-arms: 0.005, skin-legs: 0.005,
    skin-widespread: 0.005, flushing: 0.72, telangiectasia: 0.62, gritty-eye: 0.25, plethora: 0.25, dry-eyes: 0.22,
    dry-skin: 0.2, itch: 0.15, lid-margin-crusting: 0.14, red-eye: 0.12, rhinophyma: 0.07, skin-swollen: 0.15,
    skin-thickened: 0.08, facial-swelling: 0.07, itchy-eyes: 0.08, watery-eye: 0.08, eyelid-redness: 0.08,
    skin-scale: 0.12, hot-red-skin: 0.12, anxiety: 0.06, skin-enlarging: 0.15, skin-worse-steroid: 0.35,
    skin-painful: 0.12, plaques: 0.1, macules: 0.3, skin-nodules: 0.05, oily-skin: 0.15, eyelid-lump: 0.04,
    photophobia: 0.04, blurred-vision: 0.03, facial-pain: 0.03, low-mood: 0.06, social-withdrawal: 0.05,
    nose-pain: 0.03 }

perioral-dermatitis:
  name: Perioral dermatitis
  synonyms: [periorificial dermatitis]
  icd10: L71.0
  urgency: routine
  incidence: 70
  female: 0.87
  age: { 0: 1, 6: 2.5, 14: 2.5, 28: 10, 45: 7, 75: 1 }
  duration: { days: 5, weeks: 42, months: 48, years: 5 }
  sudden: 0.01
  episodic: 0.3
  risks: { topical-steroid: 12, inhaled-steroid: 3, new-skin-product: 2.5, combined-contraceptive: 1.5 }
  confirm: Clinical; small papules around the mouth that spare the lip margin.
  links: {
    skin-change: 0.95, skin-face: 0.95, skin-around-mouth: 0.93, skin-nasolabial: 0.4, skin-around-eyes: 0.2,
    rash: 0.92, papules: 0.9, skin-red: 0.88, skin-burning: 0.5, skin-grouped: 0.5, pustules: 0.42, skin-scale: 0.4,
    acne-spots: 0.15, skin-lesion: 0.01, skin-arms: 0.005, skin-legs: 0.005, skin-trunk: 0.005, skin-widespread: 0.005,
    dry-skin: 0.3, itch: 0.3, skin-nose: 0.25, skin-worse-heat: 0.15, skin-multiple: 0.8, skin-worse-steroid: 0.35,
    skin-cheeks: 0.3, skin-painful: 0.15, macules: 0.25, skin-symmetrical: 0.7, skin-peeling: 0.1,
    skin-worse-washing: 0.2, comedones: 0.01, cracked-lips: 0.05, flushing: 0.06, anxiety: 0.06 }

hidradenitis-suppurativa:
  name: Hidradenitis suppurativa
  synonyms: [acne inversa]
  icd10: L73.2
  urgency: routine
  prevalence: 600
  female: 0.73
  age: { 0: 0.01, 10: 0.4, 20: 9, 35: 10, 55: 4, 80: 0.6 }
  duration: { days: 8, weeks: 10, months: 30, years: 52 }
  sudden: 0.03
  episodic: 0.9
  risks: {
    smoker: 4, obesity: 3.5, known-polycystic-ovaries: 2, known-inflammatory-bowel-disease: 3, diabetes: 1.6,
    origin-african: 2 }
  confirm: Clinical; recurrent nodules, abscesses and tunnels in the skin folds.
  links: {
    skin-change: 0.95, skin-folds: 0.94, skin-armpits: 0.72, skin-groin: 0.62, skin-painful: 0.9, skin-nodules: 0.85,
    skin-lump: 0.75, skin-lump-fluctuant: 0.55, skin-pus: 0.7, skin-red: 0.7, skin-scarring: 0.62,
    skin-symmetrical: 0.6, skin-sinuses: 0.45, skin-smelly: 0.42, skin-swollen: 0.35, comedones: 0.3, hot-red-skin: 0.3,
    skin-buttocks: 0.27, pustules: 0.25, rash: 0.12, skin-lesion: 0.06, skin-face: 0.03, skin-widespread: 0.01,
    raised-crp: 0.3, itch: 0.25, low-mood: 0.2, groin-lump: 0.22, vulval-lump: 0.08, recurrent-infections: 0.3,
    premenstrual-pattern: 0.25, skin-firm: 0.3, skin-trunk: 0.2, groin-pain: 0.2, sweating: 0.15, fever: 0.05,
    fatigue: 0.12, nodes-axillary: 0.3, skin-weeping: 0.35, skin-not-healing: 0.2, acne-spots: 0.2,
    skin-worse-heat: 0.3, skin-legs: 0.25, skin-multiple: 0.8, armpit-pain: 0.6, insomnia: 0.1, buttock-pain: 0.1,
    perineal-pain: 0.08, genital-lesion: 0.1, anal-discharge: 0.05, breast-lump: 0.03, hyperpigmentation: 0.12,
    malaise: 0.1, papules: 0.4 }

acute-urticaria:
  name: Acute urticaria
  synonyms: [hives, urticaria, nettle rash, allergic urticaria]
  icd10: L50.9
  urgency: routine
  incidence: 650
  female: 0.58
  age: { 0: 9, 4: 12, 15: 8, 40: 7, 80: 4 }
  duration: { hours: 42, days: 45, weeks: 13 }
  sudden: 0.6
  episodic: 0.45
  risks: {
    allergen-exposure: 6, known-allergy: 3, atopy: 2, new-medicine: 3, recent-antibiotics: 2.5, nsaid: 1.8,
    recent-respiratory-infection: 2, seafood: 2.5 }
  confirm: Clinical; each weal fades within a day. Check the airway, breathing and blood pressure.
  links: {
    itch: 0.95, itch-severe: 0.55, itch-generalised: 0.48, skin-change: 0.95, rash: 0.95, hives: 0.93,
    dermographism: 0.2, rash-fleeting: 0.75, non-blanching-rash: 0.004, skin-red: 0.87, skin-trunk: 0.8,
    skin-arms: 0.65, skin-widespread: 0.62, skin-legs: 0.6, papules: 0.45, skin-well-defined: 0.45, skin-swollen: 0.42,
    plaques: 0.35, skin-face: 0.33, skin-after-food: 0.2, skin-burning: 0.14, skin-after-drug: 0.13, skin-annular: 0.13,
    skin-after-contact: 0.07, skin-one-sided: 0.03, skin-lump: 0.02, skin-lesion: 0.01, blisters: 0.005,
    skin-crust: 0.005, skin-scale: 0.005, reaction-after-food: 0.18, eyelid-swelling: 0.13, lip-tongue-swelling: 0.13,
    reaction-after-drug: 0.13, insomnia: 0.12, facial-swelling: 0.1, excoriations: 0.15, hot-red-skin: 0.1,
    flushing: 0.07, anxiety: 0.05, hand-swelling: 0.04, skin-white: 0.1, macules: 0.25, skin-multiple: 0.8,
    wheeze: 0.02, runny-nose: 0.06, fever: 0.04, cough: 0.04, headache: 0.03, nausea: 0.03, abdominal-pain: 0.03,
    joint-pain: 0.03, irritability: 0.06, foot-swelling: 0.03, throat-tightness: 0.02, malaise: 0.05,
    skin-worse-cold: 0.05, skin-round: 0.2 }

chronic-urticaria:
  name: Chronic urticaria
  synonyms: [
    chronic spontaneous urticaria, chronic idiopathic urticaria, inducible urticaria, cholinergic urticaria,
    cold urticaria, dermatographism, symptomatic dermographism ]
  icd10: L50.8
  urgency: routine
  incidence: 130
  female: 0.68
  age: { 0: 1, 12: 4, 30: 10, 55: 9, 85: 4 }
  duration: { weeks: 14, months: 62, years: 24 }
  sudden: 0.2
  episodic: 0.92
  risks: { known-hypothyroidism: 2.5, known-autoimmune-disease: 2, nsaid: 1.6, stress: 1.6 }
  confirm: Weals on most days for over six weeks; biopsy if single weals last over a day or bruise.
  links: {
    itch: 0.95, itch-severe: 0.55, itch-generalised: 0.45, itch-night: 0.45, skin-change: 0.95, rash: 0.95, hives: 0.95,
    dermographism: 0.4, rash-fleeting: 0.88, skin-red: 0.85, skin-trunk: 0.8, skin-arms: 0.68, skin-legs: 0.65,
    skin-widespread: 0.58, papules: 0.42, skin-swollen: 0.4, skin-worse-heat: 0.33, plaques: 0.3, skin-worse-cold: 0.13,
    skin-lesion: 0.005, skin-scale: 0.005, blisters: 0.003, insomnia: 0.35, lip-tongue-swelling: 0.27,
    eyelid-swelling: 0.2, tpo-antibodies: 0.2, fatigue: 0.15, anxiety: 0.14, facial-swelling: 0.13, skin-face: 0.3,
    skin-burning: 0.15, headache: 0.08, joint-pain: 0.06, flushing: 0.08, low-mood: 0.08, skin-multiple: 0.8,
    dry-skin: 0.1, irritability: 0.03, hand-swelling: 0.08, throat-tightness: 0.04, abdominal-pain: 0.04, wheeze: 0.03,
    dizziness: 0.03, skin-well-defined: 0.4, skin-annular: 0.15 }

angio-oedema:
  name: Angio-oedema
  synonyms: [angioedema, angioneurotic oedema, ACE inhibitor angioedema]
  icd10: T78.3
  urgency: same-day
  incidence: 55
  female: 0.57
  age: { 0: 2, 20: 6, 60: 10, 85: 9 }
  duration: { hours: 75, days: 15, weeks: 4, months: 6 }
  sudden: 0.72
  episodic: 0.4
  risks: { ace-inhibitor: 8, nsaid: 2, known-allergy: 3, allergen-exposure: 5, origin-african: 2.5, new-medicine: 3 }
  confirm: Clinical; any tongue or throat swelling is an emergency. Check C4 if it recurs without weals.
  links: {
    lip-tongue-swelling: 0.85, facial-swelling: 0.62, eyelid-swelling: 0.45, eyelid-swelling-bilateral: 0.3,
    skin-change: 0.45, skin-swollen: 0.42, skin-face: 0.36, skin-around-mouth: 0.28, skin-around-eyes: 0.18, rash: 0.25,
    hives: 0.24, itch: 0.27, reaction-after-drug: 0.25, anxiety: 0.15, numbness-perioral: 0.15,
    reaction-after-food: 0.14, throat-tightness: 0.14, dysphagia: 0.12, hand-swelling: 0.1, tongue-large: 0.1,
    breathlessness: 0.08, hoarseness: 0.08, muffled-voice: 0.08, drooling: 0.05, stridor: 0.025, abdominal-pain: 0.04,
    slurred-speech: 0.06, skin-burning: 0.08, foot-swelling: 0.05 }

hereditary-angio-oedema:
  name: Hereditary angio-oedema
  synonyms: [C1 inhibitor deficiency, C1 esterase inhibitor deficiency, HAE, hereditary angioedema]
  icd10: D84.1
  urgency: same-day
  incidence: 0.6
  female: 0.58
  age: { 0: 1, 8: 8, 20: 10, 45: 5, 80: 1.5 }
  duration: { hours: 42, days: 18, weeks: 2, months: 10, years: 28 }
  sudden: 0.35
  episodic: 0.92
  risks: { family-genetic-disease: 25, combined-contraceptive: 3, ace-inhibitor: 4, recent-dental-work: 5 }
  confirm: Low C4, with a low C1 inhibitor level or function.
  links: {
    low-complement: 0.93, abdominal-pain: 0.7, abdominal-pain-colicky: 0.5, abdominal-pain-severe: 0.42,
    facial-swelling: 0.62, limb-swelling: 0.62, hand-swelling: 0.55, foot-swelling: 0.35, lip-tongue-swelling: 0.62,
    nausea: 0.5, non-pitting-oedema: 0.5, skin-change: 0.45, skin-swollen: 0.42, rash: 0.15, erythema-marginatum: 0.13,
    hives: 0.01, vomiting: 0.45, bloating: 0.35, eyelid-swelling: 0.35, fatigue: 0.25, throat-tightness: 0.25,
    diarrhoea: 0.22, breathlessness: 0.17, dysphagia: 0.17, hoarseness: 0.17, scrotal-swelling: 0.12, stridor: 0.08 }

pityriasis-rosea:
  name: Pityriasis rosea
  icd10: L42
  urgency: self-care
  incidence: 130
  female: 0.58
  age: { 0: 0.4, 8: 5, 20: 10, 35: 6, 55: 1.3, 80: 0.3 }
  duration: { hours: 1, days: 36, weeks: 55, months: 8 }
  sudden: 0.07
  episodic: 0.02
  risks: { recent-respiratory-infection: 2, pregnant: 1.5 }
  confirm: Clinical; test for syphilis if the palms or soles are involved.
  links: {
    skin-change: 0.95, rash: 0.95, herald-patch: 0.72, rash-fir-tree: 0.62, skin-trunk: 0.94, skin-red: 0.85,
    skin-salmon: 0.42, skin-round: 0.82, skin-scale: 0.82, skin-symmetrical: 0.7, macules: 0.55, skin-arms: 0.48,
    skin-widespread: 0.48, plaques: 0.55, papules: 0.48, skin-legs: 0.35, skin-neck: 0.22, skin-annular: 0.2,
    skin-lesion: 0.35, skin-face: 0.04, skin-one-sided: 0.02, skin-hands: 0.015, skin-feet: 0.01, skin-painful: 0.01,
    itch: 0.5, itch-severe: 0.05, malaise: 0.12, fatigue: 0.1, headache: 0.08, sore-throat: 0.07, skin-linear: 0.1,
    fever: 0.05, runny-nose: 0.06, lymphadenopathy: 0.04, skin-multiple: 0.8, insomnia: 0.08, dry-skin: 0.1,
    anxiety: 0.04, irritability: 0.03, skin-well-defined: 0.5, skin-enlarging: 0.5, skin-brown: 0.12, myalgia: 0.05,
    nausea: 0.03, poor-appetite: 0.04, cough: 0.04 }

lichen-planus:
  name: Lichen planus
  icd10: L43.9
  urgency: routine
  incidence: 40
  female: 0.57
  age: { 0: 0.2, 20: 3, 50: 10, 80: 6 }
  duration: { days: 3, weeks: 34, months: 53, years: 10 }
  sudden: 0.03
  episodic: 0.15
  risks: { known-viral-hepatitis: 4, known-autoimmune-disease: 1.6, beta-blocker: 1.4, thiazide: 1.4 }
  confirm: Clinical, with biopsy if in doubt; look in the mouth and consider hepatitis C.
  links: {
    skin-change: 0.95, rash: 0.92, papules: 0.9, papules-flat-topped: 0.82, skin-purple: 0.8, skin-arms: 0.78,
    skin-wrists: 0.68, skin-symmetrical: 0.75, skin-legs: 0.62, skin-lower-legs: 0.55, skin-trunk: 0.38, plaques: 0.35,
    skin-red: 0.35, skin-at-injury-site: 0.3, skin-flexures: 0.3, skin-brown: 0.28, skin-scale: 0.25, skin-linear: 0.13,
    skin-face: 0.03, skin-lesion: 0.02, itch: 0.88, itch-severe: 0.52, mouth-white-patches: 0.48,
    mouth-white-patches-lacy: 0.45, sore-mouth: 0.17, nail-change: 0.12, nail-brittle: 0.1, mouth-ulcers: 0.1,
    genital-white-patches: 0.06, hair-loss-scarring: 0.04, hepatitis-c-antibody: 0.04, skin-white: 0.12,
    skin-mucosal: 0.3, skin-thickened: 0.12, excoriations: 0.25, skin-multiple: 0.8, insomnia: 0.08, dry-skin: 0.1,
    anxiety: 0.04, irritability: 0.03, hyperpigmentation: 0.12, genital-lesion: 0.1, vulval-itch: 0.06,
    vulval-soreness: 0.04, dyspareunia: 0.03, skin-hands: 0.2, skin-feet: 0.15, raised-alt: 0.06 }

granuloma-annulare:
  name: Granuloma annulare
  icd10: L92.0
  urgency: routine
  incidence: 35
  female: 0.7
  age: { 0: 1, 6: 7, 25: 7, 55: 10, 85: 4 }
  duration: { weeks: 18, months: 64, years: 18 }
  sudden: 0.01
  episodic: 0.1
  risks: { diabetes: 1.8, high-cholesterol: 1.3 }
  synonyms: [localised granuloma annulare]
  confirm: Clinical; a smooth ring without scale. Biopsy if in doubt.
  links: {
    skin-change: 0.95, skin-annular: 0.9, papules: 0.72, skin-hands: 0.6, rash: 0.55, skin-red: 0.55,
    skin-enlarging: 0.5, plaques: 0.45, skin-round: 0.45, skin-firm: 0.42, skin-flesh-coloured: 0.42, skin-lesion: 0.38,
    skin-feet: 0.35, skin-dome-shaped: 0.3, skin-extensors: 0.2, skin-purple: 0.12, skin-trunk: 0.12,
    skin-painful: 0.03, skin-face: 0.02, skin-scale: 0.015, itch: 0.12, skin-arms: 0.3, skin-legs: 0.3,
    skin-well-defined: 0.55, skin-nodules: 0.1, skin-brown: 0.12, raised-glucose: 0.06 }

discoid-lupus:
  name: Discoid lupus erythematosus
  synonyms: [
    cutaneous lupus, chronic cutaneous lupus, cutaneous lupus erythematosus, subacute cutaneous lupus erythematosus,
    discoid lupus ]
  icd10: L93.0
  urgency: routine
  incidence: 4
  female: 0.73
  age: { 0: 0.1, 15: 2, 38: 10, 60: 8, 85: 3 }
  duration: { weeks: 10, months: 58, years: 32 }
  sudden: 0.01
  episodic: 0.3
  risks: { origin-african: 4, smoker: 3, sun-exposure: 2, known-connective-tissue-disease: 10 }
  confirm: Skin biopsy; screen for systemic lupus.
  links: {
    skin-change: 0.95, plaques: 0.87, skin-red: 0.82, skin-scale: 0.82, skin-face: 0.8, skin-cheeks: 0.55,
    skin-nose: 0.3, rash: 0.75, skin-well-defined: 0.75, skin-sun-exposed: 0.72, skin-scarring: 0.68, skin-round: 0.62,
    photosensitivity: 0.58, skin-scalp: 0.52, skin-atrophic: 0.5, skin-white: 0.42, skin-brown: 0.38, skin-ear: 0.38,
    papules-follicular: 0.3, skin-lesion: 0.2, skin-legs: 0.03, skin-immunofluorescence-positive: 0.7, hair-loss: 0.38,
    hair-loss-patchy: 0.35, hair-loss-scarring: 0.33, itch: 0.3, positive-ana: 0.25, telangiectasia: 0.22,
    joint-pain: 0.1, fatigue: 0.15, malar-rash: 0.1, skin-painful: 0.15, mouth-ulcers: 0.06, skin-thickened: 0.25,
    hyperpigmentation: 0.15, skin-depigmented: 0.2, pinna-swollen: 0.06, skin-annular: 0.18, skin-trunk: 0.18,
    skin-arms: 0.2, skin-crust: 0.15, skin-purple: 0.2, itch-scalp: 0.18, scalp-tenderness: 0.1, anti-ro: 0.15,
    raynaud-phenomenon: 0.05 }

morphoea:
  name: Morphoea
  synonyms: [localised scleroderma, morphea]
  icd10: L94.0
  urgency: routine
  incidence: 2.5
  female: 0.75
  age: { 0: 1, 8: 9, 25: 7, 50: 10, 85: 4 }
  duration: { weeks: 5, months: 60, years: 35 }
  sudden: 0.01
  episodic: 0.03
  risks: { known-autoimmune-disease: 2.5, radiotherapy: 4 }
  confirm: Clinical, with a deep skin biopsy.
  links: {
    skin-change: 0.95, skin-firm: 0.87, plaques: 0.82, skin-thickened: 0.72, skin-trunk: 0.6, skin-white: 0.52,
    skin-enlarging: 0.55, skin-round: 0.55, skin-atrophic: 0.52, skin-lesion: 0.48, skin-purple: 0.42, skin-brown: 0.5,
    rash: 0.35, skin-red: 0.42, skin-linear: 0.2, skin-scale: 0.03, positive-ana: 0.3, itch: 0.25,
    skin-tightening: 0.25, hyperpigmentation: 0.12, skin-arms: 0.3, skin-legs: 0.35, skin-face: 0.08,
    skin-well-defined: 0.55, skin-annular: 0.2, skin-painful: 0.12, macules: 0.45, skin-one-sided: 0.55,
    skin-scarring: 0.25, hair-loss: 0.15, absent-sweating: 0.12, joint-pain: 0.08, joint-movement-reduced: 0.06,
    fatigue: 0.06 }

keratosis-pilaris:
  name: Keratosis pilaris
  icd10: L85.8
  urgency: self-care
  incidence: 110
  female: 0.6
  age: { 0: 3, 4: 9, 15: 10, 30: 3, 60: 0.4 }
  duration: { weeks: 5, months: 35, years: 60 }
  sudden: 0.01
  episodic: 0.15
  risks: { known-eczema: 3, family-atopy: 1.6, obesity: 1.5 }
  confirm: Clinical; rough follicular plugs on the outer upper arms and thighs.
  links: {
    skin-change: 0.95, papules: 0.94, papules-follicular: 0.85, skin-arms: 0.9, skin-symmetrical: 0.9, rash: 0.75,
    sandpaper-rash: 0.2, skin-warty: 0.75, skin-legs: 0.55, skin-red: 0.5, skin-flesh-coloured: 0.45,
    skin-worse-cold: 0.42, skin-extensors: 0.3, skin-buttocks: 0.25, skin-cheeks: 0.18, skin-trunk: 0.12,
    skin-painful: 0.01, skin-lesion: 0.005, dry-skin: 0.6, itch: 0.17, skin-multiple: 0.8 }

intertrigo:
  name: Intertrigo
  synonyms: [candidal intertrigo, cutaneous candidiasis, sweat rash]
  icd10: L30.4
  urgency: routine
  incidence: 270
  female: 0.67
  age: { 0: 4, 3: 0.5, 20: 2.5, 55: 8, 85: 16 }
  duration: { hours: 1, days: 28, weeks: 44, months: 22, years: 5 }
  sudden: 0.02
  episodic: 0.4
  risks: { obesity: 5, diabetes: 2.5, heat-exposure: 2, immobility: 2, recent-antibiotics: 1.6, immunosuppressed: 2 }
  confirm: Clinical; swab if it fails to clear, and check for diabetes.
  links: {
    skin-change: 0.95, skin-folds: 0.95, skin-groin: 0.48, skin-armpits: 0.25, skin-red: 0.93, rash: 0.92,
    rash-satellite: 0.45, skin-macerated: 0.68, skin-symmetrical: 0.68, skin-painful: 0.5, skin-worse-heat: 0.5,
    skin-burning: 0.42, skin-smelly: 0.3, skin-cracked: 0.28, skin-weeping: 0.28, skin-erosions: 0.22, plaques: 0.2,
    pustules: 0.2, skin-buttocks: 0.12, skin-legs: 0.06, skin-arms: 0.02, skin-hands: 0.01, skin-lesion: 0.01,
    skin-widespread: 0.01, skin-face: 0.005, itch: 0.68, fungal-test-positive: 0.45, skin-trunk: 0.35, macules: 0.4,
    skin-scale: 0.2, skin-peeling: 0.15, sweating: 0.2, skin-neck: 0.08, skin-white: 0.1, breast-redness: 0.15,
    photosensitivity: 0.08, armpit-pain: 0.04, insomnia: 0.08, dry-skin: 0.1, anxiety: 0.04, irritability: 0.03,
    hyperpigmentation: 0.12, vulval-itch: 0.08, vulval-redness: 0.06, scrotal-redness: 0.08, groin-pain: 0.05,
    anal-itch: 0.05, breast-pain: 0.04, genital-lesion: 0.03 }

pseudofolliculitis-barbae:
  name: Shaving bumps (pseudofolliculitis)
  synonyms: [pseudofolliculitis barbae, razor bumps]
  icd10: L73.1
  urgency: self-care
  incidence: 18
  female: 0.15
  age: { 10: 0, 17: 6, 26: 10, 50: 4, 80: 0.5 }
  duration: { days: 10, weeks: 22, months: 38, years: 30 }
  sudden: 0.02
  episodic: 0.6
  risks: { shaving: 25, origin-african: 10 }
  confirm: Hairs curl back into the skin of a shaved area, and the bumps settle when shaving stops.
  links: {
    skin-change: 0.95, papules: 0.94, papules-follicular: 0.85, skin-face: 0.85, skin-beard: 0.84, skin-cheeks: 0.4,
    skin-around-mouth: 0.45, skin-neck: 0.75, rash: 0.6, skin-red: 0.6, pustules: 0.45, skin-painful: 0.45,
    skin-brown: 0.45, skin-firm: 0.3, skin-scarring: 0.2, skin-burning: 0.25, skin-bleeding: 0.15, skin-groin: 0.1,
    acne-spots: 0.15, comedones: 0.01, skin-trunk: 0.01, skin-arms: 0.01, skin-lesion: 0.02, itch: 0.55,
    hyperpigmentation: 0.2 }

grover-disease:
  name: Grover's disease
  synonyms: [transient acantholytic dermatosis, Grover disease]
  icd10: L11.1
  urgency: routine
  incidence: 6
  female: 0.25
  age: { 20: 0, 40: 1.5, 62: 9, 85: 12 }
  duration: { days: 8, weeks: 37, months: 45, years: 10 }
  sudden: 0.02
  episodic: 0.5
  risks: { heat-exposure: 3, immobility: 3, hospital-stay: 3, fair-skin: 2, sun-exposure: 1.6 }
  confirm: Itchy crusted papules on the trunk of an older man; biopsy shows focal acantholysis.
  links: {
    skin-change: 0.95, rash: 0.92, papules: 0.93, skin-trunk: 0.95, skin-red: 0.88, skin-multiple: 0.9,
    skin-worse-heat: 0.6, skin-crust: 0.42, vesicles: 0.25, skin-scale: 0.3, skin-erosions: 0.25, skin-warty: 0.2,
    skin-face: 0.01, skin-hands: 0.01, skin-legs: 0.15, skin-arms: 0.18, skin-lesion: 0.01, itch: 0.88,
    itch-severe: 0.4, excoriations: 0.45, sweating: 0.3, dry-skin: 0.3, sun-damaged-skin: 0.4, insomnia: 0.15 }

pityriasis-lichenoides:
  name: Pityriasis lichenoides
  synonyms: [pityriasis lichenoides chronica, pityriasis lichenoides et varioliformis acuta, PLEVA, Mucha-Habermann disease]
  icd10: L41.1
  urgency: routine
  incidence: 2
  female: 0.42
  age: { 0: 1, 7: 10, 25: 8, 50: 3, 80: 1 }
  duration: { days: 5, weeks: 30, months: 52, years: 13 }
  sudden: 0.02
  episodic: 0.7
  risks: { recent-respiratory-infection: 2 }
  confirm: Crops of scaly or crusted papules at different stages for months; biopsy confirms.
  links: {
    skin-change: 0.95, rash: 0.94, papules: 0.93, skin-multiple: 0.92, skin-different-stages: 0.65, skin-trunk: 0.9,
    skin-arms: 0.72, skin-legs: 0.75, skin-buttocks: 0.35, skin-red: 0.8, skin-brown: 0.5, skin-scale: 0.75,
    skin-crust: 0.4, skin-necrosis: 0.15, skin-white: 0.3, skin-scarring: 0.2, skin-widespread: 0.6, vesicles: 0.15,
    skin-ulcer: 0.12, skin-face: 0.08, skin-burning: 0.18, skin-lesion: 0.01, itch: 0.35, fever: 0.07, malaise: 0.1 }

pityriasis-rubra-pilaris:
  name: Pityriasis rubra pilaris
  synonyms: [PRP of the skin]
  icd10: L44.0
  urgency: urgent-referral
  incidence: 0.3
  age: { 0: 2, 7: 6, 25: 3, 58: 10, 85: 7 }
  duration: { days: 4, weeks: 41, months: 48, years: 7 }
  sudden: 0.01
  episodic: 0.05
  confirm: Orange-red scaling with islands of normal skin and waxy thick palms; biopsy helps to exclude psoriasis.
  links: {
    skin-change: 0.95, rash: 0.94, skin-red: 0.92, skin-salmon: 0.55, skin-yellow: 0.5, skin-scale: 0.9, plaques: 0.82,
    papules: 0.7, papules-follicular: 0.62, skin-thickened: 0.78, skin-palms: 0.75, skin-soles: 0.72, skin-trunk: 0.88,
    skin-arms: 0.75, skin-legs: 0.7, skin-scalp: 0.6, skin-face: 0.5, skin-widespread: 0.72, skin-well-defined: 0.6,
    skin-enlarging: 0.7, skin-cracked: 0.3, erythroderma: 0.42, itch: 0.55, nail-thickened: 0.42, dry-skin: 0.45,
    eyelid-turned-out: 0.1, fatigue: 0.2 }

lichen-striatus:
  name: Lichen striatus
  synonyms: [blaschkitis]
  icd10: L44.2
  urgency: self-care
  incidence: 3
  female: 0.65
  age: { 0: 3, 4: 12, 10: 7, 18: 1, 50: 0.3 }
  duration: { days: 5, weeks: 45, months: 48, years: 2 }
  sudden: 0.01
  episodic: 0.03
  risks: { known-eczema: 2, atopy: 2 }
  confirm: A single line of small flat papules down one limb of a child, which clears within a year.
  links: {
    skin-change: 0.95, skin-linear: 0.94, papules: 0.9, papules-flat-topped: 0.5, rash: 0.78, skin-one-sided: 0.92,
    skin-arms: 0.48, skin-legs: 0.42, skin-red: 0.55, skin-flesh-coloured: 0.35, skin-white: 0.38, skin-scale: 0.4,
    skin-enlarging: 0.55, skin-trunk: 0.15, skin-face: 0.05, skin-painful: 0.01, skin-symmetrical: 0.01,
    skin-widespread: 0.005, blisters: 0.005, itch: 0.25, nail-change: 0.05 }

notalgia-paraesthetica:
  name: Notalgia paraesthetica
  synonyms: [neuropathic itch of the back]
  icd10: G58.8
  urgency: self-care
  incidence: 12
  female: 0.7
  age: { 10: 0, 30: 2, 58: 10, 85: 9 }
  duration: { weeks: 8, months: 47, years: 45 }
  sudden: 0.01
  episodic: 0.65
  risks: { known-disc-disease: 2.5 }
  confirm: A patch of itch beside one shoulder blade, with no rash except the marks of rubbing.
  links: {
    itch: 0.95, itch-shoulder-blade: 0.88, itch-generalised: 0.01, excoriations: 0.3, skin-change: 0.68,
    skin-trunk: 0.67, skin-brown: 0.6, macules: 0.55, skin-one-sided: 0.58, skin-thickened: 0.18, skin-burning: 0.22,
    rash: 0.1, skin-red: 0.08, skin-face: 0.002, skin-legs: 0.002, hyperpigmentation: 0.35, numbness: 0.3,
    neuropathic-pain: 0.2, back-pain: 0.25, neck-pain: 0.18 }

gianotti-crosti-syndrome:
  name: Gianotti-Crosti syndrome
  synonyms: [papular acrodermatitis of childhood]
  icd10: L44.4
  urgency: self-care
  incidence: 5
  age: { 0: 3, 1: 12, 4: 10, 8: 2, 15: 0.2, 50: 0.02 }
  duration: { days: 35, weeks: 55, months: 10 }
  sudden: 0.03
  episodic: 0.02
  risks: { recent-respiratory-infection: 5, recent-vaccination: 4, known-eczema: 2, recent-gastroenteritis: 2 }
  confirm: Look-alike papules on the cheeks, buttocks and limbs of a well child, sparing the trunk for weeks.
  links: {
    skin-change: 0.95, rash: 0.95, papules: 0.94, papules-flat-topped: 0.3, skin-multiple: 0.92, skin-symmetrical: 0.9,
    skin-arms: 0.88, skin-legs: 0.9, skin-extensors: 0.7, skin-buttocks: 0.68, skin-face: 0.68, skin-cheeks: 0.64,
    skin-trunk: 0.12, skin-red: 0.78, skin-flesh-coloured: 0.35, vesicles: 0.18, skin-hands: 0.35, skin-feet: 0.3,
    skin-scale: 0.04, skin-lesion: 0.005, itch: 0.35, lymphadenopathy: 0.28, fever: 0.22, runny-nose: 0.25, cough: 0.15,
    malaise: 0.15, diarrhoea: 0.08, hepatomegaly: 0.04 }
