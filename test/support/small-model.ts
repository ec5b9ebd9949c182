import { buildModel } from '../../core/knowledge/model.ts';

const about = { name: 'Test', version: '1', origin: 'Test', notice: 'For tests.' };

/** A model from entries keyed by id, each named after its id. */
export function smallModel({ conditions = {}, findings = {}, riskFactors = {}, ...rest }) {
  const entries = (byId, defaults = {}) =>
    Object.entries(byId).map(([id, fields]) => ({ id, name: id, ...defaults, ...fields }));
  return buildModel({
    about,
    measures: [],
    alerts: [],
    conditions: entries(conditions, { links: {} }),
    findings: entries(findings),
    riskFactors: entries(riskFactors, { category: 'habit' }),
    ...rest,
  });
}

/** Evidence from ids marked +present or -absent. */
export function evidenceOf(marked, rest = {}) {
  const answers = marked
    .split(' ')
    .filter(Boolean)
    .map((entry) => ({ id: entry.slice(1), state: entry[0] === '+' ? 'present' : 'absent' }));
  return { age: null, sex: null, answers, courses: [], ...rest };
}
