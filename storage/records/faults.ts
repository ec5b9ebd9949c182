import { InputError } from '../../core/errors.ts';

/** The stored bytes are not what was written. The way out is a backup. */
export class DamagedError extends InputError {
  constructor(path: string) {
    super(`${path} is damaged or incomplete. Semeion has left it as it is.`);
  }
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'the disk is full. Free some space and try again'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/, 'the folder is read-only or closed to this account'],
  [/^(SQLITE_(BUSY|LOCKED)|EBUSY)/, 'another program or another Semeion has it open. Close that and try again'],
  [/^(SQLITE_IOERR|EIO)/, 'the disk did not respond, or is full. Check it and try again'],
  [/^(ENOENT|ENOTDIR|EEXIST)/, 'the file or its folder is not there'],
  [/^EISDIR/, 'it is a folder'],
];

/** Turns a failure of SQLite or of the disk into a message for the GP. Any other error comes back as it is. */
export function explain(error: unknown, verb: string, path: string): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return new DamagedError(path);
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? (syscall && `the system reported ${code}`);
  return cause ? new InputError(`Cannot ${verb} ${path}: ${cause}.`) : error;
}

export function explained<T>(verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw explain(error, verb, path);
  }
}
