import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compileEagerly } from './browsers/eagerly.ts';
import { SERVED } from './browsers/oldest.ts';
import { forBrowsersFrom } from './browsers/plugin.ts';
import { plainPrivateFields } from './browsers/privateFields.ts';

export default defineConfig({
  base: './',
  plugins: [svelte(), forBrowsersFrom(SERVED), plainPrivateFields, compileEagerly],
  build: {
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: { input: ['index.html', 'guest.html'] },
  },
  // `npm run dev` beside `adjutant-cli serve`.
  server: { proxy: { '^/(api|news)$': { target: 'http://127.0.0.1:7341', changeOrigin: false } } },
});
