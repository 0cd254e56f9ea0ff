package dev.gesso;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** This end of the engine's calls. It answers with what handlers recorded, and lets no exception out. */
final class Host {
    /** They go with the next answer that is not a frame. */
    Recording commands = new Recording();

    /** What a handler threw last, or the JVM on the way to one. */
    Throwable thrown;

    private final App app;
    private final Recording drawing = new Recording();
    private final ByteBuffer message = ByteBuffer.allocateDirect(1024);
    private Recording sent = new Recording();

    // The answer, which native code reads.
    private ByteBuffer batch;
    private int batchSize;

    Host(App app) {
        this.app = app;
    }

    /** Native code calls this with one record, and gets a reply. */
    @SuppressWarnings("checkstyle:IllegalCatch")
    int call(ByteBuffer record) {
        answerWith(null, 0);
        try {
            return answer(record.order(ByteOrder.LITTLE_ENDIAN)) ? Layout.REPLY_CONSUMED : Layout.REPLY_IGNORED;
        } catch (Throwable failure) {
            thrown = failure;
            byte[] text = failure.toString().getBytes(StandardCharsets.UTF_8);
            int size = Math.min(text.length, message.capacity());
            answerWith(message.put(0, text, 0, size), size);
            return Layout.REPLY_FAILED;
        } finally {
            app.afterHandlers();
        }
    }

    private boolean answer(ByteBuffer call) {
        int at = 0;
        while (call.getChar(at + Layout.HEADER_TAG_AT) == Layout.PAYLOAD_TAG) {
            at += Layout.PAYLOAD_SIZE + call.getInt(at + Layout.PAYLOAD_SIZE_AT);
        }
        sent.reset();
        Event event = Events.read(call, at);
        if (event instanceof FrameEvent frame) {
            drawing.reset();
            Canvas.lend(drawing, canvas -> app.paint(canvas, frame), canvas -> canvas);
            answerWith(drawing.encoder.bytes(), drawing.encoder.size());
            return false;
        }
        switch (call.getChar(at + Layout.HEADER_TAG_AT)) {
            case Layout.INITIALIZE_TAG -> app.initialize();
            case Layout.SHUT_DOWN_TAG -> app.shutDown();
            default -> drawing.reset();
        }
        boolean isConsumed = event != null && app.handle(event);
        if (event != null && !(event instanceof ErrorEvent || event instanceof ProtocolErrorEvent)) {
            app.update();
        }
        if (commands.encoder.size() > 0) {
            Recording full = commands;
            commands = sent;
            sent = full;
            answerWith(full.encoder.bytes(), full.encoder.size());
        }
        return isConsumed;
    }

    private void answerWith(ByteBuffer bytes, int size) {
        batch = bytes;
        batchSize = size;
    }
}
