package dev.gesso;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** What is checked before the system's loader is let near a file. */
final class LibraryFiles {
    private static final int ROOT = 0;
    private static final int OTHERS_MAY_WRITE = 0022;
    private static final int STICKY = 01000;

    // From the ELF specification, for 64-bit files.
    private static final int ELF_MAGIC = 0x464C457F;
    private static final int HEADER_SIZE = 64;
    private static final int SEGMENT_TABLE_AT = 32;
    private static final int SEGMENT_COUNT_AT = 56;
    private static final int SEGMENT_SIZE = 56;
    private static final int SEGMENT_OFFSET_AT = 8;
    private static final int SEGMENT_FILE_SIZE_AT = 32;

    private LibraryFiles() {}

    /** Refuses a folder of ours that another user could swap for theirs by renaming it or a folder above it. */
    static void checkPrivate(Path folder) throws IOException {
        int user = (int) Files.getAttribute(folder, "unix:uid");
        for (Path each = folder; each != null; each = each.getParent()) {
            int owner = (int) Files.getAttribute(each, "unix:uid");
            int mode = (int) Files.getAttribute(each, "unix:mode");
            if ((owner != user && owner != ROOT) || ((mode & OTHERS_MAY_WRITE) != 0 && (mode & STICKY) == 0)) {
                throw new IOException("another user can write to " + each);
            }
        }
    }

    /** The system's loader maps segments past the end of a short file, and the process dies when it reads them. */
    static void checkWhole(Path library) throws IOException {
        // A channel would close itself on an interrupted thread.
        try (RandomAccessFile file = new RandomAccessFile(library.toFile(), "r")) {
            ByteBuffer header = read(file, 0, HEADER_SIZE);
            if (header.getInt(0) != ELF_MAGIC) {
                throw new IOException("the file is not a shared library");
            }
            ByteBuffer table =
                    read(file, header.getLong(SEGMENT_TABLE_AT), header.getChar(SEGMENT_COUNT_AT) * SEGMENT_SIZE);
            for (int at = 0; at < table.limit(); at += SEGMENT_SIZE) {
                checkHolds(file, table.getLong(at + SEGMENT_OFFSET_AT), table.getLong(at + SEGMENT_FILE_SIZE_AT));
            }
        }
    }

    private static ByteBuffer read(RandomAccessFile file, long offset, int count) throws IOException {
        checkHolds(file, offset, count);
        ByteBuffer bytes = ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
        file.seek(offset);
        file.readFully(bytes.array());
        return bytes;
    }

    private static void checkHolds(RandomAccessFile file, long offset, long count) throws IOException {
        if (offset < 0 || count > file.length() - offset) {
            throw new IOException("the library is cut short at " + file.length() + " bytes");
        }
    }
}
