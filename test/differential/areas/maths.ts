import { MATRIX, QUAT, type Ref, V3D, allegro_errno, matrix_mul, matrix_mul_f } from '../../../index.ts';
import { anyInt, array, double, fixed, float, int, oneOf, out } from '../arguments.ts';
import { type Area, type Argument, type Call, call, snippet } from '../calls.ts';
import { report } from '../support.ts';

type Name = Parameters<typeof call>[0];

/** A struct of `count` numbers, all of which are compared after the call. */
function struct<Value>(
  type: string,
  count: number,
  cell: Argument<number>,
  make: (numbers: number[]) => Value,
  cells: (value: Value) => number[],
): Argument<Value> {
  const { pick, declare, after } = array(count, cell);
  const renamed = (c: string) => c.replaceAll('$', '$$_cells');
  return {
    pick,
    declare: `${renamed(declare)} ${type} *$ = (${type} *)$_cells;`,
    make,
    after: { c: renamed(after!.c), ts: (value) => cells(value).forEach(report) },
  };
}

const matrix = (type: string, cell: Argument<number>) =>
  struct(
    type,
    12,
    cell,
    (n) => MATRIX([n, n.slice(3), n.slice(6)], n.slice(9)),
    ({ v, t }) => [...v.flat(), ...t],
  );
const vertex = (type: string, cell: Argument<number>) =>
  struct(type, 6, cell, (n) => V3D(...n), Object.values);
const inOut = (cell: Argument<number>) =>
  struct<Ref<number>>(cell.declare.split(' ')[0], 1, cell, ([value]) => ({ value }), Object.values);
const quat = struct('QUAT', 4, float(-1, 1), (n) => QUAT(...n), Object.values);

/** A call that also compares what it did to `allegro_errno`. */
function withErrno(name: Name, ...list: Argument[]): Call {
  const { c, ts, ...rest } = call(name, ...list);
  return {
    ...rest,
    c: `*allegro_errno = 1; { ${c.replace('report_result(', '__auto_type result = (')} int error = *allegro_errno; report(result); report(error); }`,
    ts(values) {
      allegro_errno.value = 1;
      ts(values);
      report(allegro_errno.value);
    },
  };
}

function callsIn3d(suffix: string, n: Argument<number>, angle: Argument<number>): Call[] {
  const m = matrix(`MATRIX${suffix}`, n);
  const result = out(suffix ? 'float' : 'int');
  const [point, results] = [
    [n, n, n],
    [result, result, result],
  ];
  const signatures = {
    get_translation_matrix: [m, ...point],
    get_scaling_matrix: [m, ...point],
    get_x_rotate_matrix: [m, angle],
    get_y_rotate_matrix: [m, angle],
    get_z_rotate_matrix: [m, angle],
    get_rotation_matrix: [m, angle, angle, angle],
    get_align_matrix: [m, ...point, ...point],
    get_vector_rotation_matrix: [m, ...point, angle],
    get_transformation_matrix: [m, n, angle, angle, angle, ...point],
    get_camera_matrix: [m, ...point, ...point, ...point, angle, n],
    qtranslate_matrix: [m, ...point],
    qscale_matrix: [m, n],
    matrix_mul: [m, m, m],
    vector_length: point,
    normalize_vector: point.map(inOut),
    dot_product: [...point, ...point],
    cross_product: [...point, ...point, ...results],
    polygon_z_normal: point.map(() => vertex(`V3D${suffix}`, n)),
    apply_matrix: [m, ...point, ...results],
    persp_project: [...point, result, result],
  };
  const multiply = suffix ? matrix_mul_f : matrix_mul;
  return [
    ...Object.entries(signatures).map(([name, list]) => call((name + suffix) as Name, ...list)),
    snippet(
      `matrix_mul${suffix} in place`,
      { a: m, b: m },
      `matrix_mul${suffix}(a, b, a); matrix_mul${suffix}(a, b, b);`,
      ({ a, b }) => {
        multiply(a, b, a);
        multiply(a, b, b);
      },
    ),
  ];
}

const UNARY = 'itofix fixtoi fixfloor fixceil fixtof fixsqrt fixsin fixcos fixtan fixasin fixacos fixatan';
const BINARY = 'fixadd fixsub fixmul fixdiv fixhypot fixatan2';
const [real, turn] = [float(-100, 100), float(-300, 300)];

export default {
  depths: [8],
  start: [call('set_projection_viewport', int(-50, 50), int(-50, 50), int(-9, 999), int(-9, 999))],
  calls: [
    ...UNARY.split(' ').map((name) => withErrno(name as Name, anyInt)),
    ...BINARY.split(' ').map((name) => withErrno(name as Name, anyInt, anyInt)),
    withErrno('ftofix', double(-40_000, 40_000)),
    withErrno('ftofix', double(-0.001, 0.001)),
    ...callsIn3d('', fixed(-100, 100), fixed(-300, 300)),
    ...callsIn3d('', anyInt, anyInt),
    ...callsIn3d('_f', real, turn),
    call('get_x_rotate_quat', quat, turn),
    call('get_y_rotate_quat', quat, turn),
    call('get_z_rotate_quat', quat, turn),
    call('get_rotation_quat', quat, turn, turn, turn),
    call('get_vector_rotation_quat', quat, real, real, real, turn),
    call('quat_to_matrix', quat, matrix('MATRIX_f', real)),
    call('matrix_to_quat', matrix('MATRIX_f', float(-1, 1)), quat),
    call('matrix_to_quat', matrix('MATRIX_f', float(-1, 0)), quat),
    call('quat_mul', quat, quat, quat),
    call('apply_quat', quat, real, real, real, out('float'), out('float'), out('float')),
    call('quat_interpolate', quat, quat, float(0, 1), quat),
    call('quat_slerp', quat, quat, float(-1, 2), quat, oneOf(0, 1, 2, 3, 4)),
  ],
} satisfies Area;
