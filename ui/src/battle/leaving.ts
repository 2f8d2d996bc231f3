import { device } from '../api/device.svelte';
import { isConfirmed } from '../shell/asking.svelte';

/** For a guest. The host's answer is to dismiss it. */
export async function leaveSeat(): Promise<void> {
  const loses = 'You may need a new code from the host to come back.';
  if (await isConfirmed('Leave this seat?', loses, 'Leave')) await device.guest?.exchange({ type: 'leave' });
}
