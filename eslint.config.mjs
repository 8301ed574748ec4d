import next from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const WORD = '/[A-Za-z]{2}/';
const WORDY_ATTRIBUTE =
  'JSXAttribute[name.name=/^(aria-label|alt|title|label|hint|lead|placeholder|caption|submit|success|empty|note)$/]';
const SHOWN = [':matches(JSXElement, JSXFragment)', WORDY_ATTRIBUTE].map(
  (place) => `${place} > JSXExpressionContainer`,
);
const BARE_TEXT = [
  `JSXText[value=${WORD}]:not([value=/^\\s*(Roshambo|GraphiQL)\\s*$/])`,
  `${WORDY_ATTRIBUTE} > Literal[value=${WORD}]`,
  ...SHOWN.flatMap((place) => [
    place,
    `${place} > :matches(ConditionalExpression, LogicalExpression)`,
  ]).flatMap((place) => [
    `${place} > Literal[value=${WORD}]`,
    `${place} > TemplateLiteral > TemplateElement[value.raw=${WORD}]`,
  ]),
];

const BARE_NAME =
  "CallExpression[callee.name='t'] > ObjectExpression > Property[key.name=/^(name|host|guest|opponent|winner|loser)$/]:not([value.callee.name=/^(isolate|t)$/])";

export default defineConfig(
  globalIgnores([
    '.next',
    'dist',
    'data',
    'demo-data',
    'test-results',
    'src/ui/shared/*/generated',
    'next-env.d.ts',
  ]),
  { files: ['src/{app,ui}/**/*.{ts,tsx}'], extends: [next] },
  typescript.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      // Decorators and Express read a function's parameters, used or not.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['src/{app,ui,services}/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...BARE_TEXT.map((selector) => ({
          selector,
          message: 'Text goes through t(), so that it is translated.',
        })),
        { selector: BARE_NAME, message: 'A name goes through isolate(), as it may run right to left.' },
      ],
    },
  },
  {
    files: ['**/*.{test,spec,cy}.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[property.name=/^(skip|skipIf|runIf|only|todo|fixme)$/]',
          message: 'Every test runs. One that needs real servers belongs in test/servers.',
        },
      ],
    },
  },
);
