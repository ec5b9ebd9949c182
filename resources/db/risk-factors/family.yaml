family-heart-disease:
  name: Family history of coronary disease
  ask: Did a parent or sibling have heart disease before 60?
  category: family
  qualifiers: [heart disease, heart attack, MI, myocardial infarction, IHD, CAD, coronary artery disease, angina, CABG]
  frequency: 0.15
  system: [cardiovascular]
family-sudden-death:
  name: Family history of sudden death
  ask: Has a relative died suddenly when young, or had an inherited heart condition?
  category: family
  qualifiers: [sudden death, died suddenly, sudden cardiac death, cardiac arrest, cardiomyopathy, HOCM, long QT, Brugada]
  frequency: 0.01
  system: [cardiovascular]
family-hypertension:
  name: Family history of hypertension
  ask: Does high blood pressure run in the family?
  category: family
  qualifiers: [hypertension, high blood pressure, HTN]
  frequency: 0.3
  ages: [10, 120]
  system: [cardiovascular]
family-high-cholesterol:
  name: Family history of high cholesterol
  ask: Does high cholesterol run in the family?
  category: family
  qualifiers: [high cholesterol, hypercholesterolaemia, hyperlipidaemia]
  frequency: 0.12
  system: [cardiovascular]
family-stroke:
  name: Family history of stroke
  ask: Has a parent or sibling had a stroke?
  category: family
  qualifiers: [stroke, TIA, CVA]
  frequency: 0.12
  ages: [16, 120]
  system: [neurological]
family-aneurysm:
  name: Family history of aneurysm
  ask: Has a relative had an aneurysm or aortic dissection?
  category: family
  qualifiers: [aneurysm, AAA, aortic dissection, subarachnoid haemorrhage, brain haemorrhage, Marfan]
  frequency: 0.02
  system: [cardiovascular]
family-thrombosis:
  name: Family history of venous thrombosis
  ask: Has a relative had a clot in a leg or lung?
  category: family
  qualifiers: [DVT, deep vein thrombosis, pulmonary embolism, blood clots, thrombophilia, factor V Leiden]
  frequency: 0.05
  system: [blood]
family-bleeding-disorder:
  name: Family history of a bleeding disorder
  ask: Does a bleeding disorder run in the family?
  category: family
  qualifiers: [haemophilia, von Willebrand, bleeding disorder, bleeds easily, easy bruising, nosebleeds]
  frequency: 0.006
  system: [blood]
family-anaemia:
  name: Family history of inherited anaemia
  ask: Does an inherited anaemia run in the family?
  category: family
  qualifiers: [sickle cell, thalassaemia, spherocytosis, G6PD, anaemia, splenectomy]
  frequency: 0.015
  system: [blood]
family-diabetes:
  name: Family history of diabetes
  ask: Does a parent or sibling have diabetes?
  category: family
  qualifiers: [diabetes, diabetic, T2DM, T1DM, DM, type 2 diabetes, type 1 diabetes]
  frequency: 0.22
  system: [endocrine]
family-thyroid-disease:
  name: Family history of thyroid disease
  ask: Does thyroid disease run in the family?
  category: family
  qualifiers: [thyroid disease, hypothyroidism, hyperthyroidism, Graves, Hashimoto's, goitre]
  frequency: 0.09
  system: [endocrine]
family-endocrine-tumour:
  name: Family history of endocrine tumours
  ask: Has a relative had a thyroid, parathyroid or adrenal tumour?
  category: family
  qualifiers: [thyroid cancer, phaeochromocytoma, multiple endocrine neoplasia, hyperparathyroidism, pituitary tumour, von Hippel-Lindau]
  frequency: 0.004
  system: [endocrine]
family-autoimmune-disease:
  name: Family history of autoimmune disease
  ask: Does autoimmune disease run in the family?
  category: family
  qualifiers: [autoimmune disease, lupus, SLE, rheumatoid arthritis, vitiligo, pernicious anaemia, Sjogren's, alopecia areata, Addison's]
  frequency: 0.1
  system: [general]
family-atopy:
  name: Family history of atopy
  ask: Do asthma, eczema or hay fever run in the family?
  category: family
  qualifiers: [asthma, eczema, hay fever, atopy, allergies, allergic rhinitis, atopic dermatitis]
  frequency: 0.35
  system: [respiratory, skin]
family-psoriasis:
  name: Family history of psoriasis
  ask: Does psoriasis run in the family?
  category: family
  qualifiers: [psoriasis, psoriatic arthritis]
  frequency: 0.06
  system: [skin]
family-spondyloarthritis:
  name: Family history of spondyloarthritis
  ask: Does a relative have ankylosing spondylitis?
  category: family
  qualifiers: [ankylosing spondylitis, spondyloarthritis, HLA-B27]
  frequency: 0.01
  system: [musculoskeletal]
family-gout:
  name: Family history of gout
  ask: Does gout run in the family?
  category: family
  qualifiers: [gout]
  frequency: 0.06
  ages: [16, 120]
  system: [musculoskeletal]
family-osteoporosis:
  name: Family history of osteoporosis
  ask: Did a parent have osteoporosis or break a hip?
  category: family
  qualifiers: [osteoporosis, hip fracture]
  frequency: 0.1
  ages: [30, 120]
  system: [musculoskeletal]
family-osteoarthritis:
  name: Family history of osteoarthritis
  ask: Does osteoarthritis run in the family?
  category: family
  qualifiers: [osteoarthritis, arthritis, joint replacement]
  frequency: 0.2
  ages: [30, 120]
  system: [musculoskeletal]
family-cancer:
  name: Family history of cancer
  ask: Has a parent, sibling or child had cancer?
  category: family
  qualifiers: [cancer, malignancy, lung cancer, lymphoma, leukaemia, kidney cancer, testicular cancer]
  frequency: 0.3
  system: [general]
family-bowel-cancer:
  name: Family history of bowel cancer
  ask: Has a close relative had bowel cancer or polyps?
  category: family
  parent: family-cancer
  qualifiers: [bowel cancer, colon cancer, colorectal cancer, rectal cancer, Lynch syndrome, polyposis, HNPCC, endometrial cancer]
  frequency: 0.06
  ages: [10, 120]
  system: [digestive]
family-breast-cancer:
  name: Family history of breast cancer
  ask: Has a close relative had breast cancer?
  category: family
  parent: family-cancer
  qualifiers: [breast cancer, breast carcinoma, BRCA, BRCA1, BRCA2]
  frequency: 0.08
  ages: [16, 120]
  system: [reproductive]
family-ovarian-cancer:
  name: Family history of ovarian cancer
  ask: Has a close relative had ovarian cancer?
  category: family
  parent: family-cancer
  qualifiers: [ovarian cancer, ovarian carcinoma]
  frequency: 0.015
  ages: [16, 120]
  system: [reproductive]
family-prostate-cancer:
  name: Family history of prostate cancer
  ask: Has your father or a brother had prostate cancer?
  category: family
  parent: family-cancer
  qualifiers: [prostate cancer]
  frequency: 0.07
  sex: male
  ages: [30, 120]
  system: [urinary]
family-upper-gi-cancer:
  name: Family history of stomach or pancreatic cancer
  ask: Has a close relative had stomach or pancreatic cancer?
  category: family
  parent: family-cancer
  qualifiers: [stomach cancer, gastric cancer, pancreatic cancer, oesophageal cancer]
  frequency: 0.025
  ages: [18, 120]
  system: [digestive]
family-melanoma:
  name: Family history of melanoma
  ask: Has a close relative had melanoma?
  category: family
  parent: family-cancer
  qualifiers: [melanoma, skin cancer]
  frequency: 0.025
  ages: [10, 120]
  system: [skin]
family-inflammatory-bowel-disease:
  name: Family history of inflammatory bowel disease
  ask: Does a relative have Crohn's disease or colitis?
  category: family
  qualifiers: [Crohn's, ulcerative colitis, colitis, IBD, inflammatory bowel disease]
  frequency: 0.025
  system: [digestive]
family-coeliac-disease:
  name: Family history of coeliac disease
  ask: Does a relative have coeliac disease?
  category: family
  qualifiers: [coeliac, coeliac disease, gluten intolerance]
  frequency: 0.02
  system: [digestive]
family-liver-disease:
  name: Family history of liver disease
  ask: Does liver disease run in the family?
  category: family
  qualifiers: [liver disease, haemochromatosis, Wilson's disease, cirrhosis, Gilbert's, alpha-1 antitrypsin]
  frequency: 0.02
  system: [digestive]
family-gallstones:
  name: Family history of gallstones
  ask: Do gallstones run in the family?
  category: family
  qualifiers: [gallstones, cholecystectomy]
  frequency: 0.1
  ages: [14, 120]
  system: [digestive]
family-kidney-disease:
  name: Family history of kidney disease
  ask: Does kidney disease run in the family?
  category: family
  qualifiers: [kidney disease, polycystic kidneys, renal failure, kidney failure, dialysis, Alport, kidney transplant]
  frequency: 0.03
  system: [urinary]
family-kidney-stones:
  name: Family history of kidney stones
  ask: Do kidney stones run in the family?
  category: family
  qualifiers: [kidney stones, renal calculi, nephrolithiasis]
  frequency: 0.07
  system: [urinary]
family-migraine:
  name: Family history of migraine
  ask: Does migraine run in the family?
  category: family
  qualifiers: [migraine, similar headaches]
  frequency: 0.2
  ages: [3, 120]
  system: [neurological]
family-epilepsy:
  name: Family history of seizures
  ask: Do seizures run in the family?
  category: family
  qualifiers: [epilepsy, seizures, febrile convulsions]
  frequency: 0.04
  system: [neurological]
family-dementia:
  name: Family history of dementia
  ask: Did a parent or sibling have dementia?
  category: family
  qualifiers: [dementia, Alzheimer's]
  frequency: 0.15
  ages: [35, 120]
  system: [neurological]
family-tremor:
  name: Family history of tremor
  ask: Does tremor or Parkinson's disease run in the family?
  category: family
  qualifiers: [tremor, shaky hands, Parkinson's]
  frequency: 0.04
  ages: [12, 120]
  system: [neurological]
family-neurological-disease:
  name: Family history of nerve or muscle disease
  ask: Does a nerve or muscle disease run in the family?
  category: family
  qualifiers: [Huntington's, chorea, muscular dystrophy, motor neurone disease, multiple sclerosis, Charcot-Marie-Tooth, ataxia, neurofibromatosis, restless legs, narcolepsy]
  frequency: 0.015
  system: [neurological]
family-mood-disorder:
  name: Family history of depression or anxiety
  ask: Does depression or anxiety run in the family?
  category: family
  qualifiers: [depression, anxiety, suicide, panic disorder, OCD, mental illness]
  frequency: 0.22
  ages: [6, 120]
  system: [psychiatric]
family-psychosis:
  name: Family history of psychosis or bipolar disorder
  ask: Has a relative had schizophrenia or bipolar disorder?
  category: family
  qualifiers: [schizophrenia, psychosis, bipolar, manic depression]
  frequency: 0.03
  ages: [10, 120]
  system: [psychiatric]
family-addiction:
  name: Family history of addiction
  ask: Has a parent or sibling had an alcohol or drug problem?
  category: family
  qualifiers: [alcoholism, alcoholic, addiction, alcohol dependence]
  frequency: 0.1
  ages: [12, 120]
  system: [psychiatric]
family-neurodevelopmental-disorder:
  name: Family history of autism or ADHD
  ask: Does a relative have autism, ADHD or a learning disability?
  category: family
  qualifiers: [autism, ADHD, learning disability, dyslexia, Tourette, tics]
  frequency: 0.07
  system: [psychiatric]
family-eye-disease:
  name: Family history of eye disease
  ask: Does glaucoma or another eye disease run in the family?
  category: family
  qualifiers: [glaucoma, macular degeneration, retinitis pigmentosa, retinal detachment, retinoblastoma, squint, blindness]
  frequency: 0.09
  system: [eye]
family-hearing-loss:
  name: Family history of early deafness
  ask: Does early deafness run in the family?
  category: family
  qualifiers: [deafness, hearing loss, otosclerosis]
  frequency: 0.04
  system: [ent]
family-hair-loss:
  name: Family history of baldness
  ask: Does baldness run in the family?
  category: family
  qualifiers: [baldness, bald, hair loss]
  frequency: 0.35
  ages: [14, 120]
  system: [skin]
family-gynaecological-disease:
  name: Family history of gynaecological disease
  ask: Has your mother or a sister had endometriosis, fibroids or polycystic ovaries?
  category: family
  qualifiers: [endometriosis, fibroids, PCOS, early menopause, pre-eclampsia]
  frequency: 0.1
  sex: female
  ages: [12, 60]
  system: [reproductive]
family-genetic-disease:
  name: Family history of a genetic disorder
  ask: Does an inherited disorder run in the family?
  category: family
  synonyms: [runs in the family]
  qualifiers: [genetic disorder, cystic fibrosis, hereditary angioedema, porphyria, familial Mediterranean fever, hip dysplasia, similar condition]
  frequency: 0.02
  system: [general]
consanguinity:
  name: Related parents
  ask: Are the parents blood relatives?
  category: family
  synonyms: [consanguinity, consanguineous, parents are cousins]
  normal: [non-consanguineous]
  frequency: 0.01
  ages: [0, 30]
  system: [general]
