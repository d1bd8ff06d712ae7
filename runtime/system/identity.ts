// What Allegro says of itself and of the machine. Programs draw these, so they are the same everywhere.

import { DRIVER_ID } from '../core/machine.ts';
import { AL_ID } from '../core/macros.ts';

/** The major number of the Allegro version that is matched. */
export const ALLEGRO_VERSION = 4;
/** The minor number of the Allegro version that is matched. */
export const ALLEGRO_SUB_VERSION = 4;
/** The patch number of the Allegro version that is matched. */
export const ALLEGRO_WIP_VERSION = 3;
/** The Allegro version that is matched, as text. */
export const ALLEGRO_VERSION_STR = '4.4.3';
/** The year of that version's release. */
export const ALLEGRO_DATE_STR = '2019';
/** The day of that version's release, as yyyymmdd. */
export const ALLEGRO_DATE = 20190303;
/** The platform that the library reports. */
export const ALLEGRO_PLATFORM_STR = 'Unix';
/** The version and platform that the library reports. */
export const allegro_id = 'Allegro 4.4.3, Unix';
/** The size of `allegro_error` in C. */
export const ALLEGRO_ERROR_SIZE = 256;
/** For `install_allegro`: the usual system driver. */
export const SYSTEM_AUTODETECT = 0;
/** For `install_allegro`: no devices are wanted. */
export const SYSTEM_NONE = /* @__PURE__ */ AL_ID('N', 'O', 'N', 'E');
/** The operating system: always `OSTYPE_UNKNOWN`. */
export const os_type: number = 0;
/** The operating system's major version: -1, for unknown. */
export const os_version: number = -1;
/** The operating system's minor version: -1, for unknown. */
export const os_revision: number = -1;
/** Whether other programs share the machine: 0. */
export const os_multitasking: number = 0;
/** The processor's maker: empty, for unknown. */
export const cpu_vendor: string = '';
/** The processor's family: 0, for unknown. */
export const cpu_family: number = 0;
/** The processor's model: 0, for unknown. */
export const cpu_model: number = 0;
/** The processor's `CPU_*` features: none are reported. */
export const cpu_capabilities: number = 0;
/** An older name for a bit of `cpu_capabilities`: 0. */
export const cpu_cpuid: number = 0;
/** An older name for a bit of `cpu_capabilities`: 0. */
export const cpu_fpu: number = 0;
/** An older name for a bit of `cpu_capabilities`: 0. */
export const cpu_mmx: number = 0;
/** An older name for a bit of `cpu_capabilities`: 0. */
export const cpu_3dnow: number = 0;
/** The value of `os_type`. */
export const OSTYPE_UNKNOWN = 0;

/** Packs a version's three numbers into one that can be compared. */
export function MAKE_VERSION(major: number, minor: number, patch: number): number {
  return (major << 16) | (minor << 8) | patch;
}

/** What a driver says of itself. */
export interface DRIVER_INFO {
  readonly id: number;
  readonly name: string;
  readonly desc: string;
  readonly ascii_name: string;
}

function driver(name: string, id = 0): DRIVER_INFO {
  return { id, name, desc: name, ascii_name: name };
}

/** The system driver. */
export const system_driver: DRIVER_INFO = /* @__PURE__ */ driver('mode13h', DRIVER_ID);
/** The keyboard's driver. */
export const keyboard_driver: DRIVER_INFO = /* @__PURE__ */ driver('Keyboard');
/** The mouse's driver. */
export const mouse_driver: DRIVER_INFO = /* @__PURE__ */ driver('Mouse');
/** The timer's driver. */
export const timer_driver: DRIVER_INFO = /* @__PURE__ */ driver('Timer');
/** The joystick's driver. */
export const joystick_driver: DRIVER_INFO = /* @__PURE__ */ driver('No joystick');
