package dev.gesso;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Collects styled text and says how to lay it out.
 *
 * <pre>{@code
 * Paragraph note = new ParagraphBuilder(TextStyle.of(16))
 *         .add("Saved to ").add("report.pdf", TextStyle.of(16).withUnderline())
 *         .maxWidth(240).build();
 * }</pre>
 */
public final class ParagraphBuilder {
    private record Span(int end, TextStyle style) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Span> spans = new ArrayList<>();
    private final TextStyle style;
    private double minWidth;
    private double maxWidth = Double.POSITIVE_INFINITY;
    private double zoom = 1;
    private double lineHeight;
    private int maxLines;
    private TextAlign align = TextAlign.START;
    private TextDirection direction = TextDirection.AUTOMATIC;
    private boolean hasEllipsis;

    /** Starts with no text. {@code style} is for what is added without one. */
    public ParagraphBuilder(TextStyle style) {
        this.style = Objects.requireNonNull(style, "style");
    }

    /** Appends text. */
    public ParagraphBuilder add(CharSequence more) {
        text.append(Objects.requireNonNull(more, "more"));
        return this;
    }

    /** Appends text in a style of its own. */
    public ParagraphBuilder add(CharSequence more, TextStyle look) {
        Objects.requireNonNull(look, "look");
        if (text.length() > (spans.isEmpty() ? 0 : spans.getLast().end)) {
            spans.add(new Span(text.length(), style));
        }
        spans.add(new Span(add(more).text.length(), look));
        return this;
    }

    /** Wraps lines at this width, and aligns them within it. */
    public ParagraphBuilder maxWidth(double width) {
        maxWidth = width;
        return this;
    }

    /** Makes the paragraph at least this wide. */
    public ParagraphBuilder minWidth(double width) {
        minWidth = width;
        return this;
    }

    /** Sets where lines lie across the width. The default is {@link TextAlign#START}. */
    public ParagraphBuilder align(TextAlign where) {
        align = Objects.requireNonNull(where, "where");
        return this;
    }

    /** Sets the direction of the text as a whole. By default its first letter decides. */
    public ParagraphBuilder direction(TextDirection way) {
        direction = Objects.requireNonNull(way, "way");
        return this;
    }

    /** Makes each line this many font sizes high. The default, 0, leaves it to the fonts. */
    public ParagraphBuilder lineHeight(double sizes) {
        lineHeight = sizes;
        return this;
    }

    /** Leaves out what does not fit in this many lines. The default, 0, allows any number. */
    public ParagraphBuilder maxLines(int count) {
        maxLines = count;
        return this;
    }

    /** Ends the last line in an ellipsis if {@link #maxLines} leaves text out. */
    public ParagraphBuilder ellipsis() {
        hasEllipsis = true;
        return this;
    }

    /** Multiplies every size and letter spacing, but not the widths. */
    public ParagraphBuilder zoom(double factor) {
        zoom = factor;
        return this;
    }

    /** Lays out the text so far. Later calls do not change the result. */
    public Paragraph build() {
        return Recording.message(message -> {
            Encoder to = message.encoder;
            long units = to.utf16(text);
            long styles = spanList(message);
            put(message, to.root(Layout.PARAGRAPH_SPEC_SIZE), units, styles);
            return new Paragraph(Results.ofLong(out -> Native.paragraphCreate(to.bytes(), to.size(), out)));
        });
    }

    /** The metrics that {@link #build} would give, for less work. */
    public TextMetrics measure() {
        return measure(List.of(this)).getFirst();
    }

    /** Measures many texts in one call. An error's record index is that of the request. */
    public static List<TextMetrics> measure(List<ParagraphBuilder> requests) {
        return Recording.message(message -> {
            Encoder to = message.encoder;
            long list = to.list(requests.size(), Layout.PARAGRAPH_SPEC_SIZE);
            int at = Arena.offsetOf(list);
            for (ParagraphBuilder request : requests) {
                request.put(message, at, to.utf16(request.text), request.spanList(message));
                at += Layout.PARAGRAPH_SPEC_SIZE;
            }
            to.putMeasureRequests(to.root(Layout.MEASURE_REQUESTS_SIZE), list);
            return Results.ofStructs(
                    Layout.TEXT_METRICS_SIZE, TextMetrics::read, out -> Native.measureText(to.bytes(), to.size(), out));
        });
    }

    private long spanList(Recording message) {
        long list = message.encoder.list(spans.size(), Layout.TEXT_SPAN_SIZE);
        int at = Arena.offsetOf(list);
        for (Span span : spans) {
            message.encoder.bytes().putInt(at + Layout.TEXT_SPAN_END_AT, span.end);
            span.style.put(message, at + Layout.TEXT_SPAN_STYLE_AT);
            at += Layout.TEXT_SPAN_SIZE;
        }
        return list;
    }

    private void put(Recording message, int at, long units, long styles) {
        // The style's fields are left empty here, for the style to write.
        message.encoder.putParagraphSpec(
                at,
                units,
                true,
                0,
                0,
                0,
                0,
                false,
                0,
                false,
                false,
                styles,
                minWidth,
                maxWidth,
                zoom,
                lineHeight,
                maxLines,
                align.code,
                direction.code,
                hasEllipsis);
        style.put(message, at + Layout.PARAGRAPH_SPEC_STYLE_AT);
    }
}
