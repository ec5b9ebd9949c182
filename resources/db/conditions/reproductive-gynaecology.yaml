vaginal-candidiasis:
  name: Vulvovaginal candidiasis
  synonyms: [vaginal thrush, vaginal yeast infection, candidal vaginitis, vaginal candidiasis]
  icd10: B37.3
  urgency: self-care
  incidence: 2100
  female: 1
  age: { 0: 0.2, 10: 0.4, 17: 8, 28: 12, 45: 7, 60: 3, 85: 2.5 }
  duration: { hours: 4, days: 70, weeks: 21, months: 5 }
  sudden: 0.1
  episodic: 0.28
  risks: {
    recent-antibiotics: 4, diabetes: 2.5, pregnant: 2.5, sglt2-inhibitor: 5, immunosuppressed: 2,
    combined-contraceptive: 1.3 }
  confirm: Typical symptoms with a normal vaginal pH; swab if it recurs.
  links: {
    vulval-itch: 0.9, vaginal-yeast: 0.88, vaginal-discharge: 0.78, vaginal-discharge-curdy: 0.68,
    vaginal-discharge-thin: 0.1, vaginal-discharge-offensive: 0.04, vaginal-discharge-fishy: 0.008,
    vaginal-discharge-purulent: 0.03, vaginal-discharge-bloody: 0.005, vaginal-discharge-frothy: 0.003,
    vulval-redness: 0.68, vulval-soreness: 0.62, dyspareunia: 0.35, dyspareunia-superficial: 0.32,
    dyspareunia-deep: 0.015, itch: 0.3, itch-severe: 0.12, excoriations: 0.08, itch-night: 0.08, dysuria: 0.27,
    skin-red: 0.12, rash: 0.1, rash-satellite: 0.07, skin-burning: 0.08, skin-groin: 0.08, skin-cracked: 0.07,
    vaginal-dryness: 0.07, genital-white-patches: 0.06, urinary-frequency: 0.05, abdominal-pain-lower: 0.03,
    insomnia: 0.03, postcoital-bleeding: 0.01 }

bacterial-vaginosis:
  name: Bacterial vaginosis
  synonyms: [BV, Gardnerella vaginosis]
  icd10: N76.0
  urgency: routine
  incidence: 1200
  female: 1
  age: { 0: 0, 11: 0.1, 17: 7, 28: 12, 45: 7, 58: 1.5, 85: 0.3 }
  duration: { days: 35, weeks: 48, months: 17 }
  sudden: 0.04
  episodic: 0.35
  risks: {
    new-sexual-partner: 2.2, sexually-active: 2, intrauterine-device: 1.7, smoker: 1.6, new-skin-product: 1.8,
    unprotected-sex: 1.5, recent-antibiotics: 1.3, known-sti: 1.6 }
  confirm: Vaginal pH above 4.5, with clue cells on microscopy.
  links: {
    vaginal-discharge: 0.95, vaginal-discharge-offensive: 0.86, vaginal-discharge-fishy: 0.76,
    vaginal-discharge-thin: 0.76, vaginal-discharge-purulent: 0.03, vaginal-discharge-frothy: 0.04,
    vaginal-discharge-curdy: 0.02, vaginal-discharge-bloody: 0.008, vaginal-ph-raised: 0.92, clue-cells: 0.88,
    vulval-itch: 0.13, vulval-soreness: 0.08, dysuria: 0.05, abdominal-pain-lower: 0.04, anxiety: 0.04,
    dyspareunia: 0.04, itch: 0.04, vulval-redness: 0.03 }

atrophic-vaginitis:
  name: Atrophic vaginitis
  synonyms: [genitourinary syndrome of menopause, vaginal atrophy, vulvovaginal atrophy]
  icd10: N95.2
  urgency: routine
  incidence: 600
  female: 1
  age: { 0: 0, 18: 0.1, 40: 0.5, 52: 7, 62: 12, 88: 10 }
  duration: { days: 6, weeks: 20, months: 54, years: 20 }
  sudden: 0.02
  episodic: 0.25
  risks: {
    postmenopausal: 8, oophorectomy: 4, hormone-blocker: 5, breastfeeding: 4, hormone-replacement: 0.5,
    early-menopause: 3, recurrent-uti: 2, tamoxifen: 2, radiotherapy: 2, obesity: 0.7 }
  confirm: Examination; investigate any postmenopausal bleeding.
  links: {
    vaginal-atrophy: 0.88, vaginal-dryness: 0.86, vaginal-ph-raised: 0.7, dyspareunia: 0.64,
    dyspareunia-superficial: 0.55, vulval-soreness: 0.55, vulval-itch: 0.45, dysuria: 0.27, urinary-frequency: 0.25,
    urinary-urgency: 0.23, low-libido: 0.22, missed-period: 0.2, amenorrhoea-prolonged: 0.19, vaginal-discharge: 0.2,
    vaginal-discharge-thin: 0.12, vaginal-discharge-bloody: 0.03, vulval-redness: 0.2, vaginal-bleeding: 0.17,
    postmenopausal-bleeding: 0.15, vaginal-bleeding-painless: 0.11, postcoital-bleeding: 0.1,
    vaginal-bleeding-heavy: 0.003, itch: 0.15, nocturia: 0.15, hot-flushes: 0.14, urinary-incontinence: 0.12,
    incontinence-stress: 0.07, incontinence-urge: 0.07, insomnia: 0.08, pelvic-pressure: 0.08, night-sweats: 0.08,
    pelvic-pain: 0.05, haematuria: 0.05, polyuria: 0.04, incontinence-continuous: 0.001 }

childhood-vulvovaginitis:
  name: Vulvovaginitis of childhood
  synonyms: [prepubertal vulvovaginitis, non-specific vulvitis]
  icd10: N76.0
  urgency: self-care
  incidence: 170
  female: 1
  age: { 0: 1, 3: 12, 7: 12, 11: 3, 14: 0.3, 18: 0 }
  duration: { days: 52, weeks: 36, months: 12 }
  sudden: 0.06
  episodic: 0.4
  risks: { new-skin-product: 3, swimming: 1.5, recent-throat-infection: 2, obesity: 1.4 }
  confirm: External examination; consider threadworm, a foreign body and abuse if it persists.
  links: {
    vulval-redness: 0.86, vulval-soreness: 0.76, vulval-itch: 0.62, vaginal-discharge: 0.55,
    vaginal-discharge-purulent: 0.27, vaginal-discharge-offensive: 0.17, vaginal-discharge-curdy: 0.02, dysuria: 0.42,
    itch: 0.2, urine-leucocytes: 0.2, urinary-frequency: 0.1, vaginal-bleeding: 0.03, abdominal-pain-lower: 0.06,
    anal-itch: 0.1, irritability: 0.06, rash: 0.1, excoriations: 0.1, bedwetting: 0.03 }

vaginal-foreign-body:
  name: Retained vaginal foreign body
  synonyms: [retained tampon]
  icd10: T19.2
  urgency: same-day
  incidence: 35
  female: 1
  age: { 0: 0.2, 4: 3, 10: 1, 20: 11, 42: 8, 55: 0.8, 85: 1 }
  duration: { hours: 15, days: 50, weeks: 32, months: 3 }
  sudden: 0.12
  episodic: 0.04
  risks: { tampon-use: 10 }
  confirm: Speculum examination.
  links: {
    vaginal-foreign-body-seen: 0.86, vaginal-discharge: 0.85, vaginal-discharge-offensive: 0.8,
    vaginal-discharge-fishy: 0.12, vaginal-discharge-bloody: 0.42, vaginal-discharge-purulent: 0.33,
    vaginal-bleeding: 0.3, vulval-soreness: 0.22, pelvic-pain: 0.17, vulval-itch: 0.12, dysuria: 0.08, fever: 0.04,
    dyspareunia: 0.1, vulval-redness: 0.2, urinary-frequency: 0.05 }

pelvic-inflammatory-disease:
  name: Pelvic inflammatory disease
  synonyms: [PID, salpingitis, pelvic infection, Fitz-Hugh-Curtis syndrome, chronic endometritis]
  icd10: N73.9
  urgency: same-day
  incidence: 190
  female: 1
  age: { 0: 0, 12: 0.1, 17: 10, 23: 15, 35: 8, 48: 2.5, 65: 0.2 }
  duration: { hours: 7, days: 53, weeks: 33, months: 7 }
  sudden: 0.16
  episodic: 0.12
  risks: {
    unprotected-sex: 4, new-sexual-partner: 4, known-sti: 3.5, known-pelvic-inflammatory-disease: 6, sti-contact: 6,
    sexually-active: 3, intrauterine-device: 1.8, uterine-procedure: 4 }
  confirm: Bimanual tenderness with a negative pregnancy test; swabs for chlamydia and gonorrhoea.
  links: {
    abdominal-pain: 0.95, abdominal-pain-lower: 0.93, pelvic-pain: 0.72, abdominal-pain-suprapubic: 0.25,
    abdominal-pain-left-lower: 0.22, abdominal-pain-right-lower: 0.22, abdominal-pain-dull: 0.48,
    abdominal-pain-worse-movement: 0.27, abdominal-pain-colicky: 0.25, abdominal-pain-severe: 0.22,
    abdominal-pain-to-back: 0.12, abdominal-pain-upper: 0.07, abdominal-pain-right-upper: 0.06,
    abdominal-tenderness: 0.86, tenderness-lower: 0.84, tenderness-suprapubic: 0.35, tenderness-left-lower: 0.3,
    tenderness-right-lower: 0.3, peritonism: 0.18, cervical-excitation: 0.85, adnexal-tenderness: 0.84,
    vaginal-discharge: 0.72, vaginal-discharge-purulent: 0.52, vaginal-discharge-offensive: 0.38,
    vaginal-discharge-bloody: 0.1, vaginal-discharge-curdy: 0.02, uterine-tenderness: 0.66,
    raised-inflammatory-markers: 0.62, dyspareunia: 0.58, dyspareunia-deep: 0.5, fever: 0.48, raised-white-cells: 0.48,
    vaginal-ph-raised: 0.45, vaginal-bleeding: 0.4, intermenstrual-bleeding: 0.3, postcoital-bleeding: 0.24,
    cervix-friable: 0.35, malaise: 0.3, nausea: 0.3, sti-test-chlamydia: 0.3, tachycardia: 0.24, chills: 0.22,
    urine-leucocytes: 0.22, dysuria: 0.2, back-pain-low: 0.17, fatigue: 0.17, painful-periods: 0.17,
    poor-appetite: 0.17, irregular-periods: 0.14, vomiting: 0.14, sti-test-gonorrhoea: 0.13, general-weakness: 0.12,
    heavy-periods: 0.12, pelvic-pressure: 0.12, bloating: 0.1, sweating: 0.1, urinary-frequency: 0.1, headache: 0.08,
    myalgia: 0.08, vulval-itch: 0.08, pelvic-mass: 0.07, urinary-urgency: 0.06, diarrhoea: 0.05, gait-disturbance: 0.05,
    gait-shuffling: 0.03, infertility: 0.05, loin-pain: 0.03, raised-temperature: 0.36, fever-high: 0.12,
    abdominal-pain-after-meals: 0.02, abdominal-pain-migrating: 0.02, imaging-pelvic-fluid: 0.4, fever-low-grade: 0.3,
    abdominal-pain-worse-breathing: 0.05 }

primary-dysmenorrhoea:
  name: Primary dysmenorrhoea
  synonyms: [dysmenorrhoea]
  icd10: N94.4
  urgency: self-care
  incidence: 650
  female: 1
  age: { 0: 0, 9: 0, 13: 12, 17: 20, 24: 9, 35: 3, 48: 1, 56: 0 }
  duration: { hours: 10, days: 8, weeks: 2, months: 40, years: 40 }
  sudden: 0.1
  episodic: 0.95
  risks: {
    nulliparous: 2, smoker: 1.4, family-gynaecological-disease: 1.5, combined-contraceptive: 0.5, pregnant: 0.01 }
  confirm: Typical history with a normal examination.
  links: {
    painful-periods: 0.95, painful-periods-since-menarche: 0.74, painful-periods-worsening: 0.05, abdominal-pain: 0.88,
    abdominal-pain-lower: 0.85, pelvic-pain: 0.48, abdominal-pain-suprapubic: 0.27, abdominal-pain-cyclical: 0.8,
    abdominal-pain-colicky: 0.74, abdominal-pain-to-back: 0.27, abdominal-pain-severe: 0.3, nausea: 0.4,
    back-pain: 0.38, back-pain-low: 0.37, fatigue: 0.35, headache: 0.27, bloating: 0.25, diarrhoea: 0.2,
    heavy-periods: 0.17, tenderness-lower: 0.14, dizziness: 0.14, lightheadedness: 0.1, thigh-pain: 0.14, malaise: 0.14,
    premenstrual-pattern: 0.14, vomiting: 0.14, breast-pain: 0.12, breast-pain-cyclical: 0.11, general-weakness: 0.12,
    irritability: 0.12, poor-appetite: 0.12, school-difficulty: 0.12, mood-swings: 0.1, pelvic-pressure: 0.08,
    sweating: 0.08, insomnia: 0.07, anxiety: 0.06, pallor: 0.06, syncope: 0.02, abdominal-pain-upper: 0.02,
    abdominal-pain-right-lower: 0.025, abdominal-pain-left-lower: 0.025 }

endometriosis:
  name: Endometriosis
  synonyms: [endometrioma]
  icd10: N80.9
  urgency: routine
  incidence: 150
  female: 1
  age: { 0: 0, 10: 0, 16: 4, 27: 13, 38: 11, 48: 4, 56: 0.3, 75: 0.03 }
  duration: { days: 2, weeks: 3, months: 40, years: 55 }
  sudden: 0.04
  episodic: 0.85
  risks: {
    known-endometriosis: 25, family-gynaecological-disease: 4, nulliparous: 2, postmenopausal: 0.1, pregnant: 0.1 }
  confirm: Transvaginal ultrasound or MRI; laparoscopy is definitive.
  links: {
    abdominal-pain: 0.88, abdominal-pain-lower: 0.86, pelvic-pain: 0.76, abdominal-pain-left-lower: 0.16,
    abdominal-pain-right-lower: 0.16, abdominal-pain-cyclical: 0.72, abdominal-pain-colicky: 0.5,
    abdominal-pain-severe: 0.3, abdominal-pain-to-back: 0.22, painful-periods: 0.88, painful-periods-worsening: 0.62,
    painful-periods-since-menarche: 0.17, dyspareunia: 0.64, dyspareunia-deep: 0.58, fatigue: 0.42,
    pelvic-nodularity: 0.38, infertility: 0.36, adnexal-tenderness: 0.35, bloating: 0.35, heavy-periods: 0.35,
    tenderness-lower: 0.33, anal-pain: 0.33, anal-pain-defecation: 0.32, back-pain: 0.33, back-pain-low: 0.32,
    raised-ca125: 0.3, imaging-ovarian-mass: 0.27, premenstrual-pattern: 0.2, nausea: 0.18,
    intermenstrual-bleeding: 0.17, postcoital-bleeding: 0.06, irregular-periods: 0.15, cervical-excitation: 0.14,
    constipation: 0.14, pelvic-pressure: 0.14, uterine-tenderness: 0.14, diarrhoea: 0.13, dysuria: 0.13, low-mood: 0.13,
    school-difficulty: 0.12, pelvic-mass: 0.1, anxiety: 0.1, urinary-frequency: 0.1, headache: 0.08, insomnia: 0.08,
    thigh-pain: 0.08, bowel-habit-change: 0.07, vomiting: 0.07, dizziness: 0.06, general-weakness: 0.06, tenesmus: 0.06,
    rectal-bleeding: 0.04, haematuria: 0.025, abdominal-pain-upper: 0.04, back-pain-severe: 0.06, groin-pain: 0.05,
    poor-appetite: 0.05, chest-pain: 0.01 }

adenomyosis:
  name: Adenomyosis
  icd10: N80.0
  urgency: routine
  incidence: 55
  female: 1
  age: { 0: 0, 16: 0, 28: 3, 42: 13, 50: 8, 57: 0.3, 70: 0 }
  duration: { weeks: 2, months: 53, years: 45 }
  sudden: 0.02
  episodic: 0.85
  risks: {
    multiparous: 2.5, caesarean-section: 1.8, known-endometriosis: 4, nulliparous: 0.5, postmenopausal: 0.1,
    hysterectomy: 0.01 }
  synonyms: [uterine adenomyosis]
  confirm: Transvaginal ultrasound or MRI.
  links: {
    painful-periods: 0.88, painful-periods-worsening: 0.58, painful-periods-since-menarche: 0.12, heavy-periods: 0.82,
    uterus-enlarged: 0.74, uterus-boggy: 0.64, uterus-irregular: 0.03, abdominal-pain: 0.65, abdominal-pain-lower: 0.63,
    pelvic-pain: 0.55, abdominal-pain-cyclical: 0.48, abdominal-pain-colicky: 0.42, uterine-tenderness: 0.52,
    dyspareunia: 0.3, dyspareunia-deep: 0.27, fatigue: 0.3, low-ferritin: 0.3, low-haemoglobin: 0.27,
    tenderness-lower: 0.25, pelvic-pressure: 0.25, bloating: 0.22, back-pain-low: 0.2, intermenstrual-bleeding: 0.17,
    irregular-periods: 0.14, pelvic-mass: 0.1, infertility: 0.1, pallor: 0.1, urinary-frequency: 0.1, dizziness: 0.08,
    nausea: 0.07, abdominal-pain-severe: 0.25, abdominal-pain-dull: 0.25, vaginal-bleeding-heavy: 0.12,
    abdominal-distension: 0.08, general-weakness: 0.08, constipation: 0.05, bleeding-prolonged: 0.08,
    school-difficulty: 0.08, lightheadedness: 0.06, breathlessness: 0.04, tachycardia: 0.04 }

uterine-fibroids:
  name: Uterine fibroids
  synonyms: [fibroids, leiomyoma, uterine myoma, leiomyomata, uterine leiomyoma]
  icd10: D25.9
  urgency: routine
  incidence: 300
  female: 1
  age: { 0: 0, 15: 0, 25: 1.5, 36: 8, 46: 15, 54: 4, 65: 0.7, 85: 0.2 }
  duration: { days: 3, weeks: 7, months: 60, years: 30 }
  sudden: 0.03
  episodic: 0.6
  risks: {
    known-fibroids: 20, origin-african: 3, family-gynaecological-disease: 2.3, obesity: 1.5, nulliparous: 1.5,
    hysterectomy: 0.01 }
  confirm: Pelvic ultrasound.
  links: {
    heavy-periods: 0.8, uterus-enlarged: 0.8, uterus-irregular: 0.66, uterus-boggy: 0.03, pelvic-pressure: 0.48,
    low-ferritin: 0.45, low-haemoglobin: 0.42, abdominal-pain: 0.4, abdominal-pain-lower: 0.39, pelvic-pain: 0.32,
    abdominal-pain-dull: 0.22, abdominal-pain-cyclical: 0.17, abdominal-pain-colicky: 0.15, fatigue: 0.4,
    painful-periods: 0.4, abdominal-mass: 0.36, pelvic-mass: 0.35, bloating: 0.35, abdominal-distension: 0.2,
    ascites: 0.001, urinary-frequency: 0.35, microcytosis: 0.3, vaginal-bleeding: 0.27, intermenstrual-bleeding: 0.2,
    vaginal-bleeding-heavy: 0.14, dyspareunia: 0.18, dyspareunia-deep: 0.15, back-pain-low: 0.17, constipation: 0.17,
    pallor: 0.17, conjunctival-pallor: 0.12, general-weakness: 0.14, infertility: 0.14, irregular-periods: 0.14,
    urinary-urgency: 0.14, nocturia: 0.12, dizziness: 0.1, lightheadedness: 0.08, breathlessness: 0.08,
    breathlessness-exertional: 0.07, weight-gain: 0.08, voiding-difficulty: 0.07, incomplete-bladder-emptying: 0.06,
    urinary-incontinence: 0.06, palpitations: 0.05, headache: 0.04, leg-pain: 0.04, bleeding-prolonged: 0.08,
    tenderness-lower: 0.12, early-satiety: 0.05, pica: 0.03, tachycardia: 0.06, urinary-retention: 0.02,
    leg-oedema: 0.02, loin-pain: 0.02, incontinence-continuous: 0.001 }

dysfunctional-uterine-bleeding:
  name: Dysfunctional uterine bleeding
  synonyms: [
    idiopathic menorrhagia, anovulatory bleeding, ovulatory dysfunction bleeding, menorrhagia,
    abnormal uterine bleeding, heavy menstrual bleeding ]
  icd10: N93.8
  urgency: routine
  incidence: 1000
  female: 1
  age: { 0: 0, 9: 0, 14: 8, 25: 5, 38: 9, 47: 15, 54: 2, 59: 0 }
  duration: { days: 8, weeks: 14, months: 55, years: 23 }
  sudden: 0.04
  episodic: 0.82
  risks: {
    obesity: 1.6, anticoagulant: 3, known-polycystic-ovaries: 2, intrauterine-device: 1.6, hysterectomy: 0.01,
    pregnant: 0.01, postmenopausal: 0.03 }
  confirm: Blood count and pregnancy test; ultrasound or hysteroscopy if a structural cause is possible.
  links: {
    heavy-periods: 0.9, irregular-periods: 0.45, low-ferritin: 0.42, fatigue: 0.38, vaginal-bleeding: 0.35,
    vaginal-bleeding-heavy: 0.22, intermenstrual-bleeding: 0.17, postcoital-bleeding: 0.01,
    postmenopausal-bleeding: 0.005, low-haemoglobin: 0.27, painful-periods: 0.27, microcytosis: 0.18, pallor: 0.12,
    conjunctival-pallor: 0.08, dizziness: 0.11, lightheadedness: 0.09, abdominal-pain-lower: 0.1, general-weakness: 0.1,
    missed-period: 0.1, bloating: 0.06, breathlessness: 0.05, hot-flushes: 0.05, headache: 0.05, mood-swings: 0.05,
    palpitations: 0.04, bleeding-prolonged: 0.08, school-difficulty: 0.08, tachycardia: 0.04 }

contraceptive-bleeding:
  name: Unscheduled bleeding on hormones
  synonyms: [contraceptive-related bleeding, bleeding on HRT]
  icd10: N92.1
  urgency: routine
  incidence: 480
  female: 1
  age: { 0: 0, 12: 0, 18: 12, 28: 11, 42: 6, 53: 6, 65: 0.6, 80: 0.05 }
  duration: { days: 17, weeks: 40, months: 41, years: 2 }
  sudden: 0.06
  episodic: 0.7
  risks: {
    progestogen-contraceptive: 30, combined-contraceptive: 14, hormone-replacement: 20, intrauterine-device: 10,
    new-medicine: 2, anticonvulsant: 1.7, hysterectomy: 0.01, pregnant: 0.02 }
  confirm: Exclude pregnancy, chlamydia and cervical disease.
  links: {
    vaginal-bleeding: 0.92, intermenstrual-bleeding: 0.82, vaginal-bleeding-painless: 0.65,
    postmenopausal-bleeding: 0.4, postcoital-bleeding: 0.04, vaginal-bleeding-heavy: 0.04, irregular-periods: 0.55,
    reaction-after-drug: 0.3, vaginal-discharge-bloody: 0.14, breast-pain: 0.1, heavy-periods: 0.1,
    abdominal-pain-lower: 0.08, mood-swings: 0.06 }

endometrial-polyp:
  name: Endometrial polyp
  synonyms: [uterine polyp]
  icd10: N84.0
  urgency: routine
  incidence: 90
  female: 1
  age: { 0: 0, 17: 0.1, 30: 3, 47: 12, 62: 8, 85: 3 }
  duration: { days: 8, weeks: 27, months: 56, years: 9 }
  sudden: 0.05
  episodic: 0.8
  risks: { tamoxifen: 6, obesity: 1.8, hormone-replacement: 1.7, hypertension: 1.3, hysterectomy: 0.01 }
  confirm: Transvaginal ultrasound and hysteroscopy.
  links: {
    vaginal-bleeding: 0.85, intermenstrual-bleeding: 0.72, vaginal-bleeding-painless: 0.65,
    postmenopausal-bleeding: 0.35, postcoital-bleeding: 0.14, vaginal-bleeding-heavy: 0.07,
    imaging-endometrium-thick: 0.66, heavy-periods: 0.45, irregular-periods: 0.24, infertility: 0.12,
    low-haemoglobin: 0.1, vaginal-discharge-bloody: 0.08, painful-periods: 0.12, fatigue: 0.08, pelvic-pain: 0.07 }

endometrial-hyperplasia:
  name: Endometrial hyperplasia
  icd10: N85.0
  urgency: urgent-referral
  incidence: 35
  female: 1
  age: { 0: 0, 18: 0.05, 35: 2, 52: 13, 65: 9, 85: 3 }
  duration: { days: 8, weeks: 30, months: 55, years: 7 }
  sudden: 0.05
  episodic: 0.75
  risks: {
    obesity: 4, known-polycystic-ovaries: 6, tamoxifen: 4, hormone-replacement: 2, nulliparous: 1.8, diabetes: 1.8,
    hysterectomy: 0.01 }
  confirm: Endometrial biopsy.
  links: {
    imaging-endometrium-thick: 0.9, vaginal-bleeding: 0.86, vaginal-bleeding-painless: 0.64,
    postmenopausal-bleeding: 0.58, intermenstrual-bleeding: 0.56, vaginal-bleeding-heavy: 0.3, heavy-periods: 0.62,
    irregular-periods: 0.52, central-obesity: 0.25, low-haemoglobin: 0.2, fatigue: 0.15, vaginal-discharge-bloody: 0.08,
    missed-period: 0.07, weight-gain: 0.1, pelvic-pain: 0.07, pallor: 0.08, hirsutism: 0.06, dizziness: 0.05,
    infertility: 0.12 }

endometrial-cancer:
  name: Endometrial cancer
  synonyms: [uterine cancer, womb cancer, endometrial carcinoma]
  icd10: C54.1
  urgency: urgent-referral
  incidence: 32
  female: 1
  age: { 0: 0, 22: 0.03, 40: 1, 52: 6, 65: 14, 78: 15, 90: 10 }
  duration: { days: 12, weeks: 40, months: 45, years: 3 }
  sudden: 0.08
  episodic: 0.65
  risks: {
    obesity: 3.5, postmenopausal: 3, diabetes: 2, nulliparous: 2, tamoxifen: 3, known-polycystic-ovaries: 2.7,
    family-bowel-cancer: 1.7, hysterectomy: 0.01, hypertension: 1.4, hormone-replacement: 1.6 }
  confirm: Urgent transvaginal ultrasound and endometrial biopsy.
  links: {
    vaginal-bleeding: 0.94, postmenopausal-bleeding: 0.88, vaginal-bleeding-painless: 0.68,
    intermenstrual-bleeding: 0.5, vaginal-bleeding-heavy: 0.16, postcoital-bleeding: 0.08,
    imaging-endometrium-thick: 0.93, heavy-periods: 0.35, vaginal-discharge: 0.27, vaginal-discharge-bloody: 0.2,
    vaginal-discharge-thin: 0.12, vaginal-discharge-offensive: 0.07, central-obesity: 0.25, irregular-periods: 0.25,
    uterus-enlarged: 0.24, fatigue: 0.2, raised-ca125: 0.2, abdominal-pain: 0.18, abdominal-pain-lower: 0.17,
    pelvic-pain: 0.14, low-haemoglobin: 0.18, weight-loss: 0.13, pelvic-mass: 0.1, haematuria: 0.1,
    pelvic-pressure: 0.1, pallor: 0.09, bloating: 0.08, general-weakness: 0.08, poor-appetite: 0.08, dyspareunia: 0.06,
    urinary-frequency: 0.06, back-pain: 0.05, constipation: 0.04, dizziness: 0.04, dysuria: 0.04, missed-period: 0.04,
    weight-gain: 0.05, breathlessness: 0.03, hirsutism: 0.03, vaginal-atrophy: 0.15 }

cervical-cancer:
  name: Cervical cancer
  synonyms: [carcinoma of the cervix, cervical carcinoma]
  icd10: C53.9
  urgency: urgent-referral
  incidence: 9
  female: 1
  age: { 0: 0, 17: 0.02, 24: 3, 32: 13, 45: 11, 65: 7, 85: 8 }
  duration: { days: 4, weeks: 26, months: 64, years: 6 }
  sudden: 0.04
  episodic: 0.6
  risks: {
    known-hpv: 8, missed-cervical-screening: 5, smoker: 2.2, known-hiv: 6, immunosuppressed: 2.5, known-sti: 2,
    multiparous: 1.5, hysterectomy: 0.05, new-sexual-partner: 1.8, unprotected-sex: 1.5, combined-contraceptive: 1.4,
    cervical-surgery: 4 }
  confirm: Speculum examination and urgent colposcopy with biopsy.
  links: {
    cervix-abnormal: 0.88, cervix-mass: 0.74, cervix-friable: 0.5, cervix-red-ring: 0.05, vaginal-bleeding: 0.88,
    postcoital-bleeding: 0.64, intermenstrual-bleeding: 0.62, postmenopausal-bleeding: 0.5,
    vaginal-bleeding-heavy: 0.17, vaginal-discharge: 0.56, vaginal-discharge-bloody: 0.38,
    vaginal-discharge-offensive: 0.33, vaginal-discharge-thin: 0.22, vaginal-discharge-curdy: 0.01,
    abdominal-pain: 0.36, abdominal-pain-lower: 0.35, pelvic-pain: 0.32, dyspareunia: 0.35, dyspareunia-deep: 0.27,
    fatigue: 0.3, low-haemoglobin: 0.25, weight-loss: 0.24, heavy-periods: 0.2, back-pain-low: 0.18,
    irregular-periods: 0.17, poor-appetite: 0.14, general-weakness: 0.1, malaise: 0.1, pallor: 0.1,
    pelvic-pressure: 0.1, pelvic-mass: 0.08, imaging-hydronephrosis: 0.08, urinary-frequency: 0.08, dysuria: 0.07,
    constipation: 0.06, haematuria: 0.06, leg-pain: 0.06, loin-pain: 0.05, leg-swelling-one-side: 0.04,
    nodes-inguinal: 0.03, vaginal-bulge: 0.08, leg-oedema: 0.04, raised-creatinine: 0.06, dizziness: 0.05,
    vaginal-stool: 0.01, rectal-bleeding: 0.02, fever: 0.03, back-pain: 0.2, buttock-pain: 0.04 }

cervical-ectropion:
  name: Cervical ectropion
  synonyms: [cervical erosion, cervical ectopy]
  icd10: N86
  urgency: routine
  incidence: 140
  female: 1
  age: { 0: 0, 13: 0.2, 20: 13, 30: 11, 45: 3, 56: 0.2, 75: 0.02 }
  duration: { days: 10, weeks: 32, months: 52, years: 6 }
  sudden: 0.05
  episodic: 0.8
  risks: { combined-contraceptive: 4, pregnant: 3, postpartum: 1.6 }
  confirm: Speculum examination, with swabs and up-to-date screening.
  links: {
    cervix-abnormal: 0.95, cervix-red-ring: 0.92, cervix-friable: 0.3, cervix-mass: 0.005, vaginal-bleeding: 0.76,
    postcoital-bleeding: 0.68, vaginal-bleeding-painless: 0.6, intermenstrual-bleeding: 0.25,
    postmenopausal-bleeding: 0.01, vaginal-bleeding-heavy: 0.005, vaginal-discharge: 0.48,
    vaginal-discharge-offensive: 0.015, dyspareunia: 0.07, pelvic-pain: 0.04, anxiety: 0.05 }

cervical-polyp:
  name: Cervical polyp
  icd10: N84.1
  urgency: routine
  incidence: 80
  female: 1
  age: { 0: 0, 17: 0.2, 32: 4, 48: 13, 62: 6, 85: 1.5 }
  duration: { days: 12, weeks: 35, months: 48, years: 5 }
  sudden: 0.05
  episodic: 0.75
  risks: { multiparous: 1.5, hysterectomy: 0.05 }
  confirm: Speculum examination; send the polyp for histology.
  links: {
    cervix-abnormal: 0.95, cervix-polypoid: 0.93, cervix-friable: 0.2, cervix-red-ring: 0.08, vaginal-bleeding: 0.72,
    vaginal-bleeding-painless: 0.6, intermenstrual-bleeding: 0.48, postcoital-bleeding: 0.48,
    postmenopausal-bleeding: 0.24, vaginal-bleeding-heavy: 0.01, vaginal-discharge: 0.27, heavy-periods: 0.08,
    pelvic-pain: 0.04, anxiety: 0.05, dyspareunia: 0.06 }

ovarian-cancer:
  name: Ovarian cancer
  synonyms: [
    ovarian carcinoma, epithelial ovarian cancer, serous cystadenocarcinoma, ovarian germ cell tumour, dysgerminoma ]
  icd10: C56
  urgency: urgent-referral
  incidence: 22
  female: 1
  age: { 0: 0.03, 18: 0.6, 38: 2.5, 52: 7, 68: 14, 85: 15 }
  duration: { days: 2, weeks: 25, months: 69, years: 4 }
  sudden: 0.02
  episodic: 0.18
  risks: {
    family-ovarian-cancer: 4.5, family-breast-cancer: 2, known-breast-cancer: 2, nulliparous: 1.7,
    known-endometriosis: 1.7, origin-ashkenazi: 2, oophorectomy: 0.05 }
  confirm: CA-125 and pelvic ultrasound.
  links: {
    imaging-ovarian-mass: 0.92, raised-ca125: 0.86, bloating: 0.82, abdominal-distension: 0.64, ascites: 0.4,
    abdominal-pain: 0.66, abdominal-pain-lower: 0.52, pelvic-pain: 0.42, abdominal-pain-dull: 0.42,
    abdominal-pain-generalised: 0.18, abdominal-mass: 0.58, pelvic-mass: 0.55, early-satiety: 0.52, fatigue: 0.52,
    poor-appetite: 0.45, weight-loss: 0.38, cachexia: 0.1, raised-inflammatory-markers: 0.35, urinary-frequency: 0.35,
    constipation: 0.3, abdominal-tenderness: 0.27, tenderness-lower: 0.22, bowel-habit-change: 0.27,
    pelvic-pressure: 0.27, raised-platelets: 0.27, urinary-urgency: 0.27, indigestion: 0.22, low-haemoglobin: 0.22,
    nausea: 0.22, back-pain: 0.18, back-pain-low: 0.16, general-weakness: 0.17, malaise: 0.17, low-albumin: 0.15,
    vaginal-bleeding: 0.14, postmenopausal-bleeding: 0.12, breathlessness: 0.12, cxr-effusion: 0.12, flatulence: 0.12,
    diarrhoea: 0.1, heartburn: 0.1, irregular-periods: 0.1, nocturia: 0.1, pallor: 0.1, weight-gain: 0.1,
    dyspareunia: 0.08, leg-oedema: 0.08, muscle-wasting: 0.08, vomiting: 0.08, belching: 0.07, lymphadenopathy: 0.06,
    night-sweats: 0.04, abdominal-pain-upper: 0.1, abdominal-pain-left-lower: 0.12, abdominal-pain-right-lower: 0.12,
    imaging-pelvic-fluid: 0.4, missed-period: 0.08, raised-creatinine: 0.05, central-obesity: 0.06,
    urinary-incontinence: 0.05, vaginal-discharge: 0.04, leg-swelling-one-side: 0.03, percussion-dull: 0.08,
    raised-afp: 0.04, raised-ldh: 0.15, pelvic-nodularity: 0.15 }

ovarian-cyst:
  name: Ovarian cyst
  synonyms: [
    benign ovarian cyst, functional ovarian cyst, dermoid cyst of the ovary, ovarian fibroma, Meigs syndrome,
    ovarian teratoma, ovarian cystadenoma, benign ovarian tumour ]
  icd10: N83.2
  urgency: routine
  incidence: 200
  female: 1
  age: { 0: 0.1, 10: 0.5, 18: 8, 32: 12, 46: 9, 60: 3, 85: 1.5 }
  duration: { days: 17, weeks: 36, months: 42, years: 5 }
  sudden: 0.1
  episodic: 0.5
  risks: { known-ovarian-cyst: 8, fertility-treatment: 4, known-endometriosis: 2, tamoxifen: 2, oophorectomy: 0.02 }
  confirm: Pelvic ultrasound; CA-125 after the menopause.
  links: {
    imaging-ovarian-mass: 0.95, abdominal-pain: 0.84, abdominal-pain-lower: 0.82, pelvic-pain: 0.6,
    abdominal-pain-right-lower: 0.35, abdominal-pain-left-lower: 0.33, abdominal-pain-dull: 0.52,
    abdominal-pain-sharp: 0.22, abdominal-pain-cyclical: 0.14, abdominal-pain-severe: 0.05, abdominal-pain-upper: 0.01,
    adnexal-tenderness: 0.42, abdominal-mass: 0.4, pelvic-mass: 0.39, tenderness-lower: 0.38,
    tenderness-left-lower: 0.18, tenderness-right-lower: 0.18, bloating: 0.38, abdominal-distension: 0.12,
    pelvic-pressure: 0.32, dyspareunia: 0.28, dyspareunia-deep: 0.25, irregular-periods: 0.2, urinary-frequency: 0.17,
    painful-periods: 0.14, back-pain-low: 0.12, nausea: 0.1, intermenstrual-bleeding: 0.09, constipation: 0.07,
    fatigue: 0.07, heavy-periods: 0.07, missed-period: 0.07, breast-pain: 0.06, early-satiety: 0.06, weight-gain: 0.05,
    thigh-pain: 0.04, vomiting: 0.03 }

ruptured-ovarian-cyst:
  name: Ruptured ovarian cyst
  synonyms: [haemorrhagic ovarian cyst, ovarian cyst accident, ruptured corpus luteum]
  icd10: N83.1
  urgency: same-day
  incidence: 50
  female: 1
  age: { 0: 0, 10: 0.2, 17: 10, 27: 13, 42: 6, 53: 0.6, 75: 0.05 }
  duration: { hours: 76, days: 24 }
  sudden: 0.88
  episodic: 0.08
  risks: {
    known-ovarian-cyst: 8, anticoagulant: 3, fertility-treatment: 4, strenuous-exercise: 2,
    combined-contraceptive: 0.5, oophorectomy: 0.02 }
  confirm: Negative pregnancy test, with free fluid on pelvic ultrasound.
  links: {
    abdominal-pain: 0.95, abdominal-pain-lower: 0.94, pelvic-pain: 0.62, abdominal-pain-right-lower: 0.48,
    abdominal-pain-left-lower: 0.35, abdominal-pain-sharp: 0.68, abdominal-pain-severe: 0.56,
    abdominal-pain-worse-movement: 0.35, abdominal-pain-mid-cycle: 0.25, abdominal-pain-to-shoulder: 0.09,
    abdominal-tenderness: 0.9, tenderness-lower: 0.88, tenderness-right-lower: 0.44, tenderness-left-lower: 0.33,
    peritonism: 0.3, adnexal-tenderness: 0.78, imaging-ovarian-mass: 0.65, nausea: 0.42, tachycardia: 0.25,
    cervical-excitation: 0.24, dyspareunia: 0.22, bloating: 0.17, dizziness: 0.17, lightheadedness: 0.15,
    vaginal-bleeding: 0.17, vomiting: 0.14, pelvic-pressure: 0.12, poor-appetite: 0.12, back-pain-low: 0.1,
    low-haemoglobin: 0.1, general-weakness: 0.08, pallor: 0.08, sweating: 0.07, shoulder-pain: 0.05, fever: 0.04,
    hypotension: 0.04, syncope: 0.04, abdominal-pain-upper: 0.04, abdominal-pain-migrating: 0.02,
    imaging-pelvic-fluid: 0.85 }

ovarian-torsion:
  name: Ovarian torsion
  synonyms: [adnexal torsion]
  icd10: N83.5
  urgency: emergency
  incidence: 14
  female: 1
  age: { 0: 1, 10: 4, 20: 10, 32: 11, 48: 4, 75: 1.2 }
  duration: { hours: 77, days: 22, weeks: 1 }
  sudden: 0.85
  episodic: 0.28
  risks: {
    known-ovarian-cyst: 12, fertility-treatment: 10, pregnant: 3, known-polycystic-ovaries: 2, strenuous-exercise: 1.8,
    oophorectomy: 0.01 }
  confirm: Emergency ultrasound and laparoscopy; normal Doppler flow does not exclude it.
  links: {
    abdominal-pain: 0.95, abdominal-pain-lower: 0.94, pelvic-pain: 0.62, abdominal-pain-right-lower: 0.52,
    abdominal-pain-left-lower: 0.4, abdominal-pain-severe: 0.85, abdominal-pain-sharp: 0.62,
    abdominal-pain-colicky: 0.38, abdominal-pain-worse-movement: 0.35, abdominal-pain-to-back: 0.2,
    abdominal-tenderness: 0.9, tenderness-lower: 0.88, tenderness-right-lower: 0.48, tenderness-left-lower: 0.34,
    peritonism: 0.36, imaging-ovarian-mass: 0.9, adnexal-tenderness: 0.85, nausea: 0.8, vomiting: 0.68,
    vomiting-persistent: 0.3, abdominal-mass: 0.52, pelvic-mass: 0.5, tachycardia: 0.45, raised-white-cells: 0.38,
    poor-appetite: 0.35, cervical-excitation: 0.25, looks-unwell: 0.25, groin-pain: 0.17, loin-pain: 0.17,
    sweating: 0.17, back-pain: 0.15, bloating: 0.12, fever: 0.12, pallor: 0.12, agitation: 0.1, anxiety: 0.1,
    dizziness: 0.1, pelvic-pressure: 0.1, general-weakness: 0.08, urinary-frequency: 0.05, vaginal-bleeding: 0.05,
    syncope: 0.03, abdominal-pain-night: 0.1, irregular-periods: 0.05, abdominal-pain-upper: 0.04,
    abdominal-pain-migrating: 0.03, imaging-pelvic-fluid: 0.4, thigh-pain: 0.08 }

mittelschmerz:
  name: Ovulation pain
  synonyms: [mittelschmerz, midcycle pain]
  icd10: N94.0
  urgency: self-care
  incidence: 80
  female: 1
  age: { 0: 0, 10: 0, 16: 11, 28: 10, 42: 4, 53: 0 }
  duration: { hours: 45, days: 20, months: 25, years: 10 }
  sudden: 0.45
  episodic: 0.82
  risks: { combined-contraceptive: 0.1, pregnant: 0.01, fertility-treatment: 2 }
  confirm: Brief one-sided pain at mid-cycle, with a negative pregnancy test.
  links: {
    abdominal-pain: 0.95, abdominal-pain-lower: 0.94, pelvic-pain: 0.5, abdominal-pain-right-lower: 0.46,
    abdominal-pain-left-lower: 0.38, abdominal-pain-mid-cycle: 0.88, abdominal-pain-sharp: 0.42,
    abdominal-pain-cyclical: 0.2, abdominal-pain-severe: 0.04, tenderness-lower: 0.38, peritonism: 0.004,
    adnexal-tenderness: 0.25, bloating: 0.14, nausea: 0.1, intermenstrual-bleeding: 0.1, abdominal-pain-dull: 0.35,
    abdominal-pain-colicky: 0.3, vaginal-discharge: 0.2, breast-pain: 0.06, back-pain-low: 0.06,
    imaging-pelvic-fluid: 0.4, premenstrual-pattern: 0.1 }

polycystic-ovary-syndrome:
  name: Polycystic ovary syndrome
  synonyms: [PCOS, polycystic ovarian syndrome, Stein-Leventhal syndrome]
  icd10: E28.2
  urgency: routine
  incidence: 260
  female: 1
  age: { 0: 0, 10: 0, 16: 9, 24: 15, 33: 9, 43: 1.8, 55: 0.05, 70: 0 }
  duration: { weeks: 2, months: 36, years: 62 }
  sudden: 0.01
  episodic: 0.15
  risks: {
    obesity: 3, overweight: 2, known-polycystic-ovaries: 25, family-diabetes: 1.6, family-gynaecological-disease: 2.5,
    origin-south-asian: 1.7 }
  confirm: Two of irregular ovulation, androgen excess and polycystic ovaries, with other causes excluded.
  links: {
    irregular-periods: 0.86, imaging-polycystic-ovaries: 0.84, hirsutism: 0.7, raised-androgens: 0.68,
    weight-gain: 0.56, skin-change: 0.52, acne-spots: 0.5, skin-face: 0.4, skin-trunk: 0.16, comedones: 0.14,
    pustules: 0.12, skin-neck: 0.12, skin-pedunculated: 0.05, central-obesity: 0.48, infertility: 0.42,
    missed-period: 0.42, amenorrhoea-prolonged: 0.3, oily-skin: 0.3, acanthosis-nigricans: 0.27, raised-insulin: 0.25,
    hair-loss: 0.22, hair-loss-patterned: 0.17, hair-loss-diffuse: 0.08, raised-triglycerides: 0.18,
    heavy-periods: 0.17, fatigue: 0.15, low-mood: 0.15, raised-hba1c: 0.15, hyperpigmentation: 0.14,
    raised-blood-pressure: 0.14, anxiety: 0.12, mood-swings: 0.1, bloating: 0.08, raised-glucose: 0.08,
    pelvic-pain: 0.07, insomnia: 0.07, snoring: 0.07, intermenstrual-bleeding: 0.07, headache: 0.05,
    increased-appetite: 0.05, striae: 0.03, hoarseness: 0.02, skin-folds: 0.08, skin-brown: 0.08, sweating: 0.04,
    low-libido: 0.04, daytime-sleepiness: 0.05, weight-loss: 0.01, virilisation: 0.015, skin-arms: 0.08 }

menopause:
  name: Menopause
  synonyms: [perimenopause, menopausal symptoms, climacteric]
  icd10: N95.1
  urgency: routine
  incidence: 1700
  female: 1
  age: { 0: 0, 37: 0, 40: 0.3, 43: 4, 46: 10, 51: 18, 56: 8, 62: 1.5, 72: 0.15 }
  duration: { weeks: 9, months: 66, years: 25 }
  sudden: 0.03
  episodic: 0.7
  risks: { oophorectomy: 6, hormone-blocker: 4, tamoxifen: 4, smoker: 1.3, pregnant: 0.02, postmenopausal: 1.5 }
  confirm: Clinical over the age of 45.
  links: {
    flushing: 0.86, hot-flushes: 0.84, raised-fsh: 0.8, sweating: 0.74, night-sweats: 0.68,
    night-sweats-drenching: 0.22, irregular-periods: 0.64, insomnia: 0.58, insomnia-broken: 0.45, fatigue: 0.48,
    missed-period: 0.46, amenorrhoea-prolonged: 0.34, irritability: 0.45, mood-swings: 0.45, vaginal-dryness: 0.45,
    low-libido: 0.38, poor-concentration: 0.35, anxiety: 0.3, low-mood: 0.3, weight-gain: 0.27, joint-pain: 0.25,
    dyspareunia: 0.24, dyspareunia-superficial: 0.2, vaginal-atrophy: 0.22, palpitations: 0.2, headache: 0.18,
    heat-intolerance: 0.18, heavy-periods: 0.15, memory-loss: 0.15, tearfulness: 0.15, myalgia: 0.14,
    unrefreshing-sleep: 0.14, dry-skin: 0.12, nocturia: 0.12, dizziness: 0.1, urinary-frequency: 0.1,
    urinary-incontinence: 0.1, urinary-urgency: 0.1, bloating: 0.08, breast-pain: 0.08, chills: 0.08, hair-loss: 0.08,
    joint-stiffness: 0.08, vulval-itch: 0.08, general-weakness: 0.06, dysuria: 0.04, itch: 0.04,
    incontinence-continuous: 0.001 }

premature-ovarian-insufficiency:
  name: Premature ovarian insufficiency
  synonyms: [
    premature ovarian failure, premature menopause, primary ovarian insufficiency, decreased ovarian reserve,
    primary ovarian failure ]
  icd10: E28.3
  urgency: routine
  incidence: 16
  female: 1
  age: { 0: 0, 12: 0, 17: 1.5, 28: 5, 38: 14, 41: 6, 45: 0 }
  duration: { weeks: 3, months: 72, years: 25 }
  sudden: 0.02
  episodic: 0.35
  risks: {
    chemotherapy: 12, radiotherapy: 6, known-autoimmune-disease: 3, known-hypothyroidism: 2.5,
    known-adrenal-insufficiency: 10, family-gynaecological-disease: 2.5 }
  confirm: Raised FSH on two samples four to six weeks apart, under the age of 40.
  links: {
    raised-fsh: 0.95, missed-period: 0.86, amenorrhoea-prolonged: 0.76, flushing: 0.7, hot-flushes: 0.68,
    irregular-periods: 0.58, sweating: 0.54, night-sweats: 0.5, vaginal-dryness: 0.52, infertility: 0.48,
    insomnia: 0.38, low-libido: 0.38, dyspareunia: 0.33, fatigue: 0.33, mood-swings: 0.33, irritability: 0.28,
    bone-density-low: 0.25, vaginal-atrophy: 0.25, low-mood: 0.24, anxiety: 0.2, poor-concentration: 0.2,
    heat-intolerance: 0.14, palpitations: 0.12, weight-gain: 0.12, dry-skin: 0.1, headache: 0.1, joint-pain: 0.1,
    hair-loss: 0.06, breast-pain: 0.03, vulval-itch: 0.06, urinary-frequency: 0.05, malaise: 0.06, dry-eyes: 0.08,
    memory-loss: 0.06 }

hypothalamic-amenorrhoea:
  name: Functional hypothalamic amenorrhoea
  synonyms: [hypothalamic amenorrhoea, athletic amenorrhoea, female athlete triad]
  icd10: N91.1
  urgency: routine
  incidence: 70
  female: 1
  age: { 0: 0, 11: 0, 17: 13, 25: 11, 36: 4, 47: 0.3, 53: 0 }
  duration: { weeks: 6, months: 76, years: 18 }
  sudden: 0.01
  episodic: 0.08
  risks: { stress: 4, known-eating-disorder: 12, running: 4, sport: 3, fasting: 6, obesity: 0.2, pregnant: 0.01 }
  confirm: Negative pregnancy test, low or normal gonadotrophins, and normal prolactin and TSH.
  links: {
    missed-period: 0.95, amenorrhoea-prolonged: 0.82, low-gonadotrophins: 0.68, excessive-exercise: 0.48,
    underweight: 0.48, weight-loss: 0.48, irregular-periods: 0.38, food-restriction: 0.35, fatigue: 0.3,
    overuse-training: 0.3, bone-density-low: 0.28, anxiety: 0.2, bradycardia: 0.17, infertility: 0.17,
    low-libido: 0.17, cold-intolerance: 0.14, insomnia: 0.14, low-mood: 0.14, vaginal-dryness: 0.14, hair-loss: 0.1,
    poor-appetite: 0.1, constipation: 0.08, dizziness: 0.08, dry-skin: 0.07, fragility-fracture: 0.05 }

asherman-syndrome:
  name: Asherman's syndrome
  synonyms: [Asherman syndrome, intrauterine adhesions]
  icd10: N85.6
  urgency: routine
  incidence: 3
  female: 1
  age: { 0: 0, 16: 0, 25: 6, 35: 12, 46: 2, 55: 0 }
  duration: { months: 70, years: 30 }
  sudden: 0.02
  episodic: 0.2
  risks: { uterine-procedure: 60, known-miscarriage: 8, postpartum: 3, caesarean-section: 2 }
  confirm: Hysteroscopy.
  links: {
    missed-period: 0.72, amenorrhoea-prolonged: 0.66, infertility: 0.62, irregular-periods: 0.42, abdominal-pain: 0.33,
    abdominal-pain-lower: 0.32, pelvic-pain: 0.27, abdominal-pain-cyclical: 0.29, painful-periods: 0.17, bloating: 0.1,
    pelvic-pressure: 0.08, abdominal-pain-colicky: 0.2, breast-pain: 0.08, premenstrual-pattern: 0.1,
    dyspareunia: 0.05 }

imperforate-hymen:
  name: Imperforate hymen
  synonyms: [haematocolpos, cryptomenorrhoea, transverse vaginal septum, vaginal septum]
  icd10: Q52.3
  urgency: urgent-referral
  incidence: 0.8
  female: 1
  age: { 0: 0.5, 9: 0.3, 13: 20, 16: 10, 20: 0.5, 30: 0 }
  duration: { days: 15, weeks: 15, months: 64, years: 6 }
  sudden: 0.06
  episodic: 0.78
  confirm: A bulging membrane at the introitus; pelvic ultrasound.
  links: {
    missed-period: 0.92, amenorrhoea-primary: 0.9, abdominal-pain: 0.9, abdominal-pain-lower: 0.86, pelvic-pain: 0.52,
    abdominal-pain-cyclical: 0.68, abdominal-pain-colicky: 0.42, bulging-hymen: 0.9, abdominal-mass: 0.48,
    pelvic-mass: 0.46, tenderness-lower: 0.42, voiding-difficulty: 0.33, urinary-retention: 0.24, pelvic-pressure: 0.25,
    back-pain-low: 0.24, constipation: 0.22, nausea: 0.12, abdominal-distension: 0.25, urinary-frequency: 0.12,
    dysuria: 0.08, vaginal-bulge: 0.2, vomiting: 0.06, anal-pain-defecation: 0.08, bloating: 0.28 }

premenstrual-syndrome:
  name: Premenstrual syndrome
  synonyms: [PMS, premenstrual dysphoric disorder, PMDD, premenstrual tension]
  icd10: N94.3
  urgency: routine
  incidence: 280
  female: 1
  age: { 0: 0, 10: 0, 16: 5, 28: 10, 40: 12, 50: 4, 56: 0 }
  duration: { days: 3, weeks: 2, months: 45, years: 50 }
  sudden: 0.03
  episodic: 0.95
  risks: { known-depression: 2, known-anxiety: 1.7, pregnant: 0.01, postmenopausal: 0.02 }
  confirm: A symptom diary over two cycles.
  links: {
    premenstrual-pattern: 0.95, irritability: 0.82, mood-swings: 0.76, bloating: 0.68, breast-pain: 0.64,
    breast-pain-cyclical: 0.6, low-mood: 0.58, hopelessness: 0.1, low-mood-pervasive: 0.03, fatigue: 0.55, anxiety: 0.5,
    tearfulness: 0.48, headache: 0.38, increased-appetite: 0.38, insomnia: 0.33, poor-concentration: 0.32,
    abdominal-pain: 0.24, abdominal-pain-cyclical: 0.22, abdominal-pain-lower: 0.2, abdominal-pain-colicky: 0.17,
    painful-periods: 0.2, weight-gain: 0.2, social-withdrawal: 0.17, anhedonia: 0.15, aggression: 0.14,
    acne-spots: 0.14, back-pain: 0.13, agitation: 0.12, daytime-sleepiness: 0.12, myalgia: 0.12, low-libido: 0.1,
    nausea: 0.1, constipation: 0.08, joint-pain: 0.08, binge-eating: 0.07, dizziness: 0.07, leg-oedema: 0.07,
    diarrhoea: 0.06, hand-swelling: 0.05, palpitations: 0.04, suicidal-thoughts: 0.04, breast-lump: 0.08,
    breast-nodularity: 0.04, hyperorality: 0.15 }

female-infertility:
  name: Female infertility
  synonyms: [tubal factor infertility, unexplained subfertility]
  icd10: N97.9
  urgency: routine
  incidence: 220
  female: 1
  age: { 0: 0, 17: 0, 24: 4, 33: 13, 40: 7, 47: 0.5, 53: 0 }
  duration: { months: 22, years: 78 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    known-pelvic-inflammatory-disease: 5, known-sti: 2, known-ectopic-pregnancy: 3, known-endometriosis: 3,
    tubal-surgery: 4, nulliparous: 2.5, smoker: 1.5, pregnant: 0.01 }
  confirm: Mid-luteal progesterone, tubal testing and the partner's semen analysis.
  links: {
    infertility: 0.95, anxiety: 0.14, irregular-periods: 0.14, low-mood: 0.12, painful-periods: 0.08, raised-fsh: 0.08,
    pelvic-pain: 0.06 }

pelvic-organ-prolapse:
  name: Pelvic organ prolapse
  synonyms: [
    uterine prolapse, cystocele, rectocele, vaginal prolapse, uterovaginal prolapse, enterocele, vault prolapse ]
  icd10: N81.9
  urgency: routine
  incidence: 330
  female: 1
  age: { 0: 0, 18: 0.1, 33: 2, 50: 6, 68: 14, 88: 13 }
  duration: { days: 7, weeks: 20, months: 50, years: 23 }
  sudden: 0.07
  episodic: 0.35
  risks: {
    multiparous: 3.5, nulliparous: 0.15, postmenopausal: 2, obesity: 1.7, hysterectomy: 1.7, postpartum: 2.5,
    known-marfan: 3, known-constipation: 1.8, anal-surgery: 2 }
  confirm: Speculum examination while straining.
  links: {
    vaginal-bulge: 0.92, pelvic-pressure: 0.72, urinary-incontinence: 0.45, incontinence-stress: 0.38,
    incontinence-urge: 0.17, urinary-frequency: 0.38, voiding-difficulty: 0.36, incomplete-bladder-emptying: 0.32,
    weak-stream: 0.12, constipation: 0.3, urinary-urgency: 0.3, vaginal-atrophy: 0.3, back-pain: 0.27,
    back-pain-low: 0.26, dyspareunia: 0.22, tenesmus: 0.18, vulval-lump: 0.17, pelvic-pain: 0.15, lump-reducible: 0.15,
    nocturia: 0.15, vulval-soreness: 0.1, vaginal-discharge: 0.08, overuse-lifting: 0.06, cough: 0.05, dysuria: 0.05,
    faecal-incontinence: 0.05, vaginal-bleeding: 0.05, pelvic-floor-weak: 0.6, cough-stress-test-positive: 0.15,
    urinary-hesitancy: 0.1, urinary-retention: 0.02, vaginal-dryness: 0.1, groin-pain: 0.04,
    incontinence-continuous: 0.012 }

bartholin-abscess:
  name: Bartholin's cyst or abscess
  synonyms: [Bartholin cyst, Bartholin abscess, bartholinitis, Bartholin gland cyst, Bartholin duct cyst]
  icd10: N75.1
  urgency: same-day
  incidence: 65
  female: 1
  age: { 0: 0, 12: 0.3, 22: 12, 35: 11, 50: 4, 80: 0.4 }
  duration: { hours: 4, days: 66, weeks: 22, months: 8 }
  sudden: 0.1
  episodic: 0.15
  risks: { sexually-active: 1.6, known-sti: 1.6, diabetes: 1.4 }
  confirm: Examination; biopsy over the age of 40.
  links: {
    vulval-lump: 0.95, vulval-lump-introitus: 0.84, vulval-soreness: 0.8, vulval-redness: 0.58, dyspareunia: 0.52,
    dyspareunia-superficial: 0.46, perineal-pain: 0.25, skin-lump: 0.25, skin-lump-fluctuant: 0.2, skin-painful: 0.2,
    skin-red: 0.17, skin-swollen: 0.15, skin-pus: 0.08, fever: 0.18, fever-low-grade: 0.13, vaginal-discharge: 0.13,
    malaise: 0.12, gait-disturbance: 0.1, nodes-inguinal: 0.1, dysuria: 0.08, chills: 0.07, groin-pain: 0.07 }

vulval-lichen-sclerosus:
  name: Vulval lichen sclerosus
  synonyms: [lichen sclerosus]
  icd10: L90.0
  urgency: routine
  incidence: 80
  female: 1
  age: { 0: 0.3, 6: 3, 15: 0.7, 38: 2.5, 58: 11, 80: 14 }
  duration: { weeks: 14, months: 56, years: 30 }
  sudden: 0.01
  episodic: 0.3
  risks: { postmenopausal: 2.5, known-hypothyroidism: 2.5, known-autoimmune-disease: 2.5, known-lichen-sclerosus: 30 }
  confirm: Examination; biopsy any thickened or ulcerated area.
  links: {
    vulval-itch: 0.92, genital-white-patches: 0.9, skin-change: 0.58, skin-white: 0.48, skin-atrophic: 0.44,
    plaques: 0.27, skin-cracked: 0.24, skin-scarring: 0.2, skin-thickened: 0.12, skin-bleeding: 0.1,
    vulval-soreness: 0.58, dyspareunia: 0.48, dyspareunia-superficial: 0.44, itch: 0.45, itch-night: 0.3,
    itch-severe: 0.2, excoriations: 0.17, anal-itch: 0.28, dysuria: 0.2, vaginal-atrophy: 0.2, vulval-redness: 0.2,
    vaginal-dryness: 0.17, insomnia: 0.14, constipation: 0.1, anal-pain-defecation: 0.09, genital-ulcer: 0.05,
    postcoital-bleeding: 0.04, thin-skin: 0.15, bruising: 0.04 }

vulval-cancer:
  name: Vulval cancer
  synonyms: [vulvar carcinoma]
  icd10: C51.9
  urgency: urgent-referral
  incidence: 4
  female: 1
  age: { 0: 0, 25: 0.2, 48: 2.5, 68: 8, 88: 22 }
  duration: { weeks: 14, months: 68, years: 18 }
  sudden: 0.01
  episodic: 0.08
  risks: { known-hpv: 4, smoker: 2.3, immunosuppressed: 3.5, known-lichen-sclerosus: 20 }
  confirm: Biopsy.
  links: {
    vulval-lump: 0.76, vulval-itch: 0.68, vulval-soreness: 0.56, genital-ulcer: 0.48, genital-blisters: 0.003,
    skin-not-healing: 0.35, skin-enlarging: 0.33, skin-bleeding: 0.25, genital-white-patches: 0.33,
    vaginal-bleeding: 0.3, postmenopausal-bleeding: 0.26, lymphadenopathy: 0.27, nodes-inguinal: 0.26, dysuria: 0.18,
    vaginal-discharge: 0.15, genital-warty-lumps: 0.14, weight-loss: 0.08, dyspareunia: 0.15, fatigue: 0.1,
    groin-lump: 0.12, vulval-redness: 0.25, skin-ulcer: 0.2, poor-wound-healing: 0.15, genital-lesion: 0.62 }

vulvodynia:
  name: Vulvodynia
  synonyms: [vestibulodynia, vulvar vestibulitis]
  icd10: N94.8
  urgency: routine
  incidence: 45
  female: 1
  age: { 0: 0, 13: 0.3, 24: 12, 40: 7, 60: 7, 85: 3 }
  duration: { weeks: 4, months: 56, years: 40 }
  sudden: 0.03
  episodic: 0.45
  risks: { known-fibromyalgia: 3, known-irritable-bowel: 2.3, known-anxiety: 2 }
  confirm: Three months of vulval pain with normal skin and swabs; cotton-bud test.
  links: {
    vulval-soreness: 0.95, dyspareunia: 0.8, dyspareunia-superficial: 0.76, dyspareunia-deep: 0.05, allodynia: 0.33,
    low-libido: 0.27, penetration-impossible: 0.27, anxiety: 0.24, perineal-pain: 0.2, low-mood: 0.17,
    vulval-itch: 0.14, dysuria: 0.12, vulval-redness: 0.15, vaginal-dryness: 0.12, insomnia: 0.08, pelvic-pain: 0.1,
    urinary-frequency: 0.08 }

vaginismus:
  name: Vaginismus
  synonyms: [genito-pelvic pain penetration disorder, genitopelvic pain disorder]
  icd10: F52.5
  urgency: routine
  incidence: 28
  female: 1
  age: { 0: 0, 13: 0, 20: 13, 30: 9, 50: 2, 80: 0.3 }
  duration: { weeks: 5, months: 45, years: 50 }
  sudden: 0.03
  episodic: 0.55
  risks: { stress: 1.7, abuse: 3.5, known-anxiety: 2.5, nulliparous: 2.5, traumatic-event: 2 }
  confirm: History, with gentle examination to exclude a physical cause.
  links: {
    dyspareunia: 0.92, dyspareunia-superficial: 0.82, dyspareunia-deep: 0.06, penetration-impossible: 0.9,
    anxiety: 0.52, low-libido: 0.24, vulval-soreness: 0.22, low-mood: 0.14, infertility: 0.1, pelvic-pain: 0.12,
    vaginal-dryness: 0.1 }

ovarian-hyperstimulation:
  name: Ovarian hyperstimulation syndrome
  synonyms: [OHSS]
  icd10: N98.1
  urgency: emergency
  incidence: 3
  female: 1
  age: { 0: 0, 18: 0, 28: 9, 35: 11, 43: 2, 50: 0 }
  duration: { hours: 17, days: 76, weeks: 7 }
  sudden: 0.15
  episodic: 0.02
  risks: { fertility-treatment: 1000, known-polycystic-ovaries: 4 }
  confirm: Ultrasound, haematocrit and electrolytes after ovarian stimulation.
  links: {
    bloating: 0.95, abdominal-distension: 0.82, ascites: 0.5, imaging-ovarian-mass: 0.92, abdominal-pain: 0.88,
    abdominal-pain-lower: 0.66, pelvic-pain: 0.35, nausea: 0.75, abdominal-tenderness: 0.62, weight-gain: 0.55,
    vomiting: 0.48, high-haemoglobin: 0.4, breathlessness: 0.38, low-albumin: 0.35, pregnancy-test-positive: 0.35,
    tachycardia: 0.35, oliguria: 0.33, poor-appetite: 0.3, fatigue: 0.25, leg-oedema: 0.22, diarrhoea: 0.2,
    early-satiety: 0.2, thirst: 0.2, dizziness: 0.17, dark-urine: 0.12, imaging-pelvic-fluid: 0.85,
    abdominal-rigidity: 0.04 }

tubo-ovarian-abscess:
  name: Tubo-ovarian abscess
  icd10: N70.0
  urgency: emergency
  incidence: 9
  female: 1
  age: { 0: 0, 12: 0.1, 20: 8, 35: 12, 50: 5, 75: 0.6 }
  duration: { hours: 5, days: 60, weeks: 35 }
  sudden: 0.1
  episodic: 0.03
  risks: {
    known-pelvic-inflammatory-disease: 12, known-sti: 3, intrauterine-device: 3, unprotected-sex: 3,
    new-sexual-partner: 3, known-endometriosis: 3, uterine-procedure: 4 }
  confirm: Pelvic ultrasound or CT shows a complex adnexal mass, with raised inflammatory markers.
  links: {
    abdominal-pain: 0.95, abdominal-pain-lower: 0.93, pelvic-pain: 0.65, abdominal-pain-left-lower: 0.38,
    abdominal-pain-right-lower: 0.38, abdominal-pain-severe: 0.55, imaging-ovarian-mass: 0.93,
    raised-inflammatory-markers: 0.93, tenderness-lower: 0.9, peritonism: 0.4, adnexal-tenderness: 0.9, fever: 0.8,
    fever-high: 0.45, raised-white-cells: 0.8, cervical-excitation: 0.75, pelvic-mass: 0.6, tachycardia: 0.6,
    chills: 0.55, vaginal-discharge: 0.55, vaginal-discharge-purulent: 0.42, vaginal-discharge-offensive: 0.3,
    malaise: 0.5, looks-unwell: 0.45, nausea: 0.45, dyspareunia: 0.35, poor-appetite: 0.35, fatigue: 0.3, vomiting: 0.3,
    vaginal-bleeding: 0.22, rigors: 0.22, back-pain-low: 0.17, dysuria: 0.12, sweating: 0.2, diarrhoea: 0.1,
    bloating: 0.15, general-weakness: 0.2, uterine-tenderness: 0.45, imaging-pelvic-fluid: 0.4, fever-swinging: 0.25 }

pelvic-congestion-syndrome:
  name: Pelvic congestion syndrome
  synonyms: [pelvic venous insufficiency, pelvic varices]
  icd10: N94.8
  urgency: routine
  incidence: 12
  female: 1
  age: { 0: 0, 17: 0, 27: 6, 37: 13, 47: 7, 57: 0.6, 75: 0.05 }
  duration: { weeks: 2, months: 45, years: 53 }
  sudden: 0.02
  episodic: 0.6
  risks: { multiparous: 5, nulliparous: 0.15, prolonged-standing: 3, postmenopausal: 0.2 }
  confirm: Transvaginal Doppler or MR venography, once other causes of pelvic pain are excluded.
  links: {
    abdominal-pain: 0.94, abdominal-pain-lower: 0.93, pelvic-pain: 0.85, abdominal-pain-dull: 0.76,
    abdominal-pain-left-lower: 0.38, abdominal-pain-cyclical: 0.42, abdominal-pain-worse-movement: 0.3,
    pelvic-pressure: 0.66, dyspareunia: 0.62, dyspareunia-deep: 0.55, painful-periods: 0.52, adnexal-tenderness: 0.52,
    varicose-veins-visible: 0.45, back-pain-low: 0.35, tenderness-lower: 0.35, heavy-legs: 0.3, bloating: 0.3,
    fatigue: 0.27, urinary-frequency: 0.25, heavy-periods: 0.22, urinary-urgency: 0.18, vulval-lump: 0.12,
    thigh-pain: 0.14, vaginal-discharge: 0.14, low-mood: 0.14, back-pain: 0.38 }

physiological-discharge:
  name: Physiological vaginal discharge
  synonyms: [physiological leucorrhoea, normal vaginal discharge]
  icd10: N89.8
  urgency: self-care
  incidence: 220
  female: 1
  age: { 0: 1, 1: 0.05, 8: 0.3, 13: 10, 25: 12, 42: 5, 55: 0.2, 70: 0 }
  duration: { days: 15, weeks: 35, months: 42, years: 8 }
  sudden: 0.02
  episodic: 0.55
  risks: { pregnant: 3, combined-contraceptive: 1.6, postmenopausal: 0.1 }
  confirm: Clear or white discharge without smell or itch, with a normal pH and negative swabs.
  links: {
    vaginal-discharge: 0.95, vaginal-discharge-thin: 0.6, vaginal-discharge-curdy: 0.05,
    vaginal-discharge-purulent: 0.04, vaginal-discharge-offensive: 0.03, vaginal-discharge-fishy: 0.003,
    vaginal-discharge-frothy: 0.003, vaginal-discharge-bloody: 0.005, premenstrual-pattern: 0.08, anxiety: 0.08,
    vulval-itch: 0.03 }

vulval-dermatitis:
  name: Vulval dermatitis
  synonyms: [irritant vulvitis, pruritus vulvae, vulvar eczema]
  icd10: L29.2
  urgency: routine
  incidence: 130
  female: 1
  age: { 0: 0.3, 12: 2, 30: 9, 55: 11, 85: 10 }
  duration: { days: 22, weeks: 35, months: 33, years: 10 }
  sudden: 0.06
  episodic: 0.45
  risks: { new-skin-product: 6, known-eczema: 3, atopy: 2, shaving: 1.6, contact-allergen: 3 }
  confirm: Examination and a negative swab for yeast; it settles with emollients and without the irritant.
  links: {
    vulval-itch: 0.93, vulval-redness: 0.75, vulval-soreness: 0.6, itch: 0.4, itch-night: 0.25, excoriations: 0.3,
    skin-change: 0.45, rash: 0.28, skin-red: 0.3, skin-thickened: 0.17, skin-cracked: 0.14, skin-groin: 0.17,
    skin-after-contact: 0.2, skin-burning: 0.15, dyspareunia: 0.25, dyspareunia-superficial: 0.23, dysuria: 0.15,
    vaginal-dryness: 0.12, anal-itch: 0.14, insomnia: 0.12, vulval-lump: 0.05, vaginal-discharge: 0.04 }

mullerian-agenesis:
  name: Müllerian agenesis
  synonyms: [Mullerian agenesis, Muellerian agenesis, Mayer-Rokitansky-Küster-Hauser syndrome, vaginal agenesis]
  icd10: Q51.0
  urgency: routine
  incidence: 0.25
  female: 1
  age: { 0: 0, 11: 0, 14: 6, 16: 20, 20: 5, 30: 0.4, 45: 0 }
  duration: { months: 35, years: 65 }
  sudden: 0.01
  episodic: 0.02
  risks: { known-urinary-tract-abnormality: 10 }
  confirm: Ultrasound or MRI shows ovaries but no uterus; the karyotype is 46,XX.
  links: {
    missed-period: 0.95, amenorrhoea-primary: 0.95, vagina-blind: 0.92, dyspareunia: 0.25, penetration-impossible: 0.2,
    infertility: 0.12, abdominal-pain: 0.1, abdominal-pain-lower: 0.1, abdominal-pain-cyclical: 0.08,
    spine-curved-sideways: 0.1, anxiety: 0.1, hearing-loss: 0.04 }

androgen-insensitivity:
  name: Androgen insensitivity syndrome
  synonyms: [complete androgen insensitivity, testicular feminisation]
  icd10: E34.5
  urgency: routine
  incidence: 0.06
  female: 1
  age: { 0: 2, 10: 1, 14: 6, 16: 20, 20: 5, 30: 0.4, 45: 0 }
  duration: { months: 35, years: 65 }
  sudden: 0.01
  episodic: 0.02
  risks: { known-hernia: 8, family-genetic-disease: 4 }
  confirm: A 46,XY karyotype, testosterone in the male range, and no uterus.
  links: {
    missed-period: 0.95, amenorrhoea-primary: 0.95, vagina-blind: 0.9, raised-androgens: 0.85, pubic-hair-sparse: 0.75,
    hair-loss-body: 0.4, groin-lump: 0.38, tall-stature: 0.3, vulval-lump: 0.14, dyspareunia: 0.17, infertility: 0.12,
    ambiguous-genitalia: 0.08 }

hormone-secreting-ovarian-tumour:
  name: Hormone-secreting ovarian tumour
  synonyms: [granulosa cell tumour, Sertoli-Leydig cell tumour, ovarian sex cord-stromal tumour, thecoma]
  icd10: D39.1
  urgency: urgent-referral
  incidence: 0.9
  female: 1
  age: { 0: 0.5, 7: 2, 25: 7, 52: 12, 85: 6 }
  duration: { weeks: 12, months: 73, years: 15 }
  sudden: 0.03
  episodic: 0.15
  risks: { oophorectomy: 0.05 }
  confirm: Pelvic ultrasound, with oestradiol, testosterone and inhibin; histology.
  links: {
    imaging-ovarian-mass: 0.93, abdominal-mass: 0.65, pelvic-mass: 0.62, irregular-periods: 0.5, vaginal-bleeding: 0.48,
    postmenopausal-bleeding: 0.45, intermenstrual-bleeding: 0.3, early-puberty: 0.7, imaging-endometrium-thick: 0.42,
    abdominal-pain: 0.42, abdominal-pain-lower: 0.38, pelvic-pain: 0.28, bloating: 0.38, abdominal-distension: 0.27,
    missed-period: 0.33, raised-androgens: 0.33, hirsutism: 0.3, virilisation: 0.27, heavy-periods: 0.25,
    breast-pain: 0.24, pelvic-pressure: 0.22, acne-spots: 0.2, weight-gain: 0.15, hair-loss-patterned: 0.12,
    fatigue: 0.12, hoarseness: 0.18, ascites: 0.06, infertility: 0.1 }

vaginal-cancer:
  name: Vaginal cancer
  synonyms: [carcinoma of the vagina, clear cell adenocarcinoma of the vagina]
  icd10: C52
  urgency: urgent-referral
  incidence: 0.8
  female: 1
  age: { 0: 0.1, 20: 0.6, 45: 3, 70: 11, 88: 16 }
  duration: { weeks: 27, months: 68, years: 5 }
  sudden: 0.03
  episodic: 0.45
  risks: { known-hpv: 8, smoker: 2, radiotherapy: 3, known-hiv: 4, hysterectomy: 1.6 }
  confirm: Speculum examination and biopsy of the lesion.
  links: {
    vaginal-bleeding: 0.78, postmenopausal-bleeding: 0.68, postcoital-bleeding: 0.4, vaginal-bleeding-painless: 0.5,
    vaginal-discharge: 0.52, vaginal-discharge-bloody: 0.33, vaginal-discharge-offensive: 0.28, vaginal-bulge: 0.5,
    genital-ulcer: 0.3, dyspareunia: 0.3, pelvic-pain: 0.2, vulval-soreness: 0.17, weight-loss: 0.17, fatigue: 0.17,
    dysuria: 0.14, urinary-frequency: 0.14, nodes-inguinal: 0.14, vulval-itch: 0.1, constipation: 0.1,
    haematuria: 0.06 }

rectovaginal-fistula:
  name: Rectovaginal fistula
  synonyms: [colovaginal fistula]
  icd10: N82.3
  urgency: urgent-referral
  incidence: 2
  female: 1
  age: { 0: 0.1, 16: 1, 31: 12, 50: 5, 75: 7 }
  duration: { days: 17, weeks: 45, months: 33, years: 5 }
  sudden: 0.1
  episodic: 0.3
  risks: {
    postpartum: 15, anal-surgery: 15, prolonged-labour: 6, known-inflammatory-bowel-disease: 20, radiotherapy: 8,
    known-diverticular-disease: 4, hysterectomy: 2.5, known-perianal-sepsis: 6 }
  confirm: Examination under anaesthesia, with MRI or a dye test.
  links: {
    vaginal-stool: 0.88, vaginal-discharge: 0.85, vaginal-discharge-offensive: 0.78, vaginal-discharge-bloody: 0.25,
    vaginal-discharge-purulent: 0.25, vulval-soreness: 0.45, dyspareunia: 0.42, faecal-incontinence: 0.38,
    vulval-redness: 0.3, perineal-pain: 0.27, vulval-itch: 0.22, flatulence: 0.22, dysuria: 0.18, anal-pain: 0.17,
    recurrent-infections: 0.14, low-mood: 0.12, fever: 0.07 }
