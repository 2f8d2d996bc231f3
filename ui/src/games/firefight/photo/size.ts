import { call } from '../../../api/client';
import { askFirst } from '../../../shell/asking.svelte';
import { attempt } from '../../../shell/notices.svelte';

export interface Size {
  width: string;
  depth: string;
}

/** The size as the app reads it, once the player has confirmed any that is not the scenario's. */
export async function agreedSize(battle: number, typed: Size): Promise<Size | undefined> {
  const read = await attempt(
    call('table_size', { type: 'table_size', battle, size: [typed.width, typed.depth] }),
  );
  if (!read) return undefined;
  const { width, depth, planned } = read;
  if (!planned) return { width, depth };
  const choice = await askFirst({
    title: `Is your table ${width} by ${depth}?`,
    loses: `The scenario’s is ${planned.join(' by ')}. With the wrong size, every range on the photo is wrong.`,
    choices: { typed: `Yes, it is ${width} by ${depth}`, planned: `No, it is ${planned.join(' by ')}` },
  });
  return choice && { typed: { width, depth }, planned: { width: planned[0], depth: planned[1] } }[choice];
}
