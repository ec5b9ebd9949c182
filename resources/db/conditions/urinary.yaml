cystitis:
  name: Acute cystitis
  synonyms: [UTI, urinary tract infection, lower urinary tract infection, bladder infection, cystitis, water infection]
  icd10: N30.0
  urgency: routine
  incidence: 3800
  female: 0.86
  age: { 0: 1.5, 4: 2.5, 12: 2, 18: 10, 50: 8, 70: 12, 85: 20 }
  duration: { hours: 14, days: 72, weeks: 13, months: 1 }
  sudden: 0.25
  episodic: 0.15
  risks: {
    recurrent-uti: 5, diabetes: 1.7, pregnant: 1.5, urinary-catheter: 6, sexually-active: 1.6,
    known-prostate-enlargement: 3, known-urinary-tract-abnormality: 3, known-constipation: 1.6 }
  confirm: Typical symptoms suffice in a young woman; otherwise dipstick and urine culture.
  links: {
    urine-leucocytes: 0.86, dysuria: 0.85, urinary-frequency: 0.85, urine-culture-positive: 0.8, urinary-urgency: 0.68,
    abdominal-pain: 0.52, abdominal-pain-lower: 0.5, abdominal-pain-suprapubic: 0.44, pelvic-pain: 0.15,
    abdominal-pain-colicky: 0.12, abdominal-pain-burning: 0.07, abdominal-pain-severe: 0.02, abdominal-pain-upper: 0.01,
    haematuria: 0.52, haematuria-visible: 0.17, haematuria-clots: 0.015, haematuria-painless: 0.005,
    urine-nitrites: 0.52, cloudy-urine: 0.5, nocturia: 0.42, abdominal-tenderness: 0.33, tenderness-lower: 0.32,
    tenderness-suprapubic: 0.31, peritonism: 0.001, excessive-crying: 0.3, poor-feeding: 0.25, proteinuria: 0.2,
    voiding-difficulty: 0.2, incomplete-bladder-emptying: 0.18, malaise: 0.16, listless-child: 0.15,
    pelvic-pressure: 0.14, urinary-incontinence: 0.13, incontinence-urge: 0.1, penile-pain: 0.12, fatigue: 0.1,
    back-pain: 0.08, back-pain-low: 0.07, dark-urine: 0.08, fever: 0.07, fever-low-grade: 0.055, insomnia: 0.07,
    functional-decline: 0.06, nausea: 0.06, poor-appetite: 0.06, dyspareunia: 0.05, general-weakness: 0.05,
    oliguria: 0.05, chills: 0.04, irritability: 0.04, polyuria: 0.04, vulval-soreness: 0.04, bedwetting: 0.03,
    bedwetting-new: 0.025, bloating: 0.03, confusion: 0.03, headache: 0.03, loin-pain: 0.03, vomiting: 0.025,
    falls: 0.015, memory-loss: 0.015, abdominal-pain-dull: 0.2, abdominal-pain-bladder-filling: 0.05,
    urinary-hesitancy: 0.06, abdominal-pain-right-lower: 0.03, abdominal-pain-left-lower: 0.03,
    abdominal-pain-after-meals: 0.005, abdominal-pain-better-defecation: 0.005, abdominal-pain-migrating: 0.001,
    incontinence-continuous: 0.001 }

pyelonephritis:
  name: Acute pyelonephritis
  synonyms: [pyelonephritis, kidney infection, upper urinary tract infection, febrile UTI, urosepsis]
  icd10: N10
  urgency: same-day
  incidence: 200
  female: 0.82
  age: { 0: 14, 2: 6, 10: 2, 20: 13, 35: 9, 55: 6, 85: 12 }
  duration: { hours: 21, days: 69, weeks: 9, months: 1 }
  sudden: 0.28
  episodic: 0.05
  risks: {
    recurrent-uti: 4, pregnant: 3, diabetes: 2.3, known-kidney-stones: 2.5, urinary-catheter: 5,
    known-urinary-tract-abnormality: 6, immunosuppressed: 2, sexually-active: 1.4, known-prostate-enlargement: 2.5,
    urological-procedure: 4, known-constipation: 1.6 }
  confirm: Urine culture; image the kidneys if the patient is unwell or slow to respond.
  links: {
    urine-leucocytes: 0.92, raised-inflammatory-markers: 0.9, fever: 0.88, raised-temperature: 0.8, fever-high: 0.5,
    urine-culture-positive: 0.88, loin-pain: 0.84, loin-tenderness: 0.76, loin-pain-severe: 0.27,
    loin-pain-to-groin: 0.09, loin-pain-colicky: 0.03, raised-white-cells: 0.75, chills: 0.66, rigors: 0.42,
    dysuria: 0.62, nausea: 0.62, poor-feeding: 0.62, urinary-frequency: 0.6, malaise: 0.58, flu-like-illness: 0.14,
    urine-nitrites: 0.58, back-pain: 0.52, back-pain-low: 0.38, haematuria: 0.52, haematuria-visible: 0.13,
    tachycardia: 0.52, excessive-crying: 0.5, cloudy-urine: 0.48, listless-child: 0.48, vomiting: 0.45,
    abdominal-pain: 0.42, abdominal-pain-lower: 0.28, abdominal-pain-suprapubic: 0.22, pelvic-pain: 0.07,
    abdominal-pain-to-back: 0.1, abdominal-pain-right-upper: 0.05, looks-unwell: 0.42, poor-appetite: 0.42,
    urinary-urgency: 0.42, fatigue: 0.38, abdominal-tenderness: 0.32, tenderness-suprapubic: 0.22, proteinuria: 0.3,
    white-cell-casts: 0.25, myalgia: 0.24, dehydration: 0.2, general-weakness: 0.2, headache: 0.2, nocturia: 0.2,
    sweating: 0.2, night-sweats: 0.07, poor-fluid-intake: 0.17, positive-blood-culture: 0.17, raised-creatinine: 0.15,
    dark-urine: 0.14, tachypnoea: 0.14, dizziness: 0.1, irritability: 0.1, prostate-enlarged: 0.1,
    incomplete-bladder-emptying: 0.1, diarrhoea: 0.08, flushing: 0.08, hypotension: 0.08, pallor: 0.08, thirst: 0.08,
    oliguria: 0.07, urinary-incontinence: 0.07, confusion: 0.06, groin-pain: 0.05, urinary-hesitancy: 0.03,
    abdominal-pain-dull: 0.18, loin-pain-dull: 0.42, weight-loss: 0.03, agitation: 0.03, reduced-consciousness: 0.03,
    falls: 0.02, constipation: 0.03, palpitations: 0.04, poor-weight-gain: 0.06, jaundice: 0.01,
    incontinence-continuous: 0.001 }

renal-colic:
  name: Ureteric stone
  synonyms: [renal colic, kidney stone, nephrolithiasis, urolithiasis, ureteric colic, renal calculus, ureterolithiasis]
  icd10: N20.1
  urgency: same-day
  incidence: 170
  female: 0.33
  age: { 0: 0.1, 12: 0.6, 22: 5, 42: 11, 60: 10, 85: 4 }
  duration: { hours: 63, days: 27, weeks: 7, months: 3 }
  sudden: 0.8
  episodic: 0.55
  risks: {
    known-kidney-stones: 12, family-kidney-stones: 2.5, low-fluid-intake: 2, known-gout: 2, obesity: 1.5,
    heat-exposure: 1.6, known-inflammatory-bowel-disease: 2, calcium-supplement: 1.4, hypertension: 1.3, diabetes: 1.3,
    recurrent-uti: 1.5, gastric-surgery: 2, rich-diet: 1.4 }
  confirm: Non-contrast CT of the urinary tract; ultrasound in pregnancy and children.
  links: {
    imaging-urinary-stone: 0.94, loin-pain: 0.92, loin-pain-severe: 0.78, loin-pain-colicky: 0.72,
    loin-pain-to-groin: 0.66, loin-tenderness: 0.52, haematuria: 0.86, haematuria-visible: 0.3,
    haematuria-painless: 0.01, nausea: 0.7, imaging-hydronephrosis: 0.62, abdominal-pain: 0.48,
    abdominal-pain-severe: 0.38, abdominal-pain-lower: 0.36, abdominal-pain-left-lower: 0.17,
    abdominal-pain-right-lower: 0.16, pelvic-pain: 0.07, abdominal-pain-colicky: 0.35, abdominal-pain-sharp: 0.25,
    abdominal-pain-to-back: 0.17, abdominal-pain-night: 0.1, vomiting: 0.48, groin-pain: 0.35, back-pain: 0.33,
    back-pain-low: 0.22, back-pain-severe: 0.22, sweating: 0.33, clammy: 0.2, agitation: 0.3, tachycardia: 0.3,
    raised-white-cells: 0.25, urinary-frequency: 0.25, abdominal-tenderness: 0.22, peritonism: 0.005,
    urinary-urgency: 0.22, dysuria: 0.2, poor-appetite: 0.2, raised-blood-pressure: 0.2, testicular-pain: 0.17,
    pallor: 0.13, anxiety: 0.12, raised-creatinine: 0.12, urine-leucocytes: 0.12, dark-urine: 0.1, dehydration: 0.1,
    malaise: 0.1, voiding-difficulty: 0.1, incomplete-bladder-emptying: 0.06, urinary-hesitancy: 0.05,
    cloudy-urine: 0.08, dizziness: 0.07, bloating: 0.06, insomnia: 0.06, penile-pain: 0.06, chills: 0.05, fatigue: 0.05,
    general-weakness: 0.05, oliguria: 0.05, fever: 0.04, raised-calcium: 0.04, vulval-soreness: 0.04,
    abdominal-pain-upper: 0.08, abdominal-pain-right-upper: 0.04, abdominal-pain-left-upper: 0.04, loin-pain-dull: 0.1 }

bladder-stone:
  name: Bladder stone
  synonyms: [vesical calculus]
  icd10: N21.0
  urgency: routine
  incidence: 7
  female: 0.12
  age: { 0: 0.3, 30: 1, 55: 5, 80: 15 }
  duration: { days: 10, weeks: 32, months: 50, years: 8 }
  sudden: 0.1
  episodic: 0.65
  risks: { known-prostate-enlargement: 6, urinary-catheter: 10, known-kidney-stones: 4, recurrent-uti: 3 }
  confirm: Ultrasound or cystoscopy.
  links: {
    imaging-urinary-stone: 0.92, haematuria: 0.78, haematuria-visible: 0.5, dysuria: 0.65, urinary-frequency: 0.65,
    voiding-difficulty: 0.62, weak-stream: 0.6, urinary-retention: 0.1, abdominal-pain: 0.58,
    abdominal-pain-lower: 0.57, abdominal-pain-suprapubic: 0.55, urine-leucocytes: 0.52, urinary-urgency: 0.45,
    nocturia: 0.35, penile-pain: 0.4, urinary-hesitancy: 0.3, incomplete-bladder-emptying: 0.33,
    terminal-dribbling: 0.2, cloudy-urine: 0.25, haematuria-painless: 0.08, pelvic-pain: 0.15, perineal-pain: 0.12,
    urinary-incontinence: 0.12, tenderness-suprapubic: 0.22, dark-urine: 0.12, prostate-enlarged: 0.45,
    abdominal-pain-worse-movement: 0.2, testicular-pain: 0.07 }

urinary-obstruction:
  name: Hydronephrosis
  synonyms: [pelviureteric junction obstruction, obstructive uropathy, ureteric obstruction]
  icd10: N13.3
  urgency: urgent-referral
  incidence: 10
  female: 0.45
  age: { 0: 5, 15: 4, 40: 4, 80: 12 }
  duration: { hours: 10, days: 22, weeks: 28, months: 30, years: 10 }
  sudden: 0.2
  episodic: 0.55
  risks: {
    known-urinary-tract-abnormality: 10, known-kidney-stones: 3, known-cancer: 4, known-prostate-enlargement: 3,
    pregnant: 3, radiotherapy: 3 }
  confirm: Ultrasound, then CT or a diuretic renogram.
  links: {
    imaging-hydronephrosis: 0.95, loin-pain: 0.76, loin-tenderness: 0.33, raised-creatinine: 0.4, nausea: 0.33,
    abdominal-pain: 0.3, back-pain: 0.25, haematuria: 0.25, vomiting: 0.22, raised-blood-pressure: 0.17,
    urine-leucocytes: 0.17, abdominal-mass: 0.15, abdominal-mass-loin: 0.14, oliguria: 0.14, fever: 0.08,
    loin-pain-colicky: 0.25, loin-pain-to-groin: 0.12, abdominal-pain-dull: 0.18, fatigue: 0.15, poor-appetite: 0.14,
    urinary-frequency: 0.14, voiding-difficulty: 0.15, dysuria: 0.1, nocturia: 0.12, haematuria-visible: 0.1,
    leg-oedema: 0.07, abdominal-distension: 0.07, raised-urea: 0.3, polyuria: 0.06, malaise: 0.12, loin-pain-dull: 0.5 }

acute-urinary-retention:
  name: Acute urinary retention
  synonyms: [acute retention of urine, urinary retention]
  icd10: R33
  urgency: emergency
  incidence: 60
  female: 0.08
  age: { 0: 0.1, 30: 0.4, 50: 2, 70: 11, 88: 28 }
  duration: { hours: 82, days: 18 }
  sudden: 0.55
  episodic: 0.05
  risks: {
    known-prostate-enlargement: 8, anticholinergic: 3.5, recent-surgery: 5, opioid: 2.5, decongestant: 3,
    known-prostate-cancer: 4, known-multiple-sclerosis: 5, alcohol-binge: 2, known-constipation: 1.8 }
  confirm: Bladder scan or catheterisation; check for cord compression.
  links: {
    voiding-difficulty: 0.95, urinary-retention: 0.93, urinary-hesitancy: 0.48, weak-stream: 0.48,
    incomplete-bladder-emptying: 0.45, terminal-dribbling: 0.3, abdominal-pain: 0.88, abdominal-pain-lower: 0.87,
    abdominal-pain-suprapubic: 0.8, pelvic-pain: 0.25, abdominal-pain-severe: 0.48, palpable-bladder: 0.88,
    abdominal-tenderness: 0.76, tenderness-lower: 0.75, tenderness-suprapubic: 0.72, prostate-enlarged: 0.65,
    oliguria: 0.6, urinary-urgency: 0.42, nocturia: 0.35, urinary-frequency: 0.35, pelvic-pressure: 0.3,
    abdominal-distension: 0.27, agitation: 0.25, raised-blood-pressure: 0.25, abdominal-mass: 0.22, pelvic-mass: 0.21,
    tachycardia: 0.22, anxiety: 0.2, constipation: 0.2, raised-creatinine: 0.2, dysuria: 0.12, sweating: 0.12,
    nausea: 0.1, urinary-incontinence: 0.1, confusion: 0.08, haematuria: 0.08, back-pain: 0.06,
    abdominal-pain-dull: 0.25, penile-pain: 0.04, insomnia: 0.06 }

overflow-incontinence:
  name: Chronic urinary retention
  synonyms: [overflow incontinence, neurogenic bladder]
  icd10: N39.4
  urgency: urgent-referral
  incidence: 25
  female: 0.25
  age: { 0: 0.1, 30: 0.5, 55: 3, 75: 12, 90: 22 }
  duration: { days: 6, weeks: 24, months: 54, years: 16 }
  sudden: 0.03
  episodic: 0.15
  risks: {
    known-prostate-enlargement: 7, diabetes: 2.5, known-multiple-sclerosis: 14, anticholinergic: 3,
    known-neuropathy: 3, known-parkinsons: 3 }
  confirm: Post-void bladder scan and renal function.
  links: {
    voiding-difficulty: 0.86, incomplete-bladder-emptying: 0.72, weak-stream: 0.68, urinary-hesitancy: 0.56,
    terminal-dribbling: 0.52, palpable-bladder: 0.76, urinary-incontinence: 0.72, incontinence-continuous: 0.56,
    nocturia: 0.6, prostate-enlarged: 0.6, urinary-frequency: 0.6, bedwetting: 0.35, bedwetting-new: 0.33,
    raised-creatinine: 0.35, imaging-hydronephrosis: 0.3, abdominal-distension: 0.15, urine-leucocytes: 0.2,
    abdominal-pain-suprapubic: 0.12, incontinence-small-leaks: 0.45, incontinence-stress: 0.15, urinary-urgency: 0.22,
    pelvic-pressure: 0.15, constipation: 0.15, insomnia: 0.12, urinary-retention: 0.12, fatigue: 0.1, dysuria: 0.07,
    pelvic-mass: 0.1, oliguria: 0.08, percussion-dull: 0.03, abdominal-pain-lower: 0.12, bloating: 0.15, nausea: 0.06 }

stress-incontinence:
  name: Stress urinary incontinence
  synonyms: [stress incontinence]
  icd10: N39.3
  urgency: routine
  incidence: 280
  female: 0.94
  age: { 0: 0, 14: 0.3, 28: 5, 48: 11, 85: 10 }
  duration: { weeks: 8, months: 47, years: 45 }
  sudden: 0.02
  episodic: 0.7
  risks: {
    multiparous: 3, postpartum: 4, pregnant: 3, obesity: 2.2, nulliparous: 0.35, hysterectomy: 1.5,
    urological-procedure: 4, known-copd: 1.6, prostate-surgery: 15, postmenopausal: 1.4, smoker: 1.3, overweight: 1.5,
    known-constipation: 1.8, anal-surgery: 2 }
  confirm: History, a bladder diary and leakage seen on coughing.
  links: {
    urinary-incontinence: 0.95, incontinence-stress: 0.93, incontinence-urge: 0.14, incontinence-continuous: 0.005,
    urinary-frequency: 0.2, vaginal-atrophy: 0.14, urinary-urgency: 0.12, vaginal-bulge: 0.12, pelvic-pressure: 0.1,
    cough: 0.06, social-withdrawal: 0.05, vulval-soreness: 0.05, cough-stress-test-positive: 0.7,
    pelvic-floor-weak: 0.6, incontinence-small-leaks: 0.7, overuse-lifting: 0.08, constipation: 0.06, nocturia: 0.06,
    anxiety: 0.06, dyspareunia: 0.04, vaginal-dryness: 0.05 }

overactive-bladder:
  name: Overactive bladder
  synonyms: [urge incontinence, detrusor overactivity, OAB]
  icd10: N32.8
  urgency: routine
  incidence: 300
  female: 0.66
  age: { 0: 0, 3: 0.3, 6: 3, 18: 2, 45: 5, 70: 12, 88: 16 }
  duration: { weeks: 10, months: 52, years: 38 }
  sudden: 0.02
  episodic: 0.45
  risks: {
    high-caffeine: 2, obesity: 1.6, known-stroke: 2.5, known-multiple-sclerosis: 6, known-parkinsons: 4, diuretic: 1.5,
    known-prostate-enlargement: 2 }
  confirm: Bladder diary, with a normal dipstick and post-void residual.
  links: {
    urinary-urgency: 0.94, urinary-frequency: 0.88, nocturia: 0.7, urinary-incontinence: 0.6, incontinence-urge: 0.58,
    incontinence-stress: 0.09, incontinence-continuous: 0.012, insomnia: 0.22, anxiety: 0.1, fatigue: 0.08,
    bedwetting: 0.06, social-withdrawal: 0.05, incontinence-small-leaks: 0.12, insomnia-broken: 0.2, polyuria: 0.06,
    incomplete-bladder-emptying: 0.08, low-mood: 0.06, pelvic-pressure: 0.05, vaginal-dryness: 0.04 }

nocturnal-enuresis:
  name: Nocturnal enuresis
  synonyms: [primary nocturnal enuresis]
  icd10: F98.0
  urgency: routine
  incidence: 90
  female: 0.35
  age: { 0: 0, 4: 1, 6: 12, 9: 8, 14: 2, 20: 0.15, 45: 0.01 }
  duration: { weeks: 8, months: 22, years: 70 }
  sudden: 0.02
  episodic: 0.65
  risks: {
    stress: 1.7, known-neurodevelopmental-disorder: 2.5, known-sleep-apnoea: 2, abuse: 2, known-constipation: 1.8 }
  confirm: History; test the urine if wetting is new or there are daytime symptoms.
  links: {
    bedwetting: 0.95, bedwetting-new: 0.18, constipation: 0.2, urinary-incontinence: 0.15, anxiety: 0.12,
    urinary-urgency: 0.12, snoring: 0.08, urinary-frequency: 0.08, social-withdrawal: 0.06, nocturia: 0.1,
    low-mood: 0.05, insomnia: 0.05, school-difficulty: 0.05 }

bladder-pain-syndrome:
  name: Bladder pain syndrome
  synonyms: [interstitial cystitis, painful bladder syndrome]
  icd10: N30.1
  urgency: routine
  incidence: 20
  female: 0.87
  age: { 0: 0, 14: 0.6, 28: 7, 45: 10, 85: 5 }
  duration: { weeks: 6, months: 54, years: 40 }
  sudden: 0.03
  episodic: 0.65
  risks: {
    known-irritable-bowel: 3, known-fibromyalgia: 4, recurrent-uti: 3, known-endometriosis: 3, known-anxiety: 1.7 }
  confirm: Repeatedly sterile urine, with cystoscopy to exclude other causes.
  links: {
    abdominal-pain: 0.92, abdominal-pain-lower: 0.91, abdominal-pain-suprapubic: 0.85,
    abdominal-pain-bladder-filling: 0.7, pelvic-pain: 0.58, abdominal-pain-burning: 0.2, urinary-frequency: 0.92,
    urinary-urgency: 0.8, nocturia: 0.72, dyspareunia: 0.48, dyspareunia-deep: 0.35, tenderness-suprapubic: 0.45,
    dysuria: 0.42, insomnia: 0.27, pelvic-pressure: 0.27, incomplete-bladder-emptying: 0.22, urinary-hesitancy: 0.1,
    perineal-pain: 0.2, anxiety: 0.17, fatigue: 0.17, haematuria: 0.14, low-mood: 0.14, vulval-soreness: 0.14,
    back-pain-low: 0.12, bloating: 0.08, abdominal-pain-cyclical: 0.12, abdominal-pain-stress: 0.2,
    abdominal-pain-dull: 0.35, haematuria-visible: 0.03, urinary-incontinence: 0.06, polyuria: 0.05 }

bladder-cancer:
  name: Bladder cancer
  synonyms: [urothelial carcinoma, transitional cell carcinoma, bladder carcinoma]
  icd10: C67.9
  urgency: urgent-referral
  incidence: 27
  female: 0.27
  age: { 0: 0, 20: 0.03, 40: 0.5, 55: 3, 70: 12, 85: 22 }
  duration: { hours: 8, days: 27, weeks: 38, months: 25, years: 2 }
  sudden: 0.3
  episodic: 0.62
  risks: {
    smoker: 4, ex-smoker: 2.3, industrial-chemicals: 5, radiotherapy: 2.5, urinary-catheter: 2, recurrent-uti: 2,
    recent-antibiotics: 1.5 }
  confirm: Cystoscopy and CT urogram.
  links: {
    haematuria: 0.94, haematuria-visible: 0.84, haematuria-painless: 0.72, haematuria-clots: 0.3,
    urinary-frequency: 0.27, proteinuria: 0.2, urinary-urgency: 0.2, fatigue: 0.17, low-haemoglobin: 0.17,
    nocturia: 0.17, urine-leucocytes: 0.17, dysuria: 0.16, weight-loss: 0.14, dark-urine: 0.12, abdominal-pain: 0.11,
    abdominal-pain-suprapubic: 0.08, pelvic-pain: 0.07, voiding-difficulty: 0.17, incomplete-bladder-emptying: 0.06,
    weak-stream: 0.1, urinary-retention: 0.025, imaging-hydronephrosis: 0.08, pallor: 0.08, poor-appetite: 0.11,
    raised-creatinine: 0.08, general-weakness: 0.07, malaise: 0.07, back-pain: 0.06, loin-pain: 0.06,
    urinary-incontinence: 0.05, pelvic-mass: 0.04, bone-pain: 0.03, leg-oedema: 0.025 }

renal-cancer:
  name: Renal cell carcinoma
  synonyms: [kidney cancer, renal cancer, hypernephroma]
  icd10: C64
  urgency: urgent-referral
  incidence: 15
  female: 0.37
  age: { 0: 0, 20: 0.1, 40: 1.8, 55: 6, 72: 13, 88: 14 }
  duration: { hours: 3, days: 12, weeks: 32, months: 49, years: 4 }
  sudden: 0.13
  episodic: 0.35
  risks: { smoker: 2, ex-smoker: 1.4, obesity: 1.8, hypertension: 1.6, dialysis: 8 }
  confirm: Ultrasound, then contrast CT of the kidneys.
  links: {
    imaging-renal-mass: 0.95, haematuria: 0.68, haematuria-visible: 0.52, haematuria-painless: 0.36,
    haematuria-clots: 0.12, loin-pain: 0.45, loin-tenderness: 0.15, loin-pain-colicky: 0.05,
    raised-inflammatory-markers: 0.45, fatigue: 0.42, weight-loss: 0.42, cachexia: 0.08, low-haemoglobin: 0.32,
    abdominal-mass: 0.3, abdominal-mass-loin: 0.28, raised-blood-pressure: 0.3, poor-appetite: 0.25,
    abdominal-pain: 0.2, abdominal-pain-dull: 0.14, malaise: 0.2, back-pain: 0.17, back-pain-low: 0.12, fever: 0.17,
    fever-low-grade: 0.12, sweating: 0.16, night-sweats: 0.15, raised-platelets: 0.15, general-weakness: 0.14,
    pallor: 0.14, raised-alp: 0.12, raised-calcium: 0.12, cxr-mass: 0.1, dark-urine: 0.1, nausea: 0.1, bone-pain: 0.07,
    cough: 0.06, headache: 0.06, high-haemoglobin: 0.06, leg-oedema: 0.06, breathlessness: 0.05, early-satiety: 0.05,
    lymphadenopathy: 0.05, scrotal-swelling: 0.05, scrotal-swelling-bag-of-worms: 0.045, chills: 0.04, plethora: 0.04,
    flushing: 0.03, haemoptysis: 0.025, loin-pain-dull: 0.36, loin-pain-severe: 0.04, blurred-vision: 0.02,
    raised-creatinine: 0.12, proteinuria: 0.15, constipation: 0.04, dizziness: 0.05, vomiting: 0.04, bloating: 0.05,
    hepatomegaly: 0.04, itch: 0.02, dysuria: 0.04, urinary-frequency: 0.04, thirst: 0.03, raised-ldh: 0.15,
    fever-swinging: 0.06, resistant-blood-pressure: 0.04 }

chronic-kidney-disease:
  name: Chronic kidney disease
  synonyms: [
    CKD, chronic renal failure, uraemia, diabetic nephropathy, end-stage renal disease, chronic kidney failure,
    hypertensive nephrosclerosis, chronic glomerulonephritis ]
  icd10: N18.9
  urgency: routine
  incidence: 300
  female: 0.53
  age: { 0: 0.05, 25: 0.3, 50: 2, 65: 7, 85: 24 }
  duration: { weeks: 12, months: 58, years: 30 }
  sudden: 0.01
  episodic: 0.05
  risks: {
    known-kidney-disease: 15, diabetes: 4, hypertension: 3, known-heart-failure: 2.5, family-kidney-disease: 2.5,
    nsaid: 1.5, lithium: 3, known-polycystic-kidneys: 25 }
  confirm: Reduced eGFR or raised urine albumin for three months or more.
  links: {
    raised-creatinine: 0.95, low-egfr: 0.94, raised-urea: 0.78, raised-blood-pressure: 0.62, proteinuria: 0.55,
    fatigue: 0.52, low-haemoglobin: 0.35, leg-oedema: 0.42, leg-oedema-pitting: 0.36, nocturia: 0.33, raised-pth: 0.33,
    itch: 0.22, itch-generalised: 0.19, excoriations: 0.08, poor-appetite: 0.3, malaise: 0.2, muscle-cramps: 0.2,
    leg-cramps: 0.17, general-weakness: 0.18, limb-swelling: 0.18, hand-swelling: 0.04, pallor: 0.24,
    breathlessness: 0.17, breathlessness-exertional: 0.14, nausea: 0.24, raised-phosphate: 0.17, raised-potassium: 0.15,
    dry-skin: 0.14, frothy-urine: 0.14, insomnia: 0.14, erectile-difficulty: 0.1, haematuria: 0.1, headache: 0.1,
    low-calcium: 0.1, metabolic-acidosis: 0.1, polyuria: 0.1, poor-concentration: 0.1, urinary-frequency: 0.1,
    weight-loss: 0.1, altered-taste: 0.08, urge-to-move-legs: 0.08, daytime-sleepiness: 0.07, dizziness: 0.07,
    low-libido: 0.06, thirst: 0.06, weight-gain: 0.12, bad-breath: 0.05, bruising: 0.05, eyelid-swelling: 0.05,
    facial-swelling: 0.05, numbness-foot: 0.05, oliguria: 0.05, vomiting: 0.05, vomiting-morning: 0.03, bone-pain: 0.04,
    dark-urine: 0.04, hyperpigmentation: 0.03, confusion: 0.025, chest-pain: 0.02, hiccups: 0.02, asterixis: 0.01,
    pericardial-rub: 0.005, foot-swelling: 0.12, generalised-oedema: 0.03, orthopnoea: 0.04, memory-loss: 0.04,
    irregular-periods: 0.03, dry-mouth: 0.06 }

acute-kidney-injury:
  name: Acute kidney injury
  synonyms: [
    AKI, acute renal failure, acute tubular necrosis, prerenal failure, contrast nephropathy, acute kidney failure,
    hepatorenal syndrome ]
  icd10: N17.9
  urgency: emergency
  incidence: 110
  female: 0.47
  age: { 0: 0.4, 20: 0.5, 50: 2.5, 70: 9, 88: 28 }
  duration: { hours: 17, days: 70, weeks: 13 }
  sudden: 0.15
  episodic: 0.02
  risks: {
    known-kidney-disease: 5, nsaid: 3, ace-inhibitor: 2.5, diuretic: 2.5, recent-gastroenteritis: 5, recent-contrast: 5,
    aminoglycoside: 8, known-heart-failure: 2.5, recent-surgery: 3, diabetes: 2, angiotensin-blocker: 2.3,
    hospital-stay: 3, known-cirrhosis: 3, chemotherapy: 2.5, low-fluid-intake: 2.5, recent-cardiac-procedure: 4,
    hypertension: 1.4, known-prostate-enlargement: 2.5, known-kidney-stones: 2 }
  confirm: A rise in creatinine from baseline, with potassium, dipstick and ultrasound.
  links: {
    raised-creatinine: 0.95, low-egfr: 0.85, raised-urea: 0.9, oliguria: 0.66, fatigue: 0.52, dehydration: 0.45,
    nausea: 0.45, poor-appetite: 0.42, raised-potassium: 0.38, malaise: 0.35, general-weakness: 0.33,
    metabolic-acidosis: 0.33, granular-casts: 0.3, poor-fluid-intake: 0.3, vomiting: 0.3, dark-urine: 0.27,
    hypotension: 0.27, leg-oedema: 0.27, tachycardia: 0.27, dry-mouth: 0.25, proteinuria: 0.25, raised-phosphate: 0.25,
    confusion: 0.24, dizziness: 0.22, postural-hypotension: 0.22, thirst: 0.22, breathlessness: 0.18, low-sodium: 0.18,
    diarrhoea: 0.17, haematuria: 0.2, limb-swelling: 0.15, raised-blood-pressure: 0.14, abdominal-pain: 0.1,
    crackles-bibasal: 0.1, daytime-sleepiness: 0.1, muscle-cramps: 0.1, pallor: 0.1, reduced-consciousness: 0.1,
    ecg-peaked-t: 0.08, headache: 0.08, loin-pain: 0.12, weight-gain: 0.08, eyelid-swelling: 0.06,
    facial-swelling: 0.06, itch: 0.06, altered-taste: 0.05, palpitations: 0.04, asterixis: 0.03, chest-pain: 0.03,
    hiccups: 0.02, dizziness-on-standing: 0.17, haematuria-visible: 0.05 }

acute-interstitial-nephritis:
  name: Acute interstitial nephritis
  synonyms: [tubulointerstitial nephritis, AIN, allergic interstitial nephritis, drug-induced interstitial nephritis]
  icd10: N10
  urgency: same-day
  incidence: 2.5
  age: { 0: 0.3, 18: 2, 50: 6, 80: 13 }
  duration: { days: 52, weeks: 42, months: 6 }
  sudden: 0.06
  episodic: 0.02
  risks: {
    recent-antibiotics: 12, nsaid: 6, proton-pump-inhibitor: 4, new-medicine: 6, allopurinol: 3, diuretic: 1.8,
    penicillin: 6, sulfonamide: 5, fluoroquinolone: 3 }
  confirm: Rising creatinine with sterile pyuria after a new drug; renal biopsy.
  links: {
    raised-creatinine: 0.95, raised-urea: 0.82, urine-leucocytes: 0.76, proteinuria: 0.6, reaction-after-drug: 0.6,
    haematuria: 0.48, haematuria-visible: 0.12, malaise: 0.48, white-cell-casts: 0.48, eosinophilia: 0.42, fever: 0.42,
    fatigue: 0.5, nausea: 0.38, oliguria: 0.38, skin-change: 0.44, rash: 0.42, rash-maculopapular: 0.3,
    skin-after-drug: 0.25, joint-pain: 0.3, poor-appetite: 0.3, loin-pain: 0.25, general-weakness: 0.2, vomiting: 0.17,
    itch: 0.14, leg-oedema: 0.13, back-pain: 0.12, myalgia: 0.12, chills: 0.1, nocturia: 0.1, polyuria: 0.1,
    macules: 0.18, skin-trunk: 0.28, skin-widespread: 0.2, fever-low-grade: 0.28, raised-blood-pressure: 0.2,
    raised-potassium: 0.2, raised-inflammatory-markers: 0.5, dark-urine: 0.1, headache: 0.08, weight-loss: 0.08,
    abdominal-pain: 0.08, loin-tenderness: 0.15, dysuria: 0.06, cloudy-urine: 0.06, urinary-frequency: 0.05 }

nephrotic-syndrome:
  name: Nephrotic syndrome
  synonyms: [
    minimal change disease, membranous nephropathy, focal segmental glomerulosclerosis, lipoid nephrosis,
    membranous glomerulonephritis ]
  icd10: N04.9
  urgency: same-day
  incidence: 4
  female: 0.4
  age: { 0: 2, 3: 20, 8: 9, 18: 4, 45: 6, 75: 9 }
  duration: { days: 33, weeks: 50, months: 17 }
  sudden: 0.06
  episodic: 0.12
  risks: {
    diabetes: 3, known-connective-tissue-disease: 8, known-kidney-disease: 4, nsaid: 1.8, known-viral-hepatitis: 4,
    known-hiv: 4, recent-respiratory-infection: 1.8, known-cancer: 1.8 }
  confirm: Urine protein-creatinine ratio over 300 mg/mmol with low serum albumin.
  links: {
    low-albumin: 0.95, proteinuria: 0.95, proteinuria-heavy: 0.94, leg-oedema: 0.9, leg-oedema-pitting: 0.84,
    generalised-oedema: 0.42, raised-cholesterol: 0.85, eyelid-swelling: 0.72, eyelid-swelling-bilateral: 0.7,
    frothy-urine: 0.62, weight-gain: 0.62, facial-swelling: 0.56, facial-swelling-unilateral: 0.005,
    raised-triglycerides: 0.55, fatigue: 0.52, limb-swelling: 0.5, foot-swelling: 0.3, hand-swelling: 0.17,
    bloating: 0.36, abdominal-distension: 0.34, ascites: 0.26, poor-appetite: 0.28, listless-child: 0.25,
    low-calcium: 0.25, oliguria: 0.25, raised-blood-pressure: 0.25, raised-creatinine: 0.22, breathlessness: 0.2,
    malaise: 0.2, scrotal-swelling: 0.2, haematuria: 0.18, haematuria-visible: 0.01, cxr-effusion: 0.17,
    general-weakness: 0.17, abdominal-pain: 0.14, pallor: 0.14, nausea: 0.12, percussion-dull: 0.12, cloudy-urine: 0.1,
    irritability: 0.1, diarrhoea: 0.08, leuconychia: 0.06, recurrent-infections: 0.06, headache: 0.05,
    muscle-cramps: 0.05, vomiting: 0.05, xanthomas: 0.03, leg-swelling-one-side: 0.06, raised-urea: 0.22,
    low-haemoglobin: 0.14, weight-loss: 0.04, low-sodium: 0.15, loin-pain: 0.04, cough: 0.05, leg-pain: 0.05,
    muscle-wasting: 0.05, dark-urine: 0.05, fever: 0.04 }

post-streptococcal-glomerulonephritis:
  name: Post-streptococcal glomerulonephritis
  synonyms: [
    acute glomerulonephritis, acute nephritic syndrome, post-infectious glomerulonephritis, PSGN,
    poststreptococcal glomerulonephritis, nephritic syndrome ]
  icd10: N00.9
  urgency: same-day
  incidence: 1.2
  female: 0.36
  age: { 0: 0.3, 3: 10, 7: 22, 13: 10, 22: 2.5, 50: 1.2, 80: 2 }
  duration: { hours: 10, days: 72, weeks: 18 }
  sudden: 0.3
  episodic: 0.03
  risks: { recent-throat-infection: 25, recent-skin-infection: 15, recent-respiratory-infection: 5, crowded-living: 2 }
  confirm: Red cell casts, low C3 and raised streptococcal antibodies.
  links: {
    haematuria: 0.95, haematuria-visible: 0.52, haematuria-painless: 0.42, low-complement: 0.88, proteinuria: 0.85,
    raised-aso: 0.78, raised-blood-pressure: 0.74, red-cell-casts: 0.72, dark-urine: 0.7, eyelid-swelling: 0.68,
    eyelid-swelling-bilateral: 0.66, facial-swelling: 0.55, facial-swelling-unilateral: 0.005, leg-oedema: 0.52,
    leg-oedema-pitting: 0.42, raised-creatinine: 0.52, raised-urea: 0.5, oliguria: 0.48, fatigue: 0.42, malaise: 0.42,
    headache: 0.3, limb-swelling: 0.3, hand-swelling: 0.14, poor-appetite: 0.27, listless-child: 0.25,
    weight-gain: 0.25, nausea: 0.2, fever: 0.17, general-weakness: 0.17, loin-pain: 0.17, pallor: 0.17,
    sore-throat: 0.17, abdominal-pain: 0.14, frothy-urine: 0.14, breathlessness: 0.12, vomiting: 0.12, back-pain: 0.08,
    skin-crust-golden: 0.07, cough: 0.06, joint-pain: 0.06, seizure: 0.025, generalised-oedema: 0.18,
    foot-swelling: 0.2, cloudy-urine: 0.12, abdominal-distension: 0.06, rash: 0.06, skin-crust: 0.1, skin-legs: 0.06,
    low-haemoglobin: 0.2, low-albumin: 0.15, urine-leucocytes: 0.25, crackles-bibasal: 0.08, confusion: 0.03,
    blurred-vision: 0.03, irritability: 0.08, raised-potassium: 0.12, orthopnoea: 0.07 }

iga-nephropathy:
  name: IgA nephropathy
  synonyms: [Berger disease, IgA glomerulonephritis]
  icd10: N02.8
  urgency: urgent-referral
  incidence: 4
  female: 0.3
  age: { 0: 0.1, 8: 3, 20: 12, 35: 10, 60: 4, 85: 2 }
  duration: { hours: 18, days: 50, weeks: 10, months: 12, years: 10 }
  sudden: 0.42
  episodic: 0.62
  risks: {
    recent-respiratory-infection: 6, origin-east-asian: 3, known-coeliac-disease: 3, known-cirrhosis: 3,
    family-kidney-disease: 2, recent-throat-infection: 10, recent-gastroenteritis: 2.5 }
  confirm: Renal biopsy shows mesangial IgA.
  links: {
    haematuria: 0.95, haematuria-visible: 0.68, haematuria-painless: 0.45, haematuria-clots: 0.005, proteinuria: 0.74,
    dark-urine: 0.55, red-cell-casts: 0.55, raised-blood-pressure: 0.4, raised-creatinine: 0.35, sore-throat: 0.35,
    loin-pain: 0.27, fatigue: 0.2, malaise: 0.2, throat-red: 0.2, cough: 0.17, fever: 0.17, runny-nose: 0.17,
    frothy-urine: 0.14, blocked-nose: 0.12, leg-oedema: 0.12, myalgia: 0.12, back-pain: 0.1, headache: 0.1,
    tonsils-enlarged: 0.08, eyelid-swelling: 0.05, loin-pain-dull: 0.22, nodes-cervical: 0.1, raised-urea: 0.25,
    abdominal-pain: 0.1, oliguria: 0.06, diarrhoea: 0.06, nausea: 0.06, facial-swelling: 0.04, dysuria: 0.04,
    joint-pain: 0.04, sneezing: 0.08 }

rapidly-progressive-glomerulonephritis:
  name: Rapidly progressive glomerulonephritis
  synonyms: [crescentic glomerulonephritis, glomerulonephritis]
  icd10: N01.9
  urgency: emergency
  incidence: 1
  female: 0.45
  age: { 0: 0.2, 20: 3, 45: 5, 70: 13 }
  duration: { days: 27, weeks: 60, months: 13 }
  sudden: 0.08
  episodic: 0.03
  risks: { known-connective-tissue-disease: 15, known-autoimmune-disease: 3, known-viral-hepatitis: 3 }
  confirm: Same-day creatinine, ANCA and anti-GBM antibodies, then renal biopsy.
  links: {
    haematuria: 0.95, haematuria-visible: 0.3, raised-creatinine: 0.95, proteinuria: 0.92, raised-urea: 0.9,
    red-cell-casts: 0.78, raised-inflammatory-markers: 0.76, fatigue: 0.72, low-haemoglobin: 0.62,
    raised-blood-pressure: 0.62, leg-oedema: 0.58, malaise: 0.55, oliguria: 0.55, positive-anca: 0.55, dark-urine: 0.48,
    poor-appetite: 0.45, nausea: 0.38, breathlessness: 0.27, eyelid-swelling: 0.25, fever: 0.24, joint-pain: 0.24,
    frothy-urine: 0.22, weight-loss: 0.22, haemoptysis: 0.1, purpura: 0.1, facial-swelling: 0.2, cough: 0.15,
    general-weakness: 0.3, vomiting: 0.2, headache: 0.15, myalgia: 0.15, pallor: 0.25, loin-pain: 0.1,
    limb-swelling: 0.2, abdominal-pain: 0.1, weight-gain: 0.12, haematuria-painless: 0.25 }

alport-syndrome:
  name: Alport syndrome
  synonyms: [hereditary nephritis]
  icd10: Q87.8
  urgency: routine
  incidence: 0.25
  female: 0.3
  age: { 0: 2, 6: 10, 18: 10, 35: 3, 70: 0.4 }
  duration: { days: 10, weeks: 10, months: 35, years: 45 }
  sudden: 0.08
  episodic: 0.4
  risks: { family-kidney-disease: 40, family-hearing-loss: 15, family-genetic-disease: 4 }
  confirm: Genetic testing of the type IV collagen genes.
  links: {
    haematuria: 0.95, haematuria-visible: 0.42, haematuria-painless: 0.36, hearing-loss: 0.68,
    hearing-loss-bilateral: 0.66, hearing-loss-sensorineural: 0.66, proteinuria: 0.68, raised-creatinine: 0.42,
    red-cell-casts: 0.42, raised-blood-pressure: 0.38, blurred-vision: 0.25, dark-urine: 0.2, fatigue: 0.2,
    leg-oedema: 0.14, eyelid-swelling: 0.08, frothy-urine: 0.12, visual-disturbance: 0.28, headache: 0.08,
    loin-pain: 0.05 }

polycystic-kidney-disease:
  name: Polycystic kidney disease
  synonyms: [ADPKD, autosomal dominant polycystic kidney disease]
  icd10: Q61.2
  urgency: routine
  incidence: 3.5
  age: { 0: 0.4, 15: 2, 33: 11, 50: 10, 80: 2 }
  duration: { days: 14, weeks: 18, months: 43, years: 25 }
  sudden: 0.14
  episodic: 0.5
  risks: {
    family-kidney-disease: 40, known-polycystic-kidneys: 100, family-aneurysm: 5, hypertension: 3, recurrent-uti: 2,
    known-kidney-stones: 2.5, family-stroke: 1.8, family-hypertension: 1.5 }
  confirm: Renal ultrasound.
  links: {
    imaging-renal-cysts: 0.95, raised-blood-pressure: 0.74, loin-pain: 0.62, loin-tenderness: 0.2, haematuria: 0.58,
    haematuria-visible: 0.36, haematuria-painless: 0.17, abdominal-mass: 0.55, abdominal-mass-loin: 0.52,
    raised-creatinine: 0.48, imaging-liver-lesion: 0.4, abdominal-pain: 0.36, abdominal-pain-dull: 0.25,
    proteinuria: 0.35, back-pain: 0.27, back-pain-low: 0.2, bloating: 0.27, abdominal-distension: 0.17, nocturia: 0.27,
    fatigue: 0.25, headache: 0.22, hepatomegaly: 0.22, imaging-urinary-stone: 0.15, early-satiety: 0.12, polyuria: 0.12,
    urinary-frequency: 0.12, heart-murmur: 0.1, dark-urine: 0.08, dysuria: 0.08, nausea: 0.08, leg-oedema: 0.07,
    poor-appetite: 0.07, loin-pain-colicky: 0.08, loin-pain-severe: 0.12, fever: 0.06, cloudy-urine: 0.06,
    dizziness: 0.06, general-weakness: 0.08, thirst: 0.06, loin-pain-dull: 0.48, raised-urea: 0.38,
    low-haemoglobin: 0.12, weight-loss: 0.04, vomiting: 0.04, itch: 0.04, abdominal-tenderness: 0.14, malaise: 0.08,
    blurred-vision: 0.03 }

haemolytic-uraemic-syndrome:
  name: Haemolytic uraemic syndrome
  synonyms: [HUS, Shiga toxin haemolytic uraemic syndrome]
  icd10: D59.3
  urgency: emergency
  incidence: 0.5
  female: 0.54
  age: { 0: 6, 2: 30, 5: 15, 12: 3, 25: 0.8, 80: 1.2 }
  duration: { hours: 5, days: 58, weeks: 37 }
  sudden: 0.15
  episodic: 0.02
  risks: { recent-gastroenteritis: 30, farm-contact: 6, suspect-food: 6, unpasteurised-dairy: 6 }
  confirm: Blood count and film, creatinine and stool for Shiga toxin.
  links: {
    low-haemoglobin: 0.95, raised-creatinine: 0.95, low-platelets: 0.93, raised-urea: 0.92, film-schistocytes: 0.9,
    raised-ldh: 0.9, diarrhoea: 0.88, diarrhoea-bloody: 0.72, haemolysis-markers: 0.88, pallor: 0.8, haematuria: 0.72,
    haematuria-visible: 0.22, oliguria: 0.72, listless-child: 0.68, abdominal-pain: 0.65, fatigue: 0.65,
    proteinuria: 0.65, fewer-wet-nappies: 0.62, stool-culture-positive: 0.58, vomiting: 0.56, raised-white-cells: 0.55,
    poor-appetite: 0.45, raised-blood-pressure: 0.42, tachycardia: 0.42, abdominal-tenderness: 0.35,
    general-weakness: 0.35, malaise: 0.35, nausea: 0.35, rectal-bleeding: 0.35, dark-urine: 0.33, irritability: 0.33,
    dehydration: 0.3, leg-oedema: 0.3, fever: 0.27, petechiae: 0.27, bruising: 0.25, eyelid-swelling: 0.22,
    jaundice: 0.18, facial-swelling: 0.17, confusion: 0.12, headache: 0.1, reduced-consciousness: 0.1, seizure: 0.1,
    raised-bilirubin: 0.55, raised-potassium: 0.3, metabolic-acidosis: 0.3, low-sodium: 0.3, poor-feeding: 0.4,
    tachypnoea: 0.2, looks-unwell: 0.4, hepatomegaly: 0.1, breathlessness: 0.06, daytime-sleepiness: 0.15 }

renal-artery-stenosis:
  name: Renal artery stenosis
  synonyms: [renovascular hypertension, fibromuscular dysplasia]
  icd10: I70.1
  urgency: urgent-referral
  incidence: 6
  age: { 0: 0.1, 18: 1.5, 35: 2.5, 55: 5, 75: 14 }
  duration: { hours: 6, days: 10, weeks: 20, months: 46, years: 18 }
  sudden: 0.12
  episodic: 0.15
  risks: {
    hypertension: 10, known-peripheral-arterial-disease: 7, smoker: 2.5, known-ischaemic-heart-disease: 3,
    ace-inhibitor: 2.5, high-cholesterol: 1.6, new-medicine: 1.5, diabetes: 1.5 }
  confirm: CT or MR angiography of the renal arteries.
  links: {
    raised-blood-pressure: 0.95, resistant-blood-pressure: 0.72, very-high-blood-pressure: 0.5, raised-creatinine: 0.55,
    abdominal-bruit: 0.5, raised-urea: 0.4, raised-aldosterone: 0.35, headache: 0.3, absent-foot-pulses: 0.22,
    low-potassium: 0.2, proteinuria: 0.2, carotid-bruit: 0.17, breathlessness: 0.2, fatigue: 0.14, dizziness: 0.12,
    cxr-congestion: 0.1, retinal-haemorrhages: 0.1, leg-oedema: 0.1, blurred-vision: 0.08, tinnitus-pulsatile: 0.05,
    nausea: 0.06, loin-pain: 0.05, palpitations: 0.06, claudication: 0.15, nocturia: 0.08, chest-pain: 0.09,
    general-weakness: 0.08, oliguria: 0.04, headache-severe: 0.1, orthopnoea: 0.07, crackles-bibasal: 0.08, cough: 0.03,
    nosebleed: 0.03, ecg-lvh: 0.25, metabolic-alkalosis: 0.12, anxiety: 0.05, gallop-rhythm: 0.08,
    breathlessness-air-hunger: 0.05 }

urethral-stricture:
  name: Urethral stricture
  icd10: N35.9
  urgency: routine
  incidence: 30
  female: 0
  age: { 0: 0.6, 20: 3, 45: 6, 75: 12 }
  duration: { weeks: 10, months: 58, years: 32 }
  sudden: 0.02
  episodic: 0.08
  risks: {
    urological-procedure: 8, urinary-catheter: 6, known-sti: 4, radiotherapy: 3, urethral-injury: 40,
    prostate-surgery: 6, recurrent-uti: 3, known-lichen-sclerosus: 8 }
  confirm: Flow rate, then urethrogram or cystoscopy.
  links: {
    voiding-difficulty: 0.95, weak-stream: 0.9, urinary-hesitancy: 0.62, incomplete-bladder-emptying: 0.6,
    terminal-dribbling: 0.58, split-stream: 0.52, urinary-retention: 0.09, urinary-frequency: 0.42, dysuria: 0.3,
    nocturia: 0.27, urine-leucocytes: 0.17, haematuria: 0.12, palpable-bladder: 0.08, imaging-urethral-narrowing: 0.95,
    urinary-urgency: 0.2, haematuria-visible: 0.05, painful-ejaculation: 0.08, abdominal-pain-suprapubic: 0.1,
    penile-pain: 0.08, urethral-discharge: 0.04, urinary-incontinence: 0.08, cloudy-urine: 0.08,
    genital-white-patches: 0.08, urine-culture-positive: 0.15 }

vesicoureteric-reflux:
  name: Vesicoureteric reflux
  synonyms: [reflux nephropathy, VUR]
  icd10: N13.7
  urgency: routine
  incidence: 4
  female: 0.68
  age: { 0: 30, 2: 20, 6: 7, 14: 1, 30: 0.1, 60: 0.02 }
  duration: { days: 35, weeks: 12, months: 38, years: 15 }
  sudden: 0.1
  episodic: 0.8
  risks: { recurrent-uti: 25, known-urinary-tract-abnormality: 10, family-kidney-disease: 3 }
  confirm: Micturating cystourethrogram and DMSA scan.
  links: {
    urine-culture-positive: 0.75, urine-leucocytes: 0.72, fever: 0.66, imaging-hydronephrosis: 0.48,
    urine-nitrites: 0.45, dysuria: 0.42, recurrent-infections: 0.4, urinary-frequency: 0.38, cloudy-urine: 0.35,
    abdominal-pain: 0.3, poor-feeding: 0.3, loin-pain: 0.25, vomiting: 0.25, bedwetting: 0.22,
    urinary-incontinence: 0.22, constipation: 0.2, poor-weight-gain: 0.17, raised-blood-pressure: 0.07,
    urinary-urgency: 0.25, haematuria: 0.12, irritability: 0.18, chills: 0.15, poor-appetite: 0.18,
    excessive-crying: 0.22, abdominal-pain-suprapubic: 0.15, incomplete-bladder-emptying: 0.12 }

renal-abscess:
  name: Renal or perinephric abscess
  synonyms: [kidney abscess, perinephric abscess, renal carbuncle]
  icd10: N15.1
  urgency: emergency
  incidence: 2
  female: 0.62
  age: { 0: 1, 15: 3, 45: 8, 80: 12 }
  duration: { days: 35, weeks: 58, months: 7 }
  sudden: 0.06
  episodic: 0.08
  risks: {
    diabetes: 6, known-kidney-stones: 6, recurrent-uti: 4, recent-antibiotics: 5, known-urinary-tract-abnormality: 5,
    injecting-drugs: 5, immunosuppressed: 3 }
  confirm: Contrast CT; suspect it when pyelonephritis is still febrile after three days of antibiotics.
  links: {
    raised-inflammatory-markers: 0.95, fever: 0.88, fever-persistent: 0.58, fever-high: 0.5, fever-swinging: 0.3,
    raised-white-cells: 0.85, loin-pain: 0.82, loin-tenderness: 0.74, loin-pain-dull: 0.48, urine-leucocytes: 0.7,
    imaging-renal-mass: 0.65, chills: 0.6, rigors: 0.35, malaise: 0.58, urine-culture-positive: 0.55, tachycardia: 0.52,
    fatigue: 0.5, abdominal-pain: 0.48, poor-appetite: 0.48, back-pain: 0.4, nausea: 0.4, looks-unwell: 0.4,
    low-haemoglobin: 0.38, dysuria: 0.35, haematuria: 0.32, vomiting: 0.28, weight-loss: 0.27, night-sweats: 0.25,
    urinary-frequency: 0.25, abdominal-mass-loin: 0.2 }

posterior-urethral-valves:
  name: Posterior urethral valves
  synonyms: [congenital urethral valves]
  icd10: Q64.2
  urgency: same-day
  incidence: 0.2
  female: 0
  age: { 0: 60, 0.3: 20, 1: 6, 6: 1.5, 15: 0.1, 25: 0 }
  duration: { days: 25, weeks: 25, months: 30, years: 20 }
  sudden: 0.03
  episodic: 0.15
  risks: { recurrent-uti: 10, known-urinary-tract-abnormality: 25 }
  confirm: Ultrasound of the kidneys and bladder, then a micturating cystourethrogram.
  links: {
    imaging-hydronephrosis: 0.88, voiding-difficulty: 0.8, weak-stream: 0.72, terminal-dribbling: 0.45,
    urinary-hesitancy: 0.42, urinary-retention: 0.15, palpable-bladder: 0.62, raised-creatinine: 0.52,
    urine-leucocytes: 0.45, poor-weight-gain: 0.4, abdominal-distension: 0.38, fever: 0.35, poor-feeding: 0.33,
    abdominal-mass: 0.3, abdominal-mass-loin: 0.18, pelvic-mass: 0.18, urinary-incontinence: 0.3, bedwetting: 0.3,
    vomiting: 0.24, oliguria: 0.22, urinary-frequency: 0.22, fewer-wet-nappies: 0.2, listless-child: 0.2,
    excessive-crying: 0.2, respiratory-distress: 0.1 }

vesicovaginal-fistula:
  name: Vesicovaginal fistula
  synonyms: [obstetric fistula, urogenital fistula]
  icd10: N82.0
  urgency: urgent-referral
  incidence: 0.8
  female: 1
  age: { 0: 0, 15: 1, 30: 8, 48: 12, 80: 5 }
  duration: { days: 27, weeks: 45, months: 23, years: 5 }
  sudden: 0.2
  episodic: 0.05
  risks: {
    hysterectomy: 25, recent-surgery: 10, prolonged-labour: 40, postpartum: 8, caesarean-section: 3, radiotherapy: 10 }
  confirm: Dye placed in the bladder stains a vaginal swab; cystoscopy.
  links: {
    urinary-incontinence: 0.93, incontinence-continuous: 0.86, incontinence-stress: 0.14, incontinence-urge: 0.04,
    vaginal-discharge: 0.52, vaginal-discharge-thin: 0.48, fluid-leak-vaginal: 0.3, bedwetting: 0.35,
    vulval-soreness: 0.4, vulval-redness: 0.35, cloudy-urine: 0.25, urine-leucocytes: 0.35, vulval-itch: 0.2,
    dyspareunia: 0.18, low-mood: 0.17, dysuria: 0.14, haematuria: 0.14, social-withdrawal: 0.1 }

urethral-diverticulum:
  name: Urethral diverticulum
  synonyms: [suburethral cyst]
  icd10: N36.1
  urgency: routine
  incidence: 1.8
  female: 1
  age: { 0: 0, 18: 1, 42: 12, 70: 4 }
  duration: { weeks: 8, months: 50, years: 42 }
  sudden: 0.02
  episodic: 0.5
  risks: { recurrent-uti: 10, multiparous: 2 }
  confirm: A tender lump of the front vaginal wall that empties through the urethra; MRI.
  links: {
    dysuria: 0.65, voiding-difficulty: 0.62, terminal-dribbling: 0.58, dyspareunia: 0.55, urinary-frequency: 0.55,
    vaginal-bulge: 0.55, urinary-urgency: 0.45, urinary-incontinence: 0.45, incontinence-stress: 0.25,
    urine-leucocytes: 0.42, urethral-discharge: 0.28, vulval-soreness: 0.28, pelvic-pain: 0.22, haematuria: 0.2,
    vulval-lump: 0.18, cloudy-urine: 0.15 }

renal-papillary-necrosis:
  name: Renal papillary necrosis
  synonyms: [analgesic nephropathy, necrotising papillitis]
  icd10: N17.2
  urgency: same-day
  incidence: 0.8
  female: 0.58
  age: { 0: 0.1, 15: 3, 45: 7, 70: 12 }
  duration: { hours: 30, days: 45, weeks: 15, months: 10 }
  sudden: 0.55
  episodic: 0.35
  risks: { nsaid: 10, frequent-painkillers: 15, known-sickle-cell: 80, diabetes: 5, recurrent-uti: 3 }
  confirm: CT urography shows sloughed or cavitated papillae.
  links: {
    haematuria: 0.88, haematuria-visible: 0.66, haematuria-painless: 0.22, haematuria-clots: 0.17, loin-pain: 0.68,
    loin-pain-colicky: 0.33, loin-pain-severe: 0.3, loin-tenderness: 0.45, urine-leucocytes: 0.62,
    raised-creatinine: 0.55, proteinuria: 0.52, raised-urea: 0.42, raised-blood-pressure: 0.35, fever: 0.28,
    nausea: 0.3, abdominal-pain: 0.27, nocturia: 0.27, low-haemoglobin: 0.3, fatigue: 0.25, back-pain: 0.22,
    dysuria: 0.2, dark-urine: 0.2, polyuria: 0.17, chills: 0.15, vomiting: 0.15, imaging-hydronephrosis: 0.2,
    oliguria: 0.1 }

renal-infarction:
  name: Renal infarction
  synonyms: [renal artery embolism, renal vein thrombosis]
  icd10: N28.0
  urgency: emergency
  incidence: 1
  female: 0.42
  age: { 0: 0.3, 20: 1.5, 50: 6, 80: 14 }
  duration: { hours: 62, days: 36, weeks: 2 }
  sudden: 0.8
  episodic: 0.04
  risks: {
    known-atrial-fibrillation: 12, known-thrombophilia: 8, known-valve-disease: 4, known-kidney-disease: 2.5,
    recent-cardiac-procedure: 6, recent-heart-attack: 5, hypertension: 1.6, stopped-medicine: 3, anticoagulant: 2 }
  confirm: Contrast CT when flank pain with a high LDH shows no stone.
  links: {
    raised-ldh: 0.9, loin-pain: 0.82, loin-pain-severe: 0.55, loin-pain-colicky: 0.06, loin-pain-to-groin: 0.1,
    loin-tenderness: 0.58, raised-white-cells: 0.62, raised-inflammatory-markers: 0.65, haematuria: 0.55,
    haematuria-visible: 0.2, abdominal-pain: 0.52, nausea: 0.48, raised-blood-pressure: 0.48, raised-creatinine: 0.42,
    proteinuria: 0.42, vomiting: 0.33, irregular-pulse: 0.35, ecg-af: 0.35, abdominal-tenderness: 0.33, fever: 0.25,
    back-pain: 0.22, tachycardia: 0.27, oliguria: 0.1, sweating: 0.1, fever-low-grade: 0.18, palpitations: 0.1,
    palpitations-irregular: 0.09, loin-pain-dull: 0.3 }

anti-gbm-disease:
  name: Anti-glomerular basement membrane disease
  synonyms: [Goodpasture syndrome, Goodpasture disease, anti-GBM disease]
  icd10: M31.0
  urgency: emergency
  incidence: 0.12
  female: 0.42
  age: { 0: 0.1, 14: 2, 25: 12, 45: 5, 65: 11, 88: 6 }
  duration: { days: 33, weeks: 55, months: 12 }
  sudden: 0.12
  episodic: 0.08
  risks: { smoker: 3, occupational-fumes: 2.5, industrial-chemicals: 2.5, recent-respiratory-infection: 2 }
  confirm: Anti-GBM antibodies, and linear IgG on kidney biopsy.
  links: {
    haematuria: 0.93, haematuria-visible: 0.42, raised-creatinine: 0.9, proteinuria: 0.88, raised-urea: 0.85,
    red-cell-casts: 0.75, low-haemoglobin: 0.75, haemoptysis: 0.68, cough: 0.68, fatigue: 0.68, breathlessness: 0.62,
    cxr-abnormal: 0.6, dark-urine: 0.5, malaise: 0.48, crackles: 0.45, oliguria: 0.42, raised-blood-pressure: 0.42,
    pallor: 0.4, leg-oedema: 0.38, general-weakness: 0.3, tachypnoea: 0.3, nausea: 0.28, low-oxygen-saturation: 0.28,
    positive-anca: 0.25, poor-appetite: 0.25, fever: 0.2, weight-loss: 0.17, chest-pain: 0.15, facial-swelling: 0.14,
    frothy-urine: 0.12, joint-pain: 0.08, loin-pain: 0.08 }

renal-tubular-acidosis:
  name: Renal tubular acidosis
  synonyms: [distal renal tubular acidosis, Fanconi syndrome, RTA]
  icd10: N25.8
  urgency: routine
  incidence: 0.4
  female: 0.6
  age: { 0: 14, 3: 8, 14: 2, 40: 5, 80: 3 }
  duration: { days: 12, weeks: 25, months: 45, years: 18 }
  sudden: 0.05
  episodic: 0.25
  risks: {
    known-connective-tissue-disease: 20, known-kidney-stones: 8, known-autoimmune-disease: 4, lithium: 4,
    anticonvulsant: 2, consanguinity: 5 }
  confirm: A normal anion gap acidosis with a urine pH that is too high; urine electrolytes.
  links: {
    metabolic-acidosis: 0.95, low-potassium: 0.75, poor-weight-gain: 0.75, general-weakness: 0.58, fatigue: 0.52,
    polyuria: 0.48, thirst: 0.42, imaging-urinary-stone: 0.38, muscle-cramps: 0.28, limb-weakness: 0.28,
    short-stature: 0.3, vomiting: 0.25, poor-appetite: 0.25, constipation: 0.24, nocturia: 0.24, dehydration: 0.24,
    bone-pain: 0.22, low-phosphate: 0.27, loin-pain: 0.2, glycosuria: 0.18, rachitic-signs: 0.2, tachypnoea: 0.15,
    myalgia: 0.15 }
