import { smallModel } from '../support/small-model.ts';

export const modelWith = (strength) =>
  smallModel({
    conditions: {
      flu: { prior: 0.02, links: { fever: strength, cough: 0.7 } },
      cold: { prior: 0.1, links: { fever: 0.1, cough: 0.6 } },
    },
    findings: { fever: { leak: 0.01 }, cough: { leak: 0.01 } },
  });
