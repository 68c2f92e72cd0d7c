import { createHash, createHmac } from 'node:crypto';

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** The same key and salt give the same token, which is how a retried join finds its seat. */
export function deriveToken(key: string, salt: string): string {
  return createHmac('sha256', salt).update(key).digest('base64url').slice(0, 28);
}

/** The teacher can get it on any device, yet it is not stored, and it does not lead back to the teacher's token. */
export function projectorToken(hostToken: string): string {
  return deriveToken('projector', hostToken);
}
