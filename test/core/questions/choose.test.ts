import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assess } from '../../../core/consultation/assess.ts';
import { knownStates } from '../../../core/knowledge/evidence.ts';
import { STAGES } from '../../../core/questions/stages.ts';
import { NO_WEIGHTS } from '../../../core/questions/weights.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';
import { clinic, conditions, findings, ids, knowledge } from './clinic.ts';

const ask = (marked, preferences = {}, rest = {}, model = clinic) =>
  assess(model, evidenceOf(marked, rest), { weights: NO_WEIGHTS, ...preferences }).questions;
const discounted = smallModel({ ...knowledge, population: { ...knowledge.population, furtherCondition: 0.05 } });

describe('what is offered', () => {
  it('is never known, implied, skipped, or a detail of something unconfirmed', async () => {
    const id = fc.constantFrom(...clinic.observables.keys());
    const answers = fc.array(fc.record({ id, state: fc.constantFrom('present', 'absent', 'unknown') }), {
      maxLength: 8,
    });
    await fc.assert(
      fc.property(
        fc.constantFrom(clinic, discounted),
        answers,
        fc.array(id, { maxLength: 3 }),
        (model, given, skipped) => {
          const assessment = assess(model, evidenceOf('', { answers: given }), { skipped });
          const { questions, dontMiss } = assessment;
          const states = knownStates(model, given);
          const choices = [...questions, ...dontMiss.flatMap(({ question }) => question ?? [])].flatMap(
            (q) => q.choices,
          );
          for (const { id: asked } of choices.flatMap((choice) => choice.answers)) {
            const { parent } = model.observables.get(asked);
            expect(states.has(asked) || skipped.includes(asked)).toBe(false);
            expect(given.findLast((answer) => answer.id === asked)?.state).not.toBe('unknown');
            if (parent) expect(states.get(parent.id)).toBe('present');
          }
          const stages = questions.map(({ stage }) => STAGES.indexOf(stage));
          expect(stages).toEqual(stages.toSorted());
          // A NaN would not survive being stored.
          expect(JSON.parse(JSON.stringify(assessment))).toEqual(assessment);
        },
      ),
    );
  });

  it('fits the age and sex', () => {
    const focus = { focus: ['cold'], skipped: ['cough??days', 'cough?kind', 'nightly'] };
    expect(ids(ask('+cough', focus, { age: 40, sex: 'male' }))).toContain('hoarse');
    expect(ids(ask('+cough', focus, { age: 40, sex: 'female' }))).not.toContain('hoarse');
    expect(ids(ask('+cough', focus, { age: 5, sex: 'male' }))).not.toContain('hoarse');
  });

  it('suits a baby in its wording, and is not meant for a child until the age is given', () => {
    const model = smallModel({
      findings: { cough: { leak: 0.01 }, feeding: { leak: 0.01, ages: [0, 4], ask: 'Are you feeding less?' } },
      conditions: {
        a: { prior: 0.02, links: { cough: 0.9, feeding: 0.9 } },
        b: { prior: 0.02, links: { cough: 0.9 } },
      },
    });
    const texts = (age) => ask('+cough', {}, { age }, model).map(({ text }) => text);
    expect([1, 4, null].map(texts)).toEqual([['Feeding?'], ['Are you feeding less?'], []]);
  });

  it('examines another region only for a condition that is worth it', () => {
    const offered = (site) =>
      ask(
        '+cough',
        {},
        {},
        smallModel({
          taxonomies: knowledge.taxonomies,
          findings: {
            cough: { leak: 0.001, site: ['lungs'] },
            sign: { leak: 0.001, kind: 'examination', site: [site] },
          },
          conditions: {
            a: { prior: 0.1, links: { cough: 0.9 } },
            b: { prior: 0.005, links: { cough: 0.9, sign: 0.9 } },
          },
        }),
      );
    expect(['lungs', 'nose'].map(offered).map(ids)).toEqual([['sign'], []]);
  });

  it('does not screen an injured ankle for a cold, and sees past tenderness to its telling detail', () => {
    expect(ids(ask('+ankle'))).toEqual(['tender']);
    expect(ids(ask('+ankle +tender'))).toEqual(['bony']);
  });

  it('is nothing before there is a complaint', () => {
    expect(assess(clinic, evidenceOf('-cough +smoker'))).toMatchObject({ questions: [], settled: false });
  });

  it('includes a risk factor that bears on the list', () => {
    expect(ids(ask('+cough +fever -wheeze'))).toContain('smoker');
  });

  it('holds a test back until a condition is worth it', () => {
    expect(ids(ask('+cough +fever'))).toContain('shadow');
    expect(ids(ask('+cough -fever -crackles'))).not.toContain('shadow');
  });

  it('includes a red flag that the complaint makes likely, even if it tells no condition from another', () => {
    const model = (redFlag) =>
      smallModel({
        findings: { low: { leak: 0.0001 }, harm: { leak: 0.001, redFlag } },
        conditions: { depression: { prior: 0.1, links: { low: 0.9, harm: 0.2 } } },
      });
    expect(ids(ask('+low', {}, {}, model(true)))).toEqual(['harm']);
    expect(ask('+low', {}, {}, model(false))).toEqual([]);
  });

  it('passes over a second wording for a question on something else', () => {
    const signs = ['complaint', 'ache', 'soreness', 'spots'];
    const model = smallModel({
      findings: Object.fromEntries(signs.map((id) => [id, { leak: 0.001 }])),
      conditions: {
        a: { prior: 0.02, links: { complaint: 0.9, ache: 0.95, soreness: 0.94 } },
        b: { prior: 0.01, links: { complaint: 0.9, spots: 0.8 } },
        c: { prior: 0.01, links: { complaint: 0.9 } },
      },
    });
    expect(ask('+complaint', {}, {}, model).map(({ text }) => text)).toEqual(['Ache?', 'Spots?', 'Soreness?']);
  });

  it('is the same in whatever order the evidence came, apart from the semantic cost', () => {
    expect(ids(ask('+cough -wheeze +smoker'))).toEqual(ids(ask('+smoker -wheeze +cough')));
  });
});

describe('a question with several answers', () => {
  const find = (questions, id) => questions.find((question) => question.id === id);

  it('stands for its group, and records only what was chosen', () => {
    const questions = ask('+cough', { skipped: ['cough??days', 'sneezing', 'wheeze'] });
    expect(ids(questions)).not.toContain('dry');
    expect(find(questions, 'cough?kind').choices.map(({ answers }) => answers)).toEqual(
      ['+dry', '+wet', '-dry -wet'].map((marked) => evidenceOf(marked).answers),
    );
  });

  it('goes with all its answers once one is given or it is skipped', () => {
    for (const questions of [ask('+dry'), ask('+cough', { skipped: ['cough?kind'] })]) {
      expect(ids(questions).filter((id) => ['cough?kind', 'dry', 'wet'].includes(id))).toEqual([]);
    }
  });

  it('asks the duration once', () => {
    const { choices } = find(ask('+cough', { skipped: ['sneezing', 'wheeze'] }), 'cough??days');
    expect(choices[1]).toMatchObject({ label: 'About 3 days', course: { finding: 'cough', days: 3 } });
    expect(ids(ask('+cough +fever', {}, { courses: [{ finding: 'fever', days: 2 }] }))).not.toContain('cough??days');
  });

  it('names the complaint when there are several', () => {
    const textAfter = (marked) =>
      find(ask(marked, { focus: ['asthma'], skipped: ['wheeze', 'sneezing'] }), 'nightly').text;
    expect([textAfter('+cough'), textAfter('+cough +itch')]).toEqual([
      'Is it worse at night?',
      'cough: Is it worse at night?',
    ]);
  });
});

it.each(['+cough', '+wet +fever', '+ankle +tender'])('foretells where each answer leads after %s', (marked) => {
  const evidence = evidenceOf(marked);
  const choices = assess(discounted, evidence).questions.flatMap((question) => question.choices);
  expect(choices.flatMap(({ moves }) => moves).length).toBeGreaterThan(2);
  for (const { answers, course, moves } of choices) {
    const after = assess(discounted, {
      ...evidence,
      answers: [...evidence.answers, ...answers],
      courses: course ? [course] : [],
    });
    for (const { id, to } of moves) {
      expect(Math.abs(to - after.differential.find((each) => each.id === id).probability)).toBeLessThan(0.04);
    }
  }
});

it('names a condition that a yes would bring onto the list, unless it is dismissed', () => {
  const crowd = Array.from({ length: 10 }, (_, index) => [
    `common${index}`,
    { prior: 0.01, links: { ache: 0.9, sign: index ? 0.001 : 0.2 } },
  ]);
  const model = smallModel({
    findings: { ache: { leak: 0.001 }, sign: { leak: 0.001 } },
    conditions: { ...Object.fromEntries(crowd), rare: { prior: 0.003, links: { ache: 0.9, sign: 0.9 } } },
  });
  const moved = (dismissed) => ids(ask('+ache', { dismissed }, {}, model)[0].choices[0].moves);
  expect(moved([])[0]).toBe('rare');
  expect(moved(['rare'])).not.toContain('rare');
});

describe("the GP's choices", () => {
  it('focus the questions on one condition, or on two', () => {
    expect(ask('+cough', { focus: ['asthma'] })[0].id).toBe('wheeze');
    const [first] = ask('+cough -wheeze', { focus: ['pneumonia', 'cold'] });
    expect(first.id).toBe('sneezing');
    expect(ids(first.choices[0].moves).slice(0, 2)).toEqual(['pneumonia', 'cold']);
  });

  it('can focus on a condition that explains nothing so far', () => {
    expect(ask('+cough', { focus: ['sprain'] })[0].id).toBe('ankle');
  });

  it('stop questions about a dismissed condition', () => {
    expect(ids(ask('+cough'))).toContain('wheeze');
    expect(ids(ask('+cough', { dismissed: ['asthma'] }))).not.toContain('wheeze');
  });

  it('keep a pinned condition in view, and pass over ids that the knowledge lacks', () => {
    const preferences = { pinned: ['cold', 'sprain', 'gone'], focus: ['gone'], dismissed: ['gone'] };
    const { pinned, questions } = assess(clinic, evidenceOf('+cough'), preferences);
    expect(ids(pinned)).toEqual(['sprain']);
    expect(questions).toEqual(assess(clinic, evidenceOf('+cough')).questions);
  });

  it('keep the questions on topic by the weights', () => {
    const order = (weights) => ids(ask('+cough', { weights })).filter((id) => ['wheeze', 'sneezing'].includes(id));
    const plain = smallModel({ findings, conditions });
    expect(order({ ...NO_WEIGHTS, site: 5 })).toEqual(['wheeze', 'sneezing']);
    expect(order(NO_WEIGHTS)).toEqual(['sneezing', 'wheeze']);
    expect(ask('+cough', { weights: { ...NO_WEIGHTS, site: 5 } }, {}, plain)).toEqual(ask('+cough', {}, {}, plain));
  });
});

it('says when further questions would change little', () => {
  expect(assess(clinic, evidenceOf('+ankle')).settled).toBe(false);
  expect(assess(clinic, evidenceOf('+ankle +bony')).settled).toBe(true);
});
