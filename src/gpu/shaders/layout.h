// The numbers that the C++ side and the shaders agree on. It is valid in both languages.

const uint kShapeRect = 0U;
const uint kShapeDot = 1U;
const uint kShapeRoundBox = 2U;  // `first` is where its ten numbers are.
const uint kShapeShadow = 3U;    // `first` is where its BoxShadow is.
const uint kShapeMask = 4U;  // `first` is where its quads are. `second` has their rows, and above those their count.
const uint kShapeInverted = 8U;  // Added to a shape, for what it does not cover.

// The first four have a small fragment shader each. `ink` is where the details are, unless it is a color.
const uint kInkColor = 0U;    // `ink` is straight ARGB.
const uint kInkTexture = 1U;  // An image that the GPU's sampler can filter.
const uint kInkGradient = 2U;
const uint kInkBlur = 3U;
const uint kInkImage = 4U;
const uint kInkMatrix = 5U;
const uint kInkTint = 6U;  // `ink` is premultiplied ARGB.

// How the shader combines its color with the backdrop. It is one of these, or a BlendMode.
const uint kBlendInPipeline = 255U;
const uint kBlendMixes = 128U;  // Added to a mode whose result is mixed with the backdrop by coverage.

const uint kImageStraight = 1U;
const uint kImageSilhouette = 2U;
const uint kImageLuminance = 4U;
