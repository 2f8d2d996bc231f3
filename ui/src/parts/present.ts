/** For what the app never leaves out, such as the unit that an id in the same view names. */
export function present<T>(value: T | null | undefined): T {
  if (value === null || value === undefined)
    throw new Error('Something that the app always sends is missing.');
  return value;
}
