import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdOrder, movementOf } from '../../renderer/features/consultation/differential/order.ts';

it('holds each row in its place, and still lists exactly the new ten', async () => {
  const ten = fc.shuffledSubarray([...'abcdefghijklmno'], { minLength: 10, maxLength: 10 });
  await fc.assert(
    fc.property(ten, ten, (held, next) => {
      const shown = holdOrder(
        held,
        next.map((id) => ({ id })),
      ).map(({ id }) => id);
      expect(shown.toSorted()).toEqual(next.toSorted());
      for (const id of held.filter((each) => next.includes(each))) expect(shown.indexOf(id)).toBe(held.indexOf(id));
    }),
  );
  expect(holdOrder([], [{ id: 'b' }, { id: 'a' }])).toEqual([{ id: 'b' }, { id: 'a' }]);
});

it('gives movement in whole points', () => {
  const before = [{ id: 'a', probability: 0.104 }];
  expect(movementOf({ id: 'a', probability: 0.106 }, before)).toBe(0);
  expect(movementOf({ id: 'a', probability: 0.02 }, before)).toBe(-8);
  expect(movementOf({ id: 'b', probability: 0.5 }, before)).toBe('new');
  expect(movementOf({ id: 'b', probability: 0.5 }, [])).toBe(0);
});
