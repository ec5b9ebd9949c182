injury:
  name: Recent injury
  ask: Did it follow an injury?
  leak: 0.015
  synonyms: [injury, trauma, injured, accident, traumatic]
  normal: [atraumatic, non-traumatic]
  site: [shoulder, arm, hand, hip, knee, leg, foot, back]
  pathogeny: [injury]
  system: [musculoskeletal]
  groups:
    how: How did it happen?
    where: What was injured?

injury-fall:
  name: Injury in a fall
  ask: Did you fall?
  parent: injury
  share: 0.25
  group: how
  synonyms: [
    slipped and fell, tripped and fell, slipped on ice, fall injury, fell and landed, fell off bike, tripped over,
    fell on stairs, fell from bed, fell off chair, fell from monkey bars, fell off trampoline, fell from swing,
    fell off scooter, slipped in bathroom, slipped on wet floor, fell on ice, fell while skating, fell while playing,
    fell off bicycle, mechanical fall, fall from standing height, fell in bathroom, tripped on rug,
    fell over handlebars, fell off skateboard, took a tumble, fell onto side, fell heavily, tripped on carpet,
    tripped and landed, slipped and landed, tripped on step, tripped on pavement, fell in kitchen, fell from bike,
    came off bike, came off skateboard, came off scooter, fell from bicycle, fell from tree, fell off climbing frame,
    fell off wall, fell off sofa, fell off slide, fell off bed, fell off stool, had a fall, after a fall,
    sustained a fall, fell over, fell onto forearm, ground-level fall, slipped and hit, went flying landed ]

injury-outstretched-hand:
  name: Fall on an outstretched hand
  ask: Did you land on your outstretched hand?
  parent: injury-fall
  share: 0.08
  synonyms: [
    FOOSH, fell onto hand, landed on wrist, fell onto wrist, put hand out to break fall, landed on hand, landed on palm,
    fell on extended hand, fell on extended wrist, broke fall with hand, fell on extended arm, stop the fall with hand,
    hand out to stop fall, fell on straight arm, fell outstretched hand, fell outstretched arm,
    landed outstretched hand, landed outstretched arm, slipped outstretched hand, tripped outstretched hand,
    onto outstretched hand, on an outstretched hand fall, injury outstretched hand, put out hand to save,
    landed on palms, put hand out fall, put hand out to save ]
  site: [hand, arm]

injury-high-energy:
  name: High-energy injury
  ask: Was it a road crash, a fall from a height or the like?
  parent: injury
  share: 0.05
  group: how
  synonyms: [
    fall from height, fell from ladder, fell off roof, fell off horse, hit by car, major trauma, motorcycle accident,
    high speed, fell down stairs, diving accident ]

injury-road-crash:
  name: Road traffic collision
  ask: Was it a road crash?
  parent: injury-high-energy
  share: 0.5
  synonyms: [
    RTA, RTC, MVA, MVC, car accident, car crash, motor vehicle accident, motor vehicle collision, road traffic accident,
    rear-ended, rear-end collision, rear shunt, car hit from behind, car struck from behind,
    hit from behind at traffic lights, car collision, vehicle collision, traffic accident, crashed car, road accident,
    another car hit, hit by another vehicle, auto accident, car rammed, fender bender, head-on collision,
    unrestrained driver, restrained driver, restrained passenger, airbags deployed, car ran into back,
    another car ran into, taxi collided, car collided, bus collided, passenger collided, braked and collided,
    motorcycle crash, motorbike crash, car was bumped from rear, bumped from behind in car, car hit from rear,
    shunted from behind, car shunted, shunted at lights, shunted at roundabout, car prang, rear ended at lights ]

injury-twisting:
  name: Twisting injury
  ask: Was it a twist or an awkward landing?
  parent: injury
  share: 0.1
  group: how
  synonyms: [
    twisted knee, pivoting, landed awkwardly, changing direction, foot planted, wrenched, landed from jump,
    sudden stop and turn, sidestep, cutting manoeuvre, knee twisted inward, twisted leg, landed badly, missed a step,
    stepped in hole, stepped awkwardly, misstep, sudden twist, missed a stair, turned getting up from squatting,
    foot stayed body turned, foot went inward, foot planted turned, pivoted on knee, ankle went under ]
  qualifiers: [twisted, twisting, awkwardly]

injury-direct-blow:
  name: Direct blow
  ask: Was it a knock or a blow?
  parent: injury
  share: 0.2
  group: how
  synonyms: [
    blunt trauma, kicked by opponent, tackled, banged, assaulted, was punched, stubbed, hit by ball, struck by ball,
    hit with a stick, collided with player, kneed in thigh, bumped into, knocked against, direct hit, direct impact,
    direct trauma, was kicked, struck by opponent, bumped elbow, bumped knee, bumped on table, knocked elbow ]

injury-crush:
  name: Crush injury
  ask: Was the part crushed or trapped?
  parent: injury
  share: 0.02
  group: how
  synonyms: [
    trapped under, pinned under, shut in door, dropped weight onto foot, tight cast, tight plaster, crushed by,
    heavy object fell on, dropped heavy object on, run over foot, caught in door, slammed in door, cast applied,
    in a cast, leg crushed, arm crushed, hand crushed, foot crushed, finger crushed, caught between two pallets,
    forearm caught between, leg caught between, arm caught in machine, leg trapped under, pinned between ]

injury-punch:
  name: Injury from throwing a punch
  ask: Did you punch something?
  parent: injury
  share: 0.005
  group: how
  synonyms: [
    punched wall, punched door, punched someone, fist fight, punching injury, hit wall with fist, hit door with fist,
    punched a man, punched window, threw a punch, hit someone with fist, lamped a wall, thumped a wall, lamped someone,
    decked someone ]
  site: [hand]

injury-arm-pulled:
  name: Pull on the arm
  ask: Was the child pulled or swung by the arm?
  parent: injury
  share: 0.004
  group: how
  ages: [0, 10]
  synonyms: [
    pulled by arm, swung by arms, lifted by arm, pulled by hand, yanked arm, tugged arm, swung by hands,
    pulled by wrist, lifted by wrist, lifted by hand, pulled up by arm, grabbed arm pulled, pulled his arm,
    pulled his hand, swinging by wrists, tug on arm, grabbed hand yanked, yanked by hand, grabbed by wrist ]
  site: [arm]

injury-sport:
  name: Sports injury
  ask: Did it happen during sport?
  parent: injury
  share: 0.22
  synonyms: [
    rugby injury, skiing injury, while sprinting, during a match, during a game, while playing football,
    while playing tennis, while playing basketball, while playing soccer, playing rugby, while skiing ]
  qualifiers: [
    football, soccer, rugby, basketball, netball, skiing, tennis, squash, hockey, sport, match, skateboarding ]

injury-pop:
  name: Pop or snap at the time of injury
  ask: Did you hear or feel a pop, snap or tear?
  parent: injury
  share: 0.04
  synonyms: [
    heard pop, felt a pop, popping sound, heard snap, audible pop, heard crack, sudden snap, felt something tear,
    popping sensation, like being kicked, kicked in back of leg, like being shot in leg, like being hit from behind,
    tearing sensation leg, tearing sensation arm, tearing sensation shoulder, felt a snap, felt a crack, loud pop,
    snapping sound, felt something give, felt a rip, like someone kicked, like someone hit, sudden pop,
    sudden stab in calf, sudden pull in thigh, sudden pull back of thigh, felt a pull, felt a tear, sudden sharp pull,
    felt it tear, calf pinged suddenly, felt a ping, went ping, heard a snap, knee went pop, ankle went pop,
    calf went pop, shoulder went pop, felt shoulder rip, felt it rip, calf like being shot, pop blew up ]

neck-injury:
  name: Neck injury
  ask: Was the neck injured?
  parent: injury
  share: 0.015
  group: where
  synonyms: [
    neck trauma, jolted neck, cervical trauma, head thrown forward and back, head jerked forward, head snapped back ]
  site: [neck]

neck-manipulation:
  name: Recent neck manipulation
  ask: Was the neck manipulated shortly before this began?
  parent: neck-injury
  share: 0.03
  synonyms: [
    chiropractor visit, after chiropractor, neck was manipulated, neck cracked by therapist, neck manipulation,
    chiropractic adjustment, chiropractic manipulation ]

back-injury:
  name: Back injury
  ask: Was the back injured?
  parent: injury
  share: 0.025
  group: where
  synonyms: [
    back trauma, twisted back, pulled back muscle, tweaked back, landed on back, fell on bottom, fell on buttocks,
    landed on backside, landed on buttocks, fell on tailbone, landed on bottom, fell on backside,
    fell in sitting position, twanged back hoisting, twanged back lifting ]
  site: [back]

chest-injury:
  name: Chest injury
  ask: Was the chest injured?
  parent: injury
  share: 0.02
  group: where
  synonyms: [
    chest trauma, blow to chest, rib injury, hit ribs, fell onto ribs, kicked in chest, stab wound to chest,
    gunshot wound to chest, hit side on bathtub, landed on ribs, chest hit steering wheel, stabbed with knife in chest,
    was shot gun chest, hit chest against, struck on the chest by ball, knife wound sternum, knife wound chest ]
  site: [chest-wall]

shoulder-injury:
  name: Shoulder injury
  ask: Was the shoulder injured?
  parent: injury
  share: 0.025
  group: where
  synonyms: [
    shoulder trauma, fell onto shoulder, landed on shoulder, blow to shoulder, thrown on shoulder,
    landed on tip of shoulder, tackled on shoulder, wrenched shoulder, hit shoulder, slipped on ice onto shoulder ]
  site: [shoulder]

arm-injury:
  name: Arm or elbow injury
  ask: Was the arm or elbow injured?
  parent: injury
  share: 0.025
  group: where
  synonyms: [arm injury, elbow injury, forearm injury, fell onto elbow, banged elbow, landed on arm]
  site: [arm]

wrist-injury:
  name: Wrist injury
  ask: Was the wrist injured?
  parent: injury
  share: 0.025
  group: where
  synonyms: [wrist trauma, twisted wrist, wrist bent back]
  site: [hand]

hand-injury:
  name: Hand or finger injury
  ask: Was the hand or a finger injured?
  parent: injury
  share: 0.04
  group: where
  synonyms: [
    hand injury, finger injury, thumb injury, jammed finger, stubbed finger, ball hit finger, thumb bent back,
    finger bent back, ball struck finger, struck tip of finger, hit on fingertip, finger hit by ball,
    ball struck tip finger ]
  site: [hand]

hip-injury:
  name: Hip injury
  ask: Did you land on the hip?
  parent: injury
  share: 0.015
  group: where
  synonyms: [fell onto hip, landed on hip, hip trauma]
  site: [hip]

knee-injury:
  name: Knee injury
  ask: Was the knee injured?
  parent: injury
  share: 0.035
  group: where
  synonyms: [
    knee trauma, blow to knee, fell onto knee, banged knee, struck on knee, hit outside of knee, knee hit dashboard,
    landed on knee, tackle to knee, kicked in knee, hit knee, knee bent inward, knee forced inward, valgus force ]
  site: [knee]

leg-injury:
  name: Leg injury
  ask: Was the thigh or lower leg injured?
  parent: injury
  share: 0.04
  group: where
  synonyms: [leg trauma, shin injury, thigh injury, calf injury, kicked in shin]
  site: [leg]

ankle-injury:
  name: Ankle injury
  ask: Was the ankle injured?
  parent: injury
  share: 0.03
  group: where
  synonyms: [
    twisted ankle, went over on ankle, rolled ankle, turned ankle, inversion injury, inverted ankle, inverted foot,
    eversion injury, ankle trauma, foot turned inward stepping, rolled foot, ankle rolled over, sprained ankle,
    ankle gave way stepping, stepped off curb, stepped off kerb, landed on side of foot, foot twisted inward,
    turned over on ankle, ankle went over, foot rolled inward stepping, foot rolled inward landing, foot rolled under,
    ankle inverted, landed on another player's foot ]
  site: [foot]

foot-injury:
  name: Foot or toe injury
  ask: Was the foot or a toe injured?
  parent: injury
  share: 0.03
  group: where
  synonyms: [foot injury, toe injury, stubbed toe, twisted foot, foot trauma]
  site: [foot]

overuse:
  name: Recent overuse or strain
  ask: Did it follow lifting, repeated movements or more exercise than usual?
  leak: 0.015
  synonyms: [overuse, overdid it, overexertion, unaccustomed activity, after gardening, after DIY, after decorating]
  site: [back, shoulder, arm, hand, knee, leg, foot]
  pathogeny: [mechanical, injury]
  system: [musculoskeletal]
  groups:
    kind: What kind of strain was it?

overuse-lifting:
  name: Onset after heavy lifting
  ask: Did it start after lifting or bending?
  parent: overuse
  share: 0.25
  group: kind
  synonyms: [
    after lifting, while lifting, lifted heavy, lifting boxes, moving furniture, moving house, deadlift, shovelling,
    lifting heavy object, bent to pick up, lifting heavy box, lifting weights at gym, carrying heavy,
    heavy lifting yesterday, picked up heavy, lifting suitcase, lifting sofa, lifting furniture, lifted a box,
    lifting a patient, after digging, shifting slabs, moving fridge, moving heavy, helping move house, shifting boxes,
    shifting sofa, shifting furniture, lift slab, bent to lift, humping boxes, did it digging, digging allotment,
    digging garden, hoisting resident, lifting a resident ]

overuse-repetitive:
  name: Repetitive arm or hand use
  ask: Do you repeat the same arm or hand movements?
  parent: overuse
  share: 0.2
  group: kind
  synonyms: [
    repetitive use, repetitive work, typing, painting ceiling, overhead work, using screwdriver, hammering, knitting,
    turning screwdriver, repetitive lifting, repetitive gripping, using mouse, texting a lot, repetitive activity,
    repeated overhead, repetitive hand movements, repetitive wrist movements, repetitive arm movements at work,
    job involves repetitive, repetitive tasks, repetitive strain, since decorating, hedge cutting, pruning hedges,
    pruning roses, pruning garden ]

overuse-training:
  name: Hard or increased training
  ask: Have you been training harder or more than usual?
  parent: overuse
  share: 0.2
  group: kind
  synonyms: [
    increased training, increased mileage, marathon, started running, intense workout, new exercise programme,
    military training, spin class, CrossFit, increased running, strenuous workout, increased distance,
    increased intensity of training, training harder, training for race, boot camp, basic training, new to running,
    took up running, started jogging, long hike, heavy workout, vigorous workout, doubled mileage, stepped up training,
    intensive training, started gym, pre-season, joined the army, army recruit, long marches, after marching,
    doubled his distance, doubled her mileage, upped mileage, upped training, hill sprints, hill repeats, hill reps ]

overuse-pressure:
  name: Long kneeling or leaning
  ask: Do you kneel or lean on your elbows a lot?
  parent: overuse
  share: 0.02
  group: kind
  synonyms: [
    prolonged kneeling, kneels at work, leaning on elbows, carpet fitter, carpet layer, laying tiles,
    kneeling for hours, works on knees, kneeling all day, scrubbing floors, rests elbows on desk, kneels a lot,
    arm over back of chair, arm draped over chair, legs crossed for hours, habitually crosses legs, prolonged squatting,
    sitting with legs crossed, slept lying on arm, fell asleep on arm, slept with arm under ]

overuse-posture:
  name: Long spells in one posture
  ask: Do you spend long spells at a desk or in an awkward position?
  parent: overuse
  share: 0.15
  group: kind
  synonyms: [
    poor posture, hunched over desk, hours at computer, hours at laptop, awkward position, long hours at desk,
    sits at computer all day, looking down at phone, bad posture, slouching, all day at laptop, hunched over computer,
    through the day at laptop, hunched over laptop ]

fragility-fracture:
  name: Fracture after slight force
  ask: Has a bone broken after only a slight knock or fall?
  leak: 0.001
  synonyms: [
    fragility fracture, low trauma fracture, pathological fracture, recurrent fractures, multiple fractures,
    fracture minimal trauma, fracture minor trauma, bones break easily, broke wrist minor fall,
    fracture after minor fall, fracture after simple fall, several broken bones, broken bones easily,
    frequent fractures, fracture trivial, many fractures, broke wrist trivial fall, broke hip minor fall,
    broke after trivial fall, fracture from standing height, repeated fractures, broken bones times,
    fractures with little trauma, broken bones little trauma, fracture without trauma, spontaneous fracture,
    breaks bones easily, history of multiple fractures, fractures very easily,
    fractures in various stages of healing and brittle ]
  site: [whole-body]
  pathogeny: [metabolic, neoplasm]
  system: [musculoskeletal]

long-lie:
  name: Long time on the floor
  ask: Was the patient lying on the floor for hours?
  leak: 0.0005
  synonyms: [long lie, found on floor, on floor overnight, found lying on floor, unable to get up off floor]
  site: [whole-body]
  pathogeny: [injury]
  system: [general]
