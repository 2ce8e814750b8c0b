import eslint from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  eslint.configs.recommended,
  ...typescript.configs.strict,
  {files: ['tests/**'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
  {rules: {'max-len': ['error', 120]}},
];
