# Vital signs. Measured fever is a detail of fever, in general.yaml.
tachycardia:
  name: Fast pulse
  ask: Is the pulse fast?
  kind: examination
  leak: 0.02
  synonyms: [
    tachycardia, tachycardic, tachy, rapid pulse, raised heart rate, raised pulse, sinus tachycardia, fast heart rate,
    rapid heart rate ]
  normal: [
    normal pulse, heart rate normal, HR normal, obs normal, observations normal, vital signs normal, vitals normal,
    vital signs within normal limits, vitals stable, obs stable, haemodynamically stable ]
  measure: { of: heart-rate, above: { 0: 161, 1: 151, 2: 141, 5: 121, 12: 101 } }
  site: [heart, whole-body]
  pathogeny: [infection, vascular, metabolic]
  system: [cardiovascular, general]

tachycardia-marked:
  name: Very fast pulse
  ask: Is the pulse very fast (over 130 in an adult)?
  parent: tachycardia
  share: 0.1
  redFlag: true
  synonyms: [marked tachycardia, severe tachycardia]
  measure: { of: heart-rate, above: { 0: 200, 1: 185, 2: 170, 5: 150, 12: 131 } }

bradycardia:
  name: Slow pulse
  ask: Is the pulse slow?
  kind: examination
  leak: 0.012
  synonyms: [
    bradycardia, bradycardic, slow heart rate, low heart rate, low pulse, sinus bradycardia, slow heartbeat,
    slow heart beats, heart beating slowly ]
  normal: [
    normal pulse, heart rate normal, HR normal, obs normal, observations normal, vital signs normal, vitals normal,
    vital signs within normal limits ]
  measure: { of: heart-rate, below: { 0: 95, 1: 80, 5: 65, 12: 57 } }
  site: [heart]
  pathogeny: [degeneration, toxic, metabolic]
  system: [cardiovascular]

bradycardia-marked:
  name: Very slow pulse
  ask: Is the pulse very slow (under 43 in an adult)?
  parent: bradycardia
  share: 0.06
  redFlag: true
  synonyms: [marked bradycardia, severe bradycardia, profound bradycardia]
  measure: { of: heart-rate, below: { 0: 70, 1: 60, 5: 50, 12: 43 } }

relative-bradycardia:
  name: Pulse slow for the fever
  ask: Is the pulse slower than the fever would suggest?
  kind: examination
  leak: 0.0003
  synonyms: [relative bradycardia, Faget's sign, pulse-temperature dissociation]
  site: [heart]
  pathogeny: [infection]
  system: [general]

tachypnoea:
  name: Fast breathing
  ask: Is the breathing rate raised?
  kind: examination
  leak: 0.01
  synonyms: [
    tachypnoea, tachypnoeic, tachypneic, rapid breathing, raised respiratory rate, breathing quickly,
    rapid respirations, breathing faster, quick breathing, rapid shallow breathing, breathing is rapid,
    breathes rapidly, panting fast, panting at rest, panting like a dog ]
  normal: [
    respiratory rate normal, RR normal, obs normal, observations normal, vital signs normal, vitals normal,
    vital signs within normal limits, vitals stable, obs stable ]
  measure: { of: respiratory-rate, above: { 0: 55, 1: 41, 3: 35, 6: 27, 12: 21 } }
  site: [lungs, whole-body]
  pathogeny: [infection, vascular, metabolic]
  system: [respiratory, general]

tachypnoea-marked:
  name: Very fast breathing
  ask: Is the breathing very fast (28 or more in an adult)?
  parent: tachypnoea
  share: 0.2
  redFlag: true
  synonyms: [marked tachypnoea, severe tachypnoea]
  measure: { of: respiratory-rate, above: { 0: 66, 1: 55, 3: 45, 6: 36, 12: 28 } }

slow-breathing:
  name: Slow breathing
  ask: Is the breathing slow?
  kind: examination
  leak: 0.0004
  redFlag: true
  synonyms: [
    bradypnoea, respiratory depression, slow shallow breathing, hypoventilation, low respiratory rate, barely breathing,
    hardly breathing, breathing very slowly, breathing slowly, breathes only few times a minute,
    breathing 6 times a minute, breathing 4 times a minute, breathing 8 times a minute, agonal breathing,
    slow respirations ]
  normal: [respiratory rate normal, obs normal, vital signs normal, vitals normal]
  measure: { of: respiratory-rate, below: { 0: 22, 1: 16, 6: 12, 12: 11 } }
  site: [lungs, brain]
  pathogeny: [toxic]
  system: [respiratory, neurological]

low-oxygen-saturation:
  name: Low oxygen saturation
  ask: Is the oxygen saturation below 95%?
  kind: examination
  leak: 0.008
  synonyms: [hypoxia, hypoxic, hypoxaemia, hypoxaemic, low sats, desaturation, desaturating, low oxygen, needing oxygen]
  normal: [
    sats normal, normal oxygen saturation, saturating well, obs normal, observations normal, vital signs normal,
    vitals normal, vital signs within normal limits, obs stable ]
  measure: { of: oxygen-saturation, below: 95 }
  site: [lungs]
  pathogeny: [infection, vascular]
  system: [respiratory, cardiovascular]

very-low-oxygen-saturation:
  name: Very low oxygen saturation
  ask: Is the oxygen saturation below 92%?
  parent: low-oxygen-saturation
  share: 0.3
  redFlag: true
  synonyms: [severe hypoxia, severe hypoxaemia, respiratory failure]
  measure: { of: oxygen-saturation, below: 92 }

hypotension:
  name: Low blood pressure
  ask: Is the blood pressure low?
  kind: examination
  leak: 0.008
  synonyms: [hypotension, hypotensive, low BP]
  normal: [
    normotensive, BP normal, blood pressure normal, obs normal, observations normal, vital signs normal, vitals normal,
    vital signs within normal limits, vitals stable, obs stable, haemodynamically stable ]
  measure: { of: systolic-pressure, below: { 0: 68, 1: 76, 5: 84, 12: 92, 18: 100 } }
  site: [whole-body, heart]
  pathogeny: [vascular, infection]
  system: [cardiovascular, general]

hypotension-severe:
  name: Very low blood pressure
  ask: Is the systolic pressure 90 or less, or is the patient shocked?
  parent: hypotension
  share: 0.25
  redFlag: true
  synonyms: [
    in shock, haemodynamically unstable, circulatory collapse, severe hypotension, profound hypotension,
    unrecordable blood pressure ]
  measure: { of: systolic-pressure, below: { 0: 60, 1: 70, 5: 76, 12: 84, 18: 91 } }

postural-hypotension:
  name: Postural drop in blood pressure
  ask: Does the systolic pressure fall by 20 or more on standing?
  kind: examination
  leak: 0.005
  synonyms: [
    postural drop, orthostatic drop, BP drops on standing, blood pressure falls on standing, positive orthostatics,
    orthostasis, postural hypotension, orthostatic hypotension ]
  normal: [lying and standing BP normal]
  site: [whole-body, heart]
  pathogeny: [vascular]
  system: [cardiovascular]

raised-blood-pressure:
  name: Raised blood pressure
  ask: Is the systolic pressure 140 or more?
  kind: examination
  leak: 0.1
  synonyms: [
    raised BP, BP up, hypertensive on examination, high BP reading, pressure is high, pressure was found high,
    pressure readings high ]
  normal: [
    normotensive, BP normal, blood pressure normal, obs normal, observations normal, vital signs normal, vitals normal,
    vital signs within normal limits ]
  measure: { of: systolic-pressure, above: { 0: 110, 5: 120, 12: 132, 16: 140 } }
  site: [whole-body, heart]
  pathogeny: [vascular]
  system: [cardiovascular]

very-high-blood-pressure:
  name: Very high blood pressure
  ask: Is the systolic pressure 180 or more?
  parent: raised-blood-pressure
  share: 0.05
  redFlag: true
  synonyms: [severely raised blood pressure, severely hypertensive, markedly hypertensive]
  measure: { of: systolic-pressure, above: { 0: 135, 5: 150, 12: 165, 16: 180 } }

resistant-blood-pressure:
  name: Blood pressure resistant to treatment
  ask: Is the pressure still high on three drugs?
  kind: history
  parent: raised-blood-pressure
  share: 0.03
  synonyms: [
    resistant hypertension, refractory hypertension, hypertension despite three drugs,
    difficult to control blood pressure, high blood pressure despite medications, bp despite three drugs,
    bp remains high despite, hypertension despite medications, bp uncontrolled despite, hard to control bp,
    bp not responding, hypertension difficult to control, uncontrolled hypertension despite,
    blood pressure high on three medications, blood pressure remains high, blood pressure not controlled on medications,
    hypertension on three drugs, hypertension resistant to treatment, hypertension not responding to treatment,
    hypertensive hard to control, pressure high in spite of three drugs, pressure high despite three drugs,
    pressure high despite medications, pressure stays high, pressure remains high, pressure not controlled on three,
    pressure difficult to control, pressure hard to control, hypertension despite three, hypertension on four drugs,
    on four medications with readings still ]

labile-blood-pressure:
  name: Surges of blood pressure
  ask: Does the pressure surge in attacks?
  parent: raised-blood-pressure
  share: 0.01
  synonyms: [
    labile blood pressure, paroxysmal hypertension, episodic hypertension, fluctuating blood pressure,
    autonomic instability, swinging bp, bp spikes, bp high during attacks, bp high during episodes,
    unstable blood pressure, pressure shot very high, pressure shoots up, pressure shot up, pressure spikes,
    pressure goes up and down, pressure surges ]

prolonged-capillary-refill:
  name: Prolonged capillary refill
  ask: Is capillary refill 3 seconds or longer?
  kind: examination
  leak: 0.002
  redFlag: true
  synonyms: [
    delayed capillary refill, slow cap refill, prolonged CRT, poorly perfused, poor perfusion, peripherally shut down,
    sluggish capillary refill, delayed cap refill, sluggish cap refill ]
  normal: [well perfused, CRT normal, capillary refill normal, brisk capillary refill]
  measure: { of: capillary-refill, above: 3 }
  site: [whole-body]
  pathogeny: [vascular, infection]
  system: [cardiovascular, general]

low-temperature:
  name: Low body temperature
  ask: Is the temperature below 35.6 °C?
  kind: examination
  leak: 0.002
  synonyms: [
    hypothermic, low temperature, subnormal temperature, temperature instability, body cold to touch, skin very cold,
    body feels very cold, baby feels cold, skin feels like ice, body is ice cold, whole body cold to touch ]
  normal: [normothermic, temperature normal, obs normal, vital signs normal, vitals normal]
  measure: { of: temperature, below: 35.6 }
  site: [whole-body]
  pathogeny: [metabolic, infection]
  system: [general]

very-low-temperature:
  name: Temperature below 35 °C
  ask: Is the temperature below 35 °C?
  parent: low-temperature
  share: 0.15
  redFlag: true
  synonyms: [profoundly hypothermic]
  measure: { of: temperature, below: 35 }
