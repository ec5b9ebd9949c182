sore-mouth:
  name: Sore mouth
  ask: Is your mouth or tongue sore?
  leak: 0.002
  synonyms: [oral pain, sore tongue, glossodynia, oral soreness, mouth stings, raw mouth, tongue stings, tongue raw]
  site: [mouth]
  system: [dental]

sore-mouth-burning:
  name: Burning mouth or tongue
  ask: Is it a burning feeling?
  parent: sore-mouth
  share: 0.15
  synonyms: [burning tongue, burning in mouth, scalded tongue]
  qualifiers: [burning, scalded]

sore-mouth-spicy:
  name: Mouth sore with spicy or acid food
  ask: Do spicy or acid foods make it worse?
  parent: sore-mouth
  share: 0.3
  synonyms: [
    burning with spicy food mouth, mouth sensitive spicy, burn with orange juice, stings with spices,
    burns with spicy food mouth, sting with citrus ]
  qualifiers: [spicy, acidic, citrus, orange juice, salty food, tomatoes]

mouth-ulcers:
  name: Mouth ulcers
  ask: Do you have ulcers in the mouth?
  leak: 0.005
  synonyms: [
    oral ulcers, oral ulceration, aphthae, tongue ulcer, buccal ulcers, oral erosions, mucosal erosions, palatal ulcers,
    ulcer inside lip, ulcer inside cheek, sores inside mouth, mucositis, sores inside lips, sores inside cheeks,
    canker sores, ulcer floor of mouth, sore on side of tongue, lip ulcer, oral lesions, mouth lesions,
    lesions on tongue, painless sores in mouth, round sores inside mouth, sores on inner lips, small sores on tongue,
    sores on inner cheek, round sores with white centre, mouth sores, sores in mouth, sores on tongue, sores on gums,
    erosions of oral mucosa, buccal erosions, ulcers on palate, gingival erosions, sores on palate, stomatitis,
    gingival ulcers, painful spots inside lip, sores inside lip, sores inside cheek, painful spots in mouth,
    painful spots inside cheek, wounds in mouth, craters in mouth, craters under tongue, craters on tongue,
    craters inside lip, sore on edge of tongue, ulcer on edge of tongue ]
  normal: [mouth normal, oral mucosa normal, no mucosal involvement]
  site: [mouth]
  system: [dental]
  groups: { course: "Do the ulcers heal and return, or has one stayed?" }

mouth-ulcers-recurrent:
  name: Recurrent mouth ulcers
  ask: Do they heal and keep coming back?
  parent: mouth-ulcers
  share: 0.35
  synonyms: [recurrent oral ulcers]
  qualifiers: [
    recurrent, keep coming back, crops, recurring, every couple of months, every few months, every few weeks,
    several times a year, every month, at exams, heal by themselves ]
  group: course

mouth-ulcers-aphthous:
  name: Small round mouth ulcers
  ask: Are they small and round, with a pale base and red rim?
  kind: history
  parent: mouth-ulcers
  share: 0.45
  qualifiers: [
    shallow, red halo, yellow base, grey base, oval, white centre, yellow centre, red border, red rim, small,
    round ulcers, round shaped ]
  synonyms: [round mouth ulcers]

mouth-ulcer-persistent:
  name: Mouth ulcer that does not heal
  ask: Has one ulcer lasted more than three weeks, or is it hard?
  parent: mouth-ulcers
  share: 0.02
  redFlag: true
  synonyms: [non-healing mouth ulcer, non-healing tongue ulcer, hard ulcer on tongue, indurated tongue ulcer]
  qualifiers: [
    non-healing, not healing, indurated, rolled edges, raised edges, won't heal, hard edges, failed to heal, persistent,
    hasn't gone, enlarging, hard, bleeds, firm, won't go, not going, hard raised edges, everted edges ]
  pathogeny: [neoplasm]
  group: course

mouth-blisters:
  name: Blisters in the mouth
  ask: Are there blisters in the mouth?
  kind: examination
  leak: 0.0004
  synonyms: [
    oral vesicles, vesicles on palate, vesicles on tongue, oral bullae, vesicles in mouth, vesicles on gums,
    oral blisters ]
  site: [mouth]
  pathogeny: [infection]
  system: [dental]

mouth-white-patches:
  name: White patches in the mouth
  ask: Are there white patches in the mouth?
  kind: examination
  leak: 0.001
  synonyms: [
    white plaques mouth, white patch tongue, white plaques tongue, oral white plaques, white plaques buccal mucosa,
    white patches inside cheeks, white patch buccal mucosa, white oral lesions, white spots mouth, white spots tongue,
    white lesions tongue, white patches inner cheeks, white lines inside cheeks, white patches palate,
    white coating in mouth, creamy material on tongue, creamy patches in mouth, white material on tongue,
    cheesy material in mouth, curd on tongue, white layer inside cheeks, white bits in mouth, white bits on tongue ]
  normal: [mouth normal, oral mucosa normal]
  site: [mouth]
  system: [dental]
  groups:
    kind: What are the white patches like?

mouth-white-patches-wipe-off:
  name: White patches that wipe off
  ask: Do they wipe off, leaving a red base?
  parent: mouth-white-patches
  share: 0.4
  group: kind
  synonyms: [
    oral thrush, oral candidiasis, white bits scrape off, white bits wipe off, white stuff scrapes off,
    cottage cheese scrapes off, cottage cheese on tongue, cottage cheese in mouth ]
  qualifiers: [
    wipe off, scraped off, curd-like, creamy, cottage cheese, rub off, bleeds when brushes, comes off, brushed off ]
  pathogeny: [infection]

mouth-white-patches-fixed:
  name: White patch that does not wipe off
  ask: Is the patch fixed?
  parent: mouth-white-patches
  share: 0.2
  group: kind
  qualifiers: [
    cannot be scraped, not wipe off, cannot be wiped, adherent, not rub off, cannot be rubbed, cannot be removed,
    not come off, not scrape off ]
  synonyms: [cannot be scraped off, does not scrape off, cannot be wiped off]

mouth-white-patches-lacy:
  name: Lacy white lines in the mouth
  ask: Do they form a lacy network?
  parent: mouth-white-patches
  share: 0.08
  group: kind
  synonyms: [
    Wickham striae mouth, lacy pattern buccal mucosa, lacy white streaks, lacy white patches,
    white streaks inside cheeks, lacy white lines, web-like white mouth, lace-like white lines buccal,
    white lines on buccal mucosa, reticular white buccal, white striae buccal, lacy white mouth,
    reticulated white plaques mouth ]
  qualifiers: [lacy, reticular, lace-like, striae]

mouth-red-patch:
  name: Red patch in the mouth
  ask: Is there a red patch in the mouth?
  kind: examination
  leak: 0.0006
  synonyms: [
    erythroplakia, red patch on palate, red oral mucosa, speckled patch mouth, red under denture,
    purple lesion on palate, violaceous lesion palate, purple patch in mouth, violaceous plaque palate ]
  site: [mouth]
  system: [dental]

koplik-spots:
  name: Koplik spots
  ask: Are there tiny white grains on the lining of the cheeks?
  kind: examination
  leak: 0.0001
  synonyms: [
    white spots buccal mucosa, grains of salt inside cheeks, bluish-white spots buccal, white spots inside cheeks,
    grains of salt cheeks, bluish-white spots mouth ]
  site: [mouth]
  pathogeny: [infection]
  system: [dental]

mouth-lump:
  name: Lump in the mouth
  ask: Is there a lump in the mouth or on the lip or tongue?
  leak: 0.0006
  synonyms: [oral mass, tongue lump, lip lump, lump on palate, lump inside cheek, growth in mouth, lump under tongue]
  site: [mouth]
  system: [dental]
  groups: { feel: "What does the lump in the mouth feel like?" }

mouth-lump-cystic:
  name: Soft bluish lump in the mouth
  ask: Is it soft, bluish or translucent?
  kind: examination
  parent: mouth-lump
  share: 0.2
  qualifiers: [bluish, translucent, soft, fluid-filled, dome-shaped, fluctuant]
  group: feel
  synonyms: [bubble inside lip, bluish bubble inside lip, lip bubble pops and refills, bubble under tongue]

glossitis:
  name: Smooth red tongue
  ask: Is the tongue smooth and red?
  kind: examination
  leak: 0.0008
  synonyms: [glossitis, beefy tongue, atrophic tongue, smooth tongue, red tongue, depapillated tongue]
  site: [mouth]
  system: [dental, blood]

strawberry-tongue:
  name: Strawberry tongue
  ask: Is there a strawberry tongue?
  kind: examination
  leak: 0.0001
  synonyms: [raspberry tongue, prominent tongue papillae, tongue red bumpy, tongue like strawberry]
  site: [mouth]
  pathogeny: [infection, inflammation]
  system: [dental]

tongue-map-patches:
  name: Map-like patches on the tongue
  ask: Are there smooth patches with white rims that move about the tongue?
  kind: examination
  leak: 0.0005
  synonyms: [migrating tongue patches, map-like tongue, tongue patches change shape, red patches tongue white borders]
  site: [mouth]
  system: [dental]

tongue-coated:
  name: Coated tongue
  ask: Is the tongue furred or discoloured?
  kind: examination
  leak: 0.005
  synonyms: [furred tongue, furry tongue, white coating tongue, furry mouth]
  site: [mouth]
  system: [dental]

tongue-large:
  name: Enlarged tongue
  ask: Is the tongue enlarged?
  kind: examination
  leak: 0.0003
  synonyms: [macroglossia, large tongue, protruding tongue, big tongue, tongue sticks out]
  site: [mouth]
  system: [dental, endocrine]

mouth-corner-cracks:
  name: Cracks at the corners of the mouth
  ask: Are the corners of the mouth cracked?
  leak: 0.002
  synonyms: [
    angular stomatitis, cheilosis, fissures corners of mouth, sore corners of mouth, split corners of mouth,
    fissured oral commissures, cracks angles of mouth, corners of lips split, corners of lips cracked,
    cuts at angles of mouth, splits at sides of mouth, cracks at sides of mouth, sore at sides of mouth cracked ]
  site: [mouth]
  system: [dental, skin]

cracked-lips:
  name: Red cracked lips
  ask: Are the lips red, cracked or crusted?
  leak: 0.004
  synonyms: [
    cracked lips, fissured lips, chapped lips, crusted lips, dry lips, haemorrhagic crusting lips, lips split and red ]
  site: [mouth]
  system: [dental, skin]

dry-mouth:
  name: Dry mouth
  ask: Is your mouth dry?
  leak: 0.012
  synonyms: [
    xerostomia, lack of saliva, cotton mouth, reduced saliva, needs water to swallow food, mouth cottony, parched mouth,
    sticky mouth, dry throat, mouth like sandpaper, mouth like a desert ]
  site: [mouth]
  system: [dental]

bad-breath:
  name: Bad breath
  ask: Do you have bad breath or a foul taste?
  leak: 0.008
  synonyms: [
    halitosis, foul breath, smelly breath, foetor oris, foul taste, bad taste in mouth, malodorous breath,
    breath stinks, bad taste, complains of breath smell, breath smells, mouth odour, smell from mouth, mouth smell,
    bad mouth odour ]
  site: [mouth]
  system: [dental]

toothache:
  name: Toothache
  ask: Do you have toothache?
  leak: 0.003
  synonyms: [
    tooth pain, dental pain, teeth hurt, odontalgia, molar pain, throbbing tooth, wisdom tooth pain, pain back tooth,
    pain in lower molar, pain in upper molar, pain in lower right molar, pain in lower left molar,
    pain in upper right molar, pain in upper left molar, painful molar, tooth is pounding, aching molar, tooth throbs,
    back tooth giving gyp, tooth giving gyp, tooth playing up ]
  site: [mouth]
  system: [dental]

toothache-hot-cold:
  name: Toothache with hot or cold or sweet things
  ask: Do hot, cold or sweet things set it off?
  parent: toothache
  share: 0.3
  synonyms: [sensitive teeth, tooth sensitivity, tooth pain sweets, tooth pain cold drinks, tooth sensitive to cold]
  qualifiers: [
    cold drinks, hot drinks, sweet, hot and cold, ice cream, cold water, sugary, hot coffee, candy, sweets, chocolate ]

toothache-biting:
  name: Tooth tender to biting or tapping
  ask: Does biting on or tapping the tooth hurt?
  parent: toothache
  share: 0.25
  synonyms: [tooth tender to percussion, tender tooth, tooth tender to tap, tooth TTP, cant bite on tooth]
  qualifiers: [
    biting, chewing, tapping, percussion, can't chew on it, chewing on that side, tender to tap, cant bite on it,
    hurts to bite ]

toothache-throbbing:
  name: Throbbing toothache
  ask: Does it throb or keep you awake?
  parent: toothache
  share: 0.3
  qualifiers: [throbbing, keeps awake, severe, pulsating, pounding]

toothache-wisdom:
  name: Pain around a wisdom tooth
  ask: Is it around a partly erupted wisdom tooth?
  parent: toothache
  share: 0.06
  synonyms: [
    partially erupted wisdom tooth, inflamed gum flap, operculum, wisdom tooth coming through, gum over wisdom tooth,
    erupting wisdom tooth, impacted wisdom tooth, wisdom tooth coming thru, gum flap, sore gum flap ]
  qualifiers: [wisdom tooth, third molar]

toothache-socket:
  name: Pain in an extraction socket
  ask: Is the pain where a tooth was just taken out?
  parent: toothache
  share: 0.02
  synonyms: [
    empty socket, pain after tooth extraction, exposed bone in socket, hole looks empty, socket looks empty,
    socket bone showing, empty hole bone showing, empty hole in gum ]
  qualifiers: [after extraction, socket]

tooth-decay-visible:
  name: Decayed teeth
  ask: Are there decayed or broken teeth?
  kind: examination
  leak: 0.025
  synonyms: [
    poor dentition, carious tooth, rotten teeth, hole in tooth, broken tooth, poor oral hygiene, bad teeth,
    dental cavities, dark hole tooth, black spot tooth, cavity in tooth, cracked tooth, lost filling,
    brown pit on tooth, food stuck in tooth, dark spot on tooth, decayed tooth, decayed molar, dental caries,
    carious molar, tooth decay, caries, broken molar, rotten tooth, black tooth, rotten molar ]
  normal: [good dentition]
  site: [mouth]
  system: [dental]

tooth-wear:
  name: Worn or eroded teeth
  ask: Is the enamel worn or eroded?
  kind: examination
  leak: 0.004
  synonyms: [
    dental erosion, enamel erosion, eroded teeth, worn teeth, tooth wear, loss of enamel, brittle teeth,
    translucent teeth ]
  site: [mouth]
  system: [dental]

teeth-grinding:
  name: Grinding or clenching the teeth
  ask: Do you grind or clench your teeth?
  leak: 0.01
  synonyms: [grinds teeth, clenches jaw, clenches teeth, bruxism, grinds at night, grinds in sleep]
  site: [mouth]
  system: [dental]

loose-teeth:
  name: Loose teeth or receding gums
  ask: Are any teeth loose, or the gums receding?
  leak: 0.003
  synonyms: [
    loose teeth, tooth mobility, receding gums, gum recession, gingival recession, periodontal pockets,
    teeth falling out, tooth wobbles, gums pulling away, shifting teeth, teeth look longer, teeth are mobile,
    wobbly teeth, teeth are moving, teeth shaking ]
  site: [mouth]
  system: [dental]

bleeding-gums:
  name: Bleeding gums
  ask: Do your gums bleed?
  leak: 0.006
  synonyms: [
    gingival bleeding, gum bleeding, blood when brushing teeth, gums bled, spits blood when brushing,
    blood on toothbrush ]
  site: [mouth]
  system: [dental, blood]

gums-swollen:
  name: Swollen or sore gums
  ask: Are the gums red, swollen or sore?
  leak: 0.003
  synonyms: [
    swollen gums, red gums, sore gums, inflamed gums, gingival swelling, gingival hypertrophy, gum hypertrophy,
    gingival hyperplasia, spongy gums, gingival erythema, puffy gums, tender gums ]
  site: [mouth]
  pathogeny: [inflammation]
  system: [dental]

gum-boil:
  name: Swelling or pus beside a tooth
  ask: Is there a swelling or pus beside one tooth?
  kind: examination
  parent: gums-swollen
  share: 0.08
  synonyms: [
    gumboil, gum boil, pus from gum, pus around tooth, fluctuant gum swelling, pimple on gum, bump on gum,
    swelling beside tooth, abscess on gum, lump on gum, pus draining from molar, purulent drainage from tooth,
    pus at gumline ]
  pathogeny: [infection]

gums-ulcerated:
  name: Ulcerated gums
  ask: Are the gums between the teeth ulcerated?
  kind: examination
  parent: gums-swollen
  share: 0.02
  synonyms: [
    punched-out papillae, necrotic gums, necrotic interdental papillae, ulcerated interdental papillae,
    grey slough on gums, cratered gums ]

floor-of-mouth-swelling:
  name: Raised floor of the mouth
  ask: Is the floor of the mouth swollen and hard, lifting the tongue?
  kind: examination
  leak: 0.0001
  redFlag: true
  synonyms: [
    swollen floor of mouth, woody submandibular induration, tongue pushed up, brawny neck swelling,
    tongue pushed upward, firm swelling under chin, swelling under tongue, tongue is elevated and displaced,
    elevation of floor of mouth, floor of mouth induration, tender floor of mouth, tongue displaced upward,
    tongue displaced posteriorly, bilateral submandibular swelling, submental swelling, submandibular induration,
    submandibular and neck swelling ]
  site: [mouth, neck]
  pathogeny: [infection]
  system: [dental, ent]
  normal: [floor of mouth soft]

jaw-pain:
  name: Jaw pain
  ask: Do you have pain in the jaw?
  leak: 0.003
  synonyms: [mandibular pain, jaw ache]
  site: [face, mouth]
  system: [dental]

jaw-pain-joint:
  name: Pain at the jaw joint
  ask: Is the pain or tenderness just in front of the ear?
  parent: jaw-pain
  share: 0.3
  synonyms: [
    TMJ pain, TMJ tenderness, preauricular pain, tender masseter, temporomandibular tenderness, pain in front of ear ]
  qualifiers: [opening mouth, yawning]

jaw-pain-chewing:
  name: Jaw pain on chewing
  ask: Does chewing make it worse?
  parent: jaw-pain
  share: 0.4
  synonyms: [pain on chewing]
  qualifiers: [chewing, eating]

jaw-claudication:
  name: Jaw claudication
  ask: Does the jaw ache build as you chew and stop when you rest it?
  parent: jaw-pain-chewing
  share: 0.04
  ages: [40, 120]
  redFlag: true
  synonyms: [
    jaw tires chewing, jaw fatigue chewing, tongue claudication, jaw cramps eating, jaw aches when eating meat,
    stop chewing because jaw, jaw gets tired meal, jaw tired eating, jaw tires eating, jaw tires halfway, jaw tires,
    jaw gets tired chewing, jaw gives out chewing, jaw aches on toast, gives up halfway chewing, has to stop chewing,
    has to rest when chewing ]
  pathogeny: [vascular]

jaw-clicking:
  name: Clicking jaw
  ask: Does the jaw click or catch?
  leak: 0.005
  synonyms: [
    jaw popping, TMJ clicking, jaw crepitus, jaw catches, jaw grating, jaw gets stuck, jaw grinding noise, jaw cracks,
    sound when opens mouth, noise when opening mouth, sound when chewing jaw, crack when opens mouth, jaw clunks,
    jaw crunches ]
  site: [face]
  pathogeny: [mechanical]
  system: [dental]

trismus:
  name: Trismus
  ask: Is it hard to open the mouth?
  leak: 0.0004
  synonyms: [
    difficulty opening mouth, can't open mouth, limited mouth opening, jaw stiffness, jaw spasm, locked jaw,
    restricted mouth opening, barely open mouth, hardly open mouth, unable to open jaw, difficulty opening jaw,
    reduced mouth opening, jaw wont open ]
  site: [face, mouth]
  system: [dental, ent]

malocclusion:
  name: Teeth no longer meeting
  ask: Has the bite changed, or will the mouth not close?
  leak: 0.0004
  synonyms: [malocclusion, bite feels wrong, teeth don't meet]
  site: [face, mouth]
  pathogeny: [injury, mechanical]
  system: [dental]

salivary-swelling:
  name: Salivary gland swelling
  ask: Is there swelling in front of the ear or under the jaw?
  leak: 0.0004
  synonyms: [swollen salivary gland, enlarged salivary glands]
  site: [face, neck]
  system: [ent, dental]
  groups: { where: "Which salivary gland is swollen?", feel: "What does the swollen gland feel like?" }

parotid-swelling:
  name: Parotid swelling
  ask: Is it the parotid?
  parent: salivary-swelling
  share: 0.55
  group: where
  synonyms: [
    parotid enlargement, enlarged parotid, parotid mass, swelling in front of ear, lump in front of ear,
    swelling angle of jaw, lump angle of jaw, preauricular swelling, preauricular mass, hamster face,
    swelling below ear, swelling in front of and below ear, looks like a hamster ]

parotid-swelling-bilateral:
  name: Swelling of both parotids
  ask: Are both parotids swollen?
  parent: parotid-swelling
  share: 0.2
  synonyms: [
    bilateral parotid swelling, bilateral parotid enlargement, chipmunk cheeks, swollen cheeks both sides,
    both cheeks swollen, swelling both sides of jaw, swollen cheeks and jaw, swelling below both ears ]
  qualifiers: [bilateral, both sides]

submandibular-swelling:
  name: Submandibular swelling
  ask: Is it under the jaw?
  parent: salivary-swelling
  share: 0.35
  group: where
  synonyms: [
    swelling under jaw, lump under jaw, submandibular mass, enlarged submandibular gland, swelling below jaw,
    swelling under chin, lump below jaw, swelling beneath jaw, submandibular tenderness, swelling around chin and neck,
    swelling below mandible ]

salivary-swelling-meals:
  name: Salivary swelling at mealtimes
  ask: Does it swell and hurt at mealtimes?
  parent: salivary-swelling
  share: 0.08
  synonyms: [pain with sour food, worse sour foods, worse with citrus, swelling comes up when eats]
  qualifiers: [
    mealtimes, when eating, with meals, after eating, sour food, before meals, worse eating, starts eating,
    thought of food, smell of food, comes up when eats, comes up at meals, swells at mealtimes ]

salivary-swelling-tender:
  name: Tender salivary gland
  ask: Is the gland tender?
  parent: salivary-swelling
  share: 0.4
  synonyms: [tender parotid, parotid pain]
  qualifiers: [tender, painful, warm]
  group: feel

salivary-swelling-firm:
  name: Firm painless salivary lump
  ask: Is it a firm, painless lump?
  parent: salivary-swelling
  share: 0.15
  qualifiers: [painless, slow-growing, rubbery, non-tender, mobile]
  pathogeny: [neoplasm]
  group: feel

salivary-duct-pus:
  name: Pus from a salivary duct
  ask: Does pus come from the duct?
  kind: examination
  parent: salivary-swelling
  share: 0.04
  synonyms: [
    pus from Stensen duct, pus from parotid duct, pus from Wharton duct, purulent saliva, pus in mouth when pressed,
    pus from salivary duct, pus on massaging gland, pus inside cheek ]
  pathogeny: [infection]

salivary-duct-stone:
  name: Palpable stone in a salivary duct
  ask: Can a stone be felt in the floor of the mouth?
  kind: examination
  parent: salivary-swelling
  share: 0.02
  synonyms: [stone in floor of mouth, stone in Wharton duct, hard lump floor of mouth]

palate-necrosis:
  name: Black patch on the palate or in the nose
  ask: Is there black, dead tissue on the palate or inside the nose?
  kind: examination
  leak: 0.00005
  redFlag: true
  synonyms: [
    black eschar palate, black lesion palate, necrotic palate, black turbinate, necrotic turbinate,
    black nasal discharge, black crust nose, black eschar nose, black patch roof of mouth, black patch palate,
    black area on palate, black tissue in nose ]
  site: [mouth, nose]
  pathogeny: [infection]
  system: [ent]

tongue-hairy:
  name: Dark, hairy coating of the tongue
  ask: Is the coating black or brown, and like hair?
  parent: tongue-coated
  share: 0.02
  synonyms: [hairy tongue, black tongue, brown tongue, dark coating tongue, elongated papillae, hair-like tongue]
  qualifiers: [black, brown, hairy]

lower-lip-scaly:
  name: Lasting rough, scaly lower lip
  ask: Has the lower lip been rough or scaly for months?
  leak: 0.0004
  synonyms: [
    scaly lower lip, rough lower lip, dry lower lip, cracked lower lip, blurred vermilion border,
    loss of vermilion border, white patch on lower lip ]
  site: [mouth]
  system: [skin]

mouth-lump-bony:
  name: Bony lump in the mouth
  ask: Is the lump as hard as bone?
  parent: mouth-lump
  share: 0.08
  synonyms: [bony lump palate, hard mass midline palate, bony growth roof of mouth, bony protuberance palate]
  qualifiers: [bony, bone hard, immobile]
  group: feel

tongue-side-ridges:
  name: Ridged white patches on the sides of the tongue
  ask: Are there ridged white patches along the sides of the tongue?
  parent: mouth-white-patches
  share: 0.03
  synonyms: [
    corrugated white plaques tongue, white ridges tongue, white patches on lateral tongue,
    white plaques on lateral tongue, white patches on sides of tongue ]
  qualifiers: [corrugated, ridged, shaggy]

mouth-ulcers-back:
  name: Sores at the back of the mouth
  ask: Are the sores on the soft palate or at the back of the throat?
  parent: mouth-ulcers
  share: 0.07
  synonyms: [
    ulcers on soft palate, vesicles on soft palate, vesicles on posterior pharynx, ulcers on posterior pharynx,
    vesicles on tonsillar pillars, ulcers on uvula, vesicles on uvula, blisters at back of throat,
    ulcers at back of throat, vesicles posterior oropharynx ]
  qualifiers: [soft palate, tonsillar pillars, posterior pharynx]

jaw-stuck-open:
  name: Jaw stuck open
  ask: Is the jaw stuck open?
  leak: 0.0001
  synonyms: [can't close mouth, jaw stuck open, jaw locked open, unable to close jaw, mouth stuck open]
  site: [mouth]
  system: [dental]

tooth-injury:
  name: Tooth broken or loosened by a blow
  ask: Was a tooth chipped, loosened or knocked out?
  leak: 0.0002
  synonyms: [
    chipped tooth, tooth knocked out, avulsed tooth, tooth injury, dental trauma, hit in teeth, tooth pushed in ]
  site: [mouth]
  system: [dental]
