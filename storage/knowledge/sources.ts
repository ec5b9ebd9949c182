import { globSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isMap, isScalar, isSeq, LineCounter, parseDocument, type Document, type Node } from 'yaml';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import type { Fault, KnowledgePath } from '../../core/knowledge/checks/fault.ts';
import { knowledgeSchema, type Knowledge, type Section } from '../../core/knowledge/schema.ts';
import { readUserText } from '../files.ts';

const SECTION_FILES: Record<Section, string> = {
  conditions: 'conditions/*.yaml',
  findings: 'findings/*.yaml',
  riskFactors: 'risk-factors/*.yaml',
  measures: 'measures.yaml',
  alerts: 'alerts.yaml',
};

export interface Sources {
  /** The entries that are well formed. */
  readonly knowledge: Knowledge;
  /** "file:line: cause" for each entry that is not. */
  readonly errors: string[];
  /** Words a fault as "file:line: cause". */
  describe(fault: Fault): string;
}

interface SourceFile {
  readonly name: string;
  readonly document: Document;
  readonly lines: LineCounter;
}

export function readSources(folder: string): Sources {
  const errors: string[] = [];
  const entryFiles = new Map<string, SourceFile>();

  function open(name: string): SourceFile {
    const path = join(folder, name);
    const lines = new LineCounter();
    const document = parseDocument(readUserText(path), { lineCounter: lines, prettyErrors: false });
    const file = { name: relative('.', path), document, lines };
    errors.push(...document.errors.map(({ pos, message }) => `${file.name}:${lines.linePos(pos[0]).line}: ${message}`));
    return file;
  }

  function parse<T>(file: SourceFile, path: string[], value: unknown, schema: z.ZodType<T>): T | undefined {
    const result = schema.safeParse(value);
    for (const issue of result.error?.issues ?? []) {
      const fullPath = [...path, ...issue.path.map(String)];
      errors.push(`${place(file, fullPath)}: ${fullPath.join('.')}: ${issue.message}`);
    }
    return result.data;
  }

  function readSection<T>(section: Section, schema: z.ZodType<T>): T[] {
    return globSync(SECTION_FILES[section], { cwd: folder })
      .sort()
      .map(open)
      .flatMap((file) =>
        Object.entries(parse(file, [], file.document.toJS() ?? {}, entriesSchema) ?? {}).flatMap(([id, fields]) => {
          const first = entryFiles.get(`${section}/${id}`);
          if (first) {
            errors.push(`${place(file, [id])}: the id "${id}" is already used at ${place(first, [id])}`);
            return [];
          }
          entryFiles.set(`${section}/${id}`, file);
          return parse(file, [id], { id, ...fields }, schema) ?? [];
        }),
      );
  }

  const { shape } = knowledgeSchema;
  const modelFile = open('model.yaml');
  const model = parse(
    modelFile,
    [],
    modelFile.document.toJS(),
    knowledgeSchema.pick({ about: true, population: true }),
  );
  const taxonomyFile = open('taxonomies.yaml');
  const taxonomies = parse(taxonomyFile, [], taxonomyFile.document.toJS(), shape.taxonomies);
  if (!model) throw new InputError(errors.join('\n'));

  function locate([section, ...rest]: KnowledgePath): string {
    const file = entryFiles.get(`${section}/${rest[0]}`);
    return file ? place(file, rest) : place(modelFile, [section, ...rest]);
  }

  return {
    knowledge: {
      ...model,
      taxonomies,
      conditions: readSection('conditions', shape.conditions.element),
      findings: readSection('findings', shape.findings.element),
      riskFactors: readSection('riskFactors', shape.riskFactors.element),
      measures: readSection('measures', shape.measures.element),
      alerts: readSection('alerts', shape.alerts.element),
    },
    errors,
    describe: ({ path, message }) => `${locate(path)}: ${path[1] ?? path[0]}: ${message}`,
  };
}

const entriesSchema = z.record(z.string(), z.looseObject({}));

/** The line of the deepest part of the path that the file has. */
function place(file: SourceFile, path: readonly (string | number)[]): string {
  let node: unknown = file.document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    const marker = (pair?.key ?? (isSeq(node) ? node.items[Number(step)] : undefined)) as Node | undefined;
    if (!marker?.range) break;
    offset = marker.range[0];
    node = pair ? pair.value : marker;
  }
  return `${file.name}:${file.lines.linePos(offset).line}`;
}
