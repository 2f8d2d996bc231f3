import { mount } from 'svelte';
import './styles/fonts.css';
import './styles/theme.css';
import './styles/base.css';
import Guest from './guest/Guest.svelte';

mount(Guest, { target: document.body });
