// Generated from schema/ by `./dev generate`. Do not edit.
use crate::wire::wire_enum;

pub(crate) const PROTOCOL_VERSION: u32 = 1;
pub(crate) const SCHEMA_HASH: u64 = 0xF194711F7A943EEA;

/// The limits of the protocol, and its fixed numbers.
pub mod limits {
    /// Bytes in one batch.
    pub const MAX_BATCH_BYTES: u32 = 1073741824;
    /// Records in one batch.
    pub const MAX_BATCH_RECORDS: u32 = 33554432;
    /// Shapes in all the bulk records of one batch.
    pub const MAX_BULK_SHAPES: u32 = 33554432;
    /// Points, dash lengths, gradient stops and glyphs in one batch.
    pub const MAX_BATCH_POINTS: u32 = 67108864;
    /// Points in one path or polyline.
    pub const MAX_PATH_POINTS: u32 = 16777216;
    /// Edges of one shape after flattening, dashing and stroking.
    pub const MAX_SHAPE_EDGES: u32 = 134217728;
    /// Width or height of a target or texture, in pixels.
    pub const MAX_TARGET_SIDE: u32 = 32768;
    /// Saves that have not been restored.
    pub const MAX_SAVE_DEPTH: u32 = 4096;
    /// Nested clips, other than rectangles on whole pixels.
    pub const MAX_CLIP_DEPTH: u32 = 1024;
    /// Lengths in one dash pattern.
    pub const MAX_DASHES: u32 = 1024;
    /// Nested layers and masks.
    pub const MAX_LAYER_DEPTH: u32 = 256;
    /// Pictures inside pictures.
    pub const MAX_PICTURE_DEPTH: u32 = 64;
    /// Colors in one gradient.
    pub const MAX_GRADIENT_STOPS: u32 = 65536;
    /// Pixels in one texture or image file.
    pub const MAX_IMAGE_PIXELS: u32 = 268435456;
    /// Width or height of a clip, with the reach of its blurs and shadows.
    pub const MAX_EFFECT_SIDE: u32 = 49152;
    /// Pixels that the blurs and shadows of one frame hold.
    pub const MAX_EFFECT_PIXELS: u32 = 268435456;
    /// Bytes of text in one PNG file.
    pub const MAX_PNG_TEXT_BYTES: u32 = 67108864;
    /// Bytes of UTF-8, or units of UTF-16, in one text.
    pub const MAX_TEXT_UNITS: u32 = 33554432;
    /// Masks in a set.
    pub const MAX_MASKS: u32 = 65536;
    /// Width or height of a mask, and how far it lies from its origin.
    pub const MAX_MASK_SIDE: u32 = 1024;
    /// A font size, letter spacing or line height.
    pub const MAX_FONT_SIZE: u32 = 1048576;
    /// Open windows of one application.
    pub const MAX_WINDOWS: u32 = 1024;
    /// Live handles in the process.
    pub const MAX_HANDLES: u32 = 67108864;
    /// Nodes in the tree of one window.
    pub const MAX_NODES: u32 = 4194304;
    /// Children of one node.
    pub const MAX_CHILDREN: u32 = 262144;
    /// Nodes on the way from a root to a leaf.
    pub const MAX_TREE_DEPTH: u32 = 250;
    /// Bytes of text in one widget.
    pub const MAX_WIDGET_TEXT: u32 = 268435456;
    /// Steps of zoom, in or out.
    pub const MAX_ZOOM_LEVEL: u32 = 8;
    /// The id of the node that stands for the window.
    pub const ROOT_NODE: u32 = 1;
    /// The greatest id that a host may pick. Those above are the engine's.
    pub const LAST_HOST_NODE: u32 = 1073741823;
}

wire_enum! {
    /// The outcome of a call.
    pub enum Status: u32 {
        /// The call did what was asked.
        #[default]
        Ok = 0,
        /// The host and the library disagree on the schema or the loop mode.
        Mismatch = 1,
        /// The handshake has not been made, or the application is not running.
        NotInitialized = 2,
        /// An argument or a field has a value that it may not have.
        InvalidArgument = 3,
        /// The bytes are not a sequence of whole, known records.
        MalformedBatch = 4,
        /// A handle is released, of another kind, or was never issued.
        InvalidHandle = 5,
        /// Another thread, or a call further up this one, is using the surface or application.
        Busy = 6,
        /// The input is past one of the stated limits.
        LimitExceeded = 7,
        /// Memory ran out. Nothing was changed.
        OutOfMemory = 8,
        /// A fault in Gesso itself. Please report it.
        Internal = 9,
        /// An image file is damaged, cut short or of an unknown format.
        BadImage = 10,
        /// A font file is missing, damaged or of an unknown format.
        BadFont = 11,
        /// The system lacks or refused something, such as a file or a display.
        Unavailable = 12,
        /// A back end failed, and no other may take its place.
        GraphicsError = 13,
        /// The application has been started before.
        AlreadyInitialized = 14,
        /// A handler of the host's threw an exception.
        HostFailed = 15,
    }
}

wire_enum! {
    /// Who decides when a frame is drawn.
    #[allow(dead_code)]
    pub(crate) enum LoopMode: u32 {
        /// The host draws frames when it likes, and the engine never runs a loop.
        #[default]
        Embedder = 0,
        /// The host may also leave the event loop to the engine.
        Engine = 1,
    }
}

wire_enum! {
    /// The order of a pixel's four bytes in memory, and the meaning of its alpha.
    pub enum PixelFormat: u32 {
        /// Blue, green and red, each times alpha, then alpha.
        #[default]
        BgraPremultiplied = 0,
        /// Blue, green, red, alpha.
        BgraStraight = 1,
        /// Blue, green, red and a byte that is ignored.
        BgraOpaque = 2,
        /// Red, green and blue, each times alpha, then alpha.
        RgbaPremultiplied = 3,
        /// Red, green, blue, alpha.
        RgbaStraight = 4,
        /// Red, green, blue and a byte that is ignored.
        RgbaOpaque = 5,
    }
}

wire_enum! {
    /// Which points are inside a path that winds round them more than once.
    pub enum FillRule: u32 {
        /// Those that it winds round more often in one direction than in the other.
        #[default]
        Nonzero = 0,
        /// Those that it winds round an odd number of times.
        EvenOdd = 1,
    }
}

wire_enum! {
    /// The shape of a stroke's open ends.
    pub enum LineCap: u32 {
        /// Cut off at the end point.
        #[default]
        Butt = 0,
        /// A half disc.
        Round = 1,
        /// Cut off half a width past the end point.
        Square = 2,
    }
}

wire_enum! {
    /// The shape of a stroke's corners.
    pub enum LineJoin: u32 {
        /// A point, or a bevel where the point would pass the miter limit.
        #[default]
        Miter = 0,
        /// An arc.
        Round = 1,
        /// A straight cut.
        Bevel = 2,
    }
}

wire_enum! {
    /// Which side of a shape a clip keeps.
    pub enum ClipMode: u32 {
        /// The inside.
        #[default]
        Intersect = 0,
        /// The outside.
        Difference = 1,
    }
}

wire_enum! {
    /// What lies past the ends of a gradient or the edges of a pattern.
    pub enum Spread: u32 {
        /// The color of the nearest end.
        #[default]
        Pad = 0,
        /// The same again.
        Repeat = 1,
        /// The same again, mirrored each time.
        Reflect = 2,
        /// Nothing.
        None = 3,
    }
}

wire_enum! {
    /// How an image is read between its pixels.
    pub enum Sampling: u32 {
        /// Blends the nearest four, and averages when it shrinks.
        #[default]
        Bilinear = 0,
        /// Takes the nearest one, even when it shrinks.
        Nearest = 1,
        /// Fits a Catmull-Rom curve to the nearest sixteen, and averages when it shrinks.
        Bicubic = 2,
    }
}

wire_enum! {
    /// How what is drawn, the source, combines with what is there, as in W3C Compositing and Blending.
    pub enum BlendMode: u32 {
        /// The source over the destination.
        #[default]
        SourceOver = 0,
        /// The destination over the source.
        DestinationOver = 1,
        /// Neither.
        Clear = 2,
        /// Only the source.
        Copy = 3,
        /// Only the destination.
        Destination = 4,
        /// The source where the destination is.
        SourceIn = 5,
        /// The destination where the source is.
        DestinationIn = 6,
        /// The source where the destination is not.
        SourceOut = 7,
        /// The destination where the source is not.
        DestinationOut = 8,
        /// The source over the destination, where the destination is.
        SourceAtop = 9,
        /// The destination over the source, where the source is.
        DestinationAtop = 10,
        /// Each where the other is not.
        ExclusiveOr = 11,
        /// Their sum.
        Plus = 12,
        /// Their product, which darkens.
        Multiply = 13,
        /// The product of their complements, which lightens.
        Screen = 14,
        /// Multiplies or screens, as the destination is dark or light.
        Overlay = 15,
        /// The darker in each channel.
        Darken = 16,
        /// The lighter in each channel.
        Lighten = 17,
        /// Brightens the destination by the source.
        ColorDodge = 18,
        /// Darkens the destination by the source.
        ColorBurn = 19,
        /// Multiplies or screens, as the source is dark or light.
        HardLight = 20,
        /// A gentler hard light.
        SoftLight = 21,
        /// The darker taken from the lighter.
        Difference = 22,
        /// A difference of lower contrast.
        Exclusion = 23,
        /// The hue of the source.
        Hue = 24,
        /// The saturation of the source.
        Saturation = 25,
        /// The hue and saturation of the source.
        Color = 26,
        /// The luminosity of the source.
        Luminosity = 27,
        /// Where the source is at least half opaque, the exclusive or of their colors' bits.
        FlipBits = 28,
    }
}

wire_enum! {
    /// A kind of image file.
    pub enum ImageFormat: u32 {
        /// Lossless, with alpha.
        #[default]
        Png = 0,
        /// Lossy. What is transparent becomes black.
        Jpeg = 1,
        /// Lossy, with alpha.
        Webp = 2,
        /// Lossless, with alpha.
        WebpLossless = 3,
    }
}

wire_enum! {
    /// Where the lines of a text lie across its width.
    pub enum TextAlign: u32 {
        /// At the side where their direction starts.
        #[default]
        Start = 0,
        /// At the side where their direction ends.
        End = 1,
        /// At the left.
        Left = 2,
        /// At the right.
        Right = 3,
        /// In the middle.
        Center = 4,
        /// Lines that wrap fill the width, and the others are at the start.
        Justify = 5,
    }
}

wire_enum! {
    /// The direction that a text is read in as a whole.
    pub enum TextDirection: u32 {
        /// That of the first letter after each line break.
        #[default]
        Automatic = 0,
        /// As English is.
        LeftToRight = 1,
        /// As Arabic is.
        RightToLeft = 2,
    }
}

wire_enum! {
    /// A part of a text.
    pub enum TextUnit: u32 {
        /// What a reader takes for one character.
        #[default]
        Grapheme = 0,
        /// A word, or what lies between two.
        Word = 1,
        /// A line as it is laid out.
        Line = 2,
    }
}

wire_enum! {
    /// What draws frames and puts them on the screen.
    pub enum Backend: u32 {
        /// The first of these that works, and is not a GPU made of software.
        #[default]
        Automatic = 0,
        /// The GPU draws and presents.
        Vulkan = 1,
        /// The CPU draws, and OpenGL presents.
        Opengl = 2,
        /// The CPU draws straight into the window's own pixels.
        Cpu = 3,
    }
}

wire_enum! {
    /// The look of the pointer.
    pub enum Cursor: u32 {
        /// The usual one.
        #[default]
        Arrow = 0,
        /// An I-beam.
        Text = 1,
        /// For a link.
        Hand = 2,
        /// For picking a point.
        Crosshair = 3,
        /// Four arrows.
        Move = 4,
        /// Arrows to the left and right.
        ResizeAcross = 5,
        /// Arrows up and down.
        ResizeDown = 6,
        /// For when the program is busy.
        Wait = 7,
        /// For what cannot be done here.
        Forbidden = 8,
        /// None.
        Hidden = 9,
    }
}

wire_enum! {
    /// What a pointer did.
    pub enum PointerAction: u32 {
        /// It moved.
        #[default]
        Move = 0,
        /// A button went down.
        Press = 1,
        /// A button went up.
        Release = 2,
        /// It came over the window.
        Enter = 3,
        /// It left the window.
        Leave = 4,
    }
}

wire_enum! {
    /// A button of a mouse.
    pub enum PointerButton: u32 {
        /// No button.
        #[default]
        None = 0,
        /// Usually the left one.
        Primary = 1,
        /// The wheel.
        Middle = 2,
        /// Usually the right one.
        Secondary = 3,
        /// The first side button.
        Back = 4,
        /// The second side button.
        Forward = 5,
    }
}

wire_enum! {
    /// How a host dealt with a call.
    #[allow(dead_code)]
    pub(crate) enum Reply: u32 {
        /// The engine does what it would by default.
        #[default]
        Ignored = 0,
        /// It does not: a window stays open, and a key types no text.
        Consumed = 1,
        /// A handler threw. The batch is its message, in UTF-8.
        Failed = 2,
    }
}

wire_enum! {
    /// What a quad does. It is the low 8 bits of its kind, and the high 24 are the id of a texture.
    #[allow(dead_code)]
    pub(crate) enum QuadKind: u32 {
        /// Replaces every pixel with the color.
        #[default]
        Clear = 0,
        /// As KeepLastFrame does.
        KeepLastFrame = 1,
        /// Blends the color over the rectangle.
        Rectangle = 2,
        /// Replaces the pixels of the rectangle with the color.
        ClearRectangle = 3,
        /// Draws part of the texture, multiplied by the color.
        Image = 4,
        /// Draws the color through the alpha of part of the texture.
        Glyph = 5,
    }
}

wire_enum! {
    /// A step of a path. Each takes the values named here. Angles are radians, clockwise from the x axis.
    #[allow(dead_code)]
    pub(crate) enum PathVerb: u8 {
        /// x, y
        #[default]
        MoveTo = 0,
        /// x, y
        LineTo = 1,
        /// control x, control y, x, y
        QuadTo = 2,
        /// first control x, y, second control x, y, x, y
        CubicTo = 3,
        /// radius x, radius y, rotation, large (0 or 1), clockwise (0 or 1), x, y
        ArcTo = 4,
        /// center x, center y, radius x, radius y, start angle, sweep angle
        Arc = 5,
        /// No values.
        Close = 6,
        /// x, y, width, height
        Rect = 7,
        /// x, y, width, height, radius
        RoundRect = 8,
        /// center x, center y, radius x, radius y
        Ellipse = 9,
    }
}

wire_enum! {
    /// Which of the theme's two sets of colors is used.
    pub enum Appearance: u32 {
        /// The one that the system asks for.
        #[default]
        System = 0,
        /// Dark text on light surfaces.
        Light = 1,
        /// Light text on dark surfaces.
        Dark = 2,
    }
}

wire_enum! {
    /// A color of the theme, by what it is for.
    pub enum ColorRole: u32 {
        /// The window, behind all else.
        #[default]
        Background = 0,
        /// Cards, fields, bars and menus.
        Surface = 1,
        /// A fill that stands out a little from a surface.
        Subtle = 2,
        /// Lines between and around surfaces.
        Border = 3,
        /// The edges of controls.
        Outline = 4,
        /// Text and icons.
        Text = 5,
        /// Text that matters less.
        Muted = 6,
        /// What is chosen, or asks to be.
        Accent = 7,
        /// Text on the accent.
        OnAccent = 8,
        /// Behind what is selected.
        AccentSubtle = 9,
        /// Errors, and what destroys.
        Danger = 10,
        /// What needs care.
        Warning = 11,
        /// What went well.
        Success = 12,
    }
}

wire_enum! {
    /// A size and weight of text, by what it is for.
    pub enum TypeRole: u32 {
        /// Running text.
        #[default]
        Body = 0,
        /// The text of controls.
        Label = 1,
        /// Small print.
        Caption = 2,
        /// The name of a card or a section.
        Title = 3,
        /// The name of a page.
        Heading = 4,
        /// A large figure or greeting.
        Display = 5,
        /// Text of a fixed pitch.
        Code = 6,
    }
}

wire_enum! {
    /// A radius of corners.
    pub enum ShapeRole: u32 {
        /// 4, as a checkbox has.
        #[default]
        Small = 0,
        /// 7, as a button has.
        Medium = 1,
        /// 12, as a card has.
        Large = 2,
        /// Half the shorter side.
        Full = 3,
    }
}

wire_enum! {
    /// A distance between things.
    pub enum SpaceRole: u32 {
        /// 4 units.
        #[default]
        Tiny = 0,
        /// 8 units.
        Small = 1,
        /// 12 units.
        Medium = 2,
        /// 16 units.
        Large = 3,
        /// 24 units.
        Huge = 4,
    }
}

wire_enum! {
    /// Where a child lies in the room that it is given.
    pub enum Alignment: u32 {
        /// At the top, or where lines of text start.
        #[default]
        Start = 0,
        /// In the middle.
        Center = 1,
        /// At the bottom, or where lines of text end.
        End = 2,
        /// It is as large as the room.
        Stretch = 3,
    }
}

wire_enum! {
    /// Where the spare length of a row or column goes.
    pub enum Arrangement: u32 {
        /// After the children.
        #[default]
        Start = 0,
        /// Half before them and half after.
        Center = 1,
        /// Before them.
        End = 2,
        /// Between them.
        SpaceBetween = 3,
        /// Around each.
        SpaceAround = 4,
        /// Equally between them and at the ends.
        SpaceEvenly = 5,
    }
}

wire_enum! {
    /// The directions that something goes in.
    pub enum Axis: u32 {
        /// Up and down.
        #[default]
        Vertical = 0,
        /// From side to side.
        Horizontal = 1,
        /// Both ways.
        Both = 2,
    }
}

wire_enum! {
    /// How much a button stands out.
    pub enum Emphasis: u32 {
        /// It has an outline.
        #[default]
        Normal = 0,
        /// It is filled with the accent.
        Primary = 1,
        /// It has only its text and icon.
        Quiet = 2,
        /// It is filled with the color of danger.
        Danger = 3,
    }
}

wire_enum! {
    /// How an image goes in its box.
    pub enum ImageFit: u32 {
        /// All of it shows, in proportion.
        #[default]
        Contain = 0,
        /// It fills the box in proportion, and the rest is cut off.
        Cover = 1,
        /// It is stretched.
        Fill = 2,
    }
}

wire_enum! {
    /// Something to do to the text that has the focus.
    pub enum EditCommand: u32 {
        /// Takes back the last change.
        #[default]
        Undo = 0,
        /// Makes it again.
        Redo = 1,
        /// Moves the selection to the clipboard.
        Cut = 2,
        /// Copies the selection to the clipboard.
        Copy = 3,
        /// Replaces the selection with the clipboard.
        Paste = 4,
        /// Selects all the text.
        SelectAll = 5,
    }
}

wire_enum! {
    /// What a file dialog asks for.
    pub enum FileMode: u32 {
        /// A file to read.
        #[default]
        Open = 0,
        /// A file to write.
        Save = 1,
        /// A folder.
        Folder = 2,
    }
}

wire_enum! {
    /// How wide a window is, after zoom.
    pub enum SizeClass: u32 {
        /// Under 600 units.
        #[default]
        Compact = 0,
        /// Under 840 units.
        Medium = 1,
        /// Wider.
        Expanded = 2,
    }
}

wire_enum! {
    /// A built-in symbol.
    pub enum Icon: u32 {
        /// A plus sign.
        #[default]
        Add = 0,
        /// A minus sign.
        Remove = 1,
        /// A tick.
        Check = 2,
        /// A cross.
        Close = 3,
        /// A chevron that points up.
        Up = 4,
        /// A chevron that points down.
        Down = 5,
        /// A chevron that points to where lines start.
        Back = 6,
        /// A chevron that points to where lines end.
        Forward = 7,
        /// Three bars.
        Menu = 8,
        /// Three dots.
        More = 9,
        /// A magnifying glass.
        Search = 10,
        /// Sliders.
        Settings = 11,
        /// A house.
        Home = 12,
        /// A head and shoulders.
        User = 13,
        /// A sheet of paper.
        File = 14,
        /// A folder.
        Folder = 15,
        /// An arrow into a tray.
        Save = 16,
        /// A pencil.
        Edit = 17,
        /// A bin.
        Trash = 18,
        /// An envelope.
        Mail = 19,
        /// A padlock.
        Lock = 20,
        /// A star.
        Star = 21,
        /// Bars that rise.
        Chart = 22,
        /// A triangle.
        Play = 23,
        /// Two upright bars.
        Pause = 24,
        /// The letter i in a circle.
        Info = 25,
        /// An exclamation mark in a triangle.
        Warning = 26,
        /// The sun.
        Sun = 27,
        /// A crescent.
        Moon = 28,
    }
}

wire_enum! {
    /// What a widget is to a screen reader, and to a test.
    pub enum Role: u32 {
        /// Only layout.
        #[default]
        None = 0,
        /// A window.
        Window = 1,
        /// Things that belong together.
        Group = 2,
        /// Text to read.
        Text = 3,
        /// The name of what follows.
        Heading = 4,
        /// Text to edit.
        TextField = 5,
        /// Text to edit that is hidden.
        PasswordField = 6,
        /// Something to press.
        Button = 7,
        /// Something that leads elsewhere.
        Link = 8,
        /// A choice of yes or no.
        Checkbox = 9,
        /// One of several choices.
        RadioButton = 10,
        /// Something that is on or off.
        ToggleSwitch = 11,
        /// A number to set.
        Slider = 12,
        /// A choice from a list that opens.
        Dropdown = 13,
        /// How far a task has come.
        Progress = 14,
        /// A picture or an icon.
        Image = 15,
        /// A line between things.
        Separator = 16,
        /// Two panes with a line to drag between them.
        Splitter = 17,
        /// Something that scrolls.
        ScrollArea = 18,
        /// Some tabs.
        TabList = 19,
        /// One of them.
        Tab = 20,
        /// A bar of actions.
        Toolbar = 21,
        /// A bar of menus.
        MenuBar = 22,
        /// A menu.
        Menu = 23,
        /// An entry of one.
        MenuItem = 24,
        /// A question over the window.
        Dialog = 25,
        /// A drawing.
        Canvas = 26,
        /// Rows or tiles.
        List = 27,
        /// One of them.
        ListItem = 28,
        /// Rows that nest.
        Tree = 29,
        /// One of them.
        TreeItem = 30,
        /// Rows of cells.
        Table = 31,
        /// One of them.
        Row = 32,
        /// One cell.
        Cell = 33,
        /// The name of a column.
        ColumnHeader = 34,
        /// A message that is read out when it changes.
        Status = 35,
    }
}

wire_enum! {
    /// A kind of node.
    pub enum Widget: u32 {
        /// The root, which the engine makes. Its child fills it.
        #[default]
        Window = 0,
        /// Holds the one child that a component describes, if any, and adds nothing to it.
        Component = 1,
        /// Children side by side.
        Row = 2,
        /// Children one under another.
        Column = 3,
        /// Children side by side, on as many lines as they need.
        FlowRow = 4,
        /// Children one over another.
        Box = 5,
        /// Empty room. With no size of its own it takes what a row or column has left.
        Spacer = 6,
        /// Shows part of a child that is larger than it.
        ScrollArea = 7,
        /// Two children, with a line between them that can be dragged.
        SplitPane = 8,
        /// A column on a raised surface.
        Card = 9,
        /// A title, and then its children at the far end.
        TopAppBar = 10,
        /// A thin line, across a column or down a row.
        Divider = 11,
        /// Text to read. Its children are spans, which follow its own text.
        Text = 12,
        /// Part of a text, with a style of its own.
        Span = 13,
        /// Text to edit.
        TextField = 14,
        /// Something to press. It opens a popup that is its child.
        Button = 15,
        /// A choice of yes or no.
        Checkbox = 16,
        /// One of several choices, which are its siblings.
        RadioButton = 17,
        /// Something that is on or off.
        ToggleSwitch = 18,
        /// A number to set by dragging.
        Slider = 19,
        /// A choice among the items of a popup that is its child.
        Dropdown = 20,
        /// A bar that fills. With no value it moves to and fro.
        Progress = 21,
        /// A texture.
        Image = 22,
        /// A symbol in the color of text.
        Icon = 23,
        /// A picture. Its children name its shapes, and can be clicked.
        Canvas = 24,
        /// A strip of tabs, which are its children. The host shows the page.
        Tabs = 25,
        /// One of some tabs.
        Tab = 26,
        /// A strip of menu items.
        MenuBar = 27,
        /// Menu items and dividers that open over all else. As the last child of most widgets it is the context menu.
        Popup = 28,
        /// An entry of a menu or a menu bar. It opens a popup that is its child.
        MenuItem = 29,
        /// A column over the window, which takes all input for as long as it is in the tree.
        Dialog = 30,
        /// Rows, of which the host gives only those in view, as items.
        LazyList = 31,
        /// The same, as tiles.
        LazyGrid = 32,
        /// The same, with items that nest.
        LazyTree = 33,
        /// The same, under a header that is its first child. The children of an item are its cells.
        Table = 34,
        /// The columns of a table.
        TableHeader = 35,
        /// The name and first width of a column.
        TableColumn = 36,
        /// One row or tile of a lazy widget.
        Item = 37,
    }
}

wire_enum! {
    /// A property that some widgets have.
    pub enum Prop: u32 {
        /// What it says.
        #[default]
        Text = 0,
        /// The size and weight of its text.
        Type = 1,
        /// The font of its text.
        Font = 2,
        /// The size of its text.
        FontSize = 3,
        /// 400 is regular and 700 is bold.
        FontWeight = 4,
        /// Whether its text slants.
        Italic = 5,
        /// Whether its text has a line under it.
        Underline = 6,
        /// Whether its text has a line through it.
        StrikeThrough = 7,
        /// Where its lines lie across its width.
        TextAlign = 8,
        /// Text past this many lines gives way to an ellipsis.
        MaxLines = 9,
        /// Whether its text can be selected and copied.
        Selectable = 10,
        /// What it shows while it is empty.
        Placeholder = 11,
        /// Whether it holds many lines, which wrap and scroll.
        Multiline = 12,
        /// Whether it hides its text.
        Password = 13,
        /// Whether its text cannot be edited. If it is scrolled to the end, it follows what is appended.
        ReadOnly = 14,
        /// Whether to show that its text is wrong.
        Invalid = 15,
        /// Its symbol.
        Icon = 16,
        /// A symbol of your own, which is stroked in a box of 24 by 24.
        Path = 17,
        /// How much it stands out.
        Emphasis = 18,
        /// Whether it is on.
        Checked = 19,
        /// Its number.
        Value = 20,
        /// Its least value. The default is 0.
        Least = 21,
        /// Its greatest value. The default is 1.
        Most = 22,
        /// Its value is a whole number of these past the least.
        Step = 23,
        /// The position of the one that is chosen, or -1.
        Selected = 24,
        /// What it shows, as it is when this is set.
        Texture = 25,
        /// How the image goes in its box.
        Fit = 26,
        /// What it shows.
        Picture = 27,
        /// The distance between its children.
        Gap = 28,
        /// Where its spare length goes.
        Arrange = 29,
        /// Where its children lie, unless they say otherwise.
        AlignItems = 30,
        /// Which way it scrolls, or its panes follow each other.
        Axis = 31,
        /// The first pane's share, from 0 to 1, until the user drags it.
        Split = 32,
        /// Keys that choose it, such as Ctrl+Shift+S. On macOS, Ctrl stands for Command.
        Shortcut = 33,
        /// What it does to the text that has the focus.
        Command = 34,
        /// How many items it has.
        Count = 35,
        /// A guess at the height of the rows that are out of view.
        RowHeight = 36,
        /// The least width of a tile, or the first width of a column.
        CellWidth = 37,
        /// The column that is marked as sorted, or -1.
        SortColumn = 38,
        /// Whether that mark points down.
        SortDescending = 39,
        /// Its position among all the items.
        Index = 40,
        /// How many items it lies under.
        Depth = 41,
        /// The position of the item that it lies under.
        ParentIndex = 42,
        /// Whether the items under it show. One that has none leaves this out.
        Expanded = 43,
        /// Light or dark.
        Appearance = 44,
        /// The color of what is chosen, in place of the theme's.
        Accent = 45,
        /// Gets the state that the user asks for.
        OnToggle = 46,
        /// Gets the value that the user asks for.
        OnChange = 47,
        /// Gets the position that the user chose.
        OnSelect = 48,
        /// Gets the item that was opened, by a double click or Enter.
        OnActivate = 49,
        /// Gets the column whose name was clicked.
        OnSort = 50,
        /// Gets all its text after each edit.
        OnText = 51,
        /// Runs after each edit. Unlike the text handler, it costs the same for any length of text.
        OnEdit = 52,
        /// Gets its text when Enter is pressed, with Ctrl if it has many lines.
        OnSubmit = 53,
        /// Runs when the user presses Escape.
        OnDismiss = 54,
        /// Is told which items to give.
        OnRange = 55,
    }
}

wire_enum! {
    /// A property that every widget has.
    pub enum Modifier: u32 {
        /// Room inside all its edges.
        #[default]
        Padding = 0,
        /// Room inside its sides.
        PaddingX = 1,
        /// Room inside its top and bottom.
        PaddingY = 2,
        /// Room inside the side where lines start.
        PaddingStart = 3,
        /// Room inside the side where lines end.
        PaddingEnd = 4,
        /// Room inside its top.
        PaddingTop = 5,
        /// Room inside its bottom.
        PaddingBottom = 6,
        /// Its width, padding included, as far as its parent allows.
        Width = 7,
        /// Its height, padding included, as far as its parent allows.
        Height = 8,
        /// Its least width.
        MinWidth = 9,
        /// Its greatest width.
        MaxWidth = 10,
        /// Its least height.
        MinHeight = 11,
        /// Its greatest height.
        MaxHeight = 12,
        /// Whether it is as wide as it may be.
        FillWidth = 13,
        /// Whether it is as high as it may be.
        FillHeight = 14,
        /// Its width over its height.
        AspectRatio = 15,
        /// Its share of the length that a row or column has left.
        Weight = 16,
        /// Where it lies across a column or box.
        AlignX = 17,
        /// Where it lies down a row or box.
        AlignY = 18,
        /// Moves it along the line, and leaves its siblings where they are.
        OffsetX = 19,
        /// Moves it down, and leaves its siblings where they are.
        OffsetY = 20,
        /// The side that it and all inside it start from.
        Direction = 21,
        /// The color behind it.
        Background = 22,
        /// The color of the text and icons in it.
        Color = 23,
        /// The color of a line inside its edge.
        Border = 24,
        /// The width of that line. The default is 1.
        BorderWidth = 25,
        /// The radius of its corners.
        Radius = 26,
        /// How far it is raised.
        Shadow = 27,
        /// Whether what is inside it is cut to its shape.
        Clip = 28,
        /// Its opacity, from 0 to 1.
        Alpha = 29,
        /// Whether it and all inside it are dimmed and take no input.
        Disabled = 30,
        /// Whether it can take the focus.
        Focusable = 31,
        /// Whether it takes the focus when it is made.
        Autofocus = 32,
        /// The look of the pointer over it.
        Cursor = 33,
        /// What shows when the pointer rests on it.
        Tooltip = 34,
        /// What it is to a screen reader.
        Role = 35,
        /// Its name to a screen reader.
        Label = 36,
        /// Runs when it is clicked, or gets Enter or Space.
        OnClick = 37,
        /// Is told when it gains or loses the focus.
        OnFocus = 38,
        /// Gets what the pointer does over it, and while it is dragged from it.
        OnPointer = 39,
        /// Gets turns of the wheel over it.
        OnWheel = 40,
        /// Gets keys before the focused widget inside it does, and says whether it consumed them.
        OnKey = 41,
        /// Is told its size, at first and after each change.
        OnSize = 42,
    }
}

wire_enum! {
    /// What a value holds.
    #[allow(dead_code)]
    pub(crate) enum ValueKind: u32 {
        /// Nothing, which gives a property its default.
        #[default]
        None = 0,
        /// A number that is 0 or 1.
        Flag = 1,
        /// A number.
        Number = 2,
        /// The number of a value of an enum.
        Choice = 3,
        /// 0xAARRGGBB, as a number.
        Color = 4,
        /// The number of a role of the theme.
        Role = 5,
        /// Text.
        Text = 6,
        /// A number of the host's, from 1, which events then carry.
        Handler = 7,
        /// A handle.
        Resource = 8,
    }
}
