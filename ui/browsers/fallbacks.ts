// What Vite cannot lower for Chromium 87. Each fallback is behind `@supports not`, so a later browser sees none of it.
import { atRule, type Declaration, list, type Plugin, type Rule } from 'postcss';

interface Fallback {
  lacking: string;
  /** The rule that takes this one's place, if it needs one. */
  of: (rule: Rule) => Rule | undefined;
}

const declarationsOf = (rule: Rule): Declaration[] => rule.nodes.filter((node) => node.type === 'decl');

const valueOf = (rule: Rule, name: string): string | undefined =>
  declarationsOf(rule).find(({ prop }) => prop === name)?.value;

const withOnly = (rule: Rule, prop: string, value: string): Rule =>
  rule.clone({ nodes: [] }).append({ prop, value, source: rule.source });

function rewriting(rewrite: (value: string) => string): Fallback['of'] {
  return (rule) => {
    const changed = declarationsOf(rule).filter(({ value }) => rewrite(value) !== value);
    if (changed.length === 0) return undefined;
    return rule.clone({ nodes: [] }).append(changed.map((it) => it.clone({ value: rewrite(it.value) })));
  };
}

/** Svelte scopes its rules with `:where`. A plain class weighs more, but reaches the same elements. */
function plainSelector(rule: Rule): Rule | undefined {
  const selector = rule.selector.replace(/:where\(([\w.-]+)\)/g, '$1').replaceAll(':is(', ':-webkit-any(');
  return selector === rule.selector || selector.includes(':has(') ? undefined : rule.clone({ selector });
}

function oneTransform(rule: Rule): Rule | undefined {
  const parts = ['translate', 'rotate', 'scale'].flatMap((name) =>
    declarationsOf(rule)
      .filter(({ prop }) => prop === name)
      .map(({ value }) => `${name}(${list.space(value).join(', ')})`),
  );
  if (parts.length === 0) return undefined;
  return withOnly(rule, 'transform', parts.join(' '));
}

function heightFromWidth(rule: Rule): Rule | undefined {
  const [width, ratio] = [valueOf(rule, 'width'), valueOf(rule, 'aspect-ratio')];
  if (!width || !ratio || width.includes('%')) return undefined;
  return withOnly(rule, 'height', `calc(${width} / (${ratio}))`);
}

const PART = String.raw`(var\((?:[^()]|\([^()]*\))*\)|[#\w]+)(?: (\d+)%)?`;
const MIX = new RegExp(String.raw`color-mix\(in \w+, ${PART}, ${PART}\)`, 'g');

const largerShare = (value: string): string =>
  value.replace(MIX, (_, first, share, second, rest) =>
    (share ?? 100 - (rest ?? 50)) >= 50 ? first : second,
  );

/** The first makes rules that may need the others. */
const FALLBACKS: Fallback[] = [
  { lacking: 'selector(:where(a))', of: plainSelector },
  { lacking: '(height: 1dvh)', of: rewriting((value) => value.replace(/(\d)dvh/g, '$1vh')) },
  { lacking: '(color: color-mix(in srgb, currentColor, red))', of: rewriting(largerShare) },
  { lacking: '(aspect-ratio: 1)', of: heightFromWidth },
  { lacking: '(rotate: 1deg)', of: oneTransform },
];

export const fallbacks: Plugin = {
  postcssPlugin: 'fallbacks',
  Once(root) {
    for (const { lacking, of } of FALLBACKS) {
      const rules: Rule[] = [];
      root.walkRules((rule) => void rules.push(rule));
      for (const rule of rules) {
        const isAKeyframe = rule.parent && 'name' in rule.parent && rule.parent.name === 'keyframes';
        const fallback = isAKeyframe ? undefined : of(rule);
        if (fallback)
          rule.after(
            atRule({ name: 'supports', params: `not ${lacking}`, source: rule.source }).append(fallback),
          );
      }
    }
  },
};
