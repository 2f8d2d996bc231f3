import { getContext, setContext, type Snippet } from 'svelte';

const KEY = Symbol();

/** Buttons for the title bar of every sheet within, since a sheet puts the page's own out of reach. */
export function provideSheetTools(tools: Snippet): void {
  setContext(KEY, tools);
}

export function useSheetTools(): Snippet | undefined {
  return getContext(KEY);
}
