import { invoke } from '@tauri-apps/api/core';
import { inWindow } from '../api/transport';

/** A desktop's webview may have no wake lock, so the shell is asked too. On a phone it has no such command. */
function tellShell(wanted: boolean): void {
  if (inWindow) invoke('stay_awake', { wanted }).catch(() => undefined);
}

/** Keeps the screen on where the platform allows it. Returns the way to stop. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The platform drops the lock whenever the page is hidden.
  const renew = (): void => {
    if ('wakeLock' in navigator && !document.hidden)
      lock = navigator.wakeLock.request().catch(() => undefined);
  };
  renew();
  tellShell(true);
  document.addEventListener('visibilitychange', renew);
  return () => {
    tellShell(false);
    document.removeEventListener('visibilitychange', renew);
    void lock?.then((held) => held?.release());
  };
}
