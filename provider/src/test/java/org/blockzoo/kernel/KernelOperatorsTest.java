package org.blockzoo.kernel;

import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.blockzoo.core.Kernel;
import org.blockzoo.testing.ChildJvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * An operator that {@link KernelOperators} lacks boxes kernels in only some JVMs, as the compiler's
 * timing decides. A look into the JDK's caches finds it every time.
 */
@Tag("once")
class KernelOperatorsTest {
  @Test
  void noKernelIsTheFirstToUseAnOperator() throws Exception {
    List<String> options =
        List.of(
            "--add-modules=jdk.incubator.vector",
            "--add-opens=jdk.incubator.vector/jdk.incubator.vector=ALL-UNNAMED",
            "-Dblockzoo.test.expectedBackend=vector");

    List<String> output = ChildJvm.runMain(options, Probe.class).output();

    assertEquals(
        List.of("first used: []"),
        output.stream().filter(line -> !line.startsWith("WARNING")).toList());
  }

  static final class Probe {
    public static void main(String[] arguments) throws Exception {
      Class.forName(Species.class.getName());
      List<String> before = cachedOperators();
      byte[] data = new byte[4096];
      for (Listed listed : Listed.all()) {
        Kernel kernel =
            listed.newKernel(randomBytes(1, listed.algorithm().keySizes().defaultBytes()));
        kernel.encrypt(data, 0, data, 0, 2);
        kernel.decrypt(data, 0, data, 0, 2);
      }
      List<String> added = cachedOperators();
      added.removeAll(before);
      System.out.println(before.isEmpty() ? "no cache was found" : "first used: " + added);
    }

    private static List<String> cachedOperators() throws ReflectiveOperationException {
      List<String> cached = new ArrayList<>();
      for (String element : List.of("Byte", "Short", "Int", "Long")) {
        for (Field field :
            Class.forName("jdk.incubator.vector." + element + "Vector").getDeclaredFields()) {
          if (field.getType().getSimpleName().equals("ImplCache")) {
            Field entries = field.getType().getDeclaredField("cache");
            field.setAccessible(true);
            entries.setAccessible(true);
            Object[] byOpcode = (Object[]) entries.get(field.get(null));
            for (int opcode = 0; opcode < byOpcode.length; opcode++) {
              if (byOpcode[opcode] != null) {
                cached.add(element + " " + field.getName() + " opcode " + opcode);
              }
            }
          }
        }
      }
      return cached;
    }
  }
}
