/** `virtual:form/<name>` checks the form of that name in contract/api. See build/vite-plugins.ts. */
declare module 'virtual:form/*' {
  const check: import('ajv').ValidateFunction;
  export default check;
}
