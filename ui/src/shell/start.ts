import { type Component, mount } from 'svelte';
import '../styles/fonts.css';
import '../styles/theme.css';
import '../styles/base.css';

/** Unless the browser has been told that it is too old. */
export function start(page: Component, first?: () => void): void {
  if (document.getElementById('too-old')) return;
  first?.();
  mount(page, { target: document.body });
}
