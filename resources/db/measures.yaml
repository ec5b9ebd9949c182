# Vital signs and test values. A value outside `range` is not read as the measure.
temperature:
  name: Temperature
  synonyms: [T, temp, body temperature, tympanic temperature, fever, pyrexia, febrile]
  unit: °C
  range: [25, 45]
  otherUnits: { °F: { times: 0.5556, plus: -17.78 } }
heart-rate:
  name: Heart rate
  synonyms: [HR, P, pulse, pulse rate, ventricular rate]
  unit: bpm
  range: [20, 320]
respiratory-rate:
  name: Respiratory rate
  synonyms: [RR, resps, resp rate, respirations, respiration rate, breathing rate, breathing at]
  unit: /min
  range: [3, 110]
oxygen-saturation:
  name: Oxygen saturation
  synonyms: [sats, sat, SpO2, SaO2, O2 sats, O2 sat, O2 saturation, saturation, saturations, saturating, pulse oximetry, pulse ox, oxygen level, satting]
  unit: "%"
  range: [40, 100]
systolic-pressure:
  name: Systolic blood pressure
  synonyms: [BP, blood pressure, SBP, systolic, systolic BP, systolic pressure]
  unit: mmHg
  range: [40, 300]
diastolic-pressure:
  name: Diastolic blood pressure
  synonyms: [DBP, diastolic, diastolic BP, diastolic pressure]
  unit: mmHg
  range: [15, 200]
capillary-refill:
  name: Capillary refill time
  synonyms: [CRT, cap refill, capillary refill, capillary return]
  unit: s
  range: [0, 15]
bmi:
  name: Body mass index
  synonyms: [BMI]
  unit: kg/m²
  range: [8, 90]
gcs:
  name: Glasgow Coma Scale
  synonyms: [GCS, Glasgow coma score]
  unit: points
  range: [3, 15]
glucose:
  name: Blood glucose
  synonyms: [glucose, BM, CBG, BSL, BGL, blood sugar, capillary glucose, plasma glucose, serum glucose, random glucose, fasting glucose, fingerstick glucose, fingerstick, finger stick, glucometer, sugars, Accu-Chek]
  unit: mmol/L
  range: [0.3, 100]
  usualUpTo: 40
  otherUnits: { mg/dL: { times: 0.0555 } }
ketones:
  name: Blood ketones
  synonyms: [capillary ketones, serum ketones, beta-hydroxybutyrate]
  unit: mmol/L
  range: [0, 15]
hba1c:
  name: HbA1c
  synonyms: [A1c, haemoglobin A1c, glycated haemoglobin, glycosylated haemoglobin]
  unit: mmol/mol
  range: [19, 200]
  otherUnits: { "%": { times: 10.93, plus: -23.5 } }
haemoglobin:
  name: Haemoglobin
  synonyms: [Hb, Hgb, hemoglobin]
  unit: g/L
  range: [25, 250]
  otherUnits: { g/dL: { times: 10 } }
mcv:
  name: Mean cell volume
  synonyms: [MCV, mean corpuscular volume]
  unit: fL
  range: [45, 150]
white-cells:
  name: White cell count
  synonyms: [WCC, WBC, WBC count, white count, white blood cell count, white blood cells, leucocyte count, leukocyte count]
  unit: ×10⁹/L
  range: [0.1, 600]
  otherUnits: { /mm³: { times: 0.001 }, /µL: { times: 0.001 } }
neutrophils:
  name: Neutrophil count
  synonyms: [neuts, ANC, absolute neutrophil count]
  unit: ×10⁹/L
  range: [0, 40]
  otherUnits: { /mm³: { times: 0.001 }, /µL: { times: 0.001 } }
platelets:
  name: Platelet count
  synonyms: [platelets, plt, plts]
  unit: ×10⁹/L
  range: [1, 2500]
  otherUnits: { /mm³: { times: 0.001 }, /µL: { times: 0.001 } }
inr:
  name: INR
  synonyms: [international normalised ratio]
  unit: ratio
  range: [0.5, 20]
crp:
  name: C-reactive protein
  synonyms: [CRP]
  unit: mg/L
  range: [0, 700]
  otherUnits: { mg/dL: { times: 10 } }
esr:
  name: Erythrocyte sedimentation rate
  synonyms: [ESR, sed rate, sedimentation rate]
  unit: mm/h
  range: [0, 180]
sodium:
  name: Sodium
  synonyms: [Na, serum sodium]
  unit: mmol/L
  range: [95, 195]
  otherUnits: { mEq/L: { times: 1 } }
potassium:
  name: Potassium
  synonyms: [K, serum potassium]
  unit: mmol/L
  range: [1, 10]
  otherUnits: { mEq/L: { times: 1 } }
bicarbonate:
  name: Bicarbonate
  synonyms: [HCO3, bicarb]
  unit: mmol/L
  range: [1, 60]
  otherUnits: { mEq/L: { times: 1 } }
lactate:
  name: Lactate
  synonyms: [lactic acid]
  unit: mmol/L
  range: [0.1, 30]
  otherUnits: { mg/dL: { times: 0.111 } }
calcium:
  name: Calcium
  synonyms: [Ca, corrected calcium, adjusted calcium, serum calcium]
  unit: mmol/L
  range: [0.9, 4.9]
  otherUnits: { mg/dL: { times: 0.2495 } }
creatinine:
  name: Creatinine
  synonyms: [Cr, creat, serum creatinine]
  unit: µmol/L
  range: [18, 2500]
  otherUnits: { mg/dL: { times: 88.4 } }
egfr:
  name: Estimated glomerular filtration rate
  synonyms: [eGFR, GFR]
  unit: mL/min/1.73m²
  range: [1, 180]
urea:
  name: Urea
  synonyms: [BUN, blood urea nitrogen, urea nitrogen]
  unit: mmol/L
  range: [0.5, 100]
  otherUnits: { mg/dL: { times: 0.357 } }
bilirubin:
  name: Bilirubin
  synonyms: [bili, total bilirubin, SBR]
  unit: µmol/L
  range: [1, 900]
  otherUnits: { mg/dL: { times: 17.1 } }
alt:
  name: Transaminase (ALT or AST)
  synonyms: [ALT, AST, SGPT, SGOT, alanine aminotransferase, aspartate aminotransferase, alanine transaminase]
  unit: U/L
  range: [2, 30000]
alp:
  name: Alkaline phosphatase
  synonyms: [ALP, alk phos]
  unit: U/L
  range: [10, 5000]
ggt:
  name: Gamma-glutamyl transferase
  synonyms: [GGT, gamma GT]
  unit: U/L
  range: [2, 5000]
albumin:
  name: Serum albumin
  synonyms: [albumin, alb]
  unit: g/L
  range: [7, 65]
  otherUnits: { g/dL: { times: 10 } }
amylase:
  name: Amylase or lipase
  synonyms: [amylase, lipase]
  unit: U/L
  range: [5, 30000]
tsh:
  name: Thyroid-stimulating hormone
  synonyms: [TSH, thyrotropin]
  unit: mU/L
  range: [0, 500]
  otherUnits: { mIU/L: { times: 1 }, µU/mL: { times: 1 } }
free-t4:
  name: Free thyroxine
  synonyms: [free T4, fT4]
  unit: pmol/L
  range: [1, 150]
  otherUnits: { ng/dL: { times: 12.87 } }
prolactin:
  name: Prolactin
  synonyms: [PRL]
  unit: mU/L
  range: [20, 300000]
  otherUnits: { ng/mL: { times: 21.2 } }
ferritin:
  name: Ferritin
  synonyms: [serum ferritin]
  unit: µg/L
  range: [0, 100000]
  otherUnits: { ng/mL: { times: 1 } }
b12:
  name: Vitamin B12
  synonyms: [B12, cobalamin]
  unit: ng/L
  range: [20, 3000]
  otherUnits: { pg/mL: { times: 1 }, pmol/L: { times: 1.355 } }
vitamin-d:
  name: 25-hydroxyvitamin D
  synonyms: [vitamin D level, vit D level, 25-OH vitamin D]
  unit: nmol/L
  range: [2, 390]
  otherUnits: { ng/mL: { times: 2.496 } }
cholesterol:
  name: Total cholesterol
  synonyms: [cholesterol, chol]
  unit: mmol/L
  range: [1, 30]
  otherUnits: { mg/dL: { times: 0.02586 } }
urate:
  name: Urate
  synonyms: [uric acid, serum urate]
  unit: µmol/L
  range: [50, 1800]
  otherUnits: { mg/dL: { times: 59.48 }, mmol/L: { times: 1000 } }
creatine-kinase:
  name: Creatine kinase
  synonyms: [CK, CPK, creatine phosphokinase]
  unit: U/L
  range: [10, 500000]
psa:
  name: Prostate-specific antigen
  synonyms: [PSA]
  unit: ng/mL
  range: [0, 10000]
  otherUnits: { µg/L: { times: 1 } }
ca125:
  name: CA125
  synonyms: [CA-125, cancer antigen 125]
  unit: U/mL
  range: [1, 50000]
troponin:
  name: Troponin
  synonyms: [trop, troponin T, troponin I, TnT, TnI, hs-troponin]
  unit: ng/L
  range: [1, 200000]
  otherUnits: { ng/mL: { times: 1000 } }
d-dimer:
  name: D-dimer
  synonyms: [ddimer]
  unit: ng/mL
  range: [30, 100000]
  otherUnits: { µg/mL: { times: 1000 }, mg/L: { times: 1000 } }
bnp:
  name: Natriuretic peptide
  synonyms: [BNP, NT-proBNP, proBNP, brain natriuretic peptide]
  unit: ng/L
  range: [1, 100000]
  otherUnits: { pg/mL: { times: 1 } }
gestation:
  name: Gestation
  synonyms: [gestational age, GA]
  unit: weeks
  range: [3, 44]
last-period:
  name: Last menstrual period
  synonyms: [LMP, last period, last menses, last normal period, last normal menstrual period]
  unit: weeks
  range: [0, 45]
  otherUnits: { week: { times: 1 }, wks: { times: 1 }, /52: { times: 1 }, days: { times: 0.143 }, /7: { times: 0.143 }, months: { times: 4.35 }, month: { times: 4.35 }, /12: { times: 4.35 } }
alcohol:
  name: Alcohol units a week
  unit: units a week
  range: [0, 600]
birth-gestation:
  name: Gestation at birth
  synonyms: [born]
  unit: weeks
  range: [22, 44]
  otherUnits: { /40: { times: 1 } }

aptt:
  name: Activated partial thromboplastin time
  synonyms: [APTT, PTT, partial thromboplastin time, partial thromboplastin time activated]
  unit: s
  range: [15, 250]

ldh:
  name: Lactate dehydrogenase
  synonyms: [LDH]
  unit: U/L
  range: [30, 30000]

reticulocytes:
  name: Reticulocytes
  synonyms: [retics]
  unit: "%"
  range: [0, 50]

pth:
  name: Parathyroid hormone
  synonyms: [PTH]
  unit: pmol/L
  range: [0, 400]
  otherUnits: { pg/mL: { times: 0.106 }, ng/L: { times: 0.106 } }

phosphate:
  name: Phosphate
  synonyms: [phosphorus, PO4]
  unit: mmol/L
  range: [0.1, 6]
  otherUnits: { mg/dL: { times: 0.323 } }

magnesium:
  name: Magnesium
  unit: mmol/L
  range: [0.1, 5]
  otherUnits: { mg/dL: { times: 0.411 }, mEq/L: { times: 0.5 } }

triglycerides:
  name: Triglycerides
  synonyms: [trigs]
  unit: mmol/L
  range: [0.2, 120]
  otherUnits: { mg/dL: { times: 0.01129 } }
  usualUpTo: 40

cd4:
  name: CD4 count
  synonyms: [CD4, CD4 cell count, CD4 T cell count, CD4 T lymphocyte count]
  unit: /µL
  range: [0, 2500]
  otherUnits: { /mm³: { times: 1 } }

igg:
  name: Immunoglobulin G
  synonyms: [serum IgG, total IgG]
  unit: g/L
  range: [0, 100]
  otherUnits: { mg/dL: { times: 0.01 } }

fev1-fvc:
  name: FEV1/FVC ratio
  synonyms: ["FEV1:FVC ratio"]
  unit: "%"
  range: [15, 100]
  otherUnits: { ratio: { times: 100 } }

ejection-fraction:
  name: Left ventricular ejection fraction
  synonyms: [ejection fraction, LVEF, EF]
  unit: "%"
  range: [5, 85]
