import { device } from '../api/device.svelte';
import { askFirst } from '../shell/asking.svelte';

/** For a guest. The host's answer is to dismiss it. */
export async function leaveSeat(): Promise<void> {
  const loses = 'You may need a new code from the host to come back.';
  if (await askFirst({ title: 'Leave this seat?', loses, choices: { leave: 'Leave' } }))
    await device.guest?.exchange({ type: 'leave' });
}
