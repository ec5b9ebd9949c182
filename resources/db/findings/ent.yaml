ear-pain:
  name: Ear pain
  ask: Do you have earache?
  leak: 0.005
  synonyms: [
    earache, otalgia, pulling at ear, tugging ear, rubbing ear, grabbing ear, batting at ear, touching ear repeatedly,
    ear throbbing, pain going to ear, pain radiates ear, referred otalgia, tugging lug, pulling lug, sore lug,
    lughole hurts, ear v sore ]
  site: [ear]
  pathogeny: [infection, inflammation]
  system: [ent]

ear-pain-severe:
  name: Severe ear pain
  ask: Is the earache severe?
  parent: ear-pain
  share: 0.15
  qualifiers: [severe, excruciating, intense, keeps awake, out of proportion, boring, worst at night, prevents sleep]

ear-pain-tragal:
  name: Pain on moving the ear
  ask: Does pressing the tragus or pulling the ear hurt?
  kind: examination
  parent: ear-pain
  share: 0.08
  synonyms: [
    tragal tenderness, tender tragus, pain moving pinna, pinna traction pain, tender pinna, ear tender to touch,
    pain on auricle manipulation, pain pulling earlobe, pain touching ear, pain pressing tragus, pain wiggling ear,
    tragus pain, pain pulling pinna, pain pulling auricle, pain pulling ear, ear kills when touched,
    ear hurts when touched ]
  qualifiers: [
    pulls earlobe, pulling pinna, worse pulling, lying on ear, tugging earlobe, outer ear is pulled, can't lie on it,
    sore to lie on ]

ear-pain-pressure-change:
  name: Ear pain with flying or diving
  ask: Did it start while flying or diving?
  parent: ear-pain
  share: 0.02
  qualifiers: [flight, flying, diving, descent, scuba, plane, landing, airplane, takeoff]

ear-discharge:
  name: Ear discharge
  ask: Is anything coming out of the ear?
  leak: 0.001
  synonyms: [
    otorrhoea, runny ear, pus from ear, ear drainage, ear leaking, fluid from ear, weeping ear, discharging ear,
    fluid draining ear, ear oozing, liquid from ear, ear secretion, wet ear, ear d/c, gunk from ear, pus draining ear,
    ear wets pillow, ear leaks, ear stains pillow, ear has been draining, ear is draining, sticky fluid from ear,
    ear runs, mucky ear, gunky ear, smelly wet ear, muck from ear, gunge from ear, gunk on pillow from ear ]
  site: [ear]
  pathogeny: [infection]
  system: [ent]
  qualifiers: [gunk on pillow]

ear-discharge-foul:
  name: Foul ear discharge
  ask: Does the discharge smell foul?
  parent: ear-discharge
  share: 0.15
  synonyms: [
    smelly ear, foul-smelling drainage ear, offensive otorrhoea, stinking gunge from ear, stinking ear,
    smelly gunk from ear ]
  qualifiers: [foul, smelly, offensive, malodorous, foul-smelling, pungent, stinky, stinks, bad-smelling]

ear-discharge-bloody:
  name: Bleeding from the ear
  ask: Is there blood from the ear?
  parent: ear-discharge
  share: 0.08
  synonyms: [blood from ear, otorrhagia, blood came out ear, blood in ear canal]
  qualifiers: [bloody, blood-stained]

ear-itch:
  name: Itchy ear
  ask: Does the ear itch?
  leak: 0.004
  synonyms: [ear pruritus, itching ear canal, ear irritation]
  site: [ear]
  system: [ent]

ear-fullness:
  name: Blocked ear
  ask: Does the ear feel blocked or full?
  leak: 0.006
  synonyms: [
    aural fullness, ear fullness, ear pressure, plugged ear, clogged ear, ear feels full, ear congestion, stuffy ear,
    ear stuffed, ear stopped up, water in ear, ear blockage, cotton wool in ear, ear feels underwater,
    ear became closed, ear is closed, ear feels closed, ear feels stuffed, ears feel like in airplane, ear bunged up,
    ears won't pop, ear won't clear, like being underwater, ears feel underwater ]
  site: [ear]
  system: [ent]
  qualifiers: [bunged up]

ear-popping:
  name: Popping in the ear
  ask: Does the ear pop or crackle?
  leak: 0.003
  synonyms: [
    ears popping, ear crackling, ear clicking, can't pop ears, own voice echoes, autophony, ears crackle swallows,
    ears crackling, both ears crackling, hears own voice loudly, own voice sounds loud, ears crackle,
    crackle when swallows, ears open with yawning ]
  site: [ear]
  system: [ent]

hearing-loss:
  name: Hearing loss
  ask: Is your hearing reduced?
  leak: 0.012
  synonyms: [
    deafness, deaf, hard of hearing, reduced hearing, difficulty hearing, muffled hearing, can't hear,
    hearing impairment, poor hearing, turns TV up, television volume loud, hypoacusis, sounds muffled,
    worsening hearing, hearing dips, hearing drops, hearing declined, hearing deteriorated, dull hearing,
    not hearing well, hearing down, turns up volume, doesn't respond when called, hearing fades, muffled ear, mishears,
    TV too loud, hard to hear, hears less, unable to hear whispered, fails whisper test,
    unable to repeat whispered words, unable to use telephone ear, hearing worse, diminished hearing, hearing deficit,
    hearing gone, going deaf, raises TV volume, increases TV volume, sits near TV, holds phone on other ear,
    uses other ear for phone, can't understand words on telephone, can't follow the talk, hearing is dull,
    raises radio volume, hears poorly, hears badly, misses words, failed hearing check, failed school hearing test,
    ignores when called, ignores if behind, can't hear door bell, telly up loud, TV up loud, says what all the time,
    deaf as a post ]
  normal: [hearing normal, hearing intact, hearing ok, hearing fine, hearing unaffected]
  site: [ear]
  system: [ent]
  groups:
    side: Is one ear affected or both?
    type: What do the tuning-fork tests or audiogram show?

hearing-loss-unilateral:
  name: Hearing loss in one ear
  ask: Is it in one ear?
  parent: hearing-loss
  share: 0.35
  group: side
  synonyms: [
    unilateral hearing loss, asymmetric hearing loss, unilateral deafness, deaf in one ear, one ear went deaf,
    ear gone dead, can't hear phone on one side, swapped phone to other ear ]
  qualifiers: [
    one ear, left ear, right ear, unilateral, left-sided, right-sided, asymmetric, that ear, that side, same ear,
    affected ear, one side, R ear, L ear, this side, this ear, other ear ]

hearing-loss-bilateral:
  name: Hearing loss in both ears
  ask: Is it in both ears?
  parent: hearing-loss
  share: 0.55
  group: side
  synonyms: [bilateral hearing loss]
  qualifiers: [both ears, bilateral, symmetrical]

hearing-loss-profound:
  name: Total or near-total hearing loss
  ask: Can you hear almost nothing with that ear?
  parent: hearing-loss
  share: 0.04
  synonyms: [
    ear is dead, ear went dead, profound hearing loss, completely deaf, totally deaf, total hearing loss,
    complete hearing loss, stone deaf, lost hearing completely ]
  qualifiers: [profound, complete, total]

hearing-loss-fluctuating:
  name: Fluctuating hearing loss
  ask: Does the hearing come and go?
  parent: hearing-loss
  share: 0.07
  synonyms: [low-frequency hearing loss, intermittent hearing loss, hearing intermittent]
  qualifiers: [
    fluctuating, fluctuates, recovers, dips, varies, intermittent, worse during attacks, returns between attacks ]

hearing-loss-in-noise:
  name: Difficulty hearing in noise
  ask: Is it hardest to follow speech against background noise?
  parent: hearing-loss
  share: 0.3
  synonyms: [
    difficulty following conversations, people mumble, asks people to repeat, high-frequency hearing loss,
    asking to repeat, misses high-pitched sounds, difficulty understanding speech noise, difficulty making out speech,
    difficulty understanding conversation, difficulty hearing in crowds, difficulty understanding speech crowds,
    hard to follow talk, hard to follow conversation, difficulty understanding speech in both ears,
    misses words in restaurants, can't follow talk in crowd, difficulty hearing at parties, can't follow in the pub,
    can't hear in restaurants, everyone mumbles, cant follow chat in pub ]
  qualifiers: [
    background noise, noisy, crowded, restaurants, gatherings, parties, high-pitched voices, high frequencies,
    in groups, women's voices ]

hearing-loss-conductive:
  name: Conductive hearing loss
  ask: Is bone conduction better than air conduction?
  kind: examination
  parent: hearing-loss
  share: 0.25
  group: type
  synonyms: [
    Rinne negative, air-bone gap, Weber to affected ear, abnormal Rinne, conductive deafness, conductive hearing loss ]
  qualifiers: [conductive]
  normal: [Rinne positive]

hearing-loss-sensorineural:
  name: Sensorineural hearing loss
  ask: Is the loss sensorineural?
  kind: examination
  parent: hearing-loss
  share: 0.45
  group: type
  synonyms: [
    SNHL, sensorineural deafness, Weber to unaffected ear, nerve deafness, sensorineural hearing loss,
    Weber lateralises to unaffected, Weber lateralises to contralateral, Weber lateralises to opposite,
    Weber to good ear, Weber away from deaf ear ]
  qualifiers: [sensorineural, Weber away, Weber to good ear, Weber to opposite]

hearing-better-in-noise:
  name: Hearing better in noisy places
  ask: Do you follow speech better in noisy places?
  parent: hearing-loss
  share: 0.01
  synonyms: [paracusis, hears better in noisy, hears better background noise]

tinnitus:
  name: Tinnitus
  ask: Do you hear ringing or buzzing?
  leak: 0.01
  synonyms: [
    ringing in ears, buzzing in ears, hissing in ears, roaring in ear, noise in ears, humming in ears, whistling in ear,
    buzzing sound, ringing sound, hissing sound, roaring sound, high-pitched tone ear, humming sound, ringing noise,
    buzzing noise, whine in ears, high-pitched whine, sound in ears, static in ears, crickets in ears, tone in ears,
    constant ringing, loud ringing, high-pitched ringing, ringing, noise in ear, humming in ear, mild buzzing,
    whistle in ears, ear hissing, ear roars, ear humming, hissing in ear ]
  site: [ear]
  system: [ent]
  qualifiers: [hissing, whistling]

tinnitus-unilateral:
  name: Tinnitus in one ear
  ask: Is the noise in one ear?
  parent: tinnitus
  share: 0.3
  synonyms: [unilateral tinnitus]
  qualifiers: [
    one ear, left ear, right ear, left-sided, right-sided, that ear, same ear, affected ear, that side, one side,
    unilateral ]

tinnitus-pulsatile:
  name: Pulsatile tinnitus
  ask: Does the noise keep time with the pulse?
  parent: tinnitus
  share: 0.04
  synonyms: [
    whooshing in ear, hears heartbeat in ear, pulse-synchronous tinnitus, hears heart beat in ears,
    hears own pulse in ears ]
  qualifiers: [pulsatile, whooshing, pulsing]

hyperacusis:
  name: Hyperacusis
  ask: Do ordinary sounds seem uncomfortably loud?
  leak: 0.002
  synonyms: [
    sounds too loud, loudness recruitment, everyday sounds painfully loud, ordinary sounds seem loud,
    noises seem abnormally loud, hyperacusis ]
  site: [ear]
  system: [ent]

eardrum-abnormal:
  name: Abnormal eardrum
  ask: Does the eardrum look abnormal?
  kind: examination
  leak: 0.004
  synonyms: [abnormal tympanic membrane, abnormal TM]
  normal: [
    normal eardrums, TMs normal, tympanic membranes normal, otoscopy normal, ears normal, ears NAD, ENT NAD,
    ENT examination normal, ears clear, ear examination normal, clear tympanic membranes, tympanic membranes intact,
    pearly grey tympanic membrane, translucent tympanic membrane, otoscopic examination normal ]
  site: [ear]
  system: [ent]
  groups:
    look: How does the eardrum look?

eardrum-red:
  name: Red eardrum
  ask: Is the eardrum red?
  parent: eardrum-abnormal
  share: 0.3
  group: look
  synonyms: [
    red TM, red tympanic membrane, inflamed eardrum, injected TM, red drum, injected tympanic membrane,
    inflamed tympanic membrane, red TMs, bullae on tympanic membrane, hyperaemic tympanic membrane ]
  pathogeny: [infection]

eardrum-bulging:
  name: Bulging eardrum
  ask: Is the eardrum bulging?
  parent: eardrum-abnormal
  share: 0.06
  group: look
  synonyms: [bulging TM, bulging tympanic membrane, bulging drum]
  qualifiers: [bulging]
  pathogeny: [infection]

eardrum-dull:
  name: Dull or retracted eardrum
  ask: Is the eardrum dull or retracted, or is there fluid behind it?
  parent: eardrum-abnormal
  share: 0.3
  group: look
  synonyms: [
    dull TM, retracted TM, dull tympanic membrane, retracted tympanic membrane, retracted eardrum, dull eardrum,
    fluid behind eardrum, middle ear fluid, flat tympanogram, loss of light reflex, immobile tympanic membrane,
    bubbles behind drum, retracted TMs, dull TMs, retracted drum, dull drum, air-fluid level tympanic membrane,
    middle ear effusion, decreased mobility tympanic membrane, opaque tympanic membrane, amber tympanic membrane,
    reduced mobility pneumatic otoscopy, type B tympanogram, TM sucked in, drum sucked in ]

eardrum-perforated:
  name: Hole in the eardrum
  ask: Is there a perforation?
  parent: eardrum-abnormal
  share: 0.06
  group: look
  synonyms: [perforated TM, TM perforation, perforation of tympanic membrane, central perforation, hole in drum]
  qualifiers: [perforation, perforated]

eardrum-attic-crust:
  name: Attic crust or white mass at the eardrum
  ask: Is there a crust, pocket or pearly mass at the top of the drum?
  parent: eardrum-abnormal
  share: 0.01
  group: look
  synonyms: [
    attic crust, retraction pocket, pearly mass behind tympanic membrane, keratin debris attic,
    white mass behind eardrum, attic perforation, pearly white mass middle ear, keratin debris middle ear,
    white plaque tympanic membrane, white debris middle ear, crust at top of drum, crust top of TM ]

ear-canal-inflamed:
  name: Inflamed ear canal
  ask: Is the ear canal red, swollen or full of debris?
  kind: examination
  leak: 0.001
  synonyms: [
    swollen ear canal, red ear canal, oedematous canal, debris in canal, red external auditory canal,
    swollen external auditory canal, narrowed ear canal, inflamed canal, canal swollen, canal red, canal oedema,
    ear opening swollen, ear opening red, oedematous external auditory canal, erythema of external canal,
    macerated ear canal, black spores in canal, purulent debris in ear canal, ear canal narrow, canal full of gunk,
    canal narrow full of gunk, canal mucky, canal soggy ]
  normal: [otoscopy normal, ears normal, ears NAD, ENT NAD, canals clear, ear examination normal]
  site: [ear]
  pathogeny: [infection, inflammation]
  system: [ent]

ear-canal-granulation:
  name: Granulation tissue in the ear canal
  ask: Is there granulation tissue in the canal?
  parent: ear-canal-inflamed
  share: 0.01
  synonyms: [
    aural polyp, exposed bone in canal, granulation in canal, granulation tissue ear,
    granulation tissue external auditory canal, granulation at bony cartilaginous junction, granulation floor of canal ]
  qualifiers: [granulation]

ear-wax-visible:
  name: Wax blocking the ear canal
  ask: Is the canal blocked with wax?
  kind: examination
  leak: 0.01
  synonyms: [
    cerumen, wax in ear, wax in canal, occluding wax, hard wax, ear canal occluded, canal occluded, canal full of wax,
    canal plugged, chock full of wax, full of wax, wants syringing, wants ears syringed ]
  normal: [otoscopy normal, ears normal, canals clear]
  site: [ear]
  pathogeny: [mechanical]
  system: [ent]

ear-object:
  name: Object in the ear
  ask: Is there an object in the ear?
  leak: 0.0001
  synonyms: [bead in ear, something stuck in ear, insect in ear, put something in ear]
  site: [ear]
  pathogeny: [mechanical]
  system: [ent]

ear-trauma:
  name: Blow or poke to the ear
  ask: Was the ear hit, poked or exposed to a blast?
  leak: 0.002
  synonyms: [
    slapped on ear, cotton bud, cotton swab in ear, Q-tip, ear injury, ear trauma, hit on ear, cleans ears with swabs,
    poked ear, blow to ear, cotton swabs, hair pin in ear, cleaning ear with, matchstick in ear, stuck object in ear,
    slapped on side of head, slap over ear, ball hit ear, cotton sticks, hairpin in ear, key in ear, explosion near ear,
    air comes out of ear, match stick in ear, pokes ears hair grip, hair grip in ear ]
  site: [ear]
  pathogeny: [injury]
  system: [ent]

mastoid-tenderness:
  name: Tender swelling behind the ear
  ask: Is it tender, red or swollen behind the ear?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    mastoid tenderness, mastoid swelling, postauricular swelling, postauricular erythema, protruding ear,
    ear pushed forward, swelling behind ear, tender behind ear, protruding pinna, displaced auricle, ear sticks out,
    redness behind ear, pain behind ear bone, boggy behind ear, ear pushed outward, mastoid redness, mastoid pain,
    pinna pushed forward, ear stands out, retroauricular swelling, postauricular tenderness, auricle displaced forward,
    outward displacement of ear, loss of postauricular crease, bone behind ear hurts, touches bone behind,
    swelling at back of ear, boggy swelling behind ear, red swelling behind ear, red swelling at back of ear,
    boggy over mastoid ]
  site: [ear]
  pathogeny: [infection]
  system: [ent]
  normal: [nad behind ear]

pinna-swollen:
  name: Red or swollen pinna
  ask: Is the outer ear red or swollen?
  kind: examination
  leak: 0.0003
  synonyms: [
    swollen pinna, red pinna, swollen auricle, swollen outer ear, auricular chondritis, red auricle,
    ear cartilage swollen, swollen ear, red ear, ear red and swollen ]
  site: [ear]
  pathogeny: [inflammation]
  system: [ent]

ear-vesicles:
  name: Blisters in or on the ear
  ask: Are there blisters in or on the ear?
  kind: examination
  leak: 0.0001
  synonyms: [
    vesicles in ear, vesicles on pinna, vesicles external auditory canal, vesicles on auricle, blisters ear canal,
    blistering rash ear, painful rash on ear, water pimples in ear, pimples in ear with water, bubbles in ear,
    blisters inside ear ]
  site: [ear]
  pathogeny: [infection]
  system: [ent]

runny-nose:
  name: Runny nose
  ask: Is your nose running?
  leak: 0.02
  synonyms: [
    rhinorrhoea, nasal discharge, coryza, coryzal, snotty, sniffles, dripping nose, streaming nose, cold symptoms,
    snuffly, nasal drainage, URTI symptoms, nose running, mucus from nose, nasal secretions, snot, drippy nose,
    full of cold, stinking cold, nose like a tap, streaming cold ]
  site: [nose]
  pathogeny: [infection, allergy]
  system: [ent, respiratory]
  groups:
    kind: What is the nasal discharge like?

runny-nose-watery:
  name: Watery nasal discharge
  ask: Is it clear and watery?
  parent: runny-nose
  share: 0.55
  group: kind
  synonyms: [clear rhinorrhoea, clear nasal discharge, nose runs like tap, nose dripping like tap]
  qualifiers: [clear, watery, thin, clear drainage]

runny-nose-purulent:
  name: Purulent nasal discharge
  ask: Is it thick and yellow or green?
  parent: runny-nose
  share: 0.15
  group: kind
  synonyms: [
    green snot, green nasal discharge, yellow nasal discharge, mucopurulent nasal discharge, pus from nose,
    discoloured nasal discharge, green mucus nose, yellow mucus nose, thick nasal discharge, thick nasal mucus,
    purulent rhinorrhoea, green nasal drainage, yellow nasal drainage, yellow snot, thick green mucus nose,
    yellow fluid from nostril, yellow fluid from nose, blows yellow mucus, blows green mucus, thick green catarrh,
    green catarrh, yellow catarrh, blowing out green muck ]
  qualifiers: [purulent, green, yellow, thick, green d/c]

runny-nose-unilateral:
  name: Discharge from one nostril
  ask: Is it from one nostril only?
  parent: runny-nose
  share: 0.015
  synonyms: [unilateral nasal discharge, unilateral rhinorrhoea, discharge left nostril, discharge right nostril]
  qualifiers: [one nostril, left nostril, right nostril, unilateral, only nostril, one side]

runny-nose-foul:
  name: Foul nasal discharge
  ask: Does it smell foul?
  parent: runny-nose
  share: 0.01
  group: kind
  synonyms: [bad smell from nose, cacosmia, smelly discharge nostril, foul discharge nostril, foul odour nose]
  qualifiers: [foul, offensive, smelly, foul-smelling, malodorous, stinky, stinks, bad-smelling]

runny-nose-irritants:
  name: Runny nose with irritants or temperature change
  ask: Do smells, spicy food or changes of temperature make your nose run?
  parent: runny-nose
  share: 0.04
  synonyms: [gustatory rhinorrhoea]
  qualifiers: [temperature changes, weather changes, perfumes, spicy food, strong smells, strong odours]

blocked-nose:
  name: Blocked nose
  ask: Is your nose blocked?
  leak: 0.02
  synonyms: [
    nasal congestion, nasal obstruction, stuffy nose, congested nose, nasal blockage, can't breathe through nose,
    nasal stuffiness, sinus congestion, stuffed-up nose, stuffed nose, stuffiness, plugged nose, clogged nose,
    blocked nostril, can't breathe through nostril, difficulty breathing through nose, nose stopped up, blocked sinuses,
    head congestion, upper respiratory congestion, bunged up nose, bunged up with cold, difficulty breathing from nose,
    can't breathe from nose, air does not pass nose, nose is closed, can't breathe through nostrils, stuffed-up head,
    stuffy head, nose bunged up, permanently bunged up, always bunged up, thick with cold ]
  site: [nose]
  system: [ent]

blocked-nose-unilateral:
  name: One blocked nostril
  ask: Is it always the same side?
  parent: blocked-nose
  share: 0.05
  synonyms: [
    unilateral nasal obstruction, unable to breathe from left side of nose, unable to breathe from right side of nose,
    one side of nose blocked, air does not pass left nostril, air does not pass right nostril, one nostril is closed ]
  qualifiers: [one side, left nostril, right nostril, unilateral, left-sided, right-sided, one nostril]

sneezing:
  name: Sneezing
  ask: Are you sneezing a lot?
  leak: 0.012
  synonyms: [sneezes, sneezy, sneezing fits]
  site: [nose]
  pathogeny: [allergy, infection]
  system: [ent]

itchy-nose:
  name: Itchy nose or palate
  ask: Does your nose or palate itch?
  leak: 0.003
  synonyms: [
    itchy nose, nasal itching, nasal pruritus, itchy palate, itchy throat, allergic salute, nasal crease,
    itchy roof of mouth, rubbing nose, tickly nose ]
  site: [nose]
  pathogeny: [allergy]
  system: [ent]

seasonal-symptoms:
  name: Symptoms with pollen or animals or dust
  ask: Do the symptoms come with the pollen season, animals or dust?
  leak: 0.003
  synonyms: [
    every spring, every summer, pollen season, worse with pollen, seasonal symptoms, worse around cats, worse with dust,
    cut grass, worse in spring, worse around pets, every fall, every autumn, springtime, same time every year,
    worse outdoors, mowing grass, antihistamines help, better with antihistamines, high pollen, around cats,
    worse in summer outdoors, every June, every May, each spring, each summer, during spring, spring season ]
  site: [nose, eye, lungs]
  pathogeny: [allergy]
  system: [ent, respiratory]

postnasal-drip:
  name: Postnasal drip
  ask: Does mucus drip down the back of your throat?
  leak: 0.008
  synonyms: [
    post-nasal drip, catarrh, mucus down throat, postnasal drainage, cobblestoning pharynx, mucus dripping throat,
    drip back of throat, drainage back of throat, mucus back of throat, phlegm in throat, drainage down throat,
    mucus in throat, drip down throat, trickling down throat, running down throat, secretions dripping in throat,
    secretions in throat, dripping in throat, mucus from back of nose, secretions go down throat,
    trickling behind the nose, trickling down the throat ]
  site: [nose, throat]
  system: [ent]

double-sickening:
  name: Worse again after a cold began to ease
  ask: Did the cold start to improve and then get worse?
  leak: 0.002
  synonyms: [
    double sickening, double worsening, initially improved then worsened, improved then worse,
    worse again after improving, fever has returned, fever returned after improving ]
  site: [nose]
  pathogeny: [infection]
  system: [ent]

nosebleed:
  name: Nosebleed
  ask: Have you had nosebleeds?
  leak: 0.003
  synonyms: [
    epistaxis, nose bleed, bleeding from nose, bloody nose, blood-stained nasal discharge, bloody nasal discharge,
    bleeding nostril, blood from nostril, blood blowing nose, bloody mucus nose, blood dripped from nostril,
    bloody snot, blood in snot, blood when blows nose ]
  site: [nose]
  pathogeny: [vascular]
  system: [ent, blood]

nosebleed-recurrent:
  name: Recurrent nosebleeds
  ask: Do they keep coming back?
  parent: nosebleed
  share: 0.4
  synonyms: [recurrent epistaxis, frequent nosebleeds]
  qualifiers: [recurrent, frequent, repeated]

nasal-crusting:
  name: Nasal crusting
  ask: Is the inside of the nose crusted or sore?
  leak: 0.002
  synonyms: [
    crusts in nose, scabs in nose, sore nostril, nasal ulcers, crusting Little's area, picks nose, dryness inside nose,
    dry nasal mucosa, crusted nostrils ]
  site: [nose]
  system: [ent]

nose-pain:
  name: Painful or swollen nose
  ask: Is the nose painful or swollen?
  leak: 0.0006
  synonyms: [nose pain, nasal pain, swollen nose, tender nose, nasal swelling, nasal tenderness]
  site: [nose]
  system: [ent]

nose-injury:
  name: Blow to the nose
  ask: Was the nose hit?
  leak: 0.0004
  synonyms: [
    nasal trauma, nose injury, punched in nose, nasal injury, broke nose, broken nose, hit nose, hit in the nose,
    elbow to nose, knee to nose, headbutted nose, ball to nose, whack on nose ]
  site: [nose]
  pathogeny: [injury]
  system: [ent]

nose-deviated:
  name: Crooked nose or septum
  ask: Is the nose or its septum bent?
  kind: examination
  leak: 0.004
  synonyms: [crooked nose, nasal deformity, bent nose, septum deviated, septal spur]
  site: [nose]
  pathogeny: [mechanical]
  system: [ent]

saddle-nose:
  name: Collapsed bridge or perforated septum
  ask: Is the bridge of the nose collapsed, or the septum perforated?
  kind: examination
  leak: 0.0001
  synonyms: [
    saddle nose, saddle-nose deformity, collapsed nasal bridge, bridge of nose sunk, nose bridge collapsed,
    nasal bridge caved ]
  site: [nose]
  system: [ent]

nasal-mucosa-swollen:
  name: Swollen nasal lining
  ask: Are the turbinates swollen?
  kind: examination
  leak: 0.006
  synonyms: [
    swollen turbinates, turbinate hypertrophy, swollen nasal mucosa, red nasal mucosa, congested nasal mucosa,
    enlarged turbinates ]
  site: [nose]
  system: [ent]

nasal-mucosa-pale:
  name: Pale boggy turbinates
  ask: Is the nasal lining pale and boggy?
  parent: nasal-mucosa-swollen
  share: 0.12
  synonyms: [
    boggy turbinates, pale nasal mucosa, pale turbinates, boggy nasal mucosa, allergic shiners, dark circles under eyes,
    bluish turbinates, pale boggy mucosa, Dennie-Morgan, transverse nasal crease ]
  pathogeny: [allergy]

nasal-mass:
  name: Polyp or mass in the nose
  ask: Is there a polyp or mass in the nose?
  kind: examination
  leak: 0.001
  synonyms: [
    nasal mass, grape-like swellings in nose, polyps in nose, polypoid mass nasal cavity, nasopharyngeal mass,
    glistening masses nasal cavity, grey masses in nose, nasal polyps seen, fleshy growth in nostril,
    something moving inside nostril, grape in nostril ]
  site: [nose]
  system: [ent]

nose-object:
  name: Object in the nose
  ask: Is there an object in the nose?
  leak: 0.0001
  synonyms: [bead in nose, something up nose, stuck in nostril]
  site: [nose]
  pathogeny: [mechanical]
  system: [ent]

loss-of-smell:
  name: Loss of smell
  ask: Is your sense of smell reduced?
  leak: 0.003
  synonyms: [
    anosmia, hyposmia, can't smell, reduced sense of smell, lost sense of smell, parosmia, poor sense of smell,
    decreased smell, can't smell or taste, no sense of smell, impaired smell, altered smell, things smell wrong,
    distorted smell, poor smell, diminished smell, change in sense of smell, change in smell, did not notice gas leak,
    can't smell perfume, doesn't notice smells, no longer smells, smell is weak, smell became less ]
  site: [nose]
  system: [ent, neurological]

altered-taste:
  name: Lost or altered taste
  ask: Is your sense of taste lost or changed?
  leak: 0.003
  synonyms: [
    loss of taste, ageusia, dysgeusia, metallic taste, can't taste, altered taste, taste disturbance, reduced taste,
    food tastes bland, bitter taste tongue, food has no taste, food has no flavour, food tastes strange,
    food tastes different, food is tasteless, strange taste, food tastes like nothing, everything tastes bland,
    food tastes funny, food tastes odd, everything tastes wrong, nasty taste, horrible taste, tastes vile,
    food tastes of nothing ]
  site: [mouth]
  system: [ent]

sore-throat:
  name: Sore throat
  ask: Do you have a sore throat?
  leak: 0.012
  synonyms: [
    throat pain, scratchy throat, raw throat, pharyngeal pain, throat irritation, pharyngalgia, burning throat,
    throat feels rough, pharyngitis, ST, throat niggle, throat raw, bad throat, throat like razors,
    throat won't clear up ]
  site: [throat]
  pathogeny: [infection, inflammation]
  system: [ent]

sore-throat-severe:
  name: Severe sore throat
  ask: Is it severe?
  parent: sore-throat
  share: 0.12
  qualifiers: [severe, razor blades, intense, excruciating, worst ever, so painful, like glass]
  synonyms: [
    throat like razor blades, swallowing razor blades, throat killing, like swallowing glass, throat like broken glass ]

sore-throat-unilateral:
  name: One-sided sore throat
  ask: Is it much worse on one side?
  parent: sore-throat
  share: 0.04
  synonyms: [unilateral throat pain, throat worse L side, throat worse R side, throat worse one side]
  qualifiers: [one side, left-sided, right-sided, unilateral, left side, right side]

throat-red:
  name: Red throat
  ask: Is the throat red?
  kind: examination
  leak: 0.008
  synonyms: [
    pharyngeal erythema, red pharynx, inflamed throat, injected pharynx, injected throat, red tonsils,
    inflamed tonsils, red oropharynx, pharyngeal injection, inflamed pharynx, tonsillar erythema, angry throat ]
  normal: [
    throat normal, throat clear, throat NAD, oropharynx clear, ENT NAD, ENT examination normal, pharynx normal,
    throat looks ok, throat looks fine ]
  site: [throat]
  pathogeny: [infection, inflammation]
  system: [ent]

tonsillar-exudate:
  name: Pus on the tonsils
  ask: Is there exudate on the tonsils?
  parent: throat-red
  share: 0.07
  synonyms: [
    tonsillar exudate, exudate on tonsils, white spots on tonsils, white patches on tonsils, pharyngeal exudate,
    exudative tonsils, pustular tonsils, purulent tonsils, white patches throat, white spots throat,
    white coating tonsils, yellow spots tonsils, pus in throat, white streaks tonsils, white stuff tonsils,
    white exudate, exudative pharyngitis, tonsillar pus, exudates on pharynx, white gunk on tonsils,
    white bits on tonsils, tonsils huge white bits ]
  qualifiers: [exudate, pus, white spots]

throat-membrane:
  name: Grey membrane in the throat
  ask: Is there a grey, adherent membrane?
  parent: throat-red
  share: 0.001
  redFlag: true
  synonyms: [
    pseudomembrane, grey membrane, adherent membrane tonsils, grey coating throat, grey patch tonsils,
    grey film throat ]

tonsils-enlarged:
  name: Enlarged tonsils
  ask: Are the tonsils enlarged?
  kind: examination
  leak: 0.006
  synonyms: [
    swollen tonsils, large tonsils, big tonsils, tonsillar hypertrophy, tonsillar swelling, tonsillar enlargement,
    kissing tonsils, huge tonsils ]
  normal: [throat normal, tonsils normal, throat NAD, ENT NAD]
  site: [throat]
  system: [ent]

tonsil-asymmetric:
  name: One enlarged or ulcerated tonsil
  ask: Is one tonsil much larger, or ulcerated?
  parent: tonsils-enlarged
  share: 0.03
  synonyms: [
    asymmetric tonsils, unilateral tonsillar enlargement, tonsillar mass, tonsil ulcer, one tonsil bigger,
    L tonsil bigger, R tonsil bigger ]

peritonsillar-swelling:
  name: Swelling beside the tonsil
  ask: Is there a bulge beside the tonsil, pushing the uvula aside?
  kind: examination
  leak: 0.0001
  redFlag: true
  synonyms: [
    peritonsillar swelling, uvula deviated, uvular deviation, displaced uvula, bulging soft palate, peritonsillar bulge,
    tonsil displaced medially, uvula pushed, uvula shifted, one tonsil pushed, palate bulging,
    soft palate swollen one side ]
  normal: [uvula central, uvula midline, throat normal]
  site: [throat]
  pathogeny: [infection]
  system: [ent]

pharyngeal-bulge:
  name: Bulging back wall of the throat
  ask: Does the back wall of the throat bulge?
  kind: examination
  leak: 0.0001
  redFlag: true
  synonyms: [
    posterior pharyngeal wall bulge, posterior pharyngeal swelling, widened prevertebral space,
    retropharyngeal swelling ]
  site: [throat]
  pathogeny: [infection]
  system: [ent]

tonsil-stones-visible:
  name: White lumps in the tonsil crypts
  ask: Are there small, smelly white lumps in the tonsils?
  kind: examination
  leak: 0.001
  synonyms: [
    white lumps in tonsils, debris in tonsillar crypts, coughs up smelly white lumps, smelly white chunks,
    white chunks throat, white chunks tonsils, smelly white bits, white pellets throat, hard white lumps tonsils,
    hawks up smelly white lumps, debris in crypts ]
  site: [throat]
  system: [ent]

palatal-petechiae:
  name: Petechiae on the palate
  ask: Are there petechiae on the palate?
  kind: examination
  leak: 0.0004
  synonyms: [palatal petechiae, red spots on palate, Forchheimer spots]
  site: [mouth, throat]
  pathogeny: [infection]
  system: [ent]

hoarseness:
  name: Hoarseness
  ask: Is your voice hoarse?
  leak: 0.004
  synonyms: [
    hoarse, hoarse voice, dysphonia, lost voice, voice change, croaky voice, husky voice, raspy voice, aphonia,
    hoarse cry, gravelly voice, only whisper, rough voice, scratchy voice, voice cracks, harsh voice, voice gone,
    croaky, weak voice, voice breaking, voice deeper, deepening voice, voice is rough, voice disappears, voice is harsh,
    voice gravelly, voice gone gravelly, voice just a whisper, just a croak, voice gruff ]
  normal: [voice normal]
  site: [throat]
  system: [ent]

hoarseness-breathy:
  name: Weak breathy voice
  ask: Is the voice weak and breathy?
  parent: hoarseness
  share: 0.08
  synonyms: [
    breathy voice, bovine cough, immobile vocal cord, voice like whisper, runs out of air when talking,
    runs out of air in sentence, airy voice, can't raise voice, voice full of air ]

hoarseness-voice-use:
  name: Hoarseness with voice use
  ask: Does it follow heavy use of the voice?
  parent: hoarseness
  share: 0.15
  synonyms: [
    voice overuse, vocal strain, vocal fatigue, voice tires, hoarse after shouting, voice after shouting,
    voice rough after shouting, lost voice after shouting ]
  qualifiers: [
    shouting, singing, singer, teacher, worse talking, after performing, end of day, high notes, coach, yelling,
    cheering, lecturing, as day goes on, end of the day, better in holidays, better at weekends, gets tired ]

muffled-voice:
  name: Muffled voice
  ask: Is the voice muffled, as if speaking with a hot potato?
  kind: examination
  leak: 0.0002
  redFlag: true
  synonyms: [
    hot potato voice, plummy voice, muffled speech, thick voice, hot potato, garbled voice, voice sounds muffled,
    speaks as if mouth full, talks like food in mouth, speaks as if mouth is full, thick speech with sore throat,
    voice sounds odd, voice sounds thick, mouth full of marbles, talking with marbles in mouth ]
  site: [throat]
  system: [ent]

nasal-voice:
  name: Nasal voice
  ask: Does the voice sound nasal?
  leak: 0.001
  synonyms: [
    nasal speech, hyponasal speech, hypernasal speech, adenoidal voice, sounds nasal, talks through nose,
    speaks from nose ]
  site: [nose, throat]
  system: [ent]

globus:
  name: Feeling of a lump in the throat
  ask: Does it feel as if there is a lump in your throat?
  leak: 0.004
  synonyms: [
    lump in throat, globus sensation, something stuck in throat, foreign body sensation throat, ball in throat,
    something in throat, something caught in throat, pressure in throat, fullness in throat, feels a ball in throat,
    crumb stuck in throat, hair stuck in throat, pip stuck in throat ]
  site: [throat]
  system: [ent]

globus-eased-eating:
  name: Throat lump eased by eating
  ask: Is it worse on swallowing saliva and better on eating?
  parent: globus
  share: 0.2
  qualifiers: [better eating, between meals, swallowing saliva, better drinking]

throat-tightness:
  name: Throat tightness
  ask: Does your throat feel tight or as if it is closing?
  leak: 0.002
  synonyms: [
    tight throat, throat closing, throat swelling, choking sensation, throat constriction, airway narrowing,
    airway closing, throat narrowing ]
  site: [throat]
  system: [ent, respiratory]

throat-clearing:
  name: Throat clearing
  ask: Do you keep clearing your throat?
  leak: 0.006
  synonyms: [clears throat, tickle in throat, need to clear throat, forever clearing throat]
  site: [throat]
  system: [ent]
  qualifiers: [always clearing it]

drooling:
  name: Drooling
  ask: Is there drooling?
  leak: 0.001
  synonyms: [
    dribbling saliva, can't swallow saliva, hypersalivation, sialorrhoea, excess saliva, pooling of secretions,
    excessive salivation, spitting out saliva, saliva running from mouth, unable to handle secretions, spitting saliva,
    can't swallow spit, salivation, saliva dripping, dribbles from mouth, dribbling spit, dribbling tea,
    dribbling buckets, dribbly ]
  site: [mouth, throat]
  system: [ent]

snoring:
  name: Snoring
  ask: Do you snore loudly?
  leak: 0.04
  synonyms: [snores, snorer]
  site: [throat, nose]
  system: [ent, respiratory]

witnessed-apnoea:
  name: Pauses in breathing during sleep
  ask: Has anyone seen you stop breathing or choke in your sleep?
  parent: snoring
  share: 0.04
  synonyms: [
    witnessed apnoeas, stops breathing in sleep, stops breathing at night, gasping during sleep, choking in sleep,
    breathing pauses, stops breathing, apnoeic episodes sleep, snorts awake, holds breath in sleep,
    apnoeic spells night, prods him as stops breathing, wakes snorting, snorts himself awake, wakes with a snort ]

mouth-breathing:
  name: Mouth breathing
  ask: Does the patient breathe through the mouth?
  leak: 0.004
  synonyms: [
    mouth breather, adenoid facies, breathes through mouth, sleeps with mouth open, mouth always open,
    mouth hangs open ]
  site: [nose, mouth]
  system: [ent]

neck-lump:
  name: Neck lump
  ask: Is there a lump or swelling in the neck?
  leak: 0.002
  synonyms: [neck swelling, cervical mass, neck cyst, neck nodule, bull neck]
  site: [neck]
  system: [ent]
  groups: {
    where: "Where in the neck is the lump?", feel: "What does the neck lump feel like?",
    pain: "Is the neck lump tender?" }

neck-lump-midline:
  name: Midline neck lump
  ask: Is it in the midline?
  parent: neck-lump
  share: 0.2
  group: where
  qualifiers: [midline, front of neck, hyoid, central, above Adam apple, under the chin in middle]

neck-lump-lateral:
  name: Lateral neck lump
  ask: Is it at the side of the neck?
  parent: neck-lump
  share: 0.55
  group: where
  qualifiers: [
    lateral, side, sternocleidomastoid, sternomastoid, anterior triangle, posterior triangle, left-sided, right-sided,
    below angle of jaw ]
  synonyms: [lateral neck nodule, lateral neck mass, lateral neck cyst]

neck-lump-moves-tongue:
  name: Neck lump that rises with the tongue
  ask: Does it rise when the tongue is put out?
  kind: examination
  parent: neck-lump
  share: 0.01
  synonyms: [
    moves with tongue protrusion, goes up when puts tongue out, rises when sticks tongue out, moves with tongue ]
  qualifiers: [tongue protrusion, sticking out tongue, protrudes tongue]

neck-lump-moves-swallowing:
  name: Neck lump that rises on swallowing
  ask: Does it rise on swallowing?
  kind: examination
  parent: neck-lump
  share: 0.12
  synonyms: [moves on swallowing, moves up with swallowing, rises on swallowing]
  qualifiers: [
    moves swallowing, rises swallowing, moves deglutition, up when swallows, moves with swallow, rises deglutition,
    elevates with swallowing, moves upward swallowing ]

neck-lump-tender:
  name: Tender neck lump
  ask: Is it tender?
  parent: neck-lump
  share: 0.25
  group: pain
  qualifiers: [tender, painful, warm, inflamed]
  synonyms: [painful neck mass, painful neck lump, tender neck lump, tender neck mass]

neck-lump-hard:
  name: Hard or fixed neck lump
  ask: Is it hard or fixed?
  kind: examination
  parent: neck-lump
  share: 0.1
  group: feel
  redFlag: true
  qualifiers: [hard, fixed, craggy, immobile, stony]
  pathogeny: [neoplasm]

neck-lump-cystic:
  name: Cystic neck lump
  ask: Is it smooth and fluctuant, like a bag of fluid?
  kind: examination
  parent: neck-lump
  share: 0.03
  group: feel
  qualifiers: [cystic, fluctuant, transilluminates, compressible, fluid-filled]

neck-lump-pulsatile:
  name: Pulsatile neck lump
  ask: Does it pulsate?
  kind: examination
  parent: neck-lump
  share: 0.008
  group: feel
  qualifiers: [pulsatile, pulsating, carotid bifurcation]

neck-lump-painless:
  name: Painless neck lump
  ask: Is it painless?
  parent: neck-lump
  share: 0.55
  qualifiers: [painless, non-tender, nontender]
  group: pain

facial-pain:
  name: Facial pain
  ask: Do you have pain in the face?
  leak: 0.003
  synonyms: [face pain, cheek pain, prosopalgia, face throbs, cheek throbs]
  site: [face]
  system: [ent, neurological, dental]

facial-pain-sinus:
  name: Pain or pressure over the sinuses
  ask: Is it a pressure over the cheeks or forehead?
  parent: facial-pain
  share: 0.35
  synonyms: [
    sinus pain, sinus pressure, facial pressure, maxillary pain, facial fullness, pressure in cheeks,
    pressure around eyes, pressure in forehead and cheeks, pain over sinuses, pain under eyes, pressure under eyes,
    pressure behind cheeks, sinus headache, sinus fullness, cheekbone pain, facial heaviness, pressure around nose,
    facial congestion, pressure between eyes, heaviness under eyes, heaviness in cheeks, heaviness in face,
    pain between eyes ]
  qualifiers: [pressure, maxillary, over sinuses]

facial-pain-bending:
  name: Facial pain on bending
  ask: Is it worse on bending forward?
  parent: facial-pain
  share: 0.15
  qualifiers: [
    bending forward, leaning forward, worse bending, stooping, bending over, bends down, head down, bows, prayer,
    kneels, ties shoes ]

facial-pain-unilateral:
  name: One-sided facial pain
  ask: Is it on one side?
  parent: facial-pain
  share: 0.5
  synonyms: [unilateral facial pain]
  qualifiers: [one side, left-sided, right-sided, left cheek, right cheek, left side, right side]

facial-pain-electric:
  name: Electric-shock facial pain
  ask: Does it come as brief electric shocks or stabs?
  parent: facial-pain
  share: 0.04
  synonyms: [
    lancinating facial pain, lightning pain face, jolts of pain face, jolts in cheek, electric shocks in cheek,
    electric shocks in jaw, electric shocks face, lightning in cheek, shocks in face, stabs in cheek, jabs in face,
    zaps in face, shooting pain cheek, stabbing pain jaw seconds, electric pain gum, electric shock jaw,
    lightning pain jaw, zaps in cheek, zaps in jaw, cheek like electric, zaps cheek like electric,
    like electric cheek seconds ]
  qualifiers: [electric, shock-like, stabbing, lancinating, lasts seconds, shooting]
  system: [neurological]

facial-pain-triggered:
  name: Facial pain set off by touch
  ask: Does a light touch, shaving, brushing the teeth or wind set it off?
  parent: facial-pain
  share: 0.04
  qualifiers: [
    light touch, shaving, brushing teeth, wind, washing face, touching face, worse talking, talking, makeup, breeze,
    smiling, speaking, touching, cold breeze, cold wind, applying makeup, touching cheek, cleaning teeth,
    cold air on face ]
  system: [neurological]

sinus-tenderness:
  name: Sinus tenderness
  ask: Are the sinuses tender?
  kind: examination
  parent: facial-pain
  share: 0.25
  synonyms: [
    maxillary tenderness, tender sinuses, frontal sinus tenderness, tender cheeks, tender maxilla,
    face sensitive to touch sinus, cheeks tender to touch, tender forehead and cheeks, tender over cheekbones,
    tenderness over maxillary sinuses, sinus percussion tenderness, tender on palpation of sinuses, facial tenderness,
    cheekbones sore to press ]

facial-swelling:
  name: Facial swelling
  ask: Is the face swollen?
  leak: 0.001
  synonyms: [
    swollen face, puffy face, facial oedema, facial puffiness, face is bloated, face blown up, cheek blown up,
    face like a hamster, cheek like a hamster, hamster cheeks ]
  site: [face]
  system: [ent, general]

facial-swelling-unilateral:
  name: Swelling of one cheek or the jaw
  ask: Is it on one side, over the cheek or jaw?
  parent: facial-swelling
  share: 0.35
  synonyms: [swollen cheek, jaw swelling, unilateral facial swelling, cheek is puffed, puffy cheek]
  qualifiers: [one side, left-sided, right-sided, unilateral]

lip-tongue-swelling:
  name: Swollen lips or tongue
  ask: Are the lips or tongue swollen?
  leak: 0.0004
  redFlag: true
  synonyms: [
    lip swelling, tongue swelling, swollen uvula, lip oedema, tongue oedema, puffy lips, mouth swelling, huge lip,
    lip became big, tongue became thick, fat lip, lips blown up, lips ballooned, tongue feels fat, lips blew up,
    lip blown up, lip blown up like a balloon, lip ballooned, tongue blown up, lip like a sausage ]
  site: [mouth, face]
  pathogeny: [allergy]
  system: [ent, skin]

recurrent-sore-throats:
  name: Repeated throat infections
  ask: Have there been several throat infections a year?
  leak: 0.002
  synonyms: [
    recurrent tonsillitis, recurrent sore throat, frequent sore throats, repeated tonsillitis, episodes of tonsillitis,
    recurrent throat infections, frequent throat infections, recurrent strep throat, frequent tonsillitis ]
  site: [throat]
  pathogeny: [infection]
  system: [ent]

neck-lump-soft:
  name: Soft neck lump
  ask: Is the lump soft?
  parent: neck-lump
  share: 0.25
  qualifiers: [soft, squishy, doughy]

neck-lump-sternomastoid-edge:
  name: Lump at the front edge of the sternomastoid
  ask: Does the lump bulge from under the front edge of the sternomastoid muscle?
  parent: neck-lump-lateral
  share: 0.06
  synonyms: [
    anterior border of sternocleidomastoid, anterior border of sternomastoid, swelling anterior to sternocleidomastoid,
    mass anterior to sternocleidomastoid, cyst anterior to sternocleidomastoid, lump in front of sternocleidomastoid ]
  qualifiers: [
    in front of sternocleidomastoid, neck in front of sternocleidomastoid, anterior to sternocleidomastoid,
    in front of sternomastoid, anterior to sternomastoid, anterior to SCM ]

clear-fluid-nose-bending:
  name: Clear fluid dripping from the nose on bending
  ask: Does clear fluid drip from the nose when you bend forward?
  parent: runny-nose
  share: 0.004
  synonyms: [clear fluid drips from nose bending, nose drips leaning forward, salty fluid from nose, beta-2 transferrin]
  qualifiers: [bending forward, leaning forward, salty taste, straining]

nose-whistling:
  name: Whistling through the nose
  ask: Does the nose whistle when you breathe?
  leak: 0.0002
  synonyms: [whistling nose, nasal whistling, hole in septum, septal perforation]
  site: [nose]
  system: [ent]

septum-swollen:
  name: Soft swelling of the nasal septum
  ask: Is there a soft swelling on the septum?
  kind: examination
  leak: 0.0001
  synonyms: [swollen septum, boggy septum, fluctuant septum, bulging septum, purple swelling septum]
  site: [nose]
  system: [ent]

eardrum-red-mass:
  name: Red mass behind the eardrum
  ask: Is there a red or blue mass behind the eardrum?
  parent: eardrum-abnormal
  share: 0.002
  synonyms: [
    red mass behind eardrum, red mass behind tympanic membrane, pulsatile mass behind tympanic membrane,
    vascular mass middle ear, rising sun sign ]

sound-induced-dizziness:
  name: Dizziness from loud sounds or straining
  ask: Do loud sounds, or straining, make you dizzy?
  leak: 0.0002
  synonyms: [
    Tullio, loud sounds trigger vertigo, loud noises trigger dizziness, dizzy with loud noises, hears own eyes move,
    positive fistula test, vertigo on straining, vertigo on sneezing, vertigo triggered by loud noises,
    vertigo with loud sounds, dizziness triggered by loud sounds ]
  site: [ear]
  system: [ent]

hearing-no-response:
  name: Baby who does not react to sound
  ask: Does the baby fail to startle or turn to sounds?
  parent: hearing-loss
  share: 0.01
  synonyms: [
    failed newborn hearing screen, failed hearing screening, does not startle to noise, does not turn to sound,
    does not react to loud noises, no response to sounds ]

blue-feeding-pink-crying:
  name: Blue when feeding, pink when crying
  ask: Does the baby turn blue when feeding and pink when crying?
  leak: 5e-05
  synonyms: [
    cyanosis improves with crying, cyanosis resolves with crying, pink when crying,
    unable to pass catheter through nose, unable to pass nasogastric tube through nostril ]
  site: [nose]
  system: [ent]
