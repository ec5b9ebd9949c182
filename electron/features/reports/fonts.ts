import cyrillicExtended from '@fontsource-variable/inter/files/inter-cyrillic-ext-wght-normal.woff2?inline';
import cyrillic from '@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?inline';
import symbols from '@fontsource-variable/inter/files/inter-extra-wght-normal.woff2?inline';
import greek from '@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?inline';
import latinExtended from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline';
import latin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import vietnamese from '@fontsource-variable/inter/files/inter-vietnamese-wght-normal.woff2?inline';
import { REPORT_FONT } from '../../../core/report/style.ts';

/** The subsets make up one family, in which a character comes from the last that has it. */
export const FONT_CSS = [symbols, greek, cyrillicExtended, cyrillic, vietnamese, latinExtended, latin]
  .map((url) => `@font-face { font-family: '${REPORT_FONT}'; font-weight: 100 900; src: url(${url}); }`)
  .join('\n');
