viral-pharyngitis:
  name: Viral pharyngitis
  synonyms: [viral sore throat, acute pharyngitis, viral tonsillitis, pharyngitis, sore throat]
  icd10: J02.9
  urgency: self-care
  incidence: 4500
  female: 0.57
  age: { 0: 4, 3: 15, 10: 17, 20: 16, 40: 8, 80: 2.5 }
  duration: { hours: 12, days: 78, weeks: 10 }
  sudden: 0.12
  episodic: 0.04
  risks: { sick-contact: 2.5, nursery: 1.5, smoker: 1.2 }
  confirm: Clinical; a low FeverPAIN or Centor score.
  links: {
    sore-throat: 0.95, sore-throat-severe: 0.1, sore-throat-unilateral: 0.02, throat-red: 0.82, tonsillar-exudate: 0.08,
    odynophagia: 0.62, cough: 0.48, cough-dry: 0.36, fever: 0.42, fever-low-grade: 0.29, fever-high: 0.05,
    malaise: 0.42, flu-like-illness: 0.08, runny-nose: 0.42, fatigue: 0.32, headache: 0.32, nodes-cervical: 0.32,
    nodes-tender: 0.2, blocked-nose: 0.3, poor-feeding: 0.3, tonsils-enlarged: 0.28, hoarseness: 0.24, dysphagia: 0.22,
    myalgia: 0.2, poor-appetite: 0.2, sneezing: 0.18, excessive-crying: 0.15, throat-clearing: 0.15,
    listless-child: 0.14, chills: 0.13, postnasal-drip: 0.13, general-weakness: 0.12, dry-mouth: 0.1, ear-pain: 0.1,
    insomnia: 0.1, bad-breath: 0.08, irritability: 0.08, globus: 0.07, nausea: 0.07, poor-fluid-intake: 0.07,
    neck-pain: 0.06, red-eye-bilateral: 0.06, watery-eye: 0.06, sweating: 0.05, abdominal-pain: 0.04,
    neck-lump-tender: 0.04, vomiting: 0.04, diarrhoea: 0.035, mouth-ulcers: 0.03, rash-maculopapular: 0.015,
    recurrent-sore-throats: 0.04, thyroid-tender: 0.04, throat-tightness: 0.04, dizziness: 0.03, joint-pain: 0.04,
    jaw-pain: 0.02, altered-taste: 0.03 }

streptococcal-tonsillitis:
  name: Streptococcal tonsillitis
  synonyms: [
    strep throat, acute tonsillitis, bacterial tonsillitis, streptococcal pharyngitis, tonsillitis, tonsillopharyngitis,
    group A streptococcal pharyngitis ]
  icd10: J03.0
  urgency: routine
  incidence: 1800
  female: 0.56
  age: { 0: 0.6, 2: 7, 6: 28, 14: 24, 22: 17, 38: 7, 55: 1.8, 80: 0.5 }
  duration: { hours: 14, days: 80, weeks: 6 }
  sudden: 0.35
  episodic: 0.08
  risks: { sick-contact: 2.5, recent-throat-infection: 2.5, tonsillectomy: 0.35, crowded-living: 1.5 }
  confirm: FeverPAIN or Centor score, with a rapid antigen test or throat culture.
  links: {
    sore-throat: 0.95, sore-throat-severe: 0.48, sore-throat-unilateral: 0.04, throat-red: 0.93,
    tonsillar-exudate: 0.66, odynophagia: 0.85, fever: 0.84, raised-temperature: 0.7, fever-high: 0.3,
    fever-low-grade: 0.17, tonsils-enlarged: 0.82, nodes-cervical: 0.78, nodes-posterior: 0.03, nodes-tender: 0.68,
    raised-crp: 0.68, raised-white-cells: 0.58, malaise: 0.55, poor-feeding: 0.48, dysphagia: 0.45, headache: 0.45,
    poor-appetite: 0.42, chills: 0.38, rigors: 0.07, fatigue: 0.38, bad-breath: 0.32, excessive-crying: 0.3,
    listless-child: 0.28, raised-aso: 0.28, tachycardia: 0.28, myalgia: 0.24, looks-unwell: 0.22, nausea: 0.2,
    abdominal-pain: 0.18, general-weakness: 0.18, tongue-coated: 0.18, ear-pain: 0.17, palatal-petechiae: 0.17,
    poor-fluid-intake: 0.17, neck-pain: 0.16, insomnia: 0.14, neck-lump: 0.14, neck-lump-lateral: 0.12,
    neck-lump-tender: 0.12, neck-lump-midline: 0.03, sweating: 0.14, vomiting: 0.14, irritability: 0.12,
    mouth-white-patches: 0.1, dehydration: 0.07, flushing: 0.07, hoarseness: 0.07, muffled-voice: 0.07,
    joint-pain: 0.06, snoring: 0.06, cough: 0.05, runny-nose: 0.05, rash: 0.05, sandpaper-rash: 0.025, drooling: 0.04,
    neck-stiffness: 0.03, strawberry-tongue: 0.03, recurrent-sore-throats: 0.15, thyroid-tender: 0.04,
    blocked-nose: 0.08, dry-mouth: 0.08, globus: 0.05, throat-tightness: 0.04, dizziness: 0.03, jaw-pain: 0.02,
    altered-taste: 0.03, lymphadenopathy: 0.8 }

quinsy:
  name: Peritonsillar abscess
  synonyms: [quinsy]
  icd10: J36
  urgency: emergency
  incidence: 28
  female: 0.46
  age: { 0: 0.05, 6: 1.2, 16: 14, 25: 15, 42: 6, 70: 1.2 }
  duration: { hours: 3, days: 80, weeks: 17 }
  sudden: 0.08
  episodic: 0.03
  risks: { recent-throat-infection: 7, smoker: 2.2, tonsillectomy: 0.08, recent-antibiotics: 1.8 }
  confirm: Clinical; needle aspiration yields pus.
  links: {
    sore-throat: 0.95, sore-throat-severe: 0.85, sore-throat-unilateral: 0.82, odynophagia: 0.92,
    peritonsillar-swelling: 0.92, raised-crp: 0.9, throat-red: 0.9, tonsillar-exudate: 0.45, fever: 0.82,
    raised-temperature: 0.7, fever-high: 0.35, raised-white-cells: 0.8, tonsils-enlarged: 0.8, tonsil-asymmetric: 0.62,
    nodes-cervical: 0.78, nodes-tender: 0.7, muffled-voice: 0.72, trismus: 0.68, dysphagia: 0.65, malaise: 0.62,
    bad-breath: 0.52, ear-pain: 0.52, looks-unwell: 0.52, drooling: 0.48, tachycardia: 0.45, poor-appetite: 0.42,
    poor-fluid-intake: 0.42, fatigue: 0.35, chills: 0.32, rigors: 0.12, headache: 0.3, neck-pain: 0.28,
    neck-pain-one-side: 0.22, neck-lump: 0.25, neck-lump-lateral: 0.22, neck-lump-tender: 0.16, dehydration: 0.22,
    jaw-pain: 0.22, insomnia: 0.2, general-weakness: 0.18, myalgia: 0.16, sweating: 0.15, hoarseness: 0.14,
    facial-swelling-unilateral: 0.12, globus: 0.12, nausea: 0.1, neck-stiffness: 0.1, throat-tightness: 0.1,
    snoring: 0.08, breathlessness: 0.07, head-tilt: 0.06, lymphadenopathy: 0.8, recurrent-sore-throats: 0.25,
    speech-disturbance: 0.2, vomiting: 0.08, weight-loss: 0.04, cough: 0.08 }

epiglottitis:
  name: Acute epiglottitis
  synonyms: [epiglottitis, supraglottitis]
  icd10: J05.1
  urgency: emergency
  incidence: 2
  female: 0.38
  age: { 0: 3, 3: 11, 7: 6, 15: 3, 45: 9, 80: 7 }
  duration: { hours: 62, days: 37, weeks: 1 }
  sudden: 0.55
  episodic: 0.01
  risks: { unvaccinated: 12, immunosuppressed: 3, diabetes: 2 }
  confirm: Laryngoscopy where the airway can be secured; do not examine the throat.
  links: {
    sore-throat: 0.9, sore-throat-severe: 0.74, fever: 0.85, raised-temperature: 0.78, fever-high: 0.55,
    odynophagia: 0.85, raised-crp: 0.85, raised-white-cells: 0.82, looks-unwell: 0.78, looks-toxic: 0.52,
    dysphagia: 0.76, tachycardia: 0.7, drooling: 0.66, breathlessness: 0.62, breathlessness-rest: 0.45,
    muffled-voice: 0.62, poor-feeding: 0.55, tachypnoea: 0.55, respiratory-distress: 0.52, stridor: 0.52,
    tripod-posture: 0.48, malaise: 0.42, poor-fluid-intake: 0.42, anxiety: 0.35, hoarseness: 0.35, nodes-cervical: 0.35,
    nodes-tender: 0.28, agitation: 0.3, neck-pain: 0.3, poor-appetite: 0.3, throat-red: 0.3,
    low-oxygen-saturation: 0.28, chills: 0.25, excessive-crying: 0.25, listless-child: 0.25,
    positive-blood-culture: 0.25, irritability: 0.22, fatigue: 0.2, throat-tightness: 0.2, mouth-breathing: 0.18,
    pallor: 0.18, globus: 0.14, sweating: 0.12, cough: 0.1, cough-barking: 0.02, cyanosis: 0.1, ear-pain: 0.1,
    headache: 0.08, wheeze: 0.07, noisy-breathing: 0.45, speech-disturbance: 0.2, fever-low-grade: 0.08,
    neck-stiffness: 0.08, vomiting: 0.08, runny-nose: 0.1, general-weakness: 0.15, neck-lump-tender: 0.08,
    reduced-consciousness: 0.05, thyroid-tender: 0.15 }

retropharyngeal-abscess:
  name: Retropharyngeal abscess
  synonyms: [deep neck space infection, parapharyngeal abscess]
  icd10: J39.0
  urgency: emergency
  incidence: 1.3
  female: 0.38
  age: { 0: 35, 3: 100, 6: 45, 12: 10, 40: 8, 80: 7 }
  duration: { hours: 8, days: 77, weeks: 15 }
  sudden: 0.1
  episodic: 0.01
  risks: {
    recent-throat-infection: 5, recent-respiratory-infection: 3, recent-dental-work: 3, diabetes: 2.2,
    immunosuppressed: 3 }
  confirm: Contrast CT of the neck.
  links: {
    raised-crp: 0.92, fever: 0.9, fever-high: 0.55, raised-white-cells: 0.88, odynophagia: 0.75, sore-throat: 0.75,
    sore-throat-severe: 0.48, nodes-cervical: 0.72, nodes-tender: 0.58, neck-pain: 0.72, neck-pain-movement: 0.55,
    dysphagia: 0.68, looks-unwell: 0.68, neck-movement-reduced: 0.68, head-tilt: 0.35, poor-feeding: 0.68,
    neck-stiffness: 0.62, meningism: 0.04, tachycardia: 0.62, pharyngeal-bulge: 0.55, malaise: 0.5, drooling: 0.48,
    neck-lump: 0.48, neck-lump-tender: 0.4, poor-fluid-intake: 0.48, throat-red: 0.48, muffled-voice: 0.45,
    poor-appetite: 0.45, listless-child: 0.42, irritability: 0.38, excessive-crying: 0.35, fatigue: 0.28, chills: 0.25,
    tachypnoea: 0.25, breathlessness: 0.22, trismus: 0.22, dehydration: 0.2, respiratory-distress: 0.16, stridor: 0.16,
    bad-breath: 0.15, cough: 0.15, headache: 0.15, snoring: 0.15, hoarseness: 0.12, noisy-breathing: 0.25,
    speech-disturbance: 0.2, vomiting: 0.08, weight-loss: 0.04, ear-pain: 0.12, neck-lump-lateral: 0.3 }

lemierre-syndrome:
  name: Lemierre syndrome
  synonyms: [septic jugular thrombophlebitis, postanginal sepsis]
  icd10: I80.8
  urgency: emergency
  incidence: 0.3
  female: 0.42
  age: { 0: 0.2, 10: 1.5, 19: 15, 30: 4, 55: 0.8 }
  duration: { days: 52, weeks: 48 }
  sudden: 0.12
  episodic: 0.05
  risks: { recent-throat-infection: 15, recent-dental-work: 2 }
  confirm: Contrast CT of the neck and chest, with anaerobic blood cultures.
  links: {
    fever: 0.95, fever-high: 0.72, very-high-crp: 0.88, raised-white-cells: 0.82, tachycardia: 0.82,
    positive-blood-culture: 0.78, neck-pain: 0.72, neck-pain-one-side: 0.62, sore-throat: 0.72, malaise: 0.68,
    rigors: 0.62, looks-toxic: 0.52, nodes-cervical: 0.52, neck-lump-tender: 0.52, neck-lump-lateral: 0.48,
    tachypnoea: 0.52, throat-red: 0.5, breathlessness: 0.48, chest-pain-pleuritic: 0.48, cxr-consolidation: 0.45,
    cxr-cavity: 0.42, fatigue: 0.45, cough: 0.42, low-platelets: 0.42, odynophagia: 0.42, poor-appetite: 0.35,
    sweating: 0.35, low-oxygen-saturation: 0.3, myalgia: 0.3, dysphagia: 0.28, headache: 0.25, hypotension: 0.25,
    nausea: 0.22, neck-stiffness: 0.2, vomiting: 0.18, joint-pain: 0.16, trismus: 0.15, haemoptysis: 0.12,
    jaundice: 0.1 }

acute-laryngitis:
  name: Acute laryngitis
  synonyms: [laryngitis]
  icd10: J04.0
  urgency: self-care
  incidence: 600
  female: 0.66
  age: { 0: 1, 10: 3, 25: 10, 50: 11, 85: 5 }
  duration: { hours: 7, days: 70, weeks: 23 }
  sudden: 0.18
  episodic: 0.06
  risks: { voice-use: 3, recent-respiratory-infection: 4, smoker: 1.6, sick-contact: 1.7 }
  confirm: Clinical; laryngoscopy if the hoarseness lasts over three weeks.
  links: {
    hoarseness: 0.95, hoarseness-voice-use: 0.35, hoarseness-breathy: 0.16, cough: 0.62, cough-dry: 0.52,
    cough-night: 0.2, cough-productive: 0.12, cough-barking: 0.05, sore-throat: 0.62, sore-throat-severe: 0.03,
    throat-clearing: 0.42, runny-nose: 0.35, throat-red: 0.35, malaise: 0.25, blocked-nose: 0.24, odynophagia: 0.22,
    fatigue: 0.2, dry-mouth: 0.17, fever: 0.17, fever-low-grade: 0.14, speech-quiet: 0.15, globus: 0.14,
    postnasal-drip: 0.14, headache: 0.13, nodes-cervical: 0.12, sneezing: 0.12, dysphagia: 0.1, myalgia: 0.1,
    poor-appetite: 0.06, chills: 0.05, general-weakness: 0.05, neck-pain: 0.04 }

chronic-laryngitis:
  name: Chronic laryngitis
  synonyms: [reflux laryngitis, laryngopharyngeal reflux, silent reflux]
  icd10: J37.0
  urgency: routine
  incidence: 110
  female: 0.56
  age: { 0: 0.1, 18: 2, 40: 9, 60: 12, 85: 7 }
  duration: { weeks: 22, months: 60, years: 18 }
  sudden: 0.02
  episodic: 0.48
  risks: { known-reflux: 4, smoker: 2.5, inhaled-steroid: 3, voice-use: 2, heavy-alcohol: 1.6, obesity: 1.5 }
  confirm: Laryngoscopy, which also excludes cancer.
  links: {
    hoarseness: 0.82, hoarseness-voice-use: 0.25, throat-clearing: 0.82, cough: 0.55, cough-dry: 0.48,
    cough-morning: 0.2, cough-night: 0.2, cough-eating: 0.18, globus: 0.55, sore-throat: 0.38,
    sore-throat-severe: 0.01, heartburn: 0.35, postnasal-drip: 0.32, regurgitation: 0.22, throat-red: 0.2,
    bad-breath: 0.14, dry-mouth: 0.14, indigestion: 0.14, altered-taste: 0.12, belching: 0.1, dysphagia: 0.1,
    throat-tightness: 0.1, odynophagia: 0.06, choking-episode: 0.04 }

vocal-cord-nodules:
  name: Vocal cord nodules
  synonyms: [singer's nodules, vocal cord polyp]
  icd10: J38.2
  urgency: routine
  incidence: 28
  female: 0.68
  age: { 0: 0, 3: 3, 8: 9, 14: 4, 28: 10, 45: 7, 70: 1 }
  duration: { weeks: 18, months: 64, years: 18 }
  sudden: 0.04
  episodic: 0.42
  risks: { voice-use: 18, smoker: 1.6, known-reflux: 1.6 }
  confirm: Laryngoscopy.
  links: {
    hoarseness: 0.95, hoarseness-voice-use: 0.82, hoarseness-breathy: 0.42, throat-clearing: 0.42, globus: 0.2,
    sore-throat: 0.2, sore-throat-severe: 0.005, cough-dry: 0.12, throat-tightness: 0.1, neck-pain: 0.08,
    better-away-from-home: 0.15, fatigue: 0.08 }

vocal-cord-palsy:
  name: Vocal cord palsy
  synonyms: [recurrent laryngeal nerve palsy, vocal cord paralysis]
  icd10: J38.0
  urgency: urgent-referral
  incidence: 6
  age: { 0: 1, 15: 1, 40: 5, 70: 14 }
  duration: { days: 15, weeks: 43, months: 38, years: 4 }
  sudden: 0.4
  episodic: 0.04
  risks: {
    neck-surgery: 30, recent-surgery: 5, known-lung-cancer: 15, known-aortic-aneurysm: 4, recent-cardiac-procedure: 4 }
  confirm: Laryngoscopy, then CT from the skull base to the chest.
  links: {
    hoarseness: 0.95, hoarseness-breathy: 0.8, hoarseness-voice-use: 0.32, cough: 0.38, cough-eating: 0.3,
    dysphagia: 0.35, dysphagia-choking: 0.3, breathlessness: 0.28, breathlessness-exertional: 0.22,
    throat-clearing: 0.28, speech-quiet: 0.25, globus: 0.14, choking-episode: 0.12, fatigue: 0.08, stridor: 0.07,
    recurrent-chest-infections: 0.06, noisy-breathing: 0.12 }

inducible-laryngeal-obstruction:
  name: Inducible laryngeal obstruction
  synonyms: [vocal cord dysfunction, paradoxical vocal fold movement]
  icd10: J38.3
  urgency: routine
  incidence: 6
  female: 0.75
  age: { 0: 0, 8: 2, 16: 14, 35: 9, 60: 4, 85: 1 }
  duration: { hours: 14, days: 5, weeks: 13, months: 45, years: 23 }
  sudden: 0.85
  episodic: 0.95
  risks: { known-asthma: 4, known-anxiety: 3, sport: 3, known-reflux: 2, stress: 2 }
  confirm: Laryngoscopy during an attack.
  links: {
    breathlessness: 0.93, breathlessness-exertional: 0.62, breathlessness-air-hunger: 0.42, throat-tightness: 0.8,
    stridor: 0.62, wheeze: 0.48, wheeze-night: 0.02, cough-dry: 0.45, anxiety: 0.42, chest-tightness: 0.4,
    hoarseness: 0.4, globus: 0.25, throat-clearing: 0.25, lightheadedness: 0.22, tachypnoea: 0.22,
    choking-episode: 0.15, dysphagia: 0.08, numbness-hand: 0.07, noisy-breathing: 0.55 }

laryngomalacia:
  name: Laryngomalacia
  icd10: Q31.5
  urgency: routine
  incidence: 4
  female: 0.4
  age: { 0: 100, 0.4: 80, 1: 10, 2: 1, 4: 0 }
  duration: { days: 10, weeks: 58, months: 32 }
  sudden: 0.03
  episodic: 0.65
  risks: { prematurity: 1.8, known-down-syndrome: 5 }
  confirm: Flexible laryngoscopy.
  links: {
    stridor: 0.95, regurgitation: 0.42, poor-feeding: 0.32, feeding-tires: 0.16, cough-eating: 0.25,
    respiratory-distress: 0.22, snoring: 0.22, dysphagia-choking: 0.2, vomiting: 0.15, poor-weight-gain: 0.14,
    mouth-breathing: 0.08, wheeze: 0.08, infant-apnoea: 0.07, pectus-deformity: 0.04, cyanosis: 0.03,
    noisy-breathing: 0.92 }

globus-pharyngeus:
  name: Globus pharyngeus
  synonyms: [globus hystericus, functional globus]
  icd10: F45.8
  urgency: routine
  incidence: 120
  female: 0.64
  age: { 0: 0, 10: 0.6, 25: 6, 45: 12, 65: 8, 85: 3 }
  duration: { days: 8, weeks: 36, months: 46, years: 10 }
  sudden: 0.08
  episodic: 0.62
  risks: { stress: 3, known-anxiety: 3, known-reflux: 2.3, bereavement: 1.8 }
  confirm: No true dysphagia, pain, hoarseness or weight loss, and a normal neck and throat.
  links: {
    globus: 0.95, globus-eased-eating: 0.66, throat-clearing: 0.52, anxiety: 0.45, anxiety-health: 0.18,
    throat-tightness: 0.42, heartburn: 0.2, postnasal-drip: 0.18, cough-dry: 0.1, dry-mouth: 0.1, dysphagia: 0.1,
    dysphagia-progressive: 0.002, low-mood: 0.1, hoarseness: 0.06 }

tonsil-stones:
  name: Tonsil stones
  synonyms: [tonsilloliths, chronic cryptic tonsillitis]
  icd10: J35.8
  urgency: self-care
  incidence: 45
  female: 0.6
  age: { 0: 0, 8: 1.5, 20: 13, 38: 8, 70: 1.5 }
  duration: { days: 12, weeks: 26, months: 42, years: 20 }
  sudden: 0.04
  episodic: 0.65
  risks: { recent-throat-infection: 2.5, tonsillectomy: 0.03, poor-dental-hygiene: 1.6 }
  confirm: Inspection of the tonsils.
  links: {
    tonsil-stones-visible: 0.92, bad-breath: 0.78, globus: 0.45, sore-throat: 0.35, sore-throat-unilateral: 0.18,
    tonsils-enlarged: 0.35, cough: 0.2, cough-dry: 0.08, throat-clearing: 0.2, altered-taste: 0.18,
    tonsillar-exudate: 0.18, odynophagia: 0.12, ear-pain: 0.1, mouth-white-patches: 0.1, dysphagia: 0.08,
    recurrent-sore-throats: 0.25 }

adenotonsillar-hypertrophy:
  name: Enlarged adenoids and tonsils
  synonyms: [adenoid hypertrophy, adenotonsillar hypertrophy]
  icd10: J35.3
  urgency: routine
  incidence: 75
  female: 0.45
  age: { 0: 3, 2: 60, 4: 100, 7: 65, 12: 12, 18: 1.5, 40: 0.1 }
  duration: { weeks: 5, months: 55, years: 40 }
  sudden: 0.01
  episodic: 0.15
  risks: {
    known-ear-disease: 2.5, recent-throat-infection: 2, known-hay-fever: 1.8, known-down-syndrome: 3,
    passive-smoking: 1.5 }
  confirm: Examination and nasendoscopy; a sleep study if there are apnoeas.
  links: {
    snoring: 0.9, witnessed-apnoea: 0.4, mouth-breathing: 0.85, blocked-nose: 0.75, tonsils-enlarged: 0.75,
    nasal-voice: 0.48, insomnia-broken: 0.42, runny-nose: 0.38, eardrum-dull: 0.3, daytime-sleepiness: 0.25,
    fatigue: 0.25, recurrent-infections: 0.25, unrefreshing-sleep: 0.25, hearing-loss-conductive: 0.24,
    irritability: 0.24, cough: 0.22, cough-night: 0.16, poor-concentration: 0.22, bad-breath: 0.2, dry-mouth: 0.15,
    hyperactivity: 0.15, bedwetting: 0.14, school-difficulty: 0.14, excessive-crying: 0.12, sore-throat: 0.12,
    dysphagia: 0.1, poor-appetite: 0.1, poor-weight-gain: 0.08, recurrent-sore-throats: 0.3 }

allergic-rhinitis:
  name: Allergic rhinitis
  synonyms: [hay fever, seasonal allergic rhinitis, perennial rhinitis, allergic rhinoconjunctivitis]
  icd10: J30.4
  urgency: self-care
  incidence: 2000
  female: 0.52
  age: { 0: 0.3, 4: 6, 12: 16, 25: 16, 45: 8, 80: 2.5 }
  duration: { hours: 2, days: 16, weeks: 34, months: 24, years: 24 }
  sudden: 0.12
  episodic: 0.72
  risks: {
    known-hay-fever: 12, atopy: 4, known-asthma: 3, family-atopy: 2.6, airborne-allergen: 4, cat-contact: 1.5,
    known-allergy: 2.5, dog-contact: 1.3, gardening: 1.4 }
  confirm: Clinical; skin-prick tests or specific IgE if the trigger is unclear.
  links: {
    runny-nose: 0.87, runny-nose-watery: 0.82, runny-nose-irritants: 0.12, runny-nose-purulent: 0.02, sneezing: 0.87,
    raised-ige: 0.82, blocked-nose: 0.78, seasonal-symptoms: 0.78, itchy-nose: 0.75, nasal-mucosa-swollen: 0.75,
    nasal-mucosa-pale: 0.62, itchy-eyes: 0.55, watery-eye: 0.48, postnasal-drip: 0.42, red-eye-bilateral: 0.35,
    cough: 0.3, cough-dry: 0.25, cough-night: 0.12, fatigue: 0.25, insomnia: 0.24, eosinophilia: 0.22, headache: 0.22,
    headache-frontal: 0.11, itch: 0.2, sore-throat: 0.2, throat-clearing: 0.2, mouth-breathing: 0.18,
    loss-of-smell: 0.17, facial-pain-sinus: 0.15, ear-itch: 0.14, snoring: 0.14, eyelid-swelling-bilateral: 0.12,
    nasal-voice: 0.12, ear-fullness: 0.11, gritty-eye: 0.1, irritability: 0.1, malaise: 0.1, poor-concentration: 0.1,
    ear-popping: 0.09, conjunctival-follicles: 0.08, daytime-sleepiness: 0.08, wheeze: 0.08, altered-taste: 0.07,
    chemosis: 0.06, dry-mouth: 0.06, eye-discharge: 0.06, breathlessness: 0.04, hoarseness: 0.04, nosebleed: 0.04,
    rash-eczematous: 0.04, ear-pain: 0.025 }

non-allergic-rhinitis:
  name: Non-allergic rhinitis
  synonyms: [vasomotor rhinitis, rhinitis medicamentosa]
  icd10: J30.0
  urgency: routine
  incidence: 350
  female: 0.6
  age: { 0: 0.3, 12: 2, 30: 9, 60: 11, 85: 12 }
  duration: { weeks: 12, months: 46, years: 42 }
  sudden: 0.06
  episodic: 0.58
  risks: { decongestant: 9, pregnant: 3, smoker: 1.5, occupational-fumes: 1.8, cold-exposure: 1.8 }
  confirm: Persistent nasal symptoms with negative allergy tests; ask about decongestant sprays.
  links: {
    blocked-nose: 0.82, runny-nose: 0.76, runny-nose-watery: 0.7, runny-nose-irritants: 0.55,
    runny-nose-purulent: 0.02, nasal-mucosa-swollen: 0.66, nasal-mucosa-pale: 0.08, postnasal-drip: 0.55,
    sneezing: 0.35, throat-clearing: 0.26, loss-of-smell: 0.16, mouth-breathing: 0.16, snoring: 0.16, cough-dry: 0.14,
    facial-pain-sinus: 0.14, headache: 0.14, insomnia: 0.14, nasal-voice: 0.12, ear-fullness: 0.1, fatigue: 0.1,
    sore-throat: 0.08, watery-eye: 0.07, itchy-nose: 0.06, nasal-crusting: 0.06 }

acute-sinusitis:
  name: Acute sinusitis
  synonyms: [
    sinusitis, acute rhinosinusitis, sinus infection, acute bacterial sinusitis, acute bacterial rhinosinusitis,
    maxillary sinusitis, rhinosinusitis ]
  icd10: J01.9
  urgency: routine
  incidence: 2000
  female: 0.66
  age: { 0: 0.3, 5: 2.5, 15: 6, 35: 14, 58: 11, 85: 3.5 }
  duration: { hours: 1, days: 36, weeks: 61, months: 2 }
  sudden: 0.05
  episodic: 0.08
  risks: {
    recent-respiratory-infection: 9, known-sinus-disease: 4, known-hay-fever: 1.9, smoker: 1.4, known-asthma: 1.4 }
  confirm: Clinical; symptoms beyond ten days, or a second worsening, suggest bacterial infection.
  links: {
    blocked-nose: 0.87, blocked-nose-unilateral: 0.12, facial-pain: 0.85, facial-pain-sinus: 0.8,
    sinus-tenderness: 0.66, facial-pain-bending: 0.58, facial-pain-unilateral: 0.4, facial-pain-electric: 0.005,
    facial-pain-triggered: 0.005, runny-nose: 0.82, runny-nose-purulent: 0.7, runny-nose-unilateral: 0.1,
    runny-nose-watery: 0.08, runny-nose-foul: 0.07, headache: 0.66, headache-frontal: 0.56,
    headache-worse-bending: 0.42, headache-pressing: 0.3, headache-throbbing: 0.2, headache-orbital: 0.18,
    headache-worse-lying: 0.14, headache-morning: 0.12, nasal-mucosa-swollen: 0.66, nasal-mucosa-pale: 0.02,
    postnasal-drip: 0.55, cough: 0.45, cough-night: 0.24, cough-productive: 0.22, sputum-purulent: 0.13,
    loss-of-smell: 0.45, fatigue: 0.42, malaise: 0.42, fever: 0.36, fever-low-grade: 0.26, fever-high: 0.06,
    raised-crp: 0.35, double-sickening: 0.34, sore-throat: 0.28, toothache: 0.24, bad-breath: 0.22, ear-fullness: 0.22,
    nasal-voice: 0.2, insomnia: 0.18, sneezing: 0.18, throat-clearing: 0.16, altered-taste: 0.15, ear-pain: 0.15,
    mouth-breathing: 0.15, throat-red: 0.14, poor-appetite: 0.13, chills: 0.1, eye-pain: 0.1, general-weakness: 0.1,
    myalgia: 0.1, nose-pain: 0.1, dizziness: 0.09, jaw-pain: 0.08, facial-swelling: 0.07, hoarseness: 0.07,
    irritability: 0.07, nodes-cervical: 0.07, nausea: 0.06, snoring: 0.06, watery-eye: 0.06, eyelid-swelling: 0.05,
    hearing-loss: 0.04, nosebleed: 0.04, red-eye: 0.02, neck-pain: 0.03, ear-popping: 0.08, poor-concentration: 0.05,
    photophobia: 0.03, vomiting: 0.02, sweating: 0.04 }

chronic-sinusitis:
  name: Chronic rhinosinusitis
  synonyms: [chronic sinusitis]
  icd10: J32.9
  urgency: routine
  incidence: 260
  female: 0.57
  age: { 0: 0.1, 8: 1.5, 25: 8, 48: 12, 85: 5 }
  duration: { weeks: 4, months: 58, years: 38 }
  sudden: 0.01
  episodic: 0.38
  risks: {
    known-sinus-disease: 9, known-hay-fever: 2.5, known-asthma: 2.8, smoker: 1.7, known-cystic-fibrosis: 10,
    recent-antibiotics: 1.8 }
  confirm: Twelve weeks of symptoms, with nasendoscopy or CT of the sinuses.
  links: {
    blocked-nose: 0.9, postnasal-drip: 0.74, runny-nose: 0.74, runny-nose-purulent: 0.52, runny-nose-watery: 0.18,
    runny-nose-foul: 0.08, facial-pain: 0.68, facial-pain-sinus: 0.64, sinus-tenderness: 0.38,
    facial-pain-bending: 0.32, nasal-mucosa-swollen: 0.68, loss-of-smell: 0.62, headache: 0.48, headache-frontal: 0.4,
    headache-pressing: 0.25, headache-worse-bending: 0.22, fatigue: 0.45, cough: 0.36, cough-night: 0.22,
    cough-productive: 0.2, throat-clearing: 0.32, bad-breath: 0.28, insomnia: 0.28, ear-fullness: 0.26,
    altered-taste: 0.25, mouth-breathing: 0.25, malaise: 0.2, nasal-voice: 0.2, sneezing: 0.2, snoring: 0.2,
    sore-throat: 0.2, nasal-crusting: 0.14, nasal-mass: 0.14, poor-concentration: 0.12, recurrent-infections: 0.12,
    toothache: 0.12, ear-pain: 0.1, dizziness: 0.08, hoarseness: 0.08, irritability: 0.08, eye-pain: 0.07,
    eyelid-swelling: 0.05, fever-low-grade: 0.05, nausea: 0.04, nosebleed: 0.04, headache-orbital: 0.2 }

nasal-polyps:
  name: Nasal polyps
  synonyms: [nasal polyposis]
  icd10: J33.9
  urgency: routine
  incidence: 65
  female: 0.36
  age: { 0: 0.02, 12: 0.5, 28: 5, 52: 13, 85: 8 }
  duration: { weeks: 3, months: 47, years: 50 }
  sudden: 0.01
  episodic: 0.12
  risks: { known-asthma: 5, known-sinus-disease: 6, known-cystic-fibrosis: 20, known-allergy: 2, known-hay-fever: 1.7 }
  confirm: Anterior rhinoscopy or nasendoscopy; a one-sided polyp needs urgent referral.
  links: {
    blocked-nose: 0.94, blocked-nose-unilateral: 0.1, nasal-mass: 0.88, loss-of-smell: 0.8, runny-nose: 0.62,
    runny-nose-watery: 0.42, runny-nose-purulent: 0.18, postnasal-drip: 0.58, mouth-breathing: 0.45,
    nasal-mucosa-swollen: 0.45, nasal-mucosa-pale: 0.3, snoring: 0.45, altered-taste: 0.38, nasal-voice: 0.35,
    facial-pain-sinus: 0.3, sneezing: 0.3, eosinophilia: 0.28, insomnia: 0.24, headache: 0.22, headache-frontal: 0.17,
    fatigue: 0.2, cough: 0.16, wheeze: 0.16, dry-mouth: 0.15, throat-clearing: 0.15, ear-fullness: 0.12,
    bad-breath: 0.1, recurrent-infections: 0.1, breathlessness: 0.08, daytime-sleepiness: 0.08, itchy-eyes: 0.08,
    nosebleed: 0.04 }

deviated-nasal-septum:
  name: Deviated nasal septum
  synonyms: [septal deviation]
  icd10: J34.2
  urgency: routine
  incidence: 55
  female: 0.36
  age: { 0: 0.2, 10: 2, 24: 13, 45: 9, 80: 2.5 }
  duration: { weeks: 3, months: 20, years: 77 }
  sudden: 0.03
  episodic: 0.1
  risks: { contact-sport: 2.5 }
  confirm: Anterior rhinoscopy.
  links: {
    blocked-nose: 0.94, blocked-nose-unilateral: 0.75, nose-deviated: 0.93, snoring: 0.45, mouth-breathing: 0.4,
    nose-injury: 0.38, nasal-mucosa-swollen: 0.3, insomnia: 0.18, nasal-crusting: 0.18, nosebleed: 0.18,
    nosebleed-recurrent: 0.14, postnasal-drip: 0.18, dry-mouth: 0.16, headache: 0.14, loss-of-smell: 0.12,
    runny-nose: 0.12, facial-pain-sinus: 0.1, fatigue: 0.1, nasal-voice: 0.1, recurrent-infections: 0.1,
    breathlessness: 0.12, injury: 0.2 }

simple-epistaxis:
  name: Simple nosebleed
  synonyms: [anterior epistaxis, idiopathic epistaxis, epistaxis, nosebleed, posterior epistaxis]
  icd10: R04.0
  urgency: routine
  incidence: 340
  female: 0.46
  age: { 0: 0.5, 4: 12, 10: 14, 20: 5, 45: 4, 65: 11, 85: 22 }
  duration: { hours: 42, days: 20, weeks: 20, months: 15, years: 3 }
  sudden: 0.88
  episodic: 0.7
  risks: {
    anticoagulant: 4, antiplatelet: 2, hypertension: 1.5, known-hay-fever: 1.7, recent-respiratory-infection: 1.7,
    stimulant-drugs: 3, heavy-alcohol: 1.5 }
  confirm: A bleeding point on the anterior septum; blood count and clotting if heavy or recurrent.
  links: {
    nosebleed: 0.95, nosebleed-recurrent: 0.55, nasal-crusting: 0.38, blocked-nose: 0.14, raised-blood-pressure: 0.14,
    runny-nose: 0.1, anxiety: 0.08, nose-injury: 0.08, itchy-nose: 0.07, sneezing: 0.07, lightheadedness: 0.05,
    nose-pain: 0.05, altered-taste: 0.04, headache: 0.04, low-haemoglobin: 0.04, nausea: 0.04, pallor: 0.03,
    haemoptysis: 0.015, haematemesis: 0.015, saddle-nose: 0.004, vomiting: 0.04 }

nasal-vestibulitis:
  name: Nasal vestibulitis
  synonyms: [nasal furuncle, boil in the nose]
  icd10: J34.8
  urgency: routine
  incidence: 65
  age: { 0: 2, 6: 9, 30: 9, 65: 11, 85: 8 }
  duration: { hours: 2, days: 48, weeks: 36, months: 14 }
  sudden: 0.04
  episodic: 0.28
  risks: { recent-respiratory-infection: 2.5, diabetes: 1.8, chemotherapy: 4 }
  confirm: Inspection of the nostril; swab if it recurs.
  links: {
    nasal-crusting: 0.9, nose-pain: 0.78, skin-nose: 0.45, skin-red: 0.4, skin-painful: 0.38, pustules: 0.16,
    skin-crust-golden: 0.16, nosebleed: 0.3, blocked-nose: 0.2, runny-nose: 0.2, itchy-nose: 0.16, fever: 0.03 }

nasal-fracture:
  name: Nasal fracture
  synonyms: [broken nose]
  icd10: S02.2
  urgency: same-day
  incidence: 60
  female: 0.3
  age: { 0: 1, 8: 6, 20: 20, 40: 7, 65: 3.5, 88: 8 }
  duration: { hours: 55, days: 39, weeks: 6 }
  sudden: 0.95
  episodic: 0.01
  risks: { contact-sport: 5, alcohol-binge: 3 }
  confirm: Clinical; look for a septal haematoma and review once the swelling settles.
  links: {
    nose-injury: 0.95, nose-pain: 0.94, injury: 0.9, injury-direct-blow: 0.65, injury-sport: 0.3, injury-fall: 0.24,
    nosebleed: 0.8, nosebleed-recurrent: 0.04, nose-deviated: 0.62, xray-fracture: 0.6, blocked-nose: 0.58,
    bruising: 0.58, facial-swelling: 0.42, facial-pain: 0.38, head-injury: 0.25, eyelid-swelling: 0.24, headache: 0.22,
    mouth-breathing: 0.2, skin-nose: 0.2, skin-swollen: 0.2, wound: 0.2, loss-of-smell: 0.1, lightheadedness: 0.08,
    watery-eye: 0.08, saddle-nose: 0.03 }

nasal-foreign-body:
  name: Foreign body in the nose
  icd10: T17.1
  urgency: same-day
  incidence: 30
  age: { 0: 2, 1: 35, 3: 100, 5: 50, 8: 8, 14: 0.6, 40: 0.15 }
  duration: { hours: 52, days: 22, weeks: 22, months: 4 }
  sudden: 0.55
  episodic: 0.03
  risks: { known-neurodevelopmental-disorder: 3 }
  confirm: Inspection of the nose; a button battery is an emergency.
  links: {
    nose-object: 0.78, runny-nose: 0.58, runny-nose-unilateral: 0.55, runny-nose-foul: 0.42, runny-nose-purulent: 0.42,
    runny-nose-watery: 0.08, blocked-nose-unilateral: 0.48, bad-breath: 0.24, nosebleed: 0.24, nose-pain: 0.2,
    sneezing: 0.16, nasal-crusting: 0.14, mouth-breathing: 0.1, fever: 0.03 }

laryngeal-cancer:
  name: Laryngeal cancer
  synonyms: [
    cancer of the larynx, carcinoma of the larynx, glottic cancer, laryngeal carcinoma,
    laryngeal squamous cell carcinoma ]
  icd10: C32.9
  urgency: urgent-referral
  incidence: 3.6
  female: 0.19
  age: { 0: 0, 25: 0.04, 42: 1.2, 55: 9, 72: 20, 88: 16 }
  duration: { weeks: 20, months: 73, years: 7 }
  sudden: 0.02
  episodic: 0.06
  risks: { smoker: 12, ex-smoker: 4.5, heavy-alcohol: 4, asbestos: 1.6, known-reflux: 1.4 }
  confirm: Urgent laryngoscopy and biopsy.
  links: {
    hoarseness: 0.88, sore-throat: 0.38, weight-loss: 0.38, cough: 0.35, cough-dry: 0.22, dysphagia: 0.33,
    dysphagia-progressive: 0.2, dysphagia-choking: 0.12, nodes-cervical: 0.28, nodes-hard: 0.22, nodes-painless: 0.22,
    nodes-tender: 0.02, odynophagia: 0.28, neck-lump: 0.26, neck-lump-lateral: 0.22, neck-lump-painless: 0.22,
    neck-lump-hard: 0.2, fatigue: 0.25, globus: 0.25, ear-pain: 0.24, throat-clearing: 0.22, breathlessness: 0.2,
    poor-appetite: 0.18, bad-breath: 0.14, haemoptysis: 0.13, general-weakness: 0.12, neck-pain: 0.12, stridor: 0.1,
    muffled-voice: 0.08, throat-tightness: 0.08, wheeze: 0.05, noisy-breathing: 0.12, night-sweats: 0.04, malaise: 0.12,
    slurred-speech: 0.04, low-haemoglobin: 0.1, headache: 0.06, dysphagia-solids: 0.27 }

oropharyngeal-cancer:
  name: Oropharyngeal cancer
  synonyms: [tonsil cancer, throat cancer, tongue base cancer, pharyngeal cancer]
  icd10: C10.9
  urgency: urgent-referral
  incidence: 6
  female: 0.24
  age: { 0: 0, 22: 0.05, 40: 2.5, 58: 16, 72: 14, 88: 8 }
  duration: { weeks: 26, months: 70, years: 4 }
  sudden: 0.02
  episodic: 0.05
  risks: { smoker: 5, ex-smoker: 2.2, heavy-alcohol: 4.5, known-hpv: 4, chewing-tobacco: 3, immunosuppressed: 2 }
  confirm: Urgent endoscopy with biopsy, and needle biopsy of any neck node.
  links: {
    nodes-cervical: 0.68, nodes-painless: 0.55, nodes-hard: 0.48, nodes-tender: 0.04, neck-lump: 0.65,
    neck-lump-lateral: 0.6, neck-lump-painless: 0.56, neck-lump-hard: 0.45, neck-lump-tender: 0.05, sore-throat: 0.58,
    sore-throat-unilateral: 0.42, tonsil-asymmetric: 0.52, dysphagia: 0.42, dysphagia-progressive: 0.24,
    odynophagia: 0.42, ear-pain: 0.36, weight-loss: 0.36, globus: 0.3, fatigue: 0.22, bad-breath: 0.2,
    poor-appetite: 0.2, throat-red: 0.2, mouth-lump: 0.15, hoarseness: 0.14, muffled-voice: 0.14, neck-pain: 0.14,
    mouth-ulcer-persistent: 0.12, sore-mouth: 0.12, cough: 0.1, haemoptysis: 0.1, jaw-pain: 0.08,
    mouth-white-patches-fixed: 0.08, trismus: 0.08, night-sweats: 0.04, malaise: 0.12, general-weakness: 0.1,
    slurred-speech: 0.04, low-haemoglobin: 0.1, headache: 0.06 }

nasopharyngeal-cancer:
  name: Nasopharyngeal carcinoma
  synonyms: [nasopharyngeal cancer]
  icd10: C11.9
  urgency: urgent-referral
  incidence: 0.45
  female: 0.3
  age: { 0: 0.03, 16: 1.6, 32: 4, 54: 12, 85: 8 }
  duration: { weeks: 16, months: 76, years: 8 }
  sudden: 0.02
  episodic: 0.12
  risks: { origin-east-asian: 25, smoker: 2, family-cancer: 2, origin-mediterranean: 2.5, travel-southeast-asia: 6 }
  confirm: Nasendoscopy with biopsy, and MRI.
  links: {
    nodes-cervical: 0.76, nodes-posterior: 0.38, nodes-painless: 0.62, nodes-hard: 0.48, nodes-tender: 0.04,
    neck-lump: 0.7, neck-lump-lateral: 0.65, neck-lump-painless: 0.62, neck-lump-hard: 0.45, blocked-nose: 0.55,
    blocked-nose-unilateral: 0.38, nosebleed: 0.5, nosebleed-recurrent: 0.36, hearing-loss-unilateral: 0.45,
    hearing-loss-conductive: 0.38, ear-fullness: 0.42, nasal-mass: 0.42, eardrum-dull: 0.4, headache: 0.35,
    tinnitus-unilateral: 0.28, weight-loss: 0.26, postnasal-drip: 0.24, fatigue: 0.22, runny-nose: 0.22,
    nasal-voice: 0.16, ear-pain: 0.14, poor-appetite: 0.14, sore-throat: 0.14, double-vision: 0.12, facial-pain: 0.12,
    numbness-face: 0.12, haemoptysis: 0.1, loss-of-smell: 0.08, dysphagia: 0.07, blurred-vision: 0.06, trismus: 0.05,
    night-sweats: 0.04, malaise: 0.12, general-weakness: 0.1, cough: 0.06, slurred-speech: 0.04, low-haemoglobin: 0.1,
    neck-pain: 0.1, submandibular-swelling: 0.08, parotid-swelling: 0.08 }

sinonasal-cancer:
  name: Cancer of the nose or sinuses
  synonyms: [sinonasal carcinoma, maxillary sinus cancer]
  icd10: C31.9
  urgency: urgent-referral
  incidence: 0.7
  female: 0.38
  age: { 0: 0.05, 30: 1, 55: 7, 78: 16 }
  duration: { weeks: 14, months: 76, years: 10 }
  sudden: 0.02
  episodic: 0.08
  risks: { occupational-fumes: 5, smoker: 2, industrial-chemicals: 2.5 }
  confirm: Nasendoscopy with biopsy, and CT or MRI.
  links: {
    blocked-nose: 0.8, blocked-nose-unilateral: 0.72, nasal-mass: 0.68, nosebleed: 0.58, nosebleed-recurrent: 0.45,
    facial-pain-unilateral: 0.45, facial-pain-sinus: 0.3, runny-nose-unilateral: 0.42, runny-nose-foul: 0.2,
    facial-swelling-unilateral: 0.3, loss-of-smell: 0.3, headache: 0.28, numbness-face: 0.22, postnasal-drip: 0.2,
    weight-loss: 0.18, proptosis: 0.16, watery-eye: 0.16, fatigue: 0.15, toothache: 0.14, double-vision: 0.13,
    nodes-cervical: 0.12, loose-teeth: 0.1, visual-disturbance: 0.1, ear-fullness: 0.08, trismus: 0.06 }

juvenile-angiofibroma:
  name: Juvenile nasopharyngeal angiofibroma
  icd10: D10.6
  urgency: urgent-referral
  incidence: 0.08
  female: 0.01
  age: { 0: 0, 7: 1, 14: 12, 19: 8, 27: 0.6, 45: 0.02 }
  duration: { weeks: 10, months: 70, years: 20 }
  sudden: 0.15
  episodic: 0.65
  confirm: Nasendoscopy and contrast imaging; do not biopsy in clinic.
  links: {
    blocked-nose: 0.9, blocked-nose-unilateral: 0.7, nosebleed: 0.88, nosebleed-recurrent: 0.82, nasal-mass: 0.76,
    runny-nose: 0.32, nasal-voice: 0.28, snoring: 0.28, headache: 0.25, low-haemoglobin: 0.25, loss-of-smell: 0.2,
    facial-swelling-unilateral: 0.18, hearing-loss-conductive: 0.14, proptosis: 0.09 }

thyroglossal-cyst:
  name: Thyroglossal duct cyst
  synonyms: [thyroglossal cyst]
  icd10: Q89.2
  urgency: routine
  incidence: 2.5
  age: { 0: 6, 5: 16, 15: 9, 30: 5, 60: 2, 85: 0.8 }
  duration: { days: 12, weeks: 24, months: 40, years: 24 }
  sudden: 0.06
  episodic: 0.18
  risks: { recent-respiratory-infection: 2.5 }
  confirm: Ultrasound, which should also show a normal thyroid.
  links: {
    neck-lump: 0.95, neck-lump-midline: 0.92, neck-lump-moves-swallowing: 0.82, neck-lump-moves-tongue: 0.82,
    neck-lump-painless: 0.74, neck-lump-cystic: 0.72, neck-lump-tender: 0.2, neck-lump-lateral: 0.03,
    neck-lump-hard: 0.02, globus: 0.12, hot-red-skin: 0.1, skin-sinuses: 0.06, dysphagia: 0.08, neck-lump-soft: 0.55,
    neck-pain: 0.16, fever: 0.08, sore-throat: 0.1, skin-red: 0.14, skin-neck: 0.15, goitre: 0.15, odynophagia: 0.08,
    skin-pus: 0.05, throat-clearing: 0.04, hoarseness: 0.02, skin-painful: 0.14, raised-temperature: 0.06 }

branchial-cyst:
  name: Branchial cyst
  synonyms: [branchial cleft cyst, second branchial cleft cyst]
  icd10: Q18.0
  urgency: urgent-referral
  incidence: 4
  age: { 0: 3, 10: 7, 24: 14, 40: 5, 60: 0.8 }
  duration: { days: 14, weeks: 36, months: 36, years: 14 }
  sudden: 0.1
  episodic: 0.22
  risks: { recent-respiratory-infection: 3 }
  confirm: Ultrasound with needle aspiration; over 40, exclude a cystic metastasis.
  links: {
    neck-lump: 0.95, neck-lump-lateral: 0.94, neck-lump-cystic: 0.85, neck-lump-painless: 0.72, neck-lump-tender: 0.22,
    neck-lump-hard: 0.03, neck-lump-moves-swallowing: 0.02, neck-lump-midline: 0.01, hot-red-skin: 0.1,
    skin-sinuses: 0.08, fever: 0.06, dysphagia: 0.05, lymphadenopathy: 0.08, neck-pain: 0.08, skin-lump-mobile: 0.1,
    globus: 0.05, neck-lump-soft: 0.7, neck-lump-sternomastoid-edge: 0.85, submandibular-swelling: 0.2, skin-neck: 0.25,
    skin-nodules: 0.12, skin-flesh-coloured: 0.12, skin-painful: 0.1, skin-enlarging: 0.2, skin-pus: 0.06,
    skin-red: 0.1, skin-lump-soft: 0.1, sore-throat: 0.08, hoarseness: 0.02, salivary-swelling-firm: 0.12 }

carotid-body-tumour:
  name: Carotid body tumour
  synonyms: [carotid paraganglioma, chemodectoma]
  icd10: D44.6
  urgency: urgent-referral
  incidence: 0.2
  female: 0.64
  age: { 0: 0, 18: 1.5, 48: 11, 80: 6 }
  duration: { weeks: 5, months: 38, years: 57 }
  sudden: 0.01
  episodic: 0.03
  risks: { family-endocrine-tumour: 12, high-altitude: 4 }
  confirm: Duplex ultrasound and CT or MR angiography; do not biopsy.
  links: {
    neck-lump: 0.95, neck-lump-lateral: 0.93, neck-lump-painless: 0.85, neck-lump-pulsatile: 0.75,
    neck-lump-tender: 0.06, neck-lump-midline: 0.01, carotid-bruit: 0.3, dysphagia: 0.1, hoarseness: 0.1,
    tinnitus-pulsatile: 0.1, headache: 0.08, syncope-neck-turning: 0.04, horner-sign: 0.03,
    neck-lump-sternomastoid-edge: 0.6 }

diphtheria:
  name: Diphtheria
  synonyms: [pharyngeal diphtheria]
  icd10: A36.0
  urgency: emergency
  incidence: 0.05
  age: { 0: 4, 5: 12, 15: 10, 40: 5, 80: 4 }
  duration: { hours: 4, days: 84, weeks: 12 }
  sudden: 0.06
  episodic: 0.01
  risks: { unvaccinated: 60, travel-tropics: 30, born-abroad: 15, crowded-living: 4, sick-contact: 2 }
  confirm: Throat swab for culture and toxin testing; isolate and notify on suspicion.
  links: {
    throat-red: 0.93, throat-membrane: 0.88, tonsillar-exudate: 0.68, sore-throat: 0.92, sore-throat-severe: 0.45,
    fever: 0.8, fever-low-grade: 0.55, nodes-cervical: 0.78, nodes-tender: 0.55, malaise: 0.7, odynophagia: 0.65,
    looks-unwell: 0.62, tachycardia: 0.58, raised-white-cells: 0.55, tonsils-enlarged: 0.55, dysphagia: 0.5,
    neck-lump: 0.45, bad-breath: 0.42, fatigue: 0.4, poor-appetite: 0.4, hoarseness: 0.32, chills: 0.3, cough: 0.3,
    cough-barking: 0.15, general-weakness: 0.3, headache: 0.28, breathlessness: 0.26, ecg-abnormal: 0.2,
    mouth-white-patches: 0.2, pallor: 0.2, runny-nose: 0.2, drooling: 0.18, stridor: 0.18, nausea: 0.15, vomiting: 0.12,
    nasal-voice: 0.1, bulbar-weakness: 0.08, nosebleed: 0.08, palpitations: 0.08, noisy-breathing: 0.2 }

chronic-tonsillitis:
  name: Recurrent or chronic tonsillitis
  synonyms: [chronic tonsillitis, recurrent tonsillitis]
  icd10: J35.0
  urgency: routine
  incidence: 70
  female: 0.63
  age: { 0: 0.2, 4: 9, 10: 8, 18: 10, 30: 3, 55: 0.4, 80: 0.05 }
  duration: { days: 10, weeks: 8, months: 42, years: 40 }
  sudden: 0.05
  episodic: 0.88
  risks: { recent-throat-infection: 5, recent-antibiotics: 3, tonsillectomy: 0.02, smoker: 1.3 }
  confirm: Count the documented attacks; seven in one year, or five a year for two, warrant referral.
  links: {
    recurrent-sore-throats: 0.88, sore-throat: 0.92, sore-throat-severe: 0.2, tonsils-enlarged: 0.8, throat-red: 0.55,
    tonsillar-exudate: 0.25, tonsil-stones-visible: 0.3, bad-breath: 0.5, odynophagia: 0.55, dysphagia: 0.3,
    nodes-cervical: 0.55, nodes-tender: 0.32, fever: 0.4, fatigue: 0.32, malaise: 0.28, snoring: 0.32,
    mouth-breathing: 0.2, globus: 0.18, recurrent-infections: 0.3, ear-pain: 0.14, headache: 0.15, poor-appetite: 0.15,
    cough: 0.12, neck-lump: 0.1, throat-clearing: 0.1, school-difficulty: 0.08 }

rhino-orbital-mucormycosis:
  name: Mucormycosis of the sinuses
  synonyms: [rhinocerebral mucormycosis, invasive fungal sinusitis, black fungus, mucormycosis]
  icd10: B46.1
  urgency: emergency
  incidence: 0.1
  female: 0.35
  age: { 0: 0.5, 20: 3, 55: 10, 85: 8 }
  duration: { hours: 6, days: 66, weeks: 28 }
  sudden: 0.1
  episodic: 0.01
  risks: {
    diabetes: 40, immunosuppressed: 25, known-blood-cancer: 30, corticosteroid: 6, recent-covid: 5,
    known-kidney-disease: 2 }
  confirm: Urgent nasal endoscopy and biopsy, with imaging of the sinuses, orbit and brain.
  links: {
    facial-pain: 0.8, facial-pain-unilateral: 0.72, facial-pain-sinus: 0.5, palate-necrosis: 0.6, fever: 0.65,
    headache: 0.68, facial-swelling-unilateral: 0.62, eyelid-swelling: 0.58, eyelid-swelling-bilateral: 0.04,
    blocked-nose: 0.62, runny-nose: 0.55, runny-nose-purulent: 0.35, runny-nose-foul: 0.25, nosebleed: 0.35,
    eye-pain: 0.45, proptosis: 0.42, ophthalmoplegia: 0.42, ptosis: 0.35, visual-disturbance: 0.48, vision-loss: 0.35,
    double-vision: 0.25, numbness-face: 0.35, red-eye-unilateral: 0.25, chemosis: 0.25, raised-glucose: 0.7,
    raised-crp: 0.88, raised-white-cells: 0.6, looks-unwell: 0.65, malaise: 0.55, fatigue: 0.4, confusion: 0.25,
    toothache: 0.18, eschar: 0.25, skin-necrosis: 0.15, nausea: 0.2, vomiting: 0.18, thirst: 0.2, facial-swelling: 0.68,
    blurred-vision: 0.35, vision-one-eye: 0.44, nose-pain: 0.25 }

septal-haematoma:
  name: Haematoma of the nasal septum
  synonyms: [septal haematoma, septal abscess]
  icd10: S00.3
  urgency: emergency
  incidence: 1
  female: 0.25
  age: { 0: 2, 8: 11, 22: 10, 50: 3, 85: 3 }
  duration: { hours: 40, days: 55, weeks: 5 }
  sudden: 0.4
  episodic: 0.01
  risks: { contact-sport: 4, anticoagulant: 3 }
  confirm: A soft red swelling of the septum after a blow; it needs draining the same day.
  links: {
    nose-injury: 0.92, injury: 0.88, injury-direct-blow: 0.6, septum-swollen: 0.9, blocked-nose: 0.92, nose-pain: 0.85,
    nasal-mass: 0.35, nasal-mucosa-swollen: 0.45, nosebleed: 0.42, mouth-breathing: 0.4, runny-nose: 0.25, fever: 0.2,
    headache: 0.22, bruising: 0.35, facial-swelling: 0.25, facial-pain: 0.25, nose-deviated: 0.2, loss-of-smell: 0.15 }

septal-perforation:
  name: Perforated nasal septum
  synonyms: [nasal septal perforation]
  icd10: J34.8
  urgency: routine
  incidence: 4
  female: 0.45
  age: { 0: 0.1, 18: 4, 38: 10, 80: 5 }
  duration: { weeks: 12, months: 55, years: 33 }
  sudden: 0.02
  episodic: 0.35
  risks: { stimulant-drugs: 25, decongestant: 4, recent-surgery: 2, industrial-chemicals: 3 }
  confirm: Seen on looking into the nose; ask about cocaine and surgery, and test for vasculitis if unexplained.
  links: {
    nose-whistling: 0.78, nasal-crusting: 0.8, nosebleed: 0.62, nosebleed-recurrent: 0.52, blocked-nose: 0.62,
    runny-nose: 0.3, runny-nose-foul: 0.12, nose-pain: 0.22, saddle-nose: 0.15, loss-of-smell: 0.15,
    postnasal-drip: 0.15, headache: 0.1, nose-injury: 0.15, noisy-breathing: 0.2 }

csf-rhinorrhoea:
  name: Leak of cerebrospinal fluid from the nose
  synonyms: [CSF rhinorrhoea, cranial CSF leak]
  icd10: G96.0
  urgency: same-day
  incidence: 0.8
  female: 0.6
  age: { 0: 0.5, 20: 5, 50: 10, 85: 4 }
  duration: { hours: 5, days: 25, weeks: 35, months: 30, years: 5 }
  sudden: 0.25
  episodic: 0.6
  risks: { known-brain-injury: 12, recent-surgery: 4, obesity: 3 }
  confirm: Test the fluid for beta-2 transferrin, then CT of the skull base.
  links: {
    runny-nose: 0.95, runny-nose-watery: 0.93, runny-nose-unilateral: 0.8, clear-fluid-nose-bending: 0.78,
    runny-nose-purulent: 0.01, altered-taste: 0.45, postnasal-drip: 0.42, headache: 0.55, headache-worse-upright: 0.25,
    head-injury: 0.42, skull-fracture-signs: 0.3, nose-injury: 0.15, loss-of-smell: 0.25, cough-night: 0.12,
    blocked-nose: 0.1, tinnitus: 0.1 }

choanal-atresia:
  name: Choanal atresia
  synonyms: [blocked back of the nose in a newborn]
  icd10: Q30.0
  urgency: emergency
  incidence: 0.15
  female: 0.62
  age: { 0: 100, 0.1: 20, 1: 2, 5: 0.3, 15: 0 }
  duration: { hours: 55, days: 20, weeks: 10, months: 10, years: 5 }
  sudden: 0.15
  episodic: 0.65
  risks: { family-genetic-disease: 2 }
  confirm: A fine catheter will not pass through the nostril; CT confirms.
  links: {
    blue-feeding-pink-crying: 0.65, cyanosis: 0.65, blocked-nose: 0.85, blocked-nose-unilateral: 0.4,
    respiratory-distress: 0.6, noisy-breathing: 0.62, poor-feeding: 0.68, breathlessness: 0.5, runny-nose: 0.5,
    runny-nose-unilateral: 0.35, mouth-breathing: 0.35, infant-apnoea: 0.3, choking-episode: 0.25,
    low-oxygen-saturation: 0.45, dysmorphic: 0.25, snoring: 0.25, tachypnoea: 0.35, heart-murmur: 0.12 }

muscle-tension-dysphonia:
  name: Muscle tension dysphonia
  synonyms: [functional dysphonia, psychogenic aphonia, voice strain]
  icd10: R49.0
  urgency: routine
  incidence: 25
  female: 0.75
  age: { 3: 0.1, 16: 4, 40: 11, 80: 4 }
  duration: { days: 8, weeks: 30, months: 50, years: 12 }
  sudden: 0.12
  episodic: 0.6
  risks: { voice-use: 6, stress: 3.5, known-anxiety: 2, recent-respiratory-infection: 2, known-reflux: 1.6 }
  confirm: Laryngoscopy shows normal cords that squeeze; the cough is normal.
  links: {
    hoarseness: 0.95, hoarseness-voice-use: 0.68, hoarseness-breathy: 0.3, throat-tightness: 0.45, neck-pain: 0.28,
    sore-throat: 0.3, sore-throat-severe: 0.005, globus: 0.35, throat-clearing: 0.38, speech-quiet: 0.3, anxiety: 0.3,
    muscle-tension: 0.25, dry-mouth: 0.15, cough-dry: 0.1, fatigue: 0.1 }

cystic-hygroma:
  name: Cystic hygroma
  synonyms: [lymphatic malformation of the neck, lymphangioma]
  icd10: D18.1
  urgency: urgent-referral
  incidence: 0.3
  age: { 0: 30, 1: 8, 3: 2.5, 10: 0.5, 40: 0.05 }
  duration: { hours: 5, days: 25, weeks: 25, months: 35, years: 10 }
  sudden: 0.05
  episodic: 0.1
  risks: { known-down-syndrome: 5, recent-respiratory-infection: 2 }
  confirm: A soft, brightly transilluminating mass low in the side of the neck; ultrasound or MRI.
  links: {
    neck-lump: 0.94, neck-lump-lateral: 0.85, neck-lump-soft: 0.88, neck-lump-cystic: 0.85, neck-lump-painless: 0.82,
    neck-lump-tender: 0.08, neck-lump-hard: 0.01, neck-lump-midline: 0.05, skin-since-birth: 0.5, skin-enlarging: 0.35,
    facial-swelling: 0.15, poor-feeding: 0.15, stridor: 0.08, noisy-breathing: 0.12, dysphagia: 0.1,
    dysmorphic-webbed-neck: 0.08 }
