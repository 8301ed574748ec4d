// Finds the English that is to be translated: whatever is given to `t`, `t.rich` or `msg`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniq } from 'es-toolkit';
import ts from 'typescript';

const CALLS = ['t', 't.rich', 'msg'];

function literalsIn(node: ts.Node | undefined): string[] {
  if (node && ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsIn);
  return node && ts.isStringLiteralLike(node) ? [node.text] : [];
}

function messagesInFile(path: string): string[] {
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const found: string[] = [];
  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && CALLS.includes(node.expression.getText(file)))
      found.push(...literalsIn(node.arguments[0]));
    ts.forEachChild(node, visit);
  }
  visit(file);
  return found;
}

/** In the order of the source, from the files whose paths match. */
export function findMessages(paths = /./): string[] {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => join('src', file))
    .filter((path) => /\.tsx?$/.test(path) && !/generated|\.test\./.test(path) && paths.test(path));
  return uniq(files.sort().flatMap(messagesInFile));
}
