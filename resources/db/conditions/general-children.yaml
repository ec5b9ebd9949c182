infantile-colic:
  name: Infantile colic
  synonyms: [colic, baby colic]
  icd10: R10.4
  urgency: self-care
  incidence: 110
  age: { 0: 80, 0.12: 100, 0.3: 45, 0.5: 4, 1: 0 }
  duration: { hours: 2, days: 20, weeks: 66, months: 12 }
  sudden: 0.25
  episodic: 0.92
  risks: { passive-smoking: 1.5 }
  confirm: Bouts of crying in a thriving baby under five months with a normal examination.
  links: { excessive-crying: 0.95, crying-inconsolable: 0.78, crying-evening: 0.75, crying-draws-up-legs: 0.68, crying-with-feeds: 0.17, flatulence: 0.42, flushing: 0.3, irritability: 0.42, insomnia: 0.3, abdominal-pain: 0.14, abdominal-pain-colicky: 0.12, bloating: 0.12, regurgitation: 0.1, poor-feeding: 0.07 }
teething:
  name: Teething
  synonyms: [teething syndrome, tooth eruption]
  icd10: K00.7
  urgency: self-care
  incidence: 110
  age: { 0: 1, 0.3: 25, 0.6: 100, 1.3: 80, 2.5: 20, 3.5: 0 }
  duration: { hours: 10, days: 72, weeks: 18 }
  sudden: 0.04
  episodic: 0.42
  confirm: An erupting tooth in a well child; it does not explain a temperature of 38 °C or more.
  links: { gum-chewing: 0.87, drooling: 0.82, excessive-crying: 0.82, irritability: 0.52, gums-swollen: 0.58, insomnia: 0.45, poor-feeding: 0.33, poor-appetite: 0.25, flushing: 0.3, fever: 0.18, fever-low-grade: 0.17, raised-temperature: 0.03, fever-high: 0.002, sore-mouth: 0.17, ear-pain: 0.1, skin-around-mouth: 0.12, diarrhoea: 0.07 }
faltering-growth:
  name: Faltering growth from low intake
  synonyms: [failure to thrive, faltering growth, non-organic failure to thrive, underfeeding]
  icd10: R62.8
  urgency: routine
  incidence: 40
  age: { 0: 100, 1: 65, 2: 25, 5: 4, 12: 0.5, 16: 0 }
  duration: { days: 3, weeks: 40, months: 54, years: 3 }
  sudden: 0.01
  episodic: 0.02
  risks: { prematurity: 3, poor-diet: 4, breastfed: 1.5, abuse: 4, known-neurodisability: 4 }
  confirm: Serial weights on a growth chart and an observed feed; test only if there are other signs.
  links: { poor-weight-gain: 0.95, poor-feeding: 0.62, poor-latch: 0.25, underweight: 0.55, poor-appetite: 0.42, weight-loss: 0.2, excessive-crying: 0.33, irritability: 0.17, listless-child: 0.17, short-stature: 0.17, developmental-delay: 0.12, pallor: 0.14, fewer-wet-nappies: 0.12, constipation: 0.1, muscle-wasting: 0.1, low-ferritin: 0.25 }
neonatal-jaundice:
  name: Physiological or breast-milk jaundice
  synonyms: [neonatal jaundice, physiological jaundice, breast milk jaundice, breastfeeding jaundice]
  icd10: P59.9
  urgency: same-day
  incidence: 90
  female: 0.46
  age: { 0: 100, 0.06: 60, 0.15: 12, 0.3: 0.5, 1: 0 }
  duration: { hours: 14, days: 62, weeks: 24 }
  sudden: 0.02
  episodic: 0.01
  risks: { breastfed: 3, prematurity: 3, birth-complications: 2, origin-east-asian: 1.8 }
  confirm: Bilirubin on a treatment chart; a conjugated fraction if it lasts beyond two weeks.
  links: { jaundice: 0.95, jaundice-painless: 0.5, skin-yellow: 0.25, skin-face: 0.14, raised-bilirubin: 0.95, bilirubin-unconjugated: 0.94, bilirubin-conjugated: 0.005, poor-feeding: 0.17, poor-latch: 0.1, listless-child: 0.1, daytime-sleepiness: 0.12, weight-loss: 0.1, poor-weight-gain: 0.08, fewer-wet-nappies: 0.07 }
haemolytic-disease-of-newborn:
  name: Haemolytic disease of the newborn
  synonyms: [ABO incompatibility, rhesus disease, Rh incompatibility, erythroblastosis fetalis]
  icd10: P55.9
  urgency: emergency
  incidence: 2.5
  age: { 0: 100, 0.03: 25, 0.12: 2, 0.3: 0.1, 1: 0 }
  duration: { hours: 72, days: 26, weeks: 2 }
  sudden: 0.15
  episodic: 0.01
  confirm: Bilirubin within hours, blood groups of mother and baby, and an antiglobulin test.
  links: { jaundice: 0.95, pallor: 0.52, hepatomegaly: 0.35, splenomegaly: 0.38, poor-feeding: 0.38, listless-child: 0.38, floppy-infant: 0.14, abnormal-cry: 0.1, generalised-oedema: 0.08, tachycardia: 0.25, tachypnoea: 0.17, raised-bilirubin: 0.95, bilirubin-unconjugated: 0.94, positive-coombs: 0.87, low-haemoglobin: 0.68, haemolysis-markers: 0.82, film-spherocytes: 0.38 }
neonatal-sepsis:
  name: Neonatal sepsis
  synonyms: [sepsis of the newborn, group B streptococcal sepsis, late-onset neonatal infection]
  icd10: P36.9
  urgency: emergency
  incidence: 4
  female: 0.44
  age: { 0: 100, 0.08: 45, 0.25: 6, 0.5: 0.2, 1: 0 }
  duration: { hours: 75, days: 25 }
  sudden: 0.3
  episodic: 0.02
  risks: { prematurity: 6, birth-complications: 5 }
  confirm: Blood, urine and cerebrospinal fluid cultures in hospital.
  links: { poor-feeding: 0.85, listless-child: 0.78, fever: 0.58, raised-temperature: 0.52, low-temperature: 0.27, fatigue: 0.42, reduced-consciousness: 0.3, excessive-crying: 0.42, irritability: 0.35, abnormal-cry: 0.33, floppy-infant: 0.45, tachypnoea: 0.58, respiratory-distress: 0.48, infant-apnoea: 0.27, tachycardia: 0.62, mottled-skin: 0.35, pallor: 0.33, cyanosis: 0.17, prolonged-capillary-refill: 0.45, jaundice: 0.3, vomiting: 0.27, abdominal-distension: 0.2, fewer-wet-nappies: 0.35, bulging-fontanelle: 0.12, seizure: 0.08, umbilical-redness: 0.09, looks-unwell: 0.8, low-oxygen-saturation: 0.33, hypotension: 0.22, raised-crp: 0.82, raised-white-cells: 0.42, low-white-cells: 0.22, low-platelets: 0.3, low-glucose: 0.2, positive-blood-culture: 0.62 }
congenital-infection:
  name: Congenital infection
  synonyms: [TORCH infection, congenital cytomegalovirus infection, congenital rubella syndrome, congenital toxoplasmosis]
  icd10: P35.9
  urgency: urgent-referral
  incidence: 0.6
  age: { 0: 100, 0.3: 25, 1: 6, 3: 0.5, 6: 0 }
  duration: { hours: 22, days: 28, weeks: 25, months: 25 }
  sudden: 0.02
  episodic: 0.02
  risks: { prematurity: 3, born-abroad: 2, unvaccinated: 2, cat-contact: 1.5 }
  confirm: Urine or saliva PCR for cytomegalovirus in the first three weeks; serology of mother and baby.
  links: { small-head: 0.48, jaundice: 0.55, hepatomegaly: 0.55, splenomegaly: 0.52, petechiae: 0.52, purpura: 0.27, hearing-loss: 0.48, hearing-loss-sensorineural: 0.42, poor-weight-gain: 0.45, poor-feeding: 0.33, seizure: 0.2, floppy-infant: 0.22, developmental-delay: 0.33, lens-opacity: 0.14, retinal-infiltrate: 0.25, heart-murmur: 0.14, large-head: 0.08, low-platelets: 0.58, bilirubin-conjugated: 0.42, raised-alt: 0.52, brain-imaging-abnormal: 0.58 }
cows-milk-allergy:
  name: Cow's milk protein allergy
  synonyms: [CMPA, cow's milk allergy, milk protein intolerance, allergic proctocolitis]
  icd10: K52.2
  urgency: routine
  incidence: 40
  age: { 0: 75, 0.25: 100, 0.7: 45, 1.5: 8, 4: 1, 10: 0.05, 16: 0 }
  duration: { hours: 4, days: 16, weeks: 58, months: 22 }
  sudden: 0.1
  episodic: 0.48
  risks: { cows-milk: 6, family-atopy: 2.5, known-eczema: 4 }
  confirm: Symptoms settle on exclusion for two to four weeks and return on reintroduction.
  links: { after-cows-milk: 0.52, symptoms-after-dairy: 0.42, excessive-crying: 0.72, crying-with-feeds: 0.48, crying-draws-up-legs: 0.3, crying-inconsolable: 0.22, vomiting: 0.52, vomiting-after-meals: 0.38, regurgitation: 0.42, diarrhoea: 0.55, diarrhoea-bloody: 0.2, rectal-bleeding: 0.27, stool-mucus: 0.33, constipation: 0.14, rash: 0.48, rash-eczematous: 0.4, hives: 0.12, itch: 0.25, dry-skin: 0.22, poor-feeding: 0.38, poor-weight-gain: 0.27, bloating: 0.22, flatulence: 0.27, abdominal-pain: 0.17, irritability: 0.33, insomnia: 0.22, blocked-nose: 0.1, wheeze: 0.06, lip-tongue-swelling: 0.04, eosinophilia: 0.2, raised-ige: 0.3 }
kawasaki-disease:
  name: Kawasaki disease
  synonyms: [mucocutaneous lymph node syndrome, Kawasaki syndrome]
  icd10: M30.3
  urgency: emergency
  incidence: 0.9
  female: 0.4
  age: { 0: 35, 1: 100, 3: 70, 6: 18, 11: 2, 18: 0.05, 35: 0.005 }
  duration: { days: 64, weeks: 36 }
  sudden: 0.15
  episodic: 0.02
  risks: { origin-east-asian: 5, origin-african: 1.6, origin-south-asian: 1.6 }
  confirm: Five days of fever with four of the five principal features; echocardiogram.
  links: { fever: 0.95, raised-temperature: 0.93, fever-high: 0.8, fever-persistent: 0.88, red-eye: 0.88, red-eye-bilateral: 0.87, cracked-lips: 0.82, strawberry-tongue: 0.7, throat-red: 0.52, rash: 0.87, rash-maculopapular: 0.62, skin-trunk: 0.72, skin-widespread: 0.52, skin-red: 0.72, skin-groin: 0.25, skin-palms: 0.45, skin-soles: 0.4, red-swollen-extremities: 0.75, hand-swelling: 0.35, foot-swelling: 0.3, skin-peeling: 0.35, lymphadenopathy: 0.62, nodes-cervical: 0.61, neck-lump: 0.17, irritability: 0.72, excessive-crying: 0.8, poor-feeding: 0.48, poor-appetite: 0.45, listless-child: 0.42, vomiting: 0.3, diarrhoea: 0.22, abdominal-pain: 0.18, joint-pain: 0.17, cough: 0.17, tachycardia: 0.62, looks-unwell: 0.6, raised-crp: 0.94, raised-esr: 0.92, raised-white-cells: 0.72, raised-platelets: 0.52, low-haemoglobin: 0.42, raised-alt: 0.38, urine-leucocytes: 0.38, low-albumin: 0.38 }
multisystem-inflammatory-syndrome:
  name: Multisystem inflammatory syndrome in children
  synonyms: [MIS-C, PIMS-TS, paediatric inflammatory multisystem syndrome]
  icd10: M35.8
  urgency: emergency
  incidence: 0.1
  female: 0.4
  age: { 0: 3, 8: 12, 15: 6, 22: 0.5, 45: 0.03 }
  duration: { days: 85, weeks: 15 }
  sudden: 0.12
  episodic: 0.02
  risks: { recent-covid: 80, covid-contact: 10, origin-african: 2 }
  confirm: Fever with raised inflammatory markers and organ involvement weeks after COVID-19; echocardiogram.
  links: { fever: 0.95, fever-high: 0.75, fever-persistent: 0.58, abdominal-pain: 0.68, vomiting: 0.6, diarrhoea: 0.52, rash: 0.58, red-eye-bilateral: 0.55, cracked-lips: 0.35, strawberry-tongue: 0.17, red-swollen-extremities: 0.27, nodes-cervical: 0.25, headache: 0.35, confusion: 0.14, fatigue: 0.55, myalgia: 0.27, tachycardia: 0.82, hypotension: 0.48, breathlessness: 0.25, looks-unwell: 0.78, raised-crp: 0.95, very-high-crp: 0.78, raised-ferritin: 0.68, raised-d-dimer: 0.87, raised-troponin: 0.55, raised-bnp: 0.72, low-platelets: 0.38, echo-low-ef: 0.38 }
pfapa:
  name: PFAPA syndrome
  synonyms: [periodic fever with aphthous stomatitis pharyngitis and adenitis, periodic fever syndrome]
  icd10: D89.8
  urgency: routine
  incidence: 1
  female: 0.44
  age: { 0: 10, 2: 100, 5: 55, 10: 8, 20: 0.4, 45: 0.02 }
  duration: { days: 10, months: 55, years: 35 }
  sudden: 0.42
  episodic: 0.95
  confirm: A fever diary showing regular attacks with health and normal growth between them.
  links: { fever: 0.95, fever-high: 0.78, fever-swinging: 0.55, sore-throat: 0.78, throat-red: 0.75, tonsillar-exudate: 0.35, mouth-ulcers: 0.6, mouth-ulcers-recurrent: 0.45, mouth-ulcers-aphthous: 0.45, nodes-cervical: 0.78, nodes-tender: 0.48, headache: 0.3, abdominal-pain: 0.35, malaise: 0.48, chills: 0.3, joint-pain: 0.17, poor-appetite: 0.33, raised-crp: 0.88, raised-white-cells: 0.65 }
reye-syndrome:
  name: Reye's syndrome
  icd10: G93.7
  urgency: emergency
  incidence: 0.05
  age: { 0: 4, 7: 12, 14: 7, 20: 0.3, 40: 0.01 }
  duration: { hours: 48, days: 52 }
  sudden: 0.42
  episodic: 0.02
  risks: { antiplatelet: 100, recent-respiratory-infection: 15, known-chickenpox: 3 }
  confirm: Ammonia, glucose, transaminases and clotting; exclude inborn errors of metabolism.
  links: { vomiting: 0.93, vomiting-persistent: 0.75, confusion: 0.82, reduced-consciousness: 0.75, fatigue: 0.52, irritability: 0.48, agitation: 0.35, personality-change: 0.25, seizure: 0.33, hepatomegaly: 0.58, recent-cold: 0.72, tachypnoea: 0.38, hyperreflexia: 0.3, papilloedema: 0.17, listless-child: 0.72, raised-alt: 0.94, raised-ammonia: 0.9, low-glucose: 0.52, prolonged-inr: 0.72 }
non-accidental-injury:
  name: Non-accidental injury
  synonyms: [child abuse, physical abuse, child maltreatment, abusive head trauma, shaken baby syndrome]
  icd10: T74.1
  urgency: emergency
  incidence: 18
  female: 0.46
  age: { 0: 100, 1: 60, 4: 32, 12: 18, 17: 8, 19: 0 }
  duration: { hours: 42, days: 38, weeks: 12, months: 8 }
  sudden: 0.45
  episodic: 0.28
  risks: { abuse: 30, known-neurodisability: 3, prematurity: 2, family-addiction: 3 }
  confirm: Same-day paediatric safeguarding assessment, with skeletal survey and clotting tests.
  links: { bruising: 0.78, bruising-suspicious: 0.62, inconsistent-history: 0.72, injury: 0.52, injury-fall: 0.3, burn-injury: 0.12, head-injury: 0.16, xray-fracture: 0.3, limb-pain: 0.25, limb-swelling: 0.2, bony-tenderness: 0.2, not-using-arm: 0.1, limp: 0.07, excessive-crying: 0.42, irritability: 0.22, listless-child: 0.2, poor-feeding: 0.2, vomiting: 0.14, seizure: 0.08, reduced-consciousness: 0.1, bulging-fontanelle: 0.1, retinal-haemorrhages: 0.16, infant-apnoea: 0.07, poor-weight-gain: 0.2, social-withdrawal: 0.22, self-neglect: 0.14, developmental-delay: 0.12, petechiae: 0.07, brain-imaging-crescent: 0.14 }
neuroblastoma:
  name: Neuroblastoma
  icd10: C74.9
  urgency: urgent-referral
  incidence: 0.16
  age: { 0: 100, 2: 70, 5: 18, 10: 2.5, 20: 0.2, 40: 0.01 }
  duration: { days: 8, weeks: 60, months: 32 }
  sudden: 0.02
  episodic: 0.06
  confirm: Abdominal ultrasound and urinary catecholamine metabolites.
  links: { abdominal-mass: 0.72, abdominal-mass-loin: 0.33, abdominal-mass-upper: 0.33, abdominal-distension: 0.48, abdominal-pain: 0.38, weight-loss: 0.42, poor-weight-gain: 0.35, poor-appetite: 0.45, fever: 0.35, fatigue: 0.45, pallor: 0.42, bone-pain: 0.35, limp: 0.22, excessive-crying: 0.38, irritability: 0.33, bruising: 0.2, skin-around-eyes: 0.14, proptosis: 0.12, raised-blood-pressure: 0.2, hepatomegaly: 0.2, constipation: 0.14, diarrhoea: 0.06, myoclonus: 0.06, nystagmus: 0.05, horner-sign: 0.04, leg-weakness: 0.06, skin-nodules: 0.06, low-haemoglobin: 0.48, raised-metanephrines: 0.9, imaging-adrenal-mass: 0.62, raised-ldh: 0.58 }
wilms-tumour:
  name: Wilms' tumour
  synonyms: [nephroblastoma]
  icd10: C64
  urgency: urgent-referral
  incidence: 0.14
  age: { 0: 40, 3: 100, 6: 35, 10: 5, 18: 0.3, 35: 0.01 }
  duration: { hours: 8, days: 37, weeks: 45, months: 10 }
  sudden: 0.06
  episodic: 0.04
  risks: { family-genetic-disease: 3, known-urinary-tract-abnormality: 4 }
  confirm: Abdominal ultrasound within 48 hours.
  links: { abdominal-mass: 0.92, abdominal-mass-loin: 0.68, abdominal-distension: 0.55, abdominal-pain: 0.35, loin-pain: 0.12, haematuria: 0.3, haematuria-visible: 0.2, haematuria-painless: 0.16, raised-blood-pressure: 0.33, fever: 0.2, poor-appetite: 0.22, weight-loss: 0.14, vomiting: 0.1, constipation: 0.12, pallor: 0.14, fatigue: 0.14, low-haemoglobin: 0.22, imaging-renal-mass: 0.95 }
langerhans-histiocytosis:
  name: Langerhans cell histiocytosis
  synonyms: [histiocytosis X, eosinophilic granuloma]
  icd10: C96.6
  urgency: urgent-referral
  incidence: 0.15
  female: 0.42
  age: { 0: 60, 2: 55, 8: 18, 18: 4, 70: 1.5 }
  duration: { weeks: 28, months: 66, years: 6 }
  sudden: 0.02
  episodic: 0.14
  confirm: Biopsy of a bone or skin lesion.
  links: { bone-pain: 0.55, deep-limb-mass: 0.33, bony-tenderness: 0.33, rash: 0.45, skin-scalp: 0.35, skin-scale-greasy: 0.27, skin-nappy-area: 0.27, papules: 0.3, petechiae: 0.12, ear-discharge: 0.2, polyuria: 0.2, thirst: 0.2, lymphadenopathy: 0.22, hepatomegaly: 0.16, splenomegaly: 0.12, fever: 0.22, poor-weight-gain: 0.2, proptosis: 0.08, limp: 0.14, imaging-lytic-lesion: 0.78 }
congenital-hypothyroidism:
  name: Congenital hypothyroidism
  synonyms: [cretinism, thyroid dysgenesis]
  icd10: E03.1
  urgency: urgent-referral
  incidence: 0.4
  female: 0.64
  age: { 0: 100, 0.3: 55, 1: 8, 3: 1, 8: 0 }
  duration: { days: 12, weeks: 55, months: 33 }
  sudden: 0.01
  episodic: 0.01
  risks: { born-abroad: 6, known-down-syndrome: 10, consanguinity: 3 }
  confirm: TSH and free T4 without delay.
  links: { poor-feeding: 0.68, constipation: 0.65, jaundice: 0.58, listless-child: 0.62, daytime-sleepiness: 0.48, fatigue: 0.38, floppy-infant: 0.62, tongue-large: 0.58, bulge-umbilical: 0.52, wide-fontanelle: 0.52, hoarseness: 0.42, dry-skin: 0.45, facial-swelling: 0.35, coarse-features: 0.3, mottled-skin: 0.22, low-temperature: 0.22, cold-extremities: 0.22, abdominal-distension: 0.3, developmental-delay: 0.3, poor-weight-gain: 0.22, bradycardia: 0.17, goitre: 0.08, raised-tsh: 0.94, low-t4: 0.92, bilirubin-unconjugated: 0.5 }
congenital-adrenal-hyperplasia:
  name: Congenital adrenal hyperplasia
  synonyms: [CAH, 21-hydroxylase deficiency, salt-wasting crisis]
  icd10: E25.0
  urgency: emergency
  incidence: 0.15
  age: { 0: 400, 0.2: 60, 1: 6, 7: 6, 20: 2, 40: 0.2, 60: 0 }
  duration: { hours: 15, days: 42, weeks: 13, months: 18, years: 12 }
  sudden: 0.12
  episodic: 0.03
  risks: { consanguinity: 6, family-genetic-disease: 8 }
  confirm: 17-hydroxyprogesterone with electrolytes and glucose.
  links: { ambiguous-genitalia: 0.48, vomiting: 0.55, poor-feeding: 0.68, dehydration: 0.52, weight-loss: 0.35, poor-weight-gain: 0.48, listless-child: 0.58, hypotension: 0.38, tachycardia: 0.38, hyperpigmentation: 0.33, fewer-wet-nappies: 0.25, early-puberty: 0.22, tall-stature: 0.12, hirsutism: 0.2, acne-spots: 0.16, irregular-periods: 0.65, low-sodium: 0.62, raised-potassium: 0.6, low-glucose: 0.3, metabolic-acidosis: 0.35, raised-androgens: 0.94, low-cortisol: 0.55 }
precocious-puberty:
  name: Precocious puberty
  synonyms: [central precocious puberty, early puberty]
  icd10: E30.1
  urgency: routine
  incidence: 3
  female: 0.87
  age: { 0: 2, 3: 10, 7: 100, 9: 35, 11: 0 }
  duration: { weeks: 12, months: 76, years: 12 }
  sudden: 0.01
  episodic: 0.02
  risks: { obesity: 2, known-brain-injury: 4, radiotherapy: 5 }
  confirm: Pubertal staging, bone age and gonadotrophins; brain MRI in boys and young girls.
  links: { early-puberty: 0.95, tall-stature: 0.62, acne-spots: 0.3, oily-skin: 0.17, vaginal-bleeding: 0.22, vaginal-discharge: 0.14, breast-lump: 0.14, breast-pain: 0.14, mood-swings: 0.25, weight-gain: 0.17, headache: 0.07, cafe-au-lait: 0.04, raised-fsh: 0.48, raised-androgens: 0.25 }
constitutional-delay:
  name: Constitutional delay of growth and puberty
  synonyms: [delayed puberty, constitutional growth delay]
  icd10: E30.0
  urgency: routine
  incidence: 10
  female: 0.27
  age: { 2: 0, 6: 6, 11: 20, 14: 100, 16: 60, 19: 3, 22: 0 }
  duration: { months: 20, years: 80 }
  sudden: 0.01
  episodic: 0.01
  confirm: Delayed bone age with normal growth velocity and screening tests, often with a late-developing parent.
  links: { late-puberty: 0.92, short-stature: 0.87, delayed-bone-age: 0.92, amenorrhoea-primary: 0.72, small-testes: 0.62, hair-loss-body: 0.42, underweight: 0.17, low-mood: 0.1, anxiety: 0.1, low-gonadotrophins: 0.58, low-testosterone: 0.68 }
familial-short-stature:
  name: Familial short stature
  synonyms: [idiopathic short stature]
  icd10: E34.3
  urgency: self-care
  incidence: 14
  female: 0.42
  age: { 0: 2, 3: 8, 11: 12, 16: 5, 20: 0 }
  duration: { months: 12, years: 88 }
  sudden: 0.01
  episodic: 0.01
  confirm: Height within the mid-parental range, with normal growth velocity and bone age.
  links: { short-stature: 0.95, short-limbs: 0.003, poor-weight-gain: 0.1, underweight: 0.06, anxiety: 0.05 }
growth-hormone-deficiency:
  name: Growth hormone deficiency
  synonyms: [pituitary dwarfism]
  icd10: E23.0
  urgency: routine
  incidence: 0.5
  female: 0.36
  age: { 0: 3, 5: 12, 12: 11, 17: 2, 21: 0 }
  duration: { months: 22, years: 78 }
  sudden: 0.01
  episodic: 0.01
  risks: { radiotherapy: 20, known-brain-injury: 6, breech-birth: 2, birth-complications: 2 }
  confirm: Slow growth velocity, low IGF-1 and a stimulation test; pituitary MRI.
  links: { short-stature: 0.95, delayed-bone-age: 0.9, central-obesity: 0.42, poor-weight-gain: 0.25, late-puberty: 0.52, fatigue: 0.22, coarse-features: 0.12, low-glucose: 0.1, headache: 0.08, general-weakness: 0.12, brain-imaging-pituitary: 0.3 }
kallmann-syndrome:
  name: Kallmann syndrome
  synonyms: [congenital hypogonadotrophic hypogonadism]
  icd10: E23.0
  urgency: routine
  incidence: 0.08
  female: 0.2
  age: { 0: 0.5, 12: 2, 17: 25, 25: 7, 45: 0.5, 70: 0.05 }
  duration: { months: 8, years: 92 }
  sudden: 0.01
  episodic: 0.01
  risks: { known-undescended-testis: 10, family-genetic-disease: 5 }
  confirm: Low sex hormones with low gonadotrophins, a smell test and MRI.
  links: { late-puberty: 0.94, loss-of-smell: 0.87, small-testes: 0.9, amenorrhoea-primary: 0.88, hair-loss-body: 0.72, infertility: 0.42, low-libido: 0.48, erectile-difficulty: 0.35, tall-stature: 0.33, testis-absent: 0.25, gynaecomastia: 0.17, cleft-palate: 0.08, hearing-loss: 0.08, delayed-bone-age: 0.68, low-gonadotrophins: 0.94, low-testosterone: 0.95 }
turner-syndrome:
  name: Turner syndrome
  synonyms: ["45,X", monosomy X]
  icd10: Q96.9
  urgency: routine
  incidence: 0.6
  female: 1
  age: { 0: 20, 2: 5, 9: 10, 15: 22, 22: 4, 40: 0.4, 65: 0.05 }
  duration: { days: 4, months: 16, years: 80 }
  sudden: 0.01
  episodic: 0.01
  risks: { known-congenital-heart-disease: 8, known-hypothyroidism: 3, known-ear-disease: 2 }
  confirm: Karyotype.
  links: { short-stature: 0.94, late-puberty: 0.82, amenorrhoea-primary: 0.78, missed-period: 0.85, dysmorphic: 0.8, dysmorphic-webbed-neck: 0.72, infertility: 0.45, non-pitting-oedema: 0.2, red-swollen-extremities: 0.14, heart-murmur: 0.3, weak-femoral-pulses: 0.12, raised-blood-pressure: 0.22, hearing-loss: 0.2, mole: 0.14, school-difficulty: 0.14, delayed-bone-age: 0.48, raised-fsh: 0.88, raised-tsh: 0.14 }
klinefelter-syndrome:
  name: Klinefelter syndrome
  synonyms: ["47,XXY"]
  icd10: Q98.4
  urgency: routine
  incidence: 1.2
  female: 0
  age: { 0: 1, 10: 2, 16: 12, 31: 14, 50: 3, 80: 0.5 }
  duration: { months: 17, years: 83 }
  sudden: 0.01
  episodic: 0.01
  risks: { known-undescended-testis: 4, known-neurodevelopmental-disorder: 3 }
  confirm: Karyotype, with testosterone and gonadotrophins.
  links: { small-testes: 0.94, infertility: 0.75, tall-stature: 0.72, gynaecomastia: 0.58, hair-loss-body: 0.65, late-puberty: 0.3, low-libido: 0.42, erectile-difficulty: 0.27, fatigue: 0.28, school-difficulty: 0.38, speech-delay: 0.2, central-obesity: 0.27, general-weakness: 0.17, marfanoid-build: 0.17, low-mood: 0.16, bone-density-low: 0.27, low-testosterone: 0.75, raised-fsh: 0.92 }
down-syndrome:
  name: Down syndrome
  synonyms: [trisomy 21, Down's syndrome]
  icd10: Q90.9
  urgency: urgent-referral
  incidence: 1
  age: { 0: 100, 0.3: 15, 1: 3, 5: 0.4, 20: 0.03, 60: 0.005 }
  duration: { hours: 28, days: 27, weeks: 15, months: 20, years: 10 }
  sudden: 0.01
  episodic: 0.01
  risks: { known-congenital-heart-disease: 10, known-down-syndrome: 100 }
  confirm: Karyotype; echocardiogram.
  links: { dysmorphic: 0.95, dysmorphic-upslanting: 0.92, floppy-infant: 0.8, tongue-large: 0.58, poor-feeding: 0.45, developmental-delay: 0.62, motor-delay: 0.52, heart-murmur: 0.45, joint-hypermobility: 0.48, short-stature: 0.4, small-head: 0.27, poor-weight-gain: 0.27, jaundice: 0.2, constipation: 0.2, hearing-loss: 0.22, squint: 0.17, bulge-umbilical: 0.14, vomiting-bilious: 0.05 }
edwards-patau-syndrome:
  name: Trisomy 18 or 13
  synonyms: [Edwards syndrome, Patau syndrome, trisomy 18, trisomy 13]
  icd10: Q91.3
  urgency: urgent-referral
  incidence: 0.1
  female: 0.62
  age: { 0: 100, 0.1: 10, 1: 0.3, 5: 0 }
  duration: { hours: 65, days: 28, weeks: 7 }
  sudden: 0.01
  episodic: 0.01
  confirm: Karyotype.
  links: { dysmorphic: 0.95, dysmorphic-clenched-hands: 0.88, small-head: 0.68, cleft-palate: 0.35, heart-murmur: 0.75, poor-feeding: 0.82, poor-weight-gain: 0.72, infant-apnoea: 0.42, floppy-infant: 0.38, spasticity: 0.27, abnormal-cry: 0.35, bulge-umbilical: 0.25, seizure: 0.2, cyanosis: 0.22 }
fragile-x-syndrome:
  name: Fragile X syndrome
  icd10: Q99.2
  urgency: routine
  incidence: 0.25
  female: 0.22
  age: { 0: 2, 3: 20, 9: 11, 16: 4, 35: 0.3, 70: 0.02 }
  duration: { months: 14, years: 86 }
  sudden: 0.01
  episodic: 0.01
  risks: { family-neurodevelopmental-disorder: 8, family-genetic-disease: 8, known-neurodevelopmental-disorder: 8 }
  confirm: FMR1 repeat testing.
  links: { developmental-delay: 0.93, speech-delay: 0.85, motor-delay: 0.48, school-difficulty: 0.75, dysmorphic: 0.78, dysmorphic-long-face: 0.75, hyperactivity: 0.62, inattention: 0.62, social-communication-difficulty: 0.58, repetitive-behaviour: 0.55, anxiety: 0.42, sensory-sensitivity: 0.38, joint-hypermobility: 0.48, large-head: 0.3, coarse-features: 0.25, flat-foot: 0.27, aggression: 0.22, seizure: 0.12, murmur-click: 0.08 }
prader-willi-syndrome:
  name: Prader-Willi syndrome
  icd10: Q87.1
  urgency: routine
  incidence: 0.07
  age: { 0: 50, 1: 12, 5: 12, 14: 3, 30: 0.2, 55: 0 }
  duration: { days: 14, weeks: 10, months: 20, years: 56 }
  sudden: 0.01
  episodic: 0.01
  confirm: DNA methylation testing of chromosome 15.
  links: { floppy-infant: 0.9, poor-feeding: 0.72, abnormal-cry: 0.42, increased-appetite: 0.68, weight-gain: 0.62, central-obesity: 0.58, binge-eating: 0.3, developmental-delay: 0.85, school-difficulty: 0.48, short-stature: 0.62, dysmorphic: 0.65, testis-absent: 0.68, small-testes: 0.68, late-puberty: 0.72, aggression: 0.33, defiance: 0.35, daytime-sleepiness: 0.33, squint: 0.27, poor-weight-gain: 0.25 }
angelman-syndrome:
  name: Angelman syndrome
  icd10: Q93.5
  urgency: routine
  incidence: 0.06
  age: { 0: 4, 2: 25, 6: 9, 15: 1, 35: 0.03 }
  duration: { months: 30, years: 70 }
  sudden: 0.01
  episodic: 0.05
  confirm: DNA methylation and UBE3A testing.
  links: { developmental-delay: 0.95, speech-delay: 0.94, motor-delay: 0.85, gait-ataxic: 0.72, seizure: 0.75, small-head: 0.68, elevated-mood: 0.52, repetitive-behaviour: 0.62, hyperactivity: 0.58, insomnia: 0.55, tremor: 0.35, drooling: 0.38, dysmorphic: 0.42, squint: 0.3, eeg-epileptiform: 0.8 }
digeorge-syndrome:
  name: 22q11 deletion syndrome
  synonyms: [DiGeorge syndrome, velocardiofacial syndrome]
  icd10: D82.1
  urgency: urgent-referral
  incidence: 0.25
  age: { 0: 100, 1: 18, 6: 7, 18: 1, 45: 0.1 }
  duration: { hours: 14, days: 22, weeks: 14, months: 22, years: 28 }
  sudden: 0.06
  episodic: 0.25
  risks: { known-congenital-heart-disease: 25, family-genetic-disease: 4 }
  confirm: Chromosomal microarray; calcium, lymphocyte subsets and echocardiogram.
  links: { dysmorphic: 0.8, cleft-palate: 0.48, heart-murmur: 0.68, cyanosis: 0.3, recurrent-infections: 0.58, recurrent-chest-infections: 0.3, tetany: 0.33, seizure: 0.3, poor-feeding: 0.48, nasal-voice: 0.35, developmental-delay: 0.58, speech-delay: 0.48, school-difficulty: 0.3, poor-weight-gain: 0.35, low-calcium: 0.58, low-pth: 0.52, low-white-cells: 0.35 }
williams-syndrome:
  name: Williams syndrome
  icd10: Q93.8
  urgency: routine
  incidence: 0.08
  age: { 0: 20, 2: 20, 7: 8, 16: 1, 40: 0.05 }
  duration: { months: 35, years: 65 }
  sudden: 0.01
  episodic: 0.01
  risks: { known-congenital-heart-disease: 10 }
  confirm: Chromosomal microarray; calcium and echocardiogram.
  links: { dysmorphic: 0.94, dysmorphic-elfin: 0.87, developmental-delay: 0.87, school-difficulty: 0.55, murmur-ejection-systolic: 0.7, short-stature: 0.48, poor-weight-gain: 0.52, poor-feeding: 0.45, hyperacusis: 0.52, anxiety: 0.38, inattention: 0.42, constipation: 0.33, raised-blood-pressure: 0.3, joint-hypermobility: 0.3, raised-calcium: 0.3 }
noonan-syndrome:
  name: Noonan syndrome
  icd10: Q87.1
  urgency: routine
  incidence: 0.35
  age: { 0: 35, 2: 14, 10: 9, 18: 2, 45: 0.2 }
  duration: { weeks: 8, months: 22, years: 70 }
  sudden: 0.01
  episodic: 0.01
  risks: { known-congenital-heart-disease: 15, family-genetic-disease: 6, known-undescended-testis: 5 }
  confirm: A RASopathy gene panel; echocardiogram.
  links: { dysmorphic: 0.94, dysmorphic-webbed-neck: 0.62, short-stature: 0.78, heart-murmur: 0.72, murmur-ejection-systolic: 0.62, pectus-deformity: 0.58, ptosis: 0.42, testis-absent: 0.58, developmental-delay: 0.35, poor-feeding: 0.48, bruising: 0.35, late-puberty: 0.42, poor-weight-gain: 0.35, non-pitting-oedema: 0.12, echo-hypertrophy: 0.2 }
fetal-alcohol-syndrome:
  name: Fetal alcohol spectrum disorder
  synonyms: [fetal alcohol syndrome, FASD]
  icd10: Q86.0
  urgency: routine
  incidence: 2.5
  age: { 0: 12, 6: 16, 13: 7, 20: 0.7, 45: 0.02 }
  duration: { weeks: 4, months: 16, years: 80 }
  sudden: 0.01
  episodic: 0.01
  risks: { family-addiction: 25, prematurity: 2, abuse: 3 }
  confirm: Prenatal alcohol exposure with neurodevelopmental assessment; exclude genetic causes.
  links: { dysmorphic: 0.68, dysmorphic-smooth-philtrum: 0.62, small-head: 0.52, short-stature: 0.48, poor-weight-gain: 0.48, developmental-delay: 0.72, speech-delay: 0.52, school-difficulty: 0.75, hyperactivity: 0.62, inattention: 0.68, impulsivity: 0.48, memory-loss: 0.25, incoordination: 0.3, aggression: 0.25, social-communication-difficulty: 0.27, insomnia: 0.27, heart-murmur: 0.16, poor-feeding: 0.3 }
achondroplasia:
  name: Achondroplasia
  icd10: Q77.4
  urgency: routine
  incidence: 0.05
  age: { 0: 100, 1: 20, 5: 3, 18: 0.3, 60: 0.03 }
  duration: { days: 22, weeks: 13, months: 30, years: 35 }
  sudden: 0.01
  episodic: 0.01
  risks: { family-genetic-disease: 10 }
  confirm: Skeletal survey and FGFR3 testing.
  links: { short-stature: 0.95, short-limbs: 0.94, large-head: 0.8, coarse-features: 0.65, dysmorphic: 0.62, bowed-legs: 0.48, motor-delay: 0.48, floppy-infant: 0.42, kyphosis: 0.3, snoring: 0.33, joint-hypermobility: 0.27, hearing-loss: 0.17 }
phenylketonuria:
  name: Phenylketonuria
  synonyms: [PKU]
  icd10: E70.0
  urgency: urgent-referral
  incidence: 0.05
  age: { 0: 40, 1: 45, 4: 10, 12: 1, 30: 0.03 }
  duration: { weeks: 10, months: 62, years: 28 }
  sudden: 0.01
  episodic: 0.03
  risks: { born-abroad: 15, consanguinity: 8, family-genetic-disease: 6 }
  confirm: Plasma phenylalanine.
  links: { developmental-delay: 0.92, musty-odour: 0.75, rash-eczematous: 0.45, skin-white: 0.38, seizure: 0.38, small-head: 0.48, vomiting: 0.3, hyperactivity: 0.35, irritability: 0.33, tremor: 0.17, hyperreflexia: 0.27, poor-weight-gain: 0.25, social-communication-difficulty: 0.22 }
galactosaemia:
  name: Galactosaemia
  synonyms: [classic galactosaemia]
  icd10: E74.2
  urgency: emergency
  incidence: 0.05
  age: { 0: 100, 0.1: 25, 0.5: 2, 2: 0.1, 6: 0 }
  duration: { hours: 10, days: 68, weeks: 22 }
  sudden: 0.08
  episodic: 0.03
  risks: { consanguinity: 8, family-genetic-disease: 6 }
  confirm: Red cell galactose-1-phosphate uridyltransferase activity.
  links: { jaundice: 0.83, vomiting: 0.78, poor-feeding: 0.82, poor-weight-gain: 0.72, hepatomegaly: 0.75, listless-child: 0.65, diarrhoea: 0.38, lens-opacity: 0.48, floppy-infant: 0.35, weight-loss: 0.33, after-cows-milk: 0.25, bruising: 0.14, fever: 0.14, raised-alt: 0.82, raised-bilirubin: 0.85, prolonged-inr: 0.52, low-glucose: 0.35, positive-blood-culture: 0.17 }
inborn-error-of-metabolism:
  name: Inborn error of metabolism with decompensation
  synonyms: [inborn error of metabolism, urea cycle disorder, maple syrup urine disease, MCAD deficiency, organic acidaemia, glycogen storage disease]
  icd10: E88.9
  urgency: emergency
  incidence: 0.4
  age: { 0: 100, 0.3: 25, 2: 8, 8: 1, 30: 0.08, 70: 0.01 }
  duration: { hours: 42, days: 40, weeks: 8, months: 10 }
  sudden: 0.3
  episodic: 0.38
  risks: { consanguinity: 12, family-genetic-disease: 10, family-sudden-death: 4, fasting: 4, recent-gastroenteritis: 2.5 }
  confirm: Glucose, gas, ammonia, lactate and ketones at once; amino acids, organic acids and acylcarnitines.
  links: { vomiting: 0.75, poor-feeding: 0.82, listless-child: 0.85, reduced-consciousness: 0.58, fatigue: 0.42, floppy-infant: 0.55, seizure: 0.38, tachypnoea: 0.45, poor-weight-gain: 0.42, developmental-delay: 0.3, hepatomegaly: 0.35, irritability: 0.3, abnormal-cry: 0.2, dehydration: 0.3, musty-odour: 0.06, relieved-by-sugar: 0.14, low-glucose: 0.48, raised-ammonia: 0.55, metabolic-acidosis: 0.55, raised-lactate: 0.42, ketonuria: 0.35, raised-alt: 0.35 }
tay-sachs-disease:
  name: Tay-Sachs disease
  synonyms: [GM2 gangliosidosis, hexosaminidase A deficiency]
  icd10: E75.0
  urgency: urgent-referral
  incidence: 0.05
  age: { 0: 10, 0.6: 100, 1.5: 35, 4: 2, 20: 0.1, 50: 0 }
  duration: { weeks: 17, months: 80, years: 3 }
  sudden: 0.01
  episodic: 0.02
  risks: { origin-ashkenazi: 60, consanguinity: 10, family-genetic-disease: 8 }
  confirm: Hexosaminidase A activity.
  links: { developmental-regression: 0.92, motor-delay: 0.72, cherry-red-spot: 0.88, floppy-infant: 0.75, hyperacusis: 0.48, myoclonus: 0.38, seizure: 0.42, vision-loss: 0.38, large-head: 0.35, hyperreflexia: 0.45, poor-feeding: 0.42, listless-child: 0.45, general-weakness: 0.45, spasticity: 0.25 }
