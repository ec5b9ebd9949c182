benign-prostatic-hyperplasia:
  name: Benign prostatic hyperplasia
  synonyms: [BPH, benign prostatic enlargement, benign prostatic hypertrophy]
  icd10: N40
  urgency: routine
  incidence: 900
  female: 0
  age: { 0: 0, 30: 0.02, 42: 0.7, 55: 6, 70: 15, 85: 17 }
  duration: { weeks: 6, months: 52, years: 42 }
  sudden: 0.01
  episodic: 0.1
  risks: { known-prostate-enlargement: 10, obesity: 1.3, diabetes: 1.3, anticholinergic: 1.4 }
  confirm: Rectal examination, symptom score, dipstick and PSA after counselling.
  links: {
    voiding-difficulty: 0.92, weak-stream: 0.8, urinary-hesitancy: 0.68, incomplete-bladder-emptying: 0.62,
    terminal-dribbling: 0.6, split-stream: 0.08, urinary-retention: 0.03, prostate-enlarged: 0.9, prostate-smooth: 0.87,
    nocturia: 0.85, urinary-frequency: 0.76, urinary-urgency: 0.5, raised-psa: 0.3, insomnia: 0.18,
    insomnia-broken: 0.16, erectile-difficulty: 0.12, urinary-incontinence: 0.12, incontinence-urge: 0.09,
    fatigue: 0.08, haematuria: 0.08, haematuria-visible: 0.04, haematuria-painless: 0.035,
    abdominal-pain-suprapubic: 0.05, dysuria: 0.05, polyuria: 0.05, daytime-sleepiness: 0.04, palpable-bladder: 0.04,
    raised-creatinine: 0.04, low-libido: 0.05, constipation: 0.03, bedwetting: 0.015 }

prostate-cancer:
  name: Prostate cancer
  synonyms: [prostatic carcinoma, prostate adenocarcinoma, metastatic prostate cancer]
  icd10: C61
  urgency: urgent-referral
  incidence: 160
  female: 0
  age: { 0: 0, 35: 0.02, 48: 0.7, 58: 5, 70: 15, 85: 17 }
  duration: { days: 2, weeks: 13, months: 65, years: 20 }
  sudden: 0.02
  episodic: 0.1
  risks: { family-prostate-cancer: 2.7, origin-african: 2.3, family-breast-cancer: 1.4, known-prostate-cancer: 20 }
  confirm: PSA and rectal examination, then MRI and biopsy.
  links: {
    raised-psa: 0.92, prostate-hard: 0.6, prostate-enlarged: 0.58, prostate-smooth: 0.17, voiding-difficulty: 0.58,
    weak-stream: 0.46, urinary-hesitancy: 0.4, incomplete-bladder-emptying: 0.32, terminal-dribbling: 0.27,
    urinary-retention: 0.05, nocturia: 0.55, urinary-frequency: 0.48, urinary-urgency: 0.27, erectile-difficulty: 0.25,
    back-pain: 0.24, back-pain-low: 0.2, back-pain-night: 0.13, fatigue: 0.24, weight-loss: 0.22, cachexia: 0.04,
    bone-pain: 0.17, raised-alp: 0.17, haematuria: 0.16, haematuria-visible: 0.1, haematuria-painless: 0.08,
    imaging-bone-lesion: 0.16, imaging-lytic-lesion: 0.01, low-haemoglobin: 0.12, general-weakness: 0.1, malaise: 0.1,
    poor-appetite: 0.1, insomnia: 0.08, spinal-tenderness: 0.08, dysuria: 0.07, hip-pain: 0.07, thigh-pain: 0.03,
    raised-creatinine: 0.07, urinary-incontinence: 0.07, pelvic-pain: 0.06, pallor: 0.05, constipation: 0.04,
    haematospermia: 0.04, perineal-pain: 0.04, leg-oedema: 0.03, night-sweats: 0.03, leg-weakness: 0.025,
    painful-ejaculation: 0.025, fragility-fracture: 0.02, lymphadenopathy: 0.05, raised-calcium: 0.03,
    numbness-leg: 0.02, imaging-hydronephrosis: 0.05, oliguria: 0.02, loin-pain: 0.03 }

acute-prostatitis:
  name: Acute bacterial prostatitis
  synonyms: [acute prostatitis, prostatitis]
  icd10: N41.0
  urgency: same-day
  incidence: 90
  female: 0
  age: { 0: 0, 14: 0.2, 25: 5, 45: 9, 70: 11 }
  duration: { hours: 15, days: 73, weeks: 12 }
  sudden: 0.3
  episodic: 0.05
  risks: {
    urological-procedure: 12, urinary-catheter: 5, known-prostate-enlargement: 2.5, recurrent-uti: 3,
    unprotected-sex: 1.7, diabetes: 1.7 }
  confirm: A tender prostate with fever; urine culture.
  links: {
    prostate-tender: 0.9, raised-inflammatory-markers: 0.85, urine-leucocytes: 0.85, fever: 0.82, dysuria: 0.8,
    urinary-frequency: 0.76, urine-culture-positive: 0.75, raised-white-cells: 0.68, perineal-pain: 0.66,
    raised-psa: 0.65, chills: 0.62, rigors: 0.33, voiding-difficulty: 0.6, urinary-hesitancy: 0.4, weak-stream: 0.4,
    incomplete-bladder-emptying: 0.35, terminal-dribbling: 0.2, urinary-retention: 0.11, malaise: 0.58,
    flu-like-illness: 0.22, urinary-urgency: 0.58, prostate-enlarged: 0.52, abdominal-pain: 0.42,
    abdominal-pain-lower: 0.41, abdominal-pain-suprapubic: 0.3, pelvic-pain: 0.25, urine-nitrites: 0.42,
    back-pain: 0.38, back-pain-low: 0.37, myalgia: 0.36, fatigue: 0.35, haematuria: 0.35, haematuria-visible: 0.12,
    tachycardia: 0.35, cloudy-urine: 0.33, nocturia: 0.33, painful-ejaculation: 0.27, tenderness-suprapubic: 0.25,
    looks-unwell: 0.25, anal-pain: 0.2, anal-pain-defecation: 0.14, nausea: 0.2, poor-appetite: 0.2, penile-pain: 0.18,
    general-weakness: 0.17, groin-pain: 0.17, sweating: 0.17, testicular-pain: 0.14, headache: 0.1, joint-pain: 0.1,
    urethral-discharge: 0.08, vomiting: 0.08, haematospermia: 0.06, constipation: 0.05, fever-high: 0.42,
    raised-temperature: 0.6 }

chronic-prostatitis:
  name: Chronic prostatitis
  synonyms: [
    chronic pelvic pain syndrome, prostate pain syndrome, chronic non-bacterial prostatitis,
    chronic bacterial prostatitis ]
  icd10: N41.1
  urgency: routine
  incidence: 130
  female: 0
  age: { 0: 0, 15: 0.3, 28: 7, 45: 11, 70: 6, 88: 3 }
  duration: { weeks: 14, months: 62, years: 24 }
  sudden: 0.03
  episodic: 0.65
  risks: { recurrent-uti: 3, known-anxiety: 1.8, known-irritable-bowel: 2.3, cycling: 1.5 }
  confirm: Pelvic pain for three months, with urine culture and a sexual health screen.
  links: {
    perineal-pain: 0.78, abdominal-pain: 0.56, abdominal-pain-lower: 0.55, pelvic-pain: 0.44,
    abdominal-pain-suprapubic: 0.3, abdominal-pain-burning: 0.12, urinary-frequency: 0.55, painful-ejaculation: 0.52,
    prostate-tender: 0.48, dysuria: 0.45, testicular-pain: 0.42, testicular-pain-dragging: 0.25,
    voiding-difficulty: 0.42, incomplete-bladder-emptying: 0.27, weak-stream: 0.27, urinary-hesitancy: 0.25,
    terminal-dribbling: 0.18, urinary-urgency: 0.35, penile-pain: 0.3, back-pain: 0.28, back-pain-low: 0.27,
    erectile-difficulty: 0.27, nocturia: 0.25, anxiety: 0.2, anal-pain: 0.17, groin-pain: 0.17,
    prostate-enlarged: 0.15, fatigue: 0.14, low-mood: 0.14, low-libido: 0.12, early-ejaculation: 0.1,
    urine-culture-positive: 0.1, urine-leucocytes: 0.1, haematospermia: 0.08, insomnia: 0.08, myalgia: 0.06,
    urethral-discharge: 0.05 }

epididymo-orchitis:
  name: Epididymo-orchitis
  synonyms: [epididymitis, orchitis, acute epididymitis]
  icd10: N45.9
  urgency: same-day
  incidence: 240
  female: 0
  age: { 0: 0.4, 10: 1.2, 16: 4, 25: 11, 45: 9, 80: 9 }
  duration: { hours: 15, days: 66, weeks: 16, months: 3 }
  sudden: 0.13
  episodic: 0.05
  risks: {
    unprotected-sex: 3.5, new-sexual-partner: 3, sti-contact: 5, urinary-catheter: 5, urological-procedure: 5,
    known-prostate-enlargement: 2, recurrent-uti: 2.5, sexually-active: 2, known-sti: 2.5, sex-between-men: 2 }
  confirm: Exclude torsion first; urine culture and tests for chlamydia and gonorrhoea.
  links: {
    testicular-pain: 0.95, epididymal-tenderness: 0.8, testicular-pain-better-elevation: 0.5,
    testicular-pain-dragging: 0.3, testicular-pain-severe: 0.25, scrotal-swelling: 0.85,
    scrotal-swelling-separate: 0.15, scrotal-swelling-transilluminates: 0.05, testicular-lump: 0.03,
    scrotal-swelling-painless: 0.01, raised-inflammatory-markers: 0.62, urine-leucocytes: 0.58, scrotal-redness: 0.55,
    dysuria: 0.45, raised-white-cells: 0.45, fever: 0.42, urinary-frequency: 0.32, groin-pain: 0.3, skin-change: 0.3,
    skin-red: 0.25, hot-red-skin: 0.15, urine-culture-positive: 0.3, malaise: 0.22, sti-test-chlamydia: 0.22,
    urethral-discharge: 0.22, chills: 0.2, urinary-urgency: 0.2, urine-nitrites: 0.2, abdominal-pain-lower: 0.14,
    pelvic-pain: 0.07, cloudy-urine: 0.14, fatigue: 0.14, tachycardia: 0.14, haematuria: 0.12, haematuria-visible: 0.04,
    nodes-inguinal: 0.1, myalgia: 0.1, nausea: 0.1, painful-ejaculation: 0.08, sti-test-gonorrhoea: 0.08,
    penile-pain: 0.06, perineal-pain: 0.06, headache: 0.05, haematospermia: 0.04, loin-pain: 0.04, vomiting: 0.03,
    prostate-enlarged: 0.12, voiding-difficulty: 0.12 }

testicular-torsion:
  name: Testicular torsion
  synonyms: [torsion of the testis, spermatic cord torsion]
  icd10: N44
  urgency: emergency
  incidence: 10
  female: 0
  age: { 0: 5, 2: 1.5, 9: 3, 14: 28, 19: 14, 27: 4, 40: 0.7, 70: 0.1 }
  duration: { hours: 88, days: 11, weeks: 0.5, months: 0.5 }
  sudden: 0.9
  episodic: 0.14
  risks: { known-undescended-testis: 7, strenuous-exercise: 1.7, sport: 1.4 }
  confirm: Immediate surgical exploration; do not wait for imaging.
  links: {
    testicular-pain: 0.95, testicular-pain-severe: 0.86, epididymal-tenderness: 0.15,
    testicular-pain-better-elevation: 0.03, testicular-pain-dragging: 0.03, cremasteric-reflex-absent: 0.88,
    scrotal-swelling: 0.76, scrotal-swelling-transilluminates: 0.02, scrotal-swelling-painless: 0.01, nausea: 0.7,
    testis-high-riding: 0.68, excessive-crying: 0.6, vomiting: 0.56, abdominal-pain: 0.42, abdominal-pain-lower: 0.4,
    abdominal-pain-left-lower: 0.16, abdominal-pain-right-lower: 0.14, abdominal-pain-severe: 0.22,
    abdominal-pain-night: 0.15, scrotal-redness: 0.42, groin-pain: 0.3, tachycardia: 0.3, looks-unwell: 0.17,
    poor-appetite: 0.17, sweating: 0.15, anxiety: 0.14, agitation: 0.12, pallor: 0.12, gait-disturbance: 0.1,
    dizziness: 0.07, injury: 0.07, injury-sport: 0.05, fever: 0.05, loin-pain: 0.04, urinary-frequency: 0.03,
    dysuria: 0.02, abdominal-pain-worse-movement: 0.15 }

testicular-appendage-torsion:
  name: Torsion of a testicular appendage
  synonyms: [torted hydatid of Morgagni, torsion of the appendix testis]
  icd10: N44
  urgency: emergency
  incidence: 9
  female: 0
  age: { 0: 0.5, 5: 5, 10: 25, 14: 8, 19: 0.7, 40: 0.05 }
  duration: { hours: 42, days: 58 }
  sudden: 0.42
  episodic: 0.05
  confirm: Exploration or Doppler ultrasound, since testicular torsion must be excluded.
  links: {
    testicular-pain: 0.95, blue-dot-sign: 0.52, epididymal-tenderness: 0.25, testicular-pain-severe: 0.17,
    scrotal-swelling: 0.55, scrotal-swelling-separate: 0.2, scrotal-swelling-painless: 0.01, scrotal-redness: 0.4,
    groin-pain: 0.12, nausea: 0.07, abdominal-pain-lower: 0.06, gait-disturbance: 0.06 }

testicular-cancer:
  name: Testicular cancer
  synonyms: [
    seminoma, testicular germ cell tumour, testicular teratoma, testicular tumour, testicular malignancy,
    embryonal carcinoma, yolk sac tumour of the testis, Leydig cell tumour ]
  icd10: C62.9
  urgency: urgent-referral
  incidence: 7.5
  female: 0
  age: { 0: 0.4, 12: 0.3, 18: 6, 30: 16, 42: 10, 58: 3, 85: 1 }
  duration: { days: 12, weeks: 43, months: 43, years: 2 }
  sudden: 0.04
  episodic: 0.04
  risks: { known-undescended-testis: 7, family-cancer: 1.3, known-hiv: 1.8 }
  confirm: Urgent scrotal ultrasound, with AFP, hCG and LDH.
  links: {
    scrotal-swelling: 0.95, testicular-lump: 0.92, scrotal-swelling-painless: 0.76,
    scrotal-swelling-transilluminates: 0.025, scrotal-swelling-separate: 0.015, raised-afp: 0.38, raised-ldh: 0.38,
    testicular-pain: 0.33, testicular-pain-dragging: 0.29, testicular-pain-severe: 0.015, back-pain: 0.11,
    back-pain-low: 0.09, fatigue: 0.1, weight-loss: 0.1, abdominal-pain-lower: 0.08, abdominal-pain-dull: 0.06,
    anxiety: 0.08, groin-pain: 0.08, cxr-mass: 0.07, gynaecomastia: 0.07, lymphadenopathy: 0.06,
    nodes-supraclavicular: 0.03, malaise: 0.06, poor-appetite: 0.06, cough: 0.05, injury: 0.05, abdominal-mass: 0.04,
    breathlessness: 0.04, general-weakness: 0.04, infertility: 0.04, night-sweats: 0.04, breast-pain: 0.03,
    chest-pain: 0.025, haemoptysis: 0.015, lump-irreducible: 0.05, headache: 0.02, leg-oedema: 0.02, nausea: 0.03,
    low-libido: 0.03, fever: 0.02, neck-lump: 0.02, scrotal-swelling-tense-fluid: 0.03, nipple-soreness: 0.025,
    cough-dry: 0.04, injury-direct-blow: 0.04 }

hydrocele:
  name: Hydrocele
  icd10: N43.3
  urgency: routine
  incidence: 90
  female: 0
  age: { 0: 40, 1: 12, 5: 3.5, 15: 1.5, 40: 4, 70: 11 }
  duration: { days: 8, weeks: 27, months: 48, years: 17 }
  sudden: 0.04
  episodic: 0.14
  risks: { prematurity: 2, known-hernia: 1.7, travel-tropics: 1.5 }
  confirm: Transillumination; ultrasound if the testis cannot be felt.
  links: {
    scrotal-swelling: 0.95, scrotal-swelling-transilluminates: 0.9, scrotal-swelling-painless: 0.87,
    scrotal-swelling-separate: 0.03, testicular-lump: 0.03, scrotal-swelling-bag-of-worms: 0.003, testicular-pain: 0.24,
    testicular-pain-dragging: 0.22, testicular-pain-severe: 0.003, groin-lump: 0.04, groin-pain: 0.04, injury: 0.03,
    lump-irreducible: 0.05, scrotal-redness: 0.02, lump-reducible: 0.06, gait-disturbance: 0.02,
    scrotal-swelling-tense-fluid: 0.55 }

varicocele:
  name: Varicocele
  icd10: I86.1
  urgency: routine
  incidence: 70
  female: 0
  age: { 0: 0, 9: 0.6, 16: 11, 28: 11, 45: 4, 80: 2 }
  duration: { days: 5, weeks: 22, months: 50, years: 23 }
  sudden: 0.02
  episodic: 0.42
  risks: { prolonged-standing: 1.5 }
  confirm: Examination standing; image the kidney if it is sudden, right-sided or persists lying down.
  links: {
    scrotal-swelling: 0.9, scrotal-swelling-bag-of-worms: 0.84, scrotal-swelling-painless: 0.52,
    scrotal-swelling-separate: 0.3, testicular-lump: 0.015, scrotal-swelling-transilluminates: 0.008,
    testicular-pain: 0.55, testicular-pain-dragging: 0.52, testicular-pain-severe: 0.005, infertility: 0.22,
    lump-reducible: 0.15, small-testes: 0.13, varicose-veins-visible: 0.12, groin-pain: 0.08,
    scrotal-swelling-tense-fluid: 0.005 }

epididymal-cyst:
  name: Epididymal cyst
  synonyms: [spermatocele]
  icd10: N43.4
  urgency: routine
  incidence: 130
  female: 0
  age: { 0: 0.05, 12: 1.2, 25: 6, 48: 11, 85: 7 }
  duration: { days: 17, weeks: 35, months: 36, years: 12 }
  sudden: 0.03
  episodic: 0.05
  risks: { known-polycystic-kidneys: 3 }
  confirm: A smooth lump separate from the testis; ultrasound if in doubt.
  links: {
    scrotal-swelling: 0.95, scrotal-swelling-separate: 0.88, scrotal-swelling-painless: 0.78,
    scrotal-swelling-transilluminates: 0.55, testicular-lump: 0.12, scrotal-swelling-bag-of-worms: 0.005,
    testicular-pain: 0.2, testicular-pain-dragging: 0.16, epididymal-tenderness: 0.05, testicular-pain-severe: 0.002,
    anxiety: 0.08, groin-pain: 0.02, lump-irreducible: 0.05, scrotal-swelling-tense-fluid: 0.03 }

undescended-testis:
  name: Undescended testis
  synonyms: [cryptorchidism, retractile testis]
  icd10: Q53.9
  urgency: routine
  incidence: 35
  female: 0
  age: { 0: 50, 1: 20, 4: 6, 10: 2.5, 18: 0.2, 50: 0.02 }
  duration: { weeks: 28, months: 47, years: 25 }
  sudden: 0.01
  episodic: 0.1
  risks: { prematurity: 5, known-undescended-testis: 20, known-down-syndrome: 3 }
  confirm: Examination in a warm room; refer if still undescended at four to five months.
  links: {
    testis-absent: 0.95, groin-lump: 0.35, groin-lump-above: 0.22, infertility: 0.25, small-testes: 0.2,
    groin-pain: 0.03, groin-lump-postural: 0.02 }

erectile-dysfunction:
  name: Erectile dysfunction
  synonyms: [ED, impotence]
  icd10: N48.4
  urgency: routine
  incidence: 560
  female: 0
  age: { 0: 0, 15: 0, 20: 1.5, 40: 4.5, 60: 13, 75: 11, 90: 3 }
  duration: { weeks: 8, months: 57, years: 35 }
  sudden: 0.08
  episodic: 0.35
  risks: {
    stress: 1.8, diabetes: 3.3, hypertension: 1.8, smoker: 1.7, known-ischaemic-heart-disease: 2.2, ssri: 2.5,
    beta-blocker: 1.5, known-depression: 2, known-prostate-cancer: 4, heavy-alcohol: 1.6, obesity: 1.7,
    high-cholesterol: 1.5, known-peripheral-arterial-disease: 3, thiazide: 1.5, known-anxiety: 1.8, radiotherapy: 2,
    urological-procedure: 2.5, prostate-surgery: 5 }
  confirm: History, with HbA1c, lipids and morning testosterone.
  links: {
    erectile-difficulty: 0.95, morning-erections-lost: 0.5, anxiety: 0.24, low-libido: 0.24, central-obesity: 0.2,
    low-mood: 0.15, raised-blood-pressure: 0.15, early-ejaculation: 0.13, fatigue: 0.1, insomnia: 0.08,
    low-testosterone: 0.08, nocturia: 0.07, absent-foot-pulses: 0.04, guilt: 0.04, irritability: 0.04,
    infertility: 0.02 }

premature-ejaculation:
  name: Premature ejaculation
  icd10: F52.4
  urgency: routine
  incidence: 55
  female: 0
  age: { 0: 0, 15: 0, 20: 10, 35: 10, 60: 3, 85: 0.4 }
  duration: { weeks: 5, months: 40, years: 55 }
  sudden: 0.03
  episodic: 0.4
  risks: { stress: 2, known-anxiety: 2.5, new-sexual-partner: 2, known-hyperthyroidism: 3 }
  confirm: History.
  links: {
    early-ejaculation: 0.95, anxiety: 0.42, erectile-difficulty: 0.2, morning-erections-lost: 0.02, low-mood: 0.14,
    guilt: 0.08, low-libido: 0.08 }

male-infertility:
  name: Male factor infertility
  synonyms: [oligospermia, azoospermia]
  icd10: N46
  urgency: routine
  incidence: 70
  female: 0
  age: { 0: 0, 17: 0, 25: 5, 34: 12, 48: 2.5, 65: 0.1 }
  duration: { months: 20, years: 80 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    known-undescended-testis: 5, anabolic-steroids: 8, chemotherapy: 6, known-cystic-fibrosis: 30, smoker: 1.4,
    obesity: 1.4 }
  confirm: Semen analysis, repeated if abnormal.
  links: {
    infertility: 0.95, raised-fsh: 0.25, small-testes: 0.22, low-testosterone: 0.14, scrotal-swelling: 0.12,
    scrotal-swelling-bag-of-worms: 0.11, erectile-difficulty: 0.08, low-libido: 0.08, gynaecomastia: 0.03 }

balanitis:
  name: Balanitis
  synonyms: [balanoposthitis, candidal balanitis, penile thrush]
  icd10: N48.1
  urgency: routine
  incidence: 380
  female: 0
  age: { 0: 6, 4: 18, 12: 5, 25: 8, 70: 8 }
  duration: { hours: 8, days: 60, weeks: 25, months: 7 }
  sudden: 0.1
  episodic: 0.25
  risks: {
    uncircumcised: 5, diabetes: 3, sglt2-inhibitor: 5, recent-antibiotics: 1.8, new-skin-product: 2, obesity: 1.4 }
  confirm: Examination; swab and check glucose if it recurs.
  links: {
    glans-inflamed: 0.95, penile-pain: 0.68, itch: 0.35, skin-red: 0.3, rash: 0.27, skin-smelly: 0.1, dysuria: 0.27,
    foreskin-tight: 0.27, urethral-discharge: 0.17, genital-white-patches: 0.05, glycosuria: 0.05, genital-ulcer: 0.04,
    nodes-inguinal: 0.04 }

phimosis:
  name: Phimosis
  synonyms: [balanitis xerotica obliterans]
  icd10: N47
  urgency: routine
  incidence: 110
  female: 0
  age: { 0: 2, 5: 18, 14: 12, 25: 6, 50: 3, 80: 4 }
  duration: { days: 4, weeks: 16, months: 48, years: 32 }
  sudden: 0.02
  episodic: 0.15
  risks: { uncircumcised: 50, diabetes: 2.5, known-lichen-sclerosus: 12 }
  confirm: Examination; a white scarred ring suggests lichen sclerosus.
  links: {
    foreskin-tight: 0.95, penile-pain: 0.38, glans-inflamed: 0.27, voiding-difficulty: 0.27, weak-stream: 0.17,
    split-stream: 0.14, terminal-dribbling: 0.08, genital-white-patches: 0.22, dysuria: 0.17, skin-cracked: 0.07,
    erectile-difficulty: 0.05 }

paraphimosis:
  name: Paraphimosis
  icd10: N47
  urgency: emergency
  incidence: 10
  female: 0
  age: { 0: 2, 8: 7, 20: 9, 50: 4, 85: 14 }
  duration: { hours: 86, days: 14 }
  sudden: 0.65
  episodic: 0.04
  risks: { uncircumcised: 50, urinary-catheter: 12, urological-procedure: 4 }
  confirm: A retracted foreskin trapped behind a swollen glans.
  links: {
    foreskin-stuck: 0.94, glans-inflamed: 0.9, penile-pain: 0.9, excessive-crying: 0.5, foreskin-tight: 0.38,
    voiding-difficulty: 0.17, urinary-retention: 0.06, dysuria: 0.1, agitation: 0.08 }

peyronie-disease:
  name: Peyronie's disease
  synonyms: [Peyronie disease]
  icd10: N48.6
  urgency: routine
  incidence: 28
  female: 0
  age: { 0: 0, 17: 0.2, 35: 2.5, 55: 12, 85: 4 }
  duration: { weeks: 12, months: 66, years: 22 }
  sudden: 0.05
  episodic: 0.15
  risks: { diabetes: 2, smoker: 1.4, urological-procedure: 2 }
  confirm: A palpable plaque with curvature on erection.
  links: {
    penile-curvature: 0.95, penile-pain: 0.55, erectile-difficulty: 0.48, penile-lump: 0.42, anxiety: 0.17,
    low-mood: 0.17, palm-nodule: 0.12, finger-contracture: 0.08, skin-thickened: 0.04 }

priapism:
  name: Priapism
  synonyms: [ischaemic priapism]
  icd10: N48.3
  urgency: emergency
  incidence: 1.5
  female: 0
  age: { 0: 0.3, 8: 3, 25: 10, 50: 9, 85: 2 }
  duration: { hours: 92, days: 8 }
  sudden: 0.72
  episodic: 0.2
  risks: {
    known-sickle-cell: 150, erection-medicine: 15, antipsychotic: 5, stimulant-drugs: 5, known-blood-cancer: 8,
    antidepressant: 2.5 }
  confirm: An erection of over four hours; cavernosal blood gas.
  links: {
    prolonged-erection: 0.95, penile-pain: 0.88, anxiety: 0.25, tachycardia: 0.2, voiding-difficulty: 0.15,
    glans-inflamed: 0.12, perineal-pain: 0.1, erectile-difficulty: 0.05 }

penile-cancer:
  name: Penile cancer
  synonyms: [carcinoma of the penis]
  icd10: C60.9
  urgency: urgent-referral
  incidence: 2.2
  female: 0
  age: { 0: 0, 25: 0.2, 48: 3, 68: 10, 88: 17 }
  duration: { weeks: 14, months: 70, years: 16 }
  sudden: 0.01
  episodic: 0.04
  risks: { uncircumcised: 4, smoker: 3, known-hpv: 4, known-hiv: 5, known-lichen-sclerosus: 10 }
  confirm: Biopsy.
  links: {
    penile-lump: 0.74, genital-ulcer: 0.52, genital-ulcer-painless: 0.38, genital-ulcer-painful: 0.1,
    genital-blisters: 0.003, skin-not-healing: 0.42, skin-enlarging: 0.4, skin-bleeding: 0.27, lymphadenopathy: 0.4,
    nodes-inguinal: 0.39, glans-inflamed: 0.38, foreskin-tight: 0.35, penile-pain: 0.22, urethral-discharge: 0.17,
    genital-warty-lumps: 0.14, weight-loss: 0.1, poor-wound-healing: 0.15, groin-lump: 0.25, skin-smelly: 0.2,
    skin-ulcer: 0.2, wound: 0.1 }

fournier-gangrene:
  name: Fournier's gangrene
  synonyms: [Fournier gangrene, necrotising fasciitis of the perineum]
  icd10: N49.8
  urgency: emergency
  incidence: 1.6
  female: 0
  age: { 0: 0.1, 25: 1, 55: 9, 80: 12 }
  duration: { hours: 28, days: 69, weeks: 3 }
  sudden: 0.25
  episodic: 0.01
  risks: {
    diabetes: 9, heavy-alcohol: 4, immunosuppressed: 4, obesity: 2.5, sglt2-inhibitor: 10, urological-procedure: 3 }
  confirm: Immediate surgical exploration.
  links: {
    raised-inflammatory-markers: 0.95, raised-white-cells: 0.88, scrotal-swelling: 0.88,
    scrotal-swelling-painless: 0.01, testicular-pain: 0.86, testicular-pain-severe: 0.68, scrotal-redness: 0.85,
    fever: 0.8, tachycardia: 0.8, looks-unwell: 0.78, genital-necrosis: 0.68, perineal-pain: 0.68, malaise: 0.5,
    hot-red-skin: 0.5, skin-swollen: 0.45, skin-necrosis: 0.42, skin-pain-disproportionate: 0.42, skin-smelly: 0.35,
    skin-purple: 0.25, raised-lactate: 0.48, raised-glucose: 0.45, subcutaneous-emphysema: 0.45, chills: 0.42,
    hypotension: 0.38, tachypnoea: 0.35, fatigue: 0.3, general-weakness: 0.3, nausea: 0.25, confusion: 0.2,
    sweating: 0.2, anal-pain: 0.15, vomiting: 0.15, skin-groin: 0.6, skin-black: 0.3, reduced-consciousness: 0.08 }

gynaecomastia-benign:
  name: Gynaecomastia
  synonyms: [pubertal gynaecomastia, drug-induced gynaecomastia]
  icd10: N62
  urgency: routine
  incidence: 80
  female: 0
  age: { 0: 3, 1: 0.1, 9: 0.5, 14: 20, 20: 6, 40: 3, 70: 10 }
  duration: { days: 4, weeks: 28, months: 53, years: 15 }
  sudden: 0.02
  episodic: 0.04
  risks: {
    potassium-sparing-diuretic: 10, anabolic-steroids: 15, hormone-blocker: 15, known-cirrhosis: 6, obesity: 2,
    cannabis: 1.8, digoxin: 2.5, antipsychotic: 2.5 }
  confirm: Examine the testes and review drugs; hormone tests if unexplained.
  links: {
    gynaecomastia: 0.95, breast-lump: 0.55, breast-lump-mobile: 0.42, breast-lump-hard: 0.01, breast-pain: 0.52,
    nipple-soreness: 0.2, anxiety: 0.14, reaction-after-drug: 0.12, breast-redness: 0.1, low-testosterone: 0.1,
    low-libido: 0.06, small-testes: 0.04, breast-nodularity: 0.15 }

penile-fracture:
  name: Penile fracture
  synonyms: [rupture of the tunica albuginea]
  icd10: S39.8
  urgency: emergency
  incidence: 1.2
  female: 0
  age: { 0: 0, 15: 0, 22: 7, 38: 12, 58: 4, 85: 0.3 }
  duration: { hours: 92, days: 8 }
  sudden: 0.95
  episodic: 0.01
  risks: { sexually-active: 5, erection-medicine: 2 }
  confirm: The history and the bruised, bent penis suffice; ultrasound if in doubt, and urethrography if there is blood.
  links: {
    penile-pain: 0.92, penile-snap: 0.82, glans-inflamed: 0.7, bruising: 0.62, penile-curvature: 0.55,
    erectile-difficulty: 0.45, injury: 0.45, injury-pop: 0.35, anxiety: 0.22, skin-purple: 0.22, skin-swollen: 0.2,
    penile-lump: 0.15, scrotal-swelling: 0.14, haematuria: 0.15, haematuria-visible: 0.11, voiding-difficulty: 0.12,
    urinary-retention: 0.04, dysuria: 0.08, nausea: 0.06 }

hypospadias:
  name: Hypospadias
  synonyms: [ventral urethral meatus]
  icd10: Q54.9
  urgency: routine
  incidence: 4
  female: 0
  age: { 0: 100, 1: 8, 4: 1.5, 15: 0.2, 50: 0.02 }
  duration: { hours: 15, days: 25, weeks: 20, months: 20, years: 20 }
  sudden: 0.01
  episodic: 0.02
  risks: { prematurity: 2 }
  confirm: Examination; avoid circumcision, and test for a difference of sex development if a testis is impalpable.
  links: {
    meatus-displaced: 0.95, penile-curvature: 0.35, voiding-difficulty: 0.35, split-stream: 0.3, weak-stream: 0.12,
    terminal-dribbling: 0.06, testis-absent: 0.09, groin-lump: 0.07, ambiguous-genitalia: 0.05, infertility: 0.04 }

benign-haematospermia:
  name: Benign haematospermia
  synonyms: [haematospermia, haemospermia]
  icd10: N50.1
  urgency: routine
  incidence: 35
  female: 0
  age: { 0: 0, 15: 0.2, 35: 10, 60: 11, 85: 3 }
  duration: { hours: 12, days: 40, weeks: 35, months: 13 }
  sudden: 0.5
  episodic: 0.55
  risks: { urological-procedure: 15, anticoagulant: 2.5, hypertension: 1.5, sexually-active: 2 }
  confirm: Urinalysis, blood pressure and examination; check the PSA and refer if over 40 or recurrent.
  links: {
    haematospermia: 0.95, anxiety: 0.25, painful-ejaculation: 0.08, haematuria: 0.08, raised-blood-pressure: 0.08,
    perineal-pain: 0.05, testicular-pain: 0.04 }
