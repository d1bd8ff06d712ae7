class FliVariables {}

export const fliVariables: FliVariables = /* @__PURE__ */ new FliVariables();
