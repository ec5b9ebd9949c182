family-heart-disease:
  name: Family history of coronary disease
  ask: Did a parent or sibling have heart disease before 60?
  category: family
  frequency: 0.15
  qualifiers: [
    heart disease, heart attack, MI, myocardial infarction, IHD, CAD, coronary artery disease, angina, CABG,
    heart problems, cardiac disease, ischaemic heart disease, coronary disease, cardiovascular disease, stent, bypass,
    open heart surgery, heart operation ]
  system: [cardiovascular]

family-sudden-death:
  name: Family history of sudden death
  ask: Has a relative died suddenly when young, or had an inherited heart condition?
  category: family
  frequency: 0.01
  qualifiers: [
    sudden death, died suddenly, sudden cardiac death, cardiac arrest, cardiomyopathy, HOCM, long QT, Brugada,
    dropped dead, died young, died unexpectedly, died in sleep, drowned, collapsed and died, unexplained death,
    defibrillator, found dead, dead in bed, never woke up, thick heart muscle, shock device, enlarged heart young,
    ICD implanted, died on the football field, died playing sport, died while running ]
  system: [cardiovascular]

family-hypertension:
  name: Family history of hypertension
  ask: Does high blood pressure run in the family?
  category: family
  frequency: 0.3
  ages: [10, 120]
  qualifiers: [hypertension, high blood pressure, HTN]
  system: [cardiovascular]

family-high-cholesterol:
  name: Family history of high cholesterol
  ask: Does high cholesterol run in the family?
  category: family
  frequency: 0.12
  qualifiers: [high cholesterol, hypercholesterolaemia, hyperlipidaemia, dyslipidaemia, cholesterol]
  system: [cardiovascular]

family-stroke:
  name: Family history of stroke
  ask: Has a parent or sibling had a stroke?
  category: family
  frequency: 0.12
  ages: [16, 120]
  qualifiers: [stroke, TIA, CVA]
  system: [neurological]

family-aneurysm:
  name: Family history of aneurysm
  ask: Has a relative had an aneurysm or aortic dissection?
  category: family
  frequency: 0.02
  qualifiers: [
    aneurysm, AAA, aortic dissection, subarachnoid haemorrhage, brain haemorrhage, Marfan, brain bleed,
    ruptured aneurysm, burst artery, burst aorta, torn aorta, ruptured artery, ballooned artery, burst blood vessel,
    swollen aorta, ruptured aorta ]
  system: [cardiovascular]

family-thrombosis:
  name: Family history of venous thrombosis
  ask: Has a relative had a clot in a leg or lung?
  category: family
  frequency: 0.05
  qualifiers: [
    DVT, deep vein thrombosis, pulmonary embolism, blood clots, thrombophilia, factor V Leiden, clots, thrombosis,
    clotting disorder, PE ]
  system: [blood]

family-bleeding-disorder:
  name: Family history of a bleeding disorder
  ask: Does a bleeding disorder run in the family?
  category: family
  frequency: 0.006
  synonyms: [
    relative bleeder, free bleeder, uncle bleeds easily, mother bleeds easily,
    grandfather needed transfusions for bleeding ]
  qualifiers: [
    haemophilia, von Willebrand, bleeding disorder, bleeds easily, easy bruising, nosebleeds, bleeding problem,
    bleeding tendency, prolonged bleeding, excessive bleeding, bleeding disease, heavy periods, bruises easily,
    bleeding complications, bleeding after surgery, bleeding into joints, bleeding episodes, injections for bleeding,
    womb removed for bleeding, free bleeder ]
  system: [blood]

family-anaemia:
  name: Family history of inherited anaemia
  ask: Does an inherited anaemia run in the family?
  category: family
  frequency: 0.015
  qualifiers: [
    sickle cell, thalassaemia, spherocytosis, G6PD, anaemia, splenectomy, blood disease, blood disorder, favism,
    blood transfusions, haemolytic anaemia, spleen removed, jaundice in young age, spleen taken out ]
  system: [blood]

family-diabetes:
  name: Family history of diabetes
  ask: Does a parent or sibling have diabetes?
  category: family
  frequency: 0.22
  qualifiers: [diabetes, diabetic, T2DM, T1DM, DM, type 2 diabetes, type 1 diabetes]
  system: [endocrine]

family-thyroid-disease:
  name: Family history of thyroid disease
  ask: Does thyroid disease run in the family?
  category: family
  frequency: 0.09
  qualifiers: [
    thyroid disease, hypothyroidism, hyperthyroidism, Graves, Hashimoto's, goitre, thyroid problem, thyroid disorder,
    overactive thyroid, underactive thyroid, thyroid ]
  system: [endocrine]

family-endocrine-tumour:
  name: Family history of endocrine tumours
  ask: Has a relative had a thyroid, parathyroid or adrenal tumour?
  category: family
  frequency: 0.004
  qualifiers: [
    thyroid cancer, phaeochromocytoma, multiple endocrine neoplasia, hyperparathyroidism, pituitary tumour,
    von Hippel-Lindau, adrenal tumour, parathyroid tumour, thyroid tumour ]
  system: [endocrine]

family-autoimmune-disease:
  name: Family history of autoimmune disease
  ask: Does autoimmune disease run in the family?
  category: family
  frequency: 0.1
  qualifiers: [
    autoimmune disease, lupus, SLE, rheumatoid arthritis, vitiligo, pernicious anaemia, Sjogren's, alopecia areata,
    Addison's, RA, scleroderma, autoimmune ]
  system: [general]

family-atopy:
  name: Family history of atopy
  ask: Do asthma, eczema or hay fever run in the family?
  category: family
  frequency: 0.35
  qualifiers: [
    asthma, eczema, hay fever, atopy, allergies, allergic rhinitis, atopic dermatitis, allergic, atopic, asthmatic ]
  system: [respiratory, skin]

family-psoriasis:
  name: Family history of psoriasis
  ask: Does psoriasis run in the family?
  category: family
  frequency: 0.06
  qualifiers: [psoriasis, psoriatic arthritis]
  system: [skin]

family-spondyloarthritis:
  name: Family history of spondyloarthritis
  ask: Does a relative have ankylosing spondylitis?
  category: family
  frequency: 0.01
  qualifiers: [ankylosing spondylitis, spondyloarthritis, HLA-B27]
  system: [musculoskeletal]

family-gout:
  name: Family history of gout
  ask: Does gout run in the family?
  category: family
  frequency: 0.06
  ages: [16, 120]
  qualifiers: [gout]
  system: [musculoskeletal]

family-osteoporosis:
  name: Family history of osteoporosis
  ask: Did a parent have osteoporosis or break a hip?
  category: family
  frequency: 0.1
  ages: [30, 120]
  qualifiers: [osteoporosis, hip fracture]
  system: [musculoskeletal]

family-osteoarthritis:
  name: Family history of osteoarthritis
  ask: Does osteoarthritis run in the family?
  category: family
  frequency: 0.2
  ages: [30, 120]
  qualifiers: [osteoarthritis, arthritis, joint replacement]
  system: [musculoskeletal]

family-cancer:
  name: Family history of cancer
  ask: Has a parent, sibling or child had cancer?
  category: family
  frequency: 0.3
  qualifiers: [
    cancer, malignancy, lung cancer, lymphoma, leukaemia, kidney cancer, testicular cancer, tumour, carcinoma ]
  system: [general]

family-bowel-cancer:
  name: Family history of bowel cancer
  ask: Has a close relative had bowel cancer or polyps?
  category: family
  parent: family-cancer
  frequency: 0.06
  ages: [10, 120]
  qualifiers: [
    bowel cancer, colon cancer, colorectal cancer, rectal cancer, Lynch syndrome, polyposis, HNPCC, endometrial cancer,
    colonic polyps, colon polyps, bowel polyps ]
  system: [digestive]

family-breast-cancer:
  name: Family history of breast cancer
  ask: Has a close relative had breast cancer?
  category: family
  parent: family-cancer
  frequency: 0.08
  ages: [16, 120]
  qualifiers: [breast cancer, breast carcinoma, BRCA, BRCA1, BRCA2]
  system: [reproductive]

family-ovarian-cancer:
  name: Family history of ovarian cancer
  ask: Has a close relative had ovarian cancer?
  category: family
  parent: family-cancer
  frequency: 0.015
  ages: [16, 120]
  qualifiers: [ovarian cancer, ovarian carcinoma]
  system: [reproductive]

family-prostate-cancer:
  name: Family history of prostate cancer
  ask: Has your father or a brother had prostate cancer?
  category: family
  parent: family-cancer
  frequency: 0.07
  sex: male
  ages: [30, 120]
  qualifiers: [prostate cancer]
  system: [urinary]

family-upper-gi-cancer:
  name: Family history of stomach or pancreatic cancer
  ask: Has a close relative had stomach or pancreatic cancer?
  category: family
  parent: family-cancer
  frequency: 0.025
  ages: [18, 120]
  qualifiers: [stomach cancer, gastric cancer, pancreatic cancer, oesophageal cancer]
  system: [digestive]

family-melanoma:
  name: Family history of melanoma
  ask: Has a close relative had melanoma?
  category: family
  parent: family-cancer
  frequency: 0.025
  ages: [10, 120]
  qualifiers: [melanoma, skin cancer]
  system: [skin]

family-inflammatory-bowel-disease:
  name: Family history of inflammatory bowel disease
  ask: Does a relative have Crohn's disease or colitis?
  category: family
  frequency: 0.025
  qualifiers: [Crohn's, ulcerative colitis, colitis, IBD, inflammatory bowel disease]
  system: [digestive]

family-coeliac-disease:
  name: Family history of coeliac disease
  ask: Does a relative have coeliac disease?
  category: family
  frequency: 0.02
  qualifiers: [coeliac, coeliac disease, gluten intolerance]
  system: [digestive]

family-liver-disease:
  name: Family history of liver disease
  ask: Does liver disease run in the family?
  category: family
  frequency: 0.02
  qualifiers: [
    liver disease, haemochromatosis, Wilson's disease, cirrhosis, Gilbert's, alpha-1 antitrypsin, liver failure,
    liver problems, iron overload ]
  system: [digestive]

family-gallstones:
  name: Family history of gallstones
  ask: Do gallstones run in the family?
  category: family
  frequency: 0.1
  ages: [14, 120]
  qualifiers: [gallstones, cholecystectomy]
  system: [digestive]

family-kidney-disease:
  name: Family history of kidney disease
  ask: Does kidney disease run in the family?
  category: family
  frequency: 0.03
  qualifiers: [
    kidney disease, polycystic kidneys, renal failure, kidney failure, dialysis, Alport, kidney transplant, PKD, ADPKD,
    kidney problems, kidney cysts ]
  system: [urinary]

family-kidney-stones:
  name: Family history of kidney stones
  ask: Do kidney stones run in the family?
  category: family
  frequency: 0.07
  qualifiers: [
    kidney stones, renal calculi, nephrolithiasis, renal stones, urinary stones, urolithiasis, passes stones,
    passed stones ]
  system: [urinary]

family-migraine:
  name: Family history of migraine
  ask: Does migraine run in the family?
  category: family
  frequency: 0.2
  ages: [3, 120]
  qualifiers: [migraine, similar headaches]
  system: [neurological]

family-epilepsy:
  name: Family history of seizures
  ask: Do seizures run in the family?
  category: family
  frequency: 0.04
  qualifiers: [epilepsy, seizures, febrile convulsions]
  system: [neurological]

family-dementia:
  name: Family history of dementia
  ask: Did a parent or sibling have dementia?
  category: family
  frequency: 0.15
  ages: [35, 120]
  qualifiers: [dementia, Alzheimer's]
  system: [neurological]

family-tremor:
  name: Family history of tremor
  ask: Does tremor or Parkinson's disease run in the family?
  category: family
  frequency: 0.04
  ages: [12, 120]
  qualifiers: [tremor, shaky hands, Parkinson's]
  system: [neurological]

family-neurological-disease:
  name: Family history of nerve or muscle disease
  ask: Does a nerve or muscle disease run in the family?
  category: family
  frequency: 0.015
  qualifiers: [
    Huntington's, chorea, muscular dystrophy, motor neurone disease, multiple sclerosis, Charcot-Marie-Tooth, ataxia,
    neurofibromatosis, restless legs, narcolepsy ]
  system: [neurological]

family-mood-disorder:
  name: Family history of depression or anxiety
  ask: Does depression or anxiety run in the family?
  category: family
  frequency: 0.22
  ages: [6, 120]
  qualifiers: [depression, anxiety, suicide, panic disorder, OCD, mental illness]
  system: [psychiatric]

family-psychosis:
  name: Family history of psychosis or bipolar disorder
  ask: Has a relative had schizophrenia or bipolar disorder?
  category: family
  frequency: 0.03
  ages: [10, 120]
  qualifiers: [schizophrenia, psychosis, bipolar, manic depression]
  system: [psychiatric]

family-addiction:
  name: Family history of addiction
  ask: Has a parent or sibling had an alcohol or drug problem?
  category: family
  frequency: 0.1
  ages: [12, 120]
  qualifiers: [alcoholism, alcoholic, addiction, alcohol dependence]
  system: [psychiatric]

family-neurodevelopmental-disorder:
  name: Family history of autism or ADHD
  ask: Does a relative have autism, ADHD or a learning disability?
  category: family
  frequency: 0.07
  qualifiers: [autism, ADHD, learning disability, dyslexia, Tourette, tics]
  system: [psychiatric]

family-eye-disease:
  name: Family history of eye disease
  ask: Does glaucoma or another eye disease run in the family?
  category: family
  frequency: 0.09
  qualifiers: [
    glaucoma, macular degeneration, retinitis pigmentosa, retinal detachment, retinoblastoma, squint, blindness ]
  system: [eye]

family-hearing-loss:
  name: Family history of early deafness
  ask: Does early deafness run in the family?
  category: family
  frequency: 0.04
  qualifiers: [deafness, hearing loss, otosclerosis]
  system: [ent]

family-hair-loss:
  name: Family history of baldness
  ask: Does baldness run in the family?
  category: family
  frequency: 0.35
  ages: [14, 120]
  qualifiers: [baldness, bald, hair loss]
  system: [skin]

family-gynaecological-disease:
  name: Family history of gynaecological disease
  ask: Has your mother or a sister had endometriosis, fibroids or polycystic ovaries?
  category: family
  frequency: 0.1
  sex: female
  ages: [12, 60]
  qualifiers: [endometriosis, fibroids, PCOS, early menopause, pre-eclampsia]
  system: [reproductive]

family-genetic-disease:
  name: Family history of a genetic disorder
  ask: Does an inherited disorder run in the family?
  category: family
  frequency: 0.02
  synonyms: [runs in the family]
  qualifiers: [
    genetic disorder, cystic fibrosis, hereditary angioedema, porphyria, familial Mediterranean fever, hip dysplasia,
    similar condition, same condition, same disease, similar disease, same problem, similar problem, same disorder,
    inherited disease, hereditary disease, genetic disease, similar attacks, similar episodes ]
  system: [general]

consanguinity:
  name: Related parents
  ask: Are the parents blood relatives?
  category: family
  frequency: 0.01
  ages: [0, 30]
  synonyms: [consanguinity, consanguineous, parents are cousins]
  normal: [non-consanguineous]
  system: [general]

family-lung-disease:
  name: Family history of lung disease
  ask: Has a close relative had emphysema or scarring of the lungs?
  category: family
  frequency: 0.06
  qualifiers: [
    emphysema, COPD, lung disease, pulmonary fibrosis, bronchiectasis, lung problems, collapsed lung, home oxygen,
    needed oxygen, lung transplant, scarring of lungs, lung fibrosis ]
  system: [respiratory]
