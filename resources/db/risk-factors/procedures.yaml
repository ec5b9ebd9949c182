recent-surgery:
  name: Recent surgery
  ask: Have you had an operation in the last six weeks?
  category: procedure
  frequency: 0.02
  synonyms: [
    recent operation, postoperative, post-op, after surgery, surgery days ago, surgery weeks ago, operation weeks ago,
    replacement days ago, replacement weeks ago, recent general anaesthetic, underwent surgery last week,
    days after operation, operation days ago, surgery last week, operation last week, operated days ago, post surgery,
    recent major surgery, recent orthopaedic surgery, days after undergoing, postoperative day, post operative day,
    days after repair, hours after surgery, POD, just had op, post op, since the op, knee op last week,
    hip op last week, op last week, op last month, post TKR, post THR, post hip replacement, post knee replacement ]
  system: [general]

abdominal-surgery:
  name: Previous abdominal surgery
  ask: Have you had an operation on your abdomen?
  category: procedure
  frequency: 0.2
  synonyms: [
    abdominal surgery, abdominal operation, laparotomy, laparoscopy, pelvic surgery, adhesions, bowel surgery,
    intestinal surgery, operated for perforated, exploratory surgery, bowel operation, colon surgery, abdominal scar,
    laparoscopic surgery, stomach surgery ]
  system: [digestive]

appendicectomy:
  name: Appendicectomy
  ask: Has your appendix been removed?
  category: procedure
  parent: abdominal-surgery
  frequency: 0.07
  ages: [2, 120]
  synonyms: [appendectomy, appendix removed]
  system: [digestive]

cholecystectomy:
  name: Cholecystectomy
  ask: Has your gallbladder been removed?
  category: procedure
  parent: abdominal-surgery
  frequency: 0.04
  ages: [14, 120]
  synonyms: [
    gallbladder removed, lap chole, gallbladder taken out, gall bladder surgery, gallbladder surgery,
    gall bladder removed ]
  system: [digestive]

gastric-surgery:
  name: Gastric or weight-loss surgery
  ask: Have you had a gastrectomy or weight-loss surgery?
  category: procedure
  parent: abdominal-surgery
  frequency: 0.005
  ages: [16, 120]
  synonyms: [
    gastrectomy, gastric bypass, bariatric surgery, gastric band, gastric sleeve, Roux-en-Y, sleeve surgery,
    weight loss surgery, stomach stapling, gastric surgery, Billroth, vagotomy, sleeve operation, stomach sleeve,
    weight loss operation ]
  system: [digestive]

bowel-resection:
  name: Bowel resection
  ask: Has part of your bowel been removed?
  category: procedure
  parent: abdominal-surgery
  frequency: 0.008
  synonyms: [
    colectomy, hemicolectomy, ileal resection, ileostomy, colostomy, stoma, colon resection, bowel resection,
    intestinal resection, sigmoidectomy, anterior resection ]
  system: [digestive]

splenectomy:
  name: Splenectomy
  ask: Has your spleen been removed?
  category: procedure
  frequency: 0.001
  synonyms: [asplenia, asplenic, spleen removed, hyposplenism, spleen taken out]
  system: [blood]

hysterectomy:
  name: Hysterectomy
  ask: Have you had a hysterectomy?
  category: procedure
  frequency: 0.1
  sex: female
  ages: [25, 120]
  synonyms: [womb removed, TAH]
  system: [reproductive]

oophorectomy:
  name: Removal of both ovaries
  ask: Have both ovaries been removed?
  category: procedure
  frequency: 0.03
  sex: female
  ages: [20, 120]
  synonyms: [bilateral oophorectomy, bilateral salpingo-oophorectomy, BSO, ovaries were removed, ovaries taken out]
  system: [reproductive]

tubal-surgery:
  name: Tubal surgery
  ask: Have you had surgery on your fallopian tubes?
  category: procedure
  frequency: 0.04
  sex: female
  ages: [18, 120]
  synonyms: [tubal ligation, salpingectomy, tubes tied, surgical sterilisation, tubal sterilisation]
  system: [reproductive]

caesarean-section:
  name: Caesarean section
  ask: Have you had a caesarean section?
  category: procedure
  frequency: 0.15
  sex: female
  ages: [16, 120]
  synonyms: [caesarean, cesarean, C-section, LSCS]
  system: [reproductive]

uterine-procedure:
  name: Recent procedure on the womb
  ask: Have you recently had a termination or a procedure on the womb?
  category: procedure
  frequency: 0.006
  sex: female
  ages: [14, 120]
  synonyms: [
    termination of pregnancy, dilatation and curettage, hysteroscopy, recent abortion, ERPC, D&C, induced abortion,
    endometrial biopsy, illegal abortion, unsafe abortion, surgical abortion, medical abortion, uterine evacuation,
    pregnancy terminated, hysterosalpingogram, abortion days ago, uterine curettage, dilation and curettage,
    abortion last week, womb was scraped, uterus was scraped, womb scraping, cleaning of the uterus, womb was cleaned,
    curettage for retained placenta, operation to empty the womb, operation to empty the uterus, womb was emptied,
    needed curettage, curettage after delivery, curettage for bleeding, ended pregnancy with an instrument,
    backstreet abortion ]
  system: [reproductive]

neck-surgery:
  name: Thyroid or neck surgery
  ask: Have you had thyroid surgery or radioiodine?
  category: procedure
  frequency: 0.006
  ages: [10, 120]
  synonyms: [
    thyroidectomy, parathyroidectomy, thyroid surgery, neck surgery, radioiodine, radioactive iodine, thyroid removal,
    thyroid operation, operation on neck, thyroid taken out, goitre removed, goitre was removed last, goitre surgery,
    goitre operation, goitre taken out, thyroid gland removed, surgery for thyroid cancer, goitre was removed,
    thyroid was removed, operation on goiter, goiter surgery, goiter removed ]
  system: [endocrine]
  qualifiers: [goiter was removed, goitre operation, thyroid removed]

tonsillectomy:
  name: Tonsillectomy
  ask: Have your tonsils been removed?
  category: procedure
  frequency: 0.1
  ages: [2, 120]
  synonyms: [tonsils removed, adenotonsillectomy]
  system: [ent]

lymph-node-surgery:
  name: Lymph node clearance
  ask: Have you had lymph nodes removed?
  category: procedure
  frequency: 0.006
  ages: [18, 120]
  synonyms: [
    axillary clearance, lymph node dissection, lymphadenectomy, removal of armpit nodes, lymph nodes removed,
    breast removed with armpit glands, armpit glands removed, armpit nodes removed, glands taken from armpit,
    groin glands removed ]
  system: [blood]

joint-replacement:
  name: Joint replacement
  ask: Do you have an artificial joint?
  category: procedure
  frequency: 0.05
  ages: [35, 120]
  synonyms: [hip replacement, knee replacement, THR, TKR, arthroplasty, prosthetic joint]
  system: [musculoskeletal]

joint-injection:
  name: Recent joint injection
  ask: Have you recently had a joint injection?
  category: procedure
  frequency: 0.005
  ages: [16, 120]
  synonyms: [
    intra-articular injection, steroid injection, arthroscopy, needle in knee, injection in knee, injection in shoulder,
    injection into hip, cortisone shot knee, knee was injected ]
  system: [musculoskeletal]

prosthetic-valve:
  name: Prosthetic heart valve
  ask: Do you have a replacement heart valve?
  category: procedure
  frequency: 0.003
  synonyms: [
    valve replacement, mechanical valve, prosthetic valve, metallic valve, TAVI, TAVR, AVR, MVR, artificial heart valve,
    artificial valve, tissue valve, metal valve, pig valve, tissue AVR ]
  system: [cardiovascular]

pacemaker:
  name: Pacemaker or defibrillator
  ask: Do you have a pacemaker or implanted defibrillator?
  category: procedure
  frequency: 0.008
  ages: [16, 120]
  synonyms: [pacemaker, implantable defibrillator]
  system: [cardiovascular]

recent-cardiac-procedure:
  name: Recent heart procedure
  ask: Have you recently had heart surgery or an angiogram?
  category: procedure
  frequency: 0.002
  synonyms: [
    recent cardiac surgery, cardiac catheterisation, recent angiogram, recent angiography, since heart bypass operation,
    after heart operation ]
  system: [cardiovascular]

transplant:
  name: Organ transplant
  ask: Have you had a transplant?
  category: procedure
  parent: immunosuppressed
  frequency: 0.001
  synonyms: [
    transplant, transplantation, transplant recipient, allograft, kidney transplant, renal transplant, liver transplant,
    bone marrow transplant, stem cell transplant, received a kidney, received a liver ]
  system: [general]

dialysis:
  name: Dialysis
  ask: Are you on dialysis?
  category: procedure
  parent: known-kidney-disease
  frequency: 0.0006
  synonyms: [haemodialysis, peritoneal dialysis, ESRD, ESRF, end-stage renal disease, kidney machine, kidney washing]
  system: [urinary]

urinary-catheter:
  name: Urinary catheter
  ask: Do you have a urinary catheter?
  category: procedure
  frequency: 0.005
  synonyms: [
    indwelling catheter, catheterised, Foley, suprapubic catheter, self-catheterisation, long-term catheter,
    catheter change, catheter inserted, catheter insertion, urethral catheter, bladder catheter, catheter in situ,
    urine tube, tube in the bladder, tube for urine, urine bag ]
  system: [urinary]

urological-procedure:
  name: Recent urological procedure
  ask: Have you recently had a cystoscopy or prostate biopsy?
  category: procedure
  frequency: 0.002
  ages: [16, 120]
  synonyms: [cystoscopy, prostate biopsy, ureteroscopy, urethral instrumentation, samples from prostate]
  system: [urinary]

venous-line:
  name: Intravenous line
  ask: Have you recently had a drip or a central line?
  category: procedure
  frequency: 0.005
  synonyms: [
    PICC, Hickman line, central venous catheter, IV cannula, portacath, central line inserted, central line placed,
    central venous line, central line in place, has a central line catheter, port for chemotherapy ]
  system: [cardiovascular]

recent-endoscopy:
  name: Recent endoscopy
  ask: Have you had an endoscopy in the last week or two?
  category: procedure
  frequency: 0.003
  ages: [16, 120]
  synonyms: [
    ERCP, recent colonoscopy, recent gastroscopy, after endoscopy, underwent oesophagogastroduodenoscopy yesterday,
    oesophagogastroduodenoscopy previous day, endoscopy yesterday, colonoscopy yesterday, gastroscopy yesterday,
    after colonoscopy, after gastroscopy, after oesophageal dilatation, endoscopy hours ago, colonoscopy hours ago,
    colonoscopy days ago, endoscopy days ago, after oesophagogastroduodenoscopy ]
  system: [digestive]

recent-spinal-procedure:
  name: Recent spinal puncture
  ask: Have you recently had a lumbar puncture or epidural?
  category: procedure
  frequency: 0.002
  synonyms: [
    epidural anaesthesia, had an epidural, spinal anaesthetic, after lumbar puncture, recent lumbar puncture,
    epidural injection, after epidural, after spinal tap, after spinal anaesthesia ]
  system: [neurological]

recent-dental-work:
  name: Recent dental work
  ask: Have you had dental treatment in the last few weeks?
  category: procedure
  frequency: 0.04
  ages: [4, 120]
  synonyms: [
    dental extraction, tooth extraction, dental procedure, root canal, tooth removed, tooth pulled, recent dental work,
    dental cleaning, dental treatment, molar pulled out, tooth pulled out, tooth taken out, molar extracted,
    temp filling, temp crown, had tooth out, since tooth out ]
  system: [dental]

eye-surgery:
  name: Previous eye surgery
  ask: Have you had an eye operation?
  category: procedure
  frequency: 0.05
  synonyms: [
    cataract surgery, cataract extraction, eye operation, intravitreal injection, LASIK, pseudophakic,
    lens was replaced, lens replacement, laser to the eyes, needles in the eye, cataract done, cataract op,
    cataracts done ]
  system: [eye]

radiotherapy:
  name: Radiotherapy
  ask: Have you had radiotherapy?
  category: procedure
  frequency: 0.018
  synonyms: [
    radiation therapy, irradiation, radiation treatment, chemoradiotherapy, radiation exposure,
    radiation to neck as child, neck irradiation, radiation as teenager, childhood radiation, chest radiation therapy,
    brachytherapy, irradiated, radiation treatment to chest ]
  system: [general]

blood-transfusion:
  name: Blood transfusion
  ask: Have you had a blood transfusion?
  category: procedure
  frequency: 0.04
  synonyms: [
    transfusion, transfused, blood products, given blood transfusion, received units of blood, needed blood twice,
    received blood ]
  system: [blood]

recent-contrast:
  name: Recent contrast injection
  ask: Have you had a scan with injected dye in the last week?
  category: procedure
  frequency: 0.003
  synonyms: [
    contrast dye, iodinated contrast, contrast medium, angiography with contrast, after angiography, CT with contrast ]
  system: [urinary]

contact-lenses:
  name: Contact lenses
  ask: Do you wear contact lenses?
  category: procedure
  frequency: 0.09
  ages: [10, 120]
  synonyms: [
    contact lens wearer, wears contacts, contact lens, contact lens use, soft lenses, wears lenses, sleeps in lenses,
    lenses overnight, slept in contacts, sleeps in contacts, left contacts in overnight, CL wearer ]
  system: [eye]

dentures:
  name: Dentures
  ask: Do you wear dentures?
  category: procedure
  frequency: 0.15
  ages: [40, 120]
  synonyms: [false teeth, denture wearer]
  system: [dental]

ear-device:
  name: Hearing aids or cotton buds
  ask: Do you put hearing aids, earplugs or cotton buds in your ears?
  category: procedure
  frequency: 0.15
  ages: [2, 120]
  synonyms: [hearing aid, earplugs, earbuds, ear syringing]
  system: [ent]

prostate-surgery:
  name: Previous prostate surgery
  ask: Have you had an operation on the prostate?
  category: procedure
  frequency: 0.025
  sex: male
  ages: [40, 120]
  synonyms: [prostatectomy, prostate surgery, prostate operation, prostate removed, transurethral resection]
  system: [urinary]

urethral-injury:
  name: Previous injury or surgery of the urethra
  ask: Have you ever injured the urethra or had an operation on it?
  category: procedure
  frequency: 0.003
  sex: male
  synonyms: [
    straddle injury, urethral injury, urethral trauma, perineal trauma, hypospadias repair, urethral surgery,
    urethroplasty, urethral dilatation, traumatic catheterisation, prolonged catheterisation, fell astride,
    fell on bicycle bar ]
  system: [urinary]

breast-injury:
  name: Injury to or operation on the breast
  ask: Has the breast been injured or operated on?
  category: procedure
  frequency: 0.02
  ages: [12, 120]
  synonyms: [
    breast trauma, breast injury, blow to breast, hit in breast, struck in breast, seat belt injury, breast surgery,
    breast reduction, breast reconstruction, breast augmentation, breast implants, mammoplasty ]
  system: [reproductive]

known-perianal-sepsis:
  name: Previous anal abscess or fistula
  ask: Have you had an abscess or fistula near the anus?
  category: procedure
  frequency: 0.006
  synonyms: [
    previous anal fistula, previous perianal fistula, previous perianal abscess, previous anal abscess,
    previous anorectal abscess, previous ischiorectal abscess, history of anal fistula, history of perianal abscess,
    anal fistula drainage, anal fistula surgery, perianal abscess drained, perianal abscess drainage,
    anal abscess drained, fistulotomy, fistulectomy, seton ]
  system: [digestive]

anal-surgery:
  name: Previous anal surgery or obstetric tear
  ask: Have you had an operation on the anus, or a deep tear in childbirth?
  category: procedure
  frequency: 0.02
  ages: [14, 120]
  synonyms: [
    haemorrhoidectomy, sphincterotomy anal, anal surgery, third degree tear, fourth degree tear,
    third degree laceration, fourth degree laceration, perineal tear, perineal laceration, episiotomy,
    obstetric sphincter injury ]
  system: [digestive]

known-constipation:
  name: Long-standing constipation
  ask: Have you long been prone to constipation?
  category: condition
  frequency: 0.1
  qualifiers: [constipation, constipated]
  system: [digestive]

known-helicobacter:
  name: Previous Helicobacter pylori infection
  ask: Have you been found to have Helicobacter pylori?
  category: condition
  frequency: 0.04
  ages: [5, 120]
  synonyms: [
    history of H pylori, history of helicobacter, H pylori eradication, treated for H pylori, treated for helicobacter,
    stomach germ, stomach bacteria ]
  qualifiers: [atrophic gastritis, chronic gastritis]
  system: [digestive]
