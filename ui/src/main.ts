import { start } from './shell/start';
import App from './App.svelte';

start(App);
