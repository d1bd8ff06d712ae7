// `globals` lives in the top room of the core because it gathers the variables of every room.

import { errorVariables } from '../runtime/core/errors.ts';
import { colorVariables } from '../runtime/color/variables.ts';
import { fliVariables } from '../runtime/formats/variables.ts';
import { inputVariables } from '../runtime/input/variables.ts';
import { soundVariables } from '../runtime/sound/variables.ts';
import { textVariables } from '../runtime/text/variables.ts';
import { timeVariables } from '../runtime/time/variables.ts';
import { videoVariables } from '../runtime/video/variables.ts';
import { guiVariables } from './variables.ts';

/** Every variable of Allegro's is an accessor of one of these. */
export const VARIABLE_GROUPS = [
  colorVariables,
  errorVariables,
  fliVariables,
  guiVariables,
  inputVariables,
  soundVariables,
  textVariables,
  timeVariables,
  videoVariables,
] as const;

type Intersection<Types> = Types extends readonly [infer First, ...infer Rest]
  ? First & Intersection<Rest>
  : unknown;
type Globals = Intersection<typeof VARIABLE_GROUPS>;

function gatherVariables(): Globals {
  const all = {};
  for (const group of VARIABLE_GROUPS) {
    const { constructor: _, ...accessors } = Object.getOwnPropertyDescriptors<object>(
      Object.getPrototypeOf(group),
    );
    Object.defineProperties(all, accessors);
  }
  // Sealed, so that a misspelt name is an error.
  return Object.seal(all) as Globals;
}

/** Assigns to Allegro's variables, which an import cannot: `globals.gui_fg_color = 15`. */
export const globals: Globals = /* @__PURE__ */ gatherVariables();
