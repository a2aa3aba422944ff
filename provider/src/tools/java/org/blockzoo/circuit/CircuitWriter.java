package org.blockzoo.circuit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the round function of a bit-sliced Feistel cipher as a class, in each {@link Syntax}. */
public final class CircuitWriter {
  /** Where a cipher's S-boxes read and write. The left half's array is always {@code l}. */
  public interface Wiring {
    /** The names of the arrays of slices, which come before the key bits {@code k}. */
    List<String> arrays();

    /** Statements that declare a box's inputs: x1, the most significant, x2 and so on. */
    String inputs(Syntax syntax, int box);

    /** The slice of the left half that an output goes to. Output 0 is the most significant. */
    int outputSlice(int box, int output);

    /** Whether two boxes share a method, to make it too long for C2 to inline. */
    default boolean pairsBoxes(Syntax syntax) {
      return false;
    }
  }

  private static final String CLASS =
      """
      package %1$s;

      %2$s
      /**
       * The round function as logic on slices of one %3$s. Each S-box loads and stores its own slices.
       *
       * <p>This file is written by {@code %4$s}, in src/tools. Do not edit it.
       */
      final class %5$s {
        private %5$s() {}

        static void round(%6$s) {%7$s}

        %8$s
      }
      """;

  private final Syntax syntax;
  private final Circuit circuit;
  private final int[] uses;
  private final String[] names;
  private final StringBuilder body = new StringBuilder();
  private int temporaries;

  private CircuitWriter(Syntax syntax, Circuit circuit) {
    this.syntax = syntax;
    this.circuit = circuit;
    names = new String[circuit.size];
    uses = new int[circuit.size];
    for (int input = 0; input < circuit.inputs; input++) {
      names[input] = "x" + (input + 1);
    }
    for (int node = circuit.firstGate; node < circuit.size; node++) {
      uses[circuit.x[node]]++;
      uses[circuit.y[node]]++;
    }
    for (int output : circuit.outputs) {
      uses[output]++;
    }
  }

  /** Writes LongCircuits.java and VectorCircuits.java, unformatted, into the wiring's package. */
  public static void write(Wiring wiring, List<Circuit> boxes) throws IOException {
    String packageName = wiring.getClass().getPackageName();
    String arguments = String.join(", ", wiring.arrays()) + ", k";
    String parameters = "long[] " + String.join(", long[] ", wiring.arrays()) + ", byte[] k";
    for (Syntax syntax : Syntax.values()) {
      StringBuilder calls = new StringBuilder();
      StringBuilder methods = new StringBuilder();
      boolean paired = wiring.pairsBoxes(syntax);
      for (int box = 0; box < boxes.size(); box += paired ? 2 : 1) {
        CircuitWriter first = new CircuitWriter(syntax, boxes.get(box));
        String method = "s" + (box + 1);
        String comment = first.describe(box);
        String body = first.statements(wiring, box);
        if (paired) {
          CircuitWriter second = new CircuitWriter(syntax, boxes.get(box + 1));
          method += "AndS" + (box + 2);
          comment += ", and " + second.describe(box + 1);
          body = "{%s}{%s}".formatted(body, second.statements(wiring, box + 1));
        }
        calls.append("%s(%s);".formatted(method, arguments));
        methods.append(
            "/** %s. */ private static void %s(%s) {%s}\n\n"
                .formatted(comment, method, parameters, body));
      }
      String name = syntax.classPrefix + "Circuits";
      Files.writeString(
          Path.of("src/main/java", packageName.replace('.', '/'), name + ".java"),
          CLASS.formatted(
              packageName,
              syntax.imports,
              syntax == Syntax.LONG ? "long" : "vector",
              wiring.getClass().getSimpleName(),
              name,
              parameters,
              calls,
              methods));
    }
  }

  private String describe(int box) {
    return "S%d in %d gates".formatted(box + 1, circuit.size - circuit.firstGate);
  }

  private String statements(Wiring wiring, int box) {
    body.append(wiring.inputs(syntax, box));
    for (int output = 0; output < circuit.outputs.length; output++) {
      String value = expression(circuit.outputs[output]);
      body.append(syntax.xorInto("l", wiring.outputSlice(box, output), value));
    }
    return body.toString();
  }

  /** Spells a node out where it is used once, and gives it a name otherwise. */
  private String expression(int node) {
    if (names[node] != null) {
      return names[node];
    }
    int x = circuit.x[node];
    int y = circuit.y[node];
    String text =
        x == circuit.ones || y == circuit.ones
            ? syntax.not(expression(x == circuit.ones ? y : x))
            : syntax.apply(circuit.gate[node], expression(x), expression(y));
    if (uses[node] == 1) {
      return text;
    }
    names[node] = "t" + ++temporaries;
    body.append(syntax.declare(names[node], text));
    return names[node];
  }
}
