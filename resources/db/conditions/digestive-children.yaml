infant-reflux:
  name: Infant gastro-oesophageal reflux
  synonyms: [infant reflux, physiological reflux]
  icd10: K21.9
  urgency: routine
  incidence: 130
  age: { 0: 8, 0.15: 12, 0.4: 9, 1: 1.5, 2: 0.1, 3: 0 }
  duration: { days: 15, weeks: 58, months: 27 }
  sudden: 0.03
  episodic: 0.7
  risks: { prematurity: 2.5, known-neurodisability: 4 }
  confirm: Effortless regurgitation in a thriving baby without red flags.
  links: {
    regurgitation: 0.9, vomiting: 0.68, vomiting-after-meals: 0.62, vomiting-hungry-after: 0.1,
    vomiting-persistent: 0.06, vomiting-projectile: 0.04, vomiting-bilious: 0.002, excessive-crying: 0.58,
    crying-with-feeds: 0.46, crying-inconsolable: 0.12, irritability: 0.3, poor-feeding: 0.27, hiccups: 0.2,
    insomnia: 0.2, belching: 0.15, cough: 0.14, poor-appetite: 0.12, poor-weight-gain: 0.1, choking-episode: 0.08,
    drooling: 0.08, wheeze: 0.04, hoarseness: 0.03, recurrent-chest-infections: 0.03, weight-loss: 0.03,
    infant-apnoea: 0.025, weight-gain: 0.05 }

pyloric-stenosis:
  name: Infantile hypertrophic pyloric stenosis
  synonyms: [pyloric stenosis]
  icd10: Q40.0
  urgency: emergency
  incidence: 2.3
  female: 0.19
  age: { 0: 1, 0.06: 10, 0.12: 10, 0.25: 1.5, 0.5: 0.05, 1: 0 }
  duration: { hours: 5, days: 62, weeks: 33 }
  sudden: 0.1
  episodic: 0.3
  risks: { prematurity: 1.4, recent-antibiotics: 3, cows-milk: 2 }
  confirm: Ultrasound of the pylorus, with blood gas and electrolytes.
  links: {
    vomiting: 0.95, vomiting-after-meals: 0.9, vomiting-projectile: 0.86, vomiting-hungry-after: 0.75,
    vomiting-persistent: 0.55, haematemesis: 0.04, vomiting-bilious: 0.008, poor-weight-gain: 0.62,
    metabolic-alkalosis: 0.58, abdominal-mass: 0.56, abdominal-mass-upper: 0.55, abdominal-mass-olive: 0.52,
    dehydration: 0.52, sunken-fontanelle: 0.32, fewer-wet-nappies: 0.48, weight-loss: 0.45, visible-peristalsis: 0.42,
    excessive-crying: 0.35, increased-appetite: 0.35, low-potassium: 0.33, constipation: 0.3, dry-mouth: 0.3,
    irritability: 0.3, listless-child: 0.25, regurgitation: 0.4, tachycardia: 0.25, underweight: 0.25, low-sodium: 0.2,
    oliguria: 0.2, fatigue: 0.15, poor-feeding: 0.12, bloating: 0.1, pallor: 0.1, thirst: 0.1, tachypnoea: 0.05,
    jaundice: 0.04, daytime-sleepiness: 0.15 }

intussusception:
  name: Intussusception
  icd10: K56.1
  urgency: emergency
  incidence: 1.5
  female: 0.36
  age: { 0: 2, 0.3: 30, 0.6: 60, 1.2: 30, 3: 8, 6: 1.5, 15: 0.1, 85: 0.1 }
  duration: { hours: 66, days: 31, weeks: 2, months: 1 }
  sudden: 0.76
  episodic: 0.75
  risks: {
    recent-respiratory-infection: 2.5, recent-gastroenteritis: 3, known-cystic-fibrosis: 4, recent-vaccination: 1.4 }
  confirm: Ultrasound shows a target sign.
  links: {
    imaging-target-sign: 0.93, abdominal-pain: 0.88, abdominal-pain-colicky: 0.8, abdominal-pain-severe: 0.62,
    abdominal-pain-central: 0.3, excessive-crying: 0.88, crying-draws-up-legs: 0.7, crying-inconsolable: 0.68,
    vomiting: 0.8, vomiting-bilious: 0.32, faecal-occult-blood: 0.65, listless-child: 0.6, abdominal-mass: 0.55,
    abdominal-mass-sausage: 0.48, abdominal-mass-upper: 0.35, poor-feeding: 0.55, rectal-bleeding: 0.55,
    redcurrant-stool: 0.42, abdominal-tenderness: 0.48, peritonism: 0.1, pallor: 0.48, tachycardia: 0.42,
    irritability: 0.4, looks-unwell: 0.4, poor-appetite: 0.4, imaging-dilated-bowel: 0.3, stool-mucus: 0.3,
    bloating: 0.27, abdominal-distension: 0.25, dehydration: 0.27, fatigue: 0.25, nausea: 0.25, diarrhoea: 0.2,
    diarrhoea-bloody: 0.12, fewer-wet-nappies: 0.2, fever: 0.18, bowel-sounds-increased: 0.15, floppy-infant: 0.15,
    general-weakness: 0.12, reduced-consciousness: 0.12, bowel-sounds-absent: 0.1, constipation: 0.1, sweating: 0.08,
    weight-loss: 0.03, daytime-sleepiness: 0.2, raised-white-cells: 0.3, tachypnoea: 0.15, hypotension: 0.06,
    runny-nose: 0.08 }

hirschsprung-disease:
  name: Hirschsprung's disease
  synonyms: [Hirschsprung disease, congenital aganglionic megacolon]
  icd10: Q43.1
  urgency: urgent-referral
  incidence: 0.25
  female: 0.22
  age: { 0: 100, 0.1: 30, 0.5: 6, 2: 1.5, 8: 0.2, 20: 0.01, 50: 0 }
  duration: { hours: 8, days: 45, weeks: 17, months: 20, years: 10 }
  sudden: 0.05
  episodic: 0.15
  risks: { known-down-syndrome: 40, family-genetic-disease: 3, known-constipation: 7 }
  confirm: Rectal suction biopsy.
  links: {
    bloating: 0.88, abdominal-distension: 0.86, constipation: 0.88, constipation-absolute: 0.35,
    constipation-hard-stools: 0.3, delayed-meconium: 0.82, imaging-dilated-bowel: 0.78, vomiting: 0.6,
    vomiting-bilious: 0.45, explosive-stool-after-pr: 0.55, poor-feeding: 0.55, poor-weight-gain: 0.45,
    excessive-crying: 0.3, faecal-loading: 0.3, poor-appetite: 0.3, irritability: 0.25, abdominal-pain: 0.2,
    listless-child: 0.18, abdominal-mass: 0.15, underweight: 0.15, abdominal-tenderness: 0.12, narrow-stools: 0.12,
    dehydration: 0.12, diarrhoea: 0.1, fatigue: 0.08, fever: 0.08, flatulence: 0.06, bowel-sounds-absent: 0.15,
    bowel-sounds-increased: 0.15, dysmorphic: 0.12, dysmorphic-upslanting: 0.1, developmental-delay: 0.08,
    tachycardia: 0.12, foul-stools: 0.08, weight-loss: 0.06, faecal-incontinence: 0.03 }

midgut-volvulus:
  name: Malrotation with midgut volvulus
  synonyms: [intestinal malrotation, midgut volvulus]
  icd10: Q43.3
  urgency: emergency
  incidence: 0.5
  female: 0.38
  age: { 0: 100, 0.1: 30, 0.5: 4, 2: 0.7, 10: 0.1, 60: 0.02 }
  duration: { hours: 80, days: 18, weeks: 2 }
  sudden: 0.8
  episodic: 0.15
  risks: { known-congenital-heart-disease: 4 }
  confirm: Emergency upper gastrointestinal contrast study.
  links: {
    vomiting: 0.95, vomiting-bilious: 0.9, vomiting-persistent: 0.45, poor-feeding: 0.68, excessive-crying: 0.58,
    crying-inconsolable: 0.35, crying-draws-up-legs: 0.25, abdominal-pain: 0.55, abdominal-pain-severe: 0.38,
    tachycardia: 0.52, bloating: 0.5, abdominal-distension: 0.48, looks-unwell: 0.5, listless-child: 0.48,
    abdominal-tenderness: 0.42, peritonism: 0.15, dehydration: 0.35, imaging-dilated-bowel: 0.35, irritability: 0.35,
    raised-lactate: 0.3, pallor: 0.25, tachypnoea: 0.25, constipation: 0.22, fatigue: 0.2, fewer-wet-nappies: 0.2,
    rectal-bleeding: 0.2, hypotension: 0.15, fever: 0.08, imaging-double-bubble: 0.2, floppy-infant: 0.15 }

duodenal-atresia:
  name: Duodenal atresia
  synonyms: [intestinal atresia, jejunal atresia, ileal atresia, annular pancreas]
  icd10: Q41.0
  urgency: emergency
  incidence: 0.15
  age: { 0: 100, 0.008: 40, 0.02: 5, 0.1: 0.5, 0.5: 0 }
  duration: { hours: 70, days: 30 }
  sudden: 0.3
  episodic: 0.1
  risks: { known-down-syndrome: 150, prematurity: 4 }
  confirm: Abdominal X-ray shows a double bubble.
  links: {
    vomiting: 0.95, vomiting-bilious: 0.84, vomiting-after-meals: 0.65, vomiting-persistent: 0.6, poor-feeding: 0.65,
    bloating: 0.38, abdominal-distension: 0.3, dehydration: 0.38, delayed-meconium: 0.25, dysmorphic: 0.28,
    dysmorphic-upslanting: 0.25, metabolic-alkalosis: 0.25, jaundice: 0.18, visible-peristalsis: 0.12,
    imaging-double-bubble: 0.85, heart-murmur: 0.22, constipation: 0.25, listless-child: 0.18, excessive-crying: 0.2,
    weight-loss: 0.15, fewer-wet-nappies: 0.2, floppy-infant: 0.15 }

necrotising-enterocolitis:
  name: Necrotising enterocolitis
  synonyms: [NEC, necrotizing enterocolitis]
  icd10: P77
  urgency: emergency
  incidence: 0.2
  age: { 0: 8, 0.04: 10, 0.15: 2, 0.3: 0.2, 0.6: 0 }
  duration: { hours: 68, days: 32 }
  sudden: 0.45
  episodic: 0.03
  risks: { prematurity: 200, cows-milk: 3, known-congenital-heart-disease: 5, birth-complications: 3 }
  confirm: Abdominal X-ray shows gas in the bowel wall.
  links: {
    bloating: 0.9, abdominal-distension: 0.88, poor-feeding: 0.85, faecal-occult-blood: 0.7, imaging-dilated-bowel: 0.7,
    listless-child: 0.7, looks-unwell: 0.65, vomiting: 0.62, vomiting-bilious: 0.45, rectal-bleeding: 0.6,
    abdominal-tenderness: 0.58, peritonism: 0.25, abdominal-rigidity: 0.14, bowel-sounds-absent: 0.45,
    low-platelets: 0.45, metabolic-acidosis: 0.42, tachycardia: 0.4, infant-apnoea: 0.38, tachypnoea: 0.3,
    low-temperature: 0.28, bradycardia: 0.22, diarrhoea: 0.22, diarrhoea-bloody: 0.18, fever: 0.2,
    fewer-wet-nappies: 0.2, hypotension: 0.2, imaging-free-air: 0.2, irritability: 0.2, pallor: 0.2, oliguria: 0.15,
    regurgitation: 0.15 }

biliary-atresia:
  name: Biliary atresia
  icd10: Q44.2
  urgency: same-day
  incidence: 0.08
  female: 0.56
  age: { 0: 3, 0.06: 10, 0.16: 10, 0.35: 1.5, 1: 0 }
  duration: { days: 15, weeks: 67, months: 18 }
  sudden: 0.01
  episodic: 0.03
  risks: { origin-east-asian: 2.5 }
  confirm: Split bilirubin in any baby jaundiced beyond two weeks, then specialist imaging.
  links: {
    jaundice: 0.95, raised-bilirubin: 0.95, bilirubin-conjugated: 0.95, bilirubin-unconjugated: 0.02,
    abnormal-liver-tests: 0.9, raised-ggt: 0.86, pale-stools: 0.88, dark-urine: 0.78, raised-alp: 0.7,
    hepatomegaly: 0.68, poor-weight-gain: 0.38, splenomegaly: 0.22, bloating: 0.2, abdominal-distension: 0.18,
    poor-feeding: 0.18, bruising: 0.07, excessive-crying: 0.15, listless-child: 0.1, vomiting: 0.08, steatorrhoea: 0.1,
    prolonged-inr: 0.15, itch: 0.05, poor-appetite: 0.1 }

mesenteric-adenitis:
  name: Mesenteric adenitis
  synonyms: [mesenteric lymphadenitis]
  icd10: I88.0
  urgency: same-day
  incidence: 60
  age: { 0: 0.3, 3: 7, 7: 12, 13: 8, 18: 1.5, 30: 0.2, 60: 0.02 }
  duration: { hours: 25, days: 67, weeks: 8 }
  sudden: 0.15
  episodic: 0.35
  risks: { recent-respiratory-infection: 6, recent-gastroenteritis: 2, sick-contact: 1.6, recent-throat-infection: 9 }
  confirm: Observation, with ultrasound showing enlarged nodes and a normal appendix.
  links: {
    abdominal-pain: 0.95, abdominal-pain-lower: 0.58, abdominal-pain-right-lower: 0.53, abdominal-pain-central: 0.42,
    abdominal-pain-colicky: 0.42, abdominal-pain-generalised: 0.15, abdominal-tenderness: 0.78, tenderness-lower: 0.55,
    tenderness-right-lower: 0.5, peritonism: 0.06, fever: 0.66, fever-low-grade: 0.25, lymphadenopathy: 0.4,
    nodes-cervical: 0.38, nausea: 0.38, poor-appetite: 0.38, raised-inflammatory-markers: 0.35, malaise: 0.3,
    raised-white-cells: 0.3, sore-throat: 0.38, throat-red: 0.27, vomiting: 0.25, runny-nose: 0.3, cough: 0.2,
    fatigue: 0.2, diarrhoea: 0.18, headache: 0.17, irritability: 0.12, chills: 0.1, flushing: 0.06,
    raised-temperature: 0.5, neck-lump: 0.12, abdominal-pain-migrating: 0.08 }

functional-abdominal-pain:
  name: Functional abdominal pain of childhood
  synonyms: [recurrent abdominal pain, functional abdominal pain]
  icd10: R10.4
  urgency: routine
  incidence: 220
  female: 0.6
  age: { 0: 0, 3: 1, 6: 9, 10: 12, 15: 7, 19: 0.7, 30: 0 }
  duration: { days: 3, weeks: 17, months: 60, years: 20 }
  sudden: 0.08
  episodic: 0.9
  risks: { stress: 3, known-anxiety: 3, family-mood-disorder: 1.7, abuse: 2, bereavement: 1.7 }
  confirm: Normal growth and examination, with normal urine, coeliac serology and inflammatory markers.
  links: {
    abdominal-pain: 0.95, abdominal-pain-central: 0.74, abdominal-pain-stress: 0.55, abdominal-pain-dull: 0.45,
    abdominal-pain-colicky: 0.35, abdominal-pain-severe: 0.06, abdominal-pain-right-lower: 0.02,
    abdominal-pain-night: 0.02, anxiety: 0.35, anxiety-generalised-worry: 0.17, headache: 0.28, nausea: 0.28,
    abdominal-tenderness: 0.17, peritonism: 0.001, school-difficulty: 0.17, fatigue: 0.14, insomnia: 0.14,
    poor-appetite: 0.14, bloating: 0.1, constipation: 0.1, dizziness: 0.1, irritability: 0.08, pallor: 0.08,
    vomiting: 0.05 }

abdominal-migraine:
  name: Abdominal migraine
  icd10: G43.8
  urgency: routine
  incidence: 20
  female: 0.58
  age: { 0: 0, 2: 1, 6: 10, 10: 10, 15: 3, 25: 0.2, 50: 0.02 }
  duration: { hours: 8, days: 5, weeks: 7, months: 52, years: 28 }
  sudden: 0.4
  episodic: 0.95
  risks: { family-migraine: 7, known-migraine: 5 }
  confirm: At least five stereotyped attacks, with full health between them.
  links: {
    abdominal-pain: 0.95, abdominal-pain-central: 0.78, abdominal-pain-dull: 0.55, abdominal-pain-severe: 0.42,
    abdominal-pain-stress: 0.25, nausea: 0.76, poor-appetite: 0.72, pallor: 0.7, vomiting: 0.5, headache: 0.38,
    fatigue: 0.35, listless-child: 0.35, photophobia: 0.25, vomiting-stereotyped: 0.25, abdominal-tenderness: 0.15,
    phonophobia: 0.12, dizziness: 0.08, irritability: 0.12, school-difficulty: 0.15, flushing: 0.06, diarrhoea: 0.05 }

toddler-diarrhoea:
  name: Toddler's diarrhoea
  synonyms: [functional diarrhoea, chronic non-specific diarrhoea of childhood]
  icd10: K59.1
  urgency: self-care
  incidence: 30
  female: 0.42
  age: { 0: 0, 0.5: 2, 1.2: 10, 3: 9, 5: 1.5, 8: 0 }
  duration: { weeks: 35, months: 60, years: 5 }
  sudden: 0.03
  episodic: 0.55
  risks: { recent-gastroenteritis: 2 }
  confirm: A well, thriving child; coeliac serology if growth falters.
  links: {
    diarrhoea: 0.95, diarrhoea-undigested: 0.72, diarrhoea-watery: 0.45, diarrhoea-nocturnal: 0.008,
    diarrhoea-bloody: 0.002, foul-stools: 0.25, stool-mucus: 0.2, flatulence: 0.12, bowel-habit-change: 0.1,
    abdominal-pain: 0.08, pale-stools: 0.07, bloating: 0.06 }

meckel-diverticulum:
  name: Meckel's diverticulum
  synonyms: [Meckel diverticulum]
  icd10: Q43.0
  urgency: same-day
  incidence: 1
  female: 0.28
  age: { 0: 10, 2: 20, 6: 9, 15: 4, 35: 1, 70: 0.3 }
  duration: { hours: 42, days: 40, weeks: 12, months: 6 }
  sudden: 0.62
  episodic: 0.4
  confirm: Technetium pertechnetate scan.
  links: {
    rectal-bleeding: 0.76, rectal-bleeding-painless: 0.66, rectal-bleeding-mixed: 0.45, rectal-bleeding-heavy: 0.4,
    rectal-bleeding-bright: 0.35, redcurrant-stool: 0.1, faecal-occult-blood: 0.7, low-haemoglobin: 0.6, pallor: 0.42,
    tachycardia: 0.3, abdominal-pain: 0.28, abdominal-pain-central: 0.14, abdominal-pain-right-lower: 0.13,
    fatigue: 0.22, abdominal-tenderness: 0.18, melaena: 0.16, vomiting: 0.14, nausea: 0.12, general-weakness: 0.1,
    dizziness: 0.08, irritability: 0.08, peritonism: 0.08, fever: 0.08, bloating: 0.08, hypotension: 0.08,
    listless-child: 0.12, excessive-crying: 0.12, microcytosis: 0.25, poor-appetite: 0.1, constipation: 0.05,
    diarrhoea: 0.06 }

oesophageal-atresia:
  name: Oesophageal atresia
  synonyms: [tracheo-oesophageal fistula, oesophageal atresia with tracheo-oesophageal fistula]
  icd10: Q39.1
  urgency: emergency
  incidence: 0.3
  female: 0.45
  age: { 0: 100, 0.02: 20, 0.1: 1, 1: 0.02, 3: 0 }
  duration: { hours: 80, days: 15, weeks: 5 }
  sudden: 0.5
  episodic: 0.5
  risks: { prematurity: 3, known-congenital-heart-disease: 8 }
  confirm: A feeding tube will not pass, and coils in the upper oesophagus on X-ray.
  links: {
    drooling: 0.85, choking-episode: 0.8, poor-feeding: 0.8, cough: 0.72, cough-eating: 0.66, cyanosis: 0.6,
    regurgitation: 0.6, respiratory-distress: 0.55, breathlessness: 0.45, tachypnoea: 0.45, vomiting: 0.45,
    vomiting-after-meals: 0.42, vomiting-bilious: 0.01, abdominal-distension: 0.35, low-oxygen-saturation: 0.35,
    crackles: 0.3 }

anorectal-malformation:
  name: Anorectal malformation
  synonyms: [anal atresia, imperforate anus]
  icd10: Q42.3
  urgency: emergency
  incidence: 0.3
  female: 0.44
  age: { 0: 100, 0.02: 25, 0.1: 3, 1: 0.2, 3: 0 }
  duration: { hours: 50, days: 38, weeks: 8, months: 4 }
  sudden: 0.05
  episodic: 0.03
  risks: { known-down-syndrome: 10, known-congenital-heart-disease: 6 }
  confirm: Inspection of the perineum; then imaging for a fistula and for spinal, cardiac and renal anomalies.
  links: {
    anus-absent: 0.93, delayed-meconium: 0.78, bloating: 0.7, abdominal-distension: 0.68, constipation: 0.62,
    constipation-absolute: 0.42, imaging-dilated-bowel: 0.6, poor-feeding: 0.42, vomiting: 0.38, vomiting-bilious: 0.25,
    excessive-crying: 0.27, irritability: 0.2, perianal-opening: 0.18, heart-murmur: 0.15, imaging-hydronephrosis: 0.15,
    dysmorphic: 0.12, cloudy-urine: 0.1, narrow-stools: 0.08, listless-child: 0.08, dehydration: 0.08 }
