// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Every size, offset and constant of the protocol. A test compares them with the compiled library's. */
final class Layout {
    private Layout() {}

    static final int PROTOCOL_VERSION = 1;
    static final long SCHEMA_HASH = 0xF194711F7A943EEAL;

    static final int HEADER_TAG_AT = 0;
    static final int HEADER_LENGTH_AT = 2;
    static final int SLICE_OFFSET_AT = 0;
    static final int SLICE_LENGTH_AT = 4;
    static final int PAYLOAD_TAG = 0;
    static final int PAYLOAD_SIZE = 8;
    static final int PAYLOAD_SIZE_AT = 4;

    static final int MAX_BATCH_BYTES = 1073741824;
    static final int MAX_BATCH_RECORDS = 33554432;
    static final int MAX_BULK_SHAPES = 33554432;
    static final int MAX_BATCH_POINTS = 67108864;
    static final int MAX_PATH_POINTS = 16777216;
    static final int MAX_SHAPE_EDGES = 134217728;
    static final int MAX_TARGET_SIDE = 32768;
    static final int MAX_SAVE_DEPTH = 4096;
    static final int MAX_CLIP_DEPTH = 1024;
    static final int MAX_DASHES = 1024;
    static final int MAX_LAYER_DEPTH = 256;
    static final int MAX_PICTURE_DEPTH = 64;
    static final int MAX_GRADIENT_STOPS = 65536;
    static final int MAX_IMAGE_PIXELS = 268435456;
    static final int MAX_EFFECT_SIDE = 49152;
    static final int MAX_EFFECT_PIXELS = 268435456;
    static final int MAX_PNG_TEXT_BYTES = 67108864;
    static final int MAX_TEXT_UNITS = 33554432;
    static final int MAX_MASKS = 65536;
    static final int MAX_MASK_SIDE = 1024;
    static final int MAX_FONT_SIZE = 1048576;
    static final int MAX_WINDOWS = 1024;
    static final int MAX_HANDLES = 67108864;
    static final int MAX_NODES = 4194304;
    static final int MAX_CHILDREN = 262144;
    static final int MAX_TREE_DEPTH = 250;
    static final int MAX_WIDGET_TEXT = 268435456;
    static final int MAX_ZOOM_LEVEL = 8;
    static final int ROOT_NODE = 1;
    static final int LAST_HOST_NODE = 1073741823;

    static final int STATUS_OK = 0;
    static final int STATUS_MISMATCH = 1;
    static final int STATUS_NOT_INITIALIZED = 2;
    static final int STATUS_INVALID_ARGUMENT = 3;
    static final int STATUS_MALFORMED_BATCH = 4;
    static final int STATUS_INVALID_HANDLE = 5;
    static final int STATUS_BUSY = 6;
    static final int STATUS_LIMIT_EXCEEDED = 7;
    static final int STATUS_OUT_OF_MEMORY = 8;
    static final int STATUS_INTERNAL = 9;
    static final int STATUS_BAD_IMAGE = 10;
    static final int STATUS_BAD_FONT = 11;
    static final int STATUS_UNAVAILABLE = 12;
    static final int STATUS_GRAPHICS_ERROR = 13;
    static final int STATUS_ALREADY_INITIALIZED = 14;
    static final int STATUS_HOST_FAILED = 15;

    static final int LOOP_MODE_EMBEDDER = 0;
    static final int LOOP_MODE_ENGINE = 1;

    static final int PIXEL_FORMAT_BGRA_PREMULTIPLIED = 0;
    static final int PIXEL_FORMAT_BGRA_STRAIGHT = 1;
    static final int PIXEL_FORMAT_BGRA_OPAQUE = 2;
    static final int PIXEL_FORMAT_RGBA_PREMULTIPLIED = 3;
    static final int PIXEL_FORMAT_RGBA_STRAIGHT = 4;
    static final int PIXEL_FORMAT_RGBA_OPAQUE = 5;

    static final int FILL_RULE_NONZERO = 0;
    static final int FILL_RULE_EVEN_ODD = 1;

    static final int LINE_CAP_BUTT = 0;
    static final int LINE_CAP_ROUND = 1;
    static final int LINE_CAP_SQUARE = 2;

    static final int LINE_JOIN_MITER = 0;
    static final int LINE_JOIN_ROUND = 1;
    static final int LINE_JOIN_BEVEL = 2;

    static final int CLIP_MODE_INTERSECT = 0;
    static final int CLIP_MODE_DIFFERENCE = 1;

    static final int SPREAD_PAD = 0;
    static final int SPREAD_REPEAT = 1;
    static final int SPREAD_REFLECT = 2;
    static final int SPREAD_NONE = 3;

    static final int SAMPLING_BILINEAR = 0;
    static final int SAMPLING_NEAREST = 1;
    static final int SAMPLING_BICUBIC = 2;

    static final int BLEND_MODE_SOURCE_OVER = 0;
    static final int BLEND_MODE_DESTINATION_OVER = 1;
    static final int BLEND_MODE_CLEAR = 2;
    static final int BLEND_MODE_COPY = 3;
    static final int BLEND_MODE_DESTINATION = 4;
    static final int BLEND_MODE_SOURCE_IN = 5;
    static final int BLEND_MODE_DESTINATION_IN = 6;
    static final int BLEND_MODE_SOURCE_OUT = 7;
    static final int BLEND_MODE_DESTINATION_OUT = 8;
    static final int BLEND_MODE_SOURCE_ATOP = 9;
    static final int BLEND_MODE_DESTINATION_ATOP = 10;
    static final int BLEND_MODE_EXCLUSIVE_OR = 11;
    static final int BLEND_MODE_PLUS = 12;
    static final int BLEND_MODE_MULTIPLY = 13;
    static final int BLEND_MODE_SCREEN = 14;
    static final int BLEND_MODE_OVERLAY = 15;
    static final int BLEND_MODE_DARKEN = 16;
    static final int BLEND_MODE_LIGHTEN = 17;
    static final int BLEND_MODE_COLOR_DODGE = 18;
    static final int BLEND_MODE_COLOR_BURN = 19;
    static final int BLEND_MODE_HARD_LIGHT = 20;
    static final int BLEND_MODE_SOFT_LIGHT = 21;
    static final int BLEND_MODE_DIFFERENCE = 22;
    static final int BLEND_MODE_EXCLUSION = 23;
    static final int BLEND_MODE_HUE = 24;
    static final int BLEND_MODE_SATURATION = 25;
    static final int BLEND_MODE_COLOR = 26;
    static final int BLEND_MODE_LUMINOSITY = 27;
    static final int BLEND_MODE_FLIP_BITS = 28;

    static final int IMAGE_FORMAT_PNG = 0;
    static final int IMAGE_FORMAT_JPEG = 1;
    static final int IMAGE_FORMAT_WEBP = 2;
    static final int IMAGE_FORMAT_WEBP_LOSSLESS = 3;

    static final int TEXT_ALIGN_START = 0;
    static final int TEXT_ALIGN_END = 1;
    static final int TEXT_ALIGN_LEFT = 2;
    static final int TEXT_ALIGN_RIGHT = 3;
    static final int TEXT_ALIGN_CENTER = 4;
    static final int TEXT_ALIGN_JUSTIFY = 5;

    static final int TEXT_DIRECTION_AUTOMATIC = 0;
    static final int TEXT_DIRECTION_LEFT_TO_RIGHT = 1;
    static final int TEXT_DIRECTION_RIGHT_TO_LEFT = 2;

    static final int TEXT_UNIT_GRAPHEME = 0;
    static final int TEXT_UNIT_WORD = 1;
    static final int TEXT_UNIT_LINE = 2;

    static final int BACKEND_AUTOMATIC = 0;
    static final int BACKEND_VULKAN = 1;
    static final int BACKEND_OPENGL = 2;
    static final int BACKEND_CPU = 3;

    static final int CURSOR_ARROW = 0;
    static final int CURSOR_TEXT = 1;
    static final int CURSOR_HAND = 2;
    static final int CURSOR_CROSSHAIR = 3;
    static final int CURSOR_MOVE = 4;
    static final int CURSOR_RESIZE_ACROSS = 5;
    static final int CURSOR_RESIZE_DOWN = 6;
    static final int CURSOR_WAIT = 7;
    static final int CURSOR_FORBIDDEN = 8;
    static final int CURSOR_HIDDEN = 9;

    static final int POINTER_ACTION_MOVE = 0;
    static final int POINTER_ACTION_PRESS = 1;
    static final int POINTER_ACTION_RELEASE = 2;
    static final int POINTER_ACTION_ENTER = 3;
    static final int POINTER_ACTION_LEAVE = 4;

    static final int POINTER_BUTTON_NONE = 0;
    static final int POINTER_BUTTON_PRIMARY = 1;
    static final int POINTER_BUTTON_MIDDLE = 2;
    static final int POINTER_BUTTON_SECONDARY = 3;
    static final int POINTER_BUTTON_BACK = 4;
    static final int POINTER_BUTTON_FORWARD = 5;

    static final int REPLY_IGNORED = 0;
    static final int REPLY_CONSUMED = 1;
    static final int REPLY_FAILED = 2;

    static final int QUAD_KIND_CLEAR = 0;
    static final int QUAD_KIND_KEEP_LAST_FRAME = 1;
    static final int QUAD_KIND_RECTANGLE = 2;
    static final int QUAD_KIND_CLEAR_RECTANGLE = 3;
    static final int QUAD_KIND_IMAGE = 4;
    static final int QUAD_KIND_GLYPH = 5;

    static final byte PATH_VERB_MOVE_TO = 0;
    static final byte PATH_VERB_LINE_TO = 1;
    static final byte PATH_VERB_QUAD_TO = 2;
    static final byte PATH_VERB_CUBIC_TO = 3;
    static final byte PATH_VERB_ARC_TO = 4;
    static final byte PATH_VERB_ARC = 5;
    static final byte PATH_VERB_CLOSE = 6;
    static final byte PATH_VERB_RECT = 7;
    static final byte PATH_VERB_ROUND_RECT = 8;
    static final byte PATH_VERB_ELLIPSE = 9;

    static final int APPEARANCE_SYSTEM = 0;
    static final int APPEARANCE_LIGHT = 1;
    static final int APPEARANCE_DARK = 2;

    static final int COLOR_ROLE_BACKGROUND = 0;
    static final int COLOR_ROLE_SURFACE = 1;
    static final int COLOR_ROLE_SUBTLE = 2;
    static final int COLOR_ROLE_BORDER = 3;
    static final int COLOR_ROLE_OUTLINE = 4;
    static final int COLOR_ROLE_TEXT = 5;
    static final int COLOR_ROLE_MUTED = 6;
    static final int COLOR_ROLE_ACCENT = 7;
    static final int COLOR_ROLE_ON_ACCENT = 8;
    static final int COLOR_ROLE_ACCENT_SUBTLE = 9;
    static final int COLOR_ROLE_DANGER = 10;
    static final int COLOR_ROLE_WARNING = 11;
    static final int COLOR_ROLE_SUCCESS = 12;

    static final int TYPE_ROLE_BODY = 0;
    static final int TYPE_ROLE_LABEL = 1;
    static final int TYPE_ROLE_CAPTION = 2;
    static final int TYPE_ROLE_TITLE = 3;
    static final int TYPE_ROLE_HEADING = 4;
    static final int TYPE_ROLE_DISPLAY = 5;
    static final int TYPE_ROLE_CODE = 6;

    static final int SHAPE_ROLE_SMALL = 0;
    static final int SHAPE_ROLE_MEDIUM = 1;
    static final int SHAPE_ROLE_LARGE = 2;
    static final int SHAPE_ROLE_FULL = 3;

    static final int SPACE_ROLE_TINY = 0;
    static final int SPACE_ROLE_SMALL = 1;
    static final int SPACE_ROLE_MEDIUM = 2;
    static final int SPACE_ROLE_LARGE = 3;
    static final int SPACE_ROLE_HUGE = 4;

    static final int ALIGNMENT_START = 0;
    static final int ALIGNMENT_CENTER = 1;
    static final int ALIGNMENT_END = 2;
    static final int ALIGNMENT_STRETCH = 3;

    static final int ARRANGEMENT_START = 0;
    static final int ARRANGEMENT_CENTER = 1;
    static final int ARRANGEMENT_END = 2;
    static final int ARRANGEMENT_SPACE_BETWEEN = 3;
    static final int ARRANGEMENT_SPACE_AROUND = 4;
    static final int ARRANGEMENT_SPACE_EVENLY = 5;

    static final int AXIS_VERTICAL = 0;
    static final int AXIS_HORIZONTAL = 1;
    static final int AXIS_BOTH = 2;

    static final int EMPHASIS_NORMAL = 0;
    static final int EMPHASIS_PRIMARY = 1;
    static final int EMPHASIS_QUIET = 2;
    static final int EMPHASIS_DANGER = 3;

    static final int IMAGE_FIT_CONTAIN = 0;
    static final int IMAGE_FIT_COVER = 1;
    static final int IMAGE_FIT_FILL = 2;

    static final int EDIT_COMMAND_UNDO = 0;
    static final int EDIT_COMMAND_REDO = 1;
    static final int EDIT_COMMAND_CUT = 2;
    static final int EDIT_COMMAND_COPY = 3;
    static final int EDIT_COMMAND_PASTE = 4;
    static final int EDIT_COMMAND_SELECT_ALL = 5;

    static final int FILE_MODE_OPEN = 0;
    static final int FILE_MODE_SAVE = 1;
    static final int FILE_MODE_FOLDER = 2;

    static final int SIZE_CLASS_COMPACT = 0;
    static final int SIZE_CLASS_MEDIUM = 1;
    static final int SIZE_CLASS_EXPANDED = 2;

    static final int ICON_ADD = 0;
    static final int ICON_REMOVE = 1;
    static final int ICON_CHECK = 2;
    static final int ICON_CLOSE = 3;
    static final int ICON_UP = 4;
    static final int ICON_DOWN = 5;
    static final int ICON_BACK = 6;
    static final int ICON_FORWARD = 7;
    static final int ICON_MENU = 8;
    static final int ICON_MORE = 9;
    static final int ICON_SEARCH = 10;
    static final int ICON_SETTINGS = 11;
    static final int ICON_HOME = 12;
    static final int ICON_USER = 13;
    static final int ICON_FILE = 14;
    static final int ICON_FOLDER = 15;
    static final int ICON_SAVE = 16;
    static final int ICON_EDIT = 17;
    static final int ICON_TRASH = 18;
    static final int ICON_MAIL = 19;
    static final int ICON_LOCK = 20;
    static final int ICON_STAR = 21;
    static final int ICON_CHART = 22;
    static final int ICON_PLAY = 23;
    static final int ICON_PAUSE = 24;
    static final int ICON_INFO = 25;
    static final int ICON_WARNING = 26;
    static final int ICON_SUN = 27;
    static final int ICON_MOON = 28;

    static final int ROLE_NONE = 0;
    static final int ROLE_WINDOW = 1;
    static final int ROLE_GROUP = 2;
    static final int ROLE_TEXT = 3;
    static final int ROLE_HEADING = 4;
    static final int ROLE_TEXT_FIELD = 5;
    static final int ROLE_PASSWORD_FIELD = 6;
    static final int ROLE_BUTTON = 7;
    static final int ROLE_LINK = 8;
    static final int ROLE_CHECKBOX = 9;
    static final int ROLE_RADIO_BUTTON = 10;
    static final int ROLE_TOGGLE_SWITCH = 11;
    static final int ROLE_SLIDER = 12;
    static final int ROLE_DROPDOWN = 13;
    static final int ROLE_PROGRESS = 14;
    static final int ROLE_IMAGE = 15;
    static final int ROLE_SEPARATOR = 16;
    static final int ROLE_SPLITTER = 17;
    static final int ROLE_SCROLL_AREA = 18;
    static final int ROLE_TAB_LIST = 19;
    static final int ROLE_TAB = 20;
    static final int ROLE_TOOLBAR = 21;
    static final int ROLE_MENU_BAR = 22;
    static final int ROLE_MENU = 23;
    static final int ROLE_MENU_ITEM = 24;
    static final int ROLE_DIALOG = 25;
    static final int ROLE_CANVAS = 26;
    static final int ROLE_LIST = 27;
    static final int ROLE_LIST_ITEM = 28;
    static final int ROLE_TREE = 29;
    static final int ROLE_TREE_ITEM = 30;
    static final int ROLE_TABLE = 31;
    static final int ROLE_ROW = 32;
    static final int ROLE_CELL = 33;
    static final int ROLE_COLUMN_HEADER = 34;
    static final int ROLE_STATUS = 35;

    static final int WIDGET_WINDOW = 0;
    static final int WIDGET_COMPONENT = 1;
    static final int WIDGET_ROW = 2;
    static final int WIDGET_COLUMN = 3;
    static final int WIDGET_FLOW_ROW = 4;
    static final int WIDGET_BOX = 5;
    static final int WIDGET_SPACER = 6;
    static final int WIDGET_SCROLL_AREA = 7;
    static final int WIDGET_SPLIT_PANE = 8;
    static final int WIDGET_CARD = 9;
    static final int WIDGET_TOP_APP_BAR = 10;
    static final int WIDGET_DIVIDER = 11;
    static final int WIDGET_TEXT = 12;
    static final int WIDGET_SPAN = 13;
    static final int WIDGET_TEXT_FIELD = 14;
    static final int WIDGET_BUTTON = 15;
    static final int WIDGET_CHECKBOX = 16;
    static final int WIDGET_RADIO_BUTTON = 17;
    static final int WIDGET_TOGGLE_SWITCH = 18;
    static final int WIDGET_SLIDER = 19;
    static final int WIDGET_DROPDOWN = 20;
    static final int WIDGET_PROGRESS = 21;
    static final int WIDGET_IMAGE = 22;
    static final int WIDGET_ICON = 23;
    static final int WIDGET_CANVAS = 24;
    static final int WIDGET_TABS = 25;
    static final int WIDGET_TAB = 26;
    static final int WIDGET_MENU_BAR = 27;
    static final int WIDGET_POPUP = 28;
    static final int WIDGET_MENU_ITEM = 29;
    static final int WIDGET_DIALOG = 30;
    static final int WIDGET_LAZY_LIST = 31;
    static final int WIDGET_LAZY_GRID = 32;
    static final int WIDGET_LAZY_TREE = 33;
    static final int WIDGET_TABLE = 34;
    static final int WIDGET_TABLE_HEADER = 35;
    static final int WIDGET_TABLE_COLUMN = 36;
    static final int WIDGET_ITEM = 37;

    static final int PROP_TEXT = 0;
    static final int PROP_TYPE = 1;
    static final int PROP_FONT = 2;
    static final int PROP_FONT_SIZE = 3;
    static final int PROP_FONT_WEIGHT = 4;
    static final int PROP_ITALIC = 5;
    static final int PROP_UNDERLINE = 6;
    static final int PROP_STRIKE_THROUGH = 7;
    static final int PROP_TEXT_ALIGN = 8;
    static final int PROP_MAX_LINES = 9;
    static final int PROP_SELECTABLE = 10;
    static final int PROP_PLACEHOLDER = 11;
    static final int PROP_MULTILINE = 12;
    static final int PROP_PASSWORD = 13;
    static final int PROP_READ_ONLY = 14;
    static final int PROP_INVALID = 15;
    static final int PROP_ICON = 16;
    static final int PROP_PATH = 17;
    static final int PROP_EMPHASIS = 18;
    static final int PROP_CHECKED = 19;
    static final int PROP_VALUE = 20;
    static final int PROP_LEAST = 21;
    static final int PROP_MOST = 22;
    static final int PROP_STEP = 23;
    static final int PROP_SELECTED = 24;
    static final int PROP_TEXTURE = 25;
    static final int PROP_FIT = 26;
    static final int PROP_PICTURE = 27;
    static final int PROP_GAP = 28;
    static final int PROP_ARRANGE = 29;
    static final int PROP_ALIGN_ITEMS = 30;
    static final int PROP_AXIS = 31;
    static final int PROP_SPLIT = 32;
    static final int PROP_SHORTCUT = 33;
    static final int PROP_COMMAND = 34;
    static final int PROP_COUNT = 35;
    static final int PROP_ROW_HEIGHT = 36;
    static final int PROP_CELL_WIDTH = 37;
    static final int PROP_SORT_COLUMN = 38;
    static final int PROP_SORT_DESCENDING = 39;
    static final int PROP_INDEX = 40;
    static final int PROP_DEPTH = 41;
    static final int PROP_PARENT_INDEX = 42;
    static final int PROP_EXPANDED = 43;
    static final int PROP_APPEARANCE = 44;
    static final int PROP_ACCENT = 45;
    static final int PROP_ON_TOGGLE = 46;
    static final int PROP_ON_CHANGE = 47;
    static final int PROP_ON_SELECT = 48;
    static final int PROP_ON_ACTIVATE = 49;
    static final int PROP_ON_SORT = 50;
    static final int PROP_ON_TEXT = 51;
    static final int PROP_ON_EDIT = 52;
    static final int PROP_ON_SUBMIT = 53;
    static final int PROP_ON_DISMISS = 54;
    static final int PROP_ON_RANGE = 55;

    static final int MODIFIER_PADDING = 0;
    static final int MODIFIER_PADDING_X = 1;
    static final int MODIFIER_PADDING_Y = 2;
    static final int MODIFIER_PADDING_START = 3;
    static final int MODIFIER_PADDING_END = 4;
    static final int MODIFIER_PADDING_TOP = 5;
    static final int MODIFIER_PADDING_BOTTOM = 6;
    static final int MODIFIER_WIDTH = 7;
    static final int MODIFIER_HEIGHT = 8;
    static final int MODIFIER_MIN_WIDTH = 9;
    static final int MODIFIER_MAX_WIDTH = 10;
    static final int MODIFIER_MIN_HEIGHT = 11;
    static final int MODIFIER_MAX_HEIGHT = 12;
    static final int MODIFIER_FILL_WIDTH = 13;
    static final int MODIFIER_FILL_HEIGHT = 14;
    static final int MODIFIER_ASPECT_RATIO = 15;
    static final int MODIFIER_WEIGHT = 16;
    static final int MODIFIER_ALIGN_X = 17;
    static final int MODIFIER_ALIGN_Y = 18;
    static final int MODIFIER_OFFSET_X = 19;
    static final int MODIFIER_OFFSET_Y = 20;
    static final int MODIFIER_DIRECTION = 21;
    static final int MODIFIER_BACKGROUND = 22;
    static final int MODIFIER_COLOR = 23;
    static final int MODIFIER_BORDER = 24;
    static final int MODIFIER_BORDER_WIDTH = 25;
    static final int MODIFIER_RADIUS = 26;
    static final int MODIFIER_SHADOW = 27;
    static final int MODIFIER_CLIP = 28;
    static final int MODIFIER_ALPHA = 29;
    static final int MODIFIER_DISABLED = 30;
    static final int MODIFIER_FOCUSABLE = 31;
    static final int MODIFIER_AUTOFOCUS = 32;
    static final int MODIFIER_CURSOR = 33;
    static final int MODIFIER_TOOLTIP = 34;
    static final int MODIFIER_ROLE = 35;
    static final int MODIFIER_LABEL = 36;
    static final int MODIFIER_ON_CLICK = 37;
    static final int MODIFIER_ON_FOCUS = 38;
    static final int MODIFIER_ON_POINTER = 39;
    static final int MODIFIER_ON_WHEEL = 40;
    static final int MODIFIER_ON_KEY = 41;
    static final int MODIFIER_ON_SIZE = 42;

    static final int VALUE_KIND_NONE = 0;
    static final int VALUE_KIND_FLAG = 1;
    static final int VALUE_KIND_NUMBER = 2;
    static final int VALUE_KIND_CHOICE = 3;
    static final int VALUE_KIND_COLOR = 4;
    static final int VALUE_KIND_ROLE = 5;
    static final int VALUE_KIND_TEXT = 6;
    static final int VALUE_KIND_HANDLER = 7;
    static final int VALUE_KIND_RESOURCE = 8;

    static final int POINT_SIZE = 16;
    static final int POINT_X_AT = 0;
    static final int POINT_Y_AT = 8;

    static final int RECT_SIZE = 32;
    static final int RECT_X_AT = 0;
    static final int RECT_Y_AT = 8;
    static final int RECT_WIDTH_AT = 16;
    static final int RECT_HEIGHT_AT = 24;

    static final int MATRIX_SIZE = 48;
    static final int MATRIX_A_AT = 0;
    static final int MATRIX_B_AT = 8;
    static final int MATRIX_C_AT = 16;
    static final int MATRIX_D_AT = 24;
    static final int MATRIX_E_AT = 32;
    static final int MATRIX_F_AT = 40;

    static final int BULK_RECT_SIZE = 16;
    static final int BULK_RECT_X_AT = 0;
    static final int BULK_RECT_Y_AT = 4;
    static final int BULK_RECT_WIDTH_AT = 8;
    static final int BULK_RECT_HEIGHT_AT = 12;

    static final int BULK_CIRCLE_SIZE = 12;
    static final int BULK_CIRCLE_X_AT = 0;
    static final int BULK_CIRCLE_Y_AT = 4;
    static final int BULK_CIRCLE_RADIUS_AT = 8;

    static final int BULK_LINE_SIZE = 16;
    static final int BULK_LINE_X0_AT = 0;
    static final int BULK_LINE_Y0_AT = 4;
    static final int BULK_LINE_X1_AT = 8;
    static final int BULK_LINE_Y1_AT = 12;

    static final int SPRITE_SIZE = 36;
    static final int SPRITE_SOURCE_X_AT = 0;
    static final int SPRITE_SOURCE_Y_AT = 4;
    static final int SPRITE_SOURCE_WIDTH_AT = 8;
    static final int SPRITE_SOURCE_HEIGHT_AT = 12;
    static final int SPRITE_X_AT = 16;
    static final int SPRITE_Y_AT = 20;
    static final int SPRITE_WIDTH_AT = 24;
    static final int SPRITE_HEIGHT_AT = 28;
    static final int SPRITE_RADIANS_AT = 32;

    static final int RAMP_SIZE = 72;
    static final int RAMP_COLORS_AT = 0;
    static final int RAMP_OFFSETS_AT = 8;
    static final int RAMP_SPREAD_AT = 16;
    static final int RAMP_DITHER_AT = 20;
    static final int RAMP_MATRIX_AT = 24;

    static final int PEN_SIZE = 44;
    static final int PEN_WIDTH_AT = 0;
    static final int PEN_MITER_LIMIT_AT = 8;
    static final int PEN_DASH_OFFSET_AT = 16;
    static final int PEN_DASHES_AT = 24;
    static final int PEN_CAP_AT = 32;
    static final int PEN_JOIN_AT = 36;
    static final int PEN_IN_PIXELS_AT = 40;

    static final int STRING_TO_STRING_SIZE = 16;
    static final int STRING_TO_STRING_KEY_AT = 0;
    static final int STRING_TO_STRING_VALUE_AT = 8;

    static final int ENCODE_OPTIONS_SIZE = 16;
    static final int ENCODE_OPTIONS_FORMAT_AT = 0;
    static final int ENCODE_OPTIONS_QUALITY_AT = 4;
    static final int ENCODE_OPTIONS_TEXT_AT = 8;

    static final int FRAME_STATS_SIZE = 16;
    static final int FRAME_STATS_RECORDS_AT = 0;
    static final int FRAME_STATS_SKIPPED_SHAPES_AT = 4;
    static final int FRAME_STATS_NANOSECONDS_AT = 8;

    static final int ENGINE_STATS_SIZE = 48;
    static final int ENGINE_STATS_NATIVE_BYTES_AT = 0;
    static final int ENGINE_STATS_CACHE_BYTES_AT = 8;
    static final int ENGINE_STATS_CACHE_BUDGET_AT = 16;
    static final int ENGINE_STATS_LIVE_HANDLES_AT = 24;
    static final int ENGINE_STATS_LAST_RECORDS_AT = 32;
    static final int ENGINE_STATS_LAST_SKIPPED_SHAPES_AT = 36;
    static final int ENGINE_STATS_LAST_NANOSECONDS_AT = 40;

    static final int TEXTURE_INFO_SIZE = 16;
    static final int TEXTURE_INFO_WIDTH_AT = 0;
    static final int TEXTURE_INFO_HEIGHT_AT = 4;
    static final int TEXTURE_INFO_REVISION_AT = 8;

    static final int BOUNDS_SIZE = 32;
    static final int BOUNDS_LEFT_AT = 0;
    static final int BOUNDS_TOP_AT = 8;
    static final int BOUNDS_RIGHT_AT = 16;
    static final int BOUNDS_BOTTOM_AT = 24;

    static final int PIXEL_RECT_SIZE = 16;
    static final int PIXEL_RECT_X_AT = 0;
    static final int PIXEL_RECT_Y_AT = 4;
    static final int PIXEL_RECT_WIDTH_AT = 8;
    static final int PIXEL_RECT_HEIGHT_AT = 12;

    static final int PATH_POSITION_SIZE = 24;
    static final int PATH_POSITION_X_AT = 0;
    static final int PATH_POSITION_Y_AT = 8;
    static final int PATH_POSITION_RADIANS_AT = 16;

    static final int BULK_POINT_SIZE = 8;
    static final int BULK_POINT_X_AT = 0;
    static final int BULK_POINT_Y_AT = 4;

    static final int TEXT_SIZE = 12;
    static final int TEXT_UNITS_AT = 0;
    static final int TEXT_IS_UTF16_AT = 8;

    static final int FONT_OPTIONS_SIZE = 40;
    static final int FONT_OPTIONS_WEIGHT_AT = 0;
    static final int FONT_OPTIONS_ITALIC_AT = 4;
    static final int FONT_OPTIONS_VARIATIONS_AT = 8;
    static final int FONT_OPTIONS_FEATURES_AT = 16;
    static final int FONT_OPTIONS_LANGUAGE_AT = 24;
    static final int FONT_OPTIONS_FALLBACK_AT = 32;

    static final int TEXT_STYLE_SIZE = 44;
    static final int TEXT_STYLE_FONT_AT = 0;
    static final int TEXT_STYLE_SIZE_AT = 8;
    static final int TEXT_STYLE_LETTER_SPACING_AT = 16;
    static final int TEXT_STYLE_COLOR_AT = 24;
    static final int TEXT_STYLE_HAS_COLOR_AT = 28;
    static final int TEXT_STYLE_BACKGROUND_AT = 32;
    static final int TEXT_STYLE_UNDERLINE_AT = 36;
    static final int TEXT_STYLE_STRIKE_THROUGH_AT = 40;

    static final int TEXT_SPAN_SIZE = 48;
    static final int TEXT_SPAN_END_AT = 0;
    static final int TEXT_SPAN_STYLE_AT = 4;

    static final int PARAGRAPH_SPEC_SIZE = 112;
    static final int PARAGRAPH_SPEC_TEXT_AT = 0;
    static final int PARAGRAPH_SPEC_STYLE_AT = 12;
    static final int PARAGRAPH_SPEC_SPANS_AT = 56;
    static final int PARAGRAPH_SPEC_MIN_WIDTH_AT = 64;
    static final int PARAGRAPH_SPEC_MAX_WIDTH_AT = 72;
    static final int PARAGRAPH_SPEC_ZOOM_AT = 80;
    static final int PARAGRAPH_SPEC_LINE_HEIGHT_AT = 88;
    static final int PARAGRAPH_SPEC_MAX_LINES_AT = 96;
    static final int PARAGRAPH_SPEC_ALIGN_AT = 100;
    static final int PARAGRAPH_SPEC_DIRECTION_AT = 104;
    static final int PARAGRAPH_SPEC_ELLIPSIS_AT = 108;

    static final int MEASURE_REQUESTS_SIZE = 8;
    static final int MEASURE_REQUESTS_REQUESTS_AT = 0;

    static final int FONT_INFO_SIZE = 36;
    static final int FONT_INFO_ASCENT_AT = 0;
    static final int FONT_INFO_DESCENT_AT = 8;
    static final int FONT_INFO_LINE_GAP_AT = 16;
    static final int FONT_INFO_WEIGHT_AT = 24;
    static final int FONT_INFO_IS_ITALIC_AT = 28;
    static final int FONT_INFO_GLYPH_COUNT_AT = 32;

    static final int TEXT_METRICS_SIZE = 48;
    static final int TEXT_METRICS_LEFT_AT = 0;
    static final int TEXT_METRICS_WIDTH_AT = 8;
    static final int TEXT_METRICS_HEIGHT_AT = 16;
    static final int TEXT_METRICS_FIRST_BASELINE_AT = 24;
    static final int TEXT_METRICS_LAST_BASELINE_AT = 32;
    static final int TEXT_METRICS_LINE_COUNT_AT = 40;
    static final int TEXT_METRICS_IS_TRUNCATED_AT = 44;

    static final int TEXT_POSITION_SIZE = 8;
    static final int TEXT_POSITION_OFFSET_AT = 0;
    static final int TEXT_POSITION_FOLLOWS_PREVIOUS_AT = 4;

    static final int TEXT_RANGE_SIZE = 8;
    static final int TEXT_RANGE_START_AT = 0;
    static final int TEXT_RANGE_END_AT = 4;

    static final int GLYPH_COUNTS_SIZE = 12;
    static final int GLYPH_COUNTS_GLYPHS_AT = 0;
    static final int GLYPH_COUNTS_MISSING_AT = 4;
    static final int GLYPH_COUNTS_FONTS_AT = 8;

    static final int GLYPH_INFO_SIZE = 36;
    static final int GLYPH_INFO_ID_AT = 0;
    static final int GLYPH_INFO_X_AT = 4;
    static final int GLYPH_INFO_Y_AT = 12;
    static final int GLYPH_INFO_FONT_AT = 20;
    static final int GLYPH_INFO_SIZE_AT = 24;
    static final int GLYPH_INFO_OFFSET_AT = 32;

    static final int U32_TO_HANDLE_SIZE = 12;
    static final int U32_TO_HANDLE_KEY_AT = 0;
    static final int U32_TO_HANDLE_VALUE_AT = 4;

    static final int VALUE_SIZE = 28;
    static final int VALUE_KIND_AT = 0;
    static final int VALUE_NUMBER_AT = 4;
    static final int VALUE_TEXT_AT = 12;
    static final int VALUE_RESOURCE_AT = 20;

    static final int PROP_SETTING_SIZE = 32;
    static final int PROP_SETTING_NAME_AT = 0;
    static final int PROP_SETTING_VALUE_AT = 4;

    static final int MODIFIER_SETTING_SIZE = 32;
    static final int MODIFIER_SETTING_NAME_AT = 0;
    static final int MODIFIER_SETTING_VALUE_AT = 4;

    static final int ELEMENT_SIZE = 36;
    static final int ELEMENT_WIDGET_AT = 0;
    static final int ELEMENT_NODE_AT = 4;
    static final int ELEMENT_KEY_AT = 8;
    static final int ELEMENT_CHILD_COUNT_AT = 16;
    static final int ELEMENT_PROPS_AT = 20;
    static final int ELEMENT_MODIFIERS_AT = 28;

    static final int SIZE_REQUEST_SIZE = 52;
    static final int SIZE_REQUEST_NODE_AT = 0;
    static final int SIZE_REQUEST_PROPS_AT = 4;
    static final int SIZE_REQUEST_MIN_WIDTH_AT = 12;
    static final int SIZE_REQUEST_MAX_WIDTH_AT = 20;
    static final int SIZE_REQUEST_MIN_HEIGHT_AT = 28;
    static final int SIZE_REQUEST_MAX_HEIGHT_AT = 36;
    static final int SIZE_REQUEST_ZOOM_AT = 44;

    static final int SIZE_REQUESTS_SIZE = 8;
    static final int SIZE_REQUESTS_REQUESTS_AT = 0;

    static final int SIZE_SIZE = 16;
    static final int SIZE_WIDTH_AT = 0;
    static final int SIZE_HEIGHT_AT = 8;

    static final int NODE_INFO_SIZE = 80;
    static final int NODE_INFO_NODE_AT = 0;
    static final int NODE_INFO_ROLE_AT = 4;
    static final int NODE_INFO_X_AT = 8;
    static final int NODE_INFO_Y_AT = 16;
    static final int NODE_INFO_WIDTH_AT = 24;
    static final int NODE_INFO_HEIGHT_AT = 32;
    static final int NODE_INFO_VISIBLE_AT = 40;
    static final int NODE_INFO_ENABLED_AT = 44;
    static final int NODE_INFO_FOCUSED_AT = 48;
    static final int NODE_INFO_CHECKED_AT = 52;
    static final int NODE_INFO_SELECTED_AT = 56;
    static final int NODE_INFO_EXPANDED_AT = 60;
    static final int NODE_INFO_VALUE_AT = 64;
    static final int NODE_INFO_ANCHOR_AT = 72;
    static final int NODE_INFO_CARET_AT = 76;

    static final int SAVE_TAG = 1;
    static final int SAVE_SIZE = 4;

    static final int RESTORE_TAG = 2;
    static final int RESTORE_SIZE = 4;

    static final int TRANSLATE_TAG = 3;
    static final int TRANSLATE_SIZE = 20;
    static final int TRANSLATE_X_AT = 4;
    static final int TRANSLATE_Y_AT = 12;

    static final int SCALE_TAG = 4;
    static final int SCALE_SIZE = 20;
    static final int SCALE_X_AT = 4;
    static final int SCALE_Y_AT = 12;

    static final int ROTATE_TAG = 5;
    static final int ROTATE_SIZE = 12;
    static final int ROTATE_RADIANS_AT = 4;

    static final int TRANSFORM_TAG = 6;
    static final int TRANSFORM_SIZE = 52;
    static final int TRANSFORM_MATRIX_AT = 4;

    static final int SET_TRANSFORM_TAG = 7;
    static final int SET_TRANSFORM_SIZE = 52;
    static final int SET_TRANSFORM_MATRIX_AT = 4;

    static final int CLIP_RECT_TAG = 8;
    static final int CLIP_RECT_SIZE = 40;
    static final int CLIP_RECT_RECT_AT = 4;
    static final int CLIP_RECT_MODE_AT = 36;

    static final int SET_COLOR_TAG = 9;
    static final int SET_COLOR_SIZE = 8;
    static final int SET_COLOR_COLOR_AT = 4;

    static final int SET_STROKE_TAG = 10;
    static final int SET_STROKE_SIZE = 48;
    static final int SET_STROKE_PEN_AT = 4;

    static final int SET_ANTIALIAS_TAG = 11;
    static final int SET_ANTIALIAS_SIZE = 8;
    static final int SET_ANTIALIAS_ENABLED_AT = 4;

    static final int SET_SNAPPING_TAG = 12;
    static final int SET_SNAPPING_SIZE = 8;
    static final int SET_SNAPPING_ENABLED_AT = 4;

    static final int CLIP_ROUND_RECT_TAG = 13;
    static final int CLIP_ROUND_RECT_SIZE = 48;
    static final int CLIP_ROUND_RECT_RECT_AT = 4;
    static final int CLIP_ROUND_RECT_RADIUS_AT = 36;
    static final int CLIP_ROUND_RECT_MODE_AT = 44;

    static final int CLIP_PATH_TAG = 14;
    static final int CLIP_PATH_SIZE = 20;
    static final int CLIP_PATH_PATH_AT = 4;
    static final int CLIP_PATH_RULE_AT = 12;
    static final int CLIP_PATH_MODE_AT = 16;

    static final int CLIP_PATH_DATA_TAG = 15;
    static final int CLIP_PATH_DATA_SIZE = 28;
    static final int CLIP_PATH_DATA_VERBS_AT = 4;
    static final int CLIP_PATH_DATA_VALUES_AT = 12;
    static final int CLIP_PATH_DATA_RULE_AT = 20;
    static final int CLIP_PATH_DATA_MODE_AT = 24;

    static final int SET_LINEAR_GRADIENT_TAG = 16;
    static final int SET_LINEAR_GRADIENT_SIZE = 108;
    static final int SET_LINEAR_GRADIENT_FROM_AT = 4;
    static final int SET_LINEAR_GRADIENT_TO_AT = 20;
    static final int SET_LINEAR_GRADIENT_RAMP_AT = 36;

    static final int SET_RADIAL_GRADIENT_TAG = 17;
    static final int SET_RADIAL_GRADIENT_SIZE = 124;
    static final int SET_RADIAL_GRADIENT_FROM_AT = 4;
    static final int SET_RADIAL_GRADIENT_FROM_RADIUS_AT = 20;
    static final int SET_RADIAL_GRADIENT_TO_AT = 28;
    static final int SET_RADIAL_GRADIENT_TO_RADIUS_AT = 44;
    static final int SET_RADIAL_GRADIENT_RAMP_AT = 52;

    static final int SET_SWEEP_GRADIENT_TAG = 18;
    static final int SET_SWEEP_GRADIENT_SIZE = 108;
    static final int SET_SWEEP_GRADIENT_CENTER_AT = 4;
    static final int SET_SWEEP_GRADIENT_START_AT = 20;
    static final int SET_SWEEP_GRADIENT_SWEEP_AT = 28;
    static final int SET_SWEEP_GRADIENT_RAMP_AT = 36;

    static final int SET_PATTERN_TAG = 19;
    static final int SET_PATTERN_SIZE = 68;
    static final int SET_PATTERN_TEXTURE_AT = 4;
    static final int SET_PATTERN_SPREAD_X_AT = 12;
    static final int SET_PATTERN_SPREAD_Y_AT = 16;
    static final int SET_PATTERN_MATRIX_AT = 20;

    static final int SET_ALPHA_TAG = 20;
    static final int SET_ALPHA_SIZE = 12;
    static final int SET_ALPHA_ALPHA_AT = 4;

    static final int SET_BLEND_MODE_TAG = 21;
    static final int SET_BLEND_MODE_SIZE = 12;
    static final int SET_BLEND_MODE_MODE_AT = 4;
    static final int SET_BLEND_MODE_WITHIN_SHAPE_AT = 8;

    static final int SET_SAMPLING_TAG = 22;
    static final int SET_SAMPLING_SIZE = 8;
    static final int SET_SAMPLING_SAMPLING_AT = 4;

    static final int SET_TINT_TAG = 23;
    static final int SET_TINT_SIZE = 8;
    static final int SET_TINT_COLOR_AT = 4;

    static final int SAVE_LAYER_TAG = 24;
    static final int SAVE_LAYER_SIZE = 60;
    static final int SAVE_LAYER_COLOR_MATRIX_AT = 4;
    static final int SAVE_LAYER_BLUR_AT = 12;
    static final int SAVE_LAYER_SHADOW_OFFSET_AT = 20;
    static final int SAVE_LAYER_SHADOW_BLUR_AT = 36;
    static final int SAVE_LAYER_SHADOW_COLOR_AT = 44;
    static final int SAVE_LAYER_OPACITY_AT = 48;
    static final int SAVE_LAYER_MODE_AT = 56;

    static final int BEGIN_MASK_TAG = 25;
    static final int BEGIN_MASK_SIZE = 8;
    static final int BEGIN_MASK_BY_LUMINANCE_AT = 4;

    static final int SET_FONT_TAG = 26;
    static final int SET_FONT_SIZE = 20;
    static final int SET_FONT_FONT_AT = 4;
    static final int SET_FONT_SIZE_AT = 12;

    static final int SET_PIXEL_SCALE_TAG = 27;
    static final int SET_PIXEL_SCALE_SIZE = 12;
    static final int SET_PIXEL_SCALE_SCALE_AT = 4;

    static final int KEEP_LAST_FRAME_TAG = 29;
    static final int KEEP_LAST_FRAME_SIZE = 4;

    static final int COPY_AREA_TAG = 30;
    static final int COPY_AREA_SIZE = 52;
    static final int COPY_AREA_SOURCE_AT = 4;
    static final int COPY_AREA_OFFSET_AT = 36;

    static final int BLUR_BACKDROP_TAG = 31;
    static final int BLUR_BACKDROP_SIZE = 12;
    static final int BLUR_BACKDROP_SIGMA_AT = 4;

    static final int CLEAR_TAG = 32;
    static final int CLEAR_SIZE = 8;
    static final int CLEAR_COLOR_AT = 4;

    static final int FILL_RECT_TAG = 33;
    static final int FILL_RECT_SIZE = 36;
    static final int FILL_RECT_RECT_AT = 4;

    static final int STROKE_RECT_TAG = 34;
    static final int STROKE_RECT_SIZE = 36;
    static final int STROKE_RECT_RECT_AT = 4;

    static final int FILL_ROUND_RECT_TAG = 35;
    static final int FILL_ROUND_RECT_SIZE = 44;
    static final int FILL_ROUND_RECT_RECT_AT = 4;
    static final int FILL_ROUND_RECT_RADIUS_AT = 36;

    static final int STROKE_ROUND_RECT_TAG = 36;
    static final int STROKE_ROUND_RECT_SIZE = 44;
    static final int STROKE_ROUND_RECT_RECT_AT = 4;
    static final int STROKE_ROUND_RECT_RADIUS_AT = 36;

    static final int FILL_ELLIPSE_TAG = 37;
    static final int FILL_ELLIPSE_SIZE = 36;
    static final int FILL_ELLIPSE_CENTER_AT = 4;
    static final int FILL_ELLIPSE_RADIUS_X_AT = 20;
    static final int FILL_ELLIPSE_RADIUS_Y_AT = 28;

    static final int STROKE_ELLIPSE_TAG = 38;
    static final int STROKE_ELLIPSE_SIZE = 36;
    static final int STROKE_ELLIPSE_CENTER_AT = 4;
    static final int STROKE_ELLIPSE_RADIUS_X_AT = 20;
    static final int STROKE_ELLIPSE_RADIUS_Y_AT = 28;

    static final int STROKE_LINE_TAG = 39;
    static final int STROKE_LINE_SIZE = 36;
    static final int STROKE_LINE_FROM_AT = 4;
    static final int STROKE_LINE_TO_AT = 20;

    static final int STROKE_POLYLINE_TAG = 40;
    static final int STROKE_POLYLINE_SIZE = 16;
    static final int STROKE_POLYLINE_POINTS_AT = 4;
    static final int STROKE_POLYLINE_CLOSED_AT = 12;

    static final int FILL_POLYGON_TAG = 41;
    static final int FILL_POLYGON_SIZE = 16;
    static final int FILL_POLYGON_POINTS_AT = 4;
    static final int FILL_POLYGON_RULE_AT = 12;

    static final int FILL_PATH_TAG = 42;
    static final int FILL_PATH_SIZE = 16;
    static final int FILL_PATH_PATH_AT = 4;
    static final int FILL_PATH_RULE_AT = 12;

    static final int STROKE_PATH_TAG = 43;
    static final int STROKE_PATH_SIZE = 12;
    static final int STROKE_PATH_PATH_AT = 4;

    static final int FILL_PATH_DATA_TAG = 44;
    static final int FILL_PATH_DATA_SIZE = 24;
    static final int FILL_PATH_DATA_VERBS_AT = 4;
    static final int FILL_PATH_DATA_VALUES_AT = 12;
    static final int FILL_PATH_DATA_RULE_AT = 20;

    static final int STROKE_PATH_DATA_TAG = 45;
    static final int STROKE_PATH_DATA_SIZE = 20;
    static final int STROKE_PATH_DATA_VERBS_AT = 4;
    static final int STROKE_PATH_DATA_VALUES_AT = 12;

    static final int FILL_RECTS_TAG = 46;
    static final int FILL_RECTS_SIZE = 20;
    static final int FILL_RECTS_RECTS_AT = 4;
    static final int FILL_RECTS_COLORS_AT = 12;

    static final int FILL_CIRCLES_TAG = 47;
    static final int FILL_CIRCLES_SIZE = 20;
    static final int FILL_CIRCLES_CIRCLES_AT = 4;
    static final int FILL_CIRCLES_COLORS_AT = 12;

    static final int STROKE_LINES_TAG = 48;
    static final int STROKE_LINES_SIZE = 20;
    static final int STROKE_LINES_LINES_AT = 4;
    static final int STROKE_LINES_COLORS_AT = 12;

    static final int FILL_BOX_SHADOW_TAG = 49;
    static final int FILL_BOX_SHADOW_SIZE = 52;
    static final int FILL_BOX_SHADOW_RECT_AT = 4;
    static final int FILL_BOX_SHADOW_RADIUS_AT = 36;
    static final int FILL_BOX_SHADOW_SIGMA_AT = 44;

    static final int DRAW_IMAGE_TAG = 50;
    static final int DRAW_IMAGE_SIZE = 76;
    static final int DRAW_IMAGE_TEXTURE_AT = 4;
    static final int DRAW_IMAGE_SOURCE_AT = 12;
    static final int DRAW_IMAGE_TARGET_AT = 44;

    static final int DRAW_IMAGE_UV_TAG = 51;
    static final int DRAW_IMAGE_UV_SIZE = 76;
    static final int DRAW_IMAGE_UV_TEXTURE_AT = 4;
    static final int DRAW_IMAGE_UV_FROM_AT = 12;
    static final int DRAW_IMAGE_UV_TO_AT = 28;
    static final int DRAW_IMAGE_UV_TARGET_AT = 44;

    static final int DRAW_NINE_PATCH_TAG = 52;
    static final int DRAW_NINE_PATCH_SIZE = 76;
    static final int DRAW_NINE_PATCH_TEXTURE_AT = 4;
    static final int DRAW_NINE_PATCH_CENTER_AT = 12;
    static final int DRAW_NINE_PATCH_TARGET_AT = 44;

    static final int DRAW_SPRITES_TAG = 53;
    static final int DRAW_SPRITES_SIZE = 28;
    static final int DRAW_SPRITES_TEXTURE_AT = 4;
    static final int DRAW_SPRITES_SPRITES_AT = 12;
    static final int DRAW_SPRITES_TINTS_AT = 20;

    static final int DRAW_PICTURE_TAG = 54;
    static final int DRAW_PICTURE_SIZE = 12;
    static final int DRAW_PICTURE_PICTURE_AT = 4;

    static final int DRAW_TEXT_TAG = 55;
    static final int DRAW_TEXT_SIZE = 36;
    static final int DRAW_TEXT_TEXT_AT = 4;
    static final int DRAW_TEXT_ORIGIN_AT = 16;
    static final int DRAW_TEXT_ALIGN_AT = 32;

    static final int DRAW_PARAGRAPH_TAG = 56;
    static final int DRAW_PARAGRAPH_SIZE = 28;
    static final int DRAW_PARAGRAPH_PARAGRAPH_AT = 4;
    static final int DRAW_PARAGRAPH_ORIGIN_AT = 12;

    static final int DRAW_GLYPHS_TAG = 57;
    static final int DRAW_GLYPHS_SIZE = 20;
    static final int DRAW_GLYPHS_GLYPHS_AT = 4;
    static final int DRAW_GLYPHS_ORIGINS_AT = 12;

    static final int DRAW_MASKS_TAG = 58;
    static final int DRAW_MASKS_SIZE = 28;
    static final int DRAW_MASKS_SET_AT = 4;
    static final int DRAW_MASKS_MASKS_AT = 12;
    static final int DRAW_MASKS_ORIGINS_AT = 20;

    static final int DRAW_QUADS_TAG = 59;
    static final int DRAW_QUADS_SIZE = 44;
    static final int DRAW_QUADS_KINDS_AT = 4;
    static final int DRAW_QUADS_GEOMETRY_AT = 12;
    static final int DRAW_QUADS_COLORS_AT = 20;
    static final int DRAW_QUADS_UVS_AT = 28;
    static final int DRAW_QUADS_TEXTURES_AT = 36;

    static final int OPEN_WINDOW_TAG = 100;
    static final int OPEN_WINDOW_SIZE = 44;
    static final int OPEN_WINDOW_WINDOW_AT = 4;
    static final int OPEN_WINDOW_TITLE_AT = 8;
    static final int OPEN_WINDOW_WIDTH_AT = 16;
    static final int OPEN_WINDOW_HEIGHT_AT = 24;
    static final int OPEN_WINDOW_RESIZABLE_AT = 32;
    static final int OPEN_WINDOW_VSYNC_AT = 36;
    static final int OPEN_WINDOW_BACKEND_AT = 40;

    static final int CLOSE_WINDOW_TAG = 101;
    static final int CLOSE_WINDOW_SIZE = 8;
    static final int CLOSE_WINDOW_WINDOW_AT = 4;

    static final int SET_TITLE_TAG = 102;
    static final int SET_TITLE_SIZE = 16;
    static final int SET_TITLE_WINDOW_AT = 4;
    static final int SET_TITLE_TITLE_AT = 8;

    static final int RESIZE_WINDOW_TAG = 103;
    static final int RESIZE_WINDOW_SIZE = 24;
    static final int RESIZE_WINDOW_WINDOW_AT = 4;
    static final int RESIZE_WINDOW_WIDTH_AT = 8;
    static final int RESIZE_WINDOW_HEIGHT_AT = 16;

    static final int SET_CURSOR_TAG = 104;
    static final int SET_CURSOR_SIZE = 12;
    static final int SET_CURSOR_WINDOW_AT = 4;
    static final int SET_CURSOR_CURSOR_AT = 8;

    static final int SET_CLIPBOARD_TAG = 105;
    static final int SET_CLIPBOARD_SIZE = 12;
    static final int SET_CLIPBOARD_TEXT_AT = 4;

    static final int INITIALIZE_TAG = 120;
    static final int INITIALIZE_SIZE = 4;

    static final int RELEASE_BATCH_TAG = 121;
    static final int RELEASE_BATCH_SIZE = 4;

    static final int SHUT_DOWN_TAG = 122;
    static final int SHUT_DOWN_SIZE = 4;

    static final int FRAME_EVENT_TAG = 130;
    static final int FRAME_EVENT_SIZE = 40;
    static final int FRAME_EVENT_WINDOW_AT = 4;
    static final int FRAME_EVENT_NANOSECONDS_AT = 8;
    static final int FRAME_EVENT_WIDTH_AT = 16;
    static final int FRAME_EVENT_HEIGHT_AT = 24;
    static final int FRAME_EVENT_SCALE_AT = 32;

    static final int ERROR_EVENT_TAG = 131;
    static final int ERROR_EVENT_SIZE = 20;
    static final int ERROR_EVENT_WINDOW_AT = 4;
    static final int ERROR_EVENT_STATUS_AT = 8;
    static final int ERROR_EVENT_MESSAGE_AT = 12;

    static final int RESIZE_EVENT_TAG = 132;
    static final int RESIZE_EVENT_SIZE = 32;
    static final int RESIZE_EVENT_WINDOW_AT = 4;
    static final int RESIZE_EVENT_WIDTH_AT = 8;
    static final int RESIZE_EVENT_HEIGHT_AT = 16;
    static final int RESIZE_EVENT_SCALE_AT = 24;

    static final int CLOSE_EVENT_TAG = 133;
    static final int CLOSE_EVENT_SIZE = 8;
    static final int CLOSE_EVENT_WINDOW_AT = 4;

    static final int FOCUS_EVENT_TAG = 134;
    static final int FOCUS_EVENT_SIZE = 12;
    static final int FOCUS_EVENT_WINDOW_AT = 4;
    static final int FOCUS_EVENT_FOCUSED_AT = 8;

    static final int POINTER_EVENT_TAG = 135;
    static final int POINTER_EVENT_SIZE = 52;
    static final int POINTER_EVENT_WINDOW_AT = 4;
    static final int POINTER_EVENT_ACTION_AT = 8;
    static final int POINTER_EVENT_X_AT = 12;
    static final int POINTER_EVENT_Y_AT = 20;
    static final int POINTER_EVENT_BUTTON_AT = 28;
    static final int POINTER_EVENT_CLICKS_AT = 32;
    static final int POINTER_EVENT_SHIFT_AT = 36;
    static final int POINTER_EVENT_CONTROL_AT = 40;
    static final int POINTER_EVENT_ALT_AT = 44;
    static final int POINTER_EVENT_META_AT = 48;

    static final int WHEEL_EVENT_TAG = 136;
    static final int WHEEL_EVENT_SIZE = 56;
    static final int WHEEL_EVENT_WINDOW_AT = 4;
    static final int WHEEL_EVENT_X_AT = 8;
    static final int WHEEL_EVENT_Y_AT = 16;
    static final int WHEEL_EVENT_ACROSS_AT = 24;
    static final int WHEEL_EVENT_DOWN_AT = 32;
    static final int WHEEL_EVENT_SHIFT_AT = 40;
    static final int WHEEL_EVENT_CONTROL_AT = 44;
    static final int WHEEL_EVENT_ALT_AT = 48;
    static final int WHEEL_EVENT_META_AT = 52;

    static final int KEY_EVENT_TAG = 137;
    static final int KEY_EVENT_SIZE = 40;
    static final int KEY_EVENT_WINDOW_AT = 4;
    static final int KEY_EVENT_KEY_AT = 8;
    static final int KEY_EVENT_PRESSED_AT = 16;
    static final int KEY_EVENT_REPEATED_AT = 20;
    static final int KEY_EVENT_SHIFT_AT = 24;
    static final int KEY_EVENT_CONTROL_AT = 28;
    static final int KEY_EVENT_ALT_AT = 32;
    static final int KEY_EVENT_META_AT = 36;

    static final int TEXT_EVENT_TAG = 138;
    static final int TEXT_EVENT_SIZE = 16;
    static final int TEXT_EVENT_WINDOW_AT = 4;
    static final int TEXT_EVENT_TEXT_AT = 8;

    static final int DROP_EVENT_TAG = 139;
    static final int DROP_EVENT_SIZE = 32;
    static final int DROP_EVENT_WINDOW_AT = 4;
    static final int DROP_EVENT_X_AT = 8;
    static final int DROP_EVENT_Y_AT = 16;
    static final int DROP_EVENT_PATH_AT = 24;

    static final int BACKEND_EVENT_TAG = 140;
    static final int BACKEND_EVENT_SIZE = 20;
    static final int BACKEND_EVENT_WINDOW_AT = 4;
    static final int BACKEND_EVENT_BACKEND_AT = 8;
    static final int BACKEND_EVENT_REASONS_AT = 12;

    static final int CREATE_TAG = 200;
    static final int CREATE_SIZE = 12;
    static final int CREATE_NODE_AT = 4;
    static final int CREATE_WIDGET_AT = 8;

    static final int SET_PROP_TAG = 201;
    static final int SET_PROP_SIZE = 40;
    static final int SET_PROP_NODE_AT = 4;
    static final int SET_PROP_SETTING_AT = 8;

    static final int SET_MODIFIER_TAG = 202;
    static final int SET_MODIFIER_SIZE = 40;
    static final int SET_MODIFIER_NODE_AT = 4;
    static final int SET_MODIFIER_SETTING_AT = 8;

    static final int INSERT_TAG = 203;
    static final int INSERT_SIZE = 16;
    static final int INSERT_NODE_AT = 4;
    static final int INSERT_PARENT_AT = 8;
    static final int INSERT_INDEX_AT = 12;

    static final int MOVE_TAG = 204;
    static final int MOVE_SIZE = 16;
    static final int MOVE_NODE_AT = 4;
    static final int MOVE_PARENT_AT = 8;
    static final int MOVE_INDEX_AT = 12;

    static final int REMOVE_TAG = 205;
    static final int REMOVE_SIZE = 8;
    static final int REMOVE_NODE_AT = 4;

    static final int SET_TEXT_TAG = 206;
    static final int SET_TEXT_SIZE = 16;
    static final int SET_TEXT_NODE_AT = 4;
    static final int SET_TEXT_TEXT_AT = 8;

    static final int APPEND_TEXT_TAG = 207;
    static final int APPEND_TEXT_SIZE = 16;
    static final int APPEND_TEXT_NODE_AT = 4;
    static final int APPEND_TEXT_TEXT_AT = 8;

    static final int DESCRIBE_TAG = 208;
    static final int DESCRIBE_SIZE = 16;
    static final int DESCRIBE_NODE_AT = 4;
    static final int DESCRIBE_ELEMENTS_AT = 8;

    static final int FOCUS_TAG = 209;
    static final int FOCUS_SIZE = 8;
    static final int FOCUS_NODE_AT = 4;

    static final int REVEAL_TAG = 210;
    static final int REVEAL_SIZE = 12;
    static final int REVEAL_NODE_AT = 4;
    static final int REVEAL_INDEX_AT = 8;

    static final int UPDATE_TREE_TAG = 106;
    static final int UPDATE_TREE_SIZE = 16;
    static final int UPDATE_TREE_WINDOW_AT = 4;
    static final int UPDATE_TREE_MUTATIONS_AT = 8;

    static final int SET_NAME_TAG = 107;
    static final int SET_NAME_SIZE = 12;
    static final int SET_NAME_NAME_AT = 4;

    static final int SET_ZOOM_TAG = 108;
    static final int SET_ZOOM_SIZE = 8;
    static final int SET_ZOOM_LEVEL_AT = 4;

    static final int CHOOSE_FILE_TAG = 109;
    static final int CHOOSE_FILE_SIZE = 32;
    static final int CHOOSE_FILE_WINDOW_AT = 4;
    static final int CHOOSE_FILE_REQUEST_AT = 8;
    static final int CHOOSE_FILE_MODE_AT = 12;
    static final int CHOOSE_FILE_LOCATION_AT = 16;
    static final int CHOOSE_FILE_EXTENSIONS_AT = 24;

    static final int COMPOSITION_EVENT_TAG = 141;
    static final int COMPOSITION_EVENT_SIZE = 20;
    static final int COMPOSITION_EVENT_WINDOW_AT = 4;
    static final int COMPOSITION_EVENT_TEXT_AT = 8;
    static final int COMPOSITION_EVENT_CARET_AT = 16;

    static final int SYSTEM_EVENT_TAG = 142;
    static final int SYSTEM_EVENT_SIZE = 20;
    static final int SYSTEM_EVENT_WINDOW_AT = 4;
    static final int SYSTEM_EVENT_DARK_AT = 8;
    static final int SYSTEM_EVENT_TEXT_SCALE_AT = 12;

    static final int FILE_EVENT_TAG = 143;
    static final int FILE_EVENT_SIZE = 28;
    static final int FILE_EVENT_WINDOW_AT = 4;
    static final int FILE_EVENT_REQUEST_AT = 8;
    static final int FILE_EVENT_PATH_AT = 12;
    static final int FILE_EVENT_PROBLEM_AT = 20;

    static final int UPDATE_EVENT_TAG = 144;
    static final int UPDATE_EVENT_SIZE = 16;
    static final int UPDATE_EVENT_WINDOW_AT = 4;
    static final int UPDATE_EVENT_NANOSECONDS_AT = 8;

    static final int PROTOCOL_ERROR_EVENT_TAG = 145;
    static final int PROTOCOL_ERROR_EVENT_SIZE = 24;
    static final int PROTOCOL_ERROR_EVENT_WINDOW_AT = 4;
    static final int PROTOCOL_ERROR_EVENT_STATUS_AT = 8;
    static final int PROTOCOL_ERROR_EVENT_RECORD_INDEX_AT = 12;
    static final int PROTOCOL_ERROR_EVENT_MESSAGE_AT = 16;

    static final int ZOOM_EVENT_TAG = 146;
    static final int ZOOM_EVENT_SIZE = 28;
    static final int ZOOM_EVENT_WINDOW_AT = 4;
    static final int ZOOM_EVENT_FACTOR_AT = 8;
    static final int ZOOM_EVENT_TEXT_SCALE_AT = 16;
    static final int ZOOM_EVENT_LEVEL_AT = 24;

    static final int SIZE_CLASS_EVENT_TAG = 147;
    static final int SIZE_CLASS_EVENT_SIZE = 12;
    static final int SIZE_CLASS_EVENT_WINDOW_AT = 4;
    static final int SIZE_CLASS_EVENT_SIZE_CLASS_AT = 8;

    static final int CLICK_EVENT_TAG = 150;
    static final int CLICK_EVENT_SIZE = 12;
    static final int CLICK_EVENT_WINDOW_AT = 4;
    static final int CLICK_EVENT_HANDLER_AT = 8;

    static final int VALUE_EVENT_TAG = 151;
    static final int VALUE_EVENT_SIZE = 20;
    static final int VALUE_EVENT_WINDOW_AT = 4;
    static final int VALUE_EVENT_HANDLER_AT = 8;
    static final int VALUE_EVENT_VALUE_AT = 12;

    static final int TEXT_CHANGED_EVENT_TAG = 152;
    static final int TEXT_CHANGED_EVENT_SIZE = 20;
    static final int TEXT_CHANGED_EVENT_WINDOW_AT = 4;
    static final int TEXT_CHANGED_EVENT_HANDLER_AT = 8;
    static final int TEXT_CHANGED_EVENT_TEXT_AT = 12;

    static final int SUBMIT_EVENT_TAG = 153;
    static final int SUBMIT_EVENT_SIZE = 20;
    static final int SUBMIT_EVENT_WINDOW_AT = 4;
    static final int SUBMIT_EVENT_HANDLER_AT = 8;
    static final int SUBMIT_EVENT_TEXT_AT = 12;

    static final int RANGE_EVENT_TAG = 154;
    static final int RANGE_EVENT_SIZE = 20;
    static final int RANGE_EVENT_WINDOW_AT = 4;
    static final int RANGE_EVENT_HANDLER_AT = 8;
    static final int RANGE_EVENT_FIRST_AT = 12;
    static final int RANGE_EVENT_END_AT = 16;

    static final int WIDGET_FOCUS_EVENT_TAG = 155;
    static final int WIDGET_FOCUS_EVENT_SIZE = 16;
    static final int WIDGET_FOCUS_EVENT_WINDOW_AT = 4;
    static final int WIDGET_FOCUS_EVENT_HANDLER_AT = 8;
    static final int WIDGET_FOCUS_EVENT_FOCUSED_AT = 12;

    static final int WIDGET_SIZE_EVENT_TAG = 156;
    static final int WIDGET_SIZE_EVENT_SIZE = 28;
    static final int WIDGET_SIZE_EVENT_WINDOW_AT = 4;
    static final int WIDGET_SIZE_EVENT_HANDLER_AT = 8;
    static final int WIDGET_SIZE_EVENT_WIDTH_AT = 12;
    static final int WIDGET_SIZE_EVENT_HEIGHT_AT = 20;

    static final int WIDGET_POINTER_EVENT_TAG = 157;
    static final int WIDGET_POINTER_EVENT_SIZE = 56;
    static final int WIDGET_POINTER_EVENT_WINDOW_AT = 4;
    static final int WIDGET_POINTER_EVENT_HANDLER_AT = 8;
    static final int WIDGET_POINTER_EVENT_ACTION_AT = 12;
    static final int WIDGET_POINTER_EVENT_X_AT = 16;
    static final int WIDGET_POINTER_EVENT_Y_AT = 24;
    static final int WIDGET_POINTER_EVENT_BUTTON_AT = 32;
    static final int WIDGET_POINTER_EVENT_CLICKS_AT = 36;
    static final int WIDGET_POINTER_EVENT_SHIFT_AT = 40;
    static final int WIDGET_POINTER_EVENT_CONTROL_AT = 44;
    static final int WIDGET_POINTER_EVENT_ALT_AT = 48;
    static final int WIDGET_POINTER_EVENT_META_AT = 52;

    static final int WIDGET_WHEEL_EVENT_TAG = 158;
    static final int WIDGET_WHEEL_EVENT_SIZE = 60;
    static final int WIDGET_WHEEL_EVENT_WINDOW_AT = 4;
    static final int WIDGET_WHEEL_EVENT_HANDLER_AT = 8;
    static final int WIDGET_WHEEL_EVENT_X_AT = 12;
    static final int WIDGET_WHEEL_EVENT_Y_AT = 20;
    static final int WIDGET_WHEEL_EVENT_ACROSS_AT = 28;
    static final int WIDGET_WHEEL_EVENT_DOWN_AT = 36;
    static final int WIDGET_WHEEL_EVENT_SHIFT_AT = 44;
    static final int WIDGET_WHEEL_EVENT_CONTROL_AT = 48;
    static final int WIDGET_WHEEL_EVENT_ALT_AT = 52;
    static final int WIDGET_WHEEL_EVENT_META_AT = 56;

    static final int WIDGET_KEY_EVENT_TAG = 159;
    static final int WIDGET_KEY_EVENT_SIZE = 44;
    static final int WIDGET_KEY_EVENT_WINDOW_AT = 4;
    static final int WIDGET_KEY_EVENT_HANDLER_AT = 8;
    static final int WIDGET_KEY_EVENT_KEY_AT = 12;
    static final int WIDGET_KEY_EVENT_PRESSED_AT = 20;
    static final int WIDGET_KEY_EVENT_REPEATED_AT = 24;
    static final int WIDGET_KEY_EVENT_SHIFT_AT = 28;
    static final int WIDGET_KEY_EVENT_CONTROL_AT = 32;
    static final int WIDGET_KEY_EVENT_ALT_AT = 36;
    static final int WIDGET_KEY_EVENT_META_AT = 40;
}
