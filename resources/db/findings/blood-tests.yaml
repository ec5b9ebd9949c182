# Blood tests, serology and cultures. A leak here is the share of patients in whom the test would be abnormal by chance.
low-haemoglobin:
  name: Low haemoglobin
  ask: Is the haemoglobin low?
  kind: laboratory
  leak: 0.02
  synonyms: [anaemia, anaemic, low Hb, low haematocrit, normocytic anaemia, low blood count]
  normal: [
    FBC normal, CBC normal, Hb normal, haemoglobin normal, full blood count normal, complete blood count normal,
    bloods normal, blood tests normal ]
  measure: { of: haemoglobin, below: { 0: 105, 5: 112, 12: 118 } }
  site: [blood]
  pathogeny: [metabolic, neoplasm]
  system: [blood]

very-low-haemoglobin:
  name: Very low haemoglobin
  ask: Is the haemoglobin below 80 g/L?
  parent: low-haemoglobin
  share: 0.1
  redFlag: true
  synonyms: [severe anaemia, profound anaemia]
  measure: { of: haemoglobin, below: 80 }

high-haemoglobin:
  name: Raised haemoglobin
  ask: Is the haemoglobin or haematocrit raised?
  kind: laboratory
  leak: 0.002
  synonyms: [erythrocytosis, raised haematocrit, raised Hb, polycythaemia, haemoconcentration]
  normal: [FBC normal, CBC normal]
  measure: { of: haemoglobin, above: { 0: 220, 1: 175 } }
  site: [blood]
  pathogeny: [neoplasm]
  system: [blood]

microcytosis:
  name: Low MCV
  ask: Are the red cells small?
  kind: laboratory
  leak: 0.008
  synonyms: [microcytosis, microcytic, hypochromic, microcytic anaemia]
  normal: [MCV normal, FBC normal, CBC normal]
  measure: { of: mcv, below: { 0: 70, 6: 76, 12: 80 } }
  site: [blood]
  pathogeny: [metabolic]
  system: [blood]

macrocytosis:
  name: Raised MCV
  ask: Are the red cells large?
  kind: laboratory
  leak: 0.006
  synonyms: [macrocytosis, macrocytic, macrocytic anaemia]
  normal: [MCV normal, FBC normal, CBC normal]
  measure: { of: mcv, above: 101 }
  site: [blood]
  pathogeny: [metabolic, toxic]
  system: [blood]

megaloblastic-film:
  name: Hypersegmented neutrophils
  ask: Does the film show megaloblastic change?
  parent: macrocytosis
  share: 0.1
  synonyms: [megaloblastic, oval macrocytes]

raised-white-cells:
  name: Raised white cell count
  ask: Is the white cell count raised?
  kind: laboratory
  leak: 0.02
  synonyms: [
    leucocytosis, leukocytosis, raised WCC, raised WBC, neutrophilia, raised neutrophils, neutrophil left shift,
    bandaemia ]
  normal: [
    WCC normal, WBC normal, FBC normal, CBC normal, full blood count normal, complete blood count normal, bloods normal,
    blood tests normal ]
  measure: { of: white-cells, above: { 0: 17.5, 2: 15, 8: 13, 14: 11.5 } }
  site: [blood]
  pathogeny: [infection, inflammation]
  system: [blood, general]

very-high-white-cells:
  name: Very high white cell count
  ask: Is the white cell count over 35?
  parent: raised-white-cells
  share: 0.01
  redFlag: true
  synonyms: [hyperleucocytosis, marked leucocytosis]
  measure: { of: white-cells, above: 35 }

low-white-cells:
  name: Low white cell count
  ask: Is the white cell count low?
  kind: laboratory
  leak: 0.005
  synonyms: [leucopenia, leukopenia, low WCC, low WBC, lymphopenia]
  normal: [WCC normal, WBC normal, FBC normal, CBC normal]
  measure: { of: white-cells, below: 3.8 }
  site: [blood]
  pathogeny: [infection, neoplasm, toxic]
  system: [blood]

neutropenia:
  name: Low neutrophil count
  ask: Are the neutrophils below 1?
  parent: low-white-cells
  share: 0.2
  synonyms: [neutropenia, neutropenic, low neutrophils]
  measure: { of: neutrophils, below: 1 }

pancytopenia:
  name: Pancytopenia
  ask: Are all three cell lines low?
  parent: low-white-cells
  share: 0.05
  redFlag: true
  synonyms: [pancytopenic, all cell lines low, hypocellular marrow]

lymphocytosis:
  name: Lymphocytosis
  ask: Are the lymphocytes raised?
  kind: laboratory
  leak: 0.004
  synonyms: [raised lymphocytes, raised lymphocyte count]
  normal: [FBC normal, CBC normal]
  site: [blood]
  pathogeny: [infection, neoplasm]
  system: [blood]

atypical-lymphocytes:
  name: Atypical lymphocytes
  ask: Does the film show atypical lymphocytes?
  parent: lymphocytosis
  share: 0.1
  synonyms: [reactive lymphocytes, atypical lymphocytosis]

smudge-cells:
  name: Smudge cells
  ask: Does the film show smudge cells?
  parent: lymphocytosis
  share: 0.02
  synonyms: [clonal B cells, basket cells]

eosinophilia:
  name: Eosinophilia
  ask: Are the eosinophils raised?
  kind: laboratory
  leak: 0.005
  synonyms: [raised eosinophils, raised eosinophil count]
  site: [blood]
  pathogeny: [allergy, infection]
  system: [blood]

low-platelets:
  name: Low platelets
  ask: Is the platelet count low?
  kind: laboratory
  leak: 0.005
  synonyms: [thrombocytopenia, thrombocytopenic, low platelet count]
  normal: [
    platelets normal, FBC normal, CBC normal, full blood count normal, complete blood count normal, bloods normal ]
  measure: { of: platelets, below: 145 }
  site: [blood]
  pathogeny: [infection, neoplasm]
  system: [blood]

very-low-platelets:
  name: Very low platelets
  ask: Is the platelet count below 50?
  parent: low-platelets
  share: 0.12
  redFlag: true
  synonyms: [severe thrombocytopenia]
  measure: { of: platelets, below: 50 }

raised-platelets:
  name: Raised platelets
  ask: Is the platelet count raised?
  kind: laboratory
  leak: 0.008
  synonyms: [thrombocytosis, raised platelet count]
  normal: [platelets normal, FBC normal, CBC normal]
  measure: { of: platelets, above: 450 }
  site: [blood]
  pathogeny: [inflammation, neoplasm]
  system: [blood]

haemolysis-markers:
  name: Signs of haemolysis
  ask: Are reticulocytes raised or haptoglobin low?
  kind: laboratory
  leak: 0.001
  synonyms: [
    reticulocytosis, raised reticulocytes, raised reticulocyte count, low haptoglobin, polychromasia, haemolysis ]
  site: [blood]
  pathogeny: [inflammation]
  system: [blood]
  measure: { of: reticulocytes, above: { 0: 7, 0.1: 3 } }

raised-ldh:
  name: Raised LDH
  ask: Is the LDH raised?
  kind: laboratory
  leak: 0.005
  synonyms: [raised lactate dehydrogenase]
  site: [blood]
  pathogeny: [neoplasm]
  system: [blood]
  measure: { of: ldh, above: { 0: 600, 2: 400, 14: 300 } }

abnormal-film:
  name: Abnormal blood film
  ask: Is the blood film abnormal?
  kind: laboratory
  leak: 0.003
  synonyms: [abnormal peripheral smear]
  normal: [blood film normal, peripheral smear normal]
  site: [blood]
  pathogeny: [neoplasm, developmental]
  system: [blood]
  groups:
    what: What does the film show?

film-blasts:
  name: Blasts
  ask: Are there blasts?
  parent: abnormal-film
  share: 0.01
  group: what
  redFlag: true
  synonyms: [blast cells, lymphoblasts, myeloblasts, immature cells with nucleoli, immature blasts, circulating blasts]

film-auer-rods:
  name: Auer rods
  ask: Are there Auer rods?
  parent: film-blasts
  share: 0.1
  synonyms: [myeloperoxidase positive, needle-shaped cytoplasmic inclusions, rod-shaped inclusions]

film-schistocytes:
  name: Red cell fragments
  ask: Are there fragmented red cells?
  parent: abnormal-film
  share: 0.02
  group: what
  synonyms: [schistocytes, helmet cells, microangiopathic]

film-spherocytes:
  name: Spherocytes
  ask: Are there spherocytes?
  parent: abnormal-film
  share: 0.02
  group: what
  synonyms: [increased osmotic fragility, raised MCHC]

film-sickle-cells:
  name: Sickled red cells
  ask: Are there sickled cells?
  parent: abnormal-film
  share: 0.01
  group: what
  synonyms: [HbS on electrophoresis]

film-target-cells:
  name: Target cells
  ask: Are there target cells?
  parent: abnormal-film
  share: 0.05
  group: what
  synonyms: [codocytes, raised HbA2, increased haemoglobin A2, raised HbF, elevated HbA2 on electrophoresis]

film-bite-cells:
  name: Bite cells or Heinz bodies
  ask: Are there bite cells or Heinz bodies?
  parent: abnormal-film
  share: 0.01
  group: what
  synonyms: [bite cells, Heinz bodies, low G6PD]

film-tear-drops:
  name: Tear-drop cells
  ask: Are there tear-drop cells?
  parent: abnormal-film
  share: 0.02
  group: what
  synonyms: [dacrocytes, teardrop poikilocytes, leucoerythroblastic, dry tap, marrow fibrosis, fibrotic bone marrow]

film-stippling:
  name: Basophilic stippling
  ask: Is there basophilic stippling?
  parent: abnormal-film
  share: 0.02
  group: what
  synonyms: [ringed sideroblasts]

film-myeloid:
  name: Myelocytes and basophilia
  ask: Are there myelocytes and excess basophils?
  parent: abnormal-film
  share: 0.02
  group: what
  synonyms: [
    basophilia, myelocytes, metamyelocytes, Philadelphia chromosome, BCR-ABL, immature granulocytes,
    myeloid cells at various stages, myeloid precursors, low leucocyte alkaline phosphatase ]

positive-coombs:
  name: Positive direct antiglobulin test
  ask: Is the direct antiglobulin test positive?
  kind: laboratory
  leak: 0.0005
  synonyms: [Coombs positive, direct Coombs, DAT positive, cold agglutinins]
  site: [blood]
  pathogeny: [inflammation]
  system: [blood]

jak2-mutation:
  name: JAK2 mutation
  ask: Is there a JAK2 mutation?
  kind: laboratory
  leak: 0.0002
  synonyms: [JAK2, V617F, CALR mutation]
  site: [blood]
  pathogeny: [neoplasm]
  system: [blood]

paraprotein:
  name: Paraprotein
  ask: Is there a paraprotein?
  kind: laboratory
  leak: 0.002
  synonyms: [
    M spike, M protein, monoclonal band, monoclonal protein, Bence Jones protein, raised free light chains, rouleaux ]
  site: [blood]
  pathogeny: [neoplasm]
  system: [blood]

low-immunoglobulins:
  name: Low immunoglobulins
  ask: Are the immunoglobulins low?
  kind: laboratory
  leak: 0.001
  synonyms: [hypogammaglobulinaemia, low IgG, low IgA]
  site: [blood]
  pathogeny: [developmental]
  system: [blood]
  measure: { of: igg, below: { 0: 2, 1: 3.5, 6: 5.5 } }

prolonged-inr:
  name: Prolonged prothrombin time
  ask: Is the INR raised?
  kind: laboratory
  leak: 0.004
  synonyms: [raised INR, prolonged PT, coagulopathy, deranged clotting]
  normal: [clotting normal, coagulation normal, INR normal, PT normal]
  measure: { of: inr, above: 1.4 }
  site: [blood]
  pathogeny: [toxic, metabolic]
  system: [blood]

prolonged-aptt:
  name: Prolonged APTT
  ask: Is the APTT prolonged?
  kind: laboratory
  leak: 0.002
  synonyms: [prolonged PTT, raised APTT, prolonged partial thromboplastin time, low factor VIII, low factor IX]
  normal: [clotting normal, coagulation normal, APTT normal]
  site: [blood]
  pathogeny: [developmental]
  system: [blood]
  measure: { of: aptt, above: 40 }

low-fibrinogen:
  name: Low fibrinogen
  ask: Is the fibrinogen low?
  kind: laboratory
  leak: 0.0003
  synonyms: [hypofibrinogenaemia]
  site: [blood]
  pathogeny: [vascular]
  system: [blood]

raised-d-dimer:
  name: Raised D-dimer
  ask: Is the D-dimer raised?
  kind: laboratory
  leak: 0.04
  synonyms: [positive D-dimer]
  normal: [D-dimer normal]
  measure: { of: d-dimer, above: 500 }
  site: [blood]
  pathogeny: [vascular]
  system: [blood, cardiovascular]

raised-inflammatory-markers:
  name: Raised inflammatory markers
  ask: Is the CRP or ESR raised?
  kind: laboratory
  leak: 0.03
  synonyms: [raised acute phase reactants, raised plasma viscosity]
  normal: [inflammatory markers normal, bloods normal, blood tests normal]
  site: [blood]
  pathogeny: [inflammation, infection]
  system: [general]

raised-crp:
  name: Raised CRP
  ask: Is the CRP raised?
  parent: raised-inflammatory-markers
  share: 0.8
  synonyms: [raised C-reactive protein]
  normal: [CRP normal]
  measure: { of: crp, above: 10 }

very-high-crp:
  name: CRP of 100 or more
  ask: Is the CRP 100 or more?
  parent: raised-crp
  share: 0.18
  synonyms: [markedly raised CRP]
  measure: { of: crp, above: 100 }

raised-esr:
  name: Raised ESR
  ask: Is the ESR raised?
  parent: raised-inflammatory-markers
  share: 0.75
  synonyms: [raised erythrocyte sedimentation rate, raised sed rate]
  normal: [ESR normal]
  measure: { of: esr, above: { 0: 21, 50: 31 } }

low-ferritin:
  name: Low ferritin
  ask: Is the ferritin low?
  kind: laboratory
  leak: 0.015
  synonyms: [
    low iron, iron deficient, low serum iron, low transferrin saturation, raised TIBC,
    raised total iron binding capacity, decreased serum ferritin ]
  normal: [ferritin normal, iron studies normal, haematinics normal]
  measure: { of: ferritin, below: 25 }
  site: [blood]
  pathogeny: [metabolic]
  system: [blood]

raised-ferritin:
  name: Raised ferritin
  ask: Is the ferritin raised?
  kind: laboratory
  leak: 0.008
  synonyms: [hyperferritinaemia]
  normal: [ferritin normal, iron studies normal]
  measure: { of: ferritin, above: 400 }
  site: [blood]
  pathogeny: [metabolic, inflammation]
  system: [blood]

raised-transferrin-saturation:
  name: Raised transferrin saturation
  ask: Is the transferrin saturation over 45%?
  kind: laboratory
  leak: 0.002
  synonyms: [raised serum iron, C282Y]
  normal: [iron studies normal]
  site: [blood]
  pathogeny: [metabolic]
  system: [blood]

low-b12:
  name: Low vitamin B12
  ask: Is the B12 low?
  kind: laboratory
  leak: 0.005
  synonyms: [low B12, low cobalamin, raised methylmalonic acid, intrinsic factor antibodies]
  normal: [B12 normal, haematinics normal]
  measure: { of: b12, below: 200 }
  site: [blood]
  pathogeny: [metabolic]
  system: [blood]

low-folate:
  name: Low folate
  ask: Is the folate low?
  kind: laboratory
  leak: 0.005
  synonyms: [low folic acid, raised homocysteine normal methylmalonic]
  normal: [folate normal, haematinics normal]
  site: [blood]
  pathogeny: [metabolic]
  system: [blood]

low-vitamin-d:
  name: Low vitamin D
  ask: Is the vitamin D low?
  kind: laboratory
  leak: 0.03
  synonyms: [low vit D, low 25-hydroxyvitamin D]
  measure: { of: vitamin-d, below: 30 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

raised-glucose:
  name: Raised blood glucose
  ask: Is the glucose 11.1 mmol/L or more?
  kind: bedside
  leak: 0.008
  synonyms: [
    hyperglycaemia, hyperglycaemic, high blood sugar, raised glucose, raised fasting glucose, high BM, sugars sky high,
    sugars through the roof, sugars running high ]
  normal: [
    glucose normal, blood sugar normal, BM normal, normoglycaemic, sugar was normal, normal sugar, normal blood sugar ]
  measure: { of: glucose, above: 11.1 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

very-high-glucose:
  name: Very high blood glucose
  ask: Is the glucose 30 mmol/L or more?
  parent: raised-glucose
  share: 0.03
  redFlag: true
  synonyms: [
    severe hyperglycaemia, glucose unrecordably high, glucometer reads high, meter reads HI, meter says HI, BM HI ]
  measure: { of: glucose, above: 30 }

low-glucose:
  name: Low blood glucose
  ask: Is the glucose below 3.5 mmol/L?
  kind: bedside
  leak: 0.001
  redFlag: true
  synonyms: [hypoglycaemic, low blood sugar, low glucose, low BM]
  normal: [glucose normal, blood sugar normal, BM normal, normoglycaemic]
  measure: { of: glucose, below: 3.5 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

raised-hba1c:
  name: Raised HbA1c
  ask: Is the HbA1c 42 mmol/mol or more?
  kind: laboratory
  leak: 0.03
  synonyms: [raised A1c]
  normal: [HbA1c normal]
  measure: { of: hba1c, above: 42 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

diabetic-hba1c:
  name: HbA1c in the diabetic range
  ask: Is the HbA1c 48 mmol/mol or more?
  parent: raised-hba1c
  share: 0.5
  measure: { of: hba1c, above: 48 }

raised-blood-ketones:
  name: Raised blood ketones
  ask: Are blood ketones 1.5 mmol/L or more?
  kind: bedside
  leak: 0.001
  synonyms: [ketonaemia, ketosis, raised serum ketones]
  measure: { of: ketones, above: 1.5 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

islet-antibodies:
  name: Islet antibodies or low C-peptide
  ask: Are islet antibodies present, or is C-peptide low?
  kind: laboratory
  leak: 0.0005
  synonyms: [GAD antibodies, anti-GAD, islet cell antibodies, low C-peptide]
  site: [blood]
  pathogeny: [inflammation]
  system: [endocrine]

raised-insulin:
  name: Raised insulin and C-peptide
  ask: Are insulin and C-peptide high while glucose is low?
  kind: laboratory
  leak: 0.0005
  synonyms: [raised C-peptide, raised insulin level, hyperinsulinaemia]
  site: [blood]
  pathogeny: [neoplasm]
  system: [endocrine]

metabolic-acidosis:
  name: Metabolic acidosis
  ask: Is there a metabolic acidosis?
  kind: laboratory
  leak: 0.001
  synonyms: [acidosis, acidotic, low bicarbonate, raised anion gap, low pH]
  measure: { of: bicarbonate, below: 19 }
  site: [blood]
  pathogeny: [metabolic, toxic]
  system: [general]

metabolic-alkalosis:
  name: Metabolic alkalosis
  ask: Is there a metabolic alkalosis?
  kind: laboratory
  leak: 0.001
  synonyms: [raised bicarbonate, hypochloraemic alkalosis]
  measure: { of: bicarbonate, above: 31 }
  site: [blood]
  pathogeny: [metabolic]
  system: [general]

raised-lactate:
  name: Raised lactate
  ask: Is the lactate raised?
  kind: laboratory
  leak: 0.002
  synonyms: [lactic acidosis, hyperlactataemia]
  measure: { of: lactate, above: 2.2 }
  site: [blood]
  pathogeny: [infection, vascular]
  system: [general]

low-sodium:
  name: Low sodium
  ask: Is the sodium low?
  kind: laboratory
  leak: 0.008
  synonyms: [hyponatraemia, hyponatraemic, low Na]
  normal: [sodium normal, electrolytes normal, U&E normal, U&Es normal, bloods normal]
  measure: { of: sodium, below: 134 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

very-low-sodium:
  name: Very low sodium
  ask: Is the sodium below 126?
  parent: low-sodium
  share: 0.12
  redFlag: true
  synonyms: [severe hyponatraemia, low serum osmolality]
  measure: { of: sodium, below: 126 }

raised-sodium:
  name: Raised sodium
  ask: Is the sodium raised?
  kind: laboratory
  leak: 0.001
  synonyms: [hypernatraemia, hypernatraemic, raised serum osmolality]
  normal: [sodium normal, electrolytes normal, U&E normal]
  measure: { of: sodium, above: 147 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

low-potassium:
  name: Low potassium
  ask: Is the potassium low?
  kind: laboratory
  leak: 0.005
  synonyms: [
    hypokalaemia, hypokalaemic, prescribed potassium, needs potassium tablets, needs potassium supplements,
    given potassium syrup ]
  normal: [potassium normal, electrolytes normal, U&E normal, U&Es normal]
  measure: { of: potassium, below: 3.5 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

raised-potassium:
  name: Raised potassium
  ask: Is the potassium raised?
  kind: laboratory
  leak: 0.004
  synonyms: [hyperkalaemia, hyperkalaemic]
  normal: [potassium normal, electrolytes normal, U&E normal, U&Es normal]
  measure: { of: potassium, above: 5.4 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine, urinary]

raised-calcium:
  name: Raised calcium
  ask: Is the calcium raised?
  kind: laboratory
  leak: 0.002
  synonyms: [hypercalcaemia, hypercalcaemic]
  normal: [calcium normal, bone profile normal]
  measure: { of: calcium, above: 2.63 }
  site: [blood]
  pathogeny: [metabolic, neoplasm]
  system: [endocrine]

low-calcium:
  name: Low calcium
  ask: Is the calcium low?
  kind: laboratory
  leak: 0.002
  synonyms: [hypocalcaemia, hypocalcaemic]
  normal: [calcium normal, bone profile normal]
  measure: { of: calcium, below: 2.1 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

low-phosphate:
  name: Low phosphate
  ask: Is the phosphate low?
  kind: laboratory
  leak: 0.003
  synonyms: [hypophosphataemia, low phosphorus]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]
  measure: { of: phosphate, below: 0.8 }

raised-phosphate:
  name: Raised phosphate
  ask: Is the phosphate raised?
  kind: laboratory
  leak: 0.002
  synonyms: [hyperphosphataemia, raised phosphorus]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine, urinary]
  measure: { of: phosphate, above: { 0: 2.6, 1: 2.1, 14: 1.55 } }

low-magnesium:
  name: Low magnesium
  ask: Is the magnesium low?
  kind: laboratory
  leak: 0.003
  synonyms: [hypomagnesaemia]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]
  measure: { of: magnesium, below: 0.65 }

raised-pth:
  name: Raised parathyroid hormone
  ask: Is the PTH raised?
  kind: laboratory
  leak: 0.003
  synonyms: [raised PTH]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]
  measure: { of: pth, above: 7 }

low-pth:
  name: Low parathyroid hormone
  ask: Is the PTH low?
  kind: laboratory
  leak: 0.0005
  synonyms: [low PTH, suppressed PTH]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]
  measure: { of: pth, below: 1.3 }

raised-creatinine:
  name: Raised creatinine
  ask: Is the creatinine raised?
  kind: laboratory
  leak: 0.012
  synonyms: [
    renal impairment, impaired renal function, deranged U&E, worsening renal function, renal insufficiency,
    abnormal kidney function ]
  normal: [creatinine normal, renal function normal, kidney function normal, U&E normal, U&Es normal, bloods normal]
  measure: { of: creatinine, above: { 0: 65, 10: 90, 16: 120 } }
  site: [blood, urinary-tract]
  pathogeny: [metabolic]
  system: [urinary]

low-egfr:
  name: Low eGFR
  ask: Is the eGFR below 60?
  parent: raised-creatinine
  share: 0.9
  synonyms: [reduced GFR]
  normal: [eGFR normal]
  measure: { of: egfr, below: 60 }

raised-urea:
  name: Raised urea
  ask: Is the urea raised?
  kind: laboratory
  leak: 0.015
  synonyms: [raised BUN, uraemia, azotaemia]
  normal: [urea normal, U&E normal, U&Es normal, renal function normal]
  measure: { of: urea, above: 8.5 }
  site: [blood, urinary-tract]
  pathogeny: [metabolic]
  system: [urinary]

abnormal-liver-tests:
  name: Abnormal liver tests
  ask: Are the liver tests abnormal?
  kind: laboratory
  leak: 0.02
  synonyms: [deranged LFTs, abnormal LFTs, raised LFTs, raised liver enzymes, abnormal liver function]
  normal: [LFTs normal, LFT normal, liver function normal, liver enzymes normal, bloods normal]
  site: [blood, upper-abdomen]
  pathogeny: [inflammation, toxic]
  system: [digestive]

raised-alt:
  name: Raised transaminases
  ask: Is the ALT or AST raised?
  parent: abnormal-liver-tests
  share: 0.65
  synonyms: [raised ALT, raised AST, transaminitis, raised aminotransferases, hepatitic picture]
  normal: [ALT normal]
  measure: { of: alt, above: 50 }

very-high-alt:
  name: Very high transaminases
  ask: Is the ALT or AST over 500?
  parent: raised-alt
  share: 0.04
  synonyms: [markedly raised transaminases, transaminases in the thousands]
  measure: { of: alt, above: 500 }

raised-ggt:
  name: Raised GGT
  ask: Is the GGT raised?
  parent: abnormal-liver-tests
  share: 0.55
  synonyms: [raised gamma GT]
  measure: { of: ggt, above: 70 }

raised-alp:
  name: Raised alkaline phosphatase
  ask: Is the alkaline phosphatase raised?
  kind: laboratory
  leak: 0.01
  synonyms: [raised ALP, raised alk phos, cholestatic LFTs, obstructive LFTs, cholestatic picture]
  normal: [ALP normal, LFTs normal, liver function normal, bone profile normal]
  measure: { of: alp, above: { 0: 450, 18: 140 } }
  site: [blood]
  pathogeny: [metabolic, mechanical]
  system: [digestive, musculoskeletal]

raised-bilirubin:
  name: Raised bilirubin
  ask: Is the bilirubin raised?
  kind: laboratory
  leak: 0.006
  synonyms: [hyperbilirubinaemia]
  normal: [bilirubin normal, LFTs normal, liver function normal]
  measure: { of: bilirubin, above: 24 }
  site: [blood, upper-abdomen]
  pathogeny: [metabolic, mechanical]
  system: [digestive, blood]

bilirubin-unconjugated:
  name: Unconjugated hyperbilirubinaemia
  ask: Is the bilirubin mainly unconjugated?
  parent: raised-bilirubin
  share: 0.3
  synonyms: [raised indirect bilirubin, raised unconjugated bilirubin, isolated raised bilirubin]
  qualifiers: [unconjugated, indirect]

bilirubin-conjugated:
  name: Conjugated hyperbilirubinaemia
  ask: Is the bilirubin mainly conjugated?
  parent: raised-bilirubin
  share: 0.5
  synonyms: [raised direct bilirubin, raised conjugated bilirubin]
  qualifiers: [conjugated, direct]

low-albumin:
  name: Low albumin
  ask: Is the serum albumin low?
  kind: laboratory
  leak: 0.005
  synonyms: [hypoalbuminaemia, hypoproteinaemia]
  measure: { of: albumin, below: 33 }
  site: [blood]
  pathogeny: [metabolic]
  system: [digestive, urinary]

raised-ammonia:
  name: Raised ammonia
  ask: Is the ammonia raised?
  kind: laboratory
  leak: 0.0003
  synonyms: [hyperammonaemia]
  site: [blood]
  pathogeny: [metabolic]
  system: [digestive]

raised-amylase:
  name: Raised amylase or lipase
  ask: Is the amylase or lipase well above normal?
  kind: laboratory
  leak: 0.001
  synonyms: [raised amylase, raised lipase, hyperamylasaemia]
  normal: [amylase normal, lipase normal]
  measure: { of: amylase, above: 250 }
  site: [blood, upper-abdomen]
  pathogeny: [inflammation]
  system: [digestive]

raised-cholesterol:
  name: Raised cholesterol on testing
  ask: Is the total cholesterol 6.5 mmol/L or more?
  kind: laboratory
  leak: 0.06
  synonyms: [raised LDL, raised total cholesterol]
  normal: [lipids normal]
  measure: { of: cholesterol, above: 6.5 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

raised-triglycerides:
  name: Raised triglycerides
  ask: Are the triglycerides raised?
  kind: laboratory
  leak: 0.03
  synonyms: [hypertriglyceridaemia, lipaemic serum]
  normal: [lipids normal]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]
  measure: { of: triglycerides, above: 2.3 }

raised-urate:
  name: Raised urate
  ask: Is the urate raised?
  kind: laboratory
  leak: 0.03
  synonyms: [hyperuricaemia, raised uric acid]
  normal: [urate normal]
  measure: { of: urate, above: 400 }
  site: [blood]
  pathogeny: [metabolic]
  system: [musculoskeletal]

raised-ck:
  name: Raised creatine kinase
  ask: Is the CK raised?
  kind: laboratory
  leak: 0.005
  synonyms: [raised CK, raised CPK, raised muscle enzymes, raised aldolase]
  normal: [CK normal]
  measure: { of: creatine-kinase, above: 350 }
  site: [blood]
  pathogeny: [inflammation, toxic]
  system: [musculoskeletal]

raised-troponin:
  name: Raised troponin
  ask: Is the troponin raised?
  kind: laboratory
  leak: 0.003
  redFlag: true
  synonyms: [positive troponin, troponin rise, raised cardiac enzymes, raised cardiac markers]
  normal: [troponin normal, cardiac enzymes normal]
  measure: { of: troponin, above: 30 }
  site: [blood, heart]
  pathogeny: [vascular]
  system: [cardiovascular]

raised-bnp:
  name: Raised BNP
  ask: Is the natriuretic peptide raised?
  kind: laboratory
  leak: 0.008
  synonyms: [raised NT-proBNP, raised natriuretic peptide]
  normal: [BNP normal]
  measure: { of: bnp, above: 400 }
  site: [blood, heart]
  pathogeny: [vascular]
  system: [cardiovascular]

raised-tsh:
  name: Raised TSH
  ask: Is the TSH raised?
  kind: laboratory
  leak: 0.01
  synonyms: [raised thyroid-stimulating hormone]
  normal: [TSH normal, TFTs normal, thyroid function normal, euthyroid]
  measure: { of: tsh, above: 5 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

low-tsh:
  name: Low TSH
  ask: Is the TSH suppressed?
  kind: laboratory
  leak: 0.004
  synonyms: [suppressed TSH, undetectable TSH, low thyroid-stimulating hormone]
  normal: [TSH normal, TFTs normal, thyroid function normal, euthyroid]
  measure: { of: tsh, below: 0.3 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

raised-t4:
  name: Raised free T4
  ask: Is the free T4 or T3 raised?
  kind: laboratory
  leak: 0.002
  synonyms: [raised T4, raised T3, raised thyroxine level]
  normal: [TFTs normal, thyroid function normal, euthyroid]
  measure: { of: free-t4, above: 25 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

low-t4:
  name: Low free T4
  ask: Is the free T4 low?
  kind: laboratory
  leak: 0.002
  synonyms: [low T4, low thyroxine level]
  normal: [TFTs normal, thyroid function normal, euthyroid]
  measure: { of: free-t4, below: 10 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

tpo-antibodies:
  name: Thyroid peroxidase antibodies
  ask: Are TPO antibodies present?
  kind: laboratory
  leak: 0.03
  synonyms: [anti-TPO, TPO antibodies, antithyroglobulin antibodies]
  site: [blood]
  pathogeny: [inflammation]
  system: [endocrine]

tsh-receptor-antibodies:
  name: TSH receptor antibodies
  ask: Are TSH receptor antibodies present?
  kind: laboratory
  leak: 0.0005
  synonyms: [TRAb, thyroid-stimulating immunoglobulin]
  site: [blood]
  pathogeny: [inflammation]
  system: [endocrine]

raised-cortisol:
  name: Raised cortisol
  ask: Is cortisol raised or unsuppressed by dexamethasone?
  kind: laboratory
  leak: 0.001
  synonyms: [hypercortisolism, raised urinary free cortisol, cortisol not suppressed]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

low-cortisol:
  name: Low cortisol
  ask: Is the morning cortisol low?
  kind: laboratory
  leak: 0.0005
  synonyms: [failed Synacthen test, flat ACTH stimulation test]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

raised-aldosterone:
  name: Raised aldosterone to renin ratio
  ask: Is the aldosterone to renin ratio raised?
  kind: laboratory
  leak: 0.001
  synonyms: [raised aldosterone, low renin, suppressed renin]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

raised-metanephrines:
  name: Raised metanephrines
  ask: Are metanephrines or catecholamines raised?
  kind: laboratory
  leak: 0.0005
  synonyms: [raised catecholamines, raised VMA, raised HVA]
  site: [blood]
  pathogeny: [neoplasm]
  system: [endocrine]

raised-5hiaa:
  name: Raised 5-HIAA
  ask: Is 5-HIAA or chromogranin A raised?
  kind: laboratory
  leak: 0.0003
  synonyms: [raised chromogranin, raised 5-hydroxyindoleacetic acid]
  site: [blood]
  pathogeny: [neoplasm]
  system: [endocrine]

raised-prolactin:
  name: Raised prolactin
  ask: Is the prolactin raised?
  kind: laboratory
  leak: 0.003
  synonyms: [hyperprolactinaemia]
  normal: [prolactin normal]
  measure: { of: prolactin, above: 700 }
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine]

raised-igf1:
  name: Raised IGF-1
  ask: Is IGF-1 raised?
  kind: laboratory
  leak: 0.0003
  synonyms: [raised growth hormone, raised insulin-like growth factor]
  site: [blood]
  pathogeny: [neoplasm]
  system: [endocrine]

raised-fsh:
  name: Raised FSH
  ask: Is the FSH raised?
  kind: laboratory
  leak: 0.005
  synonyms: [raised gonadotrophins, raised follicle-stimulating hormone]
  normal: [FSH normal]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine, reproductive]

low-gonadotrophins:
  name: Low FSH and LH
  ask: Are FSH and LH low?
  kind: laboratory
  leak: 0.001
  synonyms: [low FSH, low LH, low gonadotrophins, hypogonadotrophic]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine, reproductive]

low-testosterone:
  name: Low testosterone
  ask: Is the morning testosterone low?
  kind: laboratory
  leak: 0.005
  sex: male
  normal: [testosterone normal]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine, reproductive]

raised-androgens:
  name: Raised androgens
  ask: Are the androgens raised?
  kind: laboratory
  leak: 0.002
  synonyms: [
    raised testosterone, raised free androgen index, raised DHEAS, raised LH to FSH ratio,
    raised 17-hydroxyprogesterone ]
  normal: [testosterone normal]
  site: [blood]
  pathogeny: [metabolic]
  system: [endocrine, reproductive]

raised-psa:
  name: Raised PSA
  ask: Is the PSA raised?
  kind: laboratory
  leak: 0.02
  sex: male
  ages: [30, 120]
  synonyms: [raised prostate-specific antigen]
  normal: [PSA normal]
  measure: { of: psa, above: { 0: 2.5, 50: 3.5, 60: 4.5, 70: 6.5 } }
  site: [blood, male-genitals]
  pathogeny: [neoplasm]
  system: [urinary, reproductive]

raised-ca125:
  name: Raised CA125
  ask: Is the CA125 raised?
  kind: laboratory
  leak: 0.01
  sex: female
  normal: [CA125 normal]
  measure: { of: ca125, above: 35 }
  site: [blood, female-genitals]
  pathogeny: [neoplasm]
  system: [reproductive]

raised-afp:
  name: Raised alpha-fetoprotein
  ask: Is the AFP raised?
  kind: laboratory
  leak: 0.0005
  synonyms: [raised AFP]
  site: [blood]
  pathogeny: [neoplasm]
  system: [digestive, reproductive]

raised-ca19-9:
  name: Raised CA19-9 or CEA
  ask: Is CA19-9 or CEA raised?
  kind: laboratory
  leak: 0.003
  synonyms: [raised CA19-9, raised CEA, raised carcinoembryonic antigen]
  site: [blood]
  pathogeny: [neoplasm]
  system: [digestive]

positive-ana:
  name: Antinuclear antibodies
  ask: Is the ANA positive?
  kind: laboratory
  leak: 0.03
  synonyms: [ANA positive, positive antinuclear antibody]
  site: [blood]
  pathogeny: [inflammation]
  system: [musculoskeletal]

anti-dsdna:
  name: Anti-dsDNA antibodies
  ask: Are anti-dsDNA or anti-Smith antibodies present?
  parent: positive-ana
  share: 0.03
  synonyms: [anti-dsDNA, anti-double-stranded DNA, anti-Smith]

anti-ro:
  name: Anti-Ro or anti-La antibodies
  ask: Are anti-Ro or anti-La antibodies present?
  parent: positive-ana
  share: 0.04
  synonyms: [anti-Ro, anti-La, anti-SSA, anti-SSB]

anti-scl70:
  name: Anticentromere or anti-Scl-70 antibodies
  ask: Are anticentromere or anti-Scl-70 antibodies present?
  parent: positive-ana
  share: 0.02
  synonyms: [anticentromere, anti-Scl-70, anti-topoisomerase]

rheumatoid-factor:
  name: Rheumatoid factor or anti-CCP
  ask: Is rheumatoid factor or anti-CCP positive?
  kind: laboratory
  leak: 0.02
  synonyms: [rheumatoid factor, RF positive, anti-CCP, anti-cyclic citrullinated peptide, ACPA]
  site: [blood]
  pathogeny: [inflammation]
  system: [musculoskeletal]

positive-anca:
  name: Positive ANCA
  ask: Is the ANCA positive?
  kind: laboratory
  leak: 0.002
  synonyms: [c-ANCA, p-ANCA, anti-PR3, anti-MPO, antineutrophil cytoplasmic antibodies]
  site: [blood]
  pathogeny: [inflammation]
  system: [musculoskeletal]

antiphospholipid-antibodies:
  name: Antiphospholipid antibodies
  ask: Are antiphospholipid antibodies present?
  kind: laboratory
  leak: 0.003
  synonyms: [lupus anticoagulant, anticardiolipin]
  site: [blood]
  pathogeny: [inflammation]
  system: [blood]

low-complement:
  name: Low complement
  ask: Is C3 or C4 low?
  kind: laboratory
  leak: 0.001
  synonyms: [low C3, low C4, hypocomplementaemia, low C1 esterase inhibitor]
  site: [blood]
  pathogeny: [inflammation]
  system: [blood]

hla-b27:
  name: HLA-B27
  ask: Is HLA-B27 present?
  kind: laboratory
  leak: 0.07
  synonyms: [B27 positive]
  site: [blood]
  pathogeny: [inflammation]
  system: [musculoskeletal]

coeliac-serology:
  name: Positive coeliac serology
  ask: Is the tissue transglutaminase antibody positive?
  kind: laboratory
  leak: 0.002
  synonyms: [tTG positive, anti-tTG, raised tTG, tissue transglutaminase antibodies, endomysial antibodies]
  site: [blood]
  pathogeny: [inflammation]
  system: [digestive]

antimitochondrial-antibodies:
  name: Antimitochondrial antibodies
  ask: Are antimitochondrial antibodies present?
  kind: laboratory
  leak: 0.001
  synonyms: [AMA positive]
  site: [blood]
  pathogeny: [inflammation]
  system: [digestive]

smooth-muscle-antibodies:
  name: Smooth muscle antibodies
  ask: Are smooth muscle antibodies present?
  kind: laboratory
  leak: 0.003
  synonyms: [ASMA, anti-LKM]
  site: [blood]
  pathogeny: [inflammation]
  system: [digestive]

acetylcholine-receptor-antibodies:
  name: Acetylcholine receptor antibodies
  ask: Are acetylcholine receptor antibodies present?
  kind: laboratory
  leak: 0.0002
  synonyms: [AChR antibodies, anti-MuSK]
  site: [blood]
  pathogeny: [inflammation]
  system: [neurological]

raised-ace:
  name: Raised serum ACE
  ask: Is the serum ACE raised?
  kind: laboratory
  leak: 0.002
  synonyms: [raised angiotensin-converting enzyme level]
  site: [blood]
  pathogeny: [inflammation]
  system: [respiratory]

raised-ige:
  name: Raised IgE or positive allergy test
  ask: Is specific IgE or a skin-prick test positive?
  kind: laboratory
  leak: 0.03
  synonyms: [raised IgE, positive RAST, positive skin prick test]
  site: [blood]
  pathogeny: [allergy]
  system: [general]

raised-tryptase:
  name: Raised tryptase
  ask: Is the mast cell tryptase raised?
  kind: laboratory
  leak: 0.0005
  site: [blood]
  pathogeny: [allergy]
  system: [general]

low-caeruloplasmin:
  name: Low caeruloplasmin
  ask: Is the caeruloplasmin low?
  kind: laboratory
  leak: 0.0003
  synonyms: [low ceruloplasmin, raised urinary copper]
  site: [blood]
  pathogeny: [metabolic]
  system: [digestive]

raised-porphobilinogen:
  name: Raised porphobilinogen
  ask: Is porphobilinogen raised?
  kind: laboratory
  leak: 0.0002
  synonyms: [raised porphyrins, raised PBG, urine darkens on standing, port wine urine]
  site: [blood]
  pathogeny: [metabolic]
  system: [general]

raised-lead:
  name: Raised blood lead
  ask: Is the blood lead raised?
  kind: laboratory
  leak: 0.0002
  synonyms: [raised lead level]
  site: [blood]
  pathogeny: [toxic]
  system: [general]

raised-carboxyhaemoglobin:
  name: Raised carboxyhaemoglobin
  ask: Is the carboxyhaemoglobin raised?
  kind: laboratory
  leak: 0.0005
  synonyms: [raised COHb]
  site: [blood]
  pathogeny: [toxic]
  system: [general]

toxic-drug-level:
  name: Drug level above range
  ask: Is the drug level above its range?
  kind: laboratory
  leak: 0.0003
  synonyms: [raised lithium level, raised digoxin level, supratherapeutic level, raised phenytoin level]
  site: [blood]
  pathogeny: [toxic]
  system: [general]

positive-blood-culture:
  name: Positive blood culture
  ask: Did blood cultures grow an organism?
  kind: laboratory
  leak: 0.0005
  redFlag: true
  synonyms: [bacteraemia, blood cultures grew]
  normal: [blood cultures sterile]
  site: [blood]
  pathogeny: [infection]
  system: [general]

positive-monospot:
  name: Positive Monospot
  ask: Is the Monospot or EBV IgM positive?
  kind: laboratory
  leak: 0.001
  synonyms: [heterophile antibodies, Paul-Bunnell, EBV IgM]
  site: [blood]
  pathogeny: [infection]
  system: [general]

positive-hiv-test:
  name: Positive HIV test
  ask: Is the HIV test positive?
  kind: laboratory
  leak: 0.0005
  synonyms: [p24 antigen, reactive HIV test, HIV RNA detected]
  site: [blood]
  pathogeny: [infection]
  system: [general]

low-cd4:
  name: Low CD4 count
  ask: Is the CD4 count low?
  kind: laboratory
  leak: 0.0003
  synonyms: [low CD4]
  site: [blood]
  pathogeny: [infection]
  system: [blood]
  measure: { of: cd4, below: 350 }

positive-hepatitis-serology:
  name: Positive hepatitis serology
  ask: Is viral hepatitis serology positive?
  kind: laboratory
  leak: 0.002
  normal: [hepatitis screen negative]
  site: [blood]
  pathogeny: [infection]
  system: [digestive]

hepatitis-a-igm:
  name: Hepatitis A or E IgM
  ask: Is hepatitis A or E IgM present?
  parent: positive-hepatitis-serology
  share: 0.1
  synonyms: [anti-HAV IgM, anti-HEV IgM]

hepatitis-b-antigen:
  name: Hepatitis B surface antigen
  ask: Is HBsAg present?
  parent: positive-hepatitis-serology
  share: 0.3
  synonyms: [HBsAg, HBeAg, HBV DNA]

hepatitis-c-antibody:
  name: Hepatitis C antibody
  ask: Is hepatitis C antibody or RNA present?
  parent: positive-hepatitis-serology
  share: 0.3
  synonyms: [anti-HCV, HCV RNA]

positive-syphilis-serology:
  name: Positive syphilis serology
  ask: Is syphilis serology positive?
  kind: laboratory
  leak: 0.001
  synonyms: [VDRL, RPR, TPHA, FTA-ABS, treponemal antibodies]
  site: [blood]
  pathogeny: [infection]
  system: [reproductive]

positive-tb-test:
  name: Positive tuberculin or interferon-gamma test
  ask: Is the Mantoux or interferon-gamma test positive?
  kind: laboratory
  leak: 0.01
  synonyms: [positive Mantoux, positive PPD, positive IGRA, positive QuantiFERON, positive tuberculin skin test]
  site: [blood]
  pathogeny: [infection]
  system: [respiratory]

positive-lyme-serology:
  name: Positive Lyme serology
  ask: Is Borrelia serology positive?
  kind: laboratory
  leak: 0.002
  synonyms: [Borrelia antibodies]
  site: [blood]
  pathogeny: [infection]
  system: [general]

positive-malaria-test:
  name: Parasites on a malaria film
  ask: Does the film or rapid test show parasites?
  kind: laboratory
  leak: 0.0002
  redFlag: true
  synonyms: [
    positive malaria film, ring forms, trophozoites in red cells, Plasmodium, parasitaemia,
    intraerythrocytic parasites ]
  site: [blood]
  pathogeny: [infection]
  system: [general]

raised-aso:
  name: Raised antistreptolysin titre
  ask: Is the ASO titre raised?
  kind: laboratory
  leak: 0.01
  synonyms: [raised ASO, raised ASOT, anti-DNase B]
  site: [blood]
  pathogeny: [infection]
  system: [general]

positive-covid-test:
  name: Positive COVID-19 test
  ask: Is a COVID-19 test positive?
  kind: bedside
  leak: 0.001
  synonyms: [covid positive, positive lateral flow, SARS-CoV-2 positive, positive covid swab, covid LFT]
  site: [lungs]
  pathogeny: [infection]
  system: [respiratory]

positive-flu-test:
  name: Positive influenza test
  ask: Is an influenza test positive?
  kind: bedside
  leak: 0.001
  synonyms: [flu swab positive, rapid flu positive]
  site: [lungs]
  pathogeny: [infection]
  system: [respiratory]
