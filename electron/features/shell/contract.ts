import { z } from 'zod';
import { call, notice } from '../../ipc/define.ts';

export const simplexSchema = z.enum(['region', 'site', 'pathogeny', 'system']);

export const settingsSchema = z.strictObject({
  theme: z.enum(['system', 'light', 'dark']),
  letterhead: z.string().max(1000),
  alwaysOnTop: z.boolean(),
  /** Keeps the diagnoses out of the patient's view. */
  discreet: z.boolean(),
  /** Multiplies all four weights. */
  stayOnTopic: z.number().min(0).max(3),
  weights: z.record(simplexSchema, z.number().min(0).max(10)),
});
export type Settings = z.infer<typeof settingsSchema>;

const menuItemSchema = z.strictObject({
  menu: z.enum(['Consultation', 'Edit', 'Findings', 'View', 'Help']),
  id: z.string().max(40),
  label: z.string().max(60),
  accelerator: z
    .string()
    .regex(/^((CmdOrCtrl|Ctrl|Alt|Shift)\+){0,3}(\w{1,6}|[,/])$/)
    .optional(),
  startsGroup: z.boolean().optional(),
});
export type MenuItem = z.infer<typeof menuItemSchema>;

export const shellContract = {
  settings: call(z.void()).returns<Settings>(),
  defaults: call(z.void()).returns<Settings>(),
  changeSettings: call(settingsSchema.partial()),
  version: call(z.void()).returns<string>(),
  /** Between the full window and a narrow column at the side of the screen. */
  toggleColumn: call(z.void()),
  /** The page owns the commands and their keys; the native menus list them. */
  setMenu: call(z.array(menuItemSchema).max(60)),
  onCommand: notice<string>(),
};
