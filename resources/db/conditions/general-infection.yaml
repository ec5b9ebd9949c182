influenza:
  name: Influenza
  synonyms: [flu, influenza A, influenza B, seasonal influenza, influenza-like illness]
  icd10: J11.1
  urgency: self-care
  incidence: 1800
  age: { 0: 8, 5: 12, 20: 10, 60: 8, 85: 7 }
  duration: { hours: 18, days: 72, weeks: 10 }
  sudden: 0.45
  episodic: 0.02
  risks: {
    sick-contact: 3, unvaccinated: 1.8, care-home: 1.5, nursery: 1.5, healthcare-work: 1.5, immunosuppressed: 1.5 }
  confirm: Clinical in season; a throat or nose swab for PCR if it would change management.
  links: {
    fever: 0.9, raised-temperature: 0.72, fever-high: 0.35, fatigue: 0.85, fatigue-disabling: 0.3, malaise: 0.85,
    flu-like-illness: 0.5, cough: 0.82, cough-dry: 0.58, cough-productive: 0.2, myalgia: 0.8, myalgia-severe: 0.2,
    positive-flu-test: 0.8, chills: 0.7, rigors: 0.15, headache: 0.7, headache-frontal: 0.25, headache-severe: 0.16,
    headache-orbital: 0.12, sore-throat: 0.58, poor-appetite: 0.55, runny-nose: 0.55, runny-nose-watery: 0.4,
    blocked-nose: 0.5, general-weakness: 0.5, raised-crp: 0.45, excessive-crying: 0.4, listless-child: 0.4,
    poor-feeding: 0.4, sweating: 0.4, night-sweats: 0.15, throat-red: 0.35, looks-unwell: 0.3, tachycardia: 0.3,
    joint-pain: 0.25, joint-pain-many: 0.2, limb-pain-both-sides: 0.15, leg-pain: 0.12, sneezing: 0.25, nausea: 0.24,
    dizziness: 0.15, lightheadedness: 0.11, insomnia: 0.15, vomiting: 0.15, breathlessness: 0.14, odynophagia: 0.14,
    widespread-pain: 0.14, chest-pain: 0.13, chest-tightness: 0.06, back-pain: 0.12, back-pain-low: 0.08,
    flushing: 0.12, hoarseness: 0.12, low-white-cells: 0.12, nodes-cervical: 0.12, daytime-sleepiness: 0.1,
    diarrhoea: 0.1, irritability: 0.1, watery-eye: 0.1, eye-pain: 0.08, eye-pain-on-movement: 0.04,
    poor-fluid-intake: 0.08, postnasal-drip: 0.08, altered-taste: 0.07, abdominal-pain: 0.06, dehydration: 0.06,
    dry-mouth: 0.06, ear-pain: 0.06, loss-of-smell: 0.06, poor-concentration: 0.06, red-eye: 0.06, thirst: 0.06,
    pallor: 0.05, neck-pain: 0.04, photophobia: 0.04, wheeze: 0.04, tachypnoea: 0.07 }

covid-19:
  name: COVID-19
  synonyms: [covid, coronavirus disease 2019, SARS-CoV-2 infection, COVID-19 pneumonia]
  icd10: U07.1
  urgency: self-care
  incidence: 1500
  age: { 0: 5, 15: 6, 25: 10, 85: 11 }
  duration: { hours: 8, days: 70, weeks: 22 }
  sudden: 0.12
  episodic: 0.03
  risks: {
    covid-contact: 15, sick-contact: 2.5, unvaccinated: 1.5, care-home: 2, healthcare-work: 2, recent-travel: 1.5,
    immunosuppressed: 1.5, crowded-living: 1.4, obesity: 1.2 }
  confirm: Lateral flow or PCR test; check oxygen saturation.
  links: {
    positive-covid-test: 0.9, cough: 0.72, cough-dry: 0.52, cough-productive: 0.18, fatigue: 0.7, fever: 0.6,
    raised-temperature: 0.4, fever-high: 0.12, fever-low-grade: 0.28, malaise: 0.6, flu-like-illness: 0.3,
    headache: 0.55, sore-throat: 0.55, myalgia: 0.5, runny-nose: 0.48, raised-crp: 0.45, blocked-nose: 0.42,
    chills: 0.35, rigors: 0.05, poor-appetite: 0.35, loss-of-smell: 0.32, altered-taste: 0.3, breathlessness: 0.3,
    breathlessness-exertional: 0.2, breathlessness-progressive: 0.1, breathlessness-rest: 0.06, excessive-crying: 0.25,
    general-weakness: 0.25, poor-feeding: 0.25, sneezing: 0.25, hoarseness: 0.2, low-white-cells: 0.2, sweating: 0.2,
    night-sweats: 0.1, throat-red: 0.2, listless-child: 0.18, chest-pain: 0.16, chest-tightness: 0.12,
    chest-pain-pleuritic: 0.05, raised-d-dimer: 0.15, tachycardia: 0.15, diarrhoea: 0.14, dizziness: 0.14,
    joint-pain: 0.14, nausea: 0.14, odynophagia: 0.14, cxr-abnormal: 0.12, cxr-interstitial: 0.08, insomnia: 0.12,
    looks-unwell: 0.12, back-pain: 0.1, poor-concentration: 0.1, low-oxygen-saturation: 0.08,
    very-low-oxygen-saturation: 0.035, tachypnoea: 0.08, vomiting: 0.07, abdominal-pain: 0.06, crackles: 0.06,
    crackles-bibasal: 0.045, nodes-cervical: 0.06, anxiety: 0.05, eye-pain: 0.05, palpitations: 0.05, wheeze: 0.05,
    ear-pain: 0.04, red-eye: 0.03, weight-loss: 0.03, rash: 0.025, confusion: 0.02 }

viral-illness:
  name: Non-specific viral illness
  synonyms: [viral infection, viral syndrome, viral fever, acute viral illness]
  icd10: B34.9
  urgency: self-care
  incidence: 3500
  age: { 0: 6, 1: 45, 4: 30, 10: 12, 20: 7, 50: 4, 85: 2.5, 0.25: 22 }
  duration: { hours: 22, days: 66, weeks: 12 }
  sudden: 0.12
  episodic: 0.06
  risks: { sick-contact: 2.5, nursery: 2 }
  confirm: Clinical, once a focus and signs of serious illness have been looked for; review if fever lasts five days.
  links: {
    fever: 0.78, raised-temperature: 0.5, fever-high: 0.13, fever-low-grade: 0.35, fever-persistent: 0.03,
    malaise: 0.65, flu-like-illness: 0.15, fatigue: 0.6, excessive-crying: 0.5, poor-appetite: 0.45, headache: 0.38,
    myalgia: 0.38, poor-feeding: 0.35, chills: 0.25, rigors: 0.02, runny-nose: 0.25, cough: 0.22, listless-child: 0.22,
    sore-throat: 0.22, raised-crp: 0.2, throat-red: 0.2, blocked-nose: 0.16, lymphadenopathy: 0.16,
    nodes-cervical: 0.15, nausea: 0.16, tachycardia: 0.15, general-weakness: 0.14, sweating: 0.14, insomnia: 0.12,
    lymphocytosis: 0.12, dizziness: 0.1, irritability: 0.1, vomiting: 0.1, abdominal-pain: 0.08, flushing: 0.08,
    joint-pain: 0.08, sneezing: 0.08, diarrhoea: 0.07, poor-fluid-intake: 0.07, rash: 0.07, rash-maculopapular: 0.05,
    daytime-sleepiness: 0.06, pallor: 0.05, back-pain: 0.04, ear-pain: 0.03, eye-pain: 0.025 }

glandular-fever:
  name: Glandular fever
  synonyms: [infectious mononucleosis, mononucleosis, mono, Epstein-Barr virus infection, EBV infection]
  icd10: B27.9
  urgency: routine
  incidence: 95
  age: { 0: 0.3, 5: 2, 12: 5, 17: 25, 22: 18, 30: 3, 45: 0.6, 70: 0.1 }
  duration: { hours: 1, days: 32, weeks: 59, months: 8 }
  sudden: 0.03
  episodic: 0.04
  risks: { sick-contact: 2, new-sexual-partner: 2, crowded-living: 2, penicillin: 2.5 }
  confirm: Blood count with film and a Monospot in the second week, or EBV serology.
  links: {
    lymphadenopathy: 0.92, nodes-cervical: 0.9, nodes-posterior: 0.55, nodes-tender: 0.55, nodes-axillary: 0.22,
    nodes-generalised: 0.22, nodes-inguinal: 0.18, fatigue: 0.9, fatigue-disabling: 0.35,
    fatigue-unrelieved-by-rest: 0.25, lymphocytosis: 0.85, atypical-lymphocytes: 0.75, positive-monospot: 0.85,
    sore-throat: 0.85, sore-throat-severe: 0.35, fever: 0.82, raised-temperature: 0.62, fever-high: 0.22,
    fever-persistent: 0.35, fever-low-grade: 0.3, throat-red: 0.8, tonsillar-exudate: 0.5, malaise: 0.75,
    flu-like-illness: 0.16, raised-alt: 0.7, tonsils-enlarged: 0.7, raised-white-cells: 0.5, headache: 0.45,
    odynophagia: 0.45, poor-appetite: 0.45, splenomegaly: 0.45, raised-crp: 0.4, myalgia: 0.35, neck-lump: 0.28,
    neck-lump-tender: 0.16, chills: 0.25, palatal-petechiae: 0.25, sweating: 0.25, night-sweats: 0.17, nausea: 0.22,
    daytime-sleepiness: 0.2, general-weakness: 0.2, low-platelets: 0.2, tachycardia: 0.2, neck-pain: 0.18,
    abdominal-pain: 0.15, abdominal-pain-left-upper: 0.1, abdominal-pain-right-upper: 0.04, dysphagia: 0.15,
    blocked-nose: 0.14, hepatomegaly: 0.14, rash: 0.13, rash-maculopapular: 0.11, skin-trunk: 0.1,
    skin-widespread: 0.08, skin-after-drug: 0.07, tenderness-left-upper: 0.12, bad-breath: 0.12,
    eyelid-swelling-bilateral: 0.12, cough: 0.1, dizziness: 0.1, joint-pain: 0.1, muffled-voice: 0.08,
    poor-concentration: 0.08, poor-fluid-intake: 0.08, runny-nose: 0.08, vomiting: 0.08, weight-loss: 0.08,
    ear-pain: 0.07, dark-urine: 0.06, hoarseness: 0.06, pallor: 0.06, snoring: 0.06, jaundice: 0.05,
    neck-stiffness: 0.05, diarrhoea: 0.04, early-satiety: 0.04, photophobia: 0.02, eyelid-swelling: 0.15,
    looks-unwell: 0.13, tachypnoea: 0.07, bloating: 0.04 }

sepsis:
  name: Sepsis
  synonyms: [septicaemia, septic shock, severe sepsis, bacteraemia, urosepsis, bloodstream infection]
  icd10: A41.9
  urgency: emergency
  incidence: 200
  age: { 0: 5, 2: 1.5, 10: 0.5, 30: 1, 55: 3, 70: 9, 85: 25 }
  duration: { hours: 45, days: 52, weeks: 3 }
  sudden: 0.2
  episodic: 0.02
  risks: {
    immunosuppressed: 4, diabetes: 2, known-cancer: 3, recent-surgery: 4, urinary-catheter: 5, venous-line: 6,
    splenectomy: 6, injecting-drugs: 4, postpartum: 3, care-home: 2.5, recent-skin-infection: 2, hospital-stay: 2.5,
    critical-illness: 10 }
  confirm: Vital signs and an early warning score; blood cultures and lactate in hospital.
  links: {
    raised-crp: 0.93, very-high-crp: 0.65, looks-unwell: 0.88, looks-toxic: 0.45, tachycardia: 0.85,
    tachycardia-marked: 0.28, fever: 0.8, raised-temperature: 0.7, fever-high: 0.4, listless-child: 0.75, malaise: 0.75,
    raised-white-cells: 0.72, poor-feeding: 0.7, tachypnoea: 0.7, tachypnoea-marked: 0.3, raised-lactate: 0.65,
    hypotension: 0.55, hypotension-severe: 0.38, chills: 0.5, rigors: 0.35, fatigue: 0.5, general-weakness: 0.5,
    poor-appetite: 0.5, confusion: 0.45, positive-blood-culture: 0.45, raised-creatinine: 0.45, raised-urea: 0.45,
    fewer-wet-nappies: 0.4, oliguria: 0.38, prolonged-capillary-refill: 0.38, breathlessness: 0.35,
    breathlessness-rest: 0.22, dehydration: 0.35, excessive-crying: 0.35, low-oxygen-saturation: 0.35, sweating: 0.35,
    clammy: 0.25, cold-extremities: 0.3, metabolic-acidosis: 0.3, pallor: 0.3, reduced-consciousness: 0.3,
    floppy-infant: 0.25, functional-decline: 0.25, nausea: 0.25, vomiting: 0.25, cough: 0.22, cough-productive: 0.14,
    low-platelets: 0.22, mottled-skin: 0.22, myalgia: 0.22, poor-fluid-intake: 0.22, urine-leucocytes: 0.22,
    abnormal-cry: 0.2, dizziness: 0.2, lightheadedness: 0.15, abdominal-pain: 0.18, crackles: 0.18, headache: 0.16,
    raised-bilirubin: 0.16, dry-mouth: 0.14, abdominal-tenderness: 0.12, daytime-sleepiness: 0.12, diarrhoea: 0.12,
    dysuria: 0.12, flushing: 0.12, palpitations: 0.12, palpitations-fast: 0.1, agitation: 0.1, dark-urine: 0.1,
    irritability: 0.1, low-temperature: 0.1, low-white-cells: 0.1, thirst: 0.1, urinary-frequency: 0.08, wound: 0.08,
    wound-discharge: 0.04, anxiety: 0.07, back-pain: 0.07, cloudy-urine: 0.07, falls: 0.07, loin-pain: 0.07,
    hot-red-skin: 0.07, non-blanching-rash: 0.04, slurred-speech: 0.06, urinary-incontinence: 0.06, chest-pain: 0.05,
    cyanosis: 0.05, syncope: 0.05, jaundice: 0.04, weak-pulse: 0.2, crackles-focal: 0.12, wound-surgical: 0.05,
    skin-red: 0.08, seizure: 0.02, weight-loss: 0.02, unsteadiness: 0.04 }

neutropenic-sepsis:
  name: Neutropenic sepsis
  synonyms: [febrile neutropenia, agranulocytosis]
  icd10: D70
  urgency: emergency
  incidence: 15
  age: { 0: 1, 20: 1, 45: 4, 68: 10, 85: 6 }
  duration: { hours: 65, days: 34, weeks: 1 }
  sudden: 0.3
  episodic: 0.03
  risks: {
    chemotherapy: 300, known-cancer: 10, methotrexate: 12, immunosuppressant: 8, known-hyperthyroidism: 25,
    antipsychotic: 3, venous-line: 4, new-medicine: 2 }
  confirm: An immediate blood count and cultures in hospital.
  links: {
    low-white-cells: 0.95, neutropenia: 0.95, fever: 0.94, raised-temperature: 0.88, fever-high: 0.35, raised-crp: 0.85,
    malaise: 0.7, flu-like-illness: 0.16, fatigue: 0.6, tachycardia: 0.6, chills: 0.5, rigors: 0.3, looks-unwell: 0.5,
    low-haemoglobin: 0.5, low-platelets: 0.4, sore-throat: 0.36, general-weakness: 0.3, pallor: 0.3, poor-appetite: 0.3,
    mouth-ulcers: 0.28, positive-blood-culture: 0.25, sweating: 0.25, tachypnoea: 0.25, hypotension: 0.22,
    sore-mouth: 0.22, myalgia: 0.2, nausea: 0.2, cough: 0.18, throat-red: 0.18, headache: 0.16, diarrhoea: 0.15,
    breathlessness: 0.14, dizziness: 0.14, odynophagia: 0.14, vomiting: 0.12, abdominal-pain: 0.1, bruising: 0.1,
    confusion: 0.08, mouth-white-patches: 0.08, dysuria: 0.06, anal-pain: 0.04, palpitations: 0.05 }

meningococcal-sepsis:
  name: Meningococcal septicaemia
  synonyms: [meningococcaemia, meningococcal disease, meningococcal sepsis, Waterhouse-Friderichsen syndrome]
  icd10: A39.2
  urgency: emergency
  incidence: 1
  age: { 0: 20, 3: 9, 10: 2, 18: 6, 28: 1, 85: 1 }
  duration: { hours: 75, days: 25 }
  sudden: 0.45
  episodic: 0.01
  risks: { crowded-living: 4, unvaccinated: 4, splenectomy: 10, sick-contact: 2, recent-respiratory-infection: 2 }
  confirm: Blood culture and PCR in hospital; do not wait for them.
  links: {
    fever: 0.95, raised-temperature: 0.88, fever-high: 0.6, looks-unwell: 0.9, looks-toxic: 0.6, tachycardia: 0.88,
    tachycardia-marked: 0.5, raised-crp: 0.85, rash: 0.85, non-blanching-rash: 0.8, petechiae: 0.6, purpura: 0.55,
    rash-maculopapular: 0.14, skin-legs: 0.5, skin-trunk: 0.45, skin-purple: 0.4, skin-widespread: 0.4, skin-arms: 0.35,
    skin-enlarging-fast: 0.25, listless-child: 0.8, malaise: 0.7, flu-like-illness: 0.18, poor-feeding: 0.7,
    raised-lactate: 0.65, positive-blood-culture: 0.6, raised-white-cells: 0.6, tachypnoea: 0.6, excessive-crying: 0.55,
    prolonged-capillary-refill: 0.55, vomiting: 0.55, fatigue: 0.5, headache: 0.48, headache-severe: 0.28,
    cold-extremities: 0.45, hypotension: 0.45, hypotension-severe: 0.32, low-platelets: 0.45, prolonged-inr: 0.45,
    reduced-consciousness: 0.45, myalgia: 0.4, nausea: 0.4, chills: 0.38, rigors: 0.25, confusion: 0.35, pallor: 0.35,
    poor-appetite: 0.35, leg-pain: 0.33, limb-pain-severe: 0.18, joint-pain: 0.12, neck-stiffness: 0.33,
    meningism: 0.28, fewer-wet-nappies: 0.3, general-weakness: 0.3, irritability: 0.3, mottled-skin: 0.3,
    floppy-infant: 0.25, abnormal-cry: 0.22, photophobia: 0.2, oliguria: 0.16, neck-pain: 0.15, sore-throat: 0.15,
    breathlessness: 0.14, dizziness: 0.14, sweating: 0.14, bruising: 0.12, abdominal-pain: 0.1, bulging-fontanelle: 0.1,
    diarrhoea: 0.1, runny-nose: 0.1, thirst: 0.1, seizure: 0.06, weak-pulse: 0.3, raised-creatinine: 0.09,
    dehydration: 0.07 }

chickenpox:
  name: Chickenpox
  synonyms: [varicella, primary varicella zoster infection]
  icd10: B01.9
  urgency: self-care
  incidence: 350
  age: { 0: 15, 1: 50, 4: 70, 8: 25, 14: 4, 30: 2, 50: 0.4, 80: 0.1 }
  duration: { hours: 20, days: 75, weeks: 5 }
  sudden: 0.1
  episodic: 0.01
  risks: { rash-contact: 10, sick-contact: 3, nursery: 2, unvaccinated: 2, known-chickenpox: 0.03 }
  confirm: Clinical; PCR of blister fluid if in doubt.
  links: {
    rash: 0.95, rash-spreads-from-face: 0.12, blisters: 0.92, vesicles: 0.9, skin-trunk: 0.9, skin-red: 0.75,
    skin-widespread: 0.7, skin-different-stages: 0.65, skin-face: 0.65, papules: 0.6, skin-crust: 0.55, skin-arms: 0.5,
    skin-legs: 0.45, skin-scalp: 0.4, macules: 0.35, skin-enlarging: 0.35, skin-neck: 0.3, pustules: 0.15,
    skin-mucosal: 0.12, skin-weeping: 0.12, skin-armpits: 0.1, skin-groin: 0.1, skin-painful: 0.1, skin-one-sided: 0.01,
    itch: 0.88, itch-generalised: 0.4, excoriations: 0.3, itch-severe: 0.3, itch-night: 0.25, itch-contacts: 0.1,
    fever: 0.72, raised-temperature: 0.5, fever-low-grade: 0.35, malaise: 0.55, flu-like-illness: 0.08,
    excessive-crying: 0.45, fatigue: 0.4, poor-appetite: 0.4, headache: 0.25, irritability: 0.25, poor-feeding: 0.25,
    insomnia: 0.2, listless-child: 0.16, mouth-ulcers: 0.15, lymphadenopathy: 0.14, myalgia: 0.14, sore-throat: 0.14,
    mouth-blisters: 0.12, runny-nose: 0.12, sore-mouth: 0.12, chills: 0.1, cough: 0.1, general-weakness: 0.1,
    abdominal-pain: 0.07, nausea: 0.06, joint-pain: 0.04, vomiting: 0.04, tachycardia: 0.23, dizziness: 0.03 }

measles:
  name: Measles
  synonyms: [rubeola, morbilli]
  icd10: B05.9
  urgency: same-day
  incidence: 3
  age: { 0: 12, 1: 25, 5: 18, 15: 8, 30: 3, 50: 0.5, 75: 0.05 }
  duration: { hours: 3, days: 82, weeks: 15 }
  sudden: 0.05
  episodic: 0.01
  risks: { unvaccinated: 50, rash-contact: 8, recent-travel: 4, born-abroad: 3, sick-contact: 2, travel-tropics: 8 }
  confirm: Measles IgM or PCR on oral fluid; notify on suspicion.
  links: {
    fever: 0.95, raised-temperature: 0.9, fever-high: 0.68, fever-persistent: 0.3, rash: 0.92, rash-maculopapular: 0.85,
    rash-spreads-from-face: 0.72, skin-face: 0.8, skin-red: 0.8, skin-trunk: 0.78, skin-widespread: 0.65,
    skin-enlarging: 0.5, macules: 0.45, skin-arms: 0.45, skin-legs: 0.4, skin-neck: 0.4, papules: 0.35, skin-ear: 0.25,
    skin-brown: 0.08, cough: 0.88, cough-dry: 0.6, runny-nose: 0.85, runny-nose-watery: 0.6, malaise: 0.8, red-eye: 0.8,
    red-eye-bilateral: 0.78, excessive-crying: 0.65, poor-appetite: 0.6, fatigue: 0.55, koplik-spots: 0.55,
    looks-unwell: 0.55, listless-child: 0.5, poor-feeding: 0.5, low-white-cells: 0.4, tachycardia: 0.4, watery-eye: 0.4,
    blocked-nose: 0.3, irritability: 0.3, nodes-cervical: 0.3, throat-red: 0.3, general-weakness: 0.25,
    mouth-white-patches: 0.25, photophobia: 0.25, sore-throat: 0.25, chills: 0.2, headache: 0.2, sneezing: 0.2,
    eye-discharge: 0.18, myalgia: 0.18, dehydration: 0.14, diarrhoea: 0.14, eyelid-swelling: 0.14, flushing: 0.12,
    itch: 0.12, sore-mouth: 0.12, vomiting: 0.12, nausea: 0.1, breathlessness: 0.08, ear-pain: 0.08, eye-pain: 0.08,
    hoarseness: 0.08, sweating: 0.08, abdominal-pain: 0.07, seizure: 0.02, confusion: 0.02, tachypnoea: 0.2,
    crackles: 0.06, nodes-generalised: 0.05, insomnia: 0.06, pallor: 0.04 }

scarlet-fever:
  name: Scarlet fever
  synonyms: [scarlatina]
  icd10: A38
  urgency: same-day
  incidence: 45
  age: { 0: 2, 2: 20, 5: 45, 9: 20, 15: 3, 30: 0.7, 60: 0.1 }
  duration: { hours: 15, days: 80, weeks: 5 }
  sudden: 0.2
  episodic: 0.01
  risks: { sick-contact: 3, rash-contact: 3, nursery: 2, recent-throat-infection: 3 }
  confirm: Clinical; throat swab for group A streptococcus.
  links: {
    rash: 0.95, sandpaper-rash: 0.8, rash-maculopapular: 0.25, petechiae: 0.06, skin-red: 0.85, skin-trunk: 0.85,
    skin-widespread: 0.55, skin-neck: 0.45, skin-arms: 0.4, skin-folds: 0.4, skin-armpits: 0.3, skin-groin: 0.28,
    papules: 0.35, skin-enlarging: 0.3, skin-face: 0.3, skin-cheeks: 0.22, skin-legs: 0.3, skin-warty: 0.3,
    skin-peeling: 0.15, fever: 0.92, raised-temperature: 0.8, fever-high: 0.38, sore-throat: 0.85,
    sore-throat-severe: 0.22, throat-red: 0.85, tonsillar-exudate: 0.42, raised-crp: 0.7, lymphadenopathy: 0.62,
    nodes-cervical: 0.6, nodes-tender: 0.45, raised-white-cells: 0.6, strawberry-tongue: 0.6, malaise: 0.55,
    tonsils-enlarged: 0.55, flushing: 0.45, poor-appetite: 0.45, headache: 0.4, raised-aso: 0.4, excessive-crying: 0.35,
    fatigue: 0.35, odynophagia: 0.35, tachycardia: 0.35, poor-feeding: 0.3, palatal-petechiae: 0.28, nausea: 0.25,
    tongue-coated: 0.25, vomiting: 0.25, abdominal-pain: 0.2, chills: 0.2, listless-child: 0.2, irritability: 0.16,
    pallor: 0.16, itch: 0.15, dysphagia: 0.14, myalgia: 0.14, bad-breath: 0.12, general-weakness: 0.12, neck-pain: 0.1,
    glossitis: 0.08, sweating: 0.08, neck-lump: 0.06, joint-pain: 0.05, looks-unwell: 0.15, dizziness: 0.04,
    tachypnoea: 0.07 }

roseola:
  name: Roseola infantum
  synonyms: [roseola, exanthem subitum, sixth disease, human herpesvirus 6 infection]
  icd10: B08.2
  urgency: self-care
  incidence: 70
  age: { 0: 25, 0.6: 100, 1.5: 90, 3: 12, 5: 1, 10: 0.05, 20: 0.005 }
  duration: { hours: 10, days: 85, weeks: 5 }
  sudden: 0.3
  episodic: 0.02
  risks: { nursery: 1.8 }
  confirm: Clinical, when the rash appears as the fever ends.
  links: {
    fever: 0.95, raised-temperature: 0.62, fever-high: 0.55, fever-persistent: 0.1, rash: 0.85, rash-after-fever: 0.72,
    rash-maculopapular: 0.65, skin-trunk: 0.8, skin-red: 0.65, skin-salmon: 0.15, macules: 0.45, skin-neck: 0.35,
    skin-arms: 0.3, skin-face: 0.3, skin-widespread: 0.3, papules: 0.25, skin-enlarging: 0.22, skin-legs: 0.2,
    excessive-crying: 0.6, poor-feeding: 0.35, runny-nose: 0.35, nodes-cervical: 0.33, nodes-posterior: 0.25,
    irritability: 0.3, poor-appetite: 0.3, throat-red: 0.25, diarrhoea: 0.22, listless-child: 0.22, fatigue: 0.2,
    malaise: 0.2, cough: 0.18, eardrum-red: 0.15, blocked-nose: 0.14, insomnia: 0.14, eyelid-swelling: 0.12,
    vomiting: 0.1, seizure: 0.08, red-eye: 0.07, sore-throat: 0.06, bulging-fontanelle: 0.04, tachycardia: 0.3,
    general-weakness: 0.15 }

slapped-cheek:
  name: Slapped cheek syndrome (parvovirus B19)
  synonyms: [erythema infectiosum, fifth disease, parvovirus B19 infection, parvovirus infection]
  icd10: B08.3
  urgency: self-care
  incidence: 70
  age: { 0: 4, 3: 25, 7: 40, 12: 15, 18: 2.5, 35: 3, 55: 0.4, 80: 0.05 }
  duration: { hours: 10, days: 68, weeks: 22 }
  sudden: 0.12
  episodic: 0.12
  risks: { rash-contact: 5, sick-contact: 2.5, nursery: 2, recent-respiratory-infection: 3 }
  confirm: Clinical; parvovirus IgM in pregnancy, anaemia or immunosuppression.
  links: {
    rash: 0.92, slapped-cheeks: 0.72, rash-lacy: 0.58, rash-maculopapular: 0.35, rash-spreads-from-face: 0.25,
    rash-after-fever: 0.15, skin-red: 0.85, skin-face: 0.78, skin-cheeks: 0.75, skin-arms: 0.55, skin-symmetrical: 0.55,
    skin-trunk: 0.48, skin-legs: 0.42, macules: 0.25, skin-enlarging: 0.25, skin-widespread: 0.35,
    skin-worse-heat: 0.18, skin-buttocks: 0.14, photosensitivity: 0.06, fever: 0.5, fever-low-grade: 0.38,
    malaise: 0.38, flu-like-illness: 0.1, runny-nose: 0.3, fatigue: 0.28, headache: 0.25, itch: 0.3, flushing: 0.2,
    joint-pain: 0.2, joint-pain-many: 0.16, finger-joint-pain: 0.1, finger-joint-pain-proximal: 0.07, knee-pain: 0.08,
    wrist-pain: 0.07, ankle-pain: 0.05, limb-pain-both-sides: 0.14, hand-pain: 0.08, finger-pain: 0.04,
    sore-throat: 0.18, excessive-crying: 0.15, myalgia: 0.15, blocked-nose: 0.14, cough: 0.12, poor-appetite: 0.12,
    irritability: 0.1, joint-stiffness: 0.08, nodes-cervical: 0.08, chills: 0.07, joint-swelling: 0.07, nausea: 0.07,
    sneezing: 0.07, diarrhoea: 0.06, abdominal-pain: 0.05, low-haemoglobin: 0.05, pallor: 0.05 }

hand-foot-and-mouth:
  name: Hand, foot and mouth disease
  synonyms: [HFMD, coxsackievirus infection, enteroviral vesicular stomatitis with exanthem]
  icd10: B08.4
  urgency: self-care
  incidence: 200
  age: { 0: 30, 1: 100, 3: 75, 6: 18, 11: 3, 18: 0.8, 35: 1.2, 60: 0.1 }
  duration: { hours: 14, days: 81, weeks: 5 }
  sudden: 0.08
  episodic: 0.01
  risks: { nursery: 3, rash-contact: 5, sick-contact: 2.5 }
  confirm: Clinical.
  links: {
    rash: 0.92, rash-maculopapular: 0.2, skin-hands: 0.87, skin-palms: 0.7, skin-feet: 0.83, skin-soles: 0.65,
    blisters: 0.75, vesicles: 0.73, skin-red: 0.65, papules: 0.4, macules: 0.35, skin-buttocks: 0.3, skin-face: 0.28,
    skin-around-mouth: 0.25, skin-legs: 0.25, skin-mucosal: 0.25, skin-nappy-area: 0.25, skin-painful: 0.22,
    skin-arms: 0.16, skin-trunk: 0.08, skin-groin: 0.07, skin-peeling: 0.05, fever: 0.72, raised-temperature: 0.45,
    fever-low-grade: 0.42, mouth-ulcers: 0.72, poor-appetite: 0.6, sore-mouth: 0.6, excessive-crying: 0.55,
    poor-feeding: 0.55, mouth-blisters: 0.5, sore-throat: 0.45, malaise: 0.42, throat-red: 0.35, drooling: 0.25,
    fatigue: 0.25, poor-fluid-intake: 0.22, irritability: 0.2, odynophagia: 0.2, insomnia: 0.18, listless-child: 0.18,
    runny-nose: 0.14, itch: 0.12, nodes-cervical: 0.12, mouth-red-patch: 0.12, cough: 0.1, dysphagia: 0.1,
    headache: 0.1, abdominal-pain: 0.08, fewer-wet-nappies: 0.08, vomiting: 0.08, dehydration: 0.07, diarrhoea: 0.07,
    myalgia: 0.07, gums-swollen: 0.05, mouth-ulcers-back: 0.25, tachycardia: 0.23, general-weakness: 0.12 }

mumps:
  name: Mumps
  synonyms: [epidemic parotitis, viral parotitis]
  icd10: B26.9
  urgency: routine
  incidence: 6
  age: { 0: 0.5, 4: 7, 12: 8, 20: 20, 30: 5, 50: 1, 75: 0.2 }
  duration: { hours: 10, days: 82, weeks: 8 }
  sudden: 0.08
  episodic: 0.01
  risks: { unvaccinated: 15, sick-contact: 4, crowded-living: 3, born-abroad: 2, recent-travel: 2 }
  confirm: Mumps IgM or PCR on oral fluid; notify on suspicion.
  links: {
    salivary-swelling: 0.93, parotid-swelling: 0.9, parotid-swelling-bilateral: 0.65, salivary-swelling-tender: 0.75,
    salivary-swelling-meals: 0.18, submandibular-swelling: 0.12, fever: 0.75, raised-temperature: 0.55,
    fever-low-grade: 0.35, malaise: 0.65, facial-swelling: 0.6, facial-swelling-unilateral: 0.18, raised-amylase: 0.6,
    headache: 0.5, fatigue: 0.45, jaw-pain: 0.45, jaw-pain-chewing: 0.38, poor-appetite: 0.45, myalgia: 0.42,
    ear-pain: 0.35, facial-pain: 0.3, testicular-pain: 0.22, dry-mouth: 0.2, lymphadenopathy: 0.2, nodes-cervical: 0.19,
    nodes-tender: 0.16, scrotal-swelling: 0.2, chills: 0.18, odynophagia: 0.18, general-weakness: 0.16, neck-pain: 0.16,
    dysphagia: 0.14, nausea: 0.12, neck-lump: 0.12, neck-lump-tender: 0.1, sore-throat: 0.12, trismus: 0.12,
    irritability: 0.1, scrotal-redness: 0.08, abdominal-pain: 0.07, joint-pain: 0.07, vomiting: 0.07, runny-nose: 0.06,
    sweating: 0.06, neck-stiffness: 0.04, photophobia: 0.03, hearing-loss: 0.02, tachycardia: 0.24, dizziness: 0.04 }

rubella:
  name: Rubella
  synonyms: [German measles]
  icd10: B06.9
  urgency: same-day
  incidence: 0.2
  age: { 0: 4, 5: 10, 20: 8, 40: 2, 65: 0.2 }
  duration: { hours: 15, days: 80, weeks: 5 }
  sudden: 0.08
  episodic: 0.01
  risks: {
    unvaccinated: 60, born-abroad: 10, rash-contact: 6, recent-travel: 4, travel-tropics: 10, travel-africa: 20,
    travel-south-asia: 15 }
  confirm: Rubella IgM or PCR; notify, and ask about pregnant contacts.
  links: {
    rash: 0.93, rash-maculopapular: 0.8, rash-spreads-from-face: 0.68, skin-trunk: 0.78, skin-face: 0.75, skin-red: 0.7,
    skin-widespread: 0.55, macules: 0.45, skin-arms: 0.4, skin-enlarging: 0.4, skin-legs: 0.35, skin-neck: 0.3,
    papules: 0.25, lymphadenopathy: 0.85, nodes-cervical: 0.83, nodes-posterior: 0.75, nodes-tender: 0.5, fever: 0.68,
    fever-low-grade: 0.58, fever-high: 0.03, malaise: 0.42, joint-pain: 0.33, joint-pain-many: 0.25,
    finger-joint-pain: 0.14, wrist-pain: 0.12, knee-pain: 0.14, limb-pain-both-sides: 0.2, hand-pain: 0.1,
    finger-pain: 0.06, headache: 0.35, red-eye: 0.3, red-eye-bilateral: 0.28, runny-nose: 0.3, fatigue: 0.25,
    sore-throat: 0.25, palatal-petechiae: 0.2, poor-appetite: 0.2, neck-lump: 0.18, blocked-nose: 0.16, itch: 0.15,
    myalgia: 0.15, cough: 0.12, general-weakness: 0.1, mastoid-tenderness: 0.1, chills: 0.08, eye-pain: 0.08,
    nausea: 0.08, itchy-eyes: 0.06, raised-temperature: 0.4, joint-swelling: 0.06, sneezing: 0.08,
    joint-stiffness: 0.08, tachycardia: 0.22, dizziness: 0.03, vomiting: 0.03 }

acute-hiv:
  name: Acute HIV infection
  synonyms: [HIV seroconversion illness, primary HIV infection, acute retroviral syndrome]
  icd10: B23.0
  urgency: urgent-referral
  incidence: 4
  female: 0.22
  age: { 0: 0.02, 13: 0.05, 20: 8, 32: 10, 55: 4, 80: 0.3 }
  duration: { hours: 1, days: 45, weeks: 52, months: 2 }
  sudden: 0.08
  episodic: 0.02
  risks: {
    sex-between-men: 30, unprotected-sex: 10, new-sexual-partner: 8, injecting-drugs: 15, sti-contact: 6, known-sti: 4,
    needle-exposure: 4, travel-tropics: 2 }
  confirm: Combined HIV antigen and antibody test, with viral load if it is early.
  links: {
    fever: 0.88, raised-temperature: 0.68, fever-high: 0.28, fever-persistent: 0.4, positive-hiv-test: 0.88,
    fatigue: 0.75, malaise: 0.7, flu-like-illness: 0.45, lymphadenopathy: 0.62, nodes-cervical: 0.5,
    nodes-generalised: 0.38, nodes-painless: 0.3, nodes-axillary: 0.28, nodes-inguinal: 0.22, rash: 0.6,
    rash-maculopapular: 0.52, skin-trunk: 0.5, skin-red: 0.42, skin-widespread: 0.3, skin-arms: 0.22, skin-face: 0.2,
    skin-palms: 0.06, sore-throat: 0.6, myalgia: 0.55, headache: 0.5, throat-red: 0.45, tonsillar-exudate: 0.07,
    low-platelets: 0.4, low-white-cells: 0.4, poor-appetite: 0.4, night-sweats: 0.38, diarrhoea: 0.32,
    general-weakness: 0.3, joint-pain: 0.3, joint-pain-many: 0.2, weight-loss: 0.3, mouth-ulcers: 0.28, nausea: 0.28,
    raised-alt: 0.25, chills: 0.25, odynophagia: 0.2, abdominal-pain: 0.14, sore-mouth: 0.14, cough: 0.12,
    atypical-lymphocytes: 0.12, vomiting: 0.12, neck-lump: 0.1, back-pain: 0.08, dizziness: 0.08, genital-ulcer: 0.08,
    mouth-white-patches: 0.08, splenomegaly: 0.08, neck-stiffness: 0.07, photophobia: 0.07, eye-pain: 0.06,
    numbness: 0.04, tachycardia: 0.28, looks-unwell: 0.14, tachypnoea: 0.07, pallor: 0.04 }

advanced-hiv:
  name: HIV disease
  synonyms: [HIV infection, AIDS, advanced HIV, acquired immunodeficiency syndrome, HIV/AIDS]
  icd10: B24
  urgency: urgent-referral
  incidence: 6
  female: 0.33
  age: { 0: 0.4, 14: 0.3, 25: 7, 40: 10, 60: 4, 80: 0.5 }
  duration: { days: 2, weeks: 20, months: 65, years: 13 }
  sudden: 0.01
  episodic: 0.25
  risks: {
    sex-between-men: 20, injecting-drugs: 15, unprotected-sex: 6, new-sexual-partner: 3, born-abroad: 6,
    origin-african: 5, known-sti: 4, known-hiv: 100, recent-shingles: 4, known-tuberculosis: 4, blood-transfusion: 2 }
  confirm: HIV test, then CD4 count and viral load.
  links: {
    positive-hiv-test: 0.95, low-cd4: 0.9, fatigue: 0.72, weight-loss: 0.68, cachexia: 0.2, poor-weight-gain: 0.6,
    lymphadenopathy: 0.58, nodes-cervical: 0.42, nodes-generalised: 0.42, nodes-painless: 0.35, nodes-axillary: 0.28,
    nodes-inguinal: 0.22, fever: 0.52, fever-persistent: 0.3, fever-low-grade: 0.26, night-sweats: 0.48,
    night-sweats-drenching: 0.22, low-haemoglobin: 0.45, low-white-cells: 0.45, malaise: 0.45,
    mouth-white-patches: 0.45, mouth-white-patches-wipe-off: 0.35, mouth-white-patches-fixed: 0.12,
    recurrent-infections: 0.45, diarrhoea: 0.42, diarrhoea-watery: 0.28, poor-appetite: 0.4, cough: 0.3, cough-dry: 0.2,
    general-weakness: 0.28, rash: 0.28, skin-trunk: 0.14, papules: 0.12, skin-face: 0.12, skin-legs: 0.12,
    skin-scale-greasy: 0.12, skin-lesion: 0.08, skin-purple: 0.07, low-platelets: 0.25, underweight: 0.25, chills: 0.2,
    sore-mouth: 0.2, tongue-coated: 0.2, breathlessness: 0.18, mouth-ulcers: 0.18, nausea: 0.18, pallor: 0.18,
    recurrent-chest-infections: 0.18, abdominal-pain: 0.16, muscle-wasting: 0.16, sore-throat: 0.16, headache: 0.15,
    itch: 0.15, myalgia: 0.15, odynophagia: 0.15, dysphagia: 0.14, joint-pain: 0.14, dry-skin: 0.12, low-mood: 0.12,
    neck-lump: 0.12, splenomegaly: 0.12, dizziness: 0.1, hepatomegaly: 0.1, insomnia: 0.1, numbness-foot: 0.1,
    poor-concentration: 0.1, vaginal-discharge-curdy: 0.1, vomiting: 0.1, genital-ulcer: 0.07, memory-loss: 0.07,
    hair-loss: 0.06, poor-wound-healing: 0.06, bruising: 0.05, blurred-vision: 0.05, skin-nodules: 0.08,
    tongue-side-ridges: 0.05 }

lyme-disease:
  name: Lyme disease
  synonyms: [Lyme borreliosis, erythema migrans, borreliosis, Lyme arthritis, neuroborreliosis]
  icd10: A69.2
  urgency: routine
  incidence: 12
  age: { 0: 1, 6: 8, 20: 6, 55: 11, 85: 4 }
  duration: { hours: 2, days: 35, weeks: 48, months: 14, years: 1 }
  sudden: 0.04
  episodic: 0.1
  risks: {
    tick-exposure: 30, gardening: 2, farm-contact: 2, recent-travel: 2, dog-contact: 1.5, travel-american-interior: 3 }
  confirm: Erythema migrans is diagnostic; otherwise two-tier Borrelia serology.
  links: {
    rash: 0.8, erythema-migrans: 0.72, skin-red: 0.75, skin-enlarging: 0.6, skin-annular: 0.5, skin-one-sided: 0.5,
    skin-round: 0.4, skin-legs: 0.38, macules: 0.3, skin-trunk: 0.3, skin-well-defined: 0.3, skin-arms: 0.2,
    target-lesions: 0.35, skin-central-bite-mark: 0.18, hot-red-skin: 0.12, skin-burning: 0.12, skin-folds: 0.12,
    skin-painful: 0.1, lesion-large: 0.08, positive-lyme-serology: 0.6, fatigue: 0.55, bite: 0.5, bite-tick: 0.42,
    headache: 0.42, malaise: 0.42, flu-like-illness: 0.3, myalgia: 0.42, joint-pain: 0.4, joint-pain-many: 0.2,
    joint-pain-migrating: 0.12, knee-pain: 0.14, fever: 0.35, fever-low-grade: 0.2, raised-esr: 0.25, chills: 0.22,
    lymphadenopathy: 0.2, general-weakness: 0.18, neck-stiffness: 0.17, itch: 0.15, joint-stiffness: 0.14,
    poor-appetite: 0.14, joint-swelling: 0.13, knee-swelling: 0.09, neck-pain: 0.12, sweating: 0.12, night-sweats: 0.08,
    back-pain: 0.1, nausea: 0.1, dizziness: 0.08, facial-weakness: 0.08, facial-weakness-forehead: 0.07,
    facial-weakness-bilateral: 0.02, insomnia: 0.08, numbness: 0.08, poor-concentration: 0.08, irritability: 0.06,
    memory-loss: 0.06, sore-throat: 0.06, low-mood: 0.04, neuropathic-pain: 0.04, photophobia: 0.04,
    limb-weakness: 0.03, palpitations: 0.03, red-eye: 0.03, breathlessness: 0.025, chest-pain: 0.025, bradycardia: 0.02,
    ecg-heart-block: 0.02, syncope: 0.012, skin-widespread: 0.06, vomiting: 0.03, blurred-vision: 0.02 }

tetanus:
  name: Tetanus
  synonyms: [lockjaw]
  icd10: A35
  urgency: emergency
  incidence: 0.05
  age: { 0: 1, 20: 2, 50: 3, 80: 7 }
  duration: { hours: 20, days: 72, weeks: 8 }
  sudden: 0.12
  episodic: 0.35
  risks: { unvaccinated: 30, injecting-drugs: 20, gardening: 6, farm-contact: 6, born-abroad: 5, travel-tropics: 3 }
  confirm: Clinical; admit at once.
  links: {
    trismus: 0.92, generalised-spasms: 0.75, neck-stiffness: 0.7, meningism: 0.2, wound: 0.7, dysphagia: 0.55,
    tachycardia: 0.52, muscle-cramps: 0.5, rigidity: 0.45, sweating: 0.42, injury: 0.4, foot-injury: 0.2,
    hand-injury: 0.1, leg-injury: 0.1, jaw-pain: 0.4, raised-ck: 0.4, back-pain: 0.3, fever: 0.3, hyperreflexia: 0.3,
    muscle-tension: 0.3, myalgia: 0.3, myalgia-severe: 0.2, neck-pain: 0.3, raised-blood-pressure: 0.3,
    labile-blood-pressure: 0.2, abdominal-rigidity: 0.28, joint-stiffness: 0.25, spasticity: 0.25, breathlessness: 0.2,
    fatigue: 0.2, gait-disturbance: 0.2, irritability: 0.2, malaise: 0.2, paraspinal-tenderness: 0.2, agitation: 0.18,
    abdominal-pain: 0.14, abdominal-pain-colicky: 0.08, anxiety: 0.14, drooling: 0.14, headache: 0.14,
    slurred-speech: 0.14, facial-twitching: 0.12, palpitations: 0.12, sore-throat: 0.12, tetany: 0.1, seizure: 0.06,
    voiding-difficulty: 0.05 }

toxic-shock-syndrome:
  name: Toxic shock syndrome
  synonyms: [TSS, staphylococcal toxic shock syndrome, streptococcal toxic shock syndrome]
  icd10: A48.3
  urgency: emergency
  incidence: 0.5
  female: 0.68
  age: { 0: 3, 8: 3, 18: 10, 35: 5, 60: 3 }
  duration: { hours: 50, days: 50 }
  sudden: 0.5
  episodic: 0.01
  risks: { tampon-use: 25, recent-surgery: 6, postpartum: 6, recent-skin-infection: 5 }
  confirm: Clinical criteria; cultures and organ function tests in hospital.
  links: {
    fever: 0.95, raised-temperature: 0.93, fever-high: 0.8, raised-crp: 0.92, tachycardia: 0.92, looks-unwell: 0.9,
    looks-toxic: 0.55, hypotension: 0.88, hypotension-severe: 0.68, rash: 0.87, erythroderma: 0.55, skin-red: 0.83,
    skin-widespread: 0.68, skin-trunk: 0.55, macules: 0.4, skin-arms: 0.35, skin-legs: 0.35, skin-palms: 0.3,
    skin-peeling: 0.28, skin-soles: 0.25, raised-white-cells: 0.72, myalgia: 0.7, vomiting: 0.68, diarrhoea: 0.62,
    diarrhoea-watery: 0.5, raised-creatinine: 0.62, malaise: 0.6, flu-like-illness: 0.25, raised-alt: 0.5,
    confusion: 0.5, nausea: 0.5, raised-ck: 0.5, raised-lactate: 0.5, tachypnoea: 0.5, low-platelets: 0.48,
    chills: 0.45, rigors: 0.25, dizziness: 0.45, lightheadedness: 0.35, dizziness-on-standing: 0.28, fatigue: 0.45,
    headache: 0.45, red-eye: 0.42, red-eye-bilateral: 0.4, general-weakness: 0.4, prolonged-capillary-refill: 0.35,
    oliguria: 0.33, dehydration: 0.3, poor-appetite: 0.3, sore-throat: 0.3, throat-red: 0.3, abdominal-pain: 0.28,
    reduced-consciousness: 0.25, vaginal-foreign-body-seen: 0.25, strawberry-tongue: 0.22, breathlessness: 0.2,
    flushing: 0.2, sweating: 0.2, vaginal-discharge: 0.2, joint-pain: 0.18, wound: 0.18, palpitations: 0.14,
    syncope: 0.2, syncope-on-standing: 0.17, hand-swelling: 0.1, burn-injury: 0.05, seizure: 0.04, weak-pulse: 0.21,
    agitation: 0.06, unsteadiness: 0.05, irritability: 0.04, speech-disturbance: 0.03 }

cytomegalovirus:
  name: Cytomegalovirus infection
  synonyms: [CMV infection, CMV mononucleosis, cytomegalovirus disease]
  icd10: B25.9
  urgency: routine
  incidence: 5
  age: { 0: 3, 15: 5, 30: 10, 50: 6, 80: 2 }
  duration: { days: 18, weeks: 70, months: 12 }
  sudden: 0.02
  episodic: 0.06
  risks: { transplant: 100, known-hiv: 20, immunosuppressed: 8, blood-transfusion: 2 }
  confirm: CMV IgM or PCR, with a negative Monospot.
  links: {
    fever: 0.88, fever-persistent: 0.6, fever-low-grade: 0.35, raised-alt: 0.82, fatigue: 0.82, malaise: 0.72,
    flu-like-illness: 0.22, lymphocytosis: 0.68, atypical-lymphocytes: 0.6, myalgia: 0.45, headache: 0.38,
    poor-appetite: 0.35, night-sweats: 0.32, chills: 0.28, lymphadenopathy: 0.28, nodes-cervical: 0.24,
    splenomegaly: 0.28, general-weakness: 0.25, sore-throat: 0.25, low-platelets: 0.18, nausea: 0.18, weight-loss: 0.18,
    cough: 0.2, throat-red: 0.16, abdominal-pain: 0.14, diarrhoea: 0.14, diarrhoea-bloody: 0.03, hepatomegaly: 0.14,
    joint-pain: 0.14, low-white-cells: 0.14, rash: 0.12, rash-maculopapular: 0.09, breathlessness: 0.07,
    odynophagia: 0.07, retinal-infiltrate: 0.04, jaundice: 0.04, blurred-vision: 0.04, floaters: 0.03,
    raised-white-cells: 0.35, tachycardia: 0.28, looks-unwell: 0.14, dizziness: 0.04, vomiting: 0.04, tachypnoea: 0.07,
    pallor: 0.04 }

toxoplasmosis:
  name: Toxoplasmosis
  synonyms: [Toxoplasma infection, toxoplasmic lymphadenitis, cerebral toxoplasmosis]
  icd10: B58.9
  urgency: routine
  incidence: 2
  age: { 0: 2, 15: 7, 30: 10, 60: 4, 85: 2 }
  duration: { days: 12, weeks: 58, months: 30 }
  sudden: 0.02
  episodic: 0.04
  risks: { cat-contact: 6, known-hiv: 40, immunosuppressed: 6, suspect-food: 2, gardening: 1.5, wild-game: 4 }
  confirm: Toxoplasma serology; brain imaging if immunosuppressed.
  links: {
    lymphadenopathy: 0.75, nodes-cervical: 0.7, nodes-posterior: 0.38, nodes-painless: 0.48, nodes-axillary: 0.14,
    nodes-generalised: 0.14, fatigue: 0.55, fever: 0.45, fever-low-grade: 0.3, malaise: 0.45, headache: 0.38,
    neck-lump: 0.35, neck-lump-painless: 0.25, myalgia: 0.3, atypical-lymphocytes: 0.18, general-weakness: 0.16,
    brain-imaging-ring: 0.15, low-cd4: 0.15, poor-appetite: 0.14, sore-throat: 0.14, night-sweats: 0.14,
    blurred-vision: 0.12, chills: 0.1, confusion: 0.1, retinal-infiltrate: 0.1, floaters: 0.08, splenomegaly: 0.08,
    weight-loss: 0.1, hemiparesis: 0.07, seizure: 0.06, rash: 0.05, slurred-speech: 0.04, seizure-generalised: 0.05,
    nodes-inguinal: 0.12 }

cat-scratch-disease:
  name: Cat-scratch disease
  synonyms: [Bartonella henselae infection, cat scratch fever, bartonellosis]
  icd10: A28.1
  urgency: routine
  incidence: 2
  age: { 0: 2, 7: 12, 18: 7, 40: 4, 80: 1.5 }
  duration: { days: 20, weeks: 65, months: 15 }
  sudden: 0.02
  episodic: 0.02
  risks: { cat-contact: 30, animal-contact: 5 }
  confirm: Bartonella serology, or PCR of a node.
  links: {
    lymphadenopathy: 0.95, nodes-tender: 0.75, nodes-axillary: 0.52, nodes-cervical: 0.3, nodes-inguinal: 0.16,
    nodes-preauricular: 0.06, bite-cat: 0.65, fever: 0.5, fever-low-grade: 0.33, malaise: 0.42, papules: 0.42,
    skin-lump: 0.35, skin-red: 0.35, skin-at-injury-site: 0.3, skin-armpits: 0.3, skin-painful: 0.3, skin-arms: 0.28,
    skin-hands: 0.25, skin-crust: 0.14, pustules: 0.12, vesicles: 0.08, raised-esr: 0.4, fatigue: 0.38, wound: 0.22,
    headache: 0.2, poor-appetite: 0.22, neck-lump: 0.16, arm-pain: 0.14, joint-pain: 0.07, chills: 0.12,
    general-weakness: 0.1, myalgia: 0.14, sore-throat: 0.08, splenomegaly: 0.08, groin-lump: 0.07, nausea: 0.07,
    night-sweats: 0.07, abdominal-pain: 0.06, itch: 0.06, weight-loss: 0.06, red-eye: 0.05, nodes-posterior: 0.08,
    vomiting: 0.04, armpit-pain: 0.35 }

lymphadenitis:
  name: Acute bacterial lymphadenitis
  synonyms: [lymphadenitis, cervical lymphadenitis, suppurative lymphadenitis, cervical adenitis]
  icd10: L04.9
  urgency: same-day
  incidence: 70
  age: { 0: 10, 3: 25, 10: 12, 25: 6, 60: 2.5 }
  duration: { hours: 8, days: 70, weeks: 22 }
  sudden: 0.06
  episodic: 0.02
  risks: {
    recent-throat-infection: 3, recent-skin-infection: 4, recent-respiratory-infection: 2, poor-dental-hygiene: 2 }
  confirm: Clinical; ultrasound if fluctuant or slow to settle.
  links: {
    lymphadenopathy: 0.95, nodes-tender: 0.92, nodes-cervical: 0.72, nodes-inguinal: 0.12, nodes-axillary: 0.11,
    raised-crp: 0.7, fever: 0.62, neck-lump: 0.6, neck-lump-tender: 0.56, neck-lump-lateral: 0.55,
    neck-lump-painless: 0.01, raised-white-cells: 0.6, malaise: 0.4, excessive-crying: 0.35, skin-red: 0.32,
    hot-red-skin: 0.3, skin-lump: 0.2, skin-lump-fluctuant: 0.12, skin-armpits: 0.07, neck-pain: 0.3,
    poor-appetite: 0.25, sore-throat: 0.22, fatigue: 0.2, chills: 0.16, irritability: 0.14, neck-movement-reduced: 0.14,
    head-tilt: 0.06, odynophagia: 0.12, headache: 0.1, wound: 0.08, groin-lump: 0.07, armpit-pain: 0.15,
    tachycardia: 0.2, myalgia: 0.07, general-weakness: 0.1, nausea: 0.06, dizziness: 0.03, vomiting: 0.03,
    submandibular-swelling: 0.3, salivary-swelling-tender: 0.25 }

reactive-lymphadenopathy:
  name: Reactive lymph nodes
  synonyms: [reactive lymphadenopathy, reactive lymph node, benign lymphadenopathy]
  icd10: R59.9
  urgency: self-care
  incidence: 400
  age: { 0: 12, 4: 25, 12: 14, 25: 9, 50: 3, 80: 1 }
  duration: { hours: 3, days: 40, weeks: 45, months: 12 }
  sudden: 0.04
  episodic: 0.12
  risks: {
    recent-respiratory-infection: 4, recent-skin-infection: 3, recent-vaccination: 3, known-eczema: 2,
    recent-throat-infection: 8 }
  confirm: Small mobile nodes that shrink within six weeks; otherwise blood count and ultrasound.
  links: {
    lymphadenopathy: 0.95, nodes-cervical: 0.76, nodes-posterior: 0.16, nodes-tender: 0.55, nodes-inguinal: 0.1,
    nodes-axillary: 0.08, nodes-hard: 0.004, nodes-supraclavicular: 0.003, neck-lump: 0.55, neck-lump-lateral: 0.5,
    neck-lump-tender: 0.3, neck-lump-hard: 0.01, skin-lump-mobile: 0.15, skin-armpits: 0.04, sore-throat: 0.15,
    runny-nose: 0.14, fever: 0.1, fatigue: 0.08, neck-pain: 0.08, groin-lump: 0.04, armpit-pain: 0.05 }

chronic-fatigue-syndrome:
  name: Chronic fatigue syndrome
  synonyms: [myalgic encephalomyelitis, ME/CFS, CFS, systemic exertion intolerance disease]
  icd10: G93.3
  urgency: routine
  prevalence: 300
  female: 0.76
  age: { 0: 0, 6: 0.5, 15: 8, 40: 10, 60: 5, 80: 0.8 }
  duration: { weeks: 1, months: 54, years: 45 }
  sudden: 0.06
  episodic: 0.25
  risks: {
    known-fibromyalgia: 10, recent-respiratory-infection: 3, recent-covid: 2, known-irritable-bowel: 2,
    known-depression: 1.5, stress: 1.5 }
  confirm: Three months or more of disabling fatigue, post-exertional malaise, unrefreshing sleep and cognitive difficulty, with normal screening tests.
  links: {
    fatigue: 0.95, fatigue-disabling: 0.85, fatigue-post-exertional: 0.85, fatigue-unrelieved-by-rest: 0.8,
    unrefreshing-sleep: 0.85, poor-concentration: 0.8, myalgia: 0.65, muscle-tenderness: 0.2, headache: 0.58,
    malaise: 0.52, flu-like-illness: 0.3, insomnia: 0.5, memory-loss: 0.5, dizziness: 0.48, dizziness-on-standing: 0.38,
    lightheadedness: 0.35, general-weakness: 0.45, joint-pain: 0.45, joint-pain-many: 0.35, daytime-sleepiness: 0.35,
    sore-throat: 0.35, school-difficulty: 0.3, low-mood: 0.28, anxiety: 0.22, nodes-tender: 0.22, nodes-cervical: 0.18,
    nausea: 0.22, palpitations: 0.2, widespread-pain: 0.2, breathlessness-exertional: 0.18, phonophobia: 0.18,
    abdominal-pain: 0.16, night-sweats: 0.16, irritability: 0.15, bloating: 0.14, chills: 0.14, heavy-legs: 0.14,
    photophobia: 0.14, social-withdrawal: 0.14, back-pain: 0.12, cold-intolerance: 0.12, low-libido: 0.12,
    poor-appetite: 0.12, heat-intolerance: 0.1, mood-swings: 0.1, neck-pain: 0.1, numbness: 0.1, blurred-vision: 0.1,
    constipation: 0.08, diarrhoea: 0.08, fever-low-grade: 0.08, unsteadiness: 0.08, weight-gain: 0.08, chest-pain: 0.06,
    tinnitus: 0.05, recurrent-sore-throats: 0.25 }

post-viral-fatigue:
  name: Post-viral fatigue
  synonyms: [post-viral syndrome, post-infectious fatigue]
  icd10: G93.3
  urgency: self-care
  incidence: 250
  female: 0.63
  age: { 0: 0.1, 8: 2, 17: 10, 50: 9, 85: 4 }
  duration: { days: 4, weeks: 58, months: 38 }
  sudden: 0.02
  episodic: 0.12
  risks: { recent-respiratory-infection: 12, recent-gastroenteritis: 3, stress: 1.5 }
  confirm: Fatigue that follows an infection and eases over weeks, with normal screening tests.
  links: {
    fatigue: 0.95, fatigue-unrelieved-by-rest: 0.3, fatigue-disabling: 0.25, fatigue-post-exertional: 0.2,
    malaise: 0.45, general-weakness: 0.38, poor-concentration: 0.35, myalgia: 0.33, unrefreshing-sleep: 0.3,
    daytime-sleepiness: 0.28, headache: 0.28, dizziness: 0.16, low-mood: 0.16, poor-appetite: 0.16, insomnia: 0.14,
    cough: 0.12, breathlessness-exertional: 0.1, irritability: 0.1, joint-pain: 0.1, memory-loss: 0.1,
    sore-throat: 0.08, anxiety: 0.06, nodes-cervical: 0.06, nausea: 0.06, sweating: 0.05 }

long-covid:
  name: Post-COVID-19 condition
  synonyms: [long COVID, post-COVID syndrome, post-acute sequelae of COVID-19]
  icd10: U09.9
  urgency: routine
  incidence: 70
  female: 0.66
  age: { 0: 0.05, 12: 2, 25: 7, 48: 11, 80: 3 }
  duration: { weeks: 10, months: 70, years: 20 }
  sudden: 0.02
  episodic: 0.35
  risks: { recent-covid: 80, obesity: 1.4, known-asthma: 1.4 }
  confirm: Symptoms twelve weeks after COVID-19 with no other cause on examination, blood tests, ECG and chest X-ray.
  links: {
    fatigue: 0.88, fatigue-post-exertional: 0.5, fatigue-unrelieved-by-rest: 0.45, fatigue-disabling: 0.4,
    poor-concentration: 0.62, breathlessness: 0.52, breathlessness-exertional: 0.46, headache: 0.38, myalgia: 0.38,
    unrefreshing-sleep: 0.38, insomnia: 0.35, memory-loss: 0.35, dizziness: 0.3, lightheadedness: 0.22,
    dizziness-on-standing: 0.2, palpitations: 0.3, general-weakness: 0.28, anxiety: 0.25, joint-pain: 0.25,
    loss-of-smell: 0.25, low-mood: 0.25, malaise: 0.25, chest-pain: 0.22, chest-tightness: 0.16, cough: 0.22,
    altered-taste: 0.2, tachycardia: 0.14, irritability: 0.1, nausea: 0.1, numbness: 0.1, poor-appetite: 0.1,
    hair-loss: 0.08, sweating: 0.08, tinnitus: 0.08, sore-throat: 0.07, abdominal-pain: 0.06, diarrhoea: 0.06,
    fever-low-grade: 0.05 }

viral-exanthem:
  name: Non-specific viral rash
  synonyms: [viral exanthem, viral rash]
  icd10: B09
  urgency: self-care
  incidence: 600
  age: { 0: 45, 1: 65, 4: 38, 10: 11, 20: 3, 50: 1, 85: 0.4 }
  duration: { hours: 32, days: 62, weeks: 6 }
  sudden: 0.15
  episodic: 0.03
  risks: { sick-contact: 2, nursery: 2, recent-respiratory-infection: 3, rash-contact: 2 }
  confirm: A blanching rash in a well patient with a viral illness; it fades within a week.
  links: {
    rash: 0.95, rash-maculopapular: 0.7, rash-after-fever: 0.07, non-blanching-rash: 0.015, skin-trunk: 0.85,
    skin-red: 0.8, skin-widespread: 0.62, skin-symmetrical: 0.6, macules: 0.45, skin-arms: 0.45, skin-legs: 0.42,
    papules: 0.38, skin-face: 0.33, skin-enlarging: 0.25, skin-neck: 0.2, skin-one-sided: 0.01, fever: 0.58,
    fever-low-grade: 0.33, runny-nose: 0.42, excessive-crying: 0.33, cough: 0.3, malaise: 0.3, poor-appetite: 0.25,
    fatigue: 0.22, poor-feeding: 0.2, blocked-nose: 0.18, itch: 0.18, sore-throat: 0.18, nodes-cervical: 0.16,
    throat-red: 0.16, irritability: 0.14, headache: 0.1, listless-child: 0.1, diarrhoea: 0.09, myalgia: 0.08,
    vomiting: 0.06, red-eye: 0.04 }

botulism:
  name: Botulism
  synonyms: [infant botulism, wound botulism, foodborne botulism]
  icd10: A05.1
  urgency: emergency
  incidence: 0.05
  age: { 0: 60, 1: 2, 15: 2, 40: 5, 85: 3 }
  duration: { hours: 35, days: 60, weeks: 5 }
  sudden: 0.2
  episodic: 0.01
  risks: { suspect-food: 30, injecting-drugs: 60, sick-contact: 3 }
  confirm: Clinical; toxin in serum, stool or food. Antitoxin should not wait for it.
  links: {
    floppy-infant: 0.93, poor-feeding: 0.92, abnormal-cry: 0.82, dysphagia: 0.82, dysphagia-liquids: 0.35, ptosis: 0.78,
    limb-weakness: 0.75, weakness-descending: 0.65, arm-weakness: 0.55, leg-weakness-bilateral: 0.45,
    double-vision: 0.72, listless-child: 0.72, slurred-speech: 0.72, general-weakness: 0.68, constipation: 0.62,
    dry-mouth: 0.62, blurred-vision: 0.62, vision-both-eyes: 0.55, bulbar-weakness: 0.52, fatigue: 0.52,
    ophthalmoplegia: 0.52, facial-weakness-bilateral: 0.48, pupils-dilated: 0.48, breathlessness: 0.45,
    hyporeflexia: 0.45, nausea: 0.38, dizziness: 0.33, vomiting: 0.33, hoarseness: 0.3, abdominal-pain: 0.22,
    drooling: 0.2, unsteadiness: 0.2, nasal-voice: 0.2, sore-throat: 0.16, bloating: 0.12, urinary-retention: 0.12,
    diarrhoea: 0.1, headache: 0.1, photophobia: 0.1, speech-disturbance: 0.8 }

poliomyelitis:
  name: Poliomyelitis or acute flaccid myelitis
  synonyms: [polio]
  icd10: A80.9
  urgency: emergency
  incidence: 0.05
  age: { 0: 8, 4: 14, 12: 4, 30: 1, 70: 0.2 }
  duration: { hours: 15, days: 70, weeks: 15 }
  sudden: 0.3
  episodic: 0.02
  risks: {
    unvaccinated: 30, born-abroad: 8, travel-south-asia: 15, travel-africa: 10, recent-respiratory-infection: 4,
    recent-gastroenteritis: 3 }
  confirm: Stool and throat enterovirus tests, spinal fluid and MRI of the cord.
  links: {
    limb-weakness: 0.95, leg-weakness: 0.85, arm-weakness: 0.4, hyporeflexia: 0.88, csf-lymphocytes: 0.8, fever: 0.75,
    myalgia: 0.6, gait-disturbance: 0.55, headache: 0.5, fatigue: 0.45, limb-pain: 0.45, malaise: 0.45,
    neck-stiffness: 0.45, back-pain: 0.35, nausea: 0.3, vomiting: 0.3, sore-throat: 0.25, fasciculations: 0.18,
    muscle-wasting: 0.15, breathlessness: 0.14, dysphagia: 0.14, tachycardia: 0.24, chills: 0.18, poor-appetite: 0.21,
    sweating: 0.12, general-weakness: 0.12, looks-unwell: 0.12, dizziness: 0.04, tachypnoea: 0.06, pallor: 0.03 }

parvovirus-arthropathy:
  name: Viral arthritis from parvovirus
  synonyms: [parvovirus B19 arthropathy, viral arthritis, parvovirus arthritis]
  icd10: M01.5
  urgency: routine
  incidence: 10
  female: 0.78
  age: { 0: 0.2, 12: 2, 22: 7, 35: 12, 50: 5, 80: 0.5 }
  duration: { hours: 3, days: 45, weeks: 46, months: 6 }
  sudden: 0.2
  episodic: 0.08
  risks: { rash-contact: 12, sick-contact: 4, nursery: 4, recent-respiratory-infection: 4 }
  confirm: Parvovirus B19 IgM; it settles within about six weeks.
  links: {
    joint-pain: 0.95, joint-pain-many: 0.88, finger-joint-pain: 0.72, finger-joint-pain-proximal: 0.55,
    wrist-pain: 0.55, knee-pain: 0.5, ankle-pain: 0.35, limb-pain-both-sides: 0.8, hand-pain: 0.45, finger-pain: 0.25,
    foot-pain: 0.15, joint-stiffness: 0.6, morning-stiffness: 0.48, fatigue: 0.55, joint-swelling: 0.5,
    finger-joint-swelling: 0.35, joint-tenderness: 0.5, malaise: 0.45, rash: 0.45, rash-maculopapular: 0.22,
    rash-lacy: 0.2, skin-red: 0.35, skin-arms: 0.28, skin-legs: 0.25, skin-trunk: 0.25, fever: 0.42,
    fever-low-grade: 0.3, myalgia: 0.38, headache: 0.25, hand-swelling: 0.2, runny-nose: 0.18, sore-throat: 0.16,
    itch: 0.12 }

tuberculous-lymphadenitis:
  name: Tuberculous lymphadenitis
  synonyms: [scrofula, lymph node tuberculosis, glandular TB]
  icd10: A18.2
  urgency: urgent-referral
  incidence: 1.8
  female: 0.55
  age: { 0: 1, 10: 3, 28: 10, 50: 6, 80: 3 }
  duration: { weeks: 28, months: 68, years: 4 }
  sudden: 0.01
  episodic: 0.04
  risks: {
    born-abroad: 20, tuberculosis-contact: 25, known-tuberculosis: 12, known-hiv: 20, origin-south-asian: 6,
    origin-african: 4, travel-tropics: 4, immunosuppressed: 4, unpasteurised-dairy: 3, travel-africa: 12,
    travel-south-asia: 12 }
  confirm: Needle aspiration or excision of a node for histology, PCR and culture.
  links: {
    lymphadenopathy: 0.95, nodes-cervical: 0.78, nodes-painless: 0.7, nodes-hard: 0.45, nodes-posterior: 0.35,
    nodes-supraclavicular: 0.25, nodes-tender: 0.18, nodes-axillary: 0.14, neck-lump: 0.8, neck-lump-lateral: 0.7,
    neck-lump-painless: 0.6, neck-lump-hard: 0.28, neck-lump-cystic: 0.15, positive-tb-test: 0.88, raised-esr: 0.65,
    fever: 0.42, fever-low-grade: 0.32, weight-loss: 0.42, fatigue: 0.42, night-sweats: 0.36, poor-appetite: 0.3,
    malaise: 0.3, cxr-abnormal: 0.3, skin-enlarging: 0.25, cough: 0.18, skin-sinuses: 0.12, skin-pus: 0.1,
    low-haemoglobin: 0.2, fever-swinging: 0.18, general-weakness: 0.1, underweight: 0.05 }

miliary-tuberculosis:
  name: Miliary tuberculosis
  synonyms: [disseminated tuberculosis, miliary TB]
  icd10: A19.9
  urgency: same-day
  incidence: 0.25
  female: 0.42
  age: { 0: 4, 6: 1, 30: 7, 55: 6, 82: 12 }
  duration: { days: 4, weeks: 48, months: 48 }
  sudden: 0.02
  episodic: 0.15
  risks: {
    born-abroad: 15, known-hiv: 50, immunosuppressed: 15, tuberculosis-contact: 20, known-tuberculosis: 12,
    heavy-alcohol: 3, homeless: 8, diabetes: 2, origin-south-asian: 4, corticosteroid: 4 }
  confirm: Chest X-ray or CT with fine nodules, and culture of sputum, urine or marrow.
  links: {
    fever: 0.92, fever-persistent: 0.75, fever-swinging: 0.35, cxr-interstitial: 0.85, raised-esr: 0.85,
    raised-crp: 0.85, weight-loss: 0.82, fatigue: 0.82, poor-appetite: 0.78, malaise: 0.72, night-sweats: 0.68,
    general-weakness: 0.62, cough: 0.6, cough-dry: 0.4, low-haemoglobin: 0.6, positive-tb-test: 0.58,
    breathlessness: 0.48, tachycardia: 0.48, abnormal-liver-tests: 0.45, chills: 0.4, hepatomegaly: 0.38,
    low-sodium: 0.35, lymphadenopathy: 0.32, pallor: 0.3, splenomegaly: 0.28, headache: 0.25, abdominal-pain: 0.2,
    confusion: 0.15, retinal-infiltrate: 0.15, pancytopenia: 0.1, haemoptysis: 0.06, myalgia: 0.11, nausea: 0.09,
    looks-unwell: 0.15, dizziness: 0.1, vomiting: 0.04, tachypnoea: 0.07, palpitations: 0.06, underweight: 0.1 }

herpangina:
  name: Herpangina
  synonyms: [enteroviral vesicular pharyngitis]
  icd10: B08.5
  urgency: self-care
  incidence: 40
  female: 0.48
  age: { 0: 25, 1.5: 100, 4: 65, 9: 15, 16: 2, 35: 0.5, 65: 0.05 }
  duration: { hours: 25, days: 73, weeks: 2 }
  sudden: 0.2
  episodic: 0.02
  risks: { nursery: 2.5, sick-contact: 2.5 }
  confirm: Small blisters and ulcers on the soft palate and tonsillar pillars, with fever and no rash.
  links: {
    fever: 0.9, raised-temperature: 0.75, fever-high: 0.42, throat-red: 0.85, sore-throat: 0.8, mouth-ulcers: 0.68,
    mouth-blisters: 0.68, poor-appetite: 0.7, poor-feeding: 0.62, odynophagia: 0.52, sore-mouth: 0.45,
    excessive-crying: 0.52, malaise: 0.45, drooling: 0.35, poor-fluid-intake: 0.32, irritability: 0.3, headache: 0.22,
    nodes-cervical: 0.22, vomiting: 0.2, dysphagia: 0.2, fatigue: 0.25, abdominal-pain: 0.14, runny-nose: 0.12,
    dehydration: 0.08, neck-pain: 0.06, cough: 0.08, mouth-ulcers-back: 0.62 }

adenovirus-infection:
  name: Pharyngoconjunctival fever
  synonyms: [adenovirus infection]
  icd10: B30.2
  urgency: self-care
  incidence: 35
  female: 0.48
  age: { 0: 25, 3: 70, 8: 45, 16: 8, 35: 3, 70: 0.5 }
  duration: { hours: 6, days: 80, weeks: 14 }
  sudden: 0.08
  episodic: 0.02
  risks: { sick-contact: 3, swimming: 4, nursery: 2, crowded-living: 2.5 }
  confirm: Fever, sore throat and watery red eyes together; a throat swab for PCR if it matters.
  links: {
    fever: 0.92, raised-temperature: 0.75, fever-high: 0.42, fever-persistent: 0.25, red-eye: 0.9,
    red-eye-bilateral: 0.62, sore-throat: 0.82, throat-red: 0.85, tonsillar-exudate: 0.3, watery-eye: 0.58,
    conjunctival-follicles: 0.5, gritty-eye: 0.35, eye-discharge: 0.25, nodes-cervical: 0.55, nodes-preauricular: 0.35,
    runny-nose: 0.55, blocked-nose: 0.38, malaise: 0.55, cough: 0.42, headache: 0.35, poor-appetite: 0.38,
    fatigue: 0.38, myalgia: 0.22, diarrhoea: 0.16, vomiting: 0.14, abdominal-pain: 0.12, itchy-eyes: 0.16,
    photophobia: 0.1, eyelid-swelling: 0.16, tachycardia: 0.29, chills: 0.22, general-weakness: 0.15, nausea: 0.09,
    dizziness: 0.04 }

line-infection:
  name: Intravenous line infection
  synonyms: [central line-associated bloodstream infection, catheter-related bloodstream infection]
  icd10: T82.7
  urgency: emergency
  incidence: 4
  female: 0.45
  age: { 0: 3, 20: 3, 55: 10, 80: 14 }
  duration: { hours: 50, days: 46, weeks: 4 }
  sudden: 0.3
  episodic: 0.2
  risks: { venous-line: 1000, dialysis: 30, chemotherapy: 10, hospital-stay: 6, critical-illness: 6 }
  confirm: Paired blood cultures from the line and from a vein.
  links: {
    fever: 0.92, raised-temperature: 0.85, fever-high: 0.45, positive-blood-culture: 0.88, raised-crp: 0.9,
    chills: 0.68, rigors: 0.5, tachycardia: 0.72, raised-white-cells: 0.62, malaise: 0.6, looks-unwell: 0.5,
    fatigue: 0.42, hot-red-skin: 0.3, skin-pus: 0.16, skin-painful: 0.22, hypotension: 0.28, tachypnoea: 0.32,
    sweating: 0.3, nausea: 0.22, confusion: 0.18, myalgia: 0.18, headache: 0.14, vomiting: 0.12, poor-appetite: 0.26,
    general-weakness: 0.15, dizziness: 0.04, pallor: 0.04 }
