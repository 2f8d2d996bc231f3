import { call } from '../api/client';
import { isConfirmed } from '../shell/asking.svelte';
import { attempt } from '../shell/notices.svelte';

/**
 * Before anything that ends the invitation. It asks only if seats or printed cards would be lost, and only about
 * a battle that `concerns` picks.
 */
export async function mayEndInvitation(
  deed: string,
  concerns: (battle: number) => boolean = () => true,
): Promise<boolean> {
  const standing = await attempt(call('invitation', { type: 'invitation' }));
  if (!standing) return false;
  const { invitation } = standing;
  if (!invitation?.at_stake || !concerns(invitation.battle)) return true;
  return isConfirmed(`${deed}?`, invitation.at_stake, deed);
}
