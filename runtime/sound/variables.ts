class SoundVariables {}

export const soundVariables: SoundVariables = /* @__PURE__ */ new SoundVariables();
