# ICD-9-CM prefixes for the commonest conditions, for bench/priors.ts. Model-labelled.
common-cold: 460 465
mechanical-back-pain: 7242 7245 846 8472 8479
viral-pharyngitis: 462
acute-bronchitis: 4660 490
cystitis: 595 5990
viral-illness: 0799 7806
viral-gastroenteritis: 0086 0088 009 5589
depression: 311 2962 2963
atopic-eczema: 6918 6929
acute-otitis-media: 382 3810
ear-wax: 3804
gastro-oesophageal-reflux: 53081 5301 7871
allergic-rhinitis: 477
acute-sinusitis: 461 473
generalised-anxiety-disorder: 30000 30002 30009
functional-constipation: 5640
streptococcal-tonsillitis: 0340 463
influenza: 487 488
tension-headache: 30781 3391 7840
mechanical-neck-pain: 7231 8470
migraine: 346
cellulitis: 682
otitis-externa: 3801 3802
rotator-cuff-tendinopathy: 7261 7262 71941 840
vaginal-candidiasis: 1121
acne-vulgaris: 7061
essential-hypertension: 401
insomnia-disorder: 78052 30742 3270
bacterial-conjunctivitis: 37200 37203 37230
adjustment-disorder: 309 308
knee-osteoarthritis: 71596 71516 71536 71946
limb-contusion: 923 924
melanocytic-naevus: 216
irritable-bowel-syndrome: 5641
viral-warts: 0781
functional-dyspepsia: 5368 78906
drug-side-effect: 9952
sciatica: 7243 7244 7221
haemorrhoids: 455
menopause: 6272 6279 V4981
chest-wall-strain: 78652 78659 8488 8484
iron-deficiency-anaemia: 280 2859
type-2-diabetes: 250
viral-conjunctivitis: 077 37200 37230
ankle-sprain: 8450
copd-exacerbation: 4912 496
seborrhoeic-keratosis: 7021
insect-bite-reaction: 9194 9164 9134 9114 9104 9895 9195
gastritis: 535
asthma: 49390 49300 49310 4938
impetigo: 684
skin-abscess: 680 6869
irritant-contact-dermatitis: 6920 6921 6922 6924 6929
skin-laceration: 873 879 881 882 883 891 892
early-pregnancy: V22 V7242 6260
post-infectious-cough: 7862
pneumonia: 481 482 485 486
epidermoid-cyst: 7062
allergic-contact-dermatitis: 6926 6928 6923
acute-urticaria: 708
simple-obesity: 2780 7831
eustachian-tube-dysfunction: 3818
acute-laryngitis: 4640 4642
viral-exanthem: 0579 0578
muscle-strain: 8489 843 844 841
bacterial-vaginosis: 6161 6235
gout: 274
plantar-fasciitis: 72871 72673
dry-eye-disease: 37515
seborrhoeic-dermatitis: 690
intertrigo: 69589 1123
hyperlipidaemia: 272
thoracic-back-strain: 8471 7241
dysfunctional-uterine-bleeding: 6262 6264 6266 6268
acute-asthma: 49392 49391 49302 49312
fungal-nail-infection: 1101
allergic-conjunctivitis: 37214 37205
cataract: 366
wound-infection: 9985 9583
tinea-corporis: 1105 1109
hip-osteoarthritis: 71595 71515 71535 71945
patellofemoral-pain: 7177 71946
benign-prostatic-hyperplasia: 600
asteatotic-eczema: 7068
presbycusis: 389 38801
bppv: 38611 38610
vasovagal-syncope: 7802
panic-disorder: 30001 30021
multifactorial-falls: V1588 7812 7197
shingles: 053
varicose-veins: 454
bacterial-gastroenteritis: 003 004 005 0084 0085 0090
prediabetes: 7902
reactive-lymphadenopathy: 7856
cervical-spondylosis: 7210 7224
tennis-elbow: 72632
actinic-keratosis: 7020
tinea-pedis: 1104
chronic-venous-insufficiency: 45981 7823
dental-abscess: 5225 5227 5259
hand-osteoarthritis: 71594 71514 71504 71944
ingrowing-toenail: 7030
paronychia: 68102 68111
erectile-dysfunction: 60784 30272
hypothyroidism: 244
chickenpox: 052
simple-epistaxis: 7847
blepharitis: 3730
folliculitis: 7048
heart-failure: 428
glue-ear: 3811 3812 3813 3814
cervical-lymphadenitis: 683 2893
stye: 3731
costochondritis: 7336
primary-dysmenorrhoea: 6253
plaque-psoriasis: 6961
ectopic-beats: 4276 7851
threadworm: 1274
vitamin-d-deficiency: 268
dental-caries: 5210 5259
aphthous-ulcers: 5282 5280
oral-candidiasis: 1120
nocturnal-leg-cramps: 72982
whiplash: 8470
non-allergic-rhinitis: 4720
lumbar-spondylosis: 7213 72252
