// Televisions run Chromium 94, which has ES2022. The pages are written in ES2023, which adds these.
import 'core-js/es/array/find-last.js';
import 'core-js/es/array/find-last-index.js';
import 'core-js/es/array/to-reversed.js';
import 'core-js/es/array/to-sorted.js';
import 'core-js/es/array/to-spliced.js';
import 'core-js/es/array/with.js';
