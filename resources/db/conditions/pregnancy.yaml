early-pregnancy:
  name: Early pregnancy
  synonyms: [pregnancy, normal pregnancy, intrauterine pregnancy, first trimester pregnancy]
  icd10: Z32.1
  urgency: routine
  incidence: 1300
  female: 1
  age: { 0: 0, 11: 0, 15: 0.8, 19: 6, 30: 13, 38: 7, 44: 1, 52: 0 }
  duration: { days: 24, weeks: 62, months: 14 }
  sudden: 0.03
  episodic: 0.3
  risks: {
    unprotected-sex: 5, sexually-active: 4, pregnant: 8, combined-contraceptive: 0.25, progestogen-contraceptive: 0.15,
    intrauterine-device: 0.1, hysterectomy: 0.01, postmenopausal: 0.01 }
  confirm: Urine pregnancy test.
  links: {
    pregnancy-test-positive: 0.95, missed-period: 0.93, amenorrhoea-prolonged: 0.1, amenorrhoea-primary: 0.001,
    nausea: 0.7, fatigue: 0.68, breast-pain: 0.62, breast-pain-cyclical: 0.02, urinary-frequency: 0.42,
    uterus-enlarged: 0.38, vomiting: 0.38, vomiting-morning: 0.28, vomiting-persistent: 0.02, bloating: 0.27,
    nipple-soreness: 0.2, mood-swings: 0.18, constipation: 0.17, nocturia: 0.17, poor-appetite: 0.17, dizziness: 0.16,
    lightheadedness: 0.13, abdominal-pain: 0.14, abdominal-pain-lower: 0.13, abdominal-pain-colicky: 0.1,
    abdominal-pain-severe: 0.002, altered-taste: 0.14, weight-gain: 0.14, daytime-sleepiness: 0.12,
    increased-appetite: 0.12, irritability: 0.12, vaginal-discharge: 0.12, headache: 0.1, heartburn: 0.1, malaise: 0.1,
    anxiety: 0.08, back-pain: 0.08, back-pain-low: 0.07, general-weakness: 0.08, insomnia: 0.07, tearfulness: 0.07,
    indigestion: 0.06, irregular-periods: 0.06, flatulence: 0.05, vaginal-bleeding: 0.05, thirst: 0.04, pica: 0.03,
    loss-of-smell: 0.02, syncope: 0.015, pelvic-pain: 0.06, acne-spots: 0.04, breast-redness: 0.06,
    hyperpigmentation: 0.03, polyuria: 0.04, abdominal-distension: 0.08, breathlessness: 0.03, breast-lump: 0.06 }

ectopic-pregnancy:
  name: Ectopic pregnancy
  synonyms: [tubal pregnancy, ruptured ectopic pregnancy, interstitial pregnancy, cornual pregnancy]
  icd10: O00.9
  urgency: emergency
  incidence: 36
  female: 1
  age: { 0: 0, 11: 0, 15: 0.7, 20: 6, 31: 13, 39: 8, 45: 1, 53: 0 }
  duration: { hours: 50, days: 41, weeks: 7, months: 2 }
  sudden: 0.52
  episodic: 0.17
  risks: {
    pregnant: 12, pregnant-first-trimester: 30, pregnant-third-trimester: 0.02, known-ectopic-pregnancy: 9,
    known-pelvic-inflammatory-disease: 4, tubal-surgery: 6, known-sti: 2.3, fertility-treatment: 3,
    intrauterine-device: 1.5, unprotected-sex: 2.5, smoker: 1.8, hysterectomy: 0.01, sexually-active: 2.5,
    known-endometriosis: 1.7, abdominal-surgery: 1.5, postmenopausal: 0.02, combined-contraceptive: 0.35 }
  confirm: Pregnancy test, then transvaginal ultrasound and serum hCG.
  links: {
    pregnancy-test-positive: 0.95, abdominal-pain: 0.93, abdominal-pain-lower: 0.9, pelvic-pain: 0.52,
    abdominal-pain-right-lower: 0.42, abdominal-pain-left-lower: 0.36, abdominal-pain-suprapubic: 0.15,
    abdominal-pain-sharp: 0.52, abdominal-pain-severe: 0.48, abdominal-pain-colicky: 0.3,
    abdominal-pain-worse-movement: 0.25, abdominal-pain-to-shoulder: 0.2, abdominal-pain-to-back: 0.08,
    imaging-empty-uterus: 0.92, abdominal-tenderness: 0.84, tenderness-lower: 0.81, tenderness-right-lower: 0.38,
    tenderness-left-lower: 0.33, peritonism: 0.33, missed-period: 0.8, amenorrhoea-prolonged: 0.03,
    vaginal-bleeding: 0.74, intermenstrual-bleeding: 0.25, vaginal-bleeding-heavy: 0.06,
    vaginal-bleeding-painless: 0.05, adnexal-tenderness: 0.72, cervical-excitation: 0.52, nausea: 0.42,
    tachycardia: 0.38, dizziness: 0.36, lightheadedness: 0.32, dizziness-on-standing: 0.2, imaging-ovarian-mass: 0.3,
    pallor: 0.25, breast-pain: 0.24, low-haemoglobin: 0.24, pelvic-mass: 0.22, fatigue: 0.2, hypotension: 0.2,
    looks-unwell: 0.2, vaginal-discharge: 0.2, vaginal-discharge-bloody: 0.17, vomiting: 0.2,
    postural-hypotension: 0.17, sweating: 0.16, clammy: 0.14, bloating: 0.14, abdominal-distension: 0.1,
    general-weakness: 0.14, malaise: 0.14, syncope: 0.14, uterus-enlarged: 0.14, anxiety: 0.12, irregular-periods: 0.12,
    poor-appetite: 0.12, back-pain: 0.1, shoulder-pain: 0.1, tachypnoea: 0.1, urinary-frequency: 0.1, dyspareunia: 0.08,
    palpitations: 0.08, infertility: 0.07, pelvic-pressure: 0.07, anal-pain-defecation: 0.06, cold-extremities: 0.06,
    diarrhoea: 0.06, groin-pain: 0.06, breathlessness: 0.05, dysuria: 0.04, loin-pain: 0.04, fever: 0.03,
    abdominal-pain-upper: 0.06, abdominal-pain-migrating: 0.02, vaginal-bleeding-light: 0.55,
    imaging-pelvic-fluid: 0.62, abdominal-pain-generalised: 0.14, tenesmus: 0.08 }

miscarriage:
  name: Miscarriage
  synonyms: [
    spontaneous abortion, incomplete miscarriage, inevitable miscarriage, early pregnancy loss, complete abortion,
    incomplete abortion, inevitable abortion, missed abortion, missed miscarriage ]
  icd10: O03.9
  urgency: same-day
  incidence: 290
  female: 1
  age: { 0: 0, 11: 0, 15: 0.6, 20: 5, 31: 12, 39: 11, 45: 2.5, 53: 0 }
  duration: { hours: 55, days: 40, weeks: 5 }
  sudden: 0.42
  episodic: 0.17
  risks: {
    pregnant: 60, pregnant-first-trimester: 200, pregnant-third-trimester: 0.05, known-miscarriage: 2,
    known-thrombophilia: 2, smoker: 1.3, hysterectomy: 0.01, intrauterine-device: 0.15 }
  confirm: Transvaginal ultrasound, which also excludes an ectopic pregnancy.
  links: {
    vaginal-bleeding: 0.94, vaginal-bleeding-heavy: 0.56, vaginal-bleeding-tissue: 0.36,
    vaginal-bleeding-painless: 0.12, pregnancy-test-positive: 0.92, abdominal-pain: 0.82, abdominal-pain-lower: 0.8,
    pelvic-pain: 0.45, abdominal-pain-suprapubic: 0.3, abdominal-pain-left-lower: 0.03,
    abdominal-pain-right-lower: 0.03, abdominal-pain-colicky: 0.68, abdominal-pain-severe: 0.25, missed-period: 0.78,
    cervix-open: 0.52, uterus-enlarged: 0.42, tenderness-lower: 0.38, back-pain: 0.3, back-pain-low: 0.29,
    imaging-empty-uterus: 0.24, uterine-tenderness: 0.2, anxiety: 0.17, vaginal-discharge-bloody: 0.17, fatigue: 0.15,
    dizziness: 0.14, lightheadedness: 0.12, nausea: 0.14, pelvic-pressure: 0.14, tachycardia: 0.14,
    low-haemoglobin: 0.12, tearfulness: 0.12, breast-pain: 0.1, general-weakness: 0.1, heavy-periods: 0.15, pallor: 0.1,
    low-mood: 0.08, malaise: 0.08, contractions: 0.06, vomiting: 0.06, fluid-leak-vaginal: 0.05, hypotension: 0.04,
    chills: 0.03, fever: 0.025, syncope: 0.02, vaginal-bleeding-light: 0.22, fetal-heart-absent: 0.6,
    uterus-small-for-dates: 0.25 }

threatened-miscarriage:
  name: Threatened miscarriage
  synonyms: [threatened abortion]
  icd10: O20.0
  urgency: same-day
  incidence: 230
  female: 1
  age: { 0: 0, 11: 0, 15: 0.6, 20: 6, 31: 13, 39: 8, 45: 1.2, 53: 0 }
  duration: { hours: 58, days: 38, weeks: 4 }
  sudden: 0.4
  episodic: 0.25
  risks: {
    pregnant: 100, pregnant-first-trimester: 300, pregnant-third-trimester: 0.05, known-miscarriage: 1.6,
    hysterectomy: 0.01, pregnant-second-trimester: 60, intrauterine-device: 0.15 }
  confirm: A closed os, with a live pregnancy in the uterus on ultrasound.
  links: {
    pregnancy-test-positive: 0.95, vaginal-bleeding: 0.95, vaginal-bleeding-painless: 0.52,
    vaginal-bleeding-heavy: 0.04, vaginal-bleeding-tissue: 0.003, missed-period: 0.8, uterus-enlarged: 0.52,
    abdominal-pain: 0.42, abdominal-pain-lower: 0.41, pelvic-pain: 0.2, abdominal-pain-suprapubic: 0.15,
    abdominal-pain-colicky: 0.3, abdominal-pain-severe: 0.01, nausea: 0.36, breast-pain: 0.3,
    vaginal-discharge-bloody: 0.24, anxiety: 0.2, fatigue: 0.2, back-pain-low: 0.14, vomiting: 0.12,
    tenderness-lower: 0.1, urinary-frequency: 0.1, pelvic-pressure: 0.08, dizziness: 0.05,
    intermenstrual-bleeding: 0.15, postcoital-bleeding: 0.1, vaginal-bleeding-light: 0.82, abdominal-pain-dull: 0.2 }

hyperemesis-gravidarum:
  name: Hyperemesis gravidarum
  synonyms: [severe vomiting of pregnancy]
  icd10: O21.1
  urgency: same-day
  incidence: 50
  female: 1
  age: { 0: 0, 11: 0, 15: 0.8, 20: 8, 29: 13, 38: 5, 44: 0.7, 52: 0 }
  duration: { days: 45, weeks: 51, months: 4 }
  sudden: 0.05
  episodic: 0.2
  risks: {
    pregnant: 300, pregnant-first-trimester: 1000, multiple-pregnancy: 1000, pregnant-third-trimester: 30,
    known-migraine: 1.5, hysterectomy: 0.01 }
  confirm: Weight loss, dehydration and electrolytes; ultrasound for twins or a mole.
  links: {
    nausea: 0.95, pregnancy-test-positive: 0.95, vomiting: 0.95, vomiting-persistent: 0.9, vomiting-after-meals: 0.5,
    vomiting-morning: 0.3, haematemesis: 0.04, ketonuria: 0.78, missed-period: 0.76, dehydration: 0.74,
    weight-loss: 0.68, fatigue: 0.62, poor-appetite: 0.62, dizziness: 0.52, lightheadedness: 0.45,
    dizziness-on-standing: 0.36, poor-fluid-intake: 0.52, tachycardia: 0.52, dry-mouth: 0.5, general-weakness: 0.36,
    oliguria: 0.36, malaise: 0.35, postural-hypotension: 0.35, low-potassium: 0.33, dark-urine: 0.3, low-tsh: 0.3,
    thirst: 0.3, headache: 0.25, low-sodium: 0.22, raised-alt: 0.2, breast-pain: 0.2, metabolic-alkalosis: 0.2,
    hypotension: 0.18, low-mood: 0.18, constipation: 0.17, heartburn: 0.17, abdominal-pain: 0.15,
    abdominal-pain-epigastric: 0.11, raised-urea: 0.15, drooling: 0.14, pallor: 0.14, altered-taste: 0.12,
    anxiety: 0.12, insomnia: 0.1, palpitations: 0.1, syncope: 0.05, amenorrhoea-prolonged: 0.15, uterus-enlarged: 0.4 }

molar-pregnancy:
  name: Molar pregnancy
  synonyms: [hydatidiform mole, gestational trophoblastic disease, choriocarcinoma, complete mole, partial mole]
  icd10: O01.9
  urgency: same-day
  incidence: 3.5
  female: 1
  age: { 0: 0, 11: 0, 16: 5, 28: 10, 41: 8, 48: 2, 56: 0 }
  duration: { hours: 17, days: 48, weeks: 33, months: 2 }
  sudden: 0.2
  episodic: 0.35
  risks: { pregnant: 80, pregnant-third-trimester: 1, origin-east-asian: 2, known-miscarriage: 2, hysterectomy: 0.01 }
  confirm: Ultrasound and a very high hCG, then histology.
  links: {
    pregnancy-test-positive: 0.95, vaginal-bleeding: 0.86, vaginal-bleeding-painless: 0.5, vaginal-bleeding-heavy: 0.25,
    vaginal-bleeding-tissue: 0.22, imaging-snowstorm: 0.85, missed-period: 0.82, uterus-enlarged: 0.76,
    uterus-large-for-dates: 0.52, nausea: 0.68, vomiting: 0.58, vomiting-persistent: 0.38, abdominal-pain-lower: 0.3,
    pelvic-pain: 0.22, fatigue: 0.3, vaginal-discharge-bloody: 0.27, low-tsh: 0.25, pelvic-pressure: 0.25,
    low-haemoglobin: 0.22, pelvic-mass: 0.2, breast-pain: 0.2, imaging-ovarian-mass: 0.2, tachycardia: 0.2,
    abdominal-distension: 0.18, raised-blood-pressure: 0.17, dizziness: 0.14, pallor: 0.14, anxiety: 0.1, headache: 0.1,
    palpitations: 0.1, proteinuria: 0.1, weight-loss: 0.1, heat-intolerance: 0.08, tremor: 0.08, sweating: 0.07,
    breathlessness: 0.05, amenorrhoea-prolonged: 0.25, leg-oedema: 0.06, fetal-heart-absent: 0.75,
    abdominal-pain-colicky: 0.14, haemoptysis: 0.02, cough: 0.03, weight-gain: 0.08, general-weakness: 0.12,
    poor-appetite: 0.12 }

pre-eclampsia:
  name: Pre-eclampsia
  synonyms: [preeclampsia, toxaemia of pregnancy, PET, severe pre-eclampsia, pre-eclampsia with severe features]
  icd10: O14.9
  urgency: emergency
  incidence: 60
  female: 1
  age: { 0: 0, 11: 0, 15: 1, 20: 7, 31: 12, 39: 8, 45: 1.5, 54: 0 }
  duration: { hours: 30, days: 58, weeks: 12 }
  sudden: 0.22
  episodic: 0.1
  risks: {
    pregnant: 1000, pregnant-first-trimester: 3, pregnant-second-trimester: 400, pregnant-third-trimester: 3000,
    postpartum: 60, known-pre-eclampsia: 7, hypertension: 4, nulliparous: 2.5, obesity: 2.3, diabetes: 3,
    known-kidney-disease: 3 }
  confirm: New hypertension after 20 weeks with proteinuria or organ dysfunction.
  links: {
    raised-blood-pressure: 0.95, very-high-blood-pressure: 0.25, proteinuria: 0.9, proteinuria-heavy: 0.3,
    leg-oedema: 0.68, leg-oedema-pitting: 0.55, generalised-oedema: 0.14, headache: 0.64, headache-frontal: 0.33,
    headache-severe: 0.33, headache-throbbing: 0.25, limb-swelling: 0.55, hand-swelling: 0.38, foot-swelling: 0.3,
    raised-urate: 0.52, pregnancy-test-positive: 0.5, facial-swelling: 0.42, facial-swelling-unilateral: 0.004,
    visual-disturbance: 0.42, blurred-vision: 0.33, hyperreflexia: 0.36, abdominal-pain: 0.33,
    abdominal-pain-upper: 0.31, abdominal-pain-epigastric: 0.22, abdominal-pain-right-upper: 0.2, weight-gain: 0.33,
    missed-period: 0.3, nausea: 0.3, uterus-enlarged: 0.3, flashes: 0.22, malaise: 0.22, raised-alt: 0.2, fatigue: 0.2,
    raised-ldh: 0.2, low-platelets: 0.18, vomiting: 0.18, tenderness-right-upper: 0.17, tenderness-epigastric: 0.14,
    eyelid-swelling: 0.17, dizziness: 0.14, fetal-movements-reduced: 0.14, raised-creatinine: 0.14, anxiety: 0.1,
    breathlessness: 0.1, floaters: 0.1, frothy-urine: 0.1, oliguria: 0.1, general-weakness: 0.08, heartburn: 0.15,
    indigestion: 0.07, photophobia: 0.06, irritability: 0.05, confusion: 0.03, tinnitus: 0.03, papilloedema: 0.02,
    uterus-small-for-dates: 0.15, headache-morning: 0.08, visual-aura: 0.08 }

eclampsia:
  name: Eclampsia
  icd10: O15.9
  urgency: emergency
  incidence: 0.7
  female: 1
  age: { 0: 0, 11: 0, 16: 5, 22: 10, 31: 10, 39: 6, 45: 1, 54: 0 }
  duration: { hours: 88, days: 12 }
  sudden: 0.88
  episodic: 0.15
  risks: {
    pregnant: 1000, pregnant-first-trimester: 3, pregnant-third-trimester: 3000, postpartum: 400,
    known-pre-eclampsia: 15, nulliparous: 2.5, hypertension: 3 }
  confirm: A seizure in late pregnancy or just after birth is eclampsia until shown otherwise.
  links: {
    seizure: 0.95, seizure-generalised: 0.9, seizure-postictal: 0.66, seizure-tongue-biting: 0.25,
    raised-blood-pressure: 0.9, very-high-blood-pressure: 0.48, proteinuria: 0.85, headache: 0.76,
    headache-severe: 0.55, hyperreflexia: 0.66, leg-oedema: 0.62, reduced-consciousness: 0.48, visual-disturbance: 0.45,
    blurred-vision: 0.38, confusion: 0.42, facial-swelling: 0.38, tachycardia: 0.35, raised-alt: 0.3,
    hand-swelling: 0.3, nausea: 0.3, abdominal-pain-upper: 0.27, abdominal-pain-epigastric: 0.2,
    abdominal-pain-right-upper: 0.15, low-platelets: 0.27, vomiting: 0.24, flashes: 0.22, agitation: 0.2,
    weight-gain: 0.2, dizziness: 0.15, oliguria: 0.15, urinary-incontinence: 0.12, breathlessness: 0.1,
    photophobia: 0.1, syncope: 0.1, abnormal-movements: 0.3, uterus-enlarged: 0.4, pregnancy-test-positive: 0.5,
    missed-period: 0.2 }

hellp-syndrome:
  name: HELLP syndrome
  icd10: O14.2
  urgency: emergency
  incidence: 6
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 32: 13, 39: 8, 45: 1.3, 54: 0 }
  duration: { hours: 52, days: 45, weeks: 3 }
  sudden: 0.35
  episodic: 0.1
  risks: {
    pregnant: 1000, pregnant-first-trimester: 2, pregnant-second-trimester: 400, pregnant-third-trimester: 3000,
    postpartum: 200, known-pre-eclampsia: 8, hypertension: 2 }
  confirm: Haemolysis, raised transaminases and low platelets.
  links: {
    abnormal-liver-tests: 0.95, raised-alt: 0.95, low-platelets: 0.95, raised-ldh: 0.9, haemolysis-markers: 0.85,
    proteinuria: 0.85, raised-blood-pressure: 0.85, abdominal-pain: 0.82, abdominal-pain-upper: 0.8,
    abdominal-pain-right-upper: 0.62, abdominal-pain-epigastric: 0.52, abdominal-pain-to-shoulder: 0.12,
    abdominal-tenderness: 0.72, tenderness-right-upper: 0.66, tenderness-epigastric: 0.35, malaise: 0.66,
    flu-like-illness: 0.15, nausea: 0.66, film-schistocytes: 0.62, low-haemoglobin: 0.55, headache: 0.52,
    leg-oedema: 0.52, raised-bilirubin: 0.52, vomiting: 0.48, fatigue: 0.38, hyperreflexia: 0.25, poor-appetite: 0.25,
    facial-swelling: 0.2, general-weakness: 0.2, indigestion: 0.2, hand-swelling: 0.2, blurred-vision: 0.2,
    weight-gain: 0.2, dizziness: 0.14, dark-urine: 0.12, heartburn: 0.12, bruising: 0.1, jaundice: 0.1, petechiae: 0.07,
    bleeding-gums: 0.05, uterus-enlarged: 0.4, pregnancy-test-positive: 0.5, missed-period: 0.2,
    raised-creatinine: 0.25, flashes: 0.1, oliguria: 0.1, tachycardia: 0.15, proteinuria-heavy: 0.2,
    fetal-movements-reduced: 0.12, haematuria: 0.1, breathlessness: 0.08, confusion: 0.05, looks-unwell: 0.45 }

gestational-hypertension:
  name: Gestational hypertension
  synonyms: [pregnancy-induced hypertension]
  icd10: O13
  urgency: same-day
  incidence: 70
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 32: 13, 39: 9, 45: 1.5, 54: 0 }
  duration: { hours: 15, days: 52, weeks: 33 }
  sudden: 0.04
  episodic: 0.1
  risks: {
    pregnant: 1000, pregnant-first-trimester: 3, pregnant-third-trimester: 3000, nulliparous: 1.8, obesity: 2.3,
    known-pre-eclampsia: 3, family-hypertension: 1.5 }
  confirm: New hypertension after 20 weeks without proteinuria or abnormal blood tests.
  links: {
    raised-blood-pressure: 0.95, very-high-blood-pressure: 0.05, leg-oedema: 0.35, headache: 0.17,
    headache-severe: 0.015, fatigue: 0.14, weight-gain: 0.14, dizziness: 0.06, foot-swelling: 0.15, hand-swelling: 0.08,
    nausea: 0.04, blurred-vision: 0.02, uterus-enlarged: 0.4, pregnancy-test-positive: 0.5, missed-period: 0.2 }

gestational-diabetes:
  name: Gestational diabetes
  synonyms: [GDM, diabetes in pregnancy]
  icd10: O24.4
  urgency: urgent-referral
  incidence: 100
  female: 1
  age: { 0: 0, 12: 0, 20: 3, 32: 13, 39: 10, 45: 1.7, 54: 0 }
  duration: { days: 15, weeks: 68, months: 17 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    pregnant: 1000, pregnant-first-trimester: 100, obesity: 3.5, family-diabetes: 2.5, origin-south-asian: 3,
    known-polycystic-ovaries: 2.5, known-prediabetes: 5 }
  confirm: Oral glucose tolerance test.
  links: {
    raised-glucose: 0.9, very-high-glucose: 0.003, glycosuria: 0.52, fatigue: 0.33, thirst: 0.27, polyuria: 0.25,
    uterus-large-for-dates: 0.25, urinary-frequency: 0.22, weight-gain: 0.22, raised-hba1c: 0.2, nocturia: 0.17,
    dry-mouth: 0.12, increased-appetite: 0.12, vulval-itch: 0.08, nausea: 0.06, recurrent-infections: 0.05,
    vaginal-discharge: 0.05, blurred-vision: 0.05, pregnancy-test-positive: 0.5, missed-period: 0.2, leg-oedema: 0.1,
    headache: 0.05, dizziness: 0.05, acanthosis-nigricans: 0.06 }

placental-abruption:
  name: Placental abruption
  synonyms: [abruptio placentae, placenta abruption, abruptio placenta]
  icd10: O45.9
  urgency: emergency
  incidence: 13
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 31: 12, 39: 8, 45: 1.3, 54: 0 }
  duration: { hours: 95, days: 5 }
  sudden: 0.88
  episodic: 0.05
  risks: {
    pregnant: 1000, pregnant-first-trimester: 3, pregnant-second-trimester: 400, pregnant-third-trimester: 3000,
    hypertension: 3, known-pre-eclampsia: 3, stimulant-drugs: 7, smoker: 2, multiparous: 1.4, known-thrombophilia: 2 }
  confirm: Clinical, with fetal monitoring; a normal ultrasound does not exclude it.
  links: {
    abdominal-pain: 0.88, abdominal-pain-severe: 0.64, abdominal-pain-lower: 0.55, pelvic-pain: 0.25,
    abdominal-pain-sharp: 0.35, vaginal-bleeding: 0.82, vaginal-bleeding-heavy: 0.3, vaginal-bleeding-painless: 0.04,
    uterine-tenderness: 0.8, uterus-woody: 0.62, abdominal-tenderness: 0.66, abdominal-rigidity: 0.17,
    fetal-movements-reduced: 0.56, contractions: 0.52, tachycardia: 0.52, low-haemoglobin: 0.38, back-pain: 0.35,
    back-pain-low: 0.3, looks-unwell: 0.3, pallor: 0.3, raised-blood-pressure: 0.27, anxiety: 0.25, dizziness: 0.24,
    hypotension: 0.24, low-fibrinogen: 0.2, nausea: 0.2, clammy: 0.17, general-weakness: 0.14, injury: 0.12,
    injury-road-crash: 0.06, injury-fall: 0.05, vomiting: 0.1, fluid-leak-vaginal: 0.08, syncope: 0.05,
    abdominal-pain-colicky: 0.25, abdominal-pain-to-back: 0.2, abdominal-pain-generalised: 0.25, palpitations: 0.08,
    headache: 0.06, missed-period: 0.2, vaginal-bleeding-light: 0.25, fetal-heart-absent: 0.1, cervix-open: 0.3,
    cold-extremities: 0.14, uterus-enlarged: 0.4, pregnancy-test-positive: 0.5 }

placenta-praevia:
  name: Placenta praevia
  synonyms: [low-lying placenta]
  icd10: O44.1
  urgency: emergency
  incidence: 10
  female: 1
  age: { 0: 0, 12: 0, 20: 3, 33: 13, 40: 10, 45: 1.8, 54: 0 }
  duration: { hours: 86, days: 12, weeks: 2 }
  sudden: 0.82
  episodic: 0.35
  risks: {
    pregnant: 1000, pregnant-first-trimester: 3, pregnant-second-trimester: 500, pregnant-third-trimester: 3000,
    caesarean-section: 3, multiparous: 2, fertility-treatment: 3, smoker: 1.6 }
  confirm: Ultrasound; do not perform a digital vaginal examination.
  links: {
    vaginal-bleeding: 0.95, vaginal-bleeding-painless: 0.86, vaginal-bleeding-heavy: 0.42, postcoital-bleeding: 0.2,
    uterus-enlarged: 0.4, low-haemoglobin: 0.3, tachycardia: 0.27, dizziness: 0.17, lightheadedness: 0.14, pallor: 0.17,
    anxiety: 0.15, contractions: 0.13, hypotension: 0.12, fatigue: 0.08, abdominal-pain: 0.08, pelvic-pressure: 0.06,
    general-weakness: 0.08, palpitations: 0.06, missed-period: 0.3, vaginal-bleeding-light: 0.3,
    pregnancy-test-positive: 0.5, clammy: 0.08, syncope: 0.03, back-pain: 0.05, fetal-movements-reduced: 0.06 }

preterm-labour:
  name: Preterm labour
  synonyms: [premature labour, onset of labour]
  icd10: O60.0
  urgency: emergency
  incidence: 70
  female: 1
  age: { 0: 0, 11: 0, 16: 1.3, 21: 7, 31: 12, 39: 7, 45: 1, 54: 0 }
  duration: { hours: 90, days: 10 }
  sudden: 0.35
  episodic: 0.7
  risks: {
    pregnant: 1000, pregnant-first-trimester: 2, pregnant-second-trimester: 400, pregnant-third-trimester: 3000,
    multiple-pregnancy: 5000, smoker: 1.6, recurrent-uti: 1.5, cervical-surgery: 2.5, known-preterm-birth: 4 }
  confirm: Speculum examination, with cervical length or fetal fibronectin.
  links: {
    contractions: 0.92, abdominal-pain: 0.82, abdominal-pain-colicky: 0.74, abdominal-pain-lower: 0.68,
    pelvic-pain: 0.3, abdominal-pain-to-back: 0.25, cervix-open: 0.72, pelvic-pressure: 0.55, back-pain: 0.52,
    back-pain-low: 0.5, vaginal-discharge: 0.38, vaginal-discharge-bloody: 0.24, fluid-leak-vaginal: 0.27,
    vaginal-bleeding: 0.22, vaginal-bleeding-heavy: 0.01, anxiety: 0.15, nausea: 0.1, urinary-frequency: 0.1,
    diarrhoea: 0.07, vomiting: 0.04, missed-period: 0.2, stool-mucus: 0.02, vaginal-bleeding-light: 0.21,
    abdominal-pain-severe: 0.14, uterus-enlarged: 0.4, pregnancy-test-positive: 0.5 }

prelabour-rupture-of-membranes:
  name: Prelabour rupture of membranes
  synonyms: [premature rupture of membranes, PPROM, PROM]
  icd10: O42.9
  urgency: emergency
  incidence: 45
  female: 1
  age: { 0: 0, 11: 0, 16: 1.2, 21: 7, 31: 12, 39: 7, 45: 1, 54: 0 }
  duration: { hours: 86, days: 14 }
  sudden: 0.82
  episodic: 0.12
  risks: {
    pregnant: 1000, pregnant-first-trimester: 2, pregnant-second-trimester: 300, pregnant-third-trimester: 3000,
    smoker: 1.8, known-sti: 1.5, cervical-surgery: 2.5, known-preterm-birth: 4 }
  confirm: Sterile speculum examination shows pooled amniotic fluid.
  links: {
    fluid-leak-vaginal: 0.95, vaginal-ph-raised: 0.85, vaginal-discharge: 0.55, vaginal-discharge-thin: 0.38,
    contractions: 0.22, pelvic-pressure: 0.17, abdominal-pain-lower: 0.14, urinary-incontinence: 0.15,
    fetal-movements-reduced: 0.08, vaginal-bleeding: 0.07, back-pain-low: 0.1, anxiety: 0.1,
    vaginal-discharge-bloody: 0.08, uterus-small-for-dates: 0.15, uterus-enlarged: 0.4, pregnancy-test-positive: 0.5,
    missed-period: 0.2 }

chorioamnionitis:
  name: Chorioamnionitis
  synonyms: [intra-amniotic infection]
  icd10: O41.1
  urgency: emergency
  incidence: 8
  female: 1
  age: { 0: 0, 11: 0, 16: 1.5, 21: 8, 31: 12, 39: 6, 45: 1, 54: 0 }
  duration: { hours: 62, days: 38 }
  sudden: 0.25
  episodic: 0.03
  risks: {
    pregnant: 1000, pregnant-first-trimester: 5, pregnant-third-trimester: 2500, uterine-procedure: 3, known-sti: 1.7,
    prolonged-labour: 6 }
  confirm: Fever with uterine tenderness, fetal tachycardia or offensive liquor.
  links: {
    fever: 0.93, raised-inflammatory-markers: 0.85, raised-white-cells: 0.84, tachycardia: 0.78,
    tachycardia-marked: 0.2, fluid-leak-vaginal: 0.7, abdominal-pain: 0.68, abdominal-pain-lower: 0.58,
    pelvic-pain: 0.25, uterine-tenderness: 0.66, vaginal-discharge: 0.58, vaginal-discharge-offensive: 0.48,
    vaginal-discharge-purulent: 0.35, abdominal-tenderness: 0.55, tenderness-lower: 0.42, tenderness-generalised: 0.2,
    chills: 0.48, rigors: 0.2, malaise: 0.45, contractions: 0.42, looks-unwell: 0.3, fatigue: 0.25,
    fetal-movements-reduced: 0.24, sweating: 0.22, nausea: 0.18, back-pain: 0.14, headache: 0.1, vomiting: 0.1,
    uterus-enlarged: 0.4, pregnancy-test-positive: 0.5, missed-period: 0.2, cervix-open: 0.4, vaginal-bleeding: 0.1,
    tachypnoea: 0.2, hypotension: 0.08, myalgia: 0.1, fever-high: 0.35, palpitations: 0.12, palpitations-fast: 0.11 }

obstetric-cholestasis:
  name: Intrahepatic cholestasis of pregnancy
  synonyms: [obstetric cholestasis, cholestasis of pregnancy]
  icd10: O26.6
  urgency: same-day
  incidence: 15
  female: 1
  age: { 0: 0, 12: 0, 20: 5, 32: 13, 39: 8, 45: 1.3, 54: 0 }
  duration: { days: 42, weeks: 55, months: 3 }
  sudden: 0.04
  episodic: 0.15
  risks: {
    pregnant: 1000, pregnant-first-trimester: 20, pregnant-second-trimester: 400, pregnant-third-trimester: 3000,
    origin-south-asian: 2, known-gallstones: 2, known-viral-hepatitis: 3 }
  confirm: Raised serum bile acids.
  links: {
    itch: 0.95, itch-palms-soles: 0.8, itch-night: 0.72, itch-generalised: 0.56, itch-severe: 0.55, excoriations: 0.48,
    abnormal-liver-tests: 0.76, raised-alt: 0.7, raised-alp: 0.5, insomnia: 0.48, fatigue: 0.27, dark-urine: 0.22,
    raised-bilirubin: 0.2, nausea: 0.12, jaundice: 0.1, pale-stools: 0.1, poor-appetite: 0.1,
    abdominal-pain-right-upper: 0.07, steatorrhoea: 0.04, malaise: 0.1, skin-hands: 0.25, skin-palms: 0.22,
    skin-feet: 0.22, skin-soles: 0.2, uterus-enlarged: 0.4, pregnancy-test-positive: 0.5, missed-period: 0.2 }

acute-fatty-liver-of-pregnancy:
  name: Acute fatty liver of pregnancy
  synonyms: [AFLP]
  icd10: O26.6
  urgency: emergency
  incidence: 0.15
  female: 1
  age: { 0: 0, 12: 0, 20: 6, 31: 12, 39: 8, 45: 1.3, 54: 0 }
  duration: { hours: 12, days: 68, weeks: 20 }
  sudden: 0.12
  episodic: 0.03
  risks: {
    pregnant: 1000, pregnant-first-trimester: 1, pregnant-second-trimester: 100, pregnant-third-trimester: 3000,
    postpartum: 100, nulliparous: 2 }
  confirm: Liver tests, glucose and clotting, by the Swansea criteria.
  links: {
    raised-alt: 0.95, raised-bilirubin: 0.9, nausea: 0.85, prolonged-inr: 0.8, raised-white-cells: 0.78, vomiting: 0.78,
    jaundice: 0.72, malaise: 0.7, abdominal-pain: 0.66, abdominal-pain-upper: 0.62, abdominal-pain-right-upper: 0.45,
    raised-creatinine: 0.62, low-glucose: 0.58, poor-appetite: 0.58, low-fibrinogen: 0.55, fatigue: 0.52,
    raised-ammonia: 0.5, low-platelets: 0.42, confusion: 0.36, raised-blood-pressure: 0.35, thirst: 0.35,
    headache: 0.27, polyuria: 0.27, abdominal-pain-epigastric: 0.4, dark-urine: 0.3, tenderness-right-upper: 0.35,
    leg-oedema: 0.3, proteinuria: 0.35, itch: 0.1, general-weakness: 0.25, bruising: 0.1, fever: 0.12,
    uterus-enlarged: 0.4, pregnancy-test-positive: 0.5, missed-period: 0.2, asterixis: 0.17, low-albumin: 0.55,
    abdominal-distension: 0.2, ascites: 0.12, tachycardia: 0.35, low-haemoglobin: 0.3, reduced-consciousness: 0.15,
    raised-urate: 0.6, abdominal-pain-generalised: 0.15, fetal-movements-reduced: 0.15, daytime-sleepiness: 0.15 }

pelvic-girdle-pain:
  name: Pregnancy-related pelvic girdle pain
  synonyms: [symphysis pubis dysfunction, round ligament pain]
  icd10: O26.7
  urgency: routine
  incidence: 170
  female: 1
  age: { 0: 0, 12: 0, 20: 6, 31: 13, 39: 7, 45: 1, 54: 0 }
  duration: { days: 25, weeks: 58, months: 17 }
  sudden: 0.1
  episodic: 0.5
  risks: { pregnant: 1000, pregnant-first-trimester: 150, postpartum: 100, multiparous: 1.6, obesity: 1.4 }
  confirm: Pain on weight-bearing and turning, with a soft uterus and a clear dipstick.
  links: {
    abdominal-pain: 0.68, abdominal-pain-lower: 0.67, pelvic-pain: 0.58, abdominal-pain-suprapubic: 0.3,
    abdominal-pain-worse-movement: 0.58, abdominal-pain-colicky: 0.04, back-pain: 0.58, back-pain-low: 0.56,
    back-pain-movement: 0.42, groin-pain: 0.52, limb-pain-walking: 0.38, limb-pain-stairs: 0.3, hip-pain: 0.35,
    buttock-pain: 0.24, sacroiliac-tenderness: 0.35, gait-waddling: 0.27, insomnia: 0.22, perineal-pain: 0.14,
    uterus-enlarged: 0.4, pregnancy-test-positive: 0.5, missed-period: 0.2 }

postpartum-endometritis:
  name: Postpartum endometritis
  synonyms: [puerperal sepsis, endometritis, puerperal infection]
  icd10: O85
  urgency: emergency
  incidence: 40
  female: 1
  age: { 0: 0, 11: 0, 16: 1.3, 21: 7, 31: 12, 39: 7, 45: 1, 54: 0 }
  duration: { hours: 35, days: 61, weeks: 4 }
  sudden: 0.2
  episodic: 0.04
  risks: {
    postpartum: 1000, caesarean-section: 4, uterine-procedure: 6, diabetes: 1.6, obesity: 1.5, recent-surgery: 3,
    prolonged-labour: 6, pregnant: 0.02 }
  confirm: Clinical, with swabs, blood cultures and ultrasound for retained tissue.
  links: {
    fever: 0.88, raised-inflammatory-markers: 0.88, uterine-tenderness: 0.86, abdominal-pain: 0.85,
    abdominal-pain-lower: 0.83, pelvic-pain: 0.48, abdominal-pain-suprapubic: 0.35, raised-white-cells: 0.8,
    abdominal-tenderness: 0.74, tenderness-lower: 0.72, tenderness-suprapubic: 0.42, vaginal-discharge: 0.72,
    vaginal-discharge-offensive: 0.66, vaginal-discharge-bloody: 0.3, vaginal-discharge-purulent: 0.3,
    tachycardia: 0.62, malaise: 0.58, chills: 0.52, rigors: 0.25, vaginal-bleeding: 0.52, vaginal-bleeding-heavy: 0.24,
    cervical-excitation: 0.45, uterus-enlarged: 0.42, uterus-boggy: 0.3, fatigue: 0.35, looks-unwell: 0.35,
    poor-appetite: 0.27, general-weakness: 0.2, headache: 0.2, nausea: 0.2, sweating: 0.2, myalgia: 0.15, wound: 0.15,
    back-pain-low: 0.14, bloating: 0.1, dizziness: 0.1, vomiting: 0.1, dysuria: 0.08, hypotension: 0.08,
    bowel-sounds-absent: 0.12, urinary-frequency: 0.06, fever-high: 0.42, tachypnoea: 0.15, flu-like-illness: 0.15,
    pallor: 0.1, fever-low-grade: 0.2 }

postpartum-haemorrhage:
  name: Postpartum haemorrhage
  synonyms: [
    secondary postpartum haemorrhage, retained products of conception, PPH, uterine atony, placenta accreta,
    retained placenta ]
  icd10: O72.1
  urgency: emergency
  incidence: 28
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 31: 12, 39: 8, 45: 1.2, 54: 0 }
  duration: { hours: 56, days: 32, weeks: 12 }
  sudden: 0.55
  episodic: 0.22
  risks: {
    postpartum: 1000, uterine-procedure: 15, multiparous: 1.6, known-bleeding-disorder: 4, known-fibroids: 1.7,
    prolonged-labour: 6, pregnant: 0.02 }
  confirm: Blood count, swabs and pelvic ultrasound.
  links: {
    vaginal-bleeding: 0.95, vaginal-bleeding-heavy: 0.86, vaginal-bleeding-tissue: 0.17, low-haemoglobin: 0.66,
    uterus-enlarged: 0.62, uterus-boggy: 0.52, abdominal-pain: 0.48, abdominal-pain-lower: 0.47,
    abdominal-pain-colicky: 0.35, tachycardia: 0.48, dizziness: 0.45, lightheadedness: 0.4,
    imaging-endometrium-thick: 0.45, pallor: 0.42, fatigue: 0.38, cervix-open: 0.35, general-weakness: 0.3,
    hypotension: 0.24, uterine-tenderness: 0.24, palpitations: 0.18, palpitations-fast: 0.15, anxiety: 0.14,
    fever: 0.14, clammy: 0.14, breathlessness: 0.12, vaginal-discharge-offensive: 0.12, nausea: 0.1, syncope: 0.08,
    sweating: 0.15, cold-extremities: 0.1, confusion: 0.03, vaginal-bleeding-light: 0.04 }

septic-miscarriage:
  name: Septic miscarriage
  synonyms: [septic abortion, infected retained products of conception]
  icd10: O03.5
  urgency: emergency
  incidence: 6
  female: 1
  age: { 0: 0, 11: 0, 16: 2, 22: 9, 31: 12, 39: 7, 45: 1.3, 53: 0 }
  duration: { hours: 30, days: 65, weeks: 5 }
  sudden: 0.2
  episodic: 0.03
  risks: {
    uterine-procedure: 300, pregnant: 30, pregnant-third-trimester: 1, known-miscarriage: 10, intrauterine-device: 2,
    hysterectomy: 0.01 }
  confirm: Cultures and pelvic ultrasound; give antibiotics at once and empty the uterus.
  links: {
    fever: 0.92, fever-high: 0.5, raised-inflammatory-markers: 0.92, abdominal-pain: 0.9, abdominal-pain-lower: 0.88,
    pelvic-pain: 0.52, abdominal-pain-colicky: 0.45, vaginal-bleeding: 0.85, vaginal-bleeding-heavy: 0.35,
    vaginal-bleeding-tissue: 0.17, pregnancy-test-positive: 0.85, uterine-tenderness: 0.84, raised-white-cells: 0.82,
    tenderness-lower: 0.8, tachycardia: 0.75, vaginal-discharge: 0.72, vaginal-discharge-offensive: 0.64,
    vaginal-discharge-purulent: 0.35, vaginal-discharge-bloody: 0.35, chills: 0.62, rigors: 0.3, malaise: 0.58,
    cervical-excitation: 0.55, cervix-open: 0.55, missed-period: 0.5, uterus-enlarged: 0.5, looks-unwell: 0.48,
    nausea: 0.3, hypotension: 0.24, dizziness: 0.22, vomiting: 0.2, back-pain-low: 0.2 }

uterine-rupture:
  name: Uterine rupture
  synonyms: [ruptured uterus, caesarean scar rupture]
  icd10: O71.1
  urgency: emergency
  incidence: 0.4
  female: 1
  age: { 0: 0, 14: 0, 22: 4, 33: 13, 40: 8, 45: 1.3, 53: 0 }
  duration: { hours: 98, days: 2 }
  sudden: 0.92
  episodic: 0.02
  risks: {
    pregnant: 1000, pregnant-first-trimester: 3, pregnant-second-trimester: 100, pregnant-third-trimester: 3000,
    caesarean-section: 40, multiparous: 2, nulliparous: 0.1, prolonged-labour: 6 }
  confirm: A clinical diagnosis, confirmed at immediate laparotomy.
  links: {
    abdominal-pain: 0.88, abdominal-pain-severe: 0.75, abdominal-pain-lower: 0.55, abdominal-pain-sharp: 0.55,
    abdominal-pain-generalised: 0.35, abdominal-pain-to-shoulder: 0.12, fetal-movements-reduced: 0.8,
    abdominal-tenderness: 0.78, peritonism: 0.35, tachycardia: 0.72, contractions: 0.6, uterine-tenderness: 0.6,
    uterus-woody: 0.05, vaginal-bleeding: 0.55, looks-unwell: 0.52, low-haemoglobin: 0.5, hypotension: 0.45,
    pallor: 0.45, dizziness: 0.38, cervix-open: 0.38, clammy: 0.3, anxiety: 0.27, nausea: 0.22,
    fluid-leak-vaginal: 0.22, haematuria: 0.14, syncope: 0.12, breathlessness: 0.12, fetal-parts-palpable: 0.6,
    fetal-heart-absent: 0.2, tenderness-generalised: 0.45, uterus-enlarged: 0.4, pregnancy-test-positive: 0.5,
    missed-period: 0.2, injury-pop: 0.08 }

polyhydramnios:
  name: Polyhydramnios
  synonyms: [hydramnios, excess amniotic fluid]
  icd10: O40
  urgency: same-day
  incidence: 12
  female: 1
  age: { 0: 0, 12: 0, 20: 5, 32: 13, 39: 9, 45: 1.5, 53: 0 }
  duration: { days: 25, weeks: 65, months: 10 }
  sudden: 0.04
  episodic: 0.03
  risks: {
    pregnant: 1000, pregnant-first-trimester: 2, pregnant-second-trimester: 300, pregnant-third-trimester: 3000,
    diabetes: 6, multiple-pregnancy: 5000, obesity: 1.5 }
  confirm: Ultrasound of the amniotic fluid and fetus, and a glucose tolerance test.
  links: {
    uterus-enlarged: 0.9, uterus-large-for-dates: 0.86, bloating: 0.7, abdominal-distension: 0.66, ascites: 0.1,
    breathlessness: 0.45, orthopnoea: 0.2, leg-oedema: 0.42, weight-gain: 0.42, abdominal-pain: 0.35,
    abdominal-pain-dull: 0.25, abdominal-pain-generalised: 0.2, heartburn: 0.33, fatigue: 0.27, pelvic-pressure: 0.25,
    indigestion: 0.22, contractions: 0.2, back-pain: 0.2, fetal-movements-reduced: 0.18, constipation: 0.18,
    raised-glucose: 0.17, early-satiety: 0.15, insomnia: 0.15, urinary-frequency: 0.15, striae: 0.12, oliguria: 0.05 }

cervical-insufficiency:
  name: Cervical insufficiency
  synonyms: [cervical incompetence, incompetent cervix]
  icd10: O34.3
  urgency: emergency
  incidence: 6
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 31: 12, 39: 8, 45: 1.3, 54: 0 }
  duration: { hours: 45, days: 48, weeks: 7 }
  sudden: 0.15
  episodic: 0.05
  risks: {
    pregnant: 1000, pregnant-first-trimester: 30, pregnant-second-trimester: 4000, pregnant-third-trimester: 100,
    cervical-surgery: 6, known-preterm-birth: 8, known-miscarriage: 5, uterine-procedure: 2, known-marfan: 4 }
  confirm: Speculum and transvaginal ultrasound show a short or open cervix without contractions.
  links: {
    cervix-open: 0.88, pelvic-pressure: 0.65, vaginal-discharge: 0.5, vaginal-discharge-thin: 0.3,
    vaginal-discharge-bloody: 0.18, uterus-enlarged: 0.5, vaginal-bleeding: 0.35, vaginal-bleeding-painless: 0.3,
    vaginal-bleeding-light: 0.3, back-pain-low: 0.28, vaginal-bulge: 0.22, abdominal-pain: 0.2,
    abdominal-pain-lower: 0.19, abdominal-pain-severe: 0.003, fluid-leak-vaginal: 0.15, missed-period: 0.25,
    pregnancy-test-positive: 0.5, urinary-frequency: 0.14, anxiety: 0.1, contractions: 0.05 }

vasa-praevia:
  name: Vasa praevia
  synonyms: [ruptured vasa previa]
  icd10: O69.4
  urgency: emergency
  incidence: 0.5
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 31: 12, 39: 8, 45: 1.3, 54: 0 }
  duration: { hours: 98, days: 2 }
  sudden: 0.92
  episodic: 0.03
  risks: {
    pregnant: 1000, pregnant-first-trimester: 1, pregnant-second-trimester: 100, pregnant-third-trimester: 3000,
    fertility-treatment: 10, multiple-pregnancy: 6000 }
  confirm: Bleeding as the membranes rupture, with fetal distress; deliver at once.
  links: {
    vaginal-bleeding: 0.95, vaginal-bleeding-painless: 0.75, fluid-leak-vaginal: 0.82, fetal-movements-reduced: 0.8,
    contractions: 0.5, cervix-open: 0.5, uterus-enlarged: 0.5, fetal-heart-absent: 0.15, abdominal-pain: 0.2,
    anxiety: 0.15, pregnancy-test-positive: 0.5 }

fetal-growth-restriction:
  name: Fetal growth restriction
  synonyms: [intrauterine growth restriction, IUGR, placental insufficiency, small for gestational age fetus]
  icd10: O36.5
  urgency: same-day
  incidence: 35
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 31: 12, 39: 8, 45: 1.3, 54: 0 }
  duration: { days: 45, weeks: 50, months: 5 }
  sudden: 0.03
  episodic: 0.03
  risks: {
    pregnant: 1000, pregnant-first-trimester: 3, pregnant-second-trimester: 400, pregnant-third-trimester: 3000,
    smoker: 3, hypertension: 3, known-pre-eclampsia: 3, stimulant-drugs: 4, known-thrombophilia: 2.5,
    known-connective-tissue-disease: 3, heavy-alcohol: 2 }
  confirm: Ultrasound biometry, amniotic fluid and umbilical artery Doppler.
  links: {
    uterus-small-for-dates: 0.85, fetal-movements-reduced: 0.42, pregnancy-test-positive: 0.5, uterus-enlarged: 0.35,
    raised-blood-pressure: 0.25, missed-period: 0.2, proteinuria: 0.12, underweight: 0.12, anxiety: 0.12, fatigue: 0.12,
    leg-oedema: 0.12 }

fetal-death:
  name: Intrauterine fetal death
  synonyms: [stillbirth, fetal demise, intrauterine death]
  icd10: O36.4
  urgency: emergency
  incidence: 5
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 31: 12, 39: 8, 45: 1.3, 54: 0 }
  duration: { hours: 45, days: 50, weeks: 5 }
  sudden: 0.2
  episodic: 0.02
  risks: {
    pregnant: 1000, pregnant-first-trimester: 3, pregnant-second-trimester: 400, pregnant-third-trimester: 3000,
    diabetes: 3, hypertension: 2.5, smoker: 1.8, obesity: 1.8, known-thrombophilia: 3 }
  confirm: Real-time ultrasound shows no fetal heart activity.
  links: {
    fetal-heart-absent: 0.95, fetal-movements-reduced: 0.92, uterus-enlarged: 0.45, pregnancy-test-positive: 0.5,
    uterus-small-for-dates: 0.35, anxiety: 0.3, abdominal-pain: 0.2, abdominal-pain-lower: 0.16, vaginal-bleeding: 0.17,
    contractions: 0.15, vaginal-discharge-bloody: 0.1, missed-period: 0.2, fluid-leak-vaginal: 0.08, malaise: 0.08,
    low-fibrinogen: 0.05 }

amniotic-fluid-embolism:
  name: Amniotic fluid embolism
  synonyms: [anaphylactoid syndrome of pregnancy]
  icd10: O88.1
  urgency: emergency
  incidence: 0.08
  female: 1
  age: { 0: 0, 11: 0, 16: 1, 21: 6, 31: 12, 39: 8, 45: 1.3, 54: 0 }
  duration: { hours: 100 }
  sudden: 0.95
  episodic: 0.01
  risks: {
    pregnant: 500, pregnant-first-trimester: 3, pregnant-third-trimester: 1500, postpartum: 1000, caesarean-section: 3,
    multiparous: 1.5 }
  confirm: Collapse, hypoxia and coagulopathy in labour or just after it, once other causes are excluded.
  links: {
    hypotension: 0.92, low-oxygen-saturation: 0.9, breathlessness: 0.82, tachycardia: 0.8, tachypnoea: 0.75,
    low-fibrinogen: 0.75, prolonged-inr: 0.72, looks-unwell: 0.7, reduced-consciousness: 0.6, cyanosis: 0.55,
    low-platelets: 0.55, vaginal-bleeding: 0.55, vaginal-bleeding-heavy: 0.45, bleeding-puncture-sites: 0.45,
    fetal-movements-reduced: 0.4, crackles: 0.4, agitation: 0.35, confusion: 0.3, contractions: 0.3, seizure: 0.25,
    syncope: 0.25, chills: 0.15, cough: 0.12, chest-pain: 0.12, nausea: 0.12 }
