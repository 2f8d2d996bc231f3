import { mount } from 'svelte';
import './styles/fonts.css';
import './styles/theme.css';
import './styles/base.css';
import App from './App.svelte';

mount(App, { target: document.body });
