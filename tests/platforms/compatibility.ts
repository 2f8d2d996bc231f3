// Finds what built script and style use that the oldest browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { parse } from 'postcss';
import { parseAst, type ESTree } from 'vite';
import type { Versions } from '../../ui/browsers/oldest';

const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const childrenOf = (feature: Identifier) => Object.entries(feature).filter(([name]) => name !== '__compat');

export const featureAt = (path: string): Identifier | undefined =>
  path.split('.').reduce((parent, name) => parent?.[name], data as unknown as Identifier);

/** The first version that has it with no flag or prefix, even in part. */
export function since(feature: Identifier | undefined, browser: keyof Versions) {
  const plain = [feature?.__compat?.support[browser] ?? []]
    .flat()
    .filter((it) => !it.flags && !it.prefix && !it.alternative_name);
  return Math.min(...plain.map((it) => parseFloat(String(it.version_added).replace('≤', '')) || Infinity));
}

const isTooNew = (feature: Identifier | undefined, versions: Versions) =>
  feature?.__compat !== undefined &&
  Object.entries(versions).some(([browser, oldest]) => since(feature, browser as keyof Versions) > +oldest);

function* nodesOf(node: unknown): Generator<ESTree.Node> {
  for (const waiting = [node]; waiting.length > 0;) {
    const next = waiting.pop();
    if (typeof next !== 'object' || next === null) continue;
    if ('type' in next) yield next as ESTree.Node;
    for (const child of Object.values(next)) waiting.push(child);
  }
}

const OWNERS = { navigator: 'Navigator', document: 'Document', crypto: 'Crypto', window: 'Window' };

/**
 * Built script has no types. So a method counts as too new only if nothing old has one of that name, and the
 * script defines none itself.
 */
export function tooNewInScript(scripts: string[], versions: Versions) {
  const owners = new Map([data.api, data.javascript.builtins].flatMap(childrenOf));
  const isNew = (feature?: Identifier) => isTooNew(feature, versions);
  const members = [
    ...owners.values(),
    ...childrenOf(data.javascript.builtins.Intl).map(([, it]) => it),
  ].flatMap(childrenOf);
  const old = new Set(
    members.filter(([, feature]) => !isNew(feature)).map(([name]) => name.replace('_static', '')),
  );
  const later = new Set(members.map(([name]) => name).filter((name) => !old.has(name)));
  const [found, called, ours] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const nameOf = (node: ESTree.Node) => (node.type === 'Identifier' ? node.name : '');

  for (const node of scripts.flatMap((script) => [...nodesOf(parseAst(script))])) {
    if (node.type === 'CallExpression' || node.type === 'NewExpression') {
      const name = nameOf(node.callee);
      if (node.callee.type === 'MemberExpression') called.add(nameOf(node.callee.property));
      else if (isNew(owners.get(name) ?? owners.get('Window')?.[name])) found.add(name);
    } else if (node.type === 'MemberExpression') {
      const [object, name] = [nameOf(node.object), nameOf(node.property)];
      const owner = owners.get(OWNERS[object as keyof typeof OWNERS] ?? object);
      if (isNew(owner?.[`${name}_static`] ?? owner?.[name])) found.add(`${object}.${name}`);
    } else if (node.type === 'MethodDefinition' || node.type === 'Property') {
      if (node.value.type.includes('Function')) ours.add(nameOf(node.key));
    }
  }
  const ofArrays = data.javascript.builtins.Array;
  for (const name of called)
    if (isNew(ofArrays[name]) || (later.has(name) && !ours.has(name))) found.add(`.${name}()`);
  const lookbehind = featureAt('javascript.regular_expressions.lookbehind_assertion');
  if (isNew(lookbehind) && scripts.some((script) => /\(\?<[=!]/.test(script))) found.add('(?<=');
  return [...found];
}

const UNITS = {
  viewport_percentage_units_dynamic: /\ddv(h|w|min|max)\b/,
  viewport_percentage_units_small: /\dsv(h|w|min|max)\b/,
  viewport_percentage_units_large: /\dlv(h|w|min|max)\b/,
  container_query_length_units: /\dcq[a-z]+\b/,
  lh: /\dlh\b/,
};

/** Their paths in the data, less "css.". */
export function tooNewInStyle(style: string, versions: Versions) {
  const used = new Set<string>();
  const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
  parse(style).walk((node) => {
    if (node.type === 'atrule') used.add(`at-rules.${node.name}`);
    if (node.type === 'rule') all(node.selector, /:([a-z-]+)/g).forEach((it) => used.add(`selectors.${it}`));
    if (node.type !== 'decl') return;
    const { prop, value } = node;
    used.add(`properties.${prop}`);
    for (const word of all(value, /([a-z][a-z-]*)/g)) used.add(`properties.${prop}.${word}`);
    for (const name of all(value, /([a-z-]+)\(/g))
      for (const family of ['', 'color.', 'gradient.', 'basic-shape.']) used.add(`types.${family}${name}`);
    for (const [units, pattern] of Object.entries(UNITS))
      if (pattern.test(value)) used.add(`types.length.${units}`);
  });
  return [...used].filter((path) => isTooNew(featureAt(`css.${path}`), versions));
}
