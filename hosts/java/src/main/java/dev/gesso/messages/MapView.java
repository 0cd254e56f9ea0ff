package dev.gesso.messages;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** A map, read in place. */
final class MapView<K, V> extends AbstractMap<K, V> {
    private final List<Entry<K, V>> entries;

    MapView(List<Entry<K, V>> entries) {
        this.entries = entries;
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<K, V>> iterator() {
                return entries.iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
    }
}
