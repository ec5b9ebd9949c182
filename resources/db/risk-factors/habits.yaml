smoker:
  name: Current smoker
  ask: Do you smoke?
  category: habit
  synonyms: [smoker, smokes, smoking, cigarettes, cigarettes a day, pack a day, packs per day, pack-years, tobacco use, roll-ups, cigars]
  normal: [non-smoker, nonsmoker, never smoked, never smoker, ex-smoker, former smoker, quit smoking, stopped smoking, gave up smoking]
  frequency: 0.15
  ages: [12, 120]
  system: [respiratory, cardiovascular]
ex-smoker:
  name: Ex-smoker
  ask: Did you use to smoke?
  category: habit
  synonyms: [former smoker, quit smoking, stopped smoking, gave up smoking, used to smoke, previous smoker, past smoker]
  normal: [never smoked, never smoker, lifelong non-smoker]
  frequency: 0.25
  ages: [18, 120]
  system: [respiratory, cardiovascular]
passive-smoking:
  name: Passive smoking
  ask: Does anyone smoke at home?
  category: habit
  synonyms: [second-hand smoke, secondhand smoke, parents smoke, smokers in household]
  frequency: 0.12
  system: [respiratory]
vaping:
  name: Vaping
  ask: Do you vape?
  category: habit
  synonyms: [vapes, e-cigarettes]
  frequency: 0.08
  ages: [12, 120]
  system: [respiratory]
chewing-tobacco:
  name: Chewing tobacco or betel
  ask: Do you chew tobacco or betel nut?
  category: habit
  synonyms: [chews tobacco, betel, paan, smokeless tobacco, areca nut]
  frequency: 0.008
  ages: [12, 120]
  system: [dental]
heavy-alcohol:
  name: Heavy drinking
  ask: Do you drink well over 14 units of alcohol a week?
  category: habit
  synonyms: [heavy drinker, drinks heavily, heavy alcohol use, alcohol excess, excessive alcohol, ETOH excess, alcohol abuse, alcohol misuse, alcoholism, chronic alcoholic, known alcoholic, alcohol dependence, alcohol use disorder, bottle of wine a day, bottle of wine a night, beers daily, beers a day, pints a day, pints a night, vodka daily, whisky daily, drinks daily]
  normal: [teetotal, non-drinker, no alcohol, does not drink alcohol, social drinker, drinks socially, occasional alcohol, drinks occasionally, rarely drinks, moderate alcohol]
  frequency: 0.1
  ages: [14, 120]
  system: [digestive, psychiatric]
alcohol-binge:
  name: Recent alcohol binge
  ask: Did you drink a lot of alcohol in the last day or two?
  category: habit
  synonyms: [binge drinking, alcohol binge, night of drinking, drinking last night, drank heavily last night, stag party, bender]
  normal: [teetotal, non-drinker, no alcohol]
  frequency: 0.04
  ages: [13, 120]
  system: [digestive]
stopped-alcohol:
  name: Recently stopped drinking
  ask: Have you suddenly stopped or cut down heavy drinking?
  category: habit
  parent: heavy-alcohol
  synonyms: [stopped drinking alcohol, last drink days ago, last drink hours ago, quit drinking, cut down alcohol]
  frequency: 0.003
  ages: [16, 120]
  system: [psychiatric]
recreational-drugs:
  name: Recreational drug use
  ask: Do you use recreational drugs?
  category: habit
  synonyms: [recreational drugs, illicit drugs, illegal drugs, street drugs, drug abuse, substance abuse, substance misuse, drug user, ketamine, LSD]
  frequency: 0.08
  ages: [12, 120]
  system: [psychiatric]
cannabis:
  name: Cannabis use
  ask: Do you use cannabis?
  category: habit
  parent: recreational-drugs
  synonyms: [cannabis, marijuana, smokes weed, smokes cannabis, smokes marijuana, skunk, THC]
  frequency: 0.06
  ages: [12, 120]
  system: [psychiatric]
stimulant-drugs:
  name: Cocaine or amphetamine use
  ask: Do you use cocaine, amphetamines or ecstasy?
  category: habit
  parent: recreational-drugs
  synonyms: [cocaine, amphetamines, methamphetamine, crystal meth, ecstasy, MDMA]
  frequency: 0.02
  ages: [13, 120]
  system: [psychiatric, cardiovascular]
injecting-drugs:
  name: Injecting drug use
  ask: Have you ever injected drugs?
  category: habit
  parent: recreational-drugs
  synonyms: [IVDU, IVDA, PWID, intravenous drug use, IV drug user, IV drugs, injects drugs, heroin, shares needles]
  frequency: 0.005
  ages: [14, 120]
  system: [general]
nitrous-oxide:
  name: Nitrous oxide use
  ask: Do you inhale nitrous oxide?
  category: habit
  parent: recreational-drugs
  synonyms: [nitrous oxide, laughing gas, whippets]
  frequency: 0.005
  ages: [12, 60]
  system: [neurological]
high-caffeine:
  name: High caffeine intake
  ask: Do you drink a lot of coffee, tea or energy drinks?
  category: habit
  synonyms: [lots of coffee, excess caffeine, energy drinks, cups of coffee, heavy coffee drinker]
  frequency: 0.15
  ages: [10, 120]
  system: [general]
sedentary:
  name: Sedentary life
  ask: Do you take little or no exercise?
  category: habit
  synonyms: [sedentary, physically inactive, little exercise, does not exercise]
  normal: [physically active, exercises regularly]
  frequency: 0.3
  ages: [8, 120]
  system: [general]
poor-diet:
  name: Poor diet
  ask: Is your diet poor or very limited?
  category: habit
  synonyms: [malnourished, malnutrition, restricted diet, tea and toast, fussy eater, picky eater, few fruit and vegetables, poor nutrition]
  normal: [balanced diet, healthy diet]
  frequency: 0.08
  system: [general]
vegan-diet:
  name: Vegan or vegetarian diet
  ask: Are you vegan or vegetarian?
  category: habit
  synonyms: [vegan, vegetarian, plant-based diet, no meat]
  frequency: 0.06
  system: [blood]
low-fibre-diet:
  name: Low-fibre diet
  ask: Is your diet low in fibre?
  category: habit
  synonyms: [little fibre, junk food, fast food, processed food]
  frequency: 0.3
  ages: [1, 120]
  system: [digestive]
rich-diet:
  name: Diet rich in meat or fat
  ask: Do you eat a lot of red meat or rich food?
  category: habit
  synonyms: [red meat, high-fat diet, purine-rich, organ meats]
  frequency: 0.2
  ages: [12, 120]
  system: [general]
fasting:
  name: Fasting or crash dieting
  ask: Have you been fasting or skipping meals?
  category: habit
  synonyms: [skipped meals, missed meal, skipped breakfast, crash diet, Ramadan, ketogenic diet, prolonged fasting]
  frequency: 0.05
  ages: [8, 120]
  system: [endocrine]
low-fluid-intake:
  name: Low fluid intake
  ask: Do you usually drink little water?
  category: habit
  synonyms: [drinks little water, inadequate hydration]
  frequency: 0.12
  ages: [2, 120]
  system: [urinary]
cows-milk:
  name: Cow's milk or formula feeding
  ask: Does the child have formula or a lot of cow's milk?
  category: habit
  synonyms: [formula-fed, bottle-fed, cow's milk, started formula]
  frequency: 0.6
  ages: [0, 3]
  system: [digestive]
breastfed:
  name: Exclusively breastfed
  ask: Is the baby fed only on breast milk?
  category: habit
  synonyms: [breastfed, breast-fed]
  frequency: 0.25
  ages: [0, 1]
  system: [general]
poor-dental-hygiene:
  name: Poor dental hygiene
  ask: Are the teeth poorly cared for?
  category: habit
  synonyms: [poor oral hygiene, rarely brushes teeth, never sees dentist]
  frequency: 0.12
  ages: [2, 120]
  system: [dental]
shaving:
  name: Shaving or waxing
  ask: Do you shave or wax the area?
  category: habit
  synonyms: [shaving, shaves, waxed legs, hair removal]
  frequency: 0.25
  ages: [12, 120]
  system: [skin]
tight-footwear:
  name: Tight or new footwear
  ask: Do you wear tight, high-heeled or new shoes?
  category: habit
  synonyms: [tight shoes, high heels, new shoes, ill-fitting shoes, narrow shoes]
  frequency: 0.12
  ages: [3, 120]
  system: [musculoskeletal]
tight-hairstyle:
  name: Tight hairstyle
  ask: Do you wear your hair tightly pulled back or braided?
  category: habit
  synonyms: [tight braids, tight ponytail, cornrows, hair extensions]
  frequency: 0.04
  ages: [2, 120]
  system: [skin]
screen-use:
  name: Long hours at a screen
  ask: Do you spend long hours at a desk or screen?
  category: habit
  synonyms: [desk job, office worker, computer work, screen time, programmer, software engineer, video games, poor posture]
  frequency: 0.3
  ages: [6, 120]
  system: [musculoskeletal, eye]
