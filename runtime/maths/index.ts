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
export * from './matrices.ts';
export * from './quaternions.ts';
export * from './structs.ts';
export {
  set_projection_viewport,
  persp_project,
  persp_project_f,
  qtranslate_matrix,
  qtranslate_matrix_f,
  qscale_matrix,
  qscale_matrix_f,
  matrix_mul,
  matrix_mul_f,
  apply_matrix,
  apply_matrix_f,
} from './transform.ts';
export * from './trig.ts';
export {
  vector_length,
  vector_length_f,
  normalize_vector,
  normalize_vector_f,
  dot_product,
  dot_product_f,
  cross_product,
  cross_product_f,
  polygon_z_normal,
  polygon_z_normal_f,
} from './vectors.ts';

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
