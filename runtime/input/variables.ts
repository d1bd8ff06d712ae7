class InputVariables {}

export const inputVariables: InputVariables = /* @__PURE__ */ new InputVariables();
