import type { Condition, Finding, Knowledge, RiskFactor } from './schema.ts';
import { buildForest, type TreeNode } from './tree.ts';

export type FindingNode = TreeNode<Finding>;
export type RiskNode = TreeNode<RiskFactor>;

/** Knowledge, indexed for use. Conditions go by their index in `conditions` throughout. */
export interface Model {
  readonly knowledge: Knowledge;
  readonly conditions: readonly Condition[];
  readonly conditionIndex: ReadonlyMap<string, number>;
  readonly findings: ReadonlyMap<string, FindingNode>;
  readonly riskFactors: ReadonlyMap<string, RiskNode>;
  /** Findings and risk factors together. */
  readonly observables: ReadonlyMap<string, TreeNode>;
  /** For each root, the conditions that name anything in its tree, in ascending order. */
  readonly conditionsOfRoot: ReadonlyMap<TreeNode, readonly number[]>;
  /** For each finding, its written strengths, each after its condition's place in `conditionsOfRoot`. */
  readonly linksTo: ReadonlyMap<TreeNode, readonly number[]>;
}

export function buildModel(knowledge: Knowledge): Model {
  const { conditions } = knowledge;
  const findings = buildForest(knowledge.findings);
  const riskFactors = buildForest(knowledge.riskFactors);
  const conditionsOfRoot = new Map<TreeNode, number[]>();

  const linksTo = new Map([...findings.values()].map((finding) => [finding, [] as number[]]));

  /** Gives the condition's place among those of the node's root. */
  function register({ root }: TreeNode, condition: number): number {
    const known = conditionsOfRoot.get(root) ?? [];
    if (known.length === 0) conditionsOfRoot.set(root, known);
    if (known[known.length - 1] !== condition) known.push(condition);
    return known.length - 1;
  }

  conditions.forEach(({ links, risks }, condition) => {
    for (const id in links) {
      const finding = findings.get(id);
      if (finding) linksTo.get(finding)?.push(register(finding, condition), links[id]);
    }
    for (const id in risks) {
      const risk = riskFactors.get(id);
      if (risk) register(risk, condition);
    }
  });

  return {
    knowledge,
    conditions,
    conditionIndex: new Map(conditions.map(({ id }, index) => [id, index])),
    findings,
    riskFactors,
    observables: new Map<string, TreeNode>([...findings, ...riskFactors]),
    conditionsOfRoot,
    linksTo,
  };
}

/** A number written under an id. Ids come from users' files, so "constructor" must not reach the prototype. */
export function written(figures: Record<string, number> | undefined, id: string): number | undefined {
  return figures && Object.hasOwn(figures, id) ? figures[id] : undefined;
}
