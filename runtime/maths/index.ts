export {
  type fixed,
  fixadd,
  fixceil,
  fixdiv,
  fixfloor,
  fixhypot,
  fixmul,
  fixsqrt,
  fixsub,
  fixtof,
  fixtoi,
  ftofix,
  itofix,
} from './fixed.ts';
export * from './trig.ts';

// The names that these had before Allegro 4.0.
export {
  fixadd as fadd,
  fixceil as fceil,
  fixdiv as fdiv,
  fixfloor as ffloor,
  fixhypot as fhypot,
  fixmul as fmul,
  fixsqrt as fsqrt,
  fixsub as fsub,
} from './fixed.ts';
export {
  fixacos as facos,
  fixasin as fasin,
  fixatan as fatan,
  fixatan2 as fatan2,
  fixcos as fcos,
  fixsin as fsin,
  fixtan as ftan,
} from './trig.ts';
