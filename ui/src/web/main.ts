import { start } from '../shell/start';
import { device } from '../api/device.svelte';
import { engine } from './engine.svelte';
import WebApp from './WebApp.svelte';

device.alone = engine;
start(WebApp, () => engine.start());
