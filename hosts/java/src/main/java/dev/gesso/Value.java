package dev.gesso;

import java.util.Map;
import java.util.Objects;

/** What a {@link Prop} or a {@link Modifier} is set to. */
public final class Value {
    /** Gives a property its default again. */
    public static final Value NONE = new Value(Layout.VALUE_KIND_NONE, 0, "", null);

    private final int kind;
    private final double number;
    private final String text;
    private final Resource resource;

    private Value(int kind, double number, String text, Resource resource) {
        this.kind = kind;
        this.number = number;
        this.text = text;
        this.resource = resource;
    }

    /** Yes or no. */
    public static Value flag(boolean value) {
        return numbered(Layout.VALUE_KIND_FLAG, value ? 1 : 0);
    }

    /** A length, an index or any other number. */
    public static Value number(double value) {
        return numbered(Layout.VALUE_KIND_NUMBER, value);
    }

    /** A constant of the enum that the property takes. */
    public static Value choice(Enum<?> value) {
        return numbered(Layout.VALUE_KIND_CHOICE, value.ordinal());
    }

    /** 0xAARRGGBB. */
    public static Value color(int value) {
        return numbered(Layout.VALUE_KIND_COLOR, Integer.toUnsignedLong(value));
    }

    /** A {@link ColorRole}, {@link ShapeRole} or {@link SpaceRole}. */
    public static Value role(Enum<?> value) {
        return numbered(Layout.VALUE_KIND_ROLE, value.ordinal());
    }

    /** A number from 1, which the events for that handler carry. */
    public static Value handler(int value) {
        return numbered(Layout.VALUE_KIND_HANDLER, Integer.toUnsignedLong(value));
    }

    /** Any text. */
    public static Value text(String value) {
        return new Value(Layout.VALUE_KIND_TEXT, 0, Objects.requireNonNull(value, "text"), null);
    }

    /** A font, texture, picture or path. The widget keeps it, so it may be closed once it has been set. */
    public static Value resource(Resource value) {
        return new Value(Layout.VALUE_KIND_RESOURCE, 0, "", Objects.requireNonNull(value, "resource"));
    }

    private static Value numbered(int kind, double number) {
        return new Value(kind, number, "", null);
    }

    void put(Recording message, int at) {
        Encoder to = message.encoder;
        to.putValue(at, kind, number, to.string(text), resource == null ? 0 : message.retain(resource));
    }

    /** A list of PropSetting or of ModifierSetting, which are laid out alike. */
    static long list(Recording message, Map<? extends Enum<?>, Value> settings) {
        long list = message.encoder.list(settings.size(), Layout.PROP_SETTING_SIZE);
        int at = Arena.offsetOf(list);
        for (Map.Entry<? extends Enum<?>, Value> setting : settings.entrySet()) {
            message.encoder
                    .bytes()
                    .putInt(at + Layout.PROP_SETTING_NAME_AT, setting.getKey().ordinal());
            setting.getValue().put(message, at + Layout.PROP_SETTING_VALUE_AT);
            at += Layout.PROP_SETTING_SIZE;
        }
        return list;
    }

    void set(Recording message, int node, Enum<?> name) {
        Encoder to = message.encoder;
        long string = to.string(text);
        long handle = resource == null ? 0 : message.retain(resource);
        if (name instanceof Prop) {
            to.setProp(node, name.ordinal(), kind, number, string, handle);
        } else {
            to.setModifier(node, name.ordinal(), kind, number, string, handle);
        }
    }
}
