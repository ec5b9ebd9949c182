import type { z } from 'zod';
import { InputError } from '../core/errors.ts';
import { readUserText } from './files.ts';

export interface JsonLine<T> {
  readonly value: T;
  /** The file and line, for messages. */
  readonly place: string;
}

export function readJsonFile<T>(path: string, schema: z.ZodType<T>): T {
  return parseJson(readUserText(path), schema, path);
}

/** One JSON value a line; empty lines are passed over. */
export function readJsonLines<T>(path: string, schema: z.ZodType<T>): JsonLine<T>[] {
  return readUserText(path)
    .split(/\r\n|\r|\n/)
    .flatMap((line, index) => {
      const place = `${path}, line ${index + 1}`;
      return line.trim()
        ? [{ value: parseJson(line, schema, place, '; each line must hold one whole object'), place }]
        : [];
    });
}

function parseJson<T>(text: string, schema: z.ZodType<T>, place: string, advice = ''): T {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // The parser quotes the text around the fault, line breaks and all.
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new InputError(`${place}: not valid JSON (${cause})${advice}`);
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0];
  throw new InputError([place, path.join('.'), message].filter(Boolean).join(': '));
}
