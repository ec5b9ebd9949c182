# Pigment and sweat
vitiligo:
  name: Vitiligo
  icd10: L80
  urgency: routine
  prevalence: 350
  age: { 0: 1, 10: 9, 25: 10, 55: 6, 85: 2.5 }
  duration: { weeks: 8, months: 54, years: 38 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    known-autoimmune-disease: 3, known-hypothyroidism: 3.5, known-hyperthyroidism: 3, known-type-1-diabetes: 3,
    family-autoimmune-disease: 3, family-thyroid-disease: 2 }
  confirm: Clinical; Wood's lamp shows complete loss of pigment. Check thyroid function.
  links: {
    skin-change: 0.95, skin-white: 0.95, skin-depigmented: 0.88, macules: 0.92, skin-well-defined: 0.85,
    skin-symmetrical: 0.72, skin-enlarging: 0.62, skin-hands: 0.6, skin-face: 0.58, skin-around-eyes: 0.33,
    skin-around-mouth: 0.33, skin-extensors: 0.3, skin-wrists: 0.25, skin-feet: 0.25, skin-at-injury-site: 0.2,
    rash: 0.17, skin-groin: 0.17, skin-lesion: 0.08, skin-red: 0.02, skin-scale: 0.01, papules: 0.005,
    skin-painful: 0.005, woods-lamp-fluorescence: 0.8, tpo-antibodies: 0.2, low-mood: 0.1, itch: 0.08, skin-neck: 0.25,
    skin-arms: 0.35, skin-trunk: 0.3, photosensitivity: 0.2, anxiety: 0.1, social-withdrawal: 0.08, hair-loss: 0.03,
    skin-multiple: 0.8, skin-legs: 0.35, skin-round: 0.3, skin-armpits: 0.15, genital-white-patches: 0.08,
    fatigue: 0.04, goitre: 0.03 }

melasma:
  name: Melasma
  synonyms: [chloasma]
  icd10: L81.1
  urgency: self-care
  incidence: 55
  female: 0.92
  age: { 0: 0, 12: 0.2, 24: 6, 36: 10, 52: 6, 75: 0.6 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.01
  episodic: 0.2
  risks: {
    pregnant: 8, postpartum: 4, combined-contraceptive: 3.5, sun-exposure: 3, origin-south-asian: 3,
    origin-latin-american: 3, hormone-replacement: 2, travel-south-asia: 2 }
  confirm: Clinical.
  links: {
    skin-change: 0.95, skin-brown: 0.95, skin-face: 0.95, skin-cheeks: 0.87, skin-around-mouth: 0.42, skin-nose: 0.35,
    macules: 0.92, skin-symmetrical: 0.9, photosensitivity: 0.62, skin-sun-exposed: 0.62, rash: 0.22, skin-lesion: 0.05,
    skin-red: 0.02, skin-trunk: 0.01, papules: 0.005, skin-scale: 0.005, skin-legs: 0.003, skin-painful: 0.003,
    hyperpigmentation: 0.6, skin-well-defined: 0.4, skin-enlarging: 0.3, low-mood: 0.05, lesion-changing: 0.03,
    lesion-irregular-border: 0.03, anxiety: 0.05 }

pityriasis-alba:
  name: Pityriasis alba
  icd10: L30.5
  urgency: self-care
  incidence: 30
  age: { 0: 1, 4: 9, 11: 10, 17: 3, 30: 0.3, 60: 0.03 }
  duration: { weeks: 28, months: 62, years: 10 }
  sudden: 0.01
  episodic: 0.25
  risks: { known-eczema: 4, sun-exposure: 2, origin-african: 2.5, origin-south-asian: 2.5 }
  confirm: Clinical; pigment is reduced, not lost.
  links: {
    skin-change: 0.95, skin-white: 0.95, skin-depigmented: 0.03, macules: 0.92, skin-face: 0.88, skin-cheeks: 0.78,
    skin-round: 0.58, skin-scale: 0.58, rash: 0.38, skin-arms: 0.25, skin-well-defined: 0.12, skin-red: 0.1,
    skin-trunk: 0.1, skin-lesion: 0.08, papules: 0.02, skin-painful: 0.003, dry-skin: 0.58, itch: 0.14 }

primary-hyperhidrosis:
  name: Primary hyperhidrosis
  synonyms: [focal hyperhidrosis]
  icd10: R61.0
  urgency: routine
  incidence: 90
  female: 0.56
  age: { 0: 0.2, 9: 2, 18: 12, 30: 7, 50: 2, 80: 0.4 }
  duration: { weeks: 2, months: 20, years: 78 }
  sudden: 0.02
  episodic: 0.55
  risks: { known-anxiety: 1.8, obesity: 1.4, stress: 1.8, family-genetic-disease: 3 }
  confirm: Focal, symmetrical sweating for over six months that stops in sleep; investigate if it is generalised or nocturnal.
  links: {
    sweating: 0.95, sweaty-palms-armpits: 0.92, clammy: 0.25, night-sweats: 0.02, anxiety: 0.3, anxiety-social: 0.17,
    social-withdrawal: 0.13, skin-smelly: 0.12, skin-macerated: 0.1, skin-peeling: 0.05, cold-extremities: 0.1,
    flushing: 0.1, insomnia: 0.03, low-mood: 0.1, night-sweats-drenching: 0.01 }

ichthyosis-vulgaris:
  name: Ichthyosis
  synonyms: [ichthyosis vulgaris, X-linked ichthyosis]
  icd10: Q80.0
  urgency: routine
  incidence: 9
  female: 0.45
  age: { 0: 8, 3: 10, 12: 4, 30: 1.2, 80: 0.6 }
  duration: { months: 25, years: 75 }
  sudden: 0.01
  episodic: 0.15
  risks: { known-eczema: 5, family-atopy: 2, family-genetic-disease: 8, known-asthma: 1.8 }
  confirm: Clinical, with the family history; new ichthyosis in an adult needs a search for a cause.
  links: {
    dry-skin: 0.95, skin-change: 0.95, skin-scale: 0.94, skin-legs: 0.9, skin-lower-legs: 0.85, skin-symmetrical: 0.88,
    skin-worse-cold: 0.72, skin-arms: 0.6, skin-extensors: 0.55, skin-widespread: 0.48, papules-follicular: 0.35,
    skin-cracked: 0.35, skin-thickened: 0.35, skin-warty: 0.35, skin-since-birth: 0.3, rash: 0.25,
    rash-spares-folds: 0.22, skin-brown: 0.25, skin-red: 0.07, skin-lesion: 0.005, itch: 0.38, skin-peeling: 0.3,
    skin-palms: 0.35, skin-trunk: 0.35, skin-white: 0.2, insomnia: 0.08, anxiety: 0.04, irritability: 0.03,
    hyperpigmentation: 0.12, heat-intolerance: 0.08, dandruff: 0.15, skin-flexures: 0.02 }

# Hair
androgenetic-alopecia:
  name: Pattern hair loss
  synonyms: [androgenetic alopecia, male pattern baldness, female pattern hair loss]
  icd10: L64.9
  urgency: routine
  incidence: 130
  female: 0.5
  age: { 0: 0, 12: 0.03, 20: 6, 30: 10, 60: 9, 85: 4 }
  duration: { weeks: 2, months: 33, years: 65 }
  sudden: 0.01
  episodic: 0.02
  risks: { family-hair-loss: 6, known-polycystic-ovaries: 3, postmenopausal: 2, anabolic-steroids: 3 }
  confirm: Clinical; check androgens in a woman with hirsutism or irregular periods.
  links: {
    hair-loss: 0.95, hair-loss-patterned: 0.85, hair-loss-diffuse: 0.25, hair-loss-patchy: 0.05,
    hair-loss-after-stress: 0.03, hair-loss-broken-hairs: 0.01, hair-loss-eyebrows: 0.005, hair-loss-scarring: 0.005,
    anxiety: 0.12, oily-skin: 0.1, low-mood: 0.08, raised-androgens: 0.05, hirsutism: 0.04, skin-scalp: 0.1,
    dandruff: 0.08, itch-scalp: 0.06, dry-hair: 0.08, acne-spots: 0.03 }

alopecia-areata:
  name: Alopecia areata
  icd10: L63.9
  urgency: routine
  incidence: 45
  female: 0.54
  age: { 0: 1, 8: 7, 28: 10, 50: 6, 85: 1.5 }
  duration: { days: 8, weeks: 44, months: 41, years: 7 }
  sudden: 0.25
  episodic: 0.25
  risks: {
    known-autoimmune-disease: 2.5, known-hypothyroidism: 2.5, atopy: 1.8, family-autoimmune-disease: 2.2,
    known-down-syndrome: 5, stress: 1.5 }
  synonyms: [alopecia totalis]
  confirm: Clinical; smooth bald patches with exclamation-mark hairs and no scale.
  links: {
    hair-loss: 0.95, hair-loss-patchy: 0.92, exclamation-mark-hairs: 0.58, hair-loss-broken-hairs: 0.2,
    hair-loss-after-stress: 0.17, hair-loss-eyebrows: 0.15, hair-loss-diffuse: 0.2, hair-loss-body: 0.08,
    hair-loss-patterned: 0.06, hair-loss-scarring: 0.005, nail-change: 0.2, nail-pitting: 0.17, nail-brittle: 0.07,
    anxiety: 0.14, tpo-antibodies: 0.14, itch-scalp: 0.06, skin-scalp: 0.3, skin-beard: 0.06, skin-round: 0.15,
    skin-dome-shaped: 0.12, skin-red: 0.02, skin-scale: 0.005, rash: 0.01, low-mood: 0.08, macules: 0.15,
    skin-well-defined: 0.18, social-withdrawal: 0.06, fatigue: 0.04, skin-depigmented: 0.03 }

telogen-effluvium:
  name: Telogen effluvium
  synonyms: [postpartum hair loss, anagen effluvium, diffuse hair loss]
  icd10: L65.0
  urgency: routine
  incidence: 130
  female: 0.9
  age: { 0: 0.2, 12: 1.5, 30: 10, 55: 7, 85: 3 }
  duration: { days: 3, weeks: 37, months: 55, years: 5 }
  sudden: 0.15
  episodic: 0.08
  risks: {
    postpartum: 10, stress: 3, fasting: 4, recent-surgery: 3, recent-covid: 3, hospital-stay: 3, known-anaemia: 2,
    new-medicine: 1.8, critical-illness: 5, recent-fracture: 2.5, recent-pneumonia: 3, bereavement: 2.5,
    gastric-surgery: 5, poor-diet: 2, traumatic-event: 2.5 }
  confirm: A positive hair pull and a trigger some three months before; check ferritin and thyroid function.
  links: {
    hair-loss: 0.95, hair-loss-diffuse: 0.93, hair-loss-after-stress: 0.62, hair-loss-patterned: 0.1,
    hair-loss-broken-hairs: 0.02, hair-loss-patchy: 0.015, hair-loss-scarring: 0.003, low-ferritin: 0.25, anxiety: 0.2,
    fatigue: 0.17, nail-brittle: 0.1, scalp-tenderness: 0.1, weight-loss: 0.08, insomnia: 0.1, low-mood: 0.12,
    dry-hair: 0.12, itch-scalp: 0.05, injury: 0.04, skin-scalp: 0.08, heavy-periods: 0.06 }

traction-alopecia:
  name: Traction alopecia
  icd10: L65.8
  urgency: routine
  incidence: 10
  female: 0.93
  age: { 0: 0.5, 7: 6, 28: 10, 55: 6, 85: 1 }
  duration: { weeks: 5, months: 45, years: 50 }
  sudden: 0.01
  episodic: 0.04
  risks: { tight-hairstyle: 80, origin-african: 10 }
  confirm: Clinical; loss along the line of tension, with a retained fringe.
  links: {
    hair-loss: 0.95, hair-loss-patterned: 0.78, hair-loss-broken-hairs: 0.52, hair-loss-patchy: 0.38,
    hair-loss-scarring: 0.15, hair-loss-diffuse: 0.05, scalp-tenderness: 0.3, skin-scalp: 0.22,
    papules-follicular: 0.18, dry-hair: 0.17, itch-scalp: 0.17, headache: 0.1, pustules: 0.04, anxiety: 0.08 }

trichotillomania:
  name: Trichotillomania
  synonyms: [hair-pulling disorder]
  icd10: F63.3
  urgency: routine
  incidence: 8
  female: 0.8
  age: { 0: 0.5, 4: 4, 13: 12, 25: 5, 50: 1.2, 80: 0.2 }
  duration: { weeks: 12, months: 53, years: 35 }
  sudden: 0.02
  episodic: 0.4
  risks: { known-anxiety: 3, stress: 3, known-depression: 2, known-neurodevelopmental-disorder: 2 }
  confirm: The history, and irregular patches with hairs of differing lengths.
  links: {
    hair-loss: 0.94, hair-loss-broken-hairs: 0.85, hair-loss-patchy: 0.85, hair-loss-eyebrows: 0.32,
    hair-loss-patterned: 0.1, hair-loss-diffuse: 0.05, hair-pulling: 0.78, anxiety: 0.48, compulsions: 0.27,
    guilt: 0.22, low-mood: 0.22, social-withdrawal: 0.15, abdominal-pain: 0.03, skin-scalp: 0.2, pustules: 0.04 }

scarring-alopecia:
  name: Scarring alopecia
  synonyms: [
    lichen planopilaris, frontal fibrosing alopecia, cicatricial alopecia, central centrifugal cicatricial alopecia,
    folliculitis decalvans ]
  icd10: L66.9
  urgency: routine
  incidence: 7
  female: 0.85
  age: { 0: 0.03, 20: 1, 45: 6, 63: 11, 85: 6 }
  duration: { weeks: 3, months: 42, years: 55 }
  sudden: 0.01
  episodic: 0.08
  risks: { postmenopausal: 2.5, origin-african: 2.5, known-hypothyroidism: 2, known-autoimmune-disease: 2 }
  confirm: Early dermatology assessment with a scalp biopsy, since the loss is permanent.
  links: {
    hair-loss: 0.95, hair-loss-scarring: 0.9, hair-loss-patchy: 0.55, hair-loss-patterned: 0.52,
    hair-loss-eyebrows: 0.42, hair-loss-diffuse: 0.13, skin-change: 0.68, skin-scalp: 0.66, skin-red: 0.5,
    skin-scarring: 0.5, skin-scale: 0.45, papules-follicular: 0.35, skin-atrophic: 0.35, skin-burning: 0.3, rash: 0.15,
    pustules: 0.08, itch-scalp: 0.55, scalp-tenderness: 0.33 }

# Nails
fungal-nail-infection:
  name: Fungal nail infection
  synonyms: [onychomycosis, tinea unguium]
  icd10: B35.1
  urgency: routine
  incidence: 500
  female: 0.47
  age: { 0: 0.1, 12: 1.3, 30: 6, 60: 11, 85: 10 }
  duration: { weeks: 4, months: 46, years: 50 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    diabetes: 2, swimming: 1.8, sport: 1.5, immunosuppressed: 2, known-peripheral-arterial-disease: 1.8,
    tight-footwear: 1.6 }
  confirm: Nail clippings for microscopy and culture.
  links: {
    nail-change: 0.95, nail-discoloured: 0.9, nail-thickened: 0.87, nail-toes: 0.85, nail-brittle: 0.58,
    onycholysis: 0.48, leuconychia: 0.13, nail-fold-inflamed: 0.04, nail-pitting: 0.015, fungal-test-positive: 0.78,
    skin-toe-webs: 0.27, skin-scale: 0.2, itch: 0.15, toe-pain: 0.12, skin-feet: 0.3, limb-pain-shoes: 0.08,
    skin-smelly: 0.08, skin-yellow: 0.2, skin-thickened: 0.15, skin-white: 0.12, nail-dark-streak: 0.004, dry-skin: 0.1,
    skin-peeling: 0.18, skin-macerated: 0.1, skin-cracked: 0.08, nail-streak-spreading: 0.0001 }

ingrowing-toenail:
  name: Ingrowing toenail
  synonyms: [ingrown toenail, onychocryptosis]
  icd10: L60.0
  urgency: routine
  incidence: 380
  female: 0.44
  age: { 0: 1.5, 7: 2.5, 15: 14, 28: 6, 60: 4, 85: 5 }
  duration: { hours: 1, days: 27, weeks: 44, months: 25, years: 3 }
  sudden: 0.02
  episodic: 0.33
  risks: { tight-footwear: 3.5, sport: 1.6, obesity: 1.5, diabetes: 1.4 }
  confirm: Clinical.
  links: {
    nail-change: 0.95, nail-toes: 0.95, nail-ingrowing: 0.92, nail-fold-inflamed: 0.88, nail-fold-pus: 0.42,
    nail-thickened: 0.08, nail-discoloured: 0.06, nail-brittle: 0.04, limb-pain: 0.9, foot-pain: 0.88, toe-pain: 0.85,
    big-toe-pain: 0.6, limb-pain-shoes: 0.58, limb-pain-walking: 0.48, skin-change: 0.65, skin-feet: 0.63,
    skin-red: 0.6, skin-painful: 0.58, skin-swollen: 0.55, skin-pus: 0.3, hot-red-skin: 0.27, skin-bleeding: 0.17,
    rash: 0.01, big-toe-swelling: 0.45, limp: 0.14, limb-tenderness: 0.4, skin-weeping: 0.2, foot-swelling: 0.12,
    fever: 0.02, skin-smelly: 0.1, joint-hot: 0.12, nail-dark-streak: 0.001 }

subungual-haematoma:
  name: Subungual haematoma
  icd10: S60.1
  urgency: routine
  incidence: 50
  female: 0.4
  age: { 0: 2, 5: 8, 30: 10, 85: 3 }
  duration: { hours: 48, days: 32, weeks: 13, months: 7 }
  sudden: 0.8
  episodic: 0.02
  risks: { manual-work: 2.5, running: 3, tight-footwear: 2, anticoagulant: 2 }
  confirm: Clinical; it grows out with the nail. Refer pigment that does not.
  links: {
    nail-change: 0.95, nail-blood-under: 0.94, nail-discoloured: 0.62, nail-toes: 0.45, onycholysis: 0.14,
    nail-dark-streak: 0.06, nail-brittle: 0.03, nail-thickened: 0.03, injury: 0.85, injury-crush: 0.52,
    hand-injury: 0.48, injury-direct-blow: 0.38, foot-injury: 0.3, limb-pain: 0.78, limb-pain-throbbing: 0.58,
    finger-pain: 0.46, toe-pain: 0.32, bruising: 0.3, xray-fracture: 0.12 }

# Babies
nappy-rash:
  name: Nappy rash
  synonyms: [diaper dermatitis, napkin dermatitis, diaper rash, candidal nappy rash]
  icd10: L22
  urgency: self-care
  incidence: 260
  age: { 0: 8, 0.8: 12, 2: 5, 3.5: 0.7, 5: 0.02, 8: 0 }
  duration: { hours: 5, days: 62, weeks: 29, months: 4 }
  sudden: 0.04
  episodic: 0.3
  risks: { recent-antibiotics: 2.5, recent-gastroenteritis: 3 }
  confirm: Clinical; involved folds and satellite spots point to candida.
  links: {
    skin-change: 0.95, rash: 0.95, rash-spares-folds: 0.52, rash-satellite: 0.3, skin-nappy-area: 0.95, skin-red: 0.94,
    skin-buttocks: 0.78, skin-groin: 0.52, skin-painful: 0.48, papules: 0.38, skin-erosions: 0.22, skin-macerated: 0.22,
    pustules: 0.1, skin-trunk: 0.06, skin-face: 0.01, skin-arms: 0.005, skin-lesion: 0.005, skin-widespread: 0.005,
    excessive-crying: 0.38, vulval-redness: 0.3, diarrhoea: 0.17, irritability: 0.17,
    mouth-white-patches-wipe-off: 0.07, skin-scale: 0.12, skin-peeling: 0.1, itch: 0.1, insomnia: 0.12, skin-legs: 0.25,
    hot-red-skin: 0.12, scrotal-redness: 0.2, genital-lesion: 0.05, fever: 0.03, poor-feeding: 0.03, dysuria: 0.03,
    glans-inflamed: 0.05 }

cradle-cap:
  name: Cradle cap
  synonyms: [infantile seborrhoeic dermatitis]
  icd10: L21.0
  urgency: self-care
  incidence: 70
  age: { 0: 10, 0.3: 12, 1: 1.7, 2: 0.5, 5: 0.05, 10: 0 }
  duration: { days: 14, weeks: 58, months: 28 }
  sudden: 0.01
  episodic: 0.08
  confirm: Clinical; greasy scale in a comfortable baby.
  links: {
    skin-change: 0.95, skin-scalp: 0.94, skin-scale: 0.93, skin-scale-greasy: 0.85, dandruff: 0.62, rash: 0.62,
    skin-yellow: 0.62, skin-crust: 0.58, skin-crust-golden: 0.17, skin-red: 0.42, skin-face: 0.38, skin-nasolabial: 0.3,
    skin-ear: 0.27, plaques: 0.25, skin-folds: 0.2, skin-nappy-area: 0.17, skin-neck: 0.17, skin-trunk: 0.08,
    skin-arms: 0.02, skin-legs: 0.02, skin-lesion: 0.02, skin-painful: 0.01, hair-loss: 0.06, itch: 0.06,
    skin-stuck-on: 0.1, oily-skin: 0.35, macules: 0.45, dry-skin: 0.2, irritability: 0.04 }

erythema-toxicum:
  name: Erythema toxicum neonatorum
  synonyms: [toxic erythema of the newborn, transient neonatal pustular melanosis]
  icd10: P83.1
  urgency: self-care
  incidence: 25
  age: { 0: 10, 0.04: 8, 0.1: 0.5, 0.3: 0.05, 1: 0 }
  duration: { hours: 42, days: 56, weeks: 2 }
  sudden: 0.2
  episodic: 0.3
  confirm: Clinical, in a well newborn; fever or grouped blisters need urgent assessment.
  links: {
    skin-change: 0.95, rash: 0.95, rash-fleeting: 0.52, rash-maculopapular: 0.42, skin-red: 0.94, skin-trunk: 0.9,
    macules: 0.78, papules: 0.78, pustules: 0.62, skin-face: 0.58, skin-arms: 0.48, skin-legs: 0.48,
    skin-widespread: 0.48, skin-since-birth: 0.42, skin-yellow: 0.32, skin-scale: 0.01, skin-soles: 0.005,
    skin-palms: 0.005, skin-lesion: 0.005, skin-painful: 0.005, skin-white: 0.3, skin-multiple: 0.8 }

neonatal-acne:
  name: Neonatal acne
  synonyms: [baby acne, neonatal cephalic pustulosis, infantile acne]
  icd10: L70.4
  urgency: self-care
  incidence: 25
  female: 0.4
  age: { 0: 6, 0.08: 12, 0.3: 2, 1: 0.3, 2: 0 }
  duration: { days: 42, weeks: 52, months: 6 }
  sudden: 0.02
  episodic: 0.15
  confirm: Clinical, in a well baby.
  links: {
    skin-change: 0.95, skin-face: 0.95, skin-cheeks: 0.88, skin-nose: 0.35, rash: 0.92, papules: 0.88, skin-red: 0.85,
    pustules: 0.72, acne-spots: 0.58, skin-since-birth: 0.2, skin-scalp: 0.17, skin-trunk: 0.13, comedones: 0.1,
    skin-scale: 0.03, skin-arms: 0.01, skin-lesion: 0.01, skin-legs: 0.005, skin-painful: 0.005, skin-multiple: 0.8 }

milia:
  name: Milia
  synonyms: [milk spots]
  icd10: L72.0
  urgency: self-care
  incidence: 30
  female: 0.6
  age: { 0: 100, 0.25: 20, 1: 1.2, 30: 1.5, 80: 1 }
  duration: { days: 17, weeks: 30, months: 43, years: 10 }
  sudden: 0.01
  episodic: 0.04
  confirm: Clinical.
  links: {
    skin-change: 0.95, papules: 0.94, skin-face: 0.94, skin-cheeks: 0.58, skin-around-eyes: 0.52, skin-nose: 0.48,
    skin-white: 0.88, rash: 0.52, skin-dome-shaped: 0.48, skin-firm: 0.42, skin-since-birth: 0.3, skin-yellow: 0.25,
    skin-lesion: 0.2, skin-red: 0.03, skin-trunk: 0.03, skin-legs: 0.005, skin-painful: 0.005, skin-scale: 0.005,
    skin-multiple: 0.8 }

infantile-haemangioma:
  name: Infantile haemangioma
  synonyms: [strawberry naevus, strawberry birthmark, strawberry haemangioma, capillary haemangioma, haemangioma]
  icd10: D18.0
  urgency: routine
  incidence: 35
  female: 0.7
  age: { 0: 8, 5: 0.25, 12: 0.02, 20: 0, 0.2: 12, 0.7: 5, 1.5: 1.2 }
  duration: { days: 6, weeks: 50, months: 41, years: 3 }
  sudden: 0.01
  episodic: 0.01
  risks: { prematurity: 3 }
  confirm: Clinical; refer early if it ulcerates or lies near the eye, lip or airway.
  links: {
    skin-change: 0.95, skin-red: 0.9, skin-lesion: 0.88, mole: 0.02, skin-enlarging: 0.85, skin-enlarging-fast: 0.48,
    skin-since-birth: 0.8, skin-well-defined: 0.75, skin-lump: 0.52, skin-lump-soft: 0.45, papules: 0.5,
    skin-nodules: 0.42, skin-face: 0.4, plaques: 0.38, skin-dome-shaped: 0.35, skin-trunk: 0.25, skin-purple: 0.22,
    skin-scalp: 0.18, skin-ulcer: 0.1, skin-bleeding: 0.08, skin-painful: 0.06, rash: 0.04, skin-scale: 0.005,
    skin-widespread: 0.005, skin-multiple: 0.16, eyelid-swelling: 0.04, eyelid-lump: 0.04, ptosis: 0.02,
    neck-lump: 0.03, lip-tongue-swelling: 0.03, telangiectasia: 0.2, facial-swelling: 0.04, macules: 0.25,
    skin-warty: 0.08, excessive-crying: 0.04 }

capillary-malformation:
  name: Port-wine stain or salmon patch
  synonyms: [port-wine stain, naevus flammeus, salmon patch, stork mark, capillary malformation]
  icd10: Q82.5
  urgency: routine
  incidence: 18
  age: { 0: 100, 0.3: 50, 1: 6, 5: 0.8, 20: 0.3, 80: 0.03 }
  duration: { days: 17, weeks: 40, months: 28, years: 15 }
  sudden: 0.01
  episodic: 0.01
  confirm: Clinical; a port-wine stain on the forehead or eyelid needs eye and brain assessment.
  links: {
    skin-change: 0.95, skin-since-birth: 0.95, macules: 0.94, skin-red: 0.87, skin-salmon: 0.3, skin-face: 0.65,
    skin-around-eyes: 0.3, skin-lesion: 0.58, mole: 0.02, skin-well-defined: 0.58, skin-one-sided: 0.42,
    skin-neck: 0.38, skin-purple: 0.38, rash: 0.14, skin-trunk: 0.1, skin-enlarging: 0.06, papules: 0.02,
    skin-scale: 0.005, skin-painful: 0.003, seizure: 0.01, skin-multiple: 0.16 }

dermal-melanocytosis:
  name: Congenital dermal melanocytosis
  synonyms: [slate-grey naevus, blue-grey spot, Mongolian spot]
  icd10: Q82.5
  urgency: self-care
  incidence: 8
  age: { 0: 10, 0.5: 5, 2: 0.8, 6: 0.1, 15: 0 }
  duration: { days: 17, weeks: 38, months: 35, years: 10 }
  sudden: 0.01
  episodic: 0.01
  risks: { origin-east-asian: 12, origin-african: 10, origin-south-asian: 8, origin-latin-american: 6 }
  confirm: Clinical; unlike a bruise, it does not change over days. Record it.
  links: {
    skin-change: 0.95, macules: 0.94, skin-since-birth: 0.93, skin-purple: 0.9, skin-buttocks: 0.78, skin-trunk: 0.68,
    skin-lesion: 0.52, skin-pressure-points: 0.3, rash: 0.06, skin-enlarging: 0.02, skin-face: 0.01, skin-red: 0.01,
    papules: 0.005, skin-painful: 0.003, skin-scale: 0.003, bruising: 0.35 }

sebaceous-naevus:
  name: Sebaceous naevus
  synonyms: [naevus sebaceous, nevus sebaceus of Jadassohn, organoid naevus]
  icd10: Q82.5
  urgency: routine
  incidence: 2.5
  age: { 0: 30, 1: 5, 7: 2, 14: 6, 25: 1.5, 60: 0.3 }
  duration: { days: 8, weeks: 14, months: 23, years: 55 }
  sudden: 0.01
  episodic: 0.01
  confirm: A hairless yellow-orange plaque on the scalp or face from birth, which thickens at puberty.
  links: {
    skin-change: 0.95, skin-since-birth: 0.88, skin-lesion: 0.88, plaques: 0.85, skin-yellow: 0.8, skin-scalp: 0.66,
    skin-face: 0.28, skin-well-defined: 0.75, skin-warty: 0.5, skin-stuck-on: 0.35, skin-linear: 0.3, skin-round: 0.4,
    skin-enlarging: 0.35, skin-thickened: 0.3, skin-flesh-coloured: 0.25, skin-brown: 0.2, skin-multiple: 0.03,
    skin-painful: 0.02, skin-trunk: 0.02, skin-legs: 0.005, rash: 0.02, hair-loss-patchy: 0.6, itch: 0.06 }

epidermolysis-bullosa:
  name: Epidermolysis bullosa
  synonyms: [epidermolysis bullosa simplex, dystrophic epidermolysis bullosa]
  icd10: Q81.9
  urgency: urgent-referral
  incidence: 0.08
  age: { 0: 100, 0.5: 20, 2: 8, 10: 1.5, 30: 0.3, 70: 0.03 }
  duration: { hours: 10, days: 25, weeks: 15, months: 20, years: 30 }
  sudden: 0.03
  episodic: 0.8
  risks: { family-genetic-disease: 25, consanguinity: 6 }
  confirm: Blisters from slight friction since infancy; skin biopsy mapping and gene tests give the type.
  links: {
    skin-change: 0.95, blisters: 0.94, bullae: 0.8, skin-at-injury-site: 0.8, skin-erosions: 0.68,
    skin-since-birth: 0.6, skin-feet: 0.78, skin-soles: 0.6, skin-hands: 0.7, skin-palms: 0.45, skin-extensors: 0.42,
    skin-painful: 0.68, skin-scarring: 0.35, skin-peeling: 0.4, skin-worse-heat: 0.35, skin-crust: 0.3,
    skin-thickened: 0.25, skin-mucosal: 0.25, rash: 0.3, thin-skin: 0.65, nail-change: 0.4, mouth-blisters: 0.28,
    poor-wound-healing: 0.3, poor-feeding: 0.18, poor-weight-gain: 0.15, itch: 0.35, foot-pain: 0.35,
    excessive-crying: 0.3 }

idiopathic-hirsutism:
  name: Idiopathic hirsutism
  synonyms: [familial hirsutism, constitutional hirsutism]
  icd10: L68.0
  urgency: routine
  incidence: 35
  female: 1
  age: { 0: 0, 10: 0.3, 18: 10, 35: 7, 55: 5, 85: 2 }
  duration: { weeks: 2, months: 28, years: 70 }
  sudden: 0.01
  episodic: 0.01
  risks: { origin-mediterranean: 3, origin-south-asian: 3, obesity: 1.4 }
  confirm: Slowly increasing hair with regular periods, no virilisation and normal androgens.
  links: { hirsutism: 0.95, oily-skin: 0.06 }

hair-tourniquet:
  name: Hair tourniquet
  synonyms: [hair tourniquet syndrome, hair-thread tourniquet]
  icd10: S90.8
  urgency: same-day
  incidence: 0.6
  female: 0.45
  age: { 0: 10, 0.4: 12, 1: 3, 3: 0.3, 8: 0 }
  duration: { hours: 65, days: 34, weeks: 1 }
  sudden: 0.3
  episodic: 0.02
  confirm: Find the hair or thread in the groove round the swollen toe, finger or penis, and cut it.
  links: {
    excessive-crying: 0.85, crying-inconsolable: 0.55, irritability: 0.55, foot-swelling: 0.6, hand-swelling: 0.18,
    toe-pain: 0.5, finger-pain: 0.15, dactylitis: 0.4, skin-change: 0.8, skin-red: 0.72, skin-swollen: 0.75,
    skin-purple: 0.35, skin-feet: 0.55, skin-hands: 0.17, skin-painful: 0.55, rash: 0.02, limb-tenderness: 0.5,
    poor-feeding: 0.2, penile-pain: 0.06, prolonged-capillary-refill: 0.25 }
