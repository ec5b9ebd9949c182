import { z } from 'zod';
import type { About } from '../../../core/knowledge/schema.ts';
import { call } from '../../ipc/define.ts';

export const packsContract = {
  about: call(z.void()).returns<About>(),
};
