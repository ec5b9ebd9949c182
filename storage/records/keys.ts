import { createCipheriv, createDecipheriv, createHash, randomBytes, scrypt } from 'node:crypto';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';

const MIN_PASSPHRASE_LENGTH = 10;

const KEY_BYTES = 32;
const CIPHER = 'aes-256-gcm';
/** scrypt's N is 2^cost, with r = 8 and p = 1: 128 MB for each guess. */
const COST = 17;
const MAX_COST = 20;

const hex = (bytes: number): z.ZodString => z.string().regex(new RegExp(`^[0-9a-f]{${2 * bytes}}$`));

const sealedSchema = z.object({
  cost: z.int().min(1).max(MAX_COST),
  salt: hex(16),
  nonce: hex(12),
  key: hex(KEY_BYTES),
  tag: hex(16),
});

/** The checksum tells a damaged key from a wrong passphrase, and keeps it out of the backups. */
export const wrappedKeySchema = sealedSchema
  .extend({ checksum: z.string() })
  .refine((wrapped) => wrapped.checksum === checksumOf(wrapped));

function checksumOf({ cost, salt, nonce, key, tag }: z.infer<typeof sealedSchema>): string {
  return fingerprint(Buffer.from([cost, salt, nonce, key, tag].join()));
}

/** The records' key, encrypted under a passphrase. */
export type WrappedKey = z.infer<typeof wrappedKeySchema>;

export function createKey(): Buffer {
  return randomBytes(KEY_BYTES);
}

/** Tells one set of records from another, and reveals nothing of the key. */
export function fingerprint(key: Buffer): string {
  return createHash('sha256').update(key).digest('hex').slice(0, 8);
}

export async function wrapKey(key: Buffer, passphrase: string): Promise<WrappedKey> {
  if ([...passphrase.trim()].length < MIN_PASSPHRASE_LENGTH) {
    throw new InputError(`The passphrase needs at least ${MIN_PASSPHRASE_LENGTH} characters.`);
  }
  const salt = randomBytes(16).toString('hex');
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, await derive(passphrase, salt, COST), nonce);
  const text = Buffer.concat([cipher.update(key), cipher.final()]).toString('hex');
  const sealed = {
    cost: COST,
    salt,
    nonce: nonce.toString('hex'),
    key: text,
    tag: cipher.getAuthTag().toString('hex'),
  };
  return { ...sealed, checksum: checksumOf(sealed) };
}

/** Undefined if the passphrase is not the one that wrapped it. */
export async function unwrapKey(wrapped: WrappedKey, passphrase: string): Promise<Buffer | undefined> {
  const secret = await derive(passphrase, wrapped.salt, wrapped.cost);
  const decipher = createDecipheriv(CIPHER, secret, Buffer.from(wrapped.nonce, 'hex'));
  decipher.setAuthTag(Buffer.from(wrapped.tag, 'hex'));
  try {
    return Buffer.concat([decipher.update(wrapped.key, 'hex'), decipher.final()]);
  } catch {
    return undefined;
  }
}

function derive(passphrase: string, salt: string, cost: number): Promise<Buffer> {
  // Keyboards differ in how they compose "é", and a backup must open on any of them.
  const typed = passphrase.normalize('NFKC');
  const options = { N: 2 ** cost, maxmem: 2048 * 2 ** cost };
  return new Promise((resolve, reject) =>
    scrypt(typed, Buffer.from(salt, 'hex'), KEY_BYTES, options, (error, key) => (error ? reject(error) : resolve(key))),
  );
}
