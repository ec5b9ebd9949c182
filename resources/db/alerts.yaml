# Rules that raise an alert whatever the probabilities say. docs/questions.md gives the format.
# Model-authored, after common UK primary-care practice; not clinically validated.

# Vital signs and the very ill patient. The findings' own thresholds follow the age.
vital-signs-critical:
  name: Vital signs deranged for the age
  urgency: emergency
  needs:
    - [tachycardia-marked, bradycardia-marked, tachypnoea-marked, slow-breathing, very-low-oxygen-saturation, hypotension-severe, very-low-temperature, hyperpyrexia]
vital-signs-pulse-and-pressure:
  name: Vital signs deranged for the age
  urgency: emergency
  needs:
    - [tachycardia]
    - [hypotension, prolonged-capillary-refill]
vital-signs-breathing:
  name: Vital signs deranged for the age
  urgency: same-day
  needs:
    - [tachypnoea, low-oxygen-saturation]
vital-signs-pulse-and-temperature:
  name: Vital signs deranged for the age
  urgency: same-day
  needs:
    - [tachycardia]
    - [fever-high, low-temperature]
sepsis:
  name: Signs of sepsis
  urgency: emergency
  needs:
    - [fever, rigors, low-temperature]
    - [looks-toxic, mottled-skin, confusion, reduced-consciousness, hypotension, prolonged-capillary-refill, oliguria]
meningitis:
  name: Signs of meningitis or meningococcal disease
  urgency: emergency
  needs:
    - [fever, looks-unwell]
    - [non-blanching-rash, bulging-fontanelle]
meningitis-neck:
  name: Signs of meningitis or meningococcal disease
  urgency: emergency
  needs:
    - [meningism]
meningitis-triad:
  name: Signs of meningitis or meningococcal disease
  urgency: emergency
  needs:
    - [fever]
    - [neck-stiffness]
    - [headache, photophobia]
fever-young-infant:
  name: Fever under three months
  urgency: emergency
  ages: [0, 0.25]
  needs:
    - [fever]
fever-high-infant:
  name: High fever under six months
  urgency: same-day
  ages: [0.26, 0.5]
  needs:
    - [fever-high]
fever-prolonged-child:
  name: Fever for five days in a child
  urgency: same-day
  ages: [0, 16]
  needs:
    - [fever-persistent]
fever-five-days-child:
  name: Fever for five days in a child
  urgency: same-day
  ages: [0, 16]
  needs:
    - [fever]
  minDays: 5
fever-neutropenia:
  name: Fever with possible neutropenia or no spleen
  urgency: emergency
  needs:
    - [fever, rigors]
    - [chemotherapy, neutropenia, splenectomy]
fever-immunosuppressed:
  name: Fever with a weakened immune system
  urgency: same-day
  needs:
    - [fever, rigors]
    - [immunosuppressed]
  unlessPresent: [chemotherapy, neutropenia, splenectomy]
fever-tropics:
  name: Fever after travel to the tropics
  urgency: same-day
  needs:
    - [fever, rigors]
    - [travel-tropics]
ill-infant:
  name: Seriously ill infant
  urgency: emergency
  ages: [0, 3]
  needs:
    - [abnormal-cry, infant-apnoea, vomiting-bilious, redcurrant-stool]
consciousness:
  name: Reduced consciousness
  urgency: emergency
  needs:
    - [reduced-consciousness, seizure-prolonged]

# Airway, breathing and circulation
airway:
  name: Airway or breathing at risk
  urgency: emergency
  needs:
    - [stridor, tripod-posture, cyanosis, breathlessness-cannot-speak, tracheal-deviation, floor-of-mouth-swelling, pharyngeal-bulge, throat-membrane]
airway-drooling:
  name: Airway or breathing at risk
  urgency: emergency
  needs:
    - [drooling]
    - [muffled-voice, sore-throat-severe]
anaphylaxis:
  name: Signs of anaphylaxis
  urgency: emergency
  needs:
    - [lip-tongue-swelling, hives]
    - [stridor, wheeze, breathlessness, throat-tightness, hypotension, syncope]
cardiac-pain:
  name: Possible acute coronary syndrome
  urgency: emergency
  needs:
    - [chest-pain-crescendo, ecg-st-elevation, raised-troponin]
cardiac-pain-at-rest:
  name: Possible acute coronary syndrome
  urgency: emergency
  ages: [25, 120]
  needs:
    - [chest-pain-pressure, chest-pain-to-arm, chest-pain-to-jaw]
    - [chest-pain-at-rest, chest-pain-prolonged, sweating, nausea, vomiting]
vascular:
  name: Vascular emergency
  urgency: emergency
  needs:
    - [chest-pain-tearing, cold-pale-limb, ecg-broad-tachycardia, ctpa-filling-defect]
aneurysm:
  name: Vascular emergency
  urgency: emergency
  needs:
    - [pulsatile-abdominal-mass, known-aortic-aneurysm]
    - [abdominal-pain, back-pain, loin-pain, syncope]
hypertensive-emergency:
  name: Very high blood pressure with organ damage
  urgency: emergency
  needs:
    - [very-high-blood-pressure]
    - [papilloedema, retinal-haemorrhages, confusion, chest-pain, seizure]

# Nerves and eyes
stroke:
  name: Signs of stroke
  urgency: emergency
  needs:
    - [hemiparesis, facial-weakness-forehead-spared, dysphasia, numbness-one-side, hemianopia]
  unlessPresent: [deficit-resolved]
stroke-face-and-more:
  name: Signs of stroke
  urgency: emergency
  needs:
    - [facial-weakness]
    - [limb-weakness, slurred-speech]
  unlessPresent: [deficit-resolved]
thunderclap:
  name: Thunderclap headache
  urgency: emergency
  needs:
    - [headache-thunderclap]
head-injury-signs:
  name: High-risk head injury
  urgency: emergency
  needs:
    - [head-injury-lucid-interval, skull-fracture-signs]
head-injury-risk:
  name: High-risk head injury
  urgency: emergency
  needs:
    - [head-injury]
    - [anticoagulant, seizure, confusion, vomiting-persistent, limb-weakness]
cauda-equina-saddle:
  name: Signs of cord or cauda equina compression
  urgency: emergency
  needs:
    - [saddle-anaesthesia, sensory-level]
cauda-equina:
  name: Signs of cord or cauda equina compression
  urgency: emergency
  needs:
    - [back-pain]
    - [urinary-retention, faecal-incontinence, leg-weakness-bilateral]
cauda-equina-sciatica:
  name: Signs of cord or cauda equina compression
  urgency: emergency
  needs:
    - [back-pain-to-leg]
    - [urinary-incontinence, voiding-difficulty]
back-pain-cancer:
  name: Back pain with a history of cancer
  urgency: same-day
  needs:
    - [back-pain]
    - [known-cancer]
spreading-weakness:
  name: Spreading weakness
  urgency: emergency
  needs:
    - [weakness-ascending, weakness-descending]
giant-cell-arteritis:
  name: Signs of giant cell arteritis
  urgency: same-day
  ages: [50, 120]
  needs:
    - [headache]
    - [scalp-tenderness, jaw-claudication, temporal-artery-abnormal]
eye-chemical:
  name: Sight at immediate risk
  urgency: emergency
  needs:
    - [eye-injury-chemical, vision-loss-curtain]
eye-red-painful:
  name: Sight at immediate risk
  urgency: emergency
  needs:
    - [red-eye]
    - [eye-pain]
    - [haloes, pupil-fixed-dilated, vision-loss]

# Abdomen, limbs and skin
acute-abdomen:
  name: Signs of an acute abdomen
  urgency: emergency
  needs:
    - [peritonism, imaging-free-air, vomiting-faeculent, abdominal-pain-out-of-proportion]
strangulation:
  name: Signs of an acute abdomen
  urgency: emergency
  needs:
    - [lump-irreducible, constipation-absolute]
    - [vomiting]
gut-bleeding:
  name: Significant gastrointestinal bleeding
  urgency: emergency
  needs:
    - [haematemesis, melaena, rectal-bleeding-heavy]
torsion:
  name: Possible testicular torsion
  urgency: emergency
  needs:
    - [testicular-pain]
    - [testicular-pain-severe, testis-high-riding, cremasteric-reflex-absent, vomiting]
priapism:
  name: Prolonged erection
  urgency: emergency
  needs:
    - [prolonged-erection]
tissue-at-risk:
  name: Limb or skin at immediate risk
  urgency: emergency
  needs:
    - [tense-compartment, limb-pain-out-of-proportion, skin-pain-disproportionate, genital-necrosis, skin-detachment]
hot-joint:
  name: Hot joint with fever
  urgency: emergency
  needs:
    - [joint-hot]
    - [fever, rigors]
ketoacidosis:
  name: Signs of ketoacidosis
  urgency: emergency
  needs:
    - [raised-glucose, known-type-1-diabetes]
    - [raised-blood-ketones, ketonuria, kussmaul-breathing, ketotic-breath]
child-diabetes:
  name: Possible new diabetes in a child
  urgency: same-day
  ages: [0, 18]
  needs:
    - [thirst]
    - [polyuria, bedwetting-new, weight-loss, raised-glucose, glycosuria]
  unlessPresent: [diabetes]
critical-result:
  name: Critical blood result
  urgency: emergency
  needs:
    - [very-high-glucose, low-glucose, film-blasts]

# Pregnancy
pregnancy-pain-likely:
  name: Abdominal pain with possible pregnancy
  urgency: emergency
  sex: female
  needs:
    - [abdominal-pain]
    - [pregnancy-test-positive, missed-period, pregnant]
    - [vaginal-bleeding, abdominal-pain-to-shoulder, abdominal-pain-severe, syncope, dizziness, adnexal-tenderness, cervical-excitation]
  unlessAbsent: [pregnancy-test-positive, pregnant]
pregnancy-pain-known:
  name: Abdominal pain with possible pregnancy
  urgency: same-day
  sex: female
  needs:
    - [abdominal-pain]
    - [pregnant, pregnancy-test-positive]
pregnancy-pain-lower:
  name: Abdominal pain with possible pregnancy
  urgency: same-day
  sex: female
  ages: [13, 50]
  needs:
    - [abdominal-pain-lower]
  unlessPresent: [hysterectomy, postmenopausal]
  unlessAbsent: [pregnancy-test-positive, pregnant, sexually-active]
pregnancy-pain-unplaced:
  name: Abdominal pain with possible pregnancy
  urgency: same-day
  sex: female
  ages: [13, 50]
  needs:
    - [abdominal-pain]
  unlessPresent: [abdominal-pain-upper, hysterectomy, postmenopausal]
  unlessAbsent: [pregnancy-test-positive, pregnant, sexually-active]
pregnancy-bleeding-late:
  name: Bleeding in later pregnancy
  urgency: emergency
  needs:
    - [vaginal-bleeding, uterus-woody]
    - [pregnant-second-trimester, pregnant-third-trimester]
pre-eclampsia:
  name: Signs of pre-eclampsia
  urgency: emergency
  needs:
    - [pregnant, postpartum]
    - [raised-blood-pressure]
    - [headache, visual-disturbance, proteinuria, abdominal-pain-upper, seizure]
  unlessPresent: [pregnant-first-trimester]
pregnancy-pressure:
  name: Raised blood pressure in pregnancy
  urgency: same-day
  needs:
    - [pregnant]
    - [raised-blood-pressure]
  unlessPresent: [headache, visual-disturbance, proteinuria, abdominal-pain-upper, seizure]

# Harm
suicidal-intent:
  name: Risk of suicide
  urgency: emergency
  needs:
    - [suicidal-intent]
suicidal-thoughts:
  name: Risk of suicide
  urgency: same-day
  needs:
    - [suicidal-thoughts]
overdose:
  name: Overdose or poisoning
  urgency: emergency
  needs:
    - [overdose]
postpartum-psychosis:
  name: Psychosis after childbirth
  urgency: emergency
  needs:
    - [postpartum]
    - [delusions, hallucinations, elevated-mood, thought-disorder]
safeguarding:
  name: Possible non-accidental injury
  urgency: same-day
  needs:
    - [inconsistent-history, bruising-suspicious]
bruised-infant:
  name: Possible non-accidental injury
  urgency: same-day
  ages: [0, 0.5]
  needs:
    - [bruising]

# Urgent referral for suspected cancer
cancer-lung-haemoptysis:
  name: Meets referral criteria for lung cancer
  urgency: urgent-referral
  ages: [40, 120]
  needs:
    - [haemoptysis]
cancer-lung-imaging:
  name: Meets referral criteria for lung cancer
  urgency: urgent-referral
  needs:
    - [cxr-mass]
chest-x-ray-smoker:
  name: Meets criteria for an urgent chest X-ray
  urgency: urgent-referral
  ages: [40, 120]
  needs:
    - [cough, breathlessness, chest-pain]
    - [smoker, ex-smoker, asbestos]
  minDays: 21
  unlessPresent: [cxr-abnormal, haemoptysis]
  unlessAbsent: [cxr-abnormal]
chest-x-ray-signs:
  name: Meets criteria for an urgent chest X-ray
  urgency: urgent-referral
  ages: [40, 120]
  needs:
    - [cough, breathlessness]
    - [weight-loss, clubbing, recurrent-chest-infections]
  unlessPresent: [cxr-abnormal, haemoptysis]
  unlessAbsent: [cxr-abnormal]
cancer-swallowing-progressive:
  name: Meets referral criteria for upper gastrointestinal cancer
  urgency: urgent-referral
  needs:
    - [dysphagia-solids, dysphagia-progressive]
  unlessPresent: [sore-throat]
cancer-swallowing:
  name: Meets referral criteria for upper gastrointestinal cancer
  urgency: urgent-referral
  ages: [40, 120]
  needs:
    - [dysphagia]
  minDays: 21
cancer-dyspepsia:
  name: Meets referral criteria for upper gastrointestinal cancer
  urgency: urgent-referral
  ages: [55, 120]
  needs:
    - [weight-loss]
    - [abdominal-pain-upper, heartburn, indigestion]
cancer-jaundice:
  name: Meets referral criteria for upper gastrointestinal cancer
  urgency: urgent-referral
  ages: [40, 120]
  needs:
    - [jaundice-painless]
cancer-pancreas:
  name: Meets referral criteria for upper gastrointestinal cancer
  urgency: urgent-referral
  ages: [18, 120]
  needs:
    - [imaging-pancreatic-mass, abdominal-mass-upper]
cancer-bowel-test:
  name: Meets referral criteria for bowel cancer
  urgency: urgent-referral
  needs:
    - [faecal-occult-blood, rectal-mass]
cancer-bowel-bleeding:
  name: Meets referral criteria for bowel cancer
  urgency: urgent-referral
  ages: [50, 120]
  needs:
    - [rectal-bleeding]
cancer-bowel-bleeding-younger:
  name: Meets referral criteria for bowel cancer
  urgency: urgent-referral
  ages: [18, 120]
  needs:
    - [rectal-bleeding]
    - [weight-loss, bowel-habit-change, low-ferritin]
cancer-bowel-pain:
  name: Meets referral criteria for bowel cancer
  urgency: urgent-referral
  ages: [40, 120]
  needs:
    - [abdominal-pain]
    - [weight-loss]
  unlessPresent: [abdominal-pain-upper]
  unlessAbsent: [faecal-occult-blood]
cancer-bowel-habit:
  name: Meets referral criteria for bowel cancer
  urgency: urgent-referral
  ages: [60, 120]
  needs:
    - [bowel-habit-change]
  unlessAbsent: [faecal-occult-blood]
cancer-bowel-anaemia:
  name: Meets referral criteria for bowel cancer
  urgency: urgent-referral
  ages: [60, 120]
  needs:
    - [low-haemoglobin]
    - [low-ferritin, microcytosis]
  unlessAbsent: [faecal-occult-blood]
cancer-breast-lump:
  name: Meets referral criteria for breast cancer
  urgency: urgent-referral
  ages: [30, 120]
  needs:
    - [breast-lump]
  unlessPresent: [breast-redness]
cancer-breast-signs:
  name: Meets referral criteria for breast cancer
  urgency: urgent-referral
  needs:
    - [breast-lump-hard, breast-skin-dimpling, nipple-discharge-bloody, imaging-breast-suspicious]
cancer-breast-nipple:
  name: Meets referral criteria for breast cancer
  urgency: urgent-referral
  ages: [50, 120]
  needs:
    - [nipple-retraction, nipple-eczema]
cancer-womb:
  name: Meets referral criteria for gynaecological cancer
  urgency: urgent-referral
  needs:
    - [postmenopausal-bleeding, cervix-mass]
cancer-womb-bleeding:
  name: Meets referral criteria for gynaecological cancer
  urgency: urgent-referral
  sex: female
  ages: [55, 120]
  needs:
    - [vaginal-bleeding]
cancer-ovary-signs:
  name: Meets referral criteria for gynaecological cancer
  urgency: urgent-referral
  sex: female
  ages: [18, 120]
  needs:
    - [pelvic-mass, raised-ca125]
  unlessPresent: [pregnant]
ovary-symptoms:
  name: Meets criteria for a CA125 test
  urgency: urgent-referral
  sex: female
  ages: [50, 120]
  needs:
    - [bloating, early-satiety, pelvic-pain]
  minDays: 21
  unlessPresent: [raised-ca125]
  unlessAbsent: [raised-ca125]
cancer-bladder:
  name: Meets referral criteria for urological cancer
  urgency: urgent-referral
  ages: [45, 120]
  needs:
    - [haematuria-visible]
  unlessPresent: [urine-nitrites, urine-culture-positive]
cancer-prostate:
  name: Meets referral criteria for urological cancer
  urgency: urgent-referral
  needs:
    - [prostate-hard, raised-psa]
  unlessPresent: [prostate-tender]
cancer-testis-or-kidney:
  name: Meets referral criteria for urological cancer
  urgency: urgent-referral
  needs:
    - [testicular-lump, imaging-renal-mass]
cancer-mole:
  name: Meets referral criteria for skin cancer
  urgency: urgent-referral
  needs:
    - [mole]
    - [lesion-changing, lesion-irregular-border, lesion-varied-colour]
cancer-skin-sore:
  name: Meets referral criteria for skin cancer
  urgency: urgent-referral
  ages: [40, 120]
  needs:
    - [skin-not-healing, lesion-keratin-plug]
    - [skin-lesion]
cancer-larynx:
  name: Meets referral criteria for head and neck cancer
  urgency: urgent-referral
  ages: [45, 120]
  needs:
    - [hoarseness]
  minDays: 21
cancer-neck-lump:
  name: Meets referral criteria for head and neck cancer
  urgency: urgent-referral
  ages: [45, 120]
  needs:
    - [neck-lump]
  minDays: 21
cancer-mouth-or-neck:
  name: Meets referral criteria for head and neck cancer
  urgency: urgent-referral
  needs:
    - [mouth-ulcer-persistent, mouth-red-patch, neck-lump-hard, thyroid-hard]
cancer-nodes:
  name: Meets referral criteria for lymphoma or spread to lymph nodes
  urgency: urgent-referral
  needs:
    - [nodes-supraclavicular, nodes-hard, nodes-alcohol-pain]
cancer-lymphoma:
  name: Meets referral criteria for lymphoma or spread to lymph nodes
  urgency: urgent-referral
  needs:
    - [lymphadenopathy, splenomegaly]
    - [night-sweats-drenching, weight-loss]
cancer-sarcoma:
  name: Meets referral criteria for sarcoma
  urgency: urgent-referral
  needs:
    - [deep-limb-mass-growing]
cancer-child:
  name: Meets referral criteria for childhood cancer
  urgency: urgent-referral
  ages: [0, 16]
  needs:
    - [white-pupil, abdominal-mass-loin]
child-blood-count:
  name: Meets criteria for an immediate blood count
  urgency: same-day
  ages: [0, 24]
  needs:
    - [pallor]
    - [bruising, petechiae, bone-pain, hepatomegaly, splenomegaly]
