import '@fontsource-variable/inter/wght.css';
import { mount } from 'svelte';
import App from './app.svelte';
import './styles/tokens.css';
import './styles/base.css';

mount(App, { target: document.body });
