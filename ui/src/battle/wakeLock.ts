/** Keeps the screen on where the platform allows it. Returns the way to stop. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The platform drops the lock whenever the page is hidden.
  const renew = (): void => {
    if ('wakeLock' in navigator && !document.hidden)
      lock = navigator.wakeLock.request().catch(() => undefined);
  };
  renew();
  document.addEventListener('visibilitychange', renew);
  return () => {
    document.removeEventListener('visibilitychange', renew);
    void lock?.then((held) => held?.release());
  };
}
