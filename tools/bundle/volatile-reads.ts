// Finds the places where a loop's own statements read something that C would have declared volatile.

import type { Node } from 'oxc-parser';
import { type Loop, childrenOf, isFunction } from './scan.ts';

const LOOP = /^(While|DoWhile|For\w*)Statement$/;

/** Nodes in which a name is sure to be a value: not a label, a type, a key or the target of an assignment. */
const OF_VALUES = /^((Binary|Logical|Conditional|Call)Expression|(If|Switch|Return)Statement)$/;

function holdsAsValue(parent: Node, child: Node): boolean {
  switch (parent.type) {
    case 'UnaryExpression':
      return parent.operator !== 'delete';
    case 'MemberExpression':
      return parent.computed;
    case 'AssignmentExpression':
      return child === parent.right;
    case 'VariableDeclarator':
      return child === parent.init;
    default:
      return OF_VALUES.test(parent.type) || LOOP.test(parent.type);
  }
}

/** What `n++` or `n += 1` reads in order to change it. */
function steppedBy(node: Node): Node | undefined {
  if (node.type === 'UpdateExpression') return node.argument;
  return node.type === 'AssignmentExpression' && node.operator !== '=' ? node.left : undefined;
}

/** The expressions that read one, in order, apart from those in inner loops and functions. */
export function volatileReads({ node: loop }: Loop, isVolatile: (node: Node) => boolean): Node[] {
  function within(parent: Node): Node[] {
    return childrenOf(parent).flatMap((child) => {
      if (isFunction(child) || LOOP.test(child.type) || ('init' in loop && child === loop.init)) return [];
      if (isVolatile(child)) return holdsAsValue(parent, child) ? [child] : [];
      const stepped = steppedBy(child);
      return stepped && isVolatile(stepped) ? [child, ...within(child)] : within(child);
    });
  }
  return within(loop);
}
