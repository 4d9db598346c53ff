import { hash, randomBytes } from 'node:crypto';

export function newSecret(): string {
  return `ht_${randomBytes(24).toString('base64url')}`;
}

/** A secret has 192 random bits, so a slow hash would add nothing. */
export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}
