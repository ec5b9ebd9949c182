import { expect, it } from 'vitest';
import { shortLabels } from '../../renderer/features/consultation/questions/labels.ts';
import { reasonsFor } from '../../renderer/features/consultation/questions/reasons.ts';

it.each([
  [
    ['Rash on the face', 'Rash in the folds', 'Widespread rash', 'None'],
    ['Face', 'Folds', 'Widespread rash', 'None'],
  ],
  [
    ['Where: left knee', 'Where: chin', 'None'],
    ['Left knee', 'Chin', 'None'],
  ],
  [['Worse in the morning', 'Better in the morning'], undefined],
  [['Yes', 'No'], undefined],
])('shortens %j only by a subject that they share', (labels, short = labels) => {
  expect(shortLabels(labels)).toEqual(short);
});

const move = (name, from, to) => ({ id: name, name, from, to });
const lines = (question, isFull) => reasonsFor(question, isFull).map(({ answer, move }) => `${answer} ${move.name}`);

it('gives what a yes points to before what it pushes aside, and leaves out what barely moves', () => {
  const choices = [
    { label: 'Yes', moves: [move('cold', 0.8, 0.1), move('asthma', 0.02, 0.4)] },
    { label: 'No', moves: [move('cold', 0.8, 0.81), move('asthma', 0.02, 0.005)] },
  ];
  expect(lines({ form: 'yes-no', choices }, false)).toEqual(['Yes asthma']);
  expect(lines({ form: 'yes-no', choices }, true)).toEqual(['Yes cold', ' asthma', 'No asthma']);
});

it('gives the four most telling of many answers, in their order', () => {
  const choices = [0.2, 0.6, 0.01, 0.3, 0.9, 0.5].map((to, index) => ({
    label: String(index),
    moves: [move('gout', 0.1, to)],
  }));
  expect(lines({ form: 'choice', choices }, true)).toEqual(['1 gout', '3 gout', '4 gout', '5 gout']);
  expect(lines({ form: 'choice', choices }, false)).toEqual(['4 gout']);
});
