import { describe, expect, it } from 'vitest';
import { assess } from '../../../core/consultation/assess.ts';
import { bundled } from '../../support/bundled.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';
import { ids } from './clinic.ts';

describe('the strip', () => {
  const many = (name, count, fields) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}${index}`, fields(index)]));
  const findings = {
    pain: { leak: 0.001 },
    severe: { parent: 'pain', share: 0.1 },
    tired: { leak: 0.3 },
    trace: { leak: 0.01, kind: 'bedside' },
    scan: { leak: 0.001, kind: 'imaging' },
    itch: { leak: 0.01 },
  };
  const common = many('common', 12, () => ({ prior: 0.005, links: { pain: 0.9 } }));
  const links = { pain: 0.9, severe: 0.1, tired: 0.05, trace: 0.85, scan: 0.95 };
  const withDangers = (dangers) =>
    smallModel({ findings, riskFactors: { smoker: { frequency: 0.5 } }, conditions: { ...common, ...dangers } });
  const model = withDangers({ infarct: { prior: 0.002, urgency: 'emergency', risks: { smoker: 2 }, links } });

  it('shows a danger below the top ten, with its reasons and the easiest question that rules it out', () => {
    const { differential, dontMiss } = assess(model, evidenceOf('+tired +smoker +pain'));
    expect(ids(differential)).not.toContain('infarct');
    expect(dontMiss).toMatchObject([
      { id: 'infarct', raisedBy: [{ id: 'pain' }, { id: 'smoker' }], question: { id: 'trace' } },
    ]);
  });

  it('drops a danger that is ruled out or dismissed', () => {
    expect(assess(model, evidenceOf('+pain -trace -scan')).dontMiss).toEqual([]);
    expect(assess(model, evidenceOf('+pain'), { dismissed: ['infarct'] }).dontMiss).toEqual([]);
  });

  it('asks more of a less urgent condition', () => {
    const milder = withDangers({
      infection: { prior: 0.0015, urgency: 'same-day', links },
      tear: { prior: 0.0015, urgency: 'emergency', links },
    });
    expect(ids(assess(milder, evidenceOf('+pain')).dontMiss)).toEqual(['tear']);
  });

  it('holds three at most, and the top three yield their room', () => {
    const crowded = withDangers(
      many('danger', 7, (index) => ({ prior: 0.02 - index * 0.001, urgency: 'emergency', links })),
    );
    expect(ids(assess(crowded, evidenceOf('+pain')).dontMiss)).toEqual(['danger3', 'danger4', 'danger5']);
  });

  it.each([
    ['emergency', ['likely']],
    ['urgent-referral', ['likely']],
    ['same-day', []],
  ])('repeats the first diagnosis only if it is grave: %s', (urgency, strip) => {
    const likely = withDangers({ likely: { prior: 0.1, urgency, links } });
    expect(ids(assess(likely, evidenceOf('+pain')).dontMiss)).toEqual(strip);
  });

  it('says which finding nothing on the list explains', () => {
    expect(ids(assess(model, evidenceOf('+severe +itch')).unexplained)).toEqual(['itch']);
    expect(assess(model, evidenceOf('+severe')).unexplained).toEqual([]);
  });
});

describe('the safety question', () => {
  const model = smallModel({
    findings: {
      back: { leak: 0.001 },
      bladder: { leak: 0.01 },
      retention: { parent: 'bladder', share: 0.1, redFlag: true },
      rash: { leak: 0.001 },
      purple: { parent: 'rash', share: 0.01, redFlag: true },
    },
    conditions: {
      strain: { prior: 0.1, links: { back: 0.9 } },
      cord: { prior: 0.00005, urgency: 'emergency', links: { back: 0.9, bladder: 0.7, retention: 0.6 } },
      virus: { prior: 0.1, links: { rash: 0.9 } },
      sepsis: { prior: 0.00005, urgency: 'emergency', links: { rash: 0.9, purple: 0.8 } },
    },
    alerts: [{ id: 'cord', name: 'Cord', urgency: 'emergency', needs: [['back'], ['retention']] }],
  });

  it.each([
    ['+back', {}, ['bladder']],
    ['+back +bladder', {}, ['retention']],
    ['+back -bladder', {}, []],
    ['+back', { skipped: ['bladder'] }, []],
    ['+back', { dismissed: ['cord'] }, []],
    ['+rash', {}, ['purple']],
  ])('looks for a rare emergency after %s with %j', (marked, preferences, expected) => {
    expect(ids(assess(model, evidenceOf(marked), preferences).questions)).toEqual(expected);
  });
});

describe('an alert', () => {
  const rule = (id, fields) => ({ id, name: id, urgency: 'emergency', ...fields });
  const model = smallModel({
    findings: {
      fever: { leak: 0.01 },
      cough: { leak: 0.01 },
      blood: { leak: 0.01, redFlag: true },
      clots: { parent: 'blood', share: 0.1, redFlag: true },
      stridor: { leak: 0.01, redFlag: true },
      scan: { leak: 0.01 },
    },
    conditions: { croup: { prior: 0.01, links: { stridor: 0.5 } } },
    alerts: [
      rule('lasting', { urgency: 'urgent-referral', needs: [['cough']], minDays: 21, unlessAbsent: ['scan'] }),
      rule('infant', { ages: [0, 0.25], needs: [['fever']], unlessPresent: ['scan'] }),
      rule('airway', { urgency: 'same-day', needs: [['stridor'], ['cough']] }),
      rule('worse', { name: 'airway', needs: [['stridor'], ['fever']] }),
    ],
  });
  const alerts = (marked, rest) =>
    assess(model, evidenceOf(marked, rest), { dismissed: ['croup'] }).alerts.map(
      ({ name, urgency, causes }) => `${urgency} ${name}: ${ids(causes).join(' ')}`,
    );

  it.each([
    ['+fever', { age: 0.1 }, ['emergency infant: fever']],
    ['+fever', { age: 0 }, ['emergency infant: fever']],
    ['+fever', { age: 0.5 }, []],
    ['+fever', { age: null }, []],
    ['+fever +scan', { age: 0.1 }, []],
    ['+cough', { courses: [{ finding: 'cough', days: 30 }] }, ['urgent-referral lasting: cough']],
    ['+cough', { courses: [{ finding: 'cough', days: 3 }] }, []],
    ['+cough +fever', { courses: [{ finding: 'fever', days: 30 }] }, []],
    ['+cough -scan', { courses: [{ finding: 'cough', days: 30 }] }, []],
    ['+clots +stridor', {}, ['same-day Red flag: clots stridor']],
    ['-blood', {}, []],
    ['+stridor +cough +fever +blood', {}, ['emergency airway: stridor fever cough', 'same-day Red flag: blood']],
  ])('follows %s with %j', (marked, rest, expected) => {
    expect(alerts(marked, rest)).toEqual(expected);
  });
});

describe('the bundled alerts', () => {
  const urgencies = (marked, age, sex) =>
    assess(bundled, evidenceOf(marked, { age, sex })).alerts.map(({ urgency }) => urgency);

  it.each([
    ['+fever', 0.1, 'male', 'emergency'],
    ['+fever +non-blanching-rash', 4, 'male', 'emergency'],
    ['+very-low-oxygen-saturation', 70, 'male', 'emergency'],
    ['+suicidal-intent', 30, 'male', 'emergency'],
    ['+abdominal-pain', 25, 'female', 'same-day'],
    ['+abdominal-pain-lower +missed-period +vaginal-bleeding', 25, 'female', 'emergency'],
    ['+postmenopausal-bleeding', 62, 'female', 'urgent-referral'],
    ['+vaginal-bleeding', 55, 'female', 'urgent-referral'],
    ['+haematuria-painless', 66, 'male', 'urgent-referral'],
  ])('raise one for %s', (marked, age, sex, urgency) => {
    expect(urgencies(marked, age, sex)).toEqual([urgency]);
  });

  it.each([
    ['+fever +cough +runny-nose', 3, 'male'],
    ['+abdominal-pain -pregnancy-test-positive', 25, 'female'],
    ['+abdominal-pain', 25, 'male'],
    ['+vaginal-bleeding', 45, 'female'],
    ['+back-pain-to-leg +overuse-lifting', 40, 'male'],
    ['+sore-throat +dysphagia +fever', 50, 'female'],
  ])('stay quiet for %s', (marked, age, sex) => {
    expect(urgencies(marked, age, sex)).toEqual([]);
  });
});
