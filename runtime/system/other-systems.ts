// Names for systems and hardware that old programs test or ask for. None of them is ever reported here,
// and asking for one gives the usual driver. An id is four letters, as `AL_ID` packs them.

/** An `os_type`: Windows 3. */
export const OSTYPE_WIN3 = 0x57494e33;
/** An `os_type`: Windows 95. */
export const OSTYPE_WIN95 = 0x57393520;
/** An `os_type`: Windows 98. */
export const OSTYPE_WIN98 = 0x57393820;
/** An `os_type`: Windows ME. */
export const OSTYPE_WINME = 0x574d4520;
/** An `os_type`: Windows NT. */
export const OSTYPE_WINNT = 0x574e5420;
/** An `os_type`: Windows 2000. */
export const OSTYPE_WIN2000 = 0x57324b20;
/** An `os_type`: Windows XP. */
export const OSTYPE_WINXP = 0x57585020;
/** An `os_type`: Windows Server 2003. */
export const OSTYPE_WIN2003 = 0x57324b33;
/** An `os_type`: Windows Vista. */
export const OSTYPE_WINVISTA = 0x57565354;
/** An `os_type`: Windows 7. */
export const OSTYPE_WIN7 = 0x57494e37;
/** An `os_type`: OS/2. */
export const OSTYPE_OS2 = 0x4f533220;
/** An `os_type`: OS/2 Warp. */
export const OSTYPE_WARP = 0x57415250;
/** An `os_type`: DOSEMU. */
export const OSTYPE_DOSEMU = 0x44454d55;
/** An `os_type`: OpenDOS. */
export const OSTYPE_OPENDOS = 0x4f444f53;
/** An `os_type`: Linux. */
export const OSTYPE_LINUX = 0x54555820;
/** An `os_type`: SunOS. */
export const OSTYPE_SUNOS = 0x53554e20;
/** An `os_type`: FreeBSD. */
export const OSTYPE_FREEBSD = 0x46425344;
/** An `os_type`: NetBSD. */
export const OSTYPE_NETBSD = 0x4e425344;
/** An `os_type`: OpenBSD. */
export const OSTYPE_OPENBSD = 0x4f425344;
/** An `os_type`: IRIX. */
export const OSTYPE_IRIX = 0x49524958;
/** An `os_type`: Darwin. */
export const OSTYPE_DARWIN = 0x44415257;
/** An `os_type`: QNX. */
export const OSTYPE_QNX = 0x514e5820;
/** An `os_type`: any other Unix. */
export const OSTYPE_UNIX = 0x554e4958;
/** An `os_type`: BeOS. */
export const OSTYPE_BEOS = 0x42454f53;
/** An `os_type`: Haiku. */
export const OSTYPE_HAIKU = 0x4841494b;
/** An `os_type`: Mac OS 9. */
export const OSTYPE_MACOS = 0x4d414320;
/** An `os_type`: Mac OS X. */
export const OSTYPE_MACOSX = 0x4d414358;
/** An `os_type`: the PlayStation Portable. */
export const OSTYPE_PSP = 0x4b505350;

/** For `install_sound` under DOS: Sound Blaster 1.0. */
export const DIGI_SB10 = 0x53423130;
/** For `install_sound` under DOS: Sound Blaster 1.5. */
export const DIGI_SB15 = 0x53423135;
/** For `install_sound` under DOS: Sound Blaster 2.0. */
export const DIGI_SB20 = 0x53423230;
/** For `install_sound` under DOS: Sound Blaster Pro. */
export const DIGI_SBPRO = 0x53425020;
/** For `install_sound` under DOS: Sound Blaster 16. */
export const DIGI_SB16 = 0x53423136;
/** For `install_sound` under DOS: ESS AudioDrive. */
export const DIGI_AUDIODRIVE = 0x45535320;
/** For `install_sound` under DOS: Ensoniq Soundscape. */
export const DIGI_SOUNDSCAPE = 0x45534320;
/** For `install_sound` under DOS: Windows Sound System. */
export const DIGI_WINSOUNDSYS = 0x57535320;
/** For `install_sound`: an OPL2 FM chip. */
export const MIDI_OPL2 = 0x4f504c32;
/** For `install_sound`: two OPL2 chips. */
export const MIDI_2XOPL2 = 0x4f504c58;
/** For `install_sound`: an OPL3 FM chip. */
export const MIDI_OPL3 = 0x4f504c33;
/** For `install_sound`: a Sound Blaster's MIDI port. */
export const MIDI_SB_OUT = 0x53422020;
/** For `install_sound`: an MPU-401. */
export const MIDI_MPU = 0x4d505520;
/** For `install_sound`: an AWE32. */
export const MIDI_AWE32 = 0x41574520;
/** For `install_sound`: the MIDI mapper of Windows. */
export const MIDI_WIN32MAPPER = 0x5733324d;

/** For `install_joystick`: a stick with two buttons. */
export const JOY_TYPE_STANDARD = 0x53544420;
/** For `install_joystick`: two sticks. */
export const JOY_TYPE_2PADS = 0x32504144;
/** For `install_joystick`: a stick with four buttons. */
export const JOY_TYPE_4BUTTON = 0x34425554;
/** For `install_joystick`: a stick with six buttons. */
export const JOY_TYPE_6BUTTON = 0x36425554;
/** For `install_joystick`: a stick with eight buttons. */
export const JOY_TYPE_8BUTTON = 0x38425554;
/** For `install_joystick`: a Flightstick Pro. */
export const JOY_TYPE_FSPRO = 0x4650524f;
/** For `install_joystick`: a Wingman Extreme. */
export const JOY_TYPE_WINGEX = 0x57494e47;
/** For `install_joystick`: a SideWinder pad. */
export const JOY_TYPE_SIDEWINDER = 0x53572020;
/** For `install_joystick`: a Gravis GamePad Pro. */
export const JOY_TYPE_GAMEPAD_PRO = 0x4750524f;
/** For `install_joystick`: a Gravis GrIP pad. */
export const JOY_TYPE_GRIP = 0x47524950;
/** For `install_joystick`: DirectInput. */
export const JOY_TYPE_DIRECTX = 0x44582020;
/** For `install_joystick`: the joystick driver of Windows. */
export const JOY_TYPE_WIN32 = 0x57333220;

/** A `cpu_family`: the 386. */
export const CPU_FAMILY_I386 = 3;
/** A `cpu_family`: the 486. */
export const CPU_FAMILY_I486 = 4;
/** A `cpu_family`: the Pentium. */
export const CPU_FAMILY_I586 = 5;
/** A `cpu_family`: the Pentium Pro and its heirs. */
export const CPU_FAMILY_I686 = 6;
/** A `cpu_family`: the Itanium. */
export const CPU_FAMILY_ITANIUM = 7;

/** A bit of `cpu_capabilities`, never set here. */
export const CPU_ID = 0x1;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_FPU = 0x2;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_MMX = 0x4;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_MMXPLUS = 0x8;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_SSE = 0x10;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_SSE2 = 0x20;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_3DNOW = 0x40;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_ENH3DNOW = 0x80;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_CMOV = 0x100;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_AMD64 = 0x200;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_IA64 = 0x400;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_SSE3 = 0x800;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_SSSE3 = 0x1000;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_SSE41 = 0x2000;
/** A bit of `cpu_capabilities`, never set here. */
export const CPU_SSE42 = 0x4000;
