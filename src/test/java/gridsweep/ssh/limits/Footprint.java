package gridsweep.ssh.limits;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Measures memory by walking the objects that a root leads to, as a check on estimates. */
final class Footprint {
  private static final int HEADER = 16;
  private static final int FIELD = 8;
  private static final int REFERENCE = 4;
  private static final int MAP_ENTRY = 40;
  private static final Map<Class<?>, Integer> ELEMENT_BYTES =
      Map.of(boolean.class, 1, byte.class, 1, char.class, 2, long.class, 8, double.class, 8);

  /** Our lambdas and classes, without the classes that lead to the server and other players. */
  private static final Pattern OWN =
      Pattern.compile("gridsweep\\.((?!ssh|terminal|progress)|.*Lambda).*");

  private record Shape(long bytes, List<Field> references) {}

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return shapeOf(type);
        }
      };

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> unvisited = new ArrayDeque<>();
  private final Set<Object> shared;
  private long bytes;

  private Footprint(Object root, Set<Object> shared) {
    this.shared = shared;
    reach(root);
    while (!unvisited.isEmpty()) {
      bytes += visit(unvisited.pop());
    }
  }

  /** Measures what the root leads to. No other thread may be changing that. */
  static Footprint of(Object root) {
    return new Footprint(root, Set.of());
  }

  /** Measures what another root holds beyond this footprint. */
  long bytesAddedBy(Object root) {
    return new Footprint(root, seen).bytes;
  }

  private void reach(@Nullable Object object) {
    if (object != null && !shared.contains(object) && seen.add(object)) {
      unvisited.push(object);
    }
  }

  private long visit(Object object) {
    if (object instanceof Object[] array) {
      for (Object element : array) {
        reach(element);
      }
      return HEADER + (long) REFERENCE * array.length;
    } else if (object.getClass().isArray()) {
      long each = ELEMENT_BYTES.getOrDefault(object.getClass().getComponentType(), Integer.BYTES);
      return HEADER + each * Array.getLength(object);
    }
    Shape shape = SHAPES.get(object.getClass());
    try {
      for (Field field : shape.references()) {
        reach(field.get(object));
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return shape.bytes() + visitContents(object);
  }

  private long visitContents(Object object) {
    if (object instanceof CharSequence text) {
      return 2L * HEADER + (long) Character.BYTES * text.length();
    } else if (object instanceof BitSet bits) {
      return bits.size() / Byte.SIZE;
    } else if (object instanceof Collection<?> collection) {
      collection.forEach(this::reach);
      return (long) collection.size() * (object instanceof Set ? MAP_ENTRY : FIELD);
    } else if (object instanceof Map<?, ?> map) {
      map.keySet().forEach(this::reach);
      map.values().forEach(this::reach);
      return (long) map.size() * MAP_ENTRY;
    } else if (object instanceof Optional<?> optional) {
      optional.ifPresent(this::reach);
    }
    return 0;
  }

  private static Shape shapeOf(Class<?> type) {
    long size = HEADER;
    List<Field> references = new ArrayList<>();
    for (Class<?> part = type; OWN.matcher(part.getName()).matches(); part = part.getSuperclass()) {
      for (Field field : part.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          size += field.getType().isPrimitive() ? FIELD : REFERENCE;
          if (!field.getType().isPrimitive() && field.trySetAccessible()) {
            references.add(field);
          }
        }
      }
    }
    return new Shape(size, references);
  }
}
