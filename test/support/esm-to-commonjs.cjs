const typescript = require('typescript');

const compilerOptions = { module: 'commonjs', target: 'es2022' };

module.exports = {
  process: (source) => ({
    code: typescript.transpileModule(source, { compilerOptions }).outputText,
  }),
};
