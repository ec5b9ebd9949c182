import type { Causes } from '../../inference/problem.ts';
import { familyOf } from '../../knowledge/family.ts';
import type { FindingNode } from '../../knowledge/model.ts';
import { subtree, type TreeNode } from '../../knowledge/tree.ts';
import type { Configurations } from '../configurations.ts';
import {
  about,
  detailsBelow,
  isOpen,
  kindOf,
  yesNoProbe,
  type Probe,
  type Survey,
  type Weigh,
  type Wording,
} from './probe.ts';

/** Turns a chance for each cause of a complaint into one for each configuration. */
type Mixer = (row: Float64Array, bySlot: Float64Array) => void;

/** The details of the present complaints: one question for each group, and a yes or no for each other detail. */
export function detailProbes(survey: Survey): Probe[] {
  const { model, problem, configurations } = survey;
  return problem.present.flatMap((causes) => {
    const root = model.findings.get(causes.id);
    if (!root || root.children.length === 0) return [];
    const mix = mixerFor(causes, configurations);
    return subtree(root)
      .filter(({ id }) => problem.states.get(id) === 'present')
      .flatMap((parent) => probesBelow(survey, parent, mix));
  });
}

/** The id of the question that asks for one of a group of details. */
export function groupId(parent: TreeNode, group: string): string {
  return `${parent.id}?${group}`;
}

function probesBelow(survey: Survey, parent: FindingNode, mix: Mixer): Probe[] {
  const { model, problem, skipped } = survey;
  const family = familyOf(model, parent);
  const weigher =
    (chances: Float64Array): Weigh =>
    ([yes, no]) => {
      mix(yes, chances);
      for (let set = 0; set < yes.length; set++) no[set] = 1 - yes[set];
    };
  const givenParent = (detail: FindingNode): Float64Array =>
    family.strengths(detail).map((strength, slot) => strength && strength / family.strengths(parent)[slot]);
  const yesOrNo = (detail: FindingNode): Probe =>
    yesNoProbe(survey, detail, {
      weigh: weigher(family.conditional(detail)),
      details: () => detailsBelow(survey, detail).map((below) => weigher(givenParent(below))),
    });

  return [...Map.groupBy(parent.children, ({ entry }) => entry.group)].flatMap(([group, details]) => {
    const open = details.filter((detail) => isOpen(survey, detail));
    const text = group && parent.entry.groups?.[group];
    if (!text) return open.map(yesOrNo);
    const id = groupId(parent, group);
    if (skipped.has(id) || details.some((detail) => problem.states.get(detail.id) === 'present')) return [];
    return open.length < 2 ? open.map(yesOrNo) : [groupProbe(survey, { id, text, parent, open }, mix)];
  });
}

interface Group {
  readonly id: string;
  readonly text: string;
  readonly parent: FindingNode;
  readonly open: readonly FindingNode[];
}

function groupProbe(survey: Survey, { id, text, parent, open }: Group, mix: Mixer): Probe {
  const family = familyOf(survey.model, parent);
  const weigh = (rows: readonly Float64Array[]): void => {
    const none = new Float64Array(family.conditions.length + 1).fill(1);
    open.forEach((detail, choice) => {
      const chances = family.conditional(detail);
      mix(rows[choice], chances);
      for (let slot = 0; slot < none.length; slot++) none[slot] *= 1 - chances[slot];
    });
    mix(rows[open.length], none);
  };
  const word = (): Wording => ({
    text: about(survey, parent, text),
    form: 'choice',
    choices: [
      ...open.map((detail) => ({ label: detail.entry.name, answers: [{ id: detail.id, state: 'present' as const }] })),
      { label: 'None of these', answers: open.map((detail) => ({ id: detail.id, state: 'absent' })) },
    ],
  });
  return { id, kind: kindOf(open[0]), topic: parent, choiceCount: open.length + 1, weigh, word };
}

/** One cause accounts for all of a complaint's details: each in a configuration, or the leak, by its strength. */
function mixerFor({ conditions, strengths, leak }: Causes, { holding, weights }: Configurations): Mixer {
  // The floor leaves a configuration without any cause to the leak, even if that is 0.
  const leaking = Math.max(leak, Number.EPSILON);
  const slots = [...conditions.keys()].filter((slot) => holding[conditions[slot]]);
  const sum = (row: Float64Array, bySlot: Float64Array): void => {
    row.fill(leaking * bySlot[conditions.length]);
    for (const slot of slots) {
      const part = strengths[slot] * bySlot[slot];
      for (const set of holding[conditions[slot]] ?? []) row[set] += part;
    }
  };
  const totals = new Float64Array(weights.length);
  sum(totals, new Float64Array(conditions.length + 1).fill(1));
  return (row, bySlot) => {
    sum(row, bySlot);
    for (let set = 0; set < row.length; set++) row[set] /= totals[set];
  };
}
