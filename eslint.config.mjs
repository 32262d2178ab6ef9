import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {rules : {'eqeqeq' : 'error', 'prefer-const' : 'error', 'no-var' : 'error'}},
    {files : [ 'app/web/*.js' ], languageOptions : {sourceType : 'script', globals : globals.browser}},
    {files : [ 'app/web/*.mjs' ], languageOptions : {globals : globals.node}},
    {files : [ 'tests/**/*.mjs' ], languageOptions : {globals : {...globals.node, ...globals.browser}}},
];
