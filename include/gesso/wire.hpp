// Generated from schema/ by `./dev generate`. Do not edit.
// The types of gesso.h for C++, with typed enums and slices. A record here is the part after its header.
#pragma once

#include <cstddef>
#include <cstdint>

#include "gesso/gesso.h"

namespace gesso {

/// The outcome of a call.
enum class Status : uint32_t {
  ok = 0,  ///< The call did what was asked.
  mismatch = 1,  ///< The host and the library disagree on the schema or the loop mode.
  not_initialized = 2,  ///< The handshake has not been made, or the application is not running.
  invalid_argument = 3,  ///< An argument or a field has a value that it may not have.
  malformed_batch = 4,  ///< The bytes are not a sequence of whole, known records.
  invalid_handle = 5,  ///< A handle is released, of another kind, or was never issued.
  busy = 6,  ///< Another thread, or a call further up this one, is using the surface or application.
  limit_exceeded = 7,  ///< The input is past one of the stated limits.
  out_of_memory = 8,  ///< Memory ran out. Nothing was changed.
  internal = 9,  ///< A fault in Gesso itself. Please report it.
  bad_image = 10,  ///< An image file is damaged, cut short or of an unknown format.
  bad_font = 11,  ///< A font file is missing, damaged or of an unknown format.
  unavailable = 12,  ///< The system lacks or refused something, such as a file or a display.
  graphics_error = 13,  ///< A back end failed, and no other may take its place.
  already_initialized = 14,  ///< The application has been started before.
  host_failed = 15,  ///< A handler of the host's threw an exception.
};

/// Who decides when a frame is drawn.
enum class LoopMode : uint32_t {
  embedder = 0,  ///< The host draws frames when it likes, and the engine never runs a loop.
  engine = 1,  ///< The host may also leave the event loop to the engine.
};

/// The order of a pixel's four bytes in memory, and the meaning of its alpha.
enum class PixelFormat : uint32_t {
  bgra_premultiplied = 0,  ///< Blue, green and red, each times alpha, then alpha.
  bgra_straight = 1,  ///< Blue, green, red, alpha.
  bgra_opaque = 2,  ///< Blue, green, red and a byte that is ignored.
  rgba_premultiplied = 3,  ///< Red, green and blue, each times alpha, then alpha.
  rgba_straight = 4,  ///< Red, green, blue, alpha.
  rgba_opaque = 5,  ///< Red, green, blue and a byte that is ignored.
};

/// Which points are inside a path that winds round them more than once.
enum class FillRule : uint32_t {
  nonzero = 0,  ///< Those that it winds round more often in one direction than in the other.
  even_odd = 1,  ///< Those that it winds round an odd number of times.
};

/// The shape of a stroke's open ends.
enum class LineCap : uint32_t {
  butt = 0,  ///< Cut off at the end point.
  round = 1,  ///< A half disc.
  square = 2,  ///< Cut off half a width past the end point.
};

/// The shape of a stroke's corners.
enum class LineJoin : uint32_t {
  miter = 0,  ///< A point, or a bevel where the point would pass the miter limit.
  round = 1,  ///< An arc.
  bevel = 2,  ///< A straight cut.
};

/// Which side of a shape a clip keeps.
enum class ClipMode : uint32_t {
  intersect = 0,  ///< The inside.
  difference = 1,  ///< The outside.
};

/// What lies past the ends of a gradient or the edges of a pattern.
enum class Spread : uint32_t {
  pad = 0,  ///< The color of the nearest end.
  repeat = 1,  ///< The same again.
  reflect = 2,  ///< The same again, mirrored each time.
  none = 3,  ///< Nothing.
};

/// How an image is read between its pixels.
enum class Sampling : uint32_t {
  bilinear = 0,  ///< Blends the nearest four, and averages when it shrinks.
  nearest = 1,  ///< Takes the nearest one, even when it shrinks.
  bicubic = 2,  ///< Fits a Catmull-Rom curve to the nearest sixteen, and averages when it shrinks.
};

/// How what is drawn, the source, combines with what is there, as in W3C Compositing and Blending.
enum class BlendMode : uint32_t {
  source_over = 0,  ///< The source over the destination.
  destination_over = 1,  ///< The destination over the source.
  clear = 2,  ///< Neither.
  copy = 3,  ///< Only the source.
  destination = 4,  ///< Only the destination.
  source_in = 5,  ///< The source where the destination is.
  destination_in = 6,  ///< The destination where the source is.
  source_out = 7,  ///< The source where the destination is not.
  destination_out = 8,  ///< The destination where the source is not.
  source_atop = 9,  ///< The source over the destination, where the destination is.
  destination_atop = 10,  ///< The destination over the source, where the source is.
  exclusive_or = 11,  ///< Each where the other is not.
  plus = 12,  ///< Their sum.
  multiply = 13,  ///< Their product, which darkens.
  screen = 14,  ///< The product of their complements, which lightens.
  overlay = 15,  ///< Multiplies or screens, as the destination is dark or light.
  darken = 16,  ///< The darker in each channel.
  lighten = 17,  ///< The lighter in each channel.
  color_dodge = 18,  ///< Brightens the destination by the source.
  color_burn = 19,  ///< Darkens the destination by the source.
  hard_light = 20,  ///< Multiplies or screens, as the source is dark or light.
  soft_light = 21,  ///< A gentler hard light.
  difference = 22,  ///< The darker taken from the lighter.
  exclusion = 23,  ///< A difference of lower contrast.
  hue = 24,  ///< The hue of the source.
  saturation = 25,  ///< The saturation of the source.
  color = 26,  ///< The hue and saturation of the source.
  luminosity = 27,  ///< The luminosity of the source.
  flip_bits = 28,  ///< Where the source is at least half opaque, the exclusive or of their colors' bits.
};

/// A kind of image file.
enum class ImageFormat : uint32_t {
  png = 0,  ///< Lossless, with alpha.
  jpeg = 1,  ///< Lossy. What is transparent becomes black.
  webp = 2,  ///< Lossy, with alpha.
  webp_lossless = 3,  ///< Lossless, with alpha.
};

/// Where the lines of a text lie across its width.
enum class TextAlign : uint32_t {
  start = 0,  ///< At the side where their direction starts.
  end = 1,  ///< At the side where their direction ends.
  left = 2,  ///< At the left.
  right = 3,  ///< At the right.
  center = 4,  ///< In the middle.
  justify = 5,  ///< Lines that wrap fill the width, and the others are at the start.
};

/// The direction that a text is read in as a whole.
enum class TextDirection : uint32_t {
  automatic = 0,  ///< That of the first letter after each line break.
  left_to_right = 1,  ///< As English is.
  right_to_left = 2,  ///< As Arabic is.
};

/// A part of a text.
enum class TextUnit : uint32_t {
  grapheme = 0,  ///< What a reader takes for one character.
  word = 1,  ///< A word, or what lies between two.
  line = 2,  ///< A line as it is laid out.
};

/// What draws frames and puts them on the screen.
enum class Backend : uint32_t {
  automatic = 0,  ///< The first of these that works, and is not a GPU made of software.
  vulkan = 1,  ///< The GPU draws and presents.
  opengl = 2,  ///< The CPU draws, and OpenGL presents.
  cpu = 3,  ///< The CPU draws straight into the window's own pixels.
};

/// The look of the pointer.
enum class Cursor : uint32_t {
  arrow = 0,  ///< The usual one.
  text = 1,  ///< An I-beam.
  hand = 2,  ///< For a link.
  crosshair = 3,  ///< For picking a point.
  move = 4,  ///< Four arrows.
  resize_across = 5,  ///< Arrows to the left and right.
  resize_down = 6,  ///< Arrows up and down.
  wait = 7,  ///< For when the program is busy.
  forbidden = 8,  ///< For what cannot be done here.
  hidden = 9,  ///< None.
};

/// What a pointer did.
enum class PointerAction : uint32_t {
  move = 0,  ///< It moved.
  press = 1,  ///< A button went down.
  release = 2,  ///< A button went up.
  enter = 3,  ///< It came over the window.
  leave = 4,  ///< It left the window.
};

/// A button of a mouse.
enum class PointerButton : uint32_t {
  none = 0,  ///< No button.
  primary = 1,  ///< Usually the left one.
  middle = 2,  ///< The wheel.
  secondary = 3,  ///< Usually the right one.
  back = 4,  ///< The first side button.
  forward = 5,  ///< The second side button.
};

/// How a host dealt with a call.
enum class Reply : uint32_t {
  ignored = 0,  ///< The engine does what it would by default.
  consumed = 1,  ///< It does not: a window stays open, and a key types no text.
  failed = 2,  ///< A handler threw. The batch is its message, in UTF-8.
};

/// What a quad does. It is the low 8 bits of its kind, and the high 24 are the id of a texture.
enum class QuadKind : uint32_t {
  clear = 0,  ///< Replaces every pixel with the color.
  keep_last_frame = 1,  ///< As KeepLastFrame does.
  rectangle = 2,  ///< Blends the color over the rectangle.
  clear_rectangle = 3,  ///< Replaces the pixels of the rectangle with the color.
  image = 4,  ///< Draws part of the texture, multiplied by the color.
  glyph = 5,  ///< Draws the color through the alpha of part of the texture.
};

/// A step of a path. Each takes the values named here. Angles are radians, clockwise from the x axis.
enum class PathVerb : uint8_t {
  move_to = 0,  ///< x, y
  line_to = 1,  ///< x, y
  quad_to = 2,  ///< control x, control y, x, y
  cubic_to = 3,  ///< first control x, y, second control x, y, x, y
  arc_to = 4,  ///< radius x, radius y, rotation, large (0 or 1), clockwise (0 or 1), x, y
  arc = 5,  ///< center x, center y, radius x, radius y, start angle, sweep angle
  close = 6,  ///< No values.
  rect = 7,  ///< x, y, width, height
  round_rect = 8,  ///< x, y, width, height, radius
  ellipse = 9,  ///< center x, center y, radius x, radius y
};

/// Which of the theme's two sets of colors is used.
enum class Appearance : uint32_t {
  system = 0,  ///< The one that the system asks for.
  light = 1,  ///< Dark text on light surfaces.
  dark = 2,  ///< Light text on dark surfaces.
};

/// A color of the theme, by what it is for.
enum class ColorRole : uint32_t {
  background = 0,  ///< The window, behind all else.
  surface = 1,  ///< Cards, fields, bars and menus.
  subtle = 2,  ///< A fill that stands out a little from a surface.
  border = 3,  ///< Lines between and around surfaces.
  outline = 4,  ///< The edges of controls.
  text = 5,  ///< Text and icons.
  muted = 6,  ///< Text that matters less.
  accent = 7,  ///< What is chosen, or asks to be.
  on_accent = 8,  ///< Text on the accent.
  accent_subtle = 9,  ///< Behind what is selected.
  danger = 10,  ///< Errors, and what destroys.
  warning = 11,  ///< What needs care.
  success = 12,  ///< What went well.
};

/// A size and weight of text, by what it is for.
enum class TypeRole : uint32_t {
  body = 0,  ///< Running text.
  label = 1,  ///< The text of controls.
  caption = 2,  ///< Small print.
  title = 3,  ///< The name of a card or a section.
  heading = 4,  ///< The name of a page.
  display = 5,  ///< A large figure or greeting.
  code = 6,  ///< Text of a fixed pitch.
};

/// A radius of corners.
enum class ShapeRole : uint32_t {
  small = 0,  ///< 4, as a checkbox has.
  medium = 1,  ///< 7, as a button has.
  large = 2,  ///< 12, as a card has.
  full = 3,  ///< Half the shorter side.
};

/// A distance between things.
enum class SpaceRole : uint32_t {
  tiny = 0,  ///< 4 units.
  small = 1,  ///< 8 units.
  medium = 2,  ///< 12 units.
  large = 3,  ///< 16 units.
  huge = 4,  ///< 24 units.
};

/// Where a child lies in the room that it is given.
enum class Alignment : uint32_t {
  start = 0,  ///< At the top, or where lines of text start.
  center = 1,  ///< In the middle.
  end = 2,  ///< At the bottom, or where lines of text end.
  stretch = 3,  ///< It is as large as the room.
};

/// Where the spare length of a row or column goes.
enum class Arrangement : uint32_t {
  start = 0,  ///< After the children.
  center = 1,  ///< Half before them and half after.
  end = 2,  ///< Before them.
  space_between = 3,  ///< Between them.
  space_around = 4,  ///< Around each.
  space_evenly = 5,  ///< Equally between them and at the ends.
};

/// The directions that something goes in.
enum class Axis : uint32_t {
  vertical = 0,  ///< Up and down.
  horizontal = 1,  ///< From side to side.
  both = 2,  ///< Both ways.
};

/// How much a button stands out.
enum class Emphasis : uint32_t {
  normal = 0,  ///< It has an outline.
  primary = 1,  ///< It is filled with the accent.
  quiet = 2,  ///< It has only its text and icon.
  danger = 3,  ///< It is filled with the color of danger.
};

/// How an image goes in its box.
enum class ImageFit : uint32_t {
  contain = 0,  ///< All of it shows, in proportion.
  cover = 1,  ///< It fills the box in proportion, and the rest is cut off.
  fill = 2,  ///< It is stretched.
};

/// Something to do to the text that has the focus.
enum class EditCommand : uint32_t {
  undo = 0,  ///< Takes back the last change.
  redo = 1,  ///< Makes it again.
  cut = 2,  ///< Moves the selection to the clipboard.
  copy = 3,  ///< Copies the selection to the clipboard.
  paste = 4,  ///< Replaces the selection with the clipboard.
  select_all = 5,  ///< Selects all the text.
};

/// What a file dialog asks for.
enum class FileMode : uint32_t {
  open = 0,  ///< A file to read.
  save = 1,  ///< A file to write.
  folder = 2,  ///< A folder.
};

/// How wide a window is, after zoom.
enum class SizeClass : uint32_t {
  compact = 0,  ///< Under 600 units.
  medium = 1,  ///< Under 840 units.
  expanded = 2,  ///< Wider.
};

/// A built-in symbol.
enum class Icon : uint32_t {
  add = 0,  ///< A plus sign.
  remove = 1,  ///< A minus sign.
  check = 2,  ///< A tick.
  close = 3,  ///< A cross.
  up = 4,  ///< A chevron that points up.
  down = 5,  ///< A chevron that points down.
  back = 6,  ///< A chevron that points to where lines start.
  forward = 7,  ///< A chevron that points to where lines end.
  menu = 8,  ///< Three bars.
  more = 9,  ///< Three dots.
  search = 10,  ///< A magnifying glass.
  settings = 11,  ///< Sliders.
  home = 12,  ///< A house.
  user = 13,  ///< A head and shoulders.
  file = 14,  ///< A sheet of paper.
  folder = 15,  ///< A folder.
  save = 16,  ///< An arrow into a tray.
  edit = 17,  ///< A pencil.
  trash = 18,  ///< A bin.
  mail = 19,  ///< An envelope.
  lock = 20,  ///< A padlock.
  star = 21,  ///< A star.
  chart = 22,  ///< Bars that rise.
  play = 23,  ///< A triangle.
  pause = 24,  ///< Two upright bars.
  info = 25,  ///< The letter i in a circle.
  warning = 26,  ///< An exclamation mark in a triangle.
  sun = 27,  ///< The sun.
  moon = 28,  ///< A crescent.
};

/// What a widget is to a screen reader, and to a test.
enum class Role : uint32_t {
  none = 0,  ///< Only layout.
  window = 1,  ///< A window.
  group = 2,  ///< Things that belong together.
  text = 3,  ///< Text to read.
  heading = 4,  ///< The name of what follows.
  text_field = 5,  ///< Text to edit.
  password_field = 6,  ///< Text to edit that is hidden.
  button = 7,  ///< Something to press.
  link = 8,  ///< Something that leads elsewhere.
  checkbox = 9,  ///< A choice of yes or no.
  radio_button = 10,  ///< One of several choices.
  toggle_switch = 11,  ///< Something that is on or off.
  slider = 12,  ///< A number to set.
  dropdown = 13,  ///< A choice from a list that opens.
  progress = 14,  ///< How far a task has come.
  image = 15,  ///< A picture or an icon.
  separator = 16,  ///< A line between things.
  splitter = 17,  ///< Two panes with a line to drag between them.
  scroll_area = 18,  ///< Something that scrolls.
  tab_list = 19,  ///< Some tabs.
  tab = 20,  ///< One of them.
  toolbar = 21,  ///< A bar of actions.
  menu_bar = 22,  ///< A bar of menus.
  menu = 23,  ///< A menu.
  menu_item = 24,  ///< An entry of one.
  dialog = 25,  ///< A question over the window.
  canvas = 26,  ///< A drawing.
  list = 27,  ///< Rows or tiles.
  list_item = 28,  ///< One of them.
  tree = 29,  ///< Rows that nest.
  tree_item = 30,  ///< One of them.
  table = 31,  ///< Rows of cells.
  row = 32,  ///< One of them.
  cell = 33,  ///< One cell.
  column_header = 34,  ///< The name of a column.
  status = 35,  ///< A message that is read out when it changes.
};

/// A kind of node.
enum class Widget : uint32_t {
  window = 0,  ///< The root, which the engine makes. Its child fills it.
  component = 1,  ///< Holds the one child that a component describes, if any, and adds nothing to it.
  row = 2,  ///< Children side by side.
  column = 3,  ///< Children one under another.
  flow_row = 4,  ///< Children side by side, on as many lines as they need.
  box = 5,  ///< Children one over another.
  spacer = 6,  ///< Empty room. With no size of its own it takes what a row or column has left.
  scroll_area = 7,  ///< Shows part of a child that is larger than it.
  split_pane = 8,  ///< Two children, with a line between them that can be dragged.
  card = 9,  ///< A column on a raised surface.
  top_app_bar = 10,  ///< A title, and then its children at the far end.
  divider = 11,  ///< A thin line, across a column or down a row.
  text = 12,  ///< Text to read. Its children are spans, which follow its own text.
  span = 13,  ///< Part of a text, with a style of its own.
  text_field = 14,  ///< Text to edit.
  button = 15,  ///< Something to press. It opens a popup that is its child.
  checkbox = 16,  ///< A choice of yes or no.
  radio_button = 17,  ///< One of several choices, which are its siblings.
  toggle_switch = 18,  ///< Something that is on or off.
  slider = 19,  ///< A number to set by dragging.
  dropdown = 20,  ///< A choice among the items of a popup that is its child.
  progress = 21,  ///< A bar that fills. With no value it moves to and fro.
  image = 22,  ///< A texture.
  icon = 23,  ///< A symbol in the color of text.
  canvas = 24,  ///< A picture. Its children name its shapes, and can be clicked.
  tabs = 25,  ///< A strip of tabs, which are its children. The host shows the page.
  tab = 26,  ///< One of some tabs.
  menu_bar = 27,  ///< A strip of menu items.
  popup = 28,  ///< Menu items and dividers that open over all else. As the last child of most widgets it is the context menu.
  menu_item = 29,  ///< An entry of a menu or a menu bar. It opens a popup that is its child.
  dialog = 30,  ///< A column over the window, which takes all input for as long as it is in the tree.
  lazy_list = 31,  ///< Rows, of which the host gives only those in view, as items.
  lazy_grid = 32,  ///< The same, as tiles.
  lazy_tree = 33,  ///< The same, with items that nest.
  table = 34,  ///< The same, under a header that is its first child. The children of an item are its cells.
  table_header = 35,  ///< The columns of a table.
  table_column = 36,  ///< The name and first width of a column.
  item = 37,  ///< One row or tile of a lazy widget.
};

/// A property that some widgets have.
enum class Prop : uint32_t {
  text = 0,  ///< What it says.
  type = 1,  ///< The size and weight of its text.
  font = 2,  ///< The font of its text.
  font_size = 3,  ///< The size of its text.
  font_weight = 4,  ///< 400 is regular and 700 is bold.
  italic = 5,  ///< Whether its text slants.
  underline = 6,  ///< Whether its text has a line under it.
  strike_through = 7,  ///< Whether its text has a line through it.
  text_align = 8,  ///< Where its lines lie across its width.
  max_lines = 9,  ///< Text past this many lines gives way to an ellipsis.
  selectable = 10,  ///< Whether its text can be selected and copied.
  placeholder = 11,  ///< What it shows while it is empty.
  multiline = 12,  ///< Whether it holds many lines, which wrap and scroll.
  password = 13,  ///< Whether it hides its text.
  read_only = 14,  ///< Whether its text cannot be edited. If it is scrolled to the end, it follows what is appended.
  invalid = 15,  ///< Whether to show that its text is wrong.
  icon = 16,  ///< Its symbol.
  path = 17,  ///< A symbol of your own, which is stroked in a box of 24 by 24.
  emphasis = 18,  ///< How much it stands out.
  checked = 19,  ///< Whether it is on.
  value = 20,  ///< Its number.
  least = 21,  ///< Its least value. The default is 0.
  most = 22,  ///< Its greatest value. The default is 1.
  step = 23,  ///< Its value is a whole number of these past the least.
  selected = 24,  ///< The position of the one that is chosen, or -1.
  texture = 25,  ///< What it shows, as it is when this is set.
  fit = 26,  ///< How the image goes in its box.
  picture = 27,  ///< What it shows.
  gap = 28,  ///< The distance between its children.
  arrange = 29,  ///< Where its spare length goes.
  align_items = 30,  ///< Where its children lie, unless they say otherwise.
  axis = 31,  ///< Which way it scrolls, or its panes follow each other.
  split = 32,  ///< The first pane's share, from 0 to 1, until the user drags it.
  shortcut = 33,  ///< Keys that choose it, such as Ctrl+Shift+S. On macOS, Ctrl stands for Command.
  command = 34,  ///< What it does to the text that has the focus.
  count = 35,  ///< How many items it has.
  row_height = 36,  ///< A guess at the height of the rows that are out of view.
  cell_width = 37,  ///< The least width of a tile, or the first width of a column.
  sort_column = 38,  ///< The column that is marked as sorted, or -1.
  sort_descending = 39,  ///< Whether that mark points down.
  index = 40,  ///< Its position among all the items.
  depth = 41,  ///< How many items it lies under.
  parent_index = 42,  ///< The position of the item that it lies under.
  expanded = 43,  ///< Whether the items under it show. One that has none leaves this out.
  appearance = 44,  ///< Light or dark.
  accent = 45,  ///< The color of what is chosen, in place of the theme's.
  on_toggle = 46,  ///< Gets the state that the user asks for.
  on_change = 47,  ///< Gets the value that the user asks for.
  on_select = 48,  ///< Gets the position that the user chose.
  on_activate = 49,  ///< Gets the item that was opened, by a double click or Enter.
  on_sort = 50,  ///< Gets the column whose name was clicked.
  on_text = 51,  ///< Gets all its text after each edit.
  on_edit = 52,  ///< Runs after each edit. Unlike the text handler, it costs the same for any length of text.
  on_submit = 53,  ///< Gets its text when Enter is pressed, with Ctrl if it has many lines.
  on_dismiss = 54,  ///< Runs when the user presses Escape.
  on_range = 55,  ///< Is told which items to give.
};

/// A property that every widget has.
enum class Modifier : uint32_t {
  padding = 0,  ///< Room inside all its edges.
  padding_x = 1,  ///< Room inside its sides.
  padding_y = 2,  ///< Room inside its top and bottom.
  padding_start = 3,  ///< Room inside the side where lines start.
  padding_end = 4,  ///< Room inside the side where lines end.
  padding_top = 5,  ///< Room inside its top.
  padding_bottom = 6,  ///< Room inside its bottom.
  width = 7,  ///< Its width, padding included, as far as its parent allows.
  height = 8,  ///< Its height, padding included, as far as its parent allows.
  min_width = 9,  ///< Its least width.
  max_width = 10,  ///< Its greatest width.
  min_height = 11,  ///< Its least height.
  max_height = 12,  ///< Its greatest height.
  fill_width = 13,  ///< Whether it is as wide as it may be.
  fill_height = 14,  ///< Whether it is as high as it may be.
  aspect_ratio = 15,  ///< Its width over its height.
  weight = 16,  ///< Its share of the length that a row or column has left.
  align_x = 17,  ///< Where it lies across a column or box.
  align_y = 18,  ///< Where it lies down a row or box.
  offset_x = 19,  ///< Moves it along the line, and leaves its siblings where they are.
  offset_y = 20,  ///< Moves it down, and leaves its siblings where they are.
  direction = 21,  ///< The side that it and all inside it start from.
  background = 22,  ///< The color behind it.
  color = 23,  ///< The color of the text and icons in it.
  border = 24,  ///< The color of a line inside its edge.
  border_width = 25,  ///< The width of that line. The default is 1.
  radius = 26,  ///< The radius of its corners.
  shadow = 27,  ///< How far it is raised.
  clip = 28,  ///< Whether what is inside it is cut to its shape.
  alpha = 29,  ///< Its opacity, from 0 to 1.
  disabled = 30,  ///< Whether it and all inside it are dimmed and take no input.
  focusable = 31,  ///< Whether it can take the focus.
  autofocus = 32,  ///< Whether it takes the focus when it is made.
  cursor = 33,  ///< The look of the pointer over it.
  tooltip = 34,  ///< What shows when the pointer rests on it.
  role = 35,  ///< What it is to a screen reader.
  label = 36,  ///< Its name to a screen reader.
  on_click = 37,  ///< Runs when it is clicked, or gets Enter or Space.
  on_focus = 38,  ///< Is told when it gains or loses the focus.
  on_pointer = 39,  ///< Gets what the pointer does over it, and while it is dragged from it.
  on_wheel = 40,  ///< Gets turns of the wheel over it.
  on_key = 41,  ///< Gets keys before the focused widget inside it does, and says whether it consumed them.
  on_size = 42,  ///< Is told its size, at first and after each change.
};

/// What a value holds.
enum class ValueKind : uint32_t {
  none = 0,  ///< Nothing, which gives a property its default.
  flag = 1,  ///< A number that is 0 or 1.
  number = 2,  ///< A number.
  choice = 3,  ///< The number of a value of an enum.
  color = 4,  ///< 0xAARRGGBB, as a number.
  role = 5,  ///< The number of a role of the theme.
  text = 6,  ///< Text.
  handler = 7,  ///< A number of the host's, from 1, which events then carry.
  resource = 8,  ///< A handle.
};

namespace wire {

#pragma pack(push, 4)

template <class Element>
struct List {
  uint32_t offset;
  uint32_t length;
};

/// UTF-8.
struct String : List<char> {};

/// A position.
struct Point {
  double x;
  double y;
};

/// A rectangle. A negative width or height reaches left or up from the corner.
struct Rect {
  double x;
  double y;
  double width;
  double height;
};

/// Takes (x, y) to (a x + c y + e, b x + d y + f).
struct Matrix {
  double a;
  double b;
  double c;
  double d;
  double e;
  double f;
};

/// One rectangle of a bulk record.
struct BulkRect {
  float x;
  float y;
  float width;
  float height;
};

/// One circle of a bulk record.
struct BulkCircle {
  float x;
  float y;
  float radius;
};

/// One line of a bulk record.
struct BulkLine {
  float x0;
  float y0;
  float x1;
  float y1;
};

/// One draw of a bulk record: a source rectangle, a target rectangle, and a turn about its center.
struct Sprite {
  float source_x;
  float source_y;
  float source_width;
  float source_height;
  float x;
  float y;
  float width;
  float height;
  float radians;
};

/// What all gradients have.
struct Ramp {
  List<uint32_t> colors;  ///< At least one. They are blended with straight alpha.
  List<double> offsets;  ///< From 0 to 1, one for each color, or none for even steps.
  Spread spread;
  uint32_t dither;  ///< Hides the steps between 8-bit colors.
  Matrix matrix;  ///< Applies before the transform of each shape.
};

/// How paths are stroked.
struct Pen {
  double width;
  double miter_limit;  ///< The longest miter, in widths. At least 1.
  double dash_offset;  ///< How far into the pattern each contour starts.
  List<double> dashes;  ///< Lengths on and off by turns. Empty for a solid line.
  LineCap cap;
  LineJoin join;
  uint32_t in_pixels;  ///< Width and dashes are in pixels, whatever the transform.
};

/// One entry of a map.
struct StringToString {
  String key;
  String value;
};

/// How pixels become a file.
struct EncodeOptions {
  ImageFormat format;
  int32_t quality;  ///< From 0 to 100, for the lossy formats.
  List<StringToString> text;  ///< For PNG: text chunks by keyword, such as Title.
};

/// What one frame held.
struct FrameStats {
  uint32_t records;  ///< Records in the batch.
  uint32_t skipped_shapes;  ///< Shapes left out because a number was NaN or infinite.
  uint64_t nanoseconds;  ///< The time that the engine took.
};

/// What the engine holds, and its latest frame on any surface.
struct EngineStats {
  uint64_t native_bytes;  ///< Resources, copies of images, and memory that is kept for the next frame.
  uint64_t cache_bytes;  ///< The caches of images, text and glyphs.
  uint64_t cache_budget;  ///< The most that those may take.
  uint64_t live_handles;  ///< Surfaces, buffers and resources.
  uint32_t last_records;  ///< Records in the latest frame.
  uint32_t last_skipped_shapes;  ///< Shapes that it left out.
  uint64_t last_nanoseconds;  ///< The time that it took.
};

/// Facts about a texture.
struct TextureInfo {
  int32_t width;  ///< In pixels.
  int32_t height;  ///< In pixels.
  uint64_t revision;  ///< 1 at first, and one more after each upload.
};

/// The least upright rectangle around something.
struct Bounds {
  double left;  ///< The least x.
  double top;  ///< The least y.
  double right;  ///< The greatest x.
  double bottom;  ///< The greatest y.
};

/// Some whole pixels.
struct PixelRect {
  int32_t x;  ///< The first column.
  int32_t y;  ///< The first row.
  int32_t width;  ///< At least 1.
  int32_t height;  ///< At least 1.
};

/// A place on a path.
struct PathPosition {
  double x;  ///< Across.
  double y;  ///< Down.
  double radians;  ///< The direction of the path there, clockwise from the x axis.
};

/// One position of a bulk record.
struct BulkPoint {
  float x;
  float y;
};

/// A string in the host's own encoding, whose units all offsets count. What is invalid is U+FFFD.
struct Text {
  List<uint8_t> units;
  uint32_t is_utf16;  ///< Otherwise it is UTF-8.
};

/// Changes to a font. What is zero or empty changes nothing.
struct FontOptions {
  int32_t weight;  ///< From 1 to 1000, where 400 is regular and 700 is bold.
  uint32_t italic;
  String variations;  ///< Values of axes, such as: wdth=80, opsz=32
  String features;  ///< OpenType features, such as: tnum, -liga, ss01=2
  String language;  ///< A BCP 47 tag, which chooses among fallbacks and among forms of letters.
  gesso_handle fallback;  ///< A font to try before the system's.
};

/// How part of a paragraph looks.
struct TextStyle {
  gesso_handle font;  ///< 0 for the built-in font.
  double size;
  double letter_spacing;
  uint32_t color;
  uint32_t has_color;  ///< Otherwise it has the current paint.
  uint32_t background;
  uint32_t underline;
  uint32_t strike_through;
};

/// The style of the text from the end of the span before.
struct TextSpan {
  uint32_t end;
  TextStyle style;
};

/// A text and how to lay it out.
struct ParagraphSpec {
  Text text;
  TextStyle style;  ///< For what comes after the last span.
  List<TextSpan> spans;
  double min_width;
  double max_width;  ///< Infinity for no wrapping.
  double zoom;  ///< Multiplies sizes and letter spacing.
  double line_height;  ///< In font sizes, or 0 for what the fonts ask.
  int32_t max_lines;  ///< 0 for any number.
  TextAlign align;
  TextDirection direction;
  uint32_t ellipsis;  ///< Ends the last line in one if text is left out.
};

/// Texts to measure.
struct MeasureRequests {
  List<ParagraphSpec> requests;
};

/// Facts about a font. Lengths are for a size of 1.
struct FontInfo {
  double ascent;  ///< From the baseline up to the top of a line.
  double descent;  ///< From the baseline down to the bottom of a line.
  double line_gap;  ///< Between lines.
  int32_t weight;  ///< 400 is regular and 700 is bold.
  uint32_t is_italic;  ///< Whether it slants.
  int32_t glyph_count;  ///< Glyphs are numbered from 0 up to this.
};

/// The size of a text, from a paragraph's top left corner.
struct TextMetrics {
  double left;  ///< Where the lines start, which alignment moves.
  double width;  ///< Of the lines, and at least the least width.
  double height;  ///< Of all the lines.
  double first_baseline;  ///< Of the first line.
  double last_baseline;  ///< Of the last line.
  int32_t line_count;  ///< At least 1.
  uint32_t is_truncated;  ///< Whether the limit on lines left text out.
};

/// A place for a caret.
struct TextPosition {
  int32_t offset;  ///< Between two graphemes.
  uint32_t follows_previous;  ///< Where a line wraps or the direction changes, whether it is beside the one before.
};

/// Part of a text.
struct TextRange {
  int32_t start;  ///< The offset of its first unit.
  int32_t end;  ///< The offset after its last.
};

/// What a paragraph is drawn with.
struct GlyphCounts {
  int32_t glyphs;  ///< All of them.
  int32_t missing;  ///< Those that stand in for a character that no font has.
  int32_t fonts;  ///< Fallbacks included.
};

/// One glyph of a paragraph.
struct GlyphInfo {
  int32_t id;  ///< Its number in its font.
  double x;  ///< Of its origin.
  double y;  ///< Of its origin.
  int32_t font;  ///< The number of its font among the paragraph's.
  double size;  ///< Of the font.
  int32_t offset;  ///< Where its characters start in the text.
};

/// One entry of a map.
struct U32ToHandle {
  uint32_t key;
  gesso_handle value;
};

/// What a property is set to.
struct Value {
  ValueKind kind;
  double number;
  String text;
  gesso_handle resource;
};

/// A property and its value.
struct PropSetting {
  Prop name;
  Value value;
};

/// A modifier and its value.
struct ModifierSetting {
  Modifier name;
  Value value;
};

/// One node of a description. Its children follow it.
struct Element {
  Widget widget;
  uint32_t node;  ///< An id, or 0 for the engine to pick one. A component with an id keeps the children that it has.
  String key;  ///< Tells it from siblings of the same widget. Those with the same key are matched in order.
  uint32_t child_count;
  List<PropSetting> props;
  List<ModifierSetting> modifiers;
};

/// Asks how large something is within some bounds. Those, and the answer, are in the window's units before zoom.
struct SizeRequest {
  uint32_t node;  ///< A node that has been applied, or 0 for a text.
  List<PropSetting> props;  ///< Those of the text.
  double min_width;
  double max_width;  ///< May be infinite.
  double min_height;
  double max_height;  ///< May be infinite.
  double zoom;
};

/// Things to measure.
struct SizeRequests {
  List<SizeRequest> requests;
};

/// How large something is.
struct Size {
  double width;  ///< Across.
  double height;  ///< Down.
};

/// A node as a screen reader knows it. Its bounds are in the units of pointer events.
struct NodeInfo {
  uint32_t node;  ///< Its id.
  Role role;  ///< What it is.
  double x;  ///< Of its corner.
  double y;  ///< Of its corner.
  double width;  ///< Of its box.
  double height;  ///< Of its box.
  uint32_t visible;  ///< Whether any of it is in view.
  uint32_t enabled;  ///< Whether it takes input.
  uint32_t focused;  ///< Whether it has the focus.
  uint32_t checked;  ///< Whether it is on.
  uint32_t selected;  ///< Whether it is the chosen tab or item.
  uint32_t expanded;  ///< Whether its popup or the items under it show.
  double value;  ///< Of a slider, a progress bar or a split pane.
  int32_t anchor;  ///< Where its selection starts, in characters.
  int32_t caret;  ///< Where its selection ends, in characters.
};

/// Pushes all the state that these records set.
struct Save {
  static constexpr gesso_record_header kHeader{ 1, 4};
};

/// Pops what the matching Save or SaveLayer pushed, and ends its layer.
struct Restore {
  static constexpr gesso_record_header kHeader{ 2, 4};
};

/// Moves the origin.
struct Translate {
  static constexpr gesso_record_header kHeader{ 3, 20};
  double x;
  double y;
};

/// Scales about the origin.
struct Scale {
  static constexpr gesso_record_header kHeader{ 4, 20};
  double x;
  double y;
};

/// Turns clockwise about the origin.
struct Rotate {
  static constexpr gesso_record_header kHeader{ 5, 12};
  double radians;
};

/// Applies a matrix to shapes before the current transform.
struct Transform {
  static constexpr gesso_record_header kHeader{ 6, 52};
  Matrix matrix;
};

/// Replaces the transform. The default is the identity.
struct SetTransform {
  static constexpr gesso_record_header kHeader{ 7, 52};
  Matrix matrix;
};

/// Narrows the clip to a rectangle under the current transform. The default is the whole target.
struct ClipRect {
  static constexpr gesso_record_header kHeader{ 8, 40};
  Rect rect;
  ClipMode mode;
};

/// Makes the paint of fills and strokes a color. The default is opaque black.
struct SetColor {
  static constexpr gesso_record_header kHeader{ 9, 8};
  uint32_t color;  ///< 0xAARRGGBB with straight alpha.
};

/// Sets the pen. The default is solid and 1 wide, with butt caps and miter joins of limit 10.
struct SetStroke {
  static constexpr gesso_record_header kHeader{ 10, 48};
  Pen pen;
};

/// With antialiasing off, a pixel is drawn when its center is inside the shape. The default is on.
struct SetAntialias {
  static constexpr gesso_record_header kHeader{ 11, 8};
  uint32_t enabled;
};

/// Moves upright rectangles, lines and clips to whole pixels. The default is off.
struct SetSnapping {
  static constexpr gesso_record_header kHeader{ 12, 8};
  uint32_t enabled;
};

/// Narrows the clip by a rounded rectangle.
struct ClipRoundRect {
  static constexpr gesso_record_header kHeader{ 13, 48};
  Rect rect;
  double radius;
  ClipMode mode;
};

/// Narrows the clip by a path that was made beforehand.
struct ClipPath {
  static constexpr gesso_record_header kHeader{ 14, 20};
  gesso_handle path;
  FillRule rule;
  ClipMode mode;
};

/// Narrows the clip by a path that the batch itself carries.
struct ClipPathData {
  static constexpr gesso_record_header kHeader{ 15, 28};
  List<PathVerb> verbs;
  List<double> values;
  FillRule rule;
  ClipMode mode;
};

/// Makes the paint a gradient along a line.
struct SetLinearGradient {
  static constexpr gesso_record_header kHeader{ 16, 108};
  Point from;
  Point to;
  Ramp ramp;
};

/// Makes the paint a gradient from one circle to another.
struct SetRadialGradient {
  static constexpr gesso_record_header kHeader{ 17, 124};
  Point from;
  double from_radius;
  Point to;
  double to_radius;
  Ramp ramp;
};

/// Makes the paint a gradient around a point. A negative sweep runs counterclockwise.
struct SetSweepGradient {
  static constexpr gesso_record_header kHeader{ 18, 108};
  Point center;
  double start;
  double sweep;
  Ramp ramp;
};

/// Makes the paint a texture. The matrix applies before the transform of each shape.
struct SetPattern {
  static constexpr gesso_record_header kHeader{ 19, 68};
  gesso_handle texture;
  Spread spread_x;
  Spread spread_y;
  Matrix matrix;
};

/// Sets the opacity of all that is drawn. It is held between 0 and 1, the default.
struct SetAlpha {
  static constexpr gesso_record_header kHeader{ 20, 12};
  double alpha;
};

/// Sets how all that is drawn combines with what is there. The default is source_over.
struct SetBlendMode {
  static constexpr gesso_record_header kHeader{ 21, 12};
  BlendMode mode;
  uint32_t within_shape;  ///< Modes such as copy leave alone what is outside each shape.
};

/// Sets how images and patterns are read. The default is bilinear.
struct SetSampling {
  static constexpr gesso_record_header kHeader{ 22, 8};
  Sampling sampling;
};

/// Sets a color that images and patterns are multiplied by. The default is white.
struct SetTint {
  static constexpr gesso_record_header kHeader{ 23, 8};
  uint32_t color;
};

/// Saves, and draws on a transparent layer until the matching Restore. The effects apply in this order.
struct SaveLayer {
  static constexpr gesso_record_header kHeader{ 24, 60};
  List<float> color_matrix;  ///< None, or rows for red, green, blue and alpha of 4 factors and an offset.
  double blur;  ///< The standard deviation of a Gaussian.
  Point shadow_offset;
  double shadow_blur;
  uint32_t shadow_color;  ///< Transparent for no shadow.
  double opacity;
  BlendMode mode;
};

/// Ends the content of the layer that was saved last. What follows, until its Restore, is its mask.
struct BeginMask {
  static constexpr gesso_record_header kHeader{ 25, 8};
  uint32_t by_luminance;  ///< The brightness of the mask counts as well as its alpha.
};

/// Sets the font of DrawText and DrawGlyphs. The default is 0, the built-in one, at size 14.
struct SetFont {
  static constexpr gesso_record_header kHeader{ 26, 20};
  gesso_handle font;
  double size;
};

/// Replaces the transform with this many pixels to a unit, and makes later SetTransforms relative to that.
struct SetPixelScale {
  static constexpr gesso_record_header kHeader{ 27, 12};
  double scale;
};

/// Forgets what the batch has drawn so far, a window's clear included. It may not be inside a Save or a clip.
struct KeepLastFrame {
  static constexpr gesso_record_header kHeader{ 29, 4};
};

/// Draws the pixels of a rectangle again, moved, with the blend mode and alpha. It is rounded to whole pixels.
struct CopyArea {
  static constexpr gesso_record_header kHeader{ 30, 52};
  Rect source;
  Point offset;
};

/// Blurs the pixels inside the clip.
struct BlurBackdrop {
  static constexpr gesso_record_header kHeader{ 31, 12};
  double sigma;
};

/// Replaces every pixel inside the clip, without blending.
struct Clear {
  static constexpr gesso_record_header kHeader{ 32, 8};
  uint32_t color;
};

/// Fills a rectangle.
struct FillRect {
  static constexpr gesso_record_header kHeader{ 33, 36};
  Rect rect;
};

/// Strokes a rectangle.
struct StrokeRect {
  static constexpr gesso_record_header kHeader{ 34, 36};
  Rect rect;
};

/// Fills a rounded rectangle. The radius is held to half the shorter side.
struct FillRoundRect {
  static constexpr gesso_record_header kHeader{ 35, 44};
  Rect rect;
  double radius;
};

/// Strokes a rounded rectangle.
struct StrokeRoundRect {
  static constexpr gesso_record_header kHeader{ 36, 44};
  Rect rect;
  double radius;
};

/// Fills an ellipse or a circle.
struct FillEllipse {
  static constexpr gesso_record_header kHeader{ 37, 36};
  Point center;
  double radius_x;
  double radius_y;
};

/// Strokes an ellipse or a circle.
struct StrokeEllipse {
  static constexpr gesso_record_header kHeader{ 38, 36};
  Point center;
  double radius_x;
  double radius_y;
};

/// Strokes a straight line.
struct StrokeLine {
  static constexpr gesso_record_header kHeader{ 39, 36};
  Point from;
  Point to;
};

/// Strokes the lines that join some points.
struct StrokePolyline {
  static constexpr gesso_record_header kHeader{ 40, 16};
  List<Point> points;
  uint32_t closed;
};

/// Fills the polygon that some points span.
struct FillPolygon {
  static constexpr gesso_record_header kHeader{ 41, 16};
  List<Point> points;
  FillRule rule;
};

/// Fills a path that was made beforehand.
struct FillPath {
  static constexpr gesso_record_header kHeader{ 42, 16};
  gesso_handle path;
  FillRule rule;
};

/// Strokes a path that was made beforehand.
struct StrokePath {
  static constexpr gesso_record_header kHeader{ 43, 12};
  gesso_handle path;
};

/// Fills a path that the batch itself carries.
struct FillPathData {
  static constexpr gesso_record_header kHeader{ 44, 24};
  List<PathVerb> verbs;
  List<double> values;
  FillRule rule;
};

/// Strokes a path that the batch itself carries.
struct StrokePathData {
  static constexpr gesso_record_header kHeader{ 45, 20};
  List<PathVerb> verbs;
  List<double> values;
};

/// Fills many rectangles, one after another.
struct FillRects {
  static constexpr gesso_record_header kHeader{ 46, 20};
  List<BulkRect> rects;
  List<uint32_t> colors;  ///< One for each shape, or none for the current paint.
};

/// Fills many circles, one after another.
struct FillCircles {
  static constexpr gesso_record_header kHeader{ 47, 20};
  List<BulkCircle> circles;
  List<uint32_t> colors;  ///< One for each shape, or none for the current paint.
};

/// Strokes many separate lines, one after another.
struct StrokeLines {
  static constexpr gesso_record_header kHeader{ 48, 20};
  List<BulkLine> lines;
  List<uint32_t> colors;  ///< One for each shape, or none for the current paint.
};

/// Fills a rounded rectangle whose edge is blurred by a Gaussian.
struct FillBoxShadow {
  static constexpr gesso_record_header kHeader{ 49, 52};
  Rect rect;
  double radius;
  double sigma;
};

/// Draws a rectangle of a texture, in its pixels, onto a rectangle.
struct DrawImage {
  static constexpr gesso_record_header kHeader{ 50, 76};
  gesso_handle texture;
  Rect source;
  Rect target;
};

/// The same, with the corners of the source from 0 to 1. Corners in reverse order flip it.
struct DrawImageUv {
  static constexpr gesso_record_header kHeader{ 51, 76};
  gesso_handle texture;
  Point from;
  Point to;
  Rect target;
};

/// Draws a texture with its corners unscaled, its sides stretched along, and its center both ways.
struct DrawNinePatch {
  static constexpr gesso_record_header kHeader{ 52, 76};
  gesso_handle texture;
  Rect center;
  Rect target;
};

/// Draws many parts of one texture, one after another.
struct DrawSprites {
  static constexpr gesso_record_header kHeader{ 53, 28};
  gesso_handle texture;
  List<Sprite> sprites;
  List<uint32_t> tints;  ///< One for each sprite, or none for the current tint.
};

/// Replays a picture under the current transform and clip.
struct DrawPicture {
  static constexpr gesso_record_header kHeader{ 54, 12};
  gesso_handle picture;
};

/// Fills text that does not wrap. Its first baseline goes through the origin, about which it is aligned.
struct DrawText {
  static constexpr gesso_record_header kHeader{ 55, 36};
  Text text;
  Point origin;
  TextAlign align;
};

/// Draws a paragraph with its top left corner at the origin.
struct DrawParagraph {
  static constexpr gesso_record_header kHeader{ 56, 28};
  gesso_handle paragraph;
  Point origin;
};

/// Fills glyphs of the current font by number, with no shaping or fallback.
struct DrawGlyphs {
  static constexpr gesso_record_header kHeader{ 57, 20};
  List<uint32_t> glyphs;
  List<BulkPoint> origins;  ///< One for each glyph.
};

/// Fills masks of a set. Their origins are transformed and rounded to whole pixels; they keep their size.
struct DrawMasks {
  static constexpr gesso_record_header kHeader{ 58, 28};
  gesso_handle set;
  List<uint32_t> masks;
  List<BulkPoint> origins;  ///< One for each mask.
};

/// Draws flat quads, one after another. There is at least one, and each list of floats has four for each.
struct DrawQuads {
  static constexpr gesso_record_header kHeader{ 59, 44};
  List<uint32_t> kinds;  ///< See QuadKind.
  List<float> geometry;  ///< x, y, width and height.
  List<float> colors;  ///< Straight red, green, blue and alpha, from 0 to 1.
  List<float> uvs;  ///< Two corners in the texture, from 0 to 1.
  List<U32ToHandle> textures;  ///< By the ids that kinds hold.
};

/// Opens a window. Its size is in logical units.
struct OpenWindow {
  static constexpr gesso_record_header kHeader{ 100, 44};
  uint32_t window;
  String title;
  double width;
  double height;
  uint32_t resizable;
  uint32_t vsync;
  Backend backend;  ///< GESSO_BACKEND takes the place of automatic.
};

/// Closes a window if it is open. The engine's loop ends when none is left.
struct CloseWindow {
  static constexpr gesso_record_header kHeader{ 101, 8};
  uint32_t window;
};

/// Renames a window.
struct SetTitle {
  static constexpr gesso_record_header kHeader{ 102, 16};
  uint32_t window;
  String title;
};

/// Asks the system for a new size, in logical units.
struct ResizeWindow {
  static constexpr gesso_record_header kHeader{ 103, 24};
  uint32_t window;
  double width;
  double height;
};

/// Sets the pointer's look over a window.
struct SetCursor {
  static constexpr gesso_record_header kHeader{ 104, 12};
  uint32_t window;
  Cursor cursor;
};

/// Puts text on the clipboard.
struct SetClipboard {
  static constexpr gesso_record_header kHeader{ 105, 12};
  String text;
};

/// The first call. The host opens its windows.
struct Initialize {
  static constexpr gesso_record_header kHeader{ 120, 4};
};

/// The engine is done with the batch of the last answer.
struct ReleaseBatch {
  static constexpr gesso_record_header kHeader{ 121, 4};
};

/// The last call. The windows are closed, and the answer is not read.
struct ShutDown {
  static constexpr gesso_record_header kHeader{ 122, 4};
};

/// It is time to draw a window.
struct FrameEvent {
  static constexpr gesso_record_header kHeader{ 130, 40};
  uint32_t window;  ///< The number of the window.
  uint64_t nanoseconds;  ///< The time of the frame, on a clock that never goes back.
  double width;  ///< Of the window.
  double height;  ///< Of the window.
  double scale;  ///< Pixels to a logical unit.
};

/// A handler, a batch or a back end failed. If handling this fails too, the application ends.
struct ErrorEvent {
  static constexpr gesso_record_header kHeader{ 131, 20};
  uint32_t window;  ///< The number of the window, or 0.
  Status status;  ///< The kind of failure.
  String message;  ///< Its cause.
};

/// A window has a new size or scale. One comes before its first frame.
struct ResizeEvent {
  static constexpr gesso_record_header kHeader{ 132, 32};
  uint32_t window;  ///< The number of the window.
  double width;  ///< Of the window.
  double height;  ///< Of the window.
  double scale;  ///< Pixels to a logical unit.
};

/// The user asks to close a window. Unless this is consumed, it closes.
struct CloseEvent {
  static constexpr gesso_record_header kHeader{ 133, 8};
  uint32_t window;  ///< The number of the window.
};

/// A window gained or lost the keyboard.
struct FocusEvent {
  static constexpr gesso_record_header kHeader{ 134, 12};
  uint32_t window;  ///< The number of the window.
  uint32_t focused;  ///< Whether it has it now.
};

/// The mouse, a pen or a finger did something.
struct PointerEvent {
  static constexpr gesso_record_header kHeader{ 135, 52};
  uint32_t window;  ///< The number of the window.
  PointerAction action;  ///< What it did.
  double x;  ///< Of the pointer.
  double y;  ///< Of the pointer.
  PointerButton button;  ///< The one that changed, or in a move, the first that is held.
  int32_t clicks;  ///< 2 for a double click, and so on.
  uint32_t shift;  ///< Whether Shift is held.
  uint32_t control;  ///< Whether Control is held.
  uint32_t alt;  ///< Whether Alt is held.
  uint32_t meta;  ///< Whether the Windows or Command key is held.
};

/// The wheel turned.
struct WheelEvent {
  static constexpr gesso_record_header kHeader{ 136, 56};
  uint32_t window;  ///< The number of the window.
  double x;  ///< Of the pointer.
  double y;  ///< Of the pointer.
  double across;  ///< Notches towards the right.
  double down;  ///< Notches towards the end of a page.
  uint32_t shift;  ///< Whether Shift is held.
  uint32_t control;  ///< Whether Control is held.
  uint32_t alt;  ///< Whether Alt is held.
  uint32_t meta;  ///< Whether the Windows or Command key is held.
};

/// A key went down or up. One that is consumed types no text.
struct KeyEvent {
  static constexpr gesso_record_header kHeader{ 137, 40};
  uint32_t window;  ///< The number of the window.
  String key;  ///< What is printed on it, such as A, F1, Left, Return or Escape.
  uint32_t pressed;  ///< Whether it went down.
  uint32_t repeated;  ///< Whether it is being held.
  uint32_t shift;  ///< Whether Shift is held.
  uint32_t control;  ///< Whether Control is held.
  uint32_t alt;  ///< Whether Alt is held.
  uint32_t meta;  ///< Whether the Windows or Command key is held.
};

/// The user typed some text.
struct TextEvent {
  static constexpr gesso_record_header kHeader{ 138, 16};
  uint32_t window;  ///< The number of the window.
  String text;  ///< One or more characters.
};

/// A file was dropped on a window. Several files give one event each.
struct DropEvent {
  static constexpr gesso_record_header kHeader{ 139, 32};
  uint32_t window;  ///< The number of the window.
  double x;  ///< Of the pointer.
  double y;  ///< Of the pointer.
  String path;  ///< Of the file.
};

/// A window has its first back end, or another in place of one that failed.
struct BackendEvent {
  static constexpr gesso_record_header kHeader{ 140, 20};
  uint32_t window;  ///< The number of the window.
  Backend backend;  ///< The one in use.
  String reasons;  ///< A line for each that is not in use, and why.
};

/// Makes a node that has no parent.
struct Create {
  static constexpr gesso_record_header kHeader{ 200, 12};
  uint32_t node;
  Widget widget;
};

/// Sets a property that the node's widget has.
struct SetProp {
  static constexpr gesso_record_header kHeader{ 201, 40};
  uint32_t node;
  PropSetting setting;
};

/// Sets a modifier.
struct SetModifier {
  static constexpr gesso_record_header kHeader{ 202, 40};
  uint32_t node;
  ModifierSetting setting;
};

/// Makes a node that has no parent the child at an index.
struct Insert {
  static constexpr gesso_record_header kHeader{ 203, 16};
  uint32_t node;
  uint32_t parent;
  uint32_t index;
};

/// Takes a node from its parent, and then inserts it.
struct Move {
  static constexpr gesso_record_header kHeader{ 204, 16};
  uint32_t node;
  uint32_t parent;
  uint32_t index;
};

/// Ends a node and all inside it. Their ids may be used again.
struct Remove {
  static constexpr gesso_record_header kHeader{ 205, 8};
  uint32_t node;
};

/// Replaces a node's text.
struct SetText {
  static constexpr gesso_record_header kHeader{ 206, 16};
  uint32_t node;
  String text;
};

/// Adds to the end of a node's text.
struct AppendText {
  static constexpr gesso_record_header kHeader{ 207, 16};
  uint32_t node;
  String text;
};

/// Makes the children of a node what the elements say, and keeps each node that matches one.
struct Describe {
  static constexpr gesso_record_header kHeader{ 208, 16};
  uint32_t node;
  List<Element> elements;
};

/// Gives a node the focus, if it can take it.
struct Focus {
  static constexpr gesso_record_header kHeader{ 209, 8};
  uint32_t node;
};

/// Scrolls a node into view.
struct Reveal {
  static constexpr gesso_record_header kHeader{ 210, 12};
  uint32_t node;
  int32_t index;  ///< An item of a lazy widget to scroll to as well, or -1.
};

/// Applies a batch of mutations, whole or not at all. From then on the engine draws the window.
struct UpdateTree {
  static constexpr gesso_record_header kHeader{ 106, 16};
  uint32_t window;
  List<uint8_t> mutations;
};

/// Names the application to screen readers, and for saving its zoom.
struct SetName {
  static constexpr gesso_record_header kHeader{ 107, 12};
  String name;
};

/// Sets the level of zoom of all windows. It is held within the limit.
struct SetZoom {
  static constexpr gesso_record_header kHeader{ 108, 8};
  int32_t level;
};

/// Opens the system's file dialog. A FileEvent follows.
struct ChooseFile {
  static constexpr gesso_record_header kHeader{ 109, 32};
  uint32_t window;
  uint32_t request;  ///< A number of the host's.
  FileMode mode;
  String location;  ///< A file or folder to start at, or nothing.
  String extensions;  ///< Such as txt;md, or nothing for any file.
};

/// An input method shows text that is not yet typed.
struct CompositionEvent {
  static constexpr gesso_record_header kHeader{ 141, 20};
  uint32_t window;  ///< The number of the window.
  String text;  ///< All of it, or nothing once it is typed or dropped.
  int32_t caret;  ///< In characters from its start, or -1.
};

/// The system's settings have changed.
struct SystemEvent {
  static constexpr gesso_record_header kHeader{ 142, 20};
  uint32_t window;  ///< The number of the window.
  uint32_t dark;  ///< Whether it asks for dark windows.
  double text_scale;  ///< How much larger it asks for text to be, from 0.25 to 8.
};

/// A file dialog has closed.
struct FileEvent {
  static constexpr gesso_record_header kHeader{ 143, 28};
  uint32_t window;  ///< The number of the window.
  uint32_t request;  ///< That of the ChooseFile.
  String path;  ///< What was chosen, or nothing.
  String problem;  ///< Why there was no dialog, or nothing.
};

/// A window of widgets is about to be drawn, and the host has requested a frame.
struct UpdateEvent {
  static constexpr gesso_record_header kHeader{ 144, 16};
  uint32_t window;  ///< The number of the window.
  uint64_t nanoseconds;  ///< The time of the frame.
};

/// A batch of mutations was refused, and the tree is as it was.
struct ProtocolErrorEvent {
  static constexpr gesso_record_header kHeader{ 145, 24};
  uint32_t window;  ///< The number of the window.
  Status status;  ///< The kind of mistake.
  int32_t record_index;  ///< The position of the mutation at fault, or -1.
  String message;  ///< Names it, its field and the cause.
};

/// Tells the zoom of a window of widgets, at first and after each change.
struct ZoomEvent {
  static constexpr gesso_record_header kHeader{ 146, 28};
  uint32_t window;  ///< The number of the window.
  double factor;  ///< The text scale times 1.2 to the power of the level.
  double text_scale;  ///< The system's part.
  int32_t level;  ///< The user's part.
};

/// Tells how wide a window of widgets is, at first and after each change.
struct SizeClassEvent {
  static constexpr gesso_record_header kHeader{ 147, 12};
  uint32_t window;  ///< The number of the window.
  SizeClass size_class;  ///< The class that it is in.
};

/// For a handler that is an action.
struct ClickEvent {
  static constexpr gesso_record_header kHeader{ 150, 12};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
};

/// For a handler of flags, numbers or indices.
struct ValueEvent {
  static constexpr gesso_record_header kHeader{ 151, 20};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  double value;  ///< What the user asks for.
};

/// The user edited a field.
struct TextChangedEvent {
  static constexpr gesso_record_header kHeader{ 152, 20};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  String text;  ///< All its text.
};

/// The user pressed Enter in a field.
struct SubmitEvent {
  static constexpr gesso_record_header kHeader{ 153, 20};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  String text;  ///< All its text.
};

/// A lazy widget needs other items.
struct RangeEvent {
  static constexpr gesso_record_header kHeader{ 154, 20};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  int32_t first;  ///< The index of the first.
  int32_t end;  ///< The index after the last.
};

/// A widget gained or lost the focus.
struct WidgetFocusEvent {
  static constexpr gesso_record_header kHeader{ 155, 16};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  uint32_t focused;  ///< Whether it has it now.
};

/// A widget has a new size.
struct WidgetSizeEvent {
  static constexpr gesso_record_header kHeader{ 156, 28};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  double width;  ///< Inside its padding.
  double height;  ///< Inside its padding.
};

/// The pointer did something over a widget.
struct WidgetPointerEvent {
  static constexpr gesso_record_header kHeader{ 157, 56};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  PointerAction action;  ///< What it did.
  double x;  ///< From the left of the widget, inside its padding.
  double y;  ///< From the top of the widget, inside its padding.
  PointerButton button;  ///< The one that changed, or in a move, the first that is held.
  int32_t clicks;  ///< 2 for a double click, and so on.
  uint32_t shift;  ///< Whether Shift is held.
  uint32_t control;  ///< Whether Control is held.
  uint32_t alt;  ///< Whether Alt is held.
  uint32_t meta;  ///< Whether the Windows or Command key is held.
};

/// The wheel turned over a widget.
struct WidgetWheelEvent {
  static constexpr gesso_record_header kHeader{ 158, 60};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  double x;  ///< From the left of the widget, inside its padding.
  double y;  ///< From the top of the widget, inside its padding.
  double across;  ///< Notches towards the right.
  double down;  ///< Notches towards the end of a page.
  uint32_t shift;  ///< Whether Shift is held.
  uint32_t control;  ///< Whether Control is held.
  uint32_t alt;  ///< Whether Alt is held.
  uint32_t meta;  ///< Whether the Windows or Command key is held.
};

/// A key went down or up while the focus was in a widget.
struct WidgetKeyEvent {
  static constexpr gesso_record_header kHeader{ 159, 44};
  uint32_t window;  ///< The number of the window.
  uint32_t handler;  ///< What the host set the handler to.
  String key;  ///< What is printed on it, such as A, F1, Left, Return or Escape.
  uint32_t pressed;  ///< Whether it went down.
  uint32_t repeated;  ///< Whether it is being held.
  uint32_t shift;  ///< Whether Shift is held.
  uint32_t control;  ///< Whether Control is held.
  uint32_t alt;  ///< Whether Alt is held.
  uint32_t meta;  ///< Whether the Windows or Command key is held.
};

#pragma pack(pop)

static_assert(sizeof(Point) == 16
&& offsetof(Point, x) == 0&& offsetof(Point, y) == 8);
static_assert(sizeof(Rect) == 32
&& offsetof(Rect, x) == 0&& offsetof(Rect, y) == 8&& offsetof(Rect, width) == 16&& offsetof(Rect, height) == 24);
static_assert(sizeof(Matrix) == 48
&& offsetof(Matrix, a) == 0&& offsetof(Matrix, b) == 8&& offsetof(Matrix, c) == 16&& offsetof(Matrix, d) == 24&& offsetof(Matrix, e) == 32&& offsetof(Matrix, f) == 40);
static_assert(sizeof(BulkRect) == 16
&& offsetof(BulkRect, x) == 0&& offsetof(BulkRect, y) == 4&& offsetof(BulkRect, width) == 8&& offsetof(BulkRect, height) == 12);
static_assert(sizeof(BulkCircle) == 12
&& offsetof(BulkCircle, x) == 0&& offsetof(BulkCircle, y) == 4&& offsetof(BulkCircle, radius) == 8);
static_assert(sizeof(BulkLine) == 16
&& offsetof(BulkLine, x0) == 0&& offsetof(BulkLine, y0) == 4&& offsetof(BulkLine, x1) == 8&& offsetof(BulkLine, y1) == 12);
static_assert(sizeof(Sprite) == 36
&& offsetof(Sprite, source_x) == 0&& offsetof(Sprite, source_y) == 4&& offsetof(Sprite, source_width) == 8&& offsetof(Sprite, source_height) == 12&& offsetof(Sprite, x) == 16&& offsetof(Sprite, y) == 20&& offsetof(Sprite, width) == 24&& offsetof(Sprite, height) == 28&& offsetof(Sprite, radians) == 32);
static_assert(sizeof(Ramp) == 72
&& offsetof(Ramp, colors) == 0&& offsetof(Ramp, offsets) == 8&& offsetof(Ramp, spread) == 16&& offsetof(Ramp, dither) == 20&& offsetof(Ramp, matrix) == 24);
static_assert(sizeof(Pen) == 44
&& offsetof(Pen, width) == 0&& offsetof(Pen, miter_limit) == 8&& offsetof(Pen, dash_offset) == 16&& offsetof(Pen, dashes) == 24&& offsetof(Pen, cap) == 32&& offsetof(Pen, join) == 36&& offsetof(Pen, in_pixels) == 40);
static_assert(sizeof(StringToString) == 16
&& offsetof(StringToString, key) == 0&& offsetof(StringToString, value) == 8);
static_assert(sizeof(EncodeOptions) == 16
&& offsetof(EncodeOptions, format) == 0&& offsetof(EncodeOptions, quality) == 4&& offsetof(EncodeOptions, text) == 8);
static_assert(sizeof(FrameStats) == 16
&& offsetof(FrameStats, records) == 0&& offsetof(FrameStats, skipped_shapes) == 4&& offsetof(FrameStats, nanoseconds) == 8);
static_assert(sizeof(EngineStats) == 48
&& offsetof(EngineStats, native_bytes) == 0&& offsetof(EngineStats, cache_bytes) == 8&& offsetof(EngineStats, cache_budget) == 16&& offsetof(EngineStats, live_handles) == 24&& offsetof(EngineStats, last_records) == 32&& offsetof(EngineStats, last_skipped_shapes) == 36&& offsetof(EngineStats, last_nanoseconds) == 40);
static_assert(sizeof(TextureInfo) == 16
&& offsetof(TextureInfo, width) == 0&& offsetof(TextureInfo, height) == 4&& offsetof(TextureInfo, revision) == 8);
static_assert(sizeof(Bounds) == 32
&& offsetof(Bounds, left) == 0&& offsetof(Bounds, top) == 8&& offsetof(Bounds, right) == 16&& offsetof(Bounds, bottom) == 24);
static_assert(sizeof(PixelRect) == 16
&& offsetof(PixelRect, x) == 0&& offsetof(PixelRect, y) == 4&& offsetof(PixelRect, width) == 8&& offsetof(PixelRect, height) == 12);
static_assert(sizeof(PathPosition) == 24
&& offsetof(PathPosition, x) == 0&& offsetof(PathPosition, y) == 8&& offsetof(PathPosition, radians) == 16);
static_assert(sizeof(BulkPoint) == 8
&& offsetof(BulkPoint, x) == 0&& offsetof(BulkPoint, y) == 4);
static_assert(sizeof(Text) == 12
&& offsetof(Text, units) == 0&& offsetof(Text, is_utf16) == 8);
static_assert(sizeof(FontOptions) == 40
&& offsetof(FontOptions, weight) == 0&& offsetof(FontOptions, italic) == 4&& offsetof(FontOptions, variations) == 8&& offsetof(FontOptions, features) == 16&& offsetof(FontOptions, language) == 24&& offsetof(FontOptions, fallback) == 32);
static_assert(sizeof(TextStyle) == 44
&& offsetof(TextStyle, font) == 0&& offsetof(TextStyle, size) == 8&& offsetof(TextStyle, letter_spacing) == 16&& offsetof(TextStyle, color) == 24&& offsetof(TextStyle, has_color) == 28&& offsetof(TextStyle, background) == 32&& offsetof(TextStyle, underline) == 36&& offsetof(TextStyle, strike_through) == 40);
static_assert(sizeof(TextSpan) == 48
&& offsetof(TextSpan, end) == 0&& offsetof(TextSpan, style) == 4);
static_assert(sizeof(ParagraphSpec) == 112
&& offsetof(ParagraphSpec, text) == 0&& offsetof(ParagraphSpec, style) == 12&& offsetof(ParagraphSpec, spans) == 56&& offsetof(ParagraphSpec, min_width) == 64&& offsetof(ParagraphSpec, max_width) == 72&& offsetof(ParagraphSpec, zoom) == 80&& offsetof(ParagraphSpec, line_height) == 88&& offsetof(ParagraphSpec, max_lines) == 96&& offsetof(ParagraphSpec, align) == 100&& offsetof(ParagraphSpec, direction) == 104&& offsetof(ParagraphSpec, ellipsis) == 108);
static_assert(sizeof(MeasureRequests) == 8
&& offsetof(MeasureRequests, requests) == 0);
static_assert(sizeof(FontInfo) == 36
&& offsetof(FontInfo, ascent) == 0&& offsetof(FontInfo, descent) == 8&& offsetof(FontInfo, line_gap) == 16&& offsetof(FontInfo, weight) == 24&& offsetof(FontInfo, is_italic) == 28&& offsetof(FontInfo, glyph_count) == 32);
static_assert(sizeof(TextMetrics) == 48
&& offsetof(TextMetrics, left) == 0&& offsetof(TextMetrics, width) == 8&& offsetof(TextMetrics, height) == 16&& offsetof(TextMetrics, first_baseline) == 24&& offsetof(TextMetrics, last_baseline) == 32&& offsetof(TextMetrics, line_count) == 40&& offsetof(TextMetrics, is_truncated) == 44);
static_assert(sizeof(TextPosition) == 8
&& offsetof(TextPosition, offset) == 0&& offsetof(TextPosition, follows_previous) == 4);
static_assert(sizeof(TextRange) == 8
&& offsetof(TextRange, start) == 0&& offsetof(TextRange, end) == 4);
static_assert(sizeof(GlyphCounts) == 12
&& offsetof(GlyphCounts, glyphs) == 0&& offsetof(GlyphCounts, missing) == 4&& offsetof(GlyphCounts, fonts) == 8);
static_assert(sizeof(GlyphInfo) == 36
&& offsetof(GlyphInfo, id) == 0&& offsetof(GlyphInfo, x) == 4&& offsetof(GlyphInfo, y) == 12&& offsetof(GlyphInfo, font) == 20&& offsetof(GlyphInfo, size) == 24&& offsetof(GlyphInfo, offset) == 32);
static_assert(sizeof(U32ToHandle) == 12
&& offsetof(U32ToHandle, key) == 0&& offsetof(U32ToHandle, value) == 4);
static_assert(sizeof(Value) == 28
&& offsetof(Value, kind) == 0&& offsetof(Value, number) == 4&& offsetof(Value, text) == 12&& offsetof(Value, resource) == 20);
static_assert(sizeof(PropSetting) == 32
&& offsetof(PropSetting, name) == 0&& offsetof(PropSetting, value) == 4);
static_assert(sizeof(ModifierSetting) == 32
&& offsetof(ModifierSetting, name) == 0&& offsetof(ModifierSetting, value) == 4);
static_assert(sizeof(Element) == 36
&& offsetof(Element, widget) == 0&& offsetof(Element, node) == 4&& offsetof(Element, key) == 8&& offsetof(Element, child_count) == 16&& offsetof(Element, props) == 20&& offsetof(Element, modifiers) == 28);
static_assert(sizeof(SizeRequest) == 52
&& offsetof(SizeRequest, node) == 0&& offsetof(SizeRequest, props) == 4&& offsetof(SizeRequest, min_width) == 12&& offsetof(SizeRequest, max_width) == 20&& offsetof(SizeRequest, min_height) == 28&& offsetof(SizeRequest, max_height) == 36&& offsetof(SizeRequest, zoom) == 44);
static_assert(sizeof(SizeRequests) == 8
&& offsetof(SizeRequests, requests) == 0);
static_assert(sizeof(Size) == 16
&& offsetof(Size, width) == 0&& offsetof(Size, height) == 8);
static_assert(sizeof(NodeInfo) == 80
&& offsetof(NodeInfo, node) == 0&& offsetof(NodeInfo, role) == 4&& offsetof(NodeInfo, x) == 8&& offsetof(NodeInfo, y) == 16&& offsetof(NodeInfo, width) == 24&& offsetof(NodeInfo, height) == 32&& offsetof(NodeInfo, visible) == 40&& offsetof(NodeInfo, enabled) == 44&& offsetof(NodeInfo, focused) == 48&& offsetof(NodeInfo, checked) == 52&& offsetof(NodeInfo, selected) == 56&& offsetof(NodeInfo, expanded) == 60&& offsetof(NodeInfo, value) == 64&& offsetof(NodeInfo, anchor) == 72&& offsetof(NodeInfo, caret) == 76);
static_assert(sizeof(Translate) == 16
&& offsetof(Translate, x) == 0&& offsetof(Translate, y) == 8);
static_assert(sizeof(Scale) == 16
&& offsetof(Scale, x) == 0&& offsetof(Scale, y) == 8);
static_assert(sizeof(Rotate) == 8
&& offsetof(Rotate, radians) == 0);
static_assert(sizeof(Transform) == 48
&& offsetof(Transform, matrix) == 0);
static_assert(sizeof(SetTransform) == 48
&& offsetof(SetTransform, matrix) == 0);
static_assert(sizeof(ClipRect) == 36
&& offsetof(ClipRect, rect) == 0&& offsetof(ClipRect, mode) == 32);
static_assert(sizeof(SetColor) == 4
&& offsetof(SetColor, color) == 0);
static_assert(sizeof(SetStroke) == 44
&& offsetof(SetStroke, pen) == 0);
static_assert(sizeof(SetAntialias) == 4
&& offsetof(SetAntialias, enabled) == 0);
static_assert(sizeof(SetSnapping) == 4
&& offsetof(SetSnapping, enabled) == 0);
static_assert(sizeof(ClipRoundRect) == 44
&& offsetof(ClipRoundRect, rect) == 0&& offsetof(ClipRoundRect, radius) == 32&& offsetof(ClipRoundRect, mode) == 40);
static_assert(sizeof(ClipPath) == 16
&& offsetof(ClipPath, path) == 0&& offsetof(ClipPath, rule) == 8&& offsetof(ClipPath, mode) == 12);
static_assert(sizeof(ClipPathData) == 24
&& offsetof(ClipPathData, verbs) == 0&& offsetof(ClipPathData, values) == 8&& offsetof(ClipPathData, rule) == 16&& offsetof(ClipPathData, mode) == 20);
static_assert(sizeof(SetLinearGradient) == 104
&& offsetof(SetLinearGradient, from) == 0&& offsetof(SetLinearGradient, to) == 16&& offsetof(SetLinearGradient, ramp) == 32);
static_assert(sizeof(SetRadialGradient) == 120
&& offsetof(SetRadialGradient, from) == 0&& offsetof(SetRadialGradient, from_radius) == 16&& offsetof(SetRadialGradient, to) == 24&& offsetof(SetRadialGradient, to_radius) == 40&& offsetof(SetRadialGradient, ramp) == 48);
static_assert(sizeof(SetSweepGradient) == 104
&& offsetof(SetSweepGradient, center) == 0&& offsetof(SetSweepGradient, start) == 16&& offsetof(SetSweepGradient, sweep) == 24&& offsetof(SetSweepGradient, ramp) == 32);
static_assert(sizeof(SetPattern) == 64
&& offsetof(SetPattern, texture) == 0&& offsetof(SetPattern, spread_x) == 8&& offsetof(SetPattern, spread_y) == 12&& offsetof(SetPattern, matrix) == 16);
static_assert(sizeof(SetAlpha) == 8
&& offsetof(SetAlpha, alpha) == 0);
static_assert(sizeof(SetBlendMode) == 8
&& offsetof(SetBlendMode, mode) == 0&& offsetof(SetBlendMode, within_shape) == 4);
static_assert(sizeof(SetSampling) == 4
&& offsetof(SetSampling, sampling) == 0);
static_assert(sizeof(SetTint) == 4
&& offsetof(SetTint, color) == 0);
static_assert(sizeof(SaveLayer) == 56
&& offsetof(SaveLayer, color_matrix) == 0&& offsetof(SaveLayer, blur) == 8&& offsetof(SaveLayer, shadow_offset) == 16&& offsetof(SaveLayer, shadow_blur) == 32&& offsetof(SaveLayer, shadow_color) == 40&& offsetof(SaveLayer, opacity) == 44&& offsetof(SaveLayer, mode) == 52);
static_assert(sizeof(BeginMask) == 4
&& offsetof(BeginMask, by_luminance) == 0);
static_assert(sizeof(SetFont) == 16
&& offsetof(SetFont, font) == 0&& offsetof(SetFont, size) == 8);
static_assert(sizeof(SetPixelScale) == 8
&& offsetof(SetPixelScale, scale) == 0);
static_assert(sizeof(CopyArea) == 48
&& offsetof(CopyArea, source) == 0&& offsetof(CopyArea, offset) == 32);
static_assert(sizeof(BlurBackdrop) == 8
&& offsetof(BlurBackdrop, sigma) == 0);
static_assert(sizeof(Clear) == 4
&& offsetof(Clear, color) == 0);
static_assert(sizeof(FillRect) == 32
&& offsetof(FillRect, rect) == 0);
static_assert(sizeof(StrokeRect) == 32
&& offsetof(StrokeRect, rect) == 0);
static_assert(sizeof(FillRoundRect) == 40
&& offsetof(FillRoundRect, rect) == 0&& offsetof(FillRoundRect, radius) == 32);
static_assert(sizeof(StrokeRoundRect) == 40
&& offsetof(StrokeRoundRect, rect) == 0&& offsetof(StrokeRoundRect, radius) == 32);
static_assert(sizeof(FillEllipse) == 32
&& offsetof(FillEllipse, center) == 0&& offsetof(FillEllipse, radius_x) == 16&& offsetof(FillEllipse, radius_y) == 24);
static_assert(sizeof(StrokeEllipse) == 32
&& offsetof(StrokeEllipse, center) == 0&& offsetof(StrokeEllipse, radius_x) == 16&& offsetof(StrokeEllipse, radius_y) == 24);
static_assert(sizeof(StrokeLine) == 32
&& offsetof(StrokeLine, from) == 0&& offsetof(StrokeLine, to) == 16);
static_assert(sizeof(StrokePolyline) == 12
&& offsetof(StrokePolyline, points) == 0&& offsetof(StrokePolyline, closed) == 8);
static_assert(sizeof(FillPolygon) == 12
&& offsetof(FillPolygon, points) == 0&& offsetof(FillPolygon, rule) == 8);
static_assert(sizeof(FillPath) == 12
&& offsetof(FillPath, path) == 0&& offsetof(FillPath, rule) == 8);
static_assert(sizeof(StrokePath) == 8
&& offsetof(StrokePath, path) == 0);
static_assert(sizeof(FillPathData) == 20
&& offsetof(FillPathData, verbs) == 0&& offsetof(FillPathData, values) == 8&& offsetof(FillPathData, rule) == 16);
static_assert(sizeof(StrokePathData) == 16
&& offsetof(StrokePathData, verbs) == 0&& offsetof(StrokePathData, values) == 8);
static_assert(sizeof(FillRects) == 16
&& offsetof(FillRects, rects) == 0&& offsetof(FillRects, colors) == 8);
static_assert(sizeof(FillCircles) == 16
&& offsetof(FillCircles, circles) == 0&& offsetof(FillCircles, colors) == 8);
static_assert(sizeof(StrokeLines) == 16
&& offsetof(StrokeLines, lines) == 0&& offsetof(StrokeLines, colors) == 8);
static_assert(sizeof(FillBoxShadow) == 48
&& offsetof(FillBoxShadow, rect) == 0&& offsetof(FillBoxShadow, radius) == 32&& offsetof(FillBoxShadow, sigma) == 40);
static_assert(sizeof(DrawImage) == 72
&& offsetof(DrawImage, texture) == 0&& offsetof(DrawImage, source) == 8&& offsetof(DrawImage, target) == 40);
static_assert(sizeof(DrawImageUv) == 72
&& offsetof(DrawImageUv, texture) == 0&& offsetof(DrawImageUv, from) == 8&& offsetof(DrawImageUv, to) == 24&& offsetof(DrawImageUv, target) == 40);
static_assert(sizeof(DrawNinePatch) == 72
&& offsetof(DrawNinePatch, texture) == 0&& offsetof(DrawNinePatch, center) == 8&& offsetof(DrawNinePatch, target) == 40);
static_assert(sizeof(DrawSprites) == 24
&& offsetof(DrawSprites, texture) == 0&& offsetof(DrawSprites, sprites) == 8&& offsetof(DrawSprites, tints) == 16);
static_assert(sizeof(DrawPicture) == 8
&& offsetof(DrawPicture, picture) == 0);
static_assert(sizeof(DrawText) == 32
&& offsetof(DrawText, text) == 0&& offsetof(DrawText, origin) == 12&& offsetof(DrawText, align) == 28);
static_assert(sizeof(DrawParagraph) == 24
&& offsetof(DrawParagraph, paragraph) == 0&& offsetof(DrawParagraph, origin) == 8);
static_assert(sizeof(DrawGlyphs) == 16
&& offsetof(DrawGlyphs, glyphs) == 0&& offsetof(DrawGlyphs, origins) == 8);
static_assert(sizeof(DrawMasks) == 24
&& offsetof(DrawMasks, set) == 0&& offsetof(DrawMasks, masks) == 8&& offsetof(DrawMasks, origins) == 16);
static_assert(sizeof(DrawQuads) == 40
&& offsetof(DrawQuads, kinds) == 0&& offsetof(DrawQuads, geometry) == 8&& offsetof(DrawQuads, colors) == 16&& offsetof(DrawQuads, uvs) == 24&& offsetof(DrawQuads, textures) == 32);
static_assert(sizeof(OpenWindow) == 40
&& offsetof(OpenWindow, window) == 0&& offsetof(OpenWindow, title) == 4&& offsetof(OpenWindow, width) == 12&& offsetof(OpenWindow, height) == 20&& offsetof(OpenWindow, resizable) == 28&& offsetof(OpenWindow, vsync) == 32&& offsetof(OpenWindow, backend) == 36);
static_assert(sizeof(CloseWindow) == 4
&& offsetof(CloseWindow, window) == 0);
static_assert(sizeof(SetTitle) == 12
&& offsetof(SetTitle, window) == 0&& offsetof(SetTitle, title) == 4);
static_assert(sizeof(ResizeWindow) == 20
&& offsetof(ResizeWindow, window) == 0&& offsetof(ResizeWindow, width) == 4&& offsetof(ResizeWindow, height) == 12);
static_assert(sizeof(SetCursor) == 8
&& offsetof(SetCursor, window) == 0&& offsetof(SetCursor, cursor) == 4);
static_assert(sizeof(SetClipboard) == 8
&& offsetof(SetClipboard, text) == 0);
static_assert(sizeof(FrameEvent) == 36
&& offsetof(FrameEvent, window) == 0&& offsetof(FrameEvent, nanoseconds) == 4&& offsetof(FrameEvent, width) == 12&& offsetof(FrameEvent, height) == 20&& offsetof(FrameEvent, scale) == 28);
static_assert(sizeof(ErrorEvent) == 16
&& offsetof(ErrorEvent, window) == 0&& offsetof(ErrorEvent, status) == 4&& offsetof(ErrorEvent, message) == 8);
static_assert(sizeof(ResizeEvent) == 28
&& offsetof(ResizeEvent, window) == 0&& offsetof(ResizeEvent, width) == 4&& offsetof(ResizeEvent, height) == 12&& offsetof(ResizeEvent, scale) == 20);
static_assert(sizeof(CloseEvent) == 4
&& offsetof(CloseEvent, window) == 0);
static_assert(sizeof(FocusEvent) == 8
&& offsetof(FocusEvent, window) == 0&& offsetof(FocusEvent, focused) == 4);
static_assert(sizeof(PointerEvent) == 48
&& offsetof(PointerEvent, window) == 0&& offsetof(PointerEvent, action) == 4&& offsetof(PointerEvent, x) == 8&& offsetof(PointerEvent, y) == 16&& offsetof(PointerEvent, button) == 24&& offsetof(PointerEvent, clicks) == 28&& offsetof(PointerEvent, shift) == 32&& offsetof(PointerEvent, control) == 36&& offsetof(PointerEvent, alt) == 40&& offsetof(PointerEvent, meta) == 44);
static_assert(sizeof(WheelEvent) == 52
&& offsetof(WheelEvent, window) == 0&& offsetof(WheelEvent, x) == 4&& offsetof(WheelEvent, y) == 12&& offsetof(WheelEvent, across) == 20&& offsetof(WheelEvent, down) == 28&& offsetof(WheelEvent, shift) == 36&& offsetof(WheelEvent, control) == 40&& offsetof(WheelEvent, alt) == 44&& offsetof(WheelEvent, meta) == 48);
static_assert(sizeof(KeyEvent) == 36
&& offsetof(KeyEvent, window) == 0&& offsetof(KeyEvent, key) == 4&& offsetof(KeyEvent, pressed) == 12&& offsetof(KeyEvent, repeated) == 16&& offsetof(KeyEvent, shift) == 20&& offsetof(KeyEvent, control) == 24&& offsetof(KeyEvent, alt) == 28&& offsetof(KeyEvent, meta) == 32);
static_assert(sizeof(TextEvent) == 12
&& offsetof(TextEvent, window) == 0&& offsetof(TextEvent, text) == 4);
static_assert(sizeof(DropEvent) == 28
&& offsetof(DropEvent, window) == 0&& offsetof(DropEvent, x) == 4&& offsetof(DropEvent, y) == 12&& offsetof(DropEvent, path) == 20);
static_assert(sizeof(BackendEvent) == 16
&& offsetof(BackendEvent, window) == 0&& offsetof(BackendEvent, backend) == 4&& offsetof(BackendEvent, reasons) == 8);
static_assert(sizeof(Create) == 8
&& offsetof(Create, node) == 0&& offsetof(Create, widget) == 4);
static_assert(sizeof(SetProp) == 36
&& offsetof(SetProp, node) == 0&& offsetof(SetProp, setting) == 4);
static_assert(sizeof(SetModifier) == 36
&& offsetof(SetModifier, node) == 0&& offsetof(SetModifier, setting) == 4);
static_assert(sizeof(Insert) == 12
&& offsetof(Insert, node) == 0&& offsetof(Insert, parent) == 4&& offsetof(Insert, index) == 8);
static_assert(sizeof(Move) == 12
&& offsetof(Move, node) == 0&& offsetof(Move, parent) == 4&& offsetof(Move, index) == 8);
static_assert(sizeof(Remove) == 4
&& offsetof(Remove, node) == 0);
static_assert(sizeof(SetText) == 12
&& offsetof(SetText, node) == 0&& offsetof(SetText, text) == 4);
static_assert(sizeof(AppendText) == 12
&& offsetof(AppendText, node) == 0&& offsetof(AppendText, text) == 4);
static_assert(sizeof(Describe) == 12
&& offsetof(Describe, node) == 0&& offsetof(Describe, elements) == 4);
static_assert(sizeof(Focus) == 4
&& offsetof(Focus, node) == 0);
static_assert(sizeof(Reveal) == 8
&& offsetof(Reveal, node) == 0&& offsetof(Reveal, index) == 4);
static_assert(sizeof(UpdateTree) == 12
&& offsetof(UpdateTree, window) == 0&& offsetof(UpdateTree, mutations) == 4);
static_assert(sizeof(SetName) == 8
&& offsetof(SetName, name) == 0);
static_assert(sizeof(SetZoom) == 4
&& offsetof(SetZoom, level) == 0);
static_assert(sizeof(ChooseFile) == 28
&& offsetof(ChooseFile, window) == 0&& offsetof(ChooseFile, request) == 4&& offsetof(ChooseFile, mode) == 8&& offsetof(ChooseFile, location) == 12&& offsetof(ChooseFile, extensions) == 20);
static_assert(sizeof(CompositionEvent) == 16
&& offsetof(CompositionEvent, window) == 0&& offsetof(CompositionEvent, text) == 4&& offsetof(CompositionEvent, caret) == 12);
static_assert(sizeof(SystemEvent) == 16
&& offsetof(SystemEvent, window) == 0&& offsetof(SystemEvent, dark) == 4&& offsetof(SystemEvent, text_scale) == 8);
static_assert(sizeof(FileEvent) == 24
&& offsetof(FileEvent, window) == 0&& offsetof(FileEvent, request) == 4&& offsetof(FileEvent, path) == 8&& offsetof(FileEvent, problem) == 16);
static_assert(sizeof(UpdateEvent) == 12
&& offsetof(UpdateEvent, window) == 0&& offsetof(UpdateEvent, nanoseconds) == 4);
static_assert(sizeof(ProtocolErrorEvent) == 20
&& offsetof(ProtocolErrorEvent, window) == 0&& offsetof(ProtocolErrorEvent, status) == 4&& offsetof(ProtocolErrorEvent, record_index) == 8&& offsetof(ProtocolErrorEvent, message) == 12);
static_assert(sizeof(ZoomEvent) == 24
&& offsetof(ZoomEvent, window) == 0&& offsetof(ZoomEvent, factor) == 4&& offsetof(ZoomEvent, text_scale) == 12&& offsetof(ZoomEvent, level) == 20);
static_assert(sizeof(SizeClassEvent) == 8
&& offsetof(SizeClassEvent, window) == 0&& offsetof(SizeClassEvent, size_class) == 4);
static_assert(sizeof(ClickEvent) == 8
&& offsetof(ClickEvent, window) == 0&& offsetof(ClickEvent, handler) == 4);
static_assert(sizeof(ValueEvent) == 16
&& offsetof(ValueEvent, window) == 0&& offsetof(ValueEvent, handler) == 4&& offsetof(ValueEvent, value) == 8);
static_assert(sizeof(TextChangedEvent) == 16
&& offsetof(TextChangedEvent, window) == 0&& offsetof(TextChangedEvent, handler) == 4&& offsetof(TextChangedEvent, text) == 8);
static_assert(sizeof(SubmitEvent) == 16
&& offsetof(SubmitEvent, window) == 0&& offsetof(SubmitEvent, handler) == 4&& offsetof(SubmitEvent, text) == 8);
static_assert(sizeof(RangeEvent) == 16
&& offsetof(RangeEvent, window) == 0&& offsetof(RangeEvent, handler) == 4&& offsetof(RangeEvent, first) == 8&& offsetof(RangeEvent, end) == 12);
static_assert(sizeof(WidgetFocusEvent) == 12
&& offsetof(WidgetFocusEvent, window) == 0&& offsetof(WidgetFocusEvent, handler) == 4&& offsetof(WidgetFocusEvent, focused) == 8);
static_assert(sizeof(WidgetSizeEvent) == 24
&& offsetof(WidgetSizeEvent, window) == 0&& offsetof(WidgetSizeEvent, handler) == 4&& offsetof(WidgetSizeEvent, width) == 8&& offsetof(WidgetSizeEvent, height) == 16);
static_assert(sizeof(WidgetPointerEvent) == 52
&& offsetof(WidgetPointerEvent, window) == 0&& offsetof(WidgetPointerEvent, handler) == 4&& offsetof(WidgetPointerEvent, action) == 8&& offsetof(WidgetPointerEvent, x) == 12&& offsetof(WidgetPointerEvent, y) == 20&& offsetof(WidgetPointerEvent, button) == 28&& offsetof(WidgetPointerEvent, clicks) == 32&& offsetof(WidgetPointerEvent, shift) == 36&& offsetof(WidgetPointerEvent, control) == 40&& offsetof(WidgetPointerEvent, alt) == 44&& offsetof(WidgetPointerEvent, meta) == 48);
static_assert(sizeof(WidgetWheelEvent) == 56
&& offsetof(WidgetWheelEvent, window) == 0&& offsetof(WidgetWheelEvent, handler) == 4&& offsetof(WidgetWheelEvent, x) == 8&& offsetof(WidgetWheelEvent, y) == 16&& offsetof(WidgetWheelEvent, across) == 24&& offsetof(WidgetWheelEvent, down) == 32&& offsetof(WidgetWheelEvent, shift) == 40&& offsetof(WidgetWheelEvent, control) == 44&& offsetof(WidgetWheelEvent, alt) == 48&& offsetof(WidgetWheelEvent, meta) == 52);
static_assert(sizeof(WidgetKeyEvent) == 40
&& offsetof(WidgetKeyEvent, window) == 0&& offsetof(WidgetKeyEvent, handler) == 4&& offsetof(WidgetKeyEvent, key) == 8&& offsetof(WidgetKeyEvent, pressed) == 16&& offsetof(WidgetKeyEvent, repeated) == 20&& offsetof(WidgetKeyEvent, shift) == 24&& offsetof(WidgetKeyEvent, control) == 28&& offsetof(WidgetKeyEvent, alt) == 32&& offsetof(WidgetKeyEvent, meta) == 36);

}  // namespace wire
}  // namespace gesso
