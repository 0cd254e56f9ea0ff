package dev.gesso;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class LayoutTest {
    @Test
    void everyConstantEqualsTheCompiledLibrarys() throws IllegalAccessException {
        Gesso.load();
        Map<String, Long> library = new TreeMap<>();
        for (int i = 0; Native.layoutName(i).length > 0; i++) {
            library.put(Results.text(Native.layoutName(i)), Native.layoutValue(i));
        }
        Map<String, Long> host = new TreeMap<>();
        for (Field field : Layout.class.getDeclaredFields()) {
            host.put(field.getName(), field.getLong(null));
        }
        assertEquals(library, host);
    }

    @Test
    void anotherSchemaIsRefusedWithBothVersionsAndThePath() {
        Gesso.load();
        GessoException error = assertThrows(
                GessoException.class,
                () -> GessoException.check(Native.handshake(77, 0xABCDEFL, Layout.LOOP_MODE_EMBEDDER)));
        assertEquals(Status.MISMATCH, error.status());
        for (String part :
                new String[] {"protocol 77", "abcdef", Long.toHexString(Layout.SCHEMA_HASH), "/libgesso.so"}) {
            assertTrue(error.getMessage().contains(part), error.getMessage());
        }
    }

    @Test
    void anUnknownStatusShowsItsNumber() {
        GessoException error = new GessoException(4321, "something new", -1, "", "");
        assertEquals("something new (unknown status 4321)", error.getMessage());
        assertEquals(Status.INTERNAL, error.status());
    }
}
