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
}

export function buildModel(knowledge: Knowledge): Model {
  const { conditions } = knowledge;
  const findings = buildForest(knowledge.findings);
  const riskFactors = buildForest(knowledge.riskFactors);
  const conditionsOfRoot = new Map<TreeNode, number[]>();

  function register(node: TreeNode | undefined, condition: number): void {
    if (!node) return;
    const known = conditionsOfRoot.get(node.root);
    if (!known) conditionsOfRoot.set(node.root, [condition]);
    else if (known.at(-1) !== condition) known.push(condition);
  }

  conditions.forEach(({ links, risks }, condition) => {
    for (const id in links) register(findings.get(id), condition);
    for (const id in risks) register(riskFactors.get(id), condition);
  });

  return {
    knowledge,
    conditions,
    conditionIndex: new Map(conditions.map(({ id }, index) => [id, index])),
    findings,
    riskFactors,
    observables: new Map<string, TreeNode>([...findings, ...riskFactors]),
    conditionsOfRoot,
  };
}

/** A number written under an id. Ids come from users' files, so "constructor" must not reach the prototype. */
export function written(figures: Record<string, number> | undefined, id: string): number | undefined {
  return figures && Object.hasOwn(figures, id) ? figures[id] : undefined;
}
