lactation-failure:
  name: Failure to lactate
  ask: Did the milk fail to come in after the birth?
  leak: 0.001
  sex: female
  ages: [14, 55]
  synonyms: [
    unable to breastfeed, no breast milk, milk never came in, agalactia, failed to lactate, could not produce milk ]
  site: [breast]
  pathogeny: [metabolic]
  system: [endocrine]

after-broad-beans:
  name: Onset after broad beans
  ask: Did it follow a meal of broad beans?
  leak: 0.0002
  synonyms: [fava beans, broad beans]
  site: [blood]
  pathogeny: [toxic]
  system: [blood]

ecg-peaked-t:
  name: Peaked T waves
  ask: Are the T waves tall and peaked?
  parent: ecg-abnormal
  share: 0.005
  synonyms: [tented T waves, tall T waves]

corneal-arcus:
  name: Corneal arcus
  ask: Is there a pale ring at the edge of the cornea?
  kind: examination
  leak: 0.01
  synonyms: [arcus senilis, arcus cornealis]
  site: [eye]
  pathogeny: [metabolic]
  system: [eye]

brain-zaps:
  name: Brain zaps
  ask: Do you get brief electric sensations in the head?
  leak: 0.0003
  synonyms: [head zaps, electric shocks in head, zaps, shocks in brain, electric feelings head]
  site: [head, brain]
  pathogeny: [toxic]
  system: [neurological]

yellow-vision:
  name: Yellow-tinged vision
  ask: Do things look yellow or green?
  parent: visual-disturbance
  share: 0.003
  synonyms: [
    xanthopsia, yellow-green vision, yellow vision, things look yellow, everything looks yellow, yellow tint vision,
    yellow halos, sees yellow ]

fever-clockwork:
  name: Fever attacks at regular intervals
  ask: Do the fevers return at regular intervals of weeks, with full health between?
  parent: fever
  share: 0.003
  synonyms: [fever like clockwork, fever every month, monthly fevers, fever every few weeks]
  qualifiers: [every four weeks, every month, every few weeks, well in between, like clockwork]

oxygen-resistant-cyanosis:
  name: Blue colour that oxygen does not correct
  ask: Does the blue colour persist on oxygen, or is the blood chocolate brown?
  kind: examination
  parent: cyanosis
  share: 0.02
  synonyms: [
    chocolate brown blood, chocolate-coloured blood, oxygen does not help, not improving with oxygen, saturation gap ]

dark-morning-urine:
  name: Dark urine on waking
  ask: Is the first urine of the morning much darker than the rest?
  parent: dark-urine
  share: 0.06
  synonyms: [dark morning urine, first urine dark, cola urine morning]
  qualifiers: [first urine, in the morning, clears by evening]
