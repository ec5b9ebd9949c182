import * as fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { createResponders } from '../../electron/ipc/channels.ts';
import { contract } from '../../electron/ipc/contract.ts';

function respondersWith(handler) {
  const feature = new Proxy({}, { get: () => handler });
  return createResponders(Object.fromEntries(Object.keys(contract).map((name) => [name, feature])));
}

it('answers any message, and lets only valid ones reach a handler', async () => {
  const responders = respondersWith(() => 'handled');
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...responders.keys()),
      fc.anything({ withBigInt: true, withMap: true }),
      async (channel, request) => {
        const [feature, name] = channel.split('.');
        const isValid = contract[feature][name].request.safeParse(request).success;
        expect(await responders.get(channel)(request)).toEqual(
          isValid ? { value: 'handled' } : { error: expect.stringContaining('refused') },
        );
      },
    ),
    { numRuns: 500 },
  );
});

it("shows an InputError's message, and keeps any other from the window and the log", async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const failWith = (error) => respondersWith(() => Promise.reject(error)).get('consultation.current')();
  expect(await failWith(new InputError('The disk is full'))).toEqual({ error: 'The disk is full' });

  const outcome = await failWith(new TypeError('Cannot read "Jane Doe\n    at home with chest pain"'));
  expect(JSON.stringify([outcome, log.mock.calls])).not.toMatch(/Jane|chest/);
  expect(log.mock.calls[0][0]).toMatch(/^TypeError in consultation\.current\n +at .*channels\.test/);
});
