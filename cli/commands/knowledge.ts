import type { Command } from 'commander';
import Papa from 'papaparse';
import { InputError } from '../../core/errors.ts';
import { completenessFaults } from '../../core/knowledge/checks/completeness.ts';
import { presentationFaults, priorFaults, twinFaults } from '../../core/knowledge/checks/plausibility.ts';
import { wordingFaults } from '../../core/knowledge/checks/wordings.ts';
import { knowledgeStats, type KnowledgeStats } from '../../core/knowledge/stats.ts';
import { readUserText } from '../../storage/files.ts';
import { BUNDLED_SOURCES, loadModel } from '../../storage/knowledge/bundled.ts';
import { compileSources } from '../../storage/knowledge/compile.ts';
import { registerExchange } from './knowledge-exchange.ts';

export function register(program: Command): void {
  const knowledge = program.command('knowledge').description('check, count, import and export knowledge');

  knowledge
    .command('check')
    .description('validate the sources')
    .option('--sources <folder>', 'sources in place of the bundled ones')
    .option('--codes <file>', 'a CSV file whose first column has the WHO ICD-10 codes')
    .action(({ sources = BUNDLED_SOURCES, codes }: { sources?: string; codes?: string }) => {
      const icd10Codes = codes === undefined ? undefined : readCodes(codes);
      const { model, errors } = compileSources(sources, [
        (model) => completenessFaults(model, icd10Codes),
        wordingFaults,
        twinFaults,
        priorFaults,
        presentationFaults,
      ]);
      if (errors.length > 0) throw new InputError(['the knowledge has faults:', ...errors].join('\n'));
      console.log(`No faults in ${describe(knowledgeStats(model.knowledge))}.`);
    });

  knowledge
    .command('stats')
    .description('count conditions, findings, risk factors and written links')
    .option('--json', 'print JSON')
    .option('--knowledge <pack>', 'a knowledge pack in place of the bundled one')
    .action((options: { json?: boolean; knowledge?: string }) => {
      const stats = knowledgeStats(loadModel(options.knowledge).knowledge);
      console.log(options.json ? JSON.stringify(stats) : describe(stats));
    });

  registerExchange(knowledge);
}

function readCodes(file: string): Set<string> {
  return new Set(Papa.parse<string[]>(readUserText(file)).data.map(([code]) => code.trim().toUpperCase()));
}

function describe({ conditions, findings, riskFactors, links }: KnowledgeStats): string {
  return `${conditions} conditions, ${findings} findings, ${riskFactors} risk factors and ${links} links`;
}
