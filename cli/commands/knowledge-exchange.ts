import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { knowledgeStats } from '../../core/knowledge/stats.ts';
import { BUNDLED_PACK } from '../../storage/knowledge/bundled.ts';
import type { Note } from '../../storage/knowledge/exchange/imported.ts';
import { readPack, writePack } from '../../storage/knowledge/pack.ts';

const ITEMS_SHOWN = 5;

interface ImportOptions {
  out?: string;
  preview?: boolean;
  name?: string;
  packVersion?: string;
}

export function registerExchange(knowledge: Command): void {
  knowledge
    .command('import')
    .description('make a knowledge pack from a table, a workbook, a network file or a public set')
    .argument('<file>', 'CSV, TSV, XLSX, JSON, HPO annotations, or the folder of DDXPlus')
    .option('--out <pack>', 'the pack to write')
    .option('--preview', 'list every default that the import would use, and write nothing')
    .option('--name <name>', "the pack's name")
    .option('--pack-version <version>', "the pack's version")
    .action(importFile);

  knowledge
    .command('export')
    .description('write the knowledge as a network file (.json), a table (.csv) or a full workbook (.xlsx)')
    .requiredOption('--out <file>', 'the file to write')
    .option('--knowledge <pack>', 'a knowledge pack in place of the bundled one')
    .action(async ({ out, knowledge: pack = BUNDLED_PACK }: { out: string; knowledge?: string }) => {
      const { exportKnowledge } = await import('../../storage/knowledge/exchange/export.ts');
      await exportKnowledge(readPack(pack).knowledge, out);
      console.error(`Wrote ${out}`);
    });
}

async function importFile(file: string, { out, preview, name, packVersion }: ImportOptions): Promise<void> {
  if (out === undefined && !preview) throw new InputError('Give --out PACK, or --preview');
  if (out !== undefined && resolve(out) === resolve(file)) throw new InputError(`The pack would overwrite ${file}`);
  const { importKnowledge } = await import('../../storage/knowledge/exchange/import.ts');
  const { format, knowledge, notes } = await importKnowledge(file, (step) => console.error(`${step}…`));
  const about = { ...knowledge.about };
  about.name = name?.trim() || about.name;
  about.version = packVersion?.trim() || about.version;
  const { conditions, findings, links } = knowledgeStats(knowledge);
  const summary = [
    `${format}: ${conditions} conditions, ${findings} findings and ${links} links`,
    ...notes.map((note) => describe(note, preview ? Infinity : ITEMS_SHOWN)),
  ];
  if (out !== undefined && !preview) {
    const checksum = writePack(out, { ...knowledge, about });
    summary.push(`Wrote "${about.name}", version ${about.version}, to ${out} (checksum ${checksum.slice(0, 12)})`);
  }
  console.log(summary.join('\n'));
}

function describe({ text, items }: Note, most: number): string {
  const rest = items.length > most ? [`and ${items.length - most} more, which --preview lists`] : [];
  return [`${text} (${items.length}):`, ...items.slice(0, most), ...rest].join('\n  ');
}
