diabetes:
  name: Diabetes
  ask: Do you have diabetes?
  category: condition
  frequency: 0.08
  synonyms: [
    diabetic, diabetes mellitus, DM, poorly controlled diabetes, uncontrolled diabetes, poorly controlled diabetic,
    sugar diabetes, oral hypoglycaemics, sugar disease, tablets for sugar, pills for sugar ]
  normal: [non-diabetic]
  system: [endocrine]

known-type-1-diabetes:
  name: Type 1 diabetes
  ask: Do you have type 1 diabetes?
  category: condition
  parent: diabetes
  frequency: 0.006
  synonyms: [
    T1DM, T1D, IDDM, DM1, type I diabetes, type 1 diabetic, insulin-dependent diabetes, DM type 1,
    diabetes mellitus type 1, juvenile diabetes, T1 diabetic ]
  system: [endocrine]

known-type-2-diabetes:
  name: Type 2 diabetes
  ask: Do you have type 2 diabetes?
  category: condition
  parent: diabetes
  frequency: 0.07
  ages: [10, 120]
  synonyms: [
    T2DM, T2D, NIDDM, DM2, type II diabetes, type 2 diabetic, diet-controlled diabetes, DM type 2,
    diabetes mellitus type 2, DM II, DM type II ]
  system: [endocrine]

known-prediabetes:
  name: Prediabetes
  ask: Have you been told that you have prediabetes?
  category: condition
  frequency: 0.07
  ages: [12, 120]
  synonyms: [
    pre-diabetes, impaired glucose tolerance, metabolic syndrome, insulin resistance, gestational diabetes, GDM,
    gestational diabetes previously, history of gestational diabetes, sugar problems in pregnancy, borderline diabetes,
    borderline sugar, diabetes during pregnancy ]
  system: [endocrine]
  qualifiers: [raised blood sugar]

overweight:
  name: Overweight
  ask: Is the patient overweight?
  category: condition
  frequency: 0.55
  ages: [2, 120]
  synonyms: [heavy build, raised BMI, heavier than classmates, heavy for his age]
  normal: [normal BMI, slim, healthy weight]
  measure: { of: bmi, above: 25 }
  system: [endocrine]

obesity:
  name: Obesity
  ask: Is the patient obese?
  category: condition
  parent: overweight
  frequency: 0.25
  ages: [2, 120]
  synonyms: [obese, morbidly obese, very overweight, carrying extra weight]
  measure: { of: bmi, above: 30 }
  system: [endocrine]

hypertension:
  name: Known hypertension
  ask: Have you been diagnosed with high blood pressure?
  category: condition
  frequency: 0.22
  ages: [16, 120]
  synonyms: [
    hypertension, HTN, known hypertensive, history of high blood pressure, treated for high blood pressure,
    hypertensive, antihypertensives, anti-hypertensive, blood pressure medication, blood pressure tablets,
    blood pressure pills, poorly controlled blood pressure, uncontrolled blood pressure,
    diagnosed with high blood pressure, suffers from high blood pressure, long-standing high blood pressure,
    pressure pills, pressure tablets, pill for pressure, BP meds ]
  system: [cardiovascular]
  qualifiers: [high blood pressure]

high-cholesterol:
  name: Known high cholesterol
  ask: Have you been told that your cholesterol is high?
  category: condition
  frequency: 0.2
  ages: [16, 120]
  synonyms: [
    hypercholesterolaemia, hyperlipidaemia, dyslipidaemia, HLD, lipid disorder, cholesterol problem,
    history of high cholesterol, cholesterol medication, cholesterol tablets, has high cholesterol, raised cholesterol,
    high fats in blood, high lipids, high blood lipids ]
  system: [cardiovascular]
  qualifiers: [high cholesterol, high lipids, high triglycerides]

known-ischaemic-heart-disease:
  name: Ischaemic heart disease
  ask: Have you had angina or a heart attack?
  category: condition
  frequency: 0.06
  ages: [25, 120]
  synonyms: [
    IHD, CAD, coronary artery disease, coronary heart disease, known angina, stable angina, previous MI,
    myocardial infarction, heart attack, STEMI, NSTEMI, stent, PCI, angioplasty, CABG, coronary bypass, MI, old MI,
    angina, angina pectoris, heart disease, coronary disease, cardiovascular disease, atherosclerosis, heart bypass,
    acute coronary syndrome, heart problems, blocked heart arteries ]
  system: [cardiovascular]
  qualifiers: [cardiac disease, heart condition, blocked arteries]

recent-heart-attack:
  name: Recent heart attack
  ask: Have you had a heart attack in the last two months?
  category: condition
  parent: known-ischaemic-heart-disease
  frequency: 0.001
  ages: [25, 120]
  synonyms: [recent MI, recent myocardial infarction, post-MI, heart attack weeks ago, myocardial infarction weeks ago]
  system: [cardiovascular]

known-heart-failure:
  name: Known heart failure
  ask: Do you have heart failure or a weak heart muscle?
  category: condition
  frequency: 0.02
  ages: [16, 120]
  synonyms: [
    heart failure, CCF, CHF, cardiac failure, HFrEF, HFpEF, LVSD, cardiomyopathy, weak heart muscle, weak heart pump ]
  system: [cardiovascular]
  qualifiers: [weak heart, enlarged heart]

known-atrial-fibrillation:
  name: Known atrial fibrillation
  ask: Have you been diagnosed with atrial fibrillation?
  category: condition
  frequency: 0.035
  ages: [25, 120]
  synonyms: [
    known AF, history of AF, history of atrial fibrillation, paroxysmal AF, paroxysmal atrial fibrillation, PAF,
    chronic atrial fibrillation, AF, atrial fibrillation, AFib, a-fib, history of irregular heart rhythm,
    history of irregular heartbeat, A fib, history of irregular heart beat, known irregular heart beat,
    known irregular pulse, known irregular heartbeat, known uneven heart beat, blood thinner for irregular heart beat,
    known irregular heart rhythm, anticoagulant for irregular pulse ]
  system: [cardiovascular]
  qualifiers: [arrhythmia, irregular heartbeat, irregular heart rhythm, irregular heart beat, irregular pulse]

known-valve-disease:
  name: Heart valve disease
  ask: Do you have a heart valve problem?
  category: condition
  frequency: 0.015
  synonyms: [
    valvular heart disease, aortic stenosis, mitral stenosis, mitral regurgitation, aortic regurgitation,
    mitral valve prolapse, bicuspid aortic valve, valve disease, leaky valve, heart valve problem, floppy valve,
    valvular disease, valve with two leaflets, two-leaflet valve, narrow heart valve, narrowed valve, tight heart valve,
    abnormal heart valve, leaking heart valve, damaged heart valve, calcified valve ]
  system: [cardiovascular]
  qualifiers: [heart murmur, murmur]

known-rheumatic-fever:
  name: Previous rheumatic fever
  ask: Have you had rheumatic fever?
  category: condition
  frequency: 0.002
  ages: [5, 120]
  synonyms: [
    rheumatic fever, rheumatic heart disease, monthly penicillin injections, rheumatic fever as child,
    joint fever as a child ]
  system: [cardiovascular]

known-congenital-heart-disease:
  name: Congenital heart disease
  ask: Was there a heart defect at birth?
  category: condition
  frequency: 0.005
  synonyms: [hole in the heart, VSD, septal defect, tetralogy of Fallot, coarctation, patent foramen ovale]
  system: [cardiovascular]
  qualifiers: [heart defect]

known-peripheral-arterial-disease:
  name: Peripheral arterial disease
  ask: Do you have narrowed arteries in the legs?
  category: condition
  frequency: 0.02
  ages: [35, 120]
  synonyms: [PVD, peripheral vascular disease, peripheral artery disease, arteriopath, PAD]
  system: [cardiovascular]
  qualifiers: [claudication, poor circulation]

known-aortic-aneurysm:
  name: Known aortic aneurysm
  ask: Have you been told that you have an aortic aneurysm?
  category: condition
  frequency: 0.006
  ages: [40, 120]
  synonyms: [known AAA, AAA repair, aneurysm repair]
  system: [cardiovascular]
  qualifiers: [aortic aneurysm, AAA]

known-stroke:
  name: Previous stroke or TIA
  ask: Have you had a stroke or mini-stroke?
  category: condition
  frequency: 0.025
  ages: [18, 120]
  synonyms: [
    previous stroke, history of stroke, had a stroke, TIA, mini-stroke, transient ischaemic attack, previous CVA,
    cerebrovascular accident, cerebrovascular disease, stroke, CVA, ischaemic stroke, brain infarct,
    cerebral infarction ]
  system: [neurological, cardiovascular]

known-venous-thromboembolism:
  name: Previous venous thrombosis
  ask: Have you had a clot in a leg or lung?
  category: condition
  frequency: 0.02
  ages: [14, 120]
  synonyms: [
    previous DVT, history of DVT, previous PE, previous pulmonary embolism, previous deep vein thrombosis,
    history of deep vein thrombosis, VTE, previous blood clot, leg clot, clot in leg previously, DVT,
    deep vein thrombosis, deep venous thrombosis, pulmonary embolism, venous thrombosis, blood clot in leg,
    blood clot in lung, lung clot ]
  system: [cardiovascular]
  qualifiers: [blood clots, thrombosis, PE]

known-thrombophilia:
  name: Thrombophilia
  ask: Do you have a condition that makes the blood clot too easily?
  category: condition
  frequency: 0.005
  synonyms: [
    factor V Leiden, antiphospholipid syndrome, protein C deficiency, protein S deficiency, antithrombin deficiency,
    hypercoagulable, clotting disorder, hypercoagulability ]
  system: [blood]

known-bleeding-disorder:
  name: Known bleeding disorder
  ask: Do you have a bleeding disorder?
  category: condition
  frequency: 0.003
  synonyms: [
    haemophilia, von Willebrand disease, ITP, clotting factor deficiency, long nose bleeds as a child,
    bleeds easily since childhood ]
  system: [blood]
  qualifiers: [bleeding disorder]

known-sickle-cell:
  name: Sickle cell disease
  ask: Do you have sickle cell disease?
  category: condition
  frequency: 0.0005
  synonyms: [sickle cell, sickle cell anaemia, HbSS, sickler, sickle cell disease]
  system: [blood]

known-haemolytic-disorder:
  name: Inherited red cell disorder
  ask: Do you have thalassaemia or another inherited anaemia?
  category: condition
  frequency: 0.003
  synonyms: [thalassaemia, spherocytosis, G6PD deficiency]
  system: [blood]
  qualifiers: [haemolytic anaemia]

known-anaemia:
  name: Previous anaemia
  ask: Have you been treated for anaemia before?
  category: condition
  frequency: 0.05
  synonyms: [
    known anaemia, previous iron deficiency, history of anaemia, iron deficiency anaemia, chronic anaemia,
    diagnosed with anaemia ]
  system: [blood]
  qualifiers: [anaemia, iron deficiency]

atopy:
  name: Atopy
  ask: Do you have eczema, asthma or hay fever?
  category: condition
  frequency: 0.3
  synonyms: [atopic, history of allergies, atopy, multiple allergies, allergic tendency, environmental allergies]
  system: [skin, respiratory]
  qualifiers: [allergies]

known-asthma:
  name: Known asthma
  ask: Do you have asthma?
  category: condition
  frequency: 0.11
  ages: [1, 120]
  synonyms: [asthma, asthmatic, reactive airway disease]
  system: [respiratory]

known-eczema:
  name: Known eczema
  ask: Have you had eczema?
  category: condition
  parent: atopy
  frequency: 0.12
  synonyms: [history of eczema, childhood eczema, eczema, atopic dermatitis]
  system: [skin]

known-hay-fever:
  name: Hay fever
  ask: Do you get hay fever?
  category: condition
  parent: atopy
  frequency: 0.17
  ages: [2, 120]
  synonyms: [
    hayfever, allergic rhinitis, seasonal allergies, pollen allergy, dust mite allergy, allergic to pollen,
    allergic to dust, allergic to cats, allergic conjunctivitis, nasal allergies ]
  system: [ent]

known-allergy:
  name: Known food or sting allergy
  ask: Are you allergic to any food, or to stings or latex?
  category: condition
  frequency: 0.04
  synonyms: [
    food allergy, nut allergy, peanut allergy, egg allergy, shellfish allergy, milk allergy, latex allergy,
    previous anaphylaxis, EpiPen, allergic to peanuts, allergic to nuts, allergic to shellfish, allergic to eggs,
    allergic to bees, allergic to seafood ]
  system: [general]

known-copd:
  name: Known COPD
  ask: Do you have COPD?
  category: condition
  frequency: 0.04
  ages: [35, 120]
  synonyms: [
    COPD, emphysema, chronic bronchitis, chronic obstructive pulmonary disease, COAD, chronic lung disease,
    chronic obstructive lung disease, home oxygen, smoker's lung, COPD rescue pack ]
  system: [respiratory]

known-bronchiectasis:
  name: Known bronchiectasis
  ask: Do you have bronchiectasis?
  category: condition
  frequency: 0.005
  synonyms: [bronchiectasis]
  system: [respiratory]

known-cystic-fibrosis:
  name: Known cystic fibrosis
  ask: Do you have cystic fibrosis?
  category: condition
  frequency: 0.0002
  synonyms: [cystic fibrosis]
  system: [respiratory]

known-lung-fibrosis:
  name: Known lung fibrosis
  ask: Do you have scarring of the lungs?
  category: condition
  frequency: 0.002
  ages: [25, 120]
  synonyms: [pulmonary fibrosis, interstitial lung disease, ILD, IPF]
  system: [respiratory]

known-sarcoidosis:
  name: Known sarcoidosis
  ask: Have you had sarcoidosis?
  category: condition
  frequency: 0.001
  ages: [16, 120]
  synonyms: [sarcoidosis, sarcoid]
  system: [respiratory]

known-tuberculosis:
  name: Previous tuberculosis
  ask: Have you had tuberculosis?
  category: condition
  frequency: 0.005
  synonyms: [
    previous TB, history of TB, history of tuberculosis, latent TB, treated for tuberculosis, tuberculosis, TB, old TB,
    pulmonary TB ]
  system: [respiratory]

known-pneumothorax:
  name: Previous pneumothorax
  ask: Have you had a collapsed lung before?
  category: condition
  frequency: 0.002
  ages: [12, 120]
  synonyms: [
    previous collapsed lung, history of pneumothorax, previous chest drain, lung collapsed before,
    chest tube years ago ]
  system: [respiratory]
  qualifiers: [pneumothorax, collapsed lung]

known-sleep-apnoea:
  name: Known sleep apnoea
  ask: Have you been diagnosed with sleep apnoea?
  category: condition
  frequency: 0.015
  synonyms: [obstructive sleep apnoea, OSA, CPAP, sleep apnoea]
  system: [respiratory]

recent-respiratory-infection:
  name: Recent respiratory infection
  ask: Have you had a cold or flu in the last few weeks?
  category: condition
  frequency: 0.12
  synonyms: [
    recent cold, recent URTI, recent URI, recent flu, recent viral illness, recent viral infection,
    preceding viral illness, following a cold, cold last week, cold weeks ago, upper respiratory tract infection,
    upper respiratory infection, respiratory infection weeks ago, viral illness weeks ago, flu-like illness weeks ago,
    recent chest infection, post-viral, head cold last week, recent head cold, recovering from cold, cold days ago,
    flu weeks ago, recovered from flu, recent respiratory illness, cold symptoms last week, after flu,
    after viral illness, after viral infection, after respiratory infection, after head cold, caught a cold,
    began as a cold, after chest infection, preceding viral infection, viral prodrome, had a cold,
    recent flu-like illness, since URTI, URTI last week, after URTI, since cold, URTI days ago, URTI weeks ago,
    post URTI, respiratory infection, respiratory tract infection, had flu, since flu, URTI ago, since a virus,
    after a virus, viral illness ago, viral infection ago, viral infection last week, viral infection last month,
    viral infection weeks before, viral illness last month, viral illness earlier, flu last week, flu last month,
    flu days ago, cold last month, flu-like symptoms weeks ago, flu-like symptoms last week, flu-like illness days ago,
    flu-like illness last week, common cold ago, recent common cold, preceded by cold, preceded by flu,
    preceded by viral illness, preceded by flu-like illness, history of URTI, history of flu-like illness,
    history of common cold, URTI, URI, upper airway infection, recovered from viral infection, getting over a cold,
    cold symptoms weeks ago, recent influenza, after influenza, recent cold symptoms, recent flu-like symptoms,
    since a viral illness, since viral infection, since a flu-like illness, full of cold last week ]
  system: [respiratory, ent]
  normal: [no recent infection, no recent illness, no recent infections or illness, no preceding illness]

recent-covid:
  name: Recent COVID-19
  ask: Have you had COVID-19 in the last few months?
  category: condition
  parent: recent-respiratory-infection
  frequency: 0.02
  synonyms: [
    recent COVID, had COVID, after COVID, since COVID, since coronavirus, after coronavirus, had coronavirus,
    covid months ago, coronavirus months ago, history of COVID, COVID infection weeks ago, recovered from COVID,
    previous COVID infection, history of COVID-19 ]
  system: [respiratory]

recent-throat-infection:
  name: Recent throat infection
  ask: Did you have a throat infection one to four weeks ago?
  category: condition
  parent: recent-respiratory-infection
  frequency: 0.025
  synonyms: [
    recent tonsillitis, recent strep throat, recent pharyngitis, streptococcal infection, sore throat weeks ago,
    pharyngitis weeks ago, tonsillitis weeks ago, sore throat last month, strep throat, after sore throat,
    recent sore throat, preceding sore throat, sore throat weeks earlier, throat infection weeks ago,
    recent throat infection, untreated sore throat, untreated pharyngitis, throat infection last month,
    preceded by sore throat, streptococcal pharyngitis, after throat infection, tonsillitis last month,
    after tonsillitis ]
  system: [ent]
  normal: [no recent infection, no recent illness, no preceding illness]

recent-gastroenteritis:
  name: Recent gastroenteritis
  ask: Did you have a stomach bug in the last few weeks?
  category: condition
  frequency: 0.025
  synonyms: [
    recent stomach bug, recent food poisoning, recent diarrhoeal illness, diarrhoeal illness weeks ago,
    gastroenteritis weeks ago, after gastroenteritis, recent Campylobacter, bout of food poisoning,
    after food poisoning, diarrhoea weeks ago, stomach bug weeks ago, recent gastrointestinal infection,
    recent GI infection, gastroenteritis last month, stomach flu weeks ago, recent stomach flu, diarrhoea last month,
    preceded by gastroenteritis, history of gastroenteritis, food poisoning weeks ago, gastrointestinal infection ago,
    gastroenteritis last week, after stomach flu, after stomach bug, since a stomach bug, after a stomach bug,
    since a tummy bug, during a stomach bug ]
  system: [digestive]
  normal: [no recent infection, no recent illness, no preceding illness]

recent-skin-infection:
  name: Recent skin infection
  ask: Have you had a skin infection in the last few weeks?
  category: condition
  frequency: 0.015
  synonyms: [recent impetigo, recent cellulitis, impetigo weeks ago, skin infection weeks ago]
  system: [skin]

known-cellulitis:
  name: Previous cellulitis
  ask: Have you had cellulitis before?
  category: condition
  frequency: 0.02
  synonyms: [recurrent cellulitis, history of cellulitis]
  system: [skin]
  qualifiers: [cellulitis]

known-ear-disease:
  name: Previous ear disease
  ask: Have you had repeated ear infections or ear surgery?
  category: condition
  frequency: 0.05
  synonyms: [
    recurrent otitis media, recurrent ear infections, recent ear infection, recent otitis media, glue ear, grommets,
    tympanostomy tubes, ear surgery, several ear infections, many ear infections, frequent ear infections,
    ear infection weeks ago, repeated ear infections, ear tubes, chronic ear infections, previous ear infections,
    chronic otitis media, multiple ear infections, repeated otitis media, ear infections this year ]
  system: [ent]
  qualifiers: [otitis media, ear infections]

known-sinus-disease:
  name: Previous sinus disease
  ask: Have you had sinusitis or nasal polyps?
  category: condition
  frequency: 0.05
  ages: [5, 120]
  synonyms: [
    chronic sinusitis, recurrent sinusitis, recent sinusitis, history of nasal polyps, sinus surgery, sinus infections,
    rhinosinusitis, history of sinusitis, frequent sinusitis, repeated sinusitis ]
  system: [ent]
  qualifiers: [nasal polyps, sinusitis]

known-reflux:
  name: Known reflux disease
  ask: Have you been diagnosed with reflux or a hiatus hernia?
  category: condition
  frequency: 0.12
  synonyms: [
    GORD, GERD, gastro-oesophageal reflux disease, hiatus hernia, hiatal hernia, oesophagitis, reflux disease,
    history of reflux, history of acid reflux, history of heartburn, gastroesophageal reflux,
    history of gastroesophageal reflux, years of Gaviscon, lives on Gaviscon, lives on Rennies ]
  system: [digestive]
  qualifiers: [reflux, acid reflux, heartburn]

known-barretts:
  name: Barrett's oesophagus
  ask: Do you have Barrett's oesophagus?
  category: condition
  parent: known-reflux
  frequency: 0.006
  ages: [25, 120]
  synonyms: [Barrett's]
  system: [digestive]

known-peptic-ulcer:
  name: Previous peptic ulcer
  ask: Have you had a stomach ulcer or Helicobacter infection?
  category: condition
  frequency: 0.03
  ages: [12, 120]
  synonyms: [
    peptic ulcer disease, PUD, duodenal ulcer, gastric ulcer, previous H pylori, history of gastritis,
    history of ulcers, previous ulcers stomach, peptic ulcer, stomach ulcer, gastritis, H pylori infection,
    had three ulcers, had two ulcers, repeated stomach ulcers ]
  system: [digestive]

known-gallstones:
  name: Known gallstones
  ask: Have you been told that you have gallstones?
  category: condition
  frequency: 0.04
  ages: [14, 120]
  synonyms: [
    history of gallstones, history of cholelithiasis, previous biliary colic, previous cholecystitis, gallstones,
    cholelithiasis, gall stones, biliary colic, gallbladder disease ]
  system: [digestive]

known-pancreatitis:
  name: Previous pancreatitis
  ask: Have you had pancreatitis?
  category: condition
  frequency: 0.005
  ages: [10, 120]
  synonyms: [
    history of pancreatitis, chronic pancreatitis, recurrent pancreatitis, pancreatitis, inflamed pancreas,
    inflammation of the pancreas, attack of the pancreas ]
  system: [digestive]

known-liver-disease:
  name: Chronic liver disease
  ask: Do you have liver disease?
  category: condition
  frequency: 0.03
  synonyms: [
    liver disease, NAFLD, MASLD, NASH, known fatty liver, primary biliary cholangitis, sclerosing cholangitis,
    haemochromatosis, ALD, ARLD, hepatitis, liver failure, liver problems ]
  system: [digestive]
  qualifiers: [fatty liver]

known-cirrhosis:
  name: Known cirrhosis
  ask: Do you have cirrhosis?
  category: condition
  parent: known-liver-disease
  frequency: 0.003
  ages: [16, 120]
  synonyms: [cirrhosis, cirrhotic, oesophageal varices, portal hypertension, liver cirrhosis]
  system: [digestive]

known-viral-hepatitis:
  name: Chronic viral hepatitis
  ask: Do you have hepatitis B or C?
  category: condition
  parent: known-liver-disease
  frequency: 0.005
  synonyms: [
    chronic hepatitis B, chronic hepatitis C, known hepatitis C, history of hepatitis, HCV infection, HBV infection,
    hepatitis C, hepatitis B, hep C, hep B, HCV, HBV, viral hepatitis ]
  system: [digestive]

known-inflammatory-bowel-disease:
  name: Inflammatory bowel disease
  ask: Do you have Crohn's disease or ulcerative colitis?
  category: condition
  frequency: 0.009
  ages: [4, 120]
  synonyms: [IBD, Crohn's, Crohn disease, ulcerative colitis, UC, history of IBD]
  system: [digestive]

known-irritable-bowel:
  name: Irritable bowel syndrome
  ask: Have you been diagnosed with irritable bowel syndrome?
  category: condition
  frequency: 0.08
  ages: [8, 120]
  synonyms: [IBS, irritable bowel]
  system: [digestive]
  qualifiers: [spastic colon]

known-coeliac-disease:
  name: Known coeliac disease
  ask: Do you have coeliac disease?
  category: condition
  frequency: 0.005
  ages: [1, 120]
  synonyms: [coeliac, celiac sprue]
  system: [digestive]

known-diverticular-disease:
  name: Diverticular disease
  ask: Do you have diverticular disease?
  category: condition
  frequency: 0.05
  ages: [30, 120]
  synonyms: [diverticulosis, previous diverticulitis, diverticulitis, diverticula]
  system: [digestive]

known-bowel-polyps:
  name: Previous bowel polyps
  ask: Have you had bowel polyps?
  category: condition
  frequency: 0.03
  ages: [16, 120]
  synonyms: [colonic polyps, colon polyps, adenomatous polyps]
  system: [digestive]
  qualifiers: [polyps, polypectomy]

known-hernia:
  name: Known hernia
  ask: Have you had a hernia before?
  category: condition
  frequency: 0.04
  synonyms: [previous hernia, hernia repair]
  system: [digestive]
  qualifiers: [hernia]

known-haemorrhoids:
  name: Previous haemorrhoids
  ask: Have you had piles before?
  category: condition
  frequency: 0.08
  ages: [16, 120]
  synonyms: [history of haemorrhoids, known piles, history of piles]
  system: [digestive]
  qualifiers: [haemorrhoids, piles]

known-kidney-disease:
  name: Chronic kidney disease
  ask: Do you have kidney disease?
  category: condition
  frequency: 0.05
  synonyms: [
    CKD, kidney disease, renal disease, chronic renal failure, chronic renal insufficiency, diabetic nephropathy,
    nephrotic syndrome, renal failure, kidney failure, kidney problems, glomerulonephritis, nephropathy, weak kidneys,
    poor kidney function ]
  system: [urinary]

known-polycystic-kidneys:
  name: Polycystic kidney disease
  ask: Do you have polycystic kidneys?
  category: condition
  parent: known-kidney-disease
  frequency: 0.001
  synonyms: [ADPKD, PKD, has polycystic kidneys]
  system: [urinary]

known-kidney-stones:
  name: Previous kidney stones
  ask: Have you had kidney stones?
  category: condition
  frequency: 0.04
  ages: [10, 120]
  synonyms: [
    history of kidney stones, recurrent kidney stones, previous renal colic, nephrolithiasis, history of renal calculi,
    two kidney stones, passed kidney stone, had kidney stones, passed gravel in urine, passed a stone, stones twice,
    passed stones before ]
  system: [urinary]
  qualifiers: [kidney stones, renal stones, renal colic, urolithiasis, ureteric stone, renal calculi]

recurrent-uti:
  name: Previous urinary infections
  ask: Have you had urine infections before?
  category: condition
  frequency: 0.07
  synonyms: [
    recurrent UTI, previous UTI, history of UTI, recent UTI, frequent UTIs, recurrent cystitis, previous cystitis,
    recurrent urinary tract infections, recurrent urine infections, bladder infections this year,
    repeated bladder infections, several UTIs, repeated urine infections, UTIs in past,
    history of urinary tract infections, previous urinary tract infection, frequent urinary infections,
    repeated urinary tract infections, multiple urinary tract infections, recent urinary tract infection,
    attacks of urinary tract infections, two urine infections, three urine infections, many urine infections,
    keeps getting UTIs, keeps getting water infections ]
  system: [urinary]
  qualifiers: [UTI, urinary tract infection, cystitis, pyelonephritis]

known-urinary-tract-abnormality:
  name: Urinary tract abnormality
  ask: Is there a known abnormality of the urinary tract?
  category: condition
  frequency: 0.006
  synonyms: [
    vesicoureteric reflux, vesicoureteral reflux, neurogenic bladder, duplex kidney, horseshoe kidney,
    urethral stricture ]
  system: [urinary]

known-prostate-enlargement:
  name: Known benign prostatic enlargement
  ask: Have you been treated for an enlarged prostate?
  category: condition
  frequency: 0.15
  sex: male
  ages: [40, 120]
  synonyms: [
    BPH, benign prostatic hyperplasia, benign prostatic hypertrophy, prostatic hyperplasia, prostatic hypertrophy,
    TURP ]
  system: [urinary]
  qualifiers: [enlarged prostate, prostate problems]

known-undescended-testis:
  name: Previous undescended testis
  ask: Did you have an undescended testicle as a child?
  category: condition
  frequency: 0.02
  sex: male
  synonyms: [
    orchidopexy, orchiopexy, history of cryptorchidism, bring the testis down, testis brought down,
    testis had not come down ]
  system: [reproductive]
  qualifiers: [undescended testis, cryptorchidism]

known-autoimmune-disease:
  name: Autoimmune disease
  ask: Do you have an autoimmune disease?
  category: condition
  frequency: 0.06
  synonyms: [
    autoimmune condition, pernicious anaemia, known vitiligo, history of vitiligo, vitiligo, autoimmune disease,
    autoimmune disorder, autoimmune thyroiditis ]
  system: [general]

known-hypothyroidism:
  name: Known hypothyroidism
  ask: Do you have an underactive thyroid?
  category: condition
  frequency: 0.045
  synonyms: [hypothyroidism, hypothyroid, underactive thyroid, Hashimoto's, Hashimoto thyroiditis, low thyroid]
  system: [endocrine]
  qualifiers: [thyroid disease, thyroid problem, thyroid disorder, thyroid condition]

known-hyperthyroidism:
  name: Known hyperthyroidism
  ask: Have you had an overactive thyroid?
  category: condition
  frequency: 0.01
  ages: [8, 120]
  synonyms: [hyperthyroidism, overactive thyroid, Graves' disease, carbimazole, methimazole, propylthiouracil, Graves]
  system: [endocrine]

known-adrenal-insufficiency:
  name: Known adrenal insufficiency
  ask: Do you have Addison's disease or an underactive pituitary?
  category: condition
  frequency: 0.0006
  synonyms: [
    Addison's, adrenal insufficiency, hypopituitarism, fludrocortisone, pituitary surgery,
    takes hydrocortisone replacement ]
  system: [endocrine]

known-rheumatoid-arthritis:
  name: Known rheumatoid arthritis
  ask: Do you have rheumatoid or another inflammatory arthritis?
  category: condition
  parent: known-autoimmune-disease
  frequency: 0.012
  ages: [2, 120]
  synonyms: [rheumatoid arthritis, inflammatory arthritis, juvenile idiopathic arthritis, RA]
  system: [musculoskeletal]
  qualifiers: [RA]

known-connective-tissue-disease:
  name: Lupus or connective tissue disease
  ask: Do you have lupus or a related disease?
  category: condition
  parent: known-autoimmune-disease
  frequency: 0.004
  ages: [8, 120]
  synonyms: [
    lupus, SLE, systemic lupus erythematosus, Sjogren's, scleroderma, systemic sclerosis, connective tissue disease,
    dermatomyositis ]
  system: [musculoskeletal]

known-spondyloarthritis:
  name: Known spondyloarthritis
  ask: Do you have ankylosing spondylitis or psoriatic arthritis?
  category: condition
  frequency: 0.005
  ages: [12, 120]
  synonyms: [ankylosing spondylitis, psoriatic arthritis, axial SpA, ank spond, stiff spine disease]
  system: [musculoskeletal]

known-polymyalgia:
  name: Known polymyalgia rheumatica
  ask: Have you had polymyalgia rheumatica?
  category: condition
  frequency: 0.012
  ages: [50, 120]
  synonyms: [polymyalgia, PMR]
  system: [musculoskeletal]

known-osteoarthritis:
  name: Known osteoarthritis
  ask: Do you have osteoarthritis?
  category: condition
  frequency: 0.18
  ages: [35, 120]
  synonyms: [osteoarthritis, OA, degenerative joint disease, spondylosis, wear and tear]
  system: [musculoskeletal]
  qualifiers: [arthritis]

known-gout:
  name: Previous gout
  ask: Have you had gout?
  category: condition
  frequency: 0.03
  ages: [18, 120]
  synonyms: [gout, gouty]
  system: [musculoskeletal]

known-osteoporosis:
  name: Known osteoporosis
  ask: Do you have osteoporosis?
  category: condition
  frequency: 0.06
  ages: [40, 120]
  synonyms: [osteoporosis, osteopenia]
  system: [musculoskeletal]

known-disc-disease:
  name: Known spinal disc disease
  ask: Have you had a slipped disc or spinal surgery?
  category: condition
  frequency: 0.05
  ages: [16, 120]
  synonyms: [
    previous slipped disc, degenerative disc disease, previous disc prolapse, spinal surgery, discectomy, laminectomy,
    disc herniation history, lumbar disc disease, disc prolapse, prolapsed disc, slipped disc, herniated disc,
    disc herniation ]
  system: [musculoskeletal]
  qualifiers: [disc prolapse, herniated disc, slipped disc, sciatica]

known-joint-injury:
  name: Previous joint injury
  ask: Have you injured or dislocated that joint in the past?
  category: condition
  frequency: 0.08
  ages: [5, 120]
  synonyms: [
    old injury, previous fracture, previous sprain, meniscectomy, ACL reconstruction, broke wrist months ago,
    after cast removed, after removing cast, previous knee injury, old fracture, cartilage operation, cartilage removed,
    meniscus surgery, old knee injury, ligament reconstruction ]
  system: [musculoskeletal]
  qualifiers: [fracture, sprain, dislocation, meniscal tear, ligament injury]

known-marfan:
  name: Marfan or Ehlers-Danlos syndrome
  ask: Do you have Marfan or Ehlers-Danlos syndrome?
  category: condition
  frequency: 0.002
  synonyms: [Marfan, Ehlers-Danlos, hypermobility syndrome]
  system: [musculoskeletal]

known-fibromyalgia:
  name: Known fibromyalgia or chronic fatigue syndrome
  ask: Have you been diagnosed with fibromyalgia or chronic fatigue syndrome?
  category: condition
  frequency: 0.025
  ages: [12, 120]
  synonyms: [fibromyalgia, CFS, myalgic encephalomyelitis]
  system: [musculoskeletal]

known-psoriasis:
  name: Known psoriasis
  ask: Do you have psoriasis?
  category: condition
  frequency: 0.025
  synonyms: [psoriasis]
  system: [skin]

known-skin-cancer:
  name: Previous skin cancer
  ask: Have you had a skin cancer or sun-damage spots treated?
  category: condition
  frequency: 0.04
  ages: [18, 120]
  synonyms: [
    previous BCC, previous SCC, previous basal cell carcinoma, previous melanoma, history of melanoma,
    history of actinic keratoses, actinic keratoses, skin cancer removed ]
  system: [skin]
  qualifiers: [melanoma, skin cancer, basal cell carcinoma, actinic keratosis]

known-herpes:
  name: Previous herpes simplex
  ask: Have you had cold sores or genital herpes before?
  category: condition
  frequency: 0.15
  synonyms: [
    history of cold sores, previous cold sores, history of herpes, previous genital herpes, gets fever blisters,
    fever blisters on lip after sun, recurrent fever blisters, gets cold sores, prone to cold sores ]
  system: [skin]
  qualifiers: [cold sores, herpes, genital herpes]

known-chickenpox:
  name: Previous chickenpox
  ask: Have you had chickenpox?
  category: condition
  frequency: 0.85
  ages: [1, 120]
  synonyms: [had chickenpox, chickenpox as a child, childhood varicella]
  system: [skin]
  qualifiers: [chickenpox, varicella]

recent-shingles:
  name: Recent shingles
  ask: Have you had shingles in the last year?
  category: condition
  frequency: 0.005
  ages: [10, 120]
  synonyms: [
    previous shingles, had shingles, after shingles, history of herpes zoster, shingles months ago,
    shingles rash healed, shingles weeks ago, had herpes zoster, where had blistering rash, after shingles rash healed,
    had zoster, same area as previous rash ]
  system: [skin, neurological]
  qualifiers: [shingles, herpes zoster]

known-migraine:
  name: Known migraine
  ask: Have you been diagnosed with migraine?
  category: condition
  frequency: 0.12
  ages: [5, 120]
  synonyms: [history of migraine, migraineur, previous migraines, migraine sufferer, migraines]
  system: [neurological]
  qualifiers: [migraine, migraine headache]

known-epilepsy:
  name: Known epilepsy
  ask: Do you have epilepsy?
  category: condition
  frequency: 0.01
  synonyms: [epilepsy, known epileptic, seizure disorder]
  system: [neurological]
  qualifiers: [seizures]

known-febrile-seizure:
  name: Previous febrile seizure
  ask: Has there been a fit with a fever before?
  category: condition
  frequency: 0.03
  ages: [0, 30]
  synonyms: [
    previous febrile convulsion, history of febrile seizures, fits with fever as a baby,
    convulsions with fever as a child, seizures with fever in childhood ]
  system: [neurological]
  qualifiers: [febrile seizure, febrile convulsion]

known-dementia:
  name: Known dementia
  ask: Has dementia been diagnosed?
  category: condition
  frequency: 0.03
  ages: [50, 120]
  synonyms: [dementia, Alzheimer's, donepezil, Aricept, memantine, rivastigmine]
  system: [neurological]

known-parkinsons:
  name: Known Parkinson's disease
  ask: Do you have Parkinson's disease?
  category: condition
  frequency: 0.005
  ages: [35, 120]
  synonyms: [Parkinson's, Parkinson disease]
  system: [neurological]

known-multiple-sclerosis:
  name: Known multiple sclerosis
  ask: Do you have multiple sclerosis?
  category: condition
  frequency: 0.0025
  ages: [14, 120]
  synonyms: [multiple sclerosis, known MS, previous optic neuritis]
  system: [neurological]
  qualifiers: [MS]

known-neurodisability:
  name: Neurological disability
  ask: Is there cerebral palsy, a spinal cord injury or a muscle disease?
  category: condition
  frequency: 0.005
  synonyms: [
    cerebral palsy, spina bifida, spinal cord injury, paraplegic, motor neurone disease, muscular dystrophy,
    myasthenia gravis ]
  system: [neurological]

known-brain-injury:
  name: Previous brain injury
  ask: Have you had a serious brain injury or brain surgery?
  category: condition
  frequency: 0.008
  synonyms: [
    traumatic brain injury, TBI, craniotomy, neurosurgery, previous meningitis, VP shunt, ventriculoperitoneal shunt,
    skull fracture, pituitary operation, brain surgery, fractured skull ]
  system: [neurological]
  qualifiers: [head injury, head trauma, meningitis]

known-neuropathy:
  name: Known peripheral neuropathy
  ask: Have you been diagnosed with nerve damage in the feet?
  category: condition
  frequency: 0.02
  ages: [18, 120]
  synonyms: [diabetic neuropathy, peripheral neuropathy]
  system: [neurological]
  qualifiers: [neuropathy]

known-down-syndrome:
  name: Down syndrome
  ask: Does the patient have Down syndrome?
  category: condition
  frequency: 0.001
  synonyms: [Down's syndrome, trisomy 21]
  system: [general]

known-neurodevelopmental-disorder:
  name: Autism, ADHD or learning disability
  ask: Has autism, ADHD or a learning disability been diagnosed?
  category: condition
  frequency: 0.03
  ages: [2, 120]
  synonyms: [autism, autistic, ADHD, learning disability, intellectual disability]
  system: [psychiatric]

known-depression:
  name: Previous depression
  ask: Have you been treated for depression?
  category: condition
  frequency: 0.16
  ages: [10, 120]
  synonyms: [
    history of depression, known depression, major depressive disorder, depressive episode, MDD, major depression,
    diagnosed with depression, suffers from depression, treated for depression ]
  system: [psychiatric]
  qualifiers: [depression]

known-anxiety:
  name: Known anxiety disorder
  ask: Have you been treated for an anxiety disorder?
  category: condition
  frequency: 0.13
  ages: [6, 120]
  synonyms: [
    history of anxiety, anxiety disorder, GAD, panic disorder, PTSD, OCD, generalised anxiety disorder,
    diagnosed with anxiety, treated for anxiety, obsessive compulsive disorder, post-traumatic stress disorder,
    social anxiety disorder ]
  system: [psychiatric]
  qualifiers: [anxiety, panic attacks]

known-bipolar-disorder:
  name: Known bipolar disorder
  ask: Do you have bipolar disorder?
  category: condition
  frequency: 0.008
  ages: [14, 120]
  synonyms: [bipolar, manic depression, previous mania]
  system: [psychiatric]

known-psychosis:
  name: Known psychotic illness
  ask: Have you had schizophrenia or another psychotic illness?
  category: condition
  frequency: 0.008
  ages: [14, 120]
  synonyms: [schizophrenia, schizophrenic, schizoaffective, previous psychosis]
  system: [psychiatric]
  qualifiers: [psychosis]

known-eating-disorder:
  name: Known eating disorder
  ask: Have you had an eating disorder?
  category: condition
  frequency: 0.012
  ages: [10, 120]
  synonyms: [anorexia nervosa, bulimia, history of eating disorder]
  system: [psychiatric]
  qualifiers: [anorexia, eating disorder]

known-self-harm:
  name: Previous self-harm
  ask: Have you harmed yourself in the past?
  category: condition
  frequency: 0.04
  ages: [10, 120]
  synonyms: [previous suicide attempt, previous overdose, history of self-harm, personality disorder, EUPD]
  system: [psychiatric]
  qualifiers: [self-harm, suicide attempt, overdose, cutting]

known-cancer:
  name: Known cancer
  ask: Have you ever had cancer?
  category: condition
  frequency: 0.055
  synonyms: [
    history of cancer, previous cancer, history of malignancy, treated for cancer, diagnosed with cancer,
    metastatic cancer, metastatic disease, known carcinoma, ovarian cancer, pancreatic cancer, renal cancer,
    bladder cancer, cervical cancer, palliative care, cancer patient, cancer survivor, stomach cancer, gastric cancer,
    liver cancer, oesophageal cancer, endometrial cancer, uterine cancer, testicular cancer, thyroid cancer, metastases,
    stage IV cancer, active cancer, undergoing cancer treatment ]
  system: [general]
  qualifiers: [cancer, malignancy, carcinoma]

known-breast-cancer:
  name: Known breast cancer
  ask: Have you had breast cancer?
  category: condition
  parent: known-cancer
  frequency: 0.025
  sex: female
  ages: [20, 120]
  synonyms: [breast cancer, breast carcinoma, breast ca, mastectomy, lumpectomy, DCIS]
  system: [reproductive]

known-prostate-cancer:
  name: Known prostate cancer
  ask: Have you had prostate cancer?
  category: condition
  parent: known-cancer
  frequency: 0.03
  sex: male
  ages: [40, 120]
  synonyms: [
    prostate cancer, prostate carcinoma, prostate ca, radical prostatectomy, prostate tumor,
    hormone injections for prostate ]
  system: [urinary]

known-lung-cancer:
  name: Known lung cancer
  ask: Have you had lung cancer?
  category: condition
  parent: known-cancer
  frequency: 0.003
  ages: [30, 120]
  synonyms: [lung cancer, lung carcinoma, lung ca, NSCLC, small cell carcinoma]
  system: [respiratory]

known-bowel-cancer:
  name: Known bowel cancer
  ask: Have you had bowel cancer?
  category: condition
  parent: known-cancer
  frequency: 0.007
  ages: [20, 120]
  synonyms: [
    bowel cancer, colon cancer, colorectal cancer, rectal cancer, sigmoid removed for tumor, colon resected for tumor,
    colon removed for tumor, operated for growth in colon, rectal tumor surgery, colon tumor surgery,
    bowel removed for tumor ]
  system: [digestive]

known-blood-cancer:
  name: Known blood cancer
  ask: Have you had leukaemia, lymphoma or myeloma?
  category: condition
  parent: known-cancer
  frequency: 0.005
  synonyms: [
    leukaemia, lymphoma, myeloma, CLL, myelodysplasia, myeloproliferative disorder, polycythaemia vera,
    too thick blood ]
  system: [blood]

immunosuppressed:
  name: Immunosuppression
  ask: Is your immune system weakened by illness or treatment?
  category: condition
  frequency: 0.03
  synonyms: [immunosuppressed, immunocompromised, immunodeficiency, weakened immune system]
  normal: [immunocompetent]
  system: [general]

known-hiv:
  name: Known HIV infection
  ask: Do you have HIV?
  category: condition
  parent: immunosuppressed
  frequency: 0.002
  synonyms: [
    HIV, living with HIV, HIV infection, antiretrovirals, HAART, advanced AIDS, AIDS, HIV patient,
    human immunodeficiency virus, retroviral disease, antiretroviral treatment ]
  system: [general]

known-glaucoma:
  name: Known glaucoma
  ask: Do you have glaucoma?
  category: condition
  frequency: 0.025
  ages: [30, 120]
  synonyms: [glaucoma, ocular hypertension, latanoprost]
  system: [eye]

short-sighted:
  name: Short sight
  ask: Are you short-sighted?
  category: condition
  frequency: 0.25
  ages: [5, 120]
  synonyms: [
    myopia, myopic, short-sighted, nearsighted, myope, thick glasses, strong glasses for distance, high minus glasses ]
  system: [eye]

long-sighted:
  name: Long sight
  ask: Are you long-sighted?
  category: condition
  frequency: 0.12
  ages: [2, 120]
  synonyms: [
    hypermetropia, hyperopia, hypermetropic, long-sighted, farsighted, farsightedness, long-sightedness, far-sighted ]
  system: [eye]

known-uveitis:
  name: Previous uveitis
  ask: Have you had uveitis before?
  category: condition
  frequency: 0.003
  ages: [3, 120]
  synonyms: [previous iritis, history of uveitis]
  system: [eye]
  qualifiers: [uveitis, iritis]

prematurity:
  name: Premature birth
  ask: Was the baby born early or very small?
  category: condition
  frequency: 0.08
  ages: [0, 10]
  synonyms: [
    prematurity, born prematurely, born preterm, ex-prem, preterm infant, premature baby, low birth weight, NICU, SCBU,
    born early, premature birth, born premature, preterm birth, preterm delivery baby, born weeks early, preemie ]
  normal: [born at term, full-term]
  system: [general]
  measure: { of: birth-gestation, below: 37 }
  qualifiers: [preterm, premature]

birth-complications:
  name: Complications at birth
  ask: Were there problems during the birth?
  category: condition
  frequency: 0.1
  ages: [0, 5]
  synonyms: [
    birth asphyxia, difficult delivery, forceps delivery, ventouse, shoulder dystocia, prolonged rupture of membranes,
    maternal group B strep, water broke hours before delivery, maternal fever in labour, mother had fever in labour,
    chorioamnionitis, premature rupture of membranes baby, meconium-stained liquor, mother GBS positive ]
  normal: [uncomplicated delivery, normal delivery]
  system: [general]

breech-birth:
  name: Breech birth
  ask: Was the baby breech?
  category: condition
  frequency: 0.04
  ages: [0, 3]
  synonyms: [breech]
  system: [musculoskeletal]

frailty:
  name: Frailty
  ask: Is the patient frail?
  category: condition
  frequency: 0.12
  ages: [60, 120]
  synonyms: [needs carers]
  normal: [fully independent]
  system: [general]

recent-fracture:
  name: Recent fracture of the leg or pelvis
  ask: Have you broken a leg, a hip or the pelvis in the last three months?
  category: condition
  frequency: 0.003
  synonyms: [
    recent fracture, femur fracture, femoral shaft fracture, long bone fracture, tibial fracture, pelvic fracture,
    broke leg, broken femur, leg fracture weeks ago, hip fracture weeks ago, ankle fracture weeks,
    cast for ankle fracture, broke thigh bone, broke hip, broke femur, broke shin bone, broken thigh, broken shin bone,
    plaster was put, put in plaster, cast for broken, plaster for broken, cast for wrist fracture ]
  system: [musculoskeletal]

recent-pneumonia:
  name: Recent pneumonia
  ask: Have you been treated for pneumonia in the last two months?
  category: condition
  frequency: 0.005
  synonyms: [
    treated for pneumonia, pneumonia weeks ago, after pneumonia, diagnosed with pneumonia, pneumonia last month,
    treated for lung infection, recent lung infection, treated for pneumonia weeks ago, antibiotics for chest infection,
    antibiotics for pneumonia ]
  system: [respiratory]
  qualifiers: [recent pneumonia]

critical-illness:
  name: Current critical illness
  ask: Is the patient in intensive care, or being treated for sepsis, shock or major injury?
  category: condition
  frequency: 0.001
  synonyms: [
    in ICU, intensive care unit, septic shock, urosepsis, admitted with sepsis, severe sepsis, on ventilator,
    mechanical ventilation, intubated, severe pancreatitis, massive transfusion ]
  system: [general]
