pregnant:
  name: Pregnant
  ask: Are you pregnant?
  category: reproductive
  synonyms: [weeks pregnant, weeks gestation, gestation, primigravida, multigravida, antenatal, prenatal visit, currently pregnant, expecting a baby]
  frequency: 0.05
  sex: female
  ages: [13, 52]
  system: [reproductive]
pregnant-first-trimester:
  name: First trimester
  ask: Are you under 14 weeks pregnant?
  category: reproductive
  parent: pregnant
  synonyms: [early pregnancy, 1st trimester, 5 weeks pregnant, 6 weeks pregnant, 7 weeks pregnant, 8 weeks pregnant, 9 weeks pregnant, 10 weeks pregnant, 11 weeks pregnant, 12 weeks pregnant, 13 weeks pregnant, 6 weeks gestation, 7 weeks gestation, 8 weeks gestation, 9 weeks gestation, 10 weeks gestation, 11 weeks gestation, 12 weeks gestation]
  frequency: 0.017
  sex: female
  ages: [13, 52]
  system: [reproductive]
pregnant-second-trimester:
  name: Second trimester
  ask: Are you between 14 and 27 weeks pregnant?
  category: reproductive
  parent: pregnant
  synonyms: [mid-pregnancy, 2nd trimester, 14 weeks pregnant, 16 weeks pregnant, 18 weeks pregnant, 20 weeks pregnant, 22 weeks pregnant, 24 weeks pregnant, 26 weeks pregnant, 14 weeks gestation, 16 weeks gestation, 18 weeks gestation, 20 weeks gestation, 22 weeks gestation, 24 weeks gestation, 26 weeks gestation]
  frequency: 0.016
  sex: female
  ages: [13, 52]
  system: [reproductive]
pregnant-third-trimester:
  name: Third trimester
  ask: Are you 28 weeks pregnant or more?
  category: reproductive
  parent: pregnant
  synonyms: [late pregnancy, 3rd trimester, 28 weeks pregnant, 30 weeks pregnant, 32 weeks pregnant, 33 weeks pregnant, 34 weeks pregnant, 35 weeks pregnant, 36 weeks pregnant, 37 weeks pregnant, 38 weeks pregnant, 39 weeks pregnant, 28 weeks gestation, 30 weeks gestation, 32 weeks gestation, 33 weeks gestation, 34 weeks gestation, 35 weeks gestation, 36 weeks gestation, 37 weeks gestation, 38 weeks gestation, 39 weeks gestation]
  frequency: 0.016
  sex: female
  ages: [13, 52]
  system: [reproductive]
multiple-pregnancy:
  name: Multiple pregnancy
  ask: Are you expecting twins?
  category: reproductive
  parent: pregnant
  synonyms: [twin pregnancy, twin gestation, expecting twins]
  frequency: 0.001
  sex: female
  ages: [13, 52]
  system: [reproductive]
postpartum:
  name: Recent childbirth
  ask: Have you given birth in the last six months?
  category: reproductive
  synonyms: [postpartum, post-partum, postnatal, puerperium, gave birth, recently delivered, new mother, after childbirth, after delivery, since giving birth, new baby]
  frequency: 0.025
  sex: female
  ages: [13, 52]
  system: [reproductive]
breastfeeding:
  name: Breastfeeding
  ask: Are you breastfeeding?
  category: reproductive
  synonyms: [lactating, nursing mother, breast-feeding]
  frequency: 0.02
  sex: female
  ages: [14, 52]
  system: [reproductive]
postmenopausal:
  name: Postmenopausal
  ask: Have you been through the menopause?
  category: reproductive
  synonyms: [post-menopausal, after menopause, menopause years ago, went through menopause, menopause at age]
  normal: [premenopausal, still menstruating]
  frequency: 0.65
  sex: female
  ages: [40, 120]
  system: [reproductive]
early-menopause:
  name: Early menopause
  ask: Did your periods stop before 45?
  category: reproductive
  synonyms: [premature menopause, premature ovarian insufficiency, premature ovarian failure]
  frequency: 0.06
  sex: female
  ages: [25, 120]
  system: [reproductive]
nulliparous:
  name: Never given birth
  ask: Has the patient never given birth?
  category: reproductive
  synonyms: [nulliparous, nulligravida, nullip, G0P0, G1P0, no children, never been pregnant]
  frequency: 0.3
  sex: female
  ages: [18, 120]
  system: [reproductive]
multiparous:
  name: Several births
  ask: Have you given birth more than once?
  category: reproductive
  synonyms: [multiparous, multip, vaginal deliveries, G2P2, G3P3, G4P4, G3P2, grand multipara]
  frequency: 0.45
  sex: female
  ages: [18, 120]
  system: [reproductive]
intrauterine-device:
  name: Intrauterine device
  ask: Do you have a coil fitted?
  category: reproductive
  synonyms: [IUD, IUCD, IUS, Mirena, copper coil, coil fitted]
  frequency: 0.09
  sex: female
  ages: [15, 58]
  system: [reproductive]
tampon-use:
  name: Tampon use
  ask: Have you been using tampons in the last few days?
  category: reproductive
  synonyms: [tampon, menstrual cup]
  frequency: 0.1
  sex: female
  ages: [11, 55]
  system: [reproductive]
fertility-treatment:
  name: Fertility treatment
  ask: Are you having fertility treatment?
  category: reproductive
  synonyms: [IVF, in vitro fertilisation, clomifene, clomiphene, ovulation induction, egg retrieval, embryo transfer]
  frequency: 0.006
  sex: female
  ages: [18, 52]
  system: [reproductive]
known-ectopic-pregnancy:
  name: Previous ectopic pregnancy
  ask: Have you had an ectopic pregnancy?
  category: reproductive
  synonyms: [previous ectopic, history of ectopic]
  frequency: 0.012
  sex: female
  ages: [15, 55]
  system: [reproductive]
known-miscarriage:
  name: Previous miscarriage
  ask: Have you had a miscarriage?
  category: reproductive
  synonyms: [recurrent miscarriages, history of miscarriage, pregnancy losses, previous spontaneous abortion, previous stillbirth]
  frequency: 0.15
  sex: female
  ages: [15, 120]
  system: [reproductive]
known-pre-eclampsia:
  name: Previous pre-eclampsia
  ask: Have you had pre-eclampsia before?
  category: reproductive
  synonyms: [history of pre-eclampsia, previous preeclampsia, previous gestational hypertension]
  frequency: 0.025
  sex: female
  ages: [15, 55]
  system: [reproductive]
known-sti:
  name: Previous sexually transmitted infection
  ask: Have you had a sexually transmitted infection?
  category: reproductive
  synonyms: [previous STI, history of STI, history of STD, previous chlamydia, history of chlamydia, previous gonorrhoea, previous syphilis, treated for chlamydia]
  frequency: 0.08
  ages: [14, 120]
  system: [reproductive]
known-pelvic-inflammatory-disease:
  name: Previous pelvic inflammatory disease
  ask: Have you had a pelvic infection?
  category: reproductive
  synonyms: [PID, pelvic inflammatory disease, previous salpingitis]
  frequency: 0.02
  sex: female
  ages: [14, 120]
  system: [reproductive]
known-endometriosis:
  name: Known endometriosis
  ask: Do you have endometriosis?
  category: reproductive
  synonyms: [endometriosis, adenomyosis]
  frequency: 0.03
  sex: female
  ages: [14, 120]
  system: [reproductive]
known-polycystic-ovaries:
  name: Polycystic ovary syndrome
  ask: Do you have polycystic ovary syndrome?
  category: reproductive
  synonyms: [PCOS, polycystic ovarian syndrome]
  frequency: 0.05
  sex: female
  ages: [13, 120]
  system: [reproductive, endocrine]
known-fibroids:
  name: Known fibroids
  ask: Do you have fibroids?
  category: reproductive
  synonyms: [history of fibroids, known leiomyoma]
  frequency: 0.06
  sex: female
  ages: [20, 120]
  system: [reproductive]
known-ovarian-cyst:
  name: Known ovarian cyst
  ask: Have you had an ovarian cyst?
  category: reproductive
  synonyms: [previous ovarian cyst, history of ovarian cysts]
  frequency: 0.04
  sex: female
  ages: [10, 120]
  system: [reproductive]
known-hpv:
  name: Previous HPV or abnormal smear
  ask: Have you had HPV or an abnormal smear?
  category: reproductive
  synonyms: [HPV infection, previous abnormal smear, previous abnormal Pap, CIN, LLETZ, LEEP, history of genital warts]
  frequency: 0.07
  ages: [18, 120]
  system: [reproductive]
missed-cervical-screening:
  name: Overdue cervical screening
  ask: Is your smear test overdue?
  category: reproductive
  synonyms: [smear overdue, never had smear, missed smears, no Pap smear]
  normal: [smears up to date]
  frequency: 0.28
  sex: female
  ages: [25, 120]
  system: [reproductive]
uncircumcised:
  name: Uncircumcised
  ask: Is the foreskin intact?
  category: reproductive
  synonyms: [not circumcised, intact foreskin]
  normal: [circumcised]
  frequency: 0.8
  sex: male
  system: [reproductive]
