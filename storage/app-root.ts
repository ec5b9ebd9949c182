import { findPackageJSON } from 'node:module';
import { dirname } from 'node:path';

/** The folder of Semeion's package.json, whether this code runs from source, from the build or from an installed app. */
export const APP_ROOT: string = dirname(findPackageJSON(import.meta.url) ?? import.meta.dirname);
