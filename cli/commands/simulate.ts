import type { Command } from 'commander';
import { z } from 'zod';
import { atPlace, InputError } from '../../core/errors.ts';
import { toProblem, type Network } from '../../core/inference/network.ts';
import { interview, type Interviewee } from '../../core/questions/interview.ts';
import { readJsonLines } from '../../storage/json-files.ts';
import { readNetworkFile } from '../../storage/network-file.ts';
import { parseCount } from '../parse-count.ts';

const patientSchema = z.object({
  id: z.union([z.string(), z.number()], 'expected a string or a number'),
  condition: z.string(),
  first: z.string(),
  present: z.array(z.string()),
});

interface Options {
  readonly network: string;
  readonly patients: string;
  readonly questions: number;
}

export interface FilePatient extends Interviewee {
  readonly id: string | number;
  readonly place: string;
}

export function register(program: Command): void {
  program
    .command('simulate')
    .description('question simulated patients, and print where their condition ends up')
    .requiredOption('--network <file>', 'the network, as JSON')
    .requiredOption('--patients <file>', 'one {"id", "condition", "first", "present"} a line')
    .requiredOption('--questions <count>', 'how many questions each patient is asked', parseCount)
    .action(simulate);
}

/** Checks every patient against the network, so that a fault shows before a long run and not after it. */
export function readPatients(path: string, network: Network): FilePatient[] {
  const patients = readJsonLines(path, patientSchema).map(({ value: { id, first, ...value }, place }) => {
    const condition = network.conditionIds.indexOf(value.condition);
    if (condition < 0) throw new InputError(`${place}: Unknown condition "${value.condition}"`);
    atPlace(place, () => toProblem(network, [first, ...value.present], []));
    return { id, place, condition, first, present: new Set(value.present) };
  });
  if (patients.length === 0) throw new InputError(`${path} has no patients`);
  return patients;
}

function simulate(options: Options): void {
  const network = readNetworkFile(options.network);
  const finalRanks = readPatients(options.patients, network).map((patient) => {
    const { asked, ranks } = atPlace(patient.place, () => interview(network, patient, options.questions));
    const rank = ranks[asked.length];
    console.log(JSON.stringify({ id: patient.id, asked, rank }));
    return rank;
  });
  const shares = [1, 3, 10].map((places) => {
    const share = finalRanks.filter((rank) => rank <= places).length / finalRanks.length;
    return `top-${places} ${(share * 100).toFixed(1)}%`;
  });
  console.error(`Patients: ${finalRanks.length}; questions: ${options.questions}; ${shares.join(', ')}`);
}
