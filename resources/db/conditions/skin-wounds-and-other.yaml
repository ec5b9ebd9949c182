skin-laceration:
  name: Cut or graze
  synonyms: [laceration, abrasion, open wound, skin tear]
  icd10: T14.1
  urgency: same-day
  incidence: 700
  female: 0.44
  age: { 0: 3, 3: 11, 20: 8, 55: 5, 75: 8, 90: 18 }
  duration: { hours: 72, days: 25, weeks: 3 }
  sudden: 0.95
  episodic: 0.01
  risks: { manual-work: 2, frailty: 2, corticosteroid: 1.8, alcohol-binge: 1.8 }
  confirm: Explore for tendon, nerve and vessel injury and foreign bodies; check tetanus cover.
  links: {
    wound: 0.95, wound-gaping: 0.42, wound-discharge: 0.01, wound-surgical: 0.005, injury: 0.85, injury-fall: 0.35,
    hand-injury: 0.3, injury-direct-blow: 0.22, leg-injury: 0.18, arm-injury: 0.1, foot-injury: 0.06, skin-change: 0.6,
    skin-bleeding: 0.55, skin-painful: 0.48, skin-hands: 0.22, skin-lower-legs: 0.13, skin-face: 0.1, rash: 0.003,
    limb-pain: 0.4, finger-pain: 0.17, bruising: 0.22, head-injury: 0.14, thin-skin: 0.08 }

polymorphic-eruption-of-pregnancy:
  name: Polymorphic eruption of pregnancy
  synonyms: [PUPPP, pruritic urticarial papules and plaques of pregnancy]
  icd10: O26.8
  urgency: routine
  incidence: 10
  female: 1
  age: { 0: 0, 12: 0, 18: 3, 30: 10, 42: 2, 52: 0 }
  duration: { hours: 3, days: 57, weeks: 38, months: 2 }
  sudden: 0.07
  episodic: 0.04
  risks: { pregnant: 500, pregnant-third-trimester: 1000, multiple-pregnancy: 1000, postpartum: 30 }
  confirm: Clinical; it spares the navel. Check bile acids, and refer if it blisters.
  links: {
    itch: 0.95, itch-severe: 0.68, excoriations: 0.3, skin-change: 0.95, rash: 0.95, hives: 0.58, skin-trunk: 0.94,
    skin-red: 0.9, papules: 0.88, skin-symmetrical: 0.75, skin-legs: 0.62, plaques: 0.58, skin-buttocks: 0.4,
    skin-arms: 0.35, vesicles: 0.1, skin-face: 0.01, skin-palms: 0.01, skin-lesion: 0.003,
    pregnancy-test-positive: 0.88, striae: 0.78, insomnia: 0.42 }

mastocytosis:
  name: Mastocytosis
  synonyms: [urticaria pigmentosa, systemic mastocytosis, mastocytoma, solitary mastocytoma, cutaneous mastocytosis]
  icd10: Q82.2
  urgency: routine
  incidence: 1
  age: { 0: 30, 2: 14, 8: 3, 35: 5, 80: 4 }
  duration: { weeks: 8, months: 42, years: 50 }
  sudden: 0.1
  episodic: 0.6
  risks: { known-allergy: 2 }
  confirm: Spots that weal when rubbed; skin biopsy and serum tryptase.
  links: {
    skin-change: 0.92, skin-brown: 0.83, rash: 0.82, hives: 0.72, dermographism: 0.68, skin-trunk: 0.8, macules: 0.75,
    papules: 0.55, skin-legs: 0.55, skin-widespread: 0.5, skin-worse-heat: 0.42, blisters: 0.12, itch: 0.75,
    raised-tryptase: 0.62, flushing: 0.48, abdominal-pain: 0.3, fatigue: 0.3, diarrhoea: 0.28, dizziness: 0.2,
    headache: 0.2, nausea: 0.17, palpitations: 0.17, bone-pain: 0.14, heartburn: 0.13, syncope: 0.12, hypotension: 0.08,
    splenomegaly: 0.08, skin-multiple: 0.8, hyperpigmentation: 0.12 }

animal-bite-wound:
  name: Animal or human bite
  synonyms: [dog bite, cat bite, human bite, bite wound]
  icd10: T14.1
  urgency: same-day
  incidence: 200
  age: { 0: 3, 6: 14, 20: 9, 55: 8, 85: 4 }
  duration: { hours: 72, days: 26, weeks: 2 }
  sudden: 0.9
  episodic: 0.01
  risks: { dog-contact: 4, cat-contact: 3, animal-contact: 3 }
  confirm: Explore and irrigate; judge the need for antibiotics and for tetanus and rabies cover.
  links: {
    bite: 0.95, bite-animal: 0.94, bite-insect: 0.003, bite-sting: 0.002, bite-tick: 0.002, bite-venomous: 0.002,
    wound: 0.88, wound-gaping: 0.25, wound-surgical: 0.005, injury: 0.55, hand-injury: 0.3, skin-change: 0.65,
    skin-painful: 0.55, skin-red: 0.42, skin-swollen: 0.4, skin-bleeding: 0.42, skin-central-bite-mark: 0.4,
    skin-hands: 0.33, skin-arms: 0.14, skin-legs: 0.15, skin-face: 0.08, rash: 0.01, limb-pain: 0.55, hand-pain: 0.3,
    limb-swelling: 0.3, hand-swelling: 0.2, bruising: 0.25, anxiety: 0.1, limb-tenderness: 0.35 }

friction-blister:
  name: Friction blister
  synonyms: [blister from rubbing]
  icd10: T14.0
  urgency: self-care
  incidence: 25
  age: { 0: 0.5, 8: 6, 22: 11, 55: 6, 85: 4 }
  duration: { hours: 40, days: 56, weeks: 4 }
  sudden: 0.1
  episodic: 0.15
  risks: { tight-footwear: 10, running: 4, sport: 3, strenuous-exercise: 4, manual-work: 2 }
  confirm: A clear blister where a shoe or tool has rubbed.
  links: {
    skin-change: 0.95, blisters: 0.95, bullae: 0.5, vesicles: 0.15, skin-feet: 0.8, skin-soles: 0.35, skin-hands: 0.17,
    skin-palms: 0.14, skin-painful: 0.8, skin-red: 0.45, skin-pressure-points: 0.6, skin-at-injury-site: 0.4,
    skin-burning: 0.3, skin-erosions: 0.25, skin-multiple: 0.15, rash: 0.02, skin-trunk: 0.003, skin-face: 0.002,
    skin-widespread: 0.002, foot-pain: 0.6, heel-pain: 0.3, limb-pain-shoes: 0.5, limb-pain-walking: 0.45,
    overuse: 0.45, limp: 0.15 }
