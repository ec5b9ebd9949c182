import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_NOTE_LENGTH } from '../../../core/notes/reading.ts';
import { describeReadings, expectReading, read } from './expect-reading.ts';

const KINDS = {
  wording: [
    [
      '3/7 cough + fever, nil haemoptysis, ex-smoker. o/e T 38.4, sats 93%, creps R base',
      '+cough +fever -haemoptysis +ex-smoker -smoker +raised-temperature +low-oxygen-saturation +crackles-focal',
    ],
    ['his left knee has been aching', '+knee-pain'],
    ['tummy hurts', '+abdominal-pain'],
    ['Cough. Ex-smoker', '+ex-smoker -smoker'],
    ['D&V', '+diarrhoea +vomiting'],
    ['pain and swelling of the knee', '+knee-pain +knee-swelling'],
    ['chest and abdominal pain', '+chest-pain +abdominal-pain'],
    ['knee pain but no swelling', '+knee-pain -knee-swelling'],
    ['chest clear, abdominal pain', '?chest-pain +abdominal-pain'],
    ['chest pain on arm movement', '+chest-pain ?arm-pain'],
    ['pain in the back of the knee', '+knee-pain ?back-pain'],
    ['on ramipril and metformin', '+ace-inhibitor +metformin'],
    ['PMH: asthma, T2DM', '+known-asthma +diabetes'],
  ],
  qualifiers: [
    [
      'pain in the middle of the chest. It radiates to the left arm',
      '+chest-pain-central +chest-pain-to-arm ?arm-pain',
    ],
    ['chest pain radiating to the arm and jaw', '+chest-pain-to-arm +chest-pain-to-jaw'],
    ['chest pain, worse on coughing', '+chest-pain-pleuritic ?cough'],
    ['chest pain, better on walking', '?chest-pain-exertional'],
    ['abdominal pain, severe vomiting', '?abdominal-pain-severe'],
    ['Abdominal pain and vomiting. No fever. The pain is colicky', '+abdominal-pain-colicky'],
    ['Chest pain. Lives in central Leeds with her cat', '?chest-pain-central'],
    ['Pain in the knee. It is swollen', '+knee-swelling'],
    ['Chest pain. Breathlessness that worsens with exertion', '+breathlessness-exertional ?chest-pain-exertional'],
    ['Headache. Advised to exercise', '?headache-exertional'],
    ['chest pain each time she inhales, coughs or sneezes', '+chest-pain ?cough ?sneezing'],
    ['swollen ankles', '+leg-oedema'],
    ['swollen ankle', '?leg-oedema +ankle-joint-swelling'],
    ['Breast lump. It does not hurt', '+breast-lump-painless'],
    ['abdominal pain 9/10', '+abdominal-pain-severe'],
    ['back pain, worse sitting/coughing', '+back-pain ?cough'],
    ['abdominal pain when moving', '+abdominal-pain-worse-movement'],
    ['diarrhoea since last night', '+diarrhoea ?diarrhoea-nocturnal'],
    ['chest pain is worse if he lies flat', '+chest-pain-lying'],
  ],
  typos: [
    ['diarhoea and vomitting', '+diarrhoea +vomiting'],
    ['palpatations', '+palpitations'],
    ['fevr and cogh', '+fever +cough'],
    ['haedache', '+headache'],
    ['PMH: ObesityAsthma', '+obesity +known-asthma'],
    ['sorethroat', '+sore-throat'],
    ['fell off the couch', '?cough'],
    ['he tried', '?fatigue'],
    ['dysphasia', '?dysphagia'],
    ['disphagia', '+dysphagia'],
    ['hypotensve', '+hypotension ?hypertension'],
  ],
  'other people': [
    ['Her son has diarrhoea', '?diarrhoea'],
    ['Her son has diarrhoea, she has a rash', '?diarrhoea +rash'],
    ['Wife says he has been confused', '+confusion'],
    ['Mother has noticed a rash', '+rash'],
    ['brought by his mother with fever', '+fever'],
    ['FH: bowel cancer', '+family-bowel-cancer'],
    ['father had bowel cancer, cough 3/7', '+family-bowel-cancer +cough'],
    ['diabetes in his father', '?diabetes +family-diabetes'],
    ['no family history of bowel cancer', '-family-bowel-cancer'],
    ['saw his family doctor for a headache', '+headache'],
    ['no family history of diabetes, no fever', '-family-diabetes -fever'],
    ['A nursing mother has a fever', '+fever'],
    ['lives with wife, has a cough', '+cough'],
  ],
  'what may happen or is long past': [
    ['Return if fever develops. Headache today.', '?fever +headache'],
    ['Cough. Plan: review if fever, rash or vomiting', '+cough ?fever ?rash ?vomiting'],
    ['Headache, advised to seek help for any rash', '+headache ?rash'],
    ['dizzy if she stands, nausea', '+dizziness +nausea'],
    ['cough, ?haemoptysis', '+cough ?haemoptysis'],
    ['unsure whether she had a fever', '?fever'],
    ['possible fever', '?fever'],
    ['used to get headaches', '?headache'],
    ['had a cough last year', '?cough'],
    ['cough for the last year', '+cough'],
    ['contact with a child with a rash', '?rash'],
    ['had a wheeze as a child', '?wheeze'],
    ['headaches began 2 years ago', '+headache'],
    ['PMH asthma. Cough 3/7', '+cough'],
  ],
  measurements: [
    ['Fever at home, T 36.9 now', '+fever -raised-temperature'],
    ['T 38,4', '+raised-temperature'],
    ['T38.4 HR110 RR 16', '+raised-temperature +tachycardia -tachypnoea'],
    ['98.6°F', '-raised-temperature ?fever'],
    ['fever of 102', '+raised-temperature'],
    ['fever 3/7', '+fever ?raised-temperature'],
    ['BP 88/50', '+hypotension'],
    ['91% on room air', '+very-low-oxygen-saturation'],
    ['Hb 9.1 g/dL', '+low-haemoglobin'],
    ['glucose 90 mg/dL', '-raised-glucose'],
    ['glucose 90', '-raised-glucose'],
    ['WBC 18,000/mm3', '+raised-white-cells'],
    ['blood pressure readings at home have been around 158/96', '+raised-blood-pressure'],
    ['BMI 34', '+obesity'],
    ['return if temp over 39', '?raised-temperature'],
    ['32 weeks pregnant', '+pregnant-third-trimester'],
    ['8/40', '+pregnant-first-trimester'],
  ],
};

describeReadings(KINDS);

describe('the patient', () => {
  it.each([
    ['24F dysuria', 24, 'female'],
    ['A 62-year-old man with chest pain', 62, 'male'],
    ['woman of 24 with dysuria', 24, 'female'],
    ['45 y/o male', 45, 'male'],
    ['M 70, cough', 70, 'male'],
    ['18 month old girl', 1.5, 'female'],
    ['cough, caught from her 3-year-old', null, null],
    ['temp 101F', null, null],
  ])('%s', (text, age, sex) => expect(read(text)).toMatchObject({ age, sex }));

  it('takes a finer age from the text, but not a different one', () => {
    expect(read('5/52 old, fever', { age: 0 }).age).toBeCloseTo(35 / 365.25);
    expect(read('5/52 old, fever', { age: 30 }).age).toBe(30);
  });

  it('judges vital signs by age', () => {
    expectReading('HR 140, RR 40', '-tachycardia -tachypnoea', { age: 0.3 });
    expectReading('HR 140, RR 40', '+tachycardia +tachypnoea', { age: 30 });
  });

  it("takes a parent's 'my son' for a young patient", () => {
    expectReading('my son has a fever', '+fever', { age: 4 });
  });
});

describe('time course', () => {
  const days = (text) =>
    Object.fromEntries(read(text).courses.map((course) => [course.finding, course.days && Math.round(course.days)]));

  it.each([
    ['cough 3/7, backache for years', { cough: 3, 'back-pain': 1461 }],
    ['fever, cough and headache for two weeks', { fever: 14, cough: 14, headache: 14 }],
    ['3-day history of vomiting', { vomiting: 3 }],
    ['cough x5d', { cough: 5 }],
    ['Unwell for 4 days. Headache.', { headache: 4 }],
    ['Headache. It started 2 months ago', { headache: 61 }],
    ['diarrhoea 5 times a day', {}],
    ['cough, smoker for 30 years', {}],
    ['vomiting. Takeaway 4/7 ago', {}],
    ['headache 8/10', {}],
    ['palpitations lasting 10 minutes', {}],
  ])('%s', (text, expected) => expect(days(text)).toEqual(expected));

  it('reads onset and pattern', () => {
    expect(read('sudden chest pain, intermittent cough').courses).toEqual([
      { finding: 'chest-pain', sudden: true },
      { finding: 'cough', episodic: true },
    ]);
  });
});

describe('any text', () => {
  it('gives each finding its place, and marks what was not understood', () => {
    const text = 'Łucja: no pain in the chest, flibbertigibbet';
    const { mentions, unread } = read(text);
    const cut = ({ start, end }) => text.slice(start, end);
    expect(mentions.map(({ spans }) => spans.map(cut))).toEqual([['pain in the chest']]);
    expect(unread.map(cut)).toEqual(['Łucja', 'flibbertigibbet']);
  });

  it('is read without failing, and the same way twice', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 6 }),
      fc.constantFrom(
        'no',
        'pain',
        'chest',
        'T',
        '38',
        '/',
        '7',
        ',',
        '.',
        ':',
        '?',
        '°',
        '\n',
        'if',
        'son',
        'or',
        '-',
        'BP',
        'constructor',
        '__proto__',
        'old',
        'a',
        'week',
        'PMH',
        'fever',
      ),
    );
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), fc.constantFrom(' ', ''), (pieces, joint) => {
        const text = pieces.join(joint);
        const reading = read(text);
        expect(read(text)).toEqual(reading);
        for (const { start, end } of [...reading.unread, ...reading.mentions.flatMap(({ spans }) => spans)]) {
          expect(0 <= start && start < end && end <= text.length).toBe(true);
        }
      }),
      { numRuns: 1500 },
    );
  });

  it('is refused past the length limit', () => {
    expect(() => read('a'.repeat(MAX_NOTE_LENGTH + 1))).toThrow(/the limit is 100000/);
  });
});
