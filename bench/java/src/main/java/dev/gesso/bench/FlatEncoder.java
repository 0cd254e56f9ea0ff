package dev.gesso.bench;

import com.google.flatbuffers.FlatBufferBuilder;
import dev.gesso.bench.flat.Box;
import dev.gesso.bench.flat.Detection;
import dev.gesso.bench.flat.Entry;
import dev.gesso.bench.flat.Frame;
import java.nio.ByteBuffer;

/** Writes a frame with FlatBuffers, into a direct buffer that it reuses. */
final class FlatEncoder {
    private final FlatBufferBuilder builder = new FlatBufferBuilder(ByteBuffer.allocateDirect(8 << 20));

    ByteBuffer encode(Survey.Frame frame, boolean sharesStrings) {
        builder.clear();
        int[] detections = new int[frame.detections().size()];
        int next = 0;
        for (Survey.Detection each : frame.detections()) {
            int label = sharesStrings ? builder.createSharedString(each.label()) : builder.createString(each.label());
            Survey.Box box = each.box();
            Detection.startDetection(builder);
            Detection.addLabel(builder, label);
            Detection.addConfidence(builder, each.confidence());
            Detection.addBox(builder, Box.createBox(builder, box.x(), box.y(), box.width(), box.height()));
            detections[next++] = Detection.endDetection(builder);
        }
        int[] entries = new int[frame.metadata().size()];
        next = 0;
        for (var each : frame.metadata().entrySet()) {
            entries[next++] = Entry.createEntry(
                    builder, builder.createString(each.getKey()), builder.createString(each.getValue()));
        }
        builder.finish(Frame.createFrame(
                builder,
                frame.id(),
                Frame.createDetectionsVector(builder, detections),
                Frame.createMetadataVector(builder, entries)));
        return builder.dataBuffer();
    }
}
