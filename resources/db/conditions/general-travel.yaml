malaria:
  name: Malaria
  synonyms: [falciparum malaria, vivax malaria, cerebral malaria, Plasmodium infection]
  icd10: B54
  urgency: emergency
  incidence: 3
  female: 0.38
  age: { 0: 3, 15: 7, 35: 12, 60: 7, 85: 1 }
  duration: { hours: 8, days: 66, weeks: 25, months: 1 }
  sudden: 0.25
  episodic: 0.45
  risks: {
    travel-africa: 1000, travel-tropics: 300, travel-south-asia: 200, travel-southeast-asia: 120,
    travel-latin-america: 80, recent-travel: 30, born-abroad: 4, origin-african: 3, travel-middle-east: 30 }
  confirm: Thick and thin films with a rapid antigen test today; three negative sets exclude it.
  links: {
    fever: 0.95, raised-temperature: 0.78, fever-high: 0.58, fever-swinging: 0.45, fever-persistent: 0.3,
    positive-malaria-test: 0.94, raised-crp: 0.88, chills: 0.8, rigors: 0.6, low-platelets: 0.78, headache: 0.75,
    headache-severe: 0.25, malaise: 0.75, flu-like-illness: 0.3, fatigue: 0.68, sweating: 0.68, night-sweats: 0.3,
    night-sweats-drenching: 0.14, raised-ldh: 0.6, tachycardia: 0.6, myalgia: 0.58, listless-child: 0.55,
    looks-unwell: 0.5, poor-feeding: 0.5, raised-bilirubin: 0.48, low-haemoglobin: 0.45, poor-appetite: 0.45,
    nausea: 0.42, general-weakness: 0.38, haemolysis-markers: 0.35, raised-alt: 0.33, splenomegaly: 0.33,
    vomiting: 0.33, bite-insect: 0.3, pallor: 0.3, conjunctival-pallor: 0.2, joint-pain: 0.25, joint-pain-many: 0.18,
    dizziness: 0.22, abdominal-pain: 0.2, abdominal-pain-left-upper: 0.07, jaundice: 0.2, tachypnoea: 0.2,
    dehydration: 0.18, diarrhoea: 0.18, hepatomegaly: 0.17, cough: 0.16, dark-urine: 0.16, raised-creatinine: 0.16,
    back-pain: 0.14, hypotension: 0.14, breathlessness: 0.1, confusion: 0.1, thirst: 0.1, altered-taste: 0.08,
    insomnia: 0.08, irritability: 0.08, palpitations: 0.08, weight-loss: 0.08, reduced-consciousness: 0.1,
    chest-pain: 0.05, oliguria: 0.05, sore-throat: 0.05, tremor: 0.05, low-glucose: 0.03, seizure: 0.05,
    petechiae: 0.07, bruising: 0.09, nosebleed: 0.04, bleeding-gums: 0.03 }

dengue:
  name: Dengue
  synonyms: [dengue fever, dengue haemorrhagic fever, breakbone fever]
  icd10: A97.9
  urgency: same-day
  incidence: 1.5
  age: { 0: 1, 12: 5, 28: 12, 60: 6, 85: 1 }
  duration: { hours: 8, days: 84, weeks: 8 }
  sudden: 0.5
  episodic: 0.06
  risks: {
    travel-southeast-asia: 1000, travel-south-asia: 700, travel-latin-america: 800, travel-tropics: 400,
    travel-africa: 120, recent-travel: 30, travel-middle-east: 40 }
  confirm: NS1 antigen or PCR early, IgM later; follow platelets and haematocrit, and exclude malaria.
  links: {
    fever: 0.95, raised-temperature: 0.83, fever-high: 0.62, fever-persistent: 0.25, headache: 0.83,
    headache-orbital: 0.55, headache-frontal: 0.38, headache-severe: 0.38, myalgia: 0.82, myalgia-severe: 0.42,
    low-platelets: 0.8, very-low-platelets: 0.22, low-white-cells: 0.72, fatigue: 0.7, malaise: 0.65,
    flu-like-illness: 0.25, raised-alt: 0.62, joint-pain: 0.62, joint-pain-many: 0.48, limb-pain-severe: 0.22,
    rash: 0.55, rash-maculopapular: 0.42, petechiae: 0.28, skin-red: 0.45, skin-trunk: 0.4, skin-legs: 0.32,
    skin-arms: 0.3, skin-widespread: 0.3, skin-face: 0.16, nausea: 0.52, poor-appetite: 0.52, chills: 0.48,
    rigors: 0.14, bite-insect: 0.42, eye-pain: 0.42, eye-pain-on-movement: 0.22, general-weakness: 0.42,
    listless-child: 0.4, tachycardia: 0.35, vomiting: 0.35, haematemesis: 0.03, looks-unwell: 0.3, back-pain: 0.28,
    abdominal-pain: 0.25, bone-pain: 0.22, dizziness: 0.22, flushing: 0.22, altered-taste: 0.2, lymphadenopathy: 0.2,
    sweating: 0.2, diarrhoea: 0.17, abdominal-tenderness: 0.16, bleeding-gums: 0.16, high-haemoglobin: 0.16, itch: 0.16,
    red-eye: 0.16, widespread-pain: 0.15, dehydration: 0.14, hepatomegaly: 0.14, sore-throat: 0.14,
    bleeding-tendency: 0.12, bruising: 0.12, cough: 0.12, nosebleed: 0.11, hypotension: 0.1, insomnia: 0.1,
    photophobia: 0.1, heavy-periods: 0.08, irritability: 0.07, haematuria: 0.04, melaena: 0.03, tachypnoea: 0.08,
    joint-tenderness: 0.12, joint-stiffness: 0.1 }

chikungunya:
  name: Chikungunya
  synonyms: [chikungunya fever]
  icd10: A92.0
  urgency: same-day
  incidence: 0.25
  age: { 0: 1, 15: 4, 40: 12, 85: 3 }
  duration: { hours: 6, days: 64, weeks: 22, months: 8 }
  sudden: 0.55
  episodic: 0.06
  risks: {
    travel-south-asia: 800, travel-latin-america: 900, travel-southeast-asia: 500, travel-africa: 300,
    travel-tropics: 400, recent-travel: 30 }
  confirm: PCR in the first week, then IgM; exclude malaria and dengue.
  links: {
    joint-pain: 0.95, joint-pain-many: 0.9, ankle-pain: 0.58, finger-joint-pain: 0.55, wrist-pain: 0.55,
    knee-pain: 0.45, elbow-pain: 0.22, shoulder-pain: 0.2, limb-pain-both-sides: 0.75, limb-pain-severe: 0.6,
    hand-pain: 0.35, finger-pain: 0.22, foot-pain: 0.3, fever: 0.92, fever-high: 0.58, fatigue: 0.65, myalgia: 0.62,
    raised-crp: 0.6, headache: 0.58, headache-orbital: 0.16, rash: 0.55, rash-maculopapular: 0.48, skin-trunk: 0.42,
    skin-arms: 0.3, skin-legs: 0.3, joint-swelling: 0.52, joint-swelling-many: 0.4, ankle-joint-swelling: 0.3,
    finger-joint-swelling: 0.28, wrist-swelling: 0.28, joint-stiffness: 0.48, morning-stiffness: 0.33, malaise: 0.48,
    bite-insect: 0.42, low-white-cells: 0.42, chills: 0.35, back-pain: 0.3, general-weakness: 0.3, poor-appetite: 0.3,
    hand-swelling: 0.28, foot-swelling: 0.14, limp: 0.25, nausea: 0.25, itch: 0.2, low-platelets: 0.18,
    leg-oedema: 0.14, lymphadenopathy: 0.14, red-eye: 0.14, vomiting: 0.14, eye-pain: 0.12, sweating: 0.12,
    dizziness: 0.1, abdominal-pain: 0.08, diarrhoea: 0.08, photophobia: 0.08, raised-alt: 0.25, tachycardia: 0.35,
    joint-tenderness: 0.55, finger-joint-pain-proximal: 0.35, looks-unwell: 0.15, tachypnoea: 0.07, pallor: 0.04 }

zika:
  name: Zika virus infection
  synonyms: [Zika, Zika fever]
  icd10: A92.5
  urgency: routine
  incidence: 0.08
  age: { 0: 1, 15: 5, 32: 12, 85: 1 }
  duration: { hours: 8, days: 84, weeks: 8 }
  sudden: 0.2
  episodic: 0.02
  risks: { travel-latin-america: 1000, travel-southeast-asia: 400, travel-tropics: 300, recent-travel: 30 }
  confirm: PCR on blood and urine, or serology; ask about pregnancy.
  links: {
    rash: 0.92, rash-maculopapular: 0.85, skin-trunk: 0.68, skin-red: 0.65, skin-widespread: 0.55, skin-arms: 0.5,
    skin-face: 0.48, skin-legs: 0.42, fever: 0.68, fever-low-grade: 0.52, joint-pain: 0.65, joint-pain-many: 0.48,
    finger-joint-pain: 0.3, wrist-pain: 0.2, ankle-pain: 0.18, knee-pain: 0.18, limb-pain-both-sides: 0.35,
    hand-pain: 0.22, finger-pain: 0.14, itch: 0.62, red-eye: 0.6, red-eye-bilateral: 0.58, fatigue: 0.52,
    headache: 0.52, headache-orbital: 0.3, myalgia: 0.48, bite-insect: 0.42, malaise: 0.38, eye-pain: 0.25,
    general-weakness: 0.2, lymphadenopathy: 0.2, joint-swelling: 0.18, nausea: 0.16, poor-appetite: 0.16, chills: 0.14,
    sore-throat: 0.14, back-pain: 0.12, hand-swelling: 0.12, diarrhoea: 0.1, vomiting: 0.07, tachycardia: 0.22,
    dizziness: 0.03, joint-tenderness: 0.13, joint-stiffness: 0.1 }

yellow-fever:
  name: Yellow fever
  icd10: A95.9
  urgency: emergency
  incidence: 0.05
  female: 0.3
  age: { 0: 1, 30: 10, 85: 2 }
  duration: { hours: 8, days: 82, weeks: 10 }
  sudden: 0.5
  episodic: 0.1
  risks: { travel-africa: 500, travel-latin-america: 600, travel-tropics: 100, recent-travel: 15, unvaccinated: 10 }
  confirm: PCR and IgM through an infectious diseases unit.
  links: {
    fever: 0.95, fever-high: 0.62, raised-alt: 0.92, very-high-alt: 0.62, headache: 0.8, raised-bilirubin: 0.78,
    myalgia: 0.75, jaundice: 0.72, low-platelets: 0.68, malaise: 0.68, nausea: 0.68, vomiting: 0.62, haematemesis: 0.25,
    chills: 0.58, low-white-cells: 0.58, fatigue: 0.55, back-pain: 0.52, prolonged-inr: 0.52, proteinuria: 0.52,
    poor-appetite: 0.5, bite-insect: 0.42, general-weakness: 0.4, abdominal-pain: 0.38, dark-urine: 0.38, red-eye: 0.35,
    relative-bradycardia: 0.35, bleeding-gums: 0.25, dizziness: 0.25, joint-pain: 0.25, oliguria: 0.25, flushing: 0.2,
    nosebleed: 0.2, petechiae: 0.2, confusion: 0.17, melaena: 0.14, photophobia: 0.14, bruising: 0.1, sweating: 0.15,
    looks-unwell: 0.15, tachypnoea: 0.08, dehydration: 0.07 }

viral-haemorrhagic-fever:
  name: Viral haemorrhagic fever
  synonyms: [Ebola, Ebola virus disease, Lassa fever, Marburg virus disease, Crimean-Congo haemorrhagic fever]
  icd10: A99
  urgency: emergency
  incidence: 0.05
  age: { 0: 2, 32: 10, 85: 2 }
  duration: { hours: 6, days: 74, weeks: 20 }
  sudden: 0.4
  episodic: 0.02
  risks: {
    travel-africa: 500, travel-tropics: 40, recent-travel: 10, healthcare-work: 8, sick-contact: 6, rodent-contact: 3,
    farm-contact: 2, wild-game: 10 }
  confirm: Isolate and telephone an infectious diseases unit before taking samples.
  links: {
    fever: 0.94, fever-high: 0.62, raised-alt: 0.82, looks-unwell: 0.82, fatigue: 0.78, low-platelets: 0.72,
    general-weakness: 0.7, diarrhoea: 0.65, diarrhoea-bloody: 0.16, headache: 0.65, vomiting: 0.65, haematemesis: 0.12,
    malaise: 0.6, myalgia: 0.6, poor-appetite: 0.6, low-white-cells: 0.52, tachycardia: 0.52, nausea: 0.5,
    abdominal-pain: 0.48, dehydration: 0.45, prolonged-inr: 0.42, joint-pain: 0.4, bleeding-tendency: 0.35,
    bleeding-puncture-sites: 0.17, chills: 0.35, hypotension: 0.35, sore-throat: 0.35, red-eye: 0.33,
    bleeding-gums: 0.22, chest-pain: 0.22, back-pain: 0.2, cough: 0.2, dizziness: 0.2, dysphagia: 0.2, petechiae: 0.2,
    rash-maculopapular: 0.17, breathlessness: 0.18, confusion: 0.17, bruising: 0.14, melaena: 0.12, nosebleed: 0.12,
    hiccups: 0.1, haematuria: 0.06, sweating: 0.15, tachypnoea: 0.08, pallor: 0.08, syncope: 0.03, oliguria: 0.06,
    weak-pulse: 0.08, prolonged-capillary-refill: 0.07, cold-extremities: 0.06, reduced-consciousness: 0.05,
    raised-lactate: 0.1, raised-creatinine: 0.07 }

enteric-fever:
  name: Typhoid fever
  synonyms: [enteric fever, typhoid, paratyphoid fever]
  icd10: A01.0
  urgency: same-day
  incidence: 0.9
  age: { 0: 3, 8: 10, 28: 12, 55: 4, 85: 1 }
  duration: { hours: 1, days: 38, weeks: 59, months: 2 }
  sudden: 0.04
  episodic: 0.08
  risks: {
    travel-south-asia: 1000, travel-tropics: 250, travel-africa: 200, travel-southeast-asia: 200,
    travel-latin-america: 120, recent-travel: 30, untreated-water: 4, suspect-food: 3, unvaccinated: 2,
    origin-south-asian: 3, travel-middle-east: 80 }
  confirm: Blood cultures, with stool culture; exclude malaria.
  links: {
    fever: 0.95, raised-temperature: 0.88, fever-high: 0.68, fever-persistent: 0.72, raised-crp: 0.9, malaise: 0.75,
    flu-like-illness: 0.16, headache: 0.72, headache-frontal: 0.35, positive-blood-culture: 0.7, poor-appetite: 0.68,
    fatigue: 0.65, raised-alt: 0.62, abdominal-pain: 0.58, abdominal-pain-generalised: 0.33, abdominal-pain-dull: 0.28,
    abdominal-pain-central: 0.16, abdominal-pain-right-lower: 0.12, looks-unwell: 0.55, listless-child: 0.5,
    chills: 0.48, rigors: 0.18, abdominal-tenderness: 0.45, diarrhoea: 0.45, diarrhoea-bloody: 0.04,
    general-weakness: 0.38, myalgia: 0.38, nausea: 0.38, splenomegaly: 0.38, constipation: 0.33, hepatomegaly: 0.33,
    tongue-coated: 0.33, cough: 0.3, cough-dry: 0.27, low-haemoglobin: 0.3, relative-bradycardia: 0.3,
    stool-culture-positive: 0.3, rash: 0.28, rose-spots: 0.25, skin-trunk: 0.25, skin-red: 0.2, skin-salmon: 0.12,
    macules: 0.16, sweating: 0.28, night-sweats: 0.14, vomiting: 0.28, bloating: 0.26, abdominal-distension: 0.17,
    low-platelets: 0.25, low-white-cells: 0.25, dehydration: 0.2, weight-loss: 0.2, pallor: 0.16, dizziness: 0.14,
    joint-pain: 0.14, bowel-habit-alternating: 0.12, apathy: 0.1, confusion: 0.1, insomnia: 0.1, sore-throat: 0.1,
    bradycardia: 0.08, back-pain: 0.07, jaundice: 0.04, nosebleed: 0.04, melaena: 0.03, tachypnoea: 0.08 }

leptospirosis:
  name: Leptospirosis
  synonyms: [Weil's disease]
  icd10: A27.9
  urgency: same-day
  incidence: 0.25
  female: 0.17
  age: { 0: 0.2, 15: 5, 35: 11, 65: 5, 85: 1 }
  duration: { hours: 5, days: 70, weeks: 25 }
  sudden: 0.45
  episodic: 0.1
  risks: {
    fresh-water: 100, rodent-contact: 80, farm-contact: 15, travel-tropics: 20, swimming: 5, untreated-water: 5,
    recent-travel: 4, sport: 1.5 }
  confirm: PCR early and serology later; renal and liver function.
  links: {
    fever: 0.95, raised-temperature: 0.85, fever-high: 0.55, raised-crp: 0.92, myalgia: 0.88, muscle-tenderness: 0.42,
    myalgia-severe: 0.42, headache: 0.85, headache-severe: 0.35, raised-alt: 0.68, chills: 0.68, rigors: 0.38,
    malaise: 0.65, flu-like-illness: 0.3, fatigue: 0.55, low-platelets: 0.55, raised-creatinine: 0.55, red-eye: 0.55,
    red-eye-bilateral: 0.53, nausea: 0.52, raised-bilirubin: 0.52, raised-white-cells: 0.52, tachycardia: 0.5,
    calf-pain: 0.48, thigh-pain: 0.2, joint-pain: 0.25, proteinuria: 0.48, raised-ck: 0.48, looks-unwell: 0.45,
    poor-appetite: 0.45, vomiting: 0.45, jaundice: 0.42, general-weakness: 0.35, calf-tenderness: 0.35,
    abdominal-pain: 0.33, dark-urine: 0.33, back-pain: 0.3, haematuria: 0.3, diarrhoea: 0.27, cough: 0.25,
    hepatomegaly: 0.22, oliguria: 0.22, sweating: 0.2, photophobia: 0.17, eye-pain: 0.16, breathlessness: 0.14,
    dizziness: 0.14, lymphadenopathy: 0.14, neck-stiffness: 0.14, sore-throat: 0.14, hypotension: 0.12, rash: 0.12,
    petechiae: 0.07, splenomegaly: 0.12, chest-pain: 0.08, haemoptysis: 0.07, confusion: 0.06, limb-pain-severe: 0.3,
    tachypnoea: 0.08, pallor: 0.04, bruising: 0.06, nosebleed: 0.03, dehydration: 0.05 }

brucellosis:
  name: Brucellosis
  synonyms: [undulant fever, Malta fever]
  icd10: A23.9
  urgency: urgent-referral
  incidence: 0.08
  female: 0.35
  age: { 0: 1, 15: 5, 40: 11, 85: 3 }
  duration: { days: 8, weeks: 54, months: 38 }
  sudden: 0.04
  episodic: 0.5
  risks: {
    unpasteurised-dairy: 200, farm-contact: 50, travel-middle-east: 60, travel-mediterranean: 10, travel-tropics: 10,
    born-abroad: 8, recent-travel: 5, origin-mediterranean: 5, animal-contact: 12, wild-game: 15 }
  confirm: Prolonged blood cultures (warn the laboratory) and serology.
  links: {
    fever: 0.92, fever-persistent: 0.68, fever-swinging: 0.52, fatigue: 0.75, sweating: 0.75, night-sweats: 0.65,
    night-sweats-drenching: 0.35, malaise: 0.68, flu-like-illness: 0.2, raised-crp: 0.68, joint-pain: 0.65,
    joint-pain-many: 0.33, hip-pain: 0.16, knee-pain: 0.16, chills: 0.52, myalgia: 0.52, positive-blood-culture: 0.52,
    back-pain: 0.48, back-pain-low: 0.42, headache: 0.48, poor-appetite: 0.48, raised-alt: 0.42, weight-loss: 0.42,
    general-weakness: 0.38, low-haemoglobin: 0.35, splenomegaly: 0.33, hepatomegaly: 0.3, low-white-cells: 0.25,
    abdominal-pain: 0.18, lymphadenopathy: 0.17, sacroiliac-tenderness: 0.17, nausea: 0.16, cough: 0.12,
    joint-swelling: 0.12, constipation: 0.1, insomnia: 0.1, low-mood: 0.1, testicular-pain: 0.1, dizziness: 0.08,
    diarrhoea: 0.07, scrotal-swelling: 0.06, vomiting: 0.12, neck-pain: 0.05, rash: 0.04, sore-throat: 0.05,
    dysuria: 0.03, pallor: 0.12, tachycardia: 0.25, irritability: 0.06, chest-pain: 0.04, bone-pain: 0.12,
    looks-unwell: 0.15, tachypnoea: 0.07, underweight: 0.05, joint-tenderness: 0.13, joint-stiffness: 0.1 }

q-fever:
  name: Q fever
  synonyms: [Coxiella burnetii infection]
  icd10: A78
  urgency: same-day
  incidence: 0.1
  female: 0.28
  age: { 0: 0.3, 20: 4, 50: 11, 85: 4 }
  duration: { days: 50, weeks: 44, months: 6 }
  sudden: 0.35
  episodic: 0.05
  risks: { farm-contact: 150, unpasteurised-dairy: 8, animal-contact: 5, travel-middle-east: 6 }
  confirm: Coxiella serology or PCR.
  links: {
    fever: 0.94, fever-high: 0.58, fever-persistent: 0.48, raised-crp: 0.9, fatigue: 0.78, headache: 0.75,
    headache-severe: 0.45, headache-orbital: 0.2, raised-alt: 0.72, chills: 0.62, rigors: 0.25, malaise: 0.62,
    flu-like-illness: 0.38, myalgia: 0.62, sweating: 0.52, night-sweats: 0.35, cough: 0.45, cough-dry: 0.38,
    cxr-consolidation: 0.35, poor-appetite: 0.35, general-weakness: 0.3, low-platelets: 0.28, nausea: 0.28,
    joint-pain: 0.27, crackles: 0.22, hepatomegaly: 0.22, weight-loss: 0.22, breathlessness: 0.2, chest-pain: 0.2,
    vomiting: 0.16, abdominal-pain: 0.15, diarrhoea: 0.12, sore-throat: 0.08, jaundice: 0.05,
    abdominal-pain-right-upper: 0.15, tachycardia: 0.3, looks-unwell: 0.15, dizziness: 0.05, tachypnoea: 0.08,
    pallor: 0.04 }

rocky-mountain-spotted-fever:
  name: Rocky Mountain spotted fever
  synonyms: [RMSF, spotted fever, rickettsial infection, African tick bite fever, Mediterranean spotted fever]
  icd10: A77.0
  urgency: emergency
  incidence: 0.2
  female: 0.42
  age: { 0: 3, 7: 9, 25: 7, 58: 10, 85: 4 }
  duration: { hours: 4, days: 84, weeks: 12 }
  sudden: 0.35
  episodic: 0.02
  risks: {
    tick-exposure: 80, travel-american-interior: 30, travel-africa: 15, travel-mediterranean: 4, recent-travel: 4,
    dog-contact: 2 }
  confirm: Treat on suspicion; paired serology or PCR confirms it later.
  links: {
    fever: 0.95, raised-temperature: 0.88, fever-high: 0.68, headache: 0.87, headache-severe: 0.52, rash: 0.85,
    rash-maculopapular: 0.55, petechiae: 0.5, purpura: 0.17, skin-arms: 0.62, skin-wrists: 0.55, skin-red: 0.6,
    skin-legs: 0.58, skin-palms: 0.52, skin-trunk: 0.52, macules: 0.48, skin-soles: 0.48, skin-enlarging: 0.38,
    skin-widespread: 0.35, myalgia: 0.78, malaise: 0.72, flu-like-illness: 0.2, looks-unwell: 0.62, low-platelets: 0.62,
    raised-alt: 0.55, bite-tick: 0.55, nausea: 0.55, tachycardia: 0.55, fatigue: 0.5, chills: 0.48, low-sodium: 0.48,
    vomiting: 0.48, poor-appetite: 0.4, abdominal-pain: 0.33, general-weakness: 0.3, red-eye: 0.25, joint-pain: 0.22,
    calf-pain: 0.14, confusion: 0.2, photophobia: 0.18, cough: 0.16, diarrhoea: 0.16, hypotension: 0.14,
    irritability: 0.14, lymphadenopathy: 0.14, dizziness: 0.12, eschar: 0.12, sweating: 0.12, hand-swelling: 0.1,
    neck-stiffness: 0.1, eyelid-swelling: 0.08, hepatomegaly: 0.08, splenomegaly: 0.08, skin-lower-legs: 0.5,
    tachypnoea: 0.08, pallor: 0.04, bruising: 0.07, nosebleed: 0.03, dehydration: 0.06, skin-change: 0.85 }

typhus:
  name: Typhus
  synonyms: [scrub typhus, murine typhus, epidemic typhus]
  icd10: A75.9
  urgency: same-day
  incidence: 0.06
  age: { 0: 2, 35: 10, 85: 3 }
  duration: { days: 58, weeks: 42 }
  sudden: 0.35
  episodic: 0.03
  risks: {
    travel-southeast-asia: 600, travel-south-asia: 400, travel-tropics: 150, recent-travel: 15, rodent-contact: 10,
    homeless: 5, tick-exposure: 4 }
  confirm: Rickettsial serology or PCR of an eschar; exclude malaria.
  links: {
    fever: 0.95, fever-high: 0.65, fever-persistent: 0.58, raised-crp: 0.88, headache: 0.85, headache-severe: 0.42,
    raised-alt: 0.72, malaise: 0.68, myalgia: 0.68, chills: 0.58, low-platelets: 0.52, fatigue: 0.5, rash: 0.5,
    rash-maculopapular: 0.45, skin-trunk: 0.45, skin-necrosis: 0.22, eschar: 0.42, lymphadenopathy: 0.42,
    poor-appetite: 0.4, nausea: 0.38, cough: 0.33, general-weakness: 0.3, bite: 0.28, joint-pain: 0.28, vomiting: 0.28,
    red-eye: 0.25, abdominal-pain: 0.22, splenomegaly: 0.22, hepatomegaly: 0.2, relative-bradycardia: 0.2,
    sweating: 0.2, back-pain: 0.16, confusion: 0.14, photophobia: 0.14, breathlessness: 0.12, diarrhoea: 0.12,
    looks-unwell: 0.15, dizziness: 0.05, tachypnoea: 0.08, pallor: 0.04, petechiae: 0.05, bruising: 0.06 }

ehrlichiosis:
  name: Ehrlichiosis and anaplasmosis
  synonyms: [ehrlichiosis, anaplasmosis, human granulocytic anaplasmosis]
  icd10: A79.8
  urgency: same-day
  incidence: 0.1
  female: 0.4
  age: { 0: 1, 25: 4, 62: 12, 85: 9 }
  duration: { hours: 4, days: 74, weeks: 22 }
  sudden: 0.3
  episodic: 0.02
  risks: { tick-exposure: 100, travel-american-interior: 25, recent-travel: 3 }
  confirm: PCR on blood; the film may show morulae.
  links: {
    fever: 0.95, fever-high: 0.52, raised-crp: 0.85, raised-alt: 0.82, low-platelets: 0.8, malaise: 0.8, headache: 0.78,
    myalgia: 0.72, fatigue: 0.68, low-white-cells: 0.68, bite-tick: 0.62, chills: 0.62, nausea: 0.42,
    poor-appetite: 0.4, tachycardia: 0.4, joint-pain: 0.35, abnormal-film: 0.3, general-weakness: 0.3, vomiting: 0.25,
    cough: 0.2, sweating: 0.2, diarrhoea: 0.17, confusion: 0.16, rash: 0.16, abdominal-pain: 0.14, dizziness: 0.14,
    looks-unwell: 0.15, tachypnoea: 0.08, pallor: 0.04, petechiae: 0.08, bruising: 0.09, nosebleed: 0.04,
    bleeding-gums: 0.03 }

babesiosis:
  name: Babesiosis
  icd10: B60.0
  urgency: same-day
  incidence: 0.06
  female: 0.36
  age: { 0: 0.5, 30: 3, 68: 12 }
  duration: { days: 42, weeks: 54, months: 4 }
  sudden: 0.08
  episodic: 0.22
  risks: { tick-exposure: 100, splenectomy: 20, blood-transfusion: 5, immunosuppressed: 3, recent-travel: 4 }
  confirm: Blood film and PCR.
  links: {
    fever: 0.9, fever-high: 0.42, fatigue: 0.85, raised-ldh: 0.75, low-haemoglobin: 0.78, low-platelets: 0.78,
    haemolysis-markers: 0.72, chills: 0.68, malaise: 0.68, raised-alt: 0.62, positive-malaria-test: 0.6,
    raised-bilirubin: 0.55, sweating: 0.58, night-sweats: 0.3, myalgia: 0.52, headache: 0.48, bite-tick: 0.42,
    poor-appetite: 0.42, general-weakness: 0.4, pallor: 0.35, dark-urine: 0.3, jaundice: 0.27, joint-pain: 0.27,
    nausea: 0.27, splenomegaly: 0.27, breathlessness: 0.2, cough: 0.16, dizziness: 0.14, weight-loss: 0.14,
    vomiting: 0.12, abdominal-pain: 0.1, hepatomegaly: 0.15, petechiae: 0.06, haematuria: 0.1, raised-alp: 0.3,
    tachycardia: 0.29, looks-unwell: 0.14, tachypnoea: 0.07, palpitations: 0.07, bruising: 0.09, nosebleed: 0.04,
    bleeding-gums: 0.03 }

tularaemia:
  name: Tularaemia
  synonyms: [rabbit fever, ulceroglandular tularaemia]
  icd10: A21.9
  urgency: same-day
  incidence: 0.05
  female: 0.32
  age: { 0: 2, 8: 7, 50: 10, 85: 5 }
  duration: { days: 55, weeks: 42, months: 3 }
  sudden: 0.35
  episodic: 0.03
  risks: {
    animal-contact: 12, rodent-contact: 30, tick-exposure: 25, farm-contact: 6, travel-american-interior: 20,
    wild-game: 300 }
  confirm: Serology or PCR; warn the laboratory.
  links: {
    fever: 0.92, lymphadenopathy: 0.85, nodes-tender: 0.75, nodes-axillary: 0.42, nodes-inguinal: 0.27,
    nodes-cervical: 0.25, raised-crp: 0.82, chills: 0.62, malaise: 0.62, skin-ulcer: 0.62, skin-hands: 0.35,
    skin-at-injury-site: 0.3, skin-lump: 0.2, skin-armpits: 0.16, fatigue: 0.52, headache: 0.52, myalgia: 0.48,
    poor-appetite: 0.35, bite-tick: 0.3, cough: 0.25, eschar: 0.2, sore-throat: 0.16, red-eye: 0.06, finger-pain: 0.15,
    skin-painful: 0.35, tachycardia: 0.29, sweating: 0.15, general-weakness: 0.15, nausea: 0.09, looks-unwell: 0.15,
    dizziness: 0.04, vomiting: 0.04, tachypnoea: 0.07, pallor: 0.04 }

plague:
  name: Plague
  synonyms: [bubonic plague, Yersinia pestis infection]
  icd10: A20.9
  urgency: emergency
  incidence: 0.05
  age: { 0: 3, 30: 10, 85: 5 }
  duration: { hours: 25, days: 73, weeks: 2 }
  sudden: 0.6
  episodic: 0.01
  risks: { rodent-contact: 60, travel-american-interior: 50, travel-africa: 25, animal-contact: 3, wild-game: 40 }
  confirm: Culture or PCR of bubo fluid and blood; isolate and notify.
  links: {
    fever: 0.95, fever-high: 0.72, looks-unwell: 0.85, lymphadenopathy: 0.85, nodes-tender: 0.83, nodes-inguinal: 0.55,
    nodes-axillary: 0.22, raised-white-cells: 0.85, chills: 0.75, malaise: 0.72, tachycardia: 0.72, headache: 0.62,
    general-weakness: 0.58, positive-blood-culture: 0.52, fatigue: 0.45, myalgia: 0.45, nausea: 0.35,
    poor-appetite: 0.35, bite-insect: 0.33, vomiting: 0.33, groin-lump: 0.3, hypotension: 0.3, abdominal-pain: 0.2,
    confusion: 0.2, sweating: 0.2, breathlessness: 0.16, cough: 0.16, diarrhoea: 0.16, purpura: 0.1, haemoptysis: 0.07,
    digital-gangrene: 0.06, dizziness: 0.05, tachypnoea: 0.08, pallor: 0.04 }

anthrax:
  name: Cutaneous anthrax
  synonyms: [anthrax, malignant pustule]
  icd10: A22.0
  urgency: emergency
  incidence: 0.05
  female: 0.25
  age: { 0: 0.3, 20: 6, 45: 10, 85: 2 }
  duration: { days: 65, weeks: 35 }
  sudden: 0.04
  episodic: 0.01
  risks: {
    farm-contact: 80, injecting-drugs: 10, animal-contact: 4, travel-africa: 8, travel-middle-east: 8, wild-game: 40 }
  confirm: Gram stain, culture and PCR from the lesion; notify.
  links: {
    skin-necrosis: 0.85, skin-swollen: 0.7, skin-ulcer: 0.72, skin-black: 0.68, skin-lesion: 0.6, skin-red: 0.55,
    skin-enlarging: 0.48, vesicles: 0.42, papules: 0.42, skin-arms: 0.42, skin-hands: 0.38, hot-red-skin: 0.25,
    pustules: 0.22, skin-face: 0.2, plaques: 0.15, skin-purple: 0.15, skin-painful: 0.04, eschar: 0.6,
    lymphadenopathy: 0.48, fever: 0.42, malaise: 0.42, raised-white-cells: 0.42, itch: 0.38, headache: 0.27,
    fatigue: 0.25, hand-swelling: 0.2, chills: 0.16, wound: 0.25 }

rabies:
  name: Rabies
  icd10: A82.9
  urgency: emergency
  incidence: 0.05
  female: 0.35
  age: { 0: 3, 10: 10, 50: 8, 85: 3 }
  duration: { hours: 12, days: 76, weeks: 12 }
  sudden: 0.12
  episodic: 0.25
  risks: { travel-south-asia: 80, travel-tropics: 50, animal-contact: 8, recent-travel: 8, unvaccinated: 3 }
  confirm: PCR of saliva and nuchal skin through an infectious diseases unit.
  links: {
    bite-animal: 0.82, fever: 0.78, agitation: 0.72, hydrophobia: 0.72, confusion: 0.65, dysphagia: 0.62,
    csf-lymphocytes: 0.58, drooling: 0.58, tachycardia: 0.58, anxiety: 0.48, headache: 0.48, malaise: 0.48,
    numbness: 0.48, fatigue: 0.35, irritability: 0.35, hallucinations: 0.33, sweating: 0.33, general-weakness: 0.3,
    poor-appetite: 0.3, wound: 0.3, neuropathic-pain: 0.28, aggression: 0.27, generalised-spasms: 0.27,
    reduced-consciousness: 0.27, insomnia: 0.25, limb-pain: 0.25, limb-weakness: 0.25, nausea: 0.25, odynophagia: 0.25,
    personality-change: 0.25, photophobia: 0.25, vomiting: 0.25, itch: 0.2, muscle-cramps: 0.2, pupils-dilated: 0.2,
    seizure: 0.2, sore-throat: 0.2, breathlessness: 0.18, phonophobia: 0.18, myalgia: 0.16, chills: 0.15, bite: 0.85,
    looks-unwell: 0.12, dizziness: 0.04, tachypnoea: 0.06, pallor: 0.03, unsteadiness: 0.06, speech-disturbance: 0.04 }

mpox:
  name: Mpox
  synonyms: [monkeypox]
  icd10: B04
  urgency: same-day
  incidence: 0.4
  female: 0.07
  age: { 0: 0.2, 15: 0.5, 24: 7, 36: 12, 60: 2, 85: 0.1 }
  duration: { hours: 2, days: 65, weeks: 33 }
  sudden: 0.05
  episodic: 0.01
  risks: {
    sex-between-men: 100, new-sexual-partner: 10, travel-africa: 20, known-hiv: 5, rash-contact: 8, unprotected-sex: 4 }
  confirm: PCR of a lesion swab; isolate and notify.
  links: {
    rash: 0.93, pustules: 0.68, vesicles: 0.58, papules: 0.58, papules-umbilicated: 0.48, skin-painful: 0.52,
    skin-trunk: 0.48, skin-arms: 0.42, skin-red: 0.4, skin-face: 0.38, skin-groin: 0.35, skin-legs: 0.35,
    skin-crust: 0.33, skin-firm: 0.3, skin-hands: 0.3, skin-palms: 0.22, skin-mucosal: 0.25, skin-buttocks: 0.22,
    skin-ulcer: 0.16, skin-soles: 0.12, fever: 0.68, lymphadenopathy: 0.65, nodes-inguinal: 0.48, nodes-tender: 0.48,
    nodes-cervical: 0.27, fatigue: 0.48, genital-ulcer: 0.48, genital-blisters: 0.3, malaise: 0.45, myalgia: 0.4,
    headache: 0.35, chills: 0.33, itch: 0.3, anal-pain: 0.25, sore-throat: 0.22, general-weakness: 0.2, back-pain: 0.14,
    genital-warty-lumps: 0.14, mouth-ulcers: 0.14, poor-appetite: 0.14, sweating: 0.14, rectal-bleeding: 0.1,
    tenesmus: 0.1, cough: 0.08, tachycardia: 0.22, nausea: 0.07, looks-unwell: 0.11, dizziness: 0.03, vomiting: 0.03,
    tachypnoea: 0.05, pallor: 0.03 }

listeriosis:
  name: Listeriosis
  synonyms: [Listeria infection]
  icd10: A32.9
  urgency: emergency
  incidence: 0.3
  age: { 0: 8, 1: 0.2, 18: 0.8, 30: 2, 50: 2, 82: 14 }
  duration: { hours: 18, days: 70, weeks: 12 }
  sudden: 0.15
  episodic: 0.02
  risks: {
    pregnant: 40, unpasteurised-dairy: 60, immunosuppressed: 20, suspect-food: 4, known-cancer: 4, known-cirrhosis: 4,
    corticosteroid: 5, diabetes: 2, heavy-alcohol: 2.5, farm-contact: 2 }
  confirm: Blood cultures, with lumbar puncture if there are neurological signs.
  links: {
    fever: 0.92, raised-crp: 0.88, positive-blood-culture: 0.75, poor-feeding: 0.7, malaise: 0.62,
    flu-like-illness: 0.38, raised-white-cells: 0.62, tachycardia: 0.55, chills: 0.52, headache: 0.6, myalgia: 0.52,
    fatigue: 0.48, nausea: 0.38, diarrhoea: 0.4, poor-appetite: 0.3, vomiting: 0.28, back-pain: 0.2, confusion: 0.45,
    general-weakness: 0.25, neck-stiffness: 0.35, abdominal-pain: 0.15, joint-pain: 0.18, fetal-movements-reduced: 0.14,
    contractions: 0.12, reduced-consciousness: 0.22, unsteadiness: 0.08, sore-throat: 0.08, seizure: 0.05,
    csf-abnormal: 0.5, csf-high-protein: 0.45, csf-neutrophils: 0.35, csf-low-glucose: 0.18, meningism: 0.22,
    fever-high: 0.4, raised-temperature: 0.78, rigors: 0.2, photophobia: 0.12, looks-unwell: 0.45,
    diarrhoea-watery: 0.28, cerebellar-signs: 0.06, facial-weakness: 0.05, double-vision: 0.04, tremor: 0.06,
    low-sodium: 0.25, fluid-leak-vaginal: 0.05, sweating: 0.15, dizziness: 0.04, tachypnoea: 0.07, pallor: 0.04,
    agitation: 0.05, irritability: 0.04, speech-disturbance: 0.03 }

schistosomiasis:
  name: Schistosomiasis
  synonyms: [bilharzia, Katayama fever, urinary schistosomiasis]
  icd10: B65.9
  urgency: routine
  incidence: 0.6
  female: 0.35
  age: { 0: 0.3, 12: 8, 25: 13, 50: 3, 85: 0.4 }
  duration: { days: 10, weeks: 35, months: 42, years: 13 }
  sudden: 0.05
  episodic: 0.42
  risks: {
    travel-africa: 400, fresh-water: 40, born-abroad: 25, travel-tropics: 60, travel-middle-east: 40, swimming: 6,
    recent-travel: 8 }
  confirm: Serology and ova in urine or stool, from twelve weeks after exposure.
  links: {
    eosinophilia: 0.68, haematuria: 0.55, haematuria-visible: 0.45, haematuria-painless: 0.3, fatigue: 0.45,
    abdominal-pain: 0.33, abdominal-pain-suprapubic: 0.14, fever: 0.3, stool-parasites: 0.3, diarrhoea: 0.25,
    diarrhoea-bloody: 0.1, dysuria: 0.25, low-haemoglobin: 0.25, malaise: 0.25, hepatomegaly: 0.22, proteinuria: 0.22,
    cough: 0.2, itch: 0.2, splenomegaly: 0.2, urinary-frequency: 0.2, headache: 0.17, myalgia: 0.17,
    general-weakness: 0.14, poor-appetite: 0.14, hives: 0.14, weight-loss: 0.14, pallor: 0.12, chills: 0.1,
    nausea: 0.1, urinary-urgency: 0.1, night-sweats: 0.08, loin-pain: 0.07, haematospermia: 0.06, ascites: 0.04,
    haematemesis: 0.02 }

visceral-leishmaniasis:
  name: Visceral leishmaniasis
  synonyms: [kala-azar, leishmaniasis]
  icd10: B55.0
  urgency: urgent-referral
  incidence: 0.05
  female: 0.35
  age: { 0: 7, 4: 10, 35: 8, 85: 3 }
  duration: { weeks: 35, months: 63, years: 2 }
  sudden: 0.02
  episodic: 0.25
  risks: {
    travel-south-asia: 120, travel-africa: 100, travel-latin-america: 60, travel-tropics: 60, travel-mediterranean: 20,
    travel-middle-east: 30, born-abroad: 15, known-hiv: 15 }
  confirm: Serology, with microscopy or PCR of marrow.
  links: {
    fever: 0.94, fever-persistent: 0.82, fever-swinging: 0.35, splenomegaly: 0.94, splenomegaly-massive: 0.6,
    low-haemoglobin: 0.93, raised-esr: 0.85, weight-loss: 0.8, cachexia: 0.3, low-platelets: 0.78, fatigue: 0.75,
    pancytopenia: 0.75, hepatomegaly: 0.68, pallor: 0.68, low-albumin: 0.58, general-weakness: 0.48,
    poor-appetite: 0.48, malaise: 0.45, abdominal-distension: 0.42, abdominal-pain: 0.35,
    abdominal-pain-left-upper: 0.25, night-sweats: 0.35, chills: 0.25, early-satiety: 0.25, hyperpigmentation: 0.22,
    lymphadenopathy: 0.22, cough: 0.2, bite-insect: 0.17, recurrent-infections: 0.16, diarrhoea: 0.14, dizziness: 0.14,
    nosebleed: 0.12, bruising: 0.1, leg-oedema: 0.1, tachycardia: 0.3, headache: 0.15, myalgia: 0.11, nausea: 0.09,
    looks-unwell: 0.15, vomiting: 0.05, tachypnoea: 0.08, breathlessness-exertional: 0.19, palpitations: 0.09,
    petechiae: 0.07, bleeding-gums: 0.03, underweight: 0.1 }

cutaneous-leishmaniasis:
  name: Cutaneous leishmaniasis
  synonyms: [oriental sore]
  icd10: B55.1
  urgency: routine
  incidence: 0.1
  female: 0.35
  age: { 0: 3, 28: 11, 85: 2 }
  duration: { weeks: 28, months: 70, years: 2 }
  sudden: 0.01
  episodic: 0.01
  risks: {
    travel-middle-east: 300, travel-latin-america: 400, travel-tropics: 100, travel-mediterranean: 15,
    recent-travel: 15, born-abroad: 8, recent-antibiotics: 3, travel-south-asia: 150 }
  confirm: Skin biopsy with PCR.
  links: {
    skin-ulcer: 0.8, skin-not-healing: 0.78, skin-enlarging: 0.68, skin-lesion: 0.55, lesion-rolled-edge: 0.48,
    skin-crust: 0.52, skin-red: 0.52, skin-arms: 0.42, papules: 0.38, skin-nodules: 0.38, skin-legs: 0.33, plaques: 0.3,
    skin-face: 0.3, skin-sun-exposed: 0.3, skin-scale: 0.2, skin-scarring: 0.2, skin-neck: 0.1, skin-painful: 0.07,
    bite-insect: 0.42, lymphadenopathy: 0.17, itch: 0.14, skin-annular: 0.15, lesion-keratin-plug: 0.15, skin-lump: 0.3,
    skin-atrophic: 0.1, skin-brown: 0.12, skin-lower-legs: 0.2 }

chagas-disease:
  name: Chagas disease
  synonyms: [American trypanosomiasis, Chagas cardiomyopathy]
  icd10: B57.2
  urgency: urgent-referral
  incidence: 0.08
  age: { 0: 1, 20: 4, 50: 11, 85: 5 }
  duration: { days: 6, weeks: 18, months: 48, years: 28 }
  sudden: 0.03
  episodic: 0.18
  risks: { origin-latin-american: 300, travel-latin-america: 150, born-abroad: 15 }
  confirm: Two different Trypanosoma cruzi antibody tests; ECG and echocardiogram.
  links: {
    ecg-abnormal: 0.72, ecg-heart-block: 0.25, fatigue: 0.58, breathlessness-exertional: 0.52, orthopnoea: 0.22,
    cxr-cardiomegaly: 0.52, echo-low-ef: 0.48, palpitations: 0.42, leg-oedema: 0.35, dysphagia: 0.33, constipation: 0.3,
    displaced-apex: 0.3, irregular-pulse: 0.3, general-weakness: 0.25, raised-jvp: 0.25, dizziness: 0.22,
    chest-pain: 0.2, malaise: 0.2, fever: 0.17, hepatomegaly: 0.17, regurgitation: 0.17, syncope: 0.17,
    weight-loss: 0.17, abdominal-pain: 0.14, bite-insect: 0.14, abdominal-distension: 0.14, poor-appetite: 0.14,
    eyelid-swelling: 0.12, headache: 0.1, lymphadenopathy: 0.1, myalgia: 0.1, splenomegaly: 0.08, limb-swelling: 0.24,
    leg-swelling-one-side: 0.03, foot-swelling: 0.17 }

african-trypanosomiasis:
  name: African trypanosomiasis
  synonyms: [sleeping sickness]
  icd10: B56.9
  urgency: emergency
  incidence: 0.05
  age: { 0: 1, 35: 10, 85: 3 }
  duration: { days: 22, weeks: 36, months: 38, years: 4 }
  sudden: 0.06
  episodic: 0.42
  risks: { travel-africa: 500, born-abroad: 10, travel-tropics: 30, recent-travel: 8 }
  confirm: Trypanosomes in blood, node aspirate or cerebrospinal fluid.
  links: {
    fever: 0.85, fever-swinging: 0.38, headache: 0.78, fatigue: 0.68, daytime-sleepiness: 0.62, lymphadenopathy: 0.62,
    nodes-posterior: 0.48, malaise: 0.55, bite-insect: 0.52, csf-lymphocytes: 0.48, low-haemoglobin: 0.48,
    confusion: 0.38, insomnia: 0.38, weight-loss: 0.38, myalgia: 0.35, personality-change: 0.35, joint-pain: 0.33,
    itch: 0.3, skin-ulcer: 0.25, rash: 0.22, splenomegaly: 0.25, unsteadiness: 0.2, tremor: 0.2, tachycardia: 0.27,
    chills: 0.2, poor-appetite: 0.24, sweating: 0.14, general-weakness: 0.14, nausea: 0.08, looks-unwell: 0.14,
    dizziness: 0.04, vomiting: 0.04, tachypnoea: 0.07, pallor: 0.03 }

strongyloidiasis:
  name: Strongyloidiasis
  synonyms: [Strongyloides infection]
  icd10: B78.9
  urgency: routine
  incidence: 0.4
  age: { 0: 1, 30: 8, 65: 10 }
  duration: { weeks: 20, months: 45, years: 35 }
  sudden: 0.03
  episodic: 0.62
  risks: { born-abroad: 40, travel-tropics: 50, corticosteroid: 4, immunosuppressed: 3, farm-contact: 2 }
  confirm: Strongyloides serology and stool microscopy.
  links: {
    eosinophilia: 0.8, raised-ige: 0.5, abdominal-pain: 0.48, abdominal-pain-epigastric: 0.3, stool-parasites: 0.48,
    diarrhoea: 0.42, itch: 0.42, bloating: 0.3, cough: 0.27, skin-serpiginous: 0.27, hives: 0.25, skin-buttocks: 0.2,
    fatigue: 0.25, nausea: 0.22, weight-loss: 0.2, wheeze: 0.17, anal-itch: 0.1 }

filariasis:
  name: Filariasis
  synonyms: [lymphatic filariasis, elephantiasis, onchocerciasis, loiasis]
  icd10: B74.9
  urgency: routine
  incidence: 0.06
  female: 0.35
  age: { 0: 0.2, 20: 7, 45: 11, 85: 4 }
  duration: { weeks: 10, months: 42, years: 48 }
  sudden: 0.03
  episodic: 0.38
  risks: { born-abroad: 80, travel-africa: 100, travel-south-asia: 80, travel-tropics: 60 }
  confirm: Filarial antigen or serology, and timed blood films.
  links: {
    eosinophilia: 0.72, limb-swelling: 0.68, leg-swelling-one-side: 0.55, non-pitting-oedema: 0.58, raised-ige: 0.58,
    scrotal-swelling: 0.45, scrotal-swelling-painless: 0.3, nodes-inguinal: 0.42, skin-thickened: 0.42,
    skin-swollen: 0.25, red-streaks: 0.12, skin-nodules: 0.1, fever: 0.35, fever-swinging: 0.12, itch: 0.28,
    heavy-legs: 0.27, leg-pain: 0.25, bite-insect: 0.2, malaise: 0.2, chills: 0.18, testicular-pain: 0.14, cough: 0.08,
    cloudy-urine: 0.06 }

hydatid-disease:
  name: Hydatid disease
  synonyms: [echinococcosis, hydatid cyst]
  icd10: B67.9
  urgency: urgent-referral
  incidence: 0.07
  age: { 0: 0.3, 15: 5, 45: 10, 85: 5 }
  duration: { days: 5, weeks: 18, months: 57, years: 20 }
  sudden: 0.05
  episodic: 0.15
  risks: {
    farm-contact: 60, dog-contact: 10, born-abroad: 25, origin-mediterranean: 8, travel-middle-east: 10,
    travel-latin-america: 6 }
  confirm: Ultrasound or CT with Echinococcus serology.
  links: {
    imaging-liver-lesion: 0.8, abdominal-pain: 0.7, abdominal-pain-right-upper: 0.62, abdominal-pain-dull: 0.48,
    hepatomegaly: 0.58, eosinophilia: 0.3, abdominal-mass-upper: 0.25, tenderness-right-upper: 0.3, nausea: 0.3,
    raised-alp: 0.3, bloating: 0.22, early-satiety: 0.22, cough: 0.2, cxr-mass: 0.2, weight-loss: 0.17, fever: 0.14,
    chest-pain: 0.12, jaundice: 0.12, hives: 0.07, haemoptysis: 0.06, abdominal-pain-epigastric: 0.15 }

trichinellosis:
  name: Trichinellosis
  synonyms: [trichinosis]
  icd10: B75
  urgency: same-day
  incidence: 0.05
  female: 0.4
  age: { 0: 0.3, 20: 7, 40: 10, 85: 3 }
  duration: { days: 38, weeks: 60, months: 2 }
  sudden: 0.08
  episodic: 0.03
  risks: { suspect-food: 40, farm-contact: 3, recent-travel: 3, sick-contact: 2, wild-game: 300 }
  confirm: Eosinophil count, creatine kinase and Trichinella serology.
  links: {
    eosinophilia: 0.94, myalgia: 0.92, muscle-tenderness: 0.58, myalgia-severe: 0.42, raised-ck: 0.82, fever: 0.8,
    eyelid-swelling-bilateral: 0.72, raised-white-cells: 0.62, fatigue: 0.58, general-weakness: 0.52, diarrhoea: 0.48,
    malaise: 0.45, facial-swelling: 0.42, headache: 0.42, abdominal-pain: 0.38, nausea: 0.33, red-eye: 0.3,
    chills: 0.25, joint-pain: 0.25, vomiting: 0.22, rash: 0.2, sweating: 0.2, splinter-haemorrhages: 0.17, itch: 0.16,
    cough: 0.14, eye-pain: 0.14, jaw-pain-chewing: 0.14, tachycardia: 0.26, poor-appetite: 0.22, looks-unwell: 0.13,
    dizziness: 0.04, tachypnoea: 0.06, pallor: 0.03 }

toxocariasis:
  name: Toxocariasis
  synonyms: [visceral larva migrans, ocular larva migrans]
  icd10: B83.0
  urgency: routine
  incidence: 0.1
  age: { 0: 3, 3: 25, 10: 7, 25: 1.5, 80: 0.6 }
  duration: { days: 8, weeks: 52, months: 40 }
  sudden: 0.02
  episodic: 0.25
  risks: { dog-contact: 10, cat-contact: 3, farm-contact: 2 }
  confirm: Eosinophil count and Toxocara serology.
  links: {
    eosinophilia: 0.88, raised-ige: 0.68, raised-white-cells: 0.68, cough: 0.52, fever: 0.52, hepatomegaly: 0.52,
    abdominal-pain: 0.38, wheeze: 0.38, fatigue: 0.33, pica: 0.33, poor-appetite: 0.3, itch: 0.17, hives: 0.17,
    vision-one-eye: 0.17, squint: 0.06, white-pupil: 0.05 }

hantavirus:
  name: Hantavirus infection
  synonyms: [hantavirus pulmonary syndrome, haemorrhagic fever with renal syndrome]
  icd10: B33.4
  urgency: emergency
  incidence: 0.05
  female: 0.35
  age: { 0: 0.3, 18: 6, 40: 10, 85: 3 }
  duration: { hours: 10, days: 82, weeks: 8 }
  sudden: 0.4
  episodic: 0.01
  risks: { rodent-contact: 200, travel-american-interior: 30, farm-contact: 6 }
  confirm: Hantavirus IgM or PCR.
  links: {
    fever: 0.95, low-platelets: 0.88, myalgia: 0.87, tachycardia: 0.72, breathlessness: 0.68, headache: 0.68,
    raised-white-cells: 0.68, tachypnoea: 0.68, chills: 0.62, fatigue: 0.62, low-oxygen-saturation: 0.62, malaise: 0.62,
    nausea: 0.62, cxr-interstitial: 0.55, cough: 0.52, vomiting: 0.52, crackles: 0.48, raised-creatinine: 0.45,
    high-haemoglobin: 0.42, hypotension: 0.42, abdominal-pain: 0.38, back-pain: 0.35, poor-appetite: 0.35,
    diarrhoea: 0.3, dizziness: 0.3, general-weakness: 0.3, oliguria: 0.25, chest-tightness: 0.2, blurred-vision: 0.12,
    sweating: 0.15, looks-unwell: 0.15, pallor: 0.1, palpitations: 0.03, anxiety: 0.03, petechiae: 0.08, bruising: 0.1,
    nosebleed: 0.04, bleeding-gums: 0.04, confusion: 0.07, syncope: 0.04, weak-pulse: 0.1,
    prolonged-capillary-refill: 0.08, cold-extremities: 0.07, reduced-consciousness: 0.06, raised-lactate: 0.12,
    dehydration: 0.06, cyanosis: 0.07, respiratory-distress: 0.12 }

haemophagocytic-lymphohistiocytosis:
  name: Haemophagocytic lymphohistiocytosis
  synonyms: [HLH, macrophage activation syndrome]
  icd10: D76.1
  urgency: emergency
  incidence: 0.25
  age: { 0: 25, 4: 7, 25: 4, 70: 7 }
  duration: { days: 30, weeks: 65, months: 5 }
  sudden: 0.06
  episodic: 0.05
  risks: { known-blood-cancer: 20, known-connective-tissue-disease: 10, immunosuppressed: 6, consanguinity: 4 }
  confirm: Ferritin, triglycerides, fibrinogen and blood count; bone marrow.
  links: {
    fever: 0.95, fever-persistent: 0.85, fever-high: 0.72, raised-ferritin: 0.95, low-platelets: 0.88, raised-ldh: 0.87,
    low-haemoglobin: 0.85, looks-unwell: 0.82, raised-alt: 0.8, splenomegaly: 0.8, fatigue: 0.68, pancytopenia: 0.68,
    raised-triglycerides: 0.68, tachycardia: 0.68, hepatomegaly: 0.65, low-fibrinogen: 0.55, pallor: 0.48,
    lymphadenopathy: 0.4, jaundice: 0.28, rash: 0.27, weight-loss: 0.25, bruising: 0.22, confusion: 0.22,
    poor-appetite: 0.27, sweating: 0.15, general-weakness: 0.19, vomiting: 0.05, tachypnoea: 0.08,
    breathlessness-exertional: 0.17, petechiae: 0.08, bloating: 0.06 }

leprosy:
  name: Leprosy
  synonyms: [Hansen's disease, tuberculoid leprosy, lepromatous leprosy]
  icd10: A30.9
  urgency: urgent-referral
  incidence: 0.05
  female: 0.35
  age: { 0: 0.1, 12: 3, 35: 10, 85: 6 }
  duration: { weeks: 3, months: 52, years: 45 }
  sudden: 0.01
  episodic: 0.03
  risks: {
    born-abroad: 100, travel-south-asia: 60, travel-tropics: 15, origin-south-asian: 8, travel-latin-america: 40,
    travel-africa: 30, travel-southeast-asia: 30 }
  confirm: Skin biopsy and slit-skin smears.
  links: {
    skin-numb-patch: 0.8, skin-white: 0.62, macules: 0.58, skin-arms: 0.52, plaques: 0.48, skin-trunk: 0.48,
    skin-face: 0.42, skin-nodules: 0.3, skin-thickened: 0.22, skin-ear: 0.17, skin-ulcer: 0.17, numbness: 0.78,
    numbness-hand: 0.48, numbness-ulnar: 0.3, numbness-foot: 0.45, dry-skin: 0.27, hand-weakness: 0.25, foot-drop: 0.1,
    hair-loss-eyebrows: 0.22, blocked-nose: 0.17, hand-intrinsic-wasting: 0.17, numbness-cape: 0.12 }

neurocysticercosis:
  name: Neurocysticercosis
  synonyms: [cysticercosis]
  icd10: B69.0
  urgency: urgent-referral
  incidence: 0.08
  age: { 0: 0.3, 12: 6, 32: 12, 85: 2 }
  duration: { hours: 35, days: 15, weeks: 20, months: 25, years: 5 }
  sudden: 0.55
  episodic: 0.52
  risks: {
    born-abroad: 60, origin-latin-american: 30, travel-latin-america: 25, travel-south-asia: 25, travel-tropics: 12,
    farm-contact: 2, suspect-food: 3, wild-game: 4 }
  confirm: CT or MRI of the brain, with serology.
  links: {
    brain-imaging-abnormal: 0.95, brain-imaging-ring: 0.68, brain-imaging-ventricles: 0.14, seizure: 0.82,
    seizure-generalised: 0.55, seizure-focal: 0.38, headache: 0.58, headache-progressive: 0.2, nausea: 0.25,
    vomiting: 0.22, eosinophilia: 0.2, confusion: 0.17, papilloedema: 0.14, visual-disturbance: 0.14, hemiparesis: 0.1 }

west-nile-fever:
  name: West Nile virus infection
  synonyms: [West Nile fever, West Nile encephalitis]
  icd10: A92.3
  urgency: same-day
  incidence: 0.25
  female: 0.42
  age: { 0: 1, 25: 5, 60: 12, 85: 16 }
  duration: { hours: 5, days: 75, weeks: 20 }
  sudden: 0.15
  episodic: 0.03
  risks: {
    travel-american-interior: 30, travel-mediterranean: 12, travel-middle-east: 12, travel-africa: 6, recent-travel: 4,
    immunosuppressed: 3, tick-exposure: 2 }
  confirm: West Nile IgM in serum or cerebrospinal fluid.
  links: {
    fever: 0.88, raised-temperature: 0.72, fatigue: 0.85, headache: 0.75, myalgia: 0.62, malaise: 0.62,
    general-weakness: 0.55, bite-insect: 0.55, rash: 0.4, rash-maculopapular: 0.35, skin-trunk: 0.32, chills: 0.42,
    nausea: 0.42, vomiting: 0.3, poor-appetite: 0.42, joint-pain: 0.3, neck-stiffness: 0.52, csf-lymphocytes: 0.6,
    confusion: 0.45, tremor: 0.35, limb-weakness: 0.3, hyporeflexia: 0.12, photophobia: 0.2, eye-pain: 0.16,
    diarrhoea: 0.18, lymphadenopathy: 0.12, unsteadiness: 0.16, reduced-consciousness: 0.12, tachycardia: 0.35,
    sweating: 0.14, looks-unwell: 0.14, dizziness: 0.04, tachypnoea: 0.07, pallor: 0.04, csf-high-protein: 0.55,
    myoclonus: 0.12 }
