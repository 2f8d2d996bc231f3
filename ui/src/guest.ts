import { start } from './shell/start';
import Guest from './guest/Guest.svelte';

start(Guest);
