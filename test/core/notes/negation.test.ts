import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeReadings, expectReading, read } from './expect-reading.ts';

const KINDS = {
  'a negation before the finding': [
    ['nil haemoptysis', '-haemoptysis'],
    ['°rash °vomiting', '-rash -vomiting'],
    ["hasn't noticed any wheeze", '-wheeze'],
    ['does not have a sore throat', '-sore-throat'],
    ['dont have a cough', '-cough'],
    ['never any haemoptysis', '-haemoptysis'],
    ['free of chest pain', '-chest-pain'],
    ['no evidence of jaundice', '-jaundice'],
    ['negative for fever, chills, headache', '-fever -chills -headache'],
    ['-ve for dysuria', '-dysuria'],
    ['headache not associated with vomiting', '+headache -vomiting'],
    ['no c/o abdo pain', '-abdominal-pain'],
    ['is not experiencing nausea or vomiting', '-nausea -vomiting'],
    ['neg fever, zero chest pain', '-fever -chest-pain'],
    ['-fever -rash +cough', '-fever -rash +cough'],
    ['-fever\n-cough', '+fever +cough'],
    ['w/o fever', '-fever'],
    ['not breathless', '-breathlessness'],
    ['is not feeling dizzy', '-dizziness'],
    ['no sign of the rash', '-rash'],
    ['no obvious new rash', '-rash'],
    ['no N/V/D', '-nausea -vomiting -diarrhoea'],
  ],
  'a negation after or inside it': [
    ['Urine is negative for blood', '-haematuria'],
    ['Vomiting: no. Rash:none. Cough: yes', '-vomiting -rash +cough'],
    ['Vomiting: no Rash: yes Cough: no', '-vomiting +rash -cough'],
    ['wheeze nil, cough++', '-wheeze +cough'],
    ['nausea and vomiting denied', '-nausea -vomiting'],
    ['fever, rash and cough are absent', '-fever -rash -cough'],
    ['has a cough and fever is absent', '+cough -fever'],
    ['rash was not seen', '-rash'],
    ['chest pain free', '-chest-pain'],
    ['abdomen is not tender', '-abdominal-tenderness'],
    ['abdomen soft, non-tender', '-abdominal-tenderness'],
    ['abdomen is soft nontender', '-abdominal-tenderness'],
    ['does not have any complaint of chest pain', '-chest-pain'],
    ['throat is not sore', '-sore-throat'],
    ['fever (-), cough (+)', '-fever +cough'],
    ['Cough: no sputum', '+cough -cough-productive'],
    ['fever -, cough +', '-fever +cough'],
    ['Fever: N, Cough: Y', '-fever +cough'],
    ['vomiting 0, diarrhoea x3', '-vomiting +diarrhoea'],
    ['cough no fever', '+cough -fever'],
    ['headache denies vomiting', '+headache -vomiting'],
    ['Fever - no. Cough - yes', '-fever +cough'],
  ],
  'a denied list': [
    ['No wheeze, rash or vomiting but is breathless', '-wheeze -rash -vomiting +breathlessness'],
    ['no chest pain/SOB/palpitations', '-chest-pain -breathlessness -palpitations'],
    ['denies fever, headache, dysuria', '-fever -headache -dysuria'],
    ['no fever, chills, night sweats', '-fever -chills -night-sweats'],
    ['No travel or antibiotics', '-recent-travel -recent-antibiotics'],
    ['Breast lump. No pain, fever or rash', '-fever -rash'],
    ['no appetite or fever', '+poor-appetite -fever'],
    ['no nausea and vomiting', '-nausea -vomiting'],
    ['no fever, cough, headache, rash, dysuria', '-fever -cough -headache -rash -dysuria'],
    ['no chest or abdominal pain', '-chest-pain -abdominal-pain'],
    ['no fever or cough for a week', '-fever -cough'],
    ['Denies:\n- fever\n- cough\n\nHeadache today', '-fever -cough +headache'],
    ['Absent findings: fever, no rash, cough', '-fever -rash -cough'],
    ['no chest pain or\nbreathlessness', '-chest-pain -breathlessness'],
    ['no change in appetite, fever or rash', '-fever -rash'],
  ],
  'the end of a negation': [
    ['dysuria, no fever, frequency', '+dysuria -fever +urinary-frequency'],
    ['no fever, no rash, cough', '-fever -rash +cough'],
    ['no fever, cough for 3 days', '-fever +cough'],
    ['no fever, cough, no rash', '-fever +cough -rash'],
    ['without warning he had a headache', '+headache'],
    ['not eating and vomiting', '+poor-appetite +vomiting'],
    ['not eating, vomiting', '+poor-appetite +vomiting'],
    ['cough without wheeze, rash, fever', '-wheeze +rash +fever'],
    ['no rash, has a headache', '-rash +headache'],
    ['no fever and she has a cough', '-fever +cough'],
    ['no vomiting, just nausea', '-vomiting +nausea'],
    ['no fever apart from a cough', '-fever +cough'],
    ['no fever, wheeze++', '-fever +wheeze'],
    ['no fever - cough worse at night', '-fever +cough'],
    ['cough (no fever) and wheeze', '+cough -fever +wheeze'],
    ['non-smoker with cough', '-smoker +cough'],
    ['non-productive cough', '+cough-dry'],
    ['denies fever, reports headache', '-fever +headache'],
    ['no fever, chest clear', '-fever -crackles'],
    ['no fever, rash: yes', '-fever +rash'],
    ['good appetite no fever', '-fever -poor-appetite'],
  ],
  'a negation of something else': [
    ['No improvement in the cough', '+cough'],
    ['cough no better', '+cough'],
    ['headache is not improving', '+headache'],
    ['the vomiting has not stopped', '+vomiting'],
    ['no let up in the vomiting', '+vomiting'],
    ['no obvious cause for the headache', '+headache'],
    ['has not taken anything for the headache', '+headache'],
    ['no relief of chest pain with antacids', '+chest-pain'],
    ['never had a headache like this', '+headache'],
    ["can't sleep because of the cough", '+cough'],
    ['abdominal pain not relieved by food', '+abdominal-pain -abdominal-pain-better-food'],
    [
      'abdominal pain not relieved by food and increases when coughing',
      '-abdominal-pain-better-food +abdominal-pain-worse-movement',
    ],
    [
      'abdominal pain not relieved by food or defecation',
      '-abdominal-pain-better-food -abdominal-pain-better-defecation',
    ],
    ['no chest pain on exertion', '?chest-pain -chest-pain-exertional'],
    ['no productive cough', '?cough -cough-productive'],
    ['no blood in the stool', '-rectal-bleeding'],
    ['no foot pulses', '+absent-foot-pulses'],
    ['not eating', '+poor-appetite'],
    ['no loss of appetite', '-poor-appetite'],
  ],
  'a negation that could go either way': [
    ['no fever, dysuria', '-fever ?dysuria'],
    ['no fever until yesterday', '?fever'],
    ['does not volunteer chest pain or cough', '?chest-pain ?cough'],
    ["doesn't think she's had a fever", '?fever'],
    ['no longer vomiting', '?vomiting'],
  ],
};

describeReadings(KINDS);

describe('any mix of statements', () => {
  const finding = fc.constantFrom(
    'fever',
    'cough',
    'rash',
    'vomiting',
    'headache',
    'dysuria',
    'wheeze',
    'palpitations',
  );
  const affirming = fc.constantFrom('has a #', '# for 3 days', '#: yes', 'c/o #', 'no improvement in the #', '# +ve');
  const denying = fc.constantFrom('no #', 'denies #', '#: no', 'nil #', '# absent', '°#', 'has not had any #');
  const statement = fc.oneof(
    fc.tuple(finding, affirming, fc.constant('+')),
    fc.tuple(finding, denying, fc.constant('-')),
  );

  it('never swaps present and absent', async () => {
    const statements = fc.uniqueArray(statement, { minLength: 1, maxLength: 5, selector: ([id]) => id });
    await fc.assert(
      fc.property(statements, fc.constantFrom('. ', '; ', '\n', ', '), fc.boolean(), (parts, joint, shouts) => {
        const text = parts.map(([id, form]) => form.replace('#', id)).join(joint);
        expectReading(shouts ? text.toUpperCase() : text, parts.map(([id, , sign]) => sign + id).join(' '));
      }),
      { numRuns: 600 },
    );
  });

  it('keeps the present reading of a finding said both ways, and points it out', () => {
    const { answers, contradictions } = read('No fever. Later says fever last night.');
    expect(answers).toEqual([{ id: 'fever', state: 'present' }]);
    expect(contradictions).toEqual([{ present: 'fever', absent: 'fever' }]);
  });
});
