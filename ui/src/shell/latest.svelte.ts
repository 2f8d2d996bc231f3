import { taps } from './taps.svelte';

export interface Latest<T> {
  readonly value: T | undefined;
  readonly error: unknown;
}

/**
 * Asks again whenever something that `ask` reads has changed. The old value stays until the new one
 * comes, so nothing flickers, and an answer that has been overtaken is dropped.
 */
export function latest<T>(ask: () => Promise<T>): Latest<T> {
  let value = $state.raw<T>();
  let error = $state.raw<unknown>();
  $effect(() => {
    let wanted = true;
    taps.aside(ask).then(
      (answer) => wanted && ([value, error] = [answer, undefined]),
      (failure: unknown) => wanted && (error = failure),
    );
    return () => (wanted = false);
  });
  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
  };
}
