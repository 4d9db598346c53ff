import { randomBytes } from 'node:crypto';
import { Webhook as Signer } from 'standardwebhooks';
import type { Webhook } from '../../platform/database/generated/client.js';

/** A replaced secret goes on signing for this long, so that its receiver can change over. */
const OVERLAP_MS = 86_400_000;
const OLD_SECRETS_KEPT = 4;

export type Secrets = Pick<Webhook, 'secret' | 'oldSecrets'>;

type OldSecret = Record<'secret' | 'until', string>;

export function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

export function withNewSecret(
  secrets: Secrets,
  now: Date,
): { secret: string; oldSecrets: OldSecret[] } {
  const until = new Date(now.getTime() + OVERLAP_MS).toISOString();
  const oldSecrets = [{ secret: secrets.secret, until }, ...stillSigning(secrets, now)];
  return { secret: newSigningSecret(), oldSecrets: oldSecrets.slice(0, OLD_SECRETS_KEPT) };
}

/** The `webhook-signature` header: one signature for each secret, the newest first. */
export function signatures(secrets: Secrets, messageId: string, at: Date, body: string): string {
  return [secrets, ...stillSigning(secrets, at)]
    .map(({ secret }) => new Signer(secret).sign(messageId, at, body))
    .join(' ');
}

function stillSigning({ oldSecrets }: Secrets, now: Date): OldSecret[] {
  return (oldSecrets as OldSecret[]).filter(({ until }) => new Date(until) > now);
}
