import { onBackButtonPress } from '@tauri-apps/api/app';
import { inWindow } from '../api/transport';

/** The latest first. */
let takers: (() => void)[] = [];
let button: ReturnType<typeof onBackButtonPress> | undefined;

/** Not every browser has it. */
const { navigation } = window as { navigation?: EventTarget };

navigation?.addEventListener('navigate', (event) => {
  const isBack = 'navigationType' in event && event.navigationType === 'traverse';
  if (!isBack || !event.cancelable || !takers[0]) return;
  event.preventDefault();
  takers[0]();
});

/** Makes Back do this instead of leaving the screen. Gives the way to stop. */
export function takeBack(taker: () => void): () => void {
  takers = [taker, ...takers];
  // Android leaves the button to us only while we listen.
  if (inWindow && navigator.userAgent.includes('Android')) button ??= onBackButtonPress(() => takers[0]?.());
  return () => {
    takers = takers.filter((other) => other !== taker);
    if (takers.length > 0) return;
    void button?.then((listener) => listener.unregister());
    button = undefined;
  };
}
