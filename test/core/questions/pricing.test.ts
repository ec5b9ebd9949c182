import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { solve } from '../../../core/inference/solve.ts';
import { patientProblem } from '../../../core/knowledge/patient-problem.ts';
import { overallAim } from '../../../core/questions/aims.ts';
import { Pricing } from '../../../core/questions/pricing.ts';
import { situationOf } from '../../../core/questions/situation.ts';
import { evidenceOf } from '../../support/small-model.ts';
import { clinic } from './clinic.ts';

it('never sets a ceiling below the worth, which would lose a good question', async () => {
  const answer = fc.record({
    id: fc.constantFrom(...clinic.observables.keys()),
    state: fc.constantFrom('present', 'absent'),
  });
  await fc.assert(
    fc.property(fc.array(answer, { maxLength: 5 }), (answers) => {
      const evidence = evidenceOf('', { answers: [...answers, { id: 'cough', state: 'present' }] });
      const problem = patientProblem(clinic, evidence);
      const pricing = new Pricing(situationOf(clinic, evidence, problem, solve(problem)));
      const aim = overallAim(pricing.survey, []);
      const ceilingOf = pricing.ceilings(aim);
      for (const probe of pricing.probes) expect(pricing.worth(probe, aim)).toBeLessThan(ceilingOf(probe) + 1e-9);
    }),
  );
});
