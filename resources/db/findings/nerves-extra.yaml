high-arched-feet:
  name: High-arched feet
  ask: Are the arches high, with clawed toes?
  kind: examination
  leak: 0.001
  synonyms: [pes cavus, high arches, cavus feet, claw toes, hammer toes]
  site: [foot]
  pathogeny: [developmental]
  system: [neurological, musculoskeletal]

weakness-eases-with-use:
  name: Strength that builds with repeated effort
  ask: Does strength briefly improve with repeated effort?
  parent: limb-weakness
  share: 0.005
  synonyms: [post-exercise facilitation, reflexes return after exercise, incremental response]
  qualifiers: [better with use, better with exercise, better repeated contraction]

muscle-tension:
  name: Muscle tension
  ask: Are your muscles tense much of the time?
  leak: 0.008
  synonyms: [
    tense muscles, tense shoulders, tensed up, bodily tension, tight shoulders, tight neck, tight muscles neck,
    tender traps, neck tension, shoulder tension ]
  site: [mind, neck]
  pathogeny: [functional]
  system: [psychiatric]
