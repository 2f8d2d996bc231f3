// The app's own tests show that the form has every key of the schema. This shows that the screen has every key of the form.
import type { Field } from '../../ui/src/api/wire';
import { expect, test } from './player';

/** A value with something at every key, and one of every kind of effect. */
function filled({ input, fresh, usual }: Field): unknown {
  switch (input.type) {
    case 'group':
      return Object.fromEntries(input.fields.map((it) => [it.key, filled(it)]));
    case 'table':
      return { it: filled(input.item) };
    case 'list': {
      const item = input.item.input;
      if (item.type === 'either')
        return item.cases.map((it) => (it.input.type === 'nothing' ? it.key : filled(it)));
      return Array.from({ length: input.labels.length || 1 }, () =>
        input.ids ? { id: 'it', ...(filled(input.item) as object) } : filled(input.item),
      );
    }
    case 'choice':
      return fresh ?? usual ?? Object.keys(input.options)[0];
    case 'number':
      return input.least;
    default:
      return { toggle: false, numbers: [1], changes: {} }[input.type as string] ?? '1';
  }
}

/** Those of the values that a player sets, with `*` for an item. Some apply only under other rules. */
function paths({ input, when }: Field, path: string): string[] {
  if (when) return [];
  if (input.type === 'group') return input.fields.flatMap((it) => paths(it, `${path}/${it.key}`));
  if (input.type === 'either')
    return input.cases.filter((it) => it.input.type === 'group').flatMap((it) => paths(it, path));
  const isMade = 'item' in input && ['group', 'either'].includes(input.item.input.type);
  return isMade ? paths(input.item, `${path}/*`) : [path];
}

/** Runs in the page: opens every fold, and the first and last item of every list, and gives the fields that it saw. */
async function openEverything() {
  const [seen, tapped] = [new Set<string>(), new WeakSet<Element>()];
  const itemOf = 'li:is(:first-child, :last-child) > button:first-child';
  for (;;) {
    await new Promise((painted) => setTimeout(painted));
    const sheet = document.querySelector<HTMLDialogElement>('dialog[open]');
    for (const it of document.querySelectorAll<HTMLElement>('[data-place]'))
      seen.add(JSON.parse(it.dataset.place ?? '').join('/'));
    const within = (sheet ?? document.querySelector('main')) as Element;
    const next = [...within.querySelectorAll<HTMLElement>(`h2 > [aria-expanded=false], ${itemOf}`)].find(
      // A variant holds the whole form again.
      (it) => !tapped.has(it) && !it.closest('.troubles, [data-place*=changes]'),
    );
    if (!next && !sheet) return [...seen];
    if (next) tapped.add(next);
    (next ?? sheet?.querySelector<HTMLElement>('[aria-label=Close]'))?.click();
  }
}

const under = (path: string, keys: string) => keys.split(' ').map((key) => `${path}/${key}`);
const kit = (unit: string) => [
  ...under(unit, 'quality own_quality photo inside reserve'),
  ...under(`${unit}/figures/*`, 'count weapon leader sapper medic name role'),
  ...under(`${unit}/vehicle`, 'kind armour weapons landed'),
];

/**
 * The unit sheet, the building form and the plan editor lay out these keys themselves.
 * A template cannot have `inside` or `reserve`.
 */
const laidOutByHand = {
  firefight: [
    ...kit('/sides/*/units/*'),
    ...kit('/templates/*'),
    ...under('/sides/*/units/*', 'name colour desperate cover points'),
    ...under('/table/terrain/*', 'kind at size points width label objective'),
    ...under('/buildings/*', 'name size wings storeys material doors windows reinforced_roof prepared water'),
  ],
  ogre: [],
};

for (const [game, byHand] of Object.entries(laidOutByHand)) {
  test(`${game}: every key of the form has a field on the screen`, async ({ player, page }) => {
    const { form } = await player.host.call({ type: 'form', game });
    const draft = { ...(filled(form) as { sides: object[] }), game };
    draft.sides = draft.sides.map((side) => ({ ...side, like: undefined }));
    await player.host.call({ type: 'write_scenario', draft });
    await page.goto(`${player.host.url}#/scenarios/1`);
    await expect(player.field('Name of the scenario')).toBeVisible();
    const seen = (await page.evaluate(openEverything)).map((path) =>
      `/${path}`.replace(/\/(\d+|it)(?=\/|$)/g, '/*'),
    );
    // A side's keys apply unless it is the same as another, and this one is not.
    for (const field of form.input.fields.find(({ key }: Field) => key === 'sides').input.item.input.fields)
      delete field.when;
    const wanted = paths(form, '');
    expect(wanted.length).toBeGreaterThan(150);
    expect(wanted.filter((path) => !seen.includes(path)).sort()).toEqual([...byHand].sort());
  });
}
