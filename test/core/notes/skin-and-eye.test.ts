import { expect, it } from 'vitest';
import { bundled } from '../../support/bundled.ts';
import { expectReading } from './expect-reading.ts';

it.each([
  ['rash on the arm, thirst increased', '?papules'],
  ['a growth on the hand that is increasing', '?papules'],
  ['rash on the legs. Pulse raised', '?papules'],
  ['rash on the legs, slightly increased at night', '?papules'],
  ['a rash on the legs, raised to the touch', '+papules'],
  ['raised red spots on the arm', '+papules'],
  ['he scratched his car', '?itch'],
  ['the right ear is dead', '+hearing-loss-profound'],
])('%s', (text, expected) => expectReading(text, expected));

it.each([
  ['red-eye-unilateral', 'red-eye-bilateral'],
  ['skin-one-sided', 'skin-symmetrical'],
  ['eyelid-lump-tender', 'eyelid-lump-painless'],
  ['neck-lump-tender', 'neck-lump-painless'],
  ['double-vision-vertical', 'double-vision-horizontal'],
  ['bullae-tense', 'bullae-flaccid'],
])('%s and %s answer one question', (...ids) => {
  const [first, second] = ids.map((id) => bundled.findings.get(id));
  expect(first.parent.entry.groups).toHaveProperty(first.entry.group);
  expect(second.parent).toBe(first.parent);
  expect(second.entry.group).toBe(first.entry.group);
});
