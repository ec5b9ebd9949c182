new-medicine:
  name: New medicine
  ask: Have you started or changed a medicine in the last two months?
  category: drug
  frequency: 0.12
  synonyms: [
    new medication, new drug, new tablets, recently started taking, recently prescribed, medication change,
    started new medication, newly prescribed, new medicine, new prescription, new pills, recently switched medication,
    recently started medication, recently started tablets, recently started treatment, recently commenced medication,
    was recently prescribed, started on new drug, just started medication, pressure medicine was changed,
    medicine was changed, switched to another tablet ]
  normal: [
    no medications, no regular medication, takes no medicines, no drug intake, no history of drug intake,
    no medication use, not on any medication, not taking any medications, does not take any medications ]
  system: [general]

stopped-medicine:
  name: Stopped or missed medicine
  ask: Have you recently stopped or missed a regular medicine?
  category: drug
  frequency: 0.04
  synonyms: [
    stopped medication, missed doses, ran out of medication, non-compliant, non-adherent, poor compliance,
    poor adherence, missed insulin, abruptly discontinued, stopped blood pressure medicines, ran out of pills,
    ran out of, run out of insulin, stopped abruptly, stopped suddenly, skipped insulin, stopped insulin,
    stopped steroids, stopped prednisone, stopped prednisolone, skipped doses, forgot tablets, stopped tablets,
    came off tablets, omitted insulin, pump failed, pump failure, discontinued medication, stopped antidepressant,
    not compliant with medications, noncompliant, not adherent, takes medication irregularly, not been taking tablets,
    not been taking insulin, not been taking medicines, discontinued tablets, stopped pills,
    stopped blood pressure pills, skipped diuretics, skipped medication, discontinued treatment, stopped treatment,
    not taking prescribed medication, not taking her usual tablets, missed medication, often forgets medication,
    cannot afford medication, missed dialysis, stopped taking medicines, stopped taking tablets, stopped taking pills,
    stopped taking them, stopped blood thinner, stopped anticoagulant, stopped warfarin, stopped cortisone,
    stopped inhaler, box finished, pills finished, tablets finished, did not refill prescription, prescription ran out,
    stopped thyroxine, quit taking medication, stopped taking, cannot afford medicines, not compliant with treatment,
    forgets pills, quit taking pills, nonadherent to medication, left blood thinner, held anticoagulant,
    stopped blood pressure meds, stopped meds, quit meds, could not keep pills down, insulin pump failed,
    pump malfunction, quit methimazole, off meds, missed insulin jabs ]
  system: [general]

polypharmacy:
  name: Polypharmacy
  ask: Do you take five or more medicines?
  category: drug
  frequency: 0.15
  ages: [18, 120]
  synonyms: [multiple medications, many medications, takes many different tablets]
  system: [general]

recent-antibiotics:
  name: Recent antibiotics
  ask: Have you taken antibiotics in the last two months?
  category: drug
  frequency: 0.1
  synonyms: [
    antibiotics, abx, clindamycin, cefalexin, cephalexin, ceftriaxone, cefuroxime, cephalosporin, clarithromycin,
    erythromycin, azithromycin, metronidazole, nitrofurantoin, Macrobid, Keflex, vancomycin, cefaclor, co-amox, Z-Pak,
    zpack ]
  system: [general]

penicillin:
  name: Recent penicillin
  ask: Have you recently taken a penicillin?
  category: drug
  parent: recent-antibiotics
  frequency: 0.055
  synonyms: [
    amoxicillin, ampicillin, co-amoxiclav, Augmentin, flucloxacillin, phenoxymethylpenicillin, course of penicillin,
    amox, pen V, fluclox ]
  system: [general]

fluoroquinolone:
  name: Fluoroquinolone
  ask: Have you recently taken ciprofloxacin or a similar antibiotic?
  category: drug
  parent: recent-antibiotics
  frequency: 0.004
  synonyms: [ciprofloxacin, Cipro, levofloxacin, Levaquin, moxifloxacin, ofloxacin, quinolone]
  system: [general]

tetracycline:
  name: Tetracycline
  ask: Do you take doxycycline or a similar antibiotic?
  category: drug
  parent: recent-antibiotics
  frequency: 0.015
  ages: [8, 120]
  synonyms: [doxycycline, minocycline, lymecycline, oxytetracycline]
  system: [general]

sulfonamide:
  name: Sulfonamide or trimethoprim
  ask: Have you recently taken trimethoprim or a sulfa drug?
  category: drug
  parent: recent-antibiotics
  frequency: 0.01
  synonyms: [trimethoprim, co-trimoxazole, sulfamethoxazole, Bactrim, Septrin, TMP-SMX, dapsone, sulfonamide]
  system: [general]

aminoglycoside:
  name: Aminoglycoside
  ask: Have you been given gentamicin or a similar antibiotic?
  category: drug
  frequency: 0.001
  synonyms: [gentamicin, tobramycin, amikacin, streptomycin]
  system: [ent]

tuberculosis-drugs:
  name: Tuberculosis treatment
  ask: Are you taking treatment for tuberculosis?
  category: drug
  frequency: 0.0003
  synonyms: [isoniazid, rifampicin, rifampin, ethambutol, pyrazinamide]
  system: [general]

nsaid:
  name: Anti-inflammatory painkiller
  ask: Do you take ibuprofen, naproxen or similar?
  category: drug
  frequency: 0.12
  synonyms: [
    NSAID, ibuprofen, naproxen, diclofenac, indomethacin, meloxicam, celecoxib, etoricoxib, ketorolac, mefenamic acid,
    Nurofen, Advil, Motrin, Aleve, Voltarol, Voltaren, Celebrex, anti-inflammatories, non-steroidal anti-inflammatory,
    nonsteroidal anti-inflammatory, Brufen, piroxicam, Goody's powders, BC powder ]
  system: [digestive, musculoskeletal]

antiplatelet:
  name: Aspirin or other antiplatelet
  ask: Do you take aspirin or clopidogrel?
  category: drug
  frequency: 0.07
  synonyms: [aspirin, antiplatelet, clopidogrel, Plavix, ticagrelor, Brilinta, prasugrel, dipyridamole]
  system: [blood]

anticoagulant:
  name: Anticoagulant
  ask: Do you take a blood thinner?
  category: drug
  frequency: 0.035
  ages: [14, 120]
  synonyms: [
    anticoagulated, anticoagulation, blood thinners, warfarin, Coumadin, apixaban, Eliquis, rivaroxaban, Xarelto,
    edoxaban, dabigatran, Pradaxa, DOAC, NOAC, heparin, enoxaparin, Clexane, Lovenox, dalteparin,
    pills to thin the blood, medicine to thin the blood, injections to thin the blood ]
  system: [blood]

frequent-painkillers:
  name: Frequent painkillers
  ask: Do you take painkillers on most days?
  category: drug
  frequency: 0.08
  ages: [10, 120]
  synonyms: [
    daily painkillers, daily analgesics, analgesic overuse, regular paracetamol, daily paracetamol, daily acetaminophen,
    daily Tylenol, Excedrin, painkillers regularly, pain killers regularly, pain killers daily, frequent analgesics,
    frequent painkillers, chronic analgesic use, analgesics every day, painkillers every day, painkillers most days,
    overuse of painkillers, paracetamol times a day, codeine times a day, ibuprofen times a day,
    painkillers times a day, ibuprofen every day, paracetamol every day, codeine every day, headache tablets every day,
    cocodamol most days, co-codamol most days, cocodamol daily, co-codamol daily, paracetamol most days,
    ibuprofen most days, triptan most days, popping painkillers, painkillers like sweets, solpadeine like sweets,
    paracetamol like sweets, cocodamol like sweets, solpadeine every day, solpadeine daily, living on painkillers ]
  system: [neurological]

triptan:
  name: Triptan
  ask: Do you take a triptan for migraine?
  category: drug
  frequency: 0.015
  ages: [12, 120]
  synonyms: [sumatriptan, Imigran, Imitrex, rizatriptan, zolmitriptan, ergotamine]
  system: [neurological]

opioid:
  name: Opioid medicine
  ask: Do you take codeine, morphine or a similar painkiller?
  category: drug
  frequency: 0.06
  ages: [12, 120]
  synonyms: [
    opioids, opiates, codeine, co-codamol, dihydrocodeine, tramadol, morphine, Oramorph, oxycodone, OxyContin, Percocet,
    hydrocodone, Vicodin, fentanyl, buprenorphine, methadone, hydromorphone, meperidine, pethidine, tapentadol,
    pain patch, morphine patch ]
  system: [general]

corticosteroid:
  name: Oral corticosteroid
  ask: Do you take steroid tablets?
  category: drug
  frequency: 0.02
  synonyms: [
    steroids, corticosteroids, prednisolone, prednisone, dexamethasone, methylprednisolone, oral hydrocortisone,
    glucocorticoids, pred, cortisone pills, cortisone tablets, took cortisone, on cortisone, steroid pills, Medrol,
    high dose cortisone, received cortisone for months, high dose steroids ]
  system: [endocrine]

inhaled-steroid:
  name: Inhaled steroid
  ask: Do you use a steroid inhaler?
  category: drug
  frequency: 0.07
  ages: [1, 120]
  synonyms: [
    steroid inhaler, inhaled corticosteroid, beclometasone, beclomethasone, budesonide, fluticasone, Clenil, Qvar,
    Seretide, Symbicort, Fostair, Advair, Flovent ]
  system: [respiratory]

bronchodilator:
  name: Reliever inhaler
  ask: Do you use a reliever inhaler?
  category: drug
  frequency: 0.1
  synonyms: [
    salbutamol, albuterol, Ventolin, terbutaline, blue inhaler, salmeterol, tiotropium, theophylline, puffer,
    reliever inhaler, rescue inhaler, uses inhalers, nebulizer, breathing treatments, puffs hourly, borrowed puffer,
    borrowed inhaler, getting through blue inhaler, nebs, nebuliser, salb, caning the ventolin, caning the inhaler,
    hammering the ventolin ]
  system: [respiratory]

topical-steroid:
  name: Steroid cream
  ask: Have you been using a steroid cream?
  category: drug
  frequency: 0.05
  synonyms: [
    topical steroid, topical corticosteroid, hydrocortisone cream, Betnovate, Dermovate, clobetasol, Eumovate,
    triamcinolone cream, cortisone cream ]
  system: [skin]

immunosuppressant:
  name: Immunosuppressant drug
  ask: Do you take a medicine that suppresses the immune system?
  category: drug
  parent: immunosuppressed
  frequency: 0.014
  synonyms: [
    azathioprine, mycophenolate, ciclosporin, cyclosporine, tacrolimus, leflunomide, biologic therapy, anti-TNF,
    infliximab, adalimumab, Humira, etanercept, rituximab, tocilizumab, tofacitinib, sulfasalazine, sirolimus,
    immunosuppressive therapy, immunosuppressive drugs, drugs to lower immunity, drugs that suppress immune system,
    anti-rejection drugs ]
  system: [general]

methotrexate:
  name: Methotrexate
  ask: Do you take methotrexate?
  category: drug
  parent: immunosuppressant
  frequency: 0.005
  ages: [2, 120]
  synonyms: [MTX]
  system: [general]

chemotherapy:
  name: Chemotherapy
  ask: Are you having chemotherapy?
  category: drug
  parent: immunosuppressed
  frequency: 0.004
  synonyms: [
    chemo, cisplatin, carboplatin, doxorubicin, cyclophosphamide, paclitaxel, docetaxel, vincristine, bleomycin,
    capecitabine, FOLFOX, R-CHOP, hydroxyurea, hydroxycarbamide, fluorouracil, oxaliplatin, gemcitabine, cytarabine,
    infusions for cancer, cancer drugs, cancer injections ]
  system: [general]

ace-inhibitor:
  name: ACE inhibitor
  ask: Do you take ramipril or another ACE inhibitor?
  category: drug
  frequency: 0.11
  ages: [16, 120]
  synonyms: [ACEi, ramipril, lisinopril, enalapril, perindopril, captopril, benazepril, Zestril, ending with pril, pril]
  system: [cardiovascular]

angiotensin-blocker:
  name: Angiotensin receptor blocker
  ask: Do you take losartan or a similar medicine?
  category: drug
  frequency: 0.05
  ages: [16, 120]
  synonyms: [ARB, losartan, candesartan, valsartan, irbesartan, olmesartan, telmisartan, Cozaar, Entresto]
  system: [cardiovascular]

beta-blocker:
  name: Beta blocker
  ask: Do you take a beta blocker?
  category: drug
  frequency: 0.08
  ages: [12, 120]
  synonyms: [
    bisoprolol, atenolol, metoprolol, propranolol, carvedilol, sotalol, labetalol, nebivolol, Lopressor, nadolol,
    timolol ]
  system: [cardiovascular]

calcium-channel-blocker:
  name: Calcium channel blocker
  ask: Do you take amlodipine or a similar medicine?
  category: drug
  frequency: 0.1
  ages: [16, 120]
  synonyms: [CCB, amlodipine, nifedipine, felodipine, lercanidipine, diltiazem, verapamil, Norvasc]
  system: [cardiovascular]

diuretic:
  name: Diuretic
  ask: Do you take water tablets?
  category: drug
  frequency: 0.08
  ages: [16, 120]
  synonyms: [
    water tablets, water pills, furosemide, frusemide, Lasix, bumetanide, torsemide, fluid pill, tablet to pass water ]
  system: [cardiovascular]

thiazide:
  name: Thiazide diuretic
  ask: Do you take indapamide or a thiazide?
  category: drug
  parent: diuretic
  frequency: 0.04
  ages: [16, 120]
  synonyms: [thiazide, bendroflumethiazide, hydrochlorothiazide, HCTZ, indapamide, chlorthalidone, metolazone]
  system: [cardiovascular]

potassium-sparing-diuretic:
  name: Potassium-sparing diuretic
  ask: Do you take spironolactone or a similar medicine?
  category: drug
  parent: diuretic
  frequency: 0.01
  ages: [16, 120]
  synonyms: [spironolactone, Aldactone, eplerenone, amiloride]
  system: [cardiovascular]

vasodilator:
  name: Nitrate or alpha blocker
  ask: Do you take a nitrate or an alpha blocker?
  category: drug
  frequency: 0.04
  ages: [25, 120]
  synonyms: [
    isosorbide, ISMN, nicorandil, doxazosin, tamsulosin, Flomax, prazosin, terazosin, alfuzosin, hydralazine,
    alpha blocker, tablet for prostate, prostate pill, prostate medicine ]
  system: [cardiovascular]

statin:
  name: Statin
  ask: Do you take a statin?
  category: drug
  frequency: 0.17
  ages: [18, 120]
  synonyms: [atorvastatin, simvastatin, rosuvastatin, pravastatin, Lipitor, Crestor, Zocor, atorva, simva, rosuva]
  system: [cardiovascular]

digoxin:
  name: Digoxin
  ask: Do you take digoxin?
  category: drug
  frequency: 0.005
  ages: [30, 120]
  synonyms: [Lanoxin, digitalis]
  system: [cardiovascular]

amiodarone:
  name: Amiodarone
  ask: Do you take amiodarone?
  category: drug
  frequency: 0.0015
  ages: [25, 120]
  synonyms: [Cordarone, dronedarone]
  system: [cardiovascular]

insulin:
  name: Insulin treatment
  ask: Do you take insulin?
  category: drug
  parent: diabetes
  frequency: 0.014
  synonyms: [
    takes insulin, insulin injections, insulin pump, insulin therapy, glargine, Lantus, NovoRapid, Humalog, Levemir,
    basal-bolus, on insulin, insulin dose, uses insulin, insulin treated, insulin regimen, long-acting insulin,
    injects insulin, medications insulin, metformin and insulin, lispro, detemir, degludec, NPH insulin,
    insulin aspart ]
  system: [endocrine]

sulfonylurea:
  name: Sulfonylurea
  ask: Do you take gliclazide or a similar medicine?
  category: drug
  parent: diabetes
  frequency: 0.012
  ages: [18, 120]
  synonyms: [gliclazide, glipizide, glimepiride, glyburide, glibenclamide]
  system: [endocrine]

metformin:
  name: Metformin
  ask: Do you take metformin?
  category: drug
  frequency: 0.05
  ages: [10, 120]
  synonyms: [Glucophage]
  system: [endocrine]

sglt2-inhibitor:
  name: SGLT2 inhibitor
  ask: Do you take dapagliflozin or a similar medicine?
  category: drug
  frequency: 0.02
  ages: [18, 120]
  synonyms: [dapagliflozin, empagliflozin, canagliflozin, Forxiga, Farxiga, Jardiance]
  system: [endocrine]

glp1-agonist:
  name: GLP-1 agonist
  ask: Do you take semaglutide or a similar medicine?
  category: drug
  frequency: 0.025
  ages: [16, 120]
  synonyms: [semaglutide, Ozempic, Wegovy, liraglutide, dulaglutide, tirzepatide, Mounjaro, weight loss injections]
  system: [endocrine]

levothyroxine:
  name: Levothyroxine
  ask: Do you take thyroid hormone?
  category: drug
  frequency: 0.04
  synonyms: [Synthroid, takes thyroxine, liothyronine, thyroid replacement]
  system: [endocrine]

proton-pump-inhibitor:
  name: Proton pump inhibitor
  ask: Do you take omeprazole or a similar medicine?
  category: drug
  frequency: 0.14
  synonyms: [PPI, omeprazole, lansoprazole, pantoprazole, esomeprazole, Nexium, Prilosec, Losec]
  system: [digestive]

laxative:
  name: Laxative use
  ask: Do you take laxatives?
  category: drug
  frequency: 0.05
  synonyms: [laxatives, senna, lactulose, bisacodyl, Movicol, Laxido, Miralax]
  system: [digestive]

iron-tablets:
  name: Iron tablets
  ask: Do you take iron tablets?
  category: drug
  frequency: 0.03
  synonyms: [ferrous sulphate, ferrous fumarate, iron supplements]
  system: [digestive]

calcium-supplement:
  name: Calcium or vitamin D supplement
  ask: Do you take calcium or vitamin D?
  category: drug
  frequency: 0.1
  synonyms: [calcium supplements, vitamin D supplements, Adcal, calcium carbonate, colecalciferol, alfacalcidol]
  system: [endocrine]

bisphosphonate:
  name: Bisphosphonate
  ask: Do you take alendronate or a similar medicine?
  category: drug
  frequency: 0.03
  ages: [40, 120]
  synonyms: [alendronate, alendronic acid, Fosamax, risedronate, zoledronic acid, denosumab]
  system: [musculoskeletal]

allopurinol:
  name: Allopurinol
  ask: Do you take allopurinol?
  category: drug
  frequency: 0.017
  ages: [18, 120]
  synonyms: [Zyloric, Zyloprim, febuxostat]
  system: [musculoskeletal]

antidepressant:
  name: Antidepressant
  ask: Do you take an antidepressant?
  category: drug
  frequency: 0.14
  ages: [12, 120]
  synonyms: [mirtazapine, trazodone, bupropion, Wellbutrin, MAOI, phenelzine, moclobemide, St John's wort]
  system: [psychiatric]

ssri:
  name: SSRI or SNRI
  ask: Do you take sertraline or a similar antidepressant?
  category: drug
  parent: antidepressant
  frequency: 0.1
  ages: [12, 120]
  synonyms: [
    SSRI, SNRI, sertraline, Zoloft, fluoxetine, Prozac, citalopram, escitalopram, Lexapro, paroxetine, Paxil,
    venlafaxine, Effexor, duloxetine, Cymbalta ]
  system: [psychiatric]

tricyclic:
  name: Tricyclic antidepressant
  ask: Do you take amitriptyline or a similar medicine?
  category: drug
  parent: antidepressant
  frequency: 0.025
  ages: [12, 120]
  synonyms: [tricyclic, amitriptyline, nortriptyline, imipramine, clomipramine, dosulepin]
  system: [psychiatric]

antipsychotic:
  name: Antipsychotic or dopamine blocker
  ask: Do you take an antipsychotic or an anti-sickness medicine?
  category: drug
  frequency: 0.02
  ages: [5, 120]
  synonyms: [
    antipsychotic, neuroleptic, haloperidol, Haldol, risperidone, olanzapine, quetiapine, Seroquel, aripiprazole,
    clozapine, chlorpromazine, fluphenazine, metoclopramide, Reglan, prochlorperazine, Stemetil, domperidone,
    ziprasidone, paliperidone, amisulpride, lurasidone, trifluoperazine, injection for hearing voices,
    injection for schizophrenia, tablets for schizophrenia ]
  system: [psychiatric, neurological]

lithium:
  name: Lithium
  ask: Do you take lithium?
  category: drug
  frequency: 0.0012
  ages: [16, 120]
  synonyms: [Priadel, lithium carbonate, mood stabiliser for manic depression]
  system: [psychiatric]

sedative:
  name: Sedative or sleeping tablet
  ask: Do you take sedatives or sleeping tablets?
  category: drug
  frequency: 0.04
  ages: [12, 120]
  synonyms: [
    sedatives, sleeping tablets, sleeping pills, benzodiazepine, diazepam, Valium, lorazepam, Ativan, alprazolam,
    Xanax, clonazepam, temazepam, zopiclone, zolpidem, Ambien, gabapentin, pregabalin ]
  system: [psychiatric]

anticonvulsant:
  name: Antiseizure medicine
  ask: Do you take a medicine for seizures?
  category: drug
  frequency: 0.014
  synonyms: [
    anticonvulsant, antiepileptic, carbamazepine, Tegretol, phenytoin, Dilantin, lamotrigine, Lamictal, valproate,
    Epilim, Depakote, levetiracetam, Keppra, topiramate, phenobarbital ]
  system: [neurological]

dopaminergic:
  name: Levodopa or dopamine agonist
  ask: Do you take levodopa or a dopamine agonist?
  category: drug
  frequency: 0.005
  ages: [18, 120]
  synonyms: [levodopa, Sinemet, Madopar, co-careldopa, ropinirole, pramipexole, cabergoline]
  system: [neurological]

anticholinergic:
  name: Anticholinergic or sedating antihistamine
  ask: Do you take a bladder relaxant or a drowsy antihistamine?
  category: drug
  frequency: 0.04
  synonyms: [
    anticholinergic, oxybutynin, solifenacin, tolterodine, hyoscine, scopolamine, benztropine, diphenhydramine,
    Benadryl, promethazine, chlorphenamine, hydroxyzine, jimson weed, deadly nightshade, datura, belladonna ]
  system: [neurological, urinary]

stimulant-medicine:
  name: Stimulant medicine
  ask: Do you take a stimulant or slimming pills?
  category: drug
  frequency: 0.01
  ages: [5, 120]
  synonyms: [methylphenidate, Ritalin, Concerta, Adderall, lisdexamfetamine, phentermine, diet pills, modafinil]
  system: [psychiatric]

decongestant:
  name: Decongestant
  ask: Do you use a decongestant spray or tablets?
  category: drug
  frequency: 0.02
  ages: [5, 120]
  synonyms: [pseudoephedrine, Sudafed, xylometazoline, oxymetazoline, Otrivine, Afrin]
  system: [ent]

retinoid:
  name: Oral retinoid
  ask: Do you take isotretinoin or high doses of vitamin A?
  category: drug
  frequency: 0.002
  ages: [12, 120]
  synonyms: [isotretinoin, Roaccutane, Accutane, acitretin]
  system: [skin]

combined-contraceptive:
  name: Combined hormonal contraceptive
  ask: Do you use the combined pill, patch or ring?
  category: drug
  frequency: 0.16
  sex: female
  ages: [13, 52]
  synonyms: [
    COCP, OCP, combined pill, oral contraceptive, contraceptive pill, birth control pills, Microgynon, Rigevidon,
    Yasmin, contraceptive patch, NuvaRing, ethinylestradiol, birth control, hormonal contraception, oral contraception,
    hormonal contraceptives, COC, pills to prevent pregnancy, on the pill ]
  system: [reproductive]

progestogen-contraceptive:
  name: Progestogen-only contraceptive
  ask: Do you use the mini-pill, implant or injection?
  category: drug
  frequency: 0.13
  sex: female
  ages: [13, 55]
  synonyms: [
    mini-pill, progesterone-only pill, desogestrel, Cerazette, contraceptive implant, Nexplanon, Depo-Provera,
    contraceptive injection, medroxyprogesterone, rod in arm, contraceptive rod ]
  system: [reproductive]

hormone-replacement:
  name: Hormone replacement therapy
  ask: Do you take HRT?
  category: drug
  frequency: 0.1
  sex: female
  ages: [35, 120]
  synonyms: [
    HRT, oestrogen therapy, oestrogen patches, Premarin, Evorel, Oestrogel, tibolone, menopausal hormone therapy,
    on hormone therapy, hormonal replacement, hormone pills for menopause ]
  system: [reproductive]

tamoxifen:
  name: Tamoxifen
  ask: Do you take tamoxifen?
  category: drug
  frequency: 0.004
  sex: female
  ages: [25, 120]
  synonyms: [Nolvadex]
  system: [reproductive]

hormone-blocker:
  name: Sex hormone blocker
  ask: Do you take a medicine that blocks sex hormones?
  category: drug
  frequency: 0.015
  ages: [18, 120]
  synonyms: [
    anastrozole, letrozole, exemestane, goserelin, Zoladex, leuprolide, bicalutamide, androgen deprivation,
    finasteride, dutasteride ]
  system: [endocrine]

anabolic-steroids:
  name: Anabolic steroids or testosterone
  ask: Do you take testosterone or anabolic steroids?
  category: drug
  frequency: 0.006
  ages: [14, 120]
  synonyms: [anabolic steroids, testosterone injections, testosterone replacement, testosterone gel]
  system: [endocrine]

erection-medicine:
  name: Medicine for erections
  ask: Do you take sildenafil or a similar medicine?
  category: drug
  frequency: 0.05
  sex: male
  ages: [18, 120]
  synonyms: [sildenafil, Viagra, tadalafil, Cialis, alprostadil]
  system: [reproductive]

herbal-remedy:
  name: Herbal remedy
  ask: Do you take herbal or traditional remedies?
  category: drug
  frequency: 0.06
  synonyms: [
    herbal medicine, herbal supplements, Ayurvedic, traditional Chinese medicine, liquorice, herbal powder,
    powder from a healer ]
  system: [general]

recent-vaccination:
  name: Recent vaccination
  ask: Have you had a vaccination in the last few weeks?
  category: drug
  frequency: 0.05
  synonyms: [
    recent vaccine, recent immunisation, after vaccination, recent jab, vaccine days ago, vaccine weeks ago,
    imms yesterday, imms today, jabs yesterday, vaccinated yesterday, shots yesterday, post imms, after imms,
    after jabs, after shots, booster yesterday, vaccination site, vaccines this morning, immunisations yesterday,
    had jabs this morning, had jabs yesterday, had jabs today ]
  system: [general]
