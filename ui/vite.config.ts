import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [svelte()],
  // The content security policy allows no font from a data: address.
  build: { assetsInlineLimit: 0 },
  // `npm run dev` beside `adjutant-cli serve`.
  server: { proxy: { '^/api$': { target: 'http://127.0.0.1:7341', changeOrigin: false } } },
});
