package org.blockzoo.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.security.GeneralSecurityException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Kernel;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Operation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a {@code Cipher} keeps alive, found by following the fields of its operation. */
class MemoryTest {
  private static final int ARRAY_HEADER_BYTES = 16;
  private static final Map<Class<?>, Integer> ELEMENT_BYTES =
      Map.of(byte.class, 1, long.class, Long.BYTES);

  @ParameterizedTest
  @MethodSource("org.blockzoo.catalog.Catalog#algorithms")
  void shortMessagesLeaveNoBatchBuffers(Algorithm algorithm) throws Exception {
    for (String mode : List.of("ECB", "CBC", "CTR")) {
      Operation operation = decryption(algorithm, mode);
      long keyBytes = arrayBytes(reachable(operation));
      byte[] message = new byte[192];
      for (int i = 0; i < 100; i++) {
        operation.finish(message, 0, message.length, message, 0);
      }

      Set<Object> held = reachable(operation);

      assertEquals(List.of(), held.stream().filter(LaneKernel.class::isInstance).toList());
      // Decryption may derive a second set of keys, and the mode keeps a message's worth of space.
      assertTrue(arrayBytes(held) <= 2 * keyBytes + 2L * message.length, mode);
    }
  }

  @Test
  @Tag("once")
  void cbcDecryptionIntoAnotherArrayKeepsNoCopyOfABatch() throws Exception {
    Operation operation = decryption(Catalog.get("DESede"), "CBC");
    operation.update(new byte[8192], 0, 8192, new byte[8192], 0);
    assertEquals(
        List.of(),
        reachable(operation).stream()
            .filter(held -> held instanceof byte[] bytes && bytes.length >= 1024)
            .toList());
  }

  @Test
  void bitSlicedTripleDesHoldsLittle() throws Exception {
    assertTripleDesHoldsAtMost(5500, "sliced");
  }

  @Test
  @Tag("vector")
  void onVectorsItHoldsOnlyWiderSlices() throws Exception {
    assertTripleDesHoldsAtMost(4000 + 1536 * Species.LANES, "vector");
  }

  private static void assertTripleDesHoldsAtMost(int maxBytes, String name) throws Exception {
    Kernel kernel = ((KernelList<?>) Catalog.get("DESede").kernels()).newKernel(name, new byte[24]);
    kernel.decrypt(new byte[8192], 0, new byte[8192], 0, 1024);
    long held = arrayBytes(reachable(kernel));
    assertTrue(held > 1536 && held <= maxBytes, held + " bytes");
  }

  private static Operation decryption(Algorithm algorithm, String mode)
      throws GeneralSecurityException {
    var transformation = Catalog.transformation(algorithm, mode + "/NoPadding");
    byte[] key = new byte[algorithm.keySizes().defaultBytes()];
    return transformation.start(
        Direction.DECRYPT, key, new byte[transformation.ivBytes()], Backend.configured());
  }

  private static long arrayBytes(Set<Object> objects) {
    return objects.stream()
        .filter(object -> object.getClass().isArray())
        .mapToLong(
            array ->
                ARRAY_HEADER_BYTES
                    + (long) Array.getLength(array)
                        * ELEMENT_BYTES.getOrDefault(array.getClass().componentType(), 4))
        .sum();
  }

  private static Set<Object> reachable(Object root) throws IllegalAccessException {
    Set<Object> found = Collections.newSetFromMap(new IdentityHashMap<>());
    visit(root, found);
    return found;
  }

  private static void visit(Object object, Set<Object> found) throws IllegalAccessException {
    if (object == null || object instanceof KernelList || !found.add(object)) {
      return;
    }
    if (object instanceof Object[] elements) {
      for (Object element : elements) {
        visit(element, found);
      }
    }
    for (Class<?> type = object.getClass();
        type.getName().startsWith("org.blockzoo.");
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
          field.setAccessible(true);
          visit(field.get(object), found);
        }
      }
    }
  }
}
