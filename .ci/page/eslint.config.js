import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

const markup = 'Text must reach the page as text. Use dom.js.';

export default [
    js.configs.recommended,
    {
        languageOptions: {globals: globals.browser},
        plugins: {stylistic},
        rules: {
            'eqeqeq': 'error',
            'no-eval': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
            'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'srcdoc'].map(
                property => ({property, message: markup}))],
            'stylistic/indent': ['error', 4],
            'stylistic/max-len': ['error', 120],
            'stylistic/quotes': ['error', 'single'],
            'stylistic/semi': 'error',
        },
    },
];
