// What the machine says of itself: drivers, graphics modes and joysticks.

import type { JOYSTICK_INFO } from '../../../../runtime/input/joystick-info.ts';
import * as layouts from '../layouts.ts';
import { allocateWords } from '../memory.ts';
import type { Layout } from '../struct.ts';
import type { Conversion, Storage, Writing } from './conversion.ts';
import { copiedStructs, writeFields } from './structs.ts';
import { text } from './text.ts';

const NAMES = { name: text, desc: text, ascii_name: text };

export const driver: Conversion<object | null> = /* @__PURE__ */ copiedStructs(layouts.SYSTEM_DRIVER, NAMES);
export const gfxDriver: Conversion<object | null> = /* @__PURE__ */ copiedStructs(layouts.GFX_DRIVER, NAMES);
export const soundDriver: Conversion<object | null> = /* @__PURE__ */ copiedStructs(
  layouts.DIGI_DRIVER,
  NAMES,
);

interface ModeList {
  readonly num_modes: number;
  readonly mode: readonly { readonly width: number; readonly height: number; readonly bpp: number }[];
}

export const modeList: Writing<ModeList | null> = {
  to(list) {
    if (!list) return 0;
    const modes = list.mode
      .slice(0, list.num_modes)
      .flatMap(({ width, height, bpp }) => [width, height, bpp]);
    return allocateWords([list.num_modes, allocateWords([...modes, 0, 0, 0])]);
  },
};

let joystickArray = 0;

function writeEach<Item extends object>(
  address: number,
  layout: Layout,
  items: readonly Item[],
  writeParts?: (address: number, item: Item) => void,
): void {
  for (const [index, item] of items.entries()) {
    // The parts come last, over whatever the arrays were written as.
    writeFields(address + index * layout.size, layout, item, NAMES);
    writeParts?.(address + index * layout.size, item);
  }
}

/** Brings C's `joy[]` up to date, if the program has one. */
export function copyJoysticks(pads: readonly JOYSTICK_INFO[]): void {
  if (!joystickArray) return;
  const { JOYSTICK_INFO: PAD, JOYSTICK_STICK_INFO: STICK } = layouts;
  writeEach(joystickArray, PAD, pads, (address, pad) => {
    writeEach(address + PAD.at.button, layouts.JOYSTICK_BUTTON_INFO, pad.button);
    writeEach(address + PAD.at.stick, STICK, pad.stick, (stickAddress, stick) =>
      writeEach(stickAddress + STICK.at.axis, layouts.JOYSTICK_AXIS_INFO, stick.axis),
    );
  });
}

export const joysticks: Storage<readonly JOYSTICK_INFO[]> = {
  save(address, pads) {
    joystickArray = address;
    copyJoysticks(pads);
  },
};
