import type { Handlers } from '../../ipc/define.ts';
import type { consultationContract } from './contract.ts';
import type { Desk, DeskParts } from './desk.ts';

export function consultationHandlers(
  desk: Desk,
  { sideThread, knowledge }: DeskParts,
): Handlers<typeof consultationContract> {
  return {
    current: () => desk.current(),
    start: ({ leave }) => desk.start(leave),
    open: ({ id }) => desk.open(id),
    followUp: ({ id }) => desk.followUp(id),
    record: ({ id, event }) => desk.record(id, event),
    explain: ({ id, condition }) => sideThread.run(knowledge().model, 'explain', { ...desk.caseOf(id), condition }),
    trajectory: ({ id }) => sideThread.run(knowledge().model, 'trajectory', desk.caseOf(id)),
    simplexPath: ({ id, simplex }) => sideThread.run(knowledge().model, 'simplexPath', { ...desk.caseOf(id), simplex }),
  };
}
