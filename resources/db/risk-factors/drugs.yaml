new-medicine:
  name: New medicine
  ask: Have you started or changed a medicine in the last two months?
  category: drug
  synonyms: [new medication, new drug, new tablets, recently started taking, recently prescribed, recently started on, recently commenced, dose increased, medication change]
  normal: [no medications, no regular medication, takes no medicines]
  frequency: 0.12
  system: [general]
stopped-medicine:
  name: Stopped or missed medicine
  ask: Have you recently stopped or missed a regular medicine?
  category: drug
  synonyms: [stopped medication, stopped taking, missed doses, ran out of medication, non-compliant, non-adherent, poor compliance, poor adherence, missed insulin, abruptly discontinued]
  frequency: 0.04
  system: [general]
polypharmacy:
  name: Polypharmacy
  ask: Do you take five or more medicines?
  category: drug
  synonyms: [multiple medications, many medications]
  frequency: 0.15
  ages: [18, 120]
  system: [general]
recent-antibiotics:
  name: Recent antibiotics
  ask: Have you taken antibiotics in the last two months?
  category: drug
  synonyms: [antibiotics, abx, clindamycin, cefalexin, cephalexin, ceftriaxone, cefuroxime, cephalosporin, clarithromycin, erythromycin, azithromycin, metronidazole, nitrofurantoin, Macrobid, Keflex, vancomycin]
  frequency: 0.1
  system: [general]
penicillin:
  name: Recent penicillin
  ask: Have you recently taken a penicillin?
  category: drug
  parent: recent-antibiotics
  synonyms: [amoxicillin, ampicillin, co-amoxiclav, Augmentin, flucloxacillin, phenoxymethylpenicillin, course of penicillin]
  frequency: 0.055
  system: [general]
fluoroquinolone:
  name: Fluoroquinolone
  ask: Have you recently taken ciprofloxacin or a similar antibiotic?
  category: drug
  parent: recent-antibiotics
  synonyms: [ciprofloxacin, Cipro, levofloxacin, Levaquin, moxifloxacin, ofloxacin, quinolone]
  frequency: 0.004
  system: [general]
tetracycline:
  name: Tetracycline
  ask: Do you take doxycycline or a similar antibiotic?
  category: drug
  parent: recent-antibiotics
  synonyms: [doxycycline, minocycline, lymecycline, oxytetracycline]
  frequency: 0.015
  ages: [8, 120]
  system: [general]
sulfonamide:
  name: Sulfonamide or trimethoprim
  ask: Have you recently taken trimethoprim or a sulfa drug?
  category: drug
  parent: recent-antibiotics
  synonyms: [trimethoprim, co-trimoxazole, sulfamethoxazole, Bactrim, Septrin, TMP-SMX, dapsone, sulfonamide]
  frequency: 0.01
  system: [general]
aminoglycoside:
  name: Aminoglycoside
  ask: Have you been given gentamicin or a similar antibiotic?
  category: drug
  synonyms: [gentamicin, tobramycin, amikacin, streptomycin]
  frequency: 0.001
  system: [ent]
tuberculosis-drugs:
  name: Tuberculosis treatment
  ask: Are you taking treatment for tuberculosis?
  category: drug
  synonyms: [isoniazid, rifampicin, rifampin, ethambutol, pyrazinamide]
  frequency: 0.0003
  system: [general]
nsaid:
  name: Anti-inflammatory painkiller
  ask: Do you take ibuprofen, naproxen or similar?
  category: drug
  synonyms: [NSAID, ibuprofen, naproxen, diclofenac, indomethacin, meloxicam, celecoxib, etoricoxib, ketorolac, mefenamic acid, Nurofen, Advil, Motrin, Aleve, Voltarol, Voltaren, Celebrex, anti-inflammatories]
  frequency: 0.12
  system: [digestive, musculoskeletal]
antiplatelet:
  name: Aspirin or other antiplatelet
  ask: Do you take aspirin or clopidogrel?
  category: drug
  synonyms: [aspirin, antiplatelet, clopidogrel, Plavix, ticagrelor, Brilinta, prasugrel, dipyridamole]
  frequency: 0.07
  system: [blood]
anticoagulant:
  name: Anticoagulant
  ask: Do you take a blood thinner?
  category: drug
  synonyms: [anticoagulated, anticoagulation, blood thinners, warfarin, Coumadin, apixaban, Eliquis, rivaroxaban, Xarelto, edoxaban, dabigatran, Pradaxa, DOAC, NOAC, heparin, enoxaparin, Clexane, Lovenox, dalteparin]
  frequency: 0.035
  ages: [14, 120]
  system: [blood]
frequent-painkillers:
  name: Frequent painkillers
  ask: Do you take painkillers on most days?
  category: drug
  synonyms: [daily painkillers, daily analgesics, analgesic overuse, regular paracetamol, daily paracetamol, daily acetaminophen, daily Tylenol, Excedrin]
  frequency: 0.08
  ages: [10, 120]
  system: [neurological]
triptan:
  name: Triptan
  ask: Do you take a triptan for migraine?
  category: drug
  synonyms: [sumatriptan, Imigran, Imitrex, rizatriptan, zolmitriptan, ergotamine]
  frequency: 0.015
  ages: [12, 120]
  system: [neurological]
opioid:
  name: Opioid medicine
  ask: Do you take codeine, morphine or a similar painkiller?
  category: drug
  synonyms: [opioids, opiates, codeine, co-codamol, dihydrocodeine, tramadol, morphine, Oramorph, oxycodone, OxyContin, Percocet, hydrocodone, Vicodin, fentanyl, buprenorphine, methadone]
  frequency: 0.06
  ages: [12, 120]
  system: [general]
corticosteroid:
  name: Oral corticosteroid
  ask: Do you take steroid tablets?
  category: drug
  synonyms: [steroids, corticosteroids, prednisolone, prednisone, dexamethasone, methylprednisolone, oral hydrocortisone, glucocorticoids]
  frequency: 0.02
  system: [endocrine]
inhaled-steroid:
  name: Inhaled steroid
  ask: Do you use a steroid inhaler?
  category: drug
  synonyms: [steroid inhaler, inhaled corticosteroid, beclometasone, beclomethasone, budesonide, fluticasone, Clenil, Qvar, Seretide, Symbicort, Fostair, Advair, Flovent]
  frequency: 0.07
  ages: [1, 120]
  system: [respiratory]
bronchodilator:
  name: Reliever inhaler
  ask: Do you use a reliever inhaler?
  category: drug
  synonyms: [salbutamol, albuterol, Ventolin, terbutaline, blue inhaler, salmeterol, tiotropium, theophylline]
  frequency: 0.1
  system: [respiratory]
topical-steroid:
  name: Steroid cream
  ask: Have you been using a steroid cream?
  category: drug
  synonyms: [topical steroid, topical corticosteroid, hydrocortisone cream, Betnovate, Dermovate, clobetasol, Eumovate, triamcinolone cream]
  frequency: 0.05
  system: [skin]
immunosuppressant:
  name: Immunosuppressant drug
  ask: Do you take a medicine that suppresses the immune system?
  category: drug
  parent: immunosuppressed
  synonyms: [immunosuppressants, azathioprine, mycophenolate, ciclosporin, cyclosporine, tacrolimus, leflunomide, biologic therapy, anti-TNF, infliximab, adalimumab, Humira, etanercept, rituximab, tocilizumab, tofacitinib]
  frequency: 0.014
  system: [general]
methotrexate:
  name: Methotrexate
  ask: Do you take methotrexate?
  category: drug
  parent: immunosuppressant
  synonyms: [MTX]
  frequency: 0.005
  ages: [2, 120]
  system: [general]
chemotherapy:
  name: Chemotherapy
  ask: Are you having chemotherapy?
  category: drug
  parent: immunosuppressed
  synonyms: [chemo, cisplatin, carboplatin, doxorubicin, cyclophosphamide, paclitaxel, docetaxel, vincristine, bleomycin, capecitabine, FOLFOX, R-CHOP]
  frequency: 0.004
  system: [general]
ace-inhibitor:
  name: ACE inhibitor
  ask: Do you take ramipril or another ACE inhibitor?
  category: drug
  synonyms: [ACEi, ramipril, lisinopril, enalapril, perindopril, captopril, benazepril, Zestril]
  frequency: 0.11
  ages: [16, 120]
  system: [cardiovascular]
angiotensin-blocker:
  name: Angiotensin receptor blocker
  ask: Do you take losartan or a similar medicine?
  category: drug
  synonyms: [ARB, losartan, candesartan, valsartan, irbesartan, olmesartan, telmisartan, Cozaar, Entresto]
  frequency: 0.05
  ages: [16, 120]
  system: [cardiovascular]
beta-blocker:
  name: Beta blocker
  ask: Do you take a beta blocker?
  category: drug
  synonyms: [bisoprolol, atenolol, metoprolol, propranolol, carvedilol, sotalol, labetalol, nebivolol, Lopressor]
  frequency: 0.08
  ages: [12, 120]
  system: [cardiovascular]
calcium-channel-blocker:
  name: Calcium channel blocker
  ask: Do you take amlodipine or a similar medicine?
  category: drug
  synonyms: [CCB, amlodipine, nifedipine, felodipine, lercanidipine, diltiazem, verapamil, Norvasc]
  frequency: 0.1
  ages: [16, 120]
  system: [cardiovascular]
diuretic:
  name: Diuretic
  ask: Do you take water tablets?
  category: drug
  synonyms: [water tablets, water pills, furosemide, frusemide, Lasix, bumetanide, torsemide]
  frequency: 0.08
  ages: [16, 120]
  system: [cardiovascular]
thiazide:
  name: Thiazide diuretic
  ask: Do you take indapamide or a thiazide?
  category: drug
  parent: diuretic
  synonyms: [thiazide, bendroflumethiazide, hydrochlorothiazide, HCTZ, indapamide, chlorthalidone, metolazone]
  frequency: 0.04
  ages: [16, 120]
  system: [cardiovascular]
potassium-sparing-diuretic:
  name: Potassium-sparing diuretic
  ask: Do you take spironolactone or a similar medicine?
  category: drug
  parent: diuretic
  synonyms: [spironolactone, Aldactone, eplerenone, amiloride]
  frequency: 0.01
  ages: [16, 120]
  system: [cardiovascular]
vasodilator:
  name: Nitrate or alpha blocker
  ask: Do you take a nitrate or an alpha blocker?
  category: drug
  synonyms: [isosorbide, ISMN, nicorandil, doxazosin, tamsulosin, Flomax, prazosin, terazosin, alfuzosin, hydralazine, alpha blocker]
  frequency: 0.04
  ages: [25, 120]
  system: [cardiovascular]
statin:
  name: Statin
  ask: Do you take a statin?
  category: drug
  synonyms: [atorvastatin, simvastatin, rosuvastatin, pravastatin, Lipitor, Crestor, Zocor]
  frequency: 0.17
  ages: [18, 120]
  system: [cardiovascular]
digoxin:
  name: Digoxin
  ask: Do you take digoxin?
  category: drug
  synonyms: [Lanoxin, digitalis]
  frequency: 0.005
  ages: [30, 120]
  system: [cardiovascular]
amiodarone:
  name: Amiodarone
  ask: Do you take amiodarone?
  category: drug
  synonyms: [Cordarone, dronedarone]
  frequency: 0.0015
  ages: [25, 120]
  system: [cardiovascular]
insulin:
  name: Insulin treatment
  ask: Do you take insulin?
  category: drug
  parent: diabetes
  synonyms: [takes insulin, insulin injections, insulin pump, insulin therapy, glargine, Lantus, NovoRapid, Humalog, Levemir, basal-bolus]
  frequency: 0.014
  system: [endocrine]
sulfonylurea:
  name: Sulfonylurea
  ask: Do you take gliclazide or a similar medicine?
  category: drug
  parent: diabetes
  synonyms: [gliclazide, glipizide, glimepiride, glyburide, glibenclamide]
  frequency: 0.012
  ages: [18, 120]
  system: [endocrine]
metformin:
  name: Metformin
  ask: Do you take metformin?
  category: drug
  synonyms: [Glucophage]
  frequency: 0.05
  ages: [10, 120]
  system: [endocrine]
sglt2-inhibitor:
  name: SGLT2 inhibitor
  ask: Do you take dapagliflozin or a similar medicine?
  category: drug
  synonyms: [dapagliflozin, empagliflozin, canagliflozin, Forxiga, Farxiga, Jardiance]
  frequency: 0.02
  ages: [18, 120]
  system: [endocrine]
glp1-agonist:
  name: GLP-1 agonist
  ask: Do you take semaglutide or a similar medicine?
  category: drug
  synonyms: [semaglutide, Ozempic, Wegovy, liraglutide, dulaglutide, tirzepatide, Mounjaro, weight loss injections]
  frequency: 0.025
  ages: [16, 120]
  system: [endocrine]
levothyroxine:
  name: Levothyroxine
  ask: Do you take thyroid hormone?
  category: drug
  synonyms: [Synthroid, takes thyroxine, liothyronine, thyroid replacement]
  frequency: 0.04
  system: [endocrine]
proton-pump-inhibitor:
  name: Proton pump inhibitor
  ask: Do you take omeprazole or a similar medicine?
  category: drug
  synonyms: [PPI, omeprazole, lansoprazole, pantoprazole, esomeprazole, Nexium, Prilosec, Losec]
  frequency: 0.14
  system: [digestive]
laxative:
  name: Laxative use
  ask: Do you take laxatives?
  category: drug
  synonyms: [laxatives, senna, lactulose, bisacodyl, Movicol, Laxido, Miralax]
  frequency: 0.05
  system: [digestive]
iron-tablets:
  name: Iron tablets
  ask: Do you take iron tablets?
  category: drug
  synonyms: [ferrous sulphate, ferrous fumarate, iron supplements]
  frequency: 0.03
  system: [digestive]
calcium-supplement:
  name: Calcium or vitamin D supplement
  ask: Do you take calcium or vitamin D?
  category: drug
  synonyms: [calcium supplements, vitamin D supplements, Adcal, calcium carbonate, colecalciferol, alfacalcidol]
  frequency: 0.1
  system: [endocrine]
bisphosphonate:
  name: Bisphosphonate
  ask: Do you take alendronate or a similar medicine?
  category: drug
  synonyms: [alendronate, alendronic acid, Fosamax, risedronate, zoledronic acid, denosumab]
  frequency: 0.03
  ages: [40, 120]
  system: [musculoskeletal]
allopurinol:
  name: Allopurinol
  ask: Do you take allopurinol?
  category: drug
  synonyms: [Zyloric, Zyloprim, febuxostat]
  frequency: 0.017
  ages: [18, 120]
  system: [musculoskeletal]
antidepressant:
  name: Antidepressant
  ask: Do you take an antidepressant?
  category: drug
  synonyms: [mirtazapine, trazodone, bupropion, Wellbutrin, MAOI, phenelzine, moclobemide, St John's wort]
  frequency: 0.14
  ages: [12, 120]
  system: [psychiatric]
ssri:
  name: SSRI or SNRI
  ask: Do you take sertraline or a similar antidepressant?
  category: drug
  parent: antidepressant
  synonyms: [SSRI, SNRI, sertraline, Zoloft, fluoxetine, Prozac, citalopram, escitalopram, Lexapro, paroxetine, Paxil, venlafaxine, Effexor, duloxetine, Cymbalta]
  frequency: 0.1
  ages: [12, 120]
  system: [psychiatric]
tricyclic:
  name: Tricyclic antidepressant
  ask: Do you take amitriptyline or a similar medicine?
  category: drug
  parent: antidepressant
  synonyms: [tricyclic, amitriptyline, nortriptyline, imipramine, clomipramine, dosulepin]
  frequency: 0.025
  ages: [12, 120]
  system: [psychiatric]
antipsychotic:
  name: Antipsychotic or dopamine blocker
  ask: Do you take an antipsychotic or an anti-sickness medicine?
  category: drug
  synonyms: [antipsychotic, neuroleptic, haloperidol, Haldol, risperidone, olanzapine, quetiapine, Seroquel, aripiprazole, clozapine, chlorpromazine, fluphenazine, metoclopramide, Reglan, prochlorperazine, Stemetil, domperidone]
  frequency: 0.02
  ages: [5, 120]
  system: [psychiatric, neurological]
lithium:
  name: Lithium
  ask: Do you take lithium?
  category: drug
  synonyms: [Priadel, lithium carbonate]
  frequency: 0.0012
  ages: [16, 120]
  system: [psychiatric]
sedative:
  name: Sedative or sleeping tablet
  ask: Do you take sedatives or sleeping tablets?
  category: drug
  synonyms: [sedatives, sleeping tablets, sleeping pills, benzodiazepine, diazepam, Valium, lorazepam, Ativan, alprazolam, Xanax, clonazepam, temazepam, zopiclone, zolpidem, Ambien, gabapentin, pregabalin]
  frequency: 0.04
  ages: [12, 120]
  system: [psychiatric]
anticonvulsant:
  name: Antiseizure medicine
  ask: Do you take a medicine for seizures?
  category: drug
  synonyms: [anticonvulsant, antiepileptic, carbamazepine, Tegretol, phenytoin, Dilantin, lamotrigine, Lamictal, valproate, Epilim, Depakote, levetiracetam, Keppra, topiramate, phenobarbital]
  frequency: 0.014
  system: [neurological]
dopaminergic:
  name: Levodopa or dopamine agonist
  ask: Do you take levodopa or a dopamine agonist?
  category: drug
  synonyms: [levodopa, Sinemet, Madopar, co-careldopa, ropinirole, pramipexole, cabergoline]
  frequency: 0.005
  ages: [18, 120]
  system: [neurological]
anticholinergic:
  name: Anticholinergic or sedating antihistamine
  ask: Do you take a bladder relaxant or a drowsy antihistamine?
  category: drug
  synonyms: [anticholinergic, oxybutynin, solifenacin, tolterodine, hyoscine, scopolamine, benztropine, diphenhydramine, Benadryl, promethazine, chlorphenamine, hydroxyzine]
  frequency: 0.04
  system: [neurological, urinary]
stimulant-medicine:
  name: Stimulant medicine
  ask: Do you take a stimulant or slimming pills?
  category: drug
  synonyms: [methylphenidate, Ritalin, Concerta, Adderall, lisdexamfetamine, phentermine, diet pills, modafinil]
  frequency: 0.01
  ages: [5, 120]
  system: [psychiatric]
decongestant:
  name: Decongestant
  ask: Do you use a decongestant spray or tablets?
  category: drug
  synonyms: [pseudoephedrine, Sudafed, xylometazoline, oxymetazoline, Otrivine, Afrin]
  frequency: 0.02
  ages: [5, 120]
  system: [ent]
retinoid:
  name: Oral retinoid
  ask: Do you take isotretinoin or high doses of vitamin A?
  category: drug
  synonyms: [isotretinoin, Roaccutane, Accutane, acitretin]
  frequency: 0.002
  ages: [12, 120]
  system: [skin]
combined-contraceptive:
  name: Combined hormonal contraceptive
  ask: Do you use the combined pill, patch or ring?
  category: drug
  synonyms: [COCP, OCP, combined pill, oral contraceptive, contraceptive pill, birth control pills, Microgynon, Rigevidon, Yasmin, contraceptive patch, NuvaRing, ethinylestradiol]
  frequency: 0.16
  sex: female
  ages: [13, 52]
  system: [reproductive]
progestogen-contraceptive:
  name: Progestogen-only contraceptive
  ask: Do you use the mini-pill, implant or injection?
  category: drug
  synonyms: [mini-pill, progesterone-only pill, desogestrel, Cerazette, contraceptive implant, Nexplanon, Depo-Provera, contraceptive injection, medroxyprogesterone]
  frequency: 0.13
  sex: female
  ages: [13, 55]
  system: [reproductive]
hormone-replacement:
  name: Hormone replacement therapy
  ask: Do you take HRT?
  category: drug
  synonyms: [HRT, oestrogen therapy, oestrogen patches, Premarin, Evorel, Oestrogel, tibolone]
  frequency: 0.1
  sex: female
  ages: [35, 120]
  system: [reproductive]
tamoxifen:
  name: Tamoxifen
  ask: Do you take tamoxifen?
  category: drug
  synonyms: [Nolvadex]
  frequency: 0.004
  sex: female
  ages: [25, 120]
  system: [reproductive]
hormone-blocker:
  name: Sex hormone blocker
  ask: Do you take a medicine that blocks sex hormones?
  category: drug
  synonyms: [anastrozole, letrozole, exemestane, goserelin, Zoladex, leuprolide, bicalutamide, androgen deprivation, finasteride, dutasteride]
  frequency: 0.015
  ages: [18, 120]
  system: [endocrine]
anabolic-steroids:
  name: Anabolic steroids or testosterone
  ask: Do you take testosterone or anabolic steroids?
  category: drug
  synonyms: [anabolic steroids, testosterone injections, testosterone replacement, testosterone gel]
  frequency: 0.006
  ages: [14, 120]
  system: [endocrine]
erection-medicine:
  name: Medicine for erections
  ask: Do you take sildenafil or a similar medicine?
  category: drug
  synonyms: [sildenafil, Viagra, tadalafil, Cialis, alprostadil]
  frequency: 0.05
  sex: male
  ages: [18, 120]
  system: [reproductive]
herbal-remedy:
  name: Herbal remedy
  ask: Do you take herbal or traditional remedies?
  category: drug
  synonyms: [herbal medicine, herbal supplements, Ayurvedic, traditional Chinese medicine, liquorice]
  frequency: 0.06
  system: [general]
recent-vaccination:
  name: Recent vaccination
  ask: Have you had a vaccination in the last few weeks?
  category: drug
  synonyms: [recent vaccine, recent immunisation, after vaccination, recent jab, vaccine days ago, vaccine weeks ago]
  frequency: 0.05
  system: [general]
