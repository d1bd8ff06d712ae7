// Fixed point, vectors, matrices and quaternions. `parse.ts` explains the notation.

import { each } from './parse.ts';

/** What exists both for `fixed` and, with `_f` after each name, for `float`. */
const geometry = (n: string, f: string): string => `
extern as(wholeMatrix${f}) MATRIX${f} identity_matrix${f};
${each('get_translation get_scaling get_rotation qtranslate', `void #_matrix${f}(MATRIX${f} *m, ${n} x, ${n} y, ${n} z);`)}
${each('get_x_rotate get_y_rotate get_z_rotate qscale', `void #_matrix${f}(MATRIX${f} *m, ${n} amount);`)}
void get_align_matrix${f}(MATRIX${f} *m, ${n} xfront, ${n} yfront, ${n} zfront, ${n} xup, ${n} yup, ${n} zup);
void get_vector_rotation_matrix${f}(MATRIX${f} *m, ${n} x, ${n} y, ${n} z, ${n} angle);
void get_transformation_matrix${f}(MATRIX${f} *m, ${n} scale, ${n} xrot, ${n} yrot, ${n} zrot, ${n} x, ${n} y, ${n} z);
void get_camera_matrix${f}(MATRIX${f} *m, ${n} x, ${n} y, ${n} z, ${n} xfront, ${n} yfront, ${n} zfront,
  ${n} xup, ${n} yup, ${n} zup, ${n} fov, ${n} aspect);
void matrix_mul${f}(const MATRIX${f} *a, const MATRIX${f} *b, MATRIX${f} *out);
void apply_matrix${f}(const MATRIX${f} *m, ${n} x, ${n} y, ${n} z, ${n} *xout, ${n} *yout, ${n} *zout);
${n} vector_length${f}(${n} x, ${n} y, ${n} z);
void normalize_vector${f}(${n} *x, ${n} *y, ${n} *z);
${n} dot_product${f}(${n} x1, ${n} y1, ${n} z1, ${n} x2, ${n} y2, ${n} z2);
void cross_product${f}(${n} x1, ${n} y1, ${n} z1, ${n} x2, ${n} y2, ${n} z2, ${n} *xout, ${n} *yout, ${n} *zout);
${n} polygon_z_normal${f}(const V3D${f} *v1, const V3D${f} *v2, const V3D${f} *v3);
void persp_project${f}(${n} x, ${n} y, ${n} z, ${n} *xout, ${n} *yout);
`;

export const MATHS: string = `
fixed itofix(int x);
fixed ftofix(double x);
double fixtof(fixed x);
${each('toi floor ceil', 'int fix#(fixed x);')}
${each('add sub mul div hypot', 'fixed fix#(fixed x, fixed y);')}
${each('sqrt sin cos tan asin acos atan', 'fixed fix#(fixed x);')}
fixed fixatan2(fixed y, fixed x);
extern const fixed fixtorad_r, radtofix_r;

${geometry('fixed', '')}
${geometry('float', '_f')}
void set_projection_viewport(int x, int y, int w, int h);

extern as(wholeQuat) QUAT identity_quat;
${each('x y z', 'void get_#_rotate_quat(QUAT *q, float angle);')}
void get_rotation_quat(QUAT *q, float x, float y, float z);
void get_vector_rotation_quat(QUAT *q, float x, float y, float z, float angle);
void quat_mul(const QUAT *p, const QUAT *q, QUAT *out);
void apply_quat(const QUAT *q, float x, float y, float z, float *xout, float *yout, float *zout);
void quat_interpolate(const QUAT *from, const QUAT *to, float t, QUAT *out);
void quat_slerp(const QUAT *from, const QUAT *to, float t, QUAT *out, int how);
void quat_to_matrix(const QUAT *q, MATRIX_f *m);
void matrix_to_quat(const MATRIX_f *m, QUAT *q);
`;
