import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { assess } from '../../../../core/consultation/assess.ts';
import { buildModel } from '../../../../core/knowledge/model.ts';
import { importKnowledge } from '../../../../storage/knowledge/exchange/import.ts';
import { evidenceOf } from '../../../support/small-model.ts';
import { file, imported, linksOf } from '../scratch.ts';

// The files here are made up, in the shapes of the public ones.

it('reads the Health Knowledge Graph, whose lines end in CR alone', async () => {
  const text = 'Diseases,Symptoms\rgout,"toe pain (0.850), pain (left side) (0.010)"\rflu,fever (0.800)';
  expect(linksOf(await imported('graph.csv', text))).toEqual({
    gout: { 'toe pain': 0.85, 'pain (left side)': 0.01 },
    flu: { fever: 0.8 },
  });
  await expect(imported('graph.csv', `${text}\rcold,cough (1.5)`)).rejects.toThrow(/row 4, column "finding"/);
});

describe('HPO annotations', () => {
  const annotations = (header) =>
    [
      '#date: 2020-01-01',
      header,
      ...[
        ['', 'HP:1', 'HP:0040282', 'P'],
        ['', 'HP:2', '1/2', 'P'],
        ['', 'HP:2', '1/6', 'P'],
        ['', 'HP:2', '', 'P'],
        ['', 'HP:3', '7%', 'P'],
        ['', 'HP:4', '', 'P'],
        ['', 'HP:7', '1/1', 'P'],
        ['', 'HP:8', '0/3', 'P'],
        ['NOT', 'HP:5', '', 'P'],
        ['', 'HP:6', '', 'I'],
      ].map((cells) => ['TEST:1', 'Test syndrome', ...cells].join('\t')),
    ].join('\n');
  const OLD = '#DatabaseID\tDiseaseName\tQualifier\tHPO_ID\tFrequency\tAspect';
  const NEW = 'database_id\tdisease_name\tqualifier\thpo_id\tfrequency\taspect';

  it.each([OLD, NEW])('pools reports, and leaves out denials and inheritance', async (header) => {
    const knowledge = await imported('phenotype.hpoa.gz', gzipSync(annotations(header)));
    expect(linksOf(knowledge)).toEqual({
      'TEST:1': { 'HP:1': 0.545, 'HP:2': 0.25, 'HP:3': 0.07, 'HP:4': 0.1, 'HP:7': 0.99 },
    });
    expect([knowledge.conditions[0].name, knowledge.about.version]).toEqual(['Test syndrome', '2020-01-01']);
  });

  it('names the findings if the ontology is beside it', async () => {
    file('named/hp.obo', '[Term]\nid: HP:1\nname: Short thumb\n');
    const { findings } = await imported('named/phenotype.hpoa', annotations(NEW));
    expect(findings.slice(0, 2).map(({ name }) => name)).toEqual(['Short thumb', 'HP:2']);
  });
});

describe('DDXPlus', () => {
  const evidence = (name, question_en, data_type = 'B', values = [], code_question = name) => [
    name,
    {
      name,
      code_question,
      question_en,
      data_type,
      default_value: values[0] ?? 0,
      'possible-values': values,
      value_meaning: { orteil: { en: 'toe' } },
    },
  ];
  const evidences = Object.fromEntries([
    evidence('mal', 'Do you have pain?'),
    evidence('site', 'Where is it?', 'M', ['nulle_part', 'orteil', 'genou', 'tete', 'nez'], 'mal'),
    evidence('fievre', 'Do you have a fever (felt or measured)?'),
    evidence('voyage', 'Have you travelled?', 'C', ['N', 'Asie', 'Euro']),
  ]);
  const condition = (name, code, severity) => ({
    'cond-name-eng': name,
    'icd10-id': code,
    severity,
    symptoms: { site: {}, mal: {}, fievre: {} },
    antecedents: { voyage: {} },
  });
  const conditions = { Goutte: condition('Gout', 'm10.9', 4), Paludisme: condition('Malaria', 'b53, b54', 1) };
  const statistics = {
    Goutte: { prior: 0.7, findings: { mal: 1, site: { orteil: 0.6, genou: 0.4, nez: 1e-7 }, voyage: { N: 1 } } },
    Paludisme: {
      prior: 0.3,
      findings: { mal: 0.5, fievre: 0.9, site: { nulle_part: 0.5, tete: 0.5 }, voyage: { N: 0.25, Asie: 0.75 } },
    },
  };
  function release(folder, more = {}) {
    const files = { 'release_evidences.json': evidences, 'release_conditions.json': conditions, ...more };
    return Object.entries(files).map(([name, content]) => file(`${folder}/${name}`, JSON.stringify(content)));
  }

  it('reads alike from its folder and from any of its files', async () => {
    const paths = release('full', { 'ddxplus_stats.json': statistics });
    const { knowledge } = await importKnowledge(dirname(paths[0]));
    for (const path of paths) expect((await importKnowledge(path)).knowledge).toEqual(knowledge);
    expect(knowledge.conditions).toMatchObject([
      { id: 'Gout', icd10: 'M10.9', urgency: 'routine', prior: 0.007 },
      { id: 'Malaria', icd10: 'B53', urgency: 'emergency', prior: 0.003 },
    ]);
    expect(linksOf(knowledge)).toEqual({
      Gout: { mal: 1, 'site_@_orteil': 0.6, 'site_@_genou': 0.9, voyage: 0 },
      Malaria: { mal: 0.5, fievre: 0.9, 'site_@_tete': 0.5, voyage: 0.75, 'voyage_@_Asie': 0.75 },
    });
    expect(knowledge.findings.find(({ id }) => id === 'fievre').name).toBe('Fever');
  });

  it('asks a multi-choice evidence as one grouped question', async () => {
    const [path] = release('full', { 'ddxplus_stats.json': statistics });
    const { questions } = assess(buildModel((await importKnowledge(path)).knowledge), evidenceOf('+mal'));
    const where = questions.find(({ form }) => form === 'choice');
    expect(where.text).toContain('Where is it?');
    expect(where.choices[0].answers).toEqual([{ id: 'site_@_orteil', state: 'present' }]);
  });

  it('falls back on listed defaults without figures, and says which file is missing', async () => {
    const { knowledge, notes } = await importKnowledge(release('bare')[0]);
    expect(linksOf(knowledge).Gout).toEqual({ mal: 0.5, fievre: 0.5, voyage: 0.5 });
    expect(notes.find(({ text }) => text.startsWith('Strength 0.5')).items).toHaveLength(6);
    await expect(imported('half/release_conditions.json', '{}')).rejects.toThrow(/no release_evidences\.json/);
  });
});
