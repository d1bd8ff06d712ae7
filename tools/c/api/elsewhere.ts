// Constants that programs mention but that stand for nothing here: other systems and their hardware,
// and the kinds of polygon. With them such a program compiles, or is told which functions are missing.

import { AL_ID } from '../../../runtime/core/macros.ts';

/** `NAME=LETTERS` for each id with this prefix. The letters are padded to four, and default to the name. */
function ids(prefix: string, list: string): [string, number][] {
  return list.split(/\s+/).map((entry) => {
    const [name, letters = name] = entry.split('=');
    const [a, b, c, d] = letters.padEnd(4);
    return [prefix + name, AL_ID(a, b, c, d)];
  });
}

/** Names with this prefix, numbered from `first`. */
function counted(prefix: string, first: number, list: string): [string, number][] {
  return list.split(/\s+/).map((name, index) => [prefix + name, first + index]);
}

export const ELSEWHERE: Record<string, number> = Object.fromEntries([
  ...ids(
    'OSTYPE_',
    `WIN3 WIN95=W95 WIN98=W98 WINME=WME WINNT=WNT WIN2000=W2K WINXP=WXP WIN2003=W2K3 WINVISTA=WVST WIN7 OS2 WARP
    DOSEMU=DEMU OPENDOS=ODOS LINUX=TUX SUNOS=SUN FREEBSD=FBSD NETBSD=NBSD OPENBSD=OBSD IRIX DARWIN=DARW QNX
    UNIX BEOS HAIKU=HAIK MACOS=MAC MACOSX=MACX PSP=KPSP`,
  ),
  ...ids('DIGI_', 'SB10 SB15 SB20 SBPRO=SBP SB16 AUDIODRIVE=ESS SOUNDSCAPE=ESC WINSOUNDSYS=WSS'),
  ...ids('MIDI_', 'OPL2 2XOPL2=OPLX OPL3 SB_OUT=SB MPU AWE32=AWE WIN32MAPPER=W32M'),
  ...ids(
    'JOY_TYPE_',
    `STANDARD=STD 2PADS=2PAD 4BUTTON=4BUT 6BUTTON=6BUT 8BUTTON=8BUT FSPRO=FPRO WINGEX=WING SIDEWINDER=SW
    GAMEPAD_PRO=GPRO GRIP DIRECTX=DX WIN32=W32`,
  ),
  ...counted('CPU_FAMILY_', 3, 'I386 I486 I586 I686 ITANIUM'),
  ...['AMD64', 'IA64', 'SSE3', 'SSSE3', 'SSE41', 'SSE42'].map((name, bit): [string, number] => [
    `CPU_${name}`,
    0x200 << bit,
  ]),
  ...counted('KB_', 1, 'NORMAL EXTENDED'),
  ...counted(
    'POLYTYPE_',
    0,
    `FLAT GCOL GRGB ATEX PTEX ATEX_MASK PTEX_MASK ATEX_LIT PTEX_LIT ATEX_MASK_LIT PTEX_MASK_LIT ATEX_TRANS
    PTEX_TRANS ATEX_MASK_TRANS PTEX_MASK_TRANS MAX ZBUF`,
  ),
]);
