class VideoVariables {}

export const videoVariables: VideoVariables = /* @__PURE__ */ new VideoVariables();
