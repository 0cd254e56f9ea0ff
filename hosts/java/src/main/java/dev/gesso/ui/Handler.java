package dev.gesso.ui;

import dev.gesso.ClickEvent;
import dev.gesso.RangeEvent;
import dev.gesso.SubmitEvent;
import dev.gesso.TextChangedEvent;
import dev.gesso.ValueEvent;
import dev.gesso.WidgetEvent;
import dev.gesso.WidgetFocusEvent;
import dev.gesso.WidgetKeyEvent;
import dev.gesso.WidgetPointerEvent;
import dev.gesso.WidgetSizeEvent;
import dev.gesso.WidgetWheelEvent;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** Takes the events of one property, and says whether it consumed them. The factories are named for the schema's types. */
interface Handler {
    boolean handle(WidgetEvent event);

    default Handler both(Handler other) {
        return event -> handle(event) | other.handle(event);
    }

    static Handler action(Runnable handler) {
        return of(ClickEvent.class, handler, _ -> handler.run());
    }

    static Handler flagHandler(Consumer<Boolean> handler) {
        return of(ValueEvent.class, handler, event -> handler.accept(event.value() != 0));
    }

    static Handler focusHandler(Consumer<Boolean> handler) {
        return of(WidgetFocusEvent.class, handler, event -> handler.accept(event.focused()));
    }

    static Handler numberHandler(DoubleConsumer handler) {
        return of(ValueEvent.class, handler, event -> handler.accept(event.value()));
    }

    static Handler indexHandler(IntConsumer handler) {
        return of(ValueEvent.class, handler, event -> handler.accept((int) event.value()));
    }

    static Handler textHandler(Consumer<String> handler) {
        return of(TextChangedEvent.class, handler, event -> handler.accept(event.text()));
    }

    static Handler submitHandler(Consumer<String> handler) {
        return of(SubmitEvent.class, handler, event -> handler.accept(event.text()));
    }

    static Handler rangeHandler(Consumer<RangeEvent> handler) {
        return of(RangeEvent.class, handler, handler);
    }

    static Handler sizeHandler(Consumer<WidgetSizeEvent> handler) {
        return of(WidgetSizeEvent.class, handler, handler);
    }

    static Handler pointerHandler(Consumer<WidgetPointerEvent> handler) {
        return of(WidgetPointerEvent.class, handler, handler);
    }

    static Handler wheelHandler(Consumer<WidgetWheelEvent> handler) {
        return of(WidgetWheelEvent.class, handler, handler);
    }

    static Handler keyHandler(Predicate<WidgetKeyEvent> handler) {
        Objects.requireNonNull(handler, "handler");
        return event -> event instanceof WidgetKeyEvent key && handler.test(key);
    }

    private static <E> Handler of(Class<E> kind, Object given, Consumer<E> call) {
        Objects.requireNonNull(given, "handler");
        return event -> {
            if (kind.isInstance(event)) {
                call.accept(kind.cast(event));
            }
            return true;
        };
    }
}
