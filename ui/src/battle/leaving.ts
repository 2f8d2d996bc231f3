import { device } from '../api/device.svelte';

/** For a guest. The host's answer is to dismiss it. */
export function leaveSeat(): void {
  void device.guest?.exchange({ type: 'leave' });
}
