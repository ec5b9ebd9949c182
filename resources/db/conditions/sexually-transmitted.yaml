chlamydia:
  name: Genital chlamydia
  synonyms: [chlamydia, chlamydial urethritis, chlamydial cervicitis, Chlamydia trachomatis infection, cervicitis]
  icd10: A56.0
  urgency: routine
  incidence: 250
  female: 0.57
  age: { 0: 0, 12: 0.02, 16: 10, 21: 25, 28: 10, 40: 2.5, 60: 0.4, 85: 0.03 }
  duration: { days: 38, weeks: 50, months: 12 }
  sudden: 0.06
  episodic: 0.15
  risks: {
    unprotected-sex: 6, new-sexual-partner: 5, sti-contact: 25, sexually-active: 4, known-sti: 3, sex-between-men: 3 }
  confirm: Nucleic acid test on a vulvovaginal swab or first-catch urine.
  links: {
    sti-test-chlamydia: 0.95, vaginal-discharge: 0.62, vaginal-discharge-purulent: 0.35,
    vaginal-discharge-offensive: 0.14, vaginal-discharge-curdy: 0.02, dysuria: 0.52, cervix-abnormal: 0.42,
    cervix-friable: 0.38, urine-leucocytes: 0.42, vaginal-bleeding: 0.38, postcoital-bleeding: 0.28,
    intermenstrual-bleeding: 0.26, postmenopausal-bleeding: 0.005, urethral-discharge: 0.36,
    urethral-discharge-clear: 0.28, urethral-discharge-purulent: 0.06, dyspareunia: 0.24, dyspareunia-deep: 0.15,
    abdominal-pain: 0.17, abdominal-pain-lower: 0.165, pelvic-pain: 0.11, penile-pain: 0.14, urinary-frequency: 0.14,
    testicular-pain: 0.12, vulval-itch: 0.1, cervical-excitation: 0.12, vulval-soreness: 0.08, cloudy-urine: 0.07,
    urinary-urgency: 0.07, glans-inflamed: 0.06, itch: 0.06, irregular-periods: 0.05, back-pain-low: 0.04,
    painful-ejaculation: 0.04, scrotal-swelling: 0.04, anal-discharge: 0.03, anal-pain: 0.03, fever: 0.02,
    red-eye: 0.02, sore-throat: 0.015, vaginal-discharge-bloody: 0.08, eye-discharge: 0.015 }

gonorrhoea:
  name: Gonorrhoea
  synonyms: [gonococcal urethritis, gonococcal cervicitis, Neisseria gonorrhoeae infection]
  icd10: A54.0
  urgency: same-day
  incidence: 85
  female: 0.27
  age: { 0: 0, 12: 0.02, 16: 5, 23: 20, 32: 12, 45: 4, 62: 0.8, 85: 0.03 }
  duration: { hours: 7, days: 70, weeks: 22, months: 1 }
  sudden: 0.2
  episodic: 0.05
  risks: {
    unprotected-sex: 7, new-sexual-partner: 6, sti-contact: 20, sex-between-men: 15, sexually-active: 4, known-sti: 4 }
  confirm: Nucleic acid test, with culture for sensitivities.
  links: {
    sti-test-gonorrhoea: 0.95, dysuria: 0.7, urethral-discharge: 0.68, urethral-discharge-purulent: 0.62,
    urethral-discharge-clear: 0.05, vaginal-discharge: 0.68, vaginal-discharge-purulent: 0.55,
    vaginal-discharge-offensive: 0.2, vaginal-discharge-curdy: 0.02, urine-leucocytes: 0.62, cervix-abnormal: 0.48,
    cervix-friable: 0.44, vaginal-bleeding: 0.24, intermenstrual-bleeding: 0.17, postcoital-bleeding: 0.15,
    dyspareunia: 0.2, penile-pain: 0.25, sti-test-chlamydia: 0.18, glans-inflamed: 0.14, urinary-frequency: 0.14,
    cervical-excitation: 0.12, abdominal-pain-lower: 0.11, pelvic-pain: 0.09, cloudy-urine: 0.1, testicular-pain: 0.1,
    urinary-urgency: 0.1, vulval-itch: 0.1, vulval-soreness: 0.1, anal-discharge: 0.08, anal-pain: 0.07,
    nodes-inguinal: 0.07, itch: 0.06, malaise: 0.06, painful-ejaculation: 0.06, sore-throat: 0.06, fever: 0.05,
    scrotal-swelling: 0.05, anal-itch: 0.04, haematuria: 0.04, joint-pain: 0.02, eye-discharge: 0.012, tenesmus: 0.02,
    heavy-periods: 0.03 }

non-gonococcal-urethritis:
  name: Non-specific urethritis
  synonyms: [non-gonococcal urethritis, urethritis, NSU, Mycoplasma genitalium infection]
  icd10: N34.1
  urgency: routine
  incidence: 130
  female: 0
  age: { 0: 0, 13: 0.05, 18: 8, 26: 14, 40: 6, 60: 1.5, 85: 0.2 }
  duration: { days: 52, weeks: 41, months: 7 }
  sudden: 0.08
  episodic: 0.2
  risks: { unprotected-sex: 5, new-sexual-partner: 4, sexually-active: 3, known-sti: 2.5, sti-contact: 4 }
  confirm: Urethral smear, with tests for chlamydia, gonorrhoea and Mycoplasma genitalium.
  links: {
    dysuria: 0.82, urethral-discharge: 0.65, urethral-discharge-clear: 0.54, urethral-discharge-purulent: 0.1,
    urine-leucocytes: 0.58, penile-pain: 0.38, glans-inflamed: 0.2, urinary-frequency: 0.17, itch: 0.14,
    painful-ejaculation: 0.1, urinary-urgency: 0.08, cloudy-urine: 0.07, testicular-pain: 0.07, haematuria: 0.05,
    perineal-pain: 0.04, haematospermia: 0.02 }

genital-herpes:
  name: Genital herpes
  synonyms: [genital herpes simplex, HSV-2 infection, herpes genitalis]
  icd10: A60.0
  urgency: same-day
  incidence: 100
  female: 0.63
  age: { 0: 0.02, 13: 0.1, 17: 9, 23: 17, 35: 8, 55: 3, 85: 0.5 }
  duration: { hours: 6, days: 80, weeks: 14 }
  sudden: 0.18
  episodic: 0.35
  risks: {
    new-sexual-partner: 4, unprotected-sex: 3.5, known-herpes: 8, sexually-active: 3, sti-contact: 4,
    immunosuppressed: 2 }
  confirm: PCR of a swab from the base of a lesion.
  links: {
    genital-ulcer: 0.94, genital-ulcer-painful: 0.88, genital-blisters: 0.72, genital-ulcer-painless: 0.01,
    vulval-soreness: 0.76, skin-change: 0.62, blisters: 0.52, vesicles: 0.5, skin-painful: 0.48, skin-grouped: 0.38,
    skin-red: 0.35, skin-prodrome: 0.33, rash: 0.25, skin-burning: 0.25, skin-erosions: 0.25, skin-groin: 0.2,
    skin-ulcer: 0.2, skin-crust: 0.14, skin-buttocks: 0.07, dysuria: 0.56, lymphadenopathy: 0.56, nodes-inguinal: 0.55,
    nodes-tender: 0.48, penile-pain: 0.55, malaise: 0.42, flu-like-illness: 0.22, vulval-redness: 0.42, fever: 0.4,
    vulval-itch: 0.35, myalgia: 0.3, dyspareunia: 0.27, dyspareunia-superficial: 0.24, fatigue: 0.27, headache: 0.27,
    vaginal-discharge: 0.24, glans-inflamed: 0.2, itch: 0.2, groin-pain: 0.17, numbness: 0.15, chills: 0.14,
    perineal-pain: 0.14, groin-lump: 0.12, neuropathic-pain: 0.1, poor-appetite: 0.1, vulval-lump: 0.08,
    back-pain: 0.07, anal-pain: 0.06, thigh-pain: 0.06, nausea: 0.06, urethral-discharge: 0.06, sore-throat: 0.05,
    neck-stiffness: 0.04, urinary-retention: 0.035, genital-warty-lumps: 0.06, groin-lump-postural: 0.002, wound: 0.04 }

genital-warts:
  name: Genital warts
  synonyms: [anogenital warts, condylomata acuminata]
  icd10: A63.0
  urgency: routine
  incidence: 90
  female: 0.42
  age: { 0: 0.1, 13: 0.1, 18: 7, 25: 15, 38: 6, 58: 1.8, 85: 0.2 }
  duration: { days: 10, weeks: 47, months: 39, years: 4 }
  sudden: 0.02
  episodic: 0.12
  risks: {
    new-sexual-partner: 3.5, unprotected-sex: 3, known-hpv: 5, sexually-active: 3, immunosuppressed: 3, smoker: 1.5,
    sex-between-men: 2 }
  confirm: Examination; biopsy if atypical.
  links: {
    genital-warty-lumps: 0.95, skin-change: 0.65, skin-warty: 0.52, papules: 0.42, skin-flesh-coloured: 0.42,
    skin-lesion: 0.35, skin-groin: 0.2, skin-pedunculated: 0.12, skin-bleeding: 0.08, vulval-lump: 0.35,
    penile-lump: 0.3, vulval-itch: 0.27, itch: 0.17, anal-lump: 0.13, anal-itch: 0.1, dyspareunia: 0.06,
    vulval-soreness: 0.06, dysuria: 0.02, vaginal-discharge: 0.05, postcoital-bleeding: 0.03, genital-ulcer: 0.04,
    genital-ulcer-painless: 0.035 }

primary-syphilis:
  name: Primary syphilis
  synonyms: [syphilitic chancre, early syphilis]
  icd10: A51.0
  urgency: same-day
  incidence: 6
  female: 0.11
  age: { 0: 0, 13: 0.02, 19: 5, 30: 13, 45: 8, 62: 2.5, 85: 0.2 }
  duration: { days: 38, weeks: 58, months: 4 }
  sudden: 0.04
  episodic: 0.02
  risks: { sex-between-men: 30, unprotected-sex: 7, new-sexual-partner: 5, known-hiv: 12, sti-contact: 8, known-sti: 3 }
  confirm: PCR of the ulcer and syphilis serology, repeated if negative.
  links: {
    genital-ulcer: 0.92, genital-ulcer-painless: 0.82, genital-ulcer-painful: 0.08, genital-blisters: 0.01,
    positive-syphilis-serology: 0.82, lymphadenopathy: 0.68, nodes-inguinal: 0.65, nodes-painless: 0.55,
    nodes-tender: 0.07, skin-ulcer: 0.42, skin-firm: 0.3, skin-lesion: 0.3, skin-well-defined: 0.25, skin-round: 0.2,
    groin-lump: 0.14, penile-lump: 0.1, penile-pain: 0.1, vulval-lump: 0.1, malaise: 0.06, fatigue: 0.05,
    mouth-ulcers: 0.05, anal-pain: 0.03, groin-lump-postural: 0.002 }

secondary-syphilis:
  name: Secondary syphilis
  synonyms: [syphilis]
  icd10: A51.3
  urgency: same-day
  incidence: 4.5
  female: 0.12
  age: { 0: 0, 13: 0.02, 19: 5, 30: 13, 45: 8, 62: 2.5, 85: 0.2 }
  duration: { days: 25, weeks: 62, months: 13 }
  sudden: 0.04
  episodic: 0.06
  risks: { sex-between-men: 30, unprotected-sex: 7, new-sexual-partner: 5, known-hiv: 15, sti-contact: 8, known-sti: 3 }
  confirm: Syphilis serology.
  links: {
    positive-syphilis-serology: 0.95, skin-change: 0.92, rash: 0.9, rash-maculopapular: 0.7, skin-trunk: 0.72,
    skin-palms: 0.64, skin-widespread: 0.62, skin-soles: 0.58, skin-symmetrical: 0.58, skin-red: 0.5, macules: 0.45,
    skin-arms: 0.45, papules: 0.42, skin-legs: 0.4, skin-brown: 0.27, skin-scale: 0.24, blisters: 0.004,
    lymphadenopathy: 0.7, nodes-generalised: 0.52, nodes-painless: 0.48, nodes-cervical: 0.35, nodes-inguinal: 0.3,
    malaise: 0.52, flu-like-illness: 0.17, fever: 0.42, fatigue: 0.35, sore-throat: 0.33, headache: 0.3, myalgia: 0.27,
    genital-ulcer: 0.24, genital-ulcer-painless: 0.21, mouth-ulcers: 0.2, poor-appetite: 0.2,
    genital-warty-lumps: 0.18, weight-loss: 0.15, abnormal-liver-tests: 0.14, joint-pain: 0.14,
    mouth-white-patches: 0.14, hair-loss: 0.13, hair-loss-patchy: 0.11, hair-loss-eyebrows: 0.03,
    general-weakness: 0.12, itch: 0.1, chills: 0.08, night-sweats: 0.08, nausea: 0.07, penile-pain: 0.06,
    splenomegaly: 0.05, bone-pain: 0.04, blurred-vision: 0.04, red-eye: 0.03, hearing-loss: 0.02 }

trichomoniasis:
  name: Trichomoniasis
  synonyms: [Trichomonas vaginalis infection, trichomonal vaginitis]
  icd10: A59.0
  urgency: routine
  incidence: 22
  female: 0.92
  age: { 0: 0, 13: 0.05, 18: 8, 28: 11, 45: 6, 65: 0.8, 85: 0.1 }
  duration: { days: 42, weeks: 48, months: 10 }
  sudden: 0.06
  episodic: 0.1
  risks: { unprotected-sex: 5, new-sexual-partner: 4.5, sti-contact: 8, known-sti: 3, sexually-active: 3 }
  confirm: Nucleic acid test or wet-mount microscopy.
  links: {
    vaginal-discharge: 0.88, vaginal-discharge-offensive: 0.66, vaginal-discharge-fishy: 0.24,
    vaginal-discharge-purulent: 0.68, vaginal-discharge-frothy: 0.42, vaginal-discharge-thin: 0.35,
    vaginal-discharge-curdy: 0.015, vaginal-ph-raised: 0.86, trichomonads: 0.85, vulval-itch: 0.5,
    vulval-soreness: 0.42, vulval-redness: 0.45, dysuria: 0.33, cervix-abnormal: 0.36, cervix-strawberry: 0.24,
    cervix-friable: 0.12, dyspareunia: 0.3, dyspareunia-superficial: 0.27, urine-leucocytes: 0.3, itch: 0.2,
    urinary-frequency: 0.14, postcoital-bleeding: 0.12, intermenstrual-bleeding: 0.05, abdominal-pain-lower: 0.1,
    pelvic-pain: 0.07, urethral-discharge: 0.06 }

chancroid:
  name: Chancroid
  synonyms: [Haemophilus ducreyi infection]
  icd10: A57
  urgency: same-day
  incidence: 0.05
  female: 0.2
  age: { 0: 0, 13: 0.05, 22: 10, 40: 7, 75: 0.5 }
  duration: { days: 52, weeks: 46, months: 2 }
  sudden: 0.08
  episodic: 0.02
  risks: { travel-tropics: 100, unprotected-sex: 10, new-sexual-partner: 8, born-abroad: 10 }
  confirm: PCR for Haemophilus ducreyi, with herpes and syphilis excluded.
  links: {
    genital-ulcer: 0.95, genital-ulcer-painful: 0.92, genital-ulcer-ragged: 0.7, genital-blisters: 0.02,
    genital-ulcer-painless: 0.01, lymphadenopathy: 0.62, nodes-inguinal: 0.61, nodes-tender: 0.57, penile-pain: 0.52,
    vulval-soreness: 0.52, skin-ulcer: 0.4, skin-painful: 0.35, skin-pus: 0.27, skin-bleeding: 0.22, skin-necrosis: 0.1,
    groin-lump: 0.3, groin-pain: 0.3, dysuria: 0.17, fever: 0.1, groin-lump-postural: 0.005, vaginal-discharge: 0.1 }

lymphogranuloma-venereum:
  name: Lymphogranuloma venereum
  synonyms: [LGV, LGV proctitis]
  icd10: A55
  urgency: same-day
  incidence: 1.5
  female: 0.08
  age: { 0: 0, 15: 0.05, 24: 6, 37: 12, 55: 5, 80: 0.3 }
  duration: { days: 30, weeks: 56, months: 14 }
  sudden: 0.06
  episodic: 0.06
  risks: {
    sex-between-men: 60, known-hiv: 20, unprotected-sex: 7, new-sexual-partner: 4, travel-tropics: 3, sti-contact: 8,
    known-sti: 3, sexually-active: 3 }
  confirm: Chlamydia nucleic acid test with LGV typing.
  links: {
    sti-test-chlamydia: 0.93, anal-pain: 0.62, anal-discharge: 0.6, lymphadenopathy: 0.48, nodes-inguinal: 0.47,
    nodes-tender: 0.42, rectal-bleeding: 0.48, tenesmus: 0.45, malaise: 0.35, fever: 0.33, stool-mucus: 0.33,
    groin-lump: 0.27, constipation: 0.24, genital-ulcer: 0.24, genital-ulcer-painless: 0.19, groin-pain: 0.24,
    myalgia: 0.14, groin-lump-postural: 0.005, skin-change: 0.2, papules: 0.1, skin-crust: 0.04, skin-pus: 0.08,
    penile-pain: 0.1, chills: 0.12, headache: 0.12, fatigue: 0.2, joint-pain: 0.08, diarrhoea: 0.15,
    abdominal-pain-lower: 0.14, weight-loss: 0.08, urethral-discharge: 0.06, dysuria: 0.06, scrotal-swelling: 0.05,
    back-pain-low: 0.05 }

disseminated-gonococcal-infection:
  name: Disseminated gonococcal infection
  synonyms: [gonococcal arthritis, arthritis-dermatitis syndrome]
  icd10: A54.4
  urgency: emergency
  incidence: 0.5
  age: { 0: 0, 13: 0.1, 22: 14, 35: 8, 60: 1.5, 85: 0.1 }
  duration: { hours: 7, days: 75, weeks: 18 }
  sudden: 0.2
  episodic: 0.05
  risks: {
    unprotected-sex: 10, new-sexual-partner: 8, sexually-active: 5, sti-contact: 10, sex-between-men: 6, known-sti: 3 }
  confirm: Nucleic acid tests from all exposed sites, with blood and joint cultures.
  links: {
    limb-pain: 0.94, joint-pain: 0.93, joint-pain-many: 0.62, joint-pain-migrating: 0.52, knee-pain: 0.52,
    wrist-pain: 0.48, ankle-pain: 0.33, elbow-pain: 0.2, hand-pain: 0.3, finger-pain: 0.2,
    raised-inflammatory-markers: 0.85, sti-test-gonorrhoea: 0.82, fever: 0.68, joint-swelling: 0.66, knee-swelling: 0.4,
    wrist-swelling: 0.27, ankle-joint-swelling: 0.2, skin-change: 0.64, rash: 0.55, pustules: 0.52, papules: 0.3,
    skin-hands: 0.3, skin-palms: 0.15, skin-arms: 0.27, skin-legs: 0.25, skin-trunk: 0.2, vesicles: 0.15,
    skin-feet: 0.15, skin-soles: 0.1, skin-lesion: 0.15, limb-tenderness: 0.6, joint-tenderness: 0.55,
    raised-white-cells: 0.55, joint-hot: 0.48, malaise: 0.45, joint-movement-reduced: 0.42, joint-fluid-purulent: 0.38,
    chills: 0.35, fatigue: 0.3, vaginal-discharge: 0.27, joint-stiffness: 0.25, limp: 0.25,
    pain-on-passive-stretch: 0.25, hand-swelling: 0.2, myalgia: 0.2, dysuria: 0.17, urethral-discharge: 0.17,
    sore-throat: 0.08, achilles-tenderness: 0.15, tachycardia: 0.25, headache: 0.1, skin-red: 0.3, purpura: 0.08,
    abdominal-pain-lower: 0.06, unable-to-bear-weight: 0.15 }

donovanosis:
  name: Donovanosis
  synonyms: [granuloma inguinale, Klebsiella granulomatis infection]
  icd10: A58
  urgency: same-day
  incidence: 0.01
  female: 0.35
  age: { 0: 0, 14: 0.1, 28: 12, 48: 5, 80: 0.3 }
  duration: { weeks: 45, months: 50, years: 5 }
  sudden: 0.01
  episodic: 0.03
  risks: { travel-tropics: 100, born-abroad: 25, unprotected-sex: 7, new-sexual-partner: 4, known-hiv: 4 }
  confirm: Donovan bodies in a smear or biopsy of the ulcer edge.
  links: {
    genital-ulcer: 0.95, genital-ulcer-painless: 0.82, genital-ulcer-ragged: 0.45, genital-ulcer-painful: 0.08,
    skin-change: 0.7, skin-red: 0.55, skin-ulcer: 0.5, skin-bleeding: 0.5, skin-enlarging: 0.5, skin-nodules: 0.25,
    skin-smelly: 0.2, skin-groin: 0.2, skin-not-healing: 0.25, groin-lump: 0.15, penile-lump: 0.15, vulval-lump: 0.15,
    nodes-inguinal: 0.06 }
