import { call } from '../api/client';
import { device } from '../api/device.svelte';
import { saveBytes } from '../api/files';
import { notices } from '../shell/notices.svelte';
import { recall, remember } from '../shell/storage';

const KEY = 'adjutant.backed-up';
/** So that a games night asks once. */
const FRESH_MS = 20 * 60 * 60 * 1000;

class Backup {
  /** When this browser last saved one. */
  last = $state(recall<number>(KEY));

  /** Only in the web app. Anywhere else the host makes one every day. */
  get isOld(): boolean {
    return device.alone !== undefined && Date.now() - (this.last ?? 0) > FRESH_MS;
  }

  /** False if the player thought better of it. */
  async make(): Promise<boolean> {
    const file = await call('backup', { type: 'backup' });
    const isSaved = await saveBytes(file);
    if (isSaved) remember(KEY, (this.last = Date.now()));
    if (file.warning) notices.show({ text: file.warning, bad: true }, true);
    return isSaved;
  }
}

export const backup = new Backup();
