/** Words that the reader treats as one. The first of each line names the class. Inflections need not be listed. */
export const WORD_CLASSES = `
no not nil never neither without
unable cannot inability incapable
pain pian painful ache achy hurt sore soreness discomfort uncomfortable agony twinge niggle
abdomen abdominal abdo abd tummy belly stomach
swelling swollen swell swelled
lump mass
red redness erythema erythematous reddish reddened reddening
worse worsen worst aggravate exacerbate trigger provoke precipitate induce
better relieve relief ease improve improvement alleviate
radiate radiation rad spread shoot extend
difficulty difficult trouble problem struggle issue
reduced reduce reduction decrease decr diminish
raised raise elevate elevation increase incr high
loss lose lost losing
exertion exertional exercise effort
breathing breathe breath
inspiration insp inspiratory inhale inhalation
urinate urination micturition micturate pee peeing wee weeing void
urine urinary
stool poo poop faeces faecal
defecate defecation
vomit emesis
blood bloody
bleeding bleed bled
eat ate eaten meal food
drink drank
lying lie lies lay laying supine recumbent
standing stand stood
sitting sit sat
walking walk ambulate ambulation
waking wake woke woken awaken awoke awakening
sleep slept asleep
night nocturnal nighttime overnight nightly
fall fell fallen
bend bent
bite bitten
sting stung
feel felt
begin began begun start
movement move moving motion
both bilateral bilaterally bilat
left lt
right rt
severe intense excruciating terrible unbearable extreme agonising
mild slight minor
frequent frequently often
excessive excess excessively
foot feet
tooth teeth
calf calves
child children kid
face facial
nose nasal
eye ocular
mouth oral
chest thorax
pelvis pelvic
vagina vaginal pv
vulva vulval vulvar
penis penile
testicle testis testes testicular
scrotum scrotal
rectum rectal
anus anal
groin inguinal
armpit axilla axillae axillary underarm
spine spinal
muscle muscular
skin cutaneous
kidney renal
liver hepatic
heart cardiac
lung pulmonary
abnormal abnormality
vision visual eyesight sight
blurred blurry blur
itch itchy pruritus pruritic itchiness
sweat sweaty
tired tiredness
dizzy dizziness
yellow yellowish yellowing
green greenish
white whitish
blue bluish
brown brownish
pink pinkish
purple purplish violaceous
grey gray greyish grayish
centre center central middle mid
side sided
period menses menstruation menstrual
sex intercourse coitus
weight wt kg kgs kilo kilogram lb lbs pounds
dry dryness dried
numb numbness
history hx
symptom sx
week wk wks
year yr yrs
month mth mths mo mos
hour hrs
minute min mins
second sec secs
large big
enlarged enlarge enlargement
warm warmth
cramp crampy
scale scaly
crust crusty
smell smelly odour
recent recently
previous previously prior
examination exam
limb extremity extremities
inhaler inhalers
irritable irritability
positive pos
normal nad wnl unremarkable
deny denies denied
alcohol etoh
forward forwards fwd
irregular irreg
anterior ant
internal int
external ext
tm tms
discharge dc
associated assoc
heavy heavily
negative neg
xray radiograph radiography
relative brother sister sibling wife husband son daughter roommate flatmate housemate friend colleague coworker classmate
`;

/** Words that the stemmer would confuse with a different one. */
export const UNSTEMMED = `
irritable irritability position positional number medical general generally operative fitness organ secret discharged
university aids sats does goes this news series lower upper inner outer early evening several severity intensity intensive
extremity extremities testes presentations initiating typing cycling later product products temperatures absences
concentric relatively hepatitis esophagitis mineral spotted spotting passivity cupping lactating boxing alcoholism
alcoholic talkative prostatism ambulance periodic supination meningism conductive impulsive rocking marching pounding
pulsing tearing reading pointing parting vegetations voices heights clubbing inhaler inhalers exams mechanic retractions
reducible canoeing mobility tracking splitting tapping fluids mountaineering lymphocytic neutrophilic diffusion ulcerative
postural compressible cheering stinging ringing tears tearful feelings bumped wheezy chesty poorly
colds generator generators nits earring earrings winded intermittency watering sinuses sores weather pancreatitis
tricyclic tricyclics recession stroked nervousness banging boiling boiled combative argumentative accountant
`;

/** Words that carry no meaning of their own in a finding's wording. */
export const FILLERS = `
the a an of in on at to into onto over his her their my your our its he she it they i you him them me himself herself is are
was were be been being am has have had having do does did gets get got getting becomes become became becoming some any
really quite rather somewhat slightly mildly also just that which when while whilst whenever during upon by for from
as there this these those located localised localized situated area region part mainly mostly especially particularly
made makes make seems seem appears appear appeared noted noticed notes described describes sensation patient pt per
towards toward now still can could
`;

/** Words that join two wordings. They may stand inside one only if the knowledge writes it so. */
export const CONJUNCTIONS = 'and or nor with plus';

/** Words that may stand between the words of a finding at no cost. */
export const MODIFIERS =
  'very left right both r l mild moderate severe marked feel one new constant little lot much more';

/** Abbreviations that are also everyday words, and so count only in capitals. */
export const CAPITALS_ONLY = `
all ten aids us or pet sad gas cap ed me oh am add pots arm art pad fit dip pop pep rice toe war tip map lip top sit
hit cold cat bed sir ice lap pan van gad ad pa ra so to no on it at an as if he men sun die mad ear rug peg mom lad
`;
