smoker:
  name: Current smoker
  ask: Do you smoke?
  category: habit
  frequency: 0.15
  ages: [12, 120]
  synonyms: [
    smoker, smokes, smoking, cigarettes, cigarettes a day, pack a day, packs per day, pack-years, tobacco use, roll-ups,
    cigars, pk yrs, ppd, cigs, tobacco, nicotine, heavy smoker, shisha, hookah, waterpipe, packs daily, pack daily,
    smokes water pipe, nargileh, argileh, fags, ciggies, cigs a day ]
  normal: [
    non-smoker, nonsmoker, never smoked, never smoker, ex-smoker, former smoker, quit smoking, stopped smoking,
    gave up smoking ]
  system: [respiratory, cardiovascular]

ex-smoker:
  name: Ex-smoker
  ask: Did you use to smoke?
  category: habit
  frequency: 0.25
  ages: [18, 120]
  synonyms: [
    former smoker, quit smoking, stopped smoking, gave up smoking, used to smoke, previous smoker, past smoker,
    quit years ago, exsmoker, smoked formerly, previously smoked, gave up cigarettes, quit cigarettes,
    stopped cigarettes, left smoking, gave up the fags, off the fags, packed in the fags, quit the fags ]
  normal: [never smoked, never smoker, lifelong non-smoker]
  system: [respiratory, cardiovascular]

passive-smoking:
  name: Passive smoking
  ask: Does anyone smoke at home?
  category: habit
  frequency: 0.12
  synonyms: [
    second-hand smoke, secondhand smoke, parents smoke, smokers in household, passive smoker, father smokes,
    mother smokes, husband smokes, exposed to cigarette smoke, cooks on wood fire, wood stove cooking ]
  system: [respiratory]

vaping:
  name: Vaping
  ask: Do you vape?
  category: habit
  frequency: 0.08
  ages: [12, 120]
  synonyms: [vapes, e-cigarettes]
  system: [respiratory]

chewing-tobacco:
  name: Chewing tobacco or betel
  ask: Do you chew tobacco or betel nut?
  category: habit
  frequency: 0.008
  ages: [12, 120]
  synonyms: [
    chews tobacco, betel, paan, smokeless tobacco, areca nut, keeps tobacco in cheek, tobacco under lip,
    tobacco in mouth ]
  system: [dental]

heavy-alcohol:
  name: Heavy drinking
  ask: Do you drink well over 14 units of alcohol a week?
  category: habit
  frequency: 0.1
  ages: [14, 120]
  synonyms: [
    heavy drinker, drinks heavily, heavy alcohol use, alcohol excess, excessive alcohol, ETOH excess, alcohol abuse,
    alcohol misuse, alcoholism, chronic alcoholic, known alcoholic, alcohol dependence, alcohol use disorder,
    bottle of wine a day, bottle of wine a night, beers daily, beers a day, pints a day, pints a night, vodka daily,
    whisky daily, heavy alcohol, heavy alcoholic, alcoholic, alcohol every day, alcohol most days, wine every night,
    beers every night, six pack a day, chronic alcohol, significant alcohol, big drinker, alcohol consumer heavy,
    alcohol XS, long-time drinker, pint of vodka, bottle vodka day, bottle of whisky day, bottle of spirits day,
    chronic alcohol consumption, excessive drinking alcohol, long history of alcohol, alcohol addiction,
    drinks alcohol regularly, regular alcohol consumption, heavy drinking, drinking problem, alcohol problem,
    drinks whiskey daily, cans of beer daily, cans of lager a day, bottles of wine a week, alcohol every night,
    drinks alcohol excessively, drinks a lot of alcohol, drinks a lot of beer, daily heavy alcohol,
    several alcoholic drinks daily, alcohol daily, bottle of wine every night, six beers daily, six-pack daily,
    six-pack of beer, fifth of whiskey, fifth of vodka, drinks alcohol every day, vodka every day, whisky every day,
    bottle of spirits daily, pint of vodka daily, pint of whiskey daily, six-pack every night, six-pack a day,
    pint of liquor a day, likes his ale, likes a drink, fond of a drink, pub every night, half bottle of spirits,
    half bottle of vodka, half bottle of whisky ]
  normal: [
    teetotal, non-drinker, no alcohol, does not drink alcohol, social drinker, drinks socially, occasional alcohol,
    drinks occasionally, rarely drinks, moderate alcohol, social alcohol, alcohol socially, minimal alcohol,
    alcohol occasionally, little alcohol, no alcohol use, no alcohol intake, no alcohol consumption,
    never drinks alcohol, non-alcoholic, not alcoholic, glass of wine, no history of alcohol intake,
    no history of alcohol use ]
  system: [digestive, psychiatric]
  measure: { of: alcohol, above: 25 }
  qualifiers: [alcohol problems]

alcohol-binge:
  name: Recent alcohol binge
  ask: Did you drink a lot of alcohol in the last day or two?
  category: habit
  frequency: 0.04
  ages: [13, 120]
  synonyms: [
    binge drinking, alcohol binge, drinking last night, drank heavily last night, stag party, bender, shots of tequila,
    fell asleep drunk, shots of vodka, weekend of drinking, weekend of heavy drinking, drank a lot at party,
    heavy drinking last night, alcohol at party, drunk last night, heavy alcohol weekend, after heavy drinking,
    drinking spree, bachelor party, drinking games, heavy night of drinking, after a night out drinking, hen party,
    got very drunk, drinks heavily at weekends, heavy session of alcohol, drank a lot at wedding, passed out drunk,
    found drunk, too many drinks, drank heavily at wedding, many beers last night, many drinks the night before,
    drank more alcohol than usual, drank too much wine, wedding where he drank, party where he drank,
    night of heavy drinking, drank a lot at a party, too much alcohol last night, drinking all night,
    heavy weekend on the booze, weekend bender ]
  normal: [teetotal, non-drinker, no alcohol]
  system: [digestive]

recreational-drugs:
  name: Recreational drug use
  ask: Do you use recreational drugs?
  category: habit
  frequency: 0.08
  ages: [12, 120]
  synonyms: [
    recreational drugs, illicit drugs, illegal drugs, street drugs, drug abuse, substance abuse, substance misuse,
    drug user, ketamine, LSD, drug use, substance use, drug addict, drug addiction, uses drugs ]
  system: [psychiatric]

cannabis:
  name: Cannabis use
  ask: Do you use cannabis?
  category: habit
  parent: recreational-drugs
  frequency: 0.06
  ages: [12, 120]
  synonyms: [
    cannabis, marijuana, smokes weed, smokes cannabis, smokes marijuana, skunk, THC, smokes joints, smokes hashish,
    hashish, smokes pot, uses weed, weed daily, daily weed ]
  system: [psychiatric]

stimulant-drugs:
  name: Cocaine or amphetamine use
  ask: Do you use cocaine, amphetamines or ecstasy?
  category: habit
  parent: recreational-drugs
  frequency: 0.02
  ages: [13, 120]
  synonyms: [
    cocaine, amphetamines, methamphetamine, crystal meth, ecstasy, MDMA, sniffed coke, snorted coke, took molly ]
  system: [psychiatric, cardiovascular]

injecting-drugs:
  name: Injecting drug use
  ask: Have you ever injected drugs?
  category: habit
  parent: recreational-drugs
  frequency: 0.005
  ages: [14, 120]
  synonyms: [
    IVDU, IVDA, PWID, intravenous drug use, IV drug user, IV drugs, injects drugs, heroin, shares needles,
    syringe beside, found with syringe, needle in arm, IV drug abuse, intravenous drug abuse, intravenous drugs,
    injection drug use, IV drug use, sharing needles, drugs by needle, shoots heroin, drugs into veins ]
  system: [general]

nitrous-oxide:
  name: Nitrous oxide use
  ask: Do you inhale nitrous oxide?
  category: habit
  parent: recreational-drugs
  frequency: 0.005
  ages: [12, 60]
  synonyms: [nitrous oxide, laughing gas, whippets]
  system: [neurological]

high-caffeine:
  name: High caffeine intake
  ask: Do you drink a lot of coffee, tea or energy drinks?
  category: habit
  frequency: 0.15
  ages: [10, 120]
  synonyms: [
    lots of coffee, excess caffeine, energy drinks, cups of coffee, heavy coffee drinker, drinks coffee heavily,
    too much coffee, coffee drinker, caffeine intake, caffeinated drinks, excessive coffee, several coffees,
    espressos daily, Red Bull, cans of Monster, Red Bulls, lives on coffee, endless coffees, 5 coffees a day,
    6 coffees a day, 8 coffees a day, 10 coffees a day ]
  system: [general]

sedentary:
  name: Sedentary life
  ask: Do you take little or no exercise?
  category: habit
  frequency: 0.3
  ages: [8, 120]
  synonyms: [
    sedentary, physically inactive, inactive lifestyle, sedentary lifestyle, does not exercise, lack of exercise,
    no physical exercise, takes little exercise, does little exercise, rarely exercises ]
  normal: [physically active, exercises regularly]
  system: [general]

poor-diet:
  name: Poor diet
  ask: Is your diet poor or very limited?
  category: habit
  frequency: 0.08
  synonyms: [
    malnutrition, restricted diet, tea and toast, fussy eater, picky eater, few fruit and vegetables, poor nutrition,
    no fruit or vegetables, no fresh fruit, no fresh vegetables, only canned food, junk food only, unbalanced diet,
    inadequate diet, poor dietary intake, poor eating habits, limited diet, diet lacks fruit, diet lacking vegetables,
    lives on toast, lives on tea and bread, tea and bread, canned food diet, living on canned food, no fruits,
    eats no vegetables, rarely eats vegetables, refuses solid foods, polished rice, eats only rice, only white rice,
    maize diet, corn-based diet, tea and biscuits, never eats vegetables, never eats fruit ]
  normal: [balanced diet, healthy diet]
  system: [general]

vegan-diet:
  name: Vegan or vegetarian diet
  ask: Are you vegan or vegetarian?
  category: habit
  frequency: 0.06
  synonyms: [
    vegan, vegetarian, plant-based diet, no meat, veggie, does not eat meat, avoids meat, plant-based, eats little meat,
    rarely eats meat, no animal products, avoids animal products ]
  system: [blood]

low-fibre-diet:
  name: Low-fibre diet
  ask: Is your diet low in fibre?
  category: habit
  frequency: 0.3
  ages: [1, 120]
  synonyms: [
    little fibre, junk food, fast food, processed food, low-fibre diet, diet low in fibre, diet poor in fibre,
    few vegetables, lack of fibre ]
  system: [digestive]

rich-diet:
  name: Diet rich in meat or fat
  ask: Do you eat a lot of red meat or rich food?
  category: habit
  frequency: 0.2
  ages: [12, 120]
  synonyms: [
    red meat, high-fat diet, purine-rich, organ meats, fatty diet, diet high in fat, eats lots of meat, fried foods,
    high protein diet, unhealthy diet ]
  system: [general]

fasting:
  name: Fasting or crash dieting
  ask: Have you been fasting or skipping meals?
  category: habit
  frequency: 0.05
  ages: [8, 120]
  synonyms: [
    skipped meals, missed meal, skipped breakfast, crash diet, Ramadan, ketogenic diet, prolonged fasting, missed lunch,
    skipped lunch, missed breakfast, skipped dinner, missed dinner, not eaten all day ]
  system: [endocrine]

low-fluid-intake:
  name: Low fluid intake
  ask: Do you usually drink little water?
  category: habit
  frequency: 0.12
  ages: [2, 120]
  synonyms: [drinks little water, inadequate hydration]
  system: [urinary]

cows-milk:
  name: Cow's milk or formula feeding
  ask: Does the child have formula or a lot of cow's milk?
  category: habit
  frequency: 0.6
  ages: [0, 3]
  synonyms: [
    formula-fed, bottle-fed, cow's milk, started formula, litre of milk a day, excessive milk intake,
    ounces of whole milk, going on formula, since formula ]
  system: [digestive]

breastfed:
  name: Exclusively breastfed
  ask: Is the baby fed only on breast milk?
  category: habit
  frequency: 0.25
  ages: [0, 1]
  synonyms: [breastfed, breast-fed, fully BF]
  system: [general]

poor-dental-hygiene:
  name: Poor dental hygiene
  ask: Are the teeth poorly cared for?
  category: habit
  frequency: 0.12
  ages: [2, 120]
  synonyms: [rarely brushes teeth, never sees dentist, never flosses]
  system: [dental]

shaving:
  name: Shaving or waxing
  ask: Do you shave or wax the area?
  category: habit
  frequency: 0.25
  ages: [12, 120]
  synonyms: [shaving, shaves, waxed legs, hair removal]
  system: [skin]

tight-footwear:
  name: Tight or new footwear
  ask: Do you wear tight, high-heeled or new shoes?
  category: habit
  frequency: 0.12
  ages: [3, 120]
  synonyms: [tight shoes, high heels, new shoes, ill-fitting shoes, narrow shoes]
  system: [musculoskeletal]

tight-hairstyle:
  name: Tight hairstyle
  ask: Do you wear your hair tightly pulled back or braided?
  category: habit
  frequency: 0.04
  ages: [2, 120]
  synonyms: [
    tight braids, tight ponytail, cornrows, hair extensions, wears a wig, tight headband, hair weave, tight bun,
    dreadlocks, tight turban ]
  system: [skin]

screen-use:
  name: Long hours at a screen
  ask: Do you spend long hours at a desk or screen?
  category: habit
  frequency: 0.3
  ages: [6, 120]
  synonyms: [
    desk job, office worker, computer work, screen time, programmer, software engineer, video games, office job,
    IT worker, software developer, gamer, works at computer, graphic designer, office clerk, works as accountant ]
  system: [musculoskeletal, eye]
