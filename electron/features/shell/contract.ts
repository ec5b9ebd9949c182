import { z } from 'zod';

export const settingsSchema = z.strictObject({
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  letterhead: z.string().max(1000).default(''),
});
export type Settings = z.infer<typeof settingsSchema>;
