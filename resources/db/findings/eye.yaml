# The red or sore eye
red-eye:
  name: Red eye
  ask: Is the eye red?
  leak: 0.004
  synonyms: [
    bloodshot, conjunctival injection, injected conjunctiva, pink eye, conjunctival hyperaemia, red conjunctiva,
    conjunctival suffusion, ocular redness, eye injected, inflamed eye, injected sclera, painless red eye,
    bilateral injection, white of eye red, eyes go pink, eyes turn red, redness of white of eye, pink conj, red conj,
    conj injected ]
  normal: [
    conjunctivae clear, eye exam normal, eye is white and quiet, white of eye clear, eyes not bloodshot,
    eye itself white, globe white, eyes white and quiet, conj clear ]
  site: [eye]
  pathogeny: [infection, inflammation, allergy]
  system: [eye]
  groups: { side: "Is one eye red or both?", pattern: "What is the pattern of redness?" }

red-eye-unilateral:
  name: One red eye
  ask: Is only one eye red?
  parent: red-eye
  share: 0.35
  synonyms: [unilateral red eye]
  qualifiers: [unilateral, one eye, left eye, right eye]
  group: side

red-eye-bilateral:
  name: Both eyes red
  ask: Are both eyes red?
  parent: red-eye
  share: 0.6
  synonyms: [bilateral conjunctival injection, bilateral red eyes, one eye after the other]
  qualifiers: [bilateral, both eyes, spread to other eye]
  group: side

red-eye-ciliary:
  name: Ciliary flush
  ask: Is the redness deepest around the cornea?
  kind: examination
  parent: red-eye
  share: 0.03
  group: pattern
  synonyms: [
    circumcorneal injection, perilimbal injection, ciliary injection, limbal flush, redness surrounds coloured part,
    redness around coloured part, red ring around iris, redness around cornea, redness round iris, red round iris,
    red round cornea, red ring round iris ]
  qualifiers: [around iris, around cornea, limbal, circumcorneal]

red-eye-sectoral:
  name: Sectoral eye redness
  ask: Is only one segment of the white inflamed?
  kind: examination
  parent: red-eye
  share: 0.04
  group: pattern
  synonyms: [episcleral injection, blanches with phenylephrine]
  qualifiers: [
    sectoral, segmental, wedge, one area, limited to outer, one corner, one side of eye, localised patch, one section,
    limited to inner, one quadrant, outer corner, inner corner, only part ]

red-eye-blood-patch:
  name: Patch of blood on the white of the eye
  ask: Is there a flat, solid patch of blood?
  parent: red-eye
  share: 0.02
  group: pattern
  synonyms: [
    blood in white of eye, bright red patch eye, subconjunctival blood, burst blood vessel eye, blood on sclera ]
  qualifiers: [bright red patch, sharply demarcated, blood patch]

red-eye-violaceous:
  name: Deep violet eye redness
  ask: Is it a deep bluish red that does not blanch?
  kind: examination
  parent: red-eye
  share: 0.005
  group: pattern
  synonyms: [violaceous sclera, deep scleral injection]
  qualifiers: [violaceous, bluish, purple hue, bluish red, deep red, dark red]

eye-pain:
  name: Eye pain
  ask: Is the eye painful?
  leak: 0.003
  synonyms: [ocular pain, painful eye, eyeball pain, tender globe, ophthalmalgia]
  site: [eye]
  pathogeny: [inflammation, injury]
  system: [eye]
  normal: [painless vision loss, painless decreased vision, painless blurred vision, painless red eye]

eye-pain-severe:
  name: Severe or deep eye pain
  ask: Is it a severe or deep, boring pain?
  parent: eye-pain
  share: 0.12
  redFlag: true
  qualifiers: [severe, deep, boring, intense, excruciating, wakes at night]
  synonyms: [
    eye killing her, eye killing him, eye killing me, eye pain boring into head, eye pain like toothache,
    boring eye pain ]

eye-pain-on-movement:
  name: Pain on eye movement
  ask: Does it hurt to move the eye?
  parent: eye-pain
  share: 0.08
  synonyms: [
    painful eye movements, pain with extraocular movements, hurts when looks to the sides, pain looking sideways,
    pain on looking up, pain when moving eyes, pain with lateral gaze, pain with upward gaze, hurts to look around,
    eye hurts to look around, eye aches when moves, hurts to move eye ]
  qualifiers: [worse movement, looking around, moving eye, aches when moves it, aches when moves]

eye-strain:
  name: Eye strain
  ask: Do the eyes tire with reading or screens?
  leak: 0.004
  synonyms: [asthenopia, tired eyes, eyestrain, eye fatigue]
  site: [eye]
  pathogeny: [functional]
  system: [eye]

gritty-eye:
  name: Gritty eye
  ask: Does the eye feel gritty or as if something is in it?
  leak: 0.004
  synonyms: [
    foreign body sensation eye, sand in eye, scratchy eye, burning eyes, eye irritation, stinging eyes, irritated eye,
    something in eye, grittiness, sandy feeling, sandy eyes, gritty feeling, something stuck in eye,
    sand like sensation, scratching at each blink, pain with blinking, mild foreign body sensation,
    foreign body sensation and redness, foreign body sensation and tearing, pain and foreign body sensation,
    eyes full of grit, sand feeling, feels something inside eye ]
  site: [eye]
  pathogeny: [inflammation, injury]
  system: [eye]

dry-eyes:
  name: Dry eyes
  ask: Are your eyes dry?
  leak: 0.004
  synonyms: [
    xerophthalmia, ocular dryness, reduced tears, abnormal Schirmer test, uses artificial tears, eye dryness,
    lubricating drops relieve, clears with blinking, artificial tears, better with blinking, unable to make tears ]
  site: [eye]
  pathogeny: [inflammation, degeneration]
  system: [eye]

itchy-eyes:
  name: Itchy eyes
  ask: Do the eyes itch?
  leak: 0.004
  synonyms: [ocular pruritus, rubbing eyes, itchy eyelids, eye itching]
  site: [eye]
  pathogeny: [allergy]
  system: [eye]

watery-eye:
  name: Watering eye
  ask: Does the eye water?
  leak: 0.005
  synonyms: [
    watery eyes, epiphora, lacrimation, streaming eyes, runny eyes, eye tearing, excessive tearing,
    watery eye discharge, weeping eye, eyes water, tears running, tears overflow, watery discharge from eye,
    eye pink with watery discharge, red eye with watery discharge, eye always wet, constant tears, clear tears,
    lots of tears, increased tearing, tearing and redness, constant tearing, tearing and itching, profuse tearing,
    watering eye, eyes stream, much tearing, lot of tearing, tearing eye, weepy eye, eyes water in the wind,
    eye always weepy, tears run down cheek, eyes stream in the wind ]
  site: [eye]
  pathogeny: [allergy, infection, mechanical]
  system: [eye]
  qualifiers: [streaming]

eye-discharge:
  name: Sticky eye
  ask: Is there a sticky discharge from the eye?
  leak: 0.002
  synonyms: [
    eye discharge, ocular discharge, gunky eye, crusty eyes, goopy eye, conjunctival discharge, eyelids stuck together,
    eyes glued shut, matted lashes, lids stuck together, sticky lids, eyes stuck shut, yellow eye crust, eye gunk,
    eye mucus, eye secretions, sticky lashes, eyelashes glued, eyelashes stuck together, matter in eye,
    crust in eye mornings, yellow crust eye, lids stuck, lids glued, eye matted shut, eyes crusted shut,
    crusting of eyes, eye crusts, crusts around eye, eye drainage, eyelids matted, mucoid eye discharge,
    yellow crust in mornings eye, crusting on waking eyes, mucky eye, gummy eye, gungy eye, crud in eye,
    eye weepy and gunky, gunk in eye, gunge in eye ]
  site: [eye]
  pathogeny: [infection]
  system: [eye]
  groups: { kind: "What is the eye discharge like?" }
  qualifiers: [gunk, gunge]

eye-discharge-purulent:
  name: Pus from the eye
  ask: Is the discharge thick and yellow or green?
  parent: eye-discharge
  share: 0.35
  synonyms: [
    purulent eye discharge, pus from eye, yellow matter eye, thick yellow green matter, yellow discharge from eye,
    green discharge from eye, thick discharge from eye, mucopurulent conjunctival discharge, whitish discharge from eye,
    purulent drainage eye ]
  qualifiers: [purulent, mucopurulent, yellow, green, thick, pus, glued shut, goo, gummed shut]
  group: kind

eye-discharge-stringy:
  name: Stringy eye discharge
  ask: Is it stringy mucus?
  parent: eye-discharge
  share: 0.1
  qualifiers: [stringy, ropy, mucoid]
  synonyms: [stringy mucus eye, stringy eye discharge, ropy eye discharge]
  group: kind

chemosis:
  name: Chemosis
  ask: Is the conjunctiva swollen?
  kind: examination
  leak: 0.0003
  synonyms: [conjunctival oedema, swollen conjunctiva, white of eye like jelly, eye like jelly, jelly swelling of eye]
  site: [eye]
  pathogeny: [allergy, inflammation]
  system: [eye]

conjunctival-follicles:
  name: Conjunctival follicles or papillae
  ask: Are there follicles or papillae inside the lids?
  kind: examination
  leak: 0.0004
  synonyms: [conjunctival follicles, cobblestone papillae, tarsal follicles, conjunctival papillae, follicular reaction]
  site: [eye]
  pathogeny: [infection, allergy]
  system: [eye]

conjunctival-growth:
  name: Growth on the white of the eye
  ask: Is there a fleshy wedge or yellow bump on the white of the eye?
  leak: 0.0003
  synonyms: [
    fleshy growth eye, triangular growth cornea, wing-shaped growth, yellow bump conjunctiva, growth onto cornea,
    conjunctival growth, growth in eye, growth on white of eye, triangular fleshy tissue, tissue creeping toward pupil,
    tissue on white of eye, fleshy tissue eye, membrane growing over eye, yellow spot on white of eye,
    fleshy piece on white of eye, fleshy piece growing eye, skin growing over eye, flesh growing in eye,
    tissue growing on white of eye ]
  site: [eye]
  pathogeny: [degeneration]
  system: [eye]

# Injury
eye-injury:
  name: Injury to the eye
  ask: Has anything hit or got into the eye?
  leak: 0.0005
  synonyms: [eye trauma, ocular trauma, eye injury]
  site: [eye]
  pathogeny: [injury]
  system: [eye]
  groups:
    how: What happened to the eye?

eye-injury-scratch:
  name: Scratch to the eye
  ask: Was the eye scratched or poked?
  parent: eye-injury
  share: 0.25
  group: how
  synonyms: [
    poked in eye, scratched eye, fingernail eye, branch hit eye, twig eye, finger hit eye, finger in eye, paper cut eye,
    cat scratched eye, branch brushed eye, branch in eye, hit in eye by branch, paper flicked eye, edge of paper eye,
    twig flicked eye, brush poked eye ]

eye-injury-particle:
  name: Particle flew into the eye
  ask: Did something fly in, as when grinding or hammering?
  parent: eye-injury
  share: 0.2
  group: how
  synonyms: [
    flew into eye, metal in eye, grinding metal, hammering metal, dust blew into eye, angle grinder,
    something enter eye, something hit eye, drilling steel, drilling metal, sand blew in eye, wood chip eye,
    dust in eye, while cutting metal eye, metal fragment eye, debris flew in eye, was cutting metal, angle grinding,
    grinding no goggles, drilling no goggles, strimming no goggles, hammering no goggles ]

eye-injury-blunt:
  name: Blow to the eye
  ask: Was there a blow to the eye?
  parent: eye-injury
  share: 0.2
  group: how
  synonyms: [
    punched in eye, hit in eye, black eye, ball struck eye, blunt eye trauma, periorbital bruising,
    periorbital ecchymosis ]

eye-injury-chemical:
  name: Chemical splash in the eye
  ask: Did a chemical get in the eye?
  parent: eye-injury
  share: 0.03
  group: how
  redFlag: true
  synonyms: [
    bleach in eye, splashed in eye, alkali eye, acid in eye, cement in eye, cleaner in eye, lime in eye,
    oven cleaner in eye, laundry capsule in eye, superglue in eye, wet plaster in eye, plaster splashed in eye ]

eye-injury-ultraviolet:
  name: Ultraviolet exposure of the eyes
  ask: Were the eyes exposed to welding, a sunbed or snow glare?
  parent: eye-injury
  share: 0.02
  group: how
  synonyms: [
    welding, welding without mask, skiing without goggles, sunbed without goggles, welder's flash, arc eye,
    welding yesterday, watched welding, weld a gate, day on the snow, snow without sunglasses, snow glare ]

# Front of the eye
corneal-staining:
  name: Corneal staining with fluorescein
  ask: Does the cornea take up fluorescein?
  kind: bedside
  leak: 0.0004
  synonyms: [
    fluorescein uptake, fluorescein staining, epithelial defect, corneal defect, punctate erosions,
    takes up fluorescein, stains with fluorescein ]
  normal: [fluorescein negative]
  site: [eye]
  pathogeny: [injury, infection]
  system: [eye]

corneal-dendrite:
  name: Dendritic corneal staining
  ask: Is the stain branching?
  parent: corneal-staining
  share: 0.02
  synonyms: [
    dendritic ulcer, dendritic lesion, branching corneal lesion, terminal bulbs, branching ulcer,
    branching pattern staining, tree-like ulcer, dendriform, dendrites on fluorescein, linear branching fluorescein,
    reduced corneal sensation, branching stain on cornea, branching stain, branching uptake ]
  qualifiers: [dendritic, branching, dendrite]

corneal-foreign-body-seen:
  name: Visible foreign body on the eye
  ask: Is a foreign body or rust ring visible?
  kind: examination
  leak: 0.0002
  synonyms: [rust ring, speck on cornea, foreign body under lid, particle on cornea]
  site: [eye]
  pathogeny: [injury]
  system: [eye]

corneal-haze:
  name: Cloudy cornea
  ask: Is the cornea hazy or marked?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [hazy cornea, corneal oedema, corneal clouding, steamy cornea, corneal opacity]
  normal: [cornea clear, eye exam normal]
  site: [eye]
  pathogeny: [inflammation, infection]
  system: [eye]

corneal-infiltrate:
  name: White spot on the cornea
  ask: Is there a white spot on the cornea?
  parent: corneal-haze
  share: 0.15
  synonyms: [
    corneal infiltrate, stromal infiltrate, white dot on coloured part of eye, white spot on eye surface,
    white dot on cornea, corneal ulcer, white patch on cornea, white spot on iris, white corneal opacity,
    corneal ulceration, ring infiltrate, grey-white corneal lesion, white dot on black of eye,
    white spot on black of eye, white spot on coloured part of eye, white patch on front of eye,
    grey patch on front of eye ]
  kind: examination

large-cornea:
  name: Enlarged eye in an infant
  ask: Is the cornea or eye unusually large?
  kind: examination
  leak: 0.0002
  ages: [0, 5]
  synonyms: [buphthalmos, enlarged cornea, megalocornea]
  site: [eye]
  pathogeny: [developmental]
  system: [eye]

anterior-chamber-cells:
  name: Cells or pus in the anterior chamber
  ask: Are there cells, flare or a hypopyon?
  kind: examination
  leak: 0.0002
  synonyms: [
    hypopyon, cells and flare, keratic precipitates, anterior chamber cells, aqueous flare,
    leukocytes in anterior chamber, pus in anterior chamber, flare in anterior chamber,
    white layer in anterior chamber ]
  normal: [anterior chamber quiet]
  site: [eye]
  pathogeny: [inflammation]
  system: [eye]

hyphaema:
  name: Blood in the anterior chamber
  ask: Is there a level of blood in front of the iris?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [hyphaema, blood in front of iris]
  site: [eye]
  pathogeny: [injury]
  system: [eye]

raised-eye-pressure:
  name: Raised eye pressure
  ask: Is the eye pressure raised, or the globe hard?
  kind: bedside
  leak: 0.0006
  synonyms: [
    raised intraocular pressure, raised IOP, hard eyeball, firm globe, rock hard eye, hard globe,
    shallow anterior chamber, high eye pressure, stony hard eye, tonometry raised, eye feels hard on palpation,
    firm eye on palpation, tense globe, closed angle on gonioscopy, narrow angle, eye rock hard, eye feels rock hard,
    eye like a marble, globe like a rock, eye like a rock, eyeball like a rock, globe rock hard ]
  normal: [IOP normal, intraocular pressure normal]
  site: [eye]
  pathogeny: [mechanical]
  system: [eye]

lens-opacity:
  name: Cloudy lens
  ask: Is the lens cloudy?
  kind: examination
  leak: 0.002
  synonyms: [
    lens opacity, lens clouding, lens opacification, nuclear sclerosis, cloudy pupil, pupil is greyish, milky pupil,
    cloudy lens, cloudy lenses, opacified lens, lens is opaque, milky lens, grey lens, cataractous,
    posterior subcapsular opacity ]
  site: [eye]
  pathogeny: [degeneration]
  system: [eye]

lens-dislocation:
  name: Dislocated lens
  ask: Is the lens displaced?
  kind: examination
  leak: 0.0002
  synonyms: [ectopia lentis, lens subluxation]
  site: [eye]
  pathogeny: [developmental]
  system: [eye]

red-reflex-abnormal:
  name: Abnormal red reflex
  ask: Is the red reflex dull or absent?
  kind: examination
  leak: 0.0004
  synonyms: [absent red reflex, loss of red reflex, dull red reflex, reduced red reflex]
  normal: [red reflex normal, red reflex present]
  site: [eye]
  pathogeny: [degeneration, neoplasm]
  system: [eye]

white-pupil:
  name: White pupil
  ask: Does the pupil look white, as in photographs?
  parent: red-reflex-abnormal
  share: 0.05
  redFlag: true
  synonyms: [
    leukocoria, leucocoria, white reflex, white glow eye, cat's eye reflex, flash photographs, flash photos,
    pupil white in photos, pupil glows, white spot in pupil, pupil glows white in flash photos,
    white pupil in flash photos, white eye in flash photos, white glow in flash photos ]

kayser-fleischer-rings:
  name: Kayser-Fleischer rings
  ask: Is there a brown ring at the edge of the cornea?
  kind: examination
  leak: 0.0002
  synonyms: [
    Kayser-Fleischer, KF rings, brown ring cornea, golden ring iris, copper ring eye, brown rings around irises,
    brownish ring around cornea, golden ring in eyes, copper coloured ring eyes ]
  site: [eye]
  pathogeny: [metabolic]
  system: [eye, digestive]

blue-sclerae:
  name: Blue sclerae
  ask: Are the whites of the eyes blue?
  kind: examination
  leak: 0.0002
  synonyms: [blue sclera, blue-grey sclera, bluish whites of eyes, blue tint to eyes, whites of eyes blue]
  site: [eye]
  pathogeny: [developmental]
  system: [eye, musculoskeletal]

# Pupils and eye movements
pupil-abnormal:
  name: Abnormal pupils
  ask: Are the pupils abnormal in size, shape or reaction?
  kind: examination
  leak: 0.0008
  synonyms: [
    anisocoria, unequal pupils, sluggish pupil, poorly reactive pupil, pupils react sluggishly, pupil reacts poorly,
    black of eye is smaller, black of eye is larger, one pupil smaller ]
  normal: [PEARL, PERRLA, PERRL, PERLA, pupils equal and reactive, pupils normal, cranial nerves intact]
  site: [eye, brain]
  pathogeny: [toxic, vascular, inflammation]
  system: [eye, neurological]
  groups:
    kind: What is wrong with the pupils?

pupil-fixed-dilated:
  name: One fixed dilated pupil
  ask: Is one pupil large and unreactive?
  parent: pupil-abnormal
  share: 0.06
  group: kind
  redFlag: true
  synonyms: [
    blown pupil, mid-dilated pupil, fixed pupil, non-reactive pupil, unreactive pupil, left pupil dilated,
    right pupil dilated, one pupil larger ]

pupils-dilated:
  name: Dilated pupils
  ask: Are both pupils large?
  parent: pupil-abnormal
  share: 0.2
  group: kind
  synonyms: [mydriasis, large pupils, wide pupils]

pupils-pinpoint:
  name: Small pupils
  ask: Is one pupil, or are both, very small?
  parent: pupil-abnormal
  share: 0.15
  group: kind
  synonyms: [pinpoint pupils, miosis, constricted pupil, miotic, tiny pupils, pupils like dots]

pupil-irregular:
  name: Irregular pupil
  ask: Is the pupil misshapen?
  parent: pupil-abnormal
  share: 0.05
  group: kind
  synonyms: [posterior synechiae, teardrop pupil, peaked pupil, distorted pupil]

afferent-pupil-defect:
  name: Relative afferent pupillary defect
  ask: Is the swinging-light test abnormal?
  parent: pupil-abnormal
  share: 0.05
  group: kind
  synonyms: [
    RAPD, Marcus Gunn pupil, afferent pupillary defect, APD, absent direct pupillary reflex,
    pupil dilates with swinging flashlight, swinging light test positive, paradoxical pupil dilation,
    direct light reflex absent, relative afferent defect ]

horner-sign:
  name: Small pupil with a drooping lid
  ask: Is there a small pupil and slight ptosis on one side?
  parent: pupil-abnormal
  share: 0.02
  group: kind
  synonyms: [
    Horner, ptosis and miosis, facial anhidrosis, no sweating on one side of face, not sweat on that side of face,
    droopy eyelid small pupil ]

ptosis:
  name: Drooping eyelid
  ask: Does an eyelid droop?
  leak: 0.0006
  synonyms: [
    ptosis, droopy eyelid, lid droop, difficulty keeping eyes open, drooping eye, droopy lid, heavy eyelids,
    sagging upper eyelid, eyelid falls, eyelid drops, eyelids close by themselves, one eyelid lower, eyelid hangs ]
  normal: [cranial nerves intact]
  site: [eye]
  pathogeny: [degeneration, vascular]
  system: [eye, neurological]

double-vision:
  name: Double vision
  ask: Do you see double?
  leak: 0.0008
  redFlag: true
  synonyms: [
    diplopia, seeing double, two images, sees two of everything, sees two images, sees two of things,
    sees things double, saw double, seeing two of everything ]
  site: [eye, brain]
  pathogeny: [vascular, inflammation]
  system: [eye, neurological]
  groups: { direction: "How do the two images lie?" }

double-vision-vertical:
  name: Vertical double vision
  ask: Is one image above the other?
  parent: double-vision
  share: 0.3
  qualifiers: [vertical, looking down, going downstairs, head tilt, one above other]
  group: direction

double-vision-horizontal:
  name: Horizontal double vision
  ask: Are the images side by side?
  parent: double-vision
  share: 0.45
  qualifiers: [horizontal, side by side, lateral gaze, looking sideways]
  group: direction

ophthalmoplegia:
  name: Restricted eye movements
  ask: Are eye movements limited?
  kind: examination
  leak: 0.0003
  synonyms: [
    ophthalmoplegia, gaze palsy, limited extraocular movements, extraocular muscle weakness, ophthalmoparesis,
    unable to move eye, limited eye movement ]
  normal: [
    eye movements full, EOMI, extraocular movements intact, cranial nerves intact, eye movements normal,
    eye moves fully, eye movements fine ]
  site: [eye, brain]
  pathogeny: [vascular, inflammation]
  system: [eye, neurological]
  groups:
    kind: Which movement is limited?

eye-down-and-out:
  name: Eye turned down and out
  ask: Does the eye rest down and out?
  parent: ophthalmoplegia
  share: 0.08
  group: kind
  synonyms: [
    eye deviated inferolaterally, oculomotor weakness, eye points outward and downward, eye turned down and out,
    eye deviated outward and downward ]

eye-abduction-failure:
  name: Failure of eye abduction
  ask: Does the eye fail to turn outwards?
  parent: ophthalmoplegia
  share: 0.25
  group: kind
  synonyms: [unable abduct eye, lateral rectus weakness, lateral rectus palsy, abducens weakness, limited abduction eye]

vertical-gaze-palsy:
  name: Limited vertical gaze
  ask: Is looking up or down limited?
  parent: ophthalmoplegia
  share: 0.15
  group: kind
  synonyms: [
    vertical gaze palsy, limited upgaze, limited downgaze, restricted upward gaze, impaired downward gaze,
    sunsetting eyes, setting sun sign, slow vertical saccades ]

internuclear-ophthalmoplegia:
  name: Internuclear ophthalmoplegia
  ask: Does one eye fail to adduct while the other jerks?
  parent: ophthalmoplegia
  share: 0.04
  group: kind
  synonyms: [INO, impaired eye adduction]

squint:
  name: Squint
  ask: Does one eye turn in or out?
  leak: 0.0008
  synonyms: [
    crossed eyes, cross-eyed, eye turns inward, eye turns outward, esotropia, exotropia, wandering eye, misaligned eyes,
    abnormal cover test, eye drifts, asymmetric corneal light reflex, eye deviating inward, eye deviating outward,
    eye deviation, eyes not aligned, lazy eye, eyes point different directions, eye turns toward nose,
    closes one eye in sunlight, wonky eye, eye turning inwards, eye turning outwards, one eye turning in,
    eye turns inwards, eye turns outwards ]
  site: [eye]
  pathogeny: [developmental]
  system: [eye]

# Lids and orbit
eyelid-swelling:
  name: Eyelid swelling
  ask: Are the eyelids swollen?
  leak: 0.002
  synonyms: [
    periorbital swelling, periorbital oedema, puffy eyes, swollen lid, lid oedema, swelling around eye, puffy eyelids,
    eye swollen shut, swollen eye, eyelid oedema, periorbital puffiness, puffy lids, lids puff up, lids puffed up,
    eyes puffed up, lid blown up, eyelids puffed up, lid puffed shut, eye puffed shut ]
  site: [eye]
  pathogeny: [allergy, infection]
  system: [eye]

eyelid-swelling-bilateral:
  name: Swelling around both eyes
  ask: Are both eyes puffy?
  parent: eyelid-swelling
  share: 0.55
  qualifiers: [both eyes, bilateral, morning]

eyelid-redness:
  name: Red eyelid
  ask: Is the eyelid red or sore?
  leak: 0.001
  synonyms: [
    periorbital erythema, red lid, redness around eye, inflamed eyelid, eyelid pain, tender eyelid, warm eyelid ]
  site: [eye]
  pathogeny: [infection, inflammation]
  system: [eye]

lid-margin-crusting:
  name: Crusted lid margins
  ask: Are the lid margins red, with flakes on the lashes?
  leak: 0.001
  synonyms: [
    crusty eyelashes, flaky eyelids, scales on lashes, collarettes, red lid margins, eyelid crusting, eyelash dandruff,
    blocked meibomian glands, flakes at base of lashes, flakes on eyelashes, greasy eyelids, crusts on lashes,
    eyelid edges red, dandruff on lashes, scaly eyelids, flakes on lashes, edges of lids are red, lashes fell,
    lids crusty, crusty lashes, flaky lashes, lashes scurfy ]
  site: [eye]
  pathogeny: [inflammation]
  system: [eye]

eyelid-lump:
  name: Eyelid lump
  ask: Is there a lump on the eyelid?
  leak: 0.0006
  synonyms: [
    eyelid nodule, lid lump, eyelid bump, lid nodule, bump at edge of eyelid, bump near lashes, eyelid pea,
    small swelling on eyelid, localised eyelid swelling lump, ball in lid, pea in lid, ball in eyelid, knot in eyelid,
    bead in eyelid, lump in lid ]
  site: [eye]
  pathogeny: [infection, inflammation]
  system: [eye]
  groups: { feel: "Is the eyelid lump tender?" }

eyelid-lump-tender:
  name: Tender eyelid lump
  ask: Is it tender, or pointing at the lashes?
  parent: eyelid-lump
  share: 0.35
  synonyms: [
    eyelid pustule, eyelid pimple, tender red bump eyelid, painful bump eyelid, red bump on eyelid,
    pimple at root of lashes, pimple on lid, pimple at lashes, boil on eyelid, sore lump on lid, sore lump on eyelid,
    yellow head at lash line, yellow head on lid, spot at lash line, pus at lash root ]
  qualifiers: [tender, painful, pointing, base of eyelash, lid margin, yellow head]
  group: feel

eyelid-lump-painless:
  name: Painless eyelid lump
  ask: Is it firm and painless?
  parent: eyelid-lump
  share: 0.35
  qualifiers: [painless, non-tender, firm, rubbery, pea-sized, pea like]
  synonyms: [firm eyelid nodule, hard eyelid lump, hard seed in eyelid, hard pea in eyelid]
  group: feel

lacrimal-sac-swelling:
  name: Swelling at the inner corner of the eye
  ask: Is there a swelling between the eye and the nose?
  leak: 0.0002
  synonyms: [
    medial canthus swelling, lacrimal sac swelling, pus from punctum, lump inner corner eye, inner canthus swelling,
    tender medial canthus, swelling at corner of eye, swelling inner corner of eye, swelling between eye and nose,
    swelling below medial canthus, swelling nasal side of eye, reflux from punctum, pus on pressing lacrimal sac,
    swelling near tear duct, lump beside nose below eye, lump between eye and nose, red lump between eye and nose,
    painful lump between eye and nose ]
  site: [eye]
  pathogeny: [infection]
  system: [eye]

eyelid-turned-in:
  name: Eyelid turned in
  ask: Does the lid turn in so that lashes rub?
  leak: 0.0002
  synonyms: [
    lashes rubbing eye, inturned eyelid, inverted eyelid, ingrowing eyelashes, eyelid rolls inward,
    lashes touching cornea, lid rolled in, lashes brush against eye, lashes against eyeball, eyelid turned inward,
    lashes scratch eye, lashes turn inward ]
  site: [eye]
  pathogeny: [degeneration]
  system: [eye]

eyelid-turned-out:
  name: Sagging lower eyelid
  ask: Does the lower lid sag away from the eye?
  leak: 0.0002
  synonyms: [
    everted lower eyelid, eyelid turns outward, lower lid falls away, lower lid sags, lid sags away from eye,
    lower eyelid droops outward, inner surface of lid exposed, sagging lower eyelid, lower lid hanging away,
    lid hanging away, bottom lid sagging, lid sagging outwards ]
  site: [eye]
  pathogeny: [degeneration]
  system: [eye]

proptosis:
  name: Bulging eye
  ask: Does the eye bulge?
  leak: 0.0002
  synonyms: [
    proptosis, exophthalmos, protruding eyes, prominent eyes, proptotic, eye pushed forward, eye sticks out, eye bulges,
    prominence of eyes, eyes popping out ]
  site: [eye]
  pathogeny: [inflammation, neoplasm]
  system: [eye, endocrine]

lid-retraction:
  name: Lid retraction or lag
  ask: Is there lid retraction or lid lag?
  kind: examination
  leak: 0.0002
  synonyms: [
    lid lag, lid retraction, staring eyes, eyelid retraction, scleral show, looks staring, staring look,
    lids do not close in sleep ]
  site: [eye]
  pathogeny: [metabolic]
  system: [eye, endocrine]

enophthalmos:
  name: Enophthalmos
  ask: Is the injured eye set back, or the orbital rim stepped?
  kind: examination
  leak: 0.0002
  synonyms: [orbital rim step, orbital emphysema, orbital rim tenderness]
  site: [eye]
  pathogeny: [injury]
  system: [eye]

# Vision
visual-disturbance:
  name: Visual disturbance
  ask: Has your sight changed?
  leak: 0.008
  synonyms: [
    vision problems, visual changes, vision change, visual symptoms, difficulty seeing, poor vision, poor eyesight,
    visual impairment, worsening vision, deteriorating vision, failing eyesight ]
  normal: [
    vision normal, vision unaffected, vision fine, vision intact, vision ok, sees well, vision good, sees fine,
    seeing fine, sight fine ]
  site: [eye]
  pathogeny: [degeneration, vascular]
  system: [eye, neurological]
  groups:
    kind: How has the sight changed?
    side: Which eye is affected?

blurred-vision:
  name: Blurred vision
  ask: Is your vision blurred?
  parent: visual-disturbance
  share: 0.7
  group: kind
  synonyms: [
    blurry vision, blurring, blurry, hazy vision, cloudy vision, foggy vision, fuzzy vision, misty vision, out of focus,
    clouding of vision, looking through fog, frosted glass, film over eye, vision not clear, unclear vision,
    dirty window, painless blurred vision, like a dirty glass, ghost images, sees badly, fogging of vision,
    eye became dim, looking through dirty glass, like a film over eye, everything is a fog, reddish fog, sees poorly,
    vision is smeared, vision not sharp, eye foggy, eye fuzzy, eye misty, sight fuzzy, eye bleary,
    like looking through frosted glass, dirty windscreen, looking through frosted glass, looking thru fog, murky vision,
    sight murky ]
  groups: { range: "At what distance is it blurred?" }
  qualifiers: [fuzzy]

blurred-vision-near:
  name: Blurred near vision
  ask: Is it mainly close work that is blurred?
  parent: blurred-vision
  share: 0.15
  synonyms: [
    difficulty reading small print, holds book at arm's length, difficulty reading, holds phone farther away,
    holds books farther away, holds reading material away, near objects blurry, difficulty focusing on near objects,
    difficulty threading needle, difficulty seeing close, difficult to read, difficulty with fine print,
    difficulty reading menus, difficulty reading newspaper, difficulty with close work, needs reading glasses,
    puts phone far to read, holds paper far, arms not long enough, holds phone away to read, holds book away,
    holds paper at arm's length ]
  qualifiers: [near, close up, small print, reading]
  normal: [near vision normal, near vision good, reads without difficulty]
  group: range

blurred-vision-distance:
  name: Blurred distance vision
  ask: Is it mainly distant things that are blurred?
  parent: blurred-vision
  share: 0.12
  synonyms: [
    unable see whiteboard, difficulty seeing board, sits close to television, difficulty reading road signs,
    squints to see, unable see blackboard, difficulty seeing blackboard, far objects blurry, distant objects blurry,
    difficulty seeing far, squints at board, sits in front row, unable to read street signs, unable to read slides,
    narrows eyes to focus, can't read the board, can't see board, narrows eyes to see, can't read road signs,
    far things not sharp, street signs not sharp, far things blurry, better when squeezes eyes ]
  qualifiers: [distance, distant, far away, road signs]
  normal: [
    far vision good, distance vision normal, far vision normal, distance vision good, distance vision fine,
    distance fine, distance ok ]
  group: range

blurred-vision-pinhole:
  name: Blur corrected by a pinhole
  ask: Does a pinhole or lens correct it?
  kind: examination
  parent: blurred-vision
  share: 0.1
  synonyms: [improves with pinhole]
  qualifiers: [better squinting, better glasses]

changing-prescription:
  name: Frequent changes of glasses
  ask: Does your glasses prescription keep changing?
  parent: blurred-vision
  share: 0.03
  synonyms: [
    frequent prescription changes, irregular astigmatism, increasing astigmatism, myopic shift, Munson sign,
    conical cornea, changed glasses many times, frequent change of glasses, glasses no longer help,
    new glasses do not help, prescription keeps changing, rising astigmatism, needed new glasses several times,
    reads without glasses again, worsening astigmatism, changed glasses twice, new glasses did not help,
    changed glasses without benefit ]

vision-loss:
  name: Loss of vision
  ask: Has sight been lost, wholly or in part?
  parent: visual-disturbance
  share: 0.12
  group: kind
  redFlag: true
  synonyms: [
    visual loss, blindness, lost sight, went blind, unable to see, reduced vision, dim vision, vision went black, blind,
    painless vision loss, painless decreased vision, persistent vision loss, complete vision loss,
    permanent vision loss, decline of vision, lost vision completely, eye went black, eye went dark, eye went blind,
    sight going downhill ]

vision-loss-transient:
  name: Transient loss of vision
  ask: Did sight return within seconds or minutes?
  parent: vision-loss
  share: 0.15
  synonyms: [
    transient visual obscurations, transient monocular blindness, vision greys out, vision returned,
    vision goes black for seconds, vision blacks out, eye went dark for minutes, amaurosis fugax,
    momentary loss of vision ]
  qualifiers: [
    transient, temporary, lasted minutes, lasting seconds, resolved within minutes, resolved after minutes,
    then resolved, returned to normal, came back after minutes, cleared after minutes, fully recovered, then lifted,
    then cleared ]
  normal: [
    persistent vision loss, permanent vision loss, vision did not return, vision not recovered,
    vision did not come back, vision has not returned, still can't see, still blind, vision still black,
    sight has not come back, vision has not improved, sight has not returned ]

vision-loss-curtain:
  name: Curtain or shadow over vision
  ask: Is it like a curtain or shadow coming across?
  parent: vision-loss
  share: 0.05
  synonyms: [
    curtain vision, curtain coming down, shadow in vision, veil over eye, shade over eye, curtain over eye,
    shadow spreading in eye, dark shadow, black shadow, dark curtain, black curtain, curtain falling, dark shade coming,
    shadow coming from side, dark shade over eye, veil coming down, black wall in eye, shadow coming from below,
    part of view is covered, shutter came down, shutter over eye, blind came down over eye, shadow creeping up vision,
    shadow creeping up from bottom, shadow creeping across eye, shadow creeping in from side ]
  qualifiers: [curtain, shadow, veil]

vision-loss-central:
  name: Central blind spot
  ask: Is the centre of vision missing or smudged?
  parent: visual-disturbance
  share: 0.03
  group: kind
  synonyms: [
    central scotoma, central vision loss, dark spot centre vision, difficulty recognising faces, scotoma, blind spot,
    blurred central vision, blurry spot in middle of vision, spot in centre of vision, dark patch centre vision,
    smudge centre vision, blank spot in vision, cannot recognise faces, grey patch centre vision,
    reduced central vision, grey area in centre, black spot in centre of vision, dark area in middle of vision,
    words missing when reading, letters missing when reading, middle of vision hazy, centre of vision missing,
    faces blurred, dim patch in centre of vision, round patch in centre of vision, dim spot in vision,
    dark patch in vision, sees better off centre, sees better from side, grey spot in vision, hole in centre of vision,
    letters missing from words, letters missing middle, can't know faces, can't see faces, middle of picture missing,
    grey spot in centre of vision, dark smudge wherever looks, smudge in centre of vision, spot wherever looks,
    smudge in middle of vision, smudge in middle when reading, can't make out faces, blob in middle of vision ]
  qualifiers: [central, centre]
  normal: [central vision preserved, central vision intact, central vision normal, central vision spared]

visual-field-defect:
  name: Visual field loss
  ask: Is part of the field of vision missing?
  parent: visual-disturbance
  share: 0.04
  group: kind
  synonyms: [
    visual field defect, field cut, bumping into things, altitudinal defect, bumps into door frames,
    bumps into furniture, bumps into objects, part of vision missing, field defect, field loss,
    unable to see lower part, unable to see upper part, lower half of vision, upper half of vision,
    doesn't see things from sides, doesn't see cars from side, stumbles on furniture, doesn't see hands offered,
    trips over things does not see, black semicircle in vision, bottom half of sight missing,
    top half of sight missing ]
  normal: [visual fields full, visual fields normal, fields intact, fields full, fields NAD]

tunnel-vision:
  name: Loss of peripheral vision
  ask: Has side vision narrowed?
  parent: visual-field-defect
  share: 0.25
  synonyms: [
    tunnel vision, constricted visual fields, arcuate scotoma, reduced peripheral vision, loss of side vision,
    loss of peripheral vision, peripheral visual field loss, narrowing of visual field, difficulty seeing to sides,
    looking through tube, field getting narrower, trips over things at sides, loss of outer vision, arcuate field loss,
    nasal step, arcuate defect, narrowing vision, sees through a pipe, like through a tube, looking through keyhole ]
  normal: [
    peripheral vision intact, peripheral vision preserved, peripheral vision normal, side vision normal,
    peripheral vision spared, side vision fine ]

hemianopia:
  name: Homonymous hemianopia
  ask: Is the same half of the field lost in both eyes?
  parent: visual-field-defect
  share: 0.2
  synonyms: [hemianopia, hemianopsia, quadrantanopia, homonymous]

bitemporal-hemianopia:
  name: Bitemporal hemianopia
  ask: Are both outer fields lost?
  parent: visual-field-defect
  share: 0.04
  synonyms: [
    bitemporal field loss, bitemporal hemianopsia, loss of both temporal fields, not notice things at the sides,
    cannot see things at the sides, bumps into door frames both sides, misses things on both sides ]

vision-one-eye:
  name: Sight affected in one eye
  ask: Is only one eye affected?
  parent: visual-disturbance
  share: 0.2
  group: side
  synonyms: [monocular]
  qualifiers: [one eye, left eye, right eye, unilateral]

vision-both-eyes:
  name: Sight affected in both eyes
  ask: Are both eyes affected?
  parent: visual-disturbance
  share: 0.65
  group: side
  qualifiers: [both eyes, bilateral]

visual-distortion:
  name: Distorted vision
  ask: Do straight lines look wavy?
  parent: visual-disturbance
  share: 0.015
  group: kind
  redFlag: true
  synonyms: [
    metamorphopsia, straight lines wavy, lines appear bent, micropsia, abnormal Amsler grid, lines look crooked,
    door frames look bent, lines look bent, objects look distorted, tiles look bent, edges look wavy, letters distorted,
    objects look smaller, things look smaller, things look bent, things look wavy, lines in centre appear wavy,
    lines appear wavy, wavy lines on Amsler grid, lines in centre bent, distorted lines, straight lines appear curved,
    grid looks wavy, distortion on Amsler grid, frames look bent, doors look crooked, tiles look wavy,
    lines look broken, kink in straight lines, lamp post has a kink, lines have a kink, door frames look wonky,
    lines look wonky, things look wonky, lines gone squiggly, blinds look wavy ]
  qualifiers: [wavy, shapes distorted, central distortion, images distorted, warped]

colour-vision-loss:
  name: Faded colour vision
  ask: Do colours look washed out?
  parent: visual-disturbance
  share: 0.02
  group: kind
  synonyms: [
    red desaturation, dyschromatopsia, colours washed out, reduced colour vision, colours dull, impaired colour vision,
    colours faded, colours look washed out, colours look yellowish, colours less bright, colours less vivid,
    red looks pale, difficulty distinguishing colours, colour vision problem, unable to distinguish colours,
    colours appear less intense, colours look grey, loss of colour vision, altered colour perception, red appears grey,
    colours look pale, red looks faded, red looks washed out ]

night-blindness:
  name: Poor night vision
  ask: Is it hard to see in dim light?
  parent: visual-disturbance
  share: 0.03
  group: kind
  synonyms: [
    night blindness, nyctalopia, difficulty seeing at night, difficulty seeing in dim light, poor dark adaptation,
    needs brighter light, needs more light to read, poor night vision, reduced night vision, difficulty seeing in dark,
    unable to see in dark, unable to see at night, long to adapt dim room, slow to adapt to dark,
    difficulty adapting to dim light, needs more light, requires bright light to see, requires brighter light,
    needs bright light to read, difficulty adjusting to darkness, can't find seat in cinema, can't see after sunset,
    can't see in dim places, stopped driving after dark ]

visual-acuity-reduced:
  name: Reduced visual acuity
  ask: Is acuity reduced on the chart?
  kind: examination
  parent: visual-disturbance
  share: 0.35
  synonyms: [
    reduced VA, counting fingers, hand movements only, light perception only, acuity 6/60, acuity 20/200,
    failed vision screening, VA 6/18, VA 6/24, VA 6/36, VA 6/60, no perception of light, no light perception,
    perceives only light, unable to read chart, only hand motion, count fingers only, sees only shadows ]
  normal: [acuity normal, VA normal, acuity 6/6, VA 6/6, acuity 20/20, VA fine, VA ok, VA unchanged, VA 6/5]

haloes:
  name: Haloes or glare
  ask: Do you see haloes round lights, or get dazzled?
  leak: 0.001
  synonyms: [
    haloes, halos, rings around lights, glare, dazzled by headlights, difficulty driving at night,
    rainbows around lights, halos around lights, coloured rings around lights, headlights bother, lights dazzle,
    dazzled, coloured circles around lights, circles around lamps, starbursts around lights, streaks from headlights,
    bothered by oncoming lights, rainbows round lights, rings round lights, haloes round lights ]
  site: [eye]
  pathogeny: [degeneration]
  system: [eye]

floaters:
  name: Floaters
  ask: Do you see new floaters?
  leak: 0.0015
  synonyms: [
    cobwebs vision, black spots vision, specks vision, floating spots, dark dots vision, black dots in eye,
    black spots in eye, dark spots floating, floating dots, floating specks, flies in vision, seeing black dots,
    cobweb in eye, floating threads, moving spots vision, hair drifting in eye, drifting around in eye, spots drifting,
    new specks in eye, specks in eye, dots in vision, strings in vision, dark strands in eye, saw dark strands,
    dark streaks in vision, floating spots in vision, sees black spots, dark spots in vision, spots floating in vision,
    sees spots drifting, dots like flies, black dots like flies, dark threads moving, sees mosquitoes, sees flies,
    black threads in eye, hair swimming in front of eye, ring in front of eye, black ink in eye,
    ink spreading inside eye, spots swimming in front of eye, smoke inside eye, soot like specks, black bits in vision,
    bits floating in eye, cobweb drifting in eye, cobweb drifting about, tadpoles in vision, black specks in eye,
    black bits in eye, swatting at flies ]
  site: [eye]
  pathogeny: [degeneration]
  system: [eye]

floaters-shower:
  name: Shower of floaters
  ask: Is there a sudden shower of them, or a red haze?
  parent: floaters
  share: 0.1
  redFlag: true
  synonyms: [
    red haze vision, red tint vision, shower of black dots, shower of dots, reddish haze, red hue to vision,
    many black dots like flies, sees many black dots, rain of black dots, like soot in eye, loads of new black bits,
    loads of floaters, lots of new floaters, shower of black specks, black swirls in eye, like ink in water ]
  qualifiers: [shower, many, swarm, numerous, soot]

flashes:
  name: Flashes of light
  ask: Do you see flashes of light?
  leak: 0.001
  synonyms: [
    photopsia, flashing lights, lightning streaks, flashes vision, flickering lights, flashes, sparks in vision,
    flashes in eye, flashing spots, arcs of light, sparks of light, flickers of light, lightning in eye,
    lightning flashes, saw lightning, sparks in eye, sees sparks, lightning in corner of eye, sparks at side in dark,
    flicker at side of vision, flicker at the side in the dark, spots before eyes ]
  site: [eye]
  pathogeny: [degeneration]
  system: [eye, neurological]

# The fundus
fundus-abnormal:
  name: Abnormal fundus
  ask: Is the fundus abnormal?
  kind: examination
  leak: 0.002
  synonyms: [abnormal fundoscopy, retinal changes]
  normal: [fundi normal, fundoscopy normal, funduscopy normal, discs sharp, fundus normal, fundoscopy unremarkable]
  site: [eye]
  pathogeny: [vascular, degeneration]
  system: [eye, neurological]
  groups:
    shows: What does the fundus show?

papilloedema:
  name: Swollen optic disc
  ask: Is the optic disc swollen?
  parent: fundus-abnormal
  share: 0.03
  group: shows
  redFlag: true
  synonyms: [
    papilloedema, papilledema, disc oedema, blurred disc margins, optic nerve swelling, swollen disc,
    optic disk swelling, optic disk oedema, blurred disk margins, discs blurred ]

optic-disc-pale:
  name: Pale optic disc
  ask: Is the disc pale?
  parent: fundus-abnormal
  share: 0.03
  group: shows
  synonyms: [optic atrophy, disc pallor, pale optic disk, pallor of optic disk, waxy disc]

optic-disc-cupped:
  name: Cupped optic disc
  ask: Is the disc cupped?
  parent: fundus-abnormal
  share: 0.08
  group: shows
  synonyms: [
    cupping, increased cup-to-disc ratio, enlarged optic cup, neuroretinal rim thinning, cup-to-disc ratio,
    cup disc ratio, cupped discs, cup-to-disk ratio, optic disk cupping, excavated optic disc, enlarged cup ]

retinal-haemorrhages:
  name: Retinal haemorrhages or exudates
  ask: Are there retinal haemorrhages, exudates or cotton-wool spots?
  parent: fundus-abnormal
  share: 0.2
  group: shows
  synonyms: [
    retinal haemorrhages, flame haemorrhages, cotton wool spots, hard exudates, AV nicking, arteriovenous nipping,
    subhyaloid haemorrhage, silver wiring, haemorrhages in all four quadrants, fundoscopy haemorrhages,
    fundus haemorrhages ]

retinal-microaneurysms:
  name: Microaneurysms or new retinal vessels
  ask: Are there microaneurysms or new vessels?
  parent: fundus-abnormal
  share: 0.06
  group: shows
  synonyms: [
    microaneurysms, dot and blot haemorrhages, retinal neovascularisation, new vessels disc, neovascularisation of disc,
    blot haemorrhages, venous beading ]

retinal-veins-engorged:
  name: Engorged retinal veins
  ask: Are the retinal veins dilated and tortuous?
  parent: fundus-abnormal
  share: 0.02
  group: shows
  synonyms: [
    tortuous retinal veins, blood and thunder, stormy sunset, dilated tortuous veins fundus, dilated retinal veins,
    engorged retinal veins, fundoscopy tortuous veins ]

cherry-red-spot:
  name: Pale retina with a cherry-red spot
  ask: Is the retina pale with a red fovea?
  parent: fundus-abnormal
  share: 0.005
  group: shows
  synonyms: [
    cherry-red spot, pale retina, retinal whitening, box-carring, Hollenhorst plaque, pale white retina, white retina,
    red spot at macula, red area within macula, red fovea, retinal pallor, cholesterol embolus retina, opaque retina ]

drusen:
  name: Drusen
  ask: Are there drusen or atrophy at the macula?
  parent: fundus-abnormal
  share: 0.15
  group: shows
  synonyms: [
    yellow deposits macula, geographic atrophy, macular pigment changes, yellow spots in macula,
    yellowish deposits retina, subretinal deposits ]

macular-fluid:
  name: Fluid or blood at the macula
  ask: Is there fluid or blood at the macula?
  parent: fundus-abnormal
  share: 0.04
  group: shows
  synonyms: [
    subretinal fluid, macular oedema, subretinal haemorrhage, choroidal neovascularisation, macular haemorrhage,
    grey-green macula, greyish-green subretinal, macular exudates ]

retina-detached:
  name: Raised grey retina or retinal tear
  ask: Is the retina raised, grey or torn?
  parent: fundus-abnormal
  share: 0.01
  group: shows
  synonyms: [
    billowing retina, retinal tear, tobacco dust, Shafer sign, elevated retina, wrinkled retina, grey retina,
    retinal folds, retina ballooning, undulating retina, retinal break, detached retina on ultrasound ]

retinal-pigment-spicules:
  name: Bone-spicule retinal pigment
  ask: Is there bone-spicule pigment?
  parent: fundus-abnormal
  share: 0.005
  group: shows
  synonyms: [bone spicule, peripheral retinal pigmentation]

retinal-mass:
  name: Mass in the fundus
  ask: Is there a mass in the fundus?
  parent: fundus-abnormal
  share: 0.005
  group: shows
  synonyms: [retinal mass, choroidal mass, intraocular mass, pigmented choroidal lesion]

retinal-infiltrate:
  name: White retinal infiltrates
  ask: Are there fluffy white retinal patches or vitreous haze?
  parent: fundus-abnormal
  share: 0.008
  group: shows
  synonyms: [vitritis, fluffy retinal lesions, pizza pie retina, headlight in fog, chorioretinal scar, vitreous cells]

colours-confused-lifelong:
  name: Confuses red and green
  ask: Have red and green always been hard to tell apart?
  parent: colour-vision-loss
  share: 0.05
  synonyms: [
    confuses red and green, mixes up colours, confuses colours, difficulty distinguishing red and green,
    unable to tell red from green, failed Ishihara, unable to distinguish red and green, wrong colours ]

tarsal-scarring:
  name: Scarring under the upper eyelid
  ask: Are there white scars on the inside of the upper eyelid?
  kind: examination
  leak: 0.00005
  synonyms: [conjunctival scarring, tarsal scarring, Arlt line, Herbert pits, corneal pannus, scarring inside eyelid]
  site: [eye]
  pathogeny: [infection, inflammation]
  system: [eye]

pupil-tonic:
  name: Pupil that is slow to light but narrows for near
  ask: Does the pupil react poorly to light but narrow slowly for near?
  parent: pupil-abnormal
  share: 0.02
  synonyms: [tonic pupil, pupil constricts slowly to accommodation, constricts with dilute pilocarpine]

eye-pain-on-waking:
  name: Sharp eye pain on first opening the eyes
  ask: Does the pain strike on first opening the eyes?
  parent: eye-pain
  share: 0.06
  qualifiers: [on waking, first opens eyes, opening eyes in morning]
