import { type Component, mount } from 'svelte';
import '../styles/fonts.css';
import '../styles/theme.css';
import '../styles/base.css';

/** Those of fonts.css. */
const FONTS = ['400 1em Barlow', '600 1em Barlow', '600 1em "Barlow Condensed"'];

/** Unless the browser has been told that it is too old. */
export function start(page: Component, first?: () => void): void {
  if (document.getElementById('too-old')) return;
  // A browser would wait until there is text to set, and the first screen would then jump under the finger.
  void Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
  first?.();
  mount(page, { target: document.body });
}
