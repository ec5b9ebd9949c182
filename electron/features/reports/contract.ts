import { z } from 'zod';
import { call } from '../../ipc/define.ts';

const consultation = z.strictObject({ id: z.uuid() });

/** The path written, or null if the GP cancelled. */
type Saved = string | null;

export const reportsContract = {
  copy: call(consultation.extend({ suggestions: z.boolean() })),
  savePdf: call(consultation).returns<Saved>(),
  saveFhir: call(consultation).returns<Saved>(),
  print: call(consultation),
};
