import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeReadings, read } from './expect-reading.ts';

const KINDS = {
  'a past history': [
    ['Past history: high blood pressure, depression', '+hypertension +known-depression ?low-mood'],
    ['Past history: chlamydia', '+known-sti'],
    ['Past history: no chlamydia', '-known-sti'],
    ['His father died of liver cirrhosis', '+family-liver-disease ?known-cirrhosis'],
    ['No previous seizures', '?seizure'],
    ['Past history: Smoker', '+smoker'],
    [
      'A man with a history of depression, on warfarin, presents with a cough',
      '+known-depression ?low-mood +anticoagulant +cough',
    ],
    ['A man with a 3-day history of cough presents today', '+cough'],
    ['with no significant medical history comes complaining of a cough', '+cough'],
    ['Noticed a breast lump 2 years ago', '+breast-lump'],
  ],
  'words that look like others': [
    ['always has colds', '?cold-intolerance'],
    ['a low-grade temperature', '+fever ?low-temperature'],
    ['poorly controlled diabetes', '?malaise +diabetes'],
    ['a faint rash', '?syncope +rash'],
    ['ulcer under the 1st metatarsal head', '?sore-throat'],
    ['red sores on the face', '?facial-pain'],
    ['rapidly worsening shortness of breath', '+breathlessness ?tachypnoea'],
    ['the headaches have increased in frequency', '?urinary-frequency'],
    ['after a period of heavy coughing', '?heavy-periods'],
    ['sats 90% on RA', '+low-oxygen-saturation ?known-rheumatoid-arthritis'],
    ['thought she was dying', '?suicidal-thoughts'],
    ['protein ++', '+proteinuria'],
    ['VA 6/6', '-visual-acuity-reduced'],
    ['HR up 40 on standing', '?bradycardia'],
    ['off food, legs fine', '?general-weakness'],
    ['wants abx', '?recent-antibiotics'],
    ['never gets headaches', '?headache'],
    ['family better off without her', '+suicidal-thoughts'],
    ['dip: nit +', '+urine-nitrites'],
    ['dip: nit -, leuk -', '-urine-nitrites -urine-leucocytes'],
    ['her feet feel cold', '?cold-intolerance'],
  ],
  'the reach of a negation': [
    ['not gaining weight and often has loose stools', '+poor-weight-gain +diarrhoea'],
    ['bruises without trauma and one nosebleed', '+nosebleed'],
    ['Absent findings: vomit is not green', '?vomiting'],
    ['no guarding, tender RIF', '-peritonism +tenderness-right-lower'],
    ['no goggles yesterday, eye pain', '+eye-pain'],
    ['tremor, none at rest', '+tremor -tremor-rest'],
    ['has not been able to pass urine', '+urinary-retention'],
    ['a rash that does not fade with pressure', '+non-blanching-rash'],
    ['Chest pain.\nAbsent findings: No radiation of pain to the arm', '-chest-pain-to-arm ?arm-pain'],
  ],
  'a function that is denied': [
    ["no feeling in the saddle area, can't empty bladder", '+saddle-anaesthesia +incomplete-bladder-emptying'],
    ['cannot feel her feet', '+numbness'],
    ['no power in right arm', '+arm-weakness'],
    ['no vision in left eye', '+vision-loss'],
    ['no hearing in left ear', '+hearing-loss'],
    ['no hearing loss, no vision problems', '-hearing-loss -vision-loss'],
    ['no reflex changes, no appetite problems, no urine infection', '?hyporeflexia ?oliguria'],
    ['no urine since yesterday', '+oliguria'],
    ['no control of bladder', '+urinary-incontinence'],
    ["no fever, can't swallow, drooling", '-fever +dysphagia +drooling'],
  ],
  'shared words': [
    ['painful scrotal swelling', '+testicular-pain +scrotal-swelling'],
    ['weakness and numbness of both legs', '+leg-weakness +numbness-leg'],
    ['lost weight though he eats well, and has increased thirst', '+weight-loss ?weight-gain'],
    ['diarrhoea with urgency', '+diarrhoea +faecal-urgency ?urinary-urgency'],
    ['leg pain and weakness', '+leg-pain +leg-weakness'],
    ['severe epigastric pain through to back', '+abdominal-pain-severe ?back-pain'],
    ['rash on the legs', '+rash +skin-legs'],
    ['no hepatosplenomegaly', '-hepatomegaly -splenomegaly'],
    ['no blood or mucus in stool', '-rectal-bleeding -stool-mucus'],
    ['not a headache, more a dizziness', '-headache +dizziness'],
    ['no rash on the legs', '?rash -skin-legs'],
    ['ankle swelling', '+leg-oedema'],
    ['left ankle swelling', '?leg-oedema'],
  ],
  'a sign without its place': [
    ['Knee pain. No fever.\nAbsent findings: No cough, No swelling', '-knee-swelling'],
    ['Blurred vision. No pain, no discharge', '-eye-pain -eye-discharge'],
    ['Breast pain. Now a hard lump', '+breast-lump-hard'],
    ['22F deep dyspareunia, offensive discharge', '+vaginal-discharge-offensive'],
    ['22M dysuria, no discharge', '-urethral-discharge'],
    ['Knee pain. Swelling of the lips', '?knee-swelling'],
  ],
  'what provokes or relieves': [
    ['back pain made worse by any movement or cough', '?cough'],
    ['chest pain with cough', '+cough'],
    ['chest pain each time she breathes in, coughs or sneezes', '?cough ?sneezing'],
    ['Sore throat. Coughing and swallowing make it worse', '?cough'],
    ['epigastric pain that subsides after eating', '?abdominal-pain-after-meals'],
  ],
  'other people and worries': [
    ['Her brother attends daycare and has a rash', '?rash'],
    ['Mother attends with him, he has a rash', '+rash'],
    ['My daughter made me come about a cough', '+cough'],
    ['fears he has cancer', '?known-cancer'],
    ['Husband has dementia', '?family-dementia ?known-dementia'],
    ['Lives with husband, mother had dementia', '+family-dementia'],
    ['Mother felt a mass in the abdomen', '+abdominal-mass'],
    ['itchy, housemate too, rash on hands and feet', '+rash'],
    ['A woman with a new boyfriend has a fever', '+fever'],
    ['worried about a breast lump', '+breast-lump'],
    ['worried about a heart attack', '?known-ischaemic-heart-disease'],
  ],
  amounts: [
    ['drinks 30 units of alcohol per week', '+heavy-alcohol'],
    ['ETOH 40u/wk', '+heavy-alcohol'],
    ['six beers a day', '+heavy-alcohol'],
    ['a glass of wine daily', '-heavy-alcohol'],
    ['10 units a week', '-heavy-alcohol'],
    ['Lantus 30 units daily', '?heavy-alcohol'],
    ['8 glasses a day', '?heavy-alcohol'],
    ['G4P3 at 33 weeks', '+pregnant-third-trimester'],
    ['primigravida in her 9th week', '+pregnant-first-trimester'],
    ['born at 30 weeks', '+prematurity ?pregnant'],
    ['blood pressure is 60 lower in the left arm', '?hypotension'],
    ['Na+: 121 mEq/L', '+low-sodium'],
    ['Haemoglobin (Hb): 9.1', '+low-haemoglobin'],
    ['power 3/5 in the left arm', '+limb-weakness'],
    ['power 5/5', '-limb-weakness'],
    ['visual acuity 6/36', '+visual-acuity-reduced'],
    ['BP 84/52', '+hypotension'],
    ['BP 150/90 lying, then 70/40', '+hypotension ?pregnant'],
    ['BP 80/palp', '+hypotension ?palpitations'],
    ['high BP 2/52', '?hypotension'],
    ['vaccinated at 8 weeks', '?pregnant'],
  ],
};

describeReadings(KINDS);

it.each([
  ['30F feeding 3wk old', 30, 'female'],
  ['6m girl, fever', 0.5, 'female'],
  ["I'm 26, female", 26, 'female'],
  ['My son is 3 and has a cough', 3, 'male'],
])('reads the patient in "%s"', (text, age, sex) => expect(read(text)).toMatchObject({ age, sex }));

it('shows a blood pressure as the pair that was written', () => {
  expect(new Set(read('BP 86/50').mentions.map(({ value }) => value))).toEqual(new Set(['86/50 mmHg']));
});

it('reads every plausible blood pressure', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 61, max: 260 }), fc.constantFrom(40, 52, 60), (systolic, diastolic) => {
      const [{ value }] = read(`BP ${systolic}/${diastolic}`).mentions;
      expect(value).toBe(`${systolic}/${diastolic} mmHg`);
    }),
  );
});

it.each([
  ['cough since autumn, well today', 120],
  ['headache since yest', 1.3],
  ['heavy periods for the first 3 days', undefined],
])('times "%s"', (text, days) => expect(read(text).courses[0]?.days).toBe(days));
