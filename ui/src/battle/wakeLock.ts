import { invoke } from '@tauri-apps/api/core';
import { inWindow } from '../api/transport';

/** The platform drops the lock whenever the page is hidden, and WebKit refuses one until a first tap. */
const CHANCES = ['visibilitychange', 'click'];

/** A desktop's webview may have no wake lock, so the shell is asked too. On a phone it has no such command. */
function tellShell(wanted: boolean): void {
  if (inWindow) invoke('stay_awake', { wanted }).catch(() => undefined);
}

/** Keeps the screen on where the platform allows it. Returns the way to stop. */
export function stayAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let [isAsking, isWanted] = [false, true];
  const renew = async (): Promise<void> => {
    if (!('wakeLock' in navigator) || document.hidden || isAsking || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock.request().catch(() => undefined);
    isAsking = false;
    if (!isWanted) void lock?.release();
  };
  void renew();
  tellShell(true);
  for (const chance of CHANCES) document.addEventListener(chance, renew, true);
  return () => {
    isWanted = false;
    tellShell(false);
    for (const chance of CHANCES) document.removeEventListener(chance, renew, true);
    void lock?.release();
  };
}
