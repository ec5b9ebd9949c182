rotator-cuff-tendinopathy:
  name: Rotator cuff tendinopathy
  synonyms: [
    subacromial pain syndrome, shoulder impingement, subacromial bursitis, supraspinatus tendinitis,
    rotator cuff tendinitis, shoulder bursitis, rotator cuff syndrome ]
  icd10: M75.1
  urgency: routine
  incidence: 1300
  female: 0.53
  age: { 0: 0, 10: 0.1, 20: 2.5, 38: 6, 55: 10, 85: 7 }
  duration: { days: 12, weeks: 40, months: 42, years: 6 }
  sudden: 0.1
  episodic: 0.3
  risks: { overhead-activity: 4, manual-work: 2, diabetes: 1.5, racket-sport: 2, swimming: 1.8, weight-training: 1.8 }
  confirm: Painful arc and pain on resisted abduction, with full passive movement.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, shoulder-pain: 0.95, shoulder-pain-both: 0.05, joint-pain-many: 0.02,
    limb-pain-activity: 0.9, limb-pain-overhead: 0.85, limb-pain-lying-on-side: 0.6, limb-pain-night: 0.52,
    limb-pain-eased-by-rest: 0.48, arm-pain: 0.4, limb-pain-both-sides: 0.05, painful-arc: 0.82,
    joint-movement-reduced: 0.48, shoulder-movement-reduced: 0.47, shoulder-passive-movement-reduced: 0.03,
    overuse: 0.45, overuse-repetitive: 0.33, pain-on-resisted-movement: 0.42, joint-tenderness: 0.38, insomnia: 0.25,
    joint-stiffness: 0.17, rotator-cuff-weakness: 0.17, joint-crepitus: 0.14, shoulder-injury: 0.08,
    shoulder-pain-front: 0.3, arm-weakness: 0.15, limb-pain-nsaid-relief: 0.25, neck-pain: 0.06, insomnia-broken: 0.2,
    limb-swelling: 0.05, joint-swelling: 0.05 }

rotator-cuff-tear:
  name: Rotator cuff tear
  synonyms: [supraspinatus tear, torn rotator cuff, rotator cuff injury]
  icd10: M75.1
  urgency: urgent-referral
  incidence: 130
  female: 0.42
  age: { 0: 0, 15: 0.2, 35: 1.5, 55: 7, 72: 10 }
  duration: { hours: 8, days: 24, weeks: 32, months: 31, years: 5 }
  sudden: 0.52
  episodic: 0.08
  risks: { overhead-activity: 3, manual-work: 2, smoker: 1.5, known-joint-injury: 2 }
  confirm: Weak abduction or rotation with preserved passive movement; ultrasound or MRI.
  links: {
    limb-pain: 0.95, joint-pain: 0.94, shoulder-pain: 0.94, shoulder-pain-both: 0.02, limb-pain-activity: 0.85,
    limb-pain-overhead: 0.8, limb-pain-night: 0.68, limb-pain-lying-on-side: 0.62, arm-pain: 0.38,
    rotator-cuff-weakness: 0.86, joint-movement-reduced: 0.82, shoulder-movement-reduced: 0.81,
    shoulder-passive-movement-reduced: 0.05, painful-arc: 0.62, limb-weakness: 0.58, arm-weakness: 0.57,
    leg-weakness: 0.002, injury: 0.55, shoulder-injury: 0.48, injury-fall: 0.38, injury-outstretched-hand: 0.17,
    injury-pop: 0.17, joint-tenderness: 0.42, insomnia: 0.32, overuse: 0.32, overuse-lifting: 0.2, joint-crepitus: 0.2,
    muscle-wasting: 0.18, falls: 0.2, joint-stiffness: 0.15, insomnia-broken: 0.26, general-weakness: 0.15,
    limb-swelling: 0.05, joint-swelling: 0.05 }

frozen-shoulder:
  name: Frozen shoulder
  synonyms: [adhesive capsulitis]
  icd10: M75.0
  urgency: routine
  incidence: 260
  female: 0.6
  age: { 0: 0, 20: 0.05, 36: 1.5, 52: 10, 62: 8, 80: 2 }
  duration: { days: 1, weeks: 19, months: 73, years: 7 }
  sudden: 0.04
  episodic: 0.05
  risks: {
    diabetes: 5, known-hypothyroidism: 2.3, known-hyperthyroidism: 2, immobility: 2.5, recent-surgery: 1.7,
    known-stroke: 2, known-joint-injury: 1.7, recent-fracture: 3 }
  confirm: Loss of active and passive external rotation with a normal X-ray.
  links: {
    joint-movement-reduced: 0.95, shoulder-movement-reduced: 0.95, shoulder-passive-movement-reduced: 0.92,
    limb-pain: 0.94, joint-pain: 0.94, shoulder-pain: 0.94, shoulder-pain-both: 0.06, joint-pain-many: 0.02,
    limb-pain-night: 0.78, limb-pain-activity: 0.76, limb-pain-overhead: 0.62, limb-pain-lying-on-side: 0.62,
    arm-pain: 0.38, limb-pain-severe: 0.3, joint-stiffness: 0.86, morning-stiffness: 0.15, insomnia: 0.45,
    joint-tenderness: 0.33, painful-arc: 0.12, shoulder-injury: 0.08, muscle-wasting: 0.06, arm-weakness: 0.1,
    neck-pain: 0.08, insomnia-broken: 0.38, limb-swelling: 0.05, overuse: 0.12, joint-swelling: 0.05,
    joint-crepitus: 0.04, weakness-proximal: 0.05, functional-decline: 0.06 }

calcific-tendinitis:
  name: Calcific tendinitis of the shoulder
  synonyms: [calcific tendinopathy]
  icd10: M75.3
  urgency: routine
  incidence: 45
  female: 0.63
  age: { 0: 0, 20: 0.3, 35: 6, 48: 10, 65: 4, 85: 1 }
  duration: { hours: 15, days: 42, weeks: 22, months: 21 }
  sudden: 0.5
  episodic: 0.22
  risks: { diabetes: 1.8, known-hypothyroidism: 1.8 }
  confirm: X-ray or ultrasound shows calcium in the cuff.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, shoulder-pain: 0.95, limb-pain-activity: 0.82, limb-pain-overhead: 0.72,
    limb-pain-night: 0.72, limb-pain-severe: 0.72, limb-pain-lying-on-side: 0.6, arm-pain: 0.35,
    xray-chondrocalcinosis: 0.93, joint-movement-reduced: 0.8, shoulder-movement-reduced: 0.79, joint-tenderness: 0.72,
    painful-arc: 0.58, insomnia: 0.4, not-using-arm: 0.2, joint-stiffness: 0.08, limb-swelling: 0.05, injury: 0.06,
    limb-weakness: 0.04, overuse: 0.12, joint-swelling: 0.05, joint-crepitus: 0.04 }

shoulder-osteoarthritis:
  name: Shoulder osteoarthritis
  synonyms: [glenohumeral osteoarthritis, acromioclavicular osteoarthritis]
  icd10: M19.9
  urgency: routine
  incidence: 130
  female: 0.52
  age: { 0: 0, 25: 0.1, 45: 2, 65: 8, 85: 11 }
  duration: { weeks: 9, months: 46, years: 45 }
  sudden: 0.02
  episodic: 0.3
  risks: { known-osteoarthritis: 3, known-joint-injury: 3, manual-work: 2, weight-training: 2 }
  confirm: Clinical, with an X-ray to tell it from frozen shoulder.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, shoulder-pain: 0.95, shoulder-pain-top: 0.42, shoulder-pain-both: 0.18,
    limb-pain-activity: 0.85, limb-pain-overhead: 0.62, limb-pain-eased-by-rest: 0.55, limb-pain-lying-on-side: 0.48,
    limb-pain-night: 0.38, xray-degenerative: 0.93, joint-movement-reduced: 0.68, shoulder-movement-reduced: 0.67,
    shoulder-passive-movement-reduced: 0.42, joint-crepitus: 0.58, joint-stiffness: 0.58, morning-stiffness-brief: 0.28,
    acromioclavicular-tenderness: 0.42, joint-tenderness: 0.4, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06,
    limb-weakness: 0.04, overuse: 0.12, joint-swelling: 0.05 }

biceps-tendinopathy:
  name: Biceps tendinopathy
  synonyms: [bicipital tendinitis, biceps tendinitis]
  icd10: M75.2
  urgency: routine
  incidence: 70
  female: 0.4
  age: { 0: 0, 12: 0.3, 25: 6, 50: 10, 85: 5 }
  duration: { days: 15, weeks: 45, months: 37, years: 3 }
  sudden: 0.1
  episodic: 0.3
  risks: { overhead-activity: 3, weight-training: 3, manual-work: 2, swimming: 1.7 }
  confirm: Tenderness in the bicipital groove with positive Speed or Yergason tests.
  links: {
    limb-pain: 0.95, joint-pain: 0.92, shoulder-pain: 0.92, limb-pain-activity: 0.88, limb-pain-overhead: 0.62,
    arm-pain: 0.58, limb-pain-eased-by-rest: 0.52, limb-pain-night: 0.3, limb-tenderness: 0.9,
    bicipital-tenderness: 0.87, overuse: 0.58, overuse-lifting: 0.32, overuse-repetitive: 0.3,
    pain-on-resisted-movement: 0.58, painful-arc: 0.25, joint-crepitus: 0.13, shoulder-pain-front: 0.8,
    shoulder-movement-reduced: 0.2, limb-pain-lying-on-side: 0.25, joint-stiffness: 0.08, limb-swelling: 0.05,
    insomnia: 0.05, injury: 0.06, limb-weakness: 0.04, joint-swelling: 0.05 }

biceps-rupture:
  name: Biceps tendon rupture
  synonyms: [ruptured biceps, long head of biceps rupture]
  icd10: S46.1
  urgency: same-day
  incidence: 10
  female: 0.15
  age: { 0: 0, 18: 0.3, 40: 6, 62: 10, 85: 8 }
  duration: { hours: 35, days: 48, weeks: 17 }
  sudden: 0.92
  episodic: 0.02
  risks: { weight-training: 4, anabolic-steroids: 6, smoker: 2, fluoroquinolone: 2.5, corticosteroid: 2 }
  confirm: Popeye deformity or an abnormal hook test; ultrasound.
  links: {
    limb-pain: 0.88, arm-pain: 0.75, shoulder-pain: 0.5, elbow-pain: 0.27, limb-deformity: 0.86, popeye-sign: 0.85,
    injury: 0.8, injury-pop: 0.72, arm-injury: 0.4, overuse: 0.7, overuse-lifting: 0.68, bruising: 0.58,
    arm-weakness: 0.48, arm-swelling: 0.45, bicipital-tenderness: 0.42, deep-limb-mass: 0.05, shoulder-pain-front: 0.35,
    limb-pain-shooting: 0.4, elbow-movement-reduced: 0.15, general-weakness: 0.12, joint-stiffness: 0.08,
    insomnia: 0.05, falls: 0.12, numbness: 0.04, forearm-pain: 0.2, shoulder-movement-reduced: 0.15,
    muscle-cramps: 0.15 }

shoulder-dislocation:
  name: Shoulder dislocation
  synonyms: [dislocated shoulder, anterior shoulder dislocation, glenohumeral dislocation]
  icd10: S43.0
  urgency: emergency
  incidence: 25
  female: 0.28
  age: { 0: 0.05, 10: 0.5, 20: 10, 40: 3.5, 80: 4 }
  duration: { hours: 93, days: 7 }
  sudden: 0.95
  episodic: 0.15
  risks: { contact-sport: 4, known-joint-injury: 5, known-epilepsy: 3, known-marfan: 5 }
  confirm: X-ray in two views; test the axillary nerve.
  links: {
    joint-movement-reduced: 0.95, shoulder-movement-reduced: 0.94, limb-pain: 0.95, joint-pain: 0.95,
    shoulder-pain: 0.95, limb-pain-severe: 0.82, injury: 0.93, shoulder-injury: 0.85, injury-fall: 0.58,
    injury-outstretched-hand: 0.3, injury-sport: 0.48, injury-pop: 0.38, injury-direct-blow: 0.25, limb-deformity: 0.88,
    squared-shoulder: 0.85, not-using-arm: 0.72, joint-tenderness: 0.62, apprehension-positive: 0.3,
    recurrent-dislocations: 0.3, shoulder-swelling: 0.27, numbness-arm: 0.2, seizure: 0.03, falls: 0.25, arm-pain: 0.25,
    limb-pain-activity: 0.7, joint-giving-way: 0.2, arm-weakness: 0.15, bruising: 0.12, joint-stiffness: 0.08,
    limb-swelling: 0.2, insomnia: 0.05, joint-crepitus: 0.04 }

shoulder-instability:
  name: Shoulder instability or labral tear
  synonyms: [shoulder instability, SLAP lesion, Bankart lesion, recurrent shoulder subluxation]
  icd10: M25.3
  urgency: routine
  incidence: 35
  female: 0.35
  age: { 0: 0, 10: 1, 20: 10, 35: 5, 55: 1, 85: 0.3 }
  duration: { days: 5, weeks: 20, months: 48, years: 27 }
  sudden: 0.25
  episodic: 0.75
  risks: { known-joint-injury: 8, contact-sport: 3, overhead-activity: 4, swimming: 2, known-marfan: 6 }
  confirm: Apprehension test; MR arthrogram.
  links: {
    limb-pain: 0.88, joint-pain: 0.87, shoulder-pain: 0.87, limb-pain-activity: 0.76, limb-pain-overhead: 0.7,
    apprehension-positive: 0.75, joint-giving-way: 0.72, joint-crepitus: 0.55, recurrent-dislocations: 0.52,
    shoulder-injury: 0.42, injury-sport: 0.32, joint-hypermobility: 0.25, joint-locking: 0.22, arm-weakness: 0.17,
    numbness-arm: 0.14, joint-stiffness: 0.08, joint-movement-reduced: 0.1, limb-tenderness: 0.35, limb-swelling: 0.05,
    insomnia: 0.05, overuse: 0.12, joint-swelling: 0.05 }

acromioclavicular-injury:
  name: Acromioclavicular joint injury
  synonyms: [AC joint sprain, shoulder separation, acromioclavicular dislocation]
  icd10: S43.5
  urgency: same-day
  incidence: 40
  female: 0.18
  age: { 0: 0, 10: 1, 23: 10, 45: 5, 85: 1 }
  duration: { hours: 48, days: 42, weeks: 10 }
  sudden: 0.95
  episodic: 0.02
  risks: { contact-sport: 5, cycling: 3 }
  confirm: Focal tenderness or a step at the joint; X-ray.
  links: {
    injury: 0.95, shoulder-injury: 0.92, injury-fall: 0.68, injury-sport: 0.58, injury-direct-blow: 0.42,
    limb-pain: 0.95, joint-pain: 0.95, shoulder-pain: 0.95, shoulder-pain-top: 0.85, limb-pain-activity: 0.8,
    limb-pain-overhead: 0.65, limb-pain-lying-on-side: 0.42, limb-tenderness: 0.93, acromioclavicular-tenderness: 0.92,
    shoulder-movement-reduced: 0.6, shoulder-swelling: 0.52, clavicle-step: 0.48, bruising: 0.25, falls: 0.25,
    limb-deformity: 0.5, not-using-arm: 0.25, joint-stiffness: 0.08, limb-swelling: 0.2, insomnia: 0.05,
    limb-weakness: 0.08, numbness: 0.04, joint-crepitus: 0.04 }

clavicle-fracture:
  name: Clavicle fracture
  synonyms: [broken collarbone, fractured clavicle]
  icd10: S42.0
  urgency: same-day
  incidence: 45
  female: 0.3
  age: { 0: 5, 8: 7, 17: 10, 40: 4, 85: 5 }
  duration: { hours: 78, days: 20, weeks: 2 }
  sudden: 0.95
  episodic: 0.01
  risks: { cycling: 4, contact-sport: 3, known-osteoporosis: 2, birth-complications: 2 }
  confirm: X-ray of the clavicle.
  links: {
    injury: 0.95, shoulder-injury: 0.85, injury-fall: 0.8, injury-outstretched-hand: 0.15, injury-sport: 0.4,
    injury-high-energy: 0.2, limb-pain: 0.95, joint-pain: 0.93, shoulder-pain: 0.93, shoulder-pain-top: 0.85,
    limb-pain-activity: 0.8, limb-pain-severe: 0.5, xray-fracture: 0.95, limb-tenderness: 0.94, bony-tenderness: 0.92,
    shoulder-movement-reduced: 0.78, shoulder-swelling: 0.68, limb-deformity: 0.68, clavicle-step: 0.65,
    not-using-arm: 0.65, bruising: 0.48, joint-crepitus: 0.22, falls: 0.3, injury-direct-blow: 0.2,
    limb-pain-overhead: 0.4, excessive-crying: 0.4, arm-pain: 0.15, joint-stiffness: 0.08, limb-swelling: 0.2,
    insomnia: 0.05, limb-weakness: 0.08, numbness: 0.05, wound: 0.07 }

proximal-humerus-fracture:
  name: Proximal humerus fracture
  synonyms: [fractured neck of humerus, broken upper arm, humeral fracture, shoulder fracture]
  icd10: S42.2
  urgency: same-day
  incidence: 55
  female: 0.72
  age: { 0: 0.3, 12: 1.2, 35: 0.6, 60: 4, 85: 13 }
  duration: { hours: 75, days: 23, weeks: 2 }
  sudden: 0.95
  episodic: 0.01
  risks: { known-osteoporosis: 4, frailty: 2.5, corticosteroid: 2, heavy-alcohol: 1.8 }
  confirm: Shoulder X-ray; test the axillary and radial nerves.
  links: {
    injury: 0.95, injury-fall: 0.9, injury-outstretched-hand: 0.38, shoulder-injury: 0.68, arm-injury: 0.42,
    limb-pain: 0.95, joint-pain: 0.88, shoulder-pain: 0.88, arm-pain: 0.72, limb-pain-severe: 0.7, xray-fracture: 0.95,
    shoulder-movement-reduced: 0.93, bony-tenderness: 0.9, not-using-arm: 0.75, bruising: 0.65, shoulder-swelling: 0.6,
    arm-swelling: 0.48, falls: 0.4, limb-deformity: 0.22, numbness-arm: 0.08, wrist-drop: 0.02, joint-stiffness: 0.08,
    insomnia: 0.05, wound: 0.07, joint-crepitus: 0.04 }

tennis-elbow:
  name: Tennis elbow
  synonyms: [lateral epicondylitis, lateral epicondylalgia, lateral elbow tendinopathy]
  icd10: M77.1
  urgency: self-care
  incidence: 400
  age: { 0: 0, 14: 0.2, 28: 3, 46: 10, 60: 6, 85: 1 }
  duration: { days: 8, weeks: 44, months: 45, years: 3 }
  sudden: 0.06
  episodic: 0.25
  risks: { repetitive-hand-use: 3.5, racket-sport: 4, manual-work: 2.3, vibrating-tools: 2, smoker: 1.3, sport: 1.3 }
  confirm: Tender lateral epicondyle with pain on resisted wrist extension.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, elbow-pain: 0.95, elbow-pain-outer: 0.9, elbow-pain-inner: 0.01,
    joint-pain-many: 0.02, limb-pain-activity: 0.9, limb-pain-gripping: 0.8, limb-pain-eased-by-rest: 0.55,
    arm-pain: 0.52, forearm-pain: 0.5, limb-pain-burning: 0.12, limb-pain-both-sides: 0.05, limb-tenderness: 0.94,
    lateral-epicondyle-tenderness: 0.93, overuse: 0.62, overuse-repetitive: 0.55, pain-on-resisted-movement: 0.5,
    hand-weakness: 0.28, wrist-pain: 0.08, joint-stiffness: 0.12, elbow-swelling: 0.04, limb-pain-nsaid-relief: 0.22,
    limb-pain-night: 0.1, general-weakness: 0.04, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05,
    injury: 0.06, joint-crepitus: 0.04 }

golfers-elbow:
  name: Golfer's elbow
  synonyms: [medial epicondylitis, medial elbow tendinopathy]
  icd10: M77.0
  urgency: self-care
  incidence: 80
  age: { 0: 0, 12: 0.5, 28: 3, 48: 10, 62: 6, 85: 1 }
  duration: { days: 8, weeks: 44, months: 45, years: 3 }
  sudden: 0.06
  episodic: 0.25
  risks: { repetitive-hand-use: 3.5, manual-work: 2.3, sport: 2, weight-training: 2.5 }
  confirm: Tender medial epicondyle with pain on resisted wrist flexion.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, elbow-pain: 0.95, elbow-pain-inner: 0.9, elbow-pain-outer: 0.02,
    limb-pain-activity: 0.9, limb-pain-gripping: 0.68, limb-pain-eased-by-rest: 0.55, arm-pain: 0.5, forearm-pain: 0.48,
    limb-tenderness: 0.94, medial-epicondyle-tenderness: 0.93, overuse: 0.62, overuse-repetitive: 0.52,
    pain-on-resisted-movement: 0.5, hand-weakness: 0.22, numbness-ulnar: 0.13, wrist-pain: 0.08, joint-stiffness: 0.15,
    elbow-swelling: 0.04, joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06,
    joint-crepitus: 0.04 }

olecranon-bursitis:
  name: Olecranon bursitis
  synonyms: [student's elbow, elbow bursitis]
  icd10: M70.2
  urgency: routine
  incidence: 100
  female: 0.2
  age: { 0: 0.02, 14: 1, 30: 6, 55: 10, 85: 8 }
  duration: { hours: 8, days: 47, weeks: 35, months: 10 }
  sudden: 0.25
  episodic: 0.12
  risks: { known-gout: 4, known-rheumatoid-arthritis: 3, manual-work: 2, dialysis: 3, heavy-alcohol: 1.6 }
  confirm: Fluctuant swelling over the olecranon with a free joint; aspirate if hot.
  links: {
    joint-swelling: 0.95, elbow-swelling: 0.95, olecranon-swelling: 0.92, elbow-pain: 0.52, joint-tenderness: 0.45,
    overuse-pressure: 0.38, skin-lump: 0.35, skin-lump-fluctuant: 0.28, skin-lump-soft: 0.25, hot-red-skin: 0.22,
    joint-hot: 0.32, injury: 0.28, arm-injury: 0.25, injury-direct-blow: 0.2, elbow-movement-reduced: 0.1, wound: 0.08,
    fever: 0.07, skin-swollen: 0.15, skin-painful: 0.15, skin-extensors: 0.25, skin-arms: 0.2 }

pulled-elbow:
  name: Pulled elbow
  synonyms: [radial head subluxation, nursemaid's elbow]
  icd10: S53.0
  urgency: same-day
  incidence: 25
  female: 0.58
  age: { 0: 2, 1: 9, 2: 10, 4: 4, 7: 0.4, 11: 0 }
  duration: { hours: 94, days: 6 }
  sudden: 0.95
  episodic: 0.1
  confirm: Typical history with no swelling; the arm is used again after reduction.
  links: {
    not-using-arm: 0.95, injury: 0.85, injury-arm-pulled: 0.72, arm-injury: 0.4, injury-fall: 0.13, injury-pop: 0.08,
    joint-movement-reduced: 0.8, elbow-movement-reduced: 0.78, limb-pain: 0.8, limb-pain-activity: 0.62,
    arm-pain: 0.55, elbow-pain: 0.55, wrist-pain: 0.14, excessive-crying: 0.55, joint-tenderness: 0.2 }

elbow-fracture:
  name: Elbow fracture
  synonyms: [supracondylar fracture, radial head fracture, olecranon fracture, supracondylar humerus fracture]
  icd10: S42.4
  urgency: same-day
  incidence: 70
  age: { 0: 1, 6: 10, 13: 4, 35: 3, 85: 4 }
  duration: { hours: 76, days: 22, weeks: 2 }
  sudden: 0.95
  episodic: 0.01
  risks: { known-osteoporosis: 2, sport: 1.5, cycling: 2 }
  confirm: Elbow X-ray, looking for fat pads; check the radial pulse and nerves.
  links: {
    injury: 0.95, injury-fall: 0.9, injury-outstretched-hand: 0.65, arm-injury: 0.8, limb-pain: 0.95, joint-pain: 0.94,
    elbow-pain: 0.94, elbow-pain-outer: 0.3, limb-pain-activity: 0.78, limb-pain-severe: 0.55, arm-pain: 0.45,
    xray-fracture: 0.93, elbow-movement-reduced: 0.92, bony-tenderness: 0.88, joint-tenderness: 0.72,
    joint-swelling: 0.83, elbow-swelling: 0.82, not-using-arm: 0.62, excessive-crying: 0.5, bruising: 0.38,
    limb-deformity: 0.27, numbness-hand: 0.07, falls: 0.35, arm-swelling: 0.3, joint-stiffness: 0.08, insomnia: 0.05,
    limb-weakness: 0.08, wound: 0.07, joint-crepitus: 0.04 }

distal-radius-fracture:
  name: Distal radius fracture
  synonyms: [Colles fracture, wrist fracture, broken wrist, buckle fracture, greenstick fracture, Smith fracture]
  icd10: S52.5
  urgency: same-day
  incidence: 220
  female: 0.62
  age: { 0: 0.5, 5: 6, 12: 10, 20: 2.5, 45: 2.5, 65: 8, 85: 11 }
  duration: { hours: 76, days: 22, weeks: 2 }
  sudden: 0.95
  episodic: 0.01
  risks: { known-osteoporosis: 3.5, postmenopausal: 2, corticosteroid: 1.8, sport: 1.4 }
  confirm: Wrist X-ray in two views.
  links: {
    injury: 0.95, injury-fall: 0.92, injury-outstretched-hand: 0.85, wrist-injury: 0.85, injury-sport: 0.22,
    limb-pain: 0.95, joint-pain: 0.95, wrist-pain: 0.95, limb-pain-activity: 0.8, limb-pain-severe: 0.55,
    forearm-pain: 0.35, limb-tenderness: 0.95, bony-tenderness: 0.92, joint-tenderness: 0.72, xray-fracture: 0.95,
    joint-swelling: 0.86, wrist-swelling: 0.85, joint-swelling-immediate: 0.48, hand-movement-reduced: 0.82,
    limb-deformity: 0.52, dinner-fork-deformity: 0.45, bruising: 0.45, not-using-arm: 0.38, falls: 0.4,
    numbness-median: 0.07, arm-swelling: 0.2, hand-swelling: 0.25, arm-injury: 0.25, hand-pain: 0.15,
    wrist-pain-radial: 0.25, joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, wound: 0.07,
    joint-crepitus: 0.04, numbness-hand: 0.14 }

scaphoid-fracture:
  name: Scaphoid fracture
  synonyms: [fractured scaphoid, carpal navicular fracture]
  icd10: S62.0
  urgency: same-day
  incidence: 30
  female: 0.3
  age: { 0: 0, 8: 0.7, 15: 9, 24: 10, 45: 3, 85: 1 }
  duration: { hours: 42, days: 42, weeks: 13, months: 3 }
  sudden: 0.92
  episodic: 0.03
  risks: { sport: 2, contact-sport: 2.5, cycling: 2 }
  confirm: Scaphoid X-rays; MRI or repeat films if they are normal and the snuffbox is tender.
  links: {
    injury: 0.95, injury-fall: 0.9, injury-outstretched-hand: 0.87, wrist-injury: 0.82, injury-sport: 0.42,
    limb-pain: 0.95, joint-pain: 0.95, wrist-pain: 0.94, wrist-pain-radial: 0.8, thumb-base-pain: 0.48,
    limb-pain-activity: 0.8, limb-pain-gripping: 0.62, hand-pain: 0.25, limb-tenderness: 0.95, bony-tenderness: 0.94,
    snuffbox-tenderness: 0.93, joint-tenderness: 0.55, xray-fracture: 0.72, hand-movement-reduced: 0.58,
    wrist-swelling: 0.55, hand-weakness: 0.35, bruising: 0.15, falls: 0.35, hand-swelling: 0.15, hand-injury: 0.25,
    joint-stiffness: 0.08, insomnia: 0.05, numbness: 0.05, wound: 0.07, joint-crepitus: 0.04 }

wrist-sprain:
  name: Wrist sprain
  synonyms: [sprained wrist, wrist ligament injury]
  icd10: S63.5
  urgency: self-care
  incidence: 260
  age: { 0: 0.1, 6: 4, 14: 10, 35: 6, 85: 3 }
  duration: { hours: 35, days: 50, weeks: 13, months: 2 }
  sudden: 0.9
  episodic: 0.04
  risks: { sport: 2, manual-work: 1.4 }
  confirm: No bony or snuffbox tenderness; X-ray if in doubt.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, wrist-pain: 0.95, limb-pain-activity: 0.85, limb-pain-gripping: 0.45,
    limb-pain-eased-by-rest: 0.5, injury: 0.94, wrist-injury: 0.88, injury-fall: 0.62, injury-outstretched-hand: 0.52,
    injury-sport: 0.35, injury-twisting: 0.27, joint-tenderness: 0.78, bony-tenderness: 0.06, wrist-swelling: 0.52,
    hand-movement-reduced: 0.45, bruising: 0.2, wrist-pain-ulnar: 0.15, falls: 0.25, joint-stiffness: 0.15,
    hand-weakness: 0.12, hand-pain: 0.15, limb-swelling: 0.2, insomnia: 0.05, numbness: 0.04, joint-crepitus: 0.04 }

de-quervain-tenosynovitis:
  name: De Quervain's tenosynovitis
  synonyms: [de Quervain tendinopathy, radial styloid tenosynovitis]
  icd10: M65.4
  urgency: routine
  incidence: 110
  female: 0.8
  age: { 0: 0, 14: 0.7, 30: 10, 55: 9, 85: 2 }
  duration: { days: 10, weeks: 50, months: 38, years: 2 }
  sudden: 0.06
  episodic: 0.2
  risks: { postpartum: 7, breastfeeding: 3, repetitive-hand-use: 3, pregnant: 2, racket-sport: 1.7 }
  confirm: Tender first dorsal compartment with a positive Finkelstein test.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, wrist-pain: 0.92, wrist-pain-radial: 0.88, thumb-base-pain: 0.62,
    limb-pain-activity: 0.9, limb-pain-gripping: 0.78, limb-pain-eased-by-rest: 0.5, forearm-pain: 0.3, hand-pain: 0.27,
    finkelstein-positive: 0.92, limb-tenderness: 0.8, joint-tenderness: 0.5, overuse: 0.58, overuse-repetitive: 0.48,
    wrist-swelling: 0.4, hand-weakness: 0.2, joint-crepitus: 0.12, hand-movement-reduced: 0.3, hand-swelling: 0.12,
    limb-pain-shooting: 0.25, joint-stiffness: 0.12, insomnia: 0.05, injury: 0.06 }

forearm-overuse-tendinopathy:
  name: Wrist or forearm overuse tendinopathy
  synonyms: [
    repetitive strain injury, RSI, wrist tendinitis, work-related upper limb disorder, tendinitis, tenosynovitis,
    intersection syndrome ]
  icd10: M70.9
  urgency: self-care
  incidence: 250
  female: 0.6
  age: { 0: 0, 10: 0.5, 22: 9, 45: 10, 65: 4, 85: 1 }
  duration: { days: 20, weeks: 42, months: 33, years: 5 }
  sudden: 0.06
  episodic: 0.4
  risks: { repetitive-hand-use: 5, screen-use: 2, manual-work: 2, vibrating-tools: 2 }
  confirm: Pain tied to repeated use, with no synovitis or nerve signs.
  links: {
    limb-pain: 0.95, limb-pain-activity: 0.9, limb-pain-gripping: 0.48, joint-pain: 0.76, wrist-pain: 0.75,
    limb-pain-eased-by-rest: 0.72, arm-pain: 0.58, forearm-pain: 0.55, hand-pain: 0.42, limb-pain-both-sides: 0.25,
    overuse: 0.85, overuse-repetitive: 0.8, limb-tenderness: 0.55, pain-on-resisted-movement: 0.42,
    joint-stiffness: 0.2, hand-weakness: 0.15, wrist-swelling: 0.14, numbness-hand: 0.14, joint-crepitus: 0.08,
    joint-movement-reduced: 0.1, limb-swelling: 0.05, insomnia: 0.05, injury: 0.06 }

hand-osteoarthritis:
  name: Hand osteoarthritis
  synonyms: [nodal osteoarthritis, thumb base osteoarthritis, osteoarthritis of the hands, generalised osteoarthritis]
  icd10: M15.9
  urgency: routine
  incidence: 380
  female: 0.73
  age: { 0: 0, 25: 0.03, 42: 1.5, 58: 9, 75: 10 }
  duration: { weeks: 7, months: 43, years: 50 }
  sudden: 0.02
  episodic: 0.38
  risks: {
    family-osteoarthritis: 2.7, known-osteoarthritis: 3, postmenopausal: 1.6, repetitive-hand-use: 1.6,
    manual-work: 1.4, obesity: 1.4 }
  confirm: Clinical over 45, with use-related pain, bony nodes and brief stiffness.
  links: {
    limb-pain: 0.94, joint-pain: 0.93, finger-joint-pain: 0.75, finger-joint-pain-distal: 0.6,
    finger-joint-pain-proximal: 0.36, thumb-base-pain: 0.55, joint-pain-many: 0.45, knee-pain: 0.2, wrist-pain: 0.14,
    limb-pain-activity: 0.8, limb-pain-gripping: 0.66, hand-pain: 0.76, finger-pain: 0.55, limb-pain-both-sides: 0.6,
    limb-pain-eased-by-rest: 0.55, xray-degenerative: 0.9, limb-deformity: 0.74, finger-nodes: 0.72,
    joint-stiffness: 0.7, morning-stiffness: 0.52, morning-stiffness-brief: 0.47, morning-stiffness-long: 0.03,
    stiffness-after-rest: 0.3, joint-tenderness: 0.52, hand-movement-reduced: 0.45, joint-swelling: 0.37,
    finger-joint-swelling: 0.36, joint-crepitus: 0.28, hand-weakness: 0.27, hand-swelling: 0.15,
    limb-pain-nsaid-relief: 0.25, overuse-repetitive: 0.2, insomnia: 0.05, injury: 0.06 }

trigger-finger:
  name: Trigger finger
  synonyms: [stenosing tenosynovitis, trigger thumb]
  icd10: M65.3
  urgency: routine
  incidence: 140
  female: 0.65
  age: { 0: 0.5, 3: 0.8, 12: 0.1, 35: 2, 58: 10, 85: 6 }
  duration: { days: 4, weeks: 35, months: 55, years: 6 }
  sudden: 0.06
  episodic: 0.55
  risks: { diabetes: 4, known-rheumatoid-arthritis: 2.5, repetitive-hand-use: 2, known-hypothyroidism: 1.5 }
  confirm: Catching of the digit with a tender nodule at its base.
  links: {
    finger-triggering: 0.94, limb-pain: 0.72, hand-pain: 0.68, finger-pain: 0.62, limb-pain-gripping: 0.38,
    joint-pain: 0.22, finger-joint-pain: 0.14, thumb-base-pain: 0.12, palm-nodule: 0.62, joint-stiffness: 0.48,
    morning-stiffness: 0.38, limb-tenderness: 0.48, joint-locking: 0.42, hand-movement-reduced: 0.42,
    overuse-repetitive: 0.22, finger-contracture: 0.14, joint-crepitus: 0.25, hand-swelling: 0.12, skin-lump: 0.08,
    morning-stiffness-long: 0.03, insomnia: 0.05, injury: 0.06, limb-weakness: 0.04 }

dupuytren-contracture:
  name: Dupuytren's contracture
  synonyms: [Dupuytren disease, palmar fibromatosis]
  icd10: M72.0
  urgency: routine
  incidence: 70
  female: 0.22
  age: { 0: 0, 22: 0.05, 42: 2, 65: 10, 85: 9 }
  duration: { weeks: 3, months: 37, years: 60 }
  sudden: 0.01
  episodic: 0.02
  risks: {
    heavy-alcohol: 2.5, diabetes: 2.7, smoker: 1.7, origin-northern-european: 2.5, vibrating-tools: 2.3,
    known-epilepsy: 2, known-liver-disease: 2, manual-work: 1.5 }
  confirm: Palmar nodules or cords with a positive tabletop test.
  links: {
    palm-nodule: 0.93, limb-deformity: 0.77, finger-contracture: 0.76, joint-movement-reduced: 0.66,
    hand-movement-reduced: 0.65, skin-change: 0.32, skin-palms: 0.3, skin-thickened: 0.25, skin-firm: 0.2,
    skin-lump: 0.2, joint-stiffness: 0.25, hand-pain: 0.1, limb-tenderness: 0.1 }

ganglion-cyst:
  name: Ganglion cyst
  synonyms: [ganglion, wrist ganglion]
  icd10: M67.4
  urgency: self-care
  incidence: 220
  female: 0.68
  age: { 0: 0.2, 10: 3, 25: 10, 50: 8, 85: 3 }
  duration: { days: 7, weeks: 33, months: 47, years: 13 }
  sudden: 0.1
  episodic: 0.25
  risks: { repetitive-hand-use: 1.6, known-joint-injury: 1.6, known-osteoarthritis: 1.4 }
  confirm: A smooth swelling beside a joint or tendon that transilluminates; ultrasound if in doubt.
  links: {
    wrist-lump: 0.85, skin-change: 0.65, skin-lump: 0.62, skin-lump-mobile: 0.32, skin-lump-soft: 0.2,
    skin-wrists: 0.45, skin-firm: 0.35, skin-enlarging: 0.22, skin-hands: 0.22, skin-feet: 0.06, skin-red: 0.01,
    rash: 0.005, wrist-swelling: 0.35, wrist-pain: 0.3, limb-pain-activity: 0.25, hand-movement-reduced: 0.07,
    palm-nodule: 0.05, numbness-hand: 0.04, skin-lump-deep: 0.1, skin-painful: 0.15, limb-tenderness: 0.15,
    hand-weakness: 0.06, joint-stiffness: 0.06 }

finger-sprain:
  name: Finger or thumb sprain
  synonyms: [sprained finger, skier's thumb, gamekeeper's thumb, volar plate injury]
  icd10: S63.6
  urgency: routine
  incidence: 220
  female: 0.42
  age: { 0: 0.2, 7: 4, 14: 10, 35: 5, 85: 1.5 }
  duration: { hours: 35, days: 48, weeks: 15, months: 2 }
  sudden: 0.94
  episodic: 0.02
  risks: { sport: 3, contact-sport: 3.5 }
  confirm: Test stability and tendons; X-ray if there is bony tenderness or laxity.
  links: {
    injury: 0.95, hand-injury: 0.92, injury-sport: 0.55, injury-direct-blow: 0.35, injury-fall: 0.28, limb-pain: 0.95,
    hand-pain: 0.85, finger-pain: 0.7, joint-pain: 0.8, finger-joint-pain: 0.55, thumb-base-pain: 0.3,
    limb-pain-activity: 0.75, limb-pain-gripping: 0.48, joint-tenderness: 0.78, hand-swelling: 0.68,
    hand-movement-reduced: 0.58, finger-joint-swelling: 0.52, bruising: 0.38, collateral-stress-positive: 0.22,
    finger-joint-pain-proximal: 0.45, joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, falls: 0.12,
    numbness: 0.04, joint-crepitus: 0.04 }

hand-fracture:
  name: Metacarpal or finger fracture
  synonyms: [boxer's fracture, metacarpal fracture, broken finger, phalangeal fracture]
  icd10: S62.3
  urgency: same-day
  incidence: 200
  female: 0.28
  age: { 0: 0.7, 8: 4, 16: 10, 30: 7, 55: 2.5, 85: 2.5 }
  duration: { hours: 62, days: 34, weeks: 4 }
  sudden: 0.95
  episodic: 0.01
  risks: { contact-sport: 3, alcohol-binge: 2.5, manual-work: 1.7 }
  confirm: Hand X-ray; check for rotation and for a tooth wound.
  links: {
    injury: 0.95, hand-injury: 0.92, injury-direct-blow: 0.35, injury-punch: 0.32, injury-sport: 0.28,
    injury-crush: 0.2, limb-pain: 0.95, hand-pain: 0.94, finger-pain: 0.58, limb-pain-activity: 0.72,
    finger-joint-pain: 0.45, limb-pain-severe: 0.38, xray-fracture: 0.95, bony-tenderness: 0.9, hand-swelling: 0.88,
    hand-movement-reduced: 0.75, bruising: 0.65, finger-joint-swelling: 0.4, limb-deformity: 0.38, wound: 0.14,
    nail-blood-under: 0.09, joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, falls: 0.12, numbness: 0.05 }

mallet-finger:
  name: Mallet finger
  synonyms: [baseball finger, extensor tendon avulsion]
  icd10: M20.0
  urgency: same-day
  incidence: 20
  female: 0.4
  age: { 0: 0.05, 12: 5, 35: 10, 85: 6 }
  duration: { hours: 40, days: 45, weeks: 15 }
  sudden: 0.95
  episodic: 0.01
  risks: { sport: 3 }
  confirm: Loss of active extension at the end joint; X-ray for an avulsion.
  links: {
    limb-deformity: 0.95, fingertip-droop: 0.94, injury: 0.92, hand-injury: 0.9, injury-direct-blow: 0.52,
    injury-sport: 0.48, hand-movement-reduced: 0.85, finger-pain: 0.68, finger-joint-pain-distal: 0.62,
    joint-tenderness: 0.58, hand-swelling: 0.48, finger-joint-swelling: 0.4, xray-fracture: 0.3, bruising: 0.22 }

flexor-sheath-infection:
  name: Flexor tendon sheath infection
  synonyms: [pyogenic flexor tenosynovitis, infectious tenosynovitis]
  icd10: M65.1
  urgency: emergency
  incidence: 3
  female: 0.33
  age: { 0: 0.5, 15: 4, 45: 10, 85: 7 }
  duration: { hours: 25, days: 70, weeks: 5 }
  sudden: 0.2
  episodic: 0.01
  risks: { diabetes: 3.5, injecting-drugs: 6, manual-work: 2, gardening: 2, immunosuppressed: 2.5 }
  confirm: Kanavel signs; immediate hand surgery assessment.
  links: {
    limb-pain: 0.95, hand-pain: 0.95, finger-pain: 0.93, limb-pain-severe: 0.65, limb-pain-throbbing: 0.52,
    hand-swelling: 0.92, limb-tenderness: 0.92, hand-movement-reduced: 0.85, pain-on-passive-stretch: 0.85,
    raised-crp: 0.75, dactylitis: 0.72, hot-red-skin: 0.68, skin-hands: 0.6, wound: 0.68, finger-contracture: 0.6,
    hand-injury: 0.55, raised-white-cells: 0.55, fever: 0.3, bite-animal: 0.15, skin-swollen: 0.5, skin-painful: 0.52,
    finger-joint-swelling: 0.25, chills: 0.12, red-streaks: 0.1, limb-pain-activity: 0.7, raised-temperature: 0.25,
    bite: 0.18, joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.04, overuse: 0.12 }

thoracic-outlet-syndrome:
  name: Thoracic outlet syndrome
  synonyms: [cervical rib syndrome, scalene syndrome]
  icd10: G54.0
  urgency: routine
  incidence: 6
  female: 0.72
  age: { 0: 0, 10: 0.5, 22: 9, 38: 10, 55: 3, 80: 0.5 }
  duration: { days: 3, weeks: 15, months: 55, years: 27 }
  sudden: 0.05
  episodic: 0.6
  risks: { overhead-activity: 5, swimming: 2.5, weight-training: 2.5, repetitive-hand-use: 1.7 }
  confirm: Symptoms reproduced by holding the arms up; nerve conduction, an X-ray for a cervical rib and duplex ultrasound.
  links: {
    numbness: 0.9, numbness-hand: 0.8, numbness-ulnar: 0.58, numbness-arm: 0.6, numbness-median: 0.1,
    numbness-foot: 0.003, numbness-leg: 0.003, arm-symptoms-on-elevation: 0.8, limb-pain: 0.88, arm-pain: 0.75,
    forearm-pain: 0.35, shoulder-pain: 0.58, hand-pain: 0.3, limb-pain-overhead: 0.68, limb-pain-night: 0.25,
    neck-pain: 0.58, neck-pain-to-arm: 0.35, hand-weakness: 0.42, arm-weakness: 0.38, hand-intrinsic-wasting: 0.08,
    cold-extremities: 0.22, raynaud-phenomenon: 0.1, arm-swelling: 0.1, arm-claudication: 0.15,
    unequal-arm-pulses: 0.15, headache-occipital: 0.2, overuse-repetitive: 0.3, neck-injury: 0.12,
    limb-pain-activity: 0.75, overuse-lifting: 0.12, fatigue: 0.08, joint-stiffness: 0.08, joint-movement-reduced: 0.1,
    limb-tenderness: 0.35, insomnia: 0.05 }

wrist-cartilage-tear:
  name: Triangular fibrocartilage tear
  synonyms: [TFCC tear, TFCC injury]
  icd10: S63.3
  urgency: routine
  incidence: 20
  female: 0.45
  age: { 0: 0, 10: 1, 22: 10, 50: 8, 85: 2 }
  duration: { days: 12, weeks: 40, months: 42, years: 6 }
  sudden: 0.55
  episodic: 0.25
  risks: { racket-sport: 4, sport: 2, manual-work: 1.8, weight-training: 2 }
  confirm: Tenderness just beyond the ulnar styloid, with pain on loading and turning the wrist; MRI.
  links: {
    limb-pain: 0.95, joint-pain: 0.95, wrist-pain: 0.95, wrist-pain-ulnar: 0.88, wrist-pain-radial: 0.01,
    limb-pain-activity: 0.88, limb-pain-gripping: 0.65, limb-pain-eased-by-rest: 0.5, limb-pain-both-sides: 0.02,
    forearm-pain: 0.15, joint-tenderness: 0.8, joint-crepitus: 0.5, wrist-swelling: 0.3, hand-weakness: 0.4,
    hand-movement-reduced: 0.35, joint-giving-way: 0.12, joint-locking: 0.1, injury: 0.65, wrist-injury: 0.55,
    injury-fall: 0.42, injury-outstretched-hand: 0.38, injury-twisting: 0.2, injury-sport: 0.28,
    overuse-repetitive: 0.25, joint-stiffness: 0.08, limb-swelling: 0.05, insomnia: 0.05 }

forearm-fracture:
  name: Fracture of the forearm shafts
  synonyms: [
    radius and ulna fracture, greenstick fracture of the forearm, broken forearm, Monteggia fracture,
    Galeazzi fracture ]
  icd10: S52.4
  urgency: same-day
  incidence: 35
  female: 0.38
  age: { 0: 0.5, 6: 10, 13: 9, 22: 2, 50: 1, 85: 2 }
  duration: { hours: 88, days: 11, weeks: 1 }
  sudden: 0.95
  episodic: 0.01
  risks: { contact-sport: 2, cycling: 2, known-osteoporosis: 2 }
  confirm: X-ray of the whole forearm, with the elbow and the wrist.
  links: {
    injury: 0.95, injury-fall: 0.82, injury-outstretched-hand: 0.6, arm-injury: 0.82, injury-direct-blow: 0.15,
    injury-high-energy: 0.15, injury-sport: 0.25, injury-pop: 0.2, limb-pain: 0.95, arm-pain: 0.93, forearm-pain: 0.88,
    limb-pain-severe: 0.68, limb-pain-activity: 0.78, wrist-pain: 0.2, elbow-pain: 0.12, arm-swelling: 0.8,
    bony-tenderness: 0.92, limb-deformity: 0.62, not-using-arm: 0.65, joint-movement-reduced: 0.7,
    elbow-movement-reduced: 0.45, hand-movement-reduced: 0.4, bruising: 0.4, xray-fracture: 0.95, excessive-crying: 0.5,
    wound: 0.07, numbness-hand: 0.06, joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, falls: 0.12 }

elbow-dislocation:
  name: Elbow dislocation
  synonyms: [dislocated elbow]
  icd10: S53.1
  urgency: emergency
  incidence: 5
  female: 0.45
  age: { 2: 0, 8: 3, 16: 10, 35: 5, 80: 3 }
  duration: { hours: 97, days: 3 }
  sudden: 0.97
  episodic: 0.01
  risks: { contact-sport: 3, sport: 2 }
  confirm: Radiographs before and after reduction; check the pulse and the ulnar and median nerves.
  links: {
    injury: 0.95, injury-fall: 0.85, injury-outstretched-hand: 0.72, arm-injury: 0.8, injury-sport: 0.42,
    injury-pop: 0.35, limb-pain: 0.95, joint-pain: 0.95, elbow-pain: 0.95, limb-pain-severe: 0.85, arm-pain: 0.35,
    limb-deformity: 0.9, elbow-swelling: 0.85, elbow-movement-reduced: 0.95, not-using-arm: 0.7, joint-tenderness: 0.8,
    bruising: 0.3, numbness-hand: 0.18, numbness-ulnar: 0.12, xray-fracture: 0.3, falls: 0.3, joint-stiffness: 0.08,
    limb-swelling: 0.2, insomnia: 0.05, limb-weakness: 0.08, joint-crepitus: 0.04 }

humeral-shaft-fracture:
  name: Fracture of the shaft of the humerus
  synonyms: [midshaft humerus fracture]
  icd10: S42.3
  urgency: same-day
  incidence: 13
  female: 0.55
  age: { 0: 1, 12: 2, 24: 3, 50: 3, 82: 12 }
  duration: { hours: 90, days: 10 }
  sudden: 0.96
  episodic: 0.01
  risks: { known-osteoporosis: 3, known-cancer: 2 }
  confirm: Radiographs; test the radial nerve.
  links: {
    injury: 0.95, arm-injury: 0.85, injury-fall: 0.72, injury-direct-blow: 0.25, injury-high-energy: 0.22,
    injury-pop: 0.3, limb-pain: 0.95, arm-pain: 0.94, shoulder-pain: 0.25, elbow-pain: 0.15, limb-pain-severe: 0.78,
    arm-swelling: 0.82, limb-deformity: 0.62, bony-tenderness: 0.92, bruising: 0.55, not-using-arm: 0.75,
    shoulder-movement-reduced: 0.7, xray-fracture: 0.95, wrist-drop: 0.13, numbness-radial: 0.12, joint-crepitus: 0.25,
    falls: 0.35, joint-stiffness: 0.08, insomnia: 0.05, wound: 0.07 }

flexor-tendon-injury:
  name: Flexor tendon injury of a finger
  synonyms: [jersey finger, flexor digitorum profundus rupture, flexor tendon laceration]
  icd10: S66.1
  urgency: same-day
  incidence: 6
  female: 0.22
  age: { 1: 0.5, 14: 6, 25: 10, 55: 5, 85: 1 }
  duration: { hours: 62, days: 32, weeks: 6 }
  sudden: 0.95
  episodic: 0.01
  risks: { contact-sport: 6, manual-work: 3 }
  confirm: Test each joint for active flexion; refer for repair within days.
  links: {
    fingertip-will-not-bend: 0.88, injury: 0.95, hand-injury: 0.92, injury-sport: 0.35, injury-pop: 0.25,
    limb-pain: 0.88, hand-pain: 0.86, finger-pain: 0.82, finger-joint-pain-distal: 0.35, hand-movement-reduced: 0.88,
    hand-swelling: 0.6, wound: 0.52, bruising: 0.3, limb-tenderness: 0.72, hand-weakness: 0.42, numbness-hand: 0.2,
    palm-nodule: 0.1, joint-stiffness: 0.08, insomnia: 0.05, falls: 0.12 }

finger-dislocation:
  name: Finger dislocation
  synonyms: [dislocated finger, dislocated thumb]
  icd10: S63.1
  urgency: same-day
  incidence: 11
  female: 0.22
  age: { 3: 0.2, 17: 10, 40: 6, 85: 3 }
  duration: { hours: 92, days: 8 }
  sudden: 0.97
  episodic: 0.01
  risks: { contact-sport: 5, sport: 3 }
  confirm: Radiographs before and after reduction.
  links: {
    injury: 0.95, hand-injury: 0.93, injury-sport: 0.6, injury-direct-blow: 0.45, injury-fall: 0.3, injury-pop: 0.3,
    limb-pain: 0.95, hand-pain: 0.88, finger-pain: 0.85, finger-joint-pain: 0.75, finger-joint-pain-proximal: 0.6,
    limb-pain-severe: 0.5, limb-deformity: 0.92, hand-movement-reduced: 0.92, finger-joint-swelling: 0.7,
    hand-swelling: 0.62, joint-tenderness: 0.8, bruising: 0.28, numbness-hand: 0.1, xray-fracture: 0.25,
    joint-stiffness: 0.08, insomnia: 0.05, limb-weakness: 0.08, falls: 0.12, joint-crepitus: 0.04 }
