import { call } from '../../api/client';
import type { Model } from '../../api/wire';
import { attempt } from '../../shell/notices.svelte';

/** Uses a model from a form, and if that goes well and `keep` is set, puts it in the player's collection. */
export async function useAndKeep(
  model: Model,
  keep: boolean,
  use: (model: Model) => Promise<unknown>,
): Promise<boolean> {
  if (!(await use(model))) return false;
  if (keep) await attempt(call('models', { type: 'save_model', model }));
  return true;
}
