class TextVariables {}

export const textVariables: TextVariables = /* @__PURE__ */ new TextVariables();
