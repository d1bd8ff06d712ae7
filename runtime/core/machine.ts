// What the machine is like on every host, where more than one part of it has to agree.

/** The id of the system, graphics and sound drivers: `AL_ID('M', '1', '3', 'H')`. */
export const DRIVER_ID = 0x4d31_3348;

/** Where a program sees itself on its disk. */
export const PROGRAM_PATH = '/program';

/** 2000-01-01 00:00 UTC, in seconds since 1970: the date of whatever must not depend on the real one. */
export const FIXED_DATE = 946_684_800;

/** The rate of the sound that the machine makes. A frame is a left and a right value. */
export const MIX_HZ = 48_000;
export const FRAMES_PER_MS = 48;

/** A gamepad's axes run from minus this to this. */
export const FULL_TILT = 128;
