class GuiVariables {}

export const guiVariables: GuiVariables = /* @__PURE__ */ new GuiVariables();
