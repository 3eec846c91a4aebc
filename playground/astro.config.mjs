import { defineConfig } from 'astro/config';
// In your own site: import contentGate from 'astro-content-gate';
import contentGate from '../dist/index.js';

export default defineConfig({
  integrations: [contentGate()],
});
