import { parse, View } from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import { writeUserFile } from '../../storage/files.ts';

/** Draws a Vega-Lite chart into an SVG file. */
export async function writePlot(path: string, chart: TopLevelSpec): Promise<void> {
  writeUserFile(path, await new View(parse(compile(chart).spec), { renderer: 'none' }).toSVG());
}
