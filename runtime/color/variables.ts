class ColorVariables {}

export const colorVariables: ColorVariables = /* @__PURE__ */ new ColorVariables();
