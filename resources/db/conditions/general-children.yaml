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
  links: {
    excessive-crying: 0.95, crying-inconsolable: 0.78, crying-evening: 0.75, crying-draws-up-legs: 0.68,
    crying-with-feeds: 0.17, flatulence: 0.42, irritability: 0.42, flushing: 0.3, insomnia: 0.3, abdominal-pain: 0.14,
    abdominal-pain-colicky: 0.12, bloating: 0.12, regurgitation: 0.1, poor-feeding: 0.07 }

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
  links: {
    gum-chewing: 0.87, drooling: 0.82, excessive-crying: 0.82, gums-swollen: 0.58, irritability: 0.52, insomnia: 0.45,
    poor-feeding: 0.33, flushing: 0.3, poor-appetite: 0.25, fever: 0.18, fever-low-grade: 0.17,
    raised-temperature: 0.03, fever-high: 0.002, sore-mouth: 0.17, skin-around-mouth: 0.12, ear-pain: 0.1,
    diarrhoea: 0.07 }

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
  links: {
    poor-weight-gain: 0.95, poor-feeding: 0.62, poor-latch: 0.25, underweight: 0.55, poor-appetite: 0.42,
    excessive-crying: 0.33, low-ferritin: 0.25, weight-loss: 0.2, irritability: 0.17, listless-child: 0.17,
    short-stature: 0.17, pallor: 0.14, vomiting: 0.14, developmental-delay: 0.12, fatigue: 0.12,
    fewer-wet-nappies: 0.12, regurgitation: 0.12, constipation: 0.1, muscle-wasting: 0.1, recurrent-infections: 0.1,
    diarrhoea: 0.07, dry-skin: 0.06 }

neonatal-jaundice:
  name: Physiological or breast-milk jaundice
  synonyms: [
    neonatal jaundice, physiological jaundice, breast milk jaundice, breastfeeding jaundice,
    physiological neonatal jaundice ]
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
  links: {
    jaundice: 0.95, jaundice-painless: 0.5, raised-bilirubin: 0.95, bilirubin-unconjugated: 0.94,
    bilirubin-conjugated: 0.005, skin-yellow: 0.25, skin-face: 0.14, skin-trunk: 0.1, poor-feeding: 0.17,
    poor-latch: 0.1, daytime-sleepiness: 0.12, listless-child: 0.1, weight-loss: 0.1, fatigue: 0.08,
    poor-weight-gain: 0.08, fewer-wet-nappies: 0.07 }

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
  links: {
    jaundice: 0.95, raised-bilirubin: 0.95, bilirubin-unconjugated: 0.94, positive-coombs: 0.87,
    haemolysis-markers: 0.85, low-haemoglobin: 0.68, pallor: 0.52, film-spherocytes: 0.38, listless-child: 0.38,
    poor-feeding: 0.38, splenomegaly: 0.38, hepatomegaly: 0.35, fatigue: 0.25, tachycardia: 0.25, tachypnoea: 0.17,
    floppy-infant: 0.14, respiratory-distress: 0.14, abdominal-distension: 0.12, ascites: 0.06, abnormal-cry: 0.1,
    dark-urine: 0.1, generalised-oedema: 0.08 }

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
  links: {
    poor-feeding: 0.85, raised-crp: 0.82, looks-unwell: 0.8, listless-child: 0.78, positive-blood-culture: 0.62,
    tachycardia: 0.62, fever: 0.58, raised-temperature: 0.52, tachypnoea: 0.58, respiratory-distress: 0.48,
    floppy-infant: 0.45, prolonged-capillary-refill: 0.45, excessive-crying: 0.42, fatigue: 0.42,
    raised-white-cells: 0.42, raised-lactate: 0.4, fewer-wet-nappies: 0.35, irritability: 0.35, mottled-skin: 0.35,
    abnormal-cry: 0.33, low-oxygen-saturation: 0.33, pallor: 0.33, jaundice: 0.3, low-platelets: 0.3,
    reduced-consciousness: 0.3, infant-apnoea: 0.27, low-temperature: 0.27, vomiting: 0.27, breathlessness: 0.25,
    daytime-sleepiness: 0.25, cold-extremities: 0.22, hypotension: 0.22, low-white-cells: 0.22,
    abdominal-distension: 0.2, low-glucose: 0.2, dehydration: 0.18, cyanosis: 0.17, bulging-fontanelle: 0.12,
    bradycardia: 0.1, diarrhoea: 0.1, umbilical-redness: 0.09, hepatomegaly: 0.08, seizure: 0.08, petechiae: 0.07,
    raised-bilirubin: 0.23 }

congenital-infection:
  name: Congenital infection
  synonyms: [
    TORCH infection, congenital cytomegalovirus infection, congenital rubella syndrome, congenital toxoplasmosis,
    congenital CMV infection, congenital syphilis ]
  icd10: P35.9
  urgency: urgent-referral
  incidence: 0.6
  age: { 0: 100, 0.3: 25, 1: 6, 3: 0.5, 6: 0 }
  duration: { hours: 22, days: 28, weeks: 25, months: 25 }
  sudden: 0.02
  episodic: 0.02
  risks: { prematurity: 3, born-abroad: 2, unvaccinated: 2, cat-contact: 1.5 }
  confirm: Urine or saliva PCR for cytomegalovirus in the first three weeks; serology of mother and baby.
  links: {
    brain-imaging-abnormal: 0.58, low-platelets: 0.58, hepatomegaly: 0.55, jaundice: 0.55, raised-alt: 0.52,
    petechiae: 0.52, purpura: 0.27, skin-purple: 0.18, splenomegaly: 0.52, hearing-loss: 0.48,
    hearing-loss-sensorineural: 0.42, small-head: 0.48, poor-weight-gain: 0.45, bilirubin-conjugated: 0.42,
    developmental-delay: 0.33, poor-feeding: 0.33, low-haemoglobin: 0.3, retinal-infiltrate: 0.25, listless-child: 0.25,
    floppy-infant: 0.22, seizure: 0.2, heart-murmur: 0.14, murmur-continuous: 0.08, lens-opacity: 0.14,
    lymphadenopathy: 0.1, red-reflex-abnormal: 0.1, large-head: 0.08, cyanosis: 0.05, tachycardia: 0.15,
    tachypnoea: 0.25, macules: 0.15, rash: 0.55, skin-peeling: 0.05, runny-nose: 0.05, pallor: 0.2,
    brain-imaging-ventricles: 0.2, irritability: 0.12, fever: 0.08, hearing-no-response: 0.25, bruising: 0.06,
    bloating: 0.04 }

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
  links: {
    excessive-crying: 0.72, crying-with-feeds: 0.48, crying-draws-up-legs: 0.3, crying-inconsolable: 0.22,
    crying-evening: 0.08, diarrhoea: 0.55, diarrhoea-watery: 0.25, diarrhoea-bloody: 0.2, after-cows-milk: 0.52,
    vomiting: 0.52, vomiting-after-meals: 0.38, rash: 0.48, rash-eczematous: 0.4, hives: 0.12, skin-face: 0.25,
    skin-nappy-area: 0.12, regurgitation: 0.42, symptoms-after-dairy: 0.42, poor-feeding: 0.38, irritability: 0.33,
    stool-mucus: 0.33, raised-ige: 0.3, flatulence: 0.27, poor-weight-gain: 0.27, rectal-bleeding: 0.27, itch: 0.25,
    bloating: 0.22, dry-skin: 0.22, insomnia: 0.22, eosinophilia: 0.2, abdominal-pain: 0.17,
    abdominal-pain-colicky: 0.13, poor-appetite: 0.16, reaction-after-food: 0.15, constipation: 0.14, blocked-nose: 0.1,
    low-haemoglobin: 0.1, pallor: 0.07, runny-nose: 0.07, cough: 0.06, weight-loss: 0.06, wheeze: 0.06,
    lip-tongue-swelling: 0.04, dehydration: 0.06 }

kawasaki-disease:
  name: Kawasaki disease
  synonyms: [mucocutaneous lymph node syndrome, Kawasaki syndrome]
  icd10: M30.3
  urgency: emergency
  incidence: 1.2
  female: 0.4
  age: { 0: 35, 1: 100, 3: 70, 6: 18, 11: 2, 18: 0.05, 35: 0.005 }
  duration: { days: 64, weeks: 36 }
  sudden: 0.15
  episodic: 0.02
  risks: { origin-east-asian: 5, origin-african: 1.6, origin-south-asian: 1.6 }
  confirm: Five days of fever with four of the five principal features; echocardiogram.
  links: {
    fever: 0.95, raised-temperature: 0.93, fever-high: 0.8, fever-persistent: 0.88, fever-swinging: 0.15,
    raised-crp: 0.94, raised-esr: 0.92, red-eye: 0.88, red-eye-bilateral: 0.87, rash: 0.87, rash-maculopapular: 0.62,
    skin-red: 0.72, skin-trunk: 0.72, skin-hands: 0.55, skin-palms: 0.45, skin-widespread: 0.52, skin-feet: 0.5,
    skin-soles: 0.4, skin-arms: 0.42, skin-legs: 0.42, skin-peeling: 0.35, skin-groin: 0.25, skin-nappy-area: 0.22,
    skin-around-mouth: 0.06, cracked-lips: 0.82, excessive-crying: 0.8, crying-inconsolable: 0.35,
    red-swollen-extremities: 0.75, irritability: 0.72, raised-white-cells: 0.72, strawberry-tongue: 0.7,
    lymphadenopathy: 0.62, nodes-cervical: 0.61, nodes-tender: 0.3, tachycardia: 0.62, looks-unwell: 0.6,
    raised-platelets: 0.52, throat-red: 0.52, poor-feeding: 0.48, poor-appetite: 0.45, listless-child: 0.42,
    low-haemoglobin: 0.42, fatigue: 0.4, malaise: 0.4, raised-alt: 0.38, low-albumin: 0.38, urine-leucocytes: 0.38,
    hand-swelling: 0.35, foot-swelling: 0.3, vomiting: 0.3, diarrhoea: 0.22, lip-tongue-swelling: 0.22,
    sore-mouth: 0.22, abdominal-pain: 0.18, cough: 0.17, joint-pain: 0.17, neck-lump: 0.17, insomnia: 0.16,
    sore-throat: 0.16, glossitis: 0.14, runny-nose: 0.14, dehydration: 0.12, nausea: 0.12, chills: 0.1, headache: 0.1,
    heart-murmur: 0.1, joint-swelling: 0.1, knee-swelling: 0.06, neck-pain: 0.1, joint-tenderness: 0.08, limp: 0.1,
    photophobia: 0.07, macules: 0.4, joint-movement-reduced: 0.04, neck-stiffness: 0.04, jaundice: 0.03, dysuria: 0.05,
    watery-eye: 0.04, itch: 0.08, sweating: 0.15, general-weakness: 0.15, tachypnoea: 0.08, pallor: 0.04,
    unable-to-bear-weight: 0.1, leg-oedema: 0.3 }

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
  links: {
    fever: 0.95, fever-high: 0.75, fever-persistent: 0.58, raised-crp: 0.95, very-high-crp: 0.78, raised-d-dimer: 0.87,
    tachycardia: 0.82, looks-unwell: 0.78, raised-bnp: 0.72, abdominal-pain: 0.68, raised-ferritin: 0.68, vomiting: 0.6,
    rash: 0.58, rash-maculopapular: 0.4, fatigue: 0.55, raised-troponin: 0.55, red-eye-bilateral: 0.55, diarrhoea: 0.52,
    hypotension: 0.48, nausea: 0.4, poor-appetite: 0.4, echo-low-ef: 0.38, low-platelets: 0.38, cracked-lips: 0.35,
    headache: 0.35, tachypnoea: 0.35, myalgia: 0.27, red-swollen-extremities: 0.27, breathlessness: 0.25,
    nodes-cervical: 0.25, irritability: 0.22, sore-throat: 0.18, strawberry-tongue: 0.17, cough: 0.16, confusion: 0.14,
    dizziness: 0.14, neck-pain: 0.14, chest-pain: 0.12, chills: 0.23, malaise: 0.38, sweating: 0.15,
    general-weakness: 0.17, pallor: 0.12, syncope: 0.05, oliguria: 0.08, weak-pulse: 0.12,
    prolonged-capillary-refill: 0.1, cold-extremities: 0.08, reduced-consciousness: 0.07, raised-lactate: 0.13,
    raised-creatinine: 0.1, dehydration: 0.07 }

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
  links: {
    fever: 0.95, fever-clockwork: 0.85, fever-high: 0.78, fever-swinging: 0.55, raised-crp: 0.88, nodes-cervical: 0.78,
    nodes-tender: 0.48, sore-throat: 0.78, throat-red: 0.75, tonsillar-exudate: 0.35, raised-white-cells: 0.65,
    mouth-ulcers: 0.6, mouth-ulcers-aphthous: 0.45, mouth-ulcers-recurrent: 0.45, malaise: 0.48, fatigue: 0.4,
    tonsils-enlarged: 0.4, abdominal-pain: 0.35, poor-appetite: 0.33, chills: 0.3, headache: 0.3, odynophagia: 0.25,
    irritability: 0.2, joint-pain: 0.17, myalgia: 0.16, nausea: 0.12, vomiting: 0.1, tachycardia: 0.3,
    general-weakness: 0.15, dizziness: 0.05 }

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
  links: {
    raised-alt: 0.94, vomiting: 0.93, vomiting-persistent: 0.75, raised-ammonia: 0.9, confusion: 0.82,
    reduced-consciousness: 0.75, coma: 0.25, listless-child: 0.72, prolonged-inr: 0.72, hepatomegaly: 0.58,
    nausea: 0.55, fatigue: 0.52, low-glucose: 0.52, irritability: 0.48, tachypnoea: 0.38, agitation: 0.35,
    seizure: 0.33, hyperreflexia: 0.3, poor-appetite: 0.3, daytime-sleepiness: 0.25, general-weakness: 0.25,
    headache: 0.25, personality-change: 0.25, aggression: 0.2, papilloedema: 0.17, fever: 0.15, diarrhoea: 0.12,
    hallucinations: 0.1, dehydration: 0.11, abdominal-pain: 0.11, unsteadiness: 0.08, speech-disturbance: 0.05 }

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
  links: {
    bruising: 0.78, bruising-suspicious: 0.62, inconsistent-history: 0.72, injury: 0.52, injury-fall: 0.3,
    excessive-crying: 0.42, xray-fracture: 0.3, limb-pain: 0.25, irritability: 0.22, social-withdrawal: 0.22,
    limb-swelling: 0.2, bony-tenderness: 0.2, listless-child: 0.2, poor-feeding: 0.2, poor-weight-gain: 0.2,
    retinal-haemorrhages: 0.16, head-injury: 0.16, brain-imaging-crescent: 0.14, self-neglect: 0.14, vomiting: 0.14,
    burn-injury: 0.12, developmental-delay: 0.12, bulging-fontanelle: 0.1, not-using-arm: 0.1,
    reduced-consciousness: 0.1, seizure: 0.08, infant-apnoea: 0.07, limp: 0.07, petechiae: 0.07 }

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
  links: {
    raised-metanephrines: 0.9, abdominal-mass: 0.72, abdominal-mass-loin: 0.33, abdominal-mass-upper: 0.33,
    imaging-adrenal-mass: 0.62, raised-ldh: 0.58, abdominal-distension: 0.48, low-haemoglobin: 0.48, fatigue: 0.45,
    poor-appetite: 0.45, pallor: 0.42, weight-loss: 0.42, abdominal-pain: 0.38, excessive-crying: 0.38, bone-pain: 0.35,
    fever: 0.35, poor-weight-gain: 0.35, irritability: 0.33, limb-pain: 0.25, malaise: 0.25, limp: 0.22, bruising: 0.2,
    hepatomegaly: 0.2, raised-blood-pressure: 0.2, constipation: 0.14, skin-around-eyes: 0.14, skin-nodules: 0.06,
    lymphadenopathy: 0.12, proptosis: 0.12, abdominal-tenderness: 0.1, eyelid-swelling: 0.1, vomiting: 0.1,
    diarrhoea: 0.06, leg-weakness: 0.06, myoclonus: 0.06, sweating: 0.06, eye-injury-blunt: 0.05, nystagmus: 0.05,
    horner-sign: 0.04, general-weakness: 0.1, underweight: 0.05 }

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
  links: {
    imaging-renal-mass: 0.95, abdominal-mass: 0.92, abdominal-mass-loin: 0.6, abdominal-distension: 0.55,
    abdominal-pain: 0.35, raised-blood-pressure: 0.33, haematuria: 0.3, haematuria-visible: 0.2,
    haematuria-painless: 0.16, low-haemoglobin: 0.22, poor-appetite: 0.22, fever: 0.2, abdominal-tenderness: 0.14,
    fatigue: 0.14, pallor: 0.14, weight-loss: 0.14, constipation: 0.12, loin-pain: 0.12, malaise: 0.12,
    irritability: 0.1, nausea: 0.1, vomiting: 0.1, headache: 0.04, breathlessness: 0.03, cough: 0.03 }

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
  risks: { smoker: 3 }
  confirm: Biopsy of a bone or skin lesion.
  links: {
    imaging-lytic-lesion: 0.78, bone-pain: 0.55, rash: 0.45, petechiae: 0.12, skin-scalp: 0.35, papules: 0.3,
    skin-nappy-area: 0.27, skin-scale-greasy: 0.27, skin-lump: 0.14, deep-limb-mass: 0.33, bony-tenderness: 0.33,
    limb-pain: 0.25, fever: 0.22, lymphadenopathy: 0.22, ear-discharge: 0.2, fatigue: 0.2, low-haemoglobin: 0.2,
    polyuria: 0.2, poor-weight-gain: 0.2, thirst: 0.2, hepatomegaly: 0.16, irritability: 0.14, limp: 0.14,
    scalp-tenderness: 0.12, splenomegaly: 0.12, weight-loss: 0.12, cough: 0.18, headache: 0.1, proptosis: 0.08,
    loose-teeth: 0.06, cxr-interstitial: 0.15, breathlessness: 0.14, chest-pain: 0.08, crackles: 0.04 }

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
  links: {
    raised-tsh: 0.94, low-t4: 0.92, poor-feeding: 0.68, constipation: 0.65, floppy-infant: 0.62, listless-child: 0.62,
    jaundice: 0.58, tongue-large: 0.58, bulge-umbilical: 0.52, wide-fontanelle: 0.52, bilirubin-unconjugated: 0.5,
    daytime-sleepiness: 0.48, dry-skin: 0.45, hoarseness: 0.42, fatigue: 0.38, facial-swelling: 0.35,
    abdominal-distension: 0.3, coarse-features: 0.3, developmental-delay: 0.3, cold-extremities: 0.22,
    low-temperature: 0.22, mottled-skin: 0.22, poor-weight-gain: 0.22, bradycardia: 0.17, goitre: 0.08,
    noisy-breathing: 0.2 }

congenital-adrenal-hyperplasia:
  name: Congenital adrenal hyperplasia
  synonyms: [
    CAH, 21-hydroxylase deficiency, salt-wasting crisis, 17-alpha-hydroxylase deficiency,
    11-beta-hydroxylase deficiency ]
  icd10: E25.0
  urgency: emergency
  incidence: 0.15
  age: { 0: 400, 0.2: 60, 1: 6, 7: 6, 20: 2, 40: 0.2, 60: 0 }
  duration: { hours: 15, days: 42, weeks: 13, months: 18, years: 12 }
  sudden: 0.12
  episodic: 0.03
  risks: { consanguinity: 6, family-genetic-disease: 8 }
  confirm: 17-hydroxyprogesterone with electrolytes and glucose.
  links: {
    raised-androgens: 0.94, poor-feeding: 0.68, irregular-periods: 0.65, low-sodium: 0.62, raised-potassium: 0.6,
    listless-child: 0.58, low-cortisol: 0.55, vomiting: 0.65, dehydration: 0.52, ambiguous-genitalia: 0.48,
    poor-weight-gain: 0.48, hypotension: 0.38, tachycardia: 0.38, metabolic-acidosis: 0.35, weight-loss: 0.35,
    hyperpigmentation: 0.33, low-glucose: 0.3, fewer-wet-nappies: 0.25, missed-period: 0.25, early-puberty: 0.22,
    hirsutism: 0.2, irritability: 0.2, reduced-consciousness: 0.18, acne-spots: 0.16, infertility: 0.15, pallor: 0.15,
    diarrhoea: 0.12, tall-stature: 0.12, oily-skin: 0.1, fatigue: 0.45, oliguria: 0.06, general-weakness: 0.14,
    weak-pulse: 0.09, prolonged-capillary-refill: 0.08, cold-extremities: 0.06, raised-lactate: 0.11,
    raised-creatinine: 0.08, sweating: 0.05, poor-appetite: 0.21, virilisation: 0.6 }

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
  links: {
    early-puberty: 0.95, tall-stature: 0.62, raised-fsh: 0.48, acne-spots: 0.3, mood-swings: 0.25,
    raised-androgens: 0.25, vaginal-bleeding: 0.22, oily-skin: 0.17, weight-gain: 0.17, breast-lump: 0.14,
    breast-pain: 0.14, vaginal-discharge: 0.14, headache: 0.07, cafe-au-lait: 0.04, gynaecomastia: 0.05 }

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
  links: {
    delayed-bone-age: 0.92, late-puberty: 0.92, short-stature: 0.87, amenorrhoea-primary: 0.72, low-testosterone: 0.68,
    small-testes: 0.62, low-gonadotrophins: 0.58, hair-loss-body: 0.42, underweight: 0.17, anxiety: 0.1, low-mood: 0.1 }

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
  links: {
    short-stature: 0.95, delayed-bone-age: 0.9, late-puberty: 0.52, central-obesity: 0.42,
    brain-imaging-pituitary: 0.3, poor-weight-gain: 0.25, fatigue: 0.22, weight-gain: 0.16, small-testes: 0.15,
    coarse-features: 0.12, general-weakness: 0.12, low-glucose: 0.1, headache: 0.08 }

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
  links: {
    low-testosterone: 0.95, late-puberty: 0.94, low-gonadotrophins: 0.94, small-testes: 0.9, amenorrhoea-primary: 0.88,
    loss-of-smell: 0.87, hair-loss-body: 0.72, delayed-bone-age: 0.68, low-libido: 0.48, infertility: 0.42,
    erectile-difficulty: 0.35, tall-stature: 0.33, testis-absent: 0.25, fatigue: 0.2, gynaecomastia: 0.17,
    low-mood: 0.1, cleft-palate: 0.08, hearing-loss: 0.08 }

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
  links: {
    short-stature: 0.94, raised-fsh: 0.88, missed-period: 0.85, amenorrhoea-primary: 0.78, late-puberty: 0.82,
    dysmorphic: 0.8, dysmorphic-webbed-neck: 0.72, delayed-bone-age: 0.48, infertility: 0.45, heart-murmur: 0.3,
    raised-blood-pressure: 0.22, hearing-loss: 0.2, non-pitting-oedema: 0.2, pectus-deformity: 0.18,
    hair-loss-body: 0.15, raised-tsh: 0.14, red-swollen-extremities: 0.14, school-difficulty: 0.14, mole: 0.14,
    nail-change: 0.12, weak-femoral-pulses: 0.12, weight-gain: 0.12, fatigue: 0.1, low-libido: 0.1,
    spine-curved-sideways: 0.1, ptosis: 0.08, squint: 0.08, vaginal-dryness: 0.08, unequal-arm-pulses: 0.04,
    high-arched-palate: 0.35, leg-oedema: 0.1 }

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
  links: {
    small-testes: 0.94, raised-fsh: 0.92, infertility: 0.75, low-testosterone: 0.75, tall-stature: 0.72,
    hair-loss-body: 0.65, gynaecomastia: 0.58, low-libido: 0.42, school-difficulty: 0.38, late-puberty: 0.3,
    fatigue: 0.28, bone-density-low: 0.27, central-obesity: 0.27, erectile-difficulty: 0.27, speech-delay: 0.2,
    general-weakness: 0.17, marfanoid-build: 0.17, low-mood: 0.16, weight-gain: 0.14, social-withdrawal: 0.12,
    muscle-wasting: 0.1, testicular-lump: 0.04 }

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
  links: {
    dysmorphic: 0.95, dysmorphic-upslanting: 0.92, floppy-infant: 0.8, developmental-delay: 0.62, motor-delay: 0.52,
    speech-delay: 0.5, tongue-large: 0.58, joint-hypermobility: 0.48, heart-murmur: 0.45, poor-feeding: 0.45,
    school-difficulty: 0.4, short-stature: 0.4, poor-weight-gain: 0.27, small-head: 0.27, hearing-loss: 0.22,
    constipation: 0.2, jaundice: 0.2, recurrent-infections: 0.2, snoring: 0.2, squint: 0.17, listless-child: 0.16,
    bulge-umbilical: 0.14, vomiting-bilious: 0.05 }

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
  links: {
    dysmorphic: 0.95, dysmorphic-clenched-hands: 0.88, cleft-palate: 0.35, poor-feeding: 0.82, heart-murmur: 0.75,
    poor-weight-gain: 0.72, small-head: 0.68, infant-apnoea: 0.42, floppy-infant: 0.38, abnormal-cry: 0.35,
    spasticity: 0.27, bulge-umbilical: 0.25, cyanosis: 0.22, seizure: 0.2 }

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
  links: {
    developmental-delay: 0.93, speech-delay: 0.85, motor-delay: 0.48, dysmorphic: 0.78, dysmorphic-long-face: 0.75,
    school-difficulty: 0.75, hyperactivity: 0.62, inattention: 0.62, social-communication-difficulty: 0.58,
    repetitive-behaviour: 0.55, joint-hypermobility: 0.48, anxiety: 0.42, sensory-sensitivity: 0.38, large-head: 0.3,
    flat-foot: 0.27, coarse-features: 0.25, aggression: 0.22, seizure: 0.12, murmur-click: 0.08,
    high-arched-palate: 0.4 }

prader-willi-syndrome:
  name: Prader-Willi syndrome
  icd10: Q87.1
  urgency: routine
  incidence: 0.07
  age: { 0: 50, 1: 12, 5: 12, 14: 3, 30: 0.2, 55: 0 }
  duration: { days: 14, weeks: 10, months: 20, years: 56 }
  sudden: 0.01
  episodic: 0.01
  risks: { obesity: 15 }
  confirm: DNA methylation testing of chromosome 15.
  links: {
    floppy-infant: 0.9, developmental-delay: 0.85, motor-delay: 0.7, speech-delay: 0.6, late-puberty: 0.72,
    poor-feeding: 0.72, increased-appetite: 0.68, small-testes: 0.68, testis-absent: 0.68, dysmorphic: 0.65,
    short-stature: 0.62, weight-gain: 0.62, central-obesity: 0.58, school-difficulty: 0.48, abnormal-cry: 0.42,
    defiance: 0.35, excoriations: 0.35, aggression: 0.33, daytime-sleepiness: 0.33, binge-eating: 0.3, snoring: 0.3,
    squint: 0.27, compulsions: 0.25, irritability: 0.25, obsessions: 0.25, poor-weight-gain: 0.25,
    spine-curved-sideways: 0.25 }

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
  links: {
    developmental-delay: 0.95, speech-delay: 0.94, motor-delay: 0.85, eeg-epileptiform: 0.8, seizure: 0.75,
    gait-ataxic: 0.72, small-head: 0.68, repetitive-behaviour: 0.62, hyperactivity: 0.58, insomnia: 0.55,
    elevated-mood: 0.52, dysmorphic: 0.42, drooling: 0.38, tremor: 0.35, squint: 0.3 }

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
  links: {
    dysmorphic: 0.8, cleft-palate: 0.48, heart-murmur: 0.68, developmental-delay: 0.58, speech-delay: 0.48,
    low-calcium: 0.58, recurrent-infections: 0.58, low-pth: 0.52, poor-feeding: 0.48, low-white-cells: 0.35,
    nasal-voice: 0.35, poor-weight-gain: 0.35, tetany: 0.33, cyanosis: 0.3, recurrent-chest-infections: 0.3,
    school-difficulty: 0.3, seizure: 0.3, dysphagia: 0.15, tremor: 0.14 }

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
  links: {
    dysmorphic: 0.94, dysmorphic-elfin: 0.87, developmental-delay: 0.87, murmur-ejection-systolic: 0.7,
    school-difficulty: 0.55, hyperacusis: 0.52, poor-weight-gain: 0.52, short-stature: 0.48, poor-feeding: 0.45,
    inattention: 0.42, anxiety: 0.38, constipation: 0.33, joint-hypermobility: 0.3, raised-blood-pressure: 0.3,
    raised-calcium: 0.3 }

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
  links: {
    dysmorphic: 0.94, dysmorphic-webbed-neck: 0.62, short-stature: 0.78, heart-murmur: 0.72,
    murmur-ejection-systolic: 0.62, pectus-deformity: 0.58, testis-absent: 0.58, poor-feeding: 0.48, late-puberty: 0.42,
    ptosis: 0.42, bruising: 0.35, developmental-delay: 0.35, poor-weight-gain: 0.35, echo-hypertrophy: 0.2,
    non-pitting-oedema: 0.12, high-arched-palate: 0.35 }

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
  links: {
    school-difficulty: 0.75, developmental-delay: 0.72, speech-delay: 0.52, dysmorphic: 0.68,
    dysmorphic-smooth-philtrum: 0.62, inattention: 0.68, hyperactivity: 0.62, small-head: 0.52, impulsivity: 0.48,
    poor-weight-gain: 0.48, short-stature: 0.48, incoordination: 0.3, poor-feeding: 0.3, insomnia: 0.27,
    social-communication-difficulty: 0.27, aggression: 0.25, memory-loss: 0.25, heart-murmur: 0.16 }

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
  links: {
    short-stature: 0.95, short-limbs: 0.94, large-head: 0.8, coarse-features: 0.65, dysmorphic: 0.62,
    motor-delay: 0.48, bowed-legs: 0.48, floppy-infant: 0.42, snoring: 0.33, kyphosis: 0.3, joint-hypermobility: 0.27,
    hearing-loss: 0.17 }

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
  links: {
    developmental-delay: 0.92, musty-odour: 0.75, small-head: 0.48, rash-eczematous: 0.45, skin-white: 0.38,
    seizure: 0.38, hyperactivity: 0.35, irritability: 0.33, vomiting: 0.3, hyperreflexia: 0.27, poor-weight-gain: 0.25,
    social-communication-difficulty: 0.22, tremor: 0.17 }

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
  links: {
    raised-bilirubin: 0.85, jaundice: 0.83, raised-alt: 0.82, poor-feeding: 0.82, vomiting: 0.78,
    vomiting-after-meals: 0.5, hepatomegaly: 0.75, poor-weight-gain: 0.72, listless-child: 0.65, prolonged-inr: 0.52,
    lens-opacity: 0.48, fatigue: 0.4, diarrhoea: 0.38, floppy-infant: 0.35, low-glucose: 0.35, weight-loss: 0.33,
    irritability: 0.3, symptoms-after-dairy: 0.3, after-cows-milk: 0.25, abdominal-distension: 0.2, dehydration: 0.2,
    positive-blood-culture: 0.17, bruising: 0.14, fever: 0.14, dark-urine: 0.12, seizure: 0.08, poor-appetite: 0.25 }

inborn-error-of-metabolism:
  name: Inborn error of metabolism with decompensation
  synonyms: [
    inborn error of metabolism, urea cycle disorder, maple syrup urine disease, MCAD deficiency, organic acidaemia,
    glycogen storage disease, ornithine transcarbamylase deficiency, von Gierke disease,
    medium-chain acyl-CoA dehydrogenase deficiency ]
  icd10: E88.9
  urgency: emergency
  incidence: 0.4
  age: { 0: 100, 0.3: 25, 2: 8, 8: 1, 30: 0.08, 70: 0.01 }
  duration: { hours: 42, days: 40, weeks: 8, months: 10 }
  sudden: 0.3
  episodic: 0.38
  risks: {
    consanguinity: 12, family-genetic-disease: 10, family-sudden-death: 4, fasting: 4, recent-gastroenteritis: 2.5 }
  confirm: Glucose, gas, ammonia, lactate and ketones at once; amino acids, organic acids and acylcarnitines.
  links: {
    listless-child: 0.85, poor-feeding: 0.82, vomiting: 0.75, vomiting-persistent: 0.35, reduced-consciousness: 0.58,
    floppy-infant: 0.55, metabolic-acidosis: 0.55, raised-ammonia: 0.55, low-glucose: 0.48, tachypnoea: 0.45,
    fatigue: 0.42, poor-weight-gain: 0.42, raised-lactate: 0.42, seizure: 0.38, raised-alt: 0.35, hepatomegaly: 0.35,
    ketonuria: 0.35, dehydration: 0.3, developmental-delay: 0.3, irritability: 0.3, abnormal-cry: 0.2, confusion: 0.2,
    daytime-sleepiness: 0.2, relieved-by-sugar: 0.14, musty-odour: 0.06, poor-appetite: 0.24 }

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
  links: {
    developmental-regression: 0.92, cherry-red-spot: 0.88, floppy-infant: 0.75, motor-delay: 0.72, hyperacusis: 0.48,
    general-weakness: 0.45, hyperreflexia: 0.45, listless-child: 0.45, poor-feeding: 0.42, seizure: 0.42,
    myoclonus: 0.38, vision-loss: 0.38, large-head: 0.35, hypervigilance: 0.3, apathy: 0.25, dysphagia: 0.25,
    irritability: 0.25, spasticity: 0.25 }
