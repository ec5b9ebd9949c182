# Rashes and single lesions share one root, so that the same details of form, colour, site and course serve both.
skin-change:
  name: Skin change
  ask: Is there a rash, spot, lump or other change in the skin?
  leak: 0.015
  synonyms: [
    skin problem, skin condition, skin complaint, skin abnormality, skin findings, skin lesions, cutaneous lesions,
    skin marks, spots, skin discolouration, discoloured skin, skin irritation, skin disease, irritated skin, lesions,
    discolouration of face, discolouration on cheeks, discolouration on legs, skin there, affected skin,
    skin colour change, skin pigment change, sores, skin sores, dermatitis, dermatosis, skin changes,
    areas of discolouration, skin breaking out ]
  normal: [skin normal, skin clear, skin examination normal, skin unremarkable]
  site: [skin]
  system: [skin]
  groups: {
    what: "What kind of skin change is it?", form: "What does it look like?", colour: "What colour is it?",
    where: "Where on the skin is it?", side: "Is it on one side of the body or both?" }

# Rashes
rash:
  name: Rash
  ask: Is there a rash?
  parent: skin-change
  share: 0.6
  group: what
  synonyms: [
    skin rash, exanthem, exanthema, skin eruption, cutaneous eruption, spotty, blotches, blotchy skin, rashy,
    broke out all over, faint rash, come out in blotches, come out in spots ]
  qualifiers: [eruption]

rash-maculopapular:
  name: Maculopapular rash
  ask: Is the rash made of many small flat and raised red spots?
  parent: rash
  share: 0.15
  synonyms: [
    maculopapular, maculo-papular, morbilliform, measles-like rash, macules and papules, rubelliform,
    flat and raised spots, flat and raised rash, measles like spots, measly rash ]
  qualifiers: [joined together]

hives:
  name: Weals
  ask: Are there raised, itchy weals like nettle stings?
  parent: rash
  share: 0.05
  synonyms: [
    hives, wheals, welts, urticaria, urticarial, urticarial rash, nettle rash, urticated, raised itchy swellings,
    itchy pink swellings, like mosquito bites, itchy raised red patches that move, like nettle stings,
    lumps like nettle stings, itchy lumps come and go, like stinging nettles ]
  pathogeny: [allergy]
  qualifiers: [pale centres]

dermographism:
  name: Weals where the skin is stroked
  ask: Does scratching or pressure raise a weal?
  parent: hives
  share: 0.1
  synonyms: [
    dermographism, dermatographism, dermatographia, skin writing, scratching produces raised lines,
    raised lines after scratching, welts when scratched, stroking skin raises line ]

non-blanching-rash:
  name: Non-blanching rash
  ask: Does the rash stay visible when pressed with a glass?
  parent: rash
  share: 0.025
  redFlag: true
  synonyms: [
    non-blanching, nonblanching, non-blanchable, rash does not fade, rash does not blanch, haemorrhagic rash, NBR,
    not fade with pressure, not fade when pressed, not blanch with pressure, not fade under glass ]
  normal: [blanching rash, rash blanches, blanchable, blanching, fades on pressure]
  system: [skin, blood]

petechiae:
  name: Petechiae
  ask: Are there pinpoint red or purple spots that do not fade on pressure?
  parent: non-blanching-rash
  share: 0.5
  synonyms: [
    petechial, petechial rash, petechia, pinpoint red spots, pinprick rash, pinpoint haemorrhages, pinpoint red dots,
    tiny red dots, pinpoint dots, small red dots, pinpoint purple spots, pinpoint rash, tiny purple dots,
    pin-sized red spots, pinpoint spots, tiny red spots, red pin point spots, pin point red spots, pin point red dots,
    pin point spots, pinhead red spots, red pin pricks, pinprick spots, pin prick spots, red pinpricks,
    peppered with pinpricks, pinprick red spots ]

purpura:
  name: Purpura
  ask: Are there larger purple spots that do not fade on pressure?
  parent: non-blanching-rash
  share: 0.4
  synonyms: [purpuric, purpuric rash, purple spots, bruise-like rash]

purpura-palpable:
  name: Palpable purpura
  ask: Can the purple spots be felt?
  kind: examination
  parent: purpura
  share: 0.15
  synonyms: [raised purpura, vasculitic rash, purpuric papules, palpable purpuric rash]

malar-rash:
  name: Malar rash
  ask: Is there a butterfly-shaped rash across the cheeks and nose?
  parent: rash
  share: 0.004
  synonyms: [butterfly rash, malar erythema, butterfly distribution, rash across cheeks and nose]

slapped-cheeks:
  name: Bright red cheeks
  ask: Are both cheeks bright red, as if slapped?
  parent: rash
  share: 0.006
  synonyms: [slapped cheek appearance, slapped cheek rash, cheeks look slapped]

rash-lacy:
  name: Lacy rash
  ask: Does the rash have a lace-like pattern?
  parent: rash
  share: 0.006
  synonyms: [reticular rash, lace-like rash, net like rash]
  qualifiers: [lacy, lace-like, reticular]

sandpaper-rash:
  name: Sandpaper rash
  ask: Is the rash fine and rough like sandpaper?
  parent: rash
  share: 0.008
  synonyms: [
    scarlatiniform, Pastia lines, punctate erythema, fine rough rash, fine rough red rash,
    rash darker in the skin folds, sandpaper rash, rash like sandpaper, sandpapery, sandpaper texture,
    rough like sandpaper, red skin like sandpaper ]
  qualifiers: [sandpaper]

erythema-migrans:
  name: Expanding ring of redness
  ask: Is there a red patch or bull's-eye ring that has widened over days?
  parent: rash
  share: 0.003
  synonyms: [
    erythema migrans, bull's-eye rash, bullseye rash, expanding red ring, expanding annular rash,
    expanding circular rash, bull's eye, red patch expands clear centre, expanding rash central clearing,
    expanding red patch central clearing, target-like expanding rash ]

erythema-marginatum:
  name: Erythema marginatum
  ask: Are there fleeting pink rings with a sharp edge on the trunk?
  kind: examination
  parent: rash
  share: 0.001
  synonyms: [fleeting pink rings, marginated rash]

rose-spots:
  name: Rose spots
  ask: Are there a few faint pink spots on the trunk?
  kind: examination
  parent: rash
  share: 0.002
  synonyms: [
    rose-coloured spots, rose-coloured macules, salmon coloured spots on trunk, faint pink spots on abdomen,
    rose coloured spots ]

heliotrope-rash:
  name: Heliotrope rash
  ask: Is there a purple rash on the eyelids?
  parent: rash
  share: 0.001
  synonyms: [heliotrope, violaceous eyelids, purple eyelids, lilac eyelids, violaceous periorbital rash]

gottron-papules:
  name: Gottron's papules
  ask: Are there purple, scaly bumps over the knuckles?
  parent: rash
  share: 0.001
  synonyms: [
    Gottron, papules over knuckles, rash over knuckles, plaques over knuckles, bumps over knuckles,
    scaly patches over knuckles, red patches knuckles, purple bumps knuckles ]

shawl-rash:
  name: Rash in a shawl pattern
  ask: Does the rash cover the shoulders and the V of the neck?
  parent: rash
  share: 0.003
  synonyms: [shawl sign, shawl distribution, Casal necklace]

herald-patch:
  name: Herald patch
  ask: Did one larger patch come days before the rest?
  parent: rash
  share: 0.004
  synonyms: [mother patch]
  qualifiers: [
    single larger patch, one larger patch, began single patch, started one patch, single large patch, one large patch,
    first a large patch, initial large patch, single large lesion, one big patch, began as one spot, started as single,
    first one spot, one large spot, first single lesion, followed by smaller, later smaller, dozens of smaller,
    single large plaque, one larger plaque, larger initial lesion, preceded by single, one large oval, initial larger,
    preceded by larger ]

rash-fir-tree:
  name: Rash in a fir-tree pattern
  ask: Do oval patches follow the lines of the ribs?
  kind: examination
  parent: rash
  share: 0.003
  synonyms: [Christmas tree pattern, Christmas tree distribution, fir tree distribution]
  qualifiers: [
    Christmas tree, fir tree, cleavage lines, Langer lines, along skin lines, skin tension lines, along ribs,
    pine tree ]

rash-dermatomal:
  name: Rash in a band on one side
  ask: Does the rash lie in a band on one side of the body?
  parent: rash
  share: 0.008
  synonyms: [
    dermatomal rash, zosteriform, band of blisters, dermatomal vesicles, spots wrapping round to front,
    rash wrapping round one side, blisters wrapping round to front ]
  qualifiers: [
    dermatomal, dermatome, band, stripe, strip, not crossing midline, stops at midline, not cross midline, belt-like,
    band-like, wraps around, same area as pain, around to the front, from spine, single dermatome, V1 distribution, T4,
    T5, T6, T8, T10, ophthalmic distribution, does not pass midline, respects midline ]

rash-spreads-from-face:
  name: Rash spreading down from the face
  ask: Did the rash start on the face or behind the ears and spread down?
  parent: rash
  share: 0.02
  synonyms: [cephalocaudal]
  qualifiers: [started on face, began on face, started behind ears, began behind ears, spread downwards, began hairline]

rash-after-fever:
  name: Rash as the fever settled
  ask: Did the rash appear just as the fever went?
  parent: rash
  share: 0.015
  qualifiers: [fever settled, fever broke, fever subsided, after fever resolved, defervescence]
  synonyms: [
    fever disappeared then rash, rash appeared as fever subsided, rash after fever resolved, fever broke then rash,
    rash when fever dropped, fever disappeared then spots, fever went away and spots came, temp broke then spots,
    temp broke then rash, temp broke then came out in spots ]

rash-fleeting:
  name: Fleeting rash
  ask: Does each patch fade within a day, while others come elsewhere?
  parent: rash
  share: 0.05
  synonyms: [
    evanescent, vanish within a day, disappear within a day, fade without marks, lesions last less than 24 hours,
    disappear without trace, disappear within hours, fade within hours, rash comes with fever,
    rash vanishes by morning ]
  qualifiers: [
    fleeting, transient, migratory, moves around, fades within hours, within 24 hours, disappear within hours,
    appear elsewhere, change location, change places, place to place, already disappeared, resolve on their own,
    come and go within hours, last a few hours, individual lesions resolve, gone by morning, self-resolving,
    move around ]

erythroderma:
  name: Redness of nearly all the skin
  ask: Is almost the whole skin red?
  parent: rash
  share: 0.003
  redFlag: true
  synonyms: [
    erythroderma, erythrodermic, generalised erythema, sunburn-like rash, skin red all over, diffuse erythema of skin,
    whole body red like sunburn, red like sunburn ]

rash-eczematous:
  name: Eczematous rash
  ask: Are there ill-defined, dry, inflamed patches?
  parent: rash
  share: 0.12
  synonyms: [eczematous, eczema-like, dry red patches, dry itchy patches, eczema playing up, eczema flared up]

rash-guttate:
  name: Drop-like scaly spots
  ask: Are there many small, drop-like scaly spots?
  parent: rash
  share: 0.005
  synonyms: [guttate, peppered with scaly spots, peppered with red scaly spots, shower of scaly spots]
  qualifiers: [drop-like, teardrop, raindrop, drop shaped, droplet, small drops]

rash-satellite:
  name: Satellite spots
  ask: Are there small spots beyond the edge of the main patch?
  kind: examination
  parent: rash
  share: 0.01
  synonyms: [
    satellite lesions, satellite pustules, satellite papules, small red dots around, small spots around the main,
    satellite spots ]

rash-spares-folds:
  name: Rash sparing the folds
  ask: Are the skin creases spared?
  kind: examination
  parent: rash
  share: 0.02
  qualifiers: [sparing folds, spares folds, spares creases, sparing creases, flexural sparing]
  synonyms: [creases spared, creases clear]

# Single lesions and lumps
skin-lesion:
  name: Single spot, mole or growth
  ask: Is it a single spot, mole or growth?
  parent: skin-change
  share: 0.2
  group: what
  synonyms: [
    growth on skin, solitary skin lesion, single skin lesion, blemish, skin growth, growth on face, growth on nose,
    growth on back, growth on scalp, growth on ear, growth on arm, growth on finger, growth on neck, growth on cheek,
    growth on leg, dark spot on foot, dark stain on sole, red blob, fleshy blob, blob on finger, warty thing,
    crusty thing, scabby thing, funny spot, thing on back of hand, thing on scalp growing, fleshy base ]
  qualifiers: [single, solitary, growth]

mole:
  name: Mole or pigmented spot
  ask: Is it a mole or dark spot?
  parent: skin-lesion
  share: 0.3
  synonyms: [
    mole, naevus, nevus, naevi, pigmented lesion, beauty spot, pigmented naevus, changing freckle, freckle has changed,
    freckle growing, pigmented skin lesion, melanocytic lesion, beauty mark, mole on calf ]

lesion-changing:
  name: Changing mole or spot
  ask: Has it changed in size, shape or colour?
  parent: skin-lesion
  share: 0.12
  synonyms: [changing mole, mole changed, mole got bigger, mole gone darker, mole gone black, mole looks different]
  qualifiers: [
    darker, darkened, change in shape, change in colour, has changed, been changing, is changing, recently changed,
    changed appearance, changed in size, is evolving, new change, gone black, gone darker, got darker,
    darker over summer, bigger and darker, looks different ]
  normal: [mole unchanged, lesion unchanged]
  pathogeny: [neoplasm]

lesion-irregular-border:
  name: Lesion with an irregular border
  ask: Is its edge irregular?
  parent: skin-lesion
  share: 0.05
  synonyms: [irregular mole, edges like a map, map-like edges]
  qualifiers: [
    irregular border, irregular edge, irregular margin, irregular outline, irregular shape, notched, ragged,
    uneven border, uneven edges, jagged, blurred edges, scalloped, ragged edge, jagged edge, raggedy, wonky edge ]
  normal: [regular border, regular edge, smooth border]
  pathogeny: [neoplasm]

lesion-asymmetric:
  name: Asymmetrical lesion
  ask: Is one half unlike the other?
  kind: examination
  parent: skin-lesion
  share: 0.04
  synonyms: [ugly duckling, asymmetrical mole]
  qualifiers: [
    asymmetrical, asymmetric, asymmetry, lopsided, one half different, halves do not match, uneven shape, odd shape,
    funny shape ]

lesion-varied-colour:
  name: Lesion of several colours
  ask: Does it have more than one colour?
  parent: skin-lesion
  share: 0.03
  qualifiers: [
    variegated, variegation, uneven colour, colour variation, different shades, irregular pigmentation, multicoloured,
    shades of brown, different colours, mixed colours, varying colour, two colours, uneven pigmentation,
    non-uniform colour, colour not uniform, heterogeneous, 3 colours, 2 colours, variable pigmentation,
    varied pigmentation, irregularly pigmented, colour variegation, brown and black, blue-white veil, several shades,
    mottled pigment, more than one colour, multiple shades, various colours, two tone ]
  normal: [uniform colour, evenly pigmented, uniformly pigmented]
  synonyms: [variegated, multicoloured mole, two tone mole]

lesion-large:
  name: Lesion wider than 6 mm
  ask: Is it wider than 6 mm?
  kind: examination
  parent: skin-lesion
  share: 0.35
  qualifiers: [
    larger than pencil, larger than 6 mm, greater than 6 mm, more than 6 mm, 7 mm, 8 mm, 9 mm, 10 mm, 12 mm, 15 mm ]

lesion-pearly:
  name: Pearly lesion
  ask: Is it pearly or translucent?
  kind: examination
  parent: skin-lesion
  share: 0.01
  synonyms: [
    pearly nodule, pearly edge, pearly border, pearly bump, pearly papule, waxy bump, shiny nodule, translucent nodule,
    translucent papule, shiny pimple, glassy bump, shiny spot that bleeds, pearl-like pimple, waxy lump, pearly lump ]
  qualifiers: [pearly, translucent, pearlescent, pearl-like, shiny bump, shiny lump, shiny]

lesion-rolled-edge:
  name: Rolled edge
  ask: Does it have a raised, rolled edge?
  kind: examination
  parent: skin-lesion
  share: 0.01
  synonyms: [rolled border, everted edge, raised waxy rim, raised pearly edge, raised shiny border, rolled edges lesion]
  qualifiers: [rolled, everted, heaped]

lesion-keratin-plug:
  name: Central horn or keratin plug
  ask: Does it have a horn or a crater filled with keratin?
  kind: examination
  parent: skin-lesion
  share: 0.01
  synonyms: [
    cutaneous horn, keratin plug, keratin horn, crateriform, keratin-filled crater, horny core, keratin core,
    central crater, central plug, horny plug, growing like a horn, horn on skin ]
  qualifiers: [crater, volcano, horn]

lesion-dimples:
  name: Lesion that dimples when pinched
  ask: Does it dimple when pinched?
  kind: examination
  parent: skin-lesion
  share: 0.005
  synonyms: [
    dimple sign, pinch sign, sinks when pinched, dimples when pinched, dimples when squeezed, invaginates on pinching,
    retracts when pinched, dimples with lateral pressure, dimples with lateral compression, buttonhole sign,
    depresses when squeezed, puckers when pinched ]
  qualifiers: [dimples, puckers, invaginates]

skin-lump:
  name: Lump in or under the skin
  ask: Is there a lump in or under the skin?
  parent: skin-change
  share: 0.07
  group: what
  synonyms: [
    skin lump, lump under skin, subcutaneous lump, subcutaneous swelling, lump on back, lump on scalp, lump on forearm,
    lump on shoulder, lump on leg, lump on buttock, lump on forehead, lump on head, lump on face, lump on cheek,
    lump on trunk, bump under skin, skin cyst, swelling under skin, nodule under skin, lump beneath skin,
    swelling on back, swelling on scalp, swelling on forehead, painless swelling on arm, lump on ear, lump on earlobe,
    lump on upper back, lump on chest wall, fatty lump, lump on arm, subcutaneous mass, subcutaneous nodule mobile,
    mass on upper back, rubbery mass, lump on eyebrow, bump on back under skin, marble under skin, ball under skin,
    pea under skin ]

skin-lump-soft:
  name: Soft skin lump
  ask: Is the lump soft and doughy?
  parent: skin-lump
  share: 0.2
  qualifiers: [soft, squishy, lobulated, compressible, fatty, rubbery and soft, dough, like dough, squidgy, doughy]
  synonyms: [doughy lump, slip sign, pillowy]

skin-lump-mobile:
  name: Mobile skin lump
  ask: Does the lump move freely?
  kind: examination
  parent: skin-lump
  share: 0.4
  qualifiers: [mobile, movable, moves freely, slips, moves under skin, moves easily, freely moving, slides]
  synonyms: [moves under the skin, slips under fingers, moves easily under fingers]

skin-lump-deep:
  name: Deep or fixed soft-tissue lump
  ask: Is the lump deep, fixed or larger than 5 cm?
  kind: examination
  parent: skin-lump
  share: 0.04
  qualifiers: [
    deep to fascia, deep-seated, immobile, golf ball, fixed lump, fixed mass, fixed to underlying, fixed to muscle,
    hard and fixed ]
  pathogeny: [neoplasm]

skin-lump-punctum:
  name: Punctum on a lump
  ask: Does the lump have a central pore?
  kind: examination
  parent: skin-lump
  share: 0.03
  synonyms: [
    central punctum, black dot on top of lump, lump with black dot, lump with small hole, cheesy material from lump,
    gives cheesy stuff, squeezes cheesy stuff ]
  qualifiers: [
    punctum, central pore, cheesy, black dot in centre, small opening, cheese-like, central black spot,
    blackhead in centre, foul white material, thick white material, white paste, black opening,
    discharges when squeezed, material when squeezed, keratinous, central opening, black dot on top, pore,
    cheesy stuff ]

skin-lump-fluctuant:
  name: Fluctuant skin lump
  ask: Is the lump fluctuant or coming to a head?
  kind: examination
  parent: skin-lump
  share: 0.08
  synonyms: [
    boil, pus-filled lump, boils, skin abscess, pus-filled swelling, fluctuant nodule, fluctuant mass, furuncle,
    carbuncle ]
  qualifiers: [fluctuant, fluctuance, pointing, comes to a head]
  pathogeny: [infection]

hot-red-skin:
  name: Area of hot, red skin
  ask: Is there an area of hot, red, swollen skin?
  parent: skin-change
  share: 0.05
  group: what
  synonyms: [
    hot red skin, warm red skin, cellulitic, red hot leg, warm red leg, surrounding erythema, inflamed skin,
    erythema and warmth, red warm tender skin, red shiny skin, skin warm to touch, red shiny hot, redness is spreading,
    erythema and induration, warm erythematous area, warm and erythematous skin, expanding erythema,
    area of redness and warmth, shin hot to touch, shiny hot to touch, pink shiny hot, leg pink and shiny,
    red and hot to touch, red warm to touch, fiery red and tight ]
  qualifiers: [hot, warm, warmth, angry]
  pathogeny: [infection, inflammation]

red-streaks:
  name: Red streaks up a limb
  ask: Are red lines tracking up the limb?
  parent: hot-red-skin
  share: 0.03
  synonyms: [
    red streak, lymphangitic streaking, red line tracking, tracking erythema, red line going up,
    red line going up to armpit, red line up arm, red line up leg, redness tracking, tracking up leg, tracking up arm,
    tracking to knee, tracking to elbow ]
  qualifiers: [tracking, streaking]
  normal: [no tracking]

# Form
macules:
  name: Flat spots or patches
  ask: Is it flat?
  parent: skin-change
  share: 0.2
  group: form
  synonyms: [macules, macular rash, flat spots]
  qualifiers: [flat, macular, patch]

papules:
  name: Papules
  ask: Are there small raised bumps?
  parent: skin-change
  share: 0.25
  group: form
  synonyms: [
    papular, small bumps, red bumps, itchy bumps, bumpy rash, bumps, skin bumps, raised red spots, raised red rash,
    raised bumps, raised red lesions, skin coloured beads, beads on skin, shiny beads ]
  qualifiers: [bumps, bumpy, raised above skin, raised to touch, raised]

papules-umbilicated:
  name: Umbilicated papules
  ask: Do the bumps have a central dimple?
  parent: papules
  share: 0.008
  synonyms: [
    umbilicated, umbilication, dimple in centre, central dimple, dimpled papules, central indentation,
    central umbilication, depressed centre papules, central dell ]
  qualifiers: [
    central dimple, central depression, central pit, dimpled centre, dent in centre, indentation, pit in middle,
    dimple in middle, white core, dip in centre, dent in middle, hole in centre, dimple on top, sunken middle ]

papules-flat-topped:
  name: Flat-topped papules
  ask: Are the bumps shiny and flat-topped, with fine white lines?
  kind: examination
  parent: papules
  share: 0.008
  synonyms: [Wickham striae, lichenoid, polygonal papules, flat-topped bumps, flat-topped papules]
  qualifiers: [flat-topped, polygonal, fine white lines, white lines, lacy white]

papules-follicular:
  name: Spots centred on hair follicles
  ask: Is each spot centred on a hair?
  parent: papules
  share: 0.03
  synonyms: [
    follicular papules, follicular pustules, perifollicular, chicken skin, ingrown hairs, around hair follicles,
    each around a hair, hair in centre, centred on hair, permanent goosebumps, like goosebumps, like goose flesh,
    plucked chicken, follicular plugging, folliculocentric, keratotic follicular papules, carpet tack,
    each round a hair, spots round hairs, spots after waxing, bumps after waxing, whiteheads after waxing ]
  qualifiers: [follicular, hair follicles, goose bumps]

blisters:
  name: Blisters
  ask: Are there blisters?
  parent: skin-change
  share: 0.05
  group: form
  synonyms: [
    blistering, blistered, vesiculobullous, fluid-filled lesions, fluid-filled spots, blood blisters, water blisters,
    water bubbles, water bags, bubbles on skin, bubbles full of fluid, bubbles full of clear fluid ]
  qualifiers: [fluid-filled, bubbles]
  groups: { size: "How large are the blisters?" }

vesicles:
  name: Vesicles
  ask: Are the blisters small?
  parent: blisters
  share: 0.65
  synonyms: [
    vesicular rash, vesicular lesions, vesicular eruption, small blisters, tiny blisters, papulovesicular, herpetiform,
    vesiculopustular, dew drop on rose petal, vesicles on erythematous base, deep-seated vesicles, tiny water bubbles,
    small water bubbles, tiny bubbles on skin, bunch of small bubbles, small bubbles on lip, group of small bubbles ]
  qualifiers: [vesicular, tapioca]
  group: size

bullae:
  name: Bullae
  ask: Are the blisters large?
  parent: blisters
  share: 0.2
  synonyms: [
    bulla, bullous, large blisters, big blisters, big bubbles, large water bags, grape size blisters,
    egg size blisters ]
  qualifiers: [large fluid-filled]
  groups: { roof: "Are the blisters tense or flaccid?" }
  group: size

bullae-tense:
  name: Tense bullae
  ask: Are the blisters tense and hard to burst?
  kind: examination
  parent: bullae
  share: 0.3
  synonyms: [
    tense blisters, tense bullae, subepidermal blister, firm bullae, firm bubbles, firm blisters, tight blisters ]
  qualifiers: [
    tense, firm blisters, do not rupture, not break easily, tight, without bursting, hard to burst, don't break easily ]
  group: roof

bullae-flaccid:
  name: Flaccid bullae
  ask: Are the blisters floppy and easily burst?
  kind: examination
  parent: bullae
  share: 0.15
  synonyms: [flaccid blisters, fragile blisters]
  qualifiers: [
    flaccid, rupture easily, burst easily, break easily, fragile, thin-walled, pop easily, soft blisters, break open,
    rupture on touch, easily ruptured, easily broken, collapse, break on touch ]
  group: roof

pustules:
  name: Pustules
  ask: Are there pus-filled spots?
  parent: skin-change
  share: 0.04
  group: form
  synonyms: [pustular, papulopustular, pus-filled spots, pus spots, pimples, zits]
  qualifiers: [white heads, white tips, pus-filled bumps]

plaques:
  name: Skin plaques
  ask: Are there raised, flat-topped patches?
  parent: skin-change
  share: 0.08
  group: form
  synonyms: [
    red plaques, scaly plaques, raised patches, thick patches, plaques, raised red areas, elevated patches,
    thick red areas, thick areas of skin, thick red patches ]
  qualifiers: [plaque]

skin-nodules:
  name: Skin nodules
  ask: Are there solid, rounded lumps in the skin?
  parent: skin-change
  share: 0.05
  group: form
  synonyms: [
    subcutaneous nodules, cutaneous nodules, nodular lesion, nodulocystic, red nodules, firm nodule on skin,
    skin nodule, nodule on face, nodule on nose, nodule on cheek, nodule on lip, nodule on ear, nodule on thumb,
    nodule on leg, tender deep nodules, nodules and abscesses, pink nodule, firm nodule, painless nodule on skin,
    nodule on scalp, nodule on back, nodule on arm, nodule on hand, dermal nodule, crusted nodule ]
  qualifiers: [nodule, nodular, lumps, cysts]

erythema-nodosum-lesions:
  name: Tender red nodules on the shins
  ask: Are there tender red lumps on the shins?
  parent: skin-nodules
  share: 0.02
  synonyms: [
    erythema nodosum, nodules on shins, red lumps on shins, painful lumps on shins, pretibial nodules,
    tender red bumps on shins, painful red bumps on shins, painful bumps on shins, tender nodules on legs,
    painful red nodules on legs, tender lumps on shins, red bumps on shins tender, red bumps on shins,
    tender bumps on shins, tender red bumps shins, painful red nodules legs, tender red nodules legs,
    tender lumps on lower legs, red lumps on lower legs, painful lumps on legs ]

skin-scale:
  name: Scaly skin
  ask: Is it scaly or flaking?
  parent: skin-change
  share: 0.15
  group: form
  synonyms: [
    scaly, flaky skin, flaking skin, scaling, papulosquamous, flaky patch, flaky rash, flakes of skin, skin flakes off,
    flakes, flaky, fish-like scales, plate-like scales, polygonal scales, ichthyotic, scaly patches, scaly lesions,
    scaly rash, dry patches ]
  qualifiers: [
    scale, flaky, flaking, flakes, squamous papules, collarette, scalier, scaled, branny, furfuraceous, fish scales,
    fine scale, desquamating plaques, fine powder, powdery, rough bits, rough patches ]
  groups: { kind: "What is the scale like?" }

skin-scale-silvery:
  name: Silvery scale
  ask: Is the scale thick and silvery?
  parent: skin-scale
  share: 0.04
  synonyms: [
    silver scale, psoriasiform, Auspitz, silvery, white flaky covering, thick white scales, micaceous,
    pinpoint bleeding when scale removed, bleeds when scale scraped, silvery-white scale, thick silvery plaques ]
  qualifiers: [silvery, silver, thick white scale, white flakes, white layers, covered with white flakes]
  group: kind

skin-scale-greasy:
  name: Greasy scale
  ask: Is the scale greasy and yellowish?
  parent: skin-scale
  share: 0.04
  synonyms: [
    yellow scale, oily scale, greasy patches, greasy plaques, greasy crusts, yellow scaly patches, yellow flakes,
    greasy flakes, waxy scale, yellow crusts on scalp ]
  qualifiers: [greasy]
  group: kind

dandruff:
  name: Dandruff
  ask: Is the scalp flaky?
  parent: skin-scale
  share: 0.08
  synonyms: [
    flaky scalp, scaly scalp, scurf, flakes from scalp, flakes in hair, flakes on shoulders, flakes falling from scalp,
    scalp snowing, scalp flaking ]

skin-crust:
  name: Crusting of the skin
  ask: Is it crusted or scabbed?
  parent: skin-change
  share: 0.07
  group: form
  synonyms: [
    scab, scabbed, scabby, crusted lesions, crusted sores, crusted over, forms crust, crusty patch, scabbed sores,
    crusty sores, scabs over, serous crust, haemorrhagic crust ]
  qualifiers: [crust, crusted, crusty, crusting]

skin-crust-golden:
  name: Golden crusts
  ask: Are the crusts honey-coloured?
  parent: skin-crust
  share: 0.08
  synonyms: [
    honey-coloured crust, honey crusted, impetiginised, stuck on cornflakes, crusts like cornflakes, cornflake scabs ]
  qualifiers: [golden, honey, yellow crust, yellow scabs, yellow crusts]

skin-ulcer:
  name: Skin ulcer
  ask: Is there an open sore?
  parent: skin-change
  share: 0.025
  group: form
  synonyms: [
    leg ulcer, foot ulcer, ankle ulcer, toe ulcer, heel ulcer, finger ulcer, sacral ulcer, malleolus ulcer, shin ulcer,
    ulcerated lesion, ulcerated nodule, skin breakdown, skin ulcer, ulcer on sole, ulcer on back, ulcer on buttock,
    ulcer on face, ulcer on arm, ulcer on hand, ulcer on scalp, bedsore, ulcer on calf, central ulceration,
    hole under foot, hole in skin, crater in skin, ulcerating lesion, ulcerated plaque, ulcerative lesion,
    ulcer on lower extremity, ulcer on thigh, ulcer on forearm, central ulcer, open sore, open sore on leg,
    leg broken down, leg wound never healed, ankle wound never healed, shin wound never healed ]
  qualifiers: [ulcer, ulcerated, ulceration, open centre]
  groups: { edge: "What is the shape of the ulcer?" }

skin-ulcer-punched-out:
  name: Punched-out ulcer
  ask: Is the ulcer deep, with sharp, punched-out edges?
  kind: examination
  parent: skin-ulcer
  share: 0.12
  qualifiers: [punched-out, deep ulcer, pale base, deep round wound, deep wound, crusted holes, monomorphic, identical]
  synonyms: [punched-out erosions, punched-out ulcer]
  group: edge

skin-ulcer-shallow:
  name: Shallow, sloping ulcer
  ask: Is the ulcer shallow, with sloping edges?
  kind: examination
  parent: skin-ulcer
  share: 0.3
  qualifiers: [shallow, sloping, granulating, granulation]
  group: edge

skin-ulcer-undermined:
  name: Ulcer with a purple, undermined edge
  ask: Is the ulcer's edge purple and overhanging?
  kind: examination
  parent: skin-ulcer
  share: 0.02
  qualifiers: [
    undermined, overhanging, violaceous border, violaceous edge, purple edge, purple margin, overhanging margin,
    bluish edge, purple border, cribriform, gunmetal, violaceous margin, ragged border, violaceous rim ]
  group: edge

skin-erosions:
  name: Skin erosions
  ask: Are there raw areas where the surface has gone?
  parent: skin-change
  share: 0.025
  synonyms: [
    raw skin, denuded skin, skin erosions, open raw areas, open sores, weeping sores, raw sores, skin erosion,
    raw areas, punched holes ]
  qualifiers: [erosions, eroded, raw, denuded, small holes, same size holes]

skin-peeling:
  name: Peeling skin
  ask: Is the skin peeling?
  parent: skin-change
  share: 0.03
  synonyms: [desquamation, desquamating, exfoliation, peeling fingers, peeling hands, peeling feet, peeling palms]
  qualifiers: [peeling]

skin-detachment:
  name: Skin coming off in sheets
  ask: Does the skin slide off when rubbed?
  kind: examination
  parent: skin-peeling
  share: 0.02
  redFlag: true
  synonyms: [
    Nikolsky, Nikolsky sign, epidermal detachment, skin sloughing, scalded appearance, skin peels with rubbing,
    skin slides off, skin comes off, skin sloughs off, skin peels in sheets, shears the epidermis,
    lateral pressure shears, epidermis separates, skin separates when stroked, separates with pressure,
    skin sloughs with pressure, sloughs with gentle pressure, sloughing of epidermis, sloughing with lateral traction,
    Asboe-Hansen, blister extends with pressure, rubbing causes blister, top layer of skin slips, epidermal sloughing,
    skin lightly stroked, skin coming away, skin sliding off, skin coming off in sheets, skin rubbing off,
    skin slips when rubbed ]
  qualifiers: [detachment, slough, slides off, comes away in sheets, peels in sheets]

skin-annular:
  name: Ring-shaped lesions
  ask: Is it ring-shaped, with a clearer centre?
  parent: skin-change
  share: 0.025
  synonyms: [
    annular rash, annular lesion, central clearing, ring-shaped patch, ring-shaped lesion, ring-like lesion,
    red ring on skin, ring-like rash, annular plaque, annular patch, ring of bumps, centre is healing,
    expanding outward with clear centre, itchy circle, red circle on skin, circle on skin, circular rash ]
  qualifiers: [
    annular, ring, ring-shaped, clear centre, active edge, advancing edge, scaly edge, scaly border, ring-like,
    raised border, clearing in centre, clears in middle, paler centre, normal skin in centre, scaly margin,
    elevated margin, raised edge, healing centre, expanding outward, raised rim, flaky rim, normal looking middle,
    ringworm, circle, middle looks normal, grows outward, flaky edge, advancing border, flaky border, calm inside,
    scaly on outside, clear inside ]

skin-round:
  name: Round or oval patches
  ask: Are the patches round or oval?
  parent: skin-change
  share: 0.1
  qualifiers: [round, oval, circular, coin-shaped, discoid, nummular, ovoid, oval-shaped, egg-shaped, coin like]
  synonyms: [
    round patch, oval patch, circular patch, coin-shaped patch, round lesion, circular lesion, coin-shaped lesion,
    coin sized round, coin shaped, coin-like lesions, nummular, discoid ]

target-lesions:
  name: Target lesions
  ask: Do the spots have rings like a target?
  parent: skin-change
  share: 0.003
  synonyms: [
    targetoid, iris lesions, target-like, target-shaped, bull's eye lesions, dark centre with pale ring, like a target ]
  qualifiers: [
    target, dusky centre, bull's eye, dark centre, three zones, concentric rings, ring within ring, blister in centre,
    lighter ring, pale ring, concentric, dusky central, central blister ]

comedones:
  name: Comedones
  ask: Are there blackheads or whiteheads?
  parent: skin-change
  share: 0.01
  synonyms: [blackheads, whiteheads, comedonal, comedo, black heads, white heads, clogged pores]

burrows:
  name: Burrows
  ask: Are there fine, wavy burrows in the skin?
  kind: examination
  parent: skin-change
  share: 0.002
  synonyms: [
    thread-like tracks, grey wavy lines, thin grey lines, tiny tracks, wavy lines on skin, burrow marks,
    thin wavy tracks, tracks on wrists, tracks between fingers, silvery tracks, little tracks finger webs,
    tracks in finger webs, little tracks on skin ]

skin-serpiginous:
  name: Creeping, snake-like track
  ask: Is there a winding track that moves from day to day?
  parent: skin-change
  share: 0.002
  synonyms: [
    serpiginous, wiggly line, winding red line, snake-like track, twisting red line, creeping line, wavy red line,
    migrating track, worm-like rash, worm-like track, snake-like rash, tortuous red line, squiggly line,
    serpentine rash, serpentine track ]
  qualifiers: [snake-like, winding, creeping, tortuous track, worm-like, serpentine, squiggly]

skin-warty:
  name: Warty or rough surface
  ask: Is the surface rough or warty?
  parent: skin-change
  share: 0.06
  synonyms: [
    warty, verrucous, keratotic, rough patch, rough spot, rough bump, rough growth, rough lesion, wart-like, rough skin,
    cauliflower-like growth, rough surface, cauliflower surface, sandpaper-like lesion, sandpaper-like patch,
    sandpaper-like papules, gritty papules, gritty macules, rough scaly patches, rough papules, papillomatous, filiform,
    spots like sand paper, rough brown things, verruca, verrucas, verrucae, Bazuka, rough bits on scalp,
    rough bits on bald patch, rough bits on skin ]
  qualifiers: [
    rough, gritty, cauliflower, grainy, interrupts skin lines, hyperkeratotic papule, bumpy surface, cauliflower like,
    like sand paper ]

skin-stuck-on:
  name: Stuck-on look
  ask: Does it look waxy and stuck on?
  kind: examination
  parent: skin-change
  share: 0.005
  synonyms: [
    stuck-on appearance, stuck-on lesion, horn cysts, stuck-on plaque, looks stuck on, stuck-on papule, stuck-on growth,
    greasy stuck-on, pasted on skin, glued on skin, like mud on skin, like candle wax on skin, looks glued ]
  qualifiers: [
    stuck-on, waxy, glued, barnacle, candle wax, could be picked off, appears pasted, stuck onto, pasted, crumbled off,
    could peel it off ]

skin-black-dots:
  name: Black dots in a lesion
  ask: Are there tiny black dots in it?
  kind: examination
  parent: skin-change
  share: 0.005
  synonyms: [thrombosed capillaries, black dots on paring, pinpoint bleeding on paring]
  qualifiers: [black dots, black specks, black points, black pinpoints, dark dots]

skin-pedunculated:
  name: Growth on a stalk
  ask: Does it hang from a stalk?
  parent: skin-change
  share: 0.008
  qualifiers: [
    pedunculated, stalk, dangling, fleshy, peduncle, hanging by a thread, hanging off the skin, hangs from the skin ]
  synonyms: [skin tags, soft growths on stalk, flaps of skin, dangly bits, dangly bit of skin, flaps of skin on neck]

skin-dome-shaped:
  name: Smooth, dome-shaped lesion
  ask: Is it smooth and dome-shaped?
  kind: examination
  parent: skin-change
  share: 0.05
  qualifiers: [
    dome-shaped, domed, smooth nodule, smooth papule, smooth bump, smooth lump, smooth surface, hemispherical,
    exophytic, cupuliform ]
  synonyms: [dome shaped]

skin-well-defined:
  name: Sharply defined skin change
  ask: Is the edge sharply defined?
  kind: examination
  parent: skin-change
  share: 0.25
  qualifiers: [
    well-demarcated, well-defined, sharply demarcated, sharply defined, well-circumscribed, sharp border, clear edge,
    distinct border, clear margins, clear borders, sharp margins, sharply circumscribed, sharply bordered, demarcated,
    sharply marginated, well-marginated, well-delineated, raised sharp border, sharp demarcation, sharply limited,
    sharp raised edge, sharp edge ]
  synonyms: [sharply demarcated, well-demarcated]
  normal: [
    poorly demarcated, ill-defined borders, poorly defined borders, ill-defined patch, ill-defined erythema,
    indistinct margins, indistinct borders, poorly defined margins, poorly circumscribed ]

skin-thickened:
  name: Thickened skin
  ask: Is the skin there thick or leathery?
  parent: skin-change
  share: 0.04
  synonyms: [
    lichenification, lichenified, hyperkeratosis, hyperkeratotic, callus, hard skin, thick skin, leathery skin,
    exaggerated skin lines, leathery, accentuated skin markings, hard thick yellowish, thick hard area on toe,
    thick skin on sole, corn on toe ]
  qualifiers: [thickened, leathery]

skin-cracked:
  name: Cracked skin
  ask: Is the skin cracked?
  parent: skin-change
  share: 0.04
  synonyms: [
    chapped, split skin, cracked heels, cracked hands, crazy paving, skin fissures, skin cracks, cracks on fingers,
    painful cracks, cracks on hands, fissures on fingers, fissured hands, cracks on feet, cracked fingertips,
    fine cracks, dry riverbed, cracked porcelain ]
  qualifiers: [cracked, cracks, fissured, fissures, splitting, split]

skin-macerated:
  name: Moist, soggy skin
  ask: Is the skin moist and soggy?
  parent: skin-change
  share: 0.015
  synonyms: [macerated, maceration, soggy skin, wet white skin, moist red areas, moist rash]
  qualifiers: [soggy, moist, wet]

skin-weeping:
  name: Weeping skin
  ask: Does it weep or ooze?
  parent: skin-change
  share: 0.05
  synonyms: [
    weeping rash, oozing skin, oozing and crusted, redness and oozing, weeping skin, oozing patches, weeping patches,
    oozing clear fluid, weepy rash, weepy skin, weepy eczema, weepy patch, leaking through dressings, oozy sores,
    oozy rash, oozy skin, scalp weeping, leaking thru bandages, leaking through bandages, soaking through dressings ]
  qualifiers: [weeping, weepy, oozing, exudate, leaking, oozes]

skin-pus:
  name: Pus from the skin
  ask: Is pus coming from it?
  parent: skin-change
  share: 0.02
  qualifiers: [pus, purulent, discharging, draining, suppurating, drain, burst, pus-filled]
  pathogeny: [infection]
  synonyms: [pus-filled lesions]

skin-smelly:
  name: Bad-smelling skin change
  ask: Does it smell bad?
  parent: skin-change
  share: 0.015
  synonyms: [smelly feet, foot odour]
  qualifiers: [smelly, malodorous, foul-smelling, offensive, odour]

skin-sinuses:
  name: Sinus tracts in the skin
  ask: Are there tunnels or openings that keep draining?
  kind: examination
  parent: skin-change
  share: 0.002
  synonyms: [sinus tracts, draining sinuses, boils burst and leave scars]
  qualifiers: [tunnelling, fistulas, tunnels under skin, interconnected, draining tracts, sinus formation]

skin-scarring:
  name: Scarring from a skin problem
  ask: Has it left scars?
  parent: skin-change
  share: 0.025
  qualifiers: [scarring, scars, scarred, scar-like, keloidal, rope-like, pitted scars]
  synonyms: [
    raised scar, thick scar, overgrown scar, enlarging scar, pitted scars, leaving pits, ice-pick scars, leave cords,
    rope-like scars ]

skin-atrophic:
  name: Shiny, thinned patch of skin
  ask: Is the patch shiny and thinned?
  kind: examination
  parent: skin-change
  share: 0.01
  qualifiers: [
    atrophic, atrophy, cigarette paper, shiny patch, shiny surface, smooth and shiny, depressed centre,
    wrinkled surface, parchment, sunken, depressed plaque ]

skin-necrosis:
  name: Black, dead skin
  ask: Is any skin dusky, black or dead?
  kind: examination
  parent: skin-change
  share: 0.003
  redFlag: true
  synonyms: [
    skin necrosis, gangrene, gangrenous, dusky skin, haemorrhagic bullae, necrotic ulcer, heel gone black,
    toe gone black ]
  qualifiers: [necrotic, necrosis, blackened]

skin-firm:
  name: Firm skin lesion
  ask: Does it feel firm or hard?
  kind: examination
  parent: skin-change
  share: 0.07
  synonyms: [indurated skin, woody induration]
  qualifiers: [firm, hard, indurated, induration, rubbery, sclerotic, hardened, woody, bound down, fibrotic]

skin-swollen:
  name: Swelling of the affected skin
  ask: Is the skin there swollen?
  parent: skin-change
  share: 0.08
  synonyms: [swollen skin]
  qualifiers: [swollen, oedematous, puffy, boggy, skin like orange peel, peau d'orange]

skin-central-bite-mark:
  name: Central bite mark
  ask: Is there a tiny puncture in the middle of each spot?
  kind: examination
  parent: skin-change
  share: 0.008
  qualifiers: [central puncture, bite mark, puncture mark]
  synonyms: [dot in centre, puncture in centre]

# Colour
skin-red:
  name: Red skin
  ask: Is it red?
  parent: skin-change
  share: 0.55
  group: colour
  qualifiers: [red, reddish, reddened, pink, scarlet, crimson, ruby, red raw]
  synonyms: [
    red patch, pink patch, red lesion, pink lesion, red skin, pink bump, red marks, red dots on skin, fiery red,
    bright red skin, faint redness, faint erythema, faint red patch, lobster red, red as a lobster, like a lobster,
    red round edges ]

skin-salmon:
  name: Salmon-pink skin change
  ask: Is it salmon-pink?
  parent: skin-red
  share: 0.03
  synonyms: [salmon-coloured rash, salmon-pink rash]
  qualifiers: [salmon, salmon-pink, salmon-coloured]

skin-purple:
  name: Purple skin change
  ask: Is it purple or bluish?
  parent: skin-change
  share: 0.03
  group: colour
  qualifiers: [purple, purplish, violaceous, violet, bluish, blue, dusky]
  synonyms: [
    purple patch, purple lesion, purple bumps, purple papules, purple plaques, purple nodules, reddish purple swellings,
    reddish purple skin, purplish toes itchy, dusky patch, dusky area, dusky centre, dusky redness, dusky skin patch,
    dusky edges ]

skin-brown:
  name: Brown skin change
  ask: Is it brown?
  parent: skin-change
  share: 0.1
  group: colour
  synonyms: [
    brown patches, brown spots, dark patches, hyperpigmented patches, hyperpigmented macules, brown lesion, brown mark,
    tan patch, dark lesion, pigmented patch, facial pigmentation, dark marks, brown bump, skin pigmentation,
    brownish discolouration, brown growths, dark growth, dark discolouration of skin, dark discolouration of face,
    reddish brown around ankles, brown staining, dark spots, freckles, darker patches, darkened patches, dark macules,
    dark papules, brown macules, brown papules, brown plaque, darkly pigmented lesion, brown areas on cheeks,
    brown areas on skin, brown areas on face ]
  qualifiers: [brown, brownish, tan, pigmented, hyperpigmented, coppery]

skin-black:
  name: Black skin lesion
  ask: Is it black or very dark?
  parent: skin-change
  share: 0.012
  group: colour
  qualifiers: [black, blue-black, very dark]
  synonyms: [black lesion, black spot on skin, black patch]

skin-white:
  name: Pale patches of skin
  ask: Is it white or paler than the skin around it?
  parent: skin-change
  share: 0.03
  group: colour
  synonyms: [
    white patches on skin, hypopigmented, hypopigmentation, light patches, light coloured spots, light coloured patches,
    white spots on skin, lighter skin, pale patch on skin, white macules, skin lightening, white areas on hands,
    white areas on face, white patches on body, pale flat spots, pale spots on skin, pale coloured patches, waxy white,
    white patches on hands, white patches on face, white patches on arms, white patches on back, white spots on legs,
    white spots on back, white spots on arms, white spots on chest, lighter patches, lighter spots,
    pale patches on skin, patches that do not tan, light spots ]
  qualifiers: [
    whitish, lighter, ivory, pale patches, does not tan, light coloured, pale, white patch, white spots, white macules,
    white plaque, white papules, white bumps, white lesion, white scar, white centre, turned white, white marks,
    porcelain, white and soggy, white dots, white pustules, white cysts, milky white, won't tan, doesn't tan ]

skin-depigmented:
  name: Complete loss of skin pigment
  ask: Are the patches milk-white?
  parent: skin-white
  share: 0.1
  synonyms: [
    depigmented, depigmentation, loss of pigment, loss of skin colour, milky white patches, chalky white patches,
    milky white skin, white eyelashes, poliosis, leukotrichia, skin losing colour, areas lost their colour,
    patches lost colour, white lock of hair, lost pigment, skin turned white in patches, absence of melanocytes,
    achromic, loss of melanocytes, loss of pigmentation, amelanotic macules, patches of colour loss ]
  qualifiers: [milk-white, chalk-white, milky]

skin-yellow:
  name: Yellowish skin lesion
  ask: Is the lesion yellowish?
  parent: skin-change
  share: 0.012
  group: colour
  qualifiers: [
    yellowish, yellow-brown, yellow plaque, yellow papules, orange colour, orange-red, orange patches, yellow-orange ]

skin-flesh-coloured:
  name: Skin-coloured lesion
  ask: Is it the same colour as the skin?
  parent: skin-change
  share: 0.07
  group: colour
  synonyms: [
    flesh-coloured, skin-coloured bumps, skin-coloured papules, skin-coloured growth, skin-coloured nodule,
    skin-coloured lesion, skin-toned papules, skin-coloured lump ]
  qualifiers: [
    flesh-toned, overlying skin normal, same colour as skin, skin-coloured nodule, skin-coloured lesion,
    skin-coloured lump, skin-coloured mass, skin-coloured plaque, normal overlying skin, pink to skin-coloured ]

# Site
skin-face:
  name: Skin change on the face
  ask: Is it on the face?
  parent: skin-change
  share: 0.22
  group: where
  synonyms: [
    facial rash, spots on face, lesion on face, patch on face, bump on face, lesion on forehead, patch on forehead,
    bump on forehead, lesion on temple, patch on temple, bump on temple, facial redness, facial skin ]
  qualifiers: [face, facial, forehead, temple, jawline, jaw line, eyebrow, brow, zygomatic, preauricular skin, T-zone]
  normal: [face spared, face not involved, face unaffected, face not affected]

skin-cheeks:
  name: Skin change on the cheeks
  ask: Is it on the cheeks?
  parent: skin-face
  share: 0.35
  qualifiers: [cheek, central face, centrofacial, cheekbones, malar, apples of cheeks]
  synonyms: [lesion on cheek, bump on cheek, redness of cheeks, red patches on cheeks]

skin-nose:
  name: Skin change on the nose
  ask: Is it on the nose?
  parent: skin-face
  share: 0.15
  qualifiers: [nose, nostril, nasal ala]
  synonyms: [
    lesion on nose, patch on nose, bump on nose, redness of nose and cheeks, beside the nose, sore on side of nose ]

skin-around-mouth:
  name: Skin change around the mouth
  ask: Is it on the lips or around the mouth?
  parent: skin-face
  share: 0.15
  synonyms: [
    perioral rash, lip blisters, lip lesion, lesion on chin, patch on chin, bump on chin, blisters on edge of lip,
    blisters around mouth, vesicles on lip, blisters near mouth, scabby sores round mouth, crusty sores round mouth,
    spots round mouth, rash round mouth, scabs round mouth, sores around mouth, bumps round mouth,
    sores round mouth and nose, crusty round mouth ]
  qualifiers: [
    around mouth, perioral, lip, chin, vermilion, surrounding the mouth, periorificial, muzzle, upper lip, lower lip,
    circumoral ]

skin-around-eyes:
  name: Skin change around the eyes
  ask: Is it on the eyelids or around the eyes?
  parent: skin-face
  share: 0.1
  qualifiers: [eyelid, around eyes, periocular, periorbital, canthus]
  synonyms: [patches round eyes, rash round eyes]

skin-nasolabial:
  name: Skin change in the eyebrows or nose creases
  ask: Is it in the eyebrows or the creases beside the nose?
  parent: skin-face
  share: 0.05
  qualifiers: [
    nasolabial, sides of nose, glabella, nose folds, folds beside nose, nose creases, corners of nose, in eyebrows,
    between eyebrows, alar creases, paranasal, melolabial ]
  normal: [nasolabial folds spared]

skin-beard:
  name: Skin change in a shaved area of the face
  ask: Is it in the beard area?
  parent: skin-face
  share: 0.04
  qualifiers: [
    beard, after shaving face, shaves face, shaves his neck, beard area, moustache, bearded, after shaving neck,
    shaving area ]

skin-scalp:
  name: Skin change on the scalp
  ask: Is it on the scalp?
  parent: skin-change
  share: 0.07
  group: where
  synonyms: [
    scalp rash, lesion on scalp, bump on scalp, scalp crusts, top of the head scales, rash hairline,
    hairline itchy rash ]
  qualifiers: [scalp, hairline, top of head, vertex, occiput, bald head, crown of head]
  normal: [scalp spared, scalp normal, scalp clear]

skin-ear:
  name: Skin change on the ear
  ask: Is it on or behind the ear?
  parent: skin-change
  share: 0.03
  qualifiers: [ear, pinna, helix, earlobe, behind ears, antihelix, auricle, conchal, retroauricular, postauricular]
  synonyms: [lesion on ear, patch on ear, bump on ear]

skin-neck:
  name: Skin change on the neck
  ask: Is it on the neck?
  parent: skin-change
  share: 0.1
  qualifiers: [neck, nape]
  synonyms: [lesion on neck, patch on neck, red in neck creases]

skin-trunk:
  name: Skin change on the trunk
  ask: Is it on the chest, back or abdomen?
  parent: skin-change
  share: 0.35
  group: where
  synonyms: [
    truncal rash, lesion on trunk, patch on trunk, bump on trunk, lesion on back, patch on back, bump on back,
    lesion on chest, patch on chest, bump on chest, lesion on abdomen, patch on abdomen, lesion on shoulder,
    patch on shoulder, back and shoulders red, spots round nipples, spots round waistband, rash round waistband ]
  qualifiers: [
    trunk, truncal, torso, chest, back, abdomen, shoulders, flank, waist, umbilicus, navel, belly button, breast,
    nipples, belt line, waistline, sternum, presternal, scapula, upper back, lower back, rib cage, inframammary region,
    areola, periumbilical ]

skin-arms:
  name: Skin change on the arms
  ask: Is it on the arms?
  parent: skin-change
  share: 0.27
  group: where
  qualifiers: [arm, forearm, upper limb, upper extremities, backs of upper arms, deltoid, upper arm]
  synonyms: [
    lesion on arm, patch on arm, bump on arm, lesion on forearm, patch on forearm, bump on forearm, redness of arm,
    redness of forearm ]

skin-wrists:
  name: Skin change on the wrists
  ask: Is it on the wrists?
  parent: skin-arms
  share: 0.15
  qualifiers: [wrist, volar wrist]
  synonyms: [lesion on wrist, patch on wrist]

skin-hands:
  name: Skin change on the hands
  ask: Is it on the hands?
  parent: skin-change
  share: 0.14
  group: where
  synonyms: [
    hand rash, lesion on hand, patch on hand, bump on hand, lesion on finger, patch on finger, bump on finger,
    skin of hands, rough hands, hands red and rough, peeling skin of hands ]
  qualifiers: [
    hand, finger, thumb, knuckles, fingertips, back of hand, digits, dorsal hands, dorsum of hand, periungual,
    index finger ]

skin-palms:
  name: Skin change on the palms
  ask: Is it on the palms?
  parent: skin-hands
  share: 0.2
  qualifiers: [palm, palmar, palmoplantar]
  synonyms: [lesion on palm, patch on palm, bump on palm]
  normal: [palms clear, palms spared, palms not involved, palms unaffected, palms and soles spared]

skin-finger-webs:
  name: Skin change between the fingers
  ask: Is it between the fingers?
  parent: skin-hands
  share: 0.08
  qualifiers: [finger webs, between fingers, web spaces, webs, interdigital]
  synonyms: [between fingers, finger webs, interdigital spaces]

skin-legs:
  name: Skin change on the legs
  ask: Is it on the legs?
  parent: skin-change
  share: 0.3
  group: where
  synonyms: [
    leg rash, lesion on leg, patch on leg, bump on leg, lesion on thigh, patch on thigh, bump on thigh, redness of leg,
    redness of thigh ]
  qualifiers: [leg, thigh, lower limb, lower extremities]

skin-lower-legs:
  name: Skin change on the lower legs
  ask: Is it on the shins, calves or ankles?
  parent: skin-legs
  share: 0.5
  qualifiers: [shin, calf, calves, ankle, lower leg, pretibial]
  synonyms: [
    lesion on shin, patch on shin, bump on shin, lesion on calf, patch on calf, bump on calf, lesion on ankle,
    patch on ankle, redness of shin, wound above ankle ]

skin-gaiter:
  name: Skin change above the inner ankle
  ask: Is it just above the inner ankle?
  parent: skin-lower-legs
  share: 0.1
  synonyms: [gaiter area, gaiter region]
  qualifiers: [gaiter, medial malleolus, inner ankle, medial ankle]

skin-feet:
  name: Skin change on the feet
  ask: Is it on the feet?
  parent: skin-change
  share: 0.1
  group: where
  synonyms: [foot rash, lesion on foot, patch on foot, bump on foot, lesion on toe, patch on toe, skin of feet]
  qualifiers: [foot, feet, toe, heel, dorsum of foot, forefoot, instep, dorsal foot]

skin-soles:
  name: Skin change on the soles
  ask: Is it on the soles?
  parent: skin-feet
  share: 0.3
  qualifiers: [sole, plantar, ball of foot, metatarsal head, bottom of foot]
  synonyms: [
    lesion on sole, patch on sole, bump on sole, wound on sole, wound on bottom of foot, verruca on ball of foot,
    verruca on sole, verruca on heel ]
  normal: [soles clear, soles spared, soles not involved, soles unaffected, palms and soles spared]

skin-toe-webs:
  name: Skin change between the toes
  ask: Is it between the toes?
  parent: skin-feet
  share: 0.08
  qualifiers: [between toes, toe webs, toe clefts]
  synonyms: [
    between toes, toe web spaces, between 4th and 5th toes, between fourth and fifth toes, between little toes,
    athletes foot ]

skin-folds:
  name: Skin change in the body folds
  ask: Is it in the armpits, groins or under the breasts?
  parent: skin-change
  share: 0.07
  group: where
  synonyms: [
    intertriginous, redness under breasts, red beneath breasts, beneath both breasts, under abdominal apron,
    abdominal fold, rash under breasts, red under boobs, rash under boobs, raw under boobs, smelly under boobs,
    raw under breasts, raw under apron, raw under tummy fold ]
  qualifiers: [
    folds, under breasts, submammary, inframammary, creases, skin folds, under boobs, under apron, under bust ]

skin-armpits:
  name: Skin change in the armpits
  ask: Is it in the armpits?
  parent: skin-folds
  share: 0.35
  qualifiers: [armpit, axilla, axillae, axillary, underarm, pits of arms]
  synonyms: [
    lesion on armpit, patch on armpit, bump on armpit, boils in armpits, painful lumps in armpits, nodules in armpits,
    abscess in armpit, boils in pits, red in armpits ]

skin-groin:
  name: Skin change in the groin
  ask: Is it in the groin?
  parent: skin-folds
  share: 0.45
  synonyms: [
    groin rash, lesion on groin, patch on groin, itchy groin, redness in groin, boils in groin, itchy bumps on penis,
    jock itch ]
  qualifiers: [
    groin, inguinal, crotch, inner thighs, pubic, genitals, penis, scrotum, perineum, mons pubis, genital area,
    genitalia, penile shaft, upper inner thigh, crural ]

skin-buttocks:
  name: Skin change on the buttocks
  ask: Is it on the buttocks?
  parent: skin-change
  share: 0.05
  qualifiers: [buttock, gluteal, bottom, natal cleft]
  synonyms: [lesion on buttock, patch on buttock, bump on buttock]

skin-nappy-area:
  name: Skin change in the nappy area
  ask: Is it in the nappy area?
  parent: skin-change
  share: 0.05
  ages: [0, 4]
  synonyms: [
    rash in nappy area, rash in diaper area, redness in diaper area, redness in nappy area, red bottom, bum red raw,
    bottom red raw, sore red bum, nappy area raw ]
  qualifiers: [nappy, diaper, napkin]
  normal: [diaper area spared, nappy area spared]

skin-pressure-points:
  name: Skin change over a pressure point
  ask: Is it over a bony point that bears weight?
  parent: skin-change
  share: 0.015
  qualifiers: [
    sacrum, sacral, pressure point, pressure area, bony prominence, ischial, trochanter, coccyx, weight-bearing area,
    tailbone ]
  synonyms: [
    redness over tailbone, redness over sacrum, wound over sacrum, wound on tailbone, wound on lower back,
    wound on buttock, wound on heel, ulcer over tailbone, skin broken on bottom, skin broken on sacrum,
    bottom broken down, sacrum broken down, heel broken down ]

# Distribution
skin-widespread:
  name: Widespread skin change
  ask: Is it over much of the body?
  parent: skin-change
  share: 0.2
  group: where
  synonyms: [
    widespread rash, generalised rash, rash all over, diffuse rash, lesion on body, patch on body, bump on body,
    rash elsewhere, lesions elsewhere, rash on other parts, covering most of the body, rash head to toe,
    blotches head to toe, spots head to toe, covered in spots, covered head to toe, head to toe itchy rash ]
  qualifiers: [
    widespread, generalised, all over, whole body, entire body, disseminated, trunk and limbs, trunk and extremities,
    everywhere, head to toe, top to toe ]

skin-flexures:
  name: Skin change in the elbow and knee creases
  ask: Is it in the bends of the elbows or knees?
  parent: skin-change
  share: 0.035
  synonyms: [
    flexural rash, flexural, flexor surfaces, antecubital fossae, popliteal fossae, behind the knees itchy,
    elbow creases, inside of elbows and behind knees, eczema inner elbows, rash inner elbows,
    eczema playing up inner elbows ]
  qualifiers: [
    flexural, flexures, flexor, antecubital, popliteal, behind knees, backs of knees, elbow creases, inside elbows,
    antecubital fossa, popliteal fossa, elbow folds, bends of elbows, knee creases, crook of elbow, inner elbows,
    inside of elbows, inner side of elbows, bends of arms, folds of elbows ]

skin-extensors:
  name: Skin change on the outer elbows and knees
  ask: Is it on the points of the elbows or fronts of the knees?
  parent: skin-change
  share: 0.04
  qualifiers: [extensor, elbows, knees, kneecaps]
  synonyms: [
    lesion on elbow, patch on elbow, lesion on knee, patch on knee, extensor surfaces, extensor aspects,
    red areas on elbows, patches on elbows, areas on elbows and knees, patches on kneecaps, flakes on kneecaps ]

skin-sun-exposed:
  name: Skin change on sun-exposed areas
  ask: Is it only where the sun reaches?
  parent: skin-change
  share: 0.05
  synonyms: [photodistributed, sun-exposed]
  qualifiers: [
    sun-exposed, light-exposed, exposed areas, exposed skin, V of neck, V of chest, décolletage, spares covered,
    sparing under chin, uncovered areas ]

skin-symmetrical:
  name: Symmetrical skin change
  ask: Is it on both sides alike?
  parent: skin-change
  share: 0.35
  qualifiers: [symmetrical, symmetric, bilateral, both sides, both]
  group: side

skin-one-sided:
  name: One-sided skin change
  ask: Is it on one side only?
  parent: skin-change
  share: 0.3
  qualifiers: [unilateral, one side, one-sided, only left side, only right side, only one side]
  group: side

skin-grouped:
  name: Clustered skin lesions
  ask: Are the spots in clusters?
  parent: skin-change
  share: 0.06
  qualifiers: [grouped, cluster, clustered, groups, bunch, crop of blisters]

skin-linear:
  name: Skin lesions in lines
  ask: Are they in lines or streaks?
  parent: skin-change
  share: 0.02
  qualifiers: [linear, in lines, in rows, streaky, rows]

skin-different-stages:
  name: Spots at different stages
  ask: Are there spots, blisters and scabs at the same time?
  parent: skin-change
  share: 0.01
  qualifiers: [different stages, various stages, varying stages, successive crops, new crops]

skin-at-injury-site:
  name: Skin change at a site of injury
  ask: Did it arise in a scar, scratch or piercing?
  parent: skin-change
  share: 0.025
  synonyms: [
    Koebner, Koebnerisation, pathergy, beyond site of piercing, beyond borders of wound, beyond original wound,
    at site of piercing ]
  qualifiers: [
    site of injury, site of trauma, minor trauma, piercing, old scar, beyond wound, where scratched, after injury,
    after cut, surgical scar, beyond original, pricked, along scratch marks, at sites of scratching, places of injury,
    after debridement, after thorn, thorn prick, site of scratch, after minor injury, site of surgery,
    site of vaccination, friction, rubbing of shoes, on surgery scar, along scratches, on old scar ]

skin-mucosal:
  name: Skin change with sore mucous membranes
  ask: Are the mouth, eyes or genitals also raw or blistered?
  parent: skin-change
  share: 0.008
  synonyms: [mucosal involvement, mucocutaneous]
  qualifiers: [mucosal, mucous membranes involved]
  normal: [mouth spared, mucosa spared, mucous membranes spared, mucous membranes not involved]

# Feel and course
skin-painful:
  name: Painful skin
  ask: Is it painful or tender?
  parent: skin-change
  share: 0.15
  synonyms: [painful rash, tender skin]
  qualifiers: [painful, tender, throbbing]
  normal: [painless rash, painless lesion, painless skin ulcer, painless nodule]

skin-pain-disproportionate:
  name: Pain out of proportion to the skin signs
  ask: Is the pain far worse than the skin looks?
  parent: skin-painful
  share: 0.015
  redFlag: true
  qualifiers: [out of proportion, disproportionate, excruciating, severe pain, extremely painful, exquisitely tender]
  synonyms: [
    way more than it looks, pain worse than it looks, hurts more than it looks, pain far more than signs,
    agony but little to see ]

skin-burning:
  name: Burning or stinging skin
  ask: Does it burn or sting?
  parent: skin-change
  share: 0.08
  synonyms: [
    burning rash, stinging skin, burning skin, burn when warms up, burns on rewarming, skin feels sunburnt,
    skin felt sunburnt, scalp on fire ]
  qualifiers: [burning, stinging, prickly, prickling, smarting]

skin-prodrome:
  name: Pain or tingling before the rash
  ask: Did the spot hurt or tingle before anything showed?
  parent: skin-change
  share: 0.012
  qualifiers: [
    preceded by tingling, preceded by pain, preceded by burning, tingling before, tingling beforehand,
    prodromal tingling, tingling, tingle, pain preceded, where the pain was, same site as pain, pain before the rash,
    tingling prior to, burning before the rash ]
  synonyms: [lip tingling and burning]

skin-numb-patch:
  name: Numb skin patch
  ask: Is the patch itself numb?
  parent: skin-change
  share: 0.003
  synonyms: [
    anaesthetic patch, hypoaesthetic patch, patches with no feeling, patches with loss of sensation, numb patches,
    patch without sensation, patches with decreased sensation ]

skin-bleeding:
  name: Bleeding skin lesion
  ask: Does it bleed?
  parent: skin-change
  share: 0.04
  synonyms: [bleeding mole, bleeds when washes face, bleeds when touched, bleeds when scratched, bleeds when picked]
  qualifiers: [
    bleeds, bleeding, bled, friable, stained with blood, stains sock, stains shirt, bleeds like anything,
    bleeds when knocked ]

skin-not-healing:
  name: Sore that does not heal
  ask: Has it failed to heal for a month or more?
  parent: skin-change
  share: 0.025
  synonyms: [
    non-healing ulcer, non-healing lesion, non-healing sore, non-healing wound, sore that does not heal,
    ulcer not healing, heals and breaks down, heals and reopens, scabs and bleeds, keeps scabbing, pimple wont go,
    spot wont go, scab wont go, scabs over and comes back, sore keeps scabbing, scab keeps breaking down,
    sore never clears up ]
  qualifiers: [
    non-healing, not healing, never heals, fails to heal, won't heal, not heal, never fully heals, reopens,
    scrapes off and reappears, comes back after picking, reappears after scraping, keeps coming back in same spot,
    without healing, slow to heal, poorly healing, persistent ulcer, opens again, seems to heal, heals then opens,
    scabs and comes back, never closes, never heals completely, never healed ]

skin-enlarging:
  name: Enlarging skin lesion
  ask: Is it getting bigger?
  parent: skin-change
  share: 0.2
  qualifiers: [
    enlarging, growing, grown, bigger, expanding, increasing in size, slow-growing, increased size, getting large, grew,
    spreading, getting larger, grown larger, became larger, gradually larger, progressively enlarging, widening,
    creeping outward, doubled, wider, creeping up leg, creeping up arm, past the pen mark ]
  synonyms: [redness creeping, redness creeping up leg, redness beyond marked line, rash creeping]

skin-enlarging-fast:
  name: Rapidly enlarging skin lesion
  ask: Is it growing or spreading quickly?
  parent: skin-enlarging
  share: 0.15
  qualifiers: [
    rapidly growing, rapidly enlarging, rapidly spreading, grown quickly, grown rapidly, fast-growing,
    spreading quickly, rapidly progressing, grew quickly, grew rapidly, spread rapidly, doubled in size,
    growing by the week, growing by the day ]
  synonyms: [spreading by the hour, redness spreading by the hour, redness racing up, lump shot up, lump sprung up]

skin-since-birth:
  name: Skin mark since birth
  ask: Has it been there since birth or the first weeks?
  parent: skin-change
  share: 0.008
  synonyms: [birthmark, mark since birth, born with mark, stain on face]
  qualifiers: [
    since birth, at birth, congenital, after birth, shortly after birth, born with, first weeks of life, from birth,
    since infancy, since newborn ]
  pathogeny: [developmental]

photosensitivity:
  name: Skin reaction to sunlight
  ask: Does sunlight bring it on or make it worse?
  parent: skin-change
  share: 0.025
  synonyms: [
    photosensitivity, photosensitive, sun sensitivity, sensitive to sun, first sunny days, after sun exposure rash,
    burns on sun exposure ]
  qualifiers: [
    worse sun, worse sunlight, after sun, sunbathing, after sunshine, sun exposure, in the sun, sunlight, sunny days,
    sunny holiday, day at the beach, worse during summer months, darker with sun, after tanning, flares with sun,
    after being outdoors, first sun of spring, darken in summer, on the beach, without sunscreen, darker in summer,
    darker after sun ]

skin-after-contact:
  name: Skin change after contact with something
  ask: Did it come where something touched the skin, such as metal, a cosmetic or a plant?
  parent: skin-change
  share: 0.03
  qualifiers: [
    nickel, jewellery, necklace, watch strap, belt buckle, hair dye, perfume, new cream, latex, poison ivy, adhesive,
    new detergent, washing powder, deodorant, poison oak, weeds, bracelet, wristwatch, new lotion, new soap, new makeup,
    henna, new shoes, jeans button, sticking plaster, new cosmetics, after cosmetics, touching plants,
    brushed against plants, clearing brush, clearing bushes, poison sumac, new watch, watchband, watch band, new ring,
    new necklace, new earrings, new gloves, rubber gloves, neomycin, new shampoo, new sunscreen, new moisturiser,
    where the bandage, shape of the bandage, encircling wrist, under belt buckle, yard work, acrylic nails,
    essential oil, sandal straps, geometric ]
  pathogeny: [allergy]
  synonyms: [
    metal button, cheap jewellery, under watch, under necklace, after colouring hair, after dyeing hair, after hair dye,
    after new cosmetic, after wearing earrings, after touching plants ]

skin-worse-washing:
  name: Skin change worse with soap and water
  ask: Do washing, soaps or work make it worse?
  parent: skin-change
  share: 0.04
  qualifiers: [
    hand washing, detergents, cleaning products, chemicals, wet work, sanitiser, worse at work, better on holiday, wool,
    washes hands, washing dishes, disinfectant, better on vacation, better on weekends, bleach, better off work,
    harsh soap, worse with soap, shampooing clients, frequent washing, frequent bathing, solvents, washes dishes,
    cleaning agents, hands in water, forever washing, hand gel, always washing ]

skin-after-drug:
  name: Skin change after a new medicine
  ask: Did it start within two months of a new medicine?
  parent: skin-change
  share: 0.03
  qualifiers: [
    after antibiotics, after amoxicillin, after penicillin, after taking, new medication, new tablets,
    after starting medication, after starting drug, after starting tablets, after starting treatment,
    after starting course, after starting antibiotic, after allopurinol, after carbamazepine, after lamotrigine,
    after phenytoin, after trimethoprim, after co-trimoxazole, after ibuprofen, after medication, after drug,
    day of amoxicillin, day of antibiotic, course of antibiotics, began taking, recently prescribed, completed a course,
    after first dose, same site each time, recently started medication, after starting antibiotics ]
  pathogeny: [allergy, toxic]

skin-after-food:
  name: Skin change after a food
  ask: Did it come within two hours of a particular food?
  parent: skin-change
  share: 0.02
  qualifiers: [after eating, after food, after nuts, after peanuts, after shellfish, after egg, after milk]
  pathogeny: [allergy]

skin-worse-heat:
  name: Skin change worse with heat
  ask: Do heat or sweating bring it on?
  parent: skin-change
  share: 0.07
  qualifiers: [
    worse heat, hot weather, worse sweating, humid, hot drinks, spicy food, hot shower, hot beverages, hot bath, sauna,
    summer heat, warm weather, heat wave, overdressed, better when cooled, overheated, hot food, when embarrassed,
    after coffee, drinking wine, after wine, worse with alcohol, red wine, after alcohol, after exercise,
    worse exercise, hot and humid, heavy sweating ]

skin-worse-cold:
  name: Skin change worse with cold
  ask: Does cold weather bring it on?
  parent: skin-change
  share: 0.04
  qualifiers: [
    worse cold, cold weather, winter, cold exposure, freezing, snow, damp cold, ice cube, after skiing, cold air,
    cold damp, after cold water, out in the cold, after cold swim, cold snap, since cold snap, frosty weather ]

skin-after-bathing-pool:
  name: Skin change after a hot tub or swim
  ask: Did it follow a hot tub or swim?
  parent: skin-change
  share: 0.006
  qualifiers: [hot tub, jacuzzi, spa pool, whirlpool]

# Itch
itch:
  name: Itch
  ask: Is the skin itchy?
  leak: 0.015
  synonyms: [
    itchy, itching, itchiness, pruritus, pruritic, pruritis, itchy skin, itchier, urge to scratch, itches,
    keeps scratching, scratches a lot, scratching skin, constant scratching, scratches until, always scratching,
    scratching all the time, scratches self, scratching at night, has been scratching, constantly scratching,
    scratching constantly, scratching all night, clawing at herself, clawing at himself, clawing at skin,
    tearing at skin, scratching all over ]
  normal: [non-pruritic, nonpruritic, non-itchy]
  site: [skin]
  pathogeny: [allergy, inflammation]
  system: [skin]

itch-generalised:
  name: Itch all over
  ask: Does it itch all over?
  parent: itch
  share: 0.2
  synonyms: [generalised pruritus, generalised itch]
  qualifiers: [generalised, all over, everywhere, whole body]

itch-severe:
  name: Intense itch
  ask: Is the itch intense?
  parent: itch
  share: 0.2
  qualifiers: [intense, intensely, severe, very, extremely, unbearable]
  synonyms: [itch driving mad, itch driving crazy, itch driving up the wall]

itch-night:
  name: Itch worse at night
  ask: Is the itch worse at night?
  parent: itch
  share: 0.2
  qualifiers: [night, nocturnal, in bed, keeps awake]

itch-after-bath:
  name: Itch after a warm bath
  ask: Does a warm bath or shower set off the itch?
  parent: itch
  share: 0.03
  synonyms: [aquagenic pruritus]
  qualifiers: [after bath, after shower, hot bath, warm bath, aquagenic]

itch-scalp:
  name: Itchy scalp
  ask: Does the scalp itch?
  parent: itch
  share: 0.07
  synonyms: [scratching head, itchy head]

itch-palms-soles:
  name: Itchy palms and soles
  ask: Do the palms or soles itch?
  parent: itch
  share: 0.05
  synonyms: [itchy palms, itchy soles, itchy feet, itchy toes, itchy hands and feet]

itch-contacts:
  name: Itch in close contacts
  ask: Is anyone close to you itching too?
  parent: itch
  share: 0.015
  qualifiers: [
    partner also, family also, household, others at home, sibling also, other residents, partner similar,
    family similar, relative same, relative similar, partner same, family members, gf started too, bf started too,
    partner started too, gf too, bf too, carers too, carers also ]
  pathogeny: [infection]
  synonyms: [
    family members itching, relative also itching, partner itching too, relative similar itching, relative also itchy,
    other residents itchy, other residents scratching, whole house scratching ]

excoriations:
  name: Scratch marks
  ask: Are there scratch marks?
  kind: examination
  parent: itch
  share: 0.25
  synonyms: [
    excoriations, excoriated, scratch marks, scratches until bleeds, scratching herself raw, scratching himself raw,
    scratched raw, scratches till bleeds ]

# Wounds and burns
wound:
  name: Wound
  ask: Is there a cut, graze or other wound?
  leak: 0.005
  synonyms: [
    laceration, graze, abrasion, gash, puncture wound, skin tear, broken skin, cut finger, cut hand, cut leg, cut foot,
    cut arm, stepped on nail, cut on shin, cut on knee, cut on skin, cut himself gardening, small cut, open wound,
    nicked leg, nicked finger, nicked hand, nicked shin, nicked arm, skinned knee, barked shin, tooth marks,
    thorn in finger, thorn in thumb, thorn in index finger, pricked by thorn ]
  site: [skin]
  pathogeny: [injury]
  system: [skin]

wound-surgical:
  name: Surgical wound
  ask: Is the wound from an operation?
  parent: wound
  share: 0.15
  synonyms: [
    incision site, surgical site, operation wound, incision, stitches, surgical wound, operation site,
    surgical scar red, post mole removal, post excision, after mole removed ]
  qualifiers: [incision, stitches, sutures, staples, post-op]

wound-discharge:
  name: Discharging wound
  ask: Is the wound oozing pus?
  parent: wound
  share: 0.06
  synonyms: [
    pus from wound, wound oozing, fluid from incision, fluid between stitches, pus from incision, drainage from wound,
    drainage from incision, discharge from wound, wound leaking, foul smelling wound, stitches oozing, stitches mucky,
    stitches oozing yellow, wound mucky, wound gunky, stitches weeping, pus on dressing ]
  qualifiers: [pus, purulent, discharge, oozing, smelly]
  pathogeny: [infection]

wound-gaping:
  name: Gaping wound
  ask: Are the edges of the wound apart?
  parent: wound
  share: 0.15
  synonyms: [dehiscence, dehisced]
  qualifiers: [gaping, opened, deep]

poor-wound-healing:
  name: Poor wound healing
  ask: Are cuts slow to heal?
  leak: 0.002
  synonyms: [
    slow healing, delayed healing, cuts slow to heal, wounds not healing, wide thin scars, papery scars,
    cut did not heal, cuts do not heal ]
  site: [skin]
  pathogeny: [metabolic, vascular]
  system: [skin, endocrine]

burn-injury:
  name: Contact with heat or a caustic
  ask: Was the skin burnt or scalded?
  leak: 0.0003
  synonyms: [
    scald, scalded, burnt, boiling water, hot oil, spilled hot, thermal injury, caustic splash, hot tea over,
    hot coffee over, hot water spilled, hot soup spilled, burned on stove, burned by iron, flame burn, caught fire,
    kettle spilled, hot liquid spilled, burn on stove, second degree burn, partial thickness burn, full thickness burn,
    third degree burn, burn injury, grease splashed, hot water poured over, hot water splashed, burned on oven,
    burned on hob, touched hot pan, touched hot iron, touched hot stove, touched hot oven ]
  site: [skin]
  pathogeny: [injury]
  system: [skin]

# The skin as a whole, and signs of systemic disease
dry-skin:
  name: Dry skin
  ask: Is the skin dry?
  leak: 0.02
  synonyms: [
    xerosis, xeroderma, coarse skin, dry hands, xerotic, skin dryness, drier skin, rough dry skin, ashy skin,
    skin is rough and dry, skin became coarse, dry all over, skin like parchment, skin like sandpaper ]
  normal: [skin warm and dry]
  site: [skin]
  system: [skin]

oily-skin:
  name: Oily skin
  ask: Is the skin oily?
  leak: 0.004
  synonyms: [greasy skin, seborrhoea, face is greasy, face is oily]
  site: [skin]
  system: [skin]

acne-spots:
  name: Acne spots
  ask: Are there acne spots?
  parent: skin-change
  share: 0.03
  synonyms: [acne, acneiform, breakouts, breaking out along jawline, breaking out on chin, face breaking out]

hyperpigmentation:
  name: Darkening of the skin
  ask: Has the skin become darker?
  leak: 0.001
  synonyms: [
    hyperpigmentation, bronzed skin, bronze skin, increased pigmentation, tanned skin, unusual tan, slate-grey skin,
    darker skin, darker than before, skin darker, complexion darker, darkly pigmented, pigmented scrotum,
    dark genitalia, gums are dark, tan without sun, ask about tan, tan that does not fade, dark knuckles and creases,
    palm lines turned brown, elbows turned brown, palm creases brown, tanned despite winter, looks tanned no holiday,
    unexplained tan ]
  site: [skin]
  pathogeny: [metabolic]
  system: [skin, endocrine]

hyperpigmentation-creases:
  name: Dark skin creases or gums
  ask: Are the palm creases, scars or gums dark?
  kind: examination
  parent: hyperpigmentation
  share: 0.05
  synonyms: [pigmented palmar creases, hyperpigmented palmar creases, buccal pigmentation, pigmented gums]
  qualifiers: [palmar creases, creases, buccal, gums, scars, knuckles, mucosa]

acanthosis-nigricans:
  name: Acanthosis nigricans
  ask: Is there dark, velvety skin in the neck or armpits?
  kind: examination
  leak: 0.001
  synonyms: [
    dark velvety skin, velvety hyperpigmentation, velvety patches, velvety plaques, skin like velvet, darkening of neck,
    darkening of armpits, dirty-looking neck, dark thick skin neck, acanthosis nigricans, armpits are darker,
    dark skin in armpits, dark skin on neck, dark patches on neck and armpits, velvety texture, velvety thickening,
    hyperpigmented velvety, hyperpigmentation of neck and axillae, hyperpigmentation in skin folds ]
  site: [skin]
  pathogeny: [metabolic]
  system: [skin, endocrine]

striae:
  name: Purple stretch marks
  ask: Are there wide, purple stretch marks?
  leak: 0.001
  synonyms: [
    striae, stretch marks, violaceous striae, abdominal striae, violet lines on the abdomen,
    purple lines on the abdomen, wide violet lines, wide red lines on belly ]
  site: [skin]
  system: [skin, endocrine]

thin-skin:
  name: Thin, fragile skin
  ask: Is the skin thin or easily torn?
  leak: 0.002
  synonyms: [
    thin skin, fragile skin, skin fragility, papery skin, skin atrophy, skin thinning, skin tears easily,
    skin tears with lightest knock ]
  site: [skin]
  system: [skin, endocrine]

stretchy-skin:
  name: Stretchy skin
  ask: Is the skin unusually stretchy?
  leak: 0.0003
  synonyms: [
    hyperextensible skin, hyperelastic skin, skin hyperextensibility, elastic skin, velvety skin, skin stretches a lot ]
  site: [skin]
  system: [skin]

skin-tightening:
  name: Tight, hardened skin
  ask: Has the skin of the fingers or face become tight?
  leak: 0.0003
  synonyms: [
    skin tightening, tight skin, sclerodactyly, taut skin, bound-down skin, skin thickening of fingers, microstomia,
    skin thick and tight, skin shiny and tight, skin hardening, fingers tight and shiny, thick shiny skin fingers,
    skin feels hard and tight, unable pinch skin ]
  site: [skin, hand]
  system: [skin, musculoskeletal]

calcinosis:
  name: Calcinosis
  ask: Are there hard, chalky deposits under the skin?
  kind: examination
  leak: 0.0002
  synonyms: [
    calcinosis cutis, calcium deposits in skin, subcutaneous calcification, white chalky bumps, chalky bumps fingers ]
  site: [skin]
  system: [skin]

telangiectasia:
  name: Telangiectasia
  ask: Are there fine, dilated blood vessels in the skin?
  kind: examination
  leak: 0.002
  synonyms: [
    telangiectases, telangiectatic, broken capillaries, broken veins, visible blood vessels, arborising vessels,
    small dilated vessels, tiny blood vessels, dilated blood vessels, fine blood vessels,
    small blood vessels on surface, fine vessels, tiny vessels, visible vessels, red spots on lips and tongue,
    fine veins, tiny red veins, small visible vessels, thread like vessels, thread veins on face,
    thread veins on cheeks, broken veins on cheeks, broken veins on nose ]
  site: [skin]
  system: [skin]

xanthomas:
  name: Xanthomas
  ask: Are there fatty deposits in the eyelids, skin or tendons?
  kind: examination
  leak: 0.001
  synonyms: [
    xanthoma, xanthomata, xanthelasma, xanthelasmata, tendon xanthomas, yellow plaques around eyelids,
    yellow patches on eyelids, yellow spots around eyes, yellow plaques eyelids ]
  site: [skin]
  pathogeny: [metabolic]
  system: [skin, endocrine]

livedo:
  name: Livedo reticularis
  ask: Is there a lasting, net-like purple pattern on the skin?
  kind: examination
  leak: 0.0004
  synonyms: [
    livedo, livedo racemosa, net-like discolouration, net-like purple pattern, lacy purple mottling,
    lacy purple discoloration, mottled lacy skin, reticulated hyperpigmentation, net-like brown patch,
    fishnet pattern skin, reticular purple, lace-like purple ]
  site: [skin]
  pathogeny: [vascular]
  system: [skin, cardiovascular]

osler-janeway:
  name: Osler's nodes or Janeway lesions
  ask: Are there tender nodules on the finger pads or painless spots on the palms?
  kind: examination
  leak: 0.0002
  synonyms: [
    Osler nodes, Janeway lesions, Janeway, tender nodules on finger pads, painful nodules on finger pads,
    painful red nodules fingers, painful nodules fingertips, tender nodules fingertips, painless red spots on palms,
    painless spots palms and soles, painful bumps fingertips, painless macules palms ]
  site: [skin, hand]
  system: [skin, cardiovascular]

cafe-au-lait:
  name: Café-au-lait patches
  ask: Are there several flat, coffee-coloured patches?
  kind: examination
  leak: 0.0005
  synonyms: [cafe-au-lait, cafe au lait spots, cafe au lait macules, coffee-coloured patches, axillary freckling]
  site: [skin]
  pathogeny: [developmental]
  system: [skin]

neurofibromas:
  name: Neurofibromas
  ask: Are there many soft, fleshy skin nodules?
  kind: examination
  leak: 0.0002
  synonyms: [neurofibromata, multiple soft fleshy nodules]
  site: [skin]
  system: [skin, neurological]

ash-leaf-patches:
  name: Ash-leaf patches or facial angiofibromas
  ask: Are there leaf-shaped pale patches or small red bumps beside the nose?
  kind: examination
  leak: 0.0002
  synonyms: [ash leaf, shagreen patch, adenoma sebaceum, angiofibromas, periungual fibromas]
  site: [skin]
  system: [skin, neurological]

sun-damaged-skin:
  name: Sun-damaged skin
  ask: Is the surrounding skin weathered by the sun?
  kind: examination
  leak: 0.01
  synonyms: [
    photodamage, actinic damage, solar elastosis, sun damage, weathered skin, sun-damaged, photoaged, dermatoheliosis,
    solar lentigines, actinic changes, leathery sun ]
  site: [skin]
  system: [skin]

sweaty-palms-armpits:
  name: Sweating of the palms, soles or armpits
  ask: Is there heavy sweating of just the palms, soles or armpits?
  parent: sweating
  share: 0.06
  synonyms: [
    sweaty palms, sweaty hands, sweaty feet, sweaty armpits, axillary sweating, underarm sweating, palmar sweating,
    wet palms, palms dripping, papers get soaked, avoids handshakes, sweat soaks through shirts, hands always wet,
    sweat stains armpits ]
  qualifiers: [palms, armpits, underarms, axillae, soles]
  site: [skin]
  system: [skin]

rhinophyma:
  name: Thickened, bulbous nose
  ask: Is the skin of the nose thick and bulbous?
  kind: examination
  leak: 0.0002
  synonyms: [
    rhinophyma, bulbous nose, phymatous, nose enlarged and thick, bumpy nose, nose thickened, enlarged red nose ]
  site: [skin, nose]
  system: [skin]

# Tests
fungal-test-positive:
  name: Fungus in skin, hair or nail samples
  ask: Do scrapings or clippings show fungus?
  kind: laboratory
  leak: 0.001
  synonyms: [
    KOH positive, skin scrapings positive, nail clippings positive, septate hyphae, dermatophyte, Trichophyton,
    Microsporum, Malassezia, spaghetti and meatballs, hyphae on KOH, branching hyphae, segmented hyphae,
    potassium hydroxide hyphae, yeast and hyphae, cigar-shaped yeast, pseudohyphae skin, PAS positive nail ]
  site: [skin]
  pathogeny: [infection]
  system: [skin]

woods-lamp-fluorescence:
  name: Fluorescence under Wood's lamp
  ask: Does it glow under Wood's lamp?
  kind: bedside
  leak: 0.0003
  synonyms: [
    coral-red fluorescence, coral-pink fluorescence, Wood's lamp positive, fluoresces, coral red, green fluorescence,
    yellow-green fluorescence, accentuated under Wood's lamp, enhances under Wood's lamp ]
  site: [skin]
  system: [skin]

patch-test-positive:
  name: Positive patch test
  ask: Is patch testing positive?
  kind: laboratory
  leak: 0.001
  site: [skin]
  pathogeny: [allergy]
  system: [skin]
  synonyms: [positive patch testing, patch test reaction]

skin-immunofluorescence-positive:
  name: Immune deposits on skin biopsy
  ask: Does direct immunofluorescence of the skin show deposits?
  kind: laboratory
  leak: 0.0002
  synonyms: [
    direct immunofluorescence positive, linear IgG basement membrane, intercellular IgG, granular IgA dermal papillae,
    IgG along basement membrane, C3 along basement membrane, linear C3, linear IgG, anti-desmoglein,
    desmoglein antibodies, BP180, hemidesmosome antibodies, fishnet immunofluorescence, IgA in dermal papillae,
    net-like IgG ]
  site: [skin]
  pathogeny: [inflammation]
  system: [skin]

itch-pubic:
  name: Itch in the pubic hair
  ask: Is the itch in the pubic hair?
  parent: itch
  share: 0.02
  synonyms: [pubic itch, itchy pubic hair]

skin-along-lymphatics:
  name: Chain of nodules up a limb
  ask: Have new lumps appeared in a line up the limb?
  parent: skin-nodules
  share: 0.002
  synonyms: [
    sporotrichoid, nodular lymphangitis, nodules along lymphatics, nodules ascending arm, chain of nodules,
    nodules in a line, nodules in a line up forearm, nodules spreading up arm, row of nodules,
    linearly distributed nodules, linearly distributed bumps, lesions along lymphatic, nodules tracking up arm,
    ascending nodules, lymphocutaneous ]
  qualifiers: [along lymphatics, lymphatic distribution, line up the arm, line up the forearm, ascending]

skin-after-inflammation:
  name: Marks where a rash has healed
  ask: Are the marks where spots, a rash or an injury have healed?
  parent: skin-change
  share: 0.005
  qualifiers: [after acne, after eczema, acne healed, acne cleared, rash healed, where pimples were]

skin-multiple:
  name: Many skin lesions
  ask: Are there many of them?
  parent: skin-change
  share: 0.45
  synonyms: [multiple lesions, numerous lesions]
  qualifiers: [
    multiple, numerous, scattered, dozens, innumerable, increased in number, more numerous, coalescing, confluent ]

armpit-pain:
  name: Pain in the armpit
  ask: Is the armpit painful?
  leak: 0.0005
  synonyms: [armpit pain, tender armpit]
  site: [shoulder]
  system: [skin]

skin-after-heat-source:
  name: Marks where heat is applied
  ask: Is it where a hot water bottle, heater or laptop rests on the skin?
  parent: skin-change
  share: 0.003
  synonyms: [toasted skin, hot water bottle on skin, rests laptop on thighs, sits close to heater]
  qualifiers: [hot water bottle, heating pad, heat pack, space heater, laptop, electric blanket, fireplace, heated seat]

skin-worse-lying-on:
  name: Skin lesion that hurts when lain on
  ask: Does it hurt when you lie on it?
  parent: skin-change
  share: 0.006
  qualifiers: [
    painful lying on, lies on that side, sleeps on that side, lying on side, sleeping on side, pressed against pillow ]

skin-after-barefoot:
  name: Skin change after bare skin touched sand or soil
  ask: Did it follow walking barefoot or lying on sand or soil?
  parent: skin-change
  share: 0.006
  qualifiers: [barefoot, bare feet, lying on sand, sat on sand, sandbox, sandpit]

skin-worse-steroid:
  name: Rash that a steroid cream does not help
  ask: Has it failed to clear, or got worse, with a steroid cream?
  parent: skin-change
  share: 0.08
  qualifiers: [
    worse with steroid, worse with hydrocortisone, not respond to steroids, not respond to hydrocortisone,
    despite steroid, despite hydrocortisone, not better with steroid, not better with hydrocortisone,
    unresponsive to steroids, refractory to steroids, cortisone cream made it bigger, cortisone made it worse,
    worse with cortisone ]

skin-pitted:
  name: Small pits in the skin of the soles
  ask: Are there small pits in the skin of the soles?
  parent: skin-change
  share: 0.002
  synonyms: [pits on soles, pitted soles, small holes in soles, craters on soles, pits on heel]
  qualifiers: [honeycomb]

skin-cayenne-spots:
  name: Rust-coloured specks
  ask: Are there tiny rust-coloured specks in the patches?
  parent: skin-change
  share: 0.002
  synonyms: [cayenne pepper spots]
  qualifiers: [cayenne pepper, rust-coloured, rusty specks, orange-brown]

hives-lasting:
  name: Weals that last over a day and leave a mark
  ask: Does each weal last more than a day, or leave a bruise?
  parent: hives
  share: 0.03
  synonyms: [hives leave bruises, wheals leave bruises, wheals last more than 24 hours, hives last more than 24 hours]
  qualifiers: [leave bruises, leave brown marks, longer than 24 hours, more than 24 hours, residual pigmentation]

itch-shoulder-blade:
  name: Itch beside one shoulder blade
  ask: Is the itch in one patch beside a shoulder blade?
  parent: itch
  share: 0.008
  synonyms: [itchy shoulder blade, itch between shoulder blades, itchy scapula, itchy spot on upper back]
  qualifiers: [shoulder blade, scapula, interscapular, infrascapular]
