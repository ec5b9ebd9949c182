hair-loss:
  name: Hair loss
  ask: Are you losing hair?
  leak: 0.005
  synonyms: [
    alopecia, losing hair, hair falling out, thinning hair, balding, going bald, baldness, hair fall, hair comes out,
    hair getting thin, lost hair, sparse hair, thin hair, hairless scalp, loss of scalp hair ]
  site: [hair-and-nails]
  system: [skin]
  groups:
    pattern: How is the hair being lost?

hair-loss-patchy:
  name: Patchy hair loss
  ask: Are there bald patches?
  parent: hair-loss
  share: 0.15
  group: pattern
  synonyms: [
    bald patch, bald spot, bald area, hairless patch, gap in beard, patches without hair, areas with no hair,
    smooth bald areas, hairless areas on scalp, round hair loss, patches of hair loss, patches of alopecia,
    patchy alopecia, alopecic patch, circular bald, empty areas on head, smooth empty areas, empty patch in beard,
    hairless area, bald bit, bald coin sized area, bald area size of a coin, bald circle ]
  qualifiers: [patch, patchy, round, circular, coin-sized]

hair-loss-diffuse:
  name: Diffuse hair shedding
  ask: Is hair shedding from all over the scalp?
  parent: hair-loss
  share: 0.5
  group: pattern
  synonyms: [
    hair shedding, positive hair pull test, diffuse thinning, hair on pillow, clumps of hair, hair clogs drain,
    hair on hairbrush, hair comes out brushing, hair comes out when washes, hair falls when combing,
    large amounts of hair, hair loss whole scalp ]
  qualifiers: [diffuse, all over, handfuls, clumps, brushing, shower, whole scalp, combing, washing]

hair-loss-patterned:
  name: Hair loss at the temples or crown
  ask: Is the hairline receding, or the crown thinning?
  parent: hair-loss
  share: 0.2
  group: pattern
  synonyms: [
    receding hairline, widening parting, temporal recession, frontal balding, hairline receding, wider part line,
    thinning crown, M-shaped hairline, front hairline moving back, hair thinning at temples, bald on top,
    hair thinning on top, regression of hairline, recession of hairline, frontotemporal recession, widened central part,
    widening of part, miniaturised hairs, thinning over vertex, scalp more visible, thinner ponytail, parting is wider,
    parting of hair getting wider, scalp shows on top, hair going back at temples, forehead getting higher ]
  qualifiers: [crown, vertex, temples, bitemporal, parting, frontal]

hair-loss-scarring:
  name: Scarring hair loss
  ask: Is the bald skin shiny, with no hair openings?
  kind: examination
  parent: hair-loss
  share: 0.02
  synonyms: [
    loss of follicular openings, perifollicular erythema, cicatricial alopecia, scarring alopecia,
    absent follicular ostia, loss of follicular ostia, perifollicular scale, tufted hairs ]
  qualifiers: [scarring, scarred, shiny, cicatricial]
  normal: [
    non-scarring, follicles preserved, preserved follicular openings, follicular openings intact,
    preservation of hair follicles ]

hair-loss-broken-hairs:
  name: Broken hairs
  ask: Are there broken hairs of different lengths?
  kind: examination
  parent: hair-loss
  share: 0.05
  qualifiers: [broken, stubble, different lengths, varying lengths, black dots]
  synonyms: [hairs are cut short, hairs like dots]

exclamation-mark-hairs:
  name: Exclamation-mark hairs
  ask: Are there short, tapered hairs at the edge of the patch?
  kind: examination
  parent: hair-loss
  share: 0.005
  synonyms: [exclamation point hairs, tapered hairs]

hair-loss-eyebrows:
  name: Loss of eyebrows
  ask: Have the eyebrows or lashes thinned?
  parent: hair-loss
  share: 0.04
  synonyms: [
    madarosis, thinning eyebrows, missing eyelashes, missing eyebrows, loss of eyelashes, eyebrow is gone,
    part of eyebrow missing ]

hair-loss-body:
  name: Loss of body hair
  ask: Has armpit, pubic or beard hair been lost?
  parent: hair-loss
  share: 0.03
  synonyms: [
    loss of axillary hair, loss of pubic hair, sparse pubic hair, sparse body hair, sparse facial hair,
    reduced body hair, shaving less often, armpit hair fallen, lost armpit hair, pubic hair fallen, shaves less often ]
  system: [skin, endocrine]

hair-loss-after-stress:
  name: Hair loss after an illness or birth
  ask: Did it start two to four months after an illness, birth, diet or shock?
  parent: hair-loss
  share: 0.1
  qualifiers: [
    after illness, after birth, postpartum, after surgery, after stress, crash diet, after delivery, after pneumonia,
    after fever, after infection, after covid, after weight loss, gave birth, delivered, after accident,
    after hospitalisation, after operation, after childbirth, after dieting, since delivery, since giving birth ]

hair-pulling:
  name: Pulling out hair
  ask: Do you pull or twist your hair out?
  leak: 0.0003
  synonyms: [
    plucking hair, twirling hair, urge to pull hair, pulls own hair, twists hair, pulls out her own hair,
    habit of pulling hair, compulsive hair pulling, pulling hair when stressed, pulling hair when anxious,
    plucks eyelashes, plucks eyebrows compulsively, trichophagia ]
  site: [hair-and-nails]
  system: [skin, psychiatric]

dry-hair:
  name: Dry, brittle hair
  ask: Has the hair become dry or coarse?
  leak: 0.003
  synonyms: [dry hair, brittle hair, coarse hair, hair like straw]
  site: [hair-and-nails]
  system: [skin, endocrine]

hirsutism:
  name: Excess facial or body hair
  ask: Is there unwanted hair on the face or body?
  leak: 0.003
  synonyms: [
    hirsutism, hirsute, excess hair, excessive hair growth, unwanted hair, increased facial hair, hair on chin,
    hair on upper lip, hypertrichosis, facial hair, plucking chin, shaves chin ]
  site: [hair-and-nails]
  system: [skin, endocrine]

lanugo:
  name: Lanugo hair
  ask: Is there fine, downy hair on the body?
  kind: examination
  leak: 0.0002
  synonyms: [lanugo, downy hair, fine body hair]
  site: [hair-and-nails]
  system: [skin]

lice-seen:
  name: Lice or nits seen
  ask: Have lice or their eggs been seen?
  leak: 0.0002
  synonyms: [
    nits, lice, louse, eggs on hair shafts, white specks in hair, white things stuck to hair,
    white dots attached to hair, eggs in hair, bugs in hair, insects in hair, crawling on scalp,
    white specks attached to hair, crawling insects in pubic, saw tiny crawling insects, dark specks in underwear,
    crabs, white grains stuck to hairs, white dots stuck to hair, eggs behind ears, things crawling in hair,
    crawlers on combing, crawlers in hair, found crawlers ]
  site: [hair-and-nails]
  pathogeny: [infection]
  system: [skin]

nail-change:
  name: Nail change
  ask: Have the nails changed?
  leak: 0.006
  synonyms: [
    nail problem, abnormal nails, nail dystrophy, dystrophic nails, toenail problem, toenail change, fingernail change,
    crumbly fingernails, nail destruction, nail atrophy, nail loss, rough nails, trachyonychia, nail deformity,
    nails falling off, nail plate changes, ugly nail, nail looks bad, abnormal toe nail, manky toenails, manky nails,
    grotty toenails, ugly toenails ]
  normal: [nails normal]
  site: [hair-and-nails]
  system: [skin]
  groups:
    kind: How have the nails changed?

nail-thickened:
  name: Thickened nails
  ask: Are the nails thick or crumbly?
  parent: nail-change
  share: 0.25
  group: kind
  synonyms: [
    thick nails, thickened toenails, thick toenails, crumbly nails, subungual hyperkeratosis, subungual debris,
    debris under nail, thickened nail plates, hyperkeratotic nails, onychauxis, nail thickening, thickening of toenails,
    chalky under nail, chalky stuff under nail ]
  qualifiers: [thickened, thick, crumbly, crumbling]

nail-discoloured:
  name: Discoloured nails
  ask: Are the nails yellow or discoloured?
  parent: nail-change
  share: 0.25
  group: kind
  synonyms: [
    yellow nails, yellow toenails, discoloured toenails, oil drop sign, green nail, white toenails, brown toenails,
    yellowing of nails, discolouration of nail plate, nail turned brownish, nail turned yellow, nail turned white ]
  qualifiers: [yellow, discoloured, discolouration]

nail-pitting:
  name: Nail pitting
  ask: Are there tiny pits in the nails?
  parent: nail-change
  share: 0.04
  group: kind
  synonyms: [
    pitted nails, nail pits, pitting of fingernails, dents in nails, small holes in nails, pinpoint depressions nails,
    nails dimpled, dents in fingernails, pitted fingernails, holes in nails ]

onycholysis:
  name: Nail lifting from its bed
  ask: Is the nail lifting from its bed?
  parent: nail-change
  share: 0.08
  group: kind
  synonyms: [onycholysis, nail separation, nail lifted]
  qualifiers: [lifting, separating, coming away]

nail-brittle:
  name: Brittle or ridged nails
  ask: Are the nails brittle or ridged?
  parent: nail-change
  share: 0.3
  group: kind
  synonyms: [brittle nails, ridged nails, splitting nails, Beau's lines, brittle toenails]
  qualifiers: [brittle, ridged, ridging]

koilonychia:
  name: Spoon-shaped nails
  ask: Are the nails spoon-shaped?
  kind: examination
  parent: nail-change
  share: 0.02
  synonyms: [koilonychia, spoon nails, concave nails]

leuconychia:
  name: White nails
  ask: Are the nails white?
  kind: examination
  parent: nail-change
  share: 0.03
  synonyms: [leuconychia, leukonychia, Terry's nails]

splinter-haemorrhages:
  name: Splinter haemorrhages
  ask: Are there splinter haemorrhages under the nails?
  kind: examination
  parent: nail-change
  share: 0.03
  synonyms: [
    nail bed haemorrhages, nail fold infarcts, dark lines under nails, red lines under nails, streaks under nails,
    lines under fingernails, bleeding under nails lines, splinters in nails, splinters under nails ]
  system: [skin, cardiovascular]

nail-dark-streak:
  name: Dark streak in a nail
  ask: Is there a brown or black band along one nail?
  parent: nail-change
  share: 0.01
  synonyms: [
    melanonychia, pigmented nail band, brown line in nail, longitudinal pigmented band, dark band on nail,
    dark stripe on nail, black streak on nail, black stripe in thumbnail, black stripe in nail, brown stripe in nail,
    dark stripe in toenail, black line in thumbnail, brown line in thumbnail, black stripe in toenail,
    dark stripe down thumbnail, dark stripe thumbnail, dark line in thumbnail, dark line in toenail,
    dark line down nail, dark stripe fingernail, dark streak thumbnail, dark streak toenail, brown stripe thumbnail ]
  qualifiers: [dark streak, dark band, pigmented band, brown streak, black line]

nail-blood-under:
  name: Blood under a nail
  ask: Is there blood under the nail?
  parent: nail-change
  share: 0.02
  synonyms: [black nail, black toenail, bruised nail, blood under toenail, blood under fingernail, purple nail]
  pathogeny: [injury]

nail-fold-inflamed:
  name: Red, swollen nail fold
  ask: Is the skin beside the nail red, swollen and sore?
  parent: nail-change
  share: 0.06
  group: kind
  synonyms: [
    swollen nail fold, red nail fold, painful nail fold, swelling around nail, redness around nail, pain around nail,
    swollen cuticle, periungual swelling, periungual erythema, swelling around fingernail, painful toenail,
    skin beside nail red, skin around nail swollen, swelling beside nail, swelling next to nail, pain at side of nail,
    tender nail fold, nail edge red, nail margin swelling, hangnail, puffy round nail, red round nail,
    swollen round nail, sore round nail, red puffy round nail, side of nail puffy, side of nail swollen,
    angry nail fold, nail puffed up, finger by nail puffed up, finger by nail swollen, finger by nail red,
    throbbing by nail, throbbing round nail, whitlow by nail ]
  pathogeny: [infection]

nail-fold-pus:
  name: Pus beside a nail
  ask: Is there pus beside the nail?
  parent: nail-fold-inflamed
  share: 0.25
  synonyms: [
    pus around nail, pus at nail fold, pus beside nail, pus under cuticle, yellow collection nail, pus next to nail,
    pus round nail, pus at side of nail, nail bead of pus ]
  qualifiers: [pus, purulent, discharge]

nail-ingrowing:
  name: Nail edge digging into the skin
  ask: Is the edge of the nail digging into the skin?
  parent: nail-change
  share: 0.02
  synonyms: [
    nail digging in, nail growing into skin, embedded nail edge, nail presses into flesh, nail cutting into skin,
    corner of nail digs, nail piercing skin, cuts nails very short, nail curves into skin, proud flesh by nail,
    corner of toenail digging in ]
  qualifiers: [digging, ingrowing, ingrown, embedded, proud flesh, overgranulation]

nail-toes:
  name: Toenails affected
  ask: Is it the toenails?
  parent: nail-change
  share: 0.4
  synonyms: [big toenail, great toenail]
  qualifiers: [toenail, toe, hallux]

nail-fold-capillaries:
  name: Abnormal nail-fold capillaries
  ask: Are the nail-fold capillaries dilated?
  kind: examination
  leak: 0.0003
  synonyms: [dilated nailfold capillaries, periungual telangiectasia, abnormal capillaroscopy, ragged cuticles]
  site: [hair-and-nails, hand]
  system: [skin, musculoskeletal]

nail-base-cyst:
  name: Clear cyst at the base of a nail
  ask: Is there a small clear cyst between the last joint and the nail?
  leak: 0.0002
  synonyms: [
    cyst near nail, cyst at base of nail, translucent nodule nail fold, translucent papule nail fold,
    jelly-like fluid finger, gelatinous fluid finger, cyst over DIP joint, clear bump near nail, lump at base of nail,
    groove in nail ]
  site: [hair-and-nails, hand]
  system: [skin]
nail-streak-spreading:
  name: Nail streak that widens or reaches the nail fold
  ask: Is the dark streak getting wider, or spreading onto the skin beside the nail?
  parent: nail-dark-streak
  share: 0.03
  redFlag: true
  synonyms: [ Hutchinson nail sign, pigment extends to nail fold, pigment onto cuticle, pigment on nail fold ]
  qualifiers: [ getting wider, widening, broadening ]
