# Neck
neck-pain:
  name: Neck pain
  ask: Do you have pain in your neck?
  leak: 0.012
  synonyms: [
    cervical pain, cervicalgia, neckache, c-spine pain, crick in neck, cricked neck, pain back of neck, nape pain,
    nuchal pain, ricked neck, bad neck, neck playing up, niggling neck, neck killing, neck gyp, moaning about neck,
    grumbling neck ]
  site: [neck]
  pathogeny: [mechanical, degeneration, injury]
  system: [musculoskeletal]

neck-pain-movement:
  name: Neck pain worse on movement
  ask: Is it worse when you move your neck?
  parent: neck-pain
  share: 0.35
  synonyms: [pain turning head]
  qualifiers: [
    worse movement, worse turning, on moving, looking up, on rotation, on extension, reversing car,
    checking blind spot ]

neck-pain-one-side:
  name: One-sided neck pain
  ask: Is the pain on one side of the neck?
  parent: neck-pain
  share: 0.3
  qualifiers: [one side, unilateral, left sided, right sided]

neck-pain-to-arm:
  name: Neck pain radiating down the arm
  ask: Does the pain go down your arm?
  parent: neck-pain
  share: 0.06
  synonyms: [
    brachialgia, radicular arm pain, neck down arm like electric, neck into shoulder blade and down arm,
    easier with hand on head ]
  qualifiers: [
    radiates arm, down arm, radiates hand, radiates fingers, radiates forearm, radiates thumb, travels down arm,
    runs down arm, radiates shoulder and arm, radiates elbow, radiates upper limb ]

neck-pain-to-shoulders:
  name: Neck pain spreading to the shoulders or back of the head
  ask: Does it spread to the shoulders or the back of the head?
  parent: neck-pain
  share: 0.2
  synonyms: [trapezius pain]
  qualifiers: [
    radiates shoulder, across shoulders, radiates occiput, radiates scapula, radiates back head, into shoulder blade ]

neck-pain-on-waking:
  name: Woke with neck pain
  ask: Did you wake up with it?
  parent: neck-pain
  share: 0.1
  synonyms: [slept awkwardly, slept funny]
  qualifiers: [woke with, on waking, woke up]

neck-movement-reduced:
  name: Restricted neck movement
  ask: Is it hard to turn the head?
  leak: 0.003
  synonyms: [
    unable to turn head, difficulty turning head, reduced neck movement, limited neck movement, reduced cervical range,
    reduced neck ROM, limited neck rotation, unable to move neck, difficulty moving neck, restricted neck movement,
    unable to turn neck, difficulty turning neck, limited neck motion, reduced neck mobility,
    unable to look over shoulder, neck locked, limited range of motion neck, difficulty looking behind,
    difficulty reversing car, unable look sideways, neck seized, neck stuck ]
  normal: [full neck movement, neck supple]
  site: [neck]
  pathogeny: [mechanical, degeneration]
  system: [musculoskeletal]

head-tilt:
  name: Head held tilted
  ask: Is the head held tilted or twisted to one side?
  parent: neck-movement-reduced
  share: 0.08
  synonyms: [
    head tilt, twisted neck, head turned to one side, neck stuck to one side, head held to one side,
    head stuck to one side, head stuck over, head stuck sideways, unable straighten neck, unable straighten head,
    chin pointing to one side, neck bent to one side, wry neck position, head leaning to one side, tilts head ]

spurling-positive:
  name: Positive Spurling test
  ask: Does pressing on the extended, turned head send pain down the arm?
  kind: examination
  leak: 0.0003
  synonyms: [Spurling, Spurling sign, Spurling manoeuvre, foraminal compression test]
  site: [neck]
  pathogeny: [mechanical]
  system: [musculoskeletal, neurological]

# Back
back-pain:
  name: Back pain
  ask: Do you have back pain?
  leak: 0.025
  synonyms: [
    backache, bad back, spinal pain, spine pain, dorsalgia, back playing up, back killing, put back out, threw back out,
    back went out, lumbago pain, back seized, back locked up, back problem got worse, did his back in, back giving gyp,
    ricked back, his back went into spasm, gnawing back, gnawing in spine, back twanged, back pinged ]
  site: [back]
  pathogeny: [mechanical, degeneration, injury]
  system: [musculoskeletal]
  groups:
    where: Where in the back is it?
    pattern: What makes it better or worse?

back-pain-low:
  name: Low back pain
  ask: Is it in the lower back?
  parent: back-pain
  share: 0.55
  group: where
  synonyms: [
    lower back pain, LBP, lumbar pain, lumbosacral pain, low backache, lower backache, sacral pain, pain small of back,
    lumbago, pain across belt line, ache across belt line, small of back aches ]
  qualifiers: [lower, lumbar, lumbosacral]

back-pain-thoracic:
  name: Thoracic back pain
  ask: Is it in the middle or upper back?
  parent: back-pain
  share: 0.12
  group: where
  synonyms: [
    upper back pain, mid back pain, middle back pain, thoracic spine pain, interscapular pain,
    pain between shoulder blades, midthoracic pain, pain between the shoulders, ache between the shoulders,
    pain between the scapulae, something go mid back, something went mid back, gnawing mid back ]
  qualifiers: [thoracic, mid thoracic, thoracolumbar, between shoulder blades]

coccyx-pain:
  name: Tailbone pain
  ask: Is it at the tailbone?
  parent: back-pain
  share: 0.005
  group: where
  synonyms: [
    coccyx pain, coccygeal pain, tail bone pain, tender coccyx, tender tailbone, pain bottom of spine,
    pain base of spine, pain tip of spine, pain end of spine, bottom of spine kills, pain above anus sitting ]

back-pain-to-leg:
  name: Back pain radiating down the leg
  ask: Does the pain go down your leg?
  parent: back-pain
  share: 0.08
  synonyms: [
    radicular leg pain, sciatic pain, pain radiates down leg, pain down back of leg, pain shoots from waist leg,
    pain from waist down leg, pain bum to foot, pain bum down leg, pain buttock to foot, buttock down leg, bum to ankle,
    bum to calf, bum to knee ]
  qualifiers: [
    radiates leg, down leg, radiates thigh, down thigh, through buttock down, down back of leg, down back of thigh,
    radiates posterior thigh, radiates buttock and leg, travels down leg, runs down leg, along posterior thigh,
    travels along thigh, along back of leg, travels to leg, moves down leg, to the leg, into leg ]

back-pain-below-knee:
  name: Back pain radiating below the knee
  ask: Does it go below the knee?
  parent: back-pain-to-leg
  share: 0.3
  qualifiers: [
    below knee, radiates foot, radiates calf, radiates toes, radiates ankle, down to foot, down to toes, down to ankle,
    down to calf, radiates heel, radiates sole, radiates big toe, past knee, radiates shin, lateral calf, until big toe,
    reaching foot, reaches toes, into foot, into calf ]
  synonyms: [bum down to little toe, buttock down to toe, bum cheek down to foot]

back-pain-both-legs:
  name: Back pain radiating down both legs
  ask: Does it go down both legs?
  parent: back-pain-to-leg
  share: 0.08
  redFlag: true
  synonyms: [bilateral sciatica, bilateral radicular pain, back pain into both legs, pain down both legs from back]
  qualifiers: [radiates both legs, down both legs, radiates both thighs, into both legs]

back-pain-movement:
  name: Back pain worse on movement
  ask: Is it worse on bending, twisting or lifting?
  parent: back-pain
  share: 0.3
  group: pattern
  qualifiers: [
    worse movement, worse bending, worse twisting, worse lifting, worse activity, on moving, worse flexion,
    bending forward, when bending, when lifting, turning in bed, changing position, getting up, any movement ]

back-pain-eased-by-rest:
  name: Back pain eased by rest
  ask: Does it ease with rest or lying down?
  parent: back-pain
  share: 0.3
  qualifiers: [better rest, better lying, settles rest, less when lying, less with rest]

back-pain-sitting:
  name: Back pain worse on sitting
  ask: Is it worse when you sit?
  parent: back-pain
  share: 0.15
  qualifiers: [
    worse sitting, prolonged sitting, worse driving, unable sit, when sitting, sitting long, sitting on hard,
    rising from sitting ]

back-pain-standing:
  name: Back pain worse on standing or arching
  ask: Is it worse on standing, walking or arching backwards?
  parent: back-pain
  share: 0.12
  group: pattern
  qualifiers: [worse standing, worse walking, prolonged standing]

back-pain-arching:
  name: Back pain on arching backwards
  ask: Does arching backwards bring the pain on?
  parent: back-pain-standing
  share: 0.25
  synonyms: [stork test]
  qualifiers: [arching, hyperextension, leaning backwards, worse extension, bending backward, on extension]

back-pain-eased-by-exercise:
  name: Back pain eased by exercise
  ask: Is it worse after rest and better once you get moving?
  parent: back-pain
  share: 0.04
  group: pattern
  synonyms: [inflammatory back pain]
  qualifiers: [
    better exercise, better activity, better movement, worse rest, worse inactivity, worse morning, better walking,
    better stretching, better as day goes, better moving around, better after gym, better after exercise,
    worst getting out of bed, worse after rest, worst on waking, better with physical work, best when active,
    best days active, better when active, loosens with movement, eases once moving, better after swim ]

back-pain-night:
  name: Back pain at night or at rest
  ask: Does it wake you at night, or carry on at rest?
  parent: back-pain
  share: 0.07
  group: pattern
  qualifiers: [
    at night, nocturnal, wakes, at rest, unremitting, worse lying, not relieved rest, unrelenting, second half of night,
    early hours, wakes at night, wakes from sleep, keeps awake, constant day and night, not better rest,
    regardless of position, night pain, keeps up at night, not helped by rest, wakes before dawn, wakes in early hours,
    no position helps, worse lying at night, unrelieved by rest, never lets up, can't lie flat for pain,
    has to walk about at night ]
  synonyms: [sleeps in chair for back pain]

back-pain-coughing:
  name: Back pain worse on coughing or straining
  ask: Is it worse when you cough, sneeze or strain?
  parent: back-pain
  share: 0.08
  qualifiers: [
    worse coughing, worse sneezing, worse straining, Valsalva, when coughing, when sneezing, with coughing,
    with sneezing, cough or sneeze, bearing down, more with sneezing, more with coughing, increases with sneezing,
    straining at toilet, on straining ]

back-pain-severe:
  name: Severe back pain
  ask: Is the back pain severe?
  parent: back-pain
  share: 0.18
  qualifiers: [severe, excruciating, agony, intense, unbearable]
  synonyms: [worst pain of life in back]

back-pain-band:
  name: Back pain spreading round the trunk
  ask: Does it spread round the chest or abdomen like a band?
  parent: back-pain
  share: 0.02
  qualifiers: [
    band-like, girdle, wraps around, radiates around chest, radiates around ribs, around chest like a belt, like a belt,
    wraps around chest ]

eased-by-leaning-forward:
  name: Leg symptoms eased by stooping
  ask: Do the legs ease when you stoop or sit, as when leaning on a trolley?
  leak: 0.0005
  ages: [30, 120]
  synonyms: [
    shopping trolley sign, shopping cart sign, leaning on trolley, leaning on shopping cart, neurogenic claudication,
    pseudoclaudication, easier walking uphill, worse walking downhill, better spinal flexion,
    leg pain better leaning forward, leg pain better bending forward, back pain better leaning forward,
    back pain better bending forward, leg pain better sitting, relieved leaning forward on trolley,
    uphill easier than downhill, better pushing trolley, better pushing cart, cycles without pain, bicycle without pain,
    numbness better bending forward, walks bent forward for relief, better sitting or bending forward,
    better sitting or leaning forward, better when stooping, better riding bike, better pushing shopping cart,
    better leaning on walker, push supermarket cart, pushing shopping cart, leaning on cart,
    can ride bicycle no problem, fine pushing trolley, ok pushing trolley, fine with trolley, has to sit or stoop,
    stoops over trolley, leans over trolley, hangs on trolley ]
  site: [back, leg]
  pathogeny: [degeneration]
  system: [musculoskeletal, neurological]

spinal-tenderness:
  name: Tenderness over the spine
  ask: Is there focal bony tenderness over the spine?
  kind: examination
  leak: 0.002
  synonyms: [
    spinal tenderness, vertebral tenderness, midline tenderness, tender spinous process, tender lumbar spine,
    tender thoracic spine, c-spine tenderness, tender cervical spine, spinal percussion tenderness,
    tender over vertebra, point tenderness spine, tender to tap spine, bony tenderness spine, tender midline neck,
    tender T10, tender T12, tender T8, tender L1, tender L2, tender L3, tender tapping spine, tender percussion spine,
    jumps on percussing spine, tender percussing spine, jumps on percussing, yelps on tapping spine ]
  site: [back, neck]
  pathogeny: [injury, neoplasm, infection]
  system: [musculoskeletal]

paraspinal-tenderness:
  name: Tender or tight spinal muscles
  ask: Are the muscles beside the spine tender or in spasm?
  kind: examination
  leak: 0.005
  synonyms: [
    paraspinal tenderness, paravertebral tenderness, paraspinal spasm, paravertebral spasm, back spasm, neck spasm,
    tender trapezius, tight trapezius, tender neck muscles, tender back muscles, sternocleidomastoid spasm,
    lumbar spasm, back muscle spasm, neck muscle spasm, tight back muscles, tender paraspinals, tender lumbar muscles,
    tender lower back, SCM spasm, knots in back muscles, knots in neck muscles, paraspinals tight, traps tight ]
  site: [back, neck]
  pathogeny: [mechanical]
  system: [musculoskeletal]

sacroiliac-tenderness:
  name: Sacroiliac tenderness
  ask: Are the sacroiliac joints tender, or painful when stressed?
  kind: examination
  leak: 0.001
  synonyms: [
    SIJ tenderness, SI joint tenderness, sacroiliac pain, SIJ pain, FABER, Patrick test, Gaenslen, SI tenderness ]
  site: [back]
  pathogeny: [inflammation, mechanical]
  system: [musculoskeletal]

back-movement-reduced:
  name: Stiff or restricted back
  ask: Is the back stiff or hard to bend?
  leak: 0.005
  synonyms: [
    back stiffness, spinal stiffness, reduced lumbar flexion, limited lumbar flexion, reduced spinal movement,
    limited spinal mobility, limited forward flexion, unable to straighten up, unable to touch toes,
    limited back movement, reduced back mobility, difficulty bending forward, unable to bend forward,
    difficulty straightening back, reduced lumbar movement, reduced spine flexibility, back locked, back seized up,
    reduced chest expansion and stiff spine, unable to bend back, difficulty bending to tie shoes,
    unable to bend at waist, difficulty bending down ]
  normal: [full spinal movement]
  site: [back]
  pathogeny: [mechanical, inflammation]
  system: [musculoskeletal]

schober-positive:
  name: Positive Schober test
  ask: Does the lumbar spine lengthen by under 5 cm on bending?
  kind: examination
  parent: back-movement-reduced
  share: 0.04
  synonyms: [Schober, reduced Schober, increased occiput to wall, loss of lumbar lordosis]

straight-leg-raise-positive:
  name: Positive straight leg raise
  ask: Does raising the straight leg reproduce the leg pain?
  kind: examination
  leak: 0.001
  synonyms: [
    straight leg raise, SLR, Lasegue, sciatic stretch test, slump test, femoral stretch test, straight leg test,
    reduced SLR, slump positive ]
  normal: [full SLR, SLR normal, SLR 80, SLR 90, SLR ok, SLR fine, SLR full bilaterally]
  site: [back, leg]
  pathogeny: [mechanical]
  system: [musculoskeletal, neurological]

spine-curved-sideways:
  name: Sideways curve of the spine
  ask: Is the spine curved sideways, with uneven shoulders or a rib hump?
  kind: examination
  leak: 0.001
  synonyms: [
    curved spine, spinal curvature, rib hump, uneven shoulders, asymmetric shoulders, one shoulder higher, uneven waist,
    Adams forward bend, crooked back, scoliotic, prominent shoulder blade, one hip higher, uneven hips,
    back looks curved, S-shaped spine, one shoulder blade sticks out more, asymmetric back, clothes hang unevenly,
    lateral curvature, hump bending forward, shoulders not level, back asymmetry, shoulder higher than other,
    right shoulder higher than left, left shoulder higher than right, ribs prominent one side, rib prominence,
    waist asymmetry ]
  site: [back]
  pathogeny: [developmental]
  system: [musculoskeletal]

kyphosis:
  name: Rounded upper back
  ask: Is the upper back rounded or humped?
  kind: examination
  leak: 0.002
  synonyms: [
    kyphosis, kyphotic, dowager hump, hunched back, hunchback, gibbus, question mark posture, walks stooped,
    stooped posture, rounded back, hump upper back, stooped back, bent forward posture, increasingly stooped,
    curved upper back, angular deformity spine, back became curved forward, back became bent, bump on spine,
    spine sticks out, walks bent forward, round-shouldered posture ]
  site: [back]
  pathogeny: [degeneration]
  system: [musculoskeletal]

height-loss:
  name: Loss of height
  ask: Have you lost height?
  leak: 0.002
  ages: [35, 120]
  synonyms: [
    lost height, getting shorter, become shorter, shrunk in height, lost cm in height, height decreased,
    shrinking in height, cm shorter, inches shorter, shrunk inches ]
  site: [back]
  pathogeny: [degeneration, metabolic]
  system: [musculoskeletal]

# Limb and joint pain: where
limb-pain:
  name: Pain in a limb or joint
  ask: Do you have pain in an arm, a leg or a joint?
  leak: 0.04
  synonyms: [extremity pain, pain in arms and legs]
  site: [shoulder, arm, hand, hip, knee, leg, foot]
  pathogeny: [mechanical, injury, inflammation, degeneration]
  system: [musculoskeletal]
  groups:
    where: Where is the pain?
    kind: What is the pain like?
    when: When is it worst?

joint-pain:
  name: Joint pain
  ask: Do you have pain in a joint?
  parent: limb-pain
  share: 0.4
  group: where
  synonyms: [arthralgia, achy joints, articular pain, arthritic pain]
  groups:
    which: Which joint hurts?

joint-pain-many:
  name: Pain in several joints
  ask: Are several joints painful?
  parent: joint-pain
  share: 0.15
  group: which
  synonyms: [
    polyarthralgia, multiple joint pains, widespread joint pain, generalised joint pain, diffuse joint pain,
    polyarticular, other joint pain, other joints involved, other joints affected, other joint involvement,
    other joint symptoms, other joint problems, aching in most joints, pain in small joints of hands and feet ]
  qualifiers: [multiple joints, several joints, many joints, all joints, various joints]

joint-pain-migrating:
  name: Joint pain that moves from joint to joint
  ask: Does the pain move from one joint to another?
  parent: joint-pain-many
  share: 0.08
  synonyms: [
    migratory arthralgia, migratory arthritis, migratory polyarthritis, flitting arthralgia, flitting arthritis,
    migratory polyarthralgia, pain moved from joint to joint, joint pain moves, as previous joint improved,
    one joint after another, pain jumps between joints ]
  qualifiers: [migratory, migrating, flitting, moves between joints, fleeting]

shoulder-pain:
  name: Shoulder pain
  ask: Is the pain in the shoulder?
  parent: joint-pain
  share: 0.06
  group: which
  synonyms: [
    deltoid pain, glenohumeral pain, omalgia, bad shoulder, shoulder playing up, shoulder bothering, shoulder killing,
    shoulder giving gyp, niggling shoulder, shoulder gyp, moaning about shoulder, grumbling shoulder, nagging shoulder ]
  site: [shoulder]

shoulder-pain-both:
  name: Pain in both shoulders
  ask: Are both shoulders painful?
  parent: shoulder-pain
  share: 0.08
  synonyms: [
    bilateral shoulder pain, shoulder girdle pain, shoulder girdle stiffness, both shoulders stiff,
    pain shoulders and hips, stiff shoulders and hips, pain shoulders and thighs, pain shoulder and pelvic girdle,
    stiffness shoulders and thighs, bilateral shoulder stiffness, stiffness upper arms and thighs,
    stiffness neck shoulders and hips, aching upper arms and thighs, aching across both shoulders,
    cannot get arms up to do hair ]
  qualifiers: [both shoulders, shoulder girdle]

shoulder-pain-top:
  name: Pain on top of the shoulder or collarbone
  ask: Is it on top of the shoulder or over the collarbone?
  parent: shoulder-pain
  share: 0.08
  synonyms: [AC joint pain, acromioclavicular pain, collarbone pain, clavicle pain, collar bone pain]
  qualifiers: [top shoulder, AC joint, across body, across chest]

elbow-pain:
  name: Elbow pain
  ask: Is the pain in the elbow?
  parent: joint-pain
  share: 0.03
  group: which
  synonyms: [
    bad elbow, elbow joint pain, niggling elbow, elbow killing, elbow gyp, elbow playing up, moaning about elbow,
    grumbling elbow, nagging elbow ]
  site: [arm]

elbow-pain-outer:
  name: Outer elbow pain
  ask: Is it on the outer side of the elbow?
  parent: elbow-pain
  share: 0.15
  synonyms: [lateral elbow pain, lateral epicondyle pain]
  qualifiers: [
    outside elbow, lateral elbow, outer elbow, outer aspect, outer part, lateral epicondyle, bony bump outside,
    outer side, lateral side, lateral aspect, laterally, on the outside ]

elbow-pain-inner:
  name: Inner elbow pain
  ask: Is it on the inner side of the elbow?
  parent: elbow-pain
  share: 0.06
  synonyms: [medial elbow pain, medial epicondyle pain]
  qualifiers: [
    inside elbow, medial elbow, inner elbow, medial epicondyle, inner side, inner aspect, medial side, medial aspect,
    inner part, medially, on the inside ]

wrist-pain:
  name: Wrist pain
  ask: Is the pain in the wrist?
  parent: joint-pain
  share: 0.04
  group: which
  synonyms: [
    carpal pain, bad wrist, niggling wrist, wrist killing, wrist gyp, wrist playing up, moaning about wrist,
    grumbling wrist ]
  site: [hand]

wrist-pain-radial:
  name: Pain on the thumb side of the wrist
  ask: Is it on the thumb side of the wrist?
  parent: wrist-pain
  share: 0.12
  synonyms: [radial wrist pain, radial styloid pain, thumb side of wrist]
  qualifiers: [
    thumb side, radial side, radial aspect, radial styloid, base of thumb, near thumb, lateral wrist, below thumb ]

finger-joint-pain:
  name: Finger joint pain
  ask: Is the pain in the knuckles or finger joints?
  parent: joint-pain
  share: 0.04
  group: which
  synonyms: [
    knuckle pain, small joint pain, hand joint pain, interphalangeal pain, arthralgia small joints,
    pain small joints hands ]
  site: [hand]

finger-joint-pain-proximal:
  name: Knuckle or middle finger joints affected
  ask: Are the knuckles or the middle joints of the fingers affected?
  parent: finger-joint-pain
  share: 0.3
  synonyms: [MCP, MCPJ, metacarpophalangeal, PIPJ, PIP joints, proximal interphalangeal]
  qualifiers: [middle joints, proximal joints, base of fingers, knuckles]

finger-joint-pain-distal:
  name: End finger joints affected
  ask: Are the joints nearest the nails affected?
  parent: finger-joint-pain
  share: 0.12
  synonyms: [
    DIPJ, DIP joints, distal interphalangeal, end joints of fingers, distal finger joints, joints closest to nails,
    DIP involvement, DIP joint pain ]
  qualifiers: [
    end joints, last joints, joints nearest nails, joints near fingertips, distal joints, terminal joints, tip joints ]

thumb-base-pain:
  name: Pain at the base of the thumb
  ask: Is the pain at the base of the thumb?
  parent: joint-pain
  share: 0.01
  group: which
  synonyms: [thumb pain, CMC pain, CMCJ pain, carpometacarpal pain]
  site: [hand]

hip-pain:
  name: Hip pain
  ask: Is the pain in the hip?
  parent: joint-pain
  share: 0.04
  group: which
  synonyms: [
    coxalgia, bad hip, pelvic girdle ache, hip girdle pain, hip playing up, hip bothering, hip giving gyp, hip killing,
    niggling hip, hip gyp, moaning about hip, grumbling hip, yelps when leg rolled, nagging hip ]
  site: [hip]

hip-pain-outer:
  name: Outer hip pain
  ask: Is it on the outer side of the hip?
  parent: hip-pain
  share: 0.12
  synonyms: [lateral hip pain, trochanteric pain]
  qualifiers: [
    outside hip, side of hip, lateral hip, outer thigh, lateral thigh, outer hip, greater trochanter, outside thigh,
    outer side, outer aspect, lateral side, lateral aspect, laterally, on the outside ]

hip-pain-groin:
  name: Hip pain felt in the groin
  ask: Is the hip pain felt in the groin?
  parent: hip-pain
  share: 0.25
  synonyms: [anterior hip pain, groin to knee ache]
  qualifiers: [groin, radiates groin, front hip]

knee-pain:
  name: Knee pain
  ask: Is the pain in the knee?
  parent: joint-pain
  share: 0.08
  group: which
  synonyms: [
    gonalgia, bad knee, knee playing up, knee bothering, knee giving grief, dodgy knee, knee giving gyp, knee killing,
    niggling knee, knee gyp, moaning about knee, grumbling knee, nagging knee ]
  site: [knee]
  groups:
    where: Where in the knee is it?

knee-pain-front:
  name: Pain at the front of the knee
  ask: Is it at the front, around the kneecap?
  parent: knee-pain
  share: 0.15
  group: where
  synonyms: [anterior knee pain, kneecap pain, patellar pain, retropatellar pain, peripatellar pain]
  qualifiers: [
    front knee, behind kneecap, around kneecap, behind patella, under kneecap, around patella, under patella,
    anterior aspect, at the front, in front ]

knee-pain-below-kneecap:
  name: Pain just below the kneecap
  ask: Is it just below the kneecap?
  parent: knee-pain
  share: 0.04
  group: where
  synonyms: [infrapatellar pain, patellar tendon pain, tibial tuberosity pain, tibial tubercle pain]
  qualifiers: [
    below kneecap, below patella, lower pole patella, bottom of kneecap, tibial tuberosity, upper shin,
    just below the knee, just under knee, under the knee, lower tip of kneecap, inferior pole, lower end of kneecap,
    lower edge of kneecap ]

knee-pain-inner:
  name: Inner knee pain
  ask: Is it on the inner side of the knee?
  parent: knee-pain
  share: 0.15
  group: where
  synonyms: [medial knee pain]
  qualifiers: [
    inside knee, medial knee, inner knee, medial joint line, medially, inner side, inner aspect, medial side,
    medial aspect, inner part, on the inside ]

knee-pain-outer:
  name: Outer knee pain
  ask: Is it on the outer side of the knee?
  parent: knee-pain
  share: 0.06
  group: where
  synonyms: [lateral knee pain]
  qualifiers: [
    outside knee, lateral knee, outer knee, lateral femoral condyle, laterally, outer side, outer aspect, lateral side,
    lateral aspect, outer part, on the outside ]

knee-pain-back:
  name: Pain behind the knee
  ask: Is it behind the knee?
  parent: knee-pain
  share: 0.05
  group: where
  synonyms: [posterior knee pain, popliteal pain, pain back of knee]
  qualifiers: [behind knee, popliteal fossa, at the back, posteriorly]

ankle-pain:
  name: Ankle pain
  ask: Is the pain in the ankle?
  parent: joint-pain
  share: 0.04
  group: which
  synonyms: [
    bad ankle, malleolar pain, niggling ankle, ankle killing, ankle gyp, ankle playing up, moaning about ankle,
    grumbling ankle ]
  site: [foot]

big-toe-pain:
  name: Big toe pain
  ask: Is the pain in the big toe?
  parent: joint-pain
  share: 0.008
  group: which
  synonyms: [
    great toe pain, hallux pain, first MTP pain, 1st MTPJ pain, first metatarsophalangeal pain, podagra, first toe pain,
    pain base of big toe, first MTPJ pain, 1st MTP pain, MTPJ agonising, MTPJ pain, base of big toe, 1st MTPJ tender,
    big toe on fire, big toe killing, big toe throbbing, can't stand duvet on toe, can't bear sheet on toe ]
  qualifiers: [big toe, great toe, first MTP, first metatarsophalangeal]
  site: [foot]

arm-pain:
  name: Arm pain
  ask: Is the pain in the arm?
  parent: limb-pain
  share: 0.05
  group: where
  synonyms: [upper limb pain, upper extremity pain, upper arm pain, biceps pain]
  site: [arm]

forearm-pain:
  name: Forearm pain
  ask: Is it in the forearm?
  parent: arm-pain
  share: 0.25
  synonyms: [lower arm pain]
  qualifiers: [forearm, radiates forearm]

hand-pain:
  name: Hand pain
  ask: Is the pain in the hand or fingers?
  parent: limb-pain
  share: 0.04
  group: where
  synonyms: [palm pain]
  site: [hand]

finger-pain:
  name: Finger pain
  ask: Is it in a finger?
  parent: hand-pain
  share: 0.35
  synonyms: [fingertip pain]

leg-pain:
  name: Leg pain
  ask: Is the pain in the leg?
  parent: limb-pain
  share: 0.1
  group: where
  synonyms: [lower limb pain, lower extremity pain, achy legs, lower leg pain]
  site: [leg]
  groups:
    where: Where in the leg is it?

buttock-pain:
  name: Buttock pain
  ask: Is it in the buttock?
  parent: leg-pain
  share: 0.08
  group: where
  synonyms: [
    gluteal pain, pain radiates buttock, pain in bum cheek, pain in hip and buttock, pain butt, pain deep in buttock,
    alternating buttock pain, alternating bum cheeks, alternating buttocks, SI joint pain ]
  site: [hip]

thigh-pain:
  name: Thigh pain
  ask: Is it in the thigh?
  parent: leg-pain
  share: 0.18
  group: where
  synonyms: [
    upper leg pain, hamstring pain, quadriceps pain, quads pain, adductor pain, tops of legs ache, points to thigh,
    ache above knee ]

calf-pain:
  name: Calf pain
  ask: Is it in the calf?
  parent: leg-pain
  share: 0.18
  group: where
  synonyms: [
    pain in calves, gastrocnemius pain, pain back of lower leg, calf pinged, calf went ping, calf twanged,
    calf like cramp that won't go, pulled muscle calf, pulled calf muscle, calf feels pulled ]

shin-pain:
  name: Shin pain
  ask: Is it in the shin?
  parent: leg-pain
  share: 0.08
  group: where
  synonyms: [
    tibial pain, pretibial pain, pain front of lower leg, lower leg bone pain, pain along tibia, pain shinbone,
    pain inner border lower leg, pain inner side of shin, pain front of legs, pain along shins,
    wakes crying with both shins, wants shins rubbed ]

foot-pain:
  name: Foot pain
  ask: Is the pain in the foot?
  parent: limb-pain
  share: 0.05
  group: where
  synonyms: [
    painful feet, midfoot pain, niggling foot, foot killing, foot gyp, foot playing up, moaning about foot,
    grumbling foot ]
  site: [foot]
  groups:
    where: Where in the foot is it?

heel-pain:
  name: Heel pain
  ask: Is it in the heel?
  parent: foot-pain
  share: 0.1
  group: where
  synonyms: [
    calcaneal pain, plantar heel pain, hindfoot pain, pain bottom of heel, pain under heel, pain sole of heel,
    pain underside heel, stabbing under heel, aching under heel, sore under heel, nail under heel,
    treading on a nail heel, heel like a stone bruise, heel killing, niggling heel, heel gyp, heel playing up,
    moaning about heel, grumbling heel, heel like treading on stone, heel like standing on stone,
    heel like walking on glass, heel like treading on glass, stone in heel, heel feels bruised ]
  qualifiers: [under heel]

achilles-pain:
  name: Achilles tendon pain
  ask: Is it at the back of the heel or in the tendon above it?
  parent: heel-pain
  share: 0.2
  synonyms: [
    Achilles pain, posterior heel pain, pain back of heel, pain back of ankle, posterior ankle pain, pain above heel,
    heel cord pain, pain tendon behind ankle, pain behind heel, kicked back of ankle, kicked back of heel,
    Achilles stiff, pain cord back of ankle, back of heel stiff, back of heel sore ]

arch-pain:
  name: Pain in the sole or arch
  ask: Is it in the sole or the arch?
  parent: foot-pain
  share: 0.12
  group: where
  synonyms: [arch pain, sole pain, plantar pain, instep pain, pain bottom of foot, pain under foot, pain underside foot]

forefoot-pain:
  name: Forefoot pain
  ask: Is it in the ball of the foot?
  parent: foot-pain
  share: 0.1
  group: where
  synonyms: [
    ball of foot pain, metatarsal pain, pain between toes, walking on pebble, walking on marble, pebble in shoe,
    pain between third and fourth toes, standing on pebble, walking on stone, stone in shoe, sock bunched up,
    pain front of foot, pain base of toes, pain metatarsal heads, lump in shoe feeling, marble in shoe,
    balls of feet sore, ruck in sock, sock rucked up, zings into toes ]

toe-pain:
  name: Toe pain
  ask: Is it in the toes?
  parent: foot-pain
  share: 0.15
  group: where
  synonyms: [little toe pain, lesser toe pain, shoots into toes]

# Limb and joint pain: what it is like
limb-pain-both-sides:
  name: Limb or joint pain on both sides
  ask: Is it the same on both sides?
  parent: limb-pain
  share: 0.15
  synonyms: [symmetrical joint pain, symmetrical arthritis, symmetrical polyarthritis]
  qualifiers: [
    bilateral, both sides, both hands, both knees, both legs, both feet, both wrists, both ankles, both hips, both arms,
    both elbows, both heels, both thighs, both calves, both shins, both thumbs, symmetrical distribution,
    symmetrical pattern, symmetrical involvement, symmetrical swelling, symmetrical pain ]

limb-pain-severe:
  name: Severe limb or joint pain
  ask: Is the pain severe?
  parent: limb-pain
  share: 0.12
  qualifiers: [
    severe, excruciating, agony, intense, unbearable, extremely, exquisite, can't stand duvet, can't bear duvet,
    can't bear bedsheet, won't let anyone near ]
  synonyms: [leg pain thru the roof, leg pain through the roof]

limb-pain-out-of-proportion:
  name: Limb pain out of proportion to the signs
  ask: Is the pain far worse than the injury or the look of the limb suggests?
  parent: limb-pain-severe
  share: 0.02
  redFlag: true
  qualifiers: [
    out of proportion, disproportionate, despite morphine, despite opioids, despite analgesia, despite painkillers,
    not relieved by morphine, not controlled by analgesia, more than expected, not responding to opioids,
    in spite of painkillers, despite strong painkillers, in spite of strong painkillers, painkillers not working ]
  synonyms: [
    morphine does not touch, morphine not helping leg, pain despite morphine, not relieved by morphine,
    cocodamol not touching it, morphine not touching it ]

limb-pain-burning:
  name: Burning limb pain
  ask: Is the pain burning?
  parent: limb-pain
  share: 0.04
  group: kind
  qualifiers: [burning, scalding, on fire]

limb-pain-shooting:
  name: Sharp or shooting limb pain
  ask: Is the pain sharp or shooting?
  parent: limb-pain
  share: 0.15
  group: kind
  qualifiers: [
    sharp, stabbing, electric, lancinating, knife-like, like electricity, electric shock, shock-like, jolting ]

limb-pain-throbbing:
  name: Throbbing limb pain
  ask: Is the pain throbbing?
  parent: limb-pain
  share: 0.08
  group: kind
  qualifiers: [throbbing, pulsating, pounding]

limb-pain-activity:
  name: Limb or joint pain worse with use
  ask: Is it worse with use or exercise?
  parent: limb-pain
  share: 0.35
  group: when
  qualifiers: [
    worse movement, worse exercise, worse use, on moving, worse sport, end of day, after activity, worse with work,
    worse playing, on exertion, during activity, during exercise, with movement, worse bending, worse straightening,
    worse lifting, worse twisting, worse evening, when using, any movement, worse flexing, worse activity,
    as day goes on, putting weight, bearing weight, after playing, after training ]
  normal: [unrelated to activity, not related to activity, not related to movement]

limb-pain-walking:
  name: Limb pain on walking or standing
  ask: Is it worse on walking or standing?
  parent: limb-pain-activity
  share: 0.3
  qualifiers: [
    worse walking, worse standing, on walking, weight bearing, prolonged standing, long walks, after walking,
    walking distance, worse barefoot, pushing off, standing for hours, after standing, putting weight on leg,
    putting weight on foot, worse putting weight, on his feet all day, every step ]
  synonyms: [legs turn to lead walking, legs go heavy walking]

limb-pain-running:
  name: Limb pain on running or jumping
  ask: Does running or jumping bring it on?
  parent: limb-pain-activity
  share: 0.1
  qualifiers: [
    running, jumping, jogging, sprinting, hopping, after run, after training, during training, after playing,
    after sport, landing, take-off ]

limb-pain-stairs:
  name: Limb pain on stairs, squatting or kneeling
  ask: Is it worse on stairs, squatting or kneeling?
  parent: limb-pain-activity
  share: 0.1
  qualifiers: [
    stairs, squatting, kneeling, downstairs, upstairs, crouching, climbing stairs, going down stairs, steps up and down,
    praying, rising from chair, deep bending, goes down stairs, going down steps, going up steps, climbing steps,
    bad on stairs ]

limb-pain-overhead:
  name: Pain on reaching overhead
  ask: Is it worse on reaching up or behind?
  parent: limb-pain-activity
  share: 0.05
  qualifiers: [
    overhead, lifting arm, raising arm, above head, on abduction, throwing, combing hair, brushing hair, washing hair,
    putting on coat, behind back, above shoulder, elevating arm, serving, hanging washing, high shelf, reaching up,
    reaching out, reaching for, reaching behind, reaching back, reaching cupboards, pegging out ]
  site: [shoulder]

limb-pain-gripping:
  name: Pain on gripping
  ask: Is it worse on gripping, pinching or wringing?
  parent: limb-pain-activity
  share: 0.05
  qualifiers: [
    gripping, grasping, opening jars, wringing, shaking hands, lifting kettle, lifting baby, turning key,
    turning doorknob, holding cup, lifting cup, handshake, making fist, picking up baby, lifting objects,
    holding objects, carrying bags, using scissors, squeezing, twisting lid, moving thumb, pouring, pinch grip,
    when pinching, pouring kettle, wringing cloth, carrying shopping, shaking hands with people ]
  site: [arm, hand]

limb-pain-eased-by-rest:
  name: Limb or joint pain eased by rest
  ask: Does rest ease it?
  parent: limb-pain
  share: 0.3
  qualifiers: [
    better rest, settles rest, resolves rest, stops with rest, better stopping, disappears rest, subsides rest,
    better sitting down, less with rest ]

limb-pain-eased-by-activity:
  name: Joint pain eased by activity
  ask: Is it worst in the morning and better once you get moving?
  parent: limb-pain
  share: 0.05
  group: when
  qualifiers: [
    better activity, better movement, better exercise, worse morning, better through day, warms up, better walking,
    better as day goes, loosens up, better after moving, worse inactivity, better with use, worse after rest,
    better after gym, after warm up, better once warmed up, walks it off, walks off ]

limb-pain-night:
  name: Limb or joint pain at night
  ask: Does it hurt at night or at rest?
  parent: limb-pain
  share: 0.12
  group: when
  qualifiers: [
    at night, nocturnal, wakes, woke, at rest, in bed, bedtime, disturbs sleep, keeps awake, wakes from sleep,
    interferes with sleep, in the evening, middle of night, wakes at night, night pain, woken at night,
    waking her at night ]
  synonyms: [wakes crying with legs, wakes crying with shins]

limb-pain-lying-on-side:
  name: Pain when lying on that side
  ask: Does it hurt to lie on that side?
  parent: limb-pain
  share: 0.03
  qualifiers: [
    lying on side, lie on side, sleeping on side, rolling onto, lie on that side, sleep on that side, lying on affected,
    sleeping on affected, lies on shoulder, lying on hip, sleeping on shoulder, lying on affected side,
    lying on the shoulder, when lying on it, unable lie on it, worse lying on it, cannot lie on it,
    cannot sleep on that side ]
  site: [shoulder, hip]

limb-pain-first-steps:
  name: Pain with the first steps
  ask: Is it worst with the first steps after bed or rest?
  parent: limb-pain
  share: 0.015
  group: when
  qualifiers: [
    first steps, first few steps, getting out bed, start-up, first step morning, initial steps, stepping out of bed,
    first stands in morning, foot down in morning, first walking morning, puts foot down from bed,
    foot first touches floor, getting out of bed, first thing out of bed ]
  site: [foot]

limb-pain-after-sitting:
  name: Limb pain after long sitting
  ask: Does sitting for a long time bring it on?
  parent: limb-pain
  share: 0.03
  synonyms: [theatre sign, moviegoer sign, cinema sign]
  qualifiers: [
    prolonged sitting, worse sitting, sitting long, after sitting, after inactivity, knees bent long, when sitting,
    long drives, after resting, sitting on hard, sat in cinema, cinema sign ]

limb-pain-shoes:
  name: Foot pain worse in tight shoes
  ask: Is it worse in tight shoes?
  parent: limb-pain
  share: 0.01
  qualifiers: [
    tight shoes, high heels, narrow shoes, worse shoes, removing shoes, footwear, shoes rub, wearing shoes,
    taking off shoes, better barefoot, closed shoes, pointed shoes, shoes not fit, better shoes off ]
  site: [foot]
  synonyms: [rubs on shoes, knobble rubs]

limb-pain-nsaid-relief:
  name: Limb pain quickly relieved by anti-inflammatories
  ask: Does aspirin or ibuprofen take it away?
  parent: limb-pain
  share: 0.15
  qualifiers: [
    better NSAIDs, better aspirin, better ibuprofen, better naproxen, responds NSAIDs, naproxen helps, ibuprofen helps,
    NSAIDs help, aspirin helps, better anti-inflammatories, better diclofenac, disappears after aspirin,
    after taking aspirin, relieved completely aspirin, disappears after ibuprofen, responds aspirin, responds ibuprofen,
    goes with ibuprofen ]
  synonyms: [nurofen magic, ibuprofen works wonders, naproxen works wonders]

bone-pain:
  name: Bone pain
  ask: Do you have deep pain in the bones?
  leak: 0.002
  synonyms: [
    skeletal pain, deep bone ache, aching bones, generalised bony pain, bony pain at night, boring pain shin,
    boring pain thigh, deep boring pain in leg, deep boring pain in limb ]
  site: [whole-body]
  pathogeny: [neoplasm, metabolic, infection]
  system: [musculoskeletal]

widespread-pain:
  name: Long-standing widespread pain
  ask: Have you had pain all over for months?
  leak: 0.002
  synonyms: [
    widespread pain, pain everywhere, diffuse musculoskeletal pain, generalised musculoskeletal pain,
    chronic diffuse pain, whole body pain, pain throughout body, pain all four quadrants, diffuse body pain,
    widespread aching, pain entire body, widespread muscle pain, pain above and below waist, hurts top to toe,
    aches top to toe, hurts head to foot ]
  site: [whole-body]
  pathogeny: [functional]
  system: [musculoskeletal]

muscle-cramps:
  name: Muscle cramps
  ask: Do you get muscle cramps?
  leak: 0.008
  synonyms: [
    muscle spasms, charley horse, muscles seize up, hand cramps, twitching and cramps, cramps in muscles,
    cramps in arms ]
  site: [leg, whole-body]
  pathogeny: [metabolic, functional]
  system: [musculoskeletal]

leg-cramps:
  name: Leg cramps
  ask: Are the cramps in the legs or feet?
  parent: muscle-cramps
  share: 0.6
  synonyms: [
    calf cramps, foot cramps, cramps in calves, calf spasm, knotting of calf, calf knots up,
    calf muscle tightens painfully, calf seizes, painful calf contraction, cramping thighs, cramping calves ]

leg-cramps-night:
  name: Leg cramps at night
  ask: Do they come at night?
  parent: leg-cramps
  share: 0.35
  synonyms: [night cramps, nocturnal cramps]
  qualifiers: [
    at night, nocturnal, in bed, wakes, better stretching, awakened by, better standing and stretching, several nights ]

# Swelling
joint-swelling:
  name: Joint swelling
  ask: Is a joint swollen?
  leak: 0.005
  synonyms: [
    joint effusion, synovitis, puffy joint, boggy joint, fluid on joint, synovial thickening, monoarthritis,
    inflamed joint, joints look inflamed, active arthritis ]
  normal: [joints normal, joint examination normal]
  site: [hand, knee, foot]
  pathogeny: [inflammation, injury]
  system: [musculoskeletal]
  groups:
    which: Which joint is swollen?

joint-swelling-many:
  name: Swelling of several joints
  ask: Are several joints swollen?
  parent: joint-swelling
  share: 0.08
  group: which
  synonyms: [polyarthritis, oligoarthritis, multiple swollen joints, other joint swelling, asymmetric arthritis]
  qualifiers: [multiple joints, several joints, many joints]

knee-swelling:
  name: Knee swelling
  ask: Is the knee swollen?
  parent: joint-swelling
  share: 0.15
  group: which
  synonyms: [
    knee effusion, patellar tap, fluid on knee, water on knee, bulge sign, ballottable patella, puffy knee,
    knee ballooned, knee blew up, knee puffed up, knee enlarged, knee haemarthrosis, moderate effusion knee,
    knee swelled, knee looks bigger, knee like a balloon, knee blown up, knee like a football ]
  site: [knee]

ankle-joint-swelling:
  name: Swelling of one ankle joint
  ask: Is one ankle joint swollen?
  parent: joint-swelling
  share: 0.08
  group: which
  synonyms: [
    ankle joint swelling, ankle effusion, swollen left ankle, swollen right ankle, malleolar swelling,
    swelling over malleolus, lateral ankle swelling, swollen ankle, ankle puffy on one side, swelling outer ankle,
    swelling inner ankle, ankle ballooned, ankle synovitis, ankle looks bigger, ankle up like a balloon,
    ankle blown up ]
  qualifiers: [ankle]
  site: [foot]

wrist-swelling:
  name: Wrist swelling
  ask: Is the wrist swollen?
  parent: joint-swelling
  share: 0.06
  group: which
  synonyms: [wrist synovitis, puffy wrist, wrist ballooned, wrist blown up]
  site: [hand]

finger-joint-swelling:
  name: Finger joint swelling
  ask: Are the knuckles or finger joints swollen?
  parent: joint-swelling
  share: 0.07
  group: which
  synonyms: [
    swollen knuckles, MCP swelling, PIP swelling, MCP synovitis, small joint swelling, metacarpophalangeal swelling,
    interphalangeal swelling, hand joint swelling, puffy knuckles, puffy finger joints, boggy MCPs, boggy PIPs,
    boggy knuckles, rings won't go on, rings won't go over knuckles ]
  site: [hand]

elbow-swelling:
  name: Elbow swelling
  ask: Is the elbow swollen?
  parent: joint-swelling
  share: 0.03
  group: which
  synonyms: [elbow effusion]
  site: [arm]

olecranon-swelling:
  name: Swelling over the point of the elbow
  ask: Is there a soft swelling over the point of the elbow?
  parent: elbow-swelling
  share: 0.1
  synonyms: [
    olecranon swelling, olecranon lump, lump on elbow, swelling tip of elbow, swelling back of elbow, fluid sac elbow,
    egg on elbow, lump tip of elbow ]
  qualifiers: [tip elbow, point elbow, back elbow, posterior elbow, golf ball]

prepatellar-swelling:
  name: Swelling in front of the kneecap
  ask: Is the swelling in front of the kneecap?
  parent: knee-swelling
  share: 0.04
  synonyms: [
    prepatellar swelling, kneecap swelling, swelling over patella, bag of fluid on kneecap, fluid on front of kneecap,
    boggy over kneecap, egg on kneecap ]
  qualifiers: [front knee, over kneecap, anterior knee]

popliteal-swelling:
  name: Swelling behind the knee
  ask: Is there a swelling behind the knee?
  parent: knee-swelling
  share: 0.04
  synonyms: [
    popliteal swelling, popliteal mass, lump behind knee, popliteal fullness, lump back of knee, bulge behind knee,
    fullness behind knee, swelling back of knee, tightness behind knee, bulge back of knee, fullness back of knee,
    lump in crook of knee, swelling in crook of knee, squashy lump behind knee ]

shoulder-swelling:
  name: Shoulder swelling
  ask: Is the shoulder or collarbone swollen?
  parent: joint-swelling
  share: 0.015
  group: which
  synonyms: [
    shoulder effusion, clavicle swelling, collarbone swelling, lump on collarbone, collar bone swelling,
    swelling over collar bone ]
  site: [shoulder]

big-toe-swelling:
  name: Big toe swelling
  ask: Is the big toe joint swollen?
  parent: joint-swelling
  share: 0.015
  group: which
  synonyms: [
    great toe swelling, first MTP swelling, 1st MTPJ swelling, first metatarsophalangeal swelling, first MTPJ swelling,
    1st MTP swelling, hallux swelling, MTPJ swollen, 1st MTPJ swollen ]
  site: [foot]

joint-swelling-immediate:
  name: Joint swelling straight after injury
  ask: Did it swell within an hour or two?
  parent: joint-swelling
  share: 0.08
  synonyms: [
    haemarthrosis, bleeding into joint, knee filled up same evening, knee swelled at once, swelled within an hour,
    ballooned straight away, blew up straight away, swelled straight away, blew up within hour, ballooned within hour ]
  qualifiers: [immediately, immediate, straight away, within minutes, within hour, rapidly]

joint-swelling-delayed:
  name: Joint swelling the day after injury
  ask: Did the swelling come up only by the next day?
  parent: joint-swelling
  share: 0.08
  qualifiers: [next day, next morning, overnight, delayed, the following morning, by next morning]
  synonyms: [puffed up next day, swelled next day]

joint-hot:
  name: Hot or red joint
  ask: Is a joint hot or red?
  leak: 0.001
  synonyms: [
    hot joint, warm joint, red joint, joint warmth, hot knee, warm knee, red knee, hot ankle, red ankle, hot wrist,
    warm wrist, red big toe, hot big toe, hot elbow, red elbow, warm ankle, red first MTP, joint hotness, knee hotness,
    ankle hotness, red wrist, warm elbow, hot shoulder, warm shoulder, red shoulder, warm big toe, hot great toe,
    red great toe, warm great toe, hot first MTP, red hot toe, warm knuckles, red knuckles, inflamed big toe,
    inflamed knee, inflamed ankle, hot MTPJ, warm hip, MTPJ red hot, red shiny foot, red midfoot, red hot midfoot,
    shiny red joint, shoulder is warm, shoulder is hot, knee boiling hot, joint boiling hot, knee red hot, MTPJ red,
    MTPJ red shiny, toe on fire, ankle angry red, joint angry red, knee angry red, toe angry red, MTPJ angry,
    MTPJ shiny, knee hot tense ]
  site: [hand, knee, foot]
  pathogeny: [inflammation, infection]
  system: [musculoskeletal]

limb-swelling:
  name: Swelling of a limb
  ask: Is part of one arm or leg swollen?
  leak: 0.005
  synonyms: [swollen limb, swollen extremity, soft tissue swelling, swollen leg]
  site: [arm, hand, leg, foot]
  pathogeny: [injury, vascular, infection]
  system: [musculoskeletal, cardiovascular]
  groups:
    where: Which part is swollen?

leg-swelling-one-side:
  name: Swelling of one leg
  ask: Is one leg swollen?
  parent: limb-swelling
  share: 0.25
  group: where
  synonyms: [
    unilateral leg swelling, swollen left leg, swollen right leg, unilateral oedema, left leg oedema, right leg oedema,
    asymmetric leg swelling, thigh swelling, one leg bigger, shin swelling, one leg swollen, leg bigger than other,
    leg larger than other, calf bigger than other side, trouser leg tighter, one calf bigger, one leg larger than other,
    shoe tight on one side, one leg thicker, trouser tighter on one side, trouser is tighter on that side,
    leg bigger than the right, leg bigger than the left, leg bigger than the other, calf bigger than the other,
    whole leg swollen, trouser tight on that side, one trouser leg is tight, one leg bigger than the other,
    right leg thicker than left, one leg is thicker, one leg fatter than other, leg up like a balloon, pitting R only,
    pitting L only, one sock tight, leg twice the size, leg double the size ]
  site: [leg]
  normal: [no leg swelling, no lower limb swelling, no swelling of legs, no limb swelling]

calf-swelling:
  name: Calf swelling
  ask: Is one calf swollen?
  parent: leg-swelling-one-side
  share: 0.4
  synonyms: [
    calf bigger, calf larger, increased calf circumference, calf oedema, calf asymmetry, calf like a rock,
    one calf fatter, calf fatter than other, calf up like a balloon, calf blown up, calf tight as a drum,
    calf ballooned, calf cm bigger, calf fat and shiny, calf twice the size ]
  normal: [calves SNT, calves soft, calves equal]

foot-swelling:
  name: Swelling of one foot
  ask: Is one foot or toe swollen?
  parent: limb-swelling
  share: 0.12
  group: where
  synonyms: [
    swollen left foot, swollen right foot, midfoot swelling, forefoot swelling, swollen toe, dorsum foot swelling,
    heel swelling, swollen foot, swelling top of foot, foot bigger than other, foot blew up, foot ballooned,
    top of foot puffy ]
  site: [foot]

arm-swelling:
  name: Arm swelling
  ask: Is one arm swollen?
  parent: limb-swelling
  share: 0.08
  group: where
  synonyms: [forearm swelling, arm oedema, upper limb swelling, upper extremity swelling]
  site: [arm]

hand-swelling:
  name: Hand swelling
  ask: Is a hand or finger swollen?
  parent: limb-swelling
  share: 0.12
  group: where
  synonyms: [
    swollen finger, puffy hand, puffy fingers, swollen thumb, hand oedema, rings won't come off, can't get rings off,
    hand like a boxing glove ]
  site: [hand]

dactylitis:
  name: Sausage-shaped finger or toe
  ask: Is a whole finger or toe swollen like a sausage?
  leak: 0.0002
  synonyms: [
    dactylitis, sausage digit, sausage finger, sausage toe, fusiform swelling, whole finger swollen, toe like sausage,
    finger like sausage, entire toe swollen, entire finger swollen, whole toe swollen, sausage-like swelling,
    sausage shaped, finger uniformly swollen, finger fat as a sausage, fat as a sausage, finger like a chipolata,
    toe like a chipolata ]
  site: [hand, foot]
  pathogeny: [inflammation]
  system: [musculoskeletal]

deep-limb-mass:
  name: Deep or bony lump
  ask: Is there a firm lump deep in a limb or on a bone?
  leak: 0.0005
  synonyms: [
    bony lump, bony swelling, thigh mass, deep mass, intramuscular mass, soft tissue mass, mass deep to fascia,
    distal femur mass, calf mass, tibial mass, hard swelling thigh, hard swelling above knee, hard swelling below knee,
    hard mass above knee, hard lump near knee, mass fixed to bone, hard swelling on bone, firm mass leg,
    firm swelling shin, hard lump shin, mass upper arm, hard mass knee, firm swelling thigh, mass above knee,
    lump deep in thigh, lump deep in muscle, deep lump arm, lump in leg muscle, hard fixed swelling limb,
    firm enlarging swelling arm, firm swelling below shoulder, swelling attached to bone, firm fixed swelling arm,
    firm fixed swelling leg, firm fixed enlarging swelling, lump growing from bone, hard bump above knee,
    hard bump on bone, bony bump, hard bump shin, hard bump thigh, bump below knee, bump under kneecap,
    firm swelling femur, firm swelling tibia, hard swelling femur, hard swelling tibia, firm swelling humerus ]
  site: [arm, leg]
  pathogeny: [neoplasm]
  system: [musculoskeletal]

deep-limb-mass-growing:
  name: Large or growing deep lump
  ask: Is it growing, or bigger than a golf ball?
  parent: deep-limb-mass
  share: 0.15
  redFlag: true
  qualifiers: [
    growing, enlarging, getting bigger, increasing size, large, grown, doubled in size, size of grapefruit,
    size of orange, bigger, larger than 5 cm, increased in size, keeps growing, increasing in size ]

wrist-lump:
  name: Smooth lump at the wrist
  ask: Is there a smooth, firm lump on the wrist or the back of the hand?
  leak: 0.0003
  synonyms: [
    wrist lump, wrist bump, cystic swelling wrist, lump back of hand, lump dorsum hand, wrist nodule,
    round swelling on wrist, cyst on wrist, lump on dorsum of wrist, transilluminates wrist, smooth swelling wrist,
    pea-sized lump wrist, marble on wrist, marble on back of wrist, pea on wrist, grape on wrist,
    knot on back of wrist ]
  site: [hand]
  pathogeny: [degeneration]
  system: [musculoskeletal]

# Stiffness and movement
joint-stiffness:
  name: Joint stiffness
  ask: Are your joints stiff?
  leak: 0.012
  synonyms: [
    stiff knee, stiff hip, stiff shoulder, stiff hands, stiff fingers, stiff wrist, stiff ankle, stiff elbow, stiff toe,
    stiffness, stiff joints, stiff thumb, stiff foot, stiff feet, stiffening shoulder, stiffening joints,
    joints seize up, set like concrete, like the tin man, rusted up ]
  site: [shoulder, hand, hip, knee]
  pathogeny: [inflammation, degeneration]
  system: [musculoskeletal]

morning-stiffness:
  name: Morning stiffness
  ask: Are you stiff in the morning?
  parent: joint-stiffness
  share: 0.35
  synonyms: [
    stiff on waking, early morning stiffness, back stiff in morning, loosen up in morning, stiff when wakes up,
    stiff when gets up, stiff on rising, EMS lasting, EMS 1 hour, EMS hours, EMS minutes, prolonged EMS,
    stiff first thing, stiff after waking, walks stiffly after waking, walks like old man after waking,
    limps after waking, limp worse in morning ]
  qualifiers: [morning, on waking, first thing]
  groups:
    length: How long does the stiffness last?

morning-stiffness-long:
  name: Morning stiffness for over half an hour
  ask: Does it last more than half an hour?
  parent: morning-stiffness
  share: 0.15
  group: length
  synonyms: [
    prolonged morning stiffness, hour to loosen up, hours to loosen up, stiff for hours, loosens by lunchtime,
    stiff till lunchtime, stiff till mid morning, like a board till mid morning, stiff as a board for hours,
    stiff as a board mornings, stiff til lunchtime, stiff until lunchtime, stiff til lunch, stiff till midday,
    like concrete til lunchtime, stiff all morning, rusty for an hour, loosens by dinnertime ]
  qualifiers: [
    an hour, lasting hours, more 30 minutes, 45 minutes, two hours, several hours, until midday, 1 hour, 2 hours,
    more than an hour, more one hour, one hour, over an hour, 90 minutes, 60 minutes, 40 minutes, 3 hours, three hours,
    all morning, couple of hours, until noon, until lunchtime, for hours, more half hour, more than 30 minutes,
    longer than 30 minutes, more than half an hour, exceeding 30 minutes, at least 30 minutes, 30 minutes or more,
    better by noon ]

morning-stiffness-brief:
  name: Brief morning stiffness
  ask: Does it wear off within half an hour?
  parent: morning-stiffness
  share: 0.4
  group: length
  qualifiers: [
    brief, few minutes, less 30 minutes, under 30 minutes, 10 minutes, 15 minutes, 20 minutes, wears off quickly,
    5 minutes, ten minutes, five minutes, fifteen minutes, twenty minutes, less half hour, under half hour, short time,
    short-lived, quarter of hour, less than 30 minutes, less than half an hour, less than an hour, within 30 minutes,
    less than one hour ]

stiffness-after-rest:
  name: Stiffness after sitting still
  ask: Do you stiffen up after sitting still?
  parent: joint-stiffness
  share: 0.25
  synonyms: [
    gelling, seizes up after sitting, stiffens after sitting, stiff after resting, slow to get going after naps,
    stiff after naps, rusty after sitting ]
  qualifiers: [after rest, after sitting, after inactivity]

joint-movement-reduced:
  name: Reduced joint movement
  ask: Is the movement of a joint limited?
  leak: 0.008
  synonyms: [
    reduced range of movement, reduced range of motion, limited range of motion, limited range of movement,
    restricted movement, restricted range of motion, reduced ROM, limited ROM, unable to move joint, loss of motion,
    limitation of movement, limited movement, reduced movement of joint, restricted ROM, ROM reduced by pain,
    limited joint mobility, reduced joint mobility, loss of flexibility, reduced flexibility, difficulty moving joint,
    unable to move ankle, difficulty moving ankle, limited dorsiflexion, unable to move toe, unable to bend toe,
    will not straighten, pain prevents moving it, too painful to move, reduced active range of motion,
    unable to bend it, unable to straighten it, hardly move the joint, not allow anyone to bend,
    not let anyone move joint, will not let me bend, will not let me move ]
  normal: [
    full range of movement, full range of motion, full ROM, normal range of motion, good ROM, FROM, ROM normal,
    movement not restricted, range of motion preserved, moves joint freely ]
  site: [shoulder, arm, hand, hip, knee, foot]
  pathogeny: [mechanical, injury, inflammation]
  system: [musculoskeletal]
  groups:
    which: Which joint is limited?

shoulder-movement-reduced:
  name: Reduced shoulder movement
  ask: Is it hard to lift the arm?
  parent: joint-movement-reduced
  share: 0.08
  group: which
  synonyms: [
    limited shoulder movement, restricted shoulder movement, unable to lift arm, unable to raise arm,
    difficulty raising arm, difficulty lifting arm, unable to reach behind, difficulty fastening bra,
    limited shoulder abduction, unable to move shoulder, unable to fasten bra, unable to do up bra,
    unable to reach overhead, difficulty reaching overhead, difficulty reaching behind, unable to reach back pocket,
    difficulty moving shoulder, unable to abduct arm, difficulty putting on coat, difficulty putting on shirt,
    unable to reach shelf, limited abduction arm, unable to raise shoulder, reduced shoulder ROM,
    shoulder unable be moved, difficulty reaching wallet, difficulty dressing shoulder, shoulder will not move,
    reduced range of motion shoulder, limited range of motion shoulder, limited internal rotation shoulder,
    unable lift arm over head, cannot reach seatbelt, cannot reach back pocket, cannot get coat on, shoulder seized,
    cannot get arm behind back, cannot reach behind back, can't do bra up, unable to get arm up ]
  qualifiers: [shoulder]
  site: [shoulder]

shoulder-passive-movement-reduced:
  name: Loss of passive shoulder rotation
  ask: Is external rotation limited even when you move the arm for them?
  kind: examination
  parent: shoulder-movement-reduced
  share: 0.12
  synonyms: [
    reduced external rotation, limited external rotation, loss of external rotation, restricted external rotation,
    capsular pattern, limited passive movement, restricted passive movement, reduced passive range,
    limited passive range, passive and active movement limited, passive and active restricted,
    reduced passive external rotation, reduced passive and active range of motion,
    limited passive and active range of motion, passive range of motion reduced, passive range of motion limited,
    active and passive external rotation restricted, active and passive abduction restricted,
    arm will not go up even lifts, someone else cannot lift arm, cannot raise arm even with help, passive ER reduced,
    passive ER grossly reduced, ER restricted, ER blocked, passive ER limited, loss of ER, active = passive, ER 10 deg,
    ER 20 deg, all directions tight shoulder, ER minimal, ER virtually gone ]
  qualifiers: [
    active and passive, passive, all directions, global, even with help, someone else moves, every direction,
    all planes, even when helped ]
  normal: [
    full passive movement, passive movement preserved, full passive range, passive range of motion normal,
    full passive and active range of motion, passive full, passive ROM full, passive ER full, passive ok, passive fine ]

elbow-movement-reduced:
  name: Reduced elbow movement
  ask: Is it hard to straighten or turn the elbow?
  parent: joint-movement-reduced
  share: 0.03
  group: which
  synonyms: [
    unable to straighten elbow, unable to extend elbow, unable to bend elbow, limited supination, painful supination,
    unable to straighten arm, unable to move elbow, limited elbow extension, limited elbow movement,
    difficulty bending elbow, unable to rotate forearm, unable to turn palm up, holds elbow bent ]
  qualifiers: [elbow]
  site: [arm]

hand-movement-reduced:
  name: Reduced wrist or finger movement
  ask: Is it hard to move the wrist or make a fist?
  parent: joint-movement-reduced
  share: 0.06
  group: which
  synonyms: [
    unable to make fist, difficulty making fist, unable to bend finger, unable to move wrist,
    unable to straighten finger, unable to extend finger, difficulty opening jars, unable to close hand,
    unable to close fist, difficulty closing hand, difficulty bending fingers, difficulty moving wrist,
    unable to move finger, difficulty moving fingers, unable to open jars, difficulty straightening finger,
    limited wrist movement, unable to move thumb, unable to open hand fully, cannot make fist ]
  qualifiers: [wrist, finger]
  site: [hand]

hip-movement-reduced:
  name: Reduced or painful hip movement
  ask: Is hip movement limited or painful?
  parent: joint-movement-reduced
  share: 0.06
  group: which
  synonyms: [
    reduced hip movement, limited hip movement, reduced internal rotation, limited internal rotation,
    painful internal rotation, loss of internal rotation, limited hip abduction, painful hip rotation,
    difficulty putting on socks, log roll pain, restricted hip movement, unable to move hip, difficulty moving hip,
    difficulty tying shoes, difficulty cutting toenails, difficulty putting on shoes, restricted internal rotation,
    pain on hip rotation, reduced hip ROM, holds hip flexed, hip held flexed, limited hip rotation,
    reduced hip abduction, difficulty wearing socks, struggles with socks, thigh does not open wide,
    legs difficult to spread, difficulty spreading legs, limited abduction of hip, screams when hip moved,
    cries when hip moved, pain when hip moved, cries when leg moved, unable reach foot to put on socks,
    cannot sit cross legged, cannot cross legs, screams when diaper changed, cries at nappy change leg, keeps leg bent,
    IR restricted, hip IR bit restricted, IR painful, IR limited, hip rotation sore, screams at nappy change,
    holds leg still, hip IR reduced, IR reduced and sore, IR reduced and painful, hip rolls out on flexing,
    hip IR guarded, hip irritable on rotation, can't cut toenails, can't reach toenails, lifts leg into car,
    hip rotation stiff, hip frogged, leg held frog-like ]
  qualifiers: [hip]
  site: [hip]

knee-movement-reduced:
  name: Reduced knee movement
  ask: Is it hard to bend or straighten the knee?
  parent: joint-movement-reduced
  share: 0.08
  group: which
  synonyms: [
    unable to bend knee, unable to straighten knee, unable to extend knee, limited knee flexion, reduced knee flexion,
    difficulty bending knee, limited knee extension, unable fully straighten, limited knee movement,
    difficulty straightening knee, difficulty squatting, unable to squat, unable to kneel, difficulty kneeling,
    unable to flex knee, unable to move knee, block to extension, lacks full extension, reduced knee movement,
    knee will not straighten, knee will not bend, will not bend knee, cannot bend knee, knee held flexed ]
  qualifiers: [knee]
  site: [knee]

limp:
  name: Limp
  ask: Is there a limp?
  leak: 0.004
  synonyms: [
    limping, antalgic gait, hobbling, antalgic, favouring one leg, difficulty bearing weight, difficulty weight bearing,
    difficulty putting weight, hopping on one leg, partial weight bearing, walks unevenly, uneven walk, hobbles,
    favors right leg, favors left leg, favours one leg, woke hopping, hopping about on one leg ]
  normal: [normal gait, walking normally]
  site: [hip, knee, leg, foot]
  pathogeny: [injury, mechanical, inflammation]
  system: [musculoskeletal]

unable-to-bear-weight:
  name: Unable to bear weight
  ask: Is it impossible to take four steps on the leg?
  parent: limp
  share: 0.12
  synonyms: [
    unable to weight bear, not weight bearing, non-weight-bearing, NWB, refuses to walk, refuses to bear weight,
    will not walk, unable to put weight, refusal to walk, inability to bear weight, refuses to stand,
    unable to put weight on it, unable to stand on leg, unable to stand on foot, unable to take a step,
    unable to take four steps, unable to walk since fall, unable to stand after fall, refuses to put weight,
    refuses to put foot down, unable to WB, carried off, not bearing weight, unable to stand up or walk, will not stand,
    will not weight bear, unable to move or put weight, unable to walk because of pain, will not put foot down,
    unable take a single step, had to be carried, unable put foot to floor, unable get up after fall ]
  normal: [
    able to weight bear, able to bear weight, fully weight bearing, FWB, able to walk, able to put weight, walked in,
    able to WB, weight bearing ok, weight bears, WB ok, will WB, walked in unaided ]

not-using-arm:
  name: Not using an arm
  ask: Is the arm held still and not used?
  leak: 0.0005
  synonyms: [
    refuses to use arm, refuses to move arm, not moving arm, will not use arm, will not move arm, cradling arm,
    supporting arm, arm held by side, arm held pronated, pseudoparalysis, holds arm close to body,
    holding arm against body, supports arm with other hand, arm hanging at side, stopped using arm, holds arm limp,
    reluctant to move arm, reluctant to use arm, arm dangling, arm hangs by side, holds arm with other hand,
    holding arm by side, arm hanging by side will not use ]
  site: [shoulder, arm]
  pathogeny: [injury]
  system: [musculoskeletal]

joint-locking:
  name: Joint locking
  ask: Does the joint lock or catch?
  leak: 0.001
  synonyms: [
    knee locks, locked knee, knee catching, knee gets stuck, catching sensation, locking or catching,
    locking or giving way, locking and clicking, hip catching, hip locks, elbow locks, knee jams, knee seizes,
    gets stuck unable straighten, mechanical locking, true locking, locking episodes, locking sensation, ankle locks,
    catching in joint, something loose inside knee, loose body sensation, cannot make knee straight,
    gets stuck cannot straighten, stuck cannot make it straight, has to wiggle it free, jams wiggle free,
    jiggle knee free, jiggle it free ]
  site: [knee]
  pathogeny: [mechanical]
  system: [musculoskeletal]
  normal: [no locking]

joint-giving-way:
  name: Joint giving way
  ask: Does the joint give way or feel unstable?
  leak: 0.0015
  synonyms: [
    knee buckles, knee gives out, unstable knee, joint instability, knee instability, unstable ankle, unstable shoulder,
    buckling, knee wobbly, knee collapses, ankle gives out, ankle instability, shoulder instability,
    shoulder feels loose, shoulder slips, knee feels loose, does not trust knee, knee unsteady, feeling of instability,
    knee feels wobbly, knee a bit wobbly, knee gave, knee gives way, ankle gives way, hip gives way, leg gives way,
    joint gives way, giving way episodes, sense of giving way, feels like giving way, keeps giving way,
    occasionally gives way, gives way, not trust knee, not trust it to hold, knee will not hold, doesn't trust knee ]
  site: [knee, foot, shoulder]
  pathogeny: [mechanical, injury]
  system: [musculoskeletal]

joint-crepitus:
  name: Clicking or grinding joint
  ask: Does the joint click, creak or grind?
  leak: 0.005
  synonyms: [
    joint crepitus, knee crepitus, crepitus, knee clicking, knee grinding, creaking joint, clicking hip,
    clicking shoulder, joint clicking, grating joint, crunching knee, cracking knee, cracking joints, knee creaks,
    grating knee, crackling knee, grinding sensation, grating sensation, grinding joint, grinding hip,
    grinding shoulder, cracking shoulder, cracking sound moving, crackling sound joint, clicking wrist, clicking ankle,
    clicking elbow, snapping hip, grinding neck, cracking neck, clicking and catching, crunching sound, creaking sound,
    popping shoulder, crepitation knee, crepitation joint, crunchy knee, clicky knee, clicky joints, feels grinding,
    grinding when moving, grinding noise, creaks, creaky, knee pops and clicks, sandy noise, knee makes noise,
    knee crunches, clicky shoulder, graunch, graunching, knee clunked ]
  site: [knee, shoulder, hip]
  pathogeny: [degeneration, mechanical]
  system: [musculoskeletal]

finger-triggering:
  name: Finger catching when bent
  ask: Does a finger lock when bent and then snap straight?
  leak: 0.0002
  synonyms: [
    finger locks, finger catches, finger clicks, thumb locks, thumb clicks, finger gets stuck, finger snaps,
    thumb stuck bent, finger stuck bent, finger pops straight, straighten finger with other hand, finger clicking,
    thumb catches, finger locked bent, thumb snaps, snaps straight, thumb pops, finger gets caught,
    releases with a snap, finger caught when bends, other hand to open finger, painful snap finger,
    finger stays bent opens click, opens finger with other hand, finger stays bent morning, finger opens with click,
    finger snaps straight, finger sticks down, prise finger open ]
  site: [hand]
  pathogeny: [mechanical]
  system: [musculoskeletal]

joint-hypermobility:
  name: Unusually flexible joints
  ask: Are the joints unusually flexible?
  leak: 0.003
  synonyms: [
    hypermobile, joint hypermobility, double-jointed, Beighton, joint laxity, hyperextensible joints, bendy joints,
    loose joints, lax joints, very flexible, overly flexible joints, bend thumb to forearm, hyperextends elbows,
    hyperextends knees, joints bend backwards, hyperflexible, flexible joints, bend fingers far backward ]
  site: [whole-body]
  pathogeny: [developmental]
  system: [musculoskeletal]

recurrent-dislocations:
  name: Repeated dislocations
  ask: Have joints slipped out of place more than once?
  leak: 0.0005
  synonyms: [
    recurrent dislocations, recurrent subluxations, previous dislocation, frequent dislocations, recurrent sprains,
    frequent sprains, dislocated several times, dislocated many times, dislocated twice, keeps popping out,
    keeps dislocating, dislocates easily, dislocated before, repeated sprains ]
  site: [shoulder, knee]
  pathogeny: [developmental, mechanical]
  system: [musculoskeletal]

# Tenderness
limb-tenderness:
  name: Tenderness of a limb or joint
  ask: Is the limb or joint tender to press?
  kind: examination
  leak: 0.012
  synonyms: [tender limb, tender leg, tender arm, tender foot, tender hand, tender thigh, tender finger, tender toe]
  site: [shoulder, arm, hand, hip, knee, leg, foot]
  pathogeny: [injury, inflammation]
  system: [musculoskeletal]

joint-tenderness:
  name: Joint tenderness
  ask: Is the joint itself tender?
  parent: limb-tenderness
  share: 0.3
  synonyms: [
    tender knee, tender wrist, tender ankle, tender shoulder, tender elbow, tender hip, tender knuckles,
    tender big toe ]

joint-line-tenderness:
  name: Knee joint line tenderness
  ask: Is the joint line of the knee tender?
  parent: joint-tenderness
  share: 0.05
  synonyms: [
    joint line tenderness, joint line pain, jt line tender, med jt line tender, lat jt line tender, MJL tender, JLT ]
  site: [knee]

squeeze-test-positive:
  name: Pain on squeezing the knuckles or forefoot
  ask: Does squeezing across the knuckles or forefoot hurt?
  parent: joint-tenderness
  share: 0.04
  synonyms: [MCP squeeze, MTP squeeze, metacarpal squeeze, metatarsal squeeze, positive squeeze test]
  site: [hand, foot]

bony-tenderness:
  name: Bony tenderness
  ask: Is there point tenderness over a bone?
  parent: limb-tenderness
  share: 0.1
  synonyms: [
    bone tenderness, point tenderness over bone, tender distal radius, tender tibia, tender shin, tender clavicle,
    tender metacarpal, tender radial head, tender femur, tender fibula, metaphyseal tenderness, bone very tender,
    focal tenderness bone, tender humerus, tender ulna, tender radius, tender pubic ramus, pinpoint tenderness,
    tender collarbone, tender phalanx, one spot on shin, point to it with a finger bone, one sore spot on bone,
    tender MC neck, tender 5th MC, tender MC shaft ]

snuffbox-tenderness:
  name: Anatomical snuffbox tenderness
  ask: Is the anatomical snuffbox tender?
  parent: bony-tenderness
  share: 0.03
  synonyms: [
    snuffbox tenderness, snuff box tenderness, ASB tenderness, scaphoid tenderness, snuffbox pain,
    pain telescoping thumb, pain in hollow at base of thumb, tender hollow base of thumb, tender anatomical snuffbox,
    tender between thumb tendons ]
  site: [hand]

malleolar-tenderness:
  name: Malleolar tenderness
  ask: Is the back edge or tip of a malleolus tender?
  parent: bony-tenderness
  share: 0.04
  synonyms: [tender malleolus, Ottawa positive, tender lat mall, tender med mall, tender lat malleolus]
  normal: [Ottawa negative]
  site: [foot]

metatarsal-tenderness:
  name: Metatarsal tenderness
  ask: Is a metatarsal or the navicular tender?
  parent: bony-tenderness
  share: 0.04
  synonyms: [
    tender base of fifth, tender navicular, tender midfoot, tender 2nd MT, tender 3rd MT, tender 5th MT,
    tender base 5th, pinpoint MT shaft, tender MT shaft, pinpoint 2nd MT ]
  normal: [Ottawa negative]
  site: [foot]

calf-tenderness:
  name: Calf tenderness
  ask: Is the calf tender?
  parent: limb-tenderness
  share: 0.05
  synonyms: [
    tender calves, Homans sign, tender gastrocnemius, tender along deep veins, tender gastroc, tender medial gastroc ]
  normal: [calves SNT, calves soft]
  site: [leg]

lateral-epicondyle-tenderness:
  name: Lateral epicondyle tenderness
  ask: Is the lateral epicondyle tender, or painful on resisted wrist extension?
  parent: limb-tenderness
  share: 0.005
  synonyms: [
    pain resisted wrist extension, Cozen, Mill test, Maudsley test, tender common extensor origin, tender lateral elbow,
    tender lat epicondyle, tender lat epi, pain resisted wrist ext ]
  site: [arm]

medial-epicondyle-tenderness:
  name: Medial epicondyle tenderness
  ask: Is the medial epicondyle tender, or painful on resisted wrist flexion?
  parent: limb-tenderness
  share: 0.003
  synonyms: [
    pain resisted wrist flexion, pain resisted pronation, tender medial elbow, tender med epi,
    pain resisted wrist flex ]
  site: [arm]

acromioclavicular-tenderness:
  name: Acromioclavicular tenderness
  ask: Is the acromioclavicular joint tender, or painful on the scarf test?
  parent: limb-tenderness
  share: 0.005
  synonyms: [
    AC joint tenderness, ACJ tenderness, scarf test, cross-body adduction test, cross arm test,
    tender prominence top of shoulder, tender top of shoulder ]
  site: [shoulder]

bicipital-tenderness:
  name: Bicipital groove tenderness
  ask: Is the biceps tendon tender at the front of the shoulder?
  parent: limb-tenderness
  share: 0.005
  synonyms: [biceps tendon tenderness, Speed test, Yergason]
  site: [shoulder]

trochanter-tenderness:
  name: Greater trochanter tenderness
  ask: Is the greater trochanter tender?
  parent: limb-tenderness
  share: 0.006
  synonyms: [
    trochanteric tenderness, tender lateral hip, tender trochanter, tender GT, bony point of hip tender,
    sore to press side of hip, pinpoint over GT, tender over GT ]
  site: [hip]

tibial-tuberosity-tenderness:
  name: Tender, prominent tibial tuberosity
  ask: Is the tibial tuberosity tender or prominent?
  parent: limb-tenderness
  share: 0.003
  synonyms: [
    tibial tuberosity tenderness, tibial tubercle tenderness, tibial tuberosity swelling, tibial tubercle swelling,
    prominent tibial tuberosity, prominent tibial tubercle, lump below knee, bump below kneecap, bony bump below knee,
    tender bump below knee, swelling below kneecap, lump below kneecap, bump top of shin, bony prominence top of shin,
    tender prominence below knee, bony prominence below kneecap, tender bony prominence shin, bump hurts to kneel,
    tender bump below kneecap, painful bump top of shin, tender tib tub, sore bump under kneecap,
    sore lump below kneecap, TT tender, TT prominent ]
  site: [knee]

patellar-tenderness:
  name: Tenderness of the kneecap or its tendon
  ask: Is the kneecap or its tendon tender?
  parent: limb-tenderness
  share: 0.01
  synonyms: [
    tender patella, tender patellar tendon, patellar grind, Clarke test, patellar compression pain,
    tender inferior pole, Clarke's test, Clarke's sign ]
  site: [knee]

ankle-ligament-tenderness:
  name: Tender outer ankle ligaments
  ask: Is it tender just below and in front of the outer ankle bone?
  parent: limb-tenderness
  share: 0.008
  synonyms: [ATFL tenderness, talofibular tenderness, tender lateral ankle, tender lateral ligament]
  site: [foot]

achilles-tenderness:
  name: Tender or thickened Achilles tendon
  ask: Is the Achilles tendon tender or thickened?
  parent: limb-tenderness
  share: 0.006
  synonyms: [
    Achilles tenderness, thickened Achilles, Achilles swelling, Achilles nodule, tendon looks thickened,
    thickened tendon heel, TA thickened and tender, TA tender thickened, tendo achilles tender, achilles thickened ]
  site: [foot]

heel-tenderness:
  name: Heel tenderness
  ask: Is the heel tender?
  parent: limb-tenderness
  share: 0.008
  synonyms: [
    calcaneal tenderness, tender calcaneus, tender plantar fascia, windlass test, calcaneal squeeze, heel squeeze,
    tender calcaneum, tender medial calcaneal tubercle, tender med calc tubercle, tender med calcaneal tubercle,
    tender calcaneal tubercle, tender med heel ]
  site: [foot]

enthesitis:
  name: Tender tendon insertions
  ask: Are tendon insertions tender at several sites?
  parent: limb-tenderness
  share: 0.005
  synonyms: [enthesitis, enthesopathy, entheseal tenderness]

tender-points:
  name: Widespread tender points
  ask: Are there many tender points over the body?
  kind: examination
  leak: 0.0007
  synonyms: [
    multiple tender points, tender all over, widespread tenderness, multiple tender spots,
    diffuse soft tissue tenderness, multiple points tender, many tender spots, tender points body,
    painful points when pressed, tender to touch everywhere, several tender spots, tender spots everywhere ]
  site: [whole-body]
  pathogeny: [functional]
  system: [musculoskeletal]

# Deformity
limb-deformity:
  name: Deformity of a limb or joint
  ask: Does the limb or joint look out of shape?
  kind: examination
  leak: 0.002
  synonyms: [
    deformity, deformed, angulated, angulation, misshapen joint, joint out of place, joint popped out, looks crooked,
    bent at odd angle, abnormal angle, bone sticking out, out of shape limb, knuckle disappeared, sunken knuckle,
    loss of knuckle, looks S-shaped, finger rotated, finger crooked, wrist wonky, ankle wonky, finger wonky,
    arm looks bent, knuckle sunk, lost knuckle ]
  site: [shoulder, arm, hand, hip, knee, leg, foot]
  pathogeny: [injury, degeneration, developmental]
  system: [musculoskeletal]

dinner-fork-deformity:
  name: Dinner fork wrist
  ask: Is the wrist bent back like a dinner fork?
  parent: limb-deformity
  share: 0.01
  synonyms: [
    dinner fork deformity, wrist deformity, dorsal angulation, wrist looks bent, wrist looks crooked,
    wrist bent abnormally ]
  site: [hand]

squared-shoulder:
  name: Squared-off shoulder
  ask: Has the shoulder lost its rounded outline?
  parent: limb-deformity
  share: 0.008
  synonyms: [
    squared shoulder, loss of shoulder contour, flattened deltoid, shoulder popped out, shoulder out of socket,
    prominent acromion, humeral head palpable anteriorly, shoulder deformity, shoulder out of place,
    shoulder looks square, shoulder came out, hollow below acromion, shoulder looks flattened, rounded contour lost,
    shoulder contour lost, loss of deltoid contour, shoulder lost round shape, shoulder looks flat ]
  site: [shoulder]

clavicle-step:
  name: Step in the collarbone
  ask: Is there a step or bump along the collarbone or at its outer end?
  parent: limb-deformity
  share: 0.008
  synonyms: [
    clavicle deformity, step deformity, prominent clavicle, skin tenting clavicle, piano key sign,
    bump on top of shoulder, bump over collarbone, collarbone sticks up, collarbone deformity, step at AC joint,
    bump over collar bone, bump middle of collarbone, bump middle collar bone, shoulder sags, lump over clavicle ]
  site: [shoulder]

popeye-sign:
  name: Bunched biceps
  ask: Has the biceps bunched into a ball?
  parent: limb-deformity
  share: 0.002
  synonyms: [Popeye, bulge upper arm, biceps bulge, biceps bunched, ball in upper arm, muscle balled up]
  site: [arm]

leg-externally-rotated:
  name: Leg lying turned outwards
  ask: Does the leg lie, or roll on flexing, turned outwards?
  parent: limb-deformity
  share: 0.01
  synonyms: [
    shortened and externally rotated, obligatory external rotation, Drehmann sign, out-toeing, foot turned out,
    foot turned outward, leg turned outward, leg rotated outward, foot points outward, leg rolled outward,
    leg turned out, toes pointing outward, lies rolled outwards, leg externally rotated, held externally rotated,
    lies externally rotated, hip externally rotated, foot pointing outward, foot points outwards ]
  site: [hip]

leg-shortened:
  name: One leg shorter
  ask: Is one leg shorter than the other?
  parent: limb-deformity
  share: 0.03
  synonyms: [
    shortened leg, leg length discrepancy, limb shortening, Galeazzi sign, unequal leg length, leg looks shorter,
    leg appears shorter, shorter than other leg, leg is short and rolled, leg short ]
  site: [hip, leg]

bowed-legs:
  name: Bowed legs or knock knees
  ask: Are the legs bowed or knock-kneed?
  parent: limb-deformity
  share: 0.05
  synonyms: [
    bow legs, bowing of legs, bowed tibia, genu varum, genu valgum, varus knee, knock knees, bandy legs, bowed femur,
    varus deformity, knees bowed, legs curved outward, shin bowed, bow-legged, shin bone curved, bone has become curved,
    leg became curved, bandy ]
  site: [leg]

finger-nodes:
  name: Bony nodes on the finger joints
  ask: Are there hard knobs on the finger joints, or a squared thumb base?
  parent: limb-deformity
  share: 0.06
  synonyms: [
    Heberden, Bouchard, knobbly fingers, bony enlargement fingers, squaring of thumb, bony swelling DIP,
    lumps finger joints, bony bumps fingers, hard lumps on finger joints, bony lumps fingers, knobbly joints,
    enlarged finger joints, nodules on finger joints, bony knobs, hard bumps end joints, bony swellings finger joints,
    bony enlargement joints near nails, bony enlargements joints, hard enlargements finger joints, Heberden nodes,
    firm nodules distal interphalangeal, nodules interphalangeal joints, knobby fingers, fingers became knobby,
    knobbly finger joints, squaring CMC, CMC squaring ]
  site: [hand]

rheumatoid-hand-deformity:
  name: Ulnar drift or swan-neck fingers
  ask: Is there ulnar drift, or swan-neck or boutonniere deformity?
  parent: limb-deformity
  share: 0.01
  synonyms: [
    ulnar deviation fingers, ulnar drift, swan neck, boutonniere, Z thumb, ulnar deviation MCP, fingers drift sideways,
    fingers deviate, hand deformities, deformed fingers joints ]
  site: [hand]

finger-contracture:
  name: Finger fixed in a bent position
  ask: Is a finger drawn down into the palm?
  parent: limb-deformity
  share: 0.015
  synonyms: [
    finger contracture, fixed flexion finger, finger curling into palm, tabletop test, unable to lay hand flat,
    flexion contracture, fingers pulled toward palm, finger curled, finger bent toward palm, unable to put hand flat,
    unable flatten hand, unable put hand in pocket, finger held flexed, finger held bent, finger drawn into palm,
    ring finger permanently bent, fingers bent toward palm, ring and little fingers bent, little finger bent down,
    cannot lay hand flat, can't lay hand flat, can't put hand flat on table, holds finger bent ]
  site: [hand]

fingertip-droop:
  name: Drooping fingertip
  ask: Does the fingertip droop and fail to straighten?
  parent: limb-deformity
  share: 0.005
  synonyms: [
    unable to straighten fingertip, unable to extend DIP, mallet deformity, bent fingertip,
    unable to extend distal interphalangeal, tip of finger droops, fingertip hangs, unable straighten tip of finger,
    end of finger bent, unable extend tip of finger, last joint bent down, tip of finger bent down, finger tip drooping,
    unable lift fingertip, unable straighten last joint, unable straighten end joint, end joint droops,
    finger tip droops, can't straighten end of finger, end of finger droops, end of finger hangs, tip droops ]
  site: [hand]

big-toe-deviation:
  name: Big toe bent outwards
  ask: Does the big toe lean towards the others, with a bump at its base?
  parent: limb-deformity
  share: 0.03
  synonyms: [
    big toe deviation, bump base of big toe, lump side of big toe, prominent first metatarsal head, crooked big toe,
    hallux deviation, big toe leans toward, big toe points toward, big toe angled, bony bump big toe,
    bony bump side of foot, big toe drifting, big toe overlaps, bony prominence big toe, big toe turning toward,
    bulge base of big toe, bulge inner side of foot, big toe leaning second toe, bunion deformity ]
  site: [foot]

flat-foot:
  name: Flattened arch
  ask: Is the arch of the foot flattened?
  parent: limb-deformity
  share: 0.06
  synonyms: [
    flat feet, flat foot, fallen arch, pes planus, collapsed arch, too many toes sign, overpronation, foot rolls inward,
    foot becoming flat, arch flattened ]
  site: [foot]

high-arched-feet:
  name: High-arched feet
  ask: Are the arches high, with clawed toes?
  kind: examination
  leak: 0.001
  synonyms: [
    pes cavus, cavus feet, claw toes, hammer toes, high-arched feet, high foot arches, high instep,
    feet have high arches ]
  site: [foot]
  pathogeny: [developmental]
  system: [neurological, musculoskeletal]

palm-nodule:
  name: Nodule or cord in the palm
  ask: Is there a firm nodule or cord in the palm?
  kind: examination
  leak: 0.0005
  synonyms: [
    palmar nodule, palm nodule, palmar cord, palm cord, lump in palm, thickened palmar fascia, palm thickening,
    puckered palm, A1 pulley nodule, nodule base of finger, thick band in palm, cord-like band palm, hard lump palm,
    bump base of finger, lump base of finger, dimpling palm, thick skin palm cord, palm thick and puckered,
    firm band palm, skin of palm thickened cord, palm skin puckered, hard string palm, string under skin of palm,
    cord in palm, hard band palm ]
  site: [hand]
  pathogeny: [degeneration]
  system: [musculoskeletal]

tophi:
  name: Tophi
  ask: Are there chalky lumps on the ears, fingers or elbows?
  kind: examination
  leak: 0.0002
  synonyms: [
    tophus, tophaceous, chalky deposits, chalky nodules, white lumps on ear, chalky lumps, chalky discharge,
    white nodules on fingers, whitish nodules on ear, firm nodules on ear, nodules on helix, yellowish nodules joints ]
  site: [hand, foot]
  pathogeny: [metabolic]
  system: [musculoskeletal]

rheumatoid-nodules:
  name: Firm nodules over the elbows
  ask: Are there firm nodules under the skin of the elbows or other bony points?
  kind: examination
  leak: 0.0002
  synonyms: [
    rheumatoid nodules, elbow nodules, extensor nodules, nodules over olecranon, lumps under skin of elbows,
    firm lumps on elbows, subcutaneous nodules elbows, nodules on forearms ]
  site: [arm]
  pathogeny: [inflammation]
  system: [musculoskeletal]

marfanoid-build:
  name: Long limbs and fingers
  ask: Are the limbs and fingers unusually long and thin?
  kind: examination
  leak: 0.0004
  synonyms: [
    marfanoid, arachnodactyly, arm span exceeds height, increased arm span, Steinberg sign, Walker-Murdoch sign,
    long slender fingers, tall and thin, long thin fingers, spider fingers, tall and slender, tall with long arms,
    unusually long fingers, elongated fingers, fingers long and thin, disproportionately long limbs,
    disproportionately long arms, long slender limbs, long thin limbs, elongated limbs, tall with long fingers,
    tall with long limbs, tall with long legs, lanky ]
  site: [whole-body]
  pathogeny: [developmental]
  system: [musculoskeletal]

pectus-deformity:
  name: Sunken or protruding breastbone
  ask: Is the breastbone sunken or protruding?
  kind: examination
  leak: 0.0005
  synonyms: [
    pectus excavatum, pectus carinatum, pectus, pigeon chest, funnel chest, sunken chest, caved-in breastbone,
    chest caves inward, concave chest, indented chest, protruding breastbone, sternum sunken ]
  site: [chest-wall]
  pathogeny: [developmental]
  system: [musculoskeletal]

skull-enlargement:
  name: Bossed or enlarging skull
  ask: Is the forehead bossed, or has the hat size grown?
  kind: examination
  leak: 0.0002
  synonyms: [skull bossing, hat no longer fits, skull enlargement, hat too tight, needs bigger hat, hats became small]
  site: [head]
  pathogeny: [metabolic]
  system: [musculoskeletal]

# Special tests
painful-arc:
  name: Painful arc or impingement sign
  ask: Is there a painful arc, or a positive Hawkins or Neer test?
  kind: examination
  leak: 0.0008
  synonyms: [
    painful arc, Hawkins, Hawkins-Kennedy, Neer, impingement sign, impingement test, pain resisted abduction,
    pain mid abduction, pain midway raising arm, pain between 60 120 degrees, mid arc pain,
    pain internal rotation shoulder, pain abduction above 90 degrees, shoulder catches reaching,
    shoulder catches lifting arm ]
  site: [shoulder]
  pathogeny: [mechanical]
  system: [musculoskeletal]

rotator-cuff-weakness:
  name: Rotator cuff weakness
  ask: Is abduction or external rotation weak, or does the arm drop?
  kind: examination
  leak: 0.0005
  synonyms: [
    empty can, Jobe, weak shoulder abduction, weak external rotation, supraspinatus weakness, lift-off test,
    external rotation lag, shoulder weakness, drop arm test, drop arm sign, unable to hold arm up,
    arm drops when released, arm drops abducted, weakness lifting arm, weakness raising arm, weakness on abduction,
    unable hold arm abducted, weakness overhead, other hand to lift arm, unable keep arm up, arm falls down,
    drop arm +ve, lifts arm with other hand, drop arm positive ]
  site: [shoulder]
  pathogeny: [injury, degeneration]
  system: [musculoskeletal]

apprehension-positive:
  name: Positive apprehension test
  ask: Does the shoulder or kneecap feel about to slip out when stressed?
  kind: examination
  leak: 0.0002
  synonyms: [apprehension test, apprehension sign, patellar apprehension, sulcus sign, relocation test]
  site: [shoulder, knee]
  pathogeny: [mechanical]
  system: [musculoskeletal]

finkelstein-positive:
  name: Positive Finkelstein test
  ask: Does bending the wrist away from the tucked-in thumb hurt?
  kind: examination
  leak: 0.0002
  synonyms: [Finkelstein, Eichhoff, tender radial styloid, tender first dorsal compartment]
  site: [hand]
  pathogeny: [mechanical]
  system: [musculoskeletal]

trendelenburg-positive:
  name: Positive Trendelenburg sign
  ask: Does the pelvis dip on standing on that leg?
  kind: examination
  leak: 0.0004
  synonyms: [Trendelenburg sign, Trendelenburg gait, Trendelenburg test, weak hip abductors]
  site: [hip]
  pathogeny: [mechanical]
  system: [musculoskeletal]

hip-impingement-positive:
  name: Positive hip impingement test
  ask: Does flexing, adducting and turning in the hip cause groin pain?
  kind: examination
  leak: 0.0003
  synonyms: [FADIR, FADDIR, hip impingement test]
  site: [hip]
  pathogeny: [mechanical]
  system: [musculoskeletal]

infant-hip-unstable:
  name: Unstable infant hip
  ask: Is there a clunk on the Barlow or Ortolani test, or are the thigh creases uneven?
  kind: examination
  leak: 0.001
  ages: [0, 3]
  synonyms: [
    Barlow, Ortolani, hip clunk, clicky hip, asymmetric thigh creases, asymmetric skin folds, asymmetric gluteal folds,
    uneven skin creases, thigh skin folds unequal, thigh folds not equal, uneven thigh folds, extra thigh crease,
    uneven buttock creases, asymmetrical creases, skin folds of thighs not equal, hip clicks nappy change, hip clunks ]
  normal: [hips stable]
  site: [hip]
  pathogeny: [developmental]
  system: [musculoskeletal]

mcmurray-positive:
  name: Positive McMurray test
  ask: Does twisting the bent knee give pain or a click?
  kind: examination
  leak: 0.0003
  synonyms: [McMurray, Thessaly, Apley grind, Apley compression]
  site: [knee]
  pathogeny: [injury]
  system: [musculoskeletal]

lachman-positive:
  name: Positive Lachman or drawer test
  ask: Does the tibia slide too far on the Lachman or drawer test?
  kind: examination
  leak: 0.0002
  synonyms: [
    Lachman, anterior drawer, pivot shift, posterior drawer, posterior sag, anterior tibial translation, Lachman lax,
    ACL lax ]
  normal: [ligaments stable, ligaments intact, knee stable]
  site: [knee]
  pathogeny: [injury]
  system: [musculoskeletal]

collateral-stress-positive:
  name: Pain or laxity on stressing a collateral ligament
  ask: Does sideways stress on the joint hurt or open it up?
  kind: examination
  leak: 0.0003
  synonyms: [
    valgus stress, varus stress, valgus laxity, MCL tenderness, MCL laxity, tender medial collateral,
    collateral laxity ]
  normal: [ligaments stable, ligaments intact, knee stable]
  site: [knee]
  pathogeny: [injury]
  system: [musculoskeletal]

calf-squeeze-positive:
  name: Signs of a broken Achilles tendon
  ask: Is there a gap in the tendon, or no foot movement on squeezing the calf?
  kind: examination
  leak: 0.0002
  synonyms: [
    Thompson test, Simmonds, positive calf squeeze, palpable gap Achilles, palpable gap tendon,
    no plantarflexion calf squeeze, Achilles defect, palpable gap above heel, gap in Achilles, dent above heel ]
  site: [foot]
  pathogeny: [injury]
  system: [musculoskeletal]

unable-to-tiptoe:
  name: Unable to stand on tiptoe
  ask: Is it impossible to rise onto the toes of that foot?
  leak: 0.0005
  synonyms: [
    unable to tiptoe, unable to heel raise, weak plantarflexion, weak plantar flexion, unable to push off,
    difficulty tiptoe, unable to rise on toes, unable to go on tiptoe, unable to point foot down,
    unable to walk on toes, weak push off, unable single heel raise, unable to stand up on toes,
    unable to stand on tiptoe, unable to stand on toes ]
  site: [foot, leg]
  pathogeny: [injury]
  system: [musculoskeletal]
  normal: [can stand on toes, able to stand on tiptoe, able to tiptoe]

mulder-positive:
  name: Tender web space with a click
  ask: Is a web space tender, with a click on squeezing the forefoot?
  kind: examination
  leak: 0.0002
  synonyms: [Mulder, web space tenderness, tender interspace, tender between metatarsal heads]
  site: [foot]
  pathogeny: [mechanical]
  system: [musculoskeletal]

pain-on-passive-stretch:
  name: Pain on passive stretch
  ask: Does gently stretching the muscle or tendon hurt?
  kind: examination
  leak: 0.001
  synonyms: [
    pain passive dorsiflexion, pain passive extension, pain on stretching, pain moving toes passively,
    pain when toes stretched, pain when fingers straightened, pain passive movement of toes,
    pain extending toes passively, pain when toes are moved, pain when fingers are moved, moving toes makes scream,
    moving toes very painful, stretching fingers agony, unbearable when toes moved,
    cannot bear fingers being straightened, cannot bear toes being moved, screams on straightening,
    agony straightening finger, yells on moving toes, screams on moving toes, Kanavel ]
  site: [leg, arm, hand]
  pathogeny: [injury]
  system: [musculoskeletal]

pain-on-resisted-movement:
  name: Pain on resisted contraction
  ask: Does tensing the muscle against resistance hurt?
  kind: examination
  leak: 0.001
  synonyms: [
    pain resisted movement, pain against resistance, pain resisted adduction, pain resisted knee flexion,
    pain resisted knee extension ]
  site: [leg, arm]
  pathogeny: [injury]
  system: [musculoskeletal]

tense-compartment:
  name: Tense muscle compartment
  ask: Is the muscle compartment tense and woody?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    tense compartment, tense calf, tense forearm, woody calf, firm compartment, tense leg, leg feels tight and hard,
    calf rock hard, leg hard and tight, forearm tight and hard, tight and shiny leg, calf shiny and hard,
    leg tense and swollen, forearm tense and swollen, arm is hard like wood, leg is hard like wood, forearm rock hard,
    leg tight as a drum ]
  site: [leg, arm]
  pathogeny: [injury, vascular]
  system: [musculoskeletal]

limb-autonomic-change:
  name: Changing colour, warmth or sweating of a painful limb
  ask: Does the painful limb change in colour, temperature or sweating?
  leak: 0.0003
  synonyms: [
    vasomotor changes, sudomotor changes, temperature asymmetry, limb changes colour, colour and temperature changes,
    shiny sweaty hand, shiny sweaty foot, hand changes colour and temperature, foot changes colour,
    sometimes red sometimes blue, skin shiny and sweaty, abnormal hair and nail growth, colder than other hand,
    changes in skin colour and temperature, alternately hot and cold limb, colour alternates red and blue,
    shiny and sweats, changes between red and blue, hand changes colour and sweats, limb shiny and sweaty ]
  site: [hand, foot]
  pathogeny: [functional]
  system: [musculoskeletal, neurological]

# Imaging and joint fluid
xray-fracture:
  name: Fracture on imaging
  ask: Does imaging show a fracture?
  kind: imaging
  leak: 0.0005
  synonyms: [
    x-ray shows fracture, radiograph shows fracture, fracture line, cortical break, displaced fracture, fat pad sign,
    periosteal callus ]
  normal: [no bony injury, NBI, bone x-ray normal]
  site: [arm, hand, hip, leg, foot, back]
  pathogeny: [injury]
  system: [musculoskeletal]

xray-vertebral-collapse:
  name: Vertebral collapse on imaging
  ask: Does imaging show a wedged or collapsed vertebra?
  parent: xray-fracture
  share: 0.05
  synonyms: [vertebral collapse, vertebral wedging, loss of vertebral height, wedge deformity, collapsed vertebra]
  site: [back]

xray-degenerative:
  name: Degenerative change on X-ray
  ask: Does the X-ray show joint space narrowing or osteophytes?
  kind: imaging
  leak: 0.01
  synonyms: [
    osteophytes, joint space narrowing, loss of joint space, subchondral sclerosis, subchondral cysts,
    degenerative changes, bone spurs ]
  site: [hand, hip, knee, back]
  pathogeny: [degeneration]
  system: [musculoskeletal]

xray-erosions:
  name: Joint erosions on X-ray
  ask: Does the X-ray show joint erosions?
  kind: imaging
  leak: 0.0003
  synonyms: [
    periarticular erosions, marginal erosions, bony erosions, periarticular osteopenia, pencil-in-cup,
    juxta-articular erosions ]
  site: [hand, foot]
  pathogeny: [inflammation]
  system: [musculoskeletal]

xray-chondrocalcinosis:
  name: Calcified cartilage or tendon on X-ray
  ask: Does the X-ray show calcium in cartilage or a tendon?
  kind: imaging
  leak: 0.001
  synonyms: [
    chondrocalcinosis, meniscal calcification, cartilage calcification, tendon calcification, calcific deposit,
    calcification of menisci, calcified cartilage, calcium deposit tendon, linear calcification ]
  site: [knee, shoulder]
  pathogeny: [metabolic]
  system: [musculoskeletal]

imaging-sacroiliitis:
  name: Sacroiliitis on imaging
  ask: Does imaging show sacroiliitis or a fused spine?
  kind: imaging
  leak: 0.0002
  synonyms: [sacroiliitis, bamboo spine, syndesmophytes, squaring of vertebrae, sacroiliac fusion, sacroiliac erosions]
  site: [back]
  pathogeny: [inflammation]
  system: [musculoskeletal]

imaging-bone-lesion:
  name: Bone lesion on imaging
  ask: Does imaging show a lytic or sclerotic bone lesion?
  kind: imaging
  leak: 0.0003
  synonyms: [
    bone lesion, sclerotic lesion, osteoblastic lesion, hot spots bone scan, increased uptake bone scan,
    cortical thickening, cotton wool skull, radiolucent nidus, increased cortical thickness, mixed lytic and sclerotic,
    thickened trabeculae ]
  site: [back, leg, hip]
  pathogeny: [neoplasm, infection]
  system: [musculoskeletal]

imaging-lytic-lesion:
  name: Lytic bone lesion
  ask: Is the lesion lytic?
  parent: imaging-bone-lesion
  share: 0.4
  synonyms: [
    lytic lesion, osteolytic, punched-out lesions, bone destruction, pepper pot skull, moth-eaten bone,
    radiolucent lesion, moth-eaten appearance, soap bubble appearance ]

imaging-periosteal-reaction:
  name: Periosteal reaction
  ask: Is there a periosteal reaction?
  parent: imaging-bone-lesion
  share: 0.08
  synonyms: [
    sunburst, Codman triangle, onion skin, periosteal elevation, layers of new bone, lamellated periosteal,
    periosteal new bone, spiculated periosteal ]

imaging-nerve-compression:
  name: Disc prolapse or narrow canal on MRI
  ask: Does MRI show a disc or narrowing that presses on nerves?
  kind: imaging
  leak: 0.003
  synonyms: [
    disc bulge, disc protrusion, disc extrusion, foraminal narrowing, MRI root compression, MRI cord compression,
    thecal sac compression, spinal canal narrowing, lumbar canal narrowing, MRI canal narrowing,
    cervical canal narrowing on MRI, central canal narrowing ]
  site: [back, neck]
  pathogeny: [degeneration]
  system: [musculoskeletal, neurological]

imaging-femoral-head-abnormal:
  name: Abnormal femoral head on imaging
  ask: Is the femoral head flattened, collapsed or slipped?
  kind: imaging
  leak: 0.0002
  synonyms: [
    flattened femoral head, femoral head collapse, crescent sign, femoral head fragmentation, femoral head sclerosis,
    Klein line, displaced femoral epiphysis, shallow acetabulum ]
  site: [hip]
  pathogeny: [vascular, developmental]
  system: [musculoskeletal]

bone-density-low:
  name: Low bone density
  ask: Is bone density low?
  kind: imaging
  leak: 0.004
  synonyms: [low T-score, low BMD, osteopenic, low DEXA, low DXA, demineralised bones]
  site: [whole-body]
  pathogeny: [metabolic]
  system: [musculoskeletal]

joint-fluid-urate:
  name: Urate crystals in joint fluid
  ask: Does the joint fluid hold needle-shaped, negatively birefringent crystals?
  kind: laboratory
  leak: 0.0002
  synonyms: [urate crystals, negatively birefringent, needle-shaped crystals]
  normal: [no crystals]
  site: [knee, foot]
  pathogeny: [metabolic]
  system: [musculoskeletal]

joint-fluid-pyrophosphate:
  name: Pyrophosphate crystals in joint fluid
  ask: Does the joint fluid hold rhomboid, positively birefringent crystals?
  kind: laboratory
  leak: 0.0002
  synonyms: [pyrophosphate crystals, positively birefringent, rhomboid crystals]
  normal: [no crystals]
  site: [knee]
  pathogeny: [metabolic]
  system: [musculoskeletal]

joint-fluid-purulent:
  name: Pus in joint fluid
  ask: Is the joint fluid purulent, or are organisms seen?
  kind: laboratory
  leak: 0.0002
  synonyms: [
    purulent synovial fluid, turbid synovial fluid, cloudy synovial fluid, purulent joint aspirate,
    turbid joint aspirate, synovial Gram stain positive ]
  site: [knee, hip]
  pathogeny: [infection]
  system: [musculoskeletal]

# Large vessels
temporal-artery-abnormal:
  name: Tender or thickened temporal artery
  ask: Is a temporal artery tender, thickened or pulseless?
  kind: examination
  leak: 0.0002
  ages: [40, 120]
  redFlag: true
  synonyms: [
    tender temporal artery, thickened temporal artery, prominent temporal artery, nodular temporal artery,
    beaded temporal artery, pulseless temporal artery, absent temporal pulse, reduced temporal pulse,
    indurated temporal artery, thickened TA, tender TA, TA pulseless, ropey temporal artery, swollen artery temple,
    cord-like temporal artery, TA ropey, TA beaded ]
  normal: [temporal arteries normal]
  site: [head]
  pathogeny: [inflammation, vascular]
  system: [musculoskeletal, cardiovascular]

shoulder-pain-front:
  name: Pain at the front of the shoulder
  ask: Is the pain at the front of the shoulder?
  parent: shoulder-pain
  share: 0.15
  synonyms: [anterior shoulder pain]
  qualifiers: [front shoulder, anterior shoulder, at the front, anterior aspect, anteriorly]

wrist-pain-ulnar:
  name: Pain on the little-finger side of the wrist
  ask: Is the pain on the little-finger side of the wrist?
  parent: wrist-pain
  share: 0.06
  synonyms: [ulnar wrist pain, ulnar styloid pain, fovea sign]
  qualifiers: [ulnar side, little finger side, pinky side, ulnar aspect, medial wrist]

ankle-pain-outer:
  name: Outer ankle pain
  ask: Is the pain on the outer side of the ankle?
  parent: ankle-pain
  share: 0.2
  synonyms: [lateral ankle pain, lateral malleolus pain]
  qualifiers: [
    outer ankle, outside ankle, lateral ankle, lateral malleolus, outer side, outer aspect, lateral side,
    lateral aspect, laterally, on the outside ]

ankle-pain-inner:
  name: Inner ankle pain
  ask: Is the pain on the inner side of the ankle?
  parent: ankle-pain
  share: 0.1
  synonyms: [medial ankle pain, medial malleolus pain]
  qualifiers: [
    inner ankle, inside ankle, medial ankle, medial malleolus, behind inner ankle, inner ankle bone, inner side,
    inner aspect, medial side, medial aspect, medially, on the inside ]

rocker-bottom-foot:
  name: Collapsed, rocker-bottom foot
  ask: Has the middle of the foot collapsed or changed shape?
  parent: limb-deformity
  share: 0.003
  synonyms: [rocker bottom foot, midfoot collapse, foot changed shape, midfoot deformity]
  site: [foot]

foot-turned-in:
  name: Foot fixed turning down and in
  ask: Is the foot held pointing down and inwards?
  parent: limb-deformity
  share: 0.02
  synonyms: [
    equinovarus, feet turned inward, feet point down and inward, feet twisted inward, soles face each other,
    feet pointing downward and inward, foot turned inward and downward, feet curled inward, foot points inward ]
  ages: [0, 10]
  site: [foot]

extensor-lag:
  name: Unable to lift the straight leg
  ask: Is it impossible to lift the leg with the knee straight?
  kind: examination
  leak: 0.0002
  synonyms: [
    extensor lag, unable to straight leg raise, unable to SLR, gap above patella, gap below patella, gap above kneecap,
    gap below kneecap, high-riding patella, patella alta, unable to actively extend knee, kneecap moved up,
    unable to lift leg straight, defect above patella, dent above kneecap, dip above kneecap, unable lift leg off bed,
    hollow above kneecap, dip below kneecap ]
  site: [knee]
  pathogeny: [injury]
  system: [musculoskeletal]

kneecap-displaced:
  name: Kneecap slipping sideways
  ask: Did the kneecap slip to the side?
  parent: limb-deformity
  share: 0.005
  synonyms: [
    kneecap popped out, kneecap slipped, kneecap out of place, patella displaced laterally, kneecap shifted,
    kneecap slid, patella lying laterally, kneecap moved to side, kneecap came out ]
  site: [knee]

arm-symptoms-on-elevation:
  name: Tingling or tiring of a raised arm
  ask: Does the arm tingle or tire when you hold it up or carry a bag?
  leak: 0.0004
  synonyms: [
    Roos test, Adson, elevated arm stress test, cervical rib, numbness with arms overhead, tingling with arms overhead,
    tingling when arm raised, numbness when arm raised, arm heavy overhead, tingling carrying bags,
    tingling with arms elevated, works with arms elevated, numbness reaching overhead, arm tires overhead ]
  site: [arm]
  pathogeny: [mechanical]
  system: [musculoskeletal, neurological]

buttock-tenderness:
  name: Deep buttock tenderness
  ask: Is the buttock tender on deep pressure?
  parent: limb-tenderness
  share: 0.01
  synonyms: [tender buttock, tender sciatic notch, tender piriformis, FAIR test, Freiberg sign, Pace sign, gluteal tenderness]
  site: [hip]

neck-muscle-lump:
  name: Lump in a baby's neck muscle
  ask: Is there a firm lump within the sternomastoid muscle?
  kind: examination
  leak: 0.0002
  ages: [0, 2]
  synonyms: [sternocleidomastoid mass, sternomastoid lump, tight sternomastoid, tight sternocleidomastoid]
  site: [neck]
  pathogeny: [developmental]
  system: [musculoskeletal]

high-arched-palate:
  name: High-arched palate
  ask: Is the palate high and narrow?
  kind: examination
  leak: 0.001
  synonyms: [high narrow palate, arched palate, vaulted palate]
  site: [mouth]
  pathogeny: [developmental]
  system: [musculoskeletal]

fingertip-will-not-bend:
  name: Fingertip cannot be bent
  ask: Is it impossible to bend the end joint of the finger actively?
  kind: examination
  leak: 0.0001
  synonyms: [
    unable bend fingertip, unable bend tip of finger, unable flex distal interphalangeal, unable flex DIP,
    unable flex fingertip, finger stays straight making fist, no flexion distal interphalangeal,
    finger caught in jersey ]
  site: [hand]
  pathogeny: [injury]
  system: [musculoskeletal]

leg-internally-rotated:
  name: Leg held flexed and turned in
  ask: Is the leg held flexed, adducted and turned inward?
  kind: examination
  leak: 0.0001
  synonyms: [
    adducted and internally rotated leg, shortened and internally rotated, hip flexed adducted internally rotated,
    leg short and turned inward ]
  site: [hip]
  pathogeny: [injury]
  system: [musculoskeletal]

muscle-trigger-points:
  name: Tender knots in a muscle
  ask: Are there tender knots in a muscle that reproduce the pain when pressed?
  kind: examination
  leak: 0.001
  synonyms: [
    taut band, muscle knots, tender knot in muscle, myofascial tenderness, knot in trapezius,
    pressing knot reproduces pain ]
  site: [back]
  pathogeny: [mechanical]
  system: [musculoskeletal]

clawed-toe:
  name: Bent lesser toe
  ask: Is one of the smaller toes fixed in a bent position?
  kind: examination
  leak: 0.0005
  synonyms: [
    second toe bent, toe curled under, toes curling, toe buckled, bent toe rubs shoe, toe bent at middle joint,
    mallet toe ]
  site: [foot]
  pathogeny: [mechanical]
  system: [musculoskeletal]
