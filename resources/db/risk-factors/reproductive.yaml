pregnant:
  name: Pregnant
  ask: Are you pregnant?
  category: reproductive
  frequency: 0.05
  sex: female
  ages: [13, 52]
  synonyms: [
    weeks pregnant, weeks gestation, gestation, primigravida, multigravida, antenatal, prenatal visit,
    currently pregnant, expecting a baby, primip, months pregnant, weeks along, gravid, weeks of pregnancy,
    is expecting, month of pregnancy, week of pregnancy, gestational age, during her pregnancy, this pregnancy,
    current pregnancy ]
  system: [reproductive]

pregnant-first-trimester:
  name: First trimester
  ask: Are you under 14 weeks pregnant?
  category: reproductive
  parent: pregnant
  frequency: 0.017
  sex: female
  ages: [13, 52]
  synonyms: [early pregnancy, 1st trimester, second month of pregnancy, third month of pregnancy]
  measure: { of: gestation, below: 14 }
  system: [reproductive]

pregnant-second-trimester:
  name: Second trimester
  ask: Are you between 14 and 27 weeks pregnant?
  category: reproductive
  parent: pregnant
  frequency: 0.016
  sex: female
  ages: [13, 52]
  synonyms: [mid-pregnancy, 2nd trimester]
  measure: { of: gestation, above: 14, below: 28 }
  system: [reproductive]

pregnant-third-trimester:
  name: Third trimester
  ask: Are you 28 weeks pregnant or more?
  category: reproductive
  parent: pregnant
  frequency: 0.016
  sex: female
  ages: [13, 52]
  synonyms: [
    late pregnancy, 3rd trimester, 8th month of pregnancy, 9th month of pregnancy, 7th month of pregnancy, near term,
    last trimester, 8 months pregnant, 9 months pregnant, 7 months pregnant, week 36 of pregnancy,
    eighth month of pregnancy, ninth month of pregnancy, seventh month of pregnancy ]
  measure: { of: gestation, above: 28 }
  system: [reproductive]

multiple-pregnancy:
  name: Multiple pregnancy
  ask: Are you expecting twins?
  category: reproductive
  parent: pregnant
  frequency: 0.001
  sex: female
  ages: [13, 52]
  synonyms: [twin pregnancy, twin gestation, expecting twins, carrying twins, pregnant with twins, multiple gestation]
  system: [reproductive]

postpartum:
  name: Recent childbirth
  ask: Have you given birth in the last six months?
  category: reproductive
  frequency: 0.025
  sex: female
  ages: [13, 52]
  synonyms: [
    postpartum, post-partum, postnatal, puerperium, gave birth, recently delivered, after childbirth, after delivery,
    since giving birth, new baby, after giving birth, after delivering, delivered her baby, since birth of baby,
    after birth of son, days after the birth, post EMCS, post ELCS, post LSCS, post SVD, post NVD, days after caesarean,
    days after c-section, weeks after caesarean, had a baby weeks ago, lochia, delivered days ago, delivered weeks ago,
    after having her baby, since having her baby, just had a baby, recently had a baby, recent delivery,
    recent childbirth, post delivery, delivered a baby, delivered month ago, puerperal, after labour,
    following birth of her baby, days after vaginal delivery, hours after vaginal delivery, caesarean weeks ago,
    caesarean days ago, caesarean last week, caesarean last month, baby is weeks old, baby is months old,
    day post section, post C section, days after section ]
  system: [reproductive]
  normal: [no previous pregnancies, no recent childbirth]

breastfeeding:
  name: Breastfeeding
  ask: Are you breastfeeding?
  category: reproductive
  frequency: 0.02
  sex: female
  ages: [14, 52]
  synonyms: [
    lactating, nursing mother, breast-feeding, nursing her baby, nursing her infant, feeding baby breast,
    expressing milk, breastfeeds her baby, she is nursing, nurses her baby, during lactation, nursing a baby, bf baby,
    EBF, exclusively bf ]
  system: [reproductive]

postmenopausal:
  name: Postmenopausal
  ask: Have you been through the menopause?
  category: reproductive
  frequency: 0.65
  sex: female
  ages: [40, 120]
  synonyms: [
    post-menopausal, after menopause, menopause years ago, went through menopause, menopause at age,
    periods ended years ago, periods stopped years ago, last period years ago, reached menopause, menopausal for years,
    she is menopausal, menopause at 50, menopause since, menopause at the age, periods stopped at age,
    last period at age, menopause years back, periods ceased at age, periods stopped at 48, periods stopped at 49,
    periods stopped at 50, periods stopped at 51, periods stopped at 52, periods stopped at 53, periods stopped at 54,
    periods stopped at 55, gone through the change, went through the change, past the change,
    through the change years ago ]
  normal: [premenopausal, still menstruating]
  system: [reproductive]

early-menopause:
  name: Early menopause
  ask: Did your periods stop before 45?
  category: reproductive
  frequency: 0.06
  sex: female
  ages: [25, 120]
  synonyms: [premature menopause, premature ovarian insufficiency, premature ovarian failure]
  system: [reproductive]

nulliparous:
  name: Never given birth
  ask: Has the patient never given birth?
  category: reproductive
  frequency: 0.3
  sex: female
  ages: [18, 120]
  synonyms: [
    nulliparous, nulligravida, nullip, G0P0, G1P0, no children, nulliparity, never had children, never given birth,
    never been pregnant before, never pregnant in her life ]
  system: [reproductive]

multiparous:
  name: Several births
  ask: Have you given birth more than once?
  category: reproductive
  frequency: 0.45
  sex: female
  ages: [18, 120]
  synonyms: [
    multiparous, multip, vaginal deliveries, G2P2, G3P3, G4P4, G3P2, grand multipara, G4P3, G5P4, G5P5, G6P5, G6P6,
    para 2, para 3, para 4, para 5, multiparity, multiple vaginal births, vaginal births, multiple deliveries,
    mother of three, mother of four, mother of five, three children, four children, five children, P2 NVD, NVDs, SVDs,
    home deliveries, previous deliveries, many deliveries, many children, has 6 children, has 5 children, six children,
    seven children, P3, P4, P5, para 6 ]
  system: [reproductive]

intrauterine-device:
  name: Intrauterine device
  ask: Do you have a coil fitted?
  category: reproductive
  frequency: 0.09
  sex: female
  ages: [15, 58]
  synonyms: [
    IUD, IUCD, IUS, Mirena, copper coil, coil fitted, coil in situ, has coil, contraceptive coil, Kyleena,
    loop inserted, intrauterine contraceptive, intrauterine system, coil was put, coil put in, has coil fitted,
    coil in ]
  system: [reproductive]

tampon-use:
  name: Tampon use
  ask: Have you been using tampons in the last few days?
  category: reproductive
  frequency: 0.1
  sex: female
  ages: [11, 55]
  synonyms: [tampon, menstrual cup, uses tampons during period]
  system: [reproductive]

fertility-treatment:
  name: Fertility treatment
  ask: Are you having fertility treatment?
  category: reproductive
  frequency: 0.006
  sex: female
  ages: [18, 52]
  synonyms: [
    IVF, in vitro fertilisation, clomifene, clomiphene, ovulation induction, egg retrieval, embryo transfer,
    eggs were collected, injections to get pregnant ]
  system: [reproductive]

known-ectopic-pregnancy:
  name: Previous ectopic pregnancy
  ask: Have you had an ectopic pregnancy?
  category: reproductive
  frequency: 0.012
  sex: female
  ages: [15, 55]
  synonyms: [previous ectopic, history of ectopic]
  system: [reproductive]

known-miscarriage:
  name: Previous miscarriage
  ask: Have you had a miscarriage?
  category: reproductive
  frequency: 0.15
  sex: female
  ages: [15, 120]
  synonyms: [
    recurrent miscarriages, history of miscarriage, pregnancy losses, previous spontaneous abortion,
    previous stillbirth, previous abortion, two miscarriages, three miscarriages, had 2 abortions, had 3 abortions,
    recurrent abortions, history of abortions, repeated abortions, spontaneous abortions, missed abortions ]
  system: [reproductive]

known-pre-eclampsia:
  name: Previous pre-eclampsia
  ask: Have you had pre-eclampsia before?
  category: reproductive
  frequency: 0.025
  sex: female
  ages: [15, 55]
  synonyms: [history of pre-eclampsia, previous preeclampsia, previous gestational hypertension]
  system: [reproductive]

known-sti:
  name: Previous sexually transmitted infection
  ask: Have you had a sexually transmitted infection?
  category: reproductive
  frequency: 0.08
  ages: [14, 120]
  synonyms: [
    previous STI, history of STI, history of STD, previous chlamydia, history of chlamydia, previous gonorrhoea,
    previous syphilis, treated for chlamydia, chlamydia infection, history of gonorrhoea, had gonorrhoea, had chlamydia,
    chlamydia years ago, gonorrhoea years ago, sexually transmitted infection history,
    sexually transmitted disease history, previous sexually transmitted infection, previous STD, chlamydial infection,
    gonococcal infection treated, previous trichomoniasis ]
  system: [reproductive]

known-pelvic-inflammatory-disease:
  name: Previous pelvic inflammatory disease
  ask: Have you had a pelvic infection?
  category: reproductive
  frequency: 0.02
  sex: female
  ages: [14, 120]
  synonyms: [
    PID, pelvic inflammatory disease, previous salpingitis, had pelvic infection, history of pelvic infection,
    previous pelvic infection ]
  system: [reproductive]

known-endometriosis:
  name: Known endometriosis
  ask: Do you have endometriosis?
  category: reproductive
  frequency: 0.03
  sex: female
  ages: [14, 120]
  synonyms: [endometriosis, adenomyosis]
  system: [reproductive]

known-polycystic-ovaries:
  name: Polycystic ovary syndrome
  ask: Do you have polycystic ovary syndrome?
  category: reproductive
  frequency: 0.05
  sex: female
  ages: [13, 120]
  synonyms: [
    PCOS, polycystic ovarian syndrome, polycystic ovarian disease, polycystic ovary disease, polycystic ovaries ]
  system: [reproductive, endocrine]

known-fibroids:
  name: Known fibroids
  ask: Do you have fibroids?
  category: reproductive
  frequency: 0.06
  sex: female
  ages: [20, 120]
  synonyms: [history of fibroids, known leiomyoma]
  system: [reproductive]

known-ovarian-cyst:
  name: Known ovarian cyst
  ask: Have you had an ovarian cyst?
  category: reproductive
  frequency: 0.04
  sex: female
  ages: [10, 120]
  synonyms: [previous ovarian cyst, history of ovarian cysts, cyst on ovary, dermoid cyst ovary]
  system: [reproductive]

known-hpv:
  name: Previous HPV or abnormal smear
  ask: Have you had HPV or an abnormal smear?
  category: reproductive
  frequency: 0.07
  ages: [18, 120]
  synonyms: [
    HPV infection, previous abnormal smear, previous abnormal Pap, CIN, LLETZ, LEEP, history of genital warts,
    HPV positive, abnormal Pap smear, abnormal smear, cervical dysplasia, abnormal Pap test,
    cervical intraepithelial neoplasia, cervical intra-epithelial neoplasia, human papillomavirus infection,
    human papilloma virus infection, positive human papillomavirus, previous human papillomavirus,
    abnormal cervix cells ]
  system: [reproductive]

missed-cervical-screening:
  name: Overdue cervical screening
  ask: Is your smear test overdue?
  category: reproductive
  frequency: 0.28
  sex: female
  ages: [25, 120]
  synonyms: [
    smear overdue, never had smear, missed smears, no Pap smear, never had Pap, never done Pap test, no Pap test,
    never screened cervical, no cervical screening, missed Pap smears ]
  normal: [smears up to date]
  system: [reproductive]

uncircumcised:
  name: Uncircumcised
  ask: Is the foreskin intact?
  category: reproductive
  frequency: 0.8
  sex: male
  synonyms: [not circumcised, intact foreskin]
  normal: [circumcised]
  system: [reproductive]

prolonged-labour:
  name: Long labour or long rupture of the membranes
  ask: Was labour long, or were the waters broken for a long time?
  category: reproductive
  frequency: 0.004
  sex: female
  ages: [12, 55]
  synonyms: [
    prolonged labour, obstructed labour, protracted labour, arrest of labour, prolonged second stage,
    manual removal of placenta, retained placenta, afterbirth came in pieces, placenta came in pieces,
    placenta was removed by hand, long labour ]
  system: [reproductive]

cervical-surgery:
  name: Previous treatment of the cervix
  ask: Have you had part of the cervix removed?
  category: reproductive
  frequency: 0.03
  sex: female
  ages: [18, 120]
  synonyms: [
    cone biopsy, conisation, loop excision cervix, loop electrosurgical excision, cervical surgery cone, trachelectomy ]
  system: [reproductive]

known-preterm-birth:
  name: Previous preterm labour
  ask: Have you given birth early before?
  category: reproductive
  frequency: 0.04
  sex: female
  ages: [15, 55]
  synonyms: [
    previous preterm labour, previous preterm delivery, previous premature labour, history of preterm labour,
    history of preterm delivery, previous second trimester loss, cerclage ]
  system: [reproductive]

known-lichen-sclerosus:
  name: Lichen sclerosus
  ask: Have you had lichen sclerosus, a white, itchy thinning of the genital skin?
  category: condition
  frequency: 0.004
  synonyms: [lichen sclerosus, balanitis xerotica obliterans, BXO]
  system: [reproductive]
