/** About as long as it takes to see a change and stop a finger. */
export const PAUSE_MS = 700;

/**
 * Is true for a moment after each new `cause`. A control that another device has just brought up waits that
 * long, because a tap that is already on its way was meant for what was there before.
 */
export function pauseAfter(cause: () => number | undefined): { readonly current: boolean } {
  let waitedFor = $state<number>();
  const latest = $derived(cause());
  $effect(() => {
    const waitingFor = latest;
    const timer = setTimeout(() => (waitedFor = waitingFor), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return latest !== undefined && latest !== waitedFor;
    },
  };
}
