import { mount } from 'svelte';
import '../styles/fonts.css';
import '../styles/theme.css';
import '../styles/base.css';
import { device } from '../api/device.svelte';
import { engine } from './engine.svelte';
import WebApp from './WebApp.svelte';

device.alone = engine;
void engine.start();
mount(WebApp, { target: document.body });
