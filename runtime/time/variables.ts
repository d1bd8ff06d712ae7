class TimeVariables {}

export const timeVariables: TimeVariables = /* @__PURE__ */ new TimeVariables();
