import { device } from '../api/device.svelte';
import { notices } from '../shell/notices.svelte';

/** For a guest. The host's answer is to dismiss it. */
export function leaveSeat(): void {
  notices.show({
    text: 'You may need a new code from the host to come back.',
    bad: false,
    action: { label: 'Leave', run: () => device.guest?.exchange({ type: 'leave' }) },
  });
}
