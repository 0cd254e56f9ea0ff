/* Generated from schema/ by `./dev generate`. Do not edit. */
/* Gesso's C ABI. docs/protocol.md explains batches, handles, errors and threads. */
#ifndef GESSO_GESSO_H
#define GESSO_GESSO_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

#ifndef GESSO_API
#if defined(__GNUC__)
#define GESSO_API __attribute__((visibility("default")))
#else
#define GESSO_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define GESSO_PROTOCOL_VERSION 1
#define GESSO_SCHEMA_HASH UINT64_C(0xF194711F7A943EEA)

/* Limits. Input past one is refused with GESSO_STATUS_LIMIT_EXCEEDED. */
#define GESSO_MAX_BATCH_BYTES 1073741824 /* Bytes in one batch. */
#define GESSO_MAX_BATCH_RECORDS 33554432 /* Records in one batch. */
#define GESSO_MAX_BULK_SHAPES 33554432 /* Shapes in all the bulk records of one batch. */
#define GESSO_MAX_BATCH_POINTS 67108864 /* Points, dash lengths, gradient stops and glyphs in one batch. */
#define GESSO_MAX_PATH_POINTS 16777216 /* Points in one path or polyline. */
#define GESSO_MAX_SHAPE_EDGES 134217728 /* Edges of one shape after flattening, dashing and stroking. */
#define GESSO_MAX_TARGET_SIDE 32768 /* Width or height of a target or texture, in pixels. */
#define GESSO_MAX_SAVE_DEPTH 4096 /* Saves that have not been restored. */
#define GESSO_MAX_CLIP_DEPTH 1024 /* Nested clips, other than rectangles on whole pixels. */
#define GESSO_MAX_DASHES 1024 /* Lengths in one dash pattern. */
#define GESSO_MAX_LAYER_DEPTH 256 /* Nested layers and masks. */
#define GESSO_MAX_PICTURE_DEPTH 64 /* Pictures inside pictures. */
#define GESSO_MAX_GRADIENT_STOPS 65536 /* Colors in one gradient. */
#define GESSO_MAX_IMAGE_PIXELS 268435456 /* Pixels in one texture or image file. */
#define GESSO_MAX_EFFECT_SIDE 49152 /* Width or height of a clip, with the reach of its blurs and shadows. */
#define GESSO_MAX_EFFECT_PIXELS 268435456 /* Pixels that the blurs and shadows of one frame hold. */
#define GESSO_MAX_PNG_TEXT_BYTES 67108864 /* Bytes of text in one PNG file. */
#define GESSO_MAX_TEXT_UNITS 33554432 /* Bytes of UTF-8, or units of UTF-16, in one text. */
#define GESSO_MAX_MASKS 65536 /* Masks in a set. */
#define GESSO_MAX_MASK_SIDE 1024 /* Width or height of a mask, and how far it lies from its origin. */
#define GESSO_MAX_FONT_SIZE 1048576 /* A font size, letter spacing or line height. */
#define GESSO_MAX_WINDOWS 1024 /* Open windows of one application. */
#define GESSO_MAX_HANDLES 67108864 /* Live handles in the process. */
#define GESSO_MAX_NODES 4194304 /* Nodes in the tree of one window. */
#define GESSO_MAX_CHILDREN 262144 /* Children of one node. */
#define GESSO_MAX_TREE_DEPTH 250 /* Nodes on the way from a root to a leaf. */
#define GESSO_MAX_WIDGET_TEXT 268435456 /* Bytes of text in one widget. */
#define GESSO_MAX_ZOOM_LEVEL 8 /* Steps of zoom, in or out. */
#define GESSO_ROOT_NODE 1 /* The id of the node that stands for the window. */
#define GESSO_LAST_HOST_NODE 1073741823 /* The greatest id that a host may pick. Those above are the engine's. */

/* Names an object inside the library. 0 is never a handle. */
typedef uint64_t gesso_handle;

/* The outcome of a call. */
typedef uint32_t gesso_status;
enum {
  GESSO_STATUS_OK = 0, /* The call did what was asked. */
  GESSO_STATUS_MISMATCH = 1, /* The host and the library disagree on the schema or the loop mode. */
  GESSO_STATUS_NOT_INITIALIZED = 2, /* The handshake has not been made, or the application is not running. */
  GESSO_STATUS_INVALID_ARGUMENT = 3, /* An argument or a field has a value that it may not have. */
  GESSO_STATUS_MALFORMED_BATCH = 4, /* The bytes are not a sequence of whole, known records. */
  GESSO_STATUS_INVALID_HANDLE = 5, /* A handle is released, of another kind, or was never issued. */
  GESSO_STATUS_BUSY = 6, /* Another thread, or a call further up this one, is using the surface or application. */
  GESSO_STATUS_LIMIT_EXCEEDED = 7, /* The input is past one of the stated limits. */
  GESSO_STATUS_OUT_OF_MEMORY = 8, /* Memory ran out. Nothing was changed. */
  GESSO_STATUS_INTERNAL = 9, /* A fault in Gesso itself. Please report it. */
  GESSO_STATUS_BAD_IMAGE = 10, /* An image file is damaged, cut short or of an unknown format. */
  GESSO_STATUS_BAD_FONT = 11, /* A font file is missing, damaged or of an unknown format. */
  GESSO_STATUS_UNAVAILABLE = 12, /* The system lacks or refused something, such as a file or a display. */
  GESSO_STATUS_GRAPHICS_ERROR = 13, /* A back end failed, and no other may take its place. */
  GESSO_STATUS_ALREADY_INITIALIZED = 14, /* The application has been started before. */
  GESSO_STATUS_HOST_FAILED = 15, /* A handler of the host's threw an exception. */
};

/* Who decides when a frame is drawn. */
typedef uint32_t gesso_loop_mode;
enum {
  GESSO_LOOP_MODE_EMBEDDER = 0, /* The host draws frames when it likes, and the engine never runs a loop. */
  GESSO_LOOP_MODE_ENGINE = 1, /* The host may also leave the event loop to the engine. */
};

/* The order of a pixel's four bytes in memory, and the meaning of its alpha. */
typedef uint32_t gesso_pixel_format;
enum {
  GESSO_PIXEL_FORMAT_BGRA_PREMULTIPLIED = 0, /* Blue, green and red, each times alpha, then alpha. */
  GESSO_PIXEL_FORMAT_BGRA_STRAIGHT = 1, /* Blue, green, red, alpha. */
  GESSO_PIXEL_FORMAT_BGRA_OPAQUE = 2, /* Blue, green, red and a byte that is ignored. */
  GESSO_PIXEL_FORMAT_RGBA_PREMULTIPLIED = 3, /* Red, green and blue, each times alpha, then alpha. */
  GESSO_PIXEL_FORMAT_RGBA_STRAIGHT = 4, /* Red, green, blue, alpha. */
  GESSO_PIXEL_FORMAT_RGBA_OPAQUE = 5, /* Red, green, blue and a byte that is ignored. */
};

/* Which points are inside a path that winds round them more than once. */
typedef uint32_t gesso_fill_rule;
enum {
  GESSO_FILL_RULE_NONZERO = 0, /* Those that it winds round more often in one direction than in the other. */
  GESSO_FILL_RULE_EVEN_ODD = 1, /* Those that it winds round an odd number of times. */
};

/* The shape of a stroke's open ends. */
typedef uint32_t gesso_line_cap;
enum {
  GESSO_LINE_CAP_BUTT = 0, /* Cut off at the end point. */
  GESSO_LINE_CAP_ROUND = 1, /* A half disc. */
  GESSO_LINE_CAP_SQUARE = 2, /* Cut off half a width past the end point. */
};

/* The shape of a stroke's corners. */
typedef uint32_t gesso_line_join;
enum {
  GESSO_LINE_JOIN_MITER = 0, /* A point, or a bevel where the point would pass the miter limit. */
  GESSO_LINE_JOIN_ROUND = 1, /* An arc. */
  GESSO_LINE_JOIN_BEVEL = 2, /* A straight cut. */
};

/* Which side of a shape a clip keeps. */
typedef uint32_t gesso_clip_mode;
enum {
  GESSO_CLIP_MODE_INTERSECT = 0, /* The inside. */
  GESSO_CLIP_MODE_DIFFERENCE = 1, /* The outside. */
};

/* What lies past the ends of a gradient or the edges of a pattern. */
typedef uint32_t gesso_spread;
enum {
  GESSO_SPREAD_PAD = 0, /* The color of the nearest end. */
  GESSO_SPREAD_REPEAT = 1, /* The same again. */
  GESSO_SPREAD_REFLECT = 2, /* The same again, mirrored each time. */
  GESSO_SPREAD_NONE = 3, /* Nothing. */
};

/* How an image is read between its pixels. */
typedef uint32_t gesso_sampling;
enum {
  GESSO_SAMPLING_BILINEAR = 0, /* Blends the nearest four, and averages when it shrinks. */
  GESSO_SAMPLING_NEAREST = 1, /* Takes the nearest one, even when it shrinks. */
  GESSO_SAMPLING_BICUBIC = 2, /* Fits a Catmull-Rom curve to the nearest sixteen, and averages when it shrinks. */
};

/* How what is drawn, the source, combines with what is there, as in W3C Compositing and Blending. */
typedef uint32_t gesso_blend_mode;
enum {
  GESSO_BLEND_MODE_SOURCE_OVER = 0, /* The source over the destination. */
  GESSO_BLEND_MODE_DESTINATION_OVER = 1, /* The destination over the source. */
  GESSO_BLEND_MODE_CLEAR = 2, /* Neither. */
  GESSO_BLEND_MODE_COPY = 3, /* Only the source. */
  GESSO_BLEND_MODE_DESTINATION = 4, /* Only the destination. */
  GESSO_BLEND_MODE_SOURCE_IN = 5, /* The source where the destination is. */
  GESSO_BLEND_MODE_DESTINATION_IN = 6, /* The destination where the source is. */
  GESSO_BLEND_MODE_SOURCE_OUT = 7, /* The source where the destination is not. */
  GESSO_BLEND_MODE_DESTINATION_OUT = 8, /* The destination where the source is not. */
  GESSO_BLEND_MODE_SOURCE_ATOP = 9, /* The source over the destination, where the destination is. */
  GESSO_BLEND_MODE_DESTINATION_ATOP = 10, /* The destination over the source, where the source is. */
  GESSO_BLEND_MODE_EXCLUSIVE_OR = 11, /* Each where the other is not. */
  GESSO_BLEND_MODE_PLUS = 12, /* Their sum. */
  GESSO_BLEND_MODE_MULTIPLY = 13, /* Their product, which darkens. */
  GESSO_BLEND_MODE_SCREEN = 14, /* The product of their complements, which lightens. */
  GESSO_BLEND_MODE_OVERLAY = 15, /* Multiplies or screens, as the destination is dark or light. */
  GESSO_BLEND_MODE_DARKEN = 16, /* The darker in each channel. */
  GESSO_BLEND_MODE_LIGHTEN = 17, /* The lighter in each channel. */
  GESSO_BLEND_MODE_COLOR_DODGE = 18, /* Brightens the destination by the source. */
  GESSO_BLEND_MODE_COLOR_BURN = 19, /* Darkens the destination by the source. */
  GESSO_BLEND_MODE_HARD_LIGHT = 20, /* Multiplies or screens, as the source is dark or light. */
  GESSO_BLEND_MODE_SOFT_LIGHT = 21, /* A gentler hard light. */
  GESSO_BLEND_MODE_DIFFERENCE = 22, /* The darker taken from the lighter. */
  GESSO_BLEND_MODE_EXCLUSION = 23, /* A difference of lower contrast. */
  GESSO_BLEND_MODE_HUE = 24, /* The hue of the source. */
  GESSO_BLEND_MODE_SATURATION = 25, /* The saturation of the source. */
  GESSO_BLEND_MODE_COLOR = 26, /* The hue and saturation of the source. */
  GESSO_BLEND_MODE_LUMINOSITY = 27, /* The luminosity of the source. */
  GESSO_BLEND_MODE_FLIP_BITS = 28, /* Where the source is at least half opaque, the exclusive or of their colors' bits. */
};

/* A kind of image file. */
typedef uint32_t gesso_image_format;
enum {
  GESSO_IMAGE_FORMAT_PNG = 0, /* Lossless, with alpha. */
  GESSO_IMAGE_FORMAT_JPEG = 1, /* Lossy. What is transparent becomes black. */
  GESSO_IMAGE_FORMAT_WEBP = 2, /* Lossy, with alpha. */
  GESSO_IMAGE_FORMAT_WEBP_LOSSLESS = 3, /* Lossless, with alpha. */
};

/* Where the lines of a text lie across its width. */
typedef uint32_t gesso_text_align;
enum {
  GESSO_TEXT_ALIGN_START = 0, /* At the side where their direction starts. */
  GESSO_TEXT_ALIGN_END = 1, /* At the side where their direction ends. */
  GESSO_TEXT_ALIGN_LEFT = 2, /* At the left. */
  GESSO_TEXT_ALIGN_RIGHT = 3, /* At the right. */
  GESSO_TEXT_ALIGN_CENTER = 4, /* In the middle. */
  GESSO_TEXT_ALIGN_JUSTIFY = 5, /* Lines that wrap fill the width, and the others are at the start. */
};

/* The direction that a text is read in as a whole. */
typedef uint32_t gesso_text_direction;
enum {
  GESSO_TEXT_DIRECTION_AUTOMATIC = 0, /* That of the first letter after each line break. */
  GESSO_TEXT_DIRECTION_LEFT_TO_RIGHT = 1, /* As English is. */
  GESSO_TEXT_DIRECTION_RIGHT_TO_LEFT = 2, /* As Arabic is. */
};

/* A part of a text. */
typedef uint32_t gesso_text_unit;
enum {
  GESSO_TEXT_UNIT_GRAPHEME = 0, /* What a reader takes for one character. */
  GESSO_TEXT_UNIT_WORD = 1, /* A word, or what lies between two. */
  GESSO_TEXT_UNIT_LINE = 2, /* A line as it is laid out. */
};

/* What draws frames and puts them on the screen. */
typedef uint32_t gesso_backend;
enum {
  GESSO_BACKEND_AUTOMATIC = 0, /* The first of these that works, and is not a GPU made of software. */
  GESSO_BACKEND_VULKAN = 1, /* The GPU draws and presents. */
  GESSO_BACKEND_OPENGL = 2, /* The CPU draws, and OpenGL presents. */
  GESSO_BACKEND_CPU = 3, /* The CPU draws straight into the window's own pixels. */
};

/* The look of the pointer. */
typedef uint32_t gesso_cursor;
enum {
  GESSO_CURSOR_ARROW = 0, /* The usual one. */
  GESSO_CURSOR_TEXT = 1, /* An I-beam. */
  GESSO_CURSOR_HAND = 2, /* For a link. */
  GESSO_CURSOR_CROSSHAIR = 3, /* For picking a point. */
  GESSO_CURSOR_MOVE = 4, /* Four arrows. */
  GESSO_CURSOR_RESIZE_ACROSS = 5, /* Arrows to the left and right. */
  GESSO_CURSOR_RESIZE_DOWN = 6, /* Arrows up and down. */
  GESSO_CURSOR_WAIT = 7, /* For when the program is busy. */
  GESSO_CURSOR_FORBIDDEN = 8, /* For what cannot be done here. */
  GESSO_CURSOR_HIDDEN = 9, /* None. */
};

/* What a pointer did. */
typedef uint32_t gesso_pointer_action;
enum {
  GESSO_POINTER_ACTION_MOVE = 0, /* It moved. */
  GESSO_POINTER_ACTION_PRESS = 1, /* A button went down. */
  GESSO_POINTER_ACTION_RELEASE = 2, /* A button went up. */
  GESSO_POINTER_ACTION_ENTER = 3, /* It came over the window. */
  GESSO_POINTER_ACTION_LEAVE = 4, /* It left the window. */
};

/* A button of a mouse. */
typedef uint32_t gesso_pointer_button;
enum {
  GESSO_POINTER_BUTTON_NONE = 0, /* No button. */
  GESSO_POINTER_BUTTON_PRIMARY = 1, /* Usually the left one. */
  GESSO_POINTER_BUTTON_MIDDLE = 2, /* The wheel. */
  GESSO_POINTER_BUTTON_SECONDARY = 3, /* Usually the right one. */
  GESSO_POINTER_BUTTON_BACK = 4, /* The first side button. */
  GESSO_POINTER_BUTTON_FORWARD = 5, /* The second side button. */
};

/* How a host dealt with a call. */
typedef uint32_t gesso_reply;
enum {
  GESSO_REPLY_IGNORED = 0, /* The engine does what it would by default. */
  GESSO_REPLY_CONSUMED = 1, /* It does not: a window stays open, and a key types no text. */
  GESSO_REPLY_FAILED = 2, /* A handler threw. The batch is its message, in UTF-8. */
};

/* What a quad does. It is the low 8 bits of its kind, and the high 24 are the id of a texture. */
typedef uint32_t gesso_quad_kind;
enum {
  GESSO_QUAD_KIND_CLEAR = 0, /* Replaces every pixel with the color. */
  GESSO_QUAD_KIND_KEEP_LAST_FRAME = 1, /* As KeepLastFrame does. */
  GESSO_QUAD_KIND_RECTANGLE = 2, /* Blends the color over the rectangle. */
  GESSO_QUAD_KIND_CLEAR_RECTANGLE = 3, /* Replaces the pixels of the rectangle with the color. */
  GESSO_QUAD_KIND_IMAGE = 4, /* Draws part of the texture, multiplied by the color. */
  GESSO_QUAD_KIND_GLYPH = 5, /* Draws the color through the alpha of part of the texture. */
};

/* A step of a path. Each takes the values named here. Angles are radians, clockwise from the x axis. */
typedef uint8_t gesso_path_verb;
enum {
  GESSO_PATH_VERB_MOVE_TO = 0, /* x, y */
  GESSO_PATH_VERB_LINE_TO = 1, /* x, y */
  GESSO_PATH_VERB_QUAD_TO = 2, /* control x, control y, x, y */
  GESSO_PATH_VERB_CUBIC_TO = 3, /* first control x, y, second control x, y, x, y */
  GESSO_PATH_VERB_ARC_TO = 4, /* radius x, radius y, rotation, large (0 or 1), clockwise (0 or 1), x, y */
  GESSO_PATH_VERB_ARC = 5, /* center x, center y, radius x, radius y, start angle, sweep angle */
  GESSO_PATH_VERB_CLOSE = 6, /* No values. */
  GESSO_PATH_VERB_RECT = 7, /* x, y, width, height */
  GESSO_PATH_VERB_ROUND_RECT = 8, /* x, y, width, height, radius */
  GESSO_PATH_VERB_ELLIPSE = 9, /* center x, center y, radius x, radius y */
};

/* Which of the theme's two sets of colors is used. */
typedef uint32_t gesso_appearance;
enum {
  GESSO_APPEARANCE_SYSTEM = 0, /* The one that the system asks for. */
  GESSO_APPEARANCE_LIGHT = 1, /* Dark text on light surfaces. */
  GESSO_APPEARANCE_DARK = 2, /* Light text on dark surfaces. */
};

/* A color of the theme, by what it is for. */
typedef uint32_t gesso_color_role;
enum {
  GESSO_COLOR_ROLE_BACKGROUND = 0, /* The window, behind all else. */
  GESSO_COLOR_ROLE_SURFACE = 1, /* Cards, fields, bars and menus. */
  GESSO_COLOR_ROLE_SUBTLE = 2, /* A fill that stands out a little from a surface. */
  GESSO_COLOR_ROLE_BORDER = 3, /* Lines between and around surfaces. */
  GESSO_COLOR_ROLE_OUTLINE = 4, /* The edges of controls. */
  GESSO_COLOR_ROLE_TEXT = 5, /* Text and icons. */
  GESSO_COLOR_ROLE_MUTED = 6, /* Text that matters less. */
  GESSO_COLOR_ROLE_ACCENT = 7, /* What is chosen, or asks to be. */
  GESSO_COLOR_ROLE_ON_ACCENT = 8, /* Text on the accent. */
  GESSO_COLOR_ROLE_ACCENT_SUBTLE = 9, /* Behind what is selected. */
  GESSO_COLOR_ROLE_DANGER = 10, /* Errors, and what destroys. */
  GESSO_COLOR_ROLE_WARNING = 11, /* What needs care. */
  GESSO_COLOR_ROLE_SUCCESS = 12, /* What went well. */
};

/* A size and weight of text, by what it is for. */
typedef uint32_t gesso_type_role;
enum {
  GESSO_TYPE_ROLE_BODY = 0, /* Running text. */
  GESSO_TYPE_ROLE_LABEL = 1, /* The text of controls. */
  GESSO_TYPE_ROLE_CAPTION = 2, /* Small print. */
  GESSO_TYPE_ROLE_TITLE = 3, /* The name of a card or a section. */
  GESSO_TYPE_ROLE_HEADING = 4, /* The name of a page. */
  GESSO_TYPE_ROLE_DISPLAY = 5, /* A large figure or greeting. */
  GESSO_TYPE_ROLE_CODE = 6, /* Text of a fixed pitch. */
};

/* A radius of corners. */
typedef uint32_t gesso_shape_role;
enum {
  GESSO_SHAPE_ROLE_SMALL = 0, /* 4, as a checkbox has. */
  GESSO_SHAPE_ROLE_MEDIUM = 1, /* 7, as a button has. */
  GESSO_SHAPE_ROLE_LARGE = 2, /* 12, as a card has. */
  GESSO_SHAPE_ROLE_FULL = 3, /* Half the shorter side. */
};

/* A distance between things. */
typedef uint32_t gesso_space_role;
enum {
  GESSO_SPACE_ROLE_TINY = 0, /* 4 units. */
  GESSO_SPACE_ROLE_SMALL = 1, /* 8 units. */
  GESSO_SPACE_ROLE_MEDIUM = 2, /* 12 units. */
  GESSO_SPACE_ROLE_LARGE = 3, /* 16 units. */
  GESSO_SPACE_ROLE_HUGE = 4, /* 24 units. */
};

/* Where a child lies in the room that it is given. */
typedef uint32_t gesso_alignment;
enum {
  GESSO_ALIGNMENT_START = 0, /* At the top, or where lines of text start. */
  GESSO_ALIGNMENT_CENTER = 1, /* In the middle. */
  GESSO_ALIGNMENT_END = 2, /* At the bottom, or where lines of text end. */
  GESSO_ALIGNMENT_STRETCH = 3, /* It is as large as the room. */
};

/* Where the spare length of a row or column goes. */
typedef uint32_t gesso_arrangement;
enum {
  GESSO_ARRANGEMENT_START = 0, /* After the children. */
  GESSO_ARRANGEMENT_CENTER = 1, /* Half before them and half after. */
  GESSO_ARRANGEMENT_END = 2, /* Before them. */
  GESSO_ARRANGEMENT_SPACE_BETWEEN = 3, /* Between them. */
  GESSO_ARRANGEMENT_SPACE_AROUND = 4, /* Around each. */
  GESSO_ARRANGEMENT_SPACE_EVENLY = 5, /* Equally between them and at the ends. */
};

/* The directions that something goes in. */
typedef uint32_t gesso_axis;
enum {
  GESSO_AXIS_VERTICAL = 0, /* Up and down. */
  GESSO_AXIS_HORIZONTAL = 1, /* From side to side. */
  GESSO_AXIS_BOTH = 2, /* Both ways. */
};

/* How much a button stands out. */
typedef uint32_t gesso_emphasis;
enum {
  GESSO_EMPHASIS_NORMAL = 0, /* It has an outline. */
  GESSO_EMPHASIS_PRIMARY = 1, /* It is filled with the accent. */
  GESSO_EMPHASIS_QUIET = 2, /* It has only its text and icon. */
  GESSO_EMPHASIS_DANGER = 3, /* It is filled with the color of danger. */
};

/* How an image goes in its box. */
typedef uint32_t gesso_image_fit;
enum {
  GESSO_IMAGE_FIT_CONTAIN = 0, /* All of it shows, in proportion. */
  GESSO_IMAGE_FIT_COVER = 1, /* It fills the box in proportion, and the rest is cut off. */
  GESSO_IMAGE_FIT_FILL = 2, /* It is stretched. */
};

/* Something to do to the text that has the focus. */
typedef uint32_t gesso_edit_command;
enum {
  GESSO_EDIT_COMMAND_UNDO = 0, /* Takes back the last change. */
  GESSO_EDIT_COMMAND_REDO = 1, /* Makes it again. */
  GESSO_EDIT_COMMAND_CUT = 2, /* Moves the selection to the clipboard. */
  GESSO_EDIT_COMMAND_COPY = 3, /* Copies the selection to the clipboard. */
  GESSO_EDIT_COMMAND_PASTE = 4, /* Replaces the selection with the clipboard. */
  GESSO_EDIT_COMMAND_SELECT_ALL = 5, /* Selects all the text. */
};

/* What a file dialog asks for. */
typedef uint32_t gesso_file_mode;
enum {
  GESSO_FILE_MODE_OPEN = 0, /* A file to read. */
  GESSO_FILE_MODE_SAVE = 1, /* A file to write. */
  GESSO_FILE_MODE_FOLDER = 2, /* A folder. */
};

/* How wide a window is, after zoom. */
typedef uint32_t gesso_size_class;
enum {
  GESSO_SIZE_CLASS_COMPACT = 0, /* Under 600 units. */
  GESSO_SIZE_CLASS_MEDIUM = 1, /* Under 840 units. */
  GESSO_SIZE_CLASS_EXPANDED = 2, /* Wider. */
};

/* A built-in symbol. */
typedef uint32_t gesso_icon;
enum {
  GESSO_ICON_ADD = 0, /* A plus sign. */
  GESSO_ICON_REMOVE = 1, /* A minus sign. */
  GESSO_ICON_CHECK = 2, /* A tick. */
  GESSO_ICON_CLOSE = 3, /* A cross. */
  GESSO_ICON_UP = 4, /* A chevron that points up. */
  GESSO_ICON_DOWN = 5, /* A chevron that points down. */
  GESSO_ICON_BACK = 6, /* A chevron that points to where lines start. */
  GESSO_ICON_FORWARD = 7, /* A chevron that points to where lines end. */
  GESSO_ICON_MENU = 8, /* Three bars. */
  GESSO_ICON_MORE = 9, /* Three dots. */
  GESSO_ICON_SEARCH = 10, /* A magnifying glass. */
  GESSO_ICON_SETTINGS = 11, /* Sliders. */
  GESSO_ICON_HOME = 12, /* A house. */
  GESSO_ICON_USER = 13, /* A head and shoulders. */
  GESSO_ICON_FILE = 14, /* A sheet of paper. */
  GESSO_ICON_FOLDER = 15, /* A folder. */
  GESSO_ICON_SAVE = 16, /* An arrow into a tray. */
  GESSO_ICON_EDIT = 17, /* A pencil. */
  GESSO_ICON_TRASH = 18, /* A bin. */
  GESSO_ICON_MAIL = 19, /* An envelope. */
  GESSO_ICON_LOCK = 20, /* A padlock. */
  GESSO_ICON_STAR = 21, /* A star. */
  GESSO_ICON_CHART = 22, /* Bars that rise. */
  GESSO_ICON_PLAY = 23, /* A triangle. */
  GESSO_ICON_PAUSE = 24, /* Two upright bars. */
  GESSO_ICON_INFO = 25, /* The letter i in a circle. */
  GESSO_ICON_WARNING = 26, /* An exclamation mark in a triangle. */
  GESSO_ICON_SUN = 27, /* The sun. */
  GESSO_ICON_MOON = 28, /* A crescent. */
};

/* What a widget is to a screen reader, and to a test. */
typedef uint32_t gesso_role;
enum {
  GESSO_ROLE_NONE = 0, /* Only layout. */
  GESSO_ROLE_WINDOW = 1, /* A window. */
  GESSO_ROLE_GROUP = 2, /* Things that belong together. */
  GESSO_ROLE_TEXT = 3, /* Text to read. */
  GESSO_ROLE_HEADING = 4, /* The name of what follows. */
  GESSO_ROLE_TEXT_FIELD = 5, /* Text to edit. */
  GESSO_ROLE_PASSWORD_FIELD = 6, /* Text to edit that is hidden. */
  GESSO_ROLE_BUTTON = 7, /* Something to press. */
  GESSO_ROLE_LINK = 8, /* Something that leads elsewhere. */
  GESSO_ROLE_CHECKBOX = 9, /* A choice of yes or no. */
  GESSO_ROLE_RADIO_BUTTON = 10, /* One of several choices. */
  GESSO_ROLE_TOGGLE_SWITCH = 11, /* Something that is on or off. */
  GESSO_ROLE_SLIDER = 12, /* A number to set. */
  GESSO_ROLE_DROPDOWN = 13, /* A choice from a list that opens. */
  GESSO_ROLE_PROGRESS = 14, /* How far a task has come. */
  GESSO_ROLE_IMAGE = 15, /* A picture or an icon. */
  GESSO_ROLE_SEPARATOR = 16, /* A line between things. */
  GESSO_ROLE_SPLITTER = 17, /* Two panes with a line to drag between them. */
  GESSO_ROLE_SCROLL_AREA = 18, /* Something that scrolls. */
  GESSO_ROLE_TAB_LIST = 19, /* Some tabs. */
  GESSO_ROLE_TAB = 20, /* One of them. */
  GESSO_ROLE_TOOLBAR = 21, /* A bar of actions. */
  GESSO_ROLE_MENU_BAR = 22, /* A bar of menus. */
  GESSO_ROLE_MENU = 23, /* A menu. */
  GESSO_ROLE_MENU_ITEM = 24, /* An entry of one. */
  GESSO_ROLE_DIALOG = 25, /* A question over the window. */
  GESSO_ROLE_CANVAS = 26, /* A drawing. */
  GESSO_ROLE_LIST = 27, /* Rows or tiles. */
  GESSO_ROLE_LIST_ITEM = 28, /* One of them. */
  GESSO_ROLE_TREE = 29, /* Rows that nest. */
  GESSO_ROLE_TREE_ITEM = 30, /* One of them. */
  GESSO_ROLE_TABLE = 31, /* Rows of cells. */
  GESSO_ROLE_ROW = 32, /* One of them. */
  GESSO_ROLE_CELL = 33, /* One cell. */
  GESSO_ROLE_COLUMN_HEADER = 34, /* The name of a column. */
  GESSO_ROLE_STATUS = 35, /* A message that is read out when it changes. */
};

/* A kind of node. */
typedef uint32_t gesso_widget;
enum {
  GESSO_WIDGET_WINDOW = 0, /* The root, which the engine makes. Its child fills it. */
  GESSO_WIDGET_COMPONENT = 1, /* Holds the one child that a component describes, if any, and adds nothing to it. */
  GESSO_WIDGET_ROW = 2, /* Children side by side. */
  GESSO_WIDGET_COLUMN = 3, /* Children one under another. */
  GESSO_WIDGET_FLOW_ROW = 4, /* Children side by side, on as many lines as they need. */
  GESSO_WIDGET_BOX = 5, /* Children one over another. */
  GESSO_WIDGET_SPACER = 6, /* Empty room. With no size of its own it takes what a row or column has left. */
  GESSO_WIDGET_SCROLL_AREA = 7, /* Shows part of a child that is larger than it. */
  GESSO_WIDGET_SPLIT_PANE = 8, /* Two children, with a line between them that can be dragged. */
  GESSO_WIDGET_CARD = 9, /* A column on a raised surface. */
  GESSO_WIDGET_TOP_APP_BAR = 10, /* A title, and then its children at the far end. */
  GESSO_WIDGET_DIVIDER = 11, /* A thin line, across a column or down a row. */
  GESSO_WIDGET_TEXT = 12, /* Text to read. Its children are spans, which follow its own text. */
  GESSO_WIDGET_SPAN = 13, /* Part of a text, with a style of its own. */
  GESSO_WIDGET_TEXT_FIELD = 14, /* Text to edit. */
  GESSO_WIDGET_BUTTON = 15, /* Something to press. It opens a popup that is its child. */
  GESSO_WIDGET_CHECKBOX = 16, /* A choice of yes or no. */
  GESSO_WIDGET_RADIO_BUTTON = 17, /* One of several choices, which are its siblings. */
  GESSO_WIDGET_TOGGLE_SWITCH = 18, /* Something that is on or off. */
  GESSO_WIDGET_SLIDER = 19, /* A number to set by dragging. */
  GESSO_WIDGET_DROPDOWN = 20, /* A choice among the items of a popup that is its child. */
  GESSO_WIDGET_PROGRESS = 21, /* A bar that fills. With no value it moves to and fro. */
  GESSO_WIDGET_IMAGE = 22, /* A texture. */
  GESSO_WIDGET_ICON = 23, /* A symbol in the color of text. */
  GESSO_WIDGET_CANVAS = 24, /* A picture. Its children name its shapes, and can be clicked. */
  GESSO_WIDGET_TABS = 25, /* A strip of tabs, which are its children. The host shows the page. */
  GESSO_WIDGET_TAB = 26, /* One of some tabs. */
  GESSO_WIDGET_MENU_BAR = 27, /* A strip of menu items. */
  GESSO_WIDGET_POPUP = 28, /* Menu items and dividers that open over all else. As the last child of most widgets it is the context menu. */
  GESSO_WIDGET_MENU_ITEM = 29, /* An entry of a menu or a menu bar. It opens a popup that is its child. */
  GESSO_WIDGET_DIALOG = 30, /* A column over the window, which takes all input for as long as it is in the tree. */
  GESSO_WIDGET_LAZY_LIST = 31, /* Rows, of which the host gives only those in view, as items. */
  GESSO_WIDGET_LAZY_GRID = 32, /* The same, as tiles. */
  GESSO_WIDGET_LAZY_TREE = 33, /* The same, with items that nest. */
  GESSO_WIDGET_TABLE = 34, /* The same, under a header that is its first child. The children of an item are its cells. */
  GESSO_WIDGET_TABLE_HEADER = 35, /* The columns of a table. */
  GESSO_WIDGET_TABLE_COLUMN = 36, /* The name and first width of a column. */
  GESSO_WIDGET_ITEM = 37, /* One row or tile of a lazy widget. */
};

/* A property that some widgets have. */
typedef uint32_t gesso_prop;
enum {
  GESSO_PROP_TEXT = 0, /* What it says. */
  GESSO_PROP_TYPE = 1, /* The size and weight of its text. */
  GESSO_PROP_FONT = 2, /* The font of its text. */
  GESSO_PROP_FONT_SIZE = 3, /* The size of its text. */
  GESSO_PROP_FONT_WEIGHT = 4, /* 400 is regular and 700 is bold. */
  GESSO_PROP_ITALIC = 5, /* Whether its text slants. */
  GESSO_PROP_UNDERLINE = 6, /* Whether its text has a line under it. */
  GESSO_PROP_STRIKE_THROUGH = 7, /* Whether its text has a line through it. */
  GESSO_PROP_TEXT_ALIGN = 8, /* Where its lines lie across its width. */
  GESSO_PROP_MAX_LINES = 9, /* Text past this many lines gives way to an ellipsis. */
  GESSO_PROP_SELECTABLE = 10, /* Whether its text can be selected and copied. */
  GESSO_PROP_PLACEHOLDER = 11, /* What it shows while it is empty. */
  GESSO_PROP_MULTILINE = 12, /* Whether it holds many lines, which wrap and scroll. */
  GESSO_PROP_PASSWORD = 13, /* Whether it hides its text. */
  GESSO_PROP_READ_ONLY = 14, /* Whether its text cannot be edited. If it is scrolled to the end, it follows what is appended. */
  GESSO_PROP_INVALID = 15, /* Whether to show that its text is wrong. */
  GESSO_PROP_ICON = 16, /* Its symbol. */
  GESSO_PROP_PATH = 17, /* A symbol of your own, which is stroked in a box of 24 by 24. */
  GESSO_PROP_EMPHASIS = 18, /* How much it stands out. */
  GESSO_PROP_CHECKED = 19, /* Whether it is on. */
  GESSO_PROP_VALUE = 20, /* Its number. */
  GESSO_PROP_LEAST = 21, /* Its least value. The default is 0. */
  GESSO_PROP_MOST = 22, /* Its greatest value. The default is 1. */
  GESSO_PROP_STEP = 23, /* Its value is a whole number of these past the least. */
  GESSO_PROP_SELECTED = 24, /* The position of the one that is chosen, or -1. */
  GESSO_PROP_TEXTURE = 25, /* What it shows, as it is when this is set. */
  GESSO_PROP_FIT = 26, /* How the image goes in its box. */
  GESSO_PROP_PICTURE = 27, /* What it shows. */
  GESSO_PROP_GAP = 28, /* The distance between its children. */
  GESSO_PROP_ARRANGE = 29, /* Where its spare length goes. */
  GESSO_PROP_ALIGN_ITEMS = 30, /* Where its children lie, unless they say otherwise. */
  GESSO_PROP_AXIS = 31, /* Which way it scrolls, or its panes follow each other. */
  GESSO_PROP_SPLIT = 32, /* The first pane's share, from 0 to 1, until the user drags it. */
  GESSO_PROP_SHORTCUT = 33, /* Keys that choose it, such as Ctrl+Shift+S. On macOS, Ctrl stands for Command. */
  GESSO_PROP_COMMAND = 34, /* What it does to the text that has the focus. */
  GESSO_PROP_COUNT = 35, /* How many items it has. */
  GESSO_PROP_ROW_HEIGHT = 36, /* A guess at the height of the rows that are out of view. */
  GESSO_PROP_CELL_WIDTH = 37, /* The least width of a tile, or the first width of a column. */
  GESSO_PROP_SORT_COLUMN = 38, /* The column that is marked as sorted, or -1. */
  GESSO_PROP_SORT_DESCENDING = 39, /* Whether that mark points down. */
  GESSO_PROP_INDEX = 40, /* Its position among all the items. */
  GESSO_PROP_DEPTH = 41, /* How many items it lies under. */
  GESSO_PROP_PARENT_INDEX = 42, /* The position of the item that it lies under. */
  GESSO_PROP_EXPANDED = 43, /* Whether the items under it show. One that has none leaves this out. */
  GESSO_PROP_APPEARANCE = 44, /* Light or dark. */
  GESSO_PROP_ACCENT = 45, /* The color of what is chosen, in place of the theme's. */
  GESSO_PROP_ON_TOGGLE = 46, /* Gets the state that the user asks for. */
  GESSO_PROP_ON_CHANGE = 47, /* Gets the value that the user asks for. */
  GESSO_PROP_ON_SELECT = 48, /* Gets the position that the user chose. */
  GESSO_PROP_ON_ACTIVATE = 49, /* Gets the item that was opened, by a double click or Enter. */
  GESSO_PROP_ON_SORT = 50, /* Gets the column whose name was clicked. */
  GESSO_PROP_ON_TEXT = 51, /* Gets all its text after each edit. */
  GESSO_PROP_ON_EDIT = 52, /* Runs after each edit. Unlike the text handler, it costs the same for any length of text. */
  GESSO_PROP_ON_SUBMIT = 53, /* Gets its text when Enter is pressed, with Ctrl if it has many lines. */
  GESSO_PROP_ON_DISMISS = 54, /* Runs when the user presses Escape. */
  GESSO_PROP_ON_RANGE = 55, /* Is told which items to give. */
};

/* A property that every widget has. */
typedef uint32_t gesso_modifier;
enum {
  GESSO_MODIFIER_PADDING = 0, /* Room inside all its edges. */
  GESSO_MODIFIER_PADDING_X = 1, /* Room inside its sides. */
  GESSO_MODIFIER_PADDING_Y = 2, /* Room inside its top and bottom. */
  GESSO_MODIFIER_PADDING_START = 3, /* Room inside the side where lines start. */
  GESSO_MODIFIER_PADDING_END = 4, /* Room inside the side where lines end. */
  GESSO_MODIFIER_PADDING_TOP = 5, /* Room inside its top. */
  GESSO_MODIFIER_PADDING_BOTTOM = 6, /* Room inside its bottom. */
  GESSO_MODIFIER_WIDTH = 7, /* Its width, padding included, as far as its parent allows. */
  GESSO_MODIFIER_HEIGHT = 8, /* Its height, padding included, as far as its parent allows. */
  GESSO_MODIFIER_MIN_WIDTH = 9, /* Its least width. */
  GESSO_MODIFIER_MAX_WIDTH = 10, /* Its greatest width. */
  GESSO_MODIFIER_MIN_HEIGHT = 11, /* Its least height. */
  GESSO_MODIFIER_MAX_HEIGHT = 12, /* Its greatest height. */
  GESSO_MODIFIER_FILL_WIDTH = 13, /* Whether it is as wide as it may be. */
  GESSO_MODIFIER_FILL_HEIGHT = 14, /* Whether it is as high as it may be. */
  GESSO_MODIFIER_ASPECT_RATIO = 15, /* Its width over its height. */
  GESSO_MODIFIER_WEIGHT = 16, /* Its share of the length that a row or column has left. */
  GESSO_MODIFIER_ALIGN_X = 17, /* Where it lies across a column or box. */
  GESSO_MODIFIER_ALIGN_Y = 18, /* Where it lies down a row or box. */
  GESSO_MODIFIER_OFFSET_X = 19, /* Moves it along the line, and leaves its siblings where they are. */
  GESSO_MODIFIER_OFFSET_Y = 20, /* Moves it down, and leaves its siblings where they are. */
  GESSO_MODIFIER_DIRECTION = 21, /* The side that it and all inside it start from. */
  GESSO_MODIFIER_BACKGROUND = 22, /* The color behind it. */
  GESSO_MODIFIER_COLOR = 23, /* The color of the text and icons in it. */
  GESSO_MODIFIER_BORDER = 24, /* The color of a line inside its edge. */
  GESSO_MODIFIER_BORDER_WIDTH = 25, /* The width of that line. The default is 1. */
  GESSO_MODIFIER_RADIUS = 26, /* The radius of its corners. */
  GESSO_MODIFIER_SHADOW = 27, /* How far it is raised. */
  GESSO_MODIFIER_CLIP = 28, /* Whether what is inside it is cut to its shape. */
  GESSO_MODIFIER_ALPHA = 29, /* Its opacity, from 0 to 1. */
  GESSO_MODIFIER_DISABLED = 30, /* Whether it and all inside it are dimmed and take no input. */
  GESSO_MODIFIER_FOCUSABLE = 31, /* Whether it can take the focus. */
  GESSO_MODIFIER_AUTOFOCUS = 32, /* Whether it takes the focus when it is made. */
  GESSO_MODIFIER_CURSOR = 33, /* The look of the pointer over it. */
  GESSO_MODIFIER_TOOLTIP = 34, /* What shows when the pointer rests on it. */
  GESSO_MODIFIER_ROLE = 35, /* What it is to a screen reader. */
  GESSO_MODIFIER_LABEL = 36, /* Its name to a screen reader. */
  GESSO_MODIFIER_ON_CLICK = 37, /* Runs when it is clicked, or gets Enter or Space. */
  GESSO_MODIFIER_ON_FOCUS = 38, /* Is told when it gains or loses the focus. */
  GESSO_MODIFIER_ON_POINTER = 39, /* Gets what the pointer does over it, and while it is dragged from it. */
  GESSO_MODIFIER_ON_WHEEL = 40, /* Gets turns of the wheel over it. */
  GESSO_MODIFIER_ON_KEY = 41, /* Gets keys before the focused widget inside it does, and says whether it consumed them. */
  GESSO_MODIFIER_ON_SIZE = 42, /* Is told its size, at first and after each change. */
};

/* What a value holds. */
typedef uint32_t gesso_value_kind;
enum {
  GESSO_VALUE_KIND_NONE = 0, /* Nothing, which gives a property its default. */
  GESSO_VALUE_KIND_FLAG = 1, /* A number that is 0 or 1. */
  GESSO_VALUE_KIND_NUMBER = 2, /* A number. */
  GESSO_VALUE_KIND_CHOICE = 3, /* The number of a value of an enum. */
  GESSO_VALUE_KIND_COLOR = 4, /* 0xAARRGGBB, as a number. */
  GESSO_VALUE_KIND_ROLE = 5, /* The number of a role of the theme. */
  GESSO_VALUE_KIND_TEXT = 6, /* Text. */
  GESSO_VALUE_KIND_HANDLER = 7, /* A number of the host's, from 1, which events then carry. */
  GESSO_VALUE_KIND_RESOURCE = 8, /* A handle. */
};

enum {
  GESSO_PAYLOAD_TAG = 0,
  GESSO_SAVE_TAG = 1,
  GESSO_RESTORE_TAG = 2,
  GESSO_TRANSLATE_TAG = 3,
  GESSO_SCALE_TAG = 4,
  GESSO_ROTATE_TAG = 5,
  GESSO_TRANSFORM_TAG = 6,
  GESSO_SET_TRANSFORM_TAG = 7,
  GESSO_CLIP_RECT_TAG = 8,
  GESSO_SET_COLOR_TAG = 9,
  GESSO_SET_STROKE_TAG = 10,
  GESSO_SET_ANTIALIAS_TAG = 11,
  GESSO_SET_SNAPPING_TAG = 12,
  GESSO_CLIP_ROUND_RECT_TAG = 13,
  GESSO_CLIP_PATH_TAG = 14,
  GESSO_CLIP_PATH_DATA_TAG = 15,
  GESSO_SET_LINEAR_GRADIENT_TAG = 16,
  GESSO_SET_RADIAL_GRADIENT_TAG = 17,
  GESSO_SET_SWEEP_GRADIENT_TAG = 18,
  GESSO_SET_PATTERN_TAG = 19,
  GESSO_SET_ALPHA_TAG = 20,
  GESSO_SET_BLEND_MODE_TAG = 21,
  GESSO_SET_SAMPLING_TAG = 22,
  GESSO_SET_TINT_TAG = 23,
  GESSO_SAVE_LAYER_TAG = 24,
  GESSO_BEGIN_MASK_TAG = 25,
  GESSO_SET_FONT_TAG = 26,
  GESSO_SET_PIXEL_SCALE_TAG = 27,
  GESSO_KEEP_LAST_FRAME_TAG = 29,
  GESSO_COPY_AREA_TAG = 30,
  GESSO_BLUR_BACKDROP_TAG = 31,
  GESSO_CLEAR_TAG = 32,
  GESSO_FILL_RECT_TAG = 33,
  GESSO_STROKE_RECT_TAG = 34,
  GESSO_FILL_ROUND_RECT_TAG = 35,
  GESSO_STROKE_ROUND_RECT_TAG = 36,
  GESSO_FILL_ELLIPSE_TAG = 37,
  GESSO_STROKE_ELLIPSE_TAG = 38,
  GESSO_STROKE_LINE_TAG = 39,
  GESSO_STROKE_POLYLINE_TAG = 40,
  GESSO_FILL_POLYGON_TAG = 41,
  GESSO_FILL_PATH_TAG = 42,
  GESSO_STROKE_PATH_TAG = 43,
  GESSO_FILL_PATH_DATA_TAG = 44,
  GESSO_STROKE_PATH_DATA_TAG = 45,
  GESSO_FILL_RECTS_TAG = 46,
  GESSO_FILL_CIRCLES_TAG = 47,
  GESSO_STROKE_LINES_TAG = 48,
  GESSO_FILL_BOX_SHADOW_TAG = 49,
  GESSO_DRAW_IMAGE_TAG = 50,
  GESSO_DRAW_IMAGE_UV_TAG = 51,
  GESSO_DRAW_NINE_PATCH_TAG = 52,
  GESSO_DRAW_SPRITES_TAG = 53,
  GESSO_DRAW_PICTURE_TAG = 54,
  GESSO_DRAW_TEXT_TAG = 55,
  GESSO_DRAW_PARAGRAPH_TAG = 56,
  GESSO_DRAW_GLYPHS_TAG = 57,
  GESSO_DRAW_MASKS_TAG = 58,
  GESSO_DRAW_QUADS_TAG = 59,
  GESSO_OPEN_WINDOW_TAG = 100,
  GESSO_CLOSE_WINDOW_TAG = 101,
  GESSO_SET_TITLE_TAG = 102,
  GESSO_RESIZE_WINDOW_TAG = 103,
  GESSO_SET_CURSOR_TAG = 104,
  GESSO_SET_CLIPBOARD_TAG = 105,
  GESSO_INITIALIZE_TAG = 120,
  GESSO_RELEASE_BATCH_TAG = 121,
  GESSO_SHUT_DOWN_TAG = 122,
  GESSO_FRAME_EVENT_TAG = 130,
  GESSO_ERROR_EVENT_TAG = 131,
  GESSO_RESIZE_EVENT_TAG = 132,
  GESSO_CLOSE_EVENT_TAG = 133,
  GESSO_FOCUS_EVENT_TAG = 134,
  GESSO_POINTER_EVENT_TAG = 135,
  GESSO_WHEEL_EVENT_TAG = 136,
  GESSO_KEY_EVENT_TAG = 137,
  GESSO_TEXT_EVENT_TAG = 138,
  GESSO_DROP_EVENT_TAG = 139,
  GESSO_BACKEND_EVENT_TAG = 140,
  GESSO_CREATE_TAG = 200,
  GESSO_SET_PROP_TAG = 201,
  GESSO_SET_MODIFIER_TAG = 202,
  GESSO_INSERT_TAG = 203,
  GESSO_MOVE_TAG = 204,
  GESSO_REMOVE_TAG = 205,
  GESSO_SET_TEXT_TAG = 206,
  GESSO_APPEND_TEXT_TAG = 207,
  GESSO_DESCRIBE_TAG = 208,
  GESSO_FOCUS_TAG = 209,
  GESSO_REVEAL_TAG = 210,
  GESSO_UPDATE_TREE_TAG = 106,
  GESSO_SET_NAME_TAG = 107,
  GESSO_SET_ZOOM_TAG = 108,
  GESSO_CHOOSE_FILE_TAG = 109,
  GESSO_COMPOSITION_EVENT_TAG = 141,
  GESSO_SYSTEM_EVENT_TAG = 142,
  GESSO_FILE_EVENT_TAG = 143,
  GESSO_UPDATE_EVENT_TAG = 144,
  GESSO_PROTOCOL_ERROR_EVENT_TAG = 145,
  GESSO_ZOOM_EVENT_TAG = 146,
  GESSO_SIZE_CLASS_EVENT_TAG = 147,
  GESSO_CLICK_EVENT_TAG = 150,
  GESSO_VALUE_EVENT_TAG = 151,
  GESSO_TEXT_CHANGED_EVENT_TAG = 152,
  GESSO_SUBMIT_EVENT_TAG = 153,
  GESSO_RANGE_EVENT_TAG = 154,
  GESSO_WIDGET_FOCUS_EVENT_TAG = 155,
  GESSO_WIDGET_SIZE_EVENT_TAG = 156,
  GESSO_WIDGET_POINTER_EVENT_TAG = 157,
  GESSO_WIDGET_WHEEL_EVENT_TAG = 158,
  GESSO_WIDGET_KEY_EVENT_TAG = 159,
};

#pragma pack(push, 4)

/* Starts every record. The length is in bytes and counts the header. */
typedef struct gesso_record_header {
  uint16_t tag;
  uint16_t length;
} gesso_record_header;

/* Announces `size` bytes, a multiple of 4, that hold the contents of slices. It does not count as a record. */
typedef struct gesso_payload {
  gesso_record_header header;
  uint32_t size;
} gesso_payload;

/* A string, list or map: `length` elements, `offset` bytes from the start of the batch. */
typedef struct gesso_slice {
  uint32_t offset;
  uint32_t length;
} gesso_slice;

/* A position. */
typedef struct gesso_point {
  double x;
  double y;
} gesso_point;

/* A rectangle. A negative width or height reaches left or up from the corner. */
typedef struct gesso_rect {
  double x;
  double y;
  double width;
  double height;
} gesso_rect;

/* Takes (x, y) to (a x + c y + e, b x + d y + f). */
typedef struct gesso_matrix {
  double a;
  double b;
  double c;
  double d;
  double e;
  double f;
} gesso_matrix;

/* One rectangle of a bulk record. */
typedef struct gesso_bulk_rect {
  float x;
  float y;
  float width;
  float height;
} gesso_bulk_rect;

/* One circle of a bulk record. */
typedef struct gesso_bulk_circle {
  float x;
  float y;
  float radius;
} gesso_bulk_circle;

/* One line of a bulk record. */
typedef struct gesso_bulk_line {
  float x0;
  float y0;
  float x1;
  float y1;
} gesso_bulk_line;

/* One draw of a bulk record: a source rectangle, a target rectangle, and a turn about its center. */
typedef struct gesso_sprite {
  float source_x;
  float source_y;
  float source_width;
  float source_height;
  float x;
  float y;
  float width;
  float height;
  float radians;
} gesso_sprite;

/* What all gradients have. */
typedef struct gesso_ramp {
  gesso_slice colors; /* Of uint32_t. At least one. They are blended with straight alpha. */
  gesso_slice offsets; /* Of double. From 0 to 1, one for each color, or none for even steps. */
  gesso_spread spread;
  uint32_t dither; /* Hides the steps between 8-bit colors. */
  gesso_matrix matrix; /* Applies before the transform of each shape. */
} gesso_ramp;

/* How paths are stroked. */
typedef struct gesso_pen {
  double width;
  double miter_limit; /* The longest miter, in widths. At least 1. */
  double dash_offset; /* How far into the pattern each contour starts. */
  gesso_slice dashes; /* Of double. Lengths on and off by turns. Empty for a solid line. */
  gesso_line_cap cap;
  gesso_line_join join;
  uint32_t in_pixels; /* Width and dashes are in pixels, whatever the transform. */
} gesso_pen;

/* One entry of a map. */
typedef struct gesso_string_to_string {
  gesso_slice key; /* UTF-8. */
  gesso_slice value; /* UTF-8. */
} gesso_string_to_string;

/* How pixels become a file. */
typedef struct gesso_encode_options {
  gesso_image_format format;
  int32_t quality; /* From 0 to 100, for the lossy formats. */
  gesso_slice text; /* Of gesso_string_to_string. For PNG: text chunks by keyword, such as Title. */
} gesso_encode_options;

/* What one frame held. */
typedef struct gesso_frame_stats {
  uint32_t records; /* Records in the batch. */
  uint32_t skipped_shapes; /* Shapes left out because a number was NaN or infinite. */
  uint64_t nanoseconds; /* The time that the engine took. */
} gesso_frame_stats;

/* What the engine holds, and its latest frame on any surface. */
typedef struct gesso_engine_stats {
  uint64_t native_bytes; /* Resources, copies of images, and memory that is kept for the next frame. */
  uint64_t cache_bytes; /* The caches of images, text and glyphs. */
  uint64_t cache_budget; /* The most that those may take. */
  uint64_t live_handles; /* Surfaces, buffers and resources. */
  uint32_t last_records; /* Records in the latest frame. */
  uint32_t last_skipped_shapes; /* Shapes that it left out. */
  uint64_t last_nanoseconds; /* The time that it took. */
} gesso_engine_stats;

/* Facts about a texture. */
typedef struct gesso_texture_info {
  int32_t width; /* In pixels. */
  int32_t height; /* In pixels. */
  uint64_t revision; /* 1 at first, and one more after each upload. */
} gesso_texture_info;

/* The least upright rectangle around something. */
typedef struct gesso_bounds {
  double left; /* The least x. */
  double top; /* The least y. */
  double right; /* The greatest x. */
  double bottom; /* The greatest y. */
} gesso_bounds;

/* Some whole pixels. */
typedef struct gesso_pixel_rect {
  int32_t x; /* The first column. */
  int32_t y; /* The first row. */
  int32_t width; /* At least 1. */
  int32_t height; /* At least 1. */
} gesso_pixel_rect;

/* A place on a path. */
typedef struct gesso_path_position {
  double x; /* Across. */
  double y; /* Down. */
  double radians; /* The direction of the path there, clockwise from the x axis. */
} gesso_path_position;

/* One position of a bulk record. */
typedef struct gesso_bulk_point {
  float x;
  float y;
} gesso_bulk_point;

/* A string in the host's own encoding, whose units all offsets count. What is invalid is U+FFFD. */
typedef struct gesso_text {
  gesso_slice units; /* Of uint8_t. */
  uint32_t is_utf16; /* Otherwise it is UTF-8. */
} gesso_text;

/* Changes to a font. What is zero or empty changes nothing. */
typedef struct gesso_font_options {
  int32_t weight; /* From 1 to 1000, where 400 is regular and 700 is bold. */
  uint32_t italic;
  gesso_slice variations; /* UTF-8. Values of axes, such as: wdth=80, opsz=32 */
  gesso_slice features; /* UTF-8. OpenType features, such as: tnum, -liga, ss01=2 */
  gesso_slice language; /* UTF-8. A BCP 47 tag, which chooses among fallbacks and among forms of letters. */
  gesso_handle fallback; /* A font to try before the system's. */
} gesso_font_options;

/* How part of a paragraph looks. */
typedef struct gesso_text_style {
  gesso_handle font; /* 0 for the built-in font. */
  double size;
  double letter_spacing;
  uint32_t color;
  uint32_t has_color; /* Otherwise it has the current paint. */
  uint32_t background;
  uint32_t underline;
  uint32_t strike_through;
} gesso_text_style;

/* The style of the text from the end of the span before. */
typedef struct gesso_text_span {
  uint32_t end;
  gesso_text_style style;
} gesso_text_span;

/* A text and how to lay it out. */
typedef struct gesso_paragraph_spec {
  gesso_text text;
  gesso_text_style style; /* For what comes after the last span. */
  gesso_slice spans; /* Of gesso_text_span. */
  double min_width;
  double max_width; /* Infinity for no wrapping. */
  double zoom; /* Multiplies sizes and letter spacing. */
  double line_height; /* In font sizes, or 0 for what the fonts ask. */
  int32_t max_lines; /* 0 for any number. */
  gesso_text_align align;
  gesso_text_direction direction;
  uint32_t ellipsis; /* Ends the last line in one if text is left out. */
} gesso_paragraph_spec;

/* Texts to measure. */
typedef struct gesso_measure_requests {
  gesso_slice requests; /* Of gesso_paragraph_spec. */
} gesso_measure_requests;

/* Facts about a font. Lengths are for a size of 1. */
typedef struct gesso_font_info {
  double ascent; /* From the baseline up to the top of a line. */
  double descent; /* From the baseline down to the bottom of a line. */
  double line_gap; /* Between lines. */
  int32_t weight; /* 400 is regular and 700 is bold. */
  uint32_t is_italic; /* Whether it slants. */
  int32_t glyph_count; /* Glyphs are numbered from 0 up to this. */
} gesso_font_info;

/* The size of a text, from a paragraph's top left corner. */
typedef struct gesso_text_metrics {
  double left; /* Where the lines start, which alignment moves. */
  double width; /* Of the lines, and at least the least width. */
  double height; /* Of all the lines. */
  double first_baseline; /* Of the first line. */
  double last_baseline; /* Of the last line. */
  int32_t line_count; /* At least 1. */
  uint32_t is_truncated; /* Whether the limit on lines left text out. */
} gesso_text_metrics;

/* A place for a caret. */
typedef struct gesso_text_position {
  int32_t offset; /* Between two graphemes. */
  uint32_t follows_previous; /* Where a line wraps or the direction changes, whether it is beside the one before. */
} gesso_text_position;

/* Part of a text. */
typedef struct gesso_text_range {
  int32_t start; /* The offset of its first unit. */
  int32_t end; /* The offset after its last. */
} gesso_text_range;

/* What a paragraph is drawn with. */
typedef struct gesso_glyph_counts {
  int32_t glyphs; /* All of them. */
  int32_t missing; /* Those that stand in for a character that no font has. */
  int32_t fonts; /* Fallbacks included. */
} gesso_glyph_counts;

/* One glyph of a paragraph. */
typedef struct gesso_glyph_info {
  int32_t id; /* Its number in its font. */
  double x; /* Of its origin. */
  double y; /* Of its origin. */
  int32_t font; /* The number of its font among the paragraph's. */
  double size; /* Of the font. */
  int32_t offset; /* Where its characters start in the text. */
} gesso_glyph_info;

/* One entry of a map. */
typedef struct gesso_u32_to_handle {
  uint32_t key;
  gesso_handle value;
} gesso_u32_to_handle;

/* What a property is set to. */
typedef struct gesso_value {
  gesso_value_kind kind;
  double number;
  gesso_slice text; /* UTF-8. */
  gesso_handle resource;
} gesso_value;

/* A property and its value. */
typedef struct gesso_prop_setting {
  gesso_prop name;
  gesso_value value;
} gesso_prop_setting;

/* A modifier and its value. */
typedef struct gesso_modifier_setting {
  gesso_modifier name;
  gesso_value value;
} gesso_modifier_setting;

/* One node of a description. Its children follow it. */
typedef struct gesso_element {
  gesso_widget widget;
  uint32_t node; /* An id, or 0 for the engine to pick one. A component with an id keeps the children that it has. */
  gesso_slice key; /* UTF-8. Tells it from siblings of the same widget. Those with the same key are matched in order. */
  uint32_t child_count;
  gesso_slice props; /* Of gesso_prop_setting. */
  gesso_slice modifiers; /* Of gesso_modifier_setting. */
} gesso_element;

/* Asks how large something is within some bounds. Those, and the answer, are in the window's units before zoom. */
typedef struct gesso_size_request {
  uint32_t node; /* A node that has been applied, or 0 for a text. */
  gesso_slice props; /* Of gesso_prop_setting. Those of the text. */
  double min_width;
  double max_width; /* May be infinite. */
  double min_height;
  double max_height; /* May be infinite. */
  double zoom;
} gesso_size_request;

/* Things to measure. */
typedef struct gesso_size_requests {
  gesso_slice requests; /* Of gesso_size_request. */
} gesso_size_requests;

/* How large something is. */
typedef struct gesso_size {
  double width; /* Across. */
  double height; /* Down. */
} gesso_size;

/* A node as a screen reader knows it. Its bounds are in the units of pointer events. */
typedef struct gesso_node_info {
  uint32_t node; /* Its id. */
  gesso_role role; /* What it is. */
  double x; /* Of its corner. */
  double y; /* Of its corner. */
  double width; /* Of its box. */
  double height; /* Of its box. */
  uint32_t visible; /* Whether any of it is in view. */
  uint32_t enabled; /* Whether it takes input. */
  uint32_t focused; /* Whether it has the focus. */
  uint32_t checked; /* Whether it is on. */
  uint32_t selected; /* Whether it is the chosen tab or item. */
  uint32_t expanded; /* Whether its popup or the items under it show. */
  double value; /* Of a slider, a progress bar or a split pane. */
  int32_t anchor; /* Where its selection starts, in characters. */
  int32_t caret; /* Where its selection ends, in characters. */
} gesso_node_info;

/* Pushes all the state that these records set. */
typedef struct gesso_save_record {
  gesso_record_header header;
} gesso_save_record;

/* Pops what the matching Save or SaveLayer pushed, and ends its layer. */
typedef struct gesso_restore_record {
  gesso_record_header header;
} gesso_restore_record;

/* Moves the origin. */
typedef struct gesso_translate_record {
  gesso_record_header header;
  double x;
  double y;
} gesso_translate_record;

/* Scales about the origin. */
typedef struct gesso_scale_record {
  gesso_record_header header;
  double x;
  double y;
} gesso_scale_record;

/* Turns clockwise about the origin. */
typedef struct gesso_rotate_record {
  gesso_record_header header;
  double radians;
} gesso_rotate_record;

/* Applies a matrix to shapes before the current transform. */
typedef struct gesso_transform_record {
  gesso_record_header header;
  gesso_matrix matrix;
} gesso_transform_record;

/* Replaces the transform. The default is the identity. */
typedef struct gesso_set_transform_record {
  gesso_record_header header;
  gesso_matrix matrix;
} gesso_set_transform_record;

/* Narrows the clip to a rectangle under the current transform. The default is the whole target. */
typedef struct gesso_clip_rect_record {
  gesso_record_header header;
  gesso_rect rect;
  gesso_clip_mode mode;
} gesso_clip_rect_record;

/* Makes the paint of fills and strokes a color. The default is opaque black. */
typedef struct gesso_set_color_record {
  gesso_record_header header;
  uint32_t color; /* 0xAARRGGBB with straight alpha. */
} gesso_set_color_record;

/* Sets the pen. The default is solid and 1 wide, with butt caps and miter joins of limit 10. */
typedef struct gesso_set_stroke_record {
  gesso_record_header header;
  gesso_pen pen;
} gesso_set_stroke_record;

/* With antialiasing off, a pixel is drawn when its center is inside the shape. The default is on. */
typedef struct gesso_set_antialias_record {
  gesso_record_header header;
  uint32_t enabled;
} gesso_set_antialias_record;

/* Moves upright rectangles, lines and clips to whole pixels. The default is off. */
typedef struct gesso_set_snapping_record {
  gesso_record_header header;
  uint32_t enabled;
} gesso_set_snapping_record;

/* Narrows the clip by a rounded rectangle. */
typedef struct gesso_clip_round_rect_record {
  gesso_record_header header;
  gesso_rect rect;
  double radius;
  gesso_clip_mode mode;
} gesso_clip_round_rect_record;

/* Narrows the clip by a path that was made beforehand. */
typedef struct gesso_clip_path_record {
  gesso_record_header header;
  gesso_handle path;
  gesso_fill_rule rule;
  gesso_clip_mode mode;
} gesso_clip_path_record;

/* Narrows the clip by a path that the batch itself carries. */
typedef struct gesso_clip_path_data_record {
  gesso_record_header header;
  gesso_slice verbs; /* Of gesso_path_verb. */
  gesso_slice values; /* Of double. */
  gesso_fill_rule rule;
  gesso_clip_mode mode;
} gesso_clip_path_data_record;

/* Makes the paint a gradient along a line. */
typedef struct gesso_set_linear_gradient_record {
  gesso_record_header header;
  gesso_point from;
  gesso_point to;
  gesso_ramp ramp;
} gesso_set_linear_gradient_record;

/* Makes the paint a gradient from one circle to another. */
typedef struct gesso_set_radial_gradient_record {
  gesso_record_header header;
  gesso_point from;
  double from_radius;
  gesso_point to;
  double to_radius;
  gesso_ramp ramp;
} gesso_set_radial_gradient_record;

/* Makes the paint a gradient around a point. A negative sweep runs counterclockwise. */
typedef struct gesso_set_sweep_gradient_record {
  gesso_record_header header;
  gesso_point center;
  double start;
  double sweep;
  gesso_ramp ramp;
} gesso_set_sweep_gradient_record;

/* Makes the paint a texture. The matrix applies before the transform of each shape. */
typedef struct gesso_set_pattern_record {
  gesso_record_header header;
  gesso_handle texture;
  gesso_spread spread_x;
  gesso_spread spread_y;
  gesso_matrix matrix;
} gesso_set_pattern_record;

/* Sets the opacity of all that is drawn. It is held between 0 and 1, the default. */
typedef struct gesso_set_alpha_record {
  gesso_record_header header;
  double alpha;
} gesso_set_alpha_record;

/* Sets how all that is drawn combines with what is there. The default is source_over. */
typedef struct gesso_set_blend_mode_record {
  gesso_record_header header;
  gesso_blend_mode mode;
  uint32_t within_shape; /* Modes such as copy leave alone what is outside each shape. */
} gesso_set_blend_mode_record;

/* Sets how images and patterns are read. The default is bilinear. */
typedef struct gesso_set_sampling_record {
  gesso_record_header header;
  gesso_sampling sampling;
} gesso_set_sampling_record;

/* Sets a color that images and patterns are multiplied by. The default is white. */
typedef struct gesso_set_tint_record {
  gesso_record_header header;
  uint32_t color;
} gesso_set_tint_record;

/* Saves, and draws on a transparent layer until the matching Restore. The effects apply in this order. */
typedef struct gesso_save_layer_record {
  gesso_record_header header;
  gesso_slice color_matrix; /* Of float. None, or rows for red, green, blue and alpha of 4 factors and an offset. */
  double blur; /* The standard deviation of a Gaussian. */
  gesso_point shadow_offset;
  double shadow_blur;
  uint32_t shadow_color; /* Transparent for no shadow. */
  double opacity;
  gesso_blend_mode mode;
} gesso_save_layer_record;

/* Ends the content of the layer that was saved last. What follows, until its Restore, is its mask. */
typedef struct gesso_begin_mask_record {
  gesso_record_header header;
  uint32_t by_luminance; /* The brightness of the mask counts as well as its alpha. */
} gesso_begin_mask_record;

/* Sets the font of DrawText and DrawGlyphs. The default is 0, the built-in one, at size 14. */
typedef struct gesso_set_font_record {
  gesso_record_header header;
  gesso_handle font;
  double size;
} gesso_set_font_record;

/* Replaces the transform with this many pixels to a unit, and makes later SetTransforms relative to that. */
typedef struct gesso_set_pixel_scale_record {
  gesso_record_header header;
  double scale;
} gesso_set_pixel_scale_record;

/* Forgets what the batch has drawn so far, a window's clear included. It may not be inside a Save or a clip. */
typedef struct gesso_keep_last_frame_record {
  gesso_record_header header;
} gesso_keep_last_frame_record;

/* Draws the pixels of a rectangle again, moved, with the blend mode and alpha. It is rounded to whole pixels. */
typedef struct gesso_copy_area_record {
  gesso_record_header header;
  gesso_rect source;
  gesso_point offset;
} gesso_copy_area_record;

/* Blurs the pixels inside the clip. */
typedef struct gesso_blur_backdrop_record {
  gesso_record_header header;
  double sigma;
} gesso_blur_backdrop_record;

/* Replaces every pixel inside the clip, without blending. */
typedef struct gesso_clear_record {
  gesso_record_header header;
  uint32_t color;
} gesso_clear_record;

/* Fills a rectangle. */
typedef struct gesso_fill_rect_record {
  gesso_record_header header;
  gesso_rect rect;
} gesso_fill_rect_record;

/* Strokes a rectangle. */
typedef struct gesso_stroke_rect_record {
  gesso_record_header header;
  gesso_rect rect;
} gesso_stroke_rect_record;

/* Fills a rounded rectangle. The radius is held to half the shorter side. */
typedef struct gesso_fill_round_rect_record {
  gesso_record_header header;
  gesso_rect rect;
  double radius;
} gesso_fill_round_rect_record;

/* Strokes a rounded rectangle. */
typedef struct gesso_stroke_round_rect_record {
  gesso_record_header header;
  gesso_rect rect;
  double radius;
} gesso_stroke_round_rect_record;

/* Fills an ellipse or a circle. */
typedef struct gesso_fill_ellipse_record {
  gesso_record_header header;
  gesso_point center;
  double radius_x;
  double radius_y;
} gesso_fill_ellipse_record;

/* Strokes an ellipse or a circle. */
typedef struct gesso_stroke_ellipse_record {
  gesso_record_header header;
  gesso_point center;
  double radius_x;
  double radius_y;
} gesso_stroke_ellipse_record;

/* Strokes a straight line. */
typedef struct gesso_stroke_line_record {
  gesso_record_header header;
  gesso_point from;
  gesso_point to;
} gesso_stroke_line_record;

/* Strokes the lines that join some points. */
typedef struct gesso_stroke_polyline_record {
  gesso_record_header header;
  gesso_slice points; /* Of gesso_point. */
  uint32_t closed;
} gesso_stroke_polyline_record;

/* Fills the polygon that some points span. */
typedef struct gesso_fill_polygon_record {
  gesso_record_header header;
  gesso_slice points; /* Of gesso_point. */
  gesso_fill_rule rule;
} gesso_fill_polygon_record;

/* Fills a path that was made beforehand. */
typedef struct gesso_fill_path_record {
  gesso_record_header header;
  gesso_handle path;
  gesso_fill_rule rule;
} gesso_fill_path_record;

/* Strokes a path that was made beforehand. */
typedef struct gesso_stroke_path_record {
  gesso_record_header header;
  gesso_handle path;
} gesso_stroke_path_record;

/* Fills a path that the batch itself carries. */
typedef struct gesso_fill_path_data_record {
  gesso_record_header header;
  gesso_slice verbs; /* Of gesso_path_verb. */
  gesso_slice values; /* Of double. */
  gesso_fill_rule rule;
} gesso_fill_path_data_record;

/* Strokes a path that the batch itself carries. */
typedef struct gesso_stroke_path_data_record {
  gesso_record_header header;
  gesso_slice verbs; /* Of gesso_path_verb. */
  gesso_slice values; /* Of double. */
} gesso_stroke_path_data_record;

/* Fills many rectangles, one after another. */
typedef struct gesso_fill_rects_record {
  gesso_record_header header;
  gesso_slice rects; /* Of gesso_bulk_rect. */
  gesso_slice colors; /* Of uint32_t. One for each shape, or none for the current paint. */
} gesso_fill_rects_record;

/* Fills many circles, one after another. */
typedef struct gesso_fill_circles_record {
  gesso_record_header header;
  gesso_slice circles; /* Of gesso_bulk_circle. */
  gesso_slice colors; /* Of uint32_t. One for each shape, or none for the current paint. */
} gesso_fill_circles_record;

/* Strokes many separate lines, one after another. */
typedef struct gesso_stroke_lines_record {
  gesso_record_header header;
  gesso_slice lines; /* Of gesso_bulk_line. */
  gesso_slice colors; /* Of uint32_t. One for each shape, or none for the current paint. */
} gesso_stroke_lines_record;

/* Fills a rounded rectangle whose edge is blurred by a Gaussian. */
typedef struct gesso_fill_box_shadow_record {
  gesso_record_header header;
  gesso_rect rect;
  double radius;
  double sigma;
} gesso_fill_box_shadow_record;

/* Draws a rectangle of a texture, in its pixels, onto a rectangle. */
typedef struct gesso_draw_image_record {
  gesso_record_header header;
  gesso_handle texture;
  gesso_rect source;
  gesso_rect target;
} gesso_draw_image_record;

/* The same, with the corners of the source from 0 to 1. Corners in reverse order flip it. */
typedef struct gesso_draw_image_uv_record {
  gesso_record_header header;
  gesso_handle texture;
  gesso_point from;
  gesso_point to;
  gesso_rect target;
} gesso_draw_image_uv_record;

/* Draws a texture with its corners unscaled, its sides stretched along, and its center both ways. */
typedef struct gesso_draw_nine_patch_record {
  gesso_record_header header;
  gesso_handle texture;
  gesso_rect center;
  gesso_rect target;
} gesso_draw_nine_patch_record;

/* Draws many parts of one texture, one after another. */
typedef struct gesso_draw_sprites_record {
  gesso_record_header header;
  gesso_handle texture;
  gesso_slice sprites; /* Of gesso_sprite. */
  gesso_slice tints; /* Of uint32_t. One for each sprite, or none for the current tint. */
} gesso_draw_sprites_record;

/* Replays a picture under the current transform and clip. */
typedef struct gesso_draw_picture_record {
  gesso_record_header header;
  gesso_handle picture;
} gesso_draw_picture_record;

/* Fills text that does not wrap. Its first baseline goes through the origin, about which it is aligned. */
typedef struct gesso_draw_text_record {
  gesso_record_header header;
  gesso_text text;
  gesso_point origin;
  gesso_text_align align;
} gesso_draw_text_record;

/* Draws a paragraph with its top left corner at the origin. */
typedef struct gesso_draw_paragraph_record {
  gesso_record_header header;
  gesso_handle paragraph;
  gesso_point origin;
} gesso_draw_paragraph_record;

/* Fills glyphs of the current font by number, with no shaping or fallback. */
typedef struct gesso_draw_glyphs_record {
  gesso_record_header header;
  gesso_slice glyphs; /* Of uint32_t. */
  gesso_slice origins; /* Of gesso_bulk_point. One for each glyph. */
} gesso_draw_glyphs_record;

/* Fills masks of a set. Their origins are transformed and rounded to whole pixels; they keep their size. */
typedef struct gesso_draw_masks_record {
  gesso_record_header header;
  gesso_handle set;
  gesso_slice masks; /* Of uint32_t. */
  gesso_slice origins; /* Of gesso_bulk_point. One for each mask. */
} gesso_draw_masks_record;

/* Draws flat quads, one after another. There is at least one, and each list of floats has four for each. */
typedef struct gesso_draw_quads_record {
  gesso_record_header header;
  gesso_slice kinds; /* Of uint32_t. See QuadKind. */
  gesso_slice geometry; /* Of float. x, y, width and height. */
  gesso_slice colors; /* Of float. Straight red, green, blue and alpha, from 0 to 1. */
  gesso_slice uvs; /* Of float. Two corners in the texture, from 0 to 1. */
  gesso_slice textures; /* Of gesso_u32_to_handle. By the ids that kinds hold. */
} gesso_draw_quads_record;

/* Opens a window. Its size is in logical units. */
typedef struct gesso_open_window_record {
  gesso_record_header header;
  uint32_t window;
  gesso_slice title; /* UTF-8. */
  double width;
  double height;
  uint32_t resizable;
  uint32_t vsync;
  gesso_backend backend; /* GESSO_BACKEND takes the place of automatic. */
} gesso_open_window_record;

/* Closes a window if it is open. The engine's loop ends when none is left. */
typedef struct gesso_close_window_record {
  gesso_record_header header;
  uint32_t window;
} gesso_close_window_record;

/* Renames a window. */
typedef struct gesso_set_title_record {
  gesso_record_header header;
  uint32_t window;
  gesso_slice title; /* UTF-8. */
} gesso_set_title_record;

/* Asks the system for a new size, in logical units. */
typedef struct gesso_resize_window_record {
  gesso_record_header header;
  uint32_t window;
  double width;
  double height;
} gesso_resize_window_record;

/* Sets the pointer's look over a window. */
typedef struct gesso_set_cursor_record {
  gesso_record_header header;
  uint32_t window;
  gesso_cursor cursor;
} gesso_set_cursor_record;

/* Puts text on the clipboard. */
typedef struct gesso_set_clipboard_record {
  gesso_record_header header;
  gesso_slice text; /* UTF-8. */
} gesso_set_clipboard_record;

/* The first call. The host opens its windows. */
typedef struct gesso_initialize_record {
  gesso_record_header header;
} gesso_initialize_record;

/* The engine is done with the batch of the last answer. */
typedef struct gesso_release_batch_record {
  gesso_record_header header;
} gesso_release_batch_record;

/* The last call. The windows are closed, and the answer is not read. */
typedef struct gesso_shut_down_record {
  gesso_record_header header;
} gesso_shut_down_record;

/* It is time to draw a window. */
typedef struct gesso_frame_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint64_t nanoseconds; /* The time of the frame, on a clock that never goes back. */
  double width; /* Of the window. */
  double height; /* Of the window. */
  double scale; /* Pixels to a logical unit. */
} gesso_frame_event_record;

/* A handler, a batch or a back end failed. If handling this fails too, the application ends. */
typedef struct gesso_error_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window, or 0. */
  gesso_status status; /* The kind of failure. */
  gesso_slice message; /* UTF-8. Its cause. */
} gesso_error_event_record;

/* A window has a new size or scale. One comes before its first frame. */
typedef struct gesso_resize_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  double width; /* Of the window. */
  double height; /* Of the window. */
  double scale; /* Pixels to a logical unit. */
} gesso_resize_event_record;

/* The user asks to close a window. Unless this is consumed, it closes. */
typedef struct gesso_close_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
} gesso_close_event_record;

/* A window gained or lost the keyboard. */
typedef struct gesso_focus_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t focused; /* Whether it has it now. */
} gesso_focus_event_record;

/* The mouse, a pen or a finger did something. */
typedef struct gesso_pointer_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  gesso_pointer_action action; /* What it did. */
  double x; /* Of the pointer. */
  double y; /* Of the pointer. */
  gesso_pointer_button button; /* The one that changed, or in a move, the first that is held. */
  int32_t clicks; /* 2 for a double click, and so on. */
  uint32_t shift; /* Whether Shift is held. */
  uint32_t control; /* Whether Control is held. */
  uint32_t alt; /* Whether Alt is held. */
  uint32_t meta; /* Whether the Windows or Command key is held. */
} gesso_pointer_event_record;

/* The wheel turned. */
typedef struct gesso_wheel_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  double x; /* Of the pointer. */
  double y; /* Of the pointer. */
  double across; /* Notches towards the right. */
  double down; /* Notches towards the end of a page. */
  uint32_t shift; /* Whether Shift is held. */
  uint32_t control; /* Whether Control is held. */
  uint32_t alt; /* Whether Alt is held. */
  uint32_t meta; /* Whether the Windows or Command key is held. */
} gesso_wheel_event_record;

/* A key went down or up. One that is consumed types no text. */
typedef struct gesso_key_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  gesso_slice key; /* UTF-8. What is printed on it, such as A, F1, Left, Return or Escape. */
  uint32_t pressed; /* Whether it went down. */
  uint32_t repeated; /* Whether it is being held. */
  uint32_t shift; /* Whether Shift is held. */
  uint32_t control; /* Whether Control is held. */
  uint32_t alt; /* Whether Alt is held. */
  uint32_t meta; /* Whether the Windows or Command key is held. */
} gesso_key_event_record;

/* The user typed some text. */
typedef struct gesso_text_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  gesso_slice text; /* UTF-8. One or more characters. */
} gesso_text_event_record;

/* A file was dropped on a window. Several files give one event each. */
typedef struct gesso_drop_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  double x; /* Of the pointer. */
  double y; /* Of the pointer. */
  gesso_slice path; /* UTF-8. Of the file. */
} gesso_drop_event_record;

/* A window has its first back end, or another in place of one that failed. */
typedef struct gesso_backend_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  gesso_backend backend; /* The one in use. */
  gesso_slice reasons; /* UTF-8. A line for each that is not in use, and why. */
} gesso_backend_event_record;

/* Makes a node that has no parent. */
typedef struct gesso_create_record {
  gesso_record_header header;
  uint32_t node;
  gesso_widget widget;
} gesso_create_record;

/* Sets a property that the node's widget has. */
typedef struct gesso_set_prop_record {
  gesso_record_header header;
  uint32_t node;
  gesso_prop_setting setting;
} gesso_set_prop_record;

/* Sets a modifier. */
typedef struct gesso_set_modifier_record {
  gesso_record_header header;
  uint32_t node;
  gesso_modifier_setting setting;
} gesso_set_modifier_record;

/* Makes a node that has no parent the child at an index. */
typedef struct gesso_insert_record {
  gesso_record_header header;
  uint32_t node;
  uint32_t parent;
  uint32_t index;
} gesso_insert_record;

/* Takes a node from its parent, and then inserts it. */
typedef struct gesso_move_record {
  gesso_record_header header;
  uint32_t node;
  uint32_t parent;
  uint32_t index;
} gesso_move_record;

/* Ends a node and all inside it. Their ids may be used again. */
typedef struct gesso_remove_record {
  gesso_record_header header;
  uint32_t node;
} gesso_remove_record;

/* Replaces a node's text. */
typedef struct gesso_set_text_record {
  gesso_record_header header;
  uint32_t node;
  gesso_slice text; /* UTF-8. */
} gesso_set_text_record;

/* Adds to the end of a node's text. */
typedef struct gesso_append_text_record {
  gesso_record_header header;
  uint32_t node;
  gesso_slice text; /* UTF-8. */
} gesso_append_text_record;

/* Makes the children of a node what the elements say, and keeps each node that matches one. */
typedef struct gesso_describe_record {
  gesso_record_header header;
  uint32_t node;
  gesso_slice elements; /* Of gesso_element. */
} gesso_describe_record;

/* Gives a node the focus, if it can take it. */
typedef struct gesso_focus_record {
  gesso_record_header header;
  uint32_t node;
} gesso_focus_record;

/* Scrolls a node into view. */
typedef struct gesso_reveal_record {
  gesso_record_header header;
  uint32_t node;
  int32_t index; /* An item of a lazy widget to scroll to as well, or -1. */
} gesso_reveal_record;

/* Applies a batch of mutations, whole or not at all. From then on the engine draws the window. */
typedef struct gesso_update_tree_record {
  gesso_record_header header;
  uint32_t window;
  gesso_slice mutations; /* Of uint8_t. */
} gesso_update_tree_record;

/* Names the application to screen readers, and for saving its zoom. */
typedef struct gesso_set_name_record {
  gesso_record_header header;
  gesso_slice name; /* UTF-8. */
} gesso_set_name_record;

/* Sets the level of zoom of all windows. It is held within the limit. */
typedef struct gesso_set_zoom_record {
  gesso_record_header header;
  int32_t level;
} gesso_set_zoom_record;

/* Opens the system's file dialog. A FileEvent follows. */
typedef struct gesso_choose_file_record {
  gesso_record_header header;
  uint32_t window;
  uint32_t request; /* A number of the host's. */
  gesso_file_mode mode;
  gesso_slice location; /* UTF-8. A file or folder to start at, or nothing. */
  gesso_slice extensions; /* UTF-8. Such as txt;md, or nothing for any file. */
} gesso_choose_file_record;

/* An input method shows text that is not yet typed. */
typedef struct gesso_composition_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  gesso_slice text; /* UTF-8. All of it, or nothing once it is typed or dropped. */
  int32_t caret; /* In characters from its start, or -1. */
} gesso_composition_event_record;

/* The system's settings have changed. */
typedef struct gesso_system_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t dark; /* Whether it asks for dark windows. */
  double text_scale; /* How much larger it asks for text to be, from 0.25 to 8. */
} gesso_system_event_record;

/* A file dialog has closed. */
typedef struct gesso_file_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t request; /* That of the ChooseFile. */
  gesso_slice path; /* UTF-8. What was chosen, or nothing. */
  gesso_slice problem; /* UTF-8. Why there was no dialog, or nothing. */
} gesso_file_event_record;

/* A window of widgets is about to be drawn, and the host has requested a frame. */
typedef struct gesso_update_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint64_t nanoseconds; /* The time of the frame. */
} gesso_update_event_record;

/* A batch of mutations was refused, and the tree is as it was. */
typedef struct gesso_protocol_error_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  gesso_status status; /* The kind of mistake. */
  int32_t record_index; /* The position of the mutation at fault, or -1. */
  gesso_slice message; /* UTF-8. Names it, its field and the cause. */
} gesso_protocol_error_event_record;

/* Tells the zoom of a window of widgets, at first and after each change. */
typedef struct gesso_zoom_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  double factor; /* The text scale times 1.2 to the power of the level. */
  double text_scale; /* The system's part. */
  int32_t level; /* The user's part. */
} gesso_zoom_event_record;

/* Tells how wide a window of widgets is, at first and after each change. */
typedef struct gesso_size_class_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  gesso_size_class size_class; /* The class that it is in. */
} gesso_size_class_event_record;

/* For a handler that is an action. */
typedef struct gesso_click_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
} gesso_click_event_record;

/* For a handler of flags, numbers or indices. */
typedef struct gesso_value_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  double value; /* What the user asks for. */
} gesso_value_event_record;

/* The user edited a field. */
typedef struct gesso_text_changed_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  gesso_slice text; /* UTF-8. All its text. */
} gesso_text_changed_event_record;

/* The user pressed Enter in a field. */
typedef struct gesso_submit_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  gesso_slice text; /* UTF-8. All its text. */
} gesso_submit_event_record;

/* A lazy widget needs other items. */
typedef struct gesso_range_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  int32_t first; /* The index of the first. */
  int32_t end; /* The index after the last. */
} gesso_range_event_record;

/* A widget gained or lost the focus. */
typedef struct gesso_widget_focus_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  uint32_t focused; /* Whether it has it now. */
} gesso_widget_focus_event_record;

/* A widget has a new size. */
typedef struct gesso_widget_size_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  double width; /* Inside its padding. */
  double height; /* Inside its padding. */
} gesso_widget_size_event_record;

/* The pointer did something over a widget. */
typedef struct gesso_widget_pointer_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  gesso_pointer_action action; /* What it did. */
  double x; /* From the left of the widget, inside its padding. */
  double y; /* From the top of the widget, inside its padding. */
  gesso_pointer_button button; /* The one that changed, or in a move, the first that is held. */
  int32_t clicks; /* 2 for a double click, and so on. */
  uint32_t shift; /* Whether Shift is held. */
  uint32_t control; /* Whether Control is held. */
  uint32_t alt; /* Whether Alt is held. */
  uint32_t meta; /* Whether the Windows or Command key is held. */
} gesso_widget_pointer_event_record;

/* The wheel turned over a widget. */
typedef struct gesso_widget_wheel_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  double x; /* From the left of the widget, inside its padding. */
  double y; /* From the top of the widget, inside its padding. */
  double across; /* Notches towards the right. */
  double down; /* Notches towards the end of a page. */
  uint32_t shift; /* Whether Shift is held. */
  uint32_t control; /* Whether Control is held. */
  uint32_t alt; /* Whether Alt is held. */
  uint32_t meta; /* Whether the Windows or Command key is held. */
} gesso_widget_wheel_event_record;

/* A key went down or up while the focus was in a widget. */
typedef struct gesso_widget_key_event_record {
  gesso_record_header header;
  uint32_t window; /* The number of the window. */
  uint32_t handler; /* What the host set the handler to. */
  gesso_slice key; /* UTF-8. What is printed on it, such as A, F1, Left, Return or Escape. */
  uint32_t pressed; /* Whether it went down. */
  uint32_t repeated; /* Whether it is being held. */
  uint32_t shift; /* Whether Shift is held. */
  uint32_t control; /* Whether Control is held. */
  uint32_t alt; /* Whether Alt is held. */
  uint32_t meta; /* Whether the Windows or Command key is held. */
} gesso_widget_key_event_record;

#pragma pack(pop)

/* A host's answer to a call. It starts out zero. A batch stays the host's, and in place until ReleaseBatch. */
typedef struct gesso_answer {
  const void* batch;
  size_t batch_size;
  gesso_reply reply;
} gesso_answer;

/* `call` is a batch of one record, which lasts until this returns. Nothing may unwind out of it. */
typedef void (*gesso_host)(void* context, const void* call, size_t call_size, gesso_answer* answer);

static_assert(sizeof(gesso_point) == 16, "layout");
static_assert(sizeof(gesso_rect) == 32, "layout");
static_assert(sizeof(gesso_matrix) == 48, "layout");
static_assert(sizeof(gesso_bulk_rect) == 16, "layout");
static_assert(sizeof(gesso_bulk_circle) == 12, "layout");
static_assert(sizeof(gesso_bulk_line) == 16, "layout");
static_assert(sizeof(gesso_sprite) == 36, "layout");
static_assert(sizeof(gesso_ramp) == 72, "layout");
static_assert(sizeof(gesso_pen) == 44, "layout");
static_assert(sizeof(gesso_string_to_string) == 16, "layout");
static_assert(sizeof(gesso_encode_options) == 16, "layout");
static_assert(sizeof(gesso_frame_stats) == 16, "layout");
static_assert(sizeof(gesso_engine_stats) == 48, "layout");
static_assert(sizeof(gesso_texture_info) == 16, "layout");
static_assert(sizeof(gesso_bounds) == 32, "layout");
static_assert(sizeof(gesso_pixel_rect) == 16, "layout");
static_assert(sizeof(gesso_path_position) == 24, "layout");
static_assert(sizeof(gesso_bulk_point) == 8, "layout");
static_assert(sizeof(gesso_text) == 12, "layout");
static_assert(sizeof(gesso_font_options) == 40, "layout");
static_assert(sizeof(gesso_text_style) == 44, "layout");
static_assert(sizeof(gesso_text_span) == 48, "layout");
static_assert(sizeof(gesso_paragraph_spec) == 112, "layout");
static_assert(sizeof(gesso_measure_requests) == 8, "layout");
static_assert(sizeof(gesso_font_info) == 36, "layout");
static_assert(sizeof(gesso_text_metrics) == 48, "layout");
static_assert(sizeof(gesso_text_position) == 8, "layout");
static_assert(sizeof(gesso_text_range) == 8, "layout");
static_assert(sizeof(gesso_glyph_counts) == 12, "layout");
static_assert(sizeof(gesso_glyph_info) == 36, "layout");
static_assert(sizeof(gesso_u32_to_handle) == 12, "layout");
static_assert(sizeof(gesso_value) == 28, "layout");
static_assert(sizeof(gesso_prop_setting) == 32, "layout");
static_assert(sizeof(gesso_modifier_setting) == 32, "layout");
static_assert(sizeof(gesso_element) == 36, "layout");
static_assert(sizeof(gesso_size_request) == 52, "layout");
static_assert(sizeof(gesso_size_requests) == 8, "layout");
static_assert(sizeof(gesso_size) == 16, "layout");
static_assert(sizeof(gesso_node_info) == 80, "layout");
static_assert(sizeof(gesso_save_record) == 4, "layout");
static_assert(sizeof(gesso_restore_record) == 4, "layout");
static_assert(sizeof(gesso_translate_record) == 20, "layout");
static_assert(sizeof(gesso_scale_record) == 20, "layout");
static_assert(sizeof(gesso_rotate_record) == 12, "layout");
static_assert(sizeof(gesso_transform_record) == 52, "layout");
static_assert(sizeof(gesso_set_transform_record) == 52, "layout");
static_assert(sizeof(gesso_clip_rect_record) == 40, "layout");
static_assert(sizeof(gesso_set_color_record) == 8, "layout");
static_assert(sizeof(gesso_set_stroke_record) == 48, "layout");
static_assert(sizeof(gesso_set_antialias_record) == 8, "layout");
static_assert(sizeof(gesso_set_snapping_record) == 8, "layout");
static_assert(sizeof(gesso_clip_round_rect_record) == 48, "layout");
static_assert(sizeof(gesso_clip_path_record) == 20, "layout");
static_assert(sizeof(gesso_clip_path_data_record) == 28, "layout");
static_assert(sizeof(gesso_set_linear_gradient_record) == 108, "layout");
static_assert(sizeof(gesso_set_radial_gradient_record) == 124, "layout");
static_assert(sizeof(gesso_set_sweep_gradient_record) == 108, "layout");
static_assert(sizeof(gesso_set_pattern_record) == 68, "layout");
static_assert(sizeof(gesso_set_alpha_record) == 12, "layout");
static_assert(sizeof(gesso_set_blend_mode_record) == 12, "layout");
static_assert(sizeof(gesso_set_sampling_record) == 8, "layout");
static_assert(sizeof(gesso_set_tint_record) == 8, "layout");
static_assert(sizeof(gesso_save_layer_record) == 60, "layout");
static_assert(sizeof(gesso_begin_mask_record) == 8, "layout");
static_assert(sizeof(gesso_set_font_record) == 20, "layout");
static_assert(sizeof(gesso_set_pixel_scale_record) == 12, "layout");
static_assert(sizeof(gesso_keep_last_frame_record) == 4, "layout");
static_assert(sizeof(gesso_copy_area_record) == 52, "layout");
static_assert(sizeof(gesso_blur_backdrop_record) == 12, "layout");
static_assert(sizeof(gesso_clear_record) == 8, "layout");
static_assert(sizeof(gesso_fill_rect_record) == 36, "layout");
static_assert(sizeof(gesso_stroke_rect_record) == 36, "layout");
static_assert(sizeof(gesso_fill_round_rect_record) == 44, "layout");
static_assert(sizeof(gesso_stroke_round_rect_record) == 44, "layout");
static_assert(sizeof(gesso_fill_ellipse_record) == 36, "layout");
static_assert(sizeof(gesso_stroke_ellipse_record) == 36, "layout");
static_assert(sizeof(gesso_stroke_line_record) == 36, "layout");
static_assert(sizeof(gesso_stroke_polyline_record) == 16, "layout");
static_assert(sizeof(gesso_fill_polygon_record) == 16, "layout");
static_assert(sizeof(gesso_fill_path_record) == 16, "layout");
static_assert(sizeof(gesso_stroke_path_record) == 12, "layout");
static_assert(sizeof(gesso_fill_path_data_record) == 24, "layout");
static_assert(sizeof(gesso_stroke_path_data_record) == 20, "layout");
static_assert(sizeof(gesso_fill_rects_record) == 20, "layout");
static_assert(sizeof(gesso_fill_circles_record) == 20, "layout");
static_assert(sizeof(gesso_stroke_lines_record) == 20, "layout");
static_assert(sizeof(gesso_fill_box_shadow_record) == 52, "layout");
static_assert(sizeof(gesso_draw_image_record) == 76, "layout");
static_assert(sizeof(gesso_draw_image_uv_record) == 76, "layout");
static_assert(sizeof(gesso_draw_nine_patch_record) == 76, "layout");
static_assert(sizeof(gesso_draw_sprites_record) == 28, "layout");
static_assert(sizeof(gesso_draw_picture_record) == 12, "layout");
static_assert(sizeof(gesso_draw_text_record) == 36, "layout");
static_assert(sizeof(gesso_draw_paragraph_record) == 28, "layout");
static_assert(sizeof(gesso_draw_glyphs_record) == 20, "layout");
static_assert(sizeof(gesso_draw_masks_record) == 28, "layout");
static_assert(sizeof(gesso_draw_quads_record) == 44, "layout");
static_assert(sizeof(gesso_open_window_record) == 44, "layout");
static_assert(sizeof(gesso_close_window_record) == 8, "layout");
static_assert(sizeof(gesso_set_title_record) == 16, "layout");
static_assert(sizeof(gesso_resize_window_record) == 24, "layout");
static_assert(sizeof(gesso_set_cursor_record) == 12, "layout");
static_assert(sizeof(gesso_set_clipboard_record) == 12, "layout");
static_assert(sizeof(gesso_initialize_record) == 4, "layout");
static_assert(sizeof(gesso_release_batch_record) == 4, "layout");
static_assert(sizeof(gesso_shut_down_record) == 4, "layout");
static_assert(sizeof(gesso_frame_event_record) == 40, "layout");
static_assert(sizeof(gesso_error_event_record) == 20, "layout");
static_assert(sizeof(gesso_resize_event_record) == 32, "layout");
static_assert(sizeof(gesso_close_event_record) == 8, "layout");
static_assert(sizeof(gesso_focus_event_record) == 12, "layout");
static_assert(sizeof(gesso_pointer_event_record) == 52, "layout");
static_assert(sizeof(gesso_wheel_event_record) == 56, "layout");
static_assert(sizeof(gesso_key_event_record) == 40, "layout");
static_assert(sizeof(gesso_text_event_record) == 16, "layout");
static_assert(sizeof(gesso_drop_event_record) == 32, "layout");
static_assert(sizeof(gesso_backend_event_record) == 20, "layout");
static_assert(sizeof(gesso_create_record) == 12, "layout");
static_assert(sizeof(gesso_set_prop_record) == 40, "layout");
static_assert(sizeof(gesso_set_modifier_record) == 40, "layout");
static_assert(sizeof(gesso_insert_record) == 16, "layout");
static_assert(sizeof(gesso_move_record) == 16, "layout");
static_assert(sizeof(gesso_remove_record) == 8, "layout");
static_assert(sizeof(gesso_set_text_record) == 16, "layout");
static_assert(sizeof(gesso_append_text_record) == 16, "layout");
static_assert(sizeof(gesso_describe_record) == 16, "layout");
static_assert(sizeof(gesso_focus_record) == 8, "layout");
static_assert(sizeof(gesso_reveal_record) == 12, "layout");
static_assert(sizeof(gesso_update_tree_record) == 16, "layout");
static_assert(sizeof(gesso_set_name_record) == 12, "layout");
static_assert(sizeof(gesso_set_zoom_record) == 8, "layout");
static_assert(sizeof(gesso_choose_file_record) == 32, "layout");
static_assert(sizeof(gesso_composition_event_record) == 20, "layout");
static_assert(sizeof(gesso_system_event_record) == 20, "layout");
static_assert(sizeof(gesso_file_event_record) == 28, "layout");
static_assert(sizeof(gesso_update_event_record) == 16, "layout");
static_assert(sizeof(gesso_protocol_error_event_record) == 24, "layout");
static_assert(sizeof(gesso_zoom_event_record) == 28, "layout");
static_assert(sizeof(gesso_size_class_event_record) == 12, "layout");
static_assert(sizeof(gesso_click_event_record) == 12, "layout");
static_assert(sizeof(gesso_value_event_record) == 20, "layout");
static_assert(sizeof(gesso_text_changed_event_record) == 20, "layout");
static_assert(sizeof(gesso_submit_event_record) == 20, "layout");
static_assert(sizeof(gesso_range_event_record) == 20, "layout");
static_assert(sizeof(gesso_widget_focus_event_record) == 16, "layout");
static_assert(sizeof(gesso_widget_size_event_record) == 28, "layout");
static_assert(sizeof(gesso_widget_pointer_event_record) == 56, "layout");
static_assert(sizeof(gesso_widget_wheel_event_record) == 60, "layout");
static_assert(sizeof(gesso_widget_key_event_record) == 44, "layout");

/* Checks that host and library share one schema. It comes before every other call that returns a status. */
GESSO_API gesso_status gesso_handshake(uint32_t protocol_version, uint64_t schema_hash, gesso_loop_mode loop_mode);

/* Describes this thread's latest failure. The text is the library's, and lasts until the thread's next failure. */
GESSO_API const char* gesso_error_message(void);

/* The position, from 0, of the record behind this thread's latest failure, or -1. */
GESSO_API int32_t gesso_error_record_index(void);

/* The name of the record behind this thread's latest failure, or an empty string. The text is static. */
GESSO_API const char* gesso_error_record_name(void);

/* The field or argument behind this thread's latest failure, or an empty string. The text is static. */
GESSO_API const char* gesso_error_field_name(void);

/* The library's release, such as 1.2.3. The text is static. */
GESSO_API const char* gesso_version(void);

/* The instruction set that the rasterizer uses here, such as AVX2. The text is static. */
GESSO_API const char* gesso_simd_name(void);

/* How many threads may draw one frame, the caller included. */
GESSO_API int32_t gesso_thread_count(void);

/* Names one size, offset or constant of the compiled library; empty past the last. The text is static. */
GESSO_API const char* gesso_layout_name(uint32_t index);

/* The value that goes with layout_name, or 0 past the last. */
GESSO_API uint64_t gesso_layout_value(uint32_t index);

/* Ends a handle of any kind. Frames in progress keep the resources that they use; a surface in use is busy. */
GESSO_API gesso_status gesso_release(gesso_handle handle);

/* Tells how much memory a handle keeps alive, for hosts that have a garbage collector. */
GESSO_API gesso_status gesso_native_bytes(gesso_handle handle, uint64_t* bytes);

/* Tells what the engine holds. */
GESSO_API gesso_status gesso_stats(gesso_engine_stats* stats);

/* Caps the bytes of all caches together, and evicts down to that. */
GESSO_API gesso_status gesso_set_cache_budget(uint64_t bytes);

/* Sets the work that any one call may demand, in units of roughly a nanosecond. 0 restores the default. */
GESSO_API gesso_status gesso_set_work_budget(uint64_t units);

/* Allocates zeroed memory at a multiple of 64. The caller releases it. */
GESSO_API gesso_status gesso_buffer_create(uint64_t size, gesso_handle* buffer);

/* Gives a buffer's bytes, which stay in place until it is released. */
GESSO_API gesso_status gesso_buffer_view(gesso_handle buffer, void** bytes, size_t* bytes_size);

/* Makes an immutable path from copies of the arrays. Any thread may draw it. The caller releases it. */
GESSO_API gesso_status gesso_path_create(const gesso_path_verb* verbs, size_t verbs_count, const double* values, size_t values_count, gesso_handle* path);

/* Makes an immutable path from SVG path data. The caller releases it. */
GESSO_API gesso_status gesso_path_from_svg(const char* data, size_t data_count, gesso_handle* path);

/* Gives the bounds of the curves themselves, without their control points. All 0 for an empty path. */
GESSO_API gesso_status gesso_path_bounds(gesso_handle path, gesso_bounds* bounds);

/* Tells whether filling a path would cover a point. Its edge counts as inside. */
GESSO_API gesso_status gesso_path_contains(gesso_handle path, double x, double y, gesso_fill_rule rule, uint32_t* contains);

/* Gives the length of all of a path's contours. */
GESSO_API gesso_status gesso_path_length(gesso_handle path, double* length);

/* Finds the place at a distance along a path. The distance is held between its ends. */
GESSO_API gesso_status gesso_path_position_at(gesso_handle path, double distance, gesso_path_position* position);

/* Makes the path that fills as this one strokes. The message ends in a Pen. The caller releases it. */
GESSO_API gesso_status gesso_path_stroke_outline(gesso_handle path, const void* pen, size_t pen_size, gesso_handle* outline);

/* Makes a texture from a copy of some pixels; stride is in bytes. The caller releases it. */
GESSO_API gesso_status gesso_texture_create(const void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride, gesso_pixel_format format, gesso_handle* texture);

/* Makes an upright sRGB texture from a PNG, JPEG or WebP file. The caller releases it. */
GESSO_API gesso_status gesso_texture_decode(const uint8_t* file, size_t file_count, gesso_handle* texture);

/* Replaces a rectangle of a texture and raises its revision. Frames in progress keep the old pixels. */
GESSO_API gesso_status gesso_texture_upload(gesso_handle texture, int32_t x, int32_t y, const void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride, gesso_pixel_format format);

/* Makes a second handle that shares the pixels until either is uploaded to. The caller releases it. */
GESSO_API gesso_status gesso_texture_fork(gesso_handle texture, gesso_handle* fork);

/* Gives a texture's size and revision. */
GESSO_API gesso_status gesso_texture_describe(gesso_handle texture, gesso_texture_info* info);

/* Makes a font of the system's best match for a family. With no name or no match it is the built-in one. The caller releases it. */
GESSO_API gesso_status gesso_font_find(const char* family, size_t family_count, gesso_handle* font);

/* Makes a font by reading a file; the index picks one of a collection. The caller releases it. */
GESSO_API gesso_status gesso_font_open(const char* path, size_t path_count, int32_t index, gesso_handle* font);

/* Makes a font from a copy of a file. The caller releases it. */
GESSO_API gesso_status gesso_font_decode(const uint8_t* file, size_t file_count, int32_t index, gesso_handle* font);

/* Makes a font like another. The options end in a FontOptions. The caller releases it. */
GESSO_API gesso_status gesso_font_derive(gesso_handle font, const void* options, size_t options_size, gesso_handle* derived);

/* Gives a font's metrics. */
GESSO_API gesso_status gesso_font_describe(gesso_handle font, gesso_font_info* info);

/* Makes a buffer with a font's own name for its family, in UTF-8. The caller releases it. */
GESSO_API gesso_status gesso_font_family(gesso_handle font, gesso_handle* buffer);

/* For replaying: answers a captured question about the system's fonts with a font, or 0 for none, from now on. */
GESSO_API gesso_status gesso_font_preset(const char* question, size_t question_count, gesso_handle font);

/* Makes a buffer with a TextMetrics for each request. The message ends in a MeasureRequests. The caller releases it. */
GESSO_API gesso_status gesso_measure_text(const void* requests, size_t requests_size, gesso_handle* buffer);

/* Lays out a text. The message ends in a ParagraphSpec. The caller releases it. */
GESSO_API gesso_status gesso_paragraph_create(const void* spec, size_t spec_size, gesso_handle* paragraph);

/* Gives a paragraph's size. */
GESSO_API gesso_status gesso_paragraph_metrics(gesso_handle paragraph, gesso_text_metrics* metrics);

/* Finds the place for a caret that is nearest to a point. */
GESSO_API gesso_status gesso_paragraph_position_at(gesso_handle paragraph, double x, double y, gesso_text_position* position);

/* Gives the caret at a TextPosition, as bounds of no width. */
GESSO_API gesso_status gesso_paragraph_caret(gesso_handle paragraph, int32_t offset, uint32_t follows_previous, gesso_bounds* caret);

/* Makes a buffer with the Bounds that a selection covers. The caller releases it. */
GESSO_API gesso_status gesso_paragraph_boxes(gesso_handle paragraph, int32_t start, int32_t end, gesso_handle* buffer);

/* Finds the grapheme, word or line that holds an offset. */
GESSO_API gesso_status gesso_paragraph_range_at(gesso_handle paragraph, int32_t offset, gesso_text_unit unit, gesso_text_range* range);

/* Counts a paragraph's glyphs and fonts. */
GESSO_API gesso_status gesso_paragraph_counts(gesso_handle paragraph, gesso_glyph_counts* counts);

/* Describes one of a paragraph's glyphs. */
GESSO_API gesso_status gesso_paragraph_glyph(gesso_handle paragraph, int32_t index, gesso_glyph_info* glyph);

/* Makes a handle to one of the fonts that a paragraph uses. The caller releases it. */
GESSO_API gesso_status gesso_paragraph_font(gesso_handle paragraph, int32_t index, gesso_handle* font);

/* Makes a path of a paragraph's glyphs. The caller releases it. */
GESSO_API gesso_status gesso_paragraph_outline(gesso_handle paragraph, gesso_handle* path);

/* Makes an empty set for glyphs that the host rasterizes itself. The caller releases it. */
GESSO_API gesso_status gesso_mask_set_create(gesso_handle* set);

/* Copies rows of 8-bit coverage, whose corner lies at (left, top) from their origin, and numbers them from 0. */
GESSO_API gesso_status gesso_mask_set_add(gesso_handle set, const uint8_t* coverage, size_t coverage_count, int32_t left, int32_t top, int32_t width, uint32_t* index);

/* Checks and copies a batch, with its resources as they are now. The caller releases it. */
GESSO_API gesso_status gesso_picture_create(const void* batch, size_t batch_size, gesso_handle* picture);

/* Borrows pixels to draw on; stride is in bytes. The caller keeps them in place until it releases the surface. */
GESSO_API gesso_status gesso_surface_create(void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride, gesso_pixel_format format, gesso_handle* surface);

/* Caps the threads that draw this surface's frames. 0, the default, allows all. */
GESSO_API gesso_status gesso_surface_set_threads(gesso_handle surface, int32_t threads);

/* Draws a batch, whole or not at all. The batch is the caller's again on return. Stats may be null. */
GESSO_API gesso_status gesso_surface_submit(gesso_handle surface, const void* batch, size_t batch_size, gesso_frame_stats* stats);

/* Chooses what draws a surface's frames. The default is cpu, and off screen opengl is the same. */
GESSO_API gesso_status gesso_surface_set_backend(gesso_handle surface, gesso_backend backend);

/* While on, only what changed is repainted, so nothing else may write the pixels. Each call makes the next frame whole. */
GESSO_API gesso_status gesso_surface_track_damage(gesso_handle surface, uint32_t enabled);

/* Makes a buffer with a PixelRect for each part that the latest frame repainted. The caller releases it. */
GESSO_API gesso_status gesso_surface_damage(gesso_handle surface, gesso_handle* buffer);

/* Draws a batch on pixels that are borrowed for this call only, as a surface would. Only a capture minds ends_frame. Stats may be null. */
GESSO_API gesso_status gesso_draw_on_pixels(void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride, gesso_pixel_format format, int32_t threads, uint32_t ends_frame, const void* batch, size_t batch_size, gesso_frame_stats* stats);

/* Copies a rectangle of a surface or texture, in any format; stride is in bytes. */
GESSO_API gesso_status gesso_read_pixels(gesso_handle source, int32_t x, int32_t y, void* pixels, size_t pixels_size, int32_t width, int32_t height, int32_t stride, gesso_pixel_format format);

/* Makes a buffer with a file of a surface or texture. The options end in an EncodeOptions. The caller releases it. */
GESSO_API gesso_status gesso_encode(gesso_handle source, const void* options, size_t options_size, gesso_handle* buffer);

/* Tries each back end on a hidden window, and makes a buffer with a line of UTF-8 about each. The caller releases it. */
GESSO_API gesso_status gesso_backend_report(gesso_handle* buffer);

/* Makes an application. The host is called only during calls that are given it. The caller releases it. */
GESSO_API gesso_status gesso_app_create(gesso_handle* app);

/* Runs the engine's loop on this thread, from Initialize to ShutDown. */
GESSO_API gesso_status gesso_app_run(gesso_handle app, gesso_host host, void* host_context);

/* Starts the embedder's loop instead, and calls Initialize. This thread becomes the UI thread. */
GESSO_API gesso_status gesso_app_start(gesso_handle app, gesso_host host, void* host_context);

/* Dispatches a batch of events, and tells whether the last was consumed. */
GESSO_API gesso_status gesso_app_feed(gesso_handle app, gesso_host host, void* host_context, const void* events, size_t events_size, uint32_t* consumed);

/* Draws a window on a surface, if a frame was requested or the surface or scale is new. */
GESSO_API gesso_status gesso_app_tick(gesso_handle app, gesso_host host, void* host_context, uint32_t window, gesso_handle surface, double scale, uint64_t nanoseconds, uint32_t* drew);

/* Ends the embedder's loop, and calls ShutDown. */
GESSO_API gesso_status gesso_app_stop(gesso_handle app, gesso_host host, void* host_context);

/* Asks for a FrameEvent. Any thread may call this, and requests before the frame count as one. */
GESSO_API gesso_status gesso_app_request_frame(gesso_handle app, uint32_t window);

/* Makes a buffer with the clipboard's text, in UTF-8. The caller releases it. */
GESSO_API gesso_status gesso_app_clipboard(gesso_handle app, gesso_handle* buffer);

/* Makes a buffer with a Size for each request. The message ends in a SizeRequests. The caller releases it. */
GESSO_API gesso_status gesso_app_measure(gesso_handle app, uint32_t window, const void* requests, size_t requests_size, gesso_handle* buffer);

/* Makes a buffer with a NodeInfo for each node that the user can reach and that has this role and name. A role of none or an empty name matches any. The caller releases it. */
GESSO_API gesso_status gesso_app_find(gesso_handle app, uint32_t window, gesso_role role, const char* name, size_t name_count, gesso_handle* buffer);

/* Makes a buffer with a node's text, or else its name, in UTF-8. The caller releases it. */
GESSO_API gesso_status gesso_app_node_text(gesso_handle app, uint32_t window, uint32_t node, gesso_handle* buffer);

#ifdef __cplusplus
}
#endif

#endif
